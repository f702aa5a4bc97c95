# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse tool result
  tools:
  - name: list_tasks
    arguments: '{"due": "today"}'
    result: '[{"task": "Send quote", "due": "11:00", "done": true}, {"task": "Call the bank", "due": "14:45", "done": false}, {"task": "Collect keys", "due": "17:15", "done": false}]'
  turns:
  - {q: "What's left today?", a: "⟦Call the bank¦Send the quote⟧ by ⟦2:45 pm¦4:45 pm⟧ and collect the keys by ⟦5:15 pm¦7:15 pm⟧."}
  - {q: "Is the quote done?", a: "It's ⟦ticked off¦still outstanding⟧."}
  - {q: "Progress?", a: "You've finished ⟦one¦two⟧ of today's ⟦three¦four⟧ tasks."}
- kind: terse tool result
  tools:
  - name: get_payslip
    arguments: '{"month": "September"}'
    result: '{"gross_eur": 4650, "tax_eur": 1023.4, "pension_eur": 232.5, "net_eur": 3394.1, "pension_rate": 0.05, "pay_date": "2027-09-28"}'
  turns:
  - {q: "Take-home?", a: "Your net pay is ⟦€3,394.10¦€3,934.10¦€4,650.00⟧, with a pay date of ⟦28¦23⟧ September."}
  - {q: "Pension?", a: "You put in ⟦5%¦0.5%⟧, or ⟦€232.50¦€323.50⟧⟦¦, which your employer matches⟧."}
  - {q: "Tax?", a: "⟦A little over¦A little under⟧ €1,000 went to tax."}
- kind: terse tool result
  tools:
  - name: select_rows
    arguments: '{"table": "couriers"}'
    result: |-
      name	drops	on_time
      Bex	212	0.96
      Otto	257	0.81
      Ravi	149	0.9
  turns:
  - {q: "Most punctual courier?", a: "⟦Bex¦Ravi⟧, on time for ⟦96%¦90%⟧ of drops."}
  - {q: "Busiest?", a: "⟦Otto¦Bex⟧ made the most deliveries, ⟦257¦275⟧."}
  - {q: "How often is Ravi late?", a: "About one drop in ⟦ten¦five¦twenty⟧ isn't on time."}
- kind: terse tool result
  tools:
  - name: check_domains
    arguments: '{"name": "mossbyte"}'
    result: '[{"domain": "mossbyte.example", "available": false, "cents": null}, {"domain": "mossbyte.test", "available": true, "cents": 1299, "renewal_cents": 2400}]'
  turns:
  - {q: "Is the .example free?", a: "That one is ⟦taken¦available⟧⟦¦ until next March⟧."}
  - {q: "What can I get?", a: "mossbyte.test is available for ⟦$12.99¦$24.00¦$129.90⟧."}
  - {q: "Renewal price?", a: "The .test name renews at ⟦$24¦$12.99¦$240⟧."}
- kind: terse tool result
  tools:
  - name: permit_status
    arguments: '{"ref": "BP-226"}'
    result: '{"stage": "under_review", "filed": "2027-01-07", "fee_usd": 385.0, "fee_paid": true, "inspection": null, "missing": ["site plan"]}'
  turns:
  - {q: "Do I have my permit?", a: "The application, filed on ⟦January 7¦July 1⟧, ⟦is still being reviewed¦has now been granted⟧."}
  - {q: "Anything needed from me?", a: "They're missing your ⟦site plan¦title deed⟧; the ⟦$385¦$358⟧ fee is ⟦paid¦unpaid⟧."}
  - {q: "Inspection date?", a: "⟦None is on record yet¦It's set for January 7⟧."}
- kind: terse tool result
  tools:
  - name: experiment_results
    arguments: '{"id": "cta-colour"}'
    result: '{"control": {"visitors": 5020, "conversion": 0.04}, "green": {"visitors": 4985, "conversion": 0.052}, "significant": false, "state": "running"}'
  turns:
  - {q: "Which is ahead?", a: "Green converts at ⟦5.2%¦52%¦2.5%⟧ against ⟦4%¦0.4%⟧ for the control."}
  - {q: "Can we call it?", a: "The difference ⟦isn't¦is⟧ significant, and the test ⟦is still going¦has ended⟧."}
  - {q: "Traffic to green?", a: "⟦Just shy of¦Just above⟧ 5,000 visitors⟦¦, mostly on mobile⟧."}
- kind: terse tool result
  tools:
  - name: bike_docks
    arguments: '{"near": "campus"}'
    result: '[{"dock": "Library", "bikes": 0, "empty_slots": 18}, {"dock": "Boathouse", "bikes": 7, "empty_slots": 5}, {"dock": "Union Square", "bikes": 14, "empty_slots": 0}]'
  turns:
  - {q: "Bikes at the Library?", a: "There are ⟦none¦18¦seven⟧ there right now."}
  - {q: "Where are the most bikes?", a: "⟦Union Square¦Boathouse⟧ has the most, with ⟦14¦18⟧."}
  - {q: "Can I return one at the Boathouse?", a: "Yes, it has ⟦five¦seven⟧ open slots."}
- kind: terse tool result
  tools:
  - name: last_logins
    arguments: '{"user": "wendel"}'
    result: '[{"at": "2027-04-03T22:16:09Z", "city": "Norvale", "device": "tablet", "result": "blocked"}, {"at": "2027-04-02T07:58:41Z", "city": "Ostrey", "device": "laptop", "result": "success"}]'
  turns:
  - {q: "Latest attempt?", a: "It came from ⟦Norvale¦Ostrey⟧ at ⟦10:16 pm¦8:16 pm⟧ UTC and ⟦was blocked¦went through⟧."}
  - {q: "Last successful sign-in?", a: "On ⟦April 2¦April 3⟧ at about ⟦8 am¦8 pm⟧ UTC."}
  - {q: "What device was blocked?", a: "A ⟦tablet¦laptop⟧⟦¦, after three wrong passwords⟧."}
- kind: terse tool result
  tools:
  - name: get_fundraiser
    arguments: '{"slug": "new-kiln"}'
    result: '{"goal_cents": 800000, "raised_cents": 600000, "backers": 143, "largest_gift_cents": 45000, "active": true, "ends": "2027-12-05T23:00"}'
  turns:
  - {q: "How's the kiln fund?", a: "It has raised ⟦$6,000¦$60,000⟧ of its ⟦$8,000¦$9,000⟧ goal from ⟦143¦134⟧ backers."}
  - {q: "Biggest donation?", a: "The largest gift was ⟦$450¦$4,500¦$45⟧."}
  - {q: "When does it close?", a: "It runs until ⟦11 pm¦11 am⟧ on ⟦December 5¦May 12⟧."}
- kind: terse tool result
  language: nl
  tools:
  - name: stroomprijzen
    arguments: '{"dag": "morgen"}'
    result: '[{"uur": "08:00", "eur_kwh": 0.31}, {"uur": "14:00", "eur_kwh": 0.06}, {"uur": "19:00", "eur_kwh": 0.42}]'
  turns:
  - {q: "Wanneer is stroom het goedkoopst?", a: "Om ⟦twee¦vier⟧ uur 's middags, voor ⟦6¦60⟧ cent per kWh."}
  - {q: "En het duurst?", a: "Om ⟦zeven¦negen⟧ uur 's avonds betaal je ⟦42¦31⟧ cent."}
  - {q: "Prijs in de ochtend?", a: "Om acht uur kost een kWh ⟦€ 0,31¦€ 0,13⟧."}
- kind: terse calculation
  context:
  - "Cabin weekend for five: rental $675, groceries $210, firewood $40. Hana paid the rental; Luis paid the rest. Costs are shared evenly."
  turns:
  - {q: "Per person?", a: "⟦$925¦$915⟧ split five ways is ⟦$185¦$175¦$135⟧ each."}
  - {q: "What is Hana owed?", a: "She should get ⟦$490¦$480¦$540⟧ back."}
  - {q: "What did Luis spend?", a: "Luis laid out ⟦$250¦$210¦$260⟧."}
- kind: terse calculation
  context:
  - "Rain gauge, millimetres: April 64, May 48, June 20. The long-term average for June is 50 mm."
  turns:
  - {q: "Three-month total and mean?", a: "In all ⟦132¦122⟧ mm fell, or ⟦44¦48¦42⟧ mm a month."}
  - {q: "June against normal?", a: "June was ⟦60%¦40%¦30%⟧ ⟦below¦above⟧ average."}
  - {q: "April to May change?", a: "Rainfall dropped by ⟦a quarter¦a third¦half⟧."}
- kind: terse calculation
  context:
  - "Translation quote: 8,500 words at $0.12 a word. Rush delivery adds 10%. Certification is a separate flat $35."
  turns:
  - {q: "Base price?", a: "8,500 × $0.12 = ⟦$1,020¦$1,200¦$1,002⟧."}
  - {q: "With rush?", a: "Rush adds ⟦$102¦$85⟧, bringing it to ⟦$1,122¦$1,132⟧."}
  - {q: "Certified but no rush?", a: "That would be ⟦$1,055¦$1,065¦$1,157⟧⟦¦, payable up front⟧."}
- kind: terse converted
  context:
  - "Museum notes: the collection holds 252,300 objects, of which 4.9% are on display. The oldest, a bronze bowl, is 2,970 years old."
  turns:
  - {q: "Collection size?", a: "It holds about ⟦a quarter of a million¦half a million¦25,000⟧ objects."}
  - {q: "How much can I see?", a: "Only around one object in ⟦twenty¦five¦fifty⟧ is on show."}
  - {q: "Oldest piece?", a: "A ⟦bronze¦silver⟧ bowl that's ⟦nearly¦more than⟧ 3,000 years old."}
- kind: terse converted
  context:
  - "Birth announcement: Elio arrived at 04:55 weighing 3,480 g and measuring 508 mm, after 280 days of pregnancy."
  turns:
  - {q: "Weight?", a: "He weighed ⟦just under 3.5 kg¦just over 3.5 kg¦about 3.8 kg⟧."}
  - {q: "What time was he born?", a: "Shortly ⟦before¦after⟧ five in the ⟦morning¦afternoon⟧."}
  - {q: "Length, and how many weeks?", a: "He was about ⟦51¦58⟧ cm long, born at ⟦40¦38⟧ weeks."}
- kind: terse sign
  context:
  - "Customer survey, net promoter score by channel: app 34, phone -21, branch 8. Last year phone scored -30."
  turns:
  - {q: "Phone NPS?", a: "Phone scores ⟦-21¦21¦-12⟧."}
  - {q: "Is that better than last year?", a: "It's nine points ⟦better¦worse⟧ than last year's ⟦-30¦30⟧."}
  - {q: "Branch?", a: "Branches come in at ⟦+8¦-8¦+34⟧."}
- kind: terse sign
  context:
  - "Closed trades, profit or (loss): copper $1,840; wheat ($2,315); cocoa $275. Fees are already included."
  turns:
  - {q: "Wheat?", a: "You ⟦lost¦made⟧ ⟦$2,315¦$2,135⟧ on wheat."}
  - {q: "Net overall?", a: "The three trades net to ⟦-$200¦$200¦-$475⟧."}
  - {q: "Best trade?", a: "⟦Copper¦Wheat⟧, with a result of ⟦$1,840¦($1,840)⟧."}
- kind: terse json answer
  context:
  - "Catalogue card: The Winter Ferry by Anselm Roake, published 1987, 364 pages, shelf mark 823.91. Reference only, not for loan."
  turns:
  - {q: "Book JSON", a: '{"title": "The Winter Ferry", "year": ⟦1987¦1978⟧, "pages": ⟦364¦346⟧}'}
  - {q: "Shelf and loan status as JSON", a: '{"shelf": "⟦823.91¦832.91⟧", "loanable": ⟦false¦true⟧}'}
  - {q: "Author and publisher in JSON", a: '{"author": "Anselm ⟦Roake¦Rourke⟧", "publisher": ⟦null¦"Tern Press"⟧}'}
- kind: terse json answer
  context:
  - "Expense note from Kofi, staff no. 62754: taxi $38.60 and hotel $219.45 on 9 November. Charge to cost centre 4180. Receipts attached."
  turns:
  - {q: "Amounts as JSON", a: '{"taxi": ⟦38.6¦36.8⟧, "hotel": ⟦219.45¦291.45⟧⟦¦, "meals": 24.0⟧}'}
  - {q: "Coding fields in JSON", a: '{"staff_no": ⟦62754¦62574⟧, "cost_centre": ⟦4180¦4810⟧}'}
  - {q: "Total and receipts flag, JSON", a: '{"total": ⟦258.05¦285.05¦257.05⟧, "receipts": ⟦true¦false⟧}'}
- kind: terse calculation
  context:
  - "Mobile plan: 40 GB a month. Used so far: streaming 19 GB, maps 3 GB, hotspot 8 GB. Five days remain in the cycle."
  turns:
  - {q: "Data left?", a: "You've used ⟦30¦29⟧ GB, leaving ⟦10¦11¦21⟧ GB."}
  - {q: "Daily allowance from here?", a: "You can use ⟦2¦8¦2.5⟧ GB a day."}
  - {q: "Hotspot's share of my plan?", a: "Hotspot took ⟦20%¦27%¦8%⟧ of the monthly allowance."}
