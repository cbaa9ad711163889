# What negates, what only seems to, and what ends a scope. Each group has examples in examples.yaml.
cues:
  particles: [ne, ni, niti]
  # Be, have, will and the prohibitive are written as one word with their negation.
  negative_verbs: [<not_be>, <not_have>, <not_will>, nemati, nemajući, nemoj, nemojmo, nemojte]
  negative_words: [niko, nitko, nikog, nikoga, nikom, nikome, nikomu, nikim, ništa, ničeg, ničega, ničem, ničemu, ničim,
    nijedan/decl, nikakav/decl, ničiji/decl, nikad, nikada, nigde, nigdje, nikud, nikuda, nikamo, niotkud, niotkuda,
    nikako, nimalo, nipošto, nikoliko]
  # Common misspellings. They are listed, since most words in ne- are no cues (nebo, nedelja, neki).
  fused: [nebi, nebih, nebismo, nebiste, nemogu, nemože, nemožeš, nemožemo, nemožete, neznam, neznaš, nezna, neznamo,
    neznate, neznaju, nemoram, nemora, nemoraš, netreba, nesmem, nesme, nesmije, neželim, neželi, nemislim, neverujem,
    nevjerujem, nerazumem, nerazumijem, nekapiram, nevidim, nesećam, nesjećam, nepostoji, neide, nedaj,
    nevalja, nevaljaju, neradi, nerade, nevredi, nevrijedi, nevolim, nevoli, nesviđa, nedopada, nepreporučujem,
    neslažem, nezaslužuje, nekupujte, neisplati, nefunkcioniše, nishta, nechu, neche, nisma, nidje]

  # "Bez" negates only its noun phrase, whose length shows in the word that follows it.
  without: [bez]
  without_one_word:
    - bez (~<verb>|da|ikakve|ijedne|trunke|-og|-eg|-ih <after_phrase>)
    - bez (<trouble> ~i|ili|<comma>)
    - nedostatak|manjak|odsustvo (<word> <auxiliary>)
  without_two_words:
    - bez (~da|<end> ~i|ili|<end> <after_phrase>)
    - bez (ikakvih|ikakve|ijedne|većih|imalo|mnogo|puno <trouble> ~i|ili|<comma>)

  # Words that negate by their meaning. Under another negation they cancel it.
  lacking:
    - nedostaje|nedostaju|nedostajao|nedostajala|nedostajalo|nedostajali|nedostajale|nedostajati|nedostajaće
    - fali|fale|falio|falila|falilo|falili|falile|faliti|faliće
    - manjka|manjkaju|manjkao|manjkala|manjkalo|manjkali|manjkale|manjkati
    - izostaje|izostaju|izostao|izostala|izostalo|izostali|izostale
    - lišen/decl
    - oskudevati/v|oskudijevati/v
    - prestati/v|prestajati/v|odbiti/v|odbijati/v (<clitic>* da|-ati|-iti|-eti)
    - propustiti/v|zaboraviti/v (<auxiliary> da|-ati|-iti|-eti)
    - daleko (<clitic>* <been>|ovo|to? od toga|savršenstva|istine|ideala|remek|-og|-eg|-ih|-ne|-re)
    - teško (<auxiliary>? da)
  absence:
    - nedostatak|nedostatka|nedostatku|nedostatkom|manjak|manjka|manjku|manjkom (-a|-e|-i|-og|-eg|-ih)
    - odsustvo/n|izostanak/n (-a|-e|-i|-og|-eg|-ih)

  # A bare "no" negates nothing that follows.
  answers:
    - (<start>) ne (<comma>)
  # A cue that closes its clause negates what stands before it.
  trailing:
    - <not_be>|<not_have> (<been>|<had>? baš|uopšte|uopće|nimalo|nikako|nikakav/decl|sigurno|više? <end>)
    - ne (bih|bi|bismo|postoji|postoje <end>)
    - (~<negated_verb>|ništa <pronoun_clitic>?) nedostaje|nedostaju|fali|fale|izostaje|izostao|izostala|izostalo (<end>)
  # A negative reply negates its question or heading.
  replies:
    - (<question_mark>|<colon>|<dash> ma|pa|baš|nažalost|uopšte|uopće|sigurno|apsolutno? i?) <negated_verb>|nimalo|nikako|nipošto|nikad|nikada (baš|bih|bilo|ih|ga|je? <end>)
    - (<question_mark>|<colon>|<dash> ma?) ni (najmanje|malo|slučajno|blizu|približno|govora <end>)
  # "I thought it would be good, but it was not": the cue denies the clause before it.
  denials:
    - (ali|al|a|međutim|no <comma>? <hedge>* <comma>?) <not_be> (<been>? baš|uopšte|uopće|nimalo|nažalost? tako|slučaj|takav|takva|takvi? <end>)
    - (ali|al|a u stvarnosti|praksi|realnosti) <not_be> (<been>? <end>)
    - (ali|al|a|međutim|no <hedge>*) ne (<sentence_end>|<edge>)
    - (<full_stop>|<ellipsis> e? pa? <hedge>* <comma>?) <not_be> (<been>? tako? <sentence_end>|<edge>)
  # The writer, the facts or the present deny the clauses before: "everyone loves it, I do not".
  dissents:
    - (<others>|nekome|nekom|nekima|drugima|mnogima|svima|možda ... ... <comma>? a|ali|al? ja|mi|meni|nama|mene|nas baš|ipak|lično|bogami?) <not_be>|ne (baš|bio|bila|bili? <end>)
    - (<comma>|a|ali|al|međutim sad|sada|danas|odavno|već? više) <not_be>|ne (tako|takav|takva|takvi? <end>)
    - (<comma>|a|ali|al|međutim sad|sada|danas|odavno?) <not_be> (više tako|takav|takva|takvi? <end>)
    - (ali|al|a uživo) <not_be> (<been>? baš? tako? <end>)
    - (ispostavilo|pokazalo|ispade|ispalo se|je? da <hedge>*) <not_be> (<been>? baš? tako? <end>)
    - (ali|al|a|međutim <comma>? <word>) <not_be> (<been>? baš? takav|takva|takvo|takvi|takve <end>)
    - (ali|al|a|međutim <comma>? <hedge>* se? to?) <not_be> (se? desilo|dogodilo|obistinilo|ostvarilo|ispalo tako? <end>)
    - (ali|al|a|međutim <comma>? toga tu|ovde|ovdje?) nema|nije (bilo? <end>)
    - (ali|al|a|međutim|ono|ma <comma>?) jok|naprotiv (<sentence_end>|<edge>)
    - (ispostavilo|pokazalo|ispalo|desilo|dogodilo|bilo se|je? upravo|baš|sasvim|potpuno?) suprotno|obrnuto (<end>)
    - (<believed> ... ... <comma> ali|a? kod? mene|nas? to?) <not_be> (<been>? moje|naše|moj|naš? slučaj|iskustvo <end>)
  # These deny only a belief: "I was wrong", "I disagree".
  retractions:
    - (<believed> ... ... <comma>|<full_stop>|<ellipsis>? ali|al|a|no|i? <hedge>* <clitic>* <hedge>*) <mistaken> (<clitic>* <end>)
    - (<believed> ... ... <comma>|<full_stop>|<ellipsis>? ali|al|a|no|i? ja|mi? se?) ne (slažem|slažemo se? <end>)
    - (<believed> ... ... <comma>|<full_stop>|<ellipsis>? ali|al|a|no|i ja?) ne (bih se? rekao|rekla|složio|složila <end>)
    - (<believed> ... ... <comma>|<full_stop>|<ellipsis>? ali|al|a|no|i|što? to?) <not_be> (<been>? tačno|točno|istina <end>)
    - (<believed> ... ... <comma>|<full_stop>|<ellipsis>? ali|al|a|no|i?) <not_be> (<been>? u pravu)
  # A negation of a negation.
  cancelling:
    - (ne kažem|tvrdim|mislim|znači|verujem|vjerujem da <clitic>* <word>?) <negated_verb>
    - (ne mogu da? reći|kažem da <clitic>* <word>?) <negated_verb>
    - (<not_be>|ne <been>|prošlo|prošao|prolazi|ide? baš|ni|sasvim|potpuno?) bez

not_cues:
  # Other words once diacritics are gone: beige, and the city of Niš or a niche.
  look_alikes:
    - bež
    - nišu|niši
    - (u|o|ka|prema|po) nisu
  idioms:
    - ne|<not_be> (<clitic>* <been>? samo)
    - ne (da je|su|sam|smo|<negated_verb>)
    - bez (ikakve|svake|imalo? sumnje|dileme|dvojbe|pogovora|preterivanja|pretjerivanja|uvrede|zezanja|šale|pardona|daljnjeg|daljnjega)
    - bez (obzira|daha|premca)
    - <not_have> nikakve|nikakvih|nikakvog? sumnje|sumnji|dileme|dvojbe|spora
    - nema (veze|šta <end>)
    - (a) ne (da)
    - (ako se) ne (varam)
    - ne|ništa|nimalo (manje)
    - ni manje ni više
    - (<edge>) ništa (sve <clitic>* <been>? <verdict>|super|ok|top|ekstra|pohvale|u)
    - (usred) ničega|ničeg
    - ni (iz čega|od kuda)
    - ni više ni manje
    - (ako) ne (i)
    - ne (znam ti ni ja)
    - (da) ne (pričam|pričamo|govorim|govorimo|spominjem|pominjem|dužim|poveruješ|povjeruješ)
    - (da) ne (bude zabune)
  # Negative in form alone: tags, rhetorical questions, "until" and "almost".
  empty_negation:
    - (zar <clitic>* ovo|to?) <negated_verb>
    - (ili|jelda) ne|nije (<end>)
    - nije|nisu (li)
    - (kako|što|zašto da) ne (<end>)
    - (dok|umalo|zamalo <clitic>*) ne|<not_be>
    - (samo što <pronoun_clitic>*) <not_be> (zaspao|zaspala|umro|umrla|zaplakao|zaplakala|pao|pala|povratio|povratila)
  # Two negations that affirm.
  double_negation:
    - ne moći/v a? da? <clitic>* ne
    - <not_be> moći/v a? da? <clitic>* ne
    - nije da <clitic>* <negated_verb>
    - nema šanse da <clitic>* <negated_verb>
    - (nemoguće|teško je? da? <pronoun_clitic>*) ne
    - (nema|postoji <word> <relative> <clitic>*) <negated_verb>
  # "Nedostatak" as a flaw, and the missing of someone or something dear.
  flaws:
    - (jedini|jedan|glavni|najveći|veći|mali|manji|nijedan|nikakav|bez) nedostatak|nedostatka
    - nedostatak (ovog|ovoga|ove|tog|te|filma|knjige|hotela|telefona|ali|nije|jeste|nema)
    - (ne|<not_be> <pronoun_clitic>*) daleko

boundaries:
  nexus: [ali, al, a, nego, već, međutim, jer, pa, mada, iako, premda, dok, osim, sem, izuzev, uprkos, usprkos, unatoč,
    zbog, zato, stoga, naprotiv, štaviše, tako da, s tim što, za razliku od, i pored]
  subordinators:
    - <relative>|ko|tko
    - (znam|zna|znao|znala|razumem|razumijem|shvatam|kapiram|jasno) šta|što|kakav/decl|čemu|dal
    - ako|ukoliko|kad|kada|čim|gde|gdje|zašto|otkud|otkuda|koliko|kako
    - (~sto|<number>) pošto
    - što (<clitic>)
    - kao što
    - (tako|toliko|onako <word> <word>?) kao
  # Negated items are joined by "ni", so an "i" before a verb or a clitic opens a new clause.
  new_clause:
    - i (<verb>|<affirming>|<negated_verb>)
    - i (<word> odlično|sjajno|savršeno|fantastično|super|dobro|brzo|užasno|loše|očajno)
    - i (~da|<relative>|<end> ~da|što|<relative>|<end>? <auxiliary>|se|me|nas|nam)
    - samo|jedino|inače (<clitic>|što)
    - (da <not_be>|<not_have> ...) bi|bih|bismo
    - (<start>) nažalost|srećom (<not_be>|<not_have>)
    # Clauses that people run on without a comma
    - (~<negated_verb>|ni|niti|da|<clitic>) <affirming>|<verdict>|ovo (<pronoun_clitic>? je|su)
    - (~ne|da|<clitic>) preporučujem|preporučujemo
    - svaka čast
    - sve u svemu
    - sve pohvale
  # What the speaker takes for true: "I did not expect it to be so good".
  presupposed:
    - (<expected>|znao|znala|znali|sumnjam|sporim|poričem|krijem|čudi|čudo <clitic>*) da
    - (mogu|mogao|mogla|možemo da? verujem|vjerujem|verovati|vjerovati|poverujem|povjerovati) da
    - (<expected>|<experienced>|mislio|mislila|pamtim ...) ovako|ovoliko|ovakav/decl|tako|toliko
    - (odavno|dugo|nikad|nikada ...) ovako|ovoliko|tako|toliko
  # For the left edge of a full clause.
  clause_openers: [da, što]

  # These end nothing, though a group above has them.
  same_clause:
    - već (<time>)
    - (<negated_verb> <clitic>*) već
    - kako (treba|valja|spada|dolikuje)
    - (<not_have> <clitic>*) kad|kada|gde|gdje|kako|što|ko|tko
    - (<not_be>|<not_have> ...) <relative> (<pronoun_clitic>? bih|bi|bismo|biste|ću|ćete|ćeš|treba|vredi|vrijedi|može|mogu)
    - (baš|bogzna) i|kako (<not_be>|dobar/decl|neki/decl)
  list_commas:
    - <comma> (~<clitic>|<end>? ~<clitic>|<end>? ni|niti|ili)
    - (<not_have>|bez|<been>|nedostaje|fali <word>|<comma>*) <comma> (<quality>|-ih)
    - <comma> (<word> <word>? <comma> <word> <word>? ni|niti|ili)

  # The scope jumps over these.
  asides:
    - (<not_be>|<not_have>|<not_will> <clitic>* <been>?) <comma> <aside> <comma>
    - (<not_be>|<not_will> <clitic>* <been>?) <comma> <aside_opener>|a ... ... <comma> (~ali|a|al|nego|već|<end>)
    - (ne bih|bismo|mogu|možemo <pronoun_clitic>*) <comma> <aside>|<aside_opener> ... ... <comma> (~ali|a|al|nego|već|<end>)
    - (<negated_verb> <word>? <word>? <word>? <opining>) <comma> ... ... ... <comma> (da)
    - (ne|<not_be> <pronoun_clitic>* <linking> <pronoun_clitic>*) <comma> <aside_opener> ... ... <comma> (~ali|a|al|nego|već|<end>)
    - (<not_be>|<not_will> <clitic>* <been>?) <dash>|<opening_bracket> ... ... <dash>|<closing_bracket> (<word>)
    - (<negated_verb> <word>? <word>? <linking>|<opining> <pronoun_clitic>*) <dash>|<opening_bracket> ... ... <dash>|<closing_bracket> (<word>)
    - (<not_be> <pronoun_clitic>* <had>) <comma> <aside_opener> ... ... <comma> (nijedan/decl|nikakav/decl|ni)
    - (teško da bih|bi|mogu|je <pronoun_clitic>*) <comma> <aside_opener> ... <comma> (<word>)
    - (ne <opining> da <clitic>*) <comma> ... ... <comma> (<word>)
    - (<not_be>|<not_will> <pronoun_clitic> <pronoun_clitic>?) <comma> ~ali|al|nego|već|<end> ... <comma> (~ali|a|al|nego|već|<end>)
    - (<not_be>|<not_will>) <comma> ~ali|al|nego|već|<end> ... <comma> (<been>)
  before_denial:
    - <comma>|ali|al|a (ali|al|a? u stvarnosti|praksi|realnosti <not_be> <been>? <end>)
    - <comma> (ali|al|a|međutim|no <comma>? <hedge>* <comma>? <negated_verb> <been>? baš|uopšte|uopće|nimalo|nažalost? tako|slučaj|takav|takva|takvi? <end>)
    - ali|al|a|međutim|no|pa (<comma>? <hedge>* <comma>? <negated_verb> <been>? baš|uopšte|uopće|nimalo|nažalost? tako|slučaj|takav|takva|takvi? <end>)
    - (ali|al|a|međutim|no|nažalost|srećom|pa) <comma> (<hedge>* <comma>? <not_be> <been>? tako|slučaj? <end>)
    - <full_stop>|<ellipsis> (ali|a|međutim|e? pa? <comma>? <hedge>* <comma>? <not_be> <been>? tako? <sentence_end>|<edge>)
  beliefs: [<believed>]
