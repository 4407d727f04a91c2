"""The one place that says whether an action is legal and, if not, which rule refuses it and why."""

from typing import Any

from rules_engine.core.actions import CHANCE_VERBS, Action
from rules_engine.core.cards import set_of, size
from rules_engine.core.chance import Chance
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.phrases import listed, plural
from rules_engine.core.table import Table
from rules_engine.core.zones import STOCK


def apply(table: Table[Any], seat: int | None, action: Action) -> None:
    """Apply any action, or raise `IllegalActionError` and change nothing."""
    if error := refusal(table, seat, action):
        raise error
    if table.between_deals:
        table.open_deal()
    if table.chance:
        table.draw(action.cards)
    else:
        table.decide(table.legal[table.legal.index(action)])


def refusal(table: Table[Any], seat: int | None, action: Action) -> IllegalActionError | None:
    """Why the rules refuse this action, if they do. `seat` acts, or is dealt the cards."""
    if table.winners:
        return IllegalActionError(f"the game is over: {listed(table.winners)} won", table.asking)
    if table.between_deals:
        table = table.copy()
        table.open_deal()
    if table.chance:
        return _of_chance(table, table.chance, seat, action)
    if seat == table.seat and action in table.legal:
        return None
    return _of_decision(table, seat, action)


def _of_chance(
    table: Table[Any], chance: Chance, seat: int | None, action: Action
) -> IllegalActionError | None:
    if chance.seat is None:
        due = f"a card must be {'turned' if chance.verb == 'turn' else 'shown'}"
    else:
        usual = chance.sizes[0]
        is_ending = usual > 2 and set(range(1, usual)) <= set(chance.sizes)
        sizes = [each for each in chance.sizes if each >= usual or not is_ending]
        cards = listed([*sizes[:-1], plural(sizes[-1], "card")], "or")
        cards += " (or fewer, for an ending)" * is_ending
        due = f"{table.players[chance.seat]} must be dealt {cards}"
    if action.verb != chance.verb or seat != chance.seat:
        return IllegalActionError(f"first {due}", table.asking)
    if len(action.cards) not in chance.sizes:
        return IllegalActionError(f"{due}, not {len(action.cards)}", table.asking)
    pack, left = table.pack(), table.source_of(chance)
    for card in action.cards:
        if not card.bit & pack:
            reason = f"{card.sign} is not in this pack of {size(pack)} cards"
            return IllegalActionError(reason, table.rule_ids["pack"])
        if action.cards.count(card) > 1:
            return IllegalActionError(f"{card.sign} is written twice", table.asking)
        if not card.bit & left:
            return IllegalActionError(f"{card.sign} {_not_there(table, chance)}", table.asking)
    need = chance.need
    if (
        need
        and need.seat == seat
        and len(action.cards) >= need.fewest
        and not set_of(action.cards) & need.cards
    ):
        return IllegalActionError(need.reason, table.rule_ids[need.rule])
    return None


def _not_there(table: Table[Any], chance: Chance) -> str:
    source = chance.source
    if source.name == STOCK.name:
        return "has already left the pack"
    if not source.each:
        return "cannot come next"
    owner = table.players[chance.owner if chance.seat is None else chance.seat]
    return f"is not in {owner}'s {source.label or source.name}"


def _of_decision(table: Table[Any], seat: int | None, action: Action) -> IllegalActionError:
    assert table.seat is not None
    player = table.players[table.seat]
    verbs = list(dict.fromkeys(each.verb for each in table.legal))
    if seat != table.seat or action.verb in CHANCE_VERBS:
        return IllegalActionError(f"it is {player}'s turn to {listed(verbs, 'or')}", table.asking)

    hand, offered = table.hands[table.seat], [it for it in table.legal if it.verb == action.verb]
    names_card = bool(offered and action.cards)
    held = names_card and bool(action.cards[0].bit & hand)
    for bar in table.bars:
        if action in bar.actions or (held and not bar.actions):
            return IllegalActionError(bar.reason.format(player=player), table.rule_ids[bar.rule])

    if names_card:
        from_hand = any(set_of(each.cards) & hand for each in offered)
        cannot = "does not hold" if from_hand and not held else f"cannot {action.verb}"
        reason = f"{player} {cannot} {action.cards[0].sign}"
    elif offered:
        values = listed([each.value for each in offered], "or")
        reason = f"{player} may {action.verb} {values}, not {action.value}"
    else:
        reason = f"{player} must {listed(verbs, 'or')}, and cannot {action.verb} now"
    return IllegalActionError(reason, table.asking)
