sentiment:
  lexicon: [lexicon]
  negated_positive: -0.9
  negated_negative: -0.6
  far_negated: 0.6
  negative_weight: 1.2
  closing_weight: 1.3
  min_opinion: 0.75
  min_balance: 0.15
  neutral_band: 0.02
  bare_negation:
    {verbal: -0.6, fused: -0.6, compound_verbs: -0.55, particles: -0.6, absence: -0.6, long_predicates: -0.6, denied_clauses: -0.5,
     without: -0.3, neither: -0.6, concord: -0.2, ellipses: -0.6, far_from: -0.6}
  modifiers:
    intensifiers:
      words:
        - çok|çook|cok|çk|gayet|oldukça|aşırı|gerçekten|cidden|hakikaten|kesinlikle|epey|epeyce|bayağı|baya|acayip|resmen
        - inanılmaz|tamamen|fazlasıyla|müthiş|aşşırı|en|tam|şiddetle
        - son derece
        - tek kelime
      after: 1.35
      negated: 0.8
    softeners:
      words: [biraz, birazcık, azıcık, bir tık, bi tık, hafiften, nispeten, kısmen, ufak, ufak tefek, sanki]
      after: 0.65
    scarcity:
      words: [az, nadiren]
      after: -0.7
      on_negative: -0.4
      gap: 0
      alone: -0.7
    excess:
      words: [fazla, gereğinden fazla, haddinden fazla]
      after: 0.6
      on_negative: 1.3
      gap: 0
      alone: -0.3
    # To solve something bad is good.
    remedies:
      words:
        - (<faults>|ağrı|şikayet|mağduriyet hemen|hızlıca|anında|kolayca|tamamen?) çöz|gider|hallet/v|hallol|düzelt (~<negative>)
      before: -0.7
    contrast:
      words: [ama|fakat|ancak|lakin|yalnız|yanlız|oysa|halbuki, ne var ki, gel gör ki]
      reach: sentence
      before: 0.5
      after: 1.35
    # "Eşim sevdi, ben sevmedim": the writer's own view counts for more.
    own_view:
      words:
        - (eşim|kardeşim|arkadaşım|annem|herkes ... <comma>) ben|biz|bence (~de|da)
      reach: sentence
      before: 0.4
    concession:
      words: [rağmen, karşın, +se|+sa|+yse|+ysa de|da|bile]
      reach: clause
      before: 0.35
    # A stated verdict outweighs a side issue.
    side_issues:
      words:
        - tek (sorun|sıkıntı|problem|kusur|eksi|eksik/n|kötü|olumsuz|dezavantaj|şikayet|eleştiri|beğen|negatif)
        - birkaç|ufak|küçük (tefek|bir|bi? harf|yazım? hata|kusur|aksaklık/n|eksik/n|pürüz)
        - (<start>|ama) sadece
        - eksi|olumsuz olarak
      reach: sentence
      after: 0.35
    # A single merit does not save the rest.
    sole_merits:
      words:
        - tek (güzel|iyi|olumlu yan|taraf|şey|özellik/n|yön)
        - tek (artı|artısı|avantaj)
      reach: sentence
      after: 0.1
    exceptions:
      words: [dışında, haricinde, hariç, harici]
      reach: clause
      before: 0.4
    summaries:
      words:
        - onun|bunun|bunlar|onlar dışında|haricinde|harici
        - yine|gene de
        - yinede|genede|kısacası|özetle|velhasıl
        - genel|sonuç olarak
        - gerisi
        - geri kalan
        - her|bütün|tüm şey|bunlar rağmen
      reach: sentence
      before: 0.5
      after: 1.35
    nowadays:
      words:
        - (eskiden|önceden|önceleri|başta|başlarda ... <comma>?) artık|şimdi|sonra|sonradan (~değil|öyle)
        - (gün|hafta|ay ... <comma>) sonra|sonrasında|ardından
        - (başla/v <comma>?) sonra|sonradan
        - (<comma>) artık|şimdi (~değil|öyle|deil|diil)
      reach: sentence
      before: 0.4
    # What is denied after `ama` is the point of the sentence.
    denied:
      words:
        - ama|fakat|ancak (<set_against>? hiç? öyle? değil|deil|diil <end>)
      reach: sentence
      before: 2
  names:
    by_capital: true
    not_after: [çok, gayet, ürün, bir, ve, ama, gerçekten, kesinlikle, aşırı, en, tam, kargo, fiyat, kalite, hiç, biraz, için, gel, güzel]
    known: [Sefiller, Sevgi, Mutlu, Özen, Özenç, Huzur, Şirin, Nazik, Güven, Sevinç, Neşe, Başar]
  examples:
    positive:
      - "Eksisi: yok."
      - Bel ağrım geçti.
      - Şarjı üç gün gidiyor.
      - Otel harikaydı, çalışanlar çok ilgiliydi.
      - Teslimatta hiçbir sorun yaşamadık.
      - Oda küçük ama çok sevimli.
      - Geç gelmesine rağmen yemek lezzetliydi.
      - Aldığıma pişman değilim.
      - Hiç fena değil.
      - Sorunsuz çalışıyor.
      - Sorunu hemen çözdüler.
      - Kullanması çok kolay.
      - Beğenmemek elde değil.
      - Gözünüz kapalı alabilirsiniz.
      - Kitabı elimden bırakamadım.
      - Tadına doyamadık.
      - bayildim cok sik duruyor
      - Telefon donmuyor, kasmıyor.
      - Tek kusuru kısa kablosu. Çok memnunum.
      - Hayatımda bu kadar güzel bir koy görmedim.
      - Keşke daha önce alsaymışım.
      - Mutlaka denenmeli.
      - Diyecek söz yok.
      - Aldığınıza pişman olmazsınız.
      - Hiç sıkıntı çekmedik.
      - Keşke hiç bitmeseydi.
      - Uzun yola değiyor.
      - Gayet iyi çalışıyor.
      - İki günde geldi, teşekkürler.
      - Eskiden gürültülüydü, artık değil.
      - Kötü yorumlara bakmayın, çok memnunuz.
      - Pili beş gün dayanıyor.
      - Kitabı bir gecede bitirdim.
      - Bu şube daha iyi.
    negative:
      - "Artısı: yok."
      - Yönetimin umurunda değil.
      - Beğenmedim.
      - BEĞENMEDİM
      - hic begenmedik
      - Yatak hiç rahat değildi.
      - Kimseye tavsiye etmem.
      - Mekan güzel ama yemekler soğuk geldi.
      - Bir haftada bozuldu.
      - Oyun takılıyor.
      - Bina dökülüyor.
      - Çorba lezzetsizdi.
      - Sorunu çözmediler.
      - Ne ucuz ne lezzetli.
      - Kumaşı daha kaliteli olabilirdi.
      - Keşke almasaydım.
      - Siyah istedim, beyaz gönderilmiş.
      - Görseldekiyle alakası yok.
      - Paranıza yazık, uzak durun.
      - Kalite sıfır.
      - Eskiden çok iyiydi.
      - Şarjı yarım gün bile gitmiyor.
      - Böyle kötü bir hizmet görmedim.
      - Sağlam mı? Hayır.
      - Görevliler cana yakın değildi.
      - Havuz bir hafta temizlenmedi.
      - Tek iyi yanı ucuz olması, gerisi vasat.
      - Geçen yaz harikaydı, bu yaz sıradan.
      - Güzeldi, artık değil.
      - Eskiden temizdi ama şimdi öyle değil.
      - Herkes sevdi, ben değil.
      - Odada sabun yoktu.
      - Çorba soğuk geldi.
      - Kargo epey geç geldi.
    neutral:
      - Saç kurutma makinesi aldım.
      - Korku ve öfke üzerine bir roman.
      - Toplantı salı günü oldu.
      - Pakette üç parça var.
      - Koltuk rahat mı?
      - Elma ve malzeme hemen masada.
      - Yorum yok.
      - Henüz denemedim.
      - Saunayı kullanmadım.
      - Sık uğranan yerlerden biri.
      - Sokağın adı değişmiş.
      - Kılavuzu okuyunca parçaları saydım.
      - İyi çalışmalar.
      - Zalim kral sonunda öldürülüyor.
      - Otelde bir gece kaldık.
      - Paket bir süre önce verildi.
      - Dün yemeğe gittik.
