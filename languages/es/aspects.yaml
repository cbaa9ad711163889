# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [nada especial, nada en especial, nada que destacar, nada a destacar, nada destacable, nada reseñable,
    nada que reseñar, nada del otro mundo]
  words:
    noun_leads: [<determiner>, todo|toda|todos|todas, algún|alguna|algunos|algunas, cada]
    list_closers: [y, e, o, u, ni, "&", así como, (tanto ...) como, (tanto ... ...) como, "(no solo|sólo ...) sino también", (y|ni|como) por|de|del|a|al]
    clause_turns: [pero, aunque, sino, porque, pues, mientras, si, cuando, salvo, excepto, sin embargo, ya que]
    noun_joiners:
      - (~<venue>|<measure>) de (~<determiner>|calidad|verdad|precio)
      - de la (casa|abuela|huerta)
      - (ración|raciones) de (~<determiner>)
      - del (día|chef|mar|país|norte|cantábrico|grifo|tabaco)
      - (<word>) en (salsa|tempura|escabeche|adobo|texturas|costra|papillote|almíbar|vinagre)
      - (<word>) en su (tinta|jugo|salsa)
      - (<word>) a la (<word>)
      - (<word>) al (horno|ajillo|foie|jerez|azafrán|oporto|vapor|pilpil|pesto|curry|caliu|cabrales|cava|ajo|vino|pedro|romero|chilindrón|grill|gratén|wok|roquefort|carbón|whisky|limón)
      - (<word>) a la (brasa|plancha|parrilla|romana|gallega|marinera|vasca|andaluza|sal|pimienta|carbonara|boloñesa)
      - (agua) de la (piscina|ducha)
      - (~<venue>|<occasion>) con (~<determiner>|vistas)
    # In "la calidad de la carne" the meat is judged, but in "el baño de la habitación" the bathroom.
    owners:
      - (~<measure>) del
      - (~<measure>) de (<determiner>)
    ofs: [de, del]
    place_words: [a, al, en, con, sin, para, por, desde, hasta, entre, sobre, tras, durante, como]
    linking_verbs:
      - <copula>
      - sido|estado|siendo|ser|estar|sea|esté|parecieron|parecido|parecía|resultaron|resultado|resultaba
      - queda|quedan|quedó|llegó|llegaron|llega|venía|venían|viene|salió|sale|sigue|siguen|va|van|iba|sabe|sabía|tiene|tenía
    it_words: [es, son, era, eran, fue, está, están, estaba, estaban, estuvo]
    writers: [yo, nosotros, nosotras, salimos, salí, quedamos, quedé, estoy, estamos, fuimos, fui, todo, resto, demás]
    opinion_preps: [con, de, del, por, a, al, en, es, son, fue, era, fueron, sobre, especialmente, también]
    # Words whose object, or whose subject that follows them, is what they judge.
    judging_verbs:
      - gustar/v|encantar/v|fascinar/v|enamorar/v|sorprender/v|convencer/v|impresionar/v|decepcionar/v|defraudar/v
      - recomendar/v|aconsejar/v|destacar/v|disfrutar/v|agradecer/v|felicitar/v|odiar/v|adorar/v|fallar/v|mejorar/v
      - contento/adj|satisfecho/adj|descontento/adj|insatisfecho/adj|harto/adj
      - problema/n|queja/n|pega/n|fallo/n|lástima|pena|gracias|enhorabuena|felicidades|mención
      - lo mejor|peor|malo|bueno
      - <grade> (calidad|variedad|selección|nivel)
      - calidad|profesionalidad|amabilidad|simpatía|antipatía|frescura|variedad|escasez|lentitud|belleza|comodidad
      - valorar/v|elogiar/v|alabar/v|resaltar/v|impresionado/adj|encantado/adj|decepcionado/adj|defraudado/adj
      - nada (que objetar|reprochar)
      - no <clitic>? <clitic>? pierdas|pierdan|perdáis|dejes|dejen|dejéis
    headings: [lo mejor|peor|malo|bueno|negativo|positivo, a destacar|mejorar|resaltar, mención especial, especial mención]
    # Adjectives that mostly stand before their noun.
    leading: [buen, gran, mal, (<start>|y|un|una|con|muy) buena|buenas|buenos|mala|malas|malos|excelente|excelentes|mejor|mejores|peor]
    whole_verdicts:
      - volver/v|repetir/v|regresar/v
      - (lo) recomendar/v
      - para volver|repetir|no
      - con ganas de volver|repetir
      - ganas de volver|repetir
      - seguro que volver/v|repetir/v
      - sin duda|dudarlo|lugar
    # What the writer did or felt, and what the staff did: no noun nearby is its target.
    own_doings:
      - (comer|comimos|comí|come|comido|cenar|cenamos|cené|cenado|almorzar/v|dormir/v|atender/v|trataron|tratan|tratado/adj <degree>|súper|bastante?) <manner>
      - comer|comimos|comí|come|comido|comen|comes|cenar|cenamos|cené|cenado|almorzar/v|dormir/v|esperar/v|tardaron|tardan|tardaban|cobraron|cobran|clavaron
      - contento/adj|satisfecho/adj|encantado/adj|decepcionado/adj|defraudado/adj|descontento/adj|insatisfecho/adj
      - a gusto
      - como en casa
    # Opinions that tell where a place is. The landmark is not what they judge.
    nearness:
      - cerca|cerquita|lejos|alejado/adj|enfrente|próximo
      - a un|dos|tres|cinco|diez|pocos|escasos|<number> paso|pasos|minutos|metros|calles|cuadras|manzanas
      - al lado
      - en pleno|plena
    price_words: [caro/adj, barato/adj, económico/adj, asequible/adj]
    heading_asides: [para mí|nosotros, sin duda, con diferencia, de todo]
    relatives: [que, para, al (que), donde, (que) lo|la]
    both: [tanto, sobre todo, sobretodo, especialmente, en especial]
    whole_praise: [recomendable/adj, aconsejable/adj, recomendado, recomendar/v, valer/v|merecer/v mucho? la pena]
    no_nouns:
      - <venue>|abre|cierra|consigue|maletas
      - -mente|-amos|-emos|-imos|-aron|-ieron|-aba|-aban|-ábamos|-ando|-iendo|-ó|-ará|-iera|-aré|-aría|-an|-en|-áis|-éis|-ar|-er|-ir|-rme|-arte|-rse|-rnos|-rlo|-rla|-rle|-rlos|-rlas|-rles
      - ser|ver|ir|dar|oír
      - cosa/n|tipo/n|parte/n|forma/n|manera/n|modo/n|caso/n|tema/n|punto/n|lado/n|nivel/n|resto|conjunto|general|verdad|duda/n
      - día/n|noche/n|tarde/n|semana/n|mes/n|año/n|hora/n|minuto/n|momento/n|rato|tiempo|ocasión/n|fin|final|principio
      - lunes|martes|miércoles|jueves|viernes|sábado/n|domingo/n|verano|invierno
      - persona/n|gente|amigo/n|amiga/n|familia|pareja/n|mujer|marido|esposa|esposo|novio|novia|hijo/n|hija/n|niño/n|cliente/n
      - ciudad|mundo|vida|casa|euro/n|opinión/n|comentario/n|crítica/n|idea|opción/n|elección|sensación|impresión|sorpresa
      - resumen|definitiva|conclusión|gusto|detalle/n|nota|estrella/n|expectativa/n|par|pelín|montón|total|relación
      - bien|mal|mejor/adj|peor/adj|bueno|gran|grande/adj|pequeño/adj|nuevo/adj|único/adj|alto/adj|normal/adj|especial/adj
      - anterior/adj|próximo/adj|siguiente/adj|posible/adj|diferente/adj|distinto/adj|seguro|claro|justo|súper|incluido/adj
      - <measure>
      - sobretodo|ah|uf|uff|etc|además|también|tambien|calificación|celebración/n|ocupación|petición/n|principal|correspondiente|taxi
      - percepción|criterio|reconocimiento|probabilidad|existencia|tío|calle|motivo/n|razón/n|hecho/n|resultado/n|aspecto/n|pinta|suerte|fama|nombre|futuro|comienzo|intención/n|valoración/n|puntuación/n|descripción/n|información/n|foto/n|reseña/n|señor/n|señora/n|manía/n|consejo/n|ejemplo/n|falta|exceso|mezcla|toque/n|pega/n
      - recuerdo|trabajo|compañía|invitado/n|comensal/n|saludo/n|recomendación/n|acorde|culinario/adj|gastronómico/adj|global|general|especialidad|mini|suficiente/n|moderno/adj|típico/adj
      - dado/adj|recibido/adj|decorado/adj|servido/adj|cocinado/adj|comparado/adj|situado/adj|presentado/adj|preparado/adj
    plain_verbs:
      - pedir/v|probar/v|tomar/v|comer/v|cenar/v|servir/v|traer/v|sacar/v|ofrecer/v|elegir/v|recibir/v|comprar/v|usar/v
      - parecer/v|resultar/v|llegar/v|salir/v|venir/v|quedar/v|dejar/v|pasar/v|ver/v|creer/v|pensar/v|encontrar/v|esperar/v
      - incluir/v|merecer/v|valer/v|costar/v|pagar/v|durar/v|funcionar/v|contar/v|disponer/v|acompañar/v|preparar/v|notar/v
    # Other places, and words that only set the scene.
    false_terms:
      - (otro/adj|cualquier|pocos|muchos|tantos|algunos|demás|varios|ningún) restaurante/n|sitio/n|lugar/n|local/n|hotel/n|bar/n|establecimiento/n|mesa/n
      - (en|a|de|para|sobre|hasta la|nuestra|mi|una|su|otra) mesa
      - (reservar/v|pedir/v|tener/v|dar/v|conseguir/v|hay|había la|una?) mesa
      - (para|durante|tras|toda|antes|después|final de? la|una|nuestra) cena|velada|estancia
      - (para|durante|tras|toda una) comida
      - (durante|tras|antes|después|final de? la) comida
      - (estuvimos|fuimos|salimos|ir de) cena|comida
      - (lo mejor|peor|bueno|malo de|del este?) <venue>
      - (comida|servicio|personal|carta|terraza|piscina|habitaciones|ubicación|situación|decoración|desayuno del) <venue>
      - (de|por|su|una|la) empresa (~de|<copula>)
      - (cuesta|cuestan|vale) tela
      - (última|primera|otra|próxima) visita
      - (en primer|segundo|tercer|último|su) lugar
      - (en) lugar (de)
      - (sin) lugar (a)
      - (dar/v) cuenta
      - (a la) carta
      - (<copula>|<comma> un|el mejor|peor|gran|buen?) plato
      - (entre|por|de cada) plato|platos
      - (entre plato y) plato
      - (por|para|con|a el|ese|este|su|tal|semejante) precio (~de|del)
      - (poca|sin|con|mucha|de|mi|nuestra|por) experiencia
      - (llamar/v mucho? la) atención
      - (mal|buen) sabor (de boca)
      - (en|de|sin|no|tener/v) coche
      - (por|en|de) internet
      - (esta|la página?) web (~<copula>|no)
      - (amantes|amante de|del la|los?) carne|pescado|marisco|vino|cocina|comida
      - (nos|me|le|que|se|lo) trato|vino
      - (un) pelo (más|menos|caro|justo)
      - (caja de) zapatos
      - (hacer/v la|tu|nuestra) estancia
      - (habitación/n|cama/n|baño/n ... buen|gran) tamaño
      - (todas las) comodidades
    likewise:
      - sobre todo
      - <word> (al mismo nivel)
      - (como|incluido|incluida|incluidos|incluidas) <determiner>
      - especialmente|sobretodo|incluso
      - en especial|particular
      - así como
      - igual que
      - <word> (también|igual|igualmente|tampoco|ídem <end>)
      - <colon>
      - (tanto|<comma>) por|en
      - por parte de|del
      - <comma> (<determiner>? <word> <comma>|<sentence_end>|<edge>|y)
      - y (<determiner>? <word> <comma>|<sentence_end>|<edge>)
    sums: [(<comma>|y) todo|todos|todas|ambos|ambas]
    # They only repeat their topic.
    mere_topics:
      - precio/n|calidades|sabor|sabores|rcp|todo|coste/n|costo/n|experiencia/n|velada|visita
      - calidad (~de|del)
      - cantidad (~de|del)
      - restaurantes|sitios|lugares
      - relación (calidad|precio|entre)
    excepts:
      - excepto|salvo|exceptuando|quitando
      - a|con excepción de|del
      - (todo ... <comma>?) menos (<determiner>)
      - (salvo|excepto) por
      - (pero|aunque) no (el|la|los|las ~otro|otra|otros|otras|que|mejor)
      - (<comma>|pero|aunque) no así|tanto (el|la|los|las)
      - (<comma>) a diferencia de|del (~otro|otra|otros|otras|muchos|muchas|mi|anterior)
      - (<comma>) al contrario que (el|la|los|las ~otro|otra|otros|otras|anterior)
    vague_terms: [calidad, calidades, producto/n, tamaño]
    offers:
      - (<start>|y|que|pero) probad|prueben|pedid|pidan|pruebe|pida
      - (hay que) probar|pedir
      - (<start>|y|pero) sin (<word> <end>|ni|y|en)
      - no hay|había|tiene|tienen|tenía|tenían|incluye|trae
      - cuenta|dispone|contaba|disponía con|de
      - echar/v en|de falta|menos
      - deberían|debería|tendrían|podrían|habría que? cambiar|renovar|mejorar|arreglar|reformar|poner|revisar|cuidar|actualizar
      - mejoraría|cambiaría|renovaría
      - estaría|vendría bien
      - se oye|oyen|oía|oían|escucha|escuchan|escuchaba|escuchaban (el|la|los|las)
      - (vale|merece la pena) probar|pedir
    chilled: [cerveza/n, caña/n, refresco/n, bebida/n, vino/n, cava, sangría, gazpacho, salmorejo, sorbete/n, limonada]
    hot_drinks: [café/n, té, infusión/n, capuchino/n]
    lasting: [batería/n, autonomía, garantía, cable/n, alcance]
    amounts: [ración/n, porción/n, cantidad/n, carta, menú/n, tapa/n, plato/n]
    lodgings: [hotel, hostal, apartamento/n, alojamiento]
    bedding: [cama/n, colchón/n, almohada/n, toalla/n]
    marks: ["un <number>|cero|diez|sobresaliente|suspenso (para|a|al|en)", "<number>|cero|una|dos|cuatro|cinco estrella/n (para|a|al|en)"]
    all_else: ["todo (~el|un|tipo|su|mi|tu|esto|eso)", el resto]
    pros:
      - (~y) pros|ventajas (<colon>)
      - (<start> los?) pros|pro|ventajas|positivo|positivos|virtudes (<colon>|<dash>|<line_break>)
      - (<start>) a favor (<colon>|<dash>|<line_break>)
      - (<start>) lo bueno|positivo (<colon>|<dash>|<line_break>)
      - (<start>) puntos|punto|aspectos|cosas fuertes|fuerte|positivos|positivas|buenas (<colon>|<dash>|<line_break>)
      - (<start>) puntos|punto a favor (<colon>|<dash>|<line_break>)
    cons:
      - (~y|sin) contras|desventajas|inconvenientes (<colon>)
      - (<start> los?) contras|contra|desventajas|inconvenientes|negativo|negativos|pegas|defectos (<colon>|<dash>|<line_break>)
      - (<start>) en contra (<colon>|<dash>|<line_break>)
      - (<start>) lo malo|negativo (<colon>|<dash>|<line_break>)
      - (<start>) puntos|punto|aspectos|cosas débiles|débil|negativos|negativas|malas (<colon>|<dash>|<line_break>)
      - (<start>) puntos|punto en contra (<colon>|<dash>|<line_break>)
      - único|única|únicos|únicas pega|pegas|pero|inconveniente|inconvenientes|problema|defecto|fallo|queja|desventaja|crítica (<colon>|<comma>|el|la|los|las)
      - único|única|únicos|únicas pega|pegas|pero|inconveniente|inconvenientes|problema|defecto|fallo|queja|desventaja|crítica ... ... es|son|fue|fueron|era|sería (el|la|los|las)
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [clause_turns]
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
  compounds: false
  hint_reach: 8
  min_weight: 0.75
  min_alone: 1.3
  before_term: 0
  after_term: 1
  head: first
  noun_class: n

  links:
    # "un sitio para repetir", "un hotel que no vale la pena"
    verdict_on: {side: left, opinions: [whole_verdicts, whole_praise], over: [relatives], within: 3, not_after: [place_words]}
    # "volveremos"
    verdict: {side: none, opinions: [whole_verdicts]}
    # "el hotel es tranquilo y está a dos pasos del mar"
    placed: {side: left, opinions: [nearness], within: 8, stop_at: [sentence_end, writers], not_after: [place_words, owners]}
    landmark: {side: none, opinions: [nearness]}
    # "probad el pato", "no había toallas"
    offered: {side: right, opinions: [offers], over: [noun_leads], within: 2}
    nothing_offered: {side: none, opinions: [offers]}
    # "un 10 para el personal"
    marked: {side: right, opinions: [marks], over: [noun_leads, place_words, opinion_preps], within: 2}
    # "buena comida"
    noun_after: {side: right, opinions: [leading], over: [], targets: any}
    # "lo mejor del hotel es su ubicación"
    named: {side: right, opinions: [headings], needs: [linking_verbs], within: 6, not_after: [place_words, owners]}
    # "nos encantó la terraza", "contento con el sonido"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps], within: 4}
    # "lo peor, el servicio"
    heading: {side: right, opinions: [headings], over: [noun_leads, opinion_preps, comma, colon, heading_asides], within: 6, stop_at: [sentence_end]}
    # "camas muy cómodas"
    noun_before: {side: left, over: [], not_after: [owners]}
    # "deliciosas croquetas"
    any_noun_after: {side: right, over: [], not_before: [linking_verbs]}
    # "la sopa estaba rica y el trato de las camareras excelente"
    bare_subject:
      side: left
      within: 6
      stop_at: [punctuation, clause_turns, writers, list_closers, linking_verbs, relatives, own_doings]
      not_after: [place_words, owners]
      same_topic: true
    # "la sopa que pedimos en la terraza estaba fría"
    subject: {side: left, needs: [linking_verbs], within: 9, stop_at: [sentence_end, comma, semicolon, clause_turns, writers], not_after: [place_words, owners]}
    unlisted_subject: {side: left, needs: [linking_verbs], within: 3, stop_at: [punctuation, clause_turns, writers, list_closers], targets: introduced, not_after: [place_words, owners]}
    unlisted_noun: {side: left, over: [], targets: introduced, not_after: [place_words, owners]}
    unlisted_object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps], within: 3, targets: introduced}
    listed_object: {side: right, over: [noun_leads, opinion_preps], within: 3, not_before: [linking_verbs], same_topic: true}
    doing: {side: none, opinions: [own_doings]}
    # "muy rico el pulpo"
    late_subject: {side: right, over: [noun_leads], within: 2, not_before: [linking_verbs]}
    # "todo perfecto, tanto la comida como el trato"
    spelled_out: {side: right, needs: [both], over: [comma, noun_leads, opinion_preps], within: 4, stop_at: [sentence_end]}
    # "pulpo y navajas, todo muy fresco"
    summed_up: {side: left, needs: [sums], over: [comma, list_closers, linking_verbs], stop_at: [sentence_end], not_after: [excepts]}
    # "Buen pescado, muy recomendable" recommends the place.
    recommendation: {side: none, opinions: [whole_praise]}
    near_left: {side: left, within: 8, stop_at: [punctuation, clause_turns, writers], not_after: [place_words, owners]}
    # "las cuchillas cortan de maravilla"
    unlisted_doer: {side: left, within: 1, stop_at: [punctuation, clause_turns, writers, list_closers], targets: introduced, not_after: [place_words, owners]}
    # "el postre, delicioso"
    after_comma: {side: left, over: [comma, colon, opening_bracket, list_closers], stop_at: [sentence_end], not_after: [excepts]}
    # "Buen ambiente, aunque algo caro"
    cost: {side: none, opinions: [price_words]}
    near_right: {side: right, within: 3, stop_at: [punctuation, clause_turns, list_closers], not_before: [place_words], same_topic: true}
    # "el desayuno era sencillo pero rico"
    turned_predicate: {side: left, needs: [linking_verbs], within: 5, stop_at: [punctuation, writers], not_after: [place_words, owners]}
    # "la habitación era amplia, luminosa y, sobre todo, tranquila"
    further_predicate: {side: left, within: 12, stop_at: [sentence_end, writers, place_words], targets: judged}
    any_left: {side: left, within: 5, stop_at: [sentence_end, writers], not_after: [place_words, owners, excepts]}
    # "Pedimos el pato. Estaba seco."
    last_subject: {side: left, needs: [it_words], within: 5, stop_at: [writers], lists: false}
    # "¿El personal? Encantador."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  backlinks:
    # "la ensalada, los fritos, el queso, fenomenal"
    subject: {after: [start, clause_turns, list_closers], within: 20}
    # "fatal, tuvimos que llamar al encargado"
    staff: {topics: [service], not_after: [ofs], within: 20}
    # "vale la pena probar sus carnes"
    close_by: {not_after: [place_words, ofs], within: 5}
    # "el ambiente, la comida y el magnífico servicio"
    list_item: {after: [start, list_closers], before: [end, list_closers], within: 3, other_topics: true}

  senses:
    cold:
      words: [frío|fría|fríos|frías, helada|heladas, tibio/adj]
      weights: {hot_drinks: -1.5, chilled: 1, food: -1.5, room: -1.5, service: -1.5, ambience: -1.2}
    hot: {words: [caliente/n], weights: {hot_drinks: 1, chilled: -1.5, food: 1, battery: -1.5}}
    long: {words: [largo/adj], weights: {lasting: 1.5, service: -1.5, delivery: -1.5}}
    short: {words: [corto/adj], weights: {lasting: -1.5, amounts: -1.2, service: 1, delivery: 1}}
    high: {words: [alto/adj, elevado/adj], weights: {price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5, ambience: -1.2}}
    low: {words: [bajo|baja|bajos|bajas (<end>|y|para|pero)], weights: {price: 1.5, quality: -1.5, sound: -1.2, picture: -1, performance: -1.2}}
    big:
      words: [grande|grandes|grandísimo|grandísima, enorme/n, extenso/adj, gigante/n]
      weights: {amounts: 1.5, room: 1.5, food: 1, picture: 1, facilities: 1, ambience: 0.8}
    small:
      words: [pequeño/adj, chiquito/adj, reducido/adj]
      weights: {lodgings: 0, amounts: -1.5, room: -1.2, food: -1, ambience: -1, facilities: -1, size: -1, price: 1}
    tricky: {words: [difícil/n, complicado/adj], weights: {usability: -1.5, location: -1.2, facilities: -1.2, app: -1.2}}
    simple: {words: [sencillo/adj], weights: {usability: 1.2, app: 1}}
    hard: {words: [duro/adj], weights: {bedding: -1.5, food: -1.5, usability: -1.2}}
    old: {words: [antiguo/adj], weights: {room: -1.2, facilities: -1.2}}
    new: {words: [nuevo/adj], weights: {lodgings: 1.2, room: 1, facilities: 1}}
    # Faint praise of a whole text, but a verdict on one thing.
    fair:
      words: [correcto/adj, aceptable/adj]
      weights: {food: 0.8, drinks: 0.8, service: 0.8, ambience: 0.8, price: 0.8, room: 0.8, cleanliness: 0.8,
        facilities: 0.8, delivery: 0.8, packaging: 0.8, quality: 0.8, overall: 0.8}
    modern: {words: [moderno/adj, cuidado/adj], weights: {ambience: 1, room: 1, facilities: 1, design: 1, food: 1, overall: 0.8}}
    achieved: {words: [logrado/adj, conseguido/adj], weights: {food: 1.2, drinks: 1.2, ambience: 1.2, design: 1.2}}
    homely: {words: [familiar/n, cercano/adj], weights: {lodgings: 1.2, service: 1.2, ambience: 1.2}}
    urged:
      words: ["(<start>|y|que|pero) probad|prueben|pedid|pidan|pruebe|pida", (hay que) probar|pedir, (vale|merece la pena) probar|pedir]
      weights: {food: 1.2, drinks: 1.2}
    missing:
      words: ["(<start>|y|pero) sin (<word> <end>|ni|y|en)", no hay|había|tiene|tienen|tenía|tenían|incluye|trae]
      weights: {facilities: -1, room: -1}
    ordinary:
      words: [normal|normales, normalito/adj, pasable/n, corriente/n, estándar, del montón, ni fu ni fa, sin más (<end>)]
      neutral_for: [food, drinks, service, ambience, price, room, facilities, location, overall]
    well_made:
      words: [
        elaborado/adj, trabajado/adj, fino/adj, suave/n, ligero/adj, meloso/adj, natural/n,
        artesano/adj, artesanal/n, creativo/adj, innovador/adj, imaginativo/adj, original/n, variado/adj, completo/adj,
        selecto/adj, generoso/adj, contundente/n, sorprendente/n, al dente, al punto, de primera,
        recién hecho/adj
      ]
      weights: {food: 1.2, drinks: 1.2}
    badly_made:
      words: [
        seco/adj, pasado/adj (<end>|y|de), (<word>) congelado/adj, precocinado/adj, industrial/n, crudo/adj, blando/adj, aguado/adj,
        ácido/adj, graso/adj, pastoso/adj, gomoso/adj, chicloso/adj, apelmazado/adj, reseco/adj, refrito/adj,
        oleoso/adj, repetitivo/adj, minimalista/n, con tierra|arena|espinas|nervios, como una suela|piedra, sin limpiar|hacer|cocer|sal|textura, justito/adj, limitado/adj, "de bote|lata|bolsa|sobre|supermercado",
        (<copula>|muy|algo|poco|bastante) justo/adj
      ]
      weights: {food: -1.3, service: -1.2}
    close:
      words: [(muy|demasiado|tan|bastante|<copula>|mesas) juntas|pegadas|apretadas|próximas, "(mesas <copula>?) muy|demasiado cerca"]
      weights: {ambience: -1.5}
    apart: {words: [separadas|espaciadas], weights: {ambience: 1.2}}
    thin: {words: [de papel (~higiénico)], weights: {room: -1.5}}
    worn:
      words: [viejo/adj, desgastado/adj, gastado/adj, hundido/adj, atascado/adj, oscuro/adj, estrecho/adj, húmedo/adj]
      weights: {room: -1.3, facilities: -1.3, ambience: -1}
    renewed:
      words: [reformado/adj, renovado/adj, equipado/adj, climatizado/adj, gratis, gratuito/adj]
      weights: {lodgings: 1.2, room: 1.2, facilities: 1.2, ambience: 1}
    misconduct:
      words: [
        gritar/v, discutir/v, resoplar/v, desaparecer/v, desconocer/v, distante/n, ausente/n, perdido/adj,
        pesado/adj, a su bola|aire, con prisa|prisas, ni caso, desbordado/adj
      ]
      weights: {service: -1.3}
    considerate: {words: [(muy|siempre|súper) pendiente/n, discreto/adj, humano/adj, personalizado/adj, dispuesto/adj, ágil/n], weights: {service: 1.3}}
    tight: {words: [ajustado/adj, contenido/adj, moderado/adj, competitivo/adj], weights: {price: 1.5}}
    provided: {words: [cuenta|contaba con, dispone|disponía de], weights: {facilities: 0.8, room: 0.8}}
    neglected:
      words:
        - "no <clitic>? <clitic>? enfría|enfriaba|calienta|calentaba|cierra|cerraba|abría|traga|tragaba|desagua|desaguaba|encendía"
        - "no <clitic>? <clitic>? cambiaron|cambian|cambiaban|repusieron|reponen|reponían|hicieron|limpiaron|limpian|limpiaban"
        - necesita|necesitan|necesitaría|pide|piden una|un? <word>? reforma|renovación|cambio|repaso|mano
        - (<copula>|muy|algo|poco|bastante) pasado/adj|desfasado/adj|anticuado/adj|básico/adj|espartano/adj|justito/adj
        - (daba|da|daban|dan) a un|una patio|callejón|muro|pared|carretera|obra
        - cruje|crujen|crujía|crujían|chirría|chirriaba|gotea|goteaba|atascaba|atasca
        - (<copula>) cerrado/adj|averiado/adj|fundido/adj|apagado/adj
        - sin presión|pestillo|mampara|cortina/n|perchas|vistas|insonorizar|reformar
        - (<copula>) interior (<end>|y|sin|con)
        - dos camas juntas|unidas
        - tarda|tardaba mucho? en salir|calentar|calentarse|enfriar
        - deja|dejan|dejaba|dejaban pasar|entrar toda|mucha? la|el? luz|ruido|frío
        - va|iba y viene|venía
        - solo|sólo funciona|funcionaba|llega|llegaba
        - (piscina/n|gimnasio|spa|parking|ascensor/n <copula> siempre|muy?) lleno/adj|saturado/adj
        - salpica|salpicaba|resbala|resbalaba
        - se acaba|acababa|agota|agotaba (el agua caliente)
        - (moqueta|suelo|papel|parquet|pintura <copula>?) levantado/adj|despegado/adj
      weights: {room: -1.3, facilities: -1.3}
    cared_for:
      words: [a diario, "(<copula> tal? y?) como aparece|aparecen|sale|salen? en las fotos", (tiene|tenía|había|hay|con) de todo, con todo lo necesario, todo tipo de comodidades, no <clitic>? falta|faltaba de? nada]
      weights: {room: 1.2, facilities: 1.2, food: 1.2, cleanliness: 1.2}
    well_placed:
      about: location
      words:
        - "a <number>|un|una|dos|tres|cuatro|cinco|diez|pocos|pocas|escasos|unos <number>? paso|pasos|pasito|calle|calles|cuadra|cuadras|manzana|manzanas|parada|paradas (de|del)"
        - a muy? pocos|escasos|escasas <number>|<word>? metros|minutos
        - (puede|puedes|podías|podía|permite) ir|llegar andando|caminando
        - (puede|puedes|podías|podía|permite) ir|llegar a pie
        - cercanía|proximidad (a|al|con|de|del)
        - (hotel|hostal|apartamento|situado|ubicado está? muy|justo|bastante?) cerca|próximo|cercano|junto|frente|enfrente (a|al|de|del)
        - (hotel|hostal|apartamento|situado|ubicado está? justo|prácticamente?) al lado (de|del)
        - rodeado/adj de tiendas|restaurantes|bares|naturaleza|jardines|montañas
        - (<start>|<copula>|y|muy|justo|queda|encuentra|hotel) cerca|cerquita|enfrente de|del la|las|los? <capitalised>|estación|metro|centro|playa|aeropuerto|puerto|casco|catedral|plaza|parada|zona
        - (<start>|<copula>|y|justo|queda|encuentra|hotel) al lado de|del la|las|los? <capitalised>|estación|metro|centro|playa|aeropuerto|puerto|casco|catedral|plaza|parada|zona
        - en pleno|plena casco|barrio|naturaleza|zona|paseo|<capitalised>
        - (<start>|<copula>|hotel|situado|ubicado|encuentra justo?) en el mismo? centro|corazón (de|del|histórico|<end>)
        - a la vuelta de la esquina
        - a poca distancia
        - (parada/n|estación|metro|autobús|supermercado|playa ...) delante|enfrente (<end>|del|y|mismo)
        - (muchos|muchas|multitud|lleno|llena|montón|varios ... restaurantes|bares|tiendas|comercios ...) alrededor|cerca|alrededores
        - (muchos|muchas|multitud|lleno|llena|montón|varios ... restaurantes|bares|tiendas|comercios ...) por|en la zona
        - bien conectado/adj
        - fácil de encontrar|localizar|llegar
        - se llega|llegaba|va|iba andando|caminando
        - se llega|llegaba|va|iba a pie
        - (parada/n|estación|metro|playa|centro|aeropuerto ...) a 1|2|3|4|5|50|100|200|un|dos|tres|cinco minuto|minutos|metros (<end>|andando|y)
      weights: {location: 1.2}
    spotless:
      about: cleanliness
      words: ["(habitación/n|baño/n|sábanas|toallas|hotel|apartamento <copula>? siempre?) impecable/n|inmaculado/adj", como los chorros del oro, como una patena]
      weights: {cleanliness: 2}
    smelly:
      about: cleanliness
      words: [olía|olían|huele|huelen a humedad|tabaco|cloaca|cerrado|tubería/n|cañería/n|alcantarilla|desagüe|orina|moho]
      weights: {cleanliness: -1.8}
    dear:
      about: price
      words: ["(no <copula>? nada|precisamente|muy?) barato/adj|económico/adj"]
      weights: {price: 1.5}
    fairly_priced:
      about: price
      words:
        - a mitad de precio
        - acorde|acordes con el precio
        - a buen precio
        - bien de precio
        - (comida|producto|calidad) por el precio
        - (el|su|un|a) bajo precio|coste
      weights: {price: 1.3}
    kept_waiting:
      about: service
      words:
        - (tuvimos|hubo|había que) esperar
        - (tuvimos|tuve|hubo|hay|había|toca|tocó que?) hacer cola
        - se equivocaron|olvidaron|confundieron
        - no <clitic>? <clitic>? dignó|dignaron|ofrecieron|avisaron|preguntaron|atendían|constaba
        - (habitación) no estaba|estuvo lista|preparada
      weights: {service: -1.3}
    liked:
      about: overall
      words:
        - (nos|me) gustó mucho|muchísimo (<end>)
        - (salimos|salí|quedamos|quedé|<start> muy?) satisfecho/adj|contento/adj|encantado/adj (<end>)
        - superó|superaron|supera nuestras|mis|las|todas expectativas
        - (lo) pasamos|pasé muy|francamente|realmente? bien|genial|fenomenal
        - seguid|sigan así
        - valor|apuesta seguro|segura
      weights: {overall: 1.5}
    badly_placed:
      about: location
      words:
        - (<start>|<copula>|muy|algo|poco|bastante|demasiado|queda) alejado/adj|apartado/adj|retirado/adj (<end>|y|pero)
        - (<start>|<copula>|muy|algo|poco|bastante|demasiado|queda) alejado/adj|apartado/adj|retirado/adj de|del la? centro|todo|playa|ciudad|pueblo
        - (<copula>|queda|hotel) a|en las afueras
        - no hay|había nada alrededor|cerca
        - necesitas|necesita|necesario|imprescindible el|un? coche
        - hace falta el|un? coche
        - cuesta|costó|difícil de? encontrar|encontrarlo|localizar|localizarlo (el|<end>)
        - (zona|barrio|calle ...) da|daba un? poco? de? miedo|respeto
        - (<copula>|situado|ubicado) en un polígono|descampado
      weights: {location: -1.3}
    safe: {words: [(<copula>|muy|poco|y|zona|barrio) seguro/adj], weights: {location: 1.2, facilities: 1}}
    missed:
      words:
        - echar/v en|de falta|menos
        - deberían|debería|tendrían|podrían|habría que? cambiar|renovar|mejorar|arreglar|reformar|poner|revisar|cuidar|actualizar
        - mejoraría|cambiaría|renovaría
        - estaría|vendría bien (un|una|unos|unas|más)
      weights: {room: -1.3, facilities: -1.3, food: -1.3, drinks: -1.3, service: -1.3, ambience: -1.3, cleanliness: -1.3}
    overheard: {words: [se oye|oyen|oía|oían|escucha|escuchan|escuchaba|escuchaban (el|la|los|las)], weights: {room: -1.3, facilities: -1.3}}
    soundproof: {about: room, words: [no se oye|oía|escucha|escuchaba nada|ruido|ruidos|ningún], weights: {room: 1.3}}
    flimsy: {words: [(muy|demasiado|algo|<copula>) bajo|baja|bajos|bajas|plano/adj|delgado/adj|rígido/adj, rascan|rascaban|raspan|raspaban], weights: {bedding: -1.3}}
    included: {words: [(<copula>|viene|va) incluido/adj], weights: {facilities: 1}}
    helped:
      about: service
      words:
        - (nos|me) guardaron|subieron las|la|el maleta/n|equipaje
        - (nos|me) facilitaron|facilitó|indicaron|indicó|consiguieron|gestionaron|obsequiaron|solucionaron|resolvieron
        - (personal|recepción|recepcionista/n|todos|nadie|que|y <word>?) habla|hablan|hablaba|hablaban español|castellano|inglés|idiomas
      weights: {service: 1.3}
    surcharged:
      about: price
      words: ["(hay|había|tienes|tuvimos|tuve que) pagar (por|aparte|extra)"]
      weights: {price: -1.3}
    unvaried: {words: [siempre igual|iguales, siempre lo mismo, "todos los días lo? mismo|igual"], weights: {food: -1.3}}

  examples:
    - Excepto el desayuno, todo perfecto. => food- desayuno, overall+
    - Un 10 para el personal y un 0 para el desayuno. => service+ personal, food- desayuno
    - No solo la paella sino también el vino fueron excelentes. => food+ paella, drinks+ vino
    - "¿El personal? Encantador. => service+ personal"
    - "Pros: ubicación, desayuno. Contras: parking y wifi. => location+ ubicación, food+ desayuno, facilities- parking, facilities- wifi"
    - "La única pega es el parking. => facilities- parking"
    - "El único pero, la cama. => room- cama"
    - Todo perfecto excepto el wifi. => overall+, facilities- wifi
    - La paella muy rica, no así el vino. => food+ paella, drinks- vino
    - Nos gustó la habitación, pero no el desayuno. => room+ habitación, food- desayuno
    - El camarero fue amable, a diferencia del encargado. => service+ camarero, service- encargado
    - La paella estaba rica, el vino no tanto. => food+ paella, drinks- vino
    - El café era malo, pero la tarta no. => drinks- café, food+ tarta
    - Muy limpio, a excepción del baño. => cleanliness+, cleanliness- baño
    - La comida no estaba mal, pero el servicio no fue rápido. => food+ comida, service- servicio
    - Personal amable y habitación sucia. => service+ Personal, cleanliness- habitación
    - Nos encantaron la piscina, el gimnasio y la sauna. => facilities+ piscina, facilities+ gimnasio, facilities+ sauna
    - El pescado y el postre estaban excelentes. => food+ pescado, food+ postre
    - Pedimos el pato. Estaba horrible. => food- pato
    - Demasiado caro. => price-
    - ¡Volveremos! => overall+
    - Sopa fría y cerveza fría. => food- Sopa, drinks+ cerveza
    - La espera fue larga. => service- espera
    - Una autonomía muy larga. => battery+ autonomía
    - El columpio era horrible. => - columpio
    - Envío rápido, embalaje pésimo. => delivery+ Envío, packaging- embalaje
    - La aplicación es inútil. => app- aplicación
    - Pedimos dos pizzas. =>
    - Muy rico el pulpo a la gallega. => food+ pulpo a la gallega
    - La tarta de queso, deliciosa. => food+ tarta de queso
    - La calidad de la carne es excelente. => food+ carne
    - El baño de la habitación era diminuto. => room- baño
    - Un sitio muy acogedor. => ambience+ sitio
    - Buena relación calidad-precio. => price+
    - El hotel es muy céntrico. => location+ hotel
    - Nos atendieron de maravilla. => service+
    - La pantalla es preciosa, pero el sonido es malo. => picture+ pantalla, sound- sonido
    - Tiene el metro en la puerta. => location+ metro
    - Echamos en falta un secador. => room- secador
    - La funda es muy frágil. => quality- funda
    - El colchón era duro. => room- colchón
    - El servicio, correcto. => service+ servicio
    - Lo peor, el servicio. => service- servicio
    - Todo perfecto, tanto la comida como el trato. => food+ comida, service+ trato
    - Buen ambiente, aunque algo caro. => ambience+ ambiente, price-
    - Tardaron mucho en traer la cuenta. => service-
    - El aire acondicionado hace mucho ruido. => room- aire acondicionado
    - Limpio y con un sonido limpio. => cleanliness+, sound+ sonido
    - Las cuchillas cortan de maravilla. => + cuchillas
    - El ventilador hace ruido. => performance- ventilador
    - Buen sitio atención lentísima. => overall+ sitio, service- atención
    - Buen pescado y buena calidad. => food+ pescado, food+
    - No había toallas. => room- toallas
    - Probad el rodaballo. => food+ rodaballo
    - El postre, normal. => food= postre
    - Las mesas están muy juntas. => ambience- mesas
    - Es una vergüenza que te pidan dinero por eso. => price-
    - Buena comida, sobre todo las croquetas. => food+ comida, food+ croquetas
    - El servicio fue malo y el postre también. => service- servicio, food- postre
    - Pulpo y navajas, todo muy rico. => food+ Pulpo, food+ navajas
    - Lo mejor del hotel es su ubicación. => location+ ubicación
    - La calidad del sonido es pobre. => sound- calidad del sonido
    - El hotel está a cinco minutos de la playa. => location+ hotel
    - La comida estaba buena y el camarero nos trajo la cuenta. => food+ comida
    - Un sitio para repetir. => overall+ sitio
    - El camarero estaba muy pendiente. => service+ camarero
    - No hay ruido. => ambience+ ruido
    - Habitación estupenda, pedimos vino y pan. => room+ Habitación
    - Todo perfecto. => overall+
    - Fatal, tuvimos que llamar al encargado. => service- encargado
    - La ensalada, el pan, el queso, fenomenal. => food+ ensalada, food+ pan, food+ queso
    - La sopa estaba rica y el trato de las camareras excelente. => food+ sopa, service+ trato
    - No es nada barato. => price-
    - Toda la comida muy buena. => food+ comida
    - El aire acondicionado no enfriaba. => room- aire acondicionado
    - Se puede ir andando a todas partes. => location+
    - La moqueta olía a humedad. => cleanliness- moqueta
    - Horrible, como siempre. => overall-
    - ¿Es bueno el desayuno? =>
    - El hotel está muy cerca de la Giralda. => location+ hotel
    - Buena ubicación, a dos pasos del mar. => location+ ubicación
    - El hostal queda algo alejado del centro. => location- hostal
    - Eché de menos un armario. => room- armario
    - Deberían renovar las duchas. => room- duchas
    - El camarero fue amable y la cena era sencilla pero rica. => service+ camarero, food+ cena
    - Nos guardaron el equipaje. => service+
    - Una estancia estupenda. => overall+ estancia
    - Hotel pequeño y familiar. => overall+ Hotel
    - Situado a escasos cien metros del mar. => location+
