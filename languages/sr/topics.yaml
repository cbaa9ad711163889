# What people give opinions on, in Serbian, Croatian and Bosnian words alike, since reviews of one place mix them.
# Of two topics that list a word, the later has it. A noun with a form that is another common word (sobom, kada)
# has its forms written out.
topics:
  overall:
    name: Opšti utisak
    general: true
    terms: [
      mesto/n, mjesto/n, mestašce/n, mjestašce/n, restoran/n, restorančić/n, lokal/n, kafana/n, kavana/n, kafanica/n,
      kafić/n, konoba/n, krčma/n, gostionica/n, gostiona/n, taverna/n, bistro/n, bistroa, bistrou, picerija/n,
      pizzerija/n, pizzeria, ćevabdžinica/n, ćevapdžinica/n, buregdžinica/n, aščinica/n, pečenjara/n, zalogajnica/n,
      poslastičarnica/n, slastičarnica/n, slastičarna/n, pekara/n, pekarnica/n, pivnica/n, pab/n, pub/n, splav/n,
      čarda/n, salaš/n, hotel/n, hotelčić/n, motel/n, hostel/n, pansion/n, prenoćište/n, odmaralište/n, rizort/n,
      resort/n, vila/n, kamp/n, smeštaj/n, smještaj/n, objekat/n, objekt/n, prodavnica/n, prodavaonica/n, trgovina/n,
      firma/n, tvrtka/n, kompanija/n, proizvod/n, artikal/n, artikl/n, kupovina/n, kupnja/n, iskustvo/n, doživljaj/n,
      utisak/n, dojam/n, dojmovi, boravak/n, poseta/n, posjeta/n, posjet/n, odmor/n, provod/n,
      (<start>|baš|apsolutno|skoro|gotovo) sve (<end>),
      otkriće/n
    ]
    implied_by: [
      vratiti/v, vraćati/v, opet, ponovo, ponovno, preporučiti/v, preporučivati/v, preporučam, preporučamo,
      preporuka/n, dragulj/n, biser/n, omiljen/decl, najdraži/decl, izbegavati/v, izbjegavati/v, zaobići/v,
      "nemojte se? pokvariti|pokvarit", jedva čekam|čekamo,
      "vredi|vrijedi|vredelo|vrijedilo|vredno|vrijedno je? čekanja|čekati|puta|putovanja|posete|posjeta|vožnje",
      "uštedite|sačuvajte svoj|svoje|sebi|si? novac|pare|novce",
      "vredi|vrijedi|vredno|vrijedno ga|je? probati|pokušati|posetiti|posjetiti|isprobati|svratiti|otići"
    ]
  quality:
    name: Kvalitet
    general: true
    terms: [
      kvalitet/n, kvaliteta/n, izrada/n, materijal/n, tkanina/n, platno/n, pamuk/n, plastika/n, metal/n, koža/n,
      šav/n, šavovi, štep/n, rajsferšlus/n, cibzar/n, patent/n, zatvarač/n, šarka/n, kaiš/n, remen/n, narukvica/n,
      ručka/n, drška/n, poklopac/n, đon/n, potplat/n, kućište/n, konstrukcija/n, hardver/n, izdržljivost/n,
      trajnost/n, pouzdanost/n, matični/decl ploča/n, završni/decl obrada/n
    ]
    implied_by: [
      izdržljiv/adj, čvrst/adj, robustan/adj, klimav/adj, lomljiv/adj, krhak/adj, pouzdan/adj, nepouzdan/adj,
      neispravan/adj, defektan/adj, polomljen/decl, slomljen/decl, pocepan/decl, poderan/decl, napukao/adj, pući/v,
      puknuti/v, pokvariti/v, pocepati/v, poderati/v, raspasti/v, raspadati/v, odlepiti/v, odlijepiti/v, crći/v
    ]
  design:
    name: Dizajn
    general: true
    terms: [dizajn/n, izgled/n, stil/n, boja/n, oblik/n, dezen/n, šara/n, nijansa/n, estetika/n]
    implied_by: [moderan/adj, dizajniran/decl]
  size:
    name: Veličina i kroj
    general: true
    terms: [
      veličina/n, kroj/n, kalup/n, dužina/n, duljina/n, širina/n, težina/n, dimenzija/n, prenosivost/n, rukav/n,
      nogavica/n
    ]
    implied_by: [
      premali|premala|premale|premalen|prevelik|prevelika|prevelike|preveliki, preširok/decl,
      preuzak|preuska|preuske|preuski, glomazan/adj, kompaktan/adj, prenosiv/adj, žuljati/v, žuljiti/v, stezati/v
    ]
  usability:
    name: Lakoća upotrebe
    terms: [
      upotreba/n, uporaba/n, korišćenje/n, korištenje/n, rukovanje/n, podešavanje/n, postavljanje/n, instalacija/n,
      montaža/n, sklapanje/n, sastavljanje/n, uputstvo/n, upute, uputama, priručnik/n, komande, kontrole, dugme/n,
      gumb/n, taster/n, tipka/n, tastatura/n, tipkovnica/n, tačped/n, touchpad/n, trackpad/n, daljinski,
      daljinski/decl upravljač/n, navigacija/n, kucanje/n, tipkanje/n, miš
    ]
    implied_by: [
      "lako|jednostavno|teško se? koristi|koristiti|sklapa|podešava|montira|instalira", intuitivan/adj,
      neintuitivan/adj, komplikovan/decl, kompliciran/decl, zbunjujući/adj, praktičan/adj, nepraktičan/adj,
      pregledan/adj, nepregledan/adj
    ]
  performance:
    name: Performanse
    terms: [
      performanse, performansama, performansi, brzina/n, snaga/n, procesor/n, cpu, ram, memorija/n, disk/n,
      hard disk/n, ssd, grafika/n, grafički/decl kartica/n, motor/n, ventilator/n, kuler/n, hlađenje/n,
      specifikacija/n, usisavanje/n, domet/n, konekcija/n, povezivanje/n, blutut/n, bluetooth/n, signal/n, port/n,
      priključak/n, funkcija/n, funkcionalnost/n
    ]
    implied_by: [snažan/adj, moćan/adj, pregrevati/v, pregrijavati/v, kočiti/v, štekati/v, seckati/v, lagovati/v]
  battery:
    name: Baterija
    terms: [
      baterija/n, akumulator/n, autonomija/n, trajanje/n baterije, punjač/n, punjenje/n, adapter/n, napajanje/n, kabl,
      kabel, kabla, kabela, kablom, kabelom, kablovi, kabeli
    ]
    implied_by: [prazniti/v, isprazniti/v, puniti/v]
  picture:
    name: Ekran i kamera
    terms: [
      ekran/n, zaslon/n, displej/n, display/n, monitor/n, rezolucija/n, razlučivost/n, slika/n, kamera/n,
      fotoaparat/n, objektiv/n, osvetljenost, svetlina/n, svjetlina/n, kontrast/n, snimak/n, snimka/n, fotke
    ]
    implied_by: [mutan/adj, zrnast/adj, pikselizovan/decl]
  sound:
    name: Zvuk
    terms: [zvuk/n, zvukovi, audio, zvučnik/n, bas, basovi, glasnoća/n, mikrofon/n, slušalica/n, ozvučenje/n]
    implied_by: [prigušen/decl, krčati/v, pucketati/v]
  app:
    name: Aplikacija i softver
    terms: [
      aplikacija/n, app, apka/n, softver/n, program/n, operativni/decl|operacijski/decl sistem/n|sustav/n, android/n,
      ios, windows, interfejs/n, sučelje/n, ažuriranje/n, apdejt/n, update, nadogradnja/n, verzija/n, inačica/n,
      firmver/n, drajver/n, sajt/n, web|veb|internetska stranica/n, logovanje/n, nalog/n, korisnički/decl račun/n,
      lozinka/n, šifra/n, notifikacija/n, obaveštenja, obavijesti, reklama/n, bag, bagovi, bagova, bug, bugovi,
      bugova, sinhronizacija/n, sinkronizacija/n, pregledač/n, preglednik/n, igrica/n
    ]
    implied_by: [bagovit/adj, bagovati/v, rušiti/v, zamrzavati/v, ulogovati/v]
  delivery:
    name: Dostava
    terms: [
      dostava/n, isporuka/n, slanje/n, pošiljka/n, poštarina/n, kurir/n, kurirski/decl služba/n, dostavljač/n,
      dostavljačica/n, raznosač/n, poštar/n, vreme/n|vrijeme/n|rok/n|brzina/n dostave|isporuke
    ]
    implied_by: [dostaviti/v, isporučiti/v, dostavljati/v, kasniti/v, zakasniti/v, kašnjenje/n]
  packaging:
    name: Pakovanje
    terms: [pakovanje/n, pakiranje/n, ambalaža/n, kutija/n, paket/n, omot/n, folija/n, kesa/n, vrećica/n, posudica/n]
    implied_by: [upakovan/decl, zapakovan/decl, spakovan/decl, zapakiran/decl, upakiran/decl, pakiran/decl]
  facilities:
    name: Sadržaji
    terms: [
      sadržaji, sadržajima, pogodnosti, wifi, wi-fi, vajfaj, internet/n, bazen/n, teretana/n, fitnes/n, fitness,
      fitnes|fitness|spa|velnes|wellness|poslovni centar|centra|centru, spa, velnes/n, wellness, sauna/n, đakuzi,
      jacuzzi, masaža/n, parking/n, parkiranje/n, parkiralište/n, garaža/n, lift/n, dizalo/n, stepenice/n,
      stepenicama, stube, stepenište/n, stubište/n, lobi, lobby, predvorje/n, hol, holu, hodnik/n, transfer/n,
      shuttle, vešeraj/n, praonica/n, igralište/n, igraonica/n, zgrada/n, ležaljka/n, suncobran/n, tobogan/n,
      animacija/n, konferencijski/decl sala/n|dvorana/n,
      hotelski/decl restoran/n|bar/n, krovni/decl terasa/n, zajednički/decl|javni/decl prostorija/n|prostor/n
    ]
  room:
    name: Soba
    terms: [
      soba|sobe|sobi|sobu|sobama, sobica/n, spavaći/decl soba/n, apartman/n, studio, bungalov/n, krevet/n, ležaj/n,
      dušek/n, madrac/n, jastuk/n, posteljina/n, čaršav/n, čaršaf/n, plahta/n, jorgan/n, poplun/n, pokrivač/n, ćebe/n,
      deka/n, peškir/n, ručnik/n, bademantil/n, ogrtač/n, kupatilo/n, kupaonica/n, kupaona/n, tuš/n, tuš kabina/n,
      kadu, kadom, lavabo/n, umivaonik/n, slavina/n, česma/n, bojler/n, sapun/n, šampon/n,
      toaletni/decl papir/n|pribor/n|potrepštine, topao/adj voda/n, pritisak/n|tlak/n vode, klima/n, klima uređaj/n,
      grejanje/n, grijanje/n, radijator/n, tv, televizor/n, televizija/n, frižider/n, hladnjak/n, minibar/n,
      mini bar/n, mikrotalasna/n, mikrovalna/n, kuvalo/n, kuhalo/n, aparat/n za kafu|kavu, čajni/decl kuhinja/n, fen/n,
      sušilo/n, orman/n, ormar/n, plakar/n, sef/n, balkon/n, prozor/n, zavesa/n, zavjesa/n, tepih/n, tapison/n,
      nameštaj/n, namještaj/n, kauč/n, sofa/n, zidovi, zidove, zidova, izolacija/n, utičnica/n,
      kuhinjica/n, ormarić/n, ogledalo/n, zrcalo/n, odvod/n, vodokotlić/n, wc školjka/n, fuga/n, roleta/n, nadmadrac/n,
      pogled/n (iz sobe|apartmana), pogled/n (s|sa balkona), ladica/n, fioka/n, pločice, vešalice|vješalice, oprema sobe
    ]
    implied_by: [opremljen/decl, namešten/decl, namješten/decl, izoliran/decl, izolovan/decl]
  location:
    name: Lokacija
    terms: [
      lokacija/n, položaj/n, pozicija/n, okolina/n, okolica/n, komšiluk/n, susedstvo/n, susjedstvo/n, kvart/n,
      četvrt/n, naselje/n, područje/n, ulica/n, plaža/n, pogled/n, vidik/n, panorama/n, priroda/n, prilaz/n,
      blizina/n, udaljenost/n, prevoz/n, prijevoz/n
    ]
    named_by: [
      smešten/decl, smješten/decl, lociran/decl, pozicioniran/decl, zabačen/decl, udaljen/decl, nadomak, nadohvat,
      pogodan/adj|zgodan/adj (za ... metro|aerodrom|centar|obilazak|razgledanje), blizu, "u samom? blizini|centru|središtu|srcu", minuta|koraka|metara hoda|peške|pješice|šetnje|od|do,
      odmah uz|pored|do|kraj, pešački/decl|pješački/decl udaljenost/n, daleko od centra|plaže|mora|grada|svega
    ]
  ambience:
    name: Ambijent
    terms: [
      ambijent/n, atmosfera/n, ugođaj/n, ozračje/n, štimung/n, vajb/n, vibra/n, okruženje/n, enterijer/n, interijer/n,
      eksterijer/n, unutrašnjost/n, dekor/n, dekoracija/n, uređenje/n, ukrasi, prostor/n, prostorija/n,
      sala|sali|salu|sale, blagovaonica/n, blagovaona/n, trpezarija/n, bašta/n, vrt/n, terasa/n, dvorište/n, krov/n,
      separe/n, separei, kamin/n, stol|stola|stolu|stolom|stolovi|stolove|stolova|stolovima, stolica/n, klupa/n,
      sedište/n, sjedalo/n, sedenje/n, sjedenje/n, stolnjak/n, muzika/n, glazba/n, svirka/n, bend/n, tamburaši,
      pevač/n, pjevač/n, pevačica/n, pjevačica/n, dj, jazz, džez, rasveta/n, rasvjeta/n, osvetljenje/n,
      osvjetljenje/n, svetla, svjetla, sveće, svijeće, buka/n, galama/n, gužva/n, akustika/n, ventilacija/n, dim/n,
      publika/n, šank|šanka|šanku|šankom, klijentela/n, scena/n,
      raspoloženje/n, bar|bara|baru (je|<been>), dizajn interijera|enterijera, vanjsko sjedenje,
      svjetlo|svetlo, zabava (je|<been>), džuboks/n, jukebox, predstava/n, dizajn prostora
    ]
    implied_by: [
      uređen/decl, ušuškan/decl, udoban/adj, neudoban/adj, komforan/adj, tih/adj, miran/adj, šarmantan/adj, elegantan/adj,
      otmen/decl, otmjen/decl, živahan/adj, opušten/decl, opuštajući/adj, ležeran/adj, zagušljiv/adj, zadimljen/decl,
      mračan/adj, prazan/adj, sumoran/adj, oronuo/adj, zastareo/adj, zastario/adj, prostran/adj, skučen/decl,
      tesan/adj, tijesan/adj, krcat/decl, pretrpan/decl, natrpan/decl, glasan/adj, šik, slatko mesto|mjesto, preblizu,
      stisnut/decl, zbijen/decl, čuti|čujemo|razgovarati|razgovaramo, trendi/decl, moderno, rustičan/adj, kičast/adj,
      "(mesto|mjesto|restoran|lokal|unutra je? bio|bilo? vrlo|jako|veoma|tako|stvarno?) lep/adj|lijep/adj|prekrasan/adj|prelep/adj|sladak/adj|ugodan/adj|prijatan/adj|simpatičan/adj|moderan/adj",
      "lep/adj|lijep/adj|prelep/adj|sladak/adj|ugodan/adj|prijatan/adj|simpatičan/adj (mali|malo? mesto|mjesto|restoran|lokal)",
      opustiti/v, opuštanje/n, "odličan/adj|savršen/decl|dobar/adj|sjajan/short|idealan/adj (mesto|mjesto? za prvi|romantičan|romantični|romantičnu? spoj|spojeve|sastanak|dejt|druženje|opuštanje|izlazak|razgovor|večer)",
      prevruće|prehladno|zagušljivo (unutra|je|<end>)
    ]
    named_by: [romantičan/adj, intiman/adj, bučan/adj, dekorisan/decl, dekoriran/decl]
  service:
    name: Usluga
    terms: [
      usluga/n, posluga/n, servis, usluživanje/n, posluživanje/n, osoblje/n, personal/n, konobar/n, konobarica/n,
      kelner/n, kelnerica/n, poslužitelj/n, poslužiteljica/n, server, šanker/n, šankerica/n, barmen/n, barmenica/n,
      barista/n, somelijer/n, sommelier/n, hostesa/n, domaćin/n, domaćica/n, vlasnik/n, vlasnica/n, gazda/n,
      gazdarica/n, menadžer/n, menadžerka/n, menadžerica/n, menadžment/n, upravitelj/n, upraviteljica/n, upravnik/n,
      voditelj/n, voditeljica/n, uprava|uprave|upravi|upravu|upravom, direktor/n, šef/n sale, radnik/n, radnica/n, zaposlenik/n, zaposlenica/n,
      zaposleni, zaposlenih, zaposlenima, djelatnik/n, djelatnica/n, službenik/n, službenica/n, ekipa, recepcija/n,
      recepcioner/n, recepcionar/n, recepcionerka/n, recepcionarka/n, portir/n, vratar/n, konsijerž/n, concierge,
      sobarica/n, spremačica/n, obezbeđenje/n, zaštitar/n, izbacivač/n, vodič/n, vozač/n, prodavac/n, prodavač/n,
      prodavačica/n, trgovac/n, kasirka/n, blagajnica/n, operater/n, operaterka/n, agent/n, serviser/n, podrška/n,
      korisnički/decl služba/n|podrška/n|servis/n, služba/n za korisnike, komunikacija/n, odnos/n prema,
      brzina/n usluge|posluživanja|usluživanja, ophođenje/n, ponašanje/n, stav/n, doček/n, dobrodošlica/n,
      gostoprimstvo/n, gostoljubivost/n, ljubaznost/n, profesionalnost/n,
      "(~vredi|vrijedi|vredelo|vrijedilo|vredno|vrijedno) čekanje/n", rezervacija/n, prijava/n, odjava/n,
      check in|out, reklamacija/n, garancija/n, jamstvo/n, povrat/n, povraćaj/n,
      služba|službu|službe (je|<been>), poslužitelji|poslužitelje, maitre, hostese, pomoćni konobar/n, nosač/n, sobar/n
    ]
    implied_by: [
      profesionalan/adj, neprofesionalan/adj, efikasan/adj, učinkovit/adj, ažuran/adj, spor/adj, brz/adj, stručan/adj,
      nestručan/adj, upućen/decl, prijateljski/adj, nasmejan/decl, nasmijan/decl, nasmiješen/decl, čekati/v,
      zaboraviti/v, izviniti/v, ispričati/v, dočekati/v, uslužiti/v, tretirati/v, dobrodošao/adj,
      nezainteresovan/decl, nezainteresiran/decl, narudžbu|porudžbinu|narudžbinu, trudi|trude, pomoći, susret|ususret,
      na usluzi|raspolaganju, smestili|smjestili|uslužili|poslužili|usluženi|posluženi,
      pozdraviti|pozdravio|pozdravila|pozdravi, častio|častila|častili|počastio|počastila|počastili, na račun kuće,
      kraljevi|kraljevima|kraljevski|kraljevskoj, kao kod kuće, moliti|dozivati, niko|nitko nam|nas, očima,
      snishodljiv/adj, snobovski/decl, otresit/decl, doneli|donijeli|doneo|donio|donela|donijela, odbili|odbio|odbila,
      (nam|mi) rekli|rekao|rekla|odgovorio|odgovorila, žalili|požalili|požalio, minuta (za|na|da|<end>), čaša/n,
      kao deo|dio|član|članovi obitelji|porodice,
      briga, brinuti/v, pobrinuti/v, napuniti/v, dopuniti/v, stalo,
      "ponašati/v (su? se? prema)"
    ]
    named_by: [
      ljubazan/adj, neljubazan/adj, uslužan/adj, neuslužan/adj, predusretljiv/adj, susretljiv/adj, gostoljubiv/adj,
      gostoprimljiv/adj, srdačan/adj, pažljiv/adj, nepažljiv/adj, učtiv/adj, neučtiv/adj, uljudan/adj, neuljudan/adj,
      nepristojan/adj, nekulturan/adj, drzak/adj, arogantan/adj, bahat/adj, nadmen/decl, ohol/decl, osoran/adj,
      mrzovoljan/adj, nadrkan/decl, ignorisati/v, ignorirati/v, požurivati/v, puta tražiti|moliti|pitati,
      "(čekali|čekao|čekala|čeka|čekati ...) minuta|sat|sata|sati|satima",
      poznaje|poznaju|poznavao|poznavala|poznavali
    ]
  drinks:
    name: Piće
    terms: [
      piće/n, napitak/n, vino/n, vinski/decl karta/n|lista/n,
      izbor/n|ponuda/n|karta/n|lista/n|popis/n|selekcija/n vina|piva|pića|koktela|rakija|sakea|čajeva, pivo/n, točeno,
      lager/n, sajder, cider, rakija/n, šljivovica/n, dunjevača/n, kajsijevača/n, viljamovka/n, lozovača/n,
      travarica/n, medica/n, pelinkovac/n, liker/n, viski|viskija|whisky|whiskey, votka/n, vodka/n, džin|gin, rum/n,
      tekila/n, konjak/n, sake|sakea|sakeom, šampanjac/n, penušavac/n, pjenušac/n, proseko|prosecco, špricer/n,
      gemišt/n, bevanda/n, vranac/n, malvazija/n, graševina/n, plavac/n, rizling/n, merlot, roze, sangrija/n, sangria,
      koktel/n, margarita/n, martini|martinija|martiniji, mohito|mojito, mimoza/n, aperitiv/n, žestica/n, alkohol/n,
      kafa/n, kava/n, kahva/n, kafica/n, kavica/n, espreso/n, espresso, kapućino/n, cappuccino, makijato/n, macchiato,
      latte, nes, čaj/n, sok/n, limunada/n, smuti|smoothie, šejk/n, milkshake, koka kola/n, topao/adj čokolada/n,
      mineralni/decl|kiseo/adj voda/n, boza/n
    ]
    implied_by: [pitak/adj, razvodnjen/decl, ishlapeo/adj]
  food:
    name: Hrana
    terms: [
      hrana/n, klopa/n, jelo/n, kuhinja/n, obrok/n, doručak/n, ručak/n, večera/n, užina/n, marenda/n, gablec/n,
      branč|brunch, jelovnik/n, menija|meniju|menijem|meniji|menu,
      "(<start>|je|i|a|ali|njihov|ceo|cijeli|dnevni|degustacioni|degustacijski|odličan|dobar|bogat|raznovrstan|raznolik) meni (je ~se|<clitic>|<pronoun_clitic>|bio|bila|bilo|to|ovo)",
      "(dnevni|degustacioni|degustacijski|dečji|dječji|njihov|odličan|bogat|raznovrstan|raznolik|fiksni) meni",
      švedski/decl sto|stol/n, bife|bifea|buffet, porcija/n, specijalitet/n, predjelo/n, glavni/decl jelo/n, prilog/n,
      zalogaj/n, sastojak/n, namirnica/n, recept/n, ukus/n, okus/n, aroma/n, začin/n, tekstura/n, prezentacija/n,
      kuvar/n, kuhar/n, kuvarica/n, kuharica/n, šef/n kuhinje, chef, tanjir/n, tanjur/n, izbor/n|ponuda/n jela|hrane,
      plata/n, platter/n, pladanj/n, meze|mezea, meza/n, zakuska/n, narezak/n, tapas|tapasi|tapase, grickalica/n,
      supa/n, juha/n, čorba/n, čorbica/n, potaž/n, gulaš/n, paprikaš/n, perkelt/n, čobanac/n, varivo/n, ragu,
      pasulj/n, grah/n, prebranac/n, sarma/n, sarmica/n, musaka/n, đuveč/n, sataraš/n, podvarak/n, mućkalica/n,
      pašticada/n, brudet/n, peka|peke|pekom, buzara/n, gregada/n, dolma/n, japrak/n, klepe, škembići, tripice,
      pihtije, kačamak/n, palenta/n, žganci, mlinci, štrukli|štrukle, meso/n, roštilj/n, gril/n, grill, pečenje/n,
      ćevap/n, ćevapčić/n, pljeskavica/n, pljeska/n, vešalica/n, ražnjić/n, uštipci, kobasica/n, viršla/n, hrenovka/n,
      sudžuk/n, sudžukica/n, šnicla/n, odrezak/n, karađorđeva/n, kotlet/n, krmenadla/n, biftek/n, ramstek/n, stejk/n,
      steak|steaka|steakovi, file|filea|fileom, filet/n, medaljon/n, rebra|rebarca|rebrica, kolenica/n, koljenica/n,
      buncek/n, butkica/n, batak/n, krilca|krilaca, ćufte, okruglica/n, polpeta/n, džigerica/n, jetrica/n, pašteta/n,
      tartar, karpaćo|carpaccio, foie gras, piletina/n, pile, ćuretina/n, puretina/n, purica/n, pačetina/n, patka/n,
      guska/n, svinjetina/n, prasetina/n, odojak/n, teletina/n, junetina/n, govedina/n, jagnjetina/n, janjetina/n,
      jaretina/n, divljač/n, slanina/n, šunka/n, pršut/n, pršuta/n, kulen/n, salama/n, panceta/n, čvarci, riba/n,
      pastrmka/n, pastrva/n, šaran/n, smuđ/n, som, losos/n, tuna/n, tunjevina/n, brancin/n, orada/n, oslić/n,
      bakalar/n, skuša/n, sardina/n, srdela/n, girica/n, inćun/n, zubatac/n, grdobina/n, sabljarka/n, jegulja/n,
      lignja/n, hobotnica/n, sipa/n, škamp/n, kozica/n, gambor/n, račići|račiće|račića, rak|rakovi|rakova|rakove,
      jastog/n, školjka/n, dagnja/n, kamenica/n, ostriga/n, kapica/n, kavijar, plodovi|plodove|plodova|plodovima mora,
      morski/decl plodovi|plodove|plodova|plodovima, pica/n, pizza/n, piza, kaprićoza/n, capricciosa, margherita,
      kalcone|calzone, kriška/n, pasta/n, testenina/n, tjestenina/n, špageti|špagete|špageta, taljatele|tagliatelle,
      makaroni|makarone, rezanci|rezance|rezanaca, nudle, njoki|njoke, ravioli|raviole, tortelini, fuži, lazanja/n,
      karbonara/n, carbonara, bolonjeze|bolognese, rižoto/n, rizoto/n, risotto, pirinač/n, riža/n, pilav/n,
      paelja|paella, knedla/n, burger/n, hamburger/n, čizburger/n, cheeseburger/n, sendvič/n, tost/n, hot dog/n,
      hrenovke, giros/n, gyros/n, kebab/n, doner, tortilja/n, takos|tacos|taco, burito|burrito, načos|nachos,
      kesadilja|quesadilla, guacamole, falafel/n, humus/n, suši|sušija|sushi|sushija|sushiju|sushijem, sašimi|sashimi,
      rolnica/n, rolica/n, rolada/n, tempura/n, ramen, vok|wok, kari|curry|curryja, dim sum/n, pad thai, tofu, naan,
      samosa/n, dosa, masala, biryani, tandoori, teriyaki, maki, edamame, miso, udon, ceviche, empanada|empanade,
      fajitas|fajita, enchilada|enchilade, salsa|salse|salsu, pastrami, fondi|fondue, quiche, antipasti|antipasto,
      kalamari|calamari, burrata, ricotta|rikota, creme brulee, valjušak/n, rolati|rolat, hleb/n, hljeb/n, kruh/n,
      lepinja/n, somun/n, pogača/n, pogačica/n, proja/n, pecivo/n, kifla/n, kroasan/n, đevrek/n,
      bagel|bageli|bagele|bagela, brusketa/n, fokača|focaccia, burek/n, pita|pite|pitu|pitom, gibanica/n, sirnica/n,
      zeljanica/n, krompiruša/n, mantija/n, testo/n, tijesto/n, kora|kore, korica/n, nadev/n, nadjev/n, fil/n,
      preliv/n, preljev/n, dresing/n, sos/n, umak/n, majonez/n, majoneza/n, kečap/n, senf/n, pesto, ajvar/n, kajmak/n,
      urnebes/n, pavlaka/n, vrhnje/n, puter/n, maslac/n, sir/n, kačkavalj/n, mocarela/n, mozzarella/n, parmezan/n,
      jogurt/n, jaje|jaja|jajima, omlet/n, kajgana/n, prženice, salata/n, povrće/n, krompir/n, krumpir/n, krompirić/n,
      krumpirić/n, pomfrit/n, pomfri|pommes|pomes, pire|pirea, kroket/n, paradajz/n, rajčica/n, paprika/n,
      krastavac/n, kupus/n, spanać/n, špinat/n, blitva/n, tikvica/n, patlidžan/n, špargla/n, šparoga/n,
      brokoli|brokula, karfiol/n, cvjetača/n, grašak/n, kukuruz/n, pečurka/n, gljiva/n, šampinjon/n, vrganj/n,
      tartuf/n, maslina/n, avokado/n, turšija/n, voće/n, jagoda/n, lubenica/n, desert/n, dezert/n, poslastica/n,
      slastica/n, slatkiš/n, kolač/n, kolačić/n, torta/n, palačinka/n, prsa, sladoled/n, gelato, baklava/n, tulumba/n,
      tufahija/n, urmašica/n, hurmašica/n, krempita/n, kremšnita/n, šampita/n, trileće, štrudla/n, savijača/n,
      krofna/n, krafna/n, fritula/n, rožata/n, tiramisu, čizkejk|cheesecake, sufle|souffle, puding/n, sutlijaš/n,
      mus|mousse, pana|panna kota|cotta, vafl/n, brauni|brownie, mafin/n, keks/n, čokolada/n, krema/n, džem/n,
      pekmez/n, marmelada/n,
      hot dogovi|dogove|dogova, vindaloo, tikka, korma, paneer, dal, chutney, gyoza, wonton, pho, bagelovi, lox, brisket, fettuccine, linguine,
      penne, rigatoni, ziti, branzino, mahi, toro, nigiri, unagi, wasabi, sorbet/n, flan, cannoli, krafnica/n, rolnice, jakobove kapice,
      jakobovih kapica, tjestenine, lignjica/n, jarac, zec/n, prepelica/n, šparoge, artičoka/n, cikla/n, rikola/n, slanutak/n, leća/n,
      tacosi|tacose|tacosa|takosi|takose|takosa, burritos|burritosi|burritose|burritosa|buritosi|buritose, nachosi|nachose,
      tapasa|tapasima, sashimija|sashimiju, sushijima, rolls|roll, curryjem|curryji, omakase, bageli|bagelima, steakom|steakove, chips|čips/n,
      krumpirići|krumpiriće, pommes frites, složenac/n, pečenka/n, trbušina/n, potrbušina/n, rebarca|rebarcima, mesna okruglica/n,
      pogačice, nadjevi, dodaci|dodatke|dodataka, slijed|sljedovi|sljedove|sljedova, fiksni jelovnik, kaša/n, zobena kaša/n, žitarice,
      sol|soli, špek/n, bosiljak/n, češnjak/n, rikula/n, repa/n, mahune, tjesteninom, pizzu|pizze|pizzi|pizzom|pizzama, keksi, tart/n, pjena/n,
      vegetarijanski/decl|veganski/decl opcija/n|izbor/n
    ]
    implied_by: [
      svež/adj, svjež/adj, bajat/decl, ustajao/adj, gnjecav/adj, mastan/adj, slan/adj, neslan/adj, sočan/adj,
      hrskav/adj, žilav/adj, gumen/decl, gumast/adj, zagoreo/adj, zagoren/decl, izgoren/decl, prepečen/decl,
      nepečen/decl, nedopečen/decl, pečen/decl, prekuvan/decl, prekuhan/decl, raskuvan/decl, raskuhan/decl,
      kuvan/decl, kuhan/decl, sirov/decl, začinjen/decl, pikantan/adj, jestiv/adj, nejestiv/adj, autentičan/adj,
      domaći/adj, kremast/adj, zasitan/adj, obilan/adj, izdašan/adj, pripremljen/decl, spremljen/decl, gladan/adj,
      jesti/v, pojesti/v, najesti/v, najeo|najela|najeli, ukusan/adj, neukusan/adj, bezukusan/adj, bljutav/adj,
      slastan/adj, njam|mljac, zazubice, na usta, prhak/adj, topi|tope|topilo|topila se,
      "prste da? poližeš|polizati|ližeš",
      presladak/decl|preslatka|preslatko|preslatki, naručili|naručio|naručila (je|su|<been>), pozliti/v, pozlilo, trovanje/n, otrovati/v, ovisnost
    ]
  cleanliness:
    name: Čistoća
    terms: [
      čistoća/n, higijena/n, čišćenje/n, urednost/n, pospremanje/n, prljavština/n, prašina/n, fleka/n, mrlja/n, buđ/n,
      plesan/n, plijesan/n, memla/n, smrad/n, paučina/n, bubašvaba/n, žohar/n, stenica/n, stjenica/n, buba|bube,
      mravi|mrava|mrave, pacov/n, štakor/n, miševi|miševe|miševa, insekt/n, toalet, wc
    ]
    implied_by: [smrdeti/v, smrdjeti/v, zaudarati/v, memljiv/adj]
    named_by: [
      čist/adj, nečist/adj, prljav/adj, uredan|uredna|uredne|uredni, neuredan/adj, prašnjav/adj, flekav/adj,
      umrljan/decl, zamazan/decl, musav/adj, štrokav/adj, higijenski/adj, nehigijenski/adj, očišćen/decl,
      neočišćen/decl, neopran/decl, smrdljiv/adj,
      pljesniv/adj, buđav/adj
    ]
  price:
    name: Cena
    terms: [
      cena/n, cijena/n, cenovnik/n, cjenik/n, cjenovnik/n, račun/n, trošak/n, troškovi, iznos/n, tarifa/n, naknada/n,
      doplata/n, pretplata/n, popust/n, napojnica/n, bakšiš/n, vrednost/n, vrijednost/n,
      odnos/n|omjer/n cene|cijene i kvaliteta|kvalitete, vrednost/n|vrijednost/n za novac,
      (odličan/adj|dobar/adj|sjajan/short|najbolji/decl) ponuda/n (<end>|za), cenovni/decl|cjenovni/decl rang/n|raspon/n|razred/n
    ]
    implied_by: [
      besplatan/adj, gratis, koštati/v, platiti/v, plaćati/v, isplatiti/v, vredeti/v, vrijediti/v, vredan/adj,
      vrijedan/adj, razuman/adj
    ]
    named_by: [
      skup/adj, preskup/decl, skupoća/n, jeftin/adj, povoljan/adj, nepovoljan/adj, pristupačan/adj, precenjen/decl,
      precijenjen/decl, papren/adj, ekonomičan/adj, isplativ/adj, bagatela/n, pljačka/n, dranje|deranje, oderati/v,
      naplatiti/v, naplaćivati/v, preplatiti/v,
      "isprazniti/v vam|ti? novčanik|džep|džepove", novčanik/n, novčića, prava ponuda|krađa,
      para|pare|novca|novac|novce|novaca|dinara|dinar|kune|lipe|penija|centa|evra|eura,
      skuplji/decl, razbiti/v banku
    ]
