# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse negation
  language: "it"
  context: ["The used car has never been in an accident. It has air conditioning but no spare wheel. The seller says the price is not negotiable."]
  turns:
  - {q: "Ha avuto incidenti?", a: "L'auto ⟦non ha mai¦ha già⟧ subito incidenti."}
  - {q: "C'è l'aria condizionata?", a: "⟦Sì, è dotata¦No, è priva⟧ di climatizzatore."}
  - {q: "Posso trattare?", a: "Il prezzo ⟦non è¦è⟧ trattabile."}
- kind: terse other record
  language: "pt"
  context: ["Feira do Largo: quartas-feiras, vende peixe, fecha às 13h. Feira da Ponte: domingos, vende flores, fecha às 17h. Ambas têm entrada livre."]
  turns:
  - {q: "Onde compro flores?", a: "Você encontra flores na Feira ⟦da Ponte¦do Largo⟧."}
  - {q: "Que dia é a do Largo?", a: "Ela acontece ⟦às quartas¦aos domingos⟧."}
  - {q: "Até que horas vai a da Ponte?", a: "Funciona até as ⟦cinco da tarde¦13h⟧."}
- kind: terse other record
  language: "nl"
  tools:
  - {name: list_parcels, arguments: '{}', result: "Parcel A: shoes, left with the neighbours on Tuesday. Parcel B: books, waiting at the post office since Wednesday. No other parcels found."}
  turns:
  - {q: "Waar zijn mijn schoenen?", a: "Die liggen ⟦bij de buren¦op het postkantoor⟧."}
  - {q: "Wat zit er in B?", a: "In dat pakket zitten ⟦boeken¦schoenen⟧."}
  - {q: "Wanneer kwam A?", a: "Het is ⟦dinsdag¦woensdag⟧ afgegeven."}
- kind: terse added detail
  language: "pl"
  context: ["Wycieczka klasy 4b do Torunia odbędzie się w piątek. Jedziemy autokarem. W planie jest planetarium. Dzieci powinny zabrać kanapki i legitymację szkolną."]
  turns:
  - {q: "Czym jadą?", a: "Dzieci pojadą autokarem⟦¦ spod szkoły⟧."}
  - {q: "Co zwiedzą?", a: "Odwiedzą planetarium⟦¦ oraz muzeum piernika⟧."}
  - {q: "Co spakować?", a: "Proszę spakować kanapki⟦¦, kurtkę⟧ i legitymację."}
- kind: terse added detail
  language: "sv"
  context: ["We are hiring a baker for our shop in Falun. The job is full-time and starts in September. Applicants need experience with sourdough. Apply by e-mail."]
  turns:
  - {q: "Vad krävs?", a: "Du behöver ha erfarenhet av surdeg⟦¦ och körkort⟧."}
  - {q: "När börjar jobbet?", a: "Tjänsten börjar i september⟦¦ med sex månaders provanställning⟧."}
  - {q: "Hur söker jag?", a: "Du mejlar din ansökan⟦¦ senast i juni⟧."}
- kind: terse negation
  language: "tr"
  context: ["Mercimek çorbamızda et suyu yoktur, ancak tereyağı bulunur. Paket servisimiz vardır. Yemek kartı kabul edilmez; nakit veya kredi kartıyla ödeme yapabilirsiniz."]
  turns:
  - {q: "Çorbada et suyu var mı?", a: "Çorba et suyu ⟦içermiyor¦içeriyor⟧."}
  - {q: "Paket alabilir miyim?", a: "Restoran paket servis ⟦yapıyor¦yapmıyor⟧."}
  - {q: "Yemek kartı geçer mi?", a: "Yemek kartıyla ⟦ödeyemezsiniz¦ödeyebilirsiniz⟧."}
- kind: terse added detail
  language: "ru"
  context: ["The blender comes with a glass jug and has three speeds. The warranty lasts two years. Wash the blades by hand after each use."]
  turns:
  - {q: "Что в комплекте?", a: "К блендеру прилагается стеклянный кувшин⟦¦ и венчик⟧."}
  - {q: "Какая гарантия?", a: "Гарантия действует два года⟦¦ при регистрации на сайте⟧."}
  - {q: "Как мыть ножи?", a: "Их моют вручную⟦¦ в холодной воде⟧ после каждого использования."}
- kind: terse added detail
  language: "zh"
  context: ["公司年会定于周五在湖畔酒店举行，活动包括晚宴和抽奖。员工可带一名家属，请向人事部的小陈报名。"]
  turns:
  - {q: "年会在哪儿办？", a: "地点是湖畔酒店⟦¦三楼宴会厅⟧。"}
  - {q: "有什么活动？", a: "当天有晚宴⟦¦、乐队演出⟧和抽奖。"}
  - {q: "怎么报名？", a: "⟦找¦周三前找⟧人事部的小陈报名就行。"}
- kind: terse other record
  language: "ja"
  context: ["Heron trail: 4 km, passes a waterfall, starts at the station. Fox trail: 11 km, passes a temple, starts at the car park. Both are signposted."]
  turns:
  - {q: "Heronコースの距離は？", a: "全長は⟦4¦11⟧キロです。"}
  - {q: "Foxコースでは何が見られる？", a: "途中で⟦お寺¦滝⟧を見られます。"}
  - {q: "Heronはどこから？", a: "⟦駅¦駐車場⟧から出発します。"}
- kind: terse negation
  language: "ar"
  context: ["العيادة لا تستقبل المرضى دون موعد. التأمين الصحي مقبول. لا يلزم الصيام قبل فحص النظر. يتوفر موقف للسيارات خلف المبنى للمراجعين."]
  turns:
  - {q: "هل آتي بلا موعد؟", a: "⟦لا يمكنك¦يمكنك⟧ الحضور من غير حجز مسبق."}
  - {q: "هل يقبلون التأمين؟", a: "العيادة ⟦تقبل¦لا تقبل⟧ التأمين الصحي."}
  - {q: "هل أصوم قبل فحص النظر؟", a: "⟦لا تحتاج¦تحتاج⟧ إلى الصيام قبله."}
- kind: terse other record
  language: "hi"
  context: ["Meera teaches maths, lives in Pune and joined in 2018. Arjun teaches history, lives in Nashik and joined in 2022. Both work at the same school."]
  turns:
  - {q: "मीरा क्या पढ़ाती हैं?", a: "वे ⟦गणित¦इतिहास⟧ पढ़ाती हैं।"}
  - {q: "अर्जुन कहाँ रहते हैं?", a: "उनका घर ⟦नासिक¦पुणे⟧ में है।"}
  - {q: "अर्जुन कब जुड़े?", a: "वे ⟦2022¦2018⟧ में स्कूल से जुड़े।"}
- kind: terse negation
  language: "ko"
  context: ["헬스장 안내: 공휴일에도 정상 운영합니다. 수건은 무료로 제공하지만 운동복은 제공하지 않습니다. 회원권은 다른 사람에게 양도할 수 없습니다."]
  turns:
  - {q: "공휴일에 열어요?", a: "공휴일에 문을 ⟦엽니다¦열지 않습니다⟧."}
  - {q: "운동복 주나요?", a: "운동복은 ⟦제공되지 않아요¦제공돼요⟧."}
  - {q: "회원권을 넘겨도 돼요?", a: "회원권 양도는 ⟦불가능합니다¦가능합니다⟧."}
- kind: terse negation
  language: "es"
  tools:
  - {name: get_booking, arguments: '{"ref": "QL7"}', result: '{"ref": "QL7", "hotel": "Casa Brezo", "nights": 3, "paid": true, "breakfast_included": false, "refundable": true, "guest": "Nuria Sol"}'}
  turns:
  - {q: "¿Está pagada?", a: "Tu reserva ⟦ya está¦aún no está⟧ pagada."}
  - {q: "¿Con desayuno?", a: "El desayuno ⟦no viene¦viene⟧ incluido."}
  - {q: "¿Es reembolsable?", a: "La reserva ⟦admite¦no admite⟧ reembolso."}
- kind: terse added detail
  language: "fr"
  context: ["Le conseil municipal a voté la rénovation du gymnase. Les travaux commenceront en octobre. Pendant le chantier, les clubs s'entraîneront au collège des Saules."]
  turns:
  - {q: "Qu'a décidé le conseil ?", a: "Il a approuvé⟦¦ à l'unanimité⟧ la rénovation du gymnase."}
  - {q: "Ça commence quand ?", a: "Le chantier démarre en octobre⟦¦ et durera huit mois⟧."}
  - {q: "Et les clubs ?", a: "Ils seront accueillis au collège des Saules en attendant⟦¦, avec une navette gratuite⟧."}
- kind: terse other record
  language: "de"
  context: ["Server birch runs the wiki, is located in Oslo and is maintained by Anke. Server alder runs the shop, is located in Vienna and is maintained by Timo."]
  turns:
  - {q: "Was läuft auf alder?", a: "Darauf läuft ⟦der Shop¦das Wiki⟧."}
  - {q: "Wer betreut das Wiki-System?", a: "Um diesen Server kümmert sich ⟦Anke¦Timo⟧."}
  - {q: "Wo steht alder?", a: "Der Server steht in ⟦Wien¦Oslo⟧."}
- kind: terse other record
  language: "tr"
  context: ["Kâğıt atıklar pazartesi günü mavi kutudan, cam atıklar perşembe günü yeşil kutudan toplanır. Piller muhtarlığa, eski ilaçlar ise eczaneye teslim edilir."]
  turns:
  - {q: "Cam ne zaman toplanıyor?", a: "Camlar ⟦perşembe¦pazartesi⟧ günleri alınıyor."}
  - {q: "Kâğıt hangi kutuya?", a: "Kâğıtları ⟦mavi¦yeşil⟧ kutuya atmalısınız."}
  - {q: "Pilleri nereye vereyim?", a: "Pilleri ⟦muhtarlığa¦eczaneye⟧ bırakabilirsiniz."}
- kind: terse negation
  language: "pl"
  context: ["Release notes: the app now works offline. Dark mode is not available yet. The printing bug has been fixed. No restart is needed after updating."]
  turns:
  - {q: "Działa bez internetu?", a: "Aplikacja ⟦działa¦nie działa⟧ w trybie offline."}
  - {q: "Jest ciemny motyw?", a: "Ciemny motyw ⟦nie jest jeszcze¦jest już⟧ dostępny."}
  - {q: "Muszę restartować?", a: "Po aktualizacji ⟦nie trzeba¦trzeba⟧ robić restartu."}
- kind: terse added detail
  language: "hi"
  context: ["गाँव के पंचायत भवन में सोमवार को आँखों की जाँच का शिविर लगेगा। जाँच मुफ़्त है। आने वाले लोग अपना पुराना चश्मा साथ लाएँ।"]
  turns:
  - {q: "शिविर कब है?", a: "शिविर सोमवार को⟦¦ सुबह दस बजे⟧ लगेगा।"}
  - {q: "पैसे लगेंगे?", a: "नहीं, जाँच⟦¦ और दवा⟧ निःशुल्क है।"}
  - {q: "क्या लाना है?", a: "अपना पुराना चश्मा⟦¦ और राशन कार्ड⟧ लेकर आइए।"}
- kind: terse added detail
  language: "ar"
  context: ["The online design course lasts six weeks and is taught by Salma Nouri. Lessons are recorded. Students who finish receive a certificate from the school."]
  turns:
  - {q: "كم مدة الدورة؟", a: "تستمر الدورة ستة أسابيع⟦¦ بواقع درسين أسبوعيًا⟧."}
  - {q: "من يدرّسها؟", a: "تقدّمها سلمى نوري⟦¦ الحائزة على جائزة في التصميم⟧."}
  - {q: "هل هناك شهادة؟", a: "نعم، تحصل على شهادة⟦¦ معتمدة دوليًا⟧ عند إتمامها."}
- kind: terse negation
  language: "ja"
  context: ["この物件はペット可ですが、楽器の演奏は禁止です。敷金は不要です。エレベーターはありません。各部屋にエアコンが付いています。"]
  turns:
  - {q: "ペットは飼える？", a: "ペットは⟦飼えます¦飼えません⟧。"}
  - {q: "敷金はいる？", a: "敷金は⟦かかりません¦かかります⟧。"}
  - {q: "ピアノを弾いてもいい？", a: "楽器の演奏は⟦認められていません¦認められています⟧。"}
