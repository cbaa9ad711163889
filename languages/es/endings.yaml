# Spanish inflection; docs/packs.md explains the notation.
stem_changes:
  before-e: c>qu g>gu z>c gu>gü  # the spelling keeps the sound: tocar, toque
  before-a: c>z g>j gu>g  # coger, coja
  diphthong: e...>ie o...>ue  # pensar, pienso; contar, cuento
  raised: e...>i o...>u  # pedir, pidió; dormir, durmió
  glide: +i e|u+y gu+i ñ|i+  # comió, leyó, siguió, gruñó, rió
  stressed: a...>á e...>é i...>í í...>í  # before two more syllables: dar, dárselo

suffixes:
  gender: o a os as
  superlative: ísim<gender>
  degrees: <superlative> it<gender>

  # Tenses, and the pronouns that join a verb.
  person: ~ s mos is n
  imperfect: ía<person>
  future: é ás á emos éis án <imperfect>
  past-subjunctive: ra ras rais ran se ses sen <stressed>ramos <stressed>semos
  pronoun: me te se nos lo la le
  infinitive: ~ <pronoun> os los las les <stressed><two-pronouns>
  two-pronouns: selo sela melo mela telo noslo
  gerund: ndo <stressed>ndo<pronoun>
  plural-command: d dlo dla
  irregular-preterite: e iste imos isteis o ie<from-preterite>
  j-preterite: je jiste jimos jisteis jo je<from-preterite>
  from-preterite: ron <past-subjunctive>

  # Each conjugation in parts, by the stem that they take.
  ar-stressed: o a as an alo ala <before-e>e<subjunctive-stressed>
  ar-unstressed: amos áis ás á aba abas ábamos abais aban aste ó asteis a<from-preterite> ar<future> ar<infinitive>
    a<gerund> ad<gender> a<plural-command> <before-e><ar-front>
  ar-front: é emos éis
  subjunctive-stressed: ~ s n nlo nla nse lo
  e-stressed: e es en elo ela
  a-stressed: o a<subjunctive-stressed>
  a-unstressed: amos áis
  subjunctive: a as an <a-unstressed>
  ie-forms: ó e<from-preterite> e<gerund>
  er-stressed: <e-stressed> <before-a><a-stressed>
  er-base: emos éis és é ed <imperfect> er<infinitive>
  ir-base: imos ís í id <imperfect> ir<infinitive>
  er-plain: <er-base> í iste imos isteis er<future> e<plural-command>
  ir-plain: <ir-base> iste isteis ir<future> i<plural-command>
  er-ir-raised: <before-a><a-unstressed> <glide><ie-forms>
  er-unstressed: <er-plain> id<gender> <er-ir-raised>
  ir-unstressed: <ir-plain> id<gender> <er-ir-raised>
  í-unstressed: ís í íste ímos ísteis íd<gender> <imperfect> ír<infinitive> ir<future> íd

  ar: <ar-stressed> <ar-unstressed>
  er: <er-stressed> <er-unstressed>
  ir: <er-stressed> <ir-unstressed>
  ar-diphthong: <diphthong><ar-stressed> <ar-unstressed>
  er-diphthong: <diphthong><er-stressed> <er-unstressed>
  ir-diphthong: <diphthong><er-stressed> <raised><er-ir-raised> <ir-plain> id<gender>
  ir-raised: <raised><er-stressed> <raised><er-ir-raised> <ir-plain> id<gender>
  zc: c<e-stressed> zc<a-stressed> zc<a-unstressed> ci<ie-forms> cid<gender>

endings:
  # Adjectives also give their adverb, superlative and diminutive in -ito; -illo spells other words (paletilla).
  adj:
    "~": es mente ísim<gender>
    o: <gender> amente <degrees>
    co: c<gender> camente qu<degrees>
    go: g<gender> gamente gu<degrees>
    zo: z<gender> zamente c<degrees>
    io: i<gender> iamente <degrees>
    ío: í<gender> íamente iísim<gender>
    e: es emente ísim<gender>
    ble: bles blemente bilísim<gender>
    a: as amente
    i: is
    í: ís íes
    u: us
    z: ces zmente císim<gender>
    or: ora ores oras oramente orísim<gender>
    =mejor: mejores mejorcito mejorcita
    =peor: peores peorcito peorcita
    =superior: superiores
    =inferior: inferiores
    ón: ona ones onas
    án: ana anes anas
    ín: ina ines inas
    és: eses ésmente
    ún: unes únmente
    (=buen)o: ~ <gender> ísim<gender> ito ita azo aza
    (=mal)o: <gender> amente ísim<gender> ito ita illo illa ucho ucha
    =grande: gran grandes grandísim<gender>
  # Nouns give their plural.
  n:
    "~": es s
    (a|e|o|é|i|u): s
    í: ís íes
    ú: ús úes
    z: ces
    ón: ones
    án: anes
    én: enes
    ín: ines
    és: eses
    ás: ases
    (l|r|d|n): es
    s: s
  # Verbs give every simple tense, voseo, participles and the usual enclitic pronouns.
  v:
    ar: <ar>
    er: <er>
    ir: <ir>
    # Spelling changes.
    (c|g|z|gu)ar: <ar>
    (c|g)er: <er>
    (c|g|gu|ñ)ir: <ir>
    eer: e<er-stressed> e<er-base> eí eíste eímos eísteis e<er-ir-raised> eer<future> eíd<gender> eedlo eedla
    uir: uy<er-stressed> u<ir-plain> uy<ie-forms> uyamos uyáis uid<gender>
    (e|a|o)cer: <zc> c<er-plain>
    ucir: u<zc> uc<ir-plain>
    ducir: duzc<a-stressed> duc<e-stressed> duc<ir-base> du<j-preterite> ducir<future> duzcamos duzcáis ducie<gerund>
      ducid<gender> ducidlo ducidla
    # Stem changes: e to ie.
    (omend|nmend|emend|erend|=pens|=repens|mpez|opez|omenz|cerr|terr|=neg|=reneg|=deneg|=ceg)ar: <ar-diphthong>
    (=freg|=reg|=pleg|spleg|oseg|alent|=sent|=asent|=revent|=tent|scarment|cert|pret|espert)ar: <ar-diphthong>
    (uebr|=tembl|=hel|onfes|raves|anifest|obern|=nev)ar: <ar-diphthong>
    =aterrar: aterr<ar>
    =errar: yerr<ar-stressed> err<ar-unstressed>
    (perd|tend|cend|defend|=vert|=hed)er: <er-diphthong>
    =pretender: pretend<er>
    (ent|fer|ger|vert|herv|her|quer)ir: <ir-diphthong>
    quirir: quier<er-stressed> quir<ir-unstressed>
    # Stem changes: e to i.
    (ped|med|pet|serv|vest|segu|leg|reg|rend|rret|ceb|eñ)ir: <ir-raised>
    eír: í<er-stressed> e<í-unstressed> i<er-ir-raised> eídlo eídla
    # Stem changes: o and u to ue.
    (cont|contr|cost|mostr|=prob|aprob|mprob|eprob|cord|=son|=reson|soñ|=vol|=col|consol|=solt)ar: <ar-diphthong>
    (colg|=rog|forz|morz|=volc|renov|=rod|=tost|=apost)ar: <ar-diphthong>
    (mov|dol|=sol|=mol|mord|llov|torc|=coc|scoc)er: <er-diphthong>
    vergonzar: vergüenz<ar-stressed> vergonz<ar-unstressed>
    =oler: huel<er-stressed> ol<er-unstressed>
    =jugar: jueg<ar-stressed> jug<ar-unstressed>
    olver: uelv<er-stressed> olv<er-plain> olv<er-ir-raised> uelt<gender>
    (dorm)ir: <ir-diphthong>
    morir: muer<er-stressed> mor<ir-plain> mur<er-ir-raised> muert<gender>
    # Irregular participles.
    romper: romp<er-stressed> romp<er-plain> romp<er-ir-raised> rot<gender>
    (ab|cub)rir: r<er-stressed> r<ir-plain> r<er-ir-raised> iert<gender>
    (scri)bir: b<er-stressed> b<ir-plain> b<er-ir-raised> t<gender>
    =corromper: corromp<er>
    =pudrir: pudr<er-stressed> pudr<ir-plain> pudr<er-ir-raised> podrid<gender>
    # Irregular verbs and their compounds.
    tener: tengo tienes tiene tienen ten<er-base> tuv<irregular-preterite> tendr<future> teng<subjunctive> tenie<gerund>
      tenid<gender> ten tenlo
    poner: pongo pones pone ponen pon<er-base> pus<irregular-preterite> pondr<future> pong<subjunctive> ponie<gerund>
      puest<gender> pon ponlo ponte
    venir: vengo vienes viene vienen ven<ir-base> vin<irregular-preterite> vendr<future> veng<subjunctive> vinie<gerund>
      venid<gender>
    hacer: hago haces hace hacen hac<er-base> hice hiciste hicimos hicisteis hizo hicie<from-preterite> har<future>
      hag<subjunctive> hacie<gerund> hech<gender> haz hazlo hazme hazte háganlo háganse hacedme haceos
    facer: fago faces face facen fac<er-base> fice ficiste ficimos ficisteis fizo ficie<from-preterite> far<future>
      fag<subjunctive> facie<gerund> fech<gender>
    decir: digo dices dice dicen dec<ir-base> di<j-preterite> dir<future> dig<subjunctive> dicie<gerund> dich<gender>
      dime dile dilo dinos dígame díganme
    (=bend|=mald)ecir: igo ices ice icen ec<ir-base> i<j-preterite> ecir<future> ig<subjunctive> icie<gerund>
      ecid<gender>
    (tra)er: ig<a-stressed> <e-stressed> <er-base> <j-preterite> er<future> igamos igáis ye<gerund> íd<gender> edlo edla
    caer: caigo caes cae caen ca<er-base> caí caíste caímos caísteis cay<ie-forms> caer<future> caig<subjunctive>
      caíd<gender>
    (sal)ir: go es e en <ir-base> iste isteis i<ie-forms> dr<future> g<subjunctive> id<gender>
    (val)er: go es e en <er-base> í iste imos isteis i<ie-forms> dr<future> g<subjunctive> id<gender>
    (=and)ar: o as a an amos áis ás aba abas ábamos abais aban uv<irregular-preterite> ar<future> e es en emos éis
      a<gerund> ad<gender> ad á ar<infinitive>
    =caber: quepo cabes cabe caben cab<er-base> cup<irregular-preterite> cabr<future> quep<subjunctive> cabie<gerund>
      cabid<gender>
    =oír: oigo oyes oye oyen o<í-unstressed> oy<ie-forms> oig<subjunctive>
    =poder: puedo puedes puede pueden pod<er-base> pud<irregular-preterite> podr<future> pueda puedas puedan podamos
      podáis pudie<gerund> podid<gender>
    =querer: quiero quieres quiere quieren quer<er-base> quis<irregular-preterite> querr<future> quiera quieras quieran
      queramos queráis querie<gerund> querid<gender>
    =saber: sé sabes sabe sab<er-base> saben sup<irregular-preterite> sabr<future> sep<subjunctive> sabie<gerund>
      sabid<gender>
    =haber: he has ha hay hemos habéis han había<person> hub<irregular-preterite> habr<future> hay<subjunctive>
      habie<gerund> habid<gender> haber<infinitive>
    (=est)ar: oy ás á amos áis án aba abas ábamos abais aban uv<irregular-preterite> ar<future> é és én emos éis
      a<gerund> ado ad ar<infinitive>
    =ser: soy eres sos es somos sois son era eras éramos erais eran fui fuiste fue fuimos fuisteis fue<from-preterite>
      ser<future> se<subjunctive> siendo sido serlo serme serle
    =ir: voy va<person> iba ibas íbamos ibais iban fui fuiste fue fuimos fuisteis fue<from-preterite> ir<future>
      vay<subjunctive> yendo ido id irme irte irse irnos iros vete váyanse vámonos
    =dar: doy da<person> daba dabas dábamos dabais daban di diste dio dimos disteis dieron diera dieras diéramos dieran
      diese diesen dar<future> des den demos deis da<gerund> dad<gender> dad dar<infinitive> dame dale danos denle dadle
    =ver: veo ve<person> veía<person> vi viste vio vimos visteis vieron viera vieras viéramos vieran viese viesen
      ver<future> ve<subjunctive> vie<gerund> vist<gender> ved ver<infinitive> véanla véanlo vedla
