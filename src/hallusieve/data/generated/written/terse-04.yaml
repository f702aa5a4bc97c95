# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse other record
  context:
  - |-
    Bake the rye at 230°C for 45 minutes in a covered pot. Brioche needs 175°C and 30 minutes, brushed with egg. Focaccia takes 20 minutes at 220°C under plenty of olive oil.
  turns:
  - q: Brioche instructions?
    a: Brush it with ⟦egg¦olive oil⟧ and give it ⟦half an hour¦20 minutes⟧ at 175°C.
  - q: Which is quickest?
    a: The focaccia, done in 20 minutes at ⟦220¦230⟧°C.
  - q: How does rye differ from the rest?
    a: It bakes the ⟦hottest¦coolest⟧ and longest, at ⟦45¦30⟧ minutes with a lid on.
- kind: terse other record
  tools:
  - name: track_parcels
    arguments: '{}'
    result: |-
      [{"from": "Bookbarn", "carrier": "Swiftline", "eta": "Tuesday", "signature": false}, {"from": "Voltshop", "carrier": "Redpost", "eta": "Thursday", "signature": true}, {"from": "Teahaus", "carrier": "Swiftline", "eta": null, "signature": false}]
  turns:
  - q: Do I need to sign for anything?
    a: Only the ⟦Voltshop¦Bookbarn⟧ parcel, which Redpost brings on ⟦Thursday¦Tuesday⟧.
  - q: When's the Teahaus one coming?
    a: It's with ⟦Swiftline¦Redpost⟧ and ⟦has no date yet¦should arrive Tuesday⟧.
  - q: What's Swiftline carrying?
    a: They've got your Bookbarn and ⟦Teahaus¦Voltshop⟧ orders, and ⟦neither needs¦both need⟧ a signature.
- kind: terse table answer
  context:
  - |-
    model	accuracy	latency_ms	size_mb
    finch	0.87	12	40
    heron	0.93	85	610
    wren	0.81	19	22
  turns:
  - q: Is the smallest also fastest?
    a: No, wren is smallest at ⟦22¦40⟧ MB, but ⟦finch¦heron⟧ is quickest.
  - q: What's the catch with heron?
    a: It scores ⟦93%¦87%⟧ but takes ⟦85¦19⟧ ms and weighs 610 MB.
  - q: Under 20 ms?
    a: ⟦Both finch and wren make it¦Only finch makes it⟧, and finch is the ⟦more¦less⟧ accurate of the two small models.
- kind: terse code
  context:
  - |-
    Exceptions in ledgerkit: StaleError means the row changed, so reload it. QuotaError means too many calls, so wait 60 seconds. ShapeError means a bad payload and should never be retried.
  turns:
  - q: What do I catch for rate limits?
    a: Use `except ⟦QuotaError¦StaleError⟧:` and ⟦wait a minute¦reload the row⟧.
  - q: Got a ShapeError
    a: ⟦Your payload is malformed¦The row has changed⟧, so ⟦don't retry¦retry in 60 seconds⟧.
  - q: Someone else edited the row. What happens?
    a: You'll see `⟦StaleError¦ShapeError⟧`, and the fix is to reload it.
- kind: terse other record
  context:
  - |-
    Ward note. Mr Dunn had a fever of 38.9 overnight and started antibiotics. Mrs Pham slept well and goes home at noon. Mr Silva fell at 3 am, unhurt; a physio review is booked.
  turns:
  - q: Any incidents?
    a: Mr ⟦Silva¦Dunn⟧ had a fall but wasn't hurt, and Mr Dunn ⟦ran a temperature¦needs a physio review⟧.
  - q: Discharges?
    a: ⟦Mrs Pham¦Mr Silva⟧ leaves at midday after ⟦a good night's sleep¦a feverish night⟧.
  - q: Plan for Silva?
    a: After his 3 am fall, he's ⟦down to see the physio¦been put on antibiotics⟧⟦¦ this afternoon⟧.
- kind: terse record list
  tools:
  - name: list_flags
    arguments: '{"env": "prod"}'
    result: |-
      new_checkout  enabled=true  rollout=25  owner=payments
      smart_search  enabled=false  rollout=0  owner=discovery
      dark_theme  enabled=true  rollout=100  owner=design
  turns:
  - q: What's live?
    a: new_checkout is on for ⟦a quarter of users¦everyone⟧, and ⟦dark_theme¦smart_search⟧ is fully rolled out.
  - q: smart_search?
    a: It belongs to ⟦discovery¦design⟧ and is currently ⟦off¦on⟧.
  - q: Who owns the enabled ones?
    a: Payments and ⟦design¦discovery⟧ have one each.
- kind: terse link
  context:
  - |-
    For new passports see gov.example/p/101 (six weeks). Renewals are at gov.example/p/140 (three weeks). If yours was lost or stolen, use gov.example/p/177 and attach a police report.
  turns:
  - q: Mine's expiring
    a: Renew at ⟦gov.example/p/140¦gov.example/p/101⟧; it takes about ⟦three¦six⟧ weeks.
  - q: Someone nicked my passport
    a: Ugh, sorry! Head to ⟦gov.example/p/177¦gov.example/p/140⟧ with a police report.
  - q: First one for my son?
    a: Apply through ⟦gov.example/p/101¦gov.example/p/177⟧ and allow ⟦six¦three⟧ weeks.
- kind: terse other record
  context:
  - |-
    Keth, the innermost moon, is volcanic and orbits in 2 days. Ione takes 9 days and hides an ocean under ice. Distant Brann, cratered and airless, circles once in 31 days.
  turns:
  - q: Which has water?
    a: ⟦Ione¦Brann⟧ has an ocean beneath its ice. It goes round every ⟦nine¦two⟧ days.
  - q: Describe Brann
    a: It's a far-off, ⟦cratered¦volcanic⟧ moon with the ⟦longest¦shortest⟧ orbit of the three.
  - q: Closest moon?
    a: That's ⟦volcanic¦icy⟧ Keth, which laps the planet in ⟦two¦nine⟧ days.
- kind: terse description
  tools:
  - name: get_job
    arguments: '{"id": 304}'
    result: |-
      {"title": "Data Analyst", "remote": false, "city": "Ghent", "required": ["SQL", "Dutch"], "nice_to_have": ["Python", "French"], "visa_sponsorship": true, "contract": "fixed-term"}
  turns:
  - q: What's the role?
    a: It's a ⟦fixed-term¦permanent⟧ analyst job in Ghent that ⟦isn't¦is⟧ remote.
  - q: What skills?
    a: You must have SQL and ⟦Dutch¦French⟧, while Python is ⟦just a bonus¦also a must⟧.
  - q: I need a visa and have no French.
    a: They ⟦do¦don't⟧ sponsor visas, and French is ⟦optional¦required⟧.
- kind: terse other record
  context:
  - |-
    [09:02] kai: I'll bring the tent and stove
    [09:05] lotte: I can drive, 4 seats, leaving at 7
    [09:11] remy: food's on me, but I only arrive Saturday
  turns:
  - q: Who's doing what?
    a: Kai has the ⟦tent and stove¦food and stove⟧, Lotte's driving, and ⟦Remy¦Lotte⟧ is feeding everyone.
  - q: How do I get a lift?
    a: Ask ⟦Lotte¦Kai⟧, who has four seats and sets off at seven⟦¦ from the station⟧.
  - q: What did Remy say?
    a: Remy's covering ⟦food¦the tent⟧ but won't turn up until Saturday.
- kind: terse other record
  tools:
  - name: get_quotes
    arguments: '{"watchlist": "main"}'
    result: |-
      NRVA 41.20, up 3.1%, dividend yes
      OKLM 118.75, down 0.8%, dividend no
      TESK 9.64, up 6.4%, dividend no
  turns:
  - q: Biggest mover?
    a: ⟦TESK¦NRVA⟧ jumped 6.4% to ⟦9.64¦41.20⟧.
  - q: All green today?
    a: ⟦Two of them rose¦All three rose⟧, with NRVA gaining ⟦3.1%¦6.4%⟧.
  - q: OKLM?
    a: It's at 118.75, ⟦down¦up⟧ 0.8%, and ⟦pays no¦pays a⟧ dividend.
- kind: terse table answer
  context:
  - |-
    Room | Seats | Floor | Screen | Free at 2pm
    Alder | 4 | 1 | no | yes
    Birch | 12 | 3 | yes | no
    Cedar | 8 | 2 | yes | yes
  turns:
  - q: Need a screen at 2
    a: Grab ⟦Cedar¦Birch⟧ on floor two, which fits ⟦eight¦twelve⟧.
  - q: Biggest room?
    a: Birch seats 12 and has a screen, ⟦but it's taken¦and it's free⟧ at two.
  - q: What's free at two?
    a: Alder and Cedar are, and ⟦only Cedar has¦both have¦only Alder has⟧ a screen.
- kind: terse code
  context:
  - |-
    -- customers(id, name, city)
    -- orders(id, customer_id, total, placed_at)
    -- refunds(id, order_id, amount, reason)
    -- refunds.reason is nullable; all other columns are NOT NULL
  turns:
  - q: Sum of refunds?
    a: Try `SELECT SUM(⟦amount¦total⟧) FROM refunds`.
  - q: Join orders to customers?
    a: Use `orders JOIN customers ON orders.⟦customer_id¦order_id⟧ = customers.id`.
  - q: What can be null, and where's city?
    a: Only `⟦reason¦placed_at⟧` can be null, and city lives in `⟦customers¦orders⟧`.
- kind: terse other record
  context:
  - |-
    Under the lease, the tenant pays for electricity and mows the lawn. The landlord pays for water and services the boiler each autumn. The agent holds the deposit and inspects twice a year.
  turns:
  - q: I'm the tenant. What's on me?
    a: You cover the ⟦electricity¦water⟧ bill and ⟦keep the grass cut¦get the boiler serviced⟧.
  - q: Who has my deposit?
    a: The ⟦agent¦landlord⟧ does, and they also come to inspect ⟦twice a year¦each autumn only⟧.
  - q: Who pays which utility?
    a: Water is the ⟦landlord's¦agent's⟧ bill, and power is ⟦the tenant's¦theirs too⟧.
- kind: terse record list
  tools:
  - name: pr_reviews
    arguments: '{"pr": 231}'
    result: |-
      [{"reviewer": "sanne", "state": "APPROVED", "comments": 1}, {"reviewer": "diego", "state": "CHANGES_REQUESTED", "comments": 7}, {"reviewer": "mei", "state": "PENDING", "comments": 0}]
  turns:
  - q: Where's my PR at?
    a: Sanne signed off, Diego ⟦wants changes¦approved too⟧, and Mei ⟦hasn't weighed in¦asked for changes⟧.
  - q: Who said the most?
    a: ⟦Diego¦Sanne⟧ left seven comments, against ⟦one¦none⟧ from the person who approved.
  - q: Approvals so far?
    a: ⟦Only Sanne's¦Sanne's and Mei's¦Only Mei's⟧.
- kind: terse other record
  context:
  - |-
    The morning ferry, MV Skua, sails at 7:30 to Inchmore and carries cars. MV Puffin leaves at 12:15 for Rona, foot passengers only. MV Gannet goes to Hallay at 17:00 and has a café.
  turns:
  - q: How do I get to Rona?
    a: Catch the ⟦Puffin¦Gannet⟧ at 12:15. It ⟦doesn't take¦also takes⟧ cars.
  - q: Last boat?
    a: The Gannet heads to ⟦Hallay¦Inchmore⟧ at five, with ⟦a café¦a car deck⟧ on board.
  - q: Driving to Inchmore OK?
    a: Yes, the ⟦Skua¦Puffin⟧ takes cars and leaves at ⟦7:30¦12:15⟧.
- kind: terse link
  tools:
  - name: find_papers
    arguments: '{"topic": "bees"}'
    result: |-
      Oduya 2019, urban hives, open access, papers.example/10.55/ab19
      Lindqvist 2022, pesticide drift, paywalled, papers.example/10.55/cx07
      Baro 2024, winter survival, open access, papers.example/10.55/fe42
  turns:
  - q: Anything on pesticides?
    a: Lindqvist's 2022 paper is at ⟦papers.example/10.55/cx07¦papers.example/10.55/fe42⟧, and it's ⟦behind a paywall¦free to read⟧.
  - q: Newest?
    a: Baro's 2024 study of ⟦winter survival¦urban hives⟧ (⟦papers.example/10.55/fe42¦papers.example/10.55/ab19⟧).
  - q: Which are free?
    a: Oduya's and ⟦Baro's¦Lindqvist's⟧ are, and the former is at ⟦papers.example/10.55/ab19¦papers.example/10.55/cx07⟧.
- kind: terse description
  context:
  - |-
    Lowther Museum. Adults £12, students £7, children free. Closed Mondays; late opening Thursdays. Photography: permitted. Flash: not permitted. Lift: yes. Cloakroom: no. Audio guide £4.
  turns:
  - q: Prices?
    a: It's £12 for adults and ⟦£7¦£4⟧ for students, while ⟦kids¦audio guides⟧ are free.
  - q: What should I know before going?
    a: It's shut on ⟦Mondays¦Thursdays⟧, and there's a lift ⟦but no¦and a⟧ cloakroom.
  - q: Photos allowed?
    a: Snap away, ⟦just without flash¦even with flash⟧.
- kind: terse other record
  context:
  - |-
    The ranger has 90 health, uses a longbow and can track. The cleric (110 health, mace) heals allies. The rogue has just 70 health, fights with daggers and picks locks.
  turns:
  - q: Toughest class?
    a: The ⟦cleric¦ranger⟧, who has 110 health and swings a ⟦mace¦dagger⟧.
  - q: Ranger or rogue?
    a: The ranger is sturdier at ⟦90¦110⟧ health, but the rogue can ⟦open locks¦heal allies⟧.
  - q: Who tracks?
    a: That's the ⟦ranger¦rogue⟧, armed with ⟦a longbow¦daggers⟧.
- kind: terse other record
  tools:
  - name: backup_report
    arguments: '{"date": "last night"}'
    result: |-
      photos -> nas: ok, 212 GB, encrypted=false
      mail -> cloud: ok, 18 GB, encrypted=true
      projects -> usb: failed (disk full), encrypted=true
  turns:
  - q: Did backups work?
    a: Photos and ⟦mail¦projects⟧ went through, but the ⟦USB¦NAS⟧ job ran out of space.
  - q: Mail backup details?
    a: It sent ⟦18¦212⟧ GB to the cloud, ⟦encrypted¦unencrypted⟧.
  - q: Are they all set to encrypt?
    a: ⟦All but photos are¦Yes, all three are¦Only mail is⟧.
