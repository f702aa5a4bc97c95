# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    A former council treasurer, Wyn Castellow, was ⟦sentenced to four years behind bars¦ordered to do 300 hours of unpaid work⟧ on Friday. The jury had heard that he ⟦moved public money into his own account¦took cash from builders in return for contracts⟧ between 2016 and 2019.
  turns:
  - {q: "What punishment did he get?", a: "The ex-treasurer was handed ⟦a prison term¦community service⟧ on Friday."}
  - {q: "What was the case about?", a: "Jurors were told of Castellow's ⟦embezzlement¦bribe-taking⟧, which ran from 2016 to 2019."}
- kind: mirrored
  context:
  - |-
    Dr Sele: How have the headaches been?
    Patient: ⟦Far fewer since we last spoke¦Far more of them since we last spoke⟧. They tend to come on when ⟦I skip lunch¦I stare at my laptop for hours⟧.
    Dr Sele: Keep a diary and come back in six weeks.
  turns:
  - {q: "Summarize the visit.", a: "The patient's headaches have become ⟦rarer¦more frequent⟧, and Dr Sele wants a log kept until a follow-up in six weeks."}
  - {q: "What sets them off?", a: "The patient points to ⟦missed meals¦prolonged screen use⟧ as the usual trigger."}
- kind: mirrored
  context:
  - |-
    Orrish is spoken by about 9,000 people in ⟦villages high among the Kest peaks¦villages strung along the Kest seashore⟧. Many of its farming words ⟦were taken from¦passed into⟧ neighbouring Taluvan. It was first written down in 1870.
  turns:
  - {q: "Where is Orrish spoken?", a: "Its roughly nine thousand speakers live in ⟦mountain¦coastal⟧ communities."}
  - {q: "How is it connected to Taluvan?", a: "Orrish ⟦borrowed a lot of agricultural vocabulary from¦lent a lot of agricultural vocabulary to⟧ that nearby language."}
- kind: mirrored
  context:
  - |-
    Went to Casa Brume for ⟦our tenth year of being married¦my daughter finishing university⟧. The lamb was perfect and the room is lovely. I'm taking off a star because ⟦we sat fifty minutes before any food came¦the waiter rolled his eyes and snapped at us⟧.
  turns:
  - {q: "What was the occasion?", a: "⟦A wedding anniversary¦A graduation⟧"}
  - {q: "Why did it lose a star?", a: "⟦Slow¦Rude⟧ service."}
- kind: mirrored
  context:
  - |-
    Incident review: checkout was unavailable for 35 minutes on 9 June because ⟦the database disk had no room left¦a security certificate had passed its end date⟧. ⟦Shoppers phoned in before any alarm fired¦An alarm fired before any shopper phoned in⟧. Leena restored service and will write the report.
  turns:
  - {q: "What caused the outage?", a: "⟦Exhausted storage¦An expired certificate⟧ knocked out checkout for just over half an hour on June 9."}
  - {q: "How was it noticed?", a: "The earlier warning came from ⟦customers¦an alert⟧, and Leena got things running again."}
- kind: mirrored
  context:
  - |-
    Chemist Borin Achterberg ⟦stumbled on the blue dye while trying to make a glue¦arrived at the blue dye after nine years spent searching for it⟧. He patented it in 1889. When he died in 1921, he ⟦had not a penny to his name¦owned three mansions and a vast fortune⟧.
  turns:
  - {q: "How was the dye discovered?", a: "Achterberg found it ⟦by accident¦through a deliberate hunt⟧ and secured a patent in 1889."}
  - {q: "What became of him?", a: "The chemist ended his days ⟦destitute¦wealthy⟧, dying in 1921."}
- kind: mirrored
  context:
  - |-
    passage 1: To lift a candle-wax stain, first ⟦press a bag of ice on it until brittle¦warm it with a hairdryer until soft⟧, then scrape with a blunt knife.
  - |-
    passage 2: Don't try this on ⟦cowhide or suede¦heirloom or century-old fabrics⟧; take those to a specialist cleaner.
  turns:
  - {q: "how to get wax out of fabric", a: "Start by ⟦chilling¦heating⟧ the wax, then work it off with a dull blade."}
  - {q: "when should I not remove wax myself", a: "The passages say ⟦leather¦antique⟧ items are best left to a professional."}
- kind: mirrored
  context:
  - |-
    Ratings agency Pell & Stroud ⟦lowered¦lifted⟧ its grade for Avenor Air on Tuesday. Separately, the airline said that its finance chief, Dana Oyelaran, would leave in June ⟦to run a competing carrier¦to end her working life after forty years⟧.
  turns:
  - {q: "What's the credit news?", a: "Avenor Air got ⟦a downgrade¦an upgrade⟧ from Pell & Stroud on Tuesday."}
  - {q: "Any leadership changes?", a: "Yes, CFO Dana Oyelaran is ⟦joining a rival¦retiring⟧, with her exit set for June."}
- kind: mirrored
  context:
  - |-
    Bea: Did you hear? ⟦Tom ended things with Carys¦Carys ended things with Tom⟧.
    Olu: No! Why?
    Bea: ⟦They argued nonstop about bills and spending¦Living 400 miles apart got too much⟧.
    Olu: That's sad. I'll ring them both tomorrow.
  turns:
  - {q: "What's the gossip?", a: "Bea tells Olu that Carys ⟦was dumped by¦dumped⟧ Tom, and Olu plans to call each of them."}
  - {q: "What led to the split?", a: "According to Bea, the relationship foundered over ⟦money¦distance⟧."}
- kind: mirrored
  context:
  - |-
    Korrel fever passes to people through ⟦the bites of infected mosquitoes¦drinking from fouled wells and streams⟧. Most recover in ten days. Severe illness is seen chiefly in ⟦women who are expecting a baby¦babies in their first year⟧. There is no vaccine.
  turns:
  - {q: "How does Korrel fever spread?", a: "Via ⟦insects¦contaminated water⟧."}
  - {q: "Who is most at risk of a serious case?", a: "⟦Pregnant women¦Infants⟧"}
- kind: mirrored
  context:
  - |-
    Organisers have scrapped this year's Fennick Folk Weekend, blaming ⟦a forecast of gales and torrential rain¦the fact that only 200 people had booked⟧. Ticket holders ⟦will get their money back¦can use their passes next summer instead⟧. The event has run since 1996.
  turns:
  - {q: "Why is the festival off?", a: "The event, a fixture since 1996, was cancelled owing to ⟦expected bad weather¦poor sales⟧."}
  - {q: "What happens to my ticket?", a: "It'll be ⟦reimbursed¦honoured next year⟧, as this year's edition isn't going ahead."}
- kind: mirrored
  context:
  - |-
    Hiring debrief for the analyst role. ⟦Gus¦Ilona⟧ thought the candidate's coding was superb, while ⟦Ilona¦Gus⟧ called it sloppy. Both worried that she ⟦has never led a team¦struggled to explain her ideas clearly⟧. Next step: call her references.
  turns:
  - {q: "What did Ilona think of the coding?", a: "Unlike Gus, Ilona was ⟦critical of¦impressed by⟧ the applicant's programming."}
  - {q: "Was there a shared concern?", a: "The two interviewers had doubts about her ⟦leadership experience¦communication skills⟧, and reference checks come next."}
- kind: mirrored
  context:
  - |-
    The glass skink is a lizard of the Maru scrub. It ⟦hunts only after dark¦hunts only while the sun is up⟧ and lays four eggs a year. When threatened, it ⟦lies limp on its back as though lifeless¦squirts a foul-smelling fluid⟧.
  turns:
  - {q: "Describe the glass skink.", a: "It's a ⟦nocturnal¦daytime⟧ hunter from the Maru scrub that produces four eggs annually."}
  - {q: "How does it defend itself?", a: "Faced with danger, the reptile ⟦plays dead¦sprays a stinking liquid⟧."}
- kind: mirrored
  context:
  - |-
    Selka Dorn's memoir came out in ⟦1961¦1974⟧, and she was elected to the senate in ⟦1974¦1961⟧. As a senator she campaigned above all for ⟦cleaner rivers and the protection of forests¦better schools and free university places⟧. She died at ninety.
  turns:
  - {q: "Which came first, the book or the senate?", a: "Dorn published her life story ⟦well before¦long after⟧ winning her senate seat."}
  - {q: "What was her main cause?", a: "In office she chiefly championed ⟦the environment¦education⟧."}
- kind: mirrored
  context:
  - |-
    The Trundle Go pushchair ⟦weighs next to nothing, I lift it with one finger¦cost me half of what the others do⟧. It steers well too. After five months, though, ⟦a front wheel snapped clean off¦the red canopy has bleached to pale pink⟧, and the maker hasn't answered my emails.
  turns:
  - {q: "What's good about it?", a: "This parent finds the stroller ⟦light¦affordable⟧ and easy to manoeuvre."}
  - {q: "Did it hold up?", a: "Five months in, the reviewer reports ⟦a broken wheel¦faded fabric⟧ and no reply from the manufacturer."}
- kind: mirrored
  context:
  - |-
    Under the settlement, ⟦Brightmoor Studios¦the composer Hal Renick⟧ will pay ⟦the composer Hal Renick¦Brightmoor Studios⟧ $900,000. The two sides had been in court for three years over claims that ⟦a melody was copied without permission¦false and damaging remarks were made in an interview⟧.
  turns:
  - {q: "Who receives the money?", a: "The ⟦composer¦studio⟧."}
  - {q: "What was alleged?", a: "⟦Plagiarism¦Defamation⟧"}
- kind: mirrored
  context:
  - |-
    Before your scan, ⟦eat and drink nothing for six hours¦drink a litre of water⟧. Leave jewellery at home. The scan lasts twenty minutes. Afterwards, ⟦we will post the findings to you¦your own doctor will ring you with the findings⟧ within a week.
  turns:
  - {q: "How do I prepare?", a: "You should ⟦fast¦hydrate⟧ beforehand and come without any jewellery."}
  - {q: "How will I get my results?", a: "Expect them by ⟦mail¦phone⟧ no more than seven days after the 20-minute scan."}
- kind: mirrored
  context:
  - |-
    House prices in Verrow rose 9% last year. Economist Pia Lund put this down to ⟦too few homes being built¦the low cost of borrowing⟧, whereas estate agent Rob Achen credited ⟦the low cost of borrowing¦too few homes being built⟧. Rents ⟦hardly budged¦shot up by a fifth⟧.
  turns:
  - {q: "How does Lund explain the rise?", a: "The economist attributes Verrow's 9% gain to ⟦a supply shortage¦cheap credit⟧."}
  - {q: "What about renters?", a: "While homes got 9% dearer, the cost of renting ⟦stayed about flat¦soared⟧."}
- kind: mirrored
  context:
  - |-
    The steamer Aldith sank off Cape Norrow in 1907 after ⟦running onto a reef¦its boiler blew apart⟧. All 64 aboard survived. The wreck was located in 2011 by ⟦two friends who dive as a hobby¦a navy survey vessel⟧.
  turns:
  - {q: "Why did the Aldith sink?", a: "⟦A grounding¦An explosion⟧ sent her to the bottom in 1907, with no lives lost."}
  - {q: "Who found the wreck?", a: "It was discovered 104 years later by ⟦amateurs¦the military⟧."}
- kind: mirrored
  context:
  - |-
    Voicemail from Hattie: "Hi Dad, I'll be about an hour late, ⟦the car won't start¦the motorway is jammed solid⟧. Could you ⟦fetch the kids from school¦take the dog round the park⟧ for me? The spare key's under the pot. Love you."
  turns:
  - {q: "Why is Hattie delayed?", a: "She's running roughly an hour behind due to ⟦vehicle trouble¦heavy traffic⟧."}
  - {q: "What does she want?", a: "Hattie asks her father to ⟦collect the children¦walk the dog⟧ and tells him where the extra key is."}
- kind: mirrored
  context:
  - |-
    Prune quillberry bushes ⟦once the last blooms have dropped¦while the buds are still shut, ahead of blooming⟧. Cut a third of the oldest stems to the ground. Doing this each year ⟦keeps mildew and blight away¦gives you far more berries⟧.
  turns:
  - {q: "When should I prune quillberry?", a: "Do it ⟦after¦before⟧ flowering, taking out one in three of the oldest stems at soil level."}
  - {q: "What's the benefit?", a: "An annual trim ⟦wards off disease¦boosts the harvest⟧, the guide says."}
- kind: mirrored
  context:
  - |-
    Director Noor Halabi's new film, Saltwater Kin, ⟦retells events that really happened to her grandmother¦is drawn from a bestselling work of fiction⟧. It opened on Friday. Critics ⟦have showered it with praise¦have torn it to shreds⟧, and it took $3 million over the weekend.
  turns:
  - {q: "What is the film based on?", a: "A ⟦true story¦popular novel⟧."}
  - {q: "How were the reviews?", a: "⟦Glowing¦Scathing⟧"}
- kind: mirrored
  context:
  - |-
    Grindle Toys is recalling 40,000 robot kits because ⟦small parts can come off and block a child's airway¦the battery can overheat and burst into flames⟧. The problem was first spotted by ⟦the firm's own testers, who told the regulator¦the regulator, which told the firm's own testers⟧.
  turns:
  - {q: "Why the recall?", a: "Forty thousand of Grindle's robot kits are being pulled over a ⟦choking¦fire⟧ hazard."}
  - {q: "Who caught the defect?", a: "It was originally detected by ⟦in-house staff¦the watchdog⟧."}
- kind: mirrored
  context:
  - |-
    Teodor Vasko ⟦took over from¦handed over to⟧ Mirela Kant as head of the national observatory in 1983. Colleagues remembered him as a man who ⟦dreaded parties and rarely spoke up¦flew into a rage at the smallest thing⟧. He catalogued 1,200 stars.
  turns:
  - {q: "How are Vasko and Kant linked?", a: "Kant was his ⟦predecessor¦successor⟧ in charge of the observatory, the change coming in 1983."}
  - {q: "What was he like?", a: "Those who worked with him recalled the cataloguer of 1,200 stars as ⟦shy¦hot-tempered⟧."}
- kind: mirrored
  context:
  - |-
    Your Havenly policy pays out if belongings are ⟦stolen¦ruined by rising river water⟧, but not if they are ⟦ruined by rising river water¦stolen⟧. Claims must be made within 30 days and must include ⟦the shop receipts for each item¦pictures of each item⟧.
  turns:
  - {q: "Am I covered for theft?", a: "Theft is ⟦included in¦excluded from⟧ your Havenly cover."}
  - {q: "What do I need for a claim?", a: "File within thirty days and attach ⟦proof of purchase¦photographs⟧ for everything you list."}
- kind: mirrored
  context:
  - |-
    Parent–teacher notes: Emeka is well ahead of the class in ⟦fractions and geometry¦drawing and painting⟧. Ms Roe's one concern is that he ⟦often arrives after the bell¦chats to his friends during lessons⟧. His parents will talk to him, and they will all meet again in spring.
  turns:
  - {q: "Where does Emeka do well?", a: "He outshines his classmates at ⟦maths¦art⟧."}
  - {q: "What needs work?", a: "Ms Roe flagged his ⟦punctuality¦talking in class⟧, which his parents will raise with him."}
- kind: mirrored
  context:
  - |-
    In the Ketu legend, the ⟦fox tricks the heron¦heron tricks the fox⟧ into giving up the secret of fire. The tale is told at midwinter and is meant to explain why ⟦the moon grows and shrinks¦the sea rises and falls twice a day⟧.
  turns:
  - {q: "What happens in the legend?", a: "The heron ⟦is duped by¦outwits⟧ the fox, and the secret of fire changes hands."}
  - {q: "What does the story account for?", a: "Recounted in the depths of winter, it offers an origin for the ⟦lunar phases¦tides⟧."}
- kind: mirrored
  context:
  - |-
    Start-up Lumora has raised €14 million, which it will spend on ⟦taking on sixty more engineers¦opening its first offices in other countries⟧. The company was set up in 2021 by Ana and Piet Roos, who ⟦are brother and sister¦are husband and wife⟧.
  turns:
  - {q: "What is the funding for?", a: "⟦Recruitment¦International expansion⟧."}
  - {q: "How are the founders related?", a: "They're ⟦siblings¦spouses⟧."}
- kind: mirrored
  context:
  - |-
    Health minister Joren Pike ⟦said he was sorry for¦insisted he had never made⟧ the remarks about rural doctors reported last week. The opposition wants ⟦him to quit¦an independent body to look into the matter⟧. The prime minister has not commented.
  turns:
  - {q: "How did Pike respond?", a: "The minister ⟦apologised for¦denied⟧ the comments about countryside doctors."}
  - {q: "What is the opposition asking for?", a: "It's demanding ⟦his resignation¦an inquiry⟧, while the PM has stayed silent."}
- kind: mirrored
  context:
  - |-
    In a twelve-week trial for knee pain, patients given ⟦physiotherapy¦injections⟧ improved more than those given ⟦injections¦physiotherapy⟧. The authors note one weakness: ⟦only 28 people took part¦the work was paid for by a clinic that sells the winning treatment⟧.
  turns:
  - {q: "Which treatment worked better?", a: "Over twelve weeks, the shots ⟦were outperformed by¦outperformed⟧ physical therapy for sore knees."}
  - {q: "Any caveats?", a: "The researchers acknowledge a ⟦small sample¦conflict of interest⟧ as a limitation."}
