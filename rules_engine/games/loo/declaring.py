"""Who will play for the pool, and with what cards: his own, the miss, or some that he draws."""

from collections.abc import Callable, Iterable

from rules_engine.core.actions import Action, Bar, Verb
from rules_engine.core.cards import size
from rules_engine.core.display import Badge
from rules_engine.core.marks import applies
from rules_engine.core.table import Part
from rules_engine.core.tricks import TrickTable
from rules_engine.core.verbs import DISCARD, KEEP, KEEP_THE_REST, PASS, STAY
from rules_engine.core.zones import DISCARDS, HAND
from rules_engine.games.loo.options import LooOptions

MISS = Verb("miss", told="takes the miss", label="Take the miss")
DEFEND = Verb("defend", told="takes the miss to defend the pool", label="Defend the pool")
WAIT = Verb("pass", told="passes for now, and will speak last", label="Pass for now")

MISS_IS_GONE = Bar("exchange", "the miss has been taken", (MISS(),))
MAY_NOT_PASS = Bar("defend", "only one has stayed, so {player} must play or defend", (PASS(),))
NO_MORE = Bar("exchange", "the stock has no more cards for {player} to draw")


class Declaring(Part[TrickTable[LooOptions]]):
    def __init__(self, table: TrickTable[LooOptions], then: Callable[[], None]) -> None:
        super().__init__(table)
        self.done = then
        self.to_speak: tuple[int, ...] = ()  # The one who is speaking comes first.
        self.stayed: tuple[int, ...] = ()
        self.passed: tuple[int, ...] = ()
        self.has_miss: int | None = None
        self.defender: int | None = None

    def all_stay(self) -> None:
        self.stayed, self.to_speak = self.table.seats, ()
        self.done()

    @applies("eldest")
    def begin(self) -> None:
        """Eldest speaks first. In Cotton's game his word may bind the rest, or be put off."""
        table, options = self.table, self.table.options
        self.to_speak = table.seats
        if options.eldest_binds or options.eldest_waits:
            choices = STAY(), WAIT() if options.eldest_waits else PASS()
            table.ask(table.eldest, choices, "eldest", then=self.eldest_spoke)
        else:
            self.ask_next()

    def eldest_spoke(self, eldest: int, action: Action) -> None:
        table = self.table
        if action.verb == STAY and table.options.eldest_binds:
            table.note("eldest", "Eldest plays, so everyone must")
            self.all_stay()
        elif action.verb == PASS and table.options.eldest_waits:
            self.to_speak += (eldest,)
            self.end_turn()
        else:
            self.declared(eldest, action)

    @applies("stay", "defend")
    def ask_next(self) -> None:
        """Each stays or passes. The dealer may not leave one player unopposed beside the miss."""
        table, seat = self.table, self.to_speak[0]
        choices: tuple[Action, ...] = (STAY(), PASS())
        bars: tuple[Bar, ...] = ()
        if table.options.exchange == "miss":
            choices = (STAY(), MISS(), PASS())
            if self.has_miss is not None:
                bars = (MISS_IS_GONE,)
            elif seat == table.dealer and len(self.stayed) == 1:
                choices, bars = (*choices, DEFEND()), (MAY_NOT_PASS,)
        table.ask(seat, choices, "stay", self.declared, bars)

    def declared(self, seat: int, action: Action) -> None:
        table = self.table
        if action.verb == PASS:
            self.passed += (seat,)
            table.move(table.hands[seat], HAND, DISCARDS, seat)
            self.end_turn()
            return
        self.stayed += (seat,)
        if action.verb != STAY:
            self.take_miss(seat, for_the_pool=action.verb == DEFEND)
        elif table.options.exchange == "draw":
            self.offer_draw(seat)
        else:
            self.end_turn()

    @applies("exchange")
    def take_miss(self, seat: int, *, for_the_pool: bool) -> None:
        """Nobody has seen the miss, so its cards can wait in the stock until it is taken."""
        table = self.table
        self.has_miss, self.defender = seat, seat if for_the_pool else None
        table.move(table.hands[seat], HAND, DISCARDS, seat)
        table.deal_to(seat, table.hand_size(), "exchange", then=self.end_turn)

    @applies("exchange")
    def offer_draw(self, seat: int) -> None:
        """He discards as many as he likes, if the stock can replace them."""
        table = self.table
        hand, discarded = table.hands[seat], size(table.cards(DISCARDS, seat))
        bars = () if discarded < size(table.stock) else (NO_MORE.against(DISCARD, hand),)
        choices = (*DISCARD.any_of(hand), KEEP_THE_REST() if discarded else KEEP())
        table.ask(seat, choices, "exchange", self.discard_or_draw, bars)

    def discard_or_draw(self, seat: int, action: Action) -> None:
        table = self.table
        if action.verb == DISCARD:
            table.move(action.card.bit, HAND, DISCARDS, seat)
            self.offer_draw(seat)
        elif discarded := size(table.cards(DISCARDS, seat)):
            table.deal_to(seat, discarded, "exchange", then=self.end_turn)
        else:
            self.end_turn()

    @applies("walkover")
    def end_turn(self) -> None:
        """If all the others have passed, the last player need not speak."""
        self.to_speak = self.to_speak[1:]
        if not self.stayed and len(self.to_speak) == 1:
            self.stayed, self.to_speak = self.to_speak, ()
        if self.to_speak:
            self.ask_next()
        else:
            self.done()

    def badges(self, seat: int) -> Iterable[Badge]:
        if seat in self.passed:
            yield Badge("passed", "bad")
        elif seat == self.defender:
            yield Badge("defends the pool", "warning")
        elif seat == self.has_miss:
            yield Badge("took the miss", "good")
        elif seat in self.stayed and not self.table.trick:
            yield Badge("stays", "good")
