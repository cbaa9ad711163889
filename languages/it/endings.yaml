# Italian inflection; docs/packs.md explains the notation. The remote past is left out, since reviews
# hardly use it and, typed without its accent, it looks like the present.
stem_changes:
  soft: c+h g+h i>  # before e and i: mancare, manchi; mangiare, mangi

suffixes:
  gender: o a i e
  superlative: issim<gender> isim<gender>  # the second is a common misspelling
  clitic: lo la li le mi ti ci vi si ne gli sene cene glielo
  future: ò à emo anno ei ebbe emmo ebbero
  past: vo va vamo vano ssi sse ssero
  are: o a ano ate a<past> at<gender> ando ando<clitic> ar ar<clitic> ate<clitic> <soft>i <soft>iamo <soft>ino
  ere: e iamo ete e<past> endo endo<clitic> er er<clitic> ete<clitic> ano ono
  ire: iamo ite i<past> it<gender> endo endo<clitic> ir ir<clitic> ite<clitic> ir<future>
  ere-regular: o i a <ere> er<future>

endings:
  adj:
    "~": "~"
    o: <gender> <superlative> amente
    co: ca chi che ci chissim<gender> cissim<gender> camente
    go: ga ghi ghe ghissim<gender> gamente
    io: ia i ie <superlative> iamente
    (c|g)io: ia i ie e <superlative>
    a: i e
    e: i <superlative> emente
    (l|r)e: i <superlative> mente
    =bello: bella belli belle bel bei begli bell' bellissim<gender> belissim<gender> bellisim<gender>
    =buono: buona buoni buone buon buonissim<gender> bonissim<gender> buonisim<gender>
    =grande: grandi gran grandissim<gender>
    =migliore: migliori miglior
    =peggiore: peggiori peggior
    =ampio: ampia ampi ampie ampissim<gender>
  n:
    "~": "~"
    o: i
    (c|g)o: hi i
    io: i
    a: e
    (c|g)a: he
    (c|g)ia: e ie
    (ist)a: i e
    (em|amm|ism)a: i e
    e: i
  v:
    are: <are> <soft>er<future>
    (c|g)iare: i<are> er<future>
    ere: <ere-regular> ut<gender>
    (lu|ri|ci|va|vi|chiu)dere: d<ere-regular> s<gender>
    (e)ndere: nd<ere-regular> s<gender>
    (spo|sco)ndere: nd<ere-regular> st<gender>
    (fo)ndere: nd<ere-regular>
    chiedere: chied<ere-regular> chiest<gender>
    perdere: perd<ere-regular> pers<gender> perdut<gender>
    rompere: romp<ere-regular> rott<gender>
    mettere: mett<ere-regular> mess<gender>
    (vin|tor)cere: c<ere-regular> t<gender>
    (in|an|un|ol|or)gere: g<ere-regular> t<gender>
    ggere: gg<ere-regular> tt<gender>
    solvere: solv<ere-regular> solt<gender>
    scrivere: scriv<ere-regular> scritt<gender>
    (o)gliere: lgo lga lgono glie gli gliamo gliete glieva glievano gliendo glier<clitic> glier<future> lt<gender>
    (scegl)iere: ie i iamo iete ierei ier<clitic>
    tenere: tengo tiene tengono teniamo teneva tenevano tenut<gender> tener<clitic> terr<future>
    piacere: piace piacciono piaciono piaci piaccia piaceva piacevano piaciut<gender> piacciut<gender> piacer<future>
    ire: <ire> isco isce isci iscono isca iscano
    (sent|vert|serv|dorm|segu|fugg|part|pent|vest|boll)ire: <ire> o e ono a ano
    (off|ap|cop)rire: ro re rono riamo rite riva rivano rendo rir<clitic> rir<future> ert<gender>
    =essere: sono sei è é e' siamo siete ero era eravamo erano fu sar<future> sia siano fosse fossero stat<gender> esser
      essendo
    =avere: ho hai ha abbiamo avete hanno avevo aveva avevamo avevano avr<future> abbia abbiano avessi avesse avessero
      avuto aver avendo
    =fare: faccio fai fa facciamo fate fanno facevo faceva facevano far<future> fatt<gender> far far<clitic> facendo
    =andare: vado vai va andiamo andate vanno andava andavano andr<future> andat<gender> andar<clitic> andate<clitic>
    =stare: sto stai sta stiamo stanno stavo stava stavano stat<gender> star<clitic>
    =dare: do dà diamo date danno dava davano dar<future> dat<gender> dar<clitic>
    =dire: dico dice dicono diceva dicevano detto direi dir dir<clitic> dicendo
    =potere: posso puoi può possiamo potete possono potevo poteva potevamo potevano potr<future> possa potesse potuto
    =dovere: devo devi deve dobbiamo dovete devono dovevo dovevi doveva dovevamo dovevano dovr<future> dovuto dovut<gender>
    =volere: voglio vuoi vuole vogliamo volete vogliono volevo voleva volevamo volevano vorr<future> voluto
    =sapere: so sai sa sappiamo sanno sapevo sapeva sapevano saprei saputo
    =valere: vale valgono valeva valevano valga valso valsa valsi valse varr<future>
    =venire: vengo viene vengono veniva venivano venut<gender> verr<future> venite
    =vedere: vedo vedi vede vediamo vedono vedevo vedeva vedevamo vedevano vist<gender> veder<clitic>
    =rimanere: rimango rimane rimangono rimaneva rimanevano rimast<gender> rimarr<future>
    =riuscire: riesco riesci riesce riusciamo riescono riuscivo riusciva riuscivamo riuscivano riuscit<gender>
    =uscire: esce escono usciva uscivano uscit<gender>
    =cadere: cade cadono cadeva cadevano cadut<gender>
    =godere: godo gode godono godeva godut<gender> goder<clitic> godete<clitic>
    =soddisfare: soddisfa soddisfano soddisfaceva soddisfer<future>
    =amare: amo ama amiamo amano amavo amato amata amati amerete amerai amarlo amarla
