# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: cs
  blanks: [nic, žádné, žádný, bez komentáře, bez připomínek, nevím, bez data]
  words:
    title: Recenze
    hint: Klikněte na kterékoli číslo a přečtěte si, co lidé napsali.
    reviews: ["{n} recenze", "{n} recenze", "{n} recenze", "{n} recenzí"]
    of_reviews: ["{part} z {n} recenze", "{part} z {n} recenzí", "{part} z {n} recenze", "{part} z {n} recenzí"]
    number: "č. {n}"
    label_negative: [Negativní, Negativní]
    label_neutral: [Neutrální, Neutrální]
    label_positive: [Pozitivní, Pozitivní]
    mean_stars: "Průměr, z {top}"
    mixed: S pochvalou i stížností
    empty: Prázdné odpovědi
    unread: V nepřečtených jazycích
    none: Nic nenalezeno.
    more: Více
    close: Zavřít

    complaints: Stížnosti
    praise: Pochvaly
    top_complaints: Nejčastější stížnosti
    top_praise: Nejčastější pochvaly
    all_topics: Všechna témata
    no_topic: Ostatní

    worst: Vyžaduje nejvíce pozornosti
    worst_by_chance: Nejhorší výsledek, může však jít o náhodu
    worst_negative: "Negativních je {share} recenzí (z celkem {n}), u ostatních {others}."
    worst_complaining: "Stížnost obsahuje {share} recenzí (z celkem {n}), u ostatních {others}."
    by_group: "Podle sloupce {column}"
    heat_map: Podíl recenzí, které si stěžují na dané téma, od nejhoršího k nejlepšímu.
    negative_reviews: Negativní recenze
    stands_out: ▲ Více než u ostatních, a ne náhodou.
    small: příliš málo
    small_groups: "Řádky s méně než {n} recenzemi se do pořadí nepočítají."
    hidden_groups: "Nezobrazené řádky: {n}."
    pooled_groups: "Zvlášť se počítá jen prvních {n}."
    no_group: (neuvedeno)
    other_groups: (všechny ostatní)

    by_day: Po dnech
    by_week: Po týdnech
    by_month: Po měsících
    by_quarter: Po čtvrtletích
    by_year: Po letech
    week_of: "týden od {date}"
    trends: "Podíl recenzí se stížností. Světlé sloupce mají méně než {n} recenzí."
    group_trends: U každého řádku negativní recenze a nejčastější stížnosti. Zřetelné změny jsou nahoře.
    worse: Zhoršení
    better: Zlepšení
    steady: Bez zřetelné změny
    unsure: Možná náhoda
    change: "z {before} na {after} recenzí, počínaje obdobím {period}"
    undated: "Recenze bez data: {n}."
    stray_dates: "Vynecháno kvůli datu příliš vzdálenému od ostatních: {n}."

    low_ratings: Co provází nízká hodnocení
    costs: Průměrné hodnocení recenzí, které si na téma stěžují, a všech ostatních.
    no_costs: Žádné téma nízká hodnocení zřetelně neprovází.
    unrated: "Recenze bez hodnocení: {n}."
    mismatches: Kde se text a hodnocení rozcházejí
    high_but_negative: Vysoké hodnocení, negativní text
    low_but_positive: Nízké hodnocení, pozitivní text

    negated: Nejčastější záporné výrazy
    doubtful: Nejméně jisté
    doubtful_note: Tyto recenze málem dopadly jinak; stojí za přečtení.
    all_reviews: Recenze
    all: Všechny
    listed: "Zobrazeno {part} z {n}, vybraných náhodně. Čísla zahrnují všechny."
    marks: Zápor je vyznačen žlutě.
    weighed: "Co rozhodlo:"
    method: >-
      Tyto recenze četl program a některé mohl pochopit špatně: než začnete jednat, přečtěte si citace.
      Čísla udávají počet recenzí, nikoli zmínek, a nezahrnují prázdné odpovědi.
