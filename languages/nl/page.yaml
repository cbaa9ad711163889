# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: nl
  blanks: [niets, niks, geen, geen commentaar, geen opmerkingen, geen mening, nvt, n.v.t., niet van toepassing]
  words:
    title: Beoordelingen
    hint: Klik op een getal om te lezen wat mensen schreven.
    reviews: ["{n} beoordeling", "{n} beoordelingen"]
    of_reviews: ["{part} van {n} beoordeling", "{part} van {n} beoordelingen"]
    number: "nr. {n}"
    label_negative: Negatief
    label_neutral: Neutraal
    label_positive: Positief
    mean_stars: "Gemiddelde, op een schaal tot {top}"
    mixed: Zowel lof als klachten
    empty: Lege antwoorden
    unread: In talen die niet zijn gelezen
    none: Niets gevonden.
    more: Meer
    close: Sluiten

    complaints: Klachten
    praise: Lof
    top_complaints: Meeste klachten
    top_praise: Meeste lof
    all_topics: Alle onderwerpen
    no_topic: Overig

    worst: Vraagt de meeste aandacht
    worst_by_chance: Het laagst, al kan dat toeval zijn
    worst_negative: "{share} van de {n} beoordelingen is negatief, tegenover {others} elders."
    worst_complaining: "{share} van de {n} beoordelingen bevat een klacht, tegenover {others} elders."
    by_group: "Per {column}"
    heat_map: Het aandeel beoordelingen met een klacht over elk onderwerp. De slechtste staan bovenaan, rekening houdend met hun omvang.
    negative_reviews: Negatieve beoordelingen
    stands_out: ▲ Hoger dan de rest, en niet door toeval.
    small: te weinig
    small_groups: "Rijen met minder dan {n} beoordelingen worden niet gerangschikt."
    hidden_groups: "Overige rijen, niet getoond: {n}."
    pooled_groups: "Alleen de eerste {n} in het bestand worden apart geteld."
    no_group: (niet opgegeven)
    other_groups: (alle andere)

    by_day: Per dag
    by_week: Per week
    by_month: Per maand
    by_quarter: Per kwartaal
    by_year: Per jaar
    week_of: "week van {date}"
    trends: "Het percentage beoordelingen met een klacht. Lichte balken berusten op minder dan {n} beoordelingen."
    group_trends: Telkens de negatieve beoordelingen en de meest voorkomende klachten. Duidelijke veranderingen staan bovenaan.
    worse: Wordt slechter
    better: Wordt beter
    steady: Geen duidelijke verandering
    unsure: Mogelijk toeval
    change: "van {before} naar {after} van de beoordelingen, sinds {period}"
    undated: "Beoordelingen zonder datum: {n}."
    stray_dates: "Weggelaten, omdat hun datum ver van alle andere ligt: {n}."

    low_ratings: Wat samengaat met lage scores
    costs: De gemiddelde score van de beoordelingen met een klacht over een onderwerp, en die van alle andere.
    no_costs: Geen enkel onderwerp gaat duidelijk samen met lage scores.
    unrated: "Beoordelingen zonder score: {n}."
    mismatches: Waar tekst en score elkaar tegenspreken
    high_but_negative: Hoge score, negatieve tekst
    low_but_positive: Lage score, positieve tekst

    negated: Meest voorkomende ontkenningen
    doubtful: Minst zeker
    doubtful_note: Deze kregen bijna een ander label, dus lees ze zelf even na.
    all_reviews: De beoordelingen
    all: Alle
    listed: "Dit zijn er {part} van de {n}, willekeurig gekozen. De cijfers tellen ze allemaal mee."
    marks: Ontkenningen zijn geel gemarkeerd.
    weighed: "Woog het zwaarst:"
    method: >-
      Een programma heeft deze beoordelingen gelezen en zal sommige verkeerd begrepen hebben. Lees de citaten voordat u iets onderneemt.
      De cijfers tellen beoordelingen, geen vermeldingen, en laten lege antwoorden weg.
