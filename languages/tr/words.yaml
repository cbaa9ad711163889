# Words that carry no opinion. An ending is found only on a stem that the pack lists.
words:
  # Each would be taken for another word: "puf", "must", "yok", and "sinir" with "+sız".
  whole: [püften, müşteri, yoktan, sınırsız]
  negative: [+me|+ma|+mi|+mu|+mez|+maz|+mesin|+masın|+eme|+ama|+yeme|+yama|+emi|+amı|+yemi|+yamı|+emez|+amaz|+yemez|+yamaz]
  # What is set against the clause before it: another time, or the writer.
  set_against: [artık, şimdi, şimdilerde, sonra, sonrası, şuan, ben, biz, bence]
  # These make one predicate with the word before them: "tavsiye etmem", "memnun kalmadım".
  light_verbs: [
    et/v, ol, kal, yaşa/v, yaşan, yaşat, dur, gel, görün, gözük, çık, çıkar, ver, yap, bul, sayıl, gör, yara/v, git/v,
    karşıla/v, karşılaş, tut, çek, sun, hisset/v, hissettir, duy, yarat, oluş, oluştur, bırak, içer, göster, sağla/v,
    rastla/v, değ, denil, denir, söylen, diyebil, de/v, düşün, san, zannet/v, bekle/v, al, taşı, bulun, at
  ]
  # These say how the next verb is done: "iyi kesmiyor".
  manners: [iyi, düzgün, doğru, tam, sağlıklı, yeterince, kolay, net, zamanında, verimli, stabil, akıcı, hızlı, rahat]
  faults: [
    sorun, sıkıntı, problem, hasar, kırık/n, çizik/n, eksik/n, kusur, hata, defo, leke, koku, don, kas, ısın,
    arıza, yırtık/n, ezik/n, gürültü
  ]
  # After these, a denied light verb is good news: "sorun olmadı", "zorluk çekmedik".
  troubles: [
    <faults>, pişman, pişmanlık/n, mağdur, rahatsız, rahatsızlık/n, zorluk/n, kırıklık/n, şikayet, aksaklık/n, aksilik/n, gecik,
    kötü, fena, zor, pahalı, olumsuz, olumsuzluk/n, zarar, dert, ağrı, alerji, tahriş, kaşıntı, sivilce, pas, küf, kir, toz, ter,
    ses, bozul, kırıl, kop, sol, deformasyon, eksiklik/n, yabancılık/n, zahmet, stres, kesinti, sızıntı, pürüz, sıkıcı, kuyruk/n,
    sıra, kalabalık/n, bayat, soğuk/n, ağır, hasarlı, sorunlu, bozuk/n, kirli, gürültülü, küçük/n, dar, tüylen, engel, gerek/n
  ]
  # The first words of phrases such as "göz doldur-" and "cana yakın", which are negated as one.
  idiom_nouns: [
    göz, gönül, hayat, yüz, el, cep, iç, ağız, ağz, mide, damak/n, renk/n, boya, dikiş, ayak/n, arka, su, toz, tüy, yağ, can,
    baş, şarj, şarz, pil, batarya, bağlantı, çabuk, hemen, keyif, keyf, moral, sinir, ufuk, ufk, ses, uzun, aç, yol,
    güler, cana, sıcak/n, çözüm, hayal, iştah, huzur, umut, ikna, derli, tatmin, nefes, ev, bol, tam, fiyat,
    para, iş, hak, hakk, beklenti, ihtiyaç, istediğ, beklediğ, göründüğ, anlatıldığ, belirtildiğ, açıklandığ, umduğ, aradığ,
    söylendiğ, düşündüğ, yazıldığ, resim, resm, görsel, foto, fotoğraf, kullanıcı, bütçe, merak, fark, etki,
    sonuç, karşılık/n, görev, kıvam, tad, tat, deniz, merkez, plaj, çocuk/n, aile, iz, içine, akıl, bakış, zevk,
    ilham, hoş, aşık/n, hayran, yardımcı, özen, güven, anlayış, kolaylık/n, destek/n, ilgi, haber, bilgi, önem, izin, kabul,
    hitap, tahammül, dikkat, ciddiye, erken, geç, koku, leke, hata, parmak/n, kalıp/n, üst, birinci, kendi,
    saç, cilt, cild, söz, yerine
  ]
  verbs: [
    güldür, dağıl, boz, sol, acıt, sızdır, kop,
    aç, açıl, açıkla/v, ağla/v, ak, aktar, algıla/v, alış, anla/v, anlaş, anlat, ara/v, art, arttır, as, aş, atla/v,
    ayarla/v, ayır, ayrıl, bağır, bağla/v, bağlan, bak, bas, bastır, başla/v, başar, bat, becer, beklet, belirt,
    benze/v, bil, bildir, bilgilendir, bin, bit, bitir, boya/v, böl, buluş, büyü, büyüt, cevapla/v, çağır, çal, çalış,
    çalıştır, çevir, çıkart, çiz, çöz, dağıt, davran, dayan, değin, değiş, değiştir, değerlendir, dene/v, dik, dile/v,
    dinle/v, dokun, dol, dolaş, doldur, doy, doyur, dök, dön, döndür, durdur, duyur, düş, düşür, düzel, düzelt,
    düzenle/v, düzleştir, ekle/v, eri, eriş, eşleş, eşleştir, etkile/v, farket/v, geç, geçir, geliş, geliştir,
    gerek, gerektir, gerçekleş, gerçekleştir, getir, gez, gider, gir, giy, giydir, gönder, görüş, götür, gül,
    güncelle/v, hallet/v, harca/v, hatırla/v, hatırlat, hazırla/v, ısın, ısıt, ıslan, iç, ilerle/v, ilet, ilgilen, in,
    inan, incele/v, indir, iste/v, işle/v, izle/v, kaç, kaçır, kaldır, kalk, kapa/v, kapan, kapat, kapla/v, kargola/v,
    karış, karıştır, kat, katıl, katla/v, kavra/v, kay, kaydet/v, kaynat, kaz, kazan, kes, kıs, kızar, kızart, kilitle/v,
    konakla/v, konuş, koru, koy, köpür, kullan, kur, kurtar, kuru, kurut, oku, okut, onar, onayla/v, otur, oyna/v,
    oynat, öde/v, öğren, öğret, öğüt, ölç, önemse/v, ört, paketle/v, parla/v, paylaş, piş, pişir, sabitle/v, sakla/v,
    sar, sat, say, seç, seyret/v, sığ, sık, sil, soğu, soğut, sok, sor, söyle/v, sön, sür, süpür, tak, tanı,
    tanımla/v, tara/v, tart, tasarla/v, tat/v, tamamla/v, temizle/v, topla/v, tutun, tüket, uğra/v, ulaş, ulaştır,
    umursa/v, unut, uy, uyan, uyar, uyu, uyut, uza/v, uzat, üfle/v, üret, var, vur, yak, yakala/v, yaklaş, yan, yansıt,
    yanıtla/v, yapış, yaptır, yasla/v, yat, yaz, yazdır, ye/v, yenile/v, yerleş, yerleştir, yet, yetiş, yıka/v,
    yolla/v, yönlendir, yükle/v, yüksel, yürü, yüz, aydınlat, nemlendir, yumuşa/v, yumuşat, çırp, doğra/v, ütüle/v,
    yönet, sürdür, vazgeç, özle/v, gidil, yenil, kaybol, anlaşıl, uyuş, örtüş, esne/v, dindir,
    titre/v, zıpla/v, imzala/v, kon, oturt, heveslen, aldır, yedir, yatır, uyandır, öldür, havalandır, ışıklandır,
    yala/v, uydur, bulan, bulandır, okun, izlen, içil, giyil, çekil, kullanıl, edil, sürün, öl, öv, um, kır, kırp, biçil,
    kurtul, arat, azal, azalt, çoğal, barındır, benimse/v, besle/v, bölün, buyur, çarp, dal, danış, daya/v, del, denetle/v,
    destekle/v, dinlen, doğrula/v, dokundur, duyul, eğ, engelle/v, eleştir, em, ez, fırçala/v, gizle/v, hesapla/v,
    ıslat, it, kana/v, kapsa/v, karşılaştır, katlan, kazandır, kıy, kıyasla/v, kızdır, kirlet, kokla/v, kork, koş, kurcala/v,
    kurgula/v, odakla/v, oyala/v, önle/v, planla/v, sağ, sal, salla/v, savun, sergile/v, sez, sıkış, sız, sin,
    sorgula/v, sök, süz, şaş, şaşır, şaşırt, tanıt, taş, tartış, tıkla/v, uğurla/v, ağırla/v, uzan, üşen, vurgula/v, yansı,
    yararlan, faydalan, yayınla/v, yedekle/v, yen, yık, yırt, yoğur, yut, yükselt, genişlet, çekin, acı, yay,
    hakket/v, sıfırla/v, sıkıştır, ısmarla/v, cevaplan, yudumla/v, gözet/v, affet/v, reddet/v, sabret/v, bahset/v, keşfet/v,
    tutul, kopar, küçül, sulan, temizlen, taşın, kurul, damla/v, okşa/v, kabart, çekiştir, attır,
    acık, adlandır, ağar, ağırlaş, aksat, aktarıl, alçal, algılan, alıştır, anımsa/v, anımsat, anlamlandır, araştır, arın,
    arındır, artır, arzula/v, atıştır, avla/v, ayıkla/v, ayrıştır, azdır, bağdaş, bağışla/v, bahsedil, barın, başlat,
    başvur, bekletil, belirle/v, bellet, benzet, bezen, bileş, bindir, birleş, birleştir, bombala/v, boşalt, buluştur,
    buyurul, büyült, caydır, ciltle/v, çabala/v, çalkala/v, çarpış, çektir, çentil, çerçevele/v, çiğne/v, çimlen, çoğalt,
    çözümle/v, dadan, damıt, darıl, dayat, değdir, demle/v, demlen, denkleş, derle/v, devral, devret/v, dilimle/v,
    dinlet, diren, diril, doğur, doldurul, dondur, doyul, dönüştür, duraksa/v, durakla/v, durula/v, duyumsa/v, dürt,
    düşle/v, düzle/v, eğit, eklen, eksil, eksilt, emzir, engellen, erit, esirge/v, esnet, eşitle/v, etiketle/v, evlen,
    filtrele/v, fısılda/v, fışkır, gerçekleştiril, gezdir, gezin, gıdıkla/v, gideril, gizlen, gölgele/v,
    gözlemle/v, güneşlen, güvenil, haberleş, haşla/v, havalan, hecele/v, hedefle/v, hızlan, hızlandır, ısıtıl, içerle/v,
    ilgilendir, ilişkilendir, indirge/v, ispatla/v, istifle/v, işaretle/v, işit, itele/v, kabullen, kaçırıl, kalkış,
    kanıtla/v, kapatıl, karala/v, kararlaştır, kastet/v, katıştır, kavuş, kaydır, kaydol, kemir, kesinleş, keşfedil,
    kıpırda/v, kımılda/v, kısal, kısalt, kıskan, kıvır, kodla/v, kolla/v, konumlan, korun, kotar, koştur, kovala/v, köpürt,
    kullandır, kurula/v, kurtarıl, kuşat, küçült, mayala/v, mühürle/v, netle/v, netleş, netleştir, niyetlen, odaklandır,
    okşan, oluşturul, onaylat, ovala/v, ödet, öğütle/v, ölçül, öngör, örtül, ötele/v, özdeşleştir, özetle/v, özleş,
    parlatıl, pekiş, pekiştir, pompala/v, programla/v, püskür, püskürt, rahatlatıl, rastlan, rendele/v, resmet/v, sağlan,
    sahiplen, saklan, saldır, sanıl, sapla/v, sapta/v, satıl, seçil, sergilen, serinlet, serp, seslen, seslendir, seyrel,
    seyrelt, sıçra/v, sıçrat, sığdır, sığın, sınırla/v, sırala/v, silin, silk, silkele/v, sislen, soğutul, sokul, somutlaş,
    sonlan, sonlandır, sonuçlan, soruştur, söndür, söyleş, söylet, sustur, sürt, sürtün, sürül, süslen, şekillen,
    şekillendir, tamamlan, tanıştır, tartıl, tattır, tazele/v, telaşlan, temizlet, tetikle/v, tıraşla/v, tırman, titreş,
    titret, toplat, tozut, tuşla/v, tutuş, tuttur, türet, uçur, uğurlan, ulaştırıl, umul, uyarla/v, uyarıl, uygula/v,
    uygulan, uzaklaş, uzlaş, üstlen, ütülen, vakumla/v, vazgeçir, vedalaş, vidala/v, yadırga/v, yağla/v, yakalan, yakıştır,
    yakınlaş, yakınlaştır, yalvar, yanaş, yasakla/v, yaşlan, yatış, yatıştır, yavaşlatıl, yayıl, yayımla/v, yazış, yedeklen,
    yeğle/v, yerleştiril, yetin, yetiştir, yıkat, yitir, yokla/v, yoğunlaş, yont, yumul, yuvarla/v, yüklet, yüreklendir,
    yürüt, yüzleş, zayıfla/v, zedele/v, zedelen, zorlaş, zorlaştır
  ]
  # Listed so that they stay whole: each looks like a stem with endings.
  whole_words: [
    malzeme, elma, hemen, tamam, tamamen, hamam, pekmez, uygulama, dondurma, sinema, firma, forma, pijama,
    kelime, resmi, kısmı, ismi, kimi, mini, mide, mum, neden, nerede, aman, zaman, ancak/n, hatta, hatır, kasa, masa, kısa,
    kira, seviye, değişik/n, değişim, kopya, kaşık/n, kaşar, şişe, üzere, üzeri, yorum, yoksa, neyse, oysa, kimse,
    elbise, lise, kase, kese, bursa, deniz, henüz, temmuz, omuz, zorunlu, yanı, yani, yanında, altı, alan, alet, aile,
    ata, atari, adam, adet, ada, aralık/n, araba, araç, arada, arası, anne, ana, artık, arka, asla, aslında, ayak/n, ayar,
    ayrı, ayrıca, ayna, aynı, bazı, bazen, belli, bile, bilgi, birlikte, boyut, boyun, bura, burun, buçuk/n, çeşit, dakika,
    dede, deri, derin, derece, dil, dış, diş, diz, dolap/n, dolayı, dolar, durum, duvar, dün, dünya, eğer, ekim, el, enerji,
    eş, ev, evet, gece, gene, genel, gerçek/n, geri, gün, hafta, hal, hala, hani, hayat, hayır, hediye, hep, her, ince,
    insan, iş, iki, ilk, ip, için, kablo, kadın, kafa, kalem, kalın, kalıp/n, kalan, kanal, kapı, kapak/n, kara, karar, kardeş,
    kart, kaya, kayış, kedi, kenar, kere, kesin, kez, kısım, kız, kilo, kişi, kol, konu, koyu, kök, köpek/n, kulak/n, kuş,
    kutu, lira, mal, model, numara, ocak/n, oğul, oğl, olay, orta, oyun, ön, önce, para, parça, puan, resim, resm, saat, sabah,
    saç, sakal, sarı, satır, sayı, sefer, sene, ses, sıra, son, sonra, sonuç, soru, su, süre, sürü, şekil, şekl, şu, tane,
    taraf, tarak/n, tek, tür, türlü, uç, üst, vakit, vakt, yaka, yaklaşık, yarım, yarın, yaş, yazı, yedi, yedek/n, yeni, yer,
    yıl, yine, yol, yön, yüzden, yüzde, zaten, alt, bebek/n, çocuk/n, baba, arkadaş, herkes, sakin, yakın, yatak/n, şekerli,
    bit, binde, bina, kan, kar, kas, sade, sadece, dönemi, dönemde, köprü, akşam, mısır, ense, vesaire, sandalye, taksim, olası, asıl, acil, acaba, asker, tarz, tatil, yaprak/n, sokak/n, şok,
    büzük/n, gıda, çukur, çivile/v, çivilen, şapka, çığır, aksiyon, aşıla/v, önünde,
    kuşku, eski, eskisi, önceki, ışık/n, ışıl, öte, sapan, baştan, deşik, açık/n, sanayi, kırmızı, yerine, halen, kendiliğinden,
    yarı, tıkır, ipek/n, damak/n, yerinde, nem, dökük, sigara, içinde, içine, uzak/n, uyku, çeviri, yazım, tekrar, fikir,
    fikr, taslak/n, yardım, asık, burn, aşık/n, sağlık/n, dörtlük, kayısı, hakk, beklenti, doyum, eser, hakem, mahkeme,
    artı, oyuncak/n, zorunda, sistem, profil, teknik/n, türk, işletim, çekim, ramazan, kuşkonmaz, üye, dediğ, aldırın,
    deneyin, gidin, okuyun, izleyin, uğrayın, tadın, gelin, derim, gitsin, gereken, olarak, olsun, açılmış, yazıklar,
    onun, bunun, diyecek, seneye, çizgi, adres, heves, moral, yürek/n, bundan, edin, aceleye, zorla, yakından, saatlerce,
    kokulu, dokulu, yamalak, karman, büğrü, yamru, aksak/n, kesik/n, dışı, köşe, fırın, bayrak/n, diken, kaynak/n, hasta,
    seçenek/n, seçim, emek/n, kursak/n, akıl, bakım, eğitim, katkı, kaçak/n, mışıl, şayan, yıkık, anlatım, basım, görmezden,
    geleceğiz, geleceğim, gelicez, gideceğiz, gideceğim, yıllardır, fazladan, getirilebilir, yapılabilir, olabilir,
    şarkı, yağmur, hali, haliyle, halinde, kütük, karşılık/n, elle, tutulur, ehli, edeceğim, edeceğiz, edecek, eleştirecek, oralı, özür,
    nesi, neresi, biçim, tahta, beton, bulaşık, benlik, atış, ilaç, tekerlek/n, duman, sigorta, askı, habersiz, yankı,
    şarküteri, çalışmalar, günlük/n, parmak/n, kapsam, tempo, merak, devam, yeniden, dumanı, üstünde, ikinci, sahibi, öncesi, modası, kanlı, gönüllü
  ]
  # A phrase needs these whole: cut, "bir gecede" would match "bir gece", and "süresinden önce" "süre önce".
  phrase_words: [
    sayfalarca, alıntılık/n, olmaktan,
    gecede, seferde, kullanımlık/n, nefeste, solukta, ertesi, ikide, haftada, haftaya, saatte, gündür, haftadır, aydır,
    senedir, yıldır, aylarca, defalarca, iyileri, güzelleri, yapımı, havada, ortada, kapıda, kendine, süresinden, dünkü,
    dünyanın, yerlerde, ileri, sudan, iplik/n, iple, uçak/n, eşya, eğim, ekstra, senaryo, karakter, nokta, toprak/n,
    topuk/n, yıllık/n, hayatımın, dakikada, sayfada, içerik/n, hızır, yenisi, başkası, ikincisi, ekmeğini, üstüme,
    saatinde, bedenim, gerisinde, anında, ayrıntı, fırça, kestane, anası, kültür, alçak/n, yolumuz, verilen, duş
  ]
  before_no_mark: {add: [tarih, tarihi]}
  after_no_mark: {add: [tarihinde, tarihli, tarihinden]}
  star_units: {add: [yıldız]}
  after_mark: {add: [puan, yıldız]}
