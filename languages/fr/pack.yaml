format: 1
code: fr
extends: _loans
name: French
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [endings.yaml, sentiment.yaml, operators.yaml, topics.yaml, aspects.yaml, examples.yaml, page.yaml]

text:
  stemmer: french
  accented_endings:
    [ée, ées, ière, ières, ièrement, èrent, ilité, ilités, alité, alités, ivité, ivités,
     acité, icité, idité, osité, rès]
  apostrophe: splits
  legacy_encodings: [cp1252]
  abbreviations: [mme, mlle, mm, dr, st, ste, av, bd, env, ex, cf, tél, vs]

words:
  subject: [je, j', tu, t', il, elle, on, nous, vous, ils, elles, ça, cela, c', qui]
  determiner: [le, la, les, l', un, une, des, cet, cette, ces, mon, ma, mes, son, sa, ses, notre, nos, votre, vos, leur, leurs]
  clitic: [me, m', te, t', se, s', le, la, les, l', lui, leur, nous, vous, y, en]
  second_part: [pas, plus, jamais, rien, personne, guère, point, aucun, aucune, aucunement, nullement, nulle, ni]
  aside_opener: [à, selon, d', franchement, honnêtement, sincèrement, hélas, malheureusement, disons, soyons, avouons, pour,
    malgré, loin, contrairement, comme, après, en, vu, il, je, même, quoi, tout, au, somme, vraiment]
  # Verbs that are known as verbs without a subject pronoun: "le wifi marche pas".
  common_verb: [
    être/v, avoir/v, aller/v, faire/v, pouvoir/v, vouloir/v, savoir/v, valoir/v, falloir/v, aimer/v, plaire/v,
    marcher/v, fonctionner/v, recommander/v, conseiller/v, regretter/v, servir/v, tenir/v, répondre/v, charger/v,
    allumer/v, ouvrir/v, chauffer/v, mériter/v]
  now: [maintenant, désormais, dorénavant, hui, actuellement]  # `aujourd'hui` is two words
  before_no_mark: {add: [le, du, au, depuis, entre, environ, taille, lundi, mardi, mercredi, jeudi, vendredi,
    samedi, dimanche]}
  star_units: {add: [étoile, étoiles]}
  after_mark: {add: [étoiles, pour, car, parce, et, mais, je, très]}

cues:
  # `ne` negates together with a second part, which may precede it ("rien ne va"). Alone it is
  # restrictive ("ne … que") or says nothing ("avant qu'il ne parte").
  particles:
    - ne|n' (~que|qu'* <second_part>)
    - (personne|rien|aucun|aucune|jamais|ni <word>*) ne|n'
    - pas|jamais|guère|ni|aucunement|nullement
    - non (~<end>|à|au|aux|mais|merci|je|j'|c'|il|on|ça)
  quantifiers:
    - rien|aucun|aucune
    - (<start>|mais|et|que|car|plus|presque) personne (ne|n'|pour|à|au)
  # These are everyday words ("more", "a person", "a point") unless they complete a negation.
  second_parts:
    - (ne|n' <clitic>* ~<second_part>? <subject>?) plus|point
    - (ne|n' ~que|qu'|une|la|cette|de|par*) personne
    - plus (jamais|rien|aucun|aucune|personne)
    - plus (du tout)
    - (y a) plus (de|d' ~<number>)
  # Speech drops `ne`, and the verb then stands before the only cue: "j'aime pas".
  dropped_ne:
    - (<subject> <clitic>* ~<start>|<second_part>|ne|n') pas|jamais|rien
    - (<common_verb> vraiment|même|toujours|absolument?) pas|jamais|rien
    - (marcher/v|fonctionner/v|charger/v|allumer/v|répondre/v|peux|veux|sais) plus (<end>|du|depuis|après|au)
  without: [sans]
  # Words that negate by their meaning.
  lacking:
    - manquer/v|absence|dépourvu/adj|dénué/adj cruellement|vraiment|totalement|totale? de|d'
    - manquer/v un peu de|d'
    - loin d' (être|avoir)
    - impossible|incapable|incapables de|d'
    - zéro (~<end>|<number>|de|à|et|sur|étoile/n|pointé)
  # `ne` with a misspelt second part, or alone before the verbs that need none.
  loose_ne:
    - ne|n' (<clitic>* <word> pa|ps|pus|plu|pu|jms|jamai|aps ~que|qu')
    - ne|n' (<clitic>* pouvoir/v|savoir/v|oser/v ~que|qu'|trop|assez|mieux|plus ~que|qu')
  opposites:
    - tout sauf
    - le contraire d'|de
    - difficile de (dire|recommander|conseiller|apprécier|aimer)
    - (je|nous) doute|doutons fort|fortement? que|qu'
  # These deny what was expected or asked: "je le croyais solide, mais non".
  denials:
    - (mais|bien|ben|bah|fait|finalement|hélas|malheureusement|final <comma>?) non (<end>)
    - (mais|bien|fait|finalement|hélas|final|<comma>|<full_stop>|<ellipsis>) pas (du? tout|vraiment|tellement|trop <end>)
    - (mais|bien|fait|finalement|<comma>|<ellipsis>) absolument|même|vraiment pas (<end>)
    - ne|n' est|était|fut|a vraiment|absolument|malheureusement|hélas? pas (du? tout? été? le cas)
    - (c' est|était) pas (du? tout? le cas)
    - ne l'|le est|était|fut|a|sont|étaient|ont|furent vraiment|absolument? pas (du? tout? été? <end>)
    - n' en est|fut|était|a rien
    - que nenni
    - loin de là (<end>)
    - loin d' être le cas
    - (est|était|fut tout) le contraire (<end>)
    - (<comma>|et|mais) à tort (<end>)
    - (me|nous suis|sommes|étais bien|lourdement?) trompé/adj (<end>)
    - (avais|avions|ont|avaient|avait) tort (<end>)
    - (c' est|était) faux (<end>)
  # "C'était bon, ça ne l'est plus" or "pas moi" denies the clause before it.
  reversals:
    - (<start>|mais|et|<now> ça|ce|il|elle|ils|elles) ne l'|le est|sont plus (du? tout? aujourd'? <now>? <end>)
    - (<start>|mais|et|<now> ce) n' est plus (du? tout? le cas)
    - (<comma>|<full_stop>|mais) plus (aujourd'? <now> <end>)
    - (<start>|mais|et aujourd'? <now>) non|plus (du? tout? <end>)
    - (<start>|mais|et cette année|fois ci?) non (<end>)
    - (<comma>|mais) pas (cette année|fois ci? <end>)
    - (<comma>|mais) pas (moi|nous <end>)
    - (<comma>|mais moi|nous) non|pas (<end>)
  # A word set in front of its negation: "Propre, il ne l'est pas", "Défauts : aucun".
  fronted:
    - (<start> ~<subject>|mais|et <comma> il|elle|ils|elles|ça|ce) ne l'|le est|était|sont|étaient pas|guère (du? tout? <end>)
    - (<start> des|de|du? ~<subject>|mais|et <comma>|<colon>) aucun|aucune (<end>)
  answers:
    - (<question_mark> <dash>? oh|ah|eh|et|bah|ben|franchement|honnêtement|clairement|hélas|malheureusement? bien? <comma>?) non|nan|nope|jamais|nullement|aucunement (<end>|merci|pas|de)
    - (<question_mark>) pas (du|vraiment|tellement|trop|franchement|spécialement|pour|le ... <end>)
    - (<question_mark>) absolument|certainement|sûrement|vraiment|surtout|clairement pas
    - (<question_mark> bien sûr que) non
    - (<question_mark> la réponse est) non
    - (<question_mark> je) ne pense|crois|trouve|dirais pas (<end>)
    - (<question_mark>) loin de là
    - (<question_mark>) aucun|aucune (<end>)
    - (<question_mark>) tu parles (<end>)

not_cues:
  idioms:
    - non (seulement)
    # "on ne peut plus agréable" is as pleasant as can be.
    - (est|sont|était|étaient|été|fut|accueil|service|personnel on) ne peut plus (~<clitic>|rien|y|en|-er|-ir|-re|le|la|les|<end>)
    - pas (seulement|uniquement)
    - n' (être/v|avoir/v pas que|qu')
    - (être/v|avoir/v) pas (que|qu')
    - ne|n' (<clitic>* <word> pas seulement|uniquement)
    - pas (mal de|d')
    - n' (est ce pas)
    - (n' est ce) pas
    - sans (doute|conteste|arrêt|hésiter|hésitation|cesse|compter|parler|oublier|pareil|égal)
    - sans aucun|aucune (doute|hésitation)
    - (<start>) aucun (doute)
    - (si|à) jamais
    - (plus|mieux|meilleur/adj que) jamais
    - (<start>) rien (que|qu')
    - (<start>) de rien (<end>)
    - (ou) pas|non (<end>)
    - (pourquoi) pas
  # `pas` is also a step, and `rien` a trifle.
  nouns:
    - (un|deux|quelques|premier|premiers|grand|grands|petit|petits|faux|cent|chaque) pas
    - pas à pas
    - (un|petit) rien
  # Negated verbs that affirm what follows them.
  affirming:
    - ne|n' (hésiter/v|manquer/v pas|jamais à|de|d')
    - (hésiter/v|manquer/v) pas|jamais (à|de|d')
    - impossible de ne pas
    - ne peux|peut|pouvons pas dire que|qu' <subject> ne|n' <clitic>* <word> pas
  # The papers' strategies do not know these.
  set_phrases:
    - sans (fil|fils|gluten|lactose|sucre|sucres|alcool|parfum|paraben|parabène/n|sulfate/n|manches|sac|contact|bpa)
    - (milieu de) nulle (part)
    - (moins que) rien
    - (en un) rien (de temps)
    - (mine|comme si? de) rien
    - non (loin|fumeur/n|stop|négligeable)
    - (<start>) non (c'|franchement|vraiment|sérieusement)
    - (et|mais) pas (que|qu' <end>)
    - (si ce) n' (est ~pas|plus|jamais|rien)
    - ne|n' (<clitic>* cesser/v pas|jamais de|d')
    - (cesser/v) pas|jamais (de|d')
    - ne|n' (<clitic>* empêcher/v pas|en)
    - (empêcher/v) pas
    - (n' en) rien (~<end>)
    - ne|n' (<clitic>* <word> pas étonné/adj|surpris/adj|étonnant)
    - pas (étonné/adj|surpris/adj|étonnant)
    - ne|n' (doute|doutons pas)
    - (doute|doutons) pas
    - sans (nul doute)
    - (même) pas (<number>|un|une|deux|trois jour/n|semaine/n|mois|an que|qu'|et|après|<end>)
    - (~ne|n'|fait|font|faire|fais|a|ai|ont|avoir|eu) pas (mal très|mais|pour|<end>|belle|bonne|bon|beau)
    - ne|n' (fait|y a? aucun doute)
    - (fait|a) aucun (doute)

boundaries:
  nexus: [mais, cependant, pourtant, toutefois, néanmoins, par contre, en revanche, sauf, malgré, sinon]
  subordinators:
    - car|puisque|puisqu'|lorsque|lorsqu'|quoique|qui|dont
    - parce|alors|tandis que|qu'
    - quand (~même)
  # "Jamais vu un lieu aussi beau" affirms what is compared.
  comparisons:
    - (jamais <word>*) aussi|si|autant|tant|tel/adj|pareil/adj
    - (jamais vu|connu|reçu) un|une (<word> <word>? comme|pareil/adj)
    - (pensais|pensions|croyais|imaginais|attendais|attendions pas ...) aussi|si|autant
  # A negated list goes on with `ni`, so `et` starts something new.
  coordinators: [et, puis]
  # Reviews often run on with no punctuation: "aucun souci je recommande".
  new_clauses:
    - (~que|qu'|si|s'|où|dont|comme|jamais|quand|pourquoi|comment|combien|lequel|laquelle|et) je|j'
    - (~que|qu'|si|s'|où|dont|comme|jamais|quand|pourquoi|comment|et|t|est|sont|peut|était) il|ils|elle|elles|on|c' (~<end>|pas|même)
    - (~que|qu'|si|où|comme|jamais) ça|cela (<clitic>? <common_verb>)
  run_ons:
    - donc|bref|dommage|merci|hormis|excepté|contrairement|heureusement|malheureusement|résultat (~<end>)
    - du coup
    - à part
    - si ce n' est
    - au bout de|d'
    - (problème/n|souci/n|défaut/n|regret/n|dire|redire|signaler|reprocher|bruit|encombre) très|super|bon/adj|bien|excellent/adj|parfait/adj|top|produit|livraison|tout|<common_verb>|facile|rapide|conforme
    - (rien à dire|redire|signaler <word>*) très|super|excellent/adj|parfait/adj|top|fonctionne|marche|conforme
    - (~pas|plus|jamais|ni|non|même|peu|rien|est|sont|était|non|sans|être|ou) trop
    - (du tout) très|super
    - (rien à dire|redire|signaler|reprocher) sur|concernant|niveau|côté|quant|pour
    - (~pas|plus|jamais|ni|non|guère|point|aucunement|nullement|tout|trop|très|si|vraiment|absolument|franchement|encore|autant|rarement|personne|rien|sans|être/v|avoir/v) déçu/adj
    - (~pas|plus|jamais|ni|non|rien|de|d'|sans|être/v|avoir/v) très (déçu/adj|décevant/adj|mauvais/adj|fragile/adj|dommage)
    - (~pas|plus|jamais|ni|non|un|une|de|d'|la|si|aussi|trop|très|sans|aucune) mauvais/adj (qualité|finition/n|produit|achat|conception)
    - (~pas|plus|jamais|ni|non|rien|sans|tout|complètement|totalement|être/v) inutilisable|déconseillé|déconseiller
    - (~pas|plus|jamais|rien|est|sont) à (éviter|fuir|proscrire|bannir)
    - (~que|qu'|si|où|comme|jamais|pas|plus|de|à|pour|avec|sur|sans|dans|tout|rien|et|quand|pourquoi|comment|être/v|avoir/v) ça (~<end>|du|de|à|en|très|trop|si|aussi|vraiment|bon|bien)
    - (déçu/adj|cher/adj|goût|saveur|rien) un|une (honte|arnaque|horreur|catastrophe|gadget|scandale)
  # "Je ne regrette pas cet achat que je referais": what follows a noun is said of it.
  relatives:
    - (ce|cet|cette|ces|mon|ma|mes|notre <word>) que|qu' (<subject>|tout)
  # "Le manque de notice est gênant" judges the lack.
  predicates: [est, sont, était, étaient, reste, rend]
  asides:
    - (dire|dirais|dirai|pense|crois|trouve|pas|jamais|plus|est|était|sont|étaient) <comma> (<word> <word>* <word>* <comma> que|qu')
    - (dire|dirais|dirai|pense|crois|trouve|pas <comma> <word>* <word>*) <word>|<comma> (<word>* <word>* <comma> que|qu')
    - (dire|dirais|dirai|pense|crois|trouve|pas <comma> <word> <word>* <word>*) <comma> (que|qu')
    - (pas|jamais|est|était|sont|étaient) <comma> (<aside_opener> <word>* <word>* <comma> ~<subject>|mais|<start>)
    - (pas|jamais|est|était|sont|étaient <comma>) <aside_opener> (<word>* <word>* <comma> ~<subject>|mais|<start>)
    - (pas|jamais|est|était|sont|étaient <comma> <aside_opener> <word>* <word>*) <word> (<word>* <word>* <comma> ~<subject>|mais|<start>)
    - (pas|jamais|est|était|sont|étaient <comma> <aside_opener> <word>* <word>*) <comma> (~<subject>|mais|<start>)
    - (pas|jamais été|très?) <opening_bracket> <word> <word>* <closing_bracket> (<word>)
  expected:
    - pensais|pensions|pensait|croyais|croyions|croyait|cru|attendais|attendions|attendait|espérais|espérions|espérait
    - imaginais|imaginions|craignais|craignions|redoutais|peur|censé/adj|supposé/adj|devait|devaient|voulais|voulions
    - promet|promettait|promis|annoncé/adj|annonçait|vendu/adj|dit|disait|disent|disaient|semblait|paraissait|air|aimé
    - pensent|trouvent|prétend|prétendent|paraît
  before_answers:
    - (<question_mark> <word>? <word>?) <comma>|<dash>
  # What stands between a clause and its denial, or a fronted word and its negation.
  denial_leads:
    - <comma>|<full_stop>|<semicolon>|<ellipsis> (mais|et? aujourd'|<now>|cette|ça|ce|il|elle|ils|elles|plus|pas|moi|nous <word>? <word>? <word>? <word>? <word>? <word>? <end>)
    - mais|et (aujourd'|<now>|cette|ça|ce|il|elle|ils|elles|plus|pas|moi|nous)
  fronting_marks:
    - <comma>|<colon> (aucun|aucune|il|elle|ils|elles|ça|ce)
    - (<comma>) il|elle|ils|elles|ça (ne)
  # What may stand between an expectation and its denial.
  turns: [mais, et, or, pourtant, cependant, eh, (eh|et) bien, hélas, malheureusement, finalement]

stop_words: [
  le, la, les, l', un, une, des, du, de, d', au, aux, à, en, dans, par, pour, sur, avec, et, ou, que, qu', qui, je, j',
  tu, il, elle, on, nous, vous, ils, elles, me, m', te, t', se, s', lui, leur, y, ce, c', cet, cette, ces, ça, mon, ma,
  mes, son, sa, ses, notre, votre, suis, est, sont, était, été, être, ai, a, avons, ont, avait, très, si]

scopes:
  clause:
    description: From `ne` to the end of the clause; where `ne` is dropped, from the verb.
    cues: [particles, quantifiers, second_parts, dropped_ne, without, lacking, loose_ne, opposites, denials,
      answers, reversals, fronted]
    stop_at: [punctuation, emoji, nexus, subordinators, comparisons, coordinators, new_clauses, run_ons, relatives]
    skip: [asides]
    rules:
      denials:
        left: 25
        right: 0
        stop_at: [question_mark, line_break]
        skip: [turns]
        only_at: [expected]
      answers: {left: 16, right: 0, stop_at: [punctuation], pass_over: [question_mark, before_answers], skip: [turns]}
      reversals: {left: 14, right: 0, stop_at: [punctuation, emoji, nexus], skip: [denial_leads]}
      fronted: {left: 2, right: 0, pass_over: [fronting_marks]}
      dropped_ne: {left: 1}
      without: {right: 4, second_cue: restart}
      lacking:
        right: 4
        second_cue: cancel
        stop_at: [punctuation, emoji, nexus, subordinators, coordinators, new_clauses, run_ons, predicates]
  full-clause:
    description: The whole clause, on both sides of the cue.
    cues: [particles, quantifiers, second_parts, dropped_ne, without]
    stop_at: [punctuation, emoji, nexus, subordinators, comparisons, coordinators]
    left: all
    rules:
      without: {left: 0, second_cue: restart}
    examples:
      - "[La chambre] n'[avait] pas [de fenêtre], mais elle était propre."
      - Une chambre sans [fenêtre].
  first-term:
    description: The first word after each cue that is no stop word.
    cues: [particles, quantifiers, second_parts, without]
    not_cues: [idioms, nouns, affirming]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Ce n'est pas un [hôtel] calme.
  window-4:
    description: Four words; a second cue joins the first, as the two parts of a negation must.
    cues: [particles, quantifiers, second_parts, without]
    not_cues: [idioms, nouns, affirming]
    right: 4
    stop_at: [punctuation, nexus]
    examples:
      - Je n'[aime] pas [la sauce de ce] plat.
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [particles, quantifiers, second_parts, without]
    not_cues: [idioms, nouns, affirming]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Je n'[aime] pas la [sauce], elle est froide.
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [particles, quantifiers, second_parts, without]
    not_cues: [idioms, nouns, affirming]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    examples:
      - Jamais [vu] une [plage] si [propre].

labels: {positif: 1, bon: 1, neutre: 0, mitigé: 0, négatif: -1, négative: -1, mauvais: -1}

columns:
  text: {add: [texte, commentaire, avis, critique, phrase, contenu, verbatim, commentaires, remarques]}
  label: {add: [étiquette, polarité, classe, note, étoiles, tonalité]}
  stars: {add: [étoiles, étoile]}
  rating: {add: [évaluation, notation]}
  other: {add: [numéro, heure, nom, prénom, utilisateur, auteur, courriel, téléphone, adresse,
    ville, pays, langue, lien, titre, objet, sujet, résumé, catégorie, statut, produit, article,
    marque, magasin, établissement, entreprise, réponse, propriétaire, traduction]}

samples:
  - La chambre n'était ni propre ni confortable.
  - Je n'ai eu aucun problème, la livraison a été rapide.
  - J'aime pas du tout ce film.
  - Ce n'est pas mauvais, mais la fin déçoit.
  - Il n'y a que des bons plats dans ce restaurant !
