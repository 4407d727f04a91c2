"""Things that the studies count in a deal, beyond what every simulation reports."""

from rules_engine import Chose, Dealt, PoolWon, Scored, Staked
from rules_engine.analysis import Deal
from rules_engine.analysis.simulation.tally import seat_names
from rules_engine.core.cards import set_of
from rules_engine.games.guinguette.cabaret import cabaret_height

POT_EVERY = 8


def dealers_edge(deal: Deal) -> dict[str, int]:
    """What two-player All Fours gives the dealer, less what it gives eldest, by cause."""

    def edge(*rules: str) -> int:
        return sum(
            event.points if deal.players[-1] in event.players else -event.points
            for event in deal.events
            if isinstance(event, Scored) and event.rule.partition(".")[2] in rules
        )

    jacks, ties = edge("turned-jack", "run-jack"), edge("tied-game")
    return {
        "jacks": jacks,
        "ties": ties,
        "both": jacks + ties,
        "gift": edge("gift"),
        "play": edge("high", "low", "jack", "game"),
        "all": deal.gains[deal.players[-1]] - deal.gains[deal.players[0]],
    }


def above_the_average(deal: Deal) -> dict[str, int]:
    """Each seat's gain less the table's average, times the number of players to keep it whole."""
    players, total = len(deal.players), sum(deal.gains.values())
    seats = zip(seat_names(players), deal.players, strict=True)
    return {seat: players * deal.gains[player] - total for seat, player in seats}


def held_over_pots(deal: Deal) -> dict[str, int]:
    """What Guinguette holds over, after every few deals of a sitting."""
    return {} if deal.number % POT_EVERY else {str(deal.number): deal.pools["held_over"]}


def bluffs(deal: Deal) -> dict[str, int]:
    """Guinguette's players who raise with no cabaret, and what comes of it."""
    hands, raisers, won = dict.fromkeys(deal.players, 0), set(), dict.fromkeys(deal.players, 0)
    shown = False
    for event in deal.events:
        match event, event.rule.partition(".")[2]:
            case Dealt(player=player, cards=cards), "deal" | "second-chance":
                hands[player] |= set_of(cards)
            case Chose(player=player, action=action), "vying" if action.verb == "raise":
                raisers.add(player)
            case Staked(players=(player,), amount=amount), "vying":
                won[player] -= amount
            case PoolWon(player=player, amount=amount), "lone-vier":
                won[player] += amount
            case PoolWon(), "showdown":
                shown = True
    holders = {player for player, hand in hands.items() if cabaret_height(hand)}
    bluffers = raisers - holders
    return {
        "bluffs": len(bluffers),
        "caught": len(bluffers) * shown,
        "drove-out": len(bluffers) * bool(holders and not shown),
        "won": sum(won[player] for player in bluffers),
    }
