# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: other record
  context:
  - |-
    We roast three single-origin coffees. Highfield comes from Ethiopia, is roasted light and tastes of blueberry; we recommend it for pour-over. Casa Lume is a medium roast from Colombia with caramel notes, best made in a cafetière. Black Ridge, from Sumatra, is a dark roast with a hint of cedar that works well as espresso. A bag costs £11 for Highfield, £9 for Casa Lume and £10 for Black Ridge.
  turns:
  - q: |-
      What should I buy for espresso?
    a: |-
      I'd go for ⟦Black Ridge¦Casa Lume⟧. It's a dark roast grown in ⟦Sumatra¦Colombia⟧, with a touch of ⟦cedar¦caramel⟧ in the flavour.
  - q: |-
      Describe Highfield.
    a: |-
      Highfield is a ⟦light¦medium⟧ Ethiopian roast with ⟦blueberry¦cedar⟧ notes. It shines ⟦as a pour-over¦in a cafetière⟧ and sells for ⟦£11¦£9⟧.
- kind: other record
  tools:
  - name: list_orders
    arguments: '{"customer": "me"}'
    result: |-
      [{"order": 4101, "item": "standing desk", "status": "delivered", "carrier": "Parcelo", "total": "$420", "address": "home", "placed": "3 May"}, {"order": 4188, "item": "office chair", "status": "in transit", "carrier": "Swiftline", "total": "$265", "address": "the studio", "placed": "11 May"}, {"order": 4230, "item": "monitor arm", "status": "awaiting stock", "carrier": "Redpost", "total": "$74", "address": "the office", "placed": "16 May"}]
  turns:
  - q: |-
      Where's my chair?
    a: |-
      Your chair ⟦is on its way¦has been delivered⟧, and the carrier is ⟦Swiftline¦Parcelo⟧. It was ordered on ⟦11 May¦3 May⟧ for delivery to the studio.
  - q: |-
      Is anything held up?
    a: |-
      Yes, the ⟦monitor arm¦standing desk⟧ is waiting for stock. That's order ⟦4230¦4188⟧, which came to ⟦$74¦$265⟧.
- kind: other record
  context:
  - |-
    Three candidates are standing for mayor of Brenholt. Sofia Marek, a retired judge, wants to build a tram line and is backed by the transport union. Owen Pike, who owns a brewery, promises to cut business rates and has the support of the chamber of commerce. Leila Haddad, a head teacher, is campaigning for free school meals with the endorsement of the outgoing mayor. Polls put Marek on 38 percent, Haddad on 33 and Pike on 21.
  turns:
  - q: |-
      Who is Leila Haddad?
    a: |-
      Haddad is a ⟦head teacher¦retired judge⟧ running for mayor. She is pushing for ⟦free school meals¦lower business rates⟧ and has the ⟦outgoing mayor¦transport union⟧ behind her.
  - q: |-
      Who's winning?
    a: |-
      ⟦Marek leads Haddad¦Haddad leads Marek⟧ by five points in the polls. Pike, whose main pledge is ⟦a cut in business rates¦a tram line⟧, trails on ⟦21¦33⟧ percent.
- kind: other record
  context:
  - |-
    Medication list for Mr Alden, reviewed on discharge
    Cardevol: 5 mg, every morning, for blood pressure, prescribed by Dr Shaw, avoid grapefruit
    Glucerin: 500 mg, with the evening meal, for diabetes, prescribed by Dr Mbeki, avoid alcohol
    Thyrona: 50 mcg, before breakfast, for an underactive thyroid, prescribed by Dr Lund, avoid iron tablets
    Somnel: 2 mg, at bedtime, for insomnia, prescribed by Dr Ferris, avoid driving
  turns:
  - q: |-
      What's Cardevol for?
    a: |-
      Cardevol is for his ⟦blood pressure¦thyroid⟧. He takes ⟦5 mg¦2 mg⟧ each morning and should stay away from ⟦grapefruit¦iron tablets⟧.
  - q: |-
      Which is the diabetes one?
    a: |-
      That's ⟦Glucerin¦Thyrona⟧, which ⟦Dr Mbeki¦Dr Shaw⟧ prescribed. It's taken ⟦with dinner¦before breakfast⟧, and alcohol should be avoided.
- kind: other record
  context:
  - |-
    The island has three places to stay. The Anchor is a twelve-room inn beside the harbour, known for its seafood restaurant, with doubles from €90. Villa Serra stands in the hills, has thirty rooms and a spa, and charges from €210. Dune House, on the north beach, offers eight rooms from €140 and lends surfboards to guests. The Anchor closes in January, Villa Serra in November and Dune House in February.
  turns:
  - q: |-
      Where can I get a spa?
    a: |-
      ⟦Villa Serra¦Dune House⟧ is the one with a spa. It sits ⟦up in the hills¦beside the harbour⟧, and rooms start at ⟦€210¦€140⟧.
  - q: |-
      What's The Anchor like?
    a: |-
      It's a small inn with ⟦twelve¦eight⟧ rooms, and it ⟦is known for its seafood¦lends surfboards to guests⟧. Bear in mind that it shuts in ⟦January¦November⟧.
- kind: other record
  tools:
  - name: list_issues
    arguments: '{"sprint": "current"}'
    result: |-
      | Key | Summary | Reporter | Assignee | Priority | State |
      | APP-31 | Checkout button unresponsive | Dina | Marco | critical | in review |
      | APP-34 | Avatar upload is slow | Marco | Yusuf | minor | blocked |
      | APP-39 | Wrong currency on receipts | Yusuf | Dina | major | in progress |
  turns:
  - q: |-
      What's going on with the receipts bug?
    a: |-
      ⟦Yusuf reported it and Dina is fixing it¦Dina reported it and Yusuf is fixing it⟧. It's rated ⟦major¦critical⟧ and is currently ⟦in progress¦in review⟧.
  - q: |-
      Is anything blocked?
    a: |-
      Yes, the ticket about ⟦slow avatar uploads¦the checkout button⟧ is stuck. It's a ⟦minor¦major⟧ issue assigned to ⟦Yusuf¦Marco⟧.
- kind: other record
  context:
  - |-
    Our three rewards cards suit different spenders. The Voyager card has a $95 annual fee, earns triple points on flights and includes lounge access. The Pantry card costs $30 a year, earns triple points on groceries and comes with extended warranties. The Commuter card, at $55 a year, earns triple points on fuel and includes roadside assistance. New customers receive 40,000 points with Voyager, 10,000 with Pantry and 20,000 with Commuter.
  turns:
  - q: |-
      I drive a lot. Which card?
    a: |-
      The Commuter card fits best, since it triples your points on ⟦fuel¦flights⟧. It costs ⟦$55¦$95⟧ a year and throws in ⟦roadside assistance¦extended warranties⟧.
  - q: |-
      Which has the lowest fee?
    a: |-
      ⟦Pantry¦Voyager⟧ is cheapest at $30. It rewards ⟦grocery¦fuel⟧ spending and starts you off with ⟦10,000¦20,000⟧ points.
- kind: other record
  context:
  - |-
    Conference programme, day one
    09:30, Main Hall: Nora Eklund of Tidewater Labs on battery recycling (keynote)
    11:00, Room B: Sam Achebe of Gridwise on rooftop solar (workshop)
    14:00, Garden Room: Hiro Tanabe of Polar Systems on heat pumps (panel)
    16:00, Library: Clara Voigt of Northwind on offshore turbines (demo)
    Lunch is served in the atrium, and all sessions will be recorded.
  turns:
  - q: |-
      When's the heat pump session?
    a: |-
      It starts at ⟦2 pm¦4 pm⟧ in ⟦the Garden Room¦Room B⟧. It's a panel featuring Hiro Tanabe from ⟦Polar Systems¦Gridwise⟧.
  - q: |-
      Who gives the keynote?
    a: |-
      ⟦Nora Eklund¦Clara Voigt⟧ opens the day at 9:30. She will be talking about ⟦recycling batteries¦offshore turbines⟧ in the ⟦Main Hall¦Library⟧.
- kind: other record
  context:
  - |-
    Three bridges cross the Aune at Melford. The Monks' Bridge, built of sandstone in 1410, is now open only to pedestrians. The Albion Bridge was designed by Isaac Thorne, built of iron in 1868, and carries the railway. The concrete Jubilee Bridge, designed by Ruth Calder, opened in 1977 and takes the ring road. A flood damaged the Monks' Bridge in 1952, and a barge struck the Albion Bridge in 1991.
  turns:
  - q: |-
      Tell me about the Albion Bridge.
    a: |-
      It's ⟦an iron¦a sandstone⟧ railway bridge dating from 1868, the work of ⟦Isaac Thorne¦Ruth Calder⟧. It was ⟦hit by a barge¦damaged by a flood⟧ in 1991.
  - q: |-
      Which is the newest?
    a: |-
      The Jubilee Bridge is the most recent, having opened in ⟦1977¦1991⟧. It is made of ⟦concrete¦iron⟧ and carries the ⟦ring road¦railway⟧.
- kind: other record
  tools:
  - name: compare_laptops
    arguments: '{"budget": 1500}'
    result: |-
      - model: Wren Air, screen: 13 inch, weight: 1.0 kg, battery: 18 hours, body: magnesium, price: $999, extra: fingerprint reader
      - model: Heron Pro, screen: 16 inch, weight: 2.1 kg, battery: 9 hours, body: aluminium, price: $1,449, extra: dedicated graphics
      - model: Finch Flip, screen: 14 inch, weight: 1.4 kg, battery: 12 hours, body: plastic, price: $749, extra: touchscreen
  turns:
  - q: |-
      Which is best for travelling?
    a: |-
      The ⟦Wren Air¦Finch Flip⟧ is the lightest of the three, at one kilo. It lasts ⟦18¦12⟧ hours on a charge and costs ⟦$999¦$749⟧.
  - q: |-
      What does the Heron Pro offer?
    a: |-
      You get a ⟦16¦14⟧-inch display and ⟦dedicated graphics¦a touchscreen⟧. Its ⟦aluminium¦magnesium⟧ body weighs 2.1 kg.
- kind: other record
  context:
  - |-
    Under the will, Margaret Oakes left her cottage to her daughter Fiona, her piano to her grandson Eli and her paintings to her neighbour Mr Duval. Her brother Stephen is named executor, and her solicitor, Anne Royce, holds the original document. Fiona lives in Perth, Eli in Glasgow and Stephen in Dundee. The cottage is valued at £240,000, the paintings at £18,000 and the piano at £6,000.
  turns:
  - q: |-
      What does Eli inherit?
    a: |-
      Eli, Margaret's ⟦grandson¦brother⟧, receives the ⟦piano¦paintings⟧. His bequest is worth about ⟦£6,000¦£18,000⟧.
  - q: |-
      Who's handling the estate, and who gets the house?
    a: |-
      The executor is ⟦Stephen¦Anne Royce⟧. The cottage goes to ⟦Fiona¦Mr Duval⟧, and Margaret's daughter lives in ⟦Perth¦Dundee⟧.
- kind: other record
  context:
  - |-
    Bin collections for Hazel Road
    Green bin: garden waste, collected on Mondays, every two weeks, taken to the Fenby compost site
    Blue bin: paper and card, collected on Wednesdays, every three weeks, taken to Aston Mill
    Brown caddy: food scraps, collected on Fridays, every week, taken to the Colby digester
    Black box: glass, collected on Tuesdays, once a month, taken to Dray Works
  turns:
  - q: |-
      Where does cardboard go?
    a: |-
      Cardboard belongs in the ⟦blue bin¦black box⟧. It's picked up on ⟦Wednesdays¦Mondays⟧, once every ⟦three¦two⟧ weeks.
  - q: |-
      What's the brown caddy for?
    a: |-
      It's for ⟦leftover food¦garden waste⟧, and it is emptied every ⟦Friday¦Tuesday⟧. The contents end up at ⟦the Colby digester¦the Fenby compost site⟧.
- kind: other record
  context:
  - |-
    The trial had three groups. Patients given Remistat lost an average of 7 kg, and their most frequent complaint was nausea. Those given Dovaline lost 4 kg and most often reported headaches. Those in the coaching programme lost 3 kg and mainly reported sore joints. Remistat was injected weekly, Dovaline was swallowed daily, and coaching took place monthly. Dropout was 18 percent with Remistat, 9 percent with Dovaline and 25 percent with coaching.
  turns:
  - q: |-
      How did Dovaline perform?
    a: |-
      People on Dovaline shed about ⟦4 kg¦7 kg⟧. They took it ⟦by mouth each day¦as a weekly injection⟧, and ⟦headaches were¦nausea was⟧ the usual complaint.
  - q: |-
      Which worked best?
    a: |-
      ⟦Remistat outperformed Dovaline¦Dovaline outperformed Remistat⟧ and coaching for weight loss. However, ⟦18¦25⟧ percent of the Remistat group left the trial early.
- kind: other record
  tools:
  - name: list_jobs
    arguments: '{"scheduler": "nightly"}'
    result: |-
      job: backup-users | starts: 01:00 | took: 42 min | result: succeeded | writes to: cold storage | owner: Petra
      job: sync-prices | starts: 02:30 | took: 6 min | result: timed out | writes to: the catalogue | owner: Amir
      job: build-reports | starts: 04:00 | took: 19 min | result: cancelled | writes to: the dashboard | owner: Lou
  turns:
  - q: |-
      How did the price sync go?
    a: |-
      It ⟦timed out¦was cancelled¦succeeded⟧ after ⟦six¦19⟧ minutes. You may want to talk to ⟦Amir¦Petra⟧, who owns it.
  - q: |-
      And the user backup?
    a: |-
      The backup kicked off at ⟦1 am¦4 am⟧ and ⟦finished successfully¦timed out⟧. It sends its output to ⟦cold storage¦the dashboard⟧.
- kind: other record
  context:
  - |-
    In the film, Dara Quinn plays Inspector Vale, who is hunting the jewel thief Marlowe, played by Theo Brandt. Marlowe is blackmailing a banker, Mrs Ashby, played by June Okoro. The picture was directed by Paolo Renzi from a script by Hattie Moore, with music by Ivan Sokol. It is set in Vienna but was shot in Prague, and it had its premiere in Toronto.
  turns:
  - q: |-
      What's the plot?
    a: |-
      Inspector Vale, played by ⟦Dara Quinn¦June Okoro⟧, is on the trail of a jewel thief in ⟦Vienna¦Prague⟧. Meanwhile, ⟦the thief is blackmailing a banker¦a banker is blackmailing the thief⟧.
  - q: |-
      Who made it?
    a: |-
      ⟦Paolo Renzi¦Ivan Sokol⟧ directed, and ⟦Hattie Moore¦Dara Quinn⟧ wrote the screenplay. It was filmed in ⟦Prague¦Toronto⟧.
- kind: other record
  context:
  - |-
    Plant care cards
    Silver fern: light = deep shade; water = twice a week; feed = in spring; common pest = scale; best room = bathroom
    Moon cactus: light = full sun; water = once a month; feed = in summer; common pest = mealybug; best room = conservatory
    Velvet ivy: light = indirect; water = every ten days; feed = in autumn; common pest = spider mite; best room = hallway
  turns:
  - q: |-
      How do I look after the ivy?
    a: |-
      Give it ⟦indirect light¦full sun⟧ and water it ⟦every ten days¦twice a week⟧. Keep an eye out for ⟦spider mites¦mealybugs⟧.
  - q: |-
      What would suit my bathroom?
    a: |-
      The ⟦silver fern¦moon cactus⟧ is the one recommended for bathrooms. It likes deep shade and should be fed in ⟦spring¦autumn⟧.
- kind: other record
  context:
  - |-
    Three builders quoted for the kitchen. Hartley & Sons asked £14,500, could start in March and would need six weeks; their price leaves out the flooring. Nuvo Interiors quoted £17,200 for a May start and four weeks' work, excluding appliances. Pete Garnier quoted £12,800, can begin in July, needs nine weeks and does not include electrical work. Hartley guarantees its work for five years, Nuvo for ten and Garnier for two.
  turns:
  - q: |-
      What's the catch with the cheapest?
    a: |-
      Pete Garnier's £12,800 doesn't cover the ⟦electrics¦flooring⟧. He can't start until ⟦July¦May⟧, and his guarantee lasts only ⟦two¦five⟧ years.
  - q: |-
      Who works fastest?
    a: |-
      ⟦Nuvo Interiors¦Hartley & Sons⟧ would be done in four weeks. They want ⟦£17,200¦£14,500⟧, not counting ⟦appliances¦electrical work⟧.
- kind: other record
  tools:
  - name: team_directory
    arguments: '{"department": "finance"}'
    result: |-
      [{"name": "Rosa Imbert", "title": "controller", "office": "Madrid", "joined": 2015, "handles": "audits", "reports_to": "Alan Frey"}, {"name": "Chidi Obi", "title": "analyst", "office": "Lagos", "joined": 2021, "handles": "expense claims", "reports_to": "Rosa Imbert"}, {"name": "Tove Berg", "title": "treasurer", "office": "Oslo", "joined": 2018, "handles": "bank mandates", "reports_to": "Alan Frey"}]
  turns:
  - q: |-
      Who do I ask about expenses?
    a: |-
      Expense claims go to ⟦Chidi Obi¦Tove Berg⟧, an analyst in the ⟦Lagos¦Oslo⟧ office. Chidi's manager is ⟦Rosa Imbert¦Alan Frey⟧.
  - q: |-
      What does Rosa do?
    a: |-
      Rosa is the ⟦controller¦treasurer⟧ and looks after ⟦audits¦bank mandates⟧. She has been with the company since ⟦2015¦2018⟧.
- kind: other record
  context:
  - |-
    The region was hit by three storms last winter. Storm Agda arrived in November with gusts of 120 km/h and tore the roof off a school in Varby. Storm Bruno, in January, peaked at 95 km/h but flooded 300 homes in Lessing. Storm Cora struck in February with winds of 140 km/h and cut power to the whole of Norhaven. Repairs cost 4 million after Agda, 11 million after Bruno and 7 million after Cora.
  turns:
  - q: |-
      Which storm was costliest?
    a: |-
      ⟦Bruno¦Cora⟧ ran up the largest bill, at 11 million. It came in ⟦January¦November⟧ and left hundreds of homes in ⟦Lessing¦Varby⟧ under water.
  - q: |-
      What did Cora do?
    a: |-
      Cora ⟦knocked out the power in Norhaven¦tore the roof off a school in Varby⟧. Its winds reached ⟦140¦120⟧ km/h, and the repairs came to ⟦7¦4⟧ million.
- kind: other record
  context:
  - |-
    API endpoints
    /orders: method POST, needs the write scope, limit 60 calls a minute, returns JSON, added in v2
    /reports: method GET, needs the analytics scope, limit 10 calls a minute, returns CSV, added in v3
    /avatars: method PUT, needs the profile scope, limit 30 calls a minute, returns PNG, added in v1
    Every request must carry a bearer token in its header.
  turns:
  - q: |-
      How do I fetch reports?
    a: |-
      Send a ⟦GET¦POST⟧ request to /reports with a token that has the ⟦analytics¦profile⟧ scope. It responds with ⟦CSV¦JSON⟧.
  - q: |-
      What are the limits on orders?
    a: |-
      You can call /orders up to ⟦60¦30⟧ times a minute. It has been around since ⟦v2¦v3⟧ and requires the ⟦write¦analytics⟧ scope.
