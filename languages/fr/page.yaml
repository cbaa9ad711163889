# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: fr
  blanks: [rien, aucun, aucune, néant, sans commentaire, pas de commentaire, sans objet]
  words:
    title: Avis
    hint: Cliquez sur un chiffre pour lire ce que les gens ont écrit.
    reviews: "{n} avis"
    of_reviews: "{part} avis sur {n}"
    number: "n° {n}"
    label_negative: [Négatif, Négatifs]
    label_neutral: [Neutre, Neutres]
    label_positive: [Positif, Positifs]
    mean_stars: "Moyenne, sur {top}"
    mixed: Avis partagés
    empty: Réponses vides
    unread: Dans des langues non lues
    none: Rien à signaler.
    more: Plus
    close: Fermer

    complaints: Critiques
    praise: Éloges
    top_complaints: Principales critiques
    top_praise: Principaux éloges
    all_topics: Tous les thèmes
    no_topic: Autres sujets

    worst: À traiter en priorité
    worst_by_chance: En dernier, peut-être par hasard
    worst_negative: "{share} de ses {n} avis sont négatifs, contre {others} ailleurs."
    worst_complaining: "{share} de ses {n} avis font une critique, contre {others} ailleurs."
    by_group: "Par {column}"
    heat_map: Part des avis qui critiquent chaque thème, du pire au meilleur.
    negative_reviews: Avis négatifs
    stands_out: ▲ Plus élevé qu'ailleurs, au-delà du hasard.
    small: trop peu
    small_groups: "Les lignes de moins de {n} avis ne sont pas classées."
    hidden_groups: "Lignes non affichées : {n}."
    pooled_groups: "Seuls les {n} premiers du fichier sont distingués."
    no_group: (non indiqué)
    other_groups: (tous les autres)

    by_day: Jour par jour
    by_week: Semaine par semaine
    by_month: Mois par mois
    by_quarter: Trimestre par trimestre
    by_year: Année par année
    week_of: "semaine du {date}"
    trends: "Pourcentage d'avis critiques. Les barres pâles reposent sur moins de {n} avis."
    group_trends: Pour chacun, ses avis négatifs et ses critiques les plus fréquentes. Les changements nets viennent en premier.
    worse: Se dégrade
    better: S'améliore
    steady: Pas de changement net
    unsure: Peut-être le hasard
    change: "de {before} à {after} des avis, depuis {period}"
    undated: "Avis sans date : {n}."
    stray_dates: "Écartés, car datés très loin des autres : {n}."

    low_ratings: Ce qui accompagne les mauvaises notes
    costs: Note moyenne des avis qui critiquent un thème, et celle de tous les autres.
    no_costs: Aucun thème n'accompagne nettement les mauvaises notes.
    unrated: "Avis sans note : {n}."
    mismatches: Quand le texte et la note divergent
    high_but_negative: Bonne note, texte négatif
    low_but_positive: Mauvaise note, texte positif

    negated: Négations les plus fréquentes
    doubtful: Les moins sûrs
    doubtful_note: Ils ont failli être classés autrement ; mieux vaut les lire.
    all_reviews: Les avis
    all: Tous
    listed: "En voici {part} sur {n}, tirés au hasard. Les chiffres les comptent tous."
    marks: Les négations sont surlignées en jaune.
    weighed: "Ce qui a le plus pesé :"
    method: >-
      Un programme a lu ces avis et en a sûrement mal compris certains : lisez les citations avant d'agir.
      Les chiffres comptent des avis, non des mentions, et excluent les réponses vides.
