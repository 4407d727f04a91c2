"""No statement is counted for a rule that it contradicts or only mentions, in any edition."""

from rules_engine.corpus.editions import options_of
from rules_engine.corpus.figures import choices
from rules_engine.corpus.loader import load, resolved
from rules_engine.corpus.reader import DATA
from rules_engine.games import find_game


def evidence(rule, edition, witness):
    found = load().games[rule.partition(".")[0]].editions[edition].rules[rule].evidence
    return next(each for each in found if each.witness == witness)


def as_typed(said, rule, edition, chosen):
    """The manual's account of a statement's verdict, applied to the file's own keys."""
    if rule in said.differs or edition not in said.only.get(rule, [edition]):
        return "differing"
    if rule not in said.rules:
        return "mentioning" if rule in said.mentions else None
    for option, value in chosen.items():
        given = [key for key in said.supports if key.startswith(f"{option}=")]
        if given and f"{option}={value}" not in given:
            return "differing"
    return "attesting"


def test_every_statement_has_the_one_verdict_that_its_file_gives_it():
    for name, folder in resolved(DATA).games.items():
        engine = find_game(name)
        for edition in load().games[name].editions.values():
            values = choices(engine.edition(edition.id))
            for rule in edition.rules.values():
                chosen = {o: values[o] for o in options_of(folder.rules[rule.anchor], engine)}
                expected = [
                    (f"{witness}.{name}.{number}", kind)
                    for witness, entry in folder.statements.items()
                    for number, said in entry.says.items()
                    if (kind := as_typed(said, rule.anchor, edition.id, chosen))
                ]
                found = [
                    (statement, kind)
                    for each in rule.evidence
                    for kind in ("attesting", "differing", "mentioning")
                    for statement in getattr(each, kind)
                ]
                assert sorted(found) == sorted(expected), (rule.id, edition.id)
                for each in rule.evidence:
                    if each.verdict == "attests":
                        assert each.attesting
                    elif each.verdict == "differs":
                        assert each.differing
                    else:
                        assert each.statements == each.mentioning


def test_fosters_two_targets_each_attest_only_their_own_game():
    cinch, sixty_three = ("foster-1914.cinch.10",), ("foster-1914.cinch.33",)
    found = evidence("cinch.target", "foster-1914", "foster-1914")
    assert (found.verdict, found.attesting, found.differing) == ("attests", cinch, sixty_three)
    found = evidence("cinch.target", "foster-1914-sixty-three", "foster-1914")
    assert (found.verdict, found.attesting, found.differing) == ("attests", sixty_three, cinch)


def test_a_statement_that_gives_the_reading_and_departs_otherwise_only_differs():
    # Britannica bids to the board, but lets the dealer equal a bid of four.
    found = evidence("auction-pitch.bid", "foster-1914-board", "britannica-pitch")
    assert (found.attesting, found.differing) == ((), ("britannica-pitch.auction-pitch.4",))


def test_a_reading_names_its_witnesses():
    low = load().games["all-fours"].base.rules["all-fours.low"]
    holder, captor = low.readings
    assert (captor.witnesses, captor.statements) == (
        ("parlett-2008",),
        ("parlett-2008.all-fours.3",),
    )
    assert {"cassell", "foster-1914"} <= set(holder.witnesses)
    assert "cotton-1674" not in holder.witnesses  # He does not say who has it.
