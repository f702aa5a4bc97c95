# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  tools:
  - name: search_hotels
    arguments: '{"city": "Port Averne", "nights": 2}'
    result: '[{"name": "The Gullhouse", "eur_per_night": ⟦118¦164⟧, "breakfast": true, "area": "⟦harbour¦old town⟧"}, {"name": "Hotel Marivane", "eur_per_night": ⟦164¦118⟧, "breakfast": false, "area": "⟦old town¦harbour⟧"}]'
  turns:
  - {q: "What does the Gullhouse charge?", a: "A night at The Gullhouse runs ⟦€118¦€164⟧, and breakfast is included."}
  - {q: "Which one is by the water?", a: "Of the two Port Averne hotels I found, ⟦The Gullhouse¦Hotel Marivane⟧ is the one in the harbour area."}
- kind: mirrored
  context:
  - |-
    Weekday trains from Ellerby Cross
    Departs  Destination  Platform  Catering
    07:12    Harnwick     ⟦2¦5⟧         trolley
    ⟦13:40¦15:25⟧    Saltmere     1         none
    ⟦15:25¦13:40⟧    Dunholt      ⟦5¦2⟧         buffet car
    Doors close thirty seconds before departure. Bicycles must be booked.
  turns:
  - {q: "When does the Saltmere train go?", a: "On weekdays the Saltmere train leaves platform 1 at ⟦1:40¦3:25⟧ pm, and there's no catering on board."}
  - {q: "Where do I wait for the early train?", a: "Head to platform ⟦two¦five⟧ for the 7:12 to Harnwick."}
- kind: mirrored
  context:
  - |-
    $ podctl list
    NAME           STATUS            RESTARTS  AGE
    cart-api       ⟦Running¦CrashLoopBackOff⟧  6  ⟦3d¦9d⟧
    mail-worker    ⟦CrashLoopBackOff¦Running⟧  6  5d
    image-resizer  Running           0         ⟦9d¦3d⟧
    3 pods in namespace shop
  turns:
  - {q: "How's the cart API doing?", a: "The `cart-api` pod has restarted six times and is currently ⟦up and running¦stuck in a crash loop⟧."}
  - {q: "Which pod is the oldest?", a: "That's ⟦`image-resizer`¦`cart-api`⟧, which has been around for nine days."}
- kind: mirrored
  context:
  - "The Orrel Museum of Glass opened in ⟦1924¦1961⟧ in a former rope works. It is closed on ⟦Mondays¦Wednesdays⟧, and admission is free."
  - "The Tansy Street Gallery opened in ⟦1961¦1924⟧ and shows modern prints. It is closed on ⟦Wednesdays¦Mondays⟧, and tickets cost £6."
  turns:
  - {q: "Which has been around longer?", a: "The glass museum is the ⟦older¦younger⟧ of the two, and it occupies an old rope works."}
  - {q: "Can I see the prints on a Monday?", a: "The Tansy Street Gallery, where entry is £6, ⟦doesn't close¦is shut⟧ on Mondays."}
- kind: mirrored
  context:
  - |-
    | Plan | Monthly | Storage | Support |
    |---|---|---|---|
    | Sprout | $4 | 50 GB | email |
    | Grove | $11 | ⟦500 GB¦2 TB⟧ | ⟦phone¦chat⟧ |
    | Canopy | $15 | ⟦2 TB¦500 GB⟧ | ⟦chat¦phone⟧ |
  turns:
  - {q: "Sum up Grove for me.", a: "For $11 a month, Grove gives you ⟦500 gigabytes¦two terabytes⟧ of space."}
  - {q: "I want to be able to call someone.", a: "Then go for the ⟦$11¦$15⟧ plan, since it's the only one with phone support."}
- kind: mirrored
  context:
  - |-
    invoice,client,amount_usd,due,status
    INV-310,Pellam Bakery,840,⟦2025-03-14¦2025-04-02⟧,open
    INV-311,Norvik Tiles,2150,⟦2025-04-02¦2025-03-14⟧,open
    INV-312,Ashgrove Vets,395,2025-02-20,⟦paid¦disputed⟧
    INV-313,Quill & Daw,1200,2025-02-27,⟦disputed¦paid⟧
  turns:
  - {q: "When does Norvik have to pay?", a: "Norvik Tiles' open invoice for $2,150 falls due on ⟦April 2¦March 14⟧, 2025."}
  - {q: "What happened with the vets' bill?", a: "Ashgrove Vets ⟦have settled¦are contesting⟧ INV-312, the $395 invoice that was due on February 20."}
- kind: mirrored
  context:
  - |-
    environments:
      staging:
        url: https://stage.fernlet.example
        release: ⟦4.8.0¦4.7.2⟧
        replicas: 2
        region: ⟦eu-north¦us-west⟧
      production:
        url: https://app.fernlet.example
        release: ⟦4.7.2¦4.8.0⟧
        replicas: 8
        region: ⟦us-west¦eu-north⟧
  turns:
  - {q: "What's live for customers?", a: "Production is on ⟦v4.7.2¦v4.8.0⟧, with eight replicas behind https://app.fernlet.example."}
  - {q: "Give me staging's region as a shell variable.", a: "`STAGING_REGION=⟦eu-north¦us-west⟧`"}
- kind: mirrored
  context:
  - |-
    Ines Valdane joined the orchestra in 2011 and plays the ⟦oboe¦viola⟧. She trained in ⟦Lisbon¦Vienna⟧ and runs the schools programme.

    Tomas Ekwall joined in 2018 and plays the ⟦viola¦oboe⟧. He trained in ⟦Vienna¦Lisbon⟧ and looks after the music library.
  turns:
  - {q: "Who is Tomas?", a: "Tomas Ekwall is ⟦a violist¦an oboist⟧ who's been with the orchestra since 2018 and also manages its music library."}
  - {q: "Where did Ines study?", a: "Ines, who heads the schools programme, did her training in ⟦Portugal¦Austria⟧."}
- kind: mirrored
  tools:
  - name: list_tickets
    arguments: '{"queue": "facilities"}'
    result: '[{"id": 71, "title": "Leaking tap in kitchen", "assignee": "⟦Odile¦Bram⟧", "priority": "⟦low¦urgent⟧"}, {"id": 72, "title": "Lift door sticks", "assignee": "⟦Bram¦Odile⟧", "priority": "normal"}, {"id": 73, "title": "Flickering lobby light", "assignee": "Keiko", "priority": "⟦urgent¦low⟧"}]'
  turns:
  - {q: "Who's on the lift problem?", a: "⟦Bram¦Odile⟧ has the sticking lift door, logged as ticket 72 at normal priority."}
  - {q: "What's most pressing?", a: "The only ticket flagged urgent is the one about the ⟦light in the lobby¦kitchen tap⟧."}
- kind: mirrored
  context:
  - |-
    Useful links for new tenants
    - Pay your rent: https://⟦my¦desk⟧.larchcourt.example (card or bank transfer)
    - Report a repair: https://⟦desk¦my⟧.larchcourt.example (photos welcome)
    Collections, from the rear yard
    - Recycling: ⟦Tue¦Fri⟧, 7 am
    - General waste: ⟦Fri¦Tue⟧, 7 am
  turns:
  - {q: "My boiler's broken. Where do I report it?", a: "Log the repair at ⟦https://desk.larchcourt.example¦https://my.larchcourt.example⟧, and feel free to attach photos."}
  - {q: "When's recycling day?", a: "It's picked up from the rear yard on ⟦Tuesdays¦Fridays⟧ at seven in the morning."}
- kind: mirrored
  tools:
  - name: find_flights
    arguments: '{"from": "Oslo", "to": "Porto"}'
    result: '[{"airline": "Skerry Air", "fare_eur": ⟦142¦209⟧, "stops": 1, "arrives": "⟦14:05¦21:30⟧"}, {"airline": "Alvora", "fare_eur": 177, "stops": 0, "arrives": "⟦21:30¦14:05⟧"}, {"airline": "Nimbray", "fare_eur": ⟦209¦142⟧, "stops": 1, "arrives": "17:50"}]'
  turns:
  - {q: "What's the cheapest way there?", a: "The lowest fare to Porto is €142 with ⟦Skerry Air¦Nimbray⟧, and it involves one stop."}
  - {q: "When does the direct one land?", a: "Alvora's nonstop costs €177 and gets in at ⟦9:30¦2:05⟧ pm."}
- kind: mirrored
  context:
  - |-
    $ ls -lh /srv/exports
    -rw-r--r-- 1 ⟦nadia¦piet⟧  staff ⟦3.1G¦640M⟧ Jun  4 09:15 orders.parquet
    -rw-r--r-- 1 ⟦piet¦nadia⟧  staff  12M Jun  6 11:02 refunds.parquet
    -rw-r--r-- 1 root  staff ⟦640M¦3.1G⟧ Jun  9 23:40 clicks.parquet
  turns:
  - {q: "What's eating the space?", a: "At about 3.1 GB, the ⟦orders¦clicks⟧ file is the biggest thing in `/srv/exports`."}
  - {q: "Who owns the refunds export?", a: "It belongs to ⟦`piet`¦`nadia`⟧, weighs 12 MB and was last changed on June 6."}
- kind: mirrored
  context:
  - |-
    Booking confirmation, Heron Lodge
    Guest: Marit Oyelaran
    Adults: ⟦2¦3⟧
    Children: ⟦3¦2⟧
    Arrival: 12 August, from 15:00
    Departure: 16 August, by 10:00
    Paid so far: ⟦£180¦£420⟧
    Balance due on arrival: ⟦£420¦£180⟧
  turns:
  - {q: "How much do I still owe?", a: "You'll have ⟦£420¦£180⟧ left to pay when you get to Heron Lodge on 12 August."}
  - {q: "How many kids did I book for?", a: "Your stay from 12 to 16 August includes ⟦three¦two⟧ children."}
- kind: mirrored
  context:
  - "Listing: 14 Cobble Row. A ⟦two¦three⟧-bedroom terrace with a south-facing garden, at £1,150 a month. ⟦Pets welcome¦No pets⟧. Available from May."
  - "Listing: 8 Weir View. A ⟦three¦two⟧-bedroom flat with a balcony and parking, at £1,300 a month. ⟦No pets¦Pets welcome⟧. Available now."
  turns:
  - {q: "Could I bring my dog to Weir View?", a: "The £1,300 flat at 8 Weir View ⟦doesn't allow¦allows⟧ pets."}
  - {q: "Describe the terrace.", a: "It's a ⟦2-bed¦3-bed⟧ on Cobble Row with a south-facing garden, free from May at £1,150 a month."}
- kind: mirrored
  context:
  - |-
    Moorside 10K, top finishers
    Runner          Club              Time
    Ada Fenwright   ⟦Kelder Harriers¦Tarn Striders⟧   ⟦36:48¦38:21⟧
    Lucia Obeng     ⟦Tarn Striders¦Kelder Harriers⟧     37:30
    Wren Halloran   unattached        ⟦38:21¦36:48⟧
    Listed alphabetically by first name. All times are chip times.
  turns:
  - {q: "Who was quickest?", a: "⟦Ada Fenwright¦Wren Halloran⟧ posted the fastest chip time, 36 minutes and 48 seconds."}
  - {q: "How did Lucia do?", a: "Running for ⟦Tarn Striders¦Kelder Harriers⟧, she finished in thirty-seven and a half minutes."}
- kind: mirrored
  tools:
  - {name: get_weather, arguments: '{"town": "Brisk Haven", "day": "Saturday"}', result: '{"high_c": ⟦14¦22⟧, "low_c": 9, "sky": "⟦rain¦sunny⟧", "wind_kph": 18}'}
  - {name: get_weather, arguments: '{"town": "Caldermoor", "day": "Saturday"}', result: '{"high_c": ⟦22¦14⟧, "low_c": 7, "sky": "⟦sunny¦rain⟧", "wind_kph": 10}'}
  turns:
  - {q: "What's Saturday like in Caldermoor?", a: "Expect a ⟦sunny¦wet⟧ day in Caldermoor, with 10 km/h winds and a low of 7°C."}
  - {q: "Which town gets warmer?", a: "Brisk Haven's high on Saturday is eight degrees ⟦below¦above⟧ Caldermoor's."}
- kind: mirrored
  context:
  - |-
    Current medicines for Mr Daskal
    1. Velotrin, ⟦10 mg¦25 mg⟧, one tablet daily, with food
    2. Norapex, ⟦25 mg¦10 mg⟧, one tablet daily, with water
    3. Calmiden, 5 mg, ⟦at bedtime¦on waking⟧
    4. Ferrosil, 200 mg, ⟦on waking¦at bedtime⟧
  turns:
  - {q: "What's his Norapex dose?", a: "He takes a single ⟦25¦10⟧-milligram tablet each day with water."}
  - {q: "When does he take Calmiden?", a: "The 5 mg of Calmiden is taken ⟦last thing at night¦as soon as he wakes up⟧."}
- kind: mirrored
  context:
  - |-
    $ pkgm outdated
    Package     Installed  Latest   Licence
    quillparse  ⟦2.3.1¦1.9.4⟧      3.0.0    ⟦MIT¦GPL-3.0⟧
    tidyqueue   ⟦1.9.4¦2.3.1⟧      2.6.2    BSD-3
    hexlamp     0.7.0      0.8.5    ⟦GPL-3.0¦MIT⟧
    3 packages can be upgraded. Run pkgm up to apply.
  turns:
  - {q: "Pin tidyqueue at what I have now.", a: "`tidyqueue==⟦1.9.4¦2.3.1⟧`"}
  - {q: "Is any of these under the GPL?", a: "Yes, ⟦hexlamp¦quillparse⟧ is GPL-3.0, while the other two use MIT and BSD-3."}
- kind: mirrored
  context:
  - |-
    Lunch at the Copper Ladle
    Squash risotto ... ⟦£12.50¦£16.00⟧ (vegetarian)
    Grilled bream ... ⟦£16.00¦£12.50⟧ (served with fennel)
    Plum tart ... £6.00 (contains ⟦almonds¦sesame⟧)
    Honey cake ... £5.50 (contains ⟦sesame¦almonds⟧)
    Served from noon until three.
  turns:
  - {q: "How much is the fish?", a: "The grilled bream comes with fennel and costs ⟦£16¦£12.50⟧."}
  - {q: "Which dessert lists almonds?", a: "Almonds are listed for the ⟦£6 plum tart¦£5.50 honey cake⟧."}
- kind: mirrored
  tools:
  - name: list_orders
    arguments: '{"customer": "me"}'
    result: '[{"order": "A-5521", "item": "desk lamp", "status": "⟦delivered¦in_transit⟧", "carrier": "Swiftlark"}, {"order": "A-5560", "item": "wool rug", "status": "⟦in_transit¦delivered⟧", "carrier": "⟦Parcelune¦Dray Post⟧"}, {"order": "A-5588", "item": "mirror", "status": "packing", "carrier": "⟦Dray Post¦Parcelune⟧"}]'
  turns:
  - {q: "Where's my lamp?", a: "Your desk lamp, order A-5521, ⟦has already arrived¦is still on its way⟧ via Swiftlark."}
  - {q: "Who's bringing the mirror?", a: "It's still being packed, and ⟦Dray Post¦Parcelune⟧ will be carrying it."}
- kind: mirrored
  context:
  - |-
    Typeforum, day one
    09:30 | Variable fonts in practice | ⟦Sunniva Roe¦Idris Kallow⟧ | Main Hall
    11:00 | Lettering for road signs | ⟦Idris Kallow¦Sunniva Roe⟧ | ⟦Studio B¦Library⟧
    14:00 | Reviving wood type | Paz Montiel | ⟦Library¦Studio B⟧
  turns:
  - {q: "Who gives the opening talk?", a: "⟦Sunniva Roe¦Idris Kallow⟧ kicks things off at half past nine in the Main Hall, speaking on variable fonts."}
  - {q: "Where can I hear Paz?", a: "Paz Montiel's 2 pm talk on reviving wood type is in ⟦the Library¦Studio B⟧."}
- kind: mirrored
  context:
  - |-
    Lake Ommer covers ⟦41¦17⟧ square kilometres and is fed by ⟦a glacier¦underground springs⟧. Motorboats are banned there all year.

    Lake Sarnet covers ⟦17¦41⟧ square kilometres and is fed by ⟦underground springs¦a glacier⟧. A ferry crosses it in summer.
  turns:
  - {q: "Which lake is bigger?", a: "⟦Ommer¦Sarnet⟧ is, at 41 km² against 17."}
  - {q: "Tell me about Sarnet.", a: "It's a ⟦spring-fed¦glacier-fed⟧ lake that you can cross by ferry in the summer."}
- kind: mirrored
  context:
  - |-
    [database]
    host = db.ombrel.example
    port = ⟦6410¦7320⟧
    timeout_seconds = ⟦30¦120⟧
    tls = true

    [cache]
    host = cache.ombrel.example
    port = ⟦7320¦6410⟧
    timeout_seconds = ⟦120¦30⟧
    tls = false
  turns:
  - {q: "Give me the cache address.", a: "`cache.ombrel.example:⟦7320¦6410⟧`"}
  - {q: "How long before the database times out?", a: "The database connection uses TLS and gives up after ⟦half a minute¦two minutes⟧."}
- kind: mirrored
  context:
  - |-
    name;team;office;started
    Farah Lindqvist;Design;⟦Leeds¦Ghent⟧;⟦2019-09-02¦2024-01-15⟧
    Osric Tamm;Payroll;⟦Ghent¦Leeds⟧;2021-05-10
    Yun Abara;Legal;Cork;⟦2024-01-15¦2019-09-02⟧
    Exported from the staff directory. Contractors are not included in this list.
  turns:
  - {q: "Who's the newest of these?", a: "The most recent hire is ⟦Yun from Legal¦Farah from Design⟧, who started in January 2024."}
  - {q: "Where does Osric sit?", a: "Osric Tamm has been here since May 2021 and works in Payroll out of the ⟦Ghent¦Leeds⟧ office."}
- kind: mirrored
  tools:
  - name: get_accounts
    arguments: '{"holder": "J. Wexcombe"}'
    result: '{"currency": "USD", "accounts": [{"label": "Everyday", "balance": ⟦912.40¦3075.00⟧, "ends_in": "⟦4417¦8802⟧"}, {"label": "Holiday fund", "balance": ⟦3075.00¦912.40⟧, "ends_in": "1290"}, {"label": "Bills", "balance": 260.15, "ends_in": "⟦8802¦4417⟧"}]}'
  turns:
  - {q: "How much have I saved for the holiday?", a: "Your Holiday fund, ending in 1290, holds ⟦$3,075¦$912.40⟧."}
  - {q: "Which account ends in 8802?", a: "Those digits belong to your ⟦Bills¦Everyday⟧ account."}
- kind: mirrored
  context:
  - |-
    Pipeline 884 on branch fix/rounding
      lint         passed   0m 41s
      unit-tests   ⟦FAILED¦passed⟧   ⟦3m 10s¦7m 55s⟧
      integration  ⟦passed¦FAILED⟧   5m 02s
      docs-build   passed   ⟦7m 55s¦3m 10s⟧
    Result: 1 of 4 jobs failed
  turns:
  - {q: "Why is my build red?", a: "Pipeline 884 failed on the ⟦unit tests¦integration job⟧; the other three jobs went through."}
  - {q: "How slow are the docs?", a: "The docs build passed in ⟦just under eight¦a little over three⟧ minutes."}
- kind: mirrored
  context:
  - "From Hobb Roofing: we can replace the gutters for ⟦£1,480¦£1,920⟧, scaffolding included. The work is guaranteed for ⟦five¦ten⟧ years."
  - "From Stannard & Daughters: our price for new gutters is ⟦£1,920¦£1,480⟧, including waste removal. We guarantee the job for ⟦ten¦five⟧ years."
  turns:
  - {q: "How do the quotes compare on price?", a: "Hobb Roofing comes in £440 ⟦cheaper¦dearer⟧ than Stannard, and its figure covers scaffolding."}
  - {q: "What guarantee does Stannard give?", a: "They stand behind the new gutters for ⟦a decade¦five years⟧."}
- kind: mirrored
  context:
  - |-
    | Crop | Sow | Spacing | Light |
    |:--|:--|:--|:--|
    | Ruby chard | ⟦Mar¦May⟧ | 30 cm | part shade |
    | Dwarf bean | ⟦May¦Mar⟧ | ⟦15 cm¦45 cm⟧ | full sun |
    | Blue kale | Jun | ⟦45 cm¦15 cm⟧ | full sun |
  turns:
  - {q: "When do I start the chard?", a: "Sow it in ⟦March¦May⟧, 30 cm apart, somewhere partly shaded."}
  - {q: "Which crop needs the most room?", a: "The widest spacing, 45 cm, goes to the ⟦kale¦beans⟧."}
- kind: mirrored
  tools:
  - name: calendar_list
    arguments: '{"week": "next"}'
    result: '[{"title": "Dentist", "day": "⟦Mon¦Thu⟧", "start": "08:45", "where": "Alder Clinic"}, {"title": "Budget review", "day": "⟦Thu¦Mon⟧", "start": "⟦11:00¦16:00⟧", "where": "Room 4"}, {"title": "Piano tuner", "day": "Fri", "start": "⟦16:00¦11:00⟧", "where": "home"}]'
  turns:
  - {q: "When's the dentist?", a: "You're due at Alder Clinic next ⟦Monday¦Thursday⟧ at a quarter to nine."}
  - {q: "What's on next Friday?", a: "The piano tuner is coming to your home at ⟦four in the afternoon¦eleven in the morning⟧."}
- kind: mirrored
  context:
  - |-
    Shipment manifest 2207
    Origin: ⟦Gdansk¦Bilbao⟧
    Destination: ⟦Bilbao¦Gdansk⟧
    Shipper: ⟦Torvell Timber¦Ansa Joinery⟧
    Consignee: ⟦Ansa Joinery¦Torvell Timber⟧
    Cargo: 18 pallets of oak boards
    Vessel: MV Petrel Dawn
    Sailing date: 3 October
  turns:
  - {q: "Where's the oak headed?", a: "All 18 pallets sail for ⟦Bilbao¦Gdansk⟧ aboard the Petrel Dawn on October 3rd."}
  - {q: "Who's at the receiving end?", a: "The oak boards on manifest 2207 are going to ⟦Ansa Joinery¦Torvell Timber⟧."}
