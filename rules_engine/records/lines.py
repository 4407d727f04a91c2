"""Reads one action line, as people type it."""

import re

from rules_engine.core.actions import CHANCE_VERBS, PLAYER_VERBS, Action, Takes
from rules_engine.core.cards import CARDS, SUITS, Card, Suit
from rules_engine.core.phrases import listed, quoted
from rules_engine.core.setup import name_key
from rules_engine.records.record import RecordError, Step

_SIGNS = dict(zip("♠♤♥♡♦♢♣♧", "SSHHDDCC", strict=True))
_PLAIN = str.maketrans({**_SIGNS, "\ufe0e": "", "\ufe0f": ""})
_SUITS = {suit.code: suit for suit in SUITS}
_FRENCH = {"R": "K", "D": "Q", "V": "J"}
_WANTED = {"card": "one card", "suit": "one suit", "number": "one number", "nothing": "nothing"}


def parse_card(word: str) -> Card:
    """The card that a record would mean by this word: `"QH"`, `"10s"`, `"♥Q"`.

    Raises:
        RecordError: If it names no card.
    """
    code = word.translate(_PLAIN).upper().replace("10", "T")
    if word[:1] in _SIGNS:
        code = code[1:] + code[0]
    if code in CARDS:
        return CARDS[code]
    if (english := _FRENCH.get(code[:1], "") + code[1:]) in CARDS and code[0] in _FRENCH:
        cure = f"French indices are not read, so write {english} (K, Q and J for R, D and V)"
    else:
        cure = "write rank then suit, such as AS, TD or QH, with a space between cards"
    raise RecordError(f"{quoted(word)} is not a card: {cure}")


def parse_suit(word: str) -> Suit:
    """The suit that a record would mean by this letter or sign.

    Raises:
        RecordError: If it names no suit.
    """
    if suit := _SUITS.get(word.translate(_PLAIN).upper()):
        return suit
    raise RecordError(f"{quoted(word)} is not a suit: write S, H, D or C")


def _parse_number(word: str) -> int:
    if re.fullmatch("[0-9]{1,6}", word):
        return int(word)
    raise RecordError(f"{quoted(word)} is not a number: write a whole number, such as 2")


class LineReader:
    """Reads the action lines of a game between these players."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self._players = {name_key(name): name for name in players}

    def steps(self, text: str, line: int | None = None) -> list[Step]:
        """The steps of a line that has no note: none if it is blank, several for discards."""
        words = text.replace(",", " ").split()
        if not words:
            if "," in text:
                raise RecordError("',' is not an action: remove it")
            return []
        player, verb, takes, rest = self._opening(words)
        if verb == "discard" and rest:
            return [Step(player, Action(verb, parse_card(word)), line=line) for word in rest]
        return [Step(player, _action(verb, takes, rest), line=line)]

    def _opening(self, words: list[str]) -> tuple[str | None, str, Takes, list[str]]:
        first = words[0].lower()
        if first == "deal":
            if len(words) < 3:
                raise RecordError("'deal' needs a name and cards: write deal NAME CARDS")
            return self._player(words[1]), first, "cards", words[2:]
        if first in CHANCE_VERBS:
            return None, first, CHANCE_VERBS[first], words[1:]
        player = self._player(words[0])
        if len(words) == 1:
            raise RecordError(f"{quoted(words[0])} has no verb: add one, such as play AH")
        verb = words[1].lower()
        if verb in CHANCE_VERBS:
            form = f"deal {player} CARDS" if verb == "deal" else f"{verb} CARD"
            raise RecordError(f"{quoted(words[1])} comes first in its line: write {form}")
        if verb not in PLAYER_VERBS:
            raise RecordError(f"{quoted(words[1])} is not a verb: use {listed(PLAYER_VERBS, 'or')}")
        return player, verb, PLAYER_VERBS[verb], words[2:]

    def _player(self, word: str) -> str:
        if player := self._players.get(name_key(word)):
            return player
        names = listed(self._players.values(), "or")
        raise RecordError(
            f"{quoted(word)} is not a player: use {names}, "
            "in a line that begins with the name or with deal, turn or show"
        )


def _action(verb: str, takes: Takes, words: list[str]) -> Action:
    if takes == "cards":
        return Action(verb, tuple(map(parse_card, words)))
    wanted = 0 if takes == "nothing" else 1
    if len(words) < wanted:
        raise RecordError(f"'{verb}' needs {_WANTED[takes]}: add it after the verb")
    action = Action(verb)
    if wanted:
        parse = {"card": parse_card, "suit": parse_suit, "number": _parse_number}[takes]
        action = Action(verb, parse(words[0]))
    if len(words) > wanted:
        raise RecordError(
            f"{quoted(words[wanted])} is one word too many, as '{verb}' takes {_WANTED[takes]}: "
            "write one action a line, and put # before a note"
        )
    return action
