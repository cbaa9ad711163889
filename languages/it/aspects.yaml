# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [niente di particolare, nulla di particolare, niente di speciale, nulla di speciale, niente di che, nulla di che]
  words:
    noun_leads: [
      il, lo, la, l', i, gli, le, un, uno, una, questo, questa, quest', questi, queste, quel, quella, mio, mia, miei, mie,
      nostro, nostra, nostri, nostre, suo, sua, loro]
    # A preposition with its article: "soddisfatto del televisore".
    fused_leads: [del, dello, della, dell', dei, degli, delle]
    list_closers: [e, ed, né, o, "&", così come, nonché]
    turns: [ma, però, tuttavia, mentre, invece, anche se, nonostante, sebbene, perché, poiché, quando, tranne, solo che]
    noun_joiners: [di, d', del, dello, della, dell', dei, degli, delle]
    place_words: [<inside>, <upon>, <to>, da, dal, dalla, dall', per, con, dopo, durante, come, tra, fra, verso]
    linking_verbs: [
      <copula>, sarà, fu, sembrare/v, risultare/v, rimanere/v, restare/v, arrivare/v, diventare/v, ha, hanno, aveva,
      avevano, fa, fanno, faceva, si, (<word>) e (molto|davvero|troppo|poco|veramente)]
    # Italian drops the pronoun, so a sentence that carries on a subject opens with its verb.
    same_subject:
      - (<start> non?) <is>|era|erano|sono|sembrava|sapeva
    writers: [io, noi, siamo, eravamo, ero, ho, abbiamo, tutto]
    opinion_preps: [<from>, di, con, per, anche, pure, soprattutto, invece, poi, tutti, tutte, tutto, è, é, e']
    # Verbs, participles and nouns whose object is what they judge.
    judging_verbs: [
      piacere/v, adorare/v, amare/v, apprezzare/v, gradire/v, odiare/v, detestare/v, consigliare/v, sconsigliare/v,
      raccomandare/v, evitare/v, deludere/v, soddisfatto/adj, insoddisfatto/adj, contento/adj, entusiasta/adj,
      colpito/adj, innamorato/adj, complimenti, peccato, problema/n, difetto/n, mancare/v, da (provare|rivedere|migliorare|rifare)]
    # Before a noun these describe it: "ottima colazione".
    leading_adjectives:
      - (<start>|e|ed|un|una|uno|il|la|l'|i|le|gli|con|di|ma|dell'|della|del|ha|dall' <degree>?) ottimo/adj|buono/adj|bello/adj|pessimo/adj|brutto/adj|cattivo/adj|migliore/adj|peggiore/adj|splendido/adj|eccellente/adj|fantastico/adj|magnifico/adj|meraviglioso/adj|stupendo/adj|delizioso/adj|scarso/adj|ampio/adj|grande/adj|piccolo/adj|comodo/adj|lungo/adj|basso/adj|alto/adj|vecchio/adj|ricco/adj|abbondante/adj|piacevole/adj|grazioso/adj
    # What is said of the writer, or of the purchase as a whole.
    whole_verdicts:
      - consiglio|consigliamo|sconsiglio|consiglierei|raccomando (vivamente|assolutamente|caldamente? <end>|a)
      - torneremo|tornerò|tornerei|ritorneremo|ritornerò|ritornerei|grazie
      - mai più
      - costare/v un? <degree>? troppo|tanto|parecchio|poco|pochissimo
    headings: [pecca/n, neo, pregio/n, punto/n forte/adj|debole/adj|di, nota/n dolente/adj|positivo/adj|negativo/adj]
    no_nouns: [
      -mente|-ando|-endo|-iamo|-avano|-evano|-ava|-eva|-ato|-ati|-uto|-uti|-bile|-bili|-oso|-osi|-issimo|-issima|-arlo|-arla|-arsi|-arci,
      non, no, sì, mai, sempre, ancora, anche, pure, solo, soltanto, bene, male, meno, quasi, fino, allora, qui, qua, lì, là,
      ora, adesso, oggi, ieri, prima, dopo, poi, subito, presto, tardi, notte/n, sera/n, mattina, mattino, giorno/n,
      settimana/n, mese/n, anno/n, ore, minuto/n, volta/n, tempo, momento, inizio, fine, tutto/adj, niente, nulla, qualcosa,
      qualche, qualcuno, alcuni, alcune, ogni, altro/adj, stesso/adj, vari, varie, cosa/n, parte/n, punto/n, lato, tipo,
      modo, caso, fatto, motivo, resto, complesso, pena, vita, mondo, gente, persona/n, cliente/n, famiglia, figlio/n,
      figlia, marito, moglie, amico/n, amica, bambino/n, regalo, scelta, idea, aspettativa/n, esigenza/n, opinione,
      recensione/n, voto, stella/n, uso, primo/adj, secondo/adj, ultimo/adj, unico/adj, due, tre, quattro, cinque, euro,
      quale, chi, cui, dove, come, quanto, ciò, senza, sopra, sotto, dentro, fuori, oltre, circa, ecc, soprattutto, inoltre,
      infine, insomma, comunque, forse, almeno, po', finché, perché, quando, mentre, però, ma]
    plain_verbs: [
      essere/v, avere/v, fare/v, andare/v, stare/v, dare/v, dire/v, potere/v, dovere/v, volere/v, sapere/v, venire/v,
      vedere/v, rimanere/v, riuscire/v, sembrare/v, risultare/v, trovare/v, arrivare/v, comprare/v, acquistare/v, ricevere/v,
      usare/v, utilizzare/v, ordinare/v, prendere/v, mangiare/v, provare/v, lasciare/v, passare/v, mettere/v, chiedere/v,
      aspettare/v, funzionare/v, servire/v, offrire/v, pagare/v, costare/v, durare/v, aprire/v, tornare/v, sentire/v,
      dormire/v, soggiornare/v, prenotare/v, montare/v, valere/v, rispondere/v, tenere/v]
    chilled: [birra/n, bibita/n, bevanda/n, prosecco, spritz, gelato/n, granita/n, minibar, frigobar]
    hot_things: [caffè, cappuccino/n, tè, espresso, doccia/n, accoglienza, cornetto/n, brioche]
    lasting: [batteria/n, autonomia, garanzia, cavo/n]
    amounts: [porzione/n, scelta, varietà, menu, memoria, capienza, sconto/n]
    waits: [attesa/n, coda/n, fila]
    walls: [parete/n, muri]
    likewise: [(<comma>) soprattutto|specialmente, (<comma>) in particolare, <word> (pure|anche|idem|nemmeno|neanche <end>)]
    excepts:
      - tranne|eccetto
      - a parte (<noun_leads>)
      - a|ad eccezione di|<fused_leads>
      - (<comma>|ma) non (<noun_leads> <word> <end>)
      - (<comma> un? po'|po?) meno (<noun_leads>)
      - (<comma>) a differenza <fused_leads> (~altro|altra|altri|altre|mio|mia|precedente|vecchio)
      - (dire lo? stesso|altrettanto) per|<fused_leads>
      # With its predicate left out: "il servizio un po' meno".
      - (<comma>|ma <noun_leads>) <word> (invece|purtroppo|però? no|meno <end>)
      - (<comma>|ma <noun_leads>) <word> (molto|decisamente meno <end>)
      - (<comma>|ma <noun_leads>) <word> (un po'|po meno <end>)
      - (<comma>|ma <noun_leads>) <word> (non tanto|molto|proprio|altrettanto <end>)
    all_else: ["tutto (~il|lo|l'|un)", il resto]
    pros:
      - (~e) pro|pregi|vantaggi (<colon>)
      - (<start> i?) pro|pregi|vantaggi|positivo|positivi (<colon>|<dash>|<line_break>)
      - (<start>) punti|aspetti|lati positivi|forti (<colon>|<dash>|<line_break>)
      - (<start>) punti di forza (<colon>|<dash>|<line_break>)
    cons:
      - (~e) contro|difetti|svantaggi (<colon>)
      - (<start> i?) contro|difetti|svantaggi|negativo|negativi (<colon>|<dash>|<line_break>)
      - (<start>) punti|aspetti|lati negativi|deboli (<colon>|<dash>|<line_break>)
  determiners: [noun_leads, fused_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  joiners: [noun_joiners]
  echoes: [likewise]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  not_targets: [no_nouns, plain_verbs]
  min_weight: 0.6
  head: first
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # "ottima colazione"
    noun_after: {side: right, opinions: [leading_adjectives], over: [], within: 0, lists: false}
    # "ho adorato la piscina", "soddisfatto dell'audio"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, fused_leads, opinion_preps], targets: introduced}
    # "Unica pecca: il parcheggio"
    heading: {side: right, over: [noun_leads, colon, comma, linking_verbs], within: 3, stop_at: [sentence_end], opinions: [headings]}
    # "letto comodo"
    noun: {side: left, over: [], within: 0, not_after: [place_words]}
    unlisted_noun_after: {side: right, opinions: [leading_adjectives], over: [], within: 0, targets: any, lists: false}
    # "l'amaca è una meraviglia"
    close_subject: {side: left, needs: [linking_verbs], over: [noun_leads], targets: introduced, not_after: [place_words]}
    unlisted_noun: {side: left, over: [], within: 0, targets: any, not_after: [place_words, linking_verbs]}
    # "la zuppa che ci hanno portato a pranzo era fredda"
    subject: {side: left, needs: [linking_verbs], within: 9, stop_at: [sentence_end, comma, semicolon, turns], not_after: [place_words]}
    unlisted_subject: {side: left, needs: [linking_verbs], within: 2, stop_at: [punctuation, turns, writers], targets: introduced, not_after: [place_words]}
    # "molto buona anche la cena"
    subject_after: {side: right, over: [noun_leads, opinion_preps], within: 2, targets: introduced, not_before: [linking_verbs]}
    # "una camera con vista stupenda"
    any_noun: {side: left, over: [], within: 0}
    near_left: {side: left, within: 5, stop_at: [punctuation, turns, writers], not_after: [place_words]}
    near_right: {side: right, within: 3, stop_at: [punctuation, turns, list_closers], not_before: [linking_verbs]}
    # "la cena era semplice ma buona"
    turned_predicate: {side: left, needs: [linking_verbs], within: 5, stop_at: [punctuation, writers], not_after: [place_words]}
    # "la camera era ampia, luminosa e silenziosa"
    further_predicate: {side: left, within: 6, stop_at: [sentence_end, writers], targets: judged, lists: false}
    any_left: {side: left, within: 8, stop_at: [sentence_end, writers], not_after: [place_words], lists: false}
    # "Abbiamo preso l'anatra. Era secca."
    last_subject: {side: left, needs: [same_subject], within: 6, stop_at: [writers], not_after: [place_words], lists: false}
    # "Il servizio? Pessimo."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  senses:
    cold: {words: [freddo/adj, ghiacciato/adj], weights: {hot_things: -1.5, chilled: 1.5, food: -1.5, room: -1.5, service: -1.5, facilities: -1.2}}
    hot: {words: [caldo/adj, bollente/adj], weights: {hot_things: 1, chilled: -1.5, food: 1, battery: -1.5, ambience: 1, performance: -1.5}}
    long: {words: [lungo/adj], weights: {lasting: 1.5, service: -1.5, delivery: -1.5}}
    short: {words: [corto/adj, breve/adj], weights: {lasting: -1.5, waits: 1, delivery: 1}}
    high: {words: [alto/adj, elevato/adj], weights: {lasting: 1.5, price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5, ambience: -1.2}}
    low: {words: [basso/adj], weights: {price: 1.5, quality: -1.5, performance: -1.5, sound: -1.2, picture: -1.2, battery: -1.2}}
    big: {words: [grande/adj, enorme/adj], weights: {waits: -1.5, amounts: 1.5, room: 1.5, food: 1, picture: 1, facilities: 1, size: -0.8}}
    small: {words: [piccolo/adj, ridotto/adj], weights: {waits: 1, amounts: -1.5, room: -1.2, food: -1.2, picture: -1, facilities: -1, price: 1}}
    thin: {words: [sottile/adj], weights: {walls: -1.5, quality: -1.2, design: 1}}
    simple: {words: [semplice/adj], weights: {usability: 1.5, app: 1.2}}
    salty: {words: [salato/adj], weights: {price: -1.5, food: -1.2}}
    well_placed:
      about: location
      words:
        - dietro l' angolo
        - (è|hotel|albergo proprio?) di fronte <to> stazione|mare|spiaggia|metro|<capitalised>
      weights: {location: 1.2}
    badly_placed:
      about: location
      words:
        - serve|necessaria|indispensabile la|l' macchina|auto
      weights: {location: -1.3}
    helped: {about: service, words: ["(hanno) tenuto|custodito i|le bagagli|valigie"], weights: {service: 1.3}}

  examples:
    - A parte la colazione, tutto perfetto. => food- colazione, overall+
    - Il cibo non era male, ma il servizio non è stato veloce. => food+ cibo, service- servizio
    - Personale gentile e camera sporca. => service+ Personale, cleanliness- camera
    - Abbiamo adorato la piscina, la palestra e la sauna. => facilities+ piscina, facilities+ palestra, facilities+ sauna
    - Il pesce e il tiramisù erano eccellenti. => food+ pesce, food+ tiramisù
    - Non mi è piaciuto il sugo. => food- sugo
    - Abbiamo preso l'anatra. Era orribile. => food- anatra
    - Molto buona anche la cena. => food+ cena
    - Ottima accoglienza, pessima posizione. => service+ accoglienza, location- posizione
    - La torta di mele è deliziosa. => food+ torta di mele
    - Troppo caro. => price-
    - Bel design, ma costa troppo. => design+ design, price-
    - La vista dal balcone è spettacolare. => location+ vista
    - Montaggio semplice. => usability+ Montaggio
    - Torneremo! => overall+
    - Zuppa fredda e birra ghiacciata. => food- Zuppa, drinks+ birra
    - Il caffè era freddo. => drinks- caffè
    - Prezzo basso e qualità bassa. => price+ Prezzo, quality- qualità
    - Coda enorme, ma porzioni enormi. => service- Coda, food+ porzioni
    - L'autonomia è lunga. => battery+ autonomia
    - Lo schermo è eccellente e l'audio è debole. => picture+ schermo, sound- audio
    - Il bagno era minuscolo. => room- bagno
    - Il trampolino è pessimo. => - trampolino
    - Consegna lenta, imballaggio perfetto. => delivery- Consegna, packaging+ imballaggio
    - L'app è inutile. => app- app
    - Facile da usare. => usability+
    - Sono soddisfatta delle prestazioni. => performance+ prestazioni
    - Design stupendo e taglia perfetta. => design+ Design, size+ taglia
    - Il parcheggio è comodo? =>
    - "Unica pecca: la batteria. => battery- batteria"
    - Abbiamo ordinato due caffè. =>
    - Il cameriere è gentile e la cena era semplice ma buona. => service+ cameriere, food+ cena
    - Ci hanno custodito i bagagli. => service+
    - Il servizio? Pessimo. => service- servizio
    - Posizione 👍 colazione 👎 => location+ Posizione, food- colazione
    - "Pro: posizione, personale. Contro: piscina e parcheggio. => location+ posizione, service+ personale, facilities- piscina, facilities- parcheggio"
    - Il cibo era ottimo, il servizio un po' meno. => food+ cibo, service- servizio
    - La camera è bella, ma la piscina no. => room+ camera, facilities- piscina
    - Tutto perfetto tranne la colazione. => food- colazione
    - Il vino era ottimo, il dessert pure. => drinks+ vino, food+ dessert
