# Opinions that the writer does not hold: wished, asked, reported, past, or about something else.
words:
  would: [bych, by, bychom, bysme, byste, bys]
  was: [byl, byla, bylo, byli, byly]
  ought: [měl, měla, mělo, měli, měly, mohl, mohla, mohlo, mohli, mohly]
  expected: [čekal, čekala, čekali, očekával, očekávala, očekávali, představoval, představovala, představovali, doufal,
    doufala, doufali]
  welcomed: [uvítal, uvítala, uvítali, ocenil, ocenila, ocenili, přál, přála, přáli, přivítal, přivítala, zasloužil,
    zasloužila, zasloužilo, zasloužily, potřeboval, potřebovala, potřebovalo, potřebovaly, prospělo, slušelo]
  offering: [model, verze, telefon, mobil, notebook, vysavač, přístroj, aplikace, hotel, restaurace, podnik, hospoda,
    majitel, majitelé, kuchař, operátor, díl, díly, kniha, knihy, film, filmy]
  better: [lepší/decl, lépe, líp, levnější/decl, levněji, chutnější/decl, kvalitnější/decl, příjemnější/decl]

operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      conditions: [pokud, jestli, jestliže, v případě že, kdo (chce|hledá|má|čeká), aby (<clitics>* <was>|<ought>)]
      # These make the main clause unreal too.
      unreal: [kdyby|kdybych|kdybychom|kdybyste]
      fears:
        - (~ne+) bál|bála|báli|obával|obávala|obávali jsem|jsme se (<comma>? že|aby)
      hopes:
        - doufám|doufáme|doufejme
        - snad (<clitics>* bude|budou|příště|brzy)
        - (~ne+) hledám|hledáme|sháním
      wishes:
        - kéž
        - chtělo by
        - (by to?) chtělo
        - <welcomed> <would>
        - (<would> ...) <welcomed>
        - ne+ škodilo|uškodilo|zaškodilo by
      demands:
        - (~ne+) <ought> by|byste
        - (by|byste <word>? <word>? <word>?) <ought>
        - zlepšete|naučte|zapracujte|buďte (~připraveni|si)
        - (nutně|zoufale|akutně) potřebuje|potřebují|potřebujete
        - (<start> balte|dělejte|vařte|uklízejte|dávejte|přidejte) prosím
      counterfactuals:
        - (~ne+) <was> by
        - (by <clitics>*) <was>
        - (~ne+) mohl|mohla|mohlo|mohly (to? být)
      expectations:
        - (~ne+) <expected> <would>
        - (<would> ...) <expected>
        - (~ne+) <expected> (jsem|jsme <clitics>* <comma>? že|něco|<better>|horší|pěkný|dobrý/decl|kvalitní/decl)
        - (jsem|jsme <clitics>*) <expected> (<comma>? že|něco|<better>)
        - očekával|očekávala|očekávali|představoval|představovala (jsem|jsme)
        - myslel|myslela|mysleli (jsem|jsme si? <comma>? že)
        - (~ne+) těšil|těšila|těšili (jsem|jsme se na)
        - (jsem|jsme se <word>?) těšil|těšila|těšili (na)
    not_cues:
      real_opinions:
        - pokud (jde|šlo o)
        - (tak|takhle|takto by ...) <ought>
        - (než|jak|co|jaký/decl <clitics>*) <expected>
        - (by ... ne+) <ought>|<was>|<expected>
        - (jak|jaký/decl by) <ought>
        - <ought> by (si? <word>? přečíst|vidět|zkusit|navštívit|ochutnat)
        - (by si ...) <ought> (přečíst|vidět|zkusit|navštívit|ochutnat)
    boundaries:
      that_clause:
        - <comma> (že|aby|kdyby)
      main_clause:
        - <comma> (<word> <would>)
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0.2
    rules:
      conditions: {praise: 0.2, blame: 0.4}
      unreal: {blame: 0.5, if_praise: -0.8, pass_over: [main_clause]}
      hopes: {praise: 0.2, blame: 0.3, pass_over: [that_clause]}
      fears: {blame: 0, pass_over: [that_clause]}
      wishes: {blame: 0.6, if_praise: -1.2, pass_over: [that_clause]}
      demands: {blame: 1, if_praise: -1.2}
      counterfactuals: {blame: 0.4, if_praise: -0.7}
      expectations: {if_praise: -1, if_blame: 0.4, pass_over: [that_clause]}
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

  question:
    description: Questions, unless they are rhetorical or answered.
    cues:
      question_marks: [<question_mark>]
    not_cues:
      no_question:
        - <exclamation_mark>  # as in "?!"
      answered:
        - <question_mark> (ano|jo|určitě|rozhodně|jasně|samozřejmě|jednoznačně ano? <end>)
    left: all
    right: 0
    stop_at: [sentence_end, emoji, comma, nexus]
    praise: 0.1
    blame: 0.35
    examples:
      - "[Je ta postel pohodlná]?"
      - Chutnalo nám? Ano.
      - To je ale krása?!

  reported:
    description: Claims, adverts and other people's views.
    cues:
      claims:
        - prý|údajně|prej
        - (~ne+) tvrdí|tvrdil|tvrdila|tvrdili|slibuje|slibují|sliboval|slibovala|slibovali|inzerují|deklaruje
        - říkají|říkali|píšou|píší|psali (<comma>? že)
        - slibovaný/decl|avizovaný/decl|inzerovaný/decl|údajný/decl|takzvaný/decl|tzv
        - podle|dle (recenzí|popisu|reklamy|fotek|výrobce|ostatních|webu|hodnocení|komentářů)
      others_views:
        - navzdory|přes|vzdor (<word> recenzím|recenze|hodnocením|hodnocení|komentářům)
        - všichni|ostatní|kritici (to|ho|ji? chválí|vychvalují|milují|doporučují ... <comma> ale? mě|mně|já|nás|nám)
      referrals:
        - na (doporučení)
        - na základě
    stop_at: [punctuation, emoji, nexus]
    pass_over: [that_clause]
    praise: 0.1
    blame: 0.4
    rules:
      others_views: {right: 2, blame: 0.1}
      referrals: {right: 3}
    examples:
      - Navzdory [špatným recenzím] chutnalo.
      - Prý [tu výborně vaří].
      - Výrobce tvrdí, [že je odolný], ale praskl.
      - Přišli jsme na [doporučení].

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
      # What came before is no verdict on what followed.
      earlier:
        - po (skvělém|výborném|dobrém|slibném|úžasném|skvělé|výborné|dobré|předchozí|předchozích|skvělých|dobrých|špatné|špatných)
    stop_at: [sentence_end, comma, emoji, nexus]
    praise: 0.1
    blame: 0.2
    if_praise: -0.7
    rules:
      earlier: {right: 2, if_praise: 0}
    examples:
      - Po [slibném začátku] nuda.
      - Dřív [to tu bylo skvělé], dnes je to bída.
      - Přijeli jsme dřív.

  rival:
    description: What is said of another product or place.
    cues:
      others:
        - předchozí|minulý|minulá|starý|konkurenční|bývalý <offering>
        - u konkurence
        - (<start>) vedle|naproti (vaří|mají|dělají ... <better>)
      elsewhere:
        - (~nikde|než|jako|jak) jinde (... <better>)
        - (<better> ...) jinde|jinam
        - (<better> ...) v každý/decl|kdejaký/decl|jídelně|menze|bufetu
      contrasted:
        - na rozdíl od
    not_cues:
      no_rival:
        - (než|jako|jak ten|ta|můj|moje?) předchozí|minulý|minulá|starý|konkurenční|bývalý <offering>
        - (než|jako|jak|nikde kdekoli|kdekoliv|někde?) jinde
        - (než|jako|jak) u konkurence
        - (než|jako|jak) v každý/decl|kdejaký/decl|jídelně|menze|bufetu
    stop_at: [punctuation, emoji, nexus]
    praise: 0
    blame: 0
    if_praise: -1.2
    if_blame: 0.5
    rules:
      elsewhere: {left: 6}
      contrasted: {if_praise: 0, if_blame: 0, praise: 0.2, blame: 0.2, right: 4}
    examples:
      - Předchozí model [byl tišší], tenhle hučí.
      - Je tišší než předchozí model.
      - "[Lepší pizzu dostanete] jinde."
      - Na rozdíl od [špinavého hostelu], tady je čisto.
