# Serbian inflection, ekavian and ijekavian; docs/packs.md explains the notation.
stem_changes:
  # The passive of -iti softens the last consonant: pohvaliti, pohvaljen.
  softened: b|p|m|v+lj l|n+j d>đ t>ć s>š z>ž c>č st>šć št>št sl>šlj

suffixes:
  # Adjectives: the cases after a hard and after a soft consonant, and the degrees.
  main-cases: i a o e u og om ih im
  hard: <main-cases> oga ome oj ima
  compared: i a e u eg em om oj ih im
  soft: <compared> ega ima
  comparative: <compared> naj~<compared>
  too: pre~<main-cases>
  adjective: <hard> ij<comparative> <too>
  soft-adjective: <soft> ij<comparative> pre~ pre~i pre~a pre~e pre~u pre~eg pre~em pre~om pre~im pre~ih
  # Nouns.
  soft-noun: a u em om e i ima evi eva eve
  # Verbs: the three presents with their imperatives, and what is built on the infinitive.
  person: m š ~ mo te
  am: a<person> aju aj ajte
  em: e<person> u i ite
  jem: je<person> ju j jte
  im: i<person> e
  past: la lo li le
  future: ću ćeš će ćemo ćete
  infinitive: t o <past> <future> h
  passive: ~ <main-cases>
  ati: a<infinitive> an<passive>
  iti: <im> i<infinitive> <softened>en<passive>
  ijekavian: jet io je<past> je<future> jeh

endings:
  # Adjectives and their adverbs: all cases, the comparative, naj- and pre- (zanimljiv/adj, dosadan/adj).
  # A final -an or -ar loses its a; where it stays (razočaran), use decl. Dobar, loš and lep have no degrees here,
  # since bolji, gori and lepši weigh differently.
  adj:
    "~": <adjective> pre~
    # Soft stems
    (š|ž|ć): <soft-adjective>
    # Fleeting a (dosadan, dosadna), with its voicing changes
    an: n<adjective> pre~an
    stan: sn<adjective> stna stno stni stne pre~stan
    ar: r<adjective> pre~ar
    ak: k<adjective> pre~ak
    bak: pk<adjective> pre~bak
    zak: sk<adjective> pre~zak
    dak: tk<adjective> pre~dak
    žak: šk<adjective> pre~žak
    kav: kav<hard> kv<main-cases> kvoj
    # Final o for l (veseo, vesela)
    (e|a|u)o: l<adjective> pre~o
    io: il<adjective> jel<main-cases> pre~io
    # Lemmas in -i have no short form
    i: <hard>
    (ć|j|š|ž|đ|č)i: <soft>
    # Irregular stems and comparatives
    =dobar: dobr<hard>
    =zao: zl<hard>
    =loš: loš<soft>
    (=top|=pod|=svet|=svijet)ao: l<adjective> pre~ao
    (=lep|=lijep): <hard>
    (=lak|=mek): <hard> š<comparative>
    =jak: jak<hard> jač<comparative>
    =težak: tešk<hard> pretežak tešk<too>
    =sladak: slatk<hard> slađ<comparative>
    =gorak: gork<hard> gorč<comparative> pregorak gork<too>
    =tanak: tank<hard> tanj<comparative> pretanak tank<too>
    =brz: brz<hard> brž<comparative>
    =drag: drag<hard> draž<comparative> predrag drag<too>
    =skup: skup<hard> skuplj<comparative>
    (=glup|=grub|=tup|=suv): <hard> lj<comparative> pre~ <too>
    (=tvr|=ble)d: d<hard> đ<comparative> pre~d d<too>
    =tih: tih<hard> tiš<comparative>
    =čist: čist<adjective> čišći čišća čišće najčišći najčišća najčišće prečist
    =čvrst: čvrst<hard> čvršć<comparative>
    =blijed: blijed<hard> bljeđ<comparative> preblijed blijed<too>
    =tesan: tesn<hard> tešnj<comparative> pretesan tesn<too>
    =tijesan: tijesn<hard> tješnj<comparative> pretijesan tijesn<too>
    (=mlak|=star|=prostran|=pouzdan|=nepouzdan): <adjective> pre~
    (=slan|=mekan|=lagan): <hard> ij<comparative>
  # Words that decline like adjectives, with no degrees: participles, pronouns, comparatives
  # (razočaran/decl, nikakav/decl, nijedan/decl, ničiji/decl, najbolji/decl).
  decl:
    "~": <hard>
    (š|ž|ć|j): <soft>
    i: <hard>
    (ć|j|š|ž|đ|č)i: <soft>
    kav: kv<hard>
    (jed|=jed)an: n<hard>
  # As decl, for stems that lose their a, where a degree would mean something else (sjajan/short).
  short:
    an: n<hard>
    stan: sn<hard>
    ar: r<hard>
    ak: k<hard>
  # Nouns of all three genders, in every case (problem/n, greška/n, ljubaznost/n, smeće/n).
  n:
    "~": a u om e i ima ovi ova ove ovima
    (š|ž|č|ć|j): <soft-noun>
    k: ka ku kom ke ci cima
    g: ga gu gom ge zi zima
    h: ha hu hom he si sima
    # Fleeting a (dobitak, dobici); -ak keeps both stems, as in ludak, ludaka
    ak: aka aku akom ake aci acima ka ku kom ke ci cima
    tak: tka tku tkom tke taka ci cima tci
    ljak: ljaka ljaku ljakom ljake ljaci ljacima ljače
    njak: njaka njaku njakom njake njaci njacima njače
    ac: ca cu cem ce ci aca cima
    izam: izma izmu izmom izmi izme
    lac: oca ocu ocem oce oci laca ocima lca lcu lci lce
    sao: sla slu slom
    # Feminine
    a: e i u o om ama
    ka: ke ki ci ku ko kom kama aka
    ga: ge gi zi gu go gom gama
    (o|e|a)st: sti šću stima
    # Neuter
    o: a u om ima
    e: a u em ima
    =đubre: đubreta đubretu đubretom đubrad
    =dugme: dugmeta dugmad dugmići
    =vreme: vremena vremenu vremenom
    =vrijeme: vremena vremenu vremenom
    =novac: novca novcu novcem novci novce novaca
  # Verbs, by infinitive: present, imperative, past, fused future, first-person aorist and passive participle
  # (preporučiti/v, nemati/v, moći/v, biti/v).
  v:
    # -ati
    ati: <ati> <am>
    ovati: ov<ati> u<jem>
    ivati: iv<ati> u<jem>
    isati: is<ati> iš<em>
    (uživ|=dobiv|=poziv|=naziv|=pliv|=počiv|=pokriv|=otkriv|=skriv|=prikriv|=doživ)ati: <ati> <am>
    (ka|ma)zati: z<ati> ž<em>
    (la|ma)gati: ga<infinitive> ž<em>
    (pla|vi|=ska)kati: ka<infinitive> č<em>
    (sti|di)zati: za<infinitive> ž<em>
    sticati: stica<infinitive> stič<em>
    kretati: kreta<infinitive> kreć<em>
    =žvakati: žvaka<infinitive> žvać<em>
    (sme|smi|gre|gri)jati: j<ati> <jem>
    (ka|tra|sta)jati: ja<infinitive> <jem>
    davati: dav<ati> da<jem> dave<person> davu
    znavati: znava<infinitive> zna<jem>
    stati: sta<infinitive> stan<em>
    (=blist|=im)ati: a<infinitive> <am>
    držati: drž<ati> drž<im>
    (bež|bjež|zvuč|vrišt|pišt|šušt|krč|sp)ati: a<infinitive> <im>
    (zuj|=boj|=stoj|postoj)ati: a<infinitive> <im> ~ te
    (s|=p|=op|=od)rati: r<ati> er<em>
    (der|jeb|greb)ati: <ati> <em>
    zvati: zv<ati> zov<em>
    slati: sl<ati> šalj<em>
    =poslati: posl<ati> pošalj<em> poslat<passive>
    trovati: trov<ati> tru<jem>
    =dati: da<infinitive> d<am> dat<passive>
    (=nema|=treba)ti: <infinitive> <person> ju
    # -iti: the passive softens the last consonant (pohvaliti, pohvaljen)
    iti: <iti>
    (b|p|m|v|l|n|d|t|s|z|c|št|sl)iti: <iti>
    stiti: st<iti> šten<passive>
    (=dobi)ti: <infinitive> <jem> jen<passive> ven<passive>
    (=ubi|=razbi|=odbi|=prebi|=izbi|=nabi)ti: <infinitive> <jem> jen<passive>
    (=pi|=popi)ti: <infinitive> <jem>
    (=proli|kri)ti: <infinitive> <jem> ven<passive>
    # -eti and ijekavian -jeti
    eti: e<infinitive> <im>
    jeti: <ijekavian> <im>
    (ol|el|gor)jeti: <ijekavian> <im>
    (spe|ume)ti: t <person> ju o <past> ću će
    (sp|um)jeti: jet je<past> jeću jeće ije<person> iju io
    neti: ne<infinitive> nes<em> net<passive>
    nijeti: nijet nes<em> nio nije<past> nije<future> nijeh nesen<passive>
    (uz|=ot)eti: e<infinitive> m<em> et<passive>
    četi: če<infinitive> čn<em>
    mreti: mret mr<em> mro mr<past> mre<future> mreh
    mrijeti: mrijet mr<em> mro mr<past> mrije<future> mrijeh
    =vrijediti: vrijedi<infinitive> vrijed<im>
    goreti: gore<infinitive> gor<im>
    # -uti, -sti and -ći
    nuti: nu<infinitive> n<em> nut<passive>
    uti: u<infinitive> u<jem> uven<passive>
    (gri)sti: st z<em> zao z<past> š<future> zen<passive>
    bosti: bost bod<em> bo bo<past> boš<future> boden<passive>
    suti: su<infinitive> sp<em> sut<passive>
    pasti: past padn<em> pao pa<past> paš<future>
    (kra|ve)sti: st d<em> o <past> š<future> den<passive>
    jesti: jest jed<em> jeo je<past> ješ<future>
    tresti: trest tres<em> tresao tres<past> treš<future>
    rasti: rast rast<em> rastao ras<past> raš<future>
    ći: đ<em> šao š<past>
    =ići: id<em> išao iš<past>
    =otići: od<em> otišao otiš<past>
    (sti|di|be|bje|pomo)ći: gn<em> gao g<past>
    (vu|pe)ći: če<person> ču ci cite kao k<past> ku čen<passive>
    =reći: kaže<person> kažu reci recite rekao rek<past>
    (=pu|=cr)ći: kn<em> kao k<past>
    # Auxiliaries and modals, without their negative forms
    =biti: bit sam si je smo ste su jesam jesi jeste jest jesmo jesu bio bi<past> bude<person> budu bi<future>
    =moći: mogu možeš može možemo možete mogao mog<past>
    =hteti: hoću hoćeš hoće hoćemo hoćete hteo hte<past>
    =htjeti: hoću hoćeš hoće hoćemo hoćete htio htje<past>
