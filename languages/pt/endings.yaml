# Portuguese inflection; docs/packs.md explains the notation.
stem_changes:
  before-e: c>qu g>gu ç>c  # the spelling keeps the sound: ficar, fique
  before-a: c>ç g>j gu>g  # dirigir, dirija
  raised: e...>i o...>u  # servir, sirvo; dormir, durmo

suffixes:
  gender: o a os as
  future: ei á emos ão ia íamos iam
  any-verb: mos ste ram sse ssem rem ndo r<future>  # after the vowel of the conjugation
  ar-stressed: o a as am <before-e>e <before-e>em
  ar-unstressed: a<any-verb> <before-e>ei ou ava avas ávamos avam armos ad<gender>
  ar: <ar-stressed> <ar-unstressed>
  a-forms: o a am  # the first person and the subjunctive
  er-ir: e es em i ia ias íamos iam id<gender>
  er-plain: <er-ir> eu e<any-verb>
  ir-plain: <er-ir> iu i<any-verb>
  er: <before-a><a-forms> <er-plain>
  ir: <before-a><a-forms> <ir-plain>
  ir-raised: <raised><before-a><a-forms> <ir-plain>

endings:
  adj:
    "~": s
    o: <gender> amente íssim<gender> inh<gender>
    co: c<gender> camente quíssimo quíssima quinh<gender>
    go: g<gender> gamente guíssimo guíssima guinho guinha
    a: as
    e: es emente íssim<gender>
    l: is lmente líssimo líssima
    el: éis elmente
    vel: veis velmente bilíssimo bilíssima
    il: is eis ilmente ilíssimo ilíssima
    r: res rmente
    or: ora ores oras
    ior: iores
    z: zes zmente císsimo císsima
    m: ns
    ão: ona ões onas
    ês: eses esmente
    =bom: boa bons boas boníssimo boníssima bonzinho boazinha bonzinhos boazinhas bonzão
    =mau: má maus más mauzinho mazinha
    =ruim: ruins ruinzinho ruinzinha ruinzão
    =melhor: melhores
  n:
    "~": s
    ão: ões
    l: is
    il: is eis
    m: ns
    r: res
    z: zes
    s: s
  v:
    ar: <ar>
    (c|g|ç)ar: <ar>
    ear: ei<ar-stressed> e<ar-unstressed>
    er: <er>
    (c|g)er: <er>
    ir: <ir>
    (g|gu)ir: <ir>
    (ert|ent|er|erv|et|segu|orm)ir: <ir-raised>
    pedir: peç<a-forms> ped<ir-plain>
    ouvir: ouç<a-forms> ouv<ir-plain>
    perder: perc<a-forms> perd<er-plain>
    valer: valh<a-forms> val<er-plain>
    uir: u<a-forms> ui uis uímos uem uiu uíram uía uíam uirá uiria uindo uíd<gender>
    (str)uir: uo ói oem uí uiu uíram uía uirá uiria uindo uíd<gender>
    air: ai<a-forms> ai aímos aem aí aiu aíram aía aíam airá airia aindo aíd<gender>
    uzir: uzo uz uzimos uzem uzi uziu uziram uzia uziam uzirá uziria uza uzindo uzid<gender>
    fazer: faç<a-forms> faz fazes fazemos fazem fiz fez fizemos fizeram fazia faziam farei fará faremos farão faria
      fariam fizesse fizer fazendo feit<gender>
    =ser: sou és é eh somos são era eram éramos fui foi fomos foram será serão seria seriam seja sejam fosse fossem
      sendo sido
    =estar: estou estás está estamos estão estava estavam estávamos estive esteve estivemos estiveram estará estaria
      esteja estivesse estando tô tou tá tamos tava tavam
    =ter: tenh<a-forms> tens tem temos têm tinha tinham tínhamos tive teve tivemos tiveram terei terá teria tivesse
      tendo tido
    =haver: há havia houve haverá haveria haja
    =ir: vou vais vai vamos vão ia iam fui foi fomos foram irei irá iremos irão iria vá vás indo
    =vir: venh<a-forms> vem vêm vim veio viemos vieram vinha vinham virá vindo
    =ver: vej<a-forms> vê vemos veem vi viu vimos viram via vendo visto
    =dar: dou dá damos dão dei deu demos deram dava davam darei dará daria dando dado  # dê and desse would match de and desse (de + esse)
    =poder: posso pode podes podemos podem pude pôde pudemos puderam podia podiam poderá poderia poderiam possa pudesse
    =querer: quero quer queres queremos querem quis quisemos quiseram queria queriam queira querendo
    =saber: sei sabe sabes sabemos sabem soube souberam sabia sabiam saiba sabendo
    =dizer: digo diz dizem disse disseram dizia diria diga dizendo dito
    =pôr: ponh<a-forms> põe pomos põem pus pôs puseram pondo
    =trazer: trago traz trazem trouxe trouxeram trazia trará traga trazendo trazido
    =caber: cabe cabem coube couberam cabia cabiam caiba cabendo
    =rir: rimos riem ri riu riram ria rindo
    =sorrir: sorrio sorri sorriem sorriu sorriram sorria sorrindo
    =doer: dói doem doeu doeram doía doendo
    =odiar: odei<a-forms> odeias odiamos odiei odiou odiaram odiava odiaria odiando odiado odiada
    =amar: am<a-forms> amas amamos amei amou amaram amava amavam amarei amaria amando amad<gender>
    =fugir: fuj<a-forms> foge fogem fugi fugiu fugimos fugiram fugindo
    =sumir: some somem sumiu sumiram sumia sumindo sumido sumida
    =agredir: agride agridem agrediu agrediram agredindo agredido agredida agredidos
