format: 1
code: it
extends: _loans
name: Italian
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [aspects.yaml, endings.yaml, operators.yaml, sentiment.yaml, topics.yaml, page.yaml]

text:
  stemmer: italian
  accented_endings: [ità, erò, irò]
  apostrophe: splits
  legacy_encodings: [cp1252]
  abbreviations: [sig, sigg, dott, dr, prof, avv, ing, pag, es, tel, ca, mq, mt, min, nr, vs]

words:
  # `è` as people type it. In a phrase, a plain `e` may stand for it too.
  is: [è, é, e']
  copula: [è, é, e', era, sono, erano, sembra, sembrava, sembrano, sembravano, risulta, risultano, stato, stata, stati, state]
  have: [ho, ha, abbiamo, hanno, avevo, aveva, avevamo, avevano]
  article: [il, lo, la, l', i, gli, le, un, uno, una]
  of: [di, d', del, dello, della, dell', dei, degli, delle]
  to: [a, ad, al, allo, alla, all', ai, agli, alle]
  from: [da, dal, dallo, dalla, dall', dai, dagli, dalle]
  inside: [in, nel, nello, nella, nell', nei, negli, nelle]
  upon: [su, sul, sullo, sulla, sull', sui, sugli, sulle]
  clitic: [mi, ti, si, ci, vi, lo, la, l', li, le, gli, ne, me, te, se, ce, ve, c']
  but: [ma, però, tuttavia, invece, purtroppo]
  degree: [molto, troppo, davvero, veramente, proprio, decisamente, piuttosto, abbastanza, così, tanto, assolutamente,
    estremamente, alquanto, parecchio, sempre, più, super, po']
  now: [ora, adesso, oggi, ormai, stavolta, ultimamente, attualmente]
  # What a guest misses where it is absent.
  amenity: [ascensore, bidet, aria, condizionatore, climatizzatore, ventilatore, riscaldamento, wifi, wi, internet,
    connessione, phon, fon, asciugacapelli, parcheggio, garage, frigo, frigobar, minibar, frigorifero, bollitore,
    cassaforte, armadio, grucce, appendiabiti, comodino, comodini, scrivania, sedia, sedie, specchio, mensola, mensole,
    ripiani, appoggi, prese, tv, televisione, televisore, telecomando, finestra, finestre, tende, tapparelle, persiane,
    scuri, zanzariere, zanzariera, box, asciugamani, teli, accappatoio, accappatoi, ciabattine, sapone, saponette,
    shampoo, bagnoschiuma, bicchieri, coperte, cuscini, lenzuola, colazione, ristorante, navetta, deposito, reception,
    portiere, pressione, insonorizzazione, manutenzione, indicazioni, segnaletica, informazioni]
  # Nouns beside which `bello`, `grande` and `incredibile` only say how much.
  trouble: [problema, problemi, guaio, delusione, fregatura, truffa, confusione, caos, casino, baccano, chiasso, rumore,
    rumori, odore, puzza, caldo, freddo, umidità, disagio, fastidio, noia, fatica, pecca, difetto, limite, peccato,
    errore, disordine, sporcizia, maleducazione, lentezza, ritardo, coda, fila, salita, sofferenza, schifo, schifezza,
    cagata, cavolata, bugia, bufala, seccatura, scocciatura, spreco, mancanza, disorganizzazione]
  before_no_mark: {add: [il, dal, al, del, l', dall', all', giorno, data, tra, circa, taglia, lunedì, martedì,
    mercoledì, giovedì, venerdì, sabato, domenica]}
  star_units: {add: [stella, stelle]}
  after_mark: {add: [stelle, per, perché, e, ma, molto, non, consigliato]}

cues:
  particles:
    - non|nn|mai|mica|neanche|nemmeno|neppure|affatto|nemeno|neache
    - né|nè|ne'
    - (<start>|e|ma) manco
    # `ne` typed for `né`, where another negation has gone before.
    - (non|senza ...) ne (~<have>|<copula>|vale|valeva|posso|so|parliamo)
    # A label in a list: "no ascensore".
    - (<start>|e|ma) no (~<end>|ma|però|no|grazie|non|<is>|<article>|comment|problem|stop)
  quantifiers: [niente, nulla, nient', nessuno, nessun, nessuna]
  without: [senza]
  # A fronted word is negated by what follows it: "Pulito non è."
  fronted:
    - (<start>|ma|però <word> proprio|certo?) non (lo? <is>|era|sono|erano|direi <end>)
    - (<start>|ma|però <word>) proprio no (<end>)
    - (<start>|ma|però <word>) non (lo <is>|era|sono|erano di|per? certo|affatto|proprio|niente|nulla|davvero <end>)
    - (<start>|ma|però ~<article>|<to>|<of>|<from>|per|con|più|quasi|poi|ancora|proprio|e|ma <comma>|<colon>?) nessuno|nessuna (<end>)
  # "Pensavo fosse buono, e invece no" denies what was expected or claimed.
  denials:
    - (<but>|e|<comma> così?) non (lo? <is>|era|sono|erano|fu affatto|proprio|assolutamente? stato|stata? affatto|proprio? così|vero? <end>)
    - (<but>) no|niente|nulla (<end>)
    - (<but>|<comma> mi|ci) sbagliavo|sbagliavamo
    - (<but>|<comma>|<is>|era) tutt' altro (<end>)
    - (<but>|e|<comma> si) sbagliavano|sbagliava|sbagliano (<end>|di)
    - (<but>|e|<comma>) avevano|avevo|avevamo torto
  # "Era buono, ora non più" or "a me no" denies the clause before it.
  reversals:
    - (<start>|<but>|e|mentre <now> invece|purtroppo|però|proprio?) no|non (più|tanto|proprio? <end>)
    - (<start>|<but>|e|mentre quest'|questa anno|volta invece|purtroppo|però|proprio?) no|non (più|tanto|proprio? <end>)
    - (<start>|<but>|e|<now>|anno|volta) non (lo <is>|sono|fa|fanno più <end>)
    - (<start>|<but>|e|<now>|anno|volta) non (<is> più così <end>)
    - (<comma>|ma) non (più <end>)
    - (<comma>|<but> io|noi invece|proprio|però?) no (<end>)
    - (<comma>|<but> a|per me|noi invece|proprio|però|francamente?) no (<end>)
  # "È pulito? No."
  answers:
    - (<question_mark> assolutamente|decisamente|direi|purtroppo|proprio|certo|ovviamente? proprio? di|che? proprio?) no|mai|macché (<end>)
    - (<question_mark>) per niente|nulla (<end>)
    - (<question_mark>) neanche|nemmeno|neppure (per|un|a|lontanamente)
    - (<question_mark>) non (proprio|direi|molto|credo|esattamente <end>)
    - (<question_mark>) nessuno|nessuna|zero|affatto (<end>)
    - (<question_mark>) mica (tanto|troppo <end>)
  # Words that negate by their meaning.
  lacking:
    - mancanza|assenza|carenza <of>
    - manca|mancano|mancava|mancavano (~poco|tanto|già|<end>|<number>)
    - privo/adj|sprovvisto/adj|carente/adj <of>|in
    - pecca|peccano|difetta in|di
    - smettere/v di (funzionare|caricare|andare|rispondere|scaldare)
    - impossibile|impossibilità|incapace|incapaci (~<end>|e|non)
    - difficile (dormire|riposare|rilassarsi|consigliare|apprezzare|godersi)
    - zero (~<end>|<number>|di|a|e|stelle|gradi)
  doubts:
    - dubito|dubitiamo fortemente|molto|seriamente? che|di
  opposites:
    - tutt' altro che
    - tutto tranne|fuorché|meno che
    - tutto tranne|fuorché
    - lontano/adj|lungi dall' essere
    - (<start>) altro che

not_cues:
  idioms:
    - non (solo|soltanto|solamente|appena|ultimo|ultima|ostante)
    - non (a caso)
    - non (ci sono parole per)
    - non per niente|nulla
    - non (vedere/v l' ora)
    - non (c'|ci|ho <is>|sono? dubbio/n)
    - non (c' <is> che dire)
    - non (esitate|esiterei|esitare|esiterò)
    - non (mi|ci? stanco|stancherò|stanchiamo|stancherei mai? di)
    - (non mi|ci stanco|stancherò|stanchiamo|stancherei) mai
    - senza (dubbio/n|contare|parlare|eguali|uguali|pari|paragoni|sosta|fine|tempo)
    - senza (ombra|alcun di? dubbio)
    - senza (glutine|lattosio|fili|filo|zucchero|maniche|impegno|volerlo)
    - (per) non (parlare|dire|parlar)
    - non (parliamo|dimentichiamo|dimenticate)
    - (se) non (altro|che|fosse|per|addirittura|<article>)
    - niente|nulla (meno)
    - (dal) nulla
    - (<start> di) niente|nulla (<end>)
    - (<start>) niente|nulla|nessuno|nessuna (<comma>? tutto|<is>? tutto? perfetto|ottimo|ok|bene|benissimo)
    - (come|caso|semmai|quanto|ora|se) mai
    - (più che) mai
    - (come non) mai
    - (come) non (mai)
    - non (fumatori|stop)
    - (mi|ci) manca|mancano|mancava (già|tanto|molto|<end>)
    - (mezzo al) nulla
    - (nel) nulla
    - senza (nulla togliere)
    - (senza) nulla (togliere)
  # `non` that negates nothing, and `mai` that means "ever".
  expletives:
    - (finché|fintanto che?) non
    - (a meno che|di) non
    - (ditemi|dimmi se) non
    - (fino a quando|che) non
    - (per poco) non
    - (più|meglio|peggio ... di quanto) non
    - (abbia|abbiate|abbiano|sia|siano|avessi|avessimo|fossi|hai|avete) mai
    - (che|cui io|noi? <clitic>? ho|abbiamo|sono|siamo) mai
    - (migliore/adj|peggiore/adj|più <word> <word>?) mai (vedere/v|provare/v|mangiare/v|leggere/v|avere/v|avuta|fare/v|trovare/v|acquistare/v|comprare/v|usare/v|incontrare/v|visitare/v)
  # "Non … che" means "only".
  restrictive:
    - non (<clitic>* potere/v|resta|rimane fare? altro? che)
    - non (fare/v|essere/v altro che)
  tags:
    - (<comma>) no (<question_mark>)
    - (o|e|<comma>) non (<end>)
  # Two negations that affirm, and rhetorical questions.
  affirming:
    - impossibile non
    - (come) non (amare/v|adorare/v|consigliare/v|apprezzare/v|citare|ringraziare|tornare/v|innamorarsi|parlare|menzionare)
    - non si? potere/v non
    - non smettere/v mai? di
    - non si? potere/v dire|negare che non
    - non <is>|dico che non
    - non c' <is>|era niente|nulla|cosa che non
    - non si? potere/v negare
    - (<start>|ma) non (<is> un|una? <word>? bellissimo/adj|stupendo/adj|incantevole|meraviglioso/adj|fantastico/adj|adorabile|meraviglia|amore|vergogna|assurdo|ridicolo <question_mark>)

boundaries:
  nexus: [ma, però, tuttavia, anzi, bensì, eppure, invece, comunque, anche se, nonostante, sebbene, benché, seppur, seppure,
    malgrado, solo che, tranne, eccetto, a parte, peccato]
  subordinators: [perché, xké, xche, poiché, siccome, in quanto, dato che, visto che, dal momento che, quando, mentre, dove,
    (capisco|so|capiamo|spiego) come, quindi, perciò, pertanto, per cui, infatti, inoltre, grazie, a causa]
  # A cause is not negated with its effect.
  causes:
    - per via|colpa
    - (dormire/v|riposare/v <word>?) per|dal|dai|dalla
  # "Mai visto un posto così bello" affirms what is compared.
  comparisons:
    - (mai <word>* <word>?) così|tanto|tanta|tanti|tante|talmente|simile|tale
    - (non mi|ci|me? lo|la|l'? aspettavo|aspettavamo|pensavo|immaginavo|credevo ...) così|tanto|tanta
  # A negated list goes on with `né`, so `e` starts something new. After a cue it is `è` without its accent.
  coordinators:
    - (~non|nn|c'|lo|vi|ne|mi|ci|si|niente|nulla) e|ed
    - (non ... niente|nulla) e|ed
    - (~<is>|era|sono|erano) con (<article>|vista|tanto|tutti|ottimo/adj|bello/adj|personale)
  # A new clause in a text without punctuation.
  run_ons:
    - (~non|nn|mai|né|nè|<clitic>|che|mica|nemmeno|neanche|certo|un|nessun) consiglio|sconsiglio|consigliatissimo|complimenti
    - (problema/n|difetto/n|niente|nulla|rumore/n|dire) ottimo/adj|perfetto/adj|tutto|consigliato
    - (~non|nn|che|come|quanto|mai|cosa|quello|io|noi|certo|proprio) mi|ci aspettavo|aspettavamo
    - (~non|nn|più|che) ti|vi amo|adoro
  # A scope jumps over an aside.
  asides:
    - (non <clitic>? <word>? direi|dico|definirei|chiamerei|considero|credo|penso|ritengo|trovo|dire|posso|possiamo|riesco) <comma> ~ma|però|e|non|perché|anzi <word>* <word>* <comma>
    - (non <copula>|ho|abbiamo) <comma> ~ma|però|e|non|anzi <word>* <word>? <word>? <comma>
    - (non <have> trovato|visto|avuto|incontrato) <comma> <inside>|durante|purtroppo ... <comma>
    - (non <copula>|<have> stato|stata?) <opening_bracket> <word> <word>* <closing_bracket> (<word>)
  appearances: [sembra, sembrano, sembrava, sembravano, pare, pareva]
  # What stands between a clause and its denial, or a heading and its answer.
  denial_leads:
    - <comma>|<full_stop>|<semicolon>|<ellipsis> (<but>|e|mentre? <now>|quest'|questa|non|io|noi|a|per)
    - <but>|e|mentre (<now>|quest'|questa|non|io|noi|a|per)
    - <now> (<but>|proprio? no|non)
  heading_marks:
    - <comma>|<colon> (nessuno|nessuna)
  answer_leads:
    - <question_mark> (assolutamente|decisamente|direi|purtroppo|proprio|certo|ovviamente? proprio? di|che? proprio? no|mai|macché|per|neanche|nemmeno|neppure|non|nessuno|nessuna|zero|affatto|mica)

stop_words: [
  il, lo, la, l', i, gli, le, un, uno, una, di, d', del, dello, della, dell', dei, degli, delle, a, ad, al, allo, alla,
  all', ai, agli, alle, da, dal, dallo, dalla, dall', dai, dagli, dalle, in, nel, nello, nella, nell', nei, negli, nelle,
  su, sul, sullo, sulla, sull', sui, sugli, sulle, con, col, per, tra, fra, e, ed, o, che, se, mi, ti, si, ci, c', vi, ne,
  li, me, te, ce, io, tu, lui, lei, noi, voi, loro, mio, mia, miei, mie, suo, sua, nostro, nostra, questo, questa, quest',
  questi, queste, quel, quello, quella, quell', è, é, e', sono, siamo, era, erano, essere, stato, stata, stati, state, ho,
  ha, abbiamo, hanno, già, molto, così, più]

scopes:
  clause:
    description: To the end of the clause; `non … mai`, `più`, `niente` and `affatto` are one negation.
    cues: [particles, quantifiers, without, fronted, lacking, doubts, opposites, denials, answers, reversals]
    stop_at: [punctuation, emoji, nexus, subordinators, causes, comparisons, coordinators, run_ons]
    skip: [asides]
    right: 10
    rules:
      denials:
        left: 16
        right: 0
        left_stop_at: [sentence_end, expectations, claims, hearsay, demands, appearances]
        only_at: [expectations, claims, hearsay, demands, appearances]
      answers: {left: 12, right: 0, left_stop_at: [punctuation], pass_over: [answer_leads]}
      without: {right: 4, second_cue: restart}
      reversals: {left: 12, right: 0, left_stop_at: [punctuation, emoji, nexus], skip: [denial_leads]}
      fronted: {left: 2, pass_over: [heading_marks]}
      lacking: {right: 4, second_cue: cancel}
      opposites: {right: 3}
  full-clause:
    description: The whole clause, on both sides of the cue.
    cues: [particles, quantifiers, without]
    left: all
    stop_at: [punctuation, emoji, nexus, subordinators, comparisons, coordinators]
    rules:
      without: {left: 0, second_cue: restart}
    examples:
      - "[La camera] non [aveva finestre], ma era pulita."
      - Una camera senza [finestre].
  first-term:
    description: The first word that is no stop word.
    cues: [particles, quantifiers, without]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Non è un [albergo] economico.
  window-4:
    description: Four words; a second cue agrees with the first.
    cues: [particles, quantifiers, without]
    right: 4
    stop_at: [punctuation, nexus]
    examples:
      - Non [mi è piaciuta la] colazione.
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [particles, quantifiers, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Non ho [gradito] il [sugo], era freddo.
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [particles, quantifiers, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    examples:
      - Mai [vista] una [spiaggia] così [pulita].

labels: {positivo: 1, positiva: 1, buono: 1, neutro: 0, neutra: 0, neutrale: 0, misto: 0, negativo: -1, negativa: -1, cattivo: -1}

columns:
  text: {add: [testo, recensione, recensioni, commento, commenti, opinione, messaggio, frase, contenuto, osservazioni, reclamo]}
  label: {add: [etichetta, polarità, sentimento, classe, voto, stelle]}
  stars: {add: [stelle, stella]}
  rating: {add: [voto, valutazione, punteggio]}
  other: {add: [numero, codice, data, ora, nome, utente, autore, cliente, ospite, telefono, indirizzo, città, paese,
    lingua, titolo, oggetto, riassunto, categoria, tipo, stato, prodotto, marca, albergo, struttura, ristorante, negozio,
    azienda, domanda, risposta, proprietario, traduzione]}

samples:
  - La camera non era né pulita né silenziosa.
  - Non ho avuto nessun problema, la consegna è stata veloce.
  - La colazione lascia a desiderare.
  - Il film non è niente male, ma il finale delude.
  - Senza dubbio la pizza più buona della città!

examples:
  - La doccia non [scaldava bene].
  - Non [è bello] né [economico].
  - non [e' comodo]
  - non [e comodo]
  - nn [mi piace]
  - Non [ho] mai [ricevuto] nessuna [risposta].
  - Nessuno [risponde al telefono].
  - Non [è] mica [brutto].
  - Non [era] affatto [pulito].
  - Non [funziona più].
  - Camera per niente [accogliente].
  - No [ascensore].
  - Ne ho comprati due.
  - "[Economico] non [è]."
  - È carino, no?
  # Denials, answers and asides
  - Pensavo [fosse buono], [ma] non lo è.
  - "[Vale la pena]? No."
  - Sembra [robusto], [ma] non lo è.
  - Non [direi], dopo un mese di utilizzo, [che è comodo].
  - Non [è stato] (con noi) [cortese].
  - "[Era ottimo], ora non più."
  - "[Difetti], nessuno."
  # Where a scope ends
  - Non [si blocca] consiglio a tutti.
  - Non [è grande] ma è accogliente.
  - Mai [vista una stanza] così sporca.
  - Non [è così buono].
  - Non [torniamo] perché è lontano.
  - Non [pesa] e funziona bene.
  - Arrivato senza [difetti] e in anticipo.
  # Negation by meaning
  - Manca [il bidet].
  - Personale tutt'altro che [gentile].
  - Impossibile [dormire].
  - Dubito che [piaccia a qualcuno].
  # Look-alikes
  - Non solo è bello, è anche comodo.
  - Senza dubbio merita una visita.
  - Andava bene finché non è caduto.
  - Il miglior gelato che abbia mai mangiato.
  - Non posso che consigliarlo.
  - Impossibile non innamorarsene.
  # A cause
  - Non [ho dormito] per il rumore.
