# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    {'name': 'Casa Ombrera', 'city': 'Port Averil', 'categories': 'Mexican, Seafood', 'attributes': {'Reservations': ⟦True¦None⟧, 'OutdoorSeating': ⟦None¦True⟧, 'TakeOut': True, 'GoodForGroups': True}, 'review': {'stars': 4.0, 'text': 'Fish tacos were amazing. Only gripe: ⟦watery margaritas¦deafening music⟧. The ⟦music¦margaritas⟧ made our night, though.'}}
  turns:
  - {q: "Write an overview based only on the data.", a: "Casa Ombrera serves Mexican food and seafood in Port Averil, ⟦accepts table bookings¦has alfresco seating⟧, offers takeout and is good for groups."}
  - {q: "What do customers say?", a: "A four-star reviewer adored the fish tacos, with ⟦weak cocktails¦the volume of the music⟧ as the sole complaint."}
- kind: mirrored
  context:
  - |-
    {"branch": "Nettlefield Library", "hours": {"Tue": "10-⟦20¦17⟧", "Wed": "10-17", "Thu": "10-⟦17¦20⟧", "Sat": "10-14"}, "services": ["public computers", "study rooms", "⟦3D printer¦tool lending⟧", "story time"], "membership": "free"}
  turns:
  - {q: "Is the library ever open late?", a: "Yes, Nettlefield Library stays open until 8 pm on ⟦Tuesdays¦Thursdays⟧, whereas on Saturdays it closes at 2."}
  - {q: "Why should I join?", a: "Membership costs nothing, and the branch has study rooms, ⟦a 3D printer¦tools to borrow⟧, computers and story time."}
- kind: mirrored
  context:
  - |-
    {"model": "Norrel Slate 14", "kind": "laptop", "ram_gb": 16, "weight_kg": 1.2, "touchscreen": ⟦false¦true⟧, "backlit_keyboard": ⟦true¦false⟧, "fingerprint_reader": true, "ports": ["USB-C", "USB-C", "⟦HDMI¦Ethernet⟧", "3.5mm audio"]}
  turns:
  - {q: "Summarise the specs.", a: "The 1.2 kg Norrel Slate 14 pairs 16 GB of memory with ⟦illuminated keys¦a touch display⟧ and a fingerprint reader."}
  - {q: "What can I plug in?", a: "There are two USB-C ports, ⟦an HDMI output¦a wired network socket⟧ and a headphone jack."}
- kind: mirrored
  context:
  - |-
    {"daycare": "Little Wrens", "ages": "1-5", "open": "Mon-Fri 07:30-⟦18:00¦16:30⟧", "provided": {"lunch": true, "nappies": ⟦true¦false⟧, "sun_cream": ⟦false¦true⟧, "snacks": true}, "garden": true, "places_left": 3}
  turns:
  - {q: "Describe the nursery.", a: "Little Wrens looks after one- to five-year-olds on weekdays from 7:30 until ⟦six¦half past four⟧ and has three places left."}
  - {q: "What do they supply?", a: "They supply lunch and snacks, but ⟦sunscreen isn't¦nappies aren't⟧ included."}
- kind: mirrored
  context:
  - |-
    {"tutor": "Anselm Okoro", "subjects": ["maths", "⟦physics¦chemistry⟧", "statistics"], "rate_gbp_hour": 38, "online": true, "background_checked": true, "parent_review": "⟦Endlessly patient with our son, but often late¦Always on time, but rather impatient with our son⟧. Grades went up."}
  turns:
  - {q: "Write his profile line.", a: "Anselm Okoro is a background-checked tutor who teaches ⟦physics¦chemistry⟧, maths and statistics online for £38 an hour."}
  - {q: "What did the parent think of him?", a: "The parent saw their son's grades improve and credited Anselm with ⟦patience¦punctuality⟧."}
- kind: mirrored
  context:
  - |-
    {"concert": "The Paper Foxes", "venue": "Dray Hall", "date": "2026-05-22", "doors": "19:00", "support_act": "Mina Voss", "seating": "⟦standing only¦fully seated⟧", "min_age": ⟦18¦0⟧, "price_gbp": 24, "sold_out": false}
  turns:
  - {q: "Announce the gig.", a: "The Paper Foxes play ⟦a standing¦an all-seated⟧ show at Dray Hall on 22 May, supported by Mina Voss."}
  - {q: "Can I still get in?", a: "Yes, £24 tickets remain for this ⟦adults-only¦all-ages⟧ concert, and doors open at 7."}
- kind: mirrored
  context:
  - |-
    {"address": "52 Quince Drive", "type": "detached house", "beds": ⟦4¦3⟧, "baths": ⟦3¦4⟧, "built": 1998, "garage": true, "basement": ⟦true¦null⟧, "solar_panels": ⟦null¦true⟧, "fenced_yard": true, "asking_usd": 485000}
  turns:
  - {q: "Write the first line of the listing.", a: "Built in 1998, this detached ⟦four-bedroom¦three-bedroom⟧ home at 52 Quince Drive is on the market for $485,000."}
  - {q: "What are its selling points?", a: "Buyers get a garage, ⟦a basement¦solar power⟧ and a fenced-in yard."}
- kind: mirrored
  context:
  - |-
    {"truck": "Dosa Dash", "cuisine": "South Indian", "schedule": [{"day": "Wed", "place": "⟦Kiln Park¦the ferry terminal⟧"}, {"day": "Fri", "place": "⟦the ferry terminal¦Kiln Park⟧"}], "hours": "11:30-14:30", "payment": {"cash": ⟦true¦false⟧, "card": ⟦false¦true⟧}, "vegetarian": true, "catering": true}
  turns:
  - {q: "Where is the truck on Fridays?", a: "On Fridays, Dosa Dash serves its South Indian food at ⟦the ferry terminal¦Kiln Park⟧ between 11:30 and 2:30."}
  - {q: "Anything I should know before going?", a: "It's a vegetarian-friendly truck that also does catering, and it doesn't take ⟦cards¦cash⟧."}
- kind: mirrored
  context:
  - |-
    {"id": "BUG-604", "title": "Export hangs at 99%", "affects": ["Windows", "⟦Linux¦macOS⟧"], "not_affected": ["⟦macOS¦Linux⟧"], "severity": "major", "reproduced": true, "workaround_available": ⟦true¦false⟧, "fix_version": "5.2", "owner": "Teodor"}
  turns:
  - {q: "What's this bug?", a: "BUG-604 is a major defect in which exports freeze at 99% on both Windows and ⟦Linux¦Mac⟧."}
  - {q: "Give me a status line.", a: "Teodor owns it, it's been reproduced, ⟦there's a¦there's no⟧ workaround, and the fix is slated for 5.2."}
- kind: mirrored
  context:
  - |-
    {
      "name": "Fig & Ember",
      "categories": ["Pizza", "⟦Salads¦Sandwiches⟧", "Desserts"],
      "city": "Norhaven",
      "stars": 4.5,
      "review_count": 212,
      "meals": {"lunch": ⟦false¦true⟧, "dinner": true, "late_night": ⟦true¦false⟧},
      "byob": true
    }
  turns:
  - {q: "What kind of food is it?", a: "Norhaven's Fig & Ember specialises in pizza, ⟦salads¦sandwiches⟧ and desserts, averaging 4.5 stars over 212 reviews."}
  - {q: "When is it a good pick?", a: "It works for dinner or ⟦a late-night bite¦a midday meal⟧, and you can bring your own bottle."}
- kind: mirrored
  context:
  - |-
    {"animal": "rabbit", "name": "Clover", "breed": "mini lop", "colour": "grey", "litter_trained": ⟦true¦false⟧, "bonded_with": "Thistle", "must_adopt_together": true, "favourite_foods": ["basil", "⟦apple¦dandelion leaves⟧", "hay"], "age": 2}
  turns:
  - {q: "Tell me about Clover.", a: "Clover is a grey two-year-old mini lop who ⟦is¦isn't⟧ litter-trained and has to be adopted along with Thistle."}
  - {q: "What treats should I buy?", a: "Stock up on hay, basil and ⟦apples¦dandelion greens⟧, which are Clover's favourites."}
- kind: mirrored
  context:
  - |-
    {"clinic": "Brightwater Dental", "town": "Ashmere", "emergency_appointments": true, "payment_plans": ⟦true¦null⟧, "sedation": ⟦null¦true⟧, "wheelchair_access": true, "review": "The ⟦hygienist¦receptionist⟧ could not have been kinder, but the ⟦receptionist¦hygienist⟧ snapped at me twice. Modern, clean rooms."}
  turns:
  - {q: "Profile this dentist.", a: "Ashmere's wheelchair-accessible Brightwater Dental offers ⟦payment in instalments¦sedation⟧ and emergency visits."}
  - {q: "What was the patient's experience?", a: "The patient found the rooms clean and modern but described rude treatment from the ⟦front desk¦hygienist⟧."}
- kind: mirrored
  context:
  - |-
    {"plan": "Nimbra Go 30", "monthly_usd": 25, "data_gb": 30, "unlimited": ["calls", "texts"], "hotspot": ⟦true¦false⟧, "data_rollover": ⟦false¦true⟧, "5g": true, "contract_months": ⟦0¦12⟧, "esim": true}
  turns:
  - {q: "What does the plan include?", a: "Nimbra Go 30 bundles 30 GB of 5G data, ⟦tethering¦carry-over of unused data⟧ and unlimited calls and texts."}
  - {q: "What am I signing up to?", a: "You'd pay $25 a month ⟦with no fixed term¦on a one-year contract⟧, and eSIM is supported."}
- kind: mirrored
  context:
  - |-
    {'name': 'Suds Corner', 'categories': 'Laundromat', 'address': '903 Birchall Ave', 'hours': {'Monday-Friday': '7:0-22:0', 'Saturday': '8:0-20:0', 'Sunday': '8:0-⟦20:0¦14:0⟧'}, 'attendant_on_site': ⟦True¦False⟧, 'WiFi': 'free', 'dry_cleaning': False, 'parking_lot': True}
  turns:
  - {q: "State the hours.", a: "Suds Corner runs from 7 AM to 10 PM on weekdays and from 8 AM to 8 PM on ⟦both weekend days¦Saturday, closing earlier on Sunday⟧."}
  - {q: "Describe the business.", a: "It's an ⟦attended¦unattended⟧ laundromat at 903 Birchall Ave with free Wi-Fi and a parking lot, but no dry cleaning."}
- kind: mirrored
  context:
  - |-
    {"course": "Wheel Throwing Basics", "studio": "Slipway Ceramics", "weeks": 6, "meets": "⟦Tue 19:00¦Sat 10:00⟧", "max_students": 8, "fee_eur": 210, "fee_covers": {"clay": true, "firing": true, "apron": ⟦false¦true⟧, "tool_kit": ⟦true¦false⟧}}
  turns:
  - {q: "Describe the class.", a: "Slipway Ceramics teaches Wheel Throwing Basics over six ⟦Tuesday evenings¦Saturday mornings⟧ to groups of up to eight."}
  - {q: "What's in the price?", a: "The €210 fee takes care of your clay, ⟦a set of tools¦an apron⟧ and firing."}
- kind: mirrored
  context:
  - |-
    {"item": "Fellrunner Shell", "type": "jacket", "waterproof": true, "hood": "⟦detachable¦fixed⟧", "colours": ["navy", "moss", "rust"], "price_gbp": 140, "review": {"rating": 4, "body": "Kept me dry all week. Runs ⟦small, so size up¦large, so size down⟧. Great pockets."}}
  turns:
  - {q: "Write a catalogue line.", a: "Available in navy, moss or rust, the £140 Fellrunner Shell is a waterproof jacket with a ⟦removable¦permanently attached⟧ hood."}
  - {q: "What does the buyer say?", a: "The buyer stayed dry and liked the pockets, but warns that the fit is ⟦tighter¦roomier⟧ than the size suggests."}
- kind: mirrored
  context:
  - |-
    {"beach": "Sallow Cove", "surface": "⟦sand¦pebbles⟧", "length_m": 600, "lifeguard": ⟦true¦false⟧, "showers": ⟦false¦true⟧, "toilets": true, "kiosk": true, "parking": "paid", "dogs": "October to March only"}
  turns:
  - {q: "What's the beach like?", a: "Sallow Cove is a 600-metre ⟦sandy¦stony⟧ beach with paid parking, where dogs are only allowed from October to March."}
  - {q: "What's there for visitors?", a: "Visitors will find toilets, ⟦lifeguard cover¦showers⟧ and a kiosk."}
- kind: mirrored
  context:
  - |-
    {"employee": "Priyanka Holt", "title": "Senior Engineer", "team": "Payments", "office": "Lindow", "manager": "⟦Gareth Yun¦Sabine Roux⟧", "direct_reports": ["⟦Sabine Roux¦Gareth Yun⟧"], "first_aider": ⟦true¦false⟧, "fire_warden": ⟦false¦true⟧, "joined": 2020}
  turns:
  - {q: "Who is Priyanka?", a: "Priyanka Holt is a senior engineer on the Payments team who joined in 2020 and reports to ⟦Gareth Yun¦Sabine Roux⟧."}
  - {q: "Does she have any extra duties?", a: "Besides her engineering job in the Lindow office, she serves as a ⟦first aider¦fire warden⟧."}
- kind: mirrored
  context:
  - |-
    {"name": "Moth & Bean", "categories": "Coffee & Tea", "wifi": "⟦free¦paid⟧", "power_outlets": true, "bike_parking": true, "drive_thru": false, "reviews": [{"user": "Dee", "text": "⟦Wonderful espresso, stale croissants¦Wonderful croissants, burnt espresso⟧. Plenty of seats."}], "price_range": "$"}
  turns:
  - {q: "Is it somewhere I could work?", a: "Moth & Bean is an inexpensive café with power sockets, ⟦complimentary¦paid⟧ internet and parking for bikes."}
  - {q: "Sum up Dee's review.", a: "Dee noted the ample seating and spoke highly of the ⟦coffee¦pastries⟧."}
- kind: mirrored
  context:
  - |-
    {"game": "Tidewrights", "type": "board game", "players": "2-5", "minutes": 45, "cooperative": ⟦true¦false⟧, "age": "10+", "box": ["map board", "120 cards", "⟦6 dice¦sand timer⟧", "wooden ships"], "publisher": "Oddkin"}
  turns:
  - {q: "What kind of game is it?", a: "Oddkin's Tidewrights is a 45-minute ⟦co-op¦non-cooperative⟧ board game for two to five players aged ten and up."}
  - {q: "What's in the box?", a: "Inside are a map board, wooden ships, ⟦half a dozen dice¦an hourglass⟧ and 120 cards."}
- kind: mirrored
  context:
  - |-
    {"market": "Cobbold Farmers' Market", "location": "Corn Exchange yard", "runs": "⟦every Sunday¦first Sunday of the month⟧", "time": "09:00-13:00", "stalls": ["cheese", "vegetables", "⟦cut flowers¦fresh fish⟧", "honey"], "covered": false, "entry": "free"}
  turns:
  - {q: "When is the market held?", a: "Cobbold Farmers' Market sets up in the Corn Exchange yard ⟦weekly¦once a month⟧, on a Sunday from 9 till 1."}
  - {q: "What can I buy?", a: "Stalls at this free, open-air market sell honey, ⟦flowers¦fish⟧, cheese and veg."}
- kind: mirrored
  context:
  - |-
    {"venue": "Ashlar Barn", "use": "weddings", "capacity": {"seated": 120, "standing": 180}, "in_house_catering": ⟦true¦null⟧, "guest_rooms": ⟦null¦true⟧, "dance_floor": true, "licensed_bar": true, "music_curfew": "⟦23:00¦00:00⟧"}
  turns:
  - {q: "Describe the venue.", a: "Ashlar Barn seats 120 wedding guests and has ⟦its own caterers¦overnight accommodation⟧, a licensed bar and a dance floor."}
  - {q: "Is it good for a party?", a: "It holds 180 people standing and has a dance floor, though the music must stop at ⟦11 pm¦midnight⟧."}
- kind: mirrored
  context:
  - |-
    {"plant": "Silver Quill Fern", "pot_cm": 14, "price_eur": 16, "light": "⟦shade¦full sun⟧", "water": "weekly", "pet_safe": ⟦true¦false⟧, "frost_hardy": false, "max_height_cm": 60, "in_stock": true}
  turns:
  - {q: "How do I look after it?", a: "Give the Silver Quill Fern a ⟦shady¦sunny⟧ spot, water it once a week and keep it away from frost."}
  - {q: "Write the shop label.", a: "Sold in a 14 cm pot for €16, this fern grows to 60 cm and is ⟦safe¦unsafe⟧ for pets."}
- kind: mirrored
  context:
  - |-
    {'name': 'Kinjo Sushi', 'city': 'Westmarch', 'Alcohol': '⟦beer_and_wine¦full_bar⟧', 'Attire': 'casual', 'TakeOut': True, 'reviews': [{'stars': 5, 'date': '2025-06-02', 'text': 'Freshest fish in town, and ⟦huge portions¦such low prices⟧.'}, {'stars': 3, 'date': '2025-08-19', 'text': 'Tasty but cramped.'}]}
  turns:
  - {q: "Give me the basics.", a: "Kinjo Sushi in Westmarch has a casual dress code, does takeout and serves ⟦only beer and wine as far as alcohol goes¦drinks from a full bar⟧."}
  - {q: "What do reviewers mention?", a: "One applauds the fresh fish and ⟦generous servings¦affordability⟧, while another feels the place is short of space."}
- kind: mirrored
  context:
  - |-
    {"service": "Night train 72", "route": "Velden to Marisk", "departs": "22:10", "arrives": "07:05", "runs_on": ["Mon", "⟦Wed¦Thu⟧", "Sat"], "onboard": {"couchettes": true, "dining_car": ⟦true¦false⟧, "bike_spaces": ⟦false¦true⟧, "power_sockets": true}}
  turns:
  - {q: "When does the train run?", a: "Train 72 leaves Velden at 10:10 pm on Mondays, ⟦Wednesdays¦Thursdays⟧ and Saturdays, reaching Marisk at 7:05 am."}
  - {q: "What's on board?", a: "It has couchettes and power sockets, but no ⟦room for bicycles¦restaurant car⟧."}
- kind: mirrored
  context:
  - |-
    {"company": "Stoutbox Removals", "founded": 2009, "insured": true, "packing_service": ⟦true¦null⟧, "storage": ⟦null¦true⟧, "piano_moves": true, "free_quotes": true, "latest_review": "Polite crew. ⟦Showed up two hours late, but nothing got broken¦Showed up on the dot, but they broke a mirror⟧."}
  turns:
  - {q: "What do these movers do?", a: "Founded in 2009, Stoutbox Removals is an insured firm that quotes for free, moves pianos and will ⟦pack¦store⟧ your belongings."}
  - {q: "Any complaints?", a: "The latest customer found the crew courteous but reported ⟦a late arrival¦some damage⟧."}
- kind: mirrored
  context:
  - |-
    {"cinema": "The Regal Owl", "screens": 3, "recliners": ⟦true¦false⟧, "3d": ⟦false¦true⟧, "bar": true, "hearing_loop": true, "discount": {"day": "Tuesday", "who": "⟦students¦over-65s⟧", "percent": 50}, "town": "Kesby"}
  turns:
  - {q: "Describe the cinema.", a: "Kesby's three-screen Regal Owl boasts ⟦reclining seats¦3D screenings⟧, a bar and a hearing loop."}
  - {q: "Are there any deals?", a: "Yes, ⟦students¦seniors⟧ get in for half price on Tuesdays."}
- kind: mirrored
  context:
  - |-
    {"claim": "C-90812", "policyholder": "Maud Ellery", "cause": "burst pipe", "damaged": ["kitchen floor", "⟦ceiling¦boiler⟧", "cabinets"], "estimate_gbp": 5400, "photos_received": ⟦true¦false⟧, "receipts_received": ⟦false¦true⟧, "status": "under review"}
  turns:
  - {q: "Summarise the claim.", a: "Maud Ellery is claiming for a burst pipe that did an estimated £5,400 of damage to the cabinets, ⟦ceiling¦boiler⟧ and kitchen floor."}
  - {q: "Is anything missing?", a: "Claim C-90812 is being reviewed, and the ⟦receipts¦pictures⟧ haven't come in yet."}
- kind: mirrored
  context:
  - |-
    {"name": "Scoop Parade", "category": "Ice Cream", "street": "Pier Road", "hours": {"Sun-Thu": "12:00-⟦20:00¦21:00⟧", "Fri-Sat": "12:00-23:00"}, "dairy_free_options": true, "indoor_seating": ⟦false¦true⟧, "outdoor_seating": ⟦true¦false⟧, "free_samples": true}
  turns:
  - {q: "What are its hours?", a: "Scoop Parade opens daily at noon, closing at 11 pm on Fridays and Saturdays and at ⟦8 pm¦9 pm⟧ the rest of the week."}
  - {q: "Write a guidebook line.", a: "With free tastes, dairy-free choices and seats ⟦outside¦inside⟧, Scoop Parade is an ice cream stop on Pier Road."}
- kind: mirrored
  context:
  - |-
    {"app": "Tallybird", "purpose": "budgeting", "platforms": ["web", "⟦iOS¦Android⟧"], "offline_mode": true, "ads": false, "price": "3 USD/month", "store_review": {"stars": 3, "pros": "⟦charts¦bank sync⟧, easy setup", "cons": "⟦bank sync¦charts⟧, no dark mode"}}
  turns:
  - {q: "What is Tallybird?", a: "Tallybird is an ad-free budgeting app for ⟦iPhone¦Android⟧ and the web that works offline and costs $3 a month."}
  - {q: "What did the user dislike?", a: "Although setup was easy, the user marked it down for its ⟦bank syncing¦graphs⟧ and the lack of a dark mode."}
