# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: practical description
  context:
  - |-
    {"name": "Tansy & Rook", "type": "Cafe", "city": "Elmbridge", "stars": 4.5, "WiFi": "free", "OutdoorSeating": false, "DogsAllowed": true, "Reservations": null, "parking": {"street": true, "lot": false, "valet": null}, "hours": {"Tue-Fri": "7:30-15:00", "Sat": "9:00-14:00"}}
  turns:
  - q: Write a short overview of this place.
    a: |-
      Tansy & Rook is a 4.5-star Elmbridge café where you can get online at no charge and bring the dog along, ⟦though all the tables are indoors¦with tables outside as well⟧.
  - q: I'm driving over on Saturday. What should I know?
    a: |-
      They're serving from nine until ⟦two¦three⟧ that day, and you can leave the car on the street⟦¦ or hand it to the valet⟧.
  - q: Would it suit a weekday morning with my laptop?
    a: |-
      It should: the Wi-Fi ⟦costs nothing¦costs extra⟧ and doors open at half past seven Tuesday through Friday⟦¦, though they don't take bookings⟧.
- kind: practical paraphrase
  context:
  - |-
    Staff accrue 24 vacation days annually. Up to five unused days carry forward into the following year; the remainder is forfeited on 31 December. Sick days lapse at year end. Vacations longer than two weeks require the department head's approval, while shorter absences are authorised by the team lead.
  turns:
  - q: What happens to leave I haven't taken?
    a: |-
      As many as five days of holiday roll over, and anything beyond that ⟦is lost¦is paid out⟧. Leftover sick leave ⟦expires¦rolls over⟧ when the year ends.
  - q: Who do I ask about a three-week trip?
    a: |-
      A break that long needs a yes from ⟦the head of your department¦your team lead⟧.
  - q: Give me the gist.
    a: |-
      Here's how time off works:
      - 24 days' holiday a year
      - Five can be ⟦saved for next year¦swapped for cash⟧
      - Short breaks signed off by your team lead
- kind: practical description
  context:
  - |-
    {"pet": "Biscotti", "species": "dog", "breed": "beagle mix", "age_years": 3, "sex": "F", "spayed": true, "house_trained": true, "microchipped": null, "good_with": {"children": true, "cats": false, "dogs": null}, "fee_usd": 180, "status": "adoption_pending"}
  turns:
  - q: Tell me about Biscotti.
    a: |-
      She's a three-year-old beagle cross who's already fixed⟦¦, chipped⟧ and toilet-trained, and she gets along with ⟦kids¦cats⟧.
  - q: Can I take her home, and for how much?
    a: |-
      Her fee is $180, ⟦but an adoption is already in progress¦and nobody has claimed her yet⟧.
  - q: What sort of household fits her?
    a: |-
      A family with little ones would work, ⟦as long as there's no cat¦even one with a cat⟧ in the house. ⟦The record doesn't say how she is with¦She doesn't get on with⟧ other dogs.
- kind: practical paraphrase
  context:
  - |-
    Care of your Vellora blender. The jug and lid are dishwasher safe. The blade unit must be washed by hand. Keep the motor base away from water and wipe it with a dry cloth. The jug tolerates liquids up to 80 °C, so warm soup may be blended. Ice, nuts and frozen fruit are all suitable.
  turns:
  - q: How do I clean it?
    a: |-
      The jug and its ⟦lid¦blades⟧ can go in the dishwasher, while the base just gets a dry wipe.
  - q: What can it handle?
    a: |-
      It'll cope with frozen fruit, ⟦nuts¦coffee beans⟧ and ice, and warm soup is ⟦fine too¦off limits⟧.
  - q: Can I rinse the motor part under the tap?
    a: |-
      ⟦No, it shouldn't get wet¦Yes, it's fine to get it wet⟧. The maker suggests going over it with a dry cloth.
- kind: practical description
  context:
  - |-
    listing: {"address": "14 Orrin Wharf", "bedrooms": 2, "floor": 4, "rent_gbp_pcm": 1350, "furnished": false, "lift": true, "balcony": null, "pets": {"cats": true, "dogs": false}, "bills_included": ["water", "broadband"], "available_from": "2026-03-01"}
  turns:
  - q: Describe the flat in a sentence.
    a: |-
      It's a fourth-floor two-bed at 14 Orrin Wharf, ⟦reached by lift¦with stairs only⟧ and let without furniture⟦¦ or a balcony⟧ for £1,350 a month.
  - q: What does the rent get me, and when could I move in?
    a: |-
      Your £1,350 also covers internet⟦¦, heating⟧ and water, and the place is free from the start of March.
  - q: I have a cat and no furniture. Any problem?
    a: |-
      Cats ⟦are welcome¦aren't permitted⟧, but you'll need to buy your own bed and sofa, since it comes unfurnished.
- kind: practical paraphrase
  context:
  - |-
    From: Odile Marsh
    Team, the finance committee declined to approve the warehouse extension yesterday, citing cost. It did endorse the new forklifts and the roof repair. Pavel will brief the contractor, and Imogen will redraft the budget by Friday. The spring stocktake goes ahead as scheduled.
  turns:
  - q: What did the committee decide?
    a: |-
      They ⟦turned down¦signed off on⟧ the bigger warehouse on cost grounds, and gave the green light to fixing the roof and getting new forklifts.
  - q: Who's doing what?
    a: |-
      Reworking the numbers falls to ⟦Imogen¦Pavel⟧, who has until Friday. Pavel is to fill in the ⟦contractor¦committee⟧.
  - q: Which plans are still on?
    a: |-
      The forklifts, ⟦¦the new loading bay, ⟧the roof work and the spring inventory count are all moving forward.
- kind: practical description
  context:
  - |-
    {"make": "Corvane", "model": "Lumo", "year": 2019, "miles": 48200, "transmission": "manual", "price": 11900, "accident_history": false, "one_owner": null, "features": {"heated_seats": true, "sunroof": false, "rear_camera": true, "tow_hitch": null}, "warranty_months": 12}
  turns:
  - q: Write me a one-line ad.
    a: |-
      For $11,900, this ⟦¦one-owner ⟧2019 Corvane Lumo gives you a stick shift, about 48,000 miles on the clock and ⟦a year's¦two years'⟧ warranty.
  - q: What equipment does it have?
    a: |-
      You get seat warmers and a backup camera, ⟦but no¦plus a⟧ sunroof.
  - q: Is it a safe buy?
    a: |-
      The record is reassuring: it ⟦has never been¦has been⟧ in a crash, has covered 48,200 miles and is guaranteed for twelve months.
- kind: practical paraphrase
  context:
  - |-
    Dorvalin 20 mg tablets. Swallow whole with wa-
    ter, with or without food. Avoid alcohol dur-
    ing treatment. Commonside effects include drowsiness, dry mouth and nausea. If you forget a dose, omit it and resume at the usual time. Driving is permitted once you know how the medi-
    cine affects you.
    Package leaflet | Page 2 of 4
  turns:
  - q: What side effects might I get?
    a: |-
      People often feel sleepy, ⟦queasy¦dizzy⟧ or dry in the mouth.
  - q: I missed this morning's tablet. What now?
    a: |-
      ⟦Just skip that one¦Take it straight away⟧ and have the next when you normally would.
  - q: Any rules about eating and drinking?
    a: |-
      An empty stomach is ⟦fine¦required⟧, but you ⟦shouldn't¦can still⟧ have beer, wine or spirits while you're on it.
- kind: practical description
  context:
  - |-
    {"clinician": "Dr. Amara Quill", "specialty": "dermatology", "clinic": "Fennel Street Health", "accepting_new_patients": true, "referral_required": false, "telehealth": null, "languages": ["English", "Portuguese", "French"], "sees_children": false, "hours": {"Mon": "08:00-16:00", "Thu": "12:00-19:00"}}
  turns:
  - q: Who is Dr. Quill?
    a: |-
      Dr. Quill is a skin specialist at Fennel Street Health who treats ⟦adults only¦all ages⟧ and speaks French, ⟦Portuguese¦Spanish⟧ and English.
  - q: How do I get an appointment as a first-timer?
    a: |-
      The practice is taking on new people and ⟦there's no need for¦you'll need⟧ a referral, so ask for a Monday or Thursday slot⟦¦, in person or by video⟧.
  - q: Anything after work?
    a: |-
      ⟦Thursday¦Monday⟧ is your best bet, when Dr. Quill is in from noon until seven.
- kind: practical paraphrase
  context:
  - |-
    Ilse Varnhagen (1902–1981) trained under the sculptor Matthias Oke before abandoning stone for ceramics. She refused a professorship in 1938 and emigrated to Chile, where her sister Runa financed her first kiln. Critics ignored her early bowls, but her later tiles, lamps and fountains won wide acclaim. She remained single all her life.
  turns:
  - q: Summarise her career.
    a: |-
      She ⟦was a pupil of¦was the teacher of⟧ Matthias Oke, gave up stone for clay, and ⟦said no to¦took up⟧ a university chair before moving to Chile.
  - q: What is she admired for?
    a: |-
      It was the later work that made her name: fountains, ⟦lamps¦bowls⟧ and tiles.
  - q: What do we know of her family?
    a: |-
      She ⟦never married¦married late⟧, and the money for her first kiln came from her sister.
- kind: practical description
  context:
  - |-
    {"event": "Lanterns on the Weir", "day": "Saturday", "date": "2026-10-17", "start": "18:30", "end": "22:00", "admission": 0, "registration_required": false, "wheelchair_access": true, "dogs": null, "activities": ["parade", "food stalls", "brass band"], "status": "confirmed"}
  turns:
  - q: Give me a blurb for the newsletter.
    a: |-
      Lanterns on the Weir brings a procession, ⟦¦fireworks, ⟧brass music and food stands to Saturday 17 October. It's free, and ⟦there's no need to book¦you have to book⟧.
  - q: Is it definitely happening, and when?
    a: |-
      It's ⟦going ahead¦still provisional⟧, running from half past six until ten that Saturday night.
  - q: My dad uses a wheelchair. Will it work for us?
    a: |-
      Yes, it's accessible for him and costs nothing to get in⟦¦, though dogs have to stay at home⟧.
- kind: practical paraphrase
  context:
  - |-
    7.2 The Tenant shall bear the cost of window cleaning, garden upkeep and replacement light bulbs. The Landlord shall maintain the boiler and roof. 7.3 Subletting is prohibited. 7.4 The Tenant is at liberty to repaint interior walls. 7.5 The deposit shall be returned within fourteen days of the Tenant vacating.
  turns:
  - q: I'm the tenant. What do I pay for?
    a: |-
      You cover new bulbs, looking after the garden⟦¦, clearing the gutters⟧ and getting the windows washed. The boiler is ⟦the owner's¦your⟧ job.
  - q: Can I redecorate or rent out the spare room?
    a: |-
      You ⟦can¦can't⟧ give the inside walls a new coat, and you ⟦aren't allowed¦are allowed⟧ to let the room to someone else.
  - q: When's the deposit back?
    a: |-
      You should have it no later than ⟦two weeks¦a month⟧ after you move out.
- kind: practical description
  context:
  - |-
    {"ticket": "HD-5521", "subject": "VPN drops every hour", "reporter": "Joss Ferrant", "assignee": "Mei Talbot", "priority": "high", "status": "waiting_on_customer", "escalated": false, "workaround_available": true, "root_cause": null, "affected": ["Windows", "macOS"], "sla": {"breached": false, "due": "Wed 17:00"}}
  turns:
  - q: Where does HD-5521 stand?
    a: |-
      Mei Talbot has this high-priority VPN issue, which is ⟦on hold until the customer replies¦resolved and closed⟧ and ⟦hasn't been¦has been⟧ escalated.
  - q: What's the actual problem?
    a: |-
      Joss Ferrant reports the VPN cutting out hourly on Mac⟦¦, Linux⟧ and Windows machines⟦¦ because of an expired certificate⟧.
  - q: Should I be worried?
    a: |-
      Not too much: ⟦there's a¦there's no⟧ stopgap fix, and the team is still within its deadline of 5 p.m. on Wednesday.
- kind: practical paraphrase
  context:
  - |-
    Review 1: The mattress was heavenly and we slept undisturbed despite the main road. Breakfast was overpriced.
    Review 2: Reception staff went out of their way for us. The pool was shut for our entire stay.
    Review 3: Spotless bathroom, feeble shower. I'd return in a heartbeat.
  turns:
  - q: What do guests like?
    a: |-
      They praise the comfy bed, the helpful front desk⟦¦, the views⟧ and a very clean bathroom.
  - q: And the complaints?
    a: |-
      A few gripes come up:
      - Breakfast ⟦too expensive¦served cold⟧
      - No swimming, as the pool was closed
      - ⟦Weak¦Scalding⟧ shower
  - q: Is traffic noise an issue?
    a: |-
      The one guest who mentions the road says it ⟦didn't keep¦kept⟧ them awake.
- kind: practical description
  context:
  - |-
    {"course": "Bookkeeping Basics", "provider": "Harlow Vane College", "weeks": 8, "mode": "online", "self_paced": false, "sessions": {"day": "Tuesday", "time": "19:00-21:00", "recorded": true}, "prerequisites": [], "certificate": true, "final_exam": null, "topics": ["ledgers", "VAT", "payroll"], "fee_eur": 240}
  turns:
  - q: Sum up the course.
    a: |-
      Over eight weeks online, Harlow Vane College takes you through payroll, ⟦VAT¦auditing⟧ and ledgers for €240, and you come away with a certificate⟦¦ without sitting an exam⟧.
  - q: How flexible is it?
    a: |-
      It ⟦follows a set timetable¦lets you go at your own speed⟧, with two-hour classes on Tuesday evenings that you ⟦can¦can't⟧ watch back later.
  - q: I'm a total beginner. Okay?
    a: |-
      You ⟦don't need any¦do need some⟧ prior study for it, and you can join the 7 p.m. classes from home.
- kind: practical paraphrase
  context:
  - |-
    Gift cards from Pellam Books remain valid indefinitely. They are redeemable in our shops and on our website, excluding the café. Lost cards are replaced on production of the receipt. Any remaining balance stays on the card; cash refunds are unavailable.
  turns:
  - q: Is there a deadline for using my card?
    a: |-
      It ⟦never runs out¦runs out after a year⟧, and whatever you don't spend is kept for next time.
  - q: Where can I spend it?
    a: |-
      It works online and in store, ⟦just not¦as well as⟧ in the café.
  - q: I've misplaced mine. Is the money gone?
    a: |-
      They'll issue a new one if you show ⟦your receipt¦photo ID⟧, and you ⟦can't¦can also⟧ have the value back in cash.
- kind: practical description
  context:
  - |-
    {"name": "Okko Noodle Bar", "categories": ["Ramen", "Dumplings"], "stars": 4.0, "TakeOut": true, "Delivery": false, "Alcohol": "beer_and_wine", "GoodForKids": null, "Ambience": {"casual": true, "romantic": false, "trendy": null}, "hours": {"Wed-Sun": "17:00-23:00"}, "review": "Superb broth, but we queued 40 minutes."}
  turns:
  - q: Describe the restaurant.
    a: |-
      Okko Noodle Bar is a ⟦laid-back¦romantic⟧ four-star spot for ramen and dumplings, with wine⟦¦, cocktails⟧ and beer to go alongside.
  - q: Can I eat their food at home?
    a: |-
      You can pick up an order between 5 and 11 p.m., ⟦Wednesday¦Tuesday⟧ to Sunday, ⟦but they won't¦or they'll⟧ bring it to your door.
  - q: What's the verdict from diners?
    a: |-
      One customer loved the broth yet ⟦stood in line for forty minutes¦got a table right away⟧, and overall this casual⟦¦, child-friendly⟧ place scores four stars.
- kind: practical paraphrase
  context:
  - |-
    The tribunal dismissed Brackwater Ltd's claim against its former sup-
    plier, Nolde Glass, finding the panes free of defects. It upheld Nolde's counter-
    claim for unpaid invoices andordered Brackwater to pay £62,000 plus interest and legal costs. Permission to appeal was granted.
    Commercial Digest, vol. 12 — 87
  turns:
  - q: Who won?
    a: |-
      ⟦Nolde Glass¦Brackwater⟧ came out on top. The original claim was thrown out because nothing was wrong with the glass⟦¦ and it had been filed too late⟧.
  - q: What has to be paid?
    a: |-
      Brackwater owes its old supplier £62,000, along with lawyers' fees⟦¦, storage charges⟧ and interest.
  - q: Is that the end of it?
    a: |-
      The ruling ⟦can still¦can no longer⟧ be challenged on appeal.
- kind: practical description
  context:
  - |-
    {"site": "Heron Hollow Campground", "pitches": 42, "nightly_usd": 28, "season": "May-September", "campfires": false, "pets": true, "facilities": {"showers": true, "laundry": true, "shop": false, "wifi": null}, "hookups": ["electric", "water"], "quiet_hours": "22:00-07:00"}
  turns:
  - q: What's the campground like?
    a: |-
      Open May through ⟦September¦October⟧, Heron Hollow has 42 pitches at $28 a night, with showers and ⟦somewhere to wash clothes¦a small store⟧ on site.
  - q: What rules should we know?
    a: |-
      Animals ⟦can come along¦must stay home⟧, fires are banned, and you'll need to keep the noise down from ten at night until seven.
  - q: We're bringing an RV. What can we connect to?
    a: |-
      You can plug into power⟦¦, sewer⟧ and water for your $28 a night⟦¦, but there's no Wi-Fi⟧.
- kind: practical paraphrase
  context:
  - |-
    Hi Renke, I've postponed Thursday's site visit because the surveyor is ill; we'll now meet on Monday. Please bring the drawings, a hard hat and the gate key. Lucia has agreed to drive Tom. The client waived the late fee, thankfully. Best, Anouk
  turns:
  - q: What's changed?
    a: |-
      Anouk has ⟦pushed the visit back¦brought the visit forward⟧ to Monday, as the ⟦surveyor¦client⟧ is off sick.
  - q: What should Renke pack?
    a: |-
      Renke needs a helmet, ⟦¦work boots, ⟧the plans and the key to the gate.
  - q: Anything else in there?
    a: |-
      Two more things:
      - ⟦Tom gets a lift from Lucia¦Lucia gets a lift from Tom⟧
      - Lateness charge ⟦dropped¦still due⟧
- kind: practical description
  context:
  - |-
    {"job": "Pastry Chef", "employer": "Maison Tirel", "contract": "permanent", "hours_per_week": 40, "salary_gbp": 31000, "shift": {"start": "05:00", "weekends": true}, "visa_sponsorship": false, "uniform_provided": null, "benefits": ["pension", "staff meals", "cycle scheme"], "status": "open"}
  turns:
  - q: Summarise the vacancy.
    a: |-
      Maison Tirel is ⟦still looking¦no longer looking⟧ for a permanent pastry chef on £31k, working a 40-hour week with 5 a.m. starts ⟦and weekend shifts¦and weekends off⟧.
  - q: What are the perks?
    a: |-
      On top of £31,000 you'd get fed at work, with a pension⟦¦, a free uniform⟧ and a bike scheme too.
  - q: I'd be applying from abroad. Anything to note?
    a: |-
      The role is a permanent one at 40 hours a week, and the employer ⟦won't¦will⟧ back a visa application.
- kind: practical paraphrase
  context:
  - |-
    The Strake 2 speaker withstands rain and splashes, but submersion will damage it. It continues to play while charging. Pairing is remembered after shutdown. The box contains a USB cable, a wrist strap and a pouch; the wall adapter is sold separately.
  turns:
  - q: Can I use it outdoors?
    a: |-
      A shower of rain ⟦won't hurt it¦will ruin it⟧. Just don't let it go underwater.
  - q: What comes with it?
    a: |-
      You'll find a carry bag, ⟦a strap¦a wall plug⟧ and a USB lead inside.
  - q: Any everyday annoyances?
    a: |-
      You ⟦can¦can't⟧ listen while it's plugged in, and you ⟦don't have¦have⟧ to pair your phone afresh each time you switch it on.
- kind: practical description
  context:
  - |-
    {"booking": "QX7L2", "carrier": "Norvik Ferries", "from": "Skelby", "to": "Ardness", "departs": "Fri 06:45", "passengers": 2, "refundable": false, "changeable": true, "cabin": null, "extras": {"breakfast": true, "priority_boarding": false, "bicycle": true}, "payment": "paid"}
  turns:
  - q: Remind me what I booked.
    a: |-
      The two of you sail with Norvik Ferries from Skelby to Ardness at a quarter ⟦to¦past⟧ seven on Friday morning, and ⟦there's nothing left to pay¦payment is still due⟧.
  - q: What extras are on it?
    a: |-
      Breakfast⟦¦, a cabin⟧ and a bike are on the booking, though you won't get to board ahead of the queue.
  - q: What if our plans shift?
    a: |-
      You ⟦can¦can't⟧ move the Friday crossing to another time, and cancelling ⟦won't get¦will get⟧ you your money back.
- kind: practical paraphrase
  context:
  - |-
    After your extraction: refrain from smoking and from using straws for 72 hours. Brushing may resume the same evening. Soft foods such as yoghurt, mashed potato and scrambled egg are recommended. Slight oozing is normal on the first day. Telephone the surgery if you develop a fever.
  turns:
  - q: What can I eat?
    a: |-
      Stick to soft things like mash, ⟦yoghurt¦soup⟧ or scrambled eggs.
  - q: What do I have to hold off on?
    a: |-
      No cigarettes or straws for ⟦three days¦a week⟧. Cleaning your teeth that night is ⟦okay¦not okay⟧.
  - q: When should I worry?
    a: |-
      A little bleeding on day one is ⟦nothing unusual¦a warning sign⟧. Do ring them if you run a temperature.
- kind: practical description
  context:
  - |-
    {"gym": "Ironleaf Fitness", "monthly_usd": 39, "joining_fee": 0, "contract_required": false, "pool": false, "sauna": true, "childcare": null, "classes": ["spin", "yoga", "boxing"], "hours": {"weekdays": "05:30-22:00", "Sat": "08:00-18:00", "Sun": "closed"}, "review": "Clean kit, but packed after work."}
  turns:
  - q: What's the deal on membership?
    a: |-
      Ironleaf costs $39 a month with nothing to pay for signing up, and you ⟦aren't¦are⟧ tied into a contract.
  - q: What's on offer there?
    a: |-
      Members can box, do ⟦yoga¦Pilates⟧ or take an indoor cycling class, then unwind in the ⟦sauna¦pool⟧.
  - q: When's best to go?
    a: |-
      One reviewer finds it crowded once work lets out, so try early on a weekday, from 5:30, or ⟦Saturday¦Sunday⟧ between eight and six⟦¦, when the crèche is running⟧.
- kind: practical paraphrase
  context:
  - |-
    Founded by cousins Teo and Marit Halloran, Quillfeather Press lost money for its first six years. It rebuffed a takeover bid from Ondine Media in 2011 and acquired the rival Sable House three years later. Today it publishes poetry, travel writing and cookbooks. Marit has since retired; Teo still chairs the board.
  turns:
  - q: Has it been involved in any takeovers?
    a: |-
      It ⟦said no¦said yes⟧ when Ondine Media offered to buy it, and in 2014 it ⟦bought¦was bought by⟧ its competitor Sable House.
  - q: What does it put out?
    a: |-
      Its list takes in recipe books, verse⟦¦, crime novels⟧ and travel titles.
  - q: How did the founders fare?
    a: |-
      They ⟦didn't turn¦turned⟧ a profit in the first six years. These days only ⟦Teo¦Marit⟧ is still at work there.
- kind: practical description
  context:
  - |-
    {"product": "Brisa Tower Fan", "price_eur": 79, "speeds": 5, "remote": true, "oscillates": true, "app_control": false, "timer": null, "colours": ["white", "graphite"], "stock": {"status": "backorder", "ships_in_days": 14}, "warranty_years": 2}
  turns:
  - q: Describe the fan briefly.
    a: |-
      The €79 Brisa is a five-speed tower fan that ⟦swings from side to side¦blows in one fixed direction⟧ and comes with a remote⟦¦ and a sleep timer⟧.
  - q: What are my buying options?
    a: |-
      It's sold in graphite or ⟦white¦navy⟧ with a two-year guarantee, and ⟦it's on back order, shipping in a fortnight¦it's in stock, shipping right away⟧.
  - q: Can I run it from the sofa?
    a: |-
      Sure, using the remote⟦, though not¦ or⟧ from an app on your phone.
- kind: practical paraphrase
  context:
  - |-
    SECTION 4 — COVER
    We insure your bicycle against theft, fire and van-
    dalism anywhere in the country. Racing is ex-
    cluded. Cover continues while the bicycle is lent to afamily member. The excess is waived if an approved lock was used. The policy renews automatically.
    Tolland Mutual   Policy wording   9
  turns:
  - q: What am I protected against?
    a: |-
      You can claim if the bike is stolen, burnt⟦¦, flooded⟧ or deliberately damaged.
  - q: My brother wants to borrow it, and I might enter a race.
    a: |-
      It ⟦stays¦isn't⟧ insured while he has it. In a race, you ⟦wouldn't¦would also⟧ be covered.
  - q: Anything on the excess and renewal?
    a: |-
      With an approved lock you pay ⟦no¦half the⟧ excess, and the policy ⟦carries on by itself¦ends unless you renew it⟧.
- kind: practical description
  context:
  - |-
    {"museum": "Cask Lane Print Museum", "adult_ticket": 9, "currency": "GBP", "under_12_free": true, "photography": true, "cafe": false, "audio_guide": null, "access": {"step_free": false, "hearing_loop": true}, "closed": ["Monday"], "open": "10:00-16:30"}
  turns:
  - q: Give me the visitor basics.
    a: |-
      It's open ten till half four every day but ⟦Monday¦Sunday⟧; grown-ups pay £9, while kids under twelve ⟦get in for nothing¦pay half⟧.
  - q: How accessible is it?
    a: |-
      There's a hearing loop⟦¦ and an audio guide⟧, and you ⟦will¦won't⟧ have steps to deal with.
  - q: Can we take pictures and get lunch?
    a: |-
      Cameras are ⟦fine¦banned⟧ at Cask Lane, but plan on eating elsewhere, as it has no café.
- kind: practical paraphrase
  context:
  - |-
    Minutes, Alder Court residents: The motion to install solar panels carried by 19 votes to 6. A proposal to raise the service charge was defeated. Mr Dunmore succeeds Ms Achebe as treasurer. Residents complained about litter, faulty intercoms and late-night noise.
  turns:
  - q: How did the votes go?
    a: |-
      Solar panels ⟦got the go-ahead¦were voted down⟧, and the plan for a higher service charge ⟦didn't pass¦passed⟧.
  - q: Who looks after the money now?
    a: |-
      ⟦Mr Dunmore is taking over from Ms Achebe¦Ms Achebe is taking over from Mr Dunmore⟧.
  - q: What were people unhappy about?
    a: |-
      They brought up rubbish lying around, ⟦broken entry phones¦broken lifts⟧ and noise at night.
