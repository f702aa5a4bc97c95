# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse description
  context:
  - |-
    {"name": "Pellow's Corner", "type": "cafe", "hours": {"Mon": "7:00-15:00", "Tue": "7:00-15:00", "Wed": "7:00-15:00", "Thu": "7:00-18:00", "Fri": "7:00-18:00"}, "attributes": {"WiFi": true, "OutdoorSeating": true, "TakeOut": true, "Delivery": false, "Parking": {"street": true, "lot": false, "valet": null}}, "stars": 4.5, "reviews": [{"stars": 3, "text": "Lovely scones, but the queue crawled."}]}
  turns:
  - q: |-
      Write a short overview of this café.
    a: |-
      Pellow's Corner is a ⟦4.5¦3⟧-star café offering Wi-Fi, ⟦outdoor seating¦valet parking⟧⟦¦, live music⟧ and takeout, but no ⟦delivery¦street parking⟧. One customer enjoyed the ⟦scones¦quick service⟧ while finding the ⟦line slow¦scones dry⟧.
  - q: |-
      Describe it for someone planning a visit.
    a: |-
      The café opens at ⟦7¦8⟧ am on weekdays, closing at 3 pm Monday to ⟦Wednesday¦Tuesday⟧ and at ⟦6¦8⟧ pm on Thursday and Friday. You can park ⟦on the street¦in its lot⟧, sit outside and ⟦get online¦order cocktails⟧.
- kind: terse description
  context:
  - |-
    {"hotel": "The Marrowgate", "city": "Elsby", "check_in": "15:00", "check_out": "11:00", "facilities": {"pool": false, "gym": true, "sauna": true, "spa": null, "bar": true}, "rooms": {"air_con": true, "minibar": false, "safe": true}, "pets": false, "score": 8.4, "comments": [{"score": 6, "text": "Bed was heavenly. Breakfast was cold."}]}
  turns:
  - q: |-
      Give me a marketing blurb.
    a: |-
      Unwind at The Marrowgate in Elsby, where a gym, a ⟦sauna¦pool¦spa⟧ and a bar await. Rooms come with air conditioning⟦¦, a balcony⟧ and a ⟦safe¦minibar⟧, and guests score the hotel ⟦8.4¦6⟧ overall.
  - q: |-
      Now a neutral summary, drawbacks included.
    a: |-
      Check-in is at ⟦3¦5⟧ pm and check-out at ⟦11¦10⟧ am. The hotel has no ⟦pool¦spa¦gym⟧ or minibars and ⟦does not accept¦accepts⟧ pets. A guest praised the ⟦bed but not the breakfast¦breakfast but not the bed⟧.
- kind: terse description
  tools:
  - name: get_pet
    arguments: '{"id": 412}'
    result: |-
      {"name": "Tumble", "species": "dog", "breed": "beagle mix", "age_years": 4, "health": {"vaccinated": true, "neutered": true, "microchipped": null, "special_diet": false}, "good_with": {"children": true, "dogs": true, "cats": false}, "house_trained": true, "visits": {"Sat": "10:00-16:00", "Sun": "12:00-16:00"}, "fee": 180}
  turns:
  - q: |-
      Write an adoption ad.
    a: |-
      Meet Tumble, a ⟦four¦two⟧-year-old beagle mix who is vaccinated, ⟦neutered¦microchipped⟧⟦¦, crate-trained⟧ and house-trained. Tumble gets along with kids and ⟦other dogs¦cats⟧, and the adoption fee is ⟦180¦160⟧.
  - q: |-
      Brief profile with visiting times please
    a: |-
      Tumble is a ⟦beagle¦collie⟧ mix who ⟦needs no¦needs a⟧ special diet and suits a home without ⟦cats¦children⟧. Visits run from ⟦10 am¦noon⟧ on Saturday and ⟦noon¦10 am⟧ on Sunday, ending at ⟦4¦6⟧ pm both days.
- kind: terse description
  context:
  - |-
    {"listing": "Flat 3, Orrin Wharf", "bedrooms": 2, "floor": 3, "rent_pcm": 1350, "available": "2027-03-01", "inside": {"furnished": false, "dishwasher": true, "washer": true, "dryer": null, "balcony": true}, "building": {"lift": false, "bike_store": true, "concierge": false}, "rules": {"pets": true, "smoking": false}}
  turns:
  - q: |-
      Describe the flat.
    a: |-
      This ⟦unfurnished¦furnished⟧ two-bedroom flat at Orrin Wharf has a dishwasher, a ⟦washing machine¦tumble dryer⟧⟦¦, underfloor heating⟧ and a balcony. It is available from ⟦1 March¦3 January⟧ 2027 at ⟦1,350¦1,530⟧ a month.
  - q: |-
      What's the building like, and the rules?
    a: |-
      The flat is on the ⟦third¦second⟧ floor of a building that offers ⟦bicycle storage¦underground parking⟧ but has no ⟦lift¦garden⟧ or concierge. ⟦Pets are welcome, though smoking is not¦Neither pets nor smoking are allowed⟧.
- kind: terse description
  context:
  - |-
    {"clinic": "Ashvane Dental", "services": {"cleaning": true, "whitening": true, "implants": false, "braces": null, "emergency": true}, "access": {"wheelchair": true, "walk_ins": false}, "hours": {"Tue": "08:30-17:00", "Wed": "08:30-17:00", "Thu": "08:30-17:00", "Sat": "09:00-13:00"}, "rating": 4.2, "feedback": [{"rating": 5, "text": "Gentle hygienist, though prices are steep."}]}
  turns:
  - q: |-
      Overview for a directory, please.
    a: |-
      Ashvane Dental provides cleanings, ⟦whitening¦braces⟧ and emergency care, but not ⟦implants¦orthodontics⟧. It is open ⟦Tuesday¦Monday⟧ to Thursday from 8:30 am to ⟦5¦7⟧ pm and on ⟦Saturday¦Sunday⟧ from 9 am to 1 pm.
  - q: |-
      What can a new patient expect?
    a: |-
      The practice is rated ⟦4.2¦5⟧ overall, is wheelchair accessible⟦¦, offers payment plans⟧ and ⟦does not take¦takes⟧ walk-ins. One patient found the hygienist ⟦gentle¦rough⟧ and the fees ⟦high¦fair⟧.
- kind: terse description
  context:
  - |-
    {"product": "Quillon Q5 headphones", "price_usd": 129, "battery_hours": 38, "audio": {"anc": true, "spatial": false, "multipoint": true}, "build": {"foldable": true, "waterproof": false, "replaceable_pads": null}, "in_box": {"case": true, "charger": false}, "avg_rating": 4.1, "reviews": [{"rating": 2, "text": "Rich bass, but they pinch after an hour."}]}
  turns:
  - q: |-
      Write store copy.
    a: |-
      The Quillon Q5 combines active noise cancelling, ⟦multipoint pairing¦spatial audio⟧⟦¦, touch controls⟧ and a ⟦folding¦waterproof⟧ design. For $⟦129¦119⟧ you get ⟦38¦48⟧ hours of battery life and a ⟦case¦charger⟧ in the box.
  - q: |-
      Give a balanced take.
    a: |-
      These headphones average ⟦4.1¦2⟧ stars and lack ⟦spatial audio¦noise cancelling¦replaceable pads⟧, waterproofing and a bundled charger. A reviewer liked the ⟦low end¦fit⟧ but complained about ⟦comfort¦the bass⟧.
- kind: terse description
  tools:
  - name: fetch_job
    arguments: '{"ref": "J-77"}'
    result: |-
      {"title": "Payroll Analyst", "employer": "Dunmere Freight", "salary": "48000-55000", "work": {"hybrid": true, "fully_remote": false, "weekends": false, "travel": null}, "benefits": {"pension": true, "dental": true, "bonus": false, "training_budget": true, "car": false}, "visa_sponsorship": false, "closes": "2027-02-12", "employee_rating": 3.9}
  turns:
  - q: |-
      Turn this into a short job ad.
    a: |-
      Dunmere Freight is hiring a Payroll Analyst for a ⟦hybrid¦fully remote⟧ role paying 48,000 to ⟦55,000¦58,000⟧. Perks include a pension, ⟦dental cover¦a bonus⟧⟦¦, gym membership⟧ and a training budget. Apply by ⟦12¦21⟧ February 2027.
  - q: |-
      Summarise it plainly for a candidate.
    a: |-
      The job involves no ⟦weekend work¦travel⟧, and staff rate the company ⟦3.9¦4.9⟧. It comes with a pension and dental plan but without a ⟦bonus¦training budget⟧, company car or visa sponsorship.
- kind: terse description
  context:
  - |-
    {"course": "Wheel Throwing Basics", "studio": "Kilnwick Yard", "weeks": 6, "starts": "2027-04-06", "sessions": {"Tue": "18:30-20:30"}, "included": {"clay": true, "firing": true, "tools": true, "apron": false, "certificate": null}, "experience_required": false, "rating": 4.8, "comments": [{"rating": 4, "text": "Patient tutor; room felt cramped."}]}
  turns:
  - q: |-
      Promote this course in a couple of sentences.
    a: |-
      Try the potter's wheel at Kilnwick Yard over ⟦six¦eight⟧ ⟦Tuesday¦Thursday⟧ evenings, from 6:30 to ⟦8:30¦9:30⟧ pm. Clay, ⟦firing¦an apron¦a certificate⟧ and tools are included, and ⟦no¦some⟧ experience is needed.
  - q: |-
      Objective overview?
    a: |-
      Wheel Throwing Basics begins on ⟦April 6¦June 4⟧ and holds a rating of ⟦4.8¦4.0⟧. It supplies clay⟦¦, glazes⟧ and tools but not ⟦an apron¦firing⟧. One student appreciated the ⟦teacher's patience¦roomy studio⟧ but thought the ⟦space tight¦tutor impatient⟧.
- kind: terse description
  context:
  - |-
    {"vehicle": "2021 Varda Lumo", "body": "hatchback", "km": 42000, "transmission": "manual", "comfort": {"heated_seats": true, "sunroof": false, "cruise": true, "leather": false}, "safety": {"rear_camera": true, "lane_assist": null, "blind_spot": false}, "history": {"accidents": false, "owners": 1}, "viewing": "Mon-Sat 09:00-18:00", "dealer_rating": 4.4}
  turns:
  - q: |-
      Write the sales listing.
    a: |-
      This ⟦one¦two⟧-owner 2021 Varda Lumo has covered ⟦42,000¦24,000⟧ km with no accidents. It features heated seats, ⟦cruise control¦a sunroof¦lane assist⟧⟦¦, alloy wheels⟧ and a reversing camera.
  - q: |-
      Sum up what it has and lacks, and when I can see it.
    a: |-
      The ⟦manual¦automatic⟧ hatchback has a rear camera and ⟦heated¦leather⟧ seats, but no sunroof or ⟦blind-spot monitoring¦lane assistance¦cruise control⟧. Viewings are Monday through ⟦Saturday¦Friday⟧, 9 am to ⟦6¦8⟧ pm.
- kind: terse description
  context:
  - |-
    {"event": "Fennlow Lantern Fair", "dates": ["2027-10-15", "2027-10-16", "2027-10-17"], "gates": "17:00-23:00", "on_site": {"food_stalls": true, "live_music": true, "fireworks": false, "craft_market": true, "cash_machine": null}, "policy": {"dogs": false, "re_entry": true, "under_12_free": true}, "transport": {"shuttle": true, "parking": false}, "last_year_rating": 4.6}
  turns:
  - q: |-
      Short promo please!
    a: |-
      The Fennlow Lantern Fair returns October 15 to ⟦17¦19⟧ with food stalls, ⟦live music¦fireworks⟧⟦¦, fairground rides⟧ and a craft market. Gates open at ⟦5¦7⟧ pm, and children under ⟦12¦16⟧ get in free.
  - q: |-
      Practical overview for visitors
    a: |-
      The fair runs until ⟦11 pm¦midnight⟧ each night and allows ⟦re-entry but not dogs¦dogs but not re-entry⟧. There is a shuttle, though no ⟦parking¦cash machine⟧, and last year's edition was rated ⟦4.6¦4.3⟧.
- kind: terse description
  context:
  - |-
    {'name': 'Casa Brunel', 'categories': 'Mexican, Bars', 'hours': {'Thursday': '16:0-22:0', 'Friday': '16:0-0:0', 'Saturday': '16:0-0:0', 'Sunday': '12:0-20:0'}, 'attributes': {'RestaurantsReservations': False, 'RestaurantsGoodForGroups': True, 'OutdoorSeating': None, 'RestaurantsTakeOut': True, 'WiFi': 'no', 'Ambience': {'casual': True, 'romantic': False, 'trendy': True}}, 'business_stars': 3.5, 'review_info': [{'review_stars': 5, 'review_text': 'Best carnitas around. Margaritas were watery though.'}]}
  turns:
  - q: |-
      Write an objective overview based only on the data.
    a: |-
      Casa Brunel is a casual, ⟦trendy¦romantic⟧ Mexican spot with ⟦3.5¦5⟧ stars. It suits groups and offers ⟦takeout¦outdoor seating⟧, but has no ⟦Wi-Fi¦outdoor seating⟧ and ⟦doesn't take¦takes⟧ reservations.
  - q: |-
      Cover the hours and what diners say.
    a: |-
      It opens at 4 pm ⟦Thursday¦Wednesday⟧ to Saturday, staying open until ⟦midnight¦10 pm⟧ on Friday and Saturday, while Sunday hours are noon to ⟦8¦10⟧ pm. A diner raved about the ⟦carnitas¦margaritas⟧⟦¦ and the guacamole⟧ but found the ⟦cocktails weak¦meat dry⟧.
- kind: terse description
  context:
  - |-
    {"gym": "Ironbriar Fitness", "monthly": 34, "equipment": {"free_weights": true, "rowers": true, "climbing_wall": false}, "amenities": {"showers": true, "lockers": true, "towels": false, "childcare": null}, "contract": false, "hours": {"weekdays": "05:30-22:00", "weekends": "08:00-19:00"}, "rating": 4.0, "reviews": [{"text": "Spotless, but packed after work."}]}
  turns:
  - q: |-
      Pitch this gym to me.
    a: |-
      Ironbriar Fitness gives you free weights, ⟦rowing machines¦a climbing wall⟧, showers⟦¦, a steam room⟧ and ⟦lockers¦towels¦childcare⟧ for ⟦34¦43⟧ a month. Membership comes ⟦without a¦with a yearly⟧ contract.
  - q: |-
      A factual rundown?
    a: |-
      This four-star gym is open ⟦5:30¦6:30⟧ am to 10 pm Monday to Friday and 8 am to ⟦7¦9⟧ pm at weekends. It has showers and lockers but no ⟦towels¦childcare⟧, and a member calls it ⟦very clean yet crowded¦quiet yet grubby⟧ after work.
- kind: terse description
  tools:
  - name: campsite_lookup
    arguments: '{"slug": "heron-hollow"}'
    result: |-
      {"name": "Heron Hollow", "pitches": 45, "season": {"from": "04-01", "to": "09-30"}, "facilities": {"hot_showers": true, "electric_hookup": true, "laundry": false, "shop": null}, "activities": {"fishing": true, "canoeing": true, "swimming": false}, "campfires": true, "rating": 4.3, "comments": [{"rating": 3, "text": "Gorgeous lake views; the toilets needed cleaning."}]}
  turns:
  - q: |-
      Describe the campsite.
    a: |-
      Heron Hollow has ⟦45¦54⟧ pitches and is open from April through ⟦September¦October⟧. Campers get hot showers and ⟦power hookups¦a shop⟧ and can fish, ⟦canoe¦swim⟧⟦¦, hire bikes⟧ and light campfires.
  - q: |-
      Pros and cons in brief?
    a: |-
      Rated ⟦4.3¦3⟧ overall, the site offers fishing and canoeing but no ⟦laundry¦shop¦campfires⟧ or swimming. One camper loved the ⟦scenery¦clean toilets⟧ and was let down by ⟦dirty toilets¦the views⟧.
- kind: terse description
  context:
  - |-
    {"shop": "Inkwell & Moth", "sells": {"new_books": true, "used_books": true, "vinyl": false, "stationery": true}, "services": {"gift_wrap": true, "special_orders": true, "cafe": false, "author_events": null}, "hours": {"Mon": "closed", "Tue-Sat": "10:00-19:00", "Sun": "11:00-16:00"}, "rating": 4.7, "review_count": 212}
  turns:
  - q: |-
      Blurb for the neighbourhood guide
    a: |-
      Inkwell & Moth stocks new and second-hand books⟦¦, maps⟧ and ⟦stationery¦records⟧, earning ⟦4.7¦4.2⟧ stars across ⟦212¦122⟧ reviews. It also offers gift wrapping and ⟦special orders¦author events¦a café⟧.
  - q: |-
      Overview with opening times
    a: |-
      The bookshop opens every day but ⟦Monday¦Sunday⟧, from 10 am to ⟦7¦9⟧ pm Tuesday to Saturday and ⟦11¦10⟧ am to 4 pm on Sunday. It wraps gifts and takes special orders, but has no ⟦café¦author events⟧ or ⟦vinyl¦used books⟧.
- kind: terse description
  context:
  - |-
    {"space": "Loftline Works", "day_pass": 22, "desks": {"hot": true, "dedicated": true, "private_office": false}, "extras": {"coffee": true, "printing": true, "phone_booths": false, "mail_handling": null}, "staffed": "Mon-Fri 08:00-17:30", "rating": 3.8, "reviews": [{"rating": 5, "text": "Blazing internet."}, {"rating": 2, "text": "Chairs wrecked my back."}]}
  turns:
  - q: |-
      Describe this coworking space.
    a: |-
      Loftline Works offers hot desks, ⟦dedicated desks¦private offices⟧, coffee⟦¦, meeting rooms⟧ and ⟦printing¦mail handling⟧, with day passes at ⟦22¦28⟧. Staff are there on weekdays from 8 am to ⟦5:30¦7:30⟧ pm.
  - q: |-
      How is it regarded, and what's missing?
    a: |-
      It averages ⟦3.8¦5¦2⟧ stars, with one user praising the ⟦fast connection¦seating⟧ and another criticising the ⟦seating¦slow connection⟧. There are no private offices or ⟦phone booths¦printers¦mail services⟧.
- kind: terse description
  context:
  - |-
    {"salon": "Juniper Shears", "services": {"cuts": true, "colour": true, "extensions": null, "nails": false, "beard_trim": true}, "booking": {"online": true, "walk_in": false}, "payment": {"card": true, "cash": false}, "hours": {"Wed": "09:00-20:00", "Thu": "09:00-20:00", "Fri": "09:00-20:00", "Sat": "09:00-14:00"}, "stars": 4.9}
  turns:
  - q: |-
      Write an Instagram-style intro.
    a: |-
      Time for a fresh look? Juniper Shears, rated ⟦4.9¦4.5⟧ stars, does cuts, ⟦colour¦nails¦extensions⟧⟦¦, perms⟧ and beard trims. ⟦Book online¦Just walk in⟧ and treat yourself!
  - q: |-
      Neutral version with logistics.
    a: |-
      The salon works ⟦Wednesday¦Tuesday⟧ to Friday from 9 am to ⟦8¦6⟧ pm and closes at ⟦2¦4⟧ pm on Saturdays. It accepts online bookings and ⟦cards¦cash⟧, but doesn't take walk-ins or offer ⟦nail services¦extensions¦colouring⟧.
- kind: terse description
  context:
  - |-
    {"museum": "Tarn Clockwork Museum", "adult_ticket": 11, "open": {"days": "Tue-Sun", "time": "10:00-17:00"}, "visitor": {"audio_guide": true, "gift_shop": true, "restaurant": false, "cloakroom": true, "guided_tours": null}, "photography": {"allowed": true, "flash": false}, "rating": 4.4, "comments": [{"rating": 4, "text": "Automata are mesmerising, labels far too small."}]}
  turns:
  - q: |-
      Tourist-guide entry, please.
    a: |-
      The Tarn Clockwork Museum welcomes visitors Tuesday to ⟦Sunday¦Saturday⟧, 10 am to ⟦5¦6⟧ pm, with adult entry at ⟦11¦17⟧. It has an audio guide, a ⟦gift shop¦restaurant⟧⟦¦, a play area⟧ and a cloakroom.
  - q: |-
      What's a visit like?
    a: |-
      You can take photos ⟦without¦with⟧ flash and use ⟦an audio guide¦the guided tours⟧, but there is no ⟦restaurant¦cloakroom⟧. The overall rating is ⟦4.4¦4.0⟧, and one visitor was ⟦captivated¦bored⟧ by the automata and found the labels ⟦too tiny¦easy to read⟧.
- kind: terse description
  tools:
  - name: product_info
    arguments: '{"sku": "BV-20"}'
    result: |-
      {"name": "Brisa V20 robot vacuum", "runtime_min": 120, "cleaning": {"mops": true, "self_empty": false, "carpet_boost": true}, "smart": {"app": true, "room_mapping": true, "voice": null, "camera": false}, "warranty_years": 2, "rating": 3.7, "reviews": [{"rating": 4, "text": "Gets all the cat hair. Loud as a jet."}]}
  turns:
  - q: |-
      Product description?
    a: |-
      The Brisa V20 mops, ⟦boosts power on carpet¦empties itself⟧ and maps your rooms, with ⟦app¦voice⟧ control. It runs for ⟦two¦three⟧ hours and carries a ⟦two¦three⟧-year warranty.
  - q: |-
      Honest summary for a comparison site.
    a: |-
      Rated ⟦3.7¦4⟧ on average, it offers mopping⟦¦, a HEPA filter⟧ and mapping but has no ⟦camera¦voice control¦app⟧ or self-emptying. An owner says it ⟦handles pet hair well but is noisy¦is quiet but misses pet hair⟧.
- kind: terse description
  context:
  - |-
    {"nursery": "Little Alders", "ages": "1-5", "hours": {"Mon-Thu": "07:30-18:00", "Fri": "07:30-16:00"}, "provides": {"lunch": true, "snacks": true, "nappies": false, "transport": null}, "activities": {"music": true, "gardening": true, "swimming": false}, "waitlist": true, "parent_rating": 4.6, "comment": "Warm carers, but pickup parking is chaos."}
  turns:
  - q: |-
      Introduce the nursery to parents.
    a: |-
      Little Alders cares for children aged one to ⟦five¦four⟧, with lunch, ⟦snacks¦nappies¦transport⟧, music⟦¦, French lessons⟧ and ⟦gardening¦swimming⟧ on offer. Parents rate it ⟦4.6¦4.9⟧, and there is ⟦a¦no⟧ waiting list.
  - q: |-
      hours and feedback overview
    a: |-
      Doors open at ⟦7:30¦7:00⟧ am every weekday and close at 6 pm, except on ⟦Fridays¦Thursdays⟧, when the day ends at ⟦4¦5⟧ pm. One comment praises the ⟦kind staff¦easy parking⟧ but grumbles about ⟦parking¦the staff⟧ at collection time.
- kind: terse description
  context:
  - |-
    {"name": "Gullhaven Brewing", "town": "Port Sarrel", "attributes": {"tours": true, "kitchen": false, "food_trucks": true, "dogs_allowed": true, "music": {"live": false, "dj": null, "jukebox": true}, "parking": {"lot": true, "garage": false}}, "hours": {"Fri": "15:00-23:00", "Sat": "12:00-23:00", "Sun": "12:00-19:00"}, "stars": 4.0, "reviews": [{"stars": 2, "text": "Great stout, surly bartender."}]}
  turns:
  - q: |-
      Write an overview of the business.
    a: |-
      Gullhaven Brewing in Port Sarrel offers tours, ⟦food trucks¦a full kitchen⟧⟦¦, trivia nights⟧ and a ⟦jukebox¦DJ⟧, and it ⟦welcomes¦bans⟧ dogs. It holds ⟦four¦two⟧ stars overall, and one reviewer liked the ⟦stout but not the service¦service but not the stout⟧.
  - q: |-
      Summarize for a weekend visitor.
    a: |-
      The brewery opens at ⟦3 pm¦noon⟧ on Friday and noon at the weekend, closing at 11 pm except on ⟦Sunday¦Saturday⟧, when it shuts at ⟦7¦9⟧ pm. There's a parking ⟦lot¦garage⟧, but no kitchen or ⟦live music¦DJ¦tours⟧.
