"""Parts, navigation and escaping, without a build."""

import pytest
from bs4 import BeautifulSoup

from eldest_site.pages.apparatus import rule_index
from eldest_site.pages.book import Book
from eldest_site.pages.navigation import navigation
from eldest_site.pages.outline import outline
from eldest_site.pages.page import Page, PageError
from eldest_site.parts import expand
from rules_engine.corpus.loader import load
from rules_engine.corpus.model import Corpus

GUIMBARDE = "games/guimbarde/"


def test_a_part_is_expanded_only_where_it_is_a_paragraph():
    html = expand("<p>{{ cards QH }}</p><p><code>{{ cards KH }}</code></p>", Page(""))
    assert 'aria-label="queen of hearts"' in html
    assert html.endswith("<p><code>{{ cards KH }}</code></p>")


@pytest.mark.parametrize(
    ("call", "address", "message"),
    [
        ("ruels", GUIMBARDE, "there is no part {{ ruels }}: use .*rules"),
        ("rules now", GUIMBARDE, "too many .* Write {{ rules }}"),
        ("rules", "method/", "belongs to no game: name one of .*guimbarde"),
        ("cards QX", "", "'QX' is not a card"),
        ("deal no-such-game/first", "", "there is no game 'no-such-game'"),
        ("deal sixth", GUIMBARDE, "Guimbarde has no deal 'sixth': use .*five-pools"),
        ("deal five-pools step=999", GUIMBARDE, "no step '999': use 0 to"),
    ],
)
def test_a_bad_call_says_what_to_write(call, address, message):
    with pytest.raises(PageError, match=message):
        expand(f"<p>{{{{ {call} }}}}</p>", Page(address))


def test_a_heading_may_not_take_a_rule_s_address():
    html = '<h2 id="mariage">Mariage</h2><p>{{ rules }}</p>'
    with pytest.raises(PageError, match="#mariage"):
        Book(load(), ["games/guimbarde.md"]).finish(
            "games/guimbarde.md", GUIMBARDE, html, {"title": "Guimbarde"}
        )


def test_the_navigation_is_made_from_the_pages():
    pages = {
        "index.md": {},
        "method.md": {},
        "manual/a.md": {},
        "manual/b.md": {"order": 1},
        "family.md": {"section": "Games"},
        "games/index.md": {},
        "deals/x/y.md": {"listed": False},
        "playground.md": {},
    }
    assert navigation(pages) == [
        {"Games": ["games/index.md", "family.md"]},
        {"Playground": ["playground.md"]},
        {"Manual": ["manual/b.md", "manual/a.md"]},
        {"About": ["method.md"]},
    ]
    with pytest.raises(PageError, match=r"x\.md: there is no section Essays"):
        navigation({"x.md": {"section": "Essays"}})


MARKUP = '"><blink onclick="x">'
WORDING = {"title", "text", "note", "reason", "summary", "meaning", "locator", "short", "reference"}


def with_markup(value):
    if isinstance(value, dict):
        return {
            key: each + MARKUP if key in WORDING and isinstance(each, str) else with_markup(each)
            for key, each in value.items()
        }
    return [*map(with_markup, value)] if isinstance(value, list | tuple) else value


def test_the_corpus_s_text_stays_text_on_every_kind_of_page():
    corpus = Corpus.model_validate(with_markup(load().model_dump()))
    book = Book(corpus, [])
    kinds = {leaf.template: leaf for leaf in book.leaves.values() if leaf.context}
    assert {"edition", "sheet", "collation", "deal", "witness", "glossary"} <= kinds.keys()
    for kind, leaf in kinds.items():
        html = book.finish(leaf.source, leaf.address, leaf.markdown, {"title": leaf.title})
        soup = BeautifulSoup(html, "html.parser")
        assert MARKUP in soup.text, kind
        assert not soup.select("blink, [onclick]"), kind


def test_every_option_has_a_rule_to_link_to():
    options = {id: rule_index(game)["options"] for id, game in load().games.items()}
    assert all(option["rule"] for each in options.values() for option in each.values())
    assert options["romestecq"]["double_rome_gruge"]["rule"] == "romestecq.double-rome"


def test_every_listed_reading_has_wording_for_the_playground_s_form():
    for game in load().games.values():
        for name, option in rule_index(game)["options"].items():
            assert all(map(option["meanings"].get, option["readings"])), f"{game.id} {name}"


def test_the_contents_name_a_class_without_its_label_or_permalink():
    label = '<small class="doc doc-label"><code>dataclass</code></small>'
    heading = f'<h2 id="game">Game {label}<a href="#game" class="headerlink">§</a></h2>'
    assert outline(heading)[0]["children"][0]["name"] == "Game"
