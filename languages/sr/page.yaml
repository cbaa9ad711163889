# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: sr_Latn
  blanks: [ništa, nema, bez komentara, nemam komentar, ништа, нема, без коментара]
  words:
    title: Recenzije
    hint: Izaberite bilo koji broj da pročitate šta su ljudi napisali.
    reviews: ["{n} recenzija", "{n} recenzije", "{n} recenzija"]
    of_reviews: ["{part} od {n} recenzije", "{part} od {n} recenzije", "{part} od {n} recenzija"]
    number: "br. {n}"
    label_negative: Negativno
    label_neutral: Neutralno
    label_positive: Pozitivno
    mean_stars: "Prosek, od {top}"
    mixed: I pohvale i zamerke
    empty: Prazni odgovori
    unread: Na jezicima koji nisu pročitani
    none: Ništa nije pronađeno.
    more: Još
    close: Zatvori

    complaints: Zamerke
    praise: Pohvale
    top_complaints: Najčešće zamerke
    top_praise: Najčešće pohvale
    all_topics: Sve teme
    no_topic: Ostalo

    worst: Traži najviše pažnje
    worst_by_chance: Najslabiji rezultat, mada možda slučajno
    worst_negative: "Negativno je {share} recenzija (od ukupno {n}), a kod ostalih {others}."
    worst_complaining: "Zamerke ima {share} recenzija (od ukupno {n}), a kod ostalih {others}."
    by_group: "Pregled: {column}"
    heat_map: Procenat recenzija koje se žale na svaku temu, od najslabijih ka najboljima.
    negative_reviews: Negativne recenzije
    stands_out: ▲ Više nego kod ostalih, i to ne slučajno.
    small: premalo
    small_groups: "Redovi s manje od {n} recenzija se ne rangiraju."
    hidden_groups: "Redova koji nisu prikazani: {n}."
    pooled_groups: "Zasebno se broji samo prvih {n} iz datoteke."
    no_group: (nije navedeno)
    other_groups: (svi ostali)

    by_day: Po danima
    by_week: Po nedeljama
    by_month: Po mesecima
    by_quarter: Po kvartalima
    by_year: Po godinama
    week_of: "nedelja od {date}"
    trends: "Procenat recenzija sa zamerkama. Bledi stubići imaju manje od {n} recenzija."
    group_trends: U svakom redu su negativne recenzije i najčešće zamerke. Jasne promene su na vrhu.
    worse: Pogoršava se
    better: Poboljšava se
    steady: Bez jasne promene
    unsure: Možda je slučajnost
    change: "sa {before} na {after} recenzija (početak: {period})"
    undated: "Recenzija bez datuma: {n}."
    stray_dates: "Izostavljeno zbog datuma dalekog od svih ostalih: {n}."

    low_ratings: Šta prati niske ocene
    costs: Prosečna ocena recenzija koje se žale na temu, i svih ostalih.
    no_costs: Nijedna tema ne prati jasno niske ocene.
    unrated: "Recenzija bez ocene: {n}."
    mismatches: Gde se tekst i ocena ne slažu
    high_but_negative: Visoka ocena, negativan tekst
    low_but_positive: Niska ocena, pozitivan tekst

    negated: Najčešći negirani izrazi
    doubtful: Najmanje sigurne
    doubtful_note: Ove su zamalo dobile drugu oznaku, pa ih pročitajte sami.
    all_reviews: Recenzije
    all: Sve
    listed: "Prikazano je {part} od {n}, nasumično izabranih. Brojke obuhvataju sve."
    marks: Negacije su označene žutom bojom.
    weighed: "Presudilo je:"
    method: >-
      Recenzije je čitao program i neke je sigurno pogrešno shvatio, zato pre odluke pročitajte citate.
      Broje se recenzije, a ne pominjanja, i to bez praznih odgovora.
