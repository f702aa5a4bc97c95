# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    {'name': 'Zaytoun Table', 'address': '77 Linnet St', 'categories': 'Lebanese', 'parking': {'street': ⟦True¦False⟧, 'lot': ⟦False¦True⟧, 'validated': False}, 'music': None, 'wifi': ⟦'no'¦None⟧, 'reservations': ⟦None¦False⟧, 'takeout': True, 'caters': True, 'stars': 4.0}
  turns:
  - {q: "Write an overview of the business.", a: "Zaytoun Table, a four-star Lebanese restaurant at 77 Linnet St, provides catering, takeout and ⟦on-street parking¦a parking lot⟧."}
  - {q: "Is there anything it's known not to offer?", a: "According to its listing, the restaurant doesn't offer ⟦Wi-Fi¦reservations⟧ or validated parking."}
- kind: mirrored
  context:
  - |-
    {"practice": "Hollin Vets", "treats": ["dogs", "cats", "⟦reptiles¦horses⟧"], "hours": {"Mon-Fri": "08:00-18:00", "Sat": "⟦08:00-12:00¦13:00-17:00⟧", "Sun": "closed"}, "on_site_xray": true, "boarding": false, "village": "Upper Tarn"}
  turns:
  - {q: "Tell me about this vet.", a: "Hollin Vets in Upper Tarn cares for cats, dogs and ⟦reptiles¦horses⟧ and takes X-rays on the premises, but doesn't board animals."}
  - {q: "When are they open?", a: "They're open 8 to 6 on weekdays and on Saturday ⟦mornings¦afternoons⟧, with Sundays off."}
- kind: mirrored
  context:
  - |-
    {"sku": "BR-900", "name": "Brevan Duo espresso machine", "tank_l": 1.8, "built_in_grinder": ⟦true¦false⟧, "milk_frother": ⟦false¦true⟧, "auto_off": true, "review": "⟦Whisper quiet, but a nightmare to clean¦Cleans up in seconds, but loud as a drill⟧. Lovely crema."}
  turns:
  - {q: "Describe the machine.", a: "The Brevan Duo has a 1.8-litre tank, ⟦grinds its own beans¦froths milk⟧ and switches itself off."}
  - {q: "What does the owner like about it?", a: "The owner is pleased with the crema and with how ⟦little noise it makes¦easy it is to clean⟧."}
- kind: mirrored
  context:
  - |-
    {"race": "Ember Valley 10K", "date": "2026-09-06", "start": "09:00", "course": "⟦flat¦hilly⟧, road", "entry_usd": 35, "finishers_get": ["medal", "⟦t-shirt¦water bottle⟧", "banana"], "chip_timed": true, "bag_drop": true}
  turns:
  - {q: "Describe the race.", a: "The Ember Valley 10K is a chip-timed run on ⟦level¦hilly⟧ roads that starts at 9 am on September 6."}
  - {q: "What do I get for the fee?", a: "Your $35 gets you a bag drop and, at the finish, ⟦a tee¦a drinks bottle⟧, a medal and a banana."}
- kind: mirrored
  context:
  - |-
    {"room_in": "shared house, Garnet Road", "rent_week_aud": 260, "housemates": 3, "ensuite": ⟦true¦false⟧, "bills": {"water": "included", "internet": "⟦included¦extra⟧", "electricity": "⟦extra¦included⟧"}, "smoking": false, "min_months": 6}
  turns:
  - {q: "Summarise the room ad.", a: "It's a room ⟦with¦without⟧ its own bathroom in a non-smoking Garnet Road house shared with three others, for six months or more."}
  - {q: "Are bills covered?", a: "The weekly rent of A$260 takes in water and ⟦internet¦power⟧."}
- kind: mirrored
  context:
  - |-
    {"name": "Bramble Books", "type": "bookshop", "since": 1987, "sells": {"new": true, "used": ⟦true¦null⟧, "vinyl": ⟦null¦true⟧, "maps": true}, "events": [{"what": "poetry night", "day": "⟦Thursday¦Monday⟧"}, {"what": "book club", "day": "⟦Monday¦Thursday⟧"}]}
  turns:
  - {q: "What does the shop stock?", a: "Trading since 1987, Bramble Books carries new titles, ⟦second-hand books¦records⟧ and maps."}
  - {q: "Does it host anything?", a: "Yes, it hosts a book club and, on ⟦Thursdays¦Mondays⟧, an evening of poetry."}
- kind: mirrored
  context:
  - |-
    {"horse": "Captain Fennel", "sex": "gelding", "colour": "bay", "age": 9, "height_hh": 15.2, "disciplines": ["hacking", "⟦dressage¦show jumping⟧"], "good_to": {"shoe": true, "load": ⟦true¦false⟧, "clip": ⟦false¦true⟧, "catch": true}}
  turns:
  - {q: "Write the sale ad's opening.", a: "Captain Fennel is a nine-year-old, 15.2-hand bay gelding who does ⟦dressage¦jumping⟧ as well as hacking."}
  - {q: "How is he to handle?", a: "He behaves well for catching, ⟦loading¦clipping⟧ and shoeing."}
- kind: mirrored
  context:
  - |-
    {"name": "Velvet Anchor", "categories": "Cocktail Bars, Nightlife", "music": {"dj": ⟦true¦false⟧, "live": ⟦false¦true⟧, "karaoke": true}, "coat_check": true, "hours": {"Thursday": "20:0-1:0", "Friday": "20:0-⟦3:0¦2:0⟧", "Saturday": "20:0-⟦2:0¦3:0⟧"}}
  turns:
  - {q: "What's the entertainment?", a: "Velvet Anchor is a cocktail bar with karaoke, ⟦DJ sets¦live performers⟧ and a cloakroom."}
  - {q: "How late does it go?", a: "It opens at 8 pm from Thursday to Saturday and goes latest on ⟦Friday¦Saturday⟧ night, until 3 am."}
- kind: mirrored
  context:
  - |-
    {"candidate": "Joaquim Tressel", "current_role": "sous chef", "experience_years": 7, "certificates": ["food hygiene", "⟦allergen awareness¦first aid⟧"], "driving_licence": true, "will_relocate": ⟦false¦true⟧, "notice_weeks": 4}
  turns:
  - {q: "Brief me on the applicant.", a: "Joaquim Tressel is a sous chef with seven years' experience and certificates in ⟦allergen awareness¦first aid⟧ and food hygiene."}
  - {q: "How flexible is he?", a: "He holds a driving licence, is ⟦unwilling¦happy⟧ to move for the job and has to give four weeks' notice."}
- kind: mirrored
  context:
  - |-
    {"spa": "Stillmere Baths", "day_ticket_eur": 44, "steam_room": ⟦true¦null⟧, "cold_plunge": ⟦null¦true⟧, "thermal_pool": true, "massage": true, "review": {"stars": 3, "text": "Blissful massage. The ⟦changing rooms were¦pool was⟧ grubby, though the ⟦pool was¦changing rooms were⟧ immaculate."}}
  turns:
  - {q: "What's at the spa?", a: "Stillmere Baths, where a day ticket is €44, features a thermal pool, ⟦a steam room¦a cold plunge⟧ and massages."}
  - {q: "Summarise the review.", a: "The visitor loved the massage but criticised the cleanliness of the ⟦locker area¦pool⟧, settling on three stars."}
- kind: mirrored
  context:
  - |-
    {"bike": "Arden Volt C2", "type": "e-bike", "range_km": 70, "folding": ⟦true¦false⟧, "battery_removable": true, "comes_with": ["lights", "mudguards", "⟦rear rack¦frame lock⟧"], "weight_kg": 19, "price_eur": 1490}
  turns:
  - {q: "One-sentence summary, please.", a: "The Arden Volt C2 is a 19 kg ⟦foldable¦non-folding⟧ electric bike whose removable battery is good for 70 km."}
  - {q: "Are accessories included?", a: "Yes, ⟦a luggage carrier¦a lock⟧, lights and mudguards all come with it for €1,490."}
- kind: mirrored
  context:
  - |-
    {"case": 55107, "channel": "⟦phone¦email⟧", "customer": "Ines Kovar", "issue": "parcel arrived crushed", "actions": {"apology_sent": true, "refund_issued": ⟦true¦false⟧, "replacement_sent": ⟦false¦true⟧, "courier_notified": true}, "status": "closed"}
  turns:
  - {q: "What's the case about?", a: "Ines Kovar ⟦called¦emailed⟧ about a parcel that turned up crushed, and case 55107 has since been closed."}
  - {q: "What did we do for her?", a: "We apologised, ⟦gave her money back¦shipped a new one⟧ and alerted the courier."}
- kind: mirrored
  context:
  - |-
    {
      "name": "Pappy Lune's Deli",
      "city": "Carrow Falls",
      "open_days": ["Mon", "Tue", "Wed", "Thu", "Fri"⟦, "Sat", "Sun"¦, "Sat"⟧],
      "open_hours": "7:00-16:00",
      "review": "Pastrami is the real deal. ⟦Line was out the door but staff were cheerful¦No line at all but staff were surly⟧."
    }
  turns:
  - {q: "When is the deli open?", a: "Pappy Lune's Deli in Carrow Falls operates ⟦seven¦six⟧ days a week, from 7 AM to 4 PM."}
  - {q: "What's the word from customers?", a: "One customer vouches for the pastrami while mentioning ⟦a long queue¦unfriendly service⟧."}
- kind: mirrored
  context:
  - |-
    {"resort": "Hochlin Peak", "runs": {"beginner": ⟦18¦6⟧, "intermediate": 12, "expert": ⟦6¦18⟧}, "lifts": 9, "ski_school": true, "night_skiing": ⟦null¦true⟧, "terrain_park": ⟦true¦null⟧, "gear_rental": true}
  turns:
  - {q: "Who does the resort suit?", a: "Served by nine lifts, Hochlin Peak devotes half of its 36 runs to ⟦novices¦experts⟧."}
  - {q: "What else is there?", a: "You'll also find equipment hire, ⟦a terrain park¦skiing after dark⟧ and a ski school."}
- kind: mirrored
  context:
  - |-
    {"florist": "Petal Post", "town": "Wyvenhoe", "same_day_delivery": {"available": true, "order_by": "⟦12:00¦14:00⟧", "radius_miles": 10}, "weddings": true, "subscriptions": ⟦true¦false⟧, "workshops": ⟦false¦true⟧, "funerals": true}
  turns:
  - {q: "Can they deliver today?", a: "Petal Post delivers the same day within ten miles, as long as you order by ⟦noon¦2 pm⟧."}
  - {q: "What else do they do?", a: "The Wyvenhoe florist covers weddings and funerals and also runs ⟦a subscription service¦workshops⟧."}
- kind: mirrored
  context:
  - |-
    {"tour": "Old Quarter After Dark", "mode": "⟦walking¦bicycle⟧", "duration_min": 120, "guide": "Lucan", "stops": ["bell tower", "⟦crypt¦old prison⟧", "fish market"], "max_group": 12, "price_eur": 22, "free_cancellation": true}
  turns:
  - {q: "Describe the tour.", a: "Lucan leads up to twelve people ⟦on foot¦by bike⟧ on this two-hour tour, which costs €22 and can be cancelled for free."}
  - {q: "Where does it go?", a: "It calls at the bell tower, the ⟦crypt¦former jail⟧ and the fish market."}
- kind: mirrored
  context:
  - |-
    {'name': 'Hen & Hatchet', 'categories': 'Chicken Wings, Burgers', 'DriveThru': ⟦True¦None⟧, 'Delivery': ⟦None¦True⟧, 'GoodForKids': True, 'reviews': [{'author': 'Marcy', 'stars': ⟦5¦1⟧, 'text': '⟦Perfect wings!¦Cold, greasy wings.⟧'}, {'author': 'Tobin', 'stars': ⟦1¦5⟧, 'text': '⟦Cold, greasy burger.¦Perfect burger!⟧'}]}
  turns:
  - {q: "Describe this place.", a: "Hen & Hatchet is a family-friendly wings and burger joint with ⟦a drive-through¦a delivery service⟧."}
  - {q: "How do the reviews compare?", a: "Opinion is split between five stars and one, with the ⟦wings¦burger⟧ earning the praise."}
- kind: mirrored
  context:
  - |-
    {"card": "Meridel Everyday", "annual_fee_usd": ⟦0¦95⟧, "cashback": {"groceries": "⟦3%¦1%⟧", "fuel": "⟦1%¦3%⟧", "other": "0.5%"}, "foreign_transaction_fee": false, "purchase_protection": true, "lounge_access": false}
  turns:
  - {q: "Give me the card's highlights.", a: "Meridel Everyday has purchase protection, no foreign transaction fees and ⟦no¦a $95⟧ yearly charge."}
  - {q: "Where does it earn most?", a: "Its best rate is 3% back ⟦on food shopping¦at the pump⟧, while uncategorised spending earns half a percent."}
- kind: mirrored
  context:
  - |-
    {"park": "Dunlin Green", "hectares": 14, "gates": "⟦dawn to dusk¦never locked, open 24h⟧", "playground": true, "tennis_courts": ⟦true¦false⟧, "skate_ramp": ⟦false¦true⟧, "picnic_tables": true, "pond": true, "barbecues_allowed": false}
  turns:
  - {q: "Introduce the park.", a: "Dunlin Green is a 14-hectare park with a pond, open ⟦during daylight hours¦day and night⟧, where barbecues are banned."}
  - {q: "What can the kids do there?", a: "They can use the playground, ⟦play tennis on the courts¦skate the ramp⟧ and eat at the picnic tables."}
- kind: mirrored
  context:
  - |-
    {"product": "Dormel Cloud mattress", "firmness": "⟦firm¦soft⟧", "depth_cm": 25, "trial_nights": 100, "washable_cover": true, "review": {"verified": true, "text": "My ⟦back¦shoulder⟧ pain is gone, though my ⟦shoulder¦back⟧ aches as much as ever. Smelled odd for a week."}}
  turns:
  - {q: "Describe the mattress.", a: "The Dormel Cloud is a ⟦firm¦soft⟧, 25 cm mattress with a washable cover and a 100-night trial."}
  - {q: "Did it help the reviewer?", a: "Partly: the verified reviewer reports relief from ⟦backache¦a sore shoulder⟧, along with a strange odour that lasted a week."}
- kind: mirrored
  context:
  - |-
    {"conference": "GridForum 2026", "city": "Talvik", "dates": "2026-06-10/2026-06-12", "tracks": ["storage", "⟦offshore wind¦hydrogen⟧", "policy"], "livestream": ⟦true¦false⟧, "recordings": ⟦false¦true⟧, "lunch_included": true, "student_discount": true}
  turns:
  - {q: "What's the conference about?", a: "Held in Talvik from 10 to 12 June, GridForum 2026 has tracks on policy, storage and ⟦wind power at sea¦hydrogen⟧."}
  - {q: "Anything practical to know?", a: "Lunch is provided, students pay less and the event will be ⟦broadcast live¦available as recordings⟧."}
- kind: mirrored
  context:
  - |-
    {"hostel": "The Tin Compass", "dorm_bed_eur": 21, "private_rooms": true, "curfew": ⟦false¦true⟧, "free": ["linen", "⟦breakfast¦towels⟧", "city map"], "paid": ["⟦towels¦breakfast⟧", "laundry"], "shared_kitchen": true}
  turns:
  - {q: "Sum up the hostel.", a: "The Tin Compass has €21 dorm beds, private rooms, a communal kitchen and ⟦no¦a⟧ curfew."}
  - {q: "What's thrown in?", a: "Bedding, ⟦breakfast¦towels⟧ and a map of the city come at no charge, but you'll pay for laundry."}
- kind: mirrored
  context:
  - |-
    {"name": "Rigby Hardware", "address": "210 Foundry Rd", "key_cutting": true, "paint_mixing": ⟦true¦null⟧, "tool_rental": ⟦null¦true⟧, "curbside_pickup": true, "hours": [{"days": "Mon-Sat", "open": "⟦07:00¦08:00⟧", "close": "18:00"}, {"days": "Sun", "open": "10:00", "close": "16:00"}]}
  turns:
  - {q: "What services does the store have?", a: "Rigby Hardware at 210 Foundry Rd cuts keys, ⟦mixes paint¦hires out tools⟧ and offers curbside pickup."}
  - {q: "List the hours in a sentence.", a: "Its hours are ⟦7¦8⟧ a.m. to 6 p.m. Monday through Saturday and 10 a.m. to 4 p.m. on Sunday."}
- kind: mirrored
  context:
  - |-
    {"sitter": "Odalys", "rate_usd_night": 40, "accepts": {"small_dogs": true, "large_dogs": ⟦false¦true⟧, "cats": ⟦true¦false⟧}, "fenced_yard": true, "gives_medication": true, "client_review": "She sent ⟦photos¦videos⟧ every single day and Pip came home happy."}
  turns:
  - {q: "Introduce this pet sitter.", a: "For $40 a night, Odalys takes in small dogs and ⟦cats¦big ones⟧, has a fenced yard and can give medicine."}
  - {q: "What did her client say?", a: "The client mentioned getting daily ⟦pictures¦video clips⟧ and said Pip returned in good spirits."}
- kind: mirrored
  context:
  - |-
    {"film": "A Winter for Ansa", "year": 2024, "runtime_min": 105, "director": "Rolf Imamura", "language": "Finnish", "subtitles": ["English", "⟦French¦Spanish⟧"], "critic_note": "⟦Gorgeous photography cannot rescue a limp script¦A sparkling script survives drab photography⟧; the lead is terrific."}
  turns:
  - {q: "Give me the film's details.", a: "Rolf Imamura's A Winter for Ansa (2024) runs an hour and 45 minutes, in Finnish with English or ⟦French¦Spanish⟧ subtitles."}
  - {q: "What did the critic make of it?", a: "The critic admired the lead performance and the ⟦visuals¦writing⟧."}
- kind: mirrored
  context:
  - |-
    {"facility": "Keepwell Self Storage", "unit_sq_ft": 50, "floor": "⟦ground¦second⟧", "monthly_usd": 68, "climate_controlled": true, "security": {"cctv": true, "guard": ⟦false¦true⟧, "unit_alarm": ⟦true¦false⟧, "gate_code": true}}
  turns:
  - {q: "Describe the unit.", a: "Keepwell's climate-controlled, 50-square-foot unit is ⟦at ground level¦on the second floor⟧ and rents for $68 a month."}
  - {q: "How secure is it?", a: "It's protected by cameras, ⟦its own alarm¦a security guard⟧ and a coded gate."}
- kind: mirrored
  context:
  - |-
    {'name': 'Osteria Pellin', 'categories': 'Italian', 'price_range': '⟦$$$$¦$⟧', 'reservations': True, 'ambience': {'intimate': True, 'divey': False}, 'hours': {'Wednesday-Sunday': '17:30-22:0'}, 'review': 'We came for ⟦our anniversary¦my birthday⟧. Silky gnocchi, forgettable tiramisu, attentive waiter.'}
  turns:
  - {q: "Write a directory entry.", a: "Osteria Pellin is an intimate, ⟦high-priced¦budget⟧ Italian restaurant that takes reservations and serves dinner Wednesday to Sunday."}
  - {q: "Recap the review.", a: "A guest celebrating ⟦an anniversary¦a birthday⟧ enjoyed the gnocchi and the service but was underwhelmed by dessert."}
- kind: mirrored
  context:
  - |-
    {"pool": "Marram Lido", "length_m": 50, "outdoor": true, "heated": ⟦true¦false⟧, "sessions": {"06:00-09:00": "⟦lane swimming¦family swim⟧", "15:00-18:00": "⟦family swim¦lane swimming⟧"}, "diving_board": true, "cafe": true, "adult_gbp": 6}
  turns:
  - {q: "What's the lido like?", a: "Marram Lido is ⟦a heated¦an unheated⟧ 50-metre open-air pool with a diving board and a café."}
  - {q: "When can I do lengths?", a: "Lane swimming takes up three hours in the ⟦early morning¦afternoon⟧, and adults pay £6."}
- kind: mirrored
  context:
  - |-
    {"volunteer_role": "Food bank sorter", "charity": "Full Larder", "shifts": ["Mon AM", "⟦Wed PM¦Fri PM⟧"], "min_age": 16, "experience_needed": false, "training_given": true, "travel_expenses_paid": ⟦true¦null⟧, "meal_provided": ⟦null¦true⟧}
  turns:
  - {q: "Write the call for volunteers.", a: "Full Larder needs food bank sorters aged 16 or over on Monday mornings and ⟦Wednesday¦Friday⟧ afternoons."}
  - {q: "What support do volunteers get?", a: "You don't need any experience, and you'll be trained and ⟦reimbursed for travel¦given a meal⟧."}
- kind: mirrored
  context:
  - |-
    {"winery": "Corvane Estate", "tasting_usd": 20, "wines": ["pinot noir", "⟦riesling¦rosé⟧", "chardonnay"], "cellar_tours": true, "picnics_allowed": true, "reviews": [{"stars": 4, "text": "Stunning views. ⟦Our host knew everything, but the pours were tiny¦The pours were generous, but our host knew nothing⟧."}]}
  turns:
  - {q: "Describe a visit.", a: "Corvane Estate makes chardonnay, ⟦riesling¦rosé⟧ and pinot noir, charges $20 for a tasting and lets you tour the cellar or picnic."}
  - {q: "What did the visitor think?", a: "The visitor awarded four stars and loved the scenery, despite ⟦stingy servings¦an uninformed host⟧."}
