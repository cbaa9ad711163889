# The status of findings in Spanish clinical notes. Not validated for clinical decisions.
format: 1
code: es-clinical
name: Spanish, clinical notes
languages: [es]
for_terms: true
extends: es
credits:
  add:
    - >-
      The clinical `full-clause` follows the conventions of NUBes (Lima López et al. 2020),
      and was developed on its training split.
include: [words.yaml, clause.yaml, examples.yaml, uncertain.yaml, hypothetical.yaml, history.yaml, full-clause.yaml]

text:
  # "#" is a fracture or a numbered problem.
  split_hashtags: false
  trailing_tags: false
  line_layout: true
  line_joiners: [de, del, ni, o, y, que]
  abbreviations:
    add: [tto, dx, hab, izq, izdo, izda, dcho, dcha, drcho, sd, sdme, enf, antec, ac, insuf, bilat, prox, inf, sup,
      pte, ca, abd, prob, sosp]

word_parts:
  prefixes: [a, an, in, ex]
  stems: [negatable]

# What `es` has for reviews gives way to rules for findings.
scopes:
  remove: [clause]
operators:
  remove: [hypothetical, question, reported, historical, rival]
sentiment:
  examples: {remove: [positive, negative, neutral]}
aspects:
  examples: []

samples:
  - Niega fiebre, tos y disnea.
  - Abdomen blando, sin masas ni megalias.
  - Urocultivo negativo; persiste la disuria.
  - Se descarta fractura, pero no se puede descartar un esguince.
  - Afebril, sin mejoría del dolor lumbar.
  - Antecedentes de asma. Madre con diabetes. Volver si aparece fiebre.
