# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [ništa posebno, ništa specijalno, ništa naročito, ništa osobito, ништа посебно, ништа специјално, ништа нарочито]
  words:
    noun_leads: [ovaj, ova, ovo, ovi, ove, ovu, ovog, ovom, ovoj, ovim, taj, ta, tog, moj/decl, naš/decl, vaš/decl,
      njihov/decl, njegov/decl, njen/decl, svoj/decl, svaki/decl, sva, svi, ceo, cela, cijeli, cijela]
    list_closers: [i, te, ni, niti, ili, "&", kao i]
    turns: [ali, al, a, međutim, nego, dok, iako, mada, premda, jer, osim, ako, kad, kada, pošto]
    noun_joiners: [od, sa, s]
    place_words: [u, na, za, iz, kod, uz, od, do, po, pored, blizu, pre, prije, posle, poslije, nakon, tokom, tijekom, sa, s, kao]
    linking_verbs: [
      je, su, jeste, jest, jesu, nije, nisu, <been>, bude, budu, izgledati/v, delovati/v, djelovati/v, činiti/v, zvučati/v,
      stići/v, stizati/v, doći/v, ostati/v, postati/v, ispasti/v, raditi/v, trajati/v
    ]
    small_words: [<pronoun_clitic>, <auxiliary>, <been>, i, takođe, također, uvek, uvijek, ovde, ovdje, tu, im, bi]
    gendered_past: [<been>]
    writers: [sam, smo, ja, nisam, nismo, ću, ćemo, bih, bismo, ćete, sve]
    opinion_preps: [sa, s, u, za, na, zbog]
    # Verbs and participles that judge the noun after them.
    judging_verbs: [
      voleti/v, voljeti/v, obožavati/v, uživati/v, mrzeti/v, mrziti/v, svideti/v, svidjeti/v, sviđati/v, dopasti/v,
      dopadati/v, preporučiti/v, preporučivati/v, preporučam, preporuka/n, pohvaliti/v, pohvala/n, hvala, svaka čast,
      oduševiti/v, razočarati/v, impresionirati/v, iznenaditi/v, smetati/v, nervirati/v, prijati/v, zadovoljan/adj,
      nezadovoljan/adj, probati/v, izbegavati/v, izbjegavati/v, preskočiti/v, zamerka/n, zamjerka/n, problem/n, mana/n,
      minus, plus, bravo, obavezno, morate, nemojte, zaljubiti/v
    ]
    whole_verdicts: [vratiti/v, vraćati/v, opet, ponovo, ponovno, nikad|nikada više, više nikad|nikada]
    no_nouns: [
      <time>, <affirming>, <aside>, iu, stanju, umesto, umjesto, dodatak, -ski|-čki|-ški|-no|-vo, put, puta, puna, dana, noć, noći, veče, večer, večeri,
      jutro, godina, godine, minuta, sata, sati, vreme, vrijeme, vremena, danas, juče, jučer, sinoć, sutra, stvar, stvari,
      deo, dio, način, vrsta, razlog/n, slučaj, kraj, kraju, grad, gradu, svetu, svijetu, životu, ljudi, prijatelj, prijatelji,
      muž, žena, suprug, supruga, dečko, devojka, djevojka, deca, djeca, porodica, obitelj, ideja, posao, izbor, opcija,
      svega, svemu, svima, svih, svakome, nekoliko, dosta, dovoljno, samo, takođe, također, često, ikad, ikada, skoro,
      noću, danju, ujutro, navečer, uveče, recenzija/n, obitelji, porodici, upravo, oba, obje, obe, oboje, svime, vezi, ostatak, novčanik/n, znajući, zaista, doista, definitivno, općenito, uopće, uopšte,
      gotovo, možda, tako, zapravo, inače, uglavnom, prvi/decl, drugi/decl, isti/decl, takav/decl, ovakav/decl, ostali/decl,
      nov/decl, mali/decl, jedini/decl, sledeći/decl, sljedeći/decl, prošli/decl, unutra, napolju, vani, bez, obzira, obzirom,
      laptop/n, telefon/n, mobitel/n, računar/n, računalo/n, uređaj/n, model/n
    ]
    plain_verbs: [
      <verb>, -ati|-iti|-eti|-ajte|-ite|-ete|-emo|-aju, imati/v, ići/v, otići/v, naći/v, reći/v, uzeti/v, dati/v,
      moći/v, morati/v, znati/v, misliti/v, videti/v, vidjeti/v, dobiti/v, nalaziti/v, stići/v, doći/v, jeo, jeli
    ]
    # Other places, and words that only set the scene.
    false_terms:
      - (drugi/decl|mnogi/decl|ostali/decl|neki/decl|mnogo|većina|većini) restoran/n|mesto/n|mjesto/n|hotel/n|lokal/n
      - (za|na|posle|poslije|nakon|pre|prije|tokom|tijekom) večera/n|ručak/n
      - (tokom|tijekom|za vreme|vrijeme? našeg|mog|svog?) boravka|posete|posjeta
      - (na) licu mesta|mjesta
      - (na prvom|drugom) mestu|mjestu
      - (za|na|do|sa|s naš|našem|našeg|susednim|susjednim?) stol|stolom|stolu|stola
      - (za|po) moj|mom|mome|naš ukus|okus|ukusu|okusu
      - (na prvi) pogled
      - (učiniti/v|napraviti/v si|sebi) uslugu
      - (je|su|<been> na) mestu|mjestu
      - (dragulj|biser|mesto|mjesto|restoran|lokal u) susedstvu|susjedstvu|kvartu|komšiluku|četvrti
      - (za|na <word>) večera/n
      - (bez) okusa|ukusa
      - (vredan/adj|vrijedan/adj) čekanja
      - (u svakom) pogledu
      - (nakon|poslije|posle|prije|pre|tijekom|tokom) jela|obroka
      - (baciti/v sam|smo? jedan?) pogled
    likewise:
      - posebno|naročito|osobito|pogotovo|pogotovu
      - kao|a i
      - <word> (takođe|također <end>)
      - <colon>
    # They only repeat their topic.
    mere_topics: [sve, iskustvo/n, vrednost/n, vrijednost/n, boravak/n, udaljenost/n, novca, odnos/n|omjer/n (cene|cijene)]
    excepts:
      - osim|sem|izuzev
      - (<comma>) za razliku od (~drugih|ostalih|mog|starog|prethodnog)
      - (ali|<comma>) ne i
      - (ne može|mogu|možemo isto|to? reći|kazati i?) za
      # With its predicate left out: "ali usluga nije".
      - (<comma>|ali|a|dok) <word> (baš|nažalost|već? nije|nisu|ne baš|toliko? <end>)
      - (<comma>|ali|a|dok) <word> (baš i ne|nije <end>)
      - (<comma>|ali|a|dok) <word> (malo|mnogo|puno|nešto manje <end>)
    vague_terms: [kvalitet/n, kvaliteta/n, veličina/n, proizvod/n]
    offers: [probajte, isprobajte, kušajte, naručite, uzmite, "(morate|obavezno|svakako) probati|isprobati|kušati|naručiti", nema, nije bilo, nemaju, držite se, ovisan|ovisna sam o, ostavite mjesta|mesta za,
      "nemojte|ne otići|odlaziti|odlazite bez"]
    chilled: [pivo/n, vino/n, piće/n, sok/n, limunada/n, špricer/n, koktel/n, sladoled/n, predjelo/n]
    hot_drinks: [kafa/n, kava/n, kahva/n, čaj/n, espreso/n, kapućino/n]
    lasting: [baterija/n, autonomija/n, trajanje/n, garancija/n, jamstvo/n, kabl, kabel]
    amounts: [porcija/n, izbor/n, ponuda/n, jelovnik/n, meni, karta/n, lista/n, popust/n, vrednost/n, vrijednost/n]
    all_else: ["sve (je|ostalo|drugo|super|odlično|ok)", (je) sve, ostalo (je)]
    pros:
      - (~i) prednosti|plusevi (<colon>)
      - (<start>) prednosti|prednost|plusevi|plus|pozitivno|vrline (<colon>|<dash>|<line_break>)
      - (<start>) dobre|pozitivne strane (<colon>|<dash>|<line_break>)
    cons:
      - (~i) nedostaci|mane|minusi (<colon>)
      - (<start>) nedostaci|nedostatak|mane|mana|minusi|minus|negativno|zamerke|zamjerke (<colon>|<dash>|<line_break>)
      - (<start>) loše|negativne strane (<colon>|<dash>|<line_break>)
      - jedina|jedini|jedine zamerka|zamjerka|zamerke|zamjerke|mana|minus|nedostatak|problem je|su
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  joiners: [noun_joiners]
  not_targets: [no_nouns, plain_verbs]
  not_terms: [false_terms]
  stand_ins: [mere_topics]
  borrows: {vague_terms: [food]}
  echoes: [likewise]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  hint_reach: 12
  min_alone: 1.3
  min_weight: 0.6
  before_term: 1
  after_term: 0
  head: first
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # "probajte sarmu", "nema peškira"
    offered: {side: right, opinions: [offers], over: [noun_leads], within: 1}
    # "ljubazno osoblje"
    noun: {side: right, over: []}
    # "svideo mi se pogled", "zadovoljni smo uslugom"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps, small_words], within: 4}
    # "čorba koju su doneli je hladna"
    subject: {side: left, needs: [linking_verbs], within: 9, stop_at: [punctuation, turns, writers], not_after: [place_words]}
    unlisted_noun: {side: right, over: [], targets: any}
    # "odlična je bila i čorba"
    late_subject: {side: right, needs: [linking_verbs], over: [small_words, noun_leads], within: 4}
    unlisted_subject: {side: left, needs: [linking_verbs], over: [small_words], within: 3, targets: any, not_after: [place_words]}
    # Reviews often leave the verb out: "hrana odlična"
    bare_subject: {side: left, over: [], not_after: [place_words]}
    # "čiste, tihe sobe"
    noun_further: {side: right, over: [list_closers, comma, noun_leads], within: 2, stop_at: [sentence_end, turns], not_before: [linking_verbs]}
    near_left: {side: left, within: 5, stop_at: [punctuation, turns, writers], not_after: [place_words]}
    near_right: {side: right, within: 4, stop_at: [punctuation, turns, list_closers]}
    # "doručak je bio jednostavan ali ukusan"
    turned_predicate: {side: left, needs: [linking_verbs], within: 5, stop_at: [sentence_end, writers], not_after: [place_words]}
    # "sobe su čiste, tihe i, sve u svemu, udobne"
    further_predicate: {side: left, within: 8, stop_at: [sentence_end, writers], targets: judged}
    any_left: {side: left, within: 8, stop_at: [sentence_end], same_topic: true}
    # The subject is dropped: "Uzeli smo patku. Bila je suva."
    last_subject: {side: left, needs: [gendered_past], within: 8, stop_at: [writers], lists: false}
    # "Usluga? Katastrofa."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  backlinks:
    # "ambijent, hrana i odlična usluga"
    list_item: {after: [start, list_closers], before: [end, list_closers], within: 3, other_topics: true}
    # "hrana, koliko smo je probali, odlična"
    subject: {after: [start, turns], within: 8}

  senses:
    cold: {words: [hladan/adj, leden/decl, mlak/adj], weights: {hot_drinks: -1.5, chilled: 1, food: -1.5, room: -1.5, service: -1.5, ambience: -1.2}}
    warm: {words: [topao/adj, vruć/adj, vreo/adj], weights: {hot_drinks: 1, chilled: -1.5, food: 1, service: 1.5, ambience: 1.2, battery: -1.5, performance: -1.5}}
    long: {words: [dug, duga, dugo, dugi, duge, dugu, dugačak/adj], weights: {lasting: 1.5, amounts: 1, service: -1.5, delivery: -1.5}}
    short: {words: [kratak/adj], weights: {lasting: -1.5, amounts: -1, service: 1, delivery: 1}}
    high: {words: [visok/decl], weights: {price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5, service: 1.5, cleanliness: 1.5, food: 1.5}}
    low: {words: [nizak/adj, niži/decl], weights: {price: 1.5, quality: -1.5, sound: -1, picture: -1, service: -1.5, food: -1.5}}
    big: {words: [velik/decl, ogroman/short, širok/decl, golem/decl], weights: {amounts: 1.5, room: 1.5, food: 1, drinks: 1, picture: 1, facilities: 1, price: -1}}
    small: {words: [mali, mala, male, malu, malen/decl, sitan/short, ograničen/decl], weights: {amounts: -1.5, room: -1.2, food: -1, facilities: -1}}
    poky: {about: ambience, words: ["(mesto|mjesto|restoran|lokal|prostor je <been>? <affirming>?) malen|maleno|sićušan|sićušno|premalen|premaleno"], weights: {ambience: -1.2}}
    loud: {words: [glasan/short], weights: {sound: 1, ambience: -1.5, room: -1.5, performance: -1.5}}
    thin: {words: [tanak/adj], weights: {room: -1.2, quality: -1.2, design: 1}}
    soft: {words: [mek/adj, mekan/adj], weights: {food: 1.2, room: 0.8, quality: 1}}
    hard: {words: [tvrd/adj], weights: {food: -1.5, room: -1.2, usability: -1}}
    urged:
      words: [probajte, isprobajte, kušajte, naručite, uzmite, "(morate|obavezno|svakako) probati|isprobati|kušati|naručiti",
        nemojte|ne otići|odlaziti|odlazite bez]
      weights: {food: 1.2, drinks: 1.2}
    missing: {words: [nema, nemaju], weights: {room: -1, facilities: -1}}
    okay:
      words: ["(je|su|<been>|samo|sasvim) ok|okej", "(je|su|<been>|samo) u redu", prosečan/adj, prosječan/adj, standardan/adj (<end>)]
      neutral_for: [overall, food, drinks, service, ambience, room, location, facilities, price]
    well_made:
      words: [lagan/adj, bogat/adj, raznolik/adj, raznovrstan/adj, kreativan/adj, inventivan/adj, jedinstven/adj, opsežan/adj, nježan/adj, nežan/adj]
      weights: {food: 1.2, drinks: 1.2}
    badly_made:
      words: [smrznut/decl, zamrznut/decl, konzerviran/decl, podgrejan/decl, podgrijan/decl, vodenast/adj, gorak/adj, težak/adj, sićušan/adj, iz konzerve|kesice|vrećice]
      weights: {food: -1.3}
    worn: {words: [star/adj, istrošen/decl, izlizan/decl, labav/adj, mračan/adj], weights: {room: -1.2, facilities: -1.2}}
    dry: {words: [suv/adj, suh/adj], weights: {food: -1.5}}
    overdone:
      words:
        - natopljen/decl|utopljen/decl|pliva|plivao|plivala|plivalo|plivali
        - previše|prilično sladak/adj|slan/adj|mastan/adj|ljut/adj|kiseo/adj|začinjen/decl
        - kašast/adj|mlitav/adj|mlohav/adj|gumenast/adj|uveo/adj|oskudan/adj
        - presladak|preslatka|preslatko|preslatki|preslatke
        - previše soli|ulja|šećera|masti|češnjaka|papra|bibera|umaka
      weights: {food: -1.3}
    as_it_should_be:
      words:
        - kakav|kakva|kakvo|kakvi|kako treba|trebaju
        - (puno|mnogo|dosta|pregršt) izbora|opcija|mogućnosti
        - pun/adj|prepun/adj okusa|ukusa
        - velikodušan/adj|obilat/adj|delikatan/adj|ambiciozan/adj|eklektičan/adj|zasitan/adj
        - ostavite mjesta|mesta|prostora za
        - ovisan|ovisna|zavisan|zavisna|navučen|navučena sam? o|od|na
        - stvara|stvaraju|izaziva|izazivaju ovisnost|zavisnost
        - sanjam|sanjamo|maštam o
        - žudim|žudimo|čeznem za
        - držite se
        - (je|su) obavezan/adj (<end>)
      weights: {food: 1.2, drinks: 1.2}
    strong: {words: [jak|jaka|jaki|jake], weights: {drinks: 1, facilities: 1}}
    higher: {words: [veći|veća|viši|viša (nego|od)], weights: {price: -1.3}}
    moderate: {words: [umeren/decl|umjeren/decl|pošten/decl|fer|prihvatljiv/adj|korektan/adj], weights: {price: 1.2}}
    casual: {words: [ležeran/adj|nepretenciozan/adj|živ/adj|intiman/adj|domaći/adj|moderan/adj], weights: {ambience: 1.2}}
    neglected:
      words:
        - (je|su) potreban/adj obnova|renovacija|renoviranje|osvježenje|osveženje|ažuriranje|preuređenje
        - potreban/adj je obnova|renovacija|renoviranje|osvježenje|osveženje|ažuriranje|preuređenje
        - treba|trebalo|trebaju bi? obnoviti|renovirati|osvježiti|osvežiti|zamijeniti|zameniti|preurediti
        - nisu|nije mijenjali|menjali|promijenili|promenili|zamijenili|zamenili
        - utonuo/adj|ulegnut/decl|začepljen/decl|zahrđao/adj|zarđao/adj|škripi|škripe|škripao|škripala
        - (je|su|<been>) zatvoren/decl
        - (stalno|često) pucao|puca|prekida|prekidao|padao|pada
      weights: {room: -1.3, facilities: -1.3}
    renewed:
      words: [(je|su|<been>|i|potpuno|nedavno) nov/decl|obnovljen/decl|renoviran/decl|preuređen/decl|osiguran/decl|uključen/decl]
      weights: {room: 1.2, facilities: 1.2}
    spotless:
      about: cleanliness
      words: ["(soba/n|kupaonica/n|kupatilo/n|posteljina/n|apartman/n je|su? <been>? je|su?) besprijekoran/adj|besprekoran/adj"]
      weights: {cleanliness: 2}
    well_placed:
      about: location
      words:
        - u blizini (ima|je|su|se)
        - (samo|svega) <number>|sto|stotinjak|pedesetak|dvjesto|dvesta metara
        - odmah ispred|iza|preko|pokraj
        - iza ugla|ćoška
        - (blok|bloka|blokova) od|udaljen/decl
        - lako ga|je|se? je? pronaći|naći|dostupan|dostupno|dostupna
        - (postaja|stanica|metro|tramvaj|autobus|vlak ...) na uglu|ćošku
      weights: {location: 1.2}
    good_value:
      about: price
      words:
        - (puno|mnogo|dosta ...) za svoj|taj|te novac|novce|pare
        - (puno|mnogo|dosta ...) za tu cijenu|cenu
        - (cijena|cena|cijene|cene je|su <been>?) prava|prave|pravi
        - neće|ne vam|ti? razbiti|razbija|slomiti banku|budžet|proračun
      weights: {price: 1.3}
    slighted:
      about: service
      words:
        - zaboravili su
        - (konobar|konobarica|osoblje|poslužitelj je?) zaboravio|zaboravila|zaboravilo
        - (donijeli|doneli|donio|doneo|donijela|donela|dobili|dobio|dobila ...) pogrešan/adj|kriv/adj
        - morali|morao|morala sam|smo? čekati|pitati|tražiti|moliti
        - odbili su
        - nikad|nikada nije|nisu stigao|stigla|stiglo|stigli|došao|došla|došlo|došli
        - (trebalo im|je|nam? je?) <number>|pola|sat|čitava|cijela minuta|sata|vremena|vječnost|večnost
        - nitko|niko nam nije napunio|dopunio|dolio|donio|doneo
        - (im|mu|joj|osoblju|konobarima) nije stalo|briga
        - nije im|ih|mu|joj stalo|briga
        - trebalo je? im|nam? je? zauvijek|zauvek
        - nismo|nisam ostavili|ostavio|ostavila napojnicu|bakšiš
      weights: {service: -1.4}
    looked_after:
      about: service
      words:
        - smjestili|smestili|poslužili|uslužili su nas odmah|brzo
        - dočekali|dočekao|dočekala|primili kao
        - (došao|došla|prišao|prišla ...) provjeriti|proveriti|provjerio|provjerila|pozdraviti
        - (hrana|jelo|jela|narudžba je|su?) stigla|stiglo|došla|došlo|izašla brzo
        - odmah smo sjeli|seli
        - (došao|došla|prišao|prišla ...) da nas pozdravi|pita
        - dobro su? se? brinuli|brinuo|brinula|pobrinuli|pobrinuo|pobrinula
        - pun/adj znanja
        - (hrana|jelo|jela|narudžba ...) stigla|stiglo|došla|došlo za nekoliko|par minuta
      weights: {service: 1.4}
    returning:
      about: overall
      words:
        - (ću|ćemo|bih|bismo ...) opet|ponovo|ponovno (odsjesti|odsesti|odsjeo|odsjela|odsjeli|ostati|ostao|ostala|ostali|doći|ići|jesti|posjetiti|posetiti)
        - (ostao|ostala|ostali|odsjeo|odsjela|odsjeli|otišao|otišla|došao|došla bih|bismo ...) opet|ponovo|ponovno
        - (idem|idemo|dolazim|dolazimo|jedem|jedemo ...) jednom|dvaput|svaki|svakog|svake tjedno|mjesečno|nedeljno|mesečno|tjedan|tjedna|vikend|nedelje
        - (ali|i) vrijedi|vredi|vrijedilo|vredelo (<end>|je|toga)
        - ne mogu reći dovoljno dobrih|lijepih|lepih
        - (sigurno|svakako|definitivno|uskoro|rado ...) ponovno|ponovo|opet svratiti|doći|posjetiti|posetiti|otići|ići
        - vratio|vratila|vratili bih|bismo se
        - vraćao|vraćala|vraćali sam|smo se (mnogo|puno|više|nekoliko|često|stalno)
        - ne mogu|možemo dočekati da
        - ne mogu|možemo ga|je|ih? se? zasititi
        - (svakako|definitivno|obavezno|morate) provjerite|provjeriti|posjetite|posjetiti|pogledajte (ovo|ga|ih)
        - pogađa|pogodi|pogodilo u? pravo? mjesto|srž|sridu
        - (postali|postao|postala smo|sam?) redoviti|redovni|redovit|redovan|redovita|redovna|stalni
        - reći|preporučit ću|ćemo svim|svima
        - (<start>) isprobajte|probajte|posjetite|posetite ga|ih (<end>)
        - (<start>) idite|dođite ovamo|tamo (<end>)
        - opravdava|opravdao|opravdalo svu|svoju? pompu|reputaciju|ugled|hvalu
      weights: {overall: 1.6}
    sent_back: {about: food, words: ["(vratio|vratila|vratili ...) u kuhinju", nisam|nismo mogao|mogla|mogli ni? pojesti|progutati|sažvakati|prožvakati], weights: {food: -1.4}}
    beyond_means: {about: price, words: ["izvan|iznad našeg|mog|mojeg|naših|mojih cjenovnog|cenovnog|budžeta|proračuna|mogućnosti"], weights: {price: -1.3}}
    well_fed: {about: food, words: [nećete otići|izaći|ostati gladni, "(otišli|izašli smo?) siti"], weights: {food: 1.3}}
    last_time: {about: overall, words: [prvi/decl i posljednji/decl|poslednji/decl|zadnji/decl], weights: {overall: -1.6}}

  examples:
    - Osim doručka, sve je bilo odlično. => food- doručka, overall+
    - Hrana vrlo ukusna usluga spora => food+ Hrana, service- usluga
    - Lokacija 👍 doručak 👎 => location+ Lokacija, food- doručak
    - "Usluga? Katastrofa. => service- Usluga"
    - "Plus: lokacija, osoblje. Minus: doručak i parking. => location+ lokacija, service+ osoblje, food- doručak, facilities- parking"
    - "Jedina zamerka je parking. => facilities- parking"
    - Sve je bilo odlično osim doručka. => food- doručka
    - Vino je odlično, ali hrana nije. => drinks+ Vino, food- hrana
    - Soba je lepa, doručak ne baš. => room+ Soba, food- doručak
    - Konobar je ljubazan, za razliku od vlasnika. => service+ Konobar, service- vlasnika
    - Vino je odlično, a i hrana. => drinks+ Vino, food+ hrana
    - Hrana nije bila loša, ali usluga nije bila brza. => food+ Hrana, service- usluga
    - Ljubazno osoblje i prljava soba. => service+ osoblje, cleanliness- soba
    - Svideli su nam se bazen, teretana i sauna. => facilities+ bazen, facilities+ teretana, facilities+ sauna
    - Riba i desert su bili odlični. => food+ Riba, food+ desert
    - Odlična je bila i čorba. => food+ čorba
    - Pica odlična, konobar spor. => food+ Pica, service- konobar
    - Zadovoljni smo uslugom. => service+ uslugom
    - Uzeli smo patku. Bila je užasna. => food- patku
    - Preskupo. => price-
    - Vratićemo se sigurno! => overall+
    - Hladna supa i hladno pivo. => food- supa, drinks+ pivo
    - Juha je bila izvrsna, a kruh star i tvrd. => food+ Juha, food- kruh
    - Konobarica je bila jako susretljiva. => service+ Konobarica
    - Cijene su visoke. => price- Cijene
    - Cene su niske, a porcije velike. => price+ Cene, food+ porcije
    - Odličan izbor vina. => drinks+ izbor vina
    - Glazba je preglasna. => ambience- Glazba
    - Romantično mesto. => ambience+ mesto
    - Supa od povrća je preslana. => food- Supa od povrća
    - Локација је савршена, али кревет није удобан. => location+ Локација, room- кревет
    - Sobe su tihe, prostrane i udobne. => room+ Sobe
    - Baterija traje dugo. => battery+ Baterija
    - Ekran je odličan, ali je tastatura loša. => picture+ Ekran, usability- tastatura
    - Trambolina je užasna. => - Trambolina
    - Brza dostava, loše pakovanje. => delivery+ dostava, packaging- pakovanje
    - Aplikacija je beskorisna. => app- Aplikacija
    - Naručili smo dve pice. =>
    - Probajte sarmu. => food+ sarmu
    - Hrana je odlična, posebno riba. => food+ Hrana, food+ riba
    - Desert je bio prosječan. => food= Desert
    - Odličan omjer cijene i kvalitete. => price+
    - Ambijent ostavlja mnogo za poželjeti. => ambience- Ambijent
    - Usluga je bila na mjestu. => service+ Usluga
    - Neće vam isprazniti novčanik. => price+
    - Ambijent, hrana, odlična usluga. => ambience+ Ambijent, food+ hrana, service+ usluga
    - Ručnike nisu mijenjali. => room- Ručnike
    - Zaboravili su desert. => service- desert
    - Sigurno ćemo opet odsjesti. => overall+
    - Račun je bio veći nego inače. => price- Račun
    - Da li je doručak dobar? =>
    - Sobe su čiste. => cleanliness+ Sobe
    - Hrana je skupa. => price- Hrana
    - Umak je presladak. => food- Umak
    - Konobar je ljubazan, a doručak je bio jednostavan ali ukusan. => service+ Konobar, food+ doručak
    - Savršeno mjesto za prvi spoj. => ambience+ mjesto
    - Vratili bismo se. => overall+
    - Kolač je bio vlažan i bogat. => food+ Kolač
