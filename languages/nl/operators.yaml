# Scopes in which an opinion is not the writer's own, or not about the subject as it is now.
operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      wishes:
        - wou|wilde|wenste (dat)
        - had|hadden (ik|we|wij? graag|liever)
        - zou|zouden (het|ik|we? fijn|leuk|mooi|beter|handig|prettig zijn als)
        - was|waren (het|ze|hij|de? <word>? maar wat|zo|iets)
        - (<start> was|waren|had|hadden het|ze|hij|de|ik|we|er <word>?) maar (<word> <word>? <word>? geweest|gekozen|geboekt|gekocht|genomen)
      demands:
        - mocht|mochten (... stuk beter)
        - mag|mogen|mocht|mochten (<word>? <word>? <word>? wat|iets|wel|best|gerust|beetje <word>? ~<end>)
        - zou|zouden (... moeten|mogen)
        - had|hadden (~wel|best ... gemogen|gekund|gemoeten|mogen|moeten)
        - had|hadden (wel|best <word> ... gemogen|gekund|mogen)
        - kan|kon|kunnen|konden (wel|best? wat|iets|veel)
        - verwacht|verwachten (ik|je|we|wij|men)
        - mag|mogen (... verwachten)
        - moet|moeten (<word>? <word>? echt|dringend|nodig|veel|wat ... worden)
        - (<start>) zorg (eens|dan|toch|nou|liever? voor|dat)
        - (wordt|is hoog?) tijd (voor|dat)
        - hebben|heeft (dringend|echt? een <word> <word> nodig <end>)
        - verdient|verdiende|verdienen (een? betere)
      # To try is not to succeed.
      attempts:
        - probeert|probeerde|tracht|poogt (... te zijn|schrijven|maken|doen)
      counterfactuals:
        - had|hadden (... kunnen zijn|worden)
        - zou|zouden (... zijn geweest)
        - zou|zouden (... geweest zijn)
        - (<start> met|zonder <word> <word>? <word>? <word>?) was|had (het|dit ... geweest|geworden|gekregen)
        - (geweest|gehad|gedaan <comma> dan?) had|hadden|was|waren|zou|zouden (ik|we|het|dit)
        - had|hadden (... kunnen? opleveren)
        - (was|waren|had|hadden <comma> dan?) zou|zouden (het|dit ... zijn)
      # "Een schone badkamer zou fijn zijn."
      suggestions:
        - had|hadden wel|best gemogen|gekund (<end>)
        - zou|zouden <word>? <word>? fijn|leuk|welkom|handig|prettig|mooi|netjes zijn (geweest? <end>)
        - was|waren <word>? <word>? fijn|welkom|handig|prettig|netjes|beter|fijner geweest (<end>)
        - zou|zouden <word>? niet misstaan
      expectations:
        - dacht|dachten|hoopte|hoopten|verwachtte|verwachtten|verwachte
        - had|hadden (... verwacht|gehoopt|gedacht|verheugd|voorgesteld)
        - (had|hadden ik|we|wij?) verwacht|gehoopt|gedacht
        - in de hoop|veronderstelling
        - verheugde|verheugden (ik|we? me|mij|ons)
        - leek (me|mij|ons)
        - (was|waren) bang (dat)
      # What was booked or asked for is not yet what the writer got.
      requests:
        - om (een ... gevraagd|verzocht)
        - (vroeg|vroegen|gevraagd <word>?) om (een)
      hopes:
        - hopelijk|hoop|hopen (~<end>|geld|werk|lawaai)
        - op zoek (naar)
        - ingrediënten (voor een)
        - wilde|wou (dit|het ... graag ... vinden)
        - (begon|begonnen ...) vol (enthousiasme|verwachting|goede)
        - zoek|zoeken (ik|we|wij? een)
        - zin (in <word>? <word>? <word>)
        - (liefhebbers|fans|anderen ...) zullen (... vast|ongetwijfeld|misschien|wellicht)
      conditions:
        - (<start>|maar|en|alleen) als|wanneer (je|u|het|ze|men|er)
        - (<start>|maar|voor) wie
        - indien|mits|tenzij
        - kon|zou (<word>? <word>? <word> zijn als|indien)
    not_cues:
      held_opinions:
        - (dan|zoals ik|we|wij?) dacht|dachten|verwachtte|hoopte|had|hadden
        - had|hadden (... niet|nooit beter|gedacht|mooier|verwacht|durven)
        - (beter|mooier) had|hadden|kan|kon
        - had|hadden (... meer|beter|anders van? verwacht|gehoopt|voorgesteld|gekund|gemogen)
        - had|hadden (... eerder moeten)
        - kan|kon|kunnen|konden|mag|mocht (wel|best? wat|iets|veel? beter)
        - (een) hoop
        - dacht|dachten (... mee)
        - mag|mogen (er|ook|zeker* wel? zijn|wezen|gezegd)
        - hoop|hopen (... terug|vaker)
        - hoop|hopen (... weer te|eens)
        - wou|wilde (dat ... nooit|niet ophield|eindigde|stopte|uit|afliep)
    boundaries:
      # The writer says that it came true.
      confirmations:
        - en dat|zo was|is|klopte|bleek (het? ook? zo? <end>)
        - <comma> en dat|zo was|is|klopte|bleek (het? ook? zo? <end>)
        - en werd|werden|zijn|ben niet teleurgesteld
      outcomes:
        - en (kreeg|kregen|werd|werden|toen|nu)
        - helaas|jammer
        - dan (is|ben|moet|zit|kun|kan|raad)
        - (wil|wilt|zoekt|houdt) is|ben|moet|zit
    stop_at: [punctuation, emoji, nexus, confirmations, outcomes]
    void_at: [confirmations]
    right: 12
    praise: 0
    blame: 0.2
    rules:
      wishes: {if_praise: -1, blame: 0.8}
      demands: {if_praise: -0.9, blame: 0.7}
      counterfactuals: {if_praise: -0.8, blame: 0.7}
      expectations: {if_praise: -0.9, if_blame: 0.2}
      suggestions: {left: 8, right: 0, if_praise: -0.8}
      requests: {right: 4, if_praise: -0.3}
      hopes: {praise: 0.05}
      attempts: {if_praise: -0.8}
      conditions: {praise: 0.2, blame: 0.5, right: 10}
    examples:
      - Ik wou [dat de kamer schoon was].
      - Het personeel mag [wat vriendelijker].
      - Het had [een mooie avond kunnen zijn].
      - "[Een schone badkamer] zou fijn zijn."
      - Ik dacht [dat het stevig was] en werd teleurgesteld.
      - We vroegen om [een rustige kamer].
      - De auteur probeert [grappig te zijn].
      - Hopelijk [blijft het heel].
      - Als [het kapot gaat], bel ik.
      - Ik dacht dat het goed zou zijn en dat was het ook.
      - Beter dan ik dacht en heel stil.
      - Ik zou het zo weer kopen.

  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_marks: [<question_mark>]
      indirect_questions:
        - (vroeg|vroegen|vragen|gevraagd|vraagt|vraag|af|benieuwd|weet|niet|afwachten|kijken) of
    not_cues:
      tag_questions:
        - (toch|hè|he|niet|waar|serieus|hallo|pardon) <question_mark>
      answered_yes:
        - <question_mark> (ja|jazeker|zeker|absoluut|natuurlijk|zeer|top|super|perfect <end>|en|maar|hoor|weten)
      outbursts:
        - <exclamation_mark>
    boundaries:
      rhetorical:
        - waarom|hoezo
        - hoe kan|kun|kunnen|durf|durven|moeilijk
        - wat wil|wilt|moet|voor
        - noemen|noem|noemt ze|jullie|je|u|men dit|dat
        - waar blijft|bleef|is
        - wie verzint|bedenkt
    stop_at: [punctuation, emoji, nexus, rhetorical]
    void_at: [rhetorical]
    praise: 0
    blame: 0.15
    rules:
      question_marks: {left: 14, right: 0}
      indirect_questions: {right: 6}
    examples:
      - "[Is het ontbijt goed]?"
      - Ik vraag me af of [het waterdicht is].
      - Hoe kan een hotel zo vies zijn?
      - Mooi, toch?
      - Een aanrader? Ja.
      - Is dit die rommel?!

  reported:
    description: Adverts, claims and other people's views, unless the writer agrees.
    cues:
      claims:
        - zogenaamd/p|zogezegd/p|zgn
        - volgens de|het|hun fabrikant|beschrijving|omschrijving|reclame|verkoper|verpakking|website|site|folder|brochure|kaart|ober|achterflap|advertentie|flaptekst|cover|kaft|uitgever
        - fabrikant|beschrijving|reclame|verkoper|verpakking|website|site|folder|brochure|achterflap|ober|hotel|kaart belooft|beloofde|beweert|beweerde|zegt|zei
        - verkocht|aangekondigd|omschreven|geadverteerd als
        - zou|zouden (... moeten zijn|voorstellen)
        - moest|moet (... voorstellen|doorgaan)
        - op de achterflap|cover|kaft|omslag|achterkant|flaptekst|site|website|verpakking|doos staat|stond
        - flaptekst|cover|kaft|omslag|uitgever|titel belooft|beloofde|beloofden|beweert|spreekt|noemt
        - aangeprezen|bejubeld|gepresenteerd|bestempeld|gepromoot als
        - (er) werd|was|wordt (ons|mij|me? ... beloofd|toegezegd)
        - (<start>) op de foto|fotos (ziet|zag|lijkt|leek|oogt)
        - (het|dit) zou (een <word> <word> zijn <end>)
      # What a story is about is no verdict on it.
      plots:
        - (boek|roman|verhaal|film|thriller|deel|debuut|serie|novelle) gaat|draait|handelt|vertelt (over|om)
        - vertelt|beschrijft het verhaal|leven (van|over)
        - (is) het verhaal (van|over)
        - (verhaal|boek|roman) begint (met|als|wanneer|op)
        - volgen|volg|volgt we|je (~<end>)
        - we volgen
        - maken we kennis (met)
        - maak|maakt|maken je|lezer? kennis (met)
        - speelt zich (... af)
      # Words that only a story has, which make their sentence a part of it.
      story_events:
        - moord|moorden|moordenaar|moordenaars|moordzaak|moordzaken|seriemoordenaar|zelfmoord|vermoord|vermoorde|vermoordt|vermoorden|gedood|doodgeschoten|neergeschoten|gewurgd
        - (de <number> <dash>?) jarige
        - (de) -jarige
        - wanneer|als|terwijl|nadat|totdat (<capitalised> haar|zijn|op|na|een|de|wordt|ontdekt|hoort|in|met|bij|naar)
        - (blijkt|ontdekt|weet|denkt) dat (<capitalised>|hij|zij|haar)
        - (is een <word> <comma>? <word>?) man|vrouw|meisje|jongen|student|studente|advocaat|advocate|chirurg|journalist|journaliste|tiener|puber|zakenman|weduwe|agent
        - (<word> <comma> een <word> <comma>? <word>? <word>?) man|vrouw|meisje|jongen|student|studente|advocaat|journalist|journaliste|tiener|zakenman
        - (haar|zijn <word>?) baan|carrière|dorp|geboortedorp|klasgenoten|schoonmoeder|echtgenoot|geheugen|geheim|geheimen|gevoelens|dromen|angsten|trauma|lot
        - overleeft|ontsnapt|ontvlucht|ontmaskeren|ontrafelen|radeloos|radeloze|eenzaam|eenzame
        - de politie (~gebeld|bellen|erbij|bijgehaald|gehaald)
        - (hij|zij|ze) drinkt|slaat|huilt|lijdt|wantrouwt|woont|leeft|zint|raakt
        - heeft alles (wat haar|zijn)
        - (<start> <word>) heeft alles <colon>
        - rechercheur|rechercheurs|inspecteur|commissaris|recherche|fbi|patholoog|profiler|psychopaat|huurmoordenaar|ontvoerder|verdachten
        - ontvoerd|ontvoerde|ontvoering|verdwijning|vermissing|vermist|vermiste|verkracht|verkrachting|mishandeld|mishandelt|mishandeling|misbruikt|gemarteld|gegijzeld|chanteert|gechanteerd|gepest
        - oorlog|wereldoorlog|burgeroorlog|concentratiekamp|nazis|soldaten|bombardement|onderduiken|slavernij|wraak
        - (het|huiselijk|seksueel|zinloos) geweld
        - sterft|overlijdt|stierf|overleed|verongelukt|omgekomen|trouwt
        - (hij|zij|ze) vlucht|vluchten|verdwijnt
        - verdwijnt (spoorloos|haar|zijn)
        - (de|haar|zijn) dood (van|<end>)
        - komt|komen om (bij|het leven)
        - groeit|groeide|groeien (... op)
        - wordt|raakt|worden|raken (<word>? <word>? verliefd|zwanger|verslaafd|betrokken|verstrikt|verzeild|ontslagen|opgepakt|gearresteerd|beschuldigd|bedreigd|achtervolgd|geconfronteerd)
        - ontdekt (~<end>|en|via|door|hebben|heb|op|in|tijdens|dankzij|waar|met ... geheim|waarheid|lichaam|verleden)
        - (hij|zij|ze) besluit|ontmoet|belandt|verhuist|erft|worstelt|vecht|droomt|verlangt|beseft|vermoedt|vreest|verliest
        - besluit|ontmoet|belandt|verhuist|erft|worstelt|vecht|droomt|verlangt|beseft|vermoedt|vreest|leert hij|zij|ze
        - (hij|zij|ze) voelt zich
        - voelt hij|zij|ze zich
        - haar|hun vader|moeder|ouders|broer|broertje|zus|zusje|tweelingzus|stiefvader|stiefmoeder|ex|minnaar|geliefde|verloofde|jeugd|verleden|huwelijk|relatie|leven
        - zijn (vader|moeder|broer|broertje|zus|zusje|stiefvader|stiefmoeder|ex|minnares|geliefde|verloofde|jeugd|verleden|huwelijk|leven)
        - (<start>|als|wanneer|dat) haar|zijn beste? man|vrouw|vriend|vriendin|dochter|zoon|dochtertje|zoontje
        - gezin (met een|waarin|waar)
        - weduwe|weduwnaar|weeshuis|tovenaars|heks|heksen|vampier|vampiers|demonen|koninkrijk
      hearsay:
        - iedereen|men|velen|anderen|vrienden|mensen|sommigen|recensies|reviews|ze zegt|zeggen|zei|zeiden|beweert|beweren|schrijven|schreven
        - volgens de? recensies|reviews (is|was|zijn|zou)
        - volgens velen|anderen|vrienden|iedereen|sommigen
        - naar verluidt
        - (had|heb|hadden ik? er? al?) veel|zoveel (<word> verhalen|recensies|reacties|dingen|over)
        - volgens de? pers|critici|recensenten|kenners
        - pers|critici|recensenten|kranten|jury noemt|noemen|noemde|noemden|spreekt|spreken|roemt|roemen
        - anderen|sommigen|mensen klagen|klaagden|zeuren
        - (maar) anderen|sommigen|velen vinden|vonden
        - (maar) sommige|veel|andere|vele mensen|lezers|gasten vinden|vonden
        - (na het) lezen van (de|alle|al ... recensies|reviews|commentaren|beoordelingen|reacties)
        - (had|hadden|heb|hebben) gehoord|gelezen (dat)
        - (door|vanwege|ondanks|na|gezien|van|op|met|aan) de|alle|al (vele|die|de? <word> recensies|reviews|beoordelingen|verhalen|reacties|kritieken|commentaren)
      # What others feel counts for little only where the writer goes on to differ.
      others_views:
        - iedereen|velen|anderen|sommigen (vindt|vond|vinden|vonden|is|was|zijn|waren)
        - veel|vele|sommige|andere|meeste lezers|mensen|gasten|recensenten (vinden|vonden|zijn|waren)
    not_cues:
      agreed:
        - (wat|zoals de|het) fabrikant|beschrijving|reclame|verkoper|website belooft|beloofde|zegt
    boundaries:
      agreement:
        - en dat klopt|klopte (ook|helemaal? <end>)
        - <comma> en dat klopt|klopte (ook|helemaal? <end>)
        - en ze hebben|hadden gelijk
        - <comma> en ze hebben|hadden gelijk
        - en terecht
        - <comma> en terecht
      # Where the writer turns from the story to the book.
      verdicts:
        - boek|roman|film|thriller|debuut|verhaal|plot|schrijfstijl|stijl|einde|ontknoping|personages|karakters|dialogen|auteur|schrijver|schrijfster|lezer|aanrader
        - geschreven|beschreven|verteld|neergezet|uitgewerkt|weergegeven|verwoord|opgebouwd
        - saai/adj|voorspelbaar/adj|ongeloofwaardig/adj|langdradig/adj|oppervlakkig/adj|teleurstellend/adj|vergezocht/adj|clichématig/adj|irritant/adj|afgeraffeld|jammer
        - spannend/adj|boeiend/adj|ontroerend/adj|aangrijpend/adj|meeslepend/adj|indrukwekkend/adj|geloofwaardig/adj|interessant/adj|pakkend/adj
        - op (een? <word> <word>? manier|wijze)
      # A sentence with these is a verdict, or about a real host.
      no_story:
        - ik|mij|me|mijn|ons|onze|wij|vond
        - geschreven|beschreven|verteld|neergezet|uitgewerkt|weergegeven|verwoord|beschrijft|schrijft
        - gastvrij/adj|behulpzaam/adj|hartelijk/adj|vriendelijk/adj|onvriendelijk/adj|lekker/adj|heerlijk/adj
        - bediening|personeel|ober|chef|kok|gastvrouw|gastheer|eigenaar|eigenaresse|receptie|ontbijt|restaurant|hotel|gerechten
        - beheerder|verhuurder|medewerker|bezorger|klantenservice|badkamer|product|apparaat|accu|batterij|app|cadeau|waardeloos
      own_views:
        - <comma> ik|wij|mij (vond|vind|vonden|kon|niet|heb|deed|viel)
      review_ends:
        - (~volgens ~volgens recensies|reviews|beoordelingen|verhalen|reacties|kritieken|commentaren) <word>
    stop_at: [punctuation, emoji, nexus, agreement, outcomes, review_ends]
    void_at: [agreement]
    right: 12
    praise: 0
    rules:
      claims: {blame: 0.7, if_praise: -0.5}
      plots: {praise: 0.1, blame: 0.05, right: 24, stop_at: [sentence_end, emoji, nexus, verdicts, no_story]}
      story_events: {left: 16, right: 20, praise: 0.15, blame: 0.15, stop_at: [sentence_end, emoji, verdicts, no_story], void_at: [no_story]}
      hearsay: {blame: 0.1}
      others_views: {blame: 0.1, stop_at: [sentence_end, emoji, nexus, own_views], only_at: [nexus, own_views]}
    examples:
      - De roman gaat [over een vreselijke ramp].
      - "[Een domme] moordenaar [maakt fouten], spannend boek."
      - Haar moeder kookt heerlijk.
      - Volgens de fabrikant [is hij stevig].
      - Iedereen zegt [dat het de beste zaak is].
      - Ondanks de [slechte recensies] aten we heerlijk.
      - Iedereen [vindt het prachtig], maar ik vond het saai.
      - Iedereen vond het prachtig.
      - Veel lezers [vinden het mooi], ik vond het saai.
      - Iedereen zegt dat het goed is en dat klopt.
      - Het doet wat de fabrikant belooft en meer.

  historical:
    description: How things used to be.
    cues:
      former_times:
        - vroeger|voorheen|destijds|eertijds (~dan|geleverd|<end>)
        - vroegere|eerdere (bezoeken|ervaringen|keren)
        - (<start>|was|waren) ooit (~<end>)
        - (<start>) vorig jaar (was|waren)
        - (<start>) jaren geleden (was|waren)
        - voor de update|verbouwing|overname
        - (<start>|de) vorige keer|keren (was|waren|hebben|aten)
      beginnings:
        - aanvankelijk
        - (<start>) eerst (was|vond|vonden|leek|dacht|ging|werkte)
        - (<start> het|de? <word>?) begon|begint (heel|erg|zo|nog|best|wel? goed|sterk|leuk|spannend|veelbelovend|aardig|interessant|traag|langzaam|stroef|moeizaam)
        - in het begin
        - in eerste instantie
        - op het eerste gezicht|zicht
      closing_times:
        - (~<start>) tot de laatste|nieuwe? update
        - (<word>) tot|totdat (het|hij|ze|de ... kapot|stuk|brak|begaf|uitviel)
    boundaries:
      present: [nu, tegenwoordig, inmiddels, intussen, daarna, later, ditmaal, deze keer]
      continuity:
        - en (<word>? <word>? <word>? nog steeds|altijd)
    stop_at: [punctuation, emoji, nexus, present, continuity]
    void_at: [continuity]
    right: 12
    praise: 0.1
    blame: 0.1
    rules:
      former_times: {if_praise: -0.9}
      beginnings: {praise: 0.2, blame: 0.3}
      closing_times: {left: 8, right: 0, if_praise: -0.9}
    examples:
      - Vroeger [was het top], nu loopt het vast.
      - Aanvankelijk [was ik sceptisch], daarna enthousiast.
      - "[Werkte prima] tot de update."
      - Vroeger was het goed en dat is het nog steeds.
      - Het pakket kwam vroeger dan gedacht.

  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - mijn|onze|ons oude|vorige
        - (de|het) voorganger|concurrent|concurrentie|origineel|buren (is|was|zijn|heeft|had|hebben|biedt|doet)
        - andere merken|hotels|restaurants|zaken|apps|modellen (zijn|waren|hebben|bieden|doen|kunnen)
        - (hotel|restaurant|café|zaak) ernaast|hiernaast|tegenover (is|was|heeft)
        - elders (is|eet|krijg|kun|kan|smaakt)
        - ergens anders (<word>? <word>? <word>? gegeten|eten|gekocht|geboekt)
        - bij de buren|concurrent
        - (je kunt|kan) overal|elders (betere|beter|lekkerder|lekkerdere)
      # Readers praise an author's other books before either verdict on this one.
      earlier_works:
        - (<start> de|het|haar|zijn) vorige|eerdere|andere boek|boeken|deel|delen|romans|thrillers|werk (van? <word>? <word>? was|waren|vond|heb|zijn)
        - (<start> haar|zijn) debuut (was|vond)
      # What is said of one thing is denied of the next, with no verb: "Het idee is leuk, de uitwerking niet."
      gaps:
        - (<comma>|<semicolon>|maar) de|onze|mijn ~<pronouns>|<punctuation>|<verbs>|andere <stances>* niet (<end>)
        - (<comma>|<semicolon>|maar) het|dit <neuter_subjects> <stances>* niet (<end>)
    not_cues:
      # Here the subject is being compared with the rival.
      yardsticks:
        - (dan|als|voor|aan|in|op|van|met|vervangt) mijn|onze|ons oude|vorige
        - (dan|als de|het) voorganger|concurrent|concurrentie|origineel
    boundaries:
      this_one: [deze|dit|hier, en (de|het nieuwe)]
      before_gap: [maar (<word> <word> <stances>* niet <end>)]
    stop_at: [punctuation, emoji, nexus, subordinators, this_one]
    right: 10
    praise: 0
    blame: 0
    if_praise: -0.9
    if_blame: 0.4
    rules:
      earlier_works: {praise: 0.15, blame: 0.15, if_praise: -0.3, if_blame: 0}
      # The first opinion keeps over half of its weight, so that it is still an aspect.
      gaps: {left: 9, right: 0, stop_at: [punctuation, emoji, nexus], pass_over: [comma, semicolon, before_gap], second_cue: restart,
        praise: 0.55, blame: 0.55, if_praise: -1.9, if_blame: 2.2}
    examples:
      - "[Het idee is leuk], de uitwerking niet."
      - "[De tuin is mooi maar] de kamer niet."
      - De voorganger [was veel mooier].
      - Mijn oude [was lawaaierig en] deze is stil.
      - Beter dan mijn oude telefoon.
      - Haar vorige boeken [waren prachtig].
