"""Where the glossary says that a term is used, and each term's own page."""

import os

import pytest
from bs4 import BeautifulSoup

from eldest_site.pages import usage
from eldest_site.pages.book import Book
from eldest_site.pages.linker import Linker
from eldest_site.pages.page import Page
from eldest_site.pages.uses import Use, Uses
from rules_engine.corpus.loader import load
from rules_engine.texts import readers

IMITATION = """<TEI>
<pb n="5"/><p>No player of cards should vie with his betters.</p>
<pb n="92"/><p>He that will vye at a game must shew cards &lt;b&gt;[[trump]] [E].</p></TEI>"""


def games_using(term):
    uses = Uses(load(), Linker(load()))
    uses.add(term, Use("A history", "games/pitch/#history"))
    return {use.title for use in uses.of(load().terms[term])}


@pytest.mark.parametrize(
    ("term", "using", "not_using"),
    [
        ("beg", "All Fours", "Pitch"),  # Whose rules say that there is none.
        ("bid", "Cinch", "Don"),  # Whose history says so.
        ("undertrump", "Trinidad All Fours", "Guimbarde"),  # To forbid it is to use the word.
        ("low", "All Fours", "Guimbarde"),
    ],
)
def test_a_game_uses_a_term_only_if_its_rules_do(term, using, not_using):
    games = games_using(term)
    assert using in games
    assert not games & {not_using, "A history"}


def test_a_word_with_another_meaning_can_be_kept_from_linking():
    html, _ = Linker(load()).link("<p>No [[lead|-]] is safe.</p>", Page("games/cinch/"))
    assert html == "<p>No lead is safe.</p>"


def page_of(term):
    book = Book(load(), [])
    leaf = book.leaves[f"glossary/{term}.md"]
    html = book.finish(leaf.source, leaf.address, "", {"title": leaf.title, **leaf.meta})
    return BeautifulSoup(html, "html.parser")


def test_a_page_has_its_date_origin_and_counts_with_or_without_the_texts(built):
    page = built("glossary/trump/")
    words = " ".join(page.text.split())
    assert "Earliest use. Ombre 1665, para. 10." in words
    assert "according to Cavendish 1889" in words
    has_texts = bool(os.environ.get("ELDEST_TEST_TEXTS"))
    assert ("eldest texts fetch" not in words) == bool(page.select("witness-words")) == has_texts
    years = [int(row.td.text[-4:]) for row in page.select("table.counts tbody tr")]
    assert (years[0], years) == (1651, sorted(years))
    assert not page.select("a.term[href$='#trump']")
    assert built("glossary/").find(id="trump").a["href"].endswith("glossary/trump/")


def test_a_concordance_begins_at_the_first_use_and_quotes_it_as_text(monkeypatch, tmp_path):
    monkeypatch.setenv("ELDEST_CACHE", str(tmp_path))
    text = readers.read(IMITATION.encode(), "tei")
    monkeypatch.setattr(usage, "held", lambda: {"cotton-1674": text})
    lines = page_of("vie").select_one("dl.concordance")
    assert [" ".join(place.text.split()) for place in lines("dt")] == ["p. 92"]
    assert [word.text for word in lines.dd("b")] == ["vye"]
    assert "<b>[[trump]] [E]" in lines.dd.text
    assert lines.a["href"].endswith("A34637.xml#L3")
