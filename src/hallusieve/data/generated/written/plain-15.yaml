# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: medical
  context:
  - |-
    We randomised 240 adults after bowel surgery to walking on day one or usual care. Median hospital stay was 5 days with early walking and 7 days with usual care (p=0.003). Readmission rates did not differ (8% vs 9%, p=0.78).
  turns:
  - q: Does early walking shorten hospital stay?
    a: |-
      ⟦Yes¦No⟧. Patients who walked early went home about two days ⟦sooner¦later⟧, a ⟦significant¦non-significant⟧ difference.
  - q: Does it cut readmissions?
    a: |-
      No. Readmissions were ⟦similar in both groups¦much more common with early walking⟧.
- kind: medical
  context:
  - |-
    In a 12-month trial of 610 nursing home residents, daily supplement K7 did not reduce falls compared with placebo (rate ratio 0.97, 95% CI 0.82-1.15). Constipation was more frequent with the supplement (14% vs 6%, p=0.001).
  turns:
  - q: Does K7 prevent falls?
    a: |-
      ⟦No¦Yes⟧. Over ⟦one year¦two years⟧, residents taking it fell ⟦about as often as¦far less often than⟧ those on placebo.
  - q: Were there harms?
    a: |-
      Yes, ⟦constipation¦dizziness⟧ affected ⟦14%¦6%⟧ of the supplement group.
- kind: medical
  context:
  - |-
    VELMORIN tablets. Adults: 20 mg once daily with food. Maximum 40 mg daily. In renal impairment, reduce to 10 mg daily. Do not use in pregnancy. Common adverse reactions are headache and dry mouth. Store below 25°C.
  turns:
  - q: How is it taken?
    a: |-
      Adults take ⟦20¦10⟧ mg ⟦once¦twice⟧ a day ⟦with a meal¦on an empty stomach⟧.
  - q: Who needs to be careful?
    a: |-
      People with ⟦kidney¦liver⟧ problems should take only 10 mg a day. It ⟦must not¦can safely⟧ be used during pregnancy.
- kind: medical
  context:
  - |-
    Clinic note: 58-year-old man, three days of productive cough and fever. Denies chest pain. Crackles at right base. X-ray confirms right lower lobe pneumonia. Allergic to penicillin. Started doxycycline 100 mg twice daily for 7 days. Review in one week.
  turns:
  - q: Summarise the presentation.
    a: |-
      He had a cough and fever for ⟦three days¦three weeks⟧, ⟦without¦with⟧ chest pain. Imaging showed pneumonia in the ⟦right¦left⟧ lung.
  - q: What's the treatment?
    a: |-
      He was given ⟦doxycycline¦penicillin⟧ ⟦100¦200⟧ mg twice a day for a week⟦¦, along with an inhaler⟧.
- kind: medical
  context:
  - |-
    This pilot study enrolled 28 people with tinnitus. Sound therapy lowered distress scores more than waiting-list control, but the difference was not significant (p=0.09). Sleep quality was unchanged. The study was underpowered and larger trials are required.
  turns:
  - q: Does sound therapy relieve tinnitus distress?
    a: |-
      Maybe. Distress tended to be ⟦lower¦higher⟧ with therapy, and the result ⟦fell short of¦reached⟧ significance in this study of ⟦28¦82⟧ people.
  - q: Did it help sleep?
    a: |-
      ⟦No, sleep stayed the same¦Yes, sleep got better⟧.
- kind: medical
  context:
  - |-
    Among 9,400 nurses followed for ten years, night shift work was associated with a higher incidence of type 2 diabetes (HR 1.31, 95% CI 1.12-1.53). The association was strongest in those with obesity. No association was seen with thyroid disease.
  turns:
  - q: Is night work linked to diabetes?
    a: |-
      Yes. Nurses working nights had a ⟦31%¦53%⟧ ⟦greater¦lower⟧ risk, and the link was most marked in ⟦those with obesity¦smokers⟧.
  - q: And thyroid disease?
    a: |-
      The study found ⟦no link¦a clear link⟧ with thyroid disease.
- kind: medical
  context:
  - |-
    We compared bedside ultrasound with radiography for wrist fracture in 315 children. Ultrasound had a sensitivity of 94% and a specificity of 88%. Pain scores were lower during ultrasound (p<0.01). Most missed fractures involved the ulna.
  turns:
  - q: Can ultrasound detect these fractures?
    a: |-
      Yes. It picked up ⟦94%¦88%⟧ of wrist fractures in ⟦children¦older adults⟧, with most misses in the ⟦ulna¦radius⟧.
  - q: Was it more comfortable?
    a: |-
      Patients felt ⟦less¦more⟧ pain during ultrasound than during X-ray.⟦¦ It was also cheaper.⟧
- kind: medical
  context:
  - |-
    ORLANEX eye drops: instil one drop in the affected eye every 8 hours for up to 10 days. Remove contact lenses and wait 15 minutes before reinserting. May cause temporary blurred vision. Discard 28 days after opening.
  turns:
  - q: How often do I use them?
    a: |-
      Use ⟦one drop¦two drops⟧ ⟦three¦eight⟧ times a day, for no more than ⟦10¦28⟧ days.
  - q: Can I wear lenses?
    a: |-
      Take them out first and wait ⟦a quarter of an hour¦an hour⟧ before putting them back. Your vision may be ⟦briefly¦permanently⟧ blurred.
- kind: medical
  context:
  - |-
    Records of 1,120 hernia repairs were reviewed. Keyhole repair took longer than open repair (74 vs 52 minutes, p<0.001) but caused fewer wound infections (1.2% vs 4.5%, p=0.002). Recurrence at three years was comparable.
  turns:
  - q: Does keyhole repair reduce infection?
    a: |-
      ⟦Yes¦No⟧. Wound infections occurred in ⟦1.2%¦4.5%⟧ of keyhole cases, significantly ⟦fewer¦more⟧ than after open surgery.
  - q: Any trade-off?
    a: |-
      The ⟦keyhole¦open⟧ operation was slower. Hernias came back ⟦at a similar rate¦more often after keyhole repair⟧.
- kind: medical
  context:
  - |-
    Discharge summary: Ms Adler, 71, admitted with dehydration after gastroenteritis. Creatinine normalised with IV fluids. Ramipril is on hold until GP review. Metformin continued at 500 mg twice daily. Repeat blood tests in 5 days. Lives with her daughter.
  turns:
  - q: What changed in her medication?
    a: |-
      ⟦Ramipril¦Metformin⟧ has been paused until she sees her ⟦GP¦cardiologist⟧.
  - q: Did she recover, and what's next?
    a: |-
      Her creatinine ⟦returned to normal¦remained high⟧ after fluids. Blood tests are due again in ⟦five days¦five weeks⟧⟦¦, with a kidney scan⟧.
- kind: medical
  context:
  - |-
    Parents of 2,050 infants were assigned to text reminders or no reminders. On-time vaccination was 81% with reminders and 69% without (p<0.001). The effect was larger in rural than in urban families. Emergency visits were not measured.
  turns:
  - q: Do texts improve vaccine timeliness?
    a: |-
      Yes. With reminders, ⟦81%¦69%⟧ of babies were vaccinated on schedule, and ⟦rural¦urban⟧ families gained the most.
  - q: Did emergency visits fall?
    a: |-
      ⟦The study didn't look at that¦Yes, they fell in the reminder group⟧.
- kind: medical
  context:
  - |-
    Serum marker LP-4 was measured in 186 patients with pancreatic cancer. High levels were associated with shorter survival (9 vs 16 months, p=0.004), independent of stage. Levels were unrelated to age, sex or tumour size.
  turns:
  - q: Is LP-4 prognostic?
    a: |-
      Yes. Patients with ⟦raised¦low⟧ levels died sooner, surviving ⟦9¦16⟧ months, and this ⟦held regardless of¦was explained by⟧ stage.
  - q: Does it track tumour size?
    a: |-
      ⟦No, it showed no relation to¦Yes, it rose in step with⟧ tumour size.
- kind: medical
  context:
  - |-
    Mice on a high-fat diet received compound TR-9 or saline for eight weeks. TR-9 reduced liver fat by 38% and improved insulin sensitivity. Body weight and food intake were unaffected. Human studies have not been conducted.
  turns:
  - q: Does TR-9 reduce fatty liver?
    a: |-
      Yes, in ⟦mice¦patients⟧. ⟦Eight¦Twelve⟧ weeks of treatment cut liver fat by ⟦38%¦48%⟧.
  - q: Did it cause weight loss?
    a: |-
      ⟦No, weight didn't change¦Yes, weight went down⟧, and the animals responded ⟦better¦worse⟧ to insulin.
- kind: medical
  context:
  - |-
    CADRIVA injection: 150 mg under the skin every four weeks. Keep refrigerated; do not freeze. Test for tuberculosis before starting. Avoid live vaccines during treatment. Safety in patients under 18 has not been established.
  turns:
  - q: What's the regimen?
    a: |-
      The dose is ⟦150¦50⟧ mg, injected ⟦subcutaneously¦intravenously⟧ every ⟦four¦two⟧ weeks.
  - q: Precautions?
    a: |-
      Patients should be screened for ⟦TB¦hepatitis⟧ first and avoid ⟦live¦all⟧ vaccines. Safety in children ⟦is not established¦is well established⟧.
- kind: medical
  context:
  - |-
    In 330 adults with insomnia, online therapy was non-inferior to face-to-face therapy for sleep scores at six months. Dropout was higher online (27% vs 12%, p=0.001). Costs per patient were 60% lower with online delivery.
  turns:
  - q: Is online therapy as effective?
    a: |-
      ⟦Yes¦No⟧. After ⟦six months¦six weeks⟧, sleep outcomes were ⟦no worse¦clearly worse⟧ than with in-person sessions.
  - q: Did people stick with it?
    a: |-
      More people quit in the ⟦online¦face-to-face⟧ group, where ⟦27%¦12%⟧ dropped out.
- kind: medical
  context:
  - |-
    Physio note: 34-year-old runner, left knee pain for six weeks, worse going downstairs. No swelling or locking. Ligaments stable. Impression: patellofemoral pain. Plan: hip strengthening three times weekly, halve running distance. Imaging not needed.
  turns:
  - q: What was found?
    a: |-
      The runner has pain in the ⟦left¦right⟧ knee, with ⟦no¦mild⟧ swelling and ⟦stable¦lax⟧ ligaments.
  - q: What's the plan?
    a: |-
      The plan is hip exercises three times a ⟦week¦day⟧ and ⟦running half as far¦no running at all⟧. A scan ⟦isn't required¦has been ordered⟧.
- kind: medical
  context:
  - |-
    We pooled 11 trials of probiotics for childhood eczema. Five reported benefit and six found none. The pooled effect was small and heterogeneity was high. Most trials were at high risk of bias. No serious adverse events were reported.
  turns:
  - q: Do probiotics help eczema?
    a: |-
      Maybe. The results were ⟦mixed¦consistent⟧, with ⟦five¦nine⟧ of eleven trials showing a benefit, and study quality was mostly ⟦poor¦high⟧.
  - q: Were they safe?
    a: |-
      The trials reported ⟦no¦several⟧ serious side effects.
- kind: medical
  context:
  - |-
    Patients with hypertension (n=480) received zoratan 5 mg, zoratan 10 mg or placebo. Systolic pressure fell by 7, 13 and 2 mmHg respectively. Ankle swelling occurred only at 10 mg. Heart rate was unchanged in all groups.
  turns:
  - q: Is the effect dose-dependent?
    a: |-
      Yes. The higher dose lowered ⟦systolic pressure¦heart rate⟧ by ⟦13¦7⟧ mmHg, compared with ⟦7¦2⟧ mmHg on the lower dose.
  - q: Side effects?
    a: |-
      Swollen ankles⟦¦ and headaches⟧ were seen only in the ⟦10 mg¦5 mg¦placebo⟧ group.
- kind: medical
  context:
  - |-
    We analysed 5,300 stroke admissions. Thirty-day mortality did not differ between weekend and weekday admission (11.2% vs 10.9%, p=0.71). Weekend patients waited longer for swallow assessment (p=0.01), while time to brain imaging was the same.
  turns:
  - q: Is weekend admission deadlier?
    a: |-
      ⟦No¦Yes⟧. Death rates at ⟦30¦90⟧ days were ⟦not significantly different¦significantly higher⟧ for weekend patients.
  - q: Did care differ?
    a: |-
      Yes, ⟦swallowing checks were¦brain scans were⟧ slower ⟦at weekends¦on weekdays⟧.
- kind: medical
  context:
  - |-
    Antenatal visit at 28 weeks. BP 118/74. Glucose tolerance test normal. Haemoglobin low at 9.8 g/dL. Fetal movements good. Start oral iron 200 mg on alternate days. Whooping cough vaccine given. Next visit at 32 weeks.
  turns:
  - q: Were the results OK?
    a: |-
      Her glucose test was ⟦normal¦abnormal⟧, and her haemoglobin was ⟦low¦normal⟧ at ⟦9.8¦11.8⟧ g/dL.
  - q: What was done?
    a: |-
      She was prescribed iron to take ⟦every other day¦twice a day⟧ and was vaccinated against ⟦whooping cough¦flu⟧. She returns at ⟦32¦36⟧ weeks.
