sentiment:
  # Where two lemmas share a form (molesta, daño), the later file decides.
  lexicon:
    - lexicon/verbs.csv
    - lexicon/nouns.csv
    - lexicon/adjectives.csv
    - lexicon/slang.csv
    - lexicon/phrases.csv
    - lexicon/food.csv
    - lexicon/lodging.csv
    - lexicon/service.csv
    - lexicon/devices.csv
    - lexicon/shopping.csv
    - lexicon/media.csv
    - lexicon/social.csv
    - lexicon/neutral.csv
  fitted: [fitted.csv]
  far_negated: 0.5
  negative_weight: 1.08
  closing_weight: 1.5
  neutral_band: 0.02
  min_opinion: 0.55
  min_balance: 0.04
  bare_negation: {particles: -0.45, negative_words: -0.45, chat_spellings: -0.45, without: -0.2, lacking: -0.5,
    trailing: -0.45, answers: -0.3, denied_claims: -0.5}

  names:
    by_capital: true
    after: [el, la, los, las, al, del, a, de, en, con, por, para, desde, hasta, calle, barrio, playa, marca, modelo, llama, llamado, llamada,
      llamo, doctor, doctora, señor, señora, don, doña, avenida, plaza, hostal, clínica, hospital]
    not_after: [es, son, era, eran, fue, fueron, está, están, estaba, estaban, estuvo, sido, parece, pareció, resultó,
      queda, quedó, va, funciona, muy, tan, más, súper, bastante, demasiado, realmente, totalmente, simplemente,
      absolutamente, sencillamente, todo, nada, poco, y, e, pero, no, ni, sin, me, nos, lo, un, una, qué, producto, calidad,
      servicio, atención, comida, trato, precio, compra, envío, experiencia, ambiente, personal, local,
      sitio, lugar, habitación, desayuno, cocina, ubicación, limpieza, artículo, entrega]
    known: [Dolores, Angustias, Soledad, Socorro, Martirio, Paz, Gloria, Consuelo, Esperanza, Caridad, Amparo, Milagros,
      Victoria, Inmaculada, Remedios, Prudencia, Benigno, Amado, Amada, Plácido, Clemente, Severo, Leal, Guerra, Gracia]

  modifiers:
    intensifiers:
      words:
        - muy|mui|tan|súper|super|hiper|mega|ultra|re|requete|bien|sumamente|realmente|verdaderamente
        - extremadamente|tremendamente|increíblemente|terriblemente|enormemente|altamente|profundamente
        - absolutamente|completamente|extraordinariamente|excepcionalmente|francamente|sencillamente
        - especialmente|sorprendentemente|plenamente|rotundamente|inmensamente|infinitamente
        - tremendo|tremenda|menudo|menuda|puro|pura|verdadero|verdadera|auténtico|auténtica|completo|completa
        - gran|enorme|grave|graves|máximo|máxima|mucha|muchos|muchas|muchísima|muchísimos|muchísimas
        - de lo más
        - la mar de
      after: 1.4
      negated: 0.8
      gap: 0
    either_side:
      words:
        - mucho|muchísimo|totalmente|total|absoluto|absoluta|bastante
        - un montón
      after: 1.3
      before: 1.3
      negated: 0.8
      gap: 0
    softeners:
      words:
        - un poco|poquito|pelín|tanto|poquillo|poquitín
        - algo|ligeramente|relativamente|medianamente|levemente|medio|algún|alguna
      after: 0.65
    # "Poco amable" is a complaint and "poco ruido" mild praise.
    scarcity:
      words:
        - poco|poca|pocos|pocas|poquísimo|poquísima|escaso|escasa|escasos|escasas|nulo|nula|escasamente
      after: -1.1
      on_negative: -0.4
      negated: 1
      alone: -0.4
      gap: 0
    less:
      # Not where it is part of a negation, which would turn the word twice: "de todo menos bueno".
      words: [(~todo|cosa|mucho) menos, (~ni mucho) menos]
      after: -0.5
      on_negative: -0.3
      gap: 0
    # A trouble that something put an end to is a merit.
    relief:
      words:
        - se acabó|acabaron el|la|los|las
        - adiós a el|la|los|las
        - adiós al
        - acaba|acabó|acaban con el|la|los|las
        - aísla|aíslan del
        - calma|calman|calmó el|la|los|las
        - cancela|cancelan el (ruido)
        - solucionó|solucionaron|resolvió|resolvieron|arregló|arreglaron|corrigieron el|la|los|las
        - quitado|aliviado|alivia|alivian|elimina|eliminan|evita|evitan|reduce|reducen el|la|los|las
      after: 0.9
      on_negative: -1.2
      gap: 0
    # A trouble that the thing is meant for says nothing against it.
    purpose:
      words:
        - (para) quitar|eliminar|evitar|combatir|prevenir|aliviar|reducir|disimular|ahuyentar
        - (protege|protegen|proteger|protegerlo|protegerla|protección|resistente|resistentes) de|del|a|al
        - evita|evitan|minimiza|previene|previenen|combate|disimula|repele|ahuyenta
        - (~en|como|única|la|una|por|<start>) contra|anti
        - (ideal|perfecto|perfecta|bueno|buena|bien|genial|útil) para el|la|los|las (frío|dolor|dolores|humedad|estrés|insomnio|manchas|mosquitos|alergia|picaduras|arañazos|ansiedad)
      on_negative: 0
    excess:
      words:
        - demasiado|demasiada|demasiados|demasiadas|excesivamente|exageradamente
      after: 0.5
      on_negative: 1.4
      negated: 0.8
      alone: -1
      gap: 0
    contrast:
      words: [pero, sin embargo, no obstante, aun así]
      reach: sentence
      before: 0.45
      after: 1.3
    concession:
      words: [aunque, eso sí, a pesar de, a pesar del, pese a, pese al, si bien]
      reach: clause
      after: 0.6
    # What is set apart from a verdict weighs less than the verdict.
    exception:
      words:
        - salvo|excepto|quitando|exceptuando|obviando
        - a|con excepción de|del
        - (<start>) aparte|fuera de (el|la|los|las|un|una|algún|alguna)
        - (<start>) aparte|fuera del
        - (<start>) más allá de|del
        - dejando a|de un? lado
        - si exceptuamos|quitamos|obviamos
        - salvo|excepto|quitando|exceptuando por? <determiner> <word> <comma> que
        - salvo|excepto|quitando|exceptuando por? <determiner> <word> <comma> (~todo|<determiner>|lo|muy <word>? <word>? <comma> todo|el|lo)
      reach: clause
      after: 0.4
    # A reviewer who names the one fault was pleased with the rest.
    sole_fault:
      words:
        - único|única|únicos|únicas pega|pegas|pero|inconveniente|problema|defecto|fallo|queja|desventaja|crítica|reproche|reparo|lunar
        - único punto|aspecto negativo|débil|flojo
        - lo único malo|negativo|mejorable
        - lo único es que
        - lo único (<comma>|<colon>|que|el|la|los|las|es)
        - único|única contra|molestia|objeción|lástima|pena|detalle
        - (<start>|pero|y) solo|sólo (un|una pega|pero|detalle|inconveniente|fallo)
        - (<start>) como pega|inconveniente|contra|pero
        - (<start>) como punto|aspecto|nota|parte negativo|negativa|débil
        - solo|sólo le|les reprocho|achaco|critico|reprocharía
        - pequeño|pequeña pega|inconveniente|defecto|fallo|detalle
        - un|algún pequeño pero
        - si tuviera|tengo|hay que poner|ponerle|sacar|sacarle|decir|criticar
        - no le? doy|pongo las? 5|cinco (estrellas? por|porque)
        - quito|resto una estrella
        - (<start>|y) lo único (<word>)
        - único|única pequeño|pequeña pega|pero|inconveniente|defecto|fallo
        - lo único que cambiaría|mejoraría
        - lo único que no me|nos gustó|gusta|convenció|convence
        - por poner|ponerle|sacar|sacarle|buscar|buscarle un|una|algún|alguna pero|pega|defecto|fallo
        - por decir algo malo|negativo
        - (<start>) por decir algo (<comma>|<colon>)
      reach: sentence
      after: 0.25
    sole_merit:
      words:
        - lo único bueno|positivo|rescatable|salvable|decente|destacable
        - lo único que se? salva|vale|merece|agradece
        - lo único que me|nos gustó|gusta
        - lo único que me|nos ha gustado
        - única ventaja|virtud
        - (solo|sólo|únicamente) se salva|salvan|salvó
        - único punto|aspecto positivo|bueno|fuerte
      reach: sentence
      after: 0.3
    turn:
      words:
        - hasta que
      reach: clause
      before: 0.4
    verdict:
      words:
        - en resumen|definitiva|conclusión|general|conjunto
        - resumiendo
        - por todo? lo demás
        - por el resto
        - en pocas palabras
      reach: sentence
      after: 1.5
    # An expectation that is denied is the point of its sentence, though it stands before "pero".
    denied:
      words:
        - pero no (lo? es|son|era|eran|fue|fueron|está|estaba|estuvo? así? <end>)
        - pero no (lo? ha sido así? <end>)
        - pero|y para|en nada|absoluto (<end>)
        - pero|y qué va (<end>)
        - pero|y nada (de eso|nada)
        - pero|y todo lo contrario
        - pero me|nos (equivoqué|equivocaba|equivocamos|equivocábamos)
        - pero a mí|nosotros (no <end>)
      reach: sentence
      before: 1.5

  examples:
    positive:
      - La cama es comodísima y el desayuno, muy rico.
      - No está nada mal.
      - Llevo un año con ella sin problemas.
      - La habitación es pequeña, pero muy acogedora.
      - Hay poco ruido por la noche.
      - No pudieron ser más amables.
      - No se vayan sin probar el flan.
      - La única pega es que el ascensor es lento; por lo demás, perfecto.
      - Habíamos leído que era ruidoso y sucio. Nos encantó.
      - Qué chévere quedó el local.
      - Volveremos.
      - Llegó ayer Excelente
      - Con esta almohada se acabaron los dolores.
      - Nadie nos puso mala cara.
      - El coche nunca me ha dejado tirado.
      - Es tal como dice la descripción.
      - Corta el pan sin apenas esfuerzo.
      - ¿Se puede pedir algo mejor?
      - Pensé que sería malo, pero me equivoqué.
      - Le da cien vueltas a la competencia.
      - No hubo un solo plato que no estuviera rico.
      - Es pequeño pero muy cómodo.
      - Para lo que cuesta va bien.
      - No le doy cinco estrellas porque el cable es corto.
      - La mochila no pesa nada y cabe de todo.
      - Es difícil que se rompa.
      - Se me estropeó el anterior y este va bien.
      - Muy útil para quitar manchas.
      - El taladro funciona correctamente.
      - La crema calma el picor.
      - En esta sartén el arroz no se pega.
      - No imaginaba que sonara tan bien.
      - La entrada es fea, pero el comedor no.
      - Aparte del felpudo sucio y roto, perfecto.
      - Creí que sería horrible y no lo fue.
      - Ni te imaginas lo bien que suena.
      - Ya era hora de que abrieran un bar tan bueno.
    negative:
      - El sofá es de todo menos cómodo.
      - El trato fue cualquier cosa menos amable.
      - No es ni mucho menos bonito.
      - Es mucho menos cómodo.
      - Es muy lento, para jugar no.
      - La sopa llegó fría.
      - Si no fuera tan ruidoso sería ideal.
      - El mando no funciona.
      - Ya está roto??
      - No volveremos.
      - El camarero fue poco amable.
      - Demasiada gente.
      - El local es bonito, pero el servicio es lento.
      - La limpieza deja bastante que desear.
      - Lo único bueno es que la terraza es agradable.
      - Antes era un sitio estupendo. Hoy da pena.
      - Esperamos cuarenta minutos.
      - La comida es muy cara.
      - Nunca he comido peor.
      - El cargador dejó de funcionar.
      - La web prometía un piso luminoso. Era un zulo.
      - Caro no, lo siguiente.
      - Compré cuatro y solo han llegado dos.
      - El forro se rasga con facilidad.
      - ¿A esto le llaman buen servicio?
      - Era buenísimo hasta que cambió el cocinero.
      - Llegó rápido y bien embalado, y a la semana ya no enciende.
      - La pila me duró un par de días.
      - La bandeja venía doblada.
      - El pomo es muy fácil de romper.
      - Sigo esperando el reembolso.
      - Vale la pena gastar un poco más en otro.
      - No e recibido la lámpara.
      - No es tan suave como esperaba.
      - Ruidoso, por no decir insoportable.
      - Hoy estoy triste.
      - El asa se me quedó en la mano.
      - El planteamiento es bueno, el desarrollo no.
      - Mis primos salieron encantados, yo no.
      - ¿Dónde quedó la buena atención?
      - ¿Es cómodo? Pues no.
      - Fue un restaurante excelente en su día.
    neutral:
      - Buenos días, ¿a qué hora abren?
      - Mi hermana se lavó la cara en la ducha.
      - Reservé una mesa de diez personas.
      - Pedimos paletilla y ella se quitó las lentillas.
      - Vivimos en Buenos Aires, cerca del río.
      - No sabe / no contesta
      - Sin comentarios.
      - Es un comedor para gente pobre.
      - Nos atendió Angustias.
      - Vivimos en Delicias
      - La parte inferior es de goma y lleva un cierre magnético.
      - Compré bolsas de basura y un colchón.
      - Es para un regalo.
      - Tengo la piel seca.
      - Es bueno el desayuno??
      - Estoy leyendo Crimen y castigo.
      - ¿La azul es tan cómoda como la roja?
