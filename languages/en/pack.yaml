format: 1
code: en
name: English
include: [endings.yaml, sentiment.yaml]
text: {stemmer: english, legacy_encodings: [cp1252]}
cues:
  particles: [not, no, never, nothing, nobody, none, neither, nor, without, hardly, cannot, can't, don't, doesn't, didn't, isn't, wasn't, aren't, weren't, won't, wouldn't, couldn't, shouldn't, haven't, hasn't, hadn't, ain't]
boundaries:
  nexus: [but, although, though, however, because]
