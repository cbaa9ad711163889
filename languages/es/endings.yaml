# Spanish inflection. A key is a lemma's ending and its value the endings that replace it;
# the longest key wins. "~" is any lemma (as a key) or the bare stem (as a form); "=" marks a whole word.
endings:
  # Adjectives also give their adverb, superlative and diminutive in -ito; -illo spells other words (paletilla).
  adj:
    "~": ~ es mente ísimo ísima ísimos ísimas
    o: o a os as amente ísimo ísima ísimos ísimas ito ita itos itas
    co: co ca cos cas camente quísimo quísima quísimos quísimas quito quita quitos quitas
    go: go ga gos gas gamente guísimo guísima guísimos guísimas guito guita guitos guitas
    zo: zo za zos zas zamente císimo císima císimos císimas cito cita citos citas
    io: io ia ios ias iamente ísimo ísima ísimos ísimas ito ita itos itas
    ío: ío ía íos ías íamente iísimo iísima iísimos iísimas
    e: e es emente ísimo ísima ísimos ísimas
    ble: ble bles blemente bilísimo bilísima bilísimos bilísimas
    a: a as amente
    i: i is
    í: í ís íes
    u: u us
    z: z ces zmente císimo císima císimos císimas
    or: or ora ores oras oramente orísimo orísima orísimos orísimas
    =mejor: mejor mejores mejorcito mejorcita
    =peor: peor peores peorcito peorcita
    =superior: superior superiores
    =inferior: inferior inferiores
    ón: ón ona ones onas
    án: án ana anes anas
    ín: ín ina ines inas
    és: és eses ésmente
    ún: ún unes únmente
    =bueno: bueno buen buena buenos buenas buenísimo buenísima buenísimos buenísimas buenito buenita buenazo buenaza
    =malo: >-
      malo mala malos malas malamente malísimo malísima malísimos malísimas malito malita malillo malilla malucho
      malucha
    =grande: grande gran grandes grandísimo grandísima grandísimos grandísimas
  # Nouns give their plural.
  n:
    "~": ~ es s
    a: a as
    e: e es
    o: o os
    é: é és
    i: i is
    u: u us
    í: í ís íes
    ú: ú ús úes
    z: z ces
    ón: ón ones
    án: án anes
    én: én enes
    ín: ín ines
    és: és eses
    ás: ás ases
    l: l les
    r: r res
    d: d des
    n: n nes
    s: s
  # Verbs give every simple tense, voseo, participles and the usual enclitic pronouns.
  v:
    ar: >-
      ar o as a an amos áis ás aba abas ábamos abais aban é aste ó asteis aron ara aras áramos arais aran ase ases
      ásemos asen aré arás ará aremos aréis arán aría arías aríamos aríais arían e es en emos éis ando ado ada ados adas
      ad á arme arte arse arnos aros arlo arla arlos arlas arle arles árselo ársela ármelo ármela ártelo árnoslo ándome
      ándote ándose ándonos ándolo ándola ándole alo ala enlo enla adlo adla ense elo
    er: >-
      er o es e en emos éis és ía ías íamos íais ían í iste imos isteis ió ieron iera ieras iéramos ierais ieran iese
      ieses iésemos iesen eré erás erá eremos eréis erán ería erías eríamos eríais erían a as an amos áis iendo ido ida
      idos idas ed é erme erte erse ernos eros erlo erla erlos erlas erle erles érselo érsela érmelo érmela értelo
      érnoslo iéndome iéndote iéndose iéndonos iéndolo iéndola iéndole elo ela anlo anla edlo edla anse alo
    ir: >-
      ir o es e en imos ís ía ías íamos íais ían í iste isteis ió ieron iera ieras iéramos ierais ieran iese ieses
      iésemos iesen iré irás irá iremos iréis irán iría irías iríamos iríais irían a as an amos áis iendo ido ida idos
      idas id irme irte irse irnos iros irlo irla irlos irlas irle irles írselo írsela írmelo írmela írtelo írnoslo
      iéndome iéndote iéndose iéndonos iéndolo iéndola iéndole elo ela anlo anla idlo idla anse alo
    # Spelling changes.
    car: >-
      car co cas ca can camos cáis cás caba cabas cábamos cabais caban qué caste có casteis caron cara caras cáramos
      carais caran case cases cásemos casen caré carás cará caremos caréis carán caría carías caríamos caríais carían
      que ques quen quemos quéis cando cado cada cados cadas cad cá carme carte carse carnos caros carlo carla carlos
      carlas carle carles cárselo cársela cármelo cármela cártelo cárnoslo cándome cándote cándose cándonos cándolo
      cándola cándole calo cala quenlo quenla cadlo cadla quense quelo
    gar: >-
      gar go gas ga gan gamos gáis gás gaba gabas gábamos gabais gaban gué gaste gó gasteis garon gara garas gáramos
      garais garan gase gases gásemos gasen garé garás gará garemos garéis garán garía garías garíamos garíais garían
      gue gues guen guemos guéis gando gado gada gados gadas gad gá garme garte garse garnos garos garlo garla garlos
      garlas garle garles gárselo gársela gármelo gármela gártelo gárnoslo gándome gándote gándose gándonos gándolo
      gándola gándole galo gala guenlo guenla gadlo gadla guense guelo
    zar: >-
      zar zo zas za zan zamos záis zás zaba zabas zábamos zabais zaban cé zaste zó zasteis zaron zara zaras záramos
      zarais zaran zase zases zásemos zasen zaré zarás zará zaremos zaréis zarán zaría zarías zaríamos zaríais zarían ce
      ces cen cemos céis zando zado zada zados zadas zad zá zarme zarte zarse zarnos zaros zarlo zarla zarlos zarlas
      zarle zarles zárselo zársela zármelo zármela zártelo zárnoslo zándome zándote zándose zándonos zándolo zándola
      zándole zalo zala cenlo cenla zadlo zadla cense celo
    guar: >-
      guar guo guas gua guan guamos guáis guás guaba guabas guábamos guabais guaban güé guaste guó guasteis guaron guara
      guaras guáramos guarais guaran guase guases guásemos guasen guaré guarás guará guaremos guaréis guarán guaría
      guarías guaríamos guaríais guarían güe gües güen güemos güéis guando guado guada guados guadas guad guá guarme
      guarte guarse guarnos guaros guarlo guarla guarlos guarlas guarle guarles guárselo guársela guármelo guármela
      guártelo guárnoslo guándome guándote guándose guándonos guándolo guándola guándole gualo guala güenlo güenla
      guadlo guadla güense güelo
    cer: >-
      cer zo ces ce cen cemos céis cés cía cías cíamos cíais cían cí ciste cimos cisteis ció cieron ciera cieras
      ciéramos cierais cieran ciese cieses ciésemos ciesen ceré cerás cerá ceremos ceréis cerán cería cerías ceríamos
      ceríais cerían za zas zan zamos záis ciendo cido cida cidos cidas ced cé cerme certe cerse cernos ceros cerlo
      cerla cerlos cerlas cerle cerles cérselo cérsela cérmelo cérmela cértelo cérnoslo ciéndome ciéndote ciéndose
      ciéndonos ciéndolo ciéndola ciéndole celo cela zanlo zanla cedlo cedla zanse zalo
    cir: >-
      cir zo ces ce cen cimos cís cía cías cíamos cíais cían cí ciste cisteis ció cieron ciera cieras ciéramos cierais
      cieran ciese cieses ciésemos ciesen ciré cirás cirá ciremos ciréis cirán ciría cirías ciríamos ciríais cirían za
      zas zan zamos záis ciendo cido cida cidos cidas cid cirme cirte cirse cirnos ciros cirlo cirla cirlos cirlas cirle
      cirles círselo círsela círmelo círmela círtelo círnoslo ciéndome ciéndote ciéndose ciéndonos ciéndolo ciéndola
      ciéndole celo cela zanlo zanla cidlo cidla zanse zalo
    ger: >-
      ger jo ges ge gen gemos géis gés gía gías gíamos gíais gían gí giste gimos gisteis gió gieron giera gieras
      giéramos gierais gieran giese gieses giésemos giesen geré gerás gerá geremos geréis gerán gería gerías geríamos
      geríais gerían ja jas jan jamos jáis giendo gido gida gidos gidas ged gé germe gerte gerse gernos geros gerlo
      gerla gerlos gerlas gerle gerles gérselo gérsela gérmelo gérmela gértelo gérnoslo giéndome giéndote giéndose
      giéndonos giéndolo giéndola giéndole gelo gela janlo janla gedlo gedla janse jalo
    gir: >-
      gir jo ges ge gen gimos gís gía gías gíamos gíais gían gí giste gisteis gió gieron giera gieras giéramos gierais
      gieran giese gieses giésemos giesen giré girás girá giremos giréis girán giría girías giríamos giríais girían ja
      jas jan jamos jáis giendo gido gida gidos gidas gid girme girte girse girnos giros girlo girla girlos girlas girle
      girles gírselo gírsela gírmelo gírmela gírtelo gírnoslo giéndome giéndote giéndose giéndonos giéndolo giéndola
      giéndole gelo gela janlo janla gidlo gidla janse jalo
    guir: >-
      guir go gues gue guen guimos guís guía guías guíamos guíais guían guí guiste guisteis guió guieron guiera guieras
      guiéramos guierais guieran guiese guieses guiésemos guiesen guiré guirás guirá guiremos guiréis guirán guiría
      guirías guiríamos guiríais guirían ga gas gan gamos gáis guiendo guido guida guidos guidas guid guirme guirte
      guirse guirnos guiros guirlo guirla guirlos guirlas guirle guirles guírselo guírsela guírmelo guírmela guírtelo
      guírnoslo guiéndome guiéndote guiéndose guiéndonos guiéndolo guiéndola guiéndole guelo guela ganlo ganla guidlo
      guidla ganse galo
    ñir: >-
      ñir ño ñes ñe ñen ñimos ñís ñía ñías ñíamos ñíais ñían ñí ñiste ñisteis ñó ñeron ñera ñeras ñéramos ñerais ñeran
      ñese ñeses ñésemos ñesen ñiré ñirás ñirá ñiremos ñiréis ñirán ñiría ñirías ñiríamos ñiríais ñirían ña ñas ñan
      ñamos ñáis ñendo ñido ñida ñidos ñidas ñid ñirme ñirte ñirse ñirnos ñiros ñirlo ñirla ñirlos ñirlas ñirle ñirles
      ñírselo ñírsela ñírmelo ñírmela ñírtelo ñírnoslo ñéndome ñéndote ñéndose ñéndonos ñéndolo ñéndola ñéndole ñelo
      ñela ñanlo ñanla ñidlo ñidla ñanse ñalo
    eer: >-
      eer eo ees ee een eemos eéis eés eía eías eíamos eíais eían eí eíste eímos eísteis eyó eyeron eyera eyeras
      eyéramos eyerais eyeran eyese eyeses eyésemos eyesen eeré eerás eerá eeremos eeréis eerán eería eerías eeríamos
      eeríais eerían ea eas ean eamos eáis eyendo eído eída eídos eídas eed eé eerme eerte eerse eernos eeros eerlo
      eerla eerlos eerlas eerle eerles eérselo eérsela eérmelo eérmela eértelo eérnoslo eyéndome eyéndote eyéndose
      eyéndonos eyéndolo eyéndola eyéndole eelo eela eanlo eanla eedlo eedla eanse ealo
    uir: >-
      uir uyo uyes uye uyen uimos uís uía uías uíamos uíais uían uí uiste uisteis uyó uyeron uyera uyeras uyéramos
      uyerais uyeran uyese uyeses uyésemos uyesen uiré uirás uirá uiremos uiréis uirán uiría uirías uiríamos uiríais
      uirían uya uyas uyan uyamos uyáis uyendo uido uida uidos uidas uid uirme uirte uirse uirnos uiros uirlo uirla
      uirlos uirlas uirle uirles uírselo uírsela uírmelo uírmela uírtelo uírnoslo uyéndome uyéndote uyéndose uyéndonos
      uyéndolo uyéndola uyéndole uyelo uyela uyanlo uyanla uidlo uidla uyanse uyalo
    ecer: >-
      ecer ezco eces ece ecen ecemos ecéis ecés ecía ecías ecíamos ecíais ecían ecí eciste ecimos ecisteis eció ecieron
      eciera ecieras eciéramos ecierais ecieran eciese ecieses eciésemos eciesen eceré ecerás ecerá eceremos eceréis
      ecerán ecería ecerías eceríamos eceríais ecerían ezca ezcas ezcan ezcamos ezcáis eciendo ecido ecida ecidos ecidas
      eced ecé ecerme ecerte ecerse ecernos eceros ecerlo ecerla ecerlos ecerlas ecerle ecerles ecérselo ecérsela
      ecérmelo ecérmela ecértelo ecérnoslo eciéndome eciéndote eciéndose eciéndonos eciéndolo eciéndola eciéndole ecelo
      ecela ezcanlo ezcanla ecedlo ecedla ezcanse ezcalo
    acer: >-
      acer azco aces ace acen acemos acéis acés acía acías acíamos acíais acían ací aciste acimos acisteis ació acieron
      aciera acieras aciéramos acierais acieran aciese acieses aciésemos aciesen aceré acerás acerá aceremos aceréis
      acerán acería acerías aceríamos aceríais acerían azca azcas azcan azcamos azcáis aciendo acido acida acidos acidas
      aced acé acerme acerte acerse acernos aceros acerlo acerla acerlos acerlas acerle acerles acérselo acérsela
      acérmelo acérmela acértelo acérnoslo aciéndome aciéndote aciéndose aciéndonos aciéndolo aciéndola aciéndole acelo
      acela azcanlo azcanla acedlo acedla azcanse azcalo
    ocer: >-
      ocer ozco oces oce ocen ocemos océis océs ocía ocías ocíamos ocíais ocían ocí ociste ocimos ocisteis oció ocieron
      ociera ocieras ociéramos ocierais ocieran ociese ocieses ociésemos ociesen oceré ocerás ocerá oceremos oceréis
      ocerán ocería ocerías oceríamos oceríais ocerían ozca ozcas ozcan ozcamos ozcáis ociendo ocido ocida ocidos ocidas
      oced océ ocerme ocerte ocerse ocernos oceros ocerlo ocerla ocerlos ocerlas ocerle ocerles océrselo océrsela
      océrmelo océrmela ocértelo océrnoslo ociéndome ociéndote ociéndose ociéndonos ociéndolo ociéndola ociéndole ocelo
      ocela ozcanlo ozcanla ocedlo ocedla ozcanse ozcalo
    ucir: >-
      ucir uzco uces uce ucen ucimos ucís ucía ucías ucíamos ucíais ucían ucí uciste ucisteis ució ucieron uciera
      ucieras uciéramos ucierais ucieran uciese ucieses uciésemos uciesen uciré ucirás ucirá uciremos uciréis ucirán
      uciría ucirías uciríamos uciríais ucirían uzca uzcas uzcan uzcamos uzcáis uciendo ucido ucida ucidos ucidas ucid
      ucirme ucirte ucirse ucirnos uciros ucirlo ucirla ucirlos ucirlas ucirle ucirles ucírselo ucírsela ucírmelo
      ucírmela ucírtelo ucírnoslo uciéndome uciéndote uciéndose uciéndonos uciéndolo uciéndola uciéndole ucelo ucela
      uzcanlo uzcanla ucidlo ucidla uzcanse uzcalo
    ducir: >-
      ducir duzco duces duce ducen ducimos ducís ducía ducías ducíamos ducíais ducían duje dujiste dujimos dujisteis
      dujo dujeron dujera dujeras dujéramos dujerais dujeran dujese dujeses dujésemos dujesen duciré ducirás ducirá
      duciremos duciréis ducirán duciría ducirías duciríamos duciríais ducirían duzca duzcas duzcan duzcamos duzcáis
      duciendo ducido ducida ducidos ducidas ducid ducí ducirme ducirte ducirse ducirnos duciros ducirlo ducirla
      ducirlos ducirlas ducirle ducirles ducírselo ducírsela ducírmelo ducírmela ducírtelo ducírnoslo duciéndome
      duciéndote duciéndose duciéndonos duciéndolo duciéndola duciéndole ducelo ducela duzcanlo duzcanla ducidlo ducidla
      duzcanse duzcalo
    # Stem changes: e to ie.
    omendar: >-
      omendar omiendo omiendas omienda omiendan omendamos omendáis omendás omendaba omendabas omendábamos omendabais
      omendaban omendé omendaste omendó omendasteis omendaron omendara omendaras omendáramos omendarais omendaran
      omendase omendases omendásemos omendasen omendaré omendarás omendará omendaremos omendaréis omendarán omendaría
      omendarías omendaríamos omendaríais omendarían omiende omiendes omienden omendemos omendéis omendando omendado
      omendada omendados omendadas omendad omendá omendarme omendarte omendarse omendarnos omendaros omendarlo omendarla
      omendarlos omendarlas omendarle omendarles omendárselo omendársela omendármelo omendármela omendártelo
      omendárnoslo omendándome omendándote omendándose omendándonos omendándolo omendándola omendándole omiendalo
      omiendala omiendenlo omiendenla omendadlo omendadla omiendense omiendelo
    nmendar: >-
      nmendar nmiendo nmiendas nmienda nmiendan nmendamos nmendáis nmendás nmendaba nmendabas nmendábamos nmendabais
      nmendaban nmendé nmendaste nmendó nmendasteis nmendaron nmendara nmendaras nmendáramos nmendarais nmendaran
      nmendase nmendases nmendásemos nmendasen nmendaré nmendarás nmendará nmendaremos nmendaréis nmendarán nmendaría
      nmendarías nmendaríamos nmendaríais nmendarían nmiende nmiendes nmienden nmendemos nmendéis nmendando nmendado
      nmendada nmendados nmendadas nmendad nmendá nmendarme nmendarte nmendarse nmendarnos nmendaros nmendarlo nmendarla
      nmendarlos nmendarlas nmendarle nmendarles nmendárselo nmendársela nmendármelo nmendármela nmendártelo
      nmendárnoslo nmendándome nmendándote nmendándose nmendándonos nmendándolo nmendándola nmendándole nmiendalo
      nmiendala nmiendenlo nmiendenla nmendadlo nmendadla nmiendense nmiendelo
    emendar: >-
      emendar emiendo emiendas emienda emiendan emendamos emendáis emendás emendaba emendabas emendábamos emendabais
      emendaban emendé emendaste emendó emendasteis emendaron emendara emendaras emendáramos emendarais emendaran
      emendase emendases emendásemos emendasen emendaré emendarás emendará emendaremos emendaréis emendarán emendaría
      emendarías emendaríamos emendaríais emendarían emiende emiendes emienden emendemos emendéis emendando emendado
      emendada emendados emendadas emendad emendá emendarme emendarte emendarse emendarnos emendaros emendarlo emendarla
      emendarlos emendarlas emendarle emendarles emendárselo emendársela emendármelo emendármela emendártelo
      emendárnoslo emendándome emendándote emendándose emendándonos emendándolo emendándola emendándole emiendalo
      emiendala emiendenlo emiendenla emendadlo emendadla emiendense emiendelo
    erendar: >-
      erendar eriendo eriendas erienda eriendan erendamos erendáis erendás erendaba erendabas erendábamos erendabais
      erendaban erendé erendaste erendó erendasteis erendaron erendara erendaras erendáramos erendarais erendaran
      erendase erendases erendásemos erendasen erendaré erendarás erendará erendaremos erendaréis erendarán erendaría
      erendarías erendaríamos erendaríais erendarían eriende eriendes erienden erendemos erendéis erendando erendado
      erendada erendados erendadas erendad erendá erendarme erendarte erendarse erendarnos erendaros erendarlo erendarla
      erendarlos erendarlas erendarle erendarles erendárselo erendársela erendármelo erendármela erendártelo
      erendárnoslo erendándome erendándote erendándose erendándonos erendándolo erendándola erendándole eriendalo
      eriendala eriendenlo eriendenla erendadlo erendadla eriendense eriendelo
    =pensar: >-
      pensar pienso piensas piensa piensan pensamos pensáis pensás pensaba pensabas pensábamos pensabais pensaban pensé
      pensaste pensó pensasteis pensaron pensara pensaras pensáramos pensarais pensaran pensase pensases pensásemos
      pensasen pensaré pensarás pensará pensaremos pensaréis pensarán pensaría pensarías pensaríamos pensaríais
      pensarían piense pienses piensen pensemos penséis pensando pensado pensada pensados pensadas pensad pensá pensarme
      pensarte pensarse pensarnos pensaros pensarlo pensarla pensarlos pensarlas pensarle pensarles pensárselo
      pensársela pensármelo pensármela pensártelo pensárnoslo pensándome pensándote pensándose pensándonos pensándolo
      pensándola pensándole piensalo piensala piensenlo piensenla pensadlo pensadla piensense pienselo
    =repensar: >-
      repensar repienso repiensas repiensa repiensan repensamos repensáis repensás repensaba repensabas repensábamos
      repensabais repensaban repensé repensaste repensó repensasteis repensaron repensara repensaras repensáramos
      repensarais repensaran repensase repensases repensásemos repensasen repensaré repensarás repensará repensaremos
      repensaréis repensarán repensaría repensarías repensaríamos repensaríais repensarían repiense repienses repiensen
      repensemos repenséis repensando repensado repensada repensados repensadas repensad repensá repensarme repensarte
      repensarse repensarnos repensaros repensarlo repensarla repensarlos repensarlas repensarle repensarles
      repensárselo repensársela repensármelo repensármela repensártelo repensárnoslo repensándome repensándote
      repensándose repensándonos repensándolo repensándola repensándole repiensalo repiensala repiensenlo repiensenla
      repensadlo repensadla repiensense repienselo
    mpezar: >-
      mpezar mpiezo mpiezas mpieza mpiezan mpezamos mpezáis mpezás mpezaba mpezabas mpezábamos mpezabais mpezaban mpecé
      mpezaste mpezó mpezasteis mpezaron mpezara mpezaras mpezáramos mpezarais mpezaran mpezase mpezases mpezásemos
      mpezasen mpezaré mpezarás mpezará mpezaremos mpezaréis mpezarán mpezaría mpezarías mpezaríamos mpezaríais
      mpezarían mpiece mpieces mpiecen mpecemos mpecéis mpezando mpezado mpezada mpezados mpezadas mpezad mpezá mpezarme
      mpezarte mpezarse mpezarnos mpezaros mpezarlo mpezarla mpezarlos mpezarlas mpezarle mpezarles mpezárselo
      mpezársela mpezármelo mpezármela mpezártelo mpezárnoslo mpezándome mpezándote mpezándose mpezándonos mpezándolo
      mpezándola mpezándole mpiezalo mpiezala mpiecenlo mpiecenla mpezadlo mpezadla mpiecense mpiecelo
    opezar: >-
      opezar opiezo opiezas opieza opiezan opezamos opezáis opezás opezaba opezabas opezábamos opezabais opezaban opecé
      opezaste opezó opezasteis opezaron opezara opezaras opezáramos opezarais opezaran opezase opezases opezásemos
      opezasen opezaré opezarás opezará opezaremos opezaréis opezarán opezaría opezarías opezaríamos opezaríais
      opezarían opiece opieces opiecen opecemos opecéis opezando opezado opezada opezados opezadas opezad opezá opezarme
      opezarte opezarse opezarnos opezaros opezarlo opezarla opezarlos opezarlas opezarle opezarles opezárselo
      opezársela opezármelo opezármela opezártelo opezárnoslo opezándome opezándote opezándose opezándonos opezándolo
      opezándola opezándole opiezalo opiezala opiecenlo opiecenla opezadlo opezadla opiecense opiecelo
    omenzar: >-
      omenzar omienzo omienzas omienza omienzan omenzamos omenzáis omenzás omenzaba omenzabas omenzábamos omenzabais
      omenzaban omencé omenzaste omenzó omenzasteis omenzaron omenzara omenzaras omenzáramos omenzarais omenzaran
      omenzase omenzases omenzásemos omenzasen omenzaré omenzarás omenzará omenzaremos omenzaréis omenzarán omenzaría
      omenzarías omenzaríamos omenzaríais omenzarían omience omiences omiencen omencemos omencéis omenzando omenzado
      omenzada omenzados omenzadas omenzad omenzá omenzarme omenzarte omenzarse omenzarnos omenzaros omenzarlo omenzarla
      omenzarlos omenzarlas omenzarle omenzarles omenzárselo omenzársela omenzármelo omenzármela omenzártelo
      omenzárnoslo omenzándome omenzándote omenzándose omenzándonos omenzándolo omenzándola omenzándole omienzalo
      omienzala omiencenlo omiencenla omenzadlo omenzadla omiencense omiencelo
    cerrar: >-
      cerrar cierro cierras cierra cierran cerramos cerráis cerrás cerraba cerrabas cerrábamos cerrabais cerraban cerré
      cerraste cerró cerrasteis cerraron cerrara cerraras cerráramos cerrarais cerraran cerrase cerrases cerrásemos
      cerrasen cerraré cerrarás cerrará cerraremos cerraréis cerrarán cerraría cerrarías cerraríamos cerraríais
      cerrarían cierre cierres cierren cerremos cerréis cerrando cerrado cerrada cerrados cerradas cerrad cerrá cerrarme
      cerrarte cerrarse cerrarnos cerraros cerrarlo cerrarla cerrarlos cerrarlas cerrarle cerrarles cerrárselo
      cerrársela cerrármelo cerrármela cerrártelo cerrárnoslo cerrándome cerrándote cerrándose cerrándonos cerrándolo
      cerrándola cerrándole cierralo cierrala cierrenlo cierrenla cerradlo cerradla cierrense cierrelo
    terrar: >-
      terrar tierro tierras tierra tierran terramos terráis terrás terraba terrabas terrábamos terrabais terraban terré
      terraste terró terrasteis terraron terrara terraras terráramos terrarais terraran terrase terrases terrásemos
      terrasen terraré terrarás terrará terraremos terraréis terrarán terraría terrarías terraríamos terraríais
      terrarían tierre tierres tierren terremos terréis terrando terrado terrada terrados terradas terrad terrá terrarme
      terrarte terrarse terrarnos terraros terrarlo terrarla terrarlos terrarlas terrarle terrarles terrárselo
      terrársela terrármelo terrármela terrártelo terrárnoslo terrándome terrándote terrándose terrándonos terrándolo
      terrándola terrándole tierralo tierrala tierrenlo tierrenla terradlo terradla tierrense tierrelo
    =aterrar: >-
      aterrar aterro aterras aterra aterran aterramos aterráis aterrás aterraba aterrabas aterrábamos aterrabais
      aterraban aterré aterraste aterró aterrasteis aterraron aterrara aterraras aterráramos aterrarais aterraran
      aterrase aterrases aterrásemos aterrasen aterraré aterrarás aterrará aterraremos aterraréis aterrarán aterraría
      aterrarías aterraríamos aterraríais aterrarían aterre aterres aterren aterremos aterréis aterrando aterrado
      aterrada aterrados aterradas aterrad aterrá aterrarme aterrarte aterrarse aterrarnos aterraros aterrarlo aterrarla
      aterrarlos aterrarlas aterrarle aterrarles aterrárselo aterrársela aterrármelo aterrármela aterrártelo
      aterrárnoslo aterrándome aterrándote aterrándose aterrándonos aterrándolo aterrándola aterrándole aterralo
      aterrala aterrenlo aterrenla aterradlo aterradla aterrense aterrelo
    =errar: >-
      errar yerro yerras yerra yerran erramos erráis errás erraba errabas errábamos errabais erraban erré erraste erró
      errasteis erraron errara erraras erráramos errarais erraran errase errases errásemos errasen erraré errarás errará
      erraremos erraréis errarán erraría errarías erraríamos erraríais errarían yerre yerres yerren erremos erréis
      errando errado errada errados erradas errad errá errarme errarte errarse errarnos erraros errarlo errarla errarlos
      errarlas errarle errarles errárselo errársela errármelo errármela errártelo errárnoslo errándome errándote
      errándose errándonos errándolo errándola errándole yerralo yerrala yerrenlo yerrenla erradlo erradla yerrense
      yerrelo
    =negar: >-
      negar niego niegas niega niegan negamos negáis negás negaba negabas negábamos negabais negaban negué negaste negó
      negasteis negaron negara negaras negáramos negarais negaran negase negases negásemos negasen negaré negarás negará
      negaremos negaréis negarán negaría negarías negaríamos negaríais negarían niegue niegues nieguen neguemos neguéis
      negando negado negada negados negadas negad negá negarme negarte negarse negarnos negaros negarlo negarla negarlos
      negarlas negarle negarles negárselo negársela negármelo negármela negártelo negárnoslo negándome negándote
      negándose negándonos negándolo negándola negándole niegalo niegala nieguenlo nieguenla negadlo negadla nieguense
      nieguelo
    =renegar: >-
      renegar reniego reniegas reniega reniegan renegamos renegáis renegás renegaba renegabas renegábamos renegabais
      renegaban renegué renegaste renegó renegasteis renegaron renegara renegaras renegáramos renegarais renegaran
      renegase renegases renegásemos renegasen renegaré renegarás renegará renegaremos renegaréis renegarán renegaría
      renegarías renegaríamos renegaríais renegarían reniegue reniegues renieguen reneguemos reneguéis renegando
      renegado renegada renegados renegadas renegad renegá renegarme renegarte renegarse renegarnos renegaros renegarlo
      renegarla renegarlos renegarlas renegarle renegarles renegárselo renegársela renegármelo renegármela renegártelo
      renegárnoslo renegándome renegándote renegándose renegándonos renegándolo renegándola renegándole reniegalo
      reniegala renieguenlo renieguenla renegadlo renegadla renieguense renieguelo
    =denegar: >-
      denegar deniego deniegas deniega deniegan denegamos denegáis denegás denegaba denegabas denegábamos denegabais
      denegaban denegué denegaste denegó denegasteis denegaron denegara denegaras denegáramos denegarais denegaran
      denegase denegases denegásemos denegasen denegaré denegarás denegará denegaremos denegaréis denegarán denegaría
      denegarías denegaríamos denegaríais denegarían deniegue deniegues denieguen deneguemos deneguéis denegando
      denegado denegada denegados denegadas denegad denegá denegarme denegarte denegarse denegarnos denegaros denegarlo
      denegarla denegarlos denegarlas denegarle denegarles denegárselo denegársela denegármelo denegármela denegártelo
      denegárnoslo denegándome denegándote denegándose denegándonos denegándolo denegándola denegándole deniegalo
      deniegala denieguenlo denieguenla denegadlo denegadla denieguense denieguelo
    =cegar: >-
      cegar ciego ciegas ciega ciegan cegamos cegáis cegás cegaba cegabas cegábamos cegabais cegaban cegué cegaste cegó
      cegasteis cegaron cegara cegaras cegáramos cegarais cegaran cegase cegases cegásemos cegasen cegaré cegarás cegará
      cegaremos cegaréis cegarán cegaría cegarías cegaríamos cegaríais cegarían ciegue ciegues cieguen ceguemos ceguéis
      cegando cegado cegada cegados cegadas cegad cegá cegarme cegarte cegarse cegarnos cegaros cegarlo cegarla cegarlos
      cegarlas cegarle cegarles cegárselo cegársela cegármelo cegármela cegártelo cegárnoslo cegándome cegándote
      cegándose cegándonos cegándolo cegándola cegándole ciegalo ciegala cieguenlo cieguenla cegadlo cegadla cieguense
      cieguelo
    =fregar: >-
      fregar friego friegas friega friegan fregamos fregáis fregás fregaba fregabas fregábamos fregabais fregaban fregué
      fregaste fregó fregasteis fregaron fregara fregaras fregáramos fregarais fregaran fregase fregases fregásemos
      fregasen fregaré fregarás fregará fregaremos fregaréis fregarán fregaría fregarías fregaríamos fregaríais
      fregarían friegue friegues frieguen freguemos freguéis fregando fregado fregada fregados fregadas fregad fregá
      fregarme fregarte fregarse fregarnos fregaros fregarlo fregarla fregarlos fregarlas fregarle fregarles fregárselo
      fregársela fregármelo fregármela fregártelo fregárnoslo fregándome fregándote fregándose fregándonos fregándolo
      fregándola fregándole friegalo friegala frieguenlo frieguenla fregadlo fregadla frieguense frieguelo
    =regar: >-
      regar riego riegas riega riegan regamos regáis regás regaba regabas regábamos regabais regaban regué regaste regó
      regasteis regaron regara regaras regáramos regarais regaran regase regases regásemos regasen regaré regarás regará
      regaremos regaréis regarán regaría regarías regaríamos regaríais regarían riegue riegues rieguen reguemos reguéis
      regando regado regada regados regadas regad regá regarme regarte regarse regarnos regaros regarlo regarla regarlos
      regarlas regarle regarles regárselo regársela regármelo regármela regártelo regárnoslo regándome regándote
      regándose regándonos regándolo regándola regándole riegalo riegala rieguenlo rieguenla regadlo regadla rieguense
      rieguelo
    =plegar: >-
      plegar pliego pliegas pliega pliegan plegamos plegáis plegás plegaba plegabas plegábamos plegabais plegaban plegué
      plegaste plegó plegasteis plegaron plegara plegaras plegáramos plegarais plegaran plegase plegases plegásemos
      plegasen plegaré plegarás plegará plegaremos plegaréis plegarán plegaría plegarías plegaríamos plegaríais
      plegarían pliegue pliegues plieguen pleguemos pleguéis plegando plegado plegada plegados plegadas plegad plegá
      plegarme plegarte plegarse plegarnos plegaros plegarlo plegarla plegarlos plegarlas plegarle plegarles plegárselo
      plegársela plegármelo plegármela plegártelo plegárnoslo plegándome plegándote plegándose plegándonos plegándolo
      plegándola plegándole pliegalo pliegala plieguenlo plieguenla plegadlo plegadla plieguense plieguelo
    splegar: >-
      splegar spliego spliegas spliega spliegan splegamos splegáis splegás splegaba splegabas splegábamos splegabais
      splegaban splegué splegaste splegó splegasteis splegaron splegara splegaras splegáramos splegarais splegaran
      splegase splegases splegásemos splegasen splegaré splegarás splegará splegaremos splegaréis splegarán splegaría
      splegarías splegaríamos splegaríais splegarían spliegue spliegues splieguen spleguemos spleguéis splegando
      splegado splegada splegados splegadas splegad splegá splegarme splegarte splegarse splegarnos splegaros splegarlo
      splegarla splegarlos splegarlas splegarle splegarles splegárselo splegársela splegármelo splegármela splegártelo
      splegárnoslo splegándome splegándote splegándose splegándonos splegándolo splegándola splegándole spliegalo
      spliegala splieguenlo splieguenla splegadlo splegadla splieguense splieguelo
    osegar: >-
      osegar osiego osiegas osiega osiegan osegamos osegáis osegás osegaba osegabas osegábamos osegabais osegaban osegué
      osegaste osegó osegasteis osegaron osegara osegaras osegáramos osegarais osegaran osegase osegases osegásemos
      osegasen osegaré osegarás osegará osegaremos osegaréis osegarán osegaría osegarías osegaríamos osegaríais
      osegarían osiegue osiegues osieguen oseguemos oseguéis osegando osegado osegada osegados osegadas osegad osegá
      osegarme osegarte osegarse osegarnos osegaros osegarlo osegarla osegarlos osegarlas osegarle osegarles osegárselo
      osegársela osegármelo osegármela osegártelo osegárnoslo osegándome osegándote osegándose osegándonos osegándolo
      osegándola osegándole osiegalo osiegala osieguenlo osieguenla osegadlo osegadla osieguense osieguelo
    alentar: >-
      alentar aliento alientas alienta alientan alentamos alentáis alentás alentaba alentabas alentábamos alentabais
      alentaban alenté alentaste alentó alentasteis alentaron alentara alentaras alentáramos alentarais alentaran
      alentase alentases alentásemos alentasen alentaré alentarás alentará alentaremos alentaréis alentarán alentaría
      alentarías alentaríamos alentaríais alentarían aliente alientes alienten alentemos alentéis alentando alentado
      alentada alentados alentadas alentad alentá alentarme alentarte alentarse alentarnos alentaros alentarlo alentarla
      alentarlos alentarlas alentarle alentarles alentárselo alentársela alentármelo alentármela alentártelo
      alentárnoslo alentándome alentándote alentándose alentándonos alentándolo alentándola alentándole alientalo
      alientala alientenlo alientenla alentadlo alentadla alientense alientelo
    =sentar: >-
      sentar siento sientas sienta sientan sentamos sentáis sentás sentaba sentabas sentábamos sentabais sentaban senté
      sentaste sentó sentasteis sentaron sentara sentaras sentáramos sentarais sentaran sentase sentases sentásemos
      sentasen sentaré sentarás sentará sentaremos sentaréis sentarán sentaría sentarías sentaríamos sentaríais
      sentarían siente sientes sienten sentemos sentéis sentando sentado sentada sentados sentadas sentad sentá sentarme
      sentarte sentarse sentarnos sentaros sentarlo sentarla sentarlos sentarlas sentarle sentarles sentárselo
      sentársela sentármelo sentármela sentártelo sentárnoslo sentándome sentándote sentándose sentándonos sentándolo
      sentándola sentándole sientalo sientala sientenlo sientenla sentadlo sentadla sientense sientelo
    =asentar: >-
      asentar asiento asientas asienta asientan asentamos asentáis asentás asentaba asentabas asentábamos asentabais
      asentaban asenté asentaste asentó asentasteis asentaron asentara asentaras asentáramos asentarais asentaran
      asentase asentases asentásemos asentasen asentaré asentarás asentará asentaremos asentaréis asentarán asentaría
      asentarías asentaríamos asentaríais asentarían asiente asientes asienten asentemos asentéis asentando asentado
      asentada asentados asentadas asentad asentá asentarme asentarte asentarse asentarnos asentaros asentarlo asentarla
      asentarlos asentarlas asentarle asentarles asentárselo asentársela asentármelo asentármela asentártelo
      asentárnoslo asentándome asentándote asentándose asentándonos asentándolo asentándola asentándole asientalo
      asientala asientenlo asientenla asentadlo asentadla asientense asientelo
    =reventar: >-
      reventar reviento revientas revienta revientan reventamos reventáis reventás reventaba reventabas reventábamos
      reventabais reventaban reventé reventaste reventó reventasteis reventaron reventara reventaras reventáramos
      reventarais reventaran reventase reventases reventásemos reventasen reventaré reventarás reventará reventaremos
      reventaréis reventarán reventaría reventarías reventaríamos reventaríais reventarían reviente revientes revienten
      reventemos reventéis reventando reventado reventada reventados reventadas reventad reventá reventarme reventarte
      reventarse reventarnos reventaros reventarlo reventarla reventarlos reventarlas reventarle reventarles
      reventárselo reventársela reventármelo reventármela reventártelo reventárnoslo reventándome reventándote
      reventándose reventándonos reventándolo reventándola reventándole revientalo revientala revientenlo revientenla
      reventadlo reventadla revientense revientelo
    =tentar: >-
      tentar tiento tientas tienta tientan tentamos tentáis tentás tentaba tentabas tentábamos tentabais tentaban tenté
      tentaste tentó tentasteis tentaron tentara tentaras tentáramos tentarais tentaran tentase tentases tentásemos
      tentasen tentaré tentarás tentará tentaremos tentaréis tentarán tentaría tentarías tentaríamos tentaríais
      tentarían tiente tientes tienten tentemos tentéis tentando tentado tentada tentados tentadas tentad tentá tentarme
      tentarte tentarse tentarnos tentaros tentarlo tentarla tentarlos tentarlas tentarle tentarles tentárselo
      tentársela tentármelo tentármela tentártelo tentárnoslo tentándome tentándote tentándose tentándonos tentándolo
      tentándola tentándole tientalo tientala tientenlo tientenla tentadlo tentadla tientense tientelo
    scarmentar: >-
      scarmentar scarmiento scarmientas scarmienta scarmientan scarmentamos scarmentáis scarmentás scarmentaba
      scarmentabas scarmentábamos scarmentabais scarmentaban scarmenté scarmentaste scarmentó scarmentasteis
      scarmentaron scarmentara scarmentaras scarmentáramos scarmentarais scarmentaran scarmentase scarmentases
      scarmentásemos scarmentasen scarmentaré scarmentarás scarmentará scarmentaremos scarmentaréis scarmentarán
      scarmentaría scarmentarías scarmentaríamos scarmentaríais scarmentarían scarmiente scarmientes scarmienten
      scarmentemos scarmentéis scarmentando scarmentado scarmentada scarmentados scarmentadas scarmentad scarmentá
      scarmentarme scarmentarte scarmentarse scarmentarnos scarmentaros scarmentarlo scarmentarla scarmentarlos
      scarmentarlas scarmentarle scarmentarles scarmentárselo scarmentársela scarmentármelo scarmentármela
      scarmentártelo scarmentárnoslo scarmentándome scarmentándote scarmentándose scarmentándonos scarmentándolo
      scarmentándola scarmentándole scarmientalo scarmientala scarmientenlo scarmientenla scarmentadlo scarmentadla
      scarmientense scarmientelo
    certar: >-
      certar cierto ciertas cierta ciertan certamos certáis certás certaba certabas certábamos certabais certaban certé
      certaste certó certasteis certaron certara certaras certáramos certarais certaran certase certases certásemos
      certasen certaré certarás certará certaremos certaréis certarán certaría certarías certaríamos certaríais
      certarían cierte ciertes cierten certemos certéis certando certado certada certados certadas certad certá certarme
      certarte certarse certarnos certaros certarlo certarla certarlos certarlas certarle certarles certárselo
      certársela certármelo certármela certártelo certárnoslo certándome certándote certándose certándonos certándolo
      certándola certándole ciertalo ciertala ciertenlo ciertenla certadlo certadla ciertense ciertelo
    pretar: >-
      pretar prieto prietas prieta prietan pretamos pretáis pretás pretaba pretabas pretábamos pretabais pretaban preté
      pretaste pretó pretasteis pretaron pretara pretaras pretáramos pretarais pretaran pretase pretases pretásemos
      pretasen pretaré pretarás pretará pretaremos pretaréis pretarán pretaría pretarías pretaríamos pretaríais
      pretarían priete prietes prieten pretemos pretéis pretando pretado pretada pretados pretadas pretad pretá pretarme
      pretarte pretarse pretarnos pretaros pretarlo pretarla pretarlos pretarlas pretarle pretarles pretárselo
      pretársela pretármelo pretármela pretártelo pretárnoslo pretándome pretándote pretándose pretándonos pretándolo
      pretándola pretándole prietalo prietala prietenlo prietenla pretadlo pretadla prietense prietelo
    espertar: >-
      espertar espierto espiertas espierta espiertan espertamos espertáis espertás espertaba espertabas espertábamos
      espertabais espertaban esperté espertaste espertó espertasteis espertaron espertara espertaras espertáramos
      espertarais espertaran espertase espertases espertásemos espertasen espertaré espertarás espertará espertaremos
      espertaréis espertarán espertaría espertarías espertaríamos espertaríais espertarían espierte espiertes espierten
      espertemos espertéis espertando espertado espertada espertados espertadas espertad espertá espertarme espertarte
      espertarse espertarnos espertaros espertarlo espertarla espertarlos espertarlas espertarle espertarles
      espertárselo espertársela espertármelo espertármela espertártelo espertárnoslo espertándome espertándote
      espertándose espertándonos espertándolo espertándola espertándole espiertalo espiertala espiertenlo espiertenla
      espertadlo espertadla espiertense espiertelo
    uebrar: >-
      uebrar uiebro uiebras uiebra uiebran uebramos uebráis uebrás uebraba uebrabas uebrábamos uebrabais uebraban uebré
      uebraste uebró uebrasteis uebraron uebrara uebraras uebráramos uebrarais uebraran uebrase uebrases uebrásemos
      uebrasen uebraré uebrarás uebrará uebraremos uebraréis uebrarán uebraría uebrarías uebraríamos uebraríais
      uebrarían uiebre uiebres uiebren uebremos uebréis uebrando uebrado uebrada uebrados uebradas uebrad uebrá uebrarme
      uebrarte uebrarse uebrarnos uebraros uebrarlo uebrarla uebrarlos uebrarlas uebrarle uebrarles uebrárselo
      uebrársela uebrármelo uebrármela uebrártelo uebrárnoslo uebrándome uebrándote uebrándose uebrándonos uebrándolo
      uebrándola uebrándole uiebralo uiebrala uiebrenlo uiebrenla uebradlo uebradla uiebrense uiebrelo
    =temblar: >-
      temblar tiemblo tiemblas tiembla tiemblan temblamos tembláis temblás temblaba temblabas temblábamos temblabais
      temblaban temblé temblaste tembló temblasteis temblaron temblara temblaras tembláramos temblarais temblaran
      temblase temblases temblásemos temblasen temblaré temblarás temblará temblaremos temblaréis temblarán temblaría
      temblarías temblaríamos temblaríais temblarían tiemble tiembles tiemblen temblemos tembléis temblando temblado
      temblada temblados tembladas temblad temblá temblarme temblarte temblarse temblarnos temblaros temblarlo temblarla
      temblarlos temblarlas temblarle temblarles temblárselo temblársela temblármelo temblármela temblártelo
      temblárnoslo temblándome temblándote temblándose temblándonos temblándolo temblándola temblándole tiemblalo
      tiemblala tiemblenlo tiemblenla tembladlo tembladla tiemblense tiemblelo
    =helar: >-
      helar hielo hielas hiela hielan helamos heláis helás helaba helabas helábamos helabais helaban helé helaste heló
      helasteis helaron helara helaras heláramos helarais helaran helase helases helásemos helasen helaré helarás helará
      helaremos helaréis helarán helaría helarías helaríamos helaríais helarían hiele hieles hielen helemos heléis
      helando helado helada helados heladas helad helá helarme helarte helarse helarnos helaros helarlo helarla helarlos
      helarlas helarle helarles helárselo helársela helármelo helármela helártelo helárnoslo helándome helándote
      helándose helándonos helándolo helándola helándole hielalo hielala hielenlo hielenla heladlo heladla hielense
      hielelo
    onfesar: >-
      onfesar onfieso onfiesas onfiesa onfiesan onfesamos onfesáis onfesás onfesaba onfesabas onfesábamos onfesabais
      onfesaban onfesé onfesaste onfesó onfesasteis onfesaron onfesara onfesaras onfesáramos onfesarais onfesaran
      onfesase onfesases onfesásemos onfesasen onfesaré onfesarás onfesará onfesaremos onfesaréis onfesarán onfesaría
      onfesarías onfesaríamos onfesaríais onfesarían onfiese onfieses onfiesen onfesemos onfeséis onfesando onfesado
      onfesada onfesados onfesadas onfesad onfesá onfesarme onfesarte onfesarse onfesarnos onfesaros onfesarlo onfesarla
      onfesarlos onfesarlas onfesarle onfesarles onfesárselo onfesársela onfesármelo onfesármela onfesártelo
      onfesárnoslo onfesándome onfesándote onfesándose onfesándonos onfesándolo onfesándola onfesándole onfiesalo
      onfiesala onfiesenlo onfiesenla onfesadlo onfesadla onfiesense onfieselo
    ravesar: >-
      ravesar ravieso raviesas raviesa raviesan ravesamos ravesáis ravesás ravesaba ravesabas ravesábamos ravesabais
      ravesaban ravesé ravesaste ravesó ravesasteis ravesaron ravesara ravesaras ravesáramos ravesarais ravesaran
      ravesase ravesases ravesásemos ravesasen ravesaré ravesarás ravesará ravesaremos ravesaréis ravesarán ravesaría
      ravesarías ravesaríamos ravesaríais ravesarían raviese ravieses raviesen ravesemos raveséis ravesando ravesado
      ravesada ravesados ravesadas ravesad ravesá ravesarme ravesarte ravesarse ravesarnos ravesaros ravesarlo ravesarla
      ravesarlos ravesarlas ravesarle ravesarles ravesárselo ravesársela ravesármelo ravesármela ravesártelo
      ravesárnoslo ravesándome ravesándote ravesándose ravesándonos ravesándolo ravesándola ravesándole raviesalo
      raviesala raviesenlo raviesenla ravesadlo ravesadla raviesense ravieselo
    anifestar: >-
      anifestar anifiesto anifiestas anifiesta anifiestan anifestamos anifestáis anifestás anifestaba anifestabas
      anifestábamos anifestabais anifestaban anifesté anifestaste anifestó anifestasteis anifestaron anifestara
      anifestaras anifestáramos anifestarais anifestaran anifestase anifestases anifestásemos anifestasen anifestaré
      anifestarás anifestará anifestaremos anifestaréis anifestarán anifestaría anifestarías anifestaríamos
      anifestaríais anifestarían anifieste anifiestes anifiesten anifestemos anifestéis anifestando anifestado
      anifestada anifestados anifestadas anifestad anifestá anifestarme anifestarte anifestarse anifestarnos anifestaros
      anifestarlo anifestarla anifestarlos anifestarlas anifestarle anifestarles anifestárselo anifestársela
      anifestármelo anifestármela anifestártelo anifestárnoslo anifestándome anifestándote anifestándose anifestándonos
      anifestándolo anifestándola anifestándole anifiestalo anifiestala anifiestenlo anifiestenla anifestadlo
      anifestadla anifiestense anifiestelo
    obernar: >-
      obernar obierno obiernas obierna obiernan obernamos obernáis obernás obernaba obernabas obernábamos obernabais
      obernaban oberné obernaste obernó obernasteis obernaron obernara obernaras obernáramos obernarais obernaran
      obernase obernases obernásemos obernasen obernaré obernarás obernará obernaremos obernaréis obernarán obernaría
      obernarías obernaríamos obernaríais obernarían obierne obiernes obiernen obernemos obernéis obernando obernado
      obernada obernados obernadas obernad oberná obernarme obernarte obernarse obernarnos obernaros obernarlo obernarla
      obernarlos obernarlas obernarle obernarles obernárselo obernársela obernármelo obernármela obernártelo
      obernárnoslo obernándome obernándote obernándose obernándonos obernándolo obernándola obernándole obiernalo
      obiernala obiernenlo obiernenla obernadlo obernadla obiernense obiernelo
    =nevar: >-
      nevar nievo nievas nieva nievan nevamos neváis nevás nevaba nevabas nevábamos nevabais nevaban nevé nevaste nevó
      nevasteis nevaron nevara nevaras neváramos nevarais nevaran nevase nevases nevásemos nevasen nevaré nevarás nevará
      nevaremos nevaréis nevarán nevaría nevarías nevaríamos nevaríais nevarían nieve nieves nieven nevemos nevéis
      nevando nevado nevada nevados nevadas nevad nevá nevarme nevarte nevarse nevarnos nevaros nevarlo nevarla nevarlos
      nevarlas nevarle nevarles nevárselo nevársela nevármelo nevármela nevártelo nevárnoslo nevándome nevándote
      nevándose nevándonos nevándolo nevándola nevándole nievalo nievala nievenlo nievenla nevadlo nevadla nievense
      nievelo
    perder: >-
      perder pierdo pierdes pierde pierden perdemos perdéis perdés perdía perdías perdíamos perdíais perdían perdí
      perdiste perdimos perdisteis perdió perdieron perdiera perdieras perdiéramos perdierais perdieran perdiese
      perdieses perdiésemos perdiesen perderé perderás perderá perderemos perderéis perderán perdería perderías
      perderíamos perderíais perderían pierda pierdas pierdan perdamos perdáis perdiendo perdido perdida perdidos
      perdidas perded perdé perderme perderte perderse perdernos perderos perderlo perderla perderlos perderlas perderle
      perderles perdérselo perdérsela perdérmelo perdérmela perdértelo perdérnoslo perdiéndome perdiéndote perdiéndose
      perdiéndonos perdiéndolo perdiéndola perdiéndole pierdelo pierdela pierdanlo pierdanla perdedlo perdedla pierdanse
      pierdalo
    =pretender: >-
      pretender pretendo pretendes pretende pretenden pretendemos pretendéis pretendés pretendía pretendías pretendíamos
      pretendíais pretendían pretendí pretendiste pretendimos pretendisteis pretendió pretendieron pretendiera
      pretendieras pretendiéramos pretendierais pretendieran pretendiese pretendieses pretendiésemos pretendiesen
      pretenderé pretenderás pretenderá pretenderemos pretenderéis pretenderán pretendería pretenderías pretenderíamos
      pretenderíais pretenderían pretenda pretendas pretendan pretendamos pretendáis pretendiendo pretendido pretendida
      pretendidos pretendidas pretended pretendé pretenderme pretenderte pretenderse pretendernos pretenderos
      pretenderlo pretenderla pretenderlos pretenderlas pretenderle pretenderles pretendérselo pretendérsela
      pretendérmelo pretendérmela pretendértelo pretendérnoslo pretendiéndome pretendiéndote pretendiéndose
      pretendiéndonos pretendiéndolo pretendiéndola pretendiéndole pretendelo pretendela pretendanlo pretendanla
      pretendedlo pretendedla pretendanse pretendalo
    tender: >-
      tender tiendo tiendes tiende tienden tendemos tendéis tendés tendía tendías tendíamos tendíais tendían tendí
      tendiste tendimos tendisteis tendió tendieron tendiera tendieras tendiéramos tendierais tendieran tendiese
      tendieses tendiésemos tendiesen tenderé tenderás tenderá tenderemos tenderéis tenderán tendería tenderías
      tenderíamos tenderíais tenderían tienda tiendas tiendan tendamos tendáis tendiendo tendido tendida tendidos
      tendidas tended tendé tenderme tenderte tenderse tendernos tenderos tenderlo tenderla tenderlos tenderlas tenderle
      tenderles tendérselo tendérsela tendérmelo tendérmela tendértelo tendérnoslo tendiéndome tendiéndote tendiéndose
      tendiéndonos tendiéndolo tendiéndola tendiéndole tiendelo tiendela tiendanlo tiendanla tendedlo tendedla tiendanse
      tiendalo
    cender: >-
      cender ciendo ciendes ciende cienden cendemos cendéis cendés cendía cendías cendíamos cendíais cendían cendí
      cendiste cendimos cendisteis cendió cendieron cendiera cendieras cendiéramos cendierais cendieran cendiese
      cendieses cendiésemos cendiesen cenderé cenderás cenderá cenderemos cenderéis cenderán cendería cenderías
      cenderíamos cenderíais cenderían cienda ciendas ciendan cendamos cendáis cendiendo cendido cendida cendidos
      cendidas cended cendé cenderme cenderte cenderse cendernos cenderos cenderlo cenderla cenderlos cenderlas cenderle
      cenderles cendérselo cendérsela cendérmelo cendérmela cendértelo cendérnoslo cendiéndome cendiéndote cendiéndose
      cendiéndonos cendiéndolo cendiéndola cendiéndole ciendelo ciendela ciendanlo ciendanla cendedlo cendedla ciendanse
      ciendalo
    defender: >-
      defender defiendo defiendes defiende defienden defendemos defendéis defendés defendía defendías defendíamos
      defendíais defendían defendí defendiste defendimos defendisteis defendió defendieron defendiera defendieras
      defendiéramos defendierais defendieran defendiese defendieses defendiésemos defendiesen defenderé defenderás
      defenderá defenderemos defenderéis defenderán defendería defenderías defenderíamos defenderíais defenderían
      defienda defiendas defiendan defendamos defendáis defendiendo defendido defendida defendidos defendidas defended
      defendé defenderme defenderte defenderse defendernos defenderos defenderlo defenderla defenderlos defenderlas
      defenderle defenderles defendérselo defendérsela defendérmelo defendérmela defendértelo defendérnoslo
      defendiéndome defendiéndote defendiéndose defendiéndonos defendiéndolo defendiéndola defendiéndole defiendelo
      defiendela defiendanlo defiendanla defendedlo defendedla defiendanse defiendalo
    =verter: >-
      verter vierto viertes vierte vierten vertemos vertéis vertés vertía vertías vertíamos vertíais vertían vertí
      vertiste vertimos vertisteis vertió vertieron vertiera vertieras vertiéramos vertierais vertieran vertiese
      vertieses vertiésemos vertiesen verteré verterás verterá verteremos verteréis verterán vertería verterías
      verteríamos verteríais verterían vierta viertas viertan vertamos vertáis vertiendo vertido vertida vertidos
      vertidas verted verté verterme verterte verterse verternos verteros verterlo verterla verterlos verterlas verterle
      verterles vertérselo vertérsela vertérmelo vertérmela vertértelo vertérnoslo vertiéndome vertiéndote vertiéndose
      vertiéndonos vertiéndolo vertiéndola vertiéndole viertelo viertela viertanlo viertanla vertedlo vertedla viertanse
      viertalo
    =heder: >-
      heder hiedo hiedes hiede hieden hedemos hedéis hedés hedía hedías hedíamos hedíais hedían hedí hediste hedimos
      hedisteis hedió hedieron hediera hedieras hediéramos hedierais hedieran hediese hedieses hediésemos hediesen
      hederé hederás hederá hederemos hederéis hederán hedería hederías hederíamos hederíais hederían hieda hiedas
      hiedan hedamos hedáis hediendo hedido hedida hedidos hedidas heded hedé hederme hederte hederse hedernos hederos
      hederlo hederla hederlos hederlas hederle hederles hedérselo hedérsela hedérmelo hedérmela hedértelo hedérnoslo
      hediéndome hediéndote hediéndose hediéndonos hediéndolo hediéndola hediéndole hiedelo hiedela hiedanlo hiedanla
      hededlo hededla hiedanse hiedalo
    entir: >-
      entir iento ientes iente ienten entimos entís entía entías entíamos entíais entían entí entiste entisteis intió
      intieron intiera intieras intiéramos intierais intieran intiese intieses intiésemos intiesen entiré entirás entirá
      entiremos entiréis entirán entiría entirías entiríamos entiríais entirían ienta ientas ientan intamos intáis
      intiendo entido entida entidos entidas entid entirme entirte entirse entirnos entiros entirlo entirla entirlos
      entirlas entirle entirles entírselo entírsela entírmelo entírmela entírtelo entírnoslo intiéndome intiéndote
      intiéndose intiéndonos intiéndolo intiéndola intiéndole ientelo ientela ientanlo ientanla entidlo entidla ientanse
      ientalo
    ferir: >-
      ferir fiero fieres fiere fieren ferimos ferís fería ferías feríamos feríais ferían ferí feriste feristeis firió
      firieron firiera firieras firiéramos firierais firieran firiese firieses firiésemos firiesen feriré ferirás ferirá
      feriremos feriréis ferirán feriría ferirías feriríamos feriríais ferirían fiera fieras fieran firamos firáis
      firiendo ferido ferida feridos feridas ferid ferirme ferirte ferirse ferirnos feriros ferirlo ferirla ferirlos
      ferirlas ferirle ferirles ferírselo ferírsela ferírmelo ferírmela ferírtelo ferírnoslo firiéndome firiéndote
      firiéndose firiéndonos firiéndolo firiéndola firiéndole fierelo fierela fieranlo fieranla feridlo feridla fieranse
      fieralo
    gerir: >-
      gerir giero gieres giere gieren gerimos gerís gería gerías geríamos geríais gerían gerí geriste geristeis girió
      girieron giriera girieras giriéramos girierais girieran giriese girieses giriésemos giriesen geriré gerirás gerirá
      geriremos geriréis gerirán geriría gerirías geriríamos geriríais gerirían giera gieras gieran giramos giráis
      giriendo gerido gerida geridos geridas gerid gerirme gerirte gerirse gerirnos geriros gerirlo gerirla gerirlos
      gerirlas gerirle gerirles gerírselo gerírsela gerírmelo gerírmela gerírtelo gerírnoslo giriéndome giriéndote
      giriéndose giriéndonos giriéndolo giriéndola giriéndole gierelo gierela gieranlo gieranla geridlo geridla gieranse
      gieralo
    vertir: >-
      vertir vierto viertes vierte vierten vertimos vertís vertía vertías vertíamos vertíais vertían vertí vertiste
      vertisteis virtió virtieron virtiera virtieras virtiéramos virtierais virtieran virtiese virtieses virtiésemos
      virtiesen vertiré vertirás vertirá vertiremos vertiréis vertirán vertiría vertirías vertiríamos vertiríais
      vertirían vierta viertas viertan virtamos virtáis virtiendo vertido vertida vertidos vertidas vertid vertirme
      vertirte vertirse vertirnos vertiros vertirlo vertirla vertirlos vertirlas vertirle vertirles vertírselo
      vertírsela vertírmelo vertírmela vertírtelo vertírnoslo virtiéndome virtiéndote virtiéndose virtiéndonos
      virtiéndolo virtiéndola virtiéndole viertelo viertela viertanlo viertanla vertidlo vertidla viertanse viertalo
    hervir: >-
      hervir hiervo hierves hierve hierven hervimos hervís hervía hervías hervíamos hervíais hervían herví herviste
      hervisteis hirvió hirvieron hirviera hirvieras hirviéramos hirvierais hirvieran hirviese hirvieses hirviésemos
      hirviesen herviré hervirás hervirá herviremos herviréis hervirán herviría hervirías herviríamos herviríais
      hervirían hierva hiervas hiervan hirvamos hirváis hirviendo hervido hervida hervidos hervidas hervid hervirme
      hervirte hervirse hervirnos herviros hervirlo hervirla hervirlos hervirlas hervirle hervirles hervírselo
      hervírsela hervírmelo hervírmela hervírtelo hervírnoslo hirviéndome hirviéndote hirviéndose hirviéndonos
      hirviéndolo hirviéndola hirviéndole hiervelo hiervela hiervanlo hiervanla hervidlo hervidla hiervanse hiervalo
    herir: >-
      herir hiero hieres hiere hieren herimos herís hería herías heríamos heríais herían herí heriste heristeis hirió
      hirieron hiriera hirieras hiriéramos hirierais hirieran hiriese hirieses hiriésemos hiriesen heriré herirás herirá
      heriremos heriréis herirán heriría herirías heriríamos heriríais herirían hiera hieras hieran hiramos hiráis
      hiriendo herido herida heridos heridas herid herirme herirte herirse herirnos heriros herirlo herirla herirlos
      herirlas herirle herirles herírselo herírsela herírmelo herírmela herírtelo herírnoslo hiriéndome hiriéndote
      hiriéndose hiriéndonos hiriéndolo hiriéndola hiriéndole hierelo hierela hieranlo hieranla heridlo heridla hieranse
      hieralo
    querir: >-
      querir quiero quieres quiere quieren querimos querís quería querías queríamos queríais querían querí queriste
      queristeis quirió quirieron quiriera quirieras quiriéramos quirierais quirieran quiriese quirieses quiriésemos
      quiriesen queriré querirás querirá queriremos queriréis querirán queriría querirías queriríamos queriríais
      querirían quiera quieras quieran quiramos quiráis quiriendo querido querida queridos queridas querid querirme
      querirte querirse querirnos queriros querirlo querirla querirlos querirlas querirle querirles querírselo
      querírsela querírmelo querírmela querírtelo querírnoslo quiriéndome quiriéndote quiriéndose quiriéndonos
      quiriéndolo quiriéndola quiriéndole quierelo quierela quieranlo quieranla queridlo queridla quieranse quieralo
    quirir: >-
      quirir quiero quieres quiere quieren quirimos quirís quiría quirías quiríamos quiríais quirían quirí quiriste
      quiristeis quirió quirieron quiriera quirieras quiriéramos quirierais quirieran quiriese quirieses quiriésemos
      quiriesen quiriré quirirás quirirá quiriremos quiriréis quirirán quiriría quirirías quiriríamos quiriríais
      quirirían quiera quieras quieran quiramos quiráis quiriendo quirido quirida quiridos quiridas quirid quirirme
      quirirte quirirse quirirnos quiriros quirirlo quirirla quirirlos quirirlas quirirle quirirles quirírselo
      quirírsela quirírmelo quirírmela quirírtelo quirírnoslo quiriéndome quiriéndote quiriéndose quiriéndonos
      quiriéndolo quiriéndola quiriéndole quierelo quierela quieranlo quieranla quiridlo quiridla quieranse quieralo
    # Stem changes: e to i.
    pedir: >-
      pedir pido pides pide piden pedimos pedís pedía pedías pedíamos pedíais pedían pedí pediste pedisteis pidió
      pidieron pidiera pidieras pidiéramos pidierais pidieran pidiese pidieses pidiésemos pidiesen pediré pedirás pedirá
      pediremos pediréis pedirán pediría pedirías pediríamos pediríais pedirían pida pidas pidan pidamos pidáis pidiendo
      pedido pedida pedidos pedidas pedid pedirme pedirte pedirse pedirnos pediros pedirlo pedirla pedirlos pedirlas
      pedirle pedirles pedírselo pedírsela pedírmelo pedírmela pedírtelo pedírnoslo pidiéndome pidiéndote pidiéndose
      pidiéndonos pidiéndolo pidiéndola pidiéndole pidelo pidela pidanlo pidanla pedidlo pedidla pidanse pidalo
    medir: >-
      medir mido mides mide miden medimos medís medía medías medíamos medíais medían medí mediste medisteis midió
      midieron midiera midieras midiéramos midierais midieran midiese midieses midiésemos midiesen mediré medirás medirá
      mediremos mediréis medirán mediría medirías mediríamos mediríais medirían mida midas midan midamos midáis midiendo
      medido medida medidos medidas medid medirme medirte medirse medirnos mediros medirlo medirla medirlos medirlas
      medirle medirles medírselo medírsela medírmelo medírmela medírtelo medírnoslo midiéndome midiéndote midiéndose
      midiéndonos midiéndolo midiéndola midiéndole midelo midela midanlo midanla medidlo medidla midanse midalo
    petir: >-
      petir pito pites pite piten petimos petís petía petías petíamos petíais petían petí petiste petisteis pitió
      pitieron pitiera pitieras pitiéramos pitierais pitieran pitiese pitieses pitiésemos pitiesen petiré petirás petirá
      petiremos petiréis petirán petiría petirías petiríamos petiríais petirían pita pitas pitan pitamos pitáis pitiendo
      petido petida petidos petidas petid petirme petirte petirse petirnos petiros petirlo petirla petirlos petirlas
      petirle petirles petírselo petírsela petírmelo petírmela petírtelo petírnoslo pitiéndome pitiéndote pitiéndose
      pitiéndonos pitiéndolo pitiéndola pitiéndole pitelo pitela pitanlo pitanla petidlo petidla pitanse pitalo
    servir: >-
      servir sirvo sirves sirve sirven servimos servís servía servías servíamos servíais servían serví serviste
      servisteis sirvió sirvieron sirviera sirvieras sirviéramos sirvierais sirvieran sirviese sirvieses sirviésemos
      sirviesen serviré servirás servirá serviremos serviréis servirán serviría servirías serviríamos serviríais
      servirían sirva sirvas sirvan sirvamos sirváis sirviendo servido servida servidos servidas servid servirme
      servirte servirse servirnos serviros servirlo servirla servirlos servirlas servirle servirles servírselo
      servírsela servírmelo servírmela servírtelo servírnoslo sirviéndome sirviéndote sirviéndose sirviéndonos
      sirviéndolo sirviéndola sirviéndole sirvelo sirvela sirvanlo sirvanla servidlo servidla sirvanse sirvalo
    vestir: >-
      vestir visto vistes viste visten vestimos vestís vestía vestías vestíamos vestíais vestían vestí vestiste
      vestisteis vistió vistieron vistiera vistieras vistiéramos vistierais vistieran vistiese vistieses vistiésemos
      vistiesen vestiré vestirás vestirá vestiremos vestiréis vestirán vestiría vestirías vestiríamos vestiríais
      vestirían vista vistas vistan vistamos vistáis vistiendo vestido vestida vestidos vestidas vestid vestirme
      vestirte vestirse vestirnos vestiros vestirlo vestirla vestirlos vestirlas vestirle vestirles vestírselo
      vestírsela vestírmelo vestírmela vestírtelo vestírnoslo vistiéndome vistiéndote vistiéndose vistiéndonos
      vistiéndolo vistiéndola vistiéndole vistelo vistela vistanlo vistanla vestidlo vestidla vistanse vistalo
    seguir: >-
      seguir sigo sigues sigue siguen seguimos seguís seguía seguías seguíamos seguíais seguían seguí seguiste
      seguisteis siguió siguieron siguiera siguieras siguiéramos siguierais siguieran siguiese siguieses siguiésemos
      siguiesen seguiré seguirás seguirá seguiremos seguiréis seguirán seguiría seguirías seguiríamos seguiríais
      seguirían siga sigas sigan sigamos sigáis siguiendo seguido seguida seguidos seguidas seguid seguirme seguirte
      seguirse seguirnos seguiros seguirlo seguirla seguirlos seguirlas seguirle seguirles seguírselo seguírsela
      seguírmelo seguírmela seguírtelo seguírnoslo siguiéndome siguiéndote siguiéndose siguiéndonos siguiéndolo
      siguiéndola siguiéndole siguelo siguela siganlo siganla seguidlo seguidla siganse sigalo
    legir: >-
      legir lijo liges lige ligen legimos legís legía legías legíamos legíais legían legí legiste legisteis ligió
      ligieron ligiera ligieras ligiéramos ligierais ligieran ligiese ligieses ligiésemos ligiesen legiré legirás legirá
      legiremos legiréis legirán legiría legirías legiríamos legiríais legirían lija lijas lijan lijamos lijáis ligiendo
      legido legida legidos legidas legid legirme legirte legirse legirnos legiros legirlo legirla legirlos legirlas
      legirle legirles legírselo legírsela legírmelo legírmela legírtelo legírnoslo ligiéndome ligiéndote ligiéndose
      ligiéndonos ligiéndolo ligiéndola ligiéndole ligelo ligela lijanlo lijanla legidlo legidla lijanse lijalo
    regir: >-
      regir rijo riges rige rigen regimos regís regía regías regíamos regíais regían regí registe registeis rigió
      rigieron rigiera rigieras rigiéramos rigierais rigieran rigiese rigieses rigiésemos rigiesen regiré regirás regirá
      regiremos regiréis regirán regiría regirías regiríamos regiríais regirían rija rijas rijan rijamos rijáis rigiendo
      regido regida regidos regidas regid regirme regirte regirse regirnos regiros regirlo regirla regirlos regirlas
      regirle regirles regírselo regírsela regírmelo regírmela regírtelo regírnoslo rigiéndome rigiéndote rigiéndose
      rigiéndonos rigiéndolo rigiéndola rigiéndole rigelo rigela rijanlo rijanla regidlo regidla rijanse rijalo
    rendir: >-
      rendir rindo rindes rinde rinden rendimos rendís rendía rendías rendíamos rendíais rendían rendí rendiste
      rendisteis rindió rindieron rindiera rindieras rindiéramos rindierais rindieran rindiese rindieses rindiésemos
      rindiesen rendiré rendirás rendirá rendiremos rendiréis rendirán rendiría rendirías rendiríamos rendiríais
      rendirían rinda rindas rindan rindamos rindáis rindiendo rendido rendida rendidos rendidas rendid rendirme
      rendirte rendirse rendirnos rendiros rendirlo rendirla rendirlos rendirlas rendirle rendirles rendírselo
      rendírsela rendírmelo rendírmela rendírtelo rendírnoslo rindiéndome rindiéndote rindiéndose rindiéndonos
      rindiéndolo rindiéndola rindiéndole rindelo rindela rindanlo rindanla rendidlo rendidla rindanse rindalo
    rretir: >-
      rretir rrito rrites rrite rriten rretimos rretís rretía rretías rretíamos rretíais rretían rretí rretiste
      rretisteis rritió rritieron rritiera rritieras rritiéramos rritierais rritieran rritiese rritieses rritiésemos
      rritiesen rretiré rretirás rretirá rretiremos rretiréis rretirán rretiría rretirías rretiríamos rretiríais
      rretirían rrita rritas rritan rritamos rritáis rritiendo rretido rretida rretidos rretidas rretid rretirme
      rretirte rretirse rretirnos rretiros rretirlo rretirla rretirlos rretirlas rretirle rretirles rretírselo
      rretírsela rretírmelo rretírmela rretírtelo rretírnoslo rritiéndome rritiéndote rritiéndose rritiéndonos
      rritiéndolo rritiéndola rritiéndole rritelo rritela rritanlo rritanla rretidlo rretidla rritanse rritalo
    cebir: >-
      cebir cibo cibes cibe ciben cebimos cebís cebía cebías cebíamos cebíais cebían cebí cebiste cebisteis cibió
      cibieron cibiera cibieras cibiéramos cibierais cibieran cibiese cibieses cibiésemos cibiesen cebiré cebirás cebirá
      cebiremos cebiréis cebirán cebiría cebirías cebiríamos cebiríais cebirían ciba cibas ciban cibamos cibáis cibiendo
      cebido cebida cebidos cebidas cebid cebirme cebirte cebirse cebirnos cebiros cebirlo cebirla cebirlos cebirlas
      cebirle cebirles cebírselo cebírsela cebírmelo cebírmela cebírtelo cebírnoslo cibiéndome cibiéndote cibiéndose
      cibiéndonos cibiéndolo cibiéndola cibiéndole cibelo cibela cibanlo cibanla cebidlo cebidla cibanse cibalo
    eñir: >-
      eñir iño iñes iñe iñen eñimos eñís eñía eñías eñíamos eñíais eñían eñí eñiste eñisteis iñó iñeron iñera iñeras
      iñéramos iñerais iñeran iñese iñeses iñésemos iñesen eñiré eñirás eñirá eñiremos eñiréis eñirán eñiría eñirías
      eñiríamos eñiríais eñirían iña iñas iñan iñamos iñáis iñendo eñido eñida eñidos eñidas eñid eñirme eñirte eñirse
      eñirnos eñiros eñirlo eñirla eñirlos eñirlas eñirle eñirles eñírselo eñírsela eñírmelo eñírmela eñírtelo eñírnoslo
      iñéndome iñéndote iñéndose iñéndonos iñéndolo iñéndola iñéndole iñelo iñela iñanlo iñanla eñidlo eñidla iñanse
      iñalo
    eír: >-
      eír ío íes íe íen eímos eís eía eías eíamos eíais eían eí eíste eísteis ió ieron iera ieras iéramos ierais ieran
      iese ieses iésemos iesen eiré eirás eirá eiremos eiréis eirán eiría eirías eiríamos eiríais eirían ía ías ían
      iamos iáis iendo eído eída eídos eídas eíd eírme eírte eírse eírnos eíros eírlo eírla eírlos eírlas eírle eírles
      eírselo eírsela eírmelo eírmela eírtelo eírnoslo iéndome iéndote iéndose iéndonos iéndolo iéndola iéndole íelo
      íela íanlo íanla eídlo eídla íanse íalo
    # Stem changes: o and u to ue.
    contar: >-
      contar cuento cuentas cuenta cuentan contamos contáis contás contaba contabas contábamos contabais contaban conté
      contaste contó contasteis contaron contara contaras contáramos contarais contaran contase contases contásemos
      contasen contaré contarás contará contaremos contaréis contarán contaría contarías contaríamos contaríais
      contarían cuente cuentes cuenten contemos contéis contando contado contada contados contadas contad contá contarme
      contarte contarse contarnos contaros contarlo contarla contarlos contarlas contarle contarles contárselo
      contársela contármelo contármela contártelo contárnoslo contándome contándote contándose contándonos contándolo
      contándola contándole cuentalo cuentala cuentenlo cuentenla contadlo contadla cuentense cuentelo
    contrar: >-
      contrar cuentro cuentras cuentra cuentran contramos contráis contrás contraba contrabas contrábamos contrabais
      contraban contré contraste contró contrasteis contraron contrara contraras contráramos contrarais contraran
      contrase contrases contrásemos contrasen contraré contrarás contrará contraremos contraréis contrarán contraría
      contrarías contraríamos contraríais contrarían cuentre cuentres cuentren contremos contréis contrando contrado
      contrada contrados contradas contrad contrá contrarme contrarte contrarse contrarnos contraros contrarlo contrarla
      contrarlos contrarlas contrarle contrarles contrárselo contrársela contrármelo contrármela contrártelo
      contrárnoslo contrándome contrándote contrándose contrándonos contrándolo contrándola contrándole cuentralo
      cuentrala cuentrenlo cuentrenla contradlo contradla cuentrense cuentrelo
    costar: >-
      costar cuesto cuestas cuesta cuestan costamos costáis costás costaba costabas costábamos costabais costaban costé
      costaste costó costasteis costaron costara costaras costáramos costarais costaran costase costases costásemos
      costasen costaré costarás costará costaremos costaréis costarán costaría costarías costaríamos costaríais
      costarían cueste cuestes cuesten costemos costéis costando costado costada costados costadas costad costá costarme
      costarte costarse costarnos costaros costarlo costarla costarlos costarlas costarle costarles costárselo
      costársela costármelo costármela costártelo costárnoslo costándome costándote costándose costándonos costándolo
      costándola costándole cuestalo cuestala cuestenlo cuestenla costadlo costadla cuestense cuestelo
    mostrar: >-
      mostrar muestro muestras muestra muestran mostramos mostráis mostrás mostraba mostrabas mostrábamos mostrabais
      mostraban mostré mostraste mostró mostrasteis mostraron mostrara mostraras mostráramos mostrarais mostraran
      mostrase mostrases mostrásemos mostrasen mostraré mostrarás mostrará mostraremos mostraréis mostrarán mostraría
      mostrarías mostraríamos mostraríais mostrarían muestre muestres muestren mostremos mostréis mostrando mostrado
      mostrada mostrados mostradas mostrad mostrá mostrarme mostrarte mostrarse mostrarnos mostraros mostrarlo mostrarla
      mostrarlos mostrarlas mostrarle mostrarles mostrárselo mostrársela mostrármelo mostrármela mostrártelo
      mostrárnoslo mostrándome mostrándote mostrándose mostrándonos mostrándolo mostrándola mostrándole muestralo
      muestrala muestrenlo muestrenla mostradlo mostradla muestrense muestrelo
    =probar: >-
      probar pruebo pruebas prueba prueban probamos probáis probás probaba probabas probábamos probabais probaban probé
      probaste probó probasteis probaron probara probaras probáramos probarais probaran probase probases probásemos
      probasen probaré probarás probará probaremos probaréis probarán probaría probarías probaríamos probaríais
      probarían pruebe pruebes prueben probemos probéis probando probado probada probados probadas probad probá probarme
      probarte probarse probarnos probaros probarlo probarla probarlos probarlas probarle probarles probárselo
      probársela probármelo probármela probártelo probárnoslo probándome probándote probándose probándonos probándolo
      probándola probándole pruebalo pruebala pruebenlo pruebenla probadlo probadla pruebense pruebelo
    aprobar: >-
      aprobar apruebo apruebas aprueba aprueban aprobamos aprobáis aprobás aprobaba aprobabas aprobábamos aprobabais
      aprobaban aprobé aprobaste aprobó aprobasteis aprobaron aprobara aprobaras aprobáramos aprobarais aprobaran
      aprobase aprobases aprobásemos aprobasen aprobaré aprobarás aprobará aprobaremos aprobaréis aprobarán aprobaría
      aprobarías aprobaríamos aprobaríais aprobarían apruebe apruebes aprueben aprobemos aprobéis aprobando aprobado
      aprobada aprobados aprobadas aprobad aprobá aprobarme aprobarte aprobarse aprobarnos aprobaros aprobarlo aprobarla
      aprobarlos aprobarlas aprobarle aprobarles aprobárselo aprobársela aprobármelo aprobármela aprobártelo
      aprobárnoslo aprobándome aprobándote aprobándose aprobándonos aprobándolo aprobándola aprobándole apruebalo
      apruebala apruebenlo apruebenla aprobadlo aprobadla apruebense apruebelo
    mprobar: >-
      mprobar mpruebo mpruebas mprueba mprueban mprobamos mprobáis mprobás mprobaba mprobabas mprobábamos mprobabais
      mprobaban mprobé mprobaste mprobó mprobasteis mprobaron mprobara mprobaras mprobáramos mprobarais mprobaran
      mprobase mprobases mprobásemos mprobasen mprobaré mprobarás mprobará mprobaremos mprobaréis mprobarán mprobaría
      mprobarías mprobaríamos mprobaríais mprobarían mpruebe mpruebes mprueben mprobemos mprobéis mprobando mprobado
      mprobada mprobados mprobadas mprobad mprobá mprobarme mprobarte mprobarse mprobarnos mprobaros mprobarlo mprobarla
      mprobarlos mprobarlas mprobarle mprobarles mprobárselo mprobársela mprobármelo mprobármela mprobártelo
      mprobárnoslo mprobándome mprobándote mprobándose mprobándonos mprobándolo mprobándola mprobándole mpruebalo
      mpruebala mpruebenlo mpruebenla mprobadlo mprobadla mpruebense mpruebelo
    eprobar: >-
      eprobar epruebo epruebas eprueba eprueban eprobamos eprobáis eprobás eprobaba eprobabas eprobábamos eprobabais
      eprobaban eprobé eprobaste eprobó eprobasteis eprobaron eprobara eprobaras eprobáramos eprobarais eprobaran
      eprobase eprobases eprobásemos eprobasen eprobaré eprobarás eprobará eprobaremos eprobaréis eprobarán eprobaría
      eprobarías eprobaríamos eprobaríais eprobarían epruebe epruebes eprueben eprobemos eprobéis eprobando eprobado
      eprobada eprobados eprobadas eprobad eprobá eprobarme eprobarte eprobarse eprobarnos eprobaros eprobarlo eprobarla
      eprobarlos eprobarlas eprobarle eprobarles eprobárselo eprobársela eprobármelo eprobármela eprobártelo
      eprobárnoslo eprobándome eprobándote eprobándose eprobándonos eprobándolo eprobándola eprobándole epruebalo
      epruebala epruebenlo epruebenla eprobadlo eprobadla epruebense epruebelo
    cordar: >-
      cordar cuerdo cuerdas cuerda cuerdan cordamos cordáis cordás cordaba cordabas cordábamos cordabais cordaban cordé
      cordaste cordó cordasteis cordaron cordara cordaras cordáramos cordarais cordaran cordase cordases cordásemos
      cordasen cordaré cordarás cordará cordaremos cordaréis cordarán cordaría cordarías cordaríamos cordaríais
      cordarían cuerde cuerdes cuerden cordemos cordéis cordando cordado cordada cordados cordadas cordad cordá cordarme
      cordarte cordarse cordarnos cordaros cordarlo cordarla cordarlos cordarlas cordarle cordarles cordárselo
      cordársela cordármelo cordármela cordártelo cordárnoslo cordándome cordándote cordándose cordándonos cordándolo
      cordándola cordándole cuerdalo cuerdala cuerdenlo cuerdenla cordadlo cordadla cuerdense cuerdelo
    =sonar: >-
      sonar sueno suenas suena suenan sonamos sonáis sonás sonaba sonabas sonábamos sonabais sonaban soné sonaste sonó
      sonasteis sonaron sonara sonaras sonáramos sonarais sonaran sonase sonases sonásemos sonasen sonaré sonarás sonará
      sonaremos sonaréis sonarán sonaría sonarías sonaríamos sonaríais sonarían suene suenes suenen sonemos sonéis
      sonando sonado sonada sonados sonadas sonad soná sonarme sonarte sonarse sonarnos sonaros sonarlo sonarla sonarlos
      sonarlas sonarle sonarles sonárselo sonársela sonármelo sonármela sonártelo sonárnoslo sonándome sonándote
      sonándose sonándonos sonándolo sonándola sonándole suenalo suenala suenenlo suenenla sonadlo sonadla suenense
      suenelo
    =resonar: >-
      resonar resueno resuenas resuena resuenan resonamos resonáis resonás resonaba resonabas resonábamos resonabais
      resonaban resoné resonaste resonó resonasteis resonaron resonara resonaras resonáramos resonarais resonaran
      resonase resonases resonásemos resonasen resonaré resonarás resonará resonaremos resonaréis resonarán resonaría
      resonarías resonaríamos resonaríais resonarían resuene resuenes resuenen resonemos resonéis resonando resonado
      resonada resonados resonadas resonad resoná resonarme resonarte resonarse resonarnos resonaros resonarlo resonarla
      resonarlos resonarlas resonarle resonarles resonárselo resonársela resonármelo resonármela resonártelo
      resonárnoslo resonándome resonándote resonándose resonándonos resonándolo resonándola resonándole resuenalo
      resuenala resuenenlo resuenenla resonadlo resonadla resuenense resuenelo
    soñar: >-
      soñar sueño sueñas sueña sueñan soñamos soñáis soñás soñaba soñabas soñábamos soñabais soñaban soñé soñaste soñó
      soñasteis soñaron soñara soñaras soñáramos soñarais soñaran soñase soñases soñásemos soñasen soñaré soñarás soñará
      soñaremos soñaréis soñarán soñaría soñarías soñaríamos soñaríais soñarían sueñe sueñes sueñen soñemos soñéis
      soñando soñado soñada soñados soñadas soñad soñá soñarme soñarte soñarse soñarnos soñaros soñarlo soñarla soñarlos
      soñarlas soñarle soñarles soñárselo soñársela soñármelo soñármela soñártelo soñárnoslo soñándome soñándote
      soñándose soñándonos soñándolo soñándola soñándole sueñalo sueñala sueñenlo sueñenla soñadlo soñadla sueñense
      sueñelo
    =volar: >-
      volar vuelo vuelas vuela vuelan volamos voláis volás volaba volabas volábamos volabais volaban volé volaste voló
      volasteis volaron volara volaras voláramos volarais volaran volase volases volásemos volasen volaré volarás volará
      volaremos volaréis volarán volaría volarías volaríamos volaríais volarían vuele vueles vuelen volemos voléis
      volando volado volada volados voladas volad volá volarme volarte volarse volarnos volaros volarlo volarla volarlos
      volarlas volarle volarles volárselo volársela volármelo volármela volártelo volárnoslo volándome volándote
      volándose volándonos volándolo volándola volándole vuelalo vuelala vuelenlo vuelenla voladlo voladla vuelense
      vuelelo
    =colar: >-
      colar cuelo cuelas cuela cuelan colamos coláis colás colaba colabas colábamos colabais colaban colé colaste coló
      colasteis colaron colara colaras coláramos colarais colaran colase colases colásemos colasen colaré colarás colará
      colaremos colaréis colarán colaría colarías colaríamos colaríais colarían cuele cueles cuelen colemos coléis
      colando colado colada colados coladas colad colá colarme colarte colarse colarnos colaros colarlo colarla colarlos
      colarlas colarle colarles colárselo colársela colármelo colármela colártelo colárnoslo colándome colándote
      colándose colándonos colándolo colándola colándole cuelalo cuelala cuelenlo cuelenla coladlo coladla cuelense
      cuelelo
    consolar: >-
      consolar consuelo consuelas consuela consuelan consolamos consoláis consolás consolaba consolabas consolábamos
      consolabais consolaban consolé consolaste consoló consolasteis consolaron consolara consolaras consoláramos
      consolarais consolaran consolase consolases consolásemos consolasen consolaré consolarás consolará consolaremos
      consolaréis consolarán consolaría consolarías consolaríamos consolaríais consolarían consuele consueles consuelen
      consolemos consoléis consolando consolado consolada consolados consoladas consolad consolá consolarme consolarte
      consolarse consolarnos consolaros consolarlo consolarla consolarlos consolarlas consolarle consolarles
      consolárselo consolársela consolármelo consolármela consolártelo consolárnoslo consolándome consolándote
      consolándose consolándonos consolándolo consolándola consolándole consuelalo consuelala consuelenlo consuelenla
      consoladlo consoladla consuelense consuelelo
    =soltar: >-
      soltar suelto sueltas suelta sueltan soltamos soltáis soltás soltaba soltabas soltábamos soltabais soltaban solté
      soltaste soltó soltasteis soltaron soltara soltaras soltáramos soltarais soltaran soltase soltases soltásemos
      soltasen soltaré soltarás soltará soltaremos soltaréis soltarán soltaría soltarías soltaríamos soltaríais
      soltarían suelte sueltes suelten soltemos soltéis soltando soltado soltada soltados soltadas soltad soltá soltarme
      soltarte soltarse soltarnos soltaros soltarlo soltarla soltarlos soltarlas soltarle soltarles soltárselo
      soltársela soltármelo soltármela soltártelo soltárnoslo soltándome soltándote soltándose soltándonos soltándolo
      soltándola soltándole sueltalo sueltala sueltenlo sueltenla soltadlo soltadla sueltense sueltelo
    colgar: >-
      colgar cuelgo cuelgas cuelga cuelgan colgamos colgáis colgás colgaba colgabas colgábamos colgabais colgaban colgué
      colgaste colgó colgasteis colgaron colgara colgaras colgáramos colgarais colgaran colgase colgases colgásemos
      colgasen colgaré colgarás colgará colgaremos colgaréis colgarán colgaría colgarías colgaríamos colgaríais
      colgarían cuelgue cuelgues cuelguen colguemos colguéis colgando colgado colgada colgados colgadas colgad colgá
      colgarme colgarte colgarse colgarnos colgaros colgarlo colgarla colgarlos colgarlas colgarle colgarles colgárselo
      colgársela colgármelo colgármela colgártelo colgárnoslo colgándome colgándote colgándose colgándonos colgándolo
      colgándola colgándole cuelgalo cuelgala cuelguenlo cuelguenla colgadlo colgadla cuelguense cuelguelo
    =rogar: >-
      rogar ruego ruegas ruega ruegan rogamos rogáis rogás rogaba rogabas rogábamos rogabais rogaban rogué rogaste rogó
      rogasteis rogaron rogara rogaras rogáramos rogarais rogaran rogase rogases rogásemos rogasen rogaré rogarás rogará
      rogaremos rogaréis rogarán rogaría rogarías rogaríamos rogaríais rogarían ruegue ruegues rueguen roguemos roguéis
      rogando rogado rogada rogados rogadas rogad rogá rogarme rogarte rogarse rogarnos rogaros rogarlo rogarla rogarlos
      rogarlas rogarle rogarles rogárselo rogársela rogármelo rogármela rogártelo rogárnoslo rogándome rogándote
      rogándose rogándonos rogándolo rogándola rogándole ruegalo ruegala rueguenlo rueguenla rogadlo rogadla rueguense
      rueguelo
    forzar: >-
      forzar fuerzo fuerzas fuerza fuerzan forzamos forzáis forzás forzaba forzabas forzábamos forzabais forzaban forcé
      forzaste forzó forzasteis forzaron forzara forzaras forzáramos forzarais forzaran forzase forzases forzásemos
      forzasen forzaré forzarás forzará forzaremos forzaréis forzarán forzaría forzarías forzaríamos forzaríais
      forzarían fuerce fuerces fuercen forcemos forcéis forzando forzado forzada forzados forzadas forzad forzá forzarme
      forzarte forzarse forzarnos forzaros forzarlo forzarla forzarlos forzarlas forzarle forzarles forzárselo
      forzársela forzármelo forzármela forzártelo forzárnoslo forzándome forzándote forzándose forzándonos forzándolo
      forzándola forzándole fuerzalo fuerzala fuercenlo fuercenla forzadlo forzadla fuercense fuercelo
    morzar: >-
      morzar muerzo muerzas muerza muerzan morzamos morzáis morzás morzaba morzabas morzábamos morzabais morzaban morcé
      morzaste morzó morzasteis morzaron morzara morzaras morzáramos morzarais morzaran morzase morzases morzásemos
      morzasen morzaré morzarás morzará morzaremos morzaréis morzarán morzaría morzarías morzaríamos morzaríais
      morzarían muerce muerces muercen morcemos morcéis morzando morzado morzada morzados morzadas morzad morzá morzarme
      morzarte morzarse morzarnos morzaros morzarlo morzarla morzarlos morzarlas morzarle morzarles morzárselo
      morzársela morzármelo morzármela morzártelo morzárnoslo morzándome morzándote morzándose morzándonos morzándolo
      morzándola morzándole muerzalo muerzala muercenlo muercenla morzadlo morzadla muercense muercelo
    =volcar: >-
      volcar vuelco vuelcas vuelca vuelcan volcamos volcáis volcás volcaba volcabas volcábamos volcabais volcaban volqué
      volcaste volcó volcasteis volcaron volcara volcaras volcáramos volcarais volcaran volcase volcases volcásemos
      volcasen volcaré volcarás volcará volcaremos volcaréis volcarán volcaría volcarías volcaríamos volcaríais
      volcarían vuelque vuelques vuelquen volquemos volquéis volcando volcado volcada volcados volcadas volcad volcá
      volcarme volcarte volcarse volcarnos volcaros volcarlo volcarla volcarlos volcarlas volcarle volcarles volcárselo
      volcársela volcármelo volcármela volcártelo volcárnoslo volcándome volcándote volcándose volcándonos volcándolo
      volcándola volcándole vuelcalo vuelcala vuelquenlo vuelquenla volcadlo volcadla vuelquense vuelquelo
    renovar: >-
      renovar renuevo renuevas renueva renuevan renovamos renováis renovás renovaba renovabas renovábamos renovabais
      renovaban renové renovaste renovó renovasteis renovaron renovara renovaras renováramos renovarais renovaran
      renovase renovases renovásemos renovasen renovaré renovarás renovará renovaremos renovaréis renovarán renovaría
      renovarías renovaríamos renovaríais renovarían renueve renueves renueven renovemos renovéis renovando renovado
      renovada renovados renovadas renovad renová renovarme renovarte renovarse renovarnos renovaros renovarlo renovarla
      renovarlos renovarlas renovarle renovarles renovárselo renovársela renovármelo renovármela renovártelo
      renovárnoslo renovándome renovándote renovándose renovándonos renovándolo renovándola renovándole renuevalo
      renuevala renuevenlo renuevenla renovadlo renovadla renuevense renuevelo
    =rodar: >-
      rodar ruedo ruedas rueda ruedan rodamos rodáis rodás rodaba rodabas rodábamos rodabais rodaban rodé rodaste rodó
      rodasteis rodaron rodara rodaras rodáramos rodarais rodaran rodase rodases rodásemos rodasen rodaré rodarás rodará
      rodaremos rodaréis rodarán rodaría rodarías rodaríamos rodaríais rodarían ruede ruedes rueden rodemos rodéis
      rodando rodado rodada rodados rodadas rodad rodá rodarme rodarte rodarse rodarnos rodaros rodarlo rodarla rodarlos
      rodarlas rodarle rodarles rodárselo rodársela rodármelo rodármela rodártelo rodárnoslo rodándome rodándote
      rodándose rodándonos rodándolo rodándola rodándole ruedalo ruedala ruedenlo ruedenla rodadlo rodadla ruedense
      ruedelo
    =tostar: >-
      tostar tuesto tuestas tuesta tuestan tostamos tostáis tostás tostaba tostabas tostábamos tostabais tostaban tosté
      tostaste tostó tostasteis tostaron tostara tostaras tostáramos tostarais tostaran tostase tostases tostásemos
      tostasen tostaré tostarás tostará tostaremos tostaréis tostarán tostaría tostarías tostaríamos tostaríais
      tostarían tueste tuestes tuesten tostemos tostéis tostando tostado tostada tostados tostadas tostad tostá tostarme
      tostarte tostarse tostarnos tostaros tostarlo tostarla tostarlos tostarlas tostarle tostarles tostárselo
      tostársela tostármelo tostármela tostártelo tostárnoslo tostándome tostándote tostándose tostándonos tostándolo
      tostándola tostándole tuestalo tuestala tuestenlo tuestenla tostadlo tostadla tuestense tuestelo
    =apostar: >-
      apostar apuesto apuestas apuesta apuestan apostamos apostáis apostás apostaba apostabas apostábamos apostabais
      apostaban aposté apostaste apostó apostasteis apostaron apostara apostaras apostáramos apostarais apostaran
      apostase apostases apostásemos apostasen apostaré apostarás apostará apostaremos apostaréis apostarán apostaría
      apostarías apostaríamos apostaríais apostarían apueste apuestes apuesten apostemos apostéis apostando apostado
      apostada apostados apostadas apostad apostá apostarme apostarte apostarse apostarnos apostaros apostarlo apostarla
      apostarlos apostarlas apostarle apostarles apostárselo apostársela apostármelo apostármela apostártelo
      apostárnoslo apostándome apostándote apostándose apostándonos apostándolo apostándola apostándole apuestalo
      apuestala apuestenlo apuestenla apostadlo apostadla apuestense apuestelo
    mover: >-
      mover muevo mueves mueve mueven movemos movéis movés movía movías movíamos movíais movían moví moviste movimos
      movisteis movió movieron moviera movieras moviéramos movierais movieran moviese movieses moviésemos moviesen
      moveré moverás moverá moveremos moveréis moverán movería moverías moveríamos moveríais moverían mueva muevas
      muevan movamos mováis moviendo movido movida movidos movidas moved mové moverme moverte moverse movernos moveros
      moverlo moverla moverlos moverlas moverle moverles movérselo movérsela movérmelo movérmela movértelo movérnoslo
      moviéndome moviéndote moviéndose moviéndonos moviéndolo moviéndola moviéndole muevelo muevela muevanlo muevanla
      movedlo movedla muevanse muevalo
    doler: >-
      doler duelo dueles duele duelen dolemos doléis dolés dolía dolías dolíamos dolíais dolían dolí doliste dolimos
      dolisteis dolió dolieron doliera dolieras doliéramos dolierais dolieran doliese dolieses doliésemos doliesen
      doleré dolerás dolerá doleremos doleréis dolerán dolería dolerías doleríamos doleríais dolerían duela duelas
      duelan dolamos doláis doliendo dolido dolida dolidos dolidas doled dolé dolerme dolerte dolerse dolernos doleros
      dolerlo dolerla dolerlos dolerlas dolerle dolerles dolérselo dolérsela dolérmelo dolérmela dolértelo dolérnoslo
      doliéndome doliéndote doliéndose doliéndonos doliéndolo doliéndola doliéndole duelelo duelela duelanlo duelanla
      doledlo doledla duelanse duelalo
    =soler: >-
      soler suelo sueles suele suelen solemos soléis solés solía solías solíamos solíais solían solí soliste solimos
      solisteis solió solieron soliera solieras soliéramos solierais solieran soliese solieses soliésemos soliesen
      soleré solerás solerá soleremos soleréis solerán solería solerías soleríamos soleríais solerían suela suelas
      suelan solamos soláis soliendo solido solida solidos solidas soled solé solerme solerte solerse solernos soleros
      solerlo solerla solerlos solerlas solerle solerles solérselo solérsela solérmelo solérmela solértelo solérnoslo
      soliéndome soliéndote soliéndose soliéndonos soliéndolo soliéndola soliéndole suelelo suelela suelanlo suelanla
      soledlo soledla suelanse suelalo
    =moler: >-
      moler muelo mueles muele muelen molemos moléis molés molía molías molíamos molíais molían molí moliste molimos
      molisteis molió molieron moliera molieras moliéramos molierais molieran moliese molieses moliésemos moliesen
      moleré molerás molerá moleremos moleréis molerán molería molerías moleríamos moleríais molerían muela muelas
      muelan molamos moláis moliendo molido molida molidos molidas moled molé molerme molerte molerse molernos moleros
      molerlo molerla molerlos molerlas molerle molerles molérselo molérsela molérmelo molérmela molértelo molérnoslo
      moliéndome moliéndote moliéndose moliéndonos moliéndolo moliéndola moliéndole muelelo muelela muelanlo muelanla
      moledlo moledla muelanse muelalo
    morder: >-
      morder muerdo muerdes muerde muerden mordemos mordéis mordés mordía mordías mordíamos mordíais mordían mordí
      mordiste mordimos mordisteis mordió mordieron mordiera mordieras mordiéramos mordierais mordieran mordiese
      mordieses mordiésemos mordiesen morderé morderás morderá morderemos morderéis morderán mordería morderías
      morderíamos morderíais morderían muerda muerdas muerdan mordamos mordáis mordiendo mordido mordida mordidos
      mordidas morded mordé morderme morderte morderse mordernos morderos morderlo morderla morderlos morderlas morderle
      morderles mordérselo mordérsela mordérmelo mordérmela mordértelo mordérnoslo mordiéndome mordiéndote mordiéndose
      mordiéndonos mordiéndolo mordiéndola mordiéndole muerdelo muerdela muerdanlo muerdanla mordedlo mordedla muerdanse
      muerdalo
    llover: >-
      llover lluevo llueves llueve llueven llovemos llovéis llovés llovía llovías llovíamos llovíais llovían lloví
      lloviste llovimos llovisteis llovió llovieron lloviera llovieras lloviéramos llovierais llovieran lloviese
      llovieses lloviésemos lloviesen lloveré lloverás lloverá lloveremos lloveréis lloverán llovería lloverías
      lloveríamos lloveríais lloverían llueva lluevas lluevan llovamos llováis lloviendo llovido llovida llovidos
      llovidas lloved llové lloverme lloverte lloverse llovernos lloveros lloverlo lloverla lloverlos lloverlas lloverle
      lloverles llovérselo llovérsela llovérmelo llovérmela llovértelo llovérnoslo lloviéndome lloviéndote lloviéndose
      lloviéndonos lloviéndolo lloviéndola lloviéndole lluevelo lluevela lluevanlo lluevanla llovedlo llovedla lluevanse
      lluevalo
    torcer: >-
      torcer tuerzo tuerces tuerce tuercen torcemos torcéis torcés torcía torcías torcíamos torcíais torcían torcí
      torciste torcimos torcisteis torció torcieron torciera torcieras torciéramos torcierais torcieran torciese
      torcieses torciésemos torciesen torceré torcerás torcerá torceremos torceréis torcerán torcería torcerías
      torceríamos torceríais torcerían tuerza tuerzas tuerzan torzamos torzáis torciendo torcido torcida torcidos
      torcidas torced torcé torcerme torcerte torcerse torcernos torceros torcerlo torcerla torcerlos torcerlas torcerle
      torcerles torcérselo torcérsela torcérmelo torcérmela torcértelo torcérnoslo torciéndome torciéndote torciéndose
      torciéndonos torciéndolo torciéndola torciéndole tuercelo tuercela tuerzanlo tuerzanla torcedlo torcedla tuerzanse
      tuerzalo
    =cocer: >-
      cocer cuezo cueces cuece cuecen cocemos cocéis cocés cocía cocías cocíamos cocíais cocían cocí cociste cocimos
      cocisteis coció cocieron cociera cocieras cociéramos cocierais cocieran cociese cocieses cociésemos cociesen
      coceré cocerás cocerá coceremos coceréis cocerán cocería cocerías coceríamos coceríais cocerían cueza cuezas
      cuezan cozamos cozáis cociendo cocido cocida cocidos cocidas coced cocé cocerme cocerte cocerse cocernos coceros
      cocerlo cocerla cocerlos cocerlas cocerle cocerles cocérselo cocérsela cocérmelo cocérmela cocértelo cocérnoslo
      cociéndome cociéndote cociéndose cociéndonos cociéndolo cociéndola cociéndole cuecelo cuecela cuezanlo cuezanla
      cocedlo cocedla cuezanse cuezalo
    scocer: >-
      scocer scuezo scueces scuece scuecen scocemos scocéis scocés scocía scocías scocíamos scocíais scocían scocí
      scociste scocimos scocisteis scoció scocieron scociera scocieras scociéramos scocierais scocieran scociese
      scocieses scociésemos scociesen scoceré scocerás scocerá scoceremos scoceréis scocerán scocería scocerías
      scoceríamos scoceríais scocerían scueza scuezas scuezan scozamos scozáis scociendo scocido scocida scocidos
      scocidas scoced scocé scocerme scocerte scocerse scocernos scoceros scocerlo scocerla scocerlos scocerlas scocerle
      scocerles scocérselo scocérsela scocérmelo scocérmela scocértelo scocérnoslo scociéndome scociéndote scociéndose
      scociéndonos scociéndolo scociéndola scociéndole scuecelo scuecela scuezanlo scuezanla scocedlo scocedla scuezanse
      scuezalo
    vergonzar: >-
      vergonzar vergüenzo vergüenzas vergüenza vergüenzan vergonzamos vergonzáis vergonzás vergonzaba vergonzabas
      vergonzábamos vergonzabais vergonzaban vergoncé vergonzaste vergonzó vergonzasteis vergonzaron vergonzara
      vergonzaras vergonzáramos vergonzarais vergonzaran vergonzase vergonzases vergonzásemos vergonzasen vergonzaré
      vergonzarás vergonzará vergonzaremos vergonzaréis vergonzarán vergonzaría vergonzarías vergonzaríamos
      vergonzaríais vergonzarían vergüence vergüences vergüencen vergoncemos vergoncéis vergonzando vergonzado
      vergonzada vergonzados vergonzadas vergonzad vergonzá vergonzarme vergonzarte vergonzarse vergonzarnos vergonzaros
      vergonzarlo vergonzarla vergonzarlos vergonzarlas vergonzarle vergonzarles vergonzárselo vergonzársela
      vergonzármelo vergonzármela vergonzártelo vergonzárnoslo vergonzándome vergonzándote vergonzándose vergonzándonos
      vergonzándolo vergonzándola vergonzándole vergüenzalo vergüenzala vergüencenlo vergüencenla vergonzadlo
      vergonzadla vergüencense vergüencelo
    =oler: >-
      oler huelo hueles huele huelen olemos oléis olés olía olías olíamos olíais olían olí oliste olimos olisteis olió
      olieron oliera olieras oliéramos olierais olieran oliese olieses oliésemos oliesen oleré olerás olerá oleremos
      oleréis olerán olería olerías oleríamos oleríais olerían huela huelas huelan olamos oláis oliendo olido olida
      olidos olidas oled olé olerme olerte olerse olernos oleros olerlo olerla olerlos olerlas olerle olerles olérselo
      olérsela olérmelo olérmela olértelo olérnoslo oliéndome oliéndote oliéndose oliéndonos oliéndolo oliéndola
      oliéndole huelelo huelela huelanlo huelanla oledlo oledla huelanse huelalo
    =jugar: >-
      jugar juego juegas juega juegan jugamos jugáis jugás jugaba jugabas jugábamos jugabais jugaban jugué jugaste jugó
      jugasteis jugaron jugara jugaras jugáramos jugarais jugaran jugase jugases jugásemos jugasen jugaré jugarás jugará
      jugaremos jugaréis jugarán jugaría jugarías jugaríamos jugaríais jugarían juegue juegues jueguen juguemos juguéis
      jugando jugado jugada jugados jugadas jugad jugá jugarme jugarte jugarse jugarnos jugaros jugarlo jugarla jugarlos
      jugarlas jugarle jugarles jugárselo jugársela jugármelo jugármela jugártelo jugárnoslo jugándome jugándote
      jugándose jugándonos jugándolo jugándola jugándole juegalo juegala jueguenlo jueguenla jugadlo jugadla jueguense
      jueguelo
    olver: >-
      olver uelvo uelves uelve uelven olvemos olvéis olvés olvía olvías olvíamos olvíais olvían olví olviste olvimos
      olvisteis olvió olvieron olviera olvieras olviéramos olvierais olvieran olviese olvieses olviésemos olviesen
      olveré olverás olverá olveremos olveréis olverán olvería olverías olveríamos olveríais olverían uelva uelvas
      uelvan olvamos olváis olviendo uelto uelta ueltos ueltas olved olvé olverme olverte olverse olvernos olveros
      olverlo olverla olverlos olverlas olverle olverles olvérselo olvérsela olvérmelo olvérmela olvértelo olvérnoslo
      olviéndome olviéndote olviéndose olviéndonos olviéndolo olviéndola olviéndole uelvelo uelvela uelvanlo uelvanla
      olvedlo olvedla uelvanse uelvalo
    dormir: >-
      dormir duermo duermes duerme duermen dormimos dormís dormía dormías dormíamos dormíais dormían dormí dormiste
      dormisteis durmió durmieron durmiera durmieras durmiéramos durmierais durmieran durmiese durmieses durmiésemos
      durmiesen dormiré dormirás dormirá dormiremos dormiréis dormirán dormiría dormirías dormiríamos dormiríais
      dormirían duerma duermas duerman durmamos durmáis durmiendo dormido dormida dormidos dormidas dormid dormirme
      dormirte dormirse dormirnos dormiros dormirlo dormirla dormirlos dormirlas dormirle dormirles dormírselo
      dormírsela dormírmelo dormírmela dormírtelo dormírnoslo durmiéndome durmiéndote durmiéndose durmiéndonos
      durmiéndolo durmiéndola durmiéndole duermelo duermela duermanlo duermanla dormidlo dormidla duermanse duermalo
    morir: >-
      morir muero mueres muere mueren morimos morís moría morías moríamos moríais morían morí moriste moristeis murió
      murieron muriera murieras muriéramos murierais murieran muriese murieses muriésemos muriesen moriré morirás morirá
      moriremos moriréis morirán moriría morirías moriríamos moriríais morirían muera mueras mueran muramos muráis
      muriendo muerto muerta muertos muertas morid morirme morirte morirse morirnos moriros morirlo morirla morirlos
      morirlas morirle morirles morírselo morírsela morírmelo morírmela morírtelo morírnoslo muriéndome muriéndote
      muriéndose muriéndonos muriéndolo muriéndola muriéndole muerelo muerela mueranlo mueranla moridlo moridla mueranse
      mueralo
    # Irregular participles.
    romper: >-
      romper rompo rompes rompe rompen rompemos rompéis rompés rompía rompías rompíamos rompíais rompían rompí rompiste
      rompimos rompisteis rompió rompieron rompiera rompieras rompiéramos rompierais rompieran rompiese rompieses
      rompiésemos rompiesen romperé romperás romperá romperemos romperéis romperán rompería romperías romperíamos
      romperíais romperían rompa rompas rompan rompamos rompáis rompiendo roto rota rotos rotas romped rompé romperme
      romperte romperse rompernos romperos romperlo romperla romperlos romperlas romperle romperles rompérselo
      rompérsela rompérmelo rompérmela rompértelo rompérnoslo rompiéndome rompiéndote rompiéndose rompiéndonos
      rompiéndolo rompiéndola rompiéndole rompelo rompela rompanlo rompanla rompedlo rompedla rompanse rompalo
    abrir: >-
      abrir abro abres abre abren abrimos abrís abría abrías abríamos abríais abrían abrí abriste abristeis abrió
      abrieron abriera abrieras abriéramos abrierais abrieran abriese abrieses abriésemos abriesen abriré abrirás abrirá
      abriremos abriréis abrirán abriría abrirías abriríamos abriríais abrirían abra abras abran abramos abráis abriendo
      abierto abierta abiertos abiertas abrid abrirme abrirte abrirse abrirnos abriros abrirlo abrirla abrirlos abrirlas
      abrirle abrirles abrírselo abrírsela abrírmelo abrírmela abrírtelo abrírnoslo abriéndome abriéndote abriéndose
      abriéndonos abriéndolo abriéndola abriéndole abrelo abrela abranlo abranla abridlo abridla abranse abralo
    cubrir: >-
      cubrir cubro cubres cubre cubren cubrimos cubrís cubría cubrías cubríamos cubríais cubrían cubrí cubriste
      cubristeis cubrió cubrieron cubriera cubrieras cubriéramos cubrierais cubrieran cubriese cubrieses cubriésemos
      cubriesen cubriré cubrirás cubrirá cubriremos cubriréis cubrirán cubriría cubrirías cubriríamos cubriríais
      cubrirían cubra cubras cubran cubramos cubráis cubriendo cubierto cubierta cubiertos cubiertas cubrid cubrirme
      cubrirte cubrirse cubrirnos cubriros cubrirlo cubrirla cubrirlos cubrirlas cubrirle cubrirles cubrírselo
      cubrírsela cubrírmelo cubrírmela cubrírtelo cubrírnoslo cubriéndome cubriéndote cubriéndose cubriéndonos
      cubriéndolo cubriéndola cubriéndole cubrelo cubrela cubranlo cubranla cubridlo cubridla cubranse cubralo
    scribir: >-
      scribir scribo scribes scribe scriben scribimos scribís scribía scribías scribíamos scribíais scribían scribí
      scribiste scribisteis scribió scribieron scribiera scribieras scribiéramos scribierais scribieran scribiese
      scribieses scribiésemos scribiesen scribiré scribirás scribirá scribiremos scribiréis scribirán scribiría
      scribirías scribiríamos scribiríais scribirían scriba scribas scriban scribamos scribáis scribiendo scrito scrita
      scritos scritas scribid scribirme scribirte scribirse scribirnos scribiros scribirlo scribirla scribirlos
      scribirlas scribirle scribirles scribírselo scribírsela scribírmelo scribírmela scribírtelo scribírnoslo
      scribiéndome scribiéndote scribiéndose scribiéndonos scribiéndolo scribiéndola scribiéndole scribelo scribela
      scribanlo scribanla scribidlo scribidla scribanse scribalo
    =corromper: >-
      corromper corrompo corrompes corrompe corrompen corrompemos corrompéis corrompés corrompía corrompías corrompíamos
      corrompíais corrompían corrompí corrompiste corrompimos corrompisteis corrompió corrompieron corrompiera
      corrompieras corrompiéramos corrompierais corrompieran corrompiese corrompieses corrompiésemos corrompiesen
      corromperé corromperás corromperá corromperemos corromperéis corromperán corrompería corromperías corromperíamos
      corromperíais corromperían corrompa corrompas corrompan corrompamos corrompáis corrompiendo corrompido corrompida
      corrompidos corrompidas corromped corrompé corromperme corromperte corromperse corrompernos corromperos
      corromperlo corromperla corromperlos corromperlas corromperle corromperles corrompérselo corrompérsela
      corrompérmelo corrompérmela corrompértelo corrompérnoslo corrompiéndome corrompiéndote corrompiéndose
      corrompiéndonos corrompiéndolo corrompiéndola corrompiéndole corrompelo corrompela corrompanlo corrompanla
      corrompedlo corrompedla corrompanse corrompalo
    =pudrir: >-
      pudrir pudro pudres pudre pudren pudrimos pudrís pudría pudrías pudríamos pudríais pudrían pudrí pudriste
      pudristeis pudrió pudrieron pudriera pudrieras pudriéramos pudrierais pudrieran pudriese pudrieses pudriésemos
      pudriesen pudriré pudrirás pudrirá pudriremos pudriréis pudrirán pudriría pudrirías pudriríamos pudriríais
      pudrirían pudra pudras pudran pudramos pudráis pudriendo podrido podrida podridos podridas pudrid pudrirme
      pudrirte pudrirse pudrirnos pudriros pudrirlo pudrirla pudrirlos pudrirlas pudrirle pudrirles pudrírselo
      pudrírsela pudrírmelo pudrírmela pudrírtelo pudrírnoslo pudriéndome pudriéndote pudriéndose pudriéndonos
      pudriéndolo pudriéndola pudriéndole pudrelo pudrela pudranlo pudranla pudridlo pudridla pudranse pudralo
    # Irregular verbs and their compounds.
    tener: >-
      tener tengo tienes tiene tienen tenemos tenéis tenés tenía tenías teníamos teníais tenían tuve tuviste tuvimos
      tuvisteis tuvo tuvieron tuviera tuvieras tuviéramos tuvierais tuvieran tuviese tuvieses tuviésemos tuviesen tendré
      tendrás tendrá tendremos tendréis tendrán tendría tendrías tendríamos tendríais tendrían tenga tengas tengan
      tengamos tengáis teniendo tenido tenida tenidos tenidas tened tené tenerme tenerte tenerse tenernos teneros
      tenerlo tenerla tenerlos tenerlas tenerle tenerles tenérselo tenérsela tenérmelo tenérmela tenértelo tenérnoslo
      teniéndome teniéndote teniéndose teniéndonos teniéndolo teniéndola teniéndole ten tenlo
    poner: >-
      poner pongo pones pone ponen ponemos ponéis ponés ponía ponías poníamos poníais ponían puse pusiste pusimos
      pusisteis puso pusieron pusiera pusieras pusiéramos pusierais pusieran pusiese pusieses pusiésemos pusiesen pondré
      pondrás pondrá pondremos pondréis pondrán pondría pondrías pondríamos pondríais pondrían ponga pongas pongan
      pongamos pongáis poniendo puesto puesta puestos puestas poned poné ponerme ponerte ponerse ponernos poneros
      ponerlo ponerla ponerlos ponerlas ponerle ponerles ponérselo ponérsela ponérmelo ponérmela ponértelo ponérnoslo
      poniéndome poniéndote poniéndose poniéndonos poniéndolo poniéndola poniéndole pon ponlo ponte
    venir: >-
      venir vengo vienes viene vienen venimos venís venía venías veníamos veníais venían vine viniste vinimos vinisteis
      vino vinieron viniera vinieras viniéramos vinierais vinieran viniese vinieses viniésemos viniesen vendré vendrás
      vendrá vendremos vendréis vendrán vendría vendrías vendríamos vendríais vendrían venga vengas vengan vengamos
      vengáis viniendo venido venida venidos venidas venid vení venirme venirte venirse venirnos veniros venirlo venirla
      venirlos venirlas venirle venirles venírselo venírsela venírmelo venírmela venírtelo venírnoslo viniéndome
      viniéndote viniéndose viniéndonos viniéndolo viniéndola viniéndole
    hacer: >-
      hacer hago haces hace hacen hacemos hacéis hacés hacía hacías hacíamos hacíais hacían hice hiciste hicimos
      hicisteis hizo hicieron hiciera hicieras hiciéramos hicierais hicieran hiciese hicieses hiciésemos hiciesen haré
      harás hará haremos haréis harán haría harías haríamos haríais harían haga hagas hagan hagamos hagáis haciendo
      hecho hecha hechos hechas haced hacé hacerme hacerte hacerse hacernos haceros hacerlo hacerla hacerlos hacerlas
      hacerle hacerles hacérselo hacérsela hacérmelo hacérmela hacértelo hacérnoslo haciéndome haciéndote haciéndose
      haciéndonos haciéndolo haciéndola haciéndole haz hazlo hazme hazte háganlo háganse hacedme haceos
    facer: >-
      facer fago faces face facen facemos facéis facés facía facías facíamos facíais facían fice ficiste ficimos
      ficisteis fizo ficieron ficiera ficieras ficiéramos ficierais ficieran ficiese ficieses ficiésemos ficiesen faré
      farás fará faremos faréis farán faría farías faríamos faríais farían faga fagas fagan fagamos fagáis faciendo
      fecho fecha fechos fechas faced facé facerme facerte facerse facernos faceros facerlo facerla facerlos facerlas
      facerle facerles facérselo facérsela facérmelo facérmela facértelo facérnoslo faciéndome faciéndote faciéndose
      faciéndonos faciéndolo faciéndola faciéndole
    decir: >-
      decir digo dices dice dicen decimos decís decía decías decíamos decíais decían dije dijiste dijimos dijisteis dijo
      dijeron dijera dijeras dijéramos dijerais dijeran dijese dijeses dijésemos dijesen diré dirás dirá diremos diréis
      dirán diría dirías diríamos diríais dirían diga digas digan digamos digáis diciendo dicho dicha dichos dichas
      decid decí decirme decirte decirse decirnos deciros decirlo decirla decirlos decirlas decirle decirles decírselo
      decírsela decírmelo decírmela decírtelo decírnoslo diciéndome diciéndote diciéndose diciéndonos diciéndolo
      diciéndola diciéndole dime dile dilo dinos dígame díganme
    =bendecir: >-
      bendecir bendigo bendices bendice bendicen bendecimos bendecís bendecía bendecías bendecíamos bendecíais bendecían
      bendije bendijiste bendijimos bendijisteis bendijo bendijeron bendijera bendijeras bendijéramos bendijerais
      bendijeran bendijese bendijeses bendijésemos bendijesen bendeciré bendecirás bendecirá bendeciremos bendeciréis
      bendecirán bendeciría bendecirías bendeciríamos bendeciríais bendecirían bendiga bendigas bendigan bendigamos
      bendigáis bendiciendo bendecido bendecida bendecidos bendecidas bendecid bendecí bendecirme bendecirte bendecirse
      bendecirnos bendeciros bendecirlo bendecirla bendecirlos bendecirlas bendecirle bendecirles bendecírselo
      bendecírsela bendecírmelo bendecírmela bendecírtelo bendecírnoslo bendiciéndome bendiciéndote bendiciéndose
      bendiciéndonos bendiciéndolo bendiciéndola bendiciéndole
    =maldecir: >-
      maldecir maldigo maldices maldice maldicen maldecimos maldecís maldecía maldecías maldecíamos maldecíais maldecían
      maldije maldijiste maldijimos maldijisteis maldijo maldijeron maldijera maldijeras maldijéramos maldijerais
      maldijeran maldijese maldijeses maldijésemos maldijesen maldeciré maldecirás maldecirá maldeciremos maldeciréis
      maldecirán maldeciría maldecirías maldeciríamos maldeciríais maldecirían maldiga maldigas maldigan maldigamos
      maldigáis maldiciendo maldecido maldecida maldecidos maldecidas maldecid maldecí maldecirme maldecirte maldecirse
      maldecirnos maldeciros maldecirlo maldecirla maldecirlos maldecirlas maldecirle maldecirles maldecírselo
      maldecírsela maldecírmelo maldecírmela maldecírtelo maldecírnoslo maldiciéndome maldiciéndote maldiciéndose
      maldiciéndonos maldiciéndolo maldiciéndola maldiciéndole
    traer: >-
      traer traigo traes trae traen traemos traéis traés traía traías traíamos traíais traían traje trajiste trajimos
      trajisteis trajo trajeron trajera trajeras trajéramos trajerais trajeran trajese trajeses trajésemos trajesen
      traeré traerás traerá traeremos traeréis traerán traería traerías traeríamos traeríais traerían traiga traigas
      traigan traigamos traigáis trayendo traído traída traídos traídas traed traé traerme traerte traerse traernos
      traeros traerlo traerla traerlos traerlas traerle traerles traérselo traérsela traérmelo traérmela traértelo
      traérnoslo trayéndome trayéndote trayéndose trayéndonos trayéndolo trayéndola trayéndole traelo traela traiganlo
      traiganla traedlo traedla traiganse traigalo
    caer: >-
      caer caigo caes cae caen caemos caéis caés caía caías caíamos caíais caían caí caíste caímos caísteis cayó cayeron
      cayera cayeras cayéramos cayerais cayeran cayese cayeses cayésemos cayesen caeré caerás caerá caeremos caeréis
      caerán caería caerías caeríamos caeríais caerían caiga caigas caigan caigamos caigáis cayendo caído caída caídos
      caídas caed caé caerme caerte caerse caernos caeros caerlo caerla caerlos caerlas caerle caerles caérselo caérsela
      caérmelo caérmela caértelo caérnoslo cayéndome cayéndote cayéndose cayéndonos cayéndolo cayéndola cayéndole
    salir: >-
      salir salgo sales sale salen salimos salís salía salías salíamos salíais salían salí saliste salisteis salió
      salieron saliera salieras saliéramos salierais salieran saliese salieses saliésemos saliesen saldré saldrás saldrá
      saldremos saldréis saldrán saldría saldrías saldríamos saldríais saldrían salga salgas salgan salgamos salgáis
      saliendo salido salida salidos salidas salid salirme salirte salirse salirnos saliros salirlo salirla salirlos
      salirlas salirle salirles salírselo salírsela salírmelo salírmela salírtelo salírnoslo saliéndome saliéndote
      saliéndose saliéndonos saliéndolo saliéndola saliéndole
    valer: >-
      valer valgo vales vale valen valemos valéis valés valía valías valíamos valíais valían valí valiste valimos
      valisteis valió valieron valiera valieras valiéramos valierais valieran valiese valieses valiésemos valiesen
      valdré valdrás valdrá valdremos valdréis valdrán valdría valdrías valdríamos valdríais valdrían valga valgas
      valgan valgamos valgáis valiendo valido valida validos validas valed valé valerme valerte valerse valernos valeros
      valerlo valerla valerlos valerlas valerle valerles valérselo valérsela valérmelo valérmela valértelo valérnoslo
      valiéndome valiéndote valiéndose valiéndonos valiéndolo valiéndola valiéndole
    =andar: >-
      andar ando andas anda andan andamos andáis andás andaba andabas andábamos andabais andaban anduve anduviste
      anduvimos anduvisteis anduvo anduvieron anduviera anduvieras anduviéramos anduvierais anduvieran anduviese
      anduvieses anduviésemos anduviesen andaré andarás andará andaremos andaréis andarán andaría andarías andaríamos
      andaríais andarían ande andes anden andemos andéis andando andado andada andados andadas andad andá andarme
      andarte andarse andarnos andaros andarlo andarla andarlos andarlas andarle andarles andárselo andársela andármelo
      andármela andártelo andárnoslo andándome andándote andándose andándonos andándolo andándola andándole
    =caber: >-
      caber quepo cabes cabe caben cabemos cabéis cabés cabía cabías cabíamos cabíais cabían cupe cupiste cupimos
      cupisteis cupo cupieron cupiera cupieras cupiéramos cupierais cupieran cupiese cupieses cupiésemos cupiesen cabré
      cabrás cabrá cabremos cabréis cabrán cabría cabrías cabríamos cabríais cabrían quepa quepas quepan quepamos
      quepáis cabiendo cabido cabida cabidos cabidas cabed cabé caberme caberte caberse cabernos caberos caberlo caberla
      caberlos caberlas caberle caberles cabérselo cabérsela cabérmelo cabérmela cabértelo cabérnoslo cabiéndome
      cabiéndote cabiéndose cabiéndonos cabiéndolo cabiéndola cabiéndole
    =oír: >-
      oír oigo oyes oye oyen oímos oís oía oías oíamos oíais oían oí oíste oísteis oyó oyeron oyera oyeras oyéramos
      oyerais oyeran oyese oyeses oyésemos oyesen oiré oirás oirá oiremos oiréis oirán oiría oirías oiríamos oiríais
      oirían oiga oigas oigan oigamos oigáis oyendo oído oída oídos oídas oíd oírme oírte oírse oírnos oíros oírlo oírla
      oírlos oírlas oírle oírles oírselo oírsela oírmelo oírmela oírtelo oírnoslo oyéndome oyéndote oyéndose oyéndonos
      oyéndolo oyéndola oyéndole
    =poder: >-
      poder puedo puedes puede pueden podemos podéis podés podía podías podíamos podíais podían pude pudiste pudimos
      pudisteis pudo pudieron pudiera pudieras pudiéramos pudierais pudieran pudiese pudieses pudiésemos pudiesen podré
      podrás podrá podremos podréis podrán podría podrías podríamos podríais podrían pueda puedas puedan podamos podáis
      pudiendo podido podida podidos podidas poded podé poderme poderte poderse podernos poderos poderlo poderla
      poderlos poderlas poderle poderles podérselo podérsela podérmelo podérmela podértelo podérnoslo pudiéndome
      pudiéndote pudiéndose pudiéndonos pudiéndolo pudiéndola pudiéndole
    =querer: >-
      querer quiero quieres quiere quieren queremos queréis querés quería querías queríamos queríais querían quise
      quisiste quisimos quisisteis quiso quisieron quisiera quisieras quisiéramos quisierais quisieran quisiese
      quisieses quisiésemos quisiesen querré querrás querrá querremos querréis querrán querría querrías querríamos
      querríais querrían quiera quieras quieran queramos queráis queriendo querido querida queridos queridas quered
      queré quererme quererte quererse querernos quereros quererlo quererla quererlos quererlas quererle quererles
      querérselo querérsela querérmelo querérmela querértelo querérnoslo queriéndome queriéndote queriéndose
      queriéndonos queriéndolo queriéndola queriéndole
    =saber: >-
      saber sé sabes sabe sabemos sabéis saben sabés sabía sabías sabíamos sabíais sabían supe supiste supimos supisteis
      supo supieron supiera supieras supiéramos supierais supieran supiese supieses supiésemos supiesen sabré sabrás
      sabrá sabremos sabréis sabrán sabría sabrías sabríamos sabríais sabrían sepa sepas sepan sepamos sepáis sabiendo
      sabido sabida sabidos sabidas sabed sabé saberme saberte saberse sabernos saberos saberlo saberla saberlos
      saberlas saberle saberles sabérselo sabérsela sabérmelo sabérmela sabértelo sabérnoslo sabiéndome sabiéndote
      sabiéndose sabiéndonos sabiéndolo sabiéndola sabiéndole
    =haber: >-
      haber he has ha hay hemos habéis han había habías habíamos habíais habían hube hubiste hubimos hubisteis hubo
      hubieron hubiera hubieras hubiéramos hubierais hubieran hubiese hubieses hubiésemos hubiesen habré habrás habrá
      habremos habréis habrán habría habrías habríamos habríais habrían haya hayas hayan hayamos hayáis habiendo habido
      habida habidos habidas haberme haberte haberse habernos haberos haberlo haberla haberlos haberlas haberle haberles
      habérselo habérsela habérmelo habérmela habértelo habérnoslo habiéndome habiéndote habiéndose habiéndonos
      habiéndolo habiéndola habiéndole
    =estar: >-
      estar estoy estás está estamos estáis están estaba estabas estábamos estabais estaban estuve estuviste estuvimos
      estuvisteis estuvo estuvieron estuviera estuvieras estuviéramos estuvierais estuvieran estuviese estuvieses
      estuviésemos estuviesen estaré estarás estará estaremos estaréis estarán estaría estarías estaríamos estaríais
      estarían esté estés estén estemos estéis estando estado estad estarme estarte estarse estarnos estaros estarlo
      estarla estarlos estarlas estarle estarles estárselo estársela estármelo estármela estártelo estárnoslo estándome
      estándote estándose estándonos estándolo estándola estándole
    =ser: >-
      ser soy eres sos es somos sois son era eras éramos erais eran fui fuiste fue fuimos fuisteis fueron fuera fueras
      fuéramos fuerais fueran fuese fueses fuésemos fuesen seré serás será seremos seréis serán sería serías seríamos
      seríais serían sea seas seamos seáis sean siendo sido serlo serme serle
    =ir: >-
      ir voy vas va vamos vais van iba ibas íbamos ibais iban fui fuiste fue fuimos fuisteis fueron fuera fueras
      fuéramos fuerais fueran fuese fueses fuésemos fuesen iré irás irá iremos iréis irán iría irías iríamos iríais
      irían vaya vayas vayamos vayáis vayan yendo ido id irme irte irse irnos iros vete váyanse vámonos
    =dar: >-
      dar doy das da damos dais dan daba dabas dábamos dabais daban di diste dio dimos disteis dieron diera dieras
      diéramos dieran diese diesen daré darás dará daremos daréis darán daría darías daríamos daríais darían des den
      demos deis dando dado dada dados dadas dad darme darte darse darnos daros darlo darla darlos darlas darle darles
      dárselo dársela dármelo dármela dártelo dárnoslo dándome dándote dándose dándonos dándolo dándola dándole dame
      dale danos denle dadle
    =ver: >-
      ver veo ves ve vemos veis ven veía veías veíamos veíais veían vi viste vio vimos visteis vieron viera vieras
      viéramos vieran viese viesen veré verás verá veremos veréis verán vería verías veríamos veríais verían vea veas
      vean veamos veáis viendo visto vista vistos vistas ved verme verte verse vernos veros verlo verla verlos verlas
      verle verles vérselo vérsela vérmelo vérmela vértelo vérnoslo viéndome viéndote viéndose viéndonos viéndolo
      viéndola viéndole véanla véanlo vedla
