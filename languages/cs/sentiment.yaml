sentiment:
  lexicon: [lexicon]
  far_negated: 0.5
  negative_weight: 1.2
  closing_weight: 1.4
  min_opinion: 0.75
  min_balance: 0.1
  neutral_band: 0.02
  bare_negation: {prefix: -0.5, verbal: -0.55, modal: -0.55, fronted: -0.55, particles: -0.4, closing: -0.8,
    quantifiers: -0.55, without: -0.35, without_phrase: -0.35, lacking: -1, ellipses: -0.55}
  modifiers:
    intensifiers:
      words:
        - velmi|velice|moc|hodně|opravdu|fakt|vážně|skutečně|naprosto|úplně|zcela|absolutně|totálně|maximálně|mimořádně
        - extrémně|nesmírně|neuvěřitelně|neskutečně|nadmíru|vysoce|značně|dost|mega|silně|vyloženě|krajně|obzvlášť|veľmi
        - naprostý/decl|totální/decl|absolutní/decl|neskutečný/decl|maximální/decl
      after: 1.4
      negated: 0.9
    # "Strašně dobré" is praise, and "strašně" alone is blame.
    awfully:
      words:
        - strašně|hrozně|děsně|šíleně|příšerně|pěkně|pořádně|zatraceně|sakra|brutálně
      after: 1.4
      gap: 0
    emphasis:
      words: [vůbec, rozhodně, určitě, vřele, jednoznačně]
      after: 1.25
      gap: 2
    softeners:
      words: [trochu, trošku, trošičku, mírně, lehce, poněkud, malinko, relativně, celkem, docela, vcelku, drobný/decl]
      after: 0.75
    scarcity:
      words: [málo, pramálo, zřídka, málokdy, stěží, sotva, těžko, minimum, minimální/decl]
      after: -0.8
      on_negative: -0.4
      gap: 0
      alone: -0.9
    less:
      words: [méně, míň, nejméně]
      after: -0.6
      gap: 0
    excess:
      words: [příliš, až moc, přehnaně, přespříliš, nadměrně, zbytečně, rádoby]
      after: -1
      on_negative: 1.3
      negated: 0.8
      alone: -1
      gap: 0
    # To solve something bad is good.
    remedies:
      words: [vyřešit/v, odstranit/v, napravit/v, zmírnit/v, zbavit/v]
      on_negative: -0.6
      after: 1.1
      negated: -2
      gap: 2
    contrast:
      words: [ale, avšak, však, jenže, nicméně, ovšem, zato, leč]
      reach: sentence
      before: 0.5
      after: 1.4
    concession:
      words: [ačkoli, ačkoliv, ač, přestože, i když, i přes, navzdory, sice]
      reach: clause
      after: 0.45
    # A stated verdict outweighs a side issue.
    side_issues:
      words:
        - jediný/decl malý/decl|drobný/decl? mínus/n|minus|výtka/n|vada/n|chyba/n|nevýhoda/n|problém/n|negativum|nedostatek|věc|plus|pozitivum|výhoda/n|klad|zápor
        - jediné|jediný (<comma>? co)
        - (<start>|ale) jen|jenom|pouze|akorát (škoda|bych|by|mi|mě|ten|ta|to|trochu|trošku)
        - snad jen
        - z mínusů|minusů|nevýhod|negativ
        - (<sentence_end>) jen|jenom|pouze|akorát (<word> <was>|je|jsou)
        - jediný/decl malý/decl|drobný/decl? slabina/n|zádrhel|háček|škoda|připomínka/n|zklamání|přednost|světlý/decl
        - malý/decl|drobný/decl mínus|minus|výtka/n|vada/n|nevýhoda/n
        - hvězdičku|hvězdu dolů|ubírám|strhávám
        - ubírám|strhávám
      reach: sentence
      after: 0.35
    exceptions:
      words: [až na, kromě, s výjimkou, vyjma, když pominu, pominu li]
      reach: clause
      after: 0.45
    summaries:
      words:
        - jinak
        - celkově
        - přesto
        - i tak
        - každopádně
        - suma sumárum
        - zkrátka
        - shrnuto
        - ve výsledku
        - celkem vzato
        - sečteno a? podtrženo
        - závěrem|verdikt|zbytek
      reach: sentence
      before: 0.6
      after: 1.3
    nowadays:
      words:
        - (<comma>|ale|a) teď|nyní|dnes|dneska|tentokrát|letos|teďka (~ne|už|nikoli)
        - (<comma>|ale|a) teď|nyní|dnes|dneska|tentokrát|letos|teďka (už ~ne|nikoli|to|tomu)
        - (<comma>|ale|a v?) poslední době|dobou
      reach: sentence
      before: 0.3
    denied:
      # An expectation that is denied is the point of its sentence.
      words:
        - ale|jenže (to|tak? <stressing>? ne+ <was>|jsou <end>)
        - ale|jenže (<set_against>? <stressing>? není|ne <end>)
      reach: sentence
      before: 2
  names:
    by_capital: true
    after: [v, ve, u, do, z, ze, na, od, restauraci, hotelu]
    not_after: [budete, jsme, jsem, je, byl, byla, bylo, byly, jsou, a, ale, moc, velmi, opravdu, fakt, prostě, naprosto, vše, všechno, to,
      jídlo, obsluha, pivo, prostředí, restaurace, zboží, kniha, hotel, všem, vřele, rozhodně, určitě, mě, nás]
    known: [Veselý, Veselá, Šťastný, Šťastná, Tichý, Tichá, Pokorný, Pokorná, Mrázek, Sláva, Miluše, Radost]
  examples:
    positive:
      - "Nevýhody: zatím žádné."
      - Nechápu ty negativní recenze.
      - Dávám 5*.
      - Za mě 90 %.
      - Hotel je výborný a personál velmi ochotný.
      - Neměli jsme žádný problém.
      - Pokoj je malý, ale moc útulný.
      - I přes delší čekání bylo jídlo vynikající.
      - Lepší svíčkovou jsem nejedl.
      - Nákupu nelituji.
      - Špatné to nebylo.
      - Nebylo to vůbec nepříjemné.
      - Bez problémů nám vyměnili pokoj.
      - Příběh má spád.
      - Sympatická obsluha.
      - Hluk nás nerušil.
      - Nemám co vytknout.
      - Nemůžu si stěžovat.
      - Nemá to chybu.
      - Fakt dobrej film.
      - strasne dobre pivo a mila obsluha
      - Nejchutnější knedlíky v okolí.
      - Určitě se sem vrátíme.
      - Nemohla jsem se od knihy odtrhnout.
      - Nikdy mě nezklamali.
      - Nikdy jsem nejedla tak dobrý dort.
      - Hned vyřešili závadu na dveřích.
      - Jedlo bolo veľmi chutné, odporúčam.
      - Dřív tu byl hluk, teď už ne.
      - Podle nás výborný servis.
      - Krásný román o zradě a utrpení.
    negative:
      - "Výhody: žádné."
      - Dočetla jsem jen silou vůle.
      - Za mě 2*.
      - Nedoporučuji.
      - nedoporucuju
      - Dobré to nebylo.
      - Doporučit nemohu.
      - Postel nebyla vůbec pohodlná.
      - Hrozně nepříjemná servírka.
      - Nejnepříjemnější číšník ve městě.
      - Prostředí je hezké, ale polévka byla studená.
      - Nabíječka po týdnu přestala fungovat.
      - Nikdo si nás nevšiml.
      - Už nikdy více.
      - Nic moc.
      - Už to za to nestálo.
      - Nešlo to zapnout.
      - Obsluha byla nesympatická.
      - Podruhé bych sem nešla.
      - Po skvělém začátku přišlo zklamání.
      - Horší guláš jsem nejedl.
      - Na jídlo jsme čekali hodinu.
      - Chtělo by to lepší matrace.
      - Čekal jsem víc.
      - Knihu jsem nedočetla.
      - Matrace byla příliš měkká.
      - Izba nie je čistá, neodporúčam.
      - Trocha ochoty by neuškodila.
      - Myslela jsem, že bude pohodlná, ale nebyla.
      - Bylo to chutné, teď už ne.
      - Všem se líbí, mně ne.
      - Nebylo kam pověsit kabát.
      - Ochota žádná.
    neutral:
      - Román o smutku a ztrátě.
      - Balení má tři kusy.
      - cislo uctu je na fakture
      - V neděli nebo v pondělí.
      - Je ta pohovka pohodlná?
      - Dobrý den, kdy máte otevřeno?
      - Objednávku převzal pan Veselý.
      - Bez komentáře
      - Nemám názor.
      - Polévka byla sýrová.
      - Komisař vyšetřuje odporný zločin.
