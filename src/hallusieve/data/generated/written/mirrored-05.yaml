# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    Island sailings from Corrow Pier
    To Little Skaill: out 08:15, back ⟦16:30¦19:00⟧, ⟦cars carried¦foot passengers only⟧, £9 return
    To Hestray: out 09:45, back ⟦19:00¦16:30⟧, ⟦foot passengers only¦cars carried⟧, £14 return
    One sailing each way daily.
  turns:
  - {q: "Can I take the car to Hestray?", a: "You ⟦can't¦can⟧ bring it on the Hestray boat, which leaves Corrow Pier at 9:45."}
  - {q: "When's the boat home from Little Skaill?", a: "The day's only return sailing is at ⟦half past four¦seven⟧, and a round trip costs £9."}
- kind: mirrored
  tools:
  - name: list_releases
    arguments: '{"project": "inkmoth"}'
    result: '[{"tag": "5.2.0", "notes": "⟦Adds dark mode¦Adds PDF export⟧", "downloads": ⟦8400¦1900⟧}, {"tag": "5.1.0", "notes": "⟦Adds PDF export¦Adds dark mode⟧", "downloads": 5200}, {"tag": "5.0.3", "notes": "Fixes a crash on start", "downloads": ⟦1900¦8400⟧}]'
  turns:
  - {q: "What's new in the latest version?", a: "Inkmoth 5.2.0 brings ⟦a dark theme¦exporting to PDF⟧."}
  - {q: "Which release was fetched most?", a: "With 8,400 downloads, version ⟦5.2.0¦5.0.3⟧ leads the three."}
- kind: mirrored
  context:
  - |-
    $ df -h
    Filesystem  Size  Used  Use%  Mounted on
    /dev/sda1   100G   38G   38%  /
    /dev/sdb1   500G  470G   94%  ⟦/var/log¦/home⟧
    /dev/sdc1   500G  105G   21%  ⟦/home¦/var/log⟧
    /dev/sdd1   ⟦2.0T¦4.0T⟧  1.0T   ⟦50%¦25%⟧  /backup
  turns:
  - {q: "Is anything nearly full?", a: "Yes, ⟦`/var/log`¦`/home`⟧ is at 94%, having used 470 of its 500 GB."}
  - {q: "How's the backup disk?", a: "It holds a terabyte of data, which makes it ⟦half¦a quarter⟧ full."}
- kind: mirrored
  context:
  - "Biscuit is a ⟦three¦nine⟧-year-old beagle who loves long walks. He ⟦gets on well with cats¦needs a home without cats⟧. Adoption fee: $120."
  - "Juniper is a ⟦nine¦three⟧-year-old greyhound who sleeps most of the day. She ⟦needs a home without cats¦gets on well with cats⟧. Adoption fee: $95."
  turns:
  - {q: "We have a cat. Which dog suits us?", a: "The ⟦beagle¦greyhound⟧ is your match, being the one that's fine around cats."}
  - {q: "Tell me about Juniper.", a: "She's a sleepy greyhound, aged ⟦9¦3⟧, and adopting her costs $95."}
- kind: mirrored
  context:
  - |-
    sku,product,in_stock,aisle,unit_price
    T-104,Claw hammer,⟦0¦26⟧,3,14.99
    T-219,Spirit level,⟦26¦0⟧,3,9.50
    P-330,Masking tape,140,⟦7¦12⟧,2.25
    G-018,Pruning shears,11,⟦12¦7⟧,18.00
    # stock counted this morning at the Westgate branch, prices in dollars
  turns:
  - {q: "Do you have spirit levels?", a: "The $9.50 spirit level is ⟦available¦sold out⟧ at Westgate as of this morning's count."}
  - {q: "Where's the tape?", a: "You'll find masking tape in aisle ⟦seven¦twelve⟧ at $2.25, with 140 in stock."}
- kind: mirrored
  context:
  - |-
    oncall:
      - week: 31
        primary: ⟦Leocadia¦Hamish⟧
        backup: ⟦Hamish¦Leocadia⟧
        handover: Monday 09:00
      - week: 32
        primary: Tariq
        backup: Solveig
        handover: Monday 10:00
    escalate_after_minutes:
      payments: ⟦5¦20⟧
      search: ⟦20¦5⟧
  turns:
  - {q: "What's Hamish's role in week 31?", a: "He's the ⟦fallback¦main⟧ on-call that week, with handover on Monday at 9."}
  - {q: "How quickly do search alerts escalate?", a: "A search alert gets escalated after ⟦twenty¦five⟧ minutes."}
- kind: mirrored
  context:
  - |-
    | Laptop | Weight | Battery | Price |
    |---|---|---|---|
    | Aerin 13 | ⟦1.1 kg¦1.6 kg⟧ | 12 h | $899 |
    | Bolde 14 | 1.4 kg | ⟦18 h¦9 h⟧ | $1,049 |
    | Corvo 14 | ⟦1.6 kg¦1.1 kg⟧ | ⟦9 h¦18 h⟧ | $979 |
  turns:
  - {q: "I want the lightest.", a: "Pick the ⟦Aerin 13¦Corvo 14⟧, which weighs only 1.1 kilos."}
  - {q: "How does the Bolde do on battery?", a: "At $1,049 it's the priciest of the three, and it has the ⟦longest¦shortest⟧ battery life."}
- kind: mirrored
  tools:
  - name: search_docs
    arguments: '{"query": "account security"}'
    result: '[{"title": "Reset your password", "url": "https://help.zendrel.example/a/⟦204¦317⟧", "updated": "⟦2024-11-05¦2025-06-18⟧"}, {"title": "Set up two-step login", "url": "https://help.zendrel.example/a/⟦317¦204⟧", "updated": "2025-01-09"}, {"title": "Review active sessions", "url": "https://help.zendrel.example/a/450", "updated": "⟦2025-06-18¦2024-11-05⟧"}]'
  turns:
  - {q: "Link me to the two-step guide.", a: "Here's the guide, last updated in January 2025: [Set up two-step login](⟦https://help.zendrel.example/a/317¦https://help.zendrel.example/a/204⟧)."}
  - {q: "How fresh is the sessions article?", a: "It was last revised on ⟦18 June 2025¦5 November 2024⟧."}
- kind: mirrored
  context:
  - |-
    The north bridge was designed by ⟦Edda Marchbank¦Lorcan Thule⟧ and finished in 1887. Built of ⟦granite¦iron⟧, it now carries only trams.

    The south bridge was designed by ⟦Lorcan Thule¦Edda Marchbank⟧ and finished in 1902. Built of ⟦iron¦granite⟧, it is open to all traffic.
  turns:
  - {q: "Who designed the tram-only bridge?", a: "The north bridge, completed in 1887, is the work of ⟦Edda Marchbank¦Lorcan Thule⟧."}
  - {q: "What's the newer one made of?", a: "The 1902 south bridge is a ⟦metal¦stone⟧ structure that takes traffic of every kind."}
- kind: mirrored
  context:
  - |-
    STUDIO TIMETABLE
    Mon  18:00  Spin      with ⟦Dario¦Nell⟧   45 min
    Tue  07:00  Pilates   with ⟦Nell¦Dario⟧    50 min
    Thu  19:30  Boxing    with Amaru   ⟦60¦90⟧ min
    Sat  10:00  Yoga      with Ishani  ⟦90¦60⟧ min
  turns:
  - {q: "What does Nell teach?", a: "Nell takes the ⟦Tuesday Pilates¦Monday spin⟧ class."}
  - {q: "How long is yoga?", a: "Ishani's Saturday session starts at ten and lasts ⟦an hour and a half¦one hour⟧."}
- kind: mirrored
  tools:
  - {name: get_quote, arguments: '{"ticker": "VLMR"}', result: '{"company": "Velmar Foods", "price_usd": ⟦48.20¦73.65⟧, "change_pct": ⟦1.8¦-1.8⟧, "market": "closed"}'}
  - {name: get_quote, arguments: '{"ticker": "OSKT"}', result: '{"company": "Osket Marine", "price_usd": ⟦73.65¦48.20⟧, "change_pct": ⟦-1.8¦1.8⟧, "market": "closed"}'}
  turns:
  - {q: "How did Osket move?", a: "Osket Marine ⟦slipped¦gained⟧ 1.8%, and the market's now closed."}
  - {q: "What's a Velmar share worth?", a: "One share of Velmar Foods (VLMR) stands at ⟦$48.20¦$73.65⟧."}
- kind: mirrored
  context:
  - |-
    $ git log --format='%h  %an  %as  %s' -3
    9fe21ab  ⟦Mina Corvell¦Jory Pask⟧  2025-05-20  Cache the tax tables
    41c07de  ⟦Jory Pask¦Mina Corvell⟧     2025-05-18  ⟦Remove the legacy importer¦Fix the login redirect⟧
    b83d550  Teo Anwick    2025-05-11  ⟦Fix the login redirect¦Remove the legacy importer⟧
  turns:
  - {q: "Who committed last?", a: "The newest commit, which caches the tax tables, came from ⟦Mina¦Jory⟧ on May 20."}
  - {q: "Give me a command to undo the importer's removal.", a: "`git revert ⟦41c07de¦b83d550⟧`"}
- kind: mirrored
  context:
  - "Harbourline Travel Cover: the excess is ⟦£50¦£150⟧ per claim. Baggage is insured up to £2,000. Winter sports are ⟦included¦excluded⟧."
  - "Pinecrest Travel Cover: the excess is ⟦£150¦£50⟧ per claim. Baggage is insured up to £1,200. Winter sports are ⟦excluded¦included⟧."
  turns:
  - {q: "Would Pinecrest do for a ski trip?", a: "Pinecrest insures bags up to £1,200 and ⟦leaves out¦covers⟧ winter sports such as skiing."}
  - {q: "What would I pay myself on a Harbourline claim?", a: "You'd cover the first ⟦£50¦£150⟧ of each claim."}
- kind: mirrored
  context:
  - |-
    Report card: Anouk Brevard, spring term
    Subject    Mark  Teacher
    History    ⟦91¦68⟧    Mr Oduya
    Chemistry  ⟦68¦91⟧    ⟦Ms Farrant¦Dr Ilves⟧
    French     80    ⟦Dr Ilves¦Ms Farrant⟧
    Marks are out of 100. The pass mark is 50.
  turns:
  - {q: "What's her best subject?", a: "Anouk passed all three and did best in ⟦history¦chemistry⟧, scoring 91 out of 100."}
  - {q: "Who should I talk to about French?", a: "Speak to ⟦Dr Ilves¦Ms Farrant⟧, who teaches the subject, where she scored 80 this spring."}
- kind: mirrored
  tools:
  - name: library_loans
    arguments: '{"card": "77120"}'
    result: '[{"title": "The Salt Orchard", "author": "⟦R. Imbrie¦H. Castellane⟧", "due": "2025-09-04", "renewable": ⟦true¦false⟧}, {"title": "Maps of Nowhere", "author": "⟦H. Castellane¦R. Imbrie⟧", "due": "2025-09-19", "renewable": ⟦false¦true⟧}]'
  turns:
  - {q: "Can I keep The Salt Orchard longer?", a: "It's due back on September 4, and you ⟦can¦can't⟧ extend the loan."}
  - {q: "Who wrote the maps book?", a: "*Maps of Nowhere*, which you have until September 19, is by ⟦H. Castellane¦R. Imbrie⟧."}
- kind: mirrored
  context:
  - |-
    Zone file notes for tallowick.example
    www    CNAME  ⟦edge¦origin⟧.hostrel.example  TTL 300
    shop   CNAME  ⟦origin¦edge⟧.hostrel.example  TTL ⟦3600¦86400⟧
    blog   CNAME  pages.hostrel.example  TTL ⟦86400¦3600⟧
    All TTL values are given in seconds.
  turns:
  - {q: "Where does www point?", a: "It's an alias for ⟦edge.hostrel.example¦origin.hostrel.example⟧, with a five-minute TTL."}
  - {q: "How long is the blog record cached?", a: "The blog's CNAME to pages.hostrel.example can be cached for ⟦a day¦an hour⟧."}
- kind: mirrored
  context:
  - |-
    Minutes, allotment committee
    Action 1: ⟦Gwil¦Petronella⟧ to order compost by 6 March.
    Action 2: ⟦Petronella¦Gwil⟧ to mend the gate by 20 March.
    Motion on beehives: ⟦carried¦defeated⟧.
    Motion on raising the rent: ⟦defeated¦carried⟧.
    Next meeting in April.
  turns:
  - {q: "What does Gwil have to do, and by when?", a: "Gwil is down to ⟦get the compost ordered by 6 March¦repair the gate by 20 March⟧."}
  - {q: "Is the rent going up?", a: "The committee ⟦rejected¦approved⟧ the increase, and it meets again in April."}
- kind: mirrored
  context:
  - |-
    Used cars on the forecourt
    * Marlo Estate, 2018, ⟦42,000¦87,000⟧ miles, diesel, ⟦manual¦automatic⟧, £8,900
    * Vexa City, 2020, 55,000 miles, petrol, ⟦automatic¦manual⟧, £7,400
    * Tundric Van, 2017, ⟦87,000¦42,000⟧ miles, diesel, manual, £9,600
  turns:
  - {q: "Which has been driven least?", a: "The ⟦Marlo Estate¦Tundric Van⟧ has the lowest mileage, a diesel with 42k on the clock."}
  - {q: "What's the cheapest one like?", a: "For £7,400 you get a 2020 petrol Vexa City with ⟦an automatic¦a manual⟧ gearbox and 55,000 miles."}
- kind: mirrored
  tools:
  - name: read_sensors
    arguments: '{"home": "cottage"}'
    result: '{"kitchen": {"temp_c": 21, "window": "⟦open¦closed⟧", "battery_pct": 64}, "nursery": {"temp_c": 19, "window": "⟦closed¦open⟧", "battery_pct": ⟦8¦97⟧}, "attic": {"temp_c": 14, "window": "closed", "battery_pct": ⟦97¦8⟧}}'
  turns:
  - {q: "How's the baby's room?", a: "It's 19°C in the nursery, and the window is ⟦shut¦open⟧."}
  - {q: "Does any sensor need a new battery?", a: "The one in the ⟦nursery¦attic⟧ is down to 8%, the lowest of the three."}
- kind: mirrored
  context:
  - |-
    Lumen Picturehouse, tonight
    Screen 1: Paper Tigers of Oum, ⟦17:45¦20:15⟧, 104 min, ⟦subtitled¦dubbed⟧
    Screen 2: The Long Thaw, ⟦20:15¦17:45⟧, 131 min, ⟦dubbed¦subtitled⟧
    Tickets are £8 for all showings. The bar opens at five.
  turns:
  - {q: "When does The Long Thaw start?", a: "It begins at a quarter ⟦past eight¦to six⟧ on Screen 2 and runs for 2 hours 11 minutes."}
  - {q: "What should I know about Paper Tigers?", a: "It's showing ⟦with subtitles¦in a dubbed version⟧ on Screen 1, lasts 104 minutes and costs £8."}
- kind: mirrored
  context:
  - |-
    region,quarter,revenue_eur,manager
    North,Q2,⟦410000¦265000⟧,Halvard Moy
    South,Q2,⟦265000¦410000⟧,⟦Celia Drumm¦Anton Reyk⟧
    West,Q2,330000,⟦Anton Reyk¦Celia Drumm⟧
    Figures are unaudited and exclude sales tax. The East region has not reported yet.
  turns:
  - {q: "Give me a table row with North's Q2 revenue.", a: "| North | ⟦€410k¦€265k⟧ |"}
  - {q: "How did the West do?", a: "Under ⟦Anton Reyk¦Celia Drumm⟧, the West brought in an unaudited €330,000 in the second quarter."}
- kind: mirrored
  context:
  - "Job 12, data analyst at Brimwell. ⟦Fully remote¦On site in Tallinn⟧. Salary €52,000. Applications close on ⟦30 June¦15 July⟧. SQL is required."
  - "Job 19, data engineer at Kestrin. ⟦On site in Tallinn¦Fully remote⟧. Salary €61,000. Applications close on ⟦15 July¦30 June⟧. Python is required."
  turns:
  - {q: "Where would I work in the better-paid job?", a: "Kestrin's €61k data engineer role has you working ⟦in person in Tallinn¦entirely remotely⟧."}
  - {q: "What's the Brimwell deadline?", a: "Get your application for the analyst post in by ⟦the end of June¦mid-July⟧, and note that you'll need SQL."}
- kind: mirrored
  tools:
  - name: list_members
    arguments: '{"workspace": "atlas"}'
    result: '[{"user": "bexley", "role": "⟦admin¦viewer⟧", "two_factor": true}, {"user": "ravindra", "role": "⟦viewer¦admin⟧", "two_factor": true}, {"user": "oona", "role": "editor", "two_factor": ⟦false¦true⟧}, {"user": "casimir", "role": "editor", "two_factor": ⟦true¦false⟧}]'
  turns:
  - {q: "What access does Ravindra have?", a: "Ravindra has ⟦view-only¦administrator⟧ access to Atlas, with two-factor switched on."}
  - {q: "Is anyone missing 2FA?", a: "Just one of the four members: ⟦Oona¦Casimir⟧, who's an editor."}
- kind: mirrored
  context:
  - |-
    The Ridge Loop is ⟦6¦14⟧ km long and starts from the ⟦chapel¦quarry car park⟧. It is exposed in high winds, so check the forecast.

    The Alder Way is ⟦14¦6⟧ km long and starts from the ⟦quarry car park¦chapel⟧. It follows the river and gets muddy.
  turns:
  - {q: "How does the river walk compare in length?", a: "The Alder Way is 8 km ⟦longer¦shorter⟧ than the Ridge Loop, and it can be muddy."}
  - {q: "Where do I set off for the ridge?", a: "Start at the ⟦chapel¦quarry's car park⟧, and look at the forecast first because the route's exposed to wind."}
- kind: mirrored
  context:
  - |-
    $ crontab -l
    # all times UTC
    0 ⟦2¦5⟧ * * *   /opt/jobs/backup.sh
    0 ⟦5¦2⟧ * * *   /opt/jobs/reindex.sh
    30 8 * * ⟦MON¦FRI⟧  /opt/jobs/send_digest.sh
    30 9 * * ⟦FRI¦MON⟧  /opt/jobs/rotate_logs.sh
  turns:
  - {q: "When does the backup run?", a: "`backup.sh` fires every day at ⟦2¦5⟧ a.m. UTC."}
  - {q: "How often does the digest go out?", a: "Once a week, on ⟦Monday¦Friday⟧ mornings at 8:30 UTC."}
- kind: mirrored
  context:
  - |-
    DEPARTURES
    Flight  To        Time   Gate  Remarks
    KV210   Tromso    11:20  ⟦A4¦C9⟧    On time
    KV388   Valletta  11:55  ⟦C9¦A4⟧    On time
    KV402   Riga      12:10  B2    ⟦Cancelled¦Delayed⟧
    KV517   Nantes    12:35  B6    ⟦Delayed¦Cancelled⟧
  turns:
  - {q: "Which gate for Malta?", a: "KV388 to Valletta is on schedule for 11:55 from gate ⟦C9¦A4⟧."}
  - {q: "Any news on the Riga flight?", a: "Unfortunately the 12:10 to Riga ⟦has been called off¦is running late⟧."}
- kind: mirrored
  tools:
  - name: lookup_contact
    arguments: '{"surname": "Quenby"}'
    result: '[{"name": "Alma Quenby", "mobile": "⟦555-0142¦555-0187⟧", "office": "⟦555-0187¦555-0142⟧", "company": "Dovetail Print"}, {"name": "Rufus Quenby", "mobile": "555-0110", "company": "⟦Ferrow Labs¦Oakmere Legal⟧"}, {"name": "Sid Quenby", "mobile": "555-0163", "company": "⟦Oakmere Legal¦Ferrow Labs⟧"}]'
  turns:
  - {q: "What's Alma's cell?", a: "You can reach Alma Quenby of Dovetail Print on her cell at ⟦555-0142¦555-0187⟧."}
  - {q: "Who does Sid work for?", a: "Sid's with ⟦Oakmere Legal¦Ferrow Labs⟧, and his mobile is 555-0163."}
- kind: mirrored
  context:
  - |-
    Nutrition per 100 g
    | Cereal | Sugar | Fibre | Protein |
    |---|---|---|---|
    | Oat Pillows | ⟦4 g¦12 g⟧ | ⟦12 g¦4 g⟧ | 9 g |
    | Maple Twists | 22 g | 3 g | ⟦6 g¦14 g⟧ |
    | Rye Crunch | 15 g | 8 g | ⟦14 g¦6 g⟧ |
  turns:
  - {q: "How sugary are Oat Pillows?", a: "They've the least sugar of the three, at ⟦four¦twelve⟧ grams per 100 g."}
  - {q: "Best one for protein?", a: "⟦Rye Crunch¦Maple Twists⟧ comes out on top with 14 g in every 100 g."}
- kind: mirrored
  context:
  - "Status notice, Mapping API: an outage on 7 May lasted ⟦25 minutes¦three hours⟧. The cause was ⟦an expired certificate¦a full disk⟧. No data was lost."
  - "Status notice, Billing API: an outage on 19 May lasted ⟦three hours¦25 minutes⟧. The cause was ⟦a full disk¦an expired certificate⟧. Some invoices were delayed."
  turns:
  - {q: "Why did billing go down?", a: "The Billing API failed on May 19 because a ⟦disk ran out of space¦certificate had lapsed⟧, which held up some invoices."}
  - {q: "How bad was the mapping outage?", a: "It was down for ⟦under half an hour¦three hours⟧ on May 7, with no loss of data."}
- kind: mirrored
  context:
  - |-
    Auction results, Wendle Rooms
    Lot 41: walnut writing desk, sold for ⟦£2,300¦£760⟧ to ⟦a telephone bidder¦a bidder in the room⟧
    Lot 42: brass telescope, sold for ⟦£760¦£2,300⟧ to an online bidder
    Lot 43: silver teapot, sold for £1,100 to ⟦a bidder in the room¦a telephone bidder⟧
  turns:
  - {q: "What fetched the most?", a: "The top price of the three, £2,300, was paid for the ⟦desk¦telescope⟧."}
  - {q: "Who got the teapot?", a: "Lot 43 went for £1,100 to someone bidding ⟦in person¦by phone⟧."}
