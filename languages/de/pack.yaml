format: 1
code: de
extends: _loans
name: German
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [aspects.yaml, compounds.yaml, endings.yaml, operators.yaml, sentiment.yaml, topics.yaml, page.yaml]

text:
  stemmer: german
  # So `schoen` is `schön`, while `schon`, `hatte` and `wurde` stay words of their own.
  # The lexicon also spells a word with a bare vowel (`enttauscht`) where that is no other word.
  # The last is the two dots as a character of their own, as macOS may save them.
  letters: {ä: ae, ö: oe, ü: ue, ß: ss, "\u0308": e}
  legacy_encodings: [cp1252]
  abbreviations: [ca, bzw, evtl, ggf, inkl, incl, exkl, zzgl, bzgl, vgl, sog, nr, dr, prof, hr, fr, str, std, mind, tel,
    gr, bspw, zb, z, u, mio, eigtl, vllt, vlt, allg, insb, gem, lt]
  before_ordinals: [am, im, zum, zur, beim, vom, dem, den, der, des, das, die, ins, ein, eine, einen, mein, meine, meinem,
    meiner, unser, unsere, jeden, jedes, jede, jeder]
  after_ordinals: [Januar, Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember,
    Stock, Etage, OG, Mal, Tag, Woche, Klasse, Geburtstag, Versuch, Teil, Band, Staffel, Auflage, Wahl, Wäsche, Liga]

words:
  # A cue goes back to the nearest of these verbs: "Das schöne Hotel gefällt mir nicht."
  auxiliaries: [sein/v, haben/v, werden/v, können/v, müssen/v, wollen/v, dürfen/v, soll, sollen, sollte, sollten, möchte, möchten]
  verbs: [
    mögen/v, gefallen/v, empfehlen/v, halten/v, helfen/v, gehen/v, kommen/v, laufen/v, lassen/v, sehen/v, geben/v, finden/v,
    bleiben/v, bringen/v, sitzen/v, laden/v, fallen/v, brechen/v, reißen/v, riechen/v, stinken/v, genießen/v, schließen/v,
    entsprechen/v, verlieren/v, schneiden/v, tun/v, funktionieren/v, funzen/v, klappen/v, passen/v, schmecken/v, lohnen/v,
    taugen/v, wirken/v, überzeugen/v, erfüllen/v, reichen/v, genügen/v, stimmen/v, kleben/v, haften/v, reagieren/v,
    leuchten/v, starten/v, öffnen/v, verbinden/v, wärmen/v, kühlen/v, heizen/v, saugen/v, decken/v, schützen/v, nützen/v,
    nutzen/v, eignen/v, rentieren/v, fesseln/v, packen/v, berühren/v, begeistern/v, beeindrucken/v, freuen/v, lieben/v,
    interessieren/v, machen/v, fühlen/v, stören/v, nerven/v, drücken/v, kratzen/v, rutschen/v, verrutschen/v, wackeln/v,
    klappern/v, quietschen/v, knarzen/v, rosten/v, tropfen/v, kleckern/v, klemmen/v, haken/v, ruckeln/v, flackern/v,
    rauschen/v, brummen/v, fusseln/v, färben/v, schmieren/v, verschmieren/v, zwicken/v, scheuern/v, brennen/v, jucken/v,
    schmerzen/v, schaden/v, spinnen/v, hängen/v, stürzen/v, lösen/v, kippen/v, bewirken/v, schaffen/v, beschweren/v, blättern/v,
    platzen/v, fransen/v, bleichen/v, leiern/v, splittern/v, bröckeln/v, krümeln/v,
    enttäuschen/v, bereuen/v, vermissen/v, fehlen/v, mangeln/v, langweilen/v, ärgern/v, meckern/v, klagen/v, hassen/v,
    dauern/v, kosten/v, lügen/v, schwitzen/v, blenden/v, knittern/v, fetten/v, verkleben/v, verstopfen/v, zerkratzen/v,
    drucken/v, drehen/v, pumpen/v, sprühen/v, zünden/v, reinigen/v, speichern/v, rasten/v, dichten/v, isolieren/v,
    schalten/v, spielen/v, trocknen/v, unterstützen/v, verdienen/v, gelingt, gelang, misst, greift, kneift, lies,
    antworten/v, melden/v, kümmern/v, brauchen/v, kaufen/v, bestellen/v, buchen/v, glauben/v, denken/v, verstehe, versteht,
    weiß, steht, stehen, liegt, liegen, trägt, spricht, sagt, erkennt, verträgt, vertrage, frisst, fressen, schlafe,
    schläft, schlief, beschlägt, friert, friere, scheint, klingt, hört, merkt, zieht, nimmt, bekommt, bekam, traue, rate]
  # What can be had in excess: "zu klein".
  measures: [
    klein, groß, kurz, lang, lange, eng, weit, breit, schmal, dünn, dick, hoch, niedrig, tief, flach, schwer, leicht, hart,
    weich, fest, locker, lose, laut, leise, hell, dunkel, grell, warm, heiß, kalt, kühl, stark, schwach, schnell, langsam,
    spät, früh, teuer, billig, alt, süß, salzig, sauer, scharf, bitter, fettig, trocken, nass, feucht, flüssig, steif, starr,
    stramm, straff, knapp, gering, grob, fein, glatt, rau, oft, häufig, viel, viele, voll, intensiv, künstlich, kompliziert,
    einfach, simpel, klobig, wuchtig, empfindlich, aufdringlich, kitschig, seicht, oberflächlich, vorhersehbar, lasch, blass]
  degree_words: [so, ganz, wirklich, richtig, sehr, besonders, sonderlich, allzu, gerade, unbedingt, super, echt, gar, überhaupt]
  faults: [kratzer, dellen, macken, flecken, risse, blasen, schäden, mängel, probleme, streifen, schlieren, rückstände,
    ruckeln, wackeln, drücken, rutschen, aussetzer, störungen, lärm, stress, hektik, schmerzen]
  # Without `das` and `die`, which may be a verb's subject.
  articles: [den, dem, diesen, diesem, diese, dieses, einen, meine, meinen, ihre, ihren, seine, seinen, unsere, unseren,
    solche, im, am, beim, zum, vom]
  pronouns: [ich, du, er, sie, es, wir, ihr, man, mir, mich, uns, sich, das, dies, ihn, ihm]
  before_no_mark: {add: [am, vom, zum, bis, seit, ab, den, datum, größe, montag, dienstag, mittwoch, donnerstag,
    freitag, samstag, sonntag]}
  star_units: {add: [stern, sterne]}
  after_mark: {add: [sterne, sternen, punkte, punkten, für, weil, und, aber, sehr]}

cues:
  particles:
    - nicht|nich|nciht|nict|nicjt|nivht|ned|nit|garnicht|überhauptnicht
    - (ist|is|geht|gar|so|auch|halt|mir|ich) net
    - nie|niemals|keineswegs|keinesfalls|mitnichten|nirgends|nirgendwo|nimmer
    - nichts|nix|nischt|garnichts|garnix
    - kaum
    - auf keinen|keinem fall
    - in keiner|keinster weise
    - alles andere als
  determiners:
    - kein|keine|keinen|keinem|keiner|keines|keins|keinerlei|niemand|niemandem|niemanden|garkein|garkeine|garkeinen
    - weder
    - null (~<end>|<number>|stern|sterne|sternen|punkte|uhr|grad)
  without: [ohne]
  # These negate what follows them and spare the verb: "Das klappt nicht schlecht."
  local:
    - nicht (so|mal? schlecht|übel|verkehrt|unangenehm|störend|billig|künstlich|chemisch|aufdringlich|kaputt|langweilig|kitschig)
    - nicht (zu|allzu <measures>)
    - nichts|nix (zu? auszusetzen|meckern|bemängeln|beanstanden|negatives|schlechtes)
  # Inside a noun phrase the cue takes only its adjective: "wegen der nicht passenden Schrauben".
  attributive:
    - (die|der|den|dem|des|eine|einer|einem|einen|eines|bei|mit|wegen) nicht (-ende|-enden|-ender|-endem|-endes|-bare|-baren|-barer|-barem|vorhandene|vorhandenen)
  # "Der Drucker druckt nicht": a cue that closes its clause tells of a failure.
  closing:
    - (~<start>|<pronouns>|<auxiliaries>|oder|auch|noch|weiß|warum) nicht (<end>)
  # A word before the verb is negated by a closing cue: "Gut ist es nicht."
  fronted:
    - (<start>|aber|doch|denn|nur|und <degree_words>? <degree_words>? ~<pronouns>|<punctuation>|der|die|leider <auxiliaries>|finde|fand|fanden|sieht|klingt|schmeckt|wirkt|tut <word>*) nicht|nie|keineswegs|keinesfalls|nichts|kaum|niemand|keiner (mehr|aus|gerade|wirklich|unbedingt? <end>)
    - (<start>|aber <degree_words>? <word> ist|geht|sieht|schmeckt|klingt aber|jedenfalls|definitiv|echt|wirklich|wohl|leider|für? mich?) anders (aus? <end>)
    - (<start>|aber so <word> <comma>? wie <word> <auxiliaries> <word>*) nicht (<end>)
    - (<start>|aber <degree_words>? <word> ist aber|jedenfalls|definitiv? was|etwas) anderes (<end>)
    - fehlanzeige
    - (von ...) keine spur|rede
  # "Ich dachte, es sei gut, ist es aber nicht" denies what was expected or claimed.
  denials:
    - (<comma>|aber|doch das|dem? ist|war|sind|waren|tut|stimmt es|er|sie? aber|leider|jedoch? leider?) nicht (so? <end>)
    - (<comma>|<dash>|aber|doch das|dem? ist|war|sind|waren|tut|tat|wurde|hat|kann es|er|sie|das? aber|leider|jedoch|dann? leider|ganz|absolut|überhaupt|gar? und? gar?) nicht (so|der? fall? <end>)
    - (aber|doch|<comma>|<dash> leider?) nein|fehlanzeige (<end>)
    - (<comma>|aber|doch das? tun|taten|haben|hatte|wurden es|er|sie aber|jedoch? gar|überhaupt?) nicht (<end>)
  # "Lohnt es sich? Nein."
  answers:
    - (<question_mark> leider|eher|definitiv|sicher|ganz|absolut|überhaupt|wohl? klar?) nein|nö|nee|nicht|niemals|kaum|fehlanzeige (wirklich? <end>)
    - (<question_mark>) auf keinen fall (<end>)
    - (<question_mark> ganz? und? gar|wirklich|bestimmt|sicher|echt) nicht (<end>)
    - (<question_mark>) keineswegs|keinesfalls|mitnichten (<end>)
    - (<question_mark>) nicht (im|die geringsten|bohne|spur)
    - (<question_mark> ich glaube|denke|finde|fürchte) nicht (<end>)
    - (<question_mark>) keine|keinen (sekunde|minute|moment|spur|meter <end>)
  # Words that negate by their meaning.
  lacking:
    - mangel an
    - (fehlt|fehlte|mangelt|mangelte es? <word>?) an (~der|dem|den|nichts)
    - mangelnd/p|fehlend/p|mangels
    - frei von
    - (<start>|aber) von wegen
  prefix: [un+]
  suffix:
    - +los|+lose|+losem|+losen|+loser|+loses|+slos|+slose|+slosem|+slosen|+sloser|+sloses
    - +frei|+freie|+freiem|+freien|+freier|+freies|+sfrei|+sfreie|+sfreiem|+sfreien|+sfreier|+sfreies

not_cues:
  idioms:
    - nicht (nur|bloß|zuletzt|umsonst)
    - nicht (ohne grund)
    - (nach|in|seit|vor noch?) nicht (mal|einmal|ganz ein|einem|einer|zwei|drei|vier|sechs|<number>)
    - (wie kann man ...) nicht (lieben|mögen)
    - (wenn) nicht (sogar|gar)
    - ohne (zweifel|frage|ende|weiteres|gleichen)
    - ohne (wenn und aber)
    - keine (frage)
    - kein (wunder|zweifel)
    - nichts (als|desto)
    - kaum (zu? erwarten|abwarten|glauben)
    - nicht (mehr? erwarten|abwarten <end>)
    - (wie|als) nie (zuvor? <end>)
    - (so|noch|ich|wir) nie (so|ein|eine|einen ... gut/adj|toll/adj|schön/adj|schlecht/adj|lecker/adj|unfreundlich/adj|schmutzig/adj)
    - (<start>) nichts|nix (<comma>? alles)
  tags:
    - (<comma>) nicht (wahr? <question_mark>)
    - (oder) nicht (<end>)

boundaries:
  nexus: [aber, sondern, (<start>) doch|jedoch|allerdings|dafür|trotzdem|dennoch, außer, obwohl, wobei, trotz]
  subordinators: [weil, denn, dass, wenn, falls, ob, sodass, nachdem, bevor, sobald, während, deshalb, deswegen, daher, somit,
    was, wodurch, weshalb, da (ich|es|er|sie|man|wir|der|die|das)]
  # A cause is not negated with its effect.
  causes: [(~von) wegen, aufgrund]
  coordinators: [und, sowie, "&"]
  # A standard of comparison is not negated: "nicht so gut wie das tolle Original".
  comparisons:
    - (so|ganz <word>) wie
    - (besser|schlechter|anders|anderes|andere|größer|stabiler <word>?) als
    - (noch nie <word>*) so|solch|solche|solchen|derart
  # A new clause in a text without punctuation.
  run_ons:
    - (so) das (ich|es|er|sie|man)
    - (nicht|nichts|probleme|mehr) ich|bin|alles|top|danke|schade|leider|einfach (~nicht|nur|zu|so|<end>)
    - (<word>) schade|danke
    - (<word>) es (fehlt|fehlen|fehlte|fehlten|gibt|gab)
    - (<word>) totaler|absoluter|reinster|reiner|einziger (müll|schrott|mist|reinfall|fehlkauf)
    - (<word>) sonst|ansonsten|dadurch|darum|also|stattdessen (<word>)
  # A scope jumps over an aside, and runs on into a clause that is denied.
  asides:
    - (nicht|nie) <comma> ehrlich|offen gesagt <comma>
    - (nicht sagen|behaupten) <comma> ~dass|das|ob|aber <word>* <word>* <comma> dass
    - (nicht|nie|kein|keine) <comma> um ehrlich zu sein <comma>
    - (nicht|nie|kein|keine) <comma> wie ich finde <comma>
    - (nicht|nie|kein|keine) <comma> meiner meinung|ansicht nach <comma>
    - (nicht|nie|kein|keine) <comma> leider|zugegeben|ehrlich|wohlgemerkt <comma>
    - (nicht|nie|kein|keine) <comma> trotz|bei|nach|auch|selbst ... <comma>
    - (nicht|nie|kein|keine) <comma> wie|anders ... <comma> (<word> <word>? <sentence_end>|<edge>)
  denied_clauses:
    - (nicht gerade|wirklich|unbedingt? sagen|behaupten|bestätigen|feststellen) <comma> dass|das
    - (nicht gerade|wirklich|unbedingt? sagen|behaupten|bestätigen|feststellen) dass
    - (glaube|denke|finde|fand ich? auch|aber|leider? nicht) <comma> dass|das
    - (glaube|denke|finde|fand ich? auch|aber|leider? nicht) dass
  # "Ohne Probleme schnell aufgebaut": the noun closes the phrase.
  after_without:
    - (probleme|problem|mühe|aufwand|schwierigkeiten|werkzeug|kratzer|mängel|blasen|schaden|schäden) überstanden|überlebt|gehalten|schnell|gut|einfach|leicht|super|perfekt|funktioniert|geklappt|möglich
  helping_verbs: [<auxiliaries>]
  # A noun may be spelt like a verb: "Ich mag den Laden nicht."
  object_nouns:
    - (<articles> -e|-en|-es?) <capitalised> (<pronouns>|leider|auch|gar|einfach|überhaupt|absolut|wirklich? nicht|nie|kaum)
    - (<verbs>|ich|wir|mir|uns die|das -e|-en?) <capitalised> (leider|auch|gar|einfach|überhaupt|absolut|wirklich? nicht|nie|kaum)
  # Inside a clause, `aber` stands between the verb and its cue: "Stört mich aber nicht."
  inner_turns:
    - (<verbs>|<auxiliaries>|<pronouns>) aber (auch|leider|gar|überhaupt|trotzdem|absolut? nicht|nichts|nie|kaum)
  # One `ohne` or `kein` covers a pair of faults: "ohne Kratzer und Dellen".
  paired_faults:
    - (<faults>) und (<faults> <end>|angekommen|geliefert|an|zu)
  answer_leads:
    - <question_mark> (leider|eher|definitiv|sicher|ganz|absolut|überhaupt|wohl? klar? nein|nö|nee|nicht|niemals|kaum|fehlanzeige)
    - <question_mark> (auf keinen fall)
    - <question_mark> (keine|keinen sekunde|minute|moment|spur|meter <end>)
    - <question_mark> (ich glaube|denke|finde|fürchte nicht <end>)
    - <question_mark> (ganz? und? gar|wirklich|bestimmt|echt nicht)
    - <question_mark> (keineswegs|keinesfalls|mitnichten)

stop_words: [
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, und, oder, in, im, ins, an, am, ans, auf, aus, bei,
  beim, mit, nach, von, vom, vor, zu, zum, zur, für, über, unter, um, durch, gegen, bis, seit, als, wie, dass, ich, du, er,
  sie, es, wir, ihr, man, mir, mich, dir, dich, uns, euch, ihm, ihn, ihnen, sich, mein, meine, meinem, meinen, meiner,
  meines, sein, seine, seinem, seinen, seiner, ihre, ihrem, ihren, ihrer, unser, unsere, unserem, unseren, unserer, dies,
  diese, diesem, diesen, dieser, dieses, bin, ist, sind, war, waren, habe, hat, haben, hatte, hatten, wird, werden, wurde,
  wurden, auch, noch, schon, so, sehr, ja, mal, da, dann, denn, doch, aber, hier, was, mehr, alle, eher, wenn]

scopes:
  clause:
    description: To the end of the clause, and back to the verb that `nicht` follows.
    cues: [particles, determiners, without, closing, local, attributive, fronted, lacking, prefix, suffix, denials, answers]
    stop_at: [punctuation, emoji, nexus, subordinators, causes, coordinators, comparisons, run_ons]
    pass_over: [denied_clauses, inner_turns, paired_faults]
    skip: [asides]
    rules:
      particles: {right: 6, back_to: [verbs, auxiliaries], skip: [asides, object_nouns], second_cue: restart}
      closing: {back_to: [verbs, auxiliaries], skip: [asides, object_nouns], second_cue: restart}
      determiners: {right: 6, second_cue: restart}
      without: {right: 3, second_cue: restart, stop_at: [punctuation, emoji, nexus, subordinators, coordinators, after_without]}
      local: {right: 3, second_cue: restart}
      attributive: {right: 1, second_cue: restart}
      fronted: {left: all, right: 0}
      lacking: {right: 2, second_cue: cancel}
      prefix: {right: 1, second_cue: cancel}
      suffix: {left: 1, right: 0, second_cue: nest}
      denials:
        left: 16
        right: 0
        left_stop_at: [sentence_end, expectations, fears, claims, hearsay, demands, appearances]
        only_at: [expectations, fears, claims, hearsay, demands, appearances]
      answers: {left: 12, right: 0, left_stop_at: [punctuation], pass_over: [answer_leads]}
  full-clause:
    description: The whole clause, on both sides of the cue.
    cues: [particles, determiners, without, prefix, suffix]
    left: all
    stop_at: [punctuation, emoji, nexus, subordinators, coordinators]
    rules:
      without: {left: 0, second_cue: restart}
      prefix: {left: 0, right: 1, second_cue: nest}
      suffix: {left: 1, right: 0, second_cue: nest}
    examples:
      - "[Das Zimmer hatte] kein [Fenster], war aber sauber."
      - Ein Zimmer ohne [Fenster].
  # The short strategies go back to the verb too; without it "gefällt mir nicht" would negate nothing.
  first-term:
    description: The first word that is no stop word, and the verb that `nicht` follows.
    cues: [particles, determiners, without]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    rules:
      particles: {back_to: [verbs], left_stop_at: [punctuation, nexus, coordinators, helping_verbs]}
    examples:
      - Das ist kein [billiges] Hotel.
      - Es [gefällt] mir nicht.
  window-4:
    description: Four words, and the verb that `nicht` follows; a second cue cancels.
    cues: [particles, determiners, without]
    right: 4
    stop_at: [punctuation, nexus]
    second_cue: cancel
    rules:
      particles: {back_to: [verbs], left_stop_at: [punctuation, nexus, coordinators, helping_verbs]}
    examples:
      - Es [passt] nicht [in die kleine Tasche] hinein.
  to-punctuation:
    description: Every word up to the next punctuation mark, and the verb that `nicht` follows.
    cues: [particles, determiners, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    rules:
      particles: {back_to: [verbs], left_stop_at: [punctuation, nexus, coordinators, helping_verbs]}
    examples:
      - Ich war nicht [zufrieden] mit der [Suppe], sie war kalt.
  decay:
    description: The same, 20% weaker with each word.
    cues: [particles, determiners, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    rules:
      particles: {back_to: [verbs], left_stop_at: [punctuation, nexus, coordinators, helping_verbs]}
    examples:
      - Es [schmeckt] nicht [besonders frisch].

labels: {positiv: 1, gut: 1, gemischt: 0, negativ: -1, schlecht: -1}

columns:
  text: {add: [bewertung, bewertungstext, rezension, kommentar, meinung, nachricht, satz, inhalt, freitext, anmerkung,
    anmerkungen, rückmeldung, beschwerde]}
  label: {add: [polarität, stimmung, tonalität, klasse, sterne]}
  stars: {add: [sterne, stern]}
  rating: {add: [bewertung, wertung, punkte]}
  other: {add: [nummer, datum, uhrzeit, zeit, nutzer, benutzer, autor, verfasser, kunde, gast, telefon, adresse, ort, stadt,
    land, sprache, titel, überschrift, betreff, zusammenfassung, kategorie, typ, produkt, artikel, marke, filiale, firma,
    frage, antwort, inhaber, übersetzung]}

samples:
  - Das schöne Hotel gefällt mir nicht.
  - Keine Probleme, die Lieferung war schnell.
  - Gut ist es nicht.
  - Der Film ist nicht schlecht, aber das Ende enttäuscht.
  - Ohne Zweifel die beste Pizza der Stadt!

examples:
  # Back to the verb
  - Ich [empfehle] das Hotel nicht [weiter].
  - Ich [mag] den kleinen Laden nicht.
  - Wir [empfehlen] diese Spiele leider nicht [weiter].
  - Mir [gefallen] die Spiele nicht.
  - Den [empfehle] ich nicht.
  - DAS [PASST] NICHT.
  - Das schöne Hotel [gefällt] mir nicht.
  - Das schoene Hotel [gefaellt] mir nicht.
  - Die Dusche [war] nicht [sauber].
  - Der Akku [hält] kaum [einen Tag].
  - Es ist groß, [stört] mich aber nicht.
  - Der neue Drucker [druckt] nicht.
  - Sitzt gut und [rutscht] nicht.
  - Schade, weil mir die tolle Farbe nicht [steht].
  - Wir [kommen] nie [wieder].
  - Das [ist] alles andere als [bequem].
  - Das klappt nicht [schlecht].
  - Passt gut nicht [zu eng].
  - Wegen der nicht [passenden] Schrauben Schrott.
  - Es [ist] nicht [besser] als ein billiges.
  # kein, weder and ohne
  - Wir hatten kein [warmes Wasser].
  - Alles kam ohne [Macken und Flecken].
  - Es ist weder [schön noch praktisch].
  - Niemand [ging ans Telefon].
  - Ließ sich ohne [Probleme] schnell aufbauen.
  # Fronted words
  - "[Gut ist es] nicht."
  - "[Entschuldigt hat sich] niemand."
  - "[Empfehlen kann ich das Buch] nicht."
  - "[Sauber ist] anders."
  - "[Kundenservice] Fehlanzeige."
  # Denials, answers and asides
  - Ich dachte, [es sei stabil], [ist es aber] nicht.
  - "[Lohnt es sich]? Nein."
  - Ich [kann] nicht [sagen], [dass es gut ist].
  - Das [ist] nicht, ehrlich gesagt, [mein Geschmack].
  # Where a scope ends
  - Es [ist] nicht [groß] aber gemütlich.
  - Es [ist] nicht [so gut] wie das tolle Original.
  - Es [wackelt] nicht bin sehr zufrieden.
  - Wir [waren] nicht [am 3. Mai dort].
  # Inside a word, and by meaning
  - Der Bezug ist un[elastisch].
  - Ein [charme]loser Bau.
  - Es fehlt an [Sauberkeit].
  - Unsere Unterkunft war unglaublich.
  # Look-alikes
  - Es ist nicht nur schön, sondern auch günstig.
  - Ohne Zweifel einen Besuch wert.
  - Schön, nicht wahr?
  - Ein Nichtraucherzimmer für meine Nichte.
  # A cause
  - Wir [konnten] nicht [schlafen] wegen des Lärms.
