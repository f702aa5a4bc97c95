# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse negation
  context:
  - |-
    Campfires are banned throughout the reserve until the autumn rains arrive; gas stoves are exempt. Dogs are welcome on every trail except the heron loop. Day visitors need no permit. Rangers may confiscate drones flown over the marsh.
  turns:
  - q: How can I cook?
    a: You ⟦can¦can't⟧ use a gas burner. Open fires are off limits ⟦before¦after⟧ the fall rain comes.
  - q: Can I bring my dog?
    a: Yes, on ⟦all paths but one¦all paths⟧.
  - q: Do I need a pass for an afternoon?
    a: ⟦No, you can come without one¦Yes, you can't come without one⟧.
- kind: terse medical
  context:
  - |-
    Adults sleeping under six hours had slightly higher blood pressure than longer sleepers in this cross-sectional survey. The difference was seen in women but not men. Napping was unrelated to pressure. The design does not permit conclusions about causation.
  turns:
  - q: What did they see?
    a: Short nights ⟦were tied to¦caused⟧ ⟦a bit¦far⟧ higher readings.
  - q: In both sexes?
    a: ⟦No, only in females¦No, only in males¦Yes, in both⟧.
  - q: And naps?
    a: Daytime dozing ⟦wasn't¦was⟧ connected with blood pressure.
- kind: terse summary
  context:
  - |-
    Kestrel Retail cut its full-year forecast after a mild winter depressed coat sales. Online orders grew, though not enough to offset weaker stores. Share buybacks are paused until debt falls. The finance chief said a few leases might not be renewed.
  turns:
  - q: What happened to guidance?
    a: It was ⟦¦drastically ⟧lowered, as warm weather meant ⟦fewer¦more⟧ people bought coats.
  - q: Did e-commerce make up the gap?
    a: ⟦No, its growth fell short of that¦Yes, its growth was enough for that⟧.
  - q: Other plans?
    a: The chain ⟦won't¦will⟧ repurchase stock before borrowings come down, and it ⟦could¦will⟧ give up a handful of leases.
- kind: terse added detail
  context:
  - |-
    The monastery of St Orrin was founded by a widow, Hedda of Brame, in 1120. Its monks brewed beer and maintained a library of 300 manuscripts. After a fire in 1544 the site was abandoned. A trust now manages the ruins.
  turns:
  - q: Who started it?
    a: A ⟦¦wealthy ⟧woman who had lost her husband, Hedda of Brame, established it.
  - q: What did the monks do?
    a: They made ⟦¦prized ⟧beer and looked after a 300-manuscript collection.
  - q: How did it end?
    a: People left ⟦following¦ahead of⟧ a ⟦¦deliberate ⟧blaze in 1544. Today a ⟦¦charitable family ⟧trust cares for what remains.
- kind: terse negation
  context:
  - |-
    The hirer shall not take the van abroad. Additional drivers are uninsured until named on the agreement. Refuelling before return is not compulsory, but missing fuel is charged. Either the hirer or the depot may cancel up to the day before collection.
  turns:
  - q: Can my brother drive?
    a: He ⟦isn't¦is⟧ covered before he's been added to the contract.
  - q: Do I have to fill the tank?
    a: ⟦No, that's up to you¦Yes, that's mandatory⟧. You ⟦will¦won't⟧ be billed for any shortfall.
  - q: Who can cancel, and can I cross the border?
    a: ⟦You or the branch¦Only the branch⟧ can call it off. The vehicle ⟦must¦needn't⟧ stay in the country.
- kind: terse medical
  context:
  - |-
    After cataract surgery, blurred vision for a few days is normal. Avoid swimming until the four-week review. Reading will not harm the eye. Drops must be continued even if the eye feels well. Some patients still require glasses.
  turns:
  - q: Things look fuzzy the day after. Bad sign?
    a: ⟦No, that's expected¦Yes, that's not expected⟧ early on.
  - q: What can I do?
    a: It's ⟦safe¦not safe⟧ to pick up a book. Keep out of the pool ⟦before¦after⟧ your check-up at four weeks.
  - q: Drops and specs?
    a: ⟦Don't stop¦Stop⟧ the drops when you feel fine. You ⟦might¦will⟧ need spectacles.
- kind: terse summary
  context:
  - |-
    Incumbent mayor Ruiz was defeated by schoolteacher Anja Bell in Sunday's election. Turnout was lower than four years ago. Ruiz has conceded and will not seek a recount. Bell, who won seven of ten wards, cannot take office until results are certified.
  turns:
  - q: Who won?
    a: ⟦Bell beat Ruiz¦Ruiz beat Bell⟧, carrying ⟦most¦all⟧ districts.
  - q: Is it contested?
    a: The outgoing mayor has ⟦¦reluctantly ⟧accepted the loss and ⟦isn't¦is⟧ asking for the ballots to be tallied again.
  - q: When does she start?
    a: Only ⟦after¦before⟧ the count is made official.
- kind: terse added detail
  context:
  - |-
    The Tamber backpack holds 28 litres and is made of nylon. It has a laptop sleeve, two side pockets and a chest strap. A rain cover is sold separately. The maker repairs broken zips for five years after purchase.
  turns:
  - q: What's it like?
    a: It's a 28-litre bag in ⟦¦recycled ¦waterproof ⟧nylon.
  - q: Storage?
    a: There's a ⟦¦padded ⟧slot for your computer and a pair of ⟦¦mesh ⟧pockets at the sides.
  - q: Does it come with a rain cover?
    a: ⟦No, you buy that on its own¦Yes, you get that with the bag⟧.
- kind: terse negation
  context:
  - |-
    Grant funds cannot be spent on salaries. Applicants need not be registered charities. No payment is released until a signed budget has been received. Unspent money must be returned. Previous recipients are not disqualified from applying again.
  turns:
  - q: We aren't a charity. Can we apply?
    a: ⟦Yes, that status isn't¦No, that status is⟧ a requirement.
  - q: We won last year. Does that matter?
    a: Past winners ⟦can¦can't⟧ have another go.
  - q: Rules on the money?
    a: You send in a signed budget ⟦before¦after⟧ being paid. Wages ⟦aren't¦are⟧ an allowed use, and you ⟦have to¦may choose to⟧ give back what's left.
- kind: terse summary
  context:
  - |-
    Overfishing of wrasse allowed sea urchins to multiply along the Marrow coast, and the urchins then stripped the kelp. A fishing ban introduced in 2018 has brought partial recovery. Scientists say northern beds may never return. Tourism was unaffected.
  turns:
  - q: What killed the kelp?
    a: Urchins ate it, their numbers having grown ⟦because¦before⟧ too many wrasse were caught.
  - q: Has the ban worked?
    a: Things have ⟦partly¦fully⟧ bounced back. In the north, the loss ⟦could be¦is certainly⟧ permanent.
  - q: Did visitors stay away?
    a: ⟦No, the holiday trade didn't suffer¦Yes, the holiday trade suffered⟧.
- kind: terse medical
  context:
  - |-
    Text reminders improved adherence to statins in a trial of 1,300 patients, but cholesterol levels were similar in both arms. The benefit faded after messages ceased. Heart attacks were too few to compare. Most participants found the texts helpful.
  turns:
  - q: What did the texts achieve?
    a: People took their pills ⟦¦vastly ⟧more reliably, ⟦yet their cholesterol didn't end¦and their cholesterol ended⟧ up clearly lower.
  - q: Did it last?
    a: The effect ⟦wore¦didn't wear⟧ off once the ⟦¦daily ⟧nudges stopped.
  - q: Fewer heart attacks?
    a: ⟦There weren't enough to tell¦There were enough to confirm that⟧.
- kind: terse added detail
  context:
  - |-
    Staff meeting: Priya demonstrated the booking system, which goes live in June. Reception asked for a second monitor and the request was approved. Gareth apologised for the rota error. The summer party will be held on a boat, with food from a caterer.
  turns:
  - q: What did Priya do?
    a: She showed everyone the ⟦¦cloud-based ⟧reservations tool launching in June.
  - q: Did reception get its screen?
    a: Yes, the extra ⟦¦widescreen ⟧display was ⟦¦immediately ⟧signed off.
  - q: Anything else?
    a: Gareth ⟦¦tearfully ⟧said sorry for the scheduling mistake, and there'll be a catered ⟦¦evening ⟧party afloat this summer.
- kind: terse negation
  context:
  - |-
    The smoke alarm is inactive until the plastic tab is pulled out. Its battery is sealed and is not replaceable. The unit does not detect carbon monoxide. Steam can trigger it, so bathrooms are unsuitable. Pressing hush silences it temporarily.
  turns:
  - q: Does it work out of the box?
    a: It ⟦won't¦will⟧ run before you remove the tab.
  - q: Will it warn me about CO?
    a: ⟦No, it can't¦Yes, it can⟧ sense that gas.
  - q: Other things to know?
    a: You ⟦can't¦can⟧ swap the battery. Vapour ⟦may¦won't⟧ set it off, and the hush button mutes it ⟦for a while¦for good⟧.
- kind: terse summary
  context:
  - |-
    The painter Joris Venn was taught by Clara Osk, whose studio he later inherited. He sold nothing until he was fifty. Failing eyesight led him to take up sculpture. Several of his canvases were lost in the war; the rest hang in Delmont.
  turns:
  - q: How were Venn and Osk connected?
    a: ⟦He was her pupil¦She was his pupil⟧, and her workshop eventually passed to him.
  - q: Career?
    a: He found ⟦no¦many⟧ buyers before turning fifty. ⟦Poor vision pushed him into sculpting¦Sculpting gave him poor vision⟧.
  - q: Do the paintings survive?
    a: ⟦Some¦All¦None⟧ of them do.
- kind: terse medical
  context:
  - |-
    Blood donors must be free of fever for two weeks. A recent tattoo defers donation for four months. Taking antihistamines is no obstacle. Iron is checked by a nurse prior to every donation. Fainting is uncommon and usually brief.
  turns:
  - q: I'm on antihistamines. Can I give?
    a: ⟦Yes, they don't¦No, they⟧ rule you out.
  - q: What happens on the day?
    a: A nurse tests your iron ⟦before¦after⟧ you give blood, ⟦each time¦on the first visit only⟧.
  - q: Will I pass out?
    a: That ⟦doesn't happen¦happens⟧ often, and it ⟦tends to be¦is always⟧ over quickly.
- kind: terse added detail
  context:
  - |-
    Thieves took a violin from the home of musician Edda Kroll on Saturday. They entered through a window while she was performing. The instrument, made 200 years ago, was later spotted by a dealer at a market. Two men have been arrested.
  turns:
  - q: How did they get in?
    a: The ⟦¦masked ⟧burglars used ⟦a¦an unlocked⟧ window during Kroll's performance.
  - q: Was it found?
    a: A trader noticed the ⟦¦priceless ¦Italian ⟧200-year-old fiddle at a market.
  - q: Any suspects?
    a: A pair of ⟦¦local ⟧men have been ⟦detained¦convicted⟧.
- kind: terse negation
  context:
  - |-
    Subscribers keep access until the billing period ends, even after cancelling. Partial months are not refunded. Downloaded titles become unplayable once membership lapses. Accounts may be shared within a household but not beyond it. Prices never rise without advance notice.
  turns:
  - q: If I cancel today, am I cut off?
    a: ⟦No, you won't¦Yes, you will⟧ lose the service before the current cycle is over.
  - q: What about my downloads?
    a: They ⟦stop¦don't stop⟧ working when your plan expires.
  - q: Sharing and price changes?
    a: People you live with ⟦can¦can't⟧ use your login. You're ⟦always¦not always⟧ told ⟦before¦after⟧ it gets dearer.
- kind: terse summary
  context:
  - |-
    Inspectors rated Willowbank nursery good overall. Children were safe and staff were praised by parents. However, some medication records were incomplete. The nursery may not enrol more babies until a second sleep room is ready. No fine was imposed.
  turns:
  - q: What was the verdict?
    a: It got a ⟦good¦top⟧ grade, and ⟦families spoke well of the carers¦the carers spoke well of families⟧.
  - q: Problems?
    a: There were ⟦¦serious ⟧gaps in ⟦a number of¦all⟧ the medicine logs.
  - q: Consequences?
    a: It ⟦doesn't have¦has⟧ to pay a penalty. Extra infants can join only ⟦after¦before⟧ another nap room is finished.
- kind: terse medical
  context:
  - |-
    The saliva test detected 82% of oral cancers in a pilot study, missing mainly early lesions. False alarms were more frequent in smokers. It is not yet approved and is not intended to replace biopsy. A larger evaluation is recruiting.
  turns:
  - q: How accurate is it?
    a: It caught ⟦most¦all⟧ mouth tumours. Those it overlooked were ⟦largely¦exclusively⟧ at an early stage.
  - q: Does smoking matter?
    a: People who smoke were wrongly flagged ⟦more¦less⟧ often.
  - q: Is it authorised?
    a: ⟦No, it hasn't¦Yes, it has⟧ been cleared. A bigger ⟦¦international ⟧study is signing people up.
- kind: terse added detail
  context:
  - |-
    Solvane opened a battery plant in Derrow on Thursday, creating 450 jobs. The site was formerly a paper mill. Chief executive Hana Ito said output would go to bus manufacturers. The region contributed a loan, and a rail link is under consideration.
  turns:
  - q: What does it mean for employment?
    a: The factory brings 450 ⟦¦permanent ¦well-paid ⟧positions to town.
  - q: Who buys the batteries?
    a: ⟦Companies¦Foreign companies⟧ that build buses, according to the CEO.
  - q: Any public support?
    a: The region lent ⟦¦substantial ⟧money, and a train connection ⟦may¦will⟧ follow.
