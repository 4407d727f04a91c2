"""What the stored measures of shared wording say of a game's witnesses."""

from itertools import combinations
from typing import NamedTuple

from eldest_site.originals.library import Library
from rules_engine.core.phrases import listed
from rules_engine.corpus.model import Corpus, Game
from rules_engine.texts import sharing

# docs/manual/texts.md has the trial behind these.
CLOSE_SHARE = 0.2
TELLING_SHARE = 0.06
TELLING_LETTERS = 60


class Pair(NamedTuple):
    earlier: str
    later: str
    of_earlier: sharing.Shared
    of_later: sharing.Shared

    @property
    def share(self) -> float:
        """The greater of the two, since a short account may be drawn whole from a long one."""
        return max(self.of_earlier.share, self.of_later.share)

    @property
    def longest(self) -> int:
        return max(self.of_earlier.longest, self.of_later.longest)

    @property
    def verdict(self) -> str:
        """A brief account can owe a large share to a stock phrase, so the amount counts too."""
        if self.of_later.shared < 2 * TELLING_LETTERS and self.longest < TELLING_LETTERS:
            return "apart"
        if self.share >= CLOSE_SHARE:
            return "close"
        telling = self.share >= TELLING_SHARE or self.longest >= TELLING_LETTERS
        return "touching" if telling else "apart"


class Kinship(NamedTuple):
    pairs: list[Pair]
    """The closest first."""
    families: list[list[str]]
    """Witnesses that are joined by close pairs, oldest first."""
    unmeasured: list[str]


def named(corpus: Corpus, witnesses: list[str]) -> str:
    return listed(corpus.witnesses[witness].short for witness in witnesses)


def kinship(library: Library, game: Game) -> Kinship:
    return related(list(game.testimony), sharing.read_game(library.root, game.id))


def related(witnesses: list[str], measures: sharing.Measures) -> Kinship:
    """Of witnesses that are given oldest first."""
    pairs = [
        Pair(earlier, later, measures[earlier][later], measures[later][earlier])
        for earlier, later in combinations(witnesses, 2)
        if later in measures.get(earlier, ()) and earlier in measures.get(later, ())
    ]
    family = {witness: number for number, witness in enumerate(witnesses)}
    for pair in pairs:
        if pair.verdict == "close":
            kept, lost = sorted((family[pair.earlier], family[pair.later]))
            family = {witness: kept if own == lost else own for witness, own in family.items()}
    families = [[each for each in witnesses if family[each] == n] for n in range(len(witnesses))]
    return Kinship(
        sorted(pairs, key=lambda pair: -pair.share),
        [each for each in families if len(each) > 1],
        [witness for witness in witnesses if witness not in measures],
    )
