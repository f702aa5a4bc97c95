# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse code
  context: ["stowr commands: `save DIR` makes a snapshot, `restore ID` brings one back, `drop ID` deletes one, `show ID` lists its files. Add `--codec` (zstd, lz4, none) to save."]
  turns:
  - {q: "Snapshot /srv/blog with lz4", a: "Run:\n```sh\nstowr ⟦save¦show⟧ /srv/blog ⟦--codec¦--compress⟧ ⟦lz4¦zstd⟧\n```"}
  - {q: "How do I delete snapshot 81c?", a: "This does it:\n```\nstowr ⟦drop¦restore⟧ 81c⟦¦ --purge⟧\n```"}
- kind: terse code
  context: ["Table loans(id, member_id, due_on, returned_on, fine_cents). Table members(id, full_name, branch, joined_on). returned_on is NULL while a book is still out."]
  turns:
  - {q: "Count books still out", a: "Try this query:\n```sql\nSELECT COUNT(*) AS still_out FROM ⟦loans¦checkouts⟧ WHERE ⟦returned_on¦due_on¦return_date⟧ IS NULL;\n```"}
  - {q: "Names of members at Eastgate?", a: "Filter the members:\n```sql\nSELECT m.⟦full_name¦display_name⟧ FROM members m WHERE m.⟦branch¦location⟧ = 'Eastgate';\n```"}
- kind: terse code
  context: ["class Mailbox(host, timeout=10). Methods: fetch(folder, limit) returns messages; archive(msg_id) moves a message out of the inbox; erase(msg_id) removes it permanently."]
  turns:
  - {q: "Get 5 messages from Bills on mail.example.org", a: "Create a mailbox first:\n```python\nbox = Mailbox(\"mail.example.org\")\nbills = box.⟦fetch¦get_messages⟧(\"Bills\", ⟦limit¦count⟧=5)\n```"}
  - {q: "Permanently remove message 42, my object is mb", a: "One call:\n```python\nmb.⟦erase¦archive⟧(42⟦¦, force=True⟧)\n```"}
- kind: terse code
  context: ["The [log] section of ferry.toml takes level (debug, info, error), format (text or json) and keep_days, the number of days before old files are removed."]
  turns:
  - {q: "I want JSON logs", a: "Add this:\n```toml\n[⟦log¦logging⟧]\n⟦format¦encoder⟧ = \"⟦json¦text⟧\"\n```"}
  - {q: "Keep logs two weeks", a: "Set the retention:\n```toml\n[log]\n⟦keep_days¦retention_days⟧ = ⟦14¦2⟧\n```"}
- kind: terse code
  context: ["Lamp API at https://lamps.example. GET /v2/lamps/{id} reads state. POST /v2/lamps/{id}/on and POST /v2/lamps/{id}/off switch it. DELETE /v2/lamps/{id} unpairs the lamp."]
  turns:
  - {q: "curl to switch off lamp 7", a: "Send:\n```sh\ncurl -X POST https://lamps.example/⟦v2¦v1⟧/lamps/7/⟦off¦on⟧\n```"}
  - {q: "Unpair lamp 12", a: "Here you go:\n```sh\ncurl -X ⟦DELETE¦GET⟧ https://lamps.example/v2/⟦lamps¦devices⟧/12\n```"}
- kind: terse code
  context: ["quillq pause QUEUE stops delivery but keeps jobs. quillq flush QUEUE discards all jobs. quillq resume QUEUE restarts delivery. quillq scale QUEUE --workers N sets concurrency."]
  turns:
  - {q: "Halt emails without losing jobs", a: "Use:\n```\nquillq ⟦pause¦flush⟧ emails\n```"}
  - {q: "Eight workers for thumbs please", a: "Sure:\n```\nquillq ⟦scale¦resume⟧ thumbs ⟦--workers¦--threads⟧ 8\n```"}
- kind: terse code
  context: ["new Carousel(selector, options). Options: loop (boolean), delayMs (time per slide), axis ('x' horizontal, 'y' vertical). Instance methods: next(), prev(), halt(), goTo(index)."]
  turns:
  - {q: "Vertical carousel on #news", a: "Construct it like so:\n```js\nconst ticker = new Carousel('#news', { ⟦axis¦direction⟧: '⟦y¦x⟧' });\n```"}
  - {q: "3 seconds per slide on .hero, looping", a: "Pass both options:\n```js\nconst hero = new Carousel('.hero', { ⟦delayMs¦interval⟧: ⟦3000¦3⟧, loop: ⟦true¦false⟧ });\n```"}
- kind: terse code
  tools:
  - {name: describe_table, arguments: '{"table": "readings"}', result: "readings: station_code text, taken_at timestamp, temp_c real, rain_mm real, wind_kph real. One row per station per hour; indexed on taken_at."}
  turns:
  - {q: "Total rain per station", a: "Group by station:\n```sql\nSELECT station_code, SUM(⟦rain_mm¦rainfall¦wind_kph⟧) AS total\nFROM readings GROUP BY station_code;\n```"}
  - {q: "Hottest reading at KX2", a: "This finds it:\n```sql\nSELECT ⟦MAX¦MIN⟧(temp_c) FROM readings WHERE ⟦station_code¦station_id⟧ = 'KX2';\n```"}
- kind: terse code
  context: ["Environment variables for Pellam: PELLAM_PORT is the listening port. PELLAM_STORE picks storage: memory (lost on exit) or disk (persistent). PELLAM_HOME is the data directory."]
  turns:
  - {q: "Make data survive restarts", a: "Switch the storage:\n```sh\nexport ⟦PELLAM_STORE¦PELLAM_BACKEND⟧=⟦disk¦memory⟧\n```"}
  - {q: "Port 9100, data in /opt/p", a: "Export these:\n```sh\nexport PELLAM_PORT=⟦9100¦9000⟧\nexport ⟦PELLAM_HOME¦PELLAM_DATA_DIR⟧=/opt/p\n```"}
- kind: terse code
  context: ["Each service in dock.yml accepts restart: never, on-crash or always; mem_mb, a memory cap in megabytes; and after, a list of services to start first."]
  turns:
  - {q: "Restart api only when it crashes", a: "In dock.yml:\n```yaml\napi:\n  ⟦restart¦restart_policy⟧: ⟦on-crash¦always⟧\n```"}
  - {q: "web should wait for db and be capped at 256 MB", a: "Like this:\n```yaml\nweb:\n  ⟦after¦depends_on⟧: [db]\n  ⟦mem_mb¦memory_limit⟧: 256\n```"}
- kind: terse code
  context: ["Usage: pixo ACTION FILE. Actions: flip (top to bottom), mirror (left to right), shrink (needs --width PX). The result goes to --out PATH, else overwrites the input."]
  turns:
  - {q: "Swap left and right in cat.png", a: "Run this:\n```\npixo ⟦mirror¦flip⟧ cat.png\n```"}
  - {q: "map.jpg to 600px wide, saved as s.jpg", a: "That would be:\n```\npixo ⟦shrink¦resize⟧ map.jpg --width 600 ⟦--out¦--dest⟧ s.jpg⟦¦ --quality 90⟧\n```"}
- kind: terse code
  context: ["Package tally (Go): tally.New(name) returns a *Counter. Counter has Add(n) to increase it, Set(n) to overwrite the value, Clear() to zero it and Value() to read."]
  turns:
  - {q: "Make a hits counter and bump it by 3", a: "Two lines:\n```go\nhits := tally.⟦New¦NewCounter⟧(\"hits\")\nhits.⟦Add¦Increment⟧(3)\n```"}
  - {q: "Print my counter c", a: "Read and print it:\n```go\nfmt.Println(c.⟦Value¦Clear¦Get⟧())\n```"}
- kind: terse code
  context: ["tickets has columns ticket_no, owner, state, urgency, opened_at. state is 'N' for new, 'W' for waiting, 'C' for closed. urgency runs from 1 (highest) to 4."]
  turns:
  - {q: "Close ticket 550", a: "Update the row:\n```sql\nUPDATE tickets SET ⟦state¦status⟧ = '⟦C¦W⟧' WHERE ⟦ticket_no¦id⟧ = 550;\n```"}
  - {q: "Ravi's most urgent-level tickets", a: "Use:\n```sql\nSELECT * FROM tickets WHERE ⟦owner¦assignee⟧ = 'Ravi' AND urgency = ⟦1¦4⟧;\n```"}
- kind: terse code
  context: ["brindle user add NAME --role ROLE creates an account. Roles: viewer (read only), editor (read, write), owner (everything). brindle user lock NAME blocks login; brindle user rm NAME deletes."]
  turns:
  - {q: "Read-only account for tess", a: "Create it with:\n```\nbrindle user ⟦add¦create⟧ tess --role ⟦viewer¦editor⟧\n```"}
  - {q: "Block omar but keep his account", a: "No problem:\n```\nbrindle user ⟦lock¦rm⟧ omar\n```"}
- kind: terse code
  context: ["Rust: Pool::builder() starts a builder. Chain .max_open(n) for the connection limit, .min_idle(n) for spare connections, .wait_secs(n) for the checkout timeout, then finish with .open(url)."]
  turns:
  - {q: "Pool with at most 20 connections to dsn", a: "Build it so:\n```rust\nlet db = Pool::builder().⟦max_open¦min_idle¦max_size⟧(20).open(dsn);\n```"}
  - {q: "One-minute checkout timeout?", a: "Set it on the builder:\n```rust\nlet p = Pool::builder().⟦wait_secs¦timeout⟧(60).⟦open¦connect⟧(url);\n```"}
- kind: terse code
  context: ["Settings in .tidyrc (JSON): quoteStyle is single or double; lineMax is the longest allowed line; skip is an array of folders the formatter leaves alone."]
  turns:
  - {q: "Ignore vendor", a: "Put this in .tidyrc:\n```json\n{\"⟦skip¦exclude⟧\": [\"vendor\"]}\n```"}
  - {q: "Single quotes, 100 columns", a: "Your config:\n```json\n{\"quoteStyle\": \"⟦single¦double⟧\", \"⟦lineMax¦printWidth⟧\": 100⟦¦, \"wrap\": true⟧}\n```"}
- kind: terse code
  context: ["Migrations: `molt up` applies pending ones, `molt down --steps N` reverts the last N, `molt plan` prints pending ones without applying. All accept `--env NAME`."]
  turns:
  - {q: "Preview what's pending on staging", a: "This changes nothing:\n```\nmolt ⟦plan¦up⟧ ⟦--env¦--target⟧ staging\n```"}
  - {q: "Undo the last two", a: "Revert them with:\n```\nmolt ⟦down¦rollback⟧ --steps ⟦2¦1⟧\n```"}
- kind: terse code
  context: ["Sheet(path) opens a workbook. Sheet.sort(column, order) sorts rows, with order 'up' for ascending and 'down' for descending. Sheet.export(path, kind) writes 'csv', 'tsv' or 'html'."]
  turns:
  - {q: "Sort q3.xlsx by sales, largest first", a: "Open, then sort:\n```python\nreport = Sheet('q3.xlsx')\nreport.sort('sales', ⟦order¦direction⟧='⟦down¦up⟧')\n```"}
  - {q: "Save s tab-separated to out.txt", a: "Call:\n```python\ns.⟦export¦save_as⟧('out.txt', kind='⟦tsv¦csv⟧')\n```"}
- kind: terse code
  context: ["Search syntax: by:USER matches the author, to:USER the reviewer, is:open or is:merged the state, tag:NAME a label. Separate terms with spaces to combine them."]
  turns:
  - {q: "Merged changes written by lena", a: "Search for:\n```\n⟦by¦to¦author⟧:lena is:⟦merged¦open⟧\n```"}
  - {q: "Things labelled docs that kofi reviews", a: "Enter:\n```\n⟦tag¦label⟧:docs ⟦to¦by⟧:kofi\n```"}
- kind: terse code
  context: ["A route block in gate.conf supports the directives upstream HOST:PORT, cache_for SECONDS, and balance with either rotate (take turns) or sticky (same backend per client)."]
  turns:
  - {q: "Keep each client on one backend", a: "Add to the route:\n```\n⟦balance¦lb_policy⟧ ⟦sticky¦rotate⟧\n```"}
  - {q: "Forward to app on 8080, cache five minutes", a: "Inside the block:\n```\n⟦upstream¦proxy_pass⟧ app:8080\ncache_for ⟦300¦5⟧\n```"}
