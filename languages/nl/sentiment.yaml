sentiment:
  lexicon: [lexicon]
  far_negated: 0.5
  negative_weight: 1.3
  closing_weight: 1.3
  min_opinion: 0.75
  min_balance: 0.15
  neutral_band: 0.02
  bare_negation: {particles: -0.55, closing: -0.58, determiners: -0.55, without: -0.2, fronted: -0.58, lacking: -1}
  names:
    by_capital: true
    after: [de, het, van, in, bij, naar, hotel, restaurant, café, brasserie, mevrouw, meneer, heer, familie]
    not_after: [is, was, zijn, waren, een, heel, erg, zeer, echt, super, zo, te, en, maar, niet, geen, gewoon, eten, bediening,
      service, personeel, boek, kamer, ontbijt, locatie, ligging, kwaliteit, prijs, sfeer, verhaal, product]
  modifiers:
    intensifiers:
      words:
        - zeer|heel|hele|erg|zo|echt|echte|enorm|enorme|ontzettend|bijzonder|uiterst|absoluut|absolute|totaal|totale|volledig
        - ongelooflijk|ongelofelijk|ongeloofelijk|onwijs|hartstikke|extreem|buitengewoon|uitermate|ronduit|werkelijk|volstrekt
        - super|mega|kei|vreselijk|verschrikkelijk|waanzinnig|ongekend|uitzonderlijk|compleet|helemaal|zwaar|zware|diep|dik|dikke
        - verrassend|belachelijk|schandalig|zeker|beslist|oprecht|razend|pure|regelrechte|bar|behoorlijk|absurd|onvoorstelbaar
        - meer dan
        - veel (te)
        - ten zeerste
      after: 1.5
      negated: 0.9
      gap: 0
    softeners:
      words: [beetje, ietwat, ietsje, iets, tikje, tikkeltje, enigszins, nogal, soms, af en toe, op zich, best wel, tamelijk, lichtjes]
      after: 0.6
    slight:
      words: [klein/p (minpunt/n|minpuntje/n|nadeel/n|probleem/n|foutje/n|fout/n|gebrek/n|schoonheidsfoutje/n)]
      after: 0.4
      gap: 0
    scarcity:
      words: [weinig, te weinig, minder, (~<start>) zelden (~zo|zon|zo'n|zulke|een), onvoldoende, matig]
      after: -0.8
      on_negative: -0.4
      gap: 0
      alone: -0.9
    # To be rid of something bad is good.
    remedies:
      words:
        - (helpt|hielp|werkt|beschermt goed?) tegen
        - voorkomt|verhelpt|verlicht|vermindert|verwijdert
      on_negative: -0.3
      gap: 2
    contrast:
      words: [(~alleen|enkel|nog|zeg|dan|was|is) maar, echter, doch, alleen jammer]
      reach: sentence
      before: 0.55
      after: 1.15
    concession:
      words: [hoewel, alhoewel, ofschoon, weliswaar, ook al, zelfs al, niettegenstaande]
      reach: clause
      after: 0.45
    # The main clause follows with no comma: "Ondanks de regen een prima verblijf."
    despite:
      words: [ondanks]
      after: 0.45
      gap: 3
    # A stated verdict outweighs a side issue.
    side_issues:
      words:
        - enig|enige|enigste klein|kleine? minpunt|minpuntje|nadeel|nadeeltje|probleem|kritiek|opmerking|pluspunt|pluspuntje|voordeel|positieve|negatieve|goede|lichtpuntje
        - (het) enige|enigste (wat|dat)
        - klein|kleine minpunt|minpuntje|nadeel|kanttekening|opmerking
      reach: sentence
      after: 0.35
    afterthoughts:
      words:
        - (<comma>) alleen (het|de|is|was|vond|waren)
      reach: sentence
      after: 0.6
    # What is denied is the point of its sentence, though it stands before `maar`.
    denied:
      words:
        - maar (dat|dit? is|was|waren|bleek|klopt|klopte het|hij|ze? <stances>* niet zo? <end>)
        - maar (nee|neen <end>)
        - maar (niets|niks is|was|bleek minder waar)
        - maar (ik|wij|nu|dit|deze <word>? <stances>? niet meer? <end>)
      reach: sentence
      before: 1.6
    exceptions:
      words: [afgezien van, met uitzondering van, los van, op (... na <end>)]
      reach: clause
      after: 0.4
    summaries:
      words: [voor de rest, (<start>|maar) verder, desondanks, niettemin, al met al, al bij al, kortom, conclusie, over het algemeen, eindoordeel, samengevat]
      reach: sentence
      before: 0.6
      after: 1.3
    # In a review that retells a plot, the verdict is in the sentences that name the book or its craft.
    about_the_book:
      words:
        - (dit|het|een|<start> <word>?) boek|debuut|thriller|roman
        - schrijfstijl|personages|karakters|dialogen|ontknoping|plot
      reach: sentence
      before: 1.25
      after: 1.25
    # Readers grant a good idea before they fault what was made of it.
    premises:
      words:
        - (<start>|maar) het idee|uitgangspunt|gegeven|thema|onderwerp (is|was|van|achter|klinkt|klonk|sprak)
        - (<start>|maar) de cover|kaft|omslag|flaptekst|achterflap|titel (is|was|ziet|zag|klinkt|klonk|sprak|vond)
      reach: clause
      after: 0.5
    nowadays:
      words:
        - (<comma>|maar|en) nu|inmiddels|tegenwoordig|intussen (~<end>|niet|helaas)
        - (<comma>|maar) deze|dit keer|jaar (~<end>|niet|helaas)
      reach: sentence
      before: 0.5
  examples:
    positive:
      - Ik hield het niet droog.
      - Vol droge humor, zonder in clichés te vervallen.
      - Ondanks de drukte een prima verblijf.
      - Het personeel dacht met ons mee.
      - De auteur weet de lezer vast te houden.
      - De oorlog is prachtig beschreven.
      - Een zenuwslopende thriller.
      - Het was slecht, nu niet meer.
      - Ik dacht dat het slecht zou zijn, maar dat was het niet.
      - We hebben een nacht bijgeboekt.
      - Het hotel is prachtig en het personeel erg behulpzaam.
      - Ik had geen problemen met de levering.
      - De kamer is klein, maar heel gezellig.
      - Ondanks de wachttijd was het eten verrukkelijk.
      - Beter kan niet.
      - Ik heb geen spijt van deze aankoop.
      - Zit goed en knelt niet.
      - We hadden niets te klagen.
      - De rekening viel reuze mee.
      - Het is me erg meegevallen.
      - Het viel zeker niet tegen.
      - Ik raad dit boek iedereen aan.
      - Niet te groot en niet te klein.
      - Ik kon het boek niet wegleggen.
      - We komen graag nog eens terug.
      - Ik zou hem zo weer kopen.
      - De soep was superlekker.
      - Het inchecken verliep probleemloos.
      - Ik heb nog nooit zo goed geslapen.
      - Het eten was niet slecht.
      - Een keigezellig cafeetje.
      - Het helpt goed tegen pijn.
      - Makkelijk te bedienen.
      - Een weekend om nooit te vergeten.
    negative:
      - Ik had er meer van verwacht.
      - Een schone badkamer zou fijn zijn.
      - De badkamer stond blank.
      - Ik wist al snel wie de dader was.
      - Het idee is leuk, maar het blijft aan de oppervlakte.
      - Het was goed, nu niet.
      - Iedereen is enthousiast, ik niet.
      - Het idee is leuk, de uitwerking niet.
      - De cover is prachtig, maar het verhaal niet.
      - Het leek een leuk boek, maar nee.
      - Het verhaal zakt halverwege in.
      - Ik raad dit hotel niet aan.
      - Dit zou ik niet nog eens boeken.
      - Ik raad het iedereen af.
      - Het mooie hotel bevalt me niet.
      - Lekker was het niet.
      - Gastvrij is anders.
      - Het dessert viel erg tegen.
      - Dat viel niet mee.
      - De app loopt steeds vast.
      - De ober was weinig behulpzaam.
      - De ligging is mooi, maar de badkamer was vies.
      - Na twee weken deed hij het niet meer.
      - De broek is veel te strak.
      - De saus was te zout.
      - Een charmeloos gebouw.
      - Veel verbindingsproblemen.
      - De bediening mag wat vriendelijker.
      - Vroeger was het hier lekker.
      - Het pakket is nooit aangekomen.
      - Ik dacht dat het stevig was, maar dat is het niet.
      - Nooit meer!
      - Spannend wordt het nergens.
      - De fitness stelt niets voor.
      - Het is zijn geld niet waard.
    neutral:
      - We zaten in een 5 sterren hotel.
      - Hij is verantwoordelijk voor de grootste zaal.
      - Het pakket bevat drie delen.
      - De kamer heeft een bad.
      - Ik bestelde een broodje worst.
      - We gingen erheen om te eten.
      - Ik heb een tegoedbon voor de stofzuiger.
      - Is de bank comfortabel?
      - Geen commentaar
      - Hun huwelijk is slecht en ze maken ruzie.
      - Ze vindt de liefde, maar raakt in een ramp verzeild.
      - Gisteren heb ik het boek uitgelezen.
      - We spraken met mevrouw De Goede.
      - Volgens de recensies is het geweldig.
