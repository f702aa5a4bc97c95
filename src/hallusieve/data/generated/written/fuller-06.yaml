# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: other record
  context:
  - |-
    The foundation named three fellows this year. Amira Sayed, a chemist at Dunholm University, will study biodegradable glues with a grant of £80,000. Peter Lisko, a historian from Carrow College, receives £35,000 to research medieval trade routes. Wen Zhao, an ecologist at the Marine Institute, was awarded £120,000 for work on seagrass. Sayed will spend the year in Kyoto, Lisko in Venice and Zhao in Hobart.
  turns:
  - q: |-
      What will Amira Sayed be doing?
    a: |-
      Sayed is ⟦a chemist¦an ecologist⟧ who will be researching ⟦biodegradable glues¦seagrass⟧. She has ⟦£80,000¦£35,000⟧ for the project and will be based in ⟦Kyoto¦Venice⟧.
  - q: |-
      Who got the biggest grant?
    a: |-
      The largest award, £120,000, went to ⟦Wen Zhao¦Peter Lisko⟧ of ⟦the Marine Institute¦Carrow College⟧. It will fund a year in ⟦Hobart¦Kyoto⟧.
- kind: other record
  context:
  - |-
    | Route | Destination | Leaves from | Every | Last bus | Fare |
    | 12 | the airport | Stand A | 15 minutes | 23:40 | £4.50 |
    | 27 | the hospital | Stand C | 20 minutes | 22:10 | £2.00 |
    | 43 | the university | Stand D | 10 minutes | 00:30 | £1.60 |
  turns:
  - q: |-
      How do I get to the hospital?
    a: |-
      Take the number ⟦27¦43⟧ from Stand ⟦C¦A⟧. It comes every ⟦20¦15⟧ minutes and costs £2.
  - q: |-
      Tell me about the airport bus.
    a: |-
      The airport is served by route 12, with a fare of ⟦£4.50¦£1.60⟧. It departs from Stand ⟦A¦D⟧, and the last one goes at ⟦11:40 pm¦10:10 pm⟧.
- kind: other record
  context:
  - |-
    We offer three kinds of family leave. Birth leave lasts 26 weeks on full pay, requires a midwife's certificate and is approved by HR. Partner leave lasts six weeks on 90 percent pay, requires a signed declaration and is approved by your line manager. Carer's leave lasts two weeks on half pay, requires a doctor's letter and is approved by your department head. None of them reduces your holiday allowance.
  turns:
  - q: |-
      How does partner leave work?
    a: |-
      You can take ⟦six¦two⟧ weeks off at ⟦90 percent of your pay¦full pay⟧. It's signed off by ⟦your line manager¦HR⟧.
  - q: |-
      I need time to care for my mum.
    a: |-
      Carer's leave gives you ⟦two¦six⟧ weeks on ⟦half¦full⟧ pay. You'll need to provide ⟦a letter from a doctor¦a signed declaration⟧.
- kind: other record
  tools:
  - name: find_restaurants
    arguments: '{"near": "the theatre"}'
    result: |-
      [{"name": "Saffron Door", "cuisine": "Persian", "walk": "4 minutes", "rating": 4.6, "known_for": "lamb stew", "closes": "22:00", "street": "King Street"}, {"name": "Little Hanoi", "cuisine": "Vietnamese", "walk": "9 minutes", "rating": 4.3, "known_for": "noodle soup", "closes": "23:00", "street": "Bell Lane"}, {"name": "El Faro", "cuisine": "Spanish", "walk": "12 minutes", "rating": 4.8, "known_for": "grilled octopus", "closes": "midnight", "street": "Quay Road"}]
  turns:
  - q: |-
      What's closest?
    a: |-
      Saffron Door is just ⟦four¦nine⟧ minutes away on ⟦King Street¦Bell Lane⟧. It serves Persian food and is famous for its ⟦lamb stew¦noodle soup⟧.
  - q: |-
      Which has the best reviews?
    a: |-
      ⟦El Faro¦Little Hanoi⟧ comes out on top with 4.8. It's a ⟦Spanish¦Vietnamese⟧ place that stays open until ⟦midnight¦11 pm⟧.
- kind: other record
  context:
  - |-
    It was a busy transfer deadline day. Northgate United signed striker Luca Ferri from Porto Azul for £12 million on a four-year contract. Eastbrook bought goalkeeper Sam Dietz from Northgate for £3 million, tying him down for two years. Porto Azul paid Westham Vale £7 million for midfielder Kwame Tutu, who signed for five years. Ferri is 24, Dietz is 31 and Tutu is only 19.
  turns:
  - q: |-
      What happened with Dietz?
    a: |-
      The ⟦31¦24⟧-year-old goalkeeper moved ⟦from Northgate to Eastbrook¦from Eastbrook to Northgate⟧. He cost ⟦£3¦£7⟧ million.
  - q: |-
      What was the biggest deal?
    a: |-
      That was Northgate's £12 million move for ⟦Luca Ferri¦Kwame Tutu⟧. The striker joins from ⟦Porto Azul¦Westham Vale⟧ on a ⟦four¦five⟧-year deal.
- kind: other record
  context:
  - |-
    Supported runtime releases
    Release 18, codename Aspen: security fixes only, support ends April 2026, needs 2 GB of memory, introduced the test runner
    Release 20, codename Birch: long-term support, support ends October 2027, needs 4 GB of memory, introduced the permission model
    Release 22, codename Cedar: preview, support ends June 2028, needs 6 GB of memory, introduced the native bundler
  turns:
  - q: |-
      Which release is LTS?
    a: |-
      Release 20, known as ⟦Birch¦Cedar⟧, is the long-term one. It's supported until ⟦October 2027¦June 2028⟧ and was the first with the ⟦permission model¦test runner⟧.
  - q: |-
      Where does 18 stand?
    a: |-
      Release 18 ⟦only gets security fixes¦is in preview⟧ at this point. Its support runs out in ⟦April 2026¦October 2027⟧, and it requires ⟦2¦4⟧ GB of memory.
- kind: other record
  context:
  - |-
    Three owls live in the reserve. The marsh owl hunts voles at dusk, nests on the ground and has yellow eyes. The oak owl hunts beetles at midnight, nests in hollow trees and has black eyes. The cliff owl takes rabbits at dawn, nests on rock ledges and has orange eyes. Wardens counted twelve pairs of marsh owls, thirty pairs of oak owls and just two pairs of cliff owls.
  turns:
  - q: |-
      Tell me about the marsh owl.
    a: |-
      The marsh owl comes out at ⟦dusk¦dawn⟧ to catch ⟦voles¦beetles⟧. It raises its young ⟦on the ground¦in hollow trees⟧.
  - q: |-
      Which is the rarest there?
    a: |-
      The ⟦cliff¦oak⟧ owl is scarcest, with only two pairs. It has ⟦orange¦yellow⟧ eyes and feeds on ⟦rabbits¦voles⟧.
- kind: other record
  tools:
  - name: list_renewals
    arguments: '{"quarter": "next"}'
    result: |-
      customer: Alder Bank; value: $90,000; renews: January; health: at risk; manager: Simone; concern: slow support replies
      customer: Pico Games; value: $24,000; renews: February; health: healthy; manager: Arturo; concern: missing mobile app
      customer: Verity Health; value: $56,000; renews: March; health: neutral; manager: Keiko; concern: price increase
      Three accounts are shown, sorted by renewal date, and all are on annual contracts.
  turns:
  - q: |-
      Who might we lose?
    a: |-
      ⟦Alder Bank¦Verity Health⟧ is flagged as at risk. They're unhappy about ⟦slow support¦the price increase⟧, and their ⟦$90,000¦$56,000⟧ contract is up in January.
  - q: |-
      What about Pico Games?
    a: |-
      Pico Games is rated ⟦healthy¦neutral⟧ and renews in ⟦February¦March⟧. ⟦Arturo¦Keiko⟧ looks after the account.
- kind: other record
  context:
  - |-
    The band Paper Lanterns has four members. Singer Cleo Marsh grew up in Cardiff and writes the lyrics. Guitarist Dan Ito, from Leeds, produced their second album. Bassist Rae Okon comes from Belfast and designs the record sleeves. Drummer Finn Doyle, born in Cork, manages their tours. Marsh recruited Ito in 2014 after seeing him busk, and Doyle replaced the original drummer, Max Bell, in 2019.
  turns:
  - q: |-
      Who is Rae Okon?
    a: |-
      Rae Okon plays ⟦bass¦guitar⟧ in the band and hails from ⟦Belfast¦Cardiff⟧. Okon also ⟦creates the sleeve artwork¦manages the tours⟧.
  - q: |-
      How did the lineup come about?
    a: |-
      ⟦Marsh brought Ito in¦Ito brought Marsh in⟧ back in 2014. Five years later, ⟦Finn Doyle took over from Max Bell¦Max Bell took over from Finn Doyle⟧ on drums.
- kind: other record
  context:
  - |-
    Dishwasher error codes
    E1: water is not coming in. Check the inlet tap. The light blinks blue.
    E2: water is not draining. Clean the filter. The light blinks amber.
    E3: the water is not heating. Call an engineer. The light blinks red.
    E4: the door is not latched. Rearrange the top rack. The light blinks white.
    Always switch off the power before reaching inside.
  turns:
  - q: |-
      Mine says E2.
    a: |-
      That code means the machine isn't ⟦draining¦heating⟧. You should ⟦clean out the filter¦check the inlet tap⟧, after turning off the power.
  - q: |-
      The light is flashing red.
    a: |-
      A red light goes with error ⟦E3¦E4⟧, meaning the ⟦water isn't getting hot¦door isn't latched⟧. The advice is to ⟦call an engineer¦rearrange the top rack⟧.
- kind: other record
  context:
  - |-
    Applicants can choose between three permits. The Visitor permit lasts 90 days, costs 60 crowns and requires a return ticket. The Study permit lasts one year, costs 150 crowns and requires a letter of admission. The Skilled permit lasts three years, costs 400 crowns and requires a job offer. Visitor applications are made online, Study applications at a consulate, and Skilled applications through the employer.
  turns:
  - q: |-
      I'm going there for university.
    a: |-
      You'll want the Study permit, which is valid for ⟦a year¦three years⟧ and costs ⟦150¦60⟧ crowns. You apply ⟦at a consulate¦online⟧ with your admission letter.
  - q: |-
      What does the Skilled permit need?
    a: |-
      You must have ⟦an offer of work¦a return ticket⟧. The application goes through ⟦your employer¦a consulate⟧, and the fee is ⟦400¦150⟧ crowns.
- kind: other record
  tools:
  - name: list_meetings
    arguments: '{"day": "tomorrow"}'
    result: |-
      [{"title": "Design review", "start": "09:30", "length": "45 minutes", "room": "Willow", "organiser": "Anders", "bring": "the mockups"}, {"title": "Vendor call", "start": "13:00", "length": "30 minutes", "room": "Hazel", "organiser": "Bianca", "bring": "the contract"}, {"title": "Quarterly planning", "start": "15:00", "length": "90 minutes", "room": "Rowan", "organiser": "Cyrus", "bring": "the roadmap"}]
  turns:
  - q: |-
      What's first tomorrow?
    a: |-
      You start with the ⟦design review¦vendor call⟧ at 9:30. It's in ⟦Willow¦Rowan⟧, and you should bring the ⟦mockups¦roadmap⟧.
  - q: |-
      When is planning?
    a: |-
      Quarterly planning begins at ⟦3 pm¦1 pm⟧ and lasts ⟦an hour and a half¦half an hour⟧. ⟦Cyrus¦Bianca⟧ is organising it.
- kind: other record
  context:
  - |-
    Inspectors visited three cafés in May. The Blue Cup, on Market Street, scored five and was praised for its record keeping. Nell's Kitchen, on Station Road, scored three after inspectors found a fridge running too warm. The Toast Rack, on Hill Lane, scored one because of mouse droppings in the storeroom. Nell's will be revisited in August, the Toast Rack in June, and the Blue Cup in two years.
  turns:
  - q: |-
      How did Nell's do?
    a: |-
      Nell's Kitchen was given a ⟦three¦one⟧ because of ⟦a fridge that was too warm¦mouse droppings in the storeroom⟧. Inspectors will be back in ⟦August¦June⟧.
  - q: |-
      Which came out best?
    a: |-
      ⟦The Blue Cup¦The Toast Rack⟧ did best, with a score of five. It's on ⟦Market Street¦Station Road⟧ and was commended for its records.
- kind: other record
  context:
  - |-
    Lab results, morning batch
    Sample A17, from the north well, collected by Ines: high in nitrate, pH 6.4, action: retest in a week
    Sample B22, from the mill pond, collected by Karl: high in phosphate, pH 7.9, action: notify the farm
    Sample C05, from the school tap, collected by Dora: high in lead, pH 7.1, action: shut off the supply
  turns:
  - q: |-
      What was found at the school?
    a: |-
      The school tap showed raised levels of ⟦lead¦nitrate⟧ in the sample ⟦Dora¦Karl⟧ took. The recommended step is to ⟦turn off the supply¦test again in a week⟧.
  - q: |-
      And the pond?
    a: |-
      The pond sample, ⟦B22¦A17⟧, had too much ⟦phosphate¦lead⟧. Its pH was ⟦7.9¦6.4⟧, and the farm needs to be told.
- kind: other record
  context:
  - |-
    Our shop sells three mattresses. The Cloud is a soft memory foam model aimed at side sleepers, priced at £499 with a 100-night trial. The Anchor is a firm pocket-sprung design for back sleepers; it costs £649 and has a 60-night trial. The Breeze is a medium latex mattress for people who overheat, at £799 with a 200-night trial. They are made in Wales, Belgium and Denmark respectively.
  turns:
  - q: |-
      I get hot at night.
    a: |-
      The ⟦Breeze¦Cloud⟧ is designed for that. It's made of ⟦latex¦memory foam⟧, and you can try it for ⟦200¦60⟧ nights.
  - q: |-
      Tell me about the Anchor.
    a: |-
      The Anchor is a ⟦firm¦soft⟧ sprung mattress for people who sleep on their ⟦back¦side⟧. It is made in ⟦Belgium¦Denmark⟧ and costs £649.
- kind: other record
  tools:
  - name: list_experiments
    arguments: '{"project": "churn"}'
    result: |-
      run amber-4: model random forest, accuracy 0.84, trained in 12 minutes, data from January, started by Noor, status archived
      run coral-7: model gradient boosting, accuracy 0.91, trained in 35 minutes, data from March, started by Felix, status deployed
      run slate-2: model logistic regression, accuracy 0.78, trained in 2 minutes, data from February, started by Uma, status under review
  turns:
  - q: |-
      Which model is live?
    a: |-
      The deployed run is ⟦coral-7¦amber-4⟧, which uses ⟦gradient boosting¦a random forest⟧. It reached 91% accuracy on the ⟦March¦January⟧ data.
  - q: |-
      What did Uma try?
    a: |-
      Uma trained a ⟦logistic regression¦random forest⟧ that scored ⟦0.78¦0.84⟧. It took two minutes and is currently ⟦being reviewed¦archived⟧.
- kind: other record
  context:
  - |-
    Three towns share the valley's trade. Ostra, with 14,000 people, sells timber to Belmar and holds a lantern festival in December. Belmar, home to 52,000, supplies electricity to Cavo and is known for its boat race in June. Cavo has 8,000 residents, sends wine to Ostra and hosts a harvest fair in September. Ostra was founded by monks, Belmar by merchants and Cavo by miners.
  turns:
  - q: |-
      What's Cavo like?
    a: |-
      Cavo is a town of ⟦8,000¦14,000⟧ people that was first settled by ⟦miners¦monks⟧. It puts on a ⟦harvest fair¦boat race⟧ each September.
  - q: |-
      Who trades what with Belmar?
    a: |-
      Belmar ⟦buys timber from¦sells timber to⟧ Ostra. In turn, it provides Cavo with ⟦electricity¦wine⟧.
- kind: other record
  context:
  - |-
    Summer camp groups
    Otters | ages 6 to 8 | leader Becca | main activity canoeing | sleeps in the lodge | pickup at 15:00
    Foxes | ages 9 to 11 | leader Jamal | main activity archery | sleeps in the yurts | pickup at 16:00
    Hawks | ages 12 to 14 | leader Sven | main activity climbing | sleeps in tents | pickup at 17:00
  turns:
  - q: |-
      My daughter is ten. Which group?
    a: |-
      She'll be with the ⟦Foxes¦Otters⟧, led by ⟦Jamal¦Sven⟧. They mainly do ⟦archery¦canoeing⟧ and sleep in the yurts.
  - q: |-
      What do the oldest kids do?
    a: |-
      The Hawks focus on ⟦climbing¦archery⟧. They spend the night in ⟦tents¦the lodge⟧, and pickup is at ⟦5 pm¦3 pm⟧.
- kind: other record
  context:
  - |-
    Three witnesses gave statements. Mrs Patel, who was waiting at the bus stop, said the van ran a red light. Mr Greer, watching from his balcony, said the cyclist had no lamps. Ms Novak, who was driving behind, said the road was icy. All agreed that the van overtook the cyclist just before the junction. Patel called the ambulance, Greer took photographs and Novak gave first aid.
  turns:
  - q: |-
      What did Mr Greer see?
    a: |-
      Mr Greer was ⟦on his balcony¦at the bus stop⟧ and said the ⟦cyclist was riding without lamps¦van went through a red light⟧. He also ⟦took pictures¦called the ambulance⟧.
  - q: |-
      What do they agree on, and who helped?
    a: |-
      They all say that the ⟦van passed the cyclist¦cyclist passed the van⟧ shortly before the junction. First aid was given by ⟦Ms Novak¦Mrs Patel⟧.
- kind: other record
  tools:
  - name: shipping_quotes
    arguments: '{"parcel_kg": 3, "to": "Helsinki"}'
    result: |-
      [{"service": "Economy", "carrier": "Nordpost", "price": "€12", "takes": "7 days", "insured_up_to": "€50", "handover": "drop off at a locker"}, {"service": "Standard", "carrier": "Baltix", "price": "€21", "takes": "4 days", "insured_up_to": "€200", "handover": "drop off at a shop"}, {"service": "Express", "carrier": "Arrowline", "price": "€44", "takes": "1 day", "insured_up_to": "€500", "handover": "collected from your door"}]
  turns:
  - q: |-
      What's the middle option?
    a: |-
      Standard shipping with ⟦Baltix¦Nordpost⟧ costs €21 and takes ⟦four¦seven⟧ days. It insures the parcel for up to ⟦€200¦€500⟧.
  - q: |-
      I need it there fast.
    a: |-
      Express gets it there in a day for ⟦€44¦€21⟧. It goes with ⟦Arrowline¦Baltix⟧, and ⟦they collect it from your door¦you drop it off at a locker⟧.
