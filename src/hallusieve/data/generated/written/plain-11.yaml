# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: converted
  context:
  - |-
    The town of Ellmere had 48,730 residents at the last census, living in 19,212 households. The municipality covers 61.8 square kilometres, much of it farmland, and is governed by a council of 21 members.
  turns:
  - q: Roughly how many people live there?
    a: |-
      Ellmere has about ⟦49,000¦47,000¦19,000⟧ residents.
  - q: How big is it?
    a: |-
      It covers roughly ⟦62¦60.5¦68⟧ square ⟦kilometres¦miles⟧.
- kind: calculation
  context:
  - |-
    Your basket: desk lamp $45, bookshelf $120, floor rug $80. Standard delivery costs $15 and takes five days; express delivery costs $28 and arrives the next day. Returns are free for thirty days.
  turns:
  - q: What do the lamp and rug cost together?
    a: |-
      The lamp and the rug come to ⟦$125¦$135¦$165⟧ before delivery.
  - q: How much extra is express?
    a: |-
      Express costs ⟦$13¦$15¦$12⟧ more than standard and arrives ⟦the next day¦the same day⟧.
- kind: converted
  tools:
  - name: get_route
    arguments: '{"from": "home", "to": "Carden Airport"}'
    result: |-
      {"distance_m": 42300, "duration_s": 2700, "tolls_eur": 4.2, "traffic": "light", "via": "Ring Road North"}
  turns:
  - q: How far is the airport?
    a: |-
      The airport is about ⟦42 km¦42 miles¦4.2 km⟧ away via Ring Road North.
  - q: How long will it take?
    a: |-
      The drive should take ⟦45¦27¦55⟧ minutes in ⟦light¦heavy⟧ traffic.
- kind: calculation
  context:
  - |-
    We surveyed 400 customers in March. Of these, 300 said they were satisfied, 60 were neutral and 40 were dissatisfied. The most common complaint concerned delivery times, followed by packaging.
  turns:
  - q: What share were satisfied?
    a: |-
      ⟦75%¦70%¦80%⟧ of the customers surveyed were satisfied.
  - q: And unhappy?
    a: |-
      Forty of the 400 were dissatisfied, which is ⟦10%¦4%¦15%⟧. The top complaint was about ⟦delivery times¦packaging⟧.
- kind: converted
  context:
  - |-
    Country loaf: mix 1,500 g of flour with 1,000 ml of water and 30 g of salt. Leave the dough to rise for 180 minutes, shape it, then bake at 230°C for 40 minutes.
  turns:
  - q: How much flour and water?
    a: |-
      You'll need ⟦1.5 kg¦15 kg¦1.5 lb⟧ of flour and ⟦one litre¦one pint⟧ of water.
  - q: How long does it rise?
    a: |-
      Let it rise for ⟦three hours¦two hours¦an hour and a half⟧, then bake at ⟦230°C¦230°F⟧.
- kind: calculation
  tools:
  - name: get_leave
    arguments: '{"employee": "T. Marsh"}'
    result: |-
      {"annual_allowance_days": 28, "taken_first_half": 9, "taken_second_half": 8, "total_taken": 17, "sick_days": 3, "max_carry_over": 5}
  turns:
  - q: How much holiday do I have left?
    a: |-
      You have ⟦11¦12¦9⟧ days left out of your ⟦28¦25⟧.
  - q: How many days was I off including sickness?
    a: |-
      You were off for ⟦20¦21¦17⟧ days in total, ⟦three¦five⟧ of them sick days.
- kind: converted
  context:
  - |-
    The Harrow Bridge renovation cost $12,684,000 and took 36 months. The new deck is 1,970 metres long and carries an average of 23,140 vehicles a day, according to the county roads office.
  turns:
  - q: What did it cost?
    a: |-
      The renovation cost about ⟦$12.7 million¦$12.5 million¦$12.7 billion⟧ and took ⟦three¦four⟧ years.
  - q: How long is the bridge?
    a: |-
      The deck is ⟦just under¦just over⟧ 2 km long and carries around ⟦23,000¦24,000⟧ vehicles daily.
- kind: calculation
  context:
  - |-
    Winter sale: all coats are 25% off and all boots are 10% off the ticket price. The Alder wool coat has a ticket price of £200, and the Fell boots have a ticket price of £90.
  turns:
  - q: What will I pay for the coat?
    a: |-
      With the discount, the coat costs ⟦£150¦£175¦£160⟧.
  - q: How much do I save on the boots?
    a: |-
      You save ⟦£9¦£10¦£19⟧ on the boots, since they are ⟦10%¦25%⟧ off.
- kind: converted
  tools:
  - name: service_metrics
    arguments: '{"service": "search", "window": "24h"}'
    result: |-
      p50_latency_ms=250 p99_latency_ms=3200 error_rate=0.02 cache_hit_ratio=0.874 requests=1948220
  turns:
  - q: How slow is the tail?
    a: |-
      The p99 latency is ⟦3.2 seconds¦3.2 milliseconds¦32 seconds⟧, against a median of ⟦a quarter¦half⟧ of a second.
  - q: Errors and cache?
    a: |-
      The error rate is ⟦2%¦0.2%¦20%⟧, and the cache hit ratio is about ⟦87%¦89%⟧.
- kind: calculation
  context:
  - |-
    Electricity statement for 6 Rowan Close. Meter reading on 1 January: 8,200 kWh. Meter reading on 1 February: 8,550 kWh. Energy charge: €105. Standing charge: €14. Payment is collected by direct debit.
  turns:
  - q: How much did I use?
    a: |-
      You used ⟦350¦250¦355⟧ ⟦kWh¦MWh⟧ in January.
  - q: What do the charges add up to?
    a: |-
      The two charges total ⟦€119¦€129¦€91⟧.⟦¦ That's lower than last month.⟧
- kind: converted
  context:
  - |-
    Newborn record for baby Ito: weight 3,420 g, length 510 mm, head circumference 345 mm. First feed took place 90 minutes after delivery. Mother and baby were discharged after 48 hours.
  turns:
  - q: How big was the baby?
    a: |-
      The baby weighed about ⟦3.4 kg¦3.6 kg¦3.4 lb⟧ and measured ⟦51 cm¦51 inches¦34.5 cm⟧ in length.
  - q: When did they go home?
    a: |-
      They were discharged after ⟦two¦four⟧ days.
- kind: calculation
  context:
  - |-
    Dinner at the Blue Quince came to $180 for a party of six, tax included. The group agreed to split it evenly. The receipt suggests a 20% tip, which has not been added yet.
  turns:
  - q: What's each share before the tip?
    a: |-
      Split ⟦six¦five⟧ ways, that's ⟦$30¦$36¦$28⟧ each.
  - q: How much is the suggested tip?
    a: |-
      A 20% tip on the bill is ⟦$36¦$32¦$20⟧.
- kind: converted
  tools:
  - name: get_activity
    arguments: '{"date": "yesterday"}'
    result: |-
      {"steps": 11862, "distance_km": 8.94, "sleep_minutes": 450, "active_minutes": 75, "calories": 2316, "resting_hr": 58}
  turns:
  - q: How much did I walk?
    a: |-
      You took ⟦nearly¦more than⟧ 12,000 steps and covered about ⟦9 km¦8 km¦9 miles⟧.
  - q: And sleep?
    a: |-
      You slept for ⟦seven and a half¦four and a half¦eight⟧ hours.
- kind: calculation
  context:
  - |-
    Enrolment at Brookfield School rose from 500 pupils last year to 600 this year. The school employs 32 teachers and 14 support staff, and it plans to open a new science block in the autumn.
  turns:
  - q: How much did enrolment grow?
    a: |-
      Enrolment grew by ⟦100¦110⟧ pupils, an increase of ⟦20%¦10%¦25%⟧.
  - q: Total staff?
    a: |-
      The school has ⟦46¦48¦44⟧ staff in all.
- kind: converted
  context:
  - |-
    Workbench specifications: the top is 72 inches long and 24 inches deep. The bench weighs 88.6 lb and supports up to 1,000 lb. It ships flat and is covered by a 60-month warranty.
  turns:
  - q: Size in feet?
    a: |-
      The top is ⟦six¦seven⟧ feet long and ⟦two¦three⟧ feet deep.
  - q: Weight and warranty?
    a: |-
      It weighs about ⟦89 pounds¦89 kilograms¦86 pounds⟧ and has a ⟦five¦six⟧-year warranty.
- kind: calculation
  context:
  - |-
    Fundraiser update: our goal is £8,000 and we have raised £6,000 so far. The bake sale brought in £450 of that and the sponsored run £1,300. The campaign closes at the end of June.
  turns:
  - q: How far are we from the goal?
    a: |-
      You need another ⟦£2,000¦£3,000⟧, so you're ⟦three quarters¦two thirds⟧ of the way there.
  - q: What did the two events raise?
    a: |-
      Together they raised ⟦£1,750¦£1,850¦£1,650⟧.
- kind: converted
  tools:
  - name: get_payment
    arguments: '{"id": "pay_71c"}'
    result: |-
      {"amount_cents": 15999, "fee_cents": 494, "currency": "usd", "status": "succeeded", "payout_delay_hours": 72, "method": "card"}
  turns:
  - q: How much was the payment?
    a: |-
      The payment was for ⟦$159.99¦$15,999¦$15.99⟧, with a fee of ⟦$4.94¦$49.40⟧.
  - q: When is it paid out?
    a: |-
      The payout is delayed by ⟦three days¦seven days¦72 minutes⟧.
- kind: calculation
  context:
  - |-
    The ferry to Skell Island leaves at 09:15 and arrives at 11:45. Adult tickets cost €24 and child tickets cost €10. Bicycles travel free, and boarding closes twenty minutes before departure.
  turns:
  - q: How long is the crossing?
    a: |-
      The crossing takes ⟦two and a half hours¦two hours¦three and a half hours⟧.
  - q: Price for three adults?
    a: |-
      Three adult tickets cost ⟦€72¦€68¦€74⟧, and bikes ⟦go free¦cost extra⟧.
- kind: converted
  context:
  - |-
    Final count in the Westmoor by-election: Dana Pryce 51.7%, Oren Halle 33.2%, others 15.1%. A total of 29,846 ballots were cast, which represents a turnout of 64.4% of registered voters.
  turns:
  - q: How did the candidates do?
    a: |-
      Pryce took about ⟦52%¦50%¦57%⟧ of the vote, and Halle got roughly ⟦a third¦a quarter⟧.
  - q: Turnout?
    a: |-
      ⟦Almost¦Over⟧ 30,000 people voted, a turnout of around ⟦64%¦66%⟧.
- kind: calculation
  tools:
  - name: storage_usage
    arguments: '{"account": "studio"}'
    result: |-
      Quota: 500 GB
      Used: 380 GB
      Videos: 250 GB
      Photos: 95 GB
      Documents: 35 GB
      Plan renews on 4 April
  turns:
  - q: How much space is free?
    a: |-
      You have ⟦120¦130¦220⟧ ⟦GB¦MB⟧ free.
  - q: How much of the quota is video?
    a: |-
      Videos take up ⟦half¦a quarter¦60%⟧ of your quota.
