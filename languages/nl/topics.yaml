# What people praise and complain about. A compound has the topic of its last part.
topics:
  overall:
    name: Algemene indruk
    general: true
    terms: [
      product/n, artikel/n, apparaat/n, toestel/n, aankoop/n, hotel/n, restaurant/n, restaurantje/n, resto/n, zaak/n,
      eetcafé/n, brasserie/n, bistro/n, taverne/n, frituur/n, pizzeria/n, eethuis/n, café/n, kroeg/n, tent/n, adres/n,
      adresje/n, plek/n, plekje/n, gelegenheid/n, etablissement/n, pension/n, hostel/n, camping/n, accommodatie/n,
      resort/n, verblijf/n, vakantie/n, bezoek/n, ervaring/n, avond/n, etentje/n, winkel/n, boek/n, roman/n, thriller/n,
      verhaal/n, film/n, serie/n, spel/n, telefoon/n, smartphone/n, laptop/n, tablet/n, computer/n, concept/n, geheel/n,
      tapasbar/n, bar/n, lunchroom/n, broodjeszaak/n, snackbar/n, grand-café/n, eetgelegenheid/n, eettent/n,
      horecazaak/n, herberg/n, afspanning/n, tearoom/n, trattoria/n, ristorante/n, steakhouse/n, chinees/n, italiaan/n,
      griek/n, logies/n, vakantiepark/n]
    implied_by: [
      aanrader/n, afrader/n]
    named_by: [
      nooit meer|weer, voor herhaling vatbaar, zien ze ... niet|nooit, wegblijven]
  quality:
    name: Kwaliteit
    general: true
    terms: [
      kwaliteit/n, afwerking/n, materiaal/n, stof/n, kunststof/n, plastic/n, metaal/n, hout/n, behuizing/n, rits/n,
      sluiting/n, scharnier/n, naad/n, stiksel/n, duurzaamheid/n, stevigheid/n, constructie/n, schroef/n, zool/n,
      handvat/n, deksel/n, kabel/n, snoer/n, knoop/n, leder/n, kunstleer, (het|echt|van) leer]
    named_by: [
      (voelt|oogt ...) goedkoop, hoogwaardig/adj]
    implied_by: [
      stevig/adj, robuust/adj, degelijk/adj, kapot/p, defect/p, gammel/adj, afgebroken, gescheurd/p, solide]
  design:
    name: Ontwerp
    general: true
    terms: [
      design/n, ontwerp/n, uiterlijk/n, kleur/n, vorm/n, vormgeving/n, patroon/n, print/n, stijl/n, look/n, model/n,
      omslag/n, cover/n]
    implied_by: [
      elegant/adj, lelijk/adj]
  size:
    name: Maat en pasvorm
    general: true
    terms: [
      maat/n, pasvorm/n, lengte/n, breedte/n, hoogte/n, gewicht/n, formaat/n, afmeting/n, mouw/n, draagcomfort/n]
    implied_by: [
      passen/v, compact/adj, knellen/v, als gegoten, te klein|groot|strak|kort|wijd|smal|breed]
  usability:
    name: Gebruiksgemak
    terms: [
      gebruik/n, gebruiksgemak/n, montage/n, installatie/n, handleiding/n, gebruiksaanwijzing/n, besturing/n,
      toetsenbord/n, toets/n, knop/n, touchpad/n, trackpad/n, afstandsbediening/n, instelling/n, muis/n, navigatie/n,
      "bediening (<word>? <word>? intuïtief|eenvoudig|omslachtig|ingewikkeld|simpel)"]
    implied_by: [
      makkelijk/adj (te|in), eenvoudig te|in, gebruiksvriendelijk/adj,
      intuïtief/adj, omslachtig/adj, ingewikkeld/adj, onhandig/adj]
  performance:
    name: Prestaties
    terms: [
      prestatie/n, snelheid/n, processor/n, geheugen/n, werkgeheugen/n, opslag/n, schijf/n, videokaart/n, ventilator/n,
      motor/n, zuigkracht/n, werking/n, functie/n, verbinding/n, bereik/n, bluetooth/n, sensor/n, ssd/n, vermogen/n]
    implied_by: [
      functioneren/v, werkt, krachtig/adj, haperen/v]
  battery:
    name: Batterij
    terms: [
      accu/n, batterij/n, accuduur/n, batterijduur/n, oplader/n, lader/n, laadtijd/n, adapter/n, powerbank/n,
      stroomverbruik/n]
    implied_by: [
      snel|zo|meteen leeg]
  picture:
    name: Beeld en camera
    terms: [
      beeld/n, scherm/n, beeldscherm/n, display/n, monitor/n, camera/n, foto/n, resolutie/n, beeldkwaliteit/n, contrast/n,
      helderheid/n, touchscreen/n, lens/n, video/n, webcam/n]
    implied_by: [
      wazig/p, korrelig/p, haarscherp/p, onscherp/p]
  sound:
    name: Geluid
    terms: [
      geluid/n, geluidskwaliteit/n, speaker/n, luidspreker/n, volume/n, microfoon/n, koptelefoon/n, oordopje/n, oortje/n,
      bas/n, klank/n, audio/n]
    implied_by: [
      blikkerig/p, ruis]
  app:
    name: App en software
    terms: [
      app/n, applicatie/n, software/n, programma/n, update/n, besturingssysteem/n, driver/n, firmware/n, versie/n,
      interface/n, website/n, site/n, account/n, melding/n, reclame/n, advertentie/n, windows, android, ios]
    implied_by: [
      crashen/v, bug, bugs, vastgelopen, foutmelding/n]
  delivery:
    name: Bezorging
    terms: [
      levering/n, bezorging/n, verzending/n, levertijd/n, bezorger/n, koerier/n, pakket/n, pakketje/n, zending/n,
      bezorgdienst/n, retourzending/n, postnl, bpost, dhl, dpd]
    named_by: [
      geleverd, bezorgd, verzonden]
    implied_by: [
      vertraging/n, zoekgeraakt]
  packaging:
    name: Verpakking
    terms: [
      verpakking/n, doos/n, doosje/n, karton/n, envelop/n]
    named_by: [
      netjes|goed|stevig|zorgvuldig verpakt, verpakt/p, ingepakt]
  facilities:
    name: Voorzieningen
    terms: [
      zwembad/n, sauna/n, wellness/n, spa/n, jacuzzi/n, fitness/n, fitnessruimte/n, parking/n, parkeerplaats/n,
      parkeergarage/n, parkeergelegenheid/n, garage/n, lift/n, wifi/n, internet/n, lobby/n, ligbed/n, faciliteit/n,
      voorziening/n, animatie/n, shuttle/n, trap/n, sanitair/n, speeltuin/n, massage/n, fietsverhuur/n, parkeren,
      hotelbar/n, hotelrestaurant/n
    ]
  room:
    name: Kamer
    terms: [
      kamer/n, bed/n, matras/n, kussen/n, dekbed/n, beddengoed/n, laken/n, badkamer/n, douche/n, bad/n, ligbad/n,
      wastafel/n, balkon/n, raam/n, airco/n, airconditioning/n, verwarming/n, minibar/n, televisie/n, tv/n, meubel/n,
      suite/n, appartement/n, studio/n, huisje/n, bungalow/n, tapijt/n, vloerbedekking/n, föhn/n, kluis/n, stopcontact/n,
      waterdruk/n, handdoek/n, kast/n, koelkast/n, gordijn/n,
      uitzicht (vanuit|vanaf de|onze|het kamer|balkon)
    ]
    implied_by: [
      gehorig/adj, doorgezakt/p, geslapen]
  location:
    name: Ligging
    terms: [
      ligging/n, locatie/n, omgeving/n, buurt/n, wijk/n, uitzicht/n, zicht/n, zeezicht/n, centrum/n, binnenstad/n,
      bereikbaarheid/n, strand/n, natuur/n, panorama/n]
    named_by: [
      gelegen]
    implied_by: [
      centraal/adj, afgelegen, op loopafstand|wandelafstand, bereikbaar/adj, idyllisch/adj, op een steenworp|boogscheut,
      midden in, om de hoek]
  ambience:
    name: Sfeer
    terms: [
      sfeer/n, ambiance/n, atmosfeer/n, interieur/n, inrichting/n, decor/n, decoratie/n, kader/n, aankleding/n,
      muziek/n, verlichting/n, akoestiek/n, uitstraling/n, setting/n, entourage/n, terras/n, tuin/n, zaal/n, eetzaal/n,
      ruimte/n, pand/n, gebouw/n, tafel/n, stoel/n, meubilair/n, toilet/n, lawaai, herrie, haard/n, veranda/n, serre/n,
      binnentuin/n, binnenplaats/n, zitbank/n, zetel/n, zitplaats/n, tafelschikking/n, tafellinnen/n, eetruimte/n,
      gelagzaal/n, temperatuur/n, drukte/n, geluidsniveau/n, achtergrondmuziek/n, kaarslicht/n]
    named_by: [
      ingericht/p, gedecoreerd/p, aangekleed/p, sfeervol/adj, sfeerloos/adj]
    implied_by: [
      gezellig/adj, ongezellig/adj, sfeervol/adj, sfeerloos/adj, knus/adj, romantisch/adj, huiselijk/adj, rumoerig/adj,
      lawaaierig/adj, gemoedelijk/adj, rustig/adj, kil/adj, intiem/adj, gezelligheid, stijlvol/adj, sfeerrijk/adj,
      ongedwongen/adj, ontspannen/adj, relaxed/adj, behaaglijk/adj, uitnodigend/adj, luidruchtig/adj, ouderwets/adj,
      gedateerd/adj, verouderd/adj, oubollig/adj, benauwd/adj, muf/adj, somber/adj, kitscherig/adj, trendy/adj, hip/adj,
      rustiek/adj, pittoresk/adj, sfeerarm/adj, steriel/adj, krap/adj, vertoeven, zitten, tocht, kabaal, geroezemoes,
      decibels, opeengepakt, huiskamer, huiskamergevoel, oase, thuisgevoel, dicht op|bij elkaar, tot rust]
  service:
    name: Service
    terms: [
      service/n, bediening/n, personeel/n, medewerker/n, medewerkster/n, ober/n, kelner/n, serveerster/n, dienster/n,
      garçon/n, gastheer/n, gastvrouw/n, eigenaar/n, eigenares/n, eigenaresse/n, uitbater/n, uitbaatster/n,
      zaakvoerder/n, zaakvoerster/n, baas/n, bazin/n, patron/n, manager/n, bedrijfsleider/n, sommelier/n, barman/n,
      team/n, ontvangst/n, onthaal/n, receptie/n, receptionist/n, receptioniste/n, dame/n, meisje/n, jongen/n,
      jongeman/n, mevrouw/n, meneer/n, verkoper/n, verkoopster/n, klantenservice/n, klantendienst/n, helpdesk/n,
      uitleg/n, communicatie/n, wachttijd/n, reservering/n, reservatie/n, bestelling/n, garantie/n, verhuurder/n,
      inchecken, check-in, opdienster/n, opdiener/n, bediende/n, kelnerin/n, serveerder/n, maître/n, gerant/n,
      gerante/n, jobstudent/n, stagiair/n, stagiaire/n, staf/n, crew/n, ploeg/n, equipe/n, brigade/n, barvrouw/n,
      barkeeper/n, juffrouw/n, mijnheer/n, madame/n, gastvrijheid/n, vriendelijkheid/n, klantvriendelijkheid/n,
      begroeting/n, verwelkoming/n, behandeling/n, benadering/n, organisatie/n, timing/n, tempo/n, afhandeling/n,
      host/n, portier/n, gids/n, chauffeur/n,
      (goed|goede|deskundig|persoonlijk|eerlijk|slecht|verkeerd|het|hun|zijn|haar) advies, wijnadvies]
    named_by: [
      bediend, onthaald, geholpen, bedient, bedienen, bediende (ons|me|mij), begroet, verwelkomd, behandeld,
      geadviseerd, vriendelijk/adj, onvriendelijk/adj, behulpzaam/adj, attent/adj, beleefd/adj, onbeleefd/adj,
      gastvrij/adj, onbeschoft/adj, klantvriendelijk/adj, klantonvriendelijk/adj, arrogant/adj, lang wachten|gewacht,
      lang moeten wachten, wachten, gewacht, wachtten, eindelijk, kwakken, gekwakt, neergekwakt, neergesmeten, gerukt,
      weggegrist, afgesnauwd, afgeblaft, weggejaagd, buitengekeken, genegeerd,
      "uur|uren|minuten|kwartier|halfuur moeten? wachten|gewacht", hun tijd, "(keuken <word>? <word>?) traag",
      geen fooi|drinkgeld, op zich wachten, "(kwam|kwamen|komt|komen <word>? <word>?) snel|vlot|traag",
      snel|vlot|traag geserveerd|opgediend|gebracht|bediend|geholpen, hartelijk/adj, nors/adj, chagrijnig/adj,
      denigrerend/adj, onprofessioneel/adj]
    implied_by: [
      professioneel/adj, ongeïnteresseerd/adj, vlot/adj, traag/adj, snel/adj, welkom, gastvrijheid, vriendelijkheid,
      vergeten, negeren/v, lang, eeuwigheid, sympathiek/adj, onsympathiek/adj, aardig/adj, onaardig/adj, voorkomend/adj,
      hulpvaardig/adj, hoffelijk/adj, joviaal/adj, spontaan/adj, goedlachs/adj, zorgzaam/adj, gedienstig/adj,
      deskundig/adj, kundig/adj, bekwaam/adj, vakkundig/adj, alert/adj, oplettend/adj, geduldig/adj, discreet/adj,
      efficiënt/adj, servicegericht/adj, klantgericht/adj, ongastvrij/adj, onverschillig/adj, respectloos/adj, lomp/adj,
      bot/adj, brutaal/adj, humeurig/adj, hautain/adj, hooghartig/adj, neerbuigend/adj, kortaf/adj, stug/adj,
      stuurs/adj, afstandelijk/adj, onpersoonlijk/adj, onattent/adj, onoplettend/adj, laks/adj, nonchalant/adj,
      opdringerig/adj, chaotisch/adj, ongeorganiseerd/adj, onervaren/adj, gehaast/adj, gestrest/adj, ongeduldig/adj,
      amateuristisch/adj, incompetent/adj, ondeskundig/adj, agressief/adj, onfatsoenlijk/adj, langzaam/adj, sloom/adj,
      glimlach, lachje, excuses, excuus, verontschuldiging, verontschuldigingen, sorry, aandacht, arrogantie,
      desinteresse, onverschilligheid, onvriendelijkheid, hartelijkheid, afgescheept, weggekeken, weggestuurd,
      buitengezet, opgejaagd, uitgelachen, uitgescholden, beledigd, geweigerd, weigerde, doodleuk, afgeruimd, afruimen,
      opgenomen, opnemen, ontvangen, verwend, watten, wenken, kwartier, halfuur, minuten, anderhalf, duurde, duurt,
      geduurd, geklaagd, klacht, opmerking, aangekeken, meegedacht, uitgelegd, manieren, met open armen,
      aan ons|hun|je lot, kennis van zaken, op ons|je gemak, pas na, moeten|moesten|moest vragen]
  drinks:
    name: Dranken
    terms: [
      drank/n, drankje/n, wijn/n, huiswijn/n, wijnkaart/n, wijnarrangement/n, bier/n, biertje/n, bierkaart/n, pils/n,
      pintje/n, trappist/n, koffie/n, espresso/n, cappuccino/n, thee/n, cocktail/n, aperitief/n, cava/n, prosecco/n,
      champagne/n, bubbels, frisdrank/n, cola/n, limonade/n, sap/n, likeur/n, whisky/n, gin/n, jenever/n,
      chocolademelk/n, smoothie/n, rosé/n, digestief/n, sangria/n, wijnkeuze/n, wijnselectie/n, wijnaanbod/n,
      wijnkelder/n, drankkaart/n, drankenkaart/n, bierkeuze/n, biersoort/n, streekbier/n, tapbier/n, witbier/n,
      tripel/n, pint/n, apero/n, aperitiefje/n, mojito/n, martini/n, porto/n, sherry/n, grappa/n, limoncello/n, ouzo/n,
      sake/n, cognac/n, rum/n, latte/n, macchiato/n, milkshake/n, fruitsap/n, vruchtensap/n, icetea/n, kraanwater/n,
      kraantjeswater/n, bruiswater/n, gin tonic, ice tea, irish coffee, verse jus, chocomelk/n, chocomel/n]
    implied_by: [
      ondrinkbaar/adj, verschaald/adj]
  food:
    name: Eten
    terms: [
      eten, gerecht/n, maaltijd/n, keuken/n, ontbijt/n, lunch/n, diner/n, brunch/n, buffet/n, menu/n, kaart/n,
      menukaart/n, portie/n, voorgerecht/n, hoofdgerecht/n, nagerecht/n, tussengerecht/n, bijgerecht/n, dessert/n,
      toetje/n, amuse/n, hapje/n, gang/n, schotel/n, bord/n, smaak/n, ingrediënt/n, presentatie/n, bereiding/n,
      garnituur/n, soep/n, salade/n, sla/n, slaatje/n, vlees/n, vis/n, biefstuk/n, steak/n, entrecote/n, ossenhaas/n,
      tournedos/n, ribeye/n, schnitzel/n, stoofvlees/n, stoverij/n, spareribs, ribbetje/n, gehaktbal/n, kroket/n,
      bitterbal/n, frikandel/n, worst/n, saté/n, kip/n, eend/n, lam/n, lamsvlees/n, kalfsvlees/n, varkenshaas/n,
      konijn/n, hert/n, wild, fazant/n, filet/n, carpaccio/n, tartaar/n, zalm/n, tonijn/n, kabeljauw/n, zeetong/n,
      paling/n, haring/n, garnaal/n, scampi/n, gamba/n, mossel/n, oester/n, kreeft/n, coquille/n, inktvis/n,
      zeevruchten, pizza/n, pasta/n, spaghetti/n, lasagne/n, risotto/n, ravioli/n, noedel/n, rijst/n, nasi/n, bami/n,
      rijsttafel/n, aardappel/n, aardappelen, puree/n, friet/n, frietje/n, frites, patat, stamppot/n, groente/n,
      asperge/n, champignon/n, witloof/n, witlof/n, tomaat/n, saus/n, dressing/n, mayonaise/n, brood/n, broodje/n,
      stokbrood/n, pistolet/n, croissant/n, tosti/n, croque/n, kaas/n, ham/n, hesp/n, spek/n, ei/n, eieren, omelet/n,
      uitsmijter/n, yoghurt/n, fruit/n, taart/n, gebak/n, appeltaart/n, wafel/n, pannenkoek/n, poffertje/n, tiramisu/n,
      chocolade/n, mousse/n, ijs/n, sorbet/n, koekje/n, burger/n, hamburger/n, kebab/n, shoarma/n, sushi/n, sashimi/n,
      curry/n, wok/n, tapas, fondue/n, sandwich/n, snack/n, kok/n, chef/n, voedsel, vol-au-vent, feta, mozzarella, paté,
      truffel/n, koek/n, praline/n, bouillon, quiche/n, wrap/n, keuze, hoeveelheid/n, suggestie/n, dagschotel/n,
      specialiteit/n, bereidingswijze/n, cuisson/n, garing/n, kruiding/n, combinatie/n, creatie/n, kost/n, hap/n,
      keukenchef/n, kokkin/n, kookkunst/n, aanbod/n, keus/n, assortiment/n, korst/n, deeg/n, bodem/n, vulling/n,
      beleg/n, boter/n, olie/n, olijf/n, mayo/n, ketchup/n, aioli/n, pesto/n, béarnaise/n, bearnaise/n, vinaigrette/n,
      room/n, slagroom/n, jus/n, kaasplank/n, mignardise/n, friandise/n, lekkernij/n, zoetigheid/n, cake/n,
      cheesecake/n, brownie/n, muffin/n, scone/n, bagel/n, donut/n, crêpe/n, coupe/n, sabayon/n, bavarois/n, moelleux/n,
      pudding/n, vlaai/n, baklava/n, toast/n, panini/n, ciabatta/n, bruschetta/n, antipasto/n, antipasti/n,
      tortellini/n, tagliatelle/n, penne/n, gnocchi/n, cannelloni/n, macaroni/n, paella/n, tortilla/n, taco/n, nacho/n,
      burrito/n, fajita/n, falafel/n, couscous/n, tajine/n, gyros/n, souvlaki/n, moussaka/n, tzatziki/n, mezze/n,
      loempia/n, dimsum/n, tempura/n, teppanyaki/n, naan/n, tandoori/n, rendang/n, chateaubriand/n, rumsteak/n,
      rosbief/n, rundvlees/n, varkensvlees/n, kotelet/n, koteletje/n, lamskroon/n, schenkel/n, zwezerik/n, niertje/n,
      ganzenlever/n, eendenborst/n, kalkoen/n, parelhoen/n, kwartel/n, duif/n, everzwijn/n, ree/n, gehakt/n, balletje/n,
      vidé/n, koninginnenhapje/n, waterzooi/n, hutspot/n, goulash/n, brochette/n, spies/n, grill/n, barbecue/n,
      gourmet/n, raclette/n, zeebaars/n, tarbot/n, heilbot/n, schol/n, forel/n, dorade/n, zeeduivel/n, rog/n,
      sliptong/n, makreel/n, sardine/n, kibbeling/n, krab/n, langoustine/n, calamares/n, calamari/n, inktvisring/n,
      jakobsvrucht/n, schelp/n, vispannetje/n, bouillabaisse/n, bisque/n, gazpacho/n, spinazie/n, wortel/n, boon/n,
      prei/n, bloemkool/n, broccoli/n, courgette/n, aubergine/n, paddenstoel/n, rauwkost/n, krieltje/n, gratin/n,
      frit/n, aardbei/n, appelmoes/n, ananas/n, dame blanche, crème brûlée, foie gras, steak tartare,
      filet pur|américain, panna cotta, amuse gueule|bouche, fritten, smaken (<end>|en|waren|zijn|van), producten,
      garnaal|garnalen kroket/n, soep|vis|menu|suggestie van de dag|maand|week|chef]
    named_by: [
      gekruid/p, bereid/p, gebakken, gegaard/p, klaargemaakt/p]
    implied_by: [
      lekker/adj, heerlijk/adj, smakelijk/adj, verrukkelijk/adj, overheerlijk/adj, smaken/v, smakeloos/adj,
      smaakloos/adj, flauw/adj, taai/adj, mals/adj, sappig/adj, krokant/adj, vers/adj, oneetbaar/adj, huisgemaakt/adj,
      aangebrand/adj, lauw/adj, droog/adj, smullen/v, te zout|zoet|vet|gaar|zuur, niet te eten|vreten, onsmakelijk/adj,
      smaakrijk/adj, knapperig/adj, smeuïg/adj, romig/adj, luchtig/adj, boterzacht/adj, botermals/adj, kraakvers/adj,
      dagvers/adj, zelfgemaakt/adj, versgebakken/adj, copieus/adj, overvloedig/adj, appetijtelijk/adj, klef/adj,
      waterig/adj, verbrand/adj, uitgedroogd/adj, oudbakken/adj, verlept/adj, rubberachtig/adj, rubberig/adj, melig/adj,
      papperig/adj, zompig/adj, laf/adj, kurkdroog/adj, gortdroog/adj, ongaar/adj, overgaar/adj, ranzig/adj, vettig/adj,
      zalig/adj, culinair/adj, gastronomisch/adj, wansmakelijk/adj, gegeten, smaakexplosie, smaaksensatie, smaakbom,
      smaakfestival, smaakpapillen, tongstrelend, gesmuld, gesmaakt, doodgekookt, platgekookt, opgewarmd, opgewarmde,
      diepvries, schoenzool, magnetron, microgolf, rauw, gaar, honger, voldaan, mmm, mmmm, jammie, voedselvergiftiging,
      buikpijn, diarree, braken, overgeven, misselijk, kinderportie, gedresseerd, gepresenteerd, op smaak, al dente,
      op de tong, uit blik|pot, kant en klaar|klare, duimen en vingers, voor ieder|elk wat wils,
      ruime|grote|weinig keuze|keus]
  cleanliness:
    name: Hygiëne
    terms: [
      hygiëne/n, schoonmaak/n, netheid/n, schoonmaker/n, schoonmaakster/n, kamermeisje/n, housekeeping]
    named_by: [
      vies/adj (badkamer|kamer|toilet|lakens), (badkamer|kamer|toilet|lakens <word>? <word>?) vies,
      schoon, schone, proper/adj, brandschoon/adj, kraaknet/adj, vuil/adj, stoffig/adj, onhygiënisch/adj, groezelig/adj,
      schimmel/n, kakkerlak/n, bedwants/n, ongedierte, vlek/n, schoongemaakt]
    implied_by: [
      smerig/adj, vies/adj]
  price:
    name: Prijs
    terms: [
      prijs/n, prijskaartje/n, rekening/n, tarief/n, kosten, korting/n, toeslag/n, bedrag/n, verzendkosten,
      prijsniveau/n, prijskwaliteitverhouding/n, prijs kwaliteit, prijs kwaliteit verhouding,
      prijs kwaliteitverhouding|kwaliteitsverhouding, prijs <symbol>|en kwaliteit, prijs <symbol> kwaliteit verhouding,
      prijs <symbol> kwaliteitverhouding|kwaliteitsverhouding, kwaliteit <symbol> prijs, kwaliteit prijs,
      prijsverhouding/n, prijsklasse/n, kostprijs/n, meerprijs/n, supplement/n, factuur/n, afrekening/n]
    named_by: [
      duur/adj, prijzig/adj, goedkoop/adj, betaalbaar/adj, voordelig/adj, schappelijk/adj, peperduur/p, onbetaalbaar/p,
      koopje/n, afzetterij, geldklopperij, te duur, waar voor je|ons|mijn|uw geld, overprijsd, spotgoedkoop,
      prijsvriendelijk, budgetvriendelijk, woekerprijs, woekerprijzen, afzetters, afgezet, schreeuwduur,
      geld|prijs|cent|euro waard|waardig, geld|prijs niet|zeker|meer|echt|wel|absoluut waard|waardig|dan,
      weinig|veel geld, teveel|veel betaald|aangerekend, waar voor zijn|hun|het geld, aan de dure|prijzige kant]
    implied_by: [
      betalen, betaald, betaal, betaalt, betaalden, euro, geld, aangerekend, bijbetalen, kost, kostte, gepeperd,
      democratisch/adj, volle pot|mep]
