"""The marks that tie a rule to the code that applies it."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar

Code: TypeAlias = Callable[..., object]
F = TypeVar("F", bound=Code)

_APPLIED: dict[object, tuple[str, ...]] = {}


def applies(*rules: str) -> Callable[[F], F]:
    """Mark the method or function that applies these rules, named without the game's prefix.

    A game's rule ids are those marked on its table's methods, inherited ones included, and on its
    `PARTS`. So a part that a family shares says `low`, and each game that has it emits its own
    `pitch.low`. A method that overrides another replaces its marks.
    """

    def mark(code: F) -> F:
        _APPLIED[code] = rules
        return code

    return mark


def marks_in(owners: Iterable[Code]) -> Iterator[tuple[str, Code]]:
    """Each rule that these classes and functions apply, with the code that does."""
    for owner in owners:
        members: dict[str, Code] = {"": owner}
        for ancestor in owner.__mro__ if isinstance(owner, type) else ():
            members |= {name: it for name, it in vars(ancestor).items() if name not in members}
        for code in filter(callable, members.values()):
            for rule in _APPLIED.get(code, ()):
                yield rule, code
