from dataclasses import replace
from itertools import chain

import pytest

from rules_engine import SetupError, parse_record
from rules_engine.analysis.compare import Parting, compare
from rules_engine.corpus.loader import load
from rules_engine.records.versions import Version
from tests.games.worked import played

DEAL = "deal Ann AH KH 9S 8S 7S 6S; deal Ben 2H 3H 5S 4S 3S 2S; turn 8H"
# Ann wins every trick, and with them the deuce that Ben held. She has 7 pips and he has none.
TRICKS = """
    Ann play AH; Ben play 2H; Ann play KH; Ben play 3H; Ann play 9S; Ben play 5S
    Ann play 8S; Ben play 4S; Ann play 7S; Ben play 3S; Ann play 6S; Ben play 2S
"""
RUN = f"{DEAL}; Ann beg; Ben run; deal Ann 2C 3C 4C; deal Ben 5C 6C 7C; turn 9D"
COTTON, FOSTER = Version("cotton-1674"), Version("foster-1914")


def all_fours(actions, **setup):
    return played("all-fours", "Ann Ben", actions, **setup).record()


def changed(**options):
    return Version(options=options)


def parting(record, first, second):
    """The parting, which must be the same whichever version is given first."""
    found = compare(record, first, second).parting
    assert compare(record, second, first).parting == found
    return found


def test_low_to_the_holder_or_the_captor():
    record = all_fours(f"{DEAL}; Ann stand; {TRICKS}")
    comparison = compare(record, Version(), changed(low="captor"))
    assert comparison.parting == Parting(16, "all-fours.low", ("low",))
    assert comparison.first.state.scores == {"Ann": 2, "Ben": 1}
    assert comparison.second.state.scores == {"Ann": 3, "Ben": 0}
    assert comparison.second.record.options == {"low": "captor"}


def test_other_wording_for_the_same_point_is_no_parting():
    # With the deuce and three gone from Ben's hand, Ann both holds Low and wins it.
    actions = f"{DEAL}; Ann stand; {TRICKS}".replace("2H", "2D").replace("3H", "3D")
    assert parting(all_fours(actions), Version(), changed(low="captor")) is None


def test_only_the_option_that_matters_is_named():
    record = all_fours(f"{DEAL}; Ann stand; {TRICKS}")
    other = Version("cotton-1674", {"game_point": "trump-ten"})
    assert parting(record, FOSTER, other) == Parting(16, "all-fours.game", ("game_point",))


def test_a_tie_replaced_by_the_trump_ten_is_the_rule_for_game():
    record = all_fours(f"{DEAL}; Ann stand; {TRICKS}".replace("AH", "9H").replace("KH", "7H"))
    assert parting(record, FOSTER, changed(game_point="trump-ten")).rule == "all-fours.game"
    assert parting(record, FOSTER, COTTON) == Parting(16, "all-fours.tied-game", ("tied_game",))


def test_going_out_is_the_target_and_not_the_point_that_it_cuts_off():
    record = all_fours(f"{DEAL}; Ann stand; {TRICKS}", scores={"Ann": 6})
    assert parting(record, FOSTER, COTTON) == Parting(16, "all-fours.target", ("target",))


def test_a_step_that_one_edition_bars():
    record = all_fours(f"{DEAL}; Ann beg; Ben give", edition="cotton-1674", scores={"Ann": 10})
    barred = changed(winning_gift="barred")
    assert parting(record, Version(), barred) == Parting(5, "all-fours.gift", ("winning_gift",))
    comparison = compare(record, Version(), barred)
    assert comparison.first.state.winners == ("Ann",)
    assert comparison.second.error.rule == "all-fours.gift"
    assert len(comparison.second.events) == 4


@pytest.mark.parametrize(
    ("edition", "action"), [("foster-1914", "Ann discard 2C"), ("cotton-1674", "Ann play 2C")]
)
def test_discarding_after_a_run(edition, action):
    record = all_fours(f"{RUN}; {action}", edition=edition)
    assert parting(record, FOSTER, COTTON) == Parting(8, "all-fours.discard", ("after_run",))


def test_an_edition_that_is_not_for_so_many_players():
    record = played("all-fours", "Ann Ben Cy").record()
    comparison = compare(record, FOSTER, COTTON)
    assert comparison.parting == Parting(0, None, ())
    assert comparison.second.state is None
    assert "is for 2 players" in comparison.second.error.reason


def test_a_start_that_has_already_won():
    record = all_fours(DEAL, edition="cotton-1674", scores={"Ann": 8})
    assert parting(record, COTTON, FOSTER) == Parting(0, "all-fours.target", ("target",))


def test_a_card_that_is_not_in_the_smaller_pack():
    record = played("guimbarde", "Ann Ben Cy Di Ed Flo", "deal Ann 2S AS KS QS JS").record()
    found = parting(record, Version(), Version("encyclopedie-1765"))
    assert found == Parting(1, "guimbarde.pack", ("pack_for_six",))


def test_the_grand_mariage_and_not_the_mariage_beside_it():
    actions = """
        deal Ann KH 7S 8S 7C 8C; deal Ben QH 9S TS 9C TC; deal Cy 7D 8D AS AC 7H; turn 9D
        Ann play KH; Ben play QH
    """
    record = played("guimbarde", "Ann Ben Cy", actions).record()
    found = parting(record, Version(), changed(grand_mariage="queen-on-king"))
    assert found == Parting(6, "guimbarde.grand-mariage", ("grand_mariage",))


def test_a_step_that_both_refuse_is_no_parting():
    record = all_fours(DEAL)
    record = replace(record, steps=record.steps + record.steps[:1])
    comparison = compare(record, FOSTER, COTTON)
    assert comparison.parting is None
    assert comparison.first.error.rule == comparison.second.error.rule == "all-fours.beg"


def test_an_edition_stands_without_the_records_own_readings():
    record = all_fours(DEAL, options={"low": "captor"})
    comparison = compare(record, changed(target=9), FOSTER)
    assert comparison.first.record.options == {"low": "captor", "target": 9}
    assert comparison.second.record.options == {}


@pytest.mark.parametrize("version", [Version("hoyle"), changed(lo="captor"), changed(low="x")])
def test_a_version_that_the_game_lacks_is_an_error(version):
    with pytest.raises(SetupError, match="use"):
        compare(all_fours(DEAL), Version(), version)


def test_each_disagreement_in_the_corpus_is_traced_to_the_rule_that_cites_it():
    cited, found = [], []
    for game in load().games.values():
        rules = {key: rule for each in game.editions.values() for key, rule in each.rules.items()}
        for rule, shown in ((its, each) for its in rules.values() for each in its.comparisons):
            record = parse_record(game.deals[shown.deal].record)
            both = compare(record, *(Version(each.edition, each.options) for each in shown.between))
            events = chain(*both.first.events, *both.second.events)
            # A rule that only chooses among others gives no event, and one of those is named.
            if any(event.rule == rule.id for event in events):
                cited.append((shown.deal, rule.id))
                found.append((shown.deal, both.parting.rule))
    assert cited
    assert found == cited
