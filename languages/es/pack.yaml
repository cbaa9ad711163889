format: 1
code: es
name: Spanish
include: [endings.yaml, sentiment.yaml]

text:
  stemmer: spanish
  legacy_encodings: [cp1252]
  abbreviations: [sr, sra, srta, dr, dra, ud, uds, vd, avda, pág, aprox, ej, núm, tel, dpto, vs]

cues:
  particles: [no, sin, ni, nada, nunca, tampoco]

boundaries:
  nexus: [pero, aunque, sino, sin embargo, no obstante, al contrario, a pesar de]

scopes:
  window-4:
    description: Villalba-Osornio et al. (2015), exactly.
    cues: [particles]
    not_cues: [nexus]
    right: 4
    stop_at: [punctuation, nexus]
    second_cue: cancel
    examples:
      - La película no [me aburrió], está divertida.
      - No [había visto] nada tan bueno.
      - No [estuvo romántica] pero me gustó.
