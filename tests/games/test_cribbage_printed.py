"""The counts, plays and deals that the witnesses to Cribbage print, by their facts."""

import pytest

from rules_engine import parse_record, replay
from rules_engine.core.cards import SUITS, card, card_of
from rules_engine.corpus.reader import DATA
from rules_engine.games.cribbage.game import GAME
from rules_engine.games.cribbage.scoring import for_ranks, in_the_play, in_the_show, worth

FOSTER, COTTON = GAME.edition().options, GAME.edition("cotton-1674").options

# The ranks of each holding, with the starter, and the total that is printed for it.
COUNTS = {
    "foster-1914, p. 447": ("2344=8 22234=15 AA233=16 A2344=10"),
    "foster-1914, p. 448": ("9996=12 9966=12 96666=20 99966=20"),
    "foster-1914, p. 449": ("KK4A=6 9333=12 5555=20 26777=12 26677=12"),
    "foster-1914, p. 450": ("55567=17 67888=21 67899=16 67788=24 5555J=28"),
    "foster-1914, p. 451": ("679T=2 789T=6 6789=8 6788=12 7889=12"),
    "foster-1914, p. 458": ("77886=24 77889=24"),
    "hoffmann-1909, p. 39": (
        "5555=20 555T=14 5546=12 4456=12 6645=12 3339=12 6669=12 6663=12 7778=12 8887=12 "
        "9996=12 777A=12 55TT=12 9966=12 55TK=10 6678=10 5JQK=9 5TJQ=9"
    ),
    "hoffmann-1909, p. 40": ("55446=24 55664=24 44665=24 77889=24 555J5=28"),
    "hoffmann-1909, p. 41": (
        "33339=24 55546=23 44456=21 66645=21 77789=21 88879=21 22229=20 33336=20 66778=20 "
        "77899=20 88799=20 TTT55=20 33399=20 777AA=20 33366=18 44435=17 TQK55=14"
    ),
    "hoffmann-1909, p. 42": ("456=5 45446=21 45666=21 45556=23"),
    "hoffmann-1909, p. 47": ("TT5=6 TT55=12 TT5T=12"),
    "enquire-1894, para. 85": (
        "77889=24 88799=20 99678=16 66554=24 66445=24 55446=24 3322A=16 AA223=16 555T=14 "
        "4447=12 2229=8 678AA=13 6669=12 7778=12 8887=12 9996=12 3339=12 6663=12 777A=12 "
        "TT55=12 TK55=10 9966=12 8877=12 6633=8 5546=12 4456=12 6645=12 3399=8 9978=10 "
        "8879=12 7789=12 6678=10 6639=8 789TJ=7 6789T=9 6789=8 6577=8 789T=6"
    ),
}


def of_ranks(ranks):
    return tuple(card_of(rank, SUITS[ranks[:at].count(rank)]) for at, rank in enumerate(ranks))


@pytest.mark.parametrize("place", COUNTS)
def test_the_printed_counts(place):
    printed = dict(each.split("=") for each in COUNTS[place].split())
    assert {ranks: str(worth(for_ranks(of_ranks(ranks), FOSTER))) for ranks in printed} == printed


def test_the_best_hand_is_29():
    """Foster, p. 450; Hoffmann, p. 40 and note 16; Enquire Within, para. 85."""
    for hand, starter, total in ("5H 5D 5C JS", "5S", 29), ("5H 5D 5S JS", "5C", 28):
        assert worth(in_the_show(tuple(map(card, hand.split())), card(starter), FOSTER)) == total


def test_cottons_counts():
    assert [worth(for_ranks(of_ranks(it), COTTON)) for it in ("966", "9666")] == [6, 12]


@pytest.mark.parametrize(
    ("ranks", "options", "printed", "items"),
    [
        ("4566", COTTON, 8, {"fifteens": 4, "pairs": 2, "runs": 4}),  # Cotton, pp. 108-109.
        *(
            (ranks, FOSTER, 13, {"fifteens": 4, "pairs": 2, "runs": 6})  # Hoffmann, p. 39.
            for ranks in ("8867", "8897", "7768", "6544")
        ),
        ("JQK55", FOSTER, 11, {"fifteens": 12, "pairs": 2, "runs": 3}),  # Hoffmann, p. 41.
        ("JQKK", FOSTER, 6, {"pairs": 2, "runs": 6}),  # Enquire Within, para. 85.
    ],
)
def test_the_totals_that_disagree_with_their_own_rules(ranks, options, printed, items):
    found = list(for_ranks(of_ranks(ranks), options))
    assert {item.rule: item.points for item in found} == items
    assert worth(found) != printed


def test_an_ace_too_adds_more_than_four_to_two_eights_and_two_sixes():
    """Foster, p. 458, allows only a seven."""
    gains = {it: worth(for_ranks(of_ranks(f"8866{it}"), FOSTER)) - 4 for it in "A23456789TJQK"}
    assert [rank for rank, gain in gains.items() if gain > 4] == ["A", "7"]


def test_cassells_two_hands_are_exchanged():
    """On p. 123 the pone's 7 8 Q is made 4 and the dealer's Q J 5 is made 2, with a four turned."""
    assert [worth(for_ranks(of_ranks(it), FOSTER)) for it in ("78Q4", "QJ54")] == [2, 4]


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ("6666", [0, 2, 6, 12]),  # Foster, p. 452.
        ("A5226345", [0, 0, 0, 2, 0, 0, 0, 5]),  # Foster, p. 454, who passes over the pair.
        ("63A45A26", [0] * 8),
        ("63542AA6", [0, 0, 0, 4, 5, 6, 2, 0]),
        ("96645A", [0, 2, 2, 0, 3, 2]),  # Foster, p. 455.
        ("543", [0, 0, 3]),  # Hoffmann, p. 36.
        ("52364", [0, 0, 0, 0, 5]),
    ],
)
def test_the_printed_plays(ranks, points):
    row = of_ranks(ranks)
    assert [worth(in_the_play(row[: at + 1], FOSTER)) for at in range(len(row))] == points


@pytest.mark.parametrize(
    ("deal", "ann", "ben"),
    [
        ("runs-in-the-play", 25, 33),
        ("never-won", 60, 54),
        ("two-deals", 20, 27),
        ("cottons-example", 3 + 8 + 2 + 3, 12 + 2),  # With the 2 for the pair that he forgets.
    ],
)
def test_the_printed_deals(deal, ann, ben):
    record = parse_record((DATA / f"games/cribbage/deals/{deal}.toml").read_text("utf-8"))
    assert replay(record).scores == {"Ann": ann, "Ben": ben}
