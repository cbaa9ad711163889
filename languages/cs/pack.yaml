format: 1
code: cs
extends: _loans
name: Czech
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [aspects.yaml, endings.yaml, operators.yaml, page.yaml, sentiment.yaml, topics.yaml, verbs.yaml]

text:
  stemmer: czech
  legacy_encodings: [cp1250, iso8859-2]
  abbreviations: [např, tzv, tzn, tj, resp, popř, příp, cca, č, čl, str, tel, ul, nám, sv, p, pí, sl, ing, mgr, mudr,
    vč, zn, mj, kupř, obj]
  before_ordinals: [ve, v, dne, od, ze]
  after_ordinals: [ledna, února, března, dubna, května, června, července, srpna, září, října, listopadu, prosince]

# No pattern names nej- or the Slovak naj-, so a superlative counts as its comparative.
word_parts: {prefixes: [ne, nej, naj], min_stem: 2}

words:
  clitics: [jsem, jsme, jsi, jste, bych, by, bychom, bysme, byste, se, si, mi, mě, mně, nám, nás, vám, vás, to, ho, ji,
    jim, tam, tu, tady, zde, sem]
  stressing: [vůbec, rozhodně, určitě, opravdu, fakt, vážně, teda, tedy, zrovna, moc, ani, bohužel, prostě, také, taky,
    nikdy, právě, zdaleka, příliš, nijak, už]
  praising_infinitives: [doporučit, doporučovat, pochválit, chválit, vytknout, vytýkat, stěžovat, jíst, pít, pozřít,
    spolehnout, věřit, litovat, bát, spát, použít, používat, číst]
  # What is set against the clause before it: another time, or the writer.
  set_against: [teď, teďka, nyní, dnes, dneska, letos, tentokrát, pak, potom, druhá, mně, mě, nám, nás, já, my]
  before_no_mark: {add: [dne, od, do, datum, velikost]}
  star_units: {add: [hvězda, hvězdy, hvězd, hvězdička, hvězdičky, hvězdiček]}
  after_mark: {add: [hvězd, hvězdiček, bodů, za, protože, a, ale]}

cues:
  # Before an adjective, adverb or noun: "nečistý".
  prefix: [ne+]
  # "Nebylo to nepříjemné" affirms.
  second_prefix:
    - (ne+ být/v <clitics>* <stressing>*) ne+ (~<verbs>)
    - (není <clitics>* <stressing>*) ne+ (~<verbs>)
  verbal:
    - ne+ (<verbs>)
    - není|nejni|nění
    - nezná|neznej  # or they would be read as forms of "něžný"
    - nie (je|sú|som|sme)
  # What is denied stands first: "Dobré to nebylo."
  fronted:
    - ne+ (<copulas>|<light_verbs> vůbec|nikdy|určitě|rozhodně|teda|žádný/decl? <end>|ale|a)
    - ne+ (<copulas> ani trochu|náhodou|omylem|zdaleka)
    - není|nejni (vůbec|nikdy|určitě|rozhodně|teda? <end>|ale|a)
    - ne+ (<copulas> ani jednou)
    - ne+ (může|mohla být ani? řeč)
  modal:
    - ne+ (<modals>)
  particles: [ne, nikoli, nikoliv, nie]
  # "Levné ne." "Obsluha už ne."
  closing:
    - (<word> <stressing>) ne|nikoli|nikoliv (<end>)
    - (<word>) nikoli|nikoliv (<end>)
    - (<word>) žádný|žádná|žádné|nulový|nulová|nulové (<end>)
  # These agree with a negated verb, and negate alone where the verb is left out.
  quantifiers:
    - nikdy|nikdo|nikoho|nikomu|nikým|nikde|nikam|nijak|nikterak|ani|nikto
    - nic|ničeho|ničemu|ničem|ničím|žádný/decl|žiadny|žiadna|žiadne
  without: [bez, beze]
  # An adjective comes first: "bez větších potíží".
  without_phrase:
    - bez (-ého|-eho|-ých|-ych|-ích|-ich|-ího|-iho|-é|-koli|-koliv|větší|žádný/decl)
    - aniž
  lacking:
    - (~ne+) postrádat/v
    - (~ne+) chybět/v|scházet/v (~<end>)
    - nedostatek|absence|nulový/decl
    - (~ne+) přestal|přestala|přestalo|přestali|přestaly|přestane|přestávat/v
    - daleko k|do
  # "Čekal jsem, že bude dobrý, ale nebyl" denies what was expected or claimed.
  denials:
    - (ale|jenže|bohužel <stressing>?) ne+ (byl|byla|bylo|byli|byly|jsou <end>)
    - (ale|jenže|bohužel <stressing>?) není|ne (<end>)
    - (ale|jenže|bohužel|<comma> to|tak|takový/decl? tomu|to|se? tak? <stressing>?) ne+ (byl|byla|bylo|byli|byly|jsou|stalo|konalo|potvrdilo se|tomu|to? tak? <end>)
    - (ale|jenže|bohužel to|tak|takový/decl? <stressing>?) není (to|tomu? pravda|tak? <end>)
    - (<comma>|<full_stop>|ale) ne+ (vyšlo|bylo|byl|byla to? <end>)
  # "Bylo to dobré, teď už ne." "Všem chutnalo, mně ne."
  ellipses:
    - (<comma>|<dash>|<full_stop>|ale|a <set_against> <stressing>*) ne|nikoli|nikoliv|není (<end>)
    - (<comma>|<dash>|<full_stop>|ale už|již) ne|nikoli|nikoliv|není (<end>)
    - (<comma>|<dash>|<full_stop>|ale <set_against> už? to|tomu tak) není (<end>)
  # "Chutnalo? Ne."
  answers:
    - (<question_mark> <stressing>?) ne|nikoli|nikoliv|nikdy (<end>)
    - (<question_mark>) ani (náhodou|omylem|trochu|nápad)
    - (<question_mark> <stressing>?) ne (příliš|moc|úplně|tak <end>)
    - (<question_mark>) ani (v nejmenším)
    - (<question_mark>) ani (za nic)
    - (<question_mark>) ani (vteřinu|chvíli|minutu|trošku|zdaleka <end>)
    - (<question_mark> spíš|spíše|asi) ne (<end>)
    - (<question_mark> to bych) ne+ (řekl|řekla <end>)

not_cues:
  idioms:
    - ne (jen|jenom|pouze)
    - bez (pochyb|pochyby|debat|váhání|diskuze|diskuse|přehánění|nadsázky|ohledu|výjimky|lepku|laktózy|cukru|masa|kofeinu)
    - (než|dokud <clitics>*) ne+ (<verbs>)
    - (pokud|jestli|jestliže se) ne+ (mýlím|pletu)
    - (ne+ moci/v|lze) ne+ (pochválit|doporučit|zmínit|ocenit|milovat)
    - (div|málem <clitics>*) ne+ (<verbs>)
    - (jako|jak) nikdy|nikde (<end>|jinde|předtím)
    - (z|zničeho) nic (<end>)
    - (ne+ zbývá) nic (než|jiného)
    - (ne+ moci/v) nic (než|jiného)
  # Tags and answers stand alone.
  tags:
    - (<comma>|nebo|či|že|proč) ne (<end>)
    - (<start> no?) není (to <word> <word>? <question_mark>)

boundaries:
  nexus: [ale, avšak, však, jenže, nicméně, zato, nýbrž, přesto, ačkoli, ačkoliv, ač, přestože, i když, kromě, až na,
    naopak, zatímco, akorát]
  subordinators: [protože, jelikož, neboť, poněvadž, takže, když, proto, tudíž, kde, který/decl, což, kvůli, díky, lebo]
  # A negated list goes on with `ani`, so `a` starts something new.
  coordinators: [a, navíc, plus]
  # "Nikdy jsem nejedl tak dobrou rybu" affirms what is compared.
  comparisons:
    - (nikdy|ještě|dlouho|nikde|životě ...) tak|takhle|takto|takový/decl
    - (ne+ čekal|čekala|čekali|zažil|zažila|zažili|jedl|jedla|jedli|viděl|viděla|viděli|četl|četla ...) tak|takhle|takto|takový/decl
    - (ne+ moci/v|lze|zbývá ...) než
  # A new clause in a text without punctuation.
  run_ons:
    - (~ne+) doporučuji|doporučuju|doporučujeme|děkuji|děkuju|děkujeme
    - (~ne+|není|nic) zkrátka|jinak
    - (~ne+|rozhodně|určitě|vůbec|už) můžu|mohu|můžeme (jen|jenom|jedině|vřele)
    - (~ne+|že|by|to|nic|nikdy|nikdo|ani) byl|byla|bylo|byly|jsou (moc|velmi|opravdu|fakt|super|naprosto)
  # "Nemyslím, že je dobrý" reaches into the next clause.
  raised:
    - (ne+ myslím|myslíme|řekl|řekla|zdá|zdálo|připadá|připadalo <clitics>*) <comma> (že)
    - (ne+ <modals> <clitics>* říct|říci|tvrdit) <comma> (že)
    - (není <stressing>? pravda) <comma> (že)
    - (říct|říci|tvrdit ne+ <modals>) <comma> (že)
    - (ne+ <modals> <comma> ... <comma> říct|říci|tvrdit) <comma> (že)
  # "Vůbec, ale vůbec" only insists.
  insisting:
    - (vůbec|opravdu|fakt) <comma> ale (vůbec|opravdu|fakt)
  ellipsis_leads:
    - <comma>|<dash>|<full_stop>|ale|a (ale|a? <set_against> <stressing>? <stressing>? ne|nikoli|nikoliv|není <end>)
    - <comma>|<dash>|<full_stop>|ale (ale? už|již ne|nikoli|nikoliv|není <end>)
    - <comma>|<dash>|<full_stop>|ale (ale? <set_against> už? to|tomu tak není <end>)
  denial_leads:
    - <full_stop> (ne+ vyšlo|bylo|byl|byla to? <end>)
  answer_leads:
    - <question_mark> (<stressing>? ne|nikoli|nikoliv|nikdy|ani)
    - <question_mark> (spíš|spíše|asi ne)
    - <question_mark> (to bych ne+ řekl|řekla)
  # A scope jumps over an aside.
  asides:
    - (není|<was>|<modals> <clitics>?) <comma> upřímně|popravdě|bohužel|přiznávám|myslím|mimochodem řečeno? <comma>
    - (není|<was>|<modals>) <comma> podle|dle mě|mne|mého názoru? <comma>
    - (ne+ <was>|<modals>) <comma> po|při|ani|i|abych|jak|navzdory ... <comma> (říct|říci|tvrdit|doporučit|pochválit)
    - (ne+ <was>) <comma> abych|jak|navzdory ... <comma> (<word> <word>? <sentence_end>|<edge>)
    - (není) <comma> abych|jak|navzdory ... <comma> (<word> <word>? <sentence_end>|<edge>)
    - (ne+ <modals> <clitics>* říct|říci|tvrdit) <comma> po|při|ani|i|navzdory ... <comma> (že)

stop_words: [
  a, i, nebo, že, se, si, je, jsem, jsi, jsme, jste, jsou, byl, byla, bylo, byli, byly, být, by, bych, bychom, byste,
  to, ten, ta, ty, ti, toho, tom, tím, tento, tato, toto, tuto, této, tomto, já, my, vy, on, ona, oni, mi, mě, mně, nám,
  nás, vám, vás, ho, mu, ji, jim, v, ve, na, do, z, ze, s, k, ke, o, u, od, po, za, pro, při, tak, tam, tu, už, jak]

scopes:
  clause:
    description: A negated verb reaches over its clause, a negated adjective or adverb only over itself.
    cues: [prefix, second_prefix, verbal, modal, fronted, particles, quantifiers, closing, without, without_phrase,
      lacking, denials, answers, ellipses]
    stop_at: [punctuation, emoji, nexus, subordinators, coordinators, comparisons, run_ons]
    pass_over: [raised, insisting]
    rules:
      prefix: {right: 1, second_cue: nest}
      modal: {back_to: [praising_infinitives]}
      fronted: {left: 5}
      particles: {right: 4}
      closing: {left: 3, right: 0}
      second_prefix: {second_cue: cancel}
      without: {right: 1, second_cue: restart}
      without_phrase: {right: 3, second_cue: restart}
      lacking: {right: 4, second_cue: restart}
      denials:
        left: 16
        right: 1
        left_stop_at: [sentence_end, expectations, fears, claims, hearsay]
        pass_over: [denial_leads]
        only_at: [expectations, fears, claims, hearsay]
      answers: {left: 12, right: 0, left_stop_at: [punctuation], pass_over: [answer_leads]}
      ellipses: {left: 9, right: 0, left_stop_at: [punctuation, emoji, nexus], pass_over: [ellipsis_leads]}
    skip: [asides]
  full-clause:
    description: The whole clause, on both sides of a negated verb.
    cues: [prefix, verbal, particles, quantifiers, without]
    left: all
    stop_at: [punctuation, emoji, nexus, subordinators, coordinators]
    rules:
      prefix: {left: 0, right: 1, second_cue: nest}
      without: {left: 0, second_cue: restart}
    examples:
      - "[Pokoj] ne[měl okno], ale byl čistý."
      - Pokoj bez [okna].
  first-term:
    description: The first word that is no stop word.
    cues: [prefix, verbal, particles, quantifiers, without]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Není to [levný] hotel.
      - Ne[chutnalo] nám to.
  window-4:
    description: Four words. A second cue agrees, as Czech has negative concord.
    cues: [prefix, verbal, particles, quantifiers, without]
    right: 4
    stop_at: [punctuation, nexus]
    rules:
      prefix: {right: 1, second_cue: nest}
    examples:
      - Ne[chutnala nám ranní káva] z automatu.
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [prefix, verbal, particles, quantifiers, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    rules:
      prefix: {right: 1, second_cue: nest}
    examples:
      - Ne[chutnala] mi [omáčka], byla studená.
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [prefix, verbal, particles, quantifiers, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    rules:
      prefix: {right: 1, second_cue: nest}
    examples:
      - Není to [čistá pláž].

labels: {pozitivní: 1, kladné: 1, kladný: 1, kladná: 1, neutrální: 0, smíšené: 0, negativní: -1, záporné: -1, záporný: -1,
  záporná: -1}

columns:
  text: {add: [recenze, komentář, komentáře, názor, zpráva, příspěvek, věta, obsah, poznámka, připomínky, stížnost]}
  label: {add: [štítek, polarita, třída, známka, hodnocení, hvězdičky]}
  stars: {add: [hvězdičky, hvězdiček, hvězdy, hvězd]}
  rating: {add: [hodnocení]}
  term: {add: [výraz, slovo, slova]}
  other: {add: [číslo, kód, datum, čas, jméno, uživatel, autor, zákazník, host, telefon, adresa, město, země, jazyk,
    název, nadpis, předmět, kategorie, typ, stav, produkt, značka, restaurace, obchod, pobočka, firma, otázka, odpověď,
    překlad]}

samples:
  - Tuhle restauraci nedoporučuji.
  - Pokoj nebyl čistý ani pohodlný.
  - Neměli jsme žádný problém, doručení bylo rychlé.
  - Špatné to nebylo, ale konec mě zklamal.
  - V neděli tu mají nejlepší svíčkovou ve městě!

examples:
  # A negated verb
  - Ne[doporučuji tento hotel].
  - Sprcha ne[fungovala správně].
  - vubec nam ne[chutnala polevka]
  - Není [to dobrej nápad].
  - Ne[jsem spokojená].
  - Ne[dá se to jíst].
  - Ne[šlo otevřít okno].
  - Izba nie [je čistá].
  # A negated adjective or adverb
  - Ne[příjemná] servírka přinesla dobrou kávu.
  - Choval se ne[ochotně] celý večer.
  - Ne[doporučuji] kvůli ne[ochotné] obsluze.
  - Ne[bylo to] nepříjemné.
  # Back over what stands first
  - "[Dobré to] ne[bylo]."
  - "[Levné to zrovna] není."
  - "[Špatně tu] ne[vaří]."
  - "[Doporučit] ho ne[mohu]."
  - Odporné jídlo ne[doporučuji].
  - "[Levné rozhodně] ne."
  - Rychle, ale ne [dobře].
  # Negative concord
  - Nikdo [nám] ne[poradil].
  - Ne[měli jsme] žádný [problém].
  - Není [hezký] ani [levný].
  - Nikdy [jsem] ne[jedl] tak dobrou rybu.
  # Where a scope ends
  - Ne[čekali jsme] a jídlo bylo teplé.
  - Není [velký] ale je útulný.
  - Ne[zůstali jsme] protože tam byl hluk.
  - Ne[padá] doporučuji všem.
  - Ne[jsme vůbec], [ale vůbec nadšení].
  - Ne[myslím si], [že je dobrý].
  - Ne[dorazil ve 2]. [týdnu].
  # Denials and answers
  - Čekal [jsem], [že bude dobrý], [ale] ne[byl].
  - "[Stojí to za to]? Ne."
  - "[Bylo tu útulno], [teď už] ne."
  - Doufali [jsme v klid]. Ne[vyšlo] to.
  # Negation by meaning
  - Přišlo to bez [poškození].
  - Bez [větších potíží].
  - Omáčka postrádala [chuť].
  # Look-alikes
  - V neděli nebo v pondělí.
  - Dali nam neco na nervy.
  - Nejchutnější byl dezert.
  - Nejen hezký, ale i levný.
  - Bez pochyby stojí za návštěvu.
  - Je to hezké, ne?
  - Není, upřímně řečeno, [pohodlná].
