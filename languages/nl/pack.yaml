format: 1
code: nl
extends: _loans
name: Dutch
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [aspects.yaml, endings.yaml, operators.yaml, sentiment.yaml, topics.yaml, page.yaml]

text:
  stemmer: dutch
  letters: {ĳ: ij}
  legacy_encodings: [cp1252]
  abbreviations: [ca, bv, bijv, evt, incl, excl, mevr, mw, dhr, dr, nr, nl, resp, ipv, ivm, mbt, tov, oa, zgn, vnl, jl, st, ong]

# A word that the pack does not list is cut into words that it does. lexicon/neutral.csv spares those whose parts mislead.
word_parts:
  prefixes: [on, super, kei, mega, oer, über, hyper, ultra, reuze, aller]
  suffixes: [loos, loze, eloos, eloze, sloos, sloze, vrij, vrije, je, jes, tje, tjes, pje, pjes, etje, etjes]
  min_stem: 4
  min_part: 4
  min_head: 6
  links: [s, e, en, n]

words:
  # A cue goes back to the nearest of these verbs: "Het mooie hotel bevalt me niet."
  auxiliaries: [zijn/v, hebben/v, worden/v, kunnen/v, moeten/v, willen/v, zullen/v, mogen/v]
  verbs: [
    gaan/v, komen/v, doen/v, vinden/v, krijgen/v, vallen/v, raden/v, zien/v, blijven/v, laten/v, zitten/v, lopen/v, houden/v,
    bevallen/v, genieten/v, helpen/v, stinken/v, ruiken/v, voldoen/v, ontbreken/v, smaken/v, werken/v, functioneren/v,
    passen/v, kloppen/v, deugen/v, lukken/v, lonen/v, boeien/v, overtuigen/v, bekoren/v, raken/v, pakken/v, reageren/v,
    plakken/v, hechten/v, starten/v, laden/v, storen/v, hinderen/v, irriteren/v, vervelen/v, ergeren/v, lekken/v, kraken/v,
    piepen/v, rammelen/v, wiebelen/v, knellen/v, kriebelen/v, jeuken/v, prikken/v, pluizen/v, roesten/v, haperen/v,
    crashen/v, kreuken/v, missen/v, klagen/v, duren/v, kosten/v, voelen/v, proeven/v, lusten/v, waarderen/v, stellen/v,
    beantwoorden/v, antwoorden/v, luisteren/v, lachen/v, maken/v, snap, snapt, begrijp, begrijpt, weet, wist, wisten, beveel,
    bevelen, denk, geloof, spreekt, sprak, leest, las, sluit, sliep, sliepen, ligt, lag, staat, stond, geeft, gaf, kijkt,
    keek, neemt, nam, lijkt, leek, hoeft, hoef, hoefde, hoefden, krimpt, slijt, glijdt, zakt, voel, spijt]
  # What can be had in excess: "te zout". Before a verb, `te` means nothing.
  measures: [
    klein/p, groot/p, kort/p, lang/p, krap/p, strak/p, wijd/p, breed/p, smal/p, dun/p, dik/p, hoog/p, laag/p, diep, zwaar/p,
    licht/p, hard/p, zacht/p, slap/p, los, luid/p, stil, fel/adj, donker/p, warm/p, heet/p, koud/p, koel/p, fris, sterk/p,
    zwak/p, snel/adj, vlug, traag/p, langzaam, laat, vroeg, duur/p, oud/p, jong/p, zoet/p, zout/p, zuur/p, scherp/p,
    pikant/p, pittig/p, bitter/p, vet/p, vettig, droog/p, nat/p, gaar/p, rauw/p, rood, doorbakken, gekruid, gezouten,
    machtig/p, flauw/p, stijf, stug, grof/adj, glad, vaak, vol, druk/p, dicht, ver, eenvoudig/p, simpel/p, gewoon, gewoontjes,
    ingewikkeld, moeilijk, makkelijk, gemakkelijk, perfect, braaf, netjes, gehaast, gedetailleerd, uitgebreid, uitvoerig,
    beperkt/p, overheersend/p, uitgesproken, nadrukkelijk, aanwezig, formeel, familiair,
    amicaal, joviaal, opdringerig, gevoelig, voorspelbaar, langdradig, mager, min, prijzig, ruim, massaal, commercieel]
  degree_words: [zo, heel, echt, erg, zeer, bijzonder, super, bepaald, direct, meteen, al, helemaal, totaal]
  pronouns: [ik, je, jij, u, hij, zij, ze, het, we, wij, men, me, mij, ons, er, dat, dit, die, hem, hier, daar]
  # Words that may stand before a bare denial: "helaas dus echt niet".
  stances: [helaas, dus, echt, echter, zeker, absoluut, totaal, helemaal, beslist, duidelijk, gelukkig, eigenlijk, toch, nou, lang]
  neuter_subjects: [boek, verhaal, einde, slot, plot, vervolg, deel, eten, ontbijt, dessert, vlees, personeel, hotel, bed,
    geluid, beeld, resultaat, hoofdgerecht, jaar, bezoek]
  before_no_mark: {add: [op, van, vanaf, tot, sinds, datum, maat, maandag, dinsdag, woensdag, donderdag, vrijdag,
    zaterdag, zondag]}
  star_units: {add: [ster, sterren]}
  after_mark: {add: [sterren, voor, omdat, want, en, maar]}

cues:
  particles:
    - niet|nie|nt|neit|nooit|nimmer|nergens|geenszins|allerminst|allesbehalve|evenmin
    - niets|niks|nix
    - nauwelijks|amper
    - alles behalve
    - verre van
    - ver van (~het|de|een|ons|onze|huis|alles|elkaar)
    - in geen geval
  determiners:
    - geen|niemand|noch
    - nul (~<end>|<number>|sterren|ster|punten)
  without: [zonder]
  # These negate what follows them and spare the verb: "Het smaakt niet slecht."
  local:
    - niet (zo|eens? slecht|verkeerd|onaardig|vies|gek|goedkoop|saai|storend|vet|droog|duur|kapot|opdringerig|overdreven)
    - niet (al? te <measures>)
    - niets|niks (op|over? aan? te klagen|merken|mis)
  # "De printer print niet": a cue that closes its clause tells of a failure.
  closing:
    - (~<start>|of|weet|waarom|zo) niet (meer|eens? <end>)
  # A word before the verb is negated by a closing cue: "Lekker was het niet."
  fronted:
    - (<start>|maar|want|en <degree_words>? <degree_words>? ~<pronouns>|<punctuation>|de|helaas|dan|toen|nu is|was|zijn|waren|vond|vonden|vind|kan|kun|zou|werd|wordt <word>*) niet|nooit|nergens|allerminst|geenszins (echt|bepaald|meer|direct? noemen? <end>)
    - (<start>|maar|want|en <degree_words>? ~<pronouns>|<punctuation>|de|helaas|dan|toen|nu|verder|soms|daarna|daarom|ook doet|deed|wil|wilde het|dit <word>? <word>? <word>?) niet|nooit|nergens (echt? worden? <end>|en|maar)
    - (<word> is|was toch|wel|echt|dus? wel|iets|wat?) anders (<end>)
    - (<word> <word>?) ho maar
    - (van <word> ... is|was <word>?) geen sprake
    - (<word> is|was|waren|zijn <word>? <word>?) ver te zoeken
  # "Ik dacht dat het stevig was, maar dat is het niet" denies what was expected or claimed.
  denials:
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar <stances>? dat|dit? is|was|zijn|waren|bleek|bleken|werd|klopt|klopte het|hij|ze|dit|dat? <stances>*) niet|allerminst|geenszins (zo|waar? <end>)
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar <stances>? dat|dit? is|was|bleek <stances>*) niet (het geval)
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar <stances>? dat? vind|vond|vonden ik|we|wij <stances>*) niet (<end>)
    - (maar|<ellipsis>|<comma> <stances>?) nee|neen (hoor|dus? <end>)
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar) niets|niks (is|was|bleek minder waar)
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar) integendeel (<end>)
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar het) tegendeel (is|was|bleek)
  # The verb phrase is left out, and is that of the clause before: "Het was goed, nu niet meer."
  elliptical:
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar nu|tegenwoordig|inmiddels|intussen|ditmaal|vandaag|gisteren|daarna|later <stances>*) niet (meer? <end>)
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar deze|dit keer|maal <stances>*) niet (meer? <end>)
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar nu|tegenwoordig|inmiddels is|zijn het|dat|hij|ze? dat? <stances>*) niet (meer? <end>)
    - (<comma>|<semicolon>|<dash>|<ellipsis>|<full_stop>|maar dat is|zijn|ben het|hij|ze|ik? nu? <stances>*) niet (meer <end>)
    - (<comma>|<semicolon>|maar ik|wij|dit|deze|hier <stances>*) niet (<end>)
  # "Een aanrader? Nee."
  answers:
    - (<question_mark> <stances>*) nee|neen|niet|nooit|nauwelijks|allerminst|geenszins|integendeel|mwah (echt|hoor|dus|bepaald|meer? <end>)
  # Words that negate by their meaning.
  lacking:
    - gebrek aan
    - (ontbreekt|ontbrak|ontbreken het? <word>?) aan (~niets|niks|de|het)
    - mist|miste|misten|missen|mis (~<end>|is|was|gegaan|ging|gaat|mee|met|je|we|ik|niets|niks|en|maar|de? <word>)
  prefix: [on+]
  suffix:
    - +loos|+loze|+eloos|+eloze|+sloos|+sloze|+vrij|+vrije

not_cues:
  idioms:
    - niet (alleen|enkel|zomaar)
    - niet (voor niets|niks)
    - (niet voor) niets|niks
    - niet (te? vergeten)
    - niet (in de|het laatste|minst)
    - niet (normaal lekker|goed|mooi|zo)
    - zonder (twijfel|meer|uitzondering|overdrijven)
    - zonder (enige twijfel)
    - geen (wonder|twijfel)
    - niets|niks (dan)
    - niets|niks (anders dan)
    - (kan|kunnen ik|we?) niet|nauwelijks|amper (wachten)
    - (als) nooit (tevoren)
    - (nog) nooit|nergens|niet (eerder? zo|zon|zo'n|zulke|zoiets|zoveel)
    - nooit|nergens (eerder? zo|zon|zo'n|zulke <word> gegeten|geslapen|gezien|meegemaakt|gelezen|behandeld|ontvangen|bediend|gelachen)
    - (al dan) niet
    - (ware het) niet (dat)
    - (kan|kon|kunnen|konden ik|we? het|dit?) niet (anders dan)
    - (als ik me|mij) niet (vergis)
    - (wat wil|wilt je|men|u) niet
  tags:
    - (<comma>) niet (waar? <question_mark>)
    - (of) niet (<end>)

boundaries:
  nexus: [maar, doch, (<start>) echter|toch|wel|desondanks, behalve, hoewel, alhoewel, ofschoon, ondanks]
  subordinators: [omdat, want, aangezien, doordat, zodat, terwijl, nadat, voordat, toen, indien, tenzij, waardoor, daarom,
    daardoor, dus (~niet|geen|nooit|echt|ook), als (ik|je|we|u|ze|men|er), dat (ik|je|we|wij|u|ze|men|er|het|de|hij), wat (ik|we|wij|je|ons|mij)]
  # A cause is not negated with its effect.
  causes: [vanwege|wegens, door (de|het|al ~<end>)]
  coordinators: [en, "&"]
  # A standard of comparison is not negated: "niet zo goed als het mooie origineel".
  comparisons:
    - (zo|even <word>) als
    - zoals
  # A new clause in a text without punctuation.
  run_ons:
    - (<word>) jammer|helaas|bedankt (~niet|geen)
    - (niet|niets|niks|problemen|meer) ik|alles|gewoon|kortom (~niet|te|zo|even|<end>)
  # A scope jumps over an aside, and runs on into a clause that is denied.
  asides:
    - (niet|nooit) <comma> eerlijk gezegd <comma>
    - (<auxiliaries>|vind|vond het|dit|ik? niet|nooit) <comma> zoals|ondanks|na|volgens|naar|in|wat|helaas|met <word>* <comma> (~maar|en|want|dus|ik|we|het|de|<end>)
    - (niet zeggen|beweren) <comma> ~dat|of|maar <word>* <word>* <comma> dat
  denied_clauses:
    - (niet echt|bepaald? zeggen|beweren|stellen) dat
    - (denk|geloof|vind|vond ik? ook? niet) dat
  # "Zonder problemen snel geleverd": the noun closes the phrase.
  after_without:
    - (problemen|probleem|moeite|gedoe|morren|poespas|franjes|schade|reservatie|reservering|reserveren) snel|goed|een|geleverd|opgelost|werkt|lekker|heerlijk|vriendelijk|toch
  helping_verbs: [<auxiliaries>]
  # Here `maar` means "only" or "just".
  inner_turns:
    - (<verbs>|<auxiliaries>|<pronouns>) maar (niet|geen)
  answer_leads:
    - <question_mark> (<stances>* nee|neen|niet|nooit|nauwelijks|allerminst|geenszins|integendeel|mwah)
  ellipsis_leads:
    - <comma>|<semicolon>|<dash>|<ellipsis>|<full_stop> (maar? <word> <word>? <word>? <word>? <word>? niet meer? <end>)
    - maar (<word> <word>? <word>? <word>? <word>? niet meer? <end>)
  denial_leads:
    - <full_stop>|<ellipsis> (maar? <stances>? dat|dit|niets|niks|nee|integendeel)
  # Where something that may be denied begins.
  impressions: [leek, leken, lijkt, klonk, klinkt, beloofde, beloofd, vreesde, vreesden, bang, zei, zeiden, zegt, zeggen,
    zou (een|heel|erg|zo)]

stop_words: [
  de, het, een, t, n, en, of, in, op, aan, bij, met, na, naar, van, voor, te, ten, ter, tot, uit, over, onder, om, door, tegen,
  sinds, als, dat, die, dit, deze, ik, je, jij, u, hij, zij, ze, we, wij, jullie, men, me, mij, ons, onze, hem, haar, hen, hun,
  zich, mijn, jouw, uw, ben, bent, is, zijn, was, waren, heb, hebt, heeft, hebben, had, hadden, wordt, worden, werd, werden, er,
  ook, nog, al, zo, zeer, heel, wel, dan, toch, maar, hier, daar, wat, meer, alle, eens, even, dus, nu, want, omdat]

scopes:
  clause:
    description: To the end of the clause, and back to the verb that `niet` follows.
    cues: [particles, determiners, without, closing, local, fronted, lacking, prefix, suffix, denials, elliptical, answers]
    stop_at: [punctuation, emoji, nexus, subordinators, causes, coordinators, comparisons, run_ons]
    pass_over: [denied_clauses, inner_turns]
    skip: [asides]
    rules:
      particles: {right: 7, back_to: [verbs, auxiliaries], second_cue: restart}
      closing: {back_to: [verbs, auxiliaries], second_cue: restart}
      determiners: {right: 6, second_cue: restart}
      without: {right: 4, second_cue: restart, stop_at: [punctuation, emoji, nexus, subordinators, coordinators, after_without]}
      local: {right: 3, second_cue: restart}
      fronted: {left: all, right: 0}
      lacking: {right: 3, second_cue: cancel}
      prefix: {right: 1, second_cue: cancel}
      suffix: {left: 1, right: 0, second_cue: nest}
      denials:
        left: 16
        right: 0
        left_stop_at: [sentence_end, expectations, claims, hearsay, impressions]
        pass_over: [denial_leads]
        only_at: [expectations, claims, hearsay, impressions]
      elliptical: {left: 12, right: 0, left_stop_at: [punctuation, emoji, nexus], pass_over: [ellipsis_leads]}
      answers: {left: 12, right: 0, left_stop_at: [punctuation], pass_over: [answer_leads]}
  full-clause:
    description: The whole clause, on both sides of the cue.
    cues: [particles, determiners, without, prefix, suffix]
    left: all
    stop_at: [punctuation, emoji, nexus, subordinators, coordinators]
    rules:
      without: {left: 0, second_cue: restart}
      prefix: {left: 0, right: 1, second_cue: nest}
      suffix: {left: 1, right: 0, second_cue: nest}
    examples:
      - "[De kamer had] geen [raam], maar was schoon."
      - Een kamer zonder [raam].
  # The short strategies go back to the verb too; without it "bevalt me niet" would negate nothing.
  first-term:
    description: The first word that is no stop word, and the verb that `niet` follows.
    cues: [particles, determiners, without]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    rules:
      particles: {back_to: [verbs], left_stop_at: [punctuation, nexus, coordinators, helping_verbs]}
    examples:
      - Dit is geen [goedkoop] hotel.
      - Het [bevalt] me niet.
  window-4:
    description: Four words, and the verb that `niet` follows; a second cue cancels.
    cues: [particles, determiners, without]
    right: 4
    stop_at: [punctuation, nexus]
    second_cue: cancel
    rules:
      particles: {back_to: [verbs], left_stop_at: [punctuation, nexus, coordinators, helping_verbs]}
    examples:
      - Het [past] niet [in de kleine tas] van mijn zus.
  to-punctuation:
    description: Every word up to the next punctuation mark, and the verb that `niet` follows.
    cues: [particles, determiners, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    rules:
      particles: {back_to: [verbs], left_stop_at: [punctuation, nexus, coordinators, helping_verbs]}
    examples:
      - Ik was niet [tevreden] over de [soep], die was koud.
  decay:
    description: The same, 20% weaker with each word.
    cues: [particles, determiners, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    rules:
      particles: {back_to: [verbs], left_stop_at: [punctuation, nexus, coordinators, helping_verbs]}
    examples:
      - Het [smaakt] niet [bijzonder vers].

labels: {positief: 1, goed: 1, neutraal: 0, gemengd: 0, negatief: -1, slecht: -1}

columns:
  text: {add: [tekst, recensie, beoordeling, opmerking, opmerkingen, commentaar, reactie, bericht, mening, toelichting, zin,
    inhoud, ervaring, klacht]}
  label: {add: [polariteit, oordeel, klasse, sterren]}
  stars: {add: [sterren, ster]}
  rating: {add: [beoordeling, waardering, cijfer, punten]}
  other: {add: [nummer, datum, tijd, naam, gebruiker, auteur, klant, gast, telefoon, adres, plaats, stad, land, taal, titel,
    samenvatting, categorie, soort, artikel, merk, filiaal, vestiging, bedrijf, vraag, antwoord, eigenaar, vertaling]}

samples:
  - Het mooie hotel bevalt me niet.
  - Geen problemen, de levering was snel.
  - Lekker was het niet.
  - De film is niet slecht, maar het einde valt tegen.
  - Zonder twijfel de beste pizza van de stad!

examples:
  # Back to the verb
  - Het mooie hotel [bevalt] me niet.
  - Ik [raad] dit hotel niet [aan].
  - De douche [was] niet [schoon].
  - De accu [gaat] amper [een dag mee].
  - De nieuwe printer [werkt] niet.
  - Zit goed en [knelt] niet.
  - We [komen] hier nooit [meer terug].
  - Dat [is] allesbehalve [handig].
  - Het [lukt] maar niet.
  - Het smaakt niet [slecht].
  - Past goed niet [te strak].
  # geen, noch and zonder
  - We hadden geen [warm water].
  - Niemand [nam de telefoon op].
  - Het is noch [mooi] noch [handig].
  - Zonder [problemen] snel geleverd.
  # Fronted words
  - "[Lekker was het] niet."
  - "[Aanraden kan ik dit boek] niet."
  - "[Gastvrij is] anders."
  - "[Verrassen doet het] nergens."
  - "[Excuses] ho maar."
  - "[Van service was] geen sprake."
  # Denials, answers and asides
  - Ik dacht [dat het stevig was], [maar dat is het] niet.
  - "[Een aanrader]? Nee."
  - Ik [kan] niet [zeggen dat het goed is].
  - Dat [is] niet, eerlijk gezegd, [mijn smaak].
  - "[Het was goed], [nu] niet meer."
  - Het idee is leuk, de uitwerking niet.
  - Het is mooi, het [past] niet.
  - Het leek [stevig]. [Dat is het] niet.
  # Where a scope ends
  - Het [is] niet [groot] maar gezellig.
  - Het [is] niet [zo goed] als het mooie origineel.
  - Het [stoort] niet [echt] omdat de kamer ruim is.
  - Het [wiebelt] niet ik ben heel tevreden.
  # Inside a word, and by meaning
  - De ober was on[hoffelijk].
  - Een [charme]loos gebouw.
  - Een gebrek aan [hygiëne].
  - Ons ontbijt was ongelooflijk.
  # Look-alikes
  - Het is niet alleen mooi, maar ook goedkoop.
  - Zonder twijfel een bezoek waard.
  - Nog nooit zo lekker gegeten.
  - Nog nooit zo'n mooi boek gelezen.
  - Mooi, niet waar?
  # A cause
  - We [konden] niet [slapen] door het lawaai.
