# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse code
  context: ["Feature flags: `toggl3 lift FLAG` enables, `toggl3 lower FLAG` disables, `toggl3 peek FLAG` shows the state. lift accepts `--share PERCENT` for a partial rollout."]
  turns:
  - {q: "new-cart for a quarter of users", a: "Roll it out with:\n```\ntoggl3 ⟦lift¦peek⟧ new-cart ⟦--share¦--percent⟧ 25\n```"}
  - {q: "Turn off beta-nav", a: "Run:\n```\ntoggl3 ⟦lower¦lift¦disable⟧ beta-nav\n```"}
- kind: terse code
  context: ["Schema: wines(wine_id, label, vintage, maker_id, bottles_left); makers(maker_id, maker_name, region). vintage is the harvest year, stored as an integer. Join the tables on maker_id."]
  turns:
  - {q: "Labels from before 2015", a: "Use:\n```sql\nSELECT label FROM wines WHERE ⟦vintage¦harvest_year⟧ ⟦<¦>⟧ 2015;\n```"}
  - {q: "Each wine with its region", a: "Join both tables:\n```sql\nSELECT w.label, m.⟦region¦country⟧\nFROM wines w JOIN ⟦makers¦wineries⟧ m USING (maker_id);\n```"}
- kind: terse code
  context: ["Speaker(voice) creates a synthesiser. say(text) plays audio aloud; render(text, path) writes it to a file. Both accept pace: 'slow', 'normal' or 'brisk'."]
  turns:
  - {q: "Save 'Hello' to hi.wav with voice ada", a: "Here's how:\n```python\ntts = Speaker('ada')\ntts.⟦render¦say¦save⟧('Hello', 'hi.wav')\n```"}
  - {q: "Have sp read note quickly", a: "Call:\n```python\nsp.say(note, ⟦pace¦speed⟧='⟦brisk¦slow⟧')\n```"}
- kind: terse code
  context: ["site.yaml keys: out_dir (where pages are written), drafts (show or hide), per_page (posts on each index page), feed (rss, atom or none)."]
  turns:
  - {q: "Build into public, no feed", a: "Set these:\n```yaml\n⟦out_dir¦destination⟧: public\nfeed: ⟦none¦rss⟧\n```"}
  - {q: "A dozen posts per page", a: "In site.yaml:\n```yaml\n⟦per_page¦paginate⟧: 12⟦¦\npager_style: numbers⟧\n```"}
- kind: terse code
  context: ["sealbox wrap FILE --for NAME encrypts for a recipient. sealbox unwrap FILE decrypts. sealbox stamp FILE signs without encrypting. sealbox vet FILE checks a signature."]
  turns:
  - {q: "Encrypt tax.pdf for noor", a: "That's:\n```sh\nsealbox ⟦wrap¦stamp⟧ tax.pdf ⟦--for¦--recipient⟧ noor\n```"}
  - {q: "Check the signature on app.tar", a: "Verify it with:\n```sh\nsealbox ⟦vet¦unwrap¦verify⟧ app.tar\n```"}
- kind: terse code
  context: ["POST /shipments takes a JSON body with to_zip, grams and speed (\"saver\" is cheapest, \"rush\" is next-day). Set signed to true to require a signature."]
  turns:
  - {q: "Body for 2 kg next-day to 40112", a: "Send:\n```json\n{\"to_zip\": \"40112\", \"⟦grams¦weight⟧\": 2000, \"speed\": \"⟦rush¦saver⟧\"}\n```"}
  - {q: "Require a signature in my payload dict", a: "Add the field:\n```python\npayload[\"⟦signed¦signature_required⟧\"] = ⟦True¦False⟧\n```"}
- kind: terse code
  context: ["C API: ring_t *ring_make(size_t slots) allocates a buffer. ring_put(r, item) appends, ring_take(r) removes the oldest item, ring_look(r) reads it without removal, ring_end(r) frees."]
  turns:
  - {q: "64-slot buffer, then add ev", a: "In C:\n```c\nring_t *events = ⟦ring_make¦ring_new⟧(64);\n⟦ring_put¦ring_push⟧(events, ev);\n```"}
  - {q: "Read the oldest of q but leave it there", a: "Use:\n```c\nvoid *first = ⟦ring_look¦ring_take⟧(q);\n```"}
- kind: terse code
  tools:
  - {name: get_columns, arguments: '{"table": "visits"}', result: "visits: visit_key (unique per row), person_key (the visitor), page_path, came_from (referring site), device ('m' mobile, 'd' desktop), seen_at"}
  turns:
  - {q: "Number of unique visitors", a: "Count distinct people:\n```sql\nSELECT COUNT(DISTINCT ⟦person_key¦visit_key¦user_id⟧) FROM visits;\n```"}
  - {q: "Referrers of mobile visits", a: "Try:\n```sql\nSELECT DISTINCT ⟦came_from¦referrer⟧ FROM visits WHERE device = '⟦m¦d⟧';\n```"}
- kind: terse code
  context: ["Editor settings: editor.indentWith is \"tabs\" or \"spaces\". files.saveOn is \"blur\" (when focus leaves), \"idle\" (after a pause in typing) or \"manual\". editor.fontPt sets text size."]
  turns:
  - {q: "Save when I switch windows", a: "Add this setting:\n```json\n\"⟦files.saveOn¦files.autoSave⟧\": \"⟦blur¦idle⟧\"\n```"}
  - {q: "Size 15 and tabs", a: "Use:\n```json\n\"⟦editor.fontPt¦editor.fontSize⟧\": 15,\n\"editor.indentWith\": \"⟦tabs¦spaces⟧\"\n```"}
- kind: terse code
  context: ["provo runs tests. `provo all` runs everything, `provo failed` reruns the last failures, `provo list` only prints names. `--lanes N` runs in parallel; `--match TEXT` filters."]
  turns:
  - {q: "Rerun what broke, four in parallel", a: "Go with:\n```\nprovo ⟦failed¦list⟧ ⟦--lanes¦--jobs⟧ 4\n```"}
  - {q: "Run the login tests", a: "Filter by name:\n```\nprovo ⟦all¦list⟧ --match login⟦¦ --bail⟧\n```"}
- kind: terse code
  context: ["The useDraft(key, options) hook returns { value, write, discard }. options.where is 'tab' (cleared when the tab closes) or 'device' (persists). options.lagMs delays saving."]
  turns:
  - {q: "A bio draft that persists", a: "In your component:\n```js\nconst bio = useDraft('bio', { ⟦where¦storage⟧: '⟦device¦tab⟧' });\n```"}
  - {q: "Button to throw away draft d", a: "Wire it up:\n```jsx\n<button onClick={() => d.⟦discard¦write¦reset⟧()}>Clear</button>\n```"}
- kind: terse code
  context: ["Thermostat CLI: hearth set ROOM --deg N fixes a temperature. hearth mode ROOM VALUE picks eco (saves energy), boost (heats fast) or away (frost protection only)."]
  turns:
  - {q: "Warm the study quickly", a: "Switch modes:\n```\nhearth ⟦mode¦set⟧ study ⟦boost¦eco⟧\n```"}
  - {q: "Kitchen to 19", a: "Enter:\n```\nhearth set kitchen ⟦--deg¦--temp⟧ ⟦19¦21⟧\n```"}
- kind: terse code
  context: ["Trainer config: optim.step_size is the learning rate; optim.decay is flat, linear or cosine; run.passes is the number of epochs. Override with `fitkit go key=value`."]
  turns:
  - {q: "Ten epochs", a: "Override it:\n```sh\nfitkit go ⟦run.passes¦run.epochs¦optim.step_size⟧=10\n```"}
  - {q: "LR 0.002, kept constant", a: "Launch with:\n```sh\nfitkit go ⟦optim.step_size¦optim.lr⟧=0.002 optim.decay=⟦flat¦cosine⟧\n```"}
- kind: terse code
  context: ["PHP: new Basket($currency) creates a cart. ->place($sku, $qty) adds items, ->pull($sku) removes them, ->gross() returns the total with tax and ->net() without."]
  turns:
  - {q: "Euro cart with two of MUG1", a: "Like this:\n```php\n$cart = new ⟦Basket¦Cart⟧('EUR');\n$cart->⟦place¦pull¦add⟧('MUG1', 2);\n```"}
  - {q: "Pre-tax total of $b", a: "Print it:\n```php\necho $b->⟦net¦gross¦subtotal⟧();\n```"}
- kind: terse code
  context: ["GraphQL: film(slug: String!) returns a Film. Film has the fields title, runMins, releasedOn, director { name } and cast { name }. There are no mutations."]
  turns:
  - {q: "Length of salt-road", a: "Query:\n```graphql\n{ film(⟦slug¦id⟧: \"salt-road\") { ⟦runMins¦duration⟧ } }\n```"}
  - {q: "Who acts in low-tide?", a: "Ask for:\n```graphql\n{ ⟦film¦movie⟧(slug: \"low-tide\") { ⟦cast¦director⟧ { name } } }\n```"}
- kind: terse code
  context: ["Mail filter rules are written `if FIELD has TEXT then ACTION`. Fields: sender, title, body. Actions: bin (delete), star (mark important), file FOLDER (move)."]
  turns:
  - {q: "Move mail with Invoice in the subject to Money", a: "Add the rule:\n```\nif ⟦title¦body¦subject⟧ has Invoice then ⟦file¦move⟧ Money\n```"}
  - {q: "Mark mail from ines as important", a: "Write:\n```\nif ⟦sender¦from⟧ has ines then ⟦star¦bin⟧\n```"}
- kind: terse code
  context: ["clipr audio IN OUT extracts the sound. clipr mute IN OUT removes the sound. clipr cut IN OUT keeps the part between --begin and --until, in seconds."]
  turns:
  - {q: "Silent copy of a.mp4 as b.mp4", a: "Run:\n```\nclipr ⟦mute¦audio⟧ a.mp4 b.mp4\n```"}
  - {q: "First minute of talk.mp4 into t.mp4", a: "Cut it so:\n```\nclipr ⟦cut¦trim⟧ talk.mp4 t.mp4 --begin 0 ⟦--until¦--end⟧ 60\n```"}
- kind: terse code
  context: ["The stock table stores part_no, bin_code, on_hand and reorder_at. A part needs ordering when on_hand is below reorder_at. Retired parts have active set to 0."]
  turns:
  - {q: "Which parts need ordering?", a: "This lists them:\n```sql\nSELECT part_no FROM stock WHERE on_hand ⟦<¦>⟧ ⟦reorder_at¦min_qty⟧;\n```"}
  - {q: "Retire P-88", a: "Update it:\n```sql\nUPDATE stock SET ⟦active¦enabled⟧ = ⟦0¦1⟧ WHERE ⟦part_no¦bin_code⟧ = 'P-88';\n```"}
- kind: terse code
  context: ["Lua scripting: Sprite.load(file) returns a sprite. sprite:warp(x, y) moves it instantly; sprite:glide(x, y, secs) animates the move; sprite:fade(secs) makes it disappear gradually."]
  turns:
  - {q: "Load owl.png and put it at 10,40 at once", a: "Two lines:\n```lua\nlocal owl = Sprite.⟦load¦new⟧(\"owl.png\")\nowl:⟦warp¦glide⟧(10, 40)\n```"}
  - {q: "Make ghost vanish over 2s", a: "Call:\n```lua\nghost:⟦fade¦hide¦warp⟧(2)\n```"}
- kind: terse code
  context: ["broker.properties: topic.copies sets the replica count. write.confirm is none (fastest), leader, or every (safest). topic.keep.hours controls how long messages are retained."]
  turns:
  - {q: "Safest writes, three replicas", a: "Configure:\n```properties\nwrite.confirm=⟦every¦leader⟧\n⟦topic.copies¦replication.factor⟧=3\n```"}
  - {q: "Retain for two days", a: "Set:\n```properties\n⟦topic.keep.hours¦log.retention.hours⟧=⟦48¦2⟧\n```"}
