# Scopes as clinical corpora mark them: the finding without the subject, and treatments that were stopped.
cues:
  withdrawal:
    - retirar/v|suspender/v|desestimar/v|rechazar/v|suprimir/v|quitar
    - se le? ha|han? retirar/v|suspender/v|desestimar/v
    - retirada|suspensión de|del
  inability:
    - falta|incapaz|imposibilidad|incapacidad|imposible|imposibles de|para
    - impide|impiden|impedía
  # A finding before the verb that ends it: "dolor que cede con reposo".
  relieved:
    - (que) cede|ceden|cedió|cedieron|desaparece|desaparecen|desapareció
    - (que) ha|han cedido|desaparecido
  prefixed:
    - inespecífico/adj|desorientado/adj|desorientación|inconsciente/adj|arrítmico/adj

not_cues:
  hedges:
    - sin (claro/adj|aparente/adj)
    - sin|no (<word> de? claro/adj|aparente/adj)
    - no (<clitic>? parecer/v|creer/v|claro/adj|impresiona)
  # These go on with a negation, and lie inside its scope.
  continuations:
    - (no|sin|niega|tampoco|ni|nunca|descarta|descartado|ausencia <word>|<comma>* <word>|<comma>* <word>|<comma>*) ni|ningún|ninguna|ninguno|nada|apenas

boundaries:
  dates:
    - el|los (próximo? día|días|<number>|lunes|martes|miércoles|jueves|viernes|sábado|domingo)
    - (~la|esta|de) mañana
    - en la actualidad
    - al alta
    - a fecha
    - por parte
    - en su (ambulatorio|centro)

scopes:
  full-clause:
    description: The negated finding, test or treatment.
    cues: [particles, negative_words, denial, negative_result, listed_result, privatives, resolved, withdrawal,
      inability, relieved, prefixed]
    not_cues: [nexus, idioms, homographs, connectives, doubts, named_findings, hedges, continuations]
    stop_at: [punctuation, nexus, coordinators, connectives, narrative, dates]
    pass_over: [closed_lists]
    second_cue: restart
    rules:
      denial: {pass_over: [closed_lists, open_lists]}
      negative_result: {left: 8, right: 0, left_stop_at: [punctuation, nexus, connectives, test_edge]}
      listed_result: {left: 5, right: 0, left_stop_at: [punctuation, test_edge], pass_over: [colon, bracket]}
      privatives: {right: 0}
      prefixed: {right: 0, second_cue: nest}
      relieved: {left: 6, left_stop_at: [punctuation, nexus, connectives, test_edge]}
    examples:
      - El paciente no [presenta fiebre, tos ni disnea].
      - Niega [tabaco y alcohol].
      - Se retira [el drenaje] el día 4.
      - Incapacidad para [tragar].
      - Acude con [cefalea que] cede [con analgesia].
      - Mareo inespecífico sin clara causa.
