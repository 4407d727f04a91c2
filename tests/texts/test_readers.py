"""The three formats give one text."""

import pytest

from rules_engine import EldestError
from rules_engine.texts.readers import read
from tests.texts.imitation import CHAPTER, HTML, PLAIN, TEI

SOURCES = {"tei": TEI, "html": HTML, "plain": PLAIN}


def tei(body):
    return read(f"<TEI><text>{body}</text></TEI>".encode(), "tei")


def marked(text, kind):
    return [text.characters[start:end] for start, end, own in text.spans if own == kind]


def pages(text):
    return {each.label: text.characters[each.start :][:5] for each in text.places}


@pytest.mark.parametrize("format", SOURCES)
def test_each_gives_the_chapter_and_nothing_round_it(format):
    text = read(SOURCES[format].encode(), format)
    assert text.characters == CHAPTER
    assert [block.kind for block in text.blocks] == ["heading", *["paragraph"] * 3]
    assert [CHAPTER[block.start : block.end] for block in text.blocks] == CHAPTER.split("\n\n")


@pytest.mark.parametrize(("format", "fragment"), [("tei", "L8"), ("html", "page8")])
def test_pages_and_italics_are_kept(format, fragment):
    text = read(SOURCES[format].encode(), format)
    assert pages(text) == {"7": "OF TI", "8": "piece", "9": "Some "}
    assert text.places[1].fragment == fragment
    assert marked(text, "italic") == ["Tipsy-Parson"]
    turn = CHAPTER.index("piece")
    assert (text.locator(0, turn), text.locator(0, turn + 1)) == ("p. 7", "pp. 7–8")


def test_what_is_illegible_is_marked():
    gap = '<gap reason="illegible" extent="{}">\n <desc>?</desc>\n</gap>'.format
    text = tei(f"<p>The Kn{gap('2 letters')}e and {gap('1 word')} win.</p>")
    assert text.characters == "The Kn••e and […] win."
    assert marked(text, "illegible") == ["••", "[…]"]


def test_a_misprinted_page_gets_its_true_number():
    text = tei("".join(f'<pb n="{number}"/><p>Words.</p>' for number in (171, 127, 173)))
    assert [(each.label, each.misprint) for each in text.places] == [
        ("171", ""),
        ("172", "127"),
        ("173", ""),
    ]


def test_broken_xml_is_refused_with_its_line():
    with pytest.raises(EldestError, match="line 2"):
        read(b"<TEI>\n<p></TEI>", "tei")


def test_latin_1_is_read():
    assert read("<p>Écarté</p>".encode("latin-1"), "html").characters == "Écarté"


def test_a_table_keeps_its_cells_and_a_list_its_numbers():
    source = """<table><tr><td colspan=2>Won</td></tr>
    <tr><td></td><td><span class=u>Q♠</span></table>
    <ol start=4 type=i><li>Cut.<li>Deal.</ol>"""
    text = read(source.encode(), "html")
    assert text.characters == "Won\n\n\tQ♠\n\nCut.\n\nDeal."
    assert [block.cells or block.number for block in text.blocks] == ["2x1", "1x1 1x1", "iv", "v"]
    assert marked(text, "underlined") == ["Q♠"]


def test_notes_gathered_at_the_end_are_on_no_page():
    text = read(b'<p><a name="page9"></a>Finis.</p><h3>NOTES</h3><p>[1] Or ten.</p>', "html")
    assert text.locator(len(text.characters) - 3, len(text.characters)) == "the notes"


def test_page_numbers_in_brackets_leave_the_text():
    source = b"<p>[3]</p><p>Cut [4] and <i>deal</i>. [5]</p><p>Then lead.</p>"
    text = read(source, "html", "brackets")
    assert text.characters == "Cut and deal.\n\nThen lead."
    assert pages(text) == {"3": "Cut a", "4": "and d", "5": "Then "}
    assert marked(text, "italic") == ["deal"]


def test_numbered_paragraphs_are_the_places():
    source = b'<a name="p12"></a><b>12. Snap</b><br><br>1. Shout.<p><a name="p13"></a>13. Nap</p>'
    text = read(source, "html", "paragraphs")
    assert text.locator(0, len(text.characters)) == "paras 12–13"
    assert [block.kind for block in text.blocks] == ["heading", "paragraph", "paragraph"]


def test_only_a_poem_is_kept_and_it_is_cited_by_canto_and_line():
    canto = "<h3>Canto {}</h3><table><tr><td>{}</td><td><br><br>5<br></td></tr></table>".format
    source = "<p>A preface.</p>" + canto("I", "One,<br>Two.") + "<p>A note.</p>"
    source += canto("II", "Ace,<br>King,<br><br>Knave.") + "<h2>Another poem</h2><p>Verse.</p>"
    text = read(source.encode(), "html", "cantos")
    assert text.characters == "Canto I\n\nOne,\nTwo.\n\nCanto II\n\nAce,\nKing,\n\nKnave."
    assert text.locator(text.characters.index("King"), len(text.characters)) == "canto 2, lines 2–3"
