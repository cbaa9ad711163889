# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [beğenmediğim bir şey yok, beğenmediğim bir şey olmadı, özel bir şey yok]
  words:
    articles: [bir, bi]
    list_closers: [ve, veya, ile, hem, "&"]
    turns: [ama, fakat, ancak, lakin, çünkü, rağmen, yalnız, oysa]
    fillers: [de, da, ise, bile, zaten, bence, genel olarak, her zaman, hep, daha, pek, o kadar, bir o kadar]
    postpositions: [için, göre, kadar, gibi, sonra, önce, dolayı, rağmen]
    no_nouns: [
      <verbs>, <light_verbs>, hemen, tamam, tamamen, neden, zaman, hatta, yoksa, neyse, kimse, henüz, yani, artık, aslında,
      ayrıca, aynı, bazı, bazen, belli, birlikte, dakika, dolayı, durum, dün, eğer, evet, gece, gene, genel, geri, gün, hafta,
      hal, hala, hayat, hayır, hep, her, insan, iş, iki, ilk, kere, kesin, kez, kişi, konu, lira, olay, önce, saat, sabah,
      sefer, sene, son, sonra, sonuç, süre, şekil, şekl, tane, taraf, tek, yeni, yıl, yine, yüzden, zaten, sadece, herkes,
      gibi, göre, kadar, diye, değil, yok, hiç, özellikle, sürekli, bütün, tüm, ne, nasıl, eş, oğl, kız, anne, baba, arkadaş,
      çocuk/n, hediye, akşam, ay, kendi, başka, diğer, biri, şimdi, bugün, mutlaka, haliyle, halinde, olarak, içinde, tekrar, tabi, tabii, ayrı, açı, üzeri, yanında,
      yön, civar, itibariyle, anlamıyla, açıkçası, genelde, gerçi, belki, bari, üstelik/n, yaklaşık/n, ora, oysa
    ]
    # What is said of the purchase as a whole.
    whole_verdicts: [teşekkür, tşk, pişman]
    mere_topics: [bura, burası, deneyim, alışveriş]
    vague_terms: [kalite, malzeme, boyut]
    asking: [mi, mı, mu, mü]
    likewise: [özellikle, hele]
    chilled: [bira, ayran, limonata, kola, dondurma, içecek/n, meze]
    lasting: [pil, batarya, şarj, şarz]
    amounts: [porsiyon, çeşit, menü, kapasite, hafıza]
    excepts:
      - (aynı şeyi|aynısını) <word> (için söyleyemem|söyleyemeyeceğim|söyleyemiyorum)
      # With its predicate left out: "ama servis değil".
      - (ama|fakat|ancak|<comma>) <word> (ise? pek? öyle? değil <end>)
    pros:
      - (~ve) artıları|artılar (<colon>)
      - (<start>) artıları|artılar|artısı|artı|avantajları|olumlu (<colon>|<dash>|<line_break>)
      - (<start>) olumlu|iyi yönleri|yanları (<colon>|<dash>|<line_break>)
    cons:
      - (~ve) eksileri|eksiler (<colon>)
      - (<start>) eksileri|eksiler|eksisi|eksi|dezavantajları|olumsuz (<colon>|<dash>|<line_break>)
      - (<start>) olumsuz|kötü yönleri|yanları (<colon>|<dash>|<line_break>)
      - tek eksisi|kusuru|dezavantajı
  determiners: [articles]
  coordinators: [list_closers]
  clause_breaks: [turns]
  exceptions: [excepts]
  praise_headings: [pros]
  complaint_headings: [cons]
  not_targets: [no_nouns]
  stand_ins: [mere_topics]
  borrows: {vague_terms: [food]}
  min_weight: 0.8
  min_alone: 1.3
  before_term: 1
  echoes: [likewise]
  head: last
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # "harika bir otel"
    described: {side: right, needs: [articles], over: [articles], within: 1, lists: false}
    # "yemekler de çok güzel"
    subject: {side: left, over: [fillers], within: 2}
    # "hızlı kargo"
    noun_after: {side: right, over: [], within: 0, not_before: [postpositions], lists: false}
    unlisted_described: {side: right, needs: [articles], over: [articles], within: 1, targets: any, lists: false}
    # "çorba masaya soğuk geldi"
    near_left: {side: left, within: 4, not_before: [postpositions]}
    unlisted_subject: {side: left, over: [fillers], within: 1, targets: any}
    near_right: {side: right, within: 4, stop_at: [punctuation, turns, list_closers]}
    # "oda geniş, aydınlık ve sessizdi"
    further_predicate: {side: left, within: 7, stop_at: [sentence_end], lists: false}
    # "Servis mi? Berbat."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [asking], stop_at: [], within: 1, lists: false}

  senses:
    cold: {words: [soğuk/n], weights: {chilled: 1.2, drinks: -1.5, food: -1.5, room: -1.5, service: -1.5, ambience: -1.2}}
    warm: {words: [sıcak/n], weights: {chilled: -1.5, food: 1, ambience: 1.5, service: 1.5, battery: -1.5}}
    long: {words: [uzun], weights: {lasting: 1.5, service: -1.5, delivery: -1.5}}
    high: {words: [yüksek/n], weights: {price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5, sound: 1, ambience: -1.2}}
    low: {words: [düşük/n], weights: {price: 1.5, quality: -1.5, performance: -1.5, sound: -1.2, picture: -1.2, battery: -1.2}}
    big: {words: [büyük/n, kocaman], weights: {amounts: 1.5, room: 1.5, food: 1, picture: 1, facilities: 1, ambience: 1}}
    small: {words: [küçük/n, ufak/n], weights: {overall: -1, amounts: -1.5, room: -1.2, food: -1.2, picture: -1, facilities: -1, size: -1}}
    heavy: {words: [ağır], weights: {service: -1.5, food: -1.2, performance: -1.5, size: -1}}
    okay:
      words: [normal, ortalama, standart, idare et/v, orta, fena değil, eh işte]
      neutral_for: [overall, food, drinks, service, ambience, price, room, quality]
    dry: {words: [kuru], weights: {food: -1.3}}

  examples:
    - Mezeler harika, özellikle humus. => food+ Mezeler, food+ humus
    - Yemekler fena değildi ama servis hızlı değildi. => food+ Yemekler, service- servis
    - Personel kibar, oda kirli. => service+ Personel, cleanliness- oda
    - Havuzu ve saunayı çok beğendik. => facilities+ Havuzu, facilities+ saunayı
    - Balık ve salata harikaydı. => food+ Balık, food+ salata
    - Çorbayı beğenmedim. => food- Çorbayı
    - Harika bir otel. => overall+ otel
    - Mükemmel konum. => location+ konum
    - Çok pahalı. => price-
    - Tavsiye ederim. => overall+
    - Çorba soğuk, bira soğuk. => food- Çorba, drinks+ bira
    - Fiyatlar düşük ama performans da düşük. => price+ Fiyatlar, performance- performans
    - Porsiyonlar büyük. => food+ Porsiyonlar
    - Müzik çok yüksekti. => ambience- Müzik
    - Ekranı mükemmel, sesi zayıf. => picture+ Ekranı, sound- sesi
    - Yatağı çok rahattı. => room+ Yatağı
    - Trambolin berbat. => - Trambolin
    - Kargo yavaş, ambalaj özensiz. => delivery- Kargo, packaging- ambalaj
    - Uygulama kullanışsız. => app- Uygulama
    - Kurulumu kolay. => usability+ Kurulumu
    - Tasarımı şık, boyutu ideal. => design+ Tasarımı, size+ boyutu
    - Kumaşı yumuşacık. => quality+ Kumaşı
    - Bataryası çok başarılı. => battery+ Bataryası
    - Garsonlar ilgisizdi. => service- Garsonlar
    - Çok lezzetliydi. => food+
    - Fiyatlar normal. => price= Fiyatlar
    - Mekan çok güzel. => ambience+ Mekan
    - Burası harika. => overall+
    - Köftenin kalitesi çok iyi. => food+ Köftenin
    - Otopark güzel mi? =>
    - İki kahve söyledik. =>
    - Servis mi? Berbat. => service- Servis
    - Konum 👍 kahvaltı 👎 => location+ Konum, food- kahvaltı
    - "Artıları: konum, personel. Eksileri: havuz ve otopark. => location+ konum, service+ personel, facilities- havuz, facilities- otopark"
    - Tek eksisi otopark. => facilities- otopark
    - Yemekler güzeldi ama servis öyle değildi. => food+ Yemekler, service- servis
