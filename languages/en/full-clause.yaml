# The linguist's scope: the whole clause, subject included, and affixed words as cues.
# As in the *SEM corpus, "hardly" and "seldom" are no cues here.
cues:
  # Cues with nothing of their clause before them.
  clause_openers:
    - without|nor
    - (<start>|<quote>|and|but|that|if|when|so|yet|though|because) no|nothing|none|nobody|neither|never|not
    - (<start>|<quote>|and|but|that|if|when|so|yet|though|because) no one
    - rather than
  # They deny what someone else said, and so have no scope.
  answers:
    - (<start>|<quote>|oh|but|and) no (<end>|<quote>)
    - on the contrary
  denials:
    - fail/v|neglect/v (to)
    - absence (of)
  affixed:
    - un-|-less|-lessly|-lessness
    - <negative_word>
  # The same words inside a noun phrase, where they negate that phrase alone.
  attributive:
    - (<determiner>|<preposition> <degree>?) <affixed> (~<end>|<preposition>|<conjunction>|<auxiliary>|<quote>)
    - (<determiner>|of ~<auxiliary>|<preposition>|<end> <comma>|and? <degree>?) <affixed> (~<end>|<preposition>|<conjunction>|<auxiliary>|<quote>|<determiner>|<subject>)
    - (~<auxiliary>|<not>|be|been|<degree>|<end> and?) <affixed> (-ed|-ness|-ion|-ions|-ment|-ments|-ity|-ence|-ance)
  # An affixed word that is the noun itself, or the first of several adjectives.
  nominal:
    - (<determiner>|of|with|in) <affixed> (<end>|<preposition>|<conjunction>|<auxiliary>)

not_cues:
  set_phrases:
    - (~have|had|has|be|been|is|was|there's|i've|leave/v) no doubt
    - (is|was) no doubt (~that|of|about|as|in|at|<end>|<subject>)
    - <not> only
    - none other (than)
    - none the less
    - no (. <number>)
  # Questions that expect a yes.
  leading_questions:
    - (<comma>|<dash> <auxiliary>?) <not> (<subject>|there <end>)
    - (<comma>|<dash> <auxiliary> <subject>|there) not (<end>)
    - (<start>|<quote>) isn't|aren't|wasn't|weren't|don't|doesn't|didn't|won't|wouldn't (<subject>|that|this ... ... <question_mark>)
    - (<start>|<quote> <copula> it|that|this) not (... ... <question_mark>)
  # Words that only look affixed, or whose affix reverses an action or no longer negates.
  false_affixes:
    - under|under-|until|unto|unless|uncle/n|unanimous/adj|unanimity|undulate/v|undulation/n|unction|unctuous
    - unit/n|unite/v|unity|union/n|unique/adj|unison|unify/v|unification|uniform/n|uniformed|uniformly|univer-|unicorn/n|unisex|unilateral/adj
    - undo|undoes|undid|undoing|unlock/v|unfold/v|untie/v|unpack/v|unload/v|uncover/v|unveil/v|unwrap/v|unroll/v|unbutton/v
    - unfasten/v|unravel/v|unearth/v|undress/v|unleash/v|unplug/v|unscrew/v|unzip/v|unwind/v|unmask/v|unhook/v|unfurl/v
    - uninstall/v|unsubscribe/v|unfollow/v|unbox/v|unnerve/v|unburden/v|unbolt/v|uncoil/v|uncork/v|unlatch/v|untangle/v
    - undoubtedly|unquestionably|uncouth|doubtless|nevertheless|nonetheless|regardless|priceless|countless|ruthless/adj|reckless/adj|listless/adj
    # Without its apostrophe, the possessive of a name in -les ends in -less.
    - charles's|giles's|miles's|jules's|wales's|naples's|angeles's|achilles's|hercules's

boundaries:
  # Leftwards, a clause begins after its conjunction, or after the verb that reports it.
  clause_starts:
    - and|but|or|if|when|because|while|although|though|unless|until|since|yet|whether|whereas|lest
    - that (~<auxiliary>|<not>)
    - (<start>|<quote>|and|but) for|so|then|now|why|still|possibly|<comment>
    - (<start>|<quote>|and|but) of course
    - as|so|for|where|why (<subject>|<subject_with_verb>|there)
    - think|thought|hope|fear|suppose|believe|say|said|sure|afraid|presume|know|knew|wish|expect|pity (<subject>|<subject_with_verb>|there)
  # Rightwards it takes in its subordinate clauses, and ends at a coordinate one.
  clause_ends:
    - but|because|although|though|whereas|while
    - and (<subject>|<subject_with_verb>|<auxiliary>|there|that|yet|so|then|<negator>|-ed)
    - and (<determiner> <word> <word>? <auxiliary>)
    - or|for|so (<subject>|<subject_with_verb>)
    - so that
  # Commas that leave the clause open: before a relative clause, in a list, and around an aside.
  inner_commas:
    - ", (which|who|whom|or ~<subject>)"
    - (<determiner> <word>) , (~<conjunction>|<subject>|<determiner>|<preposition>|<auxiliary>|<end> ~<end>)
    - (~<end> <word>) , <comment>|sir|madam|<capitalised> , (that|how|what|why|whether|to|of|<auxiliary>|<negator>)
    - (~<end> <word>) , i|of|for|in suppose|think|fear|believe|course|example|instance|fact ,

scopes:
  full-clause:
    description: The whole clause, subject included; affixed words are cues too.
    cues: [particles, clause_openers, answers, denials, affixed, attributive, nominal]
    not_cues: [set_phrases, leading_questions, false_affixes]
    left: all
    stop_at: [punctuation, emoji, quote, clause_ends, main_clauses]
    left_stop_at: [punctuation, emoji, quote, clause_starts]
    pass_over: [inner_commas]
    second_cue: nest
    rules:
      clause_openers: {left: 0}
      answers: {left: 0, right: 0}
      attributive: {left: 1, right: 1}
      nominal: {left: 1, right: 0}
    examples:
      - "[The ferry did] not [sail on Sunday], so we took the train."
      - "[We do] n't [know the way] ."
      - She said that [the key was] not [in the drawer] and we believed her.
      - Nobody [had locked the gate].
      - He left without [his coat].
      - No, the shop is open.
      - "[The alarm] failed [to ring]."
      - "[The path is] unsafe [after rain]."
      - They took [an] illegal [shortcut] across the field.
      - She hid [her] impatience from the guests.
      - My uncle unlocked the university's important index.
      - He is no doubt asleep.
      - It was a long day, wasn't it?
      - If [the bus does] not [come] we can walk.
      - "[I could] not [lift the old, rusty lid]."
