"""What a record settles, whether or not it names every card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from rules_engine.core.actions import Action
from rules_engine.core.cards import Cards, set_of
from rules_engine.core.events import Event
from rules_engine.core.position import Position
from rules_engine.records.record import Record, Step

SUPPLIED = "One possible deal, supplied by Eldest Hand"
"""How the title of an `example` begins."""

SAMPLED = "There are too many ways to try them all, so what is shown as settled rests on a sample."


class SettledStep(NamedTuple):
    """A `step` as it is written, its `events`, and the number and `dealer` of its `deal`."""

    step: Step
    events: tuple[Event, ...]
    deal: int
    dealer: str


@dataclass(frozen=True, kw_only=True)
class Settlement:
    """The end of a record, as `settle` finds it. Whatever its unknown cards leave open is `None`.

    Attributes:
        steps: Each has the `step` as written, its `events`, its `deal` (from 1) and the `dealer`.
        sides: The players of each side.
        scores: By player.
        pools: The counters in each pool.
        tallies: What the game counts beside the score.
        winners: Who has won the game.
        to_act: Whose decision it is. It is also `None` when cards are due, or the game is over.
        legal: The actions that he may take whatever the unknown cards are.
        between_deals: Whether the next deal is due.
        open: The names of those of the above that are open, wholly or in part.
        is_sample: Whether there were too many ways to try them all. Something that is given as
            settled may then be open in a rare way that was not tried.
        example: One deal that fits, with a title that says who supplied its cards. For a record
            that names every card, the record itself.
    """

    steps: tuple[SettledStep, ...]
    sides: tuple[tuple[str, ...], ...]
    scores: Mapping[str, int | None]
    pools: Mapping[str, int | None]
    tallies: Mapping[str, int | Mapping[str, int | None] | None]
    winners: tuple[str, ...] | None
    to_act: str | None
    legal: tuple[Action, ...]
    between_deals: bool | None
    open: tuple[str, ...]
    is_sample: bool
    example: Record

    @property
    def events(self) -> tuple[Event, ...]:
        """All that happened, in order."""
        return tuple(event for step in self.steps for event in step.events)

    @classmethod
    def of(
        cls,
        ends: Sequence[Position],
        steps: Sequence[SettledStep],
        *,
        example: Record,
        is_sample: bool = False,
        doubtful: Cards = 0,
    ) -> Self:
        """What these positions, one for each way of filling in a record, have in common."""
        names = "scores", "pools", "tallies", "winners", "to_act", "between_deals"
        found = {name: [getattr(end, name) for end in ends] for name in names}
        left_open = [name for name, each in found.items() if each.count(each[0]) < len(each)]
        legal = tuple(
            action
            for action in (() if "to_act" in left_open else ends[0].legal_actions())
            if all(action in end.legal_actions() for end in ends)
            and not set_of(action.cards) & doubtful
        )
        if any(len(end.legal_actions()) > len(legal) for end in ends):
            left_open.append("legal")
        return cls(
            steps=tuple(steps),
            sides=ends[0].sides,
            legal=legal,
            open=tuple(left_open),
            is_sample=is_sample,
            example=example,
            **{name: agreed(each) for name, each in found.items()},
        )


def agreed(values: Sequence[Any]) -> Any:
    """The value that all have, or `None`. Dictionaries agree or not key by key."""
    first = values[0]
    if isinstance(first, dict):
        return {key: agreed([each[key] for each in values]) for key in first}
    return first if values.count(first) == len(values) else None
