"""What a part or a template knows of the page that it is on."""

from dataclasses import dataclass, field

from rules_engine import EldestError
from rules_engine.core.phrases import listed
from rules_engine.corpus.loader import load
from rules_engine.corpus.model import Corpus, Game


class PageError(EldestError):
    """A page asks for something that does not exist. The message says what to write instead."""


@dataclass(frozen=True)
class Page:
    """A page of the site.

    Attributes:
        address: From the site's root, such as `"games/guimbarde/"`. The home page's is empty.
    """

    address: str
    corpus: Corpus = field(default_factory=load, repr=False)

    @property
    def root(self) -> str:
        """The way from this page to the site's root, such as `"../../"`."""
        return "../" * self.address.count("/") or "./"

    @property
    def game(self) -> str | None:
        """The id of the game that the page belongs to, if any."""
        match self.address.split("/"):
            case ["games" | "deals", game, *_] if game in self.corpus.every_game:
                return game
        return None

    def find_game(self, game: str | None = None) -> Game:
        """The game with this id, or else the page's own."""
        games, game = self.corpus.games, game or self.game
        if game not in games:
            fault = f"there is no game {game!r}" if game else "this page belongs to no game"
            raise PageError(f"{fault}: name one of {listed(games, 'or')}")
        return games[game]

    def link(self, address: str) -> str:
        """An address within the site, made relative so that it works under any sub-path."""
        path, mark, anchor = address.partition("#")
        return mark + anchor if mark and path == self.address else self.root + address
