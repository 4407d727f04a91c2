"""The Somerset Club's nine cases and Foster's tenace, with what the books claim for each."""

from dataclasses import replace

import pytest

from rules_engine import IllegalActionError, TrickWon, parse_record, replay
from rules_engine.cli.narration import standing
from rules_engine.core.position import table_of
from rules_engine.corpus.reader import DATA

DEALS = DATA / "games" / "euchre" / "deals"

# Best play needs every card. These stand for two that the book leaves open, and win no trick.
STAND_INS = {"somerset-5": "9S", "somerset-7": "7H"}


def text_of(deal):
    return (DEALS / f"{deal}.toml").read_text(encoding="utf-8")


def after(deal, plays, *instead):
    """The deal after so many of its cards are played, and then these."""
    record = parse_record(text_of(deal).replace("??", STAND_INS.get(deal, "")))
    first = next(n for n, step in enumerate(record.steps) if step.action.verb == "play")
    state = replay(replace(record, steps=record.steps[: first + plays]))
    for card in instead:
        state.apply(f"{state.to_act} play {card}")
    return state


def makers_can_take(table, tricks):
    """Whether the makers can be sure of so many tricks, with every card in view."""
    taken = table.makers_tricks()
    if taken >= tricks or sum(table.tricks_won) - taken > 5 - tricks:
        return taken >= tricks

    def then(action):
        twin = table.copy()
        twin.decide(action)
        return makers_can_take(twin, tricks)

    is_maker = table.side_of[table.seat] == table.side_of[table.maker]
    return (any if is_maker else all)(map(then, table.legal))


def result(state):
    table = table_of(state)
    return ("euchred", "point", "march")[makers_can_take(table, 3) + makers_can_take(table, 5)]


@pytest.mark.parametrize(
    ("case", "printed_cards", "winners", "claimed"),
    [
        (1, 13, "D A A", "point"),
        (2, 5, "B", "point"),
        (3, 13, "C C A", "march"),
        (4, 8, "A A", "euchred"),
        (5, 12, "B C C", "euchred"),
        (6, 15, "B A D", "euchred"),
        (7, 8, "A A", "euchred"),
        (8, 16, "A C D C", "euchred"),
        (9, 6, "B D", "euchred"),
    ],
)
def test_each_case_ends_as_the_club_says(case, printed_cards, winners, claimed):
    state = after(f"somerset-{case}", printed_cards)
    assert [
        event.player for event in state.events if isinstance(event, TrickWon)
    ] == winners.split()
    assert result(state) == claimed
    assert result(after(f"somerset-{case}", 20)) == claimed  # So our ending is a fair one.


@pytest.mark.parametrize(
    ("case", "plays", "instead", "outcome"),
    [
        (1, 3, "JC", "euchred"),  # The book gives these two.
        (2, 3, "QH 8H", "euchred"),
        (3, 10, "QC 9S TS", "point"),  # Our notes imply the rest.
        (5, 11, "JD", "point"),
        (6, 11, "8H", "point"),
        (7, 7, "JS", "point"),
        (8, 8, "AH", "point"),
        (9, 3, "KD 7H", "point"),
    ],
)
def test_the_obvious_card_would_do_worse(case, plays, instead, outcome):
    assert result(after(f"somerset-{case}", plays, *instead.split())) == outcome


def test_case_5_as_printed_has_the_ten_of_spades_twice():
    with pytest.raises(IllegalActionError, match="♠10 has already left the pack"):
        replay(parse_record(text_of("somerset-5").replace("KS ??", "KS TS")))


def test_the_remarks_on_case_6_name_a_player_who_cannot_trump():
    state = after("somerset-6", 10)
    assert (state.to_act, state.legal_actions()[0].card) == ("C", "QS")
    assert not [card for card in state.hand("C") if card.suit == "D" or card == "JH"]


@pytest.mark.parametrize("leader", ["Ann", "Ben"])
def test_fosters_tenace_wins_three_tricks_whoever_leads(leader):
    record = parse_record(text_of("the-tenace"))
    start = replace(record.start, leader=leader)
    assert result(replay(replace(record, steps=record.steps[:2], start=start))) == "point"


def test_only_a_rubber_has_its_tallies_told():
    assert list(standing(after("the-tenace", 10))) == ["Scores: Ann 1, Ben 0"]
    assert "Lap: B and D 2, C and A 0" in standing(after("somerset-7", 15))
