# What people give opinions on. aspects.yaml says how an opinion finds its target.
topics:
  overall:
    name: Genel
    general: true
    terms: [
      mekan, yer, restoran, restaurant, restorant, lokanta, kafe, cafe, meyhane, pastane, bar, işletme, şube, otel, tesis,
      pansiyon, apart, bura, ürün, cihaz, alet, makine, makina, telefon, bilgisayar, laptop, tablet, kitap/n, roman, film,
      dizi, deneyim, tatil, marka, alışveriş, kulaklık/n, ayakkabı, elbise, çanta, süpürge, televizyon
    ]
    implied_by: [tavsiye, öner, pişman, memnun]
  quality:
    name: Kalite
    general: true
    terms: [
      kalite, malzeme, materyal, işçilik/n, kumaş, dikiş, plastik/n, deri, metal, ahşap/n, yapısı, doku, gövde, kapla +ma,
      fermuar, taban, kordon, vida, menteşe, dayanıklılık/n, sağlamlık/n
    ]
    implied_by: [
      kaliteli, kalitesiz, sağlam, dayanıklı, dayanıksız, dandik/n, uyduruk/n, bozuk/n, bozul, kırıl, kop, yırtıl, defolu,
      arızalı, sahte, orijinal, kırılgan
    ]
  design:
    name: Tasarım
    general: true
    terms: [tasarım, dizayn, görünüm, görünüş, duruş, renk/n, desen, stil, model, kesim, şekil, şekl]
    implied_by: [şık, zarif, estetik/n, çirkin, demode]
  size:
    name: Boyut ve kalıp
    general: true
    terms: [boyut, ebat/n, ölçü, beden, kalıp/n, boy, uzunluk/n, genişlik/n, ağırlık/n, kalınlık/n, hacim, hacm, kapasite]
    implied_by: [küçük/n, küçücük/n, dar, daracık/n, hafif, hantal, kompakt, sığ]
  usability:
    name: Kullanım kolaylığı
    terms: [kullanım, kurulum, montaj, kılavuz, kullanım kılavuzu, talimat, tuş, düğme, kumanda, klavye, touchpad, ergonomi]
    implied_by: [kullanışlı, kullanışsız, pratik/n, ergonomik/n, karmaşık/n, işlevsel]
  performance:
    name: Performans
    general: true
    terms: [
      performans, hız, güç, çekim gücü, emiş, emiş gücü, motor, işlemci, bellek/n, ram, hafıza, depolama, disk, fan,
      ekran kartı, bağlantı, bluetooth, sinyal, sensör
    ]
    implied_by: [don, kasıyo, takıl, güçlü, stabil, çalış]
  battery:
    name: Pil
    terms: [pil, batarya, şarj, şarz, pil ömrü, şarj süre|alet|kablo, adaptör, akü]
  picture:
    name: Ekran ve kamera
    terms: [ekran, görüntü, kamera, çözünürlük/n, parlaklık/n, panel, dokunmatik/n, lens, video, piksel, grafik/n, monitör]
    implied_by: [bulanık/n]
  sound:
    name: Ses
    terms: [ses, hoparlör, mikrofon, tiz, baslar, ses seviye]
    implied_by: [cızırtı, cızırtılı, boğuk/n, parazit]
  app:
    name: Uygulama ve yazılım
    terms: [uygulama, yazılım, program, arayüz, güncelle +me, sürüm, işletim sistem, site, reklam, bildirim, android, windows]
    implied_by: [bug, virüs]
  delivery:
    name: Teslimat
    terms: [kargo, teslimat, teslim, kurye, gönderi, gönderim, nakliye, sevkiyat, kargocu, kargo firma|şirket, tedarik/n]
    implied_by: [ulaş, gecik, zamanında, vaktinde, kargola/v]
  packaging:
    name: Ambalaj
    terms: [ambalaj, paket, paketle +me, paketle/v, kutu, koli, poşet, jelatin]
    implied_by: [korunaklı]
  facilities:
    name: Olanaklar
    terms: [
      havuz, spa, hamam, sauna, spor salon, fitness, otopark, park yer, asansör, wifi, wi-fi, internet, plaj, iskele,
      şezlong, kaydırak/n, aquapark, animasyon, aktivite, etkinlik/n, mini kulüp/n, lobi, olanak/n, imkan, masaj, çocuk park
    ]
  room:
    name: Oda
    terms: [
      oda, süit, yatak/n, yastık/n, çarşaf, yorgan, nevresim, havlu, banyo, duş, küvet, klima, minibar, balkon, dolap/n,
      perde, halı, mobilya, pencere, yalıtım, kalorifer, bungalov, sıcak su, duşakabin
    ]
  location:
    name: Konum
    terms: [konum, lokasyon, ulaşım, semt, mahalle, muhit, bölge, çevre, mevki, cadde]
    named_by: [merkezi, sapa, yürüme mesafe, deniz sıfır, merkez|deniz|plaj|metro yakın|uzak/n]
  ambience:
    name: Ortam
    terms: [
      ortam, atmosfer, ambiyans, ambians, dekor, dekorasyon, manzara, boğaz|deniz|göl manzara, müzik/n, canlı müzik/n, bahçe,
      teras, salon, masa, sandalye, koltuk/n, ışıklandır +ma, hava, konsept, iç mekan, iç dizayn|tasarım, fasıl, kitle,
      müşteri profil|kitle, şömine, oturma yer|alan|düzen, havalandır +ma
    ]
    implied_by: [
      ferah, huzurlu, nezih, sakin, romantik/n, otantik/n, kalabalık/n, gürültülü, gürültü, basık/n, havasız, kasvetli,
      sıkışık/n, şirin, sevimli, samimi, keyifli, havadar, manzaralı
    ]
  service:
    name: Hizmet
    terms: [
      servis, hizmet, garson, personel, çalışan, eleman, ekip/n, işletmeci, sahip/n, müdür, yönetim, resepsiyon, görevli,
      barmen, vale, kasiyer, satıcı, mağaza, firma, müşteri hizmet|temsilci, teknik servis, destek/n, iletişim, rezervasyon,
      tavır, tavr, davranış, muamele, üslup/n, karşıla +ma, ilgi, alaka
    ]
    implied_by: [kibar, nazik/n, kaba, beklet, profesyonel, saygılı, ilgilen]
    named_by: [
      ilgili, ilgisiz, güleryüzlü, güler yüzlü, güleryüz, güler yüz, yardımsever, misafirperver, saygısız, suratsız, ukala,
      küstah, laubali, lakayt, terbiyesiz, asık surat|suratlı, cana yakın
    ]
  drinks:
    name: İçecekler
    terms: [
      içecek/n, içki, çay, kahve, türk kahve, filtre kahve, latte, espresso, cappuccino, mocha, bira, şarap/n, rakı, kokteyl,
      viski, votka, ayran, şalgam, limonata, meyve|portakal su, kola, soda, salep/n, sahlep/n, boza, şerbet, milkshake,
      smoothie, alkol, mojito, sıcak çikolata, frozen
    ]
  food:
    name: Yemek
    terms: [
      yemek/n, yiyecek/n, mutfak/n, menü, lezzet, tat, tad, porsiyon, sunum, çeşit, tabak/n, kahvaltı, serpme kahvaltı, büfe,
      açık büfe, brunch, meze, ara sıcak/n, çorba, salata, etler, eti, (<start>) et, tavuk/n, balık/n, köfte, kebap/n, döner, iskender, lahmacun,
      pide, dürüm, tantuni, kokoreç, ciğer, şiş kebap/n, adana, urfa, beyti, kanat/n, pirzola, bonfile, biftek/n, antrikot, steak,
      kuzu, tandır, kavurma, ızgara, sucuk/n, pastırma, sosis, hamburger, burger, pizza, makarna, mantı, pilav, risotto, sushi,
      noodle, tost, sandviç, kumpir, patates, börek/n, gözleme, poğaça, simit/n, pişi, ekmek/n, lavaş, hamur, menemen, omlet,
      yumurta, peynir, zeytin, reçel, bal, kaymak/n, tereyağ, yoğurt/n, sos, baharat, sebze, meyve, patlıcan, mantar, fasulye,
      humus, ez +me, haydari, cacık/n, turşu, zeytinyağlı, içli|çiğ köfte, midye, kalamar, karides, ahtapot, levrek/n, çupra,
      hamsi, somon, deniz ürün, tatlılar, tatlısı, baklava, künefe, katmer, kadayıf, sütlaç, kazandibi, muhallebi, profiterol,
      pasta, kek, kurabiye, dondurma, waffle, krep, sufle, tiramisu, cheesecake, çikolata, helva, lokum, ikram, şef, aşçı
    ]
    implied_by: [
      lezzetli, leziz, lezzetsiz, tatsız, nefis, enfes, taze, taptaze, bayat, yavan, çıtır, doyurucu, yağlı, tuzlu, çiğ, piş
    ]
  cleanliness:
    name: Temizlik
    terms: [temizlik/n, hijyen, tuvalet, lavabo, böcek/n, hamamböceği, küf, toz, kir, leke]
    named_by: [temiz, tertemiz, kirli, pis, hijyenik/n, lekeli, tozlu, küflü, pırıl pırıl]
  price:
    name: Fiyat
    terms: [fiyat, fiat, ücret, hesap/n, para, maliyet, tutarı, indirim, kampanya, fiyatlandır +ma, kuver]
    named_by: [pahalı, ucuz, hesaplı, ekonomik/n, fahiş, kazık/n, ateş paha, el|cep yak, fiyat performans, bütçe dostu]
