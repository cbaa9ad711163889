# No language: `negframe prepare` runs this pack's samples, which reach every kernel.
format: 1
text: {unspaced: [Han], after_ordinals: [may], line_layout: true}
word_parts: {prefixes: [un]}
cues: {particles: [not, un+]}
operators:
  hypothetical: {cues: {conditions: [if]}, praise: 0}
sentiment:
  modifiers:
    praise: {words: [good], alone: 2}
    blame: {words: [bad], alone: -2}
topics:
  room: {terms: [room]}
aspects:
  links:
    noun: {side: right}
samples: ["A good room &amp; 好 on 3. May #GoodRoom", "If it is ungood,\nit is not good, a bad room."]
