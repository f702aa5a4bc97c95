# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical number
  context:
  - |-
    Hi Renske, your quote for the hallway: 12 m² of oak flooring at €45 per m², plus 6 hours of fitting at €35 an hour. Both prices include VAT. We ask for a 20% deposit on the total.
  turns:
  - {q: "What does the wood alone cost?", a: "The oak comes to ⟦€540¦€420⟧."}
  - {q: "And the whole job?", a: "With ⟦€210¦€270⟧ for fitting, you're looking at €750 including VAT."}
  - {q: "How much do I pay up front?", a: "The deposit is ⟦€150¦€108⟧, which leaves ⟦€600¦€650⟧ to pay."}
- kind: practical number
  tools:
  - {name: team_timezones, arguments: '{"team": "support"}', result: '[{"name": "Yara", "utc_offset": -3}, {"name": "Dev", "utc_offset": 5.5}, {"name": "Keoni", "utc_offset": -10}, {"name": "Liis", "utc_offset": 2}]'}
  turns:
  - {q: "What zone is Yara in?", a: "Yara's on ⟦UTC−3¦UTC+3⟧."}
  - {q: "And Dev?", a: "Dev is five and a half hours ⟦ahead of¦behind⟧ UTC."}
  - {q: "Keoni and Liis?", a: "Keoni is ten hours ⟦behind¦ahead of⟧ UTC, and Liis works on ⟦UTC+2¦UTC-2⟧."}
- kind: practical number
  context:
  - |-
    Tessel API limits. Free keys may make 600 requests per hour, with bodies up to 256 KB. Paid keys may make 100 requests per second. Logs are kept for 168 hours. Overage costs $0.02 per 1,000 requests.
  turns:
  - {q: "What can a free key do?", a: "It gets 600 requests ⟦an hour¦a minute⟧, each up to 256 ⟦kilobytes¦megabytes⟧."}
  - {q: "How long do you keep logs?", a: "Logs stick around for a ⟦week¦month⟧."}
  - {q: "What if I go over?", a: "You're charged ⟦two cents¦twenty cents⟧ for every ⟦thousand¦million⟧ extra requests."}
- kind: practical number
  context:
  - |-
    Wexcombe Half Marathon: 1,500 runners started and 1,425 finished. Among the starters, 610 were women, 370 were running their first race and 148 were over sixty.
  turns:
  - {q: "Did many drop out?", a: "Only one starter in ⟦twenty¦ten⟧ didn't finish."}
  - {q: "How many were first-timers?", a: "Nearly a ⟦quarter¦third⟧ of the field had never raced before."}
  - {q: "Describe the mix.", a: "About ⟦four¦six⟧ in ten starters were women, and close to a ⟦tenth¦fifth⟧ were over sixty."}
- kind: practical number
  tools:
  - {name: search_flights, arguments: '{"to": "Port Avel"}', result: '[{"flight": "ZQ214", "departs": "06:50", "gate": 12, "fare_usd": 189, "seats": 4}, {"flight": "ZQ218", "departs": "13:15", "gate": 7, "fare_usd": 246, "seats": 19}]'}
  turns:
  - {q: "How much is the early flight?", a: "The 6:50 departure costs ⟦$189¦$246⟧."}
  - {q: "Are there seats on ZQ218?", a: "Yes, it has ⟦nineteen¦four⟧ seats open."}
  - {q: "When and where does the afternoon one go from?", a: "It leaves at 1:15 pm from gate ⟦7¦12⟧."}
- kind: practical number
  context:
  - |-
    Fuel log for the van. Odometer on Monday: 48,200 km. Odometer on Friday: 48,800 km. Diesel used over that stretch: 48 litres at €1.50 a litre. The next service is due at 50,000 km.
  turns:
  - {q: "How far did it go this week?", a: "The van covered ⟦600¦800⟧ km between Monday and Friday."}
  - {q: "What did the diesel cost, and what's the consumption?", a: "It cost ⟦€72¦€64⟧, and the van averaged ⟦8¦6⟧ litres per 100 km."}
  - {q: "How long until the service?", a: "As of Friday there are ⟦1,200¦1,800⟧ km to go."}
- kind: practical number
  context:
  - |-
    Experiment 58, relative change against control
    sign-ups            +4.3%
    basket size         -1.9%
    page load time     -12.0%
    refund requests     +0.7%
  turns:
  - {q: "What happened to sign-ups?", a: "The variant ⟦lifted¦cut⟧ sign-ups by 4.3%."}
  - {q: "Did load time change?", a: "Yes, pages took 12% ⟦less¦more⟧ time to load."}
  - {q: "What about baskets and refunds?", a: "Baskets were almost 2% ⟦smaller¦bigger⟧, and refund requests edged ⟦up¦down⟧ 0.7%."}
- kind: practical number
  tools:
  - {name: activity_summary, arguments: '{"date": "yesterday"}', result: '{"distance_m": 10040, "moving_time_s": 3590, "elevation_gain_m": 152, "steps": 11980, "water_ml": 1500}'}
  turns:
  - {q: "How far did I go?", a: "You covered just over 10 ⟦km¦miles⟧ in almost exactly ⟦an hour¦half an hour⟧."}
  - {q: "How much climbing, in feet?", a: "You climbed about ⟦500¦150⟧ feet."}
  - {q: "Steps and water?", a: "You logged nearly ⟦12K¦120K⟧ steps and drank a litre and a half."}
- kind: practical number
  context:
  - |-
    When the Copperleaf café opened, a flat white cost £2.00; today it is £3.90. A scone has gone from £1.60 to £2.40, and the lunch plate from £5.00 to £15.50.
  turns:
  - {q: "How much has coffee gone up?", a: "A flat white costs ⟦almost¦more than⟧ twice what it did."}
  - {q: "And scones?", a: "They've gone up by ⟦half¦a quarter⟧, to £2.40."}
  - {q: "Which rose most?", a: "The lunch plate, which has more than ⟦tripled¦quadrupled⟧ in price."}
- kind: practical number
  context:
  - |-
    Dr Imrie's trial enrolled 312 adults at 8 clinics and followed them for 18 months; 27 withdrew.
  - |-
    Dr Castellan's trial enrolled 455 adults at 14 clinics and followed them for 12 months; 41 withdrew.
  turns:
  - {q: "How large was Imrie's study?", a: "It had ⟦312¦455⟧ participants across eight clinics."}
  - {q: "How long was Castellan's follow-up?", a: "Participants were tracked for ⟦a year¦a year and a half⟧."}
  - {q: "How many left Castellan's trial?", a: "⟦41¦27⟧ of the 455 people dropped out."}
- kind: practical number
  tools:
  - {name: get_gift_card, arguments: '{"card": "ending 4471"}', result: '{"loaded_usd": 100, "purchases": [{"item": "candle", "usd": 22}, {"item": "tea towels", "usd": 15}, {"item": "vase", "usd": 38}]}'}
  turns:
  - {q: "How much have I spent?", a: "Your three purchases total ⟦$75¦$65⟧."}
  - {q: "What's left on it?", a: "You still have ⟦$25¦$62⟧ of the original $100."}
  - {q: "How much dearer was the vase than the candle?", a: "The vase cost ⟦$16¦$23⟧ more."}
- kind: practical number
  context:
  - |-
    Cold chain check, 06:00. Walk-in freezer: -19 °C. Dairy fridge: 3 °C. Fish counter: -1 °C. Loading dock: 8 °C. Readings taken by Marit.
  turns:
  - {q: "What did the freezer read?", a: "Marit logged it at ⟦minus 19¦19⟧ degrees Celsius."}
  - {q: "And the dairy fridge?", a: "It showed ⟦3 °C¦−3 °C⟧ at the six o'clock check."}
  - {q: "Fish counter and dock?", a: "The fish counter was a degree ⟦below¦above⟧ freezing, and the dock was at ⟦8 °C¦-8 °C⟧."}
- kind: practical number
  context:
  - |-
    Visitors to the Isle of Senna (thousands)
    Year    By air   By sea
    2021      86       412
    2022     140       975
    2023     205     1,310
  turns:
  - {q: "How many flew in during 2021?", a: "⟦86,000¦8,600⟧ visitors arrived by air that year."}
  - {q: "Sea arrivals in 2023?", a: "About ⟦1.3 million¦1,300⟧ people came by sea."}
  - {q: "And by boat in 2022?", a: "Just short of ⟦a million¦a thousand⟧ visitors."}
- kind: practical number
  tools:
  - {name: migration_progress, arguments: '{"job": "orders-v2"}', result: '{"rows_total": 9000000, "rows_done": 5950000, "shards_total": 16, "shards_done": 12, "workers": 10, "workers_idle": 2}'}
  turns:
  - {q: "How far along is it?", a: "Roughly ⟦two thirds¦three quarters⟧ of the rows have been migrated."}
  - {q: "And by shard?", a: "⟦Three quarters¦Two thirds⟧ of the shards are finished."}
  - {q: "Are the workers all busy?", a: "Not quite, a ⟦fifth¦third⟧ of them are sitting idle."}
- kind: practical number
  context:
  - |-
    Thornley Leisure Centre
                Opens   Closes   Adult entry
    Pool        06:30   20:00    £5.20
    Gym         05:45   22:00    £7.50
    Sauna       10:00   21:00    £4.10
  turns:
  - {q: "When does the pool shut?", a: "The pool closes at ⟦8 pm¦10 pm⟧."}
  - {q: "How early can I use the gym?", a: "From ⟦5:45¦6:30⟧ in the morning, and adults pay £7.50."}
  - {q: "Sauna price?", a: "It's ⟦£4.10¦£5.20⟧ for an adult, and it's open until ⟦nine¦eight⟧ in the evening."}
- kind: practical number
  context:
  - |-
    Timesheet, Bea Lindqvist, paid $22 an hour
    Mon  09:00–17:00
    Tue  09:00–15:00
    Thu  12:00–18:00
    Breaks are paid. No other shifts this week.
  turns:
  - {q: "How many hours did Bea work?", a: "She put in ⟦20¦22⟧ hours over three shifts."}
  - {q: "What did she earn on Monday?", a: "Monday's eight hours earned her ⟦$176¦$132⟧."}
  - {q: "And for the week?", a: "Her pay for the week works out to ⟦$440¦$480⟧."}
- kind: practical number
  context:
  - |-
    Norrby Press reported earnings per share of $(0.42) for the first quarter and $0.17 for the second. Free cash flow was $3.1 million in the first quarter and $(1.8) million in the second.
  turns:
  - {q: "What was Q1 EPS?", a: "Norrby ⟦lost¦earned⟧ 42 cents a share in the first quarter."}
  - {q: "And Q2?", a: "The second quarter brought a ⟦profit¦loss⟧ of 17 cents per share."}
  - {q: "How did free cash flow move?", a: "It went from ⟦$3.1M¦-$3.1M⟧ in Q1 to ⟦-$1.8M¦$1.8M⟧ in Q2."}
- kind: practical number
  context:
  - |-
    Label for Bramble (dog, 18 kg): give one 250 mg Canivex tablet every 12 hours for 21 days. Also give 0.5 ml of Dermasol oil with food every 24 hours.
  turns:
  - {q: "How strong are the tablets?", a: "Each Canivex tablet is 250 ⟦milligrams¦micrograms⟧."}
  - {q: "How often, and for how long?", a: "Give one ⟦twice¦once⟧ a day for three ⟦weeks¦months⟧."}
  - {q: "And the oil?", a: "Bramble gets ⟦half a millilitre¦five millilitres⟧ daily, with food."}
- kind: practical number
  context:
  - |-
    Reviews of the Driftwood kettle (1,000 in all)
    5 stars: 590
    4 stars: 215
    3 stars: 90
    2 stars: 55
    1 star: 50
  turns:
  - {q: "How many give it top marks?", a: "Almost ⟦three¦four⟧ in five reviewers gave it five stars."}
  - {q: "What share are four stars or better?", a: "Just ⟦over¦under⟧ 80% of the reviews are."}
  - {q: "Many one-star reviews?", a: "Not many, one in ⟦twenty¦fifty⟧."}
- kind: practical number
  context:
  - |-
    run,lr,batch,val_loss,val_acc
    amber,0.001,32,0.412,86.3
    birch,0.0003,64,0.377,88.9
    cedar,0.01,128,0.655,79.4
  turns:
  - {q: "Which run did best?", a: "`birch` did, with ⟦88.9%¦86.3%⟧ validation accuracy and a loss of ⟦0.377¦0.412⟧."}
  - {q: "What batch size did amber use?", a: "It trained with batches of ⟦32¦64⟧."}
  - {q: "Learning rate for cedar?", a: "`cedar` used a learning rate of ⟦1e-2¦1e-3⟧."}
- kind: practical number
  tools:
  - {name: get_plans, arguments: '{"product": "Inkwell Notes"}', result: '{"per_seat_usd": {"monthly_billing": 12, "annual_billing": 120}, "your_seats": 5, "current_billing": "monthly"}'}
  turns:
  - {q: "What am I paying now?", a: "Five seats at $12 cost you ⟦$60¦$72⟧ a month."}
  - {q: "What would annual billing cost us?", a: "It'd be ⟦$600¦$720⟧ a year for the whole team."}
  - {q: "What's the saving per seat?", a: "Going annual saves ⟦$24¦$12⟧ per seat each year."}
- kind: practical number
  tools:
  - {name: budget_check, arguments: '{"quarter": "Q3"}', result: '{"field": "remaining budget in USD", "travel": -2300, "software": 4100, "training": 750, "events": -980}'}
  turns:
  - {q: "How's travel looking?", a: "Travel is $2,300 ⟦over¦under⟧ budget for Q3."}
  - {q: "Software?", a: "You've ⟦underspent¦overspent⟧ on software by $4,100."}
  - {q: "What remains for training and events?", a: "Training has ⟦$750¦-$750⟧ remaining, and events stands at ⟦-$980¦$980⟧."}
- kind: practical number
  context:
  - |-
    For sale: Mossgill Farm, 40 hectares of pasture with a farmhouse of 186 m². The guide price is £1,250,000. A neighbour rents the barn for £300 per calendar month. The village is 800 m away.
  turns:
  - {q: "How much land is there?", a: "There's close to ⟦100¦40⟧ acres of pasture."}
  - {q: "What are they asking?", a: "The guide price is ⟦£1.25m¦€1.25m⟧, and the barn brings in £300 a ⟦month¦week⟧."}
  - {q: "How far's the village?", a: "It's about ⟦half a mile¦five miles⟧ away."}
- kind: practical number
  context:
  - |-
    Of the 90 engineers at Halcyon Marine, 44 work remotely, 31 split their week and 15 are always in the office. Five years ago the firm employed only 22 engineers.
  turns:
  - {q: "How many are remote?", a: "⟦Just under¦Just over⟧ half of the engineers work remotely."}
  - {q: "Is anyone in the office full time?", a: "Yes, one engineer in ⟦six¦three⟧ is."}
  - {q: "How has the team grown?", a: "It's about ⟦four times¦twice⟧ the size it was five years ago."}
- kind: practical number
  tools:
  - {name: meter_readings, arguments: '{"building": "Weir House", "month": "March"}', result: '{"flat_1": {"electricity_kwh": 214, "gas_kwh": 630}, "flat_2": {"electricity_kwh": 178, "gas_kwh": 845}, "flat_3": {"electricity_kwh": 305, "gas_kwh": 492}}'}
  turns:
  - {q: "How much electricity did flat 2 use?", a: "Flat 2 got through ⟦178¦214⟧ kWh of electricity in March."}
  - {q: "Gas for flat 3?", a: "Its gas use was ⟦492¦305⟧ kWh."}
  - {q: "Who used the most gas?", a: "Flat 2, at ⟦845¦630⟧ kWh."}
- kind: practical number
  context:
  - |-
    Wedding notes: 130 people were invited; 104 accepted, 18 declined and the rest haven't replied. Each table seats 8. The caterer charges £50 per guest who attends.
  turns:
  - {q: "How many haven't answered?", a: "You're still waiting on ⟦eight¦twenty-six⟧ people."}
  - {q: "How many tables for those who said yes?", a: "⟦Thirteen¦Twelve⟧ tables will seat all 104 exactly."}
  - {q: "Catering cost so far?", a: "For the confirmed guests it comes to ⟦£5,200¦£6,500⟧."}
- kind: practical number
  context:
  - |-
    Rating changes after the Elmstead chess weekend: Noor Halabi 1840 (+23), Piet Claes 1712 (−31), Wen Adair 1655 (+8), Gus Moreno 1590 (−14).
  turns:
  - {q: "How did Piet get on?", a: "Piet ⟦dropped¦picked up⟧ 31 rating points and is now on 1712."}
  - {q: "And Noor?", a: "Noor's rating ⟦improved¦slid⟧ by 23 points to 1840."}
  - {q: "Wen and Gus?", a: "Wen ⟦gained¦lost⟧ eight points, and Gus's change was ⟦-14¦+14⟧."}
- kind: practical number
  context:
  - |-
    sync finished
    transferred: 1,980,000,000,000 bytes
    average rate: 110 MB/s
    elapsed: 18000 s
    files: 3,412,077
  turns:
  - {q: "How much was copied?", a: "Nearly 2 ⟦TB¦GB⟧, spread over about 3.4 ⟦million¦billion⟧ files."}
  - {q: "How long did it take?", a: "The sync took ⟦five hours¦three hours⟧."}
  - {q: "How fast was it?", a: "It averaged 110 ⟦megabytes¦megabits⟧ a second."}
- kind: practical number
  context:
  - |-
    A waste audit at Sorrel Lane School weighed one week's rubbish. Food scraps were 48% of it, paper 21%, plastic 12.5% and everything else 18.5%. The total, 150 kg, compares with 200 kg at the last audit.
  turns:
  - {q: "What's the biggest category?", a: "Food scraps, which make up ⟦nearly half¦well over half⟧ of the rubbish."}
  - {q: "How much is plastic?", a: "Plastic is an ⟦eighth¦eleventh⟧ of the total, and paper about a ⟦fifth¦third⟧."}
  - {q: "Have we improved?", a: "Yes, the week's waste is down by a ⟦quarter¦third⟧ since the last audit."}
- kind: practical number
  context:
  - |-
    The Rowan tent sleeps two, weighs 1.9 kg, packs to 42 cm and sells for $260. Its bigger sibling, the Juniper, sleeps four, weighs 3.4 kg, packs to 58 cm and sells for $395.
  turns:
  - {q: "How heavy is the four-person tent?", a: "The Juniper comes in at ⟦3.4¦1.9⟧ kg."}
  - {q: "What's the Rowan's price?", a: "It'll set you back ⟦$260¦$395⟧."}
  - {q: "How small does the Rowan pack?", a: "It packs down to ⟦42¦58⟧ cm and has room for ⟦two¦four⟧ people."}
