"""What a passage is about at each place: whether cards at all, and which game."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable
from functools import cache

from rules_engine.annotation.lexicon import Lexicon, Words

# Distances are in characters.
TALK = 400
REACH = 8000  # About a chapter: how long a game stays in mind once it has been named.
AHEAD = 300  # A sentence may use a game's word before it names the game.

_CUES = {
    "card": "card cards carte cartes",
    "trump": "trump trumps atout atouts triomphe",
    "deal": "dealer dealt dealing",
    "suit": "suit suits sute",
    "trick": "trick tricks levée levées",
    "pack": "pack talon",
    "ace": "ace aces knave knaves deuce valet",
    "pips": "spades clubs diamonds pique carreau trèfle",
    "player": "player players gamester gamesters joueur joueurs",
    "game": "game games jeu",
    "shuffle": "shuffle shuffled shuffles discard discards",
    "stake": "stake stakes counters jetons",
}


@cache
def _cues() -> Lexicon[str]:
    return Lexicon((word, cue) for cue, words in _CUES.items() for word in words.split())


class Surroundings:
    def __init__(self, words: Words) -> None:
        found = list(_cues().find(words))
        self._places = [words.starts[each.first] for each in found]
        self._cues = [each.meanings[0] for each in found]
        self._named: list[tuple[int, str]] = []
        self._by_game: dict[str, list[int]] = {}

    def is_of_cards(self, place: int) -> bool:
        """Whether two different words of the card table stand near."""
        near = slice(*(bisect_left(self._places, place + way) for way in (-TALK, TALK)))
        return len(set(self._cues[near])) > 1

    def name(self, place: int, game: str) -> None:
        """Note that the passage speaks of a game here."""
        insort(self._named, (place, game))
        insort(self._by_game.setdefault(game, []), place)

    def game_at(self, place: int) -> str | None:
        """The game last named, or else one that is about to be."""
        after = bisect_right(self._named, place, key=lambda named: named[0])
        for named, game in self._named[max(after - 1, 0) : after + 1]:
            if -AHEAD <= place - named <= REACH:
                return game
        return None

    def has_in_mind(self, place: int, games: Iterable[str]) -> bool:
        """Whether any of these games has been named within reach."""
        return any(
            bisect_left(places, place - REACH) < bisect_right(places, place + AHEAD)
            for game in games
            if (places := self._by_game.get(game))
        )
