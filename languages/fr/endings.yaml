# French inflection; docs/packs.md explains the notation.
stem_changes:
  before-a-o: g+e c>ç  # mangeons, lançons
  before-mute-e: y>i t+t l+l  # nettoie, jette, appelle

suffixes:
  agreement: ~ e s es
  imperfect: ais ait aient
  future: ai a ons ez ont ions <imperfect>
  er-mute: e es ent er<future>
  er-sounded: ez ions iez é<agreement> <before-a-o>ons <before-a-o><imperfect>
  er: <er-mute> <er-sounded>
  er-changing: <before-mute-e><er-mute> <er-sounded>

endings:
  adj:
    "~": <agreement> ement
    e: es ement
    (é|ieur|=banal|=fatal|=bancal|=meilleur): <agreement>
    i: i<agreement> iment
    s: se ses
    (a|e)nt: nt<agreement> mment
    eux: euse euses eusement
    oux: ouse ouses
    eur: euse eurs euses
    teur: teuse trice teurs teuses trices
    f: ve fs ves vement
    er: ère ers ères èrement
    el: elle els elles ellement
    eil: eille eils eilles
    al: ale aux ales alement
    on: onne ons onnes
    en: enne ens ennes
    (et|=sot|=vieillot|=rigolo|=favori): te s tes
    (l|r|i)et: ète ets ètes
    =beau: bel belle beaux belles
    =doux: douce douces
    =faux: fausse fausses faussement
    =fou: folle fous folles
    =mou: molle mous molles
    =vieux: vieil vieille vieilles
    =frais: fraîche fraîches
    =sec: sèche secs sèches sèchement
    (=gras|=bas|=gros): se ses
    =long: longue longs longues
    =nul: nulle nuls nulles
    =gentil: gentille gentils gentilles gentiment
    =franc: franche francs franches
    =malin: maligne malin<agreement>
    =lent: lent<agreement> lentement
    =ambigu: ambiguë ambigus ambiguës
    =enchanteur: enchanteresse enchanteurs
  n:
    "~": s
    (s|x|z): "~"
    au: aux
    eu: eux
    al: aux
    ou: ous oux
    eur: eurs euse euses
  v:
    er: <er>
    (g|c)er: <er>
    (y|jet|pel|vel)er: <er-changing>
    ayer: ay<er> ai<er-mute>
    ir: is it issons issez issent iss<imperfect> irai ira irons iront irais irait isse i ie ies
    dre: ds d dons dez dent d<imperfect> drai dra drons dront drais drait de du<agreement>
    prendre: prends prend prenons prenez prennent pren<imperfect> prendrai prendra prendrons prendrais prendrait prenne
      pris prise prises
    indre: ins int<agreement> ignons ignez ignent ign<imperfect> indrai indra indrait igne
    soudre: sous sout solvons solvez solvent solvait soudra soudrait solu<agreement>
    uire: uis uit<agreement> uisons uisez uisent uisait uisaient uira uiront uirait uise
    enir: iens ient enons enez iennent en<imperfect> iendrai iendra iendrons iendrez iendront iendrais iendrait
      iendrions ienne enu<agreement>
    (f|v)rir: re res rons rez rent rait raient rira rirait ert<agreement>
    (ueill)ir: e ons ez ent ait era i<agreement>
    entir: ens ent entons entez entent ent<imperfect> entira entirait enti entie entis
    rtir: rs rt rtons rtez rtent rt<imperfect> rtira rti<agreement>
    ormir: ors ort ormons ormez orment ormais ormait ormira ormi ormie ormis
    ervir: ers ert ervons ervez ervent ervait ervaient ervira erviront ervirait ervi<agreement>
    cevoir: çois çoit cevons cevez çoivent cevait cevra cevrez cevrait çu<agreement>
    mettre: mets met mettons mettez mettent mettais mettait mettrai mettra mettrons mettrais mettrait mette mis mise
      mises
    (bat)tre: s ~ tons tez tent tait tra tu<agreement>
    faire: fais fait faisons faites font fais<imperfect> ferai fera ferons feront ferais ferait fasse faite faits
    plaire: plais plaît plaisent plaisait plaisaient plaira plairait plu
    aître: ais aît aissons aissez aissent aissait aîtra aîtront aîtrait u<agreement>
    dire: dis dit disons dites disent disait dira dirait dise dite dits
    vivre: vis vit vivons vivez vivent vivait vivra vécu
    rompre: romps rompt rompent rompait rompu<agreement>
    vaincre: vaincs vainc vainquent vaincra vaincu<agreement>
    mouvoir: meut meuvent mouvait mu<agreement>
    =être: suis es est sommes êtes sont ét<imperfect> étions étiez serai sera serons seront ser<imperfect> soit soient
      fut furent été
    =avoir: ai as a avons avez ont av<imperfect> avions aviez aurai aura aurons auront aur<imperfect> ait eu
    =aller: vais vas va allons allez vont all<imperfect> irai ira irons iront irais irait aille allé allée allés
    =pouvoir: peux peut pouvons pouvez peuvent pouv<imperfect> pouvions pourrai pourra pourront pourrais pourrait puisse
      pu
    =vouloir: veux veut voulons voulez veulent voul<imperfect> voulions voudrais voudrait voulu
    =devoir: dois doit devons devez doivent dev<imperfect> devions devra devr<imperfect> dû
    =savoir: sais sait savons savez savent savais savait saura saurait sache su
    =valoir: vaut valent valait valaient vaudra vaudrait vaille valu
    =voir: vois voit voyons voyez voient voyais voyait verrai verra vu vue vus
    =falloir: faut fallait faudra faudrait fallu
    =croire: crois croit croyons croyez croient croyais croyait cru
    =rire: ris rit rions riez rient riait rira ri
    =sourire: souris sourit sourient souriait souri
    =fuir: fuis fuit fuyons fuyez fuient fuyait fui
    =haïr: hais hait haïssent haïssait haï
    =mourir: meurs meurt meurent mourait mourra mourront
    =ralentir: ralentis ralentit ralentissent ralentissait ralenti ralentie
    =garantir: garantis garantit garantissent garanti garantie garanties
    =divertir: divertis divertit divertissent diverti divertie
    =nuire: nuisent nuisait nuira nuirait nui
    =foutre: fous fout foutez foutent foutait foutaient foutu
