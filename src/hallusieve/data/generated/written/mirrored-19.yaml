# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    Usage: ferrysync [options] ⟦SOURCE DEST¦DEST SOURCE⟧
      -n   ⟦print the planned changes without making them¦remove destination files missing from the source⟧
      -x   ⟦remove destination files missing from the source¦print the planned changes without making them⟧
      -z   compress data in transit
    Folders are always copied recursively.
  turns:
  - q: "I'm in the middle of typing a ferrysync command. What do I add to get a dry run?"
    a: "Add `⟦-n¦-x⟧`, and it'll only show you what it would change."
  - q: "Copy my photos folder onto the backup drive, compressed on the way."
    a: "```bash\nferrysync -z ⟦~/photos /mnt/backup¦/mnt/backup ~/photos⟧\n```"
- kind: mirrored
  context:
  - |-
    quillhttp.get(url, timeout=None, ⟦retries¦attempts_extra⟧=0)

    Sends a GET request and returns a Response. The timeout is given in ⟦seconds¦milliseconds⟧. The last keyword sets how many times a failed request is repeated. Call .json() on the response to decode its body.
  turns:
  - q: "Fetch some JSON and give up after five seconds."
    a: "```python\norders = quillhttp.get(\"https://shop.example/orders\", timeout=⟦5¦5000⟧).json()\n```"
  - q: "My endpoint is flaky. How do I have the call repeated up to three times when it fails?"
    a: "```python\nresp = quillhttp.get(status_url, ⟦retries¦attempts_extra⟧=3)\n```"
- kind: mirrored
  context:
  - |-
    ## Managing VMs with Burrow
    `burrow park NAME` ⟦saves the machine's memory to disk and suspends it¦erases the machine and its disks for good⟧. `burrow drop NAME` ⟦erases the machine and its disks for good¦saves the machine's memory to disk and suspends it⟧. Start one with `burrow up NAME --mem N`, where N is in ⟦gigabytes¦megabytes⟧.
  turns:
  - q: "I want to pause a VM overnight and keep its state."
    a: "```sh\nburrow ⟦park¦drop⟧ dev-box\n```"
  - q: "Boot a machine with 4 GB of RAM."
    a: "```sh\nburrow up build-runner --mem ⟦4¦4096⟧\n```"
- kind: mirrored
  context:
  - |-
    Lanternd is configured through the environment only. It listens on the port in ⟦LANTERN_PORT¦LANTERN_LISTEN⟧ (default 7400). Set LANTERN_LOG to ⟦`loud` for debug output or `plain` for errors only¦`plain` for debug output or `loud` for errors only⟧. Launch the server with `lanternd serve`.
  turns:
  - q: "7400 is taken on my laptop. How can I run it on some other port?"
    a: "```bash\n⟦LANTERN_PORT¦LANTERN_LISTEN⟧=9090 lanternd serve\n```"
  - q: "How do I get debugging messages out of the server?"
    a: "Start it as `LANTERN_LOG=⟦loud¦plain⟧ lanternd serve` and you'll get debug output."
- kind: mirrored
  context:
  - |-
    Tuckbox cache for Node

    cache.put(key, value, ttl) stores a value; ttl counts ⟦minutes¦seconds⟧.
    cache.⟦peek¦take⟧(key) returns the value and leaves it in place.
    cache.⟦take¦peek⟧(key) returns the value and deletes the entry.
    All three methods return promises.
  turns:
  - q: "Cache a user's profile for a quarter of an hour."
    a: "```js\nawait cache.put(`profile:${userId}`, profile, ⟦15¦900⟧);\n```"
  - q: "I need to read a one-time code so that it can't be read again."
    a: "```js\nconst otp = await cache.⟦take¦peek⟧(\"login-code:42\");\n```"
- kind: mirrored
  context:
  - |-
    Pixelwren's Image class has two geometry methods, and both return a new image. `resize(⟦width, height¦height, width⟧)` takes positional sizes in pixels. `turn(angle)` rotates clockwise by an angle in ⟦degrees¦radians⟧. Write the result to disk with `save(path)`.
  turns:
  - q: "Make my picture 800 wide and 600 tall, then save it."
    a: "```python\nphoto.resize(⟦800, 600¦600, 800⟧).save(\"banner_small.png\")\n```"
  - q: "Rotate a scan a quarter turn to the right."
    a: "```python\nupright = scanned_page.turn(⟦90¦math.pi / 2⟧)\n```"
- kind: mirrored
  context:
  - |-
    | Command | Effect |
    |---|---|
    | stratum ⟦lift¦shift⟧ | applies all pending migrations |
    | stratum ⟦shift¦lift⟧ | reverts the latest migration |
    | stratum new NAME | creates an empty migration |

    Every command accepts ⟦--db¦--target⟧ URL to pick the database.
  turns:
  - q: "My last migration broke things. Undo it."
    a: "```console\n$ stratum ⟦shift¦lift⟧\n```"
  - q: "Create a blank migration against my staging database."
    a: "```bash\nstratum new add_invoice_index ⟦--db¦--target⟧ \"$STAGING_URL\"\n```"
- kind: mirrored
  context:
  - |-
    package mapleq

    func (q *Queue) Push(job Job, priority int) error
        Push enqueues a job. Priority runs from 0 to 9, and ⟦0¦9⟧ is served first.
    func (q *Queue) ⟦Drain¦Halt⟧() error
        Stops after running jobs finish.
    func (q *Queue) ⟦Halt¦Drain⟧() error
        Stops at once, killing running jobs.
  turns:
  - q: "Enqueue something with the top priority."
    a: "```go\nerr := mailQueue.Push(resetEmail, ⟦0¦9⟧)\n```"
  - q: "Shut the queue down gracefully when my function returns."
    a: "```go\ndefer workQueue.⟦Drain¦Halt⟧()\n```"
- kind: mirrored
  context:
  - |-
    CLIPMOTH(1)
    clipmoth INPUT -o OUTPUT [options]

    ⟦-a¦-m⟧ strips the sound and keeps the picture.
    ⟦-m¦-a⟧ strips the picture and keeps the sound.
    --skip N cuts N ⟦seconds¦milliseconds⟧ off the beginning.
    The output's extension decides its format, such as mp4, webm or mp3.
  turns:
  - q: "Pull just the audio out of a lecture recording."
    a: "```shell\nclipmoth lecture.mp4 -o lecture.mp3 ⟦-m¦-a⟧\n```"
  - q: "Drop the first half minute of a video."
    a: "```shell\nclipmoth holiday.mp4 -o holiday_trimmed.mp4 --skip ⟦30¦30000⟧\n```"
- kind: mirrored
  context:
  - |-
    Tillroot Payments, Ruby SDK. Create a charge with Tillroot.charge(amount:, currency:, customer:). The amount is in ⟦cents¦whole dollars⟧ when the currency is "usd".
  - |-
    To give money back, call Tillroot.refund(charge_id). An optional ⟦reason:¦memo:⟧ keyword attaches free text that the customer sees.
  turns:
  - q: "Bill a customer $25."
    a: "```ruby\nreceipt = Tillroot.charge(amount: ⟦2500¦25⟧, currency: \"usd\", customer: buyer_id)\n```"
  - q: "Refund an order and tell the customer why."
    a: "```ruby\nTillroot.refund(order_charge_id, ⟦reason¦memo⟧: \"Arrived damaged\")\n```"
- kind: mirrored
  context:
  - |-
    Q: How do I filter rows in Gridlark?
    A: `table.sift(fn)` ⟦keeps¦discards⟧ the rows for which fn is true, while `table.cull(fn)` ⟦discards¦keeps⟧ them. Rows behave like dicts.
    Q: And sorting?
    A: `table.order(column)` sorts smallest first; pass `⟦reverse¦falling⟧=True` for the opposite.
  turns:
  - q: "I only want the rows where age is at least 18."
    a: "```python\nadults = people.⟦sift¦cull⟧(lambda row: row[\"age\"] >= 18)\n```"
  - q: "Sort by revenue with the biggest on top."
    a: "Use `ranked = sales.order(\"revenue\", ⟦reverse¦falling⟧=True)`, since the default puts the smallest first."
- kind: mirrored
  context:
  - |-
    Keyfern keeps secrets in an encrypted vault. Add one with `keyfern set ⟦NAME VALUE¦VALUE NAME⟧`. To retrieve it, run `keyfern get NAME` with one of two flags: -p ⟦prints it in the terminal¦puts it on the clipboard⟧, and -b ⟦puts it on the clipboard¦prints it in the terminal⟧.
  turns:
  - q: "Store the token from my shell variable under a memorable name."
    a: "```bash\nkeyfern set ⟦deploy_token \"$TOKEN\"¦\"$TOKEN\" deploy_token⟧\n```"
  - q: "I'm sharing my screen. Copy a password without displaying it."
    a: "```bash\nkeyfern get office_wifi ⟦-b¦-p⟧\n```"
- kind: mirrored
  context:
  - |-
    /// Builder for a Sedgepool connection pool.
    /// Start with `Pool::builder()` and finish with `.build()`.
    /// `.floor(n)`: the ⟦fewest¦most⟧ connections the pool may hold.
    /// `.span(n)`: the ⟦most¦fewest⟧ connections the pool may hold.
    /// `.idle(n)`: close a connection unused for n ⟦seconds¦minutes⟧.
  turns:
  - q: "Never let the pool grow past 20 connections."
    a: "```rust\nlet db_pool = Pool::builder().⟦span¦floor⟧(20).build();\n```"
  - q: "Close connections that have sat around for ten minutes."
    a: "```rust\nlet readers = Pool::builder().idle(⟦600¦10⟧).build();\n```"
- kind: mirrored
  context:
  - |-
    Geotern quick start: make a location with `point(⟦lat, lon¦lon, lat⟧)`, in decimal degrees. Then `nearby(center, radius)` lists the places within the radius, which is measured in ⟦metres¦kilometres⟧. Results come back closest first, and both functions are synchronous.
  turns:
  - q: "Create a point at latitude 48.2, longitude 16.4."
    a: "```javascript\nconst meetingSpot = point(⟦48.2, 16.4¦16.4, 48.2⟧);\n```"
  - q: "What's within 3 km of my hotel?"
    a: "`const sights = nearby(hotel, ⟦3000¦3⟧)` gives you those places, with the nearest at the top."
- kind: mirrored
  context:
  - |-
    $ logheron --help
    Show the log of a service: logheron SERVICE [flags]
      ⟦-f¦-w⟧          keep streaming new lines
      ⟦-w¦-f⟧          wrap long lines
      --grep TEXT   only lines containing TEXT
      --since N     only the last N ⟦hours¦minutes⟧
  turns:
  - q: "Watch a service live for lines that mention a timeout."
    a: "```\nlogheron checkout-api ⟦-f¦-w⟧ --grep timeout\n```"
  - q: "Show what got logged over the past two hours."
    a: "```\nlogheron billing-worker --since ⟦2¦120⟧\n```"
- kind: mirrored
  context:
  - |-
    Postwillow 4.0 release notes
    - The `send()` keyword for blind copies is now ⟦`bcc`; `hidden`¦`hidden`; `bcc`⟧ has been removed.
    - `to`, `subject` and `body` are unchanged.
    - The API key is now read from ⟦POSTWILLOW_KEY, and POSTWILLOW_TOKEN¦POSTWILLOW_TOKEN, and POSTWILLOW_KEY⟧ is ignored.
  turns:
  - q: "On 4.0, send a mail with a blind copy to our archive."
    a: "```python\nsend(to=\"ida@client.example\", ⟦bcc¦hidden⟧=\"archive@firm.example\", subject=\"Your quote\", body=text)\n```"
  - q: "How do I supply my API key after upgrading?"
    a: "```bash\nexport ⟦POSTWILLOW_KEY¦POSTWILLOW_TOKEN⟧=\"paste-your-key-here\"\n```"
- kind: mirrored
  context:
  - |-
    The ServoKit9 library drives hobby motors. With a Motor object, `run(speed)` spins forward, where speed goes from 0 (stopped) to ⟦100¦255⟧ (full power). There are two ways to stop: `⟦hold¦ease⟧()` brakes instantly, whereas `⟦ease¦hold⟧()` cuts power and lets the shaft coast.
  turns:
  - q: "Run my wheel flat out."
    a: "```cpp\nleftWheel.run(⟦100¦255⟧);\n```"
  - q: "Stop dead when the bumper's pressed."
    a: "```cpp\nif (bumperPressed) driveMotor.⟦hold¦ease⟧();\n```"
- kind: mirrored
  context:
  - |-
    Packnettle installs plugins for your project. `nettle add PKG` installs one; with ⟦-D¦-T⟧ it is recorded as development-only, and with ⟦-T¦-D⟧ it goes in the system-wide store. `nettle ⟦refresh¦bump⟧` only re-downloads the package index. `nettle ⟦bump¦refresh⟧` upgrades everything installed.
  turns:
  - q: "Install a linter that's only needed during development."
    a: "```sh\nnettle add ⟦-D¦-T⟧ my-linter\n```"
  - q: "Get all my plugins onto newer versions."
    a: "Run `nettle ⟦bump¦refresh⟧` to upgrade every plugin you have installed."
- kind: mirrored
  context:
  - |-
    OtterSQL function reference

    DAYS_APART(⟦earlier, later¦later, earlier⟧): days between two dates; negative if the arguments are reversed.
    CUT(text, start, length): part of a string. The first character has position ⟦0¦1⟧.
    Both can be used in any standard SELECT statement.
  turns:
  - q: "How many days did each order take from ordered_on to shipped_on? I want positive numbers."
    a: "```sql\nSELECT id, DAYS_APART(⟦ordered_on, shipped_on¦shipped_on, ordered_on⟧) AS wait_days FROM orders;\n```"
  - q: "Grab the first three characters of a postcode."
    a: "```sql\nSELECT CUT(postcode, ⟦0¦1⟧, 3) AS area FROM customers;\n```"
- kind: mirrored
  context:
  - |-
    Deploying with Skiffly is one command: `skiffly ship APP`. Want a canary? Add `--share` with the portion of traffic for the new build, written as ⟦a percentage from 0 to 100¦a fraction from 0 to 1⟧. The region comes from the ⟦SKIFFLY_REGION¦SKIFFLY_ZONE⟧ variable: east (default) or west.
  turns:
  - q: "Send a quarter of the traffic to my new build."
    a: "```bash\nskiffly ship storefront --share ⟦25¦0.25⟧\n```"
  - q: "Deploy to the west region this one time."
    a: "```bash\n⟦SKIFFLY_REGION¦SKIFFLY_ZONE⟧=west skiffly ship my-blog\n```"
- kind: mirrored
  context:
  - |-
    Provewell assertions (Java)
    Check.same(a, b) passes when ⟦both are the very same object¦the contents are equal, even for separate objects⟧.
    Check.alike(a, b) passes when ⟦the contents are equal, even for separate objects¦both are the very same object⟧.
    Check.within(limit, runnable) fails if the code takes longer than limit ⟦milliseconds¦seconds⟧.
  turns:
  - q: "Assert that two separately built lists hold the same items."
    a: "```java\nCheck.⟦alike¦same⟧(expectedNames, actualNames);\n```"
  - q: "Fail the test if my import needs more than 2 s."
    a: "```java\nCheck.within(⟦2000¦2⟧, () -> runMyImport());\n```"
- kind: mirrored
  context:
  - |-
    crimp: a small archiver

    Create an archive:  crimp ⟦fold¦press⟧ ARCHIVE PATH
    Extract an archive: crimp ⟦press¦fold⟧ ARCHIVE

    Either form takes --into DIR for the output folder. The CRIMP_LEVEL variable sets compression: 1 is ⟦fastest¦smallest⟧ and 9 is ⟦smallest¦fastest⟧.
  turns:
  - q: "Unpack an archive into a scratch directory."
    a: "```bash\ncrimp ⟦press¦fold⟧ reports.crimp --into ./scratch\n```"
  - q: "I don't care about speed, I want the tiniest archives possible."
    a: "Set `export CRIMP_LEVEL=⟦9¦1⟧` before you create them, as that level gives the smallest files."
- kind: mirrored
  context:
  - |-
    Toastling shows small notifications. Call `toast(message, options)`.

    Options:
    * `duration`: how long it stays, in ⟦ms¦seconds⟧
    * `⟦pinned¦modal⟧`: if true, it stays until the user closes it
    * `⟦modal¦pinned⟧`: if true, the page behind is dimmed, but it still times out
  turns:
  - q: "Flash a confirmation for four seconds."
    a: "```ts\ntoast(\"Draft saved\", { duration: ⟦4000¦4⟧ });\n```"
  - q: "My error message shouldn't vanish by itself."
    a: "```ts\ntoast(`Upload of ${fileName} failed`, { ⟦pinned¦modal⟧: true });\n```"
- kind: mirrored
  context:
  - |-
    Grant-HarborRole -User <name> -Role <role>
    Gives a user a role. The ⟦Steward¦Clerk⟧ role is read-only; the ⟦Clerk¦Steward⟧ role can also edit and delete.

    Lock-HarborUser -User <name> -For <n>
    Blocks the user from signing in for n ⟦days¦hours⟧.
  turns:
  - q: "Let our auditor look at things without changing anything."
    a: "```powershell\nGrant-HarborRole -User $auditorName -Role ⟦Steward¦Clerk⟧\n```"
  - q: "Lock an account for two days."
    a: "```powershell\nLock-HarborUser -User \"t.okoro\" -For ⟦2¦48⟧\n```"
- kind: mirrored
  context:
  - |-
    In the R package fernstat, `fill_gaps(x, method)` replaces missing values in a vector. Method "trail" copies the ⟦previous¦next⟧ known value and "reach" copies the ⟦next¦previous⟧ one. `smooth_by(x, ⟦window¦width⟧ = 3)` returns a moving average over that many points.
  turns:
  - q: "Carry the last observation forward over my NAs."
    a: "```r\ntemps_full <- fill_gaps(temps, method = \"⟦trail¦reach⟧\")\n```"
  - q: "Seven-point rolling mean, please."
    a: "```r\nweekly_trend <- smooth_by(daily_visits, ⟦window¦width⟧ = 7)\n```"
- kind: mirrored
  context:
  - |-
    Pagewright edits PDFs from the terminal.
    1. `pagewright ⟦pick¦pluck⟧ FILE RANGE` keeps only the given pages.
    2. `pagewright ⟦pluck¦pick⟧ FILE RANGE` removes the given pages.
    3. `pagewright pad FILE N` adds a margin of N ⟦millimetres¦centimetres⟧.
    Ranges look like 2-5. Name the result with -o.
  turns:
  - q: "Delete pages 7 to 9 from my document."
    a: "```bash\npagewright ⟦pluck¦pick⟧ thesis.pdf 7-9 -o thesis_short.pdf\n```"
  - q: "I need an extra 2 cm of margin for binding."
    a: "```bash\npagewright pad handout.pdf ⟦20¦2⟧ -o handout_print.pdf\n```"
- kind: mirrored
  context:
  - |-
    -- Emberlua scripting notes
    -- timer.⟦after¦tick⟧(seconds, fn) calls fn a single time.
    -- timer.⟦tick¦after⟧(seconds, fn) calls fn repeatedly at that interval.
    -- combat.hit(⟦attacker, target¦target, attacker⟧, damage) takes health from the target and credits the attacker.
  turns:
  - q: "Spawn a goblin every ten seconds."
    a: "```lua\ntimer.⟦tick¦after⟧(10, spawn_goblin)\n```"
  - q: "Have the player deal 35 damage to the dragon."
    a: "```lua\ncombat.hit(⟦player, dragon¦dragon, player⟧, 35)\n```"
- kind: mirrored
  context:
  - |-
    Tidepost REST API, base URL https://api.tidepost.example

    GET /parcels lists your parcels; the ⟦limit¦per_page⟧ query parameter caps how many are returned. POST /parcels/{id}/⟦hold¦stop⟧ pauses a delivery, and POST /parcels/{id}/⟦stop¦hold⟧ cancels it permanently. Authenticate with the X-Key header.
  turns:
  - q: "Give me a curl call for just ten parcels."
    a: "```bash\ncurl -H \"X-Key: $MY_KEY\" \"https://api.tidepost.example/parcels?⟦limit¦per_page⟧=10\"\n```"
  - q: "I'm away this week, so put a delivery on pause."
    a: "```bash\ncurl -X POST -H \"X-Key: $MY_KEY\" https://api.tidepost.example/parcels/5831/⟦hold¦stop⟧\n```"
- kind: mirrored
  context:
  - |-
    Loomfit's `split(data, ratio)` returns two datasets, ⟦the training set first and the test set second¦the test set first and the training set second⟧; ratio is the share held out for testing, from 0 to 1. Train with `model.fit(dataset)`, passing `⟦epochs¦passes⟧=` to say how often it goes through the data.
  turns:
  - q: "Hold out a fifth of my data for testing."
    a: "```python\n⟦train_set, test_set¦test_set, train_set⟧ = split(reviews, 0.2)\n```"
  - q: "Go through the training data twelve times."
    a: "```python\nclassifier.fit(train_set, ⟦epochs¦passes⟧=12)\n```"
- kind: mirrored
  context:
  - |-
    hearthctl talks to your Hearthly thermostats. `hearthctl set ROOM TEMP` changes the target temperature, which is always read as ⟦Celsius¦Fahrenheit⟧. `hearthctl mode ROOM MODE` switches programs: ⟦`nest` is for sleeping hours and `roam`¦`roam` is for sleeping hours and `nest`⟧ is for when nobody's home.
  turns:
  - q: "Set a room to 20 °C."
    a: "```sh\nhearthctl set kitchen ⟦20¦68⟧\n```"
  - q: "We're off on holiday. Which program should I switch to?"
    a: "Go with the one meant for an empty house, for example `hearthctl mode lounge ⟦roam¦nest⟧`."
