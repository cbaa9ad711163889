# How words combine. The weights of the words themselves are in lexicon/.
sentiment:
  # Where two entries give one word (hurt, love), the later one decides.
  lexicon:
    - lexicon/verbs.csv
    - lexicon/nouns.csv
    - lexicon/adjectives.csv
    - lexicon/food.csv
    - lexicon/lodging.csv
    - lexicon/service.csv
    - lexicon/devices.csv
    - lexicon/media.csv
    - lexicon/slang.csv
    - lexicon/loyalty.csv
    - lexicon/phrases.csv
    - lexicon/leanings.csv
    - lexicon/topics.csv
    - lexicon/neutral.csv
  fitted: [fitted.csv]
  far_negated: 0.5
  # Complaints already weigh more than kind words in the lexicon, so they need no extra factor.
  negative_weight: 1
  # A long review ends with its verdict.
  closing_weight: 1.8
  neutral_band: 0.02
  min_opinion: 0.5
  min_balance: 0.03
  # A denial with no weighted word in it leans to a complaint, but most are too faint for a verdict.
  bare_negation:
    {particles: -0.25, near_negatives: -0.4, lacking: -0.8, trailing: -0.45, echoes: -0.45, denials_of_claims: -0.45, replies: -0.45}
  names:
    by_capital: true
    after: [the, at, in, on, to, from, of, by, with, near, called, named, brand]
    not_after: [
      <copula>, <degree>, <subject>, <subject_with_verb>, <negator>, be, been, a, an, and, but, just,
      highly, definitely, simply, completely, overall, such, how, what, still, also, would, will, do, does,
      did, look/v, work/v, feel/v, taste/v, smell/v, sound/v, fit/v, this, these, them, product, quality,
    ]
    known: [
      joy, grace, faith, charity, bliss, harmony, merry, sunny, angel, victor, ernest, earnest, frank,
      bonnie, hardy, sterling, noble, dick, rob, sue, mark, chase, destiny, felicity, serenity, patience,
      hope, precious, justice, melody, honor, sunshine, paradise, liberty, superior, surprise,
      prudence, jewel, glory, savage, moody, craven, payne, swift, mercy,
    ]

  modifiers:
    intensifiers:
      words:
        - very|really|so|super|extremely|incredibly|absolutely|totally|completely|utterly|truly|highly
        - deeply|hugely|seriously|thoroughly|especially|particularly|exceptionally|remarkably|amazingly
        - unbelievably|insanely|ridiculously|terribly|awfully|extraordinarily|downright|genuinely|most
        - fucking|fuckin|freaking|frigging|effing|damn|damned|bloody|hella|mega|ultra|uber
        - total|complete|absolute|utter|sheer|huge|massive|major|serious|biggest|constant|constantly
        - exceedingly|immensely|enormously|tremendously|supremely|definitely|certainly|strongly|sincerely|way
        - outrageously|sinfully|wickedly|shockingly|stunningly|hideously|painfully|horribly|disgustingly
        - such|what a|an
      after: 1.35
      negated: 0.9
      gap: 0
    following_intensifiers:
      words: [so much, very much, a lot, ever, immensely, as hell, af]
      before: 1.3
      negated: 0.9
      gap: 1
    softeners:
      words:
        - slightly|somewhat|fairly|mildly|moderately|relatively|reasonably|kinda|sorta|marginally
        - probably|possibly|arguably|partly|partially
        - minor|slight|occasional|occasionally|sometimes|some
        - (~<copula>|it's|they're|seemed|seems|felt|feels|got|gets|runs) a bit|tad
        - a little|touch|few
        - a little|tiny bit
        - kind|sort of
      after: 0.6
      gap: 0
    # "It was a bit much" is a complaint, even where the word after it is not listed.
    reservations:
      words:
        - (<copula>|it's|they're|seemed|seems|felt|feels|got|gets|runs) a bit|tad (~of|over|under|before|after|more|<end>)
        - (<copula>|it's|they're|seemed|seems|felt|feels|got|gets|runs) a little (~while|over|under|more|<end> <end>|and|but|for)
      after: 0.8
      on_negative: 0.85
      alone: -0.55
      gap: 0
    # "Nice enough" and "pretty good" praise faintly; "pretty bad" is no milder than "bad".
    faint_praise:
      words: [pretty]
      after: 0.85
      on_negative: 1
      gap: 0
    mostly:
      words: [mostly, generally, largely]
      after: 0.8
      gap: 0
    enough:
      words: [enough]
      before: 0.5
      on_negative: 1
      negated: 1.2
      gap: 0
    # "Little charm" is a complaint and "little noise" mild praise; "a nice little hotel" is neither.
    scarcity:
      words:
        - (very|so|too|precious|is|was|has|had|have|with|offers|there's|but) little
        - (very|so|too|are|were|has|had|have|with) few
        - little to
        - minimal|less|fewer|least
      after: -0.7
      on_negative: -0.3
      negated: 1
      gap: 0
    excess:
      words:
        - (~it|i|we|they|he|she|you|this) too (~<end>|<conjunction>|<subject>|<auxiliary>|often|early|them|me|the|cute|funny|adorable|cool|good|awesome)
        - too much|many (~fun)
        - way|far too (~<end>|cute|funny|adorable|cool|good|much|many)
        - (make/v|find/v|get/v) it too (~<end>)
        - overly|excessively|needlessly|unnecessarily
      after: -0.8
      on_negative: 1.4
      negated: 0.8
      alone: -1.1
      gap: 0
    contrast:
      words: [but, however, nevertheless, nonetheless, "(<comma>|and) yet"]
      reach: sentence
      before: 0.4
      after: 1.2
    concession:
      words:
        - although|despite|albeit|admittedly|granted|notwithstanding
        - (<start>) while|though|whilst
        - even though|if
        - in spite of
        - apart|aside from
        - other than
        - except|save for
        - (<start>) barring|excepting
        - (<start>) besides (~<comma>|that)
      reach: clause
      after: 0.5
    set_aside:
      words: ["(~set|put|step|pushed|cast|brushed|<end>) aside|notwithstanding (<comma>)"]
      reach: clause
      before: 0.4
    # Whoever names an only fault is pleased with the rest.
    only_fault:
      words:
        - only real|minor|small|slight|major|other? complaint/n|gripe/n|downside/n|drawback/n|problem/n|issue/n|negative/n|criticism/n|quibble/n|regret/n|flaw/n|con/n|downfall|fault/n|disappointment|concern|dislike|disadvantage|annoyance|knock
        - only bad thing|part
        - only thing (i|we|that would|wish|dislike|disliked|hate|sucks|bothers|bugs)
        - only thing (i|we do|did? <not> like|love|enjoy|care)
        - my|our|the one|sole|single|lone real|minor|small|slight? complaint|gripe|downside|drawback|negative|criticism|quibble|niggle|flaw|reservation|grumble|letdown
        - only real|minor|small|slight? niggle/n|reservation|grumble|moan|beef|bugbear|letdown|minus|snag|blemish|weakness|caveat|critique|nitpick
        - (<start>|a|one|my|few|some) minor|small|tiny|slight downside|drawback|negative|complaint/n|gripe/n|quibble/n|niggle/n|nitpick/n|grumble/n|criticism/n
        - only thing (i'd|we'd|missing|wrong|lacking)
        - only thing that let|lets|spoiled|spoilt|annoyed|annoys|bothered|bugged
        - (<start>|it's) just a shame|pity
        - (<start>) only a? shame|pity
        - (<full_stop>|<exclamation_mark> a?) shame|pity about
        - if i|we had|have to nitpick|criticise|criticize|complain|fault|moan
        - if i|we had|have to find|pick|name (a|one? fault|flaw|negative|downside|holes)
        - if i'm|we're being? picky|fussy|nitpicking|critical
        - single|one thing (i|we dislike|hate|disliked)
        - single|one thing (i|we <not> like|love)
        - (<comma>) admittedly (<comma>)
        - if i|we have|had one|a|any criticism|complaint|gripe|quibble|niggle
        - only let down by
        - only marred|spoiled|spoilt by
        - marred|spoiled|spoilt only by
        - let down only by
      reach: sentence
      after: 0.25
    # Whoever names an only merit is displeased with the rest.
    only_merit:
      words:
        - only|sole|lone real? good|nice|decent|positive|redeeming thing/n|part|point|feature|quality|bit|aspect (~i|we)
        - only|sole|lone real? highlight|plus|upside|positive|pro|merit|virtue|consolation (is|was|of|being|here|<colon>)
        - (the|its|their) one redeeming
        - only|sole|one saving grace
      reach: sentence
      after: 0.25
    verdict:
      words:
        - overall
        - all in all
        - in short|summary|conclusion
        - bottom line
        - to sum up
        - on the whole
        - (<start>) still|regardless|anyway (<comma> i|we|i'd|we'd|i'll|we'll|a|it's)
        - (<start>) even so
        - (<start>) that being? said
        - (<start>) having said that
        - (<start>) all the same
        - all things considered (<comma>? a|an|it|it's|i|we|this)
        - on balance
      reach: sentence
      after: 1.6
    # A "but" that brings in the past or other people takes nothing from what the writer thinks now.
    backdrop:
      words:
        - but|although|though i|we|it|they used to
        - even though i|we|it|they used to
        - but|although|though in the past
        - even though in the past
        - but|although|though i|we had? heard
        - but|although|though some|most|many|other|the? <public>
        - but|although|though some|most|many|other <customers>
        - but my|our friends|parents|colleagues|coworkers|neighbors|neighbours
        - but <subject>|this|these|mine|ours|its|it's|they're|i'm one|really|just|certainly|definitely? <auxiliary>? <not> (<end>)
        - but no|nah|nope|isn't|wasn't|aren't|weren't (<end>)
        - but it|they was|were nothing|anything|far (of|but|from)
        - but i|we was|were proved|proven wrong
        - but it|things didn't turn|work out that
      reach: sentence
      before: 1.05
    present:
      words:
        - but|although|though now|nowadays|lately
        - even though now
        - (<comma>) now|nowadays|lately
        - these days
        - this time
        - (<start>) update|edit (<colon>|<dash>)
      reach: sentence
      before: 0.5
      after: 1.3
    habits:
      words: [usually, normally]
      reach: clause
      after: 0.5

  examples:
    positive:
      - The soup was really good.
      - The seats aren't bad at all.
      - We had no trouble with the ferry.
      - This kettle never fails to impress.
      - I couldn't be happier with the sofa.
      - The lift is slow, but the rooms are lovely.
      - Although the lid is stiff, the flask is great.
      - There is very little noise and it works.
      - The crew was terribly nice.
      - A nice little cafe.
      - A murder, a war and a superb ending.
      - A great tent. My only gripe is the flimsy, annoying zip.
      - We would stay here again.
      - Lamp and shade, 10/10.
      - There is nothing to dislike here.
      - The coffee isn't terrible.
      - I can't recommend this bakery enough.
      - I should have bought this mop years ago.
      - The flat is a short walk from the harbour.
      - We will be returning soon.
      - They treated us like royalty.
      - The pie is so so good.
      - The balm soothes my dry itch.
      - Great for migraines.
      - Very pretty curtains.
      - The hinge works as it says.
      - They resoled the boots for free.
      - The vet was able to fit us in.
      - A superb mug. The only disappointment is the dull box.
      - There were no booking fees.
      - The plumber repaired the leak quickly.
      - The ferry wasn't as bad as expected.
      - The lemonade was ice cold.
      - A lovely flat. My one complaint is the slow, noisy lift.
      - The lift was never, not even at dawn, noisy.
      - I thought the ferry would be dreadful. Far from it.
      - I kid you not this stew is superb.
      - The porters left no stone unturned.
      - It went from dreadful to really good.
      - Minor flaws aside, a good atlas.
      - Nothing is tastier than this lovely jam.
      - They pride themselves on great bread and it shows.
      - I thought I would like the ferry, and I did.
    negative:
      - The bed is everything but comfortable.
      - The charger doesn't work.
      - The lamp is not great.
      - The rooms are lovely, but the lift is awful.
      - The sequel has very little charm.
      - The sleeves are too short.
      - The new model is less reliable.
      - I expected a great meal. It was soggy.
      - It would be a nice bag if it had a strap.
      - We would not stay here again.
      - I have never seen worse.
      - The blender stopped working.
      - The guide did nothing to help.
      - I can't recommend the rack because it isn't wide enough.
      - The soles didn't last.
      - The earbuds won't pair.
      - The towels could be cleaner.
      - The sleeves are a bit long.
      - That was our first and last visit.
      - I won't be returning.
      - The paint fades very quickly.
      - The visor is easy to scratch.
      - The ruler broke in two.
      - The collar is way to tight.
      - The rug is not as thick as pictured.
      - The parcel held 4 instead of 6.
      - The bulb only lasted three days.
      - I can't return it.
      - The landlord did not fix the damp problem.
      - The discount isn't worth the hassle.
      - I wish it had a pocket.
      - The queue was really long.
      - It does not have a lid very disappointed.
      - None of us, sadly, enjoyed the cruise.
      - I doubt, judging by the lid, that the flask is durable.
      - The pie looked delicious but wasn't.
      - I expected a gripping play; it is no such thing.
      - Comfortable? You must be joking.
      - The sole highlight was a nice biscuit.
      - The pub was great back in the day.
      - Gone are the days of friendly porters.
      - A little courtesy would go a long way.
      - Her earlier albums were wonderful.
    neutral:
      - The ferry leaves at noon.
      - I don't own a bicycle.
      - It looks like a kind of pear.
      - We'll take the hard drive as well.
      - We stumbled upon a dim sum stand.
      - The limited edition has a flat screen.
      - The printer is hooked up in the study.
      - The concert lasts about two hours.
      - The bus leaves at 5 instead of 6.
      - We did not stay in the annex.
      - The pier is a good ten minutes from here.
      - does anyone know a good locksmith
      - By all accounts the ferry is blue.
