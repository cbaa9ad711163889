format: 1
code: es
extends: _loans
name: Spanish
credits:
  - >-
    `window-4`, its particles and nexus, and the preset `paper` follow Villalba-Osornio et al. (2015).
  - >-
    fitted.csv was fitted on model-written reviews and on MuchoCine (Cruz et al. 2008, CC BY 2.1 ES).
  - The other rules, the stop list and the model-labelled lexicon were written for negframe.
  - >-
    `full-clause` follows the conventions of SFU ReviewSP-NEG (Jiménez-Zafra et al. 2018),
    and was developed on its training split.
include: [endings.yaml, words.yaml, stop-words.yaml, clause.yaml, full-clause.yaml, examples.yaml, operators.yaml,
  sentiment.yaml, topics.yaml, aspects.yaml, page.yaml]

text:
  stemmer: spanish
  accented_endings: [ación, ución, ábamos, aríamos, eríamos, iríamos, arían, erían, irían,
    arán, erán, irán, áis, éis]
  legacy_encodings: [cp1252]
  abbreviations: [sr, sra, sres, srta, dr, dra, ud, uds, vd, vds, avda, pág, págs, aprox, ej, núm, tel, tfno,
    dpto, vs, prof, lic, sta, sto, nº]

# The paper's two lists, exactly. The default's further groups are in clause.yaml.
cues:
  particles: [no, sin, ni, nada, nunca, tampoco]

boundaries:
  nexus: [pero, aunque, sino, sin embargo, no obstante, al contrario, a pesar de]

scopes:
  window-4:
    description: Villalba-Osornio et al. (2015), exactly.
    cues: [particles]
    not_cues: [nexus]
    right: 4
    stop_at: [punctuation, nexus]
    second_cue: cancel
    examples:
      - La película no [me aburrió], está divertida.
      - No [había visto] nada tan bueno.
      - No [estuvo romántica] pero me gustó.
      - Sin embargo no [llega a la altura] del libro.
  first-term:
    description: The first word that is no stop word.
    cues: [particles, negative_words]
    not_cues: [nexus]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - No es muy [cómodo] para dormir.
      - Nadie me [avisó] del retraso.
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [particles, negative_words]
    not_cues: [nexus]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - No es [cómodo] pero es [bonito], eso sí.
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [particles, negative_words]
    not_cues: [nexus]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    examples:
      - Jamás [sirven] el [café caliente], qué pena.

labels: {positivo: 1, positiva: 1, bueno: 1, buena: 1, favorable: 1, neutro: 0, neutra: 0, mixto: 0, mixta: 0,
  regular: 0, negativo: -1, negativa: -1, malo: -1, mala: -1, desfavorable: -1}

columns:
  text:
    add: [texto, comentario, comentarios, reseña, opinión, crítica, mensaje, contenido, tuit, frase,
      respuesta, observaciones, observación, opiniones, reseñas, queja]
  label:
    add: [etiqueta, polaridad, sentimiento, clase, valoración, puntuación, calificación, estrellas, nota]
  stars: {add: [estrellas, estrella]}
  rating: {add: [valoración, puntuación, calificación, puntaje]}
  other: {add: [número, código, fecha, hora, nombre, apellidos, usuario, autor, cliente, huésped,
    correo, teléfono, dirección, ciudad, país, idioma, enlace, título, asunto, resumen, tema,
    categoría, tipo, estado, producto, artículo, marca, restaurante, tienda, sucursal, empresa,
    pregunta, respuesta, contestación, propietario, traducción]}

samples:
  - La película no me aburrió, está muy divertida.
  - El hotel no es ni limpio ni tranquilo.
  - Sin duda, el mejor arroz del barrio.
  - Llegó a tiempo, pero dejó de funcionar en una semana.
  - Nunca hemos tenido ningún problema con esta lavadora.

presets:
  paper: {scope: window-4, stemmer: none, features: terms, weights: vocabulary, classifier: mirrored-sum}
