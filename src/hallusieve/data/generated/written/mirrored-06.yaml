# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - "Thistle Pharmacy, Mill Lane branch: open from 8:00 to ⟦18:00¦22:00⟧ every day. This branch offers ⟦flu jabs¦hearing tests⟧ and has free parking."
  - "Thistle Pharmacy, Station Square branch: open from 7:00 to ⟦22:00¦18:00⟧ every day. This branch offers ⟦hearing tests¦flu jabs⟧ and has step-free access."
  turns:
  - {q: "How late is Mill Lane open?", a: "It closes at ⟦6¦10⟧ pm seven days a week, and you can park there for free."}
  - {q: "Where can I get my hearing checked?", a: "Try the Thistle Pharmacy on ⟦Station Square¦Mill Lane⟧."}
- kind: mirrored
  tools:
  - name: list_certificates
    arguments: '{"account": "web"}'
    result: '[{"domain": "api.korrin.example", "expires": "⟦2026-01-12¦2026-08-30⟧", "auto_renew": true}, {"domain": "mail.korrin.example", "expires": "2026-04-03", "auto_renew": ⟦false¦true⟧}, {"domain": "wiki.korrin.example", "expires": "⟦2026-08-30¦2026-01-12⟧", "auto_renew": ⟦true¦false⟧}]'
  turns:
  - {q: "Which certificate runs out first?", a: "The ⟦API¦wiki⟧ certificate is first to go, on 12 January 2026."}
  - {q: "Do I need to do anything about the mail one?", a: "It expires on April 3, 2026 and ⟦has to be renewed by hand¦is set to renew itself⟧."}
- kind: mirrored
  context:
  - |-
    Valley League after ten games
    Team            Pts  Scored  Conceded
    Ostley Rovers   24   ⟦21¦13⟧      9
    Carn Athletic   19   ⟦13¦21⟧      11
    Withy Town      12   ⟦10¦16⟧      ⟦16¦10⟧
    The top two sides go into the play-offs.
  turns:
  - {q: "Who has scored the most?", a: "⟦Ostley Rovers¦Carn Athletic⟧ lead the scoring with 21 goals from ten games."}
  - {q: "How's Withy's defence?", a: "Withy Town, on 12 points, have let in ⟦sixteen¦ten⟧ goals so far."}
- kind: mirrored
  context:
  - |-
    services:
      gateway:
        image: lanterngate:⟦3.4¦2.9⟧
        memory: ⟦512M¦2G⟧
        restart: always
        ports: ["8443:443"]
      renderer:
        image: plumeria:⟦2.9¦3.4⟧
        memory: ⟦2G¦512M⟧
        restart: on-failure
        depends_on: [gateway]
  turns:
  - {q: "How do I pull the gateway's image?", a: "`docker pull lanterngate:⟦3.4¦2.9⟧`"}
  - {q: "Describe the renderer's setup.", a: "It depends on the gateway, gets ⟦two gigabytes¦half a gigabyte⟧ of memory and restarts only when it fails."}
- kind: mirrored
  context:
  - |-
    Hattie Volk's first novel, Winter Ledger, appeared in ⟦1994¦1998⟧ and was turned into a radio play. It follows a ⟦bank clerk¦lighthouse keeper⟧.

    Emeric Saul's first novel, Low Water, appeared in ⟦1998¦1994⟧ and won the Garrick Vale Prize. It follows a ⟦lighthouse keeper¦bank clerk⟧.
  turns:
  - {q: "Whose debut came first?", a: "Volk's debut came out four years ⟦before¦after⟧ Saul's."}
  - {q: "What's Low Water about?", a: "Saul's prize-winning first novel tells the story of someone who ⟦tends a lighthouse¦works in a bank⟧."}
- kind: mirrored
  context:
  - |-
    date,employee,category,amount_gbp,decision
    2025-02-03,Imogen Strake,⟦taxi¦dinner⟧,46.00,approved
    2025-02-04,Bao Merriden,⟦dinner¦taxi⟧,58.50,approved
    2025-02-06,Luka Orne,hotel,189.00,⟦rejected¦pending⟧
    2025-02-07,Saffi Keel,train,72.30,⟦pending¦rejected⟧
  turns:
  - {q: "What did Bao claim for?", a: "Bao claimed £58.50 for ⟦an evening meal¦a cab ride⟧ on 4 February, and it was approved."}
  - {q: "Did Luka's hotel get signed off?", a: "No, the £189 claim ⟦was turned down¦is still awaiting a decision⟧."}
- kind: mirrored
  tools:
  - name: find_parking
    arguments: '{"near": "Corn Exchange"}'
    result: '[{"name": "Maltings Garage", "walk_min": ⟦3¦11⟧, "gbp_per_hour": 2.8, "free_spaces": 40}, {"name": "Quayside Lot", "walk_min": ⟦11¦3⟧, "gbp_per_hour": ⟦1.5¦4.0⟧, "free_spaces": 12}, {"name": "Abbey Deck", "walk_min": 7, "gbp_per_hour": ⟦4.0¦1.5⟧, "free_spaces": 85}]'
  turns:
  - {q: "What's the nearest car park?", a: "⟦Maltings Garage¦Quayside Lot⟧ is closest, a three-minute walk from the Corn Exchange."}
  - {q: "Is Abbey Deck any good?", a: "It has 85 spaces open, it's seven minutes away on foot, and it's the ⟦most¦least⟧ expensive of the three."}
- kind: mirrored
  context:
  - |-
    $ ps -eo pid,user,pcpu,rss,comm
      PID USER    %CPU     RSS COMMAND
     2114 ⟦www¦deploy⟧     ⟦88.0¦1.2⟧  204800 thumbd
     3377 ⟦deploy¦www⟧   6.5  921600 syncer
     4590 mail     ⟦1.2¦88.0⟧   51200 spoolr
  turns:
  - {q: "What's the PID of the CPU hog?", a: "Process ⟦2114¦4590⟧ is the busy one, using 88% of a CPU."}
  - {q: "Who runs syncer?", a: "It runs as the ⟦`deploy`¦`www`⟧ user under PID 3377 and takes the most memory of the three."}
- kind: mirrored
  context:
  - |-
    Wedding suppliers
    Florist: ⟦Bramble & Fig¦Marigold House⟧, arriving 09:00, deposit paid
    Caterer: ⟦Marigold House¦Bramble & Fig⟧, arriving 11:30, deposit paid
    Band: The Night Herons, arriving 17:00, ⟦deposit paid¦deposit outstanding⟧
    Photographer: Elio Vance, arriving 10:00, ⟦deposit outstanding¦deposit paid⟧
  turns:
  - {q: "What's Marigold House doing for us?", a: "They're taking care of the ⟦food¦flowers⟧, and their deposit is already paid."}
  - {q: "Do we still owe anyone a deposit?", a: "Only the ⟦photographer¦band⟧; the other three have had theirs."}
- kind: mirrored
  context:
  - |-
    | Endpoint | Method | Limit | Auth |
    |---|---|---|---|
    | /v2/reports | ⟦GET¦POST⟧ | 60/min | API key |
    | /v2/exports | ⟦POST¦GET⟧ | ⟦10/min¦300/min⟧ | API key |
    | /v2/health | GET | ⟦300/min¦10/min⟧ | none |
  turns:
  - {q: "Show the request line for reports.", a: "`⟦GET¦POST⟧ /v2/reports`"}
  - {q: "How often can I poll health?", a: "You can call it up to ⟦three hundred¦ten⟧ times a minute, with no authentication needed."}
- kind: mirrored
  tools:
  - {name: get_recipe, arguments: '{"id": 18}', result: '{"title": "Smoky lentil stew", "prep_min": ⟦15¦40⟧, "cook_min": ⟦40¦15⟧, "serves": ⟦6¦2⟧, "vegan": true}'}
  - {name: get_recipe, arguments: '{"id": 52}', result: '{"title": "Leek and cheddar pie", "prep_min": 25, "cook_min": 50, "serves": ⟦2¦6⟧, "vegan": false}'}
  turns:
  - {q: "How long does the stew cook?", a: "Once it's prepped, the vegan lentil stew needs ⟦forty minutes¦a quarter of an hour⟧ of cooking."}
  - {q: "How many will the pie feed?", a: "The leek and cheddar pie is enough for ⟦two¦half a dozen⟧ people and takes 75 minutes in all."}
- kind: mirrored
  context:
  - |-
    Route 46, Sunday service
    Stop             First bus  Last bus
    Market Cross     07:50      21:10
    ⟦Infirmary¦College Gate⟧        08:05      21:25
    ⟦College Gate¦Infirmary⟧     08:20      21:40
    Fares: adult single ⟦£2.40¦£3.10⟧, child day pass ⟦£3.10¦£2.40⟧. Pay by card only.
  turns:
  - {q: "When's the last Sunday bus from the Infirmary?", a: "The final 46 calls there at ⟦9:25¦9:40⟧ in the evening."}
  - {q: "What's a one-way ticket for a grown-up?", a: "It's ⟦£2.40¦£3.10⟧, and you'll have to pay by card."}
- kind: mirrored
  context:
  - "Review by Dunstan P., ⟦5¦2⟧ stars: I bought the Halo kettle in ⟦green¦cream⟧ last March. It boils quickly, though the lid is stiff."
  - "Review by Mireille K., ⟦2¦5⟧ stars: I got the Halo kettle in ⟦cream¦green⟧ as a gift. It looks lovely, though the cord is short."
  turns:
  - {q: "What did Mireille think?", a: "Mireille gave it ⟦two¦five⟧ stars, liking its looks but finding the cord short."}
  - {q: "Which colour had the stiff lid?", a: "That was Dunstan's ⟦green¦cream⟧ kettle, bought last March."}
- kind: mirrored
  context:
  - |-
    Lab results, patient 6630, sampled 14 April
    Test        Flag    Reviewed by
    Ferritin    ⟦LOW¦normal⟧     Dr Achterberg
    Vitamin D   ⟦normal¦LOW⟧  ⟦Dr Sowande¦Dr Pirie⟧
    Glucose     normal  ⟦Dr Pirie¦Dr Sowande⟧
    A repeat sample is advised in three months.
  turns:
  - {q: "How was my vitamin D?", a: "Your April 14 sample showed vitamin D ⟦within¦below⟧ the normal range, and a retest is advised in three months."}
  - {q: "Who looked at my blood sugar?", a: "⟦Dr Pirie¦Dr Sowande⟧ reviewed your glucose result, which came back normal."}
- kind: mirrored
  tools:
  - name: list_subscriptions
    arguments: '{"user": "me"}'
    result: '[{"service": "Reelhouse", "usd": 12, "billed": "⟦monthly¦yearly⟧", "card": "personal"}, {"service": "Notewren", "usd": 30, "billed": "⟦yearly¦monthly⟧", "card": "⟦work¦joint⟧"}, {"service": "Tunefold", "usd": 9, "billed": "monthly", "card": "⟦joint¦work⟧"}]'
  turns:
  - {q: "What am I paying for Notewren?", a: "Notewren charges you $30 every ⟦year¦month⟧."}
  - {q: "Which card is Tunefold on?", a: "The $9 a month comes off your ⟦joint¦work⟧ card."}
- kind: mirrored
  context:
  - |-
    Mirrors for Gannet OS 12
    Desktop image: https://get.gannet.example/⟦k7¦m2⟧.iso, ⟦3.8 GB¦1.1 GB⟧, 64-bit only
    Server image: https://get.gannet.example/⟦m2¦k7⟧.iso, 2.0 GB, 64-bit only
    Rescue image: https://get.gannet.example/r5.iso, ⟦1.1 GB¦3.8 GB⟧, 32-bit and 64-bit
    Verify the checksum after downloading.
  turns:
  - {q: "Give me a command to fetch the server image.", a: "`wget ⟦https://get.gannet.example/m2.iso¦https://get.gannet.example/k7.iso⟧`"}
  - {q: "Which download is smallest?", a: "At 1.1 GB, the ⟦rescue¦desktop⟧ image is the lightest of the three."}
- kind: mirrored
  context:
  - |-
    Under the lease for Unit 3, the ⟦landlord¦tenant⟧ pays for roof repairs. Either side may end it with ⟦three¦six⟧ months' written notice.

    Under the lease for Unit 7, the ⟦tenant¦landlord⟧ pays for roof repairs. Either side may end it with ⟦six¦three⟧ months' written notice.
  turns:
  - {q: "I rent Unit 7. Who pays if the roof leaks?", a: "Under your lease, the cost of fixing the roof falls on ⟦you¦your landlord⟧."}
  - {q: "How do I get out of Unit 3?", a: "You'd need to give notice in writing ⟦three months¦half a year⟧ ahead."}
- kind: mirrored
  context:
  - |-
    run_id  optimiser  val_accuracy  gpu_hours
    amber   ⟦adam¦sgd⟧       0.871         ⟦4¦12⟧
    birch   ⟦sgd¦adam⟧        0.904         7
    cedar   lion       0.889         ⟦12¦4⟧
    All three runs used the same data split, batch size and random seed.
  turns:
  - {q: "What won?", a: "Birch did best, reaching 90.4% validation accuracy with ⟦SGD¦Adam⟧ in seven GPU hours."}
  - {q: "Was cedar costly?", a: "Cedar, the Lion run that scored 88.9%, used the ⟦most¦fewest⟧ GPU hours of the three."}
- kind: mirrored
  tools:
  - name: inbox_search
    arguments: '{"label": "today"}'
    result: '[{"from": "⟦Perpetua Lisle¦Goran Tice⟧", "subject": "Signed contract", "received": "08:12", "read": true}, {"from": "⟦Goran Tice¦Perpetua Lisle⟧", "subject": "Lunch on Friday?", "received": "10:47", "read": ⟦false¦true⟧}, {"from": "Nia Holloway", "subject": "Q3 slides", "received": "13:05", "read": ⟦true¦false⟧}]'
  turns:
  - {q: "Who sent the contract?", a: "The email about the signed contract came from ⟦Perpetua¦Goran⟧ at 8:12 this morning."}
  - {q: "Have I looked at Nia's message?", a: "You ⟦have¦haven't⟧ opened her email on the Q3 slides, which arrived at 1:05 pm."}
- kind: mirrored
  context:
  - |-
    Tour dates for The Velvet Anchors
    ⟦4 Nov¦18 Nov⟧ - Glasgow, Foundry Hall - tickets £28
    11 Nov - Bristol, The Ropewalk - ⟦SOLD OUT¦few tickets left⟧
    ⟦18 Nov¦4 Nov⟧ - Dublin, Marlin Rooms - tickets €32
    25 Nov - York, Old Tannery - ⟦few tickets left¦SOLD OUT⟧
  turns:
  - {q: "Where does the tour open?", a: "The Velvet Anchors start out in ⟦Glasgow¦Dublin⟧ on November 4th."}
  - {q: "Can I still see them in York?", a: "There are ⟦a handful of¦no more⟧ tickets for the Old Tannery show on 25 November."}
- kind: mirrored
  context:
  - "Campsite card, Foxglove Meadow: 30 pitches, ⟦€18¦€27⟧ a night, hot showers. Campfires are ⟦allowed¦forbidden⟧. Open from April to October."
  - "Campsite card, Otter Bank: 55 pitches, ⟦€27¦€18⟧ a night, canoe hire. Campfires are ⟦forbidden¦allowed⟧. Open all year round."
  turns:
  - {q: "What would two nights at Otter Bank cost?", a: "Two nights come to ⟦€54¦€36⟧, and the site is open year-round."}
  - {q: "What's the smaller site like?", a: "Foxglove Meadow has 30 pitches and hot showers, and it ⟦lets you light¦bans you from lighting⟧ a campfire."}
- kind: mirrored
  context:
  - |-
    flags:
      new_checkout:
        enabled: true
        rollout_percent: ⟦25¦75⟧
        owner: ⟦growth¦platform⟧
      smart_search:
        enabled: true
        rollout_percent: ⟦75¦25⟧
        owner: discovery
      bulk_upload:
        enabled: false
        rollout_percent: 0
        owner: ⟦platform¦growth⟧
  turns:
  - {q: "How far along is smart search?", a: "It's switched on and rolled out to ⟦three quarters¦a quarter⟧ of users, with Discovery as its owner."}
  - {q: "Who owns the disabled flag?", a: "`bulk_upload` is the one that's off, and it belongs to ⟦Platform¦Growth⟧."}
- kind: mirrored
  tools:
  - name: get_transfers
    arguments: '{"limit": 2}'
    result: '[{"ref": "TX-901", "from": "⟦Edwin Marl¦Zosia Brandt⟧", "to": "⟦Zosia Brandt¦Edwin Marl⟧", "eur": 250, "memo": "bike", "date": "⟦2025-07-01¦2025-07-09⟧"}, {"ref": "TX-644", "from": "Hugo Pell", "to": "Ama Torrin", "eur": 40, "memo": "concert", "date": "⟦2025-07-09¦2025-07-01⟧"}]'
  turns:
  - {q: "What was the bike payment?", a: "Edwin ⟦sent €250 to¦received €250 from⟧ Zosia for the bike, under reference TX-901."}
  - {q: "When did Hugo pay Ama?", a: "Hugo paid Ama €40 for the concert on the ⟦ninth¦first⟧ of July."}
- kind: mirrored
  context:
  - |-
    Tide table for Saturday
    Harbour      High water  Low water  Height at high
    Penhallow    ⟦06:10¦12:25⟧       ⟦12:25¦06:10⟧      4.2 m
    Sker Point   08:40       14:55      ⟦5.6 m¦3.3 m⟧
    Marram Bay   09:15       15:30      ⟦3.3 m¦5.6 m⟧
  turns:
  - {q: "When is the tide out at Penhallow?", a: "Low tide there on Saturday is at ⟦12:25 pm¦6:10 am⟧."}
  - {q: "Where does the water get highest?", a: "Saturday's biggest tide of the three is 5.6 metres, at ⟦Sker Point¦Marram Bay⟧."}
- kind: mirrored
  context:
  - |-
    Council election, Eastfield ward
    Candidate,Party,Votes
    Rosalind Achebe,⟦Civic Union¦Green Valley⟧,⟦1840¦1215⟧
    Magnus Trill,⟦Green Valley¦Civic Union⟧,1502
    Dee Farquhar,Independent,⟦1215¦1840⟧
    Turnout was 41 percent. One seat was contested, and the candidate with most votes takes it.
  turns:
  - {q: "Who won Eastfield?", a: "⟦Rosalind Achebe¦Dee Farquhar⟧ took the seat with 1,840 votes on a 41% turnout."}
  - {q: "How did Trill get on?", a: "Standing for ⟦Green Valley¦Civic Union⟧, Magnus Trill came second with 1,502 votes."}
- kind: mirrored
  context:
  - |-
    $ fleet devices
    DEVICE        FIRMWARE  LOCATION     LAST SEEN
    printer-oak   ⟦7.1.4¦6.8.0⟧     reception    2 min ago
    printer-elm   ⟦6.8.0¦7.1.4⟧     ⟦warehouse¦boardroom⟧    5 min ago
    printer-ash   7.1.4     ⟦boardroom¦warehouse⟧    3 days ago
    Latest available firmware: 7.1.4
  turns:
  - {q: "Does the reception printer need an update?", a: "`printer-oak`, seen two minutes ago, is ⟦already on¦behind⟧ the latest firmware."}
  - {q: "Where's the one that's gone quiet?", a: "`printer-ash` hasn't checked in for three days, and it's in the ⟦boardroom¦warehouse⟧."}
- kind: mirrored
  context:
  - "The Ashlin Grant gives up to ⟦$5,000¦$20,000⟧ to ⟦first-time filmmakers¦community choirs⟧. Applications open in January, and decisions take eight weeks."
  - "The Corbet Fund gives up to ⟦$20,000¦$5,000⟧ to ⟦community choirs¦first-time filmmakers⟧. Applications open in September, and two references are needed."
  turns:
  - {q: "When can our choir apply?", a: "The award meant for community choirs starts taking applications in ⟦September¦January⟧."}
  - {q: "How much can Ashlin give?", a: "It tops out at ⟦five¦twenty⟧ thousand dollars, and you'll wait eight weeks for a decision."}
- kind: mirrored
  tools:
  - name: find_rooms
    arguments: '{"time": "14:00"}'
    result: '{"available": [{"room": "Kiln", "seats": ⟦4¦16⟧, "floor": 1, "equipment": "whiteboard"}, {"room": "Loom", "seats": 8, "floor": 2, "equipment": "⟦projector¦speakerphone⟧"}, {"room": "Anvil", "seats": ⟦16¦4⟧, "floor": 5, "equipment": "⟦speakerphone¦projector⟧"}]}'
  turns:
  - {q: "We're twelve people. Which room fits?", a: "Only ⟦Anvil¦Kiln⟧ is big enough among the rooms free at 2 pm, with sixteen seats."}
  - {q: "Give me Loom's seats and equipment as JSON.", a: '{"seats": 8, "equipment": "⟦projector¦speakerphone⟧"}'}
- kind: mirrored
  context:
  - |-
    Exam schedule, second year
    - Statistics: ⟦3¦10⟧ June, 09:00, Sports Hall, ⟦open book¦closed book⟧
    - Microeconomics: ⟦10¦3⟧ June, 14:00, Room 210, closed book
    - Business Law: 12 June, 09:00, Great Hall, ⟦closed book¦open book⟧
    Bring your student card.
  turns:
  - {q: "When's micro?", a: "You sit Microeconomics on June ⟦10th¦3rd⟧ at 2 pm in Room 210, so bring your student card."}
  - {q: "Can I use my textbook in law?", a: "Books ⟦aren't¦are⟧ allowed in the Business Law exam on 12 June in the Great Hall."}
- kind: mirrored
  context:
  - |-
    Our Dawn blend comes from ⟦Colombia¦Ethiopia⟧ and is roasted light. It tastes of ⟦peach¦cocoa⟧ and costs £9 for a 250 g bag.

    Our Ember blend comes from ⟦Ethiopia¦Colombia⟧ and is roasted dark. It tastes of ⟦cocoa¦peach⟧ and costs £11 for a 250 g bag.
  turns:
  - {q: "Tell me about the dark roast.", a: "Ember is made with ⟦Ethiopian¦Colombian⟧ beans and sells at £11 per 250 grams."}
  - {q: "What does the cheaper one taste like?", a: "Dawn, the £9 light roast, has a ⟦peachy¦chocolatey⟧ flavour."}
