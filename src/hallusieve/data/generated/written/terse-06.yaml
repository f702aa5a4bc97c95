# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse other record
  context:
  - |-
    A blinking amber light means the filter is clogged; rinse it. Solid red means overheating, so unplug for 30 minutes. Blinking blue means pairing mode and needs no action.
  turns:
  - q: It's showing red
    a: It's ⟦overheated¦clogged⟧, so ⟦leave it unplugged for half an hour¦rinse the filter⟧.
  - q: What do the flashing lights mean?
    a: Amber points to ⟦a blocked filter¦overheating⟧, and ⟦blue¦red⟧ just means it's pairing.
  - q: Do I need to do anything for amber?
    a: ⟦Yes, give the filter a rinse¦No, it needs no action⟧⟦¦ in warm soapy water⟧.
- kind: terse other record
  tools:
  - name: rental_cars
    arguments: '{"city": "Faro"}'
    result: |-
      [{"car": "Pico", "seats": 4, "gearbox": "manual", "per_day": 24}, {"car": "Vela", "seats": 5, "gearbox": "automatic", "per_day": 41}, {"car": "Toro", "seats": 7, "gearbox": "manual", "per_day": 66}]
  turns:
  - q: I only drive automatic
    a: Then it's the ⟦Vela¦Toro⟧, a five-seater at ⟦41¦24⟧ a day.
  - q: There are six of us
    a: You'll need the Toro. It's ⟦a manual¦an automatic⟧ and costs ⟦66¦41⟧ daily.
  - q: Cheapest?
    a: The Pico goes for 24 and seats ⟦four¦five⟧, with a stick shift like the ⟦Toro¦Vela⟧.
- kind: terse table answer
  context:
  - |-
    channel,spend,clicks,signups
    search,900,4100,120
    social,1400,7600,85
    email,150,1900,140
    podcast,600,800,30
  turns:
  - q: What worked best?
    a: ⟦Email¦Search⟧ got the most signups while costing the ⟦least¦most⟧.
  - q: Social?
    a: It drew the most ⟦clicks¦signups⟧, on a spend of ⟦1,400¦900⟧.
  - q: Which passed 100 signups?
    a: Email and ⟦search¦social⟧ did, whereas the podcast managed only ⟦30¦85⟧.
- kind: terse code
  context:
  - |-
    Install Fernc. macOS: `brew install fernc`. Debian: `apt install fern-cli`. Windows: `scoop install fern`. The Debian package is a version behind; the others are current.
  turns:
  - q: On Debian?
    a: Run `apt install ⟦fern-cli¦fernc⟧`, though it ⟦lags by one version¦needs a reboot⟧.
  - q: Windows?
    a: "`⟦scoop¦brew⟧ install fern` gets you the ⟦latest¦previous⟧ version."
  - q: Which are up to date?
    a: The Mac and ⟦Windows¦Debian⟧ ones are; on a Mac use `brew install ⟦fernc¦fern-cli⟧`.
- kind: terse other record
  context:
  - |-
    Aunt Vi left her piano to Jonah and the cottage to his sister Beth. Her neighbour Mr Crale receives £5,000, and the books go to the village school.
  turns:
  - q: What do the siblings get?
    a: Jonah gets the ⟦piano¦books⟧ and Beth gets ⟦the cottage¦£5,000⟧.
  - q: Did anyone get cash?
    a: Yes, ⟦her neighbour Mr Crale¦the village school⟧ was left £5,000.
  - q: And the books?
    a: They're going to ⟦the local school¦Mr Crale¦Beth⟧.
- kind: terse record list
  tools:
  - name: calendar
    arguments: '{"day": "tomorrow"}'
    result: |-
      09:00 Dentist | confirmed | Elm Clinic
      12:30 Lunch with Pia | tentative | Café Nord
      16:00 Tax call | cancelled | phone
  turns:
  - q: What's tomorrow look like?
    a: You've got the dentist at ⟦nine¦four⟧ and a ⟦possible¦confirmed⟧ lunch with Pia.
  - q: Is the tax call still on?
    a: The ⟦4 pm¦12:30⟧ call ⟦has been called off¦is still tentative⟧.
  - q: Where do I need to be?
    a: ⟦Elm Clinic¦Café Nord⟧ in the morning, then maybe Café Nord at ⟦half twelve¦four⟧.
- kind: terse link
  tools:
  - name: shop_search
    arguments: '{"q": "rain jacket"}'
    result: |-
      Squall, $89, in stock, shop.example/p/7731
      Mistral, $145, sold out, shop.example/p/7790
      Drizzle Kids, $39, in stock, shop.example/p/7104
  turns:
  - q: One for my daughter?
    a: The Drizzle Kids is ⟦$39¦$89⟧ at ⟦shop.example/p/7104¦shop.example/p/7731⟧.
  - q: Can I buy the Mistral?
    a: It's listed at ⟦shop.example/p/7790¦shop.example/p/7104⟧ for $145 and is ⟦sold out¦in stock⟧.
  - q: Squall link
    a: Here you go, [Squall](⟦shop.example/p/7731¦shop.example/p/7790⟧), available for ⟦$89¦$145⟧.
- kind: terse other record
  context:
  - |-
    King Aldric ruled for 31 years and built the harbour. His daughter Ysolde reigned for 12, abolishing the salt tax. Her cousin Bram lasted 2 years before being exiled.
  turns:
  - q: What's Ysolde known for?
    a: She ⟦scrapped the salt tax¦built the harbour⟧ during her ⟦12¦31⟧ years on the throne.
  - q: Shortest reign?
    a: That was Ysolde's ⟦cousin¦father⟧ Bram, sent into exile after ⟦two¦twelve⟧ years.
  - q: Who built the harbour?
    a: ⟦Aldric¦Bram⟧, the ⟦longest¦shortest⟧-reigning of the three.
- kind: terse description
  tools:
  - name: describe_bucket
    arguments: '{"name": "ledger-archive"}'
    result: |-
      {"region": "eu-north", "replica_region": "us-west", "public": false, "versioning": true, "logging": false, "retention_days": 90, "cold_after_days": 30, "owner": null}
  turns:
  - q: Describe the bucket
    a: It's a ⟦private¦public⟧ bucket in ⟦eu-north¦us-west⟧ with ⟦versioning¦logging⟧ turned on.
  - q: Lifecycle?
    a: Objects go cold after ⟦30¦90⟧ days and are retained for ⟦90¦30⟧.
  - q: Any gaps?
    a: ⟦Logging¦Versioning⟧ is off, and no ⟦owner¦replica region⟧ is set.
- kind: terse other record
  context:
  - |-
    Our Kenyan beans are a light roast with blackcurrant notes, best as pour-over. The Sumatran is dark and earthy, made for French press. The Brazilian, a medium roast, tastes of hazelnut and shines as espresso.
  turns:
  - q: For espresso?
    a: Pick the ⟦Brazilian¦Sumatran⟧, a ⟦nutty¦fruity⟧ medium roast.
  - q: What's the Kenyan like?
    a: It's light with a hint of blackcurrant, and it's at its best ⟦as a pour-over¦in a French press⟧.
  - q: Darkest and lightest?
    a: The earthy ⟦Sumatran¦Brazilian⟧ is darkest and the ⟦Kenyan¦Brazilian⟧ lightest.
- kind: terse other record
  tools:
  - name: on_call
    arguments: '{"week": 14}'
    result: |-
      database: primary Hugo, backup Ines
      network: primary Zara, backup Malik
      payments: primary Ines, backup Tomas
      Handover is Monday 10:00.
  turns:
  - q: Network's down, who do I page?
    a: Start with ⟦Zara¦Hugo⟧, then try ⟦Malik¦Tomas⟧ if there's no answer.
  - q: What's Ines covering?
    a: She's first in line for ⟦payments¦network⟧ and backs up ⟦Hugo¦Zara⟧ on the database.
  - q: Is Tomas on?
    a: Yes, as ⟦backup¦primary⟧ for ⟦payments¦the database⟧.
- kind: terse table answer
  context:
  - |-
    Fabric | Wash | Tumble dry | Iron
    Linen | 40°C | no | hot
    Wool | hand | no | cool
    Cotton | 60°C | yes | hot
  turns:
  - q: What can go in the dryer?
    a: ⟦Only cotton¦Cotton and linen¦Only linen⟧.
  - q: Linen care?
    a: Wash it at ⟦40¦60⟧, skip the dryer and use a ⟦hot¦cool⟧ iron.
  - q: Which is fussiest?
    a: Wool, since it's washed ⟦by hand¦at 40°C⟧ and is the only one that ⟦needs a cool iron¦can't be tumble dried⟧.
- kind: terse code
  context:
  - |-
    [server]
    port = 8440
    timeout = 15
    tls = true
    [cache]
    port = 6390
    timeout = 2
    tls = false
    [metrics]
    port = 9105
    enabled = false
  turns:
  - q: Cache settings?
    a: It uses `port = ⟦6390¦9105⟧` and `timeout = ⟦2¦15⟧`, with TLS ⟦off¦on⟧.
  - q: How do I turn on metrics?
    a: Set `⟦enabled¦tls⟧ = true` under `⟦[metrics]¦[server]⟧`.
  - q: Who uses TLS?
    a: ⟦Just the server does¦Both server and cache do⟧, on port ⟦8440¦6390⟧.
- kind: terse other record
  context:
  - |-
    Returns: clothing within 30 days with tags on; electronics within 14 days, less a 10% fee; furniture within 60 days, with free collection. Earrings cannot be returned.
  turns:
  - q: Returning a speaker
    a: You've got ⟦two weeks¦30 days⟧, and ⟦there's a 10% fee¦collection is free⟧.
  - q: A sofa and a shirt?
    a: The sofa can go back within ⟦60¦14⟧ days, and the shirt within 30 ⟦if it still has its tags¦minus a 10% fee⟧.
  - q: Is everything returnable?
    a: Not ⟦earrings¦electronics⟧, I'm afraid⟦¦, for hygiene reasons⟧.
- kind: terse record list
  tools:
  - name: list_tasks
    arguments: '{"project": "move"}'
    result: |-
      [{"task": "Book van", "who": "Eli", "done": true}, {"task": "Cancel broadband", "who": "Rosa", "done": false}, {"task": "Pack kitchen", "who": "Eli", "done": false}, {"task": "Redirect post", "who": "Gus", "done": true}]
  turns:
  - q: What's left?
    a: ⟦Rosa¦Gus⟧ still has to cancel the broadband, and Eli needs to ⟦pack the kitchen¦book the van⟧.
  - q: Has Eli finished?
    a: The van's booked, ⟦but the kitchen isn't packed¦and the kitchen's packed⟧.
  - q: Who's all done?
    a: Only ⟦Gus¦Rosa⟧, who sorted out the ⟦post¦van⟧.
- kind: terse other record
  context:
  - |-
    The Harbour Bridge is shut until Friday for resurfacing. Kiln Road has one lane open after a burst main, with 20-minute delays. The ring road is clear following this morning's crash.
  turns:
  - q: What's up on Kiln Road?
    a: A ⟦burst pipe¦crash⟧ has it ⟦down to one lane¦closed until Friday⟧.
  - q: Any full closures?
    a: Just the ⟦Harbour Bridge¦ring road⟧, which is ⟦being resurfaced¦flooded by a burst main⟧.
  - q: Ring road or Kiln?
    a: Take the ring road, as it's clear now, while Kiln Road ⟦adds 20 minutes¦is shut⟧.
- kind: terse link
  context:
  - |-
    Podcast feed: ep. 41 on sleep, with Dr Amin, pod.example/e/qn4. Ep. 42 on debt, with Carla Voss, pod.example/e/bw8. Ep. 43 on tides, with Ned Oake, pod.example/e/ry1.
  turns:
  - q: The money episode?
    a: That's number 42 with ⟦Carla Voss¦Ned Oake⟧, at ⟦pod.example/e/bw8¦pod.example/e/ry1⟧.
  - q: Latest one?
    a: Ned Oake talks ⟦tides¦sleep⟧ at ⟦pod.example/e/ry1¦pod.example/e/qn4⟧.
  - q: Which had Dr Amin?
    a: Episode ⟦41¦43⟧, all about sleep, and you can listen at ⟦pod.example/e/qn4¦pod.example/e/bw8⟧.
- kind: terse description
  context:
  - |-
    Bar: Oat Crunch, 45 g. Protein 9 g, sugar 6 g, fibre 4 g. gluten_free: false. vegan: true. Contains: almonds, oats. May contain: peanuts.
  turns:
  - q: Nutrition?
    a: Each bar has ⟦9¦6⟧ g of protein and ⟦6¦4⟧ g of sugar.
  - q: Suitable for special diets?
    a: It's vegan ⟦but not¦and also⟧ gluten-free.
  - q: Nuts?
    a: It's made with ⟦almonds¦peanuts⟧ and ⟦might contain¦is free of⟧ peanuts.
- kind: terse other record
  language: nl
  context:
  - |-
    Papier wordt op maandag opgehaald, in de blauwe bak. Gft gaat op woensdag in de groene bak. Plastic zet je op vrijdag buiten in een oranje zak.
  turns:
  - q: Wanneer gaat het papier weg?
    a: Op ⟦maandag¦woensdag⟧, in de ⟦blauwe¦groene⟧ bak.
  - q: Wat moet er vrijdag buiten?
    a: Dan is ⟦plastic¦gft⟧ aan de beurt, in een ⟦oranje zak¦blauwe bak⟧.
  - q: Waar is de groene bak voor?
    a: Die is voor ⟦gft¦papier⟧ en wordt ⟦woensdag¦vrijdag⟧ geleegd.
- kind: terse other record
  context:
  - |-
    Lift A passed inspection; next check in June. Lift B failed because of a frayed cable and is out of service. Lift C passed with an advisory about its dim lighting.
  turns:
  - q: Did they pass?
    a: ⟦A and C did¦All three did¦Only A did⟧, though C got a note about its ⟦lighting¦cable⟧.
  - q: Why's one shut?
    a: Lift ⟦B¦C⟧ failed over ⟦a frayed cable¦dim lights⟧.
  - q: Lift A?
    a: It ⟦passed¦passed with an advisory⟧ and is due again in June.
