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
        - (has|have|shows the? real|great?) potential to
        - (i'll|we'll|will) be (happy|glad|satisfied|pleased|impressed when|once)
        - (fix|add|sort|improve|remove|lower|change ... and it|this|you|they|i?) will|it'll|you'll|they'll|i'll (be|have|get|give|make)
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
        - (<start>|but) all i|we wanted|want|asked|needed (for? was|is)
        - (<start>) for (a|an? <praise>|proper|decent|real|better <word> <word>? <comma>? go|try|look|head|shop <word>? elsewhere|else)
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
        - (high|great|big) expectations|hopes (of|for a|an|some)
        - bracing|braced myself|ourselves? for
        - (was|were) dreading|fearing (a|an|the|that)
        - (we|i) came|went|booked here|there? for (a|an ... <comma>? and|but got|found|left|instead)
        - ought to have
        - (bought|ordered|got|booked|chose|went it|this|these|them|in|here?) thinking|believing|assuming
        - seemed|looked|sounded like (a|an <praise>|bargain ... <full_stop>|<comma>? but|until|it|then ... <not>|broke|wrong)
        - led to expect|believe
        - (premise|title|cover|opening|name|idea) promised|promises|suggested|suggests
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
        - (i|we) long|yearn|pray for (a|an|the|some)
        - (what i|we) wouldn't give for
        - (i'd|we'd|would|would've have?) kill|killed for
        - (<start>) oh for (a|an|some)
        - (would|i'd|we'd) settle for
        - (<start>) would (that the|it|they|i|there)
        - (i|we) look|live forward? to|for the day
        - (i|we) can only dream
      demands:
        - needs|need|needed to be|get|become|learn|work|improve|make|hire|train|offer|provide
        - needs|need|needed (more|better|much|some|<comparative>|<praise>)
        - (it|place|hotel|room|app|they|staff|restaurant) needs|need (a|an)
        - should|must|ought really|definitely|to? be|learn|offer|provide|make|hire|train|improve|add|include|treat|keep|clean|serve|invest|use|put|install|supply|sell|come (~<end>|delighted|glad|proud|commended|congratulated|praised|applauded|aware|fine|ok|okay|good|able|said|noted|a|the|one|doing)
        - should|ought really|definitely|to? be|have (a|an)
        - could use|stand|benefit
        - would|might benefit|improve (from|with)
        - could do with
        - could|might be a? bit|little|lot|much? more
        - could act|try
        - please be|make|add|bring|improve|hire|give|offer|provide|train|get|keep|clean (~up|it|sure|doing)
        - (i|we) demand
        - (what ...) needs|need is|are
        - (<start>) make (it|them|the|this|your ... <comma>? please)
        - needs|need|needed to move|act|respond|serve|speed|step|do|pay|show|start|fix|clean
        - (is|it's) time|about to|they|you
        - could|might learn|start|practise|practice (to|some|a|by|being|from)
        - might want|like to (try|learn|consider|think|work|invest|hire|look)
        - should|must|ought really|definitely|to? focus|concentrate|work|aim|strive|start|spend|put|teach|show|pay|care|act|consider (on|for|to|more|some|better|their|its|being)
        - (they|management|staff|owner|owners|developers|devs|company|author really?) should|ought (really|to? try|do|give|fix|bring|build|write|cook|stock|find)
        - (<start>) how|what about (hiring|making|being|adding|offering|providing|serving|using|getting|giving|trying|some)
        - (<start>|just|maybe|please) try being|hiring|making|serving|treating|offering|showing|writing|training
        - (<start>|just|please) learn to|how|some
        - (<start>) why not|can't (they|you|it|be|make|hire|offer|add|use|just)
        - would it kill|hurt
        - (<start>) give me|us (a|an|some|back)
        - (<start>) bring back
        - (<start>) since when
        - (crying|cries) out for
        - would it be so|too|that hard|difficult|much
        - (<start>|please|just) fix (the|your|this|it|these)
        - ought to (~<end>|be|have|know|try|buy|read|see|visit|go|win|get)
        - (i|we would? strongly?) urge|beg|implore|encourage|challenge the|them|management (... to)
        - (patients|customers|guests|users|readers|passengers|we|people) deserve (a|an|some|to|more|<praise>)
        - (they|management) want to (get|hire|sort|learn|try some|their|a)
        - (<start> you?) call that|this (~number|<end> <word>? <word>? <question_mark>)
      counterfactuals:
        - would|could|should|might|i'd|we'd|it'd really|probably|definitely|easily|otherwise? have|of (been|liked|loved|enjoyed|preferred|appreciated|made|given|rated|worked|helped|done|had|expected|thought|recommended|looked|tasted)
        - would've|could've|should've|might've|woulda|coulda|shoulda
        - would|it'd|that'd|i'd|we'd|could|might (~<end>|<conjunction>|<negator>|someone|anyone|somebody|anybody|you ~<end>|<conjunction>* if ~you|u|you're|needed|necessary|i|we|anyone)
        - would|i'd|we'd (~<end>|<conjunction>|<negator> ~<end>|<conjunction>* if i|we were|had)
        - would|i'd|we'd (~<end>|<conjunction>|<negator>|eat|live|stay|come|go|give ~<end>|<conjunction>* if i|we could)
        - would|it'd|that'd be (so|really|much|a|even? nice|better|nicer|helpful|great|good|perfect|ideal|lovely|useful|welcome|appreciated|awesome|amazing|excellent ~for|as|in|on)
        - (if ... ... had|were|was|weren't|wasn't|didn't|worked|could ... <comma>? <subject>|this) would (~<negator>)
        - (if ... ... had|were|was|weren't|wasn't|didn't|worked|could ... <comma>?) i'd|we'd|it'd (~<negator>)
        - (<start>) had (<subject>|the ~<end>? been|known|worked)
        - (<start>) were (it|they|the|there ~<end> ... <comma> <subject>|this would|might|could)
        - (<start> were|had it|they|the|there|i|we ~<end> ... <comma> <subject>|this) would (~<negator>)
        - (<start> with|in a|an|some|more|better|different|other ... <comma>? it|this|they|that <word>?) would|could|might be
        - had the potential to
        - (<start>) be (nice|good|great|lovely|better|helpful if)
        - (i'd|we'd|would) sooner|rather have (had|been|got|eaten|stayed)
      # Questions typed with no mark.
      unmarked_questions:
        - (<edge>|<sentence_end>|<mention>) is (it|this|there|that ~<end>)
        - (<edge>|<sentence_end>|<mention>) are (they|these|there|those ~<end>)
        - (<edge>) is|are (the|your|their ~best|worst|most|<degree>|<praise>|<blame> <word>? <praise>|<blame> <edge>)
        - (<start>) does|do|has|can|could|would|did anyone|anybody|someone|somebody (know|recommend|suggest|tell|tried|think|have|had|used)
        - (<start>) anyone|anybody know|tried|recommend|else
        - (<start>) can|could you|u recommend|suggest|tell
        - (<start>) any recommendations|suggestions|tips|ideas (for|on)
        - (<start>) where|how can|do i|we (find|get|buy)
        - (i'd|would) like|love to know
        - (<start>|i|i'm|am|was|just) wondering|curious (which|what|how|where|whether|if)
      # They stand after what is wished for.
      closing_wishes:
        - (~it|that|this|they|which|<subject>|<conjunction>|<end>) would be (nice|welcome|appreciated|helpful|good|great|useful <end>|too|though|next)
        - (~it|that|this|they|which|<subject>|<conjunction>|<end>) would have been (nice|welcome|appreciated|helpful|good|great|useful <end>|too|though)
        - (<start> more|better|<comparative> ...) would help (<end>|a|too)
        - (~it|that|this|they|which|<subject>|<conjunction>|<end>) wouldn't hurt (<end>|either)
        - would|could go a long way
        - wouldn't go|come amiss
        - would not go|come amiss
        - (~it|that|this|they|which|<subject>|<conjunction>|<end>) would|could have? make|made|do|work all|a|such|wonders (the|big|huge|world|real? difference|<end>)
        - (~it|that|this|they|which|<subject>|<conjunction>|<end>) would be a|an good|nice|big|welcome? start|improvement|bonus|plus|change|help
        - (<copula>) badly|sorely|urgently|desperately needed|required|lacking|missing
        - (<start> a|an|some|more|better ~<end> ~<end>? ~<end>?) might|would|could have (made|helped|saved|improved|done)
    not_cues:
      fulfilled:
        - (as|than|what|everything|all|like|how <subject>|<subject_with_verb>|was? had|have|was|were|would|could? ever?) expected|expecting|hoped|hoping|wanted|needed|anticipated|imagined|wished|thought|expect
        - (as|what|how|like|way it|they|it's|they're <copula>?) supposed|meant to
        - (as|what|how|like|way|everything ~<end>? ~<end>? ~<end>?) should be
        - (<not>|never really|even?) expected|expecting|expect|thought|imagined|anticipated|need|needed|want|wanted|hoped
        - (<not>|never) have been|asked|wished|hoped
        - (<not>) wish|hope (for)
        - high hopes
        - best wishes
        - (thanks to) hope
        - (with|ask|named|called|thank) hope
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
      unmarked_questions: {void_at: [rhetoric, question_mark, exclamation_mark], praise: 0}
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
      - is [it safe for toddlers]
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
        - <question_mark> (every single? minute|penny|cent|second|bit|time|day <end>)
        - <question_mark> (and|you then|betcha some? <end>)
        - <question_mark> (already have|did|booked)
        - <question_mark> (no|without a? question|hesitation)
        - <question_mark> (more than <end>|ever|that)
        - <question_mark> (check|tick <end>)
        - <question_mark> (emphatically|decidedly|unquestionably|thankfully|happily|surprisingly <comma>? yes|so)
        - <question_mark> (in a flash|second|shot|instant|minute)
        - <question_mark> (like a shot)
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
        - (who could|can) fail|resist
        - (what) passes for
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
        - my|our|his|her <companion> (<degree>|all|both|just|also? <stance>|think/v|say/v|call/v|believe/v|consider/v|find|finds|found)
        - <public>|<customers> (<degree>|all|just|may|might|seem|seems? to? <stance>)
        - my|our book|whole|entire club|group|family|team|class (<stance>)
      views_after_mine:
        - (i <degree>|personally|still|just? <stance>|think|find|thought|found ... ... <comma>? but|though|although|while|whereas|yet) my|our <companion> (<degree>|all|both|just? <stance>|<saying>)
        - (i <degree>|personally|still|just? <stance>|think|find|thought|found ... ... <comma>) my|our <companion> (<degree>|all|both|just? <stance>|<saying>)
        - (i <degree>|personally|still|just? <stance>|think|find|thought|found ... ... <comma>? but|though|although|while|whereas|yet some|most|many|other?) <public> (<degree>|all|just? <stance>)
        - (i <degree>|personally|still|just? <stance>|think|find|thought|found ... ... <comma> some|most|many|other?) <public> (<degree>|all|just? <stance>)
      remarks:
        - (he|she|they|who|waiter|waitress|manager|rep|staff|receptionist|doctor|mechanic) said|says (~<end>)
        - told me|us (~<end>)
      claims:
        - <public> all|always|often|keep|kept|may|might|will|have|had|here|online? <saying>|moan/v|complain/v|grumble/v
        - (<start>|but|though|although|while) some|many|most may|might|will|would? say|think|claim|call|find|consider|believe
        - some|many|most|other <customers> <saying>
        - some|many|most|other people|folks|reviewers|<customers> (<stance>)
        - (but|though|although|while|whereas|yet the?) <public> (<stance>)
        - (my|our|a) friend|friends|colleague|colleagues|coworker|coworkers|neighbor|neighbour|neighbors|neighbours all|had|kept? said|say|says|told|swore|swears|claimed|insisted|insists|raved|warned
        - <advert> <saying>|promise/v|state/v|describe/v|boast/v|advertise/v|read|reads|show/v|suggest/v|speak/v|talk/v|hail/v
        - (they|he|she|it|who) claim/v|promise/v|advertise/v|insist/v|boast/v|swear/v (~<end>|by)
        - they say|call
        - (it) says (~<end>)
        - claim/v to be|have|offer
        - advertised|marketed|described|billed|sold|touted|labeled|labelled|listed|promoted|presented|hyped|praised|hailed|pitched as|to
        - (is|was|are|were|it's) said|reported|rumored|rumoured|reputed|claimed to
        - (was|were|been|i'm|am|are) told|promised|assured|warned|informed (~<end>)
        - (i|we|i've|we've|i'd|we'd had|have|always|keep|kept?) heard|hear|hearing (that|<subject>|<subject_with_verb>|this|the|so|such|a|great|good|bad|terrible|mixed|wonderful|amazing|horrible|awful|lots|many|nothing|from ~<end>)
        - (i|we|i've|we've|i'd|we'd had|have?) read (that|somewhere|online|reviews)
        - (<start>) apparently (it|it's|this|they|they're|the)
        - supposedly|allegedly|reportedly|reputedly|purportedly|ostensibly
        - rumor|rumour|word has it
        - (<start> the?) rumor|rumour|word is (that|<subject>|<subject_with_verb>)
        - reputation for|of|as
        - despite|ignore|contrary to? all? the|some|other (<degree>? <word>? reviews|ratings|comments|hype)
        - based on all? the (<degree>? <word>? reviews|ratings)
        - after reading|seeing (... reviews|ratings)
        - (<companion> always?) swears|swore|claims|claimed|insists|insisted (~by|<end>)
        - assured|assures|promised|promises|guaranteed me|us (~<end>)
        - (keep|kept|always) being|getting told (~<end>|to)
        - <advert> outside|online|here|proudly|even|clearly|itself <saying>|read|reads|promise/v|boast/v|state/v
        - pride/v themselves|itself|himself|herself on
        - call/v|style/v|bill/v|describe/v|market/v|advertise/v|sell/v|consider/v itself|themselves|himself|herself
        - (<advert>|photo/n|picture/n|pics|they|reviews) make/v|made it|them|this|everything look|seem|sound|out
        - <advert>|<public>|they would have you|us believe|think
        - (<advert>|<public>) rank/v|rate/v|list/v|hail/v|proclaim/v it|this|them
        - (in the) photo/n|picture/n|pics|brochure|advert|ad it|they|everything look/v|seem/v
        - self proclaimed|styled|described
        - (<start>) on paper (it|this|they|it's|the)
        - (the) word on the street
        - other|some|many|most <customers>|reviewers|people (seem|appear|seemed|are|were|have|had|report|reported|mention|mentioned ~<end>|to|here|in|at|sitting|waiting ... ... <comma>? but i|we|mine|ours|my|our)
        - other|some|many|most <customers>|reviewers|people seem|appear|seemed
        - youtubers|vloggers|influencers|bloggers|reviewers|critics keep|kept|all? hype/v|push/v|rave/v|praise/v|tout/v|gush/v
        - recommended|described|sold|presented it|this|them to? me|us? as
        - <advert> scream/v|shout/v|brag/v|trumpet/v|guarantee/v|assure/v
        - (lots|plenty|loads|millions of people) <stance>|think|say
        - (been|was|is|widely|much|often|generally) praised|hailed|lauded|acclaimed|celebrated as
        - (is|was|it's|are widely|often|generally|usually?) considered|regarded|thought|held|deemed|reckoned (to|as|one|a|an|the|by)
        - (<start>|but|though|although|while) some|many|most regard|see|rate|deem|rank|describe (it|this|him|her|them)
        - believe/v|think/v|fancy/v|imagine/v himself|herself|themselves|itself
        - (author|writer|director|chef|owner|he|she|they evidently|clearly|obviously|seems|seem to?) think|thinks|believe|believes
        - (i'm|i|we am|was|were?) given|led to understand
        - (~i|we) claim/v to (~<determiner>|<end>)
        - (they|he|she) make/v out (that|it|it's|they|they're|this)
        - <advert> go/v|bang/v on (about)
        - (their|the van|truck|window|shopfront|profile|page) says|reads (<quote>)
        - (<start>) on|in the|their website|site|brochure|listing|advert|ad|photos|pictures (it|they|everything look/v|seem/v|sound/v)
      sources:
        - according to (~me|plan|schedule|size|instructions)
        - if you|we believe|trust (the|their|what)
        - if the|their <advert>|reviews|hype is|are to be believed
        - (<start>) going|judging by the (<advert>|reviews|photos|pictures|hype)
        - (<start>) in the|his|her|their <word>? own? words
        - (<start>) to hear (... tell it)
        - (<start>) per the|their (<advert>)
        - by all|most accounts
        - (<start>) by reputation
      # They stand after the claim.
      closing_sources:
        - or so (they|he|she|i|we|i'm|i've|we're|the|it|everyone|people)
        - (<comma>|<dash>) they said|say|claim|claimed|promised (<end>)
        - (<comma>|<dash>|<quote>) says|claims|promises|boasts|said the (<advert>)
        - (<comma>|<dash>|<ellipsis>) apparently|allegedly|supposedly (<full_stop>|<edge>)
        - (<comma>) if you believe (the|their|what)
        - (<quote>|<comma>) my foot|arse|ass|eye (<end>)
        - (<quote>|<comma>|<ellipsis>) yeah right (<end>)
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
        - (according|believe|trust|going|judging|per to|the|their|what|by ...) ,
        - (believed|words|accounts) ,
      before_source:
        - <comma>|<dash>|<ellipsis> (says|claims|promises|boasts|said|apparently|allegedly|supposedly)
        - <comma>|<dash>|<ellipsis> (they say|said|claim|claimed|promised)
        - <comma>|<dash>|<ellipsis> (or so they|he|she|i|we|i'm|i've|we're|the|it|everyone|people)
        - <comma> (if you believe)
        - ", (my foot|arse|ass|eye)"
        - <comma>|<ellipsis> (yeah right)
      agreement:
        - <comma>|<full_stop>|<dash>|and (and? i|we totally|completely|fully|have|must|can? to? agree|confirm|concur)
        - and (it shows <end>)
        - and (rightly|deservedly so)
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
      closing_sources: {left: all, right: 0, pass_over: [before_source, adjective_commas]}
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
      - "[The pool is spotless], or so they say."
      - I must say the fish was superb.

  historical:
    description: How things used to be.
    cues:
      beginnings:
        - (<start>|and|but|though|although|while) at first (~class|light)
        - (<start>|and|but|though|although|while) in|at the beginning|start
        - (<start>|and|but|<subject>|<copula>) initially|originally
        - start/v out|off (~with|by|at|in|on|our|the)
        - (<edge>) day|week one|1 (<colon>|<comma>|<dash> ... <full_stop>|<comma>|<semicolon>|<line_break> day|week)
        - (<opener>) the first|opening half|part|third|chapters|pages|episodes|season|act|hour (~<end> ... <comma>|<semicolon>|<full_stop>? but|then|however)
        - (<start>) as a child|kid|teenager|teen|student (... ... <comma>|<semicolon>|<full_stop>? but? now)
      earlier_times:
        - in the past (~<number>|few|two|three|couple|year|years|month|months|week|weeks|day|days|<end>)
        - (<start>|and|but|though|although|while) in the past
        - (<start>|and|but|though|although|while) back then|when|in
        - (<start>|and|but|though|although|while a|two|three|five|ten|few|some|many|<number>? few?) year/n ago|back
        - (<start>|and|but|though|although|while|<subject>|<copula>) previously|formerly
        - (<copula>|i|we) once (<blame>|hated|thought)
        - (<start>|but) before the|this|their last|latest|new? update|renovation|change|redesign|takeover|refurbishment
        - (<start> for?) the first few|couple|two|three? of? day/n|week/n|month/n|use/n (... ... <comma>? then|but|now)
        - (<start>|but) under the old|previous|former
        - (<start>) before (<comma>)
        - (<start>|and|but|though|although|while) back in the day|days
        - (<opener>) my|our|the first|last|previous|earlier visit/n|stay/n|time|order/n|meal|pair|batch (~<end> ... <comma>|<semicolon>|<full_stop>|but but|however? this|today|tonight|now|today's|tonight's)
        - (<opener>) my|our|the first|last|previous|earlier visit/n|stay/n|time|order/n|meal|pair|batch (~<end> ... <comma>|<semicolon>|<full_stop>? but|however? the second|next|new|latest)
        - (<start>) last time|year|summer|visit (~<end> ... <comma>|<semicolon>|<full_stop>? but|however? this|today|tonight|now)
      # They stand after what they date, and count only where a change follows.
      closing_times:
        - at first (<comma>|<full_stop>|<ellipsis>? but|then|now|however|until|and|after)
        - initially|originally|before|previously (<comma>|<full_stop>|<semicolon>? but|then|now|however)
        - in|at the beginning|start|past (<comma>|<full_stop>? but|then|now|however|until)
        - last|first time|year|visit|summer|month (<comma>|<full_stop>? but|however? this|now|today|then)
        - ago (<comma>|<full_stop>|<semicolon>|<dash>? but|however? now|today|this|nowadays|these)
        - for the? first|about|a|one|two|three|<number> a|few|couple|two|three|<number>? of? day/n|week/n|month/n|while|use/n|hour/n|minutes|times (<comma>|<full_stop>|<ellipsis>? but|and? then|now|before|until)
        - for the? first|about|a|one|two|three|<number> a|few|couple|two|three|<number>? of? day/n|week/n|month/n|while|use/n|hour/n|minutes|times (<comma>? but)
        - (<praise>|well|worked|it|them|ok|okay|perfectly|flawlessly|beautifully) until|till|til (<subject>|the|one|my|<capitalised>|this|about|last|now)
        - while it|they lasted|worked
        - when it|they|i|we first came|got|bought|arrived|opened|received (it|them|out? <comma>|<full_stop>|<exclamation_mark>? but|now|then|however)
        - (loved|liked|enjoyed|adored) the old|previous|earlier (days|version|app|design|layout|menu|recipe|formula|model|one|owners|owner)
        - when it|they work/v (<end>|but|which)
        - at launch|release (<comma>|<full_stop>? but|now|then)
        - for years|months|ages (<comma>|<full_stop>? but? no|not longer|more|anymore|any|now)
      # They stand after what they date, and say themselves that it is over.
      bygone_times:
        - (~<end>|and|but) back in the|its day|days|heyday|nineties|eighties (<end>|but)
        - (~<end>|and|but) in its|their heyday|prime|day (<end>|but)
        - (~<end>|and|but) under the|its old|previous|former|original (owner/n|chef|management|manager|ownership)
        - (~<end>|and|but) before|until it|they changed|sold|updated|redesigned|moved|expanded|ruined|switched
        - (~<end>|and|but) before|until the|this|their last|latest|new|recent? update|redesign|takeover|buyout|rebrand|owners|management|version
        - (~<end>|and|but) once upon a time (<end>|but)
        - (<praise>) once (<comma>|<full_stop>? but|now|not)
        - (<praise>) up until|till
        - (<praise>) up to last|recently|yesterday
        - (~<end>|and|but <comma>?) until recently|yesterday|now
        - (loved|liked|enjoyed|adored|fan|happy ... <comma>?) until this|these|today|tonight
        - (~<end>|and|but) in the old days (<end>|but)
        - (loved|liked|adored|enjoyed ...) once (<comma>|<full_stop>? but|now|not|no)
        - (~<end>|and|but) when <word> <word>? ran|owned|managed (it|the|this)
        - (was|were <degree>? <praise>|<blame>|generous|dire|grim|decent) before|once|previously (<full_stop>|<edge>|<exclamation_mark>)
      changes:
        - went|gone|turned|changed|slid|slipped|dropped|improved from (being? a|an|my|the? <degree>? <praise>|<blame>|best|worst|loving|hating|favorite|favourite|love|hate)
      former_habits:
        - (~<copula>|be|been|being|get|gets|got|getting|gotten|i'm|it's|we're|you're|they're|not|so|quite|become) used to
        - (i|we|it|they) use to (be|love|like|work|have|hate)
        - (in the past <comma>? i|we) would
        - (i|we can? still?) remember when
        - once upon a time (~in|<end>)
        - (there) was a time
        - (<start>) time was
        - gone are|is the days|day|time|times
        - (i|we really?) miss the days|old|time
        - what happened to the|their|your
        - (<start>|a|an|this|the|what) once (<praise>|<blame>|proud|grand|thriving)
        - (<edge>) was|were (a|an|my|the? <degree>? <praise>|favorite|favourite|best <word>? <comma>|<full_stop>? but? now)
        - (<copula>|i|we) once (a|an|the|my|our|so|one|<praise>|loved|liked|adored|enjoyed)
        - in years|days|times gone by
        - in years|days|times past
        - in the good? old days (~<end>)
    boundaries:
      the_present:
        - now|nowadays|today|lately|recently|currently|anymore|until
        - these (days)
        - this (time|year)
      outcome:
        - (went|gone|turned|changed|slid|slipped|dropped|improved from ~<end> ...) to|into
      after_date:
        - (first|past|then|ago|initially|originally|previously|formerly|beginning|start|before|update|renovation|owner|owners|management) ,
        - (day|week one|1) <colon>|<comma>|<dash>
        - (gone by) ,
        - (old days) ,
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
      bygone_times: {left: all, right: 0, praise: 0, blame: 0.1, if_praise: -0.8, left_stop_at: [punctuation, emoji, nexus]}
      changes: {stop_at: [punctuation, outcome], only_at: [outcome]}
      former_habits: {praise: 0, blame: 0.05, if_praise: -0.8}
    examples:
      - This used to [be a lovely pub], now it's grim.
      - I used to love it and still do.
      - "[The bread was superb] under the old owners."
      - It went from [awful] to lovely.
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
        - (<opener>|miss) my|our old|previous|former|older (~man|lady|dog|cat|town|city|mother|father|son|daughter|brother|sister|kids|<end>)
        - (<opener>) the previous|former (~night|day|week|evening|<end>)
        - (<opener>) the|their old|older|last|earlier (lot|firm|one|ones|version|model|app|design|layout|menu|recipe|formula|owner|owners|management)
        - (<opener>) my|our other|last|usual|regular (~half|son|daughter|dog|cat|kids|child|night|day|visit|stay|<end>)
        - (<opener> the|all|most|many|some|every|any?) other <competitor>|cases|chargers|cables|pairs|bags|kinds|types|apps|books|authors|doctors
        - (<opener>) the|a|their|its cheaper|rival|competing|generic|oem <competitor>|one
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
        - (<opener>) their|its|the sister|other (<competitor>)
        - (<opener>) their|its other
        - (<opener> pretty? much|almost|literally?) any (other|old|cheap? ~<end>|<conjunction> ~<end>|<conjunction>? would|is|has|does|makes|will|serves|can ... <finer>)
        - (<opener>) mcdonald's|mcdonalds|kfc|starbucks|aldi|lidl|ikea|walmart (makes|does|has|serves|sells ... <finer>)
        - (<opener>) my|our mum's|mom's|mother's|nan's|gran's|grandma's|homemade (... <finer> <end>)
        - (<opener>) the|that|a <word>? <competitor>|one opposite|nearby
        - (we|i) ended up at|going|eating|staying (... <comma>? which|where)
        - (<opener> a?) mcdonald's|mcdonalds|kfc|supermarket|canteen|cafeteria|airplane|prison (... <finer> <end>)
        - (<opener>) even a|an (~<end>|<conjunction> ~<end>|<conjunction>? would|is|has|does|makes|serves|works ... <finer> ~than)
        - (<start>|just|so) go|head to (... instead <comma>|<dash>|<semicolon>)
        - (<start>|just|so) get|buy|try|choose|read|watch (a|an|the? <capitalised> <word>? instead <comma>|<dash>|<semicolon>)
        - (<start>|just|so) get|buy|use|book|try|choose (a|an|the? <capitalised> one|version? <comma> it's|they're|its|it|they is|are? much|far|way? <finer>)
        - (we|i) moved|relocated to (the|a|another? <capitalised>|<competitor> <word>? <comma>? which|where)
        - (returned|replaced|binned|ditched|uninstalled|deleted it|them|this and|for|with) bought|got|ordered|installed|downloaded|went|switched
        - (<opener>) competing|rival (<word>)
        - (<opener>) my|our <few>|twenty|fifteen year old (<gadget>|<competitor>|one|tv|car|vacuum|kettle)
        - (<opener>) <capitalised> version|equivalent (<copula> much|far|way|so? much? <finer>)
        - (<opener>) <capitalised> (does|do|did|handles it|this|that so? much|far|way? better)
        - (<opener>) the one|ones|pair i|we had|owned (before|previously)
        - (<opener>) his|her|their earlier|early|previous|other|older (book/n|novel/n|work/n|film/n|movie/n|album/n|song/n|stuff|stories|games|products|models)
        - (<opener>) his|her|their first|last|debut (book|novel|film|movie|album|game <copula> much|far|way|so? much? <finer>|more)
        - (<start> unlike this|these one? <comma>?) his|her|their|the|my
        - (<opener>) the film|movie|book|tv|stage|original|audio adaptation|version (<copula> much|far|way|so much? <finer>)
        - (<opener>) the|a <word>? <competitor>|one|doctor|hospital i|we later|then|subsequently|eventually|switched|moved|went
        - (i|we much|still?) prefer|preferred the|my (original|old|older|previous|other)
        - (took|went|gone it|them|her|him? to) a different (<competitor>|doctor|vet)
        - (took it|them|her|him to) another (<competitor>|doctor|vet)
        - should have gone|stayed|eaten|stuck|bought|booked (to|at|with the? <capitalised>)
        - (<opener>) <capitalised> own (brand|label|make)
      # Something better is to be had.
      better_known:
        - i've|we've had|eaten|seen|tasted|read|used|owned|found|met|heard (a|an? much|far|way? <finer>)
        - (i|we) have had|eaten|seen|tasted|read|used|owned|met (a|an? much|far|way? <finer>)
        - (i've|we've|have) stayed|eaten|been|slept in|at|to (~<end>|<conjunction>? ~<end>|<conjunction>? with? much|far|way? <finer>)
        - (you|u) can|could|will easily? find|get|buy (a|an? much|far|way? <finer>)
        - (you'll|you'd) find (a|an? much|far|way? <finer>)
        - (i|we can|could?) make|cook|bake (a|an? much|far|way? <finer> ... home|myself|ourselves)
        - (there are|were) plenty|lots|loads|many|dozens|tons (of? much|far? <finer>)
      bettered:
        - than this|these|here|theirs (<end>|one|place|thing|<competitor>|book|junk|rubbish|crap)
      # They stand after the praise.
      other_places:
        - elsewhere
        - (~<not>|never|go|shop|eat|stay|than) anywhere|somewhere else
        - at|from|in other <competitor>
    stop_at: [punctuation, emoji, nexus, own_subject]
    pass_over: [adjective_commas, relative_commas]
    void_at: [both_praised]
    praise: 0
    blame: 0.1
    if_praise: -0.8
    if_blame: 0.45
    boundaries:
      own_subject:
        - (~of|to|than|like|as|with|do|does|did|manage|manages|handle|handles) this|these|theirs|here
        - so (<subject>|<subject_with_verb>)
        - and (<subject>|<subject_with_verb>|the|this|these)
        - than
      # The comparison favours the thing itself after all.
      own_credit:
        - (better <word>?) with|from|using (this|these|it|them)
        - since|here
      unsurpassed:
        - <negator>|nowhere|hard|impossible|few|rarely|what|what's|who|where|if
      both_praised:
        - (<praise>) too (<end>)
        - (<praise>) as well (<end>)
        - (<copula>) also|equally (<praise>)
      relative_commas:
        - ", (which|where)"
        - (instead) <comma>|<dash>|<semicolon>
        - (miss my|our|the old|previous <word>) ,
        - ", (it's|they're|its|it|they is|are? much|far|way? <finer> <end>)"
        - (should have gone|stayed|eaten|stuck|bought|booked to|at|with the? <word>) , (it's|it|they|they're|their)
      finding:
        - (~<negator>) find|found|get|got|had|buy|eaten|seen|tasted|are|is
    rules:
      yardsticks: {praise: 0.2, blame: 0.1, if_praise: 0, if_blame: 0}
      better_known: {void_at: [own_credit]}
      bettered: {left: all, right: 0, left_stop_at: [punctuation, emoji, nexus], void_at: [unsurpassed]}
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
      - Her other albums are lovely too.
      - I've eaten [tastier soup in a canteen].
      - I've had better sleep since I got it.
      - "[A tent is warmer] than this."
      - Nothing is warmer than this.
