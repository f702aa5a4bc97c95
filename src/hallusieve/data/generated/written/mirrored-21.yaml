# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    ⟦Harlow Ferries¦The Dunmere port authority⟧ filed a lawsuit against ⟦the Dunmere port authority¦Harlow Ferries⟧ on Monday, seeking $2.4 million over a damaged loading ramp. The ramp buckled in January after ⟦years of untreated corrosion¦an overweight lorry drove onto it⟧. No one was hurt.
  turns:
  - {q: "Summarize the legal dispute.", a: "The ferry company is ⟦suing¦being sued by⟧ the port authority for $2.4m over a ramp that gave way in January."}
  - {q: "Why did the ramp fail?", a: "It gave way because of ⟦long-neglected rust¦a truck that was too heavy⟧, though there were no injuries."}
- kind: mirrored
  context:
  - |-
    Ilse Varnay (1902–1977) was a sculptor. The daughter of a ⟦physician¦clergyman⟧, she grew up in Tolbruck. She ⟦married the printer Osk Rehn in 1926 and emigrated in 1931¦emigrated in 1926 and married the printer Osk Rehn in 1931⟧. Her bronze herons made her famous.
  turns:
  - {q: "What was Varnay's family background?", a: "Raised in Tolbruck, the sculptor was the child of a ⟦doctor¦churchman⟧."}
  - {q: "Give me one line on her life.", a: "Varnay, best known for her herons in bronze, wed Osk Rehn five years ⟦before¦after⟧ moving abroad."}
- kind: mirrored
  context:
  - |-
    Three nights at the Larkspur Inn. ⟦Everyone at reception went out of their way for us¦There wasn't a speck of dust anywhere in the room⟧, and breakfast was huge. Sadly I barely slept, thanks to ⟦the bar downstairs thumping until two¦a mattress that felt like a slab of concrete⟧.
  turns:
  - {q: "What did the guest like?", a: "The reviewer praised the ⟦helpful staff¦cleanliness⟧ and the generous morning meal."}
  - {q: "Any complaints?", a: "Sleep was hard to come by during the three-night stay because of ⟦late-night noise¦an overly firm bed⟧."}
- kind: mirrored
  context:
  - |-
    Planning sync. ⟦Priya¦Anders⟧ proposed pushing the launch back to May; ⟦Anders¦Priya⟧ argued against it, citing ⟦promises already made to customers¦the cost of keeping contractors for another month⟧. No decision was taken. The group meets again on Thursday.
  turns:
  - {q: "Where does Priya stand?", a: "Priya ⟦favours¦opposes⟧ delaying the release until May, and the matter is still open."}
  - {q: "What was the objection to a delay?", a: "The pushback was about ⟦commitments to clients¦extra spending on outside staff⟧."}
- kind: mirrored
  context:
  - |-
    The marsh tellin is a small wading bird of the Orvan delta. It feeds chiefly on ⟦beetles, midges and dragonfly larvae¦grains and the kernels of wild grasses⟧. Its numbers have halved since 1980 as ⟦wetlands were drained and built over¦introduced rats and mink raided its nests⟧.
  turns:
  - {q: "What does the marsh tellin eat?", a: "Mostly ⟦insects¦seeds⟧."}
  - {q: "Why is it declining?", a: "⟦Habitat loss¦Non-native predators⟧"}
- kind: mirrored
  context:
  - |-
    Nell: Can't make dinner tonight, ⟦I've got a fever and a rotten cough¦my boss needs me at the office till ten⟧.
    Joss: No worries. Saturday instead?
    Nell: Yes! ⟦I'll pay, to make up for it¦You're paying, you lost our bet⟧.
    Joss: Deal. I'll book the noodle place.
  turns:
  - {q: "Summarize the chat.", a: "Nell calls off tonight's meal because she's ⟦unwell¦working late⟧, and the two move it to Saturday."}
  - {q: "What's the plan for the weekend?", a: "They'll go for noodles on Saturday, with Joss reserving the table and the bill going to ⟦Nell¦Joss⟧."}
- kind: mirrored
  context:
  - |-
    For crisp potatoes, ⟦simmer the chunks for eight minutes¦leave the chunks in cold water for an hour⟧, then drain and dry them. Toss with oil and roast at 220°C. ⟦Salt them as they go into the oven¦Salt them only once they are out of the oven⟧.
  turns:
  - {q: "How do I get crispy potatoes?", a: "⟦Parboil¦Soak⟧ the pieces first, dry them off, coat them in oil and roast at 220°C."}
  - {q: "When does the salt go on?", a: "Season them ⟦just before¦after⟧ roasting."}
- kind: mirrored
  context:
  - |-
    Velmotrin is prescribed to ⟦bring down raised blood pressure¦bring down raised blood glucose⟧ in adults. It is taken once daily with water. In trials, the complaint patients reported most often was ⟦feeling sleepy during the day¦feeling sick to the stomach⟧, which usually faded within a fortnight.
  turns:
  - {q: "What is Velmotrin for?", a: "It's a once-a-day medicine for adults with ⟦hypertension¦high blood sugar⟧."}
  - {q: "Does it have side effects?", a: "The commonest one is ⟦drowsiness¦nausea⟧, and it tends to wear off inside two weeks."}
- kind: mirrored
  context:
  - |-
    Quillon Foods' third-quarter profit fell 12% as ⟦it paid more for wheat, cocoa and sugar¦shoppers bought fewer of its snacks⟧. The board responded by ⟦eliminating 300 positions¦suspending the dividend⟧. Shares closed at $18.40, little changed on the day.
  turns:
  - {q: "Why did earnings drop?", a: "Q3 earnings at Quillon slid 12% on ⟦pricier ingredients¦weaker demand⟧."}
  - {q: "How did the company react?", a: "Directors answered the profit decline by ⟦cutting jobs¦halting shareholder payouts⟧, and the stock barely moved."}
- kind: mirrored
  context:
  - |-
    A ⟦retired teacher¦teenage surfer⟧ pulled a ⟦teenage surfer¦retired teacher⟧ from the water at Gannet Cove on Sunday. Both were treated on the beach for ⟦dangerously low body temperature¦minor cuts and grazes⟧, the coastguard said, and were home by evening.
  turns:
  - {q: "What happened at Gannet Cove?", a: "A young surfer ⟦was rescued by¦rescued⟧ a former teacher there on Sunday."}
  - {q: "Did they need medical care?", a: "Yes, the pair got care at the scene for ⟦hypothermia¦superficial wounds⟧ and went home the same day."}
- kind: mirrored
  context:
  - |-
    "The bridge is perfectly safe," said ⟦Mayor Odile Brandt¦chief engineer Tomas Wey⟧. ⟦Chief engineer Tomas Wey¦Mayor Odile Brandt⟧ disagreed, warning that it "could come down in the next storm". Residents have meanwhile ⟦gathered 4,000 signatures¦marched on the town hall⟧ to demand repairs.
  turns:
  - {q: "What does the mayor say?", a: "Brandt says the crossing ⟦poses no danger¦is at risk of collapse⟧, a view the chief engineer doesn't share."}
  - {q: "How have locals responded?", a: "They've pressed for the bridge to be fixed with a ⟦petition¦street protest⟧."}
- kind: mirrored
  context:
  - |-
    Before entering politics, Dacre Munnion spent a decade ⟦defending clients in the criminal courts¦reporting for a daily newspaper⟧. He sat for Eastwold from 1958 until 1971, when he ⟦gave up the seat of his own accord¦was beaten at the polls⟧.
  turns:
  - {q: "What was Munnion's earlier profession?", a: "⟦Lawyer¦Journalist⟧"}
  - {q: "How did his time as Eastwold's member end?", a: "He ⟦stepped down¦was voted out⟧."}
- kind: mirrored
  context:
  - |-
    passage 1: Yellow leaves on a parlour fern usually mean ⟦the soil is being kept too wet¦the plant is short of nitrogen⟧.
  - |-
    passage 2: Parlour ferns do best ⟦out of the sun's direct rays¦in moist, steamy air⟧. Repot them every second spring.
  turns:
  - {q: "why is my parlour fern turning yellow", a: "Based on the passages, the likely culprit is ⟦overwatering¦a nutrient deficiency⟧."}
  - {q: "parlour fern care", a: "Give it ⟦indirect light¦high humidity⟧ and a new pot once every two years, in spring."}
- kind: mirrored
  context:
  - |-
    I've had the Oriel Buds for a month. The sound is rich, and ⟦one charge gets me through a whole week¦they've survived two downpours and a dunk in the sink⟧. My only gripe: ⟦they keep losing the link to my phone¦my ears ache after half an hour⟧. Four stars.
  turns:
  - {q: "Sum up the positives.", a: "After a month's use, the owner is pleased with the audio and the ⟦battery life¦water resistance⟧."}
  - {q: "What's the downside?", a: "⟦Patchy connectivity¦Discomfort⟧ is the sole drawback in this four-star review."}
- kind: mirrored
  context:
  - |-
    The kingdom of ⟦Sarn¦Ulmark⟧ overran neighbouring ⟦Ulmark¦Sarn⟧ in 1214 and held it for sixty years. The occupation ended when ⟦the peasants took up arms and drove out the garrisons¦envoys of both sides signed terms at Brede⟧. Few records of the period survive.
  turns:
  - {q: "What happened in 1214?", a: "Ulmark ⟦fell to¦conquered⟧ its neighbour Sarn, beginning six decades of occupation."}
  - {q: "How did the occupation end?", a: "A ⟦popular uprising¦negotiated settlement⟧ brought the sparsely documented era to a close."}
- kind: mirrored
  context:
  - |-
    Agent: I'm sorry about your lamp. What went wrong?
    Customer: ⟦It came with the shade in pieces¦I ordered green and this one is orange⟧.
    Agent: I see. I'll ⟦put the full amount back on your card¦send you another one⟧ today, and there's no need to return it.
  turns:
  - {q: "Why did the customer get in touch?", a: "The customer's lamp turned up ⟦broken¦in the wrong colour⟧, for which the agent apologised."}
  - {q: "How was it resolved?", a: "The agent promised a ⟦refund¦replacement⟧ and said the lamp needn't be sent back."}
- kind: mirrored
  context:
  - |-
    A 58-year-old man presented with ⟦difficulty catching his breath¦a racing, pounding heartbeat⟧ of three days' duration. ⟦A rash appeared on Monday, and antibiotics were begun on Wednesday¦Antibiotics were begun on Monday, and a rash appeared on Wednesday⟧. He was discharged on Friday in good condition.
  turns:
  - {q: "What brought the patient in?", a: "The man, 58, had been having ⟦dyspnoea¦palpitations⟧ for three days."}
  - {q: "Summarize the course of his stay.", a: "His skin eruption ⟦preceded¦followed⟧ the start of antibiotics, and he left well on Friday."}
- kind: mirrored
  context:
  - |-
    ⟦Tessaly Bank¦Norhaven Mutual⟧ has agreed to take over ⟦Norhaven Mutual¦Tessaly Bank⟧ for £610 million. The deal cannot close until ⟦the competition watchdog gives its consent¦investors in both firms vote in favour⟧. The combined lender would have 240 branches.
  turns:
  - {q: "Which firm is the buyer?", a: "⟦Tessaly Bank¦Norhaven Mutual⟧"}
  - {q: "What does the deal still need?", a: "⟦Regulatory¦Shareholder⟧ approval."}
- kind: mirrored
  context:
  - |-
    Fire tore through a furniture warehouse in Pellam overnight. Investigators ⟦believe it was set on purpose¦traced it to frayed wiring⟧. Forty firefighters attended, and ⟦people in nearby flats were told to leave their homes¦the ring road was shut to traffic⟧ until dawn.
  turns:
  - {q: "What started the blaze?", a: "The night-time fire at the Pellam warehouse is being put down to ⟦arson¦an electrical fault⟧."}
  - {q: "How was the area affected?", a: "The blaze drew 40 firefighters and prompted ⟦an evacuation¦a road closure⟧ that lasted until daybreak."}
- kind: mirrored
  context:
  - |-
    The violinist Amara Teague ⟦studied under¦gave lessons to⟧ Lucan Ferro for six years, and the two later recorded together. She left the stage in 1994 ⟦after damaging the tendons in her wrist¦to bring up her twin sons⟧ and never performed again.
  turns:
  - {q: "How did Teague know Ferro?", a: "Ferro was her ⟦teacher¦pupil⟧ for six years and afterwards her recording partner."}
  - {q: "Why did she stop performing?", a: "She retired for good in 1994 because of ⟦an injury¦family commitments⟧."}
- kind: mirrored
  context:
  - |-
    Tenants' association, 4 March. Members voted ⟦without a single objection¦eleven to ten⟧ to raise the annual fee to £60. The extra money will go on ⟦cameras and stronger door locks¦new shrubs, turf and flower beds⟧. Mr Adeyo will write to all households.
  turns:
  - {q: "What was decided?", a: "The association ⟦unanimously¦narrowly⟧ approved a higher yearly charge of £60."}
  - {q: "What is the increase for?", a: "It'll fund ⟦security upgrades¦landscaping⟧, and every household will get a letter from Mr Adeyo."}
- kind: mirrored
  context:
  - |-
    To refinish the table, ⟦fill the cracks and then sand the top¦sand the top and then fill the cracks⟧. Brush on two thin coats of varnish. While you work, be sure to ⟦keep the windows open so that air moves through¦wear goggles⟧.
  turns:
  - {q: "What order do I prep the table in?", a: "Do the sanding ⟦after¦ahead of⟧ patching the cracks, then finish with a couple of light coats of varnish."}
  - {q: "What precaution does the guide give?", a: "It stresses ⟦good ventilation¦eye protection⟧ during the job."}
- kind: mirrored
  context:
  - |-
    Marren's second novel follows a lighthouse keeper who ⟦is betrayed by¦betrays⟧ her brother during a long winter. The sentences are gorgeous. What lets the book down is that ⟦it crawls along for two hundred pages¦you can guess every twist chapters ahead⟧.
  turns:
  - {q: "What's the book about?", a: "It's the story of a lighthouse keeper and her brother, in which ⟦he double-crosses her¦she double-crosses him⟧."}
  - {q: "What's the critic's verdict?", a: "The critic admires the prose but faults the novel's ⟦sluggish pace¦predictability⟧."}
- kind: mirrored
  context:
  - |-
    Lake Issom lies in a basin ⟦gouged out by moving ice¦left when an erupting mountain collapsed⟧ some 14,000 years ago. About 3,000 people live along its shore, most of whom earn their living by ⟦netting perch and eels¦housing and guiding holidaymakers⟧.
  turns:
  - {q: "What formed the lake's basin?", a: "⟦Glacial¦Volcanic⟧ activity"}
  - {q: "What is the main local industry?", a: "⟦Fishing¦Tourism⟧."}
- kind: mirrored
  context:
  - |-
    Rafi: ⟦Can I still borrow your tent¦Do you still want to borrow my tent⟧ this weekend?
    Mina: Yes! Let's do the handover on Friday.
    Rafi: Where?
    Mina: ⟦Outside my office, when I clock off¦At the gym, once my spin class ends⟧.
    Rafi: Great, see you then.
  turns:
  - {q: "What are they arranging?", a: "Mina is going to ⟦let Rafi use her¦get the use of Rafi's⟧ tent for the weekend."}
  - {q: "When will they meet?", a: "They'll meet on Friday after Mina's ⟦shift at work¦exercise session⟧."}
- kind: mirrored
  context:
  - |-
    The Corvel Income Fund puts most of its money into ⟦debt issued by national treasuries¦office blocks and shopping centres⟧. It charges 0.4% a year. The prospectus names a single main risk: that ⟦rising prices erode the value of payouts¦exchange rates move against investors⟧.
  turns:
  - {q: "What does the fund hold?", a: "It's mainly invested in ⟦government bonds¦commercial property⟧, with an annual fee of 0.4%."}
  - {q: "What should I watch out for?", a: "⟦Inflation¦Currency movement⟧ is the chief hazard, according to the prospectus."}
- kind: mirrored
  context:
  - |-
    Ashby Rovers ⟦went behind early but scored twice in the last ten minutes¦scored twice early and conceded only in the last minute⟧ to beat Kelder 2–1. Captain Ivo Strand missed the match ⟦while serving a ban for last week's red card¦with a torn hamstring⟧.
  turns:
  - {q: "How did the match go?", a: "Rovers ⟦came from behind¦never trailed⟧ in a 2–1 win over Kelder."}
  - {q: "Did Strand play?", a: "No, the skipper sat this one out because he was ⟦suspended¦injured⟧."}
- kind: mirrored
  context:
  - |-
    Researchers at Wendle Institute followed 900 ⟦people over seventy¦pupils aged thirteen to seventeen⟧ for two years. Those who walked daily ⟦recalled more words in tests¦nodded off faster and woke less at night⟧ than those who did not. The authors caution that this doesn't prove cause.
  turns:
  - {q: "Who was studied?", a: "The two-year study tracked nine hundred ⟦older adults¦adolescents⟧."}
  - {q: "What did it find?", a: "A daily walk was linked to better ⟦memory¦sleep⟧, although causation wasn't established."}
- kind: mirrored
  context:
  - |-
    Nurses at St Orla's Hospital will walk out for 48 hours from Tuesday, saying ⟦their wages are too low¦there are too few of them on each ward⟧. ⟦The union accused managers¦Managers accused the union⟧ of abandoning negotiations. Emergency care will continue.
  turns:
  - {q: "Why are the nurses striking?", a: "The two-day stoppage, which starts on Tuesday and spares emergency care, is over ⟦pay¦understaffing⟧."}
  - {q: "What happened with the talks?", a: "Hospital bosses ⟦were blamed by¦blamed⟧ the union for quitting the talks."}
- kind: mirrored
  context:
  - |-
    The Hallin Tower was put up in 1640 ⟦to hold the town's wheat and barley¦to lock up debtors and thieves⟧. After standing empty for a century, it reopened in 1988, and visitors now come to ⟦see its collection of paintings¦stay overnight in its twelve guest rooms⟧.
  turns:
  - {q: "What was the tower originally?", a: "A ⟦granary¦jail⟧."}
  - {q: "What is it today?", a: "⟦An art gallery¦A small hotel⟧"}
