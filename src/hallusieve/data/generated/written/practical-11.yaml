# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical fields
  context:
  - |-
    Hello, my husband and I would like a double room from 14 to 17 May 2026. We're coming by train, so we won't need parking, but do add breakfast each morning. Our spaniel is coming along too. My sister, Odile Marsh, recommended you. Best wishes, Renata Voll
  turns:
  - q: Turn this e-mail into JSON for the booking system.
    a: |-
      ```json
      {
        "guest": "Renata Voll",
        "check_in": "⟦2026-05-14¦2026-05-17⟧",
        "nights": 3,
        "parking": ⟦false¦true⟧
      }
      ```
  - q: Make a small table of the extras and whether they're wanted.
    a: |-
      | Extra | Wanted? |
      |---|---|
      | Breakfast | ⟦Yes¦No⟧ |
      | Parking | No |
      | Pet stay | ⟦Yes¦No⟧ |
- kind: practical fields
  context:
  - |-
    Invoice 7731 from Harlow Joinery, dated the third of February 2025, covers two oak shelves. The work comes to £640 before tax; with £128 VAT on top you owe £768. Payment is expected by the fifth of March, and so far nothing has reached our account.
  turns:
  - q: Extract vendor, total, due date and payment status as JSON.
    a: |-
      {"vendor": "Harlow Joinery", "total": ⟦768.00¦640.00⟧, "due_date": "2025-03-05", "paid": ⟦false¦true⟧}
  - q: Break the amounts down in a table.
    a: |-
      | Line | Amount |
      |------|-------:|
      | Net | ⟦£640¦£768⟧ |
      | VAT | ⟦£128¦£112⟧ |
      | Gross | £768 |
- kind: practical fields
  context:
  - |-
    Notewell comes in two plans. Solo costs six dollars a month and Team costs fifteen. Either one lets you keep working without a connection, but only the Team plan has single sign-on. Solo users get 20 GB of space, a tenth of what Team offers.
  turns:
  - q: Compare the plans' features in a table.
    a: |-
      | Feature | Solo | Team |
      |---|---|---|
      | Offline mode | ⟦✅¦❌⟧ | ✅ |
      | SSO | ⟦❌¦✅⟧ | ✅ |
  - q: Give me both plans as JSON records with price and SSO.
    a: |-
      ```json
      [
        {"plan": "Solo", "usd_per_month": ⟦6¦15⟧, "sso": false},
        {"plan": "Team", "usd_per_month": 15, "sso": ⟦true¦false⟧}
      ]
      ```
- kind: practical fields
  context:
  - |-
    Visitors Ashby Rovers left Kiln Lane with the points on Saturday, beating Dunmere Town by three goals to one. Pavel Okoro struck twice for Rovers and Lew Tranter added the third, after Sami Brandt had put the hosts ahead. A crowd of 2,140 saw both sides finish with eleven men.
  turns:
  - q: Result as JSON please
    a: |-
      {
        "home": "Dunmere Town",
        "away": "Ashby Rovers",
        "home_goals": ⟦1¦3⟧,
        "any_red_cards": ⟦false¦true⟧
      }
  - q: Table of the scorers?
    a: |-
      | Player | Team | Goals |
      |---|---|---|
      | Pavel Okoro | Ashby Rovers | ⟦2¦3⟧ |
      | Lew Tranter | ⟦Ashby Rovers¦Dunmere Town⟧ | 1 |
      | Sami Brandt | Dunmere Town | 1 |
- kind: practical fields
  context:
  - |-
    Voicemail, 9:12: "Hi, it's Gareth from Pinfold Garage, message for Nuala. Your car's all done, you can fetch it any time before half five today. It came to two hundred and ten pounds in the end, not the two-sixty we quoted. No need to ring back."
  turns:
  - q: Log this voicemail as JSON.
    a: |-
      ```json
      {"caller": "⟦Gareth¦Nuala⟧", "company": "Pinfold Garage", "car_ready": ⟦true¦false⟧, "callback_needed": false}
      ```
  - q: Just the key details, as a list.
    a: |-
      **From:** Gareth, Pinfold Garage
      **Collect by:** ⟦5:30 pm¦4:30 pm⟧ today
      **Final cost:** ⟦£210¦£260⟧
- kind: practical fields
  context:
  - |-
    Mr Adeyemi's bloods are back. Ferritin is 11 micrograms per litre, well under the reference range. TSH at 2.1 is unremarkable, whereas LDL cholesterol is raised at 4.6 millimoles per litre. He had eaten nothing since the previous evening, as instructed. Please repeat in twelve weeks.
  turns:
  - q: Put the results in a table with a flag for each.
    a: |-
      | Test | Result | Flag |
      |:--|:--|:--|
      | Ferritin | 11 µg/L | ⟦Low¦High⟧ |
      | TSH | ⟦2.1¦4.6⟧ | Normal |
      | LDL | 4.6 mmol/L | High |
  - q: JSON with the abnormal tests, fasting status and the retest interval.
    a: |-
      {"abnormal": ["Ferritin", "⟦LDL¦TSH⟧"], "fasting": ⟦true¦false⟧, "retest_weeks": 12}
- kind: practical fields
  context:
  - |-
    On Tuesday an expired certificate took down checkout and the mobile API for forty-five minutes. Search kept running throughout. Every customer record is intact. Ines Caro spotted the fault, and Dov Lindqvist fixed it by installing a new certificate; everything has been healthy since.
  turns:
  - q: Summarize the incident as JSON.
    a: |-
      ```json
      {
        "affected_services": ["checkout", "⟦mobile API¦search⟧"],
        "duration_min": 45,
        "data_loss": ⟦false¦true⟧,
        "resolved": true
      }
      ```
  - q: Which services went down? Table, please.
    a: |-
      | Service | Went down |
      |---|---|
      | Checkout | ⟦Yes¦No⟧ |
      | Search | ⟦No¦Yes⟧ |
      | Mobile API | Yes |
- kind: practical fields
  context:
  - |-
    Bright two-bedroom flat on the fourth floor of Tallow Court, reached by stairs only. Rent is €1,150 a month and we ask €2,300 as security. It comes with beds, a sofa and everything else you need to move in. Heating is part of the rent; you'd arrange and pay for internet yourself.
  turns:
  - q: Parse the listing into JSON.
    a: |-
      {"bedrooms": ⟦2¦4⟧, "rent_eur": 1150, "furnished": ⟦true¦false⟧, "elevator": false}
  - q: What would I be paying for? Use a table.
    a: |-
      | Item | Cost |
      |---|---|
      | Rent | €1,150/mo |
      | Deposit | ⟦€2,300¦€1,150⟧ |
      | Heating | ⟦Included¦Extra⟧ |
- kind: practical fields
  context:
  - |-
    Dear hiring team, I have spent seven years as a data engineer, the last three of them at Quillon Freight. I work daily in Python and Scala, though I've never touched Rust. I'd gladly move to Lisbon for the role, and as an EU citizen I need no visa. Tomasz Wren
  turns:
  - q: Make a candidate record in JSON.
    a: |-
      ```json
      {
        "name": "Tomasz Wren",
        "years_experience": ⟦7¦3⟧,
        "languages": ["Python", "⟦Scala¦Rust⟧"],
        "needs_visa": false
      }
      ```
  - q: YAML with employer, relocation and sponsorship.
    a: |-
      ```yaml
      latest_employer: Quillon Freight
      will_relocate: ⟦true¦false⟧
      visa_sponsorship_required: ⟦false¦true⟧
      ```
- kind: practical fields
  context:
  - |-
    We tested two cordless vacuums. The Brisk V2 ran for fifty minutes and weighs 2.9 kilograms; the Moth Air gave up after thirty-five but is a featherweight at 1.8. You can swap the battery on the Moth, while the Brisk's is sealed in for good.
  turns:
  - q: Side-by-side table, please.
    a: |-
      | | Brisk V2 | Moth Air |
      |---|---|---|
      | Runtime | 50 min | ⟦35 min¦25 min⟧ |
      | Weight | ⟦2.9 kg¦1.8 kg⟧ | 1.8 kg |
      | Removable battery | ✗ | ✓ |
  - q: JSON for the lighter one only.
    a: |-
      {"model": "Moth Air", "runtime_minutes": ⟦35¦50⟧, "removable_battery": ⟦true¦false⟧}
- kind: practical fields
  context:
  - |-
    Thanks so much for the invitation! Count me in, and I'm bringing Jonas. I'll have the mushroom risotto and he'd like the sea bass. He can't go near nuts; I can eat anything. We'll drive ourselves, so give our shuttle seats to somebody else. Love, Mirela
  turns:
  - q: Convert the RSVP to JSON.
    a: |-
      {
        "name": "Mirela",
        "attending": true,
        "party_size": ⟦2¦3⟧,
        "needs_shuttle": ⟦false¦true⟧
      }
  - q: I need a table for the caterer.
    a: |-
      Here you go:

      | Guest | Main | Avoids |
      |---|---|---|
      | Mirela | ⟦Risotto¦Sea bass⟧ | — |
      | Jonas | Sea bass | ⟦Nuts¦Gluten⟧ |
- kind: practical fields
  context:
  - |-
    Your parcel left our Leeds depot on 8 October 2025 and should be with you in Bristol on the tenth. It weighs four and a half kilos. Someone will have to sign for it at the door. You chose not to add insurance to this shipment.
  turns:
  - q: Extract the shipment details as JSON.
    a: |-
      ```json
      {"destination": "⟦Bristol¦Leeds⟧", "eta": "2025-10-10", "signature_required": ⟦true¦false⟧, "insured": false}
      ```
  - q: Same thing but a field/value table with dispatch date, weight and insurance.
    a: |-
      | Field | Value |
      |---|---|
      | Dispatched | ⟦2025-10-08¦2025-10-10⟧ |
      | Weight | 4.5 kg |
      | Insured | ⟦No¦Yes⟧ |
- kind: practical fields
  context:
  - |-
    Fenwick Ceramics took in 8.4 million euros in the third quarter, up from 7.1 million in the second. Profit went the other way, slipping from 900,000 euros to 600,000. The board decided against paying a dividend. The firm now employs eighty-five people.
  turns:
  - q: Tabulate the two quarters.
    a: |-
      | Quarter | Revenue | Profit |
      |---|---|---|
      | Q2 | ⟦€7.1M¦€7.8M⟧ | €0.9M |
      | Q3 | €8.4M | ⟦€0.6M¦€0.9M⟧ |
  - q: Q3 as JSON
    a: |-
      {"revenue_eur": 8400000, "profitable": true, "dividend": ⟦false¦true⟧, "headcount": ⟦85¦95⟧}
- kind: practical fields
  context:
  - |-
    Biscuit, a four-year-old beagle, came in today weighing thirteen kilos. He had his rabies booster, but we put off the kennel cough vaccine because he has a sniffle. The scanner picked up his chip straight away. His owner, Ms Ferro, will bring him back in two weeks.
  turns:
  - q: Create a JSON patient record.
    a: |-
      ```json
      {
        "name": "Biscuit",
        "age_years": ⟦4¦2⟧,
        "weight_kg": 13,
        "microchipped": ⟦true¦false⟧
      }
      ```
  - q: Which jabs did he get? As a table.
    a: |-
      | Vaccine | Given today |
      | --- | --- |
      | Rabies | ⟦✅¦❌⟧ |
      | Kennel cough | ⟦❌¦✅⟧ |
- kind: practical fields
  context:
  - |-
    Notes from Monday's planning call: Priya will draft the budget by Wednesday. Hal takes the venue search and has until Friday. Corinne sent her apologies and missed the call. Everyone present backed the new logo, so that's signed off. Priya chaired, with Hal and Yusuf joining.
  turns:
  - q: Action items in a table.
    a: |-
      | Task | Owner | Due |
      |---|---|---|
      | Draft budget | Priya | ⟦Wed¦Fri⟧ |
      | Find a venue | ⟦Hal¦Yusuf⟧ | Fri |
  - q: Give me meeting metadata as JSON.
    a: |-
      {"day": "Monday", "attendees": ["Priya", "Hal", "⟦Yusuf¦Corinne⟧"], "logo_approved": ⟦true¦false⟧}
- kind: practical fields
  context:
  - |-
    You fly out of Oslo at ten past seven in the morning and land in Tromsø at nine, with no stops and without leaving Norway. Your seat is 14C. The fare covers a cabin bag; anything for the hold costs extra. If you cancel, you won't get your money back.
  turns:
  - q: Put my flight into key/value lines.
    a: |-
      - **Route:** Oslo → Tromsø
      - **Departs:** ⟦07:10¦09:00⟧
      - **Type:** ⟦Domestic¦International⟧
      - **Seat:** 14C
  - q: And the fare conditions as JSON?
    a: |-
      {"cabin_bag_included": ⟦true¦false⟧, "checked_bag_included": false, "refundable": ⟦false¦true⟧}
- kind: practical fields
  context:
  - |-
    I bought the Tessel kettle three months ago and I'd give it four stars out of five. It boils fast and hardly makes a sound, though the lid is stiff and the cord is too short. I'd tell any friend to get one. Reviewed by Anouk.
  turns:
  - q: Structure this review as JSON.
    a: |-
      ```json
      {
        "rating": ⟦4¦5⟧,
        "pros": ["fast boil", "quiet"],
        "cons": ["stiff lid", "⟦short cord¦leaky spout⟧"],
        "recommends": true
      }
      ```
  - q: Table of aspects and sentiment.
    a: |-
      | Aspect | Sentiment |
      |---|---|
      | Speed | Positive |
      | Noise | ⟦Positive¦Negative⟧ |
      | Lid | ⟦Negative¦Positive⟧ |
- kind: practical fields
  context:
  - |-
    Claim statement: On 22 January 2025 a white van reversed into my blue hatchback outside the library. Everyone walked away without a scratch. An officer came out and took statements. My rear door needs replacing, quoted at $1,380, and my deductible is $400. I could still drive home.
  turns:
  - q: Fill in the claim JSON (date, injuries, police, estimate).
    a: |-
      {"date": "2025-01-22", "injuries": ⟦false¦true⟧, "police_attended": true, "estimate_usd": ⟦1380¦400⟧}
  - q: Summarise the vehicle details in a table.
    a: |-
      | Detail | Value |
      |---|---|
      | Claimant's vehicle | ⟦Blue hatchback¦White van⟧ |
      | Damage | Rear door |
      | Drivable | ⟦Yes¦No⟧ |
- kind: practical fields
  context:
  - |-
    Saturday in the valley will stay dry from start to finish, peaking at nineteen degrees with a light westerly breeze. Sunday is another story: steady showers, a top of just twelve, and gusts from the north. Neither night should bring frost.
  turns:
  - q: Weekend forecast as a table.
    a: |-
      | Day | High | Rain |
      |---|---|---|
      | Sat | 19° | ⟦No¦Yes⟧ |
      | Sun | ⟦12°¦15°⟧ | Yes |
  - q: Sunday only, JSON.
    a: |-
      ```json
      {"high": 12, "rain": ⟦true¦false⟧, "wind_direction": "⟦N¦W⟧", "frost": false}
      ```
- kind: practical fields
  context:
  - |-
    This lentil soup feeds six. Allow a quarter of an hour for chopping and forty minutes on the hob. There's no meat in it, but the butter and cream mean it won't suit vegans. Leftovers keep beautifully in the freezer for three months.
  turns:
  - q: Recipe metadata as YAML
    a: |-
      ```yaml
      servings: ⟦6¦4⟧
      prep_minutes: ⟦15¦40⟧
      cook_minutes: 40
      freezable: true
      ```
  - q: Show the dietary tags in a table.
    a: |-
      | Tag | Applies |
      |---|:-:|
      | Meat-free | ⟦✓¦✗⟧ |
      | Vegan | ✗ |
      | Dairy-free | ⟦✗¦✓⟧ |
- kind: practical fields
  context:
  - |-
    Hi support, since updating Ledgerly from 4.2 to 4.3 the app crashes whenever I export a PDF. It happens every single time on my tablet; my laptop is fine. I've found no way around it. I already tried reinstalling. Thanks, Bao
  turns:
  - q: Make a bug ticket in JSON.
    a: |-
      {
        "summary": "Crash on PDF export",
        "affected_version": "⟦4.3¦4.2⟧",
        "device": "⟦tablet¦laptop⟧",
        "workaround": null
      }
  - q: Triage checklist as a table, please.
    a: |-
      | Check | Answer |
      |---|---|
      | Reproducible | Yes |
      | Workaround known | ⟦No¦Yes⟧ |
      | Reinstall attempted | ⟦Yes¦No⟧ |
- kind: practical fields
  context:
  - |-
    At Ironbark Gym, the Off-Peak pass is £22 a month and gets you in until four in the afternoon. The Anytime pass, at £39, never locks you out. Classes come free with Anytime alone, while the sauna is open to every member at no charge.
  turns:
  - q: Compare the passes.
    a: |-
      | | Off-Peak | Anytime |
      |---|---|---|
      | Monthly | £22 | ⟦£39¦£45⟧ |
      | Free classes | ⟦—¦Included⟧ | Included |
      | Sauna | Included | Included |
  - q: The cheaper pass in JSON.
    a: |-
      {"name": "Off-Peak", "monthly_gbp": ⟦22¦39⟧, "access_until": "⟦16:00¦14:00⟧", "sauna": true}
- kind: practical fields
  context:
  - |-
    The inspector visited the Copper Ladle on 6 June 2025 and awarded 82 points, down from 91 last year but comfortably a pass. The fridges were cold enough and she saw no sign of pests. The hand basin, however, had no soap. She doesn't plan a return visit.
  turns:
  - q: Extract to JSON.
    a: |-
      ```json
      {
        "business": "Copper Ladle",
        "score": ⟦82¦91⟧,
        "passed": true,
        "reinspection_planned": ⟦false¦true⟧
      }
      ```
  - q: List each check with pass or fail in a table.
    a: |-
      | Check | Result |
      |---|---|
      | Refrigeration | ⟦Pass¦Fail⟧ |
      | Pests | Pass |
      | Handwashing supplies | ⟦Fail¦Pass⟧ |
- kind: practical fields
  context:
  - |-
    Hi Marguerite, I'd like to take Monday 4 August through Friday 8 August 2025 as paid holiday. Felix has agreed to look after my accounts, since Dana is away as well. I'll be hiking with no signal, so don't expect to reach me. Cheers, Idris
  turns:
  - q: Leave request as JSON.
    a: |-
      {"employee": "Idris", "days": ⟦5¦4⟧, "cover": "⟦Felix¦Dana⟧", "reachable": false}
  - q: Give me the dates and pay status as bold labels.
    a: |-
      **First day:** 2025-08-04
      **Last day:** ⟦2025-08-08¦2025-08-11⟧
      **Paid:** ⟦Yes¦No⟧
- kind: practical fields
  context:
  - |-
    Lena Sorvik took the harbour 10K in 34:12, breaking the course record. Amara Diallo, last year's champion, came home second in 34:50, with Jo Petrie third in 35:31. Of the six hundred who started, 571 reached the line.
  turns:
  - q: Podium table
    a: |-
      | Place | Runner | Time |
      |---|---|---|
      | 1 | Lena Sorvik | ⟦34:12¦34:21⟧ |
      | 2 | Amara Diallo | 34:50 |
      | 3 | Jo Petrie | ⟦35:31¦34:50⟧ |
  - q: Race summary in JSON
    a: |-
      ```json
      {"winner": "⟦Lena Sorvik¦Amara Diallo⟧", "course_record": true, "finishers": ⟦571¦600⟧}
      ```
- kind: practical fields
  context:
  - |-
    Under this agreement, Norvane Ltd will supply cleaning services to Pelham Dental for two years from 1 September 2025. It simply ends after that unless both sign again. Either side may leave early with sixty days' notice. Invoices fall due in thirty days. Pelham remains free to hire other cleaners.
  turns:
  - q: Pull the key contract terms into JSON.
    a: |-
      {
        "supplier": "⟦Norvane Ltd¦Pelham Dental⟧",
        "term_months": 24,
        "auto_renews": ⟦false¦true⟧,
        "exclusive": false
      }
  - q: Table of the dates and deadlines.
    a: |-
      | Term | Value |
      |---|---|
      | Start | ⟦2025-09-01¦2025-11-01⟧ |
      | Notice period | ⟦60 days¦30 days⟧ |
      | Payment | Net 30 |
- kind: practical fields
  context:
  - |-
    Mrs Halloran goes home on two medicines. She should take amoxicillin, 500 milligrams, three times a day for a week, and omeprazole, 20 milligrams, each morning. We have stopped her ibuprofen. She knows of no allergies. We'd like to see her again in clinic.
  turns:
  - q: Medication table please.
    a: |-
      | Drug | Dose | Frequency |
      |---|---|---|
      | Amoxicillin | 500 mg | ⟦3× daily¦2× daily⟧ |
      | Omeprazole | ⟦20 mg¦40 mg⟧ | 1× daily |
  - q: Discharge summary as JSON.
    a: |-
      {"current_meds": ["amoxicillin", "⟦omeprazole¦ibuprofen⟧"], "known_allergies": [], "follow_up": ⟦true¦false⟧}
- kind: practical fields
  context:
  - |-
    Selling my 2017 Corvane estate, which I've had since 2020. It has done sixty-two thousand miles, runs on diesel and changes gear by itself. Never been in a crash. Asking £7,900 and I won't budge on that, so please don't haggle.
  turns:
  - q: JSON for this ad
    a: |-
      ```json
      {
        "model_year": ⟦2017¦2020⟧,
        "mileage": 62000,
        "transmission": "⟦automatic¦manual⟧",
        "price_gbp": 7900
      }
      ```
  - q: Quick table with fuel, accident history and whether the price is negotiable.
    a: |-
      | Attribute | Value |
      |---|---|
      | Fuel | ⟦Diesel¦Petrol⟧ |
      | Accident-free | Yes |
      | Negotiable | ⟦No¦Yes⟧ |
- kind: practical fields
  context:
  - |-
    Year 5 will visit Stonecrop Farm on Thursday 19 March 2026. The coach leaves at a quarter to nine and is back at three. The trip costs eight pounds. Children must bring their own lunch and wellies, and should leave their uniform at home. We can't take anyone without a signed form.
  turns:
  - q: Make a table of what my child needs.
    a: |-
      | Item | Needed |
      |---|---|
      | Packed lunch | ✅ |
      | Uniform | ⟦❌¦✅⟧ |
      | Consent form | ⟦✅¦❌⟧ |
  - q: Calendar entry as JSON.
    a: |-
      {"title": "Stonecrop Farm trip", "date": "2026-03-19", "start": "⟦08:45¦09:15⟧", "cost_gbp": ⟦8¦5⟧}
- kind: practical fields
  context:
  - |-
    The council voted on the cycle lane last night. Nine members were in favour, four opposed it and two abstained, so the scheme goes ahead. Councillor Ebbing proposed it and Councillor Rao seconded. A separate bid to raise parking fees fell, five votes to ten.
  turns:
  - q: Record the cycle lane vote in JSON.
    a: |-
      ```json
      {"proposer": "⟦Ebbing¦Rao⟧", "for": 9, "against": ⟦4¦2⟧, "passed": true}
      ```
  - q: Both motions in a table.
    a: |-
      | Motion | For–Against | Carried |
      |---|---|---|
      | Cycle lane | ⟦9–4¦11–4⟧ | Yes |
      | Higher parking fees | 5–10 | ⟦No¦Yes⟧ |
