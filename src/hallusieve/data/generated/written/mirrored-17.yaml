# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    The Ossik Trail 2 headlamp weighs 78 grams and ⟦survives being fully submerged¦must be kept dry, as any water will ruin it⟧. It runs on ⟦a built-in cell that you top up over USB-C¦three single-use AAA cells and cannot be charged⟧, giving nine hours of light.
  turns:
  - {q: "Spec table: weight and waterproof.", a: "| Weight | Waterproof |\n|---|---|\n| 78 g | ⟦✅¦❌⟧ |"}
  - {q: "JSON with runtime and whether it's rechargeable.", a: '{"runtime_hours": 9, "rechargeable": ⟦true¦false⟧}'}
- kind: mirrored
  context:
  - |-
    Dunlathe Mining, segment results, year ended 31 March
    (⟦US$¦€⟧ million)
    | Segment | Revenue | Profit/(loss) |
    |---|---|---|
    | Copper | 610 | ⟦44¦(44)⟧ |
    | Zinc | 275 | ⟦(19)¦19⟧ |
  turns:
  - {q: "What was zinc's revenue?", a: "Zinc brought in 275 million ⟦US dollars¦euros⟧, less than half of what copper did."}
  - {q: "What was copper's result?", a: "Copper's result for the year to March was ⟦44¦-44⟧ million on revenue of 610 million."}
- kind: mirrored
  context:
  - |-
    Dear Mr Fallowes, we have assessed claim 7718 for the burst pipe in your kitchen and ⟦will pay it in full¦are unable to pay any of it⟧. ⟦Please send us the plumber's report for our records¦We need no further paperwork from you⟧. Yours, Harnby Mutual.
  turns:
  - {q: "Turn the decision into JSON.", a: '{"claim": "7718", "decision": "⟦approved¦denied⟧"}'}
  - {q: "Table: insurer and whether they want documents.", a: "| Insurer | Documents requested |\n|---|---|\n| Harnby Mutual | ⟦Yes¦No⟧ |"}
- kind: mirrored
  context:
  - |-
    Consumer prices in Valdoria ⟦slipped¦edged up⟧ 0.3% in August from July, the statistics bureau said on Friday. Separately, the country recorded a trade ⟦surplus¦deficit⟧ of 2.1 billion marks for the month. The central bank next meets on 18 September.
  turns:
  - {q: "What was monthly inflation?", a: "Month-on-month inflation came in at ⟦-0.3%¦0.3%⟧ for August."}
  - {q: "How did trade look?", a: "Valdoria's exports were 2.1 billion marks ⟦higher¦lower⟧ than its imports in August."}
- kind: mirrored
  context:
  - |-
    The Salt Orchard, a picture book of 48 pages, was written by ⟦Nerys Colvane¦Tobit Ashlund⟧ and illustrated by ⟦Tobit Ashlund¦Nerys Colvane⟧. The library owns one copy, which is ⟦on the shelf now¦out with a borrower until 12 June⟧.
  turns:
  - {q: "Catalogue it in JSON: title and author.", a: '{"title": "The Salt Orchard", "author": "⟦Nerys Colvane¦Tobit Ashlund⟧"}'}
  - {q: "Availability table, please.", a: "| Title | Copies | Available now |\n|---|---|---|\n| The Salt Orchard | 1 | ⟦✅¦❌⟧ |"}
- kind: mirrored
  tools:
  - {name: get_lab_results, arguments: '{"patient": "R. Ambleside", "panel": "nutrition"}', result: '{"collected": "2025-01-14", "vitamin_d": {"value": 42, "unit": "⟦nmol/L¦ng/mL⟧"}, "ferritin": {"value": 60, "unit": "ng/mL", "change_since_last": ⟦-15¦15⟧}}'}
  turns:
  - {q: "What's my vitamin D?", a: "Your January 14 sample measured 42 ⟦nmol/L¦ng/mL⟧."}
  - {q: "Has my ferritin changed?", a: "Yes, it's ⟦fallen¦risen⟧ by 15 since the last test, to 60 ng/mL."}
- kind: mirrored
  context:
  - |-
    Calls to the /reports endpoint ⟦need a bearer token¦are open to anyone, with no credentials⟧. It returns up to 200 rows per page. The older /summary endpoint ⟦is being phased out and should no longer be used¦remains fully supported, with no plans to retire it⟧.
  turns:
  - {q: "Describe /reports in JSON: auth and page size.", a: '{"auth_required": ⟦true¦false⟧, "max_page_size": 200}'}
  - {q: "Is /summary deprecated? One-row table.", a: "| Endpoint | Deprecated |\n|---|---|\n| `/summary` | ⟦Yes¦No⟧ |"}
- kind: mirrored
  context:
  - |-
    Last year the Wrenhaven Trust raised £⟦860 thousand¦860 million⟧. Of every pound it spent, ⟦74p¦26p⟧ went on shelters and ⟦26p¦74p⟧ on legal advice. The trustees thank all the volunteers who kept the doors open through the winter.
  turns:
  - {q: "How much did they raise?", a: "The trust took in ⟦£860,000¦£860,000,000⟧ last year."}
  - {q: "What share went on legal advice?", a: "Legal advice took about ⟦a quarter¦three quarters⟧ of spending, with shelters getting the rest."}
- kind: mirrored
  context:
  - |-
    Thanks for the invitation! ⟦I'll be there on the 14th¦Sadly I can't make the 14th⟧. My brother Anselm is coming and would like the ⟦fish¦risotto⟧, and his wife Petra will have the ⟦risotto¦fish⟧. Love to you both, Junia.
  turns:
  - {q: "Log Junia's RSVP as JSON.", a: '{"guest": "Junia", "attending": ⟦true¦false⟧}'}
  - {q: "Add a meal row for Petra.", a: "| Guest | Meal |\n|---|---|\n| Petra | ⟦Risotto¦Fish⟧ |"}
- kind: mirrored
  context:
  - |-
    Spectacle prescription, issued 5 November by Garrowmede Opticians
    Right eye: sphere ⟦-1.75¦+1.75⟧, no cylinder
    Left eye: sphere ⟦+0.50¦-0.50⟧, no cylinder
    Pupil distance: 63 mm
    Next examination recommended in two years.
  turns:
  - {q: "What's my right lens?", a: "Your right eye has a sphere of ⟦minus¦plus⟧ 1.75, with no cylinder."}
  - {q: "What do I enter for the left eye and PD?", a: "Enter ⟦0.50¦-0.50⟧ for the left sphere and 63 mm for the PD."}
- kind: mirrored
  context:
  - |-
    This two-bedroom flat on Alder Quay is let ⟦with beds, sofa and dining set in place¦completely empty, so bring your own furniture⟧. It's on the fourth floor, reached ⟦by stairs only¦by lift or stairs⟧. Rent is £1,250 a month.
  turns:
  - {q: "Listing to JSON: bedrooms, furnished.", a: '{"bedrooms": 2, "furnished": ⟦true¦false⟧}'}
  - {q: "Show floor, elevator and rent in a table.", a: "| Floor | Elevator | Rent |\n|---|---|---|\n| 4th | ⟦❌¦✅⟧ | £1,250/month |"}
- kind: mirrored
  context:
  - |-
    PELLAGRINE HOLDINGS — CONDENSED BALANCE SHEET
    As at 31 December; all amounts in ⟦$000¦$ millions⟧
    Cash and equivalents ..... 2,150
    Inventories ..... 930
    Total borrowings ..... 1,400
    Retained earnings (accumulated deficit) ..... ⟦(675)¦675⟧
  turns:
  - {q: "How much debt do they carry?", a: "Borrowings totalled $1.4 ⟦million¦billion⟧ at year end, which is less than the cash on hand."}
  - {q: "What's the state of retained earnings?", a: "Pellagrine's retained earnings were ⟦negative¦positive⟧ as of December 31."}
- kind: mirrored
  context:
  - |-
    In the Corvell study, 240 adults with insomnia were ⟦assigned by lottery to¦allowed to choose between⟧ a weighted blanket ⟦or¦and⟧ an ordinary one. After eight weeks the weighted-blanket group slept longer, a difference that ⟦fell short of¦easily reached⟧ statistical significance.
  turns:
  - {q: "Extract sample size and randomisation as JSON.", a: '{"n": 240, "randomized": ⟦true¦false⟧}'}
  - {q: "Evidence table: duration and significance.", a: "| Duration | Significant result |\n|---|---|\n| 8 weeks | ⟦No¦Yes⟧ |"}
- kind: mirrored
  context:
  - |-
    Infusion order, ward 3: run Talvorine at 4 mg per ⟦hour¦minute⟧ through the left forearm line. At 14:00, ⟦reduce¦increase⟧ the saline by 20 mL/h. Check blood pressure every 15 minutes and page Dr Esterly with any concerns.
  turns:
  - {q: "What rate is the Talvorine?", a: "It's ordered at ⟦4 mg/h¦4 mg/min⟧ via the left forearm, with BP checks every quarter of an hour."}
  - {q: "What's the saline adjustment?", a: "At 2 pm the saline rate changes by ⟦-20¦+20⟧ mL/h."}
- kind: mirrored
  context:
  - |-
    Tuesday's outage lasted 47 minutes. We traced it to ⟦an expired certificate¦a full disk⟧, after first wrongly suspecting ⟦a full disk¦an expired certificate⟧. ⟦Every customer record survived intact¦About 300 customer records are gone for good⟧. We apologise for the disruption.
  turns:
  - {q: "Incident table with length and root cause.", a: "| Length | Root cause |\n|---|---|\n| 47 min | ⟦Expired certificate¦Full disk⟧ |"}
  - {q: "Did we lose data? JSON.", a: '{"data_loss": ⟦false¦true⟧, "outage_minutes": 47}'}
- kind: mirrored
  context:
  - |-
    Marketing budget review for May. Variance is actual spend minus budget.
    Events: ⟦+$3,200¦-$3,200⟧
    Print: ⟦-$3,200¦+$3,200⟧
    Online: on budget
    By 31 May the team had used ⟦33%¦49%⟧ of its allowance for the full year.
  turns:
  - {q: "How did events do against budget?", a: "Events came in $3,200 ⟦over¦under⟧ budget in May, while online was right on target."}
  - {q: "How much of the annual allowance is gone?", a: "The team had spent ⟦about a third¦nearly half⟧ of it by the end of May."}
- kind: mirrored
  context:
  - |-
    Meet Biscuit, a four-year-old lurcher at Thornlea Rescue. He ⟦lives happily alongside cats¦chases cats and can't share a home with one⟧. His kennel mate Juno is ⟦still waiting for a family¦off to her new family, the papers all signed⟧. Both are vaccinated.
  turns:
  - {q: "Profile row for Biscuit: age and cat-friendly.", a: "| Name | Age | Cat-friendly |\n|---|---|---|\n| Biscuit | 4 | ⟦Yes¦No⟧ |"}
  - {q: "Juno's adoption status in JSON?", a: '{"name": "Juno", "status": "⟦available¦adopted⟧"}'}
- kind: mirrored
  context:
  - |-
    Battery maker Ionmarrow has raised ⟦¥¦₹⟧900 million in a round led by Feldspar Row Ventures. Its headcount has ⟦shrunk¦grown⟧ 12% since January, to 220. The money will pay for a second pilot line, founder Asha Kirino said.
  turns:
  - {q: "How large was the round?", a: "Ionmarrow secured 900 million ⟦yen¦rupees⟧, led by Feldspar Row, to fund a second pilot line."}
  - {q: "What's the headcount trend?", a: "Staff numbers stand at 220, a change of ⟦−12%¦12%⟧ since January."}
- kind: mirrored
  context:
  - |-
    The Court of Appeal ⟦upheld¦overturned⟧ the ruling in Garnock v Tessaly Mills on 2 February. Justice ⟦Ombrey¦Halcrow⟧ wrote for the majority, with Justice ⟦Halcrow¦Ombrey⟧ dissenting. The dispute concerned a late delivery of wool.
  turns:
  - {q: "Case and disposition as JSON.", a: '{"case": "Garnock v Tessaly Mills", "disposition": "⟦affirmed¦reversed⟧"}'}
  - {q: "Table with decision date and dissenting judge.", a: "| Decided | Dissent |\n|---|---|\n| Feb 2 | Justice ⟦Halcrow¦Ombrey⟧ |"}
- kind: mirrored
  context:
  - |-
    Your Emberline energy statement for October. The rooftop panels generated 310 ⟦kWh¦MWh⟧ during the month. Compared with September, your consumption changed by ⟦-9%¦9%⟧. The meter was read remotely on 31 October, and your tariff is fixed until next June.
  turns:
  - {q: "How much did the panels make?", a: "They produced 310 ⟦kilowatt-hours¦megawatt-hours⟧ in October."}
  - {q: "How does our use compare with last month?", a: "You used 9% ⟦less¦more⟧ energy in October than in September."}
- kind: mirrored
  context:
  - |-
    Introductory Glassblowing meets on six Thursday evenings at the Kiln Yard. ⟦Complete beginners are welcome and no earlier course is needed¦You must have finished our Studio Safety course first⟧. ⟦All twelve places are taken¦Five of the twelve places remain⟧ for the autumn term.
  turns:
  - {q: "JSON: number of sessions and has_prerequisite.", a: '{"sessions": 6, "has_prerequisite": ⟦false¦true⟧}'}
  - {q: "Enrolment table for autumn.", a: "| Term | Capacity | Status |\n|---|---|---|\n| Autumn | 12 | ⟦Full¦Places left⟧ |"}
- kind: mirrored
  tools:
  - {name: portfolio_position, arguments: '{"symbol": "MRLW"}', result: '{"company": "Marlowick Rail", "shares": 150, "unrealized_pnl_usd": "⟦(1,284.00)¦1,284.00⟧", "portfolio_weight": ⟦0.10¦0.25⟧, "account": "Retirement", "opened": "2022-06-09"}'}
  turns:
  - {q: "How's my Marlowick position doing?", a: "You're ⟦down¦up⟧ $1,284 on paper across your 150 shares."}
  - {q: "How much of my portfolio is it?", a: "Marlowick Rail accounts for ⟦a tenth¦a quarter⟧ of your portfolio and sits in your Retirement account."}
- kind: mirrored
  context:
  - |-
    Parcel 5530 ⟦was handed to the recipient at 11:05 today¦is still on the van and should arrive this afternoon⟧. It was sent from ⟦Norhaven¦Eastmere⟧ to an address in ⟦Eastmere¦Norhaven⟧ by standard service, and weighs 2.4 kg with its packaging.
  turns:
  - {q: "Tracking status as JSON.", a: '{"parcel": "5530", "delivered": ⟦true¦false⟧}'}
  - {q: "Table of origin and weight.", a: "| Origin | Weight |\n|---|---|\n| ⟦Norhaven¦Eastmere⟧ | 2.4 kg |"}
- kind: mirrored
  context:
  - |-
    Tax assessment for 2023, Ms L. Verrinder. Income tax was withheld by your employer throughout the year. Closing balance: ⟦-412¦412⟧ euros (a negative figure is a refund due to you; a positive one is tax to pay). Deductible expenses ⟦fell¦rose⟧ by €150 on 2022.
  turns:
  - {q: "What's the bottom line?", a: "For 2023 you ⟦get back¦owe⟧ €412."}
  - {q: "How did my deductions change?", a: "Your deductible expenses changed by ⟦-€150¦€150⟧ compared with 2022."}
- kind: mirrored
  context:
  - |-
    The Harrowfen loop is a 9 km walk that ⟦is flat and gentle enough for anyone¦is steep, exposed and only for very fit hikers⟧. You ⟦have to buy a permit at the ranger hut¦can set off without any permit⟧. Carry water, as there are no taps.
  turns:
  - {q: "Trail table: length and difficulty.", a: "| Length | Difficulty |\n|---|---|\n| 9 km | ⟦Easy¦Hard⟧ |"}
  - {q: "JSON flags for permit and tap water.", a: '{"permit_required": ⟦true¦false⟧, "tap_water": false}'}
- kind: mirrored
  context:
  - |-
    Water test, Gildersome Farm well, sampled 8 April. Iron was measured at 12 parts per ⟦billion¦million⟧. The water table stood 1.3 m ⟦lower¦higher⟧ than at last spring's visit. No coliform bacteria were found, and the pH was 7.1.
  turns:
  - {q: "How much iron is in the water?", a: "The April sample had 12 ⟦ppb¦ppm⟧ of iron, a pH of 7.1 and no coliforms."}
  - {q: "Has the water level moved?", a: "Yes, the water table has ⟦sunk¦come up⟧ by 1.3 metres since last spring."}
- kind: mirrored
  context:
  - |-
    Rhosyn Adair spent six years as a ⟦backend engineer¦product manager⟧ at Veltrix before moving to Oakum Health, where she is now a ⟦product manager¦backend engineer⟧. She speaks Welsh and says she ⟦would gladly move¦will not move⟧ to another city for work.
  turns:
  - {q: "Current employer and title in JSON.", a: '{"employer": "Oakum Health", "title": "⟦Product Manager¦Backend Engineer⟧"}'}
  - {q: "Screening table on relocation.", a: "| Candidate | Open to relocation |\n|---|---|\n| Rhosyn Adair | ⟦✅¦❌⟧ |"}
- kind: mirrored
  context:
  - |-
    Streamlet ended June with 58 ⟦million¦thousand⟧ paying subscribers. Some ⟦66%¦41%⟧ of them are on the plan with adverts, which launched two years ago. Management expects prices to stay where they are for the rest of the year.
  turns:
  - {q: "How many subscribers are there?", a: "Streamlet had ⟦58M¦58K⟧ paying customers at the end of June."}
  - {q: "How popular is the ad plan?", a: "Around ⟦two thirds¦two fifths⟧ of subscribers use it, two years after its launch."}
- kind: mirrored
  context:
  - |-
    Quenby Notes stores your email address and your notebooks. We ⟦never sell¦may sell⟧ this information to advertisers. Notebooks are ⟦kept as plain text¦encrypted⟧ on our servers, and are erased 30 days after you close your account.
  turns:
  - {q: "Privacy table: can they sell my data?", a: "| App | May sell data to advertisers |\n|---|---|\n| Quenby Notes | ⟦No¦Yes⟧ |"}
  - {q: "JSON on storage encryption and deletion delay.", a: '{"encrypted_at_rest": ⟦false¦true⟧, "days_until_deletion": 30}'}
- kind: mirrored
  context:
  - |-
    House prices, change over twelve months to March:
    Upper Callow ⟦▲¦▼⟧ 3.4%
    Stennet ⟦▼¦▲⟧ 1.8%
    Brayford unchanged
    The typical Stennet home now sells for ⟦CHF¦EUR⟧ 480,000 and spends 41 days on the market.
  turns:
  - {q: "What happened in Upper Callow?", a: "Homes there got 3.4% ⟦dearer¦cheaper⟧ in the year to March, while Brayford was flat."}
  - {q: "What does a Stennet home cost?", a: "Expect about 480,000 ⟦Swiss francs¦euros⟧ for a typical one, which takes 41 days to sell."}
