# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    Skerrow Air posted a net ⟦loss¦profit⟧ of $27 million for the winter half, on revenue of $1.9 billion. Fuel made up ⟦32%¦19%⟧ of its operating costs and wages ⟦19%¦32%⟧. The airline flies to 64 cities.
  turns:
  - {q: "What was net income?", a: "Net income for the winter half was ⟦-$27M¦$27M⟧ on $1.9B of revenue."}
  - {q: "How big is the wage bill?", a: "Pay accounts for just under ⟦a fifth¦a third⟧ of Skerrow's operating costs."}
- kind: mirrored
  context:
  - |-
    The Tollhouse Museum opens ⟦every day of the week¦every day but Monday⟧ from ten until five. Entry ⟦costs £6 for everyone¦costs nothing⟧, and the café on the ground floor serves lunch. The clock collection is upstairs in the long gallery.
  turns:
  - {q: "Can I go on a Monday? Table please.", a: "| Day | Open |\n|---|---|\n| Monday | ⟦✅¦❌⟧ |"}
  - {q: "JSON with the museum's name and free_entry.", a: '{"name": "Tollhouse Museum", "free_entry": ⟦false¦true⟧}'}
- kind: mirrored
  context:
  - |-
    Bone density report, Mrs Quarrie, scanned 19 February.
    Lumbar spine T-score: ⟦-1.2¦1.2⟧
    Hip density has ⟦increased¦decreased⟧ by 2.6% since the scan of 2021.
    No vertebral fractures are seen. A repeat scan is suggested in three years.
  turns:
  - {q: "What's my spine score?", a: "Your lumbar T-score is ⟦−1.2¦+1.2⟧, and no vertebral fractures showed up."}
  - {q: "What's the change at the hip?", a: "Compared with 2021, hip density changed by ⟦2.6%¦-2.6%⟧."}
- kind: mirrored
  context:
  - |-
    ⟦Brennick Software¦Aldermoss Systems⟧ has agreed to buy ⟦Aldermoss Systems¦Brennick Software⟧ for $410 million, paid entirely in ⟦cash¦its own shares⟧. Both boards have approved the deal, which is expected to close in the spring.
  turns:
  - {q: "Extract the acquirer and deal value as JSON.", a: '{"acquirer": "⟦Brennick Software¦Aldermoss Systems⟧", "value_usd": 410000000}'}
  - {q: "Deal table: value, form of payment, expected close.", a: "| Value | Payment | Expected close |\n|---|---|---|\n| $410M | ⟦Cash¦Stock⟧ | Spring |"}
- kind: mirrored
  context:
  - |-
    City of Marrowgate, general fund, fiscal 2025
    | Item | $ ⟦millions¦thousands⟧ |
    |---|---|
    | Police | 96 |
    | Libraries | 14 |
    | Parks | 22 |
    | Overall surplus (deficit) | ⟦7¦(7)⟧ |
  turns:
  - {q: "What do parks get?", a: "Parks receive ⟦$22 million¦$22,000⟧ in fiscal 2025, more than libraries but far less than police."}
  - {q: "Does the budget balance?", a: "Marrowgate's general fund is in the ⟦black¦red⟧ for fiscal 2025."}
- kind: mirrored
  context:
  - |-
    Last night's pipeline ran on the release branch and took eleven minutes. The unit tests ⟦all went through¦broke in four places⟧, and the linter ⟦stopped with four errors¦found nothing to complain about⟧. Nobody has deployed the build yet.
  turns:
  - {q: "Report the unit tests in JSON.", a: '{"branch": "release", "unit_tests": "⟦passed¦failed⟧"}'}
  - {q: "Checklist table for lint and deployment.", a: "| Lint clean | Deployed |\n|---|---|\n| ⟦❌¦✅⟧ | ❌ |"}
- kind: mirrored
  context:
  - |-
    Children's Fenadrel liquid: for ages six to eleven, give two ⟦teaspoons¦tablespoons⟧ every eight hours, after food. Do not exceed three doses a day. In studies, drowsiness affected ⟦1%¦10%⟧ of children. Discard the bottle a month after opening.
  turns:
  - {q: "How much for my eight-year-old?", a: "Give ⟦2 tsp¦2 tbsp⟧ after food every 8 hours, up to three times a day."}
  - {q: "Will it make her sleepy?", a: "It might, as one child in ⟦a hundred¦ten⟧ got drowsy in studies."}
- kind: mirrored
  context:
  - |-
    Councillor Imbrie told the hearing that the bypass was ⟦the best thing to happen to the town in years¦a costly mistake that must be stopped⟧. Councillor Yarwood, who chairs the roads committee, ⟦sent apologies and stayed away¦sat in the front row and spoke last⟧.
  turns:
  - {q: "Label Imbrie's stance in JSON.", a: '{"speaker": "Councillor Imbrie", "stance_on_bypass": "⟦support¦oppose⟧"}'}
  - {q: "Attendance row for Yarwood.", a: "| Councillor | Role | Present |\n|---|---|---|\n| Yarwood | Roads committee chair | ⟦No¦Yes⟧ |"}
- kind: mirrored
  tools:
  - {name: commodity_quote, arguments: '{"contract": "cocoa", "month": "December"}', result: '{"last": 3120, "currency": "⟦GBP¦USD⟧", "per": "tonne", "day_change_pct": ⟦-1.9¦1.9⟧, "volume": 8400, "market_state": "closed", "venue": "Harbour Exchange"}'}
  turns:
  - {q: "Where's December cocoa?", a: "It last traded at ⟦£3,120¦$3,120⟧ a tonne on the Harbour Exchange, which is now closed."}
  - {q: "How did it do today?", a: "December cocoa ⟦slid¦advanced⟧ 1.9% on the day, on volume of 8,400."}
- kind: mirrored
  context:
  - |-
    For sale: 2017 Corvana estate, 82,000 miles, two owners. ⟦You change gear yourself with a six-speed stick¦The six-speed box changes gear by itself⟧. It has ⟦never been in a collision¦had its rear end rebuilt after a collision⟧. Asking £6,900, viewings at weekends.
  turns:
  - {q: "Table with year, mileage and transmission.", a: "| Year | Miles | Transmission |\n|---|---|---|\n| 2017 | 82,000 | ⟦Manual¦Automatic⟧ |"}
  - {q: "JSON: owners and accident history.", a: '{"owners": 2, "accident_history": ⟦false¦true⟧}'}
- kind: mirrored
  context:
  - |-
    Note 12. Currency movements had an effect of ⟦(5.4)¦5.4⟧ million euros on Lindqvar's pre-tax profit in 2024. The group's pension obligations stood at €1.1 ⟦billion¦million⟧ at the year end, measured with a discount rate of 3.5%.
  turns:
  - {q: "Did exchange rates help?", a: "Currency swings ⟦reduced¦boosted⟧ Lindqvar's 2024 pre-tax profit by €5.4 million."}
  - {q: "How large are the pension obligations?", a: "At a 3.5% discount rate, they came to ⟦€1,100 million¦€1,100 thousand⟧ at year end."}
- kind: mirrored
  context:
  - |-
    The Fernlow font family comes in eight weights. Its licence ⟦lets you use it in paid client work¦limits it to personal, unpaid projects⟧. You ⟦don't have to¦must always⟧ credit the designer, Maud Ettrick, wherever the font appears.
  turns:
  - {q: "Commercial use? Give me JSON.", a: '{"font": "Fernlow", "commercial_use": ⟦true¦false⟧}'}
  - {q: "Table with designer and attribution terms.", a: "| Designer | Attribution |\n|---|---|\n| Maud Ettrick | ⟦Optional¦Required⟧ |"}
- kind: mirrored
  context:
  - |-
    Harvest notes from Coldbrook Farm: we cut 340 ⟦acres¦hectares⟧ of barley in nine days. Yield was 11% ⟦below¦above⟧ our five-year average. All of the grain is now in the north barn, waiting for the maltster's lorry.
  turns:
  - {q: "How much barley did they cut?", a: "Coldbrook harvested ⟦340 acres¦340 ha⟧ over nine days, and it's all in the north barn."}
  - {q: "Yield against the average, as a percentage?", a: "The difference from the five-year average was ⟦-11%¦11%⟧."}
- kind: mirrored
  context:
  - |-
    Of the two moons of Thessaly Prime in the game, ⟦Orla¦Venn⟧ is covered in ice and ⟦Venn¦Orla⟧ in desert. Players can explore them ⟦alone or with up to three friends¦alone only, as there is no way to play with others⟧. A full run takes twenty hours.
  turns:
  - {q: "Wiki table for Venn's terrain.", a: "| Moon | Terrain |\n|---|---|\n| Venn | ⟦Desert¦Ice⟧ |"}
  - {q: "Store metadata in JSON: multiplayer and length.", a: '{"multiplayer": ⟦true¦false⟧, "hours_to_finish": 20}'}
- kind: mirrored
  context:
  - |-
    Payslip, March, E. Dravenport
    Basic pay: 2,900.00
    Holiday pay adjustment: ⟦-85.00¦+85.00⟧
    Travel allowance: 60.00
    All amounts are in ⟦New Zealand¦Singapore⟧ dollars. Payment is made on the 28th; send any questions to the payroll desk.
  turns:
  - {q: "What's the holiday adjustment?", a: "It's $85 ⟦taken off¦added to⟧ your March pay."}
  - {q: "What's my basic pay?", a: "Your basic for March is ⟦NZD¦SGD⟧ 2,900, paid on the 28th."}
- kind: mirrored
  context:
  - |-
    The skin test on Tuesday showed that Odalys, aged nine, reacts to ⟦birch pollen¦dust mites⟧ but not to ⟦dust mites¦birch pollen⟧. Dr Penhallow ⟦has referred her to a chest specialist¦sees no need to refer her to anyone⟧ and will review her in autumn.
  turns:
  - {q: "Result row for dust mites.", a: "| Allergen | Skin test |\n|---|---|\n| Dust mites | ⟦Negative¦Positive⟧ |"}
  - {q: "JSON: patient and whether she was referred.", a: '{"patient": "Odalys", "referred": ⟦true¦false⟧}'}
- kind: mirrored
  context:
  - |-
    The Reserve Bank of Ostrella ⟦cut¦raised⟧ its policy rate by 0.25 percentage points to 3.75% on Thursday. It also said that it holds 2.3 ⟦trillion¦billion⟧ florins of government bonds. Seven of the nine board members backed the rate decision.
  turns:
  - {q: "What was the rate move?", a: "Thursday's move was ⟦-25¦+25⟧ basis points, taking the rate to 3.75% with seven of nine members in favour."}
  - {q: "How big are its bond holdings?", a: "The bank owns ⟦2.3tn¦2.3bn⟧ florins' worth of government debt."}
- kind: mirrored
  context:
  - |-
    Invoice 884 from Hollin Print, for 500 brochures, ⟦was settled in full on 3 July¦is three weeks past due and nothing has been received⟧. The total of £360 ⟦already has VAT in it¦is before VAT⟧. Our contact there is Bram.
  turns:
  - {q: "Invoice status as JSON.", a: '{"invoice": 884, "status": "⟦paid¦overdue⟧"}'}
  - {q: "Table of supplier, amount and VAT included.", a: "| Supplier | Amount | VAT included |\n|---|---|---|\n| Hollin Print | £360 | ⟦Yes¦No⟧ |"}
- kind: mirrored
  context:
  - |-
    Census bulletin: net migration for the county of Aldwick was ⟦−4,600¦4,600⟧ last year. People over 65 now form ⟦24.8%¦12.4%⟧ of residents, and children under ten ⟦12.4%¦24.8%⟧. The full tables will be published in November.
  turns:
  - {q: "Are people moving in or out?", a: "Aldwick ⟦lost¦gained⟧ a net 4,600 people through migration last year."}
  - {q: "What share is over 65?", a: "About one resident in ⟦four¦eight⟧ is older than 65."}
- kind: mirrored
  context:
  - |-
    Care for your Wexcombe cardigan: it's pure merino and ⟦can go in the machine on a cool cycle¦must be washed by hand, never by machine⟧. The wool is spun in ⟦Portugal¦Peru⟧ and the garment is knitted in ⟦Peru¦Portugal⟧. Dry it flat.
  turns:
  - {q: "Product table: material and machine washable.", a: "| Material | Machine washable |\n| :--- | :---: |\n| 100% merino | ⟦✅¦❌⟧ |"}
  - {q: "Where is it knitted? One JSON field.", a: '{"knitted_in": "⟦Peru¦Portugal⟧"}'}
- kind: mirrored
  tools:
  - {name: query_metrics, arguments: '{"store": "Pinfold Books", "week": 32}', result: '{"orders": 1860, "orders_vs_prior_week": "⟦+14%¦-14%⟧", "refunds_vs_prior_week": "⟦-14%¦+14%⟧", "share_of_orders_on_mobile": ⟦0.49¦0.81⟧, "top_category": "crime fiction"}'}
  turns:
  - {q: "What happened with refunds?", a: "Refunds were 14% ⟦lower¦higher⟧ in week 32 than the week before."}
  - {q: "How much of the business is mobile?", a: "Roughly ⟦half¦four fifths⟧ of the 1,860 orders came from mobile, and crime fiction was the top category."}
- kind: mirrored
  context:
  - |-
    Advisory 41 concerns a flaw in Gatewren routers. An attacker ⟦can trigger it from anywhere on the internet¦needs to be physically at the device to trigger it⟧. The vendor ⟦has yet to release a fix¦released a fix on Monday⟧. No attacks have been seen so far.
  turns:
  - {q: "JSON: advisory number and remotely exploitable.", a: '{"advisory": 41, "remotely_exploitable": ⟦true¦false⟧}'}
  - {q: "Patch table, please.", a: "| Product | Patch available | Attacks seen |\n|---|---|---|\n| Gatewren routers | ⟦No¦Yes⟧ | No |"}
- kind: mirrored
  context:
  - |-
    Shipping sheet for the Cryllo reagent kit: hold at ⟦-20¦20⟧ °C throughout transport and keep upright. Each of the twelve vials contains 50 ⟦µL¦mL⟧ of enzyme solution. Use within six months of the date printed on the carton.
  turns:
  - {q: "What temperature should it travel at?", a: "Keep the kit upright at ⟦-20°C¦20°C⟧ for the whole journey."}
  - {q: "How much is in a vial?", a: "You get a dozen vials with 50 ⟦microlitres¦millilitres⟧ of enzyme solution in each."}
- kind: mirrored
  context:
  - |-
    Next week's on-call cover is settled: ⟦Farid¦Liesl⟧ is first to be paged and ⟦Liesl¦Farid⟧ steps in if there's no answer. Handover is on Monday at nine. Oswin asked for Friday off, and his manager ⟦said yes¦turned him down⟧.
  turns:
  - {q: "Rota table with the backup and handover time.", a: "| Backup | Handover |\n|---|---|\n| ⟦Liesl¦Farid⟧ | Monday 9:00 |"}
  - {q: "Oswin's leave request as JSON.", a: '{"day": "Friday", "approved": ⟦true¦false⟧}'}
- kind: mirrored
  context:
  - |-
    Tamberlane Brewing, first-half highlights (£⟦'000¦m⟧, except percentages)
    Turnover: 530
    Capital spending: 48
    Like-for-like sales growth: ⟦(2.9)%¦2.9%⟧
    The figures are unaudited and cover the 26 weeks to 29 June. No interim dividend is proposed.
  turns:
  - {q: "What was capex?", a: "Tamberlane put ⟦£48,000¦£48 million⟧ into capital spending in the first half, on unaudited figures."}
  - {q: "How were like-for-like sales?", a: "They ⟦declined¦grew⟧ 2.9% in the 26 weeks to June 29."}
- kind: mirrored
  context:
  - |-
    Flight QN 218 to Port Averil ⟦flies straight there without landing¦lands once at Kessock on the way⟧. Your Light fare covers one cabin bag⟦ and one suitcase in the hold¦, but hold luggage costs extra⟧. Boarding starts at 13:20 from gate 9.
  turns:
  - {q: "Flight number and nonstop flag in JSON.", a: '{"flight": "QN 218", "nonstop": ⟦true¦false⟧}'}
  - {q: "Which bags are included? Table.", a: "| Cabin bag | Checked bag |\n|---|---|\n| ✅ | ⟦✅¦❌⟧ |"}
- kind: mirrored
  context:
  - |-
    After twelve weeks on Lorvastel, patients' mean weight had changed by ⟦-3.8¦+3.8⟧ kg. The dose was 5 mg ⟦per kilogram of body weight¦per patient, whatever their weight⟧, given once daily. Of the 180 people enrolled, 171 finished the trial.
  turns:
  - {q: "What did it do to weight?", a: "On average, patients ⟦shed¦put on⟧ 3.8 kg over twelve weeks."}
  - {q: "What dose was used?", a: "Participants took ⟦5 mg/kg¦a flat 5 mg⟧ once a day, and 171 of the 180 completed the trial."}
- kind: mirrored
  context:
  - |-
    The ridge-tailed skink of the Umber Hills ⟦hunts after dark and sleeps through the day¦hunts by day and sleeps through the night⟧. It grows to 18 cm and eats beetles. Females ⟦give birth to live young¦lay a clutch of eggs⟧ in late summer.
  turns:
  - {q: "Field guide row: length and activity pattern.", a: "| Length | Activity |\n|---|---|\n| 18 cm | ⟦Nocturnal¦Diurnal⟧ |"}
  - {q: "JSON with diet and lays_eggs.", a: '{"diet": "beetles", "lays_eggs": ⟦false¦true⟧}'}
- kind: mirrored
  context:
  - |-
    Loan agreement summary, Cobbold Credit Union. You are borrowing $4,000 at an interest rate of 2% per ⟦month¦year⟧. So far you have repaid ⟦$1,000¦$3,000⟧ of the principal. There is no fee for paying off the loan early.
  turns:
  - {q: "What rate am I paying?", a: "Your $4,000 loan carries 2% ⟦monthly¦annual⟧ interest, with no early repayment fee."}
  - {q: "How far along am I?", a: "You've cleared ⟦a quarter¦three quarters⟧ of the principal so far."}
- kind: mirrored
  context:
  - |-
    Call notes, 6 May: spoke to Henrike at Stavely Dairies. She ⟦signed the contract for 40 seats¦has chosen a rival and won't be buying from us⟧. She ⟦asked us to stop sending¦asked to keep getting⟧ our newsletter. The call lasted a quarter of an hour.
  turns:
  - {q: "CRM update in JSON: account and outcome.", a: '{"account": "Stavely Dairies", "outcome": "⟦won¦lost⟧"}'}
  - {q: "Contact preference table.", a: "| Contact | Wants newsletter |\n|---|---|\n| Henrike | ⟦❌¦✅⟧ |"}
