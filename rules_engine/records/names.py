"""Finds the player whom a typed name means."""

from collections.abc import Iterable

from rules_engine.core.setup import name_key

_STRAIGHT = str.maketrans("’‘ʼ", "'''")


class Names:
    """The players' names, to be matched in any letter case and with either apostrophe."""

    def __init__(self, players: Iterable[str]) -> None:
        self.players = tuple(players)
        exact = {name_key(name): name for name in self.players}
        # Two players may differ by their apostrophes alone, so the exact spelling comes first.
        self._by_key = {key.translate(_STRAIGHT): name for key, name in exact.items()} | exact

    def find(self, word: str) -> str | None:
        key = name_key(word)
        return self._by_key.get(key) or self._by_key.get(key.translate(_STRAIGHT))
