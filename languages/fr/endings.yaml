# How the lexicon's lemmas inflect: `lemma/class` stands for every form listed under its longest ending.
endings:
  adj:
    "~": ~ e s es ement
    e: e es ement
    é: é ée és ées
    i: i ie is ies iment
    s: s se ses
    ant: ant ante ants antes amment
    ent: ent ente ents entes emment
    eux: eux euse euses eusement
    oux: oux ouse ouses
    eur: eur euse eurs euses
    teur: teur teuse trice teurs teuses trices
    ieur: ieur ieure ieurs ieures
    f: f ve fs ves vement
    er: er ère ers ères èrement
    el: el elle els elles ellement
    eil: eil eille eils eilles
    al: al ale aux ales alement
    on: on onne ons onnes
    en: en enne ens ennes
    et: et ette ets ettes
    let: let lète lets lètes
    ret: ret rète rets rètes
    iet: iet iète iets iètes
    =beau: beau bel belle beaux belles
    =doux: doux douce douces
    =faux: faux fausse fausses faussement
    =fou: fou folle fous folles
    =mou: mou molle mous molles
    =vieux: vieux vieil vieille vieilles
    =frais: frais fraîche fraîches
    =sec: sec sèche secs sèches sèchement
    =gras: gras grasse grasses
    =bas: bas basse basses
    =gros: gros grosse grosses
    =long: long longue longs longues
    =nul: nul nulle nuls nulles
    =gentil: gentil gentille gentils gentilles gentiment
    =franc: franc franche francs franches
    =sot: sot sotte sots sottes
    =vieillot: vieillot vieillotte vieillots vieillottes
    =rigolo: rigolo rigolote rigolos rigolotes
    =favori: favori favorite favoris favorites
    =malin: malin maligne maline malins malines
    =banal: banal banale banals banales
    =fatal: fatal fatale fatals fatales
    =bancal: bancal bancale bancals bancales
    =meilleur: meilleur meilleure meilleurs meilleures
    =lent: lent lente lents lentes lentement
    =ambigu: ambigu ambiguë ambigus ambiguës
    =enchanteur: enchanteur enchanteresse enchanteurs
  n:
    "~": ~ s
    s: s
    x: x
    z: z
    au: au aux
    eu: eu eux
    al: al aux
    ou: ou ous oux
    eur: eur eurs euse euses
  v:
    er: er e es ons ez ent ais ait ions iez aient erai era erons erez eront erais erait erions eraient é ée és ées
    ger: ger ge ges geons gez gent geais geait gions giez geaient gerai gera gerons gerez geront gerais gerait gerions
      geraient gé gée gés gées
    cer: cer ce ces çons cez cent çais çait cions ciez çaient cerai cera cerons cerez ceront cerais cerait cerions
      ceraient cé cée cés cées
    yer: yer ie ies yons yez ient yais yait yions yiez yaient ierai iera ierons ierez ieront ierais ierait ierions
      ieraient yé yée yés yées
    ayer: ayer aye ayes ayons ayez ayent ayais ayait ayions ayiez ayaient ayerai ayera ayerons ayerez ayeront ayerais
      ayerait ayerions ayeraient ayé ayée ayés ayées aie aies aient aierai aiera aierons aierez aieront aierais
      aierait aierions aieraient
    jeter: jeter jette jettes jetons jetez jettent jetais jetait jetions jetiez jetaient jetterai jettera jetterons
      jetterez jetteront jetterais jetterait jetterions jetteraient jeté jetée jetés jetées
    peler: peler pelle pelles pelons pelez pellent pelais pelait pelions peliez pelaient pellerai pellera pellerons
      pellerez pelleront pellerais pellerait pellerions pelleraient pelé pelée pelés pelées
    veler: veler velle velles velons velez vellent velais velait velions veliez velaient vellerai vellera vellerons
      vellerez velleront vellerais vellerait vellerions velleraient velé velée velés velées
    ir: ir is it issons issez issent issais issait issaient irai ira irons iront irais irait isse i ie ies
    dre: dre ds d dons dez dent dais dait daient drai dra drons dront drais drait de du due dus dues
    prendre: prendre prends prend prenons prenez prennent prenais prenait prenaient prendrai prendra prendrons
      prendrais prendrait prenne pris prise prises
    indre: indre ins int ignons ignez ignent ignais ignait ignaient indrai indra indrait igne inte ints intes
    soudre: soudre sous sout solvons solvez solvent solvait soudra soudrait solu solue solus solues
    uire: uire uis uit uisons uisez uisent uisait uisaient uira uiront uirait uise uite uits uites
    enir: enir iens ient enons enez iennent enais enait enaient iendrai iendra iendrons iendrez iendront iendrais
      iendrait iendrions ienne enu enue enus enues
    frir: frir fre fres frons frez frent frait fraient frira frirait fert ferte ferts fertes
    vrir: vrir vre vres vrons vrez vrent vrait vraient vrira vrirait vert verte verts vertes
    ueillir: ueillir ueille ueillons ueillez ueillent ueillait ueillera ueilli ueillie ueillis ueillies
    entir: entir ens ent entons entez entent entais entait entaient entira entirait enti entie entis
    rtir: rtir rs rt rtons rtez rtent rtais rtait rtaient rtira rti rtie rtis rties
    ormir: ormir ors ort ormons ormez orment ormais ormait ormira ormi ormie ormis
    ervir: ervir ers ert ervons ervez ervent ervait ervaient ervira erviront ervirait ervi ervie ervis ervies
    cevoir: cevoir çois çoit cevons cevez çoivent cevait cevra cevrez cevrait çu çue çus çues
    mettre: mettre mets met mettons mettez mettent mettais mettait mettrai mettra mettrons mettrais mettrait mette mis
      mise mises
    battre: battre bats bat battons battez battent battait battra battu battue battus battues
    faire: faire fais fait faisons faites font faisais faisait faisaient ferai fera ferons feront ferais ferait fasse
      faite faits
    plaire: plaire plais plaît plaisent plaisait plaisaient plaira plairait plu
    aître: aître ais aît aissons aissez aissent aissait aîtra aîtront aîtrait u ue us ues
    dire: dire dis dit disons dites disent disait dira dirait dise dite dits
    vivre: vivre vis vit vivons vivez vivent vivait vivra vécu
    rompre: rompre romps rompt rompent rompait rompu rompue rompus rompues
    vaincre: vaincre vaincs vainc vainquent vaincra vaincu vaincue vaincus vaincues
    mouvoir: mouvoir meut meuvent mouvait mu mue mus mues
    =être: être suis es est sommes êtes sont étais était étions étiez étaient serai sera serons seront serais serait
      seraient soit soient fut furent été
    =avoir: avoir ai as a avons avez ont avais avait avions aviez avaient aurai aura aurons auront aurais aurait
      auraient ait eu
    =aller: aller vais vas va allons allez vont allais allait allaient irai ira irons iront irais irait aille allé
      allée allés
    =pouvoir: pouvoir peux peut pouvons pouvez peuvent pouvais pouvait pouvions pouvaient pourrai pourra pourront
      pourrais pourrait puisse pu
    =vouloir: vouloir veux veut voulons voulez veulent voulais voulait voulions voulaient voudrais voudrait voulu
    =devoir: devoir dois doit devons devez doivent devais devait devions devaient devra devrais devrait devraient dû
    =savoir: savoir sais sait savons savez savent savais savait saura saurait sache su
    =valoir: valoir vaut valent valait valaient vaudra vaudrait vaille valu
    =voir: voir vois voit voyons voyez voient voyais voyait verrai verra vu vue vus
    =falloir: falloir faut fallait faudra faudrait fallu
    =croire: croire crois croit croyons croyez croient croyais croyait cru
    =rire: rire ris rit rions riez rient riait rira ri
    =sourire: sourire souris sourit sourient souriait souri
    =fuir: fuir fuis fuit fuyons fuyez fuient fuyait fui
    =haïr: haïr hais hait haïssent haïssait haï
    =mourir: mourir meurs meurt meurent mourait mourra mourront
    =ralentir: ralentir ralentis ralentit ralentissent ralentissait ralenti ralentie
    =garantir: garantir garantis garantit garantissent garanti garantie garanties
    =divertir: divertir divertis divertit divertissent diverti divertie
    =nuire: nuire nuisent nuisait nuira nuirait nui
    =foutre: foutre fous fout foutez foutent foutait foutaient foutu
