# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    {"name": "Tamsin's Noodle Bar", "city": "Orley", "categories": "Noodles, Vietnamese", "attributes": {"takeout": true, "wifi": ⟦"free"¦null⟧, "outdoor_seating": ⟦null¦true⟧, "parking": {"lot": true, "valet": false}}, "hours": {"Tue-Sat": "11:00-⟦21:00¦22:30⟧"}, "stars": 4.5}
  turns:
  - {q: "Describe this restaurant in a sentence.", a: "Tamsin's Noodle Bar is a 4.5-star Vietnamese spot in Orley that offers takeaway, ⟦free Wi-Fi¦outdoor tables⟧ and a car park."}
  - {q: "When can I eat there?", a: "It serves from 11 in the morning until ⟦9 pm¦10:30 pm⟧, Tuesday through Saturday."}
- kind: mirrored
  context:
  - |-
    {'name': 'Gull & Griddle', 'address': '18 Capstan Row', 'categories': 'Breakfast, Diners', 'accepts_reservations': ⟦False¦True⟧, 'good_for_groups': True, 'reviews': [{'stars': 3, 'text': 'The ⟦pancakes¦omelettes⟧ were heavenly but the ⟦omelettes¦pancakes⟧ came out rubbery. Waited forever for the check.'}]}
  turns:
  - {q: "Write a short overview from the data.", a: "Located at 18 Capstan Row, Gull & Griddle is a breakfast diner that suits groups and ⟦does not take¦takes⟧ bookings."}
  - {q: "What did the customer think?", a: "In a three-star review, the customer raved about the ⟦pancakes¦omelettes⟧ but complained of a long wait for the bill."}
- kind: mirrored
  context:
  - |-
    {"pet": "Biscuit", "species": "dog", "breed": "beagle mix", "age_years": 4, "house_trained": true, "good_with": {"children": true, "cats": ⟦true¦false⟧, "dogs": ⟦false¦true⟧}, "neutered": true, "microchipped": ⟦true¦null⟧, "vaccinated": ⟦null¦true⟧, "shelter": "Fenwold Rescue"}
  turns:
  - {q: "Introduce Biscuit to adopters.", a: "Meet Biscuit, a house-trained four-year-old beagle mix who gets along with kids and ⟦cats¦other dogs⟧."}
  - {q: "What vet care has he had?", a: "Fenwold Rescue's record shows that Biscuit has been neutered and ⟦chipped¦given his shots⟧."}
- kind: mirrored
  context:
  - |-
    {"listing": "Flat 6, Harrow Mill", "bedrooms": 2, "floor": 3, "rent_pcm_gbp": 1150, "furnished": ⟦true¦false⟧, "features": ["balcony", "⟦dishwasher¦tumble dryer⟧", "bike store", "lift"], "pets_allowed": false, "available_from": "2026-03-01"}
  turns:
  - {q: "Sum up the flat.", a: "This ⟦furnished¦unfurnished⟧ two-bed on the third floor of Harrow Mill is available from 1 March at £1,150 a month, with no pets allowed."}
  - {q: "What does it come with?", a: "Tenants get a balcony, a lift, ⟦a dishwasher¦a dryer⟧ and somewhere to keep a bike."}
- kind: mirrored
  context:
  - |-
    {
      "name": "Orrin Street Barbers",
      "walk_ins": true,
      "services": ["haircut", "beard trim", "⟦hot towel shave¦hair colouring⟧"],
      "hours": {"Monday": "⟦closed¦9:0-18:0⟧", "Tuesday": "9:0-18:0", "Wednesday": "9:0-18:0", "Thursday": "9:0-18:0", "Friday": "9:0-18:0", "Saturday": "⟦9:0-18:0¦closed⟧", "Sunday": "closed"}
    }
  turns:
  - {q: "What are the opening hours?", a: "Orrin Street Barbers is open ⟦Tuesday to Saturday¦Monday to Friday⟧ from 9 AM to 6 PM and welcomes walk-ins."}
  - {q: "What can I get done there?", a: "You can drop in for a cut, ⟦a hot-towel shave¦a dye job⟧ or a tidy-up of your beard."}
- kind: mirrored
  context:
  - |-
    {"product": "Veltro Buds 3", "price_usd": 79, "noise_cancelling": ⟦true¦false⟧, "wireless_charging": ⟦false¦true⟧, "water_resistant": true, "battery_hours": 8, "top_review": "⟦Bass is superb, mic is dreadful¦Mic is superb, bass is dreadful⟧. Very comfy on long runs."}
  turns:
  - {q: "Give me a one-line product blurb.", a: "For $79, the water-resistant Veltro Buds 3 give you ⟦noise cancellation¦cable-free charging⟧ and eight hours of battery life."}
  - {q: "How were they reviewed?", a: "The top reviewer finds them comfortable for running but is unimpressed by the ⟦microphone¦low end⟧."}
- kind: mirrored
  context:
  - |-
    {"event": "Lantern Night", "venue": "Pellam Gardens", "date": "2026-10-17", "start": "18:30", "admission": "⟦free¦8 EUR⟧", "programme": ["parade", "food stalls", "⟦fireworks¦puppet show⟧"], "wheelchair_accessible": true, "dogs_allowed": false}
  turns:
  - {q: "Write the calendar entry.", a: "Lantern Night is a ⟦free¦paid⟧, wheelchair-accessible event at Pellam Gardens on 17 October, starting at 6:30 pm."}
  - {q: "What's on?", a: "Expect ⟦a fireworks display¦a puppet performance⟧, a parade and food stalls, but leave the dog at home."}
- kind: mirrored
  context:
  - |-
    {"name": "Dr. Ilsa Marrow", "role": "general practitioner", "clinic": "Thornbeck Health", "languages": ["English", "⟦Polish¦Portuguese⟧", "German"], "accepting_new_patients": true, "video_visits": ⟦true¦null⟧, "home_visits": ⟦null¦true⟧, "years_in_practice": 12}
  turns:
  - {q: "Write her directory bio.", a: "Dr. Ilsa Marrow, a GP at Thornbeck Health with twelve years' experience, speaks English, German and ⟦Polish¦Portuguese⟧."}
  - {q: "Could I register with her, and how does she see people?", a: "Yes, she's taking new patients at Thornbeck Health and offers ⟦appointments by video¦house calls⟧."}
- kind: mirrored
  context:
  - |-
    {"ticket": "HD-2291", "subject": "Badge reader offline, east door", "reporter": "⟦Nuala Finch¦Oskar Breen⟧", "assignee": "⟦Oskar Breen¦Nuala Finch⟧", "priority": "high", "status": "open", "escalated": ⟦true¦false⟧, "created": "2026-02-09"}
  turns:
  - {q: "Summarise the ticket.", a: "HD-2291, a high-priority ticket raised by ⟦Nuala Finch¦Oskar Breen⟧ on 9 February, concerns an offline badge reader at the east door."}
  - {q: "Where does it stand?", a: "The badge reader issue is still open, rated high priority and ⟦has been¦hasn't been⟧ escalated."}
- kind: mirrored
  context:
  - |-
    {'name': 'The Copper Heron', 'categories': 'Wine Bars, Tapas', 'city': 'San Telmar', 'ambience': {'romantic': ⟦True¦False⟧, 'casual': ⟦False¦True⟧, 'trendy': True, 'touristy': False}, 'parking': {'garage': ⟦True¦False⟧, 'street': True, 'valet': ⟦False¦True⟧}, 'rating': 4.0}
  turns:
  - {q: "What's the place like?", a: "The Copper Heron is a four-star wine and tapas bar in San Telmar with a trendy, ⟦romantic¦laid-back⟧ atmosphere."}
  - {q: "Where would I leave the car?", a: "Guests of the wine bar can ⟦use a garage¦hand the keys to a valet⟧ or park on the street."}
- kind: mirrored
  context:
  - |-
    {"hotel": "Marlstone House", "rooms": 24, "breakfast_included": true, "pool": ⟦true¦null⟧, "gym": ⟦null¦true⟧, "airport_shuttle": true, "guest_review": {"score": 7, "liked": "⟦the staff¦the bed⟧, the sea view", "disliked": "⟦the bed¦the staff⟧, thin walls"}}
  turns:
  - {q: "Describe the hotel.", a: "The 24-room Marlstone House includes breakfast and has ⟦a swimming pool¦a fitness room⟧ as well as an airport shuttle."}
  - {q: "What did the guest say?", a: "The guest gave it a 7, enjoying the sea view and ⟦the people who work there¦the bed⟧ while grumbling about thin walls."}
- kind: mirrored
  context:
  - |-
    {"vehicle": "2019 Korva Estrel", "body": "hatchback", "mileage": 41200, "transmission": "⟦manual¦automatic⟧", "owners": 1, "options": {"heated_seats": ⟦true¦false⟧, "sunroof": ⟦false¦true⟧, "rear_camera": true, "cruise_control": true}, "price_usd": 12900}
  turns:
  - {q: "Write the ad headline.", a: "One-owner 2019 Korva Estrel hatchback with ⟦a stick shift¦an automatic gearbox⟧, yours for $12,900."}
  - {q: "What equipment does it have?", a: "It's fitted with cruise control, ⟦seat warmers¦a sunroof⟧ and a reversing camera."}
- kind: mirrored
  context:
  - |-
    {"name": "Crumb Theory", "type": "bakery", "street": "Alder Lane", "hours": {"weekdays": "⟦06:30¦08:00⟧-15:00", "weekends": "⟦08:00¦06:30⟧-15:00"}, "dietary": {"vegan": ⟦true¦null⟧, "gluten_free": ⟦null¦true⟧}, "delivery": true, "accepts_cards": true}
  turns:
  - {q: "When does the bakery open?", a: "Crumb Theory opens at ⟦6:30¦8⟧ on weekday mornings and shuts at 3 pm all week."}
  - {q: "Give me a quick profile.", a: "This Alder Lane bakery delivers, takes cards and caters to ⟦vegans¦people avoiding gluten⟧."}
- kind: mirrored
  context:
  - |-
    {"campground": "Two Otters", "pitches": 40, "season": "⟦April¦May⟧ to October", "showers": true, "electric_hookup": true, "campfires_allowed": ⟦false¦true⟧, "pets_allowed": ⟦true¦false⟧, "nearby": ["lake", "farm shop"], "nightly_usd": 28}
  turns:
  - {q: "Tell me about the campground.", a: "Two Otters has 40 pitches near a lake, runs from ⟦April¦May⟧ through October and charges $28 a night."}
  - {q: "What are the facilities and rules?", a: "Campers have showers and power hookups, though ⟦campfires¦pets⟧ aren't permitted."}
- kind: mirrored
  context:
  - |-
    {"title": "Data Analyst", "company": "Quillon Freight", "contract": "permanent", "remote": ⟦true¦false⟧, "salary_gbp": [42000, 48000], "benefits": ["pension", "⟦dental cover¦gym membership⟧", "28 days leave"], "visa_sponsorship": false}
  turns:
  - {q: "Summarise the vacancy.", a: "Quillon Freight is hiring a permanent, ⟦remote¦non-remote⟧ data analyst on £42k to £48k, without visa sponsorship."}
  - {q: "What are the perks?", a: "The package includes 28 days off, ⟦dental insurance¦a gym pass⟧ and a pension."}
- kind: mirrored
  context:
  - |-
    {"business": "Ferro's Auto Care", "city": "Dunmarket", "services": ["brakes", "oil change", "tyres"], "loaner_car": ⟦true¦null⟧, "towing": ⟦null¦true⟧, "review": {"by": "Hal", "text": "⟦Cheap, but they took ages¦Pricey, but they were done in no time⟧. The mechanic explained everything clearly."}}
  turns:
  - {q: "What does this garage offer?", a: "Ferro's Auto Care in Dunmarket handles brakes, tyres and oil changes, and it can ⟦lend you a car¦tow your car⟧ too."}
  - {q: "How was Hal's visit?", a: "Hal appreciated the mechanic's clear explanations and the ⟦low price¦quick turnaround⟧."}
- kind: mirrored
  context:
  - |-
    {"name": "Juniper", "species": "cat", "sex": "female", "coat": "⟦long¦short⟧, tortoiseshell", "age_months": 18, "indoor_only": true, "likes": ["⟦being brushed¦being picked up⟧", "feather toys", "windowsills"], "dislikes": ["⟦being picked up¦being brushed⟧", "vacuum"], "fee_usd": 90}
  turns:
  - {q: "Write her kennel card.", a: "Juniper is an 18-month-old ⟦long-haired¦short-haired⟧ tortie who needs an indoor home, and her fee is $90."}
  - {q: "What does she enjoy?", a: "She's fond of windowsills, ⟦a good brushing¦being lifted up⟧ and feather toys, but not the vacuum cleaner."}
- kind: mirrored
  context:
  - |-
    {"museum": "Wexcombe Clock Museum", "open": "10:00-17:00", "closed_on": ["⟦Monday¦Wednesday⟧"], "adult_ticket_gbp": 9, "facilities": {"cafe": ⟦false¦true⟧, "gift_shop": ⟦true¦false⟧, "audio_guide": true, "step_free": true}}
  turns:
  - {q: "When can I visit?", a: "The Wexcombe Clock Museum welcomes visitors from 10 to 5 every day except ⟦Monday¦Wednesday⟧, and adults pay £9."}
  - {q: "What facilities are there?", a: "Along with step-free access and audio guides, the museum has ⟦a souvenir shop¦a café⟧."}
- kind: mirrored
  context:
  - |-
    {'name': 'Mabry Smokehouse', 'state': 'TN', 'categories': 'Barbeque, Southern', 'Takeout': ⟦True¦False⟧, 'Delivery': ⟦False¦True⟧, 'LiveMusic': True, 'Alcohol': 'full_bar', 'review': 'Best ⟦brisket¦ribs⟧ I have had in years! Skip the ⟦ribs¦brisket⟧, dry as dust. Our server was a sweetheart.'}
  turns:
  - {q: "Write an objective overview.", a: "Mabry Smokehouse is a Tennessee barbecue restaurant featuring live music, a full bar and ⟦takeout¦delivery⟧ service."}
  - {q: "Summarise the feedback.", a: "One diner liked the server but found the ⟦ribs¦brisket⟧ dried out."}
- kind: mirrored
  context:
  - |-
    {"flight": "LQ418", "from": "Ostrand", "to": "Calvera", "departs": "07:45", "fare": "Lite Plus", "includes": {"cabin_bag": true, "checked_bag": ⟦true¦false⟧, "seat_selection": ⟦false¦true⟧, "snack": true}, "refundable": ⟦false¦true⟧}
  turns:
  - {q: "What's included in my ticket?", a: "Your Lite Plus fare covers a carry-on, ⟦a bag in the hold¦your choice of seat⟧ and a snack."}
  - {q: "Describe the booking.", a: "It's a ⟦non-refundable¦refundable⟧ ticket on LQ418, leaving Ostrand for Calvera at 7:45 am."}
- kind: mirrored
  context:
  - |-
    {"gym": "Ironleaf Fitness", "monthly_eur": 35, "hours": "⟦00:00-24:00¦06:00-22:00⟧", "days": "Mon-Sun", "classes": ["spin", "⟦boxing¦pilates⟧", "yoga"], "sauna": true, "childcare": null, "lockers": true, "joining_fee_eur": 0}
  turns:
  - {q: "Pitch this gym in one line.", a: "Open ⟦around the clock¦from 6 am to 10 pm⟧ seven days a week, Ironleaf Fitness costs €35 a month with nothing to pay for joining."}
  - {q: "What do members get?", a: "Members have a sauna, lockers and classes in yoga, ⟦boxing¦Pilates⟧ and indoor cycling."}
- kind: mirrored
  context:
  - |-
    {"book": "The Salt Ledger", "author": "Perrin Achebe-Lowe", "genre": "historical mystery", "pages": 384, "formats": {"paperback": true, "ebook": ⟦true¦false⟧, "audio": ⟦false¦true⟧}, "reader_review": "The ⟦opening drags, but what an ending¦opening is gripping, but the ending drags⟧. Loved the harbour setting."}
  turns:
  - {q: "Describe the book.", a: "Perrin Achebe-Lowe's 384-page historical mystery The Salt Ledger is out in paperback and as an ⟦e-book¦audiobook⟧."}
  - {q: "What was the reader's verdict?", a: "The reader loved the harbour setting but thought the story was slow ⟦at the start¦towards the close⟧."}
- kind: mirrored
  context:
  - |-
    {"stay": "Larch Cabin", "sleeps": 4, "host": "Edda", "amenities": {"hot_tub": ⟦true¦null⟧, "fireplace": ⟦null¦true⟧, "kitchen": true, "wifi": false}, "check_in": "⟦15:00¦16:00⟧", "check_out": "10:00", "self_check_in": true, "min_nights": 2}
  turns:
  - {q: "Write a listing summary.", a: "Edda's Larch Cabin sleeps four and comes with ⟦a hot tub¦a fireplace⟧ and a kitchen, although there's no Wi-Fi."}
  - {q: "How do arrival and departure work?", a: "You check yourself in from ⟦3 pm¦4 pm⟧, stay at least two nights and leave by 10 am."}
- kind: mirrored
  context:
  - |-
    {"name": "Halden Pharmacy", "address": "4 Market Square", "hours": {"Mon-Fri": "08:30-19:00", "Sat": "⟦09:00-13:00¦closed⟧", "Sun": "⟦closed¦09:00-13:00⟧"}, "flu_jabs": true, "drive_through": ⟦false¦true⟧, "home_delivery": ⟦true¦false⟧, "blood_pressure_checks": true}
  turns:
  - {q: "Give me the pharmacy's hours.", a: "Halden Pharmacy is open 8:30 to 7 on weekdays, plus 9 to 1 on ⟦Saturdays¦Sundays⟧."}
  - {q: "Which services does it have?", a: "The Market Square pharmacy provides flu shots, blood pressure checks and ⟦delivery to your door¦a drive-through⟧."}
- kind: mirrored
  context:
  - |-
    {"dish": "Harvest Bowl", "price": 11.5, "ingredients": ["quinoa", "roast squash", "⟦walnuts¦pumpkin seeds⟧", "kale"], "served": "⟦warm¦chilled⟧", "vegan": true, "spicy": false, "kcal": 540, "available": "lunch only"}
  turns:
  - {q: "Write the menu description.", a: "Our vegan Harvest Bowl brings together quinoa, kale, ⟦walnuts¦pumpkin seeds⟧ and roasted squash at 540 calories."}
  - {q: "What sort of dish is it?", a: "It's a ⟦warm¦cold⟧, non-spicy quinoa bowl that's only sold at lunchtime."}
- kind: mirrored
  context:
  - |-
    {"space": "Deskhaven", "type": "coworking", "district": "Old Foundry", "day_pass_eur": 18, "included": ["coffee", "wifi", "⟦printing¦meeting rooms⟧"], "extra_charge": ["⟦meeting rooms¦printing⟧", "lockers"], "noise_level": "⟦quiet¦loud⟧", "dog_friendly": true}
  turns:
  - {q: "What does a day pass buy?", a: "An €18 day pass at Deskhaven covers Wi-Fi, ⟦printing¦meeting room use⟧ and coffee, while lockers cost extra."}
  - {q: "What's it like there?", a: "Deskhaven is a ⟦peaceful¦noisy⟧ coworking space in the Old Foundry district where dogs are welcome."}
- kind: mirrored
  context:
  - |-
    {"trail": "Skerrow Ridge", "length_km": 11, "route_type": "⟦loop¦out_and_back⟧", "difficulty": "moderate", "highlights": ["pine forest", "⟦waterfall¦castle ruin⟧", "summit view"], "toilets_at_trailhead": true, "permit_required": false}
  turns:
  - {q: "Describe the hike.", a: "Skerrow Ridge is a moderate 11 km ⟦circular¦there-and-back⟧ walk that needs no permit and has toilets at the start."}
  - {q: "What will I see?", a: "The route takes in pine woods, ⟦a waterfall¦a ruined castle⟧ and the view from the top."}
- kind: mirrored
  context:
  - |-
    {"name": "Polished by Rue", "category": "Nail Salons", "city": "Elmsford Bay", "by_appointment_only": ⟦true¦false⟧, "accepts_credit_cards": true, "reviews": [{"stars": 5, "text": "Spotless salon, and my ⟦gel manicure¦pedicure⟧ was flawless."}, {"stars": 2, "text": "My ⟦pedicure¦gel manicure⟧ was rushed and sloppy."}]}
  turns:
  - {q: "Introduce the salon.", a: "Polished by Rue, a nail salon in Elmsford Bay, takes credit cards and ⟦requires¦doesn't require⟧ an appointment."}
  - {q: "Are the reviews good?", a: "They're mixed: one client praised the cleanliness, while another gave two stars for a hurried ⟦pedicure¦gel manicure⟧."}
- kind: mirrored
  context:
  - |-
    {"order": "A-77310", "customer": "Wren Talbot", "items": ["desk lamp", "⟦wool throw¦wall clock⟧", "2 mugs"], "total_usd": 96.4, "paid": true, "gift_wrap": ⟦true¦false⟧, "signature_required": ⟦false¦true⟧, "shipping": "express"}
  turns:
  - {q: "What did Wren buy?", a: "Wren Talbot paid $96.40 for a pair of mugs, ⟦a woollen blanket¦a clock⟧ and a desk lamp."}
  - {q: "Any handling notes?", a: "Order A-77310 goes by express and needs ⟦to be gift-wrapped¦to be signed for⟧."}
- kind: mirrored
  context:
  - |-
    {'name': 'Low Tide Taproom', 'categories': 'Breweries, Pubs', 'happy_hour': {'days': '⟦Mon-Thu¦Fri-Sun⟧', 'time': '16:0-18:0'}, 'has_tv': True, 'good_for_kids': ⟦False¦True⟧, 'outdoor_seating': True, 'wifi': 'no', 'stars': 3.5}
  turns:
  - {q: "Is there a happy hour?", a: "Yes, Low Tide Taproom runs one from 4 to 6 pm, ⟦Monday through Thursday¦Friday through Sunday⟧."}
  - {q: "Write a short overview.", a: "Rated 3.5 stars, this brewery and pub has TV and outside seating, lacks Wi-Fi and is ⟦not suited to children¦kid-friendly⟧."}
