# A user's variant of a bundled pack, which variant.tagger was trained with.
format: 1
extends: en
cues:
  particles: {add: [flunk/v]}
boundaries:
  slang: [tho]
