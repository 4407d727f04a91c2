"""What goes into the search's index."""

import gzip
import json
import re
from urllib.parse import unquote

import pytest

from eldest_site.pages import search
from eldest_site.pages.passages import LONG, Passage, passages
from rules_engine.corpus.loader import load


def indexed(site):
    """Each passage in Pagefind's files, by its address."""
    records = {}
    for file in (site / "search/fragment").iterdir():
        held = json.loads(gzip.decompress(file.read_bytes()).removeprefix(b"pagefind_dcd"))
        for record in [held] if "url" in held else held.values():
            name = unquote(unquote(record["url"]))
            records[name.partition("@")[2].removesuffix(".html")] = record
    return records


def test_a_page_is_cut_at_its_headings_and_statements():
    html = """<h1 id="title">Put</h1><p>A <i>low</i>ly game.</p>
    <h2 id="deal">The deal<a class="headerlink">§</a></h2><ul><li>Three<li>each &amp; all</ul>
    <div class="statement" id="put-1">Threes are high.</div>"""
    assert passages(html) == [
        Passage("", "", "Put A lowly game."),
        Passage("deal", "The deal", "Three each & all"),
        Passage("put-1", "The deal", "Threes are high.", continues=True),
    ]


def test_a_long_chapter_is_cut_at_its_next_anchor():
    html = f'<h2 id="a">A</h2><p id="b">{"x" * (LONG + 1)}</p><p id="c">y</p><p id="d">z</p>'
    assert [(each.anchor, each.text[-3:]) for each in passages(html)] == [
        ("a", "xxx"),
        ("c", "y z"),
    ]


@pytest.mark.parametrize(
    "hidden",
    [
        "<div data-search-exclude><div>no</div>no<br/><h2 id='no'>no</h2></div>",
        '<small data-search-exclude="true">no</small><img data-search-exclude>',
        "<h2 data-search-exclude>no</h2><p>no</p><h2></h2>",
        "<script>no</script><svg><text>no</text></svg>",
    ],
)
def test_what_is_marked_is_left_out(hidden):
    assert passages(f"<p>before</p>{hidden}<p>after</p>") == [Passage(text="before after")]


def test_a_page_may_opt_out_and_old_letters_are_spelt_plainly(tmp_path):
    texts = [
        search.Text("in/", "A <b> title", '<h2 id="é">Cœurs</h2>Whiſt &lt;i&gt;', {}),
        search.Text("out/", "Out", "<p>Whist</p>", {"search": {"exclude": True}}),
    ]
    search.write(tmp_path, load(), texts)
    ours = {place: each for place, each in indexed(tmp_path).items() if "/sheet/" not in place}
    assert [*ours] == ["in/#é"]
    assert ours["in/#é"]["meta"] == {
        "title": "Cœurs",
        "within": "A <b> title",
        "spellings": "coeurs whist",
    }
    assert '"out/"' not in (tmp_path / search.NAMES).read_text("utf-8")


def test_the_site_leaves_out_what_repeats(site_dir):
    text = {place: record["content"] for place, record in indexed(site_dir).items()}
    assert {"games/guimbarde/#grand-mariage", "sources/littre/"} <= text.keys()
    assert not [place for place in text if re.fullmatch(r"games/[^/#]+/[^#]+/#.*", place)]
    assert not [place for place in text if "Our reason" in text[place]]
    # No deal's transcript, as in "Ann plays ♥Q". The manual and the errata tell a play or two.
    told = [place for place in text if re.search("plays [♠♥♦♣]", text[place])]
    assert [place for place in told if not place.startswith(("manual/", "errata/"))] == []
