# Opinions that the writer does not hold: wished, asked, reported, past, or about something else.
# A small factor keeps a lean but gives no verdict, and so does a cue's own weight under `min_opinion`.
words:
  would_be: [serait, seraient, serais, serions, eût]
  would_have: [aurait, auraient, aurais, aurions, auriez]
  # What a writer would gladly do again, or says out of courtesy.
  gladly: [revenir, retourner, rester, resté, restée, restés, restées, repris, remercier, féliciter, saluer, souligner,
    signaler, dire, exprimer, recommander, partager, vivre, habiter, découvrir, découvert, connaître, connu]
  say: [dit, disent, disait, disaient, affirme, affirment, affirmait, affirmé, prétend, prétendent, prétendait,
    prétendaient, prétendu, raconte, racontent, jure, jurent, juré, jurait, assure, assurent, assurait, assuré,
    garantit, garantissait, garanti, écrit, écrivent, parle, parlent, parlait, parlaient, décrit, décrivent, décrivait,
    décrivaient, qualifie, qualifient, qualifiait, qualifié, présente, présentent, présentait, annonce, annoncent,
    annonçait, annonçaient, annoncé, indique, indiquent, indiquait, indiqué, mentionne, mentionnait, affiche,
    affichait, stipule, proclame, clame, vendait, crient]
  hold: [trouve, trouvent, trouvait, trouvaient, trouvé, trouveront, pense, pensent, pensait, pensaient, croit, croient,
    juge, jugent, jugé, estime, estiment, considère, considèrent, diront, plaignent, plaignaient, reprochent]
  others: [gens, certains, certaines, beaucoup, plusieurs, autres, monde, tous, critiques, critique, presse, avis,
    commentaires, internautes, clients, acheteurs, utilisateurs, ami, amie, amis, amies, collègue, collègues, voisin,
    voisins, voisine, guide, guides, fans, experts, médias, uns, plupart]
  advert: [pub, pubs, publicité, publicités, annonce, description, descriptif, fiche, site, boîte, emballage, étiquette,
    brochure, catalogue, notice, menu, carte, affiche, slogan, vendeur, vendeuse, fabricant, constructeur, marque,
    agence, propriétaire, patron, serveur, serveuse, commercial, éditeur, packaging, paquet, couverture]
  offering: [modèle/n, version/n, génération, téléphone/n, portable/n, smartphone/n, ordinateur/n, pc, tablette/n, télé,
    appareil/n, aspirateur/n, machine/n, cafetière/n, chargeur/n, casque/n, écouteurs, enceinte/n, coque/n, voiture/n,
    appli/n, application/n, produit/n, marque/n, fabricant/n, opérateur/n, fournisseur/n, banque/n, compagnie/n,
    hôtel/n, restaurant/n, resto/n, restau/n, bistrot/n, brasserie/n, bar/n, café/n, pizzeria/n, boulangerie/n,
    boutique/n, magasin/n, enseigne/n, établissement/n, adresse/n, camping/n, garage/n, site/n, chef, gérant/n,
    propriétaire/n, équipe, formule, recette, édition, tome/n, saison/n, album/n, film/n, opus, roman/n, matelas]
  past: [était, étaient, étais, étions, avait, avaient, aimais, aimions, aimait, adorais, adorions, adorait, détestais,
    détestait, appréciais, trouvais, recommandais, marchait, marchaient, fonctionnait, fonctionnaient, tenait, faisait,
    faisaient, mangeait, servait, servaient, valait, plaisait, plantait, kiffais]
  much: [bien, beaucoup, nettement, largement, tellement, carrément, vraiment, mille, cent, dix, fois, facilement, de]

operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      conditions:
        - si (<subject>|<determiner>|ce|quelqu'|jamais|tout|par)
        - s' (il|ils)
        - à condition|supposer
        - au cas où
        - en cas de|d'
        - à moins que|qu'|de|d'
        - au lieu de|d'
        - imaginez|imaginons|supposons|admettons
      hopes:
        - espère|espérons|espérant|pourvu|souhaitons|souhaite|aimerais|aimerions|aimerait|voudrais|voudrions|souhaiterais
        - dans l' espoir
        - (je|on|nous) cherche|cherchons|recherche|recherchons|veux|voulons|rêve|rêvons
        - à la recherche|quête
        - (ai|avons) besoin
        - conseillez|recommandez|indiquez|trouvez moi|nous
        - (ceux|celles) qui cherchent|veulent|recherchent
        - reste à voir|savoir
        - à voir (si|s'|pour|niveau|au|la|le)
        - (on|je) verra|verrai (bien? si|s')
        - quelqu' un connaît|conseille|recommande (un|une)
      wishes:
        - si seulement|encore
        - si|s' <subject>? au moins
        - <would_have> <much>|tant|juste|quand|même|plutôt* aimé|voulu|souhaité|préféré|apprécié|espéré|adoré
        - aimerais|aimerions|aimerait|voudrais|voudrait|souhaiterais (<much>|tant? que|qu'|plus)
        - préférerais|préférerions|préfèrerais|apprécierais|apprécierions|apprécierait
        - que ne donnerais|donnerait
        - (je|on|nous) demande|demandais|demandons|demandions juste|seulement|simplement
      demands:
        - devrait|devraient|devriez|faudrait|gagnerait|gagneraient|gagneriez|mériterait|mériteraient
        - <would_have> <word>? dû|fallu|mérité|gagné
        - pourrait|pourraient|pourriez (<word>? <word>? être|faire|avoir|se|s'|améliorer|proposer|offrir|mettre|sourire)
        - (a|ont|avez|aurait|auraient <word>?) besoin
        - faut (<word>? plus|davantage|améliorer|apprendre|revoir)
        - doit|doivent|devez (<word>? améliorer|apprendre|revoir|progresser|être|devenir)
        - soyez|apprenez|améliorez|embauchez|formez|revoyez|tâchez|engagez
        - merci de|d' (être|faire|améliorer|rester|former|revoir|apprendre)
        - exige|exigeons|réclame|réclamons
        - (<start>) un peu plus de|d'
        - (<start>) un peu de|d' (<word>* ne ferait|serait|nuirait)
        - il est|serait grand? temps
        - encore faudrait|faut il
      counterfactuals:
        - <would_be>
        - deviendrait|deviendraient|rendrait|rendraient
        - <would_have> (<word>? <word>? été|pu|fait|donné|mis|eu|passé|rendu|recommandé|plu|suffi|permis|aidé)
        - (avait|avaient) tout pour
      expectations:
        - attendais|attendions|attendait|espérais|espérions|espérait|espéré|imaginais|imaginions|imaginait
        - pensais|pensions|croyais|croyions|craignais|craignions|redoutais|redoutions|appréhendais|pensant|croyant
        - (on) pensait|croyait|craignait
        - (me|nous|se) disais|disions|disait
        - (ai|avais|avons|avions <word>?) cru|imaginé
        - avais|avions|avait <word>? peur
        - voulais|voulions|cherchais|cherchions|recherchais|souhaitais|souhaitions|rêvais|rêvions
        - attend|attendre|attendrait (à|au)
        - en droit d'|de
        - avait|avaient l' air
        - semblait|semblaient|paraissait|paraissaient
        - s' annonçait|annonçaient
        - devait|devaient (être)
    not_cues:
      real_opinions:
        - (même|comme|sauf) si|s'
        - s' (il vous|te plaît)
        - si (ce n' est|je puis|j' ose|vous saviez)
        - (ce|comme|que|qu' que|qu'? <subject> <clitic>*) attendais|attendions|attendait|espérais|espérions|espérait|imaginais|pensais|pensions|croyais|voulais|voulions|cherchais|cherchions|recherchais|souhaitais|souhaitions|rêvais|veux|cherche|recherche
        - (ne|n' <clitic>*) attendais|attendions|attendait|espérais|pensais|pensions|croyais|imaginais|<would_have>|pourrait|pourraient|souhaite
        - aimerais|aimerions|voudrais|voudrions|souhaite|souhaiterais|voulais|voulions|veux|espère|espérons (<word>? <word>? <gladly>)
        - <would_have> <much>? aimé|voulu|adoré (<clitic>* <gladly>)
        - <would_be> (<word>? <gladly>|ravi/adj|prêt/adj)
        - (vous|leur|te|lui) souhaite|souhaitons
        - (tout le monde) devrait
        - devriez (<clitic>* essayer|goûter|tester|aller|lire|voir)
        - mériterait|mériteraient (<word>? <word>? <word>? étoile/n|connu/adj|prix|oscar)
        - (dont j'|nous ai|avons) besoin
        - soyez (prudent/adj|vigilant/adj|sûr/adj|prévenu/adj)
        - si seulement (tous|toutes|tout ... aussi|comme|ainsi)
        - (ne|n' pensais|pensions|croyais|imaginais pas que|qu' <word> <word>?) <would_be>
    boundaries:
      confirmed:
        - <comma>|<full_stop>|<ellipsis>|et (et? c'|ce|ça|il|elle|ils|elles est|était|fut|a|sont été? bien|effectivement|vraiment? le cas)
        - <comma>|<full_stop>|<ellipsis>|et (et? ce|ça|il|elle|ils|elles l'|le est|était|fut|a|sont|étaient|ont été? <end>)
        - <comma>|<full_stop>|<ellipsis>|et (et? j'|on|nous avais|avait|avions|ai eu? raison)
        - <comma>|<full_stop>|<ellipsis>|et (et? effectivement|oui <end>)
        - <comma>|<full_stop>|<ellipsis>|et (et? c' est exactement|bien|tout? ça|ce)
        - <comma>|<full_stop>|<ellipsis>|et (et? je|j'|nous|on l'|les ai|avons|a trouvé/adj|eu/adj)
      consequences: [alors, foncez, allez, fuyez, passez, évitez, car, parce, donc, finalement, et (je|j'|nous|on|c'|ce|ça)]
    stop_at: [punctuation, emoji, nexus, new_clauses, consequences]
    left_stop_at: [punctuation, emoji, nexus, new_clauses, consequences, coordinators, subordinators]
    void_at: [confirmed]
    praise: 0.1
    blame: 0.15
    rules:
      conditions: {right: 9, blame: 0.25}
      wishes: {praise: 0, if_praise: -0.9}
      demands: {praise: 0, blame: 0.6, if_praise: -0.9}
      counterfactuals: {left: 6, praise: 0, if_praise: -0.5, blame: 0.25}
      expectations: {praise: 0, if_praise: -0.5}
    examples:
      - Si [vous aimez le calme], passez votre chemin.
      - J'espère [qu'il sera solide].
      - J'aurais aimé [un accueil chaleureux].
      - Le serveur devrait [être plus aimable].
      - "[Le séjour] aurait [été parfait]."
      - Je pensais [trouver un bon produit].
      - Je pensais trouver un bon produit, et c'est le cas.
      - C'est exactement ce que je cherchais pour bien dormir.
      - Je voudrais remercier cette belle équipe.
      - Je le recommanderais à tout le monde.

  question:
    description: Questions that ask, unless a yes answers them.
    cues:
      question_marks: [<question_mark>]
      # "??" takes a complaint for granted, but still doubts any praise.
      question_runs: [<question_run>]
    not_cues:
      answered_or_exclaimed:
        - <question_mark> (<dash>? oh|ah|mais|eh|et|bah|ben|franchement|honnêtement? bien? <comma>? oui|ouais|si|absolument|carrément|évidemment|assurément|clairement|totalement|complètement|certainement|énormément|très|yes ~pas|non|vous|quelqu')
        - <question_mark> (bien sûr ~que|pas|non)
        - <question_mark> (bien sûr que oui)
        - <question_mark> (tout à fait)
        - <question_mark> (sans aucun|aucune? doute|hésiter|hésitation)
        - <question_mark> (et comment <end>)
        - <question_mark> (un grand oui)
        - <question_mark> (malheureusement|hélas|je la? réponse? pense|crois|dirais? est|que? <comma>? oui)
        - <exclamation_mark>
        - <question_mark> (<question_mark>|<exclamation_mark>)
        - (<question_mark>|<exclamation_mark>) <question_mark>
        - <question_mark> (mille|cent fois)
        - <question_mark> (les yeux fermés)
        - <question_mark> (chaque centime|euro)
    boundaries:
      rhetorical:
        - comment (<word>* peut|peuvent|pouvez|osez|ose|osent|oser|possible)
        - comment (ne|un|une)
        - pourquoi|quoi|tellement|moque|moquez|fout|foutez|blague|plaisanterie|sérieux|sérieusement|hein|osez
        - que (demander|vouloir|rêver|dire|demande)
        - qui (<word>* aussi|si|pareil/adj|tel/adj|pourrait|voudrait)
        - aussi|si (nul/adj|mauvais/adj|mal|sale|cher/adj|lent/adj|bon/adj|beau/adj|bien)
        - non|vrai (<question_mark>)
        - (est ce) pas
        - (<start>) quel|quelle|quels|quelles (<word> <question_mark>)
        - appelez|appellent ça|cela
      afterthoughts:
        - <comma> (à|selon|d'|svp|stp|s'|ou|vous|tu|vraiment|sinon|par|pour|en|même ... <question_mark>)
        - <comma> (<determiner>|ce <word> <word>? <question_mark>)
    left: 16
    right: 0
    stop_at: [punctuation, emoji]
    pass_over: [afterthoughts]
    void_at: [rhetorical, particles]
    praise: 0
    blame: 0.15
    rules:
      question_runs: {blame: 1}
    examples:
      - "[Le petit déjeuner est-il bon], [à votre avis] ?"
      - Bonjour, [la rue est bruyante] ?
      - Comment peut-on vendre une horreur pareille ?
      - C'est bon ? Oui.
      - C'est superbe non ?
      - Déjà cassé ?!
      - "[Déjà cassé] ??"

  reported:
    description: Claims, adverts and other people's views.
    cues:
      claims:
        - soi disant
        - prétendument|prétendu/adj|supposément|censé/adj|supposé/adj|théoriquement|prétend|prétendent|prétendait
        - promet|promettent|promettait|promettaient|vante|vantent|vantait|vantaient
        - (a|ont|avait|avaient) promis|vanté
        - se vante|vantent|vantait|vantaient|targue|targuent
        - vendu/adj|présenté/adj|annoncé/adj|décrit/adj|vanté/adj|considéré/adj|réputé/adj comme|pour
        - se veut|veulent|voulait|dit|disent|disait
        - (<advert> produit? <clitic>* a|avait? <clitic>?) <say>
        - (est|était) écrit|marqué|indiqué|noté (<quote>|<colon>|que|qu'|sur)
        - sur le papier
        - en théorie
        - vendent|présentent|annoncent|décrivent comme
      hearsay:
        - paraît|paraîtrait (que|qu')
        - paraît il
        - à ce qu' il paraît
        - selon|après (<determiner> <advert>|<others>|dires|rumeur/n)
        - selon (eux|lui|elle|<others>|<capitalised>)
        - d' après (eux|lui|elle|<others>|<capitalised>|ce)
        - à en croire
        - aux dires
        - (on|ils|elles m'|nous|me|le|la|l'|en* a|avait|ont|avaient?) dit|disait|disent|disaient|affirment|raconte|assuré|juré|garanti|parlé|annoncé|annoncent
        - (on m'|nous|me l'? avait) recommandé/adj|conseillé/adj
        - (<others> <word>? <word>? <word>?) <say>|<hold>
        - (<others> le|la|les|l') adorent|adore|aiment|détestent|déteste|encensent|recommandent (<comma>|mais)
        - (ai|avais|avons|avions <word>?) lu|entendu (que|qu'|dire|parler|partout|beaucoup|tant|des|du)
        - malgré|vu|vue|lu|lisant|fié/adj <word>? <word>? <word>? avis|commentaires|critiques
        - avis|commentaires|critiques (étaient|sont|semblaient)
        - (tous|beaucoup|certains le|la|les|l') décrivent|présentent|considèrent comme
        - de l' avis de|des|général
        - pour certains|certaines|beaucoup (c'|il|elle|ce)
        - (a|ont|avait|avaient) qualifié/adj|traité/adj (de|d')
      # The source comes last: "Un rêve, selon le site."
      closing_sources:
        - (<comma>|<dash>) selon <determiner> <advert>|<others> (<full_stop>|<edge>)
        - (<comma>|<dash>) d' après <determiner> <advert>|<others> (<full_stop>|<edge>)
        - (<comma>|<dash>) paraît il (<full_stop>|<edge>)
        - (<comma>|<dash>) soi disant (<full_stop>|<edge>)
      relatives_claims:
        - (mari|femme|frère|sœur|soeur|mère|père|copain|copine <clitic>* a|avait?) dit|disait|affirme|jure|juré|pense|assuré
    not_cues:
      own_views:
        - (comme <word>? <word>? <word>? <word>?) <say>|promis|promet|promettait
        - (je|j'|nous <clitic>* ai|avons?) <say>|<hold>
        - (ce que|qu' <word>? <word>? <word>?) promet|promettait|promis|<say>
    boundaries:
      agreed:
        - <comma>|<full_stop>|<ellipsis>|et (et? c' est|était bien|tout|totalement? à? fait? vrai|exact|mérité|justifié)
        - <comma>|<full_stop>|<ellipsis>|et (et? c' est|était bien|effectivement|vraiment? le cas)
        - <comma>|<full_stop>|<ellipsis>|et (et? ils|elles|il|elle|on ont|avaient|a|avait bien? raison)
        - <comma>|<full_stop>|<ellipsis>|et (et? je|nous le? confirme|confirmons|partage)
        - <comma>|<full_stop>|<ellipsis>|et (et? je|nous suis|sommes bien|entièrement? d' accord)
        - <comma>|<full_stop>|<ellipsis>|et (et? moi|nous aussi <end>)
        - <comma>|<full_stop>|<ellipsis>|et (et? à juste titre)
      after_sources:
        - (selon|après|croire|dires ...) <comma>
        - (de l' avis <word> <word>?) <comma>
        - (papier|théorie|paraît|il) <comma>
        - (<say>|promet|promettait|marqué) <colon>
        - <comma>|<dash> (selon|d'|paraît|soi <word> <word>? <word>? <full_stop>|<edge>)
      own_voice: [moi, perso, personnellement, or, finalement, résultat, alors, (et) je|j']
    stop_at: [punctuation, emoji, nexus, own_voice]
    pass_over: [after_sources]
    void_at: [agreed]
    right: 14
    praise: 0
    blame: 0.1
    rules:
      claims: {if_praise: -0.5}
      closing_sources: {left: 10, right: 0}
    examples:
      - "[Un rêve], selon le site."
      - La publicité promet [une qualité superbe].
      - Selon [le vendeur], [il est increvable].
      - Certains trouvent [ce film génial], pas moi.
      - Ma sœur dit [que c'est nul] mais j'adore.
      - On dit que c'est excellent, et c'est vrai.
      - Comme le vendeur le dit il est solide.
      - Selon moi il est parfait.

  historical:
    description: How things used to be.
    cues:
      formerly:
        - autrefois|auparavant|jadis|naguère|anciennement|initialement
        - (<start>|mais|alors|car|et) avant (<comma>|<subject>|ce|tout ~<end>)
        - (<start>) avant (<determiner> <word> <word>? <comma>? <past>|<subject>)
        - (<past> <word>* <word>? <comma>?) avant (<end>|mais)
        - (<past> <word>*) avant (le|la|les|l'|cette|leur dernière? changement|rachat|reprise|mise|maj|travaux|départ|rénovation|refonte|nouveau|nouvelle)
        - à l' époque
        - à une époque
        - par le passé
        - il fut un temps
        - au début|départ
        - au tout début
        - à ses|leurs débuts
        - dans un premier temps
        - à première vue
        - au premier abord
        - (~dès) les <word>? premiers|premières jours|mois|semaines|temps|fois|utilisations|années
        - pendant des années (<comma>? <word>* <past>)
        - il y a <word> <word>? ans|années (<comma>? <word>? <word>? <past>)
        - l' an|année dernier|dernière|passé|passée (<comma>? <word>? <word>? <past>)
        - du temps (de|du|des)
      until:
        - (<past> <word>*) jusqu' (à|au ce|la|leur? que|qu'|changement|rachat|départ|mise|arrivée)
    not_cues:
      still_so:
        - (comme|que|qu'|dès|depuis|jamais) au début|départ
        - (comme|que|qu'|d'|jamais) avant|autrefois|auparavant|jadis
        - (comme|que|qu') à l' époque
        - (comme|que|qu') l' an|année dernier|dernière
        - au départ de|du|d'
    boundaries:
      present: [maintenant, désormais, dorénavant, aujourd', aujourd'hui, à présent, depuis, puis, ensuite, après, finalement,
        cette fois, (et) là]
      after_times:
        - (<start> <word>* avant|autrefois|auparavant|jadis|époque|début|départ|temps|passé|abord|vue|ans|années|dernier|dernière|jours|mois|semaines) <comma>
      continued:
        - <comma>|et|<full_stop> (et? c'|ça|il|elle|je l'|le? est|reste|suis toujours|encore le? cas|<end>)
    stop_at: [punctuation, emoji, nexus, present]
    left_stop_at: [punctuation, emoji, nexus, present, coordinators]
    pass_over: [after_times]
    void_at: [continued]
    left: 8
    right: 12
    praise: 0.1
    blame: 0.1
    if_praise: -0.4
    rules:
      until: {right: 0, if_praise: -0.9}
    examples:
      - "[Tout était parfait] jusqu'au rachat."
      - Avant, [c'était excellent], maintenant c'est fade.
      - "[Super] au début, puis plus rien."
      - Autrefois c'était bon, et c'est toujours le cas.
      - Il est aussi bon qu'autrefois.
      - La roue avant est solide.

  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - mon|ma|mes|notre|nos|l'|les|leur ancien/adj|précédent/adj
        - le|la précédent/adj
        - <offering> précédent/adj|concurrent/adj|voisin/adj
        - <offering>|celui|celle|ceux|celles d' avant
        - <offering>|celui|celle|ceux|celles d'|juste en face
        - <offering>|celui|celle|ceux|celles d'|juste à côté
        - <offering> du coin (<word>? est|fait|sert|propose)
        - (<start>|mais|que|car|et) les|d' autres <offering>
        - n' importe quel/adj <offering>
        - la concurrence
        - le livre|roman|premier (est|était <much>? meilleur|mieux que ce|cet|cette|le|la|celui)
        - le|les|un|son|ses|leur|leurs|vos|votre concurrent/adj
        - l' original|originale (est|était|reste)
        - (<start>) ailleurs|chez (<comma>|<subject>|<capitalised> <comma>? <word>* mieux|meilleur/adj|plus|moins)
        - n' importe quel/adj autre
        - (<start>|mais) le premier (<offering>? est|était <much> plus|meilleur|mieux)
        - (prix|tarif|cher) on trouve (<word>? <word>? <much>? plus|mieux|meilleur/adj)
        - (<start>|mais) ses|leurs autres <offering>|livres
        - (<start>|mais) celui|celle|ceux|celles que j'|nous avais|avions
      found_elsewhere:
        - (~d'|par|part|qu') ailleurs (<end>|pour|et|à)
        - (mieux|meilleur/adj|moins|plus <word>*) en face (<end>)
        - (mieux|meilleur/adj|moins|plus <word>*) n' importe où
        - (mieux|meilleur/adj) dans|à n' importe quel/adj
      alternatives:
        - préférez|privilégiez
        - prenez|achetez|choisissez|allez|optez|essayez|tournez <word>? plutôt
        - mieux vaut (<word>? acheter|prendre|aller|choisir|investir|payer|mettre|opter)
        - vaut mieux (<word>? acheter|prendre|aller|choisir|investir|payer|mettre|opter)
        - acheté|pris|racheté|commandé|trouvé|choisi un|une autre
        - vers un|une autre
      replaced:
        - pour remplacer|réparer|changer (<determiner>|celui|celle|ceux|celles)
        - en remplacement (de|d'|du|des)
    not_cues:
      yardsticks:
        - (que|qu'|comme|à|de|avec|pour|sur|dans|remplacer/v) mon|ma|mes|notre|nos|l'|les|leur|le|la ancien/adj|précédent/adj|concurrence|concurrent/adj (~qui)
        - (que|qu'|comme|à|de|avec|dans <determiner>?) <offering>|celui|celle|ceux|celles précédent/adj|concurrent/adj|voisin/adj
        - (que|qu'|comme|à|de|avec|dans <determiner>?) <offering>|celui|celle|ceux|celles d' avant
        - (que|qu'|comme|à|de|avec|dans <determiner>?) <offering>|celui|celle|ceux|celles d' en|à face|côté
        - (au|aux|du|des) <offering> précédent/adj|concurrent/adj
        - (que|qu') n' importe quel/adj <offering>
        - (que|qu') n' importe quel/adj autre
    boundaries:
      rival_commas:
        - (allé/adj|allés|allées|parti/adj|installé/adj à|au|dans l'|le|la? <offering> voisin/adj) <comma>
        - (<start> ailleurs) <comma>
      this_one: [ici, ci, là, alors, tandis, nouveau, nouvelle, nouveaux, nouvelles, donc, (et) ce|cet|cette|ces|celui|celle]
    stop_at: [punctuation, emoji, nexus, new_clauses, this_one]
    pass_over: [rival_commas]
    right: 10
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.5
    rules:
      found_elsewhere: {left: 7, right: 0, void_at: [particles], blame: 1, if_blame: 0}
      alternatives: {blame: 1, if_blame: 0}
      replaced:
        right: 7
        stop_at: [punctuation, emoji, nexus, new_clauses, this_one, coordinators, run_ons]
        praise: 1
        if_praise: 0
        if_blame: 0
    examples:
      - Mon ancien [téléphone était bien meilleur].
      - Le restaurant d'en face [est excellent].
      - On [mange mieux] ailleurs.
      - Nous sommes partis au bar voisin, [excellent].
      - Acheté pour remplacer [un câble abîmé].
      - Prenez plutôt [un modèle solide].
      - Mon ancien [four était fiable] alors que celui-ci déraille.
      - Le livre [était bien meilleur que ce film].
      - Il est plus rapide que mon ancien et très joli.
