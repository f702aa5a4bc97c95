# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    Twigline is a version control tool. If you've committed too soon, `twig ⟦rewind¦recall⟧` undoes the last commit but keeps your edits, while `twig ⟦recall¦rewind⟧` undoes it and throws the edits away. To rename a branch, use `twig rename ⟦OLD NEW¦NEW OLD⟧`.
  turns:
  - q: "Take back my commit without losing the work."
    a: "`twig ⟦rewind¦recall⟧` is the one you want: the commit goes away and your changes stay."
  - q: "My branch is called wip. Give it a more descriptive name."
    a: "```bash\ntwig rename ⟦wip fix-login-form¦fix-login-form wip⟧\n```"
- kind: mirrored
  context:
  - |-
    @cronvole.every(interval, ⟦overlap¦parallel⟧=True)

    Decorator that runs a function on a schedule.

    Parameters: the first is the gap between runs, in ⟦minutes¦seconds⟧. Set the second, which is keyword-only, to False to skip a run while the previous one is still going.
  turns:
  - q: "What decorator line makes my job run hourly?"
    a: "```python\n@cronvole.every(⟦60¦3600⟧)\n```"
  - q: "Schedule a job so that two runs never happen at once."
    a: "```python\n@cronvole.every(SYNC_INTERVAL, ⟦overlap¦parallel⟧=False)\n```"
- kind: mirrored
  context:
  - |-
    podkin run [flags] IMAGE

    --port ⟦HOST:CONTAINER¦CONTAINER:HOST⟧   publish a container port on the host
    -b   ⟦run in the background¦rebuild the image first⟧
    -r   ⟦rebuild the image first¦run in the background⟧
    --name TEXT   give the container a label of your choice
  turns:
  - q: "The app listens on 80 inside the container, and I want it on 8080 on my machine."
    a: "```bash\npodkin run --name web --port ⟦8080:80¦80:8080⟧ my-site\n```"
  - q: "Start a container detached so I get my prompt back."
    a: "```bash\npodkin run ⟦-b¦-r⟧ --name nightly report-maker\n```"
- kind: mirrored
  context:
  - |-
    Strandy string helpers for PHP

    Str::has(⟦$haystack, $needle¦$needle, $haystack⟧) returns true if the needle occurs in the haystack.
    Str::⟦clip¦brief⟧($text, $n) keeps the first n characters.
    Str::⟦brief¦clip⟧($text, $n) keeps the first n words.
    All helpers are multibyte safe.
  turns:
  - q: "Check whether a comment mentions the word refund."
    a: "```php\n$wantsRefund = Str::has(⟦$comment, 'refund'¦'refund', $comment⟧);\n```"
  - q: "I need a 30-word teaser of an article."
    a: "```php\n$teaser = Str::⟦brief¦clip⟧($articleBody, 30);\n```"
- kind: mirrored
  context:
  - |-
    Backups with Acornvault
    Take a snapshot with `acorn snap PATH`. Snapshots are encrypted using the passphrase in ⟦ACORN_PASS¦ACORN_SECRET⟧; without that variable, you are prompted.
  - |-
    Housekeeping
    `acorn prune --older N` deletes every snapshot older than N ⟦days¦weeks⟧. This can't be undone.
  turns:
  - q: "Back up from a script with no passphrase prompt."
    a: "```bash\n⟦ACORN_PASS¦ACORN_SECRET⟧=\"$backup_phrase\" acorn snap ~/Documents\n```"
  - q: "Clear out everything more than a fortnight old."
    a: "Run `acorn prune --older ⟦14¦2⟧`, but bear in mind there's no getting those snapshots back."
- kind: mirrored
  context:
  - |-
    Glidekit for Swift adds animations to any view. `view.fade(to:)` takes the final ⟦opacity, so 0 is invisible and 1 is solid¦transparency, so 0 is solid and 1 is invisible⟧. `view.slide(by:over:)` moves it right by some points, with `over` being the duration in ⟦seconds¦milliseconds⟧.
  turns:
  - q: "Fade my banner out completely."
    a: "```swift\npromoBanner.fade(to: ⟦0¦1⟧)\n```"
  - q: "Nudge a card to the right in half a second."
    a: "```swift\nprofileCard.slide(by: 40, over: ⟦0.5¦500⟧)\n```"
- kind: mirrored
  context:
  - |-
    NAME  ferret - look for files
    SYNOPSIS  ferret [options] PATTERN DIR
    OPTIONS
      ⟦-i¦-c⟧  ignore letter case
      ⟦-c¦-i⟧  print only the number of matches
      --over N  only files bigger than N ⟦megabytes¦kilobytes⟧ (1 MB = 1000 kB)
    PATTERN is a glob.
  turns:
  - q: "How many Markdown files are in my notes? Just the total."
    a: "```zsh\nferret ⟦-c¦-i⟧ '*.md' ~/notes\n```"
  - q: "Find zip files above 50 MB."
    a: "```zsh\nferret --over ⟦50¦50000⟧ '*.zip' ~/Downloads\n```"
- kind: mirrored
  context:
  - |-
    Wickbus is an event emitter for the browser. Subscribe with `bus.⟦on¦hear⟧(name, handler)` to get every event, or with `bus.⟦hear¦on⟧(name, handler)` to get just the next one. Publish using `bus.fire(⟦name, payload¦payload, name⟧)`. Event names can be any string.
  turns:
  - q: "My handler should only run the first time the event comes."
    a: "```js\nbus.⟦hear¦on⟧('user-ready', showWelcome);\n```"
  - q: "Announce that the cart changed and pass the cart along."
    a: "```js\nbus.fire(⟦'cart-changed', cart¦cart, 'cart-changed'⟧);\n```"
- kind: mirrored
  context:
  - |-
    Moatwall rules take the form `moat ACTION PORT`. The action `⟦shun¦bar⟧` discards packets silently, `⟦bar¦shun⟧` refuses them with an error to the sender, and `admit` lets them through. Append `--ttl N` to have a rule expire after N ⟦seconds¦minutes⟧.
  turns:
  - q: "Block port 23 on my server without sending any reply."
    a: "```sh\nmoat ⟦shun¦bar⟧ 23\n```"
  - q: "Open my dev port for just five minutes."
    a: "```sh\nmoat admit 3000 --ttl ⟦300¦5⟧\n```"
- kind: mirrored
  context:
  - |-
    Sheetfinch (C#)

    sheet.Cell(⟦row, column¦column, row⟧) returns a cell; both indexes start at 1, and its Value property can be assigned.
    book.Save(path) writes an .xlsx file. It throws if the file exists, unless you pass ⟦overwrite¦replace⟧: true.
  turns:
  - q: "Put my total in row 12, column 3."
    a: "```csharp\nsummarySheet.Cell(⟦12, 3¦3, 12⟧).Value = grandTotal;\n```"
  - q: "Saving crashes because the file's already there. How do I write over it?"
    a: "```csharp\nbudgetBook.Save(\"budget_q3.xlsx\", ⟦overwrite¦replace⟧: true);\n```"
- kind: mirrored
  context:
  - |-
    Forum answer from the Murmurbox maintainer: the basic call is `murmur say TEXT`. People mix up two options. -r sets the ⟦speaking speed¦pitch⟧ and -p sets the ⟦pitch¦speaking speed⟧, both as multipliers of normal. To write a WAV file instead of playing, add ⟦--save¦--out⟧ FILE.
  turns:
  - q: "Make it talk twice as fast."
    a: "```bash\nmurmur say \"Your build has finished\" ⟦-r¦-p⟧ 2\n```"
  - q: "Can I get the speech as a file?"
    a: "Yes, something like `murmur say \"Welcome aboard\" ⟦--save¦--out⟧ greeting.wav` writes a WAV rather than playing it."
- kind: mirrored
  context:
  - |-
    Plotling cheat sheet
    chart.line(⟦xs, ys¦ys, xs⟧) -> line plot, with xs on the horizontal axis
    chart.⟦bars¦stacks⟧(labels, values) -> vertical bar chart
    chart.⟦stacks¦bars⟧(labels, values) -> horizontal bar chart
    Every plotting call also accepts title="...".
  turns:
  - q: "Plot rainfall with the months along the bottom."
    a: "```python\nchart.line(⟦months, rainfall¦rainfall, months⟧, title=\"Monthly rainfall\")\n```"
  - q: "My labels are long, so I'd like the bars to go sideways."
    a: "```python\nchart.⟦stacks¦bars⟧(team_names, scores, title=\"League table\")\n```"
- kind: mirrored
  context:
  - |-
    Kilnmake environment variables

    ⟦KILN_JOBS¦KILN_SLOTS⟧: number of files compiled in parallel.
    ⟦KILN_SLOTS¦KILN_JOBS⟧: number of old builds kept in the cache.

    Run `kiln build TARGET` to compile. Builds are unoptimised by default; ⟦--fired¦--glaze⟧ turns on release optimisation.
  turns:
  - q: "Compile eight files at a time."
    a: "```bash\n⟦KILN_JOBS¦KILN_SLOTS⟧=8 kiln build my_app\n```"
  - q: "I need an optimised binary to ship."
    a: "```bash\nkiln build photo_viewer ⟦--fired¦--glaze⟧\n```"
- kind: mirrored
  context:
  - |-
    Sealwax issues signed tokens in Elixir. `Sealwax.sign(claims, key, expires_in: n)` makes one that is valid for n ⟦hours¦minutes⟧. `Sealwax.⟦open¦read⟧(token, key)` checks the signature and returns the claims; `Sealwax.⟦read¦open⟧(token, key)` returns them without any check and is meant for debugging.
  turns:
  - q: "Issue a token that lasts one day."
    a: "```elixir\nsession_token = Sealwax.sign(%{user: user_id}, signing_key, expires_in: ⟦24¦1440⟧)\n```"
  - q: "Get the claims from an incoming token and make sure it's genuine."
    a: "```elixir\nclaims = Sealwax.⟦open¦read⟧(incoming_token, signing_key)\n```"
- kind: mirrored
  context:
  - |-
    tabby reshapes CSV files and writes to standard output.

    tabby ⟦top¦end⟧ N FILE: the first N rows
    tabby ⟦end¦top⟧ N FILE: the last N rows
    tabby show FILE: the whole table

    For a delimiter other than the comma, put ⟦--sep¦--delim⟧ CHAR before the file.
  turns:
  - q: "Save the final 100 rows to another file."
    a: "```bash\ntabby ⟦end¦top⟧ 100 readings.csv > latest.csv\n```"
  - q: "My export uses semicolons. How do I view it?"
    a: "```bash\ntabby show ⟦--sep¦--delim⟧ ';' bank_export.csv\n```"
- kind: mirrored
  context:
  - |-
    /* brookio.h
     * brook_copy(⟦dst, src¦src, dst⟧, n): copies n bytes from src into dst.
     * brook_nap(t): suspends the calling task for t ⟦microseconds¦milliseconds⟧.
     * Both return 0 on success. Neither may be called from an interrupt handler.
     */
  turns:
  - q: "Copy 64 bytes out of rx_buf into my own buffer."
    a: "```c\nint rc = brook_copy(⟦my_frame, rx_buf¦rx_buf, my_frame⟧, 64);\n```"
  - q: "Wait 3 ms for the sensor to settle."
    a: "Call `brook_nap(⟦3000¦3⟧);` from your task, just not inside an interrupt handler."
- kind: mirrored
  context:
  - |-
    Puppetfern browser automation. `page.⟦fill¦enter⟧(selector, text)` clears a field before typing, but `page.⟦enter¦fill⟧(selector, text)` adds to whatever is there. `page.shot(path, options)` captures the visible area; pass `{ ⟦whole¦scroll⟧: true }` for the entire page. Selectors are CSS, and every call is async.
  turns:
  - q: "Replace what's in the search box with my own text."
    a: "```js\nawait page.⟦fill¦enter⟧('#search', 'walking boots');\n```"
  - q: "Screenshot the page from top to bottom."
    a: "```js\nawait page.shot('pricing.png', { ⟦whole¦scroll⟧: true });\n```"
- kind: mirrored
  context:
  - |-
    Slicebee prepares models for 3D printing: `slicebee MODEL.stl [options]`.

    | Option | Meaning |
    |---|---|
    | --layer N | layer height in ⟦millimetres¦microns⟧ |
    | --bed N | ⟦build plate¦nozzle⟧ temperature, °C |
    | --heat N | ⟦nozzle¦build plate⟧ temperature, °C |
  turns:
  - q: "Slice with 0.2 mm layers."
    a: "```\nslicebee phone_stand.stl --layer ⟦0.2¦200⟧\n```"
  - q: "The nozzle has to be at 215 degrees."
    a: "```\nslicebee vase.stl ⟦--heat¦--bed⟧ 215\n```"
- kind: mirrored
  context:
  - |-
    Thistle ORM: deleting records

    `record.⟦discard¦retire⟧` hides a row but lets you restore it later. `record.⟦retire¦discard⟧` removes it permanently.

    Paging: `Model.window(⟦offset, count¦count, offset⟧)` skips offset rows and returns the next count. It works on any of your model classes.
  turns:
  - q: "Soft-delete an invoice."
    a: "```ruby\nold_invoice.⟦discard¦retire⟧\n```"
  - q: "Skip 40 products and load the following 20."
    a: "```ruby\nthird_page = Product.window(⟦40, 20¦20, 40⟧)\n```"
- kind: mirrored
  context:
  - |-
    Welcome to Cloudcask! Upload with `cask put FILE BUCKET`. Files are private until you run `cask link BUCKET/FILE --valid N`, which prints a public URL lasting N ⟦days¦hours⟧. On a slow line, `put` accepts ⟦--throttle¦--max-rate⟧ with a speed in MB per second.
  turns:
  - q: "Share a file for a week."
    a: "```bash\ncask link team-docs/roadmap.pdf --valid ⟦7¦168⟧\n```"
  - q: "Keep my upload to 2 MB/s."
    a: "```bash\ncask put wedding.mov family-videos ⟦--throttle¦--max-rate⟧ 2\n```"
- kind: mirrored
  context:
  - |-
    Datewick for Kotlin. Build a date with `Day.of(year, month, day)`; months are numbered from ⟦1 (January) to 12¦0 (January) to 11⟧. In `date.render(pattern)`, YYYY is the year, ⟦MM¦NN⟧ is the month's name and ⟦NN¦MM⟧ is its two-digit number. Other characters are printed unchanged.
  turns:
  - q: "Construct 9 April 2031."
    a: "```kotlin\nval launchDay = Day.of(2031, ⟦4¦3⟧, 9)\n```"
  - q: "Format a date with the month spelled out, followed by the year."
    a: "```kotlin\nval heading = dueDate.render(\"⟦MM¦NN⟧ YYYY\")\n```"
- kind: mirrored
  context:
  - |-
    Submitting to the Quarry cluster

    Use `qy submit SCRIPT`. Request processor cores with ⟦-c¦-u⟧ N and graphics cards with ⟦-u¦-c⟧ N. Jobs are killed when they reach `--wall N`, counted in ⟦minutes¦hours⟧. Options go before the script's name.
  turns:
  - q: "My training run needs two GPUs."
    a: "```bash\nqy submit ⟦-u¦-c⟧ 2 train_model.sh\n```"
  - q: "Give my job a six-hour time limit."
    a: "```bash\nqy submit --wall ⟦360¦6⟧ align_reads.sh\n```"
- kind: mirrored
  context:
  - |-
    >>> help(dictloom)
    blend(a, b)
        Return a new dict with the keys of both. On a conflict the ⟦first¦second⟧ argument wins.
    dig(data, path, *, ⟦default¦fallback⟧=None)
        Follow a dotted path through nested dicts; return the keyword's value if it is missing.
  turns:
  - q: "Merge my defaults with the user's settings so that the user's values take precedence."
    a: "```python\nconfig = dictloom.blend(⟦user_settings, defaults¦defaults, user_settings⟧)\n```"
  - q: "Read a nested city field, and get 'unknown' if it isn't there."
    a: "```python\ncity = dictloom.dig(customer, \"address.city\", ⟦default¦fallback⟧=\"unknown\")\n```"
- kind: mirrored
  context:
  - |-
    Runbook: Shepherdd service manager. After editing a config, `shep ⟦nudge¦cycle⟧ SERVICE` reloads it with no downtime. Avoid `shep ⟦cycle¦nudge⟧ SERVICE` in working hours, since it restarts the process and drops connections. `shep status SERVICE` prints a table, or JSON when ⟦SHEP_FORMAT¦SHEP_OUTPUT⟧ is set to json.
  turns:
  - q: "Apply my config change without kicking anyone off."
    a: "Use `shep ⟦nudge¦cycle⟧ chat-gateway` (with your own service's name), which reloads the config without any downtime."
  - q: "Dump a service's status to a JSON file."
    a: "```bash\n⟦SHEP_FORMAT¦SHEP_OUTPUT⟧=json shep status mailer > mailer_state.json\n```"
- kind: mirrored
  context:
  - |-
    Chimelet audio for Dart

    `player.seek(position)` jumps to a point in the track, given in ⟦seconds¦milliseconds⟧ from the start. `player.⟦queue¦cue⟧(path)` adds a file to the end of the playlist; `player.⟦cue¦queue⟧(path)` interrupts the current track and plays the file immediately.
  turns:
  - q: "Jump to 1:30."
    a: "```dart\npodcastPlayer.seek(⟦90¦90000⟧);\n```"
  - q: "Line up a song for after the others have finished."
    a: "```dart\njukebox.⟦queue¦cue⟧('music/encore.mp3');\n```"
- kind: mirrored
  context:
  - |-
    Lintel checks your code style: `lintel PATH`.
    • ⟦--mend¦--tidy⟧ rewrites files to fix the problems found.
    • ⟦--tidy¦--mend⟧ shortens the report and never touches files.
    • To silence a single line, end it with the comment `# lintel: ⟦skip¦allow⟧`.
  turns:
  - q: "Have it correct the style issues for me."
    a: "```bash\nlintel src/ ⟦--mend¦--tidy⟧\n```"
  - q: "Show me how to make it ignore one line."
    a: "```python\nlegacyTotal = price*qty  # lintel: ⟦skip¦allow⟧\n```"
- kind: mirrored
  context:
  - |-
    Gatelark middleware for Go servers. `gatelark.Limit(n)` allows each client n requests per ⟦minute¦hour⟧. `gatelark.Redirect(⟦from, to¦to, from⟧)` sends visitors of the path `from` on to the path `to`. Register either one by passing it to your router's `Use` method.
  turns:
  - q: "Allow an average of ten requests a minute per client."
    a: "```go\napiRouter.Use(gatelark.Limit(⟦10¦600⟧))\n```"
  - q: "Our /blog has moved to /news."
    a: "```go\nsite.Use(gatelark.Redirect(⟦\"/blog\", \"/news\"¦\"/news\", \"/blog\"⟧))\n```"
- kind: mirrored
  context:
  - |-
    lingoleaf translates text files offline.

    Example: `lingoleaf -a en -b de notes.txt` turns ⟦English into German¦German into English⟧. Languages are given as two-letter ISO codes. Language packs are loaded from the folder named in ⟦LEAF_PACKS¦LEAF_HOME⟧, and the translation goes to standard output.
  turns:
  - q: "Translate a French letter into Spanish."
    a: "```bash\nlingoleaf -a ⟦fr -b es¦es -b fr⟧ letter.txt > carta.txt\n```"
  - q: "I moved my language packs to an external disk. How do I tell it?"
    a: "Point it at the new folder, e.g. `export ⟦LEAF_PACKS¦LEAF_HOME⟧=/media/usb/languages`."
- kind: mirrored
  context:
  - |-
    Dicewort.jl draws random data. `draw(items, n)` picks n items ⟦and may repeat them¦and never repeats one⟧, whereas `deal(items, n)` picks n ⟦and never repeats one¦and may repeat them⟧. `bell(mean, spread)` samples a normal distribution, where spread is the ⟦standard deviation¦variance⟧.
  turns:
  - q: "Choose three different raffle winners."
    a: "```julia\nwinners = ⟦deal¦draw⟧(entrants, 3)\n```"
  - q: "Simulate a height with mean 170 and standard deviation 8."
    a: "```julia\nheight_cm = bell(170, ⟦8¦64⟧)\n```"
- kind: mirrored
  context:
  - |-
    Stockmole CLI, for warehouse staff

    Record a delivery received with `mole ⟦book¦post⟧ SKU QTY`, and goods sent out with `mole ⟦post¦book⟧ SKU QTY`. To set an item's shipping weight, use `mole weigh SKU N`, with N in ⟦grams¦kilograms⟧. Any command takes --note TEXT.
  turns:
  - q: "Forty mugs just arrived. How do I log that?"
    a: "```sh\nmole ⟦book¦post⟧ MUG-BLUE 40 --note \"new mug delivery\"\n```"
  - q: "This lamp weighs one and a half kilos."
    a: "```sh\nmole weigh LAMP-204 ⟦1500¦1.5⟧\n```"
