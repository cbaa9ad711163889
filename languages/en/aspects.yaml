# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [nothing special, nothing stands out, nothing stood out, nothing remarkable, nothing notable, nope]
  words:
    noun_leads: [a, an, the, this, these, those, my, our, your, his, her, its, their, some, any, every, each, all, both]
    list_closers: [and, "&", or, nor, plus, as well as, "(not only|just ...) but also"]
    turns: [but, however, although, though, while, whereas, because, except, unless, if, when, since]
    # Not in "the screen of the laptop", where only the screen is judged.
    noun_joiners: [of (~the|<gadget>|<venue>), of the (~<gadget>|<venue>|unit|product|hotel), (<word>) de]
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
    # The first words of opinions that tell where a place is. The landmark is not what they judge.
    nearness: [close, near, next, walking, within, minute, minutes, mins, steps, blocks, block, opposite, across, far]
    faults: [problem/n, issue/n, complaint/n, gripe/n, objection/n, drawback/n, downside/n, flaw/n, only, highlight/n]
    whole_verdicts: [
      come|came|coming|go|going|be back, return|returning, again, good luck, take/v|send/v it|them back,
      (never|not|won't|wouldn't|would|will) go|come|eat|stay|buy|order|use|visit|dine|shop ... again
    ]
    no_nouns: [
      not, actually, usually, finally, basically, especially, simply, literally, definitely,
      certainly, probably, generally, mostly, recently, currently, apparently, obviously, clearly, honestly,
      eventually, immediately, occasionally, frequently, nearly, exactly, personally, unfortunately,
      no, never, always, often, sometimes, almost, enough, ever, again, back, away,
      well, more, most, less, least, many, few, several, only, overall, pretty, super, way, bit, lot, lots,
      kind, sort, type, thing, things, something, anything, everything, nothing, everyone, anyone, someone,
      time, times, day, days, night, nights, week, weeks, month, months, year, years, hour, hours, minute,
      minutes, today, tonight, yesterday, evening, ago, first, second, last, next, two, three, four, five,
      half, whole, entire, rest, town, city, world, life, people, friend, friends, family, wife, husband,
      boyfriend, girlfriend, kids, son, daughter, reason, fact, idea, job, choice, option, point, end, far,
      around, inside, outside, else, maybe, however, plus, though, like, new, old, big, small, little, large,
      high, low, real, actual, main, different, usual, regular, simple, sure, able, right, model,
      thus, hence, therefore, anyway, anyways, anywhere, everywhere, somewhere, nowhere, whatever, whenever,
      wherever, everytime, everybody, anybody, somebody, nobody, none, others, ones, once, twice, already,
      soon, later, earlier, early, together, alone, along, apart, ahead, above, below, behind, beside,
      besides, beyond, across, against, toward, towards, throughout, despite, except, unlike, without, amid,
      instead, rather, otherwise, perhaps, indeed, yes, yeah, ok, okay, oh, please, etc, alot, plenty, tons,
      couple, bunch, number, amount, six, seven, eight, nine, ten, third, morning, afternoon, weekend,
      monday, tuesday, wednesday, thursday, friday, saturday, sunday, moment, occasion, occasions, date,
      mom, dad, mother, father, sister, brother, parents, children, person, guy, guys, folks, guests, user,
      users, customer, customers, part, side, course, sign, chance, decision, opinion, review, reviews,
      rating, star, stars, problem, problems, issue, issues, complaint, complaints, reputation, surprise,
      expectations, addition, change, difference, shape, condition, stuff, matter, sense, luck, note, home,
      school, college, lunchtime, due, worth, possible, available, certain, particular, specific, general,
      previous, current, recent, final, total, entirely, full, long, short, top, near, close, typical,
      normal, standard, basic, local, personal, similar, various, multiple, numerous, extra, better, best,
      worse, outdoors, indoors, overnight, online, upstairs, downstairs, husbands, group, piece,
      series, brand, afterwards, whatsoever, late, young, hungry, touch, bite, trip, hand, hands,
      result, results, factor, question, questions, gift, stock, action, hundreds, thousands, million,
      dozens, twenty, thirty, forty, fifty, january, february, march, april, june, july, august, september,
      hi, hello, october, november, december, summer, winter, past, future, gonna, wanna, let's, <not>
    ]
    plain_verbs: [
      get/v, go/v, come/v, make/v, take/v, give/v, say/v, tell/v, ask/v, know/v, think/v, find/v, see/v,
      want/v, need/v, try/v, eat/v, ordered, ordering, order, buy/v, bring/v, serve/v, offer/v, provide/v,
      include/v, keep/v, put/v, leave/v, let, used, using, uses, seem/v, looked, looking, felt, feels,
      feeling, tasted, tastes, work/v, run/v, arrive/v, sit/v, start/v, turn/v, expect/v, received, purchased,
      decided, called, paid, pay, stayed, staying, visited, add/v, choose/v, enjoy/v, share/v, prepared,
      located, lasts, lasted, became, becomes, remains, means, believe, guess, mention,
      send/v, spend/v, show/v, help/v, hear/v, read, write/v, speak/v, talk/v, walk/v, wait/v, stay, visit,
      return/v, move/v, hold/v, stop/v, happen/v, cause/v, involve/v, allow/v, require/v, represent/v, consider/v,
      compare/v, suggest/v, realize/v, notice/v, remember/v, imagine/v, begin/v, continue/v, replace/v, fix/v,
      perform/v, connect/v, look, feel, taste, smell, smells, sounds, use, meet/v, live/v,
      accept/v, act/v, agree/v, apply/v, assume/v, avoid/v, break/v, catch/v, change/v, click/v, contain/v,
      create/v, cut/v, decide/v, describe/v, die/v, edit/v, exist/v, explain/v, figure/v, fill/v,
      forget/v, hang/v, hit/v, hope/v, install/v, last/v, listen/v, load/v, manage/v, mean/v, miss/v, pick/v,
      press/v, pull/v, push/v, reach/v, receive/v, remove/v, set/v, shut/v, suppose/v, surf/v, switch/v, tend/v,
      throw/v, travel/v, understand/v, upgrade/v, watch/v, wonder/v, vary/v, become, attract/v, grab/v, win/v, encounter/v, save/v, carry/v, lose/v, open/v, close/v,
      launch/v, sell/v, stand/v, fall/v, drop/v, learn/v, plan/v, follow/v, built, own/v, wear/v, play/v,
      appear/v, check/v
    ]
    # Nouns that name no part of what is reviewed.
    abstractions: [
      ability, advantage/n, advice, answer/n, approach, aspect/n, attempt/n, basis, beginning, benefit/n, bet,
      bonus, buy, buyer/n, call/n, candidate, care, category, cause, circumstances, class, combination, comment/n,
      comparison, competition, competitor/n, concept, concern/n, conclusion, consumer/n, conversation, country,
      decade/n, degree, detail/n, effect, effort/n, element/n, event/n, example/n, exception, excuse, extent,
      feeling/n, form, goal, help, history, impression/n, improvement/n, information, instance, interest, jobs,
      knowledge, lack, level/n, line, list, majority, man, manner, market, memories, men, mind, mistake/n,
      move, name/n, nature, need/n, news, occurrence, opportunity, order, period, plan/n, points, possibility,
      practice, preference, pro/n, con/n, process, project/n, purpose/n, reasons, recommendation/n, regard/n,
      replacement, research, respect, run, seconds, shot, situation/n, solution/n, source, start, state, step/n,
      story, student/n, subject, success, suggestion/n, task/n, term/n, test/n, thought/n, tool, trick/n,
      truth, try, types, kinds, sorts, ways, woman, women, word/n, work, anyone's, brands, models, makes
    ]
    participles: [-ly|-ed|-ing|-able|-ible|-ful|-less|-ous|-ish|-ive|-est|-ian|-ese, spicy, rainy, sunny, windy]
    false_terms:
      - <cannot>|not|hardly wait
      - stay/v away|clear|connected|open|put
      - for starters
      - on display
      - table for
      - (to|at|from|by|over|on|a|our) table (<end>|and|with|to|when)
      - screen of death
      - out of the box
      - (a|big|huge|no) fan of
      - at any|all cost|costs
      - for the|goodness|god's sake
      - in the first place
      - take/v place
      - (a) great|good deal of
      - big|real deal
      - bad|sour taste in
      - deal/v with
      - to boot (<end>)
      - (use|needs|need an) update
      - (like|as|in|from|match|matched the) photos|pictures
      - like a charm
      - at my|our|your own? expense
      - (for|to|during|after|before a|our? <word>?) lunch|dinner|brunch (<end>|with|and|on|at)
      - (the|on the|in the) photos|pictures (on|of|online)
      - (answer/v|on|over|by the?) phone
      - <gadget> (runs|works|performs|boots|operates)
      - room for
      - in store
      - (to|i|we|you|will|would|never|not) purchase|place|experience|store|book|view|plug|cover|drink|cook|tip|download|charge|repair|program|design
      - (room/n|bed/n|bathroom <copula> a? <word>) size
      - (plenty of|lots of|many|several|some|<praise> <praise>?) restaurants|shops|cafes|bars|stores|pubs (... nearby|around|area|close|street|corner|doorstep|distance)
      - next door
      - photos|pictures on the|their website|site (<copula>|make|look)
    # They name the whole, or only repeat their topic.
    mere_topics: [
      laptop/n, lap top/n, notebook/n, netbook/n, ultrabook/n, chromebook/n, macbook/n, macbook pro|air, mac/n,
      mac book/n, mac book pro|air, imac/n, desktop/n,
      pc/n, computer/n, machine/n, device/n, unit/n, product/n, item/n, purchase/n, investment/n, experience/n,
      satellite, pavilion, inspiron, vostro, vaio, aspire, mbp, mac mini, dell, toshiba, lenovo, asus, acer, hp, samsung, sony, thinkpad/n, iphone/n, ipad/n, kindle/n,
      "(from|with|by|love|hate|to|thanks|<start>) apple", places, restaurants, hotels, visit/n, stay/n, prices,
      everything, value/n, taste, flavor/n, flavour/n, money, deal/n, bucks, bargain/n
    ]
    # An order to try something, and an amount that pleases or is missing.
    offers:
      - (<start>|definitely|must|to|and|so|should|please) try|get|order|have (the|their)
      - (<start>) try|skip
      - (<start>|and|but) go|come here? for
      - needs|lacks (more|a|an|better|longer|bigger)
      - comes|came with
      - plenty|lots|loads|tons of
      - (<start>|had|has|have|is|was|are|were|with|there's|and|but) no
      - don't|doesn't|didn't|not even? have|include|offer
    likewise: [especially, particularly, in particular, "as was|were|is|are", "so|neither|nor was|were|is|are",
      <word> (too <end>), <word> (as well <end>)]
    excepts:
      - except
      - except for
      - apart|aside from
      - other than
      - save for
      - with the exception of
      - (<comma>|but|though|although|just sadly|unfortunately?) not (the|their ~other|last|same|one|way|kind)
      - (<comma>|but|though|although not so) much (the|their)
      - (<comma>) unlike (the|their <word> <end>)
      - (<not> say the same) for|about|of
      - (same <auxiliary>? <not> be said|true) for|about|of
      - (wish i|we could say the same) for|about|of
      - (more than can be said) for|about|of
      - (more than i|we can|could say) for|about|of
      # With its predicate left out: "but the service wasn't".
      - <word> (<comma>? sadly|unfortunately|however|though? <comma>? not so|as|quite much|so <end>)
      - <word> (<comma>? rather|much|far|bit|somewhat? less so <end>)
      - <word> (sadly|unfortunately|certainly|definitely|really? isn't|aren't|wasn't|weren't <end>)
      - <word> (is|are|was|were sadly|unfortunately|certainly|definitely? not <end>)
      - <word> (is|are|was|were anything but <end>)
    vague_terms: [quality (~of|control), size/n (~of)]
    chilled: [beer/n, lager/n, wine/n, drink/n, soda/n, lemonade, juice, gazpacho, ice cream, gelato, iced tea|coffee]
    hot_drinks: [coffee/n, tea/n, latte/n, cappuccino/n, espresso/n]
    lasting: [battery/n, life, warranty, cable/n, cord/n, range]
    amounts: [portion/n, serving/n, helping/n, selection/n, variety, menu/n, list, slice/n]
    all_else: [everything, all (was|is|went|else|good|fine), the rest, otherwise]
    pros:
      - (~and|or) pros (<colon>)
      - (<start> the?) pros|pro|positives|positive|pluses|plus|advantages|strengths|highlights|liked|likes|loved|good (<colon>|<dash>|<line_break>)
      - (<start> the?) good|plus|strong|positive points|things|stuff|bits (<colon>|<dash>|<line_break>)
      - (<start>) what i|we liked|loved|like (<colon>|<dash>|<line_break>)
      - the best|nicest thing|part|bit|feature ... ... is|was (the|their|its)
    cons:
      - (~and|or|vs|<symbol>) cons (<colon>)
      - (<start> the?) cons|con|negatives|negative|minuses|minus|disadvantages|weaknesses|downsides|downside|drawbacks|drawback|disliked|dislikes|bad (<colon>|<dash>|<line_break>)
      - (<start> the?) bad|minus|weak|negative points|things|stuff|bits (<colon>|<dash>|<line_break>)
      - (<start>) what i|we didn't like (<colon>|<dash>|<line_break>)
      - the worst thing|part|bit|feature ... ... is|was (the|their|its)
      - (what|that) let|lets it|them|us down is|was
  determiners: [noun_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  joiners: [noun_joiners]
  not_targets: [no_nouns, plain_verbs, abstractions]
  not_heads: [participles]
  not_terms: [false_terms]
  stand_ins: [mere_topics]
  borrows: {vague_terms: [food]}
  echoes: [likewise]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  hint_reach: 8
  min_weight: 0.6
  min_alone: 1.3
  before_term: 3
  after_term: 1
  head: last
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts]}
    # An emoji follows what it judges.
    emoji: {side: left, opinions: [emoji], over: [], pass_over: [emoji]}
    # "the hotel is quiet and close to the beach"
    placed: {side: left, opinions: [nearness], within: 6, stop_at: [sentence_end, writers], not_after: [place_words]}
    landmark: {side: none, opinions: [nearness]}
    # "try the duck", "no towels"
    offered: {side: right, opinions: [offers], over: [noun_leads], within: 1}
    nothing_offered: {side: none, opinions: [offers]}
    # "friendly staff"
    noun: {side: right, over: [], targets: any, not_before: [linking_verbs]}
    # "loved the view", "disappointed with the sound"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, opinion_preps], within: 4, targets: introduced}
    # "my main problem with it is the battery"
    named_fault: {side: right, opinions: [faults], needs: [linking_verbs], within: 7, not_after: [place_words]}
    # "the room was large and the price reasonable"
    bare_subject: {side: left, over: [], not_after: [place_words]}
    # "the soup we had at lunch was cold"
    subject: {side: left, needs: [linking_verbs], within: 9, stop_at: [punctuation, turns, writers], not_after: [place_words]}
    unlisted_subject: {side: left, needs: [linking_verbs], within: 3, stop_at: [punctuation, turns, writers], targets: introduced, not_after: [place_words]}
    # "clean, quiet rooms"
    noun_further: {side: right, over: [list_closers, comma, noun_leads], within: 2, stop_at: [sentence_end, turns], not_before: [linking_verbs]}
    near_left: {side: left, within: 5, stop_at: [punctuation, turns, writers, opinion_preps], not_after: [place_words]}
    near_right: {side: right, within: 3, stop_at: [punctuation, turns, list_closers], same_topic: true}
    # "the rooms were clean, quiet and, on the whole, comfortable"
    further_predicate: {side: left, within: 5, stop_at: [sentence_end, turns, writers], not_after: [place_words]}
    any_left: {side: left, within: 12, stop_at: [sentence_end, list_closers], same_topic: true}
    # "We had the duck. It was dry."
    last_subject: {side: left, needs: [it_words], within: 8, stop_at: [writers], lists: false, same_topic: true}
    # "The staff? Wonderful."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  backlinks:
    # "the soup, the bread, the cheese, all lovely"
    subject: {after: [start, turns, list_closers], within: 20}
    # "awful, we had to call the manager"
    staff: {topics: [service], within: 20}
    # "the decor, the food and the wonderful service"
    list_item: {after: [start, list_closers], before: [end, list_closers], within: 3, other_topics: true}
    # "it is a joy to be able to swap the battery"
    part: {topics: [usability, performance, battery, picture, sound, app], within: 8, other_topics: true}

  senses:
    cold: {words: [cold, lukewarm, freezing], weights: {hot_drinks: -1.5, chilled: 1, food: -1.5, room: -1.5, service: -1.5}}
    warm: {words: [warm, hot], weights: {hot_drinks: 1, chilled: -1.5, food: 1, service: 1.5, ambience: 1, battery: -1.5, performance: -1.5}}
    long: {words: [long, "(~need|needs) longer"], weights: {lasting: 1.5, amounts: 1, service: -1.5, delivery: -1.5}}
    short: {words: [short, shorter], weights: {lasting: -1.5, amounts: -1, service: 1, delivery: 1}}
    high: {words: [high, higher, steep], weights: {price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5}}
    low: {words: [low, lower], weights: {price: 1.5, quality: -1.5, sound: -1, picture: -1, battery: -1}}
    big: {words: [big, large, huge, massive, enormous, wide, extensive, vast], weights: {amounts: 1.5, performance: 1, usability: 1, drinks: 1, room: 1.5, food: 1, picture: 1, facilities: 1, price: -1}}
    small: {words: [small, tiny, limited], weights: {amounts: -1.5, room: -1.2, food: -1, ambience: -0.8, facilities: -1, picture: -1, usability: -1, performance: -1}}
    loud: {words: [loud], weights: {sound: 1, ambience: -1.5, room: -1.5, performance: -1.5}}
    quiet: {words: [quiet], weights: {sound: -1}}
    urged:
      words: ["(<start>|definitely|must|should) try|get|order|have (the|their)", (<start>) try, "(<start>|and|but) go|come here? for"]
      weights: {food: 1.2, drinks: 1.2, ambience: 1.2}
    advised_against: {words: [(<start>) skip], weights: {food: -1.5, drinks: -1.5}}
    wanted:
      words: [needs|lacks (more|a|an|better|longer|bigger)]
      weights: {battery: -1.2, performance: -1.2, picture: -1.2, sound: -1.2, usability: -1.2, app: -1.2, room: -1.2, facilities: -1.2}
    included: {words: [comes|came with], weights: {app: 0.8, facilities: 0.8}}
    plenty: {words: [plenty|lots|loads|tons of], weights: {food: 1, drinks: 1, facilities: 1, performance: 1, app: 1, room: 1, battery: 1}}
    missing:
      words:
        - (<start>|had|has|have|is|was|are|were|with|there's|and|but) no
        - doesn't|didn't|don't even? have|include|offer (a|an|any|<word> <end>)
        - (does|did|do) not even? have|include|offer (a|an|any|<word> <end>)
      weights: {facilities: -1, room: -1, performance: -1, sound: -1, picture: -1, usability: -1, battery: -1, drinks: -1, food: -1}
    failing:
      words: [
        replace/v, repaired, went (out|bad|<end>|on|and|again), quit, quits, stops, stopped, sticks, hangs, loose,
        expired, dark, stiff, jumps, jumpy, shuts, died, dies, dead, burned, burnt, melted, snapped, heavy
      ]
      weights: {quality: -1.2, performance: -1.2, battery: -1.2, picture: -1.2, sound: -1.2, usability: -1.2, app: -1}
    roomy: {words: [bigger, larger, full size|sized, backlit], weights: {picture: 1, usability: 1, performance: 1, room: 1}}
    okay:
      words: ["(<copula>|just|only|pretty|all) ok|okay|alright|average|standard|typical|passable|adequate"]
      neutral_for: [overall, food, drinks, service, ambience, room, location, facilities, price, quality, performance, battery, picture, sound]
    cheap: {words: [cheap, cheaper, cheapest], weights: {price: 1.5, food: 1, drinks: 1, overall: 1, quality: -1.5}}
    light: {words: [light], weights: {size: 1.2, overall: 1, food: 1}}
    thin: {words: [thin], weights: {room: -1.2, quality: -1.2, design: 1}}
    clear:
      words: [clear, sharp, crisp, (~too) bright, vivid, smooth, seamless, fluid, instant, upgradable, upgradeable, expandable]
      weights: {picture: 1.3, sound: 1.3, performance: 1.2, usability: 1.2, app: 1.2}
    stalled:
      words:
        - "<not> even|always? load|boot|start|open|close|connect|charge|move|respond|register|sync|install|recognize|recognise|light|turn|hold"
        - (takes|take|took some|a? little|bit|while? of?) getting used|use to
        - discharges, flickers, flickering, cuts out, drops out, kept|keeps dropping|cutting
      weights: {performance: -1.3, battery: -1.3, picture: -1.3, sound: -1.3, usability: -1.3, app: -1.3, facilities: -1.3, room: -1.3}
    short_lived:
      words: ["only lasts|lasted|last|holds|gets|get|stays", "lasts|lasted|last|holds|gets only|barely|maybe", "lasts|lasted|last less than"]
      weights: {battery: -1.5}
    needs_work:
      words:
        - could|would use|stand some|a|an|more
        - (<copula>) in need of
        - needs|need|needed updating|upgrading|replacing|refurbishing|renovating|work|help|attention
      weights: {room: -1.3, facilities: -1.3, ambience: -1.3, service: -1.3, food: -1.3, usability: -1.3, app: -1.3}
    worn:
      words:
        - old|older|tired|worn|aging|ageing|chipped|scuffed|faded|sagged|sagging|saggy|lumpy|creaky|creaked|squeaky|threadbare|basic|sparse|spartan
        - flooded|floods|dripped|dripping|rattled|rattles|clogged|blocked|damp|stuffy|narrow|weak
        - (<copula>|too|very|bit|little) hard|flat|firm (~screen)
        - "<not>|never been|get|getting? changed|replaced|replenished|made|cool|heat|flush|drain|lock"
        - barely|hardly cooled|cools|heated|heats|drained|worked|works
        - (<copula>) closed
        - nowhere to put|hang|sit|store|unpack
        - overlook/v|face/v a|the <word>? wall|alley|dumpster/n|bins|shaft
        - (<copula> too|very|so|unbearably) hot|warm (<end>|and|at|to)
      weights: {room: -1.2, facilities: -1.2}
    renewed:
      words:
        - (<copula>|been|very|and|with|a|<start>) modern|renovated|refurbished|remodeled|remodelled|updated
        - well appointed|equipped|maintained|kept|furnished|stocked
        - (<copula>|and) free|complimentary|included
        - (<copula>|a) brand new
        - fully equipped|stocked
        - (<copula>) marble
        - complimentary
        - (<copula>|been|all|just|recently) redone|redecorated|refitted
      weights: {room: 1.2, facilities: 1.2, ambience: 1}
    well_placed:
      about: location
      words:
        - "(<sight>|shops|stores|supermarket/n|everything <copula>? all|very|right|just?) nearby|close (<end>|by|and)"
        - across|down|up the street|road|block from
        - (just|right) around|round the corner
        - "<number>|one|two|three|few|couple of? block/n|stop/n from|to|away"
        - (can|could|easily) walk to|everywhere
        - within walking|easy distance|reach
        - short|quick cab|taxi|bus|tram|train|metro|subway ride
        - (<sight> ...) right|just outside|opposite|downstairs|next
        - (<start>|<copula>|very|so|and|hotel|it's|located|also|right|just) close|next to the? <capitalised>|major|main|both|lots|many|plenty
        - (<start>|<copula>|very|and|hotel|it's|located|right|just) near|opposite the? <capitalised>
        - (<start>|<copula>|it's|located|hotel) just|right off|behind|beside the? <capitalised>
        - (<sight>|stop|stops|supermarket/n|store/n|starbucks|mall|deli ...) next door
        - (<sight>|stop|stops|supermarket/n|store/n|starbucks|mall|deli ...) across|around|on the street|corner
        - (restaurants|shops|cafes|bars|stores|pubs ...) nearby
        - (lots|plenty|loads|many|choice|selection ... restaurants|shops|cafes|bars|stores|pubs ...) in|around the area|neighborhood|neighbourhood|vicinity
        - (<copula>|it's|hotel|located ...) right on|at the|a|both ... line/n|route/n|stop
        - (<copula>) right|just outside the|our|your front? door
        - walk/v everywhere
        - (easy|quick|convenient) to get|walk|reach anywhere|everywhere|around|to
        - on the|your|our doorstep
        - location <comma>? location <comma>? location
        - (<copula>|it's|hotel|<start>|and right?) in the center|centre|heart|middle of <capitalised>|things|it|old
        - base for|to|from exploring|explore|sightseeing|visiting|touring|which
        - well connected (to|by|with)
        - (<copula>|directly|hotel) connected|attached to a|the <word>? mall|station|airport|terminal
        - stop/v right? at|outside|by the front? door|hotel
        - (but|and|very|fairly|quite|still|<copula>) central (<end>|and|but|to)
        - (we|i) felt very|perfectly|completely|quite? safe (<end>|walking|at|in|and)
      weights: {location: 1.2}
    badly_placed:
      about: location
      words:
        - (not the|a) best|nicest|safest|great|good part|side of town
        - (bit|little|quite|too|way) out of the? way|town
        - long walk|ride from|to
        - (need|needs|needed) a car|taxi|cab to get|go|reach
        - nothing around|near the hotel|area
        - (<copula>|bit|little|quite|very|too) far from the? <capitalised>
        - (<copula>|bit|little|quite|very|too|rather) isolated|remote (<end>|and|but|from)
      weights: {location: -1.2}
    serviced:
      about: cleanliness
      words: [cleaned daily|twice|every|thoroughly|well, well cleaned]
      weights: {cleanliness: 1.2}
    smelly:
      about: cleanliness
      words: ["(room/n|bathroom|bed|sheets|towels|pillow/n|carpet/n|hall|hallway/n|corridor/n|lobby) smelled|smelt|smells|reeked (of|like|bad|musty|damp|funny)"]
      weights: {cleanliness: -1.6}
    aging:
      words:
        - show/v its|their age
        - (<copula>|looks|looked|bit|little|very) dated|outdated
        - could use an? update|upgrade|renovation|facelift|makeover
        - need/v a|an|some <word>? renovation/n|refurbishment|overhaul|updating|remodeling|modernizing|modernising|freshening|tlc
        - show/v some|signs of? age|wear
        - (<copula>) undergoing|under <word>? renovation/n|refurbishment|construction
      weights: {overall: -1.3, room: -1.3, facilities: -1.3, ambience: -1.3}
    dear:
      about: price
      words: ["(<not> exactly|very|that|come|so?) cheap"]
      weights: {price: 1.5}
    surcharged:
      about: price
      words:
        - cost/v|charge/v|pay/v you|us? an? extra|additional
        - extra|additional|hidden charge/n|fee/n|cost/n
        - have|had|has to pay (for ~the|a|our|my|it|them|this)
        - (breakfast|parking|wifi|internet <copula>) extra (<end>|and|at)
        - (fee|charge) for using|parking|internet|wifi
        - nickel and dime/v
      weights: {price: -1.2}
    moderate: {words: [moderate, modest, competitive, fair, (price/n <copula>) right], weights: {price: 1.2}}
    good_value:
      about: price
      words: ["(<praise>|decent ...) for the money|price", a lot ... for your|the money]
      weights: {price: 1.2}
    slighted:
      about: service
      words:
        - (they|he|she|waiter|waitress|server|staff|kitchen <word>?) forgot|forgotten|refused|refuse|refuses
        - (we <word>? had to) wait|ask|beg|chase
        - "<not>|never even? apologize/v|apologise/v|greet/v|acknowledge/v|refill/v|smile/v"
        - (in|out|checkin|checkout|valet|service|order) took 20|25|30|40|45|50 minutes|mins
        - (room/n <copula>?) <not> ready
        - (he|she|waiter|waitress|server <word>? <word>? <word>?) walked off|away
        - rolled her|his|their eyes
        - (staff|nobody|receptionist|they ...) spoke|speak|speaks little|poor|limited english
        - nothing was|got ever? done
        - (asked|called|phoned|requested|complained ...) twice|repeatedly
        - (asked|called|phoned ...) three|four|several|3|4 times
        - stood and watched|stared
        - (they|staff|nobody|management <word>?) <not> seem to care
        - (given|gave us?) the wrong room|key
      weights: {service: -1.4}
    looked_after:
      about: service
      words:
        - free|complimentary upgrade
        - remembered our|my name/n
        - got us|me tickets|reservations
        - upgraded to a|an
        - (<copula>) upgraded (<end>|and|for)
        - prepared|served|came|seated|brought out? quickly|promptly|immediately
        - speak/v very? good|excellent|perfect|fluent|great english
        - (they|staff|hotel|and|he|she <word>?) held|stored|kept|carried our|my bags|luggage|suitcases
        - (they|staff|concierge|owner|host|he|she|and <word>?) arranged|organised|organized (a|an|our|all|for|tickets|tours|taxis)
        - (greeted|welcomed us?) with a? champagne|wine|cookies|smile|smiles|drink|drinks|glass|cocktail/n
        - (moved|changed|switched us|our ...) right|straight away
        - answered all our|my questions|emails
        - (room/n <copula>) ready (when|early|on|upon|at|for)
      weights: {service: 1.4}
    returning:
      about: overall
      words:
        - (will|i'll|we'll|would|definitely|definetly|surely|certainly <word>?) go|going|come|coming back
        - (will|i'll|we'll|would|definitely|going to?) be back
        - (would|will|i'd|we'd|i'll|we'll <word>?) stay|eat|go here|there? again
        - (but|well|all|was|is|it's|definitely|totally) worth it (<end>)
        - (will|i'll|we'll <word>?) be staying|returning|booking
        - live/v up to the|its hype|reputation
        - (<start>|will|would|i'll|we'll <word>?) be back (<end>|again|soon|for|next)
        - (our|my) hotel of choice
        - meet/v|suit/v|fit/v all? our|my needs
        - (have|already|just) booked|rebooked (again|another)
      weights: {overall: 1.5}
    unvaried:
      words: ["(<copula> <degree>?) basic|repetitive|minimal|meager|meagre", (<copula>) the same every|each day|morning]
      weights: {food: -1.2}
    sleepless:
      about: room
      words: ["(i|we) <not> sleep (at|all|much|<end>)", bring|pack|need|needed|take some|your? earplugs, bring|pack|need|needed|take some|your? ear plugs, "(could|can) hear the|our|every people|guests|couple|conversation/n|toilet|elevator|lift"]
      weights: {room: -1.3}
    soiled: {about: cleanliness, words: ["(woke|wake|covered ...) bites", "(sheets|bed|towels|pillow/n|tub|shower|sink had|has) hair|hairs"], weights: {cleanliness: -1.6}}

  examples:
    - Except for the breakfast and the wifi, everything was great. => food- breakfast, facilities- wifi, overall+
    - location great wifi bad staff nice => location+ location, facilities- wifi, service+ staff
    - great location bad wifi nice staff => location+ location, facilities- wifi, service+ staff
    - Not only the soup but also the wine was excellent. => food+ soup, drinks+ wine
    - Location 👍 breakfast 👎 => location+ Location, food- breakfast
    - "The staff? Wonderful. => service+ staff"
    - "Pros: location, breakfast. Cons: parking and wifi. => location+ location, food+ breakfast, facilities- parking, facilities- wifi"
    - "Liked:\n- The view.\n- The pool.\nDisliked:\n- The bed. => location+ view, facilities+ pool, room- bed"
    - "Cons: no parking. The pool, the gym. => facilities- parking"
    - "Cons: battery\nOther comments: price, delivery => battery- battery"
    - "Cons: battery\n\nDelivery: 3 days => battery- battery"
    - "Cons:\n- Battery: 3 hours\n- Screen => battery- Battery, picture- Screen"
    - "pros: screen, speaker cons: battery => picture+ screen, sound+ speaker, battery- battery"
    - "Pros and cons: screen, battery =>"
    - "Cons: none, the hotel has a pool. =>"
    - "Pros: the price but the wifi was awful. => price+ price, facilities- wifi"
    - "What let it down was the service. => service- service"
    - Everything was awful except the location. => location+ location
    - The pasta was lovely, the wine not so much. => food+ pasta, drinks- wine
    - The staff are kind, the beds less so. => service+ staff, room- beds
    - The pool was great but the breakfast wasn't. => facilities+ pool, food- breakfast
    - The coffee is awful, but the cake is not. => drinks- coffee, food+ cake
    - We liked the room, but not the breakfast. => room+ room, food- breakfast
    - The waiter was polite, unlike the manager. => service+ waiter, service- manager
    - The staff were polite, unlike the last hotel. => service+ staff
    - The view is superb, but I can't say the same for the food. => location+ view, food- food
    - The soup wasn't good and neither was the wine. => food- soup, drinks- wine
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
    - Try the lentil soup. => food+ lentil soup
    - There was no kettle. => room- kettle
    - Plenty of parking. => facilities+ parking
    - The grilled octopus was superb. => food+ grilled octopus
    - The trellis ordered was flimsy. => quality- trellis
    - I can't wait to return. => overall+
    - I love this laptop. => overall+
    - The laptop is very slow. => performance-
    - The processor is slow. => performance- processor
    - The fan is noisy. => performance- fan
    - The hinge had to be replaced. => quality- hinge
    - The screen is too dim outdoors. => picture- screen
    - The prices are cheap. => price+
    - A cute cafe. => ambience+ cafe
    - The rice was okay. => food= rice
    - Fresh fish and great quality. => food+ fish, food+ quality
    - My biggest issue with it is the trackpad. => usability- trackpad
    - It doesn't have bluetooth. => performance- bluetooth
    - Great food, especially the lamb. => food+ food, food+ lamb
    - A cute and comfortable dress. => + dress
    - Great for daily use. => overall+
    - Very comfortable chair. => overall+ chair
    - So cute! => overall+
    - The hotel is close to the station. => location+ hotel
    - There was hair in the sink. => cleanliness- sink
    - The starters took over an hour. => service- starters
    - Awful, we had to call the manager. => service- manager
    - The overall build quality of the unit is excellent. => quality+ build quality
    - Not cheap. => price-
    - Try green curry. => food+ green curry
    - The mattress sagged. => room- mattress
    - The towels were not changed. => room- towels
    - Plenty to do within walking distance. => location+
    - The bluetooth won't connect. => performance- bluetooth
    - I hate Windows. => app- Windows
    - The windows were filthy. => cleanliness- windows
    - We called the waiter, since it was inedible. => food-
    - The room was large and the price reasonable. => room+ room, price+ price
    - The hotel is very close to the Prado. => location+ hotel
    - There is a supermarket next door. => location+
    - You need a car to get anywhere. => location-
    - The roof terrace is lovely. => facilities+ roof terrace
    - A stunning view from our balcony. => room+ view
    - They kindly stored our luggage. => service+
    - Pack some earplugs. => room- earplugs
    - Breakfast was very basic. => food- Breakfast
    - We booked a superior room. =>
    - It was noisy at night. => room-
    - The rooms have been redone. => room+ rooms
