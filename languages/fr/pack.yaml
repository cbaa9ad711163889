format: 1
code: fr
name: French
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [endings.yaml, sentiment.yaml, examples.yaml]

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
  clitic: [me, m', te, t', se, s', le, la, les, l', lui, leur, nous, vous, y, en]
  second_part: [pas, plus, jamais, rien, personne, guère, point, aucun, aucune, aucunement, nullement, nulle, ni]
  # Verbs that are known as verbs without a subject pronoun: "le wifi marche pas".
  common_verb: [
    être/v, avoir/v, aller/v, faire/v, pouvoir/v, vouloir/v, savoir/v, valoir/v, falloir/v, aimer/v, plaire/v,
    marcher/v, fonctionner/v, recommander/v, conseiller/v, regretter/v, servir/v, tenir/v, répondre/v, charger/v,
    allumer/v, ouvrir/v, chauffer/v, mériter/v]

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

not_cues:
  idioms:
    - non (seulement)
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

boundaries:
  nexus: [mais, cependant, pourtant, toutefois, néanmoins, par contre, en revanche, sauf, malgré, sinon]
  subordinators:
    - car|puisque|puisqu'|lorsque|lorsqu'|quoique|qui|dont
    - parce|alors|tandis que|qu'
    - quand (~même)
  # "Jamais vu un lieu aussi beau" affirms what is compared.
  comparisons:
    - (jamais <word>*) aussi|si|autant|tant
  # A negated list goes on with `ni`, so `et` starts something new.
  coordinators: [et, puis]

stop_words: [
  le, la, les, l', un, une, des, du, de, d', au, aux, à, en, dans, par, pour, sur, avec, et, ou, que, qu', qui, je, j',
  tu, il, elle, on, nous, vous, ils, elles, me, m', te, t', se, s', lui, leur, y, ce, c', cet, cette, ces, ça, mon, ma,
  mes, son, sa, ses, notre, votre, suis, est, sont, était, été, être, ai, a, avons, ont, avait, très, si]

scopes:
  clause:
    description: From `ne` to the end of the clause; where `ne` is dropped, from the verb.
    cues: [particles, quantifiers, second_parts, dropped_ne, without, lacking]
    rules:
      dropped_ne: {left: 1}
      without: {right: 4, second_cue: restart}
      lacking: {right: 4, second_cue: cancel}
  full-clause:
    description: The whole clause, on both sides of the cue.
    cues: [particles, quantifiers, second_parts, dropped_ne, without]
    left: all
    rules:
      without: {left: 0, second_cue: restart}
    examples:
      - "[La chambre] n'[avait] pas [de fenêtre], mais elle était propre."
      - Une chambre sans [fenêtre].
  first-term:
    description: The first word after each cue that is no stop word.
    cues: [particles, quantifiers, second_parts, without]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Ce n'est pas un [hôtel] calme.
  window-4:
    description: Four words; a second cue joins the first, as the two parts of a negation must.
    cues: [particles, quantifiers, second_parts, without]
    right: 4
    stop_at: [punctuation, nexus]
    examples:
      - Je n'[aime] pas [la sauce de ce] plat.
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [particles, quantifiers, second_parts, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Je n'[aime] pas la [sauce], elle est froide.
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [particles, quantifiers, second_parts, without]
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
