operators:
  hypothetical:
    description: Findings that could come, such as risks, warnings and conditions.
    cues:
      conditions:
        - if|unless
        - in case
        - in the event (of|that)
        - should (<patient>|there|any|symptoms|the|his|her)
        - (<edge>|<sentence_end>) should (<word>)
        - should (<word> <word>? <word>? occur|develop|arise|recur|appear|worsen|persist|return)
      precautions:
        - (~has|have|had|did|they|<determiner>|on|upon|phone|telephone) return|call|come|seek|notify (<seeking_care>* <seeking_care>* for|with ~<errand>)
        - (<start>|to|should|please|or|and|will) contact (<seeking_care> <seeking_care>* for|with ~<errand>)
        - (<start>|to|should|please) go|present (to <seeking_care> <seeking_care>* for|with ~<errand>)
        - (<start>|to|should|please|will) notify|inform|tell|alert (<seeking_care>* of|about any)
        - safety <dash>? netted|netting|net
        - watch|watching|monitor|monitoring|monitored|observe|observed closely|carefully|out? for
        - (~to) look for
        - (advised|told|instructed|taught|need to) look|check for
        - look out for
        - return|strict precautions
        - warning signs
        - side|adverse effects|reactions (discussed|reviewed|explained|include|may|can)
        - (discussed|reviewed|explained|possible|potential|common the?) side|adverse effects|reactions
        - warned|cautioned|counseled|counselled about|of|regarding
        - counseled|counselled|educated|instructed|advised|taught on|about|of|regarding the? signs|symptoms
        - vigilant|lookout for
        - (to|please|should|immediately <adverb>?) report (any)
        - (to|should|will|please) return|call|come|seek (<seeking_care>* when|whenever)
        - as needed|required for
        - prn (~<end>)
        # Its last dot may also end the sentence.
        - p r n (~<end>|<capitalised>|<number>)
        - p r n (~<end>|<number>|<patient>|<determiner> ~<finite>? ~<finite>? <end>|and|or)
        - as needed|required (~<end>|<preposition>|<conjunction>|<symbol> <word>? <end>)
        - may|might|can|could <adverb>|sometimes? cause|develop|experience|lead|worsen|trigger|provoke|precipitate
      risks:
        - risk|risks|chance|chances|danger of|for
        - risks (include|including|included|such)
        - risks (~<end>* <comma>? including)
        - prophylaxis|prophylactic|prevention|precautions|screening|screen|screened|vaccinated|vaccine|vaccination|immunized|protect of|for|against
        - (to|help|helps) prevent|avoid
        - predispose|predisposes|predisposing to
      conditions_above_lines:
        - if|precautions|signs (<patient>? have|has|develop|develops|notice|experience? any? of? the? following? <colon> <line_break>)
        - (return|call|seek|contact|watch|monitor ...) for (any? of? the? following? <colon> <line_break>)
      conditions_above:
        - if|for|precautions|signs (<patient>? have|has|develop|develops|notice|experience? any? of? the? following? <colon> <line_break> <bullet>|<number>)
      # After the finding.
      guarded_against:
        - (<word>) prophylaxis|ppx|prevention|precautions|screening|vaccine|vaccination|risk (~of|for|against|factor|factors)
    not_cues:
      no_conditions:
        - as|even if
        - unclear|uncertain|unsure|unknown|sure|certain|clear|known|know|asked if
        - if (any|anything|so|not|possible|needed|necessary|tolerated <end>)
        - (negative|positive|significant|notable|remarkable|evaluated|admitted|treated) for
    boundaries:
      # What is to be done then.
      consequences:
        - but|however|because|then|please|who|which|given|since|due|despite|after
        - while (on|taking|receiving)
        - (~if|unless|should|and|or|that|case|event|the) <patient> (<modal>|is|was|has|needs)
        - (~if|unless|should|and|or|that|case|event) the (patient <modal>|is|was|has|needs)
        - (~<end>|to|not|or|symptoms|<patient>) call|return|seek|contact|go|take|give|start|consider|notify|stop|will
        - in this|a|the ... patient|man|woman|child (with)
      # What comes with a risk is real.
      risk_settings:
        - (~associated|problems|trouble|difficulty) with
      # A comma before more of the warning.
      warning_commas:
        - ", (~<patient>|<modal>|<finite>|call|return|seek|contact|go|take|give|start|consider|notify|stop|continue|follow|then|please|recommend|plan|increase|repeat|use|obtain|order|the|it|this|and|<end>)"
        - ", (and ~<item_break>|<affirming> ~<item_break>* <item_end>)"
        - ", (the ~<item_break>* <comma>? ~<item_break>* <comma>? or)"
        - ", (develops|has|experiences|feels|notices|becomes)"
        - <opening_bracket> (~<end>* <comma>? ~<end>* <closing_bracket>)
        - (<opening_bracket> ~<end>|if|unless|prn|as ~<end>* <comma>? ~<end>*) <closing_bracket>
        - (precautions|signs|following|if|for|including|include|as|of) <colon>
    stop_at: [punctuation, consequences]
    pass_over: [warning_commas]
    rules:
      risks: {stop_at: [punctuation, consequences, risk_settings, next_verb], pass_over: [closed_lists, open_lists]}
      conditions_above_lines: {stop_at: [sentence_end], pass_over: [item_lines], second_cue: restart}
      conditions_above: {stop_at: [line_break], pass_over: [bullets], second_cue: restart}
      guarded_against: {left: 2, right: 0, left_stop_at: [punctuation, note_turns, joins, name_start], pass_over: [], second_cue: nest}
    examples:
      - Return to clinic if [the rash spreads, a fever develops or she vomits].
      - If [he has chest pain], he should call an ambulance.
      - If [the patient has fever, the shakes or a rash], the patient should call.
      - Should [bleeding occur], stop the aspirin for his angina.
      - Watch for [redness, swelling and discharge].
      - Ondansetron as needed for [nausea].
      - Ibuprofen p.r.n. [headache].
      - Call [the surgeon or go to the hospital for bleeding or fever].
      - Please tell [your doctor of any bruising].
      - Return if [there is a cough with blood].
      - Stop it should [a rash appear].
      - At risk of [delirium] with his dementia.
      - At risk of [falls] given her neuropathy.
      - Reviewed side effects [such as rash and nausea].
      - Heparin to prevent [thrombosis].
      - Has cellulitis; [DVT] prophylaxis started.
      - "Call us if:\n- [fever]\n- [new weakness]\nThe wound is infected."
      - It felt as if her chest was tight.
      - "Return if:\n[fever]\n[new weakness]\n\nWound infection"
      - Educated on the signs [of hypoglycemia].
      - She returned with a cough.
      - He has come to the hospital for chest pain.
      - Close contact with tuberculosis.
