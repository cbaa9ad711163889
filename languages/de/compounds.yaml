# A word that the pack does not list is cut into words that it does. lexicon/neutral.csv spares those whose parts mislead.
word_parts:
  prefixes: [un]
  suffixes: [los<case>?, slos<case>?, frei<case>?, sfrei<case>?]
  min_stem: 4
  min_part: 4
  min_head: 6
  links: [s, es, n, en, e, er]
