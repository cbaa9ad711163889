# The linguist's scope: the negated clause with its subject and its complements.
words:
  pronoun: [yo, tú, él, ella, ello, usted, nosotros, nosotras, vosotros, ellos, ellas, eso, esto, aquello, éste, ésta]
  finite_verb: [es, son, era, eran, fue, fueron, será, sería, están, estaba, estuvo, resulta, parece, hay, he, ha, han,
    hemos, había, tiene, tienen, tengo, tenía, hace, va, van, voy, puede, puedo, sigue, creo, digo, dice, dicen,
    prefiero, recomiendo, -aba, -aban, -aron, -ieron, -amos, -emos, -imos, -ó]
  not_finite: [<infinitive>, <preposition>, <punctuation>, <edge>, <conjunction>, muy, tan, más, demasiado]
  subject_break: [<conjunction>, <subordinator>, <finite_verb>, <negator>, me, te, se, nos, os, le, les]

cues:
  without_noun:
    - sin (~que|<infinitive>|apenas|siquiera|ni)
  # A negated verb after its subject, or after a complement moved to the front.
  after_subject:
    - (<start>|<conjunction>|<subordinator> <determiner>|<pronoun> ~<subject_break>* ~<subject_break>*) no|nunca|tampoco|jamás|apenas (~<not_finite>)
    - (<start>|<conjunction>|<subordinator> a|al ~<subject_break>*) no|nunca|tampoco|jamás (~<not_finite>)
    - (<pronoun>) no|nunca|tampoco|jamás (~<not_finite>)
  # In a relative clause, the pronoun and its antecedent.
  in_relative:
    - (<determiner>|lo ~<subject_break>? que|quien|quienes|cual) no|nunca|tampoco|jamás (~<not_finite>)

boundaries:
  # Comparisons, places and alternatives that are added to the clause.
  adjuncts:
    - (~tan|ser/v|saber/v|<negator>) como (<clitic>|<finite_verb>|en|otros|otras|yo|ya|si)
    - (~saber/v|<preposition>|haber/v|tener/v) donde|dónde
    - o (<clitic>|el|si|que|bien|sea|al)
    - a el? igual que
    - la verdad (<end>)
  # A second verb, after a relative clause: "lo que no entiendo es el final".
  main_verb:
    - (que|quien <word>? no <clitic>? <clitic>? ~<lead_in> ~<lead_in>* ~<lead_in>*) es|son|era|fue
  # Where a subject begins, and where a phrase with "sin" and a noun ends.
  phrase_edge:
    - que|si|como|donde|quien|<finite_verb>

scopes:
  full-clause:
    description: The whole negated clause, subject included.
    cues: [particles, negative_words, chat_spellings, without_noun, after_subject, in_relative]
    not_cues: [nexus, idioms, homographs, connectives]
    stop_at: [punctuation, emoji, nexus, coordinators, connectives, adjuncts, main_verb]
    pass_over: [lists, asides]
    rules:
      without_noun:
        stop_at: [punctuation, emoji, nexus, coordinators, connectives, phrase_edge]
      after_subject:
        left: 10
        left_stop_at: [punctuation, emoji, nexus, coordinators, connectives, phrase_edge]
        second_cue: restart
      in_relative: {left: 3, second_cue: restart}
    examples:
      - "[El ascensor del hotel] no [funcionaba], así que subimos a pie."
      - Dicen que [la batería] nunca [dura un día entero].
      - Lo compré para no [gastar tanto].
      - Es [un libro que] no [engancha].
      - "[Lo que] no [entiendo] es el final."
      - Los cuartos sin [ventana] son más baratos.
      - "[Yo] tampoco [lo aguanto] como hace ella."
