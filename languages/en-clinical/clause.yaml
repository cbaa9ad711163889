# The default strategy: the findings that a note denies. Its examples are in examples.yaml.
cues:
  # Cues before a list of findings, which needs no closing "or".
  denial:
    - no|neither|nor|without|nil|sans
    - w / o
    - deny/v
    - (~gram|<colon>|<dash>) negative|neg for
    - (<colon>|<dash>) negative|neg for
    - <dash> ve for
    - (test/v) negative to
    - unremarkable|unrevealing for
    - absence|free|devoid|clear of
    - free from
    - (<start>|with|and) absent (~<end>|<preposition>|<conjunction>)
    - (<edge>|<sentence_end>) negative|neg|negatives|denied <colon>
    - pertinent negative|negatives
  # Cues before a verb or a single finding.
  verbal_denial:
    - no longer
    - fail/v|failure (to show|reveal|demonstrate|identify|detect|find|confirm|disclose|grow)
    - lack/v (~<end>|<conjunction>|of)
    - (~<be>|get|got|<modal>|to|<not>|yet|<adverb>) ruled out (~<end>|<preposition>|<conjunction>)
    - (<patient>|has|have|had <adverb>?) ruled out (~<end>|<preposition>|<conjunction>)
    - ruled him|her|them? out for
    - rules out (~<end>)
    - ruling out (~<end>)
    - ruled|rules (~out|in|<end> ~<end>? ~<end>? ~<end>? out)
    - (~<be>|<not>|<adverb>|<start>) excludes|excluded (~<end>|<preposition>|<conjunction>)
    - (complete|full|total|interval|spontaneous|subsequent|with|and|showed|shows|<start>) resolution|disappearance of
    - (<start>|with|and|a|an|had|has|showed) negative|neg (~<end>|<preposition>|<conjunction>|pressure|predictive|inotropic|feedback|balance|fluid|symptoms|t|thoughts|result|results)
    - (<start>|with|and) resolved (~<end>|<preposition>|<conjunction>|<adverb>)
    - declined|declines|refused|refuses (~<end>|<preposition>|<conjunction>|<adverb>)
    - rather than
    - instead of
  # Only the next word is denied: "did not relieve the pain" takes the pain for granted.
  next_word:
    - <not>|never|without (<change_verb>)
    - without (difficulty|incident|success|benefit|effect|aura|complication|complications)
    - without (contrast ~enhancement|extravasation|leak)
    - unable|inability|refusal to (~<end>|rule|exclude|<adverb>)
    - non (~hodgkin|hodgkin's|small|st|q|insulin|alcoholic|steroidal|specific|<end>)
    - <not> (recall|remember the|his|her)
  two_words:
    - <not>|never (<adverb>|been|be|much|well|to <change_verb>)
  bound_prefixes: [a+, an+, non+, un+]
  # A result after its finding or test.
  result:
    - (~gram|<start>|<dash>|with|and|a|an|had|has|showed|false|coagulase|triple|rh|<not>|o|b|ab) negative|neg|absent|undetectable|nonreactive (<end>|<preposition>|<conjunction>|<adverb>|x|x2|x3|twice|today)
    - (<word>) ve (<end>)
    - (<word>) <dash> ve (<end>)
    - (<be> <adverb>?) ruled out (~for)
    - (<word>) ruled out (<end>|by|on|with|after|in|at|<conjunction>)
    - (<be> <adverb>?) excluded (~from)
    - (<word>) excluded|denied (<end>)
    - (<be> <adverb>?) denied
    - (~<start>|with|and|<patient>) <gone> (<end>|<preposition>|<conjunction>|<adverb>|without|overnight|today|yesterday)
    - (~<start>|<patient>|<not> has|have|had <adverb>?) cleared|settled|stopped (<end>|up|by|after|with|since|<adverb>)
    - (~<start>|<patient>|never) went away
    - (~<not>|never) gone away
  unseen:
    - (~<start>|<patient>|<auxiliary>|<adverb>|but|and) not (<adverb>|be|been? <seen> <end>|<preposition>|<conjunction>|today)
    - (~<patient>|who <copula>|has|have|had|could|can <adverb>?) not (<adverb>|be|been? <seen> ~to|any|<determiner>|with|that)
    - (~<patient>|who) isn't|aren't|wasn't|weren't (<adverb>? <seen> ~to)
    - (~<patient>|who <copula>?) no longer (<seen>)
    - (did|has|have|had) not (recur|recurred|occur|occurred|develop|developed|return|returned <end>|since|after|during)
    - (~<start>|<patient>|<auxiliary>|<adverb>|but|and) not (<done> <end>|<preposition>|<conjunction>|due)
    - (~<patient>|who|it <copula>|has|have|had|could <adverb>?) not (<adverb>|be|been? <done> <end>|<preposition>|<conjunction>|due)
    - (~<patient>|who|it <copula>|has|have|had|could|can <adverb>?) not be|been (<adverb>? <seen>|<done> <end>|in|on|at|by|during|<conjunction>|due)
  # The same after several: "Fever, chills and nausea are denied."
  results:
    - (are|were|all|both <adverb>?) negative|neg|absent|undetectable|denied|excluded|resolved (<end>|<preposition>|<conjunction>|<adverb>)
    - (have <adverb>? been? <adverb>?) resolved|excluded|disappeared|subsided (<end>|<preposition>|<conjunction>|<adverb>)
    - (are|were <adverb>?) ruled out
    - (have been <adverb>?) ruled out
    - (are|were) not (<adverb>? <seen> ~to)
    - (are|were) not (<adverb>? <done> <end>|<preposition>|<conjunction>|due)
  free:
    - (~<start>|<be>|<determiner>|<conjunction>|<preposition>|<adverb>|some|small|trace|large|shows|showed|<negator>) free (<end>|<conjunction>|<adverb>|for|at|on|in|after|with|over|during|throughout|without|off|today|overnight|<number>|interval|period|survival|status)
  # A form's answer: "Fever: no", "Cough (-)".
  form_answer:
    - (<colon>|<dash>|<question_mark>|=) no|none|nil|never|denies|denied|negative|neg|absent|resolved|undetectable|nonreactive (<end>)
    - (<colon>|<dash>) no|none|nil|not known|reported|noted|seen|detected|identified|present|found (<end>)
    - (<colon>|<dash>) ruled out (<end>)
    - (<colon>|<dash>|<question_mark>) no|none|nil|denies|negative|absent (<word> <word>? <word>? <colon>|<question_mark> <answer>)
    - (<colon> <answer> <word> <word>? <word>? <colon>) no|none|nil|denies|negative|absent (<word> <word>? <colon>)
    - (<colon>) n|<minus> (<edge>|<comma>|<semicolon>|<full_stop>|<line_break>)
    - (<word>) <minus> (<comma>|<semicolon>)
    - (+|<minus> <comma> <word> <word>? <word>?) <minus> (<edge>|<full_stop>|<line_break>)
    # In the next column of a table, or on the next line.
    - (<edge>|<line_break> <word>? <word>? <word>? ~<end>|<finite>|<patient>|<auxiliary>|<preposition>|<conjunction>|there|otherwise) no|none|nil|denies|denied (<line_break>|<edge>)
    - (<word> <symbol>) no|none|nil|denies|denied (<symbol> <line_break>|<edge>)
    - (<colon>|<question_mark>) <line_break> no|none|nil|denies|denied (<line_break>|<edge>|<full_stop>)
    - (<word>) <ellipsis> no|none|nil|denies|denied (<line_break>|<edge>)
    # The box beside "no" is the one that is ticked.
    - <opening_bracket> <closing_bracket> yes <opening_bracket> <tick> <closing_bracket> no
    - <empty_box> yes <tick> no
    - (<word>|<colon>) <opening_bracket> <minus>|no|neg|negative|denied|denies|absent|resolved <closing_bracket>
    - (<word>|<colon>) <opening_bracket> <dash> ve <closing_bracket>
  # A sign before its finding: "(-) fever", "+cough, -fever".
  minus_sign:
    - (<edge>|<sentence_end>|<comma>|<semicolon>|<colon>|<bullet>) <opening_bracket> <minus> <closing_bracket> (<word> ~<colon>)
    - (<edge>|<sentence_end>|<comma>|<colon> <opening_bracket> +|<minus> <closing_bracket> <word> <word>? <word>?) <opening_bracket> <minus> <closing_bracket> (<word>)
    - (+ <word> <word>? <word>? <comma>) <minus> (<word>)
    - (<comma>|<colon>) <minus> (<word> <word>? <word>? <comma> +|<minus> <word>)
    - (<minus> <word> <word>? <word>? <comma>) <minus> (<word>)
    - (<edge>|<line_break>|<word>|<colon>|<bullet>) <opening_bracket> <closing_bracket> (~yes|no|<end> <word>? <word>? <line_break>|<edge>|<opening_bracket>)
    - <empty_box> (~yes|no|<end> <word>? <word>? <line_break>|<edge>|<empty_box>|<tick>)
  # A cue above its list: bulleted lines, or a finding a line.
  above_lines:
    - deny/v|no|negative|negatives|absent|without (for|of|any|the? following? <colon> <line_break>)
    - no history|evidence|signs|symptoms|complaints of (<colon> <line_break>)
    - negative for (<colon> <line_break>)
    - pertinent negatives (<colon> <line_break>)
  above_bullets:
    - deny/v|no|negative|negatives|absent|without (for|of|any|the? following? <colon> <line_break> <bullet>|<number>)
    - (~<colon>|<dash>) denies|denied (<line_break> <bullet>)
    - no history|evidence|signs|symptoms|complaints of (<colon>? <line_break> <bullet>|<number>)
    - negative for (<colon>? <line_break> <bullet>|<number>)
    - pertinent negatives (<colon>? <line_break> <bullet>|<number>)

not_cues:
  # What is still in doubt is not negated.
  doubts:
    - <not> <adverb>|be|been|able|possible? <adverb>|be|been|to? <adverb>? rule|ruled|exclude|excluded
    - <not> (<adverb>? sure|certain|clear|known if|whether)
    - (<copula>|it's) not (<adverb>? sure|certain|clear)
    - <not> know (if|whether)
    - without excluding|ruling
    - <not> deny
  # Other uses of the same words.
  plain_uses:
    - <not> only|just|necessarily
    - not without|negative|absent|uncommon
    - no doubt
    - no (. <number>)
    - with or|and without
    - with and / or without
    - whether or not
    - if not (<end>)
    - nil by mouth
    - nothing by mouth
    - not otherwise specified
    - do not hesitate
    - gram negative
    - non hodgkin|hodgkin's
    - (<not>|never <adverb>|been? <adverb>?) <gone>
    - partially|partly|nearly|almost|mostly|largely|incompletely completely? <gone>
    - partial|near|incomplete|nearly|almost complete? resolution
    - (if|until|once|unless ... <adverb>?) resolved|negative|gone|excluded
    - (to|should|must|will|may be <adverb>?) excluded|ruled
    - (<be>) being ruled|excluded
    # An answer that is not ticked.
    - (<opening_bracket> <closing_bracket>) no
    - (<empty_box>) no
    - (<not>|never <adverb>?) gone away

boundaries:
  # The note turns to something else, or to a cause or setting that it takes for granted.
  note_turns:
    - but|however|although|though|whereas|while|whilst|despite|except|excepting|besides|because|since|until|unless|nevertheless|who|whose|which|where|when|after|following|during|before|hence|therefore|thus|so|given|beyond|upon|if|whenever
    - (~<negator>|as) yet
    - apart|aside from
    - other than
    - in spite of
    - with the exception
    - (~<negator>|be) due|secondary|owing|attributable|related to
    - prior to
    - (<not> ...) to reduce|avoid|prevent|minimize|minimise|limit
    - to explain|account
    - in the? setting|context|view|light of
    - in this|a|the ... patient|man|woman|child (with)
    - as a|the? <word>? cause|source|etiology|result|reason
    - (~associated|present|presented|presenting|consistent|compatible|diagnosed|keeping|problem|problems|trouble|difficulty|difficulties|issues|contact|contacts|interfere|treated|relative|relatives|members|one|anyone) with
    - for|from|of|about|to (his|her|their)
    - (relieved|improved|helped|controlled|explained) by
    - positive|+|yes
    - at|in|near|around the? site|area|region|level of
    - (without <word>) the|his|her
    - (take/v|using|on anything|any? medication|medications|meds|anything) for
    - (<word>) complaining|presenting|admitted|referred|brought|endorsing
  # A second verb, with no mark before it.
  next_verb:
    - (~<negator>|<adverb>|<auxiliary>|<patient>|to|been|having|that|there|longer|denies|denied) <finite> (~<seen>|been|<adverb>)
    - (~<negator>|<adverb>|that) <copula> (<seen> to|with|for ~suggest|indicate)
  joins: [and|&]
  # "No change in the effusion" denies the change alone.
  unchanged:
    - (<change_noun>) in|of|for|to|from (~<function>|<end>)
    - (<change_noun>) regarding|concerning
    - (improvement|relief|resolution|response|cause|explanation) in|of|for|to
    # Nor does a denial of something in a lesion deny the lesion.
    - in|within|around|from|along|near the (<word>? <word>? <lesion> <end>|<conjunction>|<preposition>|itself|site)
  # Commas of a list that "or" closes, however long.
  closed_lists:
    - ", (or|nor ~<patient>)"
    - ", (including|such|namely|specifically)"
    - ", (~<item_break>|with|<affirming> ~<item_break>* <comma>? ~<item_break>* <comma>? ~<item_break>* <comma>? ~<item_break>* <comma>? ~<item_break>* or|nor)"
    - ", (a|an|the|known|mild|moderate|small|persistent|ongoing|residual ~<item_break>|<affirmed> ~<item_break>? <comma>? ~<item_break>? ~<item_break>? <comma>? or|nor)"
  # Commas and "and" before one more bare item.
  open_lists:
    - ",|and|& (~<item_break>|<affirming>|<preposition>|and ~<item_break>|<affirmed>* <item_end>)"
    - ",|and|& (~<item_break>|<affirming>|<preposition>|and ~<item_break>|<affirmed>* <opening_bracket> ~+|positive|pos)"
    - ", (and|& ~<item_break>|<affirming>|<preposition> ~<item_break>|<affirmed>* <item_end>)"
    - (<comma> <word> <word>?) , (~<item_break>|<affirming> ~<item_break>? noted|seen)
  # Marks that leave a phrase open: a colon or a wrapped line after a word that awaits more, and a gloss in brackets.
  open_ends:
    - (denies|denied|deny|of|for|following|including|include|includes|any|as) <colon>
    - (of|for|including|include|includes|any|as <colon>) <line_break> (<word>)
    - (of|for|or|nor|no|any|without|denies|denied|<not>|the|a|with|and|<comma>) <line_break> (<word>)
    - <opening_bracket> (~<affirming>|<item_break> ~<item_break>? ~<item_break>? <closing_bracket>)
    - (<opening_bracket> ~<affirming>|<item_break> ~<item_break>? ~<item_break>?) <closing_bracket> (<comma>|or|and|nor)
    - (c|e|h|s|staph|strep) <full_stop> (diff|difficile|coli|pylori|aureus|pneumoniae|influenzae)
    # Two adjectives of one noun.
    - (-ical|-ial|-nal|-ral|-ary|-ic|-ular|-ous|left|right|upper|acute) and (-ical|-ial|-nal|-ral|-ary|-ic|-ous|family|left|right|lower ~<end>|<finite>|<preposition> ~<finite>|<affirmed>)
  bullets:
    - <line_break> <bullet> (~<section>|<patient>|<end>)
    - <line_break> <number> <full_stop>|<closing_bracket> (~<section>|<patient>|<end>)
    - <full_stop> (<line_break> <bullet>|<number>)
    - <line_break> <bullet> (history of ~present|presenting|the)
    - <line_break> <number> <full_stop>|<closing_bracket> (history of ~present|presenting|the)
    - <line_break> <bullet> (discharge <line_break>|<edge>|<comma>|from)
  # A line that holds only the next items of a list.
  item_lines:
    - (<colon>) <line_break>
    - <line_break> (~<item_break>|<affirming>|<section> ~<item_break>|<affirmed>|for|since? ~<item_break>|<affirmed>|for|since? ~<item_break>|<affirmed>? <line_break>|<edge>|<comma>)
  # Leftwards, where a finding's or a test's name begins.
  name_start:
    - with|has|had|have|showed|shows|revealed|reveals|reports|reported|presented|presents|that|as|if|developed|positive|normal|elevated|<answer>|+ (~been|<adverb>|<gone>|cleared|settled|stopped|not)
  # After "and", a test of its own: "has a cough and the swab was negative".
  own_test:
    - and|<comma> (the|a|an|his|her|<patient>|then)
    - (<finite>|with ... ...) and
    - (<finite>|with ...) <comma>
  # A negative work-up leaves its reason standing: "CT for headache was negative".
  reasons:
    - (<work_up>|up done|performed|obtained|ordered?) for|of (~the|chest|head|abdomen|brain)
    - (<work_up>|up done|performed|obtained|ordered?) for
  # A study with a negative result was still made.
  studies:
    - <work_up> (<be>? <adverb>? negative|neg)
    - (negative|neg <word>?) <work_up>
  boxes: [<empty_box>|<tick>]
  answer_marks:
    - <colon>|<dash>|<question_mark> (<answer>|n|not|ruled|resolved|undetectable|nonreactive|<minus>|<opening_bracket>|<empty_box>)
    - <colon>|<question_mark> (<line_break> <answer> <end>)

scopes:
  clause:
    description: The findings that a note denies, rules out or reports as negative.
    cues: [particles, denial, verbal_denial, next_word, two_words, bound_prefixes, result, unseen, results, free,
      form_answer, minus_sign, above_lines, above_bullets]
    not_cues: [doubts, plain_uses]
    stop_at: [punctuation, note_turns, next_verb, joins, unchanged]
    left_stop_at: [punctuation, note_turns, name_start, joins]
    pass_over: [closed_lists, open_ends]
    skip: [studies]
    second_cue: restart
    rules:
      denial: {pass_over: [closed_lists, open_lists, open_ends]}
      next_word: {right: 1, second_cue: nest}
      two_words: {right: 2}
      bound_prefixes: {right: 0, second_cue: nest}
      result: {left: 8, right: 0, void_at: [reasons], pass_over: []}
      unseen: {left: 8, right: 1, pass_over: []}
      results:
        left: 16
        right: 0
        left_stop_at: [sentence_end, colon, semicolon, dash, note_turns, name_start, own_test]
        void_at: [reasons]
        pass_over: []
      free: {left: 1, right: 0}
      form_answer: {left: 6, right: 0, left_stop_at: [punctuation, name_start], pass_over: [answer_marks]}
      minus_sign: {right: 4, stop_at: [punctuation, note_turns, next_verb, joins, boxes], pass_over: []}
      above_lines: {stop_at: [sentence_end, note_turns, next_verb], pass_over: [item_lines]}
      above_bullets: {stop_at: [sentence_end, nexus, next_verb], pass_over: [bullets]}
