# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: other record
  context:
  - |-
    Three doctors practise at Elmgate Clinic. Dr. Anya Roos is a dermatologist who sees patients on Mondays and speaks Dutch as well as English. Dr. Paul Okafor, a cardiologist, holds his clinic on Wednesdays and also speaks French. Dr. Lucia Ferro specialises in diabetes, works on Fridays and speaks Italian. Roos is based on the ground floor, Okafor in the annex and Ferro on the second floor.
  turns:
  - q: |-
      Tell me about Dr. Roos.
    a: |-
      Dr. Roos is the clinic's ⟦skin¦diabetes⟧ specialist. She is in on ⟦Mondays¦Fridays⟧, and you'll find her ⟦on the ground floor¦in the annex⟧.
  - q: |-
      Who do I see about my heart?
    a: |-
      You'll want ⟦Dr. Okafor¦Dr. Ferro⟧, the cardiologist. Appointments are on ⟦Wednesdays¦Mondays⟧ and can be held in English or ⟦French¦Italian⟧.
- kind: other record
  context:
  - |-
    | Plan | Monthly price | Storage | Users | Support | Trial |
    |---|---|---|---|---|---|
    | Sprout | $6 | 50 GB | 2 | community forum | 7 days |
    | Grove | $18 | 400 GB | 10 | email | 14 days |
    | Forest | $45 | 2 TB | 40 | phone | 30 days |
  turns:
  - q: |-
      What do I get with Grove?
    a: |-
      Grove costs ⟦$18¦$45⟧ a month and gives you ⟦400 GB¦50 GB⟧ of space. It covers up to ten people, with help available by ⟦email¦phone⟧.
  - q: |-
      Can I try the biggest plan first?
    a: |-
      Yes, Forest comes with a ⟦30-day¦14-day⟧ trial. It has room for ⟦40¦10⟧ users and ⟦2 TB¦400 GB⟧ of files.
- kind: other record
  context:
  - |-
    The leaflet compares three allergy medicines. Veltrazine is taken once a day at bedtime, and its most common side effect is drowsiness. Norlafen is taken twice a day with food and can cause a dry mouth. Oximel is a nasal spray used every morning, which sometimes leads to nosebleeds. Veltrazine is suitable from age twelve, Norlafen from age six, and Oximel from age four.
  turns:
  - q: |-
      How do I take Norlafen?
    a: |-
      You take Norlafen ⟦twice daily with meals¦once daily at bedtime⟧. It may leave you ⟦with a dry mouth¦feeling drowsy⟧, and children can have it from the age of ⟦six¦four⟧.
  - q: |-
      Which is the spray?
    a: |-
      The nasal spray is ⟦Oximel¦Veltrazine⟧. It's used ⟦each morning¦at bedtime⟧ and occasionally causes ⟦nosebleeds¦a dry mouth⟧.
- kind: other record
  tools:
  - name: search_flights
    arguments: '{"from": "Dublin", "to": "Athens"}'
    result: |-
      [{"airline": "Aerlume", "departs": "06:40", "arrives": "14:55", "via": "Munich", "price_eur": 164, "included": "cabin bag"}, {"airline": "Skyvane", "departs": "11:15", "arrives": "20:05", "via": "Zurich", "price_eur": 212, "included": "checked bag"}, {"airline": "Corvo Air", "departs": "15:30", "arrives": "23:50", "via": "Milan", "price_eur": 139, "included": "snack"}]
  turns:
  - q: |-
      What's the cheapest way to go?
    a: |-
      The lowest fare is €139 with ⟦Corvo Air¦Aerlume⟧. It leaves at ⟦3:30 pm¦11:15 am⟧ and connects through ⟦Milan¦Zurich⟧.
  - q: |-
      And the Skyvane one?
    a: |-
      Skyvane charges ⟦€212¦€164⟧, which includes ⟦a checked bag¦a snack⟧. It gets you to Athens at ⟦20:05¦14:55⟧ after a stop in ⟦Zurich¦Munich⟧.
- kind: other record
  context:
  - |-
    Harrow & Finch was founded by Edith Harrow, a former nurse, in 1962. Her nephew Colin Finch, who had trained as an accountant, took over in 1985 and opened the Leeds factory. He later hired Priya Nand, an engineer, to run production. Nand succeeded him in 2009 and launched the online shop. The firm bought its rival Tessel Soap in 2016, two years after moving its head office to York.
  turns:
  - q: |-
      Who is Priya Nand?
    a: |-
      Priya Nand is ⟦an engineer¦a former nurse⟧ who has led the company since ⟦2009¦1985⟧. She ⟦was hired by¦hired⟧ Colin Finch and went on to ⟦start the online shop¦open the Leeds factory⟧.
  - q: |-
      How did the firm begin and grow?
    a: |-
      ⟦Edith Harrow¦Colin Finch⟧ started it in 1962. It later moved its headquarters to ⟦York¦Leeds⟧, and in 2016 it ⟦acquired¦was acquired by⟧ Tessel Soap.
- kind: other record
  context:
  - |-
    branch: feature/search, author: Milo, ahead: 14 commits, checks: failing, reviewer: Hana, last push: Monday, purpose: fuzzy matching
    branch: fix/login-loop, author: Hana, ahead: 2 commits, checks: passing, reviewer: Osei, last push: Thursday, purpose: session expiry
    branch: chore/deps, author: Osei, ahead: 5 commits, checks: queued, reviewer: Milo, last push: Wednesday, purpose: library upgrades
    All three branches target main and need one approval before merging.
  turns:
  - q: |-
      How's the login fix doing?
    a: |-
      ⟦Hana¦Milo⟧ last pushed to it on Thursday, and its checks are ⟦passing¦failing⟧. It is ⟦two¦five⟧ commits ahead, with Osei as the reviewer.
  - q: |-
      What is Milo working on?
    a: |-
      Milo's branch is about ⟦fuzzy matching¦session expiry⟧. Its checks are currently ⟦failing¦queued⟧, and ⟦Hana¦Osei⟧ is down to review it.
- kind: other record
  context:
  - |-
    We tested three tents this spring. The Ridgelet weighs just 1.1 kg and sleeps one, but it suffered from heavy condensation. The Bothy sleeps three and stood up best to wind, although its zips snagged constantly; it weighs 2.9 kg. The Meadow, at 5.4 kg, sleeps five and has the largest porch, but it was slow to pitch. They cost £240, £310 and £420 respectively.
  turns:
  - q: |-
      Is the Bothy any good?
    a: |-
      The Bothy ⟦was the best performer in wind¦has the biggest porch⟧ and fits ⟦three¦five⟧ people. Its main drawback was ⟦zips that kept catching¦heavy condensation⟧.
  - q: |-
      Which is lightest?
    a: |-
      That would be the ⟦Ridgelet¦Meadow⟧, at 1.1 kg. It sells for ⟦£240¦£310⟧, though testers found it ⟦prone to condensation¦slow to pitch⟧.
- kind: other record
  context:
  - |-
    Library branches
    - name: Northgate, street: Cobb Road, closes: 8 pm, closed on: Monday, facility: recording studio, manager: Ivy Tran
    - name: Riverside, street: Mill Walk, closes: 5 pm, closed on: Wednesday, facility: local history archive, manager: Abe Lorne
    - name: Old Town, street: Guild Square, closes: 6 pm, closed on: Sunday, facility: toy library, manager: Zoe Patel
  turns:
  - q: |-
      Where can I research local history?
    a: |-
      The archive is at the ⟦Riverside¦Old Town⟧ branch. It's on ⟦Mill Walk¦Cobb Road⟧ and opens every day except ⟦Wednesday¦Monday⟧.
  - q: |-
      What's Northgate like?
    a: |-
      Northgate stays open until ⟦eight¦six⟧ in the evening and has its own ⟦recording studio¦toy library⟧. It is run by ⟦Ivy Tran¦Zoe Patel⟧.
- kind: other record
  context:
  - |-
    Quillpad 4.0 came out in January, adding offline editing and dropping support for the old plugin format. Version 4.1 followed in April with a dark theme and a fix for a crash during printing. In August, version 4.2 introduced shared comments and repaired a memory leak in search. The latest release, 4.3, shipped in November with voice dictation and a fix for broken PDF links.
  turns:
  - q: |-
      What changed in 4.2?
    a: |-
      Version 4.2 arrived in ⟦August¦April⟧ and brought ⟦shared comments¦voice dictation⟧. It also took care of ⟦a memory leak in search¦a crash during printing⟧.
  - q: |-
      When did dark mode appear?
    a: |-
      The dark theme was added in ⟦4.1¦4.3⟧, released in ⟦April¦January⟧. That same update fixed ⟦a printing crash¦broken PDF links⟧.
- kind: other record
  tools:
  - name: list_pets
    arguments: '{"species": "dog"}'
    result: |-
      [{"name": "Biscuit", "breed": "beagle", "age": 3, "loves": "swimming", "needs": "a fenced garden", "shelter": "Ashby"}, {"name": "Luna", "breed": "greyhound", "age": 8, "loves": "long naps", "needs": "a home without cats", "shelter": "Kelby"}, {"name": "Otto", "breed": "collie", "age": 5, "loves": "agility courses", "needs": "daily eye drops", "shelter": "Thorpe"}]
  turns:
  - q: |-
      Tell me about Luna.
    a: |-
      Luna is an eight-year-old ⟦greyhound¦collie⟧ who enjoys ⟦a good long nap¦a good swim⟧. She will need ⟦a cat-free home¦a fenced garden⟧.
  - q: |-
      Does any of them need medication?
    a: |-
      Yes, ⟦Otto¦Biscuit⟧ has to have eye drops every day. He's ⟦five¦three⟧ years old and is staying at the ⟦Thorpe¦Kelby⟧ shelter.
- kind: other record
  context:
  - |-
    In Saturday's league games, Dunmere beat Castlow 3-1 thanks to a hat-trick from Rui Salgado. Fenwick lost 2-0 at home to Port Ellery, whose captain Tom Ashe scored both goals. Castlow's goalkeeper Ben Oduya was sent off in the second half, while Fenwick defender Karl Moss left the pitch with an ankle injury. Dunmere now top the table, Port Ellery are third, and Fenwick sit bottom.
  turns:
  - q: |-
      How did Dunmere do?
    a: |-
      Dunmere ⟦beat¦lost to⟧ Castlow 3-1, with ⟦Rui Salgado¦Tom Ashe⟧ scoring three times. They are now ⟦top of¦third in⟧ the table.
  - q: |-
      What happened to Fenwick?
    a: |-
      Fenwick went down 2-0 to ⟦Port Ellery¦Castlow⟧ and are in last place. Their defender Karl Moss ⟦went off with an injured ankle¦was sent off in the second half⟧.
- kind: other record
  context:
  - |-
    Savings range, current terms
    Account: Easy Saver; rate: 2.1%; minimum deposit: £1; withdrawals: any time; interest paid: monthly; opened: in the app
    Account: Notice Saver; rate: 3.4%; minimum deposit: £500; withdrawals: after 60 days' notice; interest paid: quarterly; opened: by phone
    Account: Fixed Bond; rate: 4.6%; minimum deposit: £2,000; withdrawals: at maturity only; interest paid: yearly; opened: in branch
  turns:
  - q: |-
      Explain the Notice Saver.
    a: |-
      The Notice Saver earns ⟦3.4%¦4.6%⟧, paid ⟦every quarter¦every month⟧. You need at least ⟦£500¦£2,000⟧ to start, and you must give 60 days' notice to take money out.
  - q: |-
      Which pays the most?
    a: |-
      The ⟦Fixed Bond¦Easy Saver⟧ has the best rate, at 4.6%. It has to be opened ⟦in a branch¦over the phone⟧, and you can withdraw ⟦only when it matures¦at any time⟧.
- kind: other record
  context:
  - |-
    Hi all, here is who does what for the spring fair. Marta will book the marquee by 2 April and has £600 to spend. Devon is handling the posters, due on 10 April, with a budget of £150. Aisha will arrange the food stalls by 18 April and has £900. Marta reports to the treasurer, Devon to the head teacher, and Aisha to the parents' committee. Thanks, Gwen
  turns:
  - q: |-
      What's Devon's job?
    a: |-
      Devon is looking after the ⟦posters¦food stalls⟧. They need to be ready by ⟦10 April¦2 April⟧, and there is ⟦£150¦£600⟧ set aside for them.
  - q: |-
      Who's getting the marquee?
    a: |-
      ⟦Marta¦Aisha¦Gwen⟧ is booking the marquee. She can spend up to ⟦£600¦£900⟧ and answers to the ⟦treasurer¦head teacher⟧.
- kind: other record
  tools:
  - name: list_servers
    arguments: '{}'
    result: |-
      host=atlas role=database region=Frankfurt os=Debian cpu=82% owner=payments alert=disk nearly full
      host=birch role=cache region=Toronto os=Alpine cpu=17% owner=search alert=certificate expiring
      host=cobalt role=web region=Sydney os=Ubuntu cpu=46% owner=storefront alert=high latency
      host=delta role=queue region=Osaka os=Fedora cpu=9% owner=analytics alert=clock drift
      4 hosts listed, all reachable at the last check
  turns:
  - q: |-
      What's wrong with cobalt?
    a: |-
      Cobalt, the web server in ⟦Sydney¦Toronto⟧, has an alert for ⟦high latency¦clock drift⟧. It belongs to the ⟦storefront¦search⟧ team.
  - q: |-
      Which machine is busiest?
    a: |-
      ⟦Atlas¦Birch⟧ is working hardest, at 82% CPU. It's the ⟦database¦queue⟧ host, and its ⟦disk is almost full¦certificate is about to expire⟧.
- kind: other record
  context:
  - |-
    The park has three marked walks. The Heron Loop is a flat 3 km path around the lake that starts at the visitor centre. The Quarry Trail runs for 7 km from the north car park and passes an abandoned mine. The Beacon Climb, a steep 12 km route from the railway halt, ends at a stone tower. Follow blue markers for Heron, yellow for Quarry and red for Beacon.
  turns:
  - q: |-
      Describe the Quarry Trail.
    a: |-
      It's a ⟦7 km¦12 km⟧ walk beginning at the ⟦north car park¦visitor centre⟧. It takes you past ⟦an old mine¦a stone tower⟧ and is marked in yellow.
  - q: |-
      Which is best for an easy stroll?
    a: |-
      Try the ⟦Heron Loop¦Beacon Climb⟧, which is level and only 3 km long. It circles the lake, and you just follow the ⟦blue¦red⟧ markers.
- kind: other record
  context:
  - |-
    Evening courses this autumn at the Wick Centre
    course, tutor, night, room, fee, what to bring
    Pottery, Jun Sato, Monday, the basement, £95, an apron
    Spanish, Elena Ruiz, Tuesday, the library, £70, a notebook
    Photography, Will Grady, Thursday, the attic studio, £110, a tripod
    Yoga, Meera Das, Friday, the main hall, £55, a mat
    Enrolment closes one week before the first class.
  turns:
  - q: |-
      When is photography?
    a: |-
      Photography is on ⟦Thursday¦Tuesday⟧ evenings with ⟦Will Grady¦Jun Sato⟧. It meets in the ⟦attic studio¦basement⟧, and you should take a tripod along.
  - q: |-
      What does Meera teach?
    a: |-
      Meera Das leads the ⟦yoga¦Spanish⟧ class. She teaches on ⟦Fridays¦Mondays⟧ in the main hall, and the course costs ⟦£55¦£70⟧.
- kind: other record
  context:
  - |-
    Three firms appear in the dispute. Orlan Freight sued Bexley Grain in March over unpaid shipping bills. Bexley in turn blamed its insurer, Copthorne Mutual, for refusing a flood claim. Orlan is represented by Nadia Kerr, Bexley by Hugh Tamm and Copthorne by Joy Eze. Orlan has its offices in Hull, Bexley in Norwich and Copthorne in Bristol. A first hearing is listed for September.
  turns:
  - q: |-
      Who is suing whom?
    a: |-
      ⟦Orlan Freight is suing Bexley Grain¦Bexley Grain is suing Orlan Freight⟧ over shipping bills that went unpaid. The case was filed in ⟦March¦September⟧, and ⟦Nadia Kerr¦Joy Eze⟧ acts for Orlan.
  - q: |-
      Where does Copthorne fit in?
    a: |-
      Copthorne Mutual is ⟦Bexley's¦Orlan's⟧ insurer, based in ⟦Bristol¦Norwich⟧. It is blamed for turning down a flood claim, and its lawyer is ⟦Joy Eze¦Hugh Tamm⟧.
- kind: other record
  tools:
  - name: search_rentals
    arguments: '{"max_rent": 1600}'
    result: |-
      [{"address": "4 Vine Court", "bedrooms": 1, "rent": 980, "feature": "roof terrace", "heating": "electric", "available": "February", "agent": "Carla"}, {"address": "22 Dock Street", "bedrooms": 2, "rent": 1290, "feature": "underground parking", "heating": "gas", "available": "March", "agent": "Femi"}, {"address": "7 Orchard Way", "bedrooms": 3, "rent": 1540, "feature": "private garden", "heating": "heat pump", "available": "May", "agent": "Ross"}]
  turns:
  - q: |-
      Anything with two bedrooms?
    a: |-
      Yes, there's one at ⟦22 Dock Street¦4 Vine Court⟧ for 1,290. It comes with ⟦underground parking¦a roof terrace⟧ and is free from ⟦March¦May⟧.
  - q: |-
      Tell me more about Orchard Way.
    a: |-
      It has three bedrooms and a garden of its own, and the rent is ⟦1,540¦1,290⟧. It's heated by ⟦a heat pump¦gas⟧, and ⟦Ross¦Carla⟧ is the agent to contact.
- kind: other record
  context:
  - |-
    Ines Valk has published three novels. Salt Hours, her 2011 debut, follows a lighthouse keeper in Norway and won the Merrow Prize. The Paper Orchard came out in 2016; it is about a forger in Portugal and was adapted for television. Her most recent book, Low Winter, appeared in 2022 and tells the story of a midwife in Canada. It was turned into a stage play last year.
  turns:
  - q: |-
      What's The Paper Orchard about?
    a: |-
      It centres on a ⟦forger¦midwife⟧ living in ⟦Portugal¦Norway⟧. It was published in 2016 and later ⟦made it to television¦became a stage play⟧.
  - q: |-
      Has she won anything?
    a: |-
      She won the Merrow Prize for ⟦Salt Hours¦Low Winter⟧. This was her first novel, published in ⟦2011¦2016⟧, and its main character is a ⟦lighthouse keeper¦forger⟧.
- kind: other record
  context:
  - |-
    Ward 5 handover
    Bed 1 | Mrs Adler | admitted with pneumonia | allergy: penicillin | nurse: Tomas | next: chest X-ray
    Bed 2 | Mr Boyle | admitted with a hip fracture | allergy: latex | nurse: Grace | next: physiotherapy
    Bed 3 | Ms Chen | admitted with kidney stones | allergy: codeine | nurse: Idris | next: ultrasound
  turns:
  - q: |-
      Brief me on Ms Chen.
    a: |-
      Ms Chen came in with ⟦kidney stones¦pneumonia⟧ and is in bed 3. She is allergic to ⟦codeine¦penicillin⟧ and is due to have ⟦an ultrasound¦a chest X-ray⟧.
  - q: |-
      Who is Grace looking after?
    a: |-
      Grace is caring for ⟦Mr Boyle¦Mrs Adler⟧, who has a broken hip. The notes list an allergy to ⟦latex¦codeine⟧, and the next step is ⟦physiotherapy¦an ultrasound⟧.
