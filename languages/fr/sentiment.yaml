sentiment:
  lexicon: [lexicon]
  far_negated: 0.5
  negative_weight: 1.25
  closing_weight: 1.4
  neutral_band: 0.1
  bare_negation:
    {particles: -0.6, quantifiers: -0.5, second_parts: -0.6, dropped_ne: -0.6, without: -0.3, lacking: -1}
  modifiers:
    intensifiers:
      words:
        - très|tellement|super|hyper|ultra|méga|archi|vachement|extrêmement|totalement|complètement|absolument
        - particulièrement|incroyablement|terriblement|profondément|carrément|véritable|énorme|immense
      after: 1.4
      negated: 0.8
    either_side:
      words: [vraiment, beaucoup, énormément, fortement, du tout, franchement]
      after: 1.3
      before: 1.4
    softeners:
      words: [un peu, un petit peu, un poil, quelque peu, légèrement, assez, plutôt, relativement]
      after: 0.75
    scarcity:
      words: [peu, rarement, moyennement, difficilement]
      after: -0.8
      on_negative: -0.4
      alone: -0.4
    less:
      words: [moins]
      after: -0.6
    # To reduce or fight something bad is good.
    remedies:
      words:
        - réduire/v|réduction|limiter/v|diminuer/v|éviter|combattre/v|éradiquer/v|vaincre/v
        - lutter/v|agir|protéger/v contre
        - mettre/v fin
        - résoudre/v|régler/v|corriger/v|soulager/v
      after: 0.5
      on_negative: -0.5
      negated: -2
      gap: 2
    # `trop` blames, except before the words that speech praises with it (see the lexicon).
    excess:
      words: [trop, excessivement, exagérément]
      after: -0.6
      on_negative: 1.4
      negated: 0.8
      alone: -1.2
    contrast:
      words: [mais, cependant, pourtant, toutefois, néanmoins, par contre, en revanche]
      reach: sentence
      before: 0.5
      after: 1.4
    concession:
      words:
        - malgré|certes|quoique
        - même si|s'
        - en dépit
      reach: clause
      after: 0.4
    wishes:
      words:
        - aurait|auraient|serait|seraient|devrait|devraient|censé/adj|espérais|espérions
        - si (seulement|vous)
        - pourvu que|qu'
        - vendu/adj|présenté/adj|annoncé/adj comme
      reach: clause
      after: 0.3
    questions:
      words: [<question_mark>]
      reach: clause
      before: 0.7
  examples:
    positive:
      - L'hôtel est superbe et le personnel très attentionné.
      - Je n'ai eu aucun problème avec la livraison.
      - La chambre est petite, mais très confortable.
      - Malgré l'attente, le repas était délicieux.
      - On ne pouvait pas rêver mieux.
      - C'est pas cher et c'est trop bon.
      - Il n'y a que des bons plats.
      - Ce filtre réduit la pollution.
    negative:
      - J'aime pas ce film.
      - Le lit n'était pas du tout confortable.
      - Le serveur était peu aimable.
      - Le cadre est joli, mais les plats étaient froids.
      - Le chargeur ne fonctionne plus.
      - La sauce manque de goût.
      - Ça ne vaut pas le coup.
      - La musique est trop présente.
    neutral:
      - Le colis contient trois pièces.
      - J'aimerais connaître les horaires.
