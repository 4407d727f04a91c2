"""Rules of thumb for Penneech: spend trumps while they are trumps, and save unscored honours."""

from random import Random

from rules_engine.core.actions import Action
from rules_engine.core.cards import Card, Cards, Suit, cards_in, set_of, size
from rules_engine.core.events import Chose, Turned
from rules_engine.core.verbs import PLAY
from rules_engine.games.penneech.game import HONOURS, KEEP, PENNEECH, THROW, VALUES, Penneech
from rules_engine.thumb import RulesOfThumb
from rules_engine.thumb.outlook import lacking, outstanding

A_TRICK = 3.3  # Two cards, and the 70 points that lie among the 52 cards that may be turned.
HIGH_CARD_KEEPS = 1.5  # What the best card of a suit is worth for a later trick.


class PenneechThumb(RulesOfThumb[Penneech]):
    def choose(self, table: Penneech, seat: int) -> Action:
        return self.rivals(table, seat)[0]

    def rivals(self, table: Penneech, seat: int) -> list[Action]:
        if table.legal[0].verb != PLAY:
            return [KEEP(), THROW()] if table.hands[seat] & PENNEECH.bit else [THROW(), KEEP()]
        out = outstanding(table, seat)
        return sorted(table.legal, key=lambda it: -_merit(table, seat, it.card, out))[:4]

    def supposed_hands(self, seen: Penneech, rng: Random) -> dict[int, Cards]:
        """A hand with no suit that he failed to follow, and no honour that he failed to score."""
        if seen.seat is None or not seen.trump:
            return {}
        other = seen.after(seen.seat)
        known = seen.hands[other] & seen.pack()
        possible = seen.pack() & ~seen.known_to(seen.seat) & ~_lacked(seen, other)
        guessed = rng.sample(cards_in(possible), size(seen.hands[other]) - size(known))
        return {other: known | set_of(guessed)}


def _merit(table: Penneech, seat: int, card: Card, out: Cards) -> float:
    """What the card may win now, less what it might have won later."""
    order, left = table.order, size(table.hands[seat]) - 1
    suit, higher = card.suit.cards, order.beaters[card] & card.suit.cards
    if table.trick_so_far:
        wins = float(bool(card.bit & table.beaters))
    else:
        lacks = lacking(left + 1, size(out))
        wins = lacks[size(higher & out)]
        if not card.bit & order.trumps:
            wins -= lacks[size(suit & out)] * (1 - lacks[size(order.trumps & out)])
    merit = A_TRICK * wins - HIGH_CARD_KEEPS * (1 - size(higher) / 12)
    if card.bit & HONOURS & ~table.counted:
        value, reading = VALUES[card.rank], table.options.honours
        merit -= value * (1 - 0.75**left)  # The chance that its suit is yet turned.
        if card.bit & order.trumps and reading != "held":
            merit += value * (2 * wins - 1 if reading == "won" else 1)
    return merit


def _lacked(seen: Penneech, seat: int) -> Cards:
    lacked = 0
    plays: list[Suit] = []  # The suits played to the trick so far.
    trumps = seen.setup.start.trump if seen.taken_up_in_play else None
    for event in seen.log:
        if isinstance(event, Turned):
            trumps, plays = event.card.suit, []
            lacked |= trumps.cards & HONOURS if seen.options.honours == "held" else 0
        elif isinstance(event, Chose) and event.action.verb == PLAY:
            plays.append(event.action.card.suit)
            excused = plays[-1] == trumps and seen.options.follow == "suit-or-trump"
            if event.player == seen.players[seat] and plays[-1] != plays[0] and not excused:
                lacked |= plays[0].cards
    return lacked
