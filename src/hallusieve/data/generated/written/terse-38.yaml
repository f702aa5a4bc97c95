# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse added detail
  language: "it"
  context: ["Villa Serna was built in 1782 by a silk merchant. Today it houses a collection of maps. The garden is open to visitors in summer."]
  turns:
  - {q: "Chi la costruì?", a: "La fece costruire un mercante di seta⟦¦ veneziano⟧ nel 1782."}
  - {q: "Cosa ospita?", a: "Oggi conserva una raccolta di mappe⟦¦ e strumenti nautici⟧."}
  - {q: "Si visita il giardino?", a: "Sì, d'estate è visitabile⟦¦ su prenotazione⟧."}
- kind: terse added detail
  language: "pt"
  context: ["Bolo da avó: bata três ovos com açúcar, junte farinha e raspas de laranja. Asse por quarenta minutos e deixe esfriar antes de servir."]
  turns:
  - {q: "Como começo?", a: "Comece batendo os três ovos com o açúcar⟦¦ e a manteiga⟧."}
  - {q: "Quanto tempo de forno?", a: "São 40 minutos⟦¦ a 180 graus⟧."}
  - {q: "Sirvo quente?", a: "Não, espere o bolo esfriar⟦¦ por duas horas⟧."}
- kind: terse negation
  language: "nl"
  context: ["Your travel insurance covers lost luggage. Winter sports are excluded. You do not pay an excess. The policy is valid outside Europe as well."]
  turns:
  - {q: "Is skiën gedekt?", a: "Wintersport valt ⟦niet¦gewoon⟧ onder de dekking."}
  - {q: "Heb ik eigen risico?", a: "Je betaalt ⟦geen¦een⟧ eigen risico."}
  - {q: "Geldt hij buiten Europa?", a: "Daar ben je ⟦ook¦niet⟧ verzekerd."}
- kind: terse other record
  language: "sv"
  context: ["Färjan Tärnan går till Ekö, tar tjugo minuter och har kafé. Färjan Måsen går till Lindö, tar femtio minuter och har bildäck."]
  turns:
  - {q: "Vilken går till Lindö?", a: "Dit tar du ⟦Måsen¦Tärnan⟧."}
  - {q: "Hur lång tid till Ekö?", a: "Överfarten tar ⟦20¦50⟧ minuter."}
  - {q: "Var kan jag fika?", a: "Det finns ett kafé ombord på ⟦Tärnan¦Måsen⟧."}
- kind: terse other record
  language: "ko"
  context: ["Meeting actions: Jisoo will write the budget by Monday. Minho will book the venue by Thursday. The next meeting will be held online in two weeks."]
  turns:
  - {q: "예산은 누가 맡았나요?", a: "예산안은 ⟦지수¦민호⟧ 님이 작성합니다."}
  - {q: "장소 예약 기한은?", a: "⟦목요일¦월요일⟧까지 예약하기로 했습니다."}
  - {q: "민호는 뭘 하나요?", a: "⟦장소 예약¦예산 작성⟧을 담당합니다."}
- kind: terse other record
  language: "es"
  context: ["La novela Ceniza, de Rosa Ibarra, transcurre en Chile y salió en 2009. La novela Marea, de Hugo Leal, transcurre en Cuba y salió en 2016."]
  turns:
  - {q: "¿Quién escribió Marea?", a: "Es obra de ⟦Hugo Leal¦Rosa Ibarra⟧."}
  - {q: "¿Dónde ocurre Ceniza?", a: "La historia está ambientada en ⟦Chile¦Cuba⟧."}
  - {q: "¿De qué año es la de Ibarra?", a: "Se publicó en ⟦2009¦2016⟧."}
- kind: terse negation
  language: "fr"
  context: ["Inspection report: the roof does not leak. Damp was found in the cellar. No asbestos was detected. The wiring meets current standards and needs no work."]
  turns:
  - {q: "Le toit fuit ?", a: "La toiture ⟦ne présente aucune¦présente une⟧ fuite."}
  - {q: "Et la cave ?", a: "On ⟦y a trouvé de l'humidité¦n'y a pas trouvé d'humidité⟧."}
  - {q: "L'électricité est aux normes ?", a: "L'installation ⟦est¦n'est pas⟧ conforme."}
- kind: terse added detail
  language: "de"
  context: ["Polizeibericht: Am Sonntag wurde in der Lindenstraße ein Lieferwagen gestohlen. Eine Nachbarin sah zwei Männer. Das Fahrzeug fand man später am Hafen."]
  turns:
  - {q: "Was wurde gestohlen?", a: "Entwendet wurde ein⟦¦ weißer⟧ Lieferwagen."}
  - {q: "Gibt es Zeugen?", a: "Ja, eine Nachbarin hat zwei⟦¦ maskierte⟧ Männer beobachtet."}
  - {q: "Ist er wieder da?", a: "Er wurde später⟦¦ ausgebrannt⟧ am Hafen entdeckt."}
- kind: terse negation
  language: "hi"
  context: ["Your loan application has been approved. The money has not been transferred yet. No guarantor is required. You may repay the loan early if you wish."]
  turns:
  - {q: "लोन मंज़ूर हुआ?", a: "आपका लोन मंज़ूर ⟦हो गया है¦नहीं हुआ है⟧।"}
  - {q: "पैसे भेजे गए?", a: "रकम ⟦अभी नहीं भेजी गई¦भेज दी गई⟧ है।"}
  - {q: "गारंटर चाहिए?", a: "आपको गारंटर की ज़रूरत ⟦नहीं है¦है⟧।"}
- kind: terse other record
  language: "ar"
  context: ["فرع الميناء يديره خالد ويغلق يوم الجمعة ويبيع الأثاث. فرع الجامعة تديره ليلى ويغلق يوم الأحد ويبيع الكتب والأدوات المكتبية."]
  turns:
  - {q: "من يدير فرع الميناء؟", a: "إدارة هذا الفرع بيد ⟦خالد¦ليلى⟧."}
  - {q: "متى يغلق فرع الجامعة؟", a: "عطلته يوم ⟦الأحد¦الجمعة⟧."}
  - {q: "أين أجد الأثاث؟", a: "تجده في فرع ⟦الميناء¦الجامعة⟧."}
- kind: terse added detail
  language: "ja"
  context: ["To reset the router, hold the button on the back for ten seconds. The light will blink. Afterwards, reconnect using the password printed on the label."]
  turns:
  - {q: "リセット方法は？", a: "背面の⟦¦赤い⟧ボタンを10秒間長押ししてください。"}
  - {q: "ランプはどうなる？", a: "ランプが⟦¦緑色に3回⟧点滅します。"}
  - {q: "パスワードはどこ？", a: "⟦¦底面の⟧ラベルに記載されています。"}
- kind: terse negation
  language: "zh"
  context: ["售后说明：本商品支持七天退货，退货运费无需买家承担。已拆封的耳塞不能更换。进水损坏不在保修范围内。可以开具电子发票。"]
  turns:
  - {q: "退货运费要我出吗？", a: "运费⟦不用¦需要⟧您来出。"}
  - {q: "进水保修吗？", a: "进水造成的损坏⟦无法¦可以⟧保修。"}
  - {q: "有发票吗？", a: "商家⟦能¦不能⟧提供电子发票。"}
- kind: terse other record
  language: "ru"
  context: ["Tomatoes: sow in March, water daily, grow in the greenhouse. Carrots: sow in May, water weekly, grow in the open bed. Both like loose soil."]
  turns:
  - {q: "Когда сеять морковь?", a: "Её сеют в ⟦мае¦марте⟧."}
  - {q: "Как часто поливать помидоры?", a: "Поливайте их ⟦каждый день¦раз в неделю⟧."}
  - {q: "Что растить в теплице?", a: "В теплице выращивают ⟦томаты¦морковь⟧."}
- kind: terse added detail
  language: "tr"
  context: ["Kulübümüz dün Ovaspor'u 2-1 yendi. Galibiyet golünü Emre attı. Kaleci Tolga sakatlanarak oyundan çıktı. Takım haftaya deplasmanda lig maçına çıkacak."]
  turns:
  - {q: "Maç ne oldu?", a: "Takım Ovaspor'u⟦¦ uzatmalarda⟧ 2-1 mağlup etti."}
  - {q: "Galibiyet golü kimden?", a: "Maçı kazandıran golü⟦¦ penaltıdan⟧ Emre kaydetti."}
  - {q: "Sakat var mı?", a: "Evet, kaleci Tolga⟦¦ dizinden⟧ sakatlandı."}
- kind: terse other record
  language: "pl"
  context: ["Taryfa Mini kosztuje 25 zł, daje 10 GB i wymaga umowy na rok. Taryfa Maxi kosztuje 55 zł, daje 80 GB i wymaga umowy na dwa lata."]
  turns:
  - {q: "Ile kosztuje Maxi?", a: "Zapłacisz za nią ⟦55¦25⟧ zł."}
  - {q: "Ile internetu w Mini?", a: "Do dyspozycji masz ⟦10¦80⟧ GB."}
  - {q: "Na jak długo Mini?", a: "Umowę podpisuje się na ⟦12 miesięcy¦24 miesiące⟧."}
- kind: terse negation
  language: "sv"
  tools:
  - {name: build_status, arguments: '{"id": 92}', result: "Build 92 on main: compilation succeeded, unit tests passed, not deployed to production, no warnings reported. Waiting for manual approval from the team."}
  turns:
  - {q: "Gick testerna igenom?", a: "Enhetstesterna ⟦gick¦gick inte⟧ igenom."}
  - {q: "Är det i produktion?", a: "Bygget är ⟦ännu inte¦redan⟧ driftsatt."}
  - {q: "Några varningar?", a: "Det kom ⟦inga¦några⟧ varningar."}
- kind: terse negation
  language: "it"
  context: ["Regolamento d'esame: la calcolatrice è ammessa, gli appunti no. Non è prevista una prova orale. Chi non supera lo scritto può ripeterlo a luglio."]
  turns:
  - {q: "Posso usare gli appunti?", a: "Gli appunti ⟦non si possono¦si possono⟧ consultare."}
  - {q: "C'è l'orale?", a: "⟦Non dovrai¦Dovrai⟧ sostenere un orale."}
  - {q: "E la calcolatrice?", a: "⟦Puoi¦Non puoi⟧ usarla durante l'esame."}
- kind: terse other record
  language: "pt"
  context: ["Weekend forecast: Saturday will be rainy with a high of 17 degrees and a south wind. Sunday will be sunny with a high of 24 and an east wind."]
  turns:
  - {q: "Que dia chove?", a: "A chuva está prevista para ⟦sábado¦domingo⟧."}
  - {q: "Máxima no domingo?", a: "Deve chegar aos ⟦24¦17⟧ graus."}
  - {q: "E o vento no sábado?", a: "Vai soprar de ⟦sul¦leste⟧."}
- kind: terse added detail
  language: "ko"
  context: ["분실물 안내: 어제 도서관 열람실에서 지갑이 발견되었습니다. 현재 학생 지원실에서 보관 중입니다. 찾으러 오실 때는 학생증을 가져오시기 바랍니다."]
  turns:
  - {q: "뭐가 발견됐어요?", a: "열람실에서⟦¦ 검은색 가죽⟧ 지갑이 나왔습니다."}
  - {q: "지금 어디 있어요?", a: "⟦¦본관 1층 ⟧학생 지원실에 보관되어 있어요."}
  - {q: "뭘 가져가야 해요?", a: "학생증⟦¦과 분실 신고서⟧만 챙겨 가시면 됩니다."}
- kind: terse other record
  language: "nl"
  context: ["Offerte Bakker: 900 euro, start in april, drie jaar garantie. Offerte Smit: 1200 euro, start in februari, vijf jaar garantie. Beide prijzen zijn inclusief btw."]
  turns:
  - {q: "Wie kan het eerst?", a: "⟦Smit¦Bakker⟧ kan al in februari beginnen."}
  - {q: "Wat vraagt Bakker?", a: "Die rekent ⟦900¦1200⟧ euro."}
  - {q: "Garantie bij Smit?", a: "Daar krijg je ⟦vijf¦drie⟧ jaar garantie."}
