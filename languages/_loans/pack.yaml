# Everyday English opinion words, which people write inside any language. A pack that extends this
# one overrides a false friend by listing it in its own lexicon.
format: 1
credits: [The list of English loans is model-labelled.]

words:
  loan_degree: [very, really, so, totally, absolutely, extremely, highly, pretty, quite, too, that, fucking]
  loan_praise: [good, great, nice, amazing, awesome, perfect, excellent, happy, cool, fun, funny, friendly, helpful,
    clean, tasty, fresh, worth, recommended, impressed, satisfied, working, okay, ok, fair, professional]

sentiment:
  lexicon: [lexicon.csv]
  modifiers:
    loan_intensifiers: {words: [very, really, totally, absolutely, extremely, highly], after: 1.4, gap: 0}
