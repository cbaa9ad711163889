# Scopes in which an opinion is not the writer's own, or not about this subject now.
# A factor of 0.15 leaves a word too faint for a verdict, but lets it tilt the score.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      # What may yet happen, or is only being looked for.
      hopes:
        - ojalá|ojalás
        - espero|esperamos|esperemos|confío|confiemos|confiamos|deseo|deseamos en? que|q
        - esperemos
        - con suerte
        - (me|nos) gustaría|encantaría (ir|conocer|conocerte|ver|verte|viajar|visitar|aprender|estar|vivir|asistir|participar|probar)
        - (~que|lo) busco|buscamos|buscando|buscaba|buscábamos|necesito|necesitamos|necesitaba|necesitábamos|quiero|queremos|quería|queríamos (un|una|unos|unas|algo|algún|alguna|alguien|que)
        - recomiéndame|recomiéndenme|recomendadme|recomiendenme|aconsejadme|aconséjenme
        - en busca de
        - tal vez (sea|sean|esté|estén|tenga|funcione|mejore)
        - quizá|quizás|igual (sea|sean|esté|estén|tenga|funcione|mejore)
        - puede que (~no)
        - el día que (<clitic>? <subjunctive>)
        - cuando (<clitic>? aprendan|arreglen|solucionen|corrijan|pongan|hagan|reformen|renueven|cambien)
        - (cuando|día ... <comma>?) será|serán
      # What was wished for is missing.
      wishes:
        - ojalá|ojalás (... <past_subjunctive>)
        - (me|nos) gustaría|encantaría|agradaría|apetecería (~ir|conocer|conocerte|ver|verte|viajar|visitar|aprender|estar|vivir|asistir|participar|probar)
        - molaría|agradecerían|interesaría|apreciaría|valoraría
        - (me|nos) hubiera|hubiese|habría gustado|encantado|agradado|apetecido
        - hubiera|hubiese|habría|hubiéramos|habríamos preferido|querido|deseado|agradecido
        - quisiera|quisiéramos|desearía|desearíamos|preferiría|preferiríamos|agradecería|agradeceríamos|querría
        - ya me|nos? gustaría|quisiera|podría|podrían|podía|podían
        - quién (pudiera|tuviera)
        - si tan? solo|sólo (<past_subjunctive>|<determiner>)
        - lo ideal|suyo|lógico|deseable sería|habría|hubiera
        - no estaría|vendría mal|nada
        - no estaría de más
        - vendría|vendrían|iría bien|genial
        - sueño con (un|una|que)
        - hubiera|hubiese|habría bastado|molado|ayudado
        - bastaría|bastaba con (que|un|una|<infinitive>)
        - basta con que
        - daba|daban para (un|una|ser|mucho|algo|más)
        - tenía|tenían potencial|mimbres|todo para
        - tenía|tenían|tuvo que haber (sido|estado)
        - debió|debía|debían (ser|haber|estar)
        - lo que daría|daríamos por
        - con que (<clitic>? <past_subjunctive> ... conformaba|conformaría|conformo|bastaría|bastaba)
      demands:
        - necesita|necesitan|necesitáis|necesitas|necesitaría|necesitarían|requiere|requieren|urge|urgen (más|mejor|mejores|mejorar|ser|un|una|aprender|contratar|personal|gente|camareros|urgentemente|mucha|mucho|algo)
        - hace|hacen|haría|harían|hacía falta
        - debería|deberían|deberíais|debiera|debieran|debieron|convendría
        - tendría|tendrían|tendríais|habría que
        - debe|deben|debéis|podrían|podríais|podían (ser|estar|tener|poner|mejorar|cuidar|ofrecer|hacer|dar|tratar|limpiar|trabajar|aprender|esforzarse|esmerarse|atender|renovar|revisar|incluir|añadir|invertir|contratar|haber)
        - tiene|tienen|tenéis que (mejorar|cuidar|aprender|esforzarse|invertir|contratar)
        - tiene|tienen|tenéis que (ser|estar|tener más)
        - exijo|exigimos|pido|pedimos|ruego|rogamos|sugiero|solicito (más|mejor|que)
        - exijo|exigimos
        - solo|sólo pido|pedimos|pedía|pedíamos|quería|queríamos|buscaba|buscábamos
        - (<start>|favor) sean|sed|tengan|tened|pongan|poned|hagan|haced|contraten|contratad|traten|tratad|ofrezcan (a? más|mejor|un|una|algo|personal|gente|alguien)
        - (favor <comma>?) sean|sed
        - mejoren|mejorad
        - a ver si|cuándo (mejoran|mejoráis|aprenden|ponen|hacen|arreglan|contratan|son|limpian|espabilan|sacan|solucionan|cambian|traen|de)
        - (<start>) un poco|poquito más? de (<word> por|no)
        - (<start>|y|pero|sé) qué les? cuesta|costaba|costaría
        - es|era|sería necesario|preciso|imprescindible|urgente|fundamental|deseable que
        - es|siendo hora de (que <clitic>? <subjunctive>)
        - siendo hora de (<infinitive>)
        - lo mínimo (es|era|sería|que)
        - cabe|cabría|cabía pedir|exigir
        - merecemos|merezco|merecíamos|merecía (un|una|algo|más|mejor)
        - pido|pedimos|ruego|rogamos|solicito|sugiero a|al (<word> <word>? <word>? que)
        - (les|os) recomiendo|recomendaría|aconsejo|aconsejaría|sugiero|sugeriría (que? mejorar|mejoren|mejoréis|contratar|contraten|cuidar|cuiden|revisar|revisen|renovar|renueven|invertir|formar|capacitar|ser|sean)
        - pide|piden|pedía|pidiendo a gritos
        - (<start>|favor) háganla|háganlo|hacedla|hacedlo|pónganle|ponedle|devuélvannos|añadan|añadid|agreguen|procuren|procurad|intenten|aprendan|aprended|inviertan|capaciten|esfuércense
        - lo único que quiero|pido|queremos|pedimos|quería|queríamos|pedía es|era
        - (<start>) más|menos (<word> <word>? <word>? <word>? <comma>? por favor)
      # A question that names what is missing: "¿Tanto cuesta ser amable?"
      reproaches:
        - tanto les|os|te? cuesta|costaba|costaría (<infinitive>|un|una|que)
        - (¿|<start>|acaso) es|era|será|sería mucho|demasiado pedir
        - (¿|<start>|acaso) es|era tan difícil|complicado (<infinitive>|que)
        - (¿|<start>) tan difícil|complicado es|era
        - (¿|<start>|y) dónde quedó|quedaron|queda
        - (¿|<start>|y) dónde ha|han quedado
        - (¿|<start>|y) dónde está|están (ese|esa|aquel|aquella|aquellos|aquellas)
        - (¿|<start>|y) dónde está (el|la buen|buena|gracia|calidad|lujo|encanto|famoso|famosa|amabilidad|profesionalidad|limpieza|respeto|comodidad|magia|emoción)
        - qué fue de|del (... <question_mark>)
        - a esto|eso le|lo llaman|llamáis|llamas|llama|dicen
        - llaman|llamáis|llamas a esto|eso
        - (¿|<start>) y esto|esta|este|eso es|era (el|la|lo|un|una ... <question_mark>)
        - (¿) eso es (buen|buena|calidad ... <question_mark>)
        - (¿|<start>) en|de serio|verdad que? esto|esta|este|eso es|era (... <question_mark>)
        - (¿|<start>) de qué me|nos|te? sirve|vale|sirven
      conditions:
        - (<subject_start>|que|solo|sólo) si (<word>)
        - si (quieres|quiere|quieren|queréis|buscas|busca|buscan|buscáis|buscás|querés|necesitas|esperas|esperáis|eres|tienes|te|os)
        - en caso de
        - por si (~fuera|fuese|acaso)
        - siempre y cuando
        - a menos que
        - cuando (sea|sean|esté|estén|tenga|tengan|haya|funcione|mejore|mejoren)
        - suponiendo|supongamos|imagina|imagínate|imaginad|imaginen que
        - para quien|quienes|el|los (que? busque|busca|busquen|buscan|quiera|quieran)
      # A condition that is known to be false, and what would have followed from it.
      counterfactuals:
        - si (no? <clitic>? <clitic>? <past_subjunctive>)
        - si (<determiner>|al <word> <word>? <word>? no? <clitic>? <past_subjunctive>)
        - de haber|haberlo|haberla (sido|tenido|estado)
        - de no ser|haber sido? por
      consequences:
        - sería|serían|estaría|estarían|quedaría|quedarían|resultaría|funcionaría|valdría|merecería|ganaría|tendría|mejoraría
        - habría|habrían|habríamos|hubiera|hubieran|hubiese|hubiesen|hubiéramos (sido|estado|quedado|disfrutado|dormido|valido|merecido|resultado|funcionado|dado|puesto|ganado|recomendado)
        - podría|podía|pudo|pudiera|pudieron (ser|estar|haber|llegar|resultar|tener)
        - (le|les) daría|pondría (5|4|cinco|cuatro|las|un|más ... <comma>? si|pero|de)
        - hubiera|hubiese|habría (mejorado|ganado)
      # The price of a better verdict: "Con un colchón decente habría sido perfecto."
      provisos:
        - (<start> con un|una|unos|unas|más|algo|mejor|mejores ... <comma>?) sería|serían|estaría|habría|hubiera|ganaría|mejoraría (~raro|difícil|imposible|injusto|pecado)
        - (<start> para ser|llegar ...) falta|faltan|faltó|faltaría
      fears:
        - temía|temíamos|temí|temimos
      expectations:
        - esperaba|esperábamos|esperabas|esperaría|esperarías|imaginaba|imaginábamos|imaginé|imaginamos|suponía|suponíamos|anticipaba|anticipábamos|sospechaba|sospechábamos|presentía|intuía|soñábamos
        - pensaba|pensábamos|pensé|creía|creíamos|creí|creímos|supuse|supusimos|juraba|jurábamos|figuraba que|q
        - pensamos que (sería|iba|era|estaría|íbamos|serían)
        - pensando|creyendo|esperando|imaginando|temiendo|suponiendo|confiando (que|q|un|una|encontrar|algo|<infinitive>)
        - confiando en (que|<infinitive>)
        - pensaba|pensábamos|creía|creíamos (encontrar|haber)
        - tenía|teníamos miedo|dudas|temor|esperanzas de? que|si
        - con la? esperanza|ilusión|idea|miedo de|a
        - confiaba|confiábamos en
        - contaba|contábamos con que
        - contaba|contábamos con (... <comma>? pero|y no|nada)
        - daba|dábamos|di|dimos por hecho|sentado|supuesto
        - (compré|compramos|fui|fuimos|iba|íbamos|estaba|estábamos|llegué|llegamos) convencido/adj|seguro/adj de? que
        - daba miedo|cosa que
        - iba|iban a ser
        - uno|una|se espera (que|un|una|más|algo)
        - cabe|cabría|cabía esperar
      appearances:
        - parecía|parecían|aparentaba|aparentaban|pintaba|pintaban|prometía|prometían
        - tenía|tenían (muy|tan? buena pinta)
        - a primera|simple vista
        - sobre el papel
        - en la|las? foto|fotos|imagen|imágenes|instagram|internet|redes|web (parece|parecen|se|luce|lucía|todo|sale|salía)
        - en apariencia
        - pretende|pretenden|pretendía|intenta|intentan|intentaba|quiere|quiso ser|parecer|resultar
        - aspira|aspiraba|aspiran a
        - (<start>) se veía|veían (... <comma>? pero)
        - tenía|tenían (un|una pinta|aspecto ... <comma>? pero)
        - aparentemente
    not_cues:
      # The writer means it.
      real_wishes:
        - ojalá (que? todos|todas|todo ... <past_subjunctive>)
        - ojalá (hubiera|hubiese|existieran más)
        - ojalá (lo|la|los|las hubiera|hubiese|hubiéramos comprado|descubierto|conocido|encontrado)
        - ojalá (pudiera|pudiéramos dar|darle|poner|ponerle|quedarme|quedarnos|volver|vivir)
        - ojalá (te|os|les|tengas|tengáis|tengan|pases|paséis|disfrutes|disfrutéis|estés|sigan)
        - ojalá|espero|esperamos|deseo que|q (te|os|les|tengas|tengáis|tengan|pases|paséis|pasen|disfrutes|disfrutéis|disfruten|estés|estéis|sigan|sigáis|vuelvas)
        - (me|nos) gustaría|encantaría (saber|saberlo|preguntar|volver|repetir|regresar|agradecer|destacar|felicitar|recomendar|resaltar|dar|decir|mencionar|señalar|comentar|expresar|compartir|denunciar|quejarme)
        - agradecería|agradeceríamos (que? me|nos indicaran|dijeran|informaran|confirmaran|aclararan|información)
        - (quién no) querría|quisiera
        - desearía|quisiera|ojalá (que? no|nunca se? acabara|terminara|acabe|termine)
        - quisiera|quisiéramos (saber|preguntar|consultar|agradecer|destacar|felicitar|recomendar|resaltar|dar|decir|mencionar|expresar|compartir|denunciar|volver|repetir)
        - debería|deberían|deberíais (probar|probarlo|probarla|leer|leerlo|ver|verla|visitar|visitarlo|venir|darles|darle)
        - como debería|debe|deben|deberían
        - no le|les|me|te? necesita|necesitan|necesitas|requiere|requieren
        - no le|les|me|te? hace|hacen|hacía falta
        - sería (raro|difícil|imposible|injusto|pecado no)
        - no lo|la? podría|podía|pudo|pudieron|podrían|podían
        - (mejor|peor) no habría|hubiera
        - sería|seríamos|estaría|estaríamos (también? muy|tan? feliz|felices|encantado|encantada|encantados)
      real_conditions:
        - si (bien|que|q|no? es verdad|cierto)
        - si (bien|que|q|señor|algo|acaso|además|encima|hasta)
        - si (es verdad|cierto|que)
        - si (no <end>|que|también)
        - si (lo|la|los|las recomiendo|recomendaría|compraría|volvería)
        - si (me gusta|gustó|ha|encanta)
        - si (funciona|cumple|merece|vale <end>|bien|perfectamente|la|su)
        - como si
        - si (pudiera|pudiese <comma>? le|les daría|pondría)
      met_expectations:
        - lo|la|el|los|las que|q yo? me|nos? esperaba|esperábamos|imaginaba|imaginábamos|pensaba|creía|prometía|parecía
        - como|cual yo? me|nos? lo|la|los|las? esperaba|esperábamos|imaginaba|imaginábamos|prometía|parecía
        - no|ni|nunca|jamás me|nos? lo|la? esperaba|esperábamos|imaginaba|imaginábamos|imaginé|pensaba|pensé|creía|creí
        - (me|nos|le) parecía|parecían
        - parecía|parecían (que|un|una|más|de|del|usado|usada|sucio|sucia|viejo|vieja|goma|plástico|cartón|agua)
    boundaries:
      # The writer's own voice takes over.
      own_voice:
        - y|e (no|ni|me|nos|se|es|son|era|fue|fueron|está|están|estaba|ha|han|he|hemos|resulta|resultó|resultaron|luego|después|ahora|solo|sólo|al|en|vaya|menudo|menuda|qué|llega|llegó|viene|vino|este|esta|estos|estas|esto|yo|encontré|encontramos|salí|salimos|acabé|acabamos|lo|para|sin|ya|tengo|debo|nada)
        - y (de eso nada)
        - y (va a ser)
        - y (la|el verdad|realidad|resultado|sorpresa)
        - pero|aunque|sino|porque|porqué|pq|xq|pues|mientras
        - sin embargo
        - en cambio|realidad
        - ya|así|puesto que
        - por lo que|demás
        - al final
      main_clause:
        - este|esta|éste|ésta|esto|aquí (es|no|lo|tienes)
        - no lo|la|los|las? compres|compréis|compren|dudes|vayas|vengas|busques
        - cómpralo|cómprala|compradlo|olvídate|huye|adelante
        - lo|la|los|las recomiendo
        - (te|os|le|les) va|van a
        - (te|os|le|les) encantará|gustará
      confirmed:
        - y así|efectivamente (fue|es|ha|era|resultó|<end>)
        - y lo|la es|son|fue|fueron|era|eran|está|estaba|estuvo|encontré|encontramos|conseguí|cumple
        - y lo ha|han sido
        - y vaya si|que
        - y|e acerté|acertamos|efectivamente|cumplió|cumple|cumplen
        - y no me|nos equivoqué|equivocaba|equivocamos|equivocábamos|defraudó|decepcionó|equivocaron
        - y no se equivocaban|equivocan|equivocaron|equivocaba|equivocó
        - y no mentían|mienten|mintieron|exageraban|exageran|miente|mentía
        - y es|era|resultó totalmente|muy|completamente? verdad|cierto
        - y tenía|tenían|tiene|tienen|llevan|llevaban toda|mucha? la? razón
        - y con toda? la? razón
        - y yo? lo? confirmo|confirmamos|corroboro|suscribo|coincido|coincidimos|comprobé|comprobamos
        - y yo? estoy|estamos totalmente|muy|completamente? de acuerdo
        - y yo|nosotros también
        - y a mí|nosotros también
        - y doy|damos fe
        - y eso es|fue lo que
        - y todavía|aún lo es|son
        - y ahora? lo? sigue|siguen siendo|siéndolo|igual|estando
        - y ahora|hoy también
        - (<comma>|<full_stop>|<semicolon>) efectivamente|cierto|confirmado|confirmo|coincido
        - (<comma>|<full_stop>|<semicolon>) tenían|tienen|tenía|tiene toda? la? razón
        - (<comma>|<full_stop>|<semicolon>) así fue|es (<end>)
        - (<comma>|<full_stop>|<semicolon>) es verdad|cierto (<end>)
        - (<comma>|<full_stop>|<semicolon>) lo es|fue|confirmo (<end>)
      # A mark between an expectation or a claim and its confirmation.
      before_confirmation:
        - <comma>|<full_stop>|<ellipsis>|<semicolon> (y lo? así|efectivamente|acerté|vaya|tenía|tenían|tiene|tienen|doy|coincido|sigue|estoy|es|son|fue|fueron|era|está|estaba|ha|confirmo)
        - <comma>|<full_stop>|<ellipsis>|<semicolon> (y con razón)
        - <comma>|<full_stop>|<ellipsis>|<semicolon> (y no me|nos|se? equivoqué|equivocaba|equivocamos|equivocaban|mentían|exageraban)
        - <comma>|<full_stop>|<semicolon> (efectivamente|cierto|confirmado|confirmo|coincido)
        - <comma>|<full_stop>|<semicolon> (tenían|tienen|tenía|tiene toda? la? razón)
        - <comma>|<full_stop>|<semicolon> (así|es|lo fue|es|verdad|cierto|confirmo <end>)
      # A comma inside a list of bare words: "limpio, cómodo y barato".
      item_commas:
        - ", (~<list_break>|<determiner>|<preposition> y|e ~<list_break> <end>|pero)"
    stop_at: [punctuation, emoji, own_voice, confirmed]
    pass_over: [before_confirmation, item_commas]
    void_at: [confirmed]
    second_cue: restart
    praise: 0
    blame: 0.15
    rules:
      hopes: {praise: 0.2}
      wishes: {if_praise: -1}
      demands: {if_praise: -1.2, blame: 0.6}
      reproaches: {if_praise: -1.8, blame: 1}
      provisos: {left: 8, left_stop_at: [sentence_end, own_voice], if_praise: -0.6, blame: 0.6}
      # What is positive after a fear is the fear denied.
      fears: {if_praise: 0.6, if_blame: 0.45, blame: 0}
      conditions: {right: 9, praise: 0.15, stop_at: [punctuation, emoji, own_voice, main_clause]}
      counterfactuals: {if_praise: -0.9}
      consequences: {praise: 0.1, if_praise: -0.4, blame: 0.4, second_cue: agree}
      expectations: {if_praise: -1.1, if_blame: 0.45, blame: 0}
      appearances: {if_praise: -0.4, blame: 0.4}
    examples:
      - Espero que [dure mucho].
      - Espero que te guste el regalo.
      - Ojalá [la cama fuera cómoda].
      - Ojalá todos los bares fueran así.
      - Me gustaría [una carta más variada].
      - Me gustaría felicitar al cocinero.
      - Deberían [ser más puntuales].
      - No necesita más aceite.
      - Para lo que cuesta es bueno.
      - Si [buscas un sitio tranquilo] este es el tuyo.
      - Si que es bonito.
      - Si [tuviera luz], sería [perfecto].
      - Esperaba [un cuarto limpio, amplio y luminoso].
      - Esperaba [una buena cena] y salí con hambre.
      - Es justo lo que esperaba del libro.
      - Pensé que sería cómodo, y lo es.
      - Parecía [resistente], pero se partió.
      - Volvería a comprarlo.
      - Me encantaría [conocer Lima].
      - ¿Tanto cuesta [saludar con educación]?
      - "[Con una luz agradable] sería [otra cosa]."
      - Temía [un viaje incómodo].
      - Ya es hora de [que pongan sillas cómodas].
      - Ya era hora de que abrieran un bar bueno.
      - Pretende ser [una comedia ingeniosa].

  question:
    description: Questions that ask for an answer.
    cues:
      question_marks: [<question_mark>]
      # "??" takes a complaint for granted, but still doubts any praise.
      question_runs: [<question_run>]
      indirect_questions:
        - (pregunto|preguntaba|preguntar|consultar|consulto|indicaran|indicarme|dijeran|confirmaran|informarme|pregunté|preguntamos|saber|sabe|sabéis|saben|sabes|decirme|decir|dime|decidme|díganme|confirmar|comprobar|averiguar|ver|veremos|veré) si
        - (no|ni sé|sabemos|sabría|sabía aún|todavía?) si|cuánto
        - no sé|sabemos lo que (durará|aguantará|durarán|aguantarán)
        - (saber|sabe|sabéis|saben|decirme|pregunto) cuál|cuáles|dónde
        - alguien me|nos? conoce|recomienda|aconseja (un|una|algún|alguna)
        - (<start>) cuál|cuáles|qué me|nos (recomiendan|recomendáis|recomiendas|aconsejan|aconsejáis|recomendarían|recomendaríais)
        - (<start>|tengo) una duda|pregunta|consulta <comma>|<colon>
        - (<start>|saber|decir|decirme) qué tan (<word> es|son|está|están|sale|resulta)
    not_cues:
      # "?!" is one token, and both kinds of mark.
      exclaimed: [<exclamation_mark>]
      tag_questions:
        - (~o) verdad|no|eh|cierto|vale|ok|sabes <question_mark>
      answered_yes:
        - <question_mark> (<opening_mark>? <stance>* sí|si|sip|claro|supuesto|luego|totalmente|absolutamente|definitivamente|mucho|muchísimo|bastante|siempre|seguro|obvio|obviamente|también|demasiado <end>|y|que)
        - <question_mark> (<opening_mark>? sin ninguna|la? menor? duda|dudarlo|pensarlo|lugar)
        - <question_mark> (<opening_mark>? ya lo creo)
        - <question_mark> (<opening_mark>? y tanto)
        - <question_mark> (<opening_mark>? mil|mañana|ahora veces|mismo)
        - <question_mark> (<opening_mark>? con los ojos cerrados)
        - <question_mark> (<opening_mark>? lo es|son|fue <end>)
        - <question_mark> (<opening_mark>? cada euro|céntimo|centavo|peso)
    boundaries:
      rhetorical:
        - cómo se? puede|pueden|podéis|puedes|pudo|pudieron|podría|podrían (ser|estar|vender|tener|cobrar|haber|tratar|servir|hacer|no|llamar|permitir)
        - cómo (es posible|que)
        - cómo (se atreven|atreve|les|os)
        - cómo no
        - por qué|que (~libro|parte|tomo|modelo|zona|marca|puerta|calle)
        - mucho|demasiado pedir
        - de qué me|nos|te? sirve|vale|sirven
        - qué fue de|del
        - cómo he|hemos podido
        - dónde quedaron|queda
        - (¿|<start>) y esto|esta|este|eso es|era
        - (¿) eso es (buen|buena|calidad)
        - (¿|<start>) para esto|eso
        - (¿|<start>) porqué|porque|xq
        - para qué
        - a quién (se|no)
        - quién (fue|diseñó|hizo|inventó|demonios|diablos|coño|iba|dijo|necesita|querría|quiere|no)
        - qué (clase|más|demonios|diablos|coño|carajo|mierda|cojones|decir|les|esperas|broma|estafa|porquería|basura)
        - dónde (quedó|está|ha la|el|quedado)
        - hasta cuándo
        - desde cuándo
        - en serio
        - (¿|<start>) de verdad
        - (¿|<start>) a|verdad que|qué
        - (¿|<start>) no (es|son|os|te|les)
        - acaso|tanto|tanta|semejante|encima|menudo|menuda|vaya
        - (~qué) tan (<word> ~como)
        - otra vez
        - puede|podría (ser|haber|pedir|estar|tener|hacer más|algo|peor|mejor)
        - puede|podría (haber|existir un|una? <word> más|mejor|peor)
        - hay|existe|habrá algo|alguien (más|mejor|peor)
        - (esta|este|esa|ese) basura|porquería|mierda|chapuza|estafa|timo|desastre|bodrio|maravilla|joya|delicia|preciosidad
        - es una broma
        - a esto|eso (le|lo llaman|llamáis)
        - llaman|llamáis a esto|eso
        - (me|nos) están|estáis|estás (tomando|vacilando)
      # A statement that runs into a question with no mark between them.
      question_start:
        - pero|entonces
        - y (ahora|qué|cómo|quién|cuándo|dónde)
        - qué|que (hago|puedo|debo|hacemos|solución)
        - cómo|como (lo|la? puedo|devuelvo|hago|reclamo)
        - (me|lo|la) pueden|podéis|podrían (ayudar|devolver|cambiar|enviar)
        - alguien|alguno
      inner_commas:
        - (¿ <word> <word>* <word>*) <comma>
    left: 20
    right: 0
    stop_at: [punctuation, emoji, question_start]
    pass_over: [inner_commas]
    void_at: [rhetorical]
    second_cue: restart
    praise: 0.1
    blame: 0.15
    rules:
      question_marks: {only_at: [punctuation, emoji, edge, question_start]}
      question_runs: {only_at: [punctuation, emoji, edge, question_start], blame: 1}
      indirect_questions: {left: 0, right: 10, stop_at: [punctuation, emoji, own_voice], second_cue: nest}
    examples:
      - ¿[Es cómoda la cama]?
      - ¿[Para ir con niños, es un buen hotel]?
      - Llegó roto, [me lo cambian]?
      - llegó roto y ahora qué [hago]?
      - ¿Cómo puede ser tan lento?
      - Es precioso, verdad?
      - Una hora de retraso?!
      - "[Ya está roto]??"
      - ¿Lo recomiendo? Por supuesto.
      - Me pregunto si [será resistente].

  reported:
    description: Claims, adverts and other people's views.
    cues:
      hearsay:
        - <saying> en? que|q
        - <saying> (<colon>|<quote>|maravillas|pestes|ser|tener|ofrecer|servir)
        - <saying> (<preposition> <word> <word>? que)
        - (he|hemos|había|habíamos) leído|oído|escuchado
        - leí|leímos|oí|oímos|escuché (que|en|por|maravillas|muchas|muy|buenas|malas|opiniones|reseñas|comentarios|críticas)
        - hablan|hablaban|hablaron|hablado (muy|tan|bien|mal|maravillas|pestes|genial|fatal)
        - (me|nos lo|la|los|las? habían|han|había|ha?) recomendaron|recomendó|recomendado|pintaron|pintado (como|por)
        - según
        - al parecer
        - por lo visto
        - por lo que (dicen|cuentan|leí|comentan)
        - tiene|tienen|tenía|tenían fama de
        - (para) algunos|muchos|otros (es|será|son|puede)
        - (a) algunos|muchos|otros|todos les (parece|parecerá|gustará|encantará)
        - hay quien|quienes
        - (lo|la|los|las) llamaron|llaman|llamaban|tildaron|tildan (<quote>|de)
        - mucha gente (se|lo|la)
        - muchos|algunos|otros (se quejan|quejaban)
        - lo|la|los|las consideran|llaman|describen|califican|tachan|definen|ponen|proclama|proclaman|describe|califica|define (como|de|el|la|un|una|por)
        - de acuerdo con|a|al (el|la|los|las? <advert>)
        - en palabras|opinión|boca de|del
        - a juicio|decir de|del
        - si hacemos|haces|hago|hace caso a|al|de
        - está|están|es|son|estaba considerado/adj|catalogado/adj|calificado/adj|valorado/adj (como|de|un|una|el|la)
        - (lo|la|los|las ha|han|había|habían) calificado|descrito|definido|catalogado|llamado|tachado|proclamado
        - (todos|muchos|algunos|otros|gente|crítica|críticos|amigos lo|la|los|las) ven|ve|encuentran|encuentra|consideran|considera|pintan|ponen
        - avalado/adj|precedido/adj|respaldado/adj por|de (... críticas|opiniones|reseñas|fama)
        - avisaron|advirtieron|avisado|advertido de que
        - tenía|teníamos|tengo entendido que
        - (las|sus) opiniones|reseñas|críticas|valoraciones|referencias (eran|fueron)
        - (gente|mundo|todos|muchos) lo|la|los|las (adora|adoran|ama|aman|alaba|alaban|odia|odian|critica|critican)
      claims:
        - <advert>|carta (me|nos|te? lo|la? llama|promete|prometen|prometía|prometían|prometió|pone|ponía|indica|indicaba|anuncia|anunciaba|habla|hablaba|hablan|hablaban|describe|describía|presume|garantiza|garantizaba|vende|vendía|pintaba|pintaban|presenta|presentaba|muestra|mostraba|reza|ofrecía)
        - prometen|prometieron|prometió|prometiendo|garantizaron|garantizaban
        - promete (un|una|ser|que|<quote>)
        - pone|ponía|indica|indicaba|especifica que|q
        - anuncia|anuncian|anunciaba|anunciaban|anunciado|anunciada|vende|venden|vendían|vendieron|vendido|vendida|promociona|promocionan|publicitan|presenta|presentan|pintan como|de
        - presume|presumen|presumía|presumían|alardea|alardean|jacta|jactan de
        - se supone|suponía
        - supuestamente|teóricamente|presuntamente|dizque
        - supuesto|supuesta|supuestos|supuestas|presunto|presunta|autodenominado|autoproclamado (<word>)
        - en teoría
        - mal llamado|llamada
        - (lo|la|los|las) pintan|pintaban|pintaron
        - se hace|hacen llamar|pasar
        - se autodenomina|autodenominan|autoproclama|autoproclaman|proclama|proclaman
        - se cree|creen (un|una|el|la|los|las|muy)
        - se las da|dan de
        - va|van de (finos|fino|modernos|moderno|exclusivo|elegante|lujoso|gourmet|graciosos|gracioso)
        - su|el eslogan|lema (es|era|<colon>)
      # The source comes last: "Un hotel de ensueño, según el folleto."
      trailing_sources:
        - (<comma>|<dash>|<opening_bracket>|<quote>) según <word>? <word>? <word> (<sentence_end>|<closing_bracket>|<edge>)
        - (<comma>|<dash>|<opening_bracket>) dicen|decían|dijeron|supuestamente|prometían (<end>)
        - (<comma>) <saying> <determiner> <word> (<end>)
        - (<comma>) en teoría (<sentence_end>|<edge>)
        - (<start>|o|menos) eso dicen|decían|dice|decía|pone|ponía|prometen|prometían (~que)
      # Someone else's liking, before the writer's own: "A mi madre le encantó; a mí me aburrió."
      others_views:
        - (<comma>|<semicolon>|<full_stop>|pero) a mí (me|no)
        - (<comma>|<semicolon>|<full_stop>|pero) yo (lo|la|no|me)
      # A title with only its first word in capitals: "Vimos La vida es bella."
      titles:
        - leyendo|leí|leímos|leer|releyendo|viendo|vimos|vi|empecé|terminé (<capitalised> ~<capitalised>)
        - autor|autora|director|directora de (<capitalised> ~<capitalised>)
      scare_quotes:
        - (<word>) "|«|“ (<word> <word>? "|»|”)
    not_cues:
      agreed:
        - como|cual bien? me|nos|se? lo? <saying>|prometen|prometieron|anuncian
        - como|cual bien? me|nos? habían|han dicho|comentado
        - como <saying>|promete|pone|indica <determiner> <advert>
        - lo que prometen|prometieron|prometió
        - con razón <saying>
        - por supuesto
        - según (yo|mi|mis|nuestra|nuestro|lo|llegó|llega|se|el uso|para|vas|va|iba)
        - (he|hemos) dicho|comentado|contado
        - (dicho|en|de|mi|la|tu|su|dar/v) cuenta
        - (<start>) dicho
        - (se|te) cree|creen|piensan (~un|una|el|la|los|las|muy)
      # A refusal that was told to the writer is a fact.
      refusals:
        - (me|nos) dice|dicen|dijo|dijeron que (no|ya)
    boundaries:
      source_marks:
        - (según <word> <word>* <word>*) <comma>|<colon>
        - (de acuerdo con|a|al <word>? <advert>) <comma>
        - (palabras|opinión|juicio|boca de|del <word>? <word>) <comma>
        - (caso a|al|de <word>? <word>) <comma>
        - (<saying>|promete|prometía|prometen|pone|ponía|teoría|supuestamente|parecer|visto|teóricamente) <comma>|<colon>
        - <comma>|<dash>|<opening_bracket>|<ellipsis> (según|<saying>|supuestamente|prometían)
        - <comma>|<dash>|<ellipsis> (o? al? menos? eso dicen|decían|dice|decía|pone|ponía|prometen|prometían)
        - <comma> (en teoría)
        - (<quote>) <opening_mark>
      title_end:
        - (leyendo|leí|leímos|leer|viendo|vimos|vi|empecé|terminé ...) muy|que|qué|me|nos|una|genial|encantado/adj
      other_people:
        - (<start>) a mi|mis (<word> <word>? le|les)
        - (<start>) mi|mis (marido|mujer|esposo|esposa|pareja|novio|novia|amigos|amigas|amigo|amiga|hermano|hermana|padres|cuñado)
      own_view:
        - a mí|nosotros
        - para mí|nosotros
        - yo|nosotros
    stop_at: [punctuation, emoji, own_voice, own_view, confirmed]
    pass_over: [source_marks, before_confirmation, item_commas]
    void_at: [confirmed]
    praise: 0.1
    blame: 0.1
    rules:
      claims: {praise: 0, blame: 0.5, if_praise: -0.45}
      trailing_sources: {left: 12, right: 0, praise: 0, second_cue: restart}
      others_views: {left: 10, right: 0, praise: 0.4, blame: 0.4, second_cue: restart, stop_at: [punctuation, emoji, other_people],
        pass_over: [comma, semicolon, full_stop], only_at: [other_people]}
      titles: {right: 5, stop_at: [punctuation, emoji, own_voice, title_end]}
      scare_quotes: {right: 2, stop_at: [quote], blame: 1, second_cue: nest}
    examples:
      - Dicen que [es un sitio estupendo], pero no lo conozco.
      - Dicen que es estupendo, y tienen razón.
      - Según [mi cuñado, se come de maravilla].
      - Lo venden como [irrompible] y se rajó ayer.
      - "[Un hotel de ensueño], según el folleto."
      - Nos dieron la «[suite]» del sótano.
      - Es tan cómodo como dicen que es.
      - Nos dijeron que no quedaba mesa.
      - Todos dicen que [es caro] yo lo veo barato.
      - Se hacen llamar [los mejores del barrio].
      - A mi [padre le pareció soso]; a mí me gustó.
      - Estoy leyendo [Orgullo y prejuicio].
      - Vimos [Coco] muy tarde.

  historical:
    description: How things used to be.
    cues:
      formerly:
        - (~que|de|como|lo|mucho|días|día|horas|minutos|poco) antes|anteriormente (<comma>? no? <clitic>? <clitic>? <imperfect>|sí)
        - (<subject_start>) antes|anteriormente (<determiner>|todo|aquí|esto|yo)
        - antes de (<word> <word>? <word>? <word>? <comma>? <clitic>? <imperfect>)
        - antiguamente|antaño|otrora
        - solía|solían|solíamos
        - (<start>) estaba|estábamos (ya? harto/adj|cansado/adj de)
        - en su día|momento|época|tiempo
        - en sus buenos? tiempos|inicios|comienzos
        - en otro|otros|otra tiempo|tiempos|época
        - en el pasado
        - hace <word>? años|tiempo|meses|año (<comma>? <word>? <word>? <word>? <imperfect>|fue)
        - años atrás
        - (<subject_start>) el año|verano|mes pasado
        - (<subject_start> el|la <word>?) del año|verano pasado (<imperfect>|fue)
        - (<subject_start>) la última|otra|primera vez (~que|y)
        - (<subject_start>) la primera vez que (<word> <word>? <imperfect>|fue|me|nos)
        - (<subject_start>) las otras|primeras veces
        - (<subject_start>) otras veces
        - con los|el|la anteriores|anterior|antiguos|antiguo|antigua dueños|dueño|dueña|dirección|cocinero|chef|propietarios
        - cuando abrió|abrieron|empezaron
        - lo que antes|fue (era|un|una)
        - (<start>) lo que era (un|una)
        - pasó|pasado|pasaron de ser
        - (<subject_start>) hasta hace (poco|nada|un|una|unos|unas|dos|tres ... <imperfect>)
        - (<subject_start>) de joven|niño|niña|pequeño|pequeña|adolescente (<clitic>? <clitic>? <imperfect>)
        - atrás|lejos quedaron|quedan|quedó (el|la|los|las|aquellos|aquella|aquel)
        - quedaron|quedó atrás
        - qué tiempos (aquellos? en|cuando)
        - echo|echamos de menos cuando
        - extraño|extrañamos|añoro|añoramos cuando
        - (<start>) de ser (... ha|han? pasado|pasó|pasaron)
        - (<start>) me|nos (encantaba|gustaba|fascinaba|apasionaba mucho? este|esta)
        - antes (lo|la|los|las|me|nos adoraba|amaba|encantaba|odiaba)
      at_first:
        - (~desde|de) al principio|comienzo|inicio (~de|del)
        - en un principio
        - en un primer momento
        - inicialmente
        - (<subject_start>) los|las|el|la primeros|primeras|primer|primera <word>? días|semanas|meses|usos|día|semana|mes
        - empezó|empieza|comenzó|comienza|empezaron (muy|bien|genial|mal|siendo|funcionando|flojo|lento)
      # The time comes last: "Iba genial al principio".
      trailing_past:
        - (<imperfect>|funcionó|fue|gustó <word> <word>? <word>? <word>?) antes (<end>|pero|y)
        - (<imperfect>|funcionó|fue|gustó|bien|genial ...) al principio (<end>|pero|y)
        - (funcionó|funcionaron|funcionaba|fue|iba <word> <word>?) los|las|el|la primeros|primeras|primer|primera (<word>? días|semanas|meses|usos|día|semana|mes|vez|veces)
        - (funcionó|funcionaron|funcionaba|iba <word> <word>?) durante|hasta (<number>|un|una|dos|tres|unos|unas|que)
        - (<imperfect>|fue|fueron ...) en su día|momento|época|tiempo (<end>|pero|y)
        - (fue|fueron ...) alguna vez (<end>|pero)
        - (<imperfect>|fue|fueron|funcionó ...) hace años|tiempo (<end>|pero)
        - (<imperfect>|funcionó ... <comma>?) hasta ayer|anoche|hace
        - (con lo <word> <word>?) que era|eran|iba|funcionaba
        - (funcionó|funcionaron <word> <word>? <word>?) <few> <period> (<end>|y|pero)
        - mientras duró|duraron|funcionó
      # The present, which overrules a clause in the past tense before it.
      turns:
        - (<comma>|<semicolon>|<full_stop>|pero|y) ahora|hoy|últimamente|actualmente (~bien|mismo|que)
        - (<comma>|<semicolon>|<full_stop>|pero|y) esta vez
        - (<comma>|<semicolon>|<full_stop>|pero|y) ya no
        - (<comma>|<semicolon>|<full_stop>|pero|y) ya (lo|la|se? ha|han? arreglaron|arreglado|solucionaron|solucionado|corrigieron|corregido)
        - (<comma>|<semicolon>|<full_stop>|pero|y) desde que
      until: [hasta que]
    boundaries:
      past_tense:
        - (<start> <determiner>? <word>? <word>?) era|eran|estaba|iba|funcionaba|tenía|sufría|fue|vivía
        - (<start>) yo (odiaba|detestaba|adoraba|amaba)
        - (<start>) me|nos|lo|la (encantaba|gustaba|adoraba|odiaba|dolía|apasionaba|aburría|fascinaba|costaba|parecía)
      time_marks:
        - (antes|anteriormente|antiguamente|principio|años|inicialmente|pasado) <comma>
        - <comma>|<semicolon>|<full_stop> (pero|y? ahora|hoy|últimamente|actualmente|esta|ya|desde|hasta)
      present:
        - ahora|hoy|últimamente|actualmente|luego|después|enseguida
        - ya no
        - esta vez
        - este año
        - desde|hasta que
        - con este|esta|estos|estas
        - a ser
      turn_at:
        - pero|aunque|sino|porque
        - sin embargo
        - y (al|a|este|esta|en|ya)
    stop_at: [punctuation, emoji, turn_at, present, confirmed]
    pass_over: [before_confirmation, item_commas, time_marks]
    void_at: [confirmed]
    second_cue: restart
    praise: 0.1
    blame: 0.1
    rules:
      formerly: {if_praise: -0.7, if_blame: 0.3}
      at_first: {if_praise: -0.45, if_blame: 0.3, blame: 0.25}
      trailing_past: {left: 7, right: 0, if_praise: -0.7, blame: 0.3}
      turns: {left: 10, right: 0, stop_at: [punctuation, emoji, past_tense], only_at: [past_tense], blame: 0.25}
      until: {left: 8, right: 0, stop_at: [punctuation, emoji, past_tense], only_at: [past_tense], if_praise: -0.8, blame: 0.6}
    examples:
      - Antes [era un sitio estupendo], ahora da pena.
      - Antes era bueno y lo sigue siendo.
      - Llegó antes de lo previsto.
      - Al principio [iba lento] pero ha mejorado.
      - Me gustó desde el principio.
      - "[Funcionaba genial] al principio."
      - Era [mi bar favorito], ahora no lo piso.
      - Era [buenísimo] hasta que cambió el cocinero.
      - Es muy bonito y ahora está rebajado.
      - "[Con lo bueno] que era..."
      - "[Fue un bar estupendo] en su día."

  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - (<subject_start> en?) el|la|los|las <venue>? de enfrente|frente
        - (<subject_start> en?) el|la|los|las <venue> de al lado
        - (<subject_start> en?) el|la de al lado
        - (<subject_start> en?) el|la <venue> de abajo|arriba
        - (<subject_start>) el|la otro|otra (era|iba|tenía|funcionaba ... <comma>|<semicolon>|<full_stop>|pero|y con? este|esta)
        - hay|existen|conozco|encontrarás|encuentras muchos|otros|otras? <venue>|opciones|alternativas (mucho|bastante? más ~de|que|<end>)
        - hay|existen alternativas|opciones (<word> más|mejores|por)
        - (<subject_start>) en mi? casa (<clitic>? <clitic>? <word> mucho? más|mejor)
        - (<subject_start> en?) el|la|los|las <venue>? de la esquina|competencia
        - (<subject_start> en?) el|la|los|las <venue> vecino|vecina|vecinos|rival|contiguo
        - (<subject_start> en|con?) la|su|sus competencia|competidor|competidores|rival|rivales
        - (<subject_start> en|con? el|la|los|las|mi|cualquier?) otro|otra|otros|otras <venue>
        - (<subject_start>) cualquier otro|otra
        - (mejor|<start>) id|vayan|vete al|a (<word> <word>? <word>? <word>? <comma>? que|donde)
        - (<subject_start> en|con?) el|la|los|las|mi|mis|su|sus|nuestro|nuestra <word>? anterior|anteriores
        - (<subject_start> en|con?) mi|mis|nuestro|nuestra antiguo|antigua|antiguos|antiguas|viejo|vieja
        - (<subject_start> en|con?) el|la antiguo|antigua|viejo|vieja (<venue>|versión|<imperfect>)
        - (<subject_start> en|con?) el|la <venue>|versión|edición|carta|receta|fórmula antiguo|antigua|viejo|vieja
        - (<subject_start> en|con?) el|la|los|las <word>? que tenía|teníamos|usaba|tuve|compraba (~<end>|que)
        - (<subject_start>) el|la|los|las de la|las? otra|otras marca|marcas|tienda|tiendas
        - (<subject_start>) prefiero|preferimos mil? veces? el|la|los|las|al (<word> <word>? <word>? <comma> que|donde|ese|esa|era|es)
        - (<subject_start>) el|la|los|las <word>? de mi hermano|hermana|amigo|amiga|vecino|vecina|primo|prima|cuñado (<word> <word>? <word>? <better>|que)
        - (<subject_start>) el|la|los|las original|originales|libro|primera|primero (<clitic>? <word> <word>? mejor|mejores|superior)
        - (<subject_start> en) otros|otras <word> (sí|<clitic>|son|es)
        - (fuimos|fui|acabamos|terminamos|cambié|pasé ...) al|a|en el|la? <venue>? de al? enfrente|lado
        - (compré|compramos|pedí|fuimos|fui|cambié|pasé a|en?) otro|otra de? otra? <venue>
        - a diferencia de|del
        - (~el|la|los|las|un|una) para sustituir|reemplazar|reponer (el|la|los|las|al|a|uno|una|unos|unas|otro|otra|mi)
        - (<subject_start>) el|la|los|las <word>? original|originales (se|dejó|dejaron|ya|murió)
        - (había|habíamos) probado|comprado|tenido varios|varias|otros|otras|muchos|muchas
        - comparado/adj con este|esta|esto <comma> (el|la|mi)
        - no como (el|la|los|las|otros|otras|en|mi)
        - (<subject_start>) sus otras|otros|primeras|primeros (libros|novelas|películas|discos|obras|modelos <imperfect>|son|fueron|me)
        - (<subject_start>) cualquier (<word> <word>? <word>? <word>? mejor)
        - (<subject_start>) cualquier (<venue> <word>? es|tiene|resulta más ~que|de)
        - (<subject_start>) los|las demás (<venue>)
        - (<start>) mejor comprad|compren|compra|pedid|pidan|buscad|busquen|elegid|elijan (el|la|un|una|otro|otra)
        - (paso|pasé|cambio|cambié|voy|fui|vamos|fuimos|pasamos) a la competencia
        - (cambiamos|mudamos|pasamos|cruzamos) al|a la? <venue>? de al? enfrente|lado
        - (ir|irme|irnos|acudir|acudí|acudimos|fui|fuimos|cambiamos a) otro|otra (<word>? <comma>? donde)
        - probé|probamos|tuve|usé varios|varias|muchos|muchas? otros|otras (... <comma>|<semicolon>|<full_stop>|pero este|esta|estos|estas)
        - (<subject_start>) después de <few>|varios|varias|tantos|tantas|muchos|muchas|probar (<word> <word>? <word>? <comma>? por fin)
        - he|hemos dormido|comido|estado|cenado en (<word> mucho? más ~de|que|<end>)
      # The rival comes last: "Se come mejor en el de enfrente."
      trailing_rivals:
        - (<better> ~que|q|de|a|al|como*) el|la|los|las <venue>? de enfrente|competencia
        - (<better> ~que|q|de|a|al|como*) el|la|los|las <venue>? de al lado
        - (<better> ~que|q|de|a|al|como*) la competencia
        - (<better> ~que|q|de|a|al|como? ~que|q|de|a|al|como?) el|la|los|las|mi <venue>|versión? anterior|anteriores|antiguo|antigua
        - (<better> ~que|q|de|a|al|como? en cualquier?) otro|otra|otros|otras <venue>|lado|parte
        - (gustó|gusta|gustaba|gustaron|convenció mucho|bastante? más) el|la|los|las otro|otra|otros|otras
        - (<start> recomiendo|recomendamos más?) el|la <venue>? de al? enfrente|lado
        - (era|es|eran|son|parece ...) comparado/adj con este|esta|esto (<end>)
      # What broke is the thing that this one replaces: "Se me rompió el anterior."
      replaced:
        - (rompió|rompieron|estropeó|estropearon|averió|fundió|murió|roto|estropeado) el|la|los|las <word>? anterior|anteriores|original|originales|antiguo|antigua|viejo|vieja
        - (rompió|rompieron|estropeó|estropearon|averió|fundió|murió|roto|estropeado) el|la|los|las que tenía|teníamos|usaba
      # The subject is the lesser term: "El azul es más cómodo que este."
      outdone:
        - más (<word> y? <word>? que|q este|esta|éste|ésta|estos|estas|esto|aquí <end>|<venue>)
      # What is said of one thing is denied of the next, with no verb: "La idea es buena, el resultado no."
      gaps:
        - (<gap_start>) <determiner> <word>? <word>? ~<conjunction>|<negator>|<punctuation>|si <comma>? <stressing>* no (tanto|mucho|demasiado? <statement_end>)
        - (<gap_start>) <determiner> <word> <word>? <word>? no lo es|son|era|fue|está|estaba (tanto? <statement_end>)
        - (<gap_start>) lo de? demás|dentro|otro <comma>? <stressing>* no (tanto|mucho|demasiado? <statement_end>)
        - (<gap_start>) <determiner> <word> <word>? <word>? <comma>? en|para absoluto|nada (<statement_end>)
        - (<gap_start>) <determiner> <word> <word>? <word>? <comma>? ni eso (<statement_end>)
        - (<gap_start>) <determiner> <word> <word>? <word>? <comma>? todo lo contrario (<statement_end>)
      # The same, of another time or person, so the first opinion no longer stands: "Iba lento, ahora no."
      reversals:
        - (<gap_start>) <set_against> <comma>? <stressing>* no (tanto|mucho|demasiado? <statement_end>)
      # A use is ruled out. That limits praise, but takes back no complaint: "Es lento, para jugar no."
      limits:
        - (<gap_start>) con|en|para <word>? <word>? ~<conjunction>|<negator>|<punctuation>|si <comma>? <stressing>* no (tanto|mucho|demasiado? <statement_end>)
      # A gap, said in so many words.
      exceptions:
        - (<gap_start>) de|del <word> <word>? <word>? no se? puedo|podemos|puede decir lo mismo
        - no se? puedo|podemos|puede decir lo mismo
        - cosa|algo que no se? puedo|podemos|puede decir (de|del)
        - (<gap_start>) <determiner>|lo <word> <word>? ya? es otra|otro historia|cantar
        - (todos|todo ...) menos yo|nosotros (<end>)
        - (otros|otras|algunos|muchos <comma>? pero?) no para mí|nosotros
    not_cues:
      # "Uno llegó roto, el otro no" is still a complaint.
      pairs:
        - el|la|los|las otro|otra|otros|otras <word>? no
      other_denials:
        - la verdad <comma>? es? que? no
        - en principio|realidad|general|absoluto|fin|serio <comma>? no
        - para nada <comma>? no
        - <determiner> <word> <word>? <saying> que? no
        - el|la|los|las quejas|pegas|problemas|fallos no
    boundaries:
      before_gap:
        - <full_stop> (pero? <word> <word>? <word>? <word>? <comma>? no tanto|mucho|demasiado? <statement_end>)
      back_to_subject:
        - este|esta|éste|ésta|estos|estas|esto|aquí
        - pero|aunque|mientras|porque
        - sin embargo
        - en cambio
        - así que
        - por eso
        - por fin
      relative_commas:
        - <comma> (que|donde|y allí|ahí)
        - <comma> (donde)
        - (competencia|enfrente|lado|original) <comma> (que)
        - <comma> (ese|esa|esos|esas|allí|ahí sí)
        - (prefiero|preferimos|id|vayan|vete ...) <comma> (que|era|es)
        - (enfrente|lado|anterior|competencia) <comma> (en cambio)
        - (en cambio) <comma>
    stop_at: [punctuation, emoji, back_to_subject]
    pass_over: [item_commas, relative_commas]
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.6
    rules:
      trailing_rivals: {left: 8, right: 0, second_cue: restart}
      replaced: {left: 4, right: 0, second_cue: restart, if_blame: 0}
      outdone: {right: 3, second_cue: nest}
      # The first opinion keeps over half of its weight, so that it is still an aspect.
      gaps: {left: 9, right: 0, stop_at: [punctuation, emoji], pass_over: [comma, semicolon, before_gap], second_cue: restart,
        praise: 0.55, blame: 0.55, if_praise: -1.9, if_blame: 2.2}
      reversals: {left: 9, right: 0, stop_at: [punctuation, emoji], pass_over: [comma, semicolon, before_gap], second_cue: restart,
        praise: 0.3, blame: 0.3, if_praise: -1.4, if_blame: 1.7}
      limits: {left: 9, right: 0, stop_at: [punctuation, emoji], pass_over: [comma, semicolon, before_gap], second_cue: restart,
        praise: 0.3, blame: 1, if_praise: -1.4, if_blame: 0}
      exceptions: {left: 7, right: 0, stop_at: [punctuation, emoji], pass_over: [comma, semicolon, full_stop], second_cue: restart,
        praise: 0.55, blame: 0.55, if_praise: -1.9, if_blame: 2.2}
    examples:
      - El restaurante de al lado [es mucho mejor].
      - Mi móvil anterior [era lentísimo], este vuela.
      - Es mejor que el modelo anterior.
      - "[Se nos estropeó] la antigua y elegimos esta."
      - Lo pedí para sustituir [uno averiado].
      - Uno funciona y el otro vino roto.
      - "[Se come mejor en] el bar de enfrente."
      - El azul es más [cómodo que] este.
      - Prefiero el [rojo, que es precioso].
      - Fuimos al de enfrente, [donde cenamos de lujo].
      - Probé otras [bastante peores]; esta va bien.
      - Probé otras tapas muy ricas.
      - Cualquier plato está más que rico.
      - "[El patio es bonito], los cuartos no."
      - "[El patio es bonito]. De los cuartos no puedo decir lo mismo."
      - "[Iba lento], ahora ya no."
      - "[Es cómodo], en invierno no."
      - "[La salsa es rica]. El arroz, no tanto."
      - Una taza llegó rota, la otra no.
      - Es bonito, lo quieras o no.
      - Suena bien, la uses o no.
      - El patio es bonito, los cuartos no tienen ventana.
      - Es flojo, la verdad, no.
