# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: other record
  tools:
  - name: find_guesthouses
    arguments: '{"town": "Kilbrae"}'
    result: |-
      [{"name": "Rowan House", "area": "north", "stars": 4, "parking": "yes", "wifi": "yes", "phone": "555-0141"}, {"name": "The Moorings", "area": "south", "stars": 3, "parking": "no", "wifi": "yes", "phone": "555-0178"}, {"name": "Ivy Lodge", "area": "north", "stars": 2, "parking": "yes", "wifi": "no", "phone": "555-0119"}]
  turns:
  - q: I'd like somewhere in the north.
    a: |-
      I have ⟦two¦three⟧ guesthouses in the north. Rowan House has ⟦four¦three⟧ stars, and Ivy Lodge has two stars ⟦but no¦and free⟧ Wi-Fi.
  - q: Number for The Moorings? Can I park?
    a: |-
      You can call The Moorings on ⟦555-0178¦555-0141⟧. They ⟦don't have¦do have⟧ parking.
- kind: record list
  context:
  - |-
    | Laptop | RAM | Storage | Weight | Touchscreen | Price |
    |---|---|---|---|---|---|
    | Vanta Air | 16 GB | 512 GB | 1.1 kg | no | $999 |
    | Korro 15 | 8 GB | 256 GB | 1.8 kg | no | $549 |
    | Flexa Duo | 16 GB | 1 TB | 1.4 kg | yes | $1,199 |
    | Brix Pro | 32 GB | 1 TB | 2.2 kg | no | $1,650 |
  turns:
  - q: Which is best for carrying around?
    a: |-
      The ⟦Vanta Air¦Flexa Duo⟧ is the lightest at 1.1 kg. It has ⟦16¦32⟧ GB of memory and costs ⟦$999¦$1,199⟧.
  - q: Any with a touchscreen?
    a: |-
      Only the ⟦Flexa Duo¦Brix Pro⟧ has one, and it comes with ⟦1 TB¦512 GB⟧ of storage⟦¦ and a stylus⟧.
- kind: record list
  tools:
  - name: find_buses
    arguments: '{"from": "Fresno", "to": "Reno"}'
    result: |-
      Sierra Line: leaves 6:30 AM, $38, 1 transfer, 14 seats
      Goldway: leaves 10:00 AM, $52, direct, 3 seats
      Sierra Line: leaves 2:15 PM, $33, 1 transfer, 21 seats
      NightHop: leaves 11:00 PM, $27, direct, 9 seats
  turns:
  - q: What buses go to Reno?
    a: |-
      There are ⟦four¦five⟧ buses. The earliest leaves at ⟦6:30¦10:00⟧ am, and the cheapest is ⟦NightHop¦Goldway⟧ at $27.
  - q: Tell me about the 10 o'clock.
    a: |-
      That's a ⟦direct¦one-transfer⟧ Goldway service for ⟦$52¦$38⟧, with ⟦three¦nine⟧ seats left.
- kind: other record
  context:
  - |-
    address,price,beds,baths,garage,built
    18 Aspen Dr,$415000,3,2,yes,1998
    7 Cobalt Ct,$362000,2,1,no,1974
    240 Fern Ave,$529000,4,3,yes,2016
    91 Slate St,$388000,3,1,no,1961
  turns:
  - q: What's the newest house?
    a: |-
      The newest is 240 Fern Avenue, built in ⟦2016¦1998⟧. It has ⟦four¦three⟧ bedrooms and is listed at ⟦$529,000¦$415,000⟧.
  - q: Does Slate Street have a garage?
    a: |-
      ⟦No, it has no garage¦Yes, it has a garage⟧. It's a three-bedroom home with ⟦one bathroom¦two bathrooms⟧⟦¦ and a large garden⟧.
- kind: record list
  tools:
  - name: search_therapists
    arguments: '{"issue": "anxiety"}'
    result: |-
      [{"name": "Maya Orlin", "fee": "$110", "online": true, "languages": ["English", "Hebrew"]}, {"name": "Tomás Vega", "fee": "$90", "online": false, "languages": ["English", "Spanish"]}, {"name": "June Park", "fee": "$130", "online": true, "languages": ["English", "Korean"]}]
  turns:
  - q: Does anyone speak Spanish?
    a: |-
      Yes, ⟦Tomás Vega¦Maya Orlin⟧ speaks Spanish and charges ⟦$90¦$110⟧. Online sessions ⟦aren't offered¦are offered too⟧.
  - q: Who works online?
    a: |-
      ⟦Two¦All three⟧ of them do. June Park is the ⟦more¦less⟧ expensive option, at $130.
- kind: other record
  context:
  - |-
    Your recent orders
    #4401 - trail shoes - £85 - delivered 3 Feb
    #4456 - water filter - £29 - shipped, due 12 Feb
    #4470 - head torch - £22 - cancelled
    #4492 - sleeping mat - £64 - processing
  turns:
  - q: Where's my water filter?
    a: |-
      Your water filter, order ⟦#4456¦#4470⟧, ⟦has shipped¦is still processing⟧ and is due on ⟦12¦3⟧ February.
  - q: And the other things?
    a: |-
      The trail shoes were delivered, and the ⟦head torch¦sleeping mat⟧ order was cancelled. The ⟦£64¦£85⟧ mat is still being processed.
- kind: record list
  tools:
  - name: find_events
    arguments: '{"city": "Tarrow", "when": "this week"}'
    result: |-
      - {act: Velvet Owls, genre: jazz, day: Thursday, venue: Cellar 9, ticket: €18}
      - {act: Rust Parade, genre: rock, day: Friday, venue: The Depot, ticket: €32}
      - {act: Lina Sol, genre: folk, day: Saturday, venue: Park Stage, ticket: free}
  turns:
  - q: Any concerts this week?
    a: |-
      I found ⟦three¦four⟧: Velvet Owls on ⟦Thursday¦Friday⟧, Rust Parade at ⟦The Depot¦Cellar 9⟧ on Friday and Lina Sol on Saturday.
  - q: Is any of them free?
    a: |-
      Yes, the ⟦folk¦jazz⟧ concert by Lina Sol at Park Stage costs nothing.⟦¦ It starts at 7 pm.⟧
- kind: other record
  context:
  - |-
    Meeting rooms, Tuesday 14:00
    Atlas | floor 2 | 12 seats | screen: yes | booked
    Borneo | floor 1 | 4 seats | screen: no | free
    Cairo | floor 3 | 8 seats | screen: yes | free
    Delphi | floor 3 | 20 seats | screen: yes | booked
  turns:
  - q: Which rooms are free?
    a: |-
      Borneo and ⟦Cairo¦Atlas⟧ are free at 2 pm. Borneo seats ⟦four¦eight⟧ and ⟦has no¦has a⟧ screen.
  - q: What about Delphi?
    a: |-
      Delphi, the ⟦20¦12⟧-seat room on floor ⟦3¦2⟧, is ⟦already taken¦available⟧ then.
- kind: record list
  context:
  - |-
    Savings accounts
    Easy Saver: 3.1% interest, minimum £1, withdraw any time
    Notice 90: 3.9% interest, minimum £1,000, 90 days' notice
    Fixed Two: 4.4% interest, minimum £5,000, no withdrawals for two years
    Junior: 3.5% interest, minimum £10, under-18s only
  turns:
  - q: Which pays most?
    a: |-
      ⟦Fixed Two¦Notice 90⟧ pays the most, at 4.4%. You'll need at least ⟦£5,000¦£1,000⟧ to open it.
  - q: I want instant access.
    a: |-
      Easy Saver lets you take money out whenever you like and pays ⟦3.1%¦3.5%⟧⟦¦, with a bonus in the first year⟧.
- kind: other record
  tools:
  - name: search_recipes
    arguments: '{"ingredient": "chickpeas"}'
    result: |-
      [{"title": "Chickpea curry", "minutes": 35, "vegan": true, "serves": 4}, {"title": "Feta salad bowl", "minutes": 10, "vegan": false, "serves": 2}, {"title": "Baked falafel", "minutes": 50, "vegan": true, "serves": 6}, {"title": "Chorizo stew", "minutes": 40, "vegan": false, "serves": 4}]
  turns:
  - q: What's quickest?
    a: |-
      The feta salad bowl takes just ⟦10¦35⟧ minutes and serves ⟦two¦four⟧.
  - q: Vegan options?
    a: |-
      ⟦Two¦Three⟧ of the recipes are vegan. The curry takes ⟦35¦40⟧ minutes, and the falafel feeds ⟦six¦four⟧ people.
- kind: record list
  tools:
  - name: search_vacancies
    arguments: '{"role": "nurse"}'
    result: |-
      employer;ward;contract;shift;hourly
      St Brede's;ICU;permanent;nights;£26
      Oakfield Care;dementia;permanent;days;£19
      Mercer Clinic;outpatients;temporary;days;£22
      City General;A&E;temporary;nights;£28
      Holm Hospice;palliative;permanent;days;£21
  turns:
  - q: What nursing jobs are there?
    a: |-
      There are ⟦five¦four⟧ vacancies. The best paid is at ⟦City General¦St Brede's⟧, offering £28 an hour on a ⟦temporary¦permanent⟧ contract.
  - q: Tell me about the hospice one.
    a: |-
      Holm Hospice has a permanent role in ⟦palliative¦dementia⟧ care. It's ⟦day¦night⟧ shifts at ⟦£21¦£22⟧ an hour.
- kind: other record
  context:
  - |-
    Car parks near the theatre:
    1) Union Street, 200 m, $4 per hour, covered, closes at midnight
    2) Canal Yard, 650 m, $2 per hour, open-air, open 24 hours
    3) Market Hall, 400 m, $3 per hour, covered, closes at 9 pm
  turns:
  - q: Where's cheapest?
    a: |-
      ⟦Canal Yard¦Market Hall⟧ is the cheapest at $2 an hour. It's ⟦650¦400⟧ metres from the theatre and ⟦never closes¦closes at midnight⟧.
  - q: And the closest?
    a: |-
      Union Street is closest. It's ⟦a covered¦an open-air⟧ car park that shuts at ⟦midnight¦9 pm⟧.
- kind: record list
  tools:
  - name: shipping_quotes
    arguments: '{"kg": 3, "to": "Dublin"}'
    result: |-
      {"quotes": [{"carrier": "Parcelo", "eur": 9.5, "days": 5, "tracked": false}, {"carrier": "Swiftbox", "eur": 24, "days": 1, "tracked": true}, {"carrier": "Northpost", "eur": 14, "days": 3, "tracked": true}]}
  turns:
  - q: What's the fastest?
    a: |-
      ⟦Swiftbox¦Northpost⟧ delivers in one day for ⟦€24¦€14⟧, ⟦with¦without⟧ tracking.
  - q: And the budget option?
    a: |-
      Parcelo charges ⟦€9.50¦€14⟧ and takes ⟦five¦three⟧ days. The parcel ⟦won't¦will⟧ be tracked.
- kind: other record
  context:
  - |-
    | Vet | District | Emergency service | Exotic pets | Consultation |
    |---|---|---|---|---|
    | Paws & Co | Old Town | no | yes | €45 |
    | Riverside Animal Hospital | Docks | yes | no | €70 |
    | Dr. Maas | Hillcrest | no | no | €38 |
  turns:
  - q: Who can see my iguana?
    a: |-
      ⟦Paws & Co¦Dr. Maas⟧ treats exotic pets. They're in ⟦the Old Town¦the Docks⟧ and charge ⟦€45¦€70⟧ per consultation.
  - q: Does Dr. Maas handle emergencies?
    a: |-
      ⟦No, Dr. Maas doesn't¦Yes, Dr. Maas does⟧. Riverside Animal Hospital in ⟦the Docks¦Hillcrest⟧ offers emergency care.
- kind: record list
  context:
  - |-
    Tours from Port Amara
    Reef snorkel: 4 hours, starts 08:00, $65, lunch included
    Old town walk: 2 hours, starts 10:00, $20, no lunch
    Volcano hike: 7 hours, starts 06:30, $90, lunch included
    Sunset cruise: 3 hours, starts 17:30, $55, no lunch
  turns:
  - q: What tours do you run?
    a: |-
      We run ⟦four¦six⟧ tours, from the ⟦$20¦$55⟧ old town walk to the ⟦seven¦four⟧-hour volcano hike.
  - q: Snorkelling details please.
    a: |-
      The snorkel trip sets off at ⟦8:00¦6:30⟧ and costs ⟦$65¦$90⟧. Lunch ⟦is¦isn't⟧ provided⟦¦, and hotel pickup is free⟧.
- kind: other record
  tools:
  - name: search_sofas
    arguments: '{"seats": 3}'
    result: |-
      Malmo | green velvet | 210 cm | sofa bed: no | £799 | 2 weeks
      Tilde | grey linen | 195 cm | sofa bed: yes | £649 | 6 weeks
      Otto | tan leather | 225 cm | sofa bed: no | £1,290 | 4 weeks
  turns:
  - q: Does any turn into a bed?
    a: |-
      The ⟦Tilde¦Malmo⟧ does. It comes in ⟦grey linen¦green velvet⟧ and costs ⟦£649¦£799⟧.
  - q: How wide is the leather one?
    a: |-
      The Otto measures ⟦225¦210⟧ cm, which makes it the ⟦widest¦narrowest⟧ of the three.
- kind: record list
  tools:
  - name: available_slots
    arguments: '{"service": "eye test"}'
    result: |-
      [{"day": "Monday", "time": "16:40", "branch": "High Street", "optician": "Ravi"}, {"day": "Wednesday", "time": "09:10", "branch": "Retail Park", "optician": "Elin"}, {"day": "Saturday", "time": "11:30", "branch": "High Street", "optician": "Elin"}]
  turns:
  - q: What's the soonest eye test?
    a: |-
      The soonest is Monday at ⟦4:40 pm¦9:10 am⟧ with ⟦Ravi¦Elin⟧ at our High Street branch.
  - q: Anything at the weekend?
    a: |-
      Yes, there ⟦is one slot¦are two slots⟧ on Saturday, at 11:30 at the ⟦High Street¦Retail Park⟧ branch. Shall I reserve it?
- kind: other record
  context:
  - |-
    wine,country,style,organic,price
    Casa Lume,Portugal,red,yes,$14
    Pierre Fine,France,white,no,$22
    Alto Nero,Italy,red,no,$31
    Kea Ridge,New Zealand,white,yes,$19
    Rosa Mar,Spain,rosé,no,$11
  turns:
  - q: Suggest an organic white.
    a: |-
      Try ⟦Kea Ridge¦Pierre Fine⟧ from New Zealand, at ⟦$19¦$22⟧ a bottle.⟦¦ It won a gold medal last year.⟧
  - q: What reds do you have?
    a: |-
      We have two: Casa Lume from ⟦Portugal¦Spain⟧ at $14 and Alto Nero at ⟦$31¦$11⟧. The Alto Nero ⟦isn't¦is⟧ organic.
- kind: record list
  context:
  - |-
    Maths tutors near you
    Ben Achebe: GCSE level, £28/hour, rated 4.9, home visits
    Sofia Lenz: A level, £40/hour, rated 4.7, online only
    Hari Menon: university level, £55/hour, rated 5.0, online only
    Kate Doyle: primary level, £22/hour, rated 4.6, home visits
  turns:
  - q: Who will come to the house?
    a: |-
      Ben Achebe and ⟦Kate Doyle¦Sofia Lenz⟧ make home visits. Ben teaches ⟦GCSE¦A level⟧ maths for ⟦£28¦£22⟧ an hour.
  - q: Who has the top rating?
    a: |-
      ⟦Hari Menon¦Ben Achebe⟧ has the highest rating of the ⟦four¦five⟧ tutors.
- kind: other record
  tools:
  - name: list_ski_areas
    arguments: '{"region": "Val Dorna"}'
    result: |-
      [{"resort": "Piz Alva", "open": true, "snow_cm": 140, "lifts": 18, "pass_eur": 62}, {"resort": "Montgris", "open": false, "snow_cm": 25, "lifts": 7, "pass_eur": 39}, {"resort": "Sankt Oren", "open": true, "snow_cm": 95, "lifts": 12, "pass_eur": 51}]
  turns:
  - q: Where's the most snow?
    a: |-
      Piz Alva has the deepest snow, at ⟦140¦95⟧ cm. It has ⟦18¦12⟧ lifts, and a pass costs ⟦€62¦€51⟧.
  - q: Can I ski at Montgris?
    a: |-
      Montgris is currently ⟦closed¦open⟧. Sankt Oren is open, with passes at ⟦€51¦€39⟧.
