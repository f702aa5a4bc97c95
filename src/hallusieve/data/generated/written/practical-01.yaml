# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical code
  context:
  - |-
    ferrywire.fetch(url, *, timeout_ms=8000, retries=0, follow=True)
    Performs a GET and returns a Reply. Reply.text is the decoded body and Reply.raw the bytes. Set follow=False to stop at the first redirect. Raises ferrywire.Stalled when the timeout passes and ferrywire.Refused when the server rejects the connection.
  turns:
  - q: How do I get a page but give up after three seconds?
    a: |-
      ```python
      import ferrywire

      page = ferrywire.fetch("https://news.example/today", timeout_ms=⟦3000¦3⟧)
      print(page.text[:200])
      ```
  - q: I want to log timeouts instead of crashing.
    a: |-
      Wrap the call like this:
      ```python
      try:
          resp = ferrywire.fetch(endpoint)
      except ferrywire.⟦Stalled¦Refused⟧ as exc:
          logging.warning("gave up on %s: %s", endpoint, exc)
      ```
  - q: Save an image to disk, please.
    a: |-
      ```python
      from pathlib import Path

      logo = ferrywire.⟦fetch¦download⟧("https://cdn.example/img/logo.png")
      Path("logo.png").write_bytes(logo.⟦raw¦content⟧)
      ```
- kind: practical code
  context:
  - |-
    <Snackbar> props
    | prop | type | default |
    | message | string | required |
    | tone | "calm", "caution", "danger" | "calm" |
    | hideAfter | seconds; 0 keeps it open | 4 |
    | edge | "top" or "bottom" | "bottom" |
    | onGone | called after it closes | none |
    | onShown | called after it appears | none |
  turns:
  - q: Show an error toast when saving fails.
    a: |-
      ```jsx
      {saveFailed && (
        <Snackbar message="We couldn't save your draft." tone="⟦danger¦error⟧" />
      )}
      ```
  - q: Can I keep it up for ten seconds, at the top?
    a: |-
      Sure. It normally sits at the ⟦foot of the screen¦top right⟧, so set both props:
      ```jsx
      <Snackbar message={`Welcome back, ${user.firstName}!`} edge="top" hideAfter={⟦10¦10000⟧} />
      ```
  - q: How do I clear my state once it disappears?
    a: |-
      ```jsx
      const [notice, setNotice] = useState("Link copied");
      return notice ? <Snackbar message={notice} ⟦onGone¦onShown⟧={() => setNotice(null)} /> : null;
      ```
- kind: practical code
  context:
  - |-
    package larder
    func Open(dir string) (*Store, error)
    func (s *Store) Put(key string, val []byte) error
    func (s *Store) Peek(key string) ([]byte, error)
    func (s *Store) Take(key string) ([]byte, error)
    Peek reads a value; Take reads it and deletes it. Both return ErrAbsent for unknown keys. Call Shut to flush. A Store is safe for concurrent use.
  turns:
  - q: How do I open a store and clean up afterwards?
    a: |-
      ```go
      db, err := larder.Open("/var/lib/myapp/cache")
      if err != nil {
          log.Fatalf("cannot open cache: %v", err)
      }
      defer db.⟦Shut¦Close⟧()
      ```
  - q: Read a session but leave it in place, and return 401 if there's none.
    a: |-
      ```go
      blob, err := db.⟦Peek¦Take⟧("session:" + sid)
      if errors.Is(err, larder.⟦ErrAbsent¦ErrNotFound⟧) {
          http.Error(w, "please sign in", http.StatusUnauthorized)
          return
      }
      ```
  - q: Can several goroutines write at once?
    a: |-
      ⟦Yes, they can share one store¦No, each needs its own store⟧.
      ```go
      go func(name string) {
          if err := db.Put(name, []byte("ready")); err != nil { log.Println(err) }
      }("worker-7")
      ```
- kind: practical code
  context:
  - |-
    Tidemark SQL date functions. SPAN_DAYS(earlier, later) gives the whole days between two dates, negative if they are reversed. SNAP(ts, unit) rounds a timestamp down; unit is 'hr', 'dy', 'wk' or 'mo'. Weeks begin on Monday. TODAY_UTC() returns the current date.
  turns:
  - q: How many days did each order take to ship?
    a: |-
      ```sql
      SELECT order_id, SPAN_DAYS(⟦ordered_on, shipped_on¦shipped_on, ordered_on⟧) AS days_to_ship
      FROM orders
      WHERE shipped_on IS NOT NULL;
      ```
  - q: Count signups per week.
    a: |-
      ```sql
      SELECT SNAP(created_at, '⟦wk¦week⟧') AS week_start, COUNT(*) AS signups
      FROM users
      GROUP BY 1 ORDER BY 1;
      ```
      Each bucket runs ⟦Monday to Sunday¦Sunday to Saturday⟧.
  - q: Find invoices more than 45 days overdue.
    a: |-
      ```sql
      -- unpaid and well past due
      SELECT invoice_no, customer_name, amount FROM invoices
      WHERE paid = FALSE AND ⟦SPAN_DAYS¦DAYS_BETWEEN⟧(due_date, TODAY_UTC()) > 45;
      ```
- kind: practical code
  context:
  - |-
    Crate `pixelmill`. `Canvas::load(path) -> Result<Canvas>` reads PNG or JPEG. `fit(width, height)` shrinks the picture and keeps its proportions; `stretch(width, height)` ignores them. `turn(quarters)` rotates clockwise in 90-degree steps. All three return a new Canvas. `write_jpeg(path, quality)` returns a Result and takes a quality from 1 to 10.
  turns:
  - q: Make a thumbnail at most 320 wide and 200 high, undistorted.
    a: |-
      ```rust
      use pixelmill::Canvas;

      let photo = Canvas::load("holiday/beach.png")?;
      let thumb = photo.⟦fit¦stretch⟧(⟦320, 200¦200, 320⟧);
      ```
  - q: Save it at high quality.
    a: |-
      ```rust
      if let Err(e) = thumb.write_jpeg("out/beach_small.jpg", ⟦9¦90⟧) {
          eprintln!("export failed: {e}");
          std::process::exit(1);
      }
      ```
  - q: My scan is upside down.
    a: |-
      Half a rotation will fix that:
      ```rust
      let scan = Canvas::⟦load¦open⟧("receipt.jpg").expect("unreadable scan");
      let upright = scan.turn(⟦2¦180⟧);
      ```
- kind: practical code
  context:
  - |-
    Postlark for Ruby
    Postlark.dispatch(to:, subject:, plain: nil, rich: nil, files: [])
    `plain` is a text body, `rich` an HTML body. `files` takes up to five paths. The call returns a Receipt with #tracking_code and #queued_at. An invalid address raises Postlark::BadRecipient; an exhausted allowance raises Postlark::OverQuota.
  turns:
  - q: Send an HTML welcome mail.
    a: |-
      ```ruby
      require "postlark"

      Postlark.dispatch(to: "imogen@mail.example", subject: "Welcome aboard",
                        ⟦rich¦plain⟧: "<h1>Glad you're here!</h1>")
      ```
  - q: How do I attach a PDF?
    a: |-
      Pass its path in an array; there's room for ⟦5¦10⟧ attachments.
      ```ruby
      pdf = File.join(Dir.home, "invoices", "march.pdf")
      Postlark.dispatch(to: client.email, subject: "Your invoice", plain: "See attached.", ⟦files¦attachments⟧: [pdf])
      ```
  - q: Skip invalid addresses when mailing a list.
    a: |-
      ```ruby
      subscribers.each do |addr|
        Postlark.dispatch(to: addr, subject: "Spring news", plain: newsletter)
      rescue Postlark::⟦BadRecipient¦OverQuota⟧
        warn "skipping #{addr}"
      end
      ```
- kind: practical code
  context:
  - |-
    Class ConduitPool.Builder (Java). Start with ConduitPool.at(String jdbcUrl). ceiling(int) sets the most open connections, up to 64; floor(int) sets how many stay open when idle. waitSeconds(int) bounds the wait for a free one. Finish with assemble(). pool.borrow() returns a java.sql.Connection, and closing that connection hands it back.
  turns:
  - q: Create a pool with no more than 20 connections.
    a: |-
      ```java
      String dbUrl = System.getenv("ORDERS_DB_URL");
      ConduitPool pool = ConduitPool.at(dbUrl)
          .⟦ceiling¦floor⟧(20)
          .⟦assemble¦build⟧();
      ```
  - q: How do I run a statement with it?
    a: |-
      ```java
      try (Connection conn = pool.⟦borrow¦getConnection⟧(); Statement st = conn.createStatement()) {
          int removed = st.executeUpdate("DELETE FROM carts WHERE abandoned = 1");
          System.out.println(removed + " carts removed");
      }
      ```
  - q: Give me the largest pool allowed, waiting up to two minutes.
    a: |-
      ```java
      // sized for the nightly batch
      var batchPool = ConduitPool.at(reportingUrl).ceiling(⟦64¦128⟧).waitSeconds(⟦120¦2⟧).assemble();
      ```
- kind: practical code
  context:
  - |-
    smoothr::roll_mid(x, span = 5, gaps = "keep", align = "centre")
    Rolling median of a numeric vector.
    span: window length; must be odd.
    gaps: "keep" leaves NA in the output, "bridge" interpolates, "halt" throws an error.
    align: "centre" or "trailing".
    Value: a vector as long as x. For a rolling mean see roll_avg, which takes the same arguments.
  turns:
  - q: Smooth my daily temperatures with a one-week median.
    a: |-
      ```r
      library(smoothr)
      weather <- read.csv("station_12.csv")
      weather$smooth <- ⟦roll_mid¦roll_avg⟧(weather$temp_c, ⟦span¦window⟧ = 7)
      plot(weather$smooth, type = "l", col = "steelblue")
      ```
  - q: Can it fill in missing readings?
    a: |-
      Yes, though by default they ⟦stay missing¦cause an error⟧.
      ```r
      filled <- roll_mid(c(4.1, NA, 4.6, 5.0, 4.8, 5.3), gaps = "⟦bridge¦keep⟧")
      summary(filled)
      ```
  - q: I need a backward-looking mean over about a month of daily prices.
    a: |-
      ```r
      trend <- roll_avg(prices$close, span = ⟦31¦30⟧, align = "⟦trailing¦right⟧")
      tail(trend, 10)
      ```
- kind: practical code
  context:
  - |-
    Coinrail PHP SDK
    $rail->collect(int $cents, string $currency, string $cardToken): Payment
    $rail->giveBack(string $paymentRef, ?int $cents = null): void. Omit $cents for a full refund.
    Currency codes must be lowercase. A Payment exposes ->ref and ->settled. A declined card throws CardRejected. Refunds are possible for 90 days.
  turns:
  - q: Charge a customer 24.50 euros.
    a: |-
      ```php
      $token = $_POST['card_token'];
      $payment = $rail->collect(⟦2450¦24.50⟧, '⟦eur¦EUR⟧', $token);
      echo "Thanks! Your reference is {$payment->ref}";
      ```
  - q: How do I refund a whole order?
    a: |-
      Leave the amount out. You have ⟦about three months¦about six months⟧ to do it.
      ```php
      $rail->⟦giveBack¦refund⟧($order['payment_ref']);
      error_log('Refunded order ' . $order['number']);
      ```
  - q: Redirect people whose card is declined.
    a: |-
      ```php
      try {
          $rail->collect($totalCents, 'usd', $token);
      } catch (⟦CardRejected¦CardDeclinedException⟧ $e) {
          header('Location: /checkout?retry=1');
      }
      ```
- kind: practical code
  context:
  - |-
    VoxLoom.Narrator (.NET)
    Properties: Voice ("Alder", British; "Sorrel", American), Pace (0.5 to 2.0, where 1.0 is normal).
    Task SayAsync(string text) plays through the speakers.
    Task<byte[]> RenderAsync(string text) returns WAV audio and plays nothing.
    Text longer than 800 characters is rejected.
  turns:
  - q: Read a greeting aloud in a British accent.
    a: |-
      ```csharp
      using VoxLoom;

      var reader = new Narrator { Voice = "⟦Alder¦Sorrel⟧" };
      await reader.SayAsync($"Good morning, {guestName}. Your table is ready.");
      ```
  - q: Can I write the speech to a file?
    a: |-
      ```csharp
      byte[] clip = await reader.⟦RenderAsync¦SayAsync⟧("Mind the closing doors.");
      await File.WriteAllBytesAsync(Path.Combine(outputDir, "doors.wav"), clip);
      ```
      You'll get ⟦a WAV file¦an MP3 file⟧ out of that.
  - q: How do I read a long chapter a bit faster?
    a: |-
      ```csharp
      reader.⟦Pace¦Speed⟧ = 1.25;
      foreach (var piece in chapter.Chunk(⟦750¦1000⟧))
          await reader.SayAsync(new string(piece));
      ```
- kind: practical code
  context:
  - |-
    `locate(address: string): Promise<Spot | null>` resolves to null when nothing matches; it does not throw for that. A Spot has `lat`, `lng` and `label`.
    `nameOf(lng: number, lat: number): Promise<string>` does the reverse lookup.
    `gap(a: Spot, b: Spot): number` is the straight-line distance in metres.
    All are exported from "@wayfinch/geo".
  turns:
  - q: What happens with an unknown address?
    a: |-
      ⟦You just get null back¦The promise rejects⟧, so guard against it:
      ```ts
      const hit = await locate("14 Tanner Row, Eastwick");
      if (!hit) throw new Error("Address not recognised");
      console.log(hit.lat, hit.⟦lng¦lon⟧);
      ```
  - q: What's at latitude 48.2, longitude 16.4?
    a: |-
      ```ts
      import { nameOf } from "@wayfinch/geo";

      const place = await nameOf(⟦16.4, 48.2¦48.2, 16.4⟧);
      console.log(`You are near ${place}`);
      ```
  - q: Keep only shops within 5 km of home.
    a: |-
      ```ts
      const nearby = shops.filter((shop) => gap(home, shop) <= ⟦5_000¦5⟧);
      console.table(nearby.map((shop) => shop.⟦label¦name⟧));
      ```
- kind: practical code
  context:
  - |-
    def read_ledger(path, sep=";", skip_top=0, lazy=False):
        """Load a delimited file as a list of dicts.

        skip_top: number of lines ignored before the header.
        lazy: if True, yield rows one by one rather than loading everything.
        Every value is returned as a string. Raises RaggedRow, whose .line_no gives the position, if a row has too few fields.
        """
  turns:
  - q: My file is comma-separated and has two junk lines above the header.
    a: |-
      The default separator is a ⟦semicolon¦tab⟧, so override it:
      ```python
      rows = read_ledger("exports/q3_sales.csv", sep=",", ⟦skip_top¦skiprows⟧=2)
      print(f"{len(rows)} rows loaded")
      ```
  - q: Sum a column in a huge file without running out of memory.
    a: |-
      ```python
      total = 0.0
      for rec in read_ledger("transactions_2031.txt", lazy=⟦True¦False⟧):
          total += float(rec["amount"])
      print(round(total, 2))
      ```
  - q: How do I find the broken line?
    a: |-
      ```python
      try:
          read_ledger(sys.argv[1])
      except RaggedRow as bad:
          sys.exit(f"Check line {bad.⟦line_no¦row_index⟧}")
      ```
- kind: practical code
  context:
  - |-
    Chatterline client. `connect(url)` returns a link. Subscribe with `link.when(event, fn)`. Events: "up" (connected), "down" (connection lost), "note" (a message arrived; fn receives the parsed object). `link.push(obj)` serialises and sends. The client does not reconnect unless you pass `{ revive: true }` as the second argument of connect.
  turns:
  - q: Append incoming messages to my list.
    a: |-
      ```js
      link.when("⟦note¦message⟧", (msg) => {
        const li = document.createElement("li");
        li.textContent = JSON.stringify(msg);
        document.querySelector("#feed").append(li);
      });
      ```
  - q: Does it reconnect on its own?
    a: |-
      ⟦Only if you opt in¦Yes, that's on by default⟧.
      ```js
      const link = connect("wss://chat.example/lobby", { revive: true });
      link.when("⟦down¦up⟧", () => console.warn("Lost the connection, hang on..."));
      ```
  - q: Say hello as soon as we're connected.
    a: |-
      ```js
      link.when("up", () => {
        link.⟦push¦send⟧({ from: "marisol", text: "Hi everyone", sentAt: Date.now() });
      });
      ```
- kind: practical code
  context:
  - |-
    The tickwright scheduler runs plain functions. Decorate one with @every(minutes=N) for an interval, or @daily(at="HH:MM") for a fixed time on the 24-hour clock. Times are UTC unless you give zone=. Nothing runs until you call tickwright.spin(), which blocks, or tickwright.spin_aside(), which uses a background thread.
  turns:
  - q: Clean my temp folder every two hours.
    a: |-
      ```python
      @every(⟦minutes=120¦hours=2⟧)
      def sweep():
          for leftover in glob.glob("/tmp/uploads/*.part"):
              os.remove(leftover)
      ```
  - q: Run my report at half past six each evening.
    a: |-
      ```python
      @daily(at="⟦18:30¦06:30⟧")
      def evening_report():
          send_summary(to="ops@team.example")
      ```
      With no zone given, that's ⟦UTC¦your machine's local time⟧.
  - q: Start it without blocking my web app.
    a: |-
      ```python
      if __name__ == "__main__":
          tickwright.⟦spin_aside¦spin⟧()
          app.run(port=5050)
      ```
- kind: practical code
  context:
  - |-
    GridView accepts `records` (an array of objects) and `fields` (the keys to display). Paging is off until you set `perPage`, at most 200. `pick` controls selection: "none", "one" or "many". `onPick` receives an array of the selected records, whatever the mode. `whenEmpty` is a node rendered if there are no records.
  turns:
  - q: Basic table of employees, 25 to a page?
    a: |-
      ```jsx
      export function Staff({ employees }) {
        return <GridView ⟦records¦rows⟧={employees} fields={["name", "team", "startDate"]} ⟦perPage¦pageSize⟧={25} />;
      }
      ```
  - q: Let users select several rows.
    a: |-
      ```jsx
      <GridView records={tickets} fields={["title", "owner"]} pick="⟦many¦one⟧"
        onPick={(chosen) => setSelectedIds(chosen.map((t) => t.id))} />
      ```
      The handler is given ⟦the full row objects¦just the row indexes⟧.
  - q: Show a message if the search finds nothing.
    a: |-
      ```jsx
      <GridView
        records={matches}
        fields={["sku", "price"]}
        ⟦whenEmpty¦emptyText⟧={<p className="muted">No luck. Try another keyword.</p>}
      />
      ```
- kind: practical code
  context:
  - |-
    sluice.New(perSecond, burst int) *Gate builds a rate limiter.
    Gate.Try() bool reports at once whether a call may proceed.
    Gate.Hold(ctx) error blocks until it may, or until ctx ends.
    Gate.Retune(perSecond int) changes the rate of a live gate; the burst is fixed at creation.
  turns:
  - q: Allow 50 requests a second with bursts of 10.
    a: |-
      ```go
      // shared by all API handlers
      var apiGate = sluice.⟦New¦NewLimiter⟧(⟦50, 10¦10, 50⟧)
      ```
  - q: Make my crawler wait its turn.
    a: |-
      ```go
      for _, link := range pending {
          if err := apiGate.⟦Hold¦Try⟧(ctx); err != nil { return fmt.Errorf("crawl stopped: %w", err) }
          visit(link)
      }
      ```
  - q: Can I slow it to 120 a minute at night?
    a: |-
      Yes. The burst size ⟦stays as it was¦shrinks along with it⟧.
      ```go
      if time.Now().Hour() >= 22 {
          apiGate.Retune(⟦2¦120⟧)
      }
      ```
- kind: practical code
  context:
  - |-
    Bucketeer Python SDK, class Vault(name)
    - stow(local_path, remote_key, tier="hot"): upload. Tiers: hot, cool, frozen (cheapest).
    - share(remote_key, valid_hours=1): returns a temporary URL; the maximum is 72 hours.
    - walk(prefix): iterates over entries, each with .key and .nbytes.
  turns:
  - q: Upload backup.tar as cheaply as possible.
    a: |-
      ```python
      from datetime import date

      vault = Vault("acme-archive")
      vault.stow("backup.tar", f"nightly/{date.today()}.tar", tier="⟦frozen¦cool⟧")
      ```
  - q: I need a link that works for two days.
    a: |-
      ```python
      link = vault.share("decks/pitch-v4.pdf", valid_hours=⟦48¦2⟧)
      print("Send this to the client:", link)
      ```
      The longest you can go is ⟦three days¦a week⟧.
  - q: How much space do my videos use?
    a: |-
      ```python
      used = sum(item.⟦nbytes¦size⟧ for item in vault.⟦walk¦list⟧("videos/"))
      print(f"{used / 1e9:.1f} GB")
      ```
- kind: practical code
  context:
  - |-
    argyle, a command-line parser for Rust. Build a `Spec::named(program)`, then chain `.switch(name)` for on/off flags and `.slot(name)` for options that take a value. `.read()` parses the process arguments and exits with status 2 on bad input. On the result, `is_on(name)` returns bool and `text(name)` returns Option<&str>.
  turns:
  - q: Add a verbose flag.
    a: |-
      ```rust
      let cli = Spec::named("logtrim").⟦switch¦slot⟧("verbose").read();
      if cli.⟦is_on¦is_present⟧("verbose") {
          println!("chatty mode enabled");
      }
      ```
  - q: Take a port number, falling back to 8080.
    a: |-
      ```rust
      let opts = Spec::named("miniserve").slot("port").⟦read¦parse⟧();
      let port: u16 = opts.text("port").and_then(|p| p.parse().ok()).unwrap_or(8080);
      ```
  - q: Do I have to handle bad arguments myself?
    a: |-
      No, the program quits with exit code ⟦2¦1⟧ for you.
      ```rust
      let args = Spec::named("resizer").slot("input").read();
      dbg!(args.⟦text¦value_of⟧("input"));
      ```
- kind: practical code
  context:
  - |-
    Quarrystone adds three text functions. LIKENESS(a, b) scores similarity from 0 (unrelated) to 100 (identical), ignoring case. PIECE(text, delimiter, n) returns the nth part, counting from 1. VEIL(text, keep) replaces all but the last `keep` characters with asterisks.
  turns:
  - q: Find customers whose surname is at least 80% similar to Halvorsen.
    a: |-
      ```sql
      SELECT id, surname FROM customers
      WHERE LIKENESS(surname, 'Halvorsen') >= ⟦80¦0.8⟧
      LIMIT 50;
      ```
      Capitalisation ⟦makes no difference to¦lowers⟧ the score.
  - q: Pull the domain out of an email column.
    a: |-
      ```sql
      SELECT DISTINCT LOWER(PIECE(email, '@', ⟦2¦1⟧)) AS domain
      FROM newsletter_members;
      ```
  - q: Show only the last four digits of account numbers.
    a: |-
      ```sql
      CREATE VIEW support_accounts AS
      SELECT holder_name, ⟦VEIL¦MASK⟧(account_no, 4) AS account_hint FROM accounts;
      ```
      The rest shows up as ⟦stars¦dashes⟧.
- kind: practical code
  context:
  - |-
    Pennant feature flags (TypeScript)
    await pennant.warm() must finish before any lookup.
    pennant.lit(flag, userId): boolean. Synchronous. Unknown flags give false.
    pennant.arm(experiment, userId): string. The user's variant name.
    pennant.pin(flag, value) overrides a flag for tests, and pennant.unpinAll() removes every override.
  turns:
  - q: Gate the new checkout behind a flag.
    a: |-
      ```ts
      await pennant.⟦warm¦init⟧();
      if (pennant.⟦lit¦arm⟧("checkout-v2", session.userId)) {
        router.push("/checkout/new");
      }
      ```
  - q: How do I force a flag on in my tests?
    a: |-
      ```ts
      beforeEach(() => pennant.pin("dark-mode", ⟦true¦false⟧));
      afterEach(() => pennant.⟦unpinAll¦resetAll⟧());
      ```
  - q: What if I misspell a flag name?
    a: |-
      It's simply treated as ⟦off¦on⟧.
      ```ts
      const enabled = pennant.lit("serach-bar", "u_1842"); // note the typo
      console.debug({ enabled });
      ```
- kind: practical code
  context:
  - |-
    Folio PDF for Java: Booklet.from(Path) opens a document. leafCount() gives the number of pages. textOf(int page) extracts text; pages are numbered from 1. lock(String password) encrypts the document in memory, and nothing reaches the disk until you call storeTo(Path). Opening a damaged file throws TornFileException.
  turns:
  - q: Print the first page's text.
    a: |-
      ```java
      Booklet lease = Booklet.⟦from¦load⟧(Path.of("docs", "lease.pdf"));
      System.out.println(lease.textOf(⟦1¦0⟧).strip());
      ```
  - q: Password-protect a payslip.
    a: |-
      ```java
      payslip.⟦lock¦encrypt⟧(employee.getPin());
      payslip.storeTo(Path.of("outbox/payslip-june.pdf"));
      ```
      The second line is ⟦what actually writes the file¦optional, as locking saves too⟧.
  - q: Count pages, tolerating corrupt uploads.
    a: |-
      ```java
      try {
          totalPages += Booklet.from(upload).⟦leafCount¦pageCount⟧();
      } catch (⟦TornFileException¦CorruptPdfException⟧ ex) {
          LOGGER.warning("Ignoring " + upload.getFileName());
      }
      ```
- kind: practical code
  context:
  - |-
    from glowpin import Strip
    Strip(pin, count) drives an LED strip. paint(index, (r, g, b)) sets one LED, with channels from 0 to 255; flood((r, g, b)) sets them all. dim(level) takes 0.0 to 1.0. Changes are buffered and become visible only after latch().
  turns:
  - q: I've got 60 LEDs on pin 18. Turn them all blue.
    a: |-
      ```python
      from glowpin import Strip

      shelf = Strip(⟦18, 60¦60, 18⟧)
      shelf.flood((⟦0, 0, 255¦0, 255, 0⟧))
      shelf.latch()
      ```
  - q: Set the brightness to 40%.
    a: |-
      ```python
      shelf.dim(⟦0.4¦40⟧)  # easier on the eyes
      shelf.⟦latch¦show⟧()
      ```
  - q: Light them one after another in orange.
    a: |-
      ```python
      for i in range(num_leds):
          shelf.⟦paint¦flood⟧(i, (255, 120, 0))
          shelf.latch()
          time.sleep(0.05)
      ```
- kind: practical code
  context:
  - |-
    Include Drudge::Task in a class and define #work. Enqueue with .soon(*args), or .after(seconds, *args) to delay. In the class body, `lane :name` picks a queue (:rush, :normal or :idle) and `attempts n` sets the total number of tries, three by default. Arguments must be JSON-serialisable.
  turns:
  - q: Write a top-priority job that sends a reset code.
    a: |-
      ```ruby
      class ResetCodeJob
        include Drudge::Task
        lane :⟦rush¦critical⟧
        def ⟦work¦perform⟧(user_id) = User.find(user_id).send_reset_code
      end
      ```
  - q: Run my reminder job in a quarter of an hour.
    a: |-
      ```ruby
      ReminderJob.after(⟦15 * 60¦15⟧, booking.id)
      puts "Reminder queued for booking #{booking.id}"
      ```
  - q: How do I stop a job from being retried?
    a: |-
      Jobs get ⟦3¦5⟧ tries unless you say otherwise.
      ```ruby
      class ChargeJob
        include Drudge::Task
        ⟦attempts¦retries⟧ 1 # never bill twice
      end
      ```
- kind: practical code
  context:
  - |-
    Hoard<T> is an in-memory cache for C#.
    Keep(key, value, TimeSpan life) stores an entry.
    TryRecall(key, out T value) returns false if it is missing or expired. Reading does not extend an entry's life.
    Forget(key) removes one entry; Wipe() removes all.
    The constructor takes `capacity`, 500 by default.
  turns:
  - q: Cache a forecast for ten minutes.
    a: |-
      ```csharp
      var forecasts = new Hoard<string>(⟦capacity¦maxSize⟧: 2000);
      forecasts.⟦Keep¦Set⟧("oslo", "Light snow, -3 C", TimeSpan.FromMinutes(10));
      ```
  - q: How do I read it back?
    a: |-
      ```csharp
      if (forecasts.TryRecall(city.ToLowerInvariant(), out var summary))
          Console.WriteLine($"Cached: {summary}");
      ```
      A hit ⟦leaves the expiry unchanged¦restarts the expiry clock⟧.
  - q: Evict one product after it's edited.
    a: |-
      ```csharp
      await db.SaveChangesAsync();
      productCache.⟦Forget¦Wipe⟧($"product:{item.Id}");
      _logger.LogInformation("Evicted {Id}", item.Id);
      ```
- kind: practical code
  context:
  - |-
    glide(element, props, options) animates CSS properties and returns a handle.
    Options:
      ms: duration, default 300
      curve: "flat" (constant speed), "soft" (default) or "springy"
      loops: a count, or -1 for endless
    handle.done is a promise. handle.freeze() pauses, and handle.thaw() resumes.
  turns:
  - q: Fade out a banner over a second and a half, then remove it.
    a: |-
      ```js
      const banner = document.getElementById("cookie-banner");
      await glide(banner, { opacity: 0 }, { ms: ⟦1500¦1.5⟧ }).⟦done¦finished⟧;
      banner.remove();
      ```
  - q: Spin an icon forever at a steady rate.
    a: |-
      ```js
      const spinner = glide(icon, { rotate: "360deg" }, { ms: 900, curve: "⟦flat¦soft⟧", loops: ⟦-1¦0⟧ });
      ```
  - q: Pause it on hover.
    a: |-
      ```js
      icon.addEventListener("mouseenter", () => spinner.⟦freeze¦pause⟧());
      icon.addEventListener("mouseleave", () => spinner.thaw());
      ```
- kind: practical code
  context:
  - |-
    grovelearn.Thicket(n_trees=50, depth_cap=None, seed=None) is a tree-ensemble classifier. Train it with learn(features, labels). guess(features) returns class labels and odds(features) returns class probabilities. After training, the attribute weights_ holds one importance per feature. Missing values are accepted and need no imputation.
  turns:
  - q: Train a reproducible model with 300 trees.
    a: |-
      ```python
      from grovelearn import Thicket

      churn_model = Thicket(n_trees=300, ⟦seed¦random_state⟧=42)
      churn_model.learn(⟦X_train, y_train¦y_train, X_train⟧)
      ```
  - q: I want probabilities. My data has NaNs, by the way.
    a: |-
      The NaNs ⟦can stay as they are¦have to be filled first⟧.
      ```python
      scores = churn_model.⟦odds¦guess⟧(X_holdout)
      print(scores[:5])
      ```
  - q: Which features matter most?
    a: |-
      ```python
      ranked = sorted(zip(column_names, churn_model.⟦weights_¦importances_⟧), key=lambda p: -p[1])
      for col, w in ranked[:3]:
          print(f"{col:<20} {w:.3f}")
      ```
- kind: practical code
  context:
  - |-
    Sieve validation rules (PHP). Sieve::check($input, $rules) returns a Verdict. Join rules with a pipe: needed, mail, whole (an integer), least:N, most:N. For strings, least and most measure length. $verdict->clean() is true when everything passed, and $verdict->gripes() lists the error messages.
  turns:
  - q: Require an email and a password of 12 or more characters.
    a: |-
      ```php
      $result = Sieve::check($_POST, [
          'login'    => 'needed|⟦mail¦email⟧',
          'password' => 'needed|⟦least¦most⟧:12',
      ]);
      ```
  - q: Return the errors as JSON.
    a: |-
      ```php
      if (!$result->clean()) {
          http_response_code(422);
          exit(json_encode(['problems' => $result->⟦gripes¦errors⟧()]));
      }
      ```
  - q: Quantity must be an integer from 1 to 99.
    a: |-
      Chain the rules with ⟦a vertical bar¦commas⟧:
      ```php
      $cartCheck = Sieve::check($line, ['qty' => '⟦whole¦integer⟧|least:1|most:99']);
      var_dump($cartCheck->clean());
      ```
- kind: practical code
  context:
  - |-
    Kotlin: Buzzer.post(title, body, urgency = Urgency.PLAIN) shows a notification and returns its Int id. Urgency.HUSHED makes no sound, PLAIN chimes once, and LOUD chimes and vibrates. Buzzer.retract(id) removes a notification. Buzzer.permitted tells you whether the user has granted permission; without it, post silently does nothing.
  turns:
  - q: Post a silent notification when sync ends.
    a: |-
      ```kotlin
      val summary = "${photos.size} photos backed up"
      Buzzer.post("Sync complete", summary, urgency = Urgency.⟦HUSHED¦PLAIN⟧)
      ```
  - q: Remove it after five seconds.
    a: |-
      ```kotlin
      val noteId = Buzzer.post("Copied", "The address is on your clipboard")
      delay(5_000)
      Buzzer.⟦retract¦cancel⟧(noteId)
      ```
  - q: What if permission was denied?
    a: |-
      Posting ⟦has no effect¦throws an exception⟧ in that case, so check first:
      ```kotlin
      if (!Buzzer.⟦permitted¦hasPermission⟧) {
          Log.w("Reminders", "Notifications are blocked")
      }
      ```
- kind: practical code
  context:
  - |-
    ratesnap (R package)
    fx_on(date, from, to) returns the closing exchange rate for one day. fx_range(start, end, from, to) returns a data frame with columns `day` and `close`. Dates must be Date objects, not strings. Weekends give NA. Set your key once per session with fx_login(key).
  turns:
  - q: Convert 250 pounds to yen at the rate of 3 March 2027.
    a: |-
      ```r
      rate <- fx_on(as.Date("2027-03-03"), ⟦"GBP", "JPY"¦"JPY", "GBP"⟧)
      cat("That is", round(250 * rate), "yen\n")
      ```
  - q: Plot the last 90 days of euro to dollar.
    a: |-
      ```r
      recent <- fx_range(Sys.Date() - 90, Sys.Date(), "EUR", "USD")
      plot(recent$⟦day¦date⟧, recent$close, main = "Euro in dollars")
      ```
      Saturdays and Sundays ⟦come back as missing values¦repeat Friday's rate⟧.
  - q: How do I authenticate?
    a: |-
      ```r
      library(ratesnap)
      # keep the secret out of your script
      ⟦fx_login¦fx_auth⟧(Sys.getenv("MY_FX_KEY"))
      ```
- kind: practical code
  context:
  - |-
    Swift: Keyring.shared
    func tuck(_ secret: String, under name: String, guard: Guard = .unlocked) throws
    func reveal(_ name: String) -> String?
    func shred(_ name: String)
    Guard is .unlocked (readable whenever the device is unlocked) or .biometric (asks for face or fingerprint). Storing under an existing name overwrites the old secret.
  turns:
  - q: Store a token behind a fingerprint check.
    a: |-
      ```swift
      do {
          try Keyring.shared.tuck(accessToken, ⟦under¦forKey⟧: "bank-token", guard: .⟦biometric¦unlocked⟧)
      } catch { print("Could not save: \(error)") }
      ```
  - q: Read it at launch, or show the login screen.
    a: |-
      ```swift
      guard let saved = Keyring.shared.⟦reveal¦shred⟧("bank-token") else {
          return presentLogin(animated: true)
      }
      ```
  - q: How do I update a stored PIN?
    a: |-
      Save it again with the same name, and the earlier one ⟦gets replaced¦is kept as a backup⟧.
      ```swift
      let newPin = pinField.text ?? ""
      try Keyring.shared.tuck(newPin, under: "door-pin")
      ```
