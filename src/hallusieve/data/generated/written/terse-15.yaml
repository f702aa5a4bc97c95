# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse tool result
  tools:
  - name: get_forecast
    arguments: '{"town": "Orlwick"}'
    result: '[{"day": "Mon", "rain_prob": 0.8, "high_c": 14, "sunset": "18:42"}, {"day": "Tue", "rain_prob": 0.15, "high_c": 19, "sunset": "18:40"}]'
  turns:
  - {q: "Umbrella on Monday?", a: "I'd take one, as there's an ⟦80%¦8%¦85%⟧ chance of rain."}
  - {q: "Which day is nicer?", a: "⟦Tuesday¦Monday⟧, with a high of ⟦19°C¦14°C⟧ and only a ⟦15%¦1.5%⟧ chance of rain."}
  - {q: "sunset tuesday", a: "The sun goes down at ⟦6:40 pm¦6:42 pm¦8:40 pm⟧⟦¦, followed by a full moon⟧."}
- kind: terse tool result
  tools:
  - name: get_balances
    arguments: '{}'
    result: '{"checking": {"balance": 6390.1, "pending": 84.5}, "savings": {"balance": 12075, "apy": 0.041}, "currency": "USD"}'
  turns:
  - {q: "What's in checking?", a: "You have ⟦$6,390.10¦$6,930.10¦$12,075.00⟧ in checking, with ⟦$84.50¦$8.45⟧ pending."}
  - {q: "What does my savings earn?", a: "Your ⟦$12,075¦$6,390⟧ in savings earns ⟦4.1%¦0.41%¦4.7%⟧ a year⟦¦, fixed until June⟧."}
  - {q: "Both accounts together?", a: "The two balances add up to ⟦$18,465.10¦$18,365.10¦$18,456.10⟧."}
- kind: terse tool result
  tools:
  - name: search_products
    arguments: '{"q": "kettle"}'
    result: '[{"name": "Brisa", "price_cents": 3499, "stock": 0}, {"name": "Tolmo", "price_cents": 2750, "stock": 12}, {"name": "Verrin", "price_cents": 5900, "stock": 3}]'
  turns:
  - {q: "Cheapest kettle?", a: "That's the ⟦Tolmo¦Brisa⟧ at ⟦$27.50¦$34.99¦$2,750⟧."}
  - {q: "Can I get the Brisa?", a: "The Brisa is ⟦sold out¦in stock⟧ at the moment⟦¦, with more due next week⟧."}
  - {q: "Tell me about the Verrin", a: "It costs ⟦$59¦$590¦$35⟧ and there are ⟦three¦twelve⟧ left."}
- kind: terse tool result
  tools:
  - name: list_events
    arguments: '{"day": "today"}'
    result: '[{"title": "Stand-up", "start": "09:15"}, {"title": "Lunch with Imre", "start": "12:30"}, {"title": "Dentist", "start": "15:35"}]'
  turns:
  - {q: "What's on today?", a: "You have stand-up at ⟦9:15 am¦9:45 am⟧, lunch with ⟦Imre¦Irene⟧ at 12:30 and the dentist at ⟦3:35 pm¦5:35 pm⟧⟦¦, then yoga at 6⟧."}
  - {q: "What's my last appointment?", a: "Your last one today is ⟦the dentist¦lunch with Imre⟧, at ⟦3:35 pm¦12:30 pm⟧."}
  - {q: "Busy morning?", a: "Not very: there's ⟦just one thing¦just two things¦nothing⟧ on the calendar before noon."}
- kind: terse tool result
  tools:
  - name: run_sql
    arguments: '{"query": "SELECT region, revenue_usd, orders FROM q2"}'
    result: |-
      region | revenue_usd | orders
      North | 48210.5 | 312
      South | 61904 | 288
      West | 23377.25 | 401
  turns:
  - {q: "Top region by revenue?", a: "⟦South¦North⟧ leads with ⟦$61,904¦$48,210.50¦$61,094⟧."}
  - {q: "How did West do?", a: "West had the ⟦most¦fewest⟧ orders (⟦401¦312⟧) and brought in ⟦$23,377.25¦$23,737.25⟧."}
  - {q: "Total orders?", a: "There were ⟦1,001¦1,011¦991⟧ orders across the ⟦three¦four⟧ regions."}
- kind: terse tool result
  tools:
  - name: flight_status
    arguments: '{"flight": "QV218"}'
    result: '{"status": "DELAYED", "scheduled": "2027-03-09T14:10", "estimated": "2027-03-09T15:25", "terminal": "2", "gate": null}'
  turns:
  - {q: "Is QV218 on time?", a: "It's ⟦running late¦been cancelled¦on schedule⟧, with departure expected at ⟦3:25 pm¦2:10 pm⟧."}
  - {q: "Which gate?", a: "The gate ⟦isn't known yet¦is B2⟧, but you'll leave from Terminal ⟦2¦3⟧."}
  - {q: "How long is the delay?", a: "About ⟦an hour and a quarter¦an hour and three quarters¦25 minutes⟧⟦¦, owing to fog⟧."}
- kind: terse tool result
  tools:
  - name: track_parcels
    arguments: '{"user": "me"}'
    result: '[{"item": "boots", "state": "out_for_delivery", "eta": "2027-05-06"}, {"item": "lamp", "state": "label_created", "eta": null}, {"item": "atlas", "state": "delivered"}]'
  turns:
  - {q: "Where are my boots?", a: "They're ⟦out for delivery¦already delivered⟧, with an ETA of ⟦May 6¦June 5⟧."}
  - {q: "When does the lamp come?", a: "⟦There's no delivery date yet¦It's due on May 6⟧; so far ⟦only the label has been created¦it has reached your local depot⟧."}
  - {q: "Anything arrived?", a: "Yes, the ⟦atlas¦lamp⟧ has been delivered⟦¦ and left on your porch⟧."}
- kind: terse tool result
  tools:
  - name: host_metrics
    arguments: '{"group": "web"}'
    result: '{"web-a": {"cpu": 0.92, "disk": 0.4, "healthy": true}, "web-b": {"cpu": 0.07, "disk": 0.98, "healthy": false}}'
  turns:
  - {q: "CPU on web-a?", a: "It's at ⟦92%¦40%¦7%⟧."}
  - {q: "Anything unhealthy?", a: "⟦web-b¦web-a⟧ is marked unhealthy, and its disk is at ⟦98%¦92%⟧."}
  - {q: "Is web-b busy?", a: "Its CPU is ⟦nearly idle at 7%¦fairly busy at 70%⟧."}
- kind: terse tool result
  tools:
  - name: get_quote
    arguments: '{"symbol": "HLVX"}'
    result: '{"price_usd": 142.3, "change": -3.7, "prev_close": 146, "day_high": 147.15, "volume": 1984200, "market": "closed"}'
  turns:
  - {q: "How's HLVX?", a: "It's at ⟦$142.30¦$146.00⟧, ⟦down¦up⟧ ⟦$3.70¦$7.30⟧ on the day."}
  - {q: "Volume?", a: "⟦Just under¦Just over⟧ two million shares changed hands."}
  - {q: "Still trading? What was the high?", a: "The market is ⟦closed¦still open⟧, and the day's high was ⟦$147.15¦$142.30⟧."}
- kind: terse tool result
  tools:
  - name: library_loans
    arguments: '{"card": "7731"}'
    result: '[{"title": "Salt Roads", "due": "2027-02-11", "renewable": false, "fine_cents": 0}, {"title": "The Ninth Hive", "due": "2027-01-28", "renewable": true, "fine_cents": 120}]'
  turns:
  - {q: "Do I owe anything?", a: "Yes, ⟦$1.20¦$12.00⟧ on ⟦The Ninth Hive¦Salt Roads⟧."}
  - {q: "Can I renew Salt Roads?", a: "That one ⟦can't¦can⟧ be renewed⟦¦ because of another reader's hold⟧, and it's due ⟦February 11¦January 28⟧."}
  - {q: "How many books have I got out?", a: "You have ⟦two¦three⟧ on loan."}
- kind: terse calculation
  context:
  - "Dinner at the Copper Heron: food $128.00, drinks $32.00. Four guests. The group agreed to tip 15% on the whole bill."
  turns:
  - {q: "Tip?", a: "15% of ⟦$160¦$128⟧ is ⟦$24¦$19.20¦$26⟧."}
  - {q: "Each person's share with tip?", a: "You each pay ⟦$46¦$40¦$48⟧."}
  - {q: "What share of the bill was drinks?", a: "Drinks made up ⟦a fifth¦a quarter¦a third⟧ of the bill before the tip."}
- kind: terse calculation
  context:
  - "Newsletter subscribers: January 800, February 1,000, March 900. The goal for June is 1,500 subscribers."
  turns:
  - {q: "Growth from January to February?", a: "Subscribers ⟦rose¦fell⟧ by ⟦25%¦20%⟧."}
  - {q: "And February to March?", a: "The list ⟦shrank¦grew⟧ by ⟦10%¦11%⟧⟦¦ after a clean-up of inactive addresses⟧."}
  - {q: "How far from the goal are we?", a: "As of March you need ⟦600¦500¦700⟧ more."}
- kind: terse calculation
  context:
  - "Running log for Petra: Monday 5.2 km, Wednesday 7.4 km, Saturday 11.4 km. Weekly target: 30 km."
  turns:
  - {q: "Total?", a: "5.2 + ⟦7.4¦4.7⟧ + 11.4 = ⟦24¦23¦24.6⟧ km."}
  - {q: "Average run?", a: "Her runs averaged ⟦8 km¦7.4 km¦8.5 km⟧."}
  - {q: "Did she hit the target?", a: "She ⟦fell short of¦beat⟧ it by ⟦6¦4⟧ km."}
- kind: terse converted
  context:
  - "The Marrow Bay festival drew 491,300 visitors this year. Of those surveyed, 24.6% came from abroad and 67% arrived by train."
  turns:
  - {q: "How many came?", a: "⟦Nearly half a million¦More than half a million¦Nearly five million⟧ people visited."}
  - {q: "Many foreigners?", a: "About ⟦a quarter¦a third¦two thirds⟧ of those surveyed came from abroad."}
  - {q: "How did people travel?", a: "Roughly ⟦two in three¦three in four¦one in four⟧ respondents took the ⟦train¦bus⟧."}
- kind: terse converted
  context:
  - "Quillbook Air 13: weight 1,185 g; battery life 610 minutes; thickness 14.9 mm; charger weight 205 g."
  turns:
  - {q: "How heavy is it?", a: "It weighs ⟦just under 1.2 kg¦just over 1.2 kg¦just under 1.1 kg⟧."}
  - {q: "Battery?", a: "Expect a little ⟦over ten¦under ten¦over six⟧ hours⟦¦ of video playback⟧."}
  - {q: "Is it thin?", a: "It's about ⟦1.5 cm¦1.9 cm¦15 cm⟧ thick."}
- kind: terse sign
  context:
  - "Fennick Tiles Ltd, net result in £000 (losses in brackets): 2024: 310; 2025: (145); 2026: 62."
  turns:
  - {q: "How was 2025?", a: "The company made a ⟦loss¦profit⟧ of ⟦£145,000¦£145¦£154,000⟧."}
  - {q: "And 2026?", a: "It finished ⟦£62,000¦£310,000⟧ in the ⟦black¦red⟧."}
  - {q: "List the three results in thousands.", a: "2024: ⟦310¦-310⟧, 2025: ⟦-145¦145⟧, 2026: ⟦62¦-62⟧."}
- kind: terse sign
  context:
  - "Overnight lows at the weather stations: Karsvik -12°C, Lindmo 3°C, Upper Tarn -4°C. Wind was light everywhere."
  turns:
  - {q: "Low in Karsvik?", a: "It dropped to ⟦-12°C¦12°C¦-4°C⟧."}
  - {q: "Did Lindmo freeze?", a: "Lindmo's low was ⟦3°C¦-3°C⟧, so it stayed ⟦above¦below⟧ freezing."}
  - {q: "Upper Tarn?", a: "Four degrees ⟦below¦above⟧ zero, with ⟦light¦strong⟧ wind⟦¦ and some snow⟧."}
- kind: terse json answer
  context:
  - "Invoice 58342 from Dunlow Paper, dated 14 April 2027. Net €1,260.00, VAT €252.00, total €1,512.00. Payable within 30 days."
  turns:
  - {q: "Number and total as JSON", a: '{"invoice": "⟦58342¦58432⟧", "total": ⟦1512.0¦1152.0¦1260.0⟧}'}
  - {q: "JSON with vendor and ISO date", a: '{"vendor": "⟦Dunlow Paper¦Dunlow Print⟧", "date": "⟦2027-04-14¦2027-04-30⟧"⟦¦, "po": "PO-771"⟧}'}
  - {q: "Net and VAT in cents, JSON", a: '{"net_cents": ⟦126000¦162000⟧, "vat_cents": ⟦25200¦22500¦252⟧}'}
- kind: terse json answer
  context:
  - "Hi, it's Odile Marchetti, member 90417. I'd like a table for six at 7:30 pm, outdoors please. Call me on extension 2864."
  turns:
  - {q: "Extract the booking as JSON.", a: '{"guests": ⟦6¦7⟧, "time": "⟦19:30¦17:30⟧", "outdoors": ⟦true¦false⟧}'}
  - {q: "Member record, JSON only", a: '{"name": "Odile Marchetti", "member_id": ⟦90417¦90147⟧⟦¦, "tier": "gold"⟧}'}
  - {q: "Callback details in JSON", a: '{"extension": "⟦2864¦2684⟧"}'}
- kind: terse calculation
  context:
  - "Patio plan: 6 m by 4 m. Pavers cost $35 per square metre. Delivery is a flat $60. Budget: $1,000."
  turns:
  - {q: "Area?", a: "The patio covers ⟦24¦20¦28⟧ square metres."}
  - {q: "Cost with delivery?", a: "That's ⟦$840¦$860⟧ for pavers plus $60 delivery, or ⟦$900¦$920¦$890⟧ in all."}
  - {q: "Within budget?", a: "You'd be ⟦$100¦$160⟧ ⟦under¦over⟧ budget, delivery included."}
