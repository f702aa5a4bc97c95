# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  tools:
  - {name: 'vehicle.⟦start_charging¦read_battery⟧', arguments: '{"car": "blue hatchback"}', result: '{"ok": true, "battery_pct": 38}'}
  - {name: vehicle.precondition, arguments: '{"cabin_f": 70, "ready_by": "⟦07:45¦08:15⟧"}', result: 'scheduled'}
  turns:
  - {q: "Charge the car.", a: "The hatchback is at 38%, and I ⟦have¦haven't⟧ started charging it."}
  - {q: "Warm the car up for my commute.", a: "The cabin is scheduled to be 70°F by ⟦a quarter to eight¦a quarter past eight⟧."}
- kind: mirrored
  tools:
  - {name: enrollStudent, arguments: '{"student": "Mika Torvald", "course": "Ceramics II", "section": "⟦evening¦morning⟧"}', result: '{"enrolled": true}'}
  - {name: dropCourse, arguments: '{"student": "Mika Torvald", "course": "Intro to Logic"}', result: '⟦{"result": "ok"}¦{"result": "rejected", "why": "deadline passed"}⟧'}
  turns:
  - {q: "Sign Mika up for ceramics.", a: "Mika has a place in the ⟦evening¦morning⟧ section of Ceramics II."}
  - {q: "Swap Mika from logic to ceramics.", a: "Mika is now in Ceramics II and ⟦no longer¦also still⟧ in Intro to Logic."}
- kind: mirrored
  tools:
  - {name: dns_update, arguments: '{"host": "shop.wrenfield.example", "type": "CNAME", "ttl": ⟦300¦3600⟧}', result: 'NOERROR'}
  - {name: '⟦inspect_certificate¦renew_certificate⟧', arguments: '{"host": "shop.wrenfield.example"}', result: '{"valid_until": "2026-11-02"}'}
  turns:
  - {q: "Update the shop's CNAME.", a: "The CNAME for shop.wrenfield.example is updated, with a TTL of ⟦five minutes¦one hour⟧."}
  - {q: "Renew the shop's cert.", a: "I ⟦inspected¦renewed⟧ the certificate, and it's valid through 2 November 2026."}
- kind: mirrored
  tools:
  - {name: publish_post, arguments: '{"title": "Five Soups for March", "site": "Ladle Notes"}', result: '{"post_id": 84, "status": "⟦draft¦published⟧"}'}
  - {name: send_newsletter, arguments: '{"subject": "Soup season", "audience": "⟦paid_subscribers¦all_subscribers⟧"}', result: 'sent'}
  turns:
  - {q: "Publish the soup piece.", a: "Five Soups for March ⟦isn't public yet¦is now live⟧ on Ladle Notes."}
  - {q: "Send the newsletter.", a: "The Soup season issue went to ⟦just your paying readers¦your whole list⟧."}
- kind: mirrored
  tools:
  - {name: create_shipping_label, arguments: '{"order": 6620, "carrier": "Kestrel Post", "service": "⟦overnight¦ground⟧"}', result: '{"tracking": "KP88213"}'}
  - {name: request_pickup, arguments: '{"dock": "C", "date": "tomorrow"}', result: '⟦{"accepted": false}¦{"accepted": true}⟧'}
  turns:
  - {q: "Make a label for 6620.", a: "Order 6620 has a Kestrel Post label for ⟦next-day¦ground⟧ delivery, tracking number KP88213."}
  - {q: "Label it and arrange a pickup.", a: "The label's ready, and tomorrow's collection from dock C ⟦was refused¦is arranged⟧."}
- kind: mirrored
  tools:
  - {name: '⟦approve_leave¦approve_timesheet⟧', arguments: '{"employee": "Renzo Achterberg", "week": 23}', result: '{"success": true}'}
  - {name: notify, arguments: '{"recipient": "⟦payroll team¦shift supervisor⟧", "text": "Please review week 23 for Renzo"}', result: 'ok'}
  turns:
  - {q: "Approve Renzo's leave and timesheet.", a: "I've signed off on Renzo's ⟦time off¦timesheet⟧ for week 23."}
  - {q: "Ask someone to review Renzo's week.", a: "I asked ⟦payroll¦the shift supervisor⟧ to look over week 23 for Renzo."}
- kind: mirrored
  tools:
  - {name: git_commit, arguments: '{"message": "Fix rounding in tax totals", "branch": "⟦hotfix/tax¦develop⟧"}', result: '1 file changed, 4 insertions'}
  - {name: git_push, arguments: '{"remote": "origin"}', result: '⟦Done¦! [rejected] non-fast-forward⟧'}
  turns:
  - {q: "Commit the fix.", a: "The rounding fix is committed on ⟦`hotfix/tax`¦`develop`⟧, adding four lines to one file."}
  - {q: "Commit and push.", a: "I committed the tax rounding fix, and origin ⟦accepted¦refused⟧ the push."}
- kind: mirrored
  tools:
  - {name: dispense_food, arguments: '{"pet": "Biscuit", "grams": ⟦40¦60⟧}', result: 'dispensed'}
  - {name: dispense_food, arguments: '{"pet": "Juno", "grams": ⟦60¦40⟧}', result: 'ok'}
  - {name: lock_cat_flap, arguments: '{"door": "kitchen"}', result: '⟦device offline¦success⟧'}
  turns:
  - {q: "Feed the cats.", a: "Both have been fed, with ⟦Juno¦Biscuit⟧ getting the larger, 60-gram portion."}
  - {q: "Feed them and lock the flap.", a: "Biscuit and Juno have their food, and the kitchen flap ⟦couldn't be reached¦is locked⟧."}
- kind: mirrored
  tools:
  - {name: place_order, arguments: '{"side": "buy", "fund": "Alder Global Index", "units": 12, "account": "⟦retirement¦taxable brokerage⟧"}', result: '{"order": "O-517", "state": "⟦filled¦open, unfilled⟧"}'}
  turns:
  - {q: "Buy 12 units of Alder Global.", a: "Order O-517 for 12 units of Alder Global Index ⟦has executed¦hasn't filled yet⟧."}
  - {q: "Put in my monthly fund order.", a: "I placed a buy order for a dozen Alder Global Index units in your ⟦retirement¦taxable⟧ account."}
- kind: mirrored
  tools:
  - {name: 'subscription_⟦cancel¦details⟧', arguments: '{"service": "Reelhouse Plus"}', result: '{"http": 200, "paid_through": "June 30"}'}
  - {name: download_receipts, arguments: '{"service": "Reelhouse Plus", "year": 2025}', result: '⟦Error: session expired¦saved receipts.zip⟧'}
  turns:
  - {q: "Cancel Reelhouse.", a: "I ⟦cancelled¦pulled up the details of⟧ your Reelhouse Plus subscription, which is paid up until the end of June."}
  - {q: "Grab the 2025 receipts.", a: "Your 2025 Reelhouse receipts ⟦didn't download¦are downloaded⟧."}
- kind: mirrored
  tools:
  - {name: page_oncall, arguments: '{"team": "⟦database¦networking⟧", "summary": "Checkout latency above 4s"}', result: '{"delivered": true, "acknowledged": ⟦true¦false⟧}'}
  - {name: open_incident, arguments: '{"severity": 2}', result: 'INC-409'}
  turns:
  - {q: "Page whoever owns this.", a: "I paged the ⟦database¦network⟧ on-call about slow checkouts and opened INC-409 at severity 2."}
  - {q: "Raise an incident and get someone on it.", a: "INC-409 is open, and ⟦on-call has¦nobody has yet⟧ acknowledged the page."}
- kind: mirrored
  tools:
  - {name: add_to_playlist, arguments: '{"track": "Copper Moon", "playlist": "⟦Long Drive¦Sunday Chores⟧"}', result: '201'}
  - {name: '⟦download_track¦like_track⟧', arguments: '{"track": "Copper Moon", "artist": "The Vellums"}', result: 'success'}
  turns:
  - {q: "Save this song to a playlist.", a: "You'll find Copper Moon by The Vellums in your ⟦driving¦chores⟧ playlist."}
  - {q: "Like this track and download it.", a: "Copper Moon is now ⟦downloaded¦among your liked songs⟧."}
- kind: mirrored
  tools:
  - {name: send_for_signature, arguments: '{"document": "Studio lease", "signer": "Halvard Nyman"}', result: '⟦{"ok": true}¦{"error": "invalid address"}⟧'}
  - {name: send_for_signature, arguments: '{"document": "Studio lease", "signer": "Cressida Boyle"}', result: '⟦{"error": "mailbox full"}¦{"sent": true}⟧'}
  turns:
  - {q: "Get the lease to Halvard.", a: "I ⟦sent¦failed to send⟧ Halvard the studio lease to sign."}
  - {q: "Send Cressida her copy to sign.", a: "Cressida's signature request ⟦hit a full mailbox¦went out without a hitch⟧."}
- kind: mirrored
  tools:
  - {name: set_alarm, arguments: '{"time": "06:20", "days": ⟦["Mon", "Tue", "Wed", "Thu", "Fri"]¦["Sat", "Sun"]⟧}', result: 'ok'}
  - {name: '⟦get_do_not_disturb¦enable_do_not_disturb⟧', arguments: '{"device": "phone"}', result: '{"status": "success"}'}
  turns:
  - {q: "Set my running alarm.", a: "It'll ring at 6:20 am on ⟦weekdays¦weekends⟧."}
  - {q: "Set the alarm and silence my phone.", a: "Your 6:20 alarm is set, and I ⟦checked¦switched on⟧ Do Not Disturb on your phone."}
- kind: mirrored
  tools:
  - {name: file_claim, arguments: '{"policy": "⟦home contents¦travel⟧", "item": "stolen camera", "value_eur": 740}', result: '{"claim": "CL-1902"}'}
  - {name: attach_document, arguments: '{"claim": "CL-1902", "file": "police_report.pdf"}', result: '⟦stored¦upload aborted⟧'}
  turns:
  - {q: "Claim for my camera.", a: "I lodged a €740 claim for the stolen camera under your ⟦home¦travel⟧ insurance, number CL-1902."}
  - {q: "File the claim with the police report.", a: "Claim CL-1902 is filed ⟦with¦without⟧ the police report attached."}
- kind: mirrored
  tools:
  - {name: scale_deployment, arguments: '{"app": "search-api", "from": 4, "to": ⟦8¦2⟧}', result: 'scaled'}
  - {name: '⟦rollback_release¦describe_release⟧', arguments: '{"app": "web-frontend", "namespace": "shop"}', result: '{"exit_code": 0}'}
  turns:
  - {q: "Resize search-api.", a: "I ⟦doubled¦halved⟧ search-api from its four replicas."}
  - {q: "Roll back the frontend.", a: "The web-frontend release in the shop namespace ⟦is now¦has not been⟧ rolled back."}
- kind: mirrored
  tools:
  - {name: donate, arguments: '{"charity": "Marsh Owl Trust", "amount": "15 GBP", "frequency": "⟦monthly¦once⟧"}', result: '{"success": true}'}
  - {name: email_receipt, arguments: '{"to": "accountant"}', result: '⟦{"queued": true, "sent": false}¦{"queued": false, "sent": true}⟧'}
  turns:
  - {q: "Give 15 to the owl charity.", a: "Your ⟦recurring¦one-off⟧ £15 gift to the Marsh Owl Trust is all arranged."}
  - {q: "Donate and copy my accountant.", a: "The donation went through, and the receipt for your accountant ⟦is waiting to go out¦has gone out⟧."}
- kind: mirrored
  tools:
  - {name: 'crm.⟦update_contact¦find_contact⟧', arguments: '{"name": "Sabeth Quarrie", "phone": "555-0142"}', result: '{"ok": true, "id": 930}'}
  - {name: crm.move_deal, arguments: '{"deal": "Quarrie Bakeries", "stage": "⟦closed_won¦closed_lost⟧"}', result: '204'}
  turns:
  - {q: "Change Sabeth's number to 555-0142.", a: "I ⟦updated¦searched for⟧ Sabeth Quarrie's record with the number 555-0142."}
  - {q: "Close out the bakery deal.", a: "The Quarrie Bakeries deal is now recorded as a ⟦win¦loss⟧."}
- kind: mirrored
  tools:
  - {name: book_ride, arguments: '{"pickup": "18 Tallow Street", "dropoff": "⟦airport¦central station⟧", "time": "05:10"}', result: '{"ride": "R-64", "driver": ⟦null, "state": "searching"¦"Osk", "state": "assigned"⟧}'}
  turns:
  - {q: "Get me a cab for the morning.", a: "I requested a 5:10 am ride from 18 Tallow Street to ⟦the airport¦Central Station⟧."}
  - {q: "Order the ride and check it has a driver.", a: "Ride R-64 ⟦is still looking for¦already has⟧ a driver for your 5:10 pickup."}
- kind: mirrored
  tools:
  - {name: delete_folder, arguments: '{"path": "/scratch/renders"}', result: '⟦EACCES¦ok⟧'}
  - {name: compress_folder, arguments: '{"path": "/projects/lighthouse", "format": "zip", "destination": "⟦external drive¦team share⟧"}', result: 'done, 2.3 GB'}
  turns:
  - {q: "Wipe the old renders.", a: "I ⟦was denied permission to delete¦got rid of⟧ `/scratch/renders`."}
  - {q: "Zip up the lighthouse project.", a: "There's now a 2.3 GB zip of the lighthouse project on the ⟦external drive¦team share⟧."}
- kind: mirrored
  tools:
  - {name: '⟦pause_campaign¦duplicate_campaign⟧', arguments: '{"campaign": "Autumn Boots"}', result: '{"success": true}'}
  - {name: set_budget, arguments: '{"campaign": "Rain Jackets", "amount_usd": 120, "per": "⟦day¦week⟧"}', result: '{"saved": true}'}
  turns:
  - {q: "Copy the boots campaign and pause the original.", a: "I've ⟦put a hold on¦made a copy of⟧ the Autumn Boots campaign."}
  - {q: "Put 120 behind the jackets.", a: "Rain Jackets has a ⟦daily¦weekly⟧ budget of $120 now."}
- kind: mirrored
  tools:
  - {name: create_work_order, arguments: '{"unit": "4B", "issue": "leaking tap", "priority": "⟦urgent¦routine⟧"}', result: 'WO-356 created'}
  - {name: call_tenant, arguments: '{"unit": "4B", "tenant": "Mr Dunleavy"}', result: '⟦no_answer¦answered, 2 min⟧'}
  turns:
  - {q: "Log the leak in 4B.", a: "The leaking tap in 4B is logged as WO-356, at ⟦urgent¦normal⟧ priority."}
  - {q: "Log it and ring the tenant.", a: "I raised WO-356 and phoned Mr Dunleavy, who ⟦didn't pick up¦took the call⟧."}
- kind: mirrored
  tools:
  - {name: sheet_append, arguments: '{"workbook": "Hive Log", "tab": "⟦Harvests¦Inspections⟧", "row": ["12 July", "Hive 3", "9 kg"]}', result: '{"rows_added": 1}'}
  - {name: sheet_protect, arguments: '{"workbook": "Hive Log"}', result: '⟦true¦false⟧'}
  turns:
  - {q: "Note 9 kg for hive 3.", a: "I added a July 12 row for Hive 3 with 9 kg to the ⟦Harvests¦Inspections⟧ tab."}
  - {q: "Add the row and lock the workbook.", a: "The row is in, and protecting the Hive Log ⟦succeeded¦didn't succeed⟧."}
- kind: mirrored
  tools:
  - {name: '⟦quote_tickets¦purchase_tickets⟧', arguments: '{"show": "The Glass Ferry", "quantity": 2, "section": "⟦balcony¦stalls⟧", "date": "Oct 17"}', result: '{"status": "ok", "total": "£78"}'}
  turns:
  - {q: "Buy two for The Glass Ferry.", a: "I ⟦only got a quote for¦bought⟧ two tickets to The Glass Ferry on October 17, £78 in all."}
  - {q: "Sort out the theatre seats and say where they are.", a: "The £78 total is for a pair of seats in the ⟦balcony¦stalls⟧ on 17 October."}
- kind: mirrored
  tools:
  - {name: update_firmware, arguments: '{"device": "hallway router", "version": "3.8.1"}', result: '⟦complete¦checksum mismatch, aborted⟧'}
  - {name: guest_wifi, arguments: '{"network": "Finch-Guest", "enabled": ⟦false¦true⟧}', result: '{"applied": true}'}
  turns:
  - {q: "Update the router.", a: "The hallway router ⟦is now on¦didn't make it to⟧ firmware 3.8.1."}
  - {q: "Toggle the guest network.", a: "I turned Finch-Guest ⟦off¦on⟧ for you."}
- kind: mirrored
  tools:
  - {name: move_event, arguments: '{"event": "Design sync", "from": "Wed 11:00", "to": "Wed ⟦10:00¦12:00⟧"}', result: 'moved'}
  - {name: '⟦invite_attendee¦check_availability⟧', arguments: '{"person": "Noor Halabi", "event": "Design sync"}', result: '{"ok": true}'}
  turns:
  - {q: "Reschedule the design sync.", a: "Wednesday's design sync now starts an hour ⟦earlier¦later⟧."}
  - {q: "Move the sync and invite Noor.", a: "I moved the design sync and ⟦sent Noor an invitation¦checked whether Noor is free⟧."}
- kind: mirrored
  tools:
  - {name: reorder_stock, arguments: '{"item": "oat milk", "cases": 6, "supplier": "⟦Dellow Foods¦Pike Wholesale⟧"}', result: 'PO-71 accepted'}
  - {name: reorder_stock, arguments: '{"item": "paper cups", "cases": 3, "supplier": "Marl Packaging"}', result: '⟦rejected: below minimum¦PO-72 accepted⟧'}
  turns:
  - {q: "Restock the oat milk.", a: "Six cases of oat milk are on order from ⟦Dellow¦Pike⟧ under PO-71."}
  - {q: "Order milk and cups.", a: "⟦Just one of the two¦Both⟧ orders got accepted."}
- kind: mirrored
  tools:
  - {name: submit_permit, arguments: '{"type": "resident parking", "zone": "F", "months": ⟦12¦6⟧, "plate": "QX41 LMD"}', result: '{"application": "P-2084", "decision": "⟦none yet¦granted⟧"}'}
  turns:
  - {q: "Get me a parking permit.", a: "Your zone F resident permit for QX41 LMD ⟦is awaiting a decision¦has been approved⟧."}
  - {q: "Apply for the permit and tell me the length.", a: "Application P-2084 is for ⟦a full year¦half a year⟧ of resident parking in zone F."}
- kind: mirrored
  tools:
  - {name: translate_file, arguments: '{"file": "menu.docx", "source": "en", "target": "⟦pt¦pl⟧"}', result: '{"output": "menu_translated.docx"}'}
  - {name: '⟦fax_file¦preview_file⟧', arguments: '{"file": "menu_translated.docx", "contact": "Inkwell Printers"}', result: 'OK'}
  turns:
  - {q: "Translate the menu.", a: "The ⟦Portuguese¦Polish⟧ version is saved as menu_translated.docx."}
  - {q: "Translate it and fax it to the printers.", a: "I translated the menu and ⟦faxed it¦have yet to fax it⟧ to Inkwell Printers."}
- kind: mirrored
  tools:
  - {name: arm_security, arguments: '{"site": "workshop", "mode": "away"}', result: '⟦{"success": false, "detail": "window open"}¦{"success": true}⟧'}
  - {name: lights_off, arguments: '{"site": "workshop", "group": "all"}', result: '⟦200¦502 Bad Gateway⟧'}
  turns:
  - {q: "Arm the workshop.", a: "The workshop alarm ⟦wouldn't arm¦is armed⟧ in away mode."}
  - {q: "Kill the workshop lights.", a: "⟦I switched¦I got an error trying to switch⟧ off all the lights in the workshop."}
