# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [nic zvláštního, nic extra, nic speciálního, nevím o ničem, o ničem nevím]
  words:
    noun_leads: [ten, ta, tento, tato, toto, tuto, tenhle, tahle, tuhle, jejich, můj, moje, náš, naše, místní, zdejší]
    list_closers: [a, i, ani, nebo, "&"]
    turns: [ale, avšak, však, jenže, nicméně, zato, ačkoli, přestože, protože, jelikož, když, zatímco, takže]
    noun_joiners: [s, se]
    place_words: [v, ve, na, do, z, ze, k, ke, u, od, po, za, pro, při, před, během]
    linking_verbs: [<copulas>, není, chutnat/v, přijít/v, dorazit/v, mít/v]
    same_subject:
      - (<start>) byl|byla|bylo|byly|je|jsou|chutnal|chutnala|chutnalo
      - který/decl
    writers: [já, my, jsem, jsme]
    opinion_preps: [s, se, na, za, z, ze, hlavně, především, zejména, také, i, všem, si, mi, nám, mě, nás, jsem, jsme]
    # Verbs and participles whose object is what they judge.
    judging_verbs: [
      doporučovat/v, doporučit/v, chválit/v, pochválit/v, oceňovat/v, ocenit/v, milovat/v, líbit/v, chutnat/v,
      pochutnat/v, potěšit/v, zklamat/v, nadchnout/v, vadit/v, fungovat/v, chybět/v, spokojený/adj, nadšený/adj,
      zklamaný/adj, pochvala/n, spokojenost/n, problém/n
    ]
    # What is said of the visit or the purchase as a whole.
    whole_verdicts:
      - doporučuji|doporučuju|doporučujeme (všem? <end>)
      - nikdy více|víc
    no_nouns: [
      -ně|-ší|-al|-ala|-ali|-alo|-il|-ila|-ili|-ilo|-at|-it|-ět|-uje|-ují|-eme|-íme|-ám,
      <verbs>, <clitics>, <stressing>, není, ne, ano, vše, všechno, všichni, všem, nic, něco, vždy, vždycky, ještě, jen,
      jenom, pouze, až, asi, snad, opět, zase, znovu, dnes, včera, teď, pak, potom, hned, často, stále, pořád, jinak,
      celkově, hlavně, jako, než, co, kde, kdy, sice, spíš, spíše, již, více, víc, den, dny, týden, rok, roku, hodina/n,
      minuta/n, doba/n, čas/n, večer, ráno, věc/n, člověk, lidé, lidi, host/n, zákazník/n, děti, manžel, manželka/n,
      přítel, přítelkyně, rodina/n, pán, pan, paní, jeden, jedna, dva, dvě, tři, kč, konec, závěr, případ/n, dojem, názor
    ]
    adjectives: [-ého|-ému|-ých|-ými|-ým|-ý|-á|-é|-ou|-ovy|-ova|-ove|-ych|-ym]
    attributes: [-ý|-á|-é|-ou|-í|-ej|-ým|-ého|-ých]
    chilled: [pivo/n, pivko/n, ležák/n, víno/n, limonáda/n, kofola/n, cola/n, džus/n]
    hot_drinks: [káva/n, kafe, čaj/n, espresso/n, svařák/n]
    lasting: [výdrž/n, životnost/n, záruka/n, kabel/n]
    amounts: [porce/n, výběr/n, paměť, sleva/n]
    likewise: [(<comma>) hlavně|zejména|především|obzvlášť, stejně jako, <word> (také|taky|rovněž ne? <end>)]
    excepts:
      - kromě (~toho)
      - až na
      - s výjimkou
      - (<comma>) na rozdíl od (~jiných|ostatních|mého|starého|předchozího)
      - což se nedá říct|říci o
      - což nelze říct|říci o
      # With its predicate left out: "obsluha už ne".
      - (<comma>|ale) <word> (ale|však|bohužel? už|již? moc|tolik? ne|nikoli|nikoliv|méně <end>)
    all_else: [vše, všechno, zbytek]
    pros:
      - (~a) plusy|klady|výhody (<colon>)
      - (<start>) pro|plusy|plus|klady|výhody|pozitiva (<colon>|<dash>|<line_break>)
    cons:
      - (~a) mínusy|zápory|nevýhody (<colon>)
      - (<start>) proti|mínusy|mínus|zápory|nevýhody|negativa (<colon>|<dash>|<line_break>)
      - jediné|jediný|jediná|jediným|jedinou mínus|mínusem|výtka|výtkou|zápor|záporem je|jsou|byl|byla|bylo|byly
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  joiners: [noun_joiners]
  echoes: [likewise]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  not_targets: [no_nouns]
  not_heads: [adjectives]
  min_weight: 0.6
  min_alone: 1.6
  head: first
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # "milá obsluha"
    noun: {side: right, over: [], within: 0}
    # "doporučuji tuto restauraci", "spokojen s pokojem"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps], targets: introduced}
    # "obsluha milá"
    noun_before: {side: left, over: [], within: 0, not_after: [place_words]}
    # "polévka, kterou přinesli, byla studená"
    subject: {side: left, needs: [linking_verbs], within: 7, stop_at: [sentence_end, comma, semicolon, turns, writers], not_after: [place_words]}
    # "skvělá česká kuchyně"
    noun_further: {side: right, within: 1, stop_at: [punctuation, turns, list_closers, place_words]}
    unlisted_noun: {side: right, opinions: [attributes], over: [], within: 0, targets: any, lists: false}
    unlisted_subject: {side: left, needs: [linking_verbs], over: [], within: 1, targets: any, not_after: [place_words]}
    near_left: {side: left, within: 5, stop_at: [punctuation, turns], not_after: [place_words]}
    near_right: {side: right, within: 3, stop_at: [punctuation, turns]}
    # "pokoj byl velký, světlý a tichý"
    further_predicate: {side: left, within: 5, stop_at: [sentence_end, writers], targets: judged, lists: false, same_topic: true}
    any_left: {side: left, within: 10, stop_at: [sentence_end], lists: false, same_topic: true}
    # "Dali jsme si kachnu. Byla suchá."
    last_subject: {side: left, needs: [same_subject], within: 6, stop_at: [writers], not_after: [place_words], lists: false}
    # "Obsluha? Hrozná."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  senses:
    cold: {words: [studený/decl, ledový/decl], weights: {hot_drinks: -1.5, chilled: 1.5, food: -1.5, room: -1.5}}
    warm: {words: [teplý/decl], weights: {hot_drinks: 1, chilled: -1.5, food: 1}}
    long: {words: [dlouhý/decl], weights: {lasting: 1.5, service: -1.5, delivery: -1.5}}
    short: {words: [krátký/decl], weights: {lasting: -1.5, service: 1, delivery: 1}}
    high: {words: [vysoký/decl, vyšší/decl], weights: {price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5}}
    low: {words: [nízký/decl, nižší/decl], weights: {price: 1.5, quality: -1.5, performance: -1.5, picture: -1.2}}
    big: {words: [velký/decl, obrovský/decl], weights: {amounts: 1.5, room: 1.5, food: 1, picture: 1, facilities: 1}}
    small: {words: [malý/decl, malinký/decl], weights: {amounts: -1.5, room: -1.2, food: -1.2, size: -1, facilities: -1}}

  examples:
    - Až na snídani bylo všechno skvělé. => food- snídani, overall+
    - Jídlo nebylo špatné, ale obsluha nebyla rychlá. => food+ Jídlo, service- obsluha
    - Milý personál a špinavý pokoj. => service+ personál, cleanliness- pokoj
    - Nepříjemná servírka. => service- servírka
    - Polévka i dezert byly výborné. => food+ Polévka, food+ dezert
    - Nechutnala mi omáčka ani rýže. => food- omáčka, food- rýže
    - Dali jsme si kachnu. Byla hrozná. => food- kachnu
    - Obsluha milá, prostředí útulné. => service+ Obsluha, ambience+ prostředí
    - Skvělá česká kuchyně. => food+ kuchyně
    - Doporučuji tuto restauraci. => overall+ restauraci
    - Nedoporučuji. => overall-
    - Hodně předražené. => price-
    - Káva byla studená. => drinks- Káva
    - Pivo bylo teplé. => drinks- Pivo
    - Ceny jsou vysoké. => price- Ceny
    - Porce byly malé. => food- Porce
    - Dlouhá výdrž. => battery+ výdrž
    - Displej je skvělý a zvuk je slabý. => picture+ Displej, sound- zvuk
    - Koupelna byla zastaralá. => room- Koupelna
    - Trampolína je hrozná. => - Trampolína
    - Rychlé doručení, poškozený obal. => delivery+ doručení, packaging- obal
    - Aplikace nefunguje. => app- Aplikace
    - Jsem spokojená s výkonem. => performance+ výkonem
    - Krásný design a ideální velikost. => design+ design, size+ velikost
    - Výborná poloha, hlučný výtah. => location+ poloha, facilities- výtah
    - Složité ovládání. => usability- ovládání
    - Materiál je odolný. => quality+ Materiál
    - Skvělá trampolína. => + trampolína
    - Je parkování dobré? =>
    - Objednali jsme dvě kávy. =>
    - Obsluha? Hrozná. => service- Obsluha
    - Poloha 👍 snídaně 👎 => location+ Poloha, food- snídaně
    - "Klady: poloha, personál. Zápory: bazén a parkování. => location+ poloha, service+ personál, facilities- bazén, facilities- parkování"
    - Jídlo bylo výborné, obsluha už ne. => food+ Jídlo, service- obsluha
    - Všechno bylo skvělé, až na snídani. => food- snídani
    - Víno bylo výborné, dezert také. => drinks+ Víno, food+ dezert
