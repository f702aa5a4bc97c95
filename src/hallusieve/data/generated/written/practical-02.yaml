# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical code
  context:
  - |-
    Searching with Ferret Cove
    index.seek(query, top=10, slack=0, only=None)
    `slack` is the number of typos tolerated per word (0, 1 or 2). `only` is a dict of exact-match filters. Each hit has .doc (the stored dict) and .merit (relevance; higher is better). Add documents with index.feed(list_of_dicts), no more than 500 per call.
  turns:
  - q: Make my recipe search as forgiving of typos as it can be.
    a: |-
      ```python
      for hit in index.seek("choclate browny", slack=⟦2¦3⟧):
          print(hit.doc["title"], round(hit.⟦merit¦score⟧, 2))
      ```
  - q: I have 40,000 products to index.
    a: |-
      Send them in batches:
      ```python
      from itertools import batched

      for group in batched(catalogue, ⟦400¦1000⟧):
          index.feed(list(group))
      ```
  - q: Get the best three results among vegan dishes.
    a: |-
      ```python
      term = input("What do you fancy? ").strip()
      picks = index.seek(term, ⟦top¦limit⟧=3, ⟦only¦filters⟧={"diet": "vegan"})
      ```
- kind: practical code
  context:
  - |-
    DayChooser (React). Controlled through `chosen` (a Date) and `onChoose(date)`. `notBefore` and `notAfter` limit the selectable range. `weekOpens` is 0 for Sunday through 6 for Saturday. `blocked` is a predicate: return true to grey a day out. The calendar closes after a pick unless `sticky` is set.
  turns:
  - q: Stop people from booking in the past.
    a: |-
      ```jsx
      const [arrival, setArrival] = useState(new Date());
      return <DayChooser chosen={arrival} onChoose={setArrival} ⟦notBefore¦notAfter⟧={new Date()} />;
      ```
  - q: Start weeks on Monday and disable weekends.
    a: |-
      ```jsx
      const isWeekend = (d) => [0, 6].includes(d.getDay());

      <DayChooser chosen={visit} onChoose={setVisit} weekOpens={⟦1¦0⟧} ⟦blocked¦disabledDays⟧={isWeekend} />
      ```
  - q: Can the calendar stay open after a click?
    a: |-
      Yes, there's a prop for it. Left alone, it ⟦shuts as soon as a day is picked¦shuts after a two-second delay⟧.
      ```jsx
      <DayChooser ⟦sticky¦keepOpen⟧ chosen={deadline} onChoose={(d) => updateTask({ ...task, deadline: d })} />
      ```
- kind: practical code
  context:
  - |-
    Package trellis is an HTTP router. Create one with trellis.Make(); it implements http.Handler. Register routes with r.On(method, pattern, handler). Path variables are written in angle brackets, as in /books/<isbn>, and read with trellis.Var(req, name). r.Wrap(mw) adds middleware, but only to routes registered after the call.
  turns:
  - q: Add a route that reads a user id from the path.
    a: |-
      ```go
      mux.On("GET", "/users/⟦<id>¦{id}⟧", func(w http.ResponseWriter, req *http.Request) {
          fmt.Fprintf(w, "profile of %s\n", trellis.⟦Var¦Param⟧(req, "id"))
      })
      ```
  - q: Where does my auth middleware go?
    a: |-
      Add it ⟦ahead of¦after⟧ the routes it should protect.
      ```go
      mux.⟦Wrap¦Use⟧(requireLogin)
      mux.On(http.MethodPost, "/admin/reindex", handleReindex)
      ```
  - q: Minimal server, please.
    a: |-
      ```go
      mux := trellis.⟦Make¦NewRouter⟧()
      mux.On(⟦"GET", "/healthz"¦"/healthz", "GET"⟧, healthHandler)
      log.Println("listening on :9090")
      log.Fatal(http.ListenAndServe(":9090", mux))
      ```
- kind: practical code
  context:
  - |-
    Spatial functions in Marlstone DB
    PIN(lat, lon) makes a point.
    CROW_KM(p, q) is the distance in kilometres.
    ENCLOSES(area, point) is true if the point lies inside the area; points on the boundary count as inside.
    ACREAGE(area) is the surface in acres.
  turns:
  - q: List cafes within 500 metres of latitude 52.37, longitude 4.89.
    a: |-
      ```sql
      SELECT c.name, c.street
      FROM cafes AS c
      WHERE CROW_KM(c.position, PIN(⟦52.37, 4.89¦4.89, 52.37⟧)) <= ⟦0.5¦500⟧;
      ```
  - q: Count deliveries per zone.
    a: |-
      ```sql
      SELECT z.zone_name, COUNT(*) AS drops
      FROM zones z JOIN deliveries d ON ENCLOSES(⟦z.outline, d.dropoff¦d.dropoff, z.outline⟧)
      GROUP BY z.zone_name;
      ```
      A drop right on the border is ⟦included¦left out⟧.
  - q: Which are my five biggest fields?
    a: |-
      ```sql
      SELECT field_id, ROUND(⟦ACREAGE¦AREA_OF⟧(boundary), 1) AS extent
      FROM farm_fields ORDER BY extent DESC LIMIT 5;
      ```
      The sizes come out in ⟦acres¦square kilometres⟧.
- kind: practical code
  context:
  - |-
    /// Retries a fallible closure.
    /// `Again::up_to(n)` sets the total number of tries.
    /// `.pause_ms(u64)` is the first delay. `.growth(Growth::Fixed | Growth::Doubling)` defaults to Fixed.
    /// `.only_if(|err| bool)` restricts which errors are retried.
    /// `.drive(f)` runs it, returning the first Ok or else the last Err.
  turns:
  - q: Try connecting five times with exponential backoff from two seconds.
    a: |-
      ```rust
      let stream = Again::up_to(5)
          .pause_ms(⟦2_000¦2⟧)
          .growth(Growth::⟦Doubling¦Exponential⟧)
          .drive(|| TcpStream::connect("db.shop.example:5432"))?;
      ```
  - q: Retry only on timeouts.
    a: |-
      ```rust
      use std::io::{Error, ErrorKind};

      let policy = Again::up_to(4).⟦only_if¦retry_when⟧(|e: &Error| e.kind() == ErrorKind::TimedOut);
      ```
  - q: What do I get if every try fails?
    a: |-
      You get the error from the ⟦final¦first⟧ attempt.
      ```rust
      match Again::up_to(3).⟦drive¦run⟧(|| fs::read_to_string("state.json")) {
          Ok(body) => println!("read {} bytes", body.len()),
          Err(why) => eprintln!("still failing: {why}"),
      }
      ```
- kind: practical code
  context:
  - |-
    Pigeonpost SMS for Node
    sms.fire({ dest, words, sender?, holdUntil? }) resolves to { ticket, parts }. `dest` is a phone number. `sender` is a label of 11 characters or fewer. `holdUntil` is a Unix time in seconds.
    sms.trace(ticket) resolves to "waiting", "landed" or "bounced".
  turns:
  - q: Text a login code to a user.
    a: |-
      ```js
      const code = crypto.randomInt(100000, 999999);
      const { ticket } = await sms.⟦fire¦send⟧({ dest: account.phone, ⟦words¦body⟧: `Your code is ${code}` });
      console.log("queued", ticket);
      ```
  - q: Schedule a message an hour from now.
    a: |-
      ```js
      const sendAt = Math.floor(Date.now() / 1000) + ⟦3600¦3600000⟧;
      await sms.fire({ dest: patient.mobile, words: "See you at 4pm!", sender: "⟦OakDental¦OakDentalPractice⟧", holdUntil: sendAt });
      ```
  - q: Check that it was delivered.
    a: |-
      ```js
      if ((await sms.trace(ticket)) === "⟦landed¦waiting⟧") {
        await markAsNotified(orderId);
      }
      ```
- kind: practical code
  context:
  - |-
    Sheetsmith quick reference (Python)
    Book() creates a workbook, and book.tab(title) adds a sheet. tab.put_row(values) appends a row. tab.pin_rows(n) keeps the top n rows visible while scrolling. tab.widen(column_letter, chars) sets a column's width. book.emit(path) writes an .xlsx file and raises FileExistsError unless clobber=True.
  turns:
  - q: Export a dict of scores.
    a: |-
      ```python
      wb = Book()
      ws = wb.⟦tab¦add_sheet⟧("Results")
      for student, mark in sorted(scores.items()):
          ws.⟦put_row¦append⟧([student, mark])
      wb.emit("term2.xlsx")
      ```
  - q: Freeze the header and make the second column wider.
    a: |-
      ```python
      ws.pin_rows(⟦1¦0⟧)
      ws.widen(⟦"B"¦2⟧, 35)  # room for long comments
      ```
  - q: Will saving overwrite yesterday's file?
    a: |-
      ⟦Not unless you ask it to¦Yes, it does so by default⟧.
      ```python
      target = os.path.expanduser("~/reports/stock.xlsx")
      wb.emit(target, ⟦clobber¦overwrite⟧=True)
      ```
- kind: practical code
  context:
  - |-
    Brookline messaging, Java consumer
    Tap tap = Tap.onto(topic, Start.OLDEST or Start.NEWEST);
    tap.sip(int max) returns a List<Parcel> of up to max (limit 250) items.
    Parcel: payload() gives a String; settle() acknowledges; bounce() puts it back on the queue. Parcels left unsettled are redelivered after 30 seconds.
  turns:
  - q: Replay a topic from the beginning.
    a: |-
      ```java
      Tap audit = Tap.onto("billing-events", Start.⟦OLDEST¦NEWEST⟧);
      audit.sip(⟦100¦500⟧).forEach(p -> System.out.println(p.payload()));
      ```
  - q: Acknowledge on success and requeue on failure.
    a: |-
      ```java
      for (Parcel msg : audit.sip(20)) {
          try { handle(msg.payload()); msg.⟦settle¦ack⟧(); }
          catch (Exception oops) { oops.printStackTrace(); msg.⟦bounce¦settle⟧(); }
      }
      ```
  - q: Can I look at a message without acknowledging it?
    a: |-
      You can, and it'll turn up again in ⟦half a minute¦five minutes⟧.
      ```java
      List<Parcel> sample = audit.sip(1);
      if (!sample.isEmpty()) log.info("Next up: {}", sample.get(0).⟦payload¦body⟧());
      ```
- kind: practical code
  context:
  - |-
    The slugline gem
    Slugline.make(text, glue: "-", cap: 60, ascii: true)
    glue: the character placed between words
    cap: maximum length; cuts at a word boundary
    ascii: transliterates accented letters; false keeps them
    Output is always lowercase. Slugline.make! is the same, but raises Slugline::Blank in place of returning an empty string.
  turns:
  - q: I want underscores and 30 characters at most.
    a: |-
      ```ruby
      headline = "Ten Ways to Brew Better Coffee at Home"
      puts Slugline.make(headline, ⟦glue¦separator⟧: "_", cap: ⟦30¦60⟧)
      ```
  - q: Keep the accents in French titles.
    a: |-
      ```ruby
      Article.where(lang: "fr").find_each do |post|
        post.update!(slug: Slugline.make(post.title, ascii: ⟦false¦true⟧))
      end
      ```
      Capital letters ⟦still get lowercased¦are preserved too⟧.
  - q: Fall back to a random slug if nothing usable is left.
    a: |-
      ```ruby
      def slug_for(title)
        Slugline.⟦make!¦make⟧(title)
      rescue Slugline::Blank
        SecureRandom.hex(4)
      end
      ```
- kind: practical code
  context:
  - |-
    FolderSentry (C#): new FolderSentry(path, mask) watches a directory. Events: Arrived (new file), Altered, Vanished. Handlers get one argument with a FullName property. Set Deep = true to include subfolders. QuietMs merges bursts of changes. No events are raised until Arm() is called; Disarm() stops them.
  turns:
  - q: Tell me when a new CSV shows up.
    a: |-
      ```csharp
      var inbox = new FolderSentry(@"D:\Imports", "*.csv");
      inbox.⟦Arrived¦Altered⟧ += e => Console.WriteLine($"Got {e.FullName}");
      inbox.⟦Arm¦Start⟧();
      Console.ReadLine();
      ```
  - q: Watch nested folders too, and debounce by half a second.
    a: |-
      ```csharp
      var sources = new FolderSentry(projectRoot, "*.scss") { ⟦Deep¦Recursive⟧ = true, QuietMs = ⟦500¦50⟧ };
      sources.Altered += _ => RebuildStyles();
      sources.Arm();
      ```
  - q: Track deletions for one minute only.
    a: |-
      ```csharp
      var deleted = new List<string>();
      inbox.⟦Vanished¦Deleted⟧ += e => deleted.Add(e.⟦FullName¦FilePath⟧);
      inbox.Arm();
      await Task.Delay(TimeSpan.FromMinutes(1));
      inbox.Disarm();
      ```
- kind: practical code
  context:
  - |-
    useRemote(key, loader, options) is a React hook returning { value, busy, fault, reload }.
    Options:
    * pollSecs: refetch on an interval (off by default)
    * asleep: when true, the loader is not called
    * seed: the value shown before the first load
    Results are shared between components that use the same key.
  turns:
  - q: Load orders with a spinner.
    a: |-
      ```tsx
      const { value: orders, ⟦busy¦isLoading⟧: waiting } = useRemote("orders", () => fetch("/api/orders").then((r) => r.json()));
      if (waiting) return <MySpinner />;
      return <OrderList items={orders} />;
      ```
  - q: Refresh the scores every minute.
    a: |-
      ```ts
      const live = useRemote(`match-${matchId}`, loadScores, { pollSecs: ⟦60¦60_000⟧, seed: [] });
      ```
      Another component with that key ⟦sees the same data¦gets its own separate copy⟧.
  - q: Don't fetch until we have a user.
    a: |-
      ```ts
      const profile = useRemote("me", () => getProfile(currentUser!.id), {
        asleep: ⟦!currentUser¦!!currentUser⟧,
      });
      if (profile.⟦fault¦error⟧) console.error("Profile failed to load");
      ```
- kind: practical code
  context:
  - |-
    Tonguetwist translation API, Python client
    client.render(text, into, source="auto", register="neutral") -> Rendering
    `into` is a three-letter language code such as "deu", "spa" or "jpn". `register` may be "neutral", "polite" or "chatty". Rendering.output holds the translation; Rendering.heard is the detected source language. Billing is per character of input.
  turns:
  - q: Translate a sentence into formal German.
    a: |-
      ```python
      res = client.render("Could you send the contract?", into="⟦deu¦de⟧", register="⟦polite¦formal⟧")
      print(res.output)
      ```
  - q: Which languages are my reviews written in?
    a: |-
      ```python
      from collections import Counter

      langs = Counter(client.render(r, into="spa").⟦heard¦output⟧ for r in reviews)
      print(langs.most_common(5))
      ```
  - q: Translate a text file to Japanese. How is that charged?
    a: |-
      You pay for each ⟦character you send¦word you get back⟧.
      ```python
      with open("menu.txt", encoding="utf-8") as fh:
          japanese = client.⟦render¦translate⟧(fh.read(), into="jpn").output
      ```
- kind: practical code
  context:
  - |-
    Crumb\Jar manages signed cookies. `new Jar($secret)` needs a secret of at least 32 bytes.
    `bake($name, $value, $days = 0)`: 0 means the cookie lasts until the browser closes.
    `taste($name, $fallback = null)` returns the fallback if the cookie is absent or was tampered with.
    `toss($name)` deletes it.
  turns:
  - q: Remember the theme for two weeks.
    a: |-
      ```php
      $cookies = new \Crumb\Jar(getenv('COOKIE_SECRET'));
      $cookies->bake('theme', 'midnight', ⟦14¦1209600⟧);
      ```
  - q: Read the language, defaulting to English.
    a: |-
      ```php
      $lang = $cookies->⟦taste¦get⟧('lang', 'en');
      echo '<html lang="' . htmlspecialchars($lang) . '">';
      ```
      If somebody edits the cookie, ⟦you get the default¦an exception is thrown⟧.
  - q: Generate a suitable secret.
    a: |-
      ```php
      // run once, and keep it outside the web root
      file_put_contents(__DIR__ . '/../jar.key', random_bytes(⟦48¦16⟧));
      ```
- kind: practical code
  context:
  - |-
    sketchr draws quick charts from a data frame.
    sk_dots(data, x, y, tint = NULL): scatter plot; tint names a grouping column.
    sk_bins(data, x, n = 20): histogram.
    sk_export(chart, file, w, h): sizes are in centimetres; PNG and SVG only.
    Column names are passed as strings.
  turns:
  - q: Plot weight against height, coloured by species.
    a: |-
      ```r
      birds <- na.omit(read.csv("field_notes.csv"))
      p <- ⟦sk_dots¦sk_bins⟧(birds, "height", "weight", ⟦tint¦colour⟧ = "species")
      print(p)
      ```
  - q: Save it at 120 by 80 mm as a vector image.
    a: |-
      ```r
      dir.create("figures", showWarnings = FALSE)
      sk_export(p, "figures/fig2.⟦svg¦pdf⟧", ⟦w = 12, h = 8¦w = 120, h = 80⟧)
      ```
  - q: Histogram of incomes with twice the usual number of bins?
    a: |-
      ```r
      adults <- subset(survey, age >= 18)
      sk_bins(adults, "income", n = ⟦40¦60⟧)
      ```
- kind: practical code
  context:
  - |-
    Hoverkit drone SDK (Python, asyncio). Every method is a coroutine.
    lift(height_m): take off, to 30 m at most.
    slide(forward_m, right_m): negative values go back or left.
    pivot(degrees): positive is clockwise.
    charge(): battery level as a fraction from 0 to 1.
    perch(): land here. homeward(): fly to the start point, then land.
  turns:
  - q: Take off, go 4 m to the left, and land there.
    a: |-
      ```python
      async def short_hop(drone):
          await drone.lift(2.5)
          await drone.slide(0, ⟦-4¦4⟧)
          await drone.⟦perch¦homeward⟧()
      ```
  - q: Come back when the battery is under 20%.
    a: |-
      ```python
      while await drone.charge() >= ⟦0.2¦20⟧:
          await asyncio.sleep(3)
      print("Battery low, heading back")
      await drone.⟦homeward¦perch⟧()
      ```
  - q: Climb as high as possible and make a quarter turn anticlockwise.
    a: |-
      ```python
      await drone.lift(⟦30¦50⟧)
      await drone.pivot(⟦-90¦90⟧)
      logger.info("in position for the roof survey")
      ```
- kind: practical code
  context:
  - |-
    Package scribe: structured logging for Go.
    scribe.To(w io.Writer, opts ...Option) *Log
    Options: scribe.AsJSON(), scribe.Floor(level). Levels, lowest first: Murmur, Note, Alarm. The default floor is Note.
    Log methods Murmur, Note and Alarm take a message and key-value pairs. Log.Tagged(key, value) returns a child logger and leaves the parent unchanged.
  turns:
  - q: Log everything to stderr as JSON.
    a: |-
      ```go
      lg := scribe.To(os.Stderr, scribe.AsJSON(), scribe.Floor(scribe.⟦Murmur¦Note⟧))
      lg.Note("server started", "pid", os.Getpid(), "region", "north-2")
      ```
  - q: Attach a request id to each line.
    a: |-
      ```go
      reqLog := lg.⟦Tagged¦With⟧("request_id", r.Header.Get("X-Request-Id"))
      reqLog.Note("handling upload", "bytes", r.ContentLength)
      ```
      Your original logger ⟦isn't affected¦picks up the tag as well⟧.
  - q: Report a failure at the highest severity.
    a: |-
      ```go
      if err := os.Rename(tmpPath, finalPath); err != nil {
          lg.⟦Alarm¦Fatal⟧("could not publish file", "path", finalPath, "err", err)
          return err
      }
      ```
- kind: practical code
  context:
  - |-
    <DropWell> takes files by drag and drop.
    kinds: array of extensions without the dot.
    maxKb: size limit per file, in kilobytes.
    several: allow more than one file (default false).
    onAccept(files) fires with the valid files. onRefuse(file, reason) fires per invalid file; reason is "kind" or "bulk" (too large).
    Children are shown as the prompt.
  turns:
  - q: Accept one PDF of up to 5 MB.
    a: |-
      ```jsx
      <DropWell kinds={["⟦pdf¦.pdf⟧"]} maxKb={⟦5000¦5⟧} onAccept={([cv]) => uploadResume(cv)}>
        Drop your résumé here
      </DropWell>
      ```
  - q: Warn the user when a file is too big.
    a: |-
      ```jsx
      <DropWell maxKb={800} onRefuse={(f, why) => {
        if (why === "⟦bulk¦size⟧") alert(`${f.name} is a bit too large, sorry.`);
      }} />
      ```
  - q: Can people drop lots of photos at once?
    a: |-
      Yes, although it takes ⟦a single file¦up to three files⟧ out of the box.
      ```jsx
      <DropWell ⟦several¦multiple⟧ kinds={["jpg", "png", "webp"]} onAccept={(pics) => setAlbum((old) => [...old, ...pics])} />
      ```
- kind: practical code
  context:
  - |-
    Time travel in Cairnbase. Append `AS SEEN <timestamp>` to a table name to read its past contents. History is kept for 14 days. `REVIVE TABLE name` restores a dropped table, while `REWIND TABLE name TO <timestamp>` rolls a live table back in place. Both require the steward role.
  turns:
  - q: What were my prices on 2 May at noon?
    a: |-
      ```sql
      SELECT sku, unit_price
      FROM price_list AS ⟦SEEN¦OF⟧ '2029-05-02 12:00:00'
      ORDER BY sku;
      ```
      That works as long as the date is within the past ⟦two weeks¦month⟧.
  - q: I dropped the leads table by accident!
    a: |-
      Don't panic. Someone with the ⟦steward¦admin⟧ role can run:
      ```sql
      ⟦REVIVE¦REWIND⟧ TABLE leads;
      SELECT COUNT(*) FROM leads; -- sanity check
      ```
  - q: Undo this morning's bad update to inventory.
    a: |-
      ```sql
      -- pick a moment just before the update ran
      ⟦REWIND¦ROLLBACK⟧ TABLE inventory TO '2029-05-09 07:55:00';
      ```
- kind: practical code
  context:
  - |-
    saltcellar: password hashing for Node.
    `cure(password, { effort })` returns a Promise of the hash string. Effort ranges from 1 to 8 (default 4). A random salt is generated and embedded in the hash.
    `matches(hash, password)` returns a Promise of a boolean.
    `isStale(hash, effort)` is synchronous, and true if the hash used a lower effort.
  turns:
  - q: Hash a password at signup, stronger than the default.
    a: |-
      ```js
      const { cure } = require("saltcellar");
      const digest = await cure(req.body.password, { effort: ⟦6¦12⟧ });
      await users.insert({ email: req.body.email, digest });
      ```
      You ⟦needn't¦also have to⟧ store a salt separately.
  - q: And at login?
    a: |-
      ```js
      const ok = await ⟦matches¦verify⟧(⟦member.digest, typedPassword¦typedPassword, member.digest⟧);
      if (!ok) return res.status(401).json({ message: "Wrong email or password" });
      ```
  - q: Upgrade old hashes to effort 7.
    a: |-
      ```js
      if (⟦isStale¦needsRehash⟧(member.digest, 7)) {
        member.digest = await cure(typedPassword, { effort: 7 });
        await member.save();
      }
      ```
- kind: practical code
  context:
  - |-
    knotwork.Web is an undirected graph.
    tie(a, b, cost=1) adds an edge, creating nodes as needed.
    route(a, b) returns the cheapest path as a list of nodes, or an empty list if there is none.
    around(node) returns its neighbours.
    islands() returns the connected components as sets, largest first.
  turns:
  - q: Build a graph from my list of roads and lengths.
    a: |-
      ```python
      import knotwork as kw

      roads = kw.⟦Web¦Graph⟧()
      for town_a, town_b, miles in [("Ashby", "Colne", 12), ("Colne", "Dent", 31)]:
          roads.tie(town_a, town_b, ⟦cost¦weight⟧=miles)
      ```
  - q: Print the shortest way between two towns.
    a: |-
      ```python
      stops = roads.route("Ashby", "Dent")
      print(" -> ".join(stops) if stops else "No connection")
      ```
      Unreachable towns give you ⟦a list with nothing in it¦None⟧.
  - q: How big is the biggest cluster?
    a: |-
      ```python
      main_cluster = roads.⟦islands¦components⟧()[⟦0¦-1⟧]
      print(f"{len(main_cluster)} towns are linked together")
      ```
- kind: practical code
  context:
  - |-
    Dart package `trundle` reads the step counter. `Trundle.ask()` requests permission and returns Future<bool>. `Trundle.between(DateTime from, DateTime to)` returns Future<int>, the step total; data goes back seven days. `Trundle.ticks` is a Stream<int> of steps since listening began. Emulators always report zero.
  turns:
  - q: Get today's steps.
    a: |-
      ```dart
      final now = DateTime.now();
      final midnight = DateTime(now.year, now.month, now.day);
      final steps = await Trundle.between(⟦midnight, now¦now, midnight⟧);
      debugPrint('Walked $steps steps so far');
      ```
  - q: Show a live count.
    a: |-
      ```dart
      _sub = Trundle.⟦ticks¦stepStream⟧.listen((n) => setState(() => _count = n));
      ```
      It counts from ⟦the moment you subscribe¦the last reboot⟧.
  - q: How do I ask for permission, and can I test on an emulator?
    a: |-
      ```dart
      if (!await Trundle.⟦ask¦requestPermission⟧()) {
        showHint('We need motion access to count your steps.');
        return;
      }
      ```
      An emulator ⟦never shows any steps¦produces simulated steps⟧.
- kind: practical code
  context:
  - |-
    Layercake configuration (Rust). `Stack::empty()` starts a stack; `.file(path)` adds a required TOML file, `.maybe_file(path)` one that may be missing, and `.env(prefix)` environment variables. Later layers override earlier ones. `.bake::<T>()` merges them into your own type and returns `Result<T, CakeError>`.
  turns:
  - q: Load defaults plus an optional local override.
    a: |-
      ```rust
      let settings = Stack::empty()
          .file("config/base.toml")
          .⟦maybe_file¦file⟧("config/local.toml")
          .bake::<AppSettings>()?;
      ```
  - q: Make environment variables win.
    a: |-
      Put them ⟦last¦first⟧ in the chain.
      ```rust
      let cfg = Stack::⟦empty¦new⟧().file("shop.toml").env("SHOP_").bake::<ShopConfig>()?;
      println!("binding to {}", cfg.listen_addr);
      ```
  - q: Wrap it in a function that passes the error up.
    a: |-
      ```rust
      fn load_prefs(dir: &Path) -> Result<Prefs, ⟦CakeError¦ConfigError⟧> {
          Stack::empty().file(dir.join("prefs.toml")).⟦bake¦build⟧::<Prefs>()
      }
      ```
- kind: practical code
  context:
  - |-
    Puppetry browser tests, Python API
    tab.visit(url)
    tab.fill(selector, text) replaces a field's contents
    tab.poke(selector) clicks
    tab.await_text(text, within=5) waits `within` seconds, then raises NeverAppeared
    tab.snap(path, whole=False) saves a screenshot; whole=True captures beyond the viewport
    All calls are synchronous.
  turns:
  - q: Script a search on my site.
    a: |-
      ```python
      tab.⟦visit¦goto⟧("https://staging.bookshop.example")
      tab.fill("input[name=q]", "sourdough")
      tab.⟦poke¦click⟧("button.search")
      ```
  - q: Wait half a minute for the confirmation and fail the test otherwise.
    a: |-
      ```python
      try:
          tab.await_text("Order confirmed", within=⟦30¦30000⟧)
      except ⟦NeverAppeared¦TimeoutError⟧:
          raise AssertionError("checkout never finished")
      ```
  - q: Take a full-page screenshot with a timestamp in its name.
    a: |-
      ```python
      stamp = time.strftime("%Y%m%d-%H%M%S")
      tab.snap(f"shots/home-{stamp}.png", ⟦whole¦full_page⟧=True)
      ```
- kind: practical code
  context:
  - |-
    Tally is an immutable money type for Java. Create values with Tally.minor(long, String currency), which counts in pence or cents. add(other) throws MixedCurrency if the currencies differ. percent(int) returns that share of the amount. carve(int n) splits into a List of n parts, giving any leftover pennies to the first. pretty(Locale) formats it.
  turns:
  - q: Split a 100 pound bill three ways.
    a: |-
      ```java
      Tally dinner = Tally.minor(⟦10_000¦100⟧, "GBP");
      for (Tally share : dinner.carve(3)) System.out.println(share.pretty(Locale.UK));
      ```
      The odd penny lands on the ⟦first¦last⟧ share.
  - q: Add a 15% tip.
    a: |-
      ```java
      Tally tip = subtotal.percent(⟦15¦0.15⟧);
      Tally grandTotal = subtotal.⟦add¦plus⟧(tip);
      receiptLabel.setText("Total: " + grandTotal.pretty(Locale.getDefault()));
      ```
  - q: What if I add dollars to euros?
    a: |-
      ⟦It refuses with an exception¦It converts at the daily rate⟧.
      ```java
      try { balance = balance.add(deposit); }
      catch (MixedCurrency e) { System.err.println("Convert the deposit first"); }
      ```
- kind: practical code
  context:
  - |-
    Lua scripting in the Emberkiln engine
    sfx.cue(name, opts) plays a sound and returns a voice. opts.gain runs from 0 to 100; opts.cycle = true repeats it.
    voice:ebb(seconds) fades it out, and voice:cut() stops it at once.
    keys.held(k) is true on every frame the key is down; keys.struck(k) only on the first.
  turns:
  - q: Loop background music at half volume.
    a: |-
      ```lua
      -- starts with the level
      local theme = sfx.cue("forest_theme", { gain = ⟦50¦0.5⟧, ⟦cycle¦loop⟧ = true })
      ```
  - q: Play a jump sound once per press of space.
    a: |-
      ```lua
      if keys.⟦struck¦held⟧("space") and hero.on_ground then
        hero.vy = -420
        sfx.cue("boing", { gain = 80 })
      end
      ```
  - q: Fade the music when the player dies.
    a: |-
      ```lua
      if hero.hp <= 0 then
        theme:⟦ebb¦cut⟧(2)
        print("Game over")
      end
      ```
- kind: practical code
  context:
  - |-
    Helpdeck Ruby client. `desk.cases.each_open` yields every unresolved case and pages automatically. A case has `headline`, `opened_at` (a Time) and `heat`, from 1 (lowest) to 4 (highest). `kase.reply(text)` emails the customer; `kase.jot(text)` adds a note that only staff can see. `kase.hand_to(agent_email)` reassigns.
  turns:
  - q: List the most urgent open cases.
    a: |-
      ```ruby
      desk.cases.each_open do |c|
        puts "#{c.opened_at.strftime('%d %b')}  #{c.⟦headline¦subject⟧}" if c.heat == ⟦4¦1⟧
      end
      ```
  - q: Leave an internal comment and pass it to Tomasz.
    a: |-
      ```ruby
      ticket.⟦jot¦reply⟧("Looks like a duplicate charge, needs billing.")
      ticket.⟦hand_to¦assign⟧("tomasz@support.example")
      ```
  - q: Apologise to everyone who has waited over three days.
    a: |-
      ```ruby
      cutoff = Time.now - 3 * 86_400
      desk.cases.each_open { |c| c.⟦reply¦jot⟧("Sorry for the wait, we're on it.") if c.opened_at < cutoff }
      ```
      Pagination is ⟦handled for you¦up to you⟧.
- kind: practical code
  context:
  - |-
    Mould is a schema validator for TypeScript. Builders: m.text(), m.num(), m.listOf(inner), m.record({...}). Chain .orMissing() to allow undefined, or .orNull() to allow null. schema.insist(x) returns the typed value or throws Misfit. schema.probe(x) never throws and returns { fits, notes }. Unknown keys are dropped.
  turns:
  - q: Define a product with tags and a discount that can be left out.
    a: |-
      ```ts
      const Product = m.record({
        title: m.text(),
        tags: m.⟦listOf¦array⟧(m.text()),
        discount: m.num().⟦orMissing¦orNull⟧(),
      });
      ```
  - q: Validate without exceptions.
    a: |-
      ```ts
      const outcome = Product.⟦probe¦insist⟧(JSON.parse(rawBody));
      if (!outcome.⟦fits¦success⟧) {
        return Response.json({ issues: outcome.notes }, { status: 400 });
      }
      ```
  - q: What happens to extra properties?
    a: |-
      They're ⟦stripped from the result¦reported as errors⟧.
      ```ts
      const lamp = Product.insist({ title: "Desk lamp", tags: ["home"], colour: "teal" });
      console.log(Object.keys(lamp));
      ```
- kind: practical code
  context:
  - |-
    clipsaw.Reel(path) opens a video. Methods return a new Reel, so they can be chained.
    excerpt(start, length): both in seconds.
    hush(): removes the audio.
    rescale(height): the width follows automatically.
    To finish, call write(path), or still(at, path) for a single frame at `at` seconds.
  turns:
  - q: Cut out the part from 1:00 to 1:20.
    a: |-
      ```python
      from clipsaw import Reel

      Reel("lecture.mp4").excerpt(60, ⟦20¦80⟧).⟦write¦save⟧("highlight.mp4")
      ```
  - q: Make silent 720p copies of a whole folder.
    a: |-
      ```python
      for src in Path("raw").glob("*.mov"):
          Reel(str(src)).⟦hush¦mute⟧().rescale(⟦720¦1280⟧).write(f"web/{src.stem}.mp4")
          print("done:", src.name)
      ```
  - q: Grab a poster frame two minutes in.
    a: |-
      ```python
      wedding = Reel("ceremony_final.mp4")
      wedding.still(⟦120¦2⟧, "poster.jpg")
      ```
- kind: practical code
  context:
  - |-
    Elixir: Latchkey provides distributed locks.
    Latchkey.grab(name, lease: seconds) returns {:ok, key} or {:error, :taken}; it never waits.
    Latchkey.prolong(key, seconds) extends the lease.
    Latchkey.let_go(key) releases the lock.
    A lease may not exceed 600 seconds, and an expired lease frees the lock.
  turns:
  - q: Run the import on only one node.
    a: |-
      ```elixir
      case Latchkey.grab("nightly-import", lease: ⟦300¦900⟧) do
        {:ok, key} -> Importer.run(); Latchkey.let_go(key)
        {:error, ⟦:taken¦:locked⟧} -> Logger.info("another node has it")
      end
      ```
  - q: Keep the lock alive during a long loop.
    a: |-
      ```elixir
      Enum.each(batches, fn batch ->
        process(batch)
        Latchkey.⟦prolong¦renew⟧(key, 90)
      end)
      ```
  - q: What if my process crashes while holding it?
    a: |-
      The lock ⟦frees itself when the lease runs out¦stays held until someone clears it⟧, so a short lease helps:
      ```elixir
      {:ok, key} = Latchkey.grab("invoice:#{invoice.id}", ⟦lease¦ttl⟧: 20)
      ```
- kind: practical code
  context:
  - |-
    Barcodery for .NET
    Glyph.Square(string data, Armor armor = Armor.Medium) makes a QR code. Armor is the error correction: Light, Medium or Heavy.
    Glyph.Stripes(string digits) makes a retail barcode and needs exactly 13 digits.
    On either result, ToSvg() returns a string and ToPng(int pixels) a byte array; pixels may be up to 2048.
  turns:
  - q: Make a QR code that survives the most damage.
    a: |-
      ```csharp
      var qr = Glyph.⟦Square¦Stripes⟧("https://menu.bistro.example/table/12", Armor.⟦Heavy¦High⟧);
      File.WriteAllText("table12.svg", qr.ToSvg());
      ```
  - q: Return a large PNG from my controller.
    a: |-
      ```csharp
      [HttpGet("tickets/{code}/qr")]
      public IActionResult TicketQr(string code) =>
          File(Glyph.Square(code).ToPng(⟦1600¦4096⟧), "image/png");
      ```
  - q: My product numbers are too short for a barcode.
    a: |-
      Pad them with zeros:
      ```csharp
      string padded = article.Number.ToString().PadLeft(⟦13¦12⟧, '0');
      string markup = Glyph.Stripes(padded).⟦ToSvg¦ToPng⟧();
      ```
