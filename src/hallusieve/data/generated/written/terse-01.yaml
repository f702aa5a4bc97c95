# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse other record
  context:
  - |-
    Sprout costs $6 a month and includes 50 GB with email support. Grove is $14 for 400 GB and adds live chat. Canopy, at $32, has 2 TB and is the one plan with phone support.
  turns:
  - q: What do I get on the middle plan?
    a: Grove runs $14 monthly and gives you ⟦400 GB¦2 TB¦50 GB⟧ plus ⟦live chat¦phone support⟧.
  - q: I want to be able to call someone.
    a: Then you need ⟦Canopy¦Grove⟧. It's ⟦$32¦$14⟧ a month.
  - q: Compare the two cheap ones
    a: You get 50 GB for ⟦$6¦$14⟧ on Sprout or 400 GB for ⟦$14¦$32⟧ on Grove, and ⟦neither has¦both have⟧ phone support.
- kind: terse other record
  context:
  - |-
    Bed 3: Mrs Adair, 81, hip fracture, allergic to penicillin, fasting.
    Bed 4: Mr Okoro, 66, pneumonia, no allergies, normal diet.
    Bed 5: Ms Varga, 47, pancreatitis, allergic to latex, clear fluids.
  turns:
  - q: Remind me about Mrs Adair
    a: She's the ⟦81¦66⟧-year-old in bed 3 with a broken hip, and she's allergic to ⟦penicillin¦latex⟧.
  - q: Who can have a regular lunch?
    a: Just ⟦Mr Okoro¦Mrs Adair⟧, since Ms Varga is ⟦on clear fluids¦fasting⟧.
  - q: Who's the youngest?
    a: That's Ms Varga in bed ⟦5¦4⟧. She's in with ⟦pancreatitis¦pneumonia⟧.
- kind: terse record list
  tools:
  - name: get_attendees
    arguments: '{"event": "roadmap"}'
    result: |-
      [{"name": "Ilse", "response": "accepted", "optional": false}, {"name": "Tariq", "response": "tentative", "optional": false}, {"name": "Wen", "response": "declined", "optional": true}]
  turns:
  - q: Who's coming?
    a: Ilse said yes, Tariq ⟦is a maybe¦has accepted too⟧, and Wen ⟦can't make it¦is tentative⟧.
  - q: Does it matter that Wen's out?
    a: Wen was ⟦optional¦required⟧; the required people are Ilse and ⟦Tariq¦Wen⟧.
  - q: Have the required folks confirmed?
    a: ⟦Only Ilse has¦Both of them have¦Only Tariq has⟧ so far.
- kind: terse table answer
  context:
  - |-
    train,departs,arrives,platform,fare,bikes
    R12,07:10,08:55,2,18.40,yes
    X40,07:35,08:40,6,29.00,no
    R16,08:05,09:58,3,15.20,yes
  turns:
  - q: Which gets me there first?
    a: The X40 gets in at ⟦8:40¦8:55⟧, and it leaves from platform ⟦6¦2⟧.
  - q: I've got a bike, options?
    a: Take the R12 at ⟦7:10¦7:35⟧ or the ⟦R16¦X40⟧ at 8:05.
  - q: Tell me about the R16
    a: It's the ⟦cheapest¦fastest⟧ of the three at ⟦15.20¦18.40⟧, and bikes ⟦are¦aren't⟧ allowed.
- kind: terse link
  context:
  - |-
    Report a missed bin: https://elmby.example/waste/form-a
    Book a sofa or fridge pickup (£22): https://elmby.example/waste/form-c
    Subscribe to garden waste (£48 yearly): https://elmby.example/waste/green
  turns:
  - q: How do I get rid of an old couch?
    a: Book a pickup at ⟦https://elmby.example/waste/form-c¦https://elmby.example/waste/form-a⟧, which costs ⟦£22¦£48⟧.
  - q: They skipped my bin today
    a: Sorry about that! Let them know at ⟦https://elmby.example/waste/form-a¦https://elmby.example/waste/green⟧.
  - q: Grass clippings?
    a: That's ⟦£48¦£22⟧ a year, and you sign up [here](⟦https://elmby.example/waste/green¦https://elmby.example/waste/form-c⟧).
- kind: terse code
  context:
  - |-
    stowr pack DIR      create an archive (--level sets compression)
    stowr peek FILE     list contents (--long shows sizes)
    stowr spill FILE    extract (--into picks the target folder)
  turns:
  - q: How do I unpack a.stw to out/?
    a: Run `stowr ⟦spill¦peek⟧ a.stw ⟦--into¦--level⟧ out/`.
  - q: See what's inside with sizes?
    a: Use `stowr ⟦peek¦pack⟧ FILE ⟦--long¦--into⟧`.
  - q: What's pack do?
    a: It ⟦builds¦extracts⟧ an archive, and you can tune compression with `⟦--level¦--long⟧`.
- kind: terse other record
  context:
  - |-
    The Marlet Blanc (2022, €19) is crisp with green apple and suits oysters. Torre Vieja (2017, €34) is an oaky red for lamb. Our Pétale rosé (2023, €16) tastes of strawberry and goes with salads.
  turns:
  - q: Something for lamb?
    a: Go for the Torre Vieja, an oaky ⟦2017¦2022⟧ red at ⟦€34¦€19⟧.
  - q: What's the rosé like?
    a: It's the ⟦cheapest¦oldest⟧ of the three, with notes of ⟦strawberry¦green apple⟧.
  - q: One of us has oysters, one a salad.
    a: I'd get the ⟦Marlet Blanc¦Torre Vieja⟧ for the oysters and the Pétale for the salad, at €19 and ⟦€16¦€34⟧.
- kind: terse description
  tools:
  - name: get_listing
    arguments: '{"id": 88}'
    result: |-
      {"name": "Heron Cabin", "bedrooms": 2, "bathrooms": 1, "sleeps": 5, "wifi": false, "pets": true, "hot_tub": true, "parking": null}
  turns:
  - q: Describe the place
    a: Heron Cabin sleeps ⟦five¦two⟧ in two bedrooms and has a hot tub ⟦but no wifi¦and wifi⟧.
  - q: Can we drive up with the dog?
    a: Pets are ⟦welcome¦not allowed⟧, and parking ⟦isn't specified¦is included⟧.
  - q: How many bathrooms?
    a: There's ⟦one bathroom¦a pair of bathrooms⟧ for the two bedrooms⟦¦, with a walk-in shower⟧.
- kind: terse other record
  tools:
  - name: ci_status
    arguments: '{"run": 517}'
    result: |-
      lint: passed, 41s, runner ash
      unit: failed, 6m, runner birch, timeout in test_cart
      e2e: skipped
      docs: passed, 2m, runner cedar
  turns:
  - q: How'd the build go?
    a: Lint and ⟦docs¦e2e⟧ are green, but ⟦unit¦docs⟧ timed out in test_cart.
  - q: Where did the failing job run?
    a: It ran on ⟦birch¦cedar⟧ and died after ⟦six¦two⟧ minutes.
  - q: Did everything run?
    a: ⟦All but e2e did¦Yes, all four did⟧, with ⟦lint¦docs⟧ the quickest at 41 seconds.
- kind: terse other record
  context:
  - |-
    Priya Nand runs payroll from the Leeds office (ext. 204). Tom Askew looks after laptops and sits in Bristol (ext. 317). Hiring goes through Mara Lindt, who works from Cork (ext. 122).
  turns:
  - q: My payslip is wrong
    a: Talk to ⟦Priya Nand¦Mara Lindt⟧ in Leeds. She's on extension ⟦204¦122⟧.
  - q: Who's Tom?
    a: Tom Askew is the laptop person, based in ⟦Bristol¦Cork⟧, and you can dial him on ⟦317¦204⟧.
  - q: Are Mara and Priya in the same office?
    a: No, Mara's in ⟦Cork¦Bristol⟧ while Priya's in ⟦Leeds¦Bristol⟧.
- kind: terse other record
  tools:
  - name: forecast
    arguments: '{"town": "Kelmouth"}'
    result: |-
      Fri: sunny, high 24, wind 8 km/h
      Sat: showers, high 17, wind 30 km/h
      Sun: fog, high 19, wind 5 km/h
  turns:
  - q: Weekend weather?
    a: Saturday's wet with a high of ⟦17¦24⟧, then Sunday turns ⟦foggy¦sunny⟧ and reaches 19.
  - q: Best picnic day?
    a: Friday looks best, as it's sunny and the ⟦warmest¦calmest⟧ day, with wind at ⟦8¦5⟧ km/h.
  - q: Will it be windy?
    a: Mainly on ⟦Saturday¦Sunday⟧, when it hits 30 km/h along with ⟦showers¦fog⟧.
- kind: terse table answer
  context:
  - |-
    | Laptop | RAM | Weight | Battery | Touch |
    |---|---|---|---|---|
    | Wisp | 8 GB | 0.9 kg | 14 h | yes |
    | Anvil | 32 GB | 2.3 kg | 6 h | no |
    | Tern | 16 GB | 1.3 kg | 18 h | yes |
  turns:
  - q: Best for travel?
    a: The Wisp is lightest at ⟦0.9¦1.3⟧ kg, though the ⟦Tern¦Anvil⟧ lasts longer on a charge.
  - q: Touchscreens?
    a: ⟦All except the Anvil¦All three¦All except the Tern⟧ have one.
  - q: Anvil specs pls
    a: It packs ⟦32¦16⟧ GB of memory, weighs 2.3 kg and runs for ⟦6¦14⟧ hours.
- kind: terse other record
  context:
  - |-
    Biscuit is a four-year-old beagle who loves children but chases cats. Nell, a greyhound aged nine, is fine with cats and needs a home without stairs. Otto the terrier is two and must be the only pet.
  turns:
  - q: We have a cat. Which dog?
    a: ⟦Nell¦Otto⟧ is your match. She's a ⟦nine¦four⟧-year-old greyhound who needs a home without ⟦stairs¦children⟧.
  - q: Tell me about Otto
    a: He's a ⟦terrier¦beagle⟧, the youngest of the bunch, and can't live with ⟦other pets¦stairs⟧.
  - q: Is Biscuit good with kids?
    a: Yes, the ⟦beagle¦greyhound⟧ adores them⟦¦ and is fully house-trained⟧, though cats get chased.
- kind: terse code
  context:
  - |-
    send(to, body, retries=3): to and body are required; returns a message id.
    fetch(id, timeout=10): returns a dict, or None if missing.
    purge(days=30): returns the number deleted.
  turns:
  - q: What does fetch give back?
    a: You get ⟦a dict¦a message id⟧, or None when it's missing, and the timeout defaults to ⟦10¦30⟧.
  - q: What must I pass to send?
    a: It needs `to` and `⟦body¦id⟧`, while `retries` is ⟦optional¦required too⟧.
  - q: Clear out with a 7 day setting?
    a: Call `⟦purge¦fetch⟧(⟦days¦timeout⟧=7)` and it tells you how many were removed.
- kind: terse record list
  tools:
  - name: list_orders
    arguments: '{}'
    result: |-
      [{"id": "K71", "item": "kettle", "status": "delivered", "paid": true}, {"id": "K84", "item": "rug", "status": "shipped", "paid": true}, {"id": "K90", "item": "lamp", "status": "processing", "paid": false}]
  turns:
  - q: Where's my stuff?
    a: The kettle has arrived, the rug ⟦is on its way¦has been delivered too⟧, and the lamp ⟦is still being processed¦has shipped⟧.
  - q: Do I owe anything?
    a: Only the ⟦lamp¦rug⟧ is unpaid, which is order ⟦K90¦K84⟧.
  - q: Rug details?
    a: That's order ⟦K84¦K71⟧, already shipped and ⟦paid for¦awaiting payment⟧.
- kind: terse other record
  context:
  - |-
    From: Dana
    Quotes are in! Holt & Sons want £4,200 and can start in May, with a ten-year guarantee. Ridgeway asked £3,650, starting July, five years. Apex Slate is £5,100 but could begin next week.
  turns:
  - q: Who's cheapest?
    a: Ridgeway at ⟦£3,650¦£4,200⟧, but they can't start until ⟦July¦May⟧.
  - q: What did Holt offer?
    a: They'd do it for £4,200 from May and guarantee it for ⟦ten¦five⟧ years⟦¦, scaffolding included⟧.
  - q: We're in a rush.
    a: ⟦Apex Slate¦Ridgeway⟧ can come next week, though theirs is the ⟦highest¦lowest⟧ quote.
- kind: terse link
  tools:
  - name: search_videos
    arguments: '{"q": "sourdough"}'
    result: |-
      1. Feeding a starter, by Lou Baines, 8 min, vid.example/w/9fk2
      2. Shaping a boule, by Ana Reis, 14 min, vid.example/w/t7qa
      3. Scoring patterns, by Kip Moore, 5 min, vid.example/w/m3zd
  turns:
  - q: Got one on shaping?
    a: Try ⟦Ana Reis¦Lou Baines⟧'s 14-minute video at ⟦vid.example/w/t7qa¦vid.example/w/m3zd⟧.
  - q: Shortest?
    a: Kip Moore's one on ⟦scoring¦feeding a starter⟧ is just five minutes (⟦vid.example/w/m3zd¦vid.example/w/9fk2⟧).
  - q: How do I keep my starter going?
    a: Lou Baines covers feeding in ⟦eight¦fourteen⟧ minutes at ⟦vid.example/w/9fk2¦vid.example/w/t7qa⟧.
- kind: terse description
  context:
  - |-
    {"name": "Juniper Table", "cuisine": "Georgian", "takeout": true, "delivery": false, "reservations": true, "outdoor_seating": false, "hours": {"Fri": "17-23", "Sat": "12-23", "Sun": "12-20"}}
  turns:
  - q: One-line blurb please
    a: Juniper Table serves Georgian food, takes bookings and offers ⟦takeout¦delivery¦patio seating⟧.
  - q: Sunday hours?
    a: They open at ⟦noon¦5 pm⟧ and close at ⟦8 pm¦11 pm⟧.
  - q: Can I eat it at home?
    a: Sure, you can pick it up, ⟦but they don't deliver¦or have it delivered⟧.
- kind: terse other record
  context:
  - |-
    The Fox Loop is an easy 3 km past the old mill. Raven Ridge climbs for 11 km to a fire tower and bans dogs. Otter Way, 6 km and moderate, ends at a waterfall.
  turns:
  - q: I'd like to see the waterfall
    a: Take ⟦Otter Way¦the Fox Loop⟧, ⟦a moderate¦an easy⟧ walk of ⟦6¦3⟧ km.
  - q: Longest trail?
    a: Raven Ridge, at 11 km. It takes you to ⟦a fire tower¦the old mill⟧, and dogs ⟦aren't allowed¦are welcome⟧.
  - q: Shortest two?
    a: The Fox Loop passes ⟦the mill¦a waterfall⟧ in 3 km, and Otter Way is twice that at ⟦6¦11⟧ km.
- kind: terse other record
  language: de
  context:
  - |-
    Dr. Brandt (Orthopädie) ist montags in Raum 12. Dr. Yilmaz (Hautarzt) kommt mittwochs, Raum 7. Dr. Seidel (Kardiologie) hat freitags Sprechstunde in Raum 21 und braucht eine Überweisung.
  turns:
  - q: Wann ist der Hautarzt da?
    a: Dr. Yilmaz ist ⟦mittwochs¦montags⟧ da, und zwar in Raum ⟦7¦12⟧.
  - q: Ich muss zur Kardiologie.
    a: Dann geh am Freitag zu Dr. ⟦Seidel¦Brandt⟧ in Raum ⟦21¦7⟧ und bring eine Überweisung mit.
  - q: Wer ist montags da?
    a: Montags findest du Dr. Brandt aus der ⟦Orthopädie¦Kardiologie⟧ in Raum ⟦12¦21⟧.
