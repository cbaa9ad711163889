# What people give opinions on. Of two topics that list a word, the later has it.
topics:
  overall:
    name: Celkově
    general: true
    terms: [
      restaurace/n, restaurant/n, restauračka/n, putyka/n, podnik/n, hospoda/n, hospůdka/n, hostinec/n, pivnice/n,
      pizzerie/n, pizzérka/n, kavárna/n, cukrárna/n, bistro/n, bufet/n, jídelna/n, vinárna/n, pivovar/n, lokál/n,
      bar/n, hotel/n, hotýlek/n, penzion/n, hostel/n, kemp/n, ubytování/n, pobyt/n, dovolená/n, návštěva/n,
      zkušenost/n, zážitek/n, obchod/n, eshop/n, firma/n, výrobek/n, produkt/n, zboží/n, nákup/n, přístroj/n,
      spotřebič/n, telefon/n, mobil/n, notebook/n, počítač/n, tablet/n, tiskárna/n, vysavač/n, pračka/n, kávovar/n,
      hračka/n, kniha/n, knížka/n, román/n, film/n,
      (toto|to|tohle|krásné|příjemné|skvělé|pěkné|hezké|super|oblíbené) místo
    ]
    implied_by: [
      doporučovat/v, doporučit/v, vrátit/v, navštívit/v
    ]
  quality:
    name: Kvalita
    general: true
    terms: [
      kvalita/n, materiál/n, zpracování/n, provedení/n, konstrukce/n, životnost/n, odolnost/n, látka/n, plast/n,
      kov/n, dřevo/n, kůže/n, zip/n, pant/n, víko/n, šroub/n, těsnění/n, podrážka/n, řemínek/n, šev|švy
    ]
    implied_by: [
      odolný/adj, bytelný/adj, robustní/adj, chatrný/adj, vadný/adj, rozbitý/adj, prasklý/adj, poruchový/adj,
      rozbít/v, prasknout/v, rozpadnout/v, ulomit/v, roztrhnout/v, šunt/n, zmetek/n
    ]
  design:
    name: Design
    general: true
    terms: [
      design/n, vzhled/n, barva/n, tvar/n, styl/n, střih/n, vzor/n, obálka/n, ilustrace/n
    ]
    implied_by: [
      elegantní/adj
    ]
  size:
    name: Velikost
    general: true
    terms: [
      velikost/n, rozměr/n, délka/n, šířka/n, výška/n, hmotnost/n, váha/n, objem/n, číslování/n
    ]
    implied_by: [
      skladný/adj, kompaktní/adj, těsný/adj, jako ulitý/decl
    ]
  usability:
    name: Ovládání
    terms: [
      ovládání/n, ovladač/n, návod/n, manuál/n, montáž/n, instalace/n, nastavení/n, tlačítko/n, klávesnice/n,
      klávesa/n, touchpad/n, myš/n, manipulace/n, údržba/n, ergonomie/n
    ]
    implied_by: [
      intuitivní/adj, praktický/adj, přehledný/adj, složitý/adj, komplikovaný/adj
    ]
  performance:
    name: Výkon
    general: true
    terms: [
      výkon/n, procesor/n, paměť/n, disk/n, grafika/n, motor/n, chlazení/n, ventilátor/n, signál/n, připojení/n,
      bluetooth/n, funkce/n, funkčnost/n, systém/n, senzor/n, čtečka/n
    ]
    implied_by: [
      výkonný/adj, fungovat/v, sekat/v, zasekávat/v, přehřívat/v, zamrzat/v
    ]
  battery:
    name: Baterie
    terms: [
      baterie/n, baterka/n, akumulátor/n, výdrž/n, nabíječka/n, nabíjení/n, dobíjení/n
    ]
    implied_by: [
      vybíjet/v, nabíjet/v
    ]
  picture:
    name: Displej a fotoaparát
    terms: [
      displej/n, display/n, obrazovka/n, monitor/n, obraz/n, rozlišení/n, jas/n, kontrast/n, fotoaparát/n, foťák/n,
      kamera/n, objektiv/n
    ]
    implied_by: [
      rozmazaný/adj, zrnitý/adj
    ]
  sound:
    name: Zvuk
    terms: [
      zvuk/n, ozvučení/n, hlasitost/n, reproduktor/n, reprák/n, mikrofon/n, sluchátko/n, basy|basů
    ]
    implied_by: [
      chrčet/v, šumět/v
    ]
  app:
    name: Aplikace a software
    terms: [
      aplikace/n, appka/n, apka/n, software/n, program/n, aktualizace/n, verze/n, rozhraní/n, web/n, přihlášení/n,
      registrace/n, heslo/n, notifikace/n, synchronizace/n, firmware/n, android/n, reklamy|reklam, webové stránky
    ]
    implied_by: [
      zabugovaný/adj, bug/n
    ]
  delivery:
    name: Doručení
    terms: [
      doručení/n, dodání/n, doprava/n, dodávka/n, zásilka/n, balík/n, kurýr/n, dopravce/n, přepravce/n, rozvoz/n,
      dovoz/n, expedice/n, pošta/n, dodací doba/n|lhůta/n
    ]
    implied_by: [
      doručit/v, dodat/v, dorazit/v, do druhého dne
    ]
  packaging:
    name: Balení
    terms: [
      balení/n, obal/n, krabice/n, krabička/n
    ]
    named_by: [
      zabalený/adj
    ]
  facilities:
    name: Vybavení
    terms: [
      vybavení/n, wifi/n, internet/n, bazén/n, sauna/n, vířivka/n, wellness/n, posilovna/n, fitness/n, masáž/n,
      procedura/n, parkování/n, parkoviště/n, garáž/n, výtah/n, schodiště/n, chodba/n, hřiště/n, lehátko/n,
      úschovna/n, dětský/decl koutek/n, wi-fi
    ]
  room:
    name: Pokoj
    terms: [
      pokoj/n, pokojík/n, apartmán/n, chatka/n, postel/n, matrace/n, polštář/n, peřina/n, přikrývka/n, povlečení/n,
      prostěradlo/n, ručník/n, koupelna/n, sprcha/n, vana/n, umyvadlo/n, klimatizace/n, topení/n, lednička/n,
      minibar/n, trezor/n, balkon/n, okno/n, závěs/n, koberec/n, skříň/n, nábytek/n, odhlučnění/n, fén/n,
      sprchový/decl kout/n, teplá voda
    ]
  location:
    name: Poloha
    terms: [
      poloha/n, lokalita/n, umístění/n, okolí/n, čtvrť/n, výhled/n, vyhlídka/n, pláž/n, dostupnost/n, příroda/n
    ]
    named_by: [
      "blízko|daleko od? centra|pláže|moře|metra|všeho", kousek od|do centra|pláže|moře|metra, v centru
    ]
  ambience:
    name: Prostředí
    terms: [
      prostředí/n, atmosféra/n, interiér/n, posezení/n, prostor/n, výzdoba/n, dekorace/n, zahrádka/n, terasa/n,
      salonek/n, sál/n, sedačka/n, hudba/n, muzika/n, osvětlení/n, židle/n, krb/n, vzduch/n, sezení/n
    ]
    implied_by: [
      útulný/adj, stylový/adj, romantický/adj, zakouřený/adj, hlučný/adj, přeplněný/adj, klidný/adj, stísněný/adj,
      ponurý/adj, nekuřácký/adj, hluk/n, kouř/n
    ]
  service:
    name: Obsluha
    terms: [
      obsluha/n, personál/n, servis/n, služba/n, číšník/n, číšnice/n, servírka/n, pingl/n, šéf/n, kolektiv/n, tým/n,
      barman/n, barmanka/n, majitel/n, majitelka/n, vedení/n, manažer/n, recepce/n, prodavač/n, prodavačka/n,
      prodejce/n, zaměstnanec/n, pracovník/n, operátor/n, operátorka/n, podpora/n, komunikace/n, přístup/n, chování/n,
      jednání/n, reklamace/n, rezervace/n, čekání/n, slečna/n, someliér/n, vrchní/decl, recepční/decl, provozní/decl,
      pokojská|pokojské, hostinský/decl, čekací doba/n
    ]
    implied_by: [
      milý/adj, usměvavý/adj, sympatický/adj, rychlý/adj, pomalý/adj, profesionální/adj, přátelský/adj, laskavý/adj,
      znuděný/adj, otrávený/adj, čekat/v, trvat/v, všimnout/v, všímat/v, ignorovat/v, omluvit/v, pozdravit/v,
      obsloužit/v, zeptat/v, omluva/n, ochota/n, arogance/n
    ]
    named_by: [
      ochotný/adj, vstřícný/adj, pozorný/adj, arogantní/adj, drzý/adj, protivný/adj
    ]
  drinks:
    name: Nápoje
    terms: [
      pití/n, nápoj/n, pivo/n, pivko/n, pivečko/n, ležák/n, plzeň/n, víno/n, vínko/n, sekt/n, prosecco/n, káva/n,
      kafe/n, kafíčko/n, espresso/n, presso/n, cappuccino/n, latte/n, čaj/n, limonáda/n, džus/n, kofola/n, cola/n,
      koktejl/n, drink/n, mojito/n, panák/n, slivovice/n, rum/n, whisky/n, aperitiv/n, svařák/n, mošt/n, piv|vín,
      nápojový/decl|vinný/decl lístek/n
    ]
    implied_by: [
      vychlazený/adj, zvětralý/adj, podmírák/n
    ]
  food:
    name: Jídlo
    terms: [
      jídlo/n, pokrm/n, strava/n, kuchyně/n, kuchař/n, šéfkuchař/n, meníčko/n, jídelníček/n, porce/n, chod/n,
      předkrm/n, polévka/n, polívka/n, vývar/n, příloha/n, omáčka/n, dezert/n, zákusek/n, moučník/n, snídaně/n,
      oběd/n, večeře/n, polopenze/n, raut/n, specialita/n, surovina/n, chuť/n, maso/n, masíčko/n, steak/n, stejk/n,
      biftek/n, rumpsteak/n, panenka/n, řízek/n, guláš/n, koleno/n, žebro/n, žebírko/n, křídlo/n, křidélko/n, kuře/n,
      kachna/n, husa/n, králík/n, zvěřina/n, tatarák/n, karbanátek/n, klobása/n, párek/n, šunka/n, slanina/n,
      paštika/n, carpaccio/n, burger/n, hamburger/n, ryba/n, losos/n, pstruh/n, kapr/n, candát/n, tuňák/n, treska/n,
      kreveta/n, mušle/n, chobotnice/n, pizza/n, těsto/n, těstovina/n, špageta/n, lasagne/n, rizoto/n, risotto/n,
      nudle/n, rýže/n, knedlík/n, brambora/n, hranolka/n, kaše/n, kroketa/n, bramborák/n, haluška/n, zelí/n, špenát/n,
      zelenina/n, salát/n, salátek/n, obloha/n, dresink/n, zálivka/n, tatarka/n, sýr/n, smažák/n, hermelín/n, vejce/n,
      omeleta/n, houba/n, pečivo/n, chleba/n, bageta/n, houska/n, rohlík/n, toast/n, sendvič/n, tortilla/n, kebab/n,
      dort/n, dortík/n, koláč/n, štrúdl/n, palačinka/n, lívanec/n, zmrzlina/n, pohár/n, tiramisu/n, cheesecake/n,
      čokoláda/n, ovoce/n, kulajda/n, česnečka/n, utopenec/n, kolínko/n, entrecote/n, roštěnka/n, kotleta/n,
      krkovička/n, stehno/n, prso/n, filet/n, medailonek/n, špíz/n, směs/n, tlačenka/n, topinka/n, brusinka/n, džem/n,
      marmeláda/n, jogurt/n, máslo/n, smetana/n, pesto/n, rajče/n, okurka/n, cibule/n, česnek/n, hříbek/n, žampion/n,
      fazole/n, čočka/n, kuskus/n, wrap/n, burrito/n, quesadilla/n, závitek/n, buchta/n, bábovka/n, větrník/n,
      věneček/n, perník/n, sorbet/n, fondant/n, hotovka/n, minutka/n, pyré, nachos, játra, tofu, jídel, menu, sushi,
      gnocchi, noky, kari, chléb, žebra, hranolky, kuchyň, svíčková|svíčkovou|svíčkové, sekaná|sekanou,
      kuřecí|hovězí|vepřové|telecí|jehněčí, jídelní/decl lístek/n, mořské plody, smažený/decl sýr/n
    ]
    implied_by: [
      chutný/adj, lahodný/adj, šťavnatý/adj, křupavý/adj, poživatelný/adj, přesolený/adj, připálený/adj,
      rozvařený/adj, dochucený/adj, dovařený/adj, propečený/adj, vysušený/adj, gumový/adj, chutnat/v, pochutnat/v,
      bez chuti, mňam, mňamka/n, dobrota/n, lahůdka/n, polotovar/n, "(vaří <word>?) dobře|výborně|skvěle|špatně",
      "dobře|výborně|skvěle|špatně (<word>? vaří|najíst/v)"
    ]
  cleanliness:
    name: Čistota
    terms: [
      čistota/n, úklid/n, hygiena/n, špína/n, prach/n, plíseň/n, štěnice/n, šváb/n, pavučina/n
    ]
    implied_by: [
      smrdět/v, zapáchat/v, smrad/n, zápach/n
    ]
    named_by: [
      čistý/adj, špinavý/adj, uklizený/adj, zaprášený/adj, ulepený/adj, plesnivý/adj, umytý/adj, čisťounký/adj
    ]
  price:
    name: Cena
    terms: [
      cena/n, účet/n, poplatek/n, příplatek/n, sleva/n, vstupné/n, předplatné/n, cenový/decl relace/n|hladina/n,
      poměr ceny a kvality|výkonu
    ]
    named_by: [
      drahý/adj, levný/adj, předražený/adj, dražší/decl, za pár korun, vyhozený/decl peníze
    ]
