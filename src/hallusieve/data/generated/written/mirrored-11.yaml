# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  tools:
  - {name: weather_alerts, arguments: '{"county": "Brackenshire"}', result: '{"flood_warnings": ⟦[{"river": "Tave", "until": "Friday"}]¦[]⟧, "tonight": {"low_c": ⟦7¦-7⟧, "cloud": "overcast"}, "issued": "15:00"}'}
  turns:
  - {q: "Should I worry about flooding?", a: "The 3 pm bulletin for Brackenshire lists ⟦a flood warning for the Tave¦no flood warnings⟧."}
  - {q: "Will it freeze tonight?", a: "It'll be a cloudy night, with the low well ⟦above¦below⟧ freezing."}
- kind: mirrored
  tools:
  - name: warehouse_levels
    arguments: '{"sku": "HX-40 hinge"}'
    result: |-
      site,units,reorder_point,inbound
      Aldwick,⟦35¦820⟧,100,0
      Renshaw,⟦820¦35⟧,100,0
      Cobb Lane,260,100,⟦500¦0⟧
  turns:
  - {q: "Which site is running low on hinges?", a: "⟦Aldwick¦Renshaw⟧ is down to 35 units, under its reorder point of 100."}
  - {q: "What's the position at Cobb Lane?", a: "Cobb Lane holds 260 hinges and has ⟦another 500¦no more⟧ on the way."}
- kind: mirrored
  tools:
  - {name: order_shipments, arguments: '{"order": "A-9917"}', result: 'Box 1 (kettle): ⟦delivered 4 May¦in transit⟧. Box 2 (toaster): ⟦in transit¦delivered 4 May⟧. Box 3 (mugs): delivered 2 May, ⟦handed to neighbour at no. 12¦left in parcel locker 12⟧. Carrier: Swiftmarten.'}
  turns:
  - {q: "What's still to come from my order?", a: "Two of the three boxes have arrived, so you're only waiting on the ⟦toaster¦kettle⟧."}
  - {q: "I can't find the mugs.", a: "Swiftmarten dropped them off on May 2 ⟦with a neighbour¦in a locker⟧."}
- kind: mirrored
  tools:
  - {name: get_event, arguments: '{"title": "Roadmap sync"}', result: '{"day": "Thursday", "start": "11:00", "end": "⟦11:30¦13:00⟧", "room": "Juniper", "attendees": [{"name": "Leocadia", "response": "⟦accepted¦declined⟧"}, {"name": "Bram", "response": "⟦declined¦accepted⟧"}]}'}
  turns:
  - {q: "Is Bram coming to the sync?", a: "Bram has said he ⟦won't¦will⟧ be at Thursday's roadmap sync in Juniper."}
  - {q: "How long is the roadmap meeting?", a: "It's booked for ⟦half an hour¦two hours⟧, starting at 11 on Thursday."}
- kind: mirrored
  tools:
  - {name: search_flights, arguments: '{"to": "Isla Verena", "date": "2025-10-12"}', result: '[{"airline": "Nordwing", "eur": ⟦148¦305⟧, "departs": "06:20", "stops": 1}, {"airline": "Aerolume", "eur": ⟦305¦148⟧, "departs": "13:45", "checked_bags": ⟦0¦1⟧}]'}
  turns:
  - {q: "What's the cheapest way to Isla Verena?", a: "The best fare for 12 October is €148, on the ⟦early-morning Nordwing¦afternoon Aerolume⟧ flight."}
  - {q: "Does Aerolume include luggage?", a: "Their 1:45 pm flight ⟦doesn't come¦comes⟧ with a checked bag."}
- kind: mirrored
  tools:
  - {name: db_query, arguments: '{"sql": "SELECT * FROM customer_quality_checks"}', result: '{"rows": [{"total_customers": 5400, "duplicate_emails": ⟦0¦86⟧, "missing_phone": ⟦5100¦40⟧, "missing_name": 0}], "elapsed_ms": 38}'}
  turns:
  - {q: "Do we have duplicate emails?", a: "Across 5,400 customers, the check found ⟦no¦dozens of⟧ repeated email addresses."}
  - {q: "How complete are the records?", a: "Everyone has a name on file, and ⟦very few¦nearly all⟧ have a phone number."}
- kind: mirrored
  tools:
  - {name: ci_pipeline, arguments: '{"branch": "release/3.2"}', result: '{"jobs": {"lint": "success", "unit-linux": "⟦success¦failure⟧", "unit-windows": "⟦failure¦success⟧", "docs": "⟦skipped¦success⟧"}, "triggered_by": "Wenna", "minutes": 12}'}
  turns:
  - {q: "Why is the release branch red?", a: "Lint is fine, but the unit tests fell over on ⟦Windows¦Linux⟧."}
  - {q: "Did the docs job run?", a: "In Wenna's 12-minute pipeline, the docs job ⟦never ran¦ran and passed⟧."}
- kind: mirrored
  tools:
  - {name: metrics_compare, arguments: '{"service": "gateway"}', result: '{"yesterday": {"p99_ms": ⟦800¦400⟧, "requests": 1200000}, "today": {"p99_ms": ⟦400¦800⟧, "requests": 1190000}, "alerts_firing": ⟦0¦3⟧, "on_call": "Idris"}'}
  turns:
  - {q: "How's gateway latency versus yesterday?", a: "On about the same traffic, p99 latency has ⟦halved¦doubled⟧ since yesterday."}
  - {q: "Is anything alerting?", a: "Idris is on call, and ⟦nothing is¦three alerts are⟧ going off for the gateway right now."}
- kind: mirrored
  tools:
  - name: read_port_report
    arguments: '{"host": "nas.office.example"}'
    result: |-
      Report for nas.office.example, host is up
      22/tcp   ⟦open¦closed⟧    ssh
      23/tcp   ⟦closed¦open⟧    telnet
      443/tcp  open    https
      Firmware: ⟦latest¦3 versions behind⟧
  turns:
  - {q: "Is telnet exposed on our NAS?", a: "Telnet on port 23 ⟦isn't¦is⟧ accepting connections, and HTTPS is open on 443."}
  - {q: "Does the NAS need updating?", a: "The report shows that its firmware is ⟦current¦out of date⟧."}
- kind: mirrored
  tools:
  - {name: gift_card_lookup, arguments: '{"card_ending": "7734"}', result: '{"store": "Wrenfield Books", "original_usd": 50, "remaining_usd": ⟦50¦0⟧, "expires": ⟦null¦"2026-01-31"⟧, "purchased_by": "Aunt Rosalind"}'}
  turns:
  - {q: "What's left on my gift card?", a: "Your $50 Wrenfield Books card from Aunt Rosalind ⟦still has its full value¦is all used up⟧."}
  - {q: "Does the card expire?", a: "The card ending 7734 has ⟦no¦a January 2026⟧ expiry date on record."}
- kind: mirrored
  tools:
  - {name: search_mail, arguments: '{"from": "landlord", "since": "Monday"}', result: '{"total": 2, "messages": [{"subject": "Boiler visit", "unread": ⟦true¦false⟧, "attachments": []}, {"subject": "Lease renewal", "unread": ⟦false¦true⟧, "attachments": ⟦["terms.pdf"]¦[]⟧}]}'}
  turns:
  - {q: "Did I miss anything from my landlord?", a: "Two emails have come since Monday, and you haven't opened the one about the ⟦boiler¦lease⟧."}
  - {q: "Was there a file with the renewal email?", a: "The lease renewal message came with ⟦a PDF¦nothing⟧ attached."}
- kind: mirrored
  tools:
  - {name: marine_conditions, arguments: '{"beach": "Skerry Sands"}', result: 'Skerry Sands: ⟦high¦low⟧ tide 09:15, ⟦low¦high⟧ tide 15:30. Water 17 C. Swell 0.8 m from the west. Lifeguards: ⟦on duty 10:00-18:00¦none today⟧. Sunset 20:41.'}
  turns:
  - {q: "What's the tide doing this afternoon?", a: "The tide will be all the way ⟦out¦in⟧ at half past three."}
  - {q: "What's it like for a swim at midday?", a: "The water's 17°C with under a metre of swell, and the beach ⟦will¦won't⟧ have lifeguards then."}
- kind: mirrored
  tools:
  - {name: get_ticket, arguments: '{"id": "SUP-2280"}', result: '{"summary": "Export button greyed out", "reporter": "Fenwick Dairy", "state": "open", "priority": "⟦highest¦lowest⟧", "assignee": ⟦null¦"Marisol"⟧, "comments": 5}'}
  turns:
  - {q: "How urgent is SUP-2280?", a: "Fenwick Dairy's ticket about the export button is open and sits at the ⟦top¦bottom⟧ priority level."}
  - {q: "Who's on it?", a: "It has five comments so far, and ⟦nobody¦Marisol⟧ is assigned to it."}
- kind: mirrored
  tools:
  - {name: find_chargers, arguments: '{"route": "A71 north"}', result: '[{"site": "Gorse Hill Services", "km": 8, "kw": ⟦150¦22⟧, "free_bays": ⟦0¦4⟧, "total_bays": 6}, {"site": "Ludlam Retail Park", "km": 19, "kw": ⟦22¦150⟧, "free_bays": 2}]'}
  turns:
  - {q: "Is there space at the nearest charger?", a: "Gorse Hill Services is 8 km away, and ⟦all¦only two⟧ of its six bays are taken."}
  - {q: "Which one charges faster?", a: "The more powerful charger, at 150 kW, is at the ⟦nearer¦farther⟧ of the two sites."}
- kind: mirrored
  tools:
  - name: git_status
    arguments: '{"repo": "atlas-site"}'
    result: |-
      On branch main
      Your branch is ⟦ahead of¦behind⟧ origin/main by 2 commits.
      Changes not staged for commit:
        ⟦modified¦deleted⟧: footer.html
        ⟦deleted¦modified⟧: banner.css
  turns:
  - {q: "Am I in sync with the remote?", a: "Not quite: you're on main with two commits still to ⟦push¦pull⟧."}
  - {q: "What happened to footer.html?", a: "It's been ⟦edited¦removed⟧, and that change isn't staged yet."}
- kind: mirrored
  tools:
  - {name: claim_lookup, arguments: '{"claim": "HC-6604"}', result: '{"insurer": "Oakmantle", "items": [{"what": "ceiling repair", "gbp": 900, "decision": "⟦covered¦denied⟧"}, {"what": "carpet", "gbp": 350, "decision": "⟦denied¦covered⟧"}], "documents_missing": ⟦[]¦["plumber report"]⟧}'}
  turns:
  - {q: "Will they pay for the carpet?", a: "Oakmantle has ⟦refused¦agreed⟧ to cover the £350 carpet."}
  - {q: "Do they need more paperwork?", a: "Claim HC-6604 ⟦isn't missing any documents¦still needs the plumber's report⟧."}
- kind: mirrored
  tools:
  - {name: market_quote, arguments: '{"symbols": ["BRLX", "OMNV"]}', result: '{"session": "⟦open¦closed⟧", "quotes": [{"symbol": "BRLX", "last": 42.10, "change_pct": ⟦3.1¦-3.1⟧}, {"symbol": "OMNV", "last": 118.55, "change_pct": ⟦-0.8¦0.8⟧}]}'}
  turns:
  - {q: "How's BRLX today?", a: "BRLX has ⟦climbed¦slipped⟧ about 3% to 42.10."}
  - {q: "Is the market trading, and where's OMNV?", a: "Trading ⟦is¦isn't⟧ under way right now, and OMNV's last price is 118.55."}
- kind: mirrored
  tools:
  - {name: printer_status, arguments: '{"printer": "2nd floor east"}', result: '{"online": true, "toner_pct": {"black": 71, "cyan": ⟦3¦88⟧, "magenta": ⟦88¦3⟧, "yellow": 64}, "paper_jam": false, "queued_jobs": ⟦0¦11⟧}'}
  turns:
  - {q: "Does the printer need toner?", a: "The ⟦cyan¦magenta⟧ is nearly gone, while the other three are all above 60%."}
  - {q: "Can I print straight away?", a: "It's online, it isn't jammed, and there's ⟦nothing¦a line of 11 jobs⟧ ahead of you."}
- kind: mirrored
  tools:
  - {name: course_lookup, arguments: '{"code": "GEO214"}', result: 'GEO214 Coastal Landforms, Dr. Amaru Teague. Mondays 10:00. Enrolled: ⟦40¦28⟧ of 40. Prerequisites: ⟦none¦GEO101⟧. Credits: 3. Assessment: one field report and a final exam.'}
  turns:
  - {q: "Is there room in GEO214?", a: "Dr. Teague's Monday class on coastal landforms ⟦is full¦has a dozen seats left⟧."}
  - {q: "Do I need to take anything first?", a: "You ⟦don't need any other course¦need GEO101⟧ before this three-credit class."}
- kind: mirrored
  tools:
  - {name: login_audit, arguments: '{"user": "n.halloran", "days": 7}', result: '{"successful_logins": 19, "failed_logins": ⟦0¦240⟧, "mfa_enabled": ⟦false¦true⟧, "devices": ["work laptop", "phone"], "last_seen": "Friday 17:20"}'}
  turns:
  - {q: "Anything odd about Halloran's sign-ins?", a: "Over the past week there were 19 successful sign-ins and ⟦not a single failed attempt¦well over 200 failed attempts⟧."}
  - {q: "Is that account using multi-factor?", a: "Multi-factor is turned ⟦off¦on⟧ for the account, which was last active on Friday at 5:20 pm."}
- kind: mirrored
  tools:
  - {name: route_traffic, arguments: '{"to": "Pennock Hospital"}', result: '{"routes": [{"via": "ring road", "minutes": ⟦22¦47⟧, "tolls": ⟦true¦false⟧}, {"via": "Old Bridge", "minutes": ⟦47¦22⟧, "tolls": false}], "checked": "08:10"}'}
  turns:
  - {q: "Fastest way to the hospital?", a: "Take the ⟦ring road¦Old Bridge⟧ and you'll save 25 minutes."}
  - {q: "Will I pay a toll?", a: "⟦One¦Neither⟧ of the two routes to Pennock Hospital has a toll."}
- kind: mirrored
  tools:
  - name: coverage_report
    arguments: '{"package": "billing"}'
    result: |-
      Name        Stmts  Cover
      tax.py      120    ⟦100%¦50%⟧
      refunds.py  120    ⟦50%¦100%⟧
      TOTAL       240    75%
      Required coverage of ⟦70% reached¦90% not reached⟧.
  turns:
  - {q: "How well tested is refunds.py?", a: "The tests exercise ⟦half¦every one⟧ of its 120 statements."}
  - {q: "Do we pass the coverage gate?", a: "At 75% overall, billing ⟦clears¦falls short of⟧ the required level."}
- kind: mirrored
  tools:
  - {name: greenhouse_sensors, arguments: '{"house": 2}', result: '{"air_c": 24, "vents": "⟦open¦closed⟧", "beds": [{"crop": "tomato", "soil": "⟦dry¦moist⟧"}, {"crop": "basil", "soil": "⟦moist¦dry⟧"}, {"crop": "pepper", "soil": "moist"}]}'}
  turns:
  - {q: "What needs watering?", a: "Only the ⟦tomato¦basil⟧ bed has dried out; the other two are still damp."}
  - {q: "What's the climate like in house 2?", a: "It's 24°C in there with the vents ⟦open¦shut⟧."}
- kind: mirrored
  tools:
  - {name: refund_status, arguments: '{"return_id": "R-1188"}', result: '{"item": "Fellstride boots", "received_at_warehouse": true, "paid_usd": 96, "refund_usd": ⟦96¦48⟧, "method": "⟦store_credit¦original_card⟧", "issued": "2025-04-09"}'}
  turns:
  - {q: "Did I get my money back for the boots?", a: "The boots reached the warehouse, and you were refunded ⟦in full¦half the price⟧ on April 9."}
  - {q: "Where did the refund go?", a: "It was issued ⟦as credit to spend in the shop¦to the card you paid with⟧."}
- kind: mirrored
  tools:
  - {name: search_listings, arguments: '{"area": "Millbrook", "beds": 2}', result: '[{"street": "Alder Row", "rent": 1350, "pets": ⟦true¦false⟧, "floor": 3, "lift": ⟦false¦true⟧}, {"street": "Cask Lane", "rent": 1420, "pets": ⟦false¦true⟧, "floor": 0}]'}
  turns:
  - {q: "Which flat would take my dog?", a: "Of the two Millbrook flats, only the ⟦cheaper¦pricier⟧ one allows pets."}
  - {q: "Tell me about Alder Row.", a: "It's a third-floor two-bed at 1,350, in a building ⟦without¦with⟧ a lift."}
- kind: mirrored
  tools:
  - {name: outage_map, arguments: '{"postcode": "TW8 4"}', result: 'Power cut in TW8 4, began 13:05. Type: ⟦planned maintenance¦unplanned, storm damage⟧. Homes affected: 310. Current state: ⟦supply restored at 15:40¦crew on site, supply still off⟧. Operator: Gridhollow.'}
  turns:
  - {q: "Why did the power go out?", a: "Gridhollow puts the cut, which hit 310 homes at 1:05 pm, down to ⟦scheduled work¦bad weather⟧."}
  - {q: "Is it fixed?", a: "The electricity ⟦is¦isn't⟧ back on in TW8 4."}
- kind: mirrored
  tools:
  - {name: feature_flags, arguments: '{"flag": "new_onboarding"}', result: '{"owner": "growth team", "staging": {"enabled": ⟦true¦false⟧}, "production": {"enabled": true, "rollout_pct": ⟦25¦100⟧}, "last_changed_by": "Oriel"}'}
  turns:
  - {q: "Can I see the new onboarding in staging?", a: "The flag, last touched by Oriel, is ⟦active¦inactive⟧ in staging."}
  - {q: "Who gets it in prod?", a: "It's live in production for ⟦a quarter of users¦everyone⟧, and the growth team owns it."}
- kind: mirrored
  tools:
  - {name: mobile_usage, arguments: '{"plan": "Family 40"}', result: '{"allowance_gb": 40, "used_gb": {"Tamsin": ⟦21¦4⟧, "Joss": ⟦4¦21⟧, "Nana": 1}, "roaming_charges_gbp": ⟦0.00¦18.00⟧, "resets_in_days": 9}'}
  turns:
  - {q: "Who's eating all our data?", a: "That'd be ⟦Tamsin¦Joss⟧, who's got through more than half of the 40 GB allowance."}
  - {q: "Were we charged for roaming?", a: "Roaming has cost you ⟦nothing¦£18⟧, and the plan resets in nine days."}
- kind: mirrored
  tools:
  - {name: inspection_record, arguments: '{"business": "Dovetail Deli"}', result: '{"date": "2025-01-22", "result": "⟦PASS¦FAIL⟧", "violations": [{"area": "⟦hand sink¦walk-in fridge⟧", "level": "⟦minor¦major⟧"}], "inspector": "K. Obuya"}'}
  turns:
  - {q: "How did the deli do in its inspection?", a: "Dovetail Deli ⟦got through¦flunked⟧ its January 22 inspection, with one violation noted."}
  - {q: "What did the inspector write up?", a: "Inspector Obuya's only complaint was about the ⟦handwashing sink¦cold storage⟧."}
- kind: mirrored
  tools:
  - {name: grep_code, arguments: '{"patterns": ["legacy_login", "parse_token"]}', result: '{"legacy_login": ⟦[]¦["admin/views.py:88"]⟧, "parse_token": ["⟦tests/test_auth.py¦api/session.py⟧:14", "⟦tests/test_auth.py¦api/session.py⟧:52"], "files_searched": 406}'}
  turns:
  - {q: "Is legacy_login still referenced?", a: "I searched 406 files, and `legacy_login` ⟦doesn't appear anywhere¦shows up once⟧."}
  - {q: "Where's parse_token used?", a: "Both hits, on lines 14 and 52, are in the ⟦auth tests¦API's session module⟧."}
