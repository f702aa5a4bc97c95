# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse negation
  context:
  - |-
    The photographer retains the raw files and will not supply them. Edited images are withheld until the balance is settled. Clients are free to print copies for personal use. Neither party is liable if the ceremony is cancelled by the venue.
  turns:
  - q: When do we get our pictures?
    a: You ⟦won't¦will⟧ receive them before you've paid in full. The unprocessed originals ⟦aren't¦are⟧ handed over.
  - q: Can we make prints for home?
    a: ⟦Yes, nothing stops you¦No, the contract stops you⟧.
  - q: What if the venue cancels?
    a: ⟦Neither you nor the photographer is¦Both you and the photographer are⟧ held responsible.
- kind: terse medical
  context:
  - |-
    Vitamin D supplements did not prevent fractures in 5,000 healthy older adults followed for four years. A possible benefit appeared among those who were deficient at baseline, but this subgroup was small. Kidney stones were slightly more frequent with supplementation.
  turns:
  - q: Did the pills protect bones?
    a: ⟦No, they failed¦Yes, they managed⟧ to stop breaks overall in the four-year study.
  - q: Did anybody gain?
    a: People who started out low on the vitamin ⟦may have¦clearly⟧ benefited, though there ⟦weren't¦were⟧ many of them.
  - q: Harms?
    a: Those taking it got kidney stones ⟦a little¦much⟧ more often.
- kind: terse summary
  context:
  - |-
    Chipmaker Novarra reported record orders, driven by carmakers. Margins shrank because a new factory is running below capacity. Phone-related sales have not recovered. The board approved a first dividend, payable after the annual meeting. Export restrictions could affect some products.
  turns:
  - q: How is demand?
    a: Bookings have ⟦never been higher¦been higher before⟧ thanks to the auto industry. The handset business ⟦is still weak¦has bounced back⟧.
  - q: Why thinner margins?
    a: A new ⟦¦overseas ⟧plant ⟦isn't¦is⟧ being fully used.
  - q: Dividend and risks?
    a: Investors get their first payout ⟦following¦ahead of⟧ the AGM. Trade curbs ⟦might¦will⟧ hit part of the range.
- kind: terse added detail
  context:
  - |-
    The Pinecrest coding course lasts ten weeks and is taught by working developers. Each learner is assigned a mentor and completes a project. Graduates receive a certificate. Classes are held in the evening, and laptops can be borrowed from the office.
  turns:
  - q: Who teaches?
    a: ⟦Practising¦Award-winning⟧ programmers lead the ten-week ⟦¦accredited ⟧course.
  - q: What do I get?
    a: You'll have a mentor, finish a ⟦¦group ⟧project and leave with a ⟦¦state-recognised ⟧certificate.
  - q: I have no computer.
    a: The office ⟦can¦can't⟧ lend you one.
- kind: terse negation
  context:
  - |-
    Jurors must not discuss the case until deliberations begin. Note-taking is allowed, though notebooks stay in the courtroom. Employers cannot dismiss staff for serving, but are not obliged to pay them. Phones need not be surrendered provided they are switched off.
  turns:
  - q: Can my boss fire me for jury duty?
    a: ⟦No, your job is protected¦Yes, your job isn't protected⟧. Your company ⟦doesn't have¦has⟧ to keep up your wages.
  - q: May I write things down?
    a: You ⟦may¦must⟧, and you ⟦can't¦can⟧ take the pad home.
  - q: Do I hand in my mobile?
    a: You can hang on to it as long as it ⟦isn't on¦is on silent⟧.
- kind: terse medical
  context:
  - |-
    Head lice cannot jump and are not a sign of poor hygiene. Pets do not carry them. Treat only those family members in whom live lice are found. A second application is needed because the lotion does not kill all eggs. Children can stay in school.
  turns:
  - q: Did they come from our dog?
    a: ⟦No, household animals don't¦Yes, household animals can⟧ spread them.
  - q: Why apply it twice?
    a: ⟦Some¦All⟧ of the eggs survive the first round.
  - q: Do I keep her home and treat us all?
    a: She ⟦needn't¦has to⟧ miss class. Use the lotion on ⟦just those with¦everyone, even without⟧ living lice.
- kind: terse summary
  context:
  - |-
    The Arden canal prospered until the railway arrived in 1851 and took its coal traffic. Falling tolls forced the owners to neglect the locks. The railway company eventually bought the canal. Volunteers have since restored part of the route for pleasure boats.
  turns:
  - q: When did it thrive?
    a: Business was good ⟦before¦after⟧ trains came in 1851.
  - q: Why the decline?
    a: ⟦Shrinking income left the locks uncared for¦Uncared-for locks made income shrink⟧. In the end ⟦the rail firm acquired the waterway¦the waterway acquired the rail firm⟧.
  - q: Today?
    a: Unpaid helpers have brought ⟦a stretch¦the whole⟧ of it back for leisure craft.
- kind: terse added detail
  context:
  - |-
    Parent council notes: the head announced a breakfast club starting after Easter. A bake sale raised £620, which will buy books. Members agreed to write to the council about the crossing on Mill Road. Mrs Lindqvist was elected treasurer.
  turns:
  - q: Anything new for mornings?
    a: A ⟦¦free ⟧breakfast club begins once Easter is over.
  - q: How did fundraising go?
    a: Selling cakes brought in ⟦¦a record ⟧£620, to be spent on ⟦¦science ⟧books.
  - q: Who handles the money now?
    a: Mrs Lindqvist was voted in⟦¦ unopposed¦ unanimously⟧.
- kind: terse negation
  context:
  - |-
    The washer door will not unlock until the drum has drained. A flashing key symbol does not indicate a fault; it means the child lock is on. Transit bolts must be removed prior to first use. Wool should never be spun at full speed.
  turns:
  - q: Is the blinking key an error?
    a: ⟦No, nothing's¦Yes, something's⟧ wrong. The child lock is ⟦engaged¦broken⟧.
  - q: When can I open it?
    a: Only ⟦after¦before⟧ the water has emptied out.
  - q: Setup and woollens?
    a: You ⟦have to¦don't have to⟧ take out the shipping bolts ahead of your first load. ⟦Avoid¦Choose⟧ the top spin for wool.
- kind: terse summary
  context:
  - |-
    Cyclist Noor Haddad was overtaken by Elin Strand on the last climb of Saturday's stage, after a puncture cost her a minute. Haddad nonetheless keeps the overall lead. Several riders abandoned in the heat. Organisers may shorten Sunday's route.
  turns:
  - q: What happened on the final hill?
    a: ⟦Strand passed Haddad¦Haddad passed Strand⟧.
  - q: Did Haddad lose first place overall?
    a: ⟦No, she's still¦Yes, she's no longer⟧ on top. A flat tyre set her back sixty seconds.
  - q: Effect of the weather?
    a: ⟦A number of¦Most⟧ competitors quit, and Sunday's course ⟦could¦will⟧ be cut.
- kind: terse medical
  context:
  - |-
    Online therapy was not inferior to face-to-face sessions for mild depression in this trial of 340 adults. Dropout was higher online. Costs were lower. People with severe illness were ineligible, so the findings should not be extended to them.
  turns:
  - q: Is remote therapy as good?
    a: For mild cases it did ⟦no worse than¦better than¦worse than⟧ meeting in person.
  - q: Trade-offs?
    a: It was ⟦¦far ⟧cheaper, and ⟦more¦fewer⟧ people gave up on it.
  - q: Does this hold for severe depression?
    a: You ⟦can't¦can⟧ assume so, as those patients ⟦weren't¦were⟧ allowed to take part.
- kind: terse added detail
  context:
  - |-
    A wind farm of 24 turbines has been approved off Cape Lorn. Developer Seabright will lay a cable to the mainland and pay into a community fund. Fishermen objected to the plan. Construction begins next spring following a survey of seabirds.
  turns:
  - q: What got the go-ahead?
    a: A 24-turbine ⟦¦floating ⟧offshore project near Cape Lorn.
  - q: Was anybody against it?
    a: Yes, fishing crews ⟦¦fiercely ⟧opposed it.
  - q: What comes next?
    a: Birds will be studied ⟦¦independently ⟧⟦before¦after⟧ building starts in the spring.
- kind: terse negation
  context:
  - |-
    Holders of a study visa may work no more than twenty hours weekly in term. Self-employment is not permitted. Dependants are not excluded from state schools. Applicants should not book flights until a decision is issued. The fee is non-refundable, whatever the outcome.
  turns:
  - q: Can I freelance?
    a: ⟦No, you can't¦Yes, you can⟧ work for yourself. A job is capped at 20 hours a week ⟦during¦outside⟧ term.
  - q: Can my kids go to a state school?
    a: ⟦Yes, they're able¦No, they're unable⟧ to attend.
  - q: If I'm refused, do I get my money back?
    a: You ⟦won't¦will⟧. Buy plane tickets ⟦after¦before⟧ you get the answer.
- kind: terse summary
  context:
  - |-
    An audit of Greyfield hospital found that staff shortages led to cancelled operations. Record-keeping had improved in every department. Auditors found no evidence of fraud. They recommended, but cannot require, a review of agency spending. Managers have yet to respond.
  turns:
  - q: Main problem?
    a: ⟦Surgeries were called off for lack of workers¦Workers left because surgeries were called off⟧.
  - q: Any good news?
    a: Paperwork got better in ⟦all¦only some⟧ units, and the check ⟦didn't uncover¦uncovered⟧ signs of fraud.
  - q: What follows?
    a: The hospital is ⟦advised¦obliged⟧ to look at what it pays agencies. Its leadership ⟦hasn't¦has⟧ replied.
- kind: terse medical
  context:
  - |-
    Keep the cast dry and bear no weight on the leg until the follow-up X-ray. Itching is harmless, but never push objects inside. Numb or blue toes require emergency care. Raising the leg reduces swelling. Most fractures of this type heal without surgery.
  turns:
  - q: Can I stand on it?
    a: You ⟦shouldn't¦can⟧ do that before your next X-ray.
  - q: It itches. Is that dangerous?
    a: ⟦No, it's nothing¦Yes, it's something⟧ to worry about. ⟦Don't poke¦Gently poke⟧ anything down there.
  - q: Will I need an operation?
    a: Breaks like yours ⟦usually¦always¦rarely⟧ mend without one.
- kind: terse added detail
  context:
  - |-
    Explorer Signe Aldous crossed the Karsh desert in 1908 with two guides and eleven camels. She mapped its wells and kept a diary, which her niece published in 1950. The Geographical Circle gave her a medal. She died in Lisbon.
  turns:
  - q: What is she known for?
    a: She ⟦travelled¦was the first to travel¦travelled alone⟧ across the Karsh in 1908, charting its water sources.
  - q: Did she leave writings?
    a: Yes, a niece brought out her ⟦¦illustrated ⟧journal in 1950.
  - q: Was she honoured?
    a: She received a ⟦¦gold ⟧medal from the Geographical Circle⟦¦ posthumously⟧.
- kind: terse negation
  context:
  - |-
    Sale goods can be exchanged but not refunded. Earrings are never accepted back, for hygiene reasons. A receipt is not indispensable if the purchase appears on a bank statement. Online refunds are not issued until the parcel reaches our warehouse.
  turns:
  - q: I lost the receipt. Am I stuck?
    a: ⟦No, you can¦Yes, you can't⟧ use a bank record showing the payment instead.
  - q: What about discounted items?
    a: You can ⟦swap them but not get your money back¦get your money back but not swap them⟧.
  - q: When am I repaid for a web order?
    a: ⟦After¦Before⟧ your package gets to the depot.
- kind: terse summary
  context:
  - |-
    In a survey of 2,000 commuters, most said they would cycle if lanes were separated from traffic. Cost was seldom mentioned as a barrier. Women were more concerned about lighting than men. The city, which commissioned the poll, has not committed any funding.
  turns:
  - q: What would get people on bikes?
    a: ⟦Over half¦All⟧ of respondents said they'd ride given paths kept apart from cars. Money ⟦rarely¦often¦never⟧ came up as an obstacle.
  - q: Gender differences?
    a: ⟦Men worried less than women¦Women worried less than men⟧ about how well routes are lit.
  - q: Is the city paying for lanes?
    a: It ⟦hasn't¦has⟧ pledged money so far.
- kind: terse medical
  context:
  - |-
    Carriers of the KLR7 variant had a moderately raised risk of glaucoma, although most never developed the disease. The variant did not influence response to eye drops. The result has not been replicated outside Iceland. Genetic screening is not currently recommended.
  turns:
  - q: If I have the variant, will I get glaucoma?
    a: Your odds are ⟦somewhat¦hugely⟧ higher. The majority of people with it ⟦stay free of¦end up with⟧ the condition.
  - q: Does it change treatment?
    a: Drops worked ⟦just as well¦less well⟧ in those who had it.
  - q: Should I be tested?
    a: That ⟦isn't¦is⟧ advised at present, and the finding ⟦still lacks¦already has⟧ confirmation in other countries.
- kind: terse added detail
  context:
  - |-
    Version 4 of the Notefold app adds a calendar, handwriting search and folders that can be shared. A bug that duplicated reminders has been fixed. The update was tested by 500 users. Support for older tablets ends in December.
  turns:
  - q: What's new?
    a: You get a calendar, shareable ⟦¦encrypted ⟧folders and a way to search ⟦¦offline ⟧what you've written by hand.
  - q: Any fixes?
    a: Reminders ⟦no longer¦still⟧ show up twice.
  - q: Was it trialled?
    a: Yes, five hundred ⟦¦paying ⟧users tried it out⟦¦ extensively⟧.
