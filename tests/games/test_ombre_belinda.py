"""Belinda's game: what Ombre's page says that the poem fixes, and leaves open."""

from pathlib import Path

import pytest

import rules_engine
from rules_engine import IllegalActionError, TrickWon, parse_record, replay, settle

PUBLISHED = Path(rules_engine.__file__).parent / "corpus/data/games/ombre/deals/belinda.toml"
POEM = "AS ?S ?S, 2S ?S ?S, AC ?S ??, KS JS JC, KC QS ??, ?? KD ??, ?? QD ??, QH JD ??, KH AH ??"
WINNERS = ["Belinda"] * 4 + ["Baron"] * 4 + ["Belinda"]


def record(tricks, players=("Belinda", "Baron", "Knight")):
    lines = "\n".join(f"trick {trick}" for trick in tricks.split(", "))
    return parse_record(
        f"format = 1\ngame = 'ombre'\nplayers = {list(players)}\nactions = '''\n{lines}\n'''\n"
        "[start]\nphase = 'play'\ntrump = 'S'\nbidder = 'Belinda'\n"
    )


def winners(ended):
    return [event.player for event in ended.events if isinstance(event, TrickWon)]


def test_she_wins_by_five_tricks_to_four_whatever_the_unnamed_cards():
    published = parse_record(PUBLISHED.read_text(encoding="utf-8"))
    ended = settle(published)
    assert winners(ended) == WINNERS
    assert ended.scores == {"Belinda": 37 + 2 * 4 * 12, "Baron": -48, "Knight": -48}
    named = {card for step in published.steps for card in step.action.cards if "?" not in card}
    assert named == {card for card in POEM.replace(",", "").split() if "?" not in card}
    assert len(named) == 14


def test_the_men_may_change_places():
    rows = (trick.split() for trick in POEM.split(", "))
    changed = ", ".join(f"{hers} {knights} {barons}" for hers, barons, knights in rows)
    assert winners(settle(record(changed, ("Belinda", "Knight", "Baron")))) == WINNERS


@pytest.mark.parametrize(("ours", "other"), [("KS JS JC", "KS JC JS"), ("AC ?S ??", "AC ?H ?S")])
def test_the_baron_must_have_played_the_trumps(ours, other):
    with pytest.raises(IllegalActionError) as refusal:
        settle(record(POEM.replace(ours, other)))
    assert refusal.value.rule == "ombre.follow"


def test_one_deal_meets_all_three_hints():
    """A pip card at the third trick, three suits at the sixth and seventh, and every court card."""
    first = "AS 3S 4S, 2S 5S 6S, AC 7S 7H, KS JS JC, KC QS 6H"
    last = "QC KD 7D, 2C QD 5H, QH JD 4H, KH AH JH"
    assert winners(replay(record(f"{first}, {last}"))) == WINNERS
