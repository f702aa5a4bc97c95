# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: record list
  tools:
  - name: FindRestaurants
    arguments: '{"city": "San Arlo", "cuisine": "Thai"}'
    result: |-
      [{"restaurant_name": "Lemongrass Room", "street_address": "410 Pine Street", "has_live_music": "False", "serves_alcohol": "True", "price_range": "moderate"}, {"restaurant_name": "Siam Cart", "street_address": "88 Ocean Avenue", "has_live_music": "False", "serves_alcohol": "False", "price_range": "inexpensive"}, {"restaurant_name": "Orchid Nine", "street_address": "12 Grand Plaza", "has_live_music": "True", "serves_alcohol": "True", "price_range": "expensive"}]
  turns:
  - q: I fancy Thai tonight.
    a: |-
      I found ⟦3¦6⟧ Thai restaurants in San Arlo. How about Lemongrass Room, a ⟦moderately priced¦high-end⟧ place at ⟦410 Pine Street¦88 Ocean Avenue⟧?
  - q: Does Siam Cart have drinks or music?
    a: |-
      Siam Cart ⟦doesn't serve¦serves⟧ alcohol, and there is ⟦no live music¦live music⟧.
- kind: other record
  context:
  - |-
    Departures, Halden Central
    TR2041 to Eastwick, 13:05, platform 4, on time
    TR3318 to Corby Sands, 13:12, platform 1, delayed 20 min
    TR1176 to Airport, 13:20, platform 7, on time
    TR4502 to Millbrook, 13:31, platform 2, cancelled
  turns:
  - q: Train to the airport?
    a: |-
      ⟦TR1176¦TR2041⟧ leaves for the airport at ⟦13:20¦13:12⟧ from platform ⟦7¦4⟧, and it's on time.
  - q: Any disruption?
    a: |-
      Yes, the ⟦Corby Sands¦Eastwick⟧ train is 20 minutes late, and the Millbrook service is ⟦cancelled¦also delayed⟧⟦¦ because of a signal fault⟧.
- kind: record list
  context:
  - |-
    | Hostel | Dorm bed | Kitchen | Curfew | To beach |
    |---|---|---|---|---|
    | Salty Dog | €19 | yes | none | 100 m |
    | Casa Pico | €15 | no | 23:00 | 900 m |
    | The Hammock | €24 | yes | none | 50 m |
    | Blue Door | €17 | yes | 01:00 | 1.5 km |
  turns:
  - q: Cheapest bed?
    a: |-
      ⟦Casa Pico¦Blue Door⟧ has the cheapest beds at €15. It ⟦has no¦has a⟧ kitchen, and the curfew is ⟦11 pm¦1 am⟧.
  - q: Closest to the sea?
    a: |-
      The Hammock is only ⟦50¦100⟧ metres from the beach, and a bed there is ⟦€24¦€19⟧.
- kind: other record
  tools:
  - name: search_phones
    arguments: '{"condition": "refurbished"}'
    result: |-
      1. Nova 12, 128 GB, blue, battery health 91%, $329, 12-month warranty
      2. Nova 11, 64 GB, black, battery health 84%, $219, 6-month warranty
      3. Pix 7, 256 GB, white, battery health 97%, $399, 24-month warranty
  turns:
  - q: Tell me about the Nova 12.
    a: |-
      It's a ⟦blue¦black⟧ phone with ⟦128¦256⟧ GB of storage, priced at ⟦$329¦$399⟧. The warranty lasts ⟦a year¦six months⟧.
  - q: Which has the healthiest battery?
    a: |-
      The ⟦Pix 7¦Nova 12⟧ does, at 97%.⟦¦ It comes with a new charger.⟧
- kind: record list
  tools:
  - name: find_dentists
    arguments: '{"zip": "40412"}'
    result: |-
      name,in_network,saturday_hours,miles
      Bright Smile,true,false,0.8
      Dr. Lao,false,true,1.5
      Parkview Dental,true,true,2.9
      Dr. Ferris,true,false,4.2
  turns:
  - q: How many take my insurance?
    a: |-
      ⟦Three¦Two⟧ of the four are in your network. The nearest is ⟦Bright Smile¦Parkview Dental⟧, 0.8 miles away.
  - q: What about Dr. Lao?
    a: |-
      Dr. Lao is ⟦out of¦in⟧ network and ⟦sees¦doesn't see⟧ patients on Saturdays. The office is ⟦1.5¦2.9⟧ miles from you.
- kind: other record
  context:
  - |-
    Rooms in shared flats
    Kreuzweg 4: 16 m², €520, 2 flatmates, balcony, smoking not allowed
    Am Hafen 19: 22 m², €640, 1 flatmate, no balcony, smoking not allowed
    Lindenhof 7: 12 m², €410, 4 flatmates, balcony, smoking allowed
  turns:
  - q: Which room is biggest?
    a: |-
      The room at Am Hafen 19 is the biggest, at ⟦22¦16⟧ m² for ⟦€640¦€520⟧. You'd share with ⟦one other person¦two other people⟧.
  - q: What's Lindenhof like?
    a: |-
      It's the ⟦cheapest¦dearest⟧ of the three and ⟦has a¦has no⟧ balcony. Smoking is ⟦permitted¦banned⟧ there.
- kind: record list
  tools:
  - name: get_ferries
    arguments: '{"route": "Piraeus-Kalyra"}'
    result: |-
      {"sailings": [{"ship": "Aegean Star", "departs": "07:30", "hours": 6, "cars": true, "eur": 38}, {"ship": "Jet Two", "departs": "09:00", "hours": 3, "cars": false, "eur": 69}, {"ship": "Nereid", "departs": "18:00", "hours": 7, "cars": true, "eur": 32}]}
  turns:
  - q: I'm bringing a car.
    a: |-
      You can take the Aegean Star at ⟦07:30¦09:00⟧ or the ⟦Nereid¦Jet Two⟧ at 18:00.
  - q: What's the quickest boat?
    a: |-
      Jet Two makes the crossing in ⟦three¦six⟧ hours and costs ⟦€69¦€38⟧. It ⟦doesn't carry¦also carries⟧ cars.
- kind: other record
  context:
  - |-
    Open invoices
    INV-210 | Arden Cafe | $640 | due 5 Jan | overdue
    INV-214 | Bolt Cycles | $1,280 | due 30 Jan | sent
    INV-215 | Cora Studio | $395 | due 2 Feb | draft
    INV-217 | Dune Hotel | $2,150 | due 14 Feb | sent
  turns:
  - q: Who's late paying?
    a: |-
      ⟦Arden Cafe¦Bolt Cycles⟧ is the only overdue customer. They owe ⟦$640¦$395⟧, which was due on ⟦5¦30⟧ January.
  - q: Biggest invoice?
    a: |-
      The largest is ⟦INV-217¦INV-214⟧, for $2,150 to Dune Hotel. It ⟦has been sent¦is still a draft⟧.
- kind: record list
  context:
  - |-
    Today's classes at Studio Norr
    07:00 Spin, with Leo, 45 min, 2 spots
    12:15 Pilates, with Anouk, 50 min, full
    17:30 Boxing, with Dee, 60 min, 6 spots
    19:00 Yin yoga, with Anouk, 75 min, 10 spots
  turns:
  - q: Anything this evening?
    a: |-
      There's boxing with ⟦Dee¦Leo⟧ at 5:30 pm and yin yoga at ⟦7¦8⟧ pm. Yoga has ⟦ten¦six⟧ spots left.
  - q: Can I do Pilates?
    a: |-
      The 12:15 Pilates class ⟦is full¦has space⟧. Anouk teaches ⟦two¦three⟧ classes today.
- kind: other record
  tools:
  - name: compare_broadband
    arguments: '{"postcode": "ZX4 2LM"}'
    result: |-
      [{"provider": "Fibra", "mbps": 500, "monthly": 36, "setup": 0}, {"provider": "Linkwell", "mbps": 70, "monthly": 23, "setup": 30}, {"provider": "Zoomnet", "mbps": 900, "monthly": 49, "setup": 15}, {"provider": "Homewave", "mbps": 150, "monthly": 28, "setup": 10}] prices in GBP
  turns:
  - q: Fastest package?
    a: |-
      Zoomnet is fastest at ⟦900¦500⟧ Mbps. It costs ⟦£49¦£36⟧ a month plus ⟦£15¦£30⟧ for setup.
  - q: Any without a setup fee?
    a: |-
      Yes, ⟦Fibra¦Homewave⟧ charges nothing for setup⟦¦ and includes a free router⟧.
- kind: record list
  tools:
  - name: search_internships
    arguments: '{"field": "design"}'
    result: |-
      Pixelmint - Berlin - 6 months - paid - apply by 1 March
      Studio Oru - Lisbon - 3 months - unpaid - apply by 15 February
      Kitewell - remote - 4 months - paid - apply by 20 March
  turns:
  - q: Which deadline comes first?
    a: |-
      ⟦Studio Oru's¦Pixelmint's⟧ deadline is first, on 15 February. That internship is ⟦unpaid¦paid⟧ and based in ⟦Lisbon¦Berlin⟧.
  - q: Is there a remote one?
    a: |-
      Yes, Kitewell offers a ⟦four¦six⟧-month remote internship. Apply by ⟦20¦1⟧ March.
- kind: other record
  context:
  - |-
    | Stroller | Weight | Folds one-handed | From birth | Price |
    |---|---|---|---|---|
    | Pippa Lite | 6 kg | yes | no | £180 |
    | Roamer XT | 12 kg | no | yes | £520 |
    | Nido | 9 kg | yes | yes | £340 |
  turns:
  - q: Is the Pippa OK for a newborn?
    a: |-
      The Pippa Lite ⟦isn't¦is⟧ suitable from birth. The Nido is, and it costs ⟦£340¦£180⟧.
  - q: Describe the Roamer.
    a: |-
      The Roamer XT is the ⟦heaviest¦lightest⟧ at 12 kg and ⟦can't¦can⟧ be folded with one hand. It sells for ⟦£520¦£340⟧.
- kind: record list
  tools:
  - name: fuel_prices
    arguments: '{"fuel": "diesel"}'
    result: |-
      station,eur_per_litre,km,open_24h,car_wash
      Petra North,1.72,1.1,yes,no
      Qfuel,1.64,3.5,no,no
      Autostop,1.79,0.4,yes,yes
      Coop Depot,1.66,5.2,no,yes
      Ringway,1.75,2.0,yes,no
  turns:
  - q: Cheapest diesel nearby?
    a: |-
      Of the ⟦five¦six⟧ stations, ⟦Qfuel¦Coop Depot⟧ is the cheapest at €1.64 a litre. It's ⟦3.5¦5.2⟧ km away.
  - q: I'm nearly empty, what's closest?
    a: |-
      Autostop is just 400 metres away and ⟦is¦isn't⟧ open around the clock. Diesel there is ⟦€1.79¦€1.72⟧.
- kind: other record
  context:
  - |-
    Wedding venues shortlist
    Ashgrove Barn holds 120 guests, costs £4,500 and allows outside caterers.
    The Orangery holds 80 guests, costs £6,200 and has in-house catering only.
    Pier Pavilion holds 200 guests, costs £7,800 and allows outside caterers.
  turns:
  - q: We have 150 guests.
    a: |-
      Only ⟦Pier Pavilion¦Ashgrove Barn⟧ is big enough, with room for ⟦200¦180⟧. It costs ⟦£7,800¦£6,200⟧.
  - q: Can we bring our own caterer to the Orangery?
    a: |-
      ⟦No, it only uses its own catering¦Yes, it accepts outside caterers⟧. It holds up to ⟦80¦120⟧ guests.
- kind: record list
  tools:
  - name: search_podcasts
    arguments: '{"topic": "astronomy"}'
    result: |-
      [{"show": "Dark Sky Diary", "host": "Iris Bell", "episodes": 212, "free": true}, {"show": "Orbit Hour", "host": "Sam Teller", "episodes": 64, "free": false}, {"show": "Tiny Telescopes", "host": "Noor Aziz", "episodes": 38, "free": true}]
  turns:
  - q: Find me an astronomy podcast.
    a: |-
      I found ⟦three¦ten⟧ shows. Dark Sky Diary, hosted by ⟦Iris Bell¦Noor Aziz⟧, has the most episodes, with ⟦212¦64⟧.
  - q: Are they all free?
    a: |-
      All except ⟦Orbit Hour¦Tiny Telescopes⟧ are free⟦¦, and that one costs $3 a month⟧.
- kind: other record
  context:
  - |-
    Storage units at Keepwell
    A12: 25 sq ft, ground floor, not heated, $49/month, available
    B07: 50 sq ft, first floor, heated, $85/month, available
    B15: 100 sq ft, first floor, heated, $140/month, occupied
    C02: 150 sq ft, ground floor, not heated, $175/month, available
  turns:
  - q: I need a heated unit.
    a: |-
      Unit ⟦B07¦B15⟧ is heated and available. It offers ⟦50¦100⟧ square feet for ⟦$85¦$49⟧ a month.
  - q: How many are vacant?
    a: |-
      ⟦Three¦Four⟧ units are vacant, and the largest, C02, is on the ⟦ground¦first⟧ floor.
- kind: record list
  tools:
  - name: find_flights
    arguments: '{"origin": "Denver", "destination": "Boston", "date": "Aug 9"}'
    result: |-
      [{"flight": "PK114", "depart": "5:50 AM", "stops": 1, "fare": 212, "refundable": false}, {"flight": "MW830", "depart": "9:25 AM", "stops": 0, "fare": 348, "refundable": true}, {"flight": "PK562", "depart": "1:40 PM", "stops": 0, "fare": 289, "refundable": false}, {"flight": "SU77", "depart": "8:15 PM", "stops": 2, "fare": 174, "refundable": false}]
  turns:
  - q: Nonstops to Boston on the 9th?
    a: |-
      There are ⟦two¦three⟧ nonstop flights. The cheaper one is ⟦PK562¦MW830⟧ at $289, leaving at ⟦1:40 PM¦8:15 PM⟧.
  - q: Is the $174 fare refundable?
    a: |-
      ⟦No, it isn't¦Yes, it is⟧, and that flight makes ⟦two stops¦one stop⟧.
- kind: other record
  context:
  - |-
    Primary schools in the catchment
    school | pupils | inspection | after-school club | head
    Beacon Hill | 410 | Good | yes | Mrs Tran
    St Olave's | 190 | Outstanding | no | Mr Pike
    Meadowside | 320 | Requires improvement | yes | Ms Adeyemi
  turns:
  - q: Tell me about St Olave's.
    a: |-
      St Olave's has ⟦190¦320⟧ pupils and is rated ⟦Outstanding¦Good⟧. It ⟦doesn't run¦runs⟧ an after-school club.
  - q: Who heads the largest?
    a: |-
      Beacon Hill is the largest, and its head is ⟦Mrs Tran¦Ms Adeyemi⟧⟦¦, who joined last year⟧.
- kind: record list
  context:
  - |-
    Plants matching "indoor":
    * Calathea, $24, low light, water twice a week, pet-safe
    * Snake plant, $18, low light, water monthly, toxic to pets
    * Fiddle fig, $55, bright light, water weekly, toxic to pets
    * Spider plant, $12, medium light, water weekly, pet-safe
  turns:
  - q: Which are safe for cats?
    a: |-
      The calathea and the ⟦spider plant¦snake plant⟧ are safe for pets. The calathea costs ⟦$24¦$18⟧ and likes ⟦low¦bright⟧ light.
  - q: Which needs least watering?
    a: |-
      The snake plant only needs water once a ⟦month¦week⟧, and it's ⟦$18¦$12⟧.
- kind: other record
  tools:
  - name: find_branches
    arguments: '{"bank": "Meridel"}'
    result: |-
      {"count": 3, "branches": [{"name": "Downtown", "closes": "17:00", "atm": true, "foreign_currency": true}, {"name": "University", "closes": "15:30", "atm": true, "foreign_currency": false}, {"name": "Westfield Road", "closes": "18:30", "atm": false, "foreign_currency": false}]}
  turns:
  - q: Where can I get foreign currency?
    a: |-
      The ⟦Downtown¦University⟧ branch handles foreign currency and is open until ⟦5 pm¦6:30 pm⟧.
  - q: Is there a cash machine at Westfield Road?
    a: |-
      ⟦No, that branch has no ATM¦Yes, that branch has an ATM⟧. It stays open ⟦later¦no later⟧ than the other two.
