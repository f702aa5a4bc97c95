# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    Staff handbook, leave: Unused holiday ⟦is forfeited on 31 December¦moves with you into the new year⟧. Sick days are not deducted from it. For a one-day illness, a doctor's note ⟦must be handed in¦is not expected⟧. Leave cannot be taken in hours.
  turns:
  - {q: "I have five vacation days left. What happens to them?", a: "Any days you haven't used ⟦expire¦carry over⟧ at year's end."}
  - {q: "I was off sick yesterday only. What now?", a: "You ⟦need¦don't need⟧ a medical certificate for that, and the day won't come out of your holiday."}
- kind: mirrored
  context:
  - |-
    Ocuvane drops: Put the drops in first ⟦thing in the morning¦thing in the evening⟧, ⟦then insert your lenses¦having already inserted your lenses⟧. Do not let the tip touch the eye. Never share the bottle. Refrigeration ⟦is essential¦spoils the solution⟧. Do not use past the expiry date.
  turns:
  - {q: "I wear contacts. Which goes first?", a: "Your contacts go in ⟦after¦before⟧ the drops, and the tip mustn't touch your eye."}
  - {q: "How do I store it?", a: "Keep Ocuvane ⟦in¦out of⟧ the fridge, and don't use it once it's expired."}
- kind: mirrored
  context:
  - |-
    Dockers at Port Selwyn have ⟦ratified¦voted down⟧ a three-year pay deal, their union said. Turnout was not disclosed. Container traffic has ⟦slumped¦surged⟧ 14% since June, though the port says no jobs are at risk. Ministers have not intervened.
  turns:
  - {q: "How did the ballot go?", a: "Port Selwyn's dock workers said ⟦yes¦no⟧ to the three-year pay offer."}
  - {q: "How busy is the port?", a: "It's handling 14% ⟦less¦more⟧ container traffic than in June and says jobs are safe."}
- kind: mirrored
  context:
  - |-
    Your Corvid Mobile plan
    Part of your monthly price: calls, texts, ⟦EU roaming¦voicemail⟧.
    Charged on top: picture messages, ⟦voicemail¦EU roaming⟧.
    No minimum term. Unused data does not roll over. Tethering is ⟦a breach of¦acceptable under⟧ our terms.
  turns:
  - {q: "I'm off to Spain. What about roaming?", a: "Using your phone in the EU ⟦won't¦will⟧ cost you extra."}
  - {q: "Can I use my phone as a hotspot?", a: "Corvid ⟦forbids¦allows⟧ hotspot use on your plan."}
- kind: mirrored
  context:
  - |-
    Background: Later school starts are not well studied in rural areas. Findings: When nine schools moved the bell to 9:00, absences became ⟦rarer¦commoner⟧. Grades did not change. The shift in absences appeared in ⟦all nine¦four of the nine⟧ schools. Pupils were not randomised.
  turns:
  - {q: "What did the later start do?", a: "Attendance ⟦improved¦got worse⟧ with a 9 am start, while grades stayed the same."}
  - {q: "How consistent was that?", a: "The change in absences was seen at ⟦every school¦fewer than half the schools⟧ in the study."}
- kind: mirrored
  context:
  - |-
    Hi Wen, quick one: I ⟦have booked¦mean to book⟧ the venue and ⟦mean to book¦have booked⟧ the band. Nobody has asked about parking. Dagny ⟦vetoed¦okayed⟧ the fireworks. Don't order the cake, it's not our job. Cheers, Rafe
  turns:
  - {q: "Is the music sorted?", a: "Booking the band is ⟦still on Rafe's to-do list¦already taken care of⟧."}
  - {q: "Anything from Dagny?", a: "The fireworks got a ⟦thumbs-down¦thumbs-up⟧ from Dagny."}
- kind: mirrored
  context:
  - |-
    Car hire conditions: Taking the vehicle across a national border ⟦constitutes a breach of contract¦is within your rights as hirer⟧. Smoking is not permitted. We do not accept debit cards. The tank ⟦has to be full¦can be at any level⟧ on return.
  turns:
  - {q: "Can I drive it abroad?", a: "You're ⟦not allowed¦allowed⟧ to take the rental into another country."}
  - {q: "What's the fuel rule?", a: "There's ⟦a¦no⟧ requirement to bring the car back with a full tank."}
- kind: mirrored
  context:
  - |-
    Brask table saw: Wearing gloves while cutting is ⟦compulsory¦dangerous and forbidden⟧. Never remove the guard. The saw will not start with the lid open. A higher dial number gives a ⟦faster¦slower⟧ blade. Do not use outdoors.
  turns:
  - {q: "What are the safety basics?", a: "⟦Always¦Never⟧ cut with gloves on, leave the guard in place, and only use the saw indoors."}
  - {q: "How do I slow the blade?", a: "Set the dial to a ⟦lower¦higher⟧ number."}
- kind: mirrored
  context:
  - |-
    Firefighters said the Ashgrove warehouse was evacuated minutes ⟦before¦after⟧ its roof gave way. Nobody was hurt, and arson is not suspected. The blaze destroyed ⟦the entire stock¦a portion of the stock and spared the rest⟧. The owner was not insured.
  turns:
  - {q: "What was the sequence of events?", a: "The roof collapsed shortly ⟦after¦before⟧ the building was cleared, and there were no injuries."}
  - {q: "How big is the loss?", a: "The uninsured owner lost ⟦all¦only some⟧ of the goods."}
- kind: mirrored
  context:
  - |-
    Course outline, Ceramics 101. Attendance at ⟦lectures¦studio sessions⟧ is compulsory; ⟦studio sessions¦lectures⟧ may be skipped. There is no final exam. Clay is ⟦supplied out of your tuition¦bought at your own cost, on top of tuition⟧. Late work is not graded.
  turns:
  - {q: "Must I go to the studio?", a: "Studio time is ⟦optional¦required⟧ in Ceramics 101."}
  - {q: "Are there material costs?", a: "Your course fees ⟦cover¦don't cover⟧ the clay."}
- kind: mirrored
  context:
  - |-
    Dear Ms Ibarra, having considered your challenge, we have decided to ⟦cancel¦enforce⟧ parking penalty 7740. The signs were not obscured, and the meter was not faulty. Your resident's permit ⟦has been renewed¦will be renewed next month⟧. We cannot discuss cases by phone.
  turns:
  - {q: "Did my appeal work?", a: "Your challenge ⟦succeeded¦was unsuccessful⟧ for ticket 7740."}
  - {q: "What does it say on my permit?", a: "The renewal of your resident's permit is ⟦complete¦still to come⟧."}
- kind: mirrored
  context:
  - |-
    Tolvaren is not a painkiller and is not habit-forming. Patients commonly ⟦put on¦shed⟧ a few kilos in the first months. Moderate drinking ⟦is compatible with¦must be given up during⟧ treatment. Do not stop suddenly without asking your doctor.
  turns:
  - {q: "Will it affect my weight?", a: "Some weight ⟦gain¦loss⟧ is common early on with Tolvaren."}
  - {q: "What about a glass of wine?", a: "The leaflet says alcohol is ⟦OK in moderation¦off limits⟧ while you're on it."}
- kind: mirrored
  context:
  - |-
    Commission agreement. Copyright in the illustrations ⟦stays with the Artist¦passes to the Client⟧. The Artist is not an employee. Revisions are ⟦absorbed in the agreed fee¦invoiced additionally by the hour⟧. No work shall begin without a signed brief.
  turns:
  - {q: "I'm the illustrator. What happens to my rights?", a: "You ⟦retain¦give up⟧ the copyright in your illustrations."}
  - {q: "As the artist, do I earn anything for changes?", a: "You ⟦can't¦can⟧ bill extra for revisions."}
- kind: mirrored
  context:
  - |-
    Water notice for Elmsby: the hosepipe ban ⟦has been lifted¦remains in force⟧. Tap water does not need boiling. The reservoir stands at 61%, compared with ⟦48%¦74%⟧ a month ago. Bills are not affected, and no supply cuts are planned.
  turns:
  - {q: "Can I hose my garden?", a: "Using a hose is currently ⟦permitted¦prohibited⟧ in Elmsby."}
  - {q: "How's the reservoir?", a: "Its level has ⟦risen¦fallen⟧ over the past month and is now 61%."}
- kind: mirrored
  context:
  - |-
    Audit memo: We found receipts for ⟦each and every one¦roughly half⟧ of the 140 payments sampled. No cash was missing. Payroll was not in scope. Management ⟦took up¦dismissed⟧ our recommendation to rotate signatories. This memo is not a legal opinion.
  turns:
  - {q: "Was the paperwork in order?", a: "The auditors turned up receipts for ⟦all¦about 70⟧ of the 140 payments they checked, with no cash unaccounted for."}
  - {q: "How did management respond?", a: "They ⟦adopted¦rejected⟧ the advice to rotate who signs."}
- kind: mirrored
  context:
  - |-
    Hollin Half Marathon: runners wearing headphones ⟦face disqualification¦are within the rules⟧. Entries are not transferable. There is no bag drop. Finisher shirts are handed out ⟦at registration, prior to the start¦at the finish, and no earlier⟧. No dogs.
  turns:
  - {q: "Can I listen to music on earbuds?", a: "Earbuds ⟦aren't¦are⟧ permitted in the Hollin Half."}
  - {q: "When do I get my T-shirt?", a: "You'll pick it up ⟦before¦after⟧ you run."}
- kind: mirrored
  context:
  - |-
    In a cohort of 6,300 adults, daily tea drinkers fractured a hip ⟦less¦more⟧ often than non-drinkers. Coffee showed no association. Smokers were ⟦enrolled alongside non-smokers¦screened out at enrolment⟧. Diet was not recorded, so confounding cannot be excluded.
  turns:
  - {q: "What's the takeaway?", a: "Drinking tea every day was linked to a ⟦reduced¦raised⟧ risk of hip fracture, whereas coffee wasn't linked either way."}
  - {q: "Who was studied?", a: "The study followed 6,300 adults and ⟦included¦excluded⟧ people who smoke."}
- kind: mirrored
  context:
  - |-
    Subject: Order 9034
    Your bookcase ⟦left our depot this morning¦is scheduled to leave our depot on Friday⟧. We don't deliver on Sundays and can't remove old furniture. Someone ⟦has to be¦need not be⟧ at home to take delivery. This is not an invoice.
  turns:
  - {q: "Has my order shipped?", a: "The bookcase ⟦has¦hasn't⟧ been dispatched."}
  - {q: "Do I have to wait in?", a: "They ⟦can't¦can⟧ deliver when nobody's in, and they never come on a Sunday."}
- kind: mirrored
  context:
  - |-
    Savers' terms: Withdrawals during the fixed period are ⟦ruled out¦possible at any time⟧. There is no monthly fee. The 3.9% rate is quoted ⟦gross of¦net of⟧ tax. The account is not available to businesses and cannot be held jointly.
  turns:
  - {q: "Can I get at my money?", a: "Your savings are ⟦locked away¦accessible⟧ during the fixed term."}
  - {q: "What does it pay?", a: "You earn 3.9% ⟦before¦after⟧ tax, with no monthly charge."}
- kind: mirrored
  context:
  - |-
    Publisher Greyfen Media ⟦confirmed¦denied⟧ on Monday that it is in merger talks. Its shares did not trade. The firm has ⟦hired¦laid off⟧ 120 people this year, according to filings, and has not made a profit since 2021.
  turns:
  - {q: "Is Greyfen discussing a merger?", a: "The company said on Monday that it ⟦is¦isn't⟧."}
  - {q: "What's happened with staffing?", a: "Filings show Greyfen ⟦took on¦let go⟧ 120 employees this year."}
- kind: mirrored
  context:
  - |-
    Kerbside collection guide. Blue bin: paper, cans, ⟦glass jars¦drink cartons⟧. Never in the blue bin: nappies, batteries, ⟦drink cartons¦glass jars⟧. Rinsing is ⟦a requirement¦not something you need bother with⟧. Crews will not take bags left beside the bin.
  turns:
  - {q: "Where does a glass jam jar go?", a: "It ⟦belongs in¦has to stay out of⟧ the blue bin."}
  - {q: "Anything to do with cans first?", a: "Cans go in the blue bin, and washing them out is ⟦mandatory¦optional⟧."}
- kind: mirrored
  context:
  - |-
    After your knee operation: ⟦put your full weight on¦keep all weight off⟧ the leg from the first day. Do not soak the wound. Swelling is not unusual. Physiotherapy ⟦starts while the stitches are still in¦waits until the stitches are out⟧. No driving for a month.
  turns:
  - {q: "Can I stand on that leg?", a: "You ⟦should¦shouldn't⟧ be bearing weight on it from day one."}
  - {q: "When does physio begin?", a: "It begins ⟦before¦after⟧ your stitches are removed."}
- kind: mirrored
  context:
  - |-
    Team, the client ⟦loved the logo but binned the slogan¦binned the logo but loved the slogan⟧. They had no view on the colours. The deadline has been ⟦brought forward¦pushed back⟧ by a week. I'm not in on Friday, so don't wait for me. Ysolde
  turns:
  - {q: "How did the tagline go down?", a: "The client ⟦rejected¦really liked⟧ it and had nothing to say about the colours."}
  - {q: "Has the schedule moved?", a: "Yes, Ysolde's note means you have a week ⟦less¦more⟧ to finish."}
- kind: mirrored
  context:
  - |-
    Warranty, Pinnet e-bike: The two-year guarantee ⟦extends to¦stops short of⟧ the battery. Punctures are not defects. Cover ⟦is conditional on¦applies irrespective of⟧ online registration. It cannot be transferred to a new owner, and no loan bike is provided.
  turns:
  - {q: "My battery died after a year. Am I covered?", a: "The battery is ⟦included in¦excluded from⟧ Pinnet's 24-month warranty."}
  - {q: "Should I register the bike?", a: "You ⟦have to¦don't have to⟧ register online for the warranty to apply."}
- kind: mirrored
  context:
  - |-
    Parliament has ⟦enacted¦shelved⟧ the Night Flights Bill. Airlines did not respond to questions. Noise complaints near Orrin Airport ⟦tripled¦fell by two thirds⟧ over the decade, although the number of homes nearby has not changed. No new runway is proposed.
  turns:
  - {q: "What became of the bill?", a: "The Night Flights Bill ⟦has¦hasn't⟧ become law."}
  - {q: "What's the trend in complaints?", a: "People around Orrin Airport complain about noise far ⟦more¦less⟧ than they did ten years ago."}
- kind: mirrored
  context:
  - |-
    Catering note for the gala: ⟦the whole menu is¦the starters, unlike the mains, are⟧ free of gluten. We use no peanuts. Wine is ⟦built into the ticket price¦paid for at the bar⟧. Seats aren't assigned, and we can't pack leftovers.
  turns:
  - {q: "I avoid gluten. What can I eat?", a: "⟦Every dish is¦Only some dishes are⟧ gluten-free, and there are no peanuts in anything."}
  - {q: "What about drinks?", a: "Your ticket ⟦covers¦doesn't cover⟧ the wine."}
- kind: mirrored
  context:
  - |-
    Lab access rules. Undergraduates ⟦may work¦are never to work⟧ unsupervised in Room B12. No food or drink. Log each use of the centrifuge ⟦before you begin¦when you have finished⟧. Do not prop the door open; the alarm cannot be silenced locally.
  turns:
  - {q: "I'm an undergrad. Do I need someone overseeing me in B12?", a: "Supervision ⟦isn't¦is⟧ required for undergraduates in that room."}
  - {q: "When do I fill in the centrifuge log?", a: "Make your entry at the ⟦start¦end⟧ of every session."}
- kind: mirrored
  context:
  - |-
    Charity newsletter: Thanks to you, we ⟦have dug¦hope to dig⟧ twelve wells in the Maru valley. Donations this year ⟦overshot¦fell shy of⟧ our £90,000 goal. We take no government money, and none of our trustees is paid.
  turns:
  - {q: "What's the news on the wells?", a: "The charity ⟦has built¦aims to build⟧ a dozen in the Maru valley."}
  - {q: "How did fundraising go?", a: "They raised ⟦more¦less⟧ than their £90k target, without any state funding."}
- kind: mirrored
  context:
  - |-
    Settlement, para 4: Dunlow Haulage ⟦admits¦makes no admission of⟧ fault for the collision. Neither party shall bring further claims. Para 5: The Claimant ⟦is bound to secrecy about¦remains free to disclose⟧ the sum paid. No interest accrues.
  turns:
  - {q: "Did the company own up?", a: "Dunlow Haulage ⟦accepts¦doesn't accept⟧ blame for the crash in the settlement, and neither side can make more claims."}
  - {q: "I'm the claimant. May I tell people the amount?", a: "Paragraph 5 says you ⟦mustn't¦may⟧ reveal how much you got."}
- kind: mirrored
  context:
  - |-
    Library changes from 1 September: overdue fines are being ⟦scrapped¦introduced⟧. Loan periods will not change. The ⟦Eastgate¦Millbrook⟧ branch gains two opening hours a day and the ⟦Millbrook¦Eastgate⟧ branch loses two. No branches will close, and cards do not need replacing.
  turns:
  - {q: "What if I return a book late in the autumn?", a: "From September 1 you ⟦won't¦will⟧ be fined for late returns, and loans stay the same length."}
  - {q: "What's happening at Millbrook?", a: "Its daily hours are being ⟦cut¦extended⟧ by two from September."}
