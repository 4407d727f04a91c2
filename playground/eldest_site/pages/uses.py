"""Where each term is used, for the glossary to say."""

from collections import defaultdict
from typing import NamedTuple

from eldest_site.pages import addresses
from eldest_site.pages.linker import Linker
from eldest_site.pages.prose import plain
from rules_engine.corpus.model import Corpus, Term

MOST_PAGES = 5


class Use(NamedTuple):
    """A page that uses a term, at the first place where it does."""

    title: str
    address: str


class Uses:
    """Gathers the terms that were linked on each page."""

    def __init__(self, corpus: Corpus, linker: Linker) -> None:
        self._corpus = corpus
        self._in_games: dict[str, dict[str, Use]] = defaultdict(dict)
        self._elsewhere: dict[str, list[Use]] = defaultdict(list)
        # An everyday word is seldom linked, but in a rule it has its sense at cards.
        for game in corpus.games.values():
            vocabulary = linker.vocabularies[game.id]
            for rule in game.base.rules.values():
                use = Use(game.name, addresses.rule(game, rule))
                for term in vocabulary.terms_in(plain(f"{rule.title}. {rule.text}")):
                    if term.everyday and not term.game:
                        self._in_games[term.id].setdefault(game.id, use)

    def add(self, term: str, use: Use, game: str | None) -> None:
        """`game` is given for a game's own page."""
        if game:
            self._in_games[term].setdefault(game, use)
        else:
            self._elsewhere[term].append(use)

    def in_every_game(self, term: Term) -> bool:
        return self._in_games[term.id].keys() == self._corpus.games.keys()

    def of(self, term: Term) -> list[Use]:
        """The games that use it, or else a few other pages, or else the game that it belongs to."""
        uses = sorted(self._in_games[term.id].values()) or self._elsewhere[term.id][:MOST_PAGES]
        if not uses and term.game:
            game = self._corpus.games[term.game]
            return [Use(game.name, addresses.game(game))]
        return uses
