# How words combine. The weights of the words themselves are in lexicon/.
sentiment:
  # Where two entries give one word, the later one decides.
  lexicon:
    - lexicon/leanings.csv
    - lexicon/verbs.csv
    - lexicon/nouns.csv
    - lexicon/adjectives.csv
    - lexicon/food.csv
    - lexicon/lodging.csv
    - lexicon/service.csv
    - lexicon/products.csv
    - lexicon/media.csv
    - lexicon/slang.csv
    - lexicon/phrases.csv
    - lexicon/neutral.csv
  far_negated: 0.5
  negative_weight: 1.25
  closing_weight: 1.4
  min_opinion: 0.75
  min_balance: 0.05
  neutral_band: 0.02
  bare_negation: {particles: -0.5, quantifiers: -0.5, without: -0.4, fronted: -0.5, lacking: -1.2, opposites: -0.8,
    reversals: -0.5}
  modifiers:
    intensifiers:
      words:
        - molto|molta|molti|molte|mlt|davvero|veramente|proprio|così|super|iper|mega|stra|ultra|tanta|tanti|tante|assai|parecchio|talmente
        - estremamente|totalmente|completamente|assolutamente|realmente|semplicemente|altamente|incredibilmente|decisamente
        - terribilmente|profondamente|particolarmente|vivamente|caldamente|pienamente|fortemente|estremo/adj|assoluto/adj|massima|vero|vera
        - a dir poco
      after: 1.4
      negated: 0.9
    either_side:
      words: [tanto, tantissimo, moltissimo, un sacco, da morire, da matti, totale]
      after: 1.3
      before: 1.4
    softeners:
      words: [un po', un poco, un pochino, un tantino, un filo, leggermente, lievemente, relativamente, abbastanza]
      after: 0.8
    scarcity:
      words: [poco, poca, pochi, poche, pochissimo/adj, raramente, difficilmente, scarsamente, a malapena, a stento]
      after: -1
      on_negative: -0.4
      negated: -1
      gap: 0
      alone: -0.7
    less:
      words: [meno]
      after: -0.6
      on_negative: -0.4
      gap: 0
    # To solve something bad is good.
    remedies:
      words:
        - risolvere/v|eliminare/v|ridurre|riduce|alleviare/v|rimediare/v|combatte
        - isolare/v|proteggere/v|riparare/v bene|perfettamente? <from> (traffico|rumore/n|freddo|caldo)
        - evita|evitano|evitando|evitare|dimenticare|dimentica|dimentichi|scordare|scaricare|smaltire (così? <article> stress|caos|traffico|problema/n|code|coda|fila|file|confusione|pensieri)
        - scappare|fuggire|staccare|evadere|fuga|pausa|rifugio <from> (caos|traffico|rumore/n|confusione|stress|folla|caldo|routine)
        - lontano/adj|fuori|riparato/adj|riparo|isolato/adj <from> (caos|traffico|rumore/n|confusione|stress|folla|frastuono|chiasso|ressa|calca)
      on_negative: -0.7
      after: 1.1
      negated: -2
      gap: 2
    # "Troppo bello" is praise; the lexicon has the words that `troppo` spoils.
    excess:
      words: [troppo, troppa, troppi, troppe, eccessivamente, esageratamente]
      after: 1.1
      on_negative: 1.4
      negated: 0.8
      gap: 0
      alone: -1.1
    contrast:
      words: [ma, però, tuttavia, (<comma>|e|ed|<ellipsis>) invece (~di), solo che, eppure, (peccato) che|per, in compenso]
      reach: sentence
      before: 0.5
      after: 1.4
    # What is denied after `ma` is the point of the sentence.
    denied:
      words:
        - ma|però purtroppo|così? non (lo? <is>|era|sono|erano affatto|proprio? stato|stata? così|vero? <end>)
        - ma|invece no|niente (<end>)
        - ma|però <now> (no|non più? <end>)
      reach: sentence
      before: 1.2
    concession:
      words: [nonostante, anche se, sebbene, benché, seppur, seppure, malgrado, pur, per quanto (~riguarda|concerne|mi)]
      reach: clause
      after: 0.45
    # A stated verdict outweighs a side issue.
    side_issues:
      words:
        - unico/adj (piccolo/adj|vero/adj? problema/n|difetto/n|neo|nei|pecca/n|appunto|nota/n|inconveniente|critica|cosa/n|punto/n|lato|aspetto|svantaggio|pregio|vantaggio|limite|rammarico|mancanza)
        - piccolo/adj (neo|pecca/n|appunto|difetto/n|inconveniente/n|problema/n|disguido)
        - si salva|salvano
        - (peccato solo|soltanto|solamente) per|che|<article>
        - in sé|se (<copula>|sarebbe|non)
        - di per sé|se
        - se proprio (devo|dobbiamo|vogliamo|si|bisogna)
        - a voler essere|trovare|cercare (pignoli|pignolo|pignola|un|il)
        - pelo nell' uovo
      reach: sentence
      after: 0.3
    # A lone merit leaves a bad verdict as it is.
    lone_merits:
      words:
        - (di buono|positivo|bello c'? <is>|era|ha|aveva?) solo|soltanto
      reach: sentence
      after: 0.25
    exceptions:
      words: [a parte, tranne, eccetto, ad|a eccezione, al di là]
      reach: clause
      after: 0.45
    summaries:
      words:
        - a parte questo|ciò
        - per il resto
        - nel complesso
        - complessivamente|comunque|insomma|concludendo
        - tutto sommato
        - in conclusione|sintesi|definitiva|generale
        - nonostante ciò|questo|tutto
      reach: sentence
      before: 0.6
      after: 1.3
    nowadays:
      words:
        - (<comma>|ma|e|però) <now> (~<end>|no|non)
        - (<comma>|ma|e|però) <now> (non ~più|lo|<is>|tanto|proprio)
        - (<comma>|ma|e|però) <now> (non <is>|lo più? ~<end>|più|così|<is>|sono)
      reach: sentence
      before: 0.3
  names:
    by_capital: true
    after: [il, la, lo, al, alla, del, della, di, da, a, in, con, ristorante, hotel]
    not_after: [
      <copula>, <degree>, e, ed, ma, non, che, un, una, tutto, semplicemente, prodotto, servizio, personale, posizione,
      colazione, camera, camere, pulizia, qualità, prezzo, libro, esperienza, soggiorno, vacanza, consegna, lo, staff]
    known: [
      Grazia, Gioia, Gloria, Vittoria, Speranza, Serena, Felice, Fortunato, Chiara, Bruno, Franco, Modesto, Onesto, Leale,
      Allegra, Letizia, Benedetta, Benedetto, Diletta, Gaia, Severo, Amato, Gentile, Pace, Guerra, Paradiso, Splendido]
  examples:
    positive:
      - Non capisco le recensioni negative.
      - Si legge in un soffio.
      - L'albergo è ottimo e il personale gentilissimo.
      - Non ho avuto nessun problema con la consegna.
      - La camera è piccola, ma molto accogliente.
      - Nonostante l'attesa, la cena era deliziosa.
      - Non potevamo scegliere di meglio.
      - Non mi pento dell'acquisto.
      - Hanno risolto il problema in giornata.
      - Niente male!
      - Non è affatto male.
      - Troppo bello.
      - Poco distante dal centro.
      - Lontano dal caos.
      - Da non perdere.
      - Mai dormito così bene.
      - Non manca nulla.
      - Non posso che consigliarlo.
      - Ci tornerei subito.
      - Nulla da eccepire.
      - La pizza più buona che abbia mai mangiato.
      - Fa il suo dovere.
      - Un libro che si legge tutto d'un fiato.
      - Non si sente nessun rumore.
      - qualita' prezzo imbattibile
      - Le finestre danno su un bel giardino vicino alla fiera.
      - Grazie ai ragazzi della reception.
      - Temevo le recensioni negative, invece è pulito.
      - Prima era scomodo, ora non più.
      - Intoppi? Nessuno.
      - Bella stanza, peccato solo per la doccia stretta.
      - Il rumore del treno non si sentiva.
      - Colazione sia dolce che salata.
      - Otimo albergo.
      - Tra delitti e inganni, un giallo avvincente.
      - Perfetto per dimenticare lo stress.
    negative:
      - Non ho dormito per il rumore.
      - Si paga solo la posizione.
      - La storia non decolla mai.
      - Il letto non era per niente comodo.
      - Cameriere poco gentile.
      - Scarsa pulizia.
      - La colazione lascia molto a desiderare.
      - Il posto è bello, ma i piatti sono arrivati freddi.
      - Ha smesso di funzionare dopo una settimana.
      - Manca il bidet.
      - Non hanno risolto il problema.
      - Non ne vale la pena.
      - Niente di speciale.
      - Camera non pulitissima.
      - Bagno piccolino e vecchiotto.
      - Mai vista tanta sporcizia.
      - Mai più!
      - Bella la hall, peccato per il resto.
      - Avremmo gradito più cortesia.
      - Evitatelo.
      - Mi aspettavo di più.
      - Se fosse stato pulito, lo consiglierei.
      - Funzionava benissimo prima dell'aggiornamento.
      - Il dolce era troppo dolce.
      - Non abbiamo chiuso occhio.
      - non e' comodo
      - Era accogliente, adesso non lo è più.
      - A lei è piaciuto, a me no.
      - Sostituirei i cuscini.
      - Non c'erano le zanzariere.
      - Un bel guaio.
      - Dalle foto sembra elegante e curato.
    neutral:
      - Purtroppo ha piovuto.
      - Ci hanno dato un buono sconto.
      - Sullo sfondo ci sono i regali.
      - La confezione contiene tre pezzi.
      - Vorrei sapere l'orario.
      - Il divano è comodo?
      - Non sono di Milano.
      - I turisti russi hanno preso un gelato.
      - Lo stabile è a un isolato dal museo.
      - Abbiamo dormito all'Hotel Paradiso.
      - Nessun commento
      - N/A
      - Il commissario indaga su un uomo crudele e bugiardo.
      - Siamo arrivati stanchi dopo un volo faticoso.
      - Ci avevano promesso una stanza luminosa.
