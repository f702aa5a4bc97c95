# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse tool result
  tools:
  - name: search_flights
    arguments: '{"route": "Tarsa to Belun"}'
    result: '[{"airline": "Aeriva", "usd": 412.6, "stops": 0, "dep": "19:55"}, {"airline": "Kestrel Air", "usd": 289, "stops": 2, "dep": "06:10"}, {"airline": "Nimbo", "usd": 335.2, "stops": 1, "dep": "13:40"}]'
  turns:
  - {q: "Lowest fare?", a: "⟦Kestrel Air¦Nimbo⟧ at ⟦$289¦$298⟧, though it stops ⟦twice¦once⟧."}
  - {q: "Anything direct?", a: "Aeriva flies nonstop at ⟦7:55 pm¦9:55 pm⟧ for ⟦$412.60¦$335.20⟧."}
  - {q: "An afternoon one?", a: "Nimbo leaves at ⟦1:40 pm¦3:40 pm⟧⟦¦ and includes a checked bag⟧."}
- kind: terse tool result
  tools:
  - name: leave_balance
    arguments: '{"employee": "me"}'
    result: '{"vacation_days": 11.5, "sick_days": 6, "carryover": 0, "requests": [{"from": "2027-07-12", "to": "2027-07-16", "status": "submitted", "approved_by": null}]}'
  turns:
  - {q: "Holiday left?", a: "You have ⟦eleven and a half¦six¦fifteen⟧ vacation days."}
  - {q: "Is July approved?", a: "Your request for July ⟦12–16¦12–19⟧ ⟦is in, but not yet approved¦has been approved by your manager⟧."}
  - {q: "Did any carry over?", a: "⟦No¦Six⟧ days were carried over."}
- kind: terse tool result
  tools:
  - name: execute_select
    arguments: '{"sql": "SELECT plan, users, churn FROM plans"}'
    result: '{"columns": ["plan", "users", "churn"], "rows": [["Basic", 15230, 0.09], ["Plus", 4118, 0.035], ["Studio", 602, 0.01]]}'
  turns:
  - {q: "Where is churn highest?", a: "On ⟦Basic¦Plus⟧, at ⟦9%¦0.9%¦3.5%⟧."}
  - {q: "Plus numbers?", a: "Plus has ⟦4,118¦4,181¦602⟧ users and ⟦3.5%¦35%⟧ churn."}
  - {q: "Studio?", a: "It has about ⟦600¦6,000⟧ users, with churn of just ⟦1%¦10%⟧."}
- kind: terse tool result
  tools:
  - name: solar_today
    arguments: '{"site": "barn"}'
    result: '{"produced_wh": 18400, "consumed_wh": 12100, "peak_at": "13:05", "battery_soc": 1.0, "inverter": "ok", "credit_cents": 76}'
  turns:
  - {q: "How much did we make today?", a: "The panels produced ⟦18.4¦12.1¦184⟧ kWh, peaking at ⟦1:05 pm¦3:05 pm⟧."}
  - {q: "Battery?", a: "It's ⟦fully charged¦down to 1%¦at 76%⟧."}
  - {q: "Any faults or credit?", a: "The inverter ⟦is fine¦shows a fault⟧, and your credit is ⟦$0.76¦$7.60⟧."}
- kind: terse tool result
  tools:
  - name: get_auction
    arguments: '{"lot": 44}'
    result: '{"item": "oak dresser", "high_bid": 1275, "your_bid": 1150, "currency": "GBP", "reserve_met": false, "ends": "2027-09-18T20:00:00", "bids": 13}'
  turns:
  - {q: "Am I winning?", a: "You're ⟦being outbid¦in the lead⟧: the top bid is ⟦£1,275¦£1,150⟧."}
  - {q: "When does it end?", a: "Bidding closes on ⟦18¦13⟧ September at ⟦8 pm¦10 pm⟧."}
  - {q: "Reserve?", a: "It ⟦hasn't¦has⟧ been met after ⟦13¦44⟧ bids⟦¦, and is set at £1,500⟧."}
- kind: terse tool result
  tools:
  - name: class_schedule
    arguments: '{"date": "today"}'
    result: |-
      - {class: Spin, start: "07:00", coach: Remy, spots: 5}
      - {class: Pilates, start: "12:15", coach: Anouk, spots: 0}
      - {class: Boxing, start: "18:30", coach: Dele, spots: 2}
  turns:
  - {q: "What's on today?", a: "Spin at ⟦7 am¦7 pm⟧, Pilates at 12:15 and ⟦boxing¦rowing⟧ at ⟦6:30 pm¦8:30 pm⟧."}
  - {q: "Can I join Pilates?", a: "⟦Anouk's¦Remy's⟧ Pilates class ⟦is fully booked¦has two spots left⟧."}
  - {q: "Who takes the evening class?", a: "⟦Dele¦Anouk⟧ does, and ⟦two¦five⟧ places remain."}
- kind: terse tool result
  tools:
  - name: service_status
    arguments: '{}'
    result: '{"search": {"status": "degraded", "uptime": 0.987, "p95_ms": 2400}, "checkout": {"status": "operational", "uptime": 0.9995, "p95_ms": 310}, "fix_eta": null}'
  turns:
  - {q: "Is search down?", a: "It's ⟦up but degraded¦completely down¦working normally⟧, with p95 latency of ⟦2.4¦24⟧ seconds."}
  - {q: "Checkout uptime?", a: "Checkout has ⟦99.95%¦98.7%¦99.5%⟧ uptime."}
  - {q: "When will it be fixed?", a: "⟦There's no estimate yet¦A fix is due within the hour⟧."}
- kind: terse tool result
  tools:
  - name: get_cart
    arguments: '{}'
    result: '{"items": [{"name": "notebook", "qty": 3, "unit_cents": 650}, {"name": "fountain pen", "qty": 1, "unit_cents": 2800}], "shipping_cents": 0, "total_cents": 4750}'
  turns:
  - {q: "What's in my cart?", a: "⟦Three¦Two⟧ notebooks at ⟦$6.50¦$5.60⟧ each and a fountain pen⟦¦ with spare ink⟧."}
  - {q: "Total?", a: "It comes to ⟦$47.50¦$45.70⟧, and shipping is ⟦free¦$6.50⟧."}
  - {q: "Just the notebooks?", a: "Those add up to ⟦$19.50¦$18.50¦$28.00⟧."}
- kind: terse tool result
  tools:
  - name: ski_report
    arguments: '{"resort": "Val Teyra"}'
    result: '{"summit": {"temp_c": -9, "snow_cm": 185, "lift": "wind_hold"}, "base": {"temp_c": 2, "snow_cm": 40, "lift": "open"}, "last_lift": "16:20"}'
  turns:
  - {q: "Conditions up top?", a: "It's ⟦-9°C¦9°C¦2°C⟧ with ⟦1.85 m¦40 cm⟧ of snow."}
  - {q: "Are the lifts going?", a: "The base lift is ⟦open¦closed⟧; the summit lift is ⟦on hold for wind¦shut for repairs⟧."}
  - {q: "Last ride?", a: "The last lift goes at ⟦4:20 pm¦6:20 pm⟧."}
- kind: terse tool result
  tools:
  - name: repo_pulls
    arguments: '{"author": "kavi"}'
    result: '[{"number": 271, "title": "Cache headers", "state": "closed", "merged": false, "coverage": 0.64}, {"number": 284, "title": "Dark mode", "state": "closed", "merged": true, "coverage": 0.91}]'
  turns:
  - {q: "Did the cache PR land?", a: "#⟦271¦284⟧ was ⟦closed without merging¦merged and closed⟧."}
  - {q: "Dark mode?", a: "It ⟦has been merged¦is still open⟧⟦¦ after two reviews⟧, with ⟦91%¦64%⟧ coverage."}
  - {q: "Any still open?", a: "⟦Neither¦One⟧ of Kavi's two PRs is open."}
- kind: terse calculation
  context:
  - "The estate of $96,000 is divided as follows: half to Ruta, and the remainder equally among her three nephews."
  turns:
  - {q: "Ruta's part?", a: "Ruta receives ⟦$48,000¦$46,000¦$24,000⟧."}
  - {q: "Each nephew?", a: "Each gets ⟦$16,000¦$32,000¦$18,000⟧⟦¦ on turning 21⟧."}
  - {q: "What fraction is that per nephew?", a: "That's ⟦a sixth¦a third¦a quarter⟧ of the estate."}
- kind: terse calculation
  context:
  - "Book club: the novel has 432 pages. Tomas has read 180 of them. The meeting is in 9 days."
  turns:
  - {q: "Pages left?", a: "He has ⟦252¦262¦248⟧ pages to go."}
  - {q: "Daily pace needed?", a: "Reading ⟦28¦48¦24⟧ pages a day finishes it exactly on time."}
  - {q: "Is he halfway?", a: "He's ⟦36¦46⟧ pages ⟦short of¦past⟧ the halfway point."}
- kind: terse calculation
  context:
  - "Candle costs per unit: wax $2.10, jar $1.40, wick and label $0.50. Retail price $10. We sold 350 in November."
  turns:
  - {q: "Unit cost?", a: "$2.10 + $1.40 + $0.50 = ⟦$4.00¦$3.90¦$4.10⟧."}
  - {q: "Margin on price?", a: "You keep ⟦$6¦$7⟧ per candle, a ⟦60%¦40%¦150%⟧ margin."}
  - {q: "November revenue?", a: "Sales brought in ⟦$3,500¦$2,100¦$3,050⟧."}
- kind: terse converted
  context:
  - "Mayoral count: 79,640 ballots cast, turnout 48.9%. Adeyemi won 59.7% of the vote; 1,012 ballots were spoiled."
  turns:
  - {q: "Turnout?", a: "⟦Slightly under¦Slightly over⟧ half of voters took part, casting some ⟦80,000¦70,000⟧ ballots."}
  - {q: "Winner's share?", a: "Adeyemi took about ⟦three fifths¦three quarters¦two fifths⟧ of the vote."}
  - {q: "Spoiled ballots?", a: "Around ⟦a thousand¦a hundred¦two thousand⟧."}
- kind: terse converted
  context:
  - "Backup job nightly-7 copied 1,960 MB in 1,790 seconds. The archive is retained for 84 days. Files: 30,215."
  turns:
  - {q: "Size?", a: "It copied ⟦nearly 2 GB¦well over 2 GB¦nearly 20 GB⟧."}
  - {q: "Duration?", a: "The job ran for about ⟦half an hour¦18 minutes¦three hours⟧⟦¦, twice as long as usual⟧."}
  - {q: "Files and retention?", a: "Its ⟦30,000-odd¦32,000-odd⟧ files are kept for ⟦12¦8⟧ weeks."}
- kind: terse sign
  context:
  - "Budget remaining by team (overspend in brackets): Events (€4,300); Print €1,150; Travel (€720); Training €2,000."
  turns:
  - {q: "How is Events doing?", a: "Events is ⟦€4,300¦€3,400⟧ ⟦over¦under⟧ budget."}
  - {q: "Print?", a: "Print has ⟦€1,150 left¦overspent by €1,150⟧."}
  - {q: "Travel's balance as a plain number?", a: "It stands at ⟦-720¦720¦-270⟧ euros."}
- kind: terse sign
  context:
  - "Correlation with exam score in our sample: sleep hours r = 0.42, screen time r = -0.31, commute length r = -0.06."
  turns:
  - {q: "Screen time?", a: "The correlation is ⟦-0.31¦0.31¦-0.13⟧."}
  - {q: "What about sleep?", a: "More sleep goes with ⟦higher¦lower⟧ scores (r = ⟦0.42¦-0.42⟧)."}
  - {q: "Weakest link?", a: "⟦Commute length¦Screen time⟧, at ⟦-0.06¦0.06¦-0.6⟧."}
- kind: terse json answer
  context:
  - "Lab slip: sample 203958, collected 3 June 2027 at 2:25 pm. Glucose 104 mg/dL, cholesterol 187 mg/dL. Patient was not fasting."
  turns:
  - {q: "Results as JSON", a: '{"glucose": ⟦104¦140⟧, "cholesterol": ⟦187¦178⟧⟦¦, "hdl": 52⟧}'}
  - {q: "Sample id and timestamp JSON", a: '{"sample": "⟦203958¦209358⟧", "collected": "⟦2027-06-03¦2027-03-06⟧T⟦14:25¦02:25⟧"}'}
  - {q: "Fasting flag in JSON", a: '{"fasting": ⟦false¦true⟧}'}
- kind: terse json answer
  context:
  - "To let: two-bedroom flat, 68 m², fourth floor, no lift. €1,395 a month, deposit €2,790. Cats welcome. Listing 85126."
  turns:
  - {q: "Costs in JSON", a: '{"rent": ⟦1395¦1935⟧, "deposit": ⟦2790¦2970⟧}'}
  - {q: "Features JSON", a: '{"bedrooms": ⟦2¦4⟧, "area_m2": ⟦68¦86⟧, "lift": ⟦false¦true⟧}'}
  - {q: "JSON with id and pets", a: '{"id": ⟦85126¦85216⟧, "cats_allowed": ⟦true¦false⟧}'}
- kind: terse calculation
  language: it
  context:
  - "Preventivo dell'idraulico: manodopera 3 ore a 40 € l'ora, ricambi 80 €. IVA al 22% esclusa. Acconto versato: 100 €."
  turns:
  - {q: "Totale senza IVA?", a: "Sono ⟦200 €¦120 €¦210 €⟧ in tutto."}
  - {q: "Quanto è l'IVA?", a: "L'IVA ammonta a ⟦44 €¦26,40 €¦42 €⟧."}
  - {q: "Quanto resta da pagare?", a: "Restano ⟦144 €¦154 €¦244 €⟧, IVA ⟦inclusa¦esclusa⟧."}
