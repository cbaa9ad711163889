# Where a clause ends, and what only seems to end it.
boundaries:
  # Contrast and cause.
  nexus:
    - but|however|although|though|tho|altho|whereas|nevertheless|nonetheless|despite|except|because|cuz|coz|bc|cos
    - (~<negator>) yet
    - in spite of
    - apart|aside from
    - other than
    - even though|if|when
  # English carries a negation over "or"; "and" nearly always starts a new statement.
  coordinators:
    - and|&|plus
    - (~<negator>|<auxiliary>|<subject>|<subject_with_verb>|to|be) just
  subordinators:
    - while|whilst|unless|until|till|til|since|when|whenever|which|than|otherwise|therefore|hence|thus|besides|instead|why|how
    - (~sure|know|certain|see|tell|as|wonder|care|mind|remember) if
    - so|as|cause|then|once|after|before|where (<subject>|<subject_with_verb>)
    - (~<negator>|<copula>|be|been|do) so (<determiner>|<not>|no|far|be|please|now|overall)
    - (as|so <word> <word>?) as
    - thanks|due|owing to
    - or else
  # A new sentence with no mark before it, as in tweets.
  run_ons:
    - (it|them|me|all|again|anymore|either|ever|today|tonight|work|fit|bad|good|problems|issues|complaints|whatsoever) i|we|they|<subject_with_verb>
    - lol|lmao|smh|haha|omg|wtf|ugh|tbh|btw
  # What the writer takes for granted stays true under a negation: "don't miss this lovely film".
  presupposed:
    - this|these|those|their <praise>|<blame> (~<end>|<conjunction>|<preposition>)
    - with|by|about|despite the|such a|an? <praise>|<blame>
    - (expect/v|imagine/v|realize/v|realise/v|knew|thought|idea ...) so|this|such a|an? <praise>|<blame>
    - (miss|deny|denying|forget) the|that|<subject>|<subject_with_verb>

  # The groups below end nothing: strategies name them in `pass_over`.
  # Commas of a list that closes with "or".
  list_commas:
    - ", (<degree>|a|an? ~<subject>|<subject_with_verb>|<conjunction>|<preposition>|<end>|<number>|more|sooner|one|just|only|like|believe ~<end>|<conjunction>? <comma>? or|nor)"
    - ", (~<subject>|<subject_with_verb>|<conjunction>|<comment>|<end> <word>? , ~<subject>|<subject_with_verb>|<conjunction>|<end> <word>? <comma>? or|nor)"
    - ", (<word> , <word> , <word> <comma>? or|nor)"
    - (, <word> <word>? <word>?) , (or ~<subject>|<subject_with_verb>|else|so|maybe|at)
  # A remark set off by commas, between the cue and what it denies.
  asides:
    - (<not>|never) , <comment>|ever|though ,
    - (<not>|never) , in|to|by|for|of|at|under|i|as <word> <word>? <word>? <word>? ,
  # An "and" inside one phrase.
  pairs:
    - (<praise>) and|& (<praise> ~<auxiliary>|<word>)
    - (<praise>) and|& (<praise> <conjunction>|<preposition>|like|enough|anymore)
    - (<blame>) and|& (<blame> <end>|like|as|at)
    - (try|go|come|nice|up|back|plug|bother) and (see|get|buy|find|fix|help|make|watch|running|forth|play|down|warm|clean)
    - (between <word> <word>?) and
  # The mark between a question or heading and its reply.
  reply_marks:
    - <question_mark>|<colon>|<ellipsis>|<dash> (<comment>|absolutely|hell|heck|um|uh|er|i? <comma>|think? no|nope|nah|not|never|none|hardly|far)
    - (<question_mark>|<colon> <word>) ,
