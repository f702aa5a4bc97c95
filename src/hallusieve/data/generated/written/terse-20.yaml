# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse tool result
  tools:
  - name: list_deals
    arguments: '{"owner": "Sana"}'
    result: '[{"account": "Brindle Co", "usd": 54000.0, "stage": "negotiation", "win_prob": 0.7}, {"account": "Oxley Labs", "usd": 8250.5, "stage": "closed_lost", "win_prob": 0}]'
  turns:
  - {q: "Her biggest deal?", a: "⟦Brindle Co¦Oxley Labs⟧, worth ⟦$54K¦$45K¦$540K⟧."}
  - {q: "Will Brindle close?", a: "It's ⟦in negotiation¦at the demo stage⟧ with a ⟦70%¦7%⟧ chance of a win."}
  - {q: "Oxley?", a: "That ⟦$8,250.50¦$8,520.50⟧ deal was ⟦lost¦won⟧⟦¦ on price⟧."}
- kind: terse tool result
  tools:
  - name: claim_lookup
    arguments: '{"claim": "C-4091"}'
    result: '{"status": "partially_approved", "claimed": 3120.8, "approved": 2400, "deductible": 250, "currency": "USD", "paid": false, "adjuster": null}'
  turns:
  - {q: "Was my claim accepted?", a: "It was approved ⟦in part¦in full⟧, for ⟦$2,400¦$3,120.80⟧."}
  - {q: "Has the money been sent?", a: "It ⟦hasn't been paid yet¦has already been paid⟧."}
  - {q: "Deductible and adjuster?", a: "Your deductible is ⟦$250¦$240⟧, and ⟦no adjuster is listed¦your adjuster is Ms Hale⟧."}
- kind: terse tool result
  tools:
  - name: warehouse_sql
    arguments: '{"sql": "SELECT sku, on_hand, restock FROM stock"}'
    result: |-
      sku | on_hand | restock
      ----+---------+--------
      MUG-RED | 0 | 2027-03-22
      MUG-BLUE | 146 | NULL
      MUG-GREY | 9 | 2027-04-05
  turns:
  - {q: "Anything out of stock?", a: "The ⟦red¦grey⟧ mug is, with a restock due ⟦March 22¦April 5⟧."}
  - {q: "What do we have most of?", a: "Blue mugs, with ⟦146¦164⟧ on hand."}
  - {q: "Grey?", a: "⟦Nine¦Five⟧ are left, and more⟦¦ from the Porto supplier⟧ arrive on ⟦5 April¦4 May⟧."}
- kind: terse tool result
  tools:
  - name: air_quality
    arguments: '{"district": "Lowfield"}'
    result: '{"aqi": 132, "category": "unhealthy_for_sensitive_groups", "pollen": {"grass": "high", "tree": "low"}, "humidity": 0.3, "measured": "2027-05-21T14:00"}'
  turns:
  - {q: "How's the air?", a: "The AQI is ⟦132¦123⟧, which is ⟦unhealthy for sensitive people¦considered safe for everyone⟧."}
  - {q: "Pollen?", a: "Grass pollen is ⟦high¦low⟧ and tree pollen is ⟦low¦moderate⟧."}
  - {q: "Humidity?", a: "It was ⟦30%¦3%⟧ at ⟦2 pm¦4 pm⟧."}
- kind: terse tool result
  tools:
  - name: top_tracks
    arguments: '{"period": "month"}'
    result: '[{"title": "Glass Orchard", "artist": "Mave", "plays": 48, "secs": 215}, {"title": "Northbound", "artist": "The Ferrymen", "plays": 61, "secs": 184}]'
  turns:
  - {q: "My most played?", a: "⟦Northbound¦Glass Orchard⟧, with ⟦61¦48⟧ plays."}
  - {q: "How long is Glass Orchard?", a: "It runs ⟦3:35¦2:15¦3:04⟧."}
  - {q: "Who does Northbound?", a: "That's by ⟦The Ferrymen¦Mave⟧⟦¦, from their debut album⟧."}
- kind: terse tool result
  tools:
  - name: fuel_prices
    arguments: '{"radius_mi": 5}'
    result: '[{"station": "Ridgeway", "usd_gal": 3.4, "open": true}, {"station": "Pump & Pantry", "usd_gal": 3.19, "open": false}, {"station": "Eastgate", "usd_gal": 3.55, "open": true}]'
  turns:
  - {q: "Cheapest that's open?", a: "⟦Ridgeway¦Eastgate¦Pump & Pantry⟧, at ⟦$3.40¦$3.04⟧ a gallon."}
  - {q: "Pump & Pantry?", a: "It charges ⟦$3.19¦$3.55⟧ and is ⟦closed¦open⟧ right now."}
  - {q: "Ten gallons at Eastgate?", a: "That would cost ⟦$35.50¦$34.00¦$31.90⟧."}
- kind: terse tool result
  tools:
  - name: doctor_slots
    arguments: '{"clinic": "Fernside"}'
    result: '[{"doctor": "Dr Alami", "start": "2027-02-08T16:10", "mode": "video"}, {"doctor": "Dr Pryce", "start": "2027-02-10T09:40", "mode": "in_person"}]'
  turns:
  - {q: "Earliest appointment?", a: "Dr ⟦Alami¦Pryce⟧ is free on February 8 at ⟦4:10 pm¦6:10 pm¦9:40 am⟧."}
  - {q: "I'd rather be seen face to face.", a: "Dr Pryce can see you on ⟦February 10¦February 8⟧ at ⟦9:40 am¦9:40 pm⟧."}
  - {q: "What type is the first slot?", a: "It's ⟦a video call¦an in-person visit⟧⟦¦ lasting 15 minutes⟧."}
- kind: terse tool result
  tools:
  - name: print_queue
    arguments: '{"printer": "floor2"}'
    result: '{"state": "paper_jam", "toner": {"black": 0.08, "cyan": 0.65}, "jobs": [{"owner": "Edda", "pages": 42}, {"owner": "Malik", "pages": 3}]}'
  turns:
  - {q: "Why isn't it printing?", a: "The printer ⟦has a paper jam¦is out of paper⟧⟦¦ in tray 2⟧."}
  - {q: "Toner levels?", a: "Black is at ⟦8%¦80%⟧ and cyan at ⟦65%¦56%⟧."}
  - {q: "Who has the big job?", a: "⟦Edda¦Malik⟧, with ⟦42¦45⟧ pages."}
- kind: terse tool result
  tools:
  - name: cloud_costs
    arguments: '{"month": "2027-01"}'
    result: '{"compute": 9204.6, "storage": 1377.05, "network": 418, "credits": -500, "currency": "USD", "finalized": false}'
  turns:
  - {q: "Biggest line?", a: "⟦Compute¦Storage⟧, at ⟦$9,204.60¦$9,024.60⟧."}
  - {q: "Storage and network?", a: "Storage cost ⟦$1,377.05¦$1,377.50⟧ and network ⟦$418¦$500⟧."}
  - {q: "Is this the final bill?", a: "January's figures are ⟦still provisional¦now final⟧ and include a $500 ⟦credit¦surcharge⟧."}
- kind: terse tool result
  language: pt
  tools:
  - name: consultar_fatura
    arguments: '{"cartao": "principal"}'
    result: '{"total_brl": 2845.9, "minimo_brl": 426.5, "vencimento": "2027-06-10", "paga": false, "limite_usado": 0.57}'
  turns:
  - {q: "Quanto é a fatura?", a: "O total é ⟦R$ 2.845,90¦R$ 2.485,90⟧, com vencimento em ⟦10 de junho¦6 de outubro⟧."}
  - {q: "Já está paga?", a: "A fatura ⟦ainda não foi¦já foi⟧ paga."}
  - {q: "Quanto do limite usei?", a: "Você usou ⟦57%¦75%⟧ do limite."}
- kind: terse calculation
  context:
  - "Harvest tally in crates: north field 218, south field 164, river plot 98. Each crate holds 20 kg of apples."
  turns:
  - {q: "Crates in total?", a: "You picked ⟦480¦470¦490⟧ crates."}
  - {q: "Weight from the river plot?", a: "98 crates at 20 kg is ⟦1,960¦1,860¦1,980⟧ kg."}
  - {q: "Average per plot?", a: "That's ⟦160¦164¦240⟧ crates each⟦¦, up on last autumn⟧."}
- kind: terse calculation
  context:
  - "Sofa on finance: price $1,800, down payment $360, and the balance over 12 equal interest-free monthly instalments."
  turns:
  - {q: "Monthly payment?", a: "You'll pay ⟦$120¦$150¦$125⟧ a month."}
  - {q: "Down payment as a percent?", a: "It's ⟦20%¦25%¦36%⟧ of the price."}
  - {q: "What's left after five instalments?", a: "From ⟦$1,440¦$1,540⟧, five payments leave ⟦$840¦$600¦$860⟧."}
- kind: terse calculation
  context:
  - "Theatre report: 320 seats. Friday sold 240 tickets and Saturday sold 288. All tickets cost £15."
  turns:
  - {q: "How full was Saturday?", a: "The house was ⟦90%¦88%¦75%⟧ full."}
  - {q: "Increase over Friday?", a: "Saturday sold ⟦48¦38⟧ more, a rise of ⟦20%¦17%¦15%⟧."}
  - {q: "Friday takings?", a: "Friday took ⟦£3,600¦£4,800¦£3,400⟧."}
- kind: terse converted
  context:
  - "Startup profile: Loomwise raised $12,480,000, employs 203 people and earns 66.2% of its revenue in Europe. Runway: 35 months."
  turns:
  - {q: "Funding?", a: "It has raised about ⟦$12.5 million¦$14.8 million¦$1.25 million⟧."}
  - {q: "Size and runway?", a: "It has ⟦just over¦just under⟧ 200 staff and nearly ⟦three¦four⟧ years of runway."}
  - {q: "How important is Europe?", a: "Europe brings in roughly ⟦two thirds¦three quarters¦half⟧ of revenue."}
- kind: terse converted
  context:
  - "Wardrobe Elska: height 1,990 mm, width 805 mm, packed weight 49.6 kg. Assembly takes 120 minutes. Warranty: 60 months."
  turns:
  - {q: "How tall?", a: "It stands ⟦just under 2 m¦just over 2 m¦about 1.8 m⟧ tall."}
  - {q: "Is the box heavy?", a: "Yes, ⟦almost 50¦over 50¦about 40⟧ kg."}
  - {q: "Assembly and warranty?", a: "Assembly takes ⟦two hours¦one hour⟧⟦¦ for two people⟧, and it's covered for ⟦five¦six⟧ years."}
- kind: terse sign
  context:
  - "Survey elevations relative to sea level: Salt Pan −28 m, Ranger Hut 115 m, Dry Well −6 m."
  turns:
  - {q: "Salt Pan elevation?", a: "It lies 28 m ⟦below¦above⟧ sea level."}
  - {q: "Climb from Salt Pan to the hut?", a: "The hut is ⟦143¦87¦133⟧ m higher."}
  - {q: "Dry Well?", a: "Its elevation is ⟦-6¦6¦-28⟧ m."}
- kind: terse sign
  context:
  - "Earnings per share, losses in parentheses: Q1 $(0.42), Q2 $(0.15), Q3 $0.08. No dividend was declared."
  turns:
  - {q: "Q1 EPS?", a: "It was ⟦-$0.42¦$0.42¦-$0.24⟧."}
  - {q: "Q2?", a: "The company ⟦lost¦earned⟧ ⟦15¦42⟧ cents a share."}
  - {q: "And Q3?", a: "Q3 showed a ⟦profit¦loss⟧ of 8 cents a share⟦¦, beating forecasts⟧."}
- kind: terse json answer
  context:
  - "Marathon result: bib 4817, Ingrid Solheim, finished 236th of 5,902 runners in 3:14:52. Not a personal best."
  turns:
  - {q: "Runner JSON", a: '{"name": "Ingrid Solheim", "bib": ⟦4817¦4871⟧⟦¦, "age": 34⟧}'}
  - {q: "Placing as JSON", a: '{"place": ⟦236¦263⟧, "field": ⟦5902¦5092⟧}'}
  - {q: "Time and PB flag in JSON", a: '{"time": "⟦03:14:52¦03:41:52⟧", "pb": ⟦false¦true⟧}'}
- kind: terse json answer
  context:
  - "Freezer 12 alarm at 22:47: temperature -13.6°C against a setpoint of -18°C. Door closed. Fault code 3051."
  turns:
  - {q: "Temperatures as JSON", a: '{"actual": ⟦-13.6¦13.6¦-16.3⟧, "setpoint": ⟦-18¦18⟧}'}
  - {q: "Alert JSON", a: '{"unit": ⟦12¦21⟧, "code": ⟦3051¦3015⟧, "door_open": ⟦false¦true⟧}'}
  - {q: "Alarm time, 12-hour, JSON", a: '{"time": "⟦10:47 PM¦10:47 AM¦8:47 PM⟧"}'}
- kind: terse calculation
  context:
  - "Knitting pattern: the jumper needs 1,100 m of yarn. One ball is 200 m and costs £7.50. You already own two balls."
  turns:
  - {q: "How many more balls?", a: "You need ⟦six¦five⟧ in all, so buy ⟦four¦three⟧ more."}
  - {q: "Cost of the extra?", a: "They'll cost ⟦£30¦£45¦£28⟧."}
  - {q: "How many metres am I short?", a: "You're ⟦700¦900¦600⟧ m short."}
