# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical code
  context:
  - |-
    usage: pixfold [options] SOURCE DEST
      -w, --width N    scale to N pixels across
      -H, --height N   scale to N pixels tall
      --format FMT     png, jpeg or webp
      --strip          remove camera metadata
      --keep-dates     preserve modification times
    Originals are never modified.
  turns:
  - q: How do I make my holiday pictures 800 px wide?
    a: |-
      ```bash
      pixfold ⟦--width¦--height⟧ 800 ./holiday ./holiday-small
      ```
      Your originals ⟦stay untouched¦get overwritten⟧.
  - q: I want smaller files for the web, in a modern format.
    a: |-
      Try `pixfold --format ⟦webp¦avif⟧ ~/Pictures ~/site/img`, swapping in your own folders.
  - q: Can it wipe the EXIF stuff before I share a folder?
    a: |-
      Sure thing:
      ```
      cd ~/Desktop
      pixfold ⟦--strip¦--no-exif⟧ photos photos-clean
      ```
- kind: practical code
  context:
  - |-
    Parcelwick API, base https://api.parcelwick.example/v2. Send a bearer token with each request.
    GET /shipments/<id> returns a shipment.
    GET /shipments/<id>/label returns its label as a PDF.
    POST /shipments/<id>/void cancels it, provided the courier has not yet collected it.
  turns:
  - q: Cancel shipment 7781 with curl
    a: |-
      ```bash
      curl -X ⟦POST¦DELETE⟧ -H "Authorization: Bearer $TOKEN" https://api.parcelwick.example/v2/shipments/7781/void
      ```
      This only works ⟦before¦after⟧ pickup.
  - q: How can I save a label to disk?
    a: |-
      Replace 42 with your shipment's ID:
      ```
      curl -s -H "Authorization: Bearer YOUR_TOKEN" -o label.pdf https://api.parcelwick.example/v2/shipments/42/⟦label¦download⟧
      ```
  - q: I just want to look at shipment ab19, pretty-printed.
    a: |-
      `curl -H "Authorization: Bearer $API_KEY" https://api.parcelwick.example/⟦v2¦v1⟧/shipments/ab19 | jq .`
- kind: practical link
  context:
  - |-
    Thanks for choosing the Brewlark K2 espresso machine.
    Setup manual (PDF, 24 pages): https://brewlark.example/k2/manual.pdf
    Descaling video: https://brewlark.example/k2/descale
    Register within 60 days of purchase for a third year of warranty: https://my.brewlark.example/register
  turns:
  - q: I lost the booklet. Is there a copy online?
    a: |-
      Yes, you can download it here: [K2 instructions](https://brewlark.example/k2/manual.pdf). It's a ⟦24¦60⟧-page PDF.
  - q: How do I get rid of limescale?
    a: |-
      There's a video that walks you through it at ⟦https://brewlark.example/k2/descale¦https://my.brewlark.example/register⟧.
  - q: Can I extend the warranty?
    a: |-
      You can! [Sign your machine up](https://my.brewlark.example/register) within ⟦sixty¦thirty⟧ days of buying it and you'll be covered for ⟦three¦five⟧ years.
- kind: practical code
  context:
  - |-
    ENVIRONMENT
    MOLE_HOME: directory for state files.
    MOLE_CACHE: directory for downloaded archives.
    MOLE_LOG: one of error, info, trace. Default info; trace is the most detailed.
    MOLE_OFFLINE: set to 1 to forbid network access.
    The variables are read once, when mole starts.
  turns:
  - q: Downloads are filling my disk. Can I put them on another drive?
    a: |-
      ```sh
      mkdir -p /mnt/big/mole
      export ⟦MOLE_CACHE¦MOLE_HOME⟧=/mnt/big/mole
      ```
  - q: Give me the most verbose logging.
    a: |-
      Set `MOLE_LOG=⟦trace¦debug⟧`. If mole's already running, ⟦you'll need to restart it¦it picks that up straight away⟧.
  - q: How do I keep it off the internet, permanently, in bash?
    a: |-
      ```bash
      echo 'export ⟦MOLE_OFFLINE¦MOLE_NO_NETWORK⟧=1' >> ~/.bashrc
      source ~/.bashrc
      ```
- kind: practical code
  context:
  - |-
    ## quillserve.toml
    The `[http]` table takes `port` (integer, default 7300) and `bind` (an address).
    The `[cache]` table takes `ttl` (a DURATION such as 30s or 2h), `max_mb` (integer) and `backend` ("memory" or "disk"). Only the disk backend survives a restart.
  turns:
  - q: Listen on 9000 please
    a: |-
      ```toml
      [⟦http¦server⟧]
      port = 9000
      ```
      That replaces the default of ⟦7300¦8080⟧.
  - q: I want cached entries to outlive a reboot and expire after half a day.
    a: |-
      Add this to `quillserve.toml`:
      ```toml
      [cache]
      backend = "⟦disk¦memory⟧"
      ttl = "⟦12h¦6h⟧"
      ```
  - q: How would I cap the cache size?
    a: |-
      Under `[cache]`, put something like `⟦max_mb¦size_limit⟧ = 512`.
- kind: practical link
  context:
  - |-
    Who to write to at Fennimore Housing
    repairs@fennimore.example | leaks, heating, locks | reply in 1 working day
    rent@fennimore.example | payments and arrears | reply in 3 working days
    neighbours@fennimore.example | noise and nuisance | reports may be anonymous
  turns:
  - q: My radiator's stone cold.
    a: |-
      Sorry to hear that! Drop a line to ⟦repairs@fennimore.example¦rent@fennimore.example⟧ and you should hear back within a working day.
  - q: I think I paid twice this month.
    a: |-
      [Email the payments team](mailto:rent@fennimore.example); they answer within ⟦three¦five⟧ working days.
  - q: The flat upstairs has parties all night. Who do I tell?
    a: |-
      Write to **⟦neighbours@fennimore.example¦repairs@fennimore.example⟧**. You ⟦don't have to¦do have to⟧ give your name.
- kind: practical code
  context:
  - |-
    Runbook: stuck ingest queue
    1. Inspect with `hopctl depth QUEUE`.
    2. Stop consumers with `hopctl pause QUEUE`; messages keep arriving.
    3. Replay failed messages: `hopctl redrive QUEUE --limit N`.
    4. Start consumers again with `hopctl resume QUEUE`.
    `hopctl purge QUEUE` deletes all messages and cannot be undone.
  turns:
  - q: Retry 200 of the failures on orders-in.
    a: |-
      ```
      hopctl ⟦redrive¦purge⟧ orders-in --limit 200
      ```
  - q: How do I halt processing for a bit?
    a: |-
      Run `hopctl ⟦pause¦halt⟧ my-queue`. New messages ⟦will still come in¦are rejected⟧ in the meantime.
  - q: I'd like to keep an eye on the size of the emails queue.
    a: |-
      ```bash
      watch -n 5 hopctl ⟦depth¦resume⟧ emails
      ```
- kind: practical code
  context:
  - |-
    STASHR(1)
    stashr snap DIR takes a snapshot.
    stashr restore ID --into DIR unpacks one.
    stashr prune --older-than DURATION deletes snapshots by age (units h, d, w).
    stashr prune --keep N deletes all but the newest N.
    With prune, -n only lists what would go; -y skips confirmation.
  turns:
  - q: How do I clear out old snapshots by age?
    a: |-
      For example, to drop anything more than a week old:
      ```bash
      stashr prune ⟦--older-than¦--keep⟧ 7d
      ```
  - q: Preview what happens if I retain only the last ten.
    a: |-
      `stashr prune --keep 10 ⟦-n¦-y⟧` shows you the list without removing anything.
  - q: Get snapshot f3a9 back
    a: |-
      ```
      mkdir recovered && stashr restore f3a9 ⟦--into¦--output⟧ ./recovered
      ```⟦¦ Each file's checksum is verified as it is unpacked.⟧
- kind: practical link
  context:
  - |-
    Runners: results for Sunday's Harrowmere Half are at https://harrowmere.example/results (provisional until Friday). Photos, free to download, are at https://snaps.example/harrowmere. Next year's entries open on 3 November at https://harrowmere.example/enter and cost £32.
  turns:
  - q: Where's my finishing time?
    a: |-
      You'll find it at ⟦https://harrowmere.example/results¦https://harrowmere.example/enter⟧, though times aren't final until ⟦Friday¦Sunday⟧.
  - q: Any pics from the race?
    a: |-
      Have a browse through the [race gallery](https://snaps.example/harrowmere). Downloads ⟦won't cost you anything¦cost £32⟧.
  - q: I want to do it again next year!
    a: |-
      Love it! Head to the [sign-up page](https://harrowmere.example/enter) from ⟦Nov 3¦Dec 3⟧.
- kind: practical code
  context:
  - |-
    Image: registry.tansy.example/wiki. Tags: `4` (full, includes PDF export) and `4-slim` (no PDF export). The server listens on 3080; metrics are on 9102. Pages are stored in /srv/pages, temporary files in /srv/tmp. Set WIKI_TITLE to name the site.
  turns:
  - q: Run it in Docker so I can reach it on localhost:8000.
    a: |-
      ```bash
      docker run -d --name my-wiki -p 8000:⟦3080¦9102⟧ registry.tansy.example/wiki:4
      ```
  - q: Write a Dockerfile with a custom site name. I need PDF export.
    a: |-
      ```dockerfile
      FROM registry.tansy.example/wiki:⟦4¦4-slim⟧
      ENV ⟦WIKI_TITLE¦WIKI_NAME⟧="Team Notes"
      ```
  - q: What volume do I need in compose so that I don't lose my content?
    a: |-
      ```yaml
      volumes:
        - ./wiki-data:⟦/srv/pages¦/srv/tmp⟧
      ```
- kind: practical code
  context:
  - |-
    $ lognip --help
    Reads FILE, or standard input if none is given.
      -l LEVEL   show only LEVEL (warn, error, fatal)
      -s TIME    entries since TIME (HH:MM)
      -u TIME    entries until TIME (HH:MM)
      -c         print a count instead of entries
      -j         JSON output
  turns:
  - q: How many errors are in app.log?
    a: |-
      This will give you the tally: `lognip -l error ⟦-c¦-j⟧ app.log`
  - q: Show everything from 2pm onwards in a gzipped log.
    a: |-
      ```sh
      zcat server.log.gz | lognip ⟦-s¦-u⟧ ⟦14:00¦02:00⟧ | less
      ```
  - q: Can I export the warnings as JSON?
    a: |-
      ⟦Yes¦No⟧. Here's the command:
      ```
      lognip -l ⟦warn¦warning⟧ -j /var/log/myapp.log > warnings.json
      ```
- kind: practical link
  context:
  - |-
    Contributing to Ottergraph
    - Bugs: https://code.example/ottergraph/issues (a minimal reproduction is required)
    - Usage questions: https://talk.ottergraph.example
    - Vulnerabilities: security@ottergraph.example, never in public
    - Conduct concerns: conduct@ottergraph.example, read by two maintainers
  turns:
  - q: I found a security hole. What now?
    a: |-
      Please report it ⟦privately¦publicly⟧ to ⟦security@ottergraph.example¦conduct@ottergraph.example⟧.
  - q: Where do I report a crash?
    a: |-
      Open a ticket in the [issue tracker](https://code.example/ottergraph/issues). A small example that reproduces it is ⟦a must¦optional⟧.
  - q: I can't figure out how to draw a legend. Where can I ask?
    a: |-
      That's one for <⟦https://talk.ottergraph.example¦https://code.example/ottergraph/issues⟧>.
- kind: practical code
  context:
  - |-
    POST https://sms.chirrup.example/messages
    Header: X-Chirrup-Key (required)
    JSON body: to (phone number), text (max 480 characters), send_at (optional ISO time), priority (optional: "bulk" or "urgent").
    GET https://sms.chirrup.example/balance shows remaining credit; same header.
  turns:
  - q: Show me a minimal request to send a text.
    a: |-
      ```bash
      curl https://sms.chirrup.example/messages \
        -H "X-Chirrup-Key: $KEY" -H "Content-Type: application/json" \
        -d '{"to": "+15550123", "⟦text¦body⟧": "Hello there"}'
      ```
  - q: How much credit have I got left?
    a: |-
      You can check with `curl -H "⟦X-Chirrup-Key¦X-Api-Key⟧: <your key>" https://sms.chirrup.example/⟦balance¦messages⟧`.
  - q: What do I add to schedule a message and mark it as important?
    a: |-
      Add these two fields, using your own time:
      ```json
      "⟦send_at¦scheduled_for⟧": "2031-05-04T09:00:00Z",
      "priority": "⟦urgent¦high⟧"
      ```
- kind: practical code
  context:
  - |-
    Pipeline file reference (.kiln.yml), job keys:
    run: the shell command.
    needs: list of jobs that must finish first.
    retries: 0 to 3.
    timeout: in minutes, default 20.
    when: push, tag or manual.
    Jobs sit at the top level under any name and run in parallel unless needs is set.
  turns:
  - q: Make deploy wait for test.
    a: |-
      ```yaml
      deploy:
        ⟦needs¦depends_on⟧: [test]
        run: ./deploy.sh
      ```
  - q: My build takes ages. Allow it an hour.
    a: |-
      Put `timeout: ⟦60¦3600⟧` on the job; otherwise it only gets ⟦twenty¦thirty⟧ minutes.
  - q: I want a release job that only runs when I trigger it by hand.
    a: |-
      Something like this does it:
      ```yaml
      release:
        when: ⟦manual¦tag⟧
        run: make release
      ```
- kind: practical link
  context:
  - |-
    Aldwick University Library online. Renew loans (up to four times each): https://lib.aldwick.example/account. Reserve a group room, two hours at most: https://lib.aldwick.example/spaces. Request a title we do not hold: https://lib.aldwick.example/ill, free for postgraduates, £3 for undergraduates.
  turns:
  - q: Can I keep my book longer?
    a: |-
      Yep, just [renew it online](https://lib.aldwick.example/account). You can do that up to ⟦4¦2⟧ times.
  - q: We need somewhere to work on our presentation.
    a: |-
      Grab a group room for up to two hours here: ⟦https://lib.aldwick.example/spaces¦https://lib.aldwick.example/ill⟧
  - q: I'm an undergrad and the library doesn't have the book I need.
    a: |-
      You can ask for it through [this request page](https://lib.aldwick.example/ill), and ⟦it'll cost you £3¦it's free for you⟧.
- kind: practical code
  context:
  - |-
    Schemaloom commands
    new NAME: create an empty migration
    up: apply all pending migrations
    down N: revert the last N
    status: list applied and pending ones
    The connection string comes from LOOM_DSN. A reverted migration's file stays on disk.
  turns:
  - q: Undo my last two migrations
    a: |-
      `schemaloom ⟦down¦rollback⟧ 2` will do it, and the files themselves ⟦aren't deleted¦are deleted too⟧.
  - q: How do I point it at my local database and migrate?
    a: |-
      ```bash
      export ⟦LOOM_DSN¦DATABASE_URL⟧="postgres://me:secret@localhost:5432/dev"
      schemaloom ⟦up¦status⟧
      ```
  - q: I need to start a migration for a new invoices table.
    a: |-
      ```
      cd my-project
      schemaloom ⟦new¦generate⟧ add_invoices_table
      ```
- kind: practical code
  context:
  - |-
    /etc/fanward.ini, section [curve]
    idle_temp: below this many °C the fans stop
    full_temp: above this many °C the fans run flat out
    profile: silent, balanced or cold
    Apply edits with `fanward reload` (needs root). `fanward check` only validates the file and needs no privileges.
  turns:
  - q: I want max fan speed over 75 degrees.
    a: |-
      ```ini
      [curve]
      ⟦full_temp¦idle_temp⟧ = 75
      ```
  - q: I've edited the file. How do I make it take effect?
    a: |-
      Run `sudo fanward ⟦reload¦check⟧`, since that step ⟦requires root¦requires a reboot⟧.
  - q: Which setting makes it as quiet as possible?
    a: |-
      Open the file with `sudo nano /etc/fanward.ini` and set `profile = ⟦silent¦quiet⟧` in the `[⟦curve¦fans⟧]` section.
- kind: practical link
  context:
  - |-
    Your Skyvane flight SV218 was cancelled. We apologise.
    > Choose another flight at no charge: https://skyvane.example/rebook
    > Ask for your fare back (paid within 7 days): https://skyvane.example/refund
    > Send hotel and meal receipts, within 28 days, to expenses@skyvane.example
  turns:
  - q: I'd rather just have my money.
    a: |-
      No problem, apply at ⟦https://skyvane.example/refund¦https://skyvane.example/rebook⟧ and it'll be paid within ⟦a week¦four weeks⟧.
  - q: I had to pay for a room overnight.
    a: |-
      Email the receipt to expenses@skyvane.example. You've got ⟦four weeks¦seven days⟧ to do so.
  - q: Can I travel on a different flight?
    a: |-
      Yes: [pick a new departure](https://skyvane.example/rebook). There's ⟦no fee¦a small fee⟧ for the change.
- kind: practical code
  context:
  - |-
    wavelop IN OUT [effects]
    --trim-start SECONDS   cut from the beginning
    --trim-end SECONDS     cut from the end
    --mono                 mix down to one channel
    --rate HZ              22050, 44100 or 48000
    --level                normalise loudness
    Refuses to overwrite OUT unless --force is given.
  turns:
  - q: Chop the first half minute off interview.wav
    a: |-
      ```bash
      wavelop interview.wav interview-cut.wav ⟦--trim-start¦--trim-end⟧ 30
      ```
  - q: Even out the volume on every wav in this folder.
    a: |-
      ```bash
      mkdir -p out
      for f in *.wav; do wavelop "$f" "out/$f" ⟦--level¦--normalize⟧; done
      ```
  - q: What's the best sample rate I can get?
    a: |-
      Use `wavelop song.wav hq.wav --rate ⟦48000¦96000⟧`. If `hq.wav` already exists, it ⟦won't¦will⟧ be replaced by default.
- kind: practical code
  context:
  - |-
    Listing books: GET https://api.shelfmark.example/books (no authentication)
    | parameter | meaning |
    | author | surname, exact |
    | q | words in the title |
    | per_page | 1-50, default 20 |
    | order | newest, oldest or title |
  turns:
  - q: Find books by Okafor.
    a: |-
      ```
      curl "https://api.shelfmark.example/books?⟦author¦q⟧=Okafor"
      ```
      You ⟦don't need¦also need⟧ an API key.
  - q: How do I get as many results per call as possible?
    a: |-
      `curl -s 'https://api.shelfmark.example/books?per_page=⟦50¦100⟧' -o books.json`
  - q: Give an example of a title search with the most recent first.
    a: |-
      Here's one that looks for "garden":
      ```bash
      curl -G https://api.shelfmark.example/books -d q=garden -d ⟦order¦sort⟧=⟦newest¦oldest⟧
      ```
- kind: practical link
  context:
  - |-
    New starter checklist, Veldt & Crane
    Payslips appear on the 25th at https://pay.veldtcrane.example. Holiday is booked at https://time.veldtcrane.example and needs your manager's approval. For laptops and passwords write to itdesk@veldtcrane.example; for badges and parking, facilities@veldtcrane.example.
  turns:
  - q: My door badge doesn't work
    a: |-
      The people to ask are at ⟦facilities@veldtcrane.example¦itdesk@veldtcrane.example⟧.
  - q: How do I take a few days off?
    a: |-
      Put your request in on the [leave portal](https://time.veldtcrane.example); ⟦your manager¦HR⟧ has to sign it off.
  - q: Where can I see what I've been paid?
    a: |-
      Check ⟦https://pay.veldtcrane.example¦https://time.veldtcrane.example⟧, where your payslip shows up on the ⟦25th¦28th⟧.
- kind: practical code
  context:
  - |-
    The driftbox CLI manages hosted apps. `driftbox scale APP --replicas N` changes the number of instances; `driftbox scale APP --size SIZE` changes their memory (small 512 MB, medium 1 GB, large 4 GB) and restarts them. `driftbox env set APP KEY=VALUE` stores a variable. `driftbox tail APP` streams logs.
  turns:
  - q: My shop app needs 4 gigs of RAM.
    a: |-
      ```
      driftbox scale shop --size ⟦large¦medium⟧
      ```
      Heads-up: this ⟦restarts¦doesn't restart⟧ your instances.
  - q: How do I add an environment variable?
    a: |-
      Like so, with your own app and value: `driftbox ⟦env set¦config add⟧ my-app FEATURE_SEARCH=on`.
  - q: Run more copies of api, then watch it for timeouts.
    a: |-
      ```bash
      driftbox scale api ⟦--replicas¦--size⟧ 3
      driftbox ⟦tail¦logs⟧ api | grep -i timeout
      ```
- kind: practical code
  context:
  - |-
    certmint issue DOMAIN [--days N] [--key rsa|ec] [--out DIR]
    certmint inspect FILE
    certmint revoke SERIAL
    Certificates last 90 days unless --days is given (maximum 365). The default key type is ec. Revocation is permanent.
  turns:
  - q: I need an RSA cert for intranet.acme.example
    a: |-
      ```sh
      certmint issue intranet.acme.example ⟦--key¦--type⟧ rsa --out ./certs
      ```
      It'll be good for ⟦90 days¦a year⟧.
  - q: What's the longest-lived one I can make?
    a: |-
      `certmint issue www.mysite.example --days ⟦365¦730⟧`
  - q: How do I cancel a leaked certificate?
    a: |-
      Run `certmint ⟦revoke¦inspect⟧ "$SERIAL"` with its serial number. You ⟦can't¦can⟧ reverse this later.
- kind: practical link
  context:
  - |-
    Downloads, Inkhollow 6.2
    Windows installer, 140 MB: https://get.inkhollow.example/a71
    macOS (Apple silicon only), 165 MB: https://get.inkhollow.example/b20
    Linux AppImage, 152 MB: https://get.inkhollow.example/c94
    What changed: https://inkhollow.example/notes
  turns:
  - q: Link for Linux?
    a: |-
      Here you go: ⟦https://get.inkhollow.example/c94¦https://get.inkhollow.example/a71⟧ (AppImage, 152 MB).
  - q: I'm on a Mac.
    a: |-
      [Get Inkhollow for Mac](https://get.inkhollow.example/b20). Note that it ⟦won't run¦also runs⟧ on Intel machines.
  - q: What's new in this version?
    a: |-
      The [changelog](https://inkhollow.example/notes) has the rundown for ⟦6.2¦6.4⟧.⟦¦ The highlight is a new brush engine.⟧
- kind: practical code
  context:
  - |-
    Prosecheck reads `.prosecheck.yaml`. `dialect` is us, uk or au. `allow` is a list of words never flagged; `forbid` is a list of words always flagged. `skip` lists file globs to leave out. `max_sentence` is a word count and is off by default.
  turns:
  - q: It keeps complaining about our product name, Zorbly.
    a: |-
      ```yaml
      ⟦allow¦forbid⟧:
        - Zorbly
      ```
  - q: Use British spelling and ignore generated files.
    a: |-
      Adjust the globs to suit your repo:
      ```yaml
      dialect: ⟦uk¦en-GB⟧
      ⟦skip¦exclude⟧: ["build/**", "*.gen.md"]
      ```
  - q: Can it catch overlong sentences?
    a: |-
      It can, once you add e.g. `max_sentence: 35`. The number counts ⟦words¦characters⟧.
- kind: practical code
  context:
  - |-
    On-call notes: database failover
    First check lag: `pgherd lag NODE`. If it is under 5 seconds, run `pgherd switchover --to NODE`, which loses no data. Only if the primary is unreachable use `pgherd promote NODE`, which may lose recent writes. Run everything on the host bastion-2.
  turns:
  - q: The primary is dead and I can't reach it. Move to db-west.
    a: |-
      ```bash
      ssh ⟦bastion-2¦bastion-1⟧
      pgherd ⟦promote¦lag⟧ db-west
      ```
      Be aware that the latest writes could be lost.
  - q: What's the safe way to do a planned handover?
    a: |-
      Make sure `pgherd lag replica-1` reports ⟦less¦more⟧ than five seconds, then run `pgherd switchover ⟦--to¦--target⟧ replica-1`.
  - q: Check how far behind db3 is without opening a shell.
    a: |-
      `ssh you@bastion-2 'pgherd ⟦lag¦status⟧ db3'`
- kind: practical link
  context:
  - |-
    Tolbury Council waste services: look up your collection day at https://tolbury.example/bins. A missed bin must be reported within 48 hours at https://tolbury.example/missed. Sofas, fridges and other large items are collected for £18 each; book at https://tolbury.example/bulky.
  turns:
  - q: They didn't empty my bin today
    a: |-
      How annoying! [Let the council know](https://tolbury.example/missed) within ⟦two days¦five days⟧.
  - q: How do I get rid of an old couch?
    a: |-
      Arrange a pickup at ⟦https://tolbury.example/bulky¦https://tolbury.example/bins⟧. It's ⟦£18¦£48⟧ per item.
  - q: When does the rubbish go out on my street?
    a: |-
      You can look that up here: ⟦https://tolbury.example/bins¦https://tolbury.example/missed⟧
- kind: practical code
  context:
  - |-
    tabsaw: slice CSV files
    tabsaw pick COLS FILE      keep the named columns (comma-separated)
    tabsaw omit COLS FILE      remove the named columns
    tabsaw sort COL FILE       ascending; add -r to reverse
    tabsaw uniq FILE           drop duplicate rows
    Results go to stdout. Use - as FILE for stdin.
  turns:
  - q: Remove the email and phone columns from customers.csv.
    a: |-
      ```
      tabsaw ⟦omit¦pick⟧ email,phone customers.csv > anonymous.csv
      ```
  - q: Top ten rows by revenue?
    a: |-
      ```bash
      tabsaw sort revenue ⟦-r¦--desc⟧ sales.csv | head -n 11
      ```
  - q: How do I deduplicate?
    a: |-
      Use `cat data.csv | tabsaw ⟦uniq¦dedupe⟧ -`. The result is ⟦printed to your terminal¦written back into the file⟧.
- kind: practical code
  context:
  - |-
    Glowmesh hub, local API at http://hub.glowmesh.example
    PUT /lamps/{name} with JSON fields on (boolean), level (0 to 100) and warmth (cool, neutral, warm).
    POST /scenes/{name}/play activates a scene.
    DELETE /lamps/{name} unpairs the lamp; pairing again requires its button.
  turns:
  - q: Set the kitchen lamp to half brightness.
    a: |-
      ```bash
      curl -X PUT http://hub.glowmesh.example/lamps/kitchen \
        -H 'Content-Type: application/json' -d '{"⟦level¦brightness⟧": 50}'
      ```
  - q: How do I start a scene?
    a: |-
      For a scene called movie-night, that'd be `curl -X POST http://hub.glowmesh.example/scenes/movie-night/⟦play¦activate⟧`.
  - q: Switch the desk lamp off.
    a: |-
      ```
      curl -X ⟦PUT¦DELETE⟧ --json '{"on": ⟦false¦true⟧}' http://hub.glowmesh.example/lamps/desk
      ```
- kind: practical link
  context:
  - |-
    The Marrow Review welcomes submissions. Poems (up to five) go to verse@marrowreview.example, stories (under 4,000 words) to prose@marrowreview.example. Simultaneous submissions are fine. Read the style sheet first: https://marrowreview.example/style. We do not accept previously published work.
  turns:
  - q: Where do I send my short story?
    a: |-
      Send it to ⟦prose@marrowreview.example¦verse@marrowreview.example⟧, as long as it's below ⟦4,000¦5,000⟧ words. Good luck!
  - q: Are there formatting rules?
    a: |-
      Take a look at their [house guidelines](https://marrowreview.example/style) before you submit. Also, pieces that have already appeared elsewhere ⟦aren't eligible¦are welcome⟧.
  - q: I have some poems that are also out with another magazine.
    a: |-
      That's ⟦allowed¦not allowed⟧. The address for poetry is [verse@marrowreview.example](mailto:verse@marrowreview.example).
