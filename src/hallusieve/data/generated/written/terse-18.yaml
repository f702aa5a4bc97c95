# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse tool result
  tools:
  - name: get_loan
    arguments: '{"loan": "home"}'
    result: '{"principal_usd": 218455.7, "rate": 0.0525, "next_payment": {"amount": 1482.3, "due": "2027-10-01"}, "autopay": false}'
  turns:
  - {q: "What do I still owe?", a: "Your remaining principal is ⟦$218,455.70¦$281,455.70⟧, at ⟦5.25%¦5.52%¦0.525%⟧ interest."}
  - {q: "Next payment?", a: "⟦$1,482.30¦$1,428.30⟧ is due on ⟦October 1¦January 10⟧."}
  - {q: "Will it go out by itself?", a: "Autopay is switched ⟦off¦on⟧ for this loan."}
- kind: terse tool result
  tools:
  - name: parking_nearby
    arguments: '{"near": "museum"}'
    result: '[{"lot": "Quay Street", "free": 0, "metres": 120, "cents_per_hour": 400}, {"lot": "Old Tannery", "free": 37, "metres": 650, "cents_per_hour": 250}]'
  turns:
  - {q: "Where can I park?", a: "Try ⟦Old Tannery¦Quay Street⟧, which has ⟦37¦73⟧ spaces free."}
  - {q: "The closest one?", a: "Quay Street is ⟦120¦650⟧ m away, and it ⟦is full¦has room⟧."}
  - {q: "Rates?", a: "It's ⟦$4¦$40⟧ an hour at Quay Street and ⟦$2.50¦$6.50⟧ at Old Tannery⟦¦, free after 6 pm⟧."}
- kind: terse tool result
  tools:
  - name: db_read
    arguments: '{"sql": "SELECT dept, staff, avg_salary FROM hr_summary"}'
    result: |-
      dept,staff,avg_salary
      Design,14,71250.0
      Support,46,48900.5
      Legal,5,104300.0
  turns:
  - {q: "Largest department?", a: "⟦Support¦Design⟧ is the biggest, with ⟦46¦64⟧ people."}
  - {q: "Best paid?", a: "Legal, where the average salary is ⟦104,300¦71,250¦140,300⟧."}
  - {q: "Total headcount?", a: "The three departments employ ⟦65¦66¦60⟧ people⟦¦, all full-time⟧."}
- kind: terse tool result
  tools:
  - name: classify_image
    arguments: '{"file": "garden.jpg"}'
    result: '{"predictions": [{"label": "wren", "p": 0.12}, {"label": "dunnock", "p": 0.83}, {"label": "sparrow", "p": 0.05}], "blurry": false}'
  turns:
  - {q: "What bird is it?", a: "Most likely a ⟦dunnock¦wren⟧, at ⟦83%¦38%⟧ confidence."}
  - {q: "Could it be a sparrow?", a: "The model gives that only ⟦5%¦12%¦0.5%⟧."}
  - {q: "Runner-up?", a: "The second guess is a ⟦wren¦sparrow⟧⟦¦, based on the tail shape⟧."}
- kind: terse tool result
  tools:
  - name: inbox
    arguments: '{"limit": 3}'
    result: '[{"from": "Yusuf", "subject": "Lease draft", "at": "17:02", "read": false}, {"from": "Greta", "subject": "Photos", "at": "13:18", "read": true}, {"from": "Paolo", "subject": "Invoice", "at": "08:41", "read": false}]'
  turns:
  - {q: "Anything unread?", a: "Of these, Yusuf's lease draft and ⟦Paolo's invoice¦Greta's photos⟧ are unread."}
  - {q: "Latest mail?", a: "It's from ⟦Yusuf¦Paolo⟧ and came in at ⟦5:02 pm¦7:02 pm⟧."}
  - {q: "Did Greta write?", a: "Yes, about ⟦photos¦an invoice⟧⟦¦ from the wedding⟧, at ⟦1:18 pm¦8:41 am⟧."}
- kind: terse tool result
  tools:
  - name: get_refund
    arguments: '{"order": "K-7720"}'
    result: '{"status": "pending_review", "requested_cents": 8999, "order_total_cents": 15498, "method": "store_credit", "expected_on": null}'
  turns:
  - {q: "Has my refund gone through?", a: "Your ⟦$89.99¦$154.98⟧ refund ⟦is still awaiting review¦has already been approved⟧."}
  - {q: "When will I get it?", a: "⟦No date has been given yet¦It should arrive within five days⟧."}
  - {q: "How would it be paid?", a: "It would come as ⟦store credit¦a card refund⟧."}
- kind: terse tool result
  tools:
  - name: tide_times
    arguments: '{"port": "Skerra"}'
    result: '[{"type": "high", "time": "05:12", "m": 4.6}, {"type": "low", "time": "11:28", "m": -0.3}, {"type": "high", "time": "17:44", "m": 4.9}]'
  turns:
  - {q: "Low tide?", a: "Low water is at ⟦11:28 am¦11:28 pm¦5:12 am⟧, at ⟦-0.3¦0.3⟧ m."}
  - {q: "Evening high?", a: "It peaks at ⟦5:44 pm¦7:44 pm⟧, reaching ⟦4.9¦4.6⟧ m."}
  - {q: "Which high tide is bigger?", a: "The ⟦later¦earlier⟧ one, by ⟦30¦3⟧ cm."}
- kind: terse tool result
  tools:
  - name: storage_usage
    arguments: '{"user": "ines"}'
    result: '{"quota_gb": 200, "used_fraction": 0.85, "by_type_gb": {"photos": 96, "video": 58, "docs": 16}, "sync": "paused"}'
  turns:
  - {q: "How full is my drive?", a: "It's ⟦85%¦58%⟧ full, leaving ⟦30¦15⟧ GB."}
  - {q: "What takes most space?", a: "⟦Photos¦Videos⟧ do, at ⟦96¦69⟧ GB."}
  - {q: "Is it syncing?", a: "Sync is ⟦paused¦running⟧ right now⟦¦ because your battery is low⟧."}
- kind: terse tool result
  tools:
  - name: list_certificates
    arguments: '{}'
    result: '[{"host": "shop.example.com", "state": "valid", "expires": "2027-11-04", "auto_renew": true}, {"host": "mail.example.com", "state": "expired", "expires": "2027-02-17", "auto_renew": false}]'
  turns:
  - {q: "Any certificate problems?", a: "The one for ⟦mail¦shop⟧.example.com ran out on ⟦17 February¦4 November⟧."}
  - {q: "Shop cert?", a: "It's good until ⟦November 4¦April 11⟧, 2027 and ⟦renews automatically¦needs manual renewal⟧."}
  - {q: "Does mail renew itself?", a: "Auto-renewal is ⟦disabled¦enabled⟧ for it."}
- kind: terse tool result
  language: fr
  tools:
  - name: menu_du_jour
    arguments: '{}'
    result: '[{"plat": "risotto", "centimes": 1450, "portions": 6, "vegetarien": true}, {"plat": "daube", "centimes": 1780, "portions": 0, "vegetarien": false}]'
  turns:
  - {q: "Il reste de la daube ?", a: "La daube est ⟦épuisée¦encore disponible⟧."}
  - {q: "Un plat végétarien ?", a: "Oui, le risotto⟦¦ aux cèpes⟧, à ⟦14,50 €¦17,80 €⟧."}
  - {q: "Combien de risottos restent ?", a: "Il en reste ⟦six¦neuf⟧ portions."}
- kind: terse calculation
  context:
  - "Gym pricing: $55 month to month, or $540 paid once for a year. A drop-in visit costs $11. No joining fee."
  turns:
  - {q: "What does annual save me?", a: "Twelve months would cost ⟦$660¦$650⟧, so you save ⟦$120¦$110¦$140⟧."}
  - {q: "Annual plan per month?", a: "It works out to ⟦$45¦$54¦$48⟧ a month."}
  - {q: "How many drop-ins equal a monthly pass?", a: "⟦Five¦Four¦Six⟧ visits cost the same as one month."}
- kind: terse calculation
  context:
  - "Line 2 inspection: 2,500 bottles checked, 75 rejected. Of the rejects, 45 were cracked and the rest were mislabelled."
  turns:
  - {q: "Reject rate?", a: "The reject rate was ⟦3%¦7.5%¦1.8%⟧."}
  - {q: "How many passed?", a: "⟦2,425¦2,435¦2,455⟧ bottles passed."}
  - {q: "Break down the rejects", a: "⟦60%¦45%⟧ were cracked, and the other ⟦30¦35⟧ had label faults."}
- kind: terse calculation
  context:
  - "Support backlog: 250 open tickets last Monday, 200 this Monday. Median reply time went from 40 minutes to 50 minutes."
  turns:
  - {q: "Backlog change in percent?", a: "It's ⟦down¦up⟧ ⟦20%¦25%¦50%⟧ on last week."}
  - {q: "Reply time?", a: "Replies take ⟦25%¦20%¦10%⟧ longer⟦¦ because two agents are on leave⟧."}
  - {q: "How many fewer tickets?", a: "250 − 200 = ⟦50¦40⟧ fewer."}
- kind: terse converted
  context:
  - "The podcast Low Orbit Kitchen has 1,020,400 downloads over 97 episodes. Average length is 44 minutes; 9.8% of listeners are paying supporters."
  turns:
  - {q: "Downloads?", a: "It has ⟦just passed¦nearly reached⟧ a million."}
  - {q: "How much is there to listen to?", a: "There are ⟦almost¦over⟧ a hundred episodes, averaging about ⟦three quarters of an hour¦half an hour⟧."}
  - {q: "Do many pay?", a: "About one listener in ⟦ten¦five¦a hundred⟧ does."}
- kind: terse converted
  context:
  - "Vet record for Biscuit, a tabby cat: age 18 months, weight 4,060 g, daily food 55 g, next check in 14 days."
  turns:
  - {q: "Her weight?", a: "Biscuit weighs ⟦just over 4 kg¦just under 4 kg¦about 4.6 kg⟧."}
  - {q: "Age?", a: "She's ⟦a year and a half¦two and a half¦eight months⟧ old."}
  - {q: "Next visit?", a: "It's in ⟦two weeks¦four weeks⟧⟦¦, for her booster⟧."}
- kind: terse sign
  context:
  - "Golf leaderboard, scores relative to par after round three: Halloran -7, Mbeki -2, Strand +4, Ito even."
  turns:
  - {q: "Leader?", a: "Halloran, at seven ⟦under¦over⟧ par."}
  - {q: "Strand's score?", a: "Strand is on ⟦+4¦-4¦-2⟧."}
  - {q: "Mbeki?", a: "Mbeki is at ⟦-2¦2⟧, ⟦five¦nine⟧ shots off the lead."}
- kind: terse sign
  context:
  - "Net migration by district, 2026: Eastmere −1,240; Holt +860; Pellow Vale −95. Figures exclude births and deaths."
  turns:
  - {q: "Eastmere?", a: "Eastmere ⟦lost¦gained⟧ a net ⟦1,240¦1,420⟧ people through migration."}
  - {q: "Holt's figure?", a: "Net migration there was ⟦860¦−860¦680⟧."}
  - {q: "All three combined?", a: "Together they come to ⟦−475¦475¦−380⟧."}
- kind: terse json answer
  context:
  - "Staging database: host db2.example.net, port 5438, pool size 25, timeout 45 seconds. TLS is required; the replica is disabled."
  turns:
  - {q: "Connection JSON", a: '{"host": "db2.example.net", "port": ⟦5438¦5483¦5432⟧, "tls": ⟦true¦false⟧}'}
  - {q: "Pool settings as JSON, timeout in ms", a: '{"pool": ⟦25¦52⟧, "timeout_ms": ⟦45000¦54000¦4500⟧⟦¦, "retries": 3⟧}'}
  - {q: "Replica flag as JSON", a: '{"replica_enabled": ⟦false¦true⟧}'}
- kind: terse json answer
  context:
  - "Kiosk results for May: sales $14,920, costs $15,610, net ($690). Customers served: 3,074. Open 27 days."
  turns:
  - {q: "P&L in JSON", a: '{"sales": ⟦14920¦14290⟧, "costs": ⟦15610¦16510⟧, "net": ⟦-690¦690⟧}'}
  - {q: "Traffic JSON", a: '{"customers": ⟦3074¦3047⟧, "days_open": 27}'}
  - {q: "Was it profitable? JSON.", a: '{"month": "⟦May¦March⟧", "profitable": ⟦false¦true⟧}'}
- kind: terse calculation
  context:
  - "School outing: 130 pupils and 14 adults. Each coach seats 48 and costs £310. Zoo entry is £6 per pupil; adults go free."
  turns:
  - {q: "How many coaches?", a: "For ⟦144¦134⟧ people you need ⟦three¦four⟧."}
  - {q: "Entry cost?", a: "Entry comes to ⟦£780¦£864¦£760⟧."}
  - {q: "Coach bill?", a: "3 × £310 = ⟦£930¦£910¦£960⟧⟦¦, including the drivers' lunch⟧."}
