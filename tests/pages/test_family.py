import pytest
from bs4 import BeautifulSoup

from eldest_site.pages.page import Page, PageError
from eldest_site.parts import descent, four_points, testimony

FAMILY = "high-low-jack"


def drawn(part, *words):
    return BeautifulSoup(part.render(Page(f"{FAMILY}/"), *words), "html.parser")


@pytest.fixture(scope="module")
def table():
    """For each game and witness, the cells for High, Low, Jack and Game."""
    return {
        (body.th.get_text(strip=True), row.th.get_text()): row("td")
        for body in drawn(four_points, FAMILY)("tbody")
        for row in body("tr")[1:]
    }


@pytest.mark.parametrize(
    ("game", "witness", "awards"),
    [
        ("All Fours", "Cotton 1674", ["holder", "unstated", "captor", "pips"]),
        ("Auction Pitch", "Foster 1914", ["holder", "holder", "captor", "pips"]),
        ("California Jack", "Foster 1914", ["captor", "captor", "captor", "pips"]),
        ("Pedro", "Foster 1914", ["captor", "captor", "captor", "trump ten"]),
        ("Pedro", "Parlett 2008", ["captor", "captor", "captor", "not seen"]),
        ("Auction Pitch", "Bicycle, “Smudge”", ["silent", "captor", "silent", "silent"]),
    ],
)
def test_the_table_gives_what_each_witness_says(table, game, witness, awards):
    assert [cell.get_text(strip=True) for cell in table[game, witness]] == awards


def test_the_table_has_every_game_of_the_family(table):
    games = Page("").corpus.games.values()
    assert {game for game, _ in table} == {game.name for game in games if game.family == FAMILY}


def test_a_witness_with_two_rules_is_linked_to_both(table):
    low = table["Cinch", "Foster 1914"][1]
    assert [link["href"] for link in low("a")] == [
        "../sources/foster-1914/#cinch-9",
        "../sources/foster-1914/#cinch-32",
    ]


def test_the_tree_follows_low_from_all_fours_to_cinch():
    cinch = drawn(descent, FAMILY).find("a", string="Cinch")
    line = [(each.a.string, each.span["aria-label"]) for each in cinch.find_parents("li")]
    assert line[::-1] == [
        ("All Fours", "Low to the holder"),
        ("Pitch", "Low to the holder"),
        ("Auction Pitch", "Low to the holder"),
        ("Pedro", "Low to the captor"),
        ("Cinch", "Low to the captor"),
    ]


def test_the_statements_on_low_run_from_the_oldest_witness_with_their_locators():
    said = drawn(testimony, FAMILY, "low")
    assert (said.dt.get_text(), said.dd.small.get_text()) == ("Cotton 1674", "pp.\xa0112–113")


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (("no-such-game", "low"), "no family 'no-such-game'.*high-low-jack"),
        ((FAMILY, "gift"), "jack or game"),
    ],
)
def test_an_unknown_word_is_refused_with_the_choices(words, cure):
    with pytest.raises(PageError, match=cure):
        drawn(testimony, *words)
