# English inflection; docs/packs.md explains the notation.
stem_changes:
  double: b+b d+d g+g l+l m+m n+n p+p r+r t+t

suffixes:
  derived: ly ness
  compared: er est
  regular: s ed ing
  doubling: s <double>ed <double>ing

endings:
  # Adjectives also give their adverb and their noun in -ness.
  adj:
    "~": <compared> <derived>
    e: er est ely eness
    y: i<compared> i<derived>
    ey: i<compared> i<derived>
    ll: ller llest lly llness
    ble: bly bleness
    ple: pler plest ply
    tle: tler tlest tly
    ic: ically
    # Long adjectives compare with "more" and "most".
    (ful|less|ous|ive|ish|ed|ing|al|ent|ant|ate|some): <derived>
    # A doubled final consonant.
    (=big|=hot|=sad|=mad|=fat|=flat|=thin|=dim|=grim|=slim|=wet|=fit): <double><compared> <derived>
    (=snug|=smug|=drab|=glum): <double><compared> <derived>
    =true: truer truest
  n:
    "~": s
    y: ies
    (ay|ey|oy|uy|ache): s
    (s|x|z|ch|sh): es
    o: os oes
    sis: ses
    man: men
    ief: iefs ieves
    ife: ives
    =child: children
    =person: persons people
    =mouse: mice
    =louse: lice
  v:
    "~": <regular>
    e: es ed ing
    ee: ees eed eeing
    ie: ies ied ying
    y: ies ied ying
    (ay|ey|oy): <regular>
    (s|x|z|ch|sh|o): es ed ing
    ic: ics icked icking
    # A final consonant doubles after a short stressed vowel (and -l in British spelling).
    (ab|ob|ub|ag|eg|ig|og|ug|am|im|um|an|un|ap|ep|ip|op|at|et|it|ot|ut|ud|od|ur|ar|refer|stem|sin): <doubling>
    (grin|pin|thin|con|shred|stir|pad|skid|deter|infer|ransfer): <doubling>
    (el|ol|il): <doubling> <regular>
    # It stays single after two vowels or an unstressed one.
    (eam|oam|aim|ean|oan|eap|eep|oop|eat|oat|eet|ait|uit|oot|out|aud|ood|oud|our|ear|oar|eel|ool|ail): <regular>
    (oil|eil|elop|ssip|rget|cket|rket|dget|pret|efit|imit|edit|isit|hibit|rit|ofit|vomit|osit|oit|feit): <regular>
    (icit|ivot|iot): <regular>
    # Irregular verbs; those without "=" also serve their compounds (overpay, mislead).
    =be: am is are was were been being
    =have: has had having
    =do: does did done doing
    =overdo: overdoes overdid overdone overdoing
    =outdo: outdoes outdid outdone outdoing
    =go: goes went gone going
    =get: gets got gotten getting
    =say: says said saying
    =see: sees saw seen seeing
    =eat: eats ate eaten eating
    =win: wins won winning
    =run: runs ran running
    =sit: sits sat sitting
    (=let|=put|=cut|=hit|=set|=upset|=shut|=quit|=bet|=split): s <double>ing
    =spit: spits spat spitting
    =fit: fit<doubling>
    (=hurt|=cost|=burst|=read): s ing
    =lose: loses lost losing
    =rise: rises rose risen rising
    =ring: rings rang rung ringing
    =sing: sings sang sung singing
    =hang: hang<regular> hung
    =lie: lies lied lying
    =lay: lays laid laying
    =fly: flies flew flown flying
    =hear: hears heard hearing
    =bear: bears bore borne bearing
    =wear: wears wore worn wearing
    =tear: tears tore torn tearing
    =lead: leads led leading
    =light: light<regular> lit
    =ride: rides rode ridden riding
    =hide: hides hid hidden hiding
    =bite: bites bitten biting
    =dig: digs dug digging
    =lend: lends lent lending
    =meet: meets met meeting
    =beat: beats beaten beating
    =come: comes came coming
    =sting: stings stung stinging
    =stake: stakes staked staking
    become: becomes became becoming
    overcome: overcomes overcame overcoming
    forget: forgets forgot forgotten forgetting
    mislead: misleads misled misleading
    make: makes made making
    take: takes took taken taking
    give: gives gave given giving
    know: knows knew known knowing
    think: thinks thought thinking
    find: finds found finding
    tell: tells told telling
    sell: sells sold selling
    feel: feels felt feeling
    leave: leaves left leaving
    keep: keeps kept keeping
    sleep: sleeps slept sleeping
    weep: weeps wept weeping
    creep: creep<regular> crept
    mean: means meant meaning
    begin: begins began begun beginning
    bring: brings brought bringing
    buy: buys bought buying
    pay: pays paid paying
    write: writes wrote written writing
    stand: stands stood standing
    hold: holds held holding
    speak: speaks spoke spoken speaking
    break: breaks broke broken breaking
    spend: spends spent spending
    send: sends sent sending
    bend: bends bent bending
    build: builds built building
    grow: grows grew grown growing
    throw: throws threw thrown throwing
    blow: blows blew blown blowing
    draw: draws drew drawn drawing
    show: show<regular> shown
    fall: falls fell fallen falling
    drive: drives drove driven driving
    choose: chooses chose chosen choosing
    freeze: freezes froze frozen freezing
    steal: steals stole stolen stealing
    deal: deals dealt dealing
    catch: catches caught catching
    teach: teaches taught teaching
    fight: fights fought fighting
    seek: seeks sought seeking
    stick: sticks stuck sticking
    strike: strikes struck striking
    shake: shakes shook shaken shaking
    wake: wakes woke woken waking
    swear: swears swore sworn swearing
    drink: drinks drank drunk drinking
    sink: sinks sank sunk sinking
    stink: stinks stank stunk stinking
    shrink: shrinks shrank shrunk shrinking
    swim: swims swam swum swimming
    shine: shines shone shined shining
    shoot: shoots shot shooting
    feed: feeds fed feeding
    bleed: bleeds bled bleeding
    (burn|learn|dream|spoil): <regular> t
    (smel|spil)l: l<regular> t
    prove: proves proved proven proving
    =demean: demean<regular>
