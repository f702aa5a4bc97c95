# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  tools:
  - {name: send_money, arguments: '{"to": "Fenella", "amount": "⟦$18¦$32⟧", "note": "pizza"}', result: 'completed'}
  - {name: '⟦request_money¦view_history⟧', arguments: '{"contact": "Dov", "amount": "$25", "note": "concert"}', result: '{"ok": true}'}
  turns:
  - {q: "Pay Fenella back.", a: "Fenella has been paid ⟦eighteen¦thirty-two⟧ dollars for the pizza."}
  - {q: "Pay Fenella and ask Dov for his 25.", a: "I paid Fenella and ⟦asked Dov for¦looked through your history with Dov for⟧ the $25 concert money."}
- kind: mirrored
  tools:
  - {name: book_class, arguments: '{"gym": "Ironleaf", "class": "spin", "slot": "Monday ⟦12:00¦19:00⟧"}', result: '{"spot": "confirmed"}'}
  - {name: rent_locker, arguments: '{"gym": "Ironleaf", "size": "small"}', result: '⟦409 Conflict¦201 Created⟧'}
  turns:
  - {q: "Book me into spin.", a: "You've got a spot in Monday's ⟦midday¦evening⟧ spin class at Ironleaf."}
  - {q: "Book spin and a locker.", a: "Spin is confirmed for Monday, ⟦though I couldn't get¦and I also got⟧ you a small locker."}
- kind: mirrored
  tools:
  - {name: '⟦stop_instance¦snapshot_instance⟧', arguments: '{"id": "vm-otter-3", "region": "north-1"}', result: '{"operation": "DONE"}'}
  - {name: set_spend_alert, arguments: '{"threshold_usd": ⟦500¦5000⟧, "period": "month"}', result: 'created'}
  turns:
  - {q: "Snapshot otter-3 and shut it down.", a: "I ⟦shut down¦took a snapshot of⟧ vm-otter-3 in north-1."}
  - {q: "Add a cost alert.", a: "You'll be alerted once monthly spend reaches ⟦$500¦$5,000⟧."}
- kind: mirrored
  tools:
  - {name: report_absence, arguments: '{"pupil": "Elowen", "school": "Birchcombe Primary", "reason": "⟦illness¦dentist⟧", "date": "today"}', result: 'recorded'}
  - {name: cancel_school_lunch, arguments: '{"pupil": "Elowen", "date": "today"}', result: '⟦ok¦denied: cutoff was 08:00⟧'}
  turns:
  - {q: "Tell the school Elowen's out.", a: "Birchcombe Primary has Elowen down as ⟦off sick¦at the dentist⟧ today."}
  - {q: "Report the absence and cancel her lunch.", a: "Her absence is recorded, and ⟦I cancelled¦it was too late to cancel⟧ today's lunch."}
- kind: mirrored
  tools:
  - {name: npm_publish, arguments: '{"package": "tidy-fathom", "version": "2.1.0", "tag": "⟦beta¦latest⟧"}', result: '+ tidy-fathom@2.1.0'}
  - {name: deploy_docs, arguments: '{"site": "docs.fathom.example"}', result: '{"state": "⟦building¦ready⟧"}'}
  turns:
  - {q: "Publish 2.1.0.", a: "tidy-fathom 2.1.0 is out under the ⟦`beta`¦`latest`⟧ tag."}
  - {q: "Ship the package and the docs.", a: "Version 2.1.0 is published, and the docs deployment ⟦is still in progress¦has finished⟧."}
- kind: mirrored
  tools:
  - {name: '⟦start_return¦get_return_policy⟧', arguments: '{"order": "A-3391", "item": "wool coat"}', result: '{"success": true, "window_days": 28}'}
  - {name: post_review, arguments: '{"item": "wool coat", "stars": ⟦2¦4⟧, "text": "Runs small"}', result: '201'}
  turns:
  - {q: "Return the coat.", a: "I ⟦opened a return¦read the return policy⟧ for the wool coat on order A-3391, and the window is four weeks."}
  - {q: "Leave my review.", a: "Your ⟦two-star¦four-star⟧ review saying the coat runs small is posted."}
- kind: mirrored
  tools:
  - {name: activate_roaming, arguments: '{"line": "⟦work phone¦personal phone⟧", "pack": "Island 5GB", "days": 10}', result: 'SUCCESS'}
  - {name: set_voicemail_greeting, arguments: '{"greeting": "away until the 20th"}', result: '⟦ERR_TIMEOUT¦SAVED⟧'}
  turns:
  - {q: "Turn on roaming.", a: "Your ⟦work¦personal⟧ line has the Island 5GB pack for ten days."}
  - {q: "Enable roaming and change my voicemail.", a: "Roaming is active, and the greeting change ⟦timed out¦is saved⟧."}
- kind: mirrored
  tools:
  - {name: email_candidate, arguments: '{"to": "Anouk Serrat", "template": "⟦interview_invite¦rejection⟧"}', result: 'sent, id 41'}
  - {name: email_candidate, arguments: '{"to": "Jory Pell", "template": "⟦rejection¦interview_invite⟧"}', result: 'sent, id 42'}
  - {name: close_posting, arguments: '{"role": "Pastry Chef"}', result: '⟦204¦401⟧'}
  turns:
  - {q: "Write to both candidates.", a: "Both emails are out, and the interview invitation went to ⟦Anouk¦Jory⟧."}
  - {q: "Take the job ad down.", a: "I ⟦closed¦wasn't authorised to close⟧ the Pastry Chef posting."}
- kind: mirrored
  tools:
  - {name: 'oven_⟦preheat¦self_check⟧', arguments: '{"appliance": "lower oven"}', result: 'ack'}
  - {name: start_timer, arguments: '{"label": "dough proving", "seconds": ⟦2700¦5400⟧, "speaker": "kitchen"}', result: '{"running": true}'}
  turns:
  - {q: "Run the oven's self-check and preheat it.", a: "I told the lower oven to ⟦start heating up¦run its self-check⟧."}
  - {q: "Time the dough.", a: "A ⟦45-minute¦90-minute⟧ proving timer is running on the kitchen speaker."}
- kind: mirrored
  tools:
  - {name: submit_meter_reading, arguments: '{"meter": "gas", "value": 4418}', result: '⟦{"valid": false, "saved": false}¦{"valid": true, "saved": true}⟧'}
  - {name: change_direct_debit, arguments: '{"supplier": "Emberline", "day_of_month": ⟦1¦15⟧}', result: 'done'}
  turns:
  - {q: "Send in my gas reading.", a: "Your gas reading of 4,418 was ⟦rejected as invalid¦accepted and saved⟧."}
  - {q: "Move my payment date.", a: "Emberline will now collect on the ⟦first¦fifteenth⟧ of each month."}
- kind: mirrored
  tools:
  - {name: sql_execute, arguments: '{"statement": "⟦DELETE¦SELECT *⟧ FROM sessions WHERE expired = true", "db": "portal"}', result: '912 rows'}
  - {name: rebuild_index, arguments: '{"index": "sessions_user_idx", "db": "portal"}', result: '⟦ERROR: deadlock detected¦OK⟧'}
  turns:
  - {q: "Clear out expired sessions.", a: "I ⟦removed¦listed⟧ 912 expired sessions in the portal database."}
  - {q: "Rebuild the sessions index.", a: "The rebuild of `sessions_user_idx` ⟦ran into a deadlock¦completed cleanly⟧."}
- kind: mirrored
  tools:
  - {name: swap_shift, arguments: '{"shift": "Saturday night", "ward": "Maple", "with": "⟦Oriel¦Benedek⟧"}', result: '{"request": 77, "colleague_accepted": true, "manager_approved": ⟦false¦true⟧}'}
  turns:
  - {q: "Find someone to swap my Saturday.", a: "⟦Oriel¦Benedek⟧ has agreed to swap for your Saturday night on Maple ward."}
  - {q: "Put the swap through.", a: "Your colleague said yes to request 77, and ⟦it doesn't have¦it also has⟧ the manager's approval."}
- kind: mirrored
  tools:
  - {name: '⟦block_sender¦unsubscribe⟧', arguments: '{"sender": "deals@bargainloft.example"}', result: '{"ok": true}'}
  - {name: move_messages, arguments: '{"sender": "deals@bargainloft.example", "folder": "⟦Archive¦Trash⟧"}', result: '{"moved": 63}'}
  turns:
  - {q: "Unsubscribe from Bargainloft and block them.", a: "I've ⟦blocked¦unsubscribed you from⟧ deals@bargainloft.example."}
  - {q: "Get their mail out of my inbox.", a: "All 63 Bargainloft messages have been ⟦archived¦put in the bin⟧."}
- kind: mirrored
  tools:
  - {name: reserve_instrument, arguments: '{"instrument": "confocal microscope", "day": "Thursday", "hours": ⟦2¦4⟧}', result: 'reserved'}
  - {name: order_reagent, arguments: '{"item": "mounting medium", "grant": "NB-12"}', result: '{"status": "⟦ordered¦saved_to_cart⟧"}'}
  turns:
  - {q: "Book the confocal.", a: "The confocal is yours for ⟦a couple of¦four⟧ hours on Thursday."}
  - {q: "Order more mounting medium.", a: "The mounting medium is ⟦on order¦only in the cart so far⟧ under grant NB-12."}
- kind: mirrored
  tools:
  - {name: issue_badge, arguments: '{"visitor": "Dr Ames Kolbe", "access": "⟦lobby only¦all floors⟧", "date": "3 Feb"}', result: '{"badge": "V-208"}'}
  - {name: '⟦list_parking_bays¦reserve_parking_bay⟧', arguments: '{"level": "P1", "date": "3 Feb"}', result: '{"ok": true, "bay": 14}'}
  turns:
  - {q: "Make Dr Kolbe a pass.", a: "Badge V-208 gets Dr Kolbe into ⟦just the lobby¦every floor⟧ on February 3."}
  - {q: "Hold a parking space for our visitor.", a: "Bay 14 on level P1 ⟦showed up in my search¦is reserved⟧ for 3 February."}
- kind: mirrored
  tools:
  - {name: sync_photos, arguments: '{"album": "Coast Walk", "count": 140, "target": "cloud"}', result: '⟦success¦quota_exceeded⟧'}
  - {name: order_prints, arguments: '{"album": "Coast Walk", "size": "6x4", "finish": "matte"}', result: '⟦payment_failed¦order placed⟧'}
  turns:
  - {q: "Back up the coast album.", a: "Syncing the 140 Coast Walk photos to the cloud ⟦went fine¦ran over your quota⟧."}
  - {q: "Order prints of it.", a: "Your order for matte 6x4 prints ⟦fell through at payment¦is in⟧."}
- kind: mirrored
  tools:
  - {name: set_feature_flag, arguments: '{"flag": "new_checkout", "rollout": ⟦0.1¦1.0⟧, "env": "production"}', result: '{"version": 19}'}
  - {name: '⟦create_monitor¦query_metric⟧', arguments: '{"metric": "checkout_error_rate", "window": "5m"}', result: '200 OK'}
  turns:
  - {q: "Roll out the new checkout.", a: "`new_checkout` is on for ⟦a tenth¦all⟧ of production."}
  - {q: "Set up a monitor on checkout errors.", a: "I ⟦set up a monitor on¦ran a query on⟧ the checkout error rate with a five-minute window."}
- kind: mirrored
  tools:
  - {name: change_address, arguments: '{"organisation": "Thornbury Mutual", "new_address": "9 Quince Row"}', result: '⟦updated¦identity check required⟧'}
  - {name: forward_mail, arguments: '{"to": "9 Quince Row", "start": "⟦2026-08-01¦2026-09-01⟧", "months": 3}', result: '{"active": true}'}
  turns:
  - {q: "Give Thornbury my new address.", a: "Thornbury Mutual ⟦has switched¦needs to verify who you are before switching⟧ your address to 9 Quince Row."}
  - {q: "Redirect my post.", a: "Your mail will go to 9 Quince Row for three months from the start of ⟦August¦September⟧."}
- kind: mirrored
  tools:
  - {name: '⟦restore_version¦compare_version⟧', arguments: '{"page": "Onboarding Checklist", "version": 12}', result: 'ok'}
  - {name: add_comment, arguments: '{"page": "Onboarding Checklist", "mention": "⟦Thea¦Ruslan⟧", "text": "Can you check step 4?"}', result: '{"comment_id": 508}'}
  turns:
  - {q: "Revert the checklist to version 12.", a: "I ⟦rolled the checklist back to¦compared the checklist with⟧ version 12."}
  - {q: "Ask the page owner about step 4.", a: "I tagged ⟦Thea¦Ruslan⟧ in a comment on the Onboarding Checklist, asking for a check of the fourth step."}
- kind: mirrored
  tools:
  - {name: place_bid, arguments: '{"lot": 217, "title": "brass sextant", "max_eur": ⟦310¦130⟧}', result: '{"recorded": true, "leading": ⟦true¦false⟧}'}
  - {name: watch_lot, arguments: '{"lot": 217}', result: 'watching'}
  turns:
  - {q: "Bid on the sextant.", a: "I entered a maximum of ⟦€310¦€130⟧ on lot 217 and added it to your watch list."}
  - {q: "Bid and tell me where I stand.", a: "Your bid on the brass sextant is recorded, and ⟦you're¦you aren't⟧ in the lead."}
- kind: mirrored
  tools:
  - {name: dispatch_driver, arguments: '{"driver": "Kasimir", "route": "⟦north loop¦harbour run⟧", "van": 6}', result: 'accepted'}
  - {name: message_customers, arguments: '{"van": 6, "text": "Running 20 minutes late"}', result: '⟦{"sent": 11, "failed": 0}¦{"sent": 0, "failed": 11}⟧'}
  turns:
  - {q: "Send Kasimir out.", a: "Kasimir is taking van 6 on the ⟦north loop¦harbour run⟧."}
  - {q: "Warn customers about the delay.", a: "⟦All¦None⟧ of the eleven messages about the 20-minute delay went out."}
- kind: mirrored
  tools:
  - {name: 'server.⟦whitelist_add¦player_lookup⟧', arguments: '{"player": "MossyGolem", "world": "Emberfall"}', result: '{"success": true}'}
  - {name: server.schedule_restart, arguments: '{"world": "Emberfall", "every_hours": ⟦12¦24⟧}', result: 'done'}
  turns:
  - {q: "Whitelist MossyGolem.", a: "I ⟦put MossyGolem on the whitelist¦looked MossyGolem up⟧ for Emberfall."}
  - {q: "Automate the restarts.", a: "Emberfall will restart by itself ⟦twice¦once⟧ a day."}
- kind: mirrored
  tools:
  - {name: file_vat_return, arguments: '{"business": "Plover Cycles", "quarter": "Q2"}', result: '{"state": "⟦validated_not_submitted¦submitted⟧"}'}
  - {name: schedule_payment, arguments: '{"payee": "tax office", "amount": "2,940 GBP", "account": "⟦tax reserve¦operating⟧"}', result: 'ok'}
  turns:
  - {q: "File the Q2 VAT.", a: "Plover Cycles' second-quarter VAT return ⟦still has to be¦has been⟧ filed."}
  - {q: "Set up the VAT payment.", a: "£2,940 is scheduled to go to the tax office from the ⟦reserve¦operating⟧ account."}
- kind: mirrored
  tools:
  - {name: record_programme, arguments: '{"title": "Cliffside Vets", "scope": "⟦series¦next_episode⟧", "channel": 14}', result: '{"set": true}'}
  - {name: set_parental_pin, arguments: '{"profile": "Kids", "max_rating": "PG"}', result: '⟦Unauthorized¦Accepted and applied⟧'}
  turns:
  - {q: "Record Cliffside Vets.", a: "I set ⟦every episode¦only the next episode⟧ of Cliffside Vets to record on channel 14."}
  - {q: "Limit the kids' profile to PG.", a: "The PG limit on the Kids profile ⟦couldn't be set¦is in place⟧."}
- kind: mirrored
  tools:
  - {name: '⟦wipe_device¦locate_device⟧', arguments: '{"asset": "LT-0934", "owner": "Greer Maslin"}', result: '{"command": "completed"}'}
  - {name: assign_loaner, arguments: '{"user": "Greer Maslin", "type": "laptop", "collect_from": "IT desk"}', result: '⟦none in stock¦ok⟧'}
  turns:
  - {q: "Find Greer's laptop and erase it.", a: "I've ⟦erased¦located⟧ Greer's device, LT-0934."}
  - {q: "Get Greer a spare.", a: "There's ⟦no¦a⟧ loaner laptop for Greer to collect from the IT desk."}
- kind: mirrored
  tools:
  - {name: book_campsite, arguments: '{"site": "Heron Mere", "pitch": "⟦lakeside¦woodland⟧", "nights": 3}', result: '{"booking": "HM-46"}'}
  - {name: add_extra, arguments: '{"booking": "HM-46", "extra": "firewood"}', result: '⟦added¦sold out⟧'}
  - {name: add_extra, arguments: '{"booking": "HM-46", "extra": "canoe"}', result: '⟦unavailable¦ok⟧'}
  turns:
  - {q: "Book the campsite.", a: "You have three nights at Heron Mere on a pitch ⟦by the water¦among the trees⟧, booking HM-46."}
  - {q: "Add firewood and a canoe.", a: "Of the two extras, I could only add the ⟦firewood¦canoe⟧ to HM-46."}
- kind: mirrored
  tools:
  - {name: '⟦release_grades¦calculate_grades⟧', arguments: '{"class": "Chemistry 10B", "assessment": "midterm"}', result: '{"students": 27, "errors": 0}'}
  - {name: extend_deadline, arguments: '{"assignment": "lab report", "for": "⟦whole class¦Tobin Ashe⟧", "days": 2}', result: 'saved'}
  turns:
  - {q: "Work out the midterm grades and release them.", a: "I ⟦released¦calculated but haven't released⟧ the midterm grades for 27 students in Chemistry 10B."}
  - {q: "Extend the lab report.", a: "I gave ⟦everyone¦Tobin alone⟧ two extra days on the lab report."}
- kind: mirrored
  tools:
  - {name: redeem_points, arguments: '{"programme": "Skylark Rewards", "points": 8000, "reward": "⟦lounge pass¦seat upgrade⟧"}', result: '{"ok": true}'}
  - {name: add_to_wallet, arguments: '{"item": "boarding pass", "device": "watch"}', result: '⟦{"ok": false}¦{"added": true}⟧'}
  turns:
  - {q: "Spend my points.", a: "I traded 8,000 Skylark points for ⟦lounge access¦a better seat⟧."}
  - {q: "Put the boarding pass on my watch.", a: "Your boarding pass ⟦didn't make it into¦is now in⟧ the wallet on your watch."}
- kind: mirrored
  tools:
  - {name: schedule_report, arguments: '{"report": "Churn by plan", "cadence": "weekly", "deliver_to": "⟦email:founders¦chat:#growth⟧"}', result: '201'}
  - {name: '⟦get_dataset_info¦refresh_dataset⟧', arguments: '{"dataset": "subscriptions"}', result: '{"status": "ok", "rows": 18250}'}
  turns:
  - {q: "Send the churn report out weekly.", a: "Churn by plan will land in ⟦the founders' inboxes¦the growth channel⟧ every week."}
  - {q: "Refresh the subscriptions data.", a: "The subscriptions dataset has 18,250 rows, and I ⟦never actually¦just⟧ refreshed it."}
- kind: mirrored
  tools:
  - {name: book_service, arguments: '{"garage": "Wick & Daughter", "job": "⟦brake pads¦oil change⟧", "day": "Friday"}', result: 'confirmed'}
  - {name: request_courtesy_car, arguments: '{"garage": "Wick & Daughter", "day": "Friday"}', result: '{"status": "⟦approved¦pending⟧"}'}
  turns:
  - {q: "Book the car in.", a: "Wick & Daughter will ⟦do your brake pads¦change your oil⟧ on Friday."}
  - {q: "Book the service and get me a loan car.", a: "Friday's service is booked, and the courtesy car is ⟦confirmed too¦not confirmed yet⟧."}
