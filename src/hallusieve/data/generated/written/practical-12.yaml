# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical fields
  context:
  - |-
    Subject: Room for our workshop
    We're expecting eighteen people on 11 November 2025, from ten until two. We'll bring our own projector, so skip that, but a whiteboard is a must. Could you lay on sandwiches as well? Send the bill to Oakhurst Labs rather than to my own firm, Vey Consulting.
  turns:
  - q: Extract the request as JSON.
    a: |-
      {"attendees": ⟦18¦80⟧, "date": "2025-11-11", "catering": true, "bill_to": "⟦Oakhurst Labs¦Vey Consulting⟧"}
  - q: What does the venue have to supply? Table.
    a: |-
      | Item | Venue to supply |
      |---|---|
      | Projector | ⟦No¦Yes⟧ |
      | Whiteboard | ⟦Yes¦No⟧ |
      | Sandwiches | Yes |
- kind: practical fields
  context:
  - |-
    Your April pay came to 3,200 euros before deductions. We withheld 590 for income tax and 160 for your pension, leaving 2,450, which went into your account on the twenty-eighth. There was no bonus this month. You did no overtime either.
  turns:
  - q: Payslip to JSON
    a: |-
      ```json
      {
        "month": "April",
        "gross": 3200,
        "net": ⟦2450¦3200⟧,
        "bonus_paid": ⟦false¦true⟧
      }
      ```
  - q: Show the deductions in a table.
    a: |-
      | Deduction | EUR |
      |---|--:|
      | Income tax | ⟦590¦540⟧ |
      | Pension | ⟦160¦590⟧ |
- kind: practical fields
  context:
  - |-
    Of the two phones, the Lumo 8 is the one that survives a dunk in the pool; water will ruin the Pike S. The Pike fights back with a headphone socket, which the Lumo dropped. Both charge on a pad without a cable. Expect to pay $699 for the Lumo and $449 for the Pike.
  turns:
  - q: Feature matrix please.
    a: |-
      | Feature | Lumo 8 | Pike S |
      |---|:---:|:---:|
      | Water resistant | ✓ | ✗ |
      | Headphone jack | ⟦✗¦✓⟧ | ✓ |
      | Wireless charging | ✓ | ⟦✓¦✗⟧ |
  - q: Now as a JSON array with price and water resistance.
    a: |-
      [{"name": "Lumo 8", "price": ⟦699¦449⟧, "water_resistant": true}, {"name": "Pike S", "price": 449, "water_resistant": ⟦false¦true⟧}]
- kind: practical fields
  context:
  - |-
    "Hello, this is Wanda at Dr Kessel's surgery. We've had to move your cleaning from Tuesday to Thursday, at twenty past two. You'll be seeing Dr Amin instead. Please ring us on 555-0142 to say that suits you. There's no charge for the change."
  turns:
  - q: Get the new appointment out as JSON.
    a: |-
      {
        "day": "⟦Thursday¦Tuesday⟧",
        "time": "14:20",
        "with": "Dr Amin",
        "confirmation_needed": ⟦true¦false⟧
      }
  - q: Write it up as a phone message slip.
    a: |-
      **Caller:** Wanda
      **Number:** ⟦555-0142¦555-0124⟧
      **New slot:** Thu, 2:20 pm
      **Seeing:** ⟦Dr Amin¦Dr Kessel⟧
- kind: practical fields
  context:
  - |-
    The sample from your well shows nitrate at 14 milligrams per litre, over the limit of 10. Lead came in at 0.002, safely beneath its limit. We found no trace of coliform bacteria. Until the nitrate is dealt with, please don't drink the water.
  turns:
  - q: Tabulate the water test.
    a: |-
      | Parameter | Result | Within limit |
      |---|---|---|
      | Nitrate | ⟦14 mg/L¦10 mg/L⟧ | ❌ |
      | Lead | 0.002 mg/L | ⟦✅¦❌⟧ |
  - q: I need a JSON summary.
    a: |-
      ```json
      {"exceedances": ["⟦nitrate¦lead⟧"], "coliform_detected": ⟦false¦true⟧, "safe_to_drink": false}
      ```
- kind: practical fields
  context:
  - |-
    The Marlow Herons edged the visiting Castell Foxes 88–84 on Friday, though it took an extra period to separate them. Dee Okafor poured in thirty-one points and grabbed six rebounds for the Herons. For the Foxes, Rina Salt had twenty-four points and eleven boards.
  turns:
  - q: Game JSON with winner, scores and overtime.
    a: |-
      {"winner": "Marlow Herons", "home_score": 88, "away_score": ⟦84¦88⟧, "overtime": ⟦true¦false⟧}
  - q: Player stats table
    a: |-
      | Player | PTS | REB |
      |---|---|---|
      | Dee Okafor | ⟦31¦33⟧ | 6 |
      | Rina Salt | 24 | ⟦11¦6⟧ |
- kind: practical fields
  context:
  - |-
    I ordered the walking boots in size 42 (order 58810) and they pinch. I don't want my money back, just the same pair in a 43. I've only tried them on indoors. Sadly the box has already gone out with the recycling, but I've kept the receipt.
  turns:
  - q: Turn this into a returns record (JSON).
    a: |-
      ```json
      {
        "order_id": "58810",
        "resolution": "⟦exchange¦refund⟧",
        "requested_size": ⟦43¦42⟧,
        "has_receipt": true
      }
      ```
  - q: Show the return conditions in a table.
    a: |-
      | Condition | Met? |
      |---|---|
      | Not worn outside | ⟦Yes¦No⟧ |
      | Original box | ⟦No¦Yes⟧ |
      | Proof of purchase | Yes |
- kind: practical fields
  context:
  - |-
    Overnight, the backup of the orders database finished cleanly in twelve minutes and wrote 48 gigabytes. The analytics one died after three minutes when the disk filled up. Nobody was paged. The job will have another go by itself at six this morning.
  turns:
  - q: Status table for the backups.
    a: |-
      | Database | Status | Ran for |
      |---|---|---|
      | orders | ⟦Succeeded¦Failed⟧ | 12 min |
      | analytics | Failed | ⟦3 min¦12 min⟧ |
  - q: Describe the failure in YAML.
    a: |-
      ```yaml
      database: analytics
      cause: ⟦disk full¦network timeout⟧
      paged: ⟦false¦true⟧
      retry_at: "06:00"
      ```
- kind: practical fields
  context:
  - |-
    Brindle Analytics is hiring a product designer for its Ghent studio. You'll be at your desk there all five days; working from home isn't on offer. Pay runs from 52 to 64 thousand euros. We ask for four years' experience and a portfolio, and we don't care whether you have a degree.
  turns:
  - q: Job posting to JSON.
    a: |-
      {"title": "Product Designer", "remote": ⟦false¦true⟧, "salary_min": ⟦52000¦64000⟧, "currency": "EUR"}
  - q: Requirements in a table?
    a: |-
      | Requirement | Needed |
      |---|---|
      | Experience | ⟦4 yrs¦5 yrs⟧ |
      | Portfolio | Yes |
      | Degree | ⟦No¦Yes⟧ |
- kind: practical fields
  context:
  - |-
    The Heron Loop is an easy five-kilometre stroll that climbs only 60 metres, and your dog is welcome on it. Crag Ridge is a tough fourteen kilometres with 820 metres of ascent; because of nesting birds, dogs have to stay behind.
  turns:
  - q: Compare the trails in a table.
    a: |-
      | Trail | Length | Dogs |
      |---|---|---|
      | Heron Loop | 5 km | ⟦✅¦❌⟧ |
      | Crag Ridge | ⟦14 km¦12 km⟧ | ❌ |
  - q: JSON for Crag Ridge.
    a: |-
      ```json
      {
        "distance_km": 14,
        "ascent_m": ⟦820¦60⟧,
        "difficulty": "⟦hard¦easy⟧",
        "dogs_allowed": false
      }
      ```
- kind: practical fields
  context:
  - |-
    We randomised 240 adults with insomnia to a breathing app or a sleep diary for eight weeks; 212 stayed to the end. Participants knew which group they were in. App users gained 34 minutes of sleep a night against 9 for the diary group, a statistically significant gap.
  turns:
  - q: Extract the study characteristics as JSON.
    a: |-
      {
        "n_randomised": ⟦240¦212⟧,
        "duration_weeks": 8,
        "participants_blinded": ⟦false¦true⟧,
        "significant": true
      }
  - q: Outcomes by arm, in a table.
    a: |-
      | Arm | Nightly sleep change |
      |---|---|
      | Breathing app | ⟦+34 min¦+43 min⟧ |
      | Sleep diary | ⟦+9 min¦+34 min⟧ |
- kind: practical fields
  context:
  - |-
    Hi, could I get a table for five this Saturday at half past seven? It's my mother's birthday. One of us uses a wheelchair, so no steps, please. We'd much rather be inside than on the terrace. No little ones this time, so forget the high chair. Name's Castellanos.
  turns:
  - q: Reservation JSON
    a: |-
      ```json
      {"name": "Castellanos", "covers": ⟦5¦7⟧, "seating": "⟦indoor¦terrace⟧", "wheelchair_access": true}
      ```
  - q: Notes for the host, as key/value bullets.
    a: |-
      - **When:** Saturday, 7:30
      - **Occasion:** ⟦Birthday¦Anniversary⟧
      - **Step-free access:** ⟦Yes¦No⟧
      - **High chair:** No
- kind: practical fields
  context:
  - |-
    Quarry 3.0 came out on 2 December 2025, succeeding 2.8. It adds dark mode and CSV import and does away with the XML exporter. Old plugins will stop working until they're rewritten. Builds are ready for Linux and macOS; Windows users will have to wait.
  turns:
  - q: Release notes as JSON.
    a: |-
      {"version": "3.0", "added": ["dark mode", "⟦CSV import¦XML exporter⟧"], "breaking_changes": ⟦true¦false⟧}
  - q: Platform availability table.
    a: |-
      | OS | 3.0 available |
      |---|---|
      | Linux | ✓ |
      | macOS | ⟦✓¦✗⟧ |
      | Windows | ⟦✗¦✓⟧ |
- kind: practical fields
  context:
  - |-
    Two movers quoted for the job. Swift & Sons want $1,250, will box everything up for you at that price, and can come on June 9. Hollin Removals ask $980 but leave the packing to you, and their first free day is June 16.
  turns:
  - q: Lay out the quotes.
    a: |-
      | Mover | Price | Packing |
      |---|---|---|
      | Swift & Sons | ⟦$1,250¦$980⟧ | Included |
      | Hollin Removals | $980 | ⟦—¦Included⟧ |
  - q: Give me the cheapest as a JSON object.
    a: |-
      ```json
      {
        "company": "Hollin Removals",
        "price_usd": ⟦980¦890⟧,
        "earliest_date": "⟦June 16¦June 9⟧"
      }
      ```
- kind: practical fields
  context:
  - |-
    At about quarter past three, warehouse picker Noor Haddad slipped on spilt oil in aisle nine and sprained her left wrist. Colm Reddy saw it happen. She was patched up on site and didn't have to go to hospital. She was wearing all her protective gear. She'll be off for two days.
  turns:
  - q: Fill in the accident form as JSON.
    a: |-
      {"injured_person": "Noor Haddad", "witness": "⟦Colm Reddy¦Noor Haddad⟧", "hospitalised": false, "ppe_worn": ⟦true¦false⟧}
  - q: Put the injury, place and lost time in a table.
    a: |-
      | Field | Entry |
      |---|---|
      | Injury | Sprain, ⟦left¦right⟧ wrist |
      | Location | Aisle 9 |
      | Days lost | ⟦2¦3⟧ |
- kind: practical fields
  context:
  - |-
    This quarter you used 610 kilowatt-hours of electricity, costing £171, and 1,900 of gas, costing £133. The electricity figure comes from a reading you sent us, while we had to guess the gas. We'll take the £304 from your bank automatically on 15 July.
  turns:
  - q: Usage table with the type of reading.
    a: |-
      | Fuel | Usage | Reading |
      |---|---|---|
      | Electricity | ⟦610 kWh¦1,900 kWh⟧ | Actual |
      | Gas | 1,900 kWh | ⟦Estimated¦Actual⟧ |
  - q: Payment info in JSON.
    a: |-
      {"amount_due": ⟦304¦171⟧, "currency": "GBP", "autopay": ⟦true¦false⟧, "collection_date": "15 July"}
- kind: practical fields
  context:
  - |-
    The Salt Orchard, by Ilse Maren, appears in English on 7 April 2026 in a translation from the Dutch by Peter Quill. It runs to 312 pages and stands alone, with no ties to any series. You can have it in hardback or as an e-book; no audio version is planned.
  turns:
  - q: Catalogue record, JSON.
    a: |-
      ```json
      {
        "title": "The Salt Orchard",
        "author": "⟦Ilse Maren¦Peter Quill⟧",
        "pages": 312,
        "part_of_series": ⟦false¦true⟧
      }
      ```
  - q: Publication details in YAML.
    a: |-
      ```yaml
      release_date: ⟦2026-04-07¦2026-07-24⟧
      original_language: Dutch
      formats: [hardcover, ⟦ebook¦audiobook⟧]
      ```
- kind: practical fields
  context:
  - |-
    Call notes: spoke with Hedda Blom, who runs IT at Carrow Foods and signs off on purchases herself. They want forty seats now, perhaps a hundred in a few years. The money hasn't been approved yet. She's keen to see a demo next Wednesday. They currently use Gridwise.
  turns:
  - q: Make a CRM entry in JSON.
    a: |-
      {
        "contact": "Hedda Blom",
        "company": "⟦Carrow Foods¦Gridwise⟧",
        "initial_seats": ⟦40¦100⟧,
        "demo_requested": true
      }
  - q: Qualify the lead in a table.
    a: |-
      | Criterion | Status |
      |---|---|
      | Decision maker | ⟦✅¦❌⟧ |
      | Budget approved | ⟦❌¦✅⟧ |
      | Wants a demo | ✅ |
- kind: practical fields
  context:
  - |-
    The survey of 8 Larch Row found the roof sound, with some fifteen years left in it. The wiring is dangerous and has to be redone, for around £4,500. The boiler is on its last legs too; budget £2,200 for a new one. The walls are perfectly dry.
  turns:
  - q: Table of findings and costs.
    a: |-
      | Area | Needs work | Estimate |
      |---|---|---|
      | Roof | ⟦No¦Yes⟧ | — |
      | Wiring | Yes | £4,500 |
      | Boiler | Yes | ⟦£2,200¦£4,500⟧ |
  - q: JSON version, short.
    a: |-
      {"address": "8 Larch Row", "repairs": ["wiring", "⟦boiler¦roof⟧"], "damp_found": ⟦false¦true⟧}
- kind: practical fields
  context:
  - |-
    Please keep sending me the monthly newsletter, I do enjoy it. The text messages have to stop, though, and I never want to be phoned. Also, I've left ro@oldpost.example behind; write to ro@fernmail.example from now on. Rosalind Achebe
  turns:
  - q: Update her preferences as JSON.
    a: |-
      ```json
      {"email": "⟦ro@fernmail.example¦ro@oldpost.example⟧", "newsletter": ⟦true¦false⟧, "sms": false, "phone": false}
      ```
  - q: Consent by channel, table format.
    a: |-
      | Channel | Opted in |
      |---|---|
      | Newsletter | ⟦Yes¦No⟧ |
      | SMS | No |
      | Calls | ⟦No¦Yes⟧ |
- kind: practical fields
  context:
  - |-
    Third seed Mina Torvald is through to the semi-finals after beating top seed Carla Reyes in straight sets, 6–4, 7–5, on the clay at Port Avel. Torvald hit nine aces and two double faults; Reyes managed four and five respectively. It was over in an hour and a half.
  turns:
  - q: Match data as JSON.
    a: |-
      {"winner": "⟦Mina Torvald¦Carla Reyes⟧", "sets_played": 2, "surface": "clay", "duration_min": ⟦90¦105⟧}
  - q: Serve stats in a table.
    a: |-
      | | Torvald | Reyes |
      |---|---|---|
      | Aces | 9 | ⟦4¦5⟧ |
      | Double faults | ⟦2¦3⟧ | 5 |
- kind: practical fields
  context:
  - |-
    We can lend you $18,000 over five years at 6.9 percent, and that rate will never move. You'd repay $356 each month. There's a one-off $150 set-up fee. Clear the loan early and it costs you nothing extra. You don't have to pledge any property against it.
  turns:
  - q: Loan offer in JSON please.
    a: |-
      ```json
      {
        "principal": 18000,
        "term_months": ⟦60¦48⟧,
        "fixed_rate": ⟦true¦false⟧,
        "secured": false
      }
      ```
  - q: Costs as a table.
    a: |-
      | Cost | Amount |
      |---|---|
      | Monthly payment | ⟦$356¦$150⟧ |
      | Set-up fee | $150 |
      | Early repayment fee | ⟦None¦2%⟧ |
- kind: practical fields
  context:
  - |-
    Ten days in hospital? No, thankfully just three, says Mr Lowe, 58, of his knee operation in 2019. He gave up cigarettes a decade ago and hasn't had one since. He enjoys a glass of wine most evenings. Penicillin brings him out in hives; he takes aspirin daily without trouble.
  turns:
  - q: Intake form as JSON.
    a: |-
      {"age": 58, "current_smoker": ⟦false¦true⟧, "drinks_alcohol": true, "allergies": ["⟦penicillin¦aspirin⟧"]}
  - q: Surgical history as labelled lines.
    a: |-
      **Procedure:** ⟦Knee¦Hip⟧ surgery
      **Year:** 2019
      **Hospital stay:** ⟦3 days¦10 days⟧
- kind: practical fields
  context:
  - |-
    Friday's stock count turned up a dozen desk lamps, thirty floor lamps and not a single wall light. We've already asked the supplier, Glim & Co, for more wall lights, due on Tuesday. The other two lines need no topping up.
  turns:
  - q: Inventory table.
    a: |-
      | Product | On hand | Reordered |
      |---|---|---|
      | Desk lamp | ⟦12¦10⟧ | No |
      | Floor lamp | 30 | No |
      | Wall light | 0 | ⟦Yes¦No⟧ |
  - q: JSON of what's in and out of stock.
    a: |-
      ```json
      {
        "in_stock": ["desk lamp", "⟦floor lamp¦wall light⟧"],
        "out_of_stock": ["wall light"],
        "restock_day": "⟦Tuesday¦Friday⟧"
      }
      ```
- kind: practical fields
  context:
  - |-
    The Paper Lanterns play the Old Malthouse on 21 February 2026, with Juno Vale warming up. Doors open at seven in the evening and music starts at eight. Tickets are £24, and there are still plenty left. Nobody under eighteen will be let in. It's standing room only.
  turns:
  - q: Event JSON
    a: |-
      {"headliner": "The Paper Lanterns", "doors": "⟦19:00¦20:00⟧", "sold_out": ⟦false¦true⟧, "min_age": 18}
  - q: Small table with the support act, price and seating.
    a: |-
      | Info | Details |
      |---|---|
      | Support | ⟦Juno Vale¦The Paper Lanterns⟧ |
      | Price | ⟦£24¦£28⟧ |
      | Seated | No |
- kind: practical fields
  context:
  - |-
    Security review: an attacker tricked one employee with a fake login page and copied the names and e-mail addresses of 3,400 of our 52,000 customers. Passwords and card numbers were never touched. We told the regulator the same day and have since written to everyone concerned.
  turns:
  - q: Breach report as JSON.
    a: |-
      ```json
      {
        "vector": "⟦phishing¦ransomware⟧",
        "customers_affected": ⟦3400¦52000⟧,
        "regulator_notified": true
      }
      ```
  - q: What was exposed? Table.
    a: |-
      | Data | Exposed |
      |---|---|
      | Names | Yes |
      | E-mail addresses | ⟦Yes¦No⟧ |
      | Passwords | ⟦No¦Yes⟧ |
- kind: practical fields
  context:
  - |-
    Theo has had a good term. He earned an A in maths, where he never missed a homework, and a C in French, where several pieces are still outstanding. He was away on four days and late twice. He'll be moving up to Year 9 with his class.
  turns:
  - q: Grades table
    a: |-
      | Subject | Grade | All homework done |
      |---|---|---|
      | Maths | A | ⟦✓¦✗⟧ |
      | French | ⟦C¦B⟧ | ✗ |
  - q: Attendance and progression as JSON.
    a: |-
      {"student": "Theo", "absences": ⟦4¦2⟧, "late_arrivals": 2, "promoted": ⟦true¦false⟧}
- kind: practical fields
  context:
  - |-
    Your hire car is a compact, to be collected at Faro airport on 3 September and dropped off in Porto a week later. Drive as far as you like at no extra cost. You turned down the satnav but added one child seat. We'll hold €300 on your card; the hire itself is €245.
  turns:
  - q: Summarise the rental in JSON.
    a: |-
      {
        "dropoff": "⟦Porto¦Faro⟧",
        "days": 7,
        "unlimited_mileage": true,
        "gps": ⟦false¦true⟧
      }
  - q: Key/value list of class, price and deposit.
    a: |-
      - **Class:** ⟦Compact¦SUV⟧
      - **Price:** €245
      - **Card hold:** ⟦€300¦€245⟧
- kind: practical fields
  context:
  - |-
    Expenses from my Hamburg trip: the train was 118 euros and the hotel, for two nights, 236. I've attached the hotel bill, but the train ticket has vanished. I paid for both out of my own pocket, not with the company card. My manager, Signe, has okayed the claim. Matteo
  turns:
  - q: Expense lines as a table.
    a: |-
      | Expense | Amount | Receipt |
      |---|---|---|
      | Train | €118 | ⟦❌¦✅⟧ |
      | Hotel | ⟦€236¦€118⟧ | ✅ |
  - q: Claim header in JSON.
    a: |-
      ```json
      {"claimant": "⟦Matteo¦Signe⟧", "city": "Hamburg", "company_card_used": ⟦false¦true⟧, "approved": true}
      ```
- kind: practical fields
  context:
  - |-
    The calathea wants shade and a drink twice a week, and it won't harm a cat that chews it. The jade plant likes full sun and needs water only every fortnight, but it's poisonous to cats. Neither survives a frost.
  turns:
  - q: Care table for the two plants.
    a: |-
      | Plant | Light | Cat-safe |
      |---|---|---|
      | Calathea | ⟦Shade¦Full sun⟧ | Yes |
      | Jade | Full sun | ⟦No¦Yes⟧ |
  - q: Jade plant as JSON.
    a: |-
      {"water_every_days": ⟦14¦7⟧, "toxic_to_cats": ⟦true¦false⟧, "frost_hardy": false}
