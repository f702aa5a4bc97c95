# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse description
  context:
  - |-
    {"name": "Rosko's Diner", "meals": {"breakfast": true, "lunch": true, "dinner": false}, "attributes": {"DriveThru": false, "Catering": true, "HighChairs": true, "TV": null}, "hours": {"Mon-Fri": "05:00-14:00", "Sat-Sun": "06:30-15:00"}, "stars": 4.0, "reviews": [{"stars": 5, "text": "Pancakes like clouds. The booths are ripped, mind you."}]}
  turns:
  - q: |-
      Write an overview.
    a: |-
      Rosko's Diner serves breakfast and ⟦lunch¦dinner⟧ and offers catering⟦¦, delivery⟧ and high chairs, but no ⟦drive-through¦TV⟧. A customer describes ⟦fluffy pancakes and worn seating¦smart seating and heavy pancakes⟧.
  - q: |-
      Short listing with hours.
    a: |-
      This ⟦four¦five⟧-star diner is open ⟦seven¦six⟧ days a week. Weekday hours are ⟦5¦6⟧ am to 2 pm, and weekends run from 6:30 am to ⟦3¦5⟧ pm.
- kind: terse description
  context:
  - |-
    {"bnb": "Curlew Lodge", "rooms": 4, "breakfast": {"cooked": true, "vegan": true, "served": "07:30-09:30"}, "extras": {"drying_room": true, "packed_lunch": true, "evening_meal": false, "station_pickup": null}, "adults_only": true, "score": 9.4, "comments": [{"score": 10, "text": "Hosts couldn't do enough. Stairs are steep."}]}
  turns:
  - q: |-
      Blurb for walkers.
    a: |-
      Curlew Lodge is a ⟦four¦six⟧-room B&B with cooked breakfasts, a drying room⟦¦, free maps⟧ and ⟦packed lunches¦station pickups¦evening meals⟧. It is ⟦for grown-ups only¦family-friendly⟧.
  - q: |-
      Neutral description.
    a: |-
      The lodge scores ⟦9.4¦10⟧ and serves breakfast from 7:30 to ⟦9:30¦10:30⟧ am, with vegan options, but no ⟦dinner¦packed lunch⟧. A guest found the owners ⟦very helpful¦unhelpful⟧ and the stairs ⟦steep¦easy⟧.
- kind: terse description
  tools:
  - name: get_product
    arguments: '{"sku": "W3"}'
    result: |-
      {"name": "Pulsewick 3 watch", "battery_days": 9, "sensors": {"heart_rate": true, "gps": true, "ecg": false, "temperature": null}, "smart": {"payments": true, "calls": false, "music": true}, "release": "2026-09-14", "rating": 3.9, "reviews": [{"rating": 2, "text": "Bright screen, itchy strap."}]}
  turns:
  - q: |-
      Ad copy please.
    a: |-
      The Pulsewick 3 brings heart-rate tracking, ⟦GPS¦ECG¦temperature sensing⟧, payments⟦¦, sleep coaching⟧ and music to your wrist. One charge lasts ⟦nine¦fourteen⟧ days.
  - q: |-
      Balanced overview?
    a: |-
      Released in ⟦September¦November⟧ 2026 and rated ⟦3.9¦2⟧, it has GPS but no ECG or ⟦calling¦temperature sensor¦payments⟧. A wearer liked the ⟦display but not the band¦band but not the display⟧.
- kind: terse description
  context:
  - |-
    {"address": "8 Teasel Lane", "type": "bungalow", "beds": 3, "outside": {"garage": true, "garden": true, "shed": null, "pool": false}, "inside": {"fireplace": true, "basement": false, "central_air": true}, "solar": false, "open_house": {"Sat": "11:00-13:00", "Sun": "14:00-16:00"}, "agent_rating": 4.7}
  turns:
  - q: |-
      Write the listing.
    a: |-
      This ⟦three¦four⟧-bedroom bungalow offers a garage, a garden, a ⟦fireplace¦basement¦shed⟧⟦¦, oak floors⟧ and central air. See it Saturday from 11 am to ⟦1¦3⟧ pm.
  - q: |-
      Plain summary for a buyer.
    a: |-
      The house has air conditioning and a garage, but no pool, ⟦basement¦shed¦garden⟧ or solar panels. Viewings are on Saturday and again on ⟦Sunday¦Monday⟧ from ⟦2¦noon⟧ to 4 pm.
- kind: terse description
  context:
  - |-
    {"optician": "Clearbrook Eyes", "services": {"eye_tests": true, "contacts": true, "laser": false, "repairs": true, "hearing": null}, "children_seen": true, "same_day_glasses": false, "hours": {"Mon-Wed": "09:00-17:30", "Fri": "09:00-19:00"}, "rating": 4.3, "reviews": [{"rating": 3, "text": "Thorough exam, pushy sales staff."}]}
  turns:
  - q: |-
      Describe the practice.
    a: |-
      Clearbrook Eyes provides eye tests, contact lenses and ⟦repairs¦hearing checks⟧, but not ⟦laser treatment¦children's appointments⟧. It opens Monday to ⟦Wednesday¦Thursday⟧ until 5:30 pm and Friday until ⟦7¦9⟧ pm.
  - q: |-
      Reputation in brief?
    a: |-
      The optician is rated ⟦4.3¦3⟧ and offers tests⟦¦, retinal scans⟧ and contacts, ⟦though not¦as well as⟧ same-day glasses. One patient found the examination ⟦careful¦rushed⟧ and the selling ⟦aggressive¦relaxed⟧.
- kind: terse description
  context:
  - |-
    {"rabbit": "Clover", "age_years": 2, "colour": "grey", "habits": {"litter_trained": true, "likes_handling": false, "chews_cables": true}, "health": {"vaccinated": true, "neutered": true, "dental_issues": null}, "comes_with": {"hutch": false, "carrier": true, "food": true}, "meet": "Wed-Sat 13:00-16:00", "shelter_rating": 4.8}
  turns:
  - q: |-
      Adoption post please
    a: |-
      Clover is a ⟦grey¦white⟧ two-year-old rabbit who is vaccinated, neutered⟦¦, microchipped⟧ and litter-trained. Adoption includes food and a ⟦carrier¦hutch⟧.
  - q: |-
      Be upfront about this rabbit.
    a: |-
      Clover ⟦gnaws on¦ignores⟧ cables, ⟦dislikes¦enjoys⟧ being handled and comes without a ⟦hutch¦carrier⟧. You can meet Wednesday to ⟦Saturday¦Sunday⟧, ⟦1¦3⟧ to 4 pm.
- kind: terse description
  context:
  - |-
    {"job": "Support Engineer", "firm": "Nettlebyte", "remote": true, "hours": "Mon-Thu 09:00-18:00", "duties": {"chat": true, "phone": false, "on_call": false, "documentation": true}, "package": {"laptop": true, "equity": true, "childcare": null, "relocation": false}, "rating": 3.7, "staff_reviews": [{"rating": 5, "text": "Brilliant colleagues, slow promotions."}]}
  turns:
  - q: |-
      Write a job teaser.
    a: |-
      Join Nettlebyte as ⟦a remote¦an on-site⟧ Support Engineer, working Monday to ⟦Thursday¦Friday⟧. You'll handle ⟦chat¦phone⟧ support and documentation, and receive a laptop⟦¦, health insurance⟧ and ⟦equity¦childcare support⟧.
  - q: |-
      Overview with staff opinion.
    a: |-
      The role runs 9 am to ⟦6¦5⟧ pm with no phone work or ⟦on-call duty¦documentation⟧. The firm is rated ⟦3.7¦5⟧, and an employee praises ⟦coworkers but not career progression¦career progression but not coworkers⟧.
- kind: terse description
  tools:
  - name: class_details
    arguments: '{"id": 31}'
    result: |-
      {"class": "Dumplings from Scratch", "price": 65, "dates": ["2027-02-06", "2027-02-20"], "time": "11:00-14:30", "includes": {"ingredients": true, "recipe_cards": true, "wine": false, "lunch": true}, "diets": {"vegetarian": true, "gluten_free": false, "halal": null}, "rating": 4.9, "comment": "Hilarious chef, rushed ending."}
  turns:
  - q: |-
      Gift voucher blurb.
    a: |-
      For ⟦65¦56⟧, Dumplings from Scratch includes ingredients, recipe cards⟦¦, a steamer basket⟧ and ⟦lunch¦wine⟧. Choose February 6 or ⟦20¦26⟧, from 11 am to ⟦2:30¦4:30⟧ pm.
  - q: |-
      Factual overview.
    a: |-
      The class, rated ⟦4.9¦4.4⟧, caters for ⟦vegetarian¦halal⟧ diets but not ⟦gluten-free¦halal⟧ ones. A participant found the chef ⟦funny¦dull⟧ and the finish ⟦hurried¦well paced⟧.
- kind: terse description
  context:
  - |-
    {"truck": "2019 Bardock Hauler", "miles": 88000, "fuel": "diesel", "kit": {"four_wheel_drive": true, "bed_liner": true, "winch": false, "tow_hitch": true, "roof_rack": null}, "papers": {"service_history": true, "warranty": false}, "test_drives": "Tue-Sat 10:00-17:00", "seller_rating": 4.2}
  turns:
  - q: |-
      Classified ad.
    a: |-
      This ⟦diesel¦petrol⟧ 2019 Bardock Hauler has ⟦88,000¦68,000⟧ miles on it. It comes with four-wheel drive, a bed liner⟦¦, new tyres⟧ and a ⟦tow hitch¦winch¦roof rack⟧.
  - q: |-
      Summarize for a cautious buyer.
    a: |-
      The truck has ⟦service records but no warranty¦a warranty but no service records⟧, and it lacks a ⟦winch¦roof rack⟧. The seller, rated 4.2, allows test drives ⟦Tuesday¦Monday⟧ to Saturday, 10 am to ⟦5¦7⟧ pm.
- kind: terse description
  context:
  - |-
    {"show": "The Paper Admiral", "run": {"from": "2027-03-03", "to": "2027-03-27"}, "performances": "Wed-Sat 19:30", "access": {"captions": true, "audio_description": true, "sign_language": null}, "effects": {"strobe": false, "haze": true}, "interval": false, "rating": 4.2, "audience": [{"rating": 3, "text": "Stunning puppets, muddled plot."}]}
  turns:
  - q: |-
      What's-on entry.
    a: |-
      The Paper Admiral plays March 3 to ⟦27¦17⟧, ⟦Wednesday¦Tuesday⟧ through Saturday at ⟦7:30¦9:30⟧ pm. Captions and ⟦audio description¦sign language⟧ are available.
  - q: |-
      What should audiences know?
    a: |-
      The ⟦4.2¦3⟧-rated show uses haze⟦¦ and gunshot sounds⟧ but has no ⟦strobe lighting¦captions⟧ or interval. One viewer admired the ⟦puppetry¦story⟧ and was confused by the ⟦story¦puppetry⟧.
- kind: terse description
  context:
  - |-
    {'name': 'Slice Foundry', 'categories': 'Pizza', 'attributes': {'RestaurantsDelivery': False, 'RestaurantsTakeOut': True, 'OutdoorSeating': True, 'Music': None, 'Alcohol': 'beer_and_wine', 'BusinessParking': {'garage': True, 'street': True, 'valet': False, 'lot': None}}, 'hours': {'Friday': '11:0-2:0', 'Saturday': '11:0-2:0', 'Sunday': '11:0-21:0'}, 'business_stars': 3.5, 'review_info': [{'review_stars': 4, 'review_text': 'Crispy crust, limp salad.'}]}
  turns:
  - q: |-
      Write an objective overview.
    a: |-
      Slice Foundry is a ⟦3.5¦4⟧-star pizzeria with takeout, outdoor seating⟦¦, live music⟧ and ⟦beer and wine¦a full bar⟧, but no ⟦delivery¦music⟧. A reviewer preferred the ⟦crust to the salad¦salad to the crust⟧.
  - q: |-
      Cover hours and parking.
    a: |-
      It opens at 11 am Friday to Sunday, closing at ⟦2 am¦2 pm⟧ on the first two days and ⟦9¦11⟧ pm on Sunday. ⟦Garage¦Lot⟧ and street parking are available, but ⟦valet¦lot⟧ parking is not.
- kind: terse description
  context:
  - |-
    {"spa": "Mossbath", "day_entry": 48, "thermal": {"sauna": true, "steam": true, "cold_plunge": true, "salt_cave": false}, "provided": {"robe": true, "slippers": false, "lunch": null}, "min_age": 16, "open": "Wed-Mon 10:00-21:00", "rating": 4.5, "reviews": [{"rating": 4, "text": "Wonderful massage; not enough loungers."}]}
  turns:
  - q: |-
      Luxurious blurb please.
    a: |-
      Drift between Mossbath's sauna, steam room⟦¦, whirlpool⟧ and ⟦cold plunge¦salt cave⟧. Day entry is ⟦48¦84⟧, with ⟦a robe¦slippers¦lunch⟧ provided.
  - q: |-
      Plain overview.
    a: |-
      The spa admits ages ⟦16¦18⟧ and up from 10 am to ⟦9¦7⟧ pm, every day except ⟦Tuesday¦Monday⟧. It's rated ⟦4.5¦4⟧, and a guest ⟦loved the massage but wanted more loungers¦loved the loungers but disliked the massage⟧.
- kind: terse description
  tools:
  - name: store_info
    arguments: '{"store": 9}'
    result: |-
      {"name": "Garrick Hardware", "services": {"key_cutting": true, "paint_mixing": true, "tool_hire": false, "timber_cutting": true, "sharpening": null}, "ordering": {"click_collect": true, "home_delivery": false}, "hours": {"Mon-Sat": "07:30-18:00", "Sun": "10:00-14:00"}, "stars": 4.6, "comment": "Expert advice, narrow aisles."}
  turns:
  - q: |-
      Describe the store.
    a: |-
      Garrick Hardware cuts keys, mixes paint and ⟦saws timber¦sharpens blades¦rents tools⟧. It offers ⟦click and collect but no delivery¦delivery but no click and collect⟧ and is rated ⟦4.6¦4.1⟧.
  - q: |-
      Hours and customer view?
    a: |-
      It's open Monday to Saturday from ⟦7:30¦8:30⟧ am to 6 pm, and on Sunday until ⟦2¦4⟧ pm. A shopper values the ⟦know-how¦roomy layout⟧⟦¦ and low prices⟧ but finds the aisles tight.
- kind: terse description
  context:
  - |-
    {"ferry": "MV Petrel", "crossing_min": 90, "carries": {"cars": true, "bikes": true, "lorries": false, "pets": true}, "onboard": {"cafe": true, "cabins": false, "sun_deck": true, "wifi": null}, "sailings": {"Mon-Fri": "07:15", "Sat": "09:45"}, "rating": 3.9, "reviews": [{"rating": 2, "text": "Left on time. Sandwiches were awful."}]}
  turns:
  - q: |-
      Promote the crossing.
    a: |-
      Cross in ⟦an hour and a half¦under an hour⟧ on MV Petrel, which carries cars, bikes and ⟦pets¦lorries⟧. On board are a café⟦¦, a gift shop⟧ and ⟦a sun deck¦Wi-Fi¦cabins⟧.
  - q: |-
      Neutral overview.
    a: |-
      The ferry leaves at ⟦7:15¦9:45⟧ am on weekdays and has a café but no ⟦cabins¦Wi-Fi⟧. It's rated ⟦3.9¦2⟧, with a passenger noting ⟦good punctuality and bad food¦good food and bad punctuality⟧.
- kind: terse description
  context:
  - |-
    {"camp": "Otter Creek Day Camp", "ages": "7-13", "dates": {"start": "2027-07-12", "end": "2027-08-06"}, "day": "08:30-15:30", "activities": {"archery": true, "kayaking": true, "riding": false, "drama": true, "coding": null}, "included": {"bus": true, "lunch": false}, "rating": 4.7}
  turns:
  - q: |-
      Flyer text.
    a: |-
      Kids aged 7 to ⟦13¦15⟧ can try archery, kayaking⟦¦, climbing⟧ and ⟦drama¦coding¦riding⟧ at Otter Creek Day Camp. It runs from July 12 to August ⟦6¦16⟧.
  - q: |-
      Summary for parents.
    a: |-
      Days last from 8:30 am to ⟦3:30¦5:30⟧ pm, and ⟦the bus is included but lunch isn't¦lunch is included but the bus isn't⟧. The camp, rated 4.7, has archery and drama but no ⟦riding¦coding¦kayaking⟧.
- kind: terse description
  context:
  - |-
    {"printer": "Inkara 410", "price": 159, "does": {"colour": true, "scan": true, "duplex": true, "fax": false}, "connects": {"wifi": true, "usb": true, "ethernet": false, "bluetooth": null}, "helpline": "Mon-Fri 08:00-20:00", "rating": 3.3, "reviews": [{"rating": 5, "text": "Setup took minutes."}, {"rating": 1, "text": "Cartridges cost a ransom."}]}
  turns:
  - q: |-
      Product summary.
    a: |-
      The Inkara 410 prints in colour, scans and ⟦prints on both sides¦sends faxes⟧ for ⟦159¦139⟧. It connects by Wi-Fi⟦¦, Bluetooth⟧ or USB, but not ⟦Ethernet¦Bluetooth⟧.
  - q: |-
      Feedback and support overview.
    a: |-
      It averages ⟦3.3¦5¦1⟧ stars, with buyers reporting ⟦quick¦tricky⟧ installation and ⟦expensive¦cheap⟧ ink. The helpline is open weekdays from 8 am to ⟦8¦6⟧ pm.
- kind: terse description
  context:
  - |-
    {"kennel": "Waggon Rest", "nightly": 32, "care": {"daily_walks": true, "medication": true, "grooming": false, "training": null}, "runs": {"heated": true, "webcam": false}, "cats_accepted": false, "drop_off": {"Mon-Sat": "08:00-11:00"}, "rating": 4.4, "reviews": [{"rating": 5, "text": "Pup came home happy, though booking was a hassle."}]}
  turns:
  - q: |-
      Write their ad.
    a: |-
      For ⟦32¦23⟧ a night, Waggon Rest provides heated runs, daily walks⟦¦, bedtime treats⟧ and ⟦help with medication¦training¦grooming⟧. Drop off Monday to ⟦Saturday¦Sunday⟧, 8 to 11 am.
  - q: |-
      Fair summary?
    a: |-
      The kennel is rated ⟦4.4¦5⟧ and has no webcams or ⟦grooming¦training¦heating⟧. One owner reported a ⟦contented dog but awkward booking¦smooth booking but an unhappy dog⟧.
- kind: terse description
  tools:
  - name: attraction
    arguments: '{"id": "bg4"}'
    result: |-
      {"name": "Wyvern Botanic Garden", "entry_free": true, "areas": {"glasshouse": true, "rose_garden": true, "maze": false, "pond": true}, "visitors": {"picnics": true, "cycling": false, "tearoom": null}, "hours": {"Apr-Oct": "08:00-19:00", "Nov-Mar": "09:00-16:00"}, "rating": 4.7, "comment": "Orchids dazzling, paths muddy."}
  turns:
  - q: |-
      Guidebook lines.
    a: |-
      Wyvern Botanic Garden is ⟦free¦inexpensive⟧ to enter and features a glasshouse, a rose garden⟦¦, a waterfall⟧ and a ⟦pond¦maze¦tearoom⟧. From April to ⟦October¦November⟧ it stays open until ⟦7¦9⟧ pm.
  - q: |-
      Overview for a December trip.
    a: |-
      Winter hours are 9 am to ⟦4¦7⟧ pm, and ⟦picnics are allowed but cycling isn't¦cycling is allowed but picnics aren't⟧. A visitor admired the ⟦orchids¦roses⟧ and complained about ⟦mud underfoot¦crowds⟧.
- kind: terse description
  context:
  - |-
    {"parlour": "Gelo Nove", "flavours": 18, "menu": {"sorbet": true, "milkshakes": true, "waffles": false, "sugar_free": null}, "service": {"tasters": true, "seating": true, "delivery": false}, "hours": {"Tue-Fri": "13:00-21:00", "Sat-Sun": "11:00-22:00"}, "stars": 4.5, "reviews": [{"stars": 3, "text": "Pistachio is divine, scoops are stingy."}]}
  turns:
  - q: |-
      Tempt me.
    a: |-
      Gelo Nove has ⟦18¦28⟧ flavours, along with sorbet, ⟦shakes¦waffles¦sugar-free options⟧⟦¦, sundaes⟧ and tasters. At weekends it's open from 11 am to ⟦10¦9⟧ pm.
  - q: |-
      Objective overview.
    a: |-
      This ⟦4.5¦3⟧-star parlour opens ⟦Tuesday¦Monday⟧ to Sunday and has ⟦seating but no delivery¦delivery but no seating⟧. A customer ⟦loved¦disliked⟧ the pistachio and found portions ⟦small¦generous⟧.
- kind: terse description
  context:
  - |-
    {"studio": "Redroom Rehearsal", "hourly": 15, "gear": {"drum_kit": true, "amps": true, "microphones": true, "piano": false, "cymbals": null}, "services": {"recording": false, "storage": true}, "hours": {"Mon-Thu": "16:00-23:00", "Fri-Sun": "10:00-23:00"}, "rating": 4.1, "reviews": [{"rating": 4, "text": "Great acoustics, stuffy rooms."}]}
  turns:
  - q: |-
      Describe it for bands.
    a: |-
      Redroom Rehearsal supplies drums, amps and ⟦mics¦cymbals¦a piano⟧ for ⟦15¦25⟧ an hour. It offers ⟦storage but not recording¦recording but not storage⟧.
  - q: |-
      Times and reviews in short.
    a: |-
      The studio opens at ⟦4¦6⟧ pm Monday to Thursday and 10 am the rest of the week, always closing at ⟦11 pm¦midnight⟧. It's rated 4.1, with one user praising the ⟦sound but not the ventilation¦ventilation but not the sound⟧.
