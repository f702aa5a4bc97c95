# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: description
  context:
  - |-
    {"name": "Copper Kettle Diner", "address": "301 Alder Avenue, Pine Falls", "categories": "Breakfast, Burgers, American", "business_stars": 4.0, "hours": {"Monday": "7:0-15:0", "Tuesday": "7:0-15:0", "Wednesday": "7:0-15:0", "Thursday": "7:0-15:0", "Friday": "7:0-21:0", "Saturday": "8:0-21:0"}, "attributes": {"GoodForKids": true, "RestaurantsTakeOut": true, "RestaurantsReservations": false, "OutdoorSeating": null, "WiFi": "no", "Ambience": {"casual": true, "romantic": false}}, "reviews": [{"stars": 5, "text": "Huge pancakes and the staff remember your name."}, {"stars": 3, "text": "Good food but the coffee was weak."}]}
  turns:
  - q: |-
      Write an objective overview.
    a: |-
      Copper Kettle is a ⟦casual¦romantic⟧, family-friendly diner serving breakfast and burgers⟦¦ indoors and on a patio⟧. It ⟦offers¦doesn't offer⟧ takeout and ⟦has no¦has free⟧ Wi-Fi. Reviewers like the big pancakes, though one found the coffee weak.
  - q: |-
      Can I have dinner there?
    a: |-
      Yes, it stays open until 9 pm on ⟦Fridays and Saturdays¦Thursdays and Fridays⟧. Earlier in the week it closes at ⟦3 pm¦5 pm⟧, and tables ⟦can't¦can⟧ be reserved.
- kind: description
  tools:
  - name: get_property
    arguments: '{"id": "H-6620"}'
    result: |-
      {"type": "semi-detached house", "street": "Linden Close", "built": 1934, "renovated": 2018, "rooms": {"bedrooms": 3, "bathrooms": 2, "receptions": 1}, "outside": {"garden": true, "garage": false, "driveway": true}, "inside": {"double_glazing": true, "fireplace": null, "loft_converted": false}, "sale": {"asking_gbp": 365000, "previous_sale_gbp": 290000, "chain_free": true}, "open_house": {"day": "Sunday", "from": "11:00", "to": "13:00"}, "agent_note": "Quiet street within walking distance of the station."}
  turns:
  - q: |-
      Describe the house.
    a: |-
      It's a ⟦three¦two⟧-bedroom 1930s semi that was renovated in 2018⟦¦ and keeps its original fireplace⟧. Outside there's a garden and a driveway, ⟦but no garage¦plus a garage⟧.
  - q: |-
      Price and viewings?
    a: |-
      The sellers want ⟦£365,000¦£290,000⟧, and there ⟦is no¦is an⟧ onward chain. You can look around on ⟦Sunday¦Saturday⟧ between 11 and 1.
- kind: description
  context:
  - |-
    {"animal": {"name": "Pepper", "species": "cat", "sex": "female", "age_years": 9, "weight_kg": 4}, "status": {"neutered": true, "microchipped": true, "insured": null, "goes_outdoors": false}, "exam": {"day": "Monday", "heart_murmur": false, "dental_disease": true, "fleas": false}, "plan": {"procedure": "teeth cleaning under anaesthetic", "day": "Thursday", "drop_off": "08:00", "collect": "16:00", "fasting_required": true}, "owner_comment": "She has been chewing on one side and leaving her biscuits."}
  turns:
  - q: |-
      How is Pepper?
    a: |-
      Pepper is a ⟦nine¦four⟧-year-old ⟦indoor¦outdoor⟧ cat who has been leaving her biscuits. The vet found dental disease ⟦but no¦and a⟧ heart murmur.
  - q: |-
      What happens next?
    a: |-
      She's having her teeth cleaned on ⟦Thursday¦Monday⟧⟦¦, which her insurance covers⟧. She ⟦needs¦doesn't need⟧ to fast first, and you can pick her up at ⟦4 pm¦6 pm⟧.
- kind: description
  tools:
  - name: resort_report
    arguments: '{"resort": "Val Orsa"}'
    result: |-
      {"updated": "Wednesday at 07:00", "snow_cm": {"summit": 180, "village": 45, "fresh": 20}, "lifts": {"open": 14, "total": 19, "first": "08:30", "last": "16:15"}, "open_today": {"terrain_park": false, "beginner_area": true, "run_to_village": true, "night_skiing": false}, "road": {"open": true, "chains_required": true}, "avalanche_risk": null, "weather": {"sky": "light cloud with sunny spells", "summit_c": -9, "village_c": -2}}
  turns:
  - q: |-
      How are conditions?
    a: |-
      There's ⟦20¦45⟧ cm of new snow, and most of the lifts are running. The beginner area is ⟦open¦closed⟧ and the terrain park is ⟦shut¦open⟧.⟦¦ Avalanche risk is low.⟧
  - q: |-
      Can I drive up, and how late can I ski?
    a: |-
      The road is open, and you ⟦will¦won't⟧ need chains. The last lift goes at ⟦4:15¦5:15⟧, and there ⟦isn't any¦is also⟧ night skiing today.
- kind: description
  context:
  - |-
    {"course": "Foundations of Statistics", "provider": "Larkfield Online", "level": "beginner", "length": {"weeks": 8, "hours_per_week": 5}, "format": {"self_paced": false, "live_sessions": true, "recordings": true, "subtitles": null}, "live_slot": {"day": "Wednesday", "time": "18:00"}, "assessment": {"final_exam": false, "project": true, "due_day": "Sunday"}, "certificate": true, "university_credit": null, "price_usd": {"standard": 240, "student": 150}, "tutor": "Dr Amara Singh, a former government statistician"}
  turns:
  - q: |-
      What's this course like?
    a: |-
      It's ⟦an eight¦a five⟧-week introduction to statistics with live classes on ⟦Wednesday¦Sunday⟧ evenings. Sessions ⟦are¦aren't⟧ recorded⟦¦, and they come with subtitles⟧.
  - q: |-
      How is it assessed and what do I get?
    a: |-
      You complete a project ⟦instead of¦as well as⟧ a final exam. The course ⟦comes with¦doesn't come with⟧ a certificate, and the standard price is ⟦$240¦$150⟧.
- kind: description
  tools:
  - name: get_account
    arguments: '{"user": "mira.k"}'
    result: |-
      {"name": "Mira Kovac", "member_since": 2020, "plan": {"name": "Plus", "billing": "yearly", "auto_renew": false, "ends": "30 September"}, "security": {"email_verified": true, "two_factor": true, "recovery_phone": null, "password_changed": "last Monday"}, "privacy": {"public_profile": false, "marketing_email": true}, "storage_gb": {"used": 62, "limit": 200}, "last_login": {"day": "Friday", "time": "21:14", "device": "tablet", "city": "Zagreb"}}
  turns:
  - q: |-
      Give me an overview of my account.
    a: |-
      You're on the yearly Plus plan, which ⟦won't¦will⟧ renew automatically on 30 September. You've used ⟦62¦200⟧ GB of storage, and your profile is ⟦private¦public⟧.
  - q: |-
      Is it secure?
    a: |-
      Your email is verified and two-factor sign-in is ⟦on¦off⟧⟦¦, with your mobile saved for recovery⟧. The latest login was on ⟦Friday¦Monday⟧ evening from a tablet in Zagreb.
- kind: description
  context:
  - |-
    {"hotel": "The Marlin", "stars": 4, "rooms": 86, "distance_m": {"beach": 150, "station": 900}, "facilities": {"outdoor_pool": true, "gym": true, "spa": false, "airport_shuttle": null, "free_parking": false}, "breakfast": {"included": true, "from": "07:00", "to": "10:30"}, "front_desk": {"open_all_night": true, "check_in": "14:00", "check_out": "11:00"}, "adults_only": false, "guest_comments": ["Spotless rooms and a lovely view.", "The bar was noisy on Saturday night."]}
  turns:
  - q: |-
      Give me a feel for the hotel.
    a: |-
      The Marlin is a four-star hotel about ⟦150¦900⟧ metres from the beach. It has a pool and a ⟦gym¦spa⟧⟦¦, runs an airport shuttle⟧ and gets praise for its clean rooms.
  - q: |-
      What about breakfast and arrival?
    a: |-
      Breakfast ⟦is included¦costs extra⟧ and is served until ⟦10:30¦11:00⟧. You can check in from 2 pm, and reception ⟦never closes¦closes overnight⟧.
- kind: description
  tools:
  - name: player_stats
    arguments: '{"player": "Jada Whitmore"}'
    result: |-
      {"team": "Harbor Comets", "position": "guard", "captain": true, "game": {"opponent": "Mesa Foxes", "day": "Tuesday", "home": false, "won": true, "overtime": false, "score": "88 to 81"}, "line": {"started": true, "minutes": 34, "points": 26, "assists": 9, "rebounds": 4, "fouled_out": false}, "career_high": null, "injury": null, "next_game": {"opponent": "Ridge Owls", "day": "Friday", "time": "19:30", "home": true}}
  turns:
  - q: |-
      How did Whitmore play?
    a: |-
      She scored ⟦26¦34¦a career-high 26⟧ points and handed out ⟦nine¦four⟧ assists. Her Comets ⟦beat¦lost to⟧ the Foxes ⟦on the road¦at home⟧.
  - q: |-
      Did she start, and when's the next game?
    a: |-
      She ⟦was in the starting lineup¦came off the bench⟧ and played 34 minutes. The Comets host the Ridge Owls on ⟦Friday¦Tuesday⟧ at 7:30 pm.
- kind: description
  context:
  - |-
    {"garage": "Milton Motor Works", "established": 1998, "services": {"tyres": true, "brakes": true, "bodywork": false, "electric_vehicles": null}, "customer": {"courtesy_car": true, "waiting_room": true, "collection": false, "online_booking": false}, "hours": {"Monday to Friday": "08:00-17:30", "Saturday": "08:00-12:00", "Sunday": "closed"}, "prices_gbp": {"inspection": 45, "full_service": 189, "labour_per_hour": 70}, "rating": {"score": 4.7, "reviews": 134, "typical_comment": "Honest advice and no surprises on the bill."}}
  turns:
  - q: |-
      Tell me about this garage.
    a: |-
      Milton Motor Works is a highly rated garage that handles tyres and brakes, ⟦but not¦as well as⟧ bodywork. A full service is ⟦£189¦£70⟧, and a courtesy car ⟦is¦isn't⟧ available.⟦¦ They also service electric cars.⟧
  - q: |-
      Can I go at the weekend?
    a: |-
      They open on ⟦Saturday¦Sunday⟧ mornings until ⟦noon¦1 pm⟧. You ⟦can't¦can⟧ book online.
- kind: description
  tools:
  - name: describe_database
    arguments: '{"name": "ledger-prod"}'
    result: |-
      {"engine": "Postgres 15", "region": "Stockholm", "state": "available", "size": {"vcpus": 8, "memory_gb": 32, "disk_gb": 500}, "network": {"publicly_reachable": false, "tls_required": true}, "encrypted_at_rest": true, "standby_replica": false, "audit_logging": null, "backups": {"enabled": true, "time": "02:00", "keep_days": 21}, "maintenance": {"day": "Sunday", "time": "04:00", "auto_upgrade": false}, "owner": "the core banking team"}
  turns:
  - q: |-
      Summarise this database.
    a: |-
      It's a Postgres 15 instance in Stockholm with ⟦32¦8⟧ GB of memory. The data ⟦is¦isn't⟧ encrypted at rest⟦¦, audit logging is on⟧ and the server is ⟦closed¦open⟧ to the public internet.
  - q: |-
      How resilient is it?
    a: |-
      Backups run at ⟦2 am¦4 am⟧ and are kept for three weeks. There ⟦is no¦is a⟧ standby replica, and maintenance happens on ⟦Sundays¦Saturdays⟧.
- kind: description
  context:
  - |-
    {"trail": "Crow Ridge Circuit", "difficulty": "moderate", "distance_km": 11, "ascent_m": 420, "highest_point_m": 780, "typical_hours": 4, "loop": true, "waymarked": true, "allowed": {"dogs": true, "bikes": false, "camping": null}, "trailhead": {"car_park": true, "toilets": false, "drinking_water": null, "gate_closes": "20:00"}, "bus": {"days": "Saturday and Sunday", "last_return": "17:45"}, "highlights": ["a waterfall", "views over the estuary", "an old shepherd's hut"]}
  turns:
  - q: |-
      Describe the hike.
    a: |-
      This is a moderate 11 km ⟦loop¦one-way route⟧ with ⟦420¦780⟧ metres of climbing, a waterfall and estuary views. You ⟦can¦can't⟧ bring a dog, and bikes are ⟦not allowed¦allowed⟧.
  - q: |-
      What's at the start?
    a: |-
      There's a car park⟦¦ with a drinking tap⟧, ⟦but there are no¦and there are⟧ toilets. A bus runs ⟦at weekends¦on weekdays⟧, with the last one back at ⟦5:45 pm¦8 pm⟧.
- kind: description
  tools:
  - name: get_flight
    arguments: '{"booking": "ZK42LM"}'
    result: |-
      {"passenger": "Ian Mercer", "flight": "NV 318", "from": "Edinburgh", "to": "Porto", "day": "Thursday", "times": {"boarding": "13:20", "departure": "13:55", "arrival": "16:50"}, "delayed": false, "gate": null, "seat": {"number": "9F", "window": true, "extra_legroom": false}, "fare": {"cabin_bag": true, "checked_bag": false, "meal": null, "changes_allowed": true, "refundable": false}, "checked_in": true, "note": "Please have your passport ready at the gate."}
  turns:
  - q: |-
      Run me through my flight.
    a: |-
      You leave Edinburgh for Porto at ⟦1:55 pm¦1:20 pm⟧ on Thursday⟦¦ from gate 12⟧, and the flight is ⟦on time¦running late⟧. You ⟦have already¦haven't yet⟧ checked in and have a window seat.
  - q: |-
      What does my fare include?
    a: |-
      It covers a cabin bag ⟦but not¦and⟧ a checked one.⟦¦ A meal is served on board.⟧ You ⟦can¦can't⟧ change the booking, and it isn't refundable.
- kind: description
  context:
  - |-
    {"appliance": "Nordvik W8 washing machine", "load_kg": 8, "spin_rpm": 1400, "energy_class": "B", "noise_db": {"wash": 51, "spin": 74}, "functions": {"dryer": false, "steam": true, "delay_start": true, "child_lock": true, "app_control": null}, "programmes": {"count": 15, "quickest_minutes": 20}, "offer": {"price_eur": 479, "was_eur": 549, "ends": "Monday at midnight", "free_delivery": true, "installation_included": false}, "warranty_years": {"machine": 2, "motor": 10}}
  turns:
  - q: |-
      What can this machine do?
    a: |-
      The W8 takes 8 kg loads and has steam, a delay timer and ⟦a child lock¦app control⟧. It ⟦doesn't dry¦also dries⟧ clothes, and its fastest cycle takes ⟦20¦15⟧ minutes.
  - q: |-
      What's the deal?
    a: |-
      It's reduced to ⟦€479¦€549⟧ until ⟦Monday¦Sunday⟧ night. Delivery ⟦is free¦costs extra⟧, and installation isn't included.
- kind: description
  context:
  - |-
    {"space": "The Foundry", "type": "coworking", "neighbourhood": "Canal Quarter", "desks": {"hot": 60, "fixed": 24}, "monthly_eur": {"hot_desk": 180, "fixed_desk": 290}, "access": {"members_all_hours": true, "reception": "Monday to Friday 09:00-17:00"}, "perks": {"free_coffee": true, "showers": true, "bike_storage": true, "car_parking": false, "free_printing": false, "dog_friendly": null}, "events": {"community_lunch": "Wednesday at 12:30", "pitch_night": "Thursday at 18:00"}, "minimum_term": null}
  turns:
  - q: |-
      Overview, please.
    a: |-
      The Foundry is a ⟦coworking¦dog-friendly coworking⟧ space in the Canal Quarter where hot desks cost ⟦€180¦€290⟧ a month. Members get free coffee, showers and ⟦bike storage¦car parking⟧.
  - q: |-
      Can I work late, and is it sociable?
    a: |-
      Members ⟦can come in at any hour¦can only come in during office hours⟧. There's a shared lunch on ⟦Wednesdays¦Thursdays⟧ and a pitch night that starts at ⟦6 pm¦5 pm⟧.
- kind: description
  tools:
  - name: beach_conditions
    arguments: '{"beach": "Sandry Cove"}'
    result: |-
      {"day": "Saturday", "summary": "Warm and mostly sunny with a gentle breeze from the west", "temperature_c": {"air": 26, "water": 18}, "waves_m": 0.5, "tides": {"high": "10:40", "low": "16:55"}, "hazards": {"rip_currents": false, "strong_uv": true, "jellyfish": null}, "lifeguard": {"on_duty": true, "from": "10:00", "to": "18:00"}, "water_quality": null, "rules": {"dogs": false, "barbecues": false}}
  turns:
  - q: |-
      Good day for the beach?
    a: |-
      Saturday looks warm and mainly sunny, with small waves and the sea at ⟦18¦26⟧ degrees. The UV ⟦is¦isn't⟧ strong, and there's ⟦no¦a⟧ rip current hazard.⟦¦ The water quality is excellent.⟧
  - q: |-
      Tides and lifeguards?
    a: |-
      The tide is ⟦high¦low⟧ at 10:40 in the morning. Lifeguards are on duty until ⟦6 pm¦4 pm⟧⟦¦, and the water is free of jellyfish⟧.
- kind: description
  context:
  - |-
    {"application": "LN-7718", "applicant": {"name": "Carlos Bento", "age": 41, "self_employed": true, "homeowner": false, "dependants": null}, "finances_eur": {"yearly_income": 52000, "savings": 9000, "existing_debt": 3500}, "request": {"amount_eur": 15000, "months": 48, "purpose": "a delivery van", "secured": false}, "checks": {"identity_verified": true, "income_verified": false, "past_defaults": false}, "next_step": {"action": "phone call with an underwriter", "day": "Tuesday", "time": "11:00"}}
  turns:
  - q: |-
      Summarise the applicant.
    a: |-
      Carlos Bento is a ⟦self-employed¦salaried⟧ 41-year-old⟦¦ with two children⟧ who wants ⟦€15,000¦€9,000⟧ for a van. He ⟦doesn't own¦owns⟧ his home and has no past defaults.
  - q: |-
      How far along are the checks?
    a: |-
      His identity ⟦has been¦hasn't been⟧ confirmed, and his income ⟦has yet to be¦has been⟧ verified. An underwriter will speak to him on ⟦Tuesday¦Thursday⟧ at 11.
- kind: description
  context:
  - |-
    {"game": "Hollow Harvest", "studio": "Pinecone Works", "genre": "farming adventure", "platforms": {"pc": true, "console": true, "mobile": false}, "modes": {"single_player": true, "online_coop": true, "max_players": 4, "split_screen": false, "cross_play": null}, "length_hours": {"story": 25, "everything": 70}, "store": {"price_usd": 20, "in_game_purchases": false, "demo": true}, "launch": {"day": "Thursday 6 November", "time": "17:00 UTC"}, "tagline": "Grow strange crops in a village that forgets you every night."}
  turns:
  - q: |-
      What's this game?
    a: |-
      Hollow Harvest is a farming adventure for PC and ⟦consoles¦phones⟧ with a story lasting about ⟦25¦70⟧ hours. You can play alone or online with up to three friends⟦¦, even across platforms⟧.
  - q: |-
      When's it out and what does it cost?
    a: |-
      It launches on ⟦Thursday¦Tuesday⟧ 6 November for $20, ⟦with no¦plus optional⟧ in-game purchases. There ⟦is a¦is no⟧ demo.
- kind: description
  tools:
  - name: get_charger
    arguments: '{"site": "Ashgrove Services"}'
    result: |-
      {"operator": "Voltway", "location": "behind the main building, next to the lorry park", "bays": {"total": 10, "free_now": 3, "out_of_order": 1}, "max_kw": 150, "price_per_kwh": {"peak": "69p", "off_peak": "45p", "off_peak_hours": "22:00-06:00"}, "payment": {"contactless": true, "app_required": false}, "reservable": false, "site": {"always_open": true, "covered": null, "toilets": true, "cafe": true, "cafe_closes": "21:00"}}
  turns:
  - q: |-
      Can I charge there now?
    a: |-
      Yes, ⟦three¦nine⟧ of the ten ⟦bays¦covered bays⟧ are free, with speeds of up to 150 kW. You ⟦can¦can't⟧ pay by contactless, and you ⟦don't need¦need⟧ the app.
  - q: |-
      What if I come late at night?
    a: |-
      The site ⟦stays open¦is closed⟧ overnight, and the rate is ⟦45p¦69p⟧ from ⟦10 pm¦9 pm⟧. The café will have shut by then.
- kind: description
  context:
  - |-
    {"patient": "Daniel Osei", "age": 34, "procedure": {"name": "knee arthroscopy", "side": "left", "day": "Wednesday", "general_anaesthetic": true, "complications": false}, "discharge": {"overnight_stay": false, "time": "17:30", "crutches": true, "brace": false, "may_drive": false}, "allergies": null, "pain_score": {"on_waking": 6, "at_discharge": 2}, "follow_up": {"physiotherapy": "Monday at 10:00", "wound_check": "Friday at 14:00"}, "advice": "Keep the leg raised and the dressing dry for two days."}
  turns:
  - q: |-
      Summarise the discharge record.
    a: |-
      Daniel⟦¦, who has no allergies,⟧ had keyhole surgery on his left knee on Wednesday ⟦without¦with some⟧ complications. He went home ⟦the same day¦after a night in hospital⟧, with his pain at ⟦2¦6⟧.
  - q: |-
      What's the aftercare?
    a: |-
      He ⟦needs¦doesn't need⟧ crutches and ⟦mustn't¦is allowed to⟧ drive. Physiotherapy is on ⟦Monday at 10 am¦Friday at 2 pm⟧.
- kind: description
  context:
  - |-
    {"market": "Wharf Street Farmers' Market", "since": 2004, "stalls": {"total": 55, "hot_food": 12}, "schedule": {"day": "Sunday", "opens": "09:00", "closes": "14:00", "year_round": true, "runs_in_rain": true}, "indoor": false, "entry_fee": false, "sells": {"cheese": true, "bread": true, "flowers": true, "fish": false, "crafts": null}, "visitors": {"cash_machine": false, "cards_accepted": true, "seating": true, "live_music": null}, "tip": "The sourdough usually sells out by eleven."}
  turns:
  - q: |-
      Describe the market.
    a: |-
      It's an ⟦open-air¦indoor⟧ market with ⟦55¦12⟧ stalls in all, selling things like cheese, bread and ⟦flowers¦fish¦crafts⟧. Entry is free⟦¦, and there's live music⟧.
  - q: |-
      When is it on, and do I need cash?
    a: |-
      It runs on ⟦Sundays¦Saturdays⟧ from 9 until 2, ⟦all year round¦in summer only⟧. Cards ⟦are¦aren't⟧ accepted, and there's no cash machine on site.
