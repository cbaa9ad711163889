# Scopes in which an opinion is not the writer's own, or not about the subject as it is now.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      wishes:
        - wünschte|wünschten
        - würde|würden ich|wir? mir|uns (... wünschen)
        - hätte|hätten ich|wir? mir|uns (~auch|die|den|das|sparen)
        - hätte|hätten (ich|wir? gern|gerne|lieber ~mehr)
        - wäre es? schön|toll|gut|nett|super|besser|wünschenswert (gewesen? wenn)
        - wäre es? schön|toll|gut|nett|super|besser|wünschenswert gewesen? <comma> wenn
        - schön|toll|besser|gut|wünschenswert|ideal wäre|wären
        - wenn (<word> <word>? <word>? nur|doch|bloß ... wäre|wären|hätte|hätten|würde|würden|könnte)
        - wünsche|wünschen (ich|wir? mir|uns)
        - wünschen|gewünscht <would>|hätte|hätten
        - <would> (ich|wir? mich|uns über ... freuen)
        - <would> (ich|wir? gern|gerne sagen|schreiben|berichten|behaupten)
        - <would> (ich|wir? <word>? <word>? <word>? <word>? bevorzugen|begrüßen|vorziehen)
        - hätte|hätten (ich|wir? mir|uns ... gewünscht|erhofft|vorgestellt|gefreut)
        - was (... fehlt|fehlte|fehlen <comma> ist|sind|war|waren)
        - (schön|toll|super|gut|besser|klasse|nett) wärs|wär
      demands:
        - sollte|sollten (... sein|werden|verbessern|nachbessern|arbeiten|lernen)
        - müsste|müssten
        - könnte|könnten|dürfte|dürften (... sein|ausfallen|vertragen|gebrauchen)
        - hätte|hätten (... sein|ausfallen|machen können|dürfen|sollen|müssen)
        - erwarte|erwartet|erwarten ich|man|wir
        - braucht|brauchen|bräuchte|bräuchten (dringend|unbedingt|endlich)
        - (<start>) bitte (verpackt|verpacken|macht|machen|seid|seien|liefert|liefern|arbeitet|arbeiten|mehr|etwas)
        - muss|müssen|müsst (... freundlicher|besser|sauberer|schneller|höflicher|stabiler|zuverlässiger|pünktlicher|leiser|gründlicher werden|sein|arbeiten|putzen|reagieren|liefern)
        - muss|müssen|müsst (dringend|unbedingt|endlich|noch ... werden|lernen|arbeiten|verbessern|nachbessern)
        - sollte|sollten|solltet (<word>? <word>? dringend|endlich|mal|mehr|besser|bessere|besseres|freundlicher|wenigstens|zumindest)
        - könnte|könnten|könntet|dürfte|dürften (<word>? <word>? ruhig|mehr|besser|etwas|wenigstens|deutlich|gern|gerne)
        - braucht|brauchen|benötigt|benötigen (mehr|bessere|besseres|besseren|freundlicheres|kompetenteres)
        - bräuchte|bräuchten
        - verlange|verlangen|fordere|fordern (ich|wir|ein|eine|einen|mehr|endlich)
        - (ich|wir) erwarte|erwarten
        - (<start>) seid|werdet|lernt|verbessert|sorgt (<word>? bitte|doch|endlich|mal|für|eure|euren)
        - (<start>) macht|stellt|baut|bringt|gebt (<word>? <word>? bitte|endlich|doch)
        - (<start>) bitte (... verbessern|nachbessern|machen|einstellen|sorgen|achten|verpacken|putzen)
        - (wird|höchste|ist es? an? der?) zeit (für|<comma>)
        - wie wäre|wärs (es? mal? mit)
        - solltet|müsstet
        - (ihr|sie|betreiber|hersteller|personal|hotel) sollte|sollten (... mehr|besser|bessere|besseres|besseren)
        - (<start> das?) nächste|nächstes mal (bitte)
        - (<start>) beim nächsten mal (bitte)
        - gehört|gehören (mal|dringend|endlich|unbedingt|gründlich <word>? <word>? geputzt|gereinigt|renoviert|saniert|verbessert|überarbeitet|erneuert)
        - darf|kann|sollte man (... erwarten|verlangen <end>)
        - will|wollen|möchte (ich|wir? doch|einfach einfach? nur? ein|eine|einen)
      counterfactuals:
        - wäre|wären|wär
        - hätte|hätten
        - <would> (... <comma> wenn ... wäre|wären|hätte|hätten|<would>)
        - (wäre|wären|hätte|hätten <comma>) <would>
        - (<start>|aber|und|nur) wenn (<word> ... wäre|wären|hätte|hätten|würde|würden|funktionierte)
        - hatte|hätte das? potenzial|potential (zu|zum|für)
        - (<start>) mit (einem|einer|etwas|mehr|besserem|besseren|besserer ... wäre|wären|hätte|hätten)
        - (<start>) ein|eine|jedes|jeder (gutes|guter|gute|seriöser|seriöses|ordentliches|anständiges|anständiger <word> würde|hätte)
      # "Ein sauberes Bad wäre schön gewesen."
      suggestions:
        - wäre|wären <word>? <word>? schön|nett|wünschenswert|angebracht|hilfreich|toll|sinnvoll (gewesen? <end>)
        - <would> (<word>? <word>? <word>? nicht schaden)
        - könnte|könnten (<word>? nicht schaden)
        - hätte|hätten (<word>? <word>? nicht geschadet)
        - <would>|täte|täten (<word>? <word>? <word>? guttun|helfen <end>)
        - täte|täten (<word>? <word>? <word>? gut <end>)
        - wäre|wären <word>? <word>? super|gut|klasse|prima|ideal|nötig|willkommen|angemessen|drin (gewesen? <end>)
        - (<word>) <comma> bitte (<sentence_end>|<edge>)
      expectations:
        - dachte|dachten|glaubte|hoffte|hofften|erwartete|erwarteten|erhoffte
        - (hatte|hatten|habe|haben|hab ich|wir? eigentlich?) gedacht|gehofft|erwartet|angenommen (<comma>|dass|das)
        - hatte|hatten|habe|haben (... erhofft|gewünscht|vorgestellt)
        - hatte|hatten (... erwartet|gehofft|gefreut)
        - in der hoffnung
        - (bin|war|waren|sind ich|wir?) davon ausgegangen
        - erwarteten|erhofften|glaubten|vermutete|vermuteten
        - rechnete|rechneten (ich|wir? mit|damit|fest)
        - freute|freuten (ich|wir? mich|uns auf)
        - hatte|hatten|habe|haben|hab (ich|wir? mich|uns <word>? <word>? auf ... gefreut)
        - hatte|hatten|habe|haben|hab (<word>? <word>? mit ... gerechnet)
        - nahm|nahmen ich|wir? an (<comma>)
        - ging|gingen ich|wir? davon aus
        - (<start>) erwartet|erhofft|gehofft|gerechnet|vorgestellt hatte|hatten|habe|haben
        - in der? erwartung|annahme
        - (man) sollte|würde|könnte meinen|denken|erwarten|annehmen
        - sollte|sollten (es? eigentlich|ein|eine|der|unser ... werden)
        - wollte|wollten (ich|wir? eigentlich|nur|einfach? ein|eine|einen|etwas|was ... <comma>? und|aber|bekam|bekamen|bekommen|doch|stattdessen)
      # What was booked or asked for is not yet what the writer got.
      requests:
        - um (ein|eine|einen ... gebeten)
        - (bat|baten <word>? <word>?) um (ein|eine|einen)
        - ausdrücklich|explizit (ein|eine|einen ... bestellt|gebucht|reserviert|verlangt|gewünscht)
      hopes:
        - hoffentlich|hoffe|hoffen
        - mal sehen|schauen
        - suche|suchte
        - auf der suche nach
        - wünsche|wünschen
        - (ich|wir) suchen|suchten|brauche|brauchen|brauchte|benötige|möchte|möchten (ein|eine|einen|etwas|noch)
        - vielleicht|eventuell|möglicherweise (wird|werden|ist|sind|klappt|gefällt)
        - mag|mögen (... sein)
        - (wird|muss) sich (noch|erst? zeigen|herausstellen)
        - bleibt abzuwarten
      conditions:
        - (<start>|aber|und|nur) wenn|sofern
        - (<start>|aber|und|für) wer|jemanden
        - falls
        - (<start>|aber|und|nur) solange|vorausgesetzt|angenommen
        - für den fall
        - es sei denn
        - (<start>) sollte|sollten (es|er|sie|der|die|das|sich ... <comma> werde|melde|dann|gebe|kaufe|schicke|ändere|komme|kommen)
        - (<start>) sobald (ich|wir ... <comma> werde|werden|buche|kaufe|bestelle|melde|gebe|schreibe)
      fears:
        - hatte|hatten (ich|wir? <word>? angst|sorge|bedenken|zweifel <comma> dass|ob|es|der|die|das)
        - befürchtete|befürchteten|fürchtete|fürchteten
        - hatte|hatten|habe|haben (... befürchtet)
      appearances:
        - (sah|sahen|sieht|sehen|wirkte|wirkten|wirkt <word>?) auf dem|den foto|fotos|bild|bildern
        - (<start>) auf dem|den foto|fotos|bild|bildern|papier (sah|sahen|sieht|sehen|wirkte|wirkten|wirkt|klingt|klang)
        - klang|klangen|klingt (... <comma> aber|doch|war|ist)
        - sah|sahen|wirkte|wirkten (... <comma> war|waren es|er|sie aber|jedoch|dann|leider)
    not_cues:
      held_opinions:
        - (als|wie ich|wir?) dachte|dachten|erwartete|hoffte
        - (nicht|nie) gedacht|erwartet
        - hätte|hätten (... nicht|nie|kaum besser|gedacht|schöner)
        - (besser|schöner) hätte|hätten|könnte
        - könnte|könnten (... nicht|kaum besser|schöner|zufriedener|glücklicher)
        - hätte|hätten|hatte|hatten|habe (... mehr|besseres|anderes|anders|besser erwartet|erhofft|vorgestellt|versprochen)
        - hätte|hätten (ich|wir? gern|gerne|lieber mehr)
        - (als) wäre|wären|hätte|hätten
        - hätte|hätten (... früher|eher kaufen|gekauft|bestellen)
        - hätte|hätten (... sparen|schenken|draus|daraus)
        - (wie|so es|er|sie|man <word>?) sollte|sollten|müsste
        - (so|genauso) sollte|sollten|müsste
        - sollte|sollten (man|jeder|sie ... gelesen|gesehen|probiert|probieren|lesen|besuchen|besucht|erlebt)
        - (als|wie|was ich|wir <word>? <word>?) erwartete|erhoffte|dachte|dachten|befürchtete|suchte|suche|wollte
        - (gewünscht|vorgestellt|erhofft|erwartet|gedacht) hätte|hätten|hatte|hatten
        - hatte|hatten|habe|haben|hab (... nicht|nie ... erwartet|gerechnet)
        - wünschte|wünschten (<comma> ... früher|eher entdeckt|gekauft|gefunden|gelesen|bestellt)
        - wünschte|wünschten (<comma> alle|jeder|jedes|jede)
        - wäre|wären (... länger geblieben)
        - (danke|ja|nein|so|davon|wieder) <comma> bitte
    boundaries:
      # The comma before the clause that is wished for or expected.
      clause_leads:
        - (dachte|dachten|gedacht|gehofft|erwartet|angenommen|ausgegangen|glaubte|hoffte|hoffe|hoffen|hoffnung|wünschte|gewünscht|wünschen|sehen|schauen ich|wir?) <comma> (~aber|doch|jedoch|leider|und|fehlanzeige|vergeblich|vergebens|umsonst)
        - (schön|toll|gut|besser wäre es? gewesen?) <comma> (wenn)
        - (angst|sorge|bedenken|zweifel|befürchtet|befürchtete|fürchtete|glaubten|hoffte|hofften|erwartete|erwartung|annahme|meinen|denken|erwarten|annehmen|sagen|behaupten|vorausgesetzt|angenommen|abzuwarten|zeigen|zeit|fall|denn|gerechnet ich|wir? schon|erst|zuerst|eigentlich?) <comma> (~aber|doch|jedoch|leider|und|fehlanzeige|vergeblich|vergebens|umsonst)
        - (dachte|dachten ich|wir|mir? schon|erst|zuerst|eigentlich|wirklich|noch) <comma> (~aber|doch|jedoch|leider|und|fehlanzeige|vergeblich|vergebens|umsonst)
        - (davon aus) <comma>
        - (lernen|versuchen) <comma> (... zu)
        - (nahm|nahmen ich|wir? an) <comma>
        - (wäre|wären|hätte|hätten|funktionierte) <comma> (<would>)
        - (wärs|wär|wäre es? s?) <comma> (wenn)
        - (fehlt|fehlte|fehlen) <comma> (ist|sind|war|waren)
      # The writer says that it came true.
      confirmations:
        - <comma> und so|das war|ist|kam es (auch? <end>)
        - und so|das war|ist|kam es (auch? <end>)
        - <comma> und wurde|wurden nicht enttäuscht
        - und wurde|wurden nicht enttäuscht
        - <comma>|<dash>|<full_stop> und? genau? so|das war|ist|kam es (dann? auch? <end>)
        - <comma>|<dash>|<full_stop> und das|die ist|war|sind|waren er|sie|es (auch|wirklich|tatsächlich? <end>)
        - und das|die ist|war|sind|waren er|sie|es (auch|wirklich|tatsächlich? <end>)
        - <comma>|<dash> und genau das|den|die (habe|haben|bekam|bekamen|ist|war)
        - und genau das|den|die (habe|haben|bekam|bekamen|ist|war)
        - und bin|sind|wurde|wurden fündig
        - <comma>|<dash> und? leider? zu recht
      outcomes:
        - und (bekam|bekamen|habe|bin|wurde|wurden|dann|jetzt|nun)
        - leider|stattdessen|schade
        - und (bekommen|erhielt|erhielten|fand|fanden|kam|geliefert|haben)
    stop_at: [punctuation, emoji, nexus, confirmations, outcomes]
    pass_over: [clause_leads]
    void_at: [confirmations]
    right: 12
    praise: 0
    blame: 0.2
    rules:
      wishes: {if_praise: -1, blame: 0.8}
      demands: {if_praise: -0.9, blame: 0.7}
      counterfactuals: {if_praise: -0.8, blame: 0.7}
      expectations: {if_praise: -0.9, if_blame: 0.2}
      suggestions: {left: 8, right: 0, blame: 0.7, if_praise: -0.8}
      requests: {right: 4, if_praise: -0.3}
      hopes: {praise: 0.05}
      conditions: {praise: 0.15, blame: 0.5, right: 10}
      fears: {blame: 0, if_blame: 0.3}
      appearances: {blame: 0.6, if_praise: -0.4}
    examples:
      - Ich wünschte, [das Zimmer sei sauber].
      - Das Personal könnte [freundlicher sein].
      - Es wäre [ein toller Abend geworden].
      - "[Ein sauberes Bad] wäre schön gewesen."
      - Ich dachte, [es ist stabil] und wurde enttäuscht.
      - Hoffentlich [hält es].
      - Falls [es kaputt geht], melde ich mich.
      - Wir baten um [ein ruhiges Zimmer].
      - Ich dachte, es wird toll, und so war es.
      - Besser als ich dachte und sehr leise.
      - Ich würde es wieder kaufen.
      - Ich hatte [Angst], [dass es wackelt].
      - Auf den Fotos [sah es gemütlich aus].
      - Die Kellner müssen [freundlicher werden].
      - Wenn [es nur leiser] wäre!
      - Ich wünschte, ich hätte es früher gekauft.

  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_marks: [<question_mark>]
      indirect_questions:
        - ob
        - (frage mich|uns <comma>) wie|welche|welcher|welches|wo
        - (<start>) kennt|weiß|kann|hat jemand
    not_cues:
      tag_questions:
        - (oder|gell|gelle|ne|wahr|was|ernsthaft|hallo) <question_mark>
        - (stimmts|okay|ok|ja) <question_mark>
      answered_yes:
        - <question_mark> (ja|klar|absolut|definitiv|unbedingt|jawohl|natürlich|sehr|top|super|perfekt <end>|und|aber)
        - <question_mark> (auf jeden fall)
        - <question_mark> (aber|oh|na|ganz|ein? klar|klares? ja|klar|sicher|jein|allerdings|doch|jederzeit|sofort|total|immer|selbstverständlich|freilich|zweifellos|eindeutig|durchaus|absolut|definitiv <end>|und|aber)
        - <question_mark> (und wie|ob <end>)
        - <question_mark> (ohne jeden? zweifel|frage)
        - <question_mark> (auf alle fälle)
        - <question_mark> (jeden cent)
        - <question_mark> (ist|war|sind|hat|tut es|er|sie <end>)
        - <question_mark> (ja <comma>? sehr|absolut|total|klar|voll|wirklich|auf|definitiv|unbedingt)
      outbursts:
        - <exclamation_mark>
      answered_indirectly:
        - ob (... <question_mark> ja|klar|absolut|definitiv|natürlich|sehr|und|auf|unbedingt)
    boundaries:
      rhetorical:
        - warum|wieso|weshalb|wozu
        - wie kann|können|konnte
        - was soll|will|für
        - (das) nennt|nennen (ihr|sie|man|sich)
        - wo bleibt|bleiben
        - wer braucht|kauft|denkt
        - gehts|geht (es? noch)
        - gibt es etwas|was (besseres|schöneres|schlimmeres)
        - wie (konnten|schwer|dreist|blöd|dumm|bitte)
        - wer (will|bitte|liebt|mag|kommt|baut|macht|verkauft)
        - was (ist das für)
        - was (gibt es besseres|schöneres)
        - ernst|ernsthaft|scherz|witz|verarschen|veräppeln
        - zu viel verlangt
        - (<start>|und) das soll
        - schon wieder
        - (ist|war|sind|waren <word>? <word>?) immer so
        - so (ein|eine|einen|etwas|was)
        - solche|solchen|solch|derart|dermaßen
        - diesen|dieser|dieses|diese (schrott|mist|müll|dreck|frechheit|zumutung)
        - (ist|war|sind) das|der|die|es|er|sie nicht
        - (geht|gehts es?) noch (<word>)
        - kann man (... noch|mehr)
        - nennt|nennen ihr|sie (das|sowas|so)
        - kann|könnte (... schöner|besser|leckerer|perfekter|schlimmer sein)
      # Where a question starts in a text without punctuation.
      openings:
        - was (nun|jetzt|tun|kann|mache)
      alternatives:
        - <comma> (oder <word>)
    stop_at: [punctuation, emoji, nexus, rhetorical, openings]
    void_at: [rhetorical]
    praise: 0
    blame: 0.15
    rules:
      question_marks: {left: 14, right: 0}
      indirect_questions: {right: 6}
    pass_over: [alternatives]
    examples:
      - "[Ist das Frühstück gut]?"
      - Ich weiß nicht, ob [es wasserdicht ist].
      - Kam kaputt an was [nun]?
      - Wie kann ein Hotel so schmutzig sein?
      - Schön, oder?
      - Lohnt es sich? Ja.
      - Was ist das für ein Schrott?!
      - "[Ist es gut], [oder ist das andere besser]?"
      - Ob es gut ist? Ja.

  reported:
    description: Adverts, claims and other people's views, unless the writer agrees.
    cues:
      claims:
        - angeblich/p|vermeintlich/p|sogenannt/p|theoretisch
        - laut hersteller|beschreibung|werbung|verkäufer|anbieter|verpackung|produktbeschreibung|artikelbeschreibung|website|webseite|homepage|katalog|prospekt|klappentext|angebot|karte
        - hersteller|beschreibung|werbung|verkäufer|anbieter|verpackung|website|katalog|prospekt|klappentext|kellner|hotel verspricht|versprach|behauptet|behauptete|sagt|sagte|wirbt|suggeriert|meinte
        - (wird|wurde|werden|wurden|ist <word>? <word>?) als (... beworben|angepriesen|verkauft|angeboten|beschrieben)
        - beworben|geworben|versprochen|angepriesen wird|wurde|wurden|war|waren
        - soll|sollen (... sein)
        - <advert> <saying>|<promising>
        - <saying>|<promising> der|die|das <advert>
        - laut|gemäß|lt der|dem|den? <advert>
        - (der|dem) <advert> zufolge|nach
        - (in|im|auf der|dem? <advert>) steht|stand|heißt|hieß
        - (sie|man|er) verspricht|versprechen|versprach|versprachen|wirbt|werben|behauptet|behaupten
        - (<start>) beworben|angepriesen|verkauft|angekündigt|beschrieben|angeboten als
        - (<start>) als (... beworben|angepriesen|verkauft|angekündigt)
        - (uns|mir) wurde|wurden|war (... versprochen|zugesagt|zugesichert|angekündigt)
        - wurde|wurden|hatte|hatten|hat (uns|mir ... versprochen|zugesagt|zugesichert|angekündigt)
        - (in der) theorie
        - vorgeblich/p|selbsternannt/p|versprochene|versprochenen|beworbene|beworbenen|angepriesene|angepriesenen
        - nennt|nennen ihr|sie|man|sich (das|sowas|so|also|hier ... <question_mark>)
        - (das|sowas) nennt|nennen ihr|sie|sich
        - (hotel|haus|anlage|restaurant|ding|teil|ganze) nennt|schimpft sich
        - (wird|wurde|werden|wurden ...) als (... gefeiert|gelobt|gepriesen|bezeichnet|gehandelt|beworben|angepriesen|vermarktet)
      # What a story is about is no verdict on it.
      plots:
        - (buch|roman|geschichte|film|band|krimi|thriller|er|es|sie) handelt|erzählt (von|vom|davon)
        - (buch|roman|geschichte|film|band|teil|krimi|thriller) geht es (<word>? um|darum)
        - (<start>) es geht (um <story_articles>|liebe|schuld|krieg|freundschaft|verlust|tod ~preis|geld|motiv|prinzip|qualität|lieferung|bestellung|rechnung)
        - (<teller>) schildert|beschreibt|thematisiert|behandelt|erzählt|beleuchtet (<story_articles>|die|das|den|wie|vom|von)
        - (geschichte|roman|handlung|film|buch|krimi) spielt (in|im|zur|während|auf|vor|nach)
        - im mittelpunkt|zentrum|vordergrund steht|stehen (<story_articles>|der|die|das)
        - (<start>) zum inhalt
        - (<start>) inhalt|handlung (<colon> ein|eine|als|der|die|nach)
        - (ist) die geschichte (eines|einer|von|zweier)
        - (<start> der|die|unser|unsere) protagonist|protagonistin|hauptfigur|held|heldin (leidet|verliert|kämpft|muss|flieht|gerät|lebt|erfährt|entdeckt|findet|hasst|liebt)
      # Words that only a story has, which make their sentence a part of it.
      story_events:
        - mord|morde|morden|mordes|mordfall|mordserie|mörder|mörders|mörderin|serienmörder|serienkiller|ermordet/p|leiche/n|selbstmord
        - kommissar|kommissarin|kommissars|ermittler|ermittlerin|detektiv|detektivin|inspektor|polizist|polizistin|täter|täters|entführer
        - entführt|entführung|vergewaltigt|gefoltert|verhaftet|hingerichtet|erschossen|getötet|gemobbt|deportiert|misshandelt
        - soldat|soldaten|witwer|witwe|waise|waisenkind|stiefvater|stiefmutter|zauberer|dämon|dämonen|seuche
        - (im|nach|während|vor dem|des|ersten|zweiten?) krieg|krieges|weltkrieg|weltkriegs|bürgerkrieg
        - (nach|seit dem <word>?) tod (ihrer|seiner|ihres|seines|des|der)
        - (~akku|handy|motor|gerät) stirbt (bei|an|ihr|ihre|sein|seine|der|die|im)
        - (~ich|mich|uns|sofort|gleich|direkt|man) verliebt|verlieben (sich|sie|er <word>? in|ineinander)
        - (als|dass <word> mann|frau|freund|verlobter sie|ihn) betrügt|verlässt
        - schwört rache
        - flieht|fliehen (vor|aus|nach)
        - erkrankt (... an)
      hearsay:
        - alle|viele|manche|andere|freunde|kollegen|leute|kritiker|bewertungen|rezensionen sagen|sagten|meinen|meinten|behaupten|schreiben|schrieben|finden|fanden
        - freund|freundin|kollege|kollegin|nachbar|nachbarin|bekannter|bekannte sagte|meinte|behauptete|versicherte (<comma> ... sei|wäre|seien)
        - man sagt|sagte|hört|liest
        - es heißt|hieß
        - (habe|hatte|haben|hatten) gehört|gelesen (<comma> dass)
        - (aufgrund|wegen|nach) der|den (vielen|ganzen|überwiegend? <word> bewertungen|rezensionen|kritiken)
        - <public> <saying>
        - <public> (hatten|haben ... gesagt|erzählt|behauptet|geschrieben|gewarnt)
        - <companion>|kellner|kellnerin|wirt|mitarbeiter|mitarbeiterin|berater <saying> (<comma> ... sei|wäre|seien|wären|soll)
        - laut|gemäß den|der|meiner|meinem|meinen|vielen|einigen? <public>|<companion>|internet|test|tripadvisor|google
        - (in|im den|der|vielen? <public>|internet|forum) steht|stand|heißt|hieß|liest
        - (mir|uns) wurde gesagt|erzählt|berichtet|versichert
        - man hat|hatte mir|uns gesagt|erzählt|versichert
        - hatte|hatten|habe|haben|hab (... gehört|gelesen <comma> dass|es|das|der|die)
        - hatte|hatten|habe|haben|hab (<word>? <word>? <word>? gutes|schlechtes|positives|negatives <word>? <word>? <word>? gehört|gelesen)
        - gilt|galt|gelten als
        - den ruf
        - (<start>) für manche|viele|einige|andere (ist|mag|sind)
        - (<start>) im internet|netz (wird|wurde|werden|loben|schwärmen|sagen)
      # What others feel counts for little only where the writer goes on to differ.
      others_views:
        - alle|viele|manche|andere (lieben|loben|schwärmen|mögen|hassen|empfehlen|meckern)
      # What others feel gives way to the writer's own view.
      views_before_mine:
        - <public>|<companion> (<word>? <stance>)
        - <public>|<companion> (ist|war|sind|waren <word>? <word>? begeistert|enttäuscht|zufrieden|unzufrieden|angetan)
      views_after_mine:
        - (ich|mir ... ... <comma> aber|obwohl|während|doch|auch? wenn? mein|meine|die?) <public>|<companion> (<word>? <word>? <stance>)
      # The source comes last: "Ein Traumhotel, sagt der Prospekt."
      closing_sources:
        - (<comma>|<dash>|<quote> so?) <saying>|<promising> zumindest|jedenfalls? der|die|das|mein|meine? <advert>|<public>|<companion>|man (<sentence_end>|<edge>)
        - (<comma>|<dash> zumindest|jedenfalls?) laut <advert>|<public> (<sentence_end>|<edge>)
        - (<comma>|<dash>) hieß|heißt es (<end>)
      # A claim that the writer goes on to contradict is a complaint.
      belied_claims:
        - angeblich|versprochen|versprach|verspricht (... <comma> aber|doch|jedoch|tatsächlich|stattdessen|in|wir|bekommen)
    not_cues:
      agreed:
        - (wie|was der|die|das) hersteller|beschreibung|werbung|verkäufer verspricht|versprach|sagt
        - (wie|was der|die|das) <advert> <saying>|<promising>
        - (wie|was es|er|sie|man) verspricht|versprechen|versprach
        - (wie) <public> <saying>
    boundaries:
      agreement:
        - <comma>|<full_stop> und das stimmt (auch? <end>)
        - <comma>|<full_stop> und sie haben|hatten recht
        - <comma> zu recht
        - und das stimmt (auch? <end>)
        - <comma>|<full_stop>|<dash> und? das|es stimmt (auch|wirklich|tatsächlich? <end>)
        - <comma>|<full_stop>|<dash> und? er|sie|die hat|hatte|haben|hatten völlig|absolut|leider? recht
        - <comma>|<full_stop>|<dash> und? ich|wir|das|dem kann|können (ich|wir|das|es|dem|mich? nur|voll|leider? bestätigen|zustimmen|anschließen)
        - <comma>|<full_stop>|<dash> und ich|wir auch (<end>)
        - <comma>|<dash> und? völlig|leider? zurecht
      # The writer's verdict ends a retelling.
      verdicts:
        - buch|roman|film|krimi|thriller|schreibstil|stil|sprache|figuren|charaktere|dialoge|auflösung|seiten|meisterwerk
        - ich|mir|mich|uns|man|leider|schade|zu (~unrecht|tode|einem|einer|ihrem|ihrer|seinem|seiner)
        - spannend/adj|packend/adj|fesselnd/adj|berührend/adj|bewegend/adj|großartig/adj|grandios/adj|gelungen/adj|sympathisch/adj|authentisch/adj|lesenswert/adj|interessant/adj|toll/adj|super|gut|genial/adj|einfühlsam/adj|eindrucksvoll/adj|meisterhaft/adj|überzeugend/adj|glaubwürdig/adj
        - langweilig/adj|vorhersehbar/adj|unglaubwürdig/adj|unsympathisch/adj|kitschig/adj|klischeehaft/adj|langatmig/adj|unlogisch/adj|nervig/adj|nervt|blass/adj|flach/adj|zäh/adj|schlecht|schwach|enttäuschend/adj|konstruiert/adj|unrealistisch/adj|lächerlich/adj
        - (ist|war|sind|waren|bleibt|bleiben|wirkt|wirken) sehr|so|total|einfach|echt|wirklich|viel|nicht|unglaublich|absolut|ziemlich|etwas|früh|schnell|sofort|von
        - (wusste|weiß|ahnte|klar ...) wer
      claim_leads:
        - (sagen|sagten|sagt|sagte|meinen|meinten|meinte|behaupten|behauptet|verspricht|schreiben|heißt|hieß|gehört|gelesen) <comma>|<colon>
        - (<saying>|<promising>|steht|stand|liest|hört|gesagt|erzählt|versichert|ruf) <comma>|<colon> (~aber|doch|ich|und)
        - (heißt|hieß es) <comma>|<colon>
        - (<saying> mir|uns) <comma>
        - <comma>|<dash> (so|zumindest|jedenfalls? <saying>|<promising>|laut|hieß|heißt)
      own_view:
        - <comma>|<full_stop>|<semicolon>|<dash> aber|doch? ich|mir|mich (~auch|ebenfalls|ebenso|bin|habe|hab|werde|kann|würde|kaufe|bestelle|empfehle)
        - <comma> aber|doch ich|mir|mich
        - <comma> aber? für mich
        - <comma> aber? uns (~auch|ebenfalls|ebenso)
        - <comma> aber? wir (nicht|gar|überhaupt|leider|eher|fanden|finden)
    stop_at: [punctuation, emoji, nexus, agreement, outcomes]
    pass_over: [claim_leads]
    void_at: [agreement]
    right: 12
    praise: 0
    rules:
      claims: {blame: 0.7, if_praise: -0.5}
      plots: {praise: 0.1, blame: 0.05, stop_at: [sentence_end, emoji, nexus, verdicts], right: 20}
      story_events: {left: 12, right: 16, praise: 0.15, blame: 0.15, stop_at: [sentence_end, emoji, verdicts]}
      hearsay: {blame: 0.1}
      others_views: {blame: 0.1, pass_over: [comma], only_at: [nexus]}
      views_before_mine: {blame: 0.1, stop_at: [punctuation, agreement, own_view], only_at: [own_view]}
      views_after_mine: {blame: 0.1}
      closing_sources: {left: 10, right: 0, blame: 0.3}
      belied_claims: {blame: 0.7, if_praise: -0.9}
    examples:
      - Laut Hersteller [ist es robust].
      - Alle sagen, [es sei das beste Lokal].
      - Viele [lieben es], aber ich fand es öde.
      - Viele lieben dieses Lokal.
      - Alle sagen, es sei toll, und das stimmt.
      - Es hält, was der Hersteller verspricht und mehr.
      - Mein Bruder [liebt den Film], ich finde ihn öde.
      - Ich mag es, aber meine Frau [hasst es].
      - "[Ein Traumhotel], sagt der Prospekt."
      - Der Roman handelt [von einem schlimmen Betrug].
      - "[Ein grausamer] Mörder [quält seine Opfer], packend erzählt."
      - Angeblich [leise], aber es brummt.

  historical:
    description: How things used to be.
    cues:
      former_times:
        - (<start>|war|waren|es|hier|das|ich|wir) früher|damals|einst (~als|da|geliefert|an|<end>)
        - war|waren hier|dort|es|das|ja? mal|einmal (ein|eine|gut|toll|super|besser|richtig|sehr)
        - letztes|voriges|letzten|vorigen jahr|mal|sommer (... <comma>|<full_stop> aber? dieses|diesen|diesmal|jetzt|heuer)
        - vor dem update|umbau|besitzerwechsel|pächterwechsel
        - (<start>) vor <word>? <word>? jahren|jahr|monaten (war|waren|noch|hat|haben|lief|gab|schmeckte)
        - (war|waren) vor <word>? <word>? jahren|jahr
        - (<start>) in der vergangenheit
        - (<start>) bisher|bislang|sonst|normalerweise (... ... <comma>|<full_stop> aber|doch? diesmal|jetzt|dieses|heute|nun|seit)
        - (<start>) vorher|zuvor|ursprünglich|ehemals (war|waren|hatte|hatten|lief|ging|konnte)
        - (<start>|war|waren) beim letzten|ersten mal|besuch|aufenthalt (... ... <comma>|<full_stop> aber|doch? diesmal|jetzt|dieses|heute|beim|nun)
        - unter dem|der|den alten|früheren|vorherigen (besitzer|pächter|leitung|wirt|koch|inhaber|führung)
        - vor der renovierung|übernahme|umstellung|aktualisierung
        - vor dem letzten|neuen update
        - (hat|habe|haben|fand|mochte|liebte|lief|funktionierte|schmeckte|gab <word>? <word>? <word>?) früher (~als|da|geliefert|an|<end>|gekauft|entdeckt|bestellt|schon)
        - war|waren mal|einmal (mein|meine|unser|unsere|das|der|die|so|schön|lecker|klasse|top|wirklich|echt)
        - jahrelang (... ... <comma>|<full_stop> aber|doch? jetzt|nun|seit|inzwischen|mittlerweile)
        - einstige|einstigen|einstiger
        - (<start>) bis letztes|voriges|vor (<word> <word>? war|waren)
        - (<start>) davor (lief|liefs|war|waren|ging|hat|funktionierte)
        - (<start>) bis dahin|dato (war|waren|lief|ging|hat|funktionierte)
        - (<start>) bisher|bislang|sonst (war|waren ich|wir ... immer|stets)
      beginnings:
        - anfangs|zunächst|zuerst|anfänglich/p
        - am|zu anfang|beginn
        - auf den ersten blick
        - (die|den) ersten (<word>? tage|tagen|wochen|monate|monaten|male)
        - (der) erste eindruck (... ... <comma>|<full_stop> aber|doch|jedoch|leider|allerdings)
        - (<start>) erst (war|waren|fand|lief|sah|hat|hatte|dachte|ging|funktionierte)
        - im ersten moment
        - in der ersten woche|nacht|zeit
        - (<start>) <word> <period> (lang? lief|funktionierte|war|ging|hat ... <comma> dann|danach|jetzt)
      closing_times:
        - (~<start>) bis zum letzten|neuen? update
        - (<word>) <comma> bis (es|er|sie|der|die|das ... kaputt|ausfiel|brach|riss|aufgab)
      # What follows ends the time before it.
      breaks:
        - (<comma>|<dash> aber|und|doch?) dann|danach|seitdem|seither (<word>? <word>? <word>? <word>? kaputt|defekt|tot|schluss|nichts|nicht|gebrochen|gerissen|aus|ab|auf)
        - (<comma>|<dash> aber|doch?) seit dem|der (letzten|neuen? update|umbau|renovierung|besitzerwechsel|übernahme)
        - (<comma>) solange es|er|sie (hielt|funktionierte|lief|ging)
    boundaries:
      present: [jetzt, nun, heute, inzwischen, mittlerweile, dann, danach, diesmal, später]
      continuity:
        - und (<word>? <word>? immer noch)
        - <comma> und (<word>? <word>? <word>? immer noch)
        - <comma> und (<word>? <word>? <word>? noch immer|heute)
        - und (<word>? <word>? <word>? noch immer|heute)
        - <comma> und daran hat sich nichts
      turn_leads:
        - <comma>|<dash> (aber|und|doch? dann|danach|seitdem|seither|seit|solange|bis)
    stop_at: [punctuation, emoji, nexus, present, continuity]
    void_at: [continuity]
    right: 12
    praise: 0.1
    blame: 0.1
    rules:
      former_times: {if_praise: -0.9, if_blame: 0.3}
      beginnings: {praise: 0.2, blame: 0.3}
      closing_times: {left: 8, right: 0, blame: 0.8, if_praise: -0.9}
      breaks: {left: 10, right: 0, blame: 1, if_praise: -0.8, pass_over: [turn_leads]}
    examples:
      - Früher [war es toll], jetzt stürzt es ab.
      - Anfangs [war ich skeptisch], dann begeistert.
      - Davor [lief er prima], jetzt ist er stumm.
      - "[Lief super] bis zum Update."
      - Früher war es gut und ist es immer noch.
      - Das Paket kam früher als gedacht.
      - "[Lief prima], dann war es kaputt."

  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - mein|meine|unser|unsere alter|alte|altes|alten|vorheriger|vorherige|vorheriges|voriger|voriges|bisheriger|bisheriges
        - (der|das|die) vorgänger|vorgängermodell|konkurrenz|original (ist|war|hat|hatte|hält|hielt|bietet|macht|kann)
        - andere hersteller|marken|hotels|anbieter|produkte|restaurants|geräte|modelle|apps (sind|waren|haben|bieten|machen|können|schaffen)
        - (hotel|restaurant|lokal|café|laden|bäcker) nebenan|gegenüber (ist|war|hat|bietet)
        - (<start>) mein|meine|unser|unsere letzter|letztes (<word> war ... <comma> dieser|dieses|der|das)
        - (<start>) nebenan|gegenüber (isst|schmeckt|bekommt)
        - woanders|anderswo (ist|gibt|isst|bekommt|schmeckt)
        - (habe|hab|haben ... einen|eine|ein) anderen|andere|anderes (... gekauft|bestellt|besorgt)
        - (<start>|aber) der|die|das <competitor>? nebenan|gegenüber
        - (<start>|aber der|die|das|im|beim|in? der?) <competitor> von? nebenan|gegenüber
        - (<start>|aber der|die|das|im|beim|in? der?) <competitor> um die ecke (... besser|günstiger|leckerer|freundlicher|bessere|besseres|besseren)
        - (<start>|aber|da|und) bei der konkurrenz
        - (<start>|aber) bei|in|im anderen <competitor>
        - (<start>|aber jedes|jeder|jede|das|der|die?) andere <competitor>
        - (<start>|aber) der|die|das alte|vorherige|vorige|frühere (<word>? war|waren|hielt|lief|hatte|konnte|gefiel)
        - (<start>|aber) der|die|das erste teil|band|staffel|film (war ... besser|spannender|stärker|lustiger)
        - (<start>|aber) konkurrenzprodukt/n|mitbewerber|nachbarhotel
        - (<start>|aber) ihre|seine|die früheren|anderen|ersten|älteren|bisherigen (bücher|romane|bände|teile|filme|alben|staffeln waren|fand|gefielen|haben)
        - (<start>) woanders|anderswo|nebenan|gegenüber (<verbs>|<auxiliaries>|essen|kriegt)
        - (bin|sind ...) zu einem|einer anderen (... gewechselt|gegangen)
        - (bin|sind ...) zur konkurrenz
        - (<start>|aber) beim|im|bei <word> nebenan|gegenüber
        - (<start>|aber) der|die|das <word>? meiner|meines|unserer|unseres <companion>|bruders|freundes|nachbarn|kollegen|vaters (... besser|leiser|schneller|stabiler|schöner|bequemer|hochwertiger)
      # They stand after the verb, and the praise on either side.
      other_places:
        - (isst|bekommt|kriegt|gibt|findet|schläft|schmeckt|haben|habe ~nicht|nie|als|wie*) woanders|anderswo|nebenan (~nicht|nie|kaum|selten)
        - (isst|bekommt|kriegt|gibt|findet ~nicht|nie|als|wie*) bei der konkurrenz (~nicht|nie|kaum|selten)
      # What the subject is measured against is neither praised nor blamed here.
      contrasted:
        - im gegensatz|vergleich|unterschied zu|zum|zur
        - verglichen mit
        - anders als (der|die|das|mein|meine|bei|beim|andere)
        - (als) ersatz für
    not_cues:
      # Here the subject is being compared with the rival.
      yardsticks:
        - (als|wie|für|an|in|auf|ersetzt) mein|meine|unser|unsere alter|alte|altes|alten|vorheriger|vorherige|vorheriges|voriger|voriges|bisheriger|bisheriges
        - (als|wie der|das|die) vorgänger|vorgängermodell|konkurrenz|original
        - (als|wie|nirgendwo) woanders|anderswo
        - mein|meine|unser|unsere alter|alte|altes|alten (mutter|vater|eltern|oma|opa|hund|katze|kater|dame|freund|freundin)
    boundaries:
      this_one: [dieser|diese|dieses|hier, und (der|die|das neue)]
      own_verb:
        - <auxiliaries>|<verbs>
      place_commas:
        - (nebenan|gegenüber|gewechselt|gegangen|gekauft) <comma> (wo|dort|da|der|die|das)
    stop_at: [punctuation, emoji, nexus, subordinators, this_one]
    right: 10
    praise: 0
    blame: 0
    if_praise: -0.9
    if_blame: 0.4
    pass_over: [place_commas]
    rules:
      other_places: {left: 5}
      contrasted: {right: 5, praise: 0.2, blame: 0.1, if_praise: 0, if_blame: 0, stop_at: [punctuation, this_one, own_verb]}
    examples:
      - Der Vorgänger [war viel besser].
      - Mein alter [war laut und] dieser ist leise.
      - Besser als mein altes Handy.
      - "[Bessere Pizza gibt es] woanders."
      - Im Gegensatz zum [lauten Vorgänger] ist er leise.
      - Wir sind zur Konkurrenz [gewechselt], [da läuft es prima].
words:
  would:
    - würde|würden|würd
  teller:
    - autor|autorin|roman|buch|film|regisseur|regisseurin
  story_articles:
    - ein|eine|einen|zwei|drei
  public:
    - alle|viele|manche|einige|andere|jeder|leute|freunde|freunden|kollegen|bekannte|nachbarn|kritiker|fans|experten|tester|presse|blogger|influencer|rezensenten|bewertungen|rezensionen|kritiken|kommentare|kommentaren
  companion:
    - mann|frau|freund|freundin|bruder|schwester|mutter|vater|eltern|sohn|tochter|kinder|kollege|kollegin|nachbar|nachbarin|chef|schwager|partner|partnerin|bekannter
  advert:
    - hersteller|beschreibung|produktbeschreibung|artikelbeschreibung|werbung|anzeige|inserat|verkäufer|händler|anbieter|veranstalter|vermieter|verlag|verpackung|packung|etikett|website|webseite|homepage|katalog|prospekt|broschüre|klappentext|trailer|speisekarte|reiseführer|fotos|bilder
  saying:
    - sagt|sagen|sagte|sagten|meint|meinen|meinte|meinten|behaupten/v|schreibt|schreiben|schrieben|erzählen/v|berichten/v|versichern/v|beteuern/v|schwört|schwören|warnte|warnten
  promising:
    - verspricht|versprechen|versprach|versprachen|wirbt|werben|warb|suggerieren/v|garantiert|preist|preisen|pries|spricht|sprach|nennt|bezeichnet|beschreibt
  stance:
    - liebt|lieben|liebte|liebten|loben/v|schwärmen/v|mag|mögen|mochte|mochten|hassen/v|feiern/v|findet|finden|fand|fanden|hält|halten|nennen|empfehlen|empfahlen|meckern/v|schimpfen/v|klagen/v|beschweren/v|kritisieren/v|verreißen
  competitor:
    - hersteller|herstellern|marke|marken|anbieter|anbietern|produkt/n|gerät/n|modell/n|version|app/n|hotel/n|pension|restaurant/n|lokal/n|café|cafés|laden|läden|shop/n|bäcker|bäckerei|pizzeria|italiener|grieche|imbiss|kneipe|bar|werkstatt|airlines
  period:
    - tag|tage|tagen|woche|wochen|monat|monate|monaten|jahr|stunden|minuten|weile|zeit|male|wäschen
