"""The second part of a deal: vying on who holds the best cabaret."""

from collections.abc import Callable, Iterable

from rules_engine.core.actions import Action
from rules_engine.core.cards import RANKS, Card, Cards, cards_in, set_of
from rules_engine.core.display import Badge
from rules_engine.core.marks import applies
from rules_engine.core.table import Part, Table
from rules_engine.core.verbs import CALL, CHECK, FOLD, RAISE
from rules_engine.games.guinguette.options import GuinguetteOptions

RAISES = {1: "a demi-septier", 2: "a chopine", 4: "a pinte"}
RAISE_OR_FOLD = (*RAISE.each(RAISES), FOLD())

CABARET_RANKS = [RANKS[code].cards for code in "A23456789TJ"]
CABARETS = tuple(zip(CABARET_RANKS[2:], CABARET_RANKS[1:], CABARET_RANKS, strict=False))
"""The ranks of each cabaret, from the worst, 3-2-A, to the best, J-10-9."""


def cabaret_height(hand: Cards) -> int:
    """How good a hand's best cabaret is: 1 for 3-2-A, 9 for J-10-9, and 0 for none."""
    for height in range(len(CABARETS), 0, -1):
        top, middle, bottom = CABARETS[height - 1]
        if hand & top and hand & middle and hand & bottom:
            return height
    return 0


def best_cabaret(hand: Cards) -> tuple[Card, ...]:
    """The three cards of a hand's best cabaret, if it has one."""
    height = cabaret_height(hand)
    return tuple(cards_in(hand & rank)[0] for rank in CABARETS[height - 1]) if height else ()


class Vying(Part[Table[GuinguetteOptions]]):
    def __init__(self, table: Table[GuinguetteOptions], then: Callable[[], None]) -> None:
        super().__init__(table)
        self.done = then
        self.viers: tuple[int, ...] = ()  # Those still in, the next to speak first.
        self.bets = [0] * len(table.players)
        self.spoken = 0  # How many have spoken, up to one round.

    @applies("vying")
    def begin(self) -> None:
        """Eldest speaks first, and the word goes round the players still in."""
        self.viers = self.table.seats
        self.ask_next()

    def to_call(self, seat: int) -> int:
        return max(self.bets) - self.bets[seat]

    def ask_next(self) -> None:
        seat = self.viers[0]
        stay_in = CALL() if self.to_call(seat) else CHECK()
        self.table.ask(seat, (stay_in, *RAISE_OR_FOLD), "vying", then=self.vie)

    @applies("vying")
    def vie(self, seat: int, action: Action) -> None:
        """Call, raise or fold, until one is left or all have spoken and their bets are level."""
        self.spoken = min(self.spoken + 1, len(self.bets))
        self.viers = self.viers[1:]
        if action.verb != FOLD:
            self.viers += (seat,)
            self.bet(seat, action.number if action.verb == RAISE else 0)
        level = self.spoken == len(self.bets) and not self.to_call(self.viers[0])
        if level or len(self.viers) == 1:
            self.show_down()
        else:
            self.ask_next()

    def bet(self, seat: int, rise: int) -> None:
        table, to_call = self.table, self.to_call(seat)
        self.bets[seat] += to_call + rise
        if rise:
            why = "to match {1} and raise {0}" if to_call else "to raise {0}"
            table.stake([seat], to_call + rise, ["cabaret"], "vying", why, RAISES[rise], to_call)
        elif to_call:
            table.stake([seat], to_call, ["cabaret"], "vying", "to make the bets level")

    @applies("cabaret", "showdown")
    def show_down(self) -> None:
        """The best cabaret among those still in takes the pool; between equals, the earlier."""
        table = self.table
        viers, self.viers = [seat for seat in table.seats if seat in self.viers], ()
        seat = max(viers, key=lambda seat: cabaret_height(table.hands[seat]))
        if cabaret := best_cabaret(table.hands[seat]):
            table.show(set_of(cabaret))
            table.note("cabaret", "{} shows the cabaret {}", table.players[seat], cabaret)
            table.take_pool(seat, "cabaret", "showdown", "for the best cabaret still in")
        elif len(viers) == 1:
            self.settle_lone_vier(seat)
        else:
            table.lapse("showdown", "Nobody still in has a cabaret, so the cabaret pool stays")
        self.done()

    @applies("lone-vier")
    def settle_lone_vier(self, seat: int) -> None:
        """Left alone without a cabaret, a player wins nothing; or else just this deal's bets."""
        table, bets = self.table, sum(self.bets)
        if table.options.lone_vier == "takes-bets" and bets:
            why = "in bets, as the last one in; without a cabaret, the rest stays"
            table.take_pool(seat, "cabaret", "lone-vier", why, amount=bets)
        else:
            why = "{} is the last one in but has no cabaret, so the cabaret pool stays"
            table.lapse("lone-vier", why, table.players[seat])

    def badges(self, seat: int) -> Iterable[Badge]:
        if not self.viers:
            return
        if cabaret := best_cabaret(self.table.hands[seat]):
            yield Badge("cabaret " + "-".join(each.sign[1:] for each in cabaret), "good")
        if self.bets[seat]:
            yield Badge(f"bet {self.bets[seat]}")
        if seat not in self.viers:
            yield Badge("folded", "bad")
        elif self.to_call(seat):
            yield Badge(f"{self.to_call(seat)} to call", "warning")
