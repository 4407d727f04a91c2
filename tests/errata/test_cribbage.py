from rules_engine import replay
from rules_engine.core.cards import card
from rules_engine.games.cribbage.game import GAME
from rules_engine.games.cribbage.scoring import for_ranks
from tests.errata.findings import at_step, last_step, mends, points, record_of
from tests.games.worked import played, refused

SHOW = "fifteens", "pairs", "runs"


def items(events, player):
    return [points(events, player, rule) for rule in SHOW]


def test_forgotten_pair(erratum, shown):
    counted = for_ranks(
        tuple(map(card, ["4C", "5D", "6H", "6D"])), GAME.edition(shown.edition).options
    )
    assert {it.rule: it.points for it in counted} == {"fifteens": 4, "pairs": 2, "runs": 4}
    mends(erratum, 8, points(shown.events, "Ann", "first-show"))


def test_whose_five(erratum, shown):
    before = at_step(erratum, erratum.step - 1)
    assert (before.dealer, last_step(before)) == ("Ben", "Ben play 6C")
    assert last_step(shown) == "Ann play 5D"
    assert points(shown.events, "Ann", "play-runs") == 2


def test_hands_exchanged(erratum, shown):
    def shows(state):
        return " and ".join(str(points(state.events, name, *SHOW)) for name in state.players)

    refused(at_step(erratum, erratum.step - 1), "Ann play JH", "cribbage.play")
    exchanged = played(
        "cribbage",
        "Ann Ben",
        "deal Ann QS JH 5D KS 2C; deal Ben 7H 8D QC TS 6H; Ann discard KS 2C; Ben discard TS 6H;"
        "turn 4C; Ann play QS; Ben play QC; Ann play JH",
        edition=shown.edition,
    )
    mends(erratum, shows(exchanged), shows(shown))


def test_double_run(erratum, shown):
    assert items(shown.events, "Ann") == [0, 2, 6]
    mends(erratum, 6, points(shown.events, "Ann", *SHOW))


def test_thirteen(erratum, shown):
    second_deal = replay(record_of(erratum)).events[len(shown.events) :]
    for events in shown.events, second_deal:
        assert items(events, "Ann") == items(events, "Ben") == [4, 2, 6]
    mends(erratum, 13, points(shown.events, "Ann", *SHOW))


def test_eleven(erratum, shown):
    assert items(shown.events, "Ann") == [12, 2, 3]
    mends(erratum, 11, points(shown.events, "Ann", *SHOW))


def test_only_a_seven(erratum, shown):
    assert items(shown.events, "Ann") == [8, 4, 0]
    starters = "AD 2D 3D 4C 5D 6D 7D 8C 9D TD JD QC KD"
    ends = {it: replay(record_of(erratum, "turn AD", f"turn {it}")) for it in starters.split()}
    pairs = 4
    gains = {it: points(end.events, "Ann", *SHOW) - pairs for it, end in ends.items()}
    assert [starter for starter, gain in gains.items() if gain > 4] == ["AD", "7D"]
