# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse description
  context:
  - |-
    {"name": "Saffron Gate", "cuisine": "Indian", "attributes": {"Buffet": true, "Delivery": true, "Reservations": true, "Corkage": null, "OutdoorSeating": false, "WiFi": false}, "hours": {"Wed": "17:30-22:00", "Thu": "17:30-22:00", "Fri": "17:30-22:00", "Sun": "12:00-15:00"}, "stars": 4.0, "reviews": [{"stars": 2, "text": "Naan was superb but the dal arrived lukewarm."}]}
  turns:
  - q: |-
      Write an overview of this restaurant.
    a: |-
      Saffron Gate is a ⟦four¦two⟧-star Indian restaurant offering a buffet, delivery⟦¦, private dining⟧ and ⟦table bookings¦patio seating⟧, but no ⟦Wi-Fi¦corkage¦reservations⟧. One diner praised the ⟦bread¦lentils⟧ and said the ⟦dal¦naan⟧ wasn't hot enough.
  - q: |-
      Short listing with times.
    a: |-
      It serves Wednesday to ⟦Friday¦Saturday⟧ from 5:30 to ⟦10¦11⟧ pm, and Sunday from noon to ⟦3¦5⟧ pm. You can reserve a table or order delivery, ⟦though you can't¦and you can also⟧ eat outside.
- kind: terse description
  context:
  - |-
    {"resort": "Coral Stair", "beachfront": true, "leisure": {"pool": true, "tennis": false, "snorkelling": true, "kids_club": true, "golf": null}, "included": {"breakfast": true, "airport_transfer": false}, "pool_hours": "07:00-20:00", "closed_month": "October", "score": 8.1, "reviews": [{"score": 9, "text": "Spotless beach, sluggish check-in."}]}
  turns:
  - q: |-
      Holiday ad.
    a: |-
      Right on the beach, Coral Stair offers a pool, snorkelling⟦¦, yoga⟧ and ⟦a kids' club¦tennis¦golf⟧. Stays include ⟦breakfast¦airport transfers⟧, and you can use the pool until ⟦8¦10⟧ pm.
  - q: |-
      Unbiased overview.
    a: |-
      The resort scores ⟦8.1¦9⟧, shuts in ⟦October¦November⟧ and has no ⟦tennis¦golf¦snorkelling⟧. A guest noted ⟦clean sands and a slow check-in¦a quick check-in and littered sands⟧.
- kind: terse description
  tools:
  - name: find_clinic
    arguments: '{"area": "Northgate"}'
    result: |-
      {"name": "Northgate Urgent Care", "onsite": {"xray": true, "lab": true, "mri": false, "pharmacy": null, "stitches": true}, "patients": {"children": true, "walk_in": true}, "hours": {"Mon-Fri": "08:00-21:00", "Sat-Sun": "09:00-17:00"}, "rating": 3.8, "comments": [{"rating": 5, "text": "Kind nurses, confusing bill."}]}
  turns:
  - q: |-
      Describe the clinic.
    a: |-
      Northgate Urgent Care has X-ray, ⟦a laboratory¦a pharmacy¦MRI⟧⟦¦, ultrasound⟧ and suturing on site. It takes walk-ins until ⟦9¦11⟧ pm on weekdays and ⟦5¦7⟧ pm at weekends.
  - q: |-
      Summary with patient opinion.
    a: |-
      Rated ⟦3.8¦5⟧, it treats children and does stitches but has no ⟦MRI¦pharmacy¦lab⟧. One patient complimented the ⟦nursing staff¦billing⟧ and was puzzled by the ⟦charges¦nurses' advice⟧.
- kind: terse description
  context:
  - |-
    {"room": "Double in Hazel Road houseshare", "rent": 620, "housemates": 3, "room_has": {"desk": true, "wardrobe": true, "ensuite": false, "lock": null}, "house": {"garden": true, "cleaner": true, "parking": false}, "couples": false, "free_from": "2027-04-10", "landlord_rating": 4.3, "tenant_note": "Sunny room, tiny kitchen."}
  turns:
  - q: |-
      Write the ad.
    a: |-
      Share with ⟦three¦two⟧ others on Hazel Road for ⟦620¦680⟧. The double room has a desk and ⟦a wardrobe¦a lock¦an en suite⟧, and the house comes with a garden⟦¦, fast broadband⟧ and a cleaner.
  - q: |-
      Frank overview.
    a: |-
      Available from ⟦10 April¦4 October⟧, the room ⟦isn't¦is⟧ open to couples and has no ⟦private bathroom¦lock⟧ or parking. A tenant describes a ⟦bright room and a cramped kitchen¦dark room and a spacious kitchen⟧.
- kind: terse description
  context:
  - |-
    {"stroller": "Wendle Go", "weight_kg": 6.8, "features": {"one_hand_fold": true, "reclines": true, "reversible_seat": false, "cabin_size": null}, "accessories": {"rain_cover": true, "cup_holder": false, "basket": true}, "offer_until": "2027-01-31", "rating": 4.4, "reviews": [{"rating": 3, "text": "Steers like a dream, hood is too short."}]}
  turns:
  - q: |-
      Marketing text.
    a: |-
      At ⟦6.8¦5.8⟧ kg, the Wendle Go folds with one hand and has a ⟦reclining¦reversible⟧ seat. It comes with a basket⟦¦, a footmuff⟧ and a ⟦rain cover¦cup holder⟧, on offer through ⟦January¦February⟧.
  - q: |-
      Review roundup.
    a: |-
      The stroller averages ⟦4.4¦3⟧ stars and has a basket but no ⟦cup holder¦rain cover⟧ or reversible seat. A parent loves the ⟦handling¦canopy⟧ but says the ⟦canopy¦handle⟧ isn't long enough.
- kind: terse description
  context:
  - |-
    {"tortoise": "Admiral", "age_years": 22, "needs": {"heat_lamp": true, "outdoor_run": true, "companion": false, "medication": false}, "traits": {"hand_feeds": true, "digs": true, "hibernates": null}, "supplied": {"enclosure": true, "lamp": false}, "viewing": {"Thu": "14:00-18:00", "Sat": "10:00-13:00"}, "rescue_rating": 4.9}
  turns:
  - q: |-
      Rehoming profile.
    a: |-
      Admiral is a ⟦22¦12⟧-year-old tortoise who takes food by hand⟦¦, enjoys baths⟧ and ⟦digs¦hibernates⟧. Admiral needs a heat lamp and ⟦an outdoor run¦a companion⟧, but no medication.
  - q: |-
      Practical overview.
    a: |-
      The rescue, rated ⟦4.9¦4.2⟧, supplies ⟦an enclosure but no lamp¦a lamp but no enclosure⟧. Viewings are ⟦Thursday¦Tuesday⟧ from 2 to 6 pm and Saturday from 10 am to ⟦1¦3⟧ pm.
- kind: terse description
  tools:
  - name: vacancy
    arguments: '{"id": 5521}'
    result: |-
      {"title": "Delivery Driver", "employer": "Parcelwick", "contract": "part-time", "shifts": "Fri-Mon 06:00-12:00", "supplied": {"van": true, "fuel_card": true, "phone": true, "uniform": null}, "terms": {"overtime": true, "sick_pay": false, "heavy_lifting": true}, "rating": 3.2, "reviews": [{"rating": 4, "text": "Pay lands on time; routes are exhausting."}]}
  turns:
  - q: |-
      Job ad, short.
    a: |-
      Drive ⟦part¦full⟧-time for Parcelwick, Friday to ⟦Monday¦Sunday⟧ from 6 am to ⟦noon¦2 pm⟧. A van, a fuel card⟦¦, lunch vouchers⟧ and a ⟦phone¦uniform⟧ are supplied.
  - q: |-
      Candid overview.
    a: |-
      The job offers ⟦overtime but no sick pay¦sick pay but no overtime⟧ and ⟦involves¦avoids⟧ heavy lifting. The employer is rated ⟦3.2¦4⟧, with one reviewer citing ⟦prompt wages and tiring rounds¦easy rounds and late wages⟧.
- kind: terse description
  context:
  - |-
    {"course": "Coastal Skipper Weekend", "dates": "2027-05-22 to 2027-05-23", "daily": "09:00-17:30", "covers": {"navigation": true, "mooring": true, "night_sailing": false, "radio": null, "weather": true}, "kit": {"lifejacket": true, "waterproofs": false}, "exam": false, "rating": 4.6, "comment": {"rating": 5, "text": "Calm instructor, shabby boat."}}
  turns:
  - q: |-
      Promote the course.
    a: |-
      Learn navigation, mooring⟦¦, engine care⟧ and ⟦weather¦radio use¦night sailing⟧ on ⟦May¦March⟧ 22 and 23. ⟦Lifejackets¦Waterproofs⟧ are provided, and there's ⟦no¦a final⟧ exam.
  - q: |-
      Describe it neutrally.
    a: |-
      Each day runs 9 am to ⟦5:30¦7:30⟧ pm, covering mooring and navigation but not ⟦sailing after dark¦radio use⟧. It's rated ⟦4.6¦5⟧, and a student liked the ⟦teacher more than the vessel¦vessel more than the teacher⟧.
- kind: terse description
  context:
  - |-
    {"scooter": "Vireo 125", "year": 2022, "km": 6400, "fitted": {"abs": true, "top_box": true, "windscreen": false, "usb_port": true, "alarm": null}, "condition": {"dropped": false, "new_tyres": true}, "helmet_included": false, "showroom": "Mon-Fri 09:30-18:30", "dealer_rating": 4.5}
  turns:
  - q: |-
      Sales description.
    a: |-
      This ⟦2022¦2023⟧ Vireo 125 has done ⟦6,400¦4,600⟧ km and has never been dropped. It has ABS, a top box⟦¦, heated grips⟧ and ⟦a USB port¦an alarm¦a windscreen⟧.
  - q: |-
      Quick factual overview.
    a: |-
      The scooter has ⟦fresh¦worn⟧ tyres and ABS but comes with no ⟦windscreen¦alarm¦top box⟧ or helmet. The showroom opens Monday to ⟦Friday¦Saturday⟧, 9:30 am to ⟦6:30¦4:30⟧ pm.
- kind: terse description
  context:
  - |-
    {"convention": "Meeplefest", "days": {"Fri": "14:00-23:00", "Sat": "09:00-23:00", "Sun": "09:00-17:00"}, "features": {"game_library": true, "tournaments": true, "auction": null, "cosplay_contest": false, "quiet_room": true}, "tickets": {"online": true, "at_door": false}, "rating": 4.3, "comments": [{"rating": 3, "text": "Endless games, overpriced food."}]}
  turns:
  - q: |-
      Event teaser.
    a: |-
      Meeplefest brings a game library, ⟦tournaments¦an auction¦a cosplay contest⟧⟦¦, designer talks⟧ and a quiet room. It starts Friday at ⟦2 pm¦9 am⟧ and wraps up Sunday at ⟦5¦11⟧ pm.
  - q: |-
      Overview for a first-timer.
    a: |-
      Tickets are sold ⟦online but not¦online and⟧ at the door, and there's no ⟦costume competition¦auction⟧. The event is rated ⟦4.3¦3⟧, with one attendee pleased by the ⟦game selection¦food prices⟧ and unhappy with the ⟦food prices¦game selection⟧.
- kind: terse description
  context:
  - |-
    {'name': 'The Tin Whistle', 'categories': 'Pubs', 'attributes': {'HappyHour': True, 'HasTV': True, 'GoodForDancing': False, 'CoatCheck': None, 'DogsAllowed': False, 'Ambience': {'divey': True, 'classy': False, 'touristy': False}}, 'hours': {'Tuesday': '15:0-0:0', 'Wednesday': '15:0-0:0', 'Thursday': '15:0-0:0', 'Friday': '15:0-2:0'}, 'business_stars': 3.5, 'review_info': [{'review_stars': 5, 'review_text': 'Cheap pints! Sticky tables.'}]}
  turns:
  - q: |-
      Write an objective overview.
    a: |-
      The Tin Whistle is a ⟦divey¦classy⟧ pub with a happy hour⟦¦, a pool table⟧ and ⟦TV¦a coat check⟧, though dogs ⟦aren't¦are⟧ allowed. A patron mentions ⟦low¦high⟧ drink prices and ⟦tacky¦spotless⟧ tabletops.
  - q: |-
      Summarize rating and hours.
    a: |-
      This ⟦3.5¦5⟧-star pub opens at ⟦3¦5⟧ pm from ⟦Tuesday¦Monday⟧ to Friday. It closes at midnight, except on ⟦Friday¦Thursday⟧, when it goes on until 2 am.
- kind: terse description
  context:
  - |-
    {"shop": "Spoke & Sprocket", "does": {"repairs": true, "rentals": true, "bike_fitting": false, "trade_in": null}, "stocks": {"road": true, "kids": true, "electric": false}, "free_air_pump": true, "hours": {"Mon-Fri": "08:00-18:00", "Sat": "09:00-15:00", "Sun": "closed"}, "rating": 4.7, "review": "Honest mechanics, week-long backlog."}
  turns:
  - q: |-
      Describe this bike shop.
    a: |-
      Spoke & Sprocket sells road and ⟦children's¦electric⟧ bikes and offers repairs, ⟦hire¦trade-ins¦fittings⟧⟦¦, group rides⟧ and a free pump. It's closed on ⟦Sundays¦Mondays⟧.
  - q: |-
      Overview with caveats.
    a: |-
      The shop opens until 6 pm on weekdays and ⟦3¦5⟧ pm on Saturday, with no e-bikes or ⟦fitting service¦trade-ins¦rentals⟧. A customer ⟦trusts¦distrusts⟧ the mechanics and mentions ⟦a week's wait¦same-day turnaround⟧.
- kind: terse description
  tools:
  - name: get_plan
    arguments: '{"plan": "family"}'
    result: |-
      {"service": "Panbox meal kits", "meals_per_week": 4, "menus": {"vegetarian": true, "low_carb": true, "kosher": false, "vegan": null}, "account": {"skip_weeks": true, "free_shipping": false}, "recyclable_packaging": true, "delivery": "Tue-Thu 07:00-19:00", "rating": 4.0, "reviews": [{"rating": 2, "text": "Easy recipes, wilted herbs."}]}
  turns:
  - q: |-
      Sales pitch.
    a: |-
      Panbox delivers ⟦four¦five⟧ meals a week, with vegetarian and ⟦low-carb¦vegan¦kosher⟧ menus. You also get recyclable packaging⟦¦, a welcome gift⟧ and ⟦the option to skip weeks¦free shipping⟧.
  - q: |-
      Consumer guide summary.
    a: |-
      Boxes arrive Tuesday to ⟦Thursday¦Saturday⟧ between 7 am and ⟦7¦9⟧ pm, with no ⟦kosher¦vegan⟧ menu. The service averages ⟦four¦two⟧ stars, and a subscriber found the ⟦cooking simple but the herbs limp¦herbs fresh but the cooking complicated⟧.
- kind: terse description
  context:
  - |-
    {"wall": "Crux Hall", "climbing": {"bouldering": true, "top_rope": true, "lead": false, "auto_belay": null}, "extras": {"shoe_hire": true, "cafe": true, "showers": false}, "induction_required": true, "hours": {"Mon-Fri": "10:00-22:00", "Sat-Sun": "09:00-18:00"}, "rating": 4.6, "comments": [{"rating": 4, "text": "Creative routes, dusty air."}]}
  turns:
  - q: |-
      Write an intro.
    a: |-
      Crux Hall offers bouldering, ⟦top-rope climbing¦lead climbing¦auto belays⟧, shoe rental⟦¦, a weights area⟧ and a café. Climb until ⟦10¦8⟧ pm on weekdays or ⟦6¦8⟧ pm at weekends.
  - q: |-
      What should a newcomer know?
    a: |-
      An induction is ⟦compulsory¦optional⟧, and there's no lead climbing or ⟦showers¦auto belay¦café⟧. It's rated ⟦4.6¦4.0⟧, with a climber finding the routes ⟦inventive¦repetitive⟧ and the air ⟦dusty¦fresh⟧.
- kind: terse description
  context:
  - |-
    {"winery": "Dovecote Ridge", "tasting_fee": 20, "wines": {"red": true, "white": true, "sparkling": false, "dessert": null}, "visit": {"cellar_tour": true, "cheese_boards": true, "restaurant": false, "booking_required": true}, "open": "Thu-Sun 11:00-17:00", "stars": 4.4, "reviews": [{"stars": 5, "text": "Breathtaking terrace, bumpy access road."}]}
  turns:
  - q: |-
      Wine trail blurb.
    a: |-
      Sample red and ⟦white¦sparkling¦dessert⟧ wines at Dovecote Ridge for a fee of ⟦20¦25⟧. The estate offers cellar tours⟦¦, grape picking⟧ and ⟦cheese platters¦a restaurant⟧ from ⟦Thursday¦Wednesday⟧ to Sunday.
  - q: |-
      Practical description.
    a: |-
      This ⟦4.4¦5⟧-star winery opens 11 am to ⟦5¦7⟧ pm, and you ⟦must¦needn't⟧ book ahead. A visitor was wowed by the ⟦terrace¦cellar⟧ but found the drive in ⟦rough¦too long⟧.
- kind: terse description
  context:
  - |-
    {"laptop": "Norrel Air 14", "ram_gb": 16, "battery_h": 13, "ports": {"usb_c": true, "hdmi": true, "sd_card": false, "ethernet": null}, "features": {"backlit_keys": true, "touchscreen": false, "fingerprint": true}, "in_stock_from": "2027-02-03", "rating": 4.2, "reviews": [{"rating": 3, "text": "Lovely keyboard, tinny speakers."}]}
  turns:
  - q: |-
      Retail description.
    a: |-
      The Norrel Air 14 has ⟦16¦32⟧ GB of memory, a ⟦13¦16⟧-hour battery, backlit keys⟦¦, a privacy shutter⟧ and a ⟦fingerprint reader¦touchscreen⟧. It's in stock from ⟦February 3¦March 2⟧.
  - q: |-
      Short verdict.
    a: |-
      Rated ⟦4.2¦3⟧ overall, it offers USB-C and ⟦HDMI¦Ethernet⟧ but no ⟦SD slot¦Ethernet port⟧. One owner enjoys ⟦typing on it¦the sound⟧ but dislikes the ⟦audio¦keyboard⟧.
- kind: terse description
  tools:
  - name: parking_lookup
    arguments: '{"near": "Central Station"}'
    result: |-
      {"car_park": "Foundry Street", "spaces": 320, "facilities": {"ev_chargers": true, "lifts": true, "toilets": false, "car_wash": null, "cctv": true}, "pay": {"app": true, "card": true, "coins": false}, "open": {"Mon-Sat": "05:00-00:30", "Sun": "08:00-20:00"}, "rating": 3.1, "comment": "Well lit, absurdly tight bays."}
  turns:
  - q: |-
      Describe the car park.
    a: |-
      Foundry Street has ⟦320¦230⟧ spaces with electric charging, lifts and ⟦security cameras¦a car wash⟧, but no ⟦toilets¦car wash⟧. You can pay by app or ⟦card¦coins⟧.
  - q: |-
      Hours and reputation?
    a: |-
      It opens from 5 am to ⟦12:30 am¦12:30 pm⟧ Monday to Saturday and 8 am to ⟦8¦10⟧ pm on Sunday. Rated ⟦3.1¦4.1⟧, it's described by one driver as ⟦bright with narrow¦gloomy with wide⟧ spaces.
- kind: terse description
  context:
  - |-
    {"choir": "Harbour Voices", "rehearsal": {"day": "Mon", "time": "19:15-21:00"}, "joining": {"audition": false, "read_music": false, "fee": true}, "repertoire": {"folk": true, "pop": true, "opera": false, "jazz": null}, "extras": {"concerts": true, "practice_tracks": true, "tours": false}, "member_rating": 4.8}
  turns:
  - q: |-
      Recruitment paragraph.
    a: |-
      Sing folk and ⟦pop¦jazz¦opera⟧ with Harbour Voices on ⟦Monday¦Wednesday⟧ evenings. There's no ⟦audition¦fee⟧, and members get concerts⟦¦, solo coaching⟧ and practice recordings.
  - q: |-
      Neutral overview.
    a: |-
      The choir rehearses from ⟦7:15¦7:45⟧ to 9 pm and is rated ⟦4.8¦4.5⟧ by members. It gives concerts but doesn't ⟦tour¦sing jazz⟧, and reading music ⟦isn't¦is⟧ required.
- kind: terse description
  context:
  - |-
    {"attraction": "Buttercup Farm Park", "animals": {"goats": true, "alpacas": true, "ponies": null, "pigs": false}, "things_to_do": {"tractor_rides": true, "soft_play": true, "fruit_picking": false}, "season": "February-October", "open": "Wed-Sun 09:30-16:30", "rating": 4.2, "reviews": [{"rating": 5, "text": "Kids adored feeding time. Cafe was filthy."}]}
  turns:
  - q: |-
      Family day out blurb.
    a: |-
      Meet goats and ⟦alpacas¦ponies¦pigs⟧ at Buttercup Farm Park, then enjoy tractor rides⟦¦, a sandpit⟧ and ⟦soft play¦fruit picking⟧. The season lasts from ⟦February¦April⟧ to October.
  - q: |-
      Objective overview.
    a: |-
      The park opens ⟦Wednesday¦Tuesday⟧ to Sunday, 9:30 am to ⟦4:30¦6:30⟧ pm, and holds a ⟦4.2¦5.0⟧ rating. One review says children ⟦loved¦were bored by⟧ feeding time and the café was ⟦dirty¦spotless⟧.
- kind: terse description
  context:
  - |-
    {"tailor": "Hem & Haw", "work": {"alterations": true, "bespoke_suits": true, "bridal": false, "leather": null, "zips": true}, "options": {"express": true, "home_fitting": false}, "hours": {"Tue": "10:00-18:00", "Wed": "10:00-18:00", "Thu": "10:00-18:00", "Sat": "10:00-13:30"}, "rating": 4.5, "reviews": [{"rating": 3, "text": "Flawless stitching, gruff manner."}]}
  turns:
  - q: |-
      Directory description.
    a: |-
      Hem & Haw handles alterations, ⟦made-to-order suits¦wedding dresses¦leatherwork⟧⟦¦, embroidery⟧ and zips, with ⟦an express service¦home fittings⟧ available. It's open Tuesday to ⟦Thursday¦Friday⟧ from 10 am to 6 pm, and Saturday until ⟦1:30¦3:30⟧ pm.
  - q: |-
      Sum up strengths and weaknesses.
    a: |-
      The tailor averages ⟦4.5¦3⟧ and does suits and zips but no ⟦bridal¦leather⟧ work. A client praised the ⟦workmanship¦friendliness⟧ while finding the ⟦service curt¦sewing sloppy⟧.
