# Scopes in which an opinion is not the writer's own, or not about the subject as it is now.
words:
  advert: [annuncio, venditore, produttore, sito, descrizione, pubblicità, recensioni, guida, brochure, depliant, catalogo]

operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      wishes:
        - magari (fosse|fossero|avesse|avessero|funzionasse|ci|un|una|più)
        - vorrei|vorremmo|desidererei|gradirei|preferirei|volevo|volevamo (tanto|solo? che|un|una|più|poter|maggiore|qualcosa)
        - avrei|avremmo tanto|sicuramente? voluto|preferito|gradito|desiderato|apprezzato
        - mi|ci piacerebbe
        - mi|ci sarebbe piaciuto/adj
        - se solo|almeno
        - basterebbe|bastava|basterebbero
        - sarebbe|era stato? bello|meglio|utile|opportuno|gradito/adj|ideale|carino|comodo|auspicabile (se|che|avere|poter|trovare|un|una|mettere|aggiungere|più)
        - magari (<article> <word> <word>? fosse|fossero|avesse|avessero)
        - (<start>|ma|e) almeno (fosse|fossero|avesse|avessero)
        - (<start>|ma|io) chiedo|chiedevo|chiediamo|chiedevamo solo|soltanto
      demands:
        - dovrebbe|dovrebbero|dovreste
        - doveva|dovevano (essere|avere)
        - potrebbe|potrebbero|potreste|poteva|potevano (anche|almeno|decisamente? essere|esser|avere|fare|offrire|dare|curare|mettere|migliorare)
        - andrebbe|andrebbero|bisognerebbe|servirebbe|servirebbero|occorrerebbe|necessiterebbe|meriterebbe|meriterebbero
        - ci vorrebbe|vorrebbero
        - ci vuole|vogliono (più|maggiore|un)
        - serve|occorre|urge|necessita (di? più|maggiore)
        - deve|devono|dovete (essere|imparare|migliorare|curare)
        - pretendo|pretendiamo|esigo|suggerisco|suggerirei
        - si pretende|richiede
        - imparate|assumete|siate
        - ci voleva|volevano (~proprio|<end>)
        - ha|hanno|avete|avrebbe|avrebbero bisogno (di|d')
        - bisogna (essere|avere|migliorare|curare|imparare|investire)
        - aggiungerei|migliorerei|curerei|amplierei|aumenterei|sostituirei|metterei|inserirei
        - (<start>|magari|forse|solo) maggiore|maggior|più (cura|attenzione|pulizia|scelta|varietà|cortesia|gentilezza|professionalità|disponibilità|igiene|organizzazione|privacy|comfort ~non)
        - (<start>|magari|forse|solo|con) un po' più di
        - (<start>|magari|forse|solo|con) un po' di (più? <word> in più)
        - consiglio|consiglierei (di migliorare|curare|aggiungere|rinnovare|sostituire|ampliare|aumentare|rivedere|investire)
      counterfactuals:
        - sarebbe|sarebbero (~a|il)
        - avrebbe|avrebbero|avrei|avremmo
        - (se <word>*) fosse|fossero|avesse|avessero|avessi|avessimo
        - (<start>) fosse|fossero|avesse
        - diventerebbe|diventerebbero|risulterebbe|guadagnerebbe|renderebbe|renderebbero
      # "Un po' più di cortesia non guasterebbe."
      suggestions:
        - non guasterebbe|guasterebbero
        - non farebbe|farebbero male
        - sarebbe|sarebbero stato/adj? gradito/adj|apprezzato/adj (<end>)
        - aiuterebbe|gioverebbe (molto? <end>)
      expectations:
        - pensavo|pensavamo|credevo|credevamo|immaginavo|immaginavamo|speravo|speravamo|temevo|temevamo
        - mi|ci|me|ce lo|la|l'? aspettavo|aspettavamo|aspetterei|attendevo
        - mi|ci sarei|saremmo aspettato/adj
        - ci si aspetta|aspetterebbe|aspettava|attende
        - ti|uno si? aspetti|aspetta|aspetteresti
        - convinto/adj di|che (trovare|fosse|fossero|avere|aver)
        - (<start>|ma|foto|sito|internet) sembrava|sembravano|pareva
        - (avevo|avevamo un? po'? di?) paura|timore (che|di)
        - (foto|fotografie|sito|internet|fuori|esterno|apparenza|apparentemente|descrizione) sembra|sembrano|sembravano|pare|appare|appariva
        - convinto/adj|attirato/adj|attratto/adj|ingannato/adj|invogliato/adj <from>
      # What was booked or asked for is not yet what the writer got.
      requests:
        - (avevo|avevamo|ho|abbiamo|aver|avendo espressamente|esplicitamente?) chiesto|richiesto (espressamente|esplicitamente? un|una)
        - (avevo|avevamo) prenotato|pagato (per? una|la? camera|stanza? con? vista|superior|matrimoniale)
        - (mia|nostra|la|alla gentile|esplicita?) richiesta di (avere|un|una)
      # "Chi cerca la movida resterà deluso" is about other people's tastes.
      other_tastes:
        - (chi cerca|vuole|ama|preferisce ...) resterà|rimarrà|potrebbe
      hopes:
        - spero|speriamo|sperando
        - mi|ci auguro|auguriamo
        - vedremo|vediamo se
        - cerco|cerchiamo|cercavo|cercavamo|cercando (un|una|qualcosa)
        - alla ricerca di
        - vorrei|vorremmo (trovare|prenotare|comprare)
      conditions:
        - (<start>|ma|e|solo|però|quindi) se (~non|ne|la|lo|l'|<is>|ci)
        - (<start>|ma|solo) se (<is>|non|ci|la|lo|l' ~altro|fosse|<is>|sono)
        - se (cercate|cerchi|volete|vuoi|amate|desiderate|dovesse|funzionasse|durasse|potessi)
        - in caso di
        - nel caso
        - qualora|purché
        - a meno che
        - a patto che|di
    not_cues:
      held_opinions:
        - (non|mai <clitic>?) pensavo|pensavamo|credevo|immaginavo|speravo
        - (non|mai) mi|ci|me|ce lo|la|l'? aspettavo|aspettavamo|sarei|saremmo
        - (come|quanto|che|quel|quello) mi|ci|me|ce lo|la|l'? aspettavo|aspettavamo
        - (come|quanto|che) pensavo|pensavamo|credevo|immaginavo|speravo|cercavo|cercavamo|volevo|volevamo|dovrebbe|dovrebbero|sembrava
        - (che|come) ci si aspetta
        - (non <clitic>?) avrei|avremmo|potrebbe|poteva|potevano|dovrebbe|dovrebbero|sarebbe
        - (come se) fosse|fossero|avesse|avessi
        - mi|ci piacerebbe (molto|tanto? tornare/v|ritornare/v|sapere)
        - spero|speriamo (di? poter|poterci? tornare/v|ritornare/v)
        - (anche) se
        - avrei|avremmo (dovuto <word> prima)
        - meriterebbe|meriterebbero (di? più|<number>|cinque|una <end>|stelle|stella)
        - magari (fossero tutti|tutte)
        - magari (ce ne fossero)
        - magari (tutti|tutte ... così)
        - (magari tutti|tutte? <word>? <word>?) fossero (tutti|tutte|così)
        - (non <clitic>?) aggiungerei|migliorerei|sostituirei|metterei
        - (non|cui|che|quello|ciò si?) ha|hanno|avete bisogno
        - (<start>) fossero (tutti|tutte così)
        - sembrava|pareva (di|che)
        - (<start>|e questo|questa) sarebbe (un|una ... <question_mark>)
    boundaries:
      list_commas:
        - (~<start> <is>|era|fosse|essere|sarebbe|stato|stata|più|molto <word>) <comma> (<word> e|o|né <word>)
        - (<word>) <comma> (~<article>|<clitic>|<copula>|<have>|<but>|non|che e|ed|o ~<article>|<clitic>|<copula>|<have>|non <end>|<but>)
      # The writer says that it came true.
      confirmations:
        - <comma>|<full_stop>|<dash> e|ed così|infatti lo? <is>|era|fu (stato|stata? <end>)
        - e|ed così|infatti lo? <is>|era|fu (stato|stata? <end>)
        - <comma>|<full_stop> e|ed lo <is>|era (stato|stata|davvero? <end>)
        - <comma> e (non mi|ci sbagliavo|sbagliavamo)
        - e|ed (l'|lo|la ho|abbiamo trovato|trovata|avuto|avuta <end>)
        - <comma> e|ed (l'|lo|la ho|abbiamo trovato|trovata|avuto|avuta <end>)
        - e|ed lo <is>|era (stato|stata|davvero? <end>)
      outcomes:
        - e|ed (non|ho|abbiamo|mi|ci|<is>|era|invece|questo|questa|alla|sono|siamo)
        - (<word>) evitate|evitatelo|scegliete|andate|lasciate|questo|cambiate
        - (~non|che|se|ci|quando) ci torno|torniamo|tornerò|torneremo|tornerei|ritornerò|ritorneremo
        - (~non|che|se|lo|la|ci) sceglierei|sceglierò|tornerei|tornerò|torneremo
        - (se cercate|cerchi|volete|vuoi|amate|desiderate <word> ...) <is> (un|il|la|l'|perfetto|ideale|ottimo)
    stop_at: [punctuation, emoji, nexus, subordinators, confirmations, outcomes]
    pass_over: [list_commas]
    void_at: [confirmations]
    right: 12
    praise: 0
    blame: 0.15
    rules:
      wishes: {if_praise: -1, blame: 1}
      demands: {if_praise: -1, blame: 0.7}
      counterfactuals: {if_praise: -0.7, blame: 0.4}
      expectations: {if_praise: -1, if_blame: 0.3}
      suggestions: {left: 8, right: 0, if_praise: -0.9}
      requests: {right: 5, if_praise: -0.3}
      other_tastes: {right: 3}
      hopes: {praise: 0.05}
      conditions: {praise: 0.1, blame: 0.2, right: 8}
    examples:
      - Magari [fosse pulito].
      - Vorrei [che fosse leggero], [bello e robusto].
      - Dovrebbero [essere più gentili].
      - Sarebbe [stata una bella cena].
      - Pensavo [fosse robusto] e non regge nulla.
      - "[Più cortesia] non guasterebbe."
      - Avevamo chiesto [una camera tranquilla].
      - Chi cerca la movida resterà [deluso].
      - Spero [che sia buono].
      - Se [si rompe], vi avviso.
      - Speravo fosse ottimo, e così è stato.
      - È meglio di quanto pensavo.
      - Lo ricomprerei.

  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_marks: [<question_mark>]
      indirect_questions:
        - sapere|sa|sapete|so|domando|domandavo|chiedo|chiesto|chiedere|chiedevo|dirmi|capire|chissà se
        - qualcuno mi? consiglia|conosce|sa
    not_cues:
      tag_questions:
        - (vero|no|eh|ok|capito|giusto|scherziamo|scherzando|possibile|davvero|seriamente|dire|più) <question_mark>
      answered_yes:
        - <question_mark> (sì|si|certo|certamente|ovvio|molto|moltissimo|sicuramente|eccome <end>|che|e|ma)
        - <question_mark> (assolutamente|decisamente|direi di? sì|si)
        - <question_mark> (senza dubbio)
        - <question_mark> (tutti|tutto|sempre|subito|tantissimo|assolutamente|decisamente <end>)
        - <question_mark> (ogni centesimo|euro)
        - <question_mark> (mille volte)
        - <question_mark> (a|ad occhi chiusi)
        - <question_mark> (senz' altro)
      outbursts:
        - <exclamation_mark>
    boundaries:
      rhetorical:
        - come|ma si fa|può
        - solo io
        - ma quale|quali|dove
        - come fate|fanno|fa|può|possono|potete|osano|non
        - com'|come <is> possibile
        - (<start>|e|ma) perché|possibile
        - come mai
        - chi non
        - che schifo|vergogna|razza|cavolo|cazzo|diavolo|senso|roba
        - cosa|che volere|chiedere|desiderare
        - vi|ti sembra|pare
        - (<word>) così
        - (<start>|ma) non (<is>|sono|trovate un|una? <word>? bellissimo/adj|stupendo/adj|incantevole|meraviglioso/adj|fantastico/adj|adorabile|meraviglia|amore|vergogna|assurdo|ridicolo)
        - questo|questa sarebbe
        - lo|la|questo chiamano|chiamate
      # Where a question starts in a text without punctuation.
      openings:
        - cosa|che (devo|posso|faccio|fare)
        - come (faccio|posso|devo)
        - (<word>) qualcuno|potete
    stop_at: [punctuation, emoji, nexus, rhetorical, openings]
    pass_over: [list_commas]
    void_at: [rhetorical]
    praise: 0
    blame: 0.1
    rules:
      question_marks: {left: 14, right: 0}
      indirect_questions: {right: 10, stop_at: [punctuation, emoji, nexus, subordinators]}
    examples:
      - "[La colazione è buona]?"
      - Vorrei sapere se [è originale].
      - È arrivato rotto cosa [devo fare]?
      - Come si fa a tenere un albergo tanto sporco?
      - È stupendo, vero?
      - È buono? Sì.
      - Questa è una truffa?!

  reported:
    description: Adverts, claims and other people's views, unless the writer agrees.
    cues:
      claims:
        - annuncio|pubblicità|descrizione|confezione|scatola|etichetta|sito|produttore|venditore|brochure|depliant|catalogo|menu|copertina|cartello|agenzia|cameriere|proprietario|titolare dice|diceva|dichiara|dichiarava|afferma|parla|parlava|indica|indicava|riporta|riportava|recita|garantisce|garantiva|assicura|assicurava|mostra|mostrava
        - (~che|come) promette|promettono|prometteva|promettevano
        - c' <is>|era scritto
        - venduto/adj|pubblicizzato/adj|descritto/adj|presentato/adj|spacciato/adj|vendono|pubblicizzano|spacciano|descrivono come|per
        - si definisce|definiscono|vanta|vantano|proclama
        - sostengono|sostiene|affermano|giurano|assicurano|dichiarano|assicurato|garantito che|di
        - teoricamente|presunto/adj|cosiddetto/adj|sedicente/adj|fantomatico/adj
        - in teoria
        - sulla carta
        - a detta
        - secondo loro|lui|lei
        - secondo <article> <advert> (~<full_stop>|<edge>)
        - a sentire|sentir (<article>|loro|lui|lei)
        - stando <to>
        - <have> assicurato|promesso|garantito|prospettato (<article>|<word> <word>)
        - tanto decantato/adj|pubblicizzato/adj|osannato/adj|lodato/adj|sbandierato/adj
        - decantato/adj|sbandierato/adj
        - (<start>) dire che (... <is>|sarebbe un|una? bugia|falso|troppo|eccessivo|esagerato|azzardato)
      # What a story is about is no verdict on it.
      plots:
        - (libro|romanzo|film|storia|racconto|volume) parla|racconta|narra|tratta (<of>|la|le|il)
        - (<start>) racconta|narra (<of>|la|le)
        - (<is>) la storia (<of>)
        - (autore|autrice|scrittore|scrittrice|regista|libro|romanzo|film ci?) descrive|racconta|narra|affronta|ripercorre|ricostruisce|esplora|denuncia (<article>|temi|tematiche)
        - (<start>) racconta|narra|descrive|affronta|ripercorre (<article>|temi|tematiche)
        - ambientato/adj (<inside>|durante|tra|<to>)
        - storia|vicenda|storie|racconto (d'|di amore|violenza|guerra|dolore|miseria|vendetta|odio|abusi|mafia|follia|morte|sofferenza)
        - (<article> giovane?) protagonista|protagonisti (~<copula>|<end>|e|che|non|mi|ha|poco|<degree>|<of>|resta|rimane|appare|odioso/adj|insopportabile/adj|antipatico/adj|piatto/adj|simpatico/adj)
      # Words that only a story has, which make their sentence a part of it.
      story_events:
        - omicidio/n|delitto/n|assassinio|assassinato/adj|suicidio|rapimento|stupro|tradimenti|aggressore
        - cadavere/n|bombardamento/n|ispettore|amanti (~<of>)
        - (~si) muore (~di|dal)
        - sposa (<article>)
        - (<start> <article>) protagonista (<comma>)
        - uccide|uccidono|uccidere (<article>|suo|sua|<capitalised>)
        - ucciso|uccisa|uccisi|indaga|indagano|sconfiggere|sconvolge|vendicare
        - killer|commissario|detective|maresciallo|poliziotto|soldato|soldati|patrigno|matrigna|orfano|orfana|deportato/adj|partigiano/n
        - (la|le|sue) vittima|vittime (~<of>)
        - (si) ammala|suicida|vendica|arruola
        - scopre|scoprono che (<article> marito|moglie|padre|madre|figlio|figlia|fratello|sorella|fidanzato|fidanzata)
        - viene|vengono (rapito/adj|accusato/adj|arrestato/adj|condannato/adj|violentato/adj|torturato/adj)
        - durante|dopo la guerra
        - lotta|combatte contro
        - sogna di
        - perde il|la|i padre|madre|figlio|figlia|moglie|marito|genitori|memoria|vita
      # The source comes last: "Un incanto, secondo il sito."
      closing_sources:
        - (<comma>|<dash>) secondo <article>? <advert> (<end>)
        - (<comma>|<dash>) dicono|dicevano (<end>)
        - (<comma>|<dash>) a detta loro (<end>)
        - (<comma>|<dash>) in teoria (<full_stop>|<edge>)
      hearsay:
        - dicono|dicevano|dice|scrivono|raccontano che|sia|fosse|siano
        - mi|ci hanno|avevano|aveva detto|parlato|descritto (... buono/adj|ottimo/adj|bello/adj|bene|benissimo|migliore/adj|male|pessimo/adj|orribile|eccellente|fantastico/adj)
        - <have> sentito dire|parlare
        - <have> letto (che|recensioni|commenti|di|molte|tante|alcune|ottime|pessime)
        - c' <is> chi
        - molti|alcuni|altri|tutti|tanti|gente|critici|critica|recensioni|amici|amico|amica lo|la|ne? dicono|dicevano|dice|diceva|parlano|parlavano|pensano|ritengono|considerano|definiscono|trovano
        - ha|aveva fama di
        - (~mi|ci|ti|vi|non) pare (che? sia|siano)
        - a quanto pare|dicono
        - (hanno|avevano) definito/adj|giudicato/adj|bollato/adj
        - per qualcuno|alcuni|molti|altri|tanti (sarà|saranno|può|potrà|potrebbe)
        - (<start>) sarà|saranno anche|pure
        - aver|avendo letto|sentito (che|di|recensioni|commenti|molte|tante|alcune|le|i|parlare)
        - leggendo (che|di|recensioni|commenti|alcune|certe|le|i)
        - (<start>) per i|gli|la critici|altri|critica|fan (<copula>)
      # What others feel counts for little only where the writer goes on to differ.
      others_views:
        - molti|alcuni|altri|tutti|tanti|critici|gente|amici (lo|la|l'|si? adorano|amano|adora|ama|consigliano|lodano|odiano|criticano|lamentano|osannano)
    not_cues:
      agreed:
        - (come|che <article>?) annuncio|descrizione|sito|venditore|pubblicità dice|diceva|indica|riporta|mostra
        - (come) tutti|molti dicono|dicevano
        - promette (e mantiene)
        - (un) delitto (non|<end>)
    boundaries:
      agreement:
        - <comma>|<full_stop> e|ed <is>|era proprio? vero|così
        - e|ed <is>|era proprio? vero|così
        - <comma>|<full_stop> e|ed io? confermo|concordo|confermiamo
        - e|ed io? confermo|concordo|confermiamo
        - <comma>|<full_stop> e hanno|avevano|aveva|ha proprio? ragione
        - e hanno|avevano|aveva|ha proprio? ragione
        - <comma>|<full_stop> e|ed in effetti
        - e|ed in effetti
        - <comma>|<full_stop> e lo <is> (davvero? <end>)
        - e lo <is> (davvero? <end>)
      # Where the writer turns from the story to the book.
      verdicts:
        - libro|romanzo|film|thriller|giallo|noir|saga|lettura|trama|stile|scrittura|finale|personaggi|dialoghi|pagine|ritmo|capolavoro
        - scritto/adj|raccontato/adj|descritto/adj|narrato/adj|caratterizzato/adj|riuscito/adj|consiglio|consigliato|sconsiglio|sconsigliato
        - noioso/adj|banale/adj|prevedibile/adj|scontato/adj|ridicolo/adj|inverosimile/adj|deludente/adj|pessimo/adj|insopportabile/adj|mediocre/adj
        - avvincente/adj|coinvolgente/adj|appassionante/adj|commovente/adj|toccante/adj|emozionante/adj|interessante/adj|ottimo/adj|bellissimo/adj|stupendo/adj|magistrale/adj
        - io|mi|ci|ho|abbiamo|ti|si (~ammala|innamora|innamorano|odiano|amano|ritrova|trova)
        - bel|gran|buon|bella|buona|brutto|brutta (libro|romanzo|film|thriller|giallo|noir|storia|lettura)
        - con (maestria|delicatezza|ironia|sensibilità|grande|uno)
        - in modo|maniera
      claim_leads:
        - (dice|diceva|dicono|promette|prometteva|scritto|riporta|recita) <colon>
        - (teoria|carta|loro|teoricamente) <comma>
        - <comma>|<dash> (secondo|dicono|dicevano|a|in <word>? <word>? <end>)
        - (sentire|stando|secondo <word> <word>?) <comma>
    stop_at: [punctuation, emoji, nexus, agreement, outcomes]
    pass_over: [list_commas, claim_leads]
    void_at: [agreement]
    right: 14
    praise: 0
    rules:
      claims: {blame: 0.7, if_praise: -0.5}
      plots: {praise: 0.1, blame: 0.05, stop_at: [sentence_end, emoji, nexus, verdicts], right: 20}
      story_events: {left: 12, praise: 0.15, blame: 0.15, stop_at: [sentence_end, emoji, verdicts]}
      closing_sources: {left: 10, right: 0, blame: 0.3}
      hearsay: {blame: 0.1}
      others_views: {blame: 0.1, pass_over: [comma], only_at: [nexus]}
    examples:
      - La descrizione dice [che è resistente].
      - Il romanzo parla [di un terribile inganno].
      - "[Un uomo crudele] uccide [il socio], trama avvincente."
      - "[Un incanto], secondo il sito."
      - In teoria, [è ottimo].
      - Dicono che [sia il migliore della città].
      - Molti [lo adorano], ma io l'ho trovato noioso.
      - Molti adorano questo posto.
      - Dicono che sia ottimo, ed è vero.
      - Come la descrizione dice è leggero.

  historical:
    description: How things used to be.
    cues:
      former_times:
        - (<start>|che|ma|e) un tempo
        - (<start>|che|ma|e) una volta (era|erano|si|c'|funzionava|facevano)
        - (<start>|che|ma|e) prima (<clitic>? era|erano|funzionava|andava|piaceva|adoravo|amavo|mangiava|aveva)
        - (<start>) prima dell'|del aggiornamento|cambio
        - in passato
        - (<start>) anni fa
        - (<start>) l' anno scorso
        - con la vecchia|precedente gestione
        - ai tempi (<of>)
        - con il|i vecchio|vecchi|precedente|precedenti gestore|gestori|proprietario|proprietari
      beginnings:
        - all' inizio (~<of>|<full_stop>|<edge>)
        - inizialmente|dapprima
        - (<start>|per) i primi giorni|mesi|tempi
        - a prima vista (~<end>)
      closing_times:
        - (~<start>) prima (dell'|del ultimo? aggiornamento|cambio)
        - (~<start>) fino (all'|al ultimo? aggiornamento|cambio)
        - (bene|benissimo|perfettamente|ok|perfetto) finché
        - all' inizio (<comma>? ma|poi|ora|però)
        - (era|erano <word> <word>? <word>? <word>?) finché
    boundaries:
      present: [ora, adesso, oggi, ormai, poi, ultimamente, stavolta, questa volta, quest' anno]
      continuity:
        - <comma> e|ed lo? <is>? ancora|continua|tuttora
        - e|ed lo? <is>? ancora|continua|tuttora
      time_leads:
        - (tempo|passato|fa|scorso|inizio|inizialmente|gestione|aggiornamento) <comma> (~ma|ora|poi|oggi|però|adesso)
    stop_at: [punctuation, emoji, nexus, present, continuity]
    pass_over: [list_commas, time_leads]
    void_at: [continuity]
    right: 12
    praise: 0.1
    blame: 0.1
    rules:
      former_times: {if_praise: -0.9}
      beginnings: {praise: 0.25, blame: 0.25}
      closing_times: {left: 8, right: 0, praise: 0.1, if_praise: -0.9}
    examples:
      - Prima [era ottimo], ora si blocca.
      - All'inizio [era noioso], poi mi ha preso.
      - "[Andava bene] all'inizio, poi si è rotto."
      - Un tempo, [era eccellente].
      - Prima era buono e lo è ancora.
      - È arrivato prima del previsto.

  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - (<article>) mio|mia|miei|mie|nostro|nostra vecchio/adj|precedente/adj|altro/adj
        - (<article>|quello|quella <word>?) precedente/adj (<copula>|aveva|funzionava|durava|andava)
        - (quello|quella) vecchio|vecchia (<copula>|aveva|funzionava|durava|andava)
        - (<start>|ma|mentre <article>|dalla?) concorrenza|concorrente|concorrenti
        - (l'|gli|le|<start>) altro/adj hotel|albergo/n|ristorante/n|locale/n|marca/n|modello/n|negozio/n|app|struttura/n (<copula>|offre|offrono|ha|hanno|fanno|funziona|funzionano)
        - (<start>|ma) qualsiasi|qualunque altro|altra
        - (hotel|albergo|ristorante|bar|pizzeria|locale|negozio|quello|quella) accanto|affianco (<copula>|ha|fa|offre)
        - (hotel|albergo|ristorante|bar|pizzeria|locale|negozio|quello|quella) di|a fronte|fianco (<copula>|ha|fa|offre)
        - (quello|quella) che avevo|usavo
        - (preso|comprato|acquistato|andati|trasferiti|spostati|passato|passati in|a|ad? un) altro|altra <word>? <comma>? che|dove
        - (<start>|ma) altrove
        - (<start>|ma il|i) primo|primi|libro|originale (<word>? <copula> <degree>|decisamente? più|meglio|migliore|migliori)
        - (trasferiti|spostati|andati|passati <inside>|<to> hotel|albergo|ristorante|bar|locale) accanto|vicino|affianco (<comma>|che|dove)
        - (prezzo|cifra|soldi|meno|zona|giro) si trova|trovano (<word>? <degree>? più|migliori|meglio)
        - (<start>|ma la|il) vecchia|vecchio versione|modello|gestione|edizione
        - (<start>|ma gli|i) altri suoi|loro (<word> <copula>)
        - (<start>|ma i) suoi altri|primi (<word> <copula>)
        - (con la stessa cifra|spesa) <to>|<inside>|altrove
        - (con gli stessi soldi) <to>|<inside>|altrove
      # The rival comes last: "Si dorme meglio in qualsiasi ostello."
      closing_rivals:
        - (meglio|migliore|migliori) in qualsiasi|qualunque
        - (meglio|migliore|migliori) in un|una? altro|altra|altri|altre (hotel|albergo/n|posto/n|struttura/n|ristorante/n)
        - (esperienza|esperienze|soggiorno <word>?) in|con|presso un|una? altro|altra|altri|altre (hotel|albergo/n|posto/n|struttura/n|ristorante/n)
    not_cues:
      # Here the subject is being compared with the rival.
      yardsticks:
        - (come|con|sostituire|supera|batte <article>) mio|mia|miei|mie|nostro|nostra vecchio/adj|precedente/adj|altro/adj
    boundaries:
      rival_commas:
        - (accanto|vicino|affianco) <comma>
      this_one: [questo|questa|questi|queste|quest'|qui|qua]
    stop_at: [punctuation, emoji, nexus, subordinators, run_ons, this_one]
    pass_over: [list_commas, rival_commas]
    right: 10
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.55
    rules:
      closing_rivals: {left: 5, right: 0}
    examples:
      - "[Si dorme meglio] in qualsiasi ostello."
      - Siamo andati al bar accanto, [ottimo].
      - Il modello precedente [era molto meglio].
      - Il mio vecchio [telefono si bloccava e] questo vola.
      - Va bene come il mio vecchio telefono.
