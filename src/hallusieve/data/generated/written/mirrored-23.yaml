# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    Police in Carrow arrested a 34-year-old man on Wednesday over a break-in at a jeweller's. Officers identified him from ⟦footage on the shop's cameras¦a call by someone who would not give a name⟧. The stolen watches ⟦were found in his garage¦have yet to turn up⟧.
  turns:
  - {q: "How was the suspect traced?", a: "⟦Surveillance video¦An anonymous tip⟧ led police to the man, 34, who was detained on Wednesday."}
  - {q: "What about the loot?", a: "The timepieces taken in the Carrow burglary ⟦have been recovered¦are still missing⟧."}
- kind: mirrored
  context:
  - |-
    The poet Anwen Sayle ⟦lost both parents at six¦lost her sight at six⟧ and was brought up in Port Ellery. Her first collection, Low Water, appeared in 1938. Nearly all its poems deal with ⟦mourning the dead¦longing for the town she had left⟧.
  turns:
  - {q: "What was Sayle's childhood like?", a: "She was ⟦orphaned¦blinded⟧ as a young girl and grew up in Port Ellery."}
  - {q: "What's Low Water about?", a: "Her 1938 debut is dominated by the theme of ⟦bereavement¦homesickness⟧."}
- kind: mirrored
  context:
  - |-
    If your Brisa dishwasher shows E4, ⟦the water cannot run out of the tub¦the door has not clicked shut⟧. Switch the machine off before checking. Should the code come back, contact ⟦the shop that sold it to you¦Brisa, the company that built it⟧.
  turns:
  - {q: "What does E4 mean?", a: "A ⟦drainage¦door latch⟧ problem."}
  - {q: "Who do I call if it keeps happening?", a: "The ⟦retailer¦manufacturer⟧"}
- kind: mirrored
  context:
  - |-
    Kit: ⟦Sorry I shouted at you yesterday¦You shouted at me yesterday and it hurt⟧.
    Dov: ⟦Thanks, that means a lot¦I know, and I'm sorry⟧.
    Kit: Let's forget it. Fancy ⟦seeing a film¦a long walk in the hills⟧ on Sunday?
    Dov: I'd love that. I'll drive.
  turns:
  - {q: "What happened between them?", a: "⟦Kit¦Dov⟧ apologises for yelling the day before, and the two make up."}
  - {q: "What do they plan?", a: "They settle on a Sunday ⟦movie¦hike⟧, with Dov behind the wheel."}
- kind: mirrored
  context:
  - |-
    The central bank of Estrava ⟦left its main rate at¦pushed its main rate up to⟧ 4.5% on Thursday. Governor Lio Marsh said his greatest worry was ⟦the growing number of people out of work¦how much families now owe on loans and cards⟧.
  turns:
  - {q: "What did the bank do?", a: "Policymakers ⟦held¦hiked⟧ the benchmark rate on Thursday, and it stands at 4.5%."}
  - {q: "What concerns the governor?", a: "Marsh singled out ⟦unemployment¦household debt⟧ as his top concern."}
- kind: mirrored
  context:
  - |-
    Dunhallow grew up around ⟦pits where men dug for tin¦mills that spun and wove cotton⟧ and had 20,000 inhabitants by 1880. ⟦The railway came in 1851, nine years ahead of the canal¦The canal came in 1851, nine years ahead of the railway⟧. Today it is a commuter town.
  turns:
  - {q: "What was the town's original industry?", a: "Now home to commuters, Dunhallow owes its growth to ⟦mining¦textiles⟧."}
  - {q: "When did trains reach it?", a: "The rail link ⟦predates¦is younger than⟧ the canal by nearly a decade."}
- kind: mirrored
  context:
  - |-
    Been at Ironleaf Gym since January. The trainers really know their stuff, and ⟦I can go at any hour, day or night¦I never pay a thing to leave my car there⟧. But ⟦after five you queue for every machine¦the showers are mouldy and the floors are sticky⟧.
  turns:
  - {q: "What perks does the member mention?", a: "They value the knowledgeable coaches and the ⟦round-the-clock access¦free parking⟧."}
  - {q: "And the negatives?", a: "The member, who joined in January, grumbles about ⟦evening crowds¦poor hygiene⟧."}
- kind: mirrored
  context:
  - |-
    Editorial meeting: ⟦Sunil will write the cover story and Greta will check it¦Greta will write the cover story and Sunil will check it⟧. The piece on vineyards is on hold because ⟦the lawyers have not cleared it¦the photographs have not come in⟧. Copy is due on the 12th.
  turns:
  - {q: "What's Greta's job this issue?", a: "Greta is ⟦reviewing¦drafting⟧ the cover story, and the copy deadline is the 12th."}
  - {q: "Why is the vineyard article stalled?", a: "It's been paused pending ⟦legal sign-off¦the arrival of images⟧."}
- kind: mirrored
  context:
  - |-
    Tarrow syndrome is ⟦passed from parent to child in the genes¦brought on by years of breathing factory fumes⟧. It gradually damages the ⟦kidneys¦liver⟧, while other organs are spared. Treatment can slow it, but no cure is known.
  turns:
  - {q: "What causes Tarrow syndrome?", a: "⟦Heredity¦Industrial pollution⟧."}
  - {q: "What kind of damage does it do?", a: "Progressive ⟦renal¦hepatic⟧ damage"}
- kind: mirrored
  context:
  - |-
    passage 1: Visitors to Isla Corvo must show ⟦that they have had their yellow fever jab¦a ticket for their journey home⟧ on arrival.
  - |-
    passage 2: The island has no airport. Most people get around it ⟦on two wheels, under their own pedal power¦in the saddle, on hired ponies⟧.
  turns:
  - {q: "isla corvo entry requirements", a: "You'll be asked for proof of ⟦vaccination¦return travel⟧ when you get there."}
  - {q: "getting around isla corvo", a: "⟦Cycling¦Horse riding⟧ is the usual way to travel on the island, which lacks an airport."}
- kind: mirrored
  context:
  - |-
    Challenger Rosa Imbert ⟦unseated¦failed to unseat⟧ Governor Clay Dunmore on Tuesday, in a race decided by 3,100 votes. She had built her campaign on ⟦bringing down burglary and street violence¦making rents and homes cheaper⟧. Turnout was 61%.
  turns:
  - {q: "Who won?", a: "The incumbent ⟦lost to¦saw off⟧ Imbert by a margin of 3,100, on a 61% turnout."}
  - {q: "What did Imbert run on?", a: "Her bid for the governorship centred on ⟦crime¦housing affordability⟧."}
- kind: mirrored
  context:
  - |-
    The architect Emil Sandoz ⟦never had a day of formal training¦earned his diploma at the Lorne Academy⟧. He designed some forty buildings, most of them ⟦chapels, temples and cathedrals¦cottages, villas and blocks of flats⟧, and worked until his death in 1966.
  turns:
  - {q: "How did Sandoz learn his trade?", a: "Sandoz, who had about 40 buildings to his name, was ⟦without formal schooling in it¦academically qualified⟧."}
  - {q: "What did he build?", a: "His output was largely ⟦religious¦residential⟧ architecture, and he never retired."}
- kind: mirrored
  context:
  - |-
    Let the dough rise for an hour. ⟦Fold in the olives, and then shape the loaf¦Shape the loaf, and then press in the olives⟧. Bake for 35 minutes. You'll know it is ready when ⟦it sounds hollow if you knock on the base¦the crust has turned a deep brown⟧.
  turns:
  - {q: "When do the olives go in?", a: "Add them ⟦prior to¦following⟧ shaping, once the dough has had its hour to rise."}
  - {q: "How can I tell it's done?", a: "After 35 minutes in the oven, the recipe has you judge by ⟦tapping it¦its colour⟧."}
- kind: mirrored
  context:
  - |-
    On the earnings call, ⟦analyst Faye Orton¦chief executive Ben Kuro⟧ said that margins had peaked, a claim ⟦chief executive Ben Kuro¦analyst Faye Orton⟧ rejected. Sales at Halden Motors grew 6%, led by ⟦cars that run on batteries alone¦cars sold on by previous owners⟧.
  turns:
  - {q: "What's the CEO's view on margins?", a: "Kuro ⟦disputes¦believes⟧ that profitability has topped out."}
  - {q: "What drove growth?", a: "⟦Electric¦Second-hand⟧ vehicles were the main force behind Halden's 6% rise in sales."}
- kind: mirrored
  context:
  - |-
    A hiker missing for three days in the Brenn Hills has been found alive. Searchers spotted Una Pryce, 47, from ⟦a small pilotless aircraft¦a dinghy on the reservoir⟧. Doctors said that she ⟦was badly short of fluids¦had broken her ankle⟧ but would recover.
  turns:
  - {q: "What did searchers use to spot her?", a: "A ⟦drone¦boat⟧."}
  - {q: "What was wrong with her?", a: "⟦Dehydration¦A fracture⟧"}
- kind: mirrored
  context:
  - |-
    Landlord: The boiler engineer can come on Monday.
    Tenant: I'm away then, ⟦my cousin is getting married¦my firm is sending me to meet clients⟧.
    Landlord: ⟦I'll let him in myself, then¦Then I'll move him to Thursday⟧.
    Tenant: Perfect, thanks for sorting it.
  turns:
  - {q: "Why can't the tenant be there?", a: "The tenant will be off at a ⟦family wedding¦business engagement⟧ on Monday."}
  - {q: "What's the solution?", a: "The landlord offers to ⟦give the engineer access personally¦reschedule the visit⟧, which suits the tenant."}
- kind: mirrored
  context:
  - |-
    The Ommet fig and the ribbon ant live closely together. The ⟦tree gives the ants sugary sap¦tree gives the ants hollow stems to nest in⟧, and in return the ants ⟦attack any animal that chews its leaves¦carry its seeds far across the forest⟧.
  turns:
  - {q: "What do the ants get out of it?", a: "The fig supplies its ribbon ants with ⟦food¦shelter⟧."}
  - {q: "How does the tree benefit?", a: "The insects repay it through ⟦defence against herbivores¦seed dispersal⟧."}
- kind: mirrored
  context:
  - |-
    Embervault II looks stunning, and ⟦I still hum its tunes in the shower¦the tale it tells had me in tears⟧. I can't recommend it yet, however, since ⟦it crashed eleven times and ate my save¦I reached the credits in under three hours⟧.
  turns:
  - {q: "What does the reviewer enjoy?", a: "Besides the visuals, the game's ⟦catchy music¦moving story⟧ wins praise."}
  - {q: "Why no recommendation?", a: "For all its good looks, the reviewer finds it too ⟦buggy¦short⟧ to endorse for now."}
- kind: mirrored
  context:
  - |-
    The Sable Quay oil terminal ⟦was shut on Monday, and protests broke out the next day¦saw protests on Monday, and was shut the next day⟧. The demonstrators, mostly ⟦undergraduates from the nearby college¦people who grow crops on the surrounding land⟧, dispersed peacefully on Thursday.
  turns:
  - {q: "Give me the sequence of events.", a: "The terminal's closure came a day ⟦before¦after⟧ the protests, which ended without violence on Thursday."}
  - {q: "Who was protesting?", a: "The crowd at Sable Quay consisted largely of ⟦students¦farmers⟧."}
- kind: mirrored
  context:
  - |-
    Do not take Quorazet together with ⟦beer, wine or spirits¦milk, cheese or yoghurt⟧. Store the tablets below 25°C. If you forget a dose, ⟦leave it out and carry on with the next one¦swallow it the moment you remember⟧.
  turns:
  - {q: "What should I avoid on Quorazet?", a: "The leaflet warns against combining it with ⟦alcohol¦dairy⟧."}
  - {q: "I missed a tablet, what now?", a: "The advice is to ⟦skip it¦take it right away⟧."}
- kind: mirrored
  context:
  - |-
    Cyclist Maro Quint won the Tour of Aldane in 1987 and 1988. The second title was taken from him after he ⟦tested positive for a banned stimulant¦was shown to have left the course to cut off a climb⟧. He later ⟦trained the national squad¦described races for television viewers⟧.
  turns:
  - {q: "Why was Quint stripped of a title?", a: "For ⟦doping¦taking a shortcut⟧."}
  - {q: "What was his later career?", a: "⟦Coach¦Commentator⟧"}
- kind: mirrored
  context:
  - |-
    Charity board minutes. The treasurer reported that the year ended with ⟦£8,000 more coming in than going out¦£8,000 more going out than coming in⟧. Trustees agreed that next year's priority is ⟦finding more unpaid helpers¦moving to a bigger building⟧. The meeting closed at 8.15.
  turns:
  - {q: "How are the finances?", a: "The charity ran an £8k ⟦surplus¦deficit⟧ for the year, according to its treasurer."}
  - {q: "What's the focus going forward?", a: "The board will concentrate on ⟦volunteer recruitment¦relocation⟧ in the coming year."}
- kind: mirrored
  context:
  - |-
    The portrait, long credited to ⟦Jan Oske¦Lieve Maar⟧, is really the work of ⟦Lieve Maar¦Jan Oske⟧, the Verlin Museum announced. Curators reached that conclusion after ⟦analysing the chemicals in the paint¦reading letters between the sitter and the artist⟧. It goes back on show in May.
  turns:
  - {q: "Who painted the portrait?", a: "The museum now says Oske ⟦wasn't¦was⟧ its creator, overturning a long-standing attribution."}
  - {q: "What's the evidence?", a: "The finding rests on ⟦pigment testing¦correspondence⟧, and the picture returns to display in May."}
- kind: mirrored
  context:
  - |-
    Puppies that chew furniture are most often ⟦cutting new teeth¦left with nothing to do⟧, says trainer Odette Finn. She tells owners never to shout, and instead to ⟦hand over a toy to draw the pup's attention away¦give a treat each time the pup leaves the chair alone⟧.
  turns:
  - {q: "why does my puppy chew the sofa", a: "Trainer Odette Finn says it usually comes down to ⟦teething¦boredom⟧."}
  - {q: "how do I stop puppy chewing", a: "Rather than raising your voice, try ⟦distracting it with a plaything¦rewarding good behaviour with food⟧."}
- kind: mirrored
  context:
  - |-
    Retailer Mabry & Cole ⟦owes £5 million to¦is owed £5 million by⟧ the wholesaler Tennick, court papers show. The chain, which has 70 stores, said on Monday that it would ⟦shut twelve of them for good¦refit and redecorate twelve of them⟧ by autumn.
  turns:
  - {q: "What's the link with Tennick?", a: "Court filings list Tennick as a £5m ⟦creditor¦debtor⟧ of the retailer."}
  - {q: "What's happening to the shops?", a: "A dozen of the 70 outlets are due to be ⟦closed¦renovated⟧ by the fall."}
- kind: mirrored
  context:
  - |-
    Queen Ysolde of Marrac reigned for 22 years. In 1433 she ⟦gave up the crown willingly¦was thrown off the throne by her generals⟧, and her nephew became king. She passed her remaining years ⟦as a nun behind abbey walls¦sailing from port to port as a trader⟧.
  turns:
  - {q: "How did her reign end?", a: "After 22 years in power she ⟦abdicated¦was deposed⟧ in 1433 and was succeeded by her nephew."}
  - {q: "What did she do afterwards?", a: "The former queen took up a ⟦monastic¦seafaring⟧ life."}
- kind: mirrored
  context:
  - |-
    Host: What made you leave banking for beekeeping?
    Guest: Honestly, ⟦I was worn out, utterly drained by the job¦the bank cut my post and let me go⟧.
    Host: And who taught you?
    Guest: ⟦The woman who lives next door¦My mother's father⟧, over two summers.
  turns:
  - {q: "Why did the guest leave banking?", a: "⟦Burnout¦Redundancy⟧."}
  - {q: "Who was the guest's teacher?", a: "A ⟦neighbour¦grandparent⟧"}
- kind: mirrored
  context:
  - |-
    Thousands of fish have died in the River Anse. The water agency blames ⟦fertiliser washing off nearby fields¦a week of record temperatures⟧, while anglers point to ⟦a week of record temperatures¦fertiliser washing off nearby fields⟧. Until further notice, nobody may ⟦bathe in the river¦take a canoe or dinghy on the river⟧.
  turns:
  - {q: "What's the official explanation?", a: "The agency attributes the mass die-off to ⟦farm runoff¦a heatwave⟧, though anglers see it differently."}
  - {q: "Are there restrictions?", a: "Yes, there's an open-ended ban on ⟦swimming in¦small boats on⟧ the Anse."}
- kind: mirrored
  context:
  - |-
    Ward handover: Mrs Abara, 81, was admitted after ⟦tripping on her stairs¦passing out in her armchair⟧. Scans were clear. ⟦She wants to go home, but her son wants her kept in¦Her son wants her home, but she wants to be kept in⟧. Review tomorrow morning.
  turns:
  - {q: "Why is she in hospital?", a: "The 81-year-old came in following a ⟦stumble¦fainting episode⟧, and imaging showed nothing wrong."}
  - {q: "How does the patient feel about discharge?", a: "Mrs Abara is ⟦keen¦reluctant⟧ to leave, at odds with her son."}
- kind: mirrored
  context:
  - |-
    Email from the course office: Professor Lindqvist's Friday lecture will ⟦be streamed, so please stay at home¦move to the big hall across the road⟧. The essay deadline is unchanged. Marks will be taken off for ⟦failing to name your sources¦going over 2,000 words⟧.
  turns:
  - {q: "What's changed about Friday?", a: "Lindqvist's class is ⟦going online¦switching to another building⟧, but the essay is due when it was before."}
  - {q: "What could cost me marks?", a: "The office says you'll be penalised for ⟦missing citations¦excess length⟧."}
