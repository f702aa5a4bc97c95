# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical fields
  context:
  - |-
    Morning! Could you bake us a lemon cake for twenty, to be ready on 12 July 2025? Last year's chocolate one was lovely but too rich. It has to be made without gluten; eggs and dairy are no problem. I'll swing by for it myself, so no van needed. Thanks, Philippa
  turns:
  - q: Order as JSON.
    a: |-
      {"flavour": "⟦lemon¦chocolate⟧", "servings": 20, "gluten_free": ⟦true¦false⟧, "delivery": false}
  - q: Kitchen ticket as a table.
    a: |-
      | Field | Value |
      |---|---|
      | Ready on | 2025-07-12 |
      | Serves | ⟦20¦12⟧ |
      | Must be dairy-free | ⟦No¦Yes⟧ |
- kind: practical fields
  context:
  - |-
    Hotel Miramar sits right on the sand and charges 180 euros a night, with the morning buffet thrown in. Casa Olmo, a twenty-minute walk inland, is 95 a night and serves no food at all. Surprisingly, it's the Olmo that has a pool; the Miramar has none.
  turns:
  - q: Compare the hotels.
    a: |-
      | | Hotel Miramar | Casa Olmo |
      |---|---|---|
      | Per night | €180 | ⟦€95¦€180⟧ |
      | Breakfast | ⟦Included¦—⟧ | — |
      | Pool | No | Yes |
  - q: Two JSON records, with beachfront and pool.
    a: |-
      ```json
      [
        {"hotel": "Miramar", "beachfront": true, "pool": ⟦false¦true⟧},
        {"hotel": "Casa Olmo", "beachfront": ⟦false¦true⟧, "pool": true}
      ]
      ```
- kind: practical fields
  context:
  - |-
    New message: "Yeah hi, Desmond Pike here, flat 6B. Water's coming through my bathroom ceiling from 7B upstairs and it's getting worse, so this really can't wait. I'm at work, but let yourselves in with the spare key. There are no animals in the flat."
  turns:
  - q: Create a maintenance ticket in JSON.
    a: |-
      {
        "caller_unit": "⟦6B¦7B⟧",
        "issue": "ceiling leak",
        "priority": "High",
        "permission_to_enter": ⟦true¦false⟧
      }
  - q: Notes for the plumber in key/value form.
    a: |-
      **Tenant:** Desmond Pike
      **Room:** ⟦Bathroom¦Kitchen⟧
      **Tenant at home:** No
      **Pets:** ⟦No¦Yes⟧
- kind: practical fields
  context:
  - |-
    Soil from the north field is acidic, at pH 5.4, and short of potassium, so it should be limed this autumn. The south field reads 6.8, has potassium to spare and can be left as it is. Both samples were taken on 9 September 2025.
  turns:
  - q: Results by field, in a table.
    a: |-
      | Field | pH | Potassium |
      |---|---|---|
      | North | ⟦5.4¦6.8⟧ | Low |
      | South | ⟦6.8¦7.2⟧ | Ample |
  - q: North field in JSON.
    a: |-
      ```json
      {"sampled": "⟦2025-09-09¦2025-09-19⟧", "ph": 5.4, "lime_needed": ⟦true¦false⟧}
      ```
- kind: practical fields
  context:
  - |-
    Tarn Valley ran in four tries to Eastwick's two and won 27–19 on Eastwick's own ground. The hosts had led 13–10 at the break. Flanker Owen Maddox was named player of the match, while Eastwick's Rhys Cole spent ten minutes in the sin bin.
  turns:
  - q: Team stats table.
    a: |-
      | Team | Points | Tries |
      |---|---|---|
      | Eastwick (home) | ⟦19¦13⟧ | 2 |
      | Tarn Valley (away) | 27 | ⟦4¦3⟧ |
  - q: JSON with the winner, half-time leader and best player.
    a: |-
      {"winner": "Tarn Valley", "half_time_leader": "⟦Eastwick¦Tarn Valley⟧", "player_of_match": "⟦Owen Maddox¦Rhys Cole⟧"}
- kind: practical fields
  context:
  - |-
    Zephyr Home is recalling its model H20 fan heater after eleven reports of melting plugs. No one has been hurt. The H10 and H30 are safe to keep using. Owners of the H20 should unplug it now and will get their money back in full, receipt or no receipt.
  turns:
  - q: Recall notice to JSON.
    a: |-
      ```json
      {
        "recalled_models": ["⟦H20¦H30⟧"],
        "incident_reports": 11,
        "injuries_reported": ⟦false¦true⟧,
        "remedy": "refund"
      }
      ```
  - q: Which models are recalled? Table please.
    a: |-
      | Model | Recalled |
      |---|---|
      | H10 | ⟦No¦Yes⟧ |
      | H20 | ⟦Yes¦No⟧ |
      | H30 | No |
- kind: practical fields
  context:
  - |-
    Kofi Anand joins the finance team on 5 January 2026, reporting to Beatrix Holm, with Lars Eide as his buddy. He'll need a laptop and a door badge. He's happy using his own mobile, so don't order one. He shouldn't be given admin rights.
  turns:
  - q: Onboarding request in JSON.
    a: |-
      {"name": "Kofi Anand", "start_date": "2026-01-05", "manager": "⟦Beatrix Holm¦Lars Eide⟧", "admin_access": ⟦false¦true⟧}
  - q: Equipment checklist as a table.
    a: |-
      | Equipment | Provide |
      |---|---|
      | Laptop | ✅ |
      | Badge | ⟦✅¦❌⟧ |
      | Phone | ⟦❌¦✅⟧ |
- kind: practical fields
  context:
  - |-
    Orbel Robotics, founded in Tallinn in 2019, has raised twelve million dollars in a Series A led by Northlight Capital, with Fig Tree Ventures also chipping in. The round values it at sixty million. The company admits it is still losing money, and plans to open an office in Munich.
  turns:
  - q: Extract the deal as JSON.
    a: |-
      {
        "round": "Series A",
        "raised_usd": ⟦12000000¦60000000⟧,
        "lead_investor": "Northlight Capital",
        "profitable": ⟦false¦true⟧
      }
  - q: Company profile, YAML.
    a: |-
      ```yaml
      company: Orbel Robotics
      founded: ⟦2019¦2021⟧
      founded_in: ⟦Tallinn¦Munich⟧
      valuation: $60M
      ```
- kind: practical fields
  context:
  - |-
    There are two ways to reach Skerry Island. The fast catamaran does it in thirty-five minutes for £18 but takes foot passengers only. The old ferry needs an hour and a quarter, charges £11 and has room for cars. In winter, just the ferry keeps sailing.
  turns:
  - q: Options in a table.
    a: |-
      | Boat | Crossing | Takes cars |
      |---|---|---|
      | Catamaran | 35 min | ⟦✗¦✓⟧ |
      | Ferry | ⟦75 min¦45 min⟧ | ✓ |
  - q: The ferry as JSON, please.
    a: |-
      ```json
      {"fare_gbp": ⟦11¦18⟧, "vehicles": true, "runs_in_winter": ⟦true¦false⟧}
      ```
- kind: practical fields
  context:
  - |-
    Meet Clover, a three-year-old tabby who has been with us for five months. She's been spayed and has had all her jabs. She adores children and gets along with other cats, but dogs terrify her. Her adoption fee is seventy dollars.
  turns:
  - q: Adoption listing in JSON.
    a: |-
      {"name": "Clover", "age": ⟦3¦5⟧, "vaccinated": ⟦true¦false⟧, "fee_usd": 70}
  - q: Who can she live with? Make it a table.
    a: |-
      | Good with | |
      |---|---|
      | Kids | ⟦✅¦❌⟧ |
      | Cats | ✅ |
      | Dogs | ⟦❌¦✅⟧ |
- kind: practical fields
  context:
  - |-
    I'm writing to end my Streamnest subscription. I've been on the Family plan for two years and have no complaint about the price; I'm simply moving abroad. Please make 30 June 2025 my last day. Don't bother with discount offers. I would like you to erase everything you hold about me.
  turns:
  - q: Classify this message into JSON.
    a: |-
      ```json
      {
        "intent": "cancel",
        "reason": "⟦relocation¦price⟧",
        "open_to_offers": false,
        "delete_data": ⟦true¦false⟧
      }
      ```
  - q: Account details as a table.
    a: |-
      | Detail | Value |
      |---|---|
      | Plan | ⟦Family¦Premium⟧ |
      | Tenure | 2 yrs |
      | End date | ⟦2025-06-30¦2025-07-30⟧ |
- kind: practical fields
  context:
  - |-
    The chest film shows two cracked ribs on the right, the fifth and sixth. Both lungs are fully inflated, with no air or fluid around them. The heart is of normal size. We had no earlier images to compare. Requested by Dr Osei; read by Dr Lindgren.
  turns:
  - q: Structure the report as JSON.
    a: |-
      {"fracture": ⟦true¦false⟧, "side": "right", "ribs": [5, 6], "reported_by": "⟦Dr Lindgren¦Dr Osei⟧"}
  - q: Findings table.
    a: |-
      | Finding | Present |
      |---|---|
      | Rib fractures | Yes (⟦2¦3⟧) |
      | Fluid around lungs | No |
      | Enlarged heart | ⟦No¦Yes⟧ |
- kind: practical fields
  context:
  - |-
    Our spring mailing went to two groups. Version A, with the short subject line, was opened by 31 percent and brought in 140 orders. Version B, with the emoji, was opened by 38 percent yet produced only 95. As orders are what count, we're going with A and won't rerun the test.
  turns:
  - q: Put the A/B results in a table.
    a: |-
      | Variant | Open rate | Orders |
      |---|---|---|
      | A | ⟦31%¦38%⟧ | 140 |
      | B | 38% | ⟦95¦115⟧ |
  - q: Decision as JSON
    a: |-
      ```json
      {"winner": "⟦A¦B⟧", "deciding_metric": "orders", "retest": ⟦false¦true⟧}
      ```
- kind: practical fields
  context:
  - |-
    We'd like a tent pitch by the lake, arriving Friday 17 July and leaving on Sunday the 19th. There'll be two grown-ups and three children. We can do without a power hook-up, but we'd love a bundle of firewood waiting for us. The Nakamuras
  turns:
  - q: Booking JSON.
    a: |-
      {
        "nights": ⟦2¦3⟧,
        "adults": 2,
        "children": 3,
        "electric_hookup": ⟦false¦true⟧
      }
  - q: Quick labelled summary for reception.
    a: |-
      - **Pitch:** Tent, lakeside
      - **Arrival:** ⟦Fri 17 Jul¦Sun 19 Jul⟧
      - **Firewood:** ⟦Yes¦No⟧
- kind: practical fields
  context:
  - |-
    Your Bronze dental cover pays for check-ups in full and half the cost of fillings, up to $800 a year. Braces are left out entirely. Moving to Gold would lift the ceiling to $2,000 and bring braces in. With either one, you can claim from day one.
  turns:
  - q: Bronze vs Gold, table.
    a: |-
      | | Bronze | Gold |
      |---|---|---|
      | Annual limit | $800 | ⟦$2,000¦$2,500⟧ |
      | Braces | — | ⟦Included¦—⟧ |
  - q: My current plan as JSON.
    a: |-
      {"plan": "Bronze", "fillings_covered_pct": ⟦50¦100⟧, "annual_max": ⟦800¦2000⟧, "waiting_period": null}
- kind: practical fields
  context:
  - |-
    A burst main has left Alder Street and Mill Road without water since six this morning. Chapel Lane is on a different pipe and has its usual supply. Crews expect to finish by four this afternoon. Once it's back you can drink it straight from the tap. Free bottles are being handed out at the library.
  turns:
  - q: Outage alert in JSON.
    a: |-
      ```json
      {
        "affected_streets": ["⟦Alder Street¦Chapel Lane⟧", "Mill Road"],
        "expected_fix": "16:00",
        "boil_notice": ⟦false¦true⟧
      }
      ```
  - q: Table of cause, start and where to get water.
    a: |-
      | Item | Detail |
      |---|---|
      | Cause | Burst main |
      | Began | ⟦06:00¦04:00⟧ |
      | Bottled water | ⟦Library¦Town hall⟧ |
- kind: practical fields
  context:
  - |-
    Interview feedback on Salma Idrissi: her coding was superb, five out of five, and her communication earned a four. System design was shakier, a two. She turned up on time. On balance I'd hire her, though at mid level rather than the senior grade she applied for.
  turns:
  - q: Scorecard table
    a: |-
      | Area | Score |
      |---|---|
      | Coding | 5/5 |
      | Communication | ⟦4/5¦2/5⟧ |
      | System design | ⟦2/5¦3/5⟧ |
  - q: Verdict in JSON
    a: |-
      {"candidate": "Salma Idrissi", "hire": ⟦true¦false⟧, "recommended_level": "⟦mid¦senior⟧"}
- kind: practical fields
  context:
  - |-
    Lot 44, a walnut writing desk made around 1860, had been expected to fetch £1,500 but was knocked down at £2,300 to a telephone bidder. Lot 45, a brass carriage clock estimated at £600, failed to find a buyer and goes back to its owner.
  turns:
  - q: Auction results as JSON records.
    a: |-
      ```json
      [
        {"lot": 44, "sold": true, "hammer_gbp": ⟦2300¦1500⟧},
        {"lot": 45, "sold": false, "hammer_gbp": ⟦null¦600⟧}
      ]
      ```
  - q: And as a table with the estimates?
    a: |-
      | Item | Estimate | Sold |
      |---|---|---|
      | Walnut desk | £1,500 | ⟦✓¦✗⟧ |
      | Carriage clock | ⟦£600¦£750⟧ | ✗ |
- kind: practical fields
  context:
  - |-
    Beginners' Italian meets on Tuesday evenings for ten weeks, entirely over video. Giulia Ferrante teaches it, taking over from Marco Bassi. The £160 fee doesn't stretch to the textbook, which you buy yourself. There's no exam, but everyone who finishes takes home a certificate.
  turns:
  - q: Course info as JSON.
    a: |-
      {"teacher": "⟦Giulia Ferrante¦Marco Bassi⟧", "weeks": 10, "online": ⟦true¦false⟧, "fee_gbp": 160}
  - q: What comes with the course? Table.
    a: |-
      | Component | Part of the course |
      |---|---|
      | Textbook supplied | ⟦No¦Yes⟧ |
      | Exam | No |
      | Certificate | ⟦Yes¦No⟧ |
- kind: practical fields
  context:
  - |-
    Someone took my bike from outside Wexcombe station on 14 August 2025; I noticed and reported it on the 15th. It's a green Ridley-Vane tourer with a black saddle, worth about £450. I had chained it to the rack. No cameras cover that spot, and it isn't insured.
  turns:
  - q: Theft report JSON.
    a: |-
      {
        "stolen_on": "⟦2025-08-14¦2025-08-15⟧",
        "value_gbp": 450,
        "was_locked": ⟦true¦false⟧,
        "cctv": false
      }
  - q: Describe the bike in key/value lines.
    a: |-
      **Make:** Ridley-Vane
      **Colour:** ⟦Green¦Black⟧
      **Type:** Touring
      **Insured:** ⟦No¦Yes⟧
- kind: practical fields
  context:
  - |-
    During today's service we changed the oil and fitted new front brake pads. The rear pads have plenty of life, so we left them alone. Parts came to $140 and labour to $190, making $330. The car is safe to drive. See you again in six months.
  turns:
  - q: Work summary table.
    a: |-
      | Part | Replaced |
      |---|---|
      | Oil | ✅ |
      | Front pads | ⟦✅¦❌⟧ |
      | Rear pads | ⟦❌¦✅⟧ |
  - q: Costs and next service in JSON.
    a: |-
      ```json
      {"parts": 140, "labour": ⟦190¦330⟧, "total": 330, "next_service_months": ⟦6¦12⟧}
      ```
- kind: practical fields
  context:
  - |-
    Independent Greta Solberg has unseated Mayor Alan Frith, taking 5,820 votes to his 5,110. Frith, of the Harbour Party, conceded before midnight and said he wouldn't ask for the ballots to be counted again. Sixty-one percent of voters turned out, against fifty-four last time.
  turns:
  - q: Election result as JSON.
    a: |-
      {"winner": "Greta Solberg", "incumbent_won": ⟦false¦true⟧, "turnout_pct": ⟦61¦54⟧, "recount_requested": false}
  - q: Candidates table.
    a: |-
      | Candidate | Party | Votes |
      |---|---|---|
      | Greta Solberg | ⟦Independent¦Harbour Party⟧ | 5,820 |
      | Alan Frith | Harbour Party | ⟦5,110¦5,310⟧ |
- kind: practical fields
  context:
  - |-
    For the staging box we'd like four cores and sixteen gigs of memory, hosted in Frankfurt, since production is already in Dublin. It mustn't be reachable from the open internet. Nightly backups, yes please. A graphics card would be wasted on it.
  turns:
  - q: Write the request as YAML.
    a: |-
      ```yaml
      cpus: ⟦4¦16⟧
      memory_gb: 16
      region: ⟦frankfurt¦dublin⟧
      public: false
      ```
  - q: Just the on/off options, in JSON.
    a: |-
      {"public_access": false, "nightly_backups": ⟦true¦false⟧, "gpu": ⟦false¦true⟧}
- kind: practical fields
  context:
  - |-
    Tidewrack is a cooperative board game for two to five players aged ten and up, lasting about three quarters of an hour. Ember Court pits three to six players against one another for a good two hours. Neither can be played alone.
  turns:
  - q: Table comparing the games.
    a: |-
      | Game | Players | Co-op |
      |---|---|---|
      | Tidewrack | ⟦2–5¦3–6⟧ | Yes |
      | Ember Court | 3–6 | ⟦No¦Yes⟧ |
  - q: Tidewrack in JSON.
    a: |-
      ```json
      {
        "min_age": ⟦10¦8⟧,
        "playtime_min": ⟦45¦120⟧,
        "solo_mode": false
      }
      ```
- kind: practical fields
  context:
  - |-
    Enclosed is my gift of two hundred and fifty dollars, in memory of my father, Walter Ames. It's a one-off. Please put it towards the library rather than the sports hall, and keep my name out of any published list. I'll want a receipt for my taxes. Judith Ames
  turns:
  - q: Donation record, JSON.
    a: |-
      {"donor": "⟦Judith Ames¦Walter Ames⟧", "amount": 250, "recurring": false, "anonymous": ⟦true¦false⟧}
  - q: Table for the finance office.
    a: |-
      | Field | Entry |
      |---|---|
      | Amount | ⟦$250¦$215⟧ |
      | Fund | ⟦Library¦Sports hall⟧ |
      | Tax receipt | Requested |
- kind: practical fields
  context:
  - |-
    Goods-in note: Pallister Paper delivered forty-six of the fifty cartons we ordered, a day later than promised. Three of them were crushed. We took the delivery in anyway, and Mo signed for it. The driver, Stan, says the remainder will follow on Monday.
  turns:
  - q: Carton counts in a table.
    a: |-
      | Cartons | Qty |
      |---|---:|
      | Ordered | 50 |
      | Received | ⟦46¦50⟧ |
      | Damaged | ⟦3¦6⟧ |
  - q: Delivery status as JSON.
    a: |-
      ```json
      {
        "supplier": "Pallister Paper",
        "on_time": ⟦false¦true⟧,
        "accepted": true,
        "signed_by": "⟦Mo¦Stan⟧"
      }
      ```
- kind: practical fields
  context:
  - |-
    Your eye test shows the right eye needs minus 1.75 and the left minus 2.25, a little stronger than before. Pressures were healthy on both sides. You should wear your glasses behind the wheel, but can leave them off for reading. Come back in two years.
  turns:
  - q: Prescription table.
    a: |-
      | Eye | Power | Pressure |
      |---|---|---|
      | Right | ⟦-1.75¦-2.25⟧ | Normal |
      | Left | -2.25 | ⟦Normal¦High⟧ |
  - q: The advice, as JSON.
    a: |-
      {"glasses_for_driving": ⟦true¦false⟧, "glasses_for_reading": false, "recall_months": ⟦24¦12⟧}
- kind: practical fields
  context:
  - |-
    The planning committee has allowed the rear extension at 27 Sorrel Way but turned down the roof terrace, which would overlook next door. Three neighbours objected and one wrote in support. Building must begin within four years. The owner is entitled to challenge the refusal.
  turns:
  - q: Decision notice to JSON.
    a: |-
      {
        "approved": ["⟦rear extension¦roof terrace⟧"],
        "objections": ⟦3¦1⟧,
        "can_appeal": true
      }
  - q: Each proposal and its outcome in a table.
    a: |-
      | Proposal | Granted | Note |
      |---|---|---|
      | Rear extension | Yes | Start within ⟦4¦2⟧ yrs |
      | Roof terrace | ⟦No¦Yes⟧ | Overlooks neighbour |
- kind: practical fields
  context:
  - |-
    Nursery diary: Elsie napped for an hour and a half and cleared her plate at lunch. Her twin, Arlo, slept just forty minutes and wouldn't touch his food, though his temperature was normal. Grandma is collecting them both at five, as Dad's working late.
  turns:
  - q: How did the twins do? Table please.
    a: |-
      | Child | Nap | Ate lunch |
      |---|---|---|
      | Elsie | ⟦90 min¦40 min⟧ | ✓ |
      | Arlo | 40 min | ⟦✗¦✓⟧ |
  - q: Arlo's day in JSON.
    a: |-
      ```json
      {"nap_minutes": 40, "fever": ⟦false¦true⟧, "collected_by": "⟦Grandma¦Dad⟧"}
      ```
- kind: practical fields
  context:
  - |-
    I'd be delighted to speak at DataNorth. My talk, "Small Tables, Big Lies", takes half an hour and assumes no prior knowledge. Feel free to film it. I can only do the second day. I live round the corner, so there's no travel to pay for. Regards, Yara Benedek
  turns:
  - q: Speaker submission as JSON.
    a: |-
      {"speaker": "Yara Benedek", "length_min": ⟦30¦45⟧, "recording_consent": ⟦true¦false⟧, "travel_support": false}
  - q: Programme entry as a bold-key list.
    a: |-
      **Talk:** Small Tables, Big Lies
      **Level:** ⟦Beginner¦Advanced⟧
      **Available:** ⟦Day 2¦Day 1⟧
