# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical description
  context:
  - |-
    {"practice": "Bramblegate Vets", "treats": ["dogs", "cats", "rabbits"], "emergency_24h": false, "home_visits": true, "payment_plans": null, "consult_gbp": 45, "on_site": {"xray": true, "lab": true, "boarding": false}, "hours": {"Mon-Fri": "08:00-19:00", "Sat": "09:00-13:00"}}
  turns:
  - q: Introduce this vet.
    a: |-
      Bramblegate looks after cats, ⟦rabbits¦reptiles⟧ and dogs for £45 a consultation⟦¦, payable in instalments⟧, and does its own X-rays and lab work.
  - q: What if my dog's too poorly to travel, or it's the middle of the night?
    a: |-
      A vet ⟦can¦can't⟧ come out to your house, and there ⟦isn't¦is⟧ round-the-clock emergency care.
  - q: Could I go at the weekend?
    a: |-
      They're in on Saturdays from nine to ⟦one¦seven⟧, and an appointment will set you back £45.
- kind: practical paraphrase
  context:
  - |-
    The Kestrel skillet is oven safe to 260 °C and compatible with induction hobs. Metal utensils leave its surface unharmed. Soaking causes rust, so dry it promptly. Acidic ingredients such as tomatoes, vinegar and wine strip the seasoning. It arrives pre-seasoned.
  turns:
  - q: Where can I cook with it?
    a: |-
      It ⟦can¦can't⟧ go in the oven at up to 260 °C, and it ⟦works¦won't work⟧ on induction.
  - q: What should I keep out of it?
    a: |-
      Wine, ⟦¦lemon juice, ⟧tomatoes and vinegar all eat away at the finish. And don't leave it sitting in water.
  - q: Is it fussy?
    a: |-
      A steel spatula ⟦won't scratch¦will scratch⟧ it, and you ⟦needn't¦have to⟧ season it before the first use.
- kind: practical description
  context:
  - |-
    {"race": "Millrace Half Marathon", "date": "Sun 12 April", "start": "08:15", "entry_usd": 55, "registration": "closed", "course": {"surface": "road", "flat": true, "closed_to_traffic": null}, "chip_timed": true, "headphones_allowed": false, "finishers_get": ["medal", "banana"], "bag_drop": true}
  turns:
  - q: Describe the race.
    a: |-
      The Millrace Half sets off at a quarter past eight on Sunday 12 April over ⟦level¦hilly⟧⟦¦, traffic-free⟧ roads, with your time recorded by chip.
  - q: Can I enter, and what do runners get?
    a: |-
      Sign-ups ⟦have ended¦are still open⟧ for the $55 race, whose finishers go home with a medal⟦¦, a T-shirt⟧ and a banana.
  - q: Any race-day logistics?
    a: |-
      There's ⟦somewhere¦nowhere⟧ to leave your bag before the 8:15 start, and you'll have to run without earbuds.
- kind: practical paraphrase
  context:
  - |-
    12.1 The Licensee shall indemnify the Li-
    censor against third-party claims. 12.2 The Licensee may copy the Software for backup, testing and train-
    ing. Reverse engineering isprohibited. 12.3 The duty of confidentiality survives termination of this Agreement.
    Orlop Systems — Master Licence — Page 7 of 11
  turns:
  - q: We're the licensee. Who pays if an outsider sues?
    a: |-
      ⟦You have to cover the licensor¦The licensor has to cover you⟧ for claims like that.
  - q: What may we do with the software?
    a: |-
      You can make copies for training, ⟦backups¦resale⟧ or tests. Taking it apart to see how it works ⟦isn't¦is also⟧ allowed.
  - q: Does secrecy end with the contract?
    a: |-
      You ⟦still have¦no longer have⟧ to keep things confidential once the deal is over.
- kind: practical description
  context:
  - |-
    {"device": "Arvo Slate 13 laptop", "condition": "refurbished", "grade": "B", "ram_gb": 16, "ssd_gb": 512, "touchscreen": false, "backlit_keyboard": null, "battery": {"replaced": true, "hours": 9}, "ports": ["USB-C", "HDMI", "headphone"], "charger_included": true, "warranty_months": 6, "price_usd": 430}
  turns:
  - q: Summarise the offer.
    a: |-
      $430 gets you a ⟦reconditioned¦brand-new⟧ Arvo Slate 13 with 16 GB of memory, 512 GB of storage and ⟦half a year's¦a year's⟧ warranty.
  - q: How's it for working on the go?
    a: |-
      The battery ⟦has been swapped¦is the original one⟧ and is good for nine hours, and a charger comes in the box.
  - q: What about inputs and connections?
    a: |-
      It has HDMI, ⟦¦Ethernet, ⟧USB-C and a headphone jack, but the screen doesn't respond to touch⟦¦ and the keys don't light up⟧.
- kind: practical paraphrase
  context:
  - |-
    Composer Lio Tarrant was self-taught, his parents being too poor to afford lessons. His first opera flopped. The violinist Hanne Brook commissioned his celebrated concerto in 1964. He also wrote film scores, hymns and a ballet. He shunned interviews and stayed in his native Corra until his death.
  turns:
  - q: How did he start out?
    a: |-
      He ⟦never had¦had⟧ a music teacher, and his debut opera was a ⟦failure¦hit⟧.
  - q: What did he write besides opera?
    a: |-
      There's the famous concerto, which ⟦Hanne Brook ordered from him¦he ordered from Hanne Brook⟧, plus a ballet, church songs⟦¦, two symphonies⟧ and music for the cinema.
  - q: What was he like?
    a: |-
      He ⟦steered clear of¦enjoyed⟧ talking to the press and lived out his days in Corra, where he was born.
- kind: practical description
  context:
  - |-
    {"name": "Fig & Ladle", "type": "food truck", "cuisine": "Lebanese", "price": "$", "diet": {"vegan": true, "halal": true, "gluten_free": null}, "seating": false, "cash_accepted": false, "catering": true, "stops": {"Tue": "Dock Square 11:30-14:00", "Fri": "Union Park 17:00-21:00"}, "review": "Crispest falafel in town, tiny portions."}
  turns:
  - q: What's Fig & Ladle?
    a: |-
      It's an inexpensive Lebanese food truck with halal⟦¦, gluten-free⟧ and plant-based choices, and one reviewer raves about the falafel while finding the helpings ⟦small¦huge⟧.
  - q: Where can I catch it?
    a: |-
      It does Tuesday lunch at ⟦Dock Square¦Union Park⟧ until two, and is back out on Friday evening from five to nine.
  - q: Any practical tips?
    a: |-
      They ⟦don't take¦only take⟧ cash and there's nowhere to sit, and you ⟦can¦can't⟧ hire them to cater an event.
- kind: practical paraphrase
  context:
  - |-
    Dear Ms Lindo, following inspection we accept that the sofa's frame was defective on delivery. A refund falls outside our terms, but we will exchange the sofa at our own expense. You may keep the cushions. Our driver will collect the old one on Wednesday; your presence is required.
  turns:
  - q: Did they admit it was faulty?
    a: |-
      They ⟦agree¦deny⟧ the frame was already bad when it reached you.
  - q: What am I getting?
    a: |-
      You'll get ⟦a replacement¦your money back⟧ at no cost to you, and the cushions ⟦don't have¦have⟧ to go back.
  - q: What happens on Wednesday?
    a: |-
      Their driver picks up the old sofa, and you ⟦need¦don't need⟧ to be home for it.
- kind: practical description
  context:
  - |-
    {"therapist": "Owen Sarkis", "pronouns": "he/him", "profession": "physiotherapist", "years_practising": 10, "focus": ["knees", "shoulders", "running injuries"], "session": {"minutes": 45, "fee_eur": 70}, "video_sessions": true, "home_visits": false, "direct_insurance_billing": null, "new_patients": "waitlist", "days": ["Tue", "Wed", "Sat"]}
  turns:
  - q: Write a short bio.
    a: |-
      Owen Sarkis is a physio with a decade behind him who concentrates on shoulders, ⟦knees¦backs⟧ and runners' injuries.
  - q: How do sessions work?
    a: |-
      Three quarters of an hour costs €70⟦¦, billed straight to your insurer⟧, and he can see you ⟦online but not at your home¦at your home but not online⟧.
  - q: Can I start soon?
    a: |-
      Newcomers ⟦have to join a queue¦can book right away⟧; he works Tuesdays, Wednesdays and ⟦Saturdays¦Fridays⟧.
- kind: practical paraphrase
  context:
  - |-
    Before your scan, fast for six hours. Plain water is allowed throughout. Continue your usual medication. Remove jewellery, hearing aids and belts before entering the room. The procedure is painless, and you will be fit to drive afterwards. The radiologist sends the report to your GP.
  turns:
  - q: How do I prepare?
    a: |-
      In short:
      - Nothing to eat for six hours
      - Water ⟦is fine¦is off limits too⟧
      - ⟦Keep taking¦Pause⟧ your regular pills
  - q: What do I take off?
    a: |-
      Your belt, ⟦¦your glasses, ⟧any jewellery and hearing aids all need to come off first.
  - q: What about afterwards?
    a: |-
      You ⟦can¦can't⟧ get behind the wheel to go home, and the results go ⟦to your family doctor¦straight to you⟧.
- kind: practical description
  context:
  - |-
    {"facility": "Stowell Self Storage", "unit": "C12", "sq_ft": 75, "monthly_gbp": 88, "ground_floor": true, "climate_controlled": false, "security": {"cctv": true, "unit_alarm": true, "guard": null}, "insurance_included": false, "access": "daily 06:00-22:00", "status": "vacant"}
  turns:
  - q: Describe unit C12.
    a: |-
      It's a 75-square-foot space ⟦at street level¦on an upper floor⟧, currently ⟦free to rent¦taken⟧ at £88 a month.
  - q: Will my things be safe?
    a: |-
      The unit has its own alarm and the site is watched by cameras⟦¦ and a guard⟧, and the temperature ⟦isn't¦is⟧ regulated.
  - q: When can I get in, and is cover part of the price?
    a: |-
      You can come any day from six in the morning to ⟦ten¦eight⟧ at night, and insurance is ⟦not part of¦part of⟧ the £88.
- kind: practical paraphrase
  context:
  - |-
    Employee reviews of Dravon Logistics: "Wages always arrive punctually, and overtime is voluntary." "Promotion is a myth here; I've held the same title for eight years." "Good canteen, free parking, decent boots supplied." "Supervisors ignore suggestions from drivers."
  turns:
  - q: What's it like on pay and hours?
    a: |-
      One worker says they're ⟦never¦often⟧ paid late and that ⟦nobody's¦everybody's⟧ made to do extra hours.
  - q: Any perks?
    a: |-
      A reviewer mentions the food, ⟦¦a gym discount, ⟧work footwear and not having to pay to park.
  - q: What are the downsides?
    a: |-
      It's said to be ⟦hard¦easy⟧ to move up, and ⟦bosses don't listen to drivers¦drivers don't listen to bosses⟧.
- kind: practical description
  context:
  - |-
    {"pull_request": 412, "title": "Cache avatar thumbnails", "author": "tkoval", "state": "open", "draft": false, "conflicts": true, "checks": {"lint": "passed", "unit": "passed", "e2e": "failed"}, "approved_by": ["rmendes"], "labels": ["performance", "backend"], "breaking_change": null}
  turns:
  - q: What's the state of 412?
    a: |-
      The avatar-caching change from tkoval ⟦hasn't been merged yet¦has been merged⟧ and has a thumbs-up from rmendes, but it ⟦has conflicts to sort out¦is still a draft⟧.
  - q: How's CI?
    a: |-
      Linting and unit tests are green, while the end-to-end run is ⟦red¦still going⟧.
  - q: What kind of change is it?
    a: |-
      It's a ⟦¦non-breaking ⟧change that caches avatar thumbnails, tagged for performance⟦¦, security⟧ and the backend.
- kind: practical paraphrase
  context:
  - |-
    Plot holders may keep hens and bees; cock-
    erels are banned. Bonfires are confined to November. Hosepipes may be used only to fill waterbutts. Sheds need the committee's prior con-
    sent, whereas cold frames are exempt. Produce is for personal consumption only.
    Hollin Allotments Rulebook / 5
  turns:
  - q: What animals can I have?
    a: |-
      Bees⟦¦, ducks⟧ and hens are fine, but you can't have a rooster.
  - q: Do I need permission to build anything?
    a: |-
      You'll have to ask before putting up a ⟦shed¦cold frame⟧.
  - q: Can I sell my veg, or burn cuttings in June?
    a: |-
      What you grow ⟦isn't for sale¦can be sold⟧, and fires ⟦have to wait for November¦are fine except in November⟧.
- kind: practical description
  context:
  - |-
    {"pool": "Eastcliff Lido", "outdoor": true, "heated": false, "length_m": 50, "lifeguard": true, "adult_gbp": 6, "towel_hire": null, "extras": {"paddling_pool": true, "diving_board": false, "kiosk": true}, "hours": {"Mon-Sat": "07:00-19:00", "Sun": "09:00-16:00"}, "review": "Freezing but glorious."}
  turns:
  - q: Tell me about the lido.
    a: |-
      Eastcliff is a 50-metre, ⟦unheated¦heated⟧ open-air pool where adults swim for £6⟦¦ and can rent a towel⟧.
  - q: Is it good with small kids?
    a: |-
      There's ⟦a¦no⟧ lifeguard on duty, and families will find a kiosk and a ⟦shallow pool for splashing¦diving board⟧.
  - q: Can I have an early dip?
    a: |-
      Gates open at seven every day except ⟦Sunday¦Saturday⟧, when it's nine; one swimmer calls the experience icy but wonderful.
- kind: practical paraphrase
  context:
  - |-
    The city council has scrapped the planned tram extension and spared the night buses from cuts. Mayor Idris Vell accused the transit chief, Carla Noon, of concealing cost overruns, which she denies. The savings will fund cycle lanes, school repairs and streetlights. Fares are frozen until 2028.
  turns:
  - q: What's happening to public transport?
    a: |-
      The longer tram line ⟦won't¦will⟧ be built, night buses are safe, and ticket prices ⟦won't go up¦will go up⟧ before 2028.
  - q: What's the row about?
    a: |-
      ⟦The mayor says the transit chief¦The transit chief says the mayor⟧ hid overspending, a charge that's been denied.
  - q: Where's the money going?
    a: |-
      It'll be spent on street lighting, fixing schools⟦¦, new playgrounds⟧ and bike paths.
- kind: practical description
  context:
  - |-
    {"camp": "Pinecone Science Week", "ages": [8, 12], "dates": "6-10 July", "residential": false, "day": {"drop_off": "08:30", "pick_up": "15:30"}, "lunch_provided": true, "sibling_discount": null, "themes": ["rockets", "fossils", "robots"], "cost_usd": 310, "spots_left": 4}
  turns:
  - q: Describe the camp for a parents' group.
    a: |-
      From July 6 to 10, eight- to twelve-year-olds explore robots, ⟦fossils¦volcanoes⟧ and rockets, ⟦heading home each day¦sleeping over each night⟧.
  - q: What's the daily routine?
    a: |-
      Bring them at half past eight and fetch them at half past ⟦three¦four⟧; you ⟦needn't¦need to⟧ pack a lunch.
  - q: Is there room for my two?
    a: |-
      ⟦Yes, four places remain¦No, it's fully booked⟧, and the week costs $310⟦¦, with money off for a brother or sister⟧.
- kind: practical paraphrase
  context:
  - |-
    Mirelo collects your name, email address and approximate location. Payment details bypass our servers entirely. We refrain from selling personal data. Marketing messages are sent only to users who opt in. Deleting your account is irreversible and erases your photos within 30 days.
  turns:
  - q: What do they know about me?
    a: |-
      They hold your name, your email⟦¦, your contacts⟧ and ⟦roughly¦exactly⟧ where you are.
  - q: Will they sell my info or spam me?
    a: |-
      They say they ⟦don't¦may⟧ sell it, and promotions arrive ⟦only if you ask for them¦unless you turn them off⟧.
  - q: What if I close my account?
    a: |-
      That ⟦can't¦can⟧ be undone, and your pictures are wiped inside 30 days.
- kind: practical description
  context:
  - |-
    {"bike": "Velden Cargo E2", "used": true, "price_eur": 2100, "range_km": 70, "battery_removable": true, "child_seats": 2, "accessories": {"rain_cover": true, "lights": true, "lock": false}, "service_history": null, "seller": {"city": "Aldenhoek", "ships": false, "test_ride": true}, "negotiable": false}
  turns:
  - q: What's being sold?
    a: |-
      A second-hand⟦¦, fully serviced⟧ Velden cargo bike that carries two kids and goes 70 km on a battery you ⟦can¦can't⟧ take out.
  - q: What's thrown in?
    a: |-
      Lights and a ⟦rain cover¦lock⟧ come with it for €2,100, and the price is ⟦firm¦open to offers⟧.
  - q: How would I get it?
    a: |-
      You'd ⟦have to collect it in¦get it sent from⟧ Aldenhoek, and the seller is happy for you to try it out.
- kind: practical paraphrase
  context:
  - |-
    Hi Bea, quick wedding update: Uncle Rolf has sent his regrets, but Grandma is coming after all. The venue vetoed candles, confetti and fireworks. My sister is lending me her veil. We've dropped the band in favour of a DJ. The caterer's invoice is still outstanding. Love, Tilly
  turns:
  - q: Who's attending?
    a: |-
      Grandma will be there, and Uncle Rolf ⟦can't make it¦is coming too⟧.
  - q: What won't the venue allow?
    a: |-
      It has said no to fireworks, ⟦confetti¦balloons⟧ and candles.
  - q: What else is new?
    a: |-
      Tilly's other news:
      - Veil ⟦borrowed from¦lent to⟧ her sister
      - A DJ instead of live music
      - Caterer ⟦not yet paid¦paid in full⟧
- kind: practical description
  context:
  - |-
    {"name": "Suds on Sixth", "category": "Laundromat", "washers": 20, "attended": false, "payment": ["card", "app"], "wash_and_fold": false, "WiFi": true, "restroom": null, "parking": {"lot": true, "garage": false}, "hours": "Mon-Sun 06:00-23:00", "review": "Dryers run hot, so watch your wool."}
  turns:
  - q: Give me a quick profile.
    a: |-
      Suds on Sixth is ⟦an unstaffed¦a staffed⟧ laundromat with twenty machines, Wi-Fi⟦¦, a restroom⟧ and a parking lot.
  - q: When can I go and how do I pay?
    a: |-
      It's open ⟦seven¦six⟧ days a week from 6 a.m. to 11 p.m., and takes cards⟦¦, coins⟧ or payment through an app.
  - q: Will they do my sweaters for me?
    a: |-
      They ⟦don't offer¦offer⟧ a wash-and-fold service, and a customer warns that the dryers are hot, so take care with woollens.
- kind: practical paraphrase
  context:
  - |-
    WARRANTY
    Coverage lasts 36 months and passes to sub-
    sequent owners. It extends to the motor, gear-
    box and switch. Blades are treated as consumables and excluded. Commercialuse voids the warranty. Registration is optional. Return postage is borne by the manufacturer.
    Grasmo 400 mower — EN-22
  turns:
  - q: I bought mine second-hand, a year old. Am I covered?
    a: |-
      The three-year guarantee ⟦follows the mower to you¦ends with the first buyer⟧, and you ⟦don't have¦have⟧ to register it.
  - q: Which parts does it apply to?
    a: |-
      It takes care of the switch, the motor and the ⟦gearbox¦blades⟧.
  - q: Anything else to know?
    a: |-
      Mowing as a business ⟦cancels¦doesn't affect⟧ your cover. If it has to be sent back, ⟦the maker pays¦you pay⟧ for shipping.
- kind: practical description
  context:
  - |-
    {"flight": "ZL208", "airline": "Zephyr Link", "route": {"from": "Calder", "to": "Isla Mora", "stops": 0}, "scheduled": "14:10", "status": "delayed", "estimated": "15:40", "gate": null, "fare": {"cabin_bag": true, "checked_bag": false, "seat_choice": true, "meal": null}, "wifi": false}
  turns:
  - q: How's my flight looking?
    a: |-
      Zephyr Link's ⟦nonstop¦one-stop⟧ to Isla Mora is running an hour and a half late and should now leave Calder at 3:40 p.m.⟦¦ from gate 12.⟧
  - q: What does my fare allow?
    a: |-
      You can pick where you sit and bring a carry-on, ⟦but a suitcase in the hold isn't¦and a suitcase in the hold is⟧ included.
  - q: What's it like on board?
    a: |-
      It's a direct hop ⟦without¦with⟧ internet⟦¦, and no food is served⟧.
- kind: practical paraphrase
  context:
  - |-
    Students may consult a dictionary, a calculator and one page of handwritten notes in the exam. Phones must be surrendered at the door. Wrong answers carry zero penalty. Attendance at the revision lecture is voluntary. Those who fail are entitled to a single resit in August, capped at the pass mark.
  turns:
  - q: What can I bring in?
    a: |-
      You're allowed a sheet of notes written by hand, a ⟦dictionary¦textbook⟧ and a calculator. Your mobile ⟦gets handed in¦can stay with you⟧.
  - q: Should I guess if I'm unsure?
    a: |-
      You ⟦won't¦will⟧ lose marks for getting one wrong.
  - q: What if I skip revision and flunk?
    a: |-
      The revision lecture ⟦isn't¦is⟧ compulsory. You'd get ⟦one more try¦two more tries⟧ in August, though you couldn't score above a pass.
- kind: practical description
  context:
  - |-
    {"plant": "Silver Thread Fern", "pot_cm": 14, "price_gbp": 16, "light": "shade", "water": "twice weekly", "toxic_to_pets": false, "frost_hardy": false, "flowering": false, "air_purifying": null, "good_for": ["bathroom", "kitchen"], "in_stock": true}
  turns:
  - q: Write a shop description.
    a: |-
      This £16 ⟦¦air-cleaning ⟧fern comes in a 14 cm pot, likes to be ⟦out of the sun¦in full sun⟧ and feels at home in a kitchen or bathroom.
  - q: Is it okay around my cat, and can I buy it now?
    a: |-
      It's ⟦harmless¦poisonous⟧ to pets, and it's ⟦available¦sold out⟧ at the moment.
  - q: How do I look after it?
    a: |-
      Give it a drink two times a ⟦week¦month⟧ and a shady spot, and ⟦keep it from freezing¦don't worry about frost⟧.
- kind: practical paraphrase
  context:
  - |-
    Chemist Yara Dossou supervised the young Felix Amadi, who later won the Harkin Prize. She opposed patenting their water filter, and the design stayed in the public domain. It removes lead, arsenic and bacteria, though salt passes straight through. She resigned from the institute in 1999 of her own accord.
  turns:
  - q: What was her link to Amadi?
    a: |-
      ⟦She was his¦He was her⟧ supervisor, and ⟦he¦she⟧ went on to take the Harkin Prize.
  - q: What does the filter catch?
    a: |-
      It gets rid of bacteria, arsenic and ⟦lead¦salt⟧, and anyone's free to use the design.
  - q: Was she fired?
    a: |-
      She ⟦chose¦was forced⟧ to leave in 1999.
- kind: practical description
  context:
  - |-
    {"hall": "St Brannock's Rooms", "capacity": {"seated": 80, "standing": 120}, "hourly_gbp": 35, "kitchen": true, "stage": false, "own_alcohol_allowed": true, "projector": null, "step_free": true, "curfew": "23:30", "hire_includes": ["tables", "chairs", "cleaning"]}
  turns:
  - q: Would it do for a birthday dinner?
    a: |-
      It seats ⟦eighty¦a hundred and twenty⟧, has a kitchen and ⟦lets you¦doesn't let you⟧ bring your own wine, as long as you wrap up by half eleven.
  - q: What do I get for the money?
    a: |-
      The £35 hourly rate covers tables, chairs⟦¦, linen⟧ and the clean-up.
  - q: And for a public talk?
    a: |-
      Guests can get in without climbing any steps, but the room has no stage⟦¦ or projector⟧.
- kind: practical paraphrase
  context:
  - |-
    Parental leave is open to all employees from their first day. Salary continues in full for 16 weeks. Vacation keeps accruing during the absence, while the car allowance is suspended. The entitlement applies to birth, adoption and surrogacy. It may be split into up to three blocks.
  turns:
  - q: I only joined last month. Do I qualify?
    a: |-
      You ⟦do, as there's no¦don't, as there's a⟧ waiting period. The first 16 weeks come ⟦without a pay cut¦at half pay⟧.
  - q: What happens to my benefits?
    a: |-
      You ⟦go on¦stop⟧ building up holidays, and the money for your car ⟦is paused¦keeps coming⟧.
  - q: Which situations count, and must I take it in one go?
    a: |-
      It's there whether you give birth, adopt⟦¦, foster⟧ or use a surrogate, and you can break it into as many as three stretches.
- kind: practical description
  context:
  - |-
    {"market": "Quayside Growers' Market", "day": "Sunday", "time": "08:00-13:00", "stalls": 35, "covered": true, "year_round": false, "months": "April-October", "sells": ["vegetables", "cheese", "bread", "flowers"], "atm": null, "dogs": false, "review": "Go early; the sourdough is gone by ten."}
  turns:
  - q: Describe the market.
    a: |-
      Thirty-five stalls set up ⟦under a roof¦in the open air⟧ on Sundays, selling bread, veg, ⟦cheese¦fish⟧ and flowers.
  - q: When should I go?
    a: |-
      It runs eight till one ⟦from April through October¦all year long⟧, and one shopper says to come early if you're after sourdough.
  - q: Can I bring my spaniel?
    a: |-
      Dogs ⟦aren't let into¦are welcome at⟧ this covered Sunday market⟦¦, and there's no cash machine⟧.
- kind: practical paraphrase
  context:
  - |-
    Inspection summary: The roof is water-
    tight and the wiring meets current standards. Damp was detected in the cellar, pantry and rear bed-
    room. The timbers are free from woodworm. Theboiler is beyond repair. The seller has undertaken to reimburse the buyer for its replacement.
    Ref. 2291/HB    Sheet 1 of 6
  turns:
  - q: What's in good shape?
    a: |-
      The good news:
      - ⟦No leaks¦Only minor leaks⟧ in the roof
      - Electrics up to code
      - No woodworm
  - q: Where's the moisture?
    a: |-
      It turned up in the back bedroom, ⟦the larder¦the bathroom⟧ and the cellar.
  - q: What about the boiler?
    a: |-
      It ⟦can't¦can⟧ be fixed, and the cost of a new one falls on the ⟦seller¦buyer⟧.
