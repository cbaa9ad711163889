# Word classes that the rules refer to as <name>.
words:
  # A contraction is one token, whether its apostrophe is straight, curly or missing.
  # "n't" is what a tokeniser leaves of one: "do n't", "ca n't".
  not: [
    not, n't, cannot, can't, couldn't, don't, doesn't, didn't, isn't, aren't, wasn't, weren't, ain't,
    won't, wouldn't, shan't, shouldn't, haven't, hasn't, hadn't, mustn't, needn't, mightn't, daren't,
    oughtn't, couldn't've, wouldn't've, shouldn't've, dosen't, dosn't, dnt, didn, doesn, wasn, isn, cnt,
  ]
  cannot: [cannot, can't, couldn't]
  negator: [<not>, no, never, nothing, nobody, none, neither, nor, without, hardly, barely, scarcely]
  subject: [i, we, you, he, she, it, they, u]
  subject_with_verb: [
    i'm, i've, i'll, i'd, we're, we've, we'll, we'd, you're, you've, you'll, you'd, he's, he'll, he'd,
    she's, she'll, she'd, it's, it'll, it'd, they're, they've, they'll, they'd, that's, there's,
  ]
  copula: [am, is, are, was, were]
  auxiliary: [<copula>, have, has, had, do, does, did, will, would, shall, should, can, could, may, might, must, ca, wo]
  determiner: [a, an, the, this, that, these, those, my, our, your, his, her, its, their, some, any, every, each, another]
  noun_lead: [a, an, the, this, that, my, our, your, his, her, their, whole, entire, recent, first, last, next]
  preposition: [
    of, to, in, on, at, by, for, with, from, into, upon, about, over, under, between, through, during,
    before, after, within, among, against, towards, toward, behind, across,
  ]
  conjunction: [and, or, but, so, yet, if, because, as, than, while, although, though, when, unless, until, since, that, which, who]
  degree: [very, so, too, really, quite, pretty, rather, super, extremely, totally, absolutely, truly, particularly, more, most]
  # Adverbs that comment on a whole sentence.
  comment: [
    however, sadly, unfortunately, fortunately, luckily, thankfully, honestly, frankly, apparently,
    obviously, clearly, actually, certainly, surely, definitely, evidently, probably, perhaps, maybe,
    indeed, therefore, alas, well, yes, oh, now, then, still, also, otherwise, anyway,
  ]
  comparative: [
    better, worse, more, -ier, nicer, finer, greater, kinder, sweeter, simpler, smoother, cleaner,
    prouder, ruder, duller, slower, faster, quicker, fresher, warmer, cuter, safer, clearer, poorer,
  ]
  # Comparatives that praise.
  finer: [
    better, nicer, finer, tastier, cleaner, friendlier, fresher, cheaper, faster, quicker, quieter, comfier,
    kinder, funnier, sturdier, smoother, easier, safer, stronger, superior, warmer, sharper, softer,
  ]
  # What opens a remark between commas.
  aside_lead: [
    <preposition>, <comment>, given, considering, having, despite, even, as, if, when, all, being, speaking,
    whatever, though, although, not, including, unlike, contrary, judging, looking, believe, let's, let,
    truth, hand, mind, i, i'm, and, or, much, no, regardless, myself, personally, least,
  ]
  # What no item of a list holds.
  no_item: [
    <subject>, <subject_with_verb>, <auxiliary>, <conjunction>, <preposition>, <negator>, <comment>, <end>,
    just, only, lack/v, rarely, seldom, zero,
  ]
  # The commonest adjectives of verdict. They tell "not [clean and tidy]" from "not [clean] and noisy".
  praise: [
    good, great, nice, fine, lovely, wonderful, amazing, awesome, excellent, fantastic, brilliant,
    superb, beautiful, gorgeous, stunning, perfect, delicious, tasty, fresh, clean, tidy, neat, quiet,
    comfortable, comfy, cosy, cozy, spacious, modern, friendly, helpful, polite, welcoming, attentive,
    kind, professional, efficient, fast, quick, easy, simple, clear, crisp, bright, sharp, smooth, soft,
    warm, strong, sturdy, solid, durable, reliable, safe, secure, stable, fun, funny, clever, witty,
    smart, charming, exciting, interesting, entertaining, engaging, original, happy, healthy, honest,
    fair, relaxing, peaceful, pleasant, tender, juicy, useful, accurate, impressive, ideal,
  ]
  blame: [
    bad, awful, terrible, horrible, dreadful, appalling, atrocious, disgusting, lousy, poor, crappy,
    shitty, rubbish, useless, worthless, pathetic, ridiculous, stupid, dumb, silly, boring, dull, bland,
    rude, arrogant, dirty, filthy, smelly, noisy, loud, slow, cheap, flimsy, tacky, shoddy, nasty, ugly,
    heavy, bulky, clunky, greasy, soggy, sticky, stale, dry, overpriced, annoying, buggy, mediocre,
  ]
  # What may stand just before the subject of a clause.
  opener: [<start>, but, and, because, as, since, while, whereas, though, although, honestly, even, think]
  # Verbs by which someone takes a side, and verbs by which they put a view forward.
  stance: [
    like/v, love/v, adore/v, enjoy/v, appreciate/v, admire/v, value/v, welcome/v, recommend/v, prefer/v,
    praise/v, rave/v, respect/v, trust/v, cherish/v, hate/v, dislike/v, despise/v, detest/v, loathe/v,
    abhor/v, dread/v, regret/v, resent/v, complain/v, criticize/v, criticise/v, avoid/v,
  ]
  saying: [say/v, think/v, claim/v, call/v, believe/v, consider/v, insist/v, reckon/v, swear/v, tell/v, find, finds, found]
  public: [
    people, everyone, everybody, others, critics, reviewers, reviews, folks, experts, locals, fans, folk,
    someone, somebody, bloggers, influencers, guidebooks,
  ]
  customers: [guests, customers, users, buyers, travellers, travelers, passengers, visitors, diners, readers, viewers, tourists]
  companion: [
    friend/n, parents, family, wife, husband, partner, girlfriend, boyfriend, mom, mum, mother, dad,
    father, sister/n, brother/n, son/n, daughter/n, kid/n, children, colleague/n, coworker/n, boss,
    neighbor/n, neighbour/n, roommate/n, mate/n, cousin/n, aunt, uncle, relatives,
  ]
  advert: [
    ad, ads, advert/n, advertisement/n, advertising, marketing, listing, description, label, box,
    packaging, package, website, site, brochure, menu, sign, poster, trailer, blurb, seller, vendor,
    manufacturer, maker/n, company, salesman, salesperson, agent, owner, guidebook, review, commercial,
    leaflet, flyer, tagline, slogan, cover, publisher, developer/n, host, tripadvisor, yelp, banner,
  ]
  gadget: [laptop, notebook, netbook, computer, pc, mac, macbook, machine, device, phone, tablet, printer, camera]
  venue: [place, restaurant, spot, cafe, bar, pub, bistro, joint, venue, space, interior]
  # Of a venue they describe its atmosphere, and of other things they do not.
  mood: [
    cute, comfortable, comfy, uncomfortable, beautiful, gorgeous, elegant, classy, cheesy, sexy, chic,
    funky, tacky, casual, vibrant, packed, charming, cool, fun, warm, pretty, adorable, modern, dark,
  ]
  # What a traveller wants to be near.
  sight: [
    station/n, metro, subway, tube, tram/n, train/n, bus, buses, transport, transportation, airport, beach,
    beaches, sea, harbor, harbour, center, centre, downtown, town, square, shops, shopping, restaurants,
    bars, cafes, attractions, sights, museums, theaters, theatres, nightlife, park, action, amenities,
  ]
  competitor: [
    brand/n, product/n, model/n, ones, place/n, hotel/n, restaurant/n, cafe/n, bar/n, pub/n, shop/n,
    store/n, bakery, diner, pizzeria, airline/n, company, companies, app/n, phone/n, seller/n,
    provider/n, bank/n, carrier/n, version/n, salon/n, gym/n, chain/n, supplier/n, hostel/n,
    motel/n, inn/n, guesthouse/n, resort/n, branch/n, location/n, takeaway/n, chippy, joint/n, deli, bistro,
    clinic/n, surgery, dentist/n, garage/n, retailer/n, manufacturer/n,
  ]
  # Those for whom things are bought.
  recipient: [
    <companion>, grandson/n, granddaughter/n, grandkids, grandchildren, grandma, grandpa, niece/n, nephew/n,
    hubby, boy/n, girl/n, baby, babies, toddler/n, teen/n, students, dog/n, puppy, puppies, pup/n, cat/n,
    kitten/n, kitty,
  ]
  # What is the worse for happening fast or easily.
  decay: [
    break/v, crack/v, rip/v, tear/v, bend/v, chip/v, dent/v, scratch/v, scuff/v, stain/v, tangle/v, fade/v,
    fray/v, peel/v, rust/v, tarnish/v, leak/v, drain/v, die/v, smear/v, smudge/v, snag/v, wrinkle/v, shed/v,
    clog/v, overheat/v, fail/v, snap/v, shatter/v, deteriorate/v, deflate/v, wilt/v, spoil/v, bruise/v,
    unravel/v, warp/v, jam/v, crash/v, disintegrate/v, apart, dirty, bored, boring, stale, soggy, loose,
    damaged, stuck, dull, moldy, mouldy, repetitive, scratched, undone,
  ]
  # What people seek a remedy for.
  ailment: [
    pain/n, ache/n, headache/n, migraine/n, backache, heartburn, indigestion, nausea, allergy, allergies,
    anxiety, stress, insomnia, snoring, inflammation, swelling, soreness, stiffness, fatigue, discomfort,
    irritation, itching, itch, dryness, acne, eczema, breakouts, rash, rashes, cramps, dandruff, frizz,
    wrinkles, odor/n, odour/n, stain/n, grime, dirt, rust, mold, mould, mildew, fleas, ants, bugs, mice,
    mosquitoes, glare, noise, scratches, clutter, blisters,
  ]
  trouble: [problem/n, issue/n, error/n, bug/n, fault/n, defect/n, glitch/n, complaint/n, leak/n, mistake/n, damage, noise, mess]
  period: [second/n, minute/n, min/n, hour/n, hr/n, day/n, night/n, week/n, wk/n, month/n]
  few: [<number>, a, an, one, two, three, four, five, six, seven, eight, ten, couple, few, several]
  # Measures that are only wrong in excess.
  measure: [
    big, small, large, little, long, short, tight, loose, wide, narrow, thick, thin, heavy, bulky, tall, tiny,
    hot, cold, sweet, salty, spicy, dry, dark, stiff, hard, soft, loud, expensive, pricey, flimsy, snug, baggy,
  ]
  before_no_mark: {add: ["on", from, until, till, by, since, dated, between, in, aged, age, size, page, monday,
    tuesday, wednesday, thursday, friday, saturday, sunday, ordered, arrived, delivered]}
  after_mark: {add: [star, would, will, for, because, and, but, overall, from, if, i, it, this, so, with, rating,
    experience, recommend, highly, not, never]}
