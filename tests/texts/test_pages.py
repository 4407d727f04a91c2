"""The pages that show a witness's words, with and without the text."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from eldest_site.originals import library, quoting
from eldest_site.pages.book import Book
from rules_engine.corpus.loader import load
from tests.texts.imitation import CHAPTER, TEI, THIRD, WITNESS, WORKSHEET, shelve

PASSAGE = f"sources/{WITNESS}/all-fours/"
DEAL = next(iter(load().games["all-fours"].deals))


@pytest.fixture
def shown(data, anchor, monkeypatch):
    """`shown(address)` is a generated page, parsed, as the cache and the anchors then are."""
    anchor(WORKSHEET + f"{DEAL}/3: Let no Man grumble")

    def page(address):
        monkeypatch.setattr(library, "_latest", [library.Library(load(), data)])
        html = Book(load(), ()).finish(f"{address[:-1]}.md", address, "", {"title": ""})
        return BeautifulSoup(html, "html.parser")

    return page


def test_the_passage_is_the_witnesss_own_with_our_notes_beside_it(shown):
    page = shown(PASSAGE)
    assert [each.get_text() for each in page.select("witness-words > *")] == CHAPTER.split("\n\n")
    assert page.select_one("#p8").find_next(string=True).startswith("piece")
    assert "".join(each.get_text() for each in page.select(".s4")) == "Two only play."
    assert page.select_one(".s5.s6").get_text().startswith("must")
    assert page.select_one("witness-words a.term[href*=trump]").get_text() == "Trump"
    assert page.select_one(".named").find_previous(string=True).endswith("Queen of Hearts")
    assert page.select_one(".named")["data-sign"] == "♥Q"
    part = page.select_one("#all-fours-6").find_parent(class_="part")
    assert [each["id"] for each in part.select(".gloss")] == ["note-4", "note-5", "note-6"]
    links = " ".join(each["href"] for each in page.select("#note-6 a"))
    assert f"games/all-fours/{WITNESS}/#deal" in links
    assert re.search(r"deals/all-fours/[\w-]+/#step-\d", links)


def test_words_that_need_a_caution_are_shown_only_after_it(shown, monkeypatch):
    cautions = {"8": {"at": CHAPTER.index("Groat"), "says": "He is rude."}}
    shelve(monkeypatch, WITNESS, "book.xml", TEI.encode(), cautions=cautions)
    text = shown(PASSAGE).get_text()
    assert text.index("He is rude.") < text.index("OF TIPSY")
    assert text.index("for Trump") < text.rindex("He is rude.") < text.index("Groat")
    assert "Groat" not in str(list(quoting.files(library.library(load()))))


def test_a_rule_leads_to_the_original_and_does_not_carry_it(shown):
    page = shown(f"games/all-fours/{WITNESS}/")
    link = page.select_one(f'.said [data-original="{WITNESS}.all-fours.5"]')
    assert link["href"].endswith(f"{PASSAGE}#all-fours-5")
    assert "meanest" not in str(page)
    ((_, content),) = quoting.files(library.library(load()))
    originals = json.loads(content)
    assert (
        originals[link["data-original"]] == f"He that cuts the meanest Card must deal, […] {THIRD}"
    )
    assert "Groat &amp; a Pint &lt;no less&gt;" in originals[f"{WITNESS}.all-fours.3"]


def test_a_deals_step_has_the_words_that_describe_it(shown):
    figure = shown(f"deals/all-fours/{DEAL}/").select_one("step-words [data-step='3']")
    assert figure.blockquote.get_text() == "Let no Man grumble"
    assert figure.a["href"].endswith(f"{PASSAGE}#p8")


def test_without_the_text_the_addresses_stay_and_lead_to_the_public_copy(shown, folder):
    (folder / "book.xml").unlink()
    for address in (PASSAGE, f"sources/{WITNESS}/"):
        page = shown(address)
        assert page.get_text().count("eldest texts fetch") == 1
        assert page.select_one("#all-fours-3 a[href$='book.xml#L8']")
        assert not page.select("witness-words, [data-original]")
    assert not list(quoting.files(library.library(load())))


def test_a_collation_says_who_is_close_with_no_text_at_all(shown, anchor, folder, monkeypatch):
    shelve(monkeypatch, "cassell", "copy.txt", CHAPTER.encode())
    anchor("[all-fours cassell]\nwhole: OF TIPSY ... forty")
    for file in ("book.xml", "copy.txt"):
        (folder / file).unlink()
    said = shown("games/all-fours/collation/").select_one("#who-copied-whom").parent.get_text()
    assert "Cotton 1674 and Cassell are so close" in said
    assert said.count("100%") == 2


def test_verse_is_set_line_by_line_and_each_line_has_an_address(shown, anchor, data, monkeypatch):
    lines = [f"The {rank} is led, and {rank} the Trick shall be," for rank in "AKQJT9"]
    poem = f"<h3>Canto I</h3><p>{'<br>'.join(lines)}</p>"
    shelve(monkeypatch, WITNESS, "poem.htm", poem.encode(), numbered="cantos")
    (data / "games/all-fours/anchors.toml").unlink()
    assert "canto 1, lines 2–3" in anchor(f"[all-fours {WITNESS}]\n4: The K ... Q the Trick")[1]
    page = shown(PASSAGE)
    assert [line.get_text() for line in page.select(".verse-line")] == lines
    assert page.select_one("#line-1-3").parent.get_text() == lines[2]
    assert [each["data-label"] for each in page.select(".folio")] == ["5"]
