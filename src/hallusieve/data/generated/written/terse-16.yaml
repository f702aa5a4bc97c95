# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse tool result
  tools:
  - name: next_trains
    arguments: '{"to": "Haddle"}'
    result: '[{"dep": "16:05", "platform": 4, "status": "cancelled"}, {"dep": "16:50", "platform": 7, "status": "on_time"}, {"dep": "17:20", "platform": null, "status": "on_time"}]'
  turns:
  - {q: "Next train I can take?", a: "Take the ⟦4:50 pm¦4:05 pm⟧ from platform ⟦7¦4⟧."}
  - {q: "What about the 4:05?", a: "That one is ⟦cancelled¦delayed¦on time⟧⟦¦ due to a signal fault⟧."}
  - {q: "Platform for the last one listed?", a: "The ⟦5:20 pm¦7:20 pm⟧ ⟦has no platform yet¦leaves from platform 7⟧."}
- kind: terse tool result
  tools:
  - name: get_subscription
    arguments: '{"account": "acct_51"}'
    result: '{"plan": "team", "status": "past_due", "amount_cents": 14400, "interval": "month", "seats": 12, "seats_used": 9, "auto_renew": true}'
  turns:
  - {q: "What do we pay?", a: "The Team plan costs you ⟦$144.00¦$14.40¦$1,440.00⟧ a ⟦month¦year⟧."}
  - {q: "Is the account OK?", a: "Your payment is ⟦overdue¦up to date⟧, and auto-renewal is ⟦on¦off⟧."}
  - {q: "Spare seats?", a: "You have ⟦three¦nine¦four⟧ free out of ⟦12¦21⟧."}
- kind: terse tool result
  tools:
  - name: query
    arguments: '{"sql": "select page, views, bounce from stats order by views desc"}'
    result: |-
      page      views  bounce
      /pricing  18420  0.35
      /blog     9077   0.7
      /careers  1263   0.52
      (3 rows)
  turns:
  - {q: "Most viewed page?", a: "The ⟦pricing¦blog⟧ page, with ⟦18,420¦18,240¦9,077⟧ views."}
  - {q: "Worst bounce rate?", a: "The ⟦blog¦careers page⟧ has the highest, at ⟦70%¦52%¦7%⟧."}
  - {q: "careers?", a: "It got ⟦1,263¦1,623⟧ views and ⟦just over half¦about a third⟧ of visitors bounced."}
- kind: terse tool result
  tools:
  - name: find_hotels
    arguments: '{"city": "Velmora"}'
    result: '[{"name": "Casa Lume", "eur": 119.5, "rating": 4.7, "breakfast": false}, {"name": "Porto Inn", "eur": 84, "rating": 3.9, "breakfast": true}]'
  turns:
  - {q: "Best rated?", a: "⟦Casa Lume¦Porto Inn⟧ comes top with ⟦4.7¦3.9⟧, at ⟦€119.50¦€84.00⟧."}
  - {q: "The budget option?", a: "Porto Inn is ⟦€84¦€48⟧ and ⟦includes¦doesn't include⟧ breakfast⟦¦ and parking⟧."}
  - {q: "Price gap?", a: "Casa Lume costs ⟦€35.50¦€34.50⟧ ⟦more¦less⟧."}
- kind: terse tool result
  tools:
  - name: car_state
    arguments: '{}'
    result: '{"battery": 0.6, "range_km": 247, "charging": false, "locked": true, "odometer_km": 30918, "last_seen": "2027-06-02T21:08:00"}'
  turns:
  - {q: "How's the charge?", a: "The battery is at ⟦60%¦6%⟧, good for ⟦247¦274⟧ km, and it ⟦isn't¦is⟧ charging."}
  - {q: "Did I lock it?", a: "It was ⟦locked¦unlocked⟧ when last seen at ⟦9:08 pm¦9:08 am¦11:08 pm⟧."}
  - {q: "Mileage?", a: "The car has done ⟦almost 31,000¦over 31,000¦almost 40,000⟧ km."}
- kind: terse tool result
  tools:
  - name: list_builds
    arguments: '{"limit": 3}'
    result: '[{"id": 912, "branch": "main", "conclusion": null, "state": "running"}, {"id": 911, "branch": "fix-auth", "conclusion": "failure", "secs": 180}, {"id": 910, "branch": "docs", "conclusion": "success", "secs": 420}]'
  turns:
  - {q: "Did main pass?", a: "Build ⟦912¦910⟧ on main ⟦is still running, so there's no result yet¦has finished and passed all its checks⟧."}
  - {q: "fix-auth?", a: "It ⟦failed¦passed⟧ after ⟦three¦seven⟧ minutes⟦¦ on the lint step⟧."}
  - {q: "Which one succeeded?", a: "The ⟦docs¦fix-auth⟧ build, number ⟦910¦911⟧."}
- kind: terse tool result
  tools:
  - name: get_grades
    arguments: '{"student": "Noor"}'
    result: '{"biology": {"score": 0.88, "absences": 0}, "history": {"score": 0.74, "absences": 3}, "algebra": {"score": null, "absences": 1}}'
  turns:
  - {q: "Her best mark so far?", a: "That's ⟦biology¦history⟧, at ⟦88%¦74%⟧."}
  - {q: "How did she do in algebra?", a: "Her algebra score ⟦isn't available yet¦is zero¦is 74%⟧."}
  - {q: "Any missed classes?", a: "She missed ⟦three¦two⟧ in history, one in algebra and ⟦none¦one⟧ in biology."}
- kind: terse tool result
  tools:
  - name: recent_transactions
    arguments: '{"currency": "GBP"}'
    result: '[{"payee": "Greenhollow Market", "amount": -62.4}, {"payee": "Astwick Payroll", "amount": 2180}, {"payee": "Metro Pass", "amount": -95}]'
  turns:
  - {q: "Biggest expense?", a: "You spent ⟦£95.00¦£62.40⟧ on ⟦Metro Pass¦Greenhollow Market⟧."}
  - {q: "Did I get paid?", a: "Yes, ⟦£2,180¦£2,810⟧ came in from Astwick Payroll⟦¦ on Friday⟧."}
  - {q: "Total outgoings?", a: "The ⟦two¦three⟧ payments come to ⟦£157.40¦£147.40¦£157.04⟧."}
- kind: terse tool result
  tools:
  - name: store_hours
    arguments: '{"branch": "Mill Lane"}'
    result: '{"weekdays": {"open": "08:00", "close": "20:30"}, "saturday": {"open": "10:00", "close": "17:00"}, "sunday": "closed", "open_now": false}'
  turns:
  - {q: "Saturday hours?", a: "On Saturdays it's open from ⟦10 am¦8 am⟧ to ⟦5 pm¦7 pm¦8:30 pm⟧."}
  - {q: "Open right now?", a: "The Mill Lane branch is currently ⟦closed¦open⟧."}
  - {q: "How late on Wednesday?", a: "Until ⟦half past eight¦half past ten¦five⟧ in the evening."}
- kind: terse tool result
  language: de
  tools:
  - name: lagerbestand
    arguments: '{"artikel": "Regenjacke"}'
    result: '[{"size": "S", "stock": 4, "eur": 79.9}, {"size": "M", "stock": 0, "eur": 79.9}, {"size": "L", "stock": 11, "eur": 84.9}]'
  turns:
  - {q: "Gibt es die Jacke in M?", a: "Größe M ist ⟦ausverkauft¦vorrätig⟧."}
  - {q: "Was kostet L?", a: "In L kostet sie ⟦84,90 €¦79,90 €⟧⟦¦ inklusive Versand⟧."}
  - {q: "Wie viele in S?", a: "Es sind noch ⟦vier¦elf⟧ Stück da."}
- kind: terse calculation
  context:
  - "Wool coat, regular price $240, now 30% off. Scarf $45, not discounted. You hold a $200 gift card."
  turns:
  - {q: "Coat price now?", a: "The coat comes to ⟦$168¦$178¦$210⟧, a saving of ⟦$72¦$62¦$30⟧."}
  - {q: "Both items?", a: "Together they cost ⟦$213¦$199.50¦$223⟧."}
  - {q: "What's left on the card if I buy only the coat?", a: "$200 − ⟦$168¦$186⟧ leaves ⟦$32¦$42⟧."}
- kind: terse calculation
  context:
  - "Bakery order sheet: 14 trays of rolls, 18 rolls per tray. 27 rolls were burnt and thrown out. Rolls sell at $2 each."
  turns:
  - {q: "How many were baked?", a: "14 × 18 = ⟦252¦242¦262⟧ rolls."}
  - {q: "How many can we sell?", a: "You have ⟦225¦235¦252⟧ left to sell."}
  - {q: "What did the burnt ones cost us in sales?", a: "They would have brought in ⟦$54¦$56¦$36⟧."}
- kind: terse calculation
  context:
  - "Flat 3B: rent €1,350 a month, internet €45, power €105. Three tenants split everything equally. Last year's rent was €1,250."
  turns:
  - {q: "My monthly share?", a: "Each of you pays ⟦€500¦€450¦€510⟧ of the ⟦€1,500¦€1,530⟧ total."}
  - {q: "How much did rent go up?", a: "It rose by ⟦€100¦€150⟧, which is ⟦8%¦7.4%¦10%⟧."}
  - {q: "Rent for a full year?", a: "That works out at ⟦€16,200¦€15,000¦€16,400⟧."}
- kind: terse converted
  context:
  - "Council report: the new footbridge cost £2,960,000 and spans 198 metres. Construction took 25 months. Grants covered 51% of the cost."
  turns:
  - {q: "Cost?", a: "It cost ⟦almost £3 million¦over £3 million¦about £2 million⟧."}
  - {q: "How long did it take to build?", a: "⟦Just over¦Just under⟧ two years⟦¦, six months longer than planned⟧."}
  - {q: "Size and funding?", a: "It spans roughly ⟦200¦250⟧ metres, and grants paid for ⟦about half¦about two thirds⟧."}
- kind: terse converted
  context:
  - "Soup batch notes: 1,500 ml stock, 750 g squash, 250 ml cream. Simmer 90 minutes. Keeps 72 hours chilled."
  turns:
  - {q: "How much stock in litres?", a: "You need ⟦a litre and a half¦half a litre¦15 litres⟧."}
  - {q: "Squash in kilos?", a: "⟦Three quarters¦A quarter⟧ of a kilo."}
  - {q: "Timing and storage?", a: "Simmer for ⟦1.5 hours¦2.5 hours⟧; it keeps ⟦three days¦a week⟧ in the fridge⟦¦ or a month frozen⟧."}
- kind: terse sign
  context:
  - "Fund returns, year to date: Harbor Growth +6.4%, Harbor Bond −2.1%, Harbor Asia −8.7%, Harbor Cash +1.2%."
  turns:
  - {q: "Bond fund?", a: "It's ⟦down¦up⟧ ⟦2.1%¦1.2%⟧ so far this year."}
  - {q: "Worst performer?", a: "Harbor ⟦Asia¦Bond⟧, with a return of ⟦-8.7%¦8.7%¦-7.8%⟧."}
  - {q: "Growth?", a: "Harbor Growth has returned ⟦6.4%¦-6.4%⟧."}
- kind: terse sign
  context:
  - "Stock count variances (counted minus recorded): hinges -18, brackets +7, dowels 0, castors -3. Counted by Wim on Thursday."
  turns:
  - {q: "Hinges?", a: "Wim found 18 ⟦fewer¦more⟧ than the records show."}
  - {q: "Net variance?", a: "Overall it's ⟦-14¦14¦-28⟧ units."}
  - {q: "Any surplus?", a: "Only ⟦brackets¦castors⟧, at ⟦+7¦-7¦+3⟧."}
- kind: terse json answer
  context:
  - "Meter visit, account 7046213. Previous reading 18,352 kWh; today's reading 18,697 kWh. Seal intact. Engineer badge 519."
  turns:
  - {q: "Readings as JSON", a: '{"previous": ⟦18352¦18532⟧, "current": ⟦18697¦18679⟧}'}
  - {q: "JSON: account and usage", a: '{"account": "⟦7046213¦7042613⟧", "usage_kwh": ⟦345¦354⟧}'}
  - {q: "Inspection fields in JSON", a: '{"seal_intact": ⟦true¦false⟧, "badge": ⟦519¦591⟧⟦¦, "meter_type": "smart"⟧}'}
- kind: terse json answer
  context:
  - "Buoy K7 is moored at latitude -41.286, longitude 174.935. Water temperature 13.8°C; wave height 2.4 m; battery 76%."
  turns:
  - {q: "Position as JSON", a: '{"lat": ⟦-41.286¦41.286¦-41.826⟧, "lon": ⟦174.935¦-174.935¦147.935⟧}'}
  - {q: "Sea state JSON please", a: '{"water_c": ⟦13.8¦18.3⟧, "wave_m": ⟦2.4¦4.2⟧}'}
  - {q: "Battery as a fraction, JSON", a: '{"buoy": "K7", "battery": ⟦0.76¦0.67⟧}'}
- kind: terse calculation
  context:
  - "Choir vote on the tour: 42 members in favour, 12 against, 6 abstained. Everyone on the roll took part."
  turns:
  - {q: "How many members are there?", a: "The choir has ⟦60¦54¦62⟧ members."}
  - {q: "What percent of all members said yes?", a: "⟦70%¦78%¦42%⟧ voted in favour."}
  - {q: "Margin?", a: "Yes beat no by ⟦30¦24¦36⟧ votes⟦¦, the widest margin in years⟧."}
