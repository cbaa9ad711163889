# What people give opinions on. aspects.yaml says how an opinion finds its target.
topics:
  overall:
    name: Genel
    general: true
    terms: [
      yer, restoran, restaurant, restorant, lokanta, kafe, cafe, meyhane, pastane, bar, işletme, şube, otel, tesis,
      pansiyon, apart, bura, burası, ürün, cihaz, alet, makine, makina, telefon, bilgisayar, laptop, tablet, kitap/n, roman, film,
      dizi, deneyim, tatil, marka, alışveriş, kulaklık/n, ayakkabı, elbise, çanta, süpürge, televizyon
    ]
    implied_by: [tavsiye, öner, pişman, memnun, müdavim]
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
    named_by: [merkezi, sapa, yürüme mesafe, deniz sıfır, ücra, dağ başı, adım mesafe, tam merkez, merkez|deniz|plaj|metro yakın|uzak/n]
  ambience:
    name: Ortam
    terms: [
      mekan, ortam, dükkan, iç dekorasyon, aydınlat +ma, veranda, avlu, çatı kat, dj, atmosfer, ambiyans, ambians, dekor, dekorasyon, manzara, boğaz|deniz|göl manzara, müzik/n, canlı müzik/n, bahçe,
      teras, salon, masa, sandalye, koltuk/n, ışıklandır +ma, hava, konsept, iç mekan, iç dizayn|tasarım, fasıl, kitle,
      müşteri profil|kitle, şömine, oturma yer|alan|düzen, havalandır +ma
    ]
    implied_by: [
      ferah, huzurlu, nezih, sakin, romantik/n, otantik/n, kalabalık/n, gürültülü, gürültü, basık/n, havasız, kasvetli,
      sıkışık/n, şirin, sevimli, samimi, keyifli, havadar, manzaralı, huzur, loş, yemyeşil, nostaljik/n, egzotik/n,
      dip dibe, tıklım tıklım, tıkış tıkış, kafa dinle/v, duman altı, elit, büyülü, dingin
    ]
  service:
    name: Hizmet
    terms: [
      servis, hizmet, garson, personel, çalışan, eleman, ekip/n, işletmeci, sahibi, patron, hostes, komi, çalışanlar, servis süre|hız|eleman, bekle +me süre, sipariş,
      kat görevli, animatör, rehber, şoför, müdür, yönetim, resepsiyon, görevli,
      barmen, vale, kasiyer, satıcı, mağaza, firma, müşteri hizmet|temsilci, teknik servis, destek/n, iletişim, rezervasyon,
      tavır, tavr, davranış, muamele, üslup/n, karşıla +ma, ilgi, alaka
    ]
    implied_by: [
      kibar, nazik/n, kaba, beklet, profesyonel, saygılı, ilgilen, ilgilendi, ilgileniyo, dikkatsiz, umursamaz, amatör, acemi,
      tecrübesiz, azarla/v, tersle/v, somurt, oyala/v, yardımcı ol, saatlerce, "dakika|dk|saat bekle/v|beklet", koşturmaca,
      anlayışlı, sempatik/n, aksa/v, aksaklık/n, sorumsuz, ağırlan, pervane, ilgisizlik/n, saygısızlık/n, yavaş, hızlı
    ]
    named_by: [
      ilgili, ilgisiz, güleryüzlü, güler yüzlü, güleryüz, güler yüz, yardımsever, misafirperver, saygısız, suratsız, ukala,
      küstah, laubali, lakayt, terbiyesiz, asık surat|suratlı, cana yakın
    ]
  drinks:
    name: İçecekler
    terms: [
      içecek/n, içki, çay, kahve, türk kahve, filtre kahve, latte, espresso, cappuccino, mocha, bira, şarap/n, rakı, kokteyl,
      viski, votka, ayran, şalgam, limonata, meyve|portakal su, kola, soda, salep/n, sahlep/n, boza, şerbet, milkshake,
      smoothie, alkol, mojito, sıcak çikolata, frozen, americano, macchiato, bitki çay,
      nescafe, gazoz, şampanya, likör, tekila, martini, margarita, sangria, komposto, hoşaf, şıra, kefir, meşrubat, nargile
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
      pasta, kek, kurabiye, dondurma, waffle, krep, sufle, tiramisu, cheesecake, çikolata, helva, lokum, ikram, şef, aşçı,
      sote, güveç, fajita, quesadilla, nachos, taco, burrito, wrap, şinitzel, schnitzel, lazanya, spagetti, penne,
      ravioli, fettuccine, bruschetta, kruvasan, pankek/n, brownie, trileçe, magnolia, supangle, aşure, revani, şekerpare,
      tulumba, lokma, güllaç, keşkül, puding, makaron, ekler, turta, çörek/n, bazlama, mıhlama, kuymak/n, çılbır, sahanda,
      biber dol +ma, yaprak sar +ma, karnıyarık/n, musakka, imambayıldı, mücver, kısır, piyaz, şakşuka, enginar, bamya,
      nohut, mercimek/n, tarhana, işkembe, paça, beyran, kelle, cağ, çöp şiş, kaburga, incik/n, kuşbaşı, külbastı, dana,
      hindi, ördek/n, palamut, lüfer, istavrit, sardalya, barbun, mezgit, alabalık/n, lakerda, istakoz, domates,
      salatalık/n, biber, soğan, roka, söğüş, kaşar, hellim, pekmez, tahin, kıy +ma, garnitür, aperatif, atıştırmalık/n,
      başlangıç, ana yemek/n, çıtır tavuk/n, kızart +ma, aroma, kıvam, tatlıyı, tatlıları, tatlının, ev yemek/n
    ]
    implied_by: [
      lezzetli, leziz, lezzetsiz, tatsız, nefis, enfes, taze, taptaze, bayat, yavan, çıtır, doyurucu, yağlı, tuzlu, çiğ, piş,
      kıvamında, kıvam yerinde, tad yerinde, gevrek/n, yanık/n, yanmış, kupkuru, soğumuş, ağız|ağz dağıl|eri, lokum gibi, doyur,
      damak/n kal, iştah açıcı, ev yapımı, bol kepçe, tuzsuz, ekşi, doy, mide bulan|bulandır|boz
    ]
  cleanliness:
    name: Temizlik
    terms: [temizlik/n, hijyen, tuvalet, lavabo, böcek/n, hamamböceği, küf, toz, kir, leke]
    named_by: [temiz, tertemiz, kirli, pis, hijyenik/n, lekeli, tozlu, küflü, pırıl pırıl, pislik/n, kirlilik/n, yosunlu,
      kireçli, toz içinde, kir içinde, bembeyaz, temizlen]
  price:
    name: Fiyat
    terms: [fiyat, fiat, ücret, hesap/n, para, maliyet, tutarı, indirim, kampanya, fiyatlandır +ma, kuver]
    named_by: [pahalı, ucuz, hesaplı, ekonomik/n, fahiş, kazık/n, ateş paha, el|cep yak, fiyat performans, bütçe dostu,
      kazıkla/v, astronomik/n, uçuk/n, uygun fiyatlı, kelepir, sudan ucuz, ekstra ücret, hesap şişir, pahalılık/n, dudak uçuklat]
