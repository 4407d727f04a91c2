"""Reads one action line, as people type it."""

import re
from collections.abc import Collection, Iterable

from rules_engine.core.actions import CHANCE_VERBS, Action, Takes, Verb
from rules_engine.core.phrases import listed, quoted
from rules_engine.records.cards import first_card, parse_cards, parse_suit
from rules_engine.records.names import Names
from rules_engine.records.record import TRICK, RecordError, Step

_WANTED = {
    "card": "one card",
    "cards": "cards",
    "suit": "one suit",
    "number": "one number",
    "nothing": "nothing",
}
# The verbs of the format's first release are well formed in any game, though it may refuse them.
_IN_EVERY_RECORD = (
    *(Verb(word, "card", several=word == "discard") for word in ("play", "discard", "take")),
    Verb("exchange", "card"),
    Verb("trump", "suit"),
    *(Verb(word, "number") for word in ("raise", "bid")),
    *map(Verb, ("stand", "beg", "give", "run", "call", "fold", "keep", "stay", "pass")),
    *map(Verb, ("sell", "refuse")),
)
_SYNONYMS = {"lead": "play"}
_ENDINGS = {"": "", "s": "", "es": "", "ies": "y"}


def plain_verb(word: str, verbs: Collection[str]) -> str | None:
    """The one of these verbs that a word is a form of: `Plays` and `leads` are `play`."""
    word = word.lower()
    stems = [word.removesuffix(end) + put for end, put in _ENDINGS.items() if word.endswith(end)]
    # A game that has its own verb `lead` keeps it.
    return next((verb for verb in (*stems, *map(_SYNONYMS.get, stems)) if verb in verbs), None)


class LineReader:
    """Reads the action lines of a game between these players, who may use these verbs."""

    def __init__(self, players: tuple[str, ...], verbs: Iterable[Verb]) -> None:
        self._names, self._own = Names(players), tuple(dict.fromkeys(verbs))
        self._verbs: dict[str, Verb] = {str(it): it for it in (*_IN_EVERY_RECORD, *self._own)}

    def is_verb(self, word: str) -> bool:
        return plain_verb(word, self._verbs) is not None

    def steps(self, text: str, line: int | None = None, speaker: str | None = None) -> list[Step]:
        """The steps of a line that has no note: none if it is blank, several for discards.

        A line that begins with a verb is the `speaker`'s, if there is one.
        """
        words = text.replace(",", " ").split()
        if not words:
            if "," in text:
                raise RecordError("',' is not an action: remove it")
            return []
        if speaker and self.is_verb(words[0]) and not self._names.find(words[0]):
            words.insert(0, speaker)
        player, verb, takes, rest = self._opening(words)
        if verb == TRICK and not player:
            return [Step(None, self._trick(rest), line=line)]
        if verb in self._verbs and self._verbs[verb].several and (cards := parse_cards(rest)):
            return [Step(player, Action(verb, card), line=line) for card in cards]
        return [Step(player, _action(verb, takes, rest), line=line)]

    def _trick(self, words: list[str]) -> Action:
        action, most = _action(TRICK, "cards", words), len(self._names.players)
        if len(action.cards) > most:
            raise RecordError(
                f"this trick has {len(action.cards)} cards, and there are {most} players: "
                "write one card for each, and no number for the trick"
            )
        return action

    def _opening(self, words: list[str]) -> tuple[str | None, str, Takes, list[str]]:
        first, rest = self._first_word(words)
        if first.lower() == "deal":
            if len(rest) < 2:
                raise RecordError("'deal' needs a name and cards: write deal NAME CARDS")
            name, rest = self._first_word(rest)
            return self._player(name), "deal", "cards", _unpunctuated(rest)
        rest = _unpunctuated(rest)
        if takes := CHANCE_VERBS.get(first.lower()):
            return None, first.lower(), takes, rest
        if first.lower() == TRICK and not self._names.find(first):
            return None, TRICK, "cards", rest
        player = self._player(first)
        if not rest:
            raise RecordError(f"{quoted(first)} has no verb: add one, such as play AH")
        word, *rest = rest
        if verb := word if word in self._verbs else plain_verb(word, self._verbs):
            return player, verb, self._verbs[verb].takes, rest
        if verb := plain_verb(word, CHANCE_VERBS):
            form = f"deal {player} CARDS" if verb == "deal" else f"{verb} CARD"
            raise RecordError(f"{quoted(word)} comes first in its line: write {form}")
        raise RecordError(f"{quoted(word)} is not a verb: use {listed(self._own, 'or')}")

    def _first_word(self, words: list[str]) -> tuple[str, list[str]]:
        """The first word and the rest. A colon ends it, unless it is part of a player's name."""
        first, *rest = words
        if ":" in first[1:] and not self._names.find(first):
            first, _, joined = first.rpartition(":")
            return first, [joined, *rest] if joined else rest
        return first, rest

    def _player(self, word: str) -> str:
        if player := self._names.find(word):
            return player
        raise RecordError(
            f"{quoted(word)} is not a player: use {listed(self._names.players, 'or')}, "
            "in a line that begins with the name or with deal, turn, show or trick"
        )


def _unpunctuated(words: list[str]) -> list[str]:
    """Without colons, or a full stop at the end."""
    return " ".join(words).removesuffix(".").replace(":", " ").split()


def _action(verb: str, takes: Takes, words: list[str]) -> Action:
    if takes == "cards" and (cards := parse_cards(words)):
        return Action(verb, tuple(cards))
    if takes == "nothing":
        action = Action(verb)
    elif takes == "cards" or not words:
        raise RecordError(f"'{verb}' needs {_WANTED[takes]}: add it after the verb")
    elif takes == "card":
        card, words = first_card(words)
        action = Action(verb, card)
    else:
        parse = parse_suit if takes == "suit" else _parse_number
        action, words = Action(verb, parse(words[0])), words[1:]
    if words:
        raise RecordError(
            f"{quoted(words[0])} is one word too many, as '{verb}' takes {_WANTED[takes]}: "
            "write one action a line, and put # before a note"
        )
    return action


def _parse_number(word: str) -> int:
    if re.fullmatch("[0-9]{1,6}", word):
        return int(word)
    raise RecordError(f"{quoted(word)} is not a number: write a whole number, such as 2")
