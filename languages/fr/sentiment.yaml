sentiment:
  lexicon: [lexicon]
  far_negated: 0.5
  negative_weight: 1.25
  closing_weight: 1.4
  neutral_band: 0.02
  min_opinion: 0.6
  min_balance: 0.04
  bare_negation:
    {particles: -0.55, quantifiers: -0.5, second_parts: -0.55, dropped_ne: -0.55, without: -0.2, lacking: -1,
     loose_ne: -0.4, opposites: -0.55, denials: -0.5, reversals: -1.2, fronted: -0.5}
  names:
    by_capital: true
    after: [le, la, les, l', au, aux, du, de, d', à, en, chez, avec, par, rue, marque, restaurant, hôtel]
    not_after: [est, sont, était, étaient, suis, sommes, été, reste, très, trop, si, vraiment, tellement, absolument,
      totalement, juste, simplement, assez, plutôt, super, hyper, plus, pas, et, mais, sinon, donc, bref, je, j', c',
      ai, quel, quelle, produit, article, qualité, prix, service, accueil, livraison, rapide, bien, conforme, tout]
    known: [aimé, aimée, aimable, ange, amour, bijou, céleste, clair, claire, clément, constance, désiré, désirée, fidèle,
      félicité, franc, grâce, honoré, juste, modeste, noble, prosper, sage, tendre, victoire, nice, canon, rance]
  modifiers:
    intensifiers:
      words:
        - très|tellement|super|hyper|ultra|méga|archi|vachement|extrêmement|totalement|complètement|absolument
        - particulièrement|incroyablement|terriblement|profondément|carrément|véritable|énorme|immense
        - cruellement|gros|grosse|grosses
      after: 1.4
      negated: 0.8
    either_side:
      words: [vraiment, beaucoup, énormément, fortement, vivement, du tout, franchement]
      after: 1.3
      before: 1.4
    softeners:
      words: [un peu, un petit peu, un poil, quelque peu, quelques peu, un peut, un peux, légèrement, assez, plutôt, relativement]
      after: 0.75
    scarcity:
      words: [peu, rarement (~aussi|si|autant|vu|mangé|été|eu), moyennement, difficilement, à peine, à moitié]
      after: -0.8
      on_negative: -0.4
      alone: -0.5
    less:
      words: [moins, de moins en moins]
      after: -0.6
    # To reduce or fight something bad is good.
    remedies:
      words:
        - réduire/v|réduction|limiter|limitent|limitant|diminuer/v|éviter|évite|évitent|évitant|éliminer/v|combattre/v|éradiquer/v|vaincre/v
        - lutter/v|agir|protéger/v contre
        - mettre/v fin
        - résoudre/v|régler/v|corriger/v|soulager/v|atténuer/v|calmer|calment|pallier|palier
        - protéger/v de|des|du
        - (qui|ça|il|elle|crème|gel|baume) calme (la|les)
        - résister/v|résistant/adj à|au|aux
        - enlève|enlèvent|enlever (les|la|toutes|tous|bien)
      after: 0.5
      on_negative: -0.5
      negated: -2
      gap: 2
    # "Anti bruit" names what a product is for.
    purposes:
      words: [anti, "(efficace/adj|idéal/adj|parfait/adj|utile/adj|top|bien|produit|crème|traitement|remède|protection) contre"]
      after: 0
      gap: 1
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
      before: 0.6
      after: 1.2
    # What is denied after `mais` is the point of the sentence.
    denied:
      words:
        - mais plus (aujourd'? <now> <end>)
        - mais <now> (non|plus <end>)
      reach: sentence
      before: 1.2
    concession:
      words:
        - malgré|certes|quoique
        - même si|s'
        - en dépit
        - (<start>|et|mais) bien que|qu'
        - (dommage <comma>?) car|parce
      reach: clause
      after: 0.4
    # A lone flaw, or a lone merit, leaves the verdict as it is.
    side_issues:
      words:
        - seul/adj|unique|petit/adj|léger/adj petit/adj|vrai/adj|léger/adj? bémol/n|hic|reproche/n|regret/n|défaut/n|inconvénient/n|souci/n|problème/n|critique/n|ombre|remarque/n|déception|moins
        - seul/adj|unique|petit/adj petit/adj? point/n négatif/adj|faible/n|noir/adj
        - seul/adj|unique point/n|chose/n|côté positif/adj|fort/adj|bien
        - seul/adj|unique avantage/n|mérite|consolation|atout
        - seule chose (que|qu'|qui|à|<comma>|<colon>|c')
        - juste un|une bémol|regret|reproche|remarque|détail
        - juste dommage
        - si je devais chipoter|pinailler|critiquer
        - pour chipoter|pinailler
      reach: sentence
      after: 0.3
    exceptions:
      words:
        - hormis|excepté
        - à part (~ça|cela|<end>)
        - si ce n' est (~pas|plus)
      reach: clause
      after: 0.45
    verdicts:
      words:
        - bref|globalement|finalement|conclusion|verdict|bilan
        - au final
        - dans l' ensemble
        - en résumé|conclusion|somme|définitive
        - malgré tout|ça|cela
        - à part ça|cela
      reach: sentence
      before: 0.7
      after: 1.4
    nowadays:
      words: [maintenant, désormais, dorénavant, à présent]
      reach: sentence
      before: 0.6
      after: 1.2
  examples:
    positive:
      - Le patron est on ne peut plus aimable.
      - L'hôtel est superbe et le personnel très attentionné.
      - Je n'ai eu aucun problème avec la livraison.
      - La chambre est petite, mais très confortable.
      - Malgré l'attente, le repas était délicieux.
      - On ne pouvait pas rêver mieux.
      - C'est pas cher et c'est trop bon.
      - Il n'y a que des bons plats.
      - Ce filtre réduit la pollution.
      - On n'aurait pas pu mieux choisir.
      - J'espérais un bon polar et je ne suis pas déçue.
      - Un seul défaut, le poids. Sinon parfait.
      - Bien pour un usage quotidien.
      - Rien à redire sur la qualité.
      - Très bien contre les douleurs.
      - Pas mal très pratique.
    negative:
      - Le pain est de moins en moins bon.
      - On ne peut plus se garer, c'est pénible.
      - Déjà cassé ??
      - J'aime pas ce film.
      - Le lit n'était pas du tout confortable.
      - Le serveur était peu aimable.
      - Le cadre est joli, mais les plats étaient froids.
      - Le chargeur ne fonctionne plus.
      - La sauce manque de goût.
      - Ça ne vaut pas le coup.
      - La musique est trop présente.
      - Mes collègues l'adorent, moi je le trouve lourd.
      - Le grille-pain a cessé de fonctionner.
      - La pompe a fonctionné trois semaines.
      - La poussette prend beaucoup de place.
      - Dommage, car la couleur était jolie.
      - Ne ferme pas mauvaise finition.
      - Le vase est arrivé bien abîmé.
      - C'était délicieux, ça ne l'est plus.
      - Elle a adoré, pas moi.
    neutral:
      - Le colis contient trois pièces.
      - J'aimerais connaître les horaires.
      - Le musée n'ouvre pas le lundi.
      - Sans objet
      - J'ai commandé une loupe, une peluche et deux exemplaires du guide.
      - C'est un casque anti bruit.
      - Je l'ai pris pour remplacer une vitre cassée.
      - Avant c'était sale, plus maintenant.
