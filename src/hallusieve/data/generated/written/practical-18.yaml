# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical paraphrase
  context:
  - |-
    Unused data on the Flexi plan is added to the next month's allowance, whereas unused minutes are wiped on the billing date. Tethering is permitted. Roaming in Norway, Iceland and Switzerland incurs a daily surcharge. Customers may terminate at any time free of penalty.
  turns:
  - q: Do I keep what I don't use?
    a: |-
      Spare data ⟦rolls over¦expires⟧, and spare call time ⟦expires¦rolls over⟧ when your bill comes round.
  - q: Where does it cost more to use my phone?
    a: |-
      You'll pay extra each day in Switzerland, ⟦Iceland¦Turkey⟧ and Norway.
  - q: Any catches with hotspots or leaving?
    a: |-
      Sharing your connection with a laptop is ⟦allowed¦blocked⟧, and you can walk away whenever you like without a fee.
- kind: practical description
  context:
  - |-
    {"hotel": "The Marlin House", "town": "Porthenny", "rooms": 18, "from_gbp": 110, "breakfast_included": false, "sea_view": true, "air_conditioning": null, "parking": {"on_site": true, "free": false, "ev_charger": null}, "check_in": "15:00", "check_out": "10:30", "review": "Lovely owners, creaky floors."}
  turns:
  - q: Pitch this hotel to me.
    a: |-
      The Marlin House looks out on the water at Porthenny, with 18 ⟦¦air-conditioned ⟧rooms starting at £110, breakfast ⟦not included¦thrown in⟧.
  - q: We're arriving by car. What's the drill?
    a: |-
      You can park at the hotel ⟦for a fee¦for free⟧ and get your room from 3 p.m., then hand back the keys by half past ⟦ten¦eleven⟧.
  - q: What did the guest think?
    a: |-
      They warmed to the people who run this 18-room place but noticed the ⟦floors creak¦walls are thin⟧.
- kind: practical paraphrase
  context:
  - |-
    Captain Edda Rosk rescued the botanist Jon Averill from the ice in 1911. Her second expedition failed to reach the pole, although every member survived. She brought home maps, rock samples and weather logs. The Geographic League withheld its medal from her until 1950.
  turns:
  - q: How are Rosk and Averill connected?
    a: |-
      In 1911 ⟦she saved him¦he saved her⟧ out on the ice.
  - q: How did the second trip turn out?
    a: |-
      They ⟦never made it¦made it⟧ to the pole, and ⟦nobody¦one man⟧ died along the way.
  - q: What did she come back with?
    a: |-
      She returned with charts, ⟦¦photographs, ⟧records of the weather and pieces of rock, yet had to wait until 1950 for the League's medal.
- kind: practical description
  context:
  - |-
    {
      "name": "Mister Pickle", "animal": "cat", "age_months": 18, "coat": "ginger tabby",
      "indoor_only": true, "vaccinated": true, "neutered": false, "special_diet": null,
      "likes": ["laps", "feather toys", "windowsills"],
      "shelter": {"name": "Wrenfield Rescue", "visits": "Sat 11:00-15:00"}, "status": "available"
    }
  turns:
  - q: Write his adoption blurb.
    a: |-
      Mister Pickle, a ginger tabby of a year and a half, is ⟦looking for a home¦already spoken for⟧ and loves windowsills, ⟦feather toys¦cardboard boxes⟧ and sitting on people.
  - q: What about his health and care?
    a: |-
      He's had his shots and ⟦hasn't yet been¦has already been⟧ neutered, and he should be kept inside⟦¦ and fed a special diet⟧.
  - q: When can I meet him?
    a: |-
      Drop in to Wrenfield Rescue on a ⟦Saturday¦Sunday⟧ between eleven and three.
- kind: practical paraphrase
  context:
  - |-
    3. Washing and stor-
    age
    The Fjell down jacket is machine washable at 30 °C. Fabric softener and bleach destroy the coat-
    ing. Tumble drying on low heat isrecommended, as it restores loft. Store the jacket hanging; prolonged compression harms the filling.
    Care guide EN · p. 3
  turns:
  - q: Do I have to wash it by hand?
    a: |-
      ⟦No, it can go in¦Yes, it can't go in⟧ the machine at 30 degrees. Leave out the bleach and softener, as they ruin the ⟦coating¦zips⟧.
  - q: Is the dryer okay?
    a: |-
      The guide ⟦encourages it¦advises against it⟧, on a low setting.
  - q: How should I put it away for summer?
    a: |-
      Keep it ⟦on a hanger¦packed down tight⟧, which is kinder to the down.
- kind: practical description
  context:
  - |-
    {"space": "Loomworks", "type": "coworking", "day_pass_eur": 22, "booking_required": true, "access_24h": false, "hours": "Mon-Fri 08:00-20:00", "amenities": {"phone_booths": true, "printing": true, "showers": false, "lockers": null}, "free_drinks": ["coffee", "tea"], "dogs": false}
  turns:
  - q: Can I work there for just one day?
    a: |-
      Yes, €22 buys you a weekday at Loomworks from eight to eight, ⟦provided you reserve ahead¦and there's no need to book⟧.
  - q: What do I get?
    a: |-
      There's a printer, booths for calls⟦¦, a locker⟧ and complimentary tea and ⟦coffee¦beer⟧.
  - q: I cycle in with my terrier. Will that work?
    a: |-
      Dogs ⟦can't¦can⟧ come in, and there's ⟦nowhere¦somewhere⟧ to shower after the ride.
- kind: practical paraphrase
  context:
  - |-
    The Photographer retains copyright in all images. The Client may print them and share them on personal social media, but resale is forbidden. The booking fee is forfeited upon cancellation by the Client. Travel, editing and an online gallery are included in the price.
  turns:
  - q: I'm the client. Who owns the pictures?
    a: |-
      The rights belong to ⟦the photographer¦you⟧. You're free to post them and make prints, ⟦just not to¦and even to⟧ sell them on.
  - q: What does the price cover?
    a: |-
      It pays for getting there, retouching⟦¦, a printed album⟧ and a web gallery.
  - q: What if I call it off?
    a: |-
      You ⟦won't get¦will get⟧ the booking fee back.
- kind: practical description
  context:
  - |-
    {"order": 88314, "customer": "Noor Bellamy", "items": ["desk lamp", "bulb", "extension lead"], "total_usd": 64.5, "status": "out_for_delivery", "gift_wrapped": false, "signature_required": true, "insured": null, "delivery": {"carrier": "Swiftlark", "window": "13:00-16:00"}}
  turns:
  - q: Where's my order?
    a: |-
      It's ⟦on its way to you¦still in the warehouse⟧ with Swiftlark, due between one and four, and someone ⟦has¦doesn't have⟧ to sign for it.
  - q: What's in the parcel?
    a: |-
      A desk lamp, a bulb and ⟦an extension cord¦a dimmer switch⟧, which came to $64.50 and aren't wrapped as a gift.
  - q: One line for the support log, please.
    a: |-
      Noor Bellamy's three-item⟦¦, uninsured⟧ order 88314 is with Swiftlark for ⟦an afternoon¦a morning⟧ drop-off.
- kind: practical paraphrase
  context:
  - |-
    "Battery easily outlasts my ten-hour shift." — Gil
    "The earbuds stayed put through a whole marathon. Shame the case scratches if you so much as look at it." — Petra
    "Callers struggle to hear me, and the app is a maze. Bass is wonderful." — Sunil
  turns:
  - q: Pros and cons?
    a: |-
      Buyers say:
      - Long battery life
      - ⟦Great¦Thin⟧ low end
      - Case marks easily
      - ⟦Confusing¦Intuitive⟧ app
  - q: Are they good for running?
    a: |-
      Going by ⟦Petra¦Gil⟧, they ⟦didn't fall out¦fell out⟧ during a full marathon.
  - q: What did Sunil dislike?
    a: |-
      Sunil's gripes are poor voice pickup on calls⟦¦, dropped connections⟧ and an app that's hard to find your way around.
- kind: practical description
  context:
  - |-
    {"trail": "Gannet Ridge Loop", "km": 11, "ascent_m": 620, "difficulty": "hard", "status": "open", "permit_needed": false, "waymarked": true, "allowed": {"dogs": true, "bikes": false, "horses": null}, "sights": ["waterfall", "old mine", "summit cairn"], "drinking_water": null}
  turns:
  - q: Describe the hike.
    a: |-
      It's a ⟦tough¦gentle⟧, signposted 11 km circuit that climbs 620 metres and takes in a waterfall, ⟦an old mine¦a glacial lake⟧ and the cairn at the top.
  - q: Can I just turn up?
    a: |-
      The route is open and you ⟦don't need¦need⟧ a permit⟦¦, but there's no drinking water along it⟧.
  - q: Who can use the path?
    a: |-
      Dogs ⟦¦and horses ⟧are welcome on the loop, whereas cycling is off limits.
- kind: practical paraphrase
  context:
  - |-
    Dear Mr Okafor, your application for the Lindqvist bursary was unsuccessful this year. We are, however, pleased to confirm your place on the geology programme. Campus housing is guaranteed for first-year students. Kindly forward your transcript, a passport copy and a photograph by 1 August.
  turns:
  - q: Is it good news or bad?
    a: |-
      A bit of both: you ⟦missed out on¦were awarded⟧ the bursary, and you've got into geology.
  - q: What do they want from me?
    a: |-
      Send them a photo, your grades⟦¦, a reference letter⟧ and a copy of your passport no later than August 1.
  - q: Will I have somewhere to live?
    a: |-
      In your first year you ⟦can count on¦can't count on⟧ a room on campus.
- kind: practical description
  context:
  - |-
    {"business": "Gullwing Barbers", "city": "Tarn Bay", "rating": 4.8, "ByAppointmentOnly": false, "AcceptsCreditCards": false, "WheelchairAccessible": null, "services": ["haircut", "beard trim", "hot towel shave"], "hours": {"Thursday": "9:0-20:0", "Friday": "9:0-18:0", "Saturday": "8:0-13:0"}, "review": "Quick, chatty and cheap."}
  turns:
  - q: Overview, please.
    a: |-
      Rated 4.8, this ⟦¦wheelchair-friendly ⟧Tarn Bay barbershop does cuts, ⟦beard tidy-ups¦colouring⟧ and hot towel shaves, and one customer found it fast and easy on the wallet.
  - q: Anything to know before I go?
    a: |-
      You ⟦can simply walk in¦have to book first⟧, and they ⟦don't take¦take⟧ credit cards.
  - q: When are they open late?
    a: |-
      Gullwing keeps going until 8 p.m. on ⟦Thursdays¦Fridays⟧, whereas Saturday wraps up at one.
- kind: practical paraphrase
  context:
  - |-
    Oxalyn nasal spray relieves congestion caused by colds, hay fever and sinusitis. It is suitable during pregnancy. Children under six must be given the paediatric version instead. Discontinue after seven days, since longer use worsens blockage. Refrigeration is unnecessary.
  turns:
  - q: What's it for?
    a: |-
      It clears a stuffy nose brought on by a cold, a pollen allergy⟦¦, pet hair⟧ or inflamed sinuses.
  - q: I'm expecting, and my son is four. Can we both use it?
    a: |-
      You ⟦can¦can't⟧. He needs the children's formula.
  - q: How long can I use it, and where do I keep it?
    a: |-
      Stop after a week, or your nose will get more blocked. It ⟦doesn't need¦needs⟧ to live in the fridge.
- kind: practical description
  context:
  - |-
    {"van": "Haldo Roamer", "berths": 4, "daily_eur": 95, "gearbox": "automatic", "min_driver_age": 25, "unlimited_km": true, "onboard": {"fridge": true, "hob": true, "toilet": false, "solar": null}, "pets_allowed": null, "pickup": {"depot": "Verrin", "days": ["Mon", "Fri"]}}
  turns:
  - q: Tell me about the camper.
    a: |-
      The Haldo Roamer is an automatic that sleeps four and has a stovetop⟦¦, solar panels⟧ and a fridge, ⟦though no¦along with a⟧ loo.
  - q: What are the rental terms?
    a: |-
      It's €95 a day ⟦however far you drive¦plus a charge per kilometre⟧, and whoever's at the wheel must be at least 25⟦¦; pets can't come⟧.
  - q: Where do I collect it?
    a: |-
      Head to the Verrin depot on a Monday or a ⟦Friday¦Saturday⟧.
- kind: practical paraphrase
  context:
  - |-
    Revenue at Castellan Foods exceeded fore-
    casts, driven by soups, sauces and frozen pies. Margins nevertheless narrowed. The board sus-
    pended the dividend andretained all 340 staff at the Morley plant. Castellan lent £2m to its distributor, Wexley Freight.
    Annual Report 2025     14
  turns:
  - q: How was the year?
    a: |-
      Sales came in ⟦better¦worse⟧ than expected, and the firm made ⟦less¦more⟧ on each pound of them.
  - q: What did the directors do?
    a: |-
      They ⟦put shareholder payouts on hold¦kept shareholder payouts going⟧ and let nobody go at Morley.
  - q: What sold well, and what's the Wexley item?
    a: |-
      Frozen pies, ⟦sauces¦salads⟧ and soups led the way. Wexley Freight ⟦borrowed £2 million from¦loaned £2 million to⟧ the company.
- kind: practical description
  context:
  - |-
    {"nursery": "Little Acorns Yard", "ages": "1-4", "places_available": false, "waitlist": true, "day_rate_gbp": 62, "included": ["lunch", "snacks", "nappies"], "garden": true, "webcam": null, "term_time_only": false, "hours": {"open": "07:45", "close": "18:00", "days": "Mon-Fri"}}
  turns:
  - q: Could my two-year-old start there?
    a: |-
      They take children from one to four, ⟦but they're full, so you'd join the waiting list¦and they have room right now⟧.
  - q: What's the cost?
    a: |-
      A day is £62, which takes care of nappies, snacks and ⟦a midday meal¦breakfast⟧.
  - q: Is it practical for working parents?
    a: |-
      It runs weekdays from 7:45 to six, ⟦school holidays included¦in term time only⟧, and has a garden⟦¦ and a webcam for parents⟧.
- kind: practical paraphrase
  context:
  - |-
    Passengers may carry folding bicycles at all times. Full-size bicycles are barred from weekday trains before 09:30. Dogs travel free of charge. Seat reservations are optional. First class passengers receive a hot drink, a newspaper and lounge access.
  turns:
  - q: Can I take my bike on the 8 a.m. on Tuesday?
    a: |-
      Only if it folds. A regular one has to wait until half past ⟦nine¦ten⟧.
  - q: Do I need to pay for my dog or book a seat?
    a: |-
      Your dog ⟦doesn't need¦needs⟧ a paid ticket, and booking a seat is ⟦up to you¦compulsory⟧.
  - q: What's in it for me if I go first class?
    a: |-
      You get use of the lounge, a paper⟦¦, a light meal⟧ and something warm to drink.
- kind: practical description
  context:
  - |-
    {"app": "Notewren", "plan": "Plus", "usd_per_month": 6, "trial_days": 14, "card_needed_for_trial": false, "platforms": ["iOS", "Android", "web"], "offline_mode": true, "ads": false, "end_to_end_encryption": null, "support": {"email": true, "phone": false}}
  turns:
  - q: Describe the Plus plan.
    a: |-
      For $6 a month, Notewren Plus gives you an ad-free⟦¦, end-to-end encrypted⟧ app that ⟦keeps working without¦only works with⟧ a connection.
  - q: Can I try it first?
    a: |-
      You get two weeks to test it on iPhone, Android or ⟦in a browser¦a smartwatch⟧, ⟦no card required¦once you've entered a card⟧.
  - q: How do I get help?
    a: |-
      Plus subscribers can email the team⟦ but can't¦ or⟧ ring them.
- kind: practical paraphrase
  context:
  - |-
    Goalkeeper Sanna Mbeki joined Torvale from Eastmere United in 2018. A wrist fracture sidelined her for the 2020 cup final, which Torvale lost. She later replaced Dana Kroll as captain. Off the pitch she coaches juniors, hosts a podcast and keeps bees. She has ruled out retiring this season.
  turns:
  - q: Did she play in the cup final?
    a: |-
      She ⟦missed it¦played in it⟧ with a broken wrist, and her side ⟦were beaten¦lifted the trophy⟧.
  - q: Outline her club career.
    a: |-
      She left ⟦Eastmere for Torvale¦Torvale for Eastmere⟧ in 2018, went on to take the armband from Dana Kroll, and isn't hanging up her gloves this season.
  - q: What does she do outside matches?
    a: |-
      She's a beekeeper, ⟦podcaster¦columnist⟧ and youth coach.
- kind: practical description
  context:
  - |-
    {"show": "The Salt Orchard", "venue": "Pinnock Theatre", "runtime_min": 150, "interval": true, "min_age": 12, "warnings": ["strobe lighting", "haze"], "latecomers_admitted": false, "captioned": null, "performances": {"Fri 19:30": "sold_out", "Sat 14:00": "available"}, "price_gbp": 24}
  turns:
  - q: Can I still get seats?
    a: |-
      There are £24 tickets left at the Pinnock for ⟦Saturday's matinee¦Friday evening⟧⟦¦, which is captioned⟧.
  - q: What should I expect?
    a: |-
      It lasts two and a half hours ⟦with¦without⟧ a break, is meant for twelve and up, and uses haze⟦¦, gunshots⟧ and flashing lights.
  - q: What if we're running late on Saturday?
    a: |-
      The curtain goes up at two, and they ⟦won't¦will still⟧ let you in after that.
- kind: practical paraphrase
  context:
  - |-
    Expenses: The firm reimburses rail fares, hotel rooms and client lunches. Parking fines and minibar charges are the employee's own responsibility. Receipts are mandatory for every claim. Air miles earned on business trips may be kept. Managers submit approved claims to Payroll, which pays them monthly.
  turns:
  - q: What can I claim?
    a: |-
      You'll be paid back for train tickets, ⟦a place to stay¦parking tickets⟧ and taking clients to lunch.
  - q: Quick rundown of the rules?
    a: |-
      The main points:
      - ⟦No receipt, no claim¦Receipts optional⟧
      - Minibar out of your own pocket
      - Frequent-flyer points ⟦stay with you¦go to the firm⟧
  - q: How does the money reach me?
    a: |-
      Once a claim's been okayed, ⟦your manager passes it to Payroll¦Payroll passes it to your manager⟧, and it's settled in a monthly run.
- kind: practical description
  context:
  - |-
    {"pharmacy": "Dellow Chemist", "street": "9 Copper Row", "drive_through": false, "home_delivery": true, "consultation_room": true, "open_holidays": null, "vaccines": {"flu": true, "travel": false, "shingles": null}, "hours": {"Mon-Fri": "08:30-18:30", "Sat": "09:00-12:00", "Sun": null}}
  turns:
  - q: What does this pharmacy offer?
    a: |-
      Dellow Chemist on Copper Row has a room for consultations, gives flu ⟦¦and shingles ⟧jabs, and ⟦will¦won't⟧ bring orders to your home.
  - q: What are the hours?
    a: |-
      It's open from half eight to half six on weekdays and until ⟦noon¦five⟧ on Saturdays⟦¦, and is shut on public holidays⟧.
  - q: Can I get holiday jabs, or collect without leaving the car?
    a: |-
      They ⟦don't do¦do⟧ travel vaccinations, and there's no drive-up window at 9 Copper Row.
- kind: practical paraphrase
  context:
  - |-
    Holding the dial for five seconds locks the Tessa thermostat's controls. Schedules survive a power cut, but the clock resets. Frost protection stays active even in Off mode. The unit is compatible with gas boilers, heat pumps and underfloor heating; electric storage heaters are unsupported.
  turns:
  - q: What happens after a blackout?
    a: |-
      Your programmes ⟦are still there¦are wiped⟧, and you ⟦will¦won't⟧ have to set the time again.
  - q: Which systems does it work with?
    a: |-
      It'll run heated floors, a heat pump or ⟦a gas boiler¦storage heaters⟧.
  - q: If I switch it off while away, is the house unprotected?
    a: |-
      It ⟦keeps¦stops⟧ guarding against frost when it's set to Off.
- kind: practical description
  context:
  - |-
    {"property": "Sorrel Cottage", "asking_usd": 415000, "beds": 3, "baths": 2, "built": 1928, "status": "under_contract", "garage": false, "basement": {"present": true, "finished": false}, "fireplace": true, "hoa": null, "appliances": ["range", "dishwasher", "dryer"]}
  turns:
  - q: Write a listing summary.
    a: |-
      Dating from the late ⟦twenties¦thirties⟧, Sorrel Cottage pairs three bedrooms and two baths with a fireplace and ⟦an unfinished¦a finished⟧ basement.
  - q: Is it still for sale, and what would it cost?
    a: |-
      The asking price is $415,000⟦¦ with no HOA dues⟧, ⟦but the seller has already accepted an offer¦and no offer has been accepted yet⟧.
  - q: What comes with the house?
    a: |-
      There's a stove, a dishwasher⟦¦, a washer⟧ and a dryer, though it lacks a garage.
- kind: practical paraphrase
  context:
  - |-
    Hi all, the outage on Tuesday stemmed from a faulty router; an attack has been ruled out. Customer data remained intact. Email, billing and the booking page were unreachable for ninety minutes. Priya alerted Callum, who swapped the hardware. Management has rejected calls for compensation.
  turns:
  - q: Were we hacked?
    a: |-
      ⟦No, a bad router was to blame¦Yes, an intruder was to blame⟧, and no customer records were lost.
  - q: What went down?
    a: |-
      For an hour and a half nobody could get to mail, ⟦¦the phones, ⟧bookings or billing.
  - q: How was it handled?
    a: |-
      ⟦Priya¦Callum⟧ raised the alarm and the router was replaced. The bosses ⟦won't¦will⟧ be compensating anyone.
- kind: practical description
  context:
  - |-
    {"tour": "Old Quarter by Kayak", "operator": "Blue Otter", "duration_h": 3, "max_group": 8, "price_eur": 48, "experience_needed": false, "must_swim": true, "hotel_pickup": null, "provided": ["life jacket", "dry bag", "snack"], "departures": {"Wed": "09:00", "Sun": "17:00"}, "review": "Our guide was hilarious; my arms ached."}
  turns:
  - q: What's this tour?
    a: |-
      Blue Otter takes up to eight people paddling through the Old Quarter for three hours, and the €48 price includes a life vest, ⟦a dry bag¦a wetsuit⟧ and a bite to eat⟦¦, but not hotel pickup⟧.
  - q: I've never kayaked. Can I go?
    a: |-
      First-timers are welcome, and you ⟦do have¦don't have⟧ to know how to swim. One past guest had sore arms but found the guide ⟦very funny¦rather dull⟧.
  - q: When does it leave?
    a: |-
      Choose between Wednesday at nine in the morning and ⟦Sunday¦Saturday⟧ at five in the afternoon.
- kind: practical paraphrase
  context:
  - |-
    Results. Seedlings given seaweed extract outgrew the un-
    treated controls and resisted mildew, aphids and drought better. Fruit sweetness was un-
    affected. The benefit disappeared in clay soil. Theauthors caution against applying the findings to field crops.
    J. Glasshouse Res. 31(2)   p. 118
  turns:
  - q: Did the seaweed help?
    a: |-
      The plants that got it grew ⟦more¦less⟧ than the rest and stood up better to dry spells, greenfly⟦¦, frost⟧ and mildew.
  - q: Did the fruit taste sweeter?
    a: |-
      The treatment made ⟦no¦a clear⟧ difference to how sweet it was.
  - q: Any limits to the study?
    a: |-
      It ⟦didn't work¦worked best⟧ in clay, and the researchers say you shouldn't assume the same holds for crops in open fields.
- kind: practical description
  context:
  - |-
    {"account": "Everyday Saver", "bank": "Thistledown Bank", "rate_pct": 3.2, "rate_fixed": false, "min_deposit": 1, "currency": "GBP", "monthly_fee": 0, "withdrawals": {"notice_required": false, "max_per_year": 6}, "joint_allowed": null, "manage_via": ["app", "branch"]}
  turns:
  - q: Explain this account simply.
    a: |-
      Thistledown's Everyday Saver opens with just a pound, has no monthly charge and pays 3.2%, a rate that ⟦can change¦is locked in⟧.
  - q: How easy is it to get my money?
    a: |-
      You can dip in ⟦half a dozen¦a dozen⟧ times a year ⟦without giving¦after giving⟧ notice.
  - q: How would I run it?
    a: |-
      You'd handle things in the app⟦¦, by post⟧ or in person at a branch⟦¦, and it can be held jointly⟧.
- kind: practical paraphrase
  context:
  - |-
    Library notice: Overdue fines have been abolished. Borrowers remain liable for lost items. Loans extend automatically unless another reader has reserved the title. Atlases, newspapers and local archives are for use on the premises only. Covered drinks are tolerated in the reading room.
  turns:
  - q: Will I be charged for anything?
    a: |-
      Bringing a book back late ⟦costs nothing now¦still costs you⟧, and you ⟦do¦don't⟧ pay if you lose one.
  - q: What can't I take home?
    a: |-
      Papers, ⟦atlases¦dictionaries⟧ and the local archives have to stay in the building.
  - q: Can I bring a coffee, and must I renew by hand?
    a: |-
      Coffee's ⟦okay if it has a lid¦banned even with a lid⟧. Books renew themselves as long as nobody else is waiting for them.
- kind: practical description
  context:
  - |-
    {"name": "The Crooked Tern", "category": "Pub", "stars": 3.5, "HappyHour": true, "HasTV": false, "NoiseLevel": "loud", "Music": {"live": true, "dj": false, "karaoke": null}, "GoodForGroups": true, "Smoking": null, "hours": {"Fri": "16:00-01:00", "Sat": "12:00-00:00"}}
  turns:
  - q: What's the vibe?
    a: |-
      The Crooked Tern is a ⟦noisy¦quiet⟧ three-and-a-half-star pub that suits a crowd, with live music⟦¦, karaoke⟧ and a happy hour.
  - q: Could six of us watch the match there?
    a: |-
      It's well suited to a party your size, ⟦but it has no screens¦and it has a TV⟧.
  - q: How late can we stay?
    a: |-
      This ⟦¦smoke-free ⟧pub closes at 1 a.m. after a Friday night and at ⟦midnight¦two⟧ on Saturday.
