# The phrases of the page that differ from ../sr/page.yaml.
page:
  words:
    hint: Odaberite bilo koji broj i pročitajte što su ljudi napisali.
    mean_stars: "Prosjek, od {top}"
    mixed: I pohvale i zamjerke
    complaints: Zamjerke
    top_complaints: Najčešće zamjerke
    worst_complaining: "Zamjerke ima {share} recenzija (od ukupno {n}), a kod ostalih {others}."
    heat_map: Udio recenzija koje se žale na svaku temu, od najslabijih prema najboljima.
    by_week: Po sedmicama
    by_month: Po mjesecima
    week_of: "sedmica od {date}"
    trends: "Postotak recenzija sa zamjerkama. Blijedi stupci imaju manje od {n} recenzija."
    group_trends: U svakom redu su negativne recenzije i najčešće zamjerke. Jasne promjene su na vrhu.
    steady: Bez jasne promjene
    low_ratings: Teme koje prate niske ocjene
    costs: Prosječna ocjena recenzija koje se žale na temu, i svih ostalih.
    no_costs: Nijedna tema ne prati jasno niske ocjene.
    unrated: "Recenzija bez ocjene: {n}."
    mismatches: Gdje se tekst i ocjena ne slažu
    high_but_negative: Visoka ocjena, negativan tekst
    low_but_positive: Niska ocjena, pozitivan tekst
    listed: "Prikazano je {part} od {n}, nasumično odabranih. U brojke ulaze sve."
    method: >-
      Recenzije je čitao program i neke je sigurno pogrešno shvatio, zato prije odluke pročitajte citate.
      Broje se recenzije, a ne spominjanja, i to bez praznih odgovora.
