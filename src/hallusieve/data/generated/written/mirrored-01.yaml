# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    Alderwick Court house rules: Residents ⟦are welcome to use¦must refrain from using⟧ electric grills on balconies. Bicycles may not be left in stairwells. There is no concierge on Sundays. The laundry room is ⟦coin-operated¦provided at no cost⟧ and closes at 21:00.
  turns:
  - {q: "Can I use my electric grill on the balcony?", a: "Electric grills are ⟦allowed¦banned⟧ on the balconies at Alderwick Court."}
  - {q: "What should I know about doing laundry?", a: "The laundry room shuts at 9 pm, and ⟦you have to pay¦it's free⟧ to use it."}
- kind: mirrored
  context:
  - |-
    How to take Velmorin: Swallow one tablet daily, 30 minutes ⟦ahead of¦following⟧ your morning meal. Do not crush it. Never double a dose. Velmorin ⟦impairs¦has no effect on⟧ the ability to drive. It is not intended for children under 12.
  turns:
  - {q: "When do I take it?", a: "Take one tablet a day, half an hour ⟦before¦after⟧ breakfast, and don't crush it."}
  - {q: "Does it matter for driving?", a: "According to the leaflet, Velmorin ⟦does¦doesn't⟧ affect your driving."}
- kind: mirrored
  context:
  - |-
    Hi Tamsin,
    Finance has ⟦signed off on¦turned down⟧ the second monitor and ⟦turned down¦signed off on⟧ the standing desk. I haven't heard anything about the headset. No need to reply. I ⟦told¦will tell⟧ Facilities about your move to room 14.
    Osric
  turns:
  - {q: "What happened with my equipment requests?", a: "Your standing desk was ⟦declined¦approved⟧ by Finance, and Osric has no news on the headset."}
  - {q: "Where do things stand with my room move?", a: "Osric ⟦has already informed¦still has to inform⟧ Facilities that you're moving to room 14."}
- kind: mirrored
  context:
  - |-
    RESULTS: In 412 night-shift nurses, bright-light exposure ⟦lengthened¦shortened⟧ daytime sleep by 24 minutes versus controls. Mood did not differ between groups, and no serious events occurred. Headache was ⟦less¦more⟧ frequent among controls than in the light group. Participants were not blinded.
  turns:
  - {q: "Sum up the main finding.", a: "Nurses who got bright light slept 24 minutes ⟦more¦less⟧ during the day than controls, with no difference in mood."}
  - {q: "Were there side effects?", a: "Nothing serious came up, and the light group had a ⟦higher¦lower⟧ rate of headaches than the controls."}
- kind: mirrored
  context:
  - |-
    The Gull's Rest, double room, €118 a night. The rate covers ⟦breakfast¦parking⟧; ⟦parking¦breakfast⟧ is billed separately. No lift. Non-smoking throughout. Guests travelling with dogs ⟦will be turned away¦are gladly received⟧. Reception is not staffed after midnight.
  turns:
  - {q: "What do I get for the price?", a: "A double is €118 per night, with breakfast ⟦included¦costing extra⟧."}
  - {q: "We have a spaniel. Is that a problem?", a: "You ⟦can't¦can⟧ bring your dog to The Gull's Rest."}
- kind: mirrored
  context:
  - |-
    7.2 The Tenant ⟦shall¦may, but is not obliged to,⟧ maintain contents insurance. 7.3 The Landlord is not liable for loss of post. 7.4 Subletting is ⟦prohibited in all circumstances¦permitted on written notice⟧. 7.5 Nothing in this clause limits statutory rights.
  turns:
  - {q: "Do I need to insure my belongings?", a: "Under clause 7.2, contents insurance is ⟦mandatory¦optional⟧ for you as the tenant."}
  - {q: "I'm away for the summer. Could I sublet?", a: "⟦No, the lease rules that out¦Yes, if you give notice in writing⟧, as clause 7.4 says."}
- kind: mirrored
  context:
  - |-
    BRINDLEMOUTH — Councillors ⟦backed¦threw out⟧ a proposal for a harbour footbridge on Tuesday, by nine votes to four. The mayor did not attend. In a separate decision, market stall rents will ⟦climb¦drop⟧ by 6% from April. Traders' representatives could not be reached for comment.
  turns:
  - {q: "How did the footbridge vote go?", a: "The plan ⟦passed¦failed⟧ in a 9–4 vote on Tuesday, with the mayor absent."}
  - {q: "I run a stall. Anything for me?", a: "From April you'll be paying 6% ⟦more¦less⟧ in rent."}
- kind: mirrored
  context:
  - |-
    Recall notice: ⟦Every¦A limited subset of the⟧ Kestrow K2 ⟦kettle¦kettles⟧ sold in 2023 ⟦has¦have⟧ a faulty handle⟦, without exception¦; the rest are sound⟧. No injuries have been reported. Do not return the product to stores. Refund claims ⟦cannot be processed¦are accepted even⟧ without proof of purchase.
  turns:
  - {q: "How widespread is the fault?", a: "The handle problem affects ⟦all¦only some⟧ of the K2 kettles sold in 2023, though there are no reports of anyone being hurt."}
  - {q: "How do refunds work?", a: "You ⟦will¦won't⟧ need proof that you bought it, and you shouldn't take the kettle back to a shop."}
- kind: mirrored
  context:
  - |-
    Pump start-up
    1. ⟦Open the bleed valve¦Switch on the motor⟧.
    2. Only then ⟦switch on the motor¦open the bleed valve⟧.
    Never run the pump dry. Do not lift it by the cable. Passing seawater through the unit ⟦voids¦has no bearing on⟧ the warranty.
  turns:
  - {q: "What's the start-up order?", a: "Open the bleed valve ⟦before¦after⟧ you turn the motor on, and make sure the pump never runs dry."}
  - {q: "What if I pump seawater with it?", a: "You'd ⟦lose¦keep⟧ your warranty cover."}
- kind: mirrored
  context:
  - |-
    Travel policy, Norvane Ltd. Taxi fares ⟦are paid back in full¦come out of the employee's own pocket⟧. Fines are never reimbursed. For rail trips, a manager's consent ⟦is a precondition of booking¦need not be sought⟧. Claims not filed within 30 days lapse.
  turns:
  - {q: "Can I expense a cab?", a: "Norvane ⟦covers¦doesn't cover⟧ cab rides."}
  - {q: "I want to take the train to a client. What's the process?", a: "You can book it ⟦only with¦without⟧ your manager's OK, and any claim has to go in within 30 days."}
- kind: mirrored
  context:
  - |-
    Status from Ilka, Thursday: The database migration ⟦wrapped up last night¦is pencilled in for next week⟧. The penetration test ⟦is pencilled in for next week¦wrapped up last night⟧. No blockers, and we are not hiring. Spending is running 8% ⟦above¦below⟧ what we budgeted.
  turns:
  - {q: "Where are we on the pen test?", a: "It's ⟦still to come¦already finished⟧, and Ilka reports no blockers."}
  - {q: "How's the money looking?", a: "As of Thursday, the project is ⟦overspending¦underspending⟧ by 8%."}
- kind: mirrored
  context:
  - |-
    Dear Mr Halloran, we are ⟦pleased to grant¦unable to grant⟧ your request for a payment holiday. This does not affect your savings account. Please note that early repayments on your loan ⟦attract a penalty¦carry no penalty⟧. Do not reply to this address.
  turns:
  - {q: "What did the lender say?", a: "They ⟦agreed to¦refused⟧ the payment break you asked for, and your savings account is unaffected."}
  - {q: "What if I pay the loan off early?", a: "There ⟦would be a¦wouldn't be any⟧ fee for doing that."}
- kind: mirrored
  context:
  - |-
    Preparing for your scan: ⟦Carry on with¦Pause⟧ your blood pressure tablets and ⟦pause¦carry on with⟧ your iron supplements in the week leading up to it. Do not wear jewellery. The scan is not painful. Bringing a companion is ⟦a condition of attending¦entirely up to you⟧.
  turns:
  - {q: "What do I do about my iron pills?", a: "⟦Stop¦Keep⟧ taking them during the week before the scan."}
  - {q: "Any tips for the day itself?", a: "Leave your jewellery off, and note that you ⟦have to¦don't have to⟧ bring someone along."}
- kind: mirrored
  context:
  - |-
    Orlith Foods said third-quarter revenue ⟦swelled¦shrank⟧ by 11% to $84m. It gave no forecast and will not pay a dividend. The company ⟦has completed¦intends next spring to complete⟧ the sale of its frozen division, whose buyer was not named.
  turns:
  - {q: "Give me the headline numbers.", a: "Q3 revenue came in at $84 million, ⟦up¦down⟧ 11%, and there's no dividend or guidance."}
  - {q: "What about the frozen business?", a: "Orlith ⟦has sold¦plans to sell⟧ it to an unnamed buyer."}
- kind: mirrored
  context:
  - |-
    EXAM NOTICE, Statistics II
    Permitted: pencils, ruler, ⟦calculator¦dictionary⟧.
    Not permitted: phones, smartwatches, ⟦dictionary¦calculator⟧.
    Latecomers will not be admitted. Candidates must attempt ⟦each of the six¦any four of the six⟧ questions. No marks are deducted for wrong answers.
  turns:
  - {q: "What can I take in?", a: "Pencils and a ruler are fine, phones aren't, and a calculator is ⟦OK¦off limits⟧."}
  - {q: "How is the paper structured?", a: "There are six questions, you need to tackle ⟦all¦only four⟧ of them, and mistakes aren't penalised."}
- kind: mirrored
  context:
  - |-
    Pellam Home Cover insures against fire and theft. Flood damage falls ⟦within¦outside⟧ the scope of the policy. Wear and tear is never covered. Premiums are not refundable. Fitting an alarm ⟦brings your premium down¦leaves your premium as it is⟧.
  turns:
  - {q: "Am I protected if the river floods?", a: "Flooding is ⟦covered¦excluded⟧ under your Pellam policy."}
  - {q: "Is an alarm worth it for the premium?", a: "Installing one ⟦will¦won't⟧ make your insurance cheaper."}
- kind: mirrored
  context:
  - |-
    We surveyed 58 upland ponds. Newt numbers ⟦rose¦fell⟧ as shade increased, whereas frog numbers ⟦fell¦rose⟧. Depth was not a predictor. Microplastics turned up in ⟦every pond sampled¦just 19 ponds⟧. No fish were recorded, and we cannot infer causation.
  turns:
  - {q: "How did shade relate to frogs?", a: "Shadier ponds had ⟦fewer¦more⟧ frogs, though the authors say they can't show cause and effect."}
  - {q: "Did they find pollution?", a: "Microplastics were detected in ⟦all¦about a third⟧ of the 58 ponds."}
- kind: mirrored
  context:
  - |-
    Hey all, Saturday's picnic is ⟦going ahead¦called off⟧ now that we've seen the forecast. Don't worry about the raffle, nobody has bought tickets anyway. Also, Benedek ⟦said yes to¦passed on⟧ becoming treasurer. I won't be on e-mail tomorrow. Priya
  turns:
  - {q: "Is the picnic happening?", a: "Priya says Saturday's picnic is ⟦still on¦cancelled⟧."}
  - {q: "Any committee news?", a: "Benedek has ⟦accepted¦declined⟧ the treasurer role."}
- kind: mirrored
  context:
  - |-
    Typeface licence, Marrow Sans. The licensee ⟦is free to¦undertakes not to⟧ embed the font in mobile apps. Resale is not permitted. Crediting the foundry is ⟦a condition of this licence¦appreciated but voluntary⟧. The font comes with no warranty of any kind.
  turns:
  - {q: "Can this go in our phone app?", a: "The licence ⟦lets you embed¦bars you from embedding⟧ Marrow Sans in a mobile app."}
  - {q: "What about attribution?", a: "Giving the foundry credit is ⟦required¦not required⟧."}
- kind: mirrored
  context:
  - |-
    Quote 2281, boiler replacement: £2,350 ⟦inclusive of¦plus⟧ VAT. We do not redecorate. No weekend work. The full amount is payable ⟦in advance of¦on completion of⟧ the installation. This quote is not valid beyond 30 June.
  turns:
  - {q: "What's the price?", a: "The new boiler comes to £2,350 ⟦with¦before⟧ VAT, and the quote runs out on June 30."}
  - {q: "When do I pay?", a: "You pay the whole sum ⟦up front¦once the job is done⟧."}
- kind: mirrored
  context:
  - |-
    Strike update: Tarn Valley Rail says ⟦its entire timetable is¦a handful of services are⟧ suspended on Monday⟦¦, with the remainder running normally⟧. No talks are scheduled. Rail tickets ⟦will be honoured¦are not valid⟧ on city buses. The union has not ruled out further action.
  turns:
  - {q: "How bad will Monday be?", a: "⟦All¦Only a few⟧ Tarn Valley trains are cancelled that day because of the strike."}
  - {q: "Can I switch to the bus?", a: "City buses ⟦will¦won't⟧ take your train ticket."}
- kind: mirrored
  context:
  - |-
    Dravocet syrup ⟦strengthens¦weakens⟧ the action of blood thinners. It contains no sugar and no alcohol. Do not use it for more than five days. Women who are breastfeeding ⟦may take it as normal¦should avoid it altogether⟧.
  turns:
  - {q: "I'm on a blood thinner. Is there an interaction?", a: "Yes, Dravocet makes blood thinners act ⟦more¦less⟧ strongly."}
  - {q: "I'm nursing my baby. What does the leaflet say?", a: "It says you ⟦can¦shouldn't⟧ use the syrup while nursing."}
- kind: mirrored
  context:
  - |-
    Minutes, allotment society. Item 3, beehives: motion ⟦carried¦defeated⟧. Item 4, bonfire ban: motion ⟦defeated¦carried⟧. No apologies were received. The secretary reported that the broken gate ⟦has been mended¦is due to be mended in May⟧. Fees were not discussed.
  turns:
  - {q: "What was decided on bonfires?", a: "Members voted ⟦against¦for⟧ banning them."}
  - {q: "Any word on the gate?", a: "According to the secretary, the repair is ⟦done¦planned⟧."}
- kind: mirrored
  context:
  - |-
    The Fennix 40 camera ships with a strap and a ⟦charger¦memory card⟧. A ⟦memory card¦charger⟧ is sold separately. The body is not waterproof. Never point it at the sun. Eco mode ⟦extends¦cuts⟧ the time the camera takes to wake.
  turns:
  - {q: "Is there a charger in the box?", a: "The Fennix 40 comes ⟦with¦without⟧ a charger, and you do get a strap."}
  - {q: "What does Eco mode change?", a: "With it on, the camera wakes up ⟦more slowly¦faster⟧."}
- kind: mirrored
  context:
  - |-
    Entry to Sorvania: visitors must obtain a permit ⟦prior to departure¦once they have landed⟧. Fees are not payable in cash. Proof of vaccination is ⟦demanded of every traveller¦no longer asked for⟧. Permits cannot be extended and do not confer a right to work.
  turns:
  - {q: "When do I sort out the permit?", a: "Get it ⟦before you fly¦after you arrive⟧, and bear in mind you can't pay cash or extend it."}
  - {q: "Should I pack my vaccine card?", a: "Sorvania ⟦requires¦doesn't require⟧ visitors to show they're vaccinated."}
- kind: mirrored
  context:
  - |-
    The appeals court on Friday ⟦upheld¦quashed⟧ the fraud conviction of financier Edric Malloway, who was not in court. Judges ⟦gave¦denied⟧ reporters access to the sealed bank records. Neither side commented, and no written reasons have been published.
  turns:
  - {q: "What was the outcome for Malloway?", a: "His fraud conviction ⟦stands¦was overturned⟧ after Friday's appeal ruling, which he didn't attend."}
  - {q: "Can the press see the bank records?", a: "The judges decided that journalists ⟦may¦may not⟧ see them."}
- kind: mirrored
  context:
  - |-
    Ironbark Gym members' FAQ
    Towels? ⟦On the house¦Yours for a small fee⟧.
    Guests? Not at weekends.
    Induction session? ⟦Nobody trains without one¦Skip it if you like⟧.
    Lockers? Don't leave anything overnight, as we can't be responsible for losses.
  turns:
  - {q: "Do they have towels?", a: "They do, and Ironbark ⟦doesn't charge¦charges⟧ for them."}
  - {q: "I just joined. Anything to know?", a: "The induction is ⟦compulsory¦optional⟧, you can't bring guests on weekends, and nothing should stay in a locker overnight."}
- kind: mirrored
  context:
  - |-
    From HR: From January, the number of office days ⟦goes from two to three¦goes from three to two⟧ per week. Salaries won't change. The winter bonus goes to ⟦the whole workforce¦warehouse staff alone⟧. Please don't forward this message, as it is not yet public.
  turns:
  - {q: "What's changing in January?", a: "You'll be in the office one day ⟦more¦less⟧ each week, on the same pay."}
  - {q: "Who gets the bonus?", a: "HR says ⟦every employee gets¦only some employees get⟧ the winter bonus."}
- kind: mirrored
  context:
  - |-
    Oakhollow deck oil. Apply to ⟦bare wood only, never over paint¦bare or painted wood alike⟧. Do not thin. Avoid use if rain is expected. A second coat is ⟦essential¦unnecessary⟧. Keep rags away from flames and do not pour leftovers down the drain.
  turns:
  - {q: "My deck is painted. Will this work?", a: "Oakhollow oil ⟦shouldn't¦can⟧ go on top of paint."}
  - {q: "How should I apply it?", a: "Use it unthinned when no rain is forecast, and one coat ⟦isn't¦is⟧ enough."}
- kind: mirrored
  context:
  - |-
    Dear Dr Anselm, your manuscript ⟦will appear in¦is not suitable for⟧ the Journal of Tidal Ecology. ⟦Both reviewers were¦One of the two reviewers was⟧ convinced by the methods⟦¦, the other unpersuaded⟧. Neither raised ethical concerns. We cannot share their names, and this decision is not open to discussion.
  turns:
  - {q: "What's the verdict on my paper?", a: "The Journal of Tidal Ecology has ⟦accepted¦rejected⟧ it, and the decision is final."}
  - {q: "What did the referees think?", a: "They ⟦agreed¦were split⟧ on your methods, and there were no ethics worries."}
