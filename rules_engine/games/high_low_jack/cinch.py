"""Cinch, also Double Pedro or High Five, with its variant Sixty-three."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rules_engine.core.actions import NAME_A_SUIT, Action, Bar
from rules_engine.core.cards import CLUBS, DIAMONDS, HEARTS, RANKS, SPADES, Card, Suit, card_of
from rules_engine.core.errors import SetupError
from rules_engine.core.game import Edition, Game, applies
from rules_engine.core.layout import Badge
from rules_engine.games.high_low_jack.parts.auction import Auction
from rules_engine.games.high_low_jack.parts.drawing import Drawing, DrawingOptions
from rules_engine.games.high_low_jack.parts.family import Award
from rules_engine.games.high_low_jack.parts.four_points import Owner
from rules_engine.games.high_low_jack.parts.scoring_cards import ScoringCard, trump

SAME_COLOUR = {SPADES: CLUBS, CLUBS: SPADES, HEARTS: DIAMONDS, DIAMONDS: HEARTS}
LEAD_A_TRUMP = (Bar("lead", "{player} holds a trump, and the first lead must be one"),)


def left_pedro(suit: Suit) -> Card:
    """The other five of the trump suit's colour."""
    return card_of(RANKS["5"], SAME_COLOUR[suit])


LOW = ScoringCard(trump("2"), 1, "low", "Low")
FOURTEEN = (
    ScoringCard(trump("A"), 1, "high", "High"),
    LOW,
    ScoringCard(trump("J"), 1, "jack", "Jack"),
    ScoringCard(trump("T"), 1, "game", "Game"),
    ScoringCard(trump("5"), 5, "pedros", "the Right Pedro"),
    ScoringCard(left_pedro, 5, "pedros", "the Left Pedro"),
)
SIXTY_THREE = (
    *FOURTEEN,
    ScoringCard(trump("K"), 25, "sixty-three"),
    ScoringCard(trump("3"), 15, "sixty-three"),
    ScoringCard(trump("9"), 9, "sixty-three"),
)


@dataclass(frozen=True, kw_only=True)
class CinchOptions(DrawingOptions):
    bidding: Literal["once", "repeated"] = "once"
    first_lead: Literal["any", "trump"] = "any"
    low: Owner = "captor"
    points: Literal["fourteen", "sixty-three"] = "fourteen"
    scoring: Literal["difference", "set-back", "eight-to-score"] = "difference"

    def check(self) -> None:
        super().check()
        if self.scoring == "eight-to-score" and self.points != "fourteen":
            reason = (
                'scoring = "eight-to-score" means most of 14 points, and no figure is known '
                'for 63: use "difference" or "set-back"'
            )
            raise SetupError(reason, "options", "scoring")


class Cinch(Auction[CinchOptions], Drawing[CinchOptions]):
    @classmethod
    def rank_trumps(cls, suit: Suit) -> tuple[Card, ...]:
        """The Left Pedro is a trump, between the five and the four."""
        *down_to_five, four, three, two = cls.rank_suit(suit)
        return (*down_to_five, left_pedro(suit), four, three, two)

    @applies("deal")
    def hand_size(self) -> int:
        """Nine cards each, of which six at most will be kept."""
        return 9

    def top_bid(self) -> int:
        return sum(row.points for row in self.scoring_cards())

    def may_bid_again(self) -> bool:
        return self.options.bidding == "repeated"

    def make_trumps(self) -> None:
        self.open_bidding(self.seats)

    @property
    def maker(self) -> int:
        return self.dealer if self.bidder is None else self.bidder

    @applies("trumps", "no-bid")
    def bidding_done(self) -> None:
        """The highest bidder names trumps. If nobody bids, the dealer does."""
        if self.bidder is None:
            name = self.players[self.dealer]
            self.note("no-bid", "Nobody has bid, so {} names trumps with nothing to make", name)
        self.ask(self.maker, NAME_A_SUIT, "trumps", then=self.trumps_named)

    @applies("left-pedro")
    def trumps_named(self, maker: int, action: Action) -> None:
        """The other five of the same colour joins the trump suit, and the draw begins."""
        self.set_trump(action.suit)
        self.note("left-pedro", "{} is the Left Pedro, and is a trump", left_pedro(action.suit))
        self.ask_to_discard(self.eldest)

    def take_up_play(self) -> None:
        self.set_trump(self.setup.start.trump)
        self.draw_done()

    @applies("lead")
    def draw_done(self) -> None:
        """Whoever named trumps leads any card, though some make him lead a trump if he can."""
        trumps = self.hands[self.maker] & self.order.trumps
        self.lead(self.maker, trumps if self.options.first_lead == "trump" else 0, LEAD_A_TRUMP)

    @applies("high", "low", "jack", "game", "pedros", "sixty-three")
    def scoring_cards(self) -> tuple[ScoringCard, ...]:
        return FOURTEEN if self.options.points == "fourteen" else SIXTY_THREE

    @applies("low", "discarded-points")
    def count(self) -> Iterable[Award]:
        """A scoring trump counts for its captor or, if discarded, for the side that made trumps."""
        for card, row in self.scoring_rows().items():
            if card & sum(self.discards):
                why = "for {}, which was discarded"
                yield Award(self.maker, row.points, "discarded-points", why, (card,))
            elif row is LOW and self.options.low == "holder" and card & sum(self.played):
                why = "for Low, having held {}"
                yield Award(self.player_of(card), row.points, row.rule, why, (card,))
            else:
                yield row.award(self.captor_of(card), card)

    def settle(self, awards: list[Award]) -> None:
        """Each side adds up its points, and the way of scoring says what they are worth."""
        for award in awards:
            if award.seat is None:
                self.lapse(award.rule, award.why, *award.details)
            else:
                side, why = self.sides[self.side_of[award.seat]], "{} and {} count {} " + award.why
                self.note(award.rule, why, *side, award.points, *award.details)
        made = self.made(awards)
        lost = sum(award.points for award in awards) - made
        worth = self.bid_made(made, lost) if self.makes_bid(made) else self.bid_failed(lost)
        for award in worth:
            self.mark(award)

    @property
    def opponent(self) -> int:
        """A player of the side that did not make trumps."""
        return (self.maker + 1) % len(self.players)

    @applies("scoring")
    def bid_made(self, made: int, lost: int) -> Iterable[Award]:
        """The side with more scores the difference; or each scores its own, the makers first."""
        scoring = self.options.scoring
        if scoring == "set-back" or (scoring == "eight-to-score" and made >= 8):
            yield Award(self.maker, made, "scoring", "for the points taken")
            yield Award(self.opponent, lost, "scoring", "for the points taken")
        elif made == lost:
            yield Award(None, 0, "scoring", "Nobody scores: each side has taken {}", (made,))
        elif scoring == "eight-to-score":
            why = "for the points taken; the other side needed 8 to score"
            yield Award(self.opponent, lost, "scoring", why)
        else:
            seat, why = self.maker if made > lost else self.opponent, "for taking {} against {}"
            fewer, more = sorted((made, lost))
            yield Award(seat, more - fewer, "scoring", why, (more, fewer))

    @applies("failed-bid")
    def bid_failed(self, lost: int) -> Iterable[Award]:
        """The opponents score their points. The bid is added to them, or taken from the makers."""
        if self.options.scoring == "set-back":
            yield Award(self.maker, -self.bid, "failed-bid", "for failing in the bid")
            yield Award(self.opponent, lost, "failed-bid", "for the points taken")
        else:
            why = "for the {} taken and the {} that were bid"
            yield Award(self.opponent, lost + self.bid, "failed-bid", why, (lost, self.bid))

    def winning_can_cost(self) -> bool:
        """Where 8 are needed and points lie undrawn, a tie at 6 is better than 7 against 5."""
        undrawn = self.stock & sum(self.scoring_rows())
        return self.options.scoring == "eight-to-score" and bool(undrawn)

    def seat_badges(self, seat: int) -> Iterable[Badge]:
        yield from super().seat_badges(seat)
        if seat == self.maker and any(self.taken):
            made = self.made(self.count())
            yield Badge(f"side has {made}", "good" if made >= self.bid else "plain")


FOSTER = CinchOptions(target=51)

GAME = Game(
    "cinch",
    "Cinch",
    Cinch,
    editions=(
        Edition("foster-1914", (4,), FOSTER),
        Edition(
            "foster-1914-sixty-three",
            (4,),
            replace(FOSTER, target=150, bidding="repeated", points="sixty-three"),
        ),
    ),
)
