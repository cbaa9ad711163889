# What Croatian and Bosnian both add to Serbian, whose grammar of negation they share.
# The underscore in the folder's name keeps it out of the list of languages.
format: 1
extends: sr
include: [page.yaml]
credits:
  add:
    - Extends the Serbian pack. Its own cues, examples and model-labelled lexicon were written for negframe.

text:
  classla: hr  # classla has no Bosnian; its Croatian models know the ijekavian forms
  abbreviations: {add: [gosp, sl]}

words:
  verb: {add: [trebam, trebaju, kuha, kuhaju, funkcionira, šteka]}
  affirming: {add: [fakat, zbilja, također]}
  quality: {add: [okusa]}
  trouble: {add: [frke]}

cues:
  negative_words: {add: [nijedanput]}
  fused: {add: [nefunkcionira]}
  lacking:
    add:
      - prestati/v|prestajati/v|odbiti/v|odbijati/v (<clitic>* -at|-it|-jet|ići|doći|izaći)

boundaries:
  nexus: {add: [budući da, s obzirom]}

stop_words: {add: [no, također, njezin/decl]}

sentiment:
  lexicon: [lexicon.csv]
  modifiers:
    contrast:
      words:
        add:
          - (<start>) no

labels: {miješano: 0}

columns:
  label: {add: [zvjezdice]}

topics:
  overall: {name: Opći utisak}
  price: {name: Cijena}
