# What negates, and what only seems to.
cues:
  particles:
    - <not>
    - no|never|nothing|nobody|none|nowhere|neither|nor
    - noone|nothin|nuthin|nvr|neva
    - no one|body|where|longer
    - by no means
    - in no way
    # An apostrophe lost to a space.
    - don|doesn|didn|isn|aren|wasn|weren|ain|can|couldn|won|wouldn|shouldn|haven|hasn|hadn <quote>? t
  near_negatives: [hardly, barely, scarcely, rarely, seldom]
  # An absence that is no complaint in itself.
  privatives:
    - without|sans
    - w / o
    - free (of|from ~charge|cost)
    - (~to|from|than|below|above|sub|ground|at|of|a|the) zero (~<end>|star|stars|out|to|degrees|dark)
    - instead of
    - rather than
    - prevent/v|eliminate/v (<word>)
  # Words that negate by their meaning. Under another negation they cancel it: "never fails to please".
  lacking:
    - lack/v (~<end>|<conjunction>|lustre|luster)
    - fail/v|failure|refuse/v|refusal|neglect/v|decline/v|cease/v|unable|unwilling|inability (to ~<determiner>|<number>|less|about)
    - fail/v|refuse/v (-ly to)
    - (have|has|i've|we've|still) yet (to)
    - forgot|forgets|forgotten|struggle/v (to ~<determiner>)
    - devoid|bereft|incapable|absence|deprived|shortage (of)
    - (<copula>|bit|little|runs|ran|falls|fell|<subject_with_verb>) short (on)
    - stops|stopped|quit/v|cease/v (-ing)
    - (<not>|never|will|would|just|it'll) stop (-ing)
    - (i|we <word>?) doubt (<subject>|<subject_with_verb>|that|this|the|anyone|if|whether)
    - hard|difficult|impossible (to recommend|like|love|enjoy|justify|trust|dislike|hate)
    - anything but
    - (<copula>) everything but (~<determiner>|<subject>|<end>|for|not|with|a|one)
    # Of degree, not of distance.
    - far from (~<determiner>|<capitalised>|<number>|<end>|home|here|there|town|downtown|city|everything|anything|it|us|me|where|shops|restaurants|public)
    - far from (<praise>|<blame>)
    - far from (the best|worst|greatest|finest)
    - far from (a|an <praise>|<blame>|masterpiece|classic|success|disaster|bargain)
    - a far cry from
    - less than (<praise>|stellar|impressed|thrilled|pleased|satisfied|satisfactory|satisfying|enthusiastic|adequate|convincing|spotless)
    - hard|difficult|impossible (to say|claim|call that|it|this|the|them ~<end>|<conjunction>|enough)
    - hard|difficult|impossible (to say|claim <comma> ... ... <comma> that)
    - (i|we <word>?) doubt (<comma> ... ... <comma> that)
    - hard|difficult|impossible (to say|find|think of? anything bad|negative|wrong)
  # The second of two negations that make an affirmation. Any other second particle agrees with the first.
  doubled:
    - (<cannot>|not|n't|never|impossible|hard|difficult) not (~<end>|<determiner>|at|even|for|in|now|once|one)
    - (nothing) not (to)
    - (nothing|nobody|<not> anything|anyone|thing? that|who? <subject>? <auxiliary>?) <not> (like|love|enjoy|do|handle)
    - (<not> say|saying|mean|think|that that? <subject>|<subject_with_verb> <auxiliary>?) <not>|never
  # What follows the next word stays true: "don't miss the lovely garden", "never thought I'd love it".
  narrow:
    - <not>|never|no (miss|deny|denying|forget|fault|resist the|that|<subject>|<subject_with_verb>)
    - never (thought <subject>|<subject_with_verb>)
    - didn't (think i|we|i'd|we'd would|like|love|enjoy)
    - didn't|never (expect|expected to like|love|enjoy)
    - <not> (take long to)
  # Hashtags end a scope, as most trail the sentence; not so the words of the one next to the cue.
  before_hashtags:
    - <not>|never|no|nothing|without (<hashtag>)
  # They negate one word inside a noun phrase: "a no-frills room".
  prefixes:
    - non (~stop|<end>)
    - (a|an|the) no (<word> <word>)
    - (a|an|the) not so|too|very (<word> <word>)
  # "Free" after something unwanted.
  suffixes:
    - (hassle|trouble|problem|pain|stress|worry|bug|error|fuss|risk|guilt|mess|noise|lag|glitch|scratch|streak|rust|wrinkle|tangle|leak|odor|odour|smoke|cruelty|clutter|drama) free
  # After a fronted predicate: "Cheap it is not."
  trailing:
    - (<start> a|an? ~<subject>|<subject_with_verb>|<conjunction>|<comment>|<negator>|<end> ~<subject>|<conjunction>|<comment>|<end>? <subject>|this|these <comment>? <copula> <comment>?) not|n't (<end>)
    - (<start> a|an? ~<subject>|<subject_with_verb>|<conjunction>|<comment>|<negator>|<end> ~<subject>|<conjunction>|<comment>|<end>? <subject>|this|these <comment>?) isn't|wasn't|aren't|weren't|ain't (<end>)
    - (<start> a|an? ~<subject>|<conjunction>|<comment>|<negator>|<end> it's|they're|he's|she's) not (<end>)
  # With its predicate left out after "but": "It should be quiet, but it isn't."
  echoes:
    - (but <comment>? <subject>|<subject_with_verb>|its|this|these|mine|ours one? <auxiliary>?) <not> (<end>)
    - (~<comment>|no|<end> , it|they|it's|they're <copula>?) not|isn't|wasn't|aren't|weren't (<end>)
    - (but|and|yet|though|although|except <comment>? <subject>|<subject_with_verb>|this|there really|just|certainly|definitely? <auxiliary>?) <not> (at? all|really? <full_stop>|<exclamation_mark>|<edge>|<line_break>)
    - (<full_stop>|<ellipsis>|<dash>|<semicolon>|<exclamation_mark> <comment>? <comma>? it|they|it's|they're|i|we really|just|certainly|definitely? <auxiliary>?) <not> (<full_stop>|<exclamation_mark>|<edge>|<line_break>)
    - (<start>|but|and|yet <subject> <copula>) anything but (<end>)
    - (<start>|but i|we) don't|can't agree (<end>)
    - (<full_stop>|<comma>|<dash>|but that's|that|this|it|it's? is|was?) not true|so (<end>)
    - (<full_stop>|<comma>|<dash>|but|and that's|that|this|it|it's? is|was?) not the case (<end>)
    - (but|<full_stop>|<comma>) nope (<end>)
    - (<comma>|but) no such luck
    - (which is|was) not true|so (<end>)
    - (but|yet really|just|sadly?) isn't|wasn't|aren't|weren't (<full_stop>|<exclamation_mark>|<edge>|<line_break>)
  # They negate only what was expected or claimed: "I thought it would be dull. I was wrong."
  denials_of_claims:
    - (i|we|they was|were|are so|very|dead|totally|completely|all|proved|proven?) wrong|mistaken (<end>)
    - (they're) wrong (<end>)
    - (was|were i|we|they) wrong (<end>)
    - (i|we strongly|totally|completely|have|must? to?) disagree (<end>)
    - (but|<comma> alas|sadly|unfortunately? <comma>?) no|nah (<full_stop>|<exclamation_mark>|<edge>|<ellipsis>)
    - nothing of the sort|kind
    - (got|get|was|were) anything but (<end>)
    - (<start>|but|was|it's) far from it (<end>)
    - quite|exactly|just the opposite|reverse|contrary (<end>)
    - (got|was) the exact|complete? opposite (<end>)
    - (<start>|but) think again (<end>)
    - (how) wrong (i|we|they was|were)
    - (i|we) beg to differ
    - (it|that|which|they) never happened|materialised|materialized|came (<end>)
    - (and|but we|i?) didn't|never get|got one|it|that|any (<end>)
    - (and|but we|i? did) not get one|it|that|any (<end>)
    - (was|were) not met (<end>)
    - (it was) not to be (<end>)
    - (turned|turns|proved out? to? be?) untrue|false|unfounded (<end>)
    - (is|was|it's|that's simply|just|totally|completely?) untrue|false (<end>)
    - (the) reality was|is very|quite|rather|somewhat? different|otherwise
    - (<full_stop>|<ellipsis>|<exclamation_mark>|<dash> what|utter|total|absolute|all|pure?) nonsense|untrue|nah (<end>)
    - needn't have (worried|bothered)
    - (<full_stop>|<comma>|<semicolon>|but it|this) wasn't|isn't one (<end>)
    - (<comma>|<full_stop>|<dash>|but) not me|us (<full_stop>|<exclamation_mark>|<edge>)
    - (is|was|it's|got|did) no such thing
    - (which we|i|they did?) not|didn't|never receive|received|get|got (<end>)
    - (but ...) never|doesn't|didn't deliver/v (<end>)
    - (it|things did?) didn't|not turn|work out that|this way
  # A reply to the writer's own question or heading, or a sarcastic afterthought.
  replies:
    - (<question_mark>|<colon>) no|nope|nah|not|never|none|nothing|hardly (<end>)
    - (<question_mark>|<colon>) <comment>|absolutely|hell|heck|um|uh <comma>? no|not|never|none (<end>)
    - (<question_mark>|<colon>) not|none really|quite|exactly|very|much|remotely|anymore|once|one|yet|whatsoever (<end>)
    - (<question_mark>|<colon>) not|none at|so|a|one|even|for all|much|far|chance|bit|close|me (<end>)
    - (<question_mark>|<colon>) not in the least|slightest (<end>)
    - (<question_mark>|<colon>) no way|chance (<end>)
    - (<question_mark>|<colon>) far from it
    - (<question_mark>) i think not (<end>)
    - (<question_mark>) no (<subject> <auxiliary>? <not> <end>)
    - (<question_mark> <subject> <auxiliary>?) <not> (<end>)
    - (<question_mark> of course) not (<end>)
    - (<question_mark>) i don't think so (<end>)
    - (<ellipsis>) not (<exclamation_mark>|<full_stop>|<edge>|<emoji>)
    - (<dash>) no|not|none (<exclamation_mark>|<full_stop>|<line_break>|<edge>|<emoji>)
    - (<question_mark> you|you're must|have|are|gotta? be|got? to? be?) joking|kidding (me? <end>)
    - (<question_mark>) i wish (<end>)
    - (<question_mark>) as if (<end>)
    - (<question_mark>) if only (<end>)
    - (<question_mark>) yeah right (<end>)
    - (<question_mark>) forget it (<end>)
    - (<question_mark>) anything but (<end>)
    - (<question_mark>) in your dreams
    - (<question_mark>) quite the opposite|reverse|contrary
    - (<question_mark>) don't make me laugh
    - (<question_mark>) not likely|today|here|always|particularly|especially|ever (<end>)
    - (<question_mark>) not on your life
    - (<question_mark>) not|never in a million|hundred years
    - (<question_mark>) not by a long shot|way|chalk
    - (<question_mark>) not in my experience|book|opinion|case
    - (<question_mark> i'm? afraid) not (<end>)
    - (<question_mark> <auxiliary> it|they|i) heck|hell (<end>)
    - (<question_mark>) like hell (<end>|it|they)
    - (<question_mark> i) hardly|scarcely think so
    - (<question_mark> i) doubt it (<end>)
    - (<question_mark> emphatically|categorically|decidedly) not|no (<end>)

not_cues:
  idioms:
    - no|without a|any? doubt|doubts|question (~about|asked)
    - without fail|exception|hesitation
    - goes without saying
    - no wonder|matter|kidding|joke|offence|offense|brainer
    - no less (than|<end>)
    - (in) no time
    - (like) no other
    - (like) nothing (else)
    - (like) never (before)
    - (to) no end
    - second to none
    - bar none
    - none other (than)
    - none|never the less
    - never mind|ending
    - nothing but
    - nothing short|less of|than
    - if nothing else
    - not to mention
    - (but|<comma>) not least
    - or not (<end>|<subject>|<subject_with_verb>|<determiner>|to)
    - whether or not
    - if not (<end>|the|better|more|all|worse)
    - <not> help (but|myself|-ing)
    - <not> help (it <end>)
    # Of distance or time: "it fell barely two feet".
    - barely|hardly (<number>|a|an|two|three|five|ten ft|feet|foot|inch|inches|meters|metres|week|weeks|month|months|day|days|year|years|minutes|hours)
    - (can|could|ca) not|n't|hardly|barely wait
    - <cannot> wait
    - (can|could|ca) not|n't|hardly believe
    - <cannot> believe
    - <not> get me wrong
    - <not> gonna|to? lie (<end>|<subject>|<subject_with_verb>|this|the)
    - not going to lie
    - stops|stopped|quit (during|something|everything|morning|evening)
    # The abbreviation of "number".
    - no (. <number>)
    - (the|my|our|your|their|world|at|room) no (<number>)
    - (kid you) not
    - not for nothing
    - no stone unturned
    - no two ways
    - no ifs
    - not to be sniffed|sneezed
    - no end (of)
    - <not> begin to cover|describe|express
    - no exaggeration|overstatement|secret|lie (to|that|<end>)
    - not an exaggeration|overstatement
    - not a day goes|passes
    - (day goes|passes by? that|when|where i|we) <not>
    - nothing if not
    - not a little (impressed|pleased|surprised|annoyed|disappointed|moved|amused|irritated|confused)
    - <not> every day (that|you|i|we|one)
    - <not> often (that|you|one)
    - (and) no mistake (<end>)
    - make no mistake
    - no small|mean (feat|achievement|part|thing|amount)
  additives:
    - <not> only|merely
    - (~why|could|can|would) not|n't|isn't|wasn't|aren't|weren't|don't|doesn't|didn't just|simply (~yet)
  # A denied comparison is the strongest affirmation: "couldn't be happier", "never seen such a mess".
  superlatives:
    - <cannot> (possibly|really? have? be|been|feel any? <comparative> ~than)
    - (could|can|ca) not|n't (possibly|really? have? be|been|feel any? <comparative> ~than)
    - <not> get (any|much? better|worse than this|that)
    - <not> get (much worse <end>)
    - <cannot> get (any|much? better|worse <end>)
    - <not> have? ask/v|wish/v|hope/v for (a|an|anything|much|any? <comparative>)
    - <cannot> (have? agree/v|love/v|like/v|enjoy/v|hate/v it|this|them|him|her? any? more <end>)
    - (could) not (have? agree/v|love/v|like/v|enjoy/v|hate/v it|this|them|him|her? any? more <end>)
    - <cannot>|won't|not|n't (find|get|imagine|think of? a|an|anything better|worse|nicer|finer|friendlier|tastier|kinder|ruder|lovelier)
    - haven't|hadn't|not|n't (had|seen|felt|heard|read|laughed|enjoyed|slept|been a|an? better|worse|such|this|so ... in years|ages|months|forever)
    - haven't (had|seen|heard|read|tasted a|an better|worse)
    - don't (think i've|we've|i|we have? ever <word> a|an|anything? <comparative>|such|so)
    - (there's|is) no (better|worse|finer|greater ~than|<end>|<preposition>|<conjunction>|now)
    - nobody (does|makes it|them better)
    - <not> have? recommend|praise|thank|stress|rate|say|speak|love (~<conjunction>|<negator>* enough)
    - <cannot> recommend|speak (~<conjunction>|<negator>* more|too highly)
    - never (<auxiliary>? <subject>? ever|before? had|seen|been|felt|met|heard|read|tasted|eaten|used|owned|slept|looked|stayed|experienced|encountered|known in|at? a|an|anything|anyone|anywhere|someone|something? <comparative>|such|so ~than)
    - nothing (<copula>? better|worse than)
    - nothing (<copula>? more ~than|to|<end> than)
  # Questions that expect a yes.
  rhetorical:
    - (<start>) isn't|aren't|wasn't|weren't|doesn't|don't|didn't|wouldn't|won't (<subject>|this|that|these <word>* <question_mark>)
    - (<start>) isn't|aren't|ain't (it|he|she|they)
    - (<comma> <auxiliary>?) <not> (<subject> <end>)
    - (<comma>) no (<question_mark>)
    - why not
    - (<start>|and|but|mean) who <auxiliary>? <not> (love|like|want|enjoy)
    - (how can|could <subject>|anyone|one) not
    - what's not to
    - what is not to
  # A "no" that answers someone else, or only exclaims.
  interjections:
    - (<edge>|<full_stop>|<exclamation_mark>|<comma>|<line_break>|<quote>|<mention>|oh|well|and|but|so) no (<end>|<subject>|<subject_with_verb>)
