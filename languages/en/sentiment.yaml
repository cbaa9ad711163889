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
  closing_weight: 2.2
  neutral_band: 0.06
  # A denial with no weighted word in it is more often a complaint than not.
  bare_negation: {particles: -0.17, near_negatives: -0.3, lacking: -0.8, trailing: -1, echoes: -1.2, replies: -0.8}

  modifiers:
    intensifiers:
      words:
        - very|really|so|super|extremely|incredibly|absolutely|totally|completely|utterly|truly|highly
        - deeply|hugely|seriously|thoroughly|especially|particularly|exceptionally|remarkably|amazingly
        - unbelievably|insanely|ridiculously|terribly|awfully|extraordinarily|downright|genuinely|most
        - fucking|fuckin|freaking|frigging|effing|damn|damned|bloody|hella|mega|ultra|uber
        - total|complete|absolute|utter|sheer|huge|massive|major|serious|biggest|constant|constantly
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
        - minor|slight|occasional|occasionally|sometimes|some
        - a bit|little|tad|touch|few
        - a little|tiny bit
        - kind|sort of
      after: 0.6
      gap: 0
    # "Nice enough" and "pretty good" praise faintly; "pretty bad" is no milder than "bad".
    faint_praise:
      words: [pretty, mostly, generally]
      after: 0.75
      on_negative: 1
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
        - too (~<end>|<conjunction>|<subject>|cute|funny|adorable|cool|good|awesome)
        - too much|many
        - overly|excessively|needlessly|unnecessarily
      after: -0.8
      on_negative: 1.4
      negated: 0.8
      alone: -1.1
      gap: 0
    contrast:
      words: [but, however, nevertheless, nonetheless, "(<comma>|and) yet"]
      reach: sentence
      before: 0.5
      after: 1.25
    concession:
      words:
        - although|despite|albeit|admittedly|granted
        - (<start>) while|though|whilst
        - even though|if
        - in spite of
        - apart|aside from
        - other than
      reach: clause
      after: 0.5
    # Whoever names an only fault is pleased with the rest.
    only_fault:
      words:
        - only real|minor|small|slight? complaint/n|gripe/n|downside/n|drawback/n|problem/n|issue/n|negative/n|criticism/n|quibble/n|regret/n|flaw/n|con/n
      reach: sentence
      after: 0.4
    verdict:
      words:
        - overall
        - all in all
        - in short|summary|conclusion
        - bottom line
        - to sum up
        - on the whole
      reach: sentence
      after: 1.6
    # What is wished, expected or imagined did not happen.
    unreal:
      words:
        - wish|wished|hoped|hoping|expected|expecting|expect|supposed|supposedly|promised|assumed|unless
        - should|could|might|would have|be
        - should've|could've|would've|might've
        - (i|we) thought (it|this|they|i|we would|might)
        - tries|tried|trying|attempts|wants|wanted|meant to
        - used to (be|have|make)
        - you'd|would think
      reach: clause
      after: 0.3
    conditions:
      words: [if, maybe, perhaps, whether]
      reach: clause
      after: 0.45
    # What held at first, or what others say, is seldom the writer's verdict.
    background:
      words:
        - at first
        - initially|originally|usually|normally
        - my|our old|previous|last|former
        - his|her|their earlier|previous|early|other
        - i|we heard
        - reviews|reviewers|critics
      reach: clause
      after: 0.5
      before: 0.7
    questions:
      words: [<question_mark>]
      reach: clause
      before: 0.6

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
    negative:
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
      - That was our first and last visit.
      - I won't be returning.
    neutral:
      - The ferry leaves at noon.
      - I don't own a bicycle.
      - It looks like a kind of pear.
      - We'll take the hard drive as well.
