# Word classes that the rules name as <class>.
words:
  clitic: [me, te, se, nos, os, le, les, lo, la, los, las]
  article: [el, la, los, las, un, una, unos, unas]
  demonstrative: [este, esta, estos, estas, ese, esa, esos, esas, aquel, aquella, aquellos, aquellas]
  possessive: [mi, mis, tu, tus, su, sus, nuestro, nuestra, nuestros, nuestras, vuestro, vuestra]
  determiner: [<article>, <demonstrative>, <possessive>]
  preposition: [a, al, ante, bajo, con, contra, de, del, desde, durante, en, entre, hacia, hasta, para, por,
    según, sobre, tras]
  negator: [no, ni, sin, nada, nunca, tampoco, nadie, jamás, ningún, ninguno, ninguna]
  conjunction: [y, e, o, u, pero, aunque, sino, porque, pues]
  subordinator: [que, qué, q, k, si, como, cómo, cuando, cuándo, donde, dónde, quien, quién, quienes, cual, cuál,
    cuales, cuanto, cuánto]
  copula: [es, son, era, eran, fue, fueron, será, sería, está, están, estaba, estaban, estuvo, estuvieron, resulta,
    resultan, resultó, parece, parecen, pareció]
  # Verbs that can close a sentence whose complement was moved to the front.
  light_verb: [ser/v, estar/v, tener/v, haber/v, hacer/v, dar/v, parecer/v, resultar/v, quedar/v]
  # Verbs whose negation carries into the clause that they introduce.
  opinion_verb: [creer/v, pensar/v, parecer/v, decir/v, considerar/v, opinar/v, significar/v, asegurar/v,
    garantizar/v, sentir/v, ver/v, notar/v, recordar/v]
  # Words that cannot be part of a bare item in a list.
  list_break: [<punctuation>, <emoji>, <edge>, <conjunction>, <subordinator>, <negator>, <copula>, me, te, se, nos,
    le, les, lo, ya, casi, así, aún, todavía, además, encima, luego, ahora, yo, hay, tiene]
  # Words after which a verb still belongs to the negated clause.
  lead_in: [<subordinator>, <clitic>, <negator>, siempre, todo, toda, todos, todas, siquiera, ya, solo, sólo,
    necesariamente, o]
  function_word: [<list_break>, <lead_in>, <determiner>, <preposition>, <mention>, <number>, -mente, tú, él, ella, eso,
    esto, aquí, hoy, claro, mejor, ah, oh, ay, uy, hombre, vamos, gracias, quizá, quizás, verdad]
  degree: [muy, mucho, mucha, muchos, muchas, tan, demasiado]
  # What may stand between a question and its answer.
  stance: [pues, claro, yo, que, creo, la, verdad, es, por, supuesto, desde, luego, respuesta, -mente, diría, me, temo,
    va, a, ser, parece, mí, para, sincero, sincera, siendo]
  infinitive: [-ar, -er, -ir, ser, ver, ir, dar, oír, verlo, verla, serlo, darme, darle, darnos,
    -arme, -arte, -arse, -arnos, -arlo, -arla, -arle, -arlos, -arlas, -arles,
    -erme, -erte, -erse, -ernos, -erlo, -erla, -erle, -erlos, -erlas, -erles,
    -irme, -irte, -irse, -irnos, -irlo, -irla, -irle, -irlos, -irlas, -irles]
  awaits_complement: [<copula>, sido, estado, resultado, parecido, parecieron, puedo, podemos, podría, volvería,
    volveré, volveremos, pienso, tiene, tuvimos, tuve, hubo, hay, encontré, considero, estoy, estamos, estuve, estuvimos, quedé,
    quedamos, quedado, salí, salimos, mostró, mostraron, muestra, logra, logró, consigue, consiguió, ofrece, ofrecen, hace,
    hizo, sentí, sentimos, siento, recibí, recibimos, recibido, puede, pude, pudimos, llamaría, dado, tenido, tengo,
    encontramos, encuentro, veo, resultaron, trataron, atendieron, merece, vale]
  aside_opener: [<preposition>, -mente, -ando, -endo, aunque, como, si, y, ni, la, lo, visto, pese, digan, diga, digamos,
    créanme, creedme, créeme, seamos, todo, dicho, que, salvo, comparado, creo, gracias, una, excepto, hay, insisto,
    repito, ojo, contrariamente, después, incluso, siempre]
  # Verb forms and nouns that the operators name.
  past_subjunctive: [fuera, fuese, fueran, fuesen, fueras, diera, dieran, diese, viera, -iera, -ieran, -ieras, -iese,
    -iesen, -iéramos, -iésemos, -ara, -aran, -ase, -asen, -jera, -jeran, -yera, -yeran]
  subjunctive: [sea, sean, esté, estén, tenga, tengan, haya, haga, hagan, ponga, pongan, funcione, funcionen, ofrezcan,
    arreglen, mejoren, cambien, aprendan, traten, cuiden, saquen, den, vaya, contraten, renueven]
  imperfect: [era, eran, iba, iban, íbamos, tenía, tenían, había, hacía, hacían, servía, servían, atendían, comía,
    ponían, valía, merecía, venía, venían, sabía, olía, veía, oía, dormía, sufría, dolía, podía, podías, quería, cumplía,
    ofrecía, ofrecían, parecía, sentía, respondía, respondían, salía, daba, daban, vivía, -aba, -aban, -ábamos]
  subject_start: [<start>, pero, y, aunque, porque, mientras, pues, cambio, embargo, verdad, sinceramente]
  # A verbless denial: its edges, what it sets against the clause before it, and what may stress it.
  gap_start: [<comma>, <semicolon>, <full_stop>, pero, aunque]
  statement_end: [<comma>, <semicolon>, <full_stop>, <exclamation_mark>, <ellipsis>, <line_break>, <emoji>, <edge>]
  set_against: [yo, ella, ellos, ellas, nosotros, nosotras, este, esta, éste, ésta, estos, estas, aquí, ahora, hoy, ya, luego, después]
  stressing: [ya, en, cambio, desde, luego, que, sí, por, desgracia, suerte, -mente]
  saying: [dice, dicen, decía, decían, dijo, dijeron, dicho, afirma, afirman, afirmaba, afirmaban, afirmó, asegura,
    aseguran, aseguraba, aseguraban, aseguró, aseguraron, asegurado, cuenta, cuentan, contó, contaron, contado, comenta,
    comentan, comentaba, comentaban, comentó, comentaron, comentado, jura, juran, juraba, juraban, juró, juraron,
    insiste, insisten, insistía, insistió, insistieron, opina, opinan, opinaba, opinaban, sostiene, sostienen,
    piensa, piensan, cree, creen, considera, consideran, advirtió, advirtieron, advertido, avisaron, rumorea]
  advert: [anuncio, anuncios, publicidad, propaganda, descripción, web, página, folleto, catálogo, etiqueta, caja, envase,
    fabricante, vendedor, vendedora, marca, cartel, letrero, ficha, eslogan, agencia, guía, guías, reseña, reseñas,
    opiniones, comentarios, críticas, crítica, críticos, prensa, contraportada, tráiler, comercial]
  venue: [bar, bares, restaurante, restaurantes, hotel, hoteles, hostal, local, locales, sitio, sitios, lugar, lugares,
    tienda, tiendas, cafetería, café, pizzería, panadería, taquería, heladería, peluquería, taller, gimnasio, súper,
    supermercado, clínica, banco, compañía, compañías, empresa, empresas, aerolínea, aerolíneas, operador, operadora,
    proveedor, marca, marcas, modelo, modelos, fabricante, fabricantes, app, apps, aplicación, aplicaciones, sucursal,
    cadena, negocio, puesto, chiringuito, alojamiento, vendedores, hospital, hospitales, pensión, albergue,
    camping, dentista, academia, agencia]
  better: [mejor, mejores, peor, peores, superior, superiores, más, menos]
  # Nouns for one side of a thing, which pass an opinion on to it: "la calidad de la carne".
  measure: [calidad, cantidad, variedad, selección, surtido, sabor, presentación, tamaño, punto, mayoría, resto, estado,
    nivel, parte, tipo, par, elaboración, preparación, cocción, ración, apartado, tema, cuestión]
  grade: [buena, buenísima, alta, altísima, gran, primera, excelente, mala, malísima, baja, pésima, poca]
  occasion: [comida, cena, almuerzo, local, servicio, trato, ambiente, precio, habitación, habitaciones, carta, menú]
  # The first word of an adverb that takes its topic from the verb: "nos atendieron de maravilla".
  manner: [bien, mal, genial, fatal, fenomenal, estupendamente, divinamente, maravillosamente, perfectamente,
    correctamente, excelente, excelentemente, horrible, de, como, con]
  # For the lexicon: a small count, a span of use, a high degree, what is dreaded, and the ways in which a thing goes wrong.
  few: [<number>, un, una, dos, tres, cuatro, cinco, seis, siete, ocho, diez, quince, veinte, pocos, pocas, unos, unas]
  period: [día/n, semana/n, mes/n, hora/n, uso/n, lavado/n, puesta/n]
  very: [muy, bastante, demasiado, tan, súper, excesivamente, extremadamente]
  dreaded: [mal, malo/adj, horrible/adj, pésimo/adj, terrible/adj, horroroso/adj, fatal, desastre, tostón, bodrio, estafa,
    timo, infierno, pesadilla, suplicio, porquería, basura, carísimo, carísima, peor]
  spoil: [romper/v, rayar/v, ensuciar/v, manchar/v, gastar/v, acabar/v, agotar/v, despegar/v, estropear/v, oxidar/v,
    doblar/v, atascar/v, desgastar/v, rasgar/v, rajar/v, partir/v, deformar/v, empañar/v, arrugar/v, soltar/v, caer/v,
    abollar/v, pelar/v, resbalar/v, descoser/v, desconectar/v, enredar/v, volcar/v, desteñir/v, dañar/v, aflojar/v,
    desinflar/v, deteriorar/v, quebrar/v, fundir/v, descarga, descargan, descargó, separa, separan, feo/adj, negro/adj]
  before_no_mark: {add: [el, del, al, día, fecha, desde, hasta, entre, unos, unas, talla, lunes, martes, miércoles,
    jueves, viernes, sábado, domingo]}
  star_units: {add: [estrella, estrellas]}
  after_mark: {add: [estrellas, para, por, porque, y, pero, en, muy, lo, sin, "no", recomendado, recomendable]}
