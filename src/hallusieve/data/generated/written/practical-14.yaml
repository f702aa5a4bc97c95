# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical number
  context:
  - |-
    Pellworth Ceramics, operating result by division ($ thousands; losses in parentheses)
    Tableware     1,240
    Tiles          (385)
    Sanitary        612
    Garden pots     (47)
  turns:
  - {q: "How did Tiles do?", a: "Tiles posted an operating ⟦loss¦profit⟧ of ⟦$385,000¦$385 million⟧."}
  - {q: "And tableware?", a: "It ⟦earned¦lost⟧ about $1.2 ⟦million¦billion⟧ at the operating level."}
  - {q: "Give me the garden pots figure as a plain number.", a: "That's ⟦-$47,000¦$47,000⟧ for garden pots."}
- kind: practical number
  tools:
  - {name: get_accounts, arguments: '{"customer": "me"}', result: '{"currency": "GBP", "accounts": [{"name": "Everyday", "balance": -142.60}, {"name": "Bills", "balance": 318.05}, {"name": "Holiday", "balance": 905.00}]}'}
  turns:
  - {q: "What's in my everyday account?", a: "Your Everyday account is ⟦overdrawn¦in credit⟧ by £142.60."}
  - {q: "Is the bills account OK?", a: "It's currently £318.05 ⟦in credit¦overdrawn⟧."}
  - {q: "How much have I put by for the holiday?", a: "You've got just over ⟦£900¦€900⟧ in the Holiday account."}
- kind: practical number
  context:
  - |-
    Larkspur Fibre Home gives you 300 Mbps down and 50 Mbps up for €34 a month. The Plus plan raises downloads to 1,000 Mbps and costs €49 a month. Installation is a one-off €60 on either plan.
  turns:
  - {q: "How fast is the Home plan?", a: "Downloads run at 300 ⟦megabits¦megabytes⟧ per second, and uploads at 50 Mbps."}
  - {q: "What does Plus get me?", a: "You get ⟦1 Gbps¦1 GB/s⟧ downloads for €49 per ⟦month¦year⟧."}
  - {q: "Is there a setup charge?", a: "Yes, you'll pay ⟦60 euros¦60 dollars⟧ once for installation, whichever plan you pick."}
- kind: practical number
  context:
  - |-
    Of the 800 residents who returned the Marlow Fen survey, 74% want a later last bus, 32% cycle at least weekly and 10% have no car. Only 49% said they were happy with the street lighting.
  turns:
  - {q: "Is there support for later buses?", a: "Yes, about ⟦three quarters¦two thirds⟧ of respondents would like the last bus to run later."}
  - {q: "How many are without a car?", a: "One in ⟦ten¦five⟧ of those who replied doesn't have one."}
  - {q: "What about lighting and cycling?", a: "Just ⟦under¦over⟧ half are happy with the street lights, and roughly a ⟦third¦quarter⟧ get on a bike every week."}
- kind: practical number
  context:
  - |-
    Quillon Stationers price list
    Notebook, A5: $4.50
    Gel pen: $1.20
    Desk tray: $9.00
    Stapler: $7.25
    All prices include tax. Delivery is a flat $5.
  turns:
  - {q: "How much for four notebooks, before delivery?", a: "Four notebooks come to ⟦$18.00¦$16.50⟧, tax included."}
  - {q: "Two trays delivered?", a: "That'll be ⟦$23¦$18⟧ in all, including the $5 delivery."}
  - {q: "What do ten pens and a stapler cost?", a: "The pens are ⟦$12¦$45⟧ and the stapler $7.25, so ⟦$19.25¦$18.25⟧ before delivery."}
- kind: practical number
  context:
  - |-
    Service   Ashby Quay   Norcross   Tillmouth
    101       07:12        07:39      08:05
    103       07:48        08:16      08:44
    105       08:25        08:51      09:20
  turns:
  - {q: "When does the 103 get to Tillmouth?", a: "It pulls into Tillmouth at ⟦8:44¦8:16⟧."}
  - {q: "What's the first one from Norcross?", a: "The earliest listed is the 101, which calls at Norcross at ⟦7:39 am¦7:12 am⟧."}
  - {q: "Tell me about the 105.", a: "It leaves Ashby Quay at ⟦08:25¦07:48⟧ and reaches Tillmouth at ⟦09:20¦08:51⟧."}
- kind: practical number
  tools:
  - {name: forecast, arguments: '{"place": "Skarvik", "unit": "C"}', result: '[{"day": "Mon", "low": -7, "high": 2}, {"day": "Tue", "low": -11, "high": -4}, {"day": "Wed", "low": 1, "high": 6}]'}
  turns:
  - {q: "How cold will Monday get?", a: "Expect a low of ⟦−7 °C¦7 °C⟧ on Monday, with a high of 2 °C."}
  - {q: "What's Tuesday's high?", a: "Tuesday tops out at four degrees ⟦below¦above⟧ zero."}
  - {q: "And Wednesday?", a: "Wednesday in Skarvik should range from ⟦1¦-1⟧ to 6 °C."}
- kind: practical number
  context:
  - |-
    # gateway.toml
    session_ttl_seconds = 172800
    idle_timeout_seconds = 900
    connect_timeout_ms = 2500
    max_upload_bytes = 50000000
  turns:
  - {q: "How long does a session live?", a: "Sessions last ⟦two days¦two hours⟧."}
  - {q: "What are the timeouts?", a: "The idle timeout is ⟦15¦90⟧ minutes, and a connection attempt gets 2.5 ⟦seconds¦milliseconds⟧."}
  - {q: "Biggest file I can upload?", a: "Uploads are capped at 50 ⟦MB¦GB⟧."}
- kind: practical number
  context:
  - |-
    The Fernhollow Book Festival sold 7,850 tickets this year, against 4,000 last year. Volunteers rose from 40 to 121. The number of venues, however, was cut from twelve to six.
  turns:
  - {q: "How did ticket sales compare?", a: "They nearly ⟦doubled¦tripled⟧, reaching 7,850."}
  - {q: "Did more people volunteer?", a: "Yes, there were about ⟦three times¦twice⟧ as many volunteers this year."}
  - {q: "What happened to the venues?", a: "The festival used ⟦half¦a third⟧ as many as before."}
- kind: practical number
  tools:
  - {name: run_tests, arguments: '{"suite": "all"}', result: '{"unit": {"passed": 112, "failed": 3, "skipped": 0}, "integration": {"passed": 36, "failed": 4, "skipped": 0}, "seconds": 94}'}
  turns:
  - {q: "How did the unit tests go?", a: "112 of the ⟦115¦116⟧ unit tests passed."}
  - {q: "How many failures overall?", a: "There are ⟦seven¦four⟧ failures across the two suites."}
  - {q: "What's the integration pass rate?", a: "It's ⟦90%¦96%⟧, with 36 out of ⟦40¦39⟧ passing."}
- kind: practical number
  context:
  - |-
    Filesystem   Size  Used  Avail  Use%  Mounted on
    /dev/sda1     80G   52G    28G   65%  /
    /dev/sdb1    500G  455G    45G   91%  /data
    /dev/sdc1    200G   38G   162G   19%  /backup
  turns:
  - {q: "How much room is left on /data?", a: "`/data` has ⟦45 GB¦28 GB⟧ free and is 91% full."}
  - {q: "How full is root?", a: "The root filesystem is at ⟦65%¦91%⟧, using 52 of its 80 GB."}
  - {q: "How much do the backups take up?", a: "They take up ⟦38 GB¦162 GB⟧ of a ⟦200 GB¦500 GB⟧ volume."}
- kind: practical number
  context:
  - |-
    fund,return_1y_pct,return_3y_pct
    Osprey Growth,-6.4,18.2
    Heron Income,3.1,-2.7
    Tern Global,9.8,24.5
  turns:
  - {q: "How has Osprey done over the last year?", a: "Osprey Growth ⟦lost¦gained⟧ 6.4% over the year, while its three-year return is 18.2%."}
  - {q: "Heron's returns, please.", a: "Heron Income returned ⟦3.1%¦-3.1%⟧ over one year and ⟦-2.7%¦2.7%⟧ over three."}
  - {q: "And Tern over one year?", a: "It's ⟦up¦down⟧ almost 10%."}
- kind: practical number
  context:
  - |-
    Oatwell Crunch, per 40 g serving: energy 168 kcal, protein 5 g, sugars 7 g, sodium 95 mg, iron 3 mg, vitamin D 2 µg. Each box holds 500 g.
  turns:
  - {q: "How much sodium is in a serving?", a: "A serving has 95 ⟦milligrams¦grams⟧ of sodium."}
  - {q: "Does it have vitamin D and iron?", a: "Yes, you get 2 ⟦mcg¦mg⟧ of vitamin D and 3 mg of iron per ⟦serving¦100 g⟧."}
  - {q: "How big is the box?", a: "It holds ⟦half a kilo¦half a pound⟧ of cereal."}
- kind: practical number
  tools:
  - {name: storage_usage, arguments: '{"team": "design"}', result: '{"quota_gb": 400, "used_gb": 302, "by_type_gb": {"video": 199, "images": 75, "documents": 28}}'}
  turns:
  - {q: "How much of our quota is gone?", a: "You've used about ⟦three quarters¦two thirds⟧ of your 400 GB."}
  - {q: "Is video the main culprit?", a: "Yes, video makes up roughly ⟦two thirds¦four fifths⟧ of what you're storing."}
  - {q: "How much is free?", a: "A little ⟦under¦over⟧ 100 GB is still free."}
- kind: practical number
  context:
  - |-
    Trattoria Belvento, table 9
    Food        €96.00
    Wine        €36.00
    Service     €12.00
    TOTAL      €144.00
    Deposit already paid: €40.00
  turns:
  - {q: "Split the total four ways.", a: "That works out at ⟦€36¦€24⟧ each."}
  - {q: "What's still to pay?", a: "After the €40 deposit, you still owe ⟦€104¦€114⟧."}
  - {q: "Three of us shared the wine. What's that each?", a: "The wine comes to ⟦€12¦€9⟧ a head between the three of you."}
- kind: practical number
  context:
  - |-
    The Alder flat is on the second floor, measures 58 m² and rents for £1,150 a month, with a deposit of £1,325.
  - |-
    The Birch flat is on the fifth floor, measures 71 m² and rents for £1,420 a month, with a deposit of £1,635.
  turns:
  - {q: "What's the rent on Alder?", a: "Alder goes for ⟦£1,150¦£1,420⟧ a month."}
  - {q: "How big is Birch, and how high up?", a: "It's ⟦71¦58⟧ square metres, up on the ⟦5th¦2nd⟧ floor."}
  - {q: "What deposit would I need for Birch?", a: "You'd need to put down ⟦£1,635¦£1,325⟧."}
- kind: practical number
  context:
  - |-
    Clock offsets from the reference (positive = ahead):
    node-a   +42 ms
    node-b  -310 ms
    node-c    -8 ms
    node-d  +127 ms
  turns:
  - {q: "Which node is furthest off?", a: "That's node-b, which is running 310 ms ⟦behind¦ahead of⟧ the reference."}
  - {q: "Is node-d fast or slow?", a: "Its clock is 127 ms ⟦fast¦slow⟧."}
  - {q: "Offsets for a and c?", a: "node-a is at ⟦42 ms¦-42 ms⟧ and node-c at ⟦-8 ms¦+8 ms⟧."}
- kind: practical number
  context:
  - |-
    Brightmoor Robotics closed a funding round of $4,790,000 on Tuesday. The company, which has 26 staff, puts its addressable market at $2,100,000,000 and currently spends $180,000 each month.
  turns:
  - {q: "How much did they raise?", a: "Brightmoor raised about ⟦$4.8M¦$48M⟧."}
  - {q: "How big do they think the market is?", a: "They size it at $2.1 ⟦billion¦million⟧."}
  - {q: "What's their spending?", a: "The 26-person company goes through ⟦$180K¦€180K⟧ a ⟦month¦quarter⟧."}
- kind: practical number
  context:
  - |-
    Shelter report, spring: 200 animals came in. Cats numbered 102, dogs 78 and rabbits 20. By the end of the season 160 of the 200 had been adopted.
  turns:
  - {q: "What share were cats?", a: "Cats made up just ⟦over¦under⟧ half of the intake."}
  - {q: "Did most find homes?", a: "Happily, yes: ⟦four in five¦nine in ten⟧ had been adopted by the end of spring."}
  - {q: "And the dogs and rabbits?", a: "Dogs were nearly ⟦two fifths¦three fifths⟧ of arrivals, and rabbits a ⟦tenth¦fifth⟧."}
- kind: practical number
  tools:
  - {name: plan_route, arguments: '{"to": "Corvane Bay", "depart": "14:35"}', result: '{"drive_minutes": 110, "distance_km": 148, "tolls_eur": [4.2, 3.5], "scenic_alternative_minutes": 145}'}
  turns:
  - {q: "When will I get there?", a: "Leaving at 14:35, you should arrive around ⟦16:25¦15:45⟧."}
  - {q: "What will the tolls cost?", a: "The two tolls add up to ⟦€7.70¦€8.70⟧."}
  - {q: "How much longer is the scenic way?", a: "It adds ⟦35¦45⟧ minutes to the drive."}
- kind: practical number
  tools:
  - {name: list_stock, arguments: '{"item": "rain jacket"}', result: '[{"size": "S", "on_hand": 14, "reserved": 3}, {"size": "M", "on_hand": 6, "reserved": 5}, {"size": "L", "on_hand": 27, "reserved": 9}]'}
  turns:
  - {q: "How many mediums are on hand?", a: "We have ⟦six¦fourteen⟧ medium jackets on hand."}
  - {q: "How many larges are reserved?", a: "⟦Nine¦Five⟧ of the 27 larges are spoken for."}
  - {q: "And small?", a: "There are ⟦14¦27⟧ in small, ⟦three¦nine⟧ of them reserved."}
- kind: practical number
  context:
  - |-
    Between the two censuses, Dunmere's population changed by −3.2% and Eastwick Vale's by +5.6%. Net migration over the period was −840 for Dunmere and +1,150 for Eastwick Vale.
  turns:
  - {q: "What happened to Dunmere's population?", a: "It ⟦shrank¦grew⟧ by 3.2% from one census to the next."}
  - {q: "And Eastwick Vale?", a: "Eastwick Vale ⟦grew¦shrank⟧ 5.6%, with a net ⟦inflow¦outflow⟧ of 1,150 people."}
  - {q: "Explain Dunmere's migration number.", a: "It means 840 more people ⟦left than arrived¦arrived than left⟧."}
- kind: practical number
  context:
  - |-
    Gannet Point lighthouse stands 30 m tall. The path from the car park is 1,600 m long and takes about 25 minutes on foot. The original lens, on show in the keeper's cottage, weighs 2,000 kg.
  turns:
  - {q: "How tall is it in feet?", a: "It's just under ⟦100¦30⟧ feet tall."}
  - {q: "How far is the walk?", a: "It's about ⟦a mile¦two miles⟧ from the car park, so allow 25 minutes or so."}
  - {q: "How heavy is the old lens?", a: "It weighs ⟦two¦twenty⟧ tonnes, and you can see it in the keeper's cottage."}
- kind: practical number
  context:
  - |-
    Benchmark, median build time
    cold cache:        240 s
    warm cache:         61 s
    remote executor:   118 s
    Bundle size: 900 kB before tree shaking, 600 kB after.
  turns:
  - {q: "How much does a warm cache help?", a: "A warm build takes about a ⟦quarter¦half⟧ of the time of a cold one."}
  - {q: "And the remote executor against cold?", a: "It's roughly ⟦twice¦four times⟧ as fast, at 118 seconds."}
  - {q: "What did tree shaking save?", a: "It trimmed ⟦a third¦two thirds⟧ off the bundle."}
- kind: practical number
  context:
  - |-
    Odile Varenne was born on 3 February 1931. She opened her first bakery in June 1958, published her only cookbook in October 1974 and sold the bakery in June 1990. She died on 20 November 2016.
  turns:
  - {q: "How old was she when she opened the bakery?", a: "She was ⟦27¦31⟧ when it opened in 1958."}
  - {q: "How long did she have it?", a: "She had it for ⟦32¦16⟧ years before selling in 1990."}
  - {q: "What age did she reach?", a: "Varenne lived to ⟦85¦75⟧."}
- kind: practical number
  context:
  - |-
    | Team | Won | Drawn | Lost | Points |
    |---|---|---|---|---|
    | Redmoor | 11 | 4 | 3 | 37 |
    | Salter Town | 9 | 7 | 2 | 34 |
    | Kelby Rovers | 8 | 5 | 5 | 29 |
  turns:
  - {q: "How many points has Salter got?", a: "Salter Town are on ⟦34¦37⟧ points."}
  - {q: "How often have Redmoor lost?", a: "They've been beaten ⟦three¦four⟧ times."}
  - {q: "Kelby's record?", a: "Kelby Rovers have ⟦eight¦nine⟧ wins, five draws and five defeats, for ⟦29¦34⟧ points."}
- kind: practical number
  tools:
  - {name: margin_report, arguments: '{"month": "May"}', result: '{"net_margin": {"coffee": 0.22, "sandwiches": -0.05, "cakes": 0.14, "catering": -0.12}}'}
  turns:
  - {q: "How are sandwiches doing?", a: "They ⟦lost¦made⟧ money in May, with a net margin of ⟦-5%¦5%⟧."}
  - {q: "What about coffee?", a: "Coffee ran at a 22% ⟦profit¦loss⟧ on sales."}
  - {q: "Cakes versus catering?", a: "The margin on cakes was ⟦14%¦minus 14%⟧, against ⟦minus 12%¦12%⟧ for catering."}
- kind: practical number
  tools:
  - {name: get_invoice, arguments: '{"id": "INV-2207"}', result: '{"amount_cents": 12900, "tax_cents": 2150, "currency": "eur", "interval": "year", "due_in_days": 14}'}
  turns:
  - {q: "How much is this invoice?", a: "It's for ⟦€129¦€12,900⟧, billed ⟦annually¦monthly⟧."}
  - {q: "What's the tax on it?", a: "The tax is ⟦€21.50¦$21.50⟧."}
  - {q: "When's it due?", a: "You have two ⟦weeks¦months⟧ to pay."}
- kind: practical number
  context:
  - |-
    Newsletter 41 went to 12,000 subscribers. The open rate was 41%, and 5% of recipients clicked a link. Of all opens, 67% happened on a phone. Bounces came to 1% of the messages sent.
  turns:
  - {q: "How many opened it?", a: "About ⟦two¦three⟧ in five recipients opened it."}
  - {q: "Were there many clicks?", a: "One recipient in ⟦twenty¦five⟧ clicked through, and one message in a ⟦hundred¦thousand⟧ bounced."}
  - {q: "Do people read on mobile?", a: "Mostly, yes. Phones account for around ⟦two thirds¦three quarters⟧ of opens."}
- kind: practical number
  context:
  - |-
    Winter sale at Hobb & Thistle: 25% off coats and 10% off boots. Prices before the discount: Fell coat $160, Harbour coat $200, Ridge boots $90. Scarves are $18 and are not reduced.
  turns:
  - {q: "What's the Fell coat in the sale?", a: "With a quarter off, it drops to ⟦$120¦$135⟧."}
  - {q: "How much do I save on the Harbour?", a: "You'd save ⟦$50¦$40⟧ on the usual $200."}
  - {q: "Boots and a scarf?", a: "The boots are ⟦$81¦$80⟧ after the discount, so with the scarf you'd pay ⟦$99¦$108⟧."}
