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
    zvali,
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
    funkcionisao, funkcionisala, funkcionisalo, funkcionirao, funkcionirala, funkcioniralo, beše, bješe,
    jelo, kuvalo, kuhalo, pisao, pisala, snimao, snimali, pomagao, pomagala]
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
  # The same, as the object of "switched to" or "at".
  venue: [model/n, marka/n, telefon/n, aplikacija/n, hotel/n, restoran/n, lokal/n, kafić/n, kafana/n, picerija/n, pekara/n,
    prodavnica/n, trgovina/n, klinika/n, ordinacija/n, bolnica/n, banka/n, firma/n, servis/n, apartman/n, salon/n, brend/n,
    proizvođač/n, operater/n, lekar/n, doktor/n, zubar/n, agencija/n, mesto, mjesto, mestu, mjestu]
  better: [bolji/decl, lepši/decl, ljepši/decl, ukusniji/decl, kvalitetniji/decl, jeftiniji/decl, povoljniji/decl,
    sočniji/decl, tiši/decl, stabilniji/decl, pregledniji/decl, uredniji/decl, profesionalniji/decl, izdržljiviji/decl,
    brži/decl, čistiji/decl, čišći/decl, ljubazniji/decl, udobniji/decl, zanimljiviji/decl, finiji/decl, prijatniji/decl,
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
        - kad|kada (<clitic>* bude|budu|budete <had>)
      late_conditions:
        - (<chosen> <would> ... <comma>? samo?) da (<pronoun_clitic>? je|su|<not_be>|<not_have>|ima|imaju)
        - (<would> ... <chosen> ... <comma>? samo?) da (<pronoun_clitic>? je|su|<not_be>|<not_have>|ima|imaju)
        - (<chosen> <would> ... <comma>? samo?) kad|kada <would>
        - (<would> ... <chosen> ... <comma>? samo?) kad|kada <would>
        - <would> <been> (<comma>? samo? da|kad|kada|sa|s|uz|bez)
        - (vratiću|vratićemo|doći|doćiću|preporučiću|daću|promeniću|promijeniću ...) kad|kada|ako (<clitic>* bude|budu|budete|popravite|poprave|sredite|srede|nauče)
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
        - ne bi <pronoun_clitic>? <been>? naodmet|zgoreg
        - ne bi <pronoun_clitic>? <been>? na odmet
        - (<start>) kad|kada <would> <pronoun_clitic>? samo|bar|barem
        - šta|što <would> dao|dala|dali (za|da)
      demands:
        - <ought> <would>|je|su|ste
        - <would>|je|su|ste <pronoun_clitic>? <word>? <ought> (da|biti|imati|-ati|-iti)
        - <could> <would> (da? malo|biti|bude|budu|budete|imati|imaju|ima|se|još|bar|barem|i)
        - <could> <would> da|<pronoun_clitic>|-ati|-iti
        - treba|trebaju|trebate|mora|moraju|morate (da? bude|budu|budete|biti|nauče|naučite|naučiti|zaposle|zaposlite|zaposliti|nađu|nabave|ulože|poboljšati/v|unaprediti/v|popraviti/v|poraditi/v)
        - treba|trebaju|potreban|potrebna|potrebno|potrebni|potrebne|neophodan|neophodna|neophodno (im|vam|mu|joj)
        - treba|trebaju|trebate|potreban|potrebna|potrebno|potrebni|neophodno (je|su? malo|još|mnogo|puno? više|bolji/decl|bolje)
        - (hotelu|restoranu|osoblju|filmu|aplikaciji|sobama|sobi|lokalu|priči|njima|vama je|su?) treba|trebaju|potreban|potrebna|potrebno|potrebni
        - budite|naučite|zaposlite|nabavite|potrudite|poboljšajte|unapredite|unaprijedite|poradite|obezbedite|osigurajte|uvedite|napravite|uložite
        - neka (<pronoun_clitic>? bude|budu|nauče|zaposle|nabave|potrude|poboljšaju)
        - (molim|molimo vas? <comma>? malo?) više
        - (<start>) malo više
        - zahtevam|zahtijevam|zahtevamo|zahtijevamo
        - vreme|vrijeme je da
        - predlažem|predlažemo|savetujem|savjetujem|apelujem|apeliram|sugerišem (im|vam? da <pronoun_clitic>? zaposle|zaposlite|nabave|nabavite|uvedu|uvedete|budu|budete|naprave|napravite|nađu|nađete|nauče|naučite|ulože|uložite|poboljšaju|poboljšate|porade|poradite)
        - vratite (nam? stari/decl|dobri/decl|onaj|onu|ono)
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
        - pretpostavio|pretpostavila|pretpostavili|pretpostavljali|zamišljali (<clitic>* da|kako <word>? će|ću|ćemo|<not_will>)
        - <thought> (<clitic>* biće|bit)
        - <feared> (<clitic>* se)
        - spremio|spremila|spremili|pripremio|pripremila|pripremili (<clitic>* na)
        - ukazivalo|slutilo|mirisalo (<clitic>* na ... <comma>? ali|a|međutim|no)
        - činilo|delovalo|djelovalo|izgledalo (<clitic>* kao|da ... <comma> ispostavilo|pokazalo|ispalo)
    not_cues:
      real_opinions:
        - ako (ne i)
        - (ako|ukoliko <pronoun_clitic>? tražite|volite|želite|tražiš|voliš|želiš ... ... ... <comma> onda? <word>? <word>?) <would> ovo|to? <been>
        - ako (se? mene|ništa)
        - (<start>) da <auxiliary> bar|barem|samo (svi|sve|svuda|svaki|svaka ... ovakav/decl|ovako|kao)
        - ako (<pronoun_clitic>? ne? varam|grešim|griješim)
        - <wished> <would> (da <clitic>* <could>? da? ostanemo|ostanem|ostali|ostati|ostao|ostala)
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
        - (<start>) može (neka|neki|li? preporuka|savet|savjet|predlog|prijedlog)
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
        - kako (da? ga|je|ih? ne voleti|voljeti|voliš|obožavati|uživati)
        - kako (<clitic>* neko|netko|iko|itko može|sme|smije|uspeva)
        - kako (<clitic>* <word>? mogu|može|možete|možeš|smete|smijete ... tako|toliko)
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
        - gde|gdje (je|su tu)
        - (može li) bolje|lepše|ljepše|gore (od|<end>)
        - kako (da? ga|je|ih? ne voleti|voljeti|voliš|obožavati|uživati)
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
        - misli|smatra|veruje|vjeruje (da|kako)
        - upozoravali|upozorili|upozorio|upozorila|upozoravao|upozoravala|plašili (su|je me|nas da|kako)
        - (su|je me|nas) upozoravali|upozorili|upozorio|upozorila|upozoravao|upozoravala|plašili (da|kako)
        - (<others> <clitic>* <word>?) žale|žalili|bune|kukaju (<clitic>* da|kako|na)
        - preporučio|preporučila|preporučili|preporučen|preporučena|preporučeno|preporučuju (me|mi|nam|ga|je|ih|su* kao)
        - (<start> možda je|će|su?) nekome|nekom
        - (<start>) kritičari|kritika|influenseri|mediji|recenzenti (su|je|ga|ih)
        - zvali|nazivali|nazvali|proglasili|opisivali (su ga|je|ih)
        - pričalo|govorilo|šuškalo|smatralo se (da|kako)
        - smatra|smatraju se (jednim|jednom|najboljim|najboljom|za)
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
        - (proizvođač|prodavac|prodavač|vlasnik|agencija|firma|oni <clitic>*) navodi|navode|ističe|ističu|najavljuje|deklariše|reklamira|garantuje
        - uverava|uveravao|uveravala|uveravali|uvjerava|uvjeravao|uvjeravala|uvjeravali|ubeđivao|ubeđivala|ubeđivali (<clitic>* u)
        - (<start>) na papiru|slici|slikama|fotografijama (je|su|sve|izgleda|izgledaju|deluje|djeluje|zvuči)
        - (<start>) u reklami|oglasu|katalogu|teoriji|najavi|trejleru (je|su|sve|izgleda|izgledaju|deluje|djeluje|zvuči)
        - (je|su) kao neki|neka|neko (premium|luksuzan/adj|vrhunski/decl|ekskluzivan/adj|kvalitetan/adj|fensi|elitan/adj)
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
        - (<opining> <comma>) sudeći po|prema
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
      claims: {praise: 0, blame: 0.5, if_praise: -0.4}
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
        - pre|prije|do poslednjeg|posljednjeg|zadnjeg|ovog|novog? ažuriranja|apdejta|updatea|renoviranja|promene|promjene|redizajna
        - (<start>) nekad|nekada (<word> ... <comma>|<dash> a? sad|sada|danas)
        - (gde|gdje su|je ona|ono|ta?) vremena|vreme|vrijeme|dani (kad|kada)
        - <been> (<clitic>* moj|moja|moje|naš|naša|naše omiljen/decl)
        - do prošlog|prošle|pre|prije|juče|jučer|letos|zimus|lani (... <used_to>)
        - (<start>) u svoje vreme|vrijeme (<auxiliary>)
      # "It was fine until …"
      until:
        - (<used_to> ... <comma>? sve?) dok (<clitic>* <not_be> ~morao|morala|morali|otišli|krenuli|zaspali|stigli|stigao|stigla)
        - (<been> ... <comma>?) dok (je|su radio|radila|radilo|radili|radile|trajao|trajala <end>)
      earlier:
        - u|na početku|startu (<clitic>)
        - (<auxiliary> <pronoun_clitic>*) u|na početku|startu
        - isprva|ispočetka
        - prvih (<word>? dana|nedelja|nedelje|meseci|meseca|mjeseci|mjeseca|tjedana|tjedna|sedmica)
        - prošli|prošlog|prethodni put|puta
        - (<start>) prošle godine (<clitic> ... <used_to>)
        - (<start>) pre|prije (<time> <word>? <word>? <clitic> ... <used_to>)
        - do (nedavno|skoro je|su|sam)
        - prvi put (... <comma>|<full_stop> a|ali? <clitic>* drugi|sledeći|sljedeći)
        - počinje|počelo|počeo|počela|krene|krenulo (<clitic>* <word>? <verdict>|lepo|lijepo|super|zanimljivo ... <comma>? a|ali|pa onda|zatim|posle|poslije|kasnije)
        - donedavno
      # "Now" puts what went before it in the past.
      nowadays:
        - (<comma>|<ellipsis>|<dash>|<semicolon>|a|ali|al|međutim|no <clitic>*) sad|sada|danas|večeras|sinoć|odnedavno
        - (<comma>|<full_stop>|<ellipsis>|a|ali|al|međutim|no <clitic>*) ovaj|ovog|ovoga put|puta
        - (<comma>|<full_stop>|<ellipsis>|a|ali|al|međutim|no <clitic>* u?) poslednje|posljednje|zadnje vreme|vrijeme
        - (<been>|uvek|uvijek|inače|obično ... <full_stop> a|ali|međutim|no? <comma>?) sad|sada|danas|večeras
        - (<comma>|a|ali|al|međutim <clitic>*) posle|poslije|nakon|od (poslednjeg|posljednjeg|zadnjeg|novog? ažuriranja|apdejta|renoviranja|popravke)
        - (<comma>|a|ali|al|međutim <clitic>*) ove godine|sezone
    not_cues:
      still_so:
        - (kao|nego|ko i? što? <clitic>*) nekad|nekada|ranije|pre|prije
        - (kao|nego|ko|od i?) prošli|prošlog|prethodni put|puta
        - (nikad|nikada <clitic>*) ranije|pre|prije
        # The "now" that follows covers these.
        - u|na početku|startu (<comma> a|ali? sad|sada)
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
      until: {left: 8, right: 0, pass_over: [comma], praise: 0, blame: 0.3, if_praise: -0.8}
      earlier: {praise: 0.3, blame: 0.3}
      nowadays: {left: 14, right: 0, left_stop_at: [sentence_end, emoji], skip: [before_now], praise: 0.35, blame: 0.35}
    examples:
      - Nekad [su pravili odličan burek].
      - Nekad je toplo, nekad hladno.
      - Nekad su bili odlični, i ostali su.
      - U početku [je radio lepo].
      - "[Bili su spori], sada su brzi."
      - Ukusno kao i prošli put.
      - "[Bio je udoban] dok se nije ulegao."
      - Bilo je lepo dok nismo morali nazad.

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
        - prošlogodišnji|prošlogodišnja|prošlogodišnje|prethodni|prethodna (... <better>)
        - onaj|ona|ono (od pre|prije|ranije|prošle|lani ... ... <better>)
        - (moja|moj|moje) baba|baka|mama|majka|žena|muž|dete|dijete|sin (<clitic>* pravi|kuva|kuha|sprema|peče|napravi|napravio|napravila|napravilo mnogo|puno|daleko? <better>)
        - (<start>) u|kod drugoj|drugom|drugog|druge|drugim|drugih (<venue>)
        - (<start>) privatno|drugi|ostali|svuda|svugde|svugdje (su|je|imaju|nude|prave|rade ... <better>)
        - (<offering>) na ćošku|uglu|pijaci|stanici (... <better>)
        - (<offering>|salon|frizer|majstor) u mom|našem|komšiluku|susedstvu|susjedstvu (... <better>)
        - (<start>) prethodni|prethodna|stari|stara|prošli (mi|nam je|se)
        - (<start> njihov|njihova|njen|njena|njegov|njegova|moj|moja?) stari|stara|staro|prethodni|prethodna|prethodno|raniji|ranija|bivši|bivša|drugi|druge|ostali|ostale (<word> <clitic>* <been>? mnogo|puno|daleko|znatno|dosta|neuporedivo <better>|-iji|-ija|-ije)
        - prva|prvi sezona|knjiga|roman|verzija|album (<pronoun_clitic>? je ... <better>)
        - (<offering>|konoba) do njih|njega|nje (... <better>)
        - lanjski|lanjska|lanjsko (... <better>)
        - (<start>) u|na|kod susednom|susednoj|susjednom|susjednoj|obližnjem|obližnjoj (<word> je|su)
        - (<start>) stari|stara|prethodni|prethodna (je|su <been> ... <comma> a? ovaj|ova|novi|nova)
        - (našao|našla|našli <clitic>*) mnogo|puno|daleko (<better> <venue>)
      # What follows a move to a rival is said of the rival.
      switches:
        - (prešao|prešla|prešli|otišao|otišla|otišli|uzeo|uzela|uzeli|kupio|kupila|kupili|našao|našla|našli|preselili|prebacio|prebacila <clitic>* u|na|kod?) drugi|drugu|drugo|drugog|druge|susedni|susjedni|susednu|susjednu (<venue> ~iste|istog|od|kod|za)
        - (prešao|prešla|prešli|otišao|otišla|otišli <clitic>* u <venue>) pored|prekoputa|do|preko
        - (vraćam|vratio|vratila|vratili|vratiću <clitic>* na?) stari|staru|staroj|starom|prethodni|prethodnu|prethodnoj|prethodnom (<venue>|verziju|verziji)
      elsewhere:
        - (~negde|negdje|idite|otiđite|tražite|potražite|jedite|kupite) drugde|drugdje
        - (<better> ...) negde|negdje drugde|drugdje
        - (<better> ...) svuda|svugde|svugdje
        - (<better> ...) bilo gde|gdje
        - (<better> ...) na drugom mestu|mjestu
        - (<better> ...) na svakom ćošku|uglu|kiosku
        - (<better> ... <auxiliary> ...) kod konkurencije|drugih
        - (<better> ...) u|na svakoj|svakom (<venue>|pumpi|trafici)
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
        - drugi|druge|druga|ostali|ostale|ostala|konkurencija (... uče|nauče|učiti|uči|ugledaju|ugledati|ugleda)
        - svuda|svugde|svugdje (... <better> od|nego ovde|ovdje)
    boundaries:
      subject: [ovaj, ova, ovo, ovde, ovdje]
    stop_at: [punctuation, emoji, nexus, subject]
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.7
    rules:
      switches: {pass_over: [comma], right: 12, blame: 0.5, if_blame: 0}
      elsewhere: {left: 7}
      contrasted: {if_praise: 0, if_blame: 0, praise: 0.2, blame: 0.2, right: 8}
    examples:
      - Prethodni [model je bio tiši], a ovaj zuji.
      - Tiši je nego prethodni model.
      - Stari nameštaj je prelep.
      - Prešla sam u drugu [banku i zadovoljna sam].
      - Kupio sam drugi model iste marke.
      - "[Bolju picu ćete naći] bilo gde."
      - Za razliku od [prljavog hostela], ovde je čisto.
