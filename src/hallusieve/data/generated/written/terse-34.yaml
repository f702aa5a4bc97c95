# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse code
  context: ["certlet issue DOMAIN requests a new certificate; certlet renew DOMAIN extends an existing one; certlet void DOMAIN revokes it. Choose validation with --via dns or --via http."]
  turns:
  - {q: "New cert for shop.example using DNS", a: "Request it with:\n```sh\ncertlet ⟦issue¦renew⟧ shop.example ⟦--via¦--challenge⟧ ⟦dns¦http⟧\n```"}
  - {q: "Revoke old.example", a: "Run:\n```sh\ncertlet ⟦void¦revoke¦renew⟧ old.example\n```"}
- kind: terse code
  context: ["CREATE TABLE staff (badge int, surname text, dept text, hired date, pay_annual numeric, boss_badge int); -- boss_badge points to the badge of the person's manager"]
  turns:
  - {q: "Average salary by department", a: "This should work:\n```sql\nSELECT dept, ⟦AVG¦SUM⟧(⟦pay_annual¦salary⟧) AS mean_pay FROM staff GROUP BY dept;\n```"}
  - {q: "Who reports to badge 17?", a: "Look them up:\n```sql\nSELECT ⟦surname¦last_name⟧ FROM staff WHERE ⟦boss_badge¦badge¦manager_id⟧ = 17;\n```"}
- kind: terse code
  context: ["Larder(capacity, policy) is an in-memory cache. policy may be \"oldest\" (evict first inserted) or \"coldest\" (evict least used). put(key, value, life_s) stores an entry; peek(key) reads it."]
  turns:
  - {q: "500 entries, evicting the least used", a: "Set it up like this:\n```python\ncache = Larder(⟦capacity¦maxsize⟧=500, policy=\"⟦coldest¦oldest⟧\")\n```"}
  - {q: "Store prices under 'p' for an hour", a: "With your cache object:\n```python\ncache.⟦put¦set⟧(\"p\", prices, ⟦life_s¦ttl⟧=3600)\n```"}
- kind: terse code
  context: ["Pipeline jobs take `when` (push, tag or nightly), `tries` (total attempts) and `box` (the container image). Jobs without `when` run on each push."]
  turns:
  - {q: "Run release only on tags", a: "Add one key:\n```yaml\nrelease:\n  ⟦when¦only⟧: ⟦tag¦push⟧\n```"}
  - {q: "lint in node:20, three attempts", a: "Define it so:\n```yaml\nlint:\n  ⟦box¦image⟧: node:20\n  ⟦tries¦retries⟧: 3\n```"}
- kind: terse code
  tools:
  - {name: run_help, arguments: '{"program": "wick"}', result: "wick get PKG: install. wick bump PKG: upgrade. wick hold PKG: freeze the version. wick why PKG: show what depends on it. wick toss PKG: uninstall."}
  turns:
  - {q: "Stop libfern from being upgraded", a: "Freeze it:\n```\nwick ⟦hold¦bump¦pin⟧ libfern\n```"}
  - {q: "What needs zmoss?", a: "Ask wick:\n```\nwick ⟦why¦get⟧ zmoss⟦¦ --tree⟧\n```"}
- kind: terse code
  context: ["Toast.show(text, opts) displays a notice. opts.tone is 'good', 'warn' or 'bad'; opts.corner is 'tl', 'tr', 'bl' or 'br'; opts.stay keeps it until clicked."]
  turns:
  - {q: "Success message saying Saved", a: "Call:\n```js\nToast.show('Saved', { ⟦tone¦type⟧: '⟦good¦warn⟧' });\n```"}
  - {q: "Show msg bottom right until clicked", a: "Use both options:\n```js\nToast.show(msg, { corner: '⟦br¦tl⟧', ⟦stay¦persistent⟧: true });\n```"}
- kind: terse code
  context: ["In player.ini, section [audio] has gain_db and channels (mono, stereo). Section [queue] has repeat, which is off, one (current track) or all (whole playlist)."]
  turns:
  - {q: "Loop the current song", a: "Edit player.ini:\n```ini\n[⟦queue¦audio⟧]\nrepeat = ⟦one¦all⟧\n```"}
  - {q: "Mono output?", a: "Set:\n```ini\n[audio]\n⟦channels¦output_mode⟧ = mono⟦¦\ndownmix = true⟧\n```"}
- kind: terse code
  context: ["GET /recipes accepts the query parameters cuisine, max_mins (cooking time limit), diet (vegan, veggie, any) and order (newest or rating). Base URL: https://api.pantry.example"]
  turns:
  - {q: "Vegan dishes within half an hour", a: "Request:\n```\nGET /recipes?diet=⟦vegan¦veggie⟧&⟦max_mins¦max_time⟧=30\n```"}
  - {q: "Best-rated Thai", a: "Try:\n```sh\ncurl 'https://api.pantry.example/recipes?cuisine=thai&⟦order¦sort_by⟧=⟦rating¦newest⟧'\n```"}
- kind: terse code
  context: ["The view v_trips exposes rider_ref, start_dock, end_dock, secs and bike_kind. bike_kind holds 'E' for electric and 'P' for pedal bikes. secs is the trip length."]
  turns:
  - {q: "How many electric trips?", a: "Count them:\n```sql\nSELECT COUNT(*) FROM v_trips t WHERE t.⟦bike_kind¦bike_type⟧ = '⟦E¦P⟧';\n```"}
  - {q: "Trips ending at Mill Lane", a: "Here's the query:\n```sql\nSELECT * FROM ⟦v_trips¦rides⟧ WHERE ⟦end_dock¦start_dock¦destination⟧ = 'Mill Lane';\n```"}
- kind: terse code
  context: ["hutch vm sleep NAME suspends to disk. hutch vm kill NAME cuts power. hutch vm copy SRC DST clones. hutch vm edit NAME changes --cores or --ram-gb."]
  turns:
  - {q: "Clone base as test1", a: "One command:\n```\nhutch vm ⟦copy¦clone⟧ ⟦base test1¦test1 base⟧\n```"}
  - {q: "Give dev 16 GB", a: "Change its memory:\n```\nhutch vm ⟦edit¦sleep⟧ dev ⟦--ram-gb¦--cores¦--memory⟧ 16\n```"}
- kind: terse code
  context: ["Java: PdfJob has a constructor taking a file name. setPaper accepts Paper.A4 or Paper.LETTER. setSides accepts Sides.ONE or Sides.BOTH. submit() prints; preview() only renders."]
  turns:
  - {q: "Double-sided job for memo.pdf", a: "Create and configure it:\n```java\nPdfJob memo = new PdfJob(\"memo.pdf\");\nmemo.⟦setSides¦setDuplex⟧(Sides.⟦BOTH¦ONE⟧);\n```"}
  - {q: "Print job on A4", a: "Two calls:\n```java\njob.setPaper(Paper.⟦A4¦LETTER⟧);\njob.⟦submit¦preview⟧();\n```"}
- kind: terse code
  context: ["Resource `nimbo_bucket` arguments: label (required), zone (north or south), tier (hot for frequent reads, frost for archives), keep_versions (bool, retains overwritten objects)."]
  turns:
  - {q: "Which line makes it an archive bucket?", a: "Add this argument:\n```hcl\n⟦tier¦storage_class⟧ = \"⟦frost¦hot⟧\"\n```"}
  - {q: "Bucket named pics with versioning", a: "Declare:\n```hcl\nresource \"nimbo_bucket\" \"pics\" {\n  label = \"pics\"\n  ⟦keep_versions¦versioning⟧ = ⟦true¦false⟧\n}\n```"}
- kind: terse code
  context: ["Bot commands: /hush @user MINUTES mutes someone; /boot @user removes them from the room; /slow SECONDS limits how often everybody posts; /topic TEXT sets the header."]
  turns:
  - {q: "Mute dario for two hours", a: "Type:\n```\n/⟦hush¦boot¦mute⟧ @dario ⟦120¦2⟧\n```"}
  - {q: "One post per 30s for everyone", a: "Send this in the room:\n```\n/⟦slow¦topic¦ratelimit⟧ 30\n```"}
- kind: terse code
  context: ["R function smooth_series(x, span, method, drop_na). method is \"mean\" or \"median\"; span is the window length; drop_na = TRUE removes missing values before smoothing."]
  turns:
  - {q: "7-point median of temps", a: "In R:\n```r\nweekly <- smooth_series(temps, ⟦span¦window⟧ = 7, method = \"⟦median¦mean⟧\")\n```"}
  - {q: "Smooth y over 3, ignoring NAs", a: "Use:\n```r\ny2 <- smooth_series(y, span = 3, ⟦drop_na¦na.rm⟧ = ⟦TRUE¦FALSE⟧)\n```"}
- kind: terse code
  context: ["Documents in the plants collection have the fields latin, height_cm, light (\"sun\" or \"shade\") and in_stock (boolean). Query them with db.plants.find(filter) or db.plants.countDocuments(filter)."]
  turns:
  - {q: "Find shade plants", a: "Filter on light:\n```js\ndb.plants.find({ ⟦light¦exposure⟧: \"⟦shade¦sun⟧\" })\n```"}
  - {q: "How many are sold out?", a: "This counts them:\n```js\ndb.plants.⟦countDocuments¦find⟧({ ⟦in_stock¦available⟧: false })\n```"}
- kind: terse code
  context: ["driftsync MODE LOCAL REMOTE. Mode send uploads, take downloads, compare only reports differences. --cap KBPS limits bandwidth. --omit GLOB leaves out matching files."]
  turns:
  - {q: "Upload ./site to web:/www without .tmp files", a: "Go with:\n```sh\ndriftsync ⟦send¦take⟧ ./site web:/www ⟦--omit¦--exclude⟧ '*.tmp'\n```"}
  - {q: "Just see how ./a and nas:/a differ", a: "Run:\n```sh\ndriftsync ⟦compare¦send⟧ ./a nas:/a⟦¦ --verbose⟧\n```"}
- kind: terse code
  context: ["Alert rules have metric, above or below (threshold), hold_min (how long it must last) and route: page wakes the on-call engineer, mail sends an e-mail."]
  turns:
  - {q: "Trigger when disk_free drops under 10", a: "The rule needs:\n```yaml\nmetric: disk_free\n⟦below¦above¦less_than⟧: 10\n```"}
  - {q: "E-mail only, after a quarter of an hour", a: "Add:\n```yaml\n⟦hold_min¦duration⟧: 15\nroute: ⟦mail¦page⟧\n```"}
- kind: terse code
  context: ["Ruby gem Slugger: Slugger.new(joiner:, limit:) builds an instance. #make(text) returns a slug, #valid?(text) checks whether text already is one. The joiner defaults to a hyphen."]
  turns:
  - {q: "Slug my title with underscores", a: "Like so:\n```ruby\ns = Slugger.new(⟦joiner¦separator⟧: \"_\")\ns.⟦make¦valid?⟧(title)\n```"}
  - {q: "Max length 40?", a: "Pass it when constructing:\n```ruby\nshort = Slugger.new(⟦limit¦max_length⟧: 40)\n```"}
- kind: terse code
  context: ["The <geo-map> element supports the attributes centre (\"lat,lon\"), level (zoom, 1 to 18), skin (road, aerial, terrain) and frozen, which disables dragging."]
  turns:
  - {q: "Aerial view at zoom 12", a: "Use this tag:\n```html\n<geo-map skin=\"⟦aerial¦terrain⟧\" ⟦level¦zoom⟧=\"12\"></geo-map>\n```"}
  - {q: "Non-draggable map at 48.2,16.4", a: "Here it is:\n```html\n<geo-map centre=\"48.2,16.4\" ⟦frozen¦static⟧></geo-map>\n```"}
- kind: terse code
  context: ["PowerShell module Kiosk: Get-Kiosk lists devices, Restart-Kiosk reboots one, Reset-Kiosk wipes it. Select a device with -Tag, or a whole location with -Site."]
  turns:
  - {q: "Reboot K-204", a: "Run:\n```powershell\n⟦Restart-Kiosk¦Reset-Kiosk⟧ ⟦-Tag¦-Name⟧ 'K-204'\n```"}
  - {q: "List devices in Leeds", a: "This lists them:\n```powershell\n$found = Get-Kiosk ⟦-Site¦-Tag¦-Location⟧ 'Leeds'\n```"}
