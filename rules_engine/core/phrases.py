"""Small pieces of English for events and messages."""

from collections.abc import Iterable, Sequence

from rules_engine.core.cards import UNSEEN, Card, Suit


def quoted(word: object) -> str:
    """A user's word, made safe and short enough to repeat in a message."""
    text = repr(word)
    return text if len(text) <= 60 else f"{text[:50]}…{text[-1]}"


def listed(words: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *rest, final = [str(word) for word in words] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def numbers(counts: Sequence[int]) -> str:
    """`2 to 4`, or `2, 4 or 6`."""
    if len(counts) > 2 and list(counts) == list(range(counts[0], counts[-1] + 1)):
        return f"{counts[0]} to {counts[-1]}"
    return listed(counts, "or")


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def spoken(detail: object) -> str:
    """A card, a suit or several cards as a sentence shows them."""
    if isinstance(detail, Card):
        return "a card" if detail is UNSEEN else detail.sign
    if isinstance(detail, Suit):
        return detail.name
    if isinstance(detail, tuple):
        unseen = any(each is UNSEEN for each in detail)
        return plural(len(detail), "card") if unseen else " ".join(map(spoken, detail))
    return str(detail)


def filled(template: str, details: Iterable[object]) -> str:
    """A game's template with its `{}` filled. Names go in as details, never into a template."""
    return template.format(*map(spoken, details))
