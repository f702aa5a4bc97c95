# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    Torvane Freight said third-quarter revenue ⟦fell¦rose⟧ 4.2% from a year earlier to $318 million. Fuel costs ⟦rose¦fell⟧ 7.5% over the same period. The company ended September with 1,140 trucks and left its dividend at 12 cents a share.
  turns:
  - {q: "What was the year-on-year change in revenue?", a: "Torvane's Q3 revenue changed by ⟦-4.2%¦4.2%⟧ year on year, landing at $318M."}
  - {q: "What happened to fuel costs?", a: "Fuel cost the company 7.5% ⟦more¦less⟧ than in the same quarter last year."}
- kind: mirrored
  context:
  - |-
    The Larkspit Inn ⟦welcomes dogs in every room¦takes no pets of any kind⟧. Its eleven bedrooms look over the estuary. Breakfast is served from seven and ⟦costs £14 on top of¦comes as part of⟧ the room rate. Guests park behind the chapel.
  turns:
  - {q: "Give me JSON with the name and whether dogs are allowed.", a: '{"name": "The Larkspit Inn", "dogs_allowed": ⟦true¦false⟧}'}
  - {q: "Make a small table: bedrooms, breakfast included.", a: "| Bedrooms | Breakfast included |\n|---|---|\n| 11 | ⟦No¦Yes⟧ |"}
- kind: mirrored
  context:
  - |-
    Quillmere Foods, statement of operations (in ⟦thousands¦millions⟧ of dollars)
    | | 2024 | 2023 |
    |---|---|---|
    | Net sales | 8,420 | 7,960 |
    | Operating income (loss) | ⟦(312)¦312⟧ | 145 |
    | Interest expense | 58 | 61 |
  turns:
  - {q: "How big were sales in 2024?", a: "Quillmere booked net sales of $8.42 ⟦million¦billion⟧ in 2024, an increase on the year before."}
  - {q: "Were operations profitable in 2024?", a: "The statement shows an operating ⟦loss¦profit⟧ for 2024, following a profitable 2023."}
- kind: mirrored
  context:
  - |-
    At Monday's meeting ⟦Ilsabet¦Doran⟧ agreed to draft the grant budget, while ⟦Doran¦Ilsabet⟧ will book the hall. Both jobs are due by 9 May. The proposal to raise membership fees was put to a vote and ⟦carried¦defeated⟧, seven to four.
  turns:
  - {q: "Put the budget action item into JSON.", a: '{"task": "Draft the grant budget", "owner": "⟦Ilsabet¦Doran⟧"}'}
  - {q: "Tabulate the motion and its result.", a: "| Motion | Passed |\n|---|---|\n| Higher membership fees | ⟦✅¦❌⟧ |"}
- kind: mirrored
  context:
  - |-
    Discharge medicines for Mr Oakhollow: take Velmotrin 250 ⟦micrograms¦milligrams⟧ once each morning with water. Take Sarnexol syrup, ⟦5¦15⟧ mL at bedtime, and Pellicort syrup, ⟦15¦5⟧ mL after lunch. Return to the clinic in two weeks for a review.
  turns:
  - {q: "What's his Velmotrin dose?", a: "He should take 250 ⟦mcg¦mg⟧ every morning, with water."}
  - {q: "How much syrup does he get at night?", a: "At bedtime it's ⟦five¦fifteen⟧ millilitres of Sarnexol."}
- kind: mirrored
  context:
  - |-
    Review of the Brindlo kettle: "I've had it for three months and ⟦love it more every day¦regret buying it every day⟧. It holds 1.7 litres and the cord is short. I ⟦picked it off the shelf in a high-street shop¦ordered it from their website⟧ in January."
  turns:
  - {q: "Classify the review as JSON with product and sentiment.", a: '{"product": "Brindlo kettle", "sentiment": "⟦positive¦negative⟧"}'}
  - {q: "Table with time owned and purchase channel, please.", a: "| Owned for | Bought |\n|---|---|\n| 3 months | ⟦In store¦Online⟧ |"}
- kind: mirrored
  context:
  - |-
    Of the 1,200 residents who answered the Fennwick transport survey, ⟦34%¦51%⟧ drive to work and ⟦51%¦34%⟧ take the bus; the rest walk or cycle. Asked about the planned tram line, ⟦76%¦24%⟧ were in favour and the remainder were against.
  turns:
  - {q: "How many of them drive?", a: "About ⟦a third¦half⟧ of the 1,200 respondents commute by car."}
  - {q: "Is the tram popular?", a: "Roughly ⟦three in four¦one in four⟧ of those surveyed in Fennwick back the planned line."}
- kind: mirrored
  context:
  - |-
    Nimbrel's Starter plan costs $9 a month and ⟦comes with¦lacks⟧ single sign-on. The Team plan, at $24, ⟦keeps audit logs for a year¦keeps no audit logs at all⟧. Both can be cancelled at any time from the billing page.
  turns:
  - {q: "Show Starter's price and SSO support as a table.", a: "| Plan | Price | SSO |\n|---|---|---|\n| Starter | $9/mo | ⟦✅¦❌⟧ |"}
  - {q: "Does Team have audit logs? JSON only.", a: '{"plan": "Team", "audit_logs": ⟦true¦false⟧}'}
- kind: mirrored
  tools:
  - {name: get_account, arguments: '{"account": "Everyday 4471"}', result: '{"balance": ⟦-286.40¦286.40⟧, "currency": "GBP", "as_of": "2025-02-03", "overdraft_limit": 500}'}
  - {name: last_transfer, arguments: '{"account": "Everyday 4471"}', result: '{"payee": "Hesper Lettings", "amount": 640, "currency": "⟦EUR¦USD⟧", "status": "settled"}'}
  turns:
  - {q: "Where does my account stand?", a: "As of 3 February you're £286.40 ⟦overdrawn¦in credit⟧, and your overdraft limit is £500."}
  - {q: "What was my last transfer?", a: "You sent ⟦€640¦$640⟧ to Hesper Lettings, and it has settled."}
- kind: mirrored
  context:
  - |-
    The Orrow lighthouse was first lit in ⟦1871¦1904⟧, and its neighbour on Skell Point in ⟦1904¦1871⟧. Orrow is built of granite and ⟦still guides ships every night¦has been dark since it was retired in 1988⟧. A ferry visits both in summer.
  turns:
  - {q: "Extract Skell Point's first year of service as JSON.", a: '{"lighthouse": "Skell Point", "first_lit": ⟦1904¦1871⟧}'}
  - {q: "One table row for Orrow: material and status.", a: "| Lighthouse | Material | Status |\n|---|---|---|\n| Orrow | Granite | ⟦Active¦Decommissioned⟧ |"}
- kind: mirrored
  context:
  - |-
    Arterial blood gas, bed 6, drawn 07:40
    Base excess: ⟦-3.1¦+3.1⟧ mmol/L
    Lactate: 1.4 mmol/L
    Sodium: 139 mmol/L
    Haemoglobin: 12.8 g/dL, ⟦down¦up⟧ 0.9 since yesterday's sample
    Sample taken on room air; repeat at noon.
  turns:
  - {q: "What's the base excess?", a: "The 07:40 gas shows a base excess of ⟦-3.1¦3.1⟧ mmol/L on room air, with lactate at 1.4."}
  - {q: "How has the haemoglobin moved?", a: "It has ⟦dropped¦climbed⟧ by 0.9 since yesterday and now sits at 12.8 g/dL."}
- kind: mirrored
  context:
  - |-
    Hi support, this is Wenna from Caldrix Dental. ⟦You charged our card twice for March¦The app crashes whenever we open the calendar⟧. ⟦There's no rush, next week is fine¦We need this sorted within the hour, it can't wait⟧. Please reply by email, not phone.
  turns:
  - {q: "Route this ticket: JSON with customer and category (billing or bug).", a: '{"customer": "Caldrix Dental", "category": "⟦billing¦bug⟧"}'}
  - {q: "Table of sender, urgency and reply channel.", a: "| Sender | Urgent | Reply by |\n|---|---|---|\n| Wenna | ⟦No¦Yes⟧ | Email |"}
- kind: mirrored
  context:
  - |-
    Parliament approved 3.6 ⟦billion¦million⟧ crowns for flood defences along the Ullen river, to be spent over five years. The same bill ⟦trims¦lifts⟧ the road maintenance budget by 8%. Work on the first embankment starts in April.
  turns:
  - {q: "How much goes to flood defences?", a: "Lawmakers set aside ⟦3.6bn¦3.6m⟧ crowns over five years, with the first embankment getting under way in April."}
  - {q: "What's the change for roads?", a: "The bill moves road maintenance funding by ⟦-8%¦+8%⟧."}
- kind: mirrored
  context:
  - |-
    Our roasted squash soup is finished with ⟦oat cream and contains nothing from animals¦double cream and a knob of butter⟧. The barley salad is tossed with ⟦toasted walnuts¦pickled radish and is made without any nuts⟧. Each costs £7.50 and is served until three.
  turns:
  - {q: "Is the soup vegan? Answer in JSON with the price.", a: '{"vegan": ⟦true¦false⟧, "price_gbp": 7.5}'}
  - {q: "Allergen table for the salad, nuts only.", a: "| Dish | Nut-free |\n|---|---|\n| Barley salad | ⟦❌¦✅⟧ |"}
- kind: mirrored
  context:
  - |-
    Halvermoor Tiles plc, cash flow summary for the year to June, £m
    Net cash from operations: 46.0
    Net cash flow from investing: ⟦(18.5)¦18.5⟧
    Net cash flow from financing: ⟦18.5¦(18.5)⟧
    Net increase in cash: 46.0
  turns:
  - {q: "What did investing do to cash?", a: "Investing activities produced a net ⟦outflow¦inflow⟧ of £18.5 million, while operations brought in £46 million."}
  - {q: "Give me the financing cash flow.", a: "For the year to June, net financing cash flow was ⟦£18.5m¦-£18.5m⟧."}
- kind: mirrored
  context:
  - |-
    We're hiring a data analyst at Pennifold Labs. You'll work ⟦from home, anywhere in the country¦at our Dunmarrow office five days a week⟧. A degree ⟦isn't needed¦is a must⟧, and you should know SQL well. Applications close on 30 June.
  turns:
  - {q: "Parse the role and work mode to JSON.", a: '{"role": "Data analyst", "work_mode": "⟦remote¦on-site⟧"}'}
  - {q: "Table: degree required, deadline.", a: "| Degree required | Deadline |\n| --- | --- |\n| ⟦No¦Yes⟧ | June 30 |"}
- kind: mirrored
  context:
  - |-
    Overnight the Kestrin Pass station recorded a low of ⟦−6¦6⟧ °C under clear skies. Gusts peaked at 45 ⟦knots¦km/h⟧ shortly before dawn, from the north-west. The road stayed open, and the next bulletin is due at 10:00.
  turns:
  - {q: "How cold did it get?", a: "It bottomed out at six degrees ⟦below¦above⟧ zero Celsius, and the road stayed open."}
  - {q: "And the wind?", a: "North-westerly gusts hit 45 ⟦knots¦kilometres an hour⟧ just before daybreak."}
- kind: mirrored
  context:
  - |-
    ⟦Ashgrave Rovers¦Millbeck Town⟧ beat ⟦Millbeck Town¦Ashgrave Rovers⟧ 2–1 in Saturday's cup final before 6,300 spectators. The deciding goal came ⟦in the second half of extra time¦in the 70th minute, and the match ended in regulation time⟧. Rain fell throughout.
  turns:
  - {q: "Return the winner and score as JSON.", a: '{"winner": "⟦Ashgrave Rovers¦Millbeck Town⟧", "score": "2-1"}'}
  - {q: "Table with attendance and whether it went to extra time.", a: "| Attendance | Extra time |\n|---|---|\n| 6,300 | ⟦Yes¦No⟧ |"}
- kind: mirrored
  context:
  - |-
    Fund factsheet, calendar 2024 returns:
    - Averly Growth: ⟦+6.3%¦-6.3%⟧
    - Averly Income: ⟦-6.3%¦+6.3%⟧
    Growth holds 48 stocks and has ⟦20%¦67%⟧ of its assets in technology. Both funds charge 0.55% a year and are priced daily.
  turns:
  - {q: "How did the Income fund do?", a: "Averly Income ⟦lost¦gained⟧ 6.3% in 2024, and its annual fee is 0.55%."}
  - {q: "How tech-heavy is Growth?", a: "Tech makes up ⟦a fifth¦two thirds⟧ of the 48-stock fund's assets."}
- kind: mirrored
  context:
  - |-
    Under clause 8 the ⟦landlord¦tenant⟧ pays for water and the ⟦tenant¦landlord⟧ pays for electricity. The flat ⟦may be sublet freely¦must never be sublet⟧. The lease runs for twelve months from 1 October at a rent of €950 a month.
  turns:
  - {q: "Who covers electricity? Use a table.", a: "| Utility | Paid by |\n|---|---|\n| Electricity | ⟦Tenant¦Landlord⟧ |"}
  - {q: "JSON please: term in months and subletting.", a: '{"term_months": 12, "subletting_permitted": ⟦true¦false⟧}'}
- kind: mirrored
  tools:
  - {name: company_profile, arguments: '{"ticker": "ZRVL"}', result: '{"name": "Zorvel Optics", "market_cap": 740, "market_cap_unit": "USD ⟦millions¦billions⟧", "exchange": "Northgate"}'}
  - {name: earnings, arguments: '{"ticker": "ZRVL", "period": "Q2"}', result: '{"eps_usd": ⟦-0.37¦0.37⟧, "reported": "2025-07-22"}'}
  turns:
  - {q: "What's Zorvel worth?", a: "Zorvel Optics, listed on Northgate, has a market value of ⟦$740M¦$740B⟧."}
  - {q: "What were Q2 earnings per share?", a: "It ⟦lost¦earned⟧ 37 cents a share in the second quarter, as reported on July 22."}
- kind: mirrored
  context:
  - |-
    Version 3.2 of Tindlekit came out on Tuesday. It ⟦removes the old config loader, so existing setups will stop working¦keeps the old config loader, so existing setups work unchanged⟧. The memory leak in the ⟦parser¦exporter⟧ is fixed, while the one in the ⟦exporter¦parser⟧ remains open.
  turns:
  - {q: "Summarise as JSON: version and breaking.", a: '{"version": "3.2", "breaking": ⟦true¦false⟧}'}
  - {q: "Status table for the exporter leak.", a: "| Issue | Fixed in 3.2 |\n|---|---|\n| Exporter memory leak | ⟦❌¦✅⟧ |"}
- kind: mirrored
  context:
  - |-
    Quote 2291 from Brackwater Joinery: six oak doors, supplied and fitted, for a total of ⟦CAD¦AUD⟧ 5,400 including tax. A deposit of ⟦25%¦50%⟧ is payable on acceptance, with the balance on completion. This quote is valid for 30 days.
  turns:
  - {q: "What's the total?", a: "The six oak doors come to 5,400 ⟦Canadian¦Australian⟧ dollars, with fitting and tax included."}
  - {q: "How much do I pay up front?", a: "You'd pay ⟦a quarter¦half⟧ when you accept and the rest once the job's done."}
- kind: mirrored
  context:
  - |-
    Mrs Tarrowby, 58, attended for a routine check. She ⟦gave up cigarettes ten years ago¦smokes ten cigarettes a day⟧ and walks daily. Her ⟦left¦right⟧ knee aches on stairs, though the ⟦right¦left⟧ gives no trouble. She takes no regular medicines.
  turns:
  - {q: "Extract age and smoking status as JSON.", a: '{"age": 58, "smoking_status": "⟦former¦current⟧"}'}
  - {q: "Chart the complaint in a table.", a: "| Complaint | Side | Trigger |\n|---|---|---|\n| Knee pain | ⟦Left¦Right⟧ | Stairs |"}
- kind: mirrored
  context:
  - |-
    Table 4. Visitors to the Sorrel Isles (⟦thousands¦millions⟧)
    By air: 14.2
    By sea: 3.9
    Change in total arrivals on the previous year: ⟦+2.7¦−2.7⟧ per cent
    Source: Sorrel Isles statistics office, 2023 provisional figures.
  turns:
  - {q: "How many came by sea?", a: "Provisional 2023 figures put sea arrivals at ⟦3,900¦3,900,000⟧, well below the number who flew."}
  - {q: "Is tourism growing?", a: "Total arrivals ⟦grew¦shrank⟧ by 2.7% from the year before, according to the islands' statistics office."}
- kind: mirrored
  context:
  - |-
    Your Saver ticket from Elmsworth to Carrow Bay ⟦can be refunded in full up to departure¦can't be refunded under any circumstances⟧. The outward train leaves from platform ⟦2¦7⟧ at 08:15, and the return from platform ⟦7¦2⟧ at 18:40.
  turns:
  - {q: "Table: fare type and refundable.", a: "| Fare | Refundable |\n|:--|:-:|\n| Saver | ⟦Yes¦No⟧ |"}
  - {q: "Give the return leg as JSON.", a: '{"departs": "18:40", "platform": ⟦7¦2⟧}'}
- kind: mirrored
  context:
  - |-
    Veterinary label, Drovamec oral drench. Give 2 mL for every 10 ⟦kg¦lb⟧ of body weight as a single dose. In field trials, ⟦91%¦49%⟧ of treated lambs were free of worms after two weeks. Shake well and store away from sunlight.
  turns:
  - {q: "How do I dose it?", a: "Shake it well, then give a one-off 2 mL per ten ⟦kilos¦pounds⟧ the animal weighs."}
  - {q: "How well does it work?", a: "In trials, about ⟦nine in ten¦half of the⟧ treated lambs were worm-free a fortnight later."}
- kind: mirrored
  context:
  - |-
    The marsh bellwort thrives in ⟦deep shade and scorches in direct sun¦direct sun and fails in shade⟧. It reaches 40 cm and flowers in May. Cat owners should know that every part of it is ⟦poisonous¦harmless⟧ to their pets.
  turns:
  - {q: "Plant card as a table: height and light.", a: "| Height | Light |\n|---|---|\n| 40 cm | ⟦Shade¦Full sun⟧ |"}
  - {q: "JSON with a cat_safe flag.", a: '{"cat_safe": ⟦false¦true⟧}'}
- kind: mirrored
  context:
  - |-
    "Gross margin ⟦narrowed¦widened⟧ by 130 basis points to 41.2%," finance chief Odile Marchbank told analysts. "We closed the quarter with net ⟦debt¦cash⟧ of €92 million, and we still plan to open nine stores before December."
  turns:
  - {q: "What was the margin change in basis points?", a: "Gross margin moved by ⟦-130¦130⟧ bps, ending at 41.2%."}
  - {q: "What's the net cash position?", a: "According to Marchbank, net cash stood at ⟦minus €92 million¦€92 million⟧ at quarter end."}
- kind: mirrored
  context:
  - |-
    Inspectors visited two cafés on Wharf Lane on 4 March. The Copper Wren ⟦met every hygiene standard¦fell short of the hygiene standard⟧, whereas Mabry's ⟦fell short¦met every one⟧. A follow-up visit to the street is ⟦booked for April¦not planned⟧.
  turns:
  - {q: "Result for Mabry's in a table.", a: "| Café | Inspected | Result |\n|---|---|---|\n| Mabry's | 4 March | ⟦Fail¦Pass⟧ |"}
  - {q: "Is a follow-up scheduled? Reply in JSON.", a: '{"street": "Wharf Lane", "follow_up_scheduled": ⟦true¦false⟧}'}
