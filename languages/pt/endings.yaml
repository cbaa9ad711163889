# How the lexicon's lemmas inflect: `lemma/class` stands for every form listed under its longest ending.
endings:
  adj:
    "~": ~ s
    o: o a os as amente íssimo íssima íssimos íssimas inho inha inhos inhas
    co: co ca cos cas camente quíssimo quíssima quinho quinha quinhos quinhas
    go: go ga gos gas gamente guíssimo guíssima guinho guinha
    a: a as
    e: e es emente íssimo íssima íssimos íssimas
    l: l is lmente líssimo líssima
    el: el éis elmente
    vel: vel veis velmente bilíssimo bilíssima
    il: il is eis ilmente ilíssimo ilíssima
    r: r res rmente
    or: or ora ores oras
    ior: ior iores
    z: z zes zmente císsimo císsima
    m: m ns
    ão: ão ona ões onas
    ês: ês eses esmente
    =bom: bom boa bons boas boníssimo boníssima bonzinho boazinha bonzinhos boazinhas bonzão
    =mau: mau má maus más mauzinho mazinha
    =ruim: ruim ruins ruinzinho ruinzinha ruinzão
    =melhor: melhor melhores
  n:
    "~": ~ s
    ão: ão ões
    l: l is
    il: il is eis
    m: m ns
    r: r res
    z: z zes
    s: s
  v:
    ar: ar o as a amos am ei aste ou aram ava avas ávamos avam arei ará aremos arão aria aríamos ariam e em asse assem
      arem armos ando ado ada ados adas
    car: car co cas ca camos cam quei caste cou caram cava cavas cávamos cavam carei cará caremos carão caria caríamos
      cariam que quem casse cassem carem carmos cando cado cada cados cadas
    gar: gar go gas ga gamos gam guei gaste gou garam gava gavas gávamos gavam garei gará garemos garão garia garíamos
      gariam gue guem gasse gassem garem garmos gando gado gada gados gadas
    çar: çar ço ças ça çamos çam cei çaste çou çaram çava çavas çávamos çavam çarei çará çaremos çarão çaria çaríamos
      çariam ce cem çasse çassem çarem çarmos çando çado çada çados çadas
    ear: ear eio eias eia eamos eiam eei easte eou earam eava eavas eávamos eavam earei eará earemos earão earia
      earíamos eariam eie eiem easse eassem earem earmos eando eado eada eados eadas
    er: er o es e emos em i este eu eram ia ias íamos iam erei erá eremos erão eria eríamos eriam a am esse essem erem
      endo ido ida idos idas
    cer: cer ço ces ce cemos cem ci ceste ceu ceram cia cias cíamos ciam cerei cerá ceremos cerão ceria ceríamos
      ceriam ça çam cesse cessem cerem cendo cido cida cidos cidas
    ger: ger jo ges ge gemos gem gi geste geu geram gia gias gíamos giam gerei gerá geremos gerão geria geríamos
      geriam ja jam gesse gessem gerem gendo gido gida gidos gidas
    ir: ir o es e imos em i iste iu iram ia ias íamos iam irei irá iremos irão iria iríamos iriam a am isse issem irem
      indo ido ida idos idas
    gir: gir jo ges ge gimos gem gi giste giu giram gia gias gíamos giam girei girá giremos girão giria giríamos
      giriam ja jam gisse gissem girem gindo gido gida gidos gidas
    guir: guir go gues gue guimos guem gui guiste guiu guiram guia guias guíamos guiam guirei guirá guiremos guirão
      guiria guiríamos guiriam ga gam guisse guissem guirem guindo guido guida guidos guidas
    ertir: ertir irto ertes erte ertimos ertem erti ertiste ertiu ertiram ertia ertias ertíamos ertiam ertirei ertirá
      ertiremos ertirão ertiria ertiríamos ertiriam irta irtam ertisse ertissem ertirem ertindo ertido ertida ertidos
      ertidas
    entir: entir into entes ente entimos entem enti entiste entiu entiram entia entias entíamos entiam entirei entirá
      entiremos entirão entiria entiríamos entiriam inta intam entisse entissem entirem entindo entido entida entidos
      entidas
    erir: erir iro eres ere erimos erem eri eriste eriu eriram eria erias eríamos eriam erirei erirá eriremos erirão
      eriria eriríamos eririam ira iram erisse erissem erirem erindo erido erida eridos eridas
    ervir: ervir irvo erves erve ervimos ervem ervi erviste erviu erviram ervia ervias ervíamos erviam ervirei ervirá
      erviremos ervirão erviria erviríamos erviriam irva irvam ervisse ervissem ervirem ervindo ervido ervida ervidos
      ervidas
    etir: etir ito etes ete etimos etem eti etiste etiu etiram etia etias etíamos etiam etirei etirá etiremos etirão
      etiria etiríamos etiriam ita itam etisse etissem etirem etindo etido etida etidos etidas
    seguir: seguir sigo segues segue seguimos seguem segui seguiste seguiu seguiram seguia seguias seguíamos seguiam
      seguirei seguirá seguiremos seguirão seguiria seguiríamos seguiriam siga sigam seguisse seguissem seguirem
      seguindo seguido seguida seguidos seguidas
    ormir: ormir urmo ormes orme ormimos ormem ormi ormiste ormiu ormiram ormia ormias ormíamos ormiam ormirei ormirá
      ormiremos ormirão ormiria ormiríamos ormiriam urma urmam ormisse ormissem ormirem ormindo ormido ormida ormidos
      ormidas
    pedir: pedir peço pedes pede pedimos pedem pedi pediste pediu pediram pedia pedias pedíamos pediam pedirei pedirá
      pediremos pedirão pediria pediríamos pediriam peça peçam pedisse pedissem pedirem pedindo pedido pedida pedidos
      pedidas
    ouvir: ouvir ouço ouves ouve ouvimos ouvem ouvi ouviste ouviu ouviram ouvia ouvias ouvíamos ouviam ouvirei ouvirá
      ouviremos ouvirão ouviria ouviríamos ouviriam ouça ouçam ouvisse ouvissem ouvirem ouvindo ouvido ouvida ouvidos
      ouvidas
    perder: perder perco perdes perde perdemos perdem perdi perdeste perdeu perderam perdia perdias perdíamos perdiam
      perderei perderá perderemos perderão perderia perderíamos perderiam perca percam perdesse perdessem perderem
      perdendo perdido perdida perdidos perdidas
    valer: valer valho vales vale valemos valem vali valeste valeu valeram valia valias valíamos valiam valerei valerá
      valeremos valerão valeria valeríamos valeriam valha valham valesse valessem valerem valendo valido valida
      validos validas
    uir: uir uo ui uis uímos uem uiu uíram uía uíam uirá uiria ua uam uindo uído uída uídos uídas
    struir: struir struo strói stroem struí struiu struíram struía struirá struiria struindo struído struída struídos
      struídas
    air: air aio ai aímos aem aí aiu aíram aía aíam airá airia aia aiam aindo aído aída aídos aídas
    uzir: uzir uzo uz uzimos uzem uzi uziu uziram uzia uziam uzirá uziria uza uzindo uzido uzida uzidos uzidas
    fazer: fazer faço faz fazes fazemos fazem fiz fez fizemos fizeram fazia faziam farei fará faremos farão faria
      fariam faça façam fizesse fizer fazendo feito feita feitos feitas
    =ser: ser sou és é eh somos são era eram éramos fui foi fomos foram será serão seria seriam seja sejam fosse
      fossem sendo sido
    =estar: estar estou estás está estamos estão estava estavam estávamos estive esteve estivemos estiveram estará
      estaria esteja estivesse estando tô tou tá tamos tava tavam
    =ter: ter tenho tens tem temos têm tinha tinham tínhamos tive teve tivemos tiveram terei terá teria tenha tenham
      tivesse tendo tido
    =haver: haver há havia houve haverá haveria haja
    =ir: ir vou vais vai vamos vão ia iam fui foi fomos foram irei irá iremos irão iria vá vás indo
    =vir: vir venho vem vêm vim veio viemos vieram vinha vinham virá venha venham vindo
    =ver: ver vejo vê vemos veem vi viu vimos viram via veja vejam vendo visto
    =dar: dar dou dá damos dão dei deu demos deram dava davam darei dará daria dê desse dando dado
    =poder: poder posso pode podes podemos podem pude pôde pudemos puderam podia podiam poderá poderia poderiam possa
      pudesse
    =querer: querer quero quer queres queremos querem quis quisemos quiseram queria queriam queira querendo
    =saber: saber sei sabe sabes sabemos sabem soube souberam sabia sabiam saiba sabendo
    =dizer: dizer digo diz dizem disse disseram dizia diria diga dizendo dito
    =pôr: pôr ponho põe pomos põem pus pôs puseram ponha ponham pondo
    =trazer: trazer trago traz trazem trouxe trouxeram trazia trará traga trazendo trazido
    =caber: caber cabe cabem coube couberam cabia cabiam caiba cabendo
    =rir: rir rimos riem ri riu riram ria rindo
    =sorrir: sorrir sorrio sorri sorriem sorriu sorriram sorria sorrindo
    =doer: doer dói doem doeu doeram doía doendo
    =odiar: odiar odeio odeia odeias odiamos odeiam odiei odiou odiaram odiava odiaria odiando odiado odiada
    =amar: amar amo ama amas amamos amam amei amou amaram amava amavam amarei amaria amando amado amada amados amadas
    =fugir: fugir fujo foge fogem fugi fugiu fugimos fugiram fuja fujam fugindo
    =sumir: sumir some somem sumiu sumiram sumia sumindo sumido sumida
    =agredir: agredir agride agridem agrediu agrediram agredindo agredido agredida agredidos
