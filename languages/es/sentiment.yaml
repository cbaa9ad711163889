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
  far_negated: 0.5
  negative_weight: 1.3
  closing_weight: 1.5
  neutral_band: 0.1
  bare_negation: {particles: -0.5}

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
        - más o menos
      after: 0.65
      gap: 0
    # "Poco amable" is a complaint and "poco ruido" mild praise.
    scarcity:
      words:
        - poco|poca|pocos|pocas|poquísimo|poquísima|escaso|escasa|escasos|escasas|nulo|nula|cero|escasamente
        - falta|falto|faltos|ausencia de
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
      words: [aunque, a pesar de, a pesar del, pese a, pese al, si bien, salvo, excepto]
      reach: clause
      after: 0.6
    verdict:
      words:
        - en resumen|definitiva|conclusión|general|conjunto
        - resumiendo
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
    conditions:
      words:
        - si (quieres|quiere|quieren|queréis|buscas|busca|buscan|buscáis|te|os|le|les|lo|eres|fuera|fuese|tienes)
      reach: clause
      after: 0.4
    questions:
      words: [<question_mark>]
      reach: clause
      before: 0.6
