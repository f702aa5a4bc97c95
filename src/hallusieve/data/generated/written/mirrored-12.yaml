# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  tools:
  - {name: current_weather, arguments: '{"cities": ["Sorrel Bay", "Kestwick"]}', result: '[{"city": "Sorrel Bay", "temp_f": ⟦84¦61⟧, "uv": "⟦extreme¦low⟧", "humidity": 40}, {"city": "Kestwick", "temp_f": ⟦61¦84⟧, "uv": "moderate", "humidity": 55}]'}
  turns:
  - {q: "How do the two towns compare right now?", a: "Kestwick is 23 degrees ⟦cooler¦warmer⟧ than Sorrel Bay, and a bit more humid."}
  - {q: "How strong is the sun in Sorrel Bay?", a: "UV there is ⟦fierce¦weak⟧ at the moment, with humidity at 40%."}
- kind: mirrored
  tools:
  - {name: size_availability, arguments: '{"product": "Harlin rain jacket"}', result: '{"in_stock_sizes": ["S", "⟦M¦L⟧", "XL"], "sold_out_sizes": ["XS", "⟦L¦M⟧"], "list_price": 80, "current_price": ⟦80¦60⟧, "currency": "USD"}'}
  turns:
  - {q: "Have you got the Harlin in medium?", a: "We ⟦do¦don't⟧ have it in medium, and both small and extra large are available."}
  - {q: "Is the jacket on sale?", a: "The Harlin lists at $80 and is currently going for ⟦full price¦a quarter less⟧."}
- kind: mirrored
  tools:
  - name: container_trace
    arguments: '{"container": "TRVU 440192"}'
    result: |-
      02 Jun  Loaded on MV Petrel Dawn at Sandakar
      19 Jun  Discharged at Port Ennis
      20 Jun  Seal check: ⟦intact¦broken⟧
      21 Jun  Customs: ⟦hold placed, inspection pending¦released⟧
  turns:
  - {q: "Has our container cleared?", a: "It came off the Petrel Dawn at Port Ennis on 19 June, and customs ⟦is holding it¦has let it go⟧."}
  - {q: "Was the seal all right?", a: "When they checked on the 20th, the seal was ⟦undamaged¦damaged⟧."}
- kind: mirrored
  tools:
  - {name: free_busy, arguments: '{"date": "2025-07-17", "slot": "15:00-16:00"}', result: '{"people": {"Noor": "free", "Caspian": "⟦busy¦free⟧", "Elke": "⟦free¦busy⟧"}, "room_Birch": {"booked": ⟦false¦true⟧, "seats": 6}}'}
  turns:
  - {q: "Can everyone do 3 pm on the 17th?", a: "Noor and ⟦Elke¦Caspian⟧ can make it, but the third person has a clash."}
  - {q: "And is there a room?", a: "Birch, which seats six, is ⟦available¦already reserved⟧ from 3 to 4."}
- kind: mirrored
  tools:
  - {name: get_booking, arguments: '{"ref": "MXQ7LD"}', result: '{"passenger": "Ines Varga-Holt", "outbound": {"flight": "LU55", "seat": "14A window", "checked_in": ⟦true¦false⟧}, "return": {"flight": "LU56", "status": "⟦waitlisted¦confirmed⟧"}}'}
  turns:
  - {q: "Am I set for the flight out?", a: "You have window seat 14A on LU55, and you ⟦have already checked¦still need to check⟧ in."}
  - {q: "What about the way home?", a: "For the trip back on LU56, you ⟦are on the waiting list¦have a firm booking⟧."}
- kind: mirrored
  tools:
  - {name: execute_sql, arguments: '{"sql": "SELECT name, plan, cancelled_at FROM accounts WHERE id IN (7, 9)"}', result: '[("Pinecrest Dental", "⟦enterprise¦free⟧", None), ("Yarrow Cycles", "team", ⟦"2025-02-28"¦None⟧)]'}
  turns:
  - {q: "What plan is Pinecrest on?", a: "Pinecrest Dental is on the ⟦enterprise¦no-cost⟧ tier and hasn't cancelled."}
  - {q: "Did Yarrow churn?", a: "Yarrow Cycles, listed on the team plan, ⟦cancelled at the end of February¦has no cancellation on record⟧."}
- kind: mirrored
  tools:
  - {name: browser_test_summary, arguments: '{"suite": "signup"}', result: '{"desktop": {"passed": 30, "failed": 0, "needed_retry": ⟦0¦5⟧}, "mobile": {"passed": ⟦27¦3⟧, "failed": ⟦3¦27⟧}, "duration": "6m 02s"}'}
  turns:
  - {q: "How did mobile do?", a: "Most of the 30 mobile signup tests ⟦went green¦failed⟧."}
  - {q: "Was desktop flaky?", a: "All 30 desktop tests passed, and ⟦none¦five⟧ of them had to be rerun."}
- kind: mirrored
  tools:
  - {name: replica_status, arguments: '{"cluster": "orders-db"}', result: 'node-a: role=⟦primary¦replica⟧, connections=84. node-b: role=⟦replica¦primary⟧, connections=61. Replication lag: ⟦0¦1800⟧ seconds. Automatic failover: on. Last checked 10:15.'}
  turns:
  - {q: "Which node is the leader?", a: "The primary for orders-db is ⟦node-a¦node-b⟧, and automatic failover is enabled."}
  - {q: "Is replication keeping up?", a: "As of 10:15, the replica is ⟦fully caught up¦half an hour behind⟧."}
- kind: mirrored
  tools:
  - {name: accessibility_scan, arguments: '{"url": "https://tickets.lumenhall.example"}', result: '{"images_without_alt": ⟦12¦0⟧, "contrast_errors": ⟦0¦12⟧, "keyboard_navigable": ⟦true¦false⟧, "pages_scanned": 8}'}
  turns:
  - {q: "What did the accessibility scan count?", a: "Across eight pages, it flagged a dozen cases of ⟦missing alt text¦poor contrast⟧."}
  - {q: "Does the site work without a mouse?", a: "The scan says visitors ⟦can¦can't⟧ get around the ticket site by keyboard."}
- kind: mirrored
  tools:
  - {name: recent_transactions, arguments: '{"limit": 2}', result: '[{"party": "Odalys Finch", "direction": "⟦incoming¦outgoing⟧", "eur": 75, "date": "3 Nov"}, {"party": "Brightwater Gym", "direction": "outgoing", "eur": 39, "state": "⟦pending¦declined⟧"}]'}
  turns:
  - {q: "What's that 75 euro item?", a: "That's money you ⟦got from¦sent to⟧ Odalys Finch on November 3."}
  - {q: "Did the gym payment go through?", a: "Your €39 payment to Brightwater Gym ⟦is still being processed¦was refused⟧."}
- kind: mirrored
  tools:
  - {name: search_papers, arguments: '{"topic": "lichen as air monitors"}', result: '[{"author": "Quennell", "year": 2018, "citations": ⟦410¦16⟧, "retracted": false}, {"author": "Abara", "year": 2020, "citations": ⟦16¦410⟧, "open_access": ⟦true¦false⟧}]'}
  turns:
  - {q: "Which paper is cited more?", a: "The ⟦older¦newer⟧ of the two papers leads by a mile, with 410 citations against 16."}
  - {q: "Is Abara's paper open access?", a: "Abara's 2020 paper ⟦is¦isn't⟧ listed as openly available."}
- kind: mirrored
  tools:
  - {name: ferry_board, arguments: '{"port": "Inchmorrow"}', result: '08:30 to Hallay: ⟦SAILING¦CANCELLED⟧. 14:00 to Hallay: ⟦CANCELLED¦SAILING⟧. 19:15 to Tornish: SAILING, foot passenger places 60, car spaces ⟦0¦18⟧. Check-in closes 30 minutes before departure.'}
  turns:
  - {q: "Can I get to Hallay today?", a: "Yes, but only on the ⟦morning¦afternoon⟧ boat, and check-in closes half an hour beforehand."}
  - {q: "Can I take the car to Tornish?", a: "The 7:15 pm crossing has 60 places for foot passengers and ⟦no room¦room⟧ for cars."}
- kind: mirrored
  tools:
  - {name: bucket_settings, arguments: '{"bucket": "hr-exports"}', result: '{"objects": 2140, "size_gb": 18, "public_read": ⟦false¦true⟧, "versioning": "⟦disabled¦enabled⟧", "access_logging": "⟦enabled¦disabled⟧", "region": "north-2"}'}
  turns:
  - {q: "Can outsiders read hr-exports?", a: "The bucket holds 2,140 objects in north-2, and it's ⟦closed¦open⟧ to the public."}
  - {q: "Does it keep old versions of files?", a: "This 18 GB bucket ⟦isn't¦is⟧ set up to keep earlier versions."}
- kind: mirrored
  tools:
  - {name: pet_record, arguments: '{"pet": "Biscuit"}', result: '{"species": "dog", "vaccines": {"rabies": "⟦current¦overdue⟧", "kennel_cough": "⟦overdue¦current⟧"}, "weight_kg": {"last_year": ⟦14¦16⟧, "now": ⟦16¦14⟧}, "microchipped": true}'}
  turns:
  - {q: "Does Biscuit need any shots?", a: "Biscuit is late for the ⟦kennel cough¦rabies⟧ jab but up to date on the other one."}
  - {q: "Has his weight changed?", a: "He's ⟦put on¦lost⟧ two kilos since last year."}
- kind: mirrored
  tools:
  - name: tail_log
    arguments: '{"file": "importer.log", "lines": 3}'
    result: |-
      03:00:01 INFO  started, source=suppliers.csv
      03:02:17 ⟦WARN¦ERROR⟧ geocoder timed out
      03:04:40 INFO  finished: ⟦900¦600⟧ of 900 rows imported, ⟦0¦300⟧ rejected
  turns:
  - {q: "Did all the suppliers get imported?", a: "The job wrapped up just before 3:05, having loaded ⟦all¦two thirds⟧ of the 900 rows."}
  - {q: "Anything notable in the log?", a: "There's a geocoder timeout at 3:02, logged as ⟦a warning¦an error⟧."}
- kind: mirrored
  tools:
  - {name: permit_tracker, arguments: '{"application": "BP-2025-314"}', result: '{"project": "rear extension", "stage": "⟦granted¦under_review⟧", "neighbour_objections": ⟦0¦3⟧, "fee_paid": true, "case_officer": "Thaddeus Lowe"}'}
  turns:
  - {q: "Do we have permission yet?", a: "The fee's paid, and your rear extension ⟦has got the go-ahead¦is still being considered⟧."}
  - {q: "Did the neighbours complain?", a: "Thaddeus Lowe's case file shows ⟦no¦a few⟧ objections from the neighbours."}
- kind: mirrored
  tools:
  - {name: campaign_stats, arguments: '{"campaign": "Spring seeds"}', result: '{"sent": 8000, "subject_tests": [{"subject": "Time to sow", "open_rate": ⟦0.41¦0.19⟧}, {"subject": "New tomatoes", "open_rate": ⟦0.19¦0.41⟧}], "unsubscribes": ⟦6¦54⟧, "bounces": ⟦54¦6⟧}'}
  turns:
  - {q: "Which subject line won?", a: "“Time to sow” was the ⟦winner¦loser⟧ on opens, with a 22-point gap between the two."}
  - {q: "How many people opted out?", a: "Out of 8,000 emails sent, ⟦six¦fifty-four⟧ recipients left the list."}
- kind: mirrored
  tools:
  - {name: car_diagnostics, arguments: '{"vehicle": "my van"}', result: '{"fault_codes": ⟦[]¦["cylinder 2 misfire"]⟧, "tyres": {"front_left": "⟦low¦ok⟧", "front_right": "ok", "rear_left": "ok", "rear_right": "⟦ok¦low⟧"}, "fuel_pct": 50}'}
  turns:
  - {q: "Is the van reporting any fault codes?", a: "The van has half a tank and is reporting ⟦no fault codes¦an engine misfire⟧."}
  - {q: "Which tyre needs air?", a: "Top up the ⟦front left¦back right⟧ one, as the other three are fine."}
- kind: mirrored
  tools:
  - {name: showtimes, arguments: '{"film": "The Glass Heron"}', result: 'The Glass Heron (118 min) at the Regalia. 17:30, screen 2, ⟦subtitled¦dubbed⟧, 44 seats left. 20:45, screen 1, ⟦dubbed¦subtitled⟧, ⟦0¦95⟧ seats left. Tickets 11.50.'}
  turns:
  - {q: "Which showing has subtitles?", a: "The ⟦earlier¦later⟧ show at the Regalia is the subtitled one, and the film runs just under two hours."}
  - {q: "Can I still get into the 20:45?", a: "The 8:45 on screen 1 ⟦is sold out¦has plenty of seats⟧."}
- kind: mirrored
  tools:
  - {name: repo_permissions, arguments: '{"repo": "pricing-engine"}', result: '{"members": [{"user": "Sunniva", "role": "⟦admin¦read⟧"}, {"user": "Kofi", "role": "⟦read¦admin⟧"}, {"user": "Lark", "role": "write"}], "pending_invites": ⟦["Emeric"]¦[]⟧}'}
  turns:
  - {q: "What can Kofi do in the repo?", a: "Kofi has ⟦view-only¦full admin⟧ rights on pricing-engine, while Lark has write access."}
  - {q: "Are we waiting on anyone to join?", a: "There are three members, and ⟦one invitation is¦no invitations are⟧ waiting to be accepted."}
- kind: mirrored
  tools:
  - {name: solar_summary, arguments: '{"day": "yesterday"}', result: '{"generated_kwh": ⟦21¦13⟧, "consumed_kwh": ⟦13¦21⟧, "peak_output_at": "12:40", "panels_total": 10, "panels_offline": ⟦0¦2⟧, "inverter": "normal"}'}
  turns:
  - {q: "Did the panels cover our usage yesterday?", a: "You made 8 kWh ⟦more¦less⟧ than you used, with output peaking at 12:40."}
  - {q: "Is the system healthy?", a: "The inverter's behaving normally, and ⟦all¦eight⟧ of your ten panels are online."}
- kind: mirrored
  tools:
  - {name: baggage_trace, arguments: '{"tag": "AV330871"}', result: '{"bag": "green hard-shell suitcase", "located": true, "current_airport": "⟦Tessaly¦Brunmark⟧", "next_step": "⟦courier_to_hotel¦owner_collects_at_desk⟧", "itinerary": "Tessaly to Brunmark", "updated": "21:10"}'}
  turns:
  - {q: "Have they found my suitcase?", a: "Yes, your green suitcase has turned up at the airport you flew ⟦out of¦into⟧."}
  - {q: "How do I get it back?", a: "According to the 9:10 pm update, ⟦it'll be brought to your hotel¦you'll need to pick it up at the desk⟧."}
- kind: mirrored
  tools:
  - name: lint_project
    arguments: '{"dir": "src"}'
    result: |-
      src/cart.ts:18   ⟦error¦warning⟧    unused variable total
      src/menu.ts:73   ⟦warning¦error⟧    missing return type
      2 problems (1 error, 1 warning)
      ⟦0¦2⟧ fixable with --fix
  turns:
  - {q: "Which lint problem is the actual error?", a: "The error is the ⟦unused variable in cart.ts¦missing return type in menu.ts⟧; the other is only a warning."}
  - {q: "Can the linter fix them itself?", a: "Running it with `--fix` can take care of ⟦neither¦both⟧ of the two problems."}
- kind: mirrored
  tools:
  - {name: loyalty_account, arguments: '{"member": "88-2041"}', result: '{"programme": "Skylark Miles", "tier": "Silver", "points": ⟦31000¦12000⟧, "free_flight_costs": 25000, "lounge_access": ⟦false¦true⟧, "member_since": 2017}'}
  turns:
  - {q: "Can I get a free flight yet?", a: "A free flight takes 25,000 points, and you ⟦have more than enough¦aren't there yet⟧."}
  - {q: "Can I use the lounge?", a: "Your Silver membership with Skylark Miles ⟦won't¦will⟧ get you into the lounge."}
- kind: mirrored
  tools:
  - {name: river_gauge, arguments: '{"station": "Otterford Weir"}', result: 'Otterford Weir, 06:00. Level 1.9 m, trend: ⟦rising¦falling⟧. Flood threshold 2.6 m. East towpath: ⟦closed¦open⟧. West towpath: ⟦open¦closed⟧. Water temperature 9 C.'}
  turns:
  - {q: "What's the river doing?", a: "At 6 am it was 70 cm under the flood threshold and ⟦on its way up¦dropping⟧."}
  - {q: "Can I walk along the river?", a: "You can, as long as you stick to the ⟦west¦east⟧ towpath, because the other one's shut."}
- kind: mirrored
  tools:
  - {name: signature_progress, arguments: '{"document": "Supplier agreement"}', result: '{"sent": "12 March", "signers": [{"name": "Gwilym Achebe", "signed": ⟦true¦false⟧}, {"name": "Petra Lindqvist", "signed": ⟦false¦true⟧}], "link_expired": ⟦false¦true⟧}'}
  turns:
  - {q: "Who's holding up the agreement?", a: "It went out on March 12, and we're still missing ⟦Petra's¦Gwilym's⟧ signature."}
  - {q: "Does the signing link still work?", a: "The link for the supplier agreement ⟦is still valid¦has lapsed⟧."}
- kind: mirrored
  tools:
  - {name: cloud_costs, arguments: '{"month": "August"}', result: '{"budget_usd": ⟦5000¦4000⟧, "total_usd": 4500, "breakdown": {"compute": ⟦3100¦900⟧, "storage": ⟦900¦3100⟧, "network": 500}, "invoice": "final"}'}
  turns:
  - {q: "Did we stay within budget in August?", a: "The final bill was $4,500, which is $500 ⟦under¦over⟧ budget."}
  - {q: "Where did the money go?", a: "The bulk of it, $3,100, went on ⟦compute¦storage⟧, and networking added just $500."}
- kind: mirrored
  tools:
  - {name: barcode_lookup, arguments: '{"code": "5099-1274"}', result: '{"product": "Tumbleoat bar", "grams": 45, "kcal": 190, "contains": ["oats", "⟦peanuts¦sesame⟧"], "free_from": ["milk", "⟦sesame¦peanuts⟧"], "active_recall": ⟦false¦true⟧}'}
  turns:
  - {q: "Does this bar have peanuts?", a: "The 45 g Tumbleoat bar is dairy-free and is made ⟦with¦without⟧ peanuts."}
  - {q: "Has it been recalled?", a: "There's ⟦no¦a⟧ recall in force for this bar right now."}
- kind: mirrored
  tools:
  - {name: job_queue_stats, arguments: '{"queue": "thumbnails"}', result: '{"waiting_now": ⟦150¦2400⟧, "waiting_one_hour_ago": ⟦2400¦150⟧, "workers_active": 4, "dead_letter": ⟦[]¦["job-5512", "job-5530"]⟧, "paused": false}'}
  turns:
  - {q: "How's the thumbnail backlog?", a: "With four workers on it, the backlog has ⟦shrunk¦grown⟧ sharply over the past hour."}
  - {q: "Anything in the dead-letter queue?", a: "The dead-letter list ⟦is empty¦holds a pair of jobs⟧, and the queue itself isn't paused."}
- kind: mirrored
  tools:
  - {name: lost_property_search, arguments: '{"items": ["umbrella", "keys"]}', result: 'Umbrella: ⟦0 matches¦3 matches⟧. Keys: 1 match, three keys on a red fob, found Monday on the ⟦number 8 tram¦number 8 bus⟧. Collect from the Weaver Street office, weekdays 9 to 5, with photo ID.'}
  turns:
  - {q: "Did anyone hand in an umbrella?", a: "Lost property has ⟦no¦a few⟧ umbrellas matching your search."}
  - {q: "Any luck with my keys?", a: "A set with a red fob was found on a ⟦tram¦bus⟧ on Monday, and you can claim it at Weaver Street with photo ID."}
