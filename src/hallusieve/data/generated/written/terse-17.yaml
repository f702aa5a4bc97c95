# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse tool result
  tools:
  - name: sleep_summary
    arguments: '{"night": "last"}'
    result: '{"bedtime": "23:20", "wake": "06:50", "asleep_min": 405, "efficiency": 0.9, "resting_hr": 54, "spo2": null}'
  turns:
  - {q: "How did I sleep?", a: "You slept ⟦6 hours 45 minutes¦4 hours 5 minutes⟧ at ⟦90%¦54%⟧ efficiency."}
  - {q: "When did I turn in?", a: "You went to bed at ⟦11:20 pm¦10:20 pm⟧ and woke at ⟦6:50 am¦6:15 am⟧."}
  - {q: "Heart rate and oxygen?", a: "Resting heart rate was ⟦54¦45⟧, and blood oxygen ⟦has no reading¦was at 90%⟧."}
- kind: terse tool result
  tools:
  - name: sql
    arguments: '{"q": "SELECT * FROM invoices"}'
    result: |-
      | client | usd | paid_on |
      |---|---|---|
      | Arbery | 4200.5 | 2027-01-19 |
      | Coldfell | 7815 | NULL |
      | Nuvane | 960 | 2027-02-03 |
  turns:
  - {q: "Who hasn't paid?", a: "⟦Coldfell¦Nuvane⟧ has no payment recorded for its ⟦$7,815¦$7,185⟧ invoice."}
  - {q: "Arbery?", a: "They paid ⟦$4,200.50¦$4,200.05⟧ on ⟦January 19¦February 3⟧⟦¦ by bank transfer⟧."}
  - {q: "Smallest invoice?", a: "It's ⟦Nuvane's¦Arbery's⟧, for ⟦$960¦$690⟧."}
- kind: terse tool result
  tools:
  - name: ride_options
    arguments: '{"to": "airport"}'
    result: '[{"type": "Shared", "fare_cents": 1840, "wait_s": 720}, {"type": "Standard", "fare_cents": 2995, "wait_s": 240}, {"type": "Van", "fare_cents": 4410, "wait_s": 540}]'
  turns:
  - {q: "Cheapest ride?", a: "Shared is cheapest at ⟦$18.40¦$29.95⟧, with a ⟦12¦7¦9⟧-minute wait."}
  - {q: "Quickest pickup?", a: "A ⟦Standard car¦Van⟧ can be with you in ⟦four¦two⟧ minutes."}
  - {q: "van price", a: "The van is ⟦$44.10¦$41.40¦$441⟧⟦¦, tolls included⟧."}
- kind: terse tool result
  tools:
  - name: get_ticket
    arguments: '{"id": 3308}'
    result: '{"status": "waiting_on_customer", "priority": "low", "assignee": "Thandi", "reporter": "Lucas", "updated_at": "2027-08-12T13:47:00Z", "resolved_at": null}'
  turns:
  - {q: "Status of 3308?", a: "It's ⟦waiting for the customer¦waiting for an engineer¦been resolved⟧ and has ⟦low¦high⟧ priority."}
  - {q: "Who's on it?", a: "⟦Thandi¦Lucas⟧ is handling it⟦¦ and will reply by tomorrow⟧."}
  - {q: "Last update?", a: "It was last touched on ⟦August 12¦December 8⟧ at ⟦1:47 pm¦3:47 pm⟧ UTC."}
- kind: terse tool result
  tools:
  - name: league_table
    arguments: '{"top": 3}'
    result: '[{"team": "Ashby Rovers", "pts": 41, "gd": 17}, {"team": "Port Ellin", "pts": 38, "gd": 22}, {"team": "Crake Town", "pts": 33, "gd": -2}]'
  turns:
  - {q: "Who's top?", a: "⟦Ashby Rovers¦Port Ellin⟧ lead on ⟦41¦38⟧ points."}
  - {q: "Gap to second?", a: "Port Ellin are ⟦three¦five¦eight⟧ points behind."}
  - {q: "Crake Town's goal difference?", a: "It's ⟦-2¦+2¦+22⟧, and they sit ⟦third¦second⟧."}
- kind: terse tool result
  tools:
  - name: home_sensors
    arguments: '{}'
    result: '{"kitchen": {"temp_c": 21.5, "humidity": 0.45, "window_open": true}, "cellar": {"temp_c": 11, "humidity": 0.78, "window_open": false}}'
  turns:
  - {q: "Is the cellar damp?", a: "Humidity down there is ⟦78%¦45%¦7.8%⟧."}
  - {q: "Any windows open?", a: "The ⟦kitchen¦cellar⟧ window is open⟦¦ and has been since noon⟧."}
  - {q: "Temperatures?", a: "It's ⟦21.5°C¦25.1°C⟧ in the kitchen and ⟦11°C¦17°C⟧ in the cellar."}
- kind: terse tool result
  tools:
  - name: showtimes
    arguments: '{"film": "Paper Tide"}'
    result: '[{"time": "14:15", "seats": 63, "price": 9.5}, {"time": "18:45", "seats": 0, "price": 13}, {"time": "21:30", "seats": 8, "price": 12}]'
  turns:
  - {q: "When is it on?", a: "Screenings start at ⟦2:15¦4:15⟧, ⟦6:45¦8:45⟧ and 9:30 pm."}
  - {q: "Two seats this evening?", a: "The 6:45 ⟦is sold out¦is nearly full⟧, but the 9:30 has ⟦eight¦twelve⟧ seats left."}
  - {q: "Cheapest showing?", a: "The ⟦afternoon¦late⟧ one, at ⟦9.50¦12.00⟧ a ticket."}
- kind: terse tool result
  tools:
  - name: campaign_report
    arguments: '{"name": "Spring mailer"}'
    result: '{"sent": 24800, "open_rate": 0.312, "click_rate": 0.045, "unsubscribes": 0, "spend_usd": 1730.4, "state": "paused"}'
  turns:
  - {q: "How did it perform?", a: "The open rate was ⟦31.2%¦32.1%⟧ and the click rate ⟦4.5%¦45%¦0.45%⟧."}
  - {q: "Still running? Spend?", a: "It's ⟦on pause¦still live⟧, having cost ⟦$1,730.40¦$1,370.40⟧."}
  - {q: "Did we lose subscribers?", a: "⟦Nobody¦One person⟧ unsubscribed after ⟦nearly 25,000¦over 25,000⟧ emails."}
- kind: terse tool result
  tools:
  - name: list_prescriptions
    arguments: '{"patient": "self"}'
    result: '[{"drug": "cetirizine", "status": "READY", "copay_cents": 500, "refills": 0}, {"drug": "omeprazole", "status": "BACKORDERED", "copay_cents": 1225, "refills": 2}]'
  turns:
  - {q: "Anything to collect?", a: "Your ⟦cetirizine¦omeprazole⟧ is ready, with a ⟦$5¦$50¦$12.25⟧ copay."}
  - {q: "And the omeprazole?", a: "It's ⟦on back order¦ready for pickup⟧⟦¦ until Thursday⟧."}
  - {q: "Refills?", a: "You have ⟦no¦three⟧ refills for cetirizine and ⟦two¦five⟧ for omeprazole."}
- kind: terse tool result
  language: es
  tools:
  - name: agenda
    arguments: '{"dia": "hoy"}'
    result: '[{"evento": "Revisión de ventas", "inicio": "2027-04-07T10:00", "sala": "Olmo"}, {"evento": "Entrevista", "inicio": "2027-04-07T16:30", "sala": null}]'
  turns:
  - {q: "¿Qué tengo hoy?", a: "La revisión de ventas a las ⟦diez¦once⟧ y una entrevista a las ⟦cuatro y media¦seis y media⟧ de la tarde."}
  - {q: "¿Dónde es la entrevista?", a: "⟦Todavía no figura la sala¦Será en la sala Olmo⟧."}
  - {q: "¿Y la revisión?", a: "Es en la sala ⟦Olmo¦Roble⟧⟦¦, en la segunda planta⟧."}
- kind: terse calculation
  context:
  - "Timesheet, Joaquim: 38 regular hours at $22 an hour, plus 4 overtime hours at $33. Deductions this week total $190."
  turns:
  - {q: "Gross pay?", a: "⟦$836¦$826⟧ regular plus ⟦$132¦$88⟧ overtime makes ⟦$968¦$986⟧."}
  - {q: "Take-home?", a: "He takes home ⟦$778¦$788¦$646⟧."}
  - {q: "Hours in all?", a: "He worked ⟦42¦44¦40⟧ hours⟦¦ over five shifts⟧."}
- kind: terse calculation
  context:
  - "Quiz scores out of 20: Ama 17, Bruno 12, Celeste 19, Dov 16. The pass mark is 14."
  turns:
  - {q: "Mean score?", a: "The average is ⟦16¦15.5¦16.5⟧."}
  - {q: "Ama as a percentage?", a: "Ama scored ⟦85%¦80%¦95%⟧."}
  - {q: "Pass rate?", a: "⟦Three¦Two⟧ of the four passed; Bruno missed by ⟦two¦three⟧ marks."}
- kind: terse calculation
  context:
  - "Roof appeal: target £18,000. Raised so far: raffle £2,350, online gifts £7,900, and a bequest of £3,250."
  turns:
  - {q: "Raised so far?", a: "You've raised ⟦£13,500¦£13,400¦£12,500⟧."}
  - {q: "How much to go?", a: "Another ⟦£4,500¦£5,500¦£4,600⟧ will get you there."}
  - {q: "As a share of the target?", a: "You're ⟦three quarters¦two thirds¦four fifths⟧ of the way."}
- kind: terse converted
  context:
  - "Lake Ondry reservoir is 32.9% full, holding 8,040,000 cubic metres. It supplies 148,700 homes. The last rain fell 20 days ago."
  turns:
  - {q: "How full?", a: "It's about ⟦a third¦a quarter¦half⟧ full, with ⟦just over¦just under⟧ 8 million cubic metres."}
  - {q: "How many homes depend on it?", a: "⟦Close to 150,000¦More than 150,000¦Close to 15,000⟧."}
  - {q: "When did it last rain?", a: "Almost ⟦three weeks¦two weeks¦a month⟧ ago."}
- kind: terse converted
  context:
  - "Trail card, Heron Ridge loop: distance 9,850 m, ascent 612 m, typical time 195 minutes. 74% of the route is shaded."
  turns:
  - {q: "How long is the loop?", a: "⟦A shade under¦A shade over⟧ 10 km."}
  - {q: "Time and climb?", a: "Allow ⟦three and a quarter¦two and a quarter⟧ hours for a climb of about ⟦600¦700⟧ m."}
  - {q: "Is it shady?", a: "Around ⟦three quarters¦half¦a quarter⟧ of it is shaded⟦¦ by old beech woods⟧."}
- kind: terse sign
  context:
  - "Cash flow statement, $ millions, outflows in parentheses. Operating 48.2; investing (31.5); financing (20.0); net change in cash (3.3)."
  turns:
  - {q: "Did cash grow?", a: "Cash ⟦fell¦rose⟧ by ⟦$3.3 million¦$33 million⟧."}
  - {q: "Investing?", a: "Investing cash flow was ⟦-$31.5¦$31.5¦-$35.1⟧ million."}
  - {q: "Operations?", a: "Operations ⟦generated¦consumed⟧ ⟦$48.2¦$42.8⟧ million."}
- kind: terse sign
  context:
  - "Spectacle prescription for R. Okonjo. Right eye: sphere -2.25, cylinder -0.50. Left eye: sphere +0.75, cylinder -1.00."
  turns:
  - {q: "Right sphere?", a: "Your right eye is ⟦-2.25¦+2.25¦-0.50⟧."}
  - {q: "Left eye values?", a: "Sphere ⟦+0.75¦-0.75⟧ and cylinder ⟦-1.00¦1.00⟧."}
  - {q: "Which eye has the stronger cylinder?", a: "The ⟦left¦right⟧ one⟦¦, with an axis of 90⟧."}
- kind: terse json answer
  context:
  - "Ship to Mirela Vance, 482 Alder Row, Tenmouth 60935. One carton, 12.7 kg, signature required. Order reference 117468."
  turns:
  - {q: "Address as JSON", a: '{"street": "⟦482¦428⟧ Alder Row", "city": "Tenmouth", "zip": "⟦60935¦60395⟧"}'}
  - {q: "Parcel JSON", a: '{"cartons": 1, "kg": ⟦12.7¦17.2⟧, "signature": ⟦true¦false⟧⟦¦, "fragile": true⟧}'}
  - {q: "Just the order ref in JSON", a: '{"order_ref": ⟦117468¦117648¦171468⟧}'}
- kind: terse json answer
  context:
  - "For sale: 2019 Corvale estate, 73,500 miles, two owners, asking £8,450. Manual gearbox. No service history."
  turns:
  - {q: "Listing as JSON", a: '{"year": ⟦2019¦2016⟧, "miles": ⟦73500¦75300⟧, "price_gbp": ⟦8450¦8540⟧}'}
  - {q: "JSON flags for automatic and history", a: '{"automatic": ⟦false¦true⟧, "service_history": ⟦false¦true⟧}'}
  - {q: "Owners and colour, JSON, null if unknown", a: '{"owners": ⟦2¦3⟧, "colour": ⟦null¦"silver"⟧}'}
- kind: terse calculation
  context:
  - "Road trip: 540 km in 6 hours of driving. The car used 36 litres of fuel at €1.75 a litre. Three friends share the cost."
  turns:
  - {q: "Average speed?", a: "You averaged ⟦90¦80¦95⟧ km/h."}
  - {q: "Fuel cost each?", a: "The fuel cost ⟦€63¦€65⟧, so ⟦€21¦€31.50¦€22⟧ each."}
  - {q: "km per litre?", a: "540 ÷ 36 gives ⟦15¦14¦16⟧ km per litre."}
