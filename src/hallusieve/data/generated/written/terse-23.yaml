# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse negation
  context:
  - |-
    Library members with outstanding fines are not barred from borrowing. Reference volumes may not leave the building. Loans renew automatically unless another reader has placed a hold. Study rooms can be reserved by any member, but keys are withheld until identification is shown.
  turns:
  - q: I owe a fine. Can I take books out?
    a: ⟦Yes, you still can¦No, you can't⟧. Reference works ⟦have to¦don't have to⟧ stay on site.
  - q: How do renewals work?
    a: Your book is extended by itself if ⟦nobody¦somebody⟧ else has requested it.
  - q: Study rooms?
    a: ⟦All¦Only some⟧ members can book one. You show ID ⟦before¦after⟧ getting the key.
- kind: terse medical
  context:
  - |-
    A review of nine small trials suggests that ginger may ease nausea after surgery. Vomiting was not reduced. Most trials were judged to be of low quality, and three were funded by manufacturers. The reviewers stop short of recommending routine use.
  turns:
  - q: Does ginger work?
    a: It ⟦possibly¦definitely⟧ helps with post-operative queasiness. Patients ⟦didn't throw¦threw⟧ up less.
  - q: How good is the research?
    a: ⟦The majority¦All⟧ of the studies were rated poor, and industry ⟦¦secretly ⟧paid for three.
  - q: Do they advise it as standard?
    a: ⟦No, they don't go that far¦Yes, they endorse that⟧.
- kind: terse summary
  context:
  - |-
    Aerolume narrowed its annual loss as fuel prices fell. Passenger numbers were flat. The airline, which operates 46 aircraft, postponed new routes to Asia because deliveries from its supplier are late. It does not anticipate a profit until 2029.
  turns:
  - q: How was the year?
    a: Cheaper fuel helped the carrier ⟦lose less money¦turn a profit⟧. It ⟦didn't fly¦flew⟧ more people.
  - q: What about Asia?
    a: ⟦Late deliveries held up the new services¦Holding up the new services made deliveries late⟧.
  - q: Fleet and outlook?
    a: The 46-plane ⟦¦budget ⟧airline ⟦doesn't expect¦expects⟧ to be in the black before 2029.
- kind: terse added detail
  context:
  - |-
    The Calder footbridge was designed by Ines Marlow and opened in 1931. Spanning 120 metres, it replaced a ferry that had carried mill workers across the river. A storm damaged the deck in 1968, and residents raised the money to mend it.
  turns:
  - q: Who designed it?
    a: The 120-metre ⟦¦iron ⟧crossing is the work of ⟦¦the celebrated ⟧Ines Marlow.
  - q: What was there earlier?
    a: Mill hands used to get over the water by ⟦¦steam ⟧boat.
  - q: What happened in 1968?
    a: Bad weather ⟦harmed¦destroyed⟧ the walkway, and locals ⟦¦quickly ⟧collected funds for repairs.
- kind: terse negation
  context:
  - |-
    Candidates arriving after the examination has begun will not be admitted. Calculators are optional. Nobody may leave until thirty minutes have elapsed. A resit is available to those who fail, though it cannot earn more than a bare pass.
  turns:
  - q: What if I'm late?
    a: They ⟦won't¦will still⟧ let you in once the test is under way.
  - q: Calculator? And can I go early?
    a: You ⟦may¦must⟧ bring one. You ⟦can't¦can⟧ walk out in the first half hour.
  - q: Is there a second chance?
    a: ⟦Yes, you can¦No, you can't⟧ take it again⟦¦ for free⟧ after failing.
- kind: terse medical
  context:
  - |-
    Discharge note: Mrs Adair was admitted with confusion secondary to a urinary infection. She improved on antibiotics. A head scan showed no stroke. She should not restart her diuretic until kidney function has been rechecked. Her daughter will collect her.
  turns:
  - q: What was wrong?
    a: ⟦A urine infection made her confused¦Her confusion led to a urine infection⟧. She got better with ⟦¦intravenous ⟧antibiotics.
  - q: Was it a stroke?
    a: ⟦No, imaging didn't find one¦Yes, imaging found one⟧.
  - q: Water tablets?
    a: She should go back on them only ⟦after¦before⟧ her kidneys are tested again.
- kind: terse summary
  context:
  - |-
    Supplier Norquist was sued by the bakery chain Pellam over contaminated flour. A judge dismissed two of the five claims on Wednesday; the others go to trial in June. Norquist denies wrongdoing. Neither side has excluded a settlement.
  turns:
  - q: What's the case?
    a: ⟦Pellam took Norquist¦Norquist took Pellam⟧ to court about ⟦¦deliberately ⟧tainted flour.
  - q: What did the judge do?
    a: The court threw out ⟦part¦all⟧ of the suit.
  - q: Where do the parties stand?
    a: The supplier says it ⟦didn't act¦acted⟧ improperly, and a deal is ⟦still¦no longer⟧ possible.
- kind: terse added detail
  context:
  - |-
    Hotel Miravel has 32 rooms, each with a balcony. Breakfast is served on the terrace until ten. Guests can use a pool and a sauna, and bicycles are available at reception. The restaurant is run by chef Paolo Denti and closes on Mondays.
  turns:
  - q: Describe the rooms.
    a: Wherever you sleep in this 32-room ⟦¦luxury ⟧hotel, you get a ⟦¦sea-view ⟧balcony.
  - q: Facilities?
    a: You can swim in the ⟦¦heated ⟧pool, visit the sauna or pick up a ⟦¦complimentary ⟧bike at the front desk.
  - q: Who cooks?
    a: Paolo Denti heads the ⟦¦acclaimed ⟧kitchen. You ⟦can't¦can⟧ dine there on a Monday.
- kind: terse negation
  context:
  - |-
    The chainsaw must not be refuelled until the engine has cooled. Releasing the trigger does not halt the chain instantly. Owners may sharpen the teeth themselves, but brake repairs are reserved for dealers. Using unmixed petrol voids the warranty.
  turns:
  - q: When can I top up?
    a: Let the motor cool down ⟦before¦after⟧ you add fuel.
  - q: Does it stop as soon as I let go?
    a: ⟦No, it keeps moving for a moment¦Yes, it stops moving at once⟧.
  - q: What can I do myself?
    a: You're ⟦allowed¦required⟧ to do your own sharpening. You ⟦can't¦can also⟧ fix the brake.
- kind: terse summary
  context:
  - |-
    Repeated crop failures drove the Ostrel peasants to revolt in 1763. The governor was imprisoned by the rebels, who held the capital until spring. The crown pardoned most participants but exiled their leaders. The grain tax was never repealed.
  turns:
  - q: Why the uprising?
    a: ⟦Bad harvests sparked the rebellion¦The rebellion brought on bad harvests⟧.
  - q: What did it involve?
    a: ⟦The insurgents locked up the governor¦The governor locked up the insurgents⟧.
  - q: Outcome?
    a: ⟦The majority were¦Everyone was⟧ forgiven, and the levy on grain ⟦wasn't¦was⟧ abolished.
- kind: terse medical
  context:
  - |-
    Among 900 infants, the new rotavirus vaccine prevented most hospital admissions but not mild diarrhoea. Fever was no more common than with placebo. Protection beyond the first year is unknown. Premature babies were excluded from the study.
  turns:
  - q: How effective was it?
    a: It averted ⟦the bulk of¦all⟧ hospital stays. It ⟦didn't stop¦also stopped⟧ minor cases.
  - q: Did it cause more fevers?
    a: ⟦No, vaccinated babies didn't get¦Yes, vaccinated babies got⟧ more of them than those on the dummy dose.
  - q: What are the gaps?
    a: It ⟦may or may not last¦doesn't last⟧ past twelve months, and preterm children ⟦weren't¦were⟧ enrolled.
- kind: terse added detail
  context:
  - |-
    Lindmoor Rovers have appointed Petra Szabo as head coach on a contract of three years. She succeeds Colm Hardy, who resigned in April. Szabo previously managed a youth side in Graz. Her first match is against Easthaven at the club's ground, which holds 12,000.
  turns:
  - q: Who's the new boss?
    a: Petra Szabo, who has signed a ⟦¦lucrative ⟧three-year deal. She used to run a ⟦¦title-winning ⟧junior team in Graz.
  - q: What about her predecessor?
    a: Hardy ⟦¦abruptly ⟧stepped down in April.
  - q: First game?
    a: Rovers host ⟦¦arch-rivals ⟧Easthaven in their 12,000-capacity stadium.
- kind: terse negation
  context:
  - |-
    We do not sell personal data. Location is collected only while the app is open. Users may request deletion at any time, although invoices are retained for tax purposes. Marketing messages are not sent until consent has been given.
  turns:
  - q: Do they track me in the background?
    a: ⟦No, they don't¦Yes, they do⟧ record where you are when the app is closed.
  - q: Can I have my data erased?
    a: You can ask whenever you like, ⟦but bills won't¦and bills will also⟧ be removed.
  - q: Will I get ads by message?
    a: ⟦Not unless you opt in¦Yes, unless you opt out⟧.
- kind: terse summary
  context:
  - |-
    Board notes: the treasurer warned that reserves could run out by autumn. Trustees rejected a rise in membership fees, preferring to sell the minibus. The chair was asked by the secretary to approach sponsors. No hiring will take place until the audit concludes.
  turns:
  - q: How are the finances?
    a: Savings ⟦might¦will⟧ be gone by the fall, according to the treasurer.
  - q: What was decided?
    a: The board ⟦won't¦will⟧ put dues up and would like to sell the ⟦¦ageing ⟧minibus.
  - q: Actions?
    a: ⟦The secretary wants the chair¦The chair wants the secretary⟧ to contact backers. Recruitment has to wait for the audit to ⟦end¦begin⟧.
- kind: terse medical
  context:
  - |-
    Shingles cannot be caught from another person, but fluid from the blisters can give chickenpox to someone who has never had it. Patients remain infectious until the rash crusts over. Antivirals shorten the illness without curing it. Some people have lingering nerve pain.
  turns:
  - q: Can I pass on shingles?
    a: ⟦No, not¦Yes, as⟧ shingles itself. You ⟦could¦will⟧ spread chickenpox to a person who ⟦hasn't¦has⟧ had it before.
  - q: When am I contagious?
    a: ⟦Before¦After⟧ the spots scab.
  - q: What should I expect?
    a: Medication gets you through it ⟦¦much ⟧sooner. Nerve pain persists in ⟦certain¦most⟧ cases.
- kind: terse added detail
  context:
  - |-
    Voltara is recalling 18,000 kettles because the handle can detach. Four customers have reported burns. Owners should stop using the product and contact the company for a replacement. The fault was traced to a screw supplied by a contractor.
  turns:
  - q: Why the recall?
    a: The grip ⟦may¦will⟧ come off, so the firm is ⟦¦voluntarily ⟧calling the kettles back.
  - q: Any injuries?
    a: Four buyers say they were ⟦¦severely ⟧burned.
  - q: Root cause?
    a: It comes down to a ⟦¦rusty ⟧screw from an outside ⟦¦overseas ⟧vendor.
- kind: terse negation
  context:
  - |-
    Savers may not withdraw from the fixed bond until it matures. Interest is paid without deduction of tax. The rate will not change during the term. Additional deposits are accepted in the first fortnight only. Joint holders can each give instructions independently.
  turns:
  - q: Can I get my money early?
    a: ⟦No, you can't¦Yes, you can⟧ take it out before the term is up.
  - q: Tell me about the interest.
    a: The rate ⟦stays¦won't stay⟧ the same throughout, and tax ⟦isn't¦is⟧ taken off what you're paid.
  - q: My wife and I hold it together. Must we both sign?
    a: ⟦No, either of you can act alone¦Yes, neither of you can act alone⟧.
- kind: terse summary
  context:
  - |-
    Tuesday's outage began when an expired certificate caused the login service to fail. Some European customers were locked out for forty minutes. No data was lost. Engineers were alerted by a customer, as monitoring had not fired. Renewal will be automated.
  turns:
  - q: What went wrong?
    a: Sign-in broke ⟦because¦and as a result⟧ a certificate ran out.
  - q: Impact?
    a: ⟦A portion of¦All⟧ users in Europe couldn't get in during a 40-minute window. ⟦All the data survived¦Not all the data survived⟧.
  - q: How was it noticed?
    a: ⟦A client told the engineers¦The engineers told a client⟧. The automatic alarms ⟦didn't go¦went⟧ off.
- kind: terse medical
  context:
  - |-
    A man of 44 developed hepatitis three weeks after starting a herbal slimming tea. Viral tests were negative. His liver recovered when the tea was withdrawn, and transplantation was not needed. The authors consider the tea a probable, though unconfirmed, cause.
  turns:
  - q: Was the tea to blame?
    a: ⟦Likely¦Certainly⟧ so, in the authors' view. Testing ⟦didn't turn¦turned⟧ up a virus.
  - q: Timeline?
    a: The 44-year-old's liver became inflamed three weeks ⟦into¦before⟧ drinking the ⟦¦imported ⟧weight-loss brew.
  - q: How did he do?
    a: He got better ⟦¦rapidly ⟧once he quit it, ⟦without¦after⟧ receiving a new liver.
- kind: terse added detail
  context:
  - |-
    Students at Harrowgate College built a weather balloon that reached an altitude of 31 kilometres. Its camera was recovered from a field by a farmer two days later. The project was supervised by physics teacher Lena Voss and paid for by a grant.
  turns:
  - q: What did they achieve?
    a: They sent a balloon of their own making to a ⟦¦record ⟧height of 31 km.
  - q: Did they get the camera back?
    a: Yes, a farmer picked it up ⟦¦undamaged ⟧after a couple of days.
  - q: Who backed it?
    a: Lena Voss, who teaches physics, oversaw the work, and a ⟦¦government ¦generous ⟧grant met the cost.
