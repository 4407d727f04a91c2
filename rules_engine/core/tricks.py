"""Trick play: the order of the cards, the duty to follow, and who wins."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, TypeAlias

from rules_engine.core.actions import CARD_ACTIONS, Action, Bar, quickly
from rules_engine.core.cards import ACE_HIGH, RANKS, SUITS, Card, Cards, Suit, card_of, cards_in
from rules_engine.core.events import TrickWon
from rules_engine.core.game import applies
from rules_engine.core.layout import Badge
from rules_engine.core.table import OptionsT, Table

Duty: TypeAlias = tuple[Cards, tuple[Bar, ...]]
"""The cards that a player may play, and why he may not play the rest."""

FOLLOW_SUIT = (Bar("follow", "{player} holds the suit led and must follow it"),)
FOLLOW_TRUMPS = (Bar("follow", "a trump was led and {player} holds one, so must play a trump"),)

_plays = CARD_ACTIONS["play"]


@dataclass(frozen=True, eq=False, slots=True)
class Order:
    """How the cards stand once trumps are known. Each is made once and never changed."""

    ranked_trumps: tuple[Card, ...]  # From the best down.
    trumps: Cards
    suit_of: dict[Card, Cards]  # A card's suit in play: all the cards that follow it.
    beaters: dict[Card, Cards]  # The cards that take a trick from it. In order, trumps first.

    def best(self, cards: Cards) -> Card | None:
        """The highest trump among the cards."""
        return _first_of(self.ranked_trumps, cards & self.trumps)

    def worst(self, cards: Cards) -> Card | None:
        """The lowest trump among the cards."""
        return _first_of(reversed(self.ranked_trumps), cards & self.trumps)

    def above(self, cards: Cards) -> Cards:
        """The trumps that beat all these cards."""
        best = self.best(cards)
        return self.beaters[best] if best else self.trumps


def _first_of(ranked: Iterable[Card], cards: Cards) -> Card | None:
    if cards:
        for card in ranked:
            if card & cards:
                return card
    return None


@cache
def _order(table: "type[TrickTable[OptionsT]]", trump: Suit | None) -> Order:
    ranked_trumps = table.rank_trumps(trump) if trump else ()
    trumps = sum(ranked_trumps)
    plain = [[card for card in table.rank_suit(suit) if not card & trumps] for suit in SUITS]
    suit_of: dict[Card, Cards] = {}
    beaters: dict[Card, Cards] = {}
    for suit in (ranked_trumps, *plain):
        for place, card in enumerate(suit):
            suit_of[card] = sum(suit)
            beaters[card] = sum(suit[:place]) | (0 if card & trumps else trumps)
    return Order(ranked_trumps, trumps, suit_of, beaters)


class TrickTable(Table[OptionsT]):
    """A table at which tricks are played."""

    RANKING: ClassVar[str] = ACE_HIGH

    def clear(self) -> None:
        super().clear()
        players = len(self.players)
        self.set_trump(None)
        self.playing = self.seats  # Those who take part in the tricks, in order of play.
        self.trick: tuple[Card, ...] = ()
        self.trick_seats: tuple[int, ...] = ()  # Those who play to it, the leader first.
        self.winner = 0  # Whose card is the best in the trick so far.
        self.beaters: Cards = 0  # The cards that would head the trick.
        self.played: list[Cards] = [0] * players
        self.taken: list[Cards] = [0] * players
        self.tricks_won = [0] * players

    # What a game supplies

    @classmethod
    def rank_suit(cls, suit: Suit) -> tuple[Card, ...]:
        """A printed suit, from its best card down."""
        return tuple(card_of(RANKS[code], suit) for code in cls.RANKING)

    @classmethod
    def rank_trumps(cls, suit: Suit) -> tuple[Card, ...]:
        """The trumps, from the best down, when this suit is trumps."""
        return cls.rank_suit(suit)

    @applies("follow")
    def duty(self, hand: Cards, led: Cards) -> Duty:
        """Follow suit if able; otherwise play anything."""
        if hand & led:
            return hand & led, FOLLOW_TRUMPS if led == self.order.trumps else FOLLOW_SUIT
        return hand, ()

    def card_falls(self, seat: int, card: Card) -> None:
        """Called once a card has joined `trick`, before anyone has won it."""

    def trick_rule(self, card: Card) -> str:
        """The rule by which this card wins a trick."""
        return "trick"

    def trick_won(self, seat: int, card: Card) -> None:
        """Called with the whole `trick` still on the table. It must end by calling `play_on`."""
        self.play_on()

    @abstractmethod
    def tricks_done(self) -> None:
        """Settle the deal after its last trick."""

    def badges(self) -> Iterable[Badge]:
        if self.trump:
            yield Badge(f"{self.trump.sign} {self.trump.name} are trumps")

    # What a game's methods call

    def set_trump(self, suit: Suit | None) -> None:
        self.trump = suit
        self.order = _order(type(self), suit)

    @applies("play")
    def lead(self, seat: int, cards: Cards = 0, bars: tuple[Bar, ...] = ()) -> None:
        """The seat leads any card, or one of these, and the others play to it in turn."""
        self.seat, self.legal, self.bars = seat, _plays(cards or self.hands[seat]), bars
        self.asking, self.then = self.rule_ids["play"], TrickTable._lead_falls

    def lead_chosen(self, seat: int, card: Card) -> None:
        """The seat leads a card that another rule has already asked him for."""
        self.asking = self.rule_ids["play"]
        self._lead_falls(seat, *_plays(card))

    def play_on(self) -> None:
        """The winner of the trick leads to the next, if there are cards left."""
        if self.hands[self.winner]:
            self.lead(self.winner)
        else:
            self.tricks_done()

    @property
    def trick_so_far(self) -> tuple[Card, ...]:
        """The unfinished trick. Unlike `trick`, it is empty when someone is to lead."""
        return self.trick if len(self.trick) < len(self.trick_seats) else ()

    def by_side(self, places: Sequence[Cards]) -> list[Cards]:
        """Each side's cards, from each seat's, such as `hands` or `taken`."""
        sides = [0] * len(self.sides)
        for seat, cards in enumerate(places):
            sides[self.side_of[seat]] |= cards
        return sides

    def holder_of(self, cards: Cards) -> int | None:
        """The seat whose hand holds all these cards."""
        return _seat_with(self.hands, cards)

    def player_of(self, card: Card) -> int | None:
        """The seat that played this card."""
        return _seat_with(self.played, card)

    def captor_of(self, card: Card) -> int | None:
        """The seat that won the trick with this card in it."""
        return _seat_with(self.taken, card)

    # What the solver asks, between two tricks of a game with two sides

    def winning_can_cost(self) -> bool:
        """Whether a side may be the worse for winning a card. If so, the solver does not apply."""
        return False

    def counting_cards(self) -> Cards:
        """The cards for which it can matter who wins them. All, unless the game knows better."""
        return self.pack()

    def position_key(self, seat: int, counting: Cards) -> Cards:
        """All that the tricks so far bring to the count: which counting cards the side has won."""
        return self.by_side(self.taken)[self.side_of[seat]] & counting

    def lead_of(self, seat: int) -> int:
        """By how much the seat's side is ahead of the other."""
        return 2 * self.score_of(seat) - sum(self.scores)

    def score_bound(self, seat: int, lost: Cards) -> int:
        """The most by which the seat's side can lead at the deal's end, if these cards are lost.

        Winning a card never costs a side points. So the side is given all the others that are
        left, and the game counts as it always does.
        """
        rival, left = self.side_of.index(1 - self.side_of[seat]), sum(self.hands)
        table = self.copy()
        table.played = [was | hand for was, hand in zip(self.played, self.hands, strict=True)]
        if lost:
            table._sweep(rival, lost)
        table.hands = [0] * len(self.hands)
        table._sweep(seat, left ^ lost)
        return table.lead_of(seat)

    def _sweep(self, seat: int, cards: Cards) -> None:
        self.trick, self.winner = cards_in(cards), seat
        self.taken[seat] |= cards
        self.trick_won(seat, self.trick[0])

    def _lead_falls(self, seat: int, action: Action) -> None:
        # The last trick stays on the table until now, for a reader to see.
        self.trick, self.trick_seats = (), _from_leader(self.playing, seat)
        self.beaters = -1
        self.then = TrickTable._card_falls
        self._card_falls(seat, action)

    def _card_falls(self, seat: int, action: Action) -> None:
        card: Card = action.value  # type: ignore[assignment]  # `action.card` would cost a call.
        hands, order = self.hands, self.order
        hands[seat] ^= card
        self.played[seat] |= card
        self.trick = trick = self.trick + (card,)  # noqa: RUF005  # Quicker than unpacking.
        if card & self.beaters:
            self.winner, self.beaters = seat, order.beaters[card]
        self.card_falls(seat, card)
        if len(trick) < len(self.trick_seats):
            self.seat = seat = self.trick_seats[len(trick)]
            cards, self.bars = self.duty(hands[seat], order.suit_of[trick[0]])
            self.legal = _plays(cards)
        else:
            self._take_trick()

    @applies("trick")
    def _take_trick(self) -> None:
        """The best trump wins or, with none, the best card of the suit led."""
        seat, trick = self.winner, self.trick
        card = trick[self.trick_seats.index(seat)]
        self.taken[seat] |= sum(trick)
        self.tricks_won[seat] += 1
        rule = self.rule_ids[self.trick_rule(card)]
        self.log.append(quickly(TrickWon, (rule, self.players[seat], card, trick)))
        self.trick_won(seat, card)


@cache
def _from_leader(playing: tuple[int, ...], leader: int) -> tuple[int, ...]:
    place = playing.index(leader)
    return playing[place:] + playing[:place]


def _seat_with(places: Sequence[Cards], cards: Cards) -> int | None:
    for seat, place in enumerate(places):
        if place & cards == cards:
            return seat
    return None
