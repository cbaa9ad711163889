# The patient's past, and other people's findings. A heading's scope takes one of three shapes: the rest of its
# line, the bulleted lines below it, or the short lines below it.
operators:
  historical:
    description: Findings from the patient's past.
    cues:
      histories:
        - (~<period>|family|social|clinical|natural|patient|brief|short|recent|interval) history|hx (of|significant|notable|remarkable|includes|including|included|is|was|positive|consists)
        - (~family|social|clinical <period>) past (medical|surgical|history)
        - medical|surgical|psychiatric|personal|past history|hx
        - pmh|pmhx|psh|pshx|phx
        - (~family|fam|<period>) hx (<word>)
        - (~family|fam|<period>) h / o
        - background of
        - (in) the past (<comma>)
        - previously (had|diagnosed|treated|suffered|underwent|admitted|hospitalized|hospitalised)
        - used to (smoke|drink|use|have|take|suffer)
        - recovered from
      past_headings:
        - medical|surgical|psychiatric|past history|hx (<colon>)
        - pmh|pmhx|psh|pshx|comorbidities (<colon>|<dash>)
      past_above_lines:
        - medical|surgical|psychiatric|past history|hx (<colon>? <line_break>)
        - pmh|pmhx|psh|pshx|comorbidities (<colon>? <line_break>)
      past_above_bullets:
        - medical|surgical|psychiatric|past history|hx (<colon>? <line_break> <bullet>|<number>)
        - pmh|pmhx|psh|pshx|comorbidities (<colon>? <line_break> <bullet>|<number>)
        - (~family|<period>) history of (<colon> <line_break> <bullet>|<number>)
      # What follows a procedure is often the present complaint, so a comma ends these.
      procedures:
        - s / p
        - status post
      # They reach one phrase.
      former:
        - previous|prior|former|remote|childhood|healed|ex (~<end>|to|<preposition>|<conjunction>|study|studies|exam|examination|film|films|imaging|scan|ct|mri|visit|day|night|week|note|history|medical)
        - (~year|years|yr|month|months|week|weeks|day|days|<dash>|<number>|<closing_bracket>) old (~<end>|<preposition>|<conjunction>|man|woman|male|female|boy|girl|lady|gentleman|patient|age)
        - quit (smoking|drinking|tobacco|alcohol)
      # A time after its finding.
      dated:
        - <number>|a|one|two|three|four|five|six|seven|eight|nine|ten|several|many|few|some year|years|decades|yrs ago|earlier|previously|prior|before
        - in <month>? of? <year>
        - <opening_bracket> <year> <closing_bracket>
        - in the remote|distant? past (~<number>|<period>|few|several|two|three|four|five|six|couple|<comma>)
        - in childhood|infancy|adolescence
        - as a child|teenager|baby
        - last year
        - at the? age of? <number>
        - in his|her twenties|thirties|forties|fifties|teens|youth
      # A finding before the word for its past: "smoking history", "Tobacco: quit".
      named_past:
        - (~<start>|<determiner>|<preposition>|<conjunction>|<period>|<negator>|<finite>|<section>|medical|surgical|psychiatric|personal|significant|pertinent|relevant|other|brief|interval|clinical|patient|patient's|prior|previous|remote|long|known|detailed) history|hx (<comma>|<full_stop>|<semicolon>|<edge>|and)
        - (<word> <colon>|<dash>) quit|former|formerly|remote|previous|previously (<end>|<number>|in)
      # A time before it.
      back_then:
        - (<edge>|<sentence_end>) <number>|a|one|two|three|four|five|six|seven|eight|nine|ten|several|many year|years ago|earlier|previously <comma>? <patient>
        - (<edge>|<sentence_end>) in <month>? <year>|childhood <comma>? <patient>
        - (<edge>|<sentence_end>) as a child <comma>? <patient>
    not_cues:
      recent_histories:
        - history of present|presenting|the
        - family medical|psychiatric? history|hx
        - (since|for|over|during the?) last year
    boundaries:
      # The note comes to the present.
      the_present:
        - presents|presented|presenting|comes|came|admitted|referred|brought|transferred|arrives|arrived|attends|attended|complains|complained|complaining|reports|endorses|denies|denied|developed|develops|returns|now|today|currently|here|who|but|however|new|recently
        - (~post|p|of) recent
        - c / o
        - (~history|hx|pmh|pmhx|psh|which|that|<patient>) is|was|are|were|has|had (~significant|notable|remarkable|positive|diagnosed)
        - (~<colon>|the) <patient> (<finite>)
        - (~<colon>) the (patient <finite>)
        - family|social (history|hx)
        - <section> (<word>? <colon>)
      # The next heading, in a section that runs over several lines or sentences.
      next_heading:
        - <section> (~<colon>? ~<colon>? <colon>)
      # A sentence that only names more items.
      item_sentences:
        - <full_stop> (~<item_break>|<affirming>|<section> ~<not_past>* ~<not_past>? ~<not_past>? <full_stop>|<comma>|<edge>|<line_break>|<opening_bracket>)
        - (<number>) <full_stop>|<closing_bracket> (~<section>|<patient>|<end>)
      section_lines:
        - (<colon>|history|hx|pmh|pmhx|psh|fh|fhx) <line_break>
        - <line_break> (~<item_break>|<affirming>|<section> ~<item_break>|for|since|today* <line_break>|<edge>|<comma>|<full_stop>|<opening_bracket>)
      # What began then goes on.
      ongoing:
        - since|began|started|starting|onset|beginning
    stop_at: [sentence_end, semicolon, the_present]
    pass_over: [open_ends]
    rules:
      past_headings: {stop_at: [sentence_end, the_present], pass_over: [open_ends, item_sentences], second_cue: restart}
      past_above_lines: {stop_at: [line_break, next_heading], pass_over: [section_lines], second_cue: restart}
      past_above_bullets: {stop_at: [line_break], pass_over: [bullets], second_cue: restart}
      procedures: {stop_at: [punctuation, note_turns, the_present], pass_over: [], second_cue: nest}
      former: {right: 4, stop_at: [punctuation, note_turns, joins, the_present], pass_over: [], second_cue: nest}
      dated:
        left: 10
        right: 0
        left_stop_at: [punctuation, nexus, the_present]
        void_at: [ongoing]
        pass_over: []
        second_cue: nest
      named_past: {left: 2, right: 0, left_stop_at: [sentence_end, comma, semicolon, joins, name_start], pass_over: [], second_cue: nest}
      back_then: {stop_at: [punctuation, nexus], pass_over: [open_lists]}
    examples:
      - A man with a history [of asthma, gout and stroke] presents with fever.
      - H/o [seizures], now with a headache.
      - S/p [appendectomy] with a wound infection.
      - "PMH: [Asthma. Gout]. She has a cough."
      - "Past medical history:\n- [asthma]\n- [gout (left foot)]\nAssessment: pneumonia"
      - "PAST MEDICAL HISTORY\n[Asthma]\n[Chronic kidney disease]\nMEDICATIONS\nInsulin"
      - "PMH:\n[Asthma] plan: treat the cough"
      - "[Smoking] history, now with a cough."
      - "[Tobacco]: quit."
      - "Habits: former [smoker]."
      - "[Meningitis] at age 12."
      - "PMH: [1. Atrial fibrillation on warfarin. 2. Gout]. Fever since Monday."
      - "PMH:\n- [asthma]\n- history [of stroke]\n- [gout]"
      - "PMH: [The patient has asthma]."
      - Prior [stroke] and new weakness.
      - "[Pneumonia] in 2009, cough today."
      - Five years ago she [had hepatitis].
      - The pain began two years ago.
      - A three-day history of cough.
      - "History of present illness: cough."
      - Family history of gout.
      - A 60-year-old diabetic.

  family:
    description: Findings of a relative or of someone else.
    cues:
      family_histories:
        - family|fam|familial|maternal|paternal medical|psychiatric? history|hx
        - family|fam h / o
        - fh|fhx|fmh|fmhx
        - family member|members (with|has|have|had)
      family_headings:
        - family|fam medical? history|hx (<colon>)
        - fh|fhx|fmh|fmhx|family (<colon>)
      family_above_lines:
        - family|fam medical? history|hx (<colon>? <line_break>)
        - fh|fhx|fmh|fmhx (<colon>? <line_break>)
      family_above_bullets:
        - family|fam medical? history|hx (of? <colon>? <line_break> <bullet>|<number>)
        - fh|fhx|fmh|fmhx (<colon>? <line_break> <bullet>|<number>)
      ill_relatives:
        - <relative> (<adverb>? has|have|had|died|passed|suffers|suffered|developed|underwent|carries|with|w|d|deceased|diagnosed|dx|tested|<colon>|<dash>)
        - <relative> (<copula> <adverb>? diagnosed|treated|diabetic|hypertensive|asthmatic|sick|ill|positive|a|an|known|found|deceased|affected|being)
        - <relative> <comma>? who (has|had|died|suffers ~noticed|noted|observed|reported|brought|called|been|seen|concerns|questions|found)
        - <relative> (who was|is)
        - <relative> (does|did not have)
        - (<edge>|<sentence_end>|<comma>|<colon>|<bullet>) <relative> (diabetic|hypertensive|asthmatic|alive|aged|age|hx|history|h)
        - <relative_owner> (history|diagnosis|death|illness|cancer)
      # The relative after the finding.
      in_relatives:
        - in <kin_lead>* <relative>
        - runs|run|ran in the|his|her|my family
        - in the|his|her|my family
        - on the|his|her|my <relative_owner>|maternal|paternal side
        - <opening_bracket> <kin_lead>* <relative> (<closing_bracket>|<comma>|and|at|age)
        - (<word>) <colon>|<dash> <kin_lead>* <relative> (<line_break>|<edge>|<full_stop>)
    not_cues:
      # The relative only speaks, or comes along.
      companions:
        - (by|per|with|to|from <kin_lead>*) <relative> (~<colon>|has|had|died)
        - <relative> (has|have|had <adverb>? noticed|noted|observed|reported|brought|called|been|seen|given|concerns|questions|asked|found ~diagnosed|treated)
        - (per|by|from|to|with <kin_lead>*) <relative> (<colon>)
    boundaries:
      # The note comes back to the patient.
      own_story:
        - but|however|whereas|presents|presented|presenting|comes|admitted|referred|complains|now|today|personal|himself|herself
        - patient|pt|i
        - and|<comma>|<semicolon> (he|she)
        - <comma> (who|denies|reports)
        - and (denies|reports)
        - <section> (<word>? <word>? <colon>)
      own_findings:
        - (<patient> <finite> ...) and
      short_forms:
        - (<relative> d|dx) <full_stop>
    stop_at: [sentence_end, semicolon, own_story]
    pass_over: [open_ends, short_forms]
    rules:
      family_headings: {stop_at: [sentence_end, own_story], pass_over: [open_ends, item_sentences], second_cue: restart}
      family_above_lines: {stop_at: [line_break, next_heading], pass_over: [section_lines], second_cue: restart}
      family_above_bullets: {stop_at: [line_break], pass_over: [bullets], second_cue: restart}
      in_relatives:
        left: 8
        right: 0
        left_stop_at: [punctuation, own_story, own_findings]
        pass_over: []
        second_cue: nest
    examples:
      - Family history [of colon cancer and gout], presents with bleeding.
      - "Family history: [diabetes, stroke]. She has a cough."
      - "Family history:\n- [glaucoma]\n- [melanoma]\nAssessment: migraine"
      - "FAMILY HISTORY\n[Glaucoma]\n[Heart disease]\nThe patient has asthma."
      - Her father [died of a stroke] and she has migraines.
      - Lives with his sister, who [has epilepsy].
      - Father [d. of lymphoma].
      - Mother [with lupus]; patient has a rash.
      - "[Breast cancer] in a maternal aunt."
      - Asthma, [glaucoma] (father).
      - She has asthma and [gout] runs in the family.
      - His mother reports a fever.
      - Brought in by his wife with chest pain.
      - Her daughter has noticed confusion.
