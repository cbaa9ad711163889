# Uncertainty as BioScope marks it: from the cue to the end of its sentence or clause, and the subject too
# where the verb is passive or raises it. Negation is as in `en`.
operators:
  uncertain:
    cues:
      hedging_verbs:
        - suggest/v|suggestive|suggestion|imply/v|speculate/v|hypothesize/v|hypothesise/v|postulate/v|propose/v|suspect/v|believe|presume|assume|think
        - indicate/v that
        - indicate|indicates|indicating (a|an|the)
        - raise/v the? <word>? possibility|question|hypothesis
        - possibility|hypothesis|notion|assumption (that|of)
        - whether
        - (determine|examine|test|investigate|see|assess|ask|asked|examined|tested|investigated|determined) if
        - may|might|should|would
        - (~<negator>) could (~not)
        - (to) rule out
      hedging_words:
        - possible|potential|putative|probable|presumed|presumptive|apparent|hypothetical|questionable (~<end>|<preposition>|<conjunction>)
      hedging_adverbs:
        - possibly|probably|presumably|perhaps|apparently|potentially|likely|seemingly|conceivably
        - possible|probable|conceivable|plausible|unlikely (that)
      hedged_subjects:
        - may|might|could|would|should (<adverb>|not? be -ed|seen|shown|found|due|known|driven|bound|taken|made)
        - (~it) appear|appears|appeared|seem|seems|seemed (<adverb>|not? to)
        - (<be> <adverb>|not|more|most|less?) likely|unlikely|thought|believed|presumed|proposed|postulated|suggested|hypothesized|suspected|assumed|considered|predicted|supposed (to)
        - (~<start>) cannot be excluded|ruled
      open_questions:
        - (<be> <adverb>?) unclear|unknown|uncertain (<end>)
        - (<be> <adverb>?) not <adverb>|well? known|clear|understood (<end>)
      impersonal_hedges:
        - (it) appears|appeared|seems|seemed
      either_or: [either (~<end>* ~<end>* or)]
    boundaries:
      hedge_ends:
        - <comma> (but|whereas|while|although|though|we|since|because|however|thus|suggesting|indicating|as|whilst)
        - <comma> (and <patient>|this|these|the|it|thus|therefore)
        - but|whereas|although|because
        - and (we|suggest|suggests|indicate|provide|provides|demonstrate|show|support)
      phrase_ends:
        - <finite>|and|that|which|in|on|by
      subject_start:
        - that|whether|but|whereas|although|while|because|if|since|when
        - and (<auxiliary>|<adverb>|appears|appear|seems)
        - (<comma>) and
      asking_commas:
        - (whether|if ~<comma>* ~<comma>* ~<comma>* ~<comma>*) <comma> (<word> <word>? <word>? <word>? <word>? was|were)

scopes:
  full-clause:
    operators:
      uncertain:
        cues: [hedging_verbs, hedging_words, hedging_adverbs, hedged_subjects, open_questions, impersonal_hedges,
          either_or]
        not_cues: []
        stop_at: [sentence_end, semicolon, hedge_ends, asking_commas]
        left_stop_at: [sentence_end, semicolon, colon, comma, subject_start]
        pass_over: []
        rules:
          hedging_words: {stop_at: [punctuation, phrase_ends]}
          hedging_adverbs: {stop_at: [sentence_end, semicolon, comma, hedge_ends]}
          hedged_subjects: {left: all}
          open_questions: {left: all, right: 0}
          either_or: {stop_at: [sentence_end, semicolon, comma]}
        examples:
          - These data suggest [that the drug slows growth, even in old mice].
          - To learn whether [the gene is needed], we silenced it.
          - To learn whether [the gene is needed], cells were starved.
          - Thus, [the receptor] appears [to bind zinc].
          - We found that [the loss] may [be caused by heat], but gave no proof.
          - A putative [binding site] was found.
          - It acts early, probably [through calcium].
          - "[Its role is] unclear."
          - It seems [that both act].
          - It binds either [zinc or iron].
