# Invented exchanges, model-written and model-labelled. ⟦right¦wrong⟧ marks where one fact can be changed.
- kind: new value
  language: "de"
  context:
  - |-
    Items may be returned within 45 days of delivery. Returns are free by post. Refunds go to the original payment method within five working days. Swimwear and gift cards cannot be returned.
  turns:
  - q: Wie lange kann ich etwas zurückgeben?
    a: |-
      Sie haben ab Lieferung ⟦45¦30⟧ Tage Zeit, und die Rücksendung per Post ist ⟦kostenlos¦kostenpflichtig⟧.
  - q: Was ist ausgeschlossen?
    a: |-
      ⟦Bademode¦Schmuck⟧ und Geschenkkarten können nicht zurückgegeben werden.
- kind: new value
  language: "fr"
  context:
  - |-
    La piscine des Aulnes sera fermée du 3 au 17 février pour le remplacement des filtres. Les abonnés pourront utiliser gratuitement le bassin de Montreval, ouvert de 7 h à 20 h.
  turns:
  - q: Pourquoi la piscine ferme-t-elle ?
    a: |-
      Elle ferme jusqu'au ⟦17¦24⟧ février afin de changer ⟦les filtres¦le carrelage⟧.
  - q: Où nager en attendant ?
    a: |-
      Les abonnés peuvent aller à ⟦Montreval¦Clairbois⟧ sans frais, jusqu'à ⟦20¦22⟧ h.⟦¦ Une navette est prévue.⟧
- kind: new value
  language: "es"
  context:
  - |-
    The Punta Sela lighthouse was built in 1874 by engineer Tomas Arrel. It stands 38 metres tall and was automated in 1969. Visitors can climb it on Saturdays for four euros.
  turns:
  - q: ¿Quién construyó el faro?
    a: |-
      Lo construyó el ingeniero ⟦Tomas Arrel¦Mateo Quiral⟧ en ⟦1874¦1847⟧.
  - q: ¿Se puede subir?
    a: |-
      Sí, se puede subir los ⟦sábados¦domingos⟧ por ⟦cuatro¦seis⟧ euros.
- kind: new value
  language: "it"
  context:
  - |-
    La raccolta della carta avviene il martedì, quella del vetro il venerdì. I bidoni vanno esposti entro le 6 del mattino. Per i rifiuti ingombranti occorre prenotare con tre giorni di anticipo.
  turns:
  - q: Quando ritirano la carta?
    a: |-
      La carta viene ritirata il ⟦martedì¦giovedì⟧; il bidone va messo fuori entro le ⟦6¦8⟧.
  - q: E un vecchio divano?
    a: |-
      Bisogna prenotare il ritiro ⟦tre¦dieci⟧ giorni prima.⟦¦ Il servizio costa 15 euro.⟧
- kind: new value
  language: "pt"
  context:
  - |-
    To reset the Nuvo router, hold the rear button for 12 seconds until the light flashes orange. Restarting takes about two minutes. The default password is printed on the underside of the device.
  turns:
  - q: Como faço para redefinir o roteador?
    a: |-
      Segure o botão traseiro por ⟦12¦20⟧ segundos, até a luz piscar em ⟦laranja¦azul⟧.
  - q: Onde está a senha padrão?
    a: |-
      Ela está impressa ⟦na parte de baixo do aparelho¦na última página do manual⟧.
- kind: new value
  language: "nl"
  context:
  - |-
    Een parkeervergunning voor bewoners kost 96 euro per jaar. Per adres worden maximaal twee vergunningen verstrekt. U vraagt de vergunning online aan en krijgt binnen tien werkdagen bericht van de gemeente.
  turns:
  - q: Wat kost een vergunning?
    a: |-
      U betaalt ⟦96¦120⟧ euro per ⟦jaar¦kwartaal⟧.
  - q: Hoe vraag ik er een aan?
    a: |-
      Dat doet u ⟦via internet¦aan de balie⟧, en u hoort binnen ⟦tien¦vijf⟧ werkdagen of het gelukt is.
- kind: new value
  language: "pl"
  context:
  - |-
    Employees may work remotely up to three days a week with their manager's approval. The company provides a laptop and a monitor, and pays a monthly internet allowance of 80 zloty.
  turns:
  - q: Ile dni mogę pracować zdalnie?
    a: |-
      Możesz pracować zdalnie do ⟦trzech¦dwóch⟧ dni w tygodniu za zgodą ⟦przełożonego¦działu kadr⟧.
  - q: Co zapewnia firma?
    a: |-
      Firma zapewnia laptop i ⟦monitor¦telefon⟧ oraz ⟦80¦150⟧ zł miesięcznie na internet.
- kind: new value
  language: "ru"
  context:
  - |-
    Краеведческий музей Светлоярска основан в 1926 году учителем Павлом Рудиным. В коллекции около 14 тысяч предметов. Музей открыт с 10 до 18 часов, выходной день — понедельник. Билет стоит 250 рублей.
  turns:
  - q: Кто основал музей?
    a: |-
      Музей основал ⟦учитель¦врач⟧ Павел Рудин в ⟦1926¦1936⟧ году.
  - q: Когда он закрыт и сколько стоит вход?
    a: |-
      Музей не работает по ⟦понедельникам¦средам⟧, а вход стоит ⟦250¦400⟧ рублей.⟦¦ Дети проходят бесплатно.⟧
- kind: new value
  language: "zh"
  context:
  - |-
    Economy passengers may check one bag of up to 23 kg. Each extra bag costs 60 dollars. Check-in closes 50 minutes before departure. Power banks must be carried in hand luggage.
  turns:
  - q: 经济舱能托运多少行李？
    a: |-
      经济舱可托运一件不超过⟦23¦30⟧公斤的行李，每多一件收费⟦60¦80⟧美元。
  - q: 充电宝怎么带？
    a: |-
      充电宝必须放在⟦随身行李¦托运行李⟧中。
- kind: new value
  language: "ja"
  context:
  - |-
    みどり台図書館では、一人8冊まで2週間借りられます。延長は1回のみ可能です。休館日は毎週木曜日です。閉館中は、北口の返却ポストをご利用ください。
  turns:
  - q: 何冊まで借りられますか。
    a: |-
      お一人⟦8¦10⟧冊まで、⟦2¦3⟧週間借りられます。
  - q: 休みの日に返却できますか。
    a: |-
      はい、休館日の⟦木曜日¦月曜日⟧でも⟦北口¦東口⟧の返却ポストに返せます。
- kind: new value
  language: "tr"
  context:
  - |-
    The Arda washing machine holds 9 kg and comes with a three-year warranty. Its quick programme takes 25 minutes. The filter should be cleaned once a month to prevent drainage problems.
  turns:
  - q: Kapasitesi ve garantisi nedir?
    a: |-
      Makine ⟦9¦7⟧ kg kapasitelidir ve ⟦üç¦beş⟧ yıl garantilidir.
  - q: Filtreyi ne sıklıkla temizlemeliyim?
    a: |-
      Filtreyi ⟦ayda¦haftada⟧ bir kez temizlemeniz önerilir.
- kind: new value
  language: "de"
  context:
  - |-
    Die Bäckerei Korngold wurde 1988 von Ute Lindner in Kassel gegründet. Heute betreibt sie 14 Filialen und beschäftigt 160 Menschen. Das Mehl stammt von einer Mühle aus der Region.
  turns:
  - q: Wer hat die Bäckerei gegründet?
    a: |-
      ⟦Ute Lindner¦Eva Brandt⟧ gründete sie 1988 in ⟦Kassel¦Fulda⟧.
  - q: Wie groß ist sie heute?
    a: |-
      Sie hat ⟦14¦18⟧ Filialen und ⟦160¦210⟧ Beschäftigte⟦¦, darunter zwölf Auszubildende⟧.
- kind: new value
  language: "fr"
  context:
  - |-
    The home policy covers fire, theft and water damage, with a deductible of 300 euros. Theft must be reported within two days. Damage caused by pets is not covered under any plan.
  turns:
  - q: Quelle est la franchise ?
    a: |-
      La franchise s'élève à ⟦300¦150⟧ euros.
  - q: Que faut-il savoir sur le vol et les animaux ?
    a: |-
      Un vol doit être déclaré sous ⟦deux¦cinq⟧ jours. Les dégâts causés par les animaux ⟦ne sont pas¦sont⟧ couverts.
- kind: new value
  language: "es"
  context:
  - |-
    La beca Almendro ofrece 4.500 euros anuales a estudiantes de ingeniería. El plazo de solicitud termina el 20 de mayo. Se exige una nota media de 7,5 y una carta de motivación.
  turns:
  - q: ¿De cuánto es la beca?
    a: |-
      Son ⟦4.500¦5.200⟧ euros al año para alumnos de ⟦ingeniería¦medicina⟧.
  - q: ¿Qué necesito?
    a: |-
      Necesitas una media de ⟦7,5¦8,5⟧ y una carta de motivación⟦¦, además de dos referencias⟧. Tienes hasta el 20 de ⟦mayo¦junio⟧.
- kind: new value
  language: "it"
  context:
  - |-
    The Monte Lario cable car runs every 20 minutes from April to October. The ride takes eight minutes and reaches 1,640 metres. A return ticket costs 22 euros. Dogs must wear a muzzle.
  turns:
  - q: Ogni quanto parte la funivia?
    a: |-
      Parte ogni ⟦20¦30⟧ minuti, da aprile a ⟦ottobre¦dicembre⟧.
  - q: Quanto costa e quanto dura?
    a: |-
      Andata e ritorno costano ⟦22¦18⟧ euro e la salita dura ⟦otto¦quindici⟧ minuti.
- kind: new value
  language: "pt"
  context:
  - |-
    O abastecimento de água no bairro Vila Serena será interrompido na quarta-feira, das 8h às 16h, para a troca de uma tubulação. Um caminhão-pipa ficará disponível em frente à escola municipal.
  turns:
  - q: Quando vai faltar água?
    a: |-
      O corte será na ⟦quarta-feira¦sexta-feira⟧, das 8h às ⟦16h¦18h⟧.
  - q: Onde consigo água?
    a: |-
      Haverá um caminhão-pipa diante ⟦da escola municipal¦do posto de saúde⟧.
- kind: new value
  language: "nl"
  context:
  - |-
    The novel The Glass Orchard was written by Ilse Varga and published in 2014. It follows a beekeeper in Hungary. The book has 356 pages and has been translated into eleven languages.
  turns:
  - q: Waar gaat het boek over?
    a: |-
      De roman van Ilse Varga gaat over een ⟦imker¦schilder⟧ in ⟦Hongarije¦Roemenië⟧.⟦¦ Het boek is ook verfilmd.⟧
  - q: Is het vertaald?
    a: |-
      Ja, het is in ⟦elf¦zeventien⟧ talen vertaald.
- kind: new value
  language: "pl"
  context:
  - |-
    Rower miejski w Lipnicy jest bezpłatny przez pierwsze 20 minut. Każda kolejna godzina kosztuje 4 zł. System obejmuje 35 stacji i działa od marca do listopada. Rejestracja odbywa się w aplikacji.
  turns:
  - q: Ile kosztuje przejazd?
    a: |-
      Pierwsze ⟦20¦30⟧ minut jest za darmo, a potem płacisz ⟦4¦6⟧ zł za godzinę.
  - q: Kiedy działa system?
    a: |-
      Rowery są dostępne od ⟦marca¦maja⟧ do listopada na ⟦35¦53⟧ stacjach.
- kind: new value
  language: "ru"
  context:
  - |-
    The free Cloudnest plan includes 15 GB of storage. Deleted files stay in the bin for 30 days. Support is available by email only, and the company's servers are located in Finland.
  turns:
  - q: Сколько места в бесплатном тарифе?
    a: |-
      Бесплатный тариф включает ⟦15¦25⟧ ГБ, а удалённые файлы хранятся ⟦30¦60⟧ дней.
  - q: Где находятся серверы?
    a: |-
      Серверы компании расположены в ⟦Финляндии¦Швеции⟧.
- kind: new value
  language: "zh"
  context:
  - |-
    青岚湿地公园于2016年开放，占地420公顷，已记录鸟类180种。最佳观鸟时间是11月。公园免费入园，但须提前一天预约，园内禁止钓鱼。
  turns:
  - q: 什么时候去观鸟最好？
    a: |-
      ⟦11月¦4月⟧最适合观鸟，园内已记录⟦180¦260⟧种鸟类。
  - q: 需要门票吗？
    a: |-
      不需要门票，但要提前⟦一天¦三天⟧预约。⟦¦每天限两千人入园。⟧
