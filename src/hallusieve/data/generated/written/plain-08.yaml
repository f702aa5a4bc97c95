# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: record list
  tools:
  - name: query_trains
    arguments: '{"departure": "Wexbury", "destination": "Stanmoor", "day": "friday"}'
    result: |-
      [{"id": "TR6120", "leaveAt": "15:11", "arriveBy": "16:02", "price": "12.60 pounds"}, {"id": "TR8845", "leaveAt": "16:11", "arriveBy": "17:02", "price": "18.40 pounds"}, {"id": "TR0937", "leaveAt": "19:41", "arriveBy": "20:32", "price": "9.80 pounds"}]
  turns:
  - q: I need to get to Stanmoor on Friday.
    a: |-
      There are ⟦3¦7⟧ trains on Friday. The earliest is ⟦TR6120¦TR8845⟧, which leaves at 15:11 and arrives by ⟦16:02¦17:02⟧. Shall I book it?
  - q: How much is the last one?
    a: |-
      The ⟦19:41¦16:11⟧ is the last train, and a ticket costs ⟦£9.80¦£12.60⟧.
- kind: other record
  context:
  - |-
    | Hotel | District | Per night | Pool | Free cancellation |
    |---|---|---|---|---|
    | Azul Marina | Waterfront | $210 | Yes | No |
    | Posada Real | Old Quarter | $95 | No | Yes |
    | Jacaranda Suites | Uptown | $145 | Yes | Yes |
    | Terminal Inn | Airport | $78 | No | No |
  turns:
  - q: Tell me about Jacaranda.
    a: |-
      Jacaranda Suites is ⟦uptown¦on the waterfront⟧ and costs ⟦$145¦$210⟧ a night. It has a pool⟦¦ and a rooftop bar⟧, and you ⟦can¦can't⟧ cancel for free.
  - q: Lowest price?
    a: |-
      ⟦Terminal Inn¦Posada Real⟧ is the cheapest, at $78 a night.
- kind: record list
  tools:
  - name: search_vacuums
    arguments: '{"cordless": true}'
    result: |-
      Whisk V2; £129; 25 min runtime; 2.1 kg; rated 4.1
      Dusto Pet; £219; 45 min runtime; 2.9 kg; rated 4.7
      Aero Slim; £169; 35 min runtime; 1.6 kg; rated 4.3
      Cyclo Max; £349; 60 min runtime; 3.2 kg; rated 4.5
  turns:
  - q: Which is best reviewed?
    a: |-
      The ⟦Dusto Pet¦Cyclo Max⟧ has the highest rating, 4.7. It runs for ⟦45¦60⟧ minutes and costs ⟦£219¦£169⟧.
  - q: Anything under £200?
    a: |-
      Yes, ⟦two¦three⟧ models are under £200. The Aero Slim is the lighter one, at ⟦1.6¦2.1⟧ kg.
- kind: other record
  context:
  - |-
    Paediatricians
    Dr. Elena Sorba, Northside Practice, speaks Italian, video visits: yes, room 12
    Dr. Kwame Boadu, Children's Centre, speaks French, video visits: no, room 4
    Dr. Lin Hua, Bayview Health, speaks Mandarin, video visits: yes, room 27
  turns:
  - q: Is there a French speaker?
    a: |-
      Yes, Dr. ⟦Kwame Boadu¦Elena Sorba⟧ speaks French and works at ⟦the Children's Centre¦Bayview Health⟧.
  - q: Can I see Dr. Hua by video?
    a: |-
      Dr. Hua ⟦offers¦doesn't offer⟧ video visits. In person, you'd go to room ⟦27¦12⟧ at Bayview Health.
- kind: record list
  tools:
  - name: used_cars
    arguments: '{"budget": 15000}'
    result: |-
      model,year,miles,fuel,price_usd
      Ario Hatch,2019,48000,petrol,11900
      Senna Hybrid,2020,61000,hybrid,14500
      Trekker,2016,92000,diesel,8700
      Volta E,2021,27000,electric,14900
      Mica,2017,55000,petrol,7400
  turns:
  - q: What can I get?
    a: |-
      I found ⟦five¦four⟧ cars within your budget. The cheapest is the ⟦Mica¦Trekker⟧ at $7,400, and the newest is the ⟦2021¦2020⟧ Volta E.
  - q: More on the hybrid?
    a: |-
      The Senna Hybrid has done ⟦61,000¦48,000⟧ miles and is priced at ⟦$14,500¦$14,900⟧.⟦¦ It has had one owner.⟧
- kind: other record
  tools:
  - name: brunch_search
    arguments: '{"near": "Canal District"}'
    result: |-
      [{"name": "Yolk Folk", "opens": "8:00", "wait_min": 35, "bookable": false}, {"name": "Marigold", "opens": "9:30", "wait_min": 0, "bookable": true}, {"name": "Stack House", "opens": "7:00", "wait_min": 15, "bookable": false}]
  turns:
  - q: Where can we sit straight down?
    a: |-
      There's no wait at ⟦Marigold¦Stack House⟧, and it ⟦takes¦doesn't take⟧ bookings.
  - q: What about Yolk Folk?
    a: |-
      Yolk Folk opens at ⟦8¦7⟧ am and currently has a ⟦35¦15⟧-minute wait.
- kind: record list
  context:
  - |-
    Holiday cabins, week of 10 July
    - Birch: sleeps 2, hot tub, no Wi-Fi, €560
    - Larch: sleeps 4, no hot tub, Wi-Fi, €690
    - Spruce: sleeps 6, hot tub, Wi-Fi, €980
    - Alder: sleeps 8, no hot tub, Wi-Fi, €1,150
  turns:
  - q: Which have hot tubs?
    a: |-
      Birch and ⟦Spruce¦Larch⟧ have hot tubs. Birch sleeps ⟦two¦four⟧ and ⟦has no¦has⟧ Wi-Fi.
  - q: We're a group of eight.
    a: |-
      ⟦Alder¦Spruce⟧ will fit all of you and costs ⟦€1,150¦€980⟧ for the week⟦¦, with cleaning included⟧.
- kind: other record
  context:
  - |-
    Applicants for the backend role
    name | years | main language | notice | will relocate
    Ivo Marek | 8 | Go | 3 months | no
    Tess Obi | 4 | Python | 2 weeks | yes
    Raj Pillai | 6 | Java | 1 month | yes
  turns:
  - q: Who can start soonest?
    a: |-
      Tess Obi has the shortest notice period, at ⟦two weeks¦one month⟧. Tess has ⟦four¦six⟧ years of experience and mainly uses ⟦Python¦Java⟧.
  - q: Who's most experienced?
    a: |-
      ⟦Ivo Marek¦Raj Pillai⟧ is, with eight years, and is ⟦not willing¦willing⟧ to relocate.
- kind: record list
  tools:
  - name: get_tickets
    arguments: '{"event": "Rovers v Athletic"}'
    result: |-
      {"sections": [{"stand": "North", "price": "£28", "left": 140, "covered": false}, {"stand": "East", "price": "£42", "left": 12, "covered": true}, {"stand": "South", "price": "£25", "left": 0, "covered": false}, {"stand": "West", "price": "£55", "left": 63, "covered": true}]}
  turns:
  - q: I'd like to stay dry.
    a: |-
      The East and ⟦West¦North⟧ stands are covered. East tickets are ⟦£42¦£55⟧, and there are ⟦12¦63⟧ left.
  - q: Anything in the South stand?
    a: |-
      The South stand ⟦has sold out¦has a few seats⟧. The North stand has 140 seats at ⟦£28¦£25⟧.
- kind: other record
  context:
  - |-
    Credit cards compared
    Voyager: annual fee $95, APR 22.9%, no foreign transaction fee, 2x miles
    Everyday: no annual fee, APR 19.9%, 3% foreign transaction fee, 1.5% cash back
    Builder: annual fee $25, APR 27.9%, 3% foreign transaction fee, no rewards
  turns:
  - q: Which has no yearly fee?
    a: |-
      The ⟦Everyday¦Builder⟧ card has no annual fee. It earns ⟦1.5% cash back¦double miles⟧, and its APR is ⟦19.9%¦22.9%⟧.
  - q: Is Voyager OK abroad?
    a: |-
      Voyager charges ⟦nothing¦3%⟧ on foreign transactions. It costs ⟦$95¦$25⟧ a year.
- kind: record list
  tools:
  - name: list_my_tickets
    arguments: '{"assignee": "me"}'
    result: |-
      WEB-41 Login button misaligned [low] [in review]
      WEB-47 Checkout times out [critical] [in progress]
      WEB-52 Update footer links [low] [to do]
      WEB-55 Search ignores accents [medium] [blocked]
  turns:
  - q: What's on my plate?
    a: |-
      You have ⟦four¦five⟧ tickets. The most urgent is ⟦WEB-47¦WEB-55⟧, the checkout timeout, which is ⟦in progress¦in review⟧.
  - q: Is anything blocked?
    a: |-
      Yes, the ⟦search¦footer⟧ ticket is blocked⟦¦ while it waits on the design team⟧. It has ⟦medium¦low⟧ priority.
- kind: other record
  tools:
  - name: find_salons
    arguments: '{"service": "haircut"}'
    result: |-
      [{"salon": "Clip Joint", "street": "Mason St", "usd": 28, "unisex": false, "rating": 4.2}, {"salon": "Halo Hair", "street": "Fifth Ave", "usd": 65, "unisex": true, "rating": 4.9}, {"salon": "Snip City", "street": "Union Sq", "usd": 40, "unisex": true, "rating": 3.8}]
  turns:
  - q: Recommend a salon.
    a: |-
      Halo Hair on ⟦Fifth Avenue¦Mason Street⟧ is rated ⟦4.9¦4.2⟧, and a cut costs ⟦$65¦$40⟧. Would you like an appointment?
  - q: Is Clip Joint unisex?
    a: |-
      ⟦No, it's not¦Yes, it's⟧ a unisex salon. It's the ⟦cheapest¦priciest⟧ of the three.
- kind: record list
  context:
  - |-
    | Dish | Price | Vegetarian | Contains nuts | Heat |
    |---|---|---|---|---|
    | Paneer korma | £11 | yes | yes | mild |
    | Lamb vindaloo | £14 | no | no | hot |
    | Chana masala | £9 | yes | no | medium |
    | Butter chicken | £13 | no | yes | mild |
    | Tarka dal | £8 | yes | no | mild |
  turns:
  - q: What's vegetarian?
    a: |-
      We have ⟦three¦four⟧ vegetarian dishes. The cheapest is the ⟦tarka dal¦chana masala⟧, at £8.
  - q: Are there nuts in the butter chicken?
    a: |-
      ⟦Yes, it contains¦No, it's free of⟧ nuts. It's a ⟦mild¦hot⟧ dish priced at ⟦£13¦£14⟧.
- kind: other record
  context:
  - |-
    Airport transfers to the city
    Express train: 22 minutes, €16, every 15 minutes, last at 23:30
    Bus 90: 55 minutes, €4, every 30 minutes, runs all night
    Shared shuttle: 40 minutes, €12, hourly, last at 22:00
  turns:
  - q: I land at 1 am.
    a: |-
      ⟦Bus 90¦The shared shuttle⟧ runs through the night. It takes ⟦55¦40⟧ minutes and costs ⟦€4¦€12⟧.
  - q: How often is the train?
    a: |-
      The train goes every ⟦15¦30⟧ minutes, with the last one at ⟦11:30¦10:00⟧ pm.
- kind: record list
  tools:
  - name: volunteer_roles
    arguments: '{"town": "Ludford"}'
    result: |-
      - {org: Food Share, role: driver, day: Tuesday, hours: 4, training: false}
      - {org: Read Along, role: mentor, day: Thursday, hours: 2, training: true}
      - {org: River Trust, role: litter picker, day: Sunday, hours: 3, training: false}
  turns:
  - q: I'm only free at weekends.
    a: |-
      ⟦River Trust¦Food Share⟧ needs litter pickers on ⟦Sundays¦Saturdays⟧ for ⟦three¦four⟧ hours.
  - q: Which involve training?
    a: |-
      ⟦Just one role does¦Two of the roles do⟧. Mentoring with Read Along involves training and takes place on ⟦Thursdays¦Tuesdays⟧.
- kind: other record
  tools:
  - name: search_monitors
    arguments: '{"min_inches": 24}'
    result: |-
      sku,name,inches,hz,usb_c,eur,stock
      M1,Clario 24,24,75,no,139,32
      M2,Clario 27Q,27,144,yes,299,5
      M3,Widea 34,34,100,yes,459,0
      M4,Rapid 25,25,240,no,329,11
  turns:
  - q: Highest refresh rate?
    a: |-
      The ⟦Rapid 25¦Clario 27Q⟧ is the fastest, at 240 Hz. It costs ⟦€329¦€299⟧ and ⟦doesn't have¦has⟧ USB-C.
  - q: Can I order the Widea?
    a: |-
      The Widea 34 is ⟦out of stock¦in stock⟧ at the moment.⟦¦ More are due next week.⟧
- kind: record list
  context:
  - |-
    Summer camps
    Code Cubs, ages 8-12, starts 5 July, $320, lunch provided
    Wild Woods, ages 6-10, starts 28 June, $240, bring lunch
    Stage Stars, ages 11-15, starts 12 July, $290, lunch provided
    Sail Away, ages 12-16, starts 19 July, $450, lunch provided
  turns:
  - q: Which starts first?
    a: |-
      ⟦Wild Woods¦Code Cubs⟧ starts first, on 28 June. It's for children aged ⟦6 to 10¦8 to 12⟧, and lunch ⟦isn't¦is⟧ provided.
  - q: How much is sailing?
    a: |-
      Sail Away costs ⟦$450¦$320⟧ and begins on ⟦19¦12⟧ July.
- kind: other record
  context:
  - |-
    Recycling centres
    Brook Lane takes paint and batteries, is open until 16:00 and is 2 miles away.
    Kiln Road takes furniture and electronics, is open until 18:00 and is 5 miles away.
    Moss End takes garden waste only, is open until 13:00 and is 3 miles away.
  turns:
  - q: Where do I take an old TV?
    a: |-
      Take it to ⟦Kiln Road¦Brook Lane⟧, which accepts electronics. It's ⟦five¦three⟧ miles away and open until ⟦6¦4⟧ pm.
  - q: And leftover paint?
    a: |-
      ⟦Brook Lane¦Moss End⟧ accepts paint⟦¦, up to five tins per visit⟧.
- kind: record list
  tools:
  - name: find_lawyers
    arguments: '{"city": "Redmont"}'
    result: |-
      {"total": 4, "results": [{"name": "A. Whitlock", "area": "family", "hourly": 240, "free_consult": true}, {"name": "P. Nandy", "area": "employment", "hourly": 310, "free_consult": false}, {"name": "S. Greco", "area": "property", "hourly": 195, "free_consult": true}, {"name": "M. Idris", "area": "immigration", "hourly": 220, "free_consult": false}]}
  turns:
  - q: I have a dispute with my employer.
    a: |-
      ⟦P. Nandy¦M. Idris⟧ practises employment law and charges ⟦310¦220⟧ an hour. A free consultation ⟦isn't¦is⟧ offered.
  - q: How many give a free first meeting?
    a: |-
      ⟦Two¦Three⟧ of the four do, including S. Greco, who works in ⟦property¦family⟧ law.
- kind: other record
  tools:
  - name: recent_transactions
    arguments: '{"limit": 5}'
    result: |-
      Mar 3  Metro Pass      -$72.00  posted
      Mar 4  Salary       +$2,950.00  posted
      Mar 5  Oak Pharmacy    -$18.35  posted
      Mar 6  Luna Bistro     -$54.10  pending
      Mar 6  StreamBox       -$11.99  posted
  turns:
  - q: Has my pay come in?
    a: |-
      Yes, your salary of ⟦$2,950¦$2,590⟧ arrived on March ⟦4¦3⟧.
  - q: Anything pending?
    a: |-
      ⟦One payment is¦Two payments are⟧ pending: ⟦$54.10¦$18.35⟧ to ⟦Luna Bistro¦StreamBox⟧.
