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
      demands:
        - sollte|sollten (... sein|werden|verbessern|nachbessern|arbeiten|lernen)
        - müsste|müssten
        - könnte|könnten|dürfte|dürften (... sein|ausfallen|vertragen|gebrauchen)
        - hätte|hätten (... sein|ausfallen|machen können|dürfen|sollen|müssen)
        - erwarte|erwartet|erwarten ich|man|wir
        - braucht|brauchen|bräuchte|bräuchten (dringend|unbedingt|endlich)
        - (<start>) bitte (verpackt|verpacken|macht|machen|seid|seien|liefert|liefern|arbeitet|arbeiten|mehr|etwas)
      counterfactuals:
        - wäre|wären|wär
        - hätte|hätten
      # "Ein sauberes Bad wäre schön gewesen."
      suggestions:
        - wäre|wären <word>? <word>? schön|nett|wünschenswert|angebracht|hilfreich|toll|sinnvoll (gewesen? <end>)
      expectations:
        - dachte|dachten|glaubte|hoffte|hofften|erwartete|erwarteten|erhoffte
        - (hatte|hatten|habe|haben|hab ich|wir? eigentlich?) gedacht|gehofft|erwartet|angenommen (<comma>|dass|das)
        - hatte|hatten|habe|haben (... erhofft|gewünscht|vorgestellt)
        - hatte|hatten (... erwartet|gehofft|gefreut)
        - in der hoffnung
        - (bin|war|waren|sind ich|wir?) davon ausgegangen
      hopes:
        - hoffentlich|hoffe|hoffen
        - mal sehen|schauen
        - suche|suchte
        - auf der suche nach
        - wünsche|wünschen
      conditions:
        - (<start>|aber|und|nur) wenn|sofern
        - (<start>|aber|und|für) wer|jemanden
        - falls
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
    boundaries:
      # The comma before the clause that is wished for or expected.
      clause_leads:
        - (dachte|dachten|gedacht|gehofft|erwartet|angenommen|ausgegangen|glaubte|hoffte|hoffe|hoffen|hoffnung|wünschte|gewünscht|wünschen|sehen|schauen ich|wir?) <comma> (~aber|doch|jedoch|leider|und)
        - (schön|toll|gut|besser wäre es? gewesen?) <comma> (wenn)
      # The writer says that it came true.
      confirmations:
        - <comma> und so|das war|ist|kam es (auch? <end>)
        - und so|das war|ist|kam es (auch? <end>)
        - <comma> und wurde|wurden nicht enttäuscht
        - und wurde|wurden nicht enttäuscht
      outcomes:
        - und (bekam|bekamen|habe|bin|wurde|wurden|dann|jetzt|nun)
        - leider|stattdessen|schade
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
      suggestions: {left: 8, right: 0, if_praise: -0.8}
      hopes: {praise: 0.05}
      conditions: {praise: 0.15, blame: 0.5, right: 10}
    examples:
      - Ich wünschte, [das Zimmer sei sauber].
      - Das Personal könnte [freundlicher sein].
      - Es wäre [ein toller Abend geworden].
      - "[Ein sauberes Bad] wäre schön gewesen."
      - Ich dachte, [es ist stabil] und wurde enttäuscht.
      - Hoffentlich [hält es].
      - Falls [es kaputt geht], melde ich mich.
      - Ich dachte, es wird toll, und so war es.
      - Besser als ich dachte und sehr leise.
      - Ich würde es wieder kaufen.

  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_marks: [<question_mark>]
      indirect_questions: [ob]
    not_cues:
      tag_questions:
        - (oder|gell|gelle|ne|wahr|was|ernsthaft|hallo) <question_mark>
      answered_yes:
        - <question_mark> (ja|klar|absolut|definitiv|unbedingt|jawohl|natürlich|sehr|top|super|perfekt <end>|und|aber)
        - <question_mark> (auf jeden fall)
      outbursts:
        - <exclamation_mark>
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
      # Where a question starts in a text without punctuation.
      openings:
        - was (nun|jetzt|tun|kann|mache)
    stop_at: [punctuation, emoji, nexus, rhetorical, openings]
    void_at: [rhetorical]
    praise: 0
    blame: 0.15
    rules:
      question_marks: {left: 14, right: 0}
      indirect_questions: {right: 6}
    examples:
      - "[Ist das Frühstück gut]?"
      - Ich weiß nicht, ob [es wasserdicht ist].
      - Kam kaputt an was [nun]?
      - Wie kann ein Hotel so schmutzig sein?
      - Schön, oder?
      - Lohnt es sich? Ja.
      - Was ist das für ein Schrott?!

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
      hearsay:
        - alle|viele|manche|andere|freunde|kollegen|leute|kritiker|bewertungen|rezensionen sagen|sagten|meinen|meinten|behaupten|schreiben|schrieben|finden|fanden
        - freund|freundin|kollege|kollegin|nachbar|nachbarin|bekannter|bekannte sagte|meinte|behauptete|versicherte (<comma> ... sei|wäre|seien)
        - man sagt|sagte|hört|liest
        - es heißt|hieß
        - (habe|hatte|haben|hatten) gehört|gelesen (<comma> dass)
        - (aufgrund|wegen|trotz|nach|entgegen) der|den (vielen|ganzen|überwiegend? <word> bewertungen|rezensionen|kritiken)
      # What others feel counts for little only where the writer goes on to differ.
      others_views:
        - alle|viele|manche|andere (lieben|loben|schwärmen|mögen|hassen|empfehlen|meckern)
    not_cues:
      agreed:
        - (wie|was der|die|das) hersteller|beschreibung|werbung|verkäufer verspricht|versprach|sagt
    boundaries:
      agreement:
        - <comma>|<full_stop> und das stimmt (auch? <end>)
        - <comma>|<full_stop> und sie haben|hatten recht
        - <comma> zu recht
        - und das stimmt (auch? <end>)
      claim_leads:
        - (sagen|sagten|sagt|sagte|meinen|meinten|meinte|behaupten|behauptet|verspricht|schreiben|heißt|hieß|gehört|gelesen) <comma>|<colon>
    stop_at: [punctuation, emoji, nexus, agreement, outcomes]
    pass_over: [claim_leads]
    void_at: [agreement]
    right: 12
    praise: 0
    rules:
      claims: {blame: 0.7, if_praise: -0.5}
      hearsay: {blame: 0.1}
      others_views: {blame: 0.1, pass_over: [comma], only_at: [nexus]}
    examples:
      - Laut Hersteller [ist es robust].
      - Alle sagen, [es sei das beste Lokal].
      - Viele [lieben es], aber ich fand es öde.
      - Viele lieben dieses Lokal.
      - Alle sagen, es sei toll, und das stimmt.
      - Es hält, was der Hersteller verspricht und mehr.

  historical:
    description: How things used to be.
    cues:
      former_times:
        - (<start>|war|waren|es|hier|das|ich|wir) früher|damals|einst (~als|da|geliefert|an|<end>)
        - war|waren mal|einmal (ein|eine|gut|toll|super|besser|richtig|sehr)
        - letztes|voriges|letzten|vorigen jahr|mal|sommer (... <comma>|<full_stop> aber? dieses|diesen|diesmal|jetzt|heuer)
        - vor dem update|umbau|besitzerwechsel|pächterwechsel
      beginnings:
        - anfangs|zunächst|zuerst|anfänglich/p
        - am|zu anfang|beginn
        - auf den ersten blick
        - (die|den) ersten (<word>? tage|tagen|wochen|monate|monaten|male)
      closing_times:
        - (~<start>) bis zum letzten|neuen? update
        - (<word>) <comma> bis (es|er|sie|der|die|das ... kaputt|ausfiel|brach|riss|aufgab)
    boundaries:
      present: [jetzt, nun, heute, inzwischen, mittlerweile, dann, danach, diesmal, später]
      continuity:
        - und (<word>? <word>? immer noch)
    stop_at: [punctuation, emoji, nexus, present, continuity]
    void_at: [continuity]
    right: 12
    praise: 0.1
    blame: 0.1
    rules:
      former_times: {if_praise: -0.9}
      beginnings: {praise: 0.2, blame: 0.3}
      closing_times: {left: 8, right: 0, if_praise: -0.9}
    examples:
      - Früher [war es toll], jetzt stürzt es ab.
      - Anfangs [war ich skeptisch], dann begeistert.
      - "[Lief super] bis zum Update."
      - Früher war es gut und ist es immer noch.
      - Das Paket kam früher als gedacht.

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
    not_cues:
      # Here the subject is being compared with the rival.
      yardsticks:
        - (als|wie|für|an|in|auf|ersetzt) mein|meine|unser|unsere alter|alte|altes|alten|vorheriger|vorherige|vorheriges|voriger|voriges|bisheriger|bisheriges
        - (als|wie der|das|die) vorgänger|vorgängermodell|konkurrenz|original
    boundaries:
      this_one: [dieser|diese|dieses|hier, und (der|die|das neue)]
    stop_at: [punctuation, emoji, nexus, subordinators, this_one]
    right: 10
    praise: 0
    blame: 0
    if_praise: -0.9
    if_blame: 0.4
    examples:
      - Der Vorgänger [war viel besser].
      - Mein alter [war laut und] dieser ist leise.
      - Besser als mein altes Handy.
