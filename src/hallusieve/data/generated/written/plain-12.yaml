# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: converted
  context:
  - |-
    Mount Teyra rises to 2,874 metres. The usual route from the car park is 13.8 km long, and most walkers reach the summit in about 300 minutes. Last year 61,340 people made the climb, most of them in August.
  turns:
  - q: How high is it?
    a: |-
      The summit is at roughly ⟦2,900¦2,700⟧ ⟦metres¦feet⟧.
  - q: How long is the climb?
    a: |-
      It's about ⟦14¦12¦15⟧ km and takes most people around ⟦five¦three⟧ hours.
- kind: calculation
  context:
  - |-
    Tenancy offer: the rent is £950 per month on a twelve-month lease. A deposit of £1,100 is payable on signing, together with the first month's rent. A parking space is available for an extra £60 per month.
  turns:
  - q: What do I pay on signing?
    a: |-
      The deposit and first month's rent come to ⟦£2,050¦£2,150¦£1,950⟧.
  - q: Monthly cost with parking?
    a: |-
      With a parking space, you'd pay ⟦£1,010¦£1,100¦£1,000⟧ a ⟦month¦week⟧.
- kind: converted
  tools:
  - name: station_reading
    arguments: '{"station": "Hill Farm"}'
    result: |-
      {"temperature_c": 18.7, "rain_24h_mm": 30, "visibility_m": 8000, "humidity": 0.65, "wind_kmh": 24.2, "pressure_hpa": 1009}
  turns:
  - q: What's it like up there?
    a: |-
      It's about ⟦19°C¦17°C¦19°F⟧, with ⟦65%¦6.5%⟧ humidity and winds of around 24 ⟦km/h¦mph⟧.
  - q: Rain and visibility?
    a: |-
      There has been ⟦3 cm¦30 cm⟧ of rain in the past day, and visibility is ⟦8 km¦800 m⟧.
- kind: calculation
  context:
  - |-
    Timesheet for Jonas Eder, week 14: Monday 8 hours, Tuesday 7 hours, Wednesday 9 hours, Thursday off, Friday 6 hours. Total 30 hours. His rate is €20 per hour and his contract is for 35 hours a week.
  turns:
  - q: What did he earn?
    a: |-
      For ⟦30¦35⟧ hours at €20, he earned ⟦€600¦€700¦€620⟧.
  - q: Did he meet his contract?
    a: |-
      He was ⟦five¦four⟧ hours ⟦short of¦over⟧ his contracted hours.
- kind: converted
  context:
  - |-
    The streaming service Playloom reported 8,462,000 subscribers at the end of the quarter. The average subscriber watched for 118 minutes a day, and 24.6% of all viewing took place on phones.
  turns:
  - q: How many subscribers?
    a: |-
      Playloom has about ⟦8.5 million¦8.3 million¦85 million⟧ subscribers.
  - q: How do they watch?
    a: |-
      They average ⟦nearly¦well over⟧ two hours a day, and about ⟦a quarter¦a third⟧ of viewing is on phones.
- kind: calculation
  context:
  - |-
    Exam report: Lucia answered 45 of the 50 questions correctly in biology and 32 of the 40 correctly in chemistry. The pass mark in both subjects is 60%. Certificates will be posted in August.
  turns:
  - q: Biology as a percentage?
    a: |-
      Lucia scored ⟦90%¦85%¦95%⟧ in biology, ⟦above¦below⟧ the pass mark.
  - q: How many did she miss in chemistry?
    a: |-
      She missed ⟦eight¦five¦twelve⟧ of the 40 questions.
- kind: converted
  tools:
  - name: get_auth_settings
    arguments: '{"app": "portal"}'
    result: |-
      session_timeout_seconds: 1800
      refresh_token_hours: 168
      max_upload_kb: 5000
      lockout_after_attempts: 6
      password_expiry_days: 365
  turns:
  - q: When do sessions expire?
    a: |-
      Sessions time out after ⟦30 minutes¦18 minutes¦3 hours⟧, and refresh tokens last ⟦a week¦two weeks⟧.
  - q: Upload limit?
    a: |-
      You can upload files of up to about ⟦5 MB¦5 GB¦50 MB⟧.
- kind: calculation
  context:
  - |-
    Gym pricing: the monthly plan costs $40 per month with no commitment. The annual plan costs $420, paid up front. Personal training is $55 per session, and a locker can be rented for $5 per month.
  turns:
  - q: What's a year on the monthly plan?
    a: |-
      Twelve months at $40 adds up to ⟦$480¦$440¦$420⟧.
  - q: And four training sessions?
    a: |-
      Four sessions would cost ⟦$220¦$200¦$225⟧.⟦¦ The first one is usually discounted.⟧
- kind: converted
  context:
  - |-
    Consignment note: 14 pallets of floor tiles with a gross weight of 11,500 kg. Each pallet is 120 cm long and 80 cm wide. The declared value is €38,910, and transit is expected to take 96 hours.
  turns:
  - q: How heavy is the load?
    a: |-
      The load weighs ⟦11.5¦1.15¦115⟧ tonnes.
  - q: Value and transit time?
    a: |-
      It's worth about ⟦€39,000¦€37,000¦$39,000⟧ and should take ⟦four¦three⟧ days.
- kind: calculation
  tools:
  - name: site_stats
    arguments: '{"compare": "week"}'
    result: |-
      metric,last_week,this_week
      visitors,10000,8000
      signups,150,300
      support_chats,64,71
      newsletter_clicks,920,905
  turns:
  - q: What happened to traffic?
    a: |-
      Visitors ⟦fell¦rose⟧ by ⟦20%¦25%¦2%⟧ this week.
  - q: Signups and chats?
    a: |-
      Signups ⟦doubled¦tripled⟧, and there were ⟦seven¦nine⟧ more support chats.
- kind: converted
  context:
  - |-
    The Selwick reservoir holds 4,180,000 cubic metres of water when full and is currently at 49.3% of capacity. Its dam, completed in 1958, is 31.6 metres high and supplies three nearby towns.
  turns:
  - q: How full is it?
    a: |-
      The reservoir is ⟦just under¦just over⟧ half full.
  - q: How big is it?
    a: |-
      It holds about ⟦4.2¦4.4¦4.8⟧ million ⟦cubic metres¦litres⟧, behind a dam around ⟦32¦30⟧ metres high.
- kind: calculation
  context:
  - |-
    Quote from Hartley Decorators: labour £700, paint and materials £300, subtotal £1,000. VAT at 20% will be added to the subtotal. The work is expected to take four days, starting on 8 May.
  turns:
  - q: Total with VAT?
    a: |-
      Including VAT, the job comes to ⟦£1,200¦£1,020¦£1,250⟧.
  - q: What share of the subtotal is labour?
    a: |-
      Labour makes up ⟦70%¦75%¦30%⟧ of the subtotal.
- kind: converted
  context:
  - |-
    Care sheet: the aquarium holds 118 litres. Keep the water at 25°C and replace 25% of it every 14 days. Adult fish reach 60 mm in length and live for around 48 months.
  turns:
  - q: How often do I change the water?
    a: |-
      Replace ⟦a quarter¦half⟧ of the water every ⟦two weeks¦week⟧.
  - q: How big do the fish get?
    a: |-
      They grow to ⟦6 cm¦60 cm¦6 inches⟧ and live about ⟦four¦five⟧ years.
- kind: calculation
  context:
  - |-
    The composer Edda Morvan was born in January 1902 and died in November 1981. She wrote 6 symphonies, 11 string quartets and 3 operas, and taught at the Brest conservatory from 1935 to 1960.
  turns:
  - q: How old was she when she died?
    a: |-
      She was ⟦79¦78¦81⟧ years old.
  - q: How long did she teach?
    a: |-
      She taught in Brest for ⟦25¦35¦20⟧ years.
- kind: converted
  tools:
  - name: get_loan_offer
    arguments: '{"applicant": "A-204"}'
    result: |-
      {"principal_usd": 248600, "term_months": 360, "annual_rate": 0.0575, "monthly_payment_usd": 1450.76, "offer_valid_days": 21}
  turns:
  - q: What are the terms?
    a: |-
      It's a ⟦30¦36¦25⟧-year loan at ⟦5.75%¦0.575%¦7.55%⟧ a year.
  - q: Roughly what per month, and how long do I have to decide?
    a: |-
      You'd pay about ⟦$1,450¦$1,540¦$1,400⟧ a month. The offer stands for ⟦three¦two⟧ weeks.
- kind: calculation
  context:
  - |-
    Stock count for blue mugs: we started the week with 240 and sold 85, with no deliveries or breakages. Mugs are packed 12 to a box and sell for $9 each. The next delivery is on Tuesday.
  turns:
  - q: How many are left?
    a: |-
      There are ⟦155¦165¦145⟧ blue mugs left.
  - q: What does a full box sell for?
    a: |-
      A box of twelve comes to ⟦$108¦$98¦$118⟧.
- kind: converted
  context:
  - |-
    Race result: Mina Oduya won the 10,000 m in 31 minutes 58 seconds in front of 17,920 spectators. She finished 4.1 seconds ahead of the runner-up and takes home a prize of $25,000.
  turns:
  - q: What did she win, and in what time?
    a: |-
      She won the ⟦10 km¦10-mile⟧ race in just ⟦under¦over⟧ 32 minutes.
  - q: Crowd and margin?
    a: |-
      Around ⟦18,000¦17,000⟧ people watched her win by about four ⟦seconds¦minutes⟧.
- kind: calculation
  tools:
  - name: rsvp_summary
    arguments: '{"event": "Team dinner"}'
    result: |-
      {"invited": 80, "accepted": 48, "declined": 20, "no_reply": 12, "vegetarian_meals": 9, "cost_per_head_usd": 50}
  turns:
  - q: What proportion said yes?
    a: |-
      ⟦60%¦48%¦65%⟧ of those invited have accepted.
  - q: What will it cost for them?
    a: |-
      For 48 guests at $50 each, the cost is ⟦$2,400¦$2,200¦$4,000⟧.
- kind: converted
  context:
  - |-
    The rooftop array has a peak output of 6,400 watts and generated 5,870 kWh last year. It cost €9,950 to install. The panels cover 29.7 square metres and are guaranteed for 25 years.
  turns:
  - q: How powerful is it?
    a: |-
      Its peak output is ⟦6.4 kW¦64 kW¦6.4 MW⟧, and it produced about ⟦5,900¦5,700⟧ kWh last year.
  - q: Cost and area?
    a: |-
      It cost ⟦almost¦more than⟧ €10,000 and covers about 30 square ⟦metres¦feet⟧.
- kind: calculation
  context:
  - |-
    Road trip plan: day one is 320 km to Varna Lake and day two is 180 km to the coast. The motel costs $85 on the first night and the guesthouse $110 on the second. Breakfast is included at both.
  turns:
  - q: Total distance?
    a: |-
      You'll drive ⟦500¦480¦520⟧ ⟦km¦miles⟧ over the two days.
  - q: Accommodation total?
    a: |-
      The two nights cost ⟦$195¦$185¦$205⟧ altogether, ⟦including¦excluding⟧ breakfast.
