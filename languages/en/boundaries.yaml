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
    - (~<negator>|<auxiliary>|<subject>|<subject_with_verb>|to|be) just|still
  subordinators:
    - while|whilst|unless|until|till|til|since|when|whenever|than|otherwise|therefore|hence|thus|besides|instead|why|how
    - (~something|anything|one|place|thing) which
    - (~sure|know|certain|see|tell|as|wonder|care|mind|remember) if
    - so|as|cause|then|once|after|before|where (<subject>|<subject_with_verb>)
    - (~<negator>|<copula>|be|been|do) so (<determiner>|<not>|no|far|be|please|now|overall)
    - (as|so <word> <word>?) as
    - as (<determiner> <word> <word>? <auxiliary>)
    - thanks|due|owing to
    - or else
  # The main clause goes on after a negation in its subject, or in a condition before it.
  main_clauses:
    - (without ~<conjunction>|<subject>|<end> ~<conjunction>|<subject>|<end>?) <copula>
    - (with|who|that <subject>? <auxiliary>? <not>|never|no ~think|believe|say|know|sure|<end> ~<conjunction>|<end>?) <copula>
    - (if <word> <word>? <word>? <word>? <negator> ... ~that|which|what|whom|where|when|as|how|than|think|<end>) <subject>|there (will|would|can|could|shall|should|might|may|must)
  # A new sentence with no mark before it, as in tweets.
  run_ons:
    - (it|them|me|all|again|anymore|either|ever|today|tonight|work|fit|bad|good|problems|issues|complaints|regrets|whatsoever|worry) i|we|they|<subject_with_verb>
    - (problem|problems|issues|complaints|regrets|whatsoever|anymore) <praise>|works|highly|very|love|thanks
    - (~<negator>|<copula> at all) <praise>|<blame>|works|highly|very|love|thanks
    - (work|fit|buy|recommend|bother) total|complete|absolute|utter|waste|terrible|awful|horrible|useless|garbage|junk
    - (work|fit|buy|recommend|bother) very|so|really disappointed|disappointing|unhappy|annoying|poor
    - (~<negator>|<copula>|be|been|feel|felt|so|very|really) very|so|super|extremely disappointed|disappointing|frustrated|frustrating (<end>|with|in)
    - (~<negator>|<copula>|be|been|do) so (returned|returning|sent|sending|had|threw|back)
    - lol|lmao|smh|haha|omg|wtf|ugh|btw
    - tbh (~that)
    - (no messing|fuss|nonsense|hassle about|around?) <praise>
  # What the writer takes for granted stays true under a negation: "don't miss this lovely film".
  presupposed:
    - this|these|those|their <praise>|<blame> (~<end>|<conjunction>|<preposition>)
    - with|by|about|from the|such a|an? <praise>|<blame>
    - (expect/v|imagine/v|realize/v|realise/v|knew|thought|idea ...) so|this|such a|an? <praise>|<blame>
  # Where an expectation or a claim begins, which a later "it wasn't" denies.
  claim_openers:
    - would|should|supposed|meant|expected|expecting|hoped|hoping|thought|assumed|figured|wanted|it'd|i'd|we'd|they'd
    - told|heard|promise/v|claim/v|say/v|advertised|described|marketed|billed|called|think|thinks|looked|seemed|sounded|supposedly
    - ought|imagined|feared|afraid|worried|dreading|bracing|braced|expectations|hopes|forward|warned|assured|swears|swore|gonna
    - came|went (for)
    - thinking|expect|anticipating|anticipated|people|everyone|others
  # For operators, whose scopes run on over a plain "and".
  new_clauses:
    - and|so (<subject>|<subject_with_verb>|this|these|there|now|then|got|found|boy|instead)
    - and (<determiner> <word> <word>? <auxiliary>|did|works|worked|delivered)
    - instead|therefore|lol
    - and (went|turned|became|ended)
  # What was expected or claimed came true.
  confirmations:
    - <comma>|<dash>|<full_stop>|and (and? <subject>|this <comment>|really|sure|truly? <copula>|did|does|do <end>)
    - <comma>|<dash>|<full_stop>|and (and? <subject>|that|it's|that's|they're <copula>? so|absolutely? right|true|correct <end>)
    - <comma>|and (and? that's|that|this is|was? exactly|just? what i|we got)
    - and (we|i got one|it|both <end>)
    - and (this one|time was|is too <end>)

  # The groups below end nothing: strategies name them in `pass_over`.
  # A list that closes with "or", from its first comma.
  lists:
    - ", or (~<subject>|<subject_with_verb>|<negator>|else|so|maybe|at|rather|just ~<end>? ~<end>? <end>)"
    - ", <degree>|a|an? ~<no_item> <comma>? or|nor (~less|later|two|not|so)"
    - ", <degree>|a|an? ~<no_item>|<praise>|<blame> ~<no_item> <comma>? or|nor"
    - ", <degree>|a|an? ~<no_item> ~<no_item>? , <degree>|a|an? ~<no_item> ~<no_item>? <comma>? or|nor"
    - ", <degree>|a|an? ~<no_item> ~<no_item>? , <degree>|a|an? ~<no_item> ~<no_item>? , <degree>|a|an? ~<no_item> ~<no_item>? <comma>? or|nor"
    - ", <degree>|a|an? ~<no_item> ~<no_item>? , <degree>|a|an? ~<no_item> ~<no_item>? , <degree>|a|an? ~<no_item> ~<no_item>? , <degree>|a|an? ~<no_item> ~<no_item>? <comma>? or|nor"
  # A remark set off by commas, between the cue and what it denies.
  asides:
    - (<not>|never) , <comment>|ever|though ,
    - (<not>|never) , <preposition>|i|i'm <word>? <word>? opinion|view|mind|experience|honest|fair|frank|means|example|course|fact|circumstances|think|afraid|least ,
  # A longer remark between a verb of opinion and its "that". A scope jumps over it.
  long_asides:
    - (say|think|believe|claim|feel|find|suppose|honestly|reckon|doubt|sure|convinced|pretend|imagine|agree) , ~<end> ... ... ... , (that|<subject>|<subject_with_verb>|this|these|the|their|my|our)
    - (<not>|never) , <preposition>|given|considering|having|despite|even|as|if|when|after|all|being|speaking|however|whatever|though|although|frankly|honestly|unlike|contrary|judging|regardless ... ... ,
    - (<not>|never call|consider|describe ~<end> ~<end>?) , ~<end> ... ... , (a|an|as|<praise>|<blame>)
    - (<not>|never) <opening_bracket>|<dash> ~<end> ... ... <closing_bracket>|<dash>
    - (<auxiliary>|it's|they're|i'm not|never exactly|really?) , <aside_lead>|shall|how|try|dare ... ... , (~<subject>|<subject_with_verb>|<conjunction>|<negator>)
    - (isn't|wasn't|aren't|weren't|don't|doesn't|didn't|wouldn't|can't|couldn't) , <aside_lead>|shall|how|try|dare ... ... , (~<subject>|<subject_with_verb>|<conjunction>|<negator>)
    - (nobody|none|nothing|neither ...) , <aside_lead> ... , (<auxiliary>|liked|enjoyed|loved|felt|seemed|worked|tasted|found|thought)
    - (no one|point|time|stage) , <aside_lead> ... , (<auxiliary>|liked|enjoyed|loved|felt|seemed|found|thought)
    - (<not> <word>? say|think|believe|reckon|call|find|claim) <opening_bracket>|<dash> ~<end> ... ... <closing_bracket>|<dash>
    - (<not>|never find|found|think|call|consider|rate it|this|them) , <aside_lead>|personally ... ,
    - (hardly|scarcely|nor) , <aside_lead> ... ,
    - (<negator> ... once|ever|call|consider|describe|exactly|seem) , <aside_lead> ... ... , (~<subject_with_verb>|<conjunction>|<negator>|i|we|<end>)
    - (<not> think|believe|say|feel that) , <aside_lead> ... ... , (~<conjunction>|<negator>|<end>)
    - (<negator> call|consider|describe|find|rate the|this|their|his|her ~<end> ~<end>?) , ~<end> ... ... , (~<subject>|<subject_with_verb>|<conjunction>|<negator>|<end>)
    - (no one ...) , <aside_lead> ... , (<auxiliary>)
  adjective_commas:
    - (<praise>|<blame>) , (<degree>? <praise>|<blame> ~<end>|<preposition>)
    - (<praise>|<blame>) , (<praise>|<blame> <comma>)
    - (succulent|juicy|compassionate|luxurious|delightful|stylish|elegant|premium|authentic|rich|creamy|crispy|powerful|lightweight|gripping|caring|sleek|spotless|tranquil) , (~<no_item>|<determiner> ~<end>|<preposition>)
  quoting_commas:
    - (say/v|claim/v|read|reads|promise/v) , (<quote>)
  denial_marks:
    - <full_stop>|<ellipsis>|<exclamation_mark> (but|and|well|boy? <comment>? <comma>? <subject>|<subject_with_verb>|this|mine|there|that|was|were? <word>? <word>? <not>|wrong|mistaken|disagree|nope|anything)
    - <full_stop>|<ellipsis>|<exclamation_mark> (what|utter|total|absolute|all|pure? nonsense|rubbish|lies|wrong|untrue|hardly|nah|nope <end>)
    - <full_stop>|<ellipsis>|<exclamation_mark> (think again)
    - <full_stop>|<ellipsis>|<exclamation_mark> (far from it)
    - <full_stop>|<ellipsis>|<exclamation_mark> (quite the opposite|reverse|contrary)
    - <full_stop>|<ellipsis>|<exclamation_mark> (how wrong)
    - <full_stop>|<ellipsis>|<exclamation_mark> (<subject>|that|the <word>? <word>? never|nothing|untrue|false|differ|reality|needn't)
    - <full_stop>|<ellipsis>|<exclamation_mark> (the reality)
    - <full_stop> (not me|us)
  # An "and" inside one phrase.
  pairs:
    - (<praise>) and|& (<praise> <end>|<conjunction>|<preposition>|like|enough|anymore)
    - (<blame>) and|& (<blame> <end>|like|as|at)
    - (try|go|come|nice|up|back|plug|bother) and (see|get|buy|find|fix|help|make|watch|running|forth|play|down|warm|clean)
    - (between|think|believe|both <determiner>? ~<subject>|so|<end>) and
    - (go) so|as far as (to)
  # The mark between a question or heading and its reply.
  reply_marks:
    - <question_mark>|<colon>|<ellipsis>|<dash> (<comment>|absolutely|hell|heck|um|uh|of|<subject>? <comma>|think|course|<auxiliary>? <negator>|nope|nah|far)
    - <question_mark> (you|you're must|have|are|gotta? be|got? to? be? joking|kidding)
    - <question_mark> (i wish)
    - <question_mark> (yeah|forget|anything right|it|but)
    - <question_mark> (in your dreams)
    - <question_mark> (quite the opposite|reverse|contrary)
    - <question_mark> (as if)
    - <question_mark> (if only)
    - <question_mark> (<auxiliary> it|they|i heck|hell)
    - <question_mark> (like hell)
    - <question_mark> (i doubt)
    - <question_mark> (emphatically|categorically|decidedly not|no)
