# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: medical
  context:
  - |-
    METHODS: 172 patients having knee arthroscopy were randomised to music or silence before anaesthesia. RESULTS: Anxiety scores were lower with music (31 vs 42, p<0.001). Postoperative opioid use and nausea did not differ between groups. No patient withdrew.
  turns:
  - q: Does music reduce preoperative anxiety?
    a: |-
      ⟦Yes¦No⟧. People who listened to music were significantly ⟦calmer¦more anxious⟧ before ⟦knee¦hip⟧ surgery.
  - q: Did it affect painkiller use?
    a: |-
      ⟦No, both groups needed similar amounts of¦Yes, the music group needed smaller amounts of⟧ opioids afterwards.
- kind: medical
  context:
  - |-
    We examined whether routine drains prevent fluid collections after thyroid surgery in 402 patients. Collections occurred in 4.0% with drains and 3.5% without (p=0.79). Patients with drains reported more pain and stayed 0.8 days longer (both p<0.01).
  turns:
  - q: Are routine drains beneficial?
    a: |-
      No. Drains ⟦made no real difference to¦significantly increased⟧ fluid collections, and patients who had them went home ⟦later¦earlier⟧.
  - q: Which group hurt more?
    a: |-
      Pain was worse in patients ⟦with¦without⟧ a drain⟦¦, who also had more infections⟧.
- kind: medical
  context:
  - |-
    PEDRAFEN oral suspension, 100 mg per 5 mL. Children 4 to 7 years: 7.5 mL every 8 hours. Do not exceed three doses in 24 hours. Not for infants under 3 months. Shake well. See a doctor if fever lasts over 3 days.
  turns:
  - q: Dose for a five-year-old?
    a: |-
      Give ⟦7.5¦5⟧ mL every ⟦eight¦four⟧ hours, and no more than ⟦three¦four⟧ doses a day.
  - q: When should I call the doctor?
    a: |-
      Contact a doctor if the fever goes on for more than ⟦three¦five⟧ days.
- kind: medical
  context:
  - |-
    Diabetes review: Mr Osei, 63. HbA1c 8.4%, up from 7.6%. No hypoglycaemia. Foot examination normal. Mild background retinopathy. Stopped smoking in 2019. Plan: increase gliclazide from 40 mg to 80 mg daily, refer to dietitian, recheck in 3 months.
  turns:
  - q: How is his control?
    a: |-
      His control has ⟦worsened¦improved⟧, with HbA1c now ⟦8.4%¦7.6%⟧. He has had ⟦no¦occasional⟧ low blood sugar episodes.
  - q: Plan?
    a: |-
      His gliclazide is being ⟦doubled¦halved⟧, and he'll see a ⟦dietitian¦podiatrist⟧. The recheck is in three months.
- kind: medical
  context:
  - |-
    In a cross-sectional survey of 3,100 adolescents, more than four hours of daily screen time was associated with headache (OR 1.6, 95% CI 1.3-2.0). The association was present in girls but not boys. The design does not allow causal conclusions.
  turns:
  - q: Does screen time cause headaches?
    a: |-
      Maybe. Heavy users had ⟦more¦fewer⟧ headaches, and the survey ⟦cannot show¦confirms⟧ that screens are the cause.
  - q: Was it the same for both sexes?
    a: |-
      No, the link appeared only in ⟦girls¦boys⟧.
- kind: medical
  context:
  - |-
    Adults with heart failure (n=1,860) received belotran or placebo for two years. Belotran reduced hospital admissions (HR 0.74, p<0.001) but not all-cause mortality (HR 0.96, p=0.58). Hypotension led to discontinuation in 5% versus 2%.
  turns:
  - q: Does belotran prolong life?
    a: |-
      ⟦No¦Yes⟧. The drug ⟦had no significant effect on¦significantly lowered⟧ deaths, though it kept more patients out of hospital.
  - q: Why did people stop it?
    a: |-
      ⟦Low¦High⟧ blood pressure made ⟦5%¦2%⟧ of those on belotran stop treatment.
- kind: medical
  context:
  - |-
    DERMALIX 0.1% cream. Apply a thin layer twice daily for no longer than two weeks. Do not apply to the face or to broken skin. Prolonged use may thin the skin. Wash hands after applying. Prescription only.
  turns:
  - q: How do I use it?
    a: |-
      Put on a ⟦thin¦thick⟧ layer ⟦two¦three⟧ times a day for up to ⟦two¦six⟧ weeks.
  - q: Can it go on my face?
    a: |-
      ⟦No, keep it off¦Yes, it's suitable for⟧ your face. Using it for too long can make the skin ⟦thinner¦darker⟧.
- kind: medical
  context:
  - |-
    Forty surgical trainees were assigned to simulator practice or video teaching. Simulator trainees made fewer errors in their first operation (2.1 vs 4.8, p=0.002). Operating time was similar. The advantage was still present at six months.
  turns:
  - q: Does simulation improve performance?
    a: |-
      Yes. The ⟦simulator¦video⟧ group made less than half as many mistakes, and the benefit ⟦persisted¦had faded⟧ at six months.
  - q: Were they faster?
    a: |-
      ⟦No, both groups took about as long¦Yes, they finished noticeably sooner⟧.
- kind: medical
  context:
  - |-
    ED note: 9-year-old fell from a scooter, wearing a helmet. No loss of consciousness or vomiting. Tender left forearm. X-ray shows an undisplaced radius fracture. Splint applied. Paracetamol for pain. Fracture clinic in 10 days. No sport for 6 weeks.
  turns:
  - q: What's the injury?
    a: |-
      The child broke the ⟦radius¦ulna⟧ in the ⟦left¦right⟧ arm and ⟦did not lose¦briefly lost⟧ consciousness.
  - q: Aftercare?
    a: |-
      The arm is in a splint, with ⟦paracetamol¦ibuprofen⟧ for pain. Sport is off for ⟦six¦ten⟧ weeks.
- kind: medical
  context:
  - |-
    We genotyped 820 patients with psoriasis and 900 controls. The variant rs-K41 was equally frequent in both groups (22% vs 21%, p=0.64). Among patients, carriers developed the disease six years earlier than non-carriers (p=0.01).
  turns:
  - q: Is the variant associated with psoriasis risk?
    a: |-
      ⟦No¦Yes⟧. It was ⟦about as common in patients as¦far more common in patients than⟧ in controls.
  - q: Does it matter at all?
    a: |-
      Carriers fell ill about ⟦six¦two⟧ years ⟦sooner¦later⟧ than other patients.
- kind: medical
  context:
  - |-
    After a pharmacist began reviewing discharge prescriptions, errors fell from 18 to 7 per 100 patients (p<0.001). Omitted medicines were the most frequent error. Discharge was delayed by an average of 20 minutes. Patient satisfaction did not change.
  turns:
  - q: Does pharmacist review cut errors?
    a: |-
      Yes. Errors dropped ⟦significantly¦non-significantly⟧, to ⟦7¦18⟧ per 100 patients. The commonest mistake was ⟦leaving a medicine out¦prescribing the wrong dose⟧.
  - q: Any downside?
    a: |-
      Patients left about ⟦20¦40⟧ minutes later, and their satisfaction ⟦was unaffected¦declined⟧.
- kind: medical
  context:
  - |-
    THYRAVEL 50 micrograms. Take one tablet each morning, 30 minutes before breakfast. Separate from calcium or iron by four hours. If a dose is missed, skip it; do not double. Palpitations may indicate that the dose is too high.
  turns:
  - q: When do I take it?
    a: |-
      Take one 50 ⟦microgram¦milligram⟧ tablet half an hour ⟦before¦after⟧ breakfast, ⟦four¦two⟧ hours apart from calcium or iron.
  - q: I forgot yesterday's.
    a: |-
      ⟦Skip the missed tablet and don't take two¦Take two tablets today to make up for it⟧.
- kind: medical
  context:
  - |-
    Among 6,700 births, maternal anaemia in the first trimester was associated with low birth weight (adjusted OR 1.8, p=0.002). Anaemia arising in the third trimester was not. There was no association with caesarean delivery.
  turns:
  - q: Is anaemia related to birth weight?
    a: |-
      Yes. Mothers who were anaemic ⟦early¦late⟧ in pregnancy were ⟦more¦less⟧ likely to have a small baby.
  - q: And to caesareans?
    a: |-
      The researchers found ⟦no connection¦a strong connection⟧ with caesarean birth.
- kind: medical
  context:
  - |-
    Two radiologists independently graded 150 spine MRI scans with a new scale. Agreement was excellent for disc herniation (kappa 0.86) but poor for facet arthritis (kappa 0.31). Grading took an average of four minutes per scan.
  turns:
  - q: Is the scale reliable?
    a: |-
      Only in part. The readers agreed closely on ⟦herniated discs¦facet arthritis⟧, with a kappa of ⟦0.86¦0.68⟧, but not on the other finding.
  - q: How long does it take?
    a: |-
      About ⟦four¦fourteen⟧ minutes per scan⟦¦, which is quicker than the old scale⟧.
- kind: medical
  context:
  - |-
    Echocardiogram report: left ventricle normal in size, ejection fraction 58%. Moderate aortic stenosis, progressed from mild in 2024. Mitral valve normal. No pericardial effusion. The patient reports no breathlessness. Repeat the study in 12 months.
  turns:
  - q: What did the echo show?
    a: |-
      It showed ⟦moderate¦severe⟧ narrowing of the ⟦aortic¦mitral⟧ valve, which has ⟦worsened¦not changed⟧ since 2024.
  - q: EF and follow-up?
    a: |-
      The ejection fraction is ⟦58%¦38%⟧, and the scan should be repeated in ⟦a year¦six months⟧.
- kind: medical
  context:
  - |-
    Smokers (n=950) were offered financial rewards or advice alone. At six months, 19% of the reward group and 9% of the advice group were abstinent (p<0.001). By 18 months the difference was no longer significant (8% vs 6%).
  turns:
  - q: Do rewards help people quit?
    a: |-
      In the short term, yes. About ⟦twice¦three times⟧ as many people had quit at six months with ⟦rewards¦advice alone⟧.
  - q: Does the effect last?
    a: |-
      ⟦No, the gap was not¦Yes, the gap was still⟧ significant after ⟦18¦24⟧ months.
- kind: medical
  context:
  - |-
    We compared five and ten days of antibiotics in 520 children with uncomplicated pneumonia. Cure rates were 91% and 92%, meeting the non-inferiority margin. Diarrhoea was less common with the short course (7% vs 15%, p=0.004).
  turns:
  - q: Is a short course enough?
    a: |-
      ⟦Yes¦No⟧. ⟦Five¦Three⟧ days of treatment cured ⟦about as many children as¦far fewer children than⟧ ten days.
  - q: Side effects?
    a: |-
      Children on the ⟦longer¦shorter⟧ course had more ⟦diarrhoea¦rashes⟧.
- kind: medical
  context:
  - |-
    SOMNAREL 5 mg. Take at bedtime only when at least seven hours of sleep are possible. Patients over 65 should take 2.5 mg. Do not drink alcohol. Use for a maximum of four weeks. A bitter taste is the most common side effect.
  turns:
  - q: My mother is 78. What dose?
    a: |-
      At her age the dose is ⟦2.5¦5⟧ mg at bedtime, for no longer than four ⟦weeks¦months⟧.
  - q: Anything to watch for?
    a: |-
      She should avoid alcohol⟦¦ and grapefruit juice⟧. The most common side effect is ⟦a bitter taste¦morning dizziness⟧.
- kind: medical
  context:
  - |-
    In 64 patients with sepsis, early lactate clearance appeared higher in survivors, but the confidence interval was wide and included no effect. Age was the only independent predictor of death. The study was retrospective and conducted at a single centre.
  turns:
  - q: Does lactate clearance predict survival?
    a: |-
      Maybe. Survivors seemed to clear lactate ⟦better¦worse⟧, and the evidence from this ⟦single-centre¦multicentre⟧ study is ⟦inconclusive¦conclusive⟧.
  - q: What did predict death?
    a: |-
      Only ⟦age¦kidney function⟧ predicted death independently.
- kind: medical
  context:
  - |-
    Psychiatry follow-up: mood improved on sertraline 100 mg; PHQ-9 down from 18 to 8. Sleep remains poor. Nausea has resolved. Back at work part-time. Continue the current dose, start sleep hygiene group, review in eight weeks.
  turns:
  - q: Is the patient better?
    a: |-
      Yes, the PHQ-9 score has fallen to ⟦8¦12⟧ and the patient is working ⟦part-time¦full-time⟧. ⟦Poor sleep¦Nausea⟧ is still a problem.
  - q: Any dose change?
    a: |-
      Sertraline ⟦stays at¦goes up to⟧ 100 mg, with a review in ⟦eight¦four⟧ weeks.
