# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse added detail
  language: "es"
  context: ["Norvale Foods reported higher sales this quarter thanks to exports. The company will open a factory in Peru. Its new chief executive is Alba Ferrer."]
  turns:
  - {q: "¿Cómo van las ventas?", a: "Han subido⟦¦ un 12 %⟧ gracias a las exportaciones."}
  - {q: "¿Qué planes tienen?", a: "Abrirán una fábrica en Perú⟦¦ con doscientos empleados⟧."}
  - {q: "¿Quién la dirige?", a: "Al frente está Alba Ferrer⟦¦, antes directora financiera⟧."}
- kind: terse other record
  language: "fr"
  context: ["Salle Monet : huit places, au rez-de-chaussée, avec un écran. Salle Ravel : vingt places, au troisième étage, avec un piano. Réservation à l'accueil."]
  turns:
  - {q: "Combien de places en Ravel ?", a: "Elle peut accueillir ⟦vingt¦huit⟧ personnes."}
  - {q: "Où est Monet ?", a: "Vous la trouverez au ⟦rez-de-chaussée¦troisième étage⟧."}
  - {q: "Où est le piano ?", a: "Il se trouve dans la salle ⟦Ravel¦Monet⟧."}
- kind: terse negation
  language: "de"
  context: ["Staff may work from home. Overtime is not paid out. You do not need a doctor's note for the first sick day. The company pays for training courses."]
  turns:
  - {q: "Geht Homeoffice?", a: "Arbeiten von zu Hause ist ⟦erlaubt¦nicht erlaubt⟧."}
  - {q: "Gibt es Geld für Überstunden?", a: "Überstunden werden ⟦nicht ausgezahlt¦ausgezahlt⟧."}
  - {q: "Attest am ersten Tag?", a: "Dafür brauchst du ⟦kein¦ein⟧ Attest."}
- kind: terse added detail
  language: "ru"
  context: ["В субботу в парке пройдёт концерт джазового квартета. Вход свободный. В случае дождя выступление перенесут в дом культуры. Организатор — городская библиотека."]
  turns:
  - {q: "Кто выступает?", a: "Сыграет джазовый квартет⟦¦ из Казани⟧."}
  - {q: "Нужно платить?", a: "Нет, вход бесплатный⟦¦, но нужна регистрация⟧."}
  - {q: "А если дождь?", a: "Тогда концерт состоится в доме культуры⟦¦ на час позже⟧."}
- kind: terse other record
  language: "zh"
  context: ["The Lark laptop weighs 1.1 kg, comes in silver and is made for students. The Bison laptop weighs 2.6 kg, comes in black and is made for gamers."]
  turns:
  - {q: "Lark有多重？", a: "这款重⟦1.1¦2.6⟧公斤。"}
  - {q: "Bison是什么颜色？", a: "它的机身是⟦黑色¦银色⟧的。"}
  - {q: "哪款是给学生的？", a: "面向学生的是⟦Lark¦Bison⟧。"}
- kind: terse other record
  language: "ja"
  context: ["Aランチは焼き魚と味噌汁で850円です。Bランチはカレーとサラダで950円です。どちらも平日の午後二時まで注文できます。"]
  turns:
  - {q: "Aランチはいくら？", a: "お値段は⟦850¦950⟧円です。"}
  - {q: "カレーには何が付く？", a: "⟦サラダ¦味噌汁⟧が付いてきます。"}
  - {q: "魚が食べたい", a: "それなら⟦A¦B⟧ランチをお選びください。"}
- kind: terse negation
  language: "ar"
  context: ["Campsite notice: the tap water is safe to drink. Open fires are forbidden. There is no mobile signal in the valley. Tents can be rented at reception."]
  turns:
  - {q: "هل أشرب من الصنبور؟", a: "مياه الصنبور ⟦صالحة¦غير صالحة⟧ للشرب."}
  - {q: "هل يمكن إشعال نار؟", a: "⟦لا يُسمح¦يُسمح⟧ بإشعال النار المكشوفة."}
  - {q: "هل توجد تغطية؟", a: "⟦لا توجد¦توجد⟧ تغطية للهاتف في الوادي."}
- kind: terse other record
  language: "hi"
  context: ["जयपुर वाली बस सुबह सात बजे चलती है और किराया 400 रुपये है। आगरा वाली बस सुबह नौ बजे चलती है और किराया 320 रुपये है।"]
  turns:
  - {q: "आगरा की बस कब है?", a: "वह सुबह ⟦नौ¦सात⟧ बजे निकलती है।"}
  - {q: "जयपुर का किराया?", a: "टिकट ⟦400¦320⟧ रुपये का है।"}
  - {q: "कौन सी सस्ती है?", a: "⟦आगरा¦जयपुर⟧ वाली बस सस्ती पड़ेगी।"}
- kind: terse negation
  language: "ko"
  context: ["This watch is waterproof and measures heart rate. It cannot make phone calls. The charger is not included in the box. The strap can be replaced."]
  turns:
  - {q: "방수 돼요?", a: "이 시계는 방수가 ⟦됩니다¦되지 않습니다⟧."}
  - {q: "전화 걸 수 있어요?", a: "전화는 걸 수 ⟦없어요¦있어요⟧."}
  - {q: "충전기 들어 있나요?", a: "충전기는 ⟦들어 있지 않습니다¦들어 있습니다⟧."}
- kind: terse added detail
  language: "it"
  context: ["Gentile cliente, il tecnico passerà giovedì per installare la fibra. È necessaria la presenza di un adulto. Il modem le sarà consegnato sul posto."]
  turns:
  - {q: "Quando viene il tecnico?", a: "L'appuntamento è per giovedì⟦¦ tra le 9 e le 11⟧."}
  - {q: "Deve esserci qualcuno?", a: "Sì, serve che ci sia un adulto⟦¦ con un documento⟧."}
  - {q: "E il modem?", a: "Lo riceverà direttamente sul posto⟦¦, pagando una cauzione⟧."}
- kind: terse added detail
  language: "nl"
  context: ["Researchers followed 300 nurses for a year. Those who took short naps made fewer mistakes. The study was funded by a hospital foundation in Utrecht."]
  turns:
  - {q: "Wie deden er mee?", a: "Er zijn 300 verpleegkundigen⟦¦ uit vijf ziekenhuizen⟧ gevolgd."}
  - {q: "Wat bleek?", a: "Wie korte dutjes deed, maakte minder fouten⟦¦ en was minder vaak ziek⟧."}
  - {q: "Wie betaalde het?", a: "Het geld kwam van een Utrechtse ziekenhuisstichting⟦¦ en het ministerie⟧."}
- kind: terse negation
  language: "pt"
  context: ["Resultado da consulta: a gata Mel não tem pulgas. As vacinas estão em dia. Ela ainda não foi castrada. Não precisa mudar de ração."]
  turns:
  - {q: "Ela tem pulgas?", a: "A Mel está ⟦sem¦com⟧ pulgas."}
  - {q: "E as vacinas?", a: "A vacinação ⟦está¦não está⟧ atualizada."}
  - {q: "Troco a ração?", a: "⟦Não é¦É⟧ necessário trocar."}
- kind: terse added detail
  language: "pl"
  context: ["To get a resident parking permit, fill in the form at the town hall and bring your vehicle registration. The permit is valid for one year."]
  turns:
  - {q: "Gdzie to załatwię?", a: "Formularz wypełnisz w ratuszu⟦¦, w pokoju 12⟧."}
  - {q: "Co zabrać?", a: "Weź ze sobą dowód rejestracyjny⟦¦ i umowę najmu⟧."}
  - {q: "Jak długo jest ważne?", a: "Zezwolenie obowiązuje przez rok⟦¦ i odnawia się automatycznie⟧."}
- kind: terse added detail
  language: "sv"
  context: ["Bron över Svartån stängs i juni för reparation. Bilister hänvisas till Norra vägen. Gående kan använda en tillfällig spång under hela arbetet."]
  turns:
  - {q: "Varför stängs bron?", a: "Den ska repareras⟦¦ efter vårens översvämning⟧."}
  - {q: "Hur kör jag?", a: "Ta Norra vägen i stället⟦¦, en omväg på tre kilometer⟧."}
  - {q: "Kan jag gå över?", a: "Ja, det finns en tillfällig spång för gående⟦¦ och cyklister⟧."}
- kind: terse other record
  language: "tr"
  context: ["Invoice 41 is for electricity, totals 620 lira and is due in January. Invoice 42 is for water, totals 180 lira and is due in February."]
  turns:
  - {q: "Su faturası ne kadar?", a: "Tutarı ⟦180¦620⟧ lira."}
  - {q: "41 numara ne faturası?", a: "Bu bir ⟦elektrik¦su⟧ faturası."}
  - {q: "Elektriğin son ödemesi ne zaman?", a: "Son ödeme tarihi ⟦ocak¦şubat⟧ ayında."}
- kind: terse negation
  language: "ru"
  context: ["Вакансия курьера: опыт работы не требуется, свой велосипед обязателен. Ночных смен нет. Форму выдаёт компания. Работу можно совмещать с учёбой."]
  turns:
  - {q: "Возьмут без опыта?", a: "Опыт для этой работы ⟦не нужен¦нужен⟧."}
  - {q: "Придётся работать ночью?", a: "Ночные смены ⟦не предусмотрены¦предусмотрены⟧."}
  - {q: "Нужен свой велосипед?", a: "Без своего велосипеда работать ⟦нельзя¦можно⟧."}
- kind: terse added detail
  language: "zh"
  context: ["The grey marsh frog lives in mountain streams and eats beetles. It lays its eggs in spring. Its numbers are falling because of water pollution."]
  turns:
  - {q: "它吃什么？", a: "它以甲虫⟦¦和蜗牛⟧为食。"}
  - {q: "什么时候产卵？", a: "它在春天产卵⟦¦，每次约两百枚⟧。"}
  - {q: "为什么变少了？", a: "数量下降是因为水污染⟦¦和过度捕捉⟧。"}
- kind: terse negation
  language: "ja"
  context: ["Concert tickets cannot be refunded, but you can give them to a friend. Seats are reserved. Re-entry is not permitted once you leave the hall."]
  turns:
  - {q: "払い戻しできる？", a: "チケットの払い戻しは⟦できません¦できます⟧。"}
  - {q: "友達に譲れる？", a: "お友達に譲ることは⟦可能です¦できません⟧。"}
  - {q: "再入場は？", a: "一度出ると再入場は⟦できません¦可能です⟧。"}
- kind: terse added detail
  language: "ar"
  context: ["افتتحت البلدية حديقة جديدة في حي النخيل. تضم الحديقة ملعبًا للأطفال وممرًا للمشي، وقد صممتها المهندسة هدى سالم، والدخول إليها مجاني."]
  turns:
  - {q: "أين الحديقة؟", a: "تقع في حي النخيل⟦¦ قرب المستشفى⟧."}
  - {q: "ماذا فيها؟", a: "فيها ملعب للأطفال⟦¦ وبحيرة صغيرة⟧ وممر للمشي."}
  - {q: "من صممها؟", a: "وضعت تصميمها المهندسة هدى سالم⟦¦ بالتعاون مع طلاب الجامعة⟧."}
- kind: terse negation
  language: "tr"
  context: ["Başvurunuz tarafımıza ulaşmıştır. Belgelerinizde eksik bulunmamaktadır. Harç henüz ödenmemiştir. Sonuç için şubeye gelmenize gerek yoktur; size kısa mesajla bilgi verilecektir."]
  turns:
  - {q: "Başvurum ulaştı mı?", a: "Başvurunuz ⟦alınmış¦alınmamış⟧."}
  - {q: "Eksik belge var mı?", a: "Eksik belgeniz ⟦yok¦var⟧."}
  - {q: "Harç ödendi mi?", a: "Harç ⟦henüz yatırılmamış¦zaten yatırılmış⟧."}
