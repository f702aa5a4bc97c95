# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  tools:
  - {name: get_forecast, arguments: '{"town": "Eldermouth", "days": 2}', result: '{"saturday": {"sky": "⟦rain¦clear⟧", "high_c": 14, "wind_kph": ⟦4¦58⟧}, "sunday": {"sky": "⟦clear¦rain⟧", "high_c": 16, "wind_kph": 12}}'}
  turns:
  - {q: "Which day is better for a picnic in Eldermouth?", a: "Go for ⟦Sunday¦Saturday⟧, since it's the dry one of the two."}
  - {q: "What's Saturday like apart from the sky?", a: "Expect a top of 14°C with ⟦barely any¦very strong⟧ wind."}
- kind: mirrored
  tools:
  - {name: check_stock, arguments: '{"item": "Tolvik desk lamp"}', result: '{"price": "34.00 EUR", "variants": [{"colour": "black", "on_hand": ⟦0¦17⟧}, {"colour": "brass", "on_hand": ⟦17¦0⟧}], "click_and_collect": ⟦true¦false⟧}'}
  turns:
  - {q: "Do you have the Tolvik lamp in black?", a: "The Tolvik costs €34, and the black one is ⟦sold out¦in stock⟧ at the moment."}
  - {q: "Can I order the lamp online and pick it up?", a: "Click and collect ⟦is¦isn't⟧ offered for this lamp, which is listed in black and brass."}
- kind: mirrored
  tools:
  - {name: track_parcel, arguments: '{"number": "QV48213"}', result: '{"carrier": "Quillpost", "status": "⟦out_for_delivery¦held_at_customs⟧", "last_scan": "2025-03-11T07:42", "weight_kg": 2.4, "signature_required": ⟦false¦true⟧}'}
  turns:
  - {q: "Where's my package?", a: "As of the 7:42 am scan on March 11, Quillpost shows it as ⟦on its way to your door¦stuck in customs⟧."}
  - {q: "Do I have to sign for QV48213?", a: "⟦Nobody¦Someone⟧ has to sign for this 2.4 kg parcel when it comes."}
- kind: mirrored
  tools:
  - {name: list_events, arguments: '{"days": ["Tuesday", "Wednesday"]}', result: '{"Tuesday": ⟦[]¦[{"title": "Budget review", "start": "14:00"}]⟧, "Wednesday": [{"title": "Dentist", "start": "⟦09:00¦16:30⟧"}, {"title": "Call with Ysolde", "start": "⟦16:30¦09:00⟧"}]}'}
  turns:
  - {q: "Anything on Tuesday?", a: "Your calendar shows ⟦nothing at all¦one meeting⟧ for Tuesday."}
  - {q: "When's the dentist?", a: "You're seeing the dentist on Wednesday ⟦morning¦afternoon⟧, and you've also got a call with Ysolde that day."}
- kind: mirrored
  tools:
  - {name: flight_status, arguments: '{"flight": "ZR218"}', result: '{"airline": "Zephra Air", "to": "Port Callow", "scheduled": "18:05", "delay_minutes": ⟦0¦90⟧, "departure_gate": "⟦B7¦C2⟧", "arrival_gate": "⟦C2¦B7⟧"}'}
  turns:
  - {q: "How's ZR218 looking?", a: "Zephra Air's 6:05 pm to Port Callow is running ⟦right on time¦an hour and a half late⟧."}
  - {q: "Where do I board?", a: "Head to gate ⟦B7¦C2⟧ for your flight to Port Callow."}
- kind: mirrored
  tools:
  - name: run_sql
    arguments: '{"query": "SELECT region, revenue, refunds FROM q2_summary"}'
    result: |-
      region | revenue | refunds
      North  | ⟦91200¦40500⟧ | 12
      South  | ⟦40500¦91200⟧ | 7
      West   | 63800 | ⟦0¦21⟧
      (3 rows)
  turns:
  - {q: "Who led on revenue in Q2?", a: "The ⟦North¦South⟧ came out on top with 91,200, well ahead of the West's 63,800."}
  - {q: "How do refunds compare?", a: "The North had a dozen and the South seven, while the West had ⟦none¦the most⟧."}
- kind: mirrored
  tools:
  - name: run_tests
    arguments: '{"path": "tests/shop"}'
    result: |-
      test_cart_total ⟦PASSED¦FAILED⟧
      test_coupon_expiry ⟦FAILED¦PASSED⟧
      test_gift_wrap PASSED
      2 passed, 1 failed, ⟦0¦6⟧ warnings in 4.1s
  turns:
  - {q: "What broke?", a: "Two of the three tests pass, and the red one is the ⟦coupon expiry¦cart total⟧ check."}
  - {q: "Were there warnings?", a: "The run took about four seconds and raised ⟦no¦half a dozen⟧ warnings."}
- kind: mirrored
  tools:
  - {name: service_health, arguments: '{"env": "production"}', result: '{"checkout": {"state": "⟦up¦down⟧", "region": "east"}, "search": {"state": "up", "p95_ms": 120}, "open_incidents": [{"id": 771, "component": "mailer", "severity": "⟦low¦critical⟧"}]}'}
  turns:
  - {q: "Is checkout OK in prod?", a: "Checkout in the east region is ⟦running¦offline⟧, and search is up with a p95 of 120 ms."}
  - {q: "Any incidents open?", a: "There's just one, #771, a ⟦minor¦very serious⟧ problem with the mailer."}
- kind: mirrored
  tools:
  - {name: scan_file, arguments: '{"file": "invoice_pack.zip"}', result: '{"engine": "Thornguard 9", "files_checked": 14, "threats": ⟦[]¦["Trojan.Mirelock"]⟧, "contains_macros": ⟦true¦false⟧, "duration_s": 3}'}
  turns:
  - {q: "What did the virus scan say?", a: "Thornguard went through 14 files in the zip and ⟦found no threats¦turned up a trojan⟧."}
  - {q: "Are there macros in there?", a: "According to the scan, the archive ⟦includes¦is free of⟧ macros."}
- kind: mirrored
  tools:
  - {name: get_balances, arguments: '{"customer": "me"}', result: '{"currency": "GBP", "current_account": ⟦212.40¦-212.40⟧, "savings": 3050.00, "credit_card": {"owed": 480.00, "due": "2025-06-18", "autopay": ⟦false¦true⟧}}'}
  turns:
  - {q: "How are my accounts doing?", a: "Your current account is £212.40 ⟦in credit¦overdrawn⟧, and there's £3,050 in savings."}
  - {q: "What about my card bill?", a: "You owe £480 by 18 June, and it ⟦isn't¦is⟧ set to be paid automatically."}
- kind: mirrored
  tools:
  - {name: search_catalogue, arguments: '{"author": "Ottilie Brandreth"}', result: '[{"title": "The Salt Orchard", "year": ⟦2009¦2021⟧, "copies_on_shelf": ⟦3¦0⟧}, {"title": "Winter Ferries", "year": ⟦2021¦2009⟧, "copies_on_shelf": 1}]'}
  turns:
  - {q: "Which of her two books is newer?", a: "The more recent one is ⟦Winter Ferries¦The Salt Orchard⟧, which came out in 2021."}
  - {q: "Can I borrow either today?", a: "There's a single copy of Winter Ferries on the shelf, and ⟦three¦none⟧ of The Salt Orchard."}
- kind: mirrored
  tools:
  - {name: air_quality, arguments: '{"area": "Hollin Vale"}', result: 'Hollin Vale, 08:00 reading. Overall air quality: ⟦GOOD¦HAZARDOUS⟧. Grass pollen: ⟦very high¦very low⟧. Birch pollen: ⟦very low¦very high⟧. Humidity 61%. Next update at 12:00.'}
  turns:
  - {q: "How's the air this morning?", a: "At 8 am the air in Hollin Vale was rated ⟦fine¦dangerous⟧ to breathe, with the next update due at noon."}
  - {q: "Which pollen is bad today?", a: "It's the ⟦grass¦birch⟧ pollen you need to watch, as it's very high."}
- kind: mirrored
  tools:
  - {name: next_trains, arguments: '{"from": "Marlby", "to": "Keswold"}', result: '[{"departs": "17:12", "platform": 3, "cancelled": ⟦true¦false⟧}, {"departs": "17:48", "platform": 1, "cancelled": false, "changes": ⟦0¦2⟧}]'}
  turns:
  - {q: "Is the 17:12 going?", a: "The 5:12 from Marlby ⟦has been called off¦is still running⟧, and there's a later train at 5:48."}
  - {q: "Tell me about the 17:48.", a: "It leaves from platform 1 and gets you to Keswold ⟦directly¦with two changes⟧."}
- kind: mirrored
  tools:
  - name: disk_usage
    arguments: '{"host": "build-04"}'
    result: |-
      Mount    Size  Use%  Mode
      /var     200G  ⟦98%¦11%⟧  rw
      /home    200G  ⟦11%¦98%⟧  rw
      /archive 2T    54%   ⟦ro¦rw⟧
  turns:
  - {q: "How much room is left on /var?", a: "On build-04, the 200 GB /var volume is ⟦almost full¦mostly empty⟧."}
  - {q: "What's the state of /archive?", a: "It's a 2 TB volume, a little over half used, and it's mounted ⟦read-only¦as writable⟧."}
- kind: mirrored
  tools:
  - {name: audit_dependencies, arguments: '{"project": "ledger-ui"}', result: '{"findings": [{"package": "yamlet", "severity": "⟦critical¦low⟧", "fixed_in": "4.2.1"}, {"package": "tinypad", "severity": "⟦low¦critical⟧", "fixed_in": ⟦null¦"1.9.0"⟧}], "scanned": 312}'}
  turns:
  - {q: "Which finding is worse?", a: "Of the two issues found across 312 packages, the one in ⟦yamlet¦tinypad⟧ is the more severe."}
  - {q: "Are there fixes?", a: "yamlet is patched in 4.2.1, and tinypad ⟦has no fix listed¦has a patched release too⟧."}
- kind: mirrored
  tools:
  - {name: room_availability, arguments: '{"hotel": "The Pellam Arms", "night": "2025-09-05"}', result: '{"double": {"left": 4, "rate_usd": 139, "breakfast_included": ⟦true¦false⟧}, "family_suite": {"left": ⟦1¦0⟧, "rate_usd": 220, "sleeps": 5}}'}
  turns:
  - {q: "What does a double cost?", a: "A double is $139 for September 5, ⟦with¦without⟧ breakfast, and four are still open."}
  - {q: "Could we get the family suite?", a: "The family suites sleep five at $220 a night, and ⟦there's just one left¦they're all taken⟧."}
- kind: mirrored
  tools:
  - {name: prescription_status, arguments: '{"rx": "55102"}', result: '{"medicine": "Velotrin 20 mg", "pharmacy": "Larkfield Chemist", "state": "⟦ready_for_pickup¦awaiting_prescriber_approval⟧", "refills_remaining": ⟦2¦0⟧, "copay_usd": 8}'}
  turns:
  - {q: "Can I get my Velotrin yet?", a: "Your 20 mg Velotrin at Larkfield Chemist is ⟦there for you to collect¦still waiting on the prescriber's OK⟧."}
  - {q: "Do I have refills?", a: "You have ⟦a couple of¦no⟧ refills left on this prescription, and the copay is $8."}
- kind: mirrored
  tools:
  - {name: pull_request_info, arguments: '{"number": 482}', result: '{"title": "Cache avatar images", "author": "tobrin", "reviews": {"Anneke": "⟦APPROVED¦CHANGES_REQUESTED⟧", "Dov": "⟦CHANGES_REQUESTED¦APPROVED⟧"}, "has_conflicts": ⟦false¦true⟧}'}
  turns:
  - {q: "What did Dov make of 482?", a: "Dov has reviewed tobrin's avatar caching PR and ⟦wants some edits¦signed off on it⟧."}
  - {q: "Does it conflict with anything?", a: "PR #482 currently has ⟦no¦some⟧ merge conflicts."}
- kind: mirrored
  tools:
  - {name: home_status, arguments: '{}', result: '{"front_door": "⟦locked¦unlocked⟧", "back_door": "⟦unlocked¦locked⟧", "garage": "closed", "thermostat_c": 19, "lights_on": ⟦[]¦["kitchen", "landing"]⟧}'}
  turns:
  - {q: "Did I lock up?", a: "The garage is shut, but you've left the ⟦back¦front⟧ door unlocked."}
  - {q: "Did I leave any lights on?", a: "⟦All the lights are off¦Two lights are still on⟧, and the thermostat's at 19°C."}
- kind: mirrored
  tools:
  - {name: check_certificate, arguments: '{"host": "shop.fernlow.example"}', result: 'Issuer: Brightseal CA. Validity: ⟦valid, 204 days remaining¦EXPIRED 3 days ago⟧. Key: RSA 2048. TLS 1.3: enabled. TLS 1.0: ⟦enabled¦disabled⟧. Hostname matches: yes.'}
  turns:
  - {q: "Is our shop cert OK?", a: "The Brightseal certificate matches the hostname, and it ⟦has months left to run¦ran out a few days ago⟧."}
  - {q: "Which TLS versions are on?", a: "TLS 1.3 is on, and the old 1.0 protocol is ⟦switched on too¦switched off⟧."}
- kind: mirrored
  tools:
  - {name: match_result, arguments: '{"team": "Dunmere Rovers", "match": "latest"}', result: '{"home": "Dunmere Rovers", "away": "Askel Town", "home_goals": ⟦3¦1⟧, "away_goals": ⟦1¦3⟧, "red_cards": ⟦0¦2⟧, "attendance": 6120}'}
  turns:
  - {q: "How did the Rovers get on?", a: "Dunmere ⟦beat¦lost to⟧ Askel Town at home in front of 6,120 people."}
  - {q: "Was anyone sent off?", a: "The four-goal game against Askel saw ⟦no¦two⟧ sendings-off."}
- kind: mirrored
  tools:
  - {name: query_invoices, arguments: '{"client": "Harrowgate Joinery"}', result: '[{"no": "INV-301", "month": "April", "usd": 1200, "paid": ⟦true¦false⟧}, {"no": "INV-322", "month": "May", "usd": 450, "paid": false, "reminders_sent": ⟦0¦3⟧}]'}
  turns:
  - {q: "Did Harrowgate pay for April?", a: "April's $1,200 invoice ⟦has been settled¦is outstanding⟧, and May's $450 one is unpaid."}
  - {q: "Have we chased the May invoice?", a: "We've ⟦never sent a reminder¦sent three reminders⟧ about INV-322."}
- kind: mirrored
  tools:
  - {name: vehicle_lookup, arguments: '{"plate": "KT19 OVR"}', result: '{"model": "Orsa Corvane", "year": 2019, "previous_owners": ⟦1¦4⟧, "open_recalls": ⟦["airbag inflator"]¦[]⟧, "reported_stolen": false, "mileage": 48200}'}
  turns:
  - {q: "What's this car's history?", a: "It's a 2019 Orsa Corvane with 48,200 miles, ⟦a single previous owner¦several previous owners⟧ and no theft report."}
  - {q: "Any recalls?", a: "The lookup shows ⟦an airbag recall¦no recall⟧ outstanding on this Corvane."}
- kind: mirrored
  tools:
  - {name: ski_report, arguments: '{"resort": "Varnhorn"}', result: 'VARNHORN DAILY: base 140 cm; new snow overnight ⟦0¦35⟧ cm; summit gondola ⟦OPEN¦CLOSED⟧; valley chair ⟦CLOSED¦OPEN⟧; temperature -6 C; last lift 16:00.'}
  turns:
  - {q: "Any fresh powder?", a: "Varnhorn got ⟦no¦plenty of⟧ fresh snow last night, and the base stands at 1.4 metres."}
  - {q: "Can I ride the gondola to the top?", a: "The summit gondola ⟦is¦isn't⟧ operating today, and the resort's last lift goes at 4 pm."}
- kind: mirrored
  tools:
  - {name: backup_history, arguments: '{"job": "crm-nightly", "last": 2}', result: '[{"night": "Monday", "outcome": "success", "size_gb": 42, "encrypted": ⟦true¦false⟧}, {"night": "Tuesday", "outcome": "⟦failed¦success⟧", "started": "02:00"}]'}
  turns:
  - {q: "Did Tuesday's backup work?", a: "Tuesday's CRM backup kicked off at 2 am and ⟦didn't succeed¦went through⟧."}
  - {q: "Is Monday's copy protected?", a: "Monday's 42 GB backup succeeded and is stored ⟦with¦without⟧ encryption."}
- kind: mirrored
  tools:
  - {name: search_restaurants, arguments: '{"near": "Tanner Square"}', result: '[{"name": "Miro Noodle Bar", "stars": ⟦4.8¦3.6⟧, "metres": 200, "open_now": true}, {"name": "Casa Olmedo", "stars": ⟦3.6¦4.8⟧, "metres": 650, "open_now": ⟦false¦true⟧}]'}
  turns:
  - {q: "Which place has better reviews?", a: "Miro Noodle Bar, just 200 m away, is rated ⟦higher¦lower⟧ than Casa Olmedo."}
  - {q: "Could I eat at Casa Olmedo right now?", a: "Casa Olmedo is 650 metres from Tanner Square and it's ⟦shut¦open⟧ at the moment."}
- kind: mirrored
  tools:
  - {name: leave_balance, arguments: '{"employee": "Priyel Oster"}', result: '{"vacation_days_left": ⟦14¦5⟧, "sick_days_left": ⟦5¦14⟧, "requests": [{"from": "2025-08-04", "to": "2025-08-08", "decision": "⟦approved¦rejected⟧", "by": "Hamid"}]}'}
  turns:
  - {q: "How much holiday do I have?", a: "You've still got ⟦fourteen¦five⟧ days of holiday to use."}
  - {q: "Any word on my August time off?", a: "Hamid ⟦said yes to¦turned down⟧ your request for August 4–8."}
- kind: mirrored
  tools:
  - name: list_pods
    arguments: '{"namespace": "payments"}'
    result: |-
      NAME       STATUS    RESTARTS  AGE
      api-7f     Running   ⟦0¦9⟧     3d
      worker-2c  ⟦CrashLoopBackOff¦Running⟧  14  3d
      cache-9a   Running   1         12d
  turns:
  - {q: "How's the worker pod?", a: "After 14 restarts, worker-2c is ⟦stuck in a crash loop¦up and running⟧."}
  - {q: "Has the API pod been stable?", a: "It's running now and has ⟦not restarted once¦restarted nine times⟧ in its three days."}
- kind: mirrored
  tools:
  - {name: domain_search, arguments: '{"name": "mossandmoth"}', result: '[{"domain": "mossandmoth.example", "available": ⟦false¦true⟧}, {"domain": "moss-and-moth.example", "available": true, "first_year_usd": ⟦9¦24⟧, "renewal_usd": ⟦24¦9⟧}]'}
  turns:
  - {q: "Can I have the name without hyphens?", a: "mossandmoth.example is ⟦already taken¦up for grabs⟧, and the hyphenated version is available."}
  - {q: "Does the hyphenated one's price change later?", a: "Yes, it gets ⟦more expensive¦cheaper⟧ once the first year is over."}
- kind: mirrored
  tools:
  - {name: lab_results, arguments: '{"patient": "self", "panel": "routine"}', result: '{"collected": "2025-02-03", "ferritin": {"flag": "⟦LOW¦NORMAL⟧"}, "vitamin_d": {"flag": "⟦NORMAL¦LOW⟧"}, "glucose": {"flag": "NORMAL"}, "reviewed_by_doctor": ⟦true¦false⟧}'}
  turns:
  - {q: "Was anything off in my bloods?", a: "Your February 3 sample shows normal glucose, but your ⟦ferritin¦vitamin D⟧ came back below range."}
  - {q: "Has the doctor seen these?", a: "A doctor ⟦has already¦hasn't yet⟧ gone over your routine panel."}
