# A language pack. The English words are stand-ins: put your language's in their place, then run
# `negframe pack check` on this folder. Case and accents do not matter.
format: 1
code: $code
name: $code

# Words and phrases that negate, in groups that you name.
cues:
  particles: [not, no, never, without]
  negative_words: [nothing, nobody]

# Phrases that hold a cue and negate nothing.
not_cues:
  idioms: [no doubt, not only]

# Words that end a scope. Punctuation ends it too.
boundaries:
  nexus: [but, although, because]

# Function words, which the strategies first-term, to-punctuation and decay skip.
stop_words: [the, a, is, was, it, and]

# `pack check` runs these. Put the negated words in [brackets], and leave cues outside them.
# A sentence that starts with [ or holds ": " needs "quotes" round it.
examples:
  - The soup was not [hot] but I liked it.
  - Nobody [helped us], sadly.
  - It is no doubt a good hotel.

sentiment:
  lexicon: [lexicon.csv]  # rows of term,weight, from -3 to 3
  modifiers:
    intensifiers: {words: [very, really], after: 1.5}
    contrast: {words: [but], reach: sentence, before: 0.5, after: 1.5}
  examples:
    positive: [The room was very good.]
    negative: [The room was not good.]

# What `negframe run` shows when it is given no text.
samples:
  - The film was not bad.
  - The room was nice, but the bed was terrible.
