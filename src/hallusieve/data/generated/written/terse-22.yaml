# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse negation
  context:
  - |-
    Either party may terminate the mooring agreement on sixty days' written notice. Vessels shall not be occupied overnight until the harbourmaster has inspected them. Electricity is metered separately and is excluded from the berth fee. Subletting is prohibited without the marina's consent.
  turns:
  - q: Who can end the contract?
    a: ⟦You or the marina¦Only the marina¦Only you⟧ can call it off by writing sixty days ahead.
  - q: Can I sleep aboard?
    a: You ⟦can't¦can⟧ spend the night on your boat before the harbourmaster has checked it.
  - q: Is power included?
    a: ⟦No, it's on top of¦Yes, it's part of⟧ what you pay for the berth. It has its own ⟦¦prepaid ⟧meter.
- kind: terse added detail
  context:
  - |-
    Orlbury council voted on Monday to reopen the Regent Theatre, which has 640 seats and has been shut since a flood in 2019. Repairs will be led by architect Nessa Quayle. A lottery grant covers part of the cost; the remainder will be borrowed.
  turns:
  - q: What was decided?
    a: Councillors ⟦¦unanimously ⟧agreed to bring the 640-seat ⟦¦Victorian ⟧venue back into use.
  - q: Who runs the work?
    a: Nessa Quayle, an ⟦¦award-winning ⟧architect, will head the restoration.
  - q: How is it funded?
    a: Lottery money pays for ⟦some¦all⟧ of it, and ⟦¦interest-free ⟧loans make up the difference.
- kind: terse medical
  context:
  - |-
    In an observational cohort of 4,100 nurses, night work was associated with more frequent migraine. The association weakened after adjustment for caffeine intake. No relationship with tension headache was found. Because symptoms were self-reported, the authors caution that recall bias cannot be excluded.
  turns:
  - q: Main finding?
    a: Working nights ⟦went along with¦was proven to cause⟧ having migraines ⟦more¦less⟧ often.
  - q: Did caffeine matter?
    a: Once it was taken into account, the link ⟦got smaller¦vanished¦got stronger⟧.
  - q: Any limitations?
    a: The nurses described their own symptoms, so faulty memory ⟦might have¦can't have¦certainly⟧ skewed the results.
- kind: terse summary
  context:
  - |-
    Halvern Foods said third-quarter revenue rose 6% but profit declined as cocoa became more expensive. The company left its dividend unchanged. Management expects to raise prices on some snack lines in January and has not ruled out closing its Tarn plant.
  turns:
  - q: Sum up the quarter.
    a: Halvern sold more in money terms yet earned ⟦¦sharply ⟧less, because of ⟦dearer¦cheaper⟧ cocoa.
  - q: What about shareholders' payout?
    a: It ⟦stays where it was¦won't stay where it was¦was trimmed⟧.
  - q: What's ahead?
    a: ⟦Certain¦All⟧ snacks are likely to cost more from January, and the Tarn factory ⟦could¦will¦won't⟧ be shut.
- kind: terse negation
  context:
  - |-
    The lid of the cooker remains locked until the pressure pin drops. Never fill the pot beyond two thirds. The sealing ring is dishwasher safe, whereas the base must only be wiped with a damp cloth. Preheating is unnecessary.
  turns:
  - q: Why is the top stuck?
    a: It ⟦won't¦will⟧ open before the pin has gone down.
  - q: How do I clean it?
    a: The ⟦seal¦base⟧ can go in the dishwasher. For the bottom unit, ⟦stick to¦avoid⟧ a moist rag.
  - q: Should I warm it up first?
    a: ⟦No, you needn't¦Yes, you need to⟧.
- kind: terse summary
  context:
  - |-
    The port of Vessany was captured by the Dorrish in 1412 after a siege of five months. Its merchants fled inland, causing the wool trade to collapse. The walls were not rebuilt until Queen Ilse came to the throne in 1450.
  turns:
  - q: What happened in 1412?
    a: ⟦The Dorrish took Vessany¦Vessany defeated the Dorrish⟧, ending a ⟦¦bloody ⟧five-month blockade.
  - q: What about commerce?
    a: ⟦The traders' flight ruined the wool business¦The ruin of the wool business drove the traders out⟧.
  - q: When were the defences restored?
    a: Only ⟦after¦before⟧ Ilse became queen.
- kind: terse medical
  context:
  - |-
    Take Lorvatine with food. Do not drive until you know how it affects you, as some patients become drowsy. Tablets may be halved but must not be crushed. If a dose is missed, skip it and resume the usual schedule.
  turns:
  - q: Will it make me sleepy?
    a: It ⟦can¦always does¦can't⟧. Stay away from the wheel ⟦before¦after⟧ you've seen how you react.
  - q: Can I split the pills?
    a: ⟦Yes, cutting them in two is fine¦No, cutting them in two is forbidden⟧. You ⟦can't¦can⟧ grind them up.
  - q: I forgot one.
    a: ⟦Leave that one out¦Don't leave that one out⟧ and carry on as normal.
- kind: terse added detail
  context:
  - |-
    Minutes, allotment society: Mr Okoro proposed a shared compost bay, and the motion was carried. Ms Penn will obtain quotes for a new gate. A pruning workshop is planned for 8 March. Discussion of beehives was deferred because the insurer has yet to reply.
  turns:
  - q: Did the compost idea pass?
    a: Yes, members ⟦¦narrowly ⟧backed ⟦Okoro's¦Penn's⟧ suggestion.
  - q: Any events?
    a: There's a ⟦¦free ⟧class on pruning lined up for March 8.
  - q: And the bees?
    a: That topic was ⟦put off¦rejected⟧, since the insurance company ⟦hasn't¦has⟧ answered.
- kind: terse negation
  context:
  - |-
    Employees are ineligible for remote work until probation ends. Thereafter they may work from home on up to three days weekly. No request will be refused without a written explanation. The firm supplies a laptop; broadband costs are not reimbursed.
  turns:
  - q: I'm new. Can I work from home?
    a: Not ⟦before¦after⟧ your trial period is over. Then you ⟦can¦must⟧ stay home as many as three days a week.
  - q: What if they say no?
    a: They ⟦have to¦don't have to⟧ tell you why in writing.
  - q: Who pays for what?
    a: You get a ⟦¦new ⟧computer from the company, but it ⟦won't¦will also⟧ pay you back for internet.
- kind: terse medical
  context:
  - |-
    We randomised 212 adults with knee arthritis to pool exercise or usual care. At twelve weeks, pain was modestly lower with exercise. Walking speed did not differ between groups. Two exercisers withdrew owing to skin irritation; no serious adverse events occurred.
  turns:
  - q: Did it help?
    a: People who worked out in water hurt ⟦somewhat¦dramatically⟧ less, ⟦but they didn't walk¦and they walked⟧ faster than the others.
  - q: Was it safe?
    a: Nothing severe happened, though ⟦¦chlorine-⟧irritated skin led two people to drop out.
  - q: Design?
    a: It was a 212-person ⟦¦blinded ⟧trial with groups assigned ⟦by chance¦by preference⟧.
- kind: terse summary
  context:
  - |-
    Ferry crews at Skarra Lines suspended their strike on Friday after the operator withdrew a proposed roster. Most sailings resume on Saturday, although the night crossing remains cancelled. Pay is still in dispute. The union says further walkouts are possible.
  turns:
  - q: Why did the stoppage pause?
    a: ⟦The company¦The union⟧ dropped its ⟦¦illegal ⟧shift plan, and staff then put the action on hold.
  - q: Are boats running Saturday?
    a: ⟦The majority¦All of them⟧ are. The overnight trip ⟦isn't¦is⟧ going ahead.
  - q: Is it all settled?
    a: The sides ⟦haven't¦have⟧ agreed on wages, and crews ⟦might¦will⟧ strike again.
- kind: terse added detail
  context:
  - |-
    Mirela Tovan trained as a pharmacist before publishing her first novel, Salt Orchard, in 1974. The book, which runs to 410 pages, was translated into Danish by her brother. She later settled on the island of Korva, where she founded a school.
  turns:
  - q: What was her debut?
    a: The 410-page ⟦¦bestseller ⟧Salt Orchard, which came out ⟦after¦before⟧ she studied pharmacy.
  - q: Was it translated?
    a: Yes, her ⟦¦younger ⟧brother put it into Danish.
  - q: Later life?
    a: She made her home on ⟦¦remote ⟧Korva and set up a ⟦¦girls' ⟧school there.
- kind: terse negation
  context:
  - |-
    The travel policy covers cancellation due to illness unless the condition was diagnosed prior to booking. Baggage left unattended is excluded. Thefts must be reported to police within a day. Claimants may submit photocopies of receipts; originals are not required.
  turns:
  - q: Am I covered if I cancel because I'm sick?
    a: Yes, provided the diagnosis ⟦didn't come¦came⟧ before you reserved the trip.
  - q: What if my bag is stolen?
    a: You ⟦need to¦needn't⟧ tell the police inside 24 hours. Luggage nobody was watching ⟦isn't¦is⟧ insured.
  - q: Are copies of receipts OK?
    a: ⟦Yes, they'll do¦No, they won't do⟧.
- kind: terse summary
  context:
  - |-
    Brindle Software has agreed to be acquired by Castellan Group for $240 million in cash. The deal cannot close until regulators approve it. Brindle's founder will remain as an adviser. Some offices are expected to merge, but no layoffs have been announced.
  turns:
  - q: Who's buying whom?
    a: ⟦Castellan is purchasing Brindle¦Brindle is purchasing Castellan⟧ in a $240 million ⟦¦hostile ⟧cash takeover.
  - q: Is it final?
    a: The authorities ⟦must¦need not⟧ sign off first.
  - q: Impact on staff?
    a: ⟦Certain¦All⟧ sites will probably be combined. Job cuts ⟦haven't been made public¦have been ruled out⟧.
- kind: terse medical
  context:
  - |-
    In mice, the compound RX-41 slowed the growth of pancreatic tumours but did not shrink them. Liver enzymes rose in a minority of animals and normalised once dosing stopped. The compound has never been given to humans. Further toxicology work is planned.
  turns:
  - q: Does it work?
    a: It made the cancers ⟦grow less quickly¦stop growing¦get smaller⟧ in ⟦mice¦patients⟧.
  - q: Side effects?
    a: ⟦Some¦Most⟧ of the mice had ⟦¦dangerously ⟧raised liver values, which settled ⟦after¦before⟧ treatment ended.
  - q: Has it been tried in people?
    a: ⟦No, nobody has¦Yes, volunteers have⟧ taken it.
- kind: terse added detail
  context:
  - |-
    The Fenwick Museum opens a gallery of maritime maps on 2 May. Its 85 charts were donated by a retired pilot, Aldo Reyes. Guided tours run on Sundays, and a shuttle connects the museum with the station. Flash photography is forbidden.
  turns:
  - q: Where did the collection come from?
    a: Aldo Reyes, who used to be a pilot, gave the 85 ⟦¦rare ¦hand-drawn ⟧sea maps.
  - q: How do I get there from the train?
    a: You can ride the ⟦¦free ¦hourly ⟧shuttle.
  - q: Can I use my flash?
    a: ⟦No, keep it off¦Yes, go ahead⟧.
- kind: terse negation
  context:
  - |-
    Firmware updates do not erase saved routes. The watch will refuse to begin an update unless its battery is above half. Do not disconnect it before the green tick appears. Once installed, an update cannot be reversed. Pairing again is occasionally necessary.
  turns:
  - q: Will I lose my routes?
    a: ⟦No, they're kept¦Yes, they're wiped⟧.
  - q: Anything to watch for?
    a: You need ⟦more¦less⟧ than 50% charge, and you ⟦should¦shouldn't⟧ leave it connected until you see the green check mark.
  - q: And afterwards?
    a: There's ⟦no¦a⟧ way back to the old version. You ⟦may¦will always⟧ have to re-pair.
- kind: terse summary
  context:
  - |-
    Launch review: the release slipped a week because a payment test failed. Dara will be briefed by Tomas on the fix. Marketing is not to email customers until support has been trained. Most translations are complete; Korean is outstanding.
  turns:
  - q: What happened with the schedule?
    a: ⟦A failed payment test caused a week's delay¦A week's delay caused a payment test to fail⟧.
  - q: Who updates whom?
    a: ⟦Tomas will fill Dara in¦Dara will fill Tomas in⟧ about the repair.
  - q: What's still open?
    a: The Korean version ⟦isn't¦is⟧ done, and the customer mailing has to go out ⟦after¦before⟧ support's training.
- kind: terse medical
  context:
  - |-
    Before your scan, eat nothing for six hours; water is permitted. Continue all regular medicines except metformin. A warm sensation is not unusual when the dye is injected. Results are sent to your family doctor and will not be given on the day.
  turns:
  - q: Can I drink water?
    a: ⟦Yes, that's allowed¦No, that's not allowed⟧, and you ⟦must¦needn't⟧ go without food for the six hours beforehand.
  - q: Will I feel anything?
    a: It's ⟦fairly common¦rare⟧ to feel ⟦¦painfully ⟧warm as the contrast goes in.
  - q: When do I hear back?
    a: You ⟦won't¦will⟧ find out at the appointment. Your GP gets the report⟦¦ electronically⟧.
- kind: terse added detail
  context:
  - |-
    A hiker missing since Tuesday was found by a shepherd near Lake Ammer on Thursday. The woman, aged 58, had sheltered in a hut. She was taken to hospital with a sprained ankle. Police thanked the volunteers who had joined the search.
  turns:
  - q: Who located her?
    a: A ⟦¦teenage ⟧shepherd came across the 58-year-old close to the lake.
  - q: How did she cope?
    a: She took refuge in a ⟦¦disused ¦stone ⟧cabin.
  - q: Was she hurt?
    a: She had ⟦¦badly ⟧twisted her ankle and was ⟦brought¦airlifted⟧ to hospital.
