"""What is saved along with a page, for a reader who takes it where there is no signal."""

from eldest_site.pages import addresses
from rules_engine.corpus.model import Corpus


def companions(corpus: Corpus, address: str) -> list[str]:
    """The rules of a game or of an edition bring that edition's sheet, and the glossary."""
    for game in corpus.games.values():
        for edition in game.editions.values():
            if address in (addresses.usual(game, edition), addresses.edition(game, edition)):
                return [addresses.sheet(game, edition), addresses.GLOSSARY]
    return []
