# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse negation
  context:
  - |-
    Climbers may not belay until they have passed an assessment. Bouldering requires no test. Helmets are recommended rather than compulsory. Loose chalk is banned, though liquid chalk is acceptable. Minors are not admitted unless accompanied by an adult.
  turns:
  - q: Do I need to be assessed?
    a: You ⟦can¦can't⟧ boulder without it. You ⟦can't¦can⟧ hold someone's rope before passing.
  - q: Must I wear a helmet?
    a: ⟦No, it's only advised¦Yes, it's required⟧.
  - q: Can my 14-year-old come?
    a: Yes, ⟦as long as a grown-up comes¦even if no grown-up comes⟧ along.
- kind: terse medical
  context:
  - |-
    In a pilot involving 28 people with Parkinson's disease, weekly dance classes improved balance scores. Tremor was unaltered. Falls were fewer, but the difference was not statistically significant. Every participant completed the programme. Assessors knew who had danced.
  turns:
  - q: What got better?
    a: People were ⟦¦permanently ⟧steadier on their feet. Their shaking ⟦didn't ease¦eased too⟧.
  - q: Did it prevent falls?
    a: There were fewer, ⟦though that could be¦and that can't be⟧ down to chance.
  - q: Did anyone quit?
    a: ⟦No, all¦Yes, only some⟧ of the 28 saw it through.
- kind: terse summary
  context:
  - |-
    Insurer Maravel swung to a loss after hailstorms pushed up motor claims. Its life division remained profitable. Premiums will rise for most drivers. The chief executive, who is retiring, will stay until a successor is appointed. No new shares will be issued.
  turns:
  - q: Why the loss?
    a: ⟦Hail¦Unprecedented hail⟧ led to higher car payouts. The life arm ⟦still made¦also lost⟧ money.
  - q: Will motorists pay more?
    a: ⟦The majority¦All of them¦Few⟧ will.
  - q: Is the boss leaving?
    a: Yes, but not ⟦before¦after⟧ a replacement is named.
- kind: terse added detail
  context:
  - |-
    Bakery Fournil Rose was started by sisters Ana and Lise Corbel in 2011. It uses flour from a mill in the valley and bakes in a brick oven. Unsold bread goes to a shelter. A second shop, seating forty, opens in May.
  turns:
  - q: Who's behind it?
    a: ⟦Two¦Twin⟧ sisters, Ana and Lise Corbel, set it up in 2011.
  - q: How's the bread made?
    a: With ⟦¦organic ⟧valley-milled flour, in a ⟦¦wood-fired ⟧oven built of brick.
  - q: Are they expanding?
    a: Yes, a 40-seat ⟦¦waterfront ⟧branch is coming in May.
- kind: terse negation
  context:
  - |-
    Pension contributions are deducted unless the employee opts out. The employer's share does not vest until two years of service are complete. Members can change funds without penalty. Borrowing against the account is impossible. Part-time staff are not treated differently.
  turns:
  - q: Do I have to sign up?
    a: ⟦No, you're in¦Yes, you're out⟧ by default.
  - q: When is the company's money mine?
    a: It ⟦isn't¦is⟧ yours before you've worked there two years.
  - q: Switching and loans?
    a: You ⟦won't¦will⟧ be penalised for moving between funds, and you ⟦can't¦can⟧ take a loan on your savings.
- kind: terse medical
  context:
  - |-
    Mr Ferreira's dizziness was attributed to low blood pressure caused by his new tablets. The cardiologist was consulted by the ward pharmacist, and the dose was halved. His heart tracing was normal. He is not to drive until symptoms have resolved.
  turns:
  - q: Why was he dizzy?
    a: It was put down to ⟦his medicine lowering his pressure¦his medicine raising his pressure⟧.
  - q: What was done?
    a: ⟦The pharmacist sought the heart specialist's advice¦The heart specialist sought the pharmacist's advice⟧, and he now takes ⟦half¦twice⟧ as much.
  - q: ECG and driving?
    a: The ECG showed ⟦nothing¦something⟧ unusual. He ⟦mustn't¦may⟧ get behind the wheel before the spells stop.
- kind: terse summary
  context:
  - |-
    Women were not admitted to Corvin University until 1897, when a bequest made their entry a condition. Even then some faculties refused them degrees. The first female professor, Ada Lisle, was appointed by rector Paul Henning in 1926. She later succeeded him.
  turns:
  - q: When could women enrol?
    a: They were shut out ⟦before¦after⟧ 1897, when a ⟦¦large ⟧legacy came with that string attached.
  - q: Could they graduate?
    a: ⟦Not in every faculty¦Not in any faculty¦Yes, in every faculty⟧.
  - q: Lisle and Henning?
    a: ⟦He gave her¦She gave him⟧ a professorship, and ⟦she took over from him¦he took over from her⟧ afterwards.
- kind: terse added detail
  context:
  - |-
    Firefighters put out a blaze at a furniture warehouse in Stenby overnight. The alarm was raised by a taxi driver. Thirty residents were moved to a sports hall and have since gone home. The roof collapsed. The cause is being investigated.
  turns:
  - q: Who reported it?
    a: A ⟦¦retired ¦sleeping ⟧cabbie sounded the alert.
  - q: Were people evacuated?
    a: Yes, thirty ⟦¦elderly ⟧locals were taken to a gym, and they're ⟦now¦not yet⟧ back in their houses.
  - q: Damage and cause?
    a: The roof fell in⟦¦ within minutes⟧. Why it started is ⟦still being looked into¦now established⟧.
- kind: terse negation
  context:
  - |-
    Laboratory visitors must be escorted at all times. Contact lenses are not forbidden provided goggles are worn. Solvents may never be poured down the sink. Experiments are not to be left running overnight until a supervisor has signed the risk form.
  turns:
  - q: Can I wear contacts?
    a: ⟦Yes, if you put on¦Yes, even without¦No, not even with⟧ goggles.
  - q: Can my guest look around alone?
    a: ⟦No, someone has to¦Yes, nobody has to⟧ stay with them throughout.
  - q: Overnight runs?
    a: Get your supervisor's signature ⟦before¦after⟧ leaving one going.
- kind: terse summary
  context:
  - |-
    Sales call notes: the customer likes the dashboard but finds the price high. They will not sign until their security team finishes its review. We offered a discount in exchange for a longer term. A rival has also been shortlisted. Some users may need training.
  turns:
  - q: How do they feel?
    a: They're ⟦¦extremely ⟧pleased with the dashboard and think it ⟦costs a lot¦doesn't cost a lot⟧.
  - q: What's blocking the deal?
    a: The security check ⟦has to¦doesn't have to⟧ wrap up first. We ⟦aren't¦are⟧ the only vendor in the running.
  - q: Any concessions?
    a: ⟦We proposed¦They proposed⟧ a lower price for a lengthier contract.
- kind: terse medical
  context:
  - |-
    An outbreak of salmonella affecting 37 wedding guests was linked to a dessert containing raw egg. Five were hospitalised and none died. Kitchen staff tested negative. No leftovers were available for analysis, so the source could not be confirmed.
  turns:
  - q: What caused it?
    a: A sweet made with uncooked ⟦¦duck ⟧egg is the ⟦suspected¦proven⟧ culprit.
  - q: How serious was it?
    a: ⟦A few¦Most⟧ of those taken ill were admitted, and ⟦everyone¦not everyone⟧ survived.
  - q: Were the cooks infected?
    a: ⟦No, their tests were clear¦Yes, their tests weren't clear⟧.
- kind: terse added detail
  context:
  - |-
    The Aurel Quartet will tour six cities in November, performing a piece written for them by Kenji Moor. Cellist Ida Brandt returns after a wrist injury. Each concert is preceded by a talk. A recording will be released by the group's label.
  turns:
  - q: What are they playing?
    a: A ⟦¦four-movement ⟧work Kenji Moor composed for them, on a ⟦¦sold-out ⟧six-city tour.
  - q: Is Brandt back?
    a: Yes, the ⟦¦founding ⟧cellist rejoins them, having hurt her ⟦¦left ⟧wrist.
  - q: Is there a lecture?
    a: There's one ⟦before¦after⟧ ⟦every¦only the first⟧ performance.
- kind: terse negation
  context:
  - |-
    Tap water in Eastmere should not be drunk unboiled until the notice is lifted. Showering poses no risk. Jug filters do not remove the bacteria. Schools will not close. Bottled water is being delivered to vulnerable customers only; others may collect it.
  turns:
  - q: Can I shower?
    a: ⟦Yes, that's safe¦No, that's not safe⟧.
  - q: Is my filter jug enough?
    a: It ⟦won't¦will⟧ get rid of the germs. You ⟦should¦needn't⟧ boil what you drink while the warning stands.
  - q: Will bottles be brought to us, and are schools open?
    a: ⟦Only at-risk¦All⟧ customers get a drop-off. Classes ⟦are¦aren't⟧ going ahead.
- kind: terse summary
  context:
  - |-
    The launch of the Petrel satellite was postponed when a valve leak caused a pressure drop. The payload was undamaged. Operator Skyreach has been apologised to by rocket builder Orbis. Another attempt is possible on Friday, but not until the valve is replaced.
  turns:
  - q: Why the delay?
    a: ⟦A leaky valve made pressure fall¦Falling pressure made a valve leak⟧. The satellite ⟦wasn't¦was⟧ harmed.
  - q: Who said sorry?
    a: ⟦Orbis did, to Skyreach¦Skyreach did, to Orbis⟧.
  - q: Next try?
    a: It ⟦might¦will⟧ fly on Friday, ⟦after¦before⟧ the part has been swapped.
- kind: terse medical
  context:
  - |-
    The preventer inhaler must be used daily, even without symptoms. It will not relieve a sudden attack. Full benefit is not felt until about two weeks have passed. Rinsing the mouth afterwards lowers the chance of thrush. It is not addictive.
  turns:
  - q: Can I skip it on good days?
    a: ⟦No, you need¦Yes, you don't need⟧ it even when you feel fine.
  - q: Does it act quickly?
    a: It takes roughly a fortnight to work completely, and it ⟦can't¦can⟧ help in an acute flare-up.
  - q: Downsides?
    a: You ⟦won't¦may⟧ get hooked. Swilling your mouth out ⟦after¦before⟧ a dose makes thrush ⟦less likely¦impossible⟧.
- kind: terse added detail
  context:
  - |-
    The housing association will build 75 flats on the site of a bus garage. Plans include a courtyard, a nursery and solar panels. Tenants were consulted in the summer. The contract went to Hallam Construction, which expects to finish within two years.
  turns:
  - q: What's being built?
    a: A 75-home ⟦¦low-rise ⟧development on a ⟦¦derelict ⟧bus depot site.
  - q: Amenities?
    a: There will be childcare, solar power and a ⟦¦gated ¦landscaped ⟧courtyard.
  - q: Who's the builder?
    a: ⟦¦Family-run ⟧Hallam Construction got the job and ⟦reckons¦guarantees⟧ it will be done inside two years.
- kind: terse negation
  context:
  - |-
    Bids at the auction cannot be withdrawn. Lots remain the seller's property until paid for in full. Buyers need not attend in person. The house does not guarantee that clocks are in working order. Either buyer or seller may refer a dispute to arbitration.
  turns:
  - q: Do I have to be there?
    a: ⟦No, you can buy without¦Yes, you can't buy without⟧ turning up.
  - q: When is the item mine?
    a: ⟦After¦Before⟧ you've settled the whole amount. You ⟦can't¦can⟧ take an offer back.
  - q: I'm buying. What if we disagree?
    a: ⟦You or the vendor can¦Only the vendor can¦You and the vendor must⟧ take it to an arbitrator.
- kind: terse summary
  context:
  - |-
    A trial of a four-day week at Lumen Design ended with output unchanged and sick leave down. Some clients complained about slower replies on Fridays. Salaries were not reduced. Directors have extended the scheme for a year but declined to make it permanent.
  turns:
  - q: Did productivity suffer?
    a: ⟦No, just as much¦Yes, not as much⟧ got done, and people were off ill ⟦¦far ⟧less.
  - q: Drawbacks?
    a: ⟦Certain¦Most⟧ customers grumbled about waiting longer on Fridays. Staff ⟦kept¦didn't keep⟧ their full pay.
  - q: Will it continue?
    a: Yes, for ⟦twelve more months¦good⟧.
- kind: terse medical
  context:
  - |-
    Hearing aid users showed slower memory decline than non-users over eight years. The researchers note that users were also wealthier and better educated. Dementia diagnoses did not differ. They call for a randomised trial before aids are promoted for brain health.
  turns:
  - q: Do hearing aids protect memory?
    a: Wearers' recall ⟦faded less quickly¦didn't fade at all¦improved⟧ across the eight-year period.
  - q: Less dementia?
    a: ⟦No, it was diagnosed just as¦Yes, it was diagnosed less⟧ often among them.
  - q: Caveats?
    a: People ⟦with¦without⟧ the devices had more money and schooling. The team wants a randomised study ⟦ahead of¦following⟧ any such marketing.
- kind: terse added detail
  context:
  - |-
    The Gull Point lighthouse, 38 metres tall, was automated in 1987. Its last keeper, Tom Averill, wrote a memoir about his years there. The cottage is now let to holidaymakers, and the tower is reached by a causeway. A café operates in summer.
  turns:
  - q: Is it still staffed?
    a: No, the 38-metre ⟦¦granite ⟧tower has run by itself since 1987.
  - q: Who was the final keeper?
    a: Tom Averill, who recounted his time there in a ⟦¦bestselling ⟧book.
  - q: Can I stay?
    a: Yes, you can rent the ⟦¦renovated ¦two-bedroom ⟧cottage. A ⟦¦cobbled ⟧causeway leads to the tower.
