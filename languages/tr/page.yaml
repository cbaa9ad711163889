# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: tr
  blanks: [yok, hiçbiri, hiçbir şey, yorum yok, yorumum yok, yorumsuz, fikrim yok, cevap yok, boş, tarih yok]
  words:
    title: Yorumlar
    hint: Yazılanları okumak için herhangi bir sayıyı seçin.
    reviews: "{n} yorum"
    of_reviews: "{n} yorumdan {part} tanesi"
    number: "no. {n}"
    label_negative: Olumsuz
    label_neutral: Nötr
    label_positive: Olumlu
    mean_stars: "{top} üzerinden ortalama"
    mixed: Hem öven hem şikâyet eden
    empty: Boş yanıtlar
    unread: Okunmayan dillerde
    none: Hiçbir şey bulunamadı.
    more: Daha fazla
    close: Kapat

    complaints: Şikâyetler
    praise: Övgüler
    top_complaints: Başlıca şikâyetler
    top_praise: Başlıca övgüler
    all_topics: Tüm konular
    no_topic: Diğer konular

    worst: En çok ilgi gerektiren
    worst_by_chance: En düşük sonuç, ancak rastlantı olabilir
    worst_negative: "{n} yorumunda olumsuzların oranı {share}; diğerlerinde {others}."
    worst_complaining: "{n} yorumunda şikâyet oranı {share}; diğerlerinde {others}."
    by_group: "{column} bazında"
    heat_map: Her konudan şikâyet eden yorumların oranı. Yorum sayısı da gözetilerek en kötüler önce gelir.
    negative_reviews: Olumsuz yorumlar
    stands_out: ▲ Diğerlerinden, rastlantıyla açıklanamayacak kadar yüksek.
    small: çok az
    small_groups: "{n} yorumdan azı olanlar sıralanmaz."
    hidden_groups: "Gösterilmeyen satırlar: {n}."
    pooled_groups: "Yalnızca dosyadaki ilk {n} tanesi ayrı sayılır."
    no_group: (belirtilmemiş)
    other_groups: (diğerleri)

    by_day: Günlere göre
    by_week: Haftalara göre
    by_month: Aylara göre
    by_quarter: Çeyreklere göre
    by_year: Yıllara göre
    week_of: "{date} haftası"
    trends: "Şikâyet içeren yorumların yüzdesi. Soluk çubuklar {n} yorumdan azına dayanır."
    group_trends: Her birinin olumsuz yorumları ve en sık şikâyetleri. Belirgin değişimler önce gelir.
    worse: Kötüleşiyor
    better: İyileşiyor
    steady: Belirgin bir değişim yok
    unsure: Rastlantı olabilir
    change: "yorumlardaki payı {before} iken {period} itibarıyla {after}"
    undated: "Tarihsiz yorumlar: {n}."
    stray_dates: "Tarihi diğerlerinden çok uzak olduğu için dışarıda bırakılanlar: {n}."

    low_ratings: Düşük puanlara eşlik edenler
    costs: Bir konudan şikâyet eden yorumların ve diğer tüm yorumların ortalama puanı.
    no_costs: Düşük puanlarla belirgin biçimde ilişkili bir konu yok.
    unrated: "Puansız yorumlar: {n}."
    mismatches: Metin ile puanın çeliştiği yorumlar
    high_but_negative: Yüksek puan, olumsuz metin
    low_but_positive: Düşük puan, olumlu metin

    negated: En sık olumsuzlanan ifadeler
    doubtful: En belirsiz olanlar
    doubtful_note: Bunlar başka bir etiket almaya çok yakındı; kendiniz okuyun.
    all_reviews: Yorumlar
    all: Tümü
    listed: "{n} yorumdan rastgele seçilen {part} tanesi gösteriliyor. Sayılar hepsini kapsar."
    marks: Olumsuzlamalar sarıyla işaretlidir.
    weighed: "En çok etkileyenler:"
    method: >-
      Bu yorumları bir program okudu ve bazılarını yanlış anlamış olabilir; karar vermeden önce alıntılara bakın.
      Sayılar, bir konunun kaç kez geçtiğini değil yorum sayısını gösterir; boş yanıtlar sayılmaz.
