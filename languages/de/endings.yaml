# German inflection; docs/packs.md explains the notation.
stem_changes:
  umlaut: au...>äu a...>ä o...>ö u...>ü

suffixes:
  case: e em en er es
  compared: er<case>? st<case>
  compared-e: er<case>? est<case>  # after t, d or a hiss: lauteste
  weak: e st t te ten end<case>?
  weak-e: e est et ete eten end<case>?  # rostet, öffnet

endings:
  # Adjectives that compare.
  adj:
    "~": <case> <compared>
    (t|d|s|ß|z): <case> <compared-e>
    (end|ert): <case> <compared>
    e: <case> <compared-e>
    (b|d|k)el: l<case> ler<case> elst<case>
    (eu|au)er: r<case> rer<case> erst<case>
    (=star|=kran)k: k<case> <umlaut>k<compared>
    (=schwac)h: h<case> <umlaut>h<compared>
    =gut: gute gutem guten guter gutes
    =hoch: hohe hohem hohen hoher hohes
  # Participles, and adjectives that do not compare.
  p:
    "~": <case>
    e: <case>
  n:
    "~": e en es s
    e: en es
    (el|er): n s
    (ung|heit|keit|schaft|ion|tät|ei): en
    (erin|ent|ant): e en s nen
    (nis): se sen ses
    (a|i|o|u|y|é|chen|en): s
  # Nouns whose plural takes an umlaut: Mangel, Mängel; Geruch, Gerüche.
  nu:
    "~": s es <umlaut>e <umlaut>en <umlaut>er <umlaut>ern
    (el|er|en): s <umlaut> <umlaut>n
  # Weak verbs, with their participles. A strong verb lists its own forms.
  v:
    en: <weak> t<case> ge~t<case>?
    (t|d|chn|ffn)en: <weak-e> et<case> ge~et<case>?
    (ier)en: <weak> t<case>
    (el|er)n: <weak> t<case> nd<case>? ge~t<case>?
    =sein: bin bist ist sind seid war warst waren sei wäre wären
    =haben: habe hab hast hat habt hatte hatten hätte hätten
    =werden: werde wirst wird werdet wurde wurden würde würden
    =können: kann kannst könnt konnte konnten könnte könnten
    =müssen: muss musst müsst musste mussten müsste müssten
    =wollen: will willst wollt wollte wollten
    =dürfen: darf darfst durfte durften dürfte dürften
    =mögen: mag magst mochte mochten gemocht
    =gefallen: gefällt gefällst gefiel gefielen gefallt
    =empfehlen: empfehle empfiehlt empfehlt empfahl empfohlen empfehl
    =halten: halte hält hielt hielten gehalten
    =helfen: helfe hilft half halfen geholfen
    =gehen: gehe geht ging gingen gegangen
    =kommen: komme kommt kam kamen gekommen
    =laufen: laufe läuft lief liefen gelaufen
    =lassen: lasse lässt ließ ließen gelassen
    =sehen: sehe sieht sah sahen gesehen
    =geben: gebe gibt gab gaben gegeben
    =finden: finde find findet fand fanden gefunden
    =bleiben: bleibe bleibt blieb blieben geblieben
    =bringen: bringe bringt brachte brachten gebracht
    =sitzen: sitze sitzt saß saßen
    =laden: lade lädt läd ladet lud geladen
    =fallen: fällt fiel fielen
    =brechen: bricht brach brachen
    =reißen: reißt riss rissen
    =riechen: rieche riecht roch rochen gerochen
    =stinken: stinkt stank stanken gestunken stinkend<case>?
    =genießen: genieße genießt genoss genossen
    =schließen: schließt schloss geschlossen
    =entsprechen: entspricht entsprach entsprachen entsprochen
    =verlieren: verliere verliert verlor verloren
    =schneiden: schneidet schnitt geschnitten
    =tun: tut tat taten getan
