# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  tools:
  - {name: lock_door, arguments: '{"door": "garage side door"}', result: '⟦ok¦error: bolt jammed⟧'}
  - {name: set_thermostat, arguments: '{"zone": "upstairs", "celsius": ⟦17¦19⟧, "until": "06:30"}', result: '{"success": true}'}
  turns:
  - {q: "Lock up the garage and turn the heat down.", a: "I ⟦locked¦wasn't able to lock⟧ the garage side door, and the upstairs thermostat is set until 6:30 am."}
  - {q: "Put the heating on its night setting.", a: "Upstairs will stay at ⟦17°C¦19°C⟧ until half past six in the morning."}
- kind: mirrored
  tools:
  - {name: '⟦refund_order¦get_order⟧', arguments: '{"order": "KT-5518"}', result: '{"ok": true, "total": "46.00 EUR"}'}
  - {name: send_sms, arguments: '{"to": "⟦Ilse Varnholt¦Bram Varnholt⟧", "text": "Sorry about the cracked vase."}', result: 'delivered'}
  turns:
  - {q: "Refund KT-5518 and apologise to the customer.", a: "I've ⟦refunded¦only looked up⟧ the €46 order and texted an apology for the cracked vase."}
  - {q: "Text the buyer an apology.", a: "Your apology about the vase has reached ⟦Ilse¦Bram⟧ by text."}
- kind: mirrored
  tools:
  - {name: restart_service, arguments: '{"service": "thumbnailer", "env": "staging"}', result: '⟦done¦failed: exit code 1⟧'}
  - {name: purge_cache, arguments: '{"cache": "image-cdn", "prefix": "/avatars"}', result: '⟦403 Forbidden¦204 No Content⟧'}
  turns:
  - {q: "Bounce the thumbnailer.", a: "The thumbnailer restart on staging ⟦went through¦didn't work⟧."}
  - {q: "Clear the avatar cache.", a: "I ⟦was not allowed to purge¦purged⟧ the `/avatars` entries on image-cdn."}
- kind: mirrored
  tools:
  - {name: transfer, arguments: '{"from": "⟦Everyday Checking¦Rainy Day Savings⟧", "to": "Holiday Pot", "amount": 250, "currency": "USD"}', result: '{"status": "⟦completed¦pending_review⟧", "ref": "TR-9042"}'}
  turns:
  - {q: "Move 250 into my holiday pot.", a: "Your $250 transfer to the Holiday Pot ⟦is complete¦is still waiting to be reviewed⟧, under reference TR-9042."}
  - {q: "Top up the holiday pot and tell me the source.", a: "I submitted a $250 transfer from your ⟦checking¦savings⟧ account to the Holiday Pot (ref. TR-9042)."}
- kind: mirrored
  tools:
  - {name: book_appointment, arguments: '{"clinic": "Larkmoor Dental", "type": "cleaning", "slot": "⟦Tue 09:15¦Thu 16:45⟧"}', result: '{"booked": true}'}
  - {name: '⟦create_reminder¦list_reminders⟧', arguments: '{"title": "Dental cleaning"}', result: '{"status": 200}'}
  turns:
  - {q: "Get me a cleaning this week.", a: "You're booked at Larkmoor Dental for a cleaning on ⟦Tuesday morning¦Thursday afternoon⟧."}
  - {q: "Book the dentist and add a reminder.", a: "The cleaning at Larkmoor Dental is booked, and ⟦I added a¦I haven't yet added a⟧ reminder for it."}
- kind: mirrored
  tools:
  - {name: post_message, arguments: '{"channel": "⟦#launch-room¦#support-leads⟧", "text": "Version 4.2 ships Friday"}', result: '{"ok": true, "ts": "1181.20"}'}
  - {name: pin_message, arguments: '{"ts": "1181.20"}', result: '⟦{"ok": false, "error": "not_allowed"}¦{"ok": true}⟧'}
  turns:
  - {q: "Announce the ship date.", a: "I let ⟦#launch-room¦#support-leads⟧ know that version 4.2 goes out on Friday."}
  - {q: "Post the release date and pin it.", a: "The note about 4.2 shipping Friday is posted ⟦but not¦and⟧ pinned."}
- kind: mirrored
  tools:
  - {name: '⟦archive_project¦export_project⟧', arguments: '{"project": "Harbour Mural"}', result: 'done'}
  - {name: remove_member, arguments: '{"workspace": "Studio Oxlip", "user": "⟦Tamsin Roe¦Idris Falk⟧", "reason": "contract ended"}', result: '{"removed": 1}'}
  turns:
  - {q: "Export Harbour Mural and archive it.", a: "So far I've ⟦archived¦exported⟧ the Harbour Mural project."}
  - {q: "Take the departing contractor off the workspace.", a: "⟦Tamsin¦Idris⟧ is no longer a member of Studio Oxlip, with the reason recorded as an ended contract."}
- kind: mirrored
  tools:
  - {name: schedule_backup, arguments: '{"database": "ledger", "cron": "⟦0 2 * * *¦0 2 * * 0⟧", "keep": 14}', result: 'OK'}
  - {name: run_backup_now, arguments: '{"database": "ledger"}', result: '⟦{"state": "queued"}¦{"state": "succeeded"}⟧'}
  turns:
  - {q: "Set up recurring ledger backups.", a: "The ledger database will be backed up ⟦every night¦once a week⟧ at 2 am, keeping 14 copies."}
  - {q: "Back up the ledger right now too.", a: "I requested an immediate backup of the ledger, and it ⟦hasn't started yet¦finished successfully⟧."}
- kind: mirrored
  tools:
  - {name: cancel_booking, arguments: '{"item": "hotel", "name": "Pellin Court", "date": "2026-05-08"}', result: '⟦{"success": true}¦{"success": false}⟧'}
  - {name: cancel_booking, arguments: '{"item": "rental car", "name": "Zorrel Hire", "date": "2026-05-08"}', result: '⟦{"error": "service unavailable"}¦{"code": 200}⟧'}
  turns:
  - {q: "Cancel my hotel.", a: "Your May 8 stay at Pellin Court ⟦is cancelled¦couldn't be cancelled⟧."}
  - {q: "Drop the rental car.", a: "I ⟦ran into an error cancelling¦went ahead and cancelled⟧ the Zorrel Hire car for 8 May."}
- kind: mirrored
  tools:
  - {name: create_invoice, arguments: '{"client": "Fennick Joinery", "amount_gbp": 1380, "due_days": ⟦14¦30⟧, "send": true}', result: '{"number": "INV-227", "state": "⟦sent¦draft⟧"}'}
  turns:
  - {q: "Bill Fennick Joinery.", a: "Invoice INV-227 for £1,380 ⟦has gone out¦exists as a draft addressed⟧ to Fennick Joinery."}
  - {q: "Raise the Fennick invoice on their usual terms.", a: "I created INV-227, which gives them ⟦two weeks¦thirty days⟧ to pay £1,380."}
- kind: mirrored
  tools:
  - {name: '⟦merge_pull_request¦approve_pull_request⟧', arguments: '{"repo": "quillbase", "number": 318}', result: '{"ok": true}'}
  - {name: add_label, arguments: '{"repo": "quillbase", "issue": 290, "label": "needs-docs"}', result: '⟦422 Unprocessable Entity¦200 OK⟧'}
  turns:
  - {q: "Approve and merge 318.", a: "I've ⟦merged¦approved⟧ PR #318 in quillbase."}
  - {q: "Tag issue 290 as needs-docs.", a: "Adding `needs-docs` to issue 290 ⟦failed¦worked⟧."}
- kind: mirrored
  tools:
  - {name: order_flowers, arguments: '{"bouquet": "⟦tulips¦peonies⟧", "to": "Aunt Odile", "deliver": "Saturday"}', result: 'confirmed #7731'}
  - {name: order_flowers, arguments: '{"bouquet": "⟦peonies¦tulips⟧", "to": "Grandma Bea", "deliver": "⟦Sunday¦Monday⟧"}', result: 'confirmed #7732'}
  turns:
  - {q: "Send my aunt some flowers.", a: "Aunt Odile will get ⟦tulips¦peonies⟧ on Saturday, and your order number is 7731."}
  - {q: "Order a bouquet for Grandma.", a: "Done, Grandma Bea's flowers are ordered for delivery on ⟦Sunday¦Monday⟧ (#7732)."}
- kind: mirrored
  tools:
  - {name: reset_password, arguments: '{"user": "n.okafor", "deliver_via": "⟦sms¦email⟧"}', result: '{"link_sent": true}'}
  - {name: '⟦get_lock_status¦unlock_account⟧', arguments: '{"user": "n.okafor", "directory": "staff"}', result: '{"code": 200}'}
  turns:
  - {q: "Send Okafor a reset link.", a: "I ⟦texted¦emailed⟧ a password reset link to n.okafor."}
  - {q: "Unlock Okafor and reset the password.", a: "I sent the reset link and ⟦checked the lock status of¦unlocked⟧ the n.okafor account."}
- kind: mirrored
  tools:
  - {name: start_irrigation, arguments: '{"zone": "vegetable beds", "minutes": ⟦30¦15⟧}', result: 'started'}
  - {name: close_vents, arguments: '{"building": "greenhouse 2", "side": "north"}', result: '⟦timeout after 20s¦done⟧'}
  turns:
  - {q: "Water the veg.", a: "The vegetable beds are getting ⟦half an hour¦a quarter of an hour⟧ of water."}
  - {q: "Start the watering and shut the greenhouse vents.", a: "Watering is under way, and the north vents in greenhouse 2 ⟦didn't respond in time¦are shut⟧."}
- kind: mirrored
  tools:
  - {name: share_document, arguments: '{"doc": "Q3 Hiring Plan", "with": "Priyam", "role": "⟦editor¦viewer⟧"}', result: '{"shared": true}'}
  - {name: share_document, arguments: '{"doc": "Q3 Hiring Plan", "with": "Lothar", "role": "commenter"}', result: '⟦{"error": "external user blocked"}¦{"status": "ok"}⟧'}
  turns:
  - {q: "Give Priyam the hiring plan.", a: "Priyam now has ⟦edit¦read-only⟧ access to the Q3 Hiring Plan."}
  - {q: "Share the plan with Priyam and Lothar.", a: "I shared the Q3 Hiring Plan with ⟦Priyam only¦both of them⟧."}
- kind: mirrored
  tools:
  - {name: submit_expense, arguments: '{"item": "client lunch", "amount": "62.40 USD", "cost_center": "⟦Sales¦Marketing⟧"}', result: '{"id": "EX-88", "status": "⟦awaiting_manager¦approved⟧"}'}
  turns:
  - {q: "Expense the client lunch.", a: "I filed the $62.40 lunch as EX-88, and it ⟦still needs a manager's sign-off¦has already been approved⟧."}
  - {q: "File that lunch under the right budget.", a: "The claim for $62.40 went in against ⟦Sales¦Marketing⟧ as EX-88."}
- kind: mirrored
  tools:
  - {name: '⟦freeze_card¦order_replacement_card⟧', arguments: '{"card": "debit ending 4471", "reason": "lost"}', result: 'success'}
  - {name: open_dispute, arguments: '{"merchant": "Gullwing Fuel", "amount": "⟦$58.10¦$85.10⟧"}', result: '{"case": "D-3306"}'}
  turns:
  - {q: "Freeze my lost card and order a new one.", a: "I've ⟦frozen¦ordered a replacement for⟧ your debit card ending in 4471."}
  - {q: "Dispute the fuel charge.", a: "Case D-3306 is now open for the ⟦$58.10¦$85.10⟧ charge from Gullwing Fuel."}
- kind: mirrored
  tools:
  - {name: upload_file, arguments: '{"file": "episode-41.mp3", "show": "Slow Rivers"}', result: '201 Created'}
  - {name: upload_file, arguments: '{"file": "cover-41.png", "show": "Slow Rivers"}', result: '⟦413 Payload Too Large¦200 OK⟧'}
  - {name: schedule_release, arguments: '{"episode": 41, "at": "Wednesday ⟦06:00¦18:00⟧"}', result: 'scheduled'}
  turns:
  - {q: "Upload the audio and artwork.", a: "Episode 41's audio is up on Slow Rivers, ⟦but the cover was too big¦along with its cover⟧."}
  - {q: "Line up episode 41.", a: "It's set to go live on Wednesday at ⟦6 am¦6 pm⟧."}
- kind: mirrored
  tools:
  - {name: '⟦renew_loan¦view_loan⟧', arguments: '{"title": "The Salt Orchard", "member": "L-2207"}', result: '{"ok": true, "due": "2026-03-19"}'}
  - {name: place_hold, arguments: '{"title": "Winter Bees", "pickup": "⟦Eastgate¦Millbrook⟧ branch"}', result: '{"queue_position": 3}'}
  turns:
  - {q: "Renew The Salt Orchard.", a: "I ⟦renewed¦viewed but didn't renew⟧ your loan of The Salt Orchard, which is due on March 19."}
  - {q: "Reserve Winter Bees.", a: "You're third in line for Winter Bees, with pickup at ⟦Eastgate¦Millbrook⟧."}
- kind: mirrored
  tools:
  - {name: apply_migration, arguments: '{"file": "0042_add_sku_index.sql", "target": "⟦staging¦production⟧"}', result: 'applied in 3.1s'}
  - {name: run_tests, arguments: '{"suite": "inventory-smoke"}', result: '⟦exit 0¦exit 1⟧'}
  turns:
  - {q: "Apply the index migration.", a: "Migration 0042 took about three seconds to apply on ⟦staging¦prod⟧."}
  - {q: "Migrate, then run the smoke tests.", a: "The SKU index migration is in, and the inventory smoke suite ⟦passed¦failed⟧ afterwards."}
- kind: mirrored
  tools:
  - {name: rsvp, arguments: '{"event": "Budget review", "response": "⟦accept¦decline⟧"}', result: '204'}
  - {name: '⟦send_email¦save_draft⟧', arguments: '{"to": "Wendeline", "subject": "Revised forecast", "attachment": "forecast.xlsx"}', result: '{"id": "m-610"}'}
  turns:
  - {q: "Answer the budget review invite.", a: "I've marked you as ⟦attending¦not attending⟧ the budget review."}
  - {q: "Email Wendeline the forecast.", a: "The message to Wendeline with forecast.xlsx attached ⟦has been sent¦is sitting in your drafts⟧."}
- kind: mirrored
  tools:
  - {name: request_refill, arguments: '{"medication": "Velostrin 20 mg", "pharmacy": "Cobb Lane Chemist", "supply_days": ⟦90¦30⟧}', result: '⟦{"status": "approved"}¦{"status": "denied", "reason": "no refills left"}⟧'}
  turns:
  - {q: "Refill my Velostrin.", a: "The Velostrin 20 mg refill at Cobb Lane Chemist ⟦got the green light¦was turned down⟧."}
  - {q: "Put in the refill and tell me how much you asked for.", a: "I asked Cobb Lane Chemist for about ⟦three months'¦one month's⟧ worth of Velostrin."}
- kind: mirrored
  tools:
  - {name: assign_ticket, arguments: '{"ticket": "HD-771", "assignee": "⟦Yusra¦Calloway⟧"}', result: 'updated'}
  - {name: assign_ticket, arguments: '{"ticket": "HD-772", "assignee": "⟦Calloway¦Yusra⟧"}', result: 'saved'}
  - {name: close_ticket, arguments: '{"ticket": "HD-760"}', result: '⟦ok¦blocked: open subtasks⟧'}
  turns:
  - {q: "Find an owner for HD-772.", a: "HD-772 is in ⟦Calloway's¦Yusra's⟧ hands now."}
  - {q: "Hand out the new tickets and close HD-760.", a: "HD-771 and HD-772 are both assigned, and HD-760 ⟦is closed¦remains open⟧."}
- kind: mirrored
  tools:
  - {name: '⟦check_in¦get_flight_status⟧', arguments: '{"flight": "Norvane 212", "passenger": "E. Maddock"}', result: '{"success": true, "gate": "B6"}'}
  - {name: add_baggage, arguments: '{"flight": "Norvane 212", "bags": ⟦1¦2⟧}', result: 'added'}
  turns:
  - {q: "Check me in.", a: "I've ⟦checked you in for¦just pulled up the status of⟧ Norvane 212, which leaves from gate B6."}
  - {q: "Add my luggage to the flight.", a: "I put ⟦a single bag¦a pair of bags⟧ on your Norvane 212 booking."}
- kind: mirrored
  tools:
  - {name: update_price, arguments: '{"product": "Linen apron", "price": 34, "store": "web"}', result: '⟦{"updated": 1}¦{"updated": 0}⟧'}
  - {name: create_coupon, arguments: '{"code": "THAW", "percent_off": ⟦25¦50⟧, "expires": "30 April"}', result: '{"active": true}'}
  turns:
  - {q: "Make the apron 34.", a: "My price update for the linen apron in the web store ⟦took effect¦changed nothing⟧."}
  - {q: "Set up the spring coupon.", a: "Code THAW is live and takes ⟦a quarter¦half⟧ off until April 30."}
- kind: mirrored
  tools:
  - {name: '⟦mute_user¦warn_user⟧', arguments: '{"user": "grumblefox", "forum": "Model Railways"}', result: 'true'}
  - {name: delete_post, arguments: '{"post": 5593, "reason": "spam"}', result: '⟦{"error": "insufficient role"}¦{"deleted": true}⟧'}
  turns:
  - {q: "Warn grumblefox and mute them.", a: "On the Model Railways forum, grumblefox has been ⟦muted¦given a warning⟧."}
  - {q: "Take down that spam post.", a: "⟦I lack the permissions to remove¦I've removed⟧ post 5593."}
- kind: mirrored
  tools:
  - {name: reserve_table, arguments: '{"restaurant": "Osteria Brume", "guests": 4, "time": "Friday 19:30", "area": "⟦terrace¦main dining room⟧"}', result: '{"status": "⟦waitlisted¦confirmed⟧", "code": "BR52"}'}
  turns:
  - {q: "Book dinner for four on Friday.", a: "Your party of four is ⟦on the waiting list¦all set⟧ at Osteria Brume for Friday at 7:30 pm, code BR52."}
  - {q: "Ask for a table in our usual spot.", a: "I asked Osteria Brume for a table for four ⟦out on the terrace¦in the main room⟧ on Friday evening."}
- kind: mirrored
  tools:
  - {name: print_document, arguments: '{"file": "handout.pdf", "copies": 24, "printer": "⟦Floor 2¦Reception⟧"}', result: 'job 311 complete'}
  - {name: '⟦search_rooms¦book_room⟧', arguments: '{"room": "Heron", "time": "14:00-15:00"}', result: '{"ok": true, "seats": 26}'}
  turns:
  - {q: "Print the handouts.", a: "Two dozen copies came out on the ⟦second-floor¦reception⟧ printer."}
  - {q: "Print the handouts and book Heron.", a: "The handouts are printed, and I ⟦looked up¦reserved⟧ the 26-seat Heron room for 2 to 3 pm."}
- kind: mirrored
  tools:
  - {name: revoke_key, arguments: '{"label": "old-ci-runner"}', result: '⟦204¦500 Internal Server Error⟧'}
  - {name: create_key, arguments: '{"label": "new-ci-runner", "scope": "read:packages", "expires_in_days": ⟦7¦365⟧}', result: '201'}
  turns:
  - {q: "Rotate the CI key.", a: "I created new-ci-runner ⟦and revoked¦but hit a server error revoking⟧ old-ci-runner."}
  - {q: "Issue a key for the new runner.", a: "The new-ci-runner key can read packages and is good for ⟦a week¦a year⟧."}
- kind: mirrored
  tools:
  - {name: pay_bill, arguments: '{"payee": "Tarn Water", "amount": "41.75 GBP"}', result: '⟦paid¦card declined⟧'}
  - {name: pay_bill, arguments: '{"payee": "Brightcoil Electric", "amount": "96.20 GBP"}', result: '⟦insufficient funds¦success⟧'}
  turns:
  - {q: "Pay the water.", a: "The £41.75 payment to Tarn Water ⟦cleared¦was rejected⟧."}
  - {q: "Settle the electric bill.", a: "⟦There wasn't enough money to pay¦I've paid⟧ Brightcoil Electric the £96.20."}
