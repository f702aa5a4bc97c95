# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse other record
  tools:
  - name: search_flights
    arguments: '{"to": "Lisbon"}'
    result: |-
      [{"airline": "Corvo", "dep": "06:20", "stops": 0, "eur": 189, "bag": false}, {"airline": "Altair", "dep": "11:45", "stops": 1, "eur": 124, "bag": true}, {"airline": "Brisa", "dep": "19:10", "stops": 0, "eur": 215, "bag": true}]
  turns:
  - q: Cheapest flight?
    a: Altair at €124, leaving at ⟦11:45¦6:20⟧ with ⟦one stop¦no stops⟧.
  - q: Direct with a bag?
    a: Only ⟦Brisa¦Corvo⟧ ticks both boxes, and it costs ⟦€215¦€189⟧.
  - q: What about the early one?
    a: Corvo flies nonstop for ⟦€189¦€124⟧, ⟦without a bag¦bag included⟧.
- kind: terse other record
  context:
  - |-
    Take Velorin (white, 10 mg) at breakfast for blood pressure. Take Dastrel (pink, 40 mg) at bedtime for cholesterol, avoiding grapefruit. Use Norfen (blue, 200 mg) as needed for pain.
  turns:
  - q: What's the pink pill?
    a: That's Dastrel, for your ⟦cholesterol¦blood pressure⟧. You take it ⟦before bed¦with breakfast⟧.
  - q: What are my regular doses?
    a: It's ⟦10¦40⟧ mg of Velorin in the morning and ⟦40¦200⟧ mg of Dastrel at night.
  - q: Which is the painkiller?
    a: Norfen, the ⟦blue¦white⟧ one, which you take ⟦when you need it¦at bedtime⟧.
- kind: terse code
  context:
  - |-
    Scripts: `npm run dev` serves on port 5173 with hot reload. `npm run preview` serves the built site on 4173. `npm run book` opens the component gallery on 6006.
  turns:
  - q: How do I get hot reload?
    a: Start `npm run ⟦dev¦preview⟧` and head to port ⟦5173¦6006⟧.
  - q: What's on 6006?
    a: That's the ⟦component gallery¦built site⟧, started by `npm run ⟦book¦dev⟧`.
  - q: Check the built site?
    a: "`npm run preview` puts it on port ⟦4173¦5173⟧⟦¦ and opens your browser⟧."
- kind: terse table answer
  context:
  - |-
    rep,region,deals,revenue,quota_met
    Odile,North,14,92000,true
    Hassan,South,21,78000,false
    Greta,West,9,105000,true
  turns:
  - q: Who did best?
    a: ⟦Greta¦Odile⟧ brought in the most money, while ⟦Hassan¦Odile⟧ closed the most deals.
  - q: Did everyone hit quota?
    a: Odile and Greta did, ⟦but Hassan fell short¦and so did Hassan⟧ with ⟦78,000¦92,000⟧.
  - q: Odile's numbers?
    a: She covers the ⟦North¦West⟧ and made 92k from ⟦14¦21⟧ deals.
- kind: terse other record
  context:
  - |-
    Screen 1: The Salt Road, western, 128 min, 18:00
    Screen 2: Moth & Lantern, animation, 84 min, 16:30
    Screen 3: Undertow, thriller, 109 min, 20:45, subtitled
  turns:
  - q: Any cartoons?
    a: Moth & Lantern starts at ⟦4:30¦6:00⟧ pm and lasts ⟦84¦109⟧ minutes.
  - q: What's the late film?
    a: It's Undertow, a subtitled ⟦thriller¦western⟧ on screen ⟦3¦1⟧.
  - q: Any over two hours?
    a: ⟦Only The Salt Road is¦Only Undertow is¦Both evening films are⟧.
- kind: terse record list
  tools:
  - name: list_users
    arguments: '{"team": "ops"}'
    result: |-
      - user: jroth
        role: admin
        mfa: true
      - user: lmbeki
        role: editor
        mfa: false
      - user: cyoon
        role: viewer
        mfa: true
  turns:
  - q: Who's on the team?
    a: You've got jroth as admin, lmbeki as ⟦editor¦viewer⟧ and cyoon as ⟦viewer¦admin⟧.
  - q: Is MFA on for everybody?
    a: It's on for ⟦everyone but lmbeki¦all three¦everyone but cyoon⟧.
  - q: cyoon?
    a: That account is ⟦a viewer¦an editor⟧ with MFA ⟦enabled¦switched off⟧.
- kind: terse link
  context:
  - |-
    Quillpad downloads. Windows (84 MB, needs Windows 10): get.quillpad.example/b/311. macOS (97 MB, needs macOS 13): get.quillpad.example/b/312. Linux (71 MB, beta): get.quillpad.example/b/318.
  turns:
  - q: Mac link?
    a: Grab it from ⟦get.quillpad.example/b/312¦get.quillpad.example/b/311⟧; it's ⟦97¦84⟧ MB.
  - q: Is there a Linux build?
    a: Yep, a ⟦71¦97⟧ MB beta at ⟦get.quillpad.example/b/318¦get.quillpad.example/b/312⟧.
  - q: I'm on a PC with Windows 10.
    a: You're good to go with ⟦get.quillpad.example/b/311¦get.quillpad.example/b/318⟧, since the beta label is only on the ⟦Linux¦Mac⟧ build.
- kind: terse other record
  context:
  - |-
    The Orlan sisters went separate ways. Edith became a surgeon in Glasgow and died in 1961. Maud painted seascapes in Brittany until her death in 1948. Clara, the youngest, taught mathematics in Toronto and lived until 1979.
  turns:
  - q: What became of Maud?
    a: She was a ⟦painter¦surgeon⟧ in Brittany and died in ⟦1948¦1961⟧.
  - q: Who died last?
    a: Clara, in 1979. She had taught maths in ⟦Toronto¦Glasgow⟧.
  - q: What did Edith and Clara do?
    a: Edith practised surgery in ⟦Glasgow¦Brittany⟧, while her youngest sister ⟦taught maths¦painted seascapes⟧.
- kind: terse description
  tools:
  - name: get_repo
    arguments: '{"name": "tidewatch"}'
    result: |-
      {"name": "tidewatch", "private": false, "archived": true, "fork": false, "stars": 412, "forks": 37, "open_issues": 9, "license": null, "language": "Go"}
  turns:
  - q: Summarise the repo
    a: It's a ⟦public¦private⟧ Go project with ⟦412¦37⟧ stars that ⟦has been archived¦hasn't been archived⟧.
  - q: How much activity?
    a: People have forked it ⟦37¦412⟧ times, and ⟦nine¦37⟧ issues are still open.
  - q: Is it original, and what licence?
    a: It's ⟦not a fork¦a fork⟧, and ⟦no licence is listed¦it's MIT licensed⟧.
- kind: terse other record
  context:
  - |-
    Easy Saver pays 2.1% with no minimum and instant withdrawals. The Notice account pays 3.4%, needs £1,000 and 60 days' warning. The Fixed Bond pays 4.6% on £5,000 or more, locked for two years.
  turns:
  - q: Best rate?
    a: The Fixed Bond's 4.6%, but you need ⟦£5,000¦£1,000⟧ and ⟦it's tied up for two years¦must give 60 days' warning⟧.
  - q: I have £2,000. What can I open?
    a: Either Easy Saver at ⟦2.1%¦3.4%⟧ or the Notice account at ⟦3.4%¦4.6%⟧.
  - q: Do they all have a minimum?
    a: ⟦All but Easy Saver do¦Yes, all three do¦Only the bond does⟧.
- kind: terse other record
  tools:
  - name: hosts
    arguments: '{}'
    result: |-
      web-a  Frankfurt  cpu 34%  disk 91%  Debian
      web-b  Dublin  cpu 88%  disk 42%  Ubuntu
      db-a  Oslo  cpu 12%  disk 67%  Rocky
  turns:
  - q: Anything worrying?
    a: The disk on ⟦web-a¦db-a⟧ is 91% full, and ⟦web-b¦db-a⟧ is at 88% CPU.
  - q: db-a status
    a: It's running ⟦Rocky¦Debian⟧ in Oslo with the disk at ⟦67%¦42%⟧.
  - q: Where are the web boxes?
    a: One's in Frankfurt and the other's in ⟦Dublin¦Oslo⟧, ⟦on Debian and Ubuntu respectively¦both on Debian⟧.
- kind: terse table answer
  context:
  - |-
    dish;price;vegan;nuts
    Lentil dal;11;yes;no
    Satay bowl;13;yes;yes
    Trout almondine;19;no;yes
    Beef pie;16;no;no
  turns:
  - q: Vegan and nut free?
    a: The ⟦lentil dal¦satay bowl⟧ is the only one, and it's ⟦11¦13⟧.
  - q: What has nuts?
    a: Steer clear of the satay bowl and the ⟦trout¦beef pie⟧.
  - q: Tell me about the pie
    a: It costs ⟦16¦19⟧, isn't vegan, and ⟦is nut-free¦contains nuts⟧.
- kind: terse other record
  context:
  - |-
    Standup notes: Femi finished the login page and moves to search. Ruth is stuck on invoices, waiting for legal. Anders fixed the export crash and is off on Thursday.
  turns:
  - q: Anyone blocked?
    a: ⟦Ruth¦Femi⟧ is, because her ⟦invoice¦search⟧ work is waiting on legal.
  - q: What got done?
    a: Femi wrapped up ⟦login¦search⟧, and ⟦Anders¦Ruth⟧ sorted the export crash.
  - q: What's up with Anders?
    a: He fixed the ⟦export crash¦login page⟧ and ⟦will be away Thursday¦moves to search next⟧.
- kind: terse code
  context:
  - |-
    GET /v2/notes lists notes (scope read, returns 200).
    POST /v2/notes creates one (scope write, returns 201).
    DELETE /v2/notes/{id} removes one (scope admin, returns 204).
  turns:
  - q: How do I add a note?
    a: Send `⟦POST¦GET⟧ /v2/notes` with the ⟦write¦admin⟧ scope and expect a ⟦201¦204⟧.
  - q: And deleting?
    a: Call `DELETE /v2/notes/{id}`, which needs ⟦admin¦write⟧ and answers ⟦204¦200⟧.
  - q: What can a read token do?
    a: It can ⟦list¦create⟧ notes through `⟦GET¦POST⟧ /v2/notes`.
- kind: terse record list
  tools:
  - name: my_loans
    arguments: '{}'
    result: |-
      title,author,due,renewable
      Glass Orchard,N. Pell,3 June,true
      Winter Freight,S. Adeyemi,10 June,false
      Small Engines,R. Kuo,21 June,true
  turns:
  - q: What's due when?
    a: Glass Orchard goes back on June 3, Winter Freight on the ⟦10th¦21st⟧ and Small Engines on the ⟦21st¦10th⟧.
  - q: Can I renew?
    a: You can renew ⟦everything except Winter Freight¦all of them¦only Glass Orchard⟧.
  - q: The Kuo book?
    a: That's ⟦Small Engines¦Glass Orchard⟧, due June 21, and it ⟦can¦can't⟧ be renewed.
- kind: terse other record
  context:
  - |-
    Ferns want shade and water twice a week. The jade plant likes full sun, water monthly, and is toxic to cats. Orchids prefer filtered light and a weekly soak.
  turns:
  - q: How do I look after the jade?
    a: Give it ⟦plenty of sun¦filtered light⟧ and a drink ⟦once a month¦once a week⟧.
  - q: Which is thirstiest?
    a: The ⟦ferns¦orchids⟧, which need watering twice weekly and like ⟦shade¦full sun⟧.
  - q: Any warning for my cat?
    a: Yes, the ⟦jade plant¦orchid¦fern⟧ is poisonous to cats.
- kind: terse link
  context:
  - |-
    Contacts at Larch College: admissions is gate@larch.example (replies in 2 days), fees and refunds is bursar@larch.example (5 days), and housing is porter@larch.example (same day).
  turns:
  - q: Who do I email about a refund?
    a: Write to ⟦bursar@larch.example¦gate@larch.example⟧ and allow ⟦five¦two⟧ days.
  - q: Question about my dorm
    a: Try ⟦porter@larch.example¦bursar@larch.example⟧. They answer ⟦the same day¦in two days⟧.
  - q: I'm applying, who do I ask?
    a: Admissions is at ⟦gate@larch.example¦porter@larch.example⟧⟦¦, and you should quote your applicant number⟧.
- kind: terse description
  context:
  - |-
    Used Kestrel hatchback, 2019, 54,000 km, two owners. Front tyres: new. Rear tyres: worn. Heated seats: yes. Sunroof: no. Tow bar: no. Reversing camera: yes.
  turns:
  - q: Write a quick ad
    a: Two-owner 2019 Kestrel with 54,000 km, heated seats and a ⟦reversing camera¦sunroof¦tow bar⟧.
  - q: Tyres?
    a: The fronts are new, ⟦but the rears are worn¦and so are the rears⟧.
  - q: What's it missing?
    a: There's no sunroof and no ⟦tow bar¦reversing camera¦seat heating⟧.
- kind: terse other record
  language: es
  context:
  - |-
    El Hotel Faro cuesta 95 € y tiene piscina. La Posada Olmo cuesta 60 €, con desayuno incluido. El Hostal Brisa cuesta 38 € y tiene baño compartido.
  turns:
  - q: ¿Cuál es el más barato?
    a: El Hostal Brisa, por ⟦38¦60⟧ €, con ⟦baño compartido¦desayuno incluido⟧.
  - q: Quiero piscina.
    a: Entonces ve ⟦al Hotel Faro¦a la Posada Olmo⟧, que sale a ⟦95¦60⟧ €.
  - q: ¿Y la posada?
    a: Cuesta ⟦60¦38⟧ € e incluye ⟦el desayuno¦piscina⟧.
- kind: terse other record
  context:
  - |-
    Harwick beat Denholm 3–1, with Sol Amadi scoring twice. Portlea drew 2–2 at Crane Vale thanks to a late Ivo Marsh header. Eastby lost 1–0 to Thorne after Ben Ruck was sent off.
  turns:
  - q: How did Portlea do?
    a: They drew ⟦with Crane Vale¦with Thorne⟧, rescued by a late header from ⟦Ivo Marsh¦Sol Amadi⟧.
  - q: Who won?
    a: Harwick and ⟦Thorne¦Eastby⟧ did, with Amadi getting two in the ⟦Harwick¦Portlea⟧ game.
  - q: Any red cards?
    a: ⟦Ben Ruck¦Ivo Marsh⟧ got one in Eastby's ⟦1–0¦3–1⟧ defeat.
