import pytest

import negframe
from negframe.authoring.check import check_pack
from negframe.authoring.examples import written_aspects
from negframe.plugins.registry import installed

PACK = """
    cues: {particles: [not, no]}
    boundaries: {nexus: [but]}
    stop_words: [except, the, a, and, is, was, were, it, of, in, we, but, i]
    examples: ["not [good] but cheap"]
    operators:
      hypothetical:
        cues: {wishes: [wish]}
        praise: 0
        if_praise: -1
        examples: ["I wish [it]"]
    sentiment:
      lexicon: words.csv
      bare_negation: {particles: -0.4}
      modifiers:
        intensifiers: {words: [very], after: 1.5}
        contrast: {words: [but], reach: sentence, before: 0.2}
    topics:
      overall: {name: Overall, terms: [place, everything]}
      food: {name: Food, terms: [soup, fish, bread], implied_by: [tasty]}
      quality: {name: Quality, general: true, terms: [quality]}
      drinks: {name: Drinks, terms: [beer, happy hour]}
      service: {name: Service, terms: [staff, wait, waiter]}
      room: {name: Room, terms: [room, towels, noise, battery life]}
      price: {name: Price, terms: [price], named_by: [dear], implied_by: [charged]}
    aspects:
      words:
        articles: [the, a]
        copulas: [is, was, were]
        ands: [and]
        ofs: [of the, of]
        places: [in]
        pronouns: [it]
        verdicts: [come back]
        adverbs: [-ly, yesterday, too]
        lasting: [battery life]
        participles: [-ed]
        idioms: [take place]
        vague: [quality]
        wholes: [everything]
        likewise: [especially, <word> (too)]
        excepts: [except]
      determiners: [articles]
      coordinators: [ands]
      clause_breaks: [nexus]
      joiners: [ofs]
      not_targets: [adverbs]
      not_heads: [participles]
      not_terms: [idioms]
      stand_ins: [wholes]
      borrows: {vague: [food]}
      before_term: 1
      echoes: [likewise]
      exceptions: [excepts]
      hint_reach: 4
      head: last
      links:
        verdict: {side: none, opinions: [verdicts]}
        object: {side: right, over: [articles], targets: any}
        carried: {side: left, needs: [pronouns], stop_at: [], within: 12, targets: judged,
                  same_topic: true}
        subject: {side: left, needs: [copulas], within: 6, targets: introduced, not_after: [places]}
      senses:
        cold: {words: [cold], weights: {food: -1.5, drinks: 1}}
        okay: {words: [okay], neutral_for: [food]}
        near: {words: [round the corner], about: room, weights: {room: 1}}
        long: {words: [long], weights: {service: -1.5, lasting: 2}}
      examples: ["The soup was good => food+ soup"]
"""
WORDS = "good,2\nbad,-2\ntasty,2\ndear,-1.5\nhappy,2\nnoise,-1\nloved,2\ncome back,2\nfair,0.5\n"


@pytest.fixture(scope="module")
def folder(write_pack):
    return write_pack(PACK, {"words.csv": WORDS})


@pytest.fixture(scope="module")
def analyzer(folder):
    return negframe.load(folder)


@pytest.mark.parametrize(
    ("text", "aspects"),
    [
        ("", ""),
        ("We ate the soup.", ""),
        ("Very good soup", "food+ soup"),
        ("The soup was not bad but the staff were not good", "food+ soup, service- staff"),
        ("We loved the bread", "food+ bread"),
        ("The soup, the fish and the bread were good", "food+ soup, food+ fish, food+ bread"),
        ("We had beer, the bread was good", "food+ bread"),
        ("Good soup, beer and staff", "food+ soup, drinks+ beer, service+ staff"),
        ("Good soup and bad beer", "food+ soup, drinks- beer"),
        ("Good soup and the beer was bad", "food+ soup, drinks- beer"),
        ("The beer in the room was good", "drinks+ beer"),
        ("The soup of the day was good", "food+ soup of the day"),
        ("Good onion soup", "food+ onion soup"),
        ("The fish waiter was good", "service+ fish waiter"),
        ("The fish place was good", "food+ fish place"),
        ("The lift was bad", "- lift"),
        ("The gnocchi were tasty", "food+ gnocchi"),
        ("Good yesterday", "overall+"),
        ("Tasty!", "food+"),
        ("It was fair, i say.", ""),
        ("Fair.", "overall+"),  # as a whole answer, a faint word is enough
        ("Bad, since the lift was bad. Good.", "- lift, overall+"),
        ("The beer was dear", "price- beer"),
        ("The beer was good and dear", "drinks+ beer, price- beer"),
        ("The soup was good and bad", "food= soup"),
        ("Cold soup, cold beer", "food- soup, drinks+ beer"),
        ("The soup was not cold", "food+ soup"),
        ("A long wait, a long battery life, a long room", "service- wait, room+ battery life"),
        ("We come back a lot", "overall+"),
        ("Good soup. We waited. It was dear.", "food+ soup, price- soup"),
        ("We went to happy hour", ""),
        ("Noise.", "room- Noise"),
        ("No noise.", "room+ noise"),
        ("The grilled fish was good", "food+ grilled fish"),
        ("The lift repaired was bad", "- lift"),
        ("Good tours take place", "+ tours"),
        ("Everything was good", "overall+"),
        ("Good staff. It was tasty.", "service+ staff, food+"),
        ("I wish good soup", "food- soup"),
        ("The soup was okay", "food= soup"),
        ("Good soup. It was okay.", "food+ soup"),
        ("The soup was not okay", "food- soup"),
        ("The staff were okay", ""),
        ("We had fish. Good quality.", "food+ quality"),
        ("We had beer. Good quality.", "quality+ quality"),
        ("Bad, we were charged", "price-"),
        ("We were charged. Bad.", "overall-"),
        ("Good soup, especially the fish and bread", "food+ soup, food+ fish, food+ bread"),
        ("The soup was not good, the beer too", "food- soup, drinks- beer"),
        ("Good soup, except the fish and bread", "food+ soup, food- fish, food- bread"),
        ("Everything was bad except the staff", "overall-, service+ staff"),
        ("Good soup. We had beer too", "food+ soup"),
        ("Good soup, we had beer especially for it", "food+ soup"),
        ("Good soup, we sat in the room, the beer too", "food+ soup"),
        ("Okay noise.", "room- noise"),
        ("Round the corner", "room+"),
        ("The beer is round the corner", "room+ beer"),
        ("No towels.", "room- towels"),
        ("I wish the waiter were good", "service- waiter"),
    ],
)
def test_opinions_find_their_targets(analyzer, text, aspects):
    assert ", ".join(written_aspects(text, analyzer(text).aspects)) == aspects


def test_a_word_is_a_noun_or_not_by_its_own_neighbours(write_pack):
    pack = PACK.replace("[-ly, yesterday, too]", '[-ly, yesterday, too, "(a) lift"]')
    texts = ["a lift was good", "the lift was good"] * 2
    found = negframe.load(write_pack(pack, {"words.csv": WORDS})).analyze(texts)
    assert [result.aspects[0].target for result in found] == [None, (4, 8)] * 2


def test_without_compounds_a_run_is_cut_where_its_topic_changes(write_pack):
    pack = PACK.replace("head: last", "compounds: false")
    analyzer = negframe.load(write_pack(pack, {"words.csv": WORDS}))
    text = "Good fish soup staff were bad"
    assert written_aspects(text, analyzer(text).aspects) == ["food+ fish soup", "service- staff"]


BACKLINKS = """
      backlinks:
        staff: {topics: [service], not_after: [ofs], within: 5}
        item: {after: [start], before: [comma], within: 3, other_topics: true}
      senses:"""


@pytest.fixture(scope="module")
def backlinked(write_pack):
    pack = PACK.replace("\n      senses:", BACKLINKS)
    return negframe.load(write_pack(pack, {"words.csv": WORDS}))


@pytest.mark.parametrize(
    ("text", "aspects"),
    [
        ("Bad, we called the waiter", "overall-, service- waiter"),
        ("We called the waiter, bad", "service- waiter, overall-"),
        ("Bad, we called for soup", "overall-"),  # no backlink is for this topic and place
        ("Bad, we called and we called and we called the waiter", "overall-"),
        ("Bad. We called the waiter", "overall-"),
        ("Bad but we called the waiter", "overall-"),
        ("Bad, we were of the staff", "overall-"),
        ("Bad soup, we called the waiter", "food- soup"),
        ("Good, we called the waiter, bad", "overall="),
        ("The beer, a good soup", "drinks+ beer, food+ soup"),
        ("The beer is a good soup", "food+ soup"),
        ("The place, a good soup", "food+ soup"),
    ],
)
def test_a_term_that_no_link_reached_follows_the_backlinks(backlinked, text, aspects):
    assert ", ".join(written_aspects(text, backlinked(text).aspects)) == aspects


@pytest.mark.parametrize("right", ["topics: [service]", "about: room"])
def test_an_unknown_topic_is_a_fault(write_pack, right):
    pack = PACK.replace("\n      senses:", BACKLINKS)
    pack = pack.replace(right, right.replace("service", "serviec").replace("room", "rooom"))
    with pytest.raises(negframe.NegframeError, match=r"serviec|rooom"):
        negframe.load(write_pack(pack, {"words.csv": WORDS}))


def test_a_quote_is_the_clause_of_its_aspect(analyzer):
    text = "Hello. The soup was not bad at all but the staff were bad, sadly."
    quotes = [text[slice(*aspect.quote)] for aspect in analyzer(text).aspects]
    assert quotes == ["The soup was not bad at all", "the staff were bad"]


def test_a_batch_gives_what_each_text_gives_alone(analyzer):
    texts = [
        "Good soup",
        "",
        "The lift was bad. Dear!",
        "good " * 500,
        "soup and " * 300 + "soup was good",
    ]
    together = analyzer.analyze(texts * 3).aspects
    assert list(together) == [analyzer(text).aspects for text in texts] * 3


@pytest.mark.parametrize(
    ("text", "lean", "aspects"),
    [
        ("The staff", -1, "service- staff"),
        ("The staff and the room", 1, "service+ staff, room+ room"),
        ("The lift", -1, "- lift"),
        ("Nothing", -1, ""),
        ("The staff. Good soup though", -1, "service- staff, food+ soup"),
    ],
)
def test_a_bare_answer_takes_the_sign_of_its_question(analyzer, text, lean, aspects):
    [found] = analyzer.pipeline.analyze([text], also=["aspects"], lean=lean).aspects
    assert ", ".join(written_aspects(text, found)) == aspects


def test_a_trained_model_takes_aspects_from_its_pack(analyzer, folder):
    model = negframe.train(folder, ["good soup", "bad soup"], ["a", "b"], classifier="naive-bayes")
    assert model("The lift was bad").aspects == analyzer("The lift was bad").aspects != []


def test_the_checker_runs_the_examples(folder, write_pack):
    report = check_pack(folder, installed())
    assert (report.faults, report.warnings) == ([], [])
    wrong = write_pack(PACK.replace("=> food+", "=> food-"), {"words.csv": WORDS})
    [fault] = check_pack(wrong, installed()).faults
    assert fault.endswith("gives food+ soup.")


def test_a_pack_with_no_links_says_so(write_pack):
    with pytest.raises(negframe.NegframeError, match=r"no `aspects\.links`"):
        negframe.load(write_pack("name: Bare")).aspects(["text"])


@pytest.mark.parametrize("limit", [0.6, 0.7, 1.3])  # as float32, some are a little less
def test_a_word_that_weighs_just_a_limit_reaches_it(write_pack, limit):
    pack = f"""
        sentiment: {{lexicon: words.csv, min_opinion: {limit}}}
        aspects: {{min_weight: {limit}, min_alone: {limit}, links: {{before: {{side: right}}}}}}
    """
    analyzer = negframe.load(write_pack(pack, {"words.csv": f"term,weight\nokay,{limit}\n"}))
    result = analyzer("One, two, three. Okay")
    assert (result.polarity, len(result.aspects)) == ("positive", 1)
