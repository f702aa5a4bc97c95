# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical code
  context:
  - |-
    Changes in stashbox 3.0
    - Box.save() has been removed; use Box.commit().
    - The `ttl` argument of Box.put(key, value) is now `expires_s` and counts seconds, not minutes.
    - Box.grab(key) raises Missing for unknown keys, where it used to return None. Pass `otherwise=` to get a default.
  turns:
  - q: I had box.put("otp", code, ttl=5). What's that in version 3?
    a: |-
      ```python
      box.put("otp", code, ⟦expires_s¦ttl⟧=⟦300¦5⟧)  # same lifetime as before
      ```
  - q: Increment a visit counter that might not exist yet.
    a: |-
      ```python
      visits = box.grab("homepage_hits", ⟦otherwise¦default⟧=0)
      box.put("homepage_hits", visits + 1)
      box.⟦commit¦save⟧()
      print(f"You're visitor number {visits + 1}")
      ```
  - q: My None check stopped working after the upgrade.
    a: |-
      An unknown key now ⟦triggers an exception¦gives an empty string⟧:
      ```python
      try:
          basket = box.grab(f"basket:{shopper_id}")
      except ⟦Missing¦KeyError⟧:
          basket = []
      ```
- kind: practical code
  context:
  - |-
    <Drawer> slides a panel in from the side.
    shown (boolean)
    from ("start" is the left edge, "end" the right; default "end")
    span (width as a percentage of the window, 10 to 90)
    onDismiss (fires on Escape or a backdrop click)
    stubborn (ignores Escape and backdrop clicks)
    Children are unmounted while it is hidden.
  turns:
  - q: Open a navigation menu from the left.
    a: |-
      ```jsx
      <Drawer ⟦shown¦open⟧={menuOpen} from="⟦start¦end⟧" onDismiss={() => setMenuOpen(false)}>
        <a href="/pricing">Pricing</a>
        <a href="/contact">Contact us</a>
      </Drawer>
      ```
  - q: Make it half the screen wide and stop accidental closing.
    a: |-
      ```jsx
      <Drawer shown={editing} span={⟦50¦0.5⟧} ⟦stubborn¦persistent⟧>
        <AddressForm onSaved={() => setEditing(false)} />
      </Drawer>
      ```
  - q: Where should the text of a field inside it live?
    a: |-
      In the parent, as the drawer's contents ⟦are torn down when it closes¦are remounted on every resize⟧.
      ```jsx
      const [memo, setMemo] = useState("");
      return <Drawer shown={visible}><textarea value={memo} onChange={(e) => setMemo(e.target.value)} /></Drawer>;
      ```
- kind: practical code
  context:
  - |-
    // Crew runs functions on a fixed number of goroutines.
    // Hire(n) starts n workers (1 to 256).
    // Assign(func() error) queues a job, blocking while all workers are busy.
    // Finish() waits for every job and returns a slice of their errors.
    // Abandon() drops queued jobs and returns immediately.
    package crew
  turns:
  - q: Resize my images eight at a time.
    a: |-
      ```go
      team := crew.Hire(8)
      for _, name := range filenames {
          team.⟦Assign¦Submit⟧(func() error { return resize(name, 640) })
      }
      failures := team.⟦Finish¦Abandon⟧()
      ```
  - q: How do I see what went wrong?
    a: |-
      You get ⟦all the errors¦only the first error⟧ back at the end.
      ```go
      if errs := team.Finish(); len(errs) > 0 {
          log.Printf("some jobs failed: %v", errors.Join(errs...))
      }
      ```
  - q: Quit promptly on Ctrl-C.
    a: |-
      ```go
      sig := make(chan os.Signal, 1)
      signal.Notify(sig, os.Interrupt)
      <-sig
      team.⟦Abandon¦Finish⟧()
      ```
- kind: practical code
  context:
  - |-
    JSON columns in Pondlite: DIG(col, path) returns a scalar as text, or NULL if the path is absent. Paths use slashes, such as 'a/b'; array positions start at 0. HOW_MANY(col, path) gives an array's length. GRAFT(col, path, value) returns a copy with that value set, and PRUNE(col, path) a copy without it.
  turns:
  - q: Get the city nested under address in my profile column.
    a: |-
      ```sql
      SELECT username, COALESCE(DIG(profile, '⟦address/city¦address.city⟧'), 'unknown') AS city
      FROM members;
      ```
  - q: Show the first item of carts with over three items.
    a: |-
      ```sql
      SELECT cart_id, DIG(contents, 'items/⟦0¦1⟧') AS first_item
      FROM carts
      WHERE ⟦HOW_MANY¦JSON_COUNT⟧(contents, 'items') > 3;
      ```
  - q: Remove phone numbers from closed accounts.
    a: |-
      ```sql
      BEGIN;
      UPDATE accounts SET details = ⟦PRUNE¦DIG⟧(details, 'contact/phone') WHERE status = 'closed';
      COMMIT;
      ```
- kind: practical code
  context:
  - |-
    wirelet::Port::attach(device, baud) -> io::Result<Port> opens a serial port. Supported baud rates are 9600, 57600 and 115200. port.say(&[u8]) writes bytes as given, adding no terminator. port.hear_line() returns io::Result<String> with the newline removed. port.patience(Duration) sets the read timeout; by default reads block forever.
  turns:
  - q: Open my USB adapter at the top speed.
    a: |-
      ```rust
      let mut board = wirelet::Port::⟦attach¦open⟧("/dev/ttyUSB0", ⟦115_200¦230_400⟧)
          .expect("is the cable plugged in?");
      ```
  - q: Send a command and print the reply.
    a: |-
      ```rust
      board.say(b"STATUS\r\n")?;
      let reply = board.⟦hear_line¦read_line⟧()?;
      println!("device says: {reply}");
      ```
      The reply arrives ⟦without¦with⟧ its trailing newline.
  - q: My reads hang.
    a: |-
      Out of the box ⟦there's no time limit¦the limit is a full minute⟧, so set a short one:
      ```rust
      use std::time::Duration;
      board.⟦patience¦set_timeout⟧(Duration::from_millis(750));
      ```
- kind: practical code
  context:
  - |-
    Slotbook calendar SDK (JavaScript)
    cal.reserve({ title, begins, lengthMin, guests, nudge })
    begins: an ISO 8601 string. guests: email addresses, who are invited automatically. nudge: minutes before the start to send a reminder.
    It resolves to a booking with `uid`, and rejects with `err.reason === "clash"` if the time is taken.
    cal.scrap(uid, { quietly }) cancels; quietly: true skips notifying guests.
  turns:
  - q: Book a 1.5-hour review with Priya.
    a: |-
      ```js
      const meeting = await cal.reserve({
        title: "Design review", begins: slotStart.toISOString(),
        lengthMin: ⟦90¦1.5⟧, ⟦guests¦attendees⟧: ["priya@studio.example"],
      });
      ```
  - q: Handle double bookings.
    a: |-
      ```js
      cal.reserve(formValues).catch((e) => {
        if (e.⟦reason¦code⟧ !== "⟦clash¦conflict⟧") throw e;
        showBanner("That slot has just gone. Please pick another.");
      });
      ```
  - q: Cancel without telling anyone.
    a: |-
      ```js
      await cal.scrap(meeting.⟦uid¦id⟧, { quietly: ⟦true¦false⟧ });
      console.info("Removed from the calendar");
      ```
- kind: practical code
  context:
  - |-
    inkread.scan(image, script="latin", deskew=False) runs OCR on a path or on bytes and returns a Sheet. Sheet.plain is the full text. Sheet.words is a list whose items have .chars, .sure (confidence, 0 to 100) and .box (left, top, width, height). Scripts: latin, greek, cyrillic. Handwriting is not supported.
  turns:
  - q: Read a crooked photo of a Russian letter.
    a: |-
      ```python
      import inkread

      letter = inkread.scan("IMG_4471.jpg", script="⟦cyrillic¦russian⟧", deskew=True)
      print(letter.plain)
      ```
      It ⟦has to be printed, not handwritten¦can be printed or handwritten⟧.
  - q: List words it's less than 60% sure about.
    a: |-
      ```python
      doubtful = [w.⟦chars¦text⟧ for w in letter.words if w.sure < ⟦60¦0.6⟧]
      print(", ".join(doubtful) or "Nothing to double-check")
      ```
  - q: Get the bottom-right corner of each word.
    a: |-
      ```python
      for token in letter.words:
          ⟦x, y, w, h¦x, y, h, w⟧ = token.box
          print(token.chars, (x + w, y + h))
      ```
- kind: practical code
  context:
  - |-
    Annotations in the Rowan object mapper (Java)
    @Shelf("name") maps a class to a table.
    @Handle marks the primary key; @Handle(auto = true) lets the database generate it.
    @Cell("name") renames a column.
    @Ghost excludes a field from storage.
    Use rowan.keep(obj) to insert or update, and rowan.lookup(Class, key), which returns an Optional.
  turns:
  - q: Map a Pet class with a generated id.
    a: |-
      ```java
      @⟦Shelf¦Table⟧("pets")
      public class Pet {
          @Handle(auto = ⟦true¦false⟧) long id;
          String nickname;
      }
      ```
  - q: Keep one field out of the database and rename another.
    a: |-
      ```java
      @⟦Ghost¦Transient⟧ private int cachedAge;
      @⟦Cell¦Shelf⟧("date_of_birth") private LocalDate born;
      ```
  - q: Load pet 17 and rename it.
    a: |-
      ```java
      Pet pet = rowan.lookup(⟦Pet.class, 17L¦17L, Pet.class⟧).orElseThrow();
      pet.nickname = "Biscuit";
      rowan.keep(pet);
      ```
      That last call ⟦works for new and existing rows alike¦only works for existing rows⟧.
- kind: practical code
  context:
  - |-
    Feedling parses RSS and Atom in Ruby. `Feedling.pull(url, since: nil)` returns a Channel; with `since` (a Time), older items are omitted. `channel.items` is sorted oldest first. Each item responds to `heading`, `href`, `stamp` and `enclosure` (a media URL, or nil). Malformed XML raises `Feedling::Garbled`.
  turns:
  - q: Print the newest post.
    a: |-
      ```ruby
      blog = Feedling.pull("https://gardening.example/feed.xml")
      latest = blog.items.⟦last¦first⟧
      puts "#{latest.heading} (#{latest.⟦href¦link⟧})"
      ```
  - q: Collect podcast audio links from the past day.
    a: |-
      ```ruby
      yesterday = Time.now - 24 * 60 * 60
      audio = Feedling.pull(show_url, ⟦since¦after⟧: yesterday).items.filter_map(&:⟦enclosure¦href⟧)
      File.write("queue.m3u", audio.join("\n"))
      ```
  - q: Carry on if a feed is broken.
    a: |-
      ```ruby
      begin
        channels << Feedling.pull(source)
      rescue Feedling::⟦Garbled¦ParseError⟧ => e
        $stderr.puts "Bad feed at #{source}: #{e.message}"
      end
      ```
- kind: practical code
  context:
  - |-
    Hearthlink thermostat SDK, C#
    Task AimAsync(double celsius): target temperature, 5 to 30.
    Task SetModeAsync(Mode mode): Mode.Warm, Mode.Chill or Mode.Rest (off).
    Task<Reading> SampleAsync(): Reading has Celsius and Damp (relative humidity, percent).
    The device accepts one SampleAsync call every 10 seconds; faster calls throw TooEagerException.
  turns:
  - q: Heat the room to 68 F.
    a: |-
      ```csharp
      await hallway.SetModeAsync(Mode.⟦Warm¦Heat⟧);
      await hallway.AimAsync(⟦20¦68⟧);
      Console.WriteLine("Heating is on.");
      ```
  - q: Log the humidity continuously.
    a: |-
      ```csharp
      while (!stoppingToken.IsCancellationRequested) {
          var now = await hallway.SampleAsync();
          Console.WriteLine($"{DateTime.Now:T}  {now.⟦Damp¦Humidity⟧}%");
          await Task.Delay(TimeSpan.FromSeconds(⟦15¦5⟧));
      }
      ```
  - q: Switch it off when a window opens.
    a: |-
      ```csharp
      if (openWindows.Any())
          await hallway.SetModeAsync(Mode.⟦Rest¦Chill⟧); // no point wasting energy
      ```
- kind: practical code
  context:
  - |-
    Zipline\Bundle (PHP 8)
    Bundle::start(string $path, int $squeeze = 3): $squeeze runs from 0 (store only) to 5 (smallest file).
    ->addDisk(string $source, string $nameInside)
    ->addText(string $nameInside, string $contents)
    ->seal() writes the archive.
    Bundle::unpack(string $archive, string $dir) extracts it, creating $dir if necessary.
  turns:
  - q: Zip my logs as small as possible.
    a: |-
      ```php
      $zip = Bundle::start('/srv/backups/logs.zip', ⟦5¦9⟧);
      foreach (glob('/srv/app/logs/*.log') as $file) {
          $zip->addDisk($file, basename($file));
      }
      $zip->⟦seal¦close⟧();
      ```
  - q: Add a readme from a string.
    a: |-
      ```php
      $blurb = 'Exported on ' . date('Y-m-d');
      $zip->addText(⟦'README.txt', $blurb¦$blurb, 'README.txt'⟧);
      ```
  - q: Extract to a temporary folder.
    a: |-
      ```php
      $dest = sys_get_temp_dir() . '/' . uniqid('theme_');
      Bundle::⟦unpack¦extract⟧('theme-autumn.zip', $dest);
      ```
      The folder ⟦is made for you if it's not there¦must already exist⟧.
- kind: practical code
  context:
  - |-
    boot_span(x, stat = mean, draws = 1000, cover = 0.95, cores = 1)
    Computes a bootstrap interval. `stat` is any function that returns one number. `cover` is a proportion. The result is a list with elements `lo`, `mid` and `hi`. The function uses R's own random number generator, so set.seed() makes it repeatable.
  turns:
  - q: 90% interval for the median wait?
    a: |-
      ```r
      waits <- clinic$minutes_waited[!is.na(clinic$minutes_waited)]
      ci <- boot_span(waits, stat = ⟦median¦mean⟧, cover = ⟦0.9¦90⟧)
      ```
  - q: Print the bounds nicely.
    a: |-
      ```r
      message(sprintf("Between %.1f and %.1f minutes", ci$⟦lo¦lower⟧, ci$⟦hi¦mid⟧))
      ```
  - q: I want 20,000 resamples in parallel.
    a: |-
      It normally takes ⟦a thousand¦five hundred⟧ on a single core.
      ```r
      set.seed(2718)
      result <- boot_span(yields, ⟦draws¦reps⟧ = 20000, cores = parallel::detectCores() - 1)
      str(result)
      ```
- kind: practical code
  context:
  - |-
    Nestegg state store
    const store = nest(initial)
    store.now() returns the current state.
    store.amend(partial) merges shallowly; store.swap(next) replaces the whole state.
    store.listen(fn) calls fn(previous, current) after each change and returns a function that unsubscribes.
    store.back() undoes one change; the last 25 are remembered.
  turns:
  - q: Change one field and keep the others.
    a: |-
      ```ts
      const prefs = nest({ fontSize: 14, locale: "en-GB", compact: false });
      prefs.⟦amend¦swap⟧({ fontSize: 18 });
      console.log(prefs.⟦now¦getState⟧().locale);
      ```
  - q: Persist each change to localStorage.
    a: |-
      ```ts
      const stop = prefs.listen((⟦_old, fresh¦fresh, _old⟧) => {
        localStorage.setItem("prefs", JSON.stringify(fresh));
      });
      window.addEventListener("pagehide", stop);
      ```
  - q: Hook up Ctrl+Z.
    a: |-
      ```ts
      document.addEventListener("keydown", (ev: KeyboardEvent) => {
        if (ev.ctrlKey && ev.key === "z") prefs.⟦back¦undo⟧();
      });
      ```
      You can step back ⟦up to 25 times¦as far as you like⟧.
- kind: practical code
  context:
  - |-
    Parcelo shipping client (Python)
    quote(origin, destination, grams, speed="steady") returns offers sorted cheapest first. Origin and destination are postcodes. Speeds: "steady" (3-5 days), "brisk" (2 days), "dash" (next day).
    An offer has .carrier and .pence.
    buy(offer) returns a label with .pdf_bytes and .trace_no. Offers lapse after 15 minutes.
  turns:
  - q: Price a 2.4 kg parcel for delivery tomorrow.
    a: |-
      ```python
      offers = quote(warehouse_postcode, buyer.postcode, grams=⟦2400¦2.4⟧, speed="⟦dash¦brisk⟧")
      for o in offers:
          print(f"{o.carrier}: £{o.pence / 100:.2f}")
      ```
  - q: Buy the cheapest and save the label.
    a: |-
      ```python
      label = buy(offers[⟦0¦-1⟧])
      with open(f"label_{order_no}.pdf", "wb") as out:
          out.write(label.⟦pdf_bytes¦pdf⟧)
      ```
  - q: Can I reuse this morning's quote tonight?
    a: |-
      No, it's only good for ⟦a quarter of an hour¦two hours⟧. Ask again just before you pay:
      ```python
      best, *_ = quote(sender_pc, recipient_pc, grams=850)
      logging.info("tracking number %s", buy(best).⟦trace_no¦tracking_number⟧)
      ```
- kind: practical code
  context:
  - |-
    Package signet issues signed tokens.
    Mint(key []byte, claims map[string]any, life time.Duration) (string, error); life is capped at 24 hours.
    Check(key []byte, token string) (map[string]any, error) verifies, returning ErrLapsed if the token expired or ErrForged if the signature is wrong.
    Glance(token string) map[string]any decodes without verifying.
  turns:
  - q: Issue a long-lived token for an editor.
    a: |-
      ```go
      claims := map[string]any{"sub": user.ID, "role": "editor"}
      tok, err := signet.⟦Mint¦Sign⟧(signingKey, claims, ⟦20¦72⟧*time.Hour)
      if err != nil {
          return "", fmt.Errorf("issuing token: %w", err)
      }
      ```
  - q: Validate the bearer token, and send expired sessions to login.
    a: |-
      ```go
      raw := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
      who, err := signet.Check(signingKey, raw)
      if errors.Is(err, signet.⟦ErrLapsed¦ErrForged⟧) { http.Redirect(w, r, "/login", http.StatusFound); return }
      if err != nil { http.Error(w, "forbidden", 403); return }
      ```
  - q: Dump a token's contents for debugging, with no key.
    a: |-
      ```go
      for k, v := range signet.⟦Glance¦Decode⟧(os.Args[1]) {
          fmt.Printf("%s = %v\n", k, v)
      }
      ```
      This ⟦skips¦includes⟧ the signature check.
- kind: practical code
  context:
  - |-
    Vue component <StarRow>
    v-model holds the score.
    :out-of is the number of stars, 3 to 10 (default 5).
    halves permits half stars.
    frozen makes it display-only.
    @settle fires when the user commits a score; @graze fires on hover. Both pass the number.
    Clicking the current score again resets it to zero.
  turns:
  - q: Show an average rating that can't be edited.
    a: |-
      ```vue
      <StarRow v-model="hotel.averageScore" halves ⟦frozen¦readonly⟧ />
      <small>{{ hotel.reviewCount }} reviews</small>
      ```
  - q: Ten stars, saved when the user picks one.
    a: |-
      ```vue
      <StarRow v-model="myScore" :⟦out-of¦max⟧="10" @⟦settle¦graze⟧="(n) => saveVote(film.id, n)" />
      ```
  - q: How can somebody clear their rating?
    a: |-
      They can ⟦click the same score a second time¦press Escape⟧, or you can add a button:
      ```vue
      <StarRow v-model="myScore" />
      <button type="button" class="link" @click="myScore = 0">Clear</button>
      ```
- kind: practical code
  context:
  - |-
    Granary warehouse, loading data
    INGEST INTO table FROM 'path' WITH (options)
    SHAPE = 'csv' | 'jsonl'
    HEADROWS = number of leading lines to skip (default 0)
    ON_BAD = 'abort' (default) | 'drop' (discard the row) | 'park' (copy it to sys.parked_rows)
    Paths may contain *. Gzipped files are detected automatically.
  turns:
  - q: Load a CSV with a header line.
    a: |-
      ```sql
      INGEST INTO staging.suppliers
      FROM '/data/in/suppliers_2030.csv'
      WITH (⟦SHAPE¦FORMAT⟧ = 'csv', HEADROWS = ⟦1¦0⟧);
      ```
  - q: Keep faulty rows so I can inspect them.
    a: |-
      ```sql
      INGEST INTO clicks FROM '/logs/web/*.jsonl' WITH (SHAPE = 'jsonl', ON_BAD = '⟦park¦drop⟧');
      SELECT * FROM sys.⟦parked_rows¦load_errors⟧ LIMIT 20;
      ```
  - q: Do I need to unzip my .gz files first?
    a: |-
      ⟦No, they're recognised on their own¦Yes, compressed files are refused⟧.
      ```sql
      INGEST INTO meter_readings FROM '/exports/meters/jan-*.csv.gz' WITH (SHAPE = 'csv');
      ```
- kind: practical code
  context:
  - |-
    crawlbar shows progress in a terminal. Wrap any iterable with creep(items, caption="", size=None, vanish=False). Give `size` when the iterable has no len(). With vanish=True the bar is erased at the end. Use crawlbar.aside(text) to print without breaking the bar. The bar is drawn on stderr.
  turns:
  - q: Add a labelled bar to my download loop.
    a: |-
      ```python
      from crawlbar import creep

      for url in creep(image_urls, ⟦caption¦desc⟧="Fetching"):
          urllib.request.urlretrieve(url, url.rsplit("/", 1)[-1])
      ```
  - q: I have a generator of 5,000 rows, and want the bar gone afterwards.
    a: |-
      ```python
      squares = [row.value ** 2 for row in creep(stream_rows(), ⟦size¦total⟧=5000, vanish=⟦True¦False⟧)]
      ```
  - q: My print calls mess up the bar.
    a: |-
      ```python
      for doc in creep(documents):
          if not doc.strip():
              crawlbar.⟦aside¦write⟧("Found an empty one, moving on")
      ```
      The bar itself goes to ⟦standard error¦standard output⟧.
- kind: practical code
  context:
  - |-
    Ring<T> from the `hoop` crate is a fixed-size buffer. Ring::holding(n) creates one. shove(x) always succeeds, evicting the oldest item when full and returning it as Option<T>. offer(x) evicts nothing and returns Err(x) when full. eldest() and youngest() return Option<&T>. iter() goes from old to new.
  turns:
  - q: Keep the last 100 log lines.
    a: |-
      ```rust
      let mut tail = Ring::⟦holding¦with_capacity⟧(100);
      for line in std::io::stdin().lines() {
          tail.⟦shove¦offer⟧(line?);
      }
      ```
  - q: Show the latest reading.
    a: |-
      ```rust
      match samples.⟦youngest¦eldest⟧() {
          Some(volts) => println!("{volts:.2} V"),
          None => println!("no data yet"),
      }
      ```
  - q: Print everything, newest first.
    a: |-
      Iteration ⟦starts at the oldest entry¦comes in no fixed order⟧, so collect and reverse:
      ```rust
      let mut entries: Vec<_> = tail.⟦iter¦items⟧().collect();
      entries.reverse();
      println!("{entries:#?}");
      ```
- kind: practical code
  context:
  - |-
    Atlasette maps. `const map = atlasette.mount(elementId, { centre: [lat, lng], closeness })`. Closeness goes from 1 (whole world) to 16 (single street). `map.flag([lat, lng], { tip })` adds a marker with hover text and returns it; `marker.pull()` removes it. `map.frame(markers)` zooms to fit. The element must have a height.
  turns:
  - q: Show my shop at street level.
    a: |-
      ```js
      const shopAt = [shop.latitude, shop.longitude];
      const map = atlasette.mount("find-us", { ⟦centre¦center⟧: shopAt, closeness: ⟦16¦18⟧ });
      map.flag(shopAt, { tip: "We're here!" });
      ```
  - q: Plot all branches and make sure they're all visible.
    a: |-
      ```js
      const branches = await (await fetch("/data/branches.json")).json();
      const pins = branches.map((b) => map.flag([⟦b.lat, b.lng¦b.lng, b.lat⟧], { tip: b.town }));
      map.⟦frame¦fitBounds⟧(pins);
      ```
  - q: Clear the markers with a button.
    a: |-
      ```js
      resetButton.onclick = () => {
        pins.forEach((pin) => pin.⟦pull¦remove⟧());
        pins.length = 0;
      };
      ```
- kind: practical code
  context:
  - |-
    Stuntdouble, a Python test library
    with standin("module.func") as s: replaces the function inside the block.
    s.gives(value) sets its return value. s.blows(exc) makes it raise.
    s.tally is the number of calls, and s.log is a list of their argument tuples, in call order.
    The original is restored on exit, even after an exception.
  turns:
  - q: Fake my tax lookup.
    a: |-
      ```python
      def test_gross_price():
          with standin("shop.tax.rate_for") as fake:
              fake.⟦gives¦returns⟧(0.25)
              assert gross_price(80, "DK") == 100
      ```
  - q: Simulate a network outage.
    a: |-
      ```python
      with standin("sync.remote.push") as pusher:
          pusher.⟦blows¦gives⟧(ConnectionError("cable unplugged"))
          assert sync_all() is False
      ```
      The real function ⟦comes back when the block ends¦stays patched until you reset it⟧.
  - q: Check it was called twice and see the last arguments.
    a: |-
      ```python
      assert fake.⟦tally¦call_count⟧ == 2, "expected one lookup per line item"
      pprint.pprint(fake.log[⟦-1¦0⟧])
      ```
- kind: practical code
  context:
  - |-
    Scala: the Fuse circuit breaker
    Fuse(tripAfter: Int, coolSeconds: Int) opens after that many consecutive failures and stays open for the cooling time.
    fuse.guard { block } returns a Try; while open it yields Failure(Blown) without running the block.
    fuse.mend() closes it by hand. fuse.isBlown reports its state.
  turns:
  - q: Trip after 4 failures and wait three minutes.
    a: |-
      ```scala
      val stockFuse = Fuse(tripAfter = 4, coolSeconds = ⟦180¦3⟧)
      ```
      The failures ⟦have to come in a row¦needn't be back to back⟧.
  - q: Use a fallback value.
    a: |-
      ```scala
      val available = stockFuse.⟦guard¦protect⟧ { inventoryService.count("SKU-2291") }.getOrElse(0)
      println(s"$available left in stock")
      ```
  - q: Reset it from an admin command.
    a: |-
      ```scala
      if (stockFuse.⟦isBlown¦isOpen⟧) {
        stockFuse.⟦mend¦reset⟧()
        logger.info(s"breaker closed by ${operator.name}")
      }
      ```
- kind: practical code
  context:
  - |-
    Nearkin vector store, TypeScript client. `db.space(name, { width, measure })` opens a collection; width is the vector length, up to 1024, and measure is "angle" (cosine) or "ruler" (Euclidean). `space.plant(id, vector, extra?)` inserts or overwrites. `space.kin(vector, count)` returns `{ id, apart, extra }[]`, nearest first. Every call returns a promise.
  turns:
  - q: Set up a cosine collection for 384-dimensional embeddings.
    a: |-
      ```ts
      const faqs = await db.space("help-articles", { ⟦width¦dimensions⟧: 384, measure: "⟦angle¦ruler⟧" });
      ```
  - q: Index my articles. Is it safe to run twice?
    a: |-
      ```ts
      for (const art of articles) {
        await faqs.plant(art.slug, await myEmbed(art.body), { title: art.title });
      }
      ```
      A repeated id ⟦replaces the earlier entry¦is rejected as a duplicate⟧.
  - q: Get the five closest with their distances.
    a: |-
      ```ts
      const queryVec = await myEmbed("how do I change my password?");
      const found = await faqs.kin(⟦queryVec, 5¦5, queryVec⟧);
      found.forEach((f, i) => console.log(i + 1, f.id, f.⟦apart¦distance⟧.toFixed(3)));
      ```
- kind: practical code
  context:
  - |-
    Tillroll receipt printer library for C
    till_t *till_wake(const char *device); returns NULL on failure
    int till_line(till_t *t, const char *text, int style); styles TILL_PLAIN, TILL_HEAVY (bold), TILL_TALL
    int till_snip(till_t *t); cuts the paper
    void till_sleep(till_t *t); frees the handle
    The int functions return 1 on success and 0 on error. Lines wrap at 42 characters.
  turns:
  - q: Connect and print a bold heading.
    a: |-
      ```c
      till_t *printer = ⟦till_wake¦till_open⟧("/dev/usb/lp0");
      if (printer == NULL) { fputs("no printer\n", stderr); return EXIT_FAILURE; }
      till_line(printer, "CORNER BAKERY", ⟦TILL_HEAVY¦TILL_TALL⟧);
      ```
  - q: Cut, report any failure, and clean up.
    a: |-
      ```c
      if (till_snip(printer) == ⟦0¦1⟧)
          fprintf(stderr, "could not cut receipt %d\n", receipt_no);
      ⟦till_sleep¦till_free⟧(printer);
      ```
  - q: Print a full-width divider.
    a: |-
      ```c
      char rule[64] = {0};
      memset(rule, '-', ⟦42¦48⟧);
      till_line(printer, rule, TILL_PLAIN);
      ```
- kind: practical code
  context:
  - |-
    Leafturn pagination for PHP. Leafturn::over($query, $size) wraps a query; $size may not exceed 100. ->leaf($n) returns page $n, counting from 1. A page has ->rows, ->hasMore and ->grandTotal (rows across all pages). Asking for a page past the end gives empty rows rather than an error.
  turns:
  - q: Show the page from the URL, starting at the first.
    a: |-
      ```php
      $current = (int) ($_GET['p'] ?? ⟦1¦0⟧);
      $page = Leafturn::over($listingsQuery, 24)->⟦leaf¦page⟧($current);
      ```
  - q: Export everything in the biggest chunks I can.
    a: |-
      ```php
      $pager = Leafturn::over($ordersQuery, ⟦100¦500⟧); $i = 1;
      do {
          $chunk = $pager->leaf($i++);
          foreach ($chunk->rows as $row) fputcsv($handle, $row);
      } while ($chunk->⟦hasMore¦hasNext⟧);
      ```
  - q: Display the number of results. And what if the page number is too high?
    a: |-
      ```php
      printf('<p>%s homes found</p>', number_format($page->⟦grandTotal¦count⟧));
      ```
      Going past the last page ⟦just returns no rows¦returns the last page again⟧.
- kind: practical code
  context:
  - |-
    Gaugeworks metrics (Node)
    meter.bump(name, by = 1) increases a counter.
    meter.level(name, value) records a current value that can rise or fall.
    meter.lap(name, micros) records a duration in microseconds.
    Names may contain only lowercase letters and underscores. Data is sent every 20 seconds; await meter.drain() to send it at once.
  turns:
  - q: Count signups and track the queue length.
    a: |-
      ```js
      app.post("/signup", (req, res, next) => { meter.bump("⟦user_signups¦user.signups⟧"); next(); });
      setInterval(() => meter.⟦level¦bump⟧("jobs_waiting", pendingJobs.length), 5000);
      ```
  - q: Time a database call.
    a: |-
      ```js
      const t0 = performance.now();
      await loadDashboard(accountId);
      const elapsedMs = performance.now() - t0;
      meter.lap("dashboard_query", ⟦elapsedMs * 1000¦elapsedMs / 1000⟧);
      ```
  - q: I lose metrics on shutdown.
    a: |-
      They only go out ⟦three times a minute¦once a minute⟧, so push the rest before exiting:
      ```js
      process.on("SIGTERM", async () => {
        await meter.⟦drain¦flush⟧();
        process.exit(0);
      });
      ```
- kind: practical code
  context:
  - |-
    Julia package Downhill
    descend(f, x0; stride=0.01, rounds=500, chatter=false)
    Minimises f from the starting vector x0. `stride` is the step size and `rounds` the iteration limit. The result has fields `spot` (best input), `depth` (value of f there) and `settled` (true if it converged). To maximise, use `ascend`, which has the same signature.
  turns:
  - q: Minimise a simple bowl function.
    a: |-
      ```julia
      using Downhill
      bowl(v) = (v[1] - 3)^2 + (v[2] + 1)^2
      sol = descend(⟦bowl, zeros(2)¦zeros(2), bowl⟧)
      println("best point: ", round.(sol.⟦spot¦depth⟧, digits=2))
      ```
  - q: Give it longer, and warn me if it doesn't converge.
    a: |-
      ```julia
      fit = descend(loss, rand(6); rounds=⟦5_000¦500⟧)
      fit.⟦settled¦converged⟧ || @warn "Still moving, treat the result with care"
      ```
  - q: Find the price with the highest profit, using smaller steps than usual.
    a: |-
      ```julia
      profit(p) = (p[1] - 4.5) * (200 - 8p[1])
      peak = ⟦ascend¦descend⟧(profit, [10.0]; stride=⟦0.002¦0.05⟧)
      ```
- kind: practical code
  context:
  - |-
    Scrubwell for Java removes personal data from text. Scrubber.of(Kind...) selects what to find: Kind.MAIL, Kind.PHONE, Kind.CARD. wash(String) returns the text with matches replaced by "[hidden]"; change that with cover(String), which returns the scrubber. spot(String) returns a List of matches and changes nothing. Instances are not thread-safe.
  turns:
  - q: Hide emails and card numbers in a chat transcript.
    a: |-
      ```java
      Scrubber cleaner = Scrubber.of(Kind.⟦MAIL¦EMAIL⟧, Kind.CARD);
      String transcript = Files.readString(Path.of("chat-0912.txt"));
      System.out.println(cleaner.⟦wash¦spot⟧(transcript));
      ```
  - q: Reject comments that contain a phone number.
    a: |-
      ```java
      if (!Scrubber.of(Kind.⟦PHONE¦CARD⟧).spot(comment.getBody()).isEmpty()) {
          throw new IllegalArgumentException("Please don't post phone numbers.");
      }
      ```
  - q: Use stars as the replacement, in a multithreaded server.
    a: |-
      ```java
      static final ThreadLocal<Scrubber> MASKER =
          ThreadLocal.withInitial(() -> Scrubber.of(Kind.CARD).⟦cover¦replaceWith⟧("****"));
      ```
      Sharing one instance between threads ⟦isn't safe¦would be safe too⟧.
- kind: practical code
  context:
  - |-
    Workweek (Ruby) does business-day arithmetic. `Workweek.new(rest: [:sat, :sun], closed: [])` takes the weekly days off and a list of holiday Dates. `#hop(date, n)` moves n working days, backwards if negative. `#open?(date)` tests one day. `#span(a, b)` counts working days, including a but excluding b.
  turns:
  - q: Our weekend is Friday and Saturday, and we close on 1 May.
    a: |-
      ```ruby
      require "date"

      office = Workweek.new(rest: [⟦:fri, :sat¦:sat, :sun⟧], ⟦closed¦holidays⟧: [Date.new(2030, 5, 1)])
      ```
  - q: What's three working days before a deadline?
    a: |-
      ```ruby
      deadline = Date.parse("2030-09-16")
      remind_on = office.hop(deadline, ⟦-3¦3⟧)
      puts remind_on.strftime("Send the reminder on %A %-d %B")
      ```
  - q: Count this month's working days.
    a: |-
      The end date ⟦isn't counted¦is counted as well⟧, so pass the first of next month:
      ```ruby
      first = Date.new(Date.today.year, Date.today.month, 1)
      billable = office.⟦span¦days_between⟧(first, first.next_month)
      ```
- kind: practical code
  context:
  - |-
    Lanternfish text generation SDK
    lf.compose(prompt, cap_words=200, daring=3, halt_on=None) returns a Draft.
    daring is an integer from 0 (the same output every time) to 10 (most varied).
    Draft.prose is the text. Draft.ended is "natural", "cap" or "halt".
    lf.trickle(...) takes the same arguments and yields string fragments as they are produced.
  turns:
  - q: I need repeatable summaries of at most 50 words.
    a: |-
      ```python
      draft = lf.compose(f"Summarise this complaint:\n{email_body}", ⟦cap_words¦max_tokens⟧=50, daring=⟦0¦3⟧)
      print(textwrap.fill(draft.prose, width=72))
      ```
  - q: Stream the answer to my terminal.
    a: |-
      ```python
      for bit in lf.⟦trickle¦compose⟧("Write a limerick about a forgetful otter"):
          print(bit, end="", flush=True)
      print()
      ```
  - q: How do I tell if it hit the length limit?
    a: |-
      ```python
      if draft.ended == "⟦cap¦halt⟧":
          warnings.warn("The reply was cut short; consider raising the limit.")
      ```
      Unless you change it, the limit is ⟦two hundred words¦two hundred characters⟧.
