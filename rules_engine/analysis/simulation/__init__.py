"""Plays many deals, and reports what happened with 95% intervals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from rules_engine.analysis.players import AGENTS, Agent
from rules_engine.analysis.simulation.estimates import Estimate, Sums
from rules_engine.analysis.simulation.jobs import play_sittings
from rules_engine.analysis.simulation.sittings import CHANGED, Measure, Plan
from rules_engine.analysis.simulation.tally import Key, seat_names
from rules_engine.core.editions import Reading
from rules_engine.core.errors import SetupError
from rules_engine.core.game import Game
from rules_engine.core.phrases import listed, quoted
from rules_engine.core.setup import Setup, example_players
from rules_engine.core.table import Table
from rules_engine.games import find_game

SITTING = 24
"""Deals a sitting, by default. With 2, 3, 4, 6 or 8 players each deals equally often."""

Figures: TypeAlias = dict[str, dict[str, Estimate]]

_COUNTS = ("wins", "pools", "rules", "lapses", "actions")


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """What `simulate` found.

    Attributes:
        game: The game's id.
        edition: The edition's id.
        options: The reading in force for every option.
        deals: How many were played.
        decisions: How many actions the players took. Dealing is not counted.
        figures: Means for one deal, by group and name: `figures["seats"]["eldest"]`.
        against: The same cards played under the other edition or readings, if there were any.
        difference: Then, that run's figures less this one's, paired sitting by sitting.
        changed: Then too, the share of deals in which someone's gain was not the same in both.
    """

    game: str
    edition: str
    options: dict[str, Reading]
    deals: int
    decisions: int
    figures: Figures
    against: "Simulation | None" = None
    difference: Figures | None = None
    changed: Estimate | None = None


def simulate(
    game: str | Game,
    *,
    deals: int,
    seed: int,
    edition: str | None = None,
    options: Mapping[str, Reading] | None = None,
    players: int | None = None,
    agents: str | Agent | Sequence[str | Agent] = "random",
    against_edition: str | None = None,
    against_options: Mapping[str, Reading] | None = None,
    measure: Measure | None = None,
    sitting: int = SITTING,
    jobs: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play many deals between computer players.

    Args:
        game: The game's id, or a `Game` of your own.
        deals: How many to play.
        seed: The same seed gives the same figures, with any number of jobs and on any Python.
        edition: An edition's id. Without one, the base edition.
        options: Readings that differ from the edition's.
        players: How many. Without it, as near four as the edition allows.
        agents: Who plays: `"random"`, `"sensible"`, `"search"` or an agent of your own. A list
            gives one to each player.
        against_edition: Play the same cards under this edition too, without `options`.
        against_options: Play the same cards again, with these readings changed.
        measure: Counts things of your own in each deal. They become the group `measures`.
        sitting: After this many deals the scores and pools are cleared. Within a sitting they
            carry over, and a game that is won is followed by a new one.
        jobs: How many processes to use.
        progress: Called from time to time with the number of deals just finished.

    Raises:
        SetupError: If the arguments cannot be played together.
        IllegalActionError: If an agent chooses an action that is not legal.
    """
    for name, number in {"deals": deals, "sitting": sitting, "jobs": jobs}.items():
        if type(number) is not int or number < 1:
            raise SetupError(f"{name} cannot be {quoted(number)}: use a whole number from 1 up")
    if type(seed) is not int:
        raise SetupError(f"seed cannot be {quoted(seed)}: use a whole number")
    found = find_game(game)
    if players is None and not (isinstance(agents, str) or callable(agents)):
        players = len(agents)
    editions = [found.edition(edition), found.edition(against_edition or edition)]
    names = example_players(min(editions, key=lambda each: len(each.players)), players)
    tables = [found.new_table(names, edition, options)]
    if against_edition:
        tables.append(found.new_table(names, against_edition, against_options))
    elif against_options:
        tables.append(found.new_table(names, edition, {**(options or {}), **against_options}))
    plans = [Plan(table, _agents(agents, len(names)), seed, measure) for table in tables]

    sums: list[Sums[Key]] = [Sums() for _ in plans]
    changes: Sums[Key] = Sums()
    for played, totals in play_sittings(plans, deals, sitting, jobs):
        for each, its in zip(sums, totals, strict=True):
            each.add(played, its)
        if len(totals) == 2:
            totals[1].subtract(totals[0])
            changes.add(played, totals[1])
        if progress:
            progress(played)

    keys = _keys(tables[0], {key for each in sums for key in each.totals})
    first, *second = (
        _result(table.setup, its, keys) for table, its in zip(tables, sums, strict=True)
    )
    if not second:
        return first
    difference, changed = _figures(changes, keys, ()), changes.estimate(CHANGED, is_count=True)
    return replace(first, against=second[0], difference=difference, changed=changed)


def _agents(agents: str | Agent | Sequence[str | Agent], players: int) -> tuple[Agent, ...]:
    each = [agents] * players if isinstance(agents, str) or callable(agents) else agents
    if len(each) != players:
        raise SetupError(
            f"there are {len(each)} agents for {players} players: give one, or one each"
        )
    for agent in each:
        if not callable(agent) and agent not in AGENTS:
            raise SetupError(f"there is no agent {quoted(agent)}: use {listed(AGENTS, 'or')}")
    return tuple(AGENTS[agent] if isinstance(agent, str) else agent for agent in each)


def _keys(table: Table[Any], seen: set[Key]) -> dict[str, Sequence[str]]:
    """The names in each group. A rule that never fired is listed too."""

    def seen_in(group: str) -> list[str]:
        return sorted(name for its, name in seen if its == group)

    setup, rules = table.setup, sorted(table.rule_ids.values())
    return {
        "seats": seat_names(len(setup.players)),
        "players": setup.players,
        "wins": setup.players if table.PLAYED_FOR == "points" else (),
        "pools": [*table.pools],
        "rules": rules,
        "lapses": rules,
        "actions": seen_in("actions"),
        "measures": seen_in("measures"),
    }


def _figures(sums: Sums[Key], keys: dict[str, Sequence[str]], counts: Sequence[str]) -> Figures:
    return {
        group: {name: sums.estimate((group, name), is_count=group in counts) for name in names}
        for group, names in keys.items()
    }


def _result(setup: Setup, sums: Sums[Key], keys: dict[str, Sequence[str]]) -> Simulation:
    return Simulation(
        game=setup.game,
        edition=setup.edition.id,
        options=setup.in_force,
        deals=sums.deals,
        decisions=sum(sums.totals["actions", verb] for verb in keys["actions"]),
        figures=_figures(sums, keys, _COUNTS),
    )
