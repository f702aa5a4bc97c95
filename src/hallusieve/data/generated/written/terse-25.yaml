# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse negation
  context:
  - |-
    Residents may not begin renovations until the building committee has replied. Painting indoors is exempt from approval. Drilling is not tolerated on Sundays. Contractors must use the service lift. Damage to common areas is charged to the flat's owner, not the tradesperson.
  turns:
  - q: Do I need permission to paint my bedroom?
    a: ⟦No, you can do that without asking¦Yes, you can't do that without asking⟧.
  - q: When can bigger work start?
    a: ⟦After¦Before⟧ you hear back from the committee. You ⟦can't¦can⟧ drill on a Sunday.
  - q: Who pays if the hallway is scratched?
    a: The bill goes to ⟦whoever owns the apartment¦whoever did the work⟧.
- kind: terse medical
  context:
  - |-
    Children raised with dogs had less eczema at age five in a birth cohort of 2,700. Cats conferred no such advantage. Asthma rates were unaffected by either pet. Allergic parents may avoid keeping animals, which could partly explain the result.
  turns:
  - q: Do dogs protect against eczema?
    a: Kids who grew up with one ⟦were less likely to have¦were shown to be immune to¦were more likely to have⟧ it as five-year-olds.
  - q: Same for cats?
    a: ⟦No, that benefit wasn't¦Yes, that benefit was⟧ seen with them.
  - q: Other explanations?
    a: Families with allergies ⟦might¦always⟧ steer clear of pets, possibly accounting for ⟦some¦all⟧ of the gap.
- kind: terse summary
  context:
  - |-
    Ardent Bank set aside more money for bad loans as farm defaults climbed. Earnings nevertheless exceeded analysts' estimates, helped by fees. Deposits slipped. The lender will shut twelve of its ninety branches, and says affected employees will all be offered other roles.
  turns:
  - q: Why bigger provisions?
    a: ⟦More¦Fewer⟧ farmers failed to repay.
  - q: Were results disappointing?
    a: ⟦No, profit topped¦Yes, profit missed⟧ forecasts. Customers kept ⟦less¦more⟧ money on deposit.
  - q: Closures?
    a: A dozen ⟦¦rural ⟧outlets are going. The bank says ⟦nobody¦nearly everybody⟧ there will be left without an offer of another job.
- kind: terse added detail
  context:
  - |-
    The Lanterne film festival returns in October with 60 titles. It opens with a documentary about glaciers by Sunniva Berg. Screenings take place in a former tram depot. A jury of five will award the main prize, and students receive a discount.
  turns:
  - q: What opens it?
    a: Sunniva Berg's ⟦¦debut ¦prize-winning ⟧glacier documentary kicks things off.
  - q: Where is it?
    a: Films are shown in a ⟦¦riverside ⟧building that once housed trams.
  - q: Who picks the winner?
    a: A five-member ⟦¦all-female ¦international ⟧panel.
- kind: terse negation
  context:
  - |-
    Passengers who miss a connection through our fault are rebooked at no charge. Compensation is not payable for weather delays. Bicycles are not carried until the morning peak ends. Tickets are non-transferable. Children under five travel without a ticket.
  turns:
  - q: A storm delayed me. Do I get money?
    a: ⟦No, you won't¦Yes, you will⟧ be paid for that.
  - q: Can I give my ticket to a friend? And does my toddler need one?
    a: Someone else ⟦can't¦can⟧ use yours. Under-fives ⟦don't need¦need⟧ one.
  - q: Bikes?
    a: You can bring one ⟦after¦during⟧ the morning rush.
- kind: terse medical
  context:
  - |-
    Veltrazol must not be used in pregnancy. It can raise potassium, so blood tests are required before treatment starts. Grapefruit increases the drug's concentration. Moderate alcohol is not contraindicated. Stopping suddenly may provoke palpitations; the dose should be tapered.
  turns:
  - q: Is a glass of wine allowed?
    a: ⟦Yes, drinking in moderation isn't¦No, drinking in moderation is⟧ ruled out.
  - q: Any checks needed?
    a: You ⟦have to¦don't have to⟧ get blood work done ahead of your first dose, as potassium ⟦may¦will⟧ go up.
  - q: Can I just quit?
    a: Come off it ⟦gradually¦abruptly⟧, or you ⟦could¦will⟧ get a pounding heart.
- kind: terse summary
  context:
  - |-
    Under the Treaty of Halm, signed in 1688, Estria ceded two islands to Norvale. Norvale in return released all prisoners. Fishing rights were left unresolved, which provoked a second war. The Estrian parliament did not ratify the text until the king had died.
  turns:
  - q: What were the terms?
    a: ⟦Norvale got a pair of islands from Estria¦Estria got a pair of islands from Norvale⟧, and Norvale freed ⟦every captive¦only some captives⟧.
  - q: Did peace hold?
    a: Fighting broke out again because the deal ⟦hadn't¦had⟧ settled who could fish.
  - q: When was it approved?
    a: Estria's lawmakers endorsed it ⟦¦unanimously ⟧⟦after¦before⟧ the monarch's death.
- kind: terse added detail
  context:
  - |-
    Archaeologists working ahead of a road scheme near Tilbrook have uncovered a Roman bathhouse. Finds include a mosaic, 140 coins and a comb. Site director Owen Marsh said the objects would go to the county museum. The road will be rerouted.
  turns:
  - q: What was discovered?
    a: Diggers found ⟦¦well-preserved ⟧baths from Roman times.
  - q: Any artefacts?
    a: They turned up a mosaic, a ⟦¦bone ⟧comb and 140 ⟦¦silver ⟧coins.
  - q: What happens to the road?
    a: It's going to ⟦follow a different path¦keep the same path¦be scrapped⟧.
- kind: terse negation
  context:
  - |-
    Deleting a workspace does not remove its backups, which persist for a month. Only owners can restore them. Guests are unable to export files. Changes are invisible to colleagues until published. Two-factor login is mandatory for administrators and optional for everyone else.
  turns:
  - q: Is everything gone when I delete a workspace?
    a: ⟦No, the backups survive¦Yes, the backups don't survive⟧. ⟦Nobody but an owner¦Any member⟧ can bring them back.
  - q: Why can't my team see my edits?
    a: They ⟦won't¦will⟧ show up for others before you publish.
  - q: Is 2FA required?
    a: Admins ⟦must use¦can skip⟧ it; the rest of you ⟦may¦must⟧ turn it on.
- kind: terse summary
  context:
  - |-
    A landslide triggered by heavy rain has closed the Verrin pass. Nobody was injured. Three villages are being supplied by army helicopters. Engineers will not clear the road until the slope stabilises, which could take weeks. Power has been restored to most homes.
  turns:
  - q: What happened?
    a: Downpours brought down a hillside and blocked the route. There were ⟦no¦some⟧ injuries.
  - q: How are locals managing?
    a: The military is flying in ⟦¦daily ⟧provisions, and ⟦the majority of¦all⟧ households have electricity again.
  - q: When will it reopen?
    a: Clearing starts ⟦after¦before⟧ the ground settles, and that ⟦may¦will definitely⟧ be weeks away.
- kind: terse medical
  context:
  - |-
    Antibiotics alone were compared with surgery in 530 adults with uncomplicated appendicitis. About a quarter of the antibiotic group needed an operation within a year. They returned to work sooner than surgical patients. Delaying surgery did not increase complications. Children were not studied.
  turns:
  - q: Can drugs replace the operation?
    a: ⟦Often¦Always⟧. Roughly three in four ⟦avoided¦needed⟧ surgery over the first year.
  - q: Who got back to their jobs first?
    a: Those ⟦given medication¦operated on⟧ did.
  - q: Was waiting risky?
    a: Putting off the procedure ⟦didn't lead¦led⟧ to more problems. The trial ⟦left out¦included⟧ kids.
- kind: terse added detail
  context:
  - |-
    The Mossgate clinic is moving to Canal Street in February. The building has eight consulting rooms, a pharmacy and parking for patients. Dr Farida Noor will join as a partner. Existing appointments will be transferred, and patients will be notified by letter.
  turns:
  - q: What's at the new site?
    a: The eight-room ⟦¦purpose-built ⟧premises have a ⟦¦24-hour ⟧chemist and somewhere to park⟦¦ for free⟧.
  - q: New staff?
    a: Farida Noor, a ⟦¦newly qualified ⟧doctor, is coming on board as a partner.
  - q: Must I rebook?
    a: ⟦No, your slot carries¦Yes, your slot won't carry⟧ over.
- kind: terse negation
  context:
  - |-
    Entries to the poetry prize must be unpublished. Judges do not see authors' names until the shortlist is fixed. Simultaneous submission elsewhere is not prohibited. Poems cannot be amended after entry. Copyright remains with the writer, and feedback is not provided.
  turns:
  - q: Can I send my poem to a magazine too?
    a: ⟦Yes, that's permitted¦No, that's not permitted⟧, but what you enter ⟦can't¦can⟧ have appeared in print already.
  - q: Is judging anonymous?
    a: The panel learns who wrote what only ⟦after¦before⟧ choosing the finalists.
  - q: Do I lose my rights?
    a: ⟦No, you keep them¦Yes, you give them up⟧.
- kind: terse summary
  context:
  - |-
    Site meeting: the roofers are being held up by the scaffolders, who have not finished the east side. Windows arrived, though several were cracked. The client agreed to pay for extra insulation. Plastering cannot start until the building is watertight.
  turns:
  - q: What's the bottleneck?
    a: ⟦The roofing crew is waiting on the scaffold crew¦The scaffold crew is waiting on the roofing crew⟧.
  - q: Did the glazing come?
    a: Yes, but ⟦some¦all⟧ of it was damaged.
  - q: Other points?
    a: The customer ⟦will¦won't⟧ cover the added insulation. The structure ⟦has to¦needn't⟧ keep rain out before plaster goes on.
- kind: terse medical
  context:
  - |-
    Your ultrasound shows a small cyst on the left kidney. It has no suspicious features and is unlikely to explain your back pain. No stones were seen. Follow-up imaging is unnecessary unless you notice blood in your urine.
  turns:
  - q: Is the cyst why my back hurts?
    a: ⟦Probably not¦Definitely not¦Probably so⟧.
  - q: Anything worrying?
    a: ⟦Nothing¦Something⟧ about it looks concerning, and the scan ⟦didn't show¦showed⟧ stones.
  - q: Do I need another scan?
    a: Only if you ⟦see¦don't see⟧ blood when you pee.
- kind: terse added detail
  context:
  - |-
    Engineer Matteo Rusk patented a folding ladder in 1952 after watching firefighters struggle in a stairwell. He made the first models in his garage with his wife, Alba. The business, which came to employ 200 people, was sold to a competitor in 1980.
  turns:
  - q: What inspired him?
    a: He had seen a fire crew having trouble on some ⟦¦spiral ⟧stairs.
  - q: How did production begin?
    a: He and Alba built the earliest ⟦¦aluminium ⟧ladders in his ⟦¦rented ⟧garage.
  - q: What became of the firm?
    a: A ⟦¦German ¦larger ⟧rival bought it in 1980.
- kind: terse negation
  context:
  - |-
    Do not sow the beans outdoors until frost has passed. Soaking the seed is helpful but not essential. The plants will not climb without support. Regular picking encourages more pods. The beans are unsafe to eat raw.
  turns:
  - q: When do I plant?
    a: ⟦After¦Before⟧ the last freeze. You ⟦can¦must⟧ soak them first.
  - q: Do they need poles?
    a: ⟦Yes, they need¦No, they don't need⟧ something to hold on to in order to climb.
  - q: Harvest tips?
    a: Gathering often gives you a ⟦bigger¦smaller⟧ crop. You ⟦shouldn't¦can⟧ eat them uncooked.
- kind: terse summary
  context:
  - |-
    The competition authority has fined Brightwell Energy for misleading customers about tariffs. The inquiry was prompted by a former employee's complaint. Brightwell must refund everyone overcharged. It accepts some of the findings but intends to appeal the size of the penalty.
  turns:
  - q: Why the fine?
    a: The supplier ⟦¦knowingly ⟧gave people a false picture of its prices.
  - q: How did it come out?
    a: ⟦An ex-worker's complaint set off the probe¦The probe set off an ex-worker's complaint⟧.
  - q: What now?
    a: The firm ⟦has to¦may opt to⟧ repay those who paid too much. It agrees with ⟦part¦all⟧ of the ruling and ⟦plans¦doesn't plan⟧ to challenge the amount.
- kind: terse medical
  context:
  - |-
    A hospital introduced a checklist for inserting catheters. Bloodstream infections fell by a third over the following year, while mortality was unchanged. Compliance was poorer at night. As there was no control ward, other changes may have contributed to the decline.
  turns:
  - q: Results?
    a: Blood infections ⟦dropped¦were eliminated⟧, ⟦but deaths didn't go down¦and deaths went down⟧.
  - q: Did staff follow it?
    a: They stuck to it ⟦less¦more⟧ on overnight shifts.
  - q: Was the checklist the reason?
    a: That's ⟦uncertain¦proven⟧, since the study ⟦lacked¦had⟧ a comparison group.
- kind: terse added detail
  context:
  - |-
    Two red pandas were born at Elmstead Zoo in July. The cubs are being raised by their mother, Suki, and have been examined by a vet. Visitors will be able to see them from October. Their names will be chosen in a poll.
  turns:
  - q: What's the news?
    a: The zoo welcomed a pair of ⟦¦female ⟧red panda babies in July.
  - q: Who cares for them?
    a: Their ⟦¦first-time ⟧mum Suki is bringing them up, and a vet has looked them over⟦¦ twice⟧.
  - q: What are they called?
    a: They ⟦haven't¦have⟧ been named. A ⟦¦schoolchildren's ⟧vote will decide.
