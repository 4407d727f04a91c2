"""The count of pips in each side's tricks, by which Game and its descendants are decided."""

from rules_engine.core.cards import ACES, JACKS, KINGS, QUEENS, TENS, Cards, cards_in, count
from rules_engine.games.high_low_jack.parts.family import FamilyOptionsT, HighLowJack


def pips(cards: Cards) -> int:
    """What cards count towards Game: ten 10, ace 4, king 3, queen 2, jack 1."""
    return (
        10 * count(cards & TENS)
        + 4 * count(cards & ACES)
        + 3 * count(cards & KINGS)
        + 2 * count(cards & QUEENS)
        + count(cards & JACKS)
    )


class PipCount(HighLowJack[FamilyOptionsT]):
    def game_pips(self, cards: Cards) -> int:
        return pips(cards)

    def counting_cards(self) -> Cards:
        return super().counting_cards() | sum(filter(self.game_pips, cards_in(self.pack())))

    def count_pips(self) -> tuple[list[int], int, int]:
        """One seat of each side that has the most pips, their total, and the next best."""
        totals = [self.game_pips(cards) for cards in self.by_side(self.taken)]
        most, runner_up = sorted(totals, reverse=True)[:2]
        leaders = [self.side_of.index(side) for side, total in enumerate(totals) if total == most]
        return leaders, most, runner_up
