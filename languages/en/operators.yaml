# Opinions that the writer does not hold: wished for, asked about, quoted, past, or about a rival.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      conditions:
        - if|unless|whether
        - provided|providing|assuming (that|<subject>)
        - as|so long as
        - in case (<subject>|<subject_with_verb>|of|<determiner>)
        - (<start>) suppose|imagine (<subject>|<determiner>|that|how)
      possibilities:
        - would|it'd|that'd|they'd|might|may|could probably|perhaps|maybe|possibly? be (~back|happy|glad|lost|buying|ordering|returning|<end>)
        - maybe|perhaps (<subject>|<subject_with_verb>|next|the|one|someday)
        - remains to be seen
        - too early|soon to say|tell|know
      hopes:
        - hope|hopes|hoping|hopefully
        - fingers crossed (<subject>|<subject_with_verb>|that|the|for|this)
        - (<start>) expect (<determiner>|it|to)
        - (i|we) expect (<determiner>|it|to|they|them)
      # What the writer set out to find or to mend says nothing of what they got.
      aims:
        - looking|searching|hunting|shopping for (a|an|some|something|somewhere|the)
        - in search of
        - (elsewhere) for (a|an|something)
        - wanted|want|wants|wanting|needed (a|an|some|something|somewhere|one|it|them)
        - (i|we) need (a|an|some|something|somewhere)
        - tries|tried|trying|attempts|wants to (be|look|seem|sound|feel|make|find)
        - bought|purchased|ordered|got this|these|it|them|one to|because
      expectations:
        - expected|expecting|anticipated|anticipating|assumed|presumed|imagined (~<end>|and|but|<preposition>)
        - expected|expecting (to)
        - thought|figured|thinking|believed|reckoned (that? ~<end>|<conjunction> ~<end>|<conjunction>* would|might|wouldn't|going|gonna)
        - thought|figured|thinking (i'd|we'd|it'd|they'd|he'd|she'd)
        - (was|were) sure|certain|convinced (... would|it'd|i'd|we'd|they'd)
        - (i|we) thought (i|we was|were getting|buying|ordering)
        - supposed|meant to
        - (was|were) prepared|ready|braced for|to
        - looked|sounded|seemed (<degree>? <praise>|promising|cute|cool online|in|on)
      fears:
        - afraid|worried|concerned|scared|nervous|feared|fearing|skeptical|sceptical (that|<subject>|<subject_with_verb>|<determiner>)
      wishes:
        - wish|wishes|wished|wishing (~<end>|list|you|u|him|her|them|everyone|all|to)
        - wish|wished (you|u would|could|had|were|guys)
        - if only
        - would|i'd|we'd love to say|report|tell (it|that|this|the|they|i|we|you)
        - hoped
        - (was|were|been|wasn't really|so|kind? of?) hoping
        - would|i'd|we'd (really? like|love|prefer|appreciate|welcome a|an|some|more|to|for|if|better)
        - you'd|you|one would? expect|think (~<end>|about|of|so|twice)
      demands:
        - needs|need|needed to be|get|become|learn|work|improve|make|hire|train|offer|provide
        - needs|need|needed (more|better|much|some|<comparative>|<praise>)
        - (it|place|hotel|room|app|they|staff|restaurant) needs|need (a|an)
        - should|must|ought really|definitely|to? be|learn|offer|provide|make|hire|train|improve|add|include|treat|keep|clean|serve|invest|use|put|install|supply|sell|come (~<end>|proud|commended|congratulated|praised|applauded|aware|fine|ok|okay|good|able|said|noted|a|the|one|doing)
        - should|ought really|definitely|to? be|have (a|an)
        - could use|stand|benefit
        - could do with
        - could|might be a? bit|little|lot|much? more
        - could act|try
        - please be|make|add|bring|improve|hire|give|offer|provide|train|get|keep|clean (~up|it|sure|doing)
        - (i|we) demand
        - (what ...) needs|need is|are
        - (<start>) make (it|them|the|this|your ... <comma>? please)
        - needs|need|needed to move|act|respond|serve|speed|step|do|pay|show|start|fix|clean
        - (is|it's) time|about to|they|you
      counterfactuals:
        - would|could|should|might|i'd|we'd|it'd really|probably|definitely|easily|otherwise? have|of (been|liked|loved|enjoyed|preferred|appreciated|made|given|rated|worked|helped|done|had|expected|thought|recommended|looked|tasted)
        - would've|could've|should've|might've|woulda|coulda|shoulda
        - would|it'd|that'd|i'd|we'd|could|might (~<end>|<conjunction>|<negator> ~<end>|<conjunction>* if ~you|u|you're|needed|necessary|i|we|anyone)
        - would|i'd|we'd (~<end>|<conjunction>|<negator> ~<end>|<conjunction>* if i|we were|had)
        - would|i'd|we'd (~<end>|<conjunction>|<negator>|eat|live|stay|come|go|give ~<end>|<conjunction>* if i|we could)
        - would|it'd|that'd be (so|really|much|a|even? nice|better|nicer|helpful|great|good|perfect|ideal|lovely|useful|welcome|appreciated|awesome|amazing|excellent ~for|as|in|on)
        - (if ... ... had|were|was|weren't|wasn't|didn't|worked|could ... <comma>? <subject>|this) would (~<negator>)
        - (if ... ... had|were|was|weren't|wasn't|didn't|worked|could ... <comma>?) i'd|we'd|it'd (~<negator>)
        - (<start>) had (<subject>|the ~<end>? been|known|worked)
        - had the potential to
      # They stand after what is wished for.
      closing_wishes:
        - (~it|that|this|they|which|<subject>|<conjunction>|<end>) would be (nice|welcome|appreciated|helpful|good|great|useful <end>|too|though|next)
        - (~it|that|this|they|which|<subject>|<conjunction>|<end>) would have been (nice|welcome|appreciated|helpful|good|great|useful <end>|too|though)
        - (<start> more|better|<comparative> ...) would help (<end>|a|too)
        - (~it|that|this|they|which|<subject>|<conjunction>|<end>) wouldn't hurt (<end>|either)
    not_cues:
      fulfilled:
        - (as|than|what|everything|all|like|how <subject>|<subject_with_verb>|was? had|have|was|were|would|could? ever?) expected|expecting|hoped|hoping|wanted|needed|anticipated|imagined|wished|thought|expect
        - (as|what|how|like|way it|they|it's|they're <copula>?) supposed|meant to
        - (as|what|how|like|way|everything ~<end>? ~<end>? ~<end>?) should be
        - (<not>|never really|even?) expected|expecting|expect|thought|imagined|anticipated|need|needed|want|wanted|hoped
        - (<not>|never) have been|asked|wished|hoped
        - high hopes
        - best wishes
      # Regret at having come late, or at leaving, is praise.
      late_finds:
        - wish (... ... sooner|earlier|ago)
        - wish (i|we|i'd|we'd could|had? have? stay|stayed|live|lived|give)
        - wish (all|every|more|other)
        - would|i'd|we'd (really? love|like to return|come|go|stay|visit|thank|recommend|commend)
        - would|i'd|we'd (like to say)
      asides_with_if:
        - (as|even|what|see|sure|know|wonder|sorry) if (<subject>|<subject_with_verb> <praise>)
        - if (anything|ever|not|nothing|so|needed|necessary|possible)
        - if (i|we could <comma>|i|give|rate)
        - if (you ask me)
    boundaries:
      # The main clause, where no comma sets it off from a condition.
      consequences:
        - then|look|avoid|steer
        - (~<subject>|<auxiliary>|to|and|that|which) don't|do (not? buy|bother|waste|get|go|order|stay)
        - (~if|that|whether|think|thought|hope|wish|hoping) this|these (is|are the|it|a|your|for|not|perfect|great)
        - (~if|that|whether|think|thought|hope|wish|hoping|sure|afraid|worried) i|you (highly|recommend|will|won't|can't)
    stop_at: [punctuation, emoji, nexus, new_clauses]
    void_at: [confirmations]
    pass_over: [adjective_commas]
    praise: 0.1
    blame: 0.1
    rules:
      conditions: {stop_at: [punctuation, emoji, nexus, new_clauses, consequences], praise: 0.14, blame: 0.16}
      possibilities: {praise: 0.2, blame: 0.3}
      aims: {praise: 0.15, blame: 0.2}
      expectations: {if_praise: -0.45}
      wishes: {praise: 0, blame: 0.3, if_praise: -0.9}
      closing_wishes: {left: 6, right: 1, left_stop_at: [punctuation, emoji, nexus], praise: 0, blame: 0.3, if_praise: -0.9}
      demands: {praise: 0, blame: 0.8, if_praise: -1}
      counterfactuals: {praise: 0, blame: 0.15, if_praise: -0.9}
    examples:
      - If [the pool is clean], we'll swim.
      - If [you like a sturdy rack] look elsewhere.
      - It might be [excellent in summer].
      - I hope [the zip is strong].
      - We were looking for [a quiet, friendly pub].
      - I thought [the ferry] would be [comfortable].
      - I thought the ferry would be comfortable, and it was.
      - I was afraid [the glue was weak].
      - I wish [the guide had been patient and funny].
      - I wish I had found this lovely shop sooner.
      - The porters need to be [more polite].
      - "[A warm welcome] would be [nice]."
      - It could have [been a wonderful evening].
      - I would [love it] if [it had a handle].
      - I would stay here again.
      - It is softer than I expected it to be.
      - It is lovely, if not perfect.

  question:
    description: Questions that ask something, and that no yes answers.
    cues:
      marks: [<question_mark>]
    not_cues:
      answered:
        - <question_mark> (<comment>|hell|heck|oh|um|uh|a|big|mostly? <comma>? yes|yeah|yep|yup|yea|absolutely|definitely|certainly|totally|indeed|undoubtedly)
        - <question_mark> (sure|very|extremely|incredibly|always|completely <end>)
        - <question_mark> (of|you|for|without|very|no|most a? course|bet|sure|doubt|much|question|definitely|certainly)
        - <question_mark> (in a heartbeat)
        - <question_mark> (<subject> sure|really|certainly|definitely? <auxiliary> <end>)
        - <question_mark> (i think|believe so)
        - <question_mark> (100)
    boundaries:
      openers:
        - (<start>|<quote>|<mention>|and|but|so|or|also|hi|hey) <auxiliary> (<subject>|<determiner>|<capitalised>|there|anyone|anybody|someone|everything|people|breakfast|parking|service|delivery|food|staff|wifi|shipping)
        - (<start>|<quote>|<mention>|and|but|so) which|what|what's|where|where's|when|who|who's (~a|an)
        - (<start>|<mention>|and|but|so) how (<praise>|<blame>|well <auxiliary> the|your|their|its|it|they)
        - (<start>|<mention>|and|but|so) how (is|are|was|were|do|does|long|much|many|about)
        - (<start>|<mention>) any|anyone|anybody (<word>)
      # These take their complaint for granted.
      rhetoric:
        - why|wtf|seriously|kidding|joking|joke|hell|heck|fuck|earth|such|dare
        - how (can|could|come|hard|difficult|dare)
        - (<copula>|be|it|they|always) so|this (<blame>)
        - this|these|your|their|my (<blame>|broken|damaged|faulty|defective ~<end>|<conjunction>|<preposition>|enough)
        - what (kind|sort|type of)
        - (what|who) more|else|wouldn't|doesn't|needs|cares|happened|designed|thought|tested|approved
        - (what's|is|was) not|wrong (to|with)
        - too (much to ask)
        - (did i|we) mention
        - (can you|u) believe|imagine
        - (is it just?) me
    left: all
    right: 0
    stop_at: [sentence_end, emoji, colon, semicolon]
    only_at: [openers]
    void_at: [rhetoric]
    praise: 0
    blame: 0.1
    examples:
      - Lovely flat. Is [the parking safe]?
      - Which [tent is the best for rain]?
      - Was it comfortable? Yes.
      - Why is the app so slow?
      - Can you replace this useless lid?
      - It's clever, isn't it?
      - Broken after one day?
      - Is it always this filthy?!

  reported:
    description: Claims, adverts and other people's views.
    cues:
      # The people that a thing was bought for speak for the writer, unless the writer objects.
      views_before_mine:
        - my|our|his|her <companion> (<degree>|all|both|just|also? <stance>|<saying>)
        - <public>|<customers> (<degree>|all|just|may|might|seem|seems? to? <stance>)
      views_after_mine:
        - (i <degree>|personally|still|just? <stance>|think|find|thought|found ... ... <comma>? but|though|although|while|whereas|yet) my|our <companion> (<degree>|all|both|just? <stance>|<saying>)
        - (i <degree>|personally|still|just? <stance>|think|find|thought|found ... ... <comma>) my|our <companion> (<degree>|all|both|just? <stance>|<saying>)
        - (i <degree>|personally|still|just? <stance>|think|find|thought|found ... ... <comma>? but|though|although|while|whereas|yet some|most|many|other?) <public> (<degree>|all|just? <stance>)
        - (i <degree>|personally|still|just? <stance>|think|find|thought|found ... ... <comma> some|most|many|other?) <public> (<degree>|all|just? <stance>)
      remarks:
        - (he|she|they|who|waiter|waitress|manager|rep|staff|receptionist|doctor|mechanic) said|says (~<end>)
        - told me|us (~<end>)
      claims:
        - <public> all|always|often|keep|kept|may|might|will|have|had|here|online? <saying>
        - (<start>|but|though|although|while) some|many|most may|might|will|would? say|think|claim|call|find|consider|believe
        - some|many|most|other <customers> <saying>
        - some|many|most|other people|folks|reviewers|<customers> (<stance>)
        - (but|though|although|while|whereas|yet the?) <public> (<stance>)
        - (my|our|a) friend|friends|colleague|colleagues|coworker|coworkers|neighbor|neighbour|neighbors|neighbours all|had|kept? said|say|says|told|swore|swears|claimed|insisted|insists|raved|warned
        - <advert> <saying>|promise/v|state/v|describe/v|boast/v|advertise/v|read|reads|show/v|suggest/v
        - (they|he|she|it|who) claim/v|promise/v|advertise/v|insist/v|boast/v|swear/v (~<end>|by)
        - they say|call
        - (it) says (~<end>)
        - claim/v to be|have|offer
        - advertised|marketed|described|billed|sold|touted|labeled|labelled|listed|promoted|presented|hyped|praised|hailed|pitched as|to
        - (is|was|are|were|it's) said|reported|rumored|rumoured|reputed|claimed to
        - (was|were|been|i'm|am|are) told|promised|assured|warned (~<end>)
        - (i|we|i've|we've|i'd|we'd had|have|always|keep|kept?) heard|hear|hearing (that|<subject>|<subject_with_verb>|this|the|so|such|a|great|good|bad|terrible|mixed|wonderful|amazing|horrible|awful|lots|many|nothing|from ~<end>)
        - (i|we|i've|we've|i'd|we'd had|have?) read (that|somewhere|online|reviews)
        - (<start>) apparently (it|it's|this|they|they're|the)
        - supposedly|allegedly|reportedly|purportedly|ostensibly
        - rumor|rumour|word has it
        - reputation for|of|as
        - despite|ignore|contrary to? all? the|some|other (<degree>? <word>? reviews|ratings|comments|hype)
        - based on all? the (<degree>? <word>? reviews|ratings)
        - after reading|seeing (... reviews|ratings)
      sources:
        - according to (~me|plan|schedule|size|instructions)
    not_cues:
      shared_views:
        - (as|like|what|everything the|other|some|many|most?) <public>|<advert>|they|it have|has? <saying>|promise/v|state/v|describe/v
        - (as|like|what|everything|than it|they) says|claims|promises|promised|advertised|claimed
        - (as|than) advertised|described|listed to|as
    boundaries:
      own_view:
        - "<comma>|<semicolon>|<full_stop> but|yet|though|although|however? personally? i (<not>|<degree>|personally|still|just? <stance>|think|find|thought|found|disagree)"
        - but|yet|though|although|while|whereas personally? i (<not>|<degree>|personally|still|just? <stance>|think|find|thought|found|disagree)
      after_source:
        - (according to ...) ,
      agreement:
        - <comma>|<full_stop>|<dash>|and (and? i|we totally|completely|fully|have|must|can? to? agree|confirm|concur)
    stop_at: [sentence_end, comma, semicolon, dash, bracket, emoji, nexus, new_clauses]
    void_at: [confirmations, agreement]
    pass_over: [adjective_commas, quoting_commas]
    praise: 0.08
    blame: 0.08
    rules:
      views_before_mine: {only_at: [own_view], pass_over: [adjective_commas]}
      remarks: {praise: 0.4, blame: 0.6}
      claims: {if_praise: -0.3}
      sources: {pass_over: [after_source, adjective_commas]}
    examples:
      - The label promises [a fresh, smooth taste].
      - Critics say [the film is dull], but I liked it.
      - Critics say the film is dull, and I agree.
      - It does what it says on the tin.
      - My sister [adores the album], but I find it dull.
      - I like the album, but my friends [hate it].
      - My sister adores the album.
      - The waiter said [the fish was superb].
      - The box says[, "superb sound]".
      - According to [the brochure, the beach is lovely].
      - I must say the fish was superb.

  historical:
    description: How things used to be.
    cues:
      beginnings:
        - (<start>|and|but|though|although|while) at first (~class|light)
        - (<start>|and|but|though|although|while) in|at the beginning|start
        - (<start>|and|but|<subject>|<copula>) initially|originally
        - start/v out|off (~with|by|at|in|on|our|the)
      earlier_times:
        - in the past (~<number>|few|two|three|couple|year|years|month|months|week|weeks|day|days|<end>)
        - (<start>|and|but|though|although|while) in the past
        - (<start>|and|but|though|although|while) back then|when|in
        - (<start>|and|but|though|although|while a|two|three|five|ten|few|some|many|<number>? few?) year/n ago
        - (<start>|and|but|though|although|while|<subject>|<copula>) previously|formerly
        - (<copula>|i|we) once (a|an|the|my|so|<praise>|<blame>|loved|hated|liked|thought)
        - (<start>|but) before the|this|their last|latest|new? update|renovation|change|redesign|takeover|refurbishment
        - (<start> for?) the first few|couple|two|three? of? day/n|week/n|month/n|use/n (... ... <comma>? then|but|now)
        - (<start>|but) under the old|previous|former
        - (<start>) before (<comma>)
      # They stand after what they date, and count only where a change follows.
      closing_times:
        - at first (<comma>|<full_stop>|<ellipsis>? but|then|now|however|until|and|after)
        - initially|originally|before|previously (<comma>|<full_stop>? but|then|now|however)
        - in|at the beginning|start|past (<comma>|<full_stop>? but|then|now|however|until)
        - last|first time|year|visit|summer|month (<comma>|<full_stop>? but|however? this|now|today|then)
        - ago (<comma>|<full_stop>? but|however? now|today|this)
        - for the? first|about|a|one|two|three|<number> a|few|couple|two|three|<number>? of? day/n|week/n|month/n|while|use/n|hour/n|minutes|times (<comma>|<full_stop>|<ellipsis>? but|and? then|now|before|until)
        - for the? first|about|a|one|two|three|<number> a|few|couple|two|three|<number>? of? day/n|week/n|month/n|while|use/n|hour/n|minutes|times (<comma>? but)
        - (<praise>|well|worked|it|them|ok|okay|perfectly|flawlessly|beautifully) until|till|til (<subject>|the|one|my)
        - while it|they lasted|worked
        - when it|they|i|we first came|got|bought|arrived|opened|received (it|them|out? <comma>|<full_stop>|<exclamation_mark>? but|now|then|however)
        - (loved|liked|enjoyed|adored) the old|previous|earlier (version|app|design|layout|menu|recipe|formula|model|one|owners|owner)
        - when it|they work/v (<end>|but|which)
      former_habits:
        - (~<copula>|be|been|being|get|gets|got|getting|gotten|i'm|it's|we're|you're|they're|not|so|quite|become) used to
        - (i|we|it|they) use to (be|love|like|work|have|hate)
        - (in the past <comma>? i|we) would
    boundaries:
      the_present:
        - now|nowadays|today|lately|recently|currently|anymore|until
        - these (days)
        - this (time|year)
      after_date:
        - (first|past|then|ago|initially|originally|previously|formerly|beginning|start|before|update|renovation|owner|owners|management) ,
      unchanged:
        - <comma>|and|but (and|but? <subject>? still do|does|is|are|am <end>)
    stop_at: [punctuation, emoji, nexus, new_clauses, the_present]
    pass_over: [after_date, adjective_commas]
    void_at: [unchanged]
    praise: 0.1
    blame: 0.1
    rules:
      beginnings: {praise: 0.2, blame: 0.15}
      closing_times: {left: all, right: 0, praise: 0.05, blame: 0.3, if_praise: -0.8, left_stop_at: [punctuation, emoji, nexus]}
      former_habits: {praise: 0, blame: 0.05, if_praise: -0.8}
    examples:
      - This used to [be a lovely pub], now it's grim.
      - I used to love it and still do.
      - I am used to excellent coffee.
      - At first, [the boots were painful].
      - In the past [I thought it was dull] now I adore it.
      - "[The fan worked well] for a week, then it died."
      - The fan has worked well for a week.
      - "[The blade was sharp] when we first got it, but it dulled."

  rival:
    description: What is said of another product or place.
    cues:
      # What the thing is measured against is neither praised nor blamed here.
      yardsticks:
        - unlike (~<end>)
        - compared to|with (~<end>)
        - than (the|those|my|that|other|some|these|most|any ~<end>? ~<end>? <praise>|<blame>|junk|crap|garbage)
        - replace/v (my|our|a|an|the ~<end>? old|broken|worn|cracked|dead|lost|damaged|faulty|original)
        - replacement for
        - than (my|our|the old|previous|last|other|original|former)
        - before (i|we got|bought|found|had|started|switched this|these|the|it|them|using|to)
        - (<opener> the?) stock|factory|original (<word> would|kept|always|broke)
        - (i've|i|we|we've have|had?) tried|used|owned|had (many|several|so|lots|a|all? many|of|few|lot? other|others)
      rivals:
        - (<opener>) my|our old|previous|former|older (~man|lady|dog|cat|town|city|mother|father|son|daughter|brother|sister|kids|<end>)
        - (<opener>) the previous|former (~night|day|week|evening|<end>)
        - (<opener>) the old|older (one|ones|version|model|app|design|layout|menu|recipe|formula|owner|owners|management)
        - (<opener>) my|our other|last|usual|regular (~half|son|daughter|dog|cat|kids|child|night|day|visit|stay|<end>)
        - (<opener> the|all|most|many|some|every|any?) other <competitor>|cases|chargers|cables|pairs|bags|kinds|types
        - (<opener>) the|a|their|its cheaper|rival|competing|generic|oem <competitor>
        - (<opener> the|a|their|its?) competitor/n|competition|rival/n
        - (<opener>) the|that <word>? <competitor>|one next door
        - (<opener>) the|that <word>? <competitor>|one across|down|up|around|round|over the street|road|corner|block|way
        - (<opener>) the|that <competitor>|one|ones i|we had|used|owned|stayed|tried|bought ... before|previously|last
        - (<opener>) the original (one|version|film|movie|recipe|model? <copula>|had|worked|lasted)
        - (<opener>) elsewhere
        - (<opener>) anywhere|everywhere else
        - found|bought|got|tried|chose|ordered|used a different
        - (found|bought|tried|chose|used|with) another|other <competitor>
        - switched|moved|went|changed to (another|a different)
      # They stand after the praise.
      other_places:
        - elsewhere
        - (~<not>|never|go|shop|eat|stay|than) anywhere|somewhere else
        - at|from|in other <competitor>
    stop_at: [punctuation, emoji, nexus, own_subject]
    pass_over: [adjective_commas, relative_commas]
    praise: 0
    blame: 0.1
    if_praise: -0.8
    if_blame: 0.45
    boundaries:
      own_subject:
        - (~of|to|than|like|as|with) this|these|theirs|here
        - so (<subject>|<subject_with_verb>)
        - and (<subject>|<subject_with_verb>|the|this|these)
        - than
      relative_commas:
        - ", (which|where)"
      finding:
        - (~<negator>) find|found|get|got|had|buy|eaten|seen|tasted|are|is
    rules:
      yardsticks: {praise: 0.2, blame: 0.1, if_praise: 0, if_blame: 0}
      other_places: {left: 5, right: 0, left_stop_at: [punctuation, emoji, nexus], only_at: [finding]}
    examples:
      - My old [kettle was wonderful].
      - My old dog is wonderful.
      - The old mill is wonderful.
      - The cafe next door [has excellent cake].
      - It beats it, unlike [the last one, which was awful].
      - Other brands [are flimsy] but this is fine.
      - Unlike [my noisy fan], it is silent.
      - We had [a lovely meal] elsewhere.
      - It works well with my old phone.
