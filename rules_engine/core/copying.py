"""Copies and compares whatever a game keeps on its table, so that no game has to."""

from copy import deepcopy
from types import MethodType, NoneType
from typing import Any, Self, TypeVar

from rules_engine.core.cards import Card, Rank, Suit

K = TypeVar("K")
V = TypeVar("V")

_UNCHANGING: set[type] = {NoneType, bool, int, float, str, tuple, frozenset, Card, Rank, Suit}


class Fixed:
    """Never changed once it is made, so that the copies of a table may share it."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        _UNCHANGING.add(cls)

    def __deepcopy__(self, copies: dict[int, Any]) -> Self:
        return self


class Constants(Fixed, dict[K, V]):
    """A dictionary that the copies of a table may share."""


class Stateful:
    """A table or one of its parts: something whose attributes change as a deal is played."""


def unshare(original: Stateful, twin: Stateful, copies: dict[int, Any]) -> None:
    """Give the twin its own copy of all that it still shares with the original and can change.

    `copies` has the copy of each object that is already copied, by the object's id.
    """
    copies[id(original)] = twin
    theirs = vars(twin)
    for name, value in vars(original).items():
        if type(value) not in _UNCHANGING and theirs[name] is value:
            theirs[name] = _copied(value, copies)


def shallow_twin(original: Any) -> Any:
    twin = object.__new__(type(original))
    twin.__dict__ = {**vars(original)}
    return twin


def _copied(value: Any, copies: dict[int, Any]) -> Any:
    if id(value) in copies:
        return copies[id(value)]
    if isinstance(value, Stateful):
        twin = shallow_twin(value)
        unshare(value, twin, copies)
        return twin
    if type(value) is MethodType:
        return getattr(_copied(value.__self__, copies), value.__name__)
    if type(value) is list and _UNCHANGING.issuperset(map(type, value)):
        return value.copy()
    if isinstance(value, tuple):  # A named one.
        _UNCHANGING.add(type(value))
        return value
    return deepcopy(value, copies)


def facts(value: Any, *, but: tuple[str, ...] = ()) -> Any:
    """The value in a form that compares equal with a copy's, leaving out the named attributes."""
    if isinstance(value, Stateful):
        return {name: facts(it, but=but) for name, it in vars(value).items() if name not in but}
    return value.__name__ if type(value) is MethodType else value
