# A tiny pack, so that tests of learning do not move with the bundled ones.
format: 1
code: toy
text: {stemmer: english}
cues:
  particles: [not, never]
boundaries:
  nexus: [but]
stop_words: [the, was, is, very, and, not, never, but]
sentiment:
  lexicon: [lexicon.csv]
  neutral_band: 0.2
presets:
  paper: {scope: window-4, stemmer: none, features: terms, weights: vocabulary, classifier: mirrored-sum}
