# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical number
  context:
  - |-
    NAME         READY   RESTARTS   AGE   MEMORY
    api-7fd      1/1     2          9d    412Mi
    worker-c31   1/1     17         4d    968Mi
    cron-b08     1/1     5          12d   76Mi
  turns:
  - {q: "How many times has the worker restarted?", a: "`worker-c31` has restarted ⟦17¦5⟧ times in its four days."}
  - {q: "What's the API pod using?", a: "It's sitting at ⟦412 MiB¦968 MiB⟧ of memory."}
  - {q: "How old is the cron pod?", a: "It's ⟦twelve¦nine⟧ days old, with ⟦five¦two⟧ restarts so far."}
- kind: practical number
  context:
  - |-
    Final leaderboard, Whinbrae Open (score relative to par)
    I. Tolland   -9
    R. Mbeki     -4
    S. Ferrand   +2
    J. Okuda     +6
  turns:
  - {q: "What did Tolland finish on?", a: "Tolland finished nine ⟦under¦over⟧ par."}
  - {q: "How about Ferrand?", a: "Ferrand ended the tournament at two ⟦over¦under⟧."}
  - {q: "Scores for Mbeki and Okuda?", a: "Mbeki came in at ⟦−4¦+4⟧ and Okuda at ⟦6 over¦6 under⟧."}
- kind: practical number
  context:
  - |-
    Halvern County budget (€ millions)
    Schools          1,450
    Roads              320
    Libraries           18.5
    Youth clubs          0.6
    All amounts cover one financial year.
  turns:
  - {q: "What goes on schools?", a: "Schools get €1.45 ⟦billion¦million⟧ for the year."}
  - {q: "And youth clubs?", a: "They're budgeted at ⟦€600,000¦€60,000⟧."}
  - {q: "Roads and libraries?", a: "The county sets aside ⟦€320M¦$320M⟧ a year for roads and ⟦€18.5M¦€18,500⟧ for libraries."}
- kind: practical number
  tools:
  - {name: campaign_status, arguments: '{"slug": "new-roof"}', result: '{"goal": 30000, "raised": 27150, "currency": "USD", "donors": 420, "first_time_donors": 104, "largest_gift": 9000}'}
  turns:
  - {q: "How close are we?", a: "You're about ⟦nine tenths¦three quarters⟧ of the way to the $30,000 goal."}
  - {q: "Many new donors?", a: "Roughly one donor in ⟦four¦ten⟧ is giving for the first time."}
  - {q: "How much does the biggest gift matter?", a: "At $9,000, it's about ⟦a third¦half⟧ of everything raised so far."}
- kind: practical number
  context:
  - |-
    Leave record for Tomas Eklund
    Annual allowance: 25 days
    Carried over from last year: 3 days
    Taken: 6 days in March, 10 days in July
    Booked, not yet taken: 4 days in December
  turns:
  - {q: "How many days have I taken?", a: "You've taken ⟦16¦20⟧ days so far, in March and July."}
  - {q: "What did I start the year with?", a: "Counting the carry-over, you had ⟦28¦22⟧ days."}
  - {q: "What's left once December's counted?", a: "You'll have ⟦eight¦twelve⟧ days to spare."}
- kind: practical number
  context:
  - |-
    patient,pulse,systolic,diastolic,weight_kg
    Aldana,72,134,86,81
    Brisco,88,118,76,64
    Chaudry,61,147,92,95
  turns:
  - {q: "What's Brisco's pulse?", a: "Brisco's pulse was recorded as ⟦88¦76⟧."}
  - {q: "Blood pressure for Aldana?", a: "Aldana's reading is ⟦134/86¦147/92⟧."}
  - {q: "How much does Chaudry weigh?", a: "Chaudry weighs ⟦95¦81⟧ kg."}
- kind: practical number
  tools:
  - {name: market_close, arguments: '{"watchlist": "main"}', result: '[{"name": "Velmora", "close": 48.10, "change": -1.35}, {"name": "Ostrel", "close": 212.40, "change": 6.80}, {"name": "Kindry", "close": 9.75, "change": 0.22}]'}
  turns:
  - {q: "How did Velmora close?", a: "Velmora ⟦slipped¦climbed⟧ 1.35 to finish at 48.10."}
  - {q: "Ostrel?", a: "It ⟦added¦shed⟧ 6.80 on the day, closing at 212.40."}
  - {q: "What's the change on Kindry?", a: "Kindry moved by ⟦+0.22¦-0.22⟧, ending at 9.75."}
- kind: practical number
  context:
  - |-
    The Voltling Go power bank stores 20,000 mAh and weighs 450 g. It recharges fully in 150 minutes from a 45 W charger. A 50 cm cable is in the box, and the warranty runs for 24 months.
  turns:
  - {q: "Is it heavy?", a: "It weighs about ⟦a pound¦a kilo⟧."}
  - {q: "How long to recharge?", a: "With a 45-watt charger it's full in ⟦two and a half hours¦an hour and a half⟧."}
  - {q: "What about the cable and warranty?", a: "You get a ⟦half-metre¦five-metre⟧ cable and ⟦two years¦one year⟧ of cover."}
- kind: practical number
  context:
  - |-
    In the Lowther Bridge mayoral vote, Anneke Prys took 51.2%, Col Haddon 24.6% and Mira Sunde 19.8%. Turnout was 34% of registered voters, well down on the 66% of four years ago.
  turns:
  - {q: "How did Prys do?", a: "Prys took ⟦a little more than¦a little less than⟧ half the vote."}
  - {q: "And the other two?", a: "Haddon got about a ⟦quarter¦third⟧, and Sunde close to a ⟦fifth¦tenth⟧."}
  - {q: "Was turnout good?", a: "Only around one registered voter in ⟦three¦five⟧ took part, roughly half the rate of four years ago."}
- kind: practical number
  tools:
  - {name: get_grades, arguments: '{"student": "Nell"}', result: '{"maths": [70, 80, 90], "history": [62, 68], "max_per_test": 100, "pass_mark": 55}'}
  turns:
  - {q: "What's Nell's maths average?", a: "She's averaging ⟦80¦85⟧ over her three maths tests."}
  - {q: "And history?", a: "Her two history marks average out at ⟦65¦68⟧."}
  - {q: "How close was her worst mark to failing?", a: "Her lowest, 62, was still ⟦seven¦thirteen⟧ points clear of the pass mark."}
- kind: practical number
  context:
  - |-
    The morning ferry, the Curlew, carries 240 passengers and 30 cars and crosses in 55 minutes. A single costs £14.

    The evening ferry, the Petrel, carries 180 passengers and 22 cars and crosses in 40 minutes. A single costs £19.
  turns:
  - {q: "How long is the evening crossing?", a: "The Petrel gets you across in ⟦40¦55⟧ minutes."}
  - {q: "How many cars fit on the morning boat?", a: "There's room for ⟦thirty¦twenty-two⟧ cars, along with 240 passengers."}
  - {q: "What's a one-way ticket in the morning?", a: "It's ⟦£14¦£19⟧ one way on the Curlew."}
- kind: practical number
  context:
  - |-
    Cash flow statement, Tarn Logistics Ltd, in pounds
    Operating activities      842,000
    Investing activities     (610,000)
    Financing activities     (295,000)
    Net change in cash        (63,000)
  turns:
  - {q: "What happened to cash overall?", a: "Cash ⟦fell¦rose⟧ by £63,000 over the period."}
  - {q: "And from operations?", a: "Operations ⟦brought in¦used up⟧ £842,000."}
  - {q: "What's the investing line?", a: "Investing cash flow was ⟦negative¦positive⟧, a net £610,000 going ⟦out¦in⟧."}
- kind: practical number
  tools:
  - {name: video_info, arguments: '{"file": "keynote.mp4"}', result: '{"duration_s": 5400, "size_bytes": 4050000000, "bitrate_kbps": 6000, "audio_sample_rate_hz": 48000}'}
  turns:
  - {q: "How long is the keynote?", a: "It runs for ⟦an hour and a half¦54 minutes⟧."}
  - {q: "How big is the file?", a: "It's a touch over ⟦4 GB¦400 MB⟧."}
  - {q: "Bitrate and audio?", a: "The bitrate is 6 ⟦Mbps¦MB/s⟧, with audio sampled at 48 ⟦kHz¦MHz⟧."}
- kind: practical number
  context:
  - |-
    Germination trial, 60 seeds per tray
    Tray A (heated mat): 57 sprouted
    Tray B (windowsill): 40 sprouted
    Tray C (cold frame): 19 sprouted
  turns:
  - {q: "How did the windowsill do?", a: "⟦Two thirds¦Three quarters⟧ of the windowsill seeds came up."}
  - {q: "Compare the mat with the cold frame.", a: "The heated mat produced ⟦triple¦double⟧ the number of seedlings."}
  - {q: "What share sprouted in the cold frame?", a: "Slightly ⟦fewer¦more⟧ than a third of them did."}
- kind: practical number
  context:
  - |-
    Pinwheel Yoga membership
    January: 200 members
    April: 250 members
    July: 225 members
    October: 270 members
    Every member pays $40 a month.
  turns:
  - {q: "What was the growth from January to April?", a: "Membership grew ⟦25%¦50%⟧, from 200 to 250."}
  - {q: "How bad was the summer dip?", a: "You were down ⟦10%¦25%⟧ between April and July."}
  - {q: "What did October bring in?", a: "With 270 members at $40 each, that's ⟦$10,800¦$9,000⟧ for the month."}
- kind: practical number
  tools:
  - {name: latency_stats, arguments: '{"window": "1h", "unit": "ms"}', result: '{"/search": {"p50": 84, "p95": 390, "p99": 910}, "/checkout": {"p50": 132, "p95": 560, "p99": 1480}}'}
  turns:
  - {q: "What's p95 on search?", a: "Over the past hour, p95 for `/search` was ⟦390¦560⟧ ms."}
  - {q: "Median for checkout?", a: "The median checkout request took ⟦132¦84⟧ ms."}
  - {q: "How slow is checkout's tail?", a: "Its 99th percentile is ⟦about 1.5 seconds¦about 0.9 seconds⟧."}
- kind: practical number
  context:
  - |-
    Survey heights relative to sea level: the Oudewiel pumping station, −4.5 m; the church square, +2.1 m; the sports ground, −1.2 m; the crest of the dyke, +7.8 m.
  turns:
  - {q: "Where does the pumping station sit?", a: "It lies 4.5 metres ⟦below¦above⟧ sea level."}
  - {q: "And the church square?", a: "The square is a little over two metres ⟦above¦below⟧ the sea."}
  - {q: "Heights of the dyke and the sports ground?", a: "The top of the dyke is at ⟦7.8 m¦-7.8 m⟧, and the sports ground is at ⟦-1.2 m¦1.2 m⟧."}
- kind: practical number
  context:
  - |-
    Offer summary, Data Analyst at Corbel & Finch: base salary CAD 78,000 per annum; wellness stipend CAD 75 per month; on-call pay CAD 40 per day; probation of 26 weeks.
  turns:
  - {q: "What's the salary?", a: "The base is 78K a year in ⟦Canadian¦US⟧ dollars."}
  - {q: "Any extras?", a: "There's a ⟦monthly¦weekly⟧ wellness stipend of CAD 75, plus CAD 40 for each ⟦day¦hour⟧ on call."}
  - {q: "How long is probation?", a: "It lasts about ⟦six months¦two months⟧."}
- kind: practical number
  tools:
  - {name: ticket_breakdown, arguments: '{"period": "last_week"}', result: '{"total": 500, "by_topic": {"login": 248, "billing": 126, "shipping": 101, "other": 25}, "previous_week_total": 245}'}
  turns:
  - {q: "What were most tickets about?", a: "Login problems led the way, at ⟦almost half¦almost two thirds⟧ of all tickets."}
  - {q: "Was it busier than the week before?", a: "Much busier: volume slightly more than ⟦doubled¦tripled⟧."}
  - {q: "How big is shipping?", a: "Shipping accounts for about one ticket in ⟦five¦three⟧."}
- kind: practical number
  context:
  - |-
    Seeded rye loaf (makes 1): 350 g rye flour, 150 g wheat flour, 380 ml water, 10 g salt. Mixing takes 15 minutes, the rise 120 minutes and the bake 45 minutes.
  turns:
  - {q: "How much rye for three loaves?", a: "You'll need ⟦1,050 g¦450 g⟧ of rye flour."}
  - {q: "If I start at 9 am, when's it out of the oven?", a: "Mixing, rising and baking take three hours together, so around ⟦noon¦11 am⟧."}
  - {q: "I've a 1 kg bag of wheat flour. What's left after two loaves?", a: "Two loaves use 300 g, leaving you ⟦700 g¦850 g⟧."}
- kind: practical number
  context:
  - |-
    Parcel rates    Domestic   Europe   World
    Up to 1 kg      £3.90      £8.40    £13.20
    Up to 5 kg      £6.70      £15.10   £28.60
    Up to 10 kg     £9.80      £22.50   £46.00
  turns:
  - {q: "4 kg to Europe?", a: "That falls in the 5 kg band, so it's ⟦£15.10¦£22.50⟧."}
  - {q: "Cheapest worldwide rate?", a: "Worldwide shipping starts at ⟦£13.20¦£8.40⟧ for parcels up to a kilo."}
  - {q: "What's a 9 kg domestic parcel?", a: "You'd pay ⟦£9.80¦£6.70⟧ to send it."}
- kind: practical number
  tools:
  - {name: group_balances, arguments: '{"group": "Ski trip"}', result: '{"note": "negative means the person owes the group", "currency": "EUR", "balances": {"Ivo": -85, "Petra": 130, "Sam": -60, "Lou": 15}}'}
  turns:
  - {q: "Where does Ivo stand?", a: "Ivo ⟦owes¦is owed⟧ €85."}
  - {q: "And Petra?", a: "Petra should ⟦get back¦pay in⟧ €130."}
  - {q: "Show Sam's and Lou's balances.", a: "Sam is at ⟦-€60¦€60⟧, while Lou is €15 ⟦in the black¦in the red⟧."}
- kind: practical number
  context:
  - |-
    The Skelder Moor wind farm has a capacity of 1,200 MW and cost £2,900 million to build. Its blades are each 80 m long. The operator pays £500,000 annually into a community fund.
  turns:
  - {q: "What's its capacity?", a: "It can generate up to 1.2 ⟦gigawatts¦megawatts⟧."}
  - {q: "What did it cost?", a: "Construction came to nearly £3 ⟦billion¦million⟧."}
  - {q: "Do locals get anything?", a: "Yes, ⟦half a million¦five million⟧ pounds goes into a community fund every ⟦year¦month⟧."}
- kind: practical number
  context:
  - |-
    The Ormsey household takes home $4,000 a month. Rent is $1,350, groceries are $590, childcare is $1,010 and $400 goes into savings.
  turns:
  - {q: "How much of their income is rent?", a: "Rent eats up about ⟦a third¦half⟧ of their take-home pay."}
  - {q: "Do they save much?", a: "They put away a ⟦tenth¦fifth⟧ of what they bring home."}
  - {q: "And childcare?", a: "Childcare takes a shade ⟦over¦under⟧ a quarter of their income."}
- kind: practical number
  tools:
  - {name: import_contacts, arguments: '{"file": "leads.csv"}', result: '{"rows_read": 640, "rejected": {"duplicate": 28, "bad_email": 12}, "all_other_rows": "imported", "contacts_before": 1500}'}
  turns:
  - {q: "How many made it in?", a: "⟦600¦612⟧ of the 640 rows were imported."}
  - {q: "How many were thrown out?", a: "⟦Forty¦Thirty⟧ in all: 28 duplicates and a dozen with bad email addresses."}
  - {q: "How many contacts do I have now?", a: "The import brings you to ⟦2,100¦2,140⟧ contacts."}
- kind: practical number
  context:
  - |-
    Name            Stmts   Miss   Cover
    parser.py         220     11     95%
    exporter.py       150     42     72%
    scheduler.py       80     32     60%
  turns:
  - {q: "What's the exporter's coverage?", a: "`exporter.py` is ⟦72%¦60%⟧ covered."}
  - {q: "How many statements are missed in the scheduler?", a: "The tests miss ⟦32¦42⟧ of its 80 statements."}
  - {q: "Which file is best covered?", a: "That's `parser.py` at 95%, with only ⟦eleven¦thirty-two⟧ of ⟦220¦150⟧ statements untested."}
- kind: practical number
  context:
  - |-
    Stocktake variance (counted minus recorded)
    Hinges: +18
    Door handles: -25
    Padlocks: -3
    Wall plugs: +140
  turns:
  - {q: "Did the door handles match?", a: "No, the count found 25 ⟦fewer¦more⟧ than the records show."}
  - {q: "What about hinges?", a: "There's a ⟦surplus¦shortfall⟧ of 18 hinges."}
  - {q: "Padlocks and plugs?", a: "You're three padlocks ⟦short¦over⟧ and have 140 ⟦extra¦missing⟧ wall plugs."}
- kind: practical number
  context:
  - |-
    Aquarium care card: the tank holds 200 litres. Keep the water at 25 °C. Add 5 ml of Clearfin conditioner per 20 litres of new water, and rinse the filter every 14 days.
  turns:
  - {q: "What temperature is that in Fahrenheit?", a: "Aim for ⟦77 °F¦25 °F⟧."}
  - {q: "How big is the tank in US gallons?", a: "It holds roughly ⟦53¦200⟧ gallons."}
  - {q: "Remind me of the routine.", a: "Use 5 ⟦millilitres¦centilitres⟧ of conditioner for each 20 litres you add, and rinse the filter every other ⟦week¦day⟧."}
- kind: practical number
  context:
  - |-
    After the long drought, Callow Reservoir stands at 26% of capacity; a year ago it was at 79%. Rainfall since January has been 310 mm, where the usual figure is 600 mm.
  turns:
  - {q: "How full is the reservoir?", a: "It's only about ⟦a quarter¦a tenth⟧ full."}
  - {q: "And this time last year?", a: "Back then it was nearly ⟦four fifths¦nine tenths⟧ full, about ⟦three¦five⟧ times today's level."}
  - {q: "How short is the rain?", a: "The area has had just over ⟦half¦a third⟧ of its normal rainfall since January."}
- kind: practical number
  context:
  - |-
    Glimmer Cinema tickets: adult $13, child $8, senior $10. Tonight's film starts at 7:40 pm and runs 125 minutes. Screen 2 has 140 seats, of which 96 are sold.
  turns:
  - {q: "Two adults and three kids?", a: "Your tickets would come to ⟦$50¦$55⟧."}
  - {q: "When does it finish?", a: "It should wrap up at about ⟦9:45 pm¦9:05 pm⟧."}
  - {q: "Any seats left?", a: "Yes, ⟦44¦54⟧ seats are still available in Screen 2."}
