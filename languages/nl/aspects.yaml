# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [niets bijzonders, niks bijzonders, niets speciaals, niks speciaals]
  words:
    noun_leads: [de, het, een, deze, dit, die, mijn, ons, onze, hun, haar, uw]
    list_closers: [en, of, "&"]
    turns: [maar, echter, hoewel, omdat, want, terwijl, toen, doch, waardoor]
    # A noun after these is no subject: "de soep in het restaurant".
    place_words: [in, op, aan, bij, met, na, naar, van, voor, uit, over, onder, door, tijdens, ondanks]
    linking_verbs: [zijn/v, worden/v, blijven/v, smaken/v, ruiken/v, zien/v, vinden/v, vallen/v, zitten/v, komen/v, lijkt, leek,
      ligt, lag, liggen, voelt, oogt, klinkt, werkt, gaat, verliep, bleek, heeft]
    same_subject: [hij, ze, die, deze, het, dat]
    writers: [ik, we, wij, je, men, alles]
    opinion_preps: [met, van, over, ik, we, wij, ook, vooral, is, zijn, was, waren, vond, vonden]
    judging_verbs: [genieten/v, smullen/v, tevreden, ontevreden, blij, enthousiast, teleurgesteld, probleem/n, compliment/n,
      minpunt/n, nadeel, aanrader, dol, lof]
    whole_verdicts:
      - terug|terugkomen|teruggaan|bedankt
      - voor herhaling vatbaar
      - nooit meer|weer
      - ons|mij|me zien ze
      - komen/v|gaan/v|zeker|graag ... terug|weer|vaker
    no_nouns: [
      -lijk|-lijke|-ig|-ige|-isch|-ische|-eerd|-eerde|-baar|-bare, alleen, enkel, altijd, steeds, weer, vaak, vandaag, gisteren,
      toen, bijna, echt, erg, best, vrij, zelfs, zelf, reeds, pas, veel, vele, alles, allemaal, elk, elke, ieder, iedere,
      iedereen, beide, ander, andere, enkele, enige, daarbij, daarna, daarom, daarnaast, bovendien, verder, precies, direct,
      meteen, misschien, tussen, naast, achter, boven, beneden, binnen, buiten, twee, drie, vier, vijf, eerste, tweede, laatste,
      volgende, vorige, nieuw/p, hele, dag/n, week/n, maand/n, jaar/n, uur/n, minuut/n, tijd, keer, maal, nacht/n, begin, einde,
      geval, kant, manier, mening, euro, ster/n, mensen, man, vrouw, kind, kinderen, zoon, dochter, vriend/n, vriendin, familie,
      indruk, verwachting/n, af, toe, mee, heen, per, wie, waar, hoe, wanneer, welke, zulke, paar, meeste, iets, beetje, gewoon,
      vooral, zeker, graag, eerst, later, extra, zoals, qua, tijdens, erbij, ervan, eruit, erop, erin, samen, overal, rest,
      gevoel, moment, groot/p, klein/p, wit/p, rood/p, zwart/p, hoog/p, laag/p, lang/p, kort/p, zowel, uiteraard, soms, net]
    plain_verbs: [
      kunnen/v, moeten/v, willen/v, zullen/v, mogen/v, gaan/v, komen/v, doen/v, vinden/v, krijgen/v, vallen/v, zien/v, blijven/v,
      laten/v, zitten/v, lopen/v, houden/v, maken/v, bestellen/v, serveren/v, voelen/v, duren/v, proeven/v, betalen/v, boeken,
      geboekt, gebruiken/v, kopen, gekocht, nemen, nam, namen, genomen, gegeten, eet, at, aten, drinken, gedronken, geweest, gehad,
      gedaan, ligt, lag, staat, stond, geeft, gaf, lijkt, leek, bleek, zeggen, gezegd, lezen, gelezen, ontvangen, gebracht, verliep]
    # Phrases in which a term names nothing that is judged.
    false_terms:
      - (op|aan|van|naar|bij|naast de|het|een|ons|onze|je|mijn?) tafel|tafeltje|bord
      - (andere|naburige|volgende) tafel/n|tafeltje/n
      - (bij|na|tijdens|voor de|het|ons|onze) koffie|eten|aperitief (<end>)
      - (te|gaan|komen|iets|kunnen|uit) eten
      - (op|met|zonder) smaak
      - (op) prijs (stellen|gesteld)
      - (in het) geheugen
      - (in de) buurt (van|gaan|bent|zijn)
      - (de hele|ganse) avond
    # They name the whole, or only repeat their topic.
    mere_topics: [ervaring/n, bezoek/n, avond/n, prijs/n, prijs kwaliteit, prijs <symbol> kwaliteit]
    vague_terms: [kwaliteit, versie, formaat, afwerking, kleur/n]
    likewise: [vooral, met name, in het bijzonder, evenals, alsook, net als, <word> (ook <end>)]
    chilled: [bier/n, biertje/n, pils, pintje/n, cola, drankje/n, cava, ijs]
    hot_drinks: [koffie, thee, espresso, cappuccino]
    lasting: [accuduur, batterijduur, garantie, kabel, snoer, bereik]
    amounts: [portie/n, kaart, menukaart, wijnkaart, geheugen, korting/n]
    seating: [tafel/n, tafeltje/n, stoel/n]
    waits: [wachttijd/n, levertijd/n, laadtijd/n]
    excepts:
      - behalve|uitgezonderd
      - met uitzondering van
      - (<comma>) in tegenstelling tot (<noun_leads> ~andere|vorige|oude|recensies|reacties)
      - (op <noun_leads>) <word> (na <end>)
      # With its predicate left out: "de bediening helaas niet".
      - (<comma>|maar|alleen <noun_leads>) <word> (echter|daarentegen? helaas? niet <end>)
      - (<comma>|maar|alleen <noun_leads>) <word> (is|zijn|was|waren dat|het helaas? niet <end>)
    all_else: [alles, de rest]
    pros:
      - (~en) pluspunten|voordelen (<colon>)
      - (<start>) pluspunten|pluspunt|plus|voordelen|voordeel|positief (<colon>|<dash>|<line_break>)
      - (<start>) sterke|positieve punten (<colon>|<dash>|<line_break>)
    cons:
      - (~en) minpunten|nadelen (<colon>)
      - (<start>) minpunten|minpunt|min|nadelen|nadeel|negatief (<colon>|<dash>|<line_break>)
      - (<start>) zwakke|negatieve punten (<colon>|<dash>|<line_break>)
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  not_targets: [no_nouns, plain_verbs]
  not_terms: [false_terms]
  stand_ins: [mere_topics]
  borrows: {vague_terms: [food]}
  echoes: [likewise]
  hint_reach: 12
  min_weight: 0.6
  min_alone: 2
  head: last
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # "vriendelijk personeel"
    noun: {side: right, over: [], within: 0}
    # "tevreden over het geluid"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps], within: 4, targets: introduced}
    # "en het ontbijt lekker"
    adjacent: {side: left, over: [], within: 0, not_after: [place_words]}
    # "de soep in het restaurant was koud"
    subject: {side: left, needs: [linking_verbs], within: 8, stop_at: [punctuation, turns, writers], not_after: [place_words], targets: introduced}
    # "goede Franse wijn", "mooie en ruime kamer"
    further_noun: {side: right, within: 1, stop_at: [punctuation, turns, noun_leads, place_words, linking_verbs]}
    # "Helaas was het bed hard", "Kamer schoon"
    near_left: {side: left, within: 5, not_after: [place_words]}
    # "Prachtig was het uitzicht"
    subject_after: {side: right, over: [linking_verbs, noun_leads, opinion_preps], within: 4, not_before: [linking_verbs]}
    # "Over de accu ben ik tevreden"
    any_left: {side: left, within: 6, lists: false, same_topic: true}
    # "een aanrader is het dessert"
    near_right: {side: right, within: 4, same_topic: true}
    # "De kamer was groot, licht en rustig"
    further_predicate: {side: left, within: 6, stop_at: [sentence_end, writers], targets: judged, lists: false, same_topic: true}
    # "We namen de eend. Die was taai."
    last_subject: {side: left, needs: [same_subject], within: 6, stop_at: [writers], not_after: [place_words], same_topic: true, lists: false}
    # "Daarna een visgerecht, ook echt goed"
    far_left: {side: left, within: 10, stop_at: [sentence_end], same_topic: true, lists: false}
    # "De bediening? Vreselijk."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  senses:
    cold: {words: [koud/adj, ijskoud/adj], weights: {hot_drinks: -1.5, chilled: 1.5, food: -1.5, room: -1.5, facilities: -1.2}}
    warm: {words: [warm/p, heet/p], weights: {hot_drinks: 1, chilled: -1.5, ambience: 1.5, service: 1.5, battery: -1.5}}
    long: {words: [lang/p], weights: {lasting: 1.5, waits: -1.5, service: -1.5, delivery: -1.5}}
    short: {words: [kort/p], weights: {lasting: -1.5, waits: 1.2}}
    high: {words: [hoog/p], weights: {price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5}}
    low: {words: [laag/p], weights: {price: 1.5, quality: -1.5, performance: -1.5, picture: -1.2}}
    big: {words: [groot/p], weights: {amounts: 1.5, room: 1.5, picture: 1, facilities: 1}}
    small: {words: [klein/p], weights: {amounts: -1.5, seating: -1.2, room: -1.2, facilities: -1, price: 1}}
    hard: {words: [hard/p], weights: {food: -1.5, room: -1.5, ambience: -1.2}}
    sharp: {words: [scherp/p], weights: {picture: 1.5, price: 1.5}}
    okay: {words: [ok, oké, okay, okee, redelijk, acceptabel, eetbaar, naar behoren], neutral_for: [food, service, drinks, ambience, overall]}
    quiet: {words: [stil/p], weights: {performance: 1.2, room: 1.2}}
    well_placed:
      about: location
      words:
        - (ligt|lag|gelegen|hotel) vlak|dicht bij
        - (ligt|lag|gelegen|hotel) vlakbij|dichtbij
      weights: {location: 1.2}
    badly_placed:
      about: location
      words:
        - (hebt|heb je? wel|echt? een) auto nodig
      weights: {location: -1.3}
    sleepless: {about: room, words: ["oordopjes|oordoppen mee|meenemen|nodig"], weights: {room: -1.3}}
    helped: {about: service, words: ["(mochten|konden we? onze|de) bagage|koffers ... achterlaten|stallen"], weights: {service: 1.3}}

  examples:
    - Behalve het ontbijt was alles perfect. => food- ontbijt, overall+
    - Het eten was niet slecht, maar de bediening was niet snel. => food+ eten, service- bediening
    - Vriendelijk personeel en een vuile kamer. => service+ personeel, cleanliness- kamer
    - De vis en het dessert waren uitstekend. => food+ vis, food+ dessert
    - De saus smaakte niet. => food- saus
    - We namen de eend. Die was taai. => food- eend
    - Prachtig was het uitzicht. => location+ uitzicht
    - De tomatensoep was verrukkelijk. => food+ tomatensoep
    - Het ontbijtbuffet is gevarieerd. => food+ ontbijtbuffet
    - Een heerlijk soepje. => food+ soepje
    - De soep in het restaurant was te zout. => food- soep
    - Het bed was comfortabel en het ontbijt lekker. => room+ bed, food+ ontbijt
    - Het dessert viel tegen. => food- dessert
    - We moesten lang wachten. => service-
    - Veel te duur. => price-
    - Voor herhaling vatbaar! => overall+
    - Koude soep en koud bier. => food- soep, drinks+ bier
    - De koffie was koud. => drinks- koffie
    - De accuduur is lang. => battery+ accuduur
    - Het scherm is scherp en het geluid is blikkerig. => picture+ scherm, sound- geluid
    - Helaas was het bed oncomfortabel. => room- bed
    - De trampoline is waardeloos. => - trampoline
    - Vlotte levering, slechte verpakking. => delivery+ levering, packaging- verpakking
    - De app is nutteloos. => app- app
    - De bediening is intuïtief. => usability+ bediening
    - Ik ben tevreden over de prestaties. => performance+ prestaties
    - Over de accu ben ik ontevreden. => battery- accu
    - Mooi ontwerp en ideale maat. => design+ ontwerp, size+ maat
    - De sauna was heerlijk. => facilities+ sauna
    - Prijs/kwaliteit is prima. => price+
    - De soep was ok. => food= soep
    - Lekker eten, vooral de vis. => food+ eten, food+ vis
    - De keuken is traag. => service- keuken
    - De soep van de dag was heerlijk. => food+ soep van de dag
    - Is de parking goed? =>
    - We bestelden twee koffie. =>
    - Het hotel ligt vlak bij de Dam. => location+ hotel
    - De hotelbar is geweldig. => facilities+ hotelbar
    - De bediening? Vreselijk. => service- bediening
    - Ligging 👍 ontbijt 👎 => location+ Ligging, food- ontbijt
    - "Pluspunten: ligging, personeel. Minpunten: zwembad en ontbijt. => location+ ligging, service+ personeel, facilities- zwembad, food- ontbijt"
    - Het eten was lekker, de bediening helaas niet. => food+ eten, service- bediening
    - Alles was prima, behalve het ontbijt. => food- ontbijt
    - De vis was heerlijk, op de saus na. => food+ vis, food- saus
