# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: description
  context:
  - |-
    {"name": "Juniper Table", "city": "Marlow Bay", "categories": ["Mediterranean", "Wine Bar"], "stars": 4.5, "review_count": 212, "hours": {"Monday": "closed", "Tuesday to Thursday": "17:00-22:00", "Friday and Saturday": "17:00-23:30", "Sunday": "12:00-20:00"}, "attributes": {"reservations": true, "outdoor_seating": true, "takeout": false, "delivery": false, "wifi": null, "live_music": null, "parking": {"street": true, "lot": false, "valet": false}}, "top_review": "The lamb was wonderful, but we waited ages for dessert."}
  turns:
  - q: |-
      Give me an overview of this place.
    a: |-
      Juniper Table is a well-rated Mediterranean spot in Marlow Bay with ⟦outdoor seating¦outdoor seating and live music⟧. It ⟦takes¦doesn't take⟧ reservations, and ⟦neither takeout nor delivery is¦both takeout and delivery are⟧ available.
  - q: |-
      When can I go, and where do I park?
    a: |-
      It opens every day but ⟦Monday¦Sunday⟧ and stays open until ⟦11:30 pm¦10 pm⟧ on Fridays and Saturdays. You can park ⟦on the street¦in its own lot⟧.
- kind: description
  context:
  - |-
    {"listing": "Bright loft near the old harbour", "host": {"name": "Selma", "verified": true, "replies_within": "one hour"}, "space": {"guests": 4, "bedrooms": 2, "beds": 3, "bathrooms": 1, "floor": 5}, "amenities": {"kitchen": true, "washer": true, "elevator": false, "air_conditioning": null, "balcony": true}, "rules": {"pets": false, "smoking": false, "check_in": "15:00", "check_out": "10:00"}, "price_eur": {"per_night": 120, "cleaning_fee": 45, "deposit": 200}}
  turns:
  - q: |-
      Describe the loft.
    a: |-
      This ⟦two¦three⟧-bedroom loft sleeps four and comes with a kitchen, a washer and ⟦a balcony¦air conditioning⟧. It's on the fifth floor, and there ⟦is no¦is an⟧ elevator.
  - q: |-
      What are the costs and rules?
    a: |-
      A night costs ⟦€120¦€200⟧, with a €45 cleaning fee on top. You can arrive from ⟦3 pm¦10 am⟧, and pets ⟦aren't allowed¦are welcome⟧.
- kind: description
  tools:
  - name: get_patient
    arguments: '{"id": "P-3307"}'
    result: |-
      {"name": "Helen Dray", "age": 67, "conditions": {"hypertension": true, "diabetes": false, "asthma": true}, "lifestyle": {"smoker": false, "alcohol": null, "exercise": "walks most days"}, "vitals": {"pulse": 74, "weight_kg": 81, "blood_pressure": "138/86"}, "vaccines": {"flu": true, "shingles": null}, "visits": {"last": "Tuesday 4 March, routine review", "next": "Friday 6 June at 09:30, blood test"}, "lives_with": "her daughter"}
  turns:
  - q: |-
      Summarise this patient.
    a: |-
      Helen Dray is a ⟦67¦74⟧-year-old with high blood pressure and ⟦asthma¦diabetes⟧. She ⟦doesn't smoke¦smokes⟧⟦¦, never drinks⟧ and gets out for a walk on most days.
  - q: |-
      What about vaccines and follow-up?
    a: |-
      She ⟦has had¦hasn't had⟧ her flu jab, and her shingles vaccine is ⟦not recorded¦up to date⟧. She's due back for a blood test on ⟦Friday 6 June¦Tuesday 4 March⟧.
- kind: description
  context:
  - |-
    {"device": "Kestrel Tab 11", "display": {"inches": 11, "refresh_hz": 120, "type": "LCD"}, "memory": {"ram_gb": 8, "storage_gb": 256, "card_slot": true}, "battery": {"video_hours": 13, "charge_hours": 2, "wireless_charging": false}, "connectivity": {"wifi": true, "cellular": false, "nfc": null, "headphone_jack": true}, "cameras_mp": {"front": 5, "rear": 12}, "in_the_box": {"charger": true, "stylus": false}, "water_resistant": null, "warranty": "two years, parts and labour"}
  turns:
  - q: |-
      Write a short product blurb.
    a: |-
      The Kestrel Tab 11 pairs a 120 Hz screen with ⟦256 GB¦8 GB⟧ of storage, which you ⟦can¦cannot⟧ expand with a card. It plays video for about 13 hours on a charge⟦¦ and is water resistant⟧.
  - q: |-
      What does it come with, and how does it connect?
    a: |-
      You get a charger ⟦but no stylus¦and a stylus⟧ in the box. It goes online over ⟦Wi-Fi only¦Wi-Fi or mobile data⟧, and it ⟦has¦lacks⟧ a headphone socket.
- kind: description
  tools:
  - name: get_match
    arguments: '{"id": 5582}'
    result: |-
      {"competition": "Coastal Cup semi-final", "day": "Saturday", "kickoff": "15:00", "venue": "Gull Park", "attendance": null, "home": {"team": "Selby Rovers", "goals": 2, "shots": 9, "possession": 41, "red_cards": 0}, "away": {"team": "Arden City", "goals": 1, "shots": 17, "possession": 59, "red_cards": 1}, "extra_time": true, "penalty_shootout": false, "televised": true, "next_round": "final on Sunday 18 May at 17:00"}
  turns:
  - q: |-
      Recap the match.
    a: |-
      Selby Rovers edged Arden City 2-1 on ⟦Saturday¦Sunday⟧⟦¦ in front of a sell-out crowd⟧. The semi-final ⟦went to¦was settled without⟧ extra time, and the ⟦visitors¦hosts⟧ had a player sent off.
  - q: |-
      Who had more of the game?
    a: |-
      ⟦Arden¦Selby⟧ saw more of the ball and had ⟦17¦nine⟧ shots. The tie was decided ⟦without¦by⟧ a shootout.
- kind: description
  tools:
  - name: forecast
    arguments: '{"place": "Kirkhaven"}'
    result: |-
      {"issued": "Thursday at 18:00", "friday": {"sky": "overcast with showers", "high_c": 14, "low_c": 8, "wind_kmh": 35, "frost": false}, "saturday": {"sky": "clear and sunny", "high_c": 11, "low_c": -1, "wind_kmh": 10, "frost": true}, "warnings": {"wind": true, "flood": false, "valid": "Friday 12:00 to 21:00"}, "pollen": null, "air_quality": null, "sun": {"rise": "07:10", "set": "18:25"}}
  turns:
  - q: |-
      What's the outlook?
    a: |-
      Friday looks grey and showery, reaching ⟦14¦8⟧ degrees. Saturday turns bright but colder, ⟦with¦without any⟧ frost⟦¦ and a low pollen count⟧.
  - q: |-
      Any warnings?
    a: |-
      There's a wind warning on ⟦Friday¦Saturday⟧ from noon until ⟦9 pm¦6 pm⟧. ⟦No¦A⟧ flood warning is in force.
- kind: description
  context:
  - |-
    {"gym": "Ironbark Fitness", "address": "12 Tanner Street, Welby", "hours": {"weekdays": "06:00-22:00", "saturday": "08:00-18:00", "sunday": "09:00-14:00"}, "facilities": {"pool": false, "sauna": true, "free_weights": true, "childcare": null, "towel_service": null}, "classes": {"spin": "Tuesday 19:00", "boxing": "Thursday 18:00"}, "membership": {"monthly_usd": 39, "joining_fee_usd": 25, "day_pass_usd": 12, "contract_required": false}, "note": "The weights area is busiest just after work."}
  turns:
  - q: |-
      What's this gym like?
    a: |-
      Ironbark Fitness offers free weights and a sauna, ⟦though there's no pool¦as well as a pool⟧. Membership is ⟦$39¦$25⟧ a month ⟦with no contract¦on a contract⟧⟦¦, and towels are provided⟧.
  - q: |-
      Hours and classes?
    a: |-
      It opens at ⟦6 am¦8 am⟧ during the week and keeps shorter hours at weekends, closing at 2 pm on ⟦Sundays¦Saturdays⟧. Spin is on ⟦Tuesday¦Wednesday⟧ evenings and boxing on Thursdays.
- kind: description
  context:
  - |-
    {"vehicle": {"make": "Torvan", "model": "Estate 2.0", "year": 2019, "fuel": "diesel", "gearbox": "manual", "colour": "dark green"}, "history": {"miles": 58000, "owners": 2, "accident_reported": false, "full_service_record": true, "imported": null}, "equipment": {"heated_seats": true, "sunroof": false, "tow_bar": true, "rear_camera": null}, "sale": {"price_gbp": 11400, "deposit_gbp": 500, "part_exchange": true, "viewing": "Saturday 10:00 to 16:00 at the Harlow forecourt"}}
  turns:
  - q: |-
      Describe the car.
    a: |-
      It's a 2019 diesel estate with 58,000 miles, ⟦a complete¦an incomplete⟧ service history and ⟦no reported accidents¦one reported accident⟧. Extras include heated seats and a ⟦tow bar¦sunroof¦reversing camera⟧.
  - q: |-
      How do I go about buying it?
    a: |-
      The asking price is £11,400, and the seller ⟦will¦won't⟧ take your old car in part exchange. You can see it in Harlow on ⟦Saturday¦Sunday⟧ between 10 and ⟦4¦6⟧.
- kind: description
  context:
  - |-
    {"job": "Data Analyst", "company": "Pellam Logistics", "location": {"city": "Ghent", "fully_remote": false, "office_days_per_week": 2}, "contract": {"permanent": true, "hours_per_week": 38, "salary_eur": {"min": 46000, "max": 54000}}, "requirements": {"sql": true, "degree": false, "years_experience": 3}, "benefits": {"pension": true, "company_car": false, "bonus": null, "visa_sponsorship": null}, "process": {"applications_close": "Friday 12 September", "interviews_start": "Monday 22 September", "contact": "the people team"}}
  turns:
  - q: |-
      Sum up the role.
    a: |-
      This is a ⟦permanent¦temporary⟧ analyst job in Ghent with ⟦two¦three⟧ office days a week. It pays up to ⟦€54,000¦€46,000⟧ and includes a pension⟦¦ and an annual bonus⟧.
  - q: |-
      What do I need to apply?
    a: |-
      They want SQL and three years of experience, and a degree is ⟦not required¦also required⟧. Get your application in by ⟦12¦22⟧ September.⟦¦ They sponsor visas.⟧
- kind: description
  context:
  - |-
    {"museum": "Museum of Tides", "town": "Ansley", "open": {"days": "Wednesday to Sunday", "from": "10:00", "to": "17:00", "last_entry": "16:15", "late_night": "Thursday until 21:00"}, "tickets_gbp": {"adult": 14, "student": 9, "child": 0}, "booking_required": false, "services": {"cafe": true, "shop": true, "cloakroom": false, "audio_guide": null}, "access": {"step_free": true, "hearing_loop": null}, "photography_allowed": true, "current_show": "Maps of the drowned coast"}
  turns:
  - q: |-
      What should I know before visiting?
    a: |-
      The museum is open ⟦Wednesday¦Tuesday⟧ through Sunday, with a late night on ⟦Thursdays¦Fridays⟧. Adults pay ⟦£14¦£9⟧, children go free, and you ⟦don't need to¦have to⟧ book.
  - q: |-
      What are the facilities like?
    a: |-
      There's a café and a shop, ⟦but no cloakroom¦plus a cloakroom¦plus an audio guide⟧. The building ⟦is¦isn't⟧ step-free, and photos are ⟦permitted¦forbidden⟧.
- kind: description
  tools:
  - name: get_campsite
    arguments: '{"slug": "otter-bend"}'
    result: |-
      {"name": "Otter Bend", "setting": "riverside meadow below a pine wood", "pitches": {"tent": 40, "camper": 15, "cabin": 6}, "season": {"opens": "April", "closes": "October"}, "facilities": {"hot_showers": true, "electric_hookup": true, "shop": false, "laundry": null}, "rules": {"dogs": true, "campfires": false, "quiet_from": "22:00", "gate_locked": "23:30"}, "nearest_village": "Combe, two miles by footpath", "mobile_signal": null}
  turns:
  - q: |-
      Tell me about Otter Bend.
    a: |-
      Otter Bend is a riverside site with ⟦40¦15⟧ tent pitches and a handful of cabins. It ⟦has¦has no⟧ hot showers and runs from April to ⟦October¦September⟧.⟦¦ Phone reception is poor.⟧
  - q: |-
      Any rules I should know?
    a: |-
      Dogs are ⟦welcome¦banned⟧, and you ⟦can't¦can⟧ light a campfire. They ask for quiet from ⟦10 pm¦11:30 pm⟧.
- kind: description
  tools:
  - name: get_repository
    arguments: '{"name": "lanternfish"}'
    result: |-
      {"description": "A small library for parsing tide tables", "language": "Rust", "private": false, "archived": false, "license": null, "stats": {"stars": 840, "forks": 62, "open_issues": 19, "contributors": 11}, "features": {"wiki": false, "discussions": true}, "main_branch": {"protected": true, "required_reviews": 2, "force_push": false}, "latest_release": {"tag": "v1.6.0", "day": "Monday", "prerelease": false}, "last_commit": "Thursday, fixing a typo in the guide"}
  turns:
  - q: |-
      Give me the gist of this repo.
    a: |-
      Lanternfish is a ⟦public¦private⟧ Rust library for reading tide tables⟦¦, released under the MIT licence⟧. It has ⟦840¦62⟧ stars and ⟦11¦19⟧ contributors.
  - q: |-
      How is it maintained?
    a: |-
      The main branch ⟦is¦isn't⟧ protected, and changes need two reviews. Its newest version, 1.6.0, came out on ⟦Monday¦Thursday⟧ as a ⟦regular release¦prerelease⟧.
- kind: description
  context:
  - |-
    {"salon": "Fern & Comb", "area": "Eastfield", "rating": 3.5, "services": {"cuts": true, "colour": true, "nails": false, "beard_trim": true}, "prices_usd": {"cut": 42, "colour": 95, "beard_trim": 18}, "walk_ins": false, "payment": {"cards": true, "cash": true, "gift_vouchers": null}, "hours": {"Tuesday to Friday": "09:00-19:00", "Saturday": "09:00-15:00", "Sunday and Monday": "closed"}, "reviews": ["Best colour I have ever had.", "Friendly staff, but they ran half an hour late."]}
  turns:
  - q: |-
      Write an overview of the salon.
    a: |-
      Fern & Comb does cuts, colouring and ⟦beard trims¦nails⟧, with a haircut costing ⟦$42¦$18⟧. Customers praise the colour work and the friendly team, though one mentions a delay.⟦¦ Gift vouchers are accepted.⟧
  - q: |-
      Can I just drop in on Saturday?
    a: |-
      They ⟦don't accept¦happily accept⟧ walk-ins. Saturday hours are 9 am to ⟦3 pm¦7 pm⟧, and you ⟦can¦can't⟧ pay by card.
- kind: description
  tools:
  - name: get_policy
    arguments: '{"number": "TR-90412"}'
    result: |-
      {"holder": "Owen Maas", "type": "annual travel insurance", "region": "Europe", "period": {"start": "1 February", "renewal_reminder": "10 January", "auto_renew": true}, "limits_eur": {"medical": 2000000, "cancellation": 3000, "baggage": 1500}, "excess_eur": 100, "options": {"winter_sports": false, "gadgets": true, "cruise": null, "car_hire": false}, "trip_length_max_days": 31, "claims_line": {"days": "Monday to Saturday", "hours": "08:00-20:00"}}
  turns:
  - q: |-
      What does my policy cover?
    a: |-
      You're insured for European trips, with up to ⟦€3,000¦€1,500⟧ for cancellations. Gadgets ⟦are¦aren't⟧ covered, and winter sports are ⟦excluded¦included⟧.⟦¦ Cruises are covered too.⟧
  - q: |-
      How do renewal and claims work?
    a: |-
      The policy ⟦renews by itself¦has to be renewed by hand⟧. For a claim, call between 8 am and ⟦8 pm¦6 pm⟧ on any day but ⟦Sunday¦Saturday⟧.
- kind: description
  context:
  - |-
    {"event": "Lowland Folk Night", "venue": {"name": "The Corn Hall", "capacity": 450, "seated": false, "bar": true, "parking": null}, "schedule": {"day": "Friday 9 May", "doors": "19:00", "support": "19:45", "headliner": "21:00", "curfew": "23:00"}, "lineup": {"headliner": "The Reed Sisters", "support": "Jonah Pike"}, "tickets": {"advance_gbp": 18, "door_gbp": 24, "sold_out": false, "refundable": false, "transferable": true}, "age_limit": null}
  turns:
  - q: |-
      What's this gig?
    a: |-
      ⟦The Reed Sisters top¦Jonah Pike tops⟧ the bill at The Corn Hall on Friday 9 May. It's a ⟦standing¦seated⟧ show⟦¦ for over-18s only⟧, and doors open at ⟦7 pm¦9 pm⟧.
  - q: |-
      What's the ticket situation?
    a: |-
      Tickets are ⟦still on sale¦sold out⟧, priced at ⟦£18¦£24⟧ in advance. They can't be refunded, and you ⟦can¦can't⟧ pass them on to someone else.
- kind: description
  tools:
  - name: camera_status
    arguments: '{"id": "driveway"}'
    result: |-
      {"model": "Owlet Outdoor 2", "online": true, "power": {"battery_percent": 34, "charging": false, "solar_panel": null}, "signal_percent": 78, "recording": {"on_motion": true, "audio": false, "night_vision": true, "keep_days": 14}, "storage": {"cloud": true, "local_card": false}, "firmware": {"version": "5.2", "update_available": true}, "last_event": {"type": "person at the gate", "day": "Wednesday", "time": "06:42"}, "last_restart": "Monday at 03:00"}
  turns:
  - q: |-
      How's the driveway camera?
    a: |-
      It's ⟦online¦offline⟧, with the battery at ⟦34%¦78%⟧ and ⟦not charging¦charging⟧. The last thing it spotted was someone at the gate early on ⟦Wednesday¦Monday⟧.
  - q: |-
      What does it record?
    a: |-
      It films whenever it detects movement, ⟦without¦with⟧ sound, and night vision is ⟦on¦off⟧. Clips are kept ⟦in the cloud¦on a local card⟧ for two weeks.
- kind: description
  context:
  - |-
    {"nursery": "Little Acorns", "ages": {"from_months": 6, "to_years": 5}, "places": {"total": 48, "free_now": 3}, "hours": {"days": "Monday to Friday", "open": "07:30", "close": "18:00", "school_holidays": true}, "included": {"meals": true, "nappies": false, "outings": null}, "premises": {"garden": true, "sleep_room": true, "webcam": false}, "fees_gbp": {"full_day": 68, "half_day": 39, "sibling_discount": null}, "inspection": "rated good at the most recent visit"}
  turns:
  - q: |-
      Describe this nursery for a parent.
    a: |-
      Little Acorns takes children from six months to five years and has ⟦three¦48⟧ places free. It ⟦has¦doesn't have⟧ a garden, and it runs on weekdays until ⟦6 pm¦7:30 pm⟧.
  - q: |-
      What do the fees include?
    a: |-
      A full day is ⟦£68¦£39⟧, ⟦with meals included¦with meals charged separately⟧. Nappies ⟦aren't¦are also⟧ part of the price.⟦¦ Siblings get a discount.⟧
- kind: description
  tools:
  - name: get_sailing
    arguments: '{"id": "F22"}'
    result: |-
      {"ship": "Maid of Skerry", "route": {"from": "Port Annan", "to": "Isle of Venn", "direct": true}, "times": {"day": "Sunday", "check_in_closes": "08:15", "departs": "09:00", "arrives": "11:40"}, "carries": {"cars": true, "bicycles": true, "lorries": false}, "on_board": {"restaurant": true, "cabins": false, "wifi": null, "pet_lounge": true}, "fares_gbp": {"adult": 21, "child": 11, "car": 64}, "sea_state": "moderate, easing later"}
  turns:
  - q: |-
      Summarise the crossing.
    a: |-
      The ferry leaves Port Annan at ⟦9:00¦8:15⟧ on ⟦Sunday¦Saturday⟧ and sails ⟦straight¦with one stop⟧ to the Isle of Venn. An adult ticket is ⟦£21¦£11⟧.
  - q: |-
      What's on board?
    a: |-
      You'll find a restaurant and ⟦a lounge for pets¦free Wi-Fi⟧, ⟦but no¦along with⟧ cabins. Cars and bikes ⟦can¦can't⟧ be taken across.
- kind: description
  context:
  - |-
    {"recipe": "Smoky bean stew", "serves": 6, "minutes": {"prep": 15, "cook": 50}, "diet": {"vegan": true, "gluten_free": true, "contains_nuts": false, "low_salt": null}, "per_serving": {"kcal": 340, "protein_g": 18, "fibre_g": 12, "fat_g": 7}, "storage": {"fridge_days": 3, "freezable": true}, "equipment": {"oven": false, "large_pot": true, "blender": false}, "main_ingredients": ["butter beans", "tinned tomatoes", "smoked paprika", "red onion"], "tip": "Tastes even better the next day."}
  turns:
  - q: |-
      Introduce this recipe.
    a: |-
      This smoky stew feeds six and needs only ⟦15¦50⟧ minutes of preparation. It ⟦suits¦doesn't suit⟧ vegans, ⟦has no¦contains⟧ nuts⟦¦, is low in salt⟧ and provides ⟦18¦12⟧ g of protein a portion.
  - q: |-
      Is it practical for batch cooking?
    a: |-
      It keeps for ⟦three¦six⟧ days in the fridge and ⟦can¦can't⟧ be frozen. You'll need a big pot ⟦but no blender¦and a blender⟧.
- kind: description
  context:
  - |-
    {"pharmacy": "Greaves Chemist", "address": "88 Station Parade, Holt", "hours": {"Monday to Friday": "08:30-18:30", "Saturday": "09:00-13:00", "Sunday": "closed", "weekday_lunch_break": "13:00-14:00"}, "services": {"flu_jabs": true, "blood_pressure_checks": true, "travel_vaccines": false, "home_delivery": true, "passport_photos": null}, "access": {"wheelchair": true, "drive_through": false, "consulting_room": true}, "staff": {"pharmacist": "Mr Idowu", "languages": ["English", "Yoruba", "Polish"]}, "notice": "Please allow two working days for repeat prescriptions."}
  turns:
  - q: |-
      What does this pharmacy offer?
    a: |-
      Greaves Chemist gives flu jabs and checks blood pressure, ⟦but it doesn't do¦and it also does⟧ travel vaccines. It ⟦delivers¦doesn't deliver⟧ to your home⟦¦, takes passport photos⟧ and is wheelchair accessible.
  - q: |-
      When is it open?
    a: |-
      On weekdays it runs from ⟦8:30¦9:00⟧ to 6:30, with an hour off for lunch. It closes at 1 pm on ⟦Saturdays¦Fridays⟧ and is ⟦shut¦open⟧ on Sundays.
