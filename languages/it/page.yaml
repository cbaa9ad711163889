# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: it
  blanks: [niente, nulla, nessuno, nessuna, nessun commento, niente da aggiungere, n.d., senza data]
  words:
    title: Recensioni
    hint: Seleziona un numero per leggere che cosa hanno scritto le persone.
    reviews: ["{n} recensione", "{n} recensioni"]
    of_reviews: ["{part} su {n} recensione", "{part} su {n} recensioni"]
    number: "n. {n}"
    label_negative: [Negativa, Negative]
    label_neutral: [Neutra, Neutre]
    label_positive: [Positiva, Positive]
    mean_stars: "Media, su {top}"
    mixed: Con elogi e lamentele
    empty: Risposte vuote
    unread: In lingue non lette
    none: Nessun risultato.
    more: Altro
    close: Chiudi

    complaints: Lamentele
    praise: Elogi
    top_complaints: Lamentele principali
    top_praise: Elogi principali
    all_topics: Tutti i temi
    no_topic: Altri argomenti

    worst: Richiede più attenzione
    worst_by_chance: Il risultato peggiore, ma può essere un caso
    worst_negative: "Recensioni negative: {share} su {n}, contro {others} altrove."
    worst_complaining: "Recensioni con lamentele: {share} su {n}, contro {others} altrove."
    by_group: "Per {column}"
    heat_map: La quota di recensioni che si lamentano di ciascun tema. Prima i peggiori, tenendo conto delle dimensioni.
    negative_reviews: Recensioni negative
    stands_out: ▲ Più alto degli altri, e non per caso.
    small: troppo poche
    small_groups: "Le righe con meno di {n} recensioni non sono in classifica."
    hidden_groups: "Altre righe, non mostrate: {n}."
    pooled_groups: "Solo i primi {n} del file sono contati a parte."
    no_group: (non indicato)
    other_groups: (tutti gli altri)

    by_day: Giorno per giorno
    by_week: Settimana per settimana
    by_month: Mese per mese
    by_quarter: Trimestre per trimestre
    by_year: Anno per anno
    week_of: "settimana del {date}"
    trends: "La percentuale di recensioni con lamentele. Le barre chiare si basano su meno di {n} recensioni."
    group_trends: Per ciascuno, le recensioni negative e le lamentele più frequenti. Prima i cambiamenti netti.
    worse: In peggioramento
    better: In miglioramento
    steady: Nessun cambiamento netto
    unsure: Può essere un caso
    change: "da {before} a {after} delle recensioni, a partire da {period}"
    undated: "Recensioni senza data: {n}."
    stray_dates: "Escluse perché la data è molto lontana dalle altre: {n}."

    low_ratings: Che cosa accompagna i voti bassi
    costs: Il voto medio delle recensioni che si lamentano di un tema, e quello di tutte le altre.
    no_costs: Nessun tema accompagna in modo netto i voti bassi.
    unrated: "Recensioni senza voto: {n}."
    mismatches: Dove testo e voto non concordano
    high_but_negative: Voto alto, testo negativo
    low_but_positive: Voto basso, testo positivo

    negated: Espressioni negate più frequenti
    doubtful: Le più incerte
    doubtful_note: Queste hanno sfiorato un'altra etichetta, quindi conviene leggerle.
    all_reviews: Le recensioni
    all: Tutte
    listed: "Ne sono mostrate {part} su {n}, scelte a caso. I numeri le contano tutte."
    marks: Le negazioni sono evidenziate in giallo.
    weighed: "Ha pesato di più:"
    method: >-
      Queste recensioni sono state lette da un programma, che ne avrà fraintese alcune: controlla le citazioni prima
      di agire. I numeri contano le recensioni, non le menzioni, ed escludono le risposte vuote.
