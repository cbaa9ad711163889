# Word classes of clinical notes, which the rules name as <class>.
words:
  gerund: [-ando, -iendo, -yendo, -ándose, -iéndose, -andose, -iendose]
  # Verbs and adjectives with which a note goes on to what the patient does have.
  report: [refiere, presenta, acude, ingresa, comenta, cuenta, persiste, precisa, tolera, mantiene, continúa, inicia,
    ha, han, buen, buena, bien, normal, normales, estable, consciente, a+, resto, solo, sólo, únicamente, leve,
    discreto, discreta, niega]
  item_break: [<list_break>, <gerund>, <report>]
  procedure: [estudio/n, ecografía/n, radiografía/n, rx, tac, tc, rm, rmn, resonancia/n, gammagrafía/n, exploración,
    examen, endoscopia/n, colonoscopia/n, gastroscopia/n, ecg, electrocardiograma/n, ecocardiograma/n]
  study: [<procedure>, prueba/n, analítica/n, biopsia/n]
  specimen: [cultivo/n, urocultivo/n, urinocultivo/n, hemocultivo/n, coprocultivo/n, serología/n, citología/n,
    baciloscopia/n, marcadores, pruebas]
  # Stems that take a prefix. A word that the pack lists whole is not cut, so none lists "afebril".
  negatable: [febril, febriles, pirético/adj, sintomático/adj, ictérico/adj, cianótico/adj, traumático/adj, doloro/adj,
    fumador/adj, bebedor/adj]
  patient: [paciente, enfermo, enferma, él, ella, usted]
  # Verbs that give a clause of its own.
  finite: [es, son, era, fue, fueron, está, están, estaba, tiene, tenía, hay, ha, han, había, refiere, refería, presenta,
    presentaba, presentó, acude, acudió, ingresa, ingresó, consulta, consultó, comenta, cuenta, relata, aqueja, persiste,
    persisten, precisa, precisó, tolera, mantiene, continúa, sigue, inicia, inició, comienza, comenzó, muestra, mostró,
    sufre, sufrió, padece, toma, recibe, recibió, fuma, llega, viene, permanece, desarrolla, desarrolló]
  # Words with which a note goes on to what the patient does have.
  affirming: [<report>, <gerund>, <patient>, sí, +, positivo/adj, actualmente, hoy, ahora, moderado/adj, ligero/adj,
    mínimo/adj, intenso/adj, marcado/adj, abundante, abundantes, leves, pequeño/adj, persistente, probable, posible, sospecha,
    probablemente, posiblemente, quizá, quizás, dudoso/adj, presunto/adj, aparente, descartar, compatible, blando, depresible, rítmico/adj,
    orientado/adj, eupneico/adj, normocoloreado/adj, normohidratado/adj, alerta, regular, mal, conservado/adj,
    seguido/adj, diagnosticado/adj, tratado/adj, intervenido/adj, remitido/adj, derivado/adj, ingresado/adj, portador/adj, ex+,
    el, la, los, las, un, una, su, sus]
  # What says that the item before it is there.
  affirmed: [presente, presentes, positivo/adj, conservado/adj, normal, normales, estable, controlado/adj, blando,
    rítmico/adj, aumentado/adj, disminuido/adj, elevado/adj, disperso/adj, aislado/adj, bibasal, bibasales, leve, leves,
    moderado/adj, pequeño/adj, ocasional, ocasionales, sí, +]
  item_end: [<comma>, <sentence_end>, <edge>, <semicolon>, <closing_bracket>, <dash>, y, e, o, u, ni, pero, aunque]
  seen: [observar/v, apreciar/v, objetivar/v, evidenciar/v, identificar/v, detectar/v, visualizar/v, palpar/v,
    auscultar/v, demostrar/v, constatar/v, confirmar/v, aislar/v, hallar/v, encontrar/v]
  turned_out: [es, son, fue, fueron, resulta, resultan, resultó, resultaron]
  done: [realizar/v, practicar/v, efectuar/v, administrar/v, solicitar/v, indicar/v, hecho, hecha, hizo, necesario/adj]
  # What kind of finding it is: "tos no productiva".
  trait: [complicado/adj, obstructivo/adj, productivo/adj, pruriginoso/adj, filiado/adj, valvular, microcítico/adj,
    insulinodependiente, alcohólico/adj, isquémico/adj, oclusivo/adj, desplazado/adj, tóxico/adj, esteroideo/adj,
    invasivo/adj, sostenido/adj, especificado/adj, cuantificado/adj, termometrado/adj, intencionado/adj,
    controlado/adj, tratado/adj, resecable, operable, proliferativo/adj, litiásico/adj, selectivo/adj]
  # After "the", a lesion that the note already knows of.
  lesion: [lesión/n, nódulo/n, masa/n, tumor/n, tumoración/n, quiste/n, herida/n, úlcera/n, fractura/n, cicatriz/n,
    hematoma/n, absceso/n, aneurisma/n, hernia/n, pólipo/n, colección/n, quemadura/n]
  seek_care: [acudir, acuda, acudirá, volver, vuelva, volverá, consultar, consulte, consultará, reconsultar, avisar, avise,
    llamar, llame, regresar, debe, deberá]
  change_verb: [mejorar/v, empeorar/v, ceder/v, remitir/v, aliviar/v, calmar/v, controlar/v, modificar/v, cambiar/v,
    variar/v, aumentar/v, disminuir/v, reducir/v, desaparecer/v, cesar/v, resolver/v, resuelto, quitar/v, bajar/v,
    responder/v, explicar/v, justificar/v, progresar/v, crecer/v,
    contraindicar/v]
  # A change in one of these is itself the finding.
  function: [visión, audición, apetito, peso, hábito, hábitos, ritmo, voz, habla, conducta, comportamiento, carácter,
    ánimo, sueño, marcha, fuerza, sensibilidad, conciencia, consciencia, memoria, coloración, color, orina, heces,
    deposiciones, nivel]
  bullet: [<dash>, "*", •, ·, ‣, ◦, ▪, ●, ○, ■, ">"]
  minus: [<dash>, −]
  empty_box: [☐, □]
  tick: [x, ☑, ☒, ✓, ✔]
  answer: [sí, no, niega, ninguno, ninguna, nunca, negativo/adj, positivo/adj, ausente, ausentes, presente, presentes]
  # The first word of a heading.
  section: [antecedentes, ap, af, ea, motivo, mc, anamnesis, exploración, ef, examen, constantes, pruebas,
    analítica, laboratorio, evolución, juicio, jc, diagnóstico, diagnósticos, dx, impresión, plan, tratamiento, tto,
    medicación, alergias, hábitos, historia, padecimiento, situación, recomendaciones, resumen, refiere, presenta, niega,
    síntomas]
  # No item of a past history holds these.
  not_past: [<end>, <finite>, <affirmed>, <patient>, se, desde, hoy, ayer, ahora, actual, actualmente, horas, días,
    semanas, evolución]
  relative: [madre, padre, padres, mamá, papá, hermano/adj, hijo/adj, abuelo/adj, bisabuelo/adj, tío/adj, primo/adj,
    sobrino/adj, nieto/adj, gemelo/adj, progenitores, esposo, esposa, marido, pareja, novio, novia, cónyuge, conviviente,
    convivientes, compañero, compañera]
  kin_lead: [su, sus, mi, el, la, los, un, una, dos, tres, varios, varias, ambos, otro, otra, <number>]
  kin_trait: [materno/adj, paterno/adj, mayor, menor, también, gemelo/adj]
  count: [<number>, un, unos, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, quince, veinte, varios, muchos,
    algunos]
  month: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  # From 1950 to 2039.
  year: [1950, 1951, 1952, 1953, 1954, 1955, 1956, 1957, 1958, 1959, 1960, 1961, 1962, 1963, 1964, 1965, 1966, 1967,
    1968, 1969, 1970, 1971, 1972, 1973, 1974, 1975, 1976, 1977, 1978, 1979, 1980, 1981, 1982, 1983, 1984, 1985, 1986,
    1987, 1988, 1989, 1990, 1991, 1992, 1993, 1994, 1995, 1996, 1997, 1998, 1999, 2000, 2001, 2002, 2003, 2004, 2005,
    2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024,
    2025, 2026, 2027, 2028, 2029, 2030, 2031, 2032, 2033, 2034, 2035, 2036, 2037, 2038, 2039]
