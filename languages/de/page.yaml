# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: de
  blanks: [nichts, nix, keine, kein kommentar, keine angabe, k.a., k. a., entfällt]
  words:
    title: Bewertungen
    hint: Klicken Sie auf eine Zahl, um zu lesen, was die Leute geschrieben haben.
    reviews: ["{n} Bewertung", "{n} Bewertungen"]
    of_reviews: ["{part} von {n} Bewertung", "{part} von {n} Bewertungen"]
    number: "Nr. {n}"
    label_negative: Negativ
    label_neutral: Neutral
    label_positive: Positiv
    mean_stars: "Durchschnitt, von {top}"
    mixed: Lob und Kritik zugleich
    empty: Leere Antworten
    unread: In Sprachen, die nicht gelesen wurden
    none: Nichts gefunden.
    more: Mehr
    close: Schließen

    complaints: Kritik
    praise: Lob
    top_complaints: Häufigste Kritik
    top_praise: Häufigstes Lob
    all_topics: Alle Themen
    no_topic: Sonstiges

    worst: Größter Handlungsbedarf
    worst_by_chance: Am schwächsten, vielleicht durch Zufall
    worst_negative: "{share} der {n} Bewertungen sind negativ, sonst sind es {others}."
    worst_complaining: "{share} der {n} Bewertungen enthalten Kritik, sonst sind es {others}."
    by_group: "Nach {column}"
    heat_map: Anteil der Bewertungen mit Kritik am jeweiligen Thema. Die schwächsten stehen oben, ihre Größe ist berücksichtigt.
    negative_reviews: Negative Bewertungen
    stands_out: ▲ Höher als bei den übrigen, und nicht durch Zufall.
    small: zu wenige
    small_groups: "Zeilen mit weniger als {n} Bewertungen erhalten keinen Rang."
    hidden_groups: "Weitere Zeilen, nicht gezeigt: {n}."
    pooled_groups: "Nur die ersten {n} der Datei werden einzeln gezählt."
    no_group: (ohne Angabe)
    other_groups: (alle übrigen)

    by_day: Tag für Tag
    by_week: Woche für Woche
    by_month: Monat für Monat
    by_quarter: Quartal für Quartal
    by_year: Jahr für Jahr
    week_of: "Woche ab {date}"
    trends: "Anteil der Bewertungen mit Kritik. Blasse Balken beruhen auf weniger als {n} Bewertungen."
    group_trends: Jeweils die negativen Bewertungen und die häufigste Kritik. Klare Veränderungen stehen oben.
    worse: Wird schlechter
    better: Wird besser
    steady: Keine klare Veränderung
    unsure: Vielleicht Zufall
    change: "von {before} auf {after} der Bewertungen, seit {period}"
    undated: "Bewertungen ohne Datum: {n}."
    stray_dates: "Ausgelassen, weil ihr Datum weit von allen anderen liegt: {n}."

    low_ratings: Was mit niedrigen Wertungen einhergeht
    costs: Die mittlere Wertung der Bewertungen mit Kritik an einem Thema, und die aller anderen.
    no_costs: Kein Thema geht erkennbar mit niedrigen Wertungen einher.
    unrated: "Bewertungen ohne Wertung: {n}."
    mismatches: Wo Text und Wertung sich widersprechen
    high_but_negative: Hohe Wertung, negativer Text
    low_but_positive: Niedrige Wertung, positiver Text

    negated: Häufigste verneinte Wendungen
    doubtful: Am unsichersten
    doubtful_note: Diese wären fast anders eingestuft worden; lesen Sie sie am besten selbst.
    all_reviews: Die Bewertungen
    all: Alle
    listed: "Gezeigt werden {part} von {n}, zufällig gezogen. Die Zahlen umfassen alle."
    marks: Verneinungen sind gelb markiert.
    weighed: "Am stärksten gewichtet:"
    method: >-
      Ein Programm hat diese Bewertungen gelesen und manche sicher missverstanden. Lesen Sie die Zitate, bevor Sie handeln.
      Die Zahlen zählen Bewertungen, nicht Erwähnungen, und lassen leere Antworten aus.
