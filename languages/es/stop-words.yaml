# Function words, and forms of auxiliary, modal and light verbs. The paper's list was not published.
stop_words: [
  # Articles, demonstratives and possessives.
  el, la, lo, los, las, un, una, uno, unos, unas, al, del, este, esta, esto, estos, estas, ese, esa, eso, esos,
  esas, aquel, aquella, aquello, aquellos, aquellas, mi, mis, tu, tus, su, sus, mío, mía, míos, mías, tuyo, tuya,
  tuyos, tuyas, suyo, suya, suyos, suyas, nuestro, nuestra, nuestros, nuestras, vuestro, vuestra, vuestros,
  vuestras, éste, ésta, éstos, éstas, ése, ésa,
  # Pronouns and question words.
  yo, me, mí, conmigo, tú, te, ti, contigo, vos, usted, ustedes, él, ella, ello, ellos, ellas, le, les, se, sí,
  consigo, nosotros, nosotras, nos, vosotros, vosotras, os, que, qué, quien, quién, quienes, quiénes, cual, cuál,
  cuales, cuáles, cuyo, cuya, cuyos, cuyas, como, cómo, cuando, cuándo, donde, dónde, adonde, cuanto, cuánto,
  cuanta, cuánta, cuantos, cuántos, cuantas, cuántas,
  # Quantifiers and numerals.
  algo, alguien, algún, alguno, alguna, algunos, algunas, ambos, ambas, cada, cualquier, cualquiera, demás, otro,
  otra, otros, otras, mismo, misma, mismos, mismas, propio, propia, propios, propias, tal, tales, todo, toda, todos,
  todas, varios, varias, cierto, cierta, ciertos, ciertas, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez,
  cien, mil, primer, primero, primera, primeros, primeras, segundo, segunda, tercero, tercera, último, última,
  últimos, últimas,
  # Negation.
  no, sin, ni, nada, nunca, tampoco, nadie, jamás, ningún, ninguno, ninguna, ningunos, ningunas, siquiera,
  # Degree.
  muy, más, menos, mucho, mucha, muchos, muchas, poco, poca, pocos, pocas, bastante, bastantes, demasiado,
  demasiada, demasiados, demasiadas, tan, tanto, tanta, tantos, tantas, casi, apenas, solo, sólo, solamente, medio,
  totalmente, completamente, absolutamente, realmente, prácticamente, especialmente, simplemente, únicamente,
  # Prepositions.
  a, ante, bajo, con, contra, de, desde, durante, en, entre, hacia, hasta, mediante, para, por, según, sobre, tras,
  excepto, salvo, acerca, través, respecto,
  # Conjunctions, and the words of the nexus.
  y, e, o, u, pero, aunque, sino, embargo, obstante, contrario, pesar, mas, porque, pues, si, mientras, conque,
  pese,
  # Adverbs of place, time and stance.
  aquí, ahí, allí, acá, allá, arriba, abajo, delante, detrás, dentro, encima, debajo, cerca, lejos, alrededor,
  atrás, adelante, junto, ahora, antes, después, luego, entonces, hoy, ayer, mañana, siempre, ya, aún, aun, todavía,
  pronto, vez, veces, así, también, además, incluso, inclusive, quizá, quizás, acaso, igual, actualmente,
  finalmente, generalmente, anteriormente, etc,
  # Ser, estar and haber.
  ser, soy, eres, es, somos, sois, son, era, eras, éramos, erais, eran, fui, fuiste, fue, fuimos, fuisteis, fueron,
  seré, serás, será, seremos, seréis, serán, sería, serías, seríamos, serían, sea, seas, seamos, seáis, sean, fuera,
  fueras, fuéramos, fueran, fuese, fuesen, siendo, sido, estar, estoy, estás, está, estamos, estáis, están, estaba,
  estabas, estábamos, estaban, estuve, estuviste, estuvo, estuvimos, estuvieron, estaré, estará, estaremos, estarán,
  estaría, estarían, esté, estés, estemos, estén, estuviera, estuvieran, estuviese, estando, estado, haber, he, has,
  ha, hemos, habéis, han, hay, había, habías, habíamos, habían, hube, hubo, hubieron, habré, habrás, habrá,
  habremos, habrán, habría, habrías, habríamos, habrían, haya, hayas, hayamos, hayáis, hayan, hubiera, hubieras,
  hubiéramos, hubieran, hubiese, hubiesen, habiendo, habido,
  # Modal verbs.
  poder, puedo, puedes, puede, podemos, podéis, pueden, podía, podían, pude, pudo, pudimos, pudieron, podrá, podrán,
  podría, podríamos, podrían, pueda, puedas, puedan, pudiera, pudiendo, podido, deber, debo, debes, debe, debemos,
  deben, debía, debería, deberían, debido, querer, quiero, quieres, quiere, queremos, quieren, quería, quiso,
  quiera, suelo, suele, suelen, solía,
  # Light verbs.
  tener, tengo, tienes, tiene, tenemos, tenéis, tienen, tenía, teníamos, tenían, tuve, tuvo, tuvimos, tuvieron,
  tendrá, tendrán, tendría, tendrían, tenga, tengas, tengamos, tengan, tuviera, teniendo, tenido, hacer, hago,
  haces, hace, hacemos, hacen, hacía, hacían, hice, hizo, hicimos, hicieron, hará, harán, haría, haga, hagan,
  hiciera, haciendo, hecho, hacerlo, ir, voy, vas, va, vamos, vais, van, iba, iban, irá, vaya, vayan, yendo, ido,
  dar, doy, das, da, damos, dan, daba, di, dio, dieron, dará, den, dando, dado, decir, digo, dices, dice, decimos,
  dicen, decía, dije, dijo, dijeron, diré, diría, diga, diciendo, dicho, poner, pongo, pone, ponen, puso, ponga,
  puesto, llevar, llevo, lleva, llevan, llevaba, llevado, quedar, queda, quedan, quedó, quedado, seguir, sigo,
  sigue, siguen, siguió, venir, viene, vienen, saber, sé, sabes, sabe, sabemos, saben, sabía,
  ]
