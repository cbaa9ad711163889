operators:
  uncertain:
    description: Findings that are suspected, likely, unlikely or still to be ruled out.
    cues:
      suspicions:
        - possible|possibly|probable|probably|presumed|presumably|presumptive|questionable|questionably|equivocal|perhaps|maybe|query|poss|prob|susp|suspect|suspects|suspecting
        - likely|unlikely|suspected|doubtful|doubt|favor|favors|favour|favours|favoring|favouring (~<end>)
        - (~in|of|since|on|last|<number>) may|might (~<number>|take|use|return|resume|continue|shower|need|cause|develop|experience|go|worsen|trigger|provoke|precipitate|initially|sometimes)
        - could (<adverb>? be|represent|reflect|indicate|suggest|have|explain|correspond)
        - suspicion|concern|concerns|concerning|suspicious|worrisome|worrying|suggestive|suggestion|question|possibility|impression of|for|that
        - concerned|worried about|for|that
        - suggest|suggests|suggesting|suggested (~<end>|to|by)
        - consistent|compatible with
        - c / w
        - in keeping with
        - thought|felt|believed|presumed|appears|appear|appeared|seems|seem|seemed to be|have|represent|reflect
        - (i|we) think|believe|wonder
        - unclear|uncertain|unsure|unknown if|whether
        - not sure|certain|clear|known if|whether
        - rule out (~<end>)
        - rule (~out|<end> ~<end>? ~<end>? ~<end>? out)
        - r / o
        - (to) exclude
        - <not>|unable|difficult|impossible able|possible? to? <adverb>? exclude
        - <not>|unable|difficult|impossible able|possible? to? <adverb>? rule out
        - (~<negator>) evaluate|evaluated|assess|assessed for
        - (~<relative>|<patient>|advised|told|instructed|taught|need to) look|check|test for
        - (will) check|test for
        - (<start>|<dash>) <question_mark> (<word>)
        - (with|of|for|to|has|and) <question_mark> (<word>)
        - (<start> <question_mark> <word> <word>?) <question_mark> (<word>)
        - correlate|correlation clinically? for
        - can be seen in|with
        - most often|commonly (due|caused|related|seen|represents|represent|reflects|reflect)
      differentials:
        - differential|differentials diagnosis|diagnoses? includes|include|included|is|are|of
        - differential|differentials (<colon>)
        - differential diagnosis|diagnoses (<colon>)
        - ddx
      differentials_above:
        - differential|differentials|ddx|includes|suspected|possible (diagnosis|diagnoses? <colon> <line_break> <bullet>|<number>)
        - differential diagnosis|diagnoses (<colon>? <line_break> <bullet>|<number>)
        - differential diagnosis|diagnoses? includes|include (<colon>? <line_break> <bullet>|<number>)
        - rule out (<colon> <line_break> <bullet>|<number>)
      alternatives: [versus|vs]
      # A doubt after its finding.
      doubted:
        - <not> <adverb>? be|been? <adverb>? ruled out (~for)
        - <not> <adverb>? be|been? <adverb>? excluded
        - (to|should|must|will) be <adverb>? ruled out
        - (to|should|must|will) be <adverb>? excluded|considered
        - being ruled out (~for)
        - (~<start>|as|if|when|where) possible|probable|likely|unlikely|suspected|doubtful|questionable|presumed|equivocal|indeterminate|uncertain|unconfirmed|favored|favoured|considered (<end>|<conjunction>|given|at|on|in|based|here)
        - (<colon>|<dash>|<opening_bracket>) possible|probable|likely|unlikely|suspected|doubtful|equivocal (<end>)
        - (<be> a|another|still) possibility|consideration|concern (<end>|<conjunction>|given)
        - (in|on) the differential
        - may|might|could (<adverb>? be present|developing|responsible)
        - thought|felt|believed|considered|seems|seemed|appears|appeared to be <adverb>|less|more|most|very? likely|unlikely (<end>|<conjunction>|given|at|based)
        - may|might|could|can (also? have|give this|a similar? appearance)
      queried:
        - (~<question_mark> ~<end>|with|of|for|to|has|and) <question_mark> (~<answer>|n|y)
        - (<word>|<opening_bracket>) <question_mark> (<end>)
    not_cues:
      # Under a negation these only say what is absent.
      denied_signs:
        - (no|not|without|nothing|nor ~<end>|but|<finite>*) suggest|suggests|suggesting|suspected
        - (no|not|without|nothing|nor ~<end>|but|<finite>*) suspicion|concern|concerns|concerning|suspicious|worrisome|suggestive|suggestion|consistent|compatible of|for|with|that
        - (no|not|without|nothing|nor ~<end>|but* <seen> to) suggest
        - (as <word> as|if|when|whenever) possible
    boundaries:
      # What the doubt takes for granted.
      grounds:
        - but|however|although|though|whereas|while|despite|because|since|given|who|which|after|following|so|therefore
        - in the? setting|context|view|light of
        - in this|a|the ... patient|man|woman|child (with)
        - based on
        - as a|the? <word>? cause|source|etiology|reason
        - (~associated|consistent|compatible|infection|infected) with
        - for|from|of (his|her|their)
        - (<word>) will|started|treated|admitted|presents|presented|was|were
      alternative_commas:
        - ", (or|versus|vs)"
        - ", (~<item_break>|<affirming> ~<item_break>? ~<item_break>? <comma>? ~<item_break>? ~<item_break>? <comma>? or|versus|vs)"
        - (~<item_break>|<finite>) and (~<item_break>|<affirming>|<preposition> ~<item_break>? ~<item_break>? <end>)
      doubt_marks:
        - <colon>|<dash>|<opening_bracket> (possible|probable|likely|unlikely|suspected|doubtful|equivocal|<question_mark>)
      heading_colon:
        - (diagnosis|diagnoses|differential|differentials|ddx|out|o|includes|of|for) <colon>
    stop_at: [punctuation, grounds, joins]
    left_stop_at: [punctuation, note_turns, name_start, joins]
    pass_over: [alternative_commas, heading_colon]
    examples:
      - Possible [pneumonia], known asthma.
      - Fever, likely [due to cellulitis].
      - The opacity may [represent atelectasis, scarring or infection].
      - Suspected [embolism] in a patient with lung cancer.
      - "[Pneumonia] cannot be ruled out."
      - Cannot exclude [a small fracture].
      - Chest pain, r/o [infarction].
      - Admitted to rule [sepsis out].
      - Has a cough but [tuberculosis is] unlikely.
      - Swelling, [gout] vs [cellulitis].
      - "Differential diagnosis: [migraine, sinusitis, arteritis]."
      - "Differential:\n- [migraine]\n- [sinusitis]\nShe has asthma."
      - Fall, ?[syncope]
      - Ultrasound to look for [gallstones].
      - "[Appendicitis]?"
      - "[Endocarditis]: unlikely."
      - "?[gout] ?[cellulitis]"
      - Cough with ?[pneumonia]
      - "[Lymphoma is] thought to be less likely."
      - Smoker? No.
      - No findings to suggest abscess.
      - No fluid is seen to suggest abscess.
      - "Differential:\n[migraine]\n[sinusitis]\n\nAsthma"
      - Sepsis was ruled out.

scopes:
  clause:
    operators:
      uncertain:
        cues: [suspicions, differentials, differentials_above, alternatives, doubted, queried]
        rules:
          differentials: {stop_at: [sentence_end, semicolon, grounds], pass_over: [item_lines]}
          differentials_above: {stop_at: [line_break], pass_over: [bullets]}
          alternatives: {left: 3, pass_over: [], second_cue: nest}
          doubted: {left: 8, right: 0, pass_over: [doubt_marks], second_cue: restart}
          queried: {left: 4, right: 0, pass_over: [doubt_marks], second_cue: restart}
