# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse other record
  context:
  - |-
    Yoga with Noor is on Mondays in the loft; bring a mat. Carlos teaches spin on Wednesdays in the basement, and booking is essential. Friday is boxing with Jo in the main hall, gloves provided.
  turns:
  - q: What does Carlos teach?
    a: He does ⟦spin¦boxing⟧ on Wednesdays down in the basement, and you'll need to ⟦book ahead¦bring a mat⟧.
  - q: I'm free Monday and Friday
    a: You could do yoga with ⟦Noor¦Jo⟧ on Monday, then boxing in the ⟦main hall¦loft⟧ on Friday.
  - q: Do I need my own kit?
    a: Take a mat for ⟦yoga¦spin⟧; boxing gloves ⟦are supplied¦aren't supplied⟧.
- kind: terse other record
  tools:
  - name: inbox
    arguments: '{"unread": true}'
    result: |-
      [{"from": "Helga", "subject": "Lease renewal", "time": "08:12", "attachment": true}, {"from": "Marco", "subject": "Lunch Friday?", "time": "09:40", "attachment": false}, {"from": "Suki", "subject": "Budget draft", "time": "11:05", "attachment": true}]
  turns:
  - q: Anything new?
    a: Helga wrote about the ⟦lease¦budget⟧, Marco's asking about lunch, and ⟦Suki¦Helga⟧ sent a budget draft.
  - q: Latest one?
    a: It's from Suki at ⟦11:05¦9:40⟧, and it ⟦has an¦has no⟧ attachment.
  - q: Who attached files?
    a: Both Helga and ⟦Suki¦Marco⟧ did.
- kind: terse table answer
  context:
  - |-
    | Town | Population | Founded | River |
    |---|---|---|---|
    | Askby | 12,400 | 1721 | Lune |
    | Morrow | 48,900 | 1866 | Teal |
    | Pell | 7,300 | 1790 | Lune |
  turns:
  - q: Tell me about Pell
    a: It's the ⟦smallest¦oldest⟧ of the three, founded in ⟦1790¦1721⟧ on the Lune.
  - q: Which share a river?
    a: Askby and ⟦Pell¦Morrow⟧ both sit on the ⟦Lune¦Teal⟧.
  - q: Biggest town?
    a: Morrow has 48,900 people and is also the ⟦newest¦oldest⟧, dating from ⟦1866¦1790⟧.
- kind: terse code
  context:
  - |-
    Environment variables:
    BRAMBLE_HOME, data folder, required
    BRAMBLE_JOBS, worker count, optional, default 4
    BRAMBLE_TTL, cache seconds, optional, default 600
    BRAMBLE_LOG, log level, optional, default warn
  turns:
  - q: What do I have to set?
    a: Just `⟦BRAMBLE_HOME¦BRAMBLE_JOBS⟧`; the other three are optional.
  - q: I want 8 workers
    a: Use `export ⟦BRAMBLE_JOBS¦BRAMBLE_TTL⟧=8` to bump it up from ⟦four¦600⟧.
  - q: How long's stuff cached?
    a: ⟦Ten minutes¦Four seconds⟧ unless you set `⟦BRAMBLE_TTL¦BRAMBLE_LOG⟧`, which is ⟦optional¦required⟧.
- kind: terse other record
  context:
  - |-
    The flat on Quay Street is £950, second floor, furnished. Mill Lane is £1,100 on the ground floor, with a garden but unfurnished. The Abbey Road studio is £720, top floor, bills included.
  turns:
  - q: Which has outdoor space?
    a: Mill Lane has a garden. It's ⟦£1,100¦£950⟧ and comes ⟦unfurnished¦furnished⟧.
  - q: Under a grand?
    a: There's Quay Street at £950 ⟦furnished¦with bills included⟧, or the ⟦top¦second⟧-floor studio at £720.
  - q: I can't do stairs
    a: ⟦Mill Lane¦Quay Street⟧ is the ground-floor one, though it's the ⟦priciest¦smallest⟧.
- kind: terse record list
  tools:
  - name: list_devices
    arguments: '{}'
    result: |-
      {"front_door": {"locked": true, "battery": 82}, "back_door": {"locked": false, "battery": 64}, "garage": {"locked": true, "battery": 11}, "shed": {"locked": null, "battery": null}}
  turns:
  - q: Is everything locked?
    a: The front door and ⟦garage¦shed⟧ are, but the back door ⟦is unlocked¦isn't reporting⟧.
  - q: Batteries?
    a: The ⟦garage¦back door⟧ is low at 11%, while the front door has ⟦82%¦64%⟧.
  - q: And the shed?
    a: It ⟦shows no lock status¦shows as unlocked¦shows as locked⟧, and there's no battery reading.
- kind: terse link
  tools:
  - name: search_tickets
    arguments: '{"q": "upload"}'
    result: |-
      Upload hangs on Safari | open | Mina | trk.example/i/4410
      Upload limit too low | closed | Joel | trk.example/i/4372
      Drag-and-drop upload | planned | Petra | trk.example/i/4455
  turns:
  - q: Is the Safari bug tracked?
    a: Yes, it's ⟦still open¦closed⟧ with Mina at ⟦trk.example/i/4410¦trk.example/i/4455⟧.
  - q: Link to Joel's ticket?
    a: Here's his ⟦closed¦planned⟧ one about the size limit, ⟦trk.example/i/4372¦trk.example/i/4410⟧.
  - q: Will we get drag and drop?
    a: It's planned, and ⟦Petra¦Mina⟧ has the [ticket](⟦trk.example/i/4455¦trk.example/i/4372⟧).
- kind: terse other record
  context:
  - |-
    In the trial, the walking group (62 people) lost 2.1 kg and slept better. The diet group (58 people) lost 4.8 kg but reported headaches. Controls (60 people) gained 0.3 kg.
  turns:
  - q: Sum up the results
    a: Dieters dropped ⟦4.8¦2.1⟧ kg, walkers dropped less, and controls ⟦put on¦lost⟧ a little.
  - q: Other effects?
    a: The walkers ⟦slept better¦got headaches⟧, whereas headaches turned up among the ⟦dieters¦controls⟧.
  - q: Largest group?
    a: That was the ⟦walking¦diet⟧ arm with 62 people, who lost ⟦2.1¦4.8⟧ kg.
- kind: terse description
  context:
  - |-
    product: Drift 2 headphones
    noise_cancelling: true
    waterproof: false
    foldable: true
    battery_hours: 30
    charge_hours: 2
    warranty_months: 18
    in_box: [cable, pouch]
    sold_separately: [charger]
  turns:
  - q: Pitch them to me
    a: The Drift 2s cancel noise, ⟦fold up¦are waterproof⟧ and play for ⟦30¦18⟧ hours.
  - q: What comes with them?
    a: You get a cable and a ⟦pouch¦charger⟧, plus ⟦18¦30⟧ months of warranty.
  - q: Downsides?
    a: They ⟦aren't waterproof¦don't fold⟧, and the ⟦charger¦cable⟧ is extra.
- kind: terse other record
  context:
  - |-
    Day 1: Porto, tile museum, night at Casa Azul.
    Day 2: Douro, river cruise, night at Quinta Velha.
    Day 3: Coimbra, library tour, night at Hotel Arco.
  turns:
  - q: When's the boat trip?
    a: It's on day ⟦two¦three⟧, and afterwards you sleep at ⟦Quinta Velha¦Casa Azul⟧.
  - q: What do we do in the cities?
    a: Porto has the ⟦tile museum¦library tour⟧, and in Coimbra you ⟦tour the library¦take a cruise⟧.
  - q: Last night's hotel?
    a: You're at ⟦Hotel Arco¦Quinta Velha⟧ in Coimbra⟦¦, with breakfast included⟧.
- kind: terse other record
  tools:
  - name: get_candidates
    arguments: '{"role": "backend"}'
    result: |-
      Leila Haddad: 7 yrs, Rust, notice 3 months, remote only
      Owen Pryce: 3 yrs, Python, available now, will relocate
      Yuki Mori: 11 yrs, Java, notice 1 month, hybrid
  turns:
  - q: Who can start soonest?
    a: Owen's free right away. He has ⟦three¦seven⟧ years of Python and ⟦is happy to move¦only works remotely⟧.
  - q: Most experienced?
    a: Yuki, with 11 years in ⟦Java¦Rust⟧ and ⟦a month's¦three months'⟧ notice.
  - q: Leila vs Yuki on location?
    a: Leila wants ⟦fully remote work¦to relocate⟧, while Yuki is ⟦hybrid¦remote too⟧.
- kind: terse table answer
  context:
  - |-
    student,maths,history,art,absences
    Bea,91,64,78,0
    Cal,58,88,81,4
    Dev,73,70,95,2
  turns:
  - q: Top in each subject?
    a: Bea leads maths, ⟦Cal¦Dev⟧ leads history and ⟦Dev¦Bea⟧ leads art.
  - q: How's Cal doing?
    a: He got 88 in history but ⟦58¦64⟧ in maths, and has the ⟦most¦fewest⟧ absences.
  - q: Is everyone over 60?
    a: ⟦Bea and Dev are¦All three are¦Only Dev is⟧ above 60 in every subject.
- kind: terse code
  context:
  - |-
    make fmt rewrites source files. make check runs the linter without changing anything. make dist builds a wheel into out/. make nuke deletes out/ and the cache.
  turns:
  - q: Lint without touching files?
    a: "`make ⟦check¦fmt⟧` is the one you want."
  - q: Clean and rebuild the wheel?
    a: Run `make ⟦nuke¦check⟧ && make ⟦dist¦fmt⟧`, then look in out/.
  - q: What gets removed by nuke?
    a: It wipes out/ along with the ⟦cache¦source files⟧⟦¦, after asking you to confirm⟧.
- kind: terse other record
  context:
  - |-
    Bronze cover has a $750 excess and pays for theft only. Silver adds accidental damage, with a $400 excess. Gold covers both of those plus flooding, and its excess is $150.
  turns:
  - q: Which covers floods?
    a: ⟦Only Gold does¦Silver and Gold both do⟧, with a ⟦$150¦$400⟧ excess.
  - q: What's Silver give me?
    a: You're covered for theft and ⟦accidents¦floods⟧, paying the first ⟦$400¦$750⟧ yourself.
  - q: If I'm robbed?
    a: ⟦All three tiers cover¦Only Bronze covers⟧ theft, but Bronze has the ⟦steepest¦lowest⟧ excess.
- kind: terse record list
  tools:
  - name: get_form_fields
    arguments: '{"form": "signup"}'
    result: |-
      [{"field": "email", "required": true, "max": 120}, {"field": "nickname", "required": false, "max": 24}, {"field": "postcode", "required": true, "max": 8}, {"field": "bio", "required": false, "max": 500}]
  turns:
  - q: What must I fill in?
    a: Just your email and ⟦postcode¦nickname⟧.
  - q: Nickname rules?
    a: It's ⟦optional¦mandatory⟧ and can be up to ⟦24¦120⟧ characters.
  - q: What can I skip?
    a: Feel free to leave out the nickname and the ⟦bio¦postcode⟧.
- kind: terse other record
  context:
  - |-
    v3.1 (March) added dark mode. v3.2 (June) dropped Python 3.8 and fixed a memory leak. v3.3 (October) brought CSV export but has a known printing bug.
  turns:
  - q: When was the leak fixed?
    a: In ⟦June¦March⟧'s 3.2, the same release that ⟦dropped Python 3.8¦added dark mode⟧.
  - q: Should I get the newest?
    a: Version 3.3 gives you ⟦CSV export¦a new PDF export⟧, but watch out for its ⟦printing bug¦memory leak⟧.
  - q: When did dark mode and CSV arrive?
    a: Dark mode landed in ⟦3.1¦3.2⟧, and CSV export followed in ⟦October¦June⟧.
- kind: terse link
  context:
  - |-
    Meetings today: [Design review](https://meet.example/kqp-12) at 10 with Asha; [Vendor call](https://meet.example/zrd-47) at 1 with Boris; [Retro](https://meet.example/hmn-83) at 4 with Chen.
  turns:
  - q: Link for the 1 o'clock?
    a: Join ⟦Boris¦Asha⟧ for the vendor call at ⟦https://meet.example/zrd-47¦https://meet.example/hmn-83⟧.
  - q: When do I see Chen?
    a: At ⟦four¦ten⟧, for the [retro](⟦https://meet.example/hmn-83¦https://meet.example/kqp-12⟧).
  - q: First meeting?
    a: It's the ⟦design review¦retro⟧ with Asha at ten, on ⟦https://meet.example/kqp-12¦https://meet.example/zrd-47⟧.
- kind: terse description
  tools:
  - name: get_campsite
    arguments: '{"id": "pine-hollow"}'
    result: |-
      name: Pine Hollow
      tent_pitches: 40
      van_pitches: 12
      showers: true
      electricity: false
      campfires: true
      shop: null
      check_in: 14:00
      check_out: 11:00
  turns:
  - q: What's the site like?
    a: Pine Hollow takes ⟦40¦12⟧ tents and has showers, ⟦but no power¦as well as power⟧.
  - q: Coming with a van, when can I arrive?
    a: Check-in's at ⟦2 pm¦11 am⟧, and there are ⟦a dozen¦forty⟧ van spots.
  - q: Can I make a fire and buy wood?
    a: Fires are ⟦allowed¦banned⟧, and ⟦the listing doesn't say if there's a shop¦there's a shop on site⟧.
- kind: terse other record
  language: fr
  context:
  - |-
    Le Brévan est un fromage de chèvre affiné 3 semaines, à 6 €. La Tomme d'Aubel, au lait de vache, est affinée 4 mois et coûte 9 €. Le Bleu Sarlin (brebis) coûte 12 €.
  turns:
  - q: Vous avez du chèvre ?
    a: Oui, le ⟦Brévan¦Bleu Sarlin⟧, affiné ⟦trois semaines¦quatre mois⟧.
  - q: Le plus cher ?
    a: C'est le Bleu Sarlin, au lait de ⟦brebis¦vache⟧, à ⟦12¦9⟧ €.
  - q: Et la tomme ?
    a: Elle est au lait de ⟦vache¦chèvre⟧ et revient à ⟦9¦6⟧ €.
- kind: terse other record
  context:
  - |-
    Councillor Webb backed the bypass, citing lorry noise. Councillor Ito opposed it over the wetland. Councillor Farrow abstained because her brother owns land on the route.
  turns:
  - q: Who was against?
    a: ⟦Ito¦Farrow⟧ was, out of concern ⟦for the wetland¦about lorry noise⟧.
  - q: How did Farrow vote?
    a: She ⟦sat it out¦voted no⟧, since her brother has land along the route.
  - q: How much support was there?
    a: Of the three, ⟦only Webb¦both Webb and Farrow⟧ supported it, pointing to ⟦noisy lorries¦the wetland⟧.
