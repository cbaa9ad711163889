# The status of findings in English clinical notes. Not validated for clinical decisions.
format: 1
code: en-clinical
name: English, clinical notes
languages: [en]
for_terms: true
extends: en
credits:
  add:
    - >-
      Uncertainty in the clinical `full-clause` follows the conventions of BioScope
      (Vincze et al. 2008), and was developed on a part of its abstracts.
include: [words.yaml, clause.yaml, examples.yaml, uncertain.yaml, hypothetical.yaml, history.yaml, full-clause.yaml]

text:
  # "#" is a fracture or a numbered problem.
  split_hashtags: false
  trailing_tags: false
  line_layout: true
  line_joiners: [of, or, nor, and, than]
  abbreviations:
    add: [pt, abd, bilat, lt, rt, ant, sup, inf, lat, prox, poss, prob, susp, sig, assoc, fig, al]

word_parts:
  prefixes: [a, an, non, un]
  stems: [negatable]

# What `en` has for reviews gives way to rules for findings.
scopes:
  remove: [clause]
operators:
  remove: [hypothetical, question, reported, historical, rival]
sentiment:
  examples: {remove: [positive, negative, neutral]}
aspects:
  examples: []

samples:
  - Denies fever, chills or nausea.
  - The patient with diabetes has no chest pain.
  - Pulmonary embolism was ruled out, but pneumonia cannot be excluded.
  - History of asthma. Her mother had breast cancer.
  - Afebrile. Return if the rash spreads.
