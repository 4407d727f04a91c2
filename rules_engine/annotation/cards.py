"""Finds cards that are named in English or French, or written with a suit sign."""

import re
from collections.abc import Iterator
from functools import cache

from rules_engine.annotation.lexicon import Found, Lexicon, Words
from rules_engine.annotation.marks import Mark

_RANKS = {
    "A": "ace, as",
    "K": "king, roi",
    "Q": "queen, dame, reine",
    "J": "jack, knave, valet, varlet",
    "T": "ten, 10, dix",
    "9": "nine, 9, neuf",
    "8": "eight, 8, huit, huict",
    "7": "seven, 7, sept",
    "6": "six, 6, sice",
    "5": "five, 5, cinq, cinque",
    "4": "four, 4, quatre, quater",
    "3": "three, 3, trey, tray, trois",
    "2": "two, 2, deuce, duce, deux",
}
_SUITS = {
    "S": "of spades, de pique, de piques",
    "H": "of hearts, of harts, de cœur, de cœurs",
    "D": "of diamonds, de carreau, de carreaux",
    "C": "of clubs, de trèfle, de trèfles, de treffle",
}
# "The heart queen", but not "a heart two tricks later".
_SUIT_FIRST = {"spade": "S", "heart": "H", "diamond": "D", "club": "C"}
_LISTED = re.compile(r"\s*,?\s*")
_JOINING = {"and", "or", "et", "ou"}

_SIGNS = dict(zip("♠♥♦♣♤♡♢♧", "SHDC" * 2, strict=True))
_SIGN = f"[{''.join(_SIGNS)}][\ufe0e\ufe0f]?"
_RANK = r"(?:10|Kn|[2-9AKQJT])"
_SIGNED = re.compile(
    rf"(?<!\w)(?P<before>{_RANK})(?P<after>{_SIGN})"
    rf"|(?P<sign>{_SIGN})[ \xa0]?(?P<ranks>{_RANK}+(?:[ \xa0]{_RANK}(?!{_SIGN})\b){{0,12}})x*(?!\w)"
)
_LETTERS = {"10": "T", "Kn": "J"}


@cache
def _lexicon(ranks: bool) -> Lexicon[str]:
    names = _RANKS if ranks else _SUITS
    return Lexicon((name, code) for code, each in names.items() for name in each.split(", "))


def cards_in(words: Words) -> list[Mark]:
    return sorted([*_named(words), *_signed(words.text)])


def _named(words: Words) -> Iterator[Mark]:
    listed: list[Found[str]] = []  # As in "the king, queen and knave of hearts".
    for rank in _lexicon(ranks=True).find(words):
        if listed and not _continues(words, listed[-1].last, rank.first):
            listed.clear()
        start, before = words.starts[rank.first], rank.first - 1
        if words.following(rank.last) and (suit := _lexicon(False).at(words, rank.last + 1)):
            french = words.keys[suit.first] == "de"
            if words.keys[rank.first] != "as" or french:
                for each in listed:
                    code = each.meanings[0] + suit.meanings[0]
                    yield Mark(words.starts[each.first], words.ends[each.last], "card", code)
                code = rank.meanings[0] + suit.meanings[0]
                yield Mark(start, words.ends[suit.last], "card", code)
            listed.clear()
        elif words.keys[rank.first] == "as" or words.keys[rank.first].isdigit():
            listed.clear()
        elif before > 0 and words.keys[before] in _SUIT_FIRST and words.keys[before - 1] == "the":
            if words.following(before):
                code = rank.meanings[0] + _SUIT_FIRST[words.keys[before]]
                yield Mark(words.starts[before], words.ends[rank.last], "card", code)
        else:
            listed.append(rank)


def _continues(words: Words, last: int, first: int) -> bool:
    between = words.keys[last + 1 : min(first, last + 3)]
    joined = not between or (len(between) == 1 and between[0] in _JOINING)
    return joined and all(_LISTED.fullmatch(words.gap(word)) for word in range(last, first))


def _signed(text: str) -> Iterator[Mark]:
    for found in _SIGNED.finditer(text):
        suit = _SIGNS[(found["sign"] or found["after"])[0]]
        if rank := found["before"]:
            yield Mark(*found.span(), "card", _LETTERS.get(rank, rank) + suit)
            continue
        above = ""
        for each in re.compile(_RANK).finditer(text, *found.span("ranks")):
            rank = _LETTERS.get(each[0], each[0])
            # A holding is written from the top down. Any other figure is not a card.
            if above and rank.isdigit() and above.isdigit() and rank >= above:
                break
            yield Mark(each.start() if above else found.start(), each.end(), "card", rank + suit)
            above = rank
