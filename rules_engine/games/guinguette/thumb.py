"""How the computer plays Guinguette. It never bluffs, and takes others' bets as honest."""

from rules_engine.core.actions import Action
from rules_engine.core.events import Chose
from rules_engine.core.verbs import CALL, FOLD, RAISE
from rules_engine.games.guinguette import outlook
from rules_engine.games.guinguette.cabaret import CABARETS, cabaret_height
from rules_engine.games.guinguette.game import Guinguette
from rules_engine.thumb import RulesOfThumb

HAS_CABARET = {4: 0.1, 5: 0.2}  # Roughly, by the number of cards in a hand.
SHOWN_BY_RAISES = (1, 1, 5, 8)  # The least cabaret believed of one who has raised so many times.
MOST_RAISES = 3


class GuinguetteThumb(RulesOfThumb[Guinguette]):
    def choose(self, table: Guinguette, seat: int) -> Action:
        match table.legal[0].verb:
            case "call":
                return vie(table, seat)
            case "exchange":
                return outlook.exchange(table, seat)
            case "trump":
                return outlook.name_trumps(table, seat)
            case "stay":
                return outlook.stay_or_pass(table, seat)
        return super().choose(table, seat)

    def rivals(self, table: Guinguette, seat: int) -> list[Action]:
        """Vying turns on what others' bets have shown, which a search's samples ignore."""
        return [] if table.legal[0].verb == CALL else super().rivals(table, seat)


def vie(table: Guinguette, seat: int) -> Action:
    """Raise with what is probably the best cabaret, and call while the pool is worth the price."""
    height, to_call = cabaret_height(table.hands[seat]), table.vying.to_call(seat)
    if not height:
        return FOLD() if to_call else table.legal[0]
    raisers = [
        event.player for event in table.log if type(event) is Chose and event.action.verb == "raise"
    ]
    best = 1.0
    for rival in table.vying.viers[1:]:
        raises = min(raisers.count(table.players[rival]), MOST_RAISES)
        least = SHOWN_BY_RAISES[raises]
        beats = height + (table.seats.index(rival) > table.seats.index(seat))  # Ties go by seat.
        better = min((len(CABARETS) + 1 - beats) / (len(CABARETS) + 1 - least), 1)
        holds = 1.0 if table.vying.bets[rival] else HAS_CABARET[table.hands[seat].bit_count()]
        best *= 1 - holds * better
    if best > 0.6 and raisers.count(table.players[seat]) < MOST_RAISES:
        return RAISE(4 if best > 0.95 else 2 if best > 0.8 else 1)
    # Others do bluff, so no cabaret is thought quite hopeless.
    worth_calling = max(best, 0.1) * (table.pools["cabaret"] + to_call) >= to_call
    return table.legal[0] if worth_calling else FOLD()
