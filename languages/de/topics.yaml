# What people praise and complain about. A compound has the topic of its last part.
topics:
  overall:
    name: Gesamteindruck
    general: true
    terms: [
      produkt/n, artikel/n, ware, gerät/n, teil, ding/n, kauf, hotel/n, restaurant/n, lokal/n, gaststätte/n,
      gasthaus/n, gasthof/n, wirtshaus/n, pension/n, unterkunft/n, hostel/n, ferienwohnung/n, resort/n, anlage/n,
      aufenthalt/n, urlaub/n, besuch, erlebnis/n, erfahrung/n, (der|dem|den|dieser|diesem|ein) laden, café/n, bistro/n, kneipe/n, pizzeria/n,
      imbiss/n, buch, roman/n, krimi/n, thriller/n, film/n, serie/n, hörbuch/n, album/n, spiel, handy/n,
      smartphone/n, laptop/n, notebook/n, tablet/n, rechner/n, computer/n, modell/n, gesamteindruck/n, haus/nu, bücher]
  quality:
    name: Qualität
    general: true
    terms: [
      qualität/n, verarbeitung/n, material/n, stoff/n, kunststoff/n, plastik/n, leder/n, metall/n, holz/n, gummi/n,
      silikon/n, glas/n, gehäuse/n, reißverschluss/n, verschluss/n, scharnier/n, haltbarkeit/n, stabilität/n,
      haptik/n, bauweise/n, schraube/n, sohle/n, griff/n, deckel/n, kabel/n, halterung/n, klebstoff/n, baumwolle/n,
      gewebe/n, naht/nu, materialien, knopf/nu]
    named_by: [
      verarbeitet/p, hochwertig/adj, minderwertig/adj, wertig/adj]
    implied_by: [
      stabil/adj, robust/adj, instabil/adj, langlebig/adj, kaputt/adj, defekt/adj, gebrochen/p, abgebrochen/p,
      gerissen/p, wackelig/adj, strapazierfähig/adj, solide/adj]
  design:
    name: Design
    general: true
    terms: [
      design/n, optik/n, aussehen/n, farbe/n, farbton/n, form/n, muster/n, motiv/n, stil/n, look/n, gestaltung/n,
      aufmachung/n, cover/n, aufdruck/n, erscheinungsbild/n]
    implied_by: [
      schick/adj, elegant/adj, hässlich/adj, stylisch/adj, formschön/adj, hübsch/adj, edel/adj, hingucker]
  size:
    name: Größe und Passform
    general: true
    terms: [
      größe/n, passform/n, schnitt, länge/n, breite/n, höhe/n, weite, gewicht/n, format/n, abmessung/n, maß,
      sitz, ärmel/n, fassungsvermögen/n, tragekomfort/n]
    implied_by: [
      passen/v, passgenau/adj, wie angegossen, zu klein|groß|eng|kurz|weit|schmal|breit, klobig/adj, sperrig/adj,
      kompakt/adj, handlich/adj]
  usability:
    name: Bedienung
    terms: [
      bedienung/n, handhabung/n, bedienbarkeit/n, montage/n, aufbau/n, installation/n, anleitung/n,
      bedienungsanleitung/n, gebrauchsanweisung/n, handbuch/n, steuerung/n, menüführung/n, tastatur/n, taste/n,
      touchpad/n, fernbedienung/n, anwendung/n, einstellung/n, zusammenbau/n, inbetriebnahme/n, anbringung/n,
      schalter/n, maus/n, navigation/n]
    implied_by: [
      benutzerfreundlich/adj, bedienerfreundlich/adj, intuitiv/adj, selbsterklärend/adj, kinderleicht/adj,
      umständlich/adj, kompliziert/adj, fummelig/adj,
      leicht|einfach|schwer zu bedienen|montieren|installieren|reinigen|handhaben]
  performance:
    name: Leistung
    terms: [
      leistung/n, geschwindigkeit/n, performance/n, prozessor/n, speicher/n, arbeitsspeicher/n, festplatte/n,
      grafikkarte/n, lüfter/n, motor/n, saugkraft/n, wirkung/n, funktion/n, verbindung/n, empfang/n, reichweite/n,
      bluetooth/n, tempo/n, ergebnis/n, sensor/n, ssd, cpu]
    implied_by: [
      funktionieren/v, leistungsstark/adj, ruckeln/v, wirkungslos/adj, zuverlässig/adj, unzuverlässig/adj]
  battery:
    name: Akku
    terms: [
      akku/n, batterie/n, akkulaufzeit/n, laufzeit/n, akkuleistung/n, ladezeit/n, ladegerät/n, netzteil/n,
      ladekabel/n, kapazität/n, powerbank/n, stromverbrauch/n]
    implied_by: [
      schnell|ständig|sofort leer]
  picture:
    name: Bild und Kamera
    terms: [
      bild/n, display/n, bildschirm/n, monitor/n, kamera/n, foto/n, auflösung/n, bildqualität/n, kontrast/n,
      helligkeit/n, touchscreen/n, grafik/n, objektiv/n, aufnahme/n, video/n, webcam/n, autofokus/n, anzeige/n,
      bilder, bildern]
    implied_by: [
      unscharf/adj, verpixelt/adj, pixelig/adj, verschwommen/adj, flackern/v]
  sound:
    name: Klang
    terms: [
      klang/n, sound/n, lautsprecher/n, lautstärke/n, mikrofon/n, mikro/n, kopfhörer/n, tonqualität/n,
      klangqualität/n, soundqualität/n, sprachqualität/n, audio/n, ton/nu, bass, bässe, höhen, boxen]
    implied_by: [
      blechern/adj, dumpf/adj, rauschen/v, scheppern/v]
  app:
    name: App und Software
    terms: [
      app/n, software/n, programm/n, update/n, betriebssystem/n, treiber/n, firmware/n, version/n, oberfläche/n,
      benutzeroberfläche/n, webseite/n, website/n, homepage/n, anmeldung/n, login/n, konto/n, benachrichtigung/n,
      werbung/n, synchronisation/n, windows, android, ios]
    implied_by: [
      absturz/nu, abgestürzt/p, stürzt|stürzte, bug/n, deinstalliert]
  delivery:
    name: Lieferung
    terms: [
      lieferung/n, versand/n, lieferzeit/n, zustellung/n, zusteller/n, paketbote/n, bote/n, kurier/n, fahrer/n,
      lieferdienst/n, lieferant/n, sendung/n, paket/n, spedition/n, liefertermin/n, sendungsverfolgung/n,
      rücksendung/n, versanddauer/n, dhl, hermes, dpd]
    named_by: [
      geliefert, angekommen, zugestellt]
    implied_by: [
      verspätet/p, verschollen]
  packaging:
    name: Verpackung
    terms: [
      verpackung/n, karton/n, packung/n, schachtel/n, umverpackung/n, umkarton/n, tüte/n, originalverpackung/n,
      polsterung/n]
    named_by: [
      verpackt/p, eingepackt]
  facilities:
    name: Ausstattung
    terms: [
      pool/n, schwimmbad/n, hallenbad/n, sauna/n, wellness/n, wellnessbereich/n, spabereich/n, saunabereich/n, poolbereich/n, saunalandschaft/n,
      poolanlage/n, spa/n, whirlpool/n, fitnessraum/n,
      fitnessstudio/n, parkhaus/n, tiefgarage/n, garage/n, lift/n, fahrstuhl/n, wlan/n, wifi/n, internet/n, lobby/n,
      terrasse/n, dachterrasse/n, liege, ausstattung/n, animation/n, shuttle/n, treppe/n, flur/n, toilette/n,
      massage/n, kinderclub/n, therme/n, liegewiese/n, parkplatz/nu, spielplatz/nu, aufzug/nu, garten/nu, dampfbad/nu,
      w-lan, parken,
      hotelbar/n, poolbar/n, hotelrestaurant/n
    ]
  room:
    name: Zimmer
    terms: [
      zimmer/n, bett/n, matratze/n, kissen/n, kopfkissen/n, bettdecke/n, bettwäsche/n, laken/n, badezimmer/n,
      dusche/n, badewanne/n, waschbecken/n, balkon/n, fenster/n, klimaanlage/n, heizung/n, minibar/n, fernseher/n,
      möbel/n, suite/n, apartment/n, appartement/n, wohnung/n, teppich/n, teppichboden/n, föhn/n, safe/n, steckdose/n,
      wasserdruck/n, sofa/n, schreibtisch/n, bad/nu, handtuch/nu, schrank/nu, kühlschrank/nu, wand/nu, vorhang/nu,
      blick|ausblick|aussicht (vom|aus dem|unserem? zimmer|balkon|fenster)
    ]
    implied_by: [
      hellhörig/adj, geräumig/adj, abgewohnt/adj, durchgelegen/adj, renovierungsbedürftig/adj]
  location:
    name: Lage
    terms: [
      lage, standort/n, umgebung/n, gegend/n, viertel/n, aussicht/n, ausblick/n, blick, meerblick/n, seeblick/n,
      anbindung/n, verkehrsanbindung/n, altstadt/n, innenstadt/n, zentrum/n, nachbarschaft/n, erreichbarkeit/n,
      landschaft/n, promenade/n, panorama/n, strand/nu]
    named_by: [
      gelegen/p]
    implied_by: [
      zentral/p, abgelegen/adj, fußläufig/p, idyllisch/adj, zu fuß erreichbar]
  ambience:
    name: Ambiente
    terms: [
      ambiente/n, atmosphäre/n, stimmung/n, einrichtung/n, dekoration/n, deko/n, musik/n, beleuchtung/n, flair/n,
      interieur/n, geräuschpegel/n, lärmpegel/n, lärm/n, publikum/n, räumlichkeit/n, tisch/n, sitzplatz/n,
      gastraum/nu, speisesaal, biergarten/nu, stuhl/nu]
    named_by: [
      eingerichtet/p, dekoriert/p]
    implied_by: [
      gemütlich/adj, ungemütlich/adj, urig/adj, romantisch/adj, heimelig/adj, überfüllt/adj, einladend/adj, ruhig/adj,
      laut/adj]
  service:
    name: Service
    terms: [
      service/n, personal/n, mitarbeiter/n, mitarbeiterin/n, kellner/n, kellnerin/n, servicekraft/n, team/n,
      rezeption/n, rezeptionist/n, rezeptionistin/n, gastgeber/n, gastgeberin/n, wirt/n, wirtin/n, inhaber/n,
      inhaberin/n, besitzer/n, chef/n, chefin/n, manager/n, verkäufer/n, verkäuferin/n, händler/n, anbieter/n,
      hersteller/n, kundendienst/n, kundenservice/n, support/n, hotline/n, beratung/n, betreuung/n, kommunikation/n,
      kontakt/n, wartezeit/n, reservierung/n, abwicklung/n, garantie/n, barkeeper/n, vermieter/n, vermieterin/n,
      angestellte, angestellten, check-in, check-out, checkin, "(der|am|beim) empfang (<word>? war|waren)",
      "bedienung (<word>? <word>? <word>? freundlich/adj|unfreundlich/adj|nett/adj|aufmerksam/adj|unaufmerksam/adj|langsam|flink|höflich|unhöflich|zuvorkommend|überfordert|patzig)",
      (freundlich/adj|unfreundlich/adj|nett/adj|aufmerksam/adj|langsam/adj|flink/adj) bedienung]
    named_by: [
      bedient, beraten]
    implied_by: [
      freundlich/adj, unfreundlich/adj, hilfsbereit/adj, zuvorkommend/adj, aufmerksam/adj, höflich/adj, unhöflich/adj,
      kompetent/adj, inkompetent/adj, arrogant/adj, patzig/adj, kulant/adj, herzlich/adj, gastfreundschaft,
      überfordert/adj, lange warten|gewartet]
  drinks:
    name: Getränke
    terms: [
      getränk/n, wein, weine, rotwein/n, weißwein/n, weinkarte/n, bier/n, pils/n, weizen/n, weißbier/n, radler/n, kaffee/n,
      espresso/n, cappuccino/n, tee/n, cocktail/n, drink/n, sekt/n, prosecco/n, champagner/n, limonade/n, limo/n,
      cola/n, schorle/n, aperitif/n, likör/n, whisky/n, gin/n, kakao/n, smoothie/n, riesling/n, glühwein/n,
      mineralwasser/n, bar/n, saft/nu, schnaps/nu, latte macchiato]
    implied_by: [
      süffig/adj, vollmundig/adj, abgestanden/adj, schal/adj]
  food:
    name: Essen
    terms: [
      essen/n, speise/n, gericht/n, küche/n, frühstück/n, mittagessen/n, abendessen/n, buffet/n, büfett/n, menü/n,
      speisekarte/n, portion/n, vorspeise/n, hauptspeise/n, hauptgericht/n, nachspeise/n, nachtisch/n, dessert/n,
      beilage/n, geschmack/n, zutat/n, mahlzeit/n, verpflegung/n, suppe/n, salat/n, fleisch/n, fisch/n, steak/n,
      schnitzel/n, braten/n, gulasch/n, roulade/n, haxe/n, rippchen/n, frikadelle/n, bratwurst/n, currywurst/n,
      leberkäse/n, hähnchen/n, hühnchen/n, ente/n, lamm/n, rind, kalb/n, schwein/n, filet/n, lachs/n, forelle/n,
      zander/n, garnele/n, muschel/n, tintenfisch/n, pizza/n, pasta/n, nudel/n, spaghetti/n, lasagne/n, risotto/n,
      gnocchi/n, ravioli/n, spätzle/n, maultasche/n, knödel/n, kartoffel/n, püree/n, rösti/n, reis, gemüse/n,
      spargel/n, pilz/n, sauerkraut/n, rotkohl/n, soße/n, sauce/n, dressing/n, brot/n, brötchen/n, semmel/n, brezel/n,
      croissant/n, toast/n, käse/n, schinken/n, speck/n, aufschnitt/n, rührei/n, omelett/n, müsli/n, joghurt/n,
      marmelade/n, obst/n, kuchen/n, torte/n, strudel/n, kaiserschmarrn/n, waffel/n, pfannkuchen/n, tiramisu/n,
      schokolade/n, pudding/n, gebäck/n, burger/n, döner/n, falafel/n, sushi/n, curry/n, flammkuchen/n, fondue/n,
      raclette/n, sandwich/n, tapas/n, antipasti/n, teig/n, kruste/n, snack/n, brunch/n, halbpension/n, wurst/nu,
      kloß/nu, hauptgang/nu, koch/nu, eis, ei, eier, pommes, meeresfrüchte]
    named_by: [
      gewürzt, zubereitet/p, gekocht]
    implied_by: [
      lecker/adj, köstlich/adj, schmackhaft/adj, schmecken/v, fad/adj, versalzen/adj, verkocht/adj, zäh/adj,
      knusprig/adj, saftig/adj, ungenießbar/adj, geschmacklos/adj, hausgemacht/adj]
  cleanliness:
    name: Sauberkeit
    terms: [
      sauberkeit/n, hygiene/n, reinigung/n, zimmerreinigung/n, putzfrau/n, housekeeping/n, zimmermädchen/n,
      reinigungskraft/nu]
    named_by: [
      sauber/adj, blitzsauber/adj, schmutzig/adj, dreckig/adj, verdreckt/adj, verschmutzt/adj, staubig/adj,
      unhygienisch/adj, versifft/adj, schmuddelig/adj, schimmel, bettwanze/n, kakerlake/n, ungeziefer, schmutz,
      geputzt, gereinigt]
  price:
    name: Preis
    terms: [
      preis/n, rechnung/n, gebühr/n, rabatt/n, aufpreis/n, tarif/n, preisleistung/n, preisleistungsverhältnis/n,
      versandkosten/n, eintritt/n, kosten, preis leistung, preis leistungs verhältnis, preis leistungsverhältnis]
    named_by: [
      teuer/adj, überteuert/adj, günstig/adj, preiswert/adj, preisgünstig/adj, erschwinglich/adj, bezahlbar/adj,
      schnäppchen, wucher, abzocke, geldverschwendung, happig/adj]
