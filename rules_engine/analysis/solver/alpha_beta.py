"""Alpha-beta search with null windows.

It holds no rule. The game's `duty` says which cards may be played, its `Order` which beats which,
and its own count what the tricks come to.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from rules_engine.analysis.solver.reckoning import OUT_OF_REACH, Reckoning, lead_of
from rules_engine.core.cards import TENS, Cards, cards_in, set_of, size
from rules_engine.core.tricks import TrickTable
from rules_engine.thumb import rules_of_thumb


class AlphaBeta:
    """The search of one deal. A value is the lead of `seat`'s side when the deal is counted.

    A card is here its bit. The hands are changed in place, and put back as the search returns.
    """

    def __init__(self, before: TrickTable[Any], after: TrickTable[Any], seat: int) -> None:
        """`after` is the table after one of the seat's plays, by when trumps are known."""
        table = self._table = before.copy()
        table.set_trump(after.trump)
        order = self._order = table.order
        self._seat, self._hands = seat, table.hands
        self._is_ours = [side == table.side_of[seat] for side in table.side_of]
        self._from = {
            it: (*table.playing[at:], *table.playing[:at]) for at, it in enumerate(table.playing)
        }
        self._left = sum(table.hands) | set_of(table.trick_so_far)
        self._counting = (rules_of_thumb(table).counting_cards(table) or 0) & self._left
        self._reckoning = Reckoning(table, seat)
        self._beaters = {card.bit: cards for card, cards in order.beaters.items()}
        self._suit_of = {card.bit: cards for card, cards in order.suit_of.items()}
        self._suits = [*dict.fromkeys(order.suit_of.values())]  # Any trumps first.
        self._prizes = self._weigh_prizes()
        self._shapes: dict[tuple[Cards, ...], tuple[int, ...]] = {}
        # For a leader and his hands: what our side had won by then, and the bounds found.
        self._proved: dict[Hashable, list[tuple[Cards, int, int]]] = defaultdict(list)
        self._refutations: dict[Hashable, Cards] = {}

    def value(self, table: TrickTable[Any], guess: int) -> int:
        """The value of a table that has gone on from the one that the search was made for."""
        if table.seat is None:
            return lead_of(table, self._seat)
        self._hands[:] = table.hands
        won = table.by_side(table.taken)[table.side_of[self._seat]] & self._counting
        low, high = -OUT_OF_REACH, OUT_OF_REACH
        while low < high:
            goal = max(guess, low + 1)
            if trick := table.trick_so_far:
                rest, led = table.trick_seats[len(trick) :], self._suit_of[trick[0].bit]
                guess = self._play(rest, led, set_of(trick), table.winner, table.beaters, won, goal)
            else:
                guess = self._lead(table.seat, won, goal)
            low, high = (guess, high) if guess >= goal else (low, guess)
        return low

    def _lead(self, leader: int, won: Cards, goal: int) -> int:
        """A lower bound on the value if it reaches the goal, or else an upper."""
        if not self._hands[leader]:
            return self._reckoning[won, self._is_ours[leader]]
        low, high = self._bounds(won)
        if not low < goal <= high:
            return low if low >= goal else high
        proved = self._proved[leader, self._shape()]
        for won_then, at_least, at_most in proved:
            # With the same cards to play, a side that has won more can do no worse.
            if at_least >= goal and won & won_then == won_then:
                return at_least
            if at_most < goal and won & won_then == won:
                return at_most
        found = self._play(self._from[leader], 0, 0, leader, -1, won, goal)
        proved.append((won, found, high) if found >= goal else (won, low, found))
        return found

    def _play(
        self,
        rest: tuple[int, ...],
        led: Cards,
        trick: Cards,
        winner: int,
        beaters: Cards,
        won: Cards,
        goal: int,
    ) -> int:
        """Likewise, when the `rest` have still to play to a trick that `beaters` would head."""
        seat, later, hands = rest[0], rest[1:], self._hands
        legal = hand = hands[seat]
        if led and hand & hand - 1:
            self._table.beaters = beaters
            legal = self._table.duty(hand, led)[0]
        ours = self._is_ours[seat]
        best = -OUT_OF_REACH if ours else OUT_OF_REACH
        # What settled a like position elsewhere in the search usually settles this one too.
        likeness = legal, winner, beaters, later
        first = self._refutations.get(likeness, 0) if legal & legal - 1 else legal
        untried: list[Cards] | None = None
        card = first
        while True:
            if card:
                hands[seat] = hand ^ card
                heads = card & beaters
                ahead = seat if heads else winner
                if later:
                    to_beat, suit = self._beaters[card] if heads else beaters, self._suit_of[card]
                    found = self._play(later, led or suit, trick | card, ahead, to_beat, won, goal)
                else:
                    taken = (trick | card) & self._counting if self._is_ours[ahead] else 0
                    found = self._lead(ahead, won | taken, goal)
                hands[seat] = hand
                if (found >= goal) == ours:
                    self._refutations[likeness] = card
                    return found
                best = max(best, found) if ours else min(best, found)
            if untried is None:  # The others are not weighed until the first has failed.
                untried = (
                    []
                    if legal == first
                    else self._others(rest, legal, first, trick, winner, beaters)
                )
            if not untried:
                return best
            card = untried.pop()

    def _others(
        self,
        rest: tuple[int, ...],
        legal: Cards,
        tried: Cards,
        trick: Cards,
        winner: int,
        to_beat: Cards,
    ) -> list[Cards]:
        """The plays left to try, the likeliest last, with one of any that are alike."""
        seat, hands, counting, trumps = rest[0], self._hands, self._counting, self._order.trumps
        ours, friends, threats = self._is_ours[seat], 0, 0
        for other in rest[1:]:
            if self._is_ours[other] == ours:
                friends |= hands[other]
            else:
                threats |= hands[other]
        rivals = sum(hands) ^ hands[seat] | trick
        partner_wins = trick and self._is_ours[winner] == ours
        ruff = self._order.best(friends) if trick else None
        partner_can_win = ruff and ruff.bit & to_beat and not threats & self._beaters[ruff.bit]
        rich = not trick or trick & counting

        ranked: dict[object, tuple[float, Cards]] = {}
        for each in cards_in(legal):
            card = each.bit
            beaters, trump, prize = self._beaters[card], card & trumps, self._prizes.get(card, 0)
            heads = card & to_beat
            danger = threats & (beaters if heads else to_beat)
            if (heads or partner_wins) and not danger:
                merit = 10 + prize - (4 if trump and not rich else 0)
            elif partner_can_win:
                merit = 4 + prize - (2 if trump else 0)
            else:
                merit = -prize - (2 if trump else 0)
                if heads and trick and not danger & ~trumps:
                    merit += 5  # It forces out a trump.
                if heads and trump and not danger & counting:
                    merit += 8  # No counting card can be brought home over it.
            # Two cards that count for nothing are alike if no other player's lies between them.
            likeness = card if card & counting else (self._suit_of[card], beaters & rivals)
            if ranked.get(likeness, (0, 0))[1] != tried or not tried:
                ranked[likeness] = merit + size(beaters) / 50, card
        return [card for _, card in sorted(ranked.values()) if card != tried]

    def _weigh_prizes(self) -> dict[Cards, int]:
        """A rough weight for each counting card, from what a side gives up by losing it alone."""
        counting = self._counting
        most = self._reckoning[counting, True]
        return {
            card: (6 if card & TENS else 3)
            + 2 * min(most - self._reckoning[counting ^ card, True], 10)
            for card in (each.bit for each in cards_in(counting))
        }

    def _bounds(self, won: Cards) -> tuple[int, int]:
        """The value if the other side wins all that it can, and if ours does."""
        ours = theirs = 0
        for is_ours, hand in zip(self._is_ours, self._hands, strict=True):
            if is_ours:
                ours |= hand
            else:
                theirs |= hand
        # A trump that beats all of a side's own can never fall in one of its tricks.
        sure, lost = ours & self._order.above(theirs), theirs & self._order.above(ours)
        least, most = won | sure & self._counting, won | (ours | theirs ^ lost) & self._counting
        return self._reckoning[least, False], self._reckoning[most, True]

    def _shape(self) -> Hashable:
        """The hands, leaving out what cannot matter: the rank and plain suit of an idle card."""
        shapes = []
        for suit in self._suits:
            holdings = (*[hand & suit for hand in self._hands],)
            if holdings not in self._shapes:
                self._shapes[holdings] = tuple(
                    (card & self._counting) * len(holdings) + seat
                    for card in self._beaters  # From the best down.
                    for seat, holding in enumerate(holdings)
                    if card & holding
                )
            shapes.append(self._shapes[holdings])
        return shapes[0], *sorted(shapes[1:])
