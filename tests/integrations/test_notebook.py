from html.parser import HTMLParser

import negframe

MARKUP = '<script>alert(1)</script><img src="x"> &amp;'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def named(self, *names):
        return [attributes for tag, attributes in self.tags if tag in names]


def test_a_result_shows_its_cue_and_scope_and_text_stays_text(es):
    text = f"No me gustó. {MARKUP} de $5 a $9"
    page = Page(es(text)._repr_html_())
    assert text in page.text
    assert "negative" in page.text
    assert [mark["class"] for mark in page.named("mark")] == ["negframe-cue", "negframe-scope"]
    assert not page.named("script", "img")
    assert "mathjax_ignore" in page.named("div")[0]["class"]


def test_labels_stay_text_and_need_no_score():
    analyzer = negframe.train("es", ["la cama", "la sopa"] * 3, [MARKUP, "comida"] * 3)
    page = Page(analyzer("cama")._repr_html_())
    assert MARKUP in page.text
    assert not page.named("script", "img")


def test_many_long_texts_give_a_small_table(es):
    html = es.analyze(["\ud83d No me gustó. " * 200] * 30)._repr_html_()
    assert len(Page(html).named("tr")) == 21
    assert "The first 20 of 30 texts." in html
    assert len(html.encode()) < 100_000
    assert len(Page(es.analyze([])._repr_html_()).named("tr")) == 1


def test_a_comparison_is_its_page_in_a_sandbox(reviews):
    texts, labels = reviews
    labels = [MARKUP if label == "positive" else label for label in labels]
    comparison = negframe.compare("es", texts, labels, scope=["none", "clause"], folds=2, repeats=1)
    [(tag, attributes)] = Page(comparison._repr_html_()).tags
    assert (tag, attributes["sandbox"]) == ("iframe", None)
    page = Page(attributes["srcdoc"])
    assert comparison.verdict in page.text
    assert MARKUP in page.text
    assert not page.named("script", "img")
