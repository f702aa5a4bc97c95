# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse description
  context:
  - |-
    {"name": "Ember & Tide", "category": "Seafood", "attributes": {"Reservations": true, "FullBar": true, "TakeOut": false, "WiFi": null, "Parking": {"valet": true, "lot": false}, "Ambience": {"upscale": true, "casual": false, "intimate": true}}, "hours": {"Tue-Thu": "17:00-22:00", "Fri-Sat": "17:00-23:30"}, "stars": 4.5, "reviews": [{"stars": 3, "text": "Scallops were perfect; our waiter vanished."}]}
  turns:
  - q: |-
      Write an overview for diners.
    a: |-
      Ember & Tide is an upscale, ⟦intimate¦casual⟧ seafood restaurant with a full bar, ⟦valet parking¦its own lot¦Wi-Fi⟧ and reservations, though no ⟦takeout¦Wi-Fi⟧. One guest praised the ⟦scallops¦service⟧ but reported ⟦inattentive service¦overcooked scallops⟧.
  - q: |-
      Two sentences including hours.
    a: |-
      This ⟦4.5¦3⟧-star restaurant takes bookings⟦¦, hosts private parties⟧ and has a full bar. It opens at ⟦5¦7⟧ pm Tuesday through ⟦Saturday¦Sunday⟧, closing at 10 pm, or ⟦11:30¦10:30⟧ pm on Friday and Saturday.
- kind: terse description
  context:
  - |-
    {"motel": "Pinecone Motor Lodge", "rate": 74, "room": {"fridge": true, "microwave": true, "bathtub": false, "coffee_maker": null}, "grounds": {"pool": true, "ev_charging": false, "truck_parking": true}, "front_desk": "06:00-00:00", "checkout": "10:30", "rating": 3.4, "reviews": [{"rating": 4, "text": "Owner was a sweetheart. Carpet smelled musty."}]}
  turns:
  - q: |-
      Roadside ad copy?
    a: |-
      Pull in at Pinecone Motor Lodge for ⟦74¦64⟧ a night and get a room with a fridge and ⟦microwave¦coffee maker¦bathtub⟧. There's also a pool⟦¦, free breakfast⟧ and ⟦parking for trucks¦EV charging⟧.
  - q: |-
      Describe it candidly.
    a: |-
      The motel averages ⟦3.4¦4⟧, staffs its desk from 6 am to ⟦midnight¦noon⟧ and has no ⟦bathtubs¦coffee makers¦pool⟧ or EV chargers. A traveller found the owner ⟦kind¦rude⟧ and the carpet ⟦smelly¦fresh⟧.
- kind: terse description
  tools:
  - name: get_listing
    arguments: '{"id": "H-19"}'
    result: |-
      {"horse": "Bracken", "breed": "cob", "age": 11, "height_hands": 14.2, "good_to": {"load": true, "shoe": true, "clip": false, "catch": true}, "experience": {"hacking": true, "jumping": null, "driving": false, "dressage": true}, "novice_safe": true, "viewings": "Fri-Sun 09:00-15:00", "price": 5200}
  turns:
  - q: |-
      Write a for-sale ad.
    a: |-
      Bracken is ⟦an 11¦a 14⟧-year-old cob with experience in hacking and ⟦dressage¦jumping¦driving⟧. Safe for beginners and good to load, shoe⟦¦, bathe⟧ and ⟦catch¦clip⟧, Bracken is priced at 5,200.
  - q: |-
      Short honest description with viewing times.
    a: |-
      This ⟦14.2¦15.2⟧-hand horse loads well but is not good to ⟦clip¦shoe⟧ and has no ⟦driving¦jumping⟧ experience. Viewings are ⟦Friday¦Thursday⟧ to Sunday, 9 am to ⟦3¦5⟧ pm.
- kind: terse description
  context:
  - |-
    {"residence": "Quarry Court student studios", "weekly_rent": 185, "bills": {"water": true, "electricity": true, "internet": true, "laundry": false}, "communal": {"study_room": true, "gym": false, "courtyard": true, "cinema": null}, "tenancy": {"from": "2027-09-11", "weeks": 44}, "rating": 3.9, "comments": [{"rating": 2, "text": "Handy for campus, repairs take forever."}]}
  turns:
  - q: |-
      Market these studios.
    a: |-
      At Quarry Court, ⟦185¦158⟧ a week covers water, electricity and ⟦internet¦laundry⟧. Residents share a study room⟦¦, a roof garden⟧ and a ⟦courtyard¦cinema¦gym⟧.
  - q: |-
      Neutral overview for a parent.
    a: |-
      Tenancies run ⟦44¦51⟧ weeks from ⟦11 September¦9 November⟧, and the building has a study room but no ⟦gym¦cinema⟧. It's rated ⟦3.9¦2⟧, with one resident liking the ⟦location¦maintenance⟧ and complaining of ⟦slow maintenance¦the distance to campus⟧.
- kind: terse description
  context:
  - |-
    {"clinic": "Stride Physio", "treatments": {"sports_massage": true, "acupuncture": false, "post_op_rehab": true, "hydrotherapy": null, "pilates": true}, "admin": {"referral_needed": false, "insurance": true, "video_calls": true}, "hours": {"Mon": "12:00-20:00", "Tue": "12:00-20:00", "Wed": "07:00-15:00", "Thu": "07:00-15:00"}, "rating": 4.9}
  turns:
  - q: |-
      Homepage paragraph please.
    a: |-
      Stride Physio offers sports massage, ⟦rehab after surgery¦hydrotherapy¦acupuncture⟧⟦¦, gait analysis⟧ and Pilates. Insurance is accepted, and ⟦you don't need¦you'll need⟧ a referral.
  - q: |-
      Describe availability.
    a: |-
      The ⟦4.9¦4.6⟧-rated clinic runs from noon to ⟦8¦6⟧ pm on Monday and Tuesday, then 7 am to 3 pm on Wednesday and ⟦Thursday¦Friday⟧. It provides ⟦video appointments¦home visits⟧ and massage, but not ⟦acupuncture¦hydrotherapy¦Pilates⟧.
- kind: terse description
  context:
  - |-
    {"item": "Morra Uno espresso machine", "price": 349, "tank_l": 1.8, "functions": {"steam_wand": true, "grinder": false, "shot_timer": true, "auto_off": true, "descale_alert": null}, "accepts": {"ground": true, "pods": false}, "ships": "2027-01-18", "rating": 4.0, "reviews": [{"rating": 5, "text": "Heats in seconds, though the drip tray is flimsy."}]}
  turns:
  - q: |-
      Write a product blurb.
    a: |-
      The Morra Uno pairs a ⟦1.8¦2.8⟧-litre tank with a steam wand, a ⟦shot timer¦grinder¦descaling alert⟧⟦¦, a cup warmer⟧ and automatic shut-off. It costs 349 and ships on January ⟦18¦8⟧.
  - q: |-
      Buyer's guide summary.
    a: |-
      This ⟦four¦five⟧-star machine takes ⟦ground coffee but not pods¦both ground coffee and pods⟧ and has no ⟦grinder¦descaling alert¦steam wand⟧. An owner likes ⟦how fast it warms up¦the solid drip tray⟧ but finds ⟦the tray poorly made¦it slow to warm up⟧.
- kind: terse description
  context:
  - |-
    {"position": "Summer Trail Intern", "org": "Highfold Park Trust", "period": {"start": "2027-06-01", "end": "2027-08-31"}, "paid": true, "provided": {"housing": true, "meals": false, "boots": true, "first_aid_training": true, "travel_costs": null}, "schedule": "Thu-Mon 07:00-15:30", "alumni_rating": 4.5, "alumni_comment": "Wonderful crew; the bunkhouse leaks."}
  turns:
  - q: |-
      Recruiting blurb.
    a: |-
      Spend June through ⟦August¦September⟧ as ⟦a paid¦an unpaid⟧ trail intern with Highfold Park Trust. You'll receive accommodation, ⟦boots¦meals¦travel expenses⟧⟦¦, a park pass⟧ and first aid training.
  - q: |-
      Realistic overview?
    a: |-
      Interns work Thursday to ⟦Monday¦Sunday⟧, 7 am to ⟦3:30¦5:30⟧ pm, with housing and boots supplied but not ⟦food¦travel costs⟧. A former intern spoke well of the ⟦team¦lodging⟧ and poorly of the ⟦lodging¦team⟧.
- kind: terse description
  tools:
  - name: school_profile
    arguments: '{"school": "Lingua Porta"}'
    result: |-
      {"school": "Lingua Porta", "languages": {"Italian": true, "Spanish": true, "Portuguese": true, "German": false, "Greek": null}, "options": {"one_to_one": true, "online": false, "exam_prep": true}, "max_class": 8, "classes": "Mon-Thu 18:00-21:00", "free_trial": true, "rating": 4.3, "reviews": [{"rating": 4, "text": "Lots of speaking practice, dated textbook."}]}
  turns:
  - q: |-
      Introduce this school.
    a: |-
      Lingua Porta teaches Italian, Spanish and ⟦Portuguese¦Greek¦German⟧ in classes of up to ⟦eight¦six⟧. It offers private lessons, ⟦exam preparation¦online study⟧⟦¦, trips abroad⟧ and a free trial.
  - q: |-
      Summarise schedule and feedback.
    a: |-
      Lessons run Monday to ⟦Thursday¦Friday⟧ from ⟦6¦4⟧ to 9 pm, with no ⟦online¦one-to-one⟧ option. The school is rated ⟦4.3¦4.0⟧, and a student valued the ⟦conversation time¦textbook⟧ but found the ⟦book old-fashioned¦conversation time scarce⟧.
- kind: terse description
  context:
  - |-
    {"car": "Halden EX7", "year": 2024, "fuel": "electric", "seats": 7, "range_miles": 265, "equipment": {"heat_pump": true, "tow_bar": false, "glass_roof": true, "powered_tailgate": true, "head_up_display": null}, "sale": {"finance": true, "part_exchange": false}, "owner_rating": 4.4, "owner_review": {"rating": 3, "text": "Whisper quiet, but the touchscreen lags."}}
  turns:
  - q: |-
      Showroom description
    a: |-
      The 2024 Halden EX7 is an electric ⟦seven¦five⟧-seater with a ⟦265¦295⟧-mile range. It comes with a heat pump, a ⟦glass roof¦tow bar¦head-up display⟧⟦¦, massage seats⟧ and a powered tailgate.
  - q: |-
      Objective summary
    a: |-
      Owners give this car ⟦4.4¦3⟧ overall, and one notes a ⟦hushed ride but a sluggish screen¦responsive screen but a noisy ride⟧. It has a heat pump but no ⟦tow bar¦head-up display⟧, and is sold with ⟦finance but no trade-in¦trade-in but no finance⟧.
- kind: terse description
  context:
  - |-
    {"race": "Wexmoor River Run", "date": "2027-05-16", "start": "09:15", "distances": {"5k": true, "10k": true, "half": false}, "entry_includes": {"medal": true, "chip_timing": true, "t_shirt": false, "photos": null, "bag_drop": true}, "allowed": {"buggies": true, "headphones": false}, "rating": 4.7, "comment": "Cheerful marshals, too few water stops."}
  turns:
  - q: |-
      Promote the race.
    a: |-
      Take on the 5K or ⟦10K¦half marathon⟧ at the Wexmoor River Run on May ⟦16¦6⟧, starting at ⟦9:15¦9:45⟧ am. Entry includes a medal, chip timing⟦¦, a goody bag⟧ and ⟦bag storage¦a T-shirt¦race photos⟧.
  - q: |-
      What should runners expect?
    a: |-
      The event, rated ⟦4.7¦4.2⟧, provides medals and timing but no ⟦T-shirt¦photos⟧, and permits ⟦buggies but not headphones¦headphones but not buggies⟧. One comment applauds the ⟦marshals¦water stations⟧ and wants ⟦more water stations¦friendlier marshals⟧.
- kind: terse description
  context:
  - |-
    {'name': 'Dot & Dab Nails', 'city': 'Marlow Springs', 'attributes': {'ByAppointmentOnly': False, 'AcceptsCreditCards': True, 'WheelchairAccessible': True, 'WiFi': None, 'BikeParking': False, 'GoodForKids': True}, 'hours': {'Monday': '9:30-19:0', 'Tuesday': '9:30-19:0', 'Wednesday': '9:30-19:0', 'Saturday': '9:0-17:0'}, 'business_stars': 2.5, 'review_info': [{'review_stars': 4, 'review_text': 'Huge color range.'}, {'review_stars': 1, 'review_text': 'Polish chipped next day.'}]}
  turns:
  - q: |-
      Write an objective overview from the structured data.
    a: |-
      Dot & Dab Nails in Marlow Springs has a ⟦2.5¦4⟧-star rating. It accepts credit cards, ⟦suits children¦offers Wi-Fi⟧ and is wheelchair accessible, but lacks ⟦bike parking¦Wi-Fi⟧. Reviews are mixed, citing a ⟦wide¦narrow⟧ choice of shades and polish that ⟦didn't last¦lasted well⟧.
  - q: |-
      Describe how and when to visit.
    a: |-
      Appointments are ⟦not required¦required⟧, and you can pay by credit card⟦¦ or gift voucher⟧. Hours are 9:30 am to ⟦7¦9⟧ pm Monday through ⟦Wednesday¦Friday⟧ and 9 am to 5 pm on Saturday.
- kind: terse description
  context:
  - |-
    {"library": "Eastwick Branch", "borrow": {"books": true, "dvds": true, "tools": false, "ebooks": true, "games": null}, "spaces": {"quiet_room": true, "makerspace": false, "kids_corner": true}, "late_fees": false, "hours": {"Mon-Wed": "09:00-17:00", "Thu": "09:00-20:00", "Sat": "10:00-14:00"}, "rating": 4.6}
  turns:
  - q: |-
      Newsletter intro for the library.
    a: |-
      Eastwick Branch lends books, ⟦DVDs¦games¦tools⟧⟦¦, laptops⟧ and e-books, and charges ⟦no¦small⟧ overdue fines. Inside you'll find a quiet room and a ⟦children's area¦makerspace⟧.
  - q: |-
      Overview with opening hours.
    a: |-
      The library opens 9 am to 5 pm Monday to Wednesday, stays open until 8 pm on ⟦Thursday¦Friday⟧ and runs 10 am to ⟦2¦4⟧ pm on Saturday. It offers books and e-books but has no ⟦tools¦games¦DVDs⟧ to borrow.
- kind: terse description
  tools:
  - name: resort_info
    arguments: '{"resort": "Alpe Verrin"}'
    result: |-
      {"resort": "Alpe Verrin", "lifts": 14, "season": {"opens": "12-05", "closes": "04-11"}, "lift_hours": "08:30-16:15", "slopes": {"beginner_area": true, "terrain_park": true, "night_skiing": false, "glacier": false}, "services": {"ski_school": true, "rental": true, "creche": null}, "rating": 4.1, "reviews": [{"rating": 5, "text": "No queues at all. Lunch cost a fortune."}]}
  turns:
  - q: |-
      Travel agent style description.
    a: |-
      Alpe Verrin has ⟦14¦24⟧ lifts, a beginners' zone and ⟦a terrain park¦night skiing¦a glacier⟧. A ski school⟦¦, a toboggan run⟧ and ⟦equipment hire¦a crèche⟧ round out a season running from December to ⟦April¦May⟧.
  - q: |-
      Factual summary.
    a: |-
      Lifts turn from 8:30 am to ⟦4:15¦6:15⟧ pm, and the resort has lessons and rentals but no ⟦night skiing¦crèche⟧. It's rated ⟦4.1¦5⟧, and a visitor reported ⟦no waiting but pricey food¦cheap food but long waits⟧.
- kind: terse description
  context:
  - |-
    {"florist": "Stem Theory", "offers": {"bouquets": true, "houseplants": true, "weddings": null, "subscriptions": true, "workshops": false}, "delivery": {"same_day": true, "cutoff": "13:00", "free": false}, "open": "Tue-Sat 08:00-16:30", "stars": 4.4, "reviews": [{"stars": 3, "text": "Roses lasted two weeks, but the courier came late."}]}
  turns:
  - q: |-
      Write a cheerful ad.
    a: |-
      Brighten your day with Stem Theory's bouquets, ⟦houseplants¦wedding flowers¦workshops⟧⟦¦, chocolates⟧ and subscriptions! Order by ⟦1¦3⟧ pm for ⟦same-day¦free⟧ delivery.
  - q: |-
      Describe the shop neutrally.
    a: |-
      This ⟦4.4¦3⟧-star florist is open ⟦Tuesday¦Monday⟧ to Saturday, 8 am to 4:30 pm, selling flowers and plants but not offering ⟦workshops¦wedding work¦subscriptions⟧. One buyer had ⟦long-lasting roses and a delayed delivery¦a punctual delivery and short-lived roses⟧.
- kind: terse description
  context:
  - |-
    {"home": "Larkfield House", "beds": 36, "care": {"residential": true, "dementia": true, "respite": true, "nursing": false}, "life": {"garden": true, "hairdresser": true, "minibus": null, "own_pets": false}, "visiting": "daily 10:00-20:00", "rating": 9.2, "family_comments": [{"rating": 8, "text": "Mum loves the meals. Laundry goes missing."}]}
  turns:
  - q: |-
      Brochure summary.
    a: |-
      Larkfield House is a ⟦36¦63⟧-bed home providing residential, ⟦dementia¦nursing⟧ and respite care. Residents enjoy a garden⟦¦, a library⟧ and a ⟦hairdresser¦minibus⟧, with visitors welcome daily from 10 am to ⟦8¦6⟧ pm.
  - q: |-
      Summarize for a family comparing homes.
    a: |-
      Rated ⟦9.2¦8⟧ overall, it offers respite and dementia support but no ⟦nursing care¦minibus⟧, and residents ⟦cannot¦can⟧ keep pets. A relative praises the ⟦food¦laundry service⟧ and mentions ⟦lost laundry¦bland food⟧.
- kind: terse description
  context:
  - |-
    {"tent": "Skarn 2", "people": 2, "weight_g": 1900, "design": {"freestanding": true, "two_doors": true, "blackout": false, "snow_skirt": null}, "supplied": {"pegs": true, "repair_kit": true, "footprint": false}, "sale_ends": "2027-02-28", "rating": 4.5, "reviews": [{"rating": 4, "text": "Bone dry in a storm."}, {"rating": 2, "text": "Zips snag constantly."}]}
  turns:
  - q: |-
      Shop description, please.
    a: |-
      The Skarn 2 is a ⟦1.9¦1.2⟧ kg tent for two with a freestanding frame and ⟦twin doors¦blackout fabric¦a snow skirt⟧. Pegs⟦¦, a mallet⟧ and a ⟦repair kit¦footprint⟧ are included, and the sale runs to the end of ⟦February¦March⟧.
  - q: |-
      What's the verdict overall?
    a: |-
      It averages ⟦4.5¦4¦2⟧ stars and comes with pegs but without a ⟦footprint¦snow skirt¦repair kit⟧. One camper commends its ⟦weatherproofing¦zips⟧, whereas another complains about ⟦sticky zips¦leaks⟧.
- kind: terse description
  context:
  - |-
    {"venue": "Pinfall Alley", "lanes": 16, "fun": {"arcade": true, "pool_tables": true, "karaoke": false, "laser_tag": null}, "food": {"pizza": true, "beer": true}, "shoes_included": false, "hours": {"Sun-Thu": "12:00-22:00", "Fri-Sat": "12:00-01:00"}, "stars": 3.5, "reviews": [{"stars": 2, "text": "Staff were fun but our lane jammed twice."}]}
  turns:
  - q: |-
      Hype it up for a night out.
    a: |-
      Pinfall Alley packs in ⟦16¦12⟧ lanes, an arcade, ⟦pool tables¦karaoke¦laser tag⟧⟦¦, darts⟧, pizza and beer. On ⟦Fridays¦Thursdays⟧ and Saturdays the fun lasts until ⟦1¦2⟧ am.
  - q: |-
      Now a sober overview.
    a: |-
      This ⟦3.5¦2⟧-star alley opens at ⟦noon¦10 am⟧ daily and has an arcade but no ⟦karaoke¦laser tag⟧; shoes are ⟦not included¦included⟧. A bowler liked the ⟦employees¦lanes⟧ but had trouble with ⟦a faulty lane¦rude employees⟧.
- kind: terse description
  tools:
  - name: lounge_lookup
    arguments: '{"terminal": 2}'
    result: |-
      {"lounge": "Altair Club", "terminal": 2, "hours": "04:30-22:00", "max_stay_h": 3, "amenities": {"buffet": true, "showers": true, "nap_pods": false, "workstations": true, "runway_view": null}, "entry": {"pay_at_door": true, "children": false}, "rating": 3.8, "reviews": [{"rating": 5, "text": "Tasty curry, hardly any sockets."}]}
  turns:
  - q: |-
      Describe the lounge.
    a: |-
      The Altair Club in Terminal ⟦2¦3⟧ offers a buffet, ⟦showers¦nap pods¦runway views⟧⟦¦, newspapers⟧ and desks to work at. It's open from ⟦4:30¦5:30⟧ am to 10 pm for stays of up to ⟦three¦four⟧ hours.
  - q: |-
      Worth it? Give me an overview.
    a: |-
      Rated ⟦3.8¦5⟧, it has food and showers but no ⟦sleeping pods¦runway view⟧, and children ⟦aren't¦are⟧ admitted. A traveller ⟦enjoyed the food but found few power outlets¦found plenty of power outlets but disliked the food⟧.
- kind: terse description
  context:
  - |-
    {"market": "Tollgate Growers Market", "stalls": 40, "when": {"Wed": "15:00-19:00", "Sat": "08:00-13:00"}, "months": "March-November", "goods": {"vegetables": true, "cheese": true, "fish": false, "honey": true, "crafts": null}, "site": {"covered": false, "toilets": true, "dogs": true}, "rating": 4.6}
  turns:
  - q: |-
      Community page blurb
    a: |-
      Browse ⟦40¦60⟧ stalls of vegetables, cheese⟦¦, bread⟧ and ⟦honey¦fish¦crafts⟧ at Tollgate Growers Market. It runs from March to ⟦November¦December⟧, and ⟦dogs are welcome¦dogs must stay home⟧.
  - q: |-
      Give an overview with days and times.
    a: |-
      The ⟦open-air¦covered⟧ market is held on ⟦Wednesdays¦Thursdays⟧ from 3 to 7 pm and Saturdays from 8 am to ⟦1¦3⟧ pm. It has toilets and sells cheese and honey, but no ⟦fish¦crafts¦vegetables⟧.
- kind: terse description
  context:
  - |-
    {"studio": "Still Point Yoga", "drop_in": 14, "styles": {"vinyasa": true, "yin": true, "hot": false, "prenatal": true, "aerial": null}, "facilities": {"mats": true, "showers": false, "tea": true}, "timetable": {"Mon-Fri": "06:45-20:30", "Sun": "09:00-12:00"}, "rating": 4.8, "comments": [{"rating": 4, "text": "Calming teachers; traffic noise intrudes."}]}
  turns:
  - q: |-
      Write a welcoming description.
    a: |-
      Still Point Yoga teaches vinyasa, yin and ⟦prenatal¦hot¦aerial⟧ classes, with mats⟦¦, towels⟧ and tea on hand. Drop in for ⟦14¦12⟧ on weekdays or on ⟦Sunday¦Saturday⟧ morning.
  - q: |-
      Listing text, neutral tone.
    a: |-
      The studio holds a ⟦4.8¦4.0⟧ rating and runs weekdays from 6:45 am to ⟦8:30¦9:30⟧ pm. It provides mats but has no ⟦showers¦aerial yoga⟧ or hot classes, and one attendee found the instructors ⟦soothing¦brusque⟧ and the street sounds ⟦distracting¦inaudible⟧.
