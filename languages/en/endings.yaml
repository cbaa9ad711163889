# English inflection. A key is a lemma's ending and its value the endings that replace it;
# the longest key wins. "~" is any lemma (as a key) or the bare stem (as a form); "=" marks a whole word.
endings:
  # Adjectives also give their adverb and their noun in -ness.
  adj:
    "~": ~ er est ly ness
    e: e er est ely eness
    y: y ier iest ily iness
    ey: ey ier iest ily iness
    ll: ll ller llest lly llness
    ble: ble bly bleness
    ple: ple pler plest ply
    tle: tle tler tlest tly
    ic: ic ically
    # Long adjectives compare with "more" and "most".
    ful: ful fully fulness
    less: less lessly lessness
    ous: ous ously ousness
    ive: ive ively iveness
    ish: ish ishly ishness
    ed: ed edly edness
    ing: ing ingly ingness
    al: al ally alness
    ent: ent ently entness
    ant: ant antly antness
    ate: ate ately ateness
    some: some somely someness
    # A doubled final consonant.
    =big: big bigger biggest bigly bigness
    =hot: hot hotter hottest hotly hotness
    =sad: sad sadder saddest sadly sadness
    =mad: mad madder maddest madly madness
    =fat: fat fatter fattest fatly fatness
    =flat: flat flatter flattest flatly flatness
    =thin: thin thinner thinnest thinly thinness
    =dim: dim dimmer dimmest dimly dimness
    =grim: grim grimmer grimmest grimly grimness
    =slim: slim slimmer slimmest slimly slimness
    =wet: wet wetter wettest wetly wetness
    =fit: fit fitter fittest fitly fitness
    =snug: snug snugger snuggest snugly snugness
    =smug: smug smugger smuggest smugly smugness
    =drab: drab drabber drabbest drably drabness
    =glum: glum glummer glummest glumly glumness
    =true: true truer truest
  n:
    "~": ~ s
    y: y ies
    ay: ay ays
    ey: ey eys
    oy: oy oys
    uy: uy uys
    s: s ses
    x: x xes
    z: z zes
    ch: ch ches
    sh: sh shes
    ache: ache aches
    o: o os oes
    sis: sis ses
    man: man men
    ief: ief iefs ieves
    ife: ife ives
    =child: child children
    =person: person persons people
    =mouse: mouse mice
    =louse: louse lice
  v:
    "~": ~ s ed ing
    e: e es ed ing
    ee: ee ees eed eeing
    ie: ie ies ied ying
    y: y ies ied ying
    ay: ay ays ayed aying
    ey: ey eys eyed eying
    oy: oy oys oyed oying
    s: s ses sed sing
    x: x xes xed xing
    z: z zes zed zing
    ch: ch ches ched ching
    sh: sh shes shed shing
    o: o oes oed oing
    ic: ic ics icked icking
    # A final consonant doubles after a short stressed vowel (and -l in British spelling).
    ab: ab abs abbed abbing
    ob: ob obs obbed obbing
    ub: ub ubs ubbed ubbing
    ag: ag ags agged agging
    eg: eg egs egged egging
    ig: ig igs igged igging
    og: og ogs ogged ogging
    ug: ug ugs ugged ugging
    am: am ams ammed amming
    im: im ims immed imming
    um: um ums ummed umming
    an: an ans anned anning
    un: un uns unned unning
    ap: ap aps apped apping
    ep: ep eps epped epping
    ip: ip ips ipped ipping
    op: op ops opped opping
    at: at ats atted atting
    et: et ets etted etting
    it: it its itted itting
    ot: ot ots otted otting
    ut: ut uts utted utting
    ud: ud uds udded udding
    od: od ods odded odding
    ur: ur urs urred urring
    ar: ar ars arred arring
    refer: refer refers referred referring
    stem: stem stems stemmed stemming
    sin: sin sins sinned sinning
    grin: grin grins grinned grinning
    pin: pin pins pinned pinning
    thin: thin thins thinned thinning
    con: con cons conned conning
    shred: shred shreds shredded shredding
    stir: stir stirs stirred stirring
    pad: pad pads padded padding
    skid: skid skids skidded skidding
    deter: deter deters deterred deterring
    infer: infer infers inferred inferring
    ransfer: ransfer ransfers ransferred ransferring
    el: el els eled eling elled elling
    ol: ol ols oled oling olled olling
    il: il ils iled iling illed illing
    # It stays single after two vowels or an unstressed one.
    eam: eam eams eamed eaming
    oam: oam oams oamed oaming
    aim: aim aims aimed aiming
    ean: ean eans eaned eaning
    oan: oan oans oaned oaning
    eap: eap eaps eaped eaping
    eep: eep eeps eeped eeping
    oop: oop oops ooped ooping
    eat: eat eats eated eating
    oat: oat oats oated oating
    eet: eet eets eeted eeting
    ait: ait aits aited aiting
    uit: uit uits uited uiting
    oot: oot oots ooted ooting
    out: out outs outed outing
    aud: aud auds auded auding
    ood: ood oods ooded ooding
    oud: oud ouds ouded ouding
    our: our ours oured ouring
    ear: ear ears eared earing
    oar: oar oars oared oaring
    eel: eel eels eeled eeling
    ool: ool ools ooled ooling
    ail: ail ails ailed ailing
    oil: oil oils oiled oiling
    eil: eil eils eiled eiling
    elop: elop elops eloped eloping
    ssip: ssip ssips ssiped ssiping
    rget: rget rgets rgeted rgeting
    cket: cket ckets cketed cketing
    rket: rket rkets rketed rketing
    dget: dget dgets dgeted dgeting
    pret: pret prets preted preting
    efit: efit efits efited efiting
    imit: imit imits imited imiting
    edit: edit edits edited editing
    isit: isit isits isited isiting
    hibit: hibit hibits hibited hibiting
    rit: rit rits rited riting
    ofit: ofit ofits ofited ofiting
    vomit: vomit vomits vomited vomiting
    osit: osit osits osited ositing
    oit: oit oits oited oiting
    feit: feit feits feited feiting
    icit: icit icits icited iciting
    ivot: ivot ivots ivoted ivoting
    iot: iot iots ioted ioting
    # Irregular verbs; those without "=" also serve their compounds (overpay, mislead).
    =be: be am is are was were been being
    =have: have has had having
    =do: do does did done doing
    =overdo: overdo overdoes overdid overdone overdoing
    =outdo: outdo outdoes outdid outdone outdoing
    =go: go goes went gone going
    =get: get gets got gotten getting
    =say: say says said saying
    =see: see sees saw seen seeing
    =eat: eat eats ate eaten eating
    =win: win wins won winning
    =run: run runs ran running
    =sit: sit sits sat sitting
    =let: let lets letting
    =put: put puts putting
    =cut: cut cuts cutting
    =hit: hit hits hitting
    =set: set sets setting
    =upset: upset upsets upsetting
    =shut: shut shuts shutting
    =quit: quit quits quitting
    =bet: bet bets betting
    =split: split splits splitting
    =spit: spit spits spat spitting
    =fit: fit fits fitted fitting
    =hurt: hurt hurts hurting
    =cost: cost costs costing
    =burst: burst bursts bursting
    =read: read reads reading
    =lose: lose loses lost losing
    =rise: rise rises rose risen rising
    =ring: ring rings rang rung ringing
    =sing: sing sings sang sung singing
    =hang: hang hangs hung hanged hanging
    =lie: lie lies lied lying
    =lay: lay lays laid laying
    =fly: fly flies flew flown flying
    =hear: hear hears heard hearing
    =bear: bear bears bore borne bearing
    =wear: wear wears wore worn wearing
    =tear: tear tears tore torn tearing
    =lead: lead leads led leading
    =light: light lights lit lighted lighting
    =ride: ride rides rode ridden riding
    =hide: hide hides hid hidden hiding
    =bite: bite bites bitten biting
    =dig: dig digs dug digging
    =lend: lend lends lent lending
    =meet: meet meets met meeting
    =beat: beat beats beaten beating
    =come: come comes came coming
    =sting: sting stings stung stinging
    =stake: stake stakes staked staking
    become: become becomes became becoming
    overcome: overcome overcomes overcame overcoming
    forget: forget forgets forgot forgotten forgetting
    mislead: mislead misleads misled misleading
    make: make makes made making
    take: take takes took taken taking
    give: give gives gave given giving
    know: know knows knew known knowing
    think: think thinks thought thinking
    find: find finds found finding
    tell: tell tells told telling
    sell: sell sells sold selling
    feel: feel feels felt feeling
    leave: leave leaves left leaving
    keep: keep keeps kept keeping
    sleep: sleep sleeps slept sleeping
    weep: weep weeps wept weeping
    creep: creep creeps crept creeped creeping
    mean: mean means meant meaning
    begin: begin begins began begun beginning
    bring: bring brings brought bringing
    buy: buy buys bought buying
    pay: pay pays paid paying
    write: write writes wrote written writing
    stand: stand stands stood standing
    hold: hold holds held holding
    speak: speak speaks spoke spoken speaking
    break: break breaks broke broken breaking
    spend: spend spends spent spending
    send: send sends sent sending
    bend: bend bends bent bending
    build: build builds built building
    grow: grow grows grew grown growing
    throw: throw throws threw thrown throwing
    blow: blow blows blew blown blowing
    draw: draw draws drew drawn drawing
    show: show shows showed shown showing
    fall: fall falls fell fallen falling
    drive: drive drives drove driven driving
    choose: choose chooses chose chosen choosing
    freeze: freeze freezes froze frozen freezing
    steal: steal steals stole stolen stealing
    deal: deal deals dealt dealing
    catch: catch catches caught catching
    teach: teach teaches taught teaching
    fight: fight fights fought fighting
    seek: seek seeks sought seeking
    stick: stick sticks stuck sticking
    strike: strike strikes struck striking
    shake: shake shakes shook shaken shaking
    wake: wake wakes woke woken waking
    swear: swear swears swore sworn swearing
    drink: drink drinks drank drunk drinking
    sink: sink sinks sank sunk sinking
    stink: stink stinks stank stunk stinking
    shrink: shrink shrinks shrank shrunk shrinking
    swim: swim swims swam swum swimming
    shine: shine shines shone shined shining
    shoot: shoot shoots shot shooting
    feed: feed feeds fed feeding
    bleed: bleed bleeds bled bleeding
    burn: burn burns burned burnt burning
    learn: learn learns learned learnt learning
    dream: dream dreams dreamed dreamt dreaming
    smell: smell smells smelled smelt smelling
    spill: spill spills spilled spilt spilling
    spoil: spoil spoils spoiled spoilt spoiling
    prove: prove proves proved proven proving
    =demean: demean demeans demeaned demeaning
