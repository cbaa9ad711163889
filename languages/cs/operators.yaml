# Opinions that the writer does not hold: wished, asked, reported, past, or about something else.
words:
  would: [bych, by, bychom, bysme, byste, bys]
  was: [byl, byla, bylo, byli, byly]
  ought: [měl, měla, mělo, měli, měly, mohl, mohla, mohlo, mohli, mohly]
  expected: [čekal, čekala, čekali, očekával, očekávala, očekávali, představoval, představovala, představovali, doufal,
    doufala, doufali]
  welcomed: [uvítal, uvítala, uvítali, ocenil, ocenila, ocenili, přál, přála, přáli, přivítal, přivítala, zasloužil,
    zasloužila, zasloužilo, zasloužily, potřeboval, potřebovala, potřebovali, potřebovalo, potřebovaly, prospělo, slušelo]
  offering: [model, verze, telefon, mobil, notebook, vysavač, přístroj, aplikace, hotel, restaurace, podnik, hospoda,
    majitel, majitelé, kuchař, operátor, díl, díly, kniha, knihy, film, filmy]
  better: [lepší/decl, lépe, líp, chutněji, levnější/decl, levněji, chutnější/decl, kvalitnější/decl, příjemnější/decl]
  public:
    - všichni|ostatní|lidé|lidi|mnozí|někteří|někdo|každý|kritici|kritika|recenzenti|recenze|fanoušci|odborníci|známí|přátelé|kamarádi|kolegové|sousedé
  companion:
    - manžel|manželka|muž|žena|přítel|přítelkyně|kamarád|kamarádka|kolega|kolegyně|bratr|sestra|máma|táta|rodiče|syn|dcera|děti|soused|sousedka|známý|šéf
  advert:
    - výrobce|prodejce|prodavač|prodavačka|reklama|popis|inzerát|leták|katalog|web|stránky|obal|krabice|etiketa|anotace|cestovka|průvodce|upoutávka
  saying:
    - říká|říkají|říkal|říkala|říkali|řekl|řekla|řekli|píše|píšou|píší|psal|psala|psali|uvádí|uvádějí|uváděl|vyprávěl|vyprávěla|vyprávěli|ujišťoval|ujišťovala|ujišťovali|varoval|varovala|varovali
  stance:
    - chválí|chválil|chválila|chválili|vychvalují|vychvaluje|vychvaloval|vychvalovala|vychvalovali|miluje|milují|zbožňuje|zbožňují|doporučují|doporučoval|doporučovala|doporučovali|básní|nadávají|nadává|kritizují|kritizovali|strhali|haní|pomlouvají|stěžují|považují|považuje|nadšený|nadšená|nadšení
  periods:
    - den|dny|dní|dnů|týden|týdny|týdnů|měsíc|měsíce|měsíců|rok|roky|chvíli
  competitor:
    - <offering>|značka|značky|značek|výrobce|výrobci|výrobců|modely|hotely|hotelu|hotelech|restauraci|restauracích|podniky|podniku|podnicích|hospodě|hospody|kavárna|kavárně|pizzerie|pizzerii|bistro|bistru|pekárna|pekárně|penzion|penzionu|obchod|obchodě|obchody|obchodech|eshop|sluchátka|tiskárna|pračka|kávovar|tablet

operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      conditions:
        - pokud
        - jestli
        - jestliže
        - v případě že
        - kdo (chce|hledá|má|čeká)
        - aby (<clitics>* <was>|<ought>)
        - za předpokladu <comma>? že
        - v případě <comma> že
        - ledaže|pakliže
        - (<start>|ale) když (<clitics>* bude|budou|budete|chcete|hledáte)
        - (<start>) chcete|hledáte|máte li
        - (<start>) až (<clitics>* najdu|najdeme|bude|budou|budu|seženu|dorazí|přijde|vyzkouším)
        - (<start> když|pokud|jestli ... <comma> tak?) budu|budeme (<word>? spokojený/decl|rád|ráda|rádi|šťastný/decl)
        - (<start>) když (<clitics>* dorazí|přijde|vydrží ... <comma> budu|budeme)
        - (<start> jestli|pokud|až ... <comma> tak?) bude|budou
      # These make the main clause unreal too.
      unreal:
        - kdyby|kdybych|kdybychom|kdybyste
        - kdybysme|kdybys
        - (<start>) nebýt
        - (<start>) být (to|tam|tu ... <comma> ... <would>)
      fears:
        - (~ne+) bál|bála|báli|obával|obávala|obávali jsem|jsme se (<comma>? že|aby)
        - (~ne+) bál|bála|báli|obával|obávala|obávali (<comma> že|aby)
        - (jsem|jsme se <word>?) bál|bála|báli|obával|obávala|obávali (<comma>? že|aby)
        - (měl|měla|měli jsem|jsme <word>?) strach|obavy|obavu (<comma>? že|aby|z|ze)
      hopes:
        - doufám|doufáme|doufejme
        - snad (<clitics>* bude|budou|příště|brzy)
        - (~ne+) hledám|hledáme|sháním
        - (~ne+) potřebuji|potřebuju|potřebujeme|sháníme|hledal|hledala|hledali|sháněl|sháněla (jsem|jsme|nějaký/decl|něco)
        - možná|třeba (<clitics>* bude|budou)
        - uvidíme|uvidím (<comma>)
        - čas ukáže
      wishes:
        - kéž
        - chtělo by
        - (by to?) chtělo
        - <welcomed> <would>
        - (<would> ...) <welcomed>
        - ne+ škodilo|uškodilo|zaškodilo by
        - (rád|ráda|rádi) <would> (<clitics>* řekl|řekla|napsal|napsala|viděl|viděla|viděli|měl|měla|měli|dostal|dostala)
        - chtěl|chtěla|chtěli <would> (<clitics>* <better>|víc|více|něco|<comma>)
        - líbilo|hodilo|hodil|hodila|hodily|stačilo <would>
        - preferoval|preferovala|snesl|snesla|sneslo|snesly <would>
        - škoda <comma>? že (<word>* ne+ <was>|jsou ... <better>|tak)
        - by <clitics>* prospěl|prospěla|pomohl|pomohla|pomohlo|slušel|slušela|hodil|hodila|hodilo|bodl|bodla (<word>)
        - (člověk <word>?) čeká|očekává (~<end>|na)
      demands:
        - (~ne+) <ought> by|byste
        - (by|byste <word>? <word>? <word>?) <ought>
        - zlepšete|naučte|zapracujte|buďte (~připraveni|si)
        - (nutně|zoufale|akutně) potřebuje|potřebují|potřebujete
        - (<start> balte|dělejte|vařte|uklízejte|dávejte|přidejte) prosím
        - (<start>|prosím|laskavě|už|konečně) vylepšete|opravte|udělejte|začněte|chovejte|zaměstnejte|najměte|pořiďte|vyměňte|zajistěte|vraťte|přidejte|ukliďte|snažte
        - je potřeba|třeba|nutné|načase (<clitics>* zlepšit|zapracovat|přidat|vyměnit|být|víc|více|<better>)
        - (~ne+) musí|musíte (<clitics>* <word>? zlepšit|zapracovat|naučit|přidat)
        - (~ne+) potřebuje|potřebují|potřebujete (<better>|víc|více|pořádný/decl|schopnější/decl|milejší/decl)
        - (~ne+) chce to (<better>|víc|více|trochu|zlepšit)
        - požaduji|požadujeme|žádám|žádáme|vyžaduji
        - (~ne+) očekávám|očekáváme
        - co takhle
        - (<start>) příště (<clitics>* prosím)
        - (by <clitics>*) musel|musela|muselo|museli|musely (<clitics>* být)
      counterfactuals:
        - (~ne+) <was> by
        - (by <clitics>*) <was>
        - (~ne+) mohl|mohla|mohlo|mohly (to? být)
        - (~ne+) měl|měla|mělo to? potenciál (být|na)
        - (~ne+) dal|dala|dali <would> (<word>? pět|5|plný|víc)
        - (<start>) s|se (<better> ... by)
        - (~ne+) mohl|mohla|mohlo|mohly z toho (být|vzniknout)
      expectations:
        - (~ne+) <expected> <would>
        - (<would> ...) <expected>
        - (~ne+) <expected> (jsem|jsme <clitics>* <comma>? že|něco|<better>|horší|pěkný|dobrý/decl|kvalitní/decl)
        - (jsem|jsme <clitics>*) <expected> (<comma>? že|něco|<better>)
        - očekával|očekávala|očekávali|představoval|představovala (jsem|jsme)
        - myslel|myslela|mysleli (jsem|jsme si? <comma>? že)
        - (~ne+) těšil|těšila|těšili (jsem|jsme se na)
        - (jsem|jsme se <word>?) těšil|těšila|těšili (na)
        - (jsem|jsme si? <word>?) myslel|myslela|mysleli|říkal|říkala|říkali|věřil|věřila|předpokládal|předpokládala (<comma>? že)
        - (~ne+) předpokládal|předpokládala|předpokládali|věřil|věřila|věřili|domníval|domnívala|počítal|počítala|počítali|doufal|doufala|doufali (jsem|jsme)
        - (~ne+) čekal|čekala|čekali (jsem|jsme <word> <word>? <word>? <comma> ale|a|jenže|místo)
        - (~ne+) čekal|čekala|čekali (jsem|jsme nudu|katastrofu|propadák|průšvih|zážitek|luxus|kvalitu|klid|pohodu|skvělý/decl|výborný/decl|příjemný/decl|nudný/decl)
        - (~ne+) měl|měla|mělo|měly to být
        - v naději|očekávání|domnění
        - (člověk) by čekal|řekl|myslel
        - (~ne+) počítal|počítala|počítali|připravoval|připravovala jsem|jsme (se? s|se|na)
        - (<start>) zdál|zdála|zdálo|zdály se (... <comma> ale|jenže)
      # They stand after what is wished for.
      closing_wishes:
        - (~to|<start>) by <clitics>* ne+ škodil|škodila|škodilo|uškodil|uškodila|uškodilo|zaškodilo (<end>)
        - (~to|<start>) by <clitics>* <was> fajn|super|vhodný/decl|příjemný/decl|milý/decl|dobrý/decl|<better> (<end>)
        - (~to|<start>) by <clitics>* prospělo|prospěl|prospěla|pomohlo|pomohl|pomohla|hodil|hodila|hodilo|hodily|potěšil|potěšila|potěšilo|bodlo|slušelo (<end>)
        - (<start> víc|více|trochu|příště ...) prosím (<end>)
        - by ne+ <was> od věci
        - by ne+ <was> na škodu
      appearances:
        - (<start>) na fotkách|fotce|fotografiích|obrázku|obrázcích|papíře (<word>? <word>? vypadat/v|působit/v)
        - (~ne+) vypadal|vypadala|vypadalo|vypadaly|znělo|zněl|zněla (... <comma> ale|jenže|ve)
    not_cues:
      real_opinions:
        - pokud (jde|šlo o)
        - (tak|takhle|takto by ...) <ought>
        - (než|jak|co|jaký/decl <clitics>*) <expected>
        - (by ... ne+) <ought>|<was>|<expected>
        - (jak|jaký/decl by) <ought>
        - <ought> by (si? <word>? přečíst|vidět|zkusit|navštívit|ochutnat)
        - (by si ...) <ought> (přečíst|vidět|zkusit|navštívit|ochutnat)
        - (než|jak|co|jaký/decl <clitics>*) myslel|myslela|mysleli|bál|bála|hledal|hledala|hledali|potřeboval|potřebovala
        - kéž (by ... všude|všichni|každý/decl|takových|víc)
        - kdyby (to šlo <comma> dal|dala|dám)
        - jestli (... <question_mark> ano|jo|určitě|rozhodně|moc|naprosto)
        - (říct|říci|tvrdit|ne <comma>? že by <clitics>*) <was>
    boundaries:
      that_clause:
        - <comma> (že|aby|kdyby)
      main_clause:
        - <comma> (<word> <would>)
      confirmed:
        - <comma>|<dash> a|což taky|také|opravdu|skutečně|vážně|to? taky|také? <was>|je|jsou (<end>)
        - a taky|také|opravdu|skutečně <was>|je|jsou (<end>)
        - <comma>|<dash>|<full_stop> a? přesně? tak|to to|se? taky|také? bylo|dopadlo|potvrdilo|splnilo|je (<end>)
        - <comma>|<dash> a|což se to? potvrdilo|splnilo
        - <comma>|<dash>|<full_stop> a? měl|měla|měli|má|mají naprostou? pravdu
        - <comma>|<dash>|<full_stop> a? je|byla to pravda
        - <comma>|<dash>|<full_stop> a? já? můžu|mohu|musím to? jen? potvrdit|souhlasit
        - <comma>|<dash> a? já? souhlasím|potvrzuji|právem
        - a měl|měla|měli|má|mají pravdu
        - a je|byla to pravda
        - <comma> a (ne+ lhali|zklamal|zklamala|zklamali|zklamalo|mýlil|mýlila|spletl|spletla)
      outcomes:
        - a (dostal|dostala|dostali|přišel|přišla|přišlo|přinesli|dorazil|dorazila|dorazilo|místo|zatím|nakonec|pak|ono|ona|on|teď)
        - místo toho
        - ve skutečnosti
        - bohužel
        - a (byl|byla|byli jsem|jsme)
    stop_at: [punctuation, emoji, nexus, confirmed, outcomes]
    praise: 0
    blame: 0.2
    rules:
      conditions: {praise: 0.2, blame: 0.4}
      unreal: {blame: 0.5, if_praise: -0.8, pass_over: [main_clause]}
      hopes: {praise: 0.2, blame: 0.3, pass_over: [that_clause]}
      fears: {blame: 0, if_blame: 0.3, pass_over: [that_clause], void_at: [confirmed]}
      wishes: {blame: 0.6, if_praise: -1.2, pass_over: [that_clause]}
      demands: {blame: 1, if_praise: -1.2}
      counterfactuals: {blame: 0.4, if_praise: -0.7}
      expectations: {if_praise: -1, if_blame: 0.4, pass_over: [that_clause], void_at: [confirmed]}
      closing_wishes: {left: 6, right: 0, blame: 0.6, if_praise: -1}
      appearances: {blame: 0.6, if_praise: -0.4}
    examples:
      - Báli jsme se, [že bude hluk].
      - Pokud [hledáte klid], jeďte jinam.
      - Kdyby [byl levnější], koupím ho.
      - Kdyby [byl tišší], byl by [dokonalý].
      - Doufám [v lepší počasí].
      - Chtělo by [to lepší polštáře].
      - Obsluha by mohla [být milejší].
      - Bylo by [to skvělé].
      - Čekala [jsem], [že bude napínavá].
      - Je hezčí, než jsem čekal něco takového.
      - "[Trocha ochoty] by prospěla."
      - Na fotkách [to vypadalo útulně].
      - Doufali [jsme v klid] a dostali hluk.
      - Čekal jsem, že bude výborný, a taky byl.

  question:
    description: Questions, unless they are rhetorical or answered.
    cues:
      question_marks: [<question_mark>]
      indirect_questions:
        - (nevím|nevíte|netuším|zajímalo|otázka|otázkou|zeptat|ptám mě|je|se? <comma>?) zda|zdali|jestli
        - (<start>) poradíte|poraďte|doporučíte|doporučte|znáte
    not_cues:
      no_question:
        - <exclamation_mark>  # as in "?!"
        - (<comma>) že|ne|viď|viďte|co|jo|no <question_mark>
        - (že|no) jo|ano|ne <question_mark>
      answered:
        - <question_mark> (ano|jo|určitě|rozhodně|jasně|samozřejmě|jednoznačně ano? <end>)
        - <question_mark> (ale|no|to|naprosto? ano|jo|určitě|rozhodně|jasně|moc|velmi|velice|hodně|absolutně|stoprocentně|bezpochyby|jistě|kdykoli|kdykoliv|vždycky|hned <end>|a|že)
        - <question_mark> (a jak <end>)
        - <question_mark> (bez váhání|pochyb|debat)
        - <question_mark> (to si pište|piš)
        - <question_mark> (naprosto|úplně|maximálně|nadmíru|zcela <end>)
        - <question_mark> (ano|jo <comma>? moc|velmi|určitě|rozhodně|naprosto|hodně)
    left: all
    right: 0
    stop_at: [sentence_end, emoji, comma, nexus, rhetorical]
    praise: 0.1
    blame: 0.2
    boundaries:
      rhetorical:
        - proč|copak|cožpak|sakra|proboha|vážně|zase|opět|takhle|takový/decl|srandu|legraci|vtip
        - jak (<clitics>* <word>? může|můžete|můžou|mohou|mohl|mohli|možné)
        - co (to|tohle je|má za|být)
        - co (je to|tohle za)
        - tomu|tomuhle|tohle (říkáte|má)
        - (je|jsou|byl|byla|bylo|být <word>? <word>? <word>?) tak
        - kdo (<clitics>* vymyslel|navrhl|schválil|pustil)
        - tenhle|tento|tuhle|ten (šmejd|krám|odpad|šunt|hnus|blábol)
        - (<start> no?) není (to|ta|ten|tohle)
        - kde (je|jsou|zůstal|zůstala ta|ten|to|ty)
      alternatives:
        - <comma> (nebo|anebo|či)
    void_at: [rhetorical]
    rules:
      indirect_questions: {left: 0, right: 8}
    pass_over: [alternatives]
    examples:
      - "[Je ta postel pohodlná]?"
      - Chutnalo nám? Ano.
      - To je ale krása?!
      - Proč je tu taková špína?
      - Nevím, zda [je spolehlivý].
      - "[Je dobrý], [nebo je ten druhý lepší]?"

  reported:
    description: Claims, adverts and other people's views.
    cues:
      claims:
        - prý|údajně|prej
        - (~ne+) tvrdí|tvrdil|tvrdila|tvrdili|slibuje|slibují|sliboval|slibovala|slibovali|inzerují|deklaruje
        - říkají|říkali|píšou|píší|psali (<comma>? že)
        - slibovaný/decl|avizovaný/decl|inzerovaný/decl|údajný/decl|takzvaný/decl|tzv
        - podle|dle (recenzí|popisu|reklamy|fotek|výrobce|ostatních|webu|hodnocení|komentářů)
        - <advert> <saying>|chválí|vychvaluje|láká|hlásá|popisuje|označuje|prezentuje|garantuje|zaručuje
        - v|na popisu|reklamě|inzerátu|katalogu|letáku|webu|stránkách|obalu|krabici|anotaci (se|je|bylo? <saying>|stojí|stálo|napsáno|uvedeno)
        - (~ne+) slíbil|slíbila|slíbili|ujistil|ujistila|ujistili|chlubí|inzeruje|inzerovali
        - prodávají|prodává|prezentuje|prezentují|propagují|vydává|vydávají|tváří (<clitics>* jako|za)
        - (~ne+) má|mají být
        - teoreticky
        - podle|dle (katalogu|letáku|prodejce|prodavače|obalu|anotace|inzerátu|průvodce)
        - tomu|tomuhle|tohle říkáte|nazýváte
        - pyšní|honosí (<clitics>* titulem|označením|nápisem|přívlastkem)
        - dušoval|dušovala|dušovali|zapřísahal
        - (~ne+) má to být
        - (je|byl|byla|bývá <word>?) označován|označována|označováno|považován|považována|považováno (za)
        - podle|dle slov
      others_views:
        - navzdory|přes|vzdor (<word> recenzím|recenze|hodnocením|hodnocení|komentářům)
        - všichni|ostatní|kritici (to|ho|ji? chválí|vychvalují|milují|doporučují ... <comma> ale? mě|mně|já|nás|nám)
      referrals:
        - na (doporučení)
        - na základě
      hearsay:
        - <public> <clitics>* <saying>
        - <companion> <clitics>* <saying> (<comma> že ... ... <comma> ale|jenže)
        - říká|říkalo|píše|povídá|tvrdí se
        - (~ne+) slyšel|slyšela|slyšeli|četl|četla|četli jsem|jsme (<word>? <word>? <comma> že|jak)
        - (~ne+) slyšel|slyšela|slyšeli|četl|četla|četli jsem|jsme (<word>? <word>? <word>? chválu|recenze|ohlasy|hodnocení)
        - podle|dle (kamaráda|kamarádky|kolegy|kolegyně|známých|kritiků|mnohých|některých|všech|lidí)
        - (má|mají|měl|měla) pověst
        - (<start>) pro někoho|některé|mnohé
        - (<start>) na|v internetu|netu|recenzích|diskuzích (... <stance>|<saying>)
      # What others feel gives way to the writer's own view.
      views_before_mine:
        - (<start>) manželovi|manželce|kamarádce|kamarádovi|ostatním|všem|dětem|kritikům (<clitics>* <word>? <word>? líbil|líbila|líbilo|líbí|chutnalo|chutná)
        - <public>|<companion> (<clitics>* <word>? <word>? <stance>)
        - hodně|spousta|mnoho|plno|většina lidí (<clitics>* <word>? <stance>|stěžuje)
        - (<start>) manželovi|manželce|kamarádce|kamarádovi|kamarádům|přátelům|známým|ostatním|všem|dětem|kritikům (<clitics>* <word>? <word>? připadal|připadala|připadalo|přišel|přišla|přišlo|přijde|zdálo)
      # The source comes last: "Hotel snů, tvrdí katalog."
      closing_sources:
        - (<comma>|<dash> aspoň|alespoň|tedy? to?) <saying>|tvrdí|slibuje|sliboval <advert>|<public> (<sentence_end>|<edge>)
        - (<comma>|<dash> aspoň|alespoň|tedy?) podle|dle <word> (<sentence_end>|<edge>)
      # A plot is retold, and judges nothing.
      synopses:
        - vypráví|pojednává o
        - vypráví|sleduje|líčí příběh|osudy|osud
        - (kniha|knížka|román|příběh|film|seriál|povídka) o (~ničem|tom|dost|něco|hodně|kterém|které|třídu|poznání)
      plot_events:
        - zamiluje|zamilovává (se do)
        - (se) zamiluje|zamilovává (do)
        - ožení|provdá|rozvádí|ovdoví|vyšetřuje|vyšetřují|mstí|pomstí|zavraždí|zavražděn|zavražděna|unesena|unesen|unáší
        - zahyne|zahynou|zemře|zemřou|popraven|zatčen|zatčena|obviněn|obviněna|odsouzen|vězněn|ztroskotá|hladovějí
        - vyrůstá|prchá|uprchne|narukuje|proklel|proklela|prokleje|osiří
        - umírá|umírají (na)
        - ztratí paměť|manžela|ženu|syna|dceru|rodiče|rodinu
        - podvádí ji|ho|manželku|manžela|ženu
        - zachrání|zabije|potká dívku|princeznu|sirotka|otce|bratra|krále|svět|cizince
      # A claim that the writer goes on to contradict is a complaint.
      belied_claims:
        - prý|údajně|sliboval|slibovala|slibovali|slíbili (... <comma> ale|jenže|místo|realita|skutečnost|dostali|dostal|dostala)
    stop_at: [punctuation, emoji, nexus, confirmed, outcomes]
    pass_over: [that_clause]
    praise: 0.1
    blame: 0.4
    rules:
      others_views: {right: 2, blame: 0.1}
      referrals: {right: 3}
      claims: {praise: 0, if_praise: -0.4}
      hearsay: {blame: 0.1}
      views_before_mine: {blame: 0.1, stop_at: [punctuation, own_view], only_at: [own_view]}
      closing_sources: {left: 10, right: 0, pass_over: [source_leads]}
      synopses: {right: 8, praise: 0.2, blame: 0.15}
      plot_events: {left: 8, right: 8, praise: 0.2, blame: 0.15}
      belied_claims: {praise: 0, if_praise: -0.9}
    not_cues:
      shared_views:
        - (jak|co|jako <clitics>* <advert>?) slibuje|slibují|sliboval|slibovali|slíbili|tvrdí|inzerují
        - (jak|co) <advert>|<public> <saying>
        - (jak|jaký/decl <word>?) má|mají být
        - podle|dle mě|mne|nás|mého|chuti|přání|objednávky|očekávání|dohody
    boundaries:
      own_view:
        - <comma>|<full_stop>|<dash> ale|jenže|však? já|mně|mě|nám|nás (~taky|také|též)
        - <comma> ale? za|podle|pro mě|mne
      source_leads:
        - <comma>|<dash> (aspoň|alespoň|tedy? to? <saying>|tvrdí|slibuje|sliboval|podle|dle)
    void_at: [confirmed]
    examples:
      - Navzdory [špatným recenzím] chutnalo.
      - Prý [tu výborně vaří].
      - Výrobce tvrdí, [že je odolný], ale praskl.
      - Přišli jsme na [doporučení].
      - Všichni říkají, [že je to nuda].
      - Všichni říkají, že je skvělý, a mají pravdu.
      - Manžel [je nadšený z výborné kávy], mně nechutná.
      - "[Hotel snů], tvrdí katalog."
      - Funguje, jak výrobce slibuje.
      - Román o [kruté pomstě], psaný krásně.
      - "[Chudý student] vyrůstá [v bídě]."
      - Údajně [tichý], ale je slyšet.

  historical:
    description: How things used to be.
    cues:
      formerly:
        - dřív|dříve|kdysi|původně (... <was>|býval|bývala|bývalo|měli|vařili|fungoval|fungovala|fungovalo|chodili|chodil|chodila)
        - (<start>) kdysi|dříve
        - (~ne+) býval|bývala|bývalo|bývaly|bývali
        - zpočátku|nejdřív|nejprve|loni (... <comma> ale? pak|potom|později|teď|letos)
        - ze začátku (... <comma> ale? pak|potom|později|teď)
        - před lety|rokem|aktualizací|rekonstrukcí
        - (<start>) dřív|předtím|dříve|tehdy (... ... <comma>|<full_stop> ale|a? teď|dnes|nyní|dneska|letos|po|od)
        - (jsem|jsme <clitics>*) dřív|dříve|kdysi
        - (<start>) minule|posledně|vždycky|vždy|roky|léta|obvykle (... ... <comma>|<full_stop> ale? teď|dnes|tentokrát|letos|nyní|poslední)
        - (<start>) před <word> lety|roky|měsíci
        - v minulosti
        - za starého|původního|bývalého|minulého|předchozího majitele|vedení|kuchaře|provozovatele
        - před poslední? aktualizací|updatem|změnou
        - (~ne+) míval|mívala|mívali|vařívali|chodíval|chodívala|chodívali
      # What came before is no verdict on what followed.
      earlier:
        - po (skvělém|výborném|dobrém|slibném|úžasném|skvělé|výborné|dobré|předchozí|předchozích|skvělých|dobrých|špatné|špatných)
      beginnings:
        - (<start>) zpočátku|zprvu|nejdřív|nejprve
        - (<start>) ze|na začátku (~<end>)
        - na první pohled (... <comma> ale|jenže)
        - (<start>) první|prvních|prvního <word>? <periods> (... <comma>|<full_stop> ale|a? pak|potom|teď|poté)
      # They stand after what they date.
      closing_times:
        - <comma> dokud|než (<clitics>* ne+? rozbil|rozbila|rozbilo|přestal|přestala|přestalo|praskl|praskla|změnil|změnili|přišla|odešel)
        - <periods> <comma> ale|a? pak|potom|poté (<clitics>* přestal|přestala|přestalo|přestaly|rozbil|rozbila|rozbilo|praskl|praskla|odešel|odešla|konec)
        - do poslední? aktualizace (<end>)
        - (<start> <word>? <periods> ...) <comma> ale|a? pak|potom|poté (<clitics>* přestal|přestala|přestalo|přestaly|rozbil|rozbila|rozbilo|praskl|praskla|odešel|odešla|konec)
    stop_at: [sentence_end, comma, emoji, nexus, present, unchanged]
    praise: 0.1
    blame: 0.2
    if_praise: -0.7
    rules:
      earlier: {right: 2, if_praise: 0}
      formerly: {if_praise: -0.9, if_blame: 0.3}
      beginnings: {praise: 0.25, blame: 0.25, if_praise: 0}
      closing_times: {left: 8, right: 0, blame: 0.8, if_praise: -0.9}
    boundaries:
      unchanged:
        - <comma> a (<word>? <word>? pořád|stále|dodnes)
        - a (<word>? <word>? pořád|stále|dodnes)
      present:
        - teď|dnes|dneska|nyní|tentokrát|letos|pak|potom
    void_at: [unchanged]
    examples:
      - Po [slibném začátku] nuda.
      - Dřív [to tu bylo skvělé], dnes je to bída.
      - Přijeli jsme dřív.
      - Zpočátku [tlačily] teď sedí.
      - "[Fungoval skvěle] týden, pak přestal."
      - Dřív to tu bylo skvělé a pořád je.

  rival:
    description: What is said of another product or place.
    cues:
      others:
        - předchozí|minulý|minulá|starý|konkurenční|bývalý <offering>
        - u konkurence
        - (<start>) u sousedů (... <better>)
        - (<start>) vedle|naproti (vaří|mají|dělají ... <better>)
        - (<start>|ale ten|ta|to? můj|moje|náš|naše?) předchozí|minulý|minulá|starý|stará|staré|původní|bývalý <competitor>
        - (<start>|ale) ten|ta|můj|moje|náš|naše předchozí|minulý|minulá|starý|stará (<was>|měl|měla|vydržel|vydržela|fungoval|fungovala)
        - (<start>|ale v|ve|u?) jiný/decl|ostatní/decl|konkurenční/decl|sousední/decl|vedlejší/decl|protější/decl <competitor>
        - (<start>|ale v|ve|u?) <competitor> vedle|naproti|odnaproti
        - (<start>|ale v|ve|u?) <competitor> přes ulici
        - (<start>|ale v|ve|u?) <competitor> za rohem (... <better>)
        - (<start>|ale) konkurence|předchůdce
        - (<start>) první díl|kniha|řada|série (<was> ... <better>)
        - (přešel|přešla|přešli ...) ke konkurenci
        - (koupil|koupila|pořídil|pořídila jsem si?) jiný/decl
        - (<start>|ale) sestřin|sestřina|bratrův|bratrova|kamarádův|kamarádova|kamarádčin|sousedův|sousedova|kolegův|manželův|manželčin (... <better>|tišší|rychlejší)
        - (<start>) film|seriál|předloha (... <better>|zajímavější než tahle|tato|ta|kniha|knížka)
      elsewhere:
        - (~nikde|než|jako|jak) jinde (... <better>)
        - (<better> ...) jinde|jinam
        - (<better> ...) v každý/decl|kdejaký/decl|jídelně|menze|bufetu
      contrasted:
        - na rozdíl od
        - oproti
        - ve srovnání s|se
        - v porovnání s|se
    not_cues:
      no_rival:
        - (než|jako|jak ten|ta|můj|moje?) předchozí|minulý|minulá|starý|konkurenční|bývalý <offering>
        - (než|jako|jak|nikde kdekoli|kdekoliv|někde?) jinde
        - (než|jako|jak) u konkurence
        - (než|jako|jak) v každý/decl|kdejaký/decl|jídelně|menze|bufetu
        - (lepší|líp|lépe ... ne+ <word>) jinde
    stop_at: [punctuation, emoji, nexus, this_one]
    praise: 0
    blame: 0
    if_praise: -1.2
    if_blame: 0.5
    rules:
      elsewhere: {left: 6}
      contrasted: {if_praise: 0, if_blame: 0, praise: 0.2, blame: 0.2, right: 4}
    boundaries:
      this_one:
        - tenhle|tahle|tohle|tento|tato|tady|zde
    examples:
      - Předchozí model [byl tišší], tenhle hučí.
      - Je tišší než předchozí model.
      - "[Lepší pizzu dostanete] jinde."
      - Na rozdíl od [špinavého hostelu], tady je čisto.
      - Ostatní značky [jsou hlučné] tahle je tichá.
