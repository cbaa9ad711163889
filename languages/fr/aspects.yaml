# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [rien de spécial, rien de particulier, rien de notable, pas grand chose, pas grand-chose à dire]
  words:
    noun_leads: [le, la, les, l', un, une, des, ce, cet, cette, ces, mon, ma, mes, son, sa, ses, notre, nos, votre, vos,
      leur, leurs, quel/adj, chaque]
    list_closers: [et, "&", ou, ni, ainsi que|qu', tout comme, "(ni) au niveau", "(tant ... ...) que par|pour", "(et|ni) de|d'|du|par|pour|au|aux"]
    clause_turns: [mais, cependant, pourtant, toutefois, car, parce, puisque, lorsque, quand, tandis, alors que|qu', sauf,
      malgré, par contre, en revanche]
    noun_joiners:
      - (<dish>) de|d'|au|aux|du|à
      - (<dish>) à la|l'
      - (poisson/n|viande/n|dorade/n|daurade/n|cabillaud/n|thon/n|bœuf|boeuf|veau/n|agneau/n|porc/n|gambas|crevette/n|calamar/n|spaghetti|spaghettis|lasagne/n|gnocchi/n|penne|couscous|curry/n|soufflé/n|charlotte/n|macaron/n|bavette/n|onglet/n|tartine/n|cave/n|farandole/n) de|d'|au|aux|à
      - (verre/n|bouteille/n|pichet/n|carafe/n|feuille/n|morceau/n|tranche/n|bol/n|ballotine/n|carré/n|joue/n|émincé/n|aiguillette/n|verrine/n|nage/n|croustillant/n|millefeuille/n|duo|trio|assortiment/n|formule/n) de|d'|du
    dish: [
      filet/n, pavé/n, tartare/n, carpaccio/n, salade/n, soupe/n, velouté/n, terrine/n, tarte/n, gâteau/n, mousse/n,
      fondant, moelleux, glace/n, sorbet/n, crêpe/n, galette/n, pizza/n, pâte/n, risotto/n, ravioli/n, raviole/n,
      tagliatelle/n, gratin/n, purée/n, sauce/n, brochette/n, escalope/n, magret/n, confit/n, steak/n, entrecôte/n,
      poulet/n, canard/n, saumon/n, moule/n, plateau/n, planche/n, assiette/n, cassolette/n, tajine/n, blanquette/n,
      baba/n, tiramisu/n, omelette/n, burger/n, souris, noix, cuisse/n, pied/n, dos, échine/n, buffet/n, menu/n, nem/n, feuilleté/n, tranche/n, côtelette/n, gigot/n,
      rôti/n, jarret/n, sauté, suprême, brioche/n, crumble/n, flan/n, coupe/n, quiche/n, sandwich/n, poêlée/n, fricassée/n,
      pièce/n, boule/n, crème/n, thé/n
    ]
    place_words: [dans, à, au, aux, en, pour, sur, sous, par, chez, vers, avec, après, avant, pendant, comme, de, d', du]
    linking_verbs: [
      est, sont, était, étaient, été, fut, furent, sera, soit, soient, étant, reste, restent, restait, sembler/v,
      paraître/v, devenir/v, avérer/v, révéler/v, arriver/v, tient, tiennent, fonctionner/v, marcher/v
    ]
    it_words: [il, ils, elle, elles, celui, celle, ceux, celles]
    writers: [je, j', nous, on, vous, tu]
    opinion_preps: [de, d', du, par, pour, sur, à, au, aux, avec]
    # Verbs, participles and nouns whose complement is what they judge.
    judging_words: [
      aimer/v, adorer/v, apprécier/v, détester/v, recommander/v, conseiller/v, déconseiller/v, regretter/v, éviter/v,
      fuir/v, savourer/v, régaler/v, déçu/adj, ravi/adj, content/adj, satisfait/adj, enchanté/adj, conquis/adj,
      séduit/adj, impressionné/adj, surpris/adj, mécontent/adj, bravo, merci, félicitations, mention, dommage, bémol/n,
      problème/n, souci/n, déception, qualité, fraîcheur, gentillesse, amabilité, lenteur, rapidité, beauté, finesse,
      originalité, rien, coup, goûtez, essayez, testez, manque, absence, sympathie, professionnalisme, efficacité,
      propreté, générosité, saveur/n, point/n, top, parfait, pire, attiré/adj, charmé/adj, bluffé/adj
    ]
    whole_verdicts: [revenir/v, retourner/v]
    no_nouns: [
      -ement|-amment|-emment|-aient|-ait|-ez, pas, plus, moins, jamais, toujours, souvent, parfois, encore, déjà, aussi, même, trop,
      peu, assez, bien, mal, tout, toute, tous, toutes, rien, ici, là, où, dont, donc, alors, puis, enfin, bref, sinon,
      ensuite, presque, juste, surtout, plutôt, vraiment, comme, sans, sous, chez, vers, entre, depuis, après, avant,
      pendant, moi, toi, eux, cela, ceci, quoi, ne, n', non, oui, voire, voilà, certes, quant, autre/n, quelque/n,
      plusieurs, certain/adj, seul/adj, fois, jour/n, journée/n, soir/n, soirée/n, midi, matin, nuit/n, semaine/n, mois,
      an/n, année/n, heure/n, minute/n, temps, moment/n, hier, week, end, début, fin, deux, trois, quatre, cinq,
      premier/adj, dernier/adj, prochain/adj, chose/n, truc/n, façon, point/n, part, côté, niveau, genre, type, reste,
      ensemble, total, final, fait, cas, avis, idée, raison, impression, surprise/n, découverte, rapport, monde, gens,
      personne/n, client/n, ami/adj, famille, mari, femme, fils, fille/n, enfant/n, ville, vie, euro/n, souvenir/n, touriste/n, plaisir, envie, occasion, mot/n,
      air, qualité/n, peine, coup, sens, manière, état, petit/adj,
      grand/adj, gros/adj, nouveau, nouvelle, vrai/adj, simple/adj, table, place
    ]
    plain_verbs: [
      être/v, avoir/v, aller/v, faire/v, pouvoir/v, vouloir/v, devoir/v, savoir/v, falloir/v, voir/v, dire/v, prendre/v,
      mettre/v, venir/v, servir/v, manger/v, trouver/v, passer/v, donner/v, demander/v, proposer/v, commandé/adj,
      choisir/v, goûté/adj, goûter, acheter/v, recevoir/v, utiliser/v, laisser/v, offrir/v, penser/v, accompagné/adj,
      présenté/adj, préparé/adj, cuisiné/adj, cuit/adj, testé/adj, situé/adj, payer/v, attendre/v, valoir/v, manquer/v,
      fonctionner/v, marcher/v, sembler/v, arriver/v, rester/v
    ]
    # Other places, and words that only set the scene.
    false_terms:
      - (autre/n|plusieurs|nombreux|certains|tant|beaucoup|plein de?) restaurant/n|resto/n|endroit/n|établissement/n|adresse/n|hôtel/n|brasserie/n
      - (pendant|après|avant|durant|fin|début|cours|long de|du? le|notre|ce?) repas|séjour|dîner|déjeuner
      - (en) entrée|dessert|plat|cuisine|terrasse|salle|accompagnement|apéritif
      - (à la) carte
      - (pour|vu|à|avec le|ce|un|ces|les) prix|tarif|tarifs (~de|du|des|très|correct|raisonnable|abordable|élevé)
      - (avoir/v|pas le) choix
      - (à mon|notre) goût
      - (dans le|ce|du) quartier
      - (en) forme
    likewise:
      - surtout|notamment|particulièrement|spécialement
      - en particulier
      - tout comme
      - ainsi que|qu'
      - mention spéciale|particulière à|au|aux|pour
      - idem|pareil pour
      - <word> (aussi|également|idem|pareil <end>)
      - <word> (non plus <end>)
      - <colon>
      - <comma>|<dash> (<determiner>? <word> <comma>|<dash>|<sentence_end>|<edge>|et)
      - <opening_bracket>
    # They only repeat their topic.
    mere_topics: [prix, tarif/n, coût/n, "qualité (~de|d'|du|des|sonore|audio)", rapport (qualité|q), goût, saveurs, tout]
    excepts:
      - sauf|hormis|excepté
      - à part
      - mis à part
      - à l'exception de|du|des
      - (mais) pas (le|la|les|l' ~autre|autres|même|temps|moindre|meilleur|meilleure)
      - (<comma>) contrairement à|au|aux (~d'|autre|autres|mon|ma|mes|ce|beaucoup|certains|ancien|précédent)
      - (en) dire autant de|du|des|pour
      - (pas le cas) de|du|des|pour
      # With its predicate left out: "le service beaucoup moins".
      - <word> (<comma>? beaucoup|nettement|bien? moins <end>)
      - <word> (<comma>? un peu moins <end>)
      - <word> (l' est|était beaucoup|nettement|bien? moins <end>)
      - (<comma>|mais le|la|les|l') <word> (non <end>)
      - <word> (ne l' est|était pas <end>)
    vague_terms: [qualité, produit/n]
    # In "la qualité de la viande" the meat is judged, but in "le patron du restaurant" the owner.
    owners: ["(patron/n|patronne/n|gérant/n|personnel|serveur/n|équipe|accueil|service|cadre|déco|décoration|ambiance|terrasse|carte|cuisine|chef|salle|propriétaire/n) de|du|des|d'"]
    sums: [(<comma>|et le?) tout|tous|toutes]
    chilled: [bière/n, vin/n, rosé, champagne, cidre, soda/n, coca, boisson/n, gaspacho, glace/n, sorbet/n]
    hot_drinks: [café/n, thé/n, expresso/n, cappuccino/n, tisane/n]
    lasting: [autonomie, batterie/n, garantie, câble/n, cordon/n, portée, durée de vie]
    amounts: [portion/n, quantité/n, choix, assiette/n]
    all_else: ["tout (~le|un|ce|à|de|en|au|aussi|petit)", le reste]
    pros:
      - (~et) avantages (<colon>)
      - (<start> les?) avantages|atouts|positif|positifs (<colon>|<dash>|<line_break>)
      - (<start>) les|le plus|"+" (<colon>|<dash>|<line_break>)
      - (<start>) points|point forts|fort|positifs|positif (<colon>|<dash>|<line_break>)
    cons:
      - (~et) inconvénients (<colon>)
      - (<start> les?) inconvénients|défauts|négatif|négatifs (<colon>|<dash>|<line_break>)
      - (<start>) les|le moins (<colon>|<dash>|<line_break>)
      - (<start>) points|point faibles|faible|négatifs|négatif (<colon>|<dash>|<line_break>)
      - bémol|bémols|hic (<colon>|<comma>|le|la|les|l')
      - bémol|hic <comma>? c'? est|était|reste|serait|concerne (le|la|les|l')
      - bémol|bémols pour|sur|concernant
      - (seul|petit|unique) reproche|regret|défaut|inconvénient (<colon>|<comma>)
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [clause_turns]
  joiners: [noun_joiners]
  not_targets: [no_nouns, plain_verbs]
  not_terms: [false_terms]
  stand_ins: [mere_topics]
  borrows: {vague_terms: [food]}
  echoes: [likewise]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  compounds: false
  hint_reach: 12
  min_weight: 0.6
  head: first
  noun_class: n

  links:
    # "nous ne retournerons pas dans cet hôtel"
    place_of_verdict: {side: right, opinions: [whole_verdicts], over: [noun_leads, place_words]}
    verdict: {side: none, opinions: [whole_verdicts]}
    # "un accueil charmant"
    noun_before: {side: left, over: [], not_after: [place_words]}
    # "une excellente adresse"
    noun_after: {side: right, over: []}
    # "déçus par le dessert"
    object: {side: right, opinions: [judging_words], over: [noun_leads, opinion_preps], within: 4}
    any_noun_before: {side: left, over: []}
    # "la soupe que le chef prépare est fade"
    subject: {side: left, needs: [linking_verbs], within: 12, stop_at: [sentence_end, comma, semicolon, clause_turns, writers], not_after: [place_words], same_topic: true}
    unlisted_subject: {side: left, needs: [linking_verbs], within: 3, stop_at: [punctuation, clause_turns, writers], targets: introduced, not_after: [place_words]}
    unlisted_noun_before: {side: left, over: [], targets: introduced, not_after: [place_words]}
    unlisted_noun_after: {side: right, over: [], targets: introduced, not_before: [place_words]}
    unlisted_object: {side: right, opinions: [judging_words], over: [noun_leads, opinion_preps], within: 3, targets: introduced}
    # "moules et frites, le tout très frais"
    summed_up: {side: left, needs: [sums], over: [comma, list_closers, linking_verbs, noun_leads], stop_at: [sentence_end], not_after: [excepts]}
    near_left: {side: left, within: 5, stop_at: [punctuation, clause_turns, writers], not_after: [place_words]}
    near_right: {side: right, within: 7, stop_at: [punctuation, clause_turns, list_closers, writers]}
    # "des chambres vastes, calmes et, dans l'ensemble, confortables"
    further_predicate: {side: left, within: 8, stop_at: [sentence_end, writers, noun_leads], not_after: [place_words]}
    any_left: {side: left, within: 12, stop_at: [sentence_end, clause_turns], not_after: [owners], same_topic: true}
    # "J'ai pris le canard. Il était sec."
    last_subject: {side: left, needs: [it_words], within: 8, stop_at: [writers], lists: false}
    # "Le service ? Lamentable."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  backlinks:
    # "la salade, le pain, le fromage, un régal"
    subject: {after: [start, clause_turns, list_closers], within: 20}
    # "lamentable, il a fallu appeler le gérant"
    staff: {topics: [service], within: 20}

  senses:
    cold: {words: [froid/adj, glacé/adj], weights: {hot_drinks: -1.5, chilled: 1, service: -1.5, room: -1.5, ambience: -1.5}}
    tepid: {words: [tiède/adj], weights: {drinks: -1.5, food: -1.2, room: -1}}
    warm: {words: [chaud/adj], weights: {hot_drinks: 1, chilled: -1.5, food: 1, battery: -1.5, performance: -1.5}}
    long: {words: [long/adj], weights: {lasting: 1.5, service: -1.5, delivery: -1.5}}
    short: {words: [court/adj], weights: {lasting: -1.5, service: 1, delivery: 1}}
    high: {words: [élevé/adj, haut/adj], weights: {price: -1.5, drinks: -1, quality: 1.5, performance: 1.5, picture: 1.5}}
    low: {words: [bas/adj], weights: {price: 1.5, quality: -1.5, sound: -1, picture: -1}}
    big: {words: [grand/adj, large/adj, vaste/adj, énorme/adj], weights: {amounts: 1.5, lasting: 1.5, room: 1.5, picture: 1, facilities: 1}}
    small: {words: [petit/adj], weights: {amounts: -1.5, room: -1.2, price: 1.2, facilities: -0.8}}
    loud: {words: [fort/adj], weights: {sound: 1, ambience: -1.5}}
    light: {words: [léger/adj], weights: {amounts: -1.2, food: 1, size: 1}}
    stodgy: {words: [gras/adj, surgelé/adj, industriel/adj, mou/adj, lourd/adj], weights: {food: -1.5}}
    middling: {words: [moyen/adj, limite, passable/adj], weights: {food: -1.2, service: -1.2, drinks: -1.2, room: -1.2, cleanliness: -1.5, battery: -1.2, sound: -1.2}}
    ordinary:
      words: [correct/adj, convenable/adj, acceptable/adj, honnête/adj, standard/adj, sans plus]
      neutral_for: [food, drinks]
    well_made:
      words: [
        (~la|une|leur|cette|dite|dit|comme) maison|maisons, de saison, du terroir|marché, travaillé/adj, élaboré/adj, varié/adj, original/adj,
        créatif/adj, inventif/adj, fondant/adj, croquant/adj, généreux/adj, consistant/adj, authentique/adj
      ]
      weights: {food: 1.2, drinks: 1.2}
    badly_made:
      words: [
        en boîte|conserve|sachet, sous vide, réchauffé/adj, décongelé/adj, congelé/adj, flétri/adj, détrempé/adj,
        pâteux/adj, farineux/adj, filandreux/adj, élastique/adj, nerveux/adj, acide/adj, amer/adj,
        caoutchouc, semelle, chewing gum, plastique, figé/adj, bourratif/adj, cramé/adj, ramolli/adj, (de|chez) métro|picard,
        basique/adj, restreint/adj, limité/adj, maigre/adj, minuscule/adj, baigner/v, noyé/adj
      ]
      weights: {food: -1.3}
    urged: {words: [goûtez, essayez, testez], weights: {food: 1.2, drinks: 1.2}}
    close: {words: [serré/adj, collé/adj, rapproché/adj], weights: {ambience: -1.5}}
    absent: {words: [absent/adj, inexistant/adj, invisible/adj, débordé/adj, dépassé/adj, perdu/adj], weights: {service: -1.5}}
    present: {words: [(très|toujours) présent/adj, discret/adj, pro, décontracté/adj, familial/adj], weights: {service: 1.2, ambience: 1.2}}
    misconduct:
      words: [
        crier/v, hurler/v, râler/v, soupirer/v, souffler/v, ricaner/v, rigoler/v, bavarder/v, fumer/v, engueuler/v,
        bousculer/v, rétorquer/v, disparaître/v, introuvable/adj, indifférent/adj, familier/adj, insistant/adj,
        fait|faisait la tête|gueule, se prend|prennent pour, au téléphone, inexpérimenté/adj, brusque/adj, stressé/adj
      ]
      weights: {service: -1.5}
    gentle: {words: [doux/adj, mesuré/adj, modéré/adj, sage/adj, mini], weights: {price: 1.5}}
    thin: {words: [fin/adj], weights: {room: -1.2, food: 1.2}}
    heats: {words: [chauffe|chauffent], weights: {battery: -1.5, performance: -1.5}}
    salty: {words: [salé/adj], weights: {price: -1.5}}
    dry: {words: [sec/adj, dur/adj], weights: {food: -1.5, service: -1.5, room: -1.2}}
    well_placed:
      about: location
      words:
        - (est|situé|située|tout|très|hôtel) près|proche de|du|des la|l'? <capitalised>|gare|centre|plage|métro|commerces|mer
        - (est|situé|située|hôtel juste?) en face de|du|des la|l'? <capitalised>|gare|plage|métro|mer
      weights: {location: 1.2}
    badly_placed:
      about: location
      words:
        - (est|peu|assez|trop|très|hôtel) loin|éloigné|éloignée de|du|des la|l'? centre|tout|plage|gare|métro|commerces
        - faut une voiture
        - voiture est? indispensable|obligatoire
      weights: {location: -1.3}
    sleepless: {about: room, words: ["(prévoir|prévoyez|apportez des|vos|les?) bouchons|boules (d'|quies)"], weights: {room: -1.3}}
    helped: {about: service, words: ["(ont|a) gardé nos|mes bagages|valises"], weights: {service: 1.3}}

  examples:
    - À part le parking, tout était parfait. => facilities- parking, overall+
    - bon emplacement mauvais wifi => location+ emplacement, facilities- wifi
    - "Le service ? Lamentable. => service- service"
    - "Les plus : la vue et la piscine. Les moins : le lit. => location+ vue, facilities+ piscine, room- lit"
    - "Seul bémol : le parking. => facilities- parking"
    - Tout était parfait sauf le dessert. => overall+, food- dessert
    - Le vin est excellent, le dessert beaucoup moins. => drinks+ vin, food- dessert
    - La chambre est belle, mais pas la piscine. => room+ chambre, facilities- piscine
    - Le serveur est aimable, contrairement au patron. => service+ serveur, service- patron
    - Le vin est bon, on ne peut pas en dire autant du dessert. => drinks+ vin, food- dessert
    - La cuisine n'était pas mauvaise, mais le service n'était pas rapide. => food+ cuisine, service- service
    - Personnel aimable et chambre sale. => service+ Personnel, cleanliness- chambre
    - Nous avons adoré la piscine, le spa et le sauna. => facilities+ piscine, facilities+ spa, facilities+ sauna
    - Le poisson et le dessert étaient excellents. => food+ poisson, food+ dessert
    - J'ai pris le canard. Il était infect. => food- canard
    - Beaucoup trop cher. => price-
    - Nous reviendrons ! => overall+
    - Une soupe tiède et une bière bien froide. => food- soupe, drinks+ bière
    - Une longue autonomie. => battery+ autonomie
    - Le service est long. => service- service
    - Le trampoline était horrible. => - trampoline
    - Livraison rapide, emballage abîmé. => delivery+ Livraison, packaging- emballage
    - L'appli est inutile. => app- appli
    - Nous avons commandé deux pizzas. =>
    - La tarte aux poires est délicieuse. => food+ tarte aux poires
    - Une excellente choucroute. => food+ choucroute
    - Déçus par le vin. => drinks- vin
    - Les tarifs sont élevés. => price-
    - La musique est trop forte. => ambience- musique
    - L'hôtel est très bien situé. => location+ hôtel
    - Hôtel calme et bien situé. => ambience+ Hôtel, location+ Hôtel
    - Le ventilateur est bruyant. => performance- ventilateur
    - Les cloisons sont fines. => room- cloisons
    - La qualité du service est déplorable. => service- service
    - Une addition très salée. => price- addition
    - Le matelas n'est pas confortable. => room- matelas
    - L'écran est superbe mais le clavier est médiocre. => picture+ écran, usability- clavier
    - Le son est excellent. => sound+ son
    - Les coutures sont fragiles. => quality- coutures
    - Une jolie couleur. => design+ couleur
    - Le processeur est puissant. => performance+ processeur
    - On s'est régalés. => food+
    - Très bon rapport qualité prix. => price+
    - Les frites sont bonnes, le burger aussi. => food+ frites, food+ burger
    - Une bonne cuisine, surtout les desserts. => food+ cuisine, food+ desserts
    - Le dessert était correct. => food= dessert
    - Goûtez la terrine. => food+ terrine
    - C'est honteux de nous faire attendre ainsi. => service-
    - Le patron criait. => service- patron
    - Le serveur est-il aimable ? =>
    - L'hôtel est tout près du Louvre. => location+ hôtel
    - Le bar de l'hôtel est superbe. => facilities+ bar de l'hôtel
