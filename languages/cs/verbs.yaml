# ne- is cut off only before a word that the pack lists. Before these it negates a whole clause.
words:
  copulas: [být/v, bývat/v, vypadat/v, působit/v, připadat/v, zdát/v]
  modals: [moci/v, lze, dát/v, muset/v, umět/v, smět/v, dokázat/v, chtít/v, hodlat/v]
  # Their object or adverb often stands first: "problémy jsme neměli", "špatně nevaří".
  light_verbs: [mít/v, vařit/v, čekat/v, očekávat/v, hledat/v, najít/v, zaznamenat/v, shledat/v, konat/v, nastat/v,
    dočkat/v, objevit/v, vyskytnout/v, hrozit/v, cítit/v, narazit/v, setkat/v, trpět/v, oplývat/v, tvářit/v, nazvat/v,
    rušit/v, vadit/v, trápit/v]
  verbs:
    - <copulas>|<modals>|<light_verbs>
    - jít/v|přijít/v|odejít/v|dojít/v|zajít/v|vejít/v|vyjít/v|projít/v|obejít/v|jet/v|přijet/v|dojet/v|chodit/v|jezdit/v
    - docházet/v|přicházet/v|odcházet/v|vycházet/v|nacházet/v|stát/v|spát/v|brát/v|psát/v|říct/v|vzít/v|začít/v|pomoct/v
    - zapomenout/v|přijmout/v|zaujmout/v|ukázat/v|poslat/v|ozvat/v|otevřít/v|zavřít/v|utřít/v|sníst/v|lhát/v|krást/v
    - téct/v|bát/v|vědět/v|dozvědět/v|odpovědět/v|jíst/v|najíst/v|dojíst/v|pít/v|vypít/v|dopít/v|napít/v|užít/v|použít/v
    - zažít/v|využít/v|přežít/v|nalít/v|dolít/v|umýt/v|mýt/v|ohřát/v|hřát/v|hrát/v|přát/v|usmát/v|přehrát/v|číst/v
    - dočíst/v|přečíst/v|načíst/v|přinést/v|donést/v|odnést/v|snést/v|vést/v|povést/v|uvést/v|dovést/v|provést/v
    - dostat/v|přestat/v|zůstat/v|vybrat/v|odebrat/v|sebrat/v|napsat/v|odepsat/v|dělat/v|udělat/v|dávat/v|dostávat/v
    - stávat/v|přestávat/v|říkat/v|znát/v|poznat/v|uznat/v|přiznat/v|ptát/v|zeptat/v|optat/v|starat/v|postarat/v
    - zajímat/v|všímat/v|objednat/v|objednávat/v|ochutnat/v|chutnat/v|zachutnat/v|podat/v|podávat/v|prodat/v|prodávat/v
    - dodat/v|dodávat/v|přidat/v|vydat/v|předat/v|nechat/v|nechávat/v|volat/v|zavolat/v|dovolat/v|zvedat/v|počkat/v
    - počítat/v|používat/v|užívat/v|dívat/v|koukat/v|poslouchat/v|chovat/v|váhat/v|zaváhat/v|plánovat/v|trvat/v|stíhat/v
    - zvládat/v|vnímat/v|přijímat/v|uznávat/v|odpovídat/v|pomáhat/v|namáhat/v|omlouvat/v|usmívat/v|ubírat/v|utírat/v
    - otvírat/v|otevírat/v|zavírat/v|vybírat/v|spěchat/v|povídat/v|vyznat/v|jednat/v|sedat/v|padat/v|klesat/v|mačkat/v
    - sekat/v|zasekávat/v|načítat/v|ovládat/v|skládat/v|udávat/v|vydávat/v|přidávat/v|zapínat/v|vypínat/v|těsnit/v
    - zabírat/v|vzdát/v|dbát/v|potkat/v|získat/v|žádat/v|riskovat/v|utrácet/v|zklamat/v|vyspat/v|dopadat/v|doporučovat/v
    - fungovat/v|reagovat/v|existovat/v|opakovat/v|navštěvovat/v|kupovat/v|nakupovat/v|potřebovat/v|pamatovat/v
    - litovat/v|stěžovat/v|obtěžovat/v|komunikovat/v|informovat/v|akceptovat/v|respektovat/v|pracovat/v|spolupracovat/v
    - poděkovat/v|věnovat/v|obsahovat/v|splňovat/v|vyhovovat/v|zobrazovat/v|ukazovat/v|podporovat/v|instalovat/v
    - nainstalovat/v|aktualizovat/v|synchronizovat/v|spárovat/v|reklamovat/v|rezervovat/v|kontrolovat/v|zkontrolovat/v
    - zaregistrovat/v|registrovat/v|aktivovat/v|účtovat/v|zaparkovat/v|parkovat/v|dodržovat/v|považovat/v|představovat/v
    - vyžadovat/v|rozlišovat/v|zlepšovat/v|omezovat/v|překvapovat/v|zaostřovat/v|připravovat/v|servírovat/v|dosahovat/v
    - pochybovat/v|přeplácet/v|sledovat/v|komentovat/v|uvažovat/v|identifikovat/v|doporučit/v|navštívit/v|vrátit/v
    - koupit/v|platit/v|zaplatit/v|zkusit/v|líbit/v|zalíbit/v|věřit/v|uvěřit/v|řešit/v|vyřešit/v|stačit/v|snažit/v
    - dařit/v|podařit/v|omluvit/v|mluvit/v|domluvit/v|pozdravit/v|zdravit/v|obsloužit/v|uklidit/v|sklidit/v|nosit/v
    - uvařit/v|připravit/v|ochutit/v|dochutit/v|osolit/v|solit/v|změnit/v|měnit/v|vyměnit/v|opravit/v|zlepšit/v
    - napravit/v|vadit/v|rušit/v|zrušit/v|těšit/v|potěšit/v|překvapit/v|urazit/v|ohromit/v|oslovit/v|oslnit/v|okouzlit/v
    - přesvědčit/v|uspokojit/v|bavit/v|nudit/v|chválit/v|pochválit/v|vynachválit/v|splnit/v|plnit/v|dorazit/v|doručit/v
    - vyřídit/v|potvrdit/v|oznámit/v|sdělit/v|vysvětlit/v|upozornit/v|poradit/v|pochopit/v|myslet/v|tušit/v|divit/v
    - hodit/v|patřit/v|zasloužit/v|vyplatit/v|svítit/v|topit/v|chladit/v|čistit/v|vyčistit/v|spustit/v|pustit/v
    - připojit/v|přihlásit/v|nastavit/v|uložit/v|zobrazit/v|obnovit/v|zaostřit/v|ocenit/v|hodnotit/v|odpustit/v
    - dovolit/v|umožnit/v|zajistit/v|zjistit/v|schválit/v|poškodit/v|zkazit/v|kazit/v|ztratit/v|utratit/v|škodit/v
    - tlačit/v|kouřit/v|ráčit/v|usadit/v|posadit/v|trefit/v|zaručit/v|nadchnout/v|osvědčit/v|naučit/v|učit/v|zastavit/v
    - stavit/v|prospět/v|vytvořit/v|odradit/v|vystavit/v|odložit/v|zaskočit/v|zasytit/v|nasytit/v|uchvátit/v|strhnout/v
    - vtáhnout/v|vidět/v|slyšet/v|rozumět/v|chybět/v|scházet/v|sedět/v|držet/v|vydržet/v|dodržet/v|obdržet/v|nabízet/v
    - vracet/v|zkoušet/v|vyzkoušet/v|uklízet/v|přinášet/v|snášet/v|ztrácet/v|vonět/v|smrdět/v|běžet/v|ležet/v|záležet/v
    - nabíjet/v|pouštět/v|vyrábět/v|vyhovět/v|stydět/v|mrzet/v|bolet/v|hořet/v|přemýšlet/v|dovážet/v|nabídnout/v
    - všimnout/v|stihnout/v|zvládnout/v|zvednout/v|zapnout/v|vypnout/v|stáhnout/v|sednout/v|padnout/v|dopadnout/v
    - napadnout/v|vytknout/v|poskytnout/v|proběhnout/v|zvyknout/v|pohnout/v|sáhnout/v|dosáhnout/v|chytnout/v|šlápnout/v
    - páchnout/v|vkročit/v|nabít/v|dobít/v
    - vyhledávat/v|vyhýbat/v|pomýšlet/v|namítat/v|uvádět/v|obávat/v|povolit/v|dopřát/v|přehlédnout/v|přehlížet/v
    - uživit/v|vyznamenat/v|omrzet/v|prohloupit/v|zavděčit/v|naplnit/v|domyslet/v|dotáhnout/v|dokončit/v|vysávat/v
    - větrat/v|chytit/v|zaujímat/v|zaručovat/v|dopouštět/v|dopustit/v|připustit/v|přispět/v|projevit/v|projevovat/v
    - zmínit/v|zmiňovat/v|nahradit/v|kompenzovat/v|vyřizovat/v|doplnit/v|doplňovat/v|doplatit/v|podívat/v|otočit/v
    - přiblížit/v|přesunout/v|posunout/v|zahřát/v|ohřívat/v|ukrojit/v|rozkousat/v|polknout/v|dotknout/v|zavítat/v
    - ubytovat/v|přespat/v|usnout/v|probudit/v|zamknout/v|zamykat/v|dovírat/v|odtékat/v|splachovat/v|smažit/v|grilovat/v
    - krájet/v|míchat/v|šetřit/v|ušetřit/v|rozjet/v|spolehnout/v|spoléhat/v|vyžádat/v|přepojit/v|odeslat/v|odesílat/v
    - zaslat/v|expedovat/v|vyzvednout/v|stornovat/v|zaúčtovat/v|připsat/v|vyplnit/v|zadat/v|zadávat/v|nahrát/v
    - nahrávat/v|stahovat/v|ukládat/v|vyhledat/v|přepnout/v|přepínat/v|měřit/v|vážit/v|třídit/v|sušit/v|vysušit/v
    - žehlit/v|přilnout/v|lepit/v|odhalit/v|rozvíjet/v|vysvětlovat/v|popisovat/v|vyprávět/v|ztotožnit/v|vcítit/v
    - zanechat/v|zanechávat/v|vzbudit/v|vzbuzovat/v|budit/v|lákat/v|nalákat/v|přitahovat/v|uchvacovat/v|naladit/v
    - zapůsobit/v|obohatit/v|vynechat/v|přehánět/v|podceňovat/v|ostýchat/v|unavit/v|nazývat/v|označit/v|srovnávat/v
    - rovnat/v|lišit/v|podobat/v|připomínat/v|obstát/v|uspět/v|vyhrát/v
    # Verbs of opinion
    - blahopřát/v|blbnout/v|blikat/v|buzerovat/v|chrastit/v|chrčet/v|chátrat/v|degradovat/v|doprošovat/v|dopálit/v
    - dožadovat/v|drhnout/v|děsit/v|excelovat/v|fandit/v|fascinovat/v|flákat/v|gratulovat/v|hltat/v|hnusit/v|hučet/v
    - hádat/v|hýčkat/v|ignorovat/v|inspirovat/v|iritovat/v|kapat/v|kašlat/v|klamat/v|klesnout/v|kolabovat/v
    - komplikovat/v|krachovat/v|kvitovat/v|křičet/v|lagovat/v|loupat/v|milovat/v|motivovat/v|mrštit/v|mučit/v|nadávat/v
    - napálit/v|nasmát/v|nasrat/v|natáhnout/v|naúčtovat/v|naštvat/v|obdivovat/v|obelhat/v|oblíbit/v|obvinit/v|oceňovat/v
    - odfláknout/v|odfrknout/v|odinstalovat/v|odlepit/v|odlepovat/v|odmítat/v|odmítnout/v|odpojovat/v|odpočinout/v
    - odrazovat/v|odrbat/v|odseknout/v|odsekávat/v|ojebat/v|ojebávat/v|oklamat/v|okrádat/v|okrást/v|osočit/v|osvěžit/v
    - otravovat/v|otrávit/v|ošidit/v|ošklivit/v|oškubat/v|pobavit/v|pobouřit/v|pochutnat/v|pochvalovat/v|podvádět/v
    - podvést/v|podělat/v|pohltit/v|pohořet/v|pohrdat/v|pohrozit/v|pohádat/v|pokazit/v|pokašlat/v|pokulhávat/v|polít/v
    - ponižovat/v|poplést/v|popudit/v|porouchat/v|posrat/v|potešit/v|povzbudit/v|pozvracet/v|pošmáknout/v|praskat/v
    - prasknout/v|prosakovat/v|prospívat/v|protékat/v|prudit/v|prásknout/v|párat/v|pískat/v|předčit/v|přehřívat/v
    - překážet/v|přemáhat/v|přesolit/v|přetrpět/v|připálit/v|radovat/v|relaxovat/v|restartovat/v|rezavět/v|rozbít/v
    - rozesmát/v|rozladit/v|rozmazlovat/v|rozpadat/v|rozpadnout/v|roztrhnout/v|rozvařit/v|rozzlobit/v|rozčilovat/v
    - rozčílit/v|selhat/v|seřvat/v|skřípat/v|sloužit/v|slušet/v|smlsnout/v|spálit/v|srát/v|stávkovat/v|svědit/v|trhat/v
    - trápit/v|týrat/v|třísknout/v|ulehčit/v|ulevit/v|ulomit/v|upadat/v|upadnout/v|urgovat/v|urážet/v|usnadnit/v
    - usnadňovat/v|usínat/v|učarovat/v|varovat/v|viklat/v|vrzat/v|vybíjet/v|vychutnat/v|vychvalovat/v|vydařit/v
    - vyděsit/v|vyhazovat/v|vyhodit/v|vyhrožovat/v|vykašlat/v|vykreslit/v|vymlouvat/v|vynadat/v|vynikat/v|vypadávat/v
    - vysmát/v|vysmívat/v|vysrat/v|vytočit/v|vytáčet/v|vytýkat/v|vyšumět/v|váznout/v|zabodovat/v|zamilovat/v|zamrzat/v
    - zamrzet/v|zamrznout/v|zaostávat/v|zapomínat/v|zapáchat/v|zarazit/v|zaseknout/v|zasmát/v|zazářit/v|zašpinit/v
    - zbožňovat/v|zdražit/v|zdržet/v|zdržovat/v|zhltnout/v|zhoršit/v|zhoršovat/v|zkolabovat/v|zkrachovat/v|zlobit/v
    - zlomit/v|zmrvit/v|znechutit/v|znepříjemnit/v|znepříjemňovat/v|zneužívat/v|zničit/v|zpackat/v|zpozdit/v|zprasit/v
    - zpříjemnit/v|zpříjemňovat/v|zrelaxovat/v|zvorat/v|zvracet/v|řvát/v|šidit/v|šikanovat/v|škrábat/v|šlapat/v|štvát/v
    - štípat/v|štítit/v|šumět/v|žmolkovat/v
    - klapat/v|odbývat/v|vnucovat/v|nutit/v|zamítnout/v|poučit/v|přivítat/v
    - chápu|chápe|chápeme|chápou|chápal|chápala|zklame|zklamou|vyspí|vyspíte|pere|choď|zbývá|zbylo|zbyl|zbyla|zbude
    # Slovak
    - odporúčat/v|páčit/v|chutilo|chutil|chutila|chutili|viem|vie|vedia|vedel|vedela|príde|prídem|prídeme|doniesli|priniesli|pôjdem|pôjdeme
  # These only start like a negation. Typed without its háček, so does every word in ně-.
  whole_words:
    - nebo|neboť|než|nežli|nejen|nejenom|nejprve|nejdřív|nejdříve|nejspíš|nejspíše|nejméně|nejvýše|nechť|nech
    - neděle/n|nedělní/decl|nebe|nebi|nebem|nerv/n|nerez|nerezový/decl|neon/n|nehet|nehty|nevěsta/n|nektar/n|netopýr/n
    # Not `nesla` or `neslo`, which are more often `nešla` and `nešlo`.
    - nese|nesou|nesu|neseme|nechat/v|nechávat/v|nemoc|nemoci|nemocí|nemocný/decl|nemocnice/n|neutrální/decl|netto|netu|nete|netem
    - neustále|neustálý/decl|nedávno|nedávný/decl|nedaleko|nedaleký/decl|nezbytný/adj|nezávisle|nejeden|nejednou
    - něco|něčeho|něčemu|něčem|něčím|někdo|někoho|někomu|někom|někým|někde|někam|někdy|někudy|několik|několika
    - několikrát|nějak|nějaký/decl|některý/decl|něčí|něho|němu|něm|něj|Němec/n|Německo/n|německý/decl|něha/n
    - Nepál/n|nepálský/decl|Neruda/n|Nevada|Nero|Nemo|Nela
