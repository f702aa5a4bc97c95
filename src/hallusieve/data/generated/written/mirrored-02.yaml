# Invented exchanges, model-written and model-labelled. ⟦one¦other⟧ marks two versions of the evidence, and the answer to each.
- kind: mirrored
  context:
  - |-
    At the Veyra Museum, ⟦sketching¦photography⟧ is encouraged in the galleries, while ⟦photography¦sketching⟧ is strictly forbidden. Please do not touch the frames. We are not open on Mondays. Audio guides ⟦come with your ticket¦are hired for a supplement⟧.
  turns:
  - {q: "Can I take pictures inside?", a: "Taking photos in the galleries is ⟦against the rules¦perfectly fine⟧."}
  - {q: "Any practical tips for my visit?", a: "Avoid Monday, when it's closed, and expect to pay ⟦nothing more¦extra⟧ for an audio guide."}
- kind: mirrored
  context:
  - |-
    Discharge note: Mrs Okonde's fever ⟦began two days prior to¦began two days into⟧ the antibiotic course. No rash, no known allergies. She denies chest pain. Her diuretic dose has been ⟦doubled¦halved⟧. She does not need home oxygen.
  turns:
  - {q: "When did the fever start?", a: "It came on two days ⟦before¦after⟧ she started antibiotics."}
  - {q: "Were her medicines changed?", a: "Yes, she's going home on a ⟦higher¦lower⟧ dose of her diuretic and doesn't need oxygen there."}
- kind: mirrored
  context:
  - |-
    12. Renewal. At the end of the term this Agreement ⟦rolls over for a further year unless cancelled¦lapses unless both parties sign anew⟧. No oral variation is binding.
    13. The Supplier ⟦is entitled¦has no right⟧ to engage subcontractors. Neither party is liable for indirect loss.
  turns:
  - {q: "What happens when the term is up?", a: "The contract ⟦renews¦doesn't renew⟧ automatically."}
  - {q: "May the supplier outsource the work?", a: "Section 13 ⟦permits¦doesn't permit⟧ subcontracting."}
- kind: mirrored
  context:
  - |-
    Joblessness in Carrow province ⟦eased¦worsened⟧ in March, the statistics office said, reaching 5.2%. Wages did not move. The figures are not seasonally adjusted. A training centre for welders ⟦opened its doors last week¦is slated to open in autumn⟧ in Dunmere.
  turns:
  - {q: "What do the March figures show?", a: "Unemployment in Carrow ⟦fell¦rose⟧ to 5.2% while pay stayed flat."}
  - {q: "Is there somewhere to learn welding?", a: "A welding training centre ⟦is now open¦is on the way⟧ in Dunmere."}
- kind: mirrored
  context:
  - |-
    Dear parents, for Friday's farm trip, ⟦wellies are¦a hat is⟧ a must and ⟦a hat is¦wellies are⟧ merely a suggestion. No sweets, please, and no phones. The £12 you paid ⟦also buys¦doesn't stretch to⟧ lunch. We won't be back until four.
  turns:
  - {q: "Does my son need rubber boots?", a: "Boots are ⟦required¦optional⟧ for Friday's trip to the farm."}
  - {q: "What about food?", a: "Lunch ⟦is¦isn't⟧ part of the £12 fee, and sweets aren't allowed."}
- kind: mirrored
  context:
  - |-
    Claim 55-107 was reviewed on 3 May. We ⟦will meet¦will not meet⟧ the cost of the windscreen. We found no sign of fraud. Your no-claims discount ⟦remains intact¦is forfeited⟧. You do not have to send further photographs.
  turns:
  - {q: "Is the insurer paying?", a: "Your windscreen claim was ⟦approved¦denied⟧ after a review on May 3, and they don't need more photos."}
  - {q: "And my discount?", a: "You ⟦keep¦lose⟧ your no-claims bonus."}
- kind: mirrored
  context:
  - |-
    Abstract. Ninety drivers completed a simulator task. Relative to silence, podcasts ⟦slowed¦quickened⟧ braking responses and music ⟦quickened¦slowed⟧ them. Lane keeping was not affected. The podcast effect was seen ⟦regardless of age¦in the over-60s but in no other age group⟧. No funding was received.
  turns:
  - {q: "What did music do?", a: "With music on, drivers took ⟦less¦more⟧ time to hit the brakes than in silence, and their lane keeping didn't change."}
  - {q: "Who was affected by podcasts?", a: "The effect showed up ⟦across all ages¦only in older drivers⟧ in this 90-person simulator study."}
- kind: mirrored
  context:
  - |-
    Tessaly oven, self-clean cycle: shelves ⟦must be taken out¦should stay in place⟧ for the cycle. The door will not open while hot. Do not use abrasive pads. Wipe the seal ⟦ahead of the cycle, not afterwards¦once the cycle has ended, not beforehand⟧.
  turns:
  - {q: "What do I do with the racks?", a: "⟦Remove them¦Leave them in⟧ when you run self-clean."}
  - {q: "When should the seal be wiped?", a: "Give it a wipe ⟦before¦after⟧ self-cleaning, and steer clear of scouring pads."}
- kind: mirrored
  context:
  - |-
    Privacy at Lumora: we ⟦pass¦never pass⟧ your location to advertisers. We do not store card numbers. Closing your account erases ⟦everything we hold on you¦your photos, while your messages are retained⟧. The service is not aimed at children.
  turns:
  - {q: "Do advertisers find out where I am?", a: "Lumora ⟦shares your location with¦keeps your location from⟧ advertisers."}
  - {q: "What happens if I quit?", a: "When you close the account, ⟦all¦only part⟧ of your data is deleted."}
- kind: mirrored
  context:
  - |-
    Morning Jorun, I ⟦posted the keys yesterday¦will post the keys tomorrow⟧. Couldn't find the garage remote, sorry. The buyers ⟦are happy with¦won't hear of⟧ your idea of moving completion to the 19th. Nothing else to report, and no word from the surveyor. Col
  turns:
  - {q: "Has Col sent the keys?", a: "⟦Yes, they're in the mail¦Not yet⟧, and he couldn't find the garage remote."}
  - {q: "How did the buyers react?", a: "They ⟦accepted¦rejected⟧ your suggestion to complete on the 19th."}
- kind: mirrored
  context:
  - |-
    Skylark Basic fare: ⟦a cabin bag¦seat selection⟧ at no charge; ⟦seat selection¦a cabin bag⟧ for €15. Name changes are not possible. No meals are served. Online check-in is ⟦obligatory¦one option, the airport desk being the other⟧ on this fare.
  turns:
  - {q: "Can I pick my seat?", a: "Yes, on Skylark Basic choosing a seat is ⟦a paid add-on¦included⟧."}
  - {q: "How does check-in work?", a: "You ⟦must¦needn't⟧ check in online with a Basic ticket."}
- kind: mirrored
  context:
  - |-
    Solquen cream: information for users. For external use; do not swallow. Treated skin becomes ⟦more¦less⟧ prone to sunburn. Do not cover with a bandage. It is ⟦suitable¦unsuitable⟧ for use on the face. No prescription is needed.
  turns:
  - {q: "Does it change anything in the sun?", a: "Yes, Solquen ⟦raises¦lowers⟧ the risk of sunburn where you've applied it."}
  - {q: "Could I use it on my cheeks?", a: "It's ⟦fine¦not meant⟧ for your face, and you can get it without a prescription."}
- kind: mirrored
  context:
  - |-
    Rovers captain Milo Drennick ⟦has been cleared to play in¦has been barred from⟧ Sunday's final following a disciplinary hearing. The club will not comment. The hearing came a day ⟦ahead of¦after⟧ coach Hanna Vosk's resignation. No successor has been named.
  turns:
  - {q: "Is Drennick available?", a: "The Rovers skipper is ⟦eligible¦ineligible⟧ for the final on Sunday."}
  - {q: "When did the coach quit?", a: "Vosk stepped down the day ⟦after¦before⟧ the hearing, and there's no word on who replaces her."}
- kind: mirrored
  context:
  - |-
    Larkspur Fund guidelines. Grants ⟦may¦may not⟧ be spent on salaries. We do not fund individuals. Matching funds are ⟦a prerequisite¦welcome, though you can apply without them⟧. Late applications are not read, and we give no feedback.
  turns:
  - {q: "Can we pay staff from the grant?", a: "Staff wages are an ⟦eligible¦ineligible⟧ cost under Larkspur's rules."}
  - {q: "What should we know before applying?", a: "You ⟦need¦don't need⟧ match funding, and a late application won't even be read."}
- kind: mirrored
  context:
  - |-
    Service report: front brake pads ⟦replaced today¦to be replaced at next visit⟧; wiper blades ⟦to be replaced at next visit¦replaced today⟧. No oil leaks. Air conditioning not tested. Tread on ⟦each of the four tyres¦the two rear tyres only⟧ is below the legal limit.
  turns:
  - {q: "Did they do the brakes?", a: "The garage ⟦fitted¦has yet to fit⟧ new front pads."}
  - {q: "How are my tyres?", a: "⟦All¦Half⟧ of them are worn past the legal limit."}
- kind: mirrored
  context:
  - |-
    Wrenmoor Reserve bylaws ⟦tolerate¦outlaw⟧ overnight camping above the tree line. Drones are not allowed. There are no bins.
  - |-
    Ranger's note: this year's deer count is ⟦well short of¦well in excess of⟧ last year's. We don't know why.
  turns:
  - {q: "Can I pitch a tent for the night up high?", a: "Camping above the tree line is ⟦allowed¦prohibited⟧ at Wrenmoor."}
  - {q: "How are the deer doing?", a: "The count has ⟦dropped¦grown⟧ a lot since last year, and the ranger can't say why."}
- kind: mirrored
  context:
  - |-
    Offer letter: Your salary is $72,000, ⟦a figure that already counts¦on top of which comes⟧ the $4,000 car allowance. Overtime is not paid. Health cover starts ⟦on day one, while you are still on¦only once you have passed⟧ probation. There is no relocation package.
  turns:
  - {q: "How does the car allowance fit in?", a: "The $4k allowance is ⟦part of¦in addition to⟧ your $72k salary."}
  - {q: "When am I insured?", a: "Your health insurance kicks in ⟦before¦after⟧ your probation ends."}
- kind: mirrored
  context:
  - |-
    The medicines agency has ⟦given the green light to¦withheld authorisation for⟧ Quenzara, a migraine spray. Its maker, Brevik Labs, did not disclose a price. A trial in teenagers ⟦ended last winter¦is set to begin next winter⟧. The spray has never been tested in pregnancy.
  turns:
  - {q: "What did the regulator decide?", a: "Brevik Labs' migraine spray Quenzara ⟦was¦wasn't⟧ approved."}
  - {q: "What about adolescents?", a: "A study in teens ⟦has been carried out¦is planned⟧."}
- kind: mirrored
  context:
  - |-
    Returns at Thimble & Rye: sale items ⟦qualify for a refund like anything else¦are final and non-returnable⟧. We can't take back earrings. Return postage is borne by ⟦us¦the customer⟧. Refunds are never issued in cash and take no longer than ten days.
  turns:
  - {q: "I bought a scarf in the sale. Can it go back?", a: "You ⟦can¦can't⟧ get your money back on a sale purchase like that."}
  - {q: "Is there a cost to returning things?", a: "Shipping it back is ⟦free for you¦at your expense⟧, and refunds arrive within ten days."}
- kind: mirrored
  context:
  - |-
    Field trial summary: Plots treated with biochar needed ⟦a fifth less¦a fifth more⟧ irrigation than untreated plots. Yield was no different. Soil pH was not measured. Germination counts ⟦preceded¦followed⟧ the first fertiliser application. No pesticides were used.
  turns:
  - {q: "What did biochar do?", a: "It ⟦cut¦increased⟧ watering needs by 20% without changing the yield."}
  - {q: "How was fertilising timed?", a: "Fertiliser first went on ⟦after¦before⟧ germination was counted."}
- kind: mirrored
  context:
  - |-
    IT bulletin: As of Monday, two-step login ⟦is enforced for everyone¦is offered on an opt-in basis⟧. Passwords will not expire. Personal USB drives ⟦are blocked¦are no longer blocked⟧ on office laptops. We will never ask for your password by phone.
  turns:
  - {q: "Do I have to use two-step login?", a: "From Monday it's ⟦mandatory¦your choice⟧."}
  - {q: "Can I plug in my own memory stick?", a: "Your own stick ⟦won't¦will⟧ be allowed on an office laptop."}
- kind: mirrored
  context:
  - |-
    Planning decision, 8 Sorrel Lane. Rear extension: consent ⟦given¦refused⟧. Roof terrace: consent ⟦refused¦given⟧. The property is not listed. ⟦Each¦Just one⟧ of the five neighbours consulted lodged an objection. No trees are to be felled.
  turns:
  - {q: "Can we build the terrace?", a: "The roof terrace at 8 Sorrel Lane ⟦didn't get¦got⟧ the go-ahead."}
  - {q: "Did the neighbours complain?", a: "Five were asked, and ⟦all¦only one⟧ of them objected."}
- kind: mirrored
  context:
  - |-
    Vet's instructions for Biscuit: ⟦withhold¦offer⟧ breakfast on the morning of the procedure. Don't let her lick the stitches, and no baths for ten days. The estimate of £280 ⟦takes in¦leaves out⟧ the follow-up visit. She isn't microchipped.
  turns:
  - {q: "Should I feed her that morning?", a: "Biscuit ⟦shouldn't¦should⟧ have breakfast on the day."}
  - {q: "What will it cost?", a: "The vet estimates £280, ⟦including¦excluding⟧ the check-up afterwards."}
- kind: mirrored
  context:
  - |-
    The Bank of Estmark ⟦lifted¦trimmed⟧ its key rate by a quarter point on Wednesday. The decision was ⟦unanimous¦opposed by two of the nine members⟧. Governor Lio Farrant said a recession was not expected and declined to discuss the currency.
  turns:
  - {q: "What did the central bank do?", a: "It announced a 0.25-point rate ⟦hike¦cut⟧ on Wednesday, and its governor doesn't foresee a recession."}
  - {q: "Was there agreement?", a: "⟦Every member¦Most but not all members⟧ supported the move."}
- kind: mirrored
  context:
  - |-
    Hall hire terms: Hirers ⟦are at liberty to bring¦are asked not to bring⟧ their own caterers. No confetti, no naked flames. Tables are not to be dragged. The cleaning fee is ⟦waived¦still payable⟧ for charities. Music must not continue past 11 pm.
  turns:
  - {q: "Can we use our own catering firm?", a: "Outside caterers ⟦are¦aren't⟧ welcome at the hall."}
  - {q: "We're a charity. Does that help?", a: "As a charity, you're ⟦exempt from¦on the hook for⟧ the cleaning charge."}
- kind: mirrored
  context:
  - |-
    Thermostat guide. Turning the dial clockwise makes the room ⟦warmer¦cooler⟧. The display does not light up unless touched. The schedule works ⟦only when connected to Wi-Fi¦with or without Wi-Fi⟧. Never mount the unit above a radiator.
  turns:
  - {q: "How do I get more heat?", a: "Turn the dial ⟦clockwise¦anticlockwise⟧ to raise the temperature."}
  - {q: "Will the schedule run if I have no wireless network?", a: "A Wi-Fi connection is ⟦necessary¦unnecessary⟧ for scheduling."}
- kind: mirrored
  context:
  - |-
    Thanks for the invitation, Marit. I'd ⟦be delighted¦love to, but I'm in no position⟧ to give the keynote. I don't eat fish, for future reference. My publisher ⟦has shipped¦is going to ship⟧ you twenty copies of the book; no payment is expected. Best, Teodor
  turns:
  - {q: "Is Teodor doing the keynote?", a: "Teodor ⟦accepted¦declined⟧ your invitation to speak."}
  - {q: "What about the books?", a: "Twenty free copies ⟦have been¦will be⟧ sent by the publisher."}
- kind: mirrored
  context:
  - |-
    Donor information: A tattoo within the past four months ⟦disqualifies you¦is no obstacle⟧. Don't come on an empty stomach. You will not be paid. We test ⟦every single donation¦a random sample of donations⟧ for ferritin, and results are not given by phone.
  turns:
  - {q: "I got inked last month. Does that matter?", a: "A tattoo that recent ⟦stops¦doesn't stop⟧ you from donating."}
  - {q: "Do they check ferritin?", a: "Ferritin is checked on ⟦all¦only some⟧ donations, but you can't get the result over the phone."}
- kind: mirrored
  context:
  - |-
    Firmware 3.1 for the Halcyon e-reader ⟦adds¦drops⟧ support for audiobooks. Bookmarks are not affected. Battery drain in standby is ⟦heavier¦lighter⟧ than in 3.0. The update cannot be undone, so do not unplug the device while installing.
  turns:
  - {q: "What does the update mean for audiobooks?", a: "You'll ⟦gain¦lose⟧ audiobook support with 3.1, and there's no rolling back."}
  - {q: "How's the battery on 3.1?", a: "On standby, a charge lasts ⟦less time¦longer⟧ than it did on 3.0."}
- kind: mirrored
  context:
  - |-
    Under the will, the cottage is to be sold ⟦only after¦ahead of⟧ the auction of the paintings. No gifts go to charity. Nephew Aurel is ⟦counted among¦expressly left out of⟧ the beneficiaries. The executor may not charge a fee.
  turns:
  - {q: "In what order are things sold?", a: "The paintings go under the hammer ⟦before¦after⟧ the cottage is sold."}
  - {q: "Where does Aurel stand?", a: "Aurel ⟦inherits¦doesn't inherit⟧ under the will, and charities get nothing."}
