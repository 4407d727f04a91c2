"""What the annotator knows of the corpus, in a shape that passes through JSON unchanged."""

from typing import Any, TypedDict


class IndexedTerm(TypedDict):
    forms: list[str]
    """Its name first, then its other forms and its spellings."""
    everyday: bool
    local: bool
    games: list[str]
    """Its own game and that game's descendants, or none if it is general."""


class IndexedSign(TypedDict):
    """Cards that a copy shows without their suit signs. `model.LostSign` explains the keys."""

    id: str
    game: str
    term: str
    printed: str
    cards: list[str]
    beside: bool


class Index(TypedDict):
    terms: dict[str, IndexedTerm]
    games: dict[str, list[str]]
    """Each game's names."""
    signs: list[IndexedSign]
    anchors: dict[str, list[list[Any]]]
    """By statement id, the fields of each `Anchor`."""
