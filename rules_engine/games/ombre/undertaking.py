"""Making ready for the tricks: who is to be the ombre, his trumps, and taking in."""

from collections.abc import Callable, Iterable

from rules_engine.core.actions import Action, Bar, Verb
from rules_engine.core.cards import size
from rules_engine.core.display import Badge
from rules_engine.core.marks import applies
from rules_engine.core.phrases import plural
from rules_engine.core.table import Part
from rules_engine.core.tricks import TrickTable
from rules_engine.core.verbs import DISCARD, KEEP, KEEP_THE_REST, NAME_A_SUIT, PASS
from rules_engine.core.zones import DISCARDS, HAND
from rules_engine.games.ombre.cards import LESSER
from rules_engine.games.ombre.options import OmbreOptions

ASK = Verb("ask", told="asks to play, taking in", label="Ask to play")
STAND = Verb("stand", told="will play without taking in", label="Play without taking in")
GIVE_WAY = Verb("pass", told="gives way", label="Give way")

ASKED_ALREADY = Bar(
    "overcall", "another has asked, so {player} can only stand or give way with pass", (ASK(),)
)
OMBRE_MUST = Bar("take-in", "{player} asked to play, so must take in at least one card", (KEEP(),))
DEFENDER_MUST = Bar("take-in", "the ombre has taken in, so {player} must do so too", (KEEP(),))
STOCK_SPENT = Bar("take-in", "the stock has no more cards for {player} to take in")


class Undertaking(Part[TrickTable[OmbreOptions]]):
    def __init__(self, table: TrickTable[OmbreOptions], then: Callable[[], None]) -> None:
        super().__init__(table)
        self.done = then
        self.asker: int | None = None
        self.ombre: int | None = None
        self.without_taking_in = False
        self.passed: tuple[int, ...] = ()
        self.takers: tuple[int, ...] = ()  # Those still to take in, the next first.

    @applies("pass-or-play")
    def offer(self, seat: int) -> None:
        """Each in turn passes, asks to play, or plays without taking in."""
        self.table.ask(seat, (PASS(), ASK(), STAND()), "pass-or-play", then=self.spoken)

    @applies("pass-or-play")
    def spoken(self, seat: int, action: Action) -> None:
        """It costs a lesser counter to pass."""
        if action.verb == PASS:
            self.passed += (seat,)
            self.table.stake([seat], LESSER, ["stake"], "pass-or-play", "for passing")
            if seat == self.table.dealer:
                self.throw_in()
            else:
                self.offer(self.table.after(seat))
        else:
            self.asker = seat
            self.answered(seat, action)

    @applies("overcall")
    def answered(self, seat: int, action: Action) -> None:
        """One who has yet to speak may take the game from the asker, by not taking in."""
        table = self.table
        if action.verb == STAND:
            self.without_taking_in = True
            self.name_trumps(seat)
        elif seat != table.dealer:
            choices = (GIVE_WAY(), STAND())
            table.ask(table.after(seat), choices, "overcall", self.answered, (ASKED_ALREADY,))
        else:
            assert self.asker is not None
            self.name_trumps(self.asker)

    @applies("all-pass")
    def throw_in(self) -> None:
        """If nobody will play, the stake waits for the next deal."""
        self.table.lapse("all-pass", "All three have passed, so the stake stays for the next deal")
        self.table.end_deal()

    def make_ombre(self, seat: int) -> None:
        self.ombre = seat
        self.table.ally([seat])

    @applies("trumps")
    def name_trumps(self, ombre: int) -> None:
        """The ombre names any suit, and the other two combine against him."""
        self.make_ombre(ombre)
        self.table.ask(ombre, NAME_A_SUIT, "trumps", then=self.trumps_named)

    def trumps_named(self, ombre: int, action: Action) -> None:
        table = self.table
        table.set_trump(action.suit)
        defenders = table.after(ombre), table.after(table.after(ombre))
        self.takers = defenders if self.without_taking_in else (ombre, *defenders)
        self.offer_discard()

    @applies("take-in")
    def offer_discard(self) -> None:
        """From the ombre round, each discards as many cards as he means to take from the stock."""
        table = self.table
        if not self.takers or not table.stock:
            self.done()
            return
        seat = self.takers[0]
        hand, discarded = table.hands[seat], size(table.cards(DISCARDS, seat))
        if discarded == size(table.stock):
            bars: tuple[Bar, ...] = (STOCK_SPENT.against(DISCARD, hand),)
        else:
            bars = () if discarded else self.bound_to_take_in(seat)
        keep = KEEP_THE_REST() if discarded else KEEP()
        table.ask(seat, (*DISCARD.any_of(hand), keep), "take-in", self.discarded, bars)

    @applies("take-in")
    def bound_to_take_in(self, seat: int) -> tuple[Bar, ...]:
        """An ombre who has asked must take a card, and by one reading so must the defenders."""
        if seat == self.ombre:
            return (OMBRE_MUST,)
        bound = self.table.options.defenders_take_in == "must" and not self.without_taking_in
        return (DEFENDER_MUST,) if bound else ()

    def discarded(self, seat: int, action: Action) -> None:
        if action.verb == DISCARD:
            self.table.move(action.card.bit, HAND, DISCARDS, seat)
            self.offer_discard()
        else:
            self.take_in(seat)

    @applies("take-in")
    def take_in(self, seat: int) -> None:
        """Each new card costs a lesser counter."""
        table, self.takers = self.table, self.takers[1:]
        if wanted := size(table.cards(DISCARDS, seat)):
            why = "for taking in {}"
            table.stake([seat], wanted * LESSER, ["stake"], "take-in", why, plural(wanted, "card"))
            table.deal_to(seat, wanted, "take-in", then=self.offer_discard)
        else:
            self.offer_discard()

    def badges(self, seat: int) -> Iterable[Badge]:
        if seat == self.ombre:
            yield Badge("ombre, without taking in" if self.without_taking_in else "ombre", "good")
        elif self.ombre is None and seat == self.asker:
            yield Badge("asks to play")
        elif self.ombre is None and seat in self.passed:
            yield Badge("passed", "bad")
