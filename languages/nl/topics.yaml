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
      verhaal/n, film/n, serie/n, spel/n, telefoon/n, smartphone/n, laptop/n, tablet/n, computer/n, concept/n, geheel/n]
    implied_by: [
      aanrader/n, afrader/n]
  quality:
    name: Kwaliteit
    general: true
    terms: [
      kwaliteit/n, afwerking/n, materiaal/n, stof/n, kunststof/n, plastic/n, leer/n, metaal/n, hout/n, behuizing/n,
      rits/n, sluiting/n, scharnier/n, naad/n, stiksel/n, duurzaamheid/n, stevigheid/n, constructie/n, schroef/n, zool/n,
      handvat/n, deksel/n, kabel/n, snoer/n, knoop/n]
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
      elegant/adj, lelijk/adj, stijlvol/adj]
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
      voorziening/n, animatie/n, shuttle/n, trap/n, sanitair/n, speeltuin/n, massage/n, fietsverhuur/n, parkeren]
  room:
    name: Kamer
    terms: [
      kamer/n, bed/n, matras/n, kussen/n, dekbed/n, beddengoed/n, laken/n, badkamer/n, douche/n, bad/n, ligbad/n,
      wastafel/n, balkon/n, raam/n, airco/n, airconditioning/n, verwarming/n, minibar/n, televisie/n, tv/n, meubel/n,
      suite/n, appartement/n, studio/n, huisje/n, bungalow/n, tapijt/n, vloerbedekking/n, föhn/n, kluis/n, stopcontact/n,
      waterdruk/n, handdoek/n, kast/n, koelkast/n, gordijn/n]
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
      centraal/adj, afgelegen, op loopafstand|wandelafstand]
  ambience:
    name: Sfeer
    terms: [
      sfeer/n, ambiance/n, atmosfeer/n, interieur/n, inrichting/n, decor/n, decoratie/n, kader/n, aankleding/n, muziek/n,
      verlichting/n, akoestiek/n, uitstraling/n, setting/n, entourage/n, terras/n, tuin/n, zaal/n, eetzaal/n, ruimte/n,
      pand/n, gebouw/n, tafel/n, stoel/n, meubilair/n, toilet/n, lawaai, herrie, haard/n]
    named_by: [
      ingericht/p, gedecoreerd/p]
    implied_by: [
      gezellig/adj, ongezellig/adj, sfeervol/adj, sfeerloos/adj, knus/adj, romantisch/adj, huiselijk/adj, rumoerig/adj,
      lawaaierig/adj, gemoedelijk/adj, rustig/adj, kil/adj, intiem/adj, gezelligheid]
  service:
    name: Service
    terms: [
      service/n, bediening/n, personeel/n, medewerker/n, medewerkster/n, ober/n, kelner/n, serveerster/n, dienster/n,
      garçon/n, gastheer/n, gastvrouw/n, eigenaar/n, eigenares/n, eigenaresse/n, uitbater/n, uitbaatster/n, zaakvoerder/n,
      zaakvoerster/n, baas/n, bazin/n, patron/n, manager/n, bedrijfsleider/n, sommelier/n, barman/n, team/n, ontvangst/n,
      onthaal/n, receptie/n, receptionist/n, receptioniste/n, dame/n, meisje/n, jongen/n, jongeman/n, mevrouw/n, meneer/n,
      verkoper/n, verkoopster/n, klantenservice/n, klantendienst/n, helpdesk/n, advies/n, uitleg/n, communicatie/n,
      wachttijd/n, reservering/n, reservatie/n, bestelling/n, garantie/n, verhuurder/n, inchecken, check-in]
    named_by: [
      bediend, onthaald, geholpen]
    implied_by: [
      vriendelijk/adj, onvriendelijk/adj, behulpzaam/adj, attent/adj, beleefd/adj, onbeleefd/adj, gastvrij/adj,
      hartelijk/adj, arrogant/adj, onbeschoft/adj, nors/adj, professioneel/adj, onprofessioneel/adj, klantvriendelijk/adj,
      ongeïnteresseerd/adj, vlot/adj, correct/adj, traag/adj, snel/adj, welkom, gastvrijheid, vriendelijkheid, wachten,
      gewacht, vergeten, negeren/v, lang, eeuwigheid, lang wachten|gewacht, uur|minuten|kwartier wachten|gewacht]
  drinks:
    name: Dranken
    terms: [
      drank/n, drankje/n, wijn/n, huiswijn/n, wijnkaart/n, wijnarrangement/n, bier/n, biertje/n, bierkaart/n, pils/n,
      pintje/n, trappist/n, koffie/n, espresso/n, cappuccino/n, thee/n, cocktail/n, aperitief/n, cava/n, prosecco/n,
      champagne/n, bubbels, frisdrank/n, cola/n, limonade/n, sap/n, likeur/n, whisky/n, gin/n, jenever/n, chocolademelk/n,
      smoothie/n, rosé/n, digestief/n, sangria/n]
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
      bitterbal/n, frikandel/n, worst/n, saté/n, kip/n, eend/n, lam/n, lamsvlees/n, kalfsvlees/n, varkenshaas/n, konijn/n,
      hert/n, wild, fazant/n, filet/n, carpaccio/n, tartaar/n, zalm/n, tonijn/n, kabeljauw/n, zeetong/n, paling/n,
      haring/n, garnaal/n, scampi/n, gamba/n, mossel/n, oester/n, kreeft/n, coquille/n, inktvis/n, zeevruchten, pizza/n,
      pasta/n, spaghetti/n, lasagne/n, risotto/n, ravioli/n, noedel/n, rijst/n, nasi/n, bami/n, rijsttafel/n, aardappel/n,
      aardappelen, puree/n, friet/n, frietje/n, frites, patat, stamppot/n, groente/n, asperge/n, champignon/n, witloof/n,
      witlof/n, tomaat/n, saus/n, dressing/n, mayonaise/n, brood/n, broodje/n, stokbrood/n, pistolet/n, croissant/n,
      tosti/n, croque/n, kaas/n, ham/n, hesp/n, spek/n, ei/n, eieren, omelet/n, uitsmijter/n, yoghurt/n, fruit/n, taart/n,
      gebak/n, appeltaart/n, wafel/n, pannenkoek/n, poffertje/n, tiramisu/n, chocolade/n, mousse/n, ijs/n, sorbet/n,
      koekje/n, burger/n, hamburger/n, kebab/n, shoarma/n, sushi/n, sashimi/n, curry/n, wok/n, tapas, fondue/n,
      sandwich/n, snack/n, kok/n, chef/n, voedsel, vol-au-vent,
      feta, mozzarella, paté, truffel/n, koek/n, praline/n, bouillon, quiche/n, wrap/n, keuze, hoeveelheid/n]
    named_by: [
      gekruid/p, bereid/p, gebakken, gegaard/p, klaargemaakt/p]
    implied_by: [
      lekker/adj, heerlijk/adj, smakelijk/adj, verrukkelijk/adj, overheerlijk/adj, smaken/v, smakeloos/adj, smaakloos/adj,
      flauw/adj, taai/adj, mals/adj, sappig/adj, krokant/adj, vers/adj, oneetbaar/adj, huisgemaakt/adj, aangebrand/adj,
      lauw/adj, droog/adj, smullen/v, te zout|zoet|vet|gaar|zuur, niet te eten|vreten]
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
      prijs/n, prijskaartje/n, rekening/n, tarief/n, kosten, korting/n, toeslag/n, bedrag/n, verzendkosten, prijsniveau/n,
      prijskwaliteitverhouding/n, prijs kwaliteit, prijs kwaliteit verhouding,
      prijs kwaliteitverhouding|kwaliteitsverhouding]
    named_by: [
      duur/adj, prijzig/adj, goedkoop/adj, betaalbaar/adj, voordelig/adj, schappelijk/adj, peperduur/p, onbetaalbaar/p,
      koopje/n, afzetterij, geldklopperij, te duur, waar voor je|ons|mijn|uw geld]
