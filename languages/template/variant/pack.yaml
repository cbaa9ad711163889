# A variant of another pack, for a dialect or a domain. It holds only what differs;
# `negframe pack show` prints the whole, with the names of the groups that you can edit.
format: 1
code: $code
name: $code
extends: $parent

# Mappings merge by key. A list replaces the inherited one, unless you edit it like this:
#
# cues:
#   particles: {add: [nope], remove: [without]}
#
# examples:
#   add:
#     - Nope [it works], sadly.

sentiment:
  lexicon: [lexicon.csv]  # adds to the inherited words, and overrides them
  examples:
    # The made-up words here and in lexicon.csv are stand-ins for yours.
    positive: {add: [Splendiferous]}
    negative: {add: [Yucktastic]}
