# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: summary
  context:
  - |-
    Tarnwick council said on Monday that it intends to close the High Street to cars next summer. Some shopkeepers have objected, fearing a loss of passing trade, while others welcomed the idea. Councillor Ada Brill said the change could cut air pollution by a fifth. Traders' spokesman Neil Foss called for free parking nearby. A new cycle lane on Bridge Road was completed last month, and a public consultation opens in March.
  turns:
  - q: |-
      Summarise the story.
    a: |-
      Tarnwick ⟦plans to ban¦has banned⟧ cars from its High Street⟦¦ after a series of accidents⟧. ⟦Some¦All⟧ of the shop owners are against it because they worry about losing customers.
  - q: |-
      What did people say?
    a: |-
      Ada Brill thinks pollution ⟦might¦will definitely⟧ fall by about 20%. ⟦Neil Foss¦She also⟧ asked for free parking close by.
- kind: summary
  context:
  - |-
    Product sync, Tuesday. Leo reported that the new onboarding flow shipped last week and sign-ups are up slightly, though it is too early to say why. Farah said most of the Android crashes have been fixed, with two still open. She will write the release notes on Friday. Bea suggested dropping the free tier; the group did not decide and will return to it next month. The office move was not discussed.
  turns:
  - q: |-
      Give me the short version.
    a: |-
      The new onboarding ⟦is live¦is about to launch⟧, and sign-ups have edged up⟦¦ thanks to the shorter form⟧. ⟦Most¦All⟧ of the Android crashes are now resolved.
  - q: |-
      What's outstanding?
    a: |-
      Farah ⟦is going to write¦has written⟧ the release notes. ⟦Bea¦Leo⟧ floated ending the free tier, and the team ⟦put off a decision¦agreed to do so⟧.
- kind: summary
  context:
  - |-
    Customer: My internet has dropped every evening this week. I already restarted the router twice.
    Agent: Sorry about that. I can see errors on your line. It may be a damaged cable outside, but I can't be sure from here.
    Customer: I work nights from home, so I need it fixed.
    Agent: I've booked an engineer for Thursday morning. Once it's repaired, we'll credit you for the affected days.
    Customer: Fine, thank you.
  turns:
  - q: |-
      Write a wrap-up note.
    a: |-
      The customer's connection keeps cutting out in the evenings, even after ⟦they¦the agent⟧ restarted the router. The agent ⟦suspects¦confirmed⟧ a damaged outdoor cable and arranged a visit for Thursday.
  - q: |-
      Is there any compensation?
    a: |-
      A credit ⟦will be applied after the repair¦has already been applied⟧. It covers ⟦the days affected¦the entire month⟧⟦¦, and the engineer's visit is free⟧.
- kind: summary
  context:
  - |-
    A fire broke out at a furniture warehouse in Oxcombe shortly after midnight on Sunday. About forty firefighters brought it under control by dawn, and nobody was hurt. Several homes on neighbouring Pound Lane were evacuated as a precaution, while the rest of the street was told to keep windows shut. The cause is not yet known. Owner Rita Salk said she hopes to reopen by autumn; fire chief Dan Moy praised residents for their patience.
  turns:
  - q: |-
      What happened?
    a: |-
      An overnight blaze⟦¦ caused by faulty wiring⟧ hit a furniture warehouse in Oxcombe, with ⟦no injuries¦two minor injuries⟧. ⟦Some¦All⟧ of the households on Pound Lane had to leave.
  - q: |-
      What comes next?
    a: |-
      The owner ⟦is hoping¦has guaranteed⟧ to be back in business by autumn. Meanwhile, ⟦the fire chief¦she⟧ commended locals for being patient.
- kind: summary
  context:
  - |-
    Researchers at Halden Institute followed 2,400 adults for six years and found that those who gardened weekly reported better sleep. The authors say gardening may help, but caution that the study cannot prove cause and effect. The link was seen in older participants and not in those under forty. Lead author Mei Korr plans a controlled trial next year. Sleep specialist Jon Adair, who was not involved, called the results encouraging.
  turns:
  - q: |-
      Summarise the study.
    a: |-
      A six-year study suggests that regular gardening ⟦may improve¦is proven to improve⟧ sleep⟦¦ by lowering stress hormones⟧. The pattern showed up ⟦only in older people¦in every age group⟧.
  - q: |-
      How was it received, and what's next?
    a: |-
      ⟦An outside expert¦The lead author⟧ described the findings as encouraging. Korr ⟦intends to run¦has already run⟧ a controlled trial.
- kind: summary
  context:
  - |-
    Residents' association, 6 November. All twelve flats have now paid the service charge. The roof repair was finished in October and came in under budget. Mr Quill complained about bicycles in the hallway, and Ms Ortega offered to get prices for an outdoor rack. The lift was out of order twice last month; the contractor has not explained why. The chair warned that insurance premiums might rise in the new year.
  turns:
  - q: |-
      Recap the meeting.
    a: |-
      ⟦Every flat has¦Only some flats have⟧ paid the service charge, and the roof ⟦has been¦is yet to be⟧ repaired. The lift broke down twice⟦¦ because of a worn motor⟧, and insurance ⟦could¦will⟧ get dearer.
  - q: |-
      What about the bikes?
    a: |-
      ⟦Mr Quill¦The chair⟧ is unhappy about them being left in the hallway. Ms Ortega ⟦volunteered to price up¦has bought⟧ a rack for outside.
- kind: summary
  context:
  - |-
    Guest: We checked out yesterday and I think I left a grey scarf in room 214, or possibly in the restaurant.
    Hotel: Housekeeping found it in the room this morning. We can post it for eight euros or keep it for you for a month.
    Guest: Please post it. Also, some of the minibar charges aren't ours. We only had the water.
    Hotel: I'll ask my manager to review the bill and send the scarf tomorrow.
  turns:
  - q: |-
      Summarise this chat.
    a: |-
      The guest left a ⟦grey¦grey silk⟧ scarf behind, and staff ⟦found it in the room¦think it may be in the restaurant⟧. The hotel ⟦will mail it tomorrow¦has already mailed it⟧.
  - q: |-
      Was there a billing issue?
    a: |-
      Yes, the guest disputed ⟦part¦all⟧ of the minibar bill. The hotel ⟦promised to have a manager look at it¦removed the charges⟧⟦¦ and blamed a mix-up with another room⟧.
- kind: summary
  context:
  - |-
    Bicycle maker Verrow reported a 12 percent rise in annual sales on Thursday, driven by demand for cargo bikes. Profit fell, however, and the company gave no reason. Chief executive Ola Strand said Verrow is considering a second factory in Poland. Finance director Mark Tully said prices of some models would go up in April. The company closed its two London shops in January and now sells mainly through dealers.
  turns:
  - q: |-
      Summarise the results.
    a: |-
      Verrow's sales grew on the back of ⟦cargo bikes¦higher prices⟧, but its profit slipped⟦¦ as steel costs rose⟧. It ⟦has shut¦is planning to shut⟧ its London stores.
  - q: |-
      What's ahead for the company?
    a: |-
      It ⟦is weighing up¦is building⟧ another plant in Poland. According to the ⟦finance director¦chief executive⟧, ⟦certain¦all⟧ models will cost more from April.
- kind: summary
  context:
  - |-
    Incident review. The booking site was down for 47 minutes on Friday afternoon. Kofi said the outage was probably triggered by a configuration change, although the logs are incomplete. Sana restored service by rolling back. Customers in Europe were affected; those in Asia were not. No data was lost. Kofi proposed adding a staging check, which Sana will build next sprint. The status page was updated twenty minutes late.
  turns:
  - q: |-
      Give me an executive summary.
    a: |-
      The site was unavailable for under an hour on Friday for ⟦European customers¦all customers⟧. A configuration change was ⟦the likely¦the confirmed⟧ cause, and ⟦no¦some⟧ data was lost.
  - q: |-
      How was it handled?
    a: |-
      ⟦Sana¦Kofi⟧ got things running again with a rollback. A staging check ⟦is planned¦has been added⟧, and the status page was updated late⟦¦ because the on-call engineer was away⟧.
- kind: summary
  context:
  - |-
    Marathon champion Lidia Sorn has withdrawn from Sunday's Port Meren race with a calf injury. Her coach, Abel Roth, said she might return in time for the autumn championships. Sorn, 31, has won the event three times. Race director Kim Yule said she would be greatly missed. Organisers expect about 9,000 runners and have moved the start an hour earlier. Several roads in the centre will be closed until mid-afternoon.
  turns:
  - q: |-
      What's the news?
    a: |-
      Three-time winner Lidia Sorn ⟦has pulled out¦may pull out⟧ of Sunday's race after hurting her calf⟦¦ in training⟧. ⟦Her coach¦The race director⟧ says she ⟦could¦will⟧ be back by autumn.
  - q: |-
      Anything for runners and locals?
    a: |-
      The start has been brought forward by an hour⟦¦ to avoid the heat⟧. Around 9,000 people ⟦are expected to run¦took part⟧, and ⟦some¦all⟧ central roads will be shut.
- kind: summary
  context:
  - |-
    Customer: I'd like to cancel my meal kit. We're moving abroad in June.
    Agent: I understand. Would you rather pause it for three months?
    Customer: No thanks. The food was good, although a few boxes came late.
    Agent: Sorry to hear that. I've cancelled it now. Your last box is already packed and should arrive on Wednesday. You won't be billed again.
    Customer: Great, I might sign up again if we come back.
  turns:
  - q: |-
      Why did the customer leave?
    a: |-
      They cancelled because ⟦they're relocating overseas¦deliveries were late⟧. They liked the meals, though ⟦a few¦all⟧ of the boxes were delayed, and they ⟦may¦will⟧ rejoin if they return.
  - q: |-
      How did it end?
    a: |-
      The ⟦agent¦customer⟧ suggested a pause, but the subscription was ended instead. One final box ⟦is due¦was delivered⟧ on Wednesday⟦¦, along with a farewell voucher⟧.
- kind: summary
  context:
  - |-
    Archaeologists working on the route of a bypass near Ketterby have uncovered the remains of a Roman farmhouse. Finds include pottery, coins and a bronze key. Dig leader Sian Pryce said the building appears to have been abandoned in the fourth century, for reasons that remain unclear. Some of the objects will go on show at the town museum next spring. Highways manager Carl Dunn said the road would not be delayed.
  turns:
  - q: |-
      Summarise the discovery.
    a: |-
      A Roman farmhouse has turned up on the line of a bypass, along with pottery, coins and ⟦a key¦a mosaic⟧. It ⟦seems to have been¦was definitely⟧ deserted in the fourth century⟦¦ following raids⟧.
  - q: |-
      What happens now?
    a: |-
      ⟦A selection¦All⟧ of the finds ⟦will be¦have been⟧ displayed at the local museum. The ⟦highways manager¦dig leader⟧ says the road remains on schedule.
- kind: summary
  context:
  - |-
    Parent meeting about Theo, Year 6. Ms Lang said his reading has improved a great deal and he hands in all his homework. He struggles with some fraction problems. His father mentioned that Theo has seemed tired lately and wondered whether football training might be the reason. Ms Lang will send home practice sheets next week. Theo joined the chess club in September. They agreed to meet again after Easter.
  turns:
  - q: |-
      How is Theo doing?
    a: |-
      Theo is reading much better⟦¦ thanks to a new tutor⟧ and ⟦always¦rarely⟧ turns in his homework. He finds ⟦some fraction work¦all of his maths⟧ difficult.
  - q: |-
      Any concerns or next steps?
    a: |-
      ⟦His dad¦His teacher⟧ has noticed he's been tired, ⟦possibly¦definitely⟧ because of football. Ms Lang ⟦is going to send¦has sent⟧ some worksheets home.
- kind: summary
  context:
  - |-
    Ferry crews on the Sound of Arle have voted to strike for two days next month in a dispute over rosters. Union leader Moira Keel said members were exhausted. The operator, Arle Lines, said it would try to run some sailings using managers and that talks would resume on Friday. Hotel owners on the islands fear that the stoppage could cost them thousands. A pay deal was agreed separately last year.
  turns:
  - q: |-
      Sum this up.
    a: |-
      Ferry workers ⟦have backed¦have staged⟧ a two-day walkout over ⟦shift patterns¦pay⟧. Island hoteliers worry that it ⟦may prove¦has already proved⟧ expensive for them.
  - q: |-
      What are the two sides saying?
    a: |-
      The ⟦union¦operator⟧ says crews are worn out. The company hopes to keep ⟦some¦all⟧ crossings going, and negotiations restart on Friday⟦¦ with a government mediator⟧.
- kind: summary
  context:
  - |-
    Hi team, a quick update on the Dalby account. I met their buyer, Renée, yesterday. She liked the demo and said they will probably order 200 units, subject to board approval on the 14th. Their IT lead, Sunil, raised doubts about single sign-on. I have sent over our security paper and will draft a quote tomorrow. Two of their five sites still use a rival's system. Best, Joel
  turns:
  - q: |-
      TL;DR?
    a: |-
      The demo went down well, and Dalby ⟦is likely to order¦has ordered⟧ 200 units. Their board ⟦still has to sign off¦has signed off⟧, and ⟦Sunil¦Renée⟧ has questions about single sign-on.
  - q: |-
      What has Joel done so far?
    a: |-
      He ⟦has shared¦plans to share⟧ the security paper and ⟦will prepare¦has prepared⟧ a quote. He notes that ⟦some¦all⟧ of their sites use a competitor⟦¦ because it's cheaper⟧.
- kind: summary
  context:
  - |-
    Patient: I've had headaches most afternoons for about three weeks.
    Nurse: Any changes in your vision, or any sickness?
    Patient: No, neither. I did start a new desk job. Paracetamol helps sometimes.
    Nurse: It could be eye strain. I'd suggest an eye test and regular screen breaks. Your blood pressure is normal today.
    Patient: I'll book the test this weekend.
    Nurse: Good. Come back in two weeks if it's no better.
  turns:
  - q: |-
      Summarise the consultation.
    a: |-
      The patient has had afternoon headaches for around three weeks, ⟦without¦along with⟧ nausea. Paracetamol ⟦sometimes¦always⟧ eases them, and the nurse ⟦thinks eye strain is possible¦diagnosed eye strain⟧.
  - q: |-
      What's the plan?
    a: |-
      The nurse recommended screen breaks⟦¦, more water⟧ and an eye test, which the patient ⟦intends to book¦has booked⟧. They should return in a fortnight if nothing improves.
- kind: summary
  context:
  - |-
    Otters have been filmed on the River Lode for the first time in forty years. A volunteer's camera recorded an adult and two cubs in February. Ecologist Tess Amory said cleaner water is the most likely explanation. Angling club secretary Rob Hale said a few members were worried about fish stocks, but most were delighted. The wildlife trust aims to install ten more cameras and is keeping the exact location secret.
  turns:
  - q: |-
      Give me the gist.
    a: |-
      Otters are back on the Lode after four decades, ⟦probably¦undoubtedly⟧ because the water is cleaner. An adult and two cubs were caught on ⟦a volunteer's¦the angling club's⟧ camera.
  - q: |-
      How have people reacted?
    a: |-
      ⟦Most¦All⟧ of the club's anglers are pleased, according to ⟦Rob Hale¦Tess Amory⟧. The trust ⟦wants to put up¦has put up⟧ more cameras and isn't revealing the spot⟦¦ because of recent poaching⟧.
- kind: summary
  context:
  - |-
    Hiring debrief for the backend role. All four interviewers rated Camille's coding as strong. Arjun felt her system design answer was thin, while Nell praised how clearly she explained things. She has six years of experience and is leaving her current employer in May. The panel agreed to make an offer once references come back. Nell will call the referees this week. Camille may want to work remotely on Fridays.
  turns:
  - q: |-
      How did the candidate do?
    a: |-
      ⟦Everyone on¦Only half of⟧ the panel thought Camille coded well. ⟦Arjun¦Nell⟧ had reservations about her system design, but her communication drew praise.
  - q: |-
      Where does it stand?
    a: |-
      She ⟦will get an offer after reference checks¦has been sent an offer after reference checks⟧. She leaves her job in May⟦¦ owing to a restructuring⟧ and ⟦might ask for¦has insisted on⟧ remote Fridays.
- kind: summary
  context:
  - |-
    The Regal cinema in Stowe Cross reopened on Saturday after a two-year restoration paid for by local donations. Two of its three screens are in use, with the last expected to follow in December. Manager Pia Lund said opening weekend had sold out. Historian Alf Berry, who first visited as a boy, said the foyer looked just as he remembered. The trust that runs it is thinking about adding a rooftop bar.
  turns:
  - q: |-
      Summarise the article.
    a: |-
      The ⟦Regal¦art deco Regal⟧ ⟦is open again¦is due to reopen⟧ after a restoration funded by ⟦local donors¦a lottery grant⟧. ⟦Two¦All three⟧ of its screens are showing films.
  - q: |-
      How has it gone, and is more planned?
    a: |-
      The first weekend was a sell-out, ⟦the manager¦a historian⟧ said. A rooftop bar ⟦is under consideration¦has been approved⟧.
- kind: summary
  context:
  - |-
    Tenant: The boiler stopped last night. There's no hot water, though the electric heaters work.
    Landlord: Is there a code on the display?
    Tenant: It says F22. There's also a small puddle underneath.
    Landlord: That might be a leak lowering the pressure. I've left a message for my plumber and hope he can come tomorrow.
    Tenant: I can stay home in the morning. Could we get something off the rent?
    Landlord: Let me think about it.
  turns:
  - q: |-
      What's the problem?
    a: |-
      The tenant has no hot water since the boiler failed⟦¦ during a cold snap⟧. The ⟦landlord¦tenant⟧ ⟦suspects¦has confirmed⟧ that a leak has lowered the pressure.
  - q: |-
      What was agreed?
    a: |-
      The landlord ⟦has left word with a plumber¦has a confirmed plumber's visit⟧, and the tenant can be in during the morning. A rent reduction was ⟦requested but not settled¦requested and granted⟧.
