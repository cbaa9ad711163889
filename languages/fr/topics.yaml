# What people give opinions on. Of two topics that list a word, the later has it.
topics:
  overall:
    name: Impression générale
    general: true
    terms: [
      restaurant/n, resto/n, restau/n, bistrot/n, bistro/n, brasserie/n, pizzeria/n, crêperie/n, auberge/n,
      taverne/n, guinguette/n, trattoria/n, gastro/n, établissement/n, adresse/n, endroit/n, produit/n,
      cantine/n, (bonne|belle|excellente|meilleure|grande) table, enseigne/n, hôtel/n, gîte/n, camping/n,
      résidence/n, hébergement/n, logement/n, appartement/n, chambre/n d' hôte/n, maison d' hôte/n, riad/n,
      boutique/n, magasin/n, entreprise/n, article/n, achat/n, appareil/n, expérience/n, séjour/n, prestation/n,
      concept/n, institution/n, bouchon lyonnais, estaminet/n, troquet/n, gargote/n, snack/n,
      (<start>|absolument|presque) tout (<end>)
    ]
    implied_by: [
      recommander/v, conseiller/v, déconseiller/v, revenir/v, retourner/v, fuir/v, éviter, incontournable/adj,
      détour, "(tout est|était très?) parfait|bien|top|nickel"
    ]
  quality:
    name: Qualité
    general: true
    terms: [
      (la|sa|leur|niveau|<start>|<comma>|et|mais) qualité (~de|d'|du|des), qualité de fabrication|finition,
      "(<start>|une|<comma> très? bonne|mauvaise|belle|excellente|piètre|super) qualité", fabrication/n,
      finition/n, matériau/n, matière/n, matériel/n, tissu/n, plastique/n, métal/n, cuir/n, coton/n, couture/n,
      fermeture/n, fermeture/n éclair, zip/n, charnière/n, sangle/n, lanière/n, bretelle/n, bracelet/n,
      poignée/n, couvercle/n, fermoir/n, attache/n, fixation/n, semelle/n, lame/n, (la|les|des|une|de) vis,
      solidité/n, robustesse/n, fiabilité/n, étanchéité/n, châssis/n, boîtier/n, coque/n, carte mère,
      durée de vie
    ]
    implied_by: [
      qualité, bonne|belle|excellente|mauvaise|piètre qualité, solide/adj, robuste/adj, costaud/adj,
      résistant/adj, fragile/adj, défectueux/adj, casser/v, déchirer/v, fissuré/adj, fendu/adj, décousu/adj,
      fiable/adj, camelote, panne/n, étanche/adj, bas de gamme, bien fini/adj
    ]
  design:
    name: Design
    general: true
    terms: [
      design/n, look/n, style/n, couleur/n, coloris, teinte/n, forme/n, motif/n, esthétique/n, apparence/n,
      aspect/n, rendu/n
    ]
    implied_by: [
      stylé/adj, épuré/adj
    ]
  size:
    name: Taille
    general: true
    terms: [
      taille/n, pointure/n, dimension/n, longueur/n, largeur/n, épaisseur/n, poids, format/n, encombrement/n,
      capacité/n, contenance/n
    ]
    implied_by: [
      tailler/v, encombrant/adj, compact/adj, volumineux/adj
    ]
  usability:
    name: Facilité d'utilisation
    terms: [
      utilisation/n, prise en main, ergonomie/n, installation/n, montage/n, assemblage/n, configuration/n,
      paramétrage/n, réglage/n, notice/n, mode d' emploi, instruction/n, bouton/n, clavier/n, touches,
      pavé tactile, trackpad/n, touchpad/n, souris, télécommande/n, manette/n, molette/n, navigation/n
    ]
    implied_by: [
      intuitif/adj, ergonomique/adj, maniable/adj, facile/adj à|d' utiliser|utilisation|monter|installer
    ]
  performance:
    name: Performances
    terms: [
      performance/n, (la|une|sa|leur|bonne|<start>) vitesse (~grand|folle|phénoménale), puissance/n,
      processeur/n, mémoire/n, stockage/n, carte/n sd|mémoire|sim|son, disque/n dur/adj, ssd/n,
      carte/n graphique/n, graphisme/n, moteur/n, ventilateur/n, ventilation/n, refroidissement/n, démarrage/n,
      aspiration/n, portée/n, connexion/n, connectique/n, bluetooth, réseau/n, signal/n, port/n usb, fonction/n,
      fonctionnement/n, débit/n
    ]
    implied_by: [
      puissant/adj, performant/adj, ramer/v, surchauffer/v
    ]
  battery:
    name: Batterie
    terms: [
      batterie/n, autonomie/n, pile/n, chargeur/n, recharge/n, temps de charge, câble/n, cordon/n, adaptateur/n,
      alimentation/n
    ]
    implied_by: [
      décharger/v
    ]
  picture:
    name: Écran et photo
    terms: [
      écran/n, affichage/n, dalle/n, moniteur/n, résolution/n, définition/n, image/n, luminosité/n, contraste/n,
      appareil photo, caméra/n, webcam/n, capteur/n, objectif/n, zoom/n, "qualité des? photo/n"
    ]
    implied_by: [
      flou/adj, pixelisé/adj
    ]
  sound:
    name: Son
    terms: [
      (le|un|du|au|bon|mauvais|excellent|super|niveau) son,
      (<start>) son (<end>|est|très|trop|de|clair|net|correct|excellent|médiocre|nul|faible|puissant|parfait|horrible),
      qualité sonore|audio, audio, haut parleur/n, enceinte/n, (les|des|de) basses, aigus, volume/n,
      micro (~onde|ondes), microphone/n, casque/n, écouteur/n, oreillette/n, réduction de|du bruit
    ]
    implied_by: [
      grésiller/v, inaudible/adj, nasillard/adj
    ]
  app:
    name: Application et logiciel
    terms: [
      application/n, appli/n, app/n, logiciel/n, programme/n, système d' exploitation, windows, android, ios,
      interface/n, fonctionnalité/n, mise/n à jour, maj, version/n, pilote/n, firmware/n, (votre|leur) site,
      site web|internet, (mon|le|un) compte, mot de passe, notification/n, pub/n, publicité/n, bug/n,
      synchronisation/n, navigateur/n
    ]
    implied_by: [
      buguer/v, bugger/v, beuguer/v, planter/v, plantage/n
    ]
  delivery:
    name: Livraison
    terms: [
      livraison/n, délai/n de livraison, livreur/n, coursier/n, transporteur/n, expédition/n, envoi/n,
      (le|de|du) suivi, point relais, délai/n
    ]
    implied_by: [
      livré/adj, (jamais|pas|rien) reçu/adj, retard/n de livraison
    ]
  packaging:
    name: Emballage
    terms: [
      emballage/n, packaging/n, conditionnement/n, colis, carton/n, paquet/n, (la|une|sa) boîte, sachet/n,
      flacon/n, barquette/n, coffret/n
    ]
    implied_by: [
      emballé/adj, empaqueté/adj
    ]
  facilities:
    name: Équipements
    terms: [
      équipement/n, infrastructure/n, installations, wifi, wi fi, internet, connexion wifi|internet, piscine/n,
      salle de sport|fitness|réunion, spa/n, sauna/n, hammam/n, jacuzzi/n, parking/n, stationnement/n, garage/n,
      voiturier/n, ascenseur/n, escalier/n, hall/n, couloir/n, navette/n, laverie/n, aire de jeux, club enfants,
      animation/n, bâtiment/n, immeuble/n, sanitaires, toilettes, wc, vestiaire/n, transat/n, parties communes,
      bar de l' hôtel, bar de la piscine, toit terrasse
    ]
  room:
    name: Chambre
    terms: [
      chambre/n, (la|une|notre) suite (junior|familiale|parentale|était|est), studio/n, bungalow/n, mobil home,
      dortoir/n, lit/n, literie/n, matelas, sommier/n, oreiller/n, drap/n, couette/n, linge/n, serviette/n,
      peignoir/n, salle/n de|d' bain/n|eau, sdb, douche/n, baignoire/n, lavabo/n, robinet/n, eau chaude,
      climatisation/n, clim/n, chauffage/n, radiateur/n, télé/n, télévision/n, tv, frigo/n, réfrigérateur/n,
      minibar/n, bouilloire/n, kitchenette/n, sèche cheveux, placard/n, penderie/n, armoire/n, balcon/n,
      fenêtre/n, rideau/n, volet/n, mur/n, cloison/n, moquette/n, canapé/n, insonorisation/n, isolation/n,
      vue (depuis|de la|notre|ma chambre)
    ]
    implied_by: [
      insonorisé/adj, entend tout
    ]
  location:
    name: Emplacement
    terms: [
      emplacement/n, (la|sa|bonne|belle|excellente|<start>) situation, localisation/n,
      (le|un|ce|<start>) quartier, environs, alentours, environnement/n, plage/n, (~à la) vue,
      (une|belle|jolie|superbe|magnifique|avec|super|quelle|sa|très|<start>|<comma>|et) vue, panorama/n,
      paysage/n, accès, transports
    ]
    named_by: [
      situé/adj, bien|mal|idéalement situé/adj|placé/adj|desservi/adj, proche/n de|du|des, à deux pas,
      à proximité, excentré/adj, central/adj, imprenable/adj
    ]
  ambience:
    name: Ambiance
    terms: [
      ambiance/n, atmosphère/n, cadre/n, décor/n, déco/n, décoration/n, (l'|un|bel) intérieur, salle/n, salon/n,
      espace/n, terrasse/n, patio/n, jardin/n, véranda/n, (la|une|petite|jolie|belle) cour, rooftop/n, tables,
      chaise/n, banquette/n, fauteuil/n, mobilier/n, nappe/n, vaisselle/n, musique/n, fond sonore|musical,
      orchestre/n, concert/n, éclairage/n, lumière/n, cheminée/n, clientèle/n, bruit/n, brouhaha/n,
      acoustique/n, niveau sonore, lieu (~de|d'), devanture/n
    ]
    implied_by: [
      cosy, romantique/adj, bruyant/adj, calme/adj, tranquille/adj, paisible/adj, bondé/adj, intime/adj,
      intimiste/adj, feutré/adj, convivial/adj, chaleureux/adj, branché/adj, chic, élégant/adj, coquet/adj,
      décoré/adj, dépaysant/adj, reposant/adj, vieillot/adj, vétuste/adj, défraîchi/adj, exigu/adj,
      spacieux/adj, entassé/adj, serré/adj, sombre/adj, glauque/adj, charme, ombragé/adj, cozy,
      "(endroit/n|établissement/n|restaurant/n|resto/n|restau/n est|était? très|vraiment|assez|super|plutôt?) décontracté/adj|agréable/adj|joli/adj|beau/adj|charmant/adj|mignon/adj|magnifique/adj",
      joli/adj|charmant/adj|bel (petit? endroit/n|établissement/n|restaurant/n|resto/n), résonner/v, entendre parler
    ]
  service:
    name: Service
    terms: [
      service/n, accueil/n, acceuil, accueuil, personnel/n, équipe/n, staff, serveur/n, patron/n, patronne/n,
      propriétaire/n, proprio/n, gérant/n, gérante/n, responsable/n, directeur/n, directrice/n, direction/n,
      manager/n, restaurateur/n, restauratrice/n, hôte/n, hôtesse/n, maître d' hôtel, chef de rang|salle,
      sommelier/n, sommelière/n, barman/n, bartender/n, barmaid/n, employé/n, employée/n, réception/n,
      réceptionniste/n, concierge/n, femme/n de chambre|ménage, caissier/n, caissière/n, vendeur/n,
      technicien/n, (le|un) conseiller, conseils, management/n, organisation/n, sav, service client/n|clientèle,
      service après vente, assistance/n, hotline/n, (la|sous) garantie, remboursement/n, réservation/n,
      check in|out, (l'|d'|une|longue|<start>|<comma>) attente, temps d' attente, prise de commande, cuisinier/n|chef (est|était? très? adorable|sympa|sympathique|aimable|charmant)
    ]
    implied_by: [
      aimable/adj, souriant/adj, sourire/n, accueillant/adj, serviable/adj, professionnel/adj,
      professionnalisme, efficace/adj, disponible/adj, réactif/adj, compétent/adj, incompétent/adj, lent/adj,
      lenteur, débordé/adj, attendre/v, patienter/v, oublier/v, oubli/n, excuse/n, gentil/adj, gentillesse,
      amabilité, écoute, interminable/adj, bonjour, servi/adj, lance pierre, "erreur/n de|dans la? commande",
      désagréable/adj, agressif/adj, expédié/adj, pressé/adj, speed, expéditif/adj, ignoré/adj, commercial/adj,
      commerçant/adj, désorganisé/adj, répondu|répond|rétorque, demandé|demander|redemander|réclamer|réclamé,
      apporté|apporter|apporte|débarrasser|débarrassé|servir|servis, commande, minutes|min|mn, au revoir, excuser/v,
      pourboire, installés|placés, réservé
    ]
    named_by: [
      accueilli/adj, bien|mal reçu/adj, attentionné/adj, prévenant/adj, courtois/adj, impoli/adj, malpoli/adj,
      hautain/adj, arrogant/adj, méprisant/adj, odieux/adj, antipathique/adj, petits soins
    ]
  drinks:
    name: Boissons
    terms: [
      boisson/n, vin/n, vin/n rouge/n|blanc/adj|rosé/adj, carte des|de vins|boissons|bières|cocktails, cave/n,
      (le|un|du|petit) rosé, pichet/n, carafe/n, bouteille/n, (un|le|du) bordeaux, champagne/n, crémant/n,
      cidre/n, bière/n, cocktail/n, apéritif/n, apéro/n, digestif/n, kir/n, mojito/n, spritz/n, punch/n,
      sangria/n, pastis/n, whisky/n, rhum/n, vodka/n, saké/n, liqueur/n, limoncello/n, cognac/n, calvados/n,
      beaujolais/n, alcool/n, café/n, expresso/n, cappuccino/n, thé/n, tisane/n, infusion/n, chocolat chaud,
      jus de|d' fruit/n|orange|pomme, smoothie/n, soda/n, coca/n, limonade/n
    ]
    implied_by: [
      bouchonné/adj, imbuvable/adj, piquette, gouleyant/adj
    ]
  food:
    name: Cuisine
    terms: [
      cuisine/n,
      cuisine française|italienne|japonaise|chinoise|indienne|libanaise|marocaine|asiatique|thaï|provençale|lyonnaise|régionale,
      nourriture/n, pièce du boucher, coquille/n saint|st jacques, biscuit/n, suggestions,
      (la|une|sa|leur|de|bonne|meilleure|mauvaise|super|<start>) bouffe, repas, plat/n, mets, assiette/n,
      menu/n, carte/n, formule/n, ardoise/n, chef/n, cuisinier/n, cuistot/n, recette/n, spécialité/n, portion/n,
      quantité/n, (bons|beaux|excellents) produits, produits (frais|locaux|régionaux|surgelés|industriels|bio),
      produits (sont|étaient? de saison), produits (utilisés|proposés|servis|simples), (qualité|fraîcheur des) produits,
      produits (du|de terroir|marché|saison|qualité), "produits (sont|étaient <word>? frais|bons|locaux)",
      ingrédient/n, aliment/n, cuisson/n, assaisonnement/n, (la) présentation, dressage/n, (les) saveurs,
      (le|niveau) goût, (le|du|de|large|grand|beau|vaste) choix, entrée/n, dessert/n, accompagnement/n,
      garniture/n, amuse bouche/n|gueule/n, mise/n en bouche, mignardise/n, hors d' œuvre|oeuvre,
      plat/n|menu/n du jour, petit/adj déjeuner/n|déj, (le|un|bon|excellent|notre) déjeuner|dîner|souper,
      brunch/n, buffet/n, plateau/n, planche/n, tapas, mezze/n, café/n|thé/n gourmand/adj, pain/n, baguette/n,
      toast/n, tartine/n, croissant/n, viennoiserie/n, brioche/n, pâtisserie/n, confiture/n, beurre/n, crêpe/n,
      galette/n, gaufre/n, sandwich/n, panini/n, croque monsieur, burger/n, hamburger/n, cheeseburger/n,
      bagel/n, kebab/n, tacos, poutine/n, pizza/n, pâte/n, spaghetti, spaghettis, tagliatelle/n, lasagne/n,
      ravioli/n, raviole/n, gnocchi/n, penne, risotto/n, nouille/n, riz, ramen, nem/n, samoussa/n, beignet/n,
      sushi/n, maki/n, sashimi/n, tempura/n, bo bun, pad thaï, curry/n, naan/n, couscous, tajine/n, pastilla/n,
      paella/n, falafel/n, houmous, accras, rougail/n, soupe/n, potage/n, velouté/n, bouillon/n, gaspacho/n,
      bouillabaisse/n, salade/n, crudités, vinaigrette/n, sauce/n, mayonnaise/n, aïoli/n, quiche/n, omelette/n,
      œuf/n, oeuf/n, terrine/n, rillettes, foie gras, charcuterie/n, jambon/n, saucisse/n, saucisson/n,
      andouillette/n, boudin/n, lardon/n, merguez, escargot/n, grenouille/n, carpaccio/n, tartare/n, fromage/n,
      chèvre/n, camembert/n, mozzarella/n, burrata/n, parmesan/n, fondue/n, raclette/n, tartiflette/n, aligot/n,
      choucroute/n, cassoulet/n, blanquette/n, bourguignon/n, pot au feu, carbonade/n, quenelle/n, parmentier/n,
      gratin/n, cassolette/n, viande/n, bœuf, boeuf, steak/n, entrecôte/n, bavette/n, onglet/n, faux filet,
      filet/n, filet mignon, pavé/n, tournedos, rumsteck/n, côte/n de bœuf|boeuf|veau|porc, côte/n d' agneau,
      côtelette/n, escalope/n, grillade/n, brochette/n, boulette/n, rôti/n, veau/n, ris de veau, rognon/n,
      agneau/n, souris d' agneau, gigot/n, porc/n, cochon/n, jarret/n, volaille/n, poulet/n, canard/n, magret/n,
      confit/n, pintade/n, caille/n, pigeon/n, dinde/n, échine/n, travers de porc, tripes, tête de veau,
      cuisse/n, aiguillette/n, gésier/n, coq, chevreuil/n, sanglier/n, chorizo/n, pâté/n, lapin/n, gibier/n,
      poisson/n, fruits de mer, crustacé/n, coquillage/n, saumon/n, thon/n, cabillaud/n, morue/n, dorade/n,
      daurade/n, sole/n, lotte/n, turbot/n, rouget/n, truite/n, sandre/n, sardine/n, loup de mer, crevette/n,
      gambas, langoustine/n, homard/n, langouste/n, crabe/n, huître/n, moule/n, saint|st jacques, calamar/n,
      seiche/n, merlu/n, colin/n, lieu noir|jaune, raie/n, maquereau/n, espadon/n, anchois, écrevisse/n,
      bulot/n, palourde/n, ceviche/n, encornet/n, poulpe/n, friture/n, légume/n, pomme/n de terre, patate/n,
      frite/n, purée/n, ratatouille/n, tomate/n, oignon/n, champignon/n, cèpe/n, morille/n, truffe/n, haricot/n,
      épinard/n, asperge/n, aubergine/n, artichaut/n, poireau/n, girolle/n, chou/n, endive/n, potiron/n,
      polenta/n, semoule/n, taboulé/n, olive/n, tapenade/n, bruschetta/n, antipasti, calzone/n, feuilleté/n,
      tourte/n, croûton/n, courgette/n, carotte/n, lentille/n, avocat/n, melon/n, fruit/n, fraise/n,
      framboise/n, ananas, gâteau/n, tarte/n, tartelette/n, tatin, crumble/n, clafoutis, flan/n, crème brûlée,
      chantilly, crème/n, coulis, meringue/n, nougat/n, éclair au|à, charlotte aux|au, compote/n, cookie/n,
      muffin/n, financier aux|au, coupe glacée, mousse/n, (le|un|du) fondant|moelleux|soufflé, tiramisu/n,
      panna cotta, cheesecake/n, brownie/n, macaron/n, profiterole/n, mille feuille/n, millefeuille/n, baba/n,
      île flottante, pain perdu, glace/n, sorbet/n, chocolat/n, caramel/n, yaourt/n,
      menu/n|formule/n du|de midi|soir, menu/n dégustation|enfant|découverte, suggestion/n du chef|jour, moules frites|marinières,
      cuisine traditionnelle|familiale|bistronomique|gastronomique|méditerranéenne|vietnamienne|créole|mexicaine|orientale,
      tarte/n fine/n|tatin|flambée/n, brioche perdue, steak tartare|haché|frites, salade/n verte/n|césar|niçoise/n|composée/n,
      chèvre chaud, saumon fumé, jambon cru|blanc, fromage blanc, légumes grillés, frites maison, flammekueche/n,
      baeckeoffe, garbure/n, piperade/n, axoa, daube/n, navarin/n, civet/n, osso buco|bucco, brandade/n, bourride/n,
      pissaladière/n, socca, fougasse/n, focaccia/n, linguine/n, cannelloni/n, carbonara, gyoza/n, yakitori/n, pho,
      bobun, dim sum, wok/n, rouleau/n de printemps, tandoori, biryani, chawarma/n, moussaka/n, méchoui/n, brick/n,
      fajita/n, burrito/n, nachos, guacamole, wrap/n, nugget/n, potatoes, paleron/n, hampe/n, joue/n de bœuf|boeuf|porc,
      os à moelle, foie de veau, (le|du|un) bar (grillé|rôti|sauvage|en), saint pierre, églefin/n, lieu noir, perche/n,
      pétoncle/n, tourteau/n, bisque/n, comté, reblochon/n, roquefort, munster, mozza, cannelé/n, paris brest,
      kouign amann, pavlova/n, sabayon/n, vacherin/n, mi cuit, verrine/n, entremets, pancake/n, riz au lait
    ]
    implied_by: [
      délicieux/adj, délice/n, succulent/adj, savoureux/adj, goûteux/adj, goutu/adj, exquis/adj,
      appétissant/adj, copieux/adj, gourmand/adj, régal, régaler/v, fade/adj, insipide/adj, immangeable/adj,
      infect/adj, indigeste/adj, écœurant/adj, frais/adj, fraîcheur, surgelé/adj, congelé/adj, décongelé/adj,
      réchauffé/adj, industriel/adj, cuit/adj, cuisiné/adj, assaisonné/adj, brûlé/adj, cramé/adj, rassis/adj,
      gras/adj, huileux/adj, caoutchouteux/adj, tendre/adj, croustillant/adj, onctueux/adj, salé/adj, sucré/adj,
      maison, manger/v, faim, papilles, goût, saveur/n, beurk, mangeable/adj, épicé/adj, parfumé/adj,
      fondant/adj, gerber, vomir/v, à tomber, sous vide, en boîte|conserve, micro onde/n, gastronomique/adj,
      miam, culinaire/adj, gustatif/adj, bouffer/v, déguster/v, goûter/v, digérer/v, digestion, malade/adj
    ]
  cleanliness:
    name: Propreté
    terms: [
      propreté/n, hygiène/n, ménage/n, nettoyage/n, entretien/n, saleté/n, poussière/n, crasse/n, moisissure/n,
      cafard/n, punaise/n de lit
    ]
    implied_by: [
      puer/v, malodorant/adj, nauséabond/adj
    ]
    named_by: [
      propre/adj, sale, sales, crasseux/adj, crade/n, poussiéreux/adj, moisi/adj, insalubre/adj, malpropre/adj,
      immaculé/adj, nettoyé/adj, cheveux|poils (dans|sur|partout)
    ]
  price:
    name: Prix
    terms: [
      (~tout) prix, tarif/n, coût/n, addition/n, facture/n, (la) note, "rapport qualité /? prix",
      "qualité /? prix", supplément/n, abonnement/n, budget/n, frais de port|livraison, promotion/n, promo/n
    ]
    implied_by: [
      gratuit/adj, valoir/v, arnaque/n, payer/v, facturé/adj, vol, argent, raisonnable/adj, €, euro/n, porte monnaie|feuille,
      portefeuille, coûter/v, somme (~toute)
    ]
    named_by: [
      cher/adj, coûteux/adj, onéreux/adj, abordable/adj, économique/adj, exorbitant/adj, prohibitif/adj,
      ruineux/adj, ruiner/v, bon marché, hors de prix, coup de fusil|bambou|massue, rapport qualité
    ]
