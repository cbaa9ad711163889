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
    - lexicon/media.csv
    - lexicon/neutral.csv
  fitted: [fitted.csv]
  far_negated: 0.5
  negative_weight: 1.15
  closing_weight: 1.5
  neutral_band: 0.08
  bare_negation: {particles: -0.45, negative_words: -0.45, chat_spellings: -0.45, without: -0.2, lacking: -0.6,
    trailing: -0.5, answers: -0.5}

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
      words: [menos]
      after: -0.5
      on_negative: -0.3
      gap: 0
    # A trouble that something put an end to is a merit.
    relief:
      words:
        - se acabó|acabaron el|la|los|las
        - adiós a el|la|los|las
        - adiós al
        - solucionó|solucionaron|resolvió|resolvieron|arregló|arreglaron|corrigieron el|la|los|las
        - quitado|aliviado|alivia|alivian|elimina|eliminan|evita|evitan|reduce|reducen el|la|los|las
      after: 0.9
      on_negative: -0.6
      gap: 0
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
      before: 0.55
      after: 1.25
    concession:
      words: [aunque, eso sí, a pesar de, a pesar del, pese a, pese al, si bien, salvo, excepto]
      reach: clause
      after: 0.6
    # A reviewer who names the one fault was pleased with the rest.
    sole_fault:
      words:
        - único|única|únicos|únicas pega|pegas|pero|inconveniente|problema|defecto|fallo|queja|desventaja|crítica
        - único punto|aspecto negativo|débil|flojo
        - lo único malo|negativo|mejorable
        - lo único es que
        - lo único que cambiaría|mejoraría
        - lo único que no me|nos gustó|gusta|convenció|convence
        - por poner|ponerle|sacar|sacarle|buscar|buscarle un|una|algún|alguna pero|pega|defecto|fallo
        - por decir algo malo|negativo
      reach: sentence
      after: 0.4
    sole_merit:
      words:
        - lo único bueno|positivo|rescatable|salvable|decente|destacable
        - lo único que se? salva|vale|merece
        - lo único que me|nos gustó
      reach: sentence
      after: 0.3
    # Other people's opinions, first fears and better days set up the writer's own verdict.
    background:
      words:
        - me|nos lo|la? habían|habian|han hablado|dicho|recomendado|comentado
        - habíamos|había|hemos leído|oído
        - leí|leímos
        - me|nos lo|la recomendó|recomendaron
        - por fuera (parece|no)
        - dicen|decían|hablaban|hablan que|de
        - comentarios|opiniones|críticas|reseñas (que|sobre|negativos|negativas)
        - íbamos|iba|fuimos|fui|llegamos|venía|veníamos (con mucho|mucha|algo|cierto|un? miedo|dudas|ilusión|ganas|recelo)
        - tenía|teníamos (miedo|dudas)
        - antes (era|eran|se|iba|funcionaba|estaba|me|tenía)
        - al principio
        - a primera|simple vista
        - en su día
        - solía|solían
        - pensé|pensamos|creí|creímos|temía|temíamos (que|lo)
        - anuncio|web|publicidad|descripción (decía|ponía|dice|pone|promete|prometía)
        - queríamos|buscábamos (un|una|algo)
        - sobre el papel
      reach: sentence
      after: 0.4
    turn:
      words:
        - hasta que
      reach: clause
      before: 0.4
    verdict:
      words:
        - en resumen|definitiva|conclusión|general|conjunto
        - resumiendo
        - por lo demás
        - en pocas palabras
      reach: sentence
      after: 1.5
    # What is wished, expected or imagined did not happen.
    unreal:
      words:
        - ojalá
        - espero|esperemos|esperaba|esperábamos|esperas|pensaba|pensábamos|creía|creíamos|prometía
        - debería|deberían|debiera|podría|podrían|hubiera|hubiese|hubieran|habría|sería|estaría
        - se supone|suponía
        - supuestamente|teóricamente
        - en teoría
      reach: clause
      after: 0.3
    # "If it were not so dear" says that it is.
    counterfactual:
      words: [si (no fuera|fuese|fueran|fuesen|estuviera|estuviese|tuviera|hubiera)]
      reach: clause
      after: -0.5
    conditions:
      words:
        - si (quieres|quiere|quieren|queréis|buscas|busca|buscan|buscáis|te|os|le|les|lo|eres|fuera|fuese|tienes)
      reach: clause
      after: 0.4
    questions:
      words: [<question_mark>]
      reach: clause
      before: 0.6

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
      - Con esta almohada se acabaron los dolores.
      - Nadie nos puso mala cara.
      - El coche nunca me ha dejado tirado.
    negative:
      - La sopa llegó fría.
      - Si no fuera tan ruidoso sería ideal.
      - El mando no funciona.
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
    neutral:
      - Buenos días, ¿a qué hora abren?
      - Mi hermana se lavó la cara en la ducha.
      - Reservé una mesa de diez personas.
      - Pedimos paletilla y ella se quitó las lentillas.
      - Vivimos en Buenos Aires, cerca del río.
