# Opinions that the writer does not hold: wished, asked, reported, past, or about something else.
# A small factor keeps a lean but gives no verdict, and so does a cue's own weight under `min_opinion`.
words:
  would: [bih, bi, bismo, biste]
  wished: [voleo, volio, volela, voljela, voleli, voljeli, želeo, želio, želela, željela, želeli, željeli, poželeo,
    poželio, poželela, poželjela]
  ought: [trebao, trebala, trebalo, trebali, trebale, morao, morala, moralo, morali, morale, valjalo]
  could: [mogao, mogla, moglo, mogli, mogle]
  thought: [mislio, mislila, mislili, pomislio, pomislila, pomislili, verovao, verovala, verovali, vjerovao, vjerovala,
    vjerovali, poverovao, poverovala, povjerovao, povjerovala, računao, računala, računali, kontao, kontala, ubeđen,
    ubeđena, ubeđeni, ubijeđen, ubijeđena, uveren, uverena, uvjeren, uvjerena]
  feared: [plašio, plašila, plašili, bojao, bojala, bojali, strahovao, strahovala, strahovali, strepeo, strepela,
    strepio, strepjela, pribojavao, pribojavala, brinuo, brinula, brinuli, sumnjao, sumnjala]
  # What one would have done, had things been otherwise.
  chosen: [preporučio, preporučila, preporučili, dao, dala, dali, kupio, kupila, kupili, došao, došla, došli, vratio,
    vratila, vratili, ostao, ostala, ostali, uživao, uživala, uživali, naručio, naručila, naručili, pohvalio, pohvalila,
    svideo, svidio, svidela, svidjela, svidelo, svidjelo, dopao, dopala, dopalo, ocenio, ocenila, ocijenio, ocijenila,
    zaslužio, zaslužila, zaslužili, valjao, valjala, vredeo, vredela, vredelo, vrijedio, vrijedilo, obožavao, obožavala]
  courtesy: [pohvaliti/v, zahvaliti/v, preporučiti/v, istaći, istaknem, istaknuti, naglasiti/v, čestitati/v, priznati/v,
    požaliti/v, upozoriti/v, izraziti/v, kažem, reći, napomenuti/v, dodam, dodati, podelim, podijelim, ponoviti/v]
  say: [kaže, kažu, kazao, kazala, kazali, rekao, rekla, rekli, reče, rekoše, rečeno, govori, govore, govorio, govorila,
    govorili, priča, pričaju, pričao, pričala, pričali, veli, vele]
  claim: [tvrdi, tvrde, tvrdio, tvrdila, tvrdili, uverava, uveravaju, uveravao, uveravala, uveravali, uvjerava,
    uvjeravaju, uvjeravao, uvjeravala, uvjeravali, ubeđuje, ubeđuju, ubeđivao, ubeđivala, ubeđivali, garantuje,
    garantuju, garantovao, garantovala, garantovali, garantira, garantiraju, jamči, jamče, kune, kunu, kleo, klela, kleli]
  hold: [misli, misle, smatra, smatraju, smatrao, smatrala, smatrali, veruje, veruju, vjeruje, vjeruju, nalaze, pišu,
    pisali, napisali, zovu, nazivaju, nazvali, nazvao, nazvala, opisuju, opisali, ocenjuju, ocenili, ocjenjuju,
    ocijenili, proglasili, proglašavaju, komentarišu, komentiraju]
  believed: [<thought>, <feared>, <expected>, <say>, <claim>, <hold>, piše, pisalo, čuo, čula, čuli]
  others: [ljudi, neki, mnogi, svi, drugi, ostali, većina, pojedini, neko, netko, kritičari, kritika, kritike, recenzije,
    recenzenti, komentari, korisnici, kupci, gosti, prijatelji, prijatelj, prijateljica, drugar, drugarica, drug,
    kolege, kolega, koleginica, komšije, komšija, susjedi, poznanici, mediji, novine, stručnjaci, fanovi, publika]
  advert: [oglas/n, reklama/n, opis/n, sajt/n, kutija/n, pakovanje/n, pakiranje/n, ambalaža/n, etiketa/n, deklaracija/n,
    brošura/n, katalog/n, letak, letku, meni, meniju, jelovnik/n, plakat/n, poster/n, trejler/n, najava/n, stranica/n,
    specifikacija/n, slogan/n, natpis/n, koricama, omotu, internetu, bukingu, bookingu]
  source: [<advert>, rečima, riječima, tvrdnjama, tvrdnji, navodima, pričama, priči, recenzijama, komentarima, ocenama,
    ocjenama, kritikama, kritičarima, iskustvima, slikama, fotografijama, prodavcu, prodavaču, proizvođaču, vlasniku,
    agenciji, vodiču, konobaru, njima, njemu, njoj, nekima, mnogima, drugima]
  # Verbs that show "nekad" and "ranije" to mean "formerly", not "sometimes" and "sooner".
  used_to: [<been>, <had>, voleo, volio, volela, voljela, voleli, voljeli, obožavao, obožavala, obožavali, mrzeo, mrzio,
    mrzela, mrzila, uživao, uživala, uživali, valjao, valjala, valjalo, valjali, radio, radila, radilo, radili, pravio,
    pravila, pravili, služili, nudili, spremali, sviđao, sviđala, sviđalo, dopadao, dopadala, dopadalo, hvalio, hvalila,
    preporučivao, preporučivala, smatrao, smatrala, mislio, mislila, važio, važila, slovio, slovila, kasnio, kasnila,
    kasnili, stizala, stizalo, dolazila, nervirao, nervirala, smetao, smetala, smetalo, držala, držao, trajala,
    funkcionisao, funkcionisala, funkcionisalo, funkcionirao, funkcionirala, funkcioniralo, beše, bješe]
  offering: [model, modeli, verzija, verzije, generacija, telefon, telefoni, mobilni, mobitel, laptop, računar, računalo,
    tablet, televizor, aparat, uređaj, uređaji, usisivač, usisavač, mašina, punjač, slušalice, ruter, auto, aplikacija,
    aplikacije, proizvod, proizvodi, brend, brendovi, marka, marke, proizvođač, proizvođači, operater, operateri,
    provajder, provajderi, banka, banke, firma, firme, kompanija, kompanije, hotel, hoteli, restoran, restorani, lokal,
    lokali, kafić, kafići, kafana, kafane, picerija, picerije, pizzerija, pizzerije, pekara, pekare, prodavnica,
    prodavnice, trgovina, trgovine, radnje, servis, servisi, dostave, službe, mesta, mjesta, smeštaj, smještaj, vlasnik,
    vlasnici, kuvar, kuhar, recept, receptura, izdanje, sezona, sezone, album, albumi, filmovi]
  offerings: [modeli, telefoni, uređaji, aplikacije, proizvodi, brendovi, marke, proizvođači, operateri, provajderi, banke,
    firme, kompanije, hoteli, restorani, lokali, kafići, kafane, picerije, pizzerije, pekare, prodavnice, trgovine,
    radnje, servisi, dostave, službe, mesta, mjesta, filmovi]
  better: [bolji/decl, lepši/decl, ljepši/decl, ukusniji/decl, kvalitetniji/decl, jeftiniji/decl, povoljniji/decl,
    brži/decl, čistiji/decl, ljubazniji/decl, udobniji/decl, zanimljiviji/decl, finiji/decl, prijatniji/decl,
    ugodniji/decl, pouzdaniji/decl, svežiji/decl, svježiji/decl, zabavniji/decl]

operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      conditions:
        - ako|ukoliko
        - u slučaju da
        - pod uslovom|uvjetom
        - umesto|umjesto
      # These make the main clause unreal too.
      open_conditions:
        - ako|ukoliko (... bude|budu|budem|budete|budemo)
        - (<start>) ako|ukoliko (... <comma> <word>? biće|bit|bude)
        - kad|kada <would>
        - (<start>) da (<pronoun_clitic>? <auxiliary>|<not_be>|<not_have>|ima|imaju ... ... <comma>? ... <would>)
      late_conditions:
        - (<chosen> <would> ... <comma>? samo?) da (<pronoun_clitic>? je|su|<not_be>|<not_have>|ima|imaju)
        - (<would> ... <chosen> ... <comma>? samo?) da (<pronoun_clitic>? je|su|<not_be>|<not_have>|ima|imaju)
        - (<chosen> <would> ... <comma>? samo?) kad|kada <would>
        - (<would> ... <chosen> ... <comma>? samo?) kad|kada <would>
        - <would> <been> (<comma>? samo? da|kad|kada|sa|s|uz|bez)
      hopes:
        - nadam|nadamo|nadajmo|nadajući|očekujem|očekujemo|očekujući
        - u nadi
        - valjda|možda (će|ću|ćemo|ćete|bude)
        - daj bože
        - tražim|tražimo|želim|želimo|hoću|hoćemo|sanjam|maštam
        - u potrazi za
        - treba|trebaju|potreban|potrebna|potrebno|potrebni|potrebne mi|nam
        - preporučite|predložite|preporuči|predloži mi|nam
        - ko|tko (želi|hoće|traži)
        - zamislite|zamisli|pretpostavimo
      wishes:
        - <wished> <would>
        - <would> <pronoun_clitic>? baš|stvarno|samo|više|jako? <wished>
        - kamo sreće|lepe|lijepe|puste
        - (<start>|eh|e|ah|o|ma) da <pronoun_clitic>? <auxiliary>? bar|barem|makar|samo|bogdo
        - (<start>) bar|barem|samo da (<pronoun_clitic>? je|su|sam|smo|ste|<not_be>|ima|imaju)
        - eh <comma>? da|kad|kada
        - više|radije <would> (<wished>|da)
        - poželjno <would>|je
        - dobro <would> <pronoun_clitic>? došao|došla|došlo|došli|došle
        - (<would> <pronoun_clitic>?) dobro došao|došla|došlo|došli|došle
        - ne bi <pronoun_clitic>? škodilo|škodio|škodila|smetalo (<word>)
      demands:
        - <ought> <would>|je|su|ste
        - <would>|je|su|ste <pronoun_clitic>? <word>? <ought> (da|biti|imati|-ati|-iti)
        - <could> <would> (da? malo|biti|bude|budu|budete|imati|imaju|ima|se|još|bar|barem|i)
        - <could> <would> da|<pronoun_clitic>|-ati|-iti
        - treba|trebaju|trebate|mora|moraju|morate (da? bude|budu|budete|biti|nauče|naučite|naučiti|zaposle|zaposlite|zaposliti|nađu|nabave|ulože|poboljšati/v|unaprediti/v|popraviti/v|poraditi/v)
        - treba|trebaju|potreban|potrebna|potrebno|potrebni|potrebne|neophodan|neophodna|neophodno (im|vam|mu|joj)
        - treba|trebaju|potreban|potrebna|potrebno|potrebni|neophodno (je|su? malo|još|mnogo|puno? više|bolji/decl|bolje)
        - (hotelu|restoranu|osoblju|filmu|aplikaciji|sobama|sobi|lokalu|priči|njima|vama je|su?) treba|trebaju|potreban|potrebna|potrebno|potrebni
        - budite|naučite|zaposlite|nabavite|potrudite|poboljšajte|unapredite|unaprijedite|poradite|obezbedite|osigurajte|uvedite|napravite|uložite
        - neka (<pronoun_clitic>? bude|budu|nauče|zaposle|nabave|potrude|poboljšaju)
        - (molim|molimo vas? <comma>? malo?) više
        - (<start>) malo više
        - zahtevam|zahtijevam|zahtevamo|zahtijevamo
        - vreme|vrijeme je da
      counterfactuals:
        - <been> <would>
        - <would> <pronoun_clitic>? <word>? <word>? <been>
        - <could> je|su|ste|<would> <word>? <word>? da? biti|bude|budu|budete|ispasti|ispadne|postati|postane
        - je|su|ste|<would> <word>? <word>? <could> da? biti|bude|budu|budete|ispasti|ispadne|postati|postane
        - <could> je|su|ste (<pronoun_clitic>? <word>? da|-ati|-iti ... <better>)
        - imao|imala|imalo je? potencijal|potencijala|šansu (da|za)
      expectations:
        - <expected>
        # "Mislio sam da je dobar" is still the writer's view, unless it looks ahead or is taken back.
        - (~<not_be>) <thought> (<clitic>* da|kako <word>? će|ću|ćemo|<would>|<not_will>)
        - (~<not_be>) <thought> (<clitic>* da|kako ... ... <comma>|<full_stop>|<ellipsis>? ali|al|a|no|međutim|dok|kad|e|nažalost|<mistaken>|<not_be>)
        - (prvo|isprva|najpre|najprije|početku|naivno|pogrešno <auxiliary>?) <thought> (<clitic>* da|kako)
        - <feared> (<clitic>* da|kako)
        - (čovek|čovjek bi) pomislio|rekao
        - očekuješ|očekujete|očekuje
        - (sam|smo) hteo|htio|htela|htjela|hteli|htjeli|želeo|želio|želela|željela|želeli|željeli
        - hteo|htio|htela|htjela|hteli|htjeli|želeo|želio|želela|željela|želeli|željeli (sam|smo)
        - delovao|delovala|delovalo|djelovao|djelovala|djelovalo|izgledao|izgledala|izgledalo|činilo|zvučalo (<clitic>* ... ... <comma>? ali|a|međutim|no)
    not_cues:
      real_opinions:
        - ako (ne i)
        - (ako|ukoliko <pronoun_clitic>? tražite|volite|želite|tražiš|voliš|želiš ... ... ... <comma> onda? <word>? <word>?) <would> ovo|to? <been>
        - ako (se? mene|ništa)
        - ako (<pronoun_clitic>? ne? varam|grešim|griješim)
        - <wished> <would> (<clitic>* da? <clitic>* <word>? <courtesy>|opet|ponovo|ponovno|vratim|vratimo|vratiti)
        - želim|želimo|hoću|hteo|htio|htela|htjela|želeo|želio|želela|željela (<clitic>* da? <clitic>* <word>? <courtesy>)
        - želim|želimo (vam|im|ti|svima)
        - <ought>|<could> <would>|je (da? <pronoun_clitic>* <courtesy>|jedem|jesti|gledam|gledati|slušam|slušati)
        - (što|šta|kako|nego|kakav/decl|koliko <clitic>* <word>?) <expected>|<thought>|<wished>|želim|hoću|tražim|očekujem
        - (što|šta|kako|nego|kakav/decl|koliko <clitic>*) <ought> <would>|je|su
        - (što|kako|kakav/decl) <would>|je|su <word>? <ought>
        - (<not_be>|ne <clitic>* ni?) <expected>|očekujem|želim
        - (<not_be>|ne <clitic>*) <could> <would>|je|su? da? biti|bude
    boundaries:
      confirmed:
        - <comma>|<full_stop>|i (i? tako? i? <been>? je|su|jeste|jesu i? <been>? <end>)
        - <comma>|<full_stop>|i (i? stvarno|zaista|zbilja|doista|baš je|su|jeste|jesu <been>? tako? <end>)
        - <comma>|<full_stop>|i (i? <been> sam|smo|su|je u pravu)
        - <comma>|<full_stop>|i (i? <not_be> se? pogrešio|pogrešila|pogrešili|pogriješio|pogriješila|prevario|prevarila|prevarili|razočaran/decl|razočarao|razočarala|razočarali)
        - <comma>|<full_stop>|i (i? to|upravo|baš|tačno|točno|dobio|dobila|dobili to? sam|smo i|ga|je|to? dobio|dobila|dobili|<end>)
        - <comma>|što (što? se i? obistinilo|potvrdilo|pokazalo|ostvarilo)
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0.15
    rules:
      conditions: {praise: 0.15, right: 10}
      open_conditions: {pass_over: [comma]}
      late_conditions: {left: 8, pass_over: [comma], blame: 0.6, if_praise: -0.7}
      hopes: {praise: 0.1, blame: 0.3}
      wishes: {blame: 0.5, if_praise: -1}
      demands: {blame: 1, if_praise: -0.8}
      counterfactuals: {blame: 0.3, if_praise: -0.7}
      expectations: {if_praise: -0.7, blame: 0.1, if_blame: 0.4, void_at: [confirmed]}
    examples:
      - Ako [tražite mir], produžite dalje.
      - Ako [bude ukusno, preporučiću ga].
      - Ovo je dobar, ako ne i najbolji burek.
      - "[Preporučila bih ga] da [je jeftiniji]."
      - Rekla bih da je odličan.
      - Nadam [se da će biti ukusno].
      - Volela bih [da je krevet udobniji].
      - Volela bih da pohvalim kuvara.
      - Trebalo bi [da budu ljubazniji].
      - Sa boljim krajem bio bi [odličan].
      - Očekivali [smo lep pogled], a gledali smo u zid.
      - Mislila sam da je predstava divna.
      - Mislila [sam da će biti divna].
      - Očekivali smo lep pogled i to smo i dobili.
      - Lepše je nego što smo očekivali.

  question:
    description: Questions, unless they are rhetorical or answered.
    cues:
      question_marks: [<question_mark>]
      # "??" takes a complaint for granted, but still doubts any praise.
      question_runs: [<question_run>]
      # These need no question mark, which people often leave out.
      question_openers:
        - da li|l
        - dal|jel|jeli (<word>)
        - (<start>) dali (je|su|ima|neko|netko|se|vam|ste)
        - je|jesu|jeste|jesi|ima|imate|imaju|zna|znate|može|možete|hoće|mislite li|l
        - zanima|interesuje|interesira me|nas
        - pitam se
        - (<start> a|i|pa? u|na|za|po|od|sa|s|iz?) koji/decl|kog|kom|kakav/decl|gde|gdje|ko|tko|šta|što|kako|koliko|kada|kad (... ... <question_mark>)
      # The verb that is asked about stands before the cue.
      verb_first:
        - (<start> ~jeli) li
        - (vredi|vrijedi|valja|isplati|radi|preporučujete) li|l
    not_cues:
      no_question:
        - <exclamation_mark>  # as in "?!"
        - (ne) zanima|interesuje|interesira me|nas
      answered:
        - <question_mark> (o|pa|ma? da|jeste|jesu|jesam|naravno|svakako|apsolutno|definitivno|itekako|sigurno|nego|obavezno|hoću|bih|vredi|vrijedi|veoma|jako da|jeste|šta|nego|bih? <end>)
        - <question_mark> (i te kako)
        - <question_mark> (bez sumnje|dileme|razmišljanja)
      no_opener:
        - ko|tko (<clitic>* još|normalan|ne)
    boundaries:
      rhetorical:
        - zar|zašto|čemu|dokle|otkud|pobogu|zaboga|bre|ovako|ovoliko|ovakav/decl|toliko
        - (kako <clitic>* <not_be>) sramota|stid|sram
        - kako|što (<clitic>* ... tako|može|možete|mogu|možeš|smete|smijete|uspevate|uspijevate|<negated_verb>)
        - (<start> pa|a|i?) što (<auxiliary>)
        - (li|l|jel|dal|je <clitic>* ovo|to? ) moguće|normalno|normalni|realno
        - (ko|tko <clitic>*) još|normalan|ne
        - (li|l|jel|dal <clitic>* išta|nešto|šta|što?) lepše|ljepše|gore (od|<end>)
        - (li <clitic>* <word>?) sramota|stid|sram
        - šta|što (reći|više|drugo)
    praise: 0
    blame: 0.1
    stop_at: [sentence_end, emoji, nexus]
    void_at: [rhetorical, answered]
    rules:
      # With no question word, blame before "??" is mostly a complaint.
      question_marks: {left: 12, right: 0, left_stop_at: [punctuation, emoji], blame: 0.3}
      question_runs: {left: 12, right: 0, left_stop_at: [punctuation, emoji], blame: 1}
      question_openers: {right: 20}
      verb_first: {left: 1, right: 20}
    examples:
      - "[Već pokvaren]??"
      - Lepo je, [doručak je dobar]?
      - Koji [sto je najbolji]?
      - Da li [je plaža čista, mirna i blizu]
      - Kako kupatilo može biti ovako prljavo?
      - Hrana opet hladna?!
      - Ko normalan ovo jede?
      - "[Valja] li [taj usisivač]?"
      - Da li je ukusno? Jeste.

  reported:
    description: Claims, adverts and other people's views.
    cues:
      # What staff say is often the complaint itself, so its blame still counts.
      sayings:
        - <say> (<clitic>* <word>? <word>? da|kako|<colon>|<quote>)
        - kažu|vele (<word>)
      views:
        - (<others> <clitic>* <word>?) <say>|<hold>|<claim>
        - kažu|pričaju|govore|pišu|misle|smatraju (<clitic>* da|kako)
        - priča|govori|smatra|šuška se (da|kako)
        - čuo|čula|čuli|čujem|čitao|čitala|čitali|pročitao|pročitala|pročitali (<clitic>* ... da|kako)
        - čuo|čula|čuli|čitao|čitala|čitali|pročitao|pročitala|pročitali|vidim (<clitic>* <word>? <word>? <word>? komentare|recenzije|kritike|ocene|ocjene|stvari|pohvale|hvalospeve|hvalospjeve|najbolje)
        - (<start>) nekima|mnogima|drugima|većini
        - za neke|mnoge|druge|većinu (je|su)
        - važi|slovi|važe|slove za|kao
        - bije ga|ih|je glas
        - zbog|pored (<word> <word>? komentarima|recenzijama|kritikama|ocenama|ocjenama|komentara|recenzija|kritika|ocena|ocjena)
      claims:
        - <claim> (<clitic>* <word>? da|kako|<colon>|<quote>)
        - obećava|obećavaju|obećavao|obećavala|obećavali|obećao|obećala|obećali|obećan|obećana|obećano|obećani|obećane (<word>|<quote>|<colon>)
        - garantuju|garantovali|garantiraju|jamče
        - reklamira|reklamiraju|reklamirali|reklamiran|reklamirana|reklamirano|reklamirani|oglašava|oglašavaju|oglašen|oglašena|oglašeno|predstavlja|predstavljaju|predstavljen|predstavljena|predstavljeno|opisan|opisana|opisano|najavljen|najavljena|najavljivan|prodaju|prodaje|hvale|nahvalili|nahvaljen (... kao|<quote>)
        - hvale|hvali|diče|diči|hvalili se
        - (se) hvale|hvali|diče|diči|hvalili
        - piše|pisalo|navedeno|navodi|navode (<clitic>* da|kako|<colon>|<quote>)
        - (<advert> <clitic>* <word>?) piše|pisalo|stoji|stajalo|kaže|kažu|navodi|navode|navedeno|tvrdi|najavljuje|ističe|hvali
        - navodno|tobože|kobajagi|bajagi|navodni/decl|tobožnji/decl|takozvan/decl|tzv
      attributions:
        - prema|po (<word>? <source>)
        - sudeći po|prema
        - po|prema mišljenju (<word>)
        - kako (<word>? kažu|tvrde|tvrdi|navode <comma>)
        - ako je verovati|vjerovati
      afterthoughts:
        - (<comma> bar|barem? tako|kako? oni?) kažu|tvrde|navodno|vele (oni? <sentence_end>|<edge>)
      scare_quotes:
        - (<word>) <quote> (<word> <word>? <quote>)
        - (<start>) <quote> (<word> <quote> <word>)
    not_cues:
      own_words:
        - (kao što|kako|nego što? <clitic>* i?) <say>|piše|pisalo|navedeno|obećano|obećali|obećao|obećala|opisano
        - (iskreno|blago|bolje|ukratko|jednostavno|najblaže) rečeno
        - (<would>|sam|smo) rekao|rekla|rekli|kazao|kazala
        - rekao|rekla|rekli|kazao|kazala (<would>|sam|smo)
        - (sve|dovoljno|mnogo|puno) govori
        - po|prema (meni|mom|mome|našem)
    boundaries:
      agreed:
        - <comma>|<full_stop>|i (i? ja|mi? potpuno|skroz? se? potpuno|skroz? slažem|slažemo|potvrđujem|potvrđujemo)
        - <comma>|<full_stop>|i (i? <been>? su|je? potpuno|skroz|sasvim? u pravu)
        - <comma>|<full_stop>|i|što (i|što? to? je? stvarno|zaista|potpuno|živa? tačno|točno|istina)
        - <comma>|<full_stop>|i (i? <negated_verb> lažu|laže|lagali|slagali|greše|griješe|pogrešili|pogriješili|preteruju|pretjeruju)
        - <comma>|<full_stop>|i (i? s|sa pravom|razlogom)
        - <comma>|<full_stop>|i (i? mogu da? potvrdim|potvrditi)
    stop_at: [punctuation, emoji, nexus]
    pass_over: [colon]
    void_at: [agreed, confirmed]
    praise: 0.1
    blame: 0.1
    rules:
      sayings: {blame: 0.6}
      claims: {praise: 0, blame: 0.6, if_praise: -0.4}
      attributions: {pass_over: [comma], right: 12, blame: 0.15}
      afterthoughts: {left: 8, right: 0, pass_over: [comma]}
      scare_quotes: {right: 2, stop_at: [quote], praise: 0, blame: 1}
    examples:
      - Konobar reče [da je riba sveža].
      - Mnogi misle [da je dosadan], ali meni je lep.
      - Kažu da je odličan, i u pravu su.
      - Na kutiji piše [da je izdržljiv].
      - Prema [rečima vlasnika, sobe su tihe].
      - "[Najbolji u gradu], kažu."
      - Dobili smo "[luksuzni]" apartman.
      - Rekao bih da je odličan.

  historical:
    description: How things used to be, against how they are now.
    cues:
      formerly:
        - nekad|nekada|ranije|svojevremeno|nekoć|prije|pre (<auxiliary>|<pronoun_clitic> <clitic>* ... <used_to>)
        - (<auxiliary> <pronoun_clitic>*) nekad|nekada|ranije|svojevremeno|nekoć|prije|pre (<word>? <used_to>)
        - (<start>) nekad|nekada|ranije|svojevremeno|nekoć|prije|pre (<used_to>|<verdict>|najbolji/decl|omiljen/decl)
        - nekadašnji/decl
      earlier:
        - u|na početku|startu (<clitic>)
        - (<auxiliary> <pronoun_clitic>*) u|na početku|startu
        - isprva|ispočetka
        - prvih (<word>? dana|nedelja|nedelje|meseci|meseca|mjeseci|mjeseca|tjedana|tjedna|sedmica)
        - prošli|prošlog|prethodni put|puta
        - (<start>) prošle godine (<clitic> ... <used_to>)
        - (<start>) pre|prije (<time> <word>? <word>? <clitic> ... <used_to>)
        - pre|prije (ažuriranja|apdejta|renoviranja|promene|promjene)
        - do (ažuriranja|apdejta|nedavno|skoro je|su|sam)
        - donedavno
      # "Now" puts what went before it in the past.
      nowadays:
        - (<comma>|<ellipsis>|<dash>|<semicolon>|a|ali|al|međutim|no <clitic>*) sad|sada|danas|večeras|sinoć|odnedavno
        - (<comma>|<full_stop>|<ellipsis>|a|ali|al|međutim|no <clitic>*) ovaj|ovog|ovoga put|puta
        - (<comma>|<full_stop>|<ellipsis>|a|ali|al|međutim|no <clitic>* u?) poslednje|posljednje|zadnje vreme|vrijeme
        - (<been>|uvek|uvijek|inače|obično ... <full_stop> a|ali|međutim|no? <comma>?) sad|sada|danas|večeras
    not_cues:
      still_so:
        - (kao|nego|ko i? što? <clitic>*) nekad|nekada|ranije|pre|prije
        - (kao|nego|ko|od i?) prošli|prošlog|prethodni put|puta
        - (nikad|nikada <clitic>*) ranije|pre|prije
    boundaries:
      unchanged:
        - <comma>|i|a (i|a? <clitic>* i? dalje|sad|sada|danas|ostao|ostala|ostalo|ostali je|su|jeste? tako|takav|takva|takvi? <end>)
      present: [sad, sada, danas]
      before_now:
        - <comma>|<full_stop>|<ellipsis>|<dash>|<semicolon> (a|ali|al|međutim|no? <comma>? <clitic>* u? sad|sada|danas|večeras|sinoć|odnedavno|ovaj|ovog|ovoga|poslednje|posljednje|zadnje)
    stop_at: [punctuation, emoji, nexus, present]
    praise: 0.15
    blame: 0.15
    rules:
      formerly: {praise: 0, if_praise: -0.7, if_blame: 0.4, void_at: [unchanged]}
      earlier: {praise: 0.3, blame: 0.3}
      nowadays: {left: 14, right: 0, left_stop_at: [sentence_end, emoji], skip: [before_now], praise: 0.35, blame: 0.35}
    examples:
      - Nekad [su pravili odličan burek].
      - Nekad je toplo, nekad hladno.
      - Nekad su bili odlični, i ostali su.
      - U početku [je radio lepo].
      - "[Bili su spori], sada su brzi."
      - Ukusno kao i prošli put.

  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - stari|stara|staro|stare|prethodni|prethodna|prethodno|prethodne|prošli|prošla|bivši|bivša|raniji|ranija (<offering>)
        - (moj|moja|moje|naš|naša|onaj|ona) stari|stara|stare|prethodni|prethodna|prethodne (<word>? <auxiliary>|<pronoun_clitic>)
        - (<start>) stari|prethodni|prethodna|prethodnik|original (<pronoun_clitic>? je ... <better>)
        - drugi|druge|druga|ostali|ostale|ostala|konkurentski|konkurentska|konkurentske (<offerings>)
        - susedni|susedna|susjedni|susjedna|komšijski|komšijska|obližnji|obližnja|konkurentski|konkurentska (<offering>)
        - svaki|svaka|svako|koji|koja|koje drugi|druga|drugo (<offering>|je|bi)
        - bilo koji|koja|koje|gde|gdje|šta|što (... <better>)
        - konkurencija|konkurenti|konkurent
        - kod konkurencije|drugih|komšija|komšije|suseda|susjeda
        - u|na drugom|drugim|drugoj|svakom|svakoj|susednom|susednoj|susjednom|susjednoj (... <better>)
        - (<offering>|onaj|ona) preko puta
        - (<offering>|onaj|ona) pored|prekoputa|nasuprot (... <better>)
        - (<start>|u|na|kod <word>?) preko puta (... <better>)
        - (u|na|kod <word>) pored|prekoputa|nasuprot (... <better>)
        - (<start>) knjiga|roman|strip|original (<pronoun_clitic>? je ... <better>)
        - prvi deo|dio|film (<pronoun_clitic>? je ... <better>)
      elsewhere:
        - (~negde|negdje|idite|otiđite|tražite|potražite|jedite|kupite) drugde|drugdje
        - (<better> ...) negde|negdje drugde|drugdje
        - (<better> ...) svuda|svugde|svugdje
        - (<better> ...) bilo gde|gdje
        - (<better> ...) na drugom mestu|mjestu
        - (<better> ...) na svakom ćošku|uglu|kiosku
        - (<better> ... <auxiliary> ...) kod konkurencije|drugih
      contrasted:
        - za razliku od
    not_cues:
      no_rival:
        # The lexicon already reads "bolji od ovog" as blame.
        - svaki|svaka|svako|koji|koja|koje drugi|druga|drugo (... <better> od|nego ovog|ovoga|ove|ovih|ovaj|ovde|ovdje)
        - drugi|druge|druga|ostali|ostale|ostala|konkurencija (... <better> od|nego ovog|ovoga|ove|ovih|ovaj|ovde|ovdje)
        - bilo koji|koja|koje (... <better> od|nego ovog|ovoga|ove|ovih|ovaj|ovde|ovdje)
        - (od|nego|kao|za|sa|s|uz i? moj|moja|onaj|ona?) stari|stara|stare|prethodni|prethodna|prethodne|drugi|druge|druga|ostali|ostale|ostala|konkurencija|drugde|drugdje
        - (od|nego|kao i? bilo?) svaki|svaka|koji|koja drugi|druga
        - (od|nego|kao i?) bilo koji|koja|koje|gde|gdje|šta|što
        - (nego|kao i?) kod konkurencije|drugih
        - (nego|kao i?) u|na drugom|drugim|drugoj
        - (nigde|nigdje|nego ...) drugde|drugdje
    boundaries:
      subject: [ovaj, ova, ovo, ovde, ovdje]
    stop_at: [punctuation, emoji, nexus, subject]
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.7
    rules:
      elsewhere: {left: 7}
      contrasted: {if_praise: 0, if_blame: 0, praise: 0.2, blame: 0.2, right: 8}
    examples:
      - Prethodni [model je bio tiši], a ovaj zuji.
      - Tiši je nego prethodni model.
      - Stari nameštaj je prelep.
      - "[Bolju picu ćete naći] bilo gde."
      - Za razliku od [prljavog hostela], ovde je čisto.
