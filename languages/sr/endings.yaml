# Serbian inflection, ekavian and ijekavian. A key is the end of a lemma (the longest one that fits wins) and its
# value lists what replaces it; "~" is the stem, and a key with "=" is one whole lemma.
endings:
  # Adjectives and their adverbs: all cases, the comparative, naj- and pre- (zanimljiv/adj, dosadan/adj).
  # A final -an or -ar loses its a; where it stays (razočaran), use decl. Dobar, loš and lep have no degrees here,
  # since bolji, gori and lepši weigh differently.
  adj:
    "~": ~ i a o e u og oga om ome oj ih im ima iji ija ije iju ijeg ijem ijom ijoj ijih ijim naj~iji naj~ija naj~ije
      naj~iju naj~ijeg naj~ijem naj~ijom naj~ijoj naj~ijih naj~ijim pre~ pre~i pre~a pre~o pre~e pre~u pre~og pre~om
      pre~im pre~ih
    # Soft stems
    š: š ši ša še šu šeg šega šem šom šoj ših šim šima šiji šija šije šiju šijeg šijem šijom šijoj šijih šijim naj~šiji
      naj~šija naj~šije naj~šiju naj~šijeg naj~šijem naj~šijom naj~šijoj naj~šijih naj~šijim pre~š pre~ši pre~ša pre~še
      pre~šu pre~šeg pre~šem pre~šom pre~šim pre~ših
    ž: ž ži ža že žu žeg žega žem žom žoj žih žim žima žiji žija žije žiju žijeg žijem žijom žijoj žijih žijim naj~žiji
      naj~žija naj~žije naj~žiju naj~žijeg naj~žijem naj~žijom naj~žijoj naj~žijih naj~žijim pre~ž pre~ži pre~ža pre~že
      pre~žu pre~žeg pre~žem pre~žom pre~žim pre~žih
    ć: ć ći ća će ću ćeg ćega ćem ćom ćoj ćih ćim ćima ćiji ćija ćije ćiju ćijeg ćijem ćijom ćijoj ćijih ćijim naj~ćiji
      naj~ćija naj~ćije naj~ćiju naj~ćijeg naj~ćijem naj~ćijom naj~ćijoj naj~ćijih naj~ćijim pre~ć pre~ći pre~ća pre~će
      pre~ću pre~ćeg pre~ćem pre~ćom pre~ćim pre~ćih
    # Fleeting a (dosadan, dosadna), with its voicing changes
    an: an ni na no ne nu nog noga nom nome noj nih nim nima niji nija nije niju nijeg nijem nijom nijoj nijih nijim
      naj~niji naj~nija naj~nije naj~niju naj~nijeg naj~nijem naj~nijom naj~nijoj naj~nijih naj~nijim pre~an pre~ni
      pre~na pre~no pre~ne pre~nu pre~nog pre~nom pre~nim pre~nih
    stan: stan sni sna sno sne snu snog snoga snom snome snoj snih snim snima stna stno stni stne sniji snija snije
      sniju snijeg snijem snijom snijoj snijih snijim naj~sniji naj~snija naj~snije naj~sniju naj~snijeg naj~snijem
      naj~snijom naj~snijoj naj~snijih naj~snijim pre~stan pre~sni pre~sna pre~sno pre~sne pre~snu pre~snog pre~snom
      pre~snim pre~snih
    ar: ar ri ra ro re ru rog roga rom rome roj rih rim rima riji rija rije riju rijeg rijem rijom rijoj rijih rijim
      naj~riji naj~rija naj~rije naj~riju naj~rijeg naj~rijem naj~rijom naj~rijoj naj~rijih naj~rijim pre~ar pre~ri
      pre~ra pre~ro pre~re pre~ru pre~rog pre~rom pre~rim pre~rih
    ak: ak ki ka ko ke ku kog koga kom kome koj kih kim kima kiji kija kije kiju kijeg kijem kijom kijoj kijih kijim
      naj~kiji naj~kija naj~kije naj~kiju naj~kijeg naj~kijem naj~kijom naj~kijoj naj~kijih naj~kijim pre~ak pre~ki
      pre~ka pre~ko pre~ke pre~ku pre~kog pre~kom pre~kim pre~kih
    bak: bak pki pka pko pke pku pkog pkoga pkom pkome pkoj pkih pkim pkima pkiji pkija pkije pkiju pkijeg pkijem pkijom
      pkijoj pkijih pkijim naj~pkiji naj~pkija naj~pkije naj~pkiju naj~pkijeg naj~pkijem naj~pkijom naj~pkijoj
      naj~pkijih naj~pkijim pre~bak pre~pki pre~pka pre~pko pre~pke pre~pku pre~pkog pre~pkom pre~pkim pre~pkih
    zak: zak ski ska sko ske sku skog skoga skom skome skoj skih skim skima skiji skija skije skiju skijeg skijem skijom
      skijoj skijih skijim naj~skiji naj~skija naj~skije naj~skiju naj~skijeg naj~skijem naj~skijom naj~skijoj
      naj~skijih naj~skijim pre~zak pre~ski pre~ska pre~sko pre~ske pre~sku pre~skog pre~skom pre~skim pre~skih
    dak: dak tki tka tko tke tku tkog tkoga tkom tkome tkoj tkih tkim tkima tkiji tkija tkije tkiju tkijeg tkijem tkijom
      tkijoj tkijih tkijim naj~tkiji naj~tkija naj~tkije naj~tkiju naj~tkijeg naj~tkijem naj~tkijom naj~tkijoj
      naj~tkijih naj~tkijim pre~dak pre~tki pre~tka pre~tko pre~tke pre~tku pre~tkog pre~tkom pre~tkim pre~tkih
    žak: žak ški ška ško ške šku škog škoga škom škome škoj ških škim škima škiji škija škije škiju škijeg škijem škijom
      škijoj škijih škijim naj~škiji naj~škija naj~škije naj~škiju naj~škijeg naj~škijem naj~škijom naj~škijoj
      naj~škijih naj~škijim pre~žak pre~ški pre~ška pre~ško pre~ške pre~šku pre~škog pre~škom pre~škim pre~ških
    kav: kav kavi kava kavo kave kavu kavog kavoga kavom kavome kavoj kavih kavim kavima kvi kva kvo kve kvu kvog kvom
      kvoj kvih kvim
    # Final o for l (veseo, vesela)
    eo: eo eli ela elo ele elu elog eloga elom elome eloj elih elim elima eliji elija elije eliju elijeg elijem elijom
      elijoj elijih elijim naj~eliji naj~elija naj~elije naj~eliju naj~elijeg naj~elijem naj~elijom naj~elijoj
      naj~elijih naj~elijim pre~eo pre~eli pre~ela pre~elo pre~ele pre~elu pre~elog pre~elom pre~elim pre~elih
    io: io ili ila ilo ile ilu ilog iloga ilom ilome iloj ilih ilim ilima jela jelo jeli jele jelu jelog jelom jelih
      jelim iliji ilija ilije iliju ilijeg ilijem ilijom ilijoj ilijih ilijim naj~iliji naj~ilija naj~ilije naj~iliju
      naj~ilijeg naj~ilijem naj~ilijom naj~ilijoj naj~ilijih naj~ilijim pre~io pre~ili pre~ila pre~ilo pre~ile pre~ilu
      pre~ilog pre~ilom pre~ilim pre~ilih
    ao: ao ali ala alo ale alu alog aloga alom alome aloj alih alim alima aliji alija alije aliju alijeg alijem alijom
      alijoj alijih alijim naj~aliji naj~alija naj~alije naj~aliju naj~alijeg naj~alijem naj~alijom naj~alijoj
      naj~alijih naj~alijim pre~ao pre~ali pre~ala pre~alo pre~ale pre~alu pre~alog pre~alom pre~alim pre~alih
    uo: uo uli ula ulo ule ulu ulog uloga ulom ulome uloj ulih ulim ulima uliji ulija ulije uliju ulijeg ulijem ulijom
      ulijoj ulijih ulijim naj~uliji naj~ulija naj~ulije naj~uliju naj~ulijeg naj~ulijem naj~ulijom naj~ulijoj
      naj~ulijih naj~ulijim pre~uo pre~uli pre~ula pre~ulo pre~ule pre~ulu pre~ulog pre~ulom pre~ulim pre~ulih
    # Lemmas in -i have no short form
    i: i a o e u og oga om ome oj ih im ima
    ći: ći ća će ću ćeg ćega ćem ćom ćoj ćih ćim ćima
    ji: ji ja je ju jeg jega jem jom joj jih jim jima
    ši: ši ša še šu šeg šega šem šom šoj ših šim šima
    ži: ži ža že žu žeg žega žem žom žoj žih žim žima
    đi: đi đa đe đu đeg đega đem đom đoj đih đim đima
    či: či ča če ču čeg čega čem čom čoj čih čim čima
    # Irregular stems and comparatives
    =dobar: dobar dobri dobra dobro dobre dobru dobrog dobroga dobrom dobrome dobroj dobrih dobrim dobrima
    =zao: zao zli zla zlo zle zlu zlog zloga zlom zlome zloj zlih zlim zlima
    =loš: loš loši loša loše lošu lošeg lošega lošem lošom lošoj loših lošim lošima
    =topao: topao topli topla toplo tople toplu toplog toploga toplom toplome toploj toplih toplim toplima topliji
      toplija toplije topliju toplijeg toplijem toplijom toplijoj toplijih toplijim najtopliji najtoplija najtoplije
      najtopliju najtoplijeg najtoplijem najtoplijom najtoplijoj najtoplijih najtoplijim pretopao pretopli pretopla
      pretoplo pretople pretoplu pretoplog pretoplom pretoplim pretoplih
    =podao: podao podli podla podlo podle podlu podlog podloga podlom podlome podloj podlih podlim podlima podliji
      podlija podlije podliju podlijeg podlijem podlijom podlijoj podlijih podlijim najpodliji najpodlija najpodlije
      najpodliju najpodlijeg najpodlijem najpodlijom najpodlijoj najpodlijih najpodlijim prepodao prepodli prepodla
      prepodlo prepodle prepodlu prepodlog prepodlom prepodlim prepodlih
    =svetao: svetao svetli svetla svetlo svetle svetlu svetlog svetloga svetlom svetlome svetloj svetlih svetlim
      svetlima svetliji svetlija svetlije svetliju svetlijeg svetlijem svetlijom svetlijoj svetlijih svetlijim
      najsvetliji najsvetlija najsvetlije najsvetliju najsvetlijeg najsvetlijem najsvetlijom najsvetlijoj najsvetlijih
      najsvetlijim presvetao presvetli presvetla presvetlo presvetle presvetlu presvetlog presvetlom presvetlim
      presvetlih
    =svijetao: svijetao svijetli svijetla svijetlo svijetle svijetlu svijetlog svijetloga svijetlom svijetlome svijetloj
      svijetlih svijetlim svijetlima svijetliji svijetlija svijetlije svijetliju svijetlijeg svijetlijem svijetlijom
      svijetlijoj svijetlijih svijetlijim najsvijetliji najsvijetlija najsvijetlije najsvijetliju najsvijetlijeg
      najsvijetlijem najsvijetlijom najsvijetlijoj najsvijetlijih najsvijetlijim presvijetao presvijetli presvijetla
      presvijetlo presvijetle presvijetlu presvijetlog presvijetlom presvijetlim presvijetlih
    =lep: lep lepi lepa lepo lepe lepu lepog lepoga lepom lepome lepoj lepih lepim lepima
    =lijep: lijep lijepi lijepa lijepo lijepe lijepu lijepog lijepoga lijepom lijepome lijepoj lijepih lijepim lijepima
    =lak: lak laki laka lako lake laku lakog lakoga lakom lakome lakoj lakih lakim lakima lakši lakša lakše lakšu lakšeg
      lakšem lakšom lakšoj lakših lakšim najlakši najlakša najlakše najlakšu najlakšeg najlakšem najlakšom najlakšoj
      najlakših najlakšim
    =jak: jak jaki jaka jako jake jaku jakog jakoga jakom jakome jakoj jakih jakim jakima jači jača jače jaču jačeg
      jačem jačom jačoj jačih jačim najjači najjača najjače najjaču najjačeg najjačem najjačom najjačoj najjačih
      najjačim
    =mek: mek meki meka meko meke meku mekog mekoga mekom mekome mekoj mekih mekim mekima mekši mekša mekše mekšu mekšeg
      mekšem mekšom mekšoj mekših mekšim najmekši najmekša najmekše najmekšu najmekšeg najmekšem najmekšom najmekšoj
      najmekših najmekšim
    =težak: težak teški teška teško teške tešku teškog teškoga teškom teškome teškoj teških teškim teškima pretežak
      preteški preteška preteško preteške pretešku preteškog preteškom preteškim preteških
    =sladak: sladak slatki slatka slatko slatke slatku slatkog slatkoga slatkom slatkome slatkoj slatkih slatkim
      slatkima slađi slađa slađe slađu slađeg slađem slađom slađoj slađih slađim najslađi najslađa najslađe najslađu
      najslađeg najslađem najslađom najslađoj najslađih najslađim
    =gorak: gorak gorki gorka gorko gorke gorku gorkog gorkoga gorkom gorkome gorkoj gorkih gorkim gorkima gorči gorča
      gorče gorču gorčeg gorčem gorčom gorčoj gorčih gorčim najgorči najgorča najgorče najgorču najgorčeg najgorčem
      najgorčom najgorčoj najgorčih najgorčim pregorak pregorki pregorka pregorko pregorke pregorku pregorkog pregorkom
      pregorkim pregorkih
    =tanak: tanak tanki tanka tanko tanke tanku tankog tankoga tankom tankome tankoj tankih tankim tankima tanji tanja
      tanje tanju tanjeg tanjem tanjom tanjoj tanjih tanjim najtanji najtanja najtanje najtanju najtanjeg najtanjem
      najtanjom najtanjoj najtanjih najtanjim pretanak pretanki pretanka pretanko pretanke pretanku pretankog pretankom
      pretankim pretankih
    =brz: brz brzi brza brzo brze brzu brzog brzoga brzom brzome brzoj brzih brzim brzima brži brža brže bržu bržeg
      bržem bržom bržoj bržih bržim najbrži najbrža najbrže najbržu najbržeg najbržem najbržom najbržoj najbržih
      najbržim
    =drag: drag dragi draga drago drage dragu dragog dragoga dragom dragome dragoj dragih dragim dragima draži draža
      draže dražu dražeg dražem dražom dražoj dražih dražim najdraži najdraža najdraže najdražu najdražeg najdražem
      najdražom najdražoj najdražih najdražim predrag predragi predraga predrago predrage predragu predragog predragom
      predragim predragih
    =skup: skup skupi skupa skupo skupe skupu skupog skupoga skupom skupome skupoj skupih skupim skupima skuplji skuplja
      skuplje skuplju skupljeg skupljem skupljom skupljoj skupljih skupljim najskuplji najskuplja najskuplje najskuplju
      najskupljeg najskupljem najskupljom najskupljoj najskupljih najskupljim
    =glup: glup glupi glupa glupo glupe glupu glupog glupoga glupom glupome glupoj glupih glupim glupima gluplji gluplja
      gluplje gluplju glupljeg glupljem glupljom glupljoj glupljih glupljim najgluplji najgluplja najgluplje najgluplju
      najglupljeg najglupljem najglupljom najglupljoj najglupljih najglupljim preglup preglupi preglupa preglupo
      preglupe preglupu preglupog preglupom preglupim preglupih
    =grub: grub grubi gruba grubo grube grubu grubog gruboga grubom grubome gruboj grubih grubim grubima grublji grublja
      grublje grublju grubljeg grubljem grubljom grubljoj grubljih grubljim najgrublji najgrublja najgrublje najgrublju
      najgrubljeg najgrubljem najgrubljom najgrubljoj najgrubljih najgrubljim pregrub pregrubi pregruba pregrubo
      pregrube pregrubu pregrubog pregrubom pregrubim pregrubih
    =tup: tup tupi tupa tupo tupe tupu tupog tupoga tupom tupome tupoj tupih tupim tupima tuplji tuplja tuplje tuplju
      tupljeg tupljem tupljom tupljoj tupljih tupljim najtuplji najtuplja najtuplje najtuplju najtupljeg najtupljem
      najtupljom najtupljoj najtupljih najtupljim pretup pretupi pretupa pretupo pretupe pretupu pretupog pretupom
      pretupim pretupih
    =suv: suv suvi suva suvo suve suvu suvog suvoga suvom suvome suvoj suvih suvim suvima suvlji suvlja suvlje suvlju
      suvljeg suvljem suvljom suvljoj suvljih suvljim najsuvlji najsuvlja najsuvlje najsuvlju najsuvljeg najsuvljem
      najsuvljom najsuvljoj najsuvljih najsuvljim presuv presuvi presuva presuvo presuve presuvu presuvog presuvom
      presuvim presuvih
    =tvrd: tvrd tvrdi tvrda tvrdo tvrde tvrdu tvrdog tvrdoga tvrdom tvrdome tvrdoj tvrdih tvrdim tvrdima tvrđi tvrđa
      tvrđe tvrđu tvrđeg tvrđem tvrđom tvrđoj tvrđih tvrđim najtvrđi najtvrđa najtvrđe najtvrđu najtvrđeg najtvrđem
      najtvrđom najtvrđoj najtvrđih najtvrđim pretvrd pretvrdi pretvrda pretvrdo pretvrde pretvrdu pretvrdog pretvrdom
      pretvrdim pretvrdih
    =tih: tih tihi tiha tiho tihe tihu tihog tihoga tihom tihome tihoj tihih tihim tihima tiši tiša tiše tišu tišeg
      tišem tišom tišoj tiših tišim najtiši najtiša najtiše najtišu najtišeg najtišem najtišom najtišoj najtiših
      najtišim
    =čist: čist čisti čista čisto čiste čistu čistog čistoga čistom čistome čistoj čistih čistim čistima čišći čišća
      čišće najčišći najčišća najčišće čistiji čistija čistije čistiju čistijeg čistijem čistijom čistijoj čistijih
      čistijim najčistiji najčistija najčistije najčistiju najčistijeg najčistijem najčistijom najčistijoj najčistijih
      najčistijim prečist prečisti prečista prečisto prečiste prečistu prečistog prečistom prečistim prečistih
    =čvrst: čvrst čvrsti čvrsta čvrsto čvrste čvrstu čvrstog čvrstoga čvrstom čvrstome čvrstoj čvrstih čvrstim čvrstima
      čvršći čvršća čvršće čvršću čvršćeg čvršćem čvršćom čvršćoj čvršćih čvršćim najčvršći najčvršća najčvršće
      najčvršću najčvršćeg najčvršćem najčvršćom najčvršćoj najčvršćih najčvršćim
    =bled: bled bledi bleda bledo blede bledu bledog bledoga bledom bledome bledoj bledih bledim bledima bleđi bleđa
      bleđe bleđu bleđeg bleđem bleđom bleđoj bleđih bleđim najbleđi najbleđa najbleđe najbleđu najbleđeg najbleđem
      najbleđom najbleđoj najbleđih najbleđim prebled prebledi prebleda prebledo preblede prebledu prebledog prebledom
      prebledim prebledih
    =blijed: blijed blijedi blijeda blijedo blijede blijedu blijedog blijedoga blijedom blijedome blijedoj blijedih
      blijedim blijedima bljeđi bljeđa bljeđe bljeđu bljeđeg bljeđem bljeđom bljeđoj bljeđih bljeđim najbljeđi najbljeđa
      najbljeđe najbljeđu najbljeđeg najbljeđem najbljeđom najbljeđoj najbljeđih najbljeđim preblijed preblijedi
      preblijeda preblijedo preblijede preblijedu preblijedog preblijedom preblijedim preblijedih
    =tesan: tesan tesni tesna tesno tesne tesnu tesnog tesnoga tesnom tesnome tesnoj tesnih tesnim tesnima tešnji tešnja
      tešnje tešnju tešnjeg tešnjem tešnjom tešnjoj tešnjih tešnjim najtešnji najtešnja najtešnje najtešnju najtešnjeg
      najtešnjem najtešnjom najtešnjoj najtešnjih najtešnjim pretesan pretesni pretesna pretesno pretesne pretesnu
      pretesnog pretesnom pretesnim pretesnih
    =tijesan: tijesan tijesni tijesna tijesno tijesne tijesnu tijesnog tijesnoga tijesnom tijesnome tijesnoj tijesnih
      tijesnim tijesnima tješnji tješnja tješnje tješnju tješnjeg tješnjem tješnjom tješnjoj tješnjih tješnjim
      najtješnji najtješnja najtješnje najtješnju najtješnjeg najtješnjem najtješnjom najtješnjoj najtješnjih
      najtješnjim pretijesan pretijesni pretijesna pretijesno pretijesne pretijesnu pretijesnog pretijesnom pretijesnim
      pretijesnih
    =mlak: mlak mlaki mlaka mlako mlake mlaku mlakog mlakoga mlakom mlakome mlakoj mlakih mlakim mlakima mlakiji mlakija
      mlakije mlakiju mlakijeg mlakijem mlakijom mlakijoj mlakijih mlakijim najmlakiji najmlakija najmlakije najmlakiju
      najmlakijeg najmlakijem najmlakijom najmlakijoj najmlakijih najmlakijim premlak premlaki premlaka premlako
      premlake premlaku premlakog premlakom premlakim premlakih
    =star: star stari stara staro stare staru starog staroga starom starome staroj starih starim starima stariji starija
      starije stariju starijeg starijem starijom starijoj starijih starijim najstariji najstarija najstarije najstariju
      najstarijeg najstarijem najstarijom najstarijoj najstarijih najstarijim prestar prestari prestara prestaro
      prestare prestaru prestarog prestarom prestarim prestarih
    =slan: slan slani slana slano slane slanu slanog slanoga slanom slanome slanoj slanih slanim slanima slaniji slanija
      slanije slaniju slanijeg slanijem slanijom slanijoj slanijih slanijim najslaniji najslanija najslanije najslaniju
      najslanijeg najslanijem najslanijom najslanijoj najslanijih najslanijim
    =mekan: mekan mekani mekana mekano mekane mekanu mekanog mekanoga mekanom mekanome mekanoj mekanih mekanim mekanima
      mekaniji mekanija mekanije mekaniju mekanijeg mekanijem mekanijom mekanijoj mekanijih mekanijim najmekaniji
      najmekanija najmekanije najmekaniju najmekanijeg najmekanijem najmekanijom najmekanijoj najmekanijih najmekanijim
    =lagan: lagan lagani lagana lagano lagane laganu laganog laganoga laganom laganome laganoj laganih laganim laganima
      laganiji laganija laganije laganiju laganijeg laganijem laganijom laganijoj laganijih laganijim najlaganiji
      najlaganija najlaganije najlaganiju najlaganijeg najlaganijem najlaganijom najlaganijoj najlaganijih najlaganijim
    =prostran: prostran prostrani prostrana prostrano prostrane prostranu prostranog prostranoga prostranom prostranome
      prostranoj prostranih prostranim prostranima prostraniji prostranija prostranije prostraniju prostranijeg
      prostranijem prostranijom prostranijoj prostranijih prostranijim najprostraniji najprostranija najprostranije
      najprostraniju najprostranijeg najprostranijem najprostranijom najprostranijoj najprostranijih najprostranijim
      preprostran preprostrani preprostrana preprostrano preprostrane preprostranu preprostranog preprostranom
      preprostranim preprostranih
    =pouzdan: pouzdan pouzdani pouzdana pouzdano pouzdane pouzdanu pouzdanog pouzdanoga pouzdanom pouzdanome pouzdanoj
      pouzdanih pouzdanim pouzdanima pouzdaniji pouzdanija pouzdanije pouzdaniju pouzdanijeg pouzdanijem pouzdanijom
      pouzdanijoj pouzdanijih pouzdanijim najpouzdaniji najpouzdanija najpouzdanije najpouzdaniju najpouzdanijeg
      najpouzdanijem najpouzdanijom najpouzdanijoj najpouzdanijih najpouzdanijim prepouzdan prepouzdani prepouzdana
      prepouzdano prepouzdane prepouzdanu prepouzdanog prepouzdanom prepouzdanim prepouzdanih
    =nepouzdan: nepouzdan nepouzdani nepouzdana nepouzdano nepouzdane nepouzdanu nepouzdanog nepouzdanoga nepouzdanom
      nepouzdanome nepouzdanoj nepouzdanih nepouzdanim nepouzdanima nepouzdaniji nepouzdanija nepouzdanije nepouzdaniju
      nepouzdanijeg nepouzdanijem nepouzdanijom nepouzdanijoj nepouzdanijih nepouzdanijim najnepouzdaniji
      najnepouzdanija najnepouzdanije najnepouzdaniju najnepouzdanijeg najnepouzdanijem najnepouzdanijom
      najnepouzdanijoj najnepouzdanijih najnepouzdanijim prenepouzdan prenepouzdani prenepouzdana prenepouzdano
      prenepouzdane prenepouzdanu prenepouzdanog prenepouzdanom prenepouzdanim prenepouzdanih
  # Words that decline like adjectives, with no degrees: participles, pronouns, comparatives
  # (razočaran/decl, nikakav/decl, nijedan/decl, ničiji/decl, najbolji/decl).
  decl:
    "~": ~ i a o e u og oga om ome oj ih im ima
    š: š ši ša še šu šeg šega šem šom šoj ših šim šima
    ž: ž ži ža že žu žeg žega žem žom žoj žih žim žima
    ć: ć ći ća će ću ćeg ćega ćem ćom ćoj ćih ćim ćima
    j: j ji ja je ju jeg jega jem jom joj jih jim jima
    i: i a o e u og oga om ome oj ih im ima
    ći: ći ća će ću ćeg ćega ćem ćom ćoj ćih ćim ćima
    ji: ji ja je ju jeg jega jem jom joj jih jim jima
    ši: ši ša še šu šeg šega šem šom šoj ših šim šima
    ži: ži ža že žu žeg žega žem žom žoj žih žim žima
    đi: đi đa đe đu đeg đega đem đom đoj đih đim đima
    či: či ča če ču čeg čega čem čom čoj čih čim čima
    kav: kav kvi kva kvo kve kvu kvog kvoga kvom kvome kvoj kvih kvim kvima
    jedan: jedan jedni jedna jedno jedne jednu jednog jednoga jednom jednome jednoj jednih jednim jednima
    =jedan: jedan jedni jedna jedno jedne jednu jednog jednoga jednom jednome jednoj jednih jednim jednima
  # As decl, for stems that lose their a, where a degree would mean something else (sjajan/short).
  short:
    an: an ni na no ne nu nog noga nom nome noj nih nim nima
    stan: stan sni sna sno sne snu snog snoga snom snome snoj snih snim snima
    ar: ar ri ra ro re ru rog roga rom rome roj rih rim rima
    ak: ak ki ka ko ke ku kog koga kom kome koj kih kim kima
  # Nouns of all three genders, in every case (problem/n, greška/n, ljubaznost/n, smeće/n).
  n:
    "~": ~ a u om e i ima ovi ova ove ovima
    š: š ša šu šem šom še ši šima ševi ševa ševe
    ž: ž ža žu žem žom že ži žima ževi ževa ževe
    č: č ča ču čem čom če či čima čevi čeva čeve
    ć: ć ća ću ćem ćom će ći ćima ćevi ćeva ćeve
    j: j ja ju jem jom je ji jima jevi jeva jeve
    k: k ka ku kom ke ci cima
    g: g ga gu gom ge zi zima
    h: h ha hu hom he si sima
    # Fleeting a (dobitak, dobici); -ak keeps both stems, as in ludak, ludaka
    ak: ak aka aku akom ake aci acima ka ku kom ke ci cima
    tak: tak tka tku tkom tke taka ci cima tci
    ljak: ljak ljaka ljaku ljakom ljake ljaci ljacima ljače
    njak: njak njaka njaku njakom njake njaci njacima njače
    ac: ac ca cu cem ce ci aca cima
    izam: izam izma izmu izmom izmi izme
    lac: lac oca ocu ocem oce oci laca ocima lca lcu lci lce
    sao: sao sla slu slom
    # Feminine
    a: a e i u o om ama
    ka: ka ke ki ci ku ko kom kama aka
    ga: ga ge gi zi gu go gom gama
    ost: ost osti ošću ostima
    est: est esti ešću estima
    ast: ast asti ašću astima
    # Neuter
    o: o a u om ima
    e: e a u em ima
    =đubre: đubre đubreta đubretu đubretom đubrad
    =dugme: dugme dugmeta dugmad dugmići
    =vreme: vreme vremena vremenu vremenom
    =vrijeme: vrijeme vremena vremenu vremenom
    =novac: novac novca novcu novcem novci novce novaca
  # Verbs, by infinitive: present, imperative, past, fused future, first-person aorist and passive participle
  # (preporučiti/v, nemati/v, moći/v, biti/v).
  v:
    # -ati
    ati: ati at am aš a amo ate aju aj ajte ao ala alo ali ale aću aćeš aće aćemo aćete ah an ana ano ani ane anu anog
      anom anih anim
    ovati: ovati ovat ujem uješ uje ujemo ujete uju uj ujte ovao ovala ovalo ovali ovale ovaću ovaćeš ovaće ovaćemo
      ovaćete ovah ovan ovana ovano ovani ovane ovanu ovanog ovanom ovanih ovanim
    ivati: ivati ivat ujem uješ uje ujemo ujete uju uj ujte ivao ivala ivalo ivali ivale ivaću ivaćeš ivaće ivaćemo
      ivaćete ivah ivan ivana ivano ivani ivane ivanu ivanog ivanom ivanih ivanim
    isati: isati isat išem išeš iše išemo išete išu iši išite isao isala isalo isali isale isaću isaćeš isaće isaćemo
      isaćete isah isan isana isano isani isane isanu isanog isanom isanih isanim
    uživati: uživati uživat uživam uživaš uživa uživamo uživate uživaju uživaj uživajte uživao uživala uživalo uživali
      uživale uživaću uživaćeš uživaće uživaćemo uživaćete uživah uživan uživana uživano uživani uživane uživanu
      uživanog uživanom uživanih uživanim
    =dobivati: dobivati dobivat dobivam dobivaš dobiva dobivamo dobivate dobivaju dobivaj dobivajte dobivao dobivala
      dobivalo dobivali dobivale dobivaću dobivaćeš dobivaće dobivaćemo dobivaćete dobivah dobivan dobivana dobivano
      dobivani dobivane dobivanu dobivanog dobivanom dobivanih dobivanim
    =pozivati: pozivati pozivat pozivam pozivaš poziva pozivamo pozivate pozivaju pozivaj pozivajte pozivao pozivala
      pozivalo pozivali pozivale pozivaću pozivaćeš pozivaće pozivaćemo pozivaćete pozivah pozivan pozivana pozivano
      pozivani pozivane pozivanu pozivanog pozivanom pozivanih pozivanim
    =nazivati: nazivati nazivat nazivam nazivaš naziva nazivamo nazivate nazivaju nazivaj nazivajte nazivao nazivala
      nazivalo nazivali nazivale nazivaću nazivaćeš nazivaće nazivaćemo nazivaćete nazivah nazivan nazivana nazivano
      nazivani nazivane nazivanu nazivanog nazivanom nazivanih nazivanim
    =plivati: plivati plivat plivam plivaš pliva plivamo plivate plivaju plivaj plivajte plivao plivala plivalo plivali
      plivale plivaću plivaćeš plivaće plivaćemo plivaćete plivah plivan plivana plivano plivani plivane plivanu
      plivanog plivanom plivanih plivanim
    =počivati: počivati počivat počivam počivaš počiva počivamo počivate počivaju počivaj počivajte počivao počivala
      počivalo počivali počivale počivaću počivaćeš počivaće počivaćemo počivaćete počivah počivan počivana počivano
      počivani počivane počivanu počivanog počivanom počivanih počivanim
    =pokrivati: pokrivati pokrivat pokrivam pokrivaš pokriva pokrivamo pokrivate pokrivaju pokrivaj pokrivajte pokrivao
      pokrivala pokrivalo pokrivali pokrivale pokrivaću pokrivaćeš pokrivaće pokrivaćemo pokrivaćete pokrivah pokrivan
      pokrivana pokrivano pokrivani pokrivane pokrivanu pokrivanog pokrivanom pokrivanih pokrivanim
    =otkrivati: otkrivati otkrivat otkrivam otkrivaš otkriva otkrivamo otkrivate otkrivaju otkrivaj otkrivajte otkrivao
      otkrivala otkrivalo otkrivali otkrivale otkrivaću otkrivaćeš otkrivaće otkrivaćemo otkrivaćete otkrivah otkrivan
      otkrivana otkrivano otkrivani otkrivane otkrivanu otkrivanog otkrivanom otkrivanih otkrivanim
    =skrivati: skrivati skrivat skrivam skrivaš skriva skrivamo skrivate skrivaju skrivaj skrivajte skrivao skrivala
      skrivalo skrivali skrivale skrivaću skrivaćeš skrivaće skrivaćemo skrivaćete skrivah skrivan skrivana skrivano
      skrivani skrivane skrivanu skrivanog skrivanom skrivanih skrivanim
    =prikrivati: prikrivati prikrivat prikrivam prikrivaš prikriva prikrivamo prikrivate prikrivaju prikrivaj
      prikrivajte prikrivao prikrivala prikrivalo prikrivali prikrivale prikrivaću prikrivaćeš prikrivaće prikrivaćemo
      prikrivaćete prikrivah prikrivan prikrivana prikrivano prikrivani prikrivane prikrivanu prikrivanog prikrivanom
      prikrivanih prikrivanim
    =doživati: doživati doživat doživam doživaš doživa doživamo doživate doživaju doživaj doživajte doživao doživala
      doživalo doživali doživale doživaću doživaćeš doživaće doživaćemo doživaćete doživah doživan doživana doživano
      doživani doživane doživanu doživanog doživanom doživanih doživanim
    kazati: kazati kazat kažem kažeš kaže kažemo kažete kažu kaži kažite kazao kazala kazalo kazali kazale kazaću
      kazaćeš kazaće kazaćemo kazaćete kazah kazan kazana kazano kazani kazane kazanu kazanog kazanom kazanih kazanim
    lagati: lagati lagat lažem lažeš laže lažemo lažete lažu laži lažite lagao lagala lagalo lagali lagale lagaću
      lagaćeš lagaće lagaćemo lagaćete lagah
    magati: magati magat mažem mažeš maže mažemo mažete mažu maži mažite magao magala magalo magali magale magaću
      magaćeš magaće magaćemo magaćete magah
    mazati: mazati mazat mažem mažeš maže mažemo mažete mažu maži mažite mazao mazala mazalo mazali mazale mazaću
      mazaćeš mazaće mazaćemo mazaćete mazah mazan mazana mazano mazani mazane mazanu mazanog mazanom mazanih mazanim
    plakati: plakati plakat plačem plačeš plače plačemo plačete plaču plači plačite plakao plakala plakalo plakali
      plakale plakaću plakaćeš plakaće plakaćemo plakaćete plakah
    vikati: vikati vikat vičem vičeš viče vičemo vičete viču viči vičite vikao vikala vikalo vikali vikale vikaću
      vikaćeš vikaće vikaćemo vikaćete vikah
    stizati: stizati stizat stižem stižeš stiže stižemo stižete stižu stiži stižite stizao stizala stizalo stizali
      stizale stizaću stizaćeš stizaće stizaćemo stizaćete stizah
    dizati: dizati dizat dižem dižeš diže dižemo dižete dižu diži dižite dizao dizala dizalo dizali dizale dizaću
      dizaćeš dizaće dizaćemo dizaćete dizah
    sticati: sticati sticat stičem stičeš stiče stičemo stičete stiču stiči stičite sticao sticala sticalo sticali
      sticale sticaću sticaćeš sticaće sticaćemo sticaćete sticah
    kretati: kretati kretat krećem krećeš kreće krećemo krećete kreću kreći krećite kretao kretala kretalo kretali
      kretale kretaću kretaćeš kretaće kretaćemo kretaćete kretah
    =skakati: skakati skakat skačem skačeš skače skačemo skačete skaču skači skačite skakao skakala skakalo skakali
      skakale skakaću skakaćeš skakaće skakaćemo skakaćete skakah
    =žvakati: žvakati žvakat žvaćem žvaćeš žvaće žvaćemo žvaćete žvaću žvaći žvaćite žvakao žvakala žvakalo žvakali
      žvakale žvakaću žvakaćeš žvakaće žvakaćemo žvakaćete žvakah
    smejati: smejati smejat smejem smeješ smeje smejemo smejete smeju smej smejte smejao smejala smejalo smejali smejale
      smejaću smejaćeš smejaće smejaćemo smejaćete smejah smejan smejana smejano smejani smejane smejanu smejanog
      smejanom smejanih smejanim
    smijati: smijati smijat smijem smiješ smije smijemo smijete smiju smij smijte smijao smijala smijalo smijali smijale
      smijaću smijaćeš smijaće smijaćemo smijaćete smijah smijan smijana smijano smijani smijane smijanu smijanog
      smijanom smijanih smijanim
    grejati: grejati grejat grejem greješ greje grejemo grejete greju grej grejte grejao grejala grejalo grejali grejale
      grejaću grejaćeš grejaće grejaćemo grejaćete grejah grejan grejana grejano grejani grejane grejanu grejanog
      grejanom grejanih grejanim
    grijati: grijati grijat grijem griješ grije grijemo grijete griju grij grijte grijao grijala grijalo grijali grijale
      grijaću grijaćeš grijaće grijaćemo grijaćete grijah grijan grijana grijano grijani grijane grijanu grijanog
      grijanom grijanih grijanim
    kajati: kajati kajat kajem kaješ kaje kajemo kajete kaju kaj kajte kajao kajala kajalo kajali kajale kajaću kajaćeš
      kajaće kajaćemo kajaćete kajah
    trajati: trajati trajat trajem traješ traje trajemo trajete traju traj trajte trajao trajala trajalo trajali trajale
      trajaću trajaćeš trajaće trajaćemo trajaćete trajah
    stajati: stajati stajat stajem staješ staje stajemo stajete staju staj stajte stajao stajala stajalo stajali stajale
      stajaću stajaćeš stajaće stajaćemo stajaćete stajah
    davati: davati davat dajem daješ daje dajemo dajete daju davem daveš dave davemo davete davu daj dajte davao davala
      davalo davali davale davaću davaćeš davaće davaćemo davaćete davah davan davana davano davani davane davanu
      davanog davanom davanih davanim
    znavati: znavati znavat znajem znaješ znaje znajemo znajete znaju znaj znajte znavao znavala znavalo znavali znavale
      znavaću znavaćeš znavaće znavaćemo znavaćete znavah
    stati: stati stat stanem staneš stane stanemo stanete stanu stani stanite stao stala stalo stali stale staću staćeš
      staće staćemo staćete stah
    =blistati: blistati blistat blistam blistaš blista blistamo blistate blistaju blistaj blistajte blistao blistala
      blistalo blistali blistale blistaću blistaćeš blistaće blistaćemo blistaćete blistah
    držati: držati držat držim držiš drži držimo držite drže držao držala držalo držali držale držaću držaćeš držaće
      držaćemo držaćete držah držan držana držano držani držane držanu držanog držanom držanih držanim
    bežati: bežati bežat bežim bežiš beži bežimo bežite beže bežao bežala bežalo bežali bežale bežaću bežaćeš bežaće
      bežaćemo bežaćete bežah
    bježati: bježati bježat bježim bježiš bježi bježimo bježite bježe bježao bježala bježalo bježali bježale bježaću
      bježaćeš bježaće bježaćemo bježaćete bježah
    zvučati: zvučati zvučat zvučim zvučiš zvuči zvučimo zvučite zvuče zvučao zvučala zvučalo zvučali zvučale zvučaću
      zvučaćeš zvučaće zvučaćemo zvučaćete zvučah
    vrištati: vrištati vrištat vrištim vrištiš vrišti vrištimo vrištite vrište vrištao vrištala vrištalo vrištali
      vrištale vrištaću vrištaćeš vrištaće vrištaćemo vrištaćete vrištah
    pištati: pištati pištat pištim pištiš pišti pištimo pištite pište pištao pištala pištalo pištali pištale pištaću
      pištaćeš pištaće pištaćemo pištaćete pištah
    šuštati: šuštati šuštat šuštim šuštiš šušti šuštimo šuštite šušte šuštao šuštala šuštalo šuštali šuštale šuštaću
      šuštaćeš šuštaće šuštaćemo šuštaćete šuštah
    krčati: krčati krčat krčim krčiš krči krčimo krčite krče krčao krčala krčalo krčali krčale krčaću krčaćeš krčaće
      krčaćemo krčaćete krčah
    zujati: zujati zujat zujim zujiš zuji zujimo zujite zuje zuj zujte zujao zujala zujalo zujali zujale zujaću zujaćeš
      zujaće zujaćemo zujaćete zujah
    =bojati: bojati bojat bojim bojiš boji bojimo bojite boje boj bojte bojao bojala bojalo bojali bojale bojaću bojaćeš
      bojaće bojaćemo bojaćete bojah
    =stojati: stojati stojat stojim stojiš stoji stojimo stojite stoje stoj stojte stojao stojala stojalo stojali
      stojale stojaću stojaćeš stojaće stojaćemo stojaćete stojah
    postojati: postojati postojat postojim postojiš postoji postojimo postojite postoje postoj postojte postojao
      postojala postojalo postojali postojale postojaću postojaćeš postojaće postojaćemo postojaćete postojah
    spati: spati spat spim spiš spi spimo spite spe spao spala spalo spali spale spaću spaćeš spaće spaćemo spaćete spah
    srati: srati srat serem sereš sere seremo serete seru seri serite srao srala sralo srali srale sraću sraćeš sraće
      sraćemo sraćete srah sran srana srano srani srane sranu sranog sranom sranih sranim
    =prati: prati prat perem pereš pere peremo perete peru peri perite prao prala pralo prali prale praću praćeš praće
      praćemo praćete prah pran prana prano prani prane pranu pranog pranom pranih pranim
    =oprati: oprati oprat operem opereš opere operemo operete operu operi operite oprao oprala opralo oprali oprale
      opraću opraćeš opraće opraćemo opraćete oprah opran oprana oprano oprani oprane opranu opranog opranom opranih
      opranim
    derati: derati derat derem dereš dere deremo derete deru deri derite derao derala deralo derali derale deraću
      deraćeš deraće deraćemo deraćete derah deran derana derano derani derane deranu deranog deranom deranih deranim
    =odrati: odrati odrat oderem odereš odere oderemo oderete oderu oderi oderite odrao odrala odralo odrali odrale
      odraću odraćeš odraće odraćemo odraćete odrah odran odrana odrano odrani odrane odranu odranog odranom odranih
      odranim
    zvati: zvati zvat zovem zoveš zove zovemo zovete zovu zovi zovite zvao zvala zvalo zvali zvale zvaću zvaćeš zvaće
      zvaćemo zvaćete zvah zvan zvana zvano zvani zvane zvanu zvanog zvanom zvanih zvanim
    slati: slati slat šaljem šalješ šalje šaljemo šaljete šalju šalji šaljite slao slala slalo slali slale slaću slaćeš
      slaće slaćemo slaćete slah slan slana slano slani slane slanu slanog slanom slanih slanim
    =poslati: poslati poslat pošaljem pošalješ pošalje pošaljemo pošaljete pošalju pošalji pošaljite poslao poslala
      poslalo poslali poslale poslaću poslaćeš poslaće poslaćemo poslaćete poslah poslata poslato poslate poslatu
      poslatog poslatom poslatih poslatim poslan poslana poslano poslani poslane poslanu poslanog poslanom poslanih
      poslanim
    jebati: jebati jebat jebem jebeš jebe jebemo jebete jebu jebi jebite jebao jebala jebalo jebali jebale jebaću
      jebaćeš jebaće jebaćemo jebaćete jebah jeban jebana jebano jebani jebane jebanu jebanog jebanom jebanih jebanim
    grebati: grebati grebat grebem grebeš grebe grebemo grebete grebu grebi grebite grebao grebala grebalo grebali
      grebale grebaću grebaćeš grebaće grebaćemo grebaćete grebah greban grebana grebano grebani grebane grebanu
      grebanog grebanom grebanih grebanim
    trovati: trovati trovat trujem truješ truje trujemo trujete truju truj trujte trovao trovala trovalo trovali trovale
      trovaću trovaćeš trovaće trovaćemo trovaćete trovah trovan trovana trovano trovani trovane trovanu trovanog
      trovanom trovanih trovanim
    =dati: dati dat dam daš da damo date daju daj dajte dao dala dalo dali dale daću daćeš daće daćemo daćete dah data
      dato datu datog datom datih datim
    =nemati: nemati nemat nemam nemaš nema nemamo nemate nemaju nemao nemala nemalo nemali nemale nemaću nemaćeš nemaće
      nemaćemo nemaćete nemah
    =imati: imati imat imam imaš ima imamo imate imaju imaj imajte imao imala imalo imali imale imaću imaćeš imaće
      imaćemo imaćete imah
    =trebati: trebati trebat trebam trebaš treba trebamo trebate trebaju trebao trebala trebalo trebali trebale trebaću
      trebaćeš trebaće trebaćemo trebaćete trebah
    # -iti: the passive softens the last consonant (pohvaliti, pohvaljen)
    iti: iti it im iš i imo ite e io ila ilo ili ile iću ićeš iće ićemo ićete ih en ena eno eni ene enu enog enom enih
      enim
    biti: biti bit bim biš bi bimo bite be bio bila bilo bili bile biću bićeš biće bićemo bićete bih bljen bljena bljeno
      bljeni bljene bljenu bljenog bljenom bljenih bljenim
    piti: piti pit pim piš pi pimo pite pe pio pila pilo pili pile piću pićeš piće pićemo pićete pih pljen pljena pljeno
      pljeni pljene pljenu pljenog pljenom pljenih pljenim
    miti: miti mit mim miš mi mimo mite me mio mila milo mili mile miću mićeš miće mićemo mićete mih mljen mljena mljeno
      mljeni mljene mljenu mljenog mljenom mljenih mljenim
    viti: viti vit vim viš vi vimo vite ve vio vila vilo vili vile viću vićeš viće vićemo vićete vih vljen vljena vljeno
      vljeni vljene vljenu vljenog vljenom vljenih vljenim
    liti: liti lit lim liš li limo lite le lio lila lilo lili lile liću lićeš liće lićemo lićete lih ljen ljena ljeno
      ljeni ljene ljenu ljenog ljenom ljenih ljenim
    niti: niti nit nim niš ni nimo nite ne nio nila nilo nili nile niću nićeš niće nićemo nićete nih njen njena njeno
      njeni njene njenu njenog njenom njenih njenim
    diti: diti dit dim diš di dimo dite de dio dila dilo dili dile diću dićeš diće dićemo dićete dih đen đena đeno đeni
      đene đenu đenog đenom đenih đenim
    titi: titi tit tim tiš ti timo tite te tio tila tilo tili tile tiću tićeš tiće tićemo tićete tih ćen ćena ćeno ćeni
      ćene ćenu ćenog ćenom ćenih ćenim
    siti: siti sit sim siš si simo site se sio sila silo sili sile siću sićeš siće sićemo sićete sih šen šena šeno šeni
      šene šenu šenog šenom šenih šenim
    ziti: ziti zit zim ziš zi zimo zite ze zio zila zilo zili zile ziću zićeš ziće zićemo zićete zih žen žena ženo ženi
      žene ženu ženog ženom ženih ženim
    citi: citi cit cim ciš ci cimo cite ce cio cila cilo cili cile ciću cićeš ciće cićemo cićete cih čen čena čeno čeni
      čene čenu čenog čenom čenih čenim
    stiti: stiti stit stim stiš sti stimo stite ste stio stila stilo stili stile stiću stićeš stiće stićemo stićete stih
      šćen šćena šćeno šćeni šćene šćenu šćenog šćenom šćenih šćenim šten štena šteno šteni štene štenu štenog štenom
      štenih štenim
    štiti: štiti štit štim štiš šti štimo štite šte štio štila štilo štili štile štiću štićeš štiće štićemo štićete štih
      šten štena šteno šteni štene štenu štenog štenom štenih štenim
    sliti: sliti slit slim sliš sli slimo slite sle slio slila slilo slili slile sliću slićeš sliće slićemo slićete slih
      šljen šljena šljeno šljeni šljene šljenu šljenog šljenom šljenih šljenim
    =dobiti: dobiti dobit dobijem dobiješ dobije dobijemo dobijete dobiju dobij dobijte dobio dobila dobilo dobili
      dobile dobiću dobićeš dobiće dobićemo dobićete dobih dobijen dobijena dobijeno dobijeni dobijene dobijenu
      dobijenog dobijenom dobijenih dobijenim dobiven dobivena dobiveno dobiveni dobivene dobivenu dobivenog dobivenom
      dobivenih dobivenim
    =ubiti: ubiti ubit ubijem ubiješ ubije ubijemo ubijete ubiju ubij ubijte ubio ubila ubilo ubili ubile ubiću ubićeš
      ubiće ubićemo ubićete ubih ubijen ubijena ubijeno ubijeni ubijene ubijenu ubijenog ubijenom ubijenih ubijenim
    =razbiti: razbiti razbit razbijem razbiješ razbije razbijemo razbijete razbiju razbij razbijte razbio razbila
      razbilo razbili razbile razbiću razbićeš razbiće razbićemo razbićete razbih razbijen razbijena razbijeno razbijeni
      razbijene razbijenu razbijenog razbijenom razbijenih razbijenim
    =odbiti: odbiti odbit odbijem odbiješ odbije odbijemo odbijete odbiju odbij odbijte odbio odbila odbilo odbili
      odbile odbiću odbićeš odbiće odbićemo odbićete odbih odbijen odbijena odbijeno odbijeni odbijene odbijenu
      odbijenog odbijenom odbijenih odbijenim
    =prebiti: prebiti prebit prebijem prebiješ prebije prebijemo prebijete prebiju prebij prebijte prebio prebila
      prebilo prebili prebile prebiću prebićeš prebiće prebićemo prebićete prebih prebijen prebijena prebijeno prebijeni
      prebijene prebijenu prebijenog prebijenom prebijenih prebijenim
    =izbiti: izbiti izbit izbijem izbiješ izbije izbijemo izbijete izbiju izbij izbijte izbio izbila izbilo izbili
      izbile izbiću izbićeš izbiće izbićemo izbićete izbih izbijen izbijena izbijeno izbijeni izbijene izbijenu
      izbijenog izbijenom izbijenih izbijenim
    =nabiti: nabiti nabit nabijem nabiješ nabije nabijemo nabijete nabiju nabij nabijte nabio nabila nabilo nabili
      nabile nabiću nabićeš nabiće nabićemo nabićete nabih nabijen nabijena nabijeno nabijeni nabijene nabijenu
      nabijenog nabijenom nabijenih nabijenim
    =piti: piti pit pijem piješ pije pijemo pijete piju pij pijte pio pila pilo pili pile piću pićeš piće pićemo pićete
      pih
    =popiti: popiti popit popijem popiješ popije popijemo popijete popiju popij popijte popio popila popilo popili
      popile popiću popićeš popiće popićemo popićete popih
    =proliti: proliti prolit prolijem proliješ prolije prolijemo prolijete proliju prolij prolijte prolio prolila
      prolilo prolili prolile proliću prolićeš proliće prolićemo prolićete prolih proliven prolivena proliveno proliveni
      prolivene prolivenu prolivenog prolivenom prolivenih prolivenim
    kriti: kriti krit krijem kriješ krije krijemo krijete kriju krij krijte krio krila krilo krili krile kriću krićeš
      kriće krićemo krićete krih kriven krivena kriveno kriveni krivene krivenu krivenog krivenom krivenih krivenim
    # -eti and ijekavian -jeti
    eti: eti et im iš i imo ite e eo ela elo eli ele eću ećeš eće ećemo ećete eh
    jeti: jeti jet im iš i imo ite e io jela jelo jeli jele jeću jećeš jeće jećemo jećete jeh
    oljeti: oljeti oljet olim oliš oli olimo olite ole olio oljela oljelo oljeli oljele oljeću oljećeš oljeće oljećemo
      oljećete oljeh
    eljeti: eljeti eljet elim eliš eli elimo elite ele elio eljela eljelo eljeli eljele eljeću eljećeš eljeće eljećemo
      eljećete eljeh
    speti: speti spet spem speš spemo spete speju speo spela spelo speli spele speću speće spe
    spjeti: spjeti spjet spjela spjelo spjeli spjele spjeću spjeće spijem spiješ spije spijemo spijete spiju spio
    umeti: umeti umet umem umeš umemo umete umeju umeo umela umelo umeli umele umeću umeće ume
    umjeti: umjeti umjet umjela umjelo umjeli umjele umjeću umjeće umijem umiješ umije umijemo umijete umiju umio
    neti: neti net nesem neseš nese nesemo nesete nesu nesi nesite neo nela nelo neli nele neću nećeš neće nećemo nećete
      neh neta neto nete netu netog netom netih netim
    nijeti: nijeti nijet nesem neseš nese nesemo nesete nesu nesi nesite nio nijela nijelo nijeli nijele nijeću nijećeš
      nijeće nijećemo nijećete nijeh nesen nesena neseno neseni nesene nesenu nesenog nesenom nesenih nesenim
    uzeti: uzeti uzet uzmem uzmeš uzme uzmemo uzmete uzmu uzmi uzmite uzeo uzela uzelo uzeli uzele uzeću uzećeš uzeće
      uzećemo uzećete uzeh uzeta uzeto uzete uzetu uzetog uzetom uzetih uzetim
    =oteti: oteti otet otmem otmeš otme otmemo otmete otmu otmi otmite oteo otela otelo oteli otele oteću otećeš oteće
      otećemo otećete oteh oteta oteto otete otetu otetog otetom otetih otetim
    četi: četi čet čnem čneš čne čnemo čnete čnu čni čnite čeo čela čelo čeli čele čeću čećeš čeće čećemo čećete čeh
    mreti: mreti mret mrem mreš mre mremo mrete mru mri mrite mro mrla mrlo mrli mrle mreću mrećeš mreće mrećemo mrećete
      mreh
    mrijeti: mrijeti mrijet mrem mreš mre mremo mrete mru mri mrite mro mrla mrlo mrli mrle mrijeću mrijećeš mrijeće
      mrijećemo mrijećete mrijeh
    =vrijediti: vrijediti vrijedit vrijedim vrijediš vrijedi vrijedimo vrijedite vrijede vrijedio vrijedila vrijedilo
      vrijedili vrijedile vrijediću vrijedićeš vrijediće vrijedićemo vrijedićete vrijedih
    goreti: goreti goret gorim goriš gori gorimo gorite gore goreo gorela gorelo goreli gorele goreću gorećeš goreće
      gorećemo gorećete goreh
    gorjeti: gorjeti gorjet gorim goriš gori gorimo gorite gore gorio gorjela gorjelo gorjeli gorjele gorjeću gorjećeš
      gorjeće gorjećemo gorjećete gorjeh
    # -uti, -sti and -ći
    nuti: nuti nut nem neš ne nemo nete nu ni nite nuo nula nulo nuli nule nuću nućeš nuće nućemo nućete nuh nuta nuto
      nute nutu nutog nutom nutih nutim
    uti: uti ut ujem uješ uje ujemo ujete uju uj ujte uo ula ulo uli ule uću ućeš uće ućemo ućete uh uven uvena uveno
      uveni uvene uvenu uvenog uvenom uvenih uvenim
    gristi: gristi grist grizem grizeš grize grizemo grizete grizu grizi grizite grizao grizla grizlo grizli grizle
      grišću grišćeš grišće grišćemo grišćete grizen grizena grizeno grizeni grizene grizenu grizenog grizenom grizenih
      grizenim
    bosti: bosti bost bodem bodeš bode bodemo bodete bodu bodi bodite bo bola bolo boli bole bošću bošćeš bošće bošćemo
      bošćete boden bodena bodeno bodeni bodene bodenu bodenog bodenom bodenih bodenim
    suti: suti sut spem speš spe spemo spete spu spi spite suo sula sulo suli sule suću sućeš suće sućemo sućete suh
      suta suto sute sutu sutog sutom sutih sutim
    pasti: pasti past padnem padneš padne padnemo padnete padnu padni padnite pao pala palo pali pale pašću pašćeš pašće
      pašćemo pašćete
    krasti: krasti krast kradem kradeš krade krademo kradete kradu kradi kradite krao krala kralo krali krale krašću
      krašćeš krašće krašćemo krašćete kraden kradena kradeno kradeni kradene kradenu kradenog kradenom kradenih
      kradenim
    jesti: jesti jest jedem jedeš jede jedemo jedete jedu jedi jedite jeo jela jelo jeli jele ješću ješćeš ješće ješćemo
      ješćete
    vesti: vesti vest vedem vedeš vede vedemo vedete vedu vedi vedite veo vela velo veli vele vešću vešćeš vešće vešćemo
      vešćete veden vedena vedeno vedeni vedene vedenu vedenog vedenom vedenih vedenim
    tresti: tresti trest tresem treseš trese tresemo tresete tresu tresi tresite tresao tresla treslo tresli tresle
      trešću trešćeš trešće trešćemo trešćete
    rasti: rasti rast rastem rasteš raste rastemo rastete rastu rastite rastao rasla raslo rasli rasle rašću rašćeš
      rašće rašćemo rašćete
    ći: ći đem đeš đe đemo đete đu đi đite šao šla šlo šli šle
    =ići: ići idem ideš ide idemo idete idu idi idite išao išla išlo išli išle
    =otići: otići odem odeš ode odemo odete odu odi odite otišao otišla otišlo otišli otišle
    stići: stići stignem stigneš stigne stignemo stignete stignu stigni stignite stigao stigla stiglo stigli stigle
    dići: dići dignem digneš digne dignemo dignete dignu digni dignite digao digla diglo digli digle
    beći: beći begnem begneš begne begnemo begnete begnu begni begnite begao begla beglo begli begle
    bjeći: bjeći bjegnem bjegneš bjegne bjegnemo bjegnete bjegnu bjegni bjegnite bjegao bjegla bjeglo bjegli bjegle
    pomoći: pomoći pomognem pomogneš pomogne pomognemo pomognete pomognu pomogni pomognite pomogao pomogla pomoglo
      pomogli pomogle
    vući: vući vučem vučeš vuče vučemo vučete vuču vuci vucite vukao vukla vuklo vukli vukle vuku vučen vučena vučeno
      vučeni vučene vučenu vučenog vučenom vučenih vučenim
    peći: peći pečem pečeš peče pečemo pečete peču peci pecite pekao pekla peklo pekli pekle peku pečen pečena pečeno
      pečeni pečene pečenu pečenog pečenom pečenih pečenim
    =reći: reći kažem kažeš kaže kažemo kažete kažu reci recite rekao rekla reklo rekli rekle
    =pući: pući puknem pukneš pukne puknemo puknete puknu pukni puknite pukao pukla puklo pukli pukle
    =crći: crći crknem crkneš crkne crknemo crknete crknu crkni crknite crkao crkla crklo crkli crkle
    # Auxiliaries and modals, without their negative forms
    =biti: biti bit sam si je smo ste su jesam jesi jeste jest jesmo jesu bio bila bilo bili bile budem budeš bude
      budemo budete budu biću bićeš biće bićemo bićete
    =moći: moći mogu možeš može možemo možete mogao mogla moglo mogli mogle
    =hteti: hteti hoću hoćeš hoće hoćemo hoćete hteo htela htelo hteli htele
    =htjeti: htjeti hoću hoćeš hoće hoćemo hoćete htio htjela htjelo htjeli htjele
