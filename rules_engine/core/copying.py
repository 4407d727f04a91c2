"""Copies and compares whatever a game keeps on its table, so that no game has to.

The core declares its own fields as slots. So `vars` of a table is just what its game has added.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import cache
from types import MethodType, NoneType
from typing import Any, Self

from rules_engine.core.cards import Card, Rank, Suit

_UNCHANGING: set[type] = {NoneType, bool, int, float, str, tuple, frozenset, Card, Rank, Suit}
_NOT_FACTS = ("table", "orders", "plays")  # A part's way back to its table, and two caches.


class Fixed:
    """Never changed once it is made, so that the copies of a table may share it."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        _UNCHANGING.add(cls)

    def __deepcopy__(self, copies: dict[int, Any]) -> Self:
        return self


class Stateful:
    """A table or one of its parts: something whose attributes change as a deal is played."""


@cache
def slots_of(kind: type) -> tuple[str, ...]:
    return tuple(name for each in kind.__mro__ for name in vars(each).get("__slots__", ()))


@cache
def copy_slots(kind: type) -> Callable[[Stateful, Stateful], None]:
    """A function that gives a twin each slot of its original.

    It is written out as `dataclasses` writes its methods, since a loop of `setattr` is slow.
    """
    lines = "".join(f"\n twin.{name} = original.{name}" for name in slots_of(kind))
    made: dict[str, Callable[[Stateful, Stateful], None]] = {}
    exec(f"def copy(original, twin):{lines}", {}, made)
    return made["copy"]


def copy_attributes(original: Stateful, twin: Stateful, copies: dict[int, Any]) -> None:
    """Give the twin its own copy of each attribute that is not a slot.

    `copies` has the copy of each object that is already copied, by the object's id.
    """
    copies[id(original)] = twin
    for name, value in vars(original).items():
        setattr(twin, name, value if type(value) in _UNCHANGING else copied(value, copies))


def copied(value: Any, copies: dict[int, Any]) -> Any:
    if id(value) in copies:
        return copies[id(value)]
    if type(value) is MethodType:
        return getattr(copied(value.__self__, copies), value.__name__)
    if isinstance(value, Stateful):
        twin = object.__new__(type(value))
        copy_attributes(value, twin, copies)
        return twin
    if type(value) is list and _UNCHANGING.issuperset(map(type, value)):
        return value.copy()
    return value if isinstance(value, tuple) else deepcopy(value, copies)


def facts(value: Any) -> Any:
    """The value in a form that compares equal with a copy's."""
    if isinstance(value, Stateful):
        kind: type = type(value)
        names = (name for name in (*slots_of(kind), *vars(value)) if name not in _NOT_FACTS)
        return {name: facts(getattr(value, name, None)) for name in names}
    return value.__name__ if type(value) is MethodType else value
