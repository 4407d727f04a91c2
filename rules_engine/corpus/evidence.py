"""How the witnesses stand to a rule. It is worked out from their statements, and never typed."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from rules_engine.corpus.model import Corpus, Evidence, Game, Statement, Testimony, Verdict
from rules_engine.corpus.reader import Description, Folder


def testimony(folder: Folder | Description, witness: str) -> Testimony:
    entry, game = folder.statements[witness], folder.id

    def ids(rules: Iterable[str]) -> tuple[str, ...]:
        return tuple(f"{game}.{rule}" for rule in rules)

    statements = tuple(
        Statement(
            id=f"{witness}.{game}.{number}",
            witness=witness,
            game=game,
            number=number,
            locator=said.at or entry.at,
            text=said.text,
            rules=ids(said.rules),
            supports=said.supports,
            differs=ids(said.differs),
            mentions=ids(said.mentions),
            only=dict(zip(ids(said.only), said.only.values(), strict=True)),
            awards=said.awards,
        )
        for number, said in entry.says.items()
    )
    return Testimony(
        witness=witness, locator=entry.at, seen=entry.seen, read=entry.read, statements=statements
    )


def contradicted(supports: Collection[str], chosen: Mapping[str, str]) -> list[str]:
    """The chosen readings for which others are supported in their place."""
    options = {key.partition("=")[0] for key in supports}
    keys = (f"{name}={value}" for name, value in chosen.items() if name in options)
    return [key for key in keys if key not in supports]


def _differs(statement: Statement, rule: str, edition: str, chosen: Mapping[str, str]) -> bool:
    """Whether it says otherwise than the rule as the edition has it, by a reading or not."""
    by_reading = rule in statement.rules and contradicted(statement.supports, chosen)
    return bool(by_reading) or statement.departs(rule, edition)


def weigh(
    said: Testimony, rule: str, edition: str, chosen: Mapping[str, str], *, silent: bool
) -> Evidence:
    """One witness on one rule. `chosen` has the edition's value for each of the rule's options.

    Every verdict that a page or an export gives, on a witness or on a statement, is made here.
    """
    bearing = [each for each in said.statements if rule in each.bears_on]
    stating = [each for each in bearing if rule in each.rules]
    differing = [each for each in bearing if _differs(each, rule, edition, chosen)]
    attesting = [each for each in stating if each not in differing]
    keys = (key for each in stating for key in each.supports)
    supports = tuple(dict.fromkeys(key for key in keys if key.partition("=")[0] in chosen))
    # To report another reading beside the edition's is not to differ, as it is to give only that.
    against = contradicted(supports, chosen) or any(e.departs(rule, edition) for e in differing)
    verdict: Verdict
    if attesting and not against:
        verdict = "attests"
    elif differing:
        verdict = "differs"
    else:
        verdict = "silent" if silent or said.seen == "whole" else "unseen"
    return Evidence(
        witness=said.witness,
        verdict=verdict,
        supports=supports,
        statements=_ids(bearing),
        attesting=_ids(attesting),
        differing=_ids(differing),
        mentioning=_ids(each for each in bearing if each not in (*attesting, *differing)),
    )


def giving(said: Iterable[Testimony], reading: str) -> list[Statement]:
    """The statements that support a reading, `option=value`."""
    return [each for one in said for each in one.statements if reading in each.supports]


def _ids(statements: Iterable[Statement]) -> tuple[str, ...]:
    return tuple(each.id for each in statements)


class Awards(NamedTuple):
    """A row of a family's table: one witness's statements on each of one game's four points."""

    game: Game
    testimony: Testimony
    points: dict[str, list[Statement]]


def awards(corpus: Corpus, family: str) -> Iterator[Awards]:
    """A row for each game of the family and each witness that awards any of its four points."""
    for game in corpus.games.values():
        for said in game.testimony.values() if game.family == family else ():
            points = {
                point: [each for each in said.statements if point in each.awards]
                for point in ("high", "low", "jack", "game")
            }
            if any(points.values()):
                yield Awards(game, said, points)
