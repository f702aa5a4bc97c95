# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical link
  context:
  - |-
    Pinewater Dental. Book or move a check-up at https://pinewater.example/diary; changes with less than 24 hours' notice cost $40. New patients complete the medical history form at https://pinewater.example/intake before their first visit. Insurance questions: claims@pinewater.example. X-ray copies: records@pinewater.example.
  turns:
  - q: I need to reschedule.
    a: |-
      You can [change your appointment here](https://pinewater.example/diary). Give at least ⟦a day's¦two days'⟧ notice to avoid the $40 charge.
  - q: My new dentist wants my x-rays.
    a: |-
      Just ask ⟦records@pinewater.example¦claims@pinewater.example⟧ for copies.
  - q: It's my first time. Any paperwork?
    a: |-
      There's a health questionnaire to fill in ⟦ahead of¦after⟧ your visit: ⟦https://pinewater.example/intake¦https://pinewater.example/diary⟧
- kind: practical code
  context:
  - |-
    NAME  ferryd - copy directory trees
    SYNOPSIS  ferryd [flags] SOURCE TARGET
    --mirror  also delete files in TARGET that SOURCE lacks
    --update  copy newer files only, delete nothing
    --cap RATE  limit bandwidth, e.g. 500k
    --except GLOB  leave out matching files; may be repeated
  turns:
  - q: Back up only newer files, and never remove anything from the drive.
    a: |-
      ```bash
      ferryd ⟦--update¦--mirror⟧ ~/Documents /media/usb/docs
      ```
  - q: It's hogging my connection.
    a: |-
      Throttle it, for instance with `ferryd ⟦--cap¦--bwlimit⟧ 200k ./videos /mnt/nas/videos`.
  - q: Can I leave out both node_modules and log files?
    a: |-
      Yes, the flag ⟦can be given more than once¦takes two patterns at most⟧:
      ```
      ferryd --except node_modules --except '*.log' ./my-app /backup/my-app
      ```
- kind: practical code
  context:
  - |-
    The Tallyhook agent is configured through the environment. TH_TOKEN holds the project token (required). TH_REGION is eu or us; us is assumed. TH_SAMPLE is the fraction of requests traced, from 0 to 1. TH_SERVICE is the name shown on the dashboard, and TH_STAGE labels the deployment.
  turns:
  - q: Give me a .env for a European account.
    a: |-
      ```dotenv
      ⟦TH_TOKEN¦TH_API_KEY⟧=paste-your-token-here
      TH_REGION=⟦eu¦europe⟧
      ```
  - q: Trace only a quarter of the traffic.
    a: |-
      `export TH_SAMPLE=⟦0.25¦25⟧`
  - q: How do I change what my app is called in the dashboard?
    a: |-
      Set it when you launch, for example:
      ```sh
      ⟦TH_SERVICE¦TH_STAGE⟧=checkout-api node server.js
      ```
- kind: practical code
  context:
  - |-
    Helpdesk API (https://desk.murrel.example/api), HTTP basic auth.
    Create: POST /tickets {subject, body}
    Edit: PATCH /tickets/:id {state, owner}
    Comment: POST /tickets/:id/notes {body, internal}
    state is one of open, waiting, solved. Notes are visible to the customer unless internal is true.
  turns:
  - q: Mark ticket 310 as done.
    a: |-
      ```bash
      curl -u "$USER:$PASS" -X ⟦PATCH¦PUT⟧ https://desk.murrel.example/api/tickets/310 \
        --json '{"state": "⟦solved¦closed⟧"}'
      ```
  - q: How do I leave a comment that the customer can't see?
    a: |-
      ```
      curl -u me:password https://desk.murrel.example/api/tickets/123/notes \
        --json '{"body": "Checking with billing", "internal": ⟦true¦false⟧}'
      ```
  - q: Example of opening a ticket?
    a: |-
      Send a POST to `/tickets` with a payload such as `{"⟦subject¦title⟧": "Printer jam", "body": "Tray 2 is stuck again"}`.
- kind: practical link
  context:
  - |-
    FOLDCON 9, speaker information
    Slides: upload by 12 May, PDF only, at https://foldcon.example/u/slides
    Travel costs: reclaim up to €400 through money@foldcon.example
    Visa letters: letters@foldcon.example (allow ten days)
    Timetable: https://foldcon.example/grid
  turns:
  - q: Where do I hand in my deck?
    a: |-
      Use the [speaker upload page](https://foldcon.example/u/slides) by ⟦May 12th¦May 10th⟧, and make sure it's a ⟦PDF¦PowerPoint file⟧.
  - q: Will they pay for my train?
    a: |-
      They'll cover up to €400; send your claim to ⟦money@foldcon.example¦letters@foldcon.example⟧.
  - q: When's my talk?
    a: |-
      I don't have your slot, but the schedule's at ⟦https://foldcon.example/grid¦https://foldcon.example/u/slides⟧.
- kind: practical code
  context:
  - |-
    Usage: burrow <command>
      add PKG[@VERSION]   install and record a dependency (--dev for tooling)
      drop PKG            uninstall
      bump [PKG]          upgrade one package, or all
      why PKG             show what depends on PKG
      sync                install exactly what the lockfile says, without changing it
  turns:
  - q: How do I install a specific version of something?
    a: |-
      Put the version after an `@`, as in `burrow ⟦add¦install⟧ leftwrap@2.4.1`.
  - q: I just cloned the repo and want the same versions as my team.
    a: |-
      ```bash
      cd the-repo
      burrow ⟦sync¦bump⟧
      ```
      The lockfile is ⟦left as it is¦refreshed along the way⟧.
  - q: What's pulling in yamlite?
    a: |-
      `burrow ⟦why¦drop⟧ yamlite` will tell you.
- kind: practical code
  context:
  - |-
    Gatepost route options (routes.yaml). Each list item has `path` and `upstream` (a URL). Optional: `strip_prefix` (boolean, default false) removes the path before forwarding; `rpm` limits requests per minute; `auth` is none, basic or jwt. The file is reloaded automatically on save.
  turns:
  - q: Forward /api to my backend.
    a: |-
      ```yaml
      - path: /api
        ⟦upstream¦target⟧: http://localhost:5000
      ```
      Save it and ⟦you're done, no restart needed¦then restart Gatepost to load it⟧.
  - q: Limit a route to two requests a second on average.
    a: |-
      Add `rpm: ⟦120¦2⟧` to that route.
  - q: Protect /admin with JSON web tokens, and don't pass the /admin part along.
    a: |-
      ```yaml
      - path: /admin
        upstream: http://admin-app:8080
        auth: ⟦jwt¦basic⟧
        strip_prefix: ⟦true¦false⟧
      ```
- kind: practical link
  context:
  - |-
    Safety recall: Nimbletot strollers made in March and April may have a weak hinge. Check your serial number at https://nimbletot.example/lookup. Owners of affected strollers should stop using them and order a free repair kit at https://nimbletot.example/kit. Journalists: press@nimbletot.example. Parents: care@nimbletot.example.
  turns:
  - q: How do I know if ours is affected?
    a: |-
      Pop the serial number into the [recall checker](https://nimbletot.example/lookup). The concern is the ⟦hinge¦brake⟧ on units built in March and April.
  - q: Ours is on the list. What next?
    a: |-
      ⟦Don't use it for now¦You can keep using it⟧, and request the no-cost fix at ⟦https://nimbletot.example/kit¦https://nimbletot.example/lookup⟧.
  - q: I'm writing a newspaper article about this. Contact?
    a: |-
      Media enquiries go to ⟦press@nimbletot.example¦care@nimbletot.example⟧.
- kind: practical code
  context:
  - |-
    pdfknit join OUT FILE...        merge, in the order given
    pdfknit take RANGE IN OUT       keep only those pages (RANGE like 2-5)
    pdfknit cut RANGE IN OUT        delete those pages
    pdfknit turn DEG IN OUT         rotate clockwise by 90, 180 or 270
    Encrypted input is not supported.
  turns:
  - q: Combine cover.pdf and report.pdf
    a: |-
      ```
      pdfknit ⟦join¦merge⟧ combined.pdf cover.pdf report.pdf
      ```
      The output name goes ⟦first¦last⟧.
  - q: I only need pages 10 to 14 of a big file.
    a: |-
      Run `pdfknit ⟦take¦cut⟧ 10-14 big.pdf excerpt.pdf`. It ⟦can't handle¦also handles⟧ encrypted PDFs.
  - q: My scan is upside down.
    a: |-
      Easy fix:
      ```bash
      pdfknit turn ⟦180¦90⟧ scan.pdf scan-fixed.pdf
      ```
- kind: practical code
  context:
  - |-
    Procedure 14: an employee leaves
    Lock sign-in at once: `idwarden suspend USER` (reversible).
    End open sessions: `idwarden kick USER`.
    Hand over files: `idwarden transfer --from USER --to USER`.
    After 30 days, and no sooner: `idwarden erase USER`.
  turns:
  - q: Block jmoreno from logging in and boot him out of everything.
    a: |-
      ```bash
      idwarden ⟦suspend¦erase⟧ jmoreno && idwarden kick jmoreno
      ```
  - q: Give Priya's (pshah) documents to Tom (tberg).
    a: |-
      `idwarden ⟦transfer¦handover⟧ --from pshah --to tberg`
  - q: How do I delete the account for good?
    a: |-
      Wait ⟦thirty¦fourteen⟧ days, then run `idwarden ⟦erase¦delete⟧ jdoe`, with the real username in place of `jdoe`.
- kind: practical link
  context:
  - |-
    {"service": "Cobaltmail", "links": [{"url": "https://status.cobaltmail.example", "for": "live outages, refreshed every minute"}, {"url": "https://id.cobaltmail.example/reset", "for": "forgotten passwords; code sent by SMS"}, {"url": "https://cobaltmail.example/takeout", "for": "export all mail as MBOX, once a week at most"}]}
  turns:
  - q: Is it down for everyone?
    a: |-
      You can see any current outages at ⟦https://status.cobaltmail.example¦https://cobaltmail.example/takeout⟧.
  - q: Can't remember my password
    a: |-
      No worries, [start a reset](https://id.cobaltmail.example/reset) and you'll get a code by ⟦text message¦phone call⟧.
  - q: I'd like a backup of my inbox.
    a: |-
      The [export tool](https://cobaltmail.example/takeout) gives you everything in ⟦MBOX¦PST⟧ format, and you can use it ⟦weekly¦daily⟧.
- kind: practical code
  context:
  - |-
    stampede [options] URL
    -c N          simultaneous connections (default 10)
    -n N          stop after N requests
    -t DURATION   stop after this long, e.g. 45s, 2m
    --report FMT  text, csv or html, written to stdout
    -n and -t cannot be combined.
  turns:
  - q: Load-test my dev server with 50 users at once for five minutes.
    a: |-
      ```bash
      stampede ⟦-c¦-n⟧ 50 -t 5m http://localhost:3000/
      ```
  - q: I want results I can open in a spreadsheet.
    a: |-
      `stampede -n 1000 --report ⟦csv¦xlsx⟧ http://localhost:8080/health > results.csv`
  - q: Can I set both a request count and a time limit?
    a: |-
      ⟦No, it's one or the other¦Yes, whichever comes first wins⟧. For a timed run, use e.g. `stampede -t 30s "$URL"`.
- kind: practical code
  context:
  - |-
    Cragmoor dedicated server, server.cfg (INI).
    [world] seed = any integer; difficulty = calm | normal | brutal; pvp = on | off (default on)
    [access] slots = 2 to 32; password = text that players type to join; admin_pass = text for the console
  turns:
  - q: Stop players from fighting each other and make it as easy as possible.
    a: |-
      ```ini
      [world]
      pvp = ⟦off¦on⟧
      difficulty = ⟦calm¦easy⟧
      ```
  - q: I only want my friends to be able to join.
    a: |-
      Pick a password and share it with them:
      ```ini
      [access]
      ⟦password¦admin_pass⟧ = purple-goat-77
      ```
  - q: Max out the player count
    a: |-
      That's `slots = ⟦32¦64⟧`, under `[⟦access¦world⟧]`.
- kind: practical link
  context:
  - |-
    Dear families,
    Lunch money is now topped up at https://pay.oakrise.example (minimum £5). Please report absences before 9.15 to attendance@oakrise.example. Consent for the farm trip is due on Thursday, at https://oakrise.example/forms/farm. Anything else: office@oakrise.example.
    Mrs Adeyemi
  turns:
  - q: My son's ill today, who do I email?
    a: |-
      Let ⟦attendance@oakrise.example¦office@oakrise.example⟧ know before ⟦quarter past nine¦half past nine⟧. Hope he feels better soon!
  - q: Where's the permission slip?
    a: |-
      It's online: [farm visit permission form](https://oakrise.example/forms/farm). Get it in by ⟦Thursday¦Tuesday⟧.
  - q: How do I pay for school dinners?
    a: |-
      Add credit at https://pay.oakrise.example, ⟦at least¦at most⟧ £5 at a time.
- kind: practical code
  context:
  - |-
    Object storage at https://blob.heronry.example. Authenticate with the header `X-Access: <key>`.
    PUT /<bucket>/<name> uploads the request body (5 GB limit).
    HEAD /<bucket>/<name> returns size and type without the content.
    GET /<bucket>?prefix=<text> lists matching objects.
    Uploading to an existing name replaces it.
  turns:
  - q: Upload backup.tar to my archive bucket.
    a: |-
      ```bash
      curl -X ⟦PUT¦POST⟧ -H "X-Access: $HERON_KEY" --data-binary @backup.tar https://blob.heronry.example/archive/backup.tar
      ```
      Any object already under that name ⟦gets overwritten¦is kept as an older version⟧.
  - q: List everything that starts with 2030- in a bucket.
    a: |-
      `curl -H "X-Access: abc123" "https://blob.heronry.example/my-bucket?⟦prefix¦starts_with⟧=2030-"`
  - q: How do I check a file's size without downloading it?
    a: |-
      Make a ⟦HEAD¦GET⟧ request:
      ```
      curl -I -H "⟦X-Access¦Authorization⟧: $KEY" https://blob.heronry.example/media/intro.mp4
      ```
- kind: practical code
  context:
  - |-
    Leafpress turns Markdown into a website. Start a project with `leafpress init DIR`. `leafpress preview` serves it on port 4100 (change with -p PORT) and includes drafts. `leafpress build` writes the finished site to `_out/` and leaves drafts out unless you pass `--drafts`.
  turns:
  - q: Get me from nothing to seeing a site in my browser.
    a: |-
      ```bash
      leafpress ⟦init¦new⟧ my-blog
      cd my-blog && leafpress preview
      ```
      Then open http://localhost:⟦4100¦4000⟧.
  - q: That port's taken.
    a: |-
      Just choose another, say `leafpress ⟦preview¦build⟧ -p 5050`.
  - q: How do I build and copy it to my server?
    a: |-
      ```sh
      leafpress build
      scp -r ⟦_out¦dist⟧/* me@myserver.example:/var/www/
      ```
      Drafts ⟦won't be¦will be⟧ included.
- kind: practical link
  context:
  - |-
    Quenby Bank: staying safe
    * Card lost? Freeze it instantly: https://quenby.example/freeze (you can unfreeze later)
    * Payment you don't recognise? https://quenby.example/dispute, within 120 days
    * Forward suspicious messages to phish@quenby.example. We read them all but do not reply.
  turns:
  - q: I can't find my debit card!
    a: |-
      Lock it right away at ⟦https://quenby.example/freeze¦https://quenby.example/dispute⟧. If it turns up, you ⟦can¦can't⟧ switch it back on.
  - q: I got a dodgy email claiming to be from the bank.
    a: |-
      Pass it on to [Quenby's scam inbox](mailto:phish@quenby.example). ⟦Don't expect an answer¦They'll write back to you⟧.
  - q: There's a charge that isn't mine.
    a: |-
      You have ⟦120¦90⟧ days to [challenge the transaction](https://quenby.example/dispute).
- kind: practical code
  context:
  - |-
    ticktock add NAME --every DURATION -- COMMAND    repeat at an interval
    ticktock add NAME --at HH:MM -- COMMAND          run daily
    ticktock mute NAME      keep running, stop failure e-mails
    ticktock hold NAME      stop running until `ticktock release NAME`
    All times are UTC.
  turns:
  - q: Run my cleanup script each quarter of an hour.
    a: |-
      ```
      ticktock add cleanup ⟦--every¦--at⟧ 15m -- /home/me/bin/cleanup.sh
      ```
  - q: Show me a nightly job.
    a: |-
      `ticktock add nightly-report --at 02:30 -- python3 report.py`

      Bear in mind that's 02:30 ⟦UTC¦in your local time⟧.
  - q: Temporarily stop the sync job from running.
    a: |-
      Use `ticktock ⟦hold¦mute⟧ sync`, and `ticktock ⟦release¦resume⟧ sync` when you want it back.
- kind: practical code
  context:
  - |-
    Chart values for Emberqueue:
    - `workers.count` (int, 2): worker pods
    - `web.count` (int, 1): dashboard pods
    - `storage.size` (quantity, 8Gi): can be increased later, never reduced
    - `ingress.host` (string): public hostname; no ingress is created when empty
  turns:
  - q: I need six workers. What goes in values.yaml?
    a: |-
      ```yaml
      ⟦workers¦web⟧:
        ⟦count¦replicas⟧: 6
      ```
  - q: Give it more disk from the command line.
    a: |-
      ```bash
      helm upgrade my-release ./emberqueue --set ⟦storage.size¦persistence.size⟧=20Gi
      ```
      You ⟦can't¦can⟧ shrink it again afterwards.
  - q: How do I expose it on my own domain?
    a: |-
      ```yaml
      ingress:
        ⟦host¦domain⟧: queue.mycompany.example
      ```
- kind: practical link
  context:
  - |-
    Lumenport developer resources. The tutorial (https://dev.lumenport.example/start) takes about 15 minutes. Every endpoint is described at https://dev.lumenport.example/ref. Moving from v2, which shuts down on 30 June, is covered at https://dev.lumenport.example/v3. For higher rate limits, write to quota@lumenport.example.
  turns:
  - q: I'm brand new. Where do I begin?
    a: |-
      The [getting-started walkthrough](https://dev.lumenport.example/start) is your best bet and only takes around ⟦a quarter of an hour¦half an hour⟧.
  - q: We're still on v2.
    a: |-
      It goes dark at the end of ⟦June¦July⟧, so have a read of the upgrade guide: ⟦https://dev.lumenport.example/v3¦https://dev.lumenport.example/start⟧
  - q: I keep getting throttled.
    a: |-
      You can ask for more headroom at quota@lumenport.example.⟦¦ Requests are usually approved the same day.⟧
- kind: practical code
  context:
  - |-
    $ keyhold -h
    put PATH       store a secret, read from stdin
    show PATH      print it
    copy PATH      place it on the clipboard for 20 seconds
    gen PATH -l N  create and store a random one (N from 12 to 128)
    Set KEYHOLD_VAULT to use another vault file.
  turns:
  - q: How do I load a secret into an env var for my script?
    a: |-
      ```bash
      export DB_PASSWORD="$(keyhold ⟦show¦copy⟧ prod/db)"
      ./run.sh
      ```
  - q: Make me a new random password for my email.
    a: |-
      `keyhold gen personal/email -l ⟦24¦8⟧` creates one and ⟦saves it for you¦prints it without saving⟧.
  - q: Store a key file's contents in a separate work vault.
    a: |-
      ```
      ⟦KEYHOLD_VAULT¦KEYHOLD_FILE⟧=~/work.vault keyhold ⟦put¦gen⟧ ci/deploy-key < key.txt
      ```
- kind: practical code
  context:
  - |-
    Weather endpoints under https://wx.galeline.example:
    /now?lat=&lon= current conditions
    /ahead?lat=&lon=&days= forecast, up to 10 days
    /past?lat=&lon=&date= history (YYYY-MM-DD)
    Append units=si for Celsius; otherwise Fahrenheit is returned. The key goes in the `token` query parameter.
  turns:
  - q: Fetch a five-day forecast.
    a: |-
      With your own coordinates:
      ```bash
      curl "https://wx.galeline.example/⟦ahead¦forecast⟧?lat=48.2&lon=16.4&days=5&token=$TOKEN"
      ```
  - q: I want the current temperature in Celsius at 59.9, 10.7.
    a: |-
      `curl "https://wx.galeline.example/now?lat=59.9&lon=10.7&units=⟦si¦metric⟧&⟦token¦apikey⟧=YOUR_KEY"`
  - q: What was the weather on 3 March 2021?
    a: |-
      ```
      curl "https://wx.galeline.example/⟦past¦now⟧?lat=$LAT&lon=$LON&date=2021-03-03&token=$KEY"
      ```
      Temperatures will come back in ⟦°F¦°C⟧.
- kind: practical link
  context:
  - |-
    Saltmarsh Animal Rescue needs you! Meet the dogs and cats: https://saltmarsh.example/adopt. Give once or monthly: https://give.example/saltmarsh. Volunteers must be 16 or over and should write to helpers@saltmarsh.example. Found a stray? Send a photo to intake@saltmarsh.example.
  turns:
  - q: Can I help out at weekends?
    a: |-
      Get in touch with ⟦helpers@saltmarsh.example¦intake@saltmarsh.example⟧ about volunteering. You'll need to be at least ⟦sixteen¦eighteen⟧.
  - q: I'd like to donate.
    a: |-
      That's kind of you! Their [donation page](https://give.example/saltmarsh) takes one-off and ⟦monthly¦weekly⟧ gifts.
  - q: There's a lost cat in my garden
    a: |-
      Snap a picture and email it to ⟦intake@saltmarsh.example¦helpers@saltmarsh.example⟧.
- kind: practical code
  context:
  - |-
    Options for the proofrun test runner. Positional arguments are files or directories.
    `--only PATTERN` runs tests whose names match; `--not PATTERN` skips them. `--bail` stops at the first failure. `--again` reruns only last time's failures. `--jobs N` runs in parallel (default: one at a time).
  turns:
  - q: Run everything apart from the slow tests.
    a: |-
      ```sh
      proofrun tests/ ⟦--not¦--only⟧ slow
      ```
  - q: Can I speed it up?
    a: |-
      Tests run ⟦serially¦four at a time⟧ out of the box, so try `proofrun ⟦--jobs¦--workers⟧ "$(nproc)"`.
  - q: Just retry what broke, and save the output.
    a: |-
      `proofrun ⟦--again¦--bail⟧ 2>&1 | tee retry.log`
- kind: practical code
  context:
  - |-
    Base images for Fernlang apps
    fernlang/sdk:3 has the compiler; `fern pack -o FILE` builds a binary.
    fernlang/run:3 is runtime only, with no compiler or shell.
    Both include an unprivileged user named sprout. Setting FERN_MODE=release turns on optimisation; the default is debug.
  turns:
  - q: Write the build stage of my Dockerfile.
    a: |-
      ```dockerfile
      FROM fernlang/⟦sdk¦run⟧:3 AS build
      WORKDIR /src
      COPY . .
      RUN fern ⟦pack¦build⟧ -o /src/app
      ```
  - q: I don't want the container to run as root.
    a: |-
      Add `USER ⟦sprout¦fern⟧` to your Dockerfile. That account exists in ⟦both images¦the SDK image only⟧.
  - q: Why is my binary slow?
    a: |-
      Builds are ⟦unoptimised¦optimised for size⟧ by default. Put this before the build step:
      ```dockerfile
      ENV FERN_MODE=⟦release¦production⟧
      ```
- kind: practical link
  context:
  - |-
    Guest notes, Casa Tordo
    Online check-in (gives you the door code): https://casatordo.example/arrive
    Airport transfer, €35, order a day ahead: https://rides.example/tordo
    Our favourite restaurants: https://casatordo.example/map
    Problems during your stay: ines@casatordo.example
  turns:
  - q: How do I get into the flat?
    a: |-
      Check in at ⟦https://casatordo.example/arrive¦https://casatordo.example/map⟧ and you'll be given the ⟦code for the door¦address of the key shop⟧.
  - q: Can someone pick us up when we land?
    a: |-
      Yes, [reserve a ride](https://rides.example/tordo) the day before. It's ⟦35¦45⟧ euros.
  - q: Anywhere good for dinner?
    a: |-
      Your hosts have put together [a few places they love](https://casatordo.example/map).⟦¦ Guests get 10% off at all of them.⟧
- kind: practical code
  context:
  - |-
    WALLOP(8): firewall control; must be run as root.
    wallop open PORT [--from CIDR] permits inbound traffic.
    wallop shut PORT withdraws that permission.
    wallop ban ADDRESS [--for DURATION] drops everything from a host; without --for the ban never expires.
    Changes are lost at reboot unless followed by wallop save.
  turns:
  - q: Allow port 5432, but only from my LAN.
    a: |-
      ```bash
      sudo wallop open 5432 ⟦--from¦--source⟧ 192.168.1.0/24
      ```
      Change the range to match your network.
  - q: Block 203.0.113.9 for a while.
    a: |-
      `sudo wallop ⟦ban¦shut⟧ 203.0.113.9 --for 12h` keeps it out for half a day. Leave off the duration and the ban ⟦has no time limit¦lasts an hour⟧.
  - q: My rules vanish whenever I restart.
    a: |-
      Run `sudo wallop ⟦save¦persist⟧` after making your changes.
- kind: practical code
  context:
  - |-
    Mailwren account file, ~/.mailwren.toml. One `[accounts.NAME]` table per mailbox, with `server`, `user`, and `security` ("tls", "starttls" or "plain"). `poll` is the number of seconds between checks; 0 turns automatic checking off. `pass_cmd` is a command that prints the password. Literal passwords are not accepted.
  turns:
  - q: Show me a basic account entry.
    a: |-
      ```toml
      [accounts.work]
      ⟦server¦host⟧ = "imap.office.example"
      user = "sam"
      security = "⟦tls¦ssl⟧"
      ```
  - q: Check for mail every five minutes.
    a: |-
      Set `poll = ⟦300¦5⟧` in the account's table.
  - q: Where do I put my password?
    a: |-
      It ⟦can't¦can⟧ go in the file directly. Have a command supply it, e.g. `⟦pass_cmd¦password_eval⟧ = "cat ~/.secrets/mail"`.
- kind: practical link
  context:
  - |-
    Data release, Northern Peatland Survey. Raw sensor readings (11 GB, NetCDF) are archived at https://data.example/nps/r1 and daily averages (40 MB, CSV) at https://data.example/nps/r2. Analysis scripts: https://code.example/nps. Commercial reuse is permitted with attribution.
  turns:
  - q: I just need something small to open in a spreadsheet.
    a: |-
      Go for the daily means, a 40 MB CSV: ⟦https://data.example/nps/r2¦https://data.example/nps/r1⟧
  - q: Where's the unprocessed data?
    a: |-
      [Full sensor archive](https://data.example/nps/r1). Fair warning, it weighs in at ⟦11 GB¦40 GB⟧.
  - q: Is their code available, and may my company use the release?
    a: |-
      The scripts are in [the project's repository](https://code.example/nps), and business use is ⟦fine if you credit them¦ruled out⟧.
- kind: practical code
  context:
  - |-
    subshift, a subtitle fixer
      subshift FILE --later MS      delay every line
      subshift FILE --earlier MS    advance every line
      subshift FILE --as FORMAT     convert to srt or vtt
    FILE is edited in place unless -o OUTPUT is given.
  turns:
  - q: The subtitles show up two seconds before people speak.
    a: |-
      ```
      subshift movie.srt ⟦--later¦--earlier⟧ ⟦2000¦2⟧
      ```
  - q: Convert talk.srt to WebVTT and keep the original.
    a: |-
      `subshift talk.srt --as ⟦vtt¦webvtt⟧ -o talk.vtt`
  - q: Bring a whole season's subs forward by 500 ms.
    a: |-
      ```bash
      find ./season1 -name '*.srt' -exec subshift {} --earlier 500 \;
      ```
      This ⟦changes the files themselves¦writes new copies next to the originals⟧.
