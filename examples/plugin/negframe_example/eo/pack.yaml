format: 1
name: Esperanto

endings:
  adj: {a: a aj an ajn e}
  v: {i: i as is os us u}

cues:
  particles: [ne, nek, sen, neniam, neniu, nenio]
not_cues:
  idioms: [ne nur, sen dubo]
boundaries:
  nexus: [sed, ĉar, kvankam]

examples:
  - La ĉambro ne [estis granda] sed ĝi estis pura.
  - Ĝi estas sen dubo bona.

sentiment:
  lexicon: [lexicon.csv]
  examples:
    positive: [La ĉambroj estis puraj.]
    negative: [Mi ne ŝatis la supon.]

samples: [La filmo ne estis malbona.]
