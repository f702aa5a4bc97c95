# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: record list
  tools:
  - name: search_hotels
    arguments: '{"city": "Lyon"}'
    result: |-
      [{"name": "Hotel Brume", "eur": 118, "rating": 8.4, "breakfast": true}, {"name": "Le Tilleul", "eur": 92, "rating": 7.9, "breakfast": false}, {"name": "Maison Orsel", "eur": 164, "rating": 9.1, "breakfast": true}]
  turns:
  - q: Find me a hotel in Lyon.
    a: |-
      I found ⟦three¦four⟧ hotels. The cheapest is ⟦Le Tilleul¦Hotel Brume⟧ at €92, while Maison Orsel has the best rating at ⟦9.1¦8.4⟧.
  - q: Does Hotel Brume do breakfast?
    a: |-
      ⟦Yes, Hotel Brume offers¦No, Hotel Brume doesn't offer⟧ breakfast, and a room there costs ⟦€118¦€164⟧.
- kind: other record
  context:
  - |-
    Trains from Ashby to Norwell
    train,departs,arrives,changes,fare
    R12,07:15,09:40,1,£24
    X40,08:05,09:35,0,£41
    R18,09:20,11:55,2,£19
    X44,10:05,11:35,0,£38
  turns:
  - q: What's the first train?
    a: |-
      The first one leaves Ashby at ⟦7:15¦8:05⟧ and gets in at ⟦9:40¦9:35⟧. It ⟦involves one change¦is direct⟧.
  - q: Tell me about the X44.
    a: |-
      The X44 ⟦runs direct¦has two changes⟧, departs at ⟦10:05¦9:20⟧ and costs ⟦£38¦£41⟧.⟦¦ There is a café on board.⟧
- kind: record list
  context:
  - |-
    | Restaurant | Cuisine | Area | Price | Outdoor seats |
    |---|---|---|---|---|
    | Saffron Yard | Persian | north | moderate | yes |
    | Bao Lantern | Taiwanese | centre | cheap | no |
    | Il Fosso | Italian | centre | expensive | yes |
    | Kelp | Seafood | harbour | expensive | no |
  turns:
  - q: Anything in the centre?
    a: |-
      There are ⟦two¦three⟧ places in the centre. Bao Lantern serves ⟦inexpensive¦upscale⟧ Taiwanese food, and Il Fosso is ⟦an Italian¦a seafood⟧ restaurant.
  - q: Where can we eat outside?
    a: |-
      Saffron Yard and ⟦Il Fosso¦Kelp⟧ both have outdoor seating. Would you like me to book one?
- kind: other record
  tools:
  - name: find_doctors
    arguments: '{"specialty": "dermatology"}'
    result: |-
      1. Dr. Amara Holt - Elm Clinic - 1.2 mi - accepting new patients - next slot May 6
      2. Dr. Piet Rahn - Lakeside Health - 3.8 mi - not accepting new patients - next slot May 2
      3. Dr. Sun Ilves - Corner Medical - 5.0 mi - accepting new patients - next slot May 14
  turns:
  - q: Who's the nearest dermatologist?
    a: |-
      The nearest is Dr. ⟦Amara Holt¦Sun Ilves⟧, 1.2 miles away at ⟦Elm Clinic¦Lakeside Health⟧. The next opening is on May ⟦6¦2⟧.
  - q: Could I register with Dr. Rahn?
    a: |-
      Dr. Rahn ⟦isn't¦is⟧ taking new patients at the moment. You could try Dr. Ilves at ⟦Corner Medical¦Elm Clinic⟧⟦¦, who specialises in eczema⟧.
- kind: record list
  tools:
  - name: search_products
    arguments: '{"q": "headphones"}'
    result: |-
      name,price_usd,battery_h,noise_cancelling,in_stock
      Auro Lite,59,22,false,true
      Auro Max,179,40,true,false
      Pell S3,129,30,true,true
      Nimbo Go,45,18,false,true
      Kade One,210,35,true,true
  turns:
  - q: Show me some headphones.
    a: |-
      I found ⟦five¦six⟧ models, ranging from ⟦$45¦$59⟧ to $210. The ⟦Auro Max¦Kade One⟧ has the longest battery life.
  - q: Is the Pell S3 any good for flights?
    a: |-
      The Pell S3 ⟦has¦lacks⟧ noise cancelling and lasts ⟦30¦40⟧ hours on a charge. It's ⟦in stock¦out of stock⟧ and priced at ⟦$129¦$179⟧.
- kind: other record
  context:
  - |-
    Flats to let
    14 Quarry Lane: 2 bed, £1,150 a month, furnished, pets allowed, from 1 June
    8 Mill Court: 1 bed, £890 a month, unfurnished, no pets, from 15 May
    31 Heron Road: 3 bed, £1,480 a month, unfurnished, pets allowed, from 1 July
  turns:
  - q: I have a cat. What are my options?
    a: |-
      Pets are welcome at Quarry Lane and ⟦Heron Road¦Mill Court⟧. Quarry Lane is a ⟦two¦three⟧-bedroom flat at ⟦£1,150¦£1,480⟧ a month.
  - q: When could I move into Mill Court?
    a: |-
      It's available from ⟦15 May¦1 June⟧ and comes ⟦without furniture¦fully furnished⟧.⟦¦ Bills are included in the rent.⟧
- kind: record list
  tools:
  - name: search_jobs
    arguments: '{"title": "data analyst"}'
    result: |-
      [{"company": "Corvane", "city": "Austin", "salary": 88000, "remote": false}, {"company": "Lumet", "city": "Denver", "salary": 95000, "remote": true}, {"company": "Haskin Foods", "city": "Tulsa", "salary": 72000, "remote": false}]
  turns:
  - q: Any remote analyst jobs?
    a: |-
      ⟦One¦Two⟧ of the three openings can be done remotely. ⟦Lumet¦Corvane⟧ is hiring remotely at a salary of ⟦95,000¦88,000⟧.
  - q: What about the Haskin job?
    a: |-
      That role is based in ⟦Tulsa¦Austin⟧ and has the ⟦lowest¦highest⟧ pay of the three, at 72,000⟦¦ plus an annual bonus⟧.
- kind: other record
  tools:
  - name: search_flights
    arguments: '{"from": "Oslo", "to": "Rome"}'
    result: |-
      Skarv Air | dep 06:40 | nonstop | 189 EUR | bag included
      Velo Jet | dep 11:10 | via Munich | 124 EUR | no bag
      Altura | dep 17:25 | via Zurich | 156 EUR | bag included
  turns:
  - q: Cheapest way to fly to Rome?
    a: |-
      ⟦Velo Jet¦Altura⟧ is cheapest at €124, with a stop in ⟦Munich¦Zurich⟧. That fare ⟦doesn't include¦includes⟧ a bag.
  - q: I'd prefer a direct flight.
    a: |-
      Skarv Air flies nonstop at ⟦6:40 am¦11:10 am⟧ for ⟦€189¦€156⟧. Shall I book it for you?
- kind: record list
  context:
  - |-
    Rental cars available at the airport desk:
    - Compact: 4 seats, manual, petrol, $34/day
    - Estate: 5 seats, automatic, diesel, $52/day
    - City EV: 4 seats, automatic, electric, $47/day
    - Van: 8 seats, manual, diesel, $79/day
  turns:
  - q: I can only drive automatics.
    a: |-
      You have ⟦two¦three⟧ automatic options. The Estate is ⟦$52¦$34⟧ a day and the City EV is ⟦$47¦$79⟧.
  - q: What's the biggest one?
    a: |-
      The Van is the largest, with ⟦eight¦five⟧ seats. It has ⟦a manual¦an automatic⟧ gearbox and runs on ⟦diesel¦petrol⟧.
- kind: other record
  tools:
  - name: nearby_pharmacies
    arguments: '{"radius_km": 3}'
    result: |-
      [{"name": "Greenleaf", "address": "5 Pond St", "closes": "18:00", "delivery": true}, {"name": "Medora", "address": "72 King Ave", "closes": "23:00", "delivery": false}, {"name": "Wells & Dunn", "address": "19 Bridge Rd", "closes": "20:30", "delivery": true}]
  turns:
  - q: Which pharmacy stays open latest?
    a: |-
      Medora, at ⟦72 King Avenue¦19 Bridge Road⟧, stays open until ⟦11 pm¦8:30 pm⟧. It ⟦doesn't deliver¦also delivers⟧.
  - q: Does Greenleaf deliver?
    a: |-
      ⟦Yes, it does¦No, it doesn't⟧⟦¦, with a minimum order of $20⟧. Note that it closes at ⟦6¦11⟧ pm.
- kind: record list
  context:
  - |-
    | Film | Starts | Minutes | Rating | Seats left |
    |---|---|---|---|---|
    | Paper Comet | 16:30 | 95 | PG | 42 |
    | The Salt Road | 18:45 | 138 | PG-13 | 0 |
    | Night Ferry | 21:15 | 112 | R | 17 |
  turns:
  - q: What's on today?
    a: |-
      ⟦Three¦Five⟧ films are showing, starting with ⟦Paper Comet¦Night Ferry⟧ at 4:30 pm. The Salt Road ⟦is sold out¦still has seats⟧.
  - q: Details for Night Ferry please
    a: |-
      Night Ferry is rated ⟦R¦PG-13⟧ and runs for ⟦112¦138⟧ minutes. There are ⟦17¦42⟧ seats remaining.
- kind: other record
  context:
  - |-
    Staff directory
    name;team;office;extension
    Rosa Imbert;Payroll;B204;4417
    Dev Kalra;Recruiting;A110;4402
    Hanne Mork;Payroll;B206;4431
    Luis Teal;Facilities;C001;4490
  turns:
  - q: Who do I call about payroll?
    a: |-
      You can reach Rosa Imbert on extension ⟦4417¦4402⟧ or ⟦Hanne Mork¦Luis Teal⟧ on 4431.
  - q: Where does Dev sit?
    a: |-
      Dev Kalra works in ⟦Recruiting¦Facilities⟧ and sits in office ⟦A110¦B204⟧⟦¦, next to the kitchen⟧.
- kind: record list
  tools:
  - name: search_campsites
    arguments: '{"area": "Lake Orrin"}'
    result: |-
      - {site: Pine Hollow, nightly: $22, showers: true, dogs: true}
      - {site: North Spit, nightly: $12, showers: false, dogs: true}
      - {site: Otter Bay, nightly: $30, showers: true, dogs: false}
      - {site: High Meadow, nightly: $18, showers: true, dogs: true}
  turns:
  - q: Which sites have showers?
    a: |-
      All of them except ⟦North Spit¦High Meadow⟧ have showers. Pine Hollow, for example, is ⟦$22¦$18⟧ a night.
  - q: Can I bring my dog to Otter Bay?
    a: |-
      Dogs ⟦aren't¦are⟧ allowed at Otter Bay. It's the ⟦most¦least⟧ expensive of the ⟦four¦five⟧ sites.
- kind: other record
  context:
  - |-
    Evening courses this spring
    Pottery with Ada Brill, Mondays, 8 weeks, €160, 3 places left
    Spanish A1 with Nuno Paz, Wednesdays, 12 weeks, €210, full
    Bike repair with Jo Tanner, Thursdays, 4 weeks, €75, 9 places left
  turns:
  - q: Tell me about the pottery class.
    a: |-
      Pottery is taught by ⟦Ada Brill¦Jo Tanner⟧ on ⟦Mondays¦Wednesdays⟧. It lasts ⟦eight¦twelve⟧ weeks and costs €160⟦¦, materials included⟧.
  - q: Can I still join Spanish?
    a: |-
      ⟦Sorry, Spanish A1 is fully booked¦Yes, Spanish A1 has places left⟧. Bike repair has room for ⟦nine¦three⟧ more people.
- kind: record list
  tools:
  - name: list_plans
    arguments: '{"type": "mobile"}'
    result: |-
      [{"plan": "Mini", "gb": 5, "monthly": "$10", "roaming": false, "contract_months": 0}, {"plan": "Plus", "gb": 40, "monthly": "$22", "roaming": true, "contract_months": 12}, {"plan": "Ultra", "gb": 150, "monthly": "$35", "roaming": true, "contract_months": 24}]
  turns:
  - q: I need roaming. Which plan?
    a: |-
      The cheapest plan with roaming is ⟦Plus¦Mini⟧, at ⟦$22¦$10⟧ a month for ⟦40¦150⟧ GB.
  - q: Do they all tie me in?
    a: |-
      No, ⟦Mini¦Plus⟧ has no minimum term. Ultra commits you for ⟦two years¦one year⟧.
- kind: other record
  context:
  - |-
    Library search: "bees"
    1. The Quiet Hive, by Orla Finch (2019), shelf 638.1, on loan until 9 March
    2. Wild Pollinators, by Sam Okoro (2023), shelf 595.7, available
    3. Honey and Smoke, by Greta Lund (2011), shelf 641.3, available
  turns:
  - q: What's your newest book on bees?
    a: |-
      That's Wild Pollinators by ⟦Sam Okoro¦Greta Lund⟧, published in ⟦2023¦2019⟧. You'll find it on shelf ⟦595.7¦638.1⟧.
  - q: Can I borrow The Quiet Hive today?
    a: |-
      ⟦It's checked out until 9 March¦It's on the shelf until 9 March⟧.⟦¦ Two other readers have reserved it.⟧ The other two titles ⟦are available¦are on loan⟧.
- kind: record list
  tools:
  - name: find_chargers
    arguments: '{"near": "Exit 14"}'
    result: |-
      station        kW   free  distance
      Mall Deck      50   2/4   0.6 km
      Ridge Services 250  0/8   2.1 km
      Town Hall      22   3/3   1.4 km
      Depot Road     150  1/6   4.0 km
  turns:
  - q: Where's the closest charger?
    a: |-
      ⟦Mall Deck¦Town Hall⟧ is closest, just 0.6 km away. It charges at ⟦50¦22⟧ kW and has ⟦two¦three⟧ free bays.
  - q: And the fastest?
    a: |-
      Ridge Services is fastest at ⟦250¦150⟧ kW, and ⟦all of its bays are taken¦all of its bays are free⟧ right now.
- kind: other record
  context:
  - |-
    | Plumber | Call-out fee | Stars | Reviews | Weekends |
    |---|---|---|---|---|
    | Drip Doctors | £60 | 4.8 | 212 | No |
    | Marlow & Son | £45 | 4.3 | 87 | Yes |
    | AquaMend | £80 | 4.6 | 340 | No |
  turns:
  - q: I need someone on Sunday.
    a: |-
      ⟦Marlow & Son¦AquaMend⟧ is the only firm that works weekends. Their call-out fee is ⟦£45¦£60⟧.
  - q: Who's rated best?
    a: |-
      Drip Doctors comes top with ⟦4.8¦4.6⟧ stars from ⟦212¦340⟧ reviews.⟦¦ Customers praise their punctuality.⟧
- kind: record list
  tools:
  - name: search_used_bikes
    arguments: '{"max_eur": 500}'
    result: |-
      {"total": 3, "items": [{"model": "Tarn Trail", "colour": "red", "eur": 340, "ships": true}, {"model": "Civo 7", "colour": "black", "eur": 215, "ships": false}, {"model": "Ardo Road", "colour": "blue", "eur": 480, "ships": true}]}
  turns:
  - q: What bikes are there under 500?
    a: |-
      There are ⟦three¦seven⟧ matches: a ⟦red¦blue⟧ Tarn Trail for €340, a black Civo 7 for ⟦€215¦€340⟧ and an Ardo Road for ⟦€480¦€215⟧.
  - q: Can the Civo be sent to me?
    a: |-
      ⟦No, shipping isn't offered¦Yes, shipping is offered⟧ for the Civo 7. The other two bikes ⟦can¦can't⟧ be shipped.
- kind: other record
  context:
  - |-
    Attractions in Velden
    Clock Museum: east side, entry 9 euros, closed Mondays, step-free
    Botanic Garden: south side, free entry, open daily, step-free
    Old Tower: centre, entry 5 euros, closed Tuesdays, stairs only
    Glassworks: west side, entry 12 euros, closed Sundays, step-free
  turns:
  - q: Is anything free?
    a: |-
      Yes, the ⟦Botanic Garden¦Old Tower⟧ is free to enter. It's in the ⟦south¦east⟧ of town and opens ⟦every day¦every day but Monday⟧.
  - q: Is the Glassworks OK with a wheelchair?
    a: |-
      The Glassworks ⟦has step-free access¦can only be reached by stairs⟧. Tickets are ⟦12¦9⟧ euros, and it's shut on ⟦Sundays¦Tuesdays⟧.
