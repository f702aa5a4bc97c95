# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse description
  context:
  - |-
    {"name": "Noodle Wren", "cuisine": "Vietnamese", "attributes": {"TakeOut": true, "Delivery": true, "Reservations": null, "Alcohol": false, "GoodForKids": true, "OutdoorSeating": false}, "hours": {"Monday": "11:00-21:00", "Tuesday": "11:00-21:00", "Wednesday": "11:00-21:00", "Friday": "11:00-22:30"}, "stars": 4.0, "reviews": [{"stars": 5, "text": "Broth is outstanding. Spring rolls a bit greasy."}]}
  turns:
  - q: |-
      Write an overview of this restaurant.
    a: |-
      Noodle Wren is a child-friendly ⟦Vietnamese¦Thai⟧ restaurant that offers takeout and ⟦delivery¦reservations⟧ but has no alcohol or ⟦outdoor tables¦table bookings⟧. A customer loved the ⟦broth¦spring rolls⟧ and thought the ⟦rolls¦noodles⟧ slightly oily.
  - q: |-
      Short profile with hours.
    a: |-
      This ⟦four¦five⟧-star eatery serves from 11 am to ⟦9¦10⟧ pm Monday through ⟦Wednesday¦Thursday⟧, and until ⟦10:30¦11:30⟧ pm on Friday. You can collect your meal⟦¦, use the drive-through⟧ or have it delivered.
- kind: terse description
  context:
  - |-
    {"hostel": "Bramble Bunk", "bed_from": 19, "rooms": {"dorms": true, "private": true, "ensuite": false}, "shared": {"kitchen": true, "roof_terrace": true, "bar": null, "laundry": true}, "breakfast_included": false, "curfew": false, "reception": "07:00-23:00", "score": 8.9, "comments": [{"score": 7, "text": "Made friends instantly; walls are paper thin."}]}
  turns:
  - q: |-
      Sell it to backpackers.
    a: |-
      Stay at Bramble Bunk from just ⟦19¦15⟧ a bed, in a dorm or ⟦a private¦an en-suite⟧ room. Enjoy a shared kitchen, a ⟦rooftop terrace¦bar⟧⟦¦, a games room⟧ and laundry facilities, with ⟦no curfew¦free breakfast⟧.
  - q: |-
      Just the facts, in prose.
    a: |-
      The hostel scores ⟦8.9¦7⟧, and reception runs from 7 am to ⟦11¦9⟧ pm. It has a kitchen and laundry but no ⟦en-suite rooms¦bar¦private rooms⟧. One guest found it ⟦sociable but poorly soundproofed¦well soundproofed but unsociable⟧.
- kind: terse description
  tools:
  - name: shelter_record
    arguments: '{"name": "Miso"}'
    result: |-
      {"name": "Miso", "animal": "cat", "sex": "female", "age_months": 18, "temperament": {"playful": true, "lap_cat": false, "vocal": true, "shy": null}, "medical": {"spayed": true, "chipped": true, "medication": false}, "indoor_only": true, "ready_from": "2027-01-09", "foster_note": "Uses her tray perfectly, but shreds the sofa."}
  turns:
  - q: |-
      Write her website bio.
    a: |-
      Miso is a playful, ⟦chatty¦shy⟧ girl of ⟦a year and a half¦eight months⟧ looking for an ⟦indoor¦outdoor⟧ life. She is spayed⟦¦, vaccinated⟧ and microchipped, and can go home from January ⟦9¦19⟧.
  - q: |-
      Give me a frank description.
    a: |-
      She loves to play and makes herself heard, but ⟦isn't¦is also⟧ a lap cat. She takes ⟦no¦daily⟧ medication, and her fosterer reports ⟦good litter habits but damaged furniture¦untouched furniture but poor litter habits⟧.
- kind: terse description
  context:
  - |-
    {"property": "Sloe Cottage", "sleeps": 5, "min_nights": 3, "indoors": {"wood_stove": true, "wifi": false, "tv": true, "dishwasher": null}, "outdoors": {"garden": true, "hot_tub": false, "bbq": true}, "changeover": ["Mon", "Fri"], "rating": 4.7, "guests_say": [{"rating": 5, "text": "Blissfully peaceful. Shower is just a trickle."}]}
  turns:
  - q: |-
      Holiday brochure text please
    a: |-
      Escape to Sloe Cottage, which sleeps ⟦five¦six⟧ and comes with a wood burner, ⟦a TV¦Wi-Fi¦a dishwasher⟧, a garden and a ⟦barbecue¦hot tub⟧. Stays last at least ⟦three¦two⟧ nights, with changeovers on Mondays and ⟦Fridays¦Saturdays⟧.
  - q: |-
      Neutral summary with the guest's view.
    a: |-
      The cottage, rated ⟦4.7¦5.0⟧ overall, has a stove⟦¦, a piano⟧ and a garden but lacks ⟦Wi-Fi¦a dishwasher¦a television⟧ and a hot tub. A guest enjoyed the ⟦quiet¦shower⟧ and noted ⟦weak water pressure¦road noise⟧.
- kind: terse description
  context:
  - |-
    {"practice": "Oxlip Veterinary", "treats": {"dogs": true, "cats": true, "rabbits": true, "reptiles": false, "birds": null}, "services": {"surgery": true, "xray": true, "boarding": false, "home_visits": true}, "hours": {"Mon-Fri": "08:00-19:00", "Sat": "08:00-12:00", "Sun": null}, "rating": 4.5, "review_count": 88}
  turns:
  - q: |-
      Describe this vet.
    a: |-
      Oxlip Veterinary sees dogs, cats and ⟦rabbits¦birds¦reptiles⟧, and provides surgery, X-rays⟦¦, grooming⟧ and ⟦house calls¦boarding⟧. It averages 4.5 stars from ⟦88¦188⟧ reviews.
  - q: |-
      Overview including limits and hours.
    a: |-
      The practice is open weekdays from 8 am to ⟦7¦5⟧ pm and on ⟦Saturday¦Sunday⟧ until ⟦noon¦2 pm⟧. It operates and makes home visits, but doesn't treat ⟦reptiles¦birds⟧ or offer ⟦boarding¦X-rays⟧.
- kind: terse description
  context:
  - |-
    {"model": "Kestrin Commuter e-bike", "range_km": 80, "weight_kg": 23, "fitted": {"lights": true, "mudguards": true, "rack": true, "lock": false, "suspension": null}, "battery": {"removable": true, "fast_charge": false}, "released": "2026-05-20", "rating": 4.3, "reviews": [{"rating": 3, "text": "Flattens hills. Saddle is torture."}]}
  turns:
  - q: |-
      Catalogue copy.
    a: |-
      Ride up to ⟦80¦100⟧ km on the Kestrin Commuter, equipped with lights, mudguards⟦¦, a phone mount⟧ and ⟦a rack¦a lock¦suspension⟧. Its battery ⟦can be taken off¦supports fast charging⟧, and the bike weighs ⟦23¦19⟧ kg.
  - q: |-
      Give an even-handed overview.
    a: |-
      Launched in ⟦May¦March⟧ 2026, this e-bike has a ⟦4.3¦3.0⟧ rating. It includes lights and a rack but no ⟦lock¦suspension¦mudguards⟧, and a rider praised its ⟦climbing¦seat⟧ while disliking the ⟦seat¦climbing power⟧.
- kind: terse description
  context:
  - |-
    {"role": "Night Baker", "company": "Hearth & Husk", "hourly": 17.5, "shifts": {"days": ["Wed", "Thu", "Fri", "Sat"], "time": "22:00-06:00"}, "requires": {"food_safety_cert": true, "driving_licence": false, "experience": false}, "perks": {"free_bread": true, "uniform": true, "parking": null, "health_plan": false, "paid_breaks": true}, "staff_rating": 4.1}
  turns:
  - q: |-
      Draft the vacancy notice.
    a: |-
      Hearth & Husk needs a Night Baker from Wednesday to ⟦Saturday¦Sunday⟧, ⟦10¦8⟧ pm to 6 am, at ⟦17.50¦15.70⟧ an hour. You'll get free bread, a uniform⟦¦, a taxi home⟧ and ⟦paid breaks¦staff parking¦health cover⟧.
  - q: |-
      Who would this suit? Brief overview.
    a: |-
      This overnight job calls for a ⟦food safety certificate¦driving licence⟧ but ⟦no¦also⟧ previous experience. Employees rate the company ⟦4.1¦4.6⟧, and it supplies workwear and bread, though no ⟦health plan¦parking⟧.
- kind: terse description
  tools:
  - name: course_catalog
    arguments: '{"code": "DS110"}'
    result: |-
      {"title": "Spreadsheets to SQL", "hours": 24, "format": {"self_paced": true, "live_classes": false, "subtitles": true, "offline": null}, "includes": {"quizzes": true, "projects": true, "mentor": false, "certificate": true}, "enrol_by": "2027-03-15", "rating": 4.4, "reviews": [{"rating": 5, "text": "Crystal-clear videos. Forum is dead."}]}
  turns:
  - q: |-
      Make a landing page intro.
    a: |-
      Learn ⟦at your own pace¦in live classes⟧ with Spreadsheets to SQL, a ⟦24¦42⟧-hour course featuring quizzes, ⟦projects¦a mentor⟧⟦¦, career coaching⟧ and a certificate. Sign up by March ⟦15¦5⟧!
  - q: |-
      Summarize it without the hype.
    a: |-
      The course is rated ⟦4.4¦5⟧ and has ⟦subtitles¦offline access⟧ and quizzes, but no live teaching or ⟦mentoring¦certificate⟧. One learner found the ⟦videos easy to follow and the forum inactive¦forum lively and the videos confusing⟧.
- kind: terse description
  context:
  - |-
    {"van": "Tolland Roamer", "berths": 4, "daily_rate": 95, "living": {"hob": true, "fridge": true, "toilet": false, "shower": null, "heater": true}, "driving": {"automatic": true, "satnav": false}, "unlimited_mileage": true, "pickup": {"Mon-Fri": "14:00-17:00", "Sat": "09:00-12:00"}, "rating": 4.2}
  turns:
  - q: |-
      Write the rental blurb.
    a: |-
      Hit the road in the Tolland Roamer, a ⟦four¦six⟧-berth ⟦automatic¦manual⟧ with a hob, a ⟦fridge¦shower¦toilet⟧⟦¦, an awning⟧ and heating. It costs ⟦95¦85⟧ a day with no mileage cap.
  - q: |-
      What should a renter know?
    a: |-
      The van has cooking facilities and a heater, but no ⟦toilet¦shower¦fridge⟧ or satnav. Collection is on weekdays between ⟦2¦4⟧ and 5 pm or on ⟦Saturday¦Sunday⟧ from 9 am to noon.
- kind: terse description
  context:
  - |-
    {"conference": "SoilTech Forum", "city": "Brevik Falls", "start": "2027-06-08", "end": "2027-06-10", "programme": {"keynotes": true, "workshops": true, "job_fair": false, "field_trip": true}, "ticket": {"lunch": true, "recordings": true, "hotel": false, "gala": null}, "livestream": false, "prior_rating": 4.2, "feedback": "Superb speakers, freezing hall."}
  turns:
  - q: |-
      Announce the event.
    a: |-
      SoilTech Forum comes to Brevik Falls on ⟦June¦August⟧ 8–10 with keynotes, workshops⟦¦, a startup contest⟧ and a ⟦field trip¦job fair⟧. Tickets cover lunch and ⟦session recordings¦the gala¦accommodation⟧.
  - q: |-
      Summary for my manager
    a: |-
      It's a ⟦three¦four⟧-day conference, previously rated ⟦4.2¦4.8⟧, that includes lunch and recordings but no ⟦hotel¦gala⟧ and ⟦won't¦will⟧ be streamed live. Feedback praised the ⟦presenters¦venue⟧ and faulted the ⟦cold venue¦dull presenters⟧.
- kind: terse description
  context:
  - |-
    {'name': 'Suds Harbor', 'categories': 'Laundromat', 'attributes': {'WiFi': 'free', 'DropOff': True, 'DryCleaning': False, 'AcceptsCards': True, 'Attendant': None, 'BusinessParking': {'lot': True, 'street': False, 'garage': False}}, 'hours': {'Monday': '6:0-22:0', 'Tuesday': '6:0-22:0', 'Wednesday': '6:0-22:0', 'Thursday': '6:0-22:0', 'Friday': '6:0-22:0', 'Saturday': '7:0-20:0'}, 'business_stars': 3.0, 'review_info': [{'review_stars': 1, 'review_text': 'Dryer ate my money. Floors were clean at least.'}]}
  turns:
  - q: |-
      Write an objective overview.
    a: |-
      Suds Harbor is a ⟦three¦one⟧-star laundromat with ⟦free¦paid⟧ Wi-Fi, ⟦drop-off service¦an attendant⟧ and ⟦lot¦street⟧ parking. A reviewer ⟦lost money to a dryer but noted clean floors¦liked the dryers but noted dirty floors⟧.
  - q: |-
      Services and hours in a short paragraph.
    a: |-
      It operates 6 am to ⟦10¦11⟧ pm on weekdays and ⟦7¦6⟧ am to 8 pm on Saturday. It takes cards⟦¦, sells detergent⟧ and handles drop-offs, but has no ⟦dry cleaning¦attendant¦internet access⟧.
- kind: terse description
  context:
  - |-
    {"pharmacy": "Corvane Chemist", "services": {"flu_jabs": true, "blood_pressure": true, "travel_vaccines": false, "delivery": true, "photo_printing": null}, "premises": {"consult_room": true, "step_free": true, "drive_through": false}, "hours": {"Mon-Sat": "08:45-18:15", "Sun": "closed"}, "rating": 3.6, "comments": [{"rating": 2, "text": "Knowledgeable pharmacist, yet I waited forty minutes."}]}
  turns:
  - q: |-
      Local directory text.
    a: |-
      Corvane Chemist offers ⟦flu¦travel⟧ vaccinations, blood pressure checks⟦¦, hearing tests⟧ and ⟦delivery¦photo printing⟧. It's open daily except ⟦Sunday¦Saturday⟧, from 8:45 am to ⟦6:15¦8:15⟧ pm.
  - q: |-
      Describe the premises and reputation.
    a: |-
      The pharmacy has step-free entry and a consultation room, ⟦but no¦plus a⟧ drive-through. Its overall rating is ⟦3.6¦2⟧, and a customer valued the ⟦pharmacist's expertise¦speedy service⟧ despite ⟦a long wait¦poor advice⟧.
- kind: terse description
  tools:
  - name: venue_details
    arguments: '{"id": "v88"}'
    result: |-
      {"venue": "Thresher's Barn", "capacity": 140, "hire": {"tables": true, "sound_system": true, "catering": false, "decor": null}, "allowed": {"candles": false, "confetti": true, "own_wine": true}, "bedrooms_on_site": false, "music_ends": "23:30", "days": "Thu-Sun", "rating": 4.8}
  turns:
  - q: |-
      Describe it for a wedding site.
    a: |-
      Celebrate with up to ⟦140¦180⟧ guests at Thresher's Barn, where hire includes tables⟦¦, a dance floor⟧ and ⟦a sound system¦catering¦decorations⟧. It's available ⟦Thursday¦Tuesday⟧ to Sunday and rated 4.8.
  - q: |-
      Rules and gaps, briefly.
    a: |-
      You may bring your own wine and ⟦throw confetti, but not light candles¦light candles, but not throw confetti⟧. The barn provides no ⟦catering¦decor¦tables⟧ or bedrooms, and music stops at ⟦11:30¦10:30⟧ pm.
- kind: terse description
  context:
  - |-
    {"cinema": "The Velvet Reel", "screens": 3, "tech": {"3d": false, "35mm": true, "hearing_loop": true}, "comfort": {"sofas": true, "bar": true, "table_service": null}, "deals": {"student": true, "family": false, "cheap_day": "Tue"}, "box_office": "13:00-21:30", "stars": 4.6, "reviews": [{"stars": 4, "text": "Inspired programming. Popcorn was stale."}]}
  turns:
  - q: |-
      Give me an enticing intro.
    a: |-
      The Velvet Reel is a ⟦three¦five⟧-screen cinema with ⟦35mm¦3D⟧ projection, sofas and ⟦a bar¦table service⟧. Look out for ⟦student¦family⟧ deals and cheaper ⟦Tuesdays¦Thursdays⟧.
  - q: |-
      A plain description?
    a: |-
      Rated ⟦4.6¦4⟧ stars, it has a hearing loop⟦¦, a car park⟧ and a bar but no ⟦3D¦table service⟧, and the box office opens at ⟦1¦3⟧ pm. A filmgoer admired the ⟦choice of films but not the popcorn¦popcorn but not the choice of films⟧.
- kind: terse description
  context:
  - |-
    {"garage": "Dray Street Motors", "work": {"brakes": true, "tyres": true, "bodywork": false, "air_con": true, "electric_vehicles": null}, "customer": {"courtesy_car": false, "waiting_room": true, "free_quotes": true}, "hours": {"Mon": "08:00-17:30", "Tue": "08:00-17:30", "Wed": "08:00-13:00", "Thu": "08:00-17:30", "Fri": "08:00-17:30"}, "rating": 4.4}
  turns:
  - q: |-
      Write a flyer paragraph.
    a: |-
      Dray Street Motors takes care of brakes, tyres⟦¦, exhausts⟧ and ⟦air conditioning¦bodywork¦electric cars⟧. Customers get ⟦free estimates¦a loan car⟧ and a waiting room, and rate the garage ⟦4.4¦4.9⟧.
  - q: |-
      Overview with times.
    a: |-
      The garage opens weekdays from 8 am to ⟦5:30¦6:30⟧ pm, apart from a 1 pm finish on ⟦Wednesday¦Friday⟧. It handles tyres and brakes but offers no ⟦body repairs¦electric vehicle work¦air-con work⟧ or courtesy car.
- kind: terse description
  context:
  - |-
    {"app": "Ledgerling", "monthly_price": 6, "platforms": {"ios": true, "android": true, "web": false}, "features": {"bank_sync": true, "shared_budgets": true, "receipt_scan": null, "investments": false, "csv_export": true}, "ads": false, "updated": "2026-11-03", "rating": 4.2, "reviews": [{"rating": 5, "text": "Beautiful charts!"}, {"rating": 1, "text": "Support never replied."}]}
  turns:
  - q: |-
      App store pitch
    a: |-
      Ledgerling brings bank syncing, ⟦shared budgets¦receipt scanning⟧⟦¦, bill reminders⟧ and CSV export to iOS and ⟦Android¦the web⟧. It's ad-free and costs ⟦6¦4⟧ a month.
  - q: |-
      Review-style summary
    a: |-
      Last updated in ⟦November¦March⟧ 2026, the app averages ⟦4.2¦5⟧ stars but has no web version or ⟦investment features¦receipt scanner¦export option⟧. One user loves the ⟦graphs¦support team⟧, while another says ⟦their help request went unanswered¦the graphs are ugly⟧.
- kind: terse description
  context:
  - |-
    {"pool": "Saltmere Lido", "length_m": 50, "water": {"heated": true, "diving_board": false, "toddler_pool": true, "slide": null}, "site": {"cafe": true, "lockers": true, "sauna": false}, "season": "May-September", "hours": {"Mon-Fri": "06:30-20:00", "Sat-Sun": "08:00-18:00"}, "rating": 4.5, "comment": {"rating": 3, "text": "Sparkling water, grim changing rooms."}}
  turns:
  - q: |-
      Write a summer promo.
    a: |-
      From ⟦May¦April⟧ to September, Saltmere Lido offers ⟦a heated¦an unheated⟧ 50-metre pool, a ⟦toddler pool¦slide¦diving board⟧⟦¦, sun loungers⟧ and a café. Early birds can swim from ⟦6:30¦5:30⟧ am on weekdays.
  - q: |-
      Impartial overview.
    a: |-
      The lido has lockers and a café but no ⟦sauna¦slide⟧, and closes at ⟦8¦6⟧ pm on weekdays and 6 pm at weekends. It's rated ⟦4.5¦3⟧, with one swimmer praising the ⟦water and criticising the changing area¦changing area and criticising the water⟧.
- kind: terse description
  tools:
  - name: place_search
    arguments: '{"q": "bakery near me"}'
    result: |-
      {"name": "Crumb Parade", "makes": {"sourdough": true, "croissants": true, "custom_cakes": false}, "dietary": {"vegan": true, "gluten_free": false, "nut_free": null}, "seating": false, "preorder": true, "hours": {"Wed-Sat": "06:00-14:00", "Sun": "07:00-12:00"}, "stars": 4.8, "reviews": [{"stars": 4, "text": "Flakiest pastry ever, coffee is burnt."}]}
  turns:
  - q: |-
      Tell me about this bakery.
    a: |-
      Crumb Parade bakes sourdough, croissants⟦¦, bagels⟧ and ⟦vegan¦gluten-free¦nut-free⟧ options, but doesn't do ⟦custom cakes¦preorders⟧. A customer adored the ⟦pastry¦coffee⟧ and disliked the ⟦coffee¦pastry⟧.
  - q: |-
      Quick overview, mainly when and how to buy.
    a: |-
      This ⟦4.8¦4.0⟧-star bakery trades ⟦Wednesday¦Monday⟧ to Saturday from 6 am to ⟦2¦4⟧ pm, and Sunday from 7 am to noon. You can order ahead, ⟦but there's nowhere to sit¦and there are tables to sit at⟧.
- kind: terse description
  context:
  - |-
    {"tour": "Cormorant Bay Cruise", "duration_min": 150, "departs": {"Tue": "10:00", "Thu": "10:00", "Sat": "14:30"}, "aboard": {"guide": true, "toilets": true, "hot_drinks": true, "lunch": false, "binoculars": null}, "wheelchair_access": false, "free_cancellation": true, "rating": 4.6, "reviews": [{"rating": 5, "text": "Seals everywhere! Could barely hear the commentary."}]}
  turns:
  - q: |-
      Write the booking page summary.
    a: |-
      Spend ⟦two and a half¦one and a half⟧ hours on the Cormorant Bay Cruise with a guide, ⟦hot drinks¦lunch¦binoculars⟧⟦¦, blankets⟧ and onboard toilets. It sails at 10 am on Tuesday and ⟦Thursday¦Friday⟧, and at ⟦2:30¦4:30⟧ pm on Saturday.
  - q: |-
      Any catches? Short overview.
    a: |-
      The ⟦4.6¦5⟧-rated trip has a guide and free cancellation, but no ⟦lunch¦binoculars¦toilets⟧ or wheelchair access. A passenger ⟦saw plenty of seals but struggled to hear the talk¦enjoyed the talk but saw few seals⟧.
- kind: terse description
  context:
  - |-
    {"facility": "Stowaway Units", "sizes_m2": [2, 5, 12], "security": {"cctv": true, "unit_alarms": true, "night_guard": false}, "features": {"climate_control": null, "drive_up": true, "trolleys": true, "van_hire": false}, "access": "daily 06:00-21:00", "office": "Mon-Fri 09:00-17:00", "deposit": false, "rating": 4.1}
  turns:
  - q: |-
      Advertise this place.
    a: |-
      Stowaway Units offers spaces of 2 to ⟦12¦20⟧ square metres with CCTV, ⟦individual alarms¦a night guard¦climate control⟧⟦¦, free padlocks⟧ and drive-up access. There's ⟦no¦a small⟧ deposit to pay.
  - q: |-
      Describe the practical side.
    a: |-
      Units can be reached ⟦every day¦on weekdays only⟧ from 6 am to ⟦9¦5⟧ pm, while the office works Monday to ⟦Friday¦Saturday⟧. The site provides trolleys and cameras but no ⟦van rental¦climate control⟧ or overnight guard.
