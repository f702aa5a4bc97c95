# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical code
  context:
  - |-
    vmyard create NAME --cpus N --ram GB --image IMAGE
    vmyard sleep NAME (suspends, memory kept)
    vmyard stop NAME (powers off)
    vmyard clone NAME NEWNAME (the machine must be stopped)
    Available images: basalt-12, basalt-13, tinyos. The newest Basalt release is 13.
  turns:
  - q: Spin up a VM with the latest Basalt.
    a: |-
      ```bash
      vmyard create devbox --cpus 2 ⟦--ram¦--memory⟧ 4 --image ⟦basalt-13¦basalt-12⟧
      ```
  - q: Duplicate web1.
    a: |-
      It has to be powered off first:
      ```
      vmyard ⟦stop¦sleep⟧ web1
      vmyard clone web1 web1-copy
      ```
  - q: Can I park a machine without losing what's open?
    a: |-
      Yes, `vmyard ⟦sleep¦stop⟧ my-vm` holds on to its memory.
- kind: practical code
  context:
  - |-
    Coinrail payments, https://api.coinrail.example, bearer authentication. Amounts are integers in cents.
    POST /charges takes amount, currency (usd or cad) and customer.
    POST /charges/{id}/refunds takes an optional amount; omit it to refund everything.
    Bodies are form-encoded. Keys beginning with tk_ move no real money.
  turns:
  - q: Charge a customer 15 US dollars.
    a: |-
      ```bash
      curl https://api.coinrail.example/charges -H "Authorization: Bearer $SECRET_KEY" \
        -d amount=⟦1500¦15⟧ -d currency=⟦usd¦cad⟧ -d customer=cus_123
      ```
  - q: Fully refund ch_88.
    a: |-
      `curl -X POST -H "Authorization: Bearer $KEY" https://api.coinrail.example/charges/ch_88/⟦refunds¦reverse⟧`

      With no amount given, ⟦the whole charge goes back¦only the fee goes back⟧.
  - q: How can I try it out without being billed?
    a: |-
      Use a test key in your header, like `-H "Authorization: Bearer ⟦tk_¦sk_⟧xxxxxxxx"`.
- kind: practical link
  context:
  - |-
    Wrenfield Energy, useful pages
    Send a meter reading (by the 28th each month) -> https://wrenfield.example/read
    Tell us you're moving (two weeks ahead) -> https://wrenfield.example/move
    Trouble paying -> support-fund@wrenfield.example
    Complaints -> resolve@wrenfield.example
  turns:
  - q: I'm moving house soon.
    a: |-
      Give them ⟦a fortnight's¦a month's⟧ notice using the [change of address page](https://wrenfield.example/move).
  - q: I can't afford this month's bill.
    a: |-
      I'm sorry, that's stressful. The address for help with payments is ⟦support-fund@wrenfield.example¦resolve@wrenfield.example⟧.
  - q: Where do my meter numbers go?
    a: |-
      Enter them at ⟦https://wrenfield.example/read¦https://wrenfield.example/move⟧ no later than the ⟦28th¦18th⟧.
- kind: practical code
  context:
  - |-
    Proxy and TLS settings for the Sable client
    SABLE_PROXY       URL of an outbound proxy (HTTP_PROXY is ignored)
    SABLE_DIRECT      comma-separated hosts that skip the proxy
    SABLE_CA          path to an extra root certificate
    SABLE_CERT        path to your client certificate
    SABLE_WAIT        timeout in milliseconds
  turns:
  - q: I'm behind a corporate proxy.
    a: |-
      ```bash
      export ⟦SABLE_PROXY¦HTTP_PROXY⟧=http://proxy.corp.example:3128
      export ⟦SABLE_DIRECT¦NO_PROXY⟧=localhost,127.0.0.1
      ```
  - q: Make it trust our company root certificate, in PowerShell.
    a: |-
      ```powershell
      $env:⟦SABLE_CA¦SABLE_CERT⟧ = "C:\certs\company-root.pem"
      ```
  - q: How do I raise the timeout?
    a: |-
      Set something like `SABLE_WAIT=45000`, which is 45 ⟦seconds¦minutes⟧.
- kind: practical code
  context:
  - |-
    Alert rules in Owlcry are YAML. Fields: `metric` (any metric name); either `above` or `below` (a number); `for` (DURATION the condition must hold); `notify` (pager, chat or email). Only pager wakes the on-call engineer. Validate a file using `owlcry lint FILE`; upload it using `owlcry push FILE`.
  turns:
  - q: Alert in chat when free disk drops under 10.
    a: |-
      ```yaml
      metric: disk_free_percent
      ⟦below¦above⟧: 10
      for: 5m
      notify: ⟦chat¦email⟧
      ```
  - q: This one has to get someone out of bed.
    a: |-
      Then use `notify: ⟦pager¦sms⟧`; the other channels ⟦won't¦will also⟧ wake whoever's on call.
  - q: Check my rules, and upload only if they pass.
    a: |-
      ```sh
      owlcry ⟦lint¦validate⟧ alerts.yaml && owlcry push alerts.yaml
      ```
- kind: practical link
  context:
  - |-
    STAT 204 syllabus, contacts. Lecture recordings are posted within a day at https://learn.corvale.example/204/video. Homework is handed in at https://learn.corvale.example/204/drop, Mondays at noon. Regrade requests go to the assistant, m.ito@corvale.example; extensions only to Professor Lund, lund@corvale.example.
  turns:
  - q: I need more time on the problem set.
    a: |-
      You'll have to ask ⟦Professor Lund¦the assistant⟧, at ⟦lund@corvale.example¦m.ito@corvale.example⟧.
  - q: I missed class.
    a: |-
      You can [catch up on the lecture here](https://learn.corvale.example/204/video); videos go up within ⟦24 hours¦a week⟧.
  - q: Where do I submit?
    a: |-
      Upload your work to the [assignment dropbox](https://learn.corvale.example/204/drop) by ⟦midday¦midnight⟧ on Monday.
- kind: practical code
  context:
  - |-
    Usage: dupehound [OPTION]... DIR...
    Find identical files. By default they are only listed.
      --min SIZE    ignore files smaller than SIZE (10K, 5M)
      --max SIZE    ignore files larger than SIZE
      --link        replace copies with hard links
      --trash       move copies to the bin, keeping the oldest
  turns:
  - q: Find only big duplicates.
    a: |-
      ```bash
      dupehound ⟦--min¦--max⟧ 100M ~/Videos ~/Downloads
      ```
      That ⟦just lists them¦also deletes them⟧.
  - q: Get rid of the extra copies in my music folder.
    a: |-
      `dupehound ⟦--trash¦--delete⟧ ~/Music` bins the spares and hangs on to the ⟦oldest¦newest⟧ of each.
  - q: I want to save space but keep every path working.
    a: |-
      Hard links are what you're after: `sudo dupehound ⟦--link¦--trash⟧ /srv/share`.
- kind: practical code
  context:
  - |-
    Release runbook, storefront
    Ship with `rollo ship VERSION --canary PERCENT` (at most 25).
    Watch the dashboard for 20 minutes.
    Healthy: `rollo widen` sends all traffic to the new version.
    Unhealthy: `rollo retreat` restores the previous one. It does not undo database migrations.
  turns:
  - q: Start rolling out 3.8.0.
    a: |-
      ```
      rollo ship 3.8.0 --canary ⟦10¦50⟧
      ```
      Then keep an eye on the dashboard for ⟦twenty¦five⟧ minutes.
  - q: Errors are spiking, back it out!
    a: |-
      Run `rollo ⟦retreat¦widen⟧` now. Any database migrations ⟦stay applied¦are reverted with it⟧.
  - q: Canary looks fine. What now?
    a: |-
      Great, `rollo ⟦widen¦promote⟧` moves everyone over.
- kind: practical link
  context:
  - |-
    Order 55102 from Thimble & Thorn has shipped.
    Track it: https://post.example/t/QX4471
    Returns (30 days, unworn, postage paid by us): https://thimblethorn.example/returns
    VAT invoice: https://thimblethorn.example/o/55102.pdf
  turns:
  - q: Where's my parcel?
    a: |-
      It's ⟦on its way¦not been sent yet⟧, and you can follow it at ⟦https://post.example/t/QX4471¦https://thimblethorn.example/o/55102.pdf⟧.
  - q: What if it doesn't fit?
    a: |-
      [Send it back](https://thimblethorn.example/returns) unworn within 30 days. ⟦The shop covers¦You cover⟧ the shipping.
  - q: I need a receipt for my accountant.
    a: |-
      Here it is: [invoice for your order](https://thimblethorn.example/o/55102.pdf). The order number is ⟦55102¦4471⟧.
- kind: practical code
  context:
  - |-
    Searchlet HTTP interface (default address localhost:7711)
    POST /ix/NAME/docs adds a JSON array of documents
    GET /ix/NAME/find?text=WORDS searches; add fuzzy=1 to tolerate typos
    DELETE /ix/NAME/docs empties the index but keeps its settings
    DELETE /ix/NAME removes the index entirely
  turns:
  - q: Load products.json into an index.
    a: |-
      ```bash
      curl -X POST localhost:⟦7711¦9200⟧/ix/products/⟦docs¦bulk⟧ -H 'Content-Type: application/json' -d @products.json
      ```
  - q: How do I search so that misspellings still match?
    a: |-
      For example: `curl 'localhost:7711/ix/recipes/find?⟦text¦q⟧=lasanga&fuzzy=⟦1¦0⟧'`
  - q: Clear out the movies index without losing its configuration.
    a: |-
      ```
      curl -X DELETE localhost:7711⟦/ix/movies/docs¦/ix/movies⟧
      ```
- kind: practical code
  context:
  - |-
    rotalog.conf has one INI section per log, named as you like. Keys: `file` (path or glob), `every` (day, week or month), `keep` (how many old files), `squeeze` (gzip, zstd or no), `before` and `after` (shell commands run around the rotation). Old files are uncompressed by default.
  turns:
  - q: Rotate my app's logs daily and retain two weeks' worth.
    a: |-
      ```ini
      [my-app]
      file = /var/log/my-app/*.log
      every = ⟦day¦week⟧
      keep = ⟦14¦2⟧
      ```
  - q: Are the old ones compressed?
    a: |-
      ⟦Not unless you ask¦Yes, out of the box⟧. The setting for it is `⟦squeeze¦compress⟧ = gzip`.
  - q: Reload my service once rotation is finished.
    a: |-
      Add the line `⟦after¦before⟧ = systemctl reload myservice` to its section.
- kind: practical link
  context:
  - |-
    Orrery Museum visitor links: timed tickets, under-12s free (https://orrery.example/visit); step-free routes and wheelchair loan (https://orrery.example/access); audio guide in six languages, works offline (https://orrery.example/listen). Parties of 15 or more must book via groups@orrery.example.
  turns:
  - q: My dad uses a wheelchair. Any info?
    a: |-
      Yes, routes without stairs are described at ⟦https://orrery.example/access¦https://orrery.example/listen⟧.
  - q: There are 20 of us coming.
    a: |-
      For a party that size you ⟦need to¦don't need to⟧ book by email; the address is groups@orrery.example.
  - q: Is there a tour I can play on my phone?
    a: |-
      There is: [listen along here](https://orrery.example/listen). It comes in ⟦six¦twelve⟧ languages and ⟦doesn't need¦needs⟧ a connection.
- kind: practical code
  context:
  - |-
    flashpin: firmware tool for Midge boards
    flashpin ports                    list connected boards
    flashpin write FILE -p PORT       flash firmware
    flashpin dump FILE -p PORT        save the current firmware to FILE
    flashpin talk -p PORT -b BAUD     serial console (9600 or 115200); quit with Ctrl-]
  turns:
  - q: Back up what's on the board before I change it.
    a: |-
      ```bash
      flashpin ⟦dump¦write⟧ backup.bin -p /dev/ttyUSB0
      ```
      If you're unsure of the port, `flashpin ⟦ports¦list⟧` shows what's plugged in.
  - q: Open a console on COM4 at top speed.
    a: |-
      `flashpin talk -p COM4 -b ⟦115200¦921600⟧`, then press ⟦Ctrl-]¦Ctrl-C⟧ to leave.
  - q: How do I upload my build?
    a: |-
      ```
      make && flashpin ⟦write¦upload⟧ build/blink.bin -p /dev/ttyACM0
      ```
- kind: practical code
  context:
  - |-
    Lingofile keeps translations in step. Run `lingofile scan DIR` to collect strings from source code, `lingofile send` to upload them, and `lingofile fetch --lang CODE` to download a language. Fetch returns reviewed strings only; `--all` adds unreviewed ones. The token is read from LINGO_AUTH.
  turns:
  - q: Download German, including stuff nobody's checked yet.
    a: |-
      ```
      lingofile ⟦fetch¦send⟧ --lang de ⟦--all¦--unreviewed⟧
      ```
  - q: What should my CI script run to upload new strings?
    a: |-
      ```bash
      export ⟦LINGO_AUTH¦LINGO_TOKEN⟧="$CI_SECRET"
      lingofile scan ./src
      lingofile ⟦send¦push⟧
      ```
  - q: Grab several languages in one go.
    a: |-
      A loop does the trick: `for l in fr es ja; do lingofile fetch --lang $l; done`. You'll get ⟦only reviewed¦both reviewed and unreviewed⟧ translations.
- kind: practical link
  context:
  - |-
    Your privacy choices at Hopscotch Media
    1. See what we hold about you: https://hopscotch.example/me/data (ready in 72 hours)
    2. Stop marketing e-mail: https://hopscotch.example/me/mail
    3. Close your account: https://hopscotch.example/me/close (can be reversed for 14 days)
    4. Data protection officer: dpo@hopscotch.example
  turns:
  - q: Too many newsletters!
    a: |-
      You can opt out at ⟦https://hopscotch.example/me/mail¦https://hopscotch.example/me/data⟧.
  - q: I want a copy of my personal information.
    a: |-
      [Request your data](https://hopscotch.example/me/data) and it'll be ready in ⟦three days¦two weeks⟧.
  - q: Delete my profile
    a: |-
      You can do that yourself on the [account closure page](https://hopscotch.example/me/close). ⟦You have two weeks to change your mind¦There's no way back once you do⟧.
- kind: practical code
  context:
  - |-
    Zonekeep DNS command line
    zk add ZONE TYPE NAME VALUE [--ttl SECONDS]
    zk rm ZONE TYPE NAME
    zk export ZONE (prints a zone file)
    Supported types: A, AAAA, CNAME, MX, TXT. The TTL defaults to 3600 and may not be below 60. Write @ for the zone's root.
  turns:
  - q: Point the root of bakery.example at 198.51.100.7.
    a: |-
      ```bash
      zk add bakery.example A ⟦@¦www⟧ 198.51.100.7
      ```
      The TTL will be ⟦an hour¦a minute⟧.
  - q: Add a record with the shortest TTL allowed.
    a: |-
      For instance, `zk add mysite.example CNAME blog pages.host.example --ttl ⟦60¦30⟧`.
  - q: How do I back up my records?
    a: |-
      ```
      zk ⟦export¦dump⟧ mysite.example > "zone-$(date +%F).txt"
      ```
- kind: practical code
  context:
  - |-
    Feature flags API, host flags.pennant.example (HTTPS, header Pennant-Token).
    POST /f/<flag>/on and POST /f/<flag>/off switch a flag for everybody.
    PUT /f/<flag>/share with {"percent": N} enables it for some users.
    GET /f/<flag>/history lists the last 50 changes.
    Clients notice a change within 30 seconds.
  turns:
  - q: Kill new-checkout right now.
    a: |-
      ```bash
      curl -X POST -H "Pennant-Token: $TOKEN" https://flags.pennant.example/f/new-checkout/⟦off¦on⟧
      ```
      It can take up to ⟦half a minute¦five minutes⟧ to reach clients.
  - q: Give a feature to one user in five.
    a: |-
      ```
      curl -X PUT https://flags.pennant.example/f/my-feature/⟦share¦rollout⟧ \
        -H "Pennant-Token: $TOKEN" --json '{"percent": ⟦20¦5⟧}'
      ```
  - q: What's been changed on dark-mode lately?
    a: |-
      `curl -sH "Pennant-Token: ..." https://flags.pennant.example/f/dark-mode/history | jq` shows the most recent ⟦fifty¦thirty⟧ changes.
- kind: practical link
  context:
  - |-
    From: Dara Whitlock
    Hi all, ahead of Wednesday's review: the draft budget is at https://docs.example/d/7hq (comments only, please don't edit), the slides are at https://docs.example/d/2mx, and we'll meet at 3pm on https://call.example/finch. The call won't be recorded.
  turns:
  - q: What's the meeting link?
    a: |-
      Join at ⟦https://call.example/finch¦https://docs.example/d/2mx⟧ on Wednesday at ⟦15:00¦13:00⟧.
  - q: Where are the numbers?
    a: |-
      They're in [Dara's budget draft](https://docs.example/d/7hq). You're asked to ⟦stick to comments¦edit it directly⟧.
  - q: I can't make it. What can I look at?
    a: |-
      There ⟦won't be¦will be⟧ a recording, but the presentation is here: ⟦https://docs.example/d/2mx¦https://docs.example/d/7hq⟧.
- kind: practical code
  context:
  - |-
    Formatter settings live under [tool.neatly] in project.toml.
    width: line length, default 96.
    indent: "tab", or a number of spaces.
    quotes: "single", "double" or "keep".
    On the command line, `neatly PATH` rewrites files, while `neatly --verify PATH` changes nothing and exits with 3 if formatting is needed.
  turns:
  - q: 120 columns, and leave my quotes alone.
    a: |-
      ```toml
      [tool.neatly]
      ⟦width¦line-length⟧ = 120
      quotes = "⟦keep¦double⟧"
      ```
  - q: How do I enforce it in CI?
    a: |-
      Add a step that runs `neatly ⟦--verify¦--check⟧ src/`. It fails with exit code ⟦3¦1⟧ when something's out of shape.
  - q: Format only the files I've changed.
    a: |-
      ```bash
      git diff --name-only | xargs -n1 neatly
      ```
      The files are ⟦rewritten in place¦left unchanged and a diff is printed⟧.
- kind: practical code
  context:
  - |-
    qsubmit [resources] SCRIPT
    --gpus N (only in the accel queue)
    --hours N (wall time)
    --queue short|long|accel
    Limits: short 4 hours, long 120 hours, accel 48 hours.
    `qpeek JOBID` shows a job's output so far; `qaxe JOBID` cancels it.
  turns:
  - q: Submit train.sh with two GPUs.
    a: |-
      ```bash
      qsubmit --queue ⟦accel¦long⟧ --gpus 2 --hours 12 train.sh
      ```
      You can raise the hours to as much as ⟦48¦120⟧.
  - q: My simulation needs three days.
    a: |-
      `qsubmit --queue ⟦long¦short⟧ ⟦--hours¦--time⟧ 72 ./simulate.sh`
  - q: How's job 90417 getting on?
    a: |-
      See its latest lines with `⟦qpeek¦qaxe⟧ 90417 | tail -20`.
- kind: practical link
  context:
  - |-
    Careers at Bramblework. Open roles are listed at https://jobs.bramblework.example; no cover letter is needed. Paid summer internships, ten weeks long, are at https://bramblework.example/interns. To request interview adjustments, e-mail access@bramblework.example. Recruitment agencies should use vendors@bramblework.example.
  turns:
  - q: I'm a student. Anything for me?
    a: |-
      Check out their [summer programme](https://bramblework.example/interns): it runs for ten weeks and it's ⟦paid¦unpaid⟧.
  - q: I'll need a sign language interpreter at my interview.
    a: |-
      Send your request to ⟦access@bramblework.example¦vendors@bramblework.example⟧.
  - q: Where do I see vacancies?
    a: |-
      They're all at https://jobs.bramblework.example, and you ⟦can skip¦must include⟧ the cover letter.
- kind: practical code
  context:
  - |-
    tunnelet exposes a local port to the internet.
    tunnelet web PORT     for HTTP services
    tunnelet raw PORT     for any other TCP service
    --name LABEL          fixed subdomain (paid plans)
    --guard USER:PASS     require a login (web only)
    Free tunnels close after two hours.
  turns:
  - q: Share my dev site with a client, behind a password.
    a: |-
      ```sh
      tunnelet web 3000 ⟦--guard¦--auth⟧ client:s3cret
      ```
      On the free plan it stays up for ⟦a couple of hours¦a full day⟧.
  - q: Can I expose SSH?
    a: |-
      Yes, with `tunnelet ⟦raw¦web⟧ 22`.
  - q: I want the same address every time.
    a: |-
      Run `tunnelet web 8080 ⟦--name¦--subdomain⟧ my-demo`. You ⟦do¦don't⟧ need a paid plan for that.
- kind: practical code
  context:
  - |-
    Container variables for Pantrydb
    PANTRY_ROOT_PW: administrator password, mandatory
    PANTRY_INIT_DB: database created on first start
    PANTRY_READONLY: yes or no
    PANTRY_MEM: cache size in megabytes
    Scripts mounted in /seed run on the first start only. The image is pantrydb:9.
  turns:
  - q: Compose snippet with a database called shop, please.
    a: |-
      ```yaml
      image: pantrydb:9
      environment:
        PANTRY_ROOT_PW: change-me
        ⟦PANTRY_INIT_DB¦PANTRY_DATABASE⟧: shop
      ```
  - q: How do I preload some data?
    a: |-
      Mount your scripts with `-v "$PWD/fixtures":⟦/seed¦/init.d⟧`. They're run ⟦just once, on first boot¦every time it starts⟧.
  - q: Start one that nobody can write to.
    a: |-
      ```bash
      docker run --rm -e PANTRY_ROOT_PW=hunter2 -e PANTRY_READONLY=⟦yes¦no⟧ pantrydb:9
      ```
- kind: practical link
  context:
  - |-
    Metrolune riders: live departures are at https://metrolune.example/live. If your train was over 20 minutes late, claim half the fare at https://metrolune.example/delay. Items left on board are kept for 60 days; describe yours to found@metrolune.example. To contest a fine, write to appeals@metrolune.example within 21 days.
  turns:
  - q: I left my umbrella on the train.
    a: |-
      Email a description to ⟦found@metrolune.example¦appeals@metrolune.example⟧. They hold on to things for ⟦about two months¦three weeks⟧.
  - q: We were 40 minutes late. Do I get anything?
    a: |-
      You're due ⟦50%¦100%⟧ of your fare back. [Make your claim here](https://metrolune.example/delay).
  - q: When's the next train?
    a: |-
      Real-time departures: ⟦https://metrolune.example/live¦https://metrolune.example/delay⟧
- kind: practical code
  context:
  - |-
    hourjar, time tracking in the terminal
    in PROJECT [-m NOTE]: start the timer, stopping any running one
    out: stop the timer
    log PROJECT DURATION: record time after the fact (90m, 2h)
    sum [--week | --month] [--csv]: totals, for today unless a period is given
  turns:
  - q: I forgot to track three hours on the Henley job.
    a: |-
      No harm done: `hourjar ⟦log¦in⟧ henley 3h`.
  - q: How do I switch to another project?
    a: |-
      ```
      hourjar in website -m "fixing the footer"
      ```
      Your previous timer ⟦stops by itself¦keeps running alongside⟧.
  - q: Export this month for invoicing.
    a: |-
      ```bash
      hourjar ⟦sum¦report⟧ ⟦--month¦--week⟧ --csv > ~/invoices/hours.csv
      ```
- kind: practical code
  context:
  - |-
    Transcription jobs. Upload multipart to POST https://api.earwig.example/jobs with the field `audio`, plus optional `lang` and `speakers=true` to label who is talking. Poll GET /jobs/<id>. When finished, GET /jobs/<id>/text gives plain text and GET /jobs/<id>/captions gives SRT. Use a bearer token. Results are deleted after seven days.
  turns:
  - q: Send a recording and have it tell the voices apart.
    a: |-
      ```bash
      curl https://api.earwig.example/jobs -H "Authorization: Bearer $TOKEN" \
        -F ⟦audio¦file⟧=@meeting.mp3 -F ⟦speakers¦diarize⟧=true
      ```
  - q: Download subtitles for job j_52.
    a: |-
      `curl -H "Authorization: Bearer $TOKEN" https://api.earwig.example/jobs/j_52/⟦captions¦text⟧ -o j_52.srt`
  - q: How do I see whether it's done?
    a: |-
      Call `GET /jobs/1234` with your own job ID. Don't wait too long, as results only stick around for ⟦a week¦a month⟧.
- kind: practical link
  context:
  - |-
    | Resource | Link | Note |
    |---|---|---|
    | Logos | https://brand.kestrelia.example/marks | SVG only; do not recolour |
    | Typeface | https://brand.kestrelia.example/type | staff login needed |
    | Slide template | https://brand.kestrelia.example/deck | updated in January |
  turns:
  - q: I need our logo for a flyer.
    a: |-
      Grab it from the [logo library](https://brand.kestrelia.example/marks). The files are ⟦SVGs¦PNGs⟧, and the colours ⟦must stay as they are¦can be changed to suit⟧.
  - q: Where's the company font?
    a: |-
      It's at ⟦https://brand.kestrelia.example/type¦https://brand.kestrelia.example/deck⟧; you'll have to sign in as staff.
  - q: Got a starting point for presentations?
    a: |-
      Sure, here's the [official deck](https://brand.kestrelia.example/deck), refreshed in ⟦January¦June⟧.
- kind: practical code
  context:
  - |-
    CRATEUP(1)
    -m ARCHIVE PATH...   make an archive
    -u ARCHIVE           unpack, into the current directory or the one given by -d DIR
    -s ARCHIVE           show contents
    -z LEVEL             1 (fastest) to 7 (smallest)
    -k                   encrypt; prompts for a passphrase. File names remain readable.
  turns:
  - q: Pack my project as small as it'll go.
    a: |-
      ```bash
      crateup -m project.crate ./my-project -z ⟦7¦9⟧
      ```
  - q: Extract site.crate somewhere else.
    a: |-
      `crateup ⟦-u¦-s⟧ site.crate -d /tmp/site`, or whichever folder you like.
  - q: Can I password-protect my tax papers?
    a: |-
      Yes: `crateup -m taxes.crate ~/taxes ⟦-k¦-p⟧`. The file names ⟦will still be visible¦get hidden as well⟧.
- kind: practical code
  context:
  - |-
    Troubleshooting the Platen print server
    Jammed queue: `platenctl flush PRINTER` discards all waiting jobs.
    One bad job: `platenctl cancel JOB`.
    Printer shown offline: `platenctl wake PRINTER`.
    If nothing helps, restart the systemd unit platen-spool; waiting jobs survive. Logs are in /var/log/platen/spool.log.
  turns:
  - q: The lobby printer says it's offline.
    a: |-
      Try `platenctl ⟦wake¦flush⟧ lobby`.
  - q: I've tried everything. How do I restart it?
    a: |-
      ```bash
      sudo systemctl restart ⟦platen-spool¦platend⟧
      ```
      Queued jobs ⟦won't be lost¦will be lost⟧.
  - q: Show me recent errors.
    a: |-
      ```
      grep -i error /var/log/platen/⟦spool.log¦error.log⟧ | tail -n 50
      ```
- kind: practical link
  context:
  - |-
    Allotment society notice. The waiting list, currently about 18 months, is at https://greenacre.example/wait. Plot rent of £45 is due each April: pay at https://greenacre.example/rent. To borrow the rotavator, ask Olu (olu@greenacre.example). For a gate key, ask Bettina (bettina@greenacre.example); there is a £10 deposit.
  turns:
  - q: How do I get a plot?
    a: |-
      [Put your name down](https://greenacre.example/wait), and expect to wait roughly ⟦a year and a half¦six months⟧.
  - q: I need a key for the gate.
    a: |-
      Email ⟦bettina@greenacre.example¦olu@greenacre.example⟧ and have a ⟦£10¦£45⟧ deposit ready.
  - q: Where do I pay my yearly fee?
    a: |-
      At ⟦https://greenacre.example/rent¦https://greenacre.example/wait⟧. It's £45, payable every ⟦April¦August⟧.
