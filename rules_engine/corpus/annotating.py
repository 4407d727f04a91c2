"""Makes the annotator's index from the corpus."""

from functools import cache

from rules_engine.annotation.annotator import Annotator
from rules_engine.annotation.index import Index, IndexedSign, IndexedTerm
from rules_engine.corpus.counts import words_of
from rules_engine.corpus.loader import load
from rules_engine.corpus.marks import lineage
from rules_engine.corpus.model import Corpus, Game, LostSign, Term
from rules_engine.corpus.reader import DATA
from rules_engine.texts.stored import statement_anchors


@cache
def annotator() -> Annotator:
    """For the package's own corpus."""
    return Annotator(index(load()))


def index(corpus: Corpus) -> Index:
    terms = [term for term in corpus.terms.values() if not term.editorial]
    return Index(
        terms={term.id: _term(corpus, term) for term in terms},
        games={game.id: _names(corpus, game) for game in corpus.every_game.values()},
        signs=[
            IndexedSign(
                id=name,
                game=term.game or "",
                term=term.id,
                printed=sign.printed,
                cards=list(sign.cards),
                beside=sign.beside,
            )
            for name, (term, sign) in lost_signs(corpus).items()
        ],
        anchors={name: list(map(list, own)) for name, own in statement_anchors(DATA).items()},
    )


def lost_signs(corpus: Corpus) -> dict[str, tuple[Term, LostSign]]:
    """Each with its term, by an id such as `fou.J`."""
    return {
        f"{term.id}.{sign.printed}": (term, sign)
        for term in corpus.terms.values()
        for sign in term.lost_signs
    }


def _term(corpus: Corpus, term: Term) -> IndexedTerm:
    return IndexedTerm(
        forms=list(words_of(term)),
        everyday=term.everyday,
        local=term.local,
        games=[game for game in corpus.every_game if term.game in lineage(corpus, game)],
    )


def _names(corpus: Corpus, game: Game) -> list[str]:
    """A game that is named after one of its terms is spelt in as many ways."""
    eponym = corpus.terms.get(game.id)
    spellings = eponym.spellings if eponym else ()
    return [game.name, *(each.name for each in game.other_names), *spellings]
