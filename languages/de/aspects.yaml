# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [nichts Besonderes, nix Besonderes, nichts Spezielles, nichts Nennenswertes]
  words:
    noun_leads: [
      der, die, das, den, dem, ein, eine, einen, einem, einer, dieser, diese, dieses, diesen, diesem, mein, meine, meinen,
      meinem, unser, unsere, unseren, unserem, ihr, ihre]
    list_closers: [und, oder, sowie, "&"]
    turns: [aber, jedoch, allerdings, sondern, obwohl, weil, denn, dass, wenn, während, dafür]
    # A noun after these is no subject: "die Suppe im Restaurant", "die Qualität des Stoffs".
    place_words: [in, im, ins, an, am, auf, aus, bei, beim, mit, nach, von, vom, vor, zum, zur, für, über, unter, durch, des, trotz, wegen]
    linking_verbs: [
      sein/v, werden/v, bleiben/v, wirken/v, schmecken/v, riechen/v, sehen/v, haben/v, kommen/v, lassen/v, finden/v, machen/v,
      klingt, scheint, fühlt, liegt, sitzt, fällt, hält, läuft, geht, ging, funktioniert]
    same_subject: [er, sie, es]
    writers: [ich, wir, man, alles]
    opinion_preps: [mit, von, vom, über, mir, uns, ich, wir, auch, vor, allem, hat, haben, ist, sind, war, waren, fand, finde]
    judging_verbs: [
      lieben/v, mögen/v, hassen/v, empfehlen/v, gefallen/v, genießen/v, loben/v, zufrieden, unzufrieden, begeistert,
      enttäuscht, glücklich, problem/n, ärger, highlight, manko, nachteil]
    # An adjective with an ending stands before its noun.
    attributes: [-e, -em, -en, -es, -er, super, top, prima, klasse, spitze]
    whole_verdicts:
      - gerne|gern|jederzeit|immer|nie wieder
      - finger|hände weg
      - danke|kaufempfehlung
    no_nouns: [
      -lich, -liche, -lichen, -ig, -ige, -igen, -isch, -ische, -ischen, -iert, -weise, -mals, -bar, nur, immer, wieder, oft,
      jetzt, nun, heute, gestern, dort, also, etwa, fast, ganz, gar, eben, halt, wohl, zwar, sogar, selbst, bereits, erst,
      bisher, sonst, recht, ziemlich, viel, viele, vielen, alles, allem, allen, jeder, jede, jedes, jeden, beide, beiden,
      andere, anderen, anderes, einige, dabei, damit, dazu, davon, daran, darauf, daher, deshalb, zudem, außerdem, ebenfalls,
      genau, direkt, sofort, gleich, einmal, insgesamt, vielleicht, zwischen, neben, hinter, oben, unten, innen, außen,
      zwei, drei, vier, fünf, erste/p, zweite/p, letzte/p, neu/p, ganz/p, tag/n, woche/n, monat/n, jahr/n, stunde/n,
      minute/n, zeit/n, abend/n, morgen, nacht/nu, anfang, ende, fall, sache/n, seite/n, grund, art, weise, meinung, euro,
      stern/n, leute, mann, frau, kind, kinder, sohn, tochter, familie, eindruck, geschenk, erwartung/n, ab, her, hin,
      fürs, ums, aufs, vorm, gibts, gehts, nen, ne, je, pro, per, ca, usw, etc, wer, wo, wann, welche/p, solche/p,
      manche/p, mehrere/p, weitere/p, eigene/p, paar, meist/p, darum, darin, darüber, davor, danach, dadurch, dagegen,
      hierfür, somit, sodass, wodurch, wobei, nachdem, seitdem, vorher, zuvor, später, bald, längst, nochmal, erneut, extra,
      deutlich, natürlich, tatsächlich, persönlich, optisch, ähnlich/p, normal/p, verschieden/p, einzeln/p, gesamt/p,
      nächst/p, dritte/p, halb/p, richtig/p, wichtig/p, genau/p, klar/p, alt/p, größer/p, kleiner/p, länger/p, schwarz/p,
      weiß/p, blau/p, rot/p, grün/p, grau/p, braun/p, gelb/p, rein, raus, drin, dran, drauf, runter, vorne, hinten, links,
      rechts, zusammen, unterwegs, draußen, überall, durchaus, jedenfalls, übrigens, nämlich, bitte, egal, innerhalb,
      aufgrund, gegenüber, dessen, deren, denen, seines, vergleich, gefühl, moment, beispiel, möglichkeit/n]
    plain_verbs: [
      sein/v, haben/v, werden/v, können/v, müssen/v, wollen/v, dürfen/v, gehen/v, kommen/v, lassen/v, sehen/v, geben/v,
      finden/v, bleiben/v, bringen/v, tun/v, machen/v, kaufen/v, bestellen/v, buchen/v, brauchen/v, benutzen/v, nutzen/v,
      verwenden/v, sagen/v, fühlen/v, wirken/v, riechen/v, dauern/v, zeigen/v, stellen/v, legen/v, hören/v, soll, sollte,
      sitzt, hält, läuft, fühlt, gestaltet, gehalten, gemacht, steht, liegt, klingt, scheint, bietet, fällt, nehmen, bekommen, lesen, gelesen, gegessen, gewesen, worden,
      geworden, liefern/v, packen/v, schicken/v, setzen/v, stecken/v, testen/v, probieren/v, ausprobiert, suchen/v, warten/v,
      merken/v, denken/v, glauben/v, erwarten/v, benötigen/v, bezahlen/v, zahlen/v, wechseln/v, tauschen/v, entfernen/v,
      befestigen/v, montieren/v, handeln/v, fragen/v, tragen, trage, trägt, getragen, waschen, gewaschen, ziehen,
      gezogen, nimmt, genommen, bekommt, erhält, schreiben, geschrieben, stand, liegen, wissen, fahren, entschieden,
      aussieht, ankam, bekam, scheinen, bieten, besteht, befindet]
    chilled: [bier/n, pils, cola, getränk/n, weißwein/n, sekt, eis]
    hot_drinks: [kaffee/n, tee/n, espresso/n, cappuccino/n]
    lasting: [akkulaufzeit, laufzeit, garantie, kabel, reichweite, haltbarkeit]
    amounts: [portion/n, speisekarte, speicher, kapazität, rabatt/n]
    waits: [wartezeit/n, lieferzeit/n, ladezeit/n]
    likewise: [insbesondere, (<comma>) vor allem, (<comma>) besonders, <word> (auch|ebenso|ebenfalls nicht? <end>)]
    excepts:
      - außer|ausgenommen
      - bis auf
      - abgesehen von|vom
      - mit ausnahme
      - mit ausnahme von|vom|des|der
      - (<comma>|ganz) im gegensatz zu|zum|zur (~anderen|meinem|meiner|meinen|vorgänger|alten|früher)
      # With its predicate left out: "der Service leider nicht".
      - (<comma>|aber|nur|doch <noun_leads>) <word> (aber|jedoch|dagegen|hingegen|allerdings? leider|eher? nicht|weniger so? <end>)
      - (<comma>|aber|nur|doch <noun_leads>) <word> (ist|sind|war|waren es leider? nicht <end>)
      - (<comma>) nicht aber|jedoch (<noun_leads>)
    all_else: [alles, der rest]
    pros:
      - (~und) pro|vorteile (<colon>)
      - (<start>) pro|pros|plus|vorteile|vorteil|positiv|positives|pluspunkte|pluspunkt|stärken (<colon>|<dash>|<line_break>)
    cons:
      - (~und) contra|kontra|nachteile (<colon>)
      - (<start>) contra|kontra|contras|minus|nachteile|nachteil|negativ|negatives|minuspunkte|minuspunkt|schwächen (<colon>|<dash>|<line_break>)
      - einzige|einziger|einziges kritikpunkt|wermutstropfen|minuspunkt|minus (<colon>|<comma>)
      - einzige|einziger|einziges kritikpunkt|wermutstropfen|minuspunkt|minus ist|war|sind|waren (<noun_leads>)
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  echoes: [likewise]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  not_targets: [no_nouns, plain_verbs]
  min_weight: 0.6
  before_term: 1
  head: last
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # "freundliches Personal"
    noun: {side: right, opinions: [attributes], over: [list_closers], within: 1, not_after: [list_closers], lists: false}
    unlisted_noun: {side: right, opinions: [attributes], over: [], within: 0, targets: any, lists: false}
    # "zufrieden mit dem Klang"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps], within: 4, targets: introduced}
    # "und das Frühstück lecker"
    adjacent: {side: left, over: [], within: 0, not_after: [place_words]}
    # "die Suppe im Restaurant war kalt"
    subject: {side: left, needs: [linking_verbs], within: 8, stop_at: [punctuation, turns, writers], not_after: [place_words], targets: introduced}
    # "Leider war das Bett hart", "Zimmer sauber"
    near_left: {side: left, within: 5, not_after: [place_words]}
    # "Toll war die Aussicht"
    subject_after: {side: right, over: [linking_verbs, noun_leads, opinion_preps], within: 4, not_before: [linking_verbs], targets: introduced}
    unlisted_left: {side: left, within: 2, not_after: [place_words], targets: introduced}
    # "Mit dem Akku bin ich zufrieden"
    any_left: {side: left, within: 6, lists: false}
    # "das Essen war einfach, aber gut"
    turned_predicate: {side: left, needs: [linking_verbs], within: 5, stop_at: [sentence_end, writers], not_after: [place_words]}
    near_right: {side: right, within: 3, stop_at: [punctuation, turns, list_closers]}
    # "Das Zimmer war groß, hell und ruhig"
    further_predicate: {side: left, within: 6, stop_at: [sentence_end, writers], targets: judged, lists: false}
    # "Wir hatten die Ente. Sie war zäh."
    last_subject: {side: left, needs: [same_subject], within: 6, stop_at: [writers], not_after: [place_words], same_topic: true, lists: false}
    # "Der Service? Furchtbar."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  senses:
    cold: {words: [kalt/adj, eiskalt/adj], weights: {hot_drinks: -1.5, chilled: 1.5, food: -1.5, room: -1.5, facilities: -1.2}}
    warm: {words: [warm/p, heiß/p], weights: {hot_drinks: 1, chilled: -1.5, food: 1, battery: -1.5}}
    long: {words: [lang/p], weights: {lasting: 1.5, waits: -1.5, service: -1.5, delivery: -1.5}}
    short: {words: [kurz/p], weights: {lasting: -1.5, waits: 1.2}}
    high: {words: [hoch/adj], weights: {lasting: 1.5, price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5}}
    low: {words: [niedrig/p, gering/p], weights: {price: 1.5, quality: -1.5, performance: -1.5, picture: -1.2, battery: -1.2}}
    big: {words: [groß/p, riesig/p], weights: {amounts: 1.5, room: 1.5, food: 1, picture: 1, facilities: 1}}
    small: {words: [klein/p], weights: {amounts: -1.5, room: -1.2, food: -1.2, facilities: -1, price: 1}}
    hard: {words: [hart/adj], weights: {food: -1.5, room: -1.5}}
    quiet: {words: [leise/adj], weights: {sound: -1.2, performance: 1.2, room: 1.2}}
    well_placed:
      about: location
      words:
        - (liegt|ist|hotel|lage|gelegen) ganz|direkt in der nähe
        - (liegt|hotel direkt?) gegenüber vom|dem|des|der
      weights: {location: 1.2}
    badly_placed:
      about: location
      words:
        - (liegt|ist|etwas|ziemlich|sehr|zu|recht) weit vom|von zentrum|strand|bahnhof|allem
        - (braucht|benötigt man? unbedingt?) ein auto
      weights: {location: -1.3}
    sleepless: {about: room, words: ["ohrstöpsel|ohropax mitbringen|mitnehmen|einpacken"], weights: {room: -1.3}}
    helped: {about: service, words: ["(konnten|durften wir? unser|unsere|das|die) gepäck|koffer ... abstellen|unterstellen|deponieren"], weights: {service: 1.3}}

  examples:
    - Bis auf das Frühstück war alles super. => food- Frühstück, overall+
    - Das Essen war nicht schlecht, aber der Service war nicht schnell. => food+ Essen, service- Service
    - Freundliches Personal und schmutziges Zimmer. => service+ Personal, cleanliness- Zimmer
    - Der Fisch und das Dessert waren hervorragend. => food+ Fisch, food+ Dessert
    - Die Soße schmeckte nicht. => food- Soße
    - Wir hatten die Ente. Sie war zäh. => food- Ente
    - Toll war die Aussicht. => location+ Aussicht
    - Die Kürbissuppe war köstlich. => food+ Kürbissuppe
    - Das Frühstücksbuffet ist reichhaltig. => food+ Frühstücksbuffet
    - Die Suppe im Restaurant war versalzen. => food- Suppe
    - Das Bett war bequem und das Frühstück lecker. => room+ Bett, food+ Frühstück
    - Der Wellnessbereich ist schön gestaltet. => facilities+ Wellnessbereich
    - Der Lüfter ist laut. => performance- Lüfter
    - Wir mussten lange warten. => service-
    - Viel zu teuer. => price-
    - Gerne wieder! => overall+
    - Kalte Suppe und kaltes Bier. => food- Suppe, drinks+ Bier
    - Der Kaffee war kalt. => drinks- Kaffee
    - Niedriger Preis und kleine Portionen. => price+ Preis, food- Portionen
    - Die Akkulaufzeit ist lang. => battery+ Akkulaufzeit
    - Die Wartezeit war lang. => service- Wartezeit
    - Das Display ist brillant und der Klang ist dumpf. => picture+ Display, sound- Klang
    - Leider war das Bett unbequem. => room- Bett
    - Das Trampolin ist miserabel. => - Trampolin
    - Schnelle Lieferung, schlechte Verpackung. => delivery+ Lieferung, packaging- Verpackung
    - Die App ist nutzlos. => app- App
    - Die Bedienung ist intuitiv. => usability+ Bedienung
    - Die Bedienung war sehr freundlich. => service+ Bedienung
    - Ich bin zufrieden mit der Leistung. => performance+ Leistung
    - Mit dem Akku bin ich unzufrieden. => battery- Akku
    - Schönes Design und ideale Größe. => design+ Design, size+ Größe
    - Die Sauna war herrlich. => facilities+ Sauna
    - Ist der Parkplatz gut? =>
    - Wir haben zwei Kaffee bestellt. =>
    - Der Kellner war nett und das Essen war einfach, aber gut. => service+ Kellner, food+ Essen
    - Das Hotel liegt ganz in der Nähe vom Dom. => location+ Hotel
    - Die Hotelbar ist toll. => facilities+ Hotelbar
    - Der Service? Furchtbar. => service- Service
    - Lage 👍 Frühstück 👎 => location+ Lage, food- Frühstück
    - "Pro: Lage, Personal. Contra: Pool und Parkplatz. => location+ Lage, service+ Personal, facilities- Pool, facilities- Parkplatz"
    - Einziger Kritikpunkt ist der Akku. => battery- Akku
    - Das Essen war gut, der Service leider nicht. => food+ Essen, service- Service
    - Der Wein war hervorragend, das Dessert weniger. => drinks+ Wein, food- Dessert
    - Alles war super, bis auf das Frühstück. => food- Frühstück
    - Der Wein war lecker, das Dessert auch. => drinks+ Wein, food+ Dessert
