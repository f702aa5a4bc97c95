# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse other record
  context:
  - |-
    Norvik Steel was founded in 1952 by Arne Holm and employs 3,000 people in Luleå. Its rival Castell, started in 1988 by Rosa Puig, has 850 staff in Bilbao and went public last year.
  turns:
  - q: Who started Castell?
    a: ⟦Rosa Puig¦Arne Holm⟧ did, back in ⟦1988¦1952⟧.
  - q: Which is bigger?
    a: Norvik, by headcount. It has 3,000 people in ⟦Luleå¦Bilbao⟧ to its rival's 850.
  - q: Any recent news?
    a: ⟦Castell¦Norvik⟧, the ⟦younger¦older⟧ of the two, listed on the stock market last year.
- kind: terse other record
  tools:
  - name: nearby_pharmacies
    arguments: '{}'
    result: |-
      [{"name": "Greencross", "km": 0.4, "closes": "18:00", "delivers": false}, {"name": "Medway", "km": 1.7, "closes": "22:00", "delivers": true}, {"name": "Abbott's", "km": 2.9, "closes": "20:00", "delivers": true}]
  turns:
  - q: Closest one?
    a: Greencross is 400 m away, but it shuts at ⟦six¦eight⟧ and ⟦doesn't deliver¦only does deliveries⟧.
  - q: Open at 9 pm?
    a: Only ⟦Medway¦Abbott's⟧, which is ⟦1.7¦2.9⟧ km from you.
  - q: Who delivers?
    a: Medway and ⟦Abbott's¦Greencross⟧ both do⟦¦, free of charge⟧.
- kind: terse table answer
  context:
  - |-
    invoice,client,amount,due,status
    211,Fenwick,1450,Mar 3,overdue
    212,Alto,620,Mar 18,paid
    213,Brume,2980,Apr 2,draft
  turns:
  - q: Who should I chase?
    a: ⟦Fenwick¦Alto⟧, whose ⟦1,450¦2,980⟧ was due on March 3.
  - q: Biggest invoice?
    a: It's number 213 for ⟦Brume¦Fenwick⟧, and it's ⟦still a draft¦already paid⟧.
  - q: Has anyone paid?
    a: Alto settled invoice ⟦212¦211⟧, the ⟦smallest¦largest⟧ of the three.
- kind: terse code
  context:
  - |-
    Shortcuts in Inkwell: Ctrl+K inserts a link, Ctrl+E toggles preview, Ctrl+J opens the outline, and Ctrl+Shift+D duplicates the current line. Only the preview shortcut works in read-only mode.
  turns:
  - q: Add a link and then preview?
    a: Hit `⟦Ctrl+K¦Ctrl+J⟧`, then `⟦Ctrl+E¦Ctrl+Shift+D⟧`.
  - q: What's Ctrl+J?
    a: It brings up the ⟦outline¦preview⟧, and it ⟦won't work¦also works⟧ in read-only mode.
  - q: Copy a line?
    a: "`⟦Ctrl+Shift+D¦Ctrl+E⟧` duplicates the line you're on."
- kind: terse other record
  context:
  - |-
    School pickup: Mia finishes at 3:15 and has violin on Tuesday. Theo is out at 3:45, with football on Thursday. Little Sam leaves nursery at noon and swims on Monday.
  turns:
  - q: When do I get Theo?
    a: He's done at ⟦3:45¦3:15⟧, and don't forget his ⟦football¦violin⟧ on Thursday.
  - q: Activities this week?
    a: Sam swims Monday, ⟦Mia¦Theo⟧ has violin Tuesday, and football is on ⟦Thursday¦Tuesday⟧.
  - q: Who's out first?
    a: ⟦Sam¦Mia⟧ at midday, followed by Mia at ⟦quarter past three¦quarter to four⟧.
- kind: terse record list
  tools:
  - name: list_subscriptions
    arguments: '{}'
    result: |-
      - {service: Tunely, price: 9.99, billing: monthly, auto_renew: true}
      - {service: Cloudnook, price: 59, billing: yearly, auto_renew: false}
      - {service: Flickbox, price: 14.50, billing: monthly, auto_renew: true}
  turns:
  - q: What do I pay monthly?
    a: Tunely takes ⟦9.99¦14.50⟧ and ⟦Flickbox¦Cloudnook⟧ takes 14.50.
  - q: Cloudnook?
    a: It's 59 a ⟦year¦month⟧ and ⟦won't¦will⟧ renew by itself.
  - q: Which auto-renew?
    a: ⟦Both monthly ones do¦All three do¦Only Tunely does⟧.
- kind: terse link
  context:
  - |-
    Footer links
    Outages: https://pulse.nimbra.example (no login)
    Invoices: https://my.nimbra.example/b (login required)
    Community forum: https://yard.nimbra.example (no login)
    API keys: https://my.nimbra.example/k (admins only)
  turns:
  - q: Is the service down?
    a: You can check at ⟦https://pulse.nimbra.example¦https://yard.nimbra.example⟧ ⟦without logging in¦once you log in⟧.
  - q: Where are my bills?
    a: They're at ⟦https://my.nimbra.example/b¦https://my.nimbra.example/k⟧, and you'll need to ⟦sign in¦be an admin⟧.
  - q: Where do I get a key?
    a: ⟦Admins¦All users⟧ can get one from ⟦https://my.nimbra.example/k¦https://pulse.nimbra.example⟧.
- kind: terse other record
  context:
  - |-
    The first witness, a baker, saw a green van at 5:40. A jogger heard glass break around 6:00 but saw nothing. The caretaker found the side door open at 6:25 and rang the police.
  turns:
  - q: Who called it in?
    a: The ⟦caretaker¦baker⟧, after finding the side door open at ⟦6:25¦5:40⟧.
  - q: What did the jogger notice?
    a: Just ⟦the sound of breaking glass¦a green van⟧ at about six.
  - q: Timeline?
    a: The ⟦baker¦jogger⟧ spotted a van at 5:40, glass broke around ⟦6:00¦6:25⟧, and then the open door was found.
- kind: terse description
  tools:
  - name: get_account
    arguments: '{"id": "u-52"}'
    result: |-
      {"name": "Nadia Ferro", "email_verified": true, "phone_verified": false, "tier": "plus", "previous_tier": "basic", "billing_city": "Turin", "shipping_city": "Genoa", "newsletter": false}
  turns:
  - q: Who's this customer?
    a: Nadia Ferro is on the ⟦Plus¦Basic⟧ tier and has her orders sent to ⟦Genoa¦Turin⟧.
  - q: Is she verified?
    a: Her email is, ⟦but her phone isn't¦and so is her phone⟧.
  - q: Billing city and mailing list?
    a: She's billed in ⟦Turin¦Genoa⟧ and ⟦doesn't get¦gets⟧ the newsletter.
- kind: terse other record
  context:
  - |-
    Matte paint hides flaws, dries in 1 hour and suits ceilings. Satin dries in 4 hours and wipes clean, so use it in kitchens. Gloss takes 16 hours and is meant for doors.
  turns:
  - q: Kitchen paint?
    a: Go with ⟦satin¦gloss⟧, as it ⟦wipes clean¦hides flaws⟧ and dries in four hours.
  - q: Doing a door and a ceiling
    a: Use gloss on the door and allow ⟦16¦four⟧ hours, then ⟦matte¦satin⟧ overhead.
  - q: Fastest drying?
    a: Matte is dry in ⟦an hour¦four hours⟧⟦¦ and needs just one coat⟧.
- kind: terse other record
  tools:
  - name: get_pods
    arguments: '{"ns": "shop"}'
    result: |-
      NAME      STATUS            RESTARTS  AGE  NODE
      cart-1    Running           0         9d   n2
      pay-1     CrashLoopBackOff  14        3h   n1
      search-1  Pending           0         5m   <none>
  turns:
  - q: What's broken?
    a: ⟦pay-1¦cart-1⟧ is crash-looping on ⟦n1¦n2⟧, and search-1 is still pending.
  - q: cart ok?
    a: Yes, it's running and ⟦nine days¦three hours⟧ old, with ⟦no¦14⟧ restarts.
  - q: Newest pod?
    a: search-1 is five minutes old and ⟦has no node yet¦sits on n2⟧.
- kind: terse table answer
  context:
  - |-
    | Runner | Club | Time | Personal best |
    |---|---|---|---|
    | Achieng | Harriers | 36:12 | no |
    | Novak | Striders | 37:48 | yes |
    | Bell | Harriers | 41:05 | yes |
  turns:
  - q: Who won among these?
    a: Achieng of the ⟦Harriers¦Striders⟧ in 36:12, ⟦though it wasn't¦and it was⟧ a personal best.
  - q: Any PBs?
    a: Novak and ⟦Bell¦Achieng⟧ both set one, with Novak clocking ⟦37:48¦41:05⟧.
  - q: How did the Harriers do?
    a: They had the fastest runner and the ⟦slowest¦second fastest⟧, Bell, who ran ⟦41:05¦37:48⟧.
- kind: terse code
  context:
  - |-
    <Modal> props: open (boolean, required), onClose (function).
    <Toast> props: message (string, required), duration (ms, default 3000).
    <Tooltip> props: label (string, required), delay (ms, default 200).
  turns:
  - q: Five-second toast?
    a: Write `<Toast ⟦message¦label⟧="Saved" ⟦duration¦delay⟧={5000} />`.
  - q: Tooltip basics?
    a: It needs a `⟦label¦message⟧`, and the delay is ⟦200¦3000⟧ ms unless you change it.
  - q: What's mandatory on Modal?
    a: Only `⟦open¦onClose⟧`, which is a ⟦boolean¦string⟧.
- kind: terse other record
  context:
  - |-
    Full-time staff get 28 days' leave and a pension. Part-timers get 14 days and may swap shifts. Contractors have no paid leave but are paid weekly rather than monthly like everyone else.
  turns:
  - q: I'm part-time, what do I get?
    a: You have ⟦14¦28⟧ days off, can trade shifts, and are paid ⟦monthly¦weekly⟧.
  - q: Does everyone get holiday?
    a: ⟦Everyone except contractors gets¦All three groups get¦Only full-timers get⟧ paid leave.
  - q: Perks of full-time?
    a: It comes with ⟦28¦14⟧ days off and ⟦a pension¦weekly pay⟧.
- kind: terse record list
  tools:
  - name: get_labs
    arguments: '{"patient": "P-19"}'
    result: |-
      [{"test": "ferritin", "value": 9, "flag": "low"}, {"test": "glucose", "value": 88, "flag": "normal"}, {"test": "LDL", "value": 172, "flag": "high"}, {"test": "TSH", "value": null, "flag": "pending"}]
  turns:
  - q: Anything off?
    a: Your ferritin is ⟦low¦high⟧ and your ⟦LDL¦glucose⟧ is high.
  - q: Sugar and thyroid?
    a: Glucose is fine at ⟦88¦172⟧, and the TSH ⟦isn't back yet¦is normal too⟧.
  - q: Are all results in?
    a: ⟦Three of the four are¦All four are⟧, including LDL at ⟦172¦88⟧.
- kind: terse other record
  context:
  - |-
    Reviews of the Nomad stroller. Jess (5 stars): folds with one hand. Arun (2 stars): front wheel squeaks. Colette (4 stars): huge basket, though heavy on stairs.
  turns:
  - q: Worst review?
    a: Arun gave it ⟦two¦four⟧ stars over ⟦a squeaky wheel¦its weight⟧.
  - q: What do people like?
    a: ⟦Jess¦Arun⟧ likes the one-handed fold, and Colette praises the ⟦big basket¦front wheel⟧.
  - q: Mostly positive?
    a: Yes, ⟦two of the three¦all three⟧ gave four stars or more, though ⟦Colette¦Jess⟧ finds it heavy.
- kind: terse link
  context:
  - |-
    Shared files: the signed contract is at drive.example/f/8Hq (view only), the budget sheet at drive.example/f/2Lm (editable), and the launch slides at drive.example/f/5Tx (comments only).
  turns:
  - q: Budget link?
    a: It's at ⟦drive.example/f/2Lm¦drive.example/f/5Tx⟧, and you can ⟦edit¦only view⟧ it.
  - q: Can I change the deck?
    a: No, ⟦drive.example/f/5Tx¦drive.example/f/8Hq⟧ is ⟦open for comments only¦strictly view only⟧.
  - q: Contract?
    a: You can read the signed copy at ⟦drive.example/f/8Hq¦drive.example/f/2Lm⟧⟦¦ until Friday⟧.
- kind: terse description
  context:
  - |-
    {"event": "Lantern Night", "doors": "18:30", "start": "19:30", "headliner": "Glass Foxes", "support": "Ada Rune", "seated": false, "all_ages": true, "sold_out": false}
  turns:
  - q: Describe the gig
    a: It's ⟦an all-ages¦an adults-only⟧ show headlined by ⟦Glass Foxes¦Ada Rune⟧.
  - q: When should I get there?
    a: Doors open at ⟦6:30¦7:30⟧, and it's ⟦standing¦seated⟧.
  - q: Tickets left? Who's opening?
    a: It ⟦hasn't¦has⟧ sold out, and ⟦Ada Rune¦Glass Foxes⟧ is the support act.
- kind: terse other record
  language: it
  context:
  - |-
    Il corso di ceramica è il martedì con Paola e costa 80 €. Fotografia si tiene il giovedì con Enzo, 120 €. Teatro, il sabato con Marta, è gratuito.
  turns:
  - q: C'è qualcosa di gratis?
    a: Sì, ⟦teatro¦ceramica⟧, il sabato con ⟦Marta¦Paola⟧.
  - q: Cosa insegna Enzo?
    a: Insegna fotografia il ⟦giovedì¦martedì⟧, a ⟦120¦80⟧ €.
  - q: Sono libera il martedì.
    a: Allora puoi fare ⟦ceramica¦fotografia⟧ con Paola per ⟦80¦120⟧ €.
- kind: terse other record
  context:
  - |-
    North field: barley, sown 12 March, yielded 6.1 t/ha, some mildew.
    Brook field: oats, sown 2 April, 4.7 t/ha, flooded in May.
    Top field: wheat, sown 20 October, 8.3 t/ha, no problems.
  turns:
  - q: Best yield?
    a: The ⟦wheat¦barley⟧ in Top field gave 8.3 t/ha ⟦with no trouble at all¦despite some mildew⟧.
  - q: What went wrong?
    a: The barley caught mildew, and ⟦Brook¦Top⟧ field went underwater in ⟦May¦April⟧.
  - q: Oats?
    a: They went in on ⟦2 April¦12 March⟧ and made ⟦4.7¦6.1⟧ tonnes a hectare.
