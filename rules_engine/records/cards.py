"""Reads cards, as people type them and books print them."""

import re

from rules_engine.core.cards import CARDS, JOKER, SUITS, Card, Suit
from rules_engine.core.phrases import quoted
from rules_engine.records.record import RecordError
from rules_engine.records.unknown import UNKNOWN

_SIGNS = dict(zip("♠♤♥♡❤♦♢♣♧", "SSHHHDDCC", strict=True))
# Unicode has a row of sixteen for each suit, with a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + place): rank + suit
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate("A23456789TJ QK")
    if rank != " "
} | dict.fromkeys("🂿🃏🃟", JOKER.code)
_PLAIN = str.maketrans({**_SIGNS, **_PICTURES, "\ufe0e": "", "\ufe0f": ""})
_SUITS = {suit.code: suit for suit in SUITS}
_RANKS = re.compile("[AKQJT2-9x?]+")
_WRITTEN: dict[str, Card] = {**CARDS, **UNKNOWN}
_FRENCH = {"R": "K", "D": "Q", "V": "J"}
_VOID = ("-", "–", "—")
_HOLDING = re.compile("[{0}][^{0}]*".format("".join([*_SIGNS, *_PICTURES])))


def parse_card(word: str) -> Card:
    """The card that a record would mean by this word: `"QH"`, `"10s"`, `"♥Q"`, `"Kn♥"`.

    Raises:
        RecordError: If it names no card.
    """
    return _card(word, CARDS)


def _card(word: str, cards: dict[str, Card] = _WRITTEN) -> Card:
    code = _code(word)
    if code[:1] in _SUITS and (word[0] in _SIGNS or code[-1] not in _SUITS):
        code = code[1:] + code[0]
    if code in cards:
        return cards[code]
    if (english := _FRENCH.get(code[:1], "") + code[1:]) in CARDS and code[0] in _FRENCH:
        cure = f"French indices are not read, so write {english} (K, Q and J for R, D and V)"
    elif code in _FRENCH:
        cure = "French indices are not read, so write K, Q and J for R, D and V"
    elif code in ("x", "?"):
        cure = "write ?? for any card, ?H for a heart, Q? for a queen, or xH for a small heart"
    else:
        cure = "write rank then suit, such as AS, TD or QH, with a space between cards"
    raise RecordError(f"{quoted(word)} is not a card: {cure}")


def parse_suit(word: str) -> Suit:
    """The suit that a record would mean by this letter or sign.

    Raises:
        RecordError: If it names no suit.
    """
    if suit := _SUITS.get(_code(word)):
        return suit
    raise RecordError(f"{quoted(word)} is not a suit: write S, H, D or C")


def first_card(words: list[str]) -> tuple[Card, list[str]]:
    """The card that these words begin with, which may take two (`A ♥`), and the words left."""
    size = 2 if _is_split_card(words[:2]) else 1
    return _card("".join(words[:size])), words[size:]


def parse_cards(words: list[str]) -> list[Card]:
    """The cards of a hand. A suit that comes first serves all the ranks after it: `♥ A J 4`."""
    words = [part for word in words for part in _holdings(word)]
    signs = any(word[0] in _SIGNS for word in words)
    cards: list[Card] = []
    suit = ""  # Of the ranks that follow.
    at = 0
    while at < len(words):
        word, code = words[at], _code(words[at])
        following = _code(words[at + 1]) if at + 1 < len(words) else ""
        at += 1
        # Among suit signs, a lone D is more likely a French queen than diamonds.
        is_suit = code in _SUITS and not (signs and word in "Dd")
        if is_suit and (following in _VOID or _RANKS.fullmatch(following)):
            suit, ranks = code, "" if following in _VOID else following
            at += 1
        elif code[:1] in _SUITS and _RANKS.fullmatch(code, 1):
            suit, ranks = code[0], code[1:]
        elif suit and code not in _WRITTEN and _RANKS.fullmatch(code):
            ranks = code
        else:
            if not suit and code not in _SUITS and _is_split_card(words[at - 1 : at + 1]):
                word += words[at]
                at += 1
            elif is_suit and following in _FRENCH:
                word += words[at]
            elif is_suit:
                cure = "write each suit before its ranks (♥ A J ♠ —), or after each rank (A♥ J♥)"
                raise RecordError(f"{quoted(word)} has no rank: {cure}")
            cards.append(_card(word))
            suit = ranks = ""
        cards += (_WRITTEN[rank + suit] for rank in ranks)
    return cards


def _code(word: str) -> str:
    return word.translate(_PLAIN).upper().replace("10", "T").replace("KN", "J").replace("X", "x")


def _is_split_card(words: list[str]) -> bool:
    codes = [_code(word) for word in words]
    return [len(code) for code in codes] == [1, 1] and any(code in _SUITS for code in codes)


def _holdings(word: str) -> list[str]:
    """`♥AJ♠K` is two holdings with no space between them."""
    return _HOLDING.findall(word) if _HOLDING.match(word) else [word]
