from random import Random

import pytest

from rules_engine import parse_record, replay
from rules_engine.analysis.players import AGENTS
from rules_engine.core.cards import DIAMONDS, HEARTS, SPADES
from rules_engine.corpus.reader import DATA
from tests.games.worked import given, go_on, legal, not_given, play_out, played, refused

LONDON = "hoffmann-1909"
# Hearts are trumps. Each pair of hands is named for the tricks that Ann wins in `play_out`.
FIVE = ("QH JH AH TH 9H", "7S 8S 7D 8D 7C")
FOUR = ("QH JH AH TH 7C", "KC QC JC AC TC")
NONE = FIVE[::-1]
ONE = ("KC QC JC AC TC", "QH JH AH TH 7C")
ANNS_KING, BENS_KING = ("KH 9S 9D 9C TC", "8H KS 7S 8D 8C"), ("8H KS 7S 8D 8C", "KH 9S 9D 9C TC")
EXCHANGE = "Ann propose; Ben accept; Ann discard 7C; Ann keep; deal Ann 8C; Ben keep"


def dealt(hands, actions="", turn_up="7H", edition=LONDON, **setup):
    lines = f"deal Ann {hands[0]}; deal Ben {hands[1]}; turn {turn_up}; {actions}"
    return played("ecarte", "Ann Ben", lines, edition=edition, **setup)


def test_pack():
    state = played("ecarte", "Ann Ben")
    refused(state, "deal Ann KS QS JS AS 6S", "ecarte.pack")
    state.apply("deal Ann KS QS JS AS 7S")


def test_deal():
    refused(played("ecarte", "Ann Ben"), "deal Ann KS QS JS", "ecarte.deal")
    state = play_out(dealt(FIVE, "Ann stand"))
    refused(state, "deal Ann KS QS JS AS 7S", "ecarte.deal")  # She deals the next.
    state.apply("deal Ben KS QS JS AS 7S")


def test_turn_up():
    state = dealt(("KS QS JS AS TS", "7D 7C 8C 9C TC"), "Ann stand; Ann play KS", turn_up="8D")
    given(state, "ecarte.turn-up")
    assert go_on(state, "Ben play 7D").to_act == "Ben"


def test_turned_king():
    state = dealt(FIVE, turn_up="KD", edition="foster-1914")
    given(state, "ecarte.turned-king")
    assert state.scores == {"Ann": 0, "Ben": 1}
    assert go_on(state, "Ann stand").to_act == "Ann"  # The dealer has nothing left to announce.


def test_propose():
    state = dealt(FIVE)
    assert legal(state) == {"propose", "stand"}
    refused(state, "Ann play QH", "ecarte.propose")
    assert "play QH" in legal(go_on(state, "Ann stand"))


def test_answer():
    state = dealt(FIVE, "Ann propose")
    assert (state.to_act, legal(state)) == ("Ben", {"accept", "refuse"})
    given(go_on(state, "Ben refuse"), "ecarte.answer")
    assert "play QH" in legal(state)


def test_discard():
    state = dealt(FOUR, "Ann propose; Ben accept")
    assert "must discard" in refused(state, "Ann keep", "ecarte.discard")
    go_on(state, "Ann discard 7C TH; Ann keep")
    refused(state, "deal Ann 8C", "ecarte.discard")
    refused(state, "deal Ann 8C 7H", "ecarte.discard")  # The turn-up is never drawn.
    go_on(state, "deal Ann 8C 9C; Ben keep")
    assert {str(card) for card in state.hand("Ann")} == {"QH", "JH", "AH", "8C", "9C"}
    assert state.to_act == "Ann"


def test_again():
    state = dealt(FOUR, f"{EXCHANGE}; Ann propose; Ben accept")
    given(state, "ecarte.again")
    assert "discard 8C" in legal(state)
    assert "propose" not in legal(dealt(FOUR, EXCHANGE, edition="enquire-1894"))


def test_talon():
    """Four exchanges of five leave one card of the 21, and eldest has it."""
    draws = ("KS QS JS AS TS", "KD QD JD AD TD", "KC QC JC AC TC", "9S 9D 9C 8C 8H")
    state, held = dealt(FIVE), list(FIVE)
    for number, cards in enumerate(draws):
        name = ("Ann", "Ben")[number % 2]
        go_on(state, "Ann propose; Ben accept" if name == "Ann" else "")
        go_on(state, f"{name} discard {held[number]}; {name} keep; deal {name} {cards}")
        held.append(cards)
    go_on(state, "Ann propose; Ben accept; Ann discard TC")
    refused(state, "Ann discard AC", "ecarte.talon")
    go_on(state, "Ann keep; deal Ann KH")
    assert legal(state) == {"mark", "play KH", "play KC", "play QC", "play JC", "play AC"}


def test_king():
    state = dealt(ANNS_KING, "Ann stand; Ann mark")
    given(state, "ecarte.king")
    assert state.scores == {"Ann": 1, "Ben": 0}
    assert "mark" not in legal(state)
    refused(dealt(BENS_KING, "Ann stand"), "Ann mark", "ecarte.king")


def test_king__is_lost_once_its_holder_has_played():
    state = dealt(BENS_KING, "Ann stand; Ann play 7S")
    assert legal(state) == {"mark", "play 9S"}
    assert "mark" not in legal(go_on(state, "Ben play 9S"))
    not_given(play_out(state), "ecarte.king")
    given(dealt(BENS_KING, "Ann stand; Ann play 7S; Ben mark; Ben play 9S"), "ecarte.king")


def test_king__fosters_dealer_speaks_before_the_lead():
    state = dealt(BENS_KING, "Ann stand", edition="foster-1914")
    assert legal(state) == {"mark", "pass"}
    refused(state, "Ann play 7S", "ecarte.king")
    assert legal(go_on(state, "Ben pass; Ann play 7S")) == {"play 9S"}


@pytest.mark.parametrize(
    ("edition", "actions"),
    [("foster-1914", "Ann stand; Ben pass"), (LONDON, "Ann stand; Ann play 7S; Ben play 9S")],
)
def test_king__to_hide_it_looks_just_like_not_having_it(edition, actions):
    without = (BENS_KING[0], BENS_KING[1].replace("KH", "QH"))
    states = [dealt(hands, edition=edition) for hands in (BENS_KING, without)]
    for action in actions.split(";"):
        first, second = (go_on(state, action).view("Ann") for state in states)
        assert first == second
    given(dealt(BENS_KING, "Ann stand; Ben mark", edition="foster-1914"), "ecarte.king")


def test_play():
    state = dealt(ANNS_KING, "Ann stand")
    refused(state, "Ben play KS", "ecarte.play")
    assert go_on(state, "Ann play 9S; Ben play KS").to_act == "Ben"


def test_follow():
    state = dealt(ANNS_KING, "Ann stand; Ann play 9D")
    refused(state, "Ben play 8H", "ecarte.follow")
    assert legal(state) == {"play 8D"}


def test_win():
    refused(dealt(ANNS_KING, "Ann stand; Ann play 9S"), "Ben play 7S", "ecarte.win")
    state = dealt(("KS QS 7D 8D 9D", "7S 8H 7C 8C 9C"), "Ann stand; Ann play KS; Ben play 7S")
    assert "trump" in refused(go_on(state, "Ann play QS"), "Ben play 7C", "ecarte.win")


@pytest.mark.parametrize(
    ("trumping", "when_void", "when_too_low"),
    [
        ("compulsory", "8H", "8D"),
        ("when-void", "8H KS 7S 8D 9S", "8D"),
        ("when-beaten", "8H KS 7S 8D 9S", "8D 8H"),
    ],
)
def test_win__by_trumping(trumping, when_void, when_too_low):
    def after(lead):
        hands = ("QH TS 9D 9C TC", "8H KS 7S 8D 9S")
        return dealt(hands, f"Ann stand; Ann play {lead}", options={"trumping": trumping})

    assert legal(after("9C")) == {f"play {card}" for card in when_void.split()}
    assert legal(after("9D")) == {f"play {card}" for card in when_too_low.split()}
    refused(after("TS"), "Ben play 9S", "ecarte.win")


def test_trick():
    state = dealt(("AS AD 7C 8C 9C", "JS TD KH QH JH"), "Ann stand; Ann play AD; Ben play TD")
    go_on(state, "Ann play AS; Ben play JS")
    assert [event.player for event in given(state, "ecarte.trick")] == ["Ann", "Ben"]


def test_point():
    state = play_out(dealt(FOUR, "Ann stand"))
    given(state, "ecarte.point")
    assert state.scores == {"Ann": 1, "Ben": 0}


def test_point__an_ending_may_not_settle_it():
    actions = "deal Ann KS 7D; deal Ben 7S KD; trick KS 7S; trick 7D KD"
    state = played("ecarte", "Ann Ben", actions, phase="play", trump=HEARTS)
    given(state, "ecarte.point")
    assert state.scores == {"Ann": 0, "Ben": 0}


@pytest.mark.parametrize("edition", [LONDON, "cassell"])
def test_vole(edition):
    for hands, scores in [(FIVE, [2, 0]), (NONE, [0, 2])]:
        state = play_out(dealt(hands, "Ann stand", edition=edition))
        given(state, "ecarte.vole")
        assert list(state.scores.values()) == scores


def test_penalty():
    stood = play_out(dealt(ONE, "Ann stand"))
    given(stood, "ecarte.penalty")
    assert stood.scores == {"Ann": 0, "Ben": 2}
    assert play_out(dealt(FOUR, "Ann propose; Ben refuse")).scores == {"Ann": 2, "Ben": 0}
    assert play_out(dealt(ONE, "Ann propose; Ben refuse")).scores == {"Ann": 0, "Ben": 1}
    later = play_out(dealt(FOUR, f"{EXCHANGE}; Ann propose; Ben refuse"))
    assert later.scores == {"Ann": 1, "Ben": 0}


def test_penalty__only_cassell_doubles_the_vole():
    assert play_out(dealt(FIVE, "Ann propose; Ben refuse")).scores["Ann"] == 2
    state = play_out(dealt(FIVE, "Ann propose; Ben refuse", edition="cassell"))
    given(state, "ecarte.penalty")
    assert state.scores["Ann"] == 4


def test_target():
    state = dealt(FIVE, turn_up="KH", scores={"Ann": 4, "Ben": 4})
    given(state, "ecarte.target")
    assert state.winners == ("Ben",)
    assert dealt(ANNS_KING, "Ann stand; Ann mark", scores={"Ann": 4}).winners == ("Ann",)
    assert not play_out(dealt(FOUR, "Ann stand", scores={"Ann": 3})).winners


# Hoffmann's examples


def published(name):
    return replay(parse_record((DATA / f"games/ecarte/deals/{name}.toml").read_text("utf-8")))


def ann_makes_point(state, bens_replies=all):
    """With her best play, against his best or, with `any`, with his help."""
    if not state.to_act:
        return state.scores["Ann"] > 0
    lines = (go_on(state.copy(), f"{state.to_act} {action}") for action in state.legal_actions())
    results = (ann_makes_point(line, bens_replies) for line in lines)
    return any(results) if state.to_act == "Ann" else bens_replies(results)


def from_the_lead(hands, trump, plays=""):
    lines = f"deal Ann {hands[0]}; deal Ben {hands[1]}"
    state = played("ecarte", "Ann Ben", lines, edition=LONDON, phase="play", trump=trump)
    for card in plays.split():
        state.apply(f"{state.to_act} play {card}")
    return state


def test_point__hoffmanns_game_stands_at_three_all_after_three_deals():
    state = published("hoffmann-game")
    given(state, "ecarte.point")
    assert state.scores == {"Y": 3, "A": 3}


def test_penalty__wins_hoffmanns_game():
    state = published("masked-king")
    given(state, "ecarte.penalty")
    assert (state.scores, state.winners) == ({"Y": 4, "A": 5}, ("A",))


THIRD_DEAL = ("QD TD TC 8C 8H", "JC AH JH TH 8D"), DIAMONDS
FIFTH_DEAL = ("QD JD KS QS AS", "KD AD AH KC 8S"), DIAMONDS
QUEENS = ("QC QD QH 8H 8S", "KH 9H 9D 7D 9S"), SPADES
SEQUENCE = ("QS TS JH TH TD", "JS 7S 7H JD 8D"), DIAMONDS


@pytest.mark.parametrize(
    ("position", "plays", "made"),
    [
        pytest.param(THIRD_DEAL, "QD 8D TD", False, id="p. 62, trumps led"),
        pytest.param(THIRD_DEAL, "TC", True, id="p. 62, club led"),
        pytest.param(FIFTH_DEAL, "KS 8S QD", False, id="p. 63, trump led"),
        pytest.param(FIFTH_DEAL, "KS 8S QS", True, id="p. 63, spade led"),
        pytest.param(QUEENS, "QH", False, id="p. 64, guarded queen"),
        pytest.param(QUEENS, "QC 9S KH", True, id="p. 64, single queen"),
        pytest.param(SEQUENCE, "QS", False, id="p. 65, queen"),
        pytest.param(SEQUENCE, "JH 7H TH", True, id="p. 65, sequence"),
        pytest.param((("QH AH 7H KS KD", "KH JH 9H 8H 9C"), HEARTS), "", False, id="p. 66"),
    ],
)
def test_play__hoffmanns_verdicts_hold_against_the_best_defence(position, plays, made):
    state = from_the_lead(*position, plays)
    assert ann_makes_point(state) == made
    given(play_out(state), "ecarte.play")


def test_point__hoffmann_is_wrong_that_no_defence_can_lose_to_the_guarded_queen():
    assert ann_makes_point(from_the_lead(*QUEENS, "QH"), bens_replies=any)
    state = published("which-queen")
    given(state, "ecarte.point")
    assert state.scores == {"A": 1, "Y": 0}


# The computer player


def choice(state):
    return str(AGENTS["sensible"](state.view(state.to_act), Random(1)))


@pytest.mark.parametrize(
    ("hand", "action"),
    [
        ("7H KC QC JC 7S", "stand"),  # Foster's first, second and sixteenth jeux de règle.
        ("7H 8H 7C 8C 9C", "stand"),
        ("7H 8H 9H 7S 7C", "stand"),
        ("7H 8H 9S 8C 7C", "propose"),
        ("KH 8H 9H 7S 7C", "propose"),  # With the king, he says, ask for cards.
    ],
)
def test_propose__the_computer_follows_foster(hand, action):
    state = dealt((hand, "KD QD JD AD TD"), turn_up="TH")
    assert choice(state) == action
    given(go_on(state, f"Ann {action}"), "ecarte.propose")


def test_king__the_computer_hides_it_only_when_it_cannot_help():
    def at(scores):
        return dealt(BENS_KING, "Ann stand; Ann play 7S", scores=scores)

    assert choice(at({"Ann": 4, "Ben": 3})) == "play 9S"
    state = at({"Ann": 2, "Ben": 3})
    assert choice(state) == "mark"
    given(go_on(state, "Ben mark"), "ecarte.king")
