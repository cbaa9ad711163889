# How Serbian words combine into a verdict. The lexicon's weights are model-labelled.
sentiment:
  lexicon: [lexicon]
  fitted: [fitted.csv]
  far_negated: 0.5
  negative_weight: 1.55  # even a bad review spends many kind words
  closing_weight: 1.8
  min_opinion: 0.65
  min_balance: 0.04
  neutral_band: 0.02
  names:
    by_capital: true
    after: [u, na, iz, kod, od, do, sa, za, restoran, restoranu, hotel, hotelu, marke, knjigu, roman, seriju,
      predstavu, pesmu, pjesmu, igricu, ulici, ulica, selo, selu, mestu, mjestu, naselju, kafani, kafiću, vili, vila, firma, firme,
      zove, film, filmu, salonu, motelu, vrtić, marketu, prodavnici, imenu, gospodin, gospođa, doktor, doktorka, sestra]
    not_after: [<auxiliary>, <been>, <negated_verb>, jeste, i, a, ali, sve, baš, jako, veoma, vrlo, mnogo, stvarno, zaista,
      skroz, totalno, potpuno, prosto, jednostavno, tako, previše, uvek, uvijek, hrana, usluga, dostava, osoblje]
    known: [mila, milo, mili, draga, vedrana, jasna, slava, gora, srećko, sreten, ljubica, nevena, vera, nada]
  # A negation with no weighted word in its scope still tends to be a complaint; "bez" mostly just describes.
  bare_negation: {particles: -0.3, negative_verbs: -0.45, negative_words: -0.4, fused: -0.3, lacking: -1, absence: -1,
    trailing: -0.45, replies: -0.4, without: -0.1, without_one_word: -0.1, without_two_words: -0.1}
  modifiers:
    intensifiers:
      words:
        - veoma|vrlo|jako|baš|mnogo|puno|stvarno|zaista|zbilja|doista|uistinu|istinski|skroz|totalno|potpuno|sasvim
        - apsolutno|definitivno|naprosto|posebno|naročito|osobito|izrazito|itekako|toliko|tako
      after: 1.35
      negated: 0.75
    # Several of these are verdicts on their own; before another word they only strengthen it.
    extremes:
      words:
        - izuzetno|iznimno|izvanredno|krajnje|ekstremno|maksimalno|beskrajno|neopisivo|neizmerno|neizmjerno|ultra|mega
        - neverovatno|nevjerovatno|nevjerojatno|nestvarno|neviđeno|strašno|užasno|nenormalno|brutalno|jezivo|stravično
        - opasno|pakleno|đavolski|vraški|prokleto|jebeno|ludo|smrtno|ubitačno|bolesno|super|ekstra|extra|savršeno
        - bezobrazno|ubedljivo|ubjedljivo|uverljivo|uvjerljivo|iznenađujuće|zapanjujuće
      after: 1.5
      negated: 0.75
      gap: 0
    strengthening_adjectives:
      words: [velik/decl|ogroman/short|totalan/short|potpun/decl|apsolutan/short|najveći/decl|pravi/decl|čist/decl|težak/adj]
      after: 1.3
      negated: 0.8
      gap: 0
    # These may stand on either side of the cue: "uopšte nije dobar", "nije dobar uopšte".
    emphatic_denial:
      words: [uopšte|uopće|nimalo|nikako]
      after: 1.3
      before: 1.3
      gap: 3
    softeners:
      words: [malo|pomalo|malčice|malkice|mrvicu|donekle|relativno|blago|nekako|delimično|djelomično|ponekad|povremeno|mestimično]
      after: 0.65
      before: 0.7
    scarcity:
      words: [nedovoljno|premalo|slabo|jedva|manje|retko|rijetko, (~ni) najmanje]
      after: -0.7
      on_negative: 0.4
      gap: 0
    excess:
      words: [previše|suviše|isuviše|odviše|preterano|pretjerano|prekomerno|prekomjerno]
      after: -0.7
      on_negative: 1.3
      negated: 0.7
      alone: -1
      gap: 0
    pretence:
      words: [kvazi|nazovi]
      after: -0.5
      on_negative: 1
    contrast:
      words: [ali|međutim|al]
      reach: sentence
      before: 0.45
      after: 1.4
    # What is denied is the point of its sentence, though it stands before "ali".
    denied:
      words:
        - ali|al|a|međutim|no <comma>? <hedge>* <not_be> (<been>? baš|uopšte|uopće|nimalo|nažalost? tako|slučaj|takav|takva|takvi? <end>)
        - (<believed> ... ... <comma>|<full_stop>|<ellipsis>?) ali|al <hedge>* <clitic>* <hedge>* <mistaken> (<clitic>* <end>)
        - ali|al|a|međutim ono? ne|jok|naprotiv (<sentence_end>|<edge>)
        - ali|al|međutim <hedge>* se? to? <not_be> (se? desilo|dogodilo|obistinilo|ostvarilo|ispalo tako? <end>)
        - ali|al|međutim se (ispostavilo|pokazalo upravo? suprotno|obrnuto)
        - ali|al|međutim uživo|više|toga <not_be>|nema|ne (<been>? <end>)
      reach: sentence
      before: 2
    concession:
      words: [iako|mada|premda|uprkos|usprkos|unatoč|doduše, i pored, bez obzira]
      reach: clause
      after: 0.5
    conclusion:
      words: [sve u svemu, u svakom slučaju, u suštini, u celini|cjelini, sveukupno|ukratko|zaključak|ipak]
      reach: sentence
      after: 1.4
    # One flaw in a good thing, or one merit in a bad one, is not the verdict.
    side_issue:
      words:
        - jedina|jedini|jedine|mala|mali|sitna|sitne|sitan|manja|manji zamerka|zamjerka|zamerke|zamjerke|mana|mane|primedba|primjedba|minus|nedostatak|problem|kritika|sugestija|sitnica|falinka
        - (<start>|ali) jedino
        - (odličan/short|dobar/adj|sjajan/short|savršen/decl|ukusan/adj|fin/decl|super|ekstra|ok|pohvale ... <comma>|ali možda?) samo (što|je|su|bi|bih|malo|mi|nam|da|za|fali|nedostaje)
        - imam|imamo samo? jednu|malu|sitnu zamerku|zamjerku|primedbu|primjedbu|sugestiju
        - jedna|jedina|par|poneka|samo sitnica|sitnice|zamerka|zamjerka|zamerkica|primedba|primjedba
        - jedino što (mi|nam|bih|nije|nema|fali|mogu)
        - (odličan/short|sjajan/short|savršen/decl|divan/short|super|top|ukusno) jedino
        - (divan/short|prelep/decl|prelijep/decl|predivan/short|fantastičan/short|top|zadovoljan/short|prezadovoljan/short|preporučujem|preporuke ... <comma>|<full_stop>) samo (što|je|su|bi|bih|malo|mi|nam|fali|nedostaje)
        - minus|zamerka|zamjerka|mana|problem ide|je? samo|jedino
        - skidam|skinuo|skinula|oduzimam sam? jednu|pola? zvezdicu|zvjezdicu|zvezdice|zvjezdice|ocenu|ocjenu|bod|poen
        - zvezdica|zvjezdica|zvezdicu|zvjezdicu manje
        - ako|kad|da baš|već? nešto? moram|treba|tražim|cepidlačim (nešto|neku|da? da? nešto? nađem|naći|istaknem|navedem|dlaku|manu|mane)
        - za moj|naš ukus|okus
        - jedina dobra|loša|pozitivna|negativna stvar|strana
        - jedina svetla|svijetla tačka|točka
        - jedini plus
        - jedino dobro|pozitivno|loše
        - jedino što valja|vredi|vrijedi
        - ako baš? moram|treba nešto? da? nešto? zamerim|zameriti|zamjeriti|izdvojim|izdvojiti
      reach: sentence
      after: 0.3
    # The verdict that follows a side issue in its sentence gets its weight back.
    remainder:
      words:
        - (jedina|jedini|jedine|jedino|mala|mali|sitna|sitan ... ... <comma>|<dash>|<semicolon> a|ali? sve?) inače|ostalo|generalno
        - (jedina|jedini|mala|mali|sitna|sitan mana|minus|zamerka|zamjerka|primedba|primjedba ... <comma>) ali
        - (skidam|oduzimam|skinuo|skinula ... ... <comma>) proizvod|inače|ostalo|sve
      reach: sentence
      after: 3
    exception:
      words: [osim|sem|izuzev (~toga)]
      reach: clause
      after: 0.6
    set_aside:
      words:
        - uprkos|usprkos|unatoč (<dreaded>|manama|nedostacima|bagovima|greškama|buci|ceni|cijeni)
        - bez obzira (na <dreaded>|mane|nedostatke|bagove|greške|buku|kašnjenje)
        - (<start>) na stranu
        - ako|kad|kada se? izuzmemo|izuzmem|izuzme|zanemarimo|zanemarim|zanemari|zanemarite
        - izuzimajući|izuzevši|zanemarujući
        - ne računajući
        - (sve <clitic>* <been>? <verdict>|super|ok|top|lepo|lijepo|divno <comma>?) osim|sem|izuzev
      reach: clause
      after: 0.25
  examples:
    positive:
      - Čorba je veoma ukusna.
      - Sladoled je užasno dobar.
      - Smeštaj nije loš.
      - Uređaj radi bez problema.
      - Čekali smo dugo, ali je večera bila odlična.
      - Iako je skup, ranac je udoban.
      - Nikad nisam probao bolju pitu.
      - Preporučiću vas prijateljima.
      - Soba je lijepa i vrijedi svaku marku.
      - Особље је прељубазно.
      - porcije su bas velike
      - Patike su lagane.
      - 8,5/10
      - Ne mogu ih dovoljno nahvaliti.
      - Kurir brz, deca su sve smazala.
      - Sarma je odlična, samo je hleb bio hladan.
      - Šnicla je ogromna.
      - Pita je kao bakina.
      - Sira ima na pretek.
      - Stekli ste stalnog gosta.
      - Naručujemo isključivo odavde.
      - Nisu štedili na filu.
      - Plašili smo se da će biti hladno, ali nije.
      - Jedini minus je škripav pod, inače divno.
      - Na stranu ružna fasada, stan je udoban.
      - Нису ме, за дивно чудо, разочарали.
      - Za te novce ne možete kupiti ništa bolje.
    negative:
      - Krevet nije ni najmanje udoban.
      - Punjač ne radi.
      - Bilo bi sjajno da ima lift.
      - Neću preporučiti ovaj servis.
      - Necu preporuciti ovaj servis.
      - Нећу препоручити овај сервис.
      - Krevet uopšte nije udoban.
      - Kolač je previše sladak.
      - Kupatilo je nedovoljno čisto.
      - Pogled je lep, ali je soba prljava.
      - Nadao sam se dobroj zabavi, a bilo je dosadno.
      - Nekad su bili odlični, sad su spori.
      - Prodavac je bezobrazan.
      - Pica je stigla hladna.
      - Bacanje para.
      - Svaka druga pekara je bolja od ove.
      - Kaparu nam nisu vratili.
      - Kako vas nije stid?
      - punjac neradi
      - 3 / 10
      - Cene ste digli, a porcije smanjili.
      - Preporučujem da ih zaobiđete.
      - Ovo nam je poslednja poseta.
      - Žali bože novca.
      - Škampi su samo u nazivu.
      - Bolje da smo ostali kod kuće.
      - Komšije su oduševljene, mi nismo.
      - Bili su ljubazni dok nismo platili.
      - Cinilo se kao dobar izbor, pokazalo se da nije.
      - Ne deluje mi, da budem iskren, pouzdano.
      - Tražila sam bez sira, a stigla je sa sirom.
    neutral:
      - Dobar dan, kada otvarate?
      - Radi se o filmu naučne fantastike.
      - Gledali smo vesti iz Crne Gore.
      - Karta košta 500 dinara.
      - Šišanje sam zakazao za sredu.
      - Uzeli smo svinjetinu u slatko kiselom sosu.
      - Dostava traje oko 50 minuta.
