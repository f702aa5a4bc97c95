# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse other record
  context:
  - |-
    Keynote by Lena Strand at 9 in the Atrium, on batteries. At 11, Kofi Boateng covers wind forecasting in Room 2. Hana Sato closes at 3 in the Library with a talk on grid storage law.
  turns:
  - q: When's Kofi on?
    a: He speaks at ⟦eleven¦three⟧ in Room 2, about ⟦forecasting wind¦batteries⟧.
  - q: First and last talks?
    a: Lena Strand opens in the ⟦Atrium¦Library⟧, and ⟦Hana Sato¦Kofi Boateng⟧ wraps up at three.
  - q: Anything legal?
    a: Yes, Hana Sato's talk on storage law is in ⟦the Library¦Room 2⟧⟦¦ and will be recorded⟧.
- kind: terse other record
  tools:
  - name: list_cards
    arguments: '{}'
    result: |-
      [{"label": "Everyday", "last4": "2291", "frozen": false, "limit": 1500}, {"label": "Travel", "last4": "8046", "frozen": true, "limit": 4000}, {"label": "Business", "last4": "5713", "frozen": false, "limit": 9000}]
  turns:
  - q: Is any card frozen?
    a: Your ⟦Travel¦Business⟧ card is, the one ending ⟦8046¦5713⟧.
  - q: What's 2291?
    a: That's your Everyday card, which ⟦isn't¦is⟧ frozen and has a ⟦1,500¦4,000⟧ limit.
  - q: Highest limit?
    a: Business tops out at 9,000, with ⟦Travel¦Everyday⟧ next at 4,000.
- kind: terse table answer
  context:
  - |-
    resort,snow_cm,lifts_open,pass_eur,night_skiing
    Valdor,140,12,54,false
    Piz Lun,85,21,68,true
    Arlach,210,7,47,false
  turns:
  - q: Most snow?
    a: Arlach has 210 cm and the ⟦cheapest¦dearest⟧ pass, but just ⟦seven¦twelve⟧ lifts running.
  - q: Can I ski after dark?
    a: Only at ⟦Piz Lun¦Valdor⟧, where a pass is ⟦€68¦€54⟧.
  - q: Valdor conditions
    a: There's ⟦140¦85⟧ cm of snow and ⟦12¦21⟧ lifts are open.
- kind: terse code
  context:
  - |-
    Queue methods: push(x) adds to the back and returns the new length. shift() removes and returns the front item. front() returns it without removing. drain() empties the queue and returns a list.
  turns:
  - q: Look at the next item but keep it?
    a: Call `q.⟦front¦shift⟧()`.
  - q: What do push and drain return?
    a: "`push` gives you the ⟦new length¦front item⟧, and `drain` hands back ⟦a list¦the new length⟧."
  - q: Which ones remove things?
    a: Both `shift()` and `⟦drain¦front⟧()` do, with the former taking from the ⟦front¦back⟧.
- kind: terse other record
  context:
  - |-
    Luna, a tabby, weighs 4.2 kg and is due her booster. Pepper the rabbit, 1.8 kg, needs his teeth filed. Max, a 31 kg labrador, has an ear infection and gets drops twice daily.
  turns:
  - q: What's wrong with Max?
    a: He has ⟦an infected ear¦overgrown teeth⟧ and needs ⟦drops twice a day¦a booster⟧.
  - q: Lightest animal?
    a: Pepper, at ⟦1.8¦4.2⟧ kg. He needs ⟦some dental work¦ear drops⟧.
  - q: Who needs a jab?
    a: ⟦Luna the tabby¦Pepper the rabbit⟧ is due a booster.
- kind: terse record list
  tools:
  - name: list_domains
    arguments: '{}'
    result: |-
      oakpress.example  expires 2027-02-11  autorenew on  privacy off
      tinwhistle.example  expires 2027-08-30  autorenew off  privacy on
      redloom.example  expires 2028-05-04  autorenew on  privacy on
  turns:
  - q: Could any lapse?
    a: ⟦tinwhistle¦oakpress⟧.example isn't set to renew and runs out in ⟦August¦February⟧ 2027.
  - q: Privacy on everywhere?
    a: It's on for ⟦all but oakpress¦all three¦redloom only⟧.
  - q: redloom?
    a: It's yours until ⟦May 2028¦August 2027⟧, with ⟦both auto-renew and privacy on¦auto-renew on and privacy off⟧.
- kind: terse link
  context:
  - |-
    Volunteers sign up at help.example/s/14 (Saturdays, ask for Bo). Cash gifts go through help.example/s/29 (tax deductible). To request a food box use help.example/s/52; delivery is on Wednesdays.
  turns:
  - q: I'd like to lend a hand
    a: Lovely! Sign up at ⟦help.example/s/14¦help.example/s/52⟧ for ⟦Saturdays¦Wednesdays⟧.
  - q: I need groceries
    a: Request a box at ⟦help.example/s/52¦help.example/s/29⟧, and it'll come on a ⟦Wednesday¦Saturday⟧.
  - q: Donate?
    a: You can give at ⟦help.example/s/29¦help.example/s/14⟧, and it ⟦is¦isn't⟧ tax deductible.
- kind: terse other record
  context:
  - |-
    In the novel, Ines is a locksmith hiding a debt. Her lodger Paul, a retired judge, is going blind. Their neighbour Wick drives a taxi and secretly writes the anonymous letters.
  turns:
  - q: Who writes the letters?
    a: It's ⟦Wick¦Paul⟧, the ⟦taxi driver¦locksmith⟧ next door.
  - q: Who's Paul?
    a: He's a former judge who lodges with ⟦Ines¦Wick⟧ and is ⟦losing his sight¦hiding a debt⟧.
  - q: What's Ines's secret?
    a: She ⟦owes money¦writes the letters⟧⟦¦ to her brother⟧.
- kind: terse description
  tools:
  - name: get_booking
    arguments: '{"ref": "QX4"}'
    result: |-
      {"outbound": {"date": "6 May", "seat": "14A", "meal": true, "refundable": false}, "return": {"date": "13 May", "seat": null, "meal": false, "refundable": true}}
  turns:
  - q: Describe my flight out
    a: You leave on ⟦6¦13⟧ May in seat 14A, ⟦with¦without⟧ a meal.
  - q: And coming back?
    a: That's on 13 May, with ⟦no seat assigned¦seat 14A⟧ and ⟦no meal¦a meal⟧.
  - q: Can I get my money back?
    a: ⟦Only for the return leg¦For both legs¦Only for the outbound leg⟧.
- kind: terse other record
  context:
  - |-
    Q1 revenue was $4.2m, helped by a price rise. Q2 slipped to $3.6m after a warehouse fire. Q3 reached $5.1m on the Canada launch, and headcount rose to 74.
  turns:
  - q: Why the dip?
    a: A warehouse fire pulled ⟦Q2¦Q1⟧ down to ⟦$3.6m¦$4.2m⟧.
  - q: Best quarter?
    a: Q3 brought in $5.1m thanks to ⟦launching in Canada¦higher prices⟧.
  - q: Trend?
    a: Sales started at ⟦$4.2m¦$5.1m⟧, fell, then hit their ⟦highest¦lowest⟧ point in Q3.
- kind: terse other record
  tools:
  - name: read_sensors
    arguments: '{}'
    result: |-
      nursery: 21.5 C, humidity 48%, window closed
      attic: 29.0 C, humidity 35%, window open
      cellar: 12.5 C, humidity 81%, window closed
  turns:
  - q: How's the baby's room?
    a: It's ⟦21.5¦29⟧ degrees with ⟦48%¦35%⟧ humidity, and the window's ⟦shut¦open⟧.
  - q: Any windows open?
    a: Just in the ⟦attic¦cellar⟧, which is also the ⟦warmest¦dampest⟧ room.
  - q: Damp anywhere?
    a: The ⟦cellar¦nursery⟧ is at 81% and a chilly ⟦12.5¦21.5⟧ °C.
- kind: terse table answer
  context:
  - |-
    | Role | View | Edit | Delete | Invite |
    |---|---|---|---|---|
    | Guest | yes | no | no | no |
    | Member | yes | yes | no | yes |
    | Owner | yes | yes | yes | yes |
  turns:
  - q: What can members do?
    a: They can view, edit and ⟦invite people¦delete things⟧.
  - q: Who can delete?
    a: ⟦Only owners¦Both members and owners⟧ can.
  - q: What's common to all?
    a: Every role can ⟦view¦invite⟧, but ⟦guests¦members⟧ can't edit.
- kind: terse code
  context:
  - |-
    Cron jobs:
    0 2 * * * rotate.sh (trims logs, runs as root)
    0 6 * * 1 digest.py (emails the report, runs as mailer)
    */15 * * * * pull.sh (syncs prices, runs as app)
  turns:
  - q: What sends the report?
    a: "`⟦digest.py¦pull.sh⟧` does, ⟦on Mondays at six¦nightly at two⟧."
  - q: How often do prices sync?
    a: Every quarter hour, via `⟦pull.sh¦rotate.sh⟧` running as `⟦app¦mailer⟧`.
  - q: Anything as root?
    a: Only the ⟦log trimmer¦price sync⟧, scheduled as `⟦0 2 * * *¦0 6 * * 1⟧`.
- kind: terse other record
  context:
  - |-
    The Merit Award gives $8,000 and needs two references by 1 February. The Rural Grant gives $3,000, asks for proof of address, and closes 15 March. The Arts Bursary ($5,500) wants a portfolio by 30 April.
  turns:
  - q: What do I need for the arts one?
    a: Send ⟦a portfolio¦two references⟧ by ⟦30 April¦15 March⟧ for a shot at $5,500.
  - q: Which closes first?
    a: The Merit Award, on 1 February. It's also the ⟦biggest¦smallest⟧, at ⟦$8,000¦$5,500⟧.
  - q: Rural grant?
    a: It's worth ⟦$3,000¦$8,000⟧, and you just show ⟦where you live¦a portfolio⟧ by mid-March.
- kind: terse record list
  tools:
  - name: get_rsvps
    arguments: '{"table": 4}'
    result: |-
      name,attending,meal,plus_one
      Greer,yes,fish,true
      Idris,yes,vegetarian,false
      Noemi,no,,false
      Walt,maybe,beef,true
  turns:
  - q: Who's definitely coming?
    a: Greer and ⟦Idris¦Walt⟧ are, while Noemi ⟦has declined¦is undecided⟧.
  - q: Meals?
    a: It's fish for Greer, ⟦veggie¦beef⟧ for Idris, and ⟦beef¦fish⟧ for Walt if he comes.
  - q: Is Idris bringing anyone?
    a: ⟦No¦Yes⟧, and the plus-ones listed include Greer's and ⟦Walt's¦Noemi's⟧.
- kind: terse other record
  context:
  - |-
    Hi! The brass key opens the front door, the small silver one is for the mailbox, and the black fob gets you into the garage. Bins are behind the garage; the router is in the hall.
  turns:
  - q: How do I get the post?
    a: Use the ⟦little silver key¦brass key¦black fob⟧.
  - q: I'm parking then going in
    a: The ⟦black fob¦silver key⟧ opens the garage, and the ⟦brass¦silver⟧ key does the front door.
  - q: Where's the router?
    a: You'll find it ⟦in the hall¦behind the garage⟧⟦¦, with the password on the back⟧.
- kind: terse link
  tools:
  - name: list_deployments
    arguments: '{}'
    result: |-
      [{"branch": "main", "url": "https://a7.deploy.example", "state": "ready"}, {"branch": "new-nav", "url": "https://c2.deploy.example", "state": "building"}, {"branch": "fix-cart", "url": "https://f9.deploy.example", "state": "error"}]
  turns:
  - q: Preview for new-nav?
    a: It's ⟦still building¦ready⟧ at ⟦https://c2.deploy.example¦https://f9.deploy.example⟧.
  - q: Which can I open now?
    a: Only ⟦main¦fix-cart⟧ is ready, at ⟦https://a7.deploy.example¦https://c2.deploy.example⟧.
  - q: Any failures?
    a: Yes, ⟦fix-cart¦new-nav⟧ errored out (⟦https://f9.deploy.example¦https://a7.deploy.example⟧).
- kind: terse description
  context:
  - |-
    course: Intro to Statistics
    instructor: Dr Quaye
    assistant: Milo Fenn
    lectures: Tuesday
    lab: Friday
    attendance_required: false
    final_exam: true
    textbook: optional
    calculator: required
  turns:
  - q: Describe the course
    a: ⟦Dr Quaye¦Milo Fenn⟧ is the instructor, with lectures on ⟦Tuesdays¦Fridays⟧ and a weekly lab.
  - q: What do I have to buy?
    a: You need a ⟦calculator¦textbook⟧, and the book is ⟦up to you¦compulsory⟧.
  - q: Is it strict?
    a: Attendance ⟦isn't¦is⟧ compulsory, and there's ⟦a¦no⟧ final exam.
- kind: terse other record
  language: pt
  context:
  - |-
    O plano Leve custa R$ 30 e dá 5 GB. O Família custa R$ 90, com 40 GB para quatro linhas. O Viagem custa R$ 65, com 15 GB e roaming.
  turns:
  - q: Qual tem roaming?
    a: O ⟦Viagem¦Família⟧, que dá ⟦15¦40⟧ GB por R$ 65.
  - q: O mais barato?
    a: É o Leve, com ⟦5¦15⟧ GB por R$ ⟦30¦65⟧.
  - q: Somos quatro.
    a: O Família cobre quatro linhas com 40 GB e sai por R$ ⟦90¦65⟧.
- kind: terse other record
  context:
  - |-
    Lot 12, a walnut desk, sold for £2,300 to a phone bidder. Lot 13, a silver teapot, failed to reach its £600 reserve. Lot 14, a ship's clock, went to a museum for £940.
  turns:
  - q: Did everything sell?
    a: The desk and ⟦clock¦teapot⟧ did, but lot ⟦13¦14⟧ missed its reserve.
  - q: Who got the clock?
    a: A ⟦museum¦phone bidder⟧ picked it up for ⟦£940¦£600⟧.
  - q: Top price?
    a: The ⟦walnut desk¦ship's clock⟧ fetched £2,300 from ⟦someone on the phone¦a museum⟧.
