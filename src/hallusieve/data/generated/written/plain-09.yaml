# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: description
  context:
  - |-
    {"name": "Juniper Cup", "type": "cafe", "hours": {"Mon-Fri": "7:0-15:0", "Sat": "8:0-13:0"}, "attributes": {"WiFi": true, "OutdoorSeating": false, "Parking": null}, "reviews": ["Lovely scones, but the queue was slow.", "Staff are so kind."]}
  turns:
  - q: Write an overview.
    a: |-
      Juniper Cup is a cafe open on weekdays from 7 am to ⟦3¦5⟧ pm. It ⟦offers¦doesn't offer⟧ Wi-Fi⟦¦ and free parking⟧, and seating is ⟦indoors only¦available outdoors⟧. Reviewers like the ⟦scones¦espresso⟧ and the friendly staff.
  - q: Can I park there on Saturday?
    a: |-
      ⟦The listing doesn't say whether there is parking¦The cafe does not have any parking⟧. Saturday hours are ⟦8¦7⟧ am to 1 pm.
- kind: description
  context:
  - |-
    {"hotel": "The Larkspur", "check_in": "15:00", "check_out": "11:00", "amenities": {"pool": false, "gym": true, "shuttle": null, "pets": true}, "reviews": [{"stars": 5, "text": "Beds were wonderful."}, {"stars": 2, "text": "Street noise kept us awake."}]}
  turns:
  - q: Describe this hotel.
    a: |-
      The Larkspur has ⟦a gym but no pool¦a pool but no gym⟧, and pets are ⟦welcome¦not permitted⟧. Check-in starts at ⟦3¦2⟧ pm.⟦¦ There is no shuttle service.⟧ One guest loved the beds, while another complained about ⟦noise¦cleanliness⟧.
  - q: When do I have to leave?
    a: |-
      Check-out is at ⟦11 am¦noon⟧.
- kind: description
  context:
  - |-
    {"name": "Taco Brava", "city": "Mesa Linda", "stars": 4.5, "hours": {"Tue-Sun": "11:00-22:00", "Mon": "closed"}, "attributes": {"TakeOut": true, "Reservations": false, "Music": null}, "reviews": ["Best fish tacos around.", "Portions are small for the price."]}
  turns:
  - q: Summarise the business.
    a: |-
      Taco Brava in Mesa Linda holds a ⟦4.5¦3.5⟧-star rating. It opens every day except ⟦Monday¦Tuesday⟧ and ⟦does not take¦takes⟧ reservations. Diners praise the fish tacos⟦¦ and the live music⟧, and one found the portions ⟦small¦generous⟧.
  - q: Can I get food to go at night?
    a: |-
      ⟦Yes, takeout is available¦No, takeout isn't available⟧. They close at ⟦10¦11⟧ pm.
- kind: description
  context:
  - |-
    {"gym": "Ironbark Fitness", "open": {"weekdays": "05:30-23:00", "weekends": "08:00-20:00"}, "facilities": {"sauna": true, "childcare": false, "towels": null}, "monthly_usd": 39, "reviews": ["Packed after work.", "Machines are new and clean."]}
  turns:
  - q: Give me a short profile.
    a: |-
      Ironbark Fitness costs ⟦$39¦$49⟧ a month and opens at ⟦5:30¦8:00⟧ am on weekdays. Members ⟦can use a sauna¦have no sauna⟧⟦¦ and get free towels⟧. Reviews describe the equipment as ⟦new¦worn⟧ and say it gets crowded ⟦after work¦at lunchtime⟧.
  - q: Is there childcare?
    a: |-
      ⟦No, the gym doesn't provide¦Yes, the gym provides⟧ childcare.
- kind: description
  context:
  - |-
    {"listing": "Dune Cottage", "sleeps": 5, "available": {"from": "2027-05-01", "to": "2027-09-30"}, "features": {"sea_view": true, "dishwasher": false, "air_conditioning": null}, "host_note": "Key is in the lockbox.", "reviews": ["Steep driveway, gorgeous sunsets."]}
  turns:
  - q: Describe the rental.
    a: |-
      Dune Cottage sleeps ⟦five¦seven⟧ and can be booked from May through ⟦September¦October⟧. It has a sea view ⟦but no¦and a⟧ dishwasher. A guest enjoyed the sunsets but mentioned the ⟦steep driveway¦thin walls⟧.
  - q: Is there AC, and how do I get in?
    a: |-
      ⟦Air conditioning isn't specified¦Air conditioning is installed¦There's no air conditioning⟧. The key is ⟦in the lockbox¦with a neighbour⟧.
- kind: description
  context:
  - |-
    {"practice": "Willow Dental", "hours": {"Mon-Thu": "8:30-17:00", "Fri": "8:30-12:00"}, "access": {"wheelchair": true, "parking": {"lot": true, "street": false}}, "payment_plans": null, "reviews": ["Dr. Noor was gentle with my son.", "Billing was confusing."]}
  turns:
  - q: Write a directory blurb.
    a: |-
      Willow Dental is open Monday to Friday, closing at noon on ⟦Fridays¦Thursdays⟧. It ⟦is¦is not⟧ wheelchair accessible and has ⟦a parking lot¦street parking⟧.⟦¦ Payment plans are available.⟧ One parent found Dr. Noor ⟦gentle¦rushed⟧.
  - q: Any complaints?
    a: |-
      One reviewer was unhappy with ⟦confusing billing¦long waiting times⟧.
- kind: description
  context:
  - |-
    {"product": "Halden K2 kettle", "litres": 1.7, "released": "2025-10-03", "features": {"keep_warm": true, "temperature_control": false, "bpa_free": null}, "warranty_years": 2, "reviews": ["Boils really fast.", "The lid is stiff."]}
  turns:
  - q: Give an overview of the kettle.
    a: |-
      The Halden K2 is a ⟦1.7¦1.2⟧-litre⟦¦, BPA-free⟧ kettle released in ⟦October¦March⟧ 2025. It ⟦can¦cannot⟧ keep water warm. Buyers say it boils quickly, though one finds the lid ⟦hard to move¦prone to leaks⟧.
  - q: Can I pick a temperature? Warranty?
    a: |-
      It ⟦has no¦has⟧ temperature control, and the warranty lasts ⟦two¦three⟧ years.
- kind: description
  context:
  - |-
    {"event": "Reedwater Folk Festival", "dates": {"start": "2027-07-16", "end": "2027-07-18"}, "gates": "12:00", "rules": {"camping": true, "dogs": false, "own_alcohol": null}, "notes": ["Under-12s go free.", "Card payments only."]}
  turns:
  - q: Tell me about the festival.
    a: |-
      The Reedwater Folk Festival runs from July 16 to ⟦18¦20⟧, with gates opening at ⟦midday¦10 am⟧. Camping is ⟦allowed¦prohibited⟧, and dogs ⟦must stay at home¦are welcome⟧. Children under ⟦12¦16⟧ get in free.
  - q: Should I bring cash or drinks?
    a: |-
      Only ⟦cards are¦cash is⟧ accepted. ⟦I have no information on bringing alcohol¦You may not bring your own alcohol⟧.
- kind: description
  context:
  - |-
    {"name": "The Copper Stag", "category": "Pub", "hours": {"Wed-Sat": "16:0-0:0", "Sun": "12:0-20:0"}, "Ambience": {"casual": true, "romantic": false, "trendy": null}, "GoodForGroups": true, "reviews": ["Great quiz night.", "My burger came out cold."]}
  turns:
  - q: Write an objective overview.
    a: |-
      The Copper Stag is a ⟦casual¦romantic¦trendy⟧ pub that ⟦suits¦isn't suited to⟧ groups. From Wednesday to Saturday it is open from 4 pm until ⟦midnight¦10 pm⟧. One customer enjoyed the quiz night⟦¦ and the beer selection⟧, while another was served a ⟦cold¦burnt⟧ burger.
  - q: Sunday hours?
    a: |-
      On Sundays it's open from ⟦noon¦4 pm⟧ to 8 pm.
- kind: description
  context:
  - |-
    {"pet": "Biscuit", "breed": "beagle", "age": 4, "arrived": "2026-11-08", "health": {"vaccinated": true, "neutered": true}, "good_with": {"children": true, "cats": false, "dogs": null}, "notes": "Pulls on the lead. Loves puzzle toys."}
  turns:
  - q: Write an adoption profile.
    a: |-
      Biscuit is a ⟦four¦two⟧-year-old beagle who came to us in ⟦November¦August⟧. Biscuit gets on well with ⟦children¦cats¦other dogs⟧ and ⟦is vaccinated¦still needs vaccinating⟧. Puzzle toys are a big favourite.
  - q: Anything I should know?
    a: |-
      Biscuit ⟦tends to pull¦walks calmly⟧ on the lead and ⟦isn't¦is⟧ good with cats.
- kind: description
  context:
  - |-
    {"car": "2020 Morva Estate", "km": 68000, "inspection_until": "2027-08", "equipment": {"heated_seats": true, "tow_bar": false, "rear_camera": null}, "history": {"accident": false, "owners": 2}, "seller_note": "Small scratch on the rear bumper."}
  turns:
  - q: Describe the car.
    a: |-
      This 2020 Morva Estate has covered ⟦68,000¦86,000⟧ km with ⟦two owners¦one owner⟧. It comes with heated seats⟦¦ and a rear camera⟧ and has ⟦never been¦once been⟧ in an accident. The seller mentions a scratch on the ⟦rear bumper¦driver's door⟧.
  - q: Tow bar? Inspection?
    a: |-
      A tow bar ⟦is not¦is⟧ fitted. The inspection is valid until ⟦August¦April⟧ 2027.
- kind: description
  context:
  - |-
    {"museum": "Tidal History House", "hours": {"Tue-Sun": "10:00-17:00"}, "late_opening": {"Thu": "21:00"}, "services": {"audio_guide": true, "cafe": false, "lockers": null}, "reviews": ["The shipwreck room is fascinating.", "Labels are hard to read."]}
  turns:
  - q: Overview please.
    a: |-
      Tidal History House opens Tuesday to Sunday at ⟦10¦9⟧ am and stays open late on ⟦Thursdays¦Fridays⟧. Audio guides ⟦are¦are not⟧ available.⟦¦ There are no lockers.⟧ Visitors found the shipwreck room ⟦fascinating¦disappointing⟧ but the labels difficult to read.
  - q: Can we have lunch in their cafe?
    a: |-
      The museum ⟦doesn't have¦does have⟧ a cafe.
- kind: description
  context:
  - |-
    {"salon": "Fringe Theory", "street": "Alder Row", "hours": {"Tue-Fri": "9:00-19:00", "Sat": "9:00-16:00"}, "booking": {"walk_ins": false, "online": true}, "gift_cards": null, "reviews": ["Mika nailed my colour.", "Pricey, but worth it."]}
  turns:
  - q: Introduce this salon.
    a: |-
      Fringe Theory is a salon on Alder Row, open ⟦Tuesday¦Monday⟧ to Saturday. You ⟦can¦can't⟧ book online, and walk-ins are ⟦not accepted¦welcome⟧. One client praised Mika's ⟦colour work¦beard trims⟧, and another called it ⟦expensive¦cheap⟧ but worthwhile.
  - q: How late on Saturday?
    a: |-
      It closes at ⟦4¦7⟧ pm on Saturdays.
- kind: description
  context:
  - |-
    {"space": "Loft Nine Coworking", "day_pass_eur": 18, "staffed": "Mon-Fri 09:00-18:00", "amenities": {"phone_booths": true, "showers": false, "bike_storage": null, "coffee": true}, "reviews": ["Internet never drops.", "Too warm in summer."]}
  turns:
  - q: What's this place like?
    a: |-
      Loft Nine is a coworking space with day passes at ⟦€18¦€28⟧. It provides coffee and ⟦phone booths¦showers¦bike storage⟧. Users say the internet is ⟦reliable¦patchy⟧, and that it gets too ⟦hot in summer¦cold in winter⟧.
  - q: When are staff there?
    a: |-
      Staff are on site ⟦on weekdays¦every day⟧ from 9 am to ⟦6¦8⟧ pm.
- kind: description
  context:
  - |-
    {"trail": "Raven Ridge Loop", "km": 11.4, "difficulty": "hard", "season": {"opens": "June 1", "closes": "October 15"}, "facilities": {"toilets": true, "drinking_water": false, "phone_signal": null}, "reviews": ["Stunning summit views.", "Muddy near the creek."]}
  turns:
  - q: Describe the hike.
    a: |-
      Raven Ridge Loop is a ⟦demanding¦gentle⟧ 11.4 km trail, open from June 1 to ⟦October¦September⟧ 15. There are toilets ⟦but no¦and⟧ drinking water. Hikers admire the summit views and warn of ⟦mud¦ticks⟧ near the creek.
  - q: Will my phone work?
    a: |-
      ⟦The record doesn't say if there is signal¦There is no phone signal⟧ on this trail.
- kind: description
  context:
  - |-
    {"app": "Ledgerly", "version": "3.2", "updated": "2026-09-21", "platforms": {"ios": true, "android": true, "web": false}, "ads": false, "offline_mode": null, "reviews": ["Budget charts are clear.", "Bank sync fails a lot."]}
  turns:
  - q: Summarise the store entry.
    a: |-
      Ledgerly runs on iOS and ⟦Android¦the web⟧ and was last updated on September ⟦21¦12⟧, 2026. The app ⟦is free of¦contains⟧ ads⟦¦ and works offline⟧. Users like the clear charts, while one says bank syncing ⟦often fails¦is flawless⟧.
  - q: Current version?
    a: |-
      The current version is ⟦3.2¦2.3⟧.
- kind: description
  context:
  - |-
    {"nursery": "Little Acorns", "ages": "1-5", "hours": {"Mon-Fri": "07:30-18:00"}, "provides": {"meals": true, "nappies": false, "garden": true, "webcam": null}, "waitlist": true, "reviews": ["Daily photo updates are lovely.", "Drop-off parking is tight."]}
  turns:
  - q: Write a summary for parents.
    a: |-
      Little Acorns cares for children aged one to ⟦five¦three⟧ on weekdays from ⟦7:30¦8:30⟧ am. It provides ⟦meals¦nappies⟧ and has a garden. Parents appreciate the ⟦daily photos¦live webcam⟧, although parking can be difficult.
  - q: Is there a waiting list?
    a: |-
      ⟦Yes, there is¦No, there isn't⟧ a waiting list.⟦¦ It usually takes about six months.⟧
- kind: description
  context:
  - |-
    {"name": "Pho Lumen", "stars": 3.5, "hours": {"Mon-Sat": "11:30-21:00"}, "attributes": {"Delivery": false, "Vegetarian": true, "Alcohol": null, "Parking": {"garage": false, "street": true}}, "reviews": ["Rich broth!", "Waiter forgot our spring rolls."]}
  turns:
  - q: Describe the restaurant from the data.
    a: |-
      Pho Lumen is a 3.5-star restaurant open Monday to ⟦Saturday¦Sunday⟧ until ⟦9¦10⟧ pm. It ⟦has¦has no⟧ vegetarian options and offers ⟦street¦garage⟧ parking.⟦¦ It does not serve alcohol.⟧ One diner loved the broth, while another's spring rolls were ⟦forgotten¦greasy⟧.
  - q: Do they deliver?
    a: |-
      ⟦No, they don't¦Yes, they do⟧ offer delivery.
- kind: description
  context:
  - |-
    {"role": "Warehouse Lead", "employer": "Ostrel Logistics", "apply_by": "2027-02-28", "shift": "06:00-14:00", "benefits": {"pension": true, "company_car": false, "visa_sponsorship": null}, "employee_reviews": ["Supportive managers.", "December overtime is heavy."]}
  turns:
  - q: Summarise the vacancy.
    a: |-
      Ostrel Logistics is hiring a Warehouse Lead for the ⟦6 am to 2 pm¦2 pm to 10 pm⟧ shift. The job includes a ⟦pension¦company car⟧, and applications close on February ⟦28¦18⟧. Staff describe managers as ⟦supportive¦distant⟧ and mention heavy overtime in December.
  - q: Do they sponsor visas?
    a: |-
      ⟦The posting doesn't say¦Yes, they sponsor visas¦No, they don't sponsor visas⟧.
- kind: description
  context:
  - |-
    {"name": "Suds Corner", "type": "laundromat", "hours": {"daily": "06:00-22:00"}, "last_wash": "21:00", "payment": {"coins": true, "card": false, "app": null}, "attendant": false, "reviews": ["Spotless floors.", "Two dryers were broken."]}
  turns:
  - q: Give me an overview.
    a: |-
      Suds Corner is an ⟦unattended¦attended⟧ laundromat open daily from 6 am to ⟦10¦9⟧ pm. You can pay ⟦with coins¦by card¦by app⟧. Customers say it is very clean, though one found two ⟦dryers¦washers⟧ out of order.
  - q: When's the last wash?
    a: |-
      The last wash is at ⟦9¦10⟧ pm.
