# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: terse other record
  language: "es"
  context: ["Dr. Olmo sees patients on Mondays in room 4. Dr. Varga sees patients on Thursdays in room 9. Dr. Varga is a dermatologist, Dr. Olmo a cardiologist."]
  turns:
  - {q: "¿Cuándo atiende Olmo?", a: "Pasa consulta los ⟦lunes¦jueves⟧."}
  - {q: "¿Dónde está Varga?", a: "Lo encontrará en la sala ⟦9¦4⟧."}
  - {q: "¿Quién lleva el corazón?", a: "De la cardiología se encarga ⟦Olmo¦Varga⟧."}
- kind: terse negation
  language: "fr"
  context: ["Gîte des Aulnes : animaux refusés. Draps fournis, serviettes non fournies. Le parking est gratuit. La piscine reste fermée pendant tout le mois d'avril."]
  turns:
  - {q: "Je peux amener mon chien ?", a: "Les animaux ⟦ne sont pas admis¦sont admis⟧ au gîte."}
  - {q: "Et les draps ?", a: "Ils ⟦sont¦ne sont pas⟧ mis à votre disposition."}
  - {q: "Faut-il payer le parking ?", a: "⟦Non, il ne coûte rien¦Oui, il est payant⟧."}
- kind: terse added detail
  language: "de"
  context: ["Your bike repair is finished. We replaced the chain and adjusted the brakes. The total is 48 euros. You can collect the bike from Friday."]
  turns:
  - {q: "Was wurde gemacht?", a: "Die Werkstatt hat die Kette getauscht⟦¦, die Reifen erneuert⟧ und die Bremsen eingestellt."}
  - {q: "Was kostet es?", a: "Insgesamt zahlen Sie 48 Euro⟦¦, und zwar nur in bar⟧."}
  - {q: "Wann kann ich es holen?", a: "Ab Freitag⟦¦ um 14 Uhr⟧ steht Ihr Rad bereit."}
- kind: terse other record
  language: "it"
  context: ["Treno per Lodi: ore 8:10, binario 3, 6 euro. Treno per Pavia: ore 9:25, binario 7, 5 euro. Biglietti in vendita nell'atrio."]
  turns:
  - {q: "Quando parte quello per Lodi?", a: "La partenza è alle ⟦8:10¦9:25⟧."}
  - {q: "Binario per Pavia?", a: "Devi andare al binario ⟦7¦3⟧."}
  - {q: "Quale costa meno?", a: "Il più economico è quello per ⟦Pavia¦Lodi⟧."}
- kind: terse negation
  language: "pt"
  context: ["The Basic plan includes cloud backup but no phone support. You can cancel at any time without a fee. Unused storage does not roll over."]
  turns:
  - {q: "Tem suporte por telefone?", a: "O plano Basic ⟦não oferece¦oferece⟧ atendimento telefônico."}
  - {q: "E backup?", a: "O backup na nuvem ⟦está¦não está⟧ incluído."}
  - {q: "Pago para cancelar?", a: "Você pode cancelar quando quiser, ⟦sem pagar¦pagando uma⟧ taxa."}
- kind: terse added detail
  language: "nl"
  context: ["De buurtborrel is zaterdag in het clubhuis. Marijke zorgt voor soep. Aanmelden kan bij Joost. Kinderen zijn welkom en de toegang is gratis."]
  turns:
  - {q: "Waar is de borrel?", a: "Die wordt gehouden in het clubhuis⟦¦ naast de kerk⟧."}
  - {q: "Is er eten?", a: "Ja, Marijke regelt soep⟦¦ en broodjes⟧."}
  - {q: "Hoe meld ik me aan?", a: "Je kunt je⟦¦ tot donderdag⟧ bij Joost opgeven."}
- kind: terse other record
  language: "pl"
  context: ["Order 311: a kettle, shipped to Gdansk, paid by card. Order 312: a toaster, shipped to Lublin, paid in cash. Both were placed in May."]
  turns:
  - {q: "Co jest w zamówieniu 311?", a: "W tym zamówieniu jest ⟦czajnik¦toster⟧."}
  - {q: "Dokąd wysłano toster?", a: "Paczka pojechała do ⟦Lublina¦Gdańska⟧."}
  - {q: "Jak opłacono 312?", a: "Zapłacono za nie ⟦gotówką¦kartą⟧."}
- kind: terse negation
  language: "sv"
  context: ["Tvättstugan måste bokas i förväg. Den är öppen även på söndagar. Mattor får inte tvättas i maskinerna. Tvättmedel tar var och en med själv."]
  turns:
  - {q: "Måste jag boka?", a: "Du ⟦behöver¦behöver inte⟧ boka en tid innan."}
  - {q: "Kan jag tvätta en matta?", a: "Det är ⟦inte tillåtet¦tillåtet⟧ i maskinerna."}
  - {q: "Öppet på söndag?", a: "⟦Ja, det går bra¦Nej, det går inte⟧ att tvätta på söndagar."}
- kind: terse added detail
  language: "tr"
  context: ["The boat tour leaves from the old harbour and lasts three hours. Lunch is included in the ticket. The boat stops once for swimming."]
  turns:
  - {q: "Tur nereden kalkıyor?", a: "Tekne⟦¦ her sabah dokuzda⟧ eski limandan hareket ediyor."}
  - {q: "Yemek dahil mi?", a: "Evet, öğle yemeği⟦¦ ve içecekler⟧ bilete dahil."}
  - {q: "Yüzebilir miyiz?", a: "Evet, ⟦bir¦Mavi Koy'da bir⟧ yüzme molası veriliyor."}
- kind: terse other record
  language: "ru"
  context: ["Ирина — бухгалтер, сидит на втором этаже, в отпуске в июле. Павел — юрист, сидит на пятом этаже, в отпуске в августе."]
  turns:
  - {q: "Кем работает Павел?", a: "Он работает ⟦юристом¦бухгалтером⟧."}
  - {q: "Где найти Ирину?", a: "Её рабочее место на ⟦втором¦пятом⟧ этаже."}
  - {q: "Кто отдыхает в июле?", a: "В июле отдыхает ⟦Ирина¦Павел⟧."}
- kind: terse negation
  language: "zh"
  context: ["Museum rules: photography is allowed, but flash is not. Children do not need a ticket. Large bags must be left in the cloakroom at the entrance."]
  turns:
  - {q: "可以拍照吗？", a: "馆内⟦可以¦不可以⟧拍照。"}
  - {q: "孩子要买票吗？", a: "儿童⟦不需要¦需要⟧购票。"}
  - {q: "能开闪光灯吗？", a: "拍照时⟦不能¦可以⟧使用闪光灯。"}
- kind: terse added detail
  language: "ja"
  context: ["料理教室のお知らせ：次回は土曜日に公民館で開催します。メニューは餃子です。エプロンを持参してください。参加費は千円、講師は森田さんです。"]
  turns:
  - {q: "持ち物は？", a: "エプロン⟦¦と包丁⟧をお持ちください。"}
  - {q: "場所はどこ？", a: "会場は公民館⟦¦の二階⟧です。"}
  - {q: "誰が教えるの？", a: "⟦森田さん¦元ホテル料理長の森田さん⟧が教えてくれます。"}
- kind: terse other record
  language: "ar"
  context: ["The Palm flat has two bedrooms, faces the sea and is free from March. The Cedar flat has three bedrooms, faces the garden and is free from June."]
  turns:
  - {q: "على ماذا تطل شقة Palm؟", a: "تطل الشقة على ⟦البحر¦الحديقة⟧."}
  - {q: "متى تتوفر شقة Cedar؟", a: "ستكون متاحة ابتداءً من ⟦يونيو¦مارس⟧."}
  - {q: "أي شقة فيها ثلاث غرف نوم؟", a: "إنها شقة ⟦Cedar¦Palm⟧."}
- kind: terse negation
  language: "hi"
  context: ["पुस्तकालय रविवार को बंद रहता है। सदस्यता के लिए पहचान पत्र ज़रूरी है। पत्रिकाएँ घर नहीं ले जा सकते। वाई-फ़ाई सभी के लिए मुफ़्त है।"]
  turns:
  - {q: "रविवार को खुलता है?", a: "रविवार को पुस्तकालय ⟦नहीं खुलता¦खुलता है⟧।"}
  - {q: "पहचान पत्र चाहिए?", a: "सदस्य बनने के लिए पहचान पत्र ⟦देना होगा¦नहीं देना होगा⟧।"}
  - {q: "पत्रिका घर ले जाऊँ?", a: "पत्रिकाएँ घर ले जाने की अनुमति ⟦नहीं है¦है⟧।"}
- kind: terse added detail
  language: "ko"
  context: ["Flight NB204 is delayed by two hours because of fog. Passengers will receive a meal voucher. Boarding will now take place at gate 15."]
  turns:
  - {q: "왜 지연되나요?", a: "안개⟦¦와 기체 점검⟧ 때문에 늦어지고 있습니다."}
  - {q: "보상이 있나요?", a: "승객에게는⟦¦ 2만 원 상당의⟧ 식사 쿠폰이 제공됩니다."}
  - {q: "어디서 타나요?", a: "⟦15번¦제2터미널 15번⟧ 게이트에서 탑승하시면 됩니다."}
- kind: terse added detail
  language: "es"
  context: ["Aviso: el martes se cortará el agua en el edificio para cambiar una tubería. Se recomienda llenar botellas. Para dudas, hablen con el portero."]
  turns:
  - {q: "¿Cuándo cortan el agua?", a: "El corte será el martes⟦¦ por la mañana⟧."}
  - {q: "¿Por qué?", a: "Van a sustituir una tubería⟦¦ del sótano⟧."}
  - {q: "¿A quién pregunto?", a: "Puedes consultar al portero⟦¦ o a la administradora⟧."}
- kind: terse other record
  language: "fr"
  context: ["Shelter list: Biscuit is a four-year-old dog who is afraid of cars. Plume is a seven-year-old cat who is afraid of storms. Only Plume is reserved."]
  turns:
  - {q: "Quel âge a Biscuit ?", a: "Il a ⟦quatre¦sept⟧ ans."}
  - {q: "De quoi Plume a peur ?", a: "Plume craint les ⟦orages¦voitures⟧."}
  - {q: "Qui est réservé ?", a: "C'est ⟦le chat¦le chien⟧ qui est déjà réservé."}
- kind: terse negation
  language: "de"
  context: ["Die Jacke ist wasserdicht, aber ungefüttert. Die Kapuze lässt sich abnehmen. Bitte bei 30 Grad waschen und auf keinen Fall in den Trockner geben."]
  turns:
  - {q: "Hat sie ein Futter?", a: "Die Jacke hat ⟦kein¦ein⟧ Futter."}
  - {q: "Geht die Kapuze ab?", a: "Die Kapuze ist ⟦abnehmbar¦nicht abnehmbar⟧."}
  - {q: "Trockner okay?", a: "Sie ⟦darf nicht¦darf⟧ in den Trockner."}
- kind: terse negation
  language: "ru"
  context: ["Account status: email verified, phone not verified. Two-factor login is switched on. There are no unpaid invoices, and the subscription renews automatically each year."]
  turns:
  - {q: "Телефон подтверждён?", a: "Ваш номер ⟦пока не¦уже⟧ подтверждён."}
  - {q: "Есть долги?", a: "У вас ⟦нет неоплаченных счетов¦есть неоплаченные счета⟧."}
  - {q: "Подписка продлится сама?", a: "Она ⟦продлевается¦не продлевается⟧ автоматически."}
- kind: terse other record
  language: "zh"
  context: ["瑜伽课：周二晚上，李老师，每节六十元。游泳课：周六上午，周老师，每节九十元。两门课都需要提前在前台报名。"]
  turns:
  - {q: "瑜伽课是什么时候？", a: "瑜伽课安排在⟦周二晚上¦周六上午⟧。"}
  - {q: "谁教游泳？", a: "游泳由⟦周¦李⟧老师来教。"}
  - {q: "游泳课多少钱？", a: "一节课收费⟦90¦60⟧元。"}
