from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rules_engine import SetupError, State, parse_record, replay
from rules_engine.analysis.players.sampling import Sampler
from rules_engine.core.cards import cards_in
from rules_engine.core.position import table_of
from rules_engine.corpus.reader import DATA
from tests.games.worked import given, go_on, legal, not_given, play_out, played, refused

FOSTER, OF_1651, RUBICON = "foster-1914", "picquet-1651", "hoffmann-1909-rubicon"

DEALT = "deal Ann 9S 7S AH 9H 8H JC TC 7C JD TD 9D 8D; deal Ben QS TS 8S QH JH 7H AC KC QC 8C KD QD"
TIERCES = "AS KS QS AH KH QH AD KD QD AC KC QC", "JS TS 9S JH TH 9H JD TD 9D JC TC 9C"
MIRRORED = "AS KS QS 9S 8S 7S AD KD QD 9D 8D 7D", "AH KH QH 9H 8H 7H AC KC QC 9C 8C 7C"
PIQUE = "AH 9H AC KC QC JC KD QD JD TD 9D KS", "AS QS JS TS KH QH JH TH AD 8D TC 9C"
BLANK = "9S 8S 7S AH TH 9H 8H 9D 8D 7D 8C 7C", "AS KS QS JS KH QH 7H KD QD TD QC 9C"


def exchange(hands, elder="Ann", younger="Ben"):
    """Lines that leave the players with these hands, after each has exchanged one card."""
    held = [hand.split() for hand in hands]
    pack = (rank + suit for rank in "JQKT987A" for suit in "SHDC")
    spare = [card for card in pack if card not in held[0] + held[1]]
    seats = list(zip((elder, younger), held, spare, strict=False))
    deals = [f"deal {name} {' '.join(hand[:-1])} {out}" for name, hand, out in seats]
    draws = [f"{name} discard {out}; {name} keep; deal {name} {h[-1]}" for name, h, out in seats]
    return "; ".join(deals + draws)


def lead(state, plays):
    for card in plays.split():
        state.apply(f"{state.to_act} play {card}")
    return state


def declared(hands, plays="", **setup):
    return lead(played("piquet", "Ann Ben", exchange(hands), **setup), plays)


def sample(name, steps=None, **changes):
    path = Path(DATA, "games", "piquet", "deals", f"{name}.toml")
    record = parse_record(path.read_text(encoding="utf-8"))
    return replay(replace(record, steps=record.steps[:steps], **changes))


def scores(state, rule):
    events = given(state, f"piquet.{rule}")
    return [(it.players[0], it.points) for it in events if hasattr(it, "points")]


def heard(state, player):
    return " ".join(event.text for event in state.view(player).events)


def seen_of(state, viewer, holder):
    return {card for card in state.view(viewer).hand(holder) if card != "??"}


def test_pack():
    line = "deal Ann 6S 7S AH 9H 8H JC TC 7C JD TD 9D 8D"
    refused(played("piquet", "Ann Ben"), line, "piquet.pack")
    old = played("piquet", "Ann Ben", edition=OF_1651)
    refused(old, line.replace("6S", "5S"), "piquet.pack")
    assert "6S" in go_on(old, line).hand("Ann")


def test_deal():
    refused(played("piquet", "Ann Ben"), "deal Ann AS KS QS", "piquet.deal")
    state = sample("forty-three")
    refused(state, f"deal Ann {TIERCES[0]}", "piquet.deal")
    assert go_on(state, f"deal Ben {TIERCES[0]}").dealer == "Ann"


def test_carte_blanche__is_shown_only_when_the_opponent_has_discarded():
    before, after = sample("carte-blanche", 13), sample("carte-blanche", 14)
    assert scores(before, "carte-blanche") == [("Ann", 10)]
    assert "♥A" not in heard(before, "Ben")
    assert "♠9 ♠8 ♠7 ♥A ♥10 ♥9 ♥8 ♦9 ♦8 ♦7 ♣8 ♣7" in heard(after, "Ben")
    assert seen_of(after, "Ben", "Ann") == set()  # He cannot tell which she kept.


def test_carte_blanche__younger_waits_for_his_turn_in_foster():
    deal = f"deal Ann {BLANK[1]}; deal Ben {BLANK[0]}"
    assert played("piquet", "Ann Ben", deal).scores["Ben"] == 10
    state = played("piquet", "Ann Ben", deal, edition=FOSTER)
    not_given(state, "piquet.carte-blanche")
    go_on(state, "Ann discard 7H; Ann keep; deal Ann AD")
    assert scores(state, "carte-blanche") == [("Ben", 10)]
    assert seen_of(state, "Ann", "Ben") == set(BLANK[0].split())


def test_carte_blanche__two_cancel():
    ann, ben = (" ".join(r + s for r in "AT9876" for s in suits) for suits in ("SH", "DC"))
    state = played("piquet", "Ann Ben", f"deal Ann {ann}; deal Ben {ben}", edition=OF_1651)
    assert scores(state, "carte-blanche") == []
    go_on(state, "Ann discard 6H 7H 8H; Ann keep; deal Ann KS QS JS")
    go_on(state, "Ben discard AD; Ben keep; deal Ben KH")
    assert state.scores["Ann"] == 8 + 19  # A ruff of 81, and nine spades running.
    lead(state, "AS 6D KS 7D QS 8D")
    not_given(state, "piquet.pique")


def test_carte_blanche__counts_towards_a_repique_and_saves_one():
    not_given(sample("carte-blanche"), "piquet.repique")
    state = played("piquet", "Ann Ben", f"deal Ann {BLANK[0]}; deal Ben {BLANK[1]}")
    go_on(state, "Ann discard 8C; Ann keep; deal Ann JH; Ben discard 9C; Ben keep; deal Ben AD")
    assert scores(state, "carte-blanche") == [("Ann", 10)]
    assert state.scores["Ann"] == 15  # Her point is good, but not her sequence.
    hands = (
        "deal Ann AH TH 9H 8H 7H 9D 8D 7D 9S 8S 8C 7C; deal Ben AS KS QS TS KH QH KD QD TD QC 9C 7S"
    )
    state = played("piquet", "Ann Ben", hands)
    go_on(state, "Ann discard 8C; Ann keep; deal Ann JH; Ben discard 9C; Ben keep; deal Ben AD")
    assert state.scores["Ann"] == 10 + 6 + 15 + 60 + 3


def test_carte_blanche__wins_before_anything_else():
    deal = f"deal Ann {BLANK[1]}; deal Ben {BLANK[0]}"
    state = played("piquet", "Ann Ben", deal, scores={"Ann": 99, "Ben": 90})
    assert scores(state, "carte-blanche") == [("Ben", 10)]
    assert state.winners == ("Ben",)


@pytest.mark.parametrize(("edition", "most"), [(None, 5), (OF_1651, 8)])
def test_elder_exchange(edition, most):
    state = played("piquet", "Ann Ben", DEALT, edition=edition)
    refused(state, "Ann keep", "piquet.elder-exchange")
    *thrown, one_more = state.hand("Ann")[: most + 1]
    go_on(state, f"Ann discard {' '.join(thrown)}")
    assert legal(state) == {"keep"}
    refused(state, f"Ann discard {one_more}", "piquet.elder-exchange")
    refused(go_on(state, "Ann keep"), "deal Ann AD", "piquet.elder-exchange")


def test_look():
    state = played("piquet", "Ann Ben", f"{DEALT}; Ann discard 9S 7S 7C; Ann keep")
    go_on(state, "deal Ann AD 9C 7D; Ben discard TS 8S 7H 8C; Ben keep; deal Ben KH AS KS TH")
    given(state, "piquet.look")
    assert seen_of(state, "Ann", "Ben") == {"KH", "AS"}
    not_given(sample("forty-three"), "piquet.look")


def test_younger_exchange():
    elder = f"{DEALT}; Ann discard 9S 7S 7C 8H; Ann keep; deal Ann AD 9C 7D AS"
    state = played("piquet", "Ann Ben", elder)
    refused(state, "Ben keep", "piquet.younger-exchange")
    assert legal(go_on(state, "Ben discard TS 8S 7H 8C")) == {"keep"}  # His three, and her one.
    english = played("piquet", "Ann Ben", f"{elder}; Ben keep", edition=FOSTER)
    assert "play AD" in legal(english)


@pytest.mark.parametrize(("choice", "known"), [("look", 6), ("leave", 0)])
def test_rest_of_talon(choice, known):
    def in_talon(player):
        return sum(card != "??" for card in state.view(player).cards("stock"))

    state = declared(MIRRORED, options={"last_look": "asked"})
    assert legal(state) == {"look", "leave"}
    given(go_on(state, f"Ben {choice}"), "piquet.rest-of-talon")
    assert (in_talon("Ann"), in_talon("Ben")) == (0, known)
    lead(state, "AS")
    assert in_talon("Ann") == known


def test_declaring__younger_gives_only_his_answers_until_elder_has_led():
    state = sample("forty-three", 14)
    answers = [event.details[-1] for event in given(state, "piquet.declaring")]
    assert answers == ["good", "good", "not good"]
    assert state.scores == {"Ann": 24, "Ben": 0}
    assert seen_of(state, "Ann", "Ben") == set()
    assert "queens" not in heard(state, "Ann")
    assert lead(state, "AD").scores == {"Ann": 25, "Ben": 17}
    assert seen_of(state, "Ann", "Ben") == {"QS", "QH", "QD", "QC"}


def test_declaring__pips_are_given_only_between_equal_lengths():
    assert "pips" not in heard(sample("forty-three"), "Ben")
    state = sample("carte-blanche", 14)
    calls = [event.details[1::2] for event in given(state, "piquet.declaring")]
    assert calls[:2] == [("a point of 5 cards", "equal"), ("48 pips", "not good")]


def test_point():
    assert scores(sample("thirty-six-cards"), "point") == [("Ann", 4)]  # 41 pips against 40.
    by_length = sample("thirty-six-cards", options={"best_point": "length"})
    assert scores(by_length, "point") == [("Ben", 4)]


def test_point__equal():
    assert scores(sample("equal-point"), "point") == [("Ann", 4)]
    assert scores(sample("equal-point", edition=OF_1651), "point") == []


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("KS QS JS KH 7H 6H KD 7D 6D KC 7C 6C", 3),  # 30
        ("TS 9S 8S 7S KH 7H 6H KD 7D KC 7C 6C", 3),  # 34
        ("KS TS 9S 6S KH 7H 6H KD 7D KC 7C 6C", 4),  # 35
        ("KS QS TS 9S KH 7H 6H KD 7D KC 7C 6C", 4),  # 39
        ("KS QS TS 9S 6S KH 7H KD 7D KC 7C 6C", 5),  # 45
    ],
)
def test_point__scores_by_tens_as_printed_in_1651(hand, points):
    spades = [rank + "S" for rank in "A6789J" if rank + "S" not in hand][:3]
    younger = " ".join([*spades, "JH 9H 8H JD 9D 8D JC 9C 8C"])
    state = declared((hand, younger), edition=OF_1651)
    assert scores(state, "point") == [("Ann", points)]


def test_sequence__the_best_carries_the_rest():
    # Foster, p. 466: the lowest quint and two tierces shut out three quarts major.
    hands = "AH KH QH JH AD KD QD JD AC KC QC JC", "JS TS 9S 8S 7S TH 9H 8H 9C 8C 7C KS"
    assert scores(declared(hands, "AH"), "sequence") == [("Ben", 15), ("Ben", 3), ("Ben", 3)]


def test_sequence__a_tie_scores_for_neither():
    assert scores(declared(MIRRORED, "AS"), "sequence") == []


def test_sets():
    # Foster, p. 467: four tens and three jacks shut out three aces, kings and queens.
    hands = "AS KS QS AH KH QH AD KD QD 7S 7H 7D", "TS TH TD TC JS JH JC 8S 8H 8D 8C 7C"
    assert scores(declared(hands, "AS"), "sets") == [("Ben", 14), ("Ben", 3)]


@pytest.mark.parametrize(
    ("edition", "discard", "shown"),
    [(None, "AC", False), (OF_1651, "AC", True), (OF_1651, "7C", False), (FOSTER, "7C", True)],
)
def test_showing(edition, discard, shown):
    ann, ben = f"AS AH AD KD QD JD TD 8S 8H 9C 8C {discard}", "KS QS 9S 7S KH QH 9H 7H 8D 7D QC JC"
    state = played("piquet", "Ann Ben", f"deal Ann {ann}; deal Ben {ben}", edition=edition)
    go_on(state, f"Ann discard {discard}; Ann keep; deal Ann TS")
    given(go_on(state, "Ben discard 7D; Ben keep; deal Ben TC"), "piquet.showing")
    point = {"AD", "KD", "QD", "JD", "TD"}
    assert seen_of(state, "Ben", "Ann") == point | ({"AS", "AH"} if shown else set())


def test_repique__equality_does_not_save_it():
    # Foster, p. 470.
    hands = "AH JH TH 9H 8H TC TD AS JS TS 9S 8S", "KH QH AC KC QC AD KD QD JD 7D KS QS"
    state = declared(hands, "AH", edition=FOSTER)
    assert scores(state, "repique") == [("Ben", 60)]
    assert state.scores == {"Ann": 1, "Ben": 95}


def test_repique__fosters_96_needs_the_english_point():
    state = sample("repique", 13)
    assert scores(state, "repique") == [("Ben", 60)]
    assert state.scores == {"Ann": 29, "Ben": 97}
    assert sample("repique", 13, options={"point_scores": "english"}).scores["Ben"] == 96


def test_repique__fosters_94_leaves_out_a_tierce():
    hands = "KH QH JH TH 9H AC KC QC AD QD 9D QS", "AH 8H 7H JC 9C 8C KD JD 7D KS 9S 8S"
    state = declared(hands, edition=FOSTER)
    assert scores(state, "repique") == [("Ann", 60)]
    assert state.scores["Ann"] == 94 + 3


def test_repique__as_in_hoffmann_and_cassell():
    hands = "AS KS QS JS TS AH AD AC 8H 7H 8D 7C", "9S 8S KH QH TH KD JD 9D KC JC 9C 8C"
    for edition in (None, "cassell"):
        state = declared(hands, edition=edition)
        assert scores(state, "repique") == [("Ann", 60)]
        assert state.scores["Ann"] == 94
        not_given(lead(state, "AS"), "piquet.pique")


def test_repique__is_saved_by_an_earlier_class():
    # Foster, p. 470: 33 for point and sets, but younger's quint comes between them.
    hands = "AH KH QH JH 8H AC KC AD KD AS KS TS", "QD JD TD 9D 8D 9H 7H 9C 8C 7C 8S 7S"
    state = declared(hands, "AH", edition=FOSTER)
    assert scores(state, "sequence")[0] == ("Ben", 15)
    assert state.scores["Ann"] == 33 + 1
    not_given(state, "piquet.repique")
    not_given(state, "piquet.pique")
    assert scores(declared(TIERCES, edition=RUBICON), "repique") == [("Ann", 60)]


def test_play():
    state = sample("forty-three", 14)
    refused(state, "Ben play KD", "piquet.play")
    assert lead(state, "7D KD").to_act == "Ben"


def test_follow():
    state = lead(sample("forty-three", 14), "7D")
    assert legal(state) == {"play KD", "play QD"}
    refused(state, "Ben play AC", "piquet.follow")


def test_trick():
    state = declared(MIRRORED, "7S AH")
    assert [event.player for event in given(state, "piquet.trick")] == ["Ann"]


@pytest.mark.parametrize(
    ("reading", "ann", "ben"),
    [("leads", 7 + 1, 5 + 1), ("tens", 4 + 1, 4 + 1), ("leads-and-tricks", 7 + 7, 5 + 5)],
)
def test_counting(reading, ann, ben):
    # Ann leads seven cards and Ben five, and each wins one of the other's leads with a high card.
    made = scores(sample("forty-three", options={"play_scores": reading}), "counting")
    assert (made.count(("Ann", 1)), made.count(("Ben", 1))) == (ann, ben)


def test_last_trick():
    assert scores(sample("last-trick"), "last-trick") == [("Ann", 2)]
    assert scores(sample("last-trick", edition=FOSTER), "last-trick") == [("Ann", 1)]
    with_an_ace = sample("forty-three", edition="cassell")
    assert scores(with_an_ace, "last-trick") == [("Ann", 1)]  # And 1 for leading it.


def test_pique():
    # Foster, p. 471.
    state = declared(PIQUE, "AC 9C KC TC", edition=FOSTER)
    assert state.scores["Ann"] == 29
    assert scores(lead(state, "QC TS JC"), "pique") == [("Ann", 30)]
    assert state.scores["Ann"] == 61
    not_given(declared(PIQUE, "AC 9C KC TC QC", edition=OF_1651), "piquet.pique")
    not_given(declared(PIQUE, "KD AD TC AC KC"), "piquet.pique")


def test_pique__with_the_first_card_in_1651():
    hands = "AS KS QS JS TS AH KH QH AD KD 8C 7C", "9S 8S 7S JH TH 9H QD JD 9D KC QC JC"
    state = declared(hands, edition=OF_1651)
    assert state.scores["Ann"] == 29
    assert scores(lead(state, "AS"), "pique") == [("Ann", 30)]


def test_pique__as_in_cassell():
    hands = "AS KS QS JS TS AH AD 8H 7H 8D 8C 7C", "9S 8S KH QH TH KD JD 9D KC JC 9C AC"
    state = declared(hands, edition="cassell")
    assert state.scores["Ann"] == 23
    lead(state, "AS 8S KS 9S QS 9C JS JC TS KC AH TH AD")
    assert scores(state, "pique") == [("Ann", 30)]
    assert state.scores["Ann"] == 60


def test_pique__for_younger_only_in_foster():
    assert scores(sample("youngers-pique"), "pique") == [("Ben", 30)]
    not_given(sample("youngers-pique", edition="cassell"), "piquet.pique")


def test_cards():
    state = sample("forty-three")
    assert scores(state, "cards") == [("Ann", 10)]
    assert state.scores == {"Ann": 43, "Ben": 23}  # Hoffmann, p. 111.
    assert scores(sample("last-trick"), "cards") == []


def test_capot():
    state = play_out(declared(TIERCES, edition=RUBICON))
    assert scores(state, "capot") == [("Ann", 40)]
    assert state.scores == {"Ann": 170, "Ben": 0}  # Hoffmann, p. 113.
    not_given(state, "piquet.cards")


def test_capot__takes_in_the_last_trick_in_foster():
    assert sample("capot", 12).scores == {"Ann": 21, "Ben": 27}  # Foster, p. 468.
    state = sample("capot")
    assert scores(state, "capot") == [("Ann", 40)]
    assert state.scores["Ann"] == 20 + 11 + 40
    assert sample("capot", options={"capot_has_last": False}).scores["Ann"] == 72


def test_order():
    state = sample("counting-out")
    given(state, "piquet.order")
    assert (state.winners, state.scores) == (("Ben",), {"Ann": 82, "Ben": 104})
    at_once = sample("counting-out", options={"repique_added": "at-once"})
    assert (at_once.winners, at_once.scores) == (("Ann",), {"Ann": 142, "Ben": 90})


def test_order__youngers_point_comes_before_elders_sets():
    hands = "AH KH QH JH AC KC QC AD KD QD 7D AS", "JC TC 9C 8C JD TD 9D KS QS JS TS 9S"
    state = declared(hands, scores={"Ann": 99, "Ben": 95})
    given(state, "piquet.order")
    assert (state.winners, state.scores) == (("Ben",), {"Ann": 99, "Ben": 100})


@pytest.mark.parametrize(("edition", "winners"), [(None, ("Ann",)), ("cassell", ())])
def test_game(edition, winners):
    state = declared(MIRRORED, "AS", edition=edition, scores={"Ann": 99})
    assert state.winners == winners
    given(state if winners else lead(state, "7H KS"), "piquet.game")


@pytest.mark.parametrize(("loser", "double"), [(49, True), (50, False)])
def test_game__lurch(loser, double):
    state = declared(MIRRORED, "AS", edition=FOSTER, scores={"Ann": 99, "Ben": loser})
    assert ("double" in given(state, "piquet.game")[0].text) == double


def test_game__needs_a_target():
    with pytest.raises(SetupError, match="1 or more"):
        State("piquet", ["Ann", "Ben"], options={"target": 0})
    given(declared(MIRRORED, "AS", options={"target": 1}), "piquet.game")


def partie(deals, **start):
    """In each deal elder makes 12 + 1 + 40, so every pair of deals adds 53 to both players."""
    state = played("piquet", "Ann Ben", edition=RUBICON, scores=start)
    for number in range(deals):
        assert not state.winners
        names = ("Ben", "Ann") if number % 2 else ("Ann", "Ben")
        play_out(go_on(state, exchange(MIRRORED, *names)))
    return state


@pytest.mark.parametrize(
    ("ann", "ben", "paid"),
    # Hoffmann, pp. 114-115, and Foster, p. 476; then a loser who just reaches the rubicon.
    [
        (120, 102, 118),
        (120, 98, 318),
        (113, 80, 293),
        (88, 84, 272),
        (180, 142, 138),
        (101, 100, 101),
    ],
)
def test_rubicon(ann, ben, paid):
    state = partie(6, Ann=ann - 3 * 53, Ben=ben - 3 * 53)
    assert state.scores == {"Ann": ann, "Ben": ben}
    (won,) = given(state, "piquet.rubicon")
    assert (won.players, won.details) == (("Ann",), (paid,))


def test_rubicon__a_record_may_take_up_the_last_deal():
    assert given(sample("rubicon"), "piquet.rubicon")[0].details == (318,)


def test_tied_partie():
    state = partie(8)
    assert len(given(state, "piquet.tied-partie")) == 2
    assert not state.winners
    assert go_on(state, f"deal Ann {MIRRORED[0]}").scores == {"Ann": 0, "Ben": 0}


def test_play__from_the_first_lead_scores_no_declarations():
    deals = f"deal Ann {TIERCES[0]}; deal Ben {TIERCES[1]}"
    state = play_out(played("piquet", "Ann Ben", deals, phase="play"))
    given(state, "piquet.play")
    assert state.scores == {"Ann": 12 + 1 + 40, "Ben": 0}


def test_declaring__a_search_supposes_only_hands_that_would_have_called_so():
    state = sample("carte-blanche", 15)
    given(state, "piquet.declaring")
    sampler, rng = Sampler(table_of(state.view("Ben"))), Random(1)
    hands = set()
    for table in (sampler.sample(rng) for _ in range(10)):
        assert set(table.dealt_to(0)) == set(BLANK[0].split())
        hand = cards_in(table.hands[0] | table.played[0])
        assert [card for card in hand if card.suit == "H"] == ["AH", "JH", "TH", "9H", "8H"]
        assert sum(card.rank == "J" for card in hand) == 3
        hands.add(hand)
    assert len(hands) > 1


def test_last_trick__an_ending_leaves_the_cards_unscored():
    state = played("piquet", "Ann Ben", "deal Ann AS 7H; deal Ben KS 8H", phase="play")
    assert Sampler(table_of(state.view("Ann"))).sample(Random(1))
    assert scores(lead(state, "AS KS 7H 8H"), "last-trick") == [("Ben", 1)]
    assert state.scores == {"Ann": 2, "Ben": 2}
    not_given(state, "piquet.cards")
