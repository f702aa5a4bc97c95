# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: new value
  language: "ja"
  context:
  - |-
    Check-in at the Hoshino Bay Inn starts at 3 pm. Breakfast is served on the second floor from 7 am. The outdoor bath is open until 11 pm, and parking costs 800 yen per night.
  turns:
  - q: 朝食はどこで何時からですか。
    a: |-
      朝食は⟦2¦5⟧階で、午前⟦7¦8⟧時からご利用いただけます。
  - q: 駐車場はいくらですか。
    a: |-
      駐車料金は1泊⟦800¦1,200⟧円です。⟦¦事前の予約が必要です。⟧
- kind: new value
  language: "tr"
  context:
  - |-
    Karaova Kalesi 13. yüzyılda inşa edilmiş ve 2011 yılında restore edilmiştir. Kalenin yedi kulesi vardır. Pazartesi hariç her gün ziyarete açıktır. Giriş ücreti 90 liradır, öğrenciler ücretsiz girer.
  turns:
  - q: Kale ne zaman yapıldı?
    a: |-
      Kale ⟦13.¦15.⟧ yüzyılda yapılmış, ⟦2011¦2004⟧ yılında restore edilmiştir.
  - q: Giriş ne kadar?
    a: |-
      Giriş ⟦90¦120⟧ liradır ve ⟦öğrenciler¦emekliler⟧ ücret ödemez.
- kind: new value
  language: "de"
  context:
  - |-
    The Falk City e-bike has a range of up to 90 km. Its battery charges fully in four hours and can be removed. The bike weighs 23 kg and is assembled in Portugal.
  turns:
  - q: Wie weit komme ich mit einer Ladung?
    a: |-
      Sie kommen bis zu ⟦90¦120⟧ km weit. Der Akku ist nach ⟦vier¦sechs⟧ Stunden wieder voll.
  - q: Wo wird das Rad gebaut?
    a: |-
      Es wird in ⟦Portugal¦Tschechien⟧ montiert.⟦¦ Der Motor stammt aus Japan.⟧
- kind: new value
  language: "fr"
  context:
  - |-
    Le fromage de Valserre est fabriqué avec du lait de brebis et affiné six mois en cave. Il est produit par douze fermes de la vallée. Une fête lui est consacrée chaque année en septembre.
  turns:
  - q: Comment est fait ce fromage ?
    a: |-
      Il est à base de lait de ⟦brebis¦chèvre⟧ et vieillit ⟦six¦neuf⟧ mois en cave.
  - q: Qui le produit, et y a-t-il une fête ?
    a: |-
      ⟦Douze¦Vingt⟧ fermes le produisent, et la fête a lieu en ⟦septembre¦juillet⟧.
- kind: new value
  language: "es"
  context:
  - |-
    With the Basic account you can withdraw up to 600 euros a day. Transfers within Europe are free. A replacement card costs 8 euros and arrives in about a week. Phone support closes at 9 pm.
  turns:
  - q: ¿Cuánto puedo sacar al día?
    a: |-
      Puedes retirar hasta ⟦600¦900⟧ euros diarios.
  - q: He perdido la tarjeta, ¿cuánto cuesta otra?
    a: |-
      Una tarjeta nueva cuesta ⟦8¦12⟧ euros y tarda aproximadamente ⟦una semana¦dos días⟧ en llegar.
- kind: new value
  language: "it"
  context:
  - |-
    Il Teatro Belmonte riaprirà il 14 ottobre dopo due anni di lavori. La sala avrà 480 posti. La stagione sarà inaugurata da una commedia diretta da Livia Serra. Gli abbonamenti partono da 110 euro.
  turns:
  - q: Quando riapre il teatro?
    a: |-
      Riapre il ⟦14¦24⟧ ottobre con una commedia diretta da ⟦Livia Serra¦Marta Conti⟧.
  - q: Quanti posti ha?
    a: |-
      La sala avrà ⟦480¦620⟧ posti⟦¦, distribuiti su tre livelli⟧.
- kind: new value
  language: "pt"
  context:
  - |-
    The grey reed frog lives in wetlands in northern Brazil. It feeds mainly on ants and grows to three centimetres. Females lay about 200 eggs in the rainy season. The species was described in 1997.
  turns:
  - q: Onde vive essa rã e o que come?
    a: |-
      Ela vive em áreas alagadas do ⟦norte¦sul⟧ do Brasil e come principalmente ⟦formigas¦besouros⟧.
  - q: Quantos ovos põe?
    a: |-
      As fêmeas põem cerca de ⟦200¦500⟧ ovos na estação ⟦chuvosa¦seca⟧.
- kind: new value
  language: "nl"
  context:
  - |-
    Huisartsenpraktijk De Linde verhuist op 1 maart naar de Molenstraat 18. Het telefoonnummer blijft hetzelfde. Bloedprikken kan voortaan op dinsdagochtend zonder afspraak. Herhaalrecepten liggen na twee werkdagen klaar bij de apotheek.
  turns:
  - q: Wat is het nieuwe adres?
    a: |-
      Vanaf 1 ⟦maart¦mei⟧ zit de praktijk aan de ⟦Molenstraat¦Kerkstraat⟧ 18.
  - q: Wanneer kan ik bloed laten prikken?
    a: |-
      Dat kan op ⟦dinsdagochtend¦donderdagmiddag⟧, en u heeft ⟦geen¦een⟧ afspraak nodig.
- kind: new value
  language: "pl"
  context:
  - |-
    The Wisna Half Marathon starts at 9 am on 12 April from the Old Market. The entry fee is 140 zloty and the field is limited to 3,000 runners. The time limit is three hours.
  turns:
  - q: Kiedy i skąd rusza bieg?
    a: |-
      Bieg rusza 12 ⟦kwietnia¦maja⟧ o godzinie ⟦9:00¦11:00⟧ ze Starego Rynku.
  - q: Ile kosztuje udział?
    a: |-
      Opłata startowa wynosi ⟦140¦180⟧ zł⟦¦ i obejmuje koszulkę⟧.
- kind: new value
  language: "ru"
  context:
  - |-
    Магазин «Домовой» доставляет заказы за два дня. При покупке от 3000 рублей доставка бесплатна, в остальных случаях она стоит 290 рублей. Заказ хранится в пункте выдачи семь дней. Оплатить можно только картой.
  turns:
  - q: Сколько стоит доставка?
    a: |-
      Доставка стоит ⟦290¦350⟧ рублей, а при заказе от ⟦3000¦5000⟧ рублей она бесплатна.
  - q: Сколько хранится заказ и как платить?
    a: |-
      Заказ ждёт вас ⟦неделю¦две недели⟧, оплата принимается только ⟦картой¦наличными⟧.
- kind: new value
  language: "zh"
  context:
  - |-
    Lumora Robotics was founded in Suzhou in 2017 and makes warehouse robots. It employs 650 people and exports to 22 countries. The company plans to open a second factory in Vietnam next year.
  turns:
  - q: 这家公司是做什么的？
    a: |-
      该公司⟦2017¦2013⟧年成立于⟦苏州¦深圳⟧，生产⟦仓储¦手术⟧机器人。
  - q: 有什么扩张计划？
    a: |-
      公司计划明年在⟦越南¦泰国⟧开设第二家工厂。
- kind: new value
  language: "ja"
  context:
  - |-
    社内規定：出張の申請は出発の5日前までに部長へ提出してください。宿泊費の上限は1泊12,000円です。精算は帰着後10日以内に行い、領収書を必ず添付してください。
  turns:
  - q: 出張の申請はどうすればいいですか。
    a: |-
      出発の⟦5¦3⟧日前までに⟦部長¦総務課⟧へ提出してください。
  - q: ホテル代の上限は？
    a: |-
      上限は1泊⟦12,000¦15,000⟧円で、精算には領収書が⟦必要¦不要⟧です。
- kind: new value
  language: "tr"
  context:
  - |-
    The evening English course lasts ten weeks and meets on Wednesdays. Classes have at most 12 students. The fee is 4,200 lira, including the textbook. A placement test is required before enrolment.
  turns:
  - q: Kurs ne kadar sürüyor?
    a: |-
      Kurs ⟦on¦sekiz⟧ hafta sürüyor ve dersler ⟦çarşamba¦cuma⟧ günleri yapılıyor.
  - q: Ücreti nedir?
    a: |-
      Ücret ⟦4.200¦3.600⟧ lira olup ders kitabı fiyata ⟦dahildir¦dahil değildir⟧.
- kind: new value
  language: "de"
  context:
  - |-
    Liebe Mieter, am 9. November werden zwischen 8 und 12 Uhr die Rauchmelder geprüft. Wer nicht zu Hause ist, kann den Schlüssel bei Herrn Albrecht im Erdgeschoss abgeben. Die Prüfung ist kostenlos.
  turns:
  - q: Was passiert im November?
    a: |-
      Am ⟦9.¦19.⟧ November werden ⟦vormittags¦nachmittags⟧ die ⟦Rauchmelder¦Wasserzähler⟧ kontrolliert.
  - q: Und wenn ich arbeiten muss?
    a: |-
      Dann können Sie Ihren Schlüssel bei Herrn ⟦Albrecht¦Neumann⟧ im Erdgeschoss lassen.
- kind: new value
  language: "fr"
  context:
  - |-
    Version 6 of Notefold adds offline editing and a dark theme. It requires at least 4 GB of memory. Support for version 5 ends in December. Existing customers can upgrade free of charge.
  turns:
  - q: Quoi de neuf dans la version 6 ?
    a: |-
      Elle apporte ⟦la modification hors ligne¦la dictée vocale⟧ et un thème sombre. Il faut au moins ⟦4¦8⟧ Go de mémoire.
  - q: Jusqu'à quand la version 5 est-elle prise en charge ?
    a: |-
      Jusqu'en ⟦décembre¦mars⟧, et la mise à niveau est ⟦gratuite¦payante⟧ pour les clients actuels.
- kind: new value
  language: "es"
  context:
  - |-
    La línea 4 del tranvía de Valdemar se inauguró en 2022 y une el puerto con la universidad. Tiene 17 paradas y el trayecto completo dura 35 minutos. El billete sencillo cuesta 1,40 euros.
  turns:
  - q: ¿Adónde va la línea 4?
    a: |-
      Conecta el puerto con ⟦la universidad¦el aeropuerto⟧ y tiene ⟦17¦21⟧ paradas.
  - q: ¿Cuánto cuesta y cuánto tarda?
    a: |-
      El billete vale ⟦1,40¦1,80⟧ euros y el recorrido dura ⟦35¦50⟧ minutos.⟦¦ Pasa un tranvía cada diez minutos.⟧
- kind: new value
  language: "it"
  context:
  - |-
    The painter Nora Castell was born in Trieste in 1911 and studied in Vienna. She is best known for her harbour scenes. About 90 of her works are held by the city museum.
  turns:
  - q: Dove è nata e dove ha studiato?
    a: |-
      È nata a ⟦Trieste¦Genova⟧ nel 1911 e ha studiato a ⟦Vienna¦Parigi⟧.
  - q: Per cosa è nota?
    a: |-
      È nota soprattutto per ⟦le vedute di porti¦i ritratti di bambini⟧. Il museo cittadino conserva circa ⟦90¦140⟧ sue opere.
- kind: new value
  language: "pt"
  context:
  - |-
    A cooperativa Serra Alta reúne 240 produtores de café e colheu 18 mil sacas no ano passado. O principal comprador é a Alemanha. A presidente, Helena Prado, anunciou a construção de um novo armazém.
  turns:
  - q: Qual é o tamanho da cooperativa?
    a: |-
      Ela tem ⟦240¦320⟧ produtores e colheu ⟦18¦25⟧ mil sacas no ano passado.
  - q: Quem mais compra o café?
    a: |-
      O maior comprador é a ⟦Alemanha¦Itália⟧⟦¦, seguida pelo Japão⟧.
- kind: new value
  language: "zh"
  context:
  - |-
    清风牌空气净化器适用于40平方米以内的房间，滤网建议每六个月更换一次。指示灯变红表示需要更换滤网。整机保修两年，滤网不在保修范围内。
  turns:
  - q: 滤网多久换一次？
    a: |-
      建议每⟦半年¦三个月⟧更换一次，指示灯变⟦红¦黄⟧时就该换了。
  - q: 保修多久？
    a: |-
      整机保修⟦两¦三⟧年，⟦不包括¦包括⟧滤网。
- kind: new value
  language: "ru"
  context:
  - |-
    The night train to Belogorsk leaves at 22:40 from platform 3 and arrives at 07:15. Bed linen is included in the fare. The dining car is carriage 8, and small pets may travel in carriers.
  turns:
  - q: Когда отправляется поезд?
    a: |-
      Поезд отправляется в ⟦22:40¦23:10⟧ с ⟦третьей¦пятой⟧ платформы и прибывает в 07:15.
  - q: Бельё входит в стоимость? Где ресторан?
    a: |-
      Бельё ⟦входит¦не входит⟧ в стоимость билета, а ресторан находится в вагоне № ⟦8¦6⟧.
