# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  words:
    noun_leads: [a, an, the, this, these, those, my, our, your, his, her, its, their, some, any, every, each, all, both]
    list_closers: [and, "&", or, nor, plus, as well as]
    turns: [but, however, although, though, while, whereas, because, except, unless, if, when, since]
    noun_joiners: [of, of the, (<word>) de]
    place_words: [in, on, at, for, from, to, by, near, into, during, after, before, like, than, with, about, of]
    linking_verbs: [
      is, are, was, were, be, been, being, isn't, aren't, wasn't, weren't, it's, that's, they're, seem/v,
      look/v, feel/v, taste/v, smell/v, sound/v, come/v, arrive/v, stay|stays|stayed, remain/v, get/v,
      become/v, work/v, run/v, turned out
    ]
    it_words: [it, it's, they, they're, he, she, he's, she's, which, both]
    writers: [i, we, i'm, i've, i'd, i'll, we're, we've, we'll, we'd, you, you'll, you're, everything]
    opinion_preps: [with, by, about, of, for, is, was, are, were, how, that]
    # Verbs and participles whose object is what they judge.
    judging_verbs: [
      love/v, like/v, enjoy/v, adore/v, hate/v, dislike/v, recommend/v, appreciate/v, try, avoid, skip,
      regret/v, beat, miss, disappointed, impressed, pleased, happy, unhappy, satisfied, dissatisfied,
      unimpressed, delighted, thrilled, amazed, complain/v, complaint/n, problem/n, issue/n, trouble, fan,
      kudos, thanks, favorite, favourite, best, worst, highlight, downside, drawback, wish, lack/v, fault
    ]
    whole_verdicts: [
      come|came|coming|go|going|be back, return|returning, again
    ]
    no_nouns: [
      -ly, -ould, not, no, never, always, often, sometimes, usually, almost, enough, ever, again, back, away,
      well, more, most, less, least, many, few, several, only, overall, pretty, super, way, bit, lot, lots,
      kind, sort, type, thing, things, something, anything, everything, nothing, everyone, anyone, someone,
      time, times, day, days, night, nights, week, weeks, month, months, year, years, hour, hours, minute,
      minutes, today, tonight, yesterday, evening, ago, first, second, last, next, two, three, four, five,
      half, whole, entire, rest, town, city, world, life, people, friend, friends, family, wife, husband,
      boyfriend, girlfriend, kids, son, daughter, reason, fact, idea, job, choice, option, point, end, far,
      around, inside, outside, else, maybe, however, plus, though, like, new, old, big, small, little, large,
      high, low, real, actual, main, different, usual, regular, simple, sure, able, right, laptop, computer,
      machine, device, unit, model
    ]
    plain_verbs: [
      get/v, go/v, come/v, make/v, take/v, give/v, say/v, tell/v, ask/v, know/v, think/v, find/v, see/v,
      want/v, need/v, try/v, eat/v, ordered, ordering, order, buy/v, bring/v, serve/v, offer/v, provide/v,
      include/v, keep/v, put/v, leave/v, let, used, using, uses, seem/v, looked, looking, felt, feels,
      feeling, tasted, tastes, work/v, run/v, arrive/v, sit/v, start/v, turn/v, expect/v, received, purchased,
      decided, called, paid, pay, stayed, staying, visited, add/v, choose/v, enjoy/v, share/v, prepared,
      located, lasts, lasted, became, becomes, remains, means, believe, guess, mention, note
    ]
    chilled: [beer/n, lager/n, wine/n, drink/n, soda/n, lemonade, juice, gazpacho, ice cream, gelato, iced tea|coffee]
    hot_drinks: [coffee/n, tea/n, latte/n, cappuccino/n, espresso/n]
    lasting: [battery/n, life, warranty, cable/n, cord/n, range]
    amounts: [portion/n, serving/n, helping/n, selection/n, variety, menu/n, list, slice/n]
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  joiners: [noun_joiners]
  not_targets: [no_nouns, plain_verbs]
  min_weight: 0.6
  before_term: 2
  after_term: 1
  head: last
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # "friendly staff"
    noun: {side: right, over: [], targets: any, not_before: [linking_verbs]}
    # "loved the view", "disappointed with the sound"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps], within: 4, targets: introduced}
    bare_object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps], within: 4}
    # "the soup we had at lunch was cold"
    subject: {side: left, needs: [linking_verbs], within: 9, stop_at: [sentence_end, comma, semicolon, turns, writers], not_after: [place_words]}
    unlisted_subject: {side: left, needs: [linking_verbs], within: 3, stop_at: [punctuation, turns, writers], targets: introduced, not_after: [place_words]}
    # "clean, quiet rooms"
    noun_further: {side: right, over: [list_closers, comma, noun_leads], within: 2, stop_at: [sentence_end, turns], not_before: [linking_verbs]}
    near_left: {side: left, within: 5, stop_at: [punctuation, turns, writers], not_after: [place_words]}
    near_right: {side: right, within: 4, stop_at: [punctuation, turns, list_closers]}
    # "the rooms were clean, quiet and, on the whole, comfortable"
    further_predicate: {side: left, within: 8, stop_at: [sentence_end, writers], targets: judged}
    any_left: {side: left, within: 12, stop_at: [sentence_end]}
    # "We had the duck. It was dry."
    last_subject: {side: left, needs: [it_words], within: 8, stop_at: [writers], lists: false}

  senses:
    cold: {words: [cold, lukewarm, freezing], weights: {hot_drinks: -1.5, chilled: 1, food: -1.5, room: -1.5, service: -1.5}}
    warm: {words: [warm, hot], weights: {hot_drinks: 1, chilled: -1.5, food: 1, service: 1.5, ambience: 1, battery: -1.5, performance: -1.5}}
    long: {words: [long, longer], weights: {lasting: 1.5, amounts: 1, service: -1.5, delivery: -1.5}}
    short: {words: [short, shorter], weights: {lasting: -1.5, amounts: -1, service: 1, delivery: 1}}
    high: {words: [high, higher, steep], weights: {price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5}}
    low: {words: [low, lower], weights: {price: 1.5, quality: -1.5, sound: -1, picture: -1, battery: -1}}
    big: {words: [big, large, huge, massive, enormous, wide, extensive, vast], weights: {amounts: 1.5, room: 1.5, food: 1, picture: 1, facilities: 1, price: -1}}
    small: {words: [small, tiny, limited], weights: {amounts: -1.5, room: -1.2, food: -1, ambience: -0.8, facilities: -1}}
    loud: {words: [loud], weights: {sound: 1, ambience: -1.5, room: -1.5, performance: -1.5}}
    thin: {words: [thin], weights: {room: -1.2, quality: -1.2, design: 1}}

  examples:
    - The food wasn't bad, but the service was not fast. => food+ food, service- service
    - Friendly staff and a dirty room. => service+ staff, cleanliness- room
    - We loved the pool, the gym and the sauna. => facilities+ pool, facilities+ gym, facilities+ sauna
    - The fish and the dessert were excellent. => food+ fish, food+ dessert
    - We had the duck. It was awful. => food- duck
    - Far too expensive. => price-
    - We will be back! => overall+
    - Cold soup and cold beer. => food- soup, drinks+ beer
    - A long battery life. => battery+ battery life
    - The trampoline was awful. => - trampoline
    - Fast delivery, flimsy packaging. => delivery+ delivery, packaging- packaging
    - The app is useless. => app- app
    - We ordered two pizzas. =>
