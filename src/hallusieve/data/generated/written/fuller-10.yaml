# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: summary
  context:
  - |-
    Dairy firm Meadowvale has recalled some batches of its strawberry yoghurt because they may contain small pieces of plastic. Other flavours are not affected. No injuries have been reported. Spokeswoman Jill Arden apologised and said the company is still investigating how the plastic might have got in. Food safety officer Raj Menon advised shoppers to return the pots for a full refund. Production is expected to restart next week.
  turns:
  - q: |-
      Summarise the recall.
    a: |-
      Meadowvale is pulling ⟦certain batches¦every batch⟧ of its strawberry yoghurt, which ⟦could have¦definitely has⟧ plastic in it⟦¦ from a broken machine⟧. Nobody is known to have been hurt.
  - q: |-
      What should customers do, and what's next?
    a: |-
      ⟦A food safety officer¦The company's spokeswoman⟧ says to take the pots back for a refund⟦¦, with no receipt needed⟧. Production ⟦should resume next week¦resumed last week⟧.
- kind: summary
  context:
  - |-
    Marketing stand-up. Priya said the podcast ads have finished and brought in about 400 sign-ups. Tom said the spring brochure is with the printer and should be back by Monday. Website traffic dipped last week; nobody knows why yet. Elise wants to try a stand at the Lyon trade show if the budget allows. Tom pointed out that several of the product photos are out of date and offered to reshoot them.
  turns:
  - q: |-
      What did I miss?
    a: |-
      The podcast campaign ⟦is over and produced¦is starting and should produce⟧ roughly 400 sign-ups. The brochure ⟦is still being printed¦is back from the printer⟧, and site visits fell last week⟦¦ because of the holiday⟧.
  - q: |-
      Any new ideas?
    a: |-
      ⟦Elise¦Priya⟧ would like to exhibit in Lyon, ⟦money permitting¦and the budget is approved⟧. Tom volunteered to redo ⟦some¦all⟧ of the product photos.
- kind: summary
  context:
  - |-
    Customer: My suitcase didn't arrive in Geneva last night, and my ski clothes are in it.
    Agent: I'm sorry. It was last scanned in Amsterdam, and it will probably be on this afternoon's flight.
    Customer: Can I buy things in the meantime?
    Agent: Yes, we reimburse essentials up to 100 euros a day if you keep the receipts. We'll deliver the bag to your hotel once it lands.
    Customer: I'll buy gloves, then.
  turns:
  - q: |-
      Summarise the case.
    a: |-
      The customer's bag failed to reach Geneva⟦¦ because of a tight connection⟧ and was last seen in Amsterdam. It ⟦is likely to¦is certain to⟧ come this afternoon and ⟦will be taken¦has been taken⟧ to their hotel.
  - q: |-
      What about expenses?
    a: |-
      The airline pays back ⟦essential purchases¦any purchases⟧ up to €100 a day, given receipts. The customer ⟦plans to buy¦has bought⟧ gloves.
- kind: summary
  context:
  - |-
    Pupils at Westlea Academy will have to lock their phones away during the day from September. Head teacher Carol Innes said a trial in two year groups had seemed to improve concentration. Most parents who answered a survey backed the rule. Parent governor Mo Farouk said he worried about children who travel a long way. Pupils with medical needs will be exempt. The school has already bought 900 lockable pouches.
  turns:
  - q: |-
      What's the story?
    a: |-
      Westlea Academy ⟦is going to bring in¦has been enforcing⟧ a school-wide phone ban⟦¦ in response to bullying⟧. A trial ⟦appeared¦was proven⟧ to help pupils focus.
  - q: |-
      Is everyone on board?
    a: |-
      ⟦A majority¦All⟧ of the parents who replied to a survey support it. ⟦A parent governor¦The head teacher⟧ voiced concern for children with long journeys, and those with medical needs are exempt.
- kind: summary
  context:
  - |-
    Site meeting, Orchard House. The foundations and ground-floor walls are complete. The foreman, Luis, said the windows will be two weeks late; the supplier gave no explanation. He thinks the roof can still go on before Christmas if the weather holds. The architect, Hanne, asked for some of the drainage to be relaid. The client approved the grey brick and will choose the kitchen tiles by the end of the month.
  turns:
  - q: |-
      How's the build going?
    a: |-
      The foundations and lower walls ⟦are finished¦are about to be started⟧, but the windows are delayed⟦¦ by a glass shortage⟧. The roof ⟦may yet¦will certainly⟧ be on by Christmas.
  - q: |-
      What was asked for or decided?
    a: |-
      The ⟦architect¦client⟧ wants ⟦part¦all⟧ of the drainage redone. The brick has been signed off, and the tiles ⟦are still to be picked¦have been picked too⟧.
- kind: summary
  context:
  - |-
    A walker missing overnight on Carn Moor was found safe on Tuesday morning. The 58-year-old man was spotted by a farmer and then helped down by the mountain rescue team. He was cold but uninjured and did not need hospital treatment. Team leader Bryn Owen said the man may have taken a wrong turn near the summit. His sister thanked the thirty volunteers and said the family would hold a fundraiser for them.
  turns:
  - q: |-
      Summarise it.
    a: |-
      A man who spent the night lost on Carn Moor⟦¦ in thick fog⟧ was spotted by ⟦a farmer¦a rescue helicopter⟧ on Tuesday. He was chilled but unhurt and ⟦didn't need to go¦was taken⟧ to hospital.
  - q: |-
      What was said afterwards?
    a: |-
      ⟦The rescue leader¦His sister⟧ said he ⟦possibly¦clearly⟧ went the wrong way near the top. The family ⟦intends to raise¦has raised⟧ money for the volunteers.
- kind: summary
  context:
  - |-
    User: Since the update, some of my invoices export as blank PDFs. The older ones are fine.
    Support: Thanks. Do the blank ones have a logo on them?
    User: Yes, I think so.
    Support: Then it might be related to image handling. I've passed it to our developers, who aim to release a fix on Monday. For now you can print to PDF from the browser.
    User: Just tried that and it works.
  turns:
  - q: |-
      Summarise the ticket.
    a: |-
      ⟦Some¦All⟧ of the user's invoices have come out blank since the update. Support ⟦thinks images may be¦established that images are⟧ to blame and ⟦has escalated it¦has yet to escalate it⟧.
  - q: |-
      Is it resolved?
    a: |-
      A fix ⟦is targeted for¦was released on⟧ Monday. In the meantime, ⟦support¦the user⟧ suggested printing from the browser⟦¦ after clearing the cache⟧, and that did the trick.
- kind: summary
  context:
  - |-
    Software company Brightloom has agreed to buy its smaller rival Taskery for 80 million euros. The deal needs approval from regulators and is expected to close in the autumn. Brightloom's chief, Eva Roth, said most of Taskery's 140 staff would keep their jobs. Taskery founder Nils Ek will stay on as an adviser. Analyst Dev Patel said the price looked high and that subscription fees could rise as a result.
  turns:
  - q: |-
      Summarise the deal.
    a: |-
      Brightloom ⟦is set to acquire¦has completed its purchase of⟧ Taskery for €80 million⟦¦ in cash and shares⟧. Regulators ⟦still have to clear it¦have cleared it⟧.
  - q: |-
      What does it mean for staff and customers?
    a: |-
      ⟦The majority¦All⟧ of Taskery's employees will be kept on, according to Eva Roth. ⟦An analyst¦The founder⟧ warned that customers ⟦might¦will⟧ end up paying more.
- kind: summary
  context:
  - |-
    Choir committee notes. The winter concert raised £1,300, our best result so far. Ruth said we are short of tenors and proposed an open rehearsal in February, which everyone supported. Alan reported that the church may raise the hall rent. A few members have not yet paid their subscriptions. Our accompanist is stepping down at Easter. Alan will advertise for a replacement, and Ruth has booked the coach for the summer trip.
  turns:
  - q: |-
      Summarise the notes.
    a: |-
      The winter concert brought in a record £1,300⟦¦ thanks to a raffle⟧. The committee ⟦unanimously¦narrowly⟧ backed ⟦Ruth's¦Alan's⟧ idea of an open rehearsal, as the choir needs tenors.
  - q: |-
      Any worries?
    a: |-
      The rent ⟦could go¦has gone⟧ up, and ⟦a handful of¦most⟧ members still owe their subs. The accompanist is leaving at Easter⟦¦ for health reasons⟧.
- kind: summary
  context:
  - |-
    A painting bought for £40 at a house clearance may be an early work by the landscape artist Edwin Marsh, an auction house said on Friday. Specialist Lucy Tarn said the brushwork was typical of him, but the canvas is unsigned and tests are continuing. The owner, a retired postman, said he had kept it in his garage for years. It is due to be sold in June and could fetch £60,000.
  turns:
  - q: |-
      What's this about?
    a: |-
      A £40 bargain ⟦could be¦has been confirmed as⟧ an early Edwin Marsh⟦¦ watercolour⟧. It ⟦goes¦went⟧ under the hammer in June, with £60,000 thought possible.
  - q: |-
      What's the evidence?
    a: |-
      ⟦A specialist¦The owner⟧ says the brushwork matches his style. However, it has no signature, and testing ⟦is still under way¦has been completed⟧.
- kind: summary
  context:
  - |-
    Client: My car was hit while parked outside the supermarket on Saturday. The other driver left a note.
    Handler: Is it drivable?
    Client: Yes, but the rear door is dented and won't open. I've uploaded photos.
    Handler: Got them. If their insurer accepts fault, you probably won't pay the excess. An assessor will call you within two days.
    Client: I'd need a hire car during repairs.
    Handler: I'll check whether your policy covers that.
  turns:
  - q: |-
      Summarise the claim.
    a: |-
      The client's parked car was struck on Saturday by a driver who ⟦left a note¦was reversing and left a note⟧. It ⟦can still¦can't⟧ be driven, and photos of the dented door ⟦have been¦will be⟧ sent in.
  - q: |-
      What did the handler promise?
    a: |-
      An assessor ⟦will phone within two days¦has already phoned⟧. The excess ⟦is unlikely to apply if the other side admits fault¦has been waived⟧, and a hire car ⟦is being looked into¦has been arranged⟧.
- kind: summary
  context:
  - |-
    Reservoirs in the Teller Valley are at 46 percent of capacity after the driest spring in thirty years. The water company said it may impose a hosepipe ban in July if there is no significant rain. Director Paula Grant asked households to take shorter showers. Campaigner Ed Snow said the firm should fix its leaks first. Some farmers have already stopped irrigating. A new pipeline is planned for 2029.
  turns:
  - q: |-
      Sum up the situation.
    a: |-
      ⟦A very dry spring¦A surge in tourism⟧ has left reservoirs less than half full. A hosepipe ban ⟦is possible in¦has been announced for⟧ July, and ⟦some¦all⟧ farmers have given up irrigating.
  - q: |-
      What solutions are mentioned?
    a: |-
      The company wants people to spend less time in the shower⟦¦ and to stop washing cars⟧, while ⟦a campaigner¦its director⟧ says leaks should come first. A pipeline ⟦is also planned¦has also been built⟧.
- kind: summary
  context:
  - |-
    One-to-one with Jonas. He has finished the payments migration and enjoyed leading it. He said some of the weekly meetings feel pointless and that on-call has been tiring. He might be interested in managing people one day. I suggested he mentor the new intern, and he agreed to start in June. I will put him forward for promotion in the autumn round. He is taking two weeks off in August.
  turns:
  - q: |-
      How is Jonas doing?
    a: |-
      He ⟦has wrapped up¦is about to start⟧ the payments migration and liked being in charge. He finds on-call draining⟦¦ because of false alarms⟧ and sees little value in ⟦some¦any⟧ of the weekly meetings.
  - q: |-
      What about his career?
    a: |-
      He ⟦may want¦is determined⟧ to become a manager eventually, and he'll mentor the intern at ⟦the note writer's¦his own⟧ suggestion. He ⟦will be nominated for promotion¦has been promoted⟧.
- kind: summary
  context:
  - |-
    Calder Town have sacked their manager, Steve Rudd, after seven games without a win. His assistant, Ana Beltran, will take charge for Saturday's match. Chairman Leo Marsh thanked Rudd for winning promotion two years ago. Captain Joe Finn said the players had to share the blame. The club is reportedly talking to former striker Dean Holt about the job. Some supporters protested outside the ground after last week's defeat.
  turns:
  - q: |-
      Summarise the news.
    a: |-
      Steve Rudd ⟦has been dismissed¦has resigned⟧ following a seven-match winless run⟦¦ and a row over transfers⟧. His assistant steps in on Saturday, and Dean Holt ⟦is said to be in talks¦has been appointed to follow her⟧.
  - q: |-
      What was the reaction?
    a: |-
      The ⟦captain¦chairman⟧ said the squad was partly responsible. Rudd was thanked for taking the club up⟦¦ to the top division⟧ two years ago.
- kind: summary
  context:
  - |-
    Caller: My electricity bill is double the usual amount, and nothing has changed at home.
    Adviser: I see it was based on an estimate. Can you read me the meter?
    Caller: It says 40,212.
    Adviser: That's lower than we assumed. I'll issue a corrected bill within five days, and it should be close to normal. I've paused your direct debit until then. Would you like a smart meter?
    Caller: Maybe. I'll ask my landlord.
  turns:
  - q: |-
      What was the call about?
    a: |-
      The caller's bill had doubled, and it turned out to rest on ⟦an estimated reading¦a higher tariff⟧. A corrected one ⟦will follow within five days¦has been issued⟧, and the direct debit ⟦is on hold¦was collected as usual⟧.
  - q: |-
      Did a smart meter come up?
    a: |-
      Yes, the ⟦adviser raised it¦caller raised it⟧⟦¦ and said fitting is free⟧. The caller ⟦is undecided and will check with¦accepted after checking with⟧ their landlord.
- kind: summary
  context:
  - |-
    A student-built satellite was launched on Wednesday and has sent its first signal home. The shoebox-sized craft, made at Norland University, will begin photographing sea ice next month. Project leader Ida Berg said she cried when the signal came through. One of its four solar panels appears not to have opened. Engineer Tomas Rey said the mission could still last two years. The launch had been postponed twice.
  turns:
  - q: |-
      Give me a summary.
    a: |-
      Norland students' small satellite ⟦has launched and made contact¦is waiting to be launched⟧ after two delays⟦¦ caused by bad weather⟧. It ⟦will soon start¦has started⟧ taking pictures of sea ice.
  - q: |-
      Any problems?
    a: |-
      One solar panel ⟦seems to be¦is confirmed to be⟧ stuck. Even so, ⟦engineer Tomas Rey¦project leader Ida Berg⟧ believes it ⟦might¦is sure to⟧ keep going for two years.
- kind: summary
  context:
  - |-
    Hi everyone, from 1 March the third floor will close for refurbishment, and the teams there will move to the annex. The work should take about ten weeks. Some parking spaces will be taken up by skips. The canteen stays open throughout. Facilities has already labelled the crates, and IT will move the monitors over the last weekend of February. Gina in HR has asked anyone with access needs to contact her.
  turns:
  - q: |-
      What's this email saying?
    a: |-
      Third-floor teams ⟦will relocate¦have relocated⟧ to the annex while their floor is refurbished⟦¦ following a leak⟧. It's expected to last around ten weeks, with ⟦some¦all⟧ of the parking out of use.
  - q: |-
      What's been prepared?
    a: |-
      The crates ⟦are already¦have yet to be⟧ labelled, and ⟦IT¦Facilities⟧ will shift the monitors. If you have access needs, get in touch with Gina.
- kind: summary
  context:
  - |-
    Police have arrested a 29-year-old man on suspicion of stealing bicycles from Elmstead station. Officers found eighteen bikes in a lock-up on Monday, and some have been returned to their owners. The man has not been charged. Sergeant Kay Doyle said others might be involved. Commuter Phil Nash, who lost two bikes last year, said the racks were badly lit. The rail company has promised to install cameras by summer.
  turns:
  - q: |-
      Summarise the report.
    a: |-
      A man has been ⟦arrested over¦charged with⟧ bike thefts at Elmstead station⟦¦ after a tip-off⟧. Eighteen bicycles were recovered, and ⟦some¦all⟧ are back with their owners.
  - q: |-
      Is that the end of it?
    a: |-
      Police say more people ⟦could be¦are⟧ involved. ⟦A commuter¦A sergeant⟧ criticised the lighting, and cameras ⟦are due by summer¦have now been fitted⟧.
- kind: summary
  context:
  - |-
    Maya: The venue's confirmed for Dad's party on the 20th, and I've paid the deposit.
    Ben: Great. I'll order the cake tomorrow. Lemon, I think.
    Maya: Most of the cousins have said yes. Aunt Jo can't come.
    Ben: Shame. Should we get a band?
    Maya: Too expensive. Let's just do a playlist.
    Ben: Fine. I might be a bit late on the day, so can you pick Dad up?
    Maya: Sure.
  turns:
  - q: |-
      Catch me up on the party.
    a: |-
      The venue is booked for Dad's ⟦party¦70th birthday⟧, and ⟦Maya¦Ben⟧ has paid the deposit. ⟦Most¦All⟧ of the cousins are coming, but Aunt Jo isn't⟦¦, as she's abroad⟧.
  - q: |-
      What's Ben doing?
    a: |-
      He ⟦is going to order¦has ordered⟧ the cake. He ⟦may¦will⟧ arrive late, so Maya is collecting Dad.
- kind: summary
  context:
  - |-
    Waiting times at Harbury Hospital's emergency department fell to an average of three hours this winter, from five a year earlier. Chief nurse Olu Bankole credited a new triage unit that opened in October. Waits for some planned operations have grown longer, however. Patient representative Sue Kemp said parking remained a nightmare. The hospital hopes to recruit forty more nurses and has applied for money to build an extra ward.
  turns:
  - q: |-
      Summarise this.
    a: |-
      Emergency patients at Harbury are being seen faster, which the chief nurse puts down to ⟦a new triage unit¦a mild flu season⟧. People are waiting longer for ⟦certain¦all⟧ scheduled operations⟦¦ because of strikes⟧.
  - q: |-
      What else is going on?
    a: |-
      The hospital ⟦wants to hire¦has hired⟧ forty more nurses and ⟦is seeking¦has secured⟧ funding for another ward. ⟦A patient representative¦The chief nurse⟧ complained about the parking.
