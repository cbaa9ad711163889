# The default strategy: from the cue to the end of its clause. Its examples are in examples.yaml.
cues:
  # Pronouns, determiners and adverbs that negate alone, and agree with an earlier negation.
  negative_words:
    - nadie|jamás|ningún|ninguno|ninguna|ningunos|ningunas|apenas|difícilmente|raramente
    - ni tan? siquiera
    - ni tan? si quiera
    - para nada
    - en absoluto
    - en ningún momento|caso
    - de ninguna|ningún manera|forma|modo
    - bajo ningún concepto
    - rara vez
    - en mi|la vida (<clitic>? <clitic>? he|había|vi|volveré|vuelvo|volvería)
  chat_spellings:
    - nunka|nunk|tmp|tmpc|tmpco|tpc|tpco|tampoko|tampco|nadien|naide|nop|niguna|nigún|ningn
    - a penas (~de|duras)
  # "Sin" undoes a negation around it: "no te vayas sin probarlo".
  without:
    - (~sin|ni ~sin ~sin) sin
  # Words that negate by their meaning. Under another negation, both are undone.
  lacking:
    - carecer/v
    - carecer/v|faltar/v de
    - (~la|una|las|unas|sin|esa|su|mi) falta|faltan|faltaba|faltaban|faltó|faltaron|faltaría|faltado|faltando|falte|falten|faltar
    - carente/adj|carencia/n|ausencia|desprovisto/adj|exento/adj|libre|libres|falto|faltos de|del
    - echar/v en falta
    - echar/v de menos
    - dejar/v|parar/v|cesar/v de (<infinitive>)
    - negar/v|renunciar/v a
    - rehusar/v|impedir/v
    - evitar/v (que|<infinitive>)
    - olvidar/v (<infinitive>)
    - olvidar/v|abstener/v de (<infinitive>)
    - fracasar/v|fallar/v en|al (<infinitive>)
    - (es) mentira|falso que
    - (todo|cosa) menos (~<function_word>)
    - incapaz/adj|incapacidad|imposibilidad de|para
    - imposible|imposibles de
    - imposible (no|que|<infinitive>)
    - lejos de (lo|<infinitive>)
    - distar/v mucho|bastante? de
    - dudo|dudamos|dudaría mucho|bastante? de? que
    - en vez|lugar de (<infinitive>)
    - (~un|de|a|desde|el|bajo|<number>) cero (~<conjunction>|<preposition>|<punctuation>|<edge>|estrellas|patatero|grados)
    - (no <clitic>? poder/v) no
    - (hay|hubo|había|tiene|encuentro nada|nadie|uno|una que) no
    - (no hay|hubo|había un|una solo|sola? <word> que) no
    - (no es|creo|digo|diré|significa|decir que <word>? <word>?) no
  # A cue after its target: "barato no es", "quejas, ninguna".
  trailing:
    - (<start>|pero|y|que <degree>|de? ~<function_word>) no|tampoco (<clitic>? he|ha|hemos? <light_verb> nada|ninguno|ninguna|mucho|precisamente? <end>|pero|y|aunque)
    - (<start> ~<function_word> <comma>) no (lo? es|son|era|fue <end>)
    - (lo que se dice <word> <comma>?) no
    - (<start>|pero <degree>|de? ~<function_word>) no|tampoco (<end>)
    - (<start>|pero|y de? ~<function_word> <comma>?) ninguno|ninguna|cero (<end>)
    - (<start>|pero|y de ~<function_word> <comma>?) nada (<end>|de)
    - (<start>|pero ~<function_word> <comma>?) para nada (<end>)
    - (<start>|pero ~<function_word> <comma>?) en absoluto (<end>)
    - brillar/v por su ausencia
  # A denial that answers the writer's own question or heading: "¿Volvería? Jamás."
  answers:
    - (<question_mark>|<colon> <opening_mark>? <stance>* <comma>?) no|nunca|jamás|nada|ninguno|ninguna|tampoco|cero|nop (<end>)
    - (<question_mark>|<colon> <opening_mark>? <stance>*) para|en nada|absoluto (<end>)
    - (<question_mark> <opening_mark>? <stance>*) ni de|en|por|un|mucho? hablar|loco|loca|broma|chiste|casualidad|vaina|pedo|coña|lejos|cerca|sueños|asomo|pensarlo|poco|menos (<end>)
    - (<question_mark> <opening_mark>? <stance>*) no|nunca lo? mucho|demasiado|precisamente|creo|más (<end>)
    - (<question_mark> <opening_mark>? <stance>*) de ninguna manera (<end>)
    - (<question_mark> <opening_mark>? <stance>*) ni un|una|por|lo <word>? <word> (<end>)
    - (<question_mark> <opening_mark>? <stance>*) nada de nada|eso (<end>)
    - (<question_mark> <opening_mark>? <stance>*) qué va (<end>)
    - (<question_mark> <opening_mark>? <stance>*) todo lo contrario (<end>)
    - (<question_mark> <opening_mark>? <stance>* más|muy? bien?) poco|poquito|apenas|ojalá (<end>)
    - (<question_mark> <opening_mark>?) pues no (mucho|demasiado? <end>)
    - (<question_mark> <opening_mark>? <stance>*) lo dudo (mucho? <end>)
  # A denial with its verb phrase left out, of something expected or claimed: "creí que era bueno, pero no".
  denied_claims:
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>|<semicolon>) no (lo es|son|era|eran|fue|fueron|está|están|estaba|estaban|estuvo|hizo|hace|hubo <end>|para|en|ni)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>|<semicolon>) no (lo ha|han sido <end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>|<semicolon>) no (es|era|fue|ha|resultó sido|ser? así|verdad|cierto <end>|para|en)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>|<semicolon>) no (es|era|fue|ha sido? el caso)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>|<semicolon>) no (estoy|estamos de acuerdo)
    - (pero|y|pues|<ellipsis>) no (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) para|en nada|absoluto (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) qué va (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) ni de|por|mucho lejos|asomo|menos (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) nada de eso (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>|<semicolon>) nada más lejos
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis> fue|es|resultó?) todo lo contrario
    - (pero|y|<comma>|<full_stop>|<ellipsis>) me|nos equivoqué|equivocaba|equivocamos|equivocábamos (<end>|por)
    - (pero|y|<comma>|<full_stop>|<ellipsis>) estaba|estábamos equivocado|equivocada|equivocados (<end>)
    - (a|para mí|nosotros) no (<end>)
    - (pero|<comma> yo) no (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) va a ser que no (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) resultó|resulta que? no (serlo? <end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) nada de nada (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) de eso nada (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) nada que ver (<end>)
    - (pero|y|pues|<comma>|<full_stop>|<ellipsis>) ni de|por|en broma|coña|chiste|esas|sueños|casualidad (<end>)
    - (pero|y|<comma>|<full_stop> cosa|algo? que?) no (ocurrió|sucedió <end>)
    - (pero|y) no (pudo ser <end>)
    - (pero|y) no (lo|la|los|las tuve|tuvimos|encontré|encontramos|recibí|recibimos|hubo <end>)
    - (pero|y|<comma>) no (tenían|tienen|tenía|llevaban razón)
    - (pero|y|<comma>|<full_stop>) no (lo consigue|consiguen|logra|logran|consiguió|logró <end>)
    - (pero|y|<comma>|<full_stop>) no es|era|fue para tanto (<end>)
    - (pero|y|<comma>|<full_stop>) se equivocan|equivocaban|equivocaron|equivoca (<end>)

not_cues:
  idioms:
    # Addition and restriction.
    - no solo|sólo|solamente|únicamente
    - no (<clitic>? ser/v|estar/v|tener/v solo|sólo|solamente|únicamente)
    - no (<clitic>? <clitic>? <word> más que|q ~<article>|lo|yo|antes|otros|otras)
    - no (ser/v más que)
    - nada más (que|<infinitive>)
    - nada más y nada menos
    - nada menos (que)
    - ni más ni menos
    - antes|más|primero que nada
    - antes de nada
    - (mejor|peor|más|menos <word>?) que nunca|nadie|ninguno|ninguna|ningún
    - como nunca|nadie|ninguno|ninguna (<end>|antes|y)
    - como si nada
    # Certainty.
    - sin ninguna|la? menor|más? mínima? duda|dudas|dudarlo|vacilar
    - sin lugar a duda|dudas
    - sin ningún género|tipo|lugar de|a duda|dudas
    - no me|nos? cabe|hay|tengo|queda|cabía|quedan ninguna|la? menor? duda|dudas
    - ni que|qué decir tiene
    - no hace falta decir
    - no <clitic>? <clitic>? poder/v|ir/v? a? negar|negarse|negaré
    - (<start>|y) cómo|como no (<end>)
    - por qué no (<end>|decirlo)
    # Fixed adverbs and fillers.
    - sin falta|igual|parar|cesar|fin|querer|parangón
    - sin ir más lejos
    - sin darme|darnos|darte|darse cuenta
    - (<start>|y|uf|puf|buf) no veas (<end>|qué|cómo|lo)
    - no en vano
    - por no decir|hablar|mencionar
    - no por nada
    - a no ser que
    - no vaya a ser
    - no sea que
    - (<start>|pues|y|bueno|así) nada (<comma>)
    - (que) no veas
    - ni|no te|os|se imaginas|imagináis|imaginan (lo|qué|cuánto|cómo)
    - (<start>) nada como (un|una|el|la|<infinitive>)
    - (¿|<start>) cómo no (<infinitive>)
    - (a quién) no (le|les)
    - (<opening_mark>|<comma>|<word>) no (<question_mark>)
    - (<opening_mark>) a|verdad que no
    - (¿) no (es|son|está|os|te|les parece? un|una? precioso/adj|maravilloso/adj|genial|increíble|adorable|bonito/adj|lindo/adj|hermoso/adj|fantástico/adj|maravilla|preciosidad|monada|encanto|vergüenza|ridículo|absurdo)
    - (medio|mitad de la) nada
    - (de la) nada
    - (como quien) no (quiere)
    - (un) sin (fin|número)
    - (<start>|y) no (es para menos)
    - (<start>) nada|ninguna|ninguno (todo <word>)
    - (<start>) nada|ninguna|ninguno (me|nos gustó|gusta|encantó|encanta todo)
  # "No" also abbreviates "número", "nada" is a form of "nadar", and "apenas" can mean "only".
  homographs:
    - (<determiner>|al|del|habitación|calle|pedido|canción|mesa) no (.? <number>)
    - nada (cada|todos|todas|crol|braza|mariposa|diariamente)
    - nada (en|por el|la|una|un piscina|mar|río|lago|agua|pecera|acuario)
    - nada (a diario|braza|crol|mariposa|espalda)
    - (en|a|de|por|hace|con) apenas (<number>|un|una|unos|unas|dos|tres|cuatro|cinco|diez|media|medio)

boundaries:
  # Under negation Spanish adds items with "ni", so "y" starts something new.
  coordinators: [y|e]
  connectives:
    - porque|pq|xq|porq|xk|porke|pues|cuando|mientras|salvo|excepto|además|encima|entonces|pese|aunq|pro
    - xd|jaja|jajaja|jajajaja|jeje|jejeje|jiji
    - ya|así|puesto|dado que|q
    - por lo que|cual|tanto|demás
    - (~no) por eso|ello|suerte|desgracia
    - por el resto
    - (~saber/v|se|entender/v|hay|tener/v|ver/v|explicar/v) por que
    - (~ni|no|hasta|llegar/v) al final (~de|del|<end>)
    - gracias|debido a|al
    - por culpa
    - en cambio
    - aun|aún así
    - eso sí
    - más bien
    - a pesar del|que
    - de modo|manera|forma|ahí que
    - hasta que
    - (~saber/v|como|ni|importar/v|dudar/v) si
    - si no (que|también|más|todo|<end>)
  # A second verb or phrase, with no mark before it: "lo que no me gusta es el ruido".
  new_clause:
    - (no|sin|nunca <clitic>? <clitic>? ~<lead_in> ~<subordinator>|<negator>|o*) es|son|era|fue|fueron|estaba|estuvo|estoy|estamos|soy|tuve|tuvimos|vino|venía|funciona|funcionan|tiene|parece|llegó|quedó|recomiendo|me|se|nos
    - (si no ...) sería|serían|estaría|estarían|habría|tendría|daría|pondría
    - (sin ~<infinitive>|<lead_in>|<determiner>) con|muy
    - (~<opinion_verb>|ser/v|lo|<negator>|<preposition>) que (es|son|está|están)
  # What the negation takes for granted: in "nunca dormí tan bien", I slept well.
  presupposed:
    - (nunca|jamás|vida ~ser/v|estar/v|llegar/v ~ser/v*) tan|tanto|tanta|tantos|tantas
    - (no ~<subordinator>? ~<subordinator>? visto|leído|probado|vi|esperaba|imaginaba|pensé|pensaba|recuerdo ...) tan|tanto|tanta
    - (tiempo|años|mucho|meses|siglos que no ...) tan|tanto|tanta
    - (no <clitic>? poder/v haber? ser|estar|quedar|sido|estado|quedado|sentirme) más
    - (tan|tanto <word>? <word>?) como
    - (ningún|ninguna|ninguno otro|otra <word>? <clitic>? <word>) tan|tanto
    - (tardar/v|dudar/v) en
    - (sé|se|entiendo|entendemos|explico|comprendo) por qué|que
    - (extrañar/v|sorprende|sabía|imaginaba|imaginé) que
    - (<demonstrative>|semejante|tal) basura|porquería|mierda|bodrio|estafa|timo|chatarra|desastre|sinvergüenza|estafador|maravilla|joya|delicia
    - (arrepentir/v nada? de <word>? <word>? <demonstrative>) gran|excelente|buena|magnífica|estupenda
  # These carry the scope over a mark or an "y" that would end it.
  lists:
    - ", (~<list_break> ~<list_break>? ~<list_break>? <comma>? ~<list_break>? ~<list_break>? <comma>? ~<list_break>? ni)"
    - "(sin <word> <word>? <comma>? <word>?) , (<word> o|u <word>)"
    - (ser/v|parecer/v un|una ~mal|mala|buen|buena|gran <word>) y|e (~<list_break>|<light_verb>|-ré|-ría|-mos|-ó|funciona|cumple <end>)
    - (tan <word>) y|e (<word> como)
    # "He", misspelt.
    - (no|nunca|tampoco|ni <clitic>? <clitic>?) e (-ado|-ido|visto|hecho|puesto|vuelto)
  topic_marks:
    - ", (no|tampoco|ninguno|ninguna|cero|nada|para|en <word>? <word>? <end>)"
    - (<question_mark>) <opening_mark>
    - (<question_mark> <opening_mark>?) pues
  asides:
    - "(<copula>|no|creo) , en|desde|por|a|para|la|ni mi|de|mucho? absoluto|luego|supuesto|desgracia|cierto|opinión|juicio|gusto|verdad|lejos|menos|nada|general|realidad|mí ,"
    - "(<copula>|no|creo|sea) , sinceramente|francamente|precisamente|digamos|realmente|honestamente|lamentablemente ,"
    - "(<awaits_complement>|diría|creo) , ni <word> <word>* ,"
    - "(<awaits_complement>) , en|bajo|de ningún|ninguna momento|caso|concepto|modo|manera ,"
    - "(nadie|nada|nunca|ninguno) , absolutamente|pero|repito nadie|nada|nunca|ninguno ,"
  # Whole clauses between commas, dashes or brackets, where the negated verb still lacks its complement.
  long_asides:
    - (no|nunca|tampoco|jamás <clitic>? <clitic>? <word>? a? <opinion_verb>|afirmar|afirmaría) <comma>|<dash>|<opening_bracket> ~<punctuation>|pero ~<punctuation>* ~<punctuation>* <comma>|<dash>|<closing_bracket> (que|un|una)
    - (no|nunca|tampoco|jamás <clitic>? <clitic>? ha|han|he? <awaits_complement>) <comma> <aside_opener> ~<punctuation>* ~<punctuation>* <comma> (~<conjunction>|<copula>|<negator>|<edge>|me|se|nos)
    - (no|nunca|tampoco|jamás <clitic>? <clitic>? ha|han|he? <awaits_complement>) <dash>|<opening_bracket> ~<punctuation>* ~<punctuation>* ~<punctuation>? <dash>|<closing_bracket> (<word>)
    - (<start>|yo nunca|jamás) <comma> <aside_opener> ~<punctuation>* ~<punctuation>* <comma> (<word>)
    - (no <clitic>? <opinion_verb>|es que <determiner>? <word>?) <comma> <word> ~<punctuation>* <comma> sea|sean|fuese|fuera
  # Where an expectation or a claim begins, and what lies between it and its denial.
  claim_verbs:
    - esperaba|esperábamos|pensaba|pensábamos|pensé|pensamos|creía|creíamos|creí|creímos|imaginaba|imaginé|suponía|supone|temía|temíamos|pensando|creyendo|esperando|parecía|parecían|parece|prometía|prometían|promete|prometen|prometieron|pintaba|debería|debía|supuestamente|teoría|según|pone|ponía|venden|anuncian|quería|queríamos|buscaba|confiaba|leí|leído|oído|miedo|temor|<saying>
    - espera|esperas|esperaría|supuse|supusimos|suponíamos|imaginábamos|sospechaba|anticipaba|juraba|jurábamos|contaba|contábamos|confiando|confiábamos|convencido|convencida|pretende|aspira|intenta|pinta|tachan|critican|acusan|entendido|ilusión
    - tenía|iba que|a (ser|haber|estar)
    - (a|mi <word> <word>? <word>?) le|les
  before_denial:
    - pero|y|e|pues
    - <comma>|<full_stop>|<ellipsis>|<semicolon> (pero|y|pues? no|para|en|qué|ni|nada|todo|fue|me|nos|estaba|a|yo|va|resultó|resulta|cosa)
    - <comma> (pero|y se equivocan|equivocaban|equivocaron)

scopes:
  clause:
    description: To the end of the clause, with negative concord, idioms and words that negate by meaning.
    cues: [particles, negative_words, chat_spellings, without, lacking, trailing, answers, denied_claims]
    not_cues: [nexus, idioms, homographs, connectives]
    stop_at: [punctuation, emoji, nexus, coordinators, connectives, new_clause, presupposed]
    pass_over: [lists, asides]
    skip: [long_asides]
    rules:
      without: {second_cue: cancel}
      lacking: {second_cue: cancel}
      trailing: {left: 4, second_cue: restart, pass_over: [topic_marks]}
      answers:
        left: 12
        right: 0
        pass_over: [question_mark, colon, topic_marks]
      denied_claims:
        left: 16
        right: 0
        left_stop_at: [sentence_end, emoji, claim_verbs]
        skip: [before_denial]
        only_at: [claim_verbs]
        second_cue: restart
