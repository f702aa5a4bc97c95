# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: description
  context:
  - |-
    {"name": "Marlin Shack", "address": "27 Wharf Road", "categories": "Seafood, Bars", "hours": {"Thursday": "17:0-22:0", "Friday": "17:0-23:0", "Saturday": "12:0-23:0"}, "attributes": {"OutdoorSeating": true, "WiFi": null, "RestaurantsReservations": true, "BusinessParking": {"valet": false, "lot": true}}, "review_info": [{"stars": 5, "text": "Oysters were so fresh and the harbour view is great."}, {"stars": 2, "text": "Waited 40 minutes for mains."}]}
  turns:
  - q: Write an overview based only on the data.
    a: |-
      Marlin Shack is a seafood restaurant and bar at 27 Wharf Road, open ⟦Thursday¦Tuesday⟧ through Saturday. It offers outdoor seating⟦¦, free Wi-Fi⟧ and ⟦a parking lot¦valet parking⟧. One guest praised the fresh ⟦oysters¦lobster⟧ and the view, while another was frustrated by ⟦slow service¦high prices⟧.
  - q: Can I book Saturday lunch?
    a: |-
      They ⟦accept¦don't accept⟧ reservations, and on Saturdays they open at ⟦noon¦5 pm⟧.
- kind: description
  context:
  - |-
    {"name": "Crumb & Crust", "kind": "bakery", "hours": {"Wed-Sun": "06:30-14:00"}, "options": {"gluten_free": false, "custom_cakes": true, "seating": null}, "reviews": [{"text": "Sourdough sells out by ten."}, {"text": "My birthday cake was beautiful but too sweet."}]}
  turns:
  - q: Describe the bakery.
    a: |-
      Crumb & Crust opens from ⟦Wednesday¦Monday⟧ to Sunday at ⟦6:30¦7:30⟧ am. It makes cakes to order ⟦but has no¦and has⟧ gluten-free options. Customers say the sourdough goes quickly, and one found a cake attractive but ⟦overly sweet¦rather dry⟧.
  - q: Can I sit in?
    a: |-
      ⟦The record doesn't mention whether there's seating¦The bakery has no seating for its customers⟧.
- kind: description
  context:
  - |-
    {"garage": "Torque Bros", "since": 2004, "hours": {"Mon-Fri": "8:00-17:30", "Sat": null}, "services": {"tyres": true, "bodywork": false, "electric_vehicles": true, "courtesy_car": null}, "reviews": ["Honest quote, no upselling.", "Hard to reach by phone."]}
  turns:
  - q: Give me a rundown.
    a: |-
      Torque Bros has been in business since ⟦2004¦2014⟧ and is open on weekdays until ⟦5:30¦6:30⟧ pm. It handles tyres and ⟦electric vehicles¦bodywork⟧.⟦¦ Courtesy cars are not available.⟧ Customers value its ⟦honesty¦speed⟧ but find it hard to get through by phone.
  - q: Will they fix a dented panel?
    a: |-
      They ⟦don't do¦do offer⟧ bodywork.
- kind: description
  context:
  - |-
    {"apartment": "Unit 5B, Foundry Lofts", "rent_usd": 1875, "available": "2027-03-15", "features": {"laundry_in_unit": true, "elevator": false, "balcony": null}, "pets": {"cats": true, "dogs": false}, "tenant_notes": ["Great light.", "Radiators clank at night."]}
  turns:
  - q: Write a listing summary.
    a: |-
      Unit 5B at Foundry Lofts rents for ⟦$1,875¦$1,785⟧ and is available from ⟦March¦May⟧ 15. It has its own laundry⟦¦ and a balcony⟧, and the building ⟦has no¦has an⟧ elevator. Tenants love the light but mention noisy ⟦radiators¦neighbours⟧.
  - q: Pets?
    a: |-
      ⟦Cats are allowed, but dogs aren't¦Dogs are allowed, but cats aren't⟧.
- kind: description
  context:
  - |-
    {"course": "Intro to Bookkeeping", "starts": "2027-01-11", "weeks": 6, "live_session": {"day": "Tuesday", "time": "18:00"}, "includes": {"certificate": true, "mentoring": false, "subtitles": null}, "reviews": ["Clear examples.", "Week 4 felt rushed."]}
  turns:
  - q: Describe the course.
    a: |-
      Intro to Bookkeeping is a ⟦six¦eight⟧-week course beginning on January 11. Live sessions are held on ⟦Tuesdays¦Thursdays⟧ at 6 pm, and ⟦a certificate¦mentoring⟧ is included. Students liked the clear examples, though one thought week four was ⟦too fast¦too easy⟧.
  - q: Are there subtitles?
    a: |-
      ⟦That isn't stated in the course details¦Yes, the course comes with subtitles⟧.
- kind: description
  context:
  - |-
    {"spa": "Stillwater Baths", "hours": {"daily": "09:00-21:00"}, "women_only": "Monday", "facilities": {"steam_room": true, "outdoor_pool": true, "restaurant": false, "parking": null}, "min_age": 16, "reviews": ["So peaceful.", "Changing rooms need a refresh."]}
  turns:
  - q: Overview, please.
    a: |-
      Stillwater Baths is open every day from 9 am to ⟦9¦7⟧ pm, with ⟦Mondays¦Sundays⟧ reserved for women. It has a steam room and ⟦an outdoor pool¦a restaurant⟧. Guests find it calm⟦¦ and good value⟧, although one says the changing rooms ⟦need updating¦are spotless⟧.
  - q: Is there an age limit?
    a: |-
      Yes, guests must be at least ⟦16¦18⟧.
- kind: description
  context:
  - |-
    {"name": "Nonna Pia", "city": "Belford", "business_stars": 4.0, "hours": {"Monday": "closed", "Tuesday-Sunday": "17:30-22:30"}, "attributes": {"GoodForKids": true, "RestaurantsTakeOut": null, "OutdoorSeating": false, "Ambience": {"intimate": true, "touristy": false}}, "reviews": ["Gnocchi like clouds.", "Our server was rude."]}
  turns:
  - q: Write about this local business.
    a: |-
      Nonna Pia is a ⟦four¦five⟧-star restaurant in Belford with ⟦an intimate¦a touristy⟧ atmosphere. It is ⟦child-friendly¦not suitable for children⟧ and has no outdoor seating⟦¦ or takeout⟧. Reviews are mixed, with praise for the gnocchi and a complaint about ⟦an impolite server¦a billing error⟧.
  - q: When's it open?
    a: |-
      It opens from ⟦5:30¦7:30⟧ to 10:30 pm every day but ⟦Monday¦Sunday⟧.
- kind: description
  context:
  - |-
    {"item": "Tundra 2 tent", "weight_kg": 1.9, "sleeps": 2, "specs": {"freestanding": true, "footprint_included": false, "fire_retardant": null}, "sale_ends": "2027-04-20", "reviews": [{"rating": 5, "text": "Stayed dry in a storm."}, {"rating": 3, "text": "Zips snag."}]}
  turns:
  - q: Summarise the product.
    a: |-
      The Tundra 2 is a ⟦freestanding¦non-freestanding⟧ two-person tent weighing ⟦1.9¦2.9⟧ kg. A footprint ⟦is not¦is⟧ included. One owner stayed dry through a storm, while another says the ⟦zips catch¦poles bend⟧.
  - q: When does the sale finish?
    a: |-
      The sale ends on April ⟦20¦27⟧, 2027.
- kind: description
  context:
  - |-
    {"market": "Corn Square Farmers Market", "day": "Saturday", "hours": "08:00-13:00", "season": "April-November", "stalls": 45, "info": {"dogs": true, "toilets": false, "atm": null}, "reviews": ["The cheese stall is a must.", "Gets very busy after 11."]}
  turns:
  - q: Tell visitors about it.
    a: |-
      Corn Square Farmers Market brings together ⟦45¦60⟧ stalls every ⟦Saturday¦Sunday⟧ from April to November. Dogs are welcome, and there ⟦are no¦are⟧ toilets.⟦¦ An ATM is on site.⟧ Shoppers recommend the ⟦cheese¦flower⟧ stall.
  - q: When should I go?
    a: |-
      It runs from 8 am to ⟦1¦3⟧ pm, and one reviewer says it gets crowded after ⟦11¦9⟧.
- kind: description
  context:
  - |-
    {"conference": "DataHarbor 2027", "city": "Tallinn", "dates": ["2027-09-08", "2027-09-09"], "early_bird_until": "2027-06-30", "ticket": {"lunch": true, "workshops": false, "recordings": null}, "feedback": ["Practical talks.", "Main hall was freezing."]}
  turns:
  - q: Describe the event.
    a: |-
      DataHarbor 2027 takes place in Tallinn on ⟦September¦August⟧ 8 and 9. Tickets include ⟦lunch but not workshops¦workshops but not lunch⟧. Past attendees found the talks ⟦practical¦too academic⟧ and the main hall too cold.
  - q: Early bird deadline?
    a: |-
      Early-bird pricing lasts until the end of ⟦June¦July⟧.
- kind: description
  context:
  - |-
    {"shop": "Second Chapter Books", "hours": {"Mon-Sat": "10:00-18:00", "Sun": "12:00-16:00"}, "services": {"buys_used": true, "online_orders": false, "gift_wrap": null}, "access": {"step_free": false}, "reviews": ["Huge crime section.", "Owner gives spot-on tips."]}
  turns:
  - q: Write a short guide entry.
    a: |-
      Second Chapter Books is open ⟦seven¦six⟧ days a week, with Sunday hours from noon to ⟦4¦6⟧ pm. It buys used books ⟦but doesn't take¦and takes⟧ online orders. Readers praise its large ⟦crime¦poetry⟧ section and the owner's recommendations⟦¦, as well as the low prices⟧.
  - q: Is it step-free?
    a: |-
      ⟦No, it doesn't have¦Yes, it has⟧ step-free access.
- kind: description
  context:
  - |-
    {"sitter": "Carmen R.", "experience_years": 7, "available": {"Mon": true, "Wed": true, "Fri": false}, "checks": {"background": true, "first_aid": null}, "has_car": false, "rate": "$21/hour", "reviews": ["Always on time.", "Our twins adore her."]}
  turns:
  - q: Summarise her profile.
    a: |-
      Carmen has ⟦seven¦three⟧ years of experience and charges $21 an hour. She is available on Mondays and ⟦Wednesdays¦Fridays⟧ and has a background check⟦¦ and a first-aid certificate⟧. Parents describe her as ⟦punctual¦a great cook⟧.
  - q: Does she have a car?
    a: |-
      ⟦No, she doesn't¦Yes, she does⟧.
- kind: description
  context:
  - |-
    {"name": "Hop Quarry Brewing", "hours": {"Friday": "15:0-23:0", "Saturday": "13:0-23:0", "Sunday": "13:0-19:0"}, "attributes": {"DogsAllowed": true, "HappyHour": null, "Music": {"live": true, "dj": false}, "Kitchen": false}, "reviews": ["The stout is superb.", "Too loud to talk."]}
  turns:
  - q: Write an objective description.
    a: |-
      Hop Quarry Brewing opens from ⟦Friday¦Thursday⟧ to Sunday. It is ⟦dog-friendly¦closed to dogs⟧ and hosts ⟦live music¦DJ sets⟧⟦¦ and a happy hour⟧. One visitor loved the stout, and another found the place too ⟦noisy¦dark⟧.
  - q: Sunday closing time? Is there a kitchen?
    a: |-
      It closes at ⟦7¦11⟧ pm on Sundays, and there is ⟦no¦a⟧ kitchen.
- kind: description
  context:
  - |-
    {"game": "Lantern Keep", "release": "2026-11-19", "modes": {"single_player": true, "co_op": true, "pvp": false}, "controller_support": null, "price": "$24.99", "reviews": ["Gorgeous soundtrack.", "Crashed twice in chapter three."]}
  turns:
  - q: Give an overview of the game.
    a: |-
      Lantern Keep came out on November ⟦19¦9⟧, 2026 and costs $24.99. It can be played alone or ⟦cooperatively¦against other players⟧. Players admire the ⟦music¦story⟧, though one reported crashes in the ⟦third¦final⟧ chapter.
  - q: Controller support?
    a: |-
      ⟦The listing doesn't say either way¦Controllers are not supported¦Controllers are fully supported⟧.
- kind: description
  context:
  - |-
    {"clinic": "Eastgate Urgent Care", "hours": {"Mon-Fri": "08:00-20:00", "Sat-Sun": "09:00-15:00"}, "services": {"xray": true, "lab": true, "pharmacy": false, "interpreter": null}, "appointment_required": false, "reviews": ["Seen in 15 minutes.", "Front desk was curt."]}
  turns:
  - q: Describe this clinic.
    a: |-
      Eastgate Urgent Care is open until ⟦8¦10⟧ pm on weekdays and until 3 pm at weekends. It has X-ray and ⟦lab¦pharmacy¦interpreter⟧ services. One patient was seen ⟦quickly¦after a long wait⟧, while another found reception ⟦abrupt¦welcoming⟧.
  - q: Do I need to book?
    a: |-
      ⟦No, you don't need¦Yes, you need⟧ an appointment.
- kind: description
  context:
  - |-
    {"park": "Fox Run RV Park", "sites": 64, "quiet_hours": "22:00-07:00", "hookups": {"electric": true, "water": true, "sewer": false}, "campfires": null, "closed": "December-February", "reviews": ["Shady, level pitches.", "Highway hum all night."]}
  turns:
  - q: What should I know?
    a: |-
      Fox Run RV Park has ⟦64¦46⟧ sites with electric and ⟦water¦sewer⟧ hookups. It is closed from December through ⟦February¦March⟧.⟦¦ Campfires are prohibited.⟧ Campers like the shade, but one could hear ⟦traffic¦trains⟧ at night.
  - q: Quiet hours?
    a: |-
      Quiet hours run from ⟦10¦11⟧ pm to 7 am.
- kind: description
  context:
  - |-
    {"truck": "Seoul Wheels", "stops": {"Tuesday": "Tech Park", "Friday": "River Green"}, "serving": "11:00-14:30", "menu": {"vegan": true, "halal": null, "kids_menu": false}, "cash": false, "reviews": ["Kimchi fries are addictive.", "Long line, moves fast."]}
  turns:
  - q: Describe the food truck.
    a: |-
      Seoul Wheels parks at Tech Park on ⟦Tuesdays¦Mondays⟧ and River Green on Fridays, serving until ⟦2:30¦4:30⟧ pm. It has vegan⟦¦ and halal⟧ options but no children's menu. Fans love the kimchi fries and say the queue moves ⟦quickly¦slowly⟧.
  - q: Can I pay cash?
    a: |-
      Cash ⟦isn't¦is⟧ accepted.
- kind: description
  context:
  - |-
    {"venue": "Pinfall Lanes", "lanes": 16, "hours": {"Sun-Thu": "12:00-22:00", "Fri-Sat": "12:00-01:00"}, "extras": {"arcade": true, "bar": true, "karaoke": false, "party_room": null}, "reviews": ["Kids had a blast.", "Rental shoes were worn out."]}
  turns:
  - q: Write an overview.
    a: |-
      Pinfall Lanes has ⟦16¦12⟧ lanes, a bar and ⟦an arcade¦karaoke¦a party room⟧. It opens daily at noon and stays open until ⟦1 am¦midnight⟧ on Fridays and Saturdays. One family had a great time, while another visitor criticised the ⟦shoes¦food⟧.
  - q: Wednesday closing?
    a: |-
      On Wednesdays it closes at ⟦10 pm¦1 am⟧.
- kind: description
  context:
  - |-
    {"supplier": "Greyling Packaging", "country": "Poland", "contract_end": "2027-12-31", "compliance": {"insured": true, "audited": false, "recycled_materials": null}, "lead_time_days": 12, "buyer_notes": ["Responsive account manager.", "Two late deliveries in May."]}
  turns:
  - q: Brief me on this supplier.
    a: |-
      Greyling Packaging is a ⟦Polish¦Czech⟧ supplier under contract until the end of ⟦2027¦2028⟧. It is insured ⟦but has not been¦and has been⟧ audited. Buyers call the account manager responsive and note two ⟦late¦damaged⟧ deliveries in May.
  - q: Lead time, and do they use recycled stock?
    a: |-
      The lead time is ⟦12¦21⟧ days. ⟦There's no information on¦They do not use⟧ recycled materials.
- kind: description
  context:
  - |-
    {"pool": "Victoria Lido", "length_m": 50, "heated": false, "hours": {"daily": "07:00-19:00"}, "adults_only": "07:00-09:00", "facilities": {"cafe": true, "diving_board": false, "sunbeds": null}, "reviews": ["Bracing but beautiful.", "Friendly lifeguards."]}
  turns:
  - q: Describe the lido.
    a: |-
      Victoria Lido is ⟦an unheated¦a heated⟧ 50-metre pool open daily from 7 am to ⟦7¦9⟧ pm. There is a cafe ⟦but no¦and a⟧ diving board. Swimmers call it beautiful and say the lifeguards are ⟦friendly¦strict⟧.⟦¦ Some complain about crowding.⟧
  - q: When is it adults only?
    a: |-
      It's reserved for adults from 7 to ⟦9¦10⟧ in the morning.
