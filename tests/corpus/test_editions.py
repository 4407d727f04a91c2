"""An edition's wording, standing and evidence. What is expected comes from the witnesses."""

import pytest

from rules_engine.corpus.evidence import awards
from rules_engine.corpus.loader import load
from rules_engine.corpus.marks import plain, terms_for


def rule(name, edition):
    return load().games[name.partition(".")[0]].editions[edition].rules[name]


def verdicts(name, edition):
    return {each.witness: each.verdict for each in rule(name, edition).evidence}


@pytest.mark.parametrize(
    ("edition", "target"), [("cotton-1674", 11), ("enquire-1894", 10), ("foster-1914", 7)]
)
def test_the_wording_has_the_editions_figures(edition, target):
    assert f"reach {target} wins" in rule("all-fours.target", edition).text


def test_packs_and_direction_come_from_the_engine():
    french = load().games["guimbarde"].editions["encyclopedie-1765"]
    assert [(pack.players, pack.size, pack.ranking) for pack in french.packs] == [
        ((5,), 32, "KQJAT987"),
        ((6,), 36, "KQJAT9876"),
        ((7, 8, 9), 52, "KQJAT98765432"),
    ]
    assert "dealer’s right is eldest" in french.rules["guimbarde.direction"].text


def test_a_verdict_depends_on_the_editions_reading():
    expected = {"cotton-1674": "silent", "hoffmann-1909": "differs", "foster-1914": "attests"}
    assert expected.items() <= verdicts("all-fours.run-jack", "foster-1914").items()
    expected |= {"hoffmann-1909": "attests", "foster-1914": "differs"}
    assert expected.items() <= verdicts("all-fours.run-jack", "hoffmann-1909").items()


def test_a_witness_that_allows_two_readings_attests_either():
    assert verdicts("all-fours.target", "cotton-1674")["cassell"] == "attests"  # Nine or eleven.
    assert verdicts("all-fours.target", "cassell")["cassell"] == "attests"
    assert verdicts("all-fours.target", "foster-1914")["cassell"] == "differs"


@pytest.mark.parametrize(
    ("name", "edition", "attesting", "differing"),
    [
        # Cotton alone cuts as at Put, and Foster alone takes Jack and Game away for a revoke.
        ("first-dealer", "foster-1914", "enquire-1894", "cotton-1674"),
        ("first-dealer", "cotton-1674", "cotton-1674", "foster-1914"),
        ("revoke", "foster-1914", "foster-1914", "britannica-1911"),
        ("revoke", "enquire-1894", "britannica-1911", "foster-1914"),
    ],
)
def test_a_verdict_depends_on_the_editions_wording(name, edition, attesting, differing):
    found = verdicts(f"all-fours.{name}", edition)
    assert (found[attesting], found[differing]) == ("attests", "differs")


def test_silent_is_not_unseen_and_history_is_not_collated():
    assert verdicts("guimbarde.mariage", "parlett-2008") == {
        "encyclopedie-1757": "unseen",
        "encyclopedie-1765": "unseen",
        "littre": "silent",
        "parlett-2008": "attests",
    }


def test_a_witness_seen_in_part_can_be_silent(copy):
    copy.edit("games/guimbarde/statements.toml", 'seen = "part"', 'seen = "part"\nsilent = ["end"]')
    evidence = copy.corpus().games["guimbarde"].base.rules["guimbarde.end"].evidence
    assert [each.verdict for each in evidence[:2]] == ["unseen", "silent"]


def test_what_was_not_seen_is_borrowed():
    follow, deal = (rule(f"guimbarde.{name}", "encyclopedie-1765") for name in ("follow", "deal"))
    assert (follow.standing, follow.borrowed) == ("editorial", "parlett-2008")
    assert (deal.standing, deal.borrowed) == ("attested", None)


def test_a_rule_inherits_wording_and_never_evidence(copy):
    copy.include("all-fours")
    heir = 'number = "19a"\nlike = "all-fours.low"\ntakes = ["low=captor"]\napplied = false'
    copy.add(
        "games/guimbarde/rules.toml", f'[low]\n{heir}\nstanding = "editorial"\nreason = "A test."'
    )
    copy.edit("games/guimbarde/game.toml", "family =", 'parent = "all-fours"\nfamily =')
    low = copy.corpus().games["guimbarde"].base.rules["guimbarde.low"]
    assert (low.number, low.title, low.readings) == ("19a", "Low", ())
    assert "the side that wins it in a trick" in low.text
    assert {each.verdict for each in low.evidence} == {"silent", "unseen"}


def test_the_sheet_follows_the_edition():
    editions = load().games["all-fours"].editions
    foster, cotton = (editions[name].sheet for name in ("foster-1914", "cotton-1674"))
    assert any("each player in turn discards" in line for line in foster.order)
    assert any("nobody discards" in line for line in cotton.order)
    # Foster says who has a tied Game between two, and Cotton does not.
    assert any("even at nothing" in each.text for each in cotton.rulings)
    assert not any("even at nothing" in each.text for each in foster.rulings)


def test_a_deal_knows_the_step_of_each_rule():
    deal = load().games["guimbarde"].deals["captured-mariage"]
    # Four hands and the turn-up, then the king, the queen, the fou and a last card.
    assert deal.steps["guimbarde.mariage"] == (7,)
    assert deal.steps["guimbarde.captured-mariage"] == (9,)


def test_a_games_own_term_comes_before_the_general_one():
    assert terms_for(load(), "guimbarde")["point"].id == "point-guimbarde"
    assert terms_for(load(), "all-fours")["point"].id == "point"
    assert terms_for(load())["point"].id == "point"


def test_plain_text_keeps_only_the_standing_marks():
    text = "[[Low]], *a* [[point|point-guimbarde]] and [this](https://example.org/) [E]."
    assert plain(text) == "Low, a point and this [E]."


def test_the_family_table_has_each_witnesss_low():
    lows = {
        row.testimony.witness: [each.awards["low"] for each in row.points["low"]]
        for row in awards(load(), "high-low-jack")
        if row.game.id == "all-fours"
    }
    assert (lows["cotton-1674"], lows["foster-1914"]) == (["unstated"], ["holder"])


def test_a_sheet_keeps_the_rulings_of_what_it_borrows():
    sheet = load().games["guimbarde"].editions["encyclopedie-1765"].sheet
    titles = [each.title for each in sheet.rulings]
    assert "Grand mariage" in titles
    assert "Following suit" not in titles  # It is borrowed, but Parlett attests it.
