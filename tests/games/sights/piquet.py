"""Besides his own cards, a player sees what he looks at in the talon, and what is declared.

A point or sequence is shown if it scores, a quatorze is known once it is named, and a trio is shown
only in some editions. A call that is not good shows nothing else, and discards are never seen.
"""

from rules_engine import Chose, Dealt, Noted, Scored

RANKS = "AKQJT9876"
PIPS = dict(zip(RANKS, (11, 10, 10, 10, 10, 9, 8, 7, 6), strict=True))


def may_see(deal, player):
    seen = deal.as_usual(player)
    if len(deal.of(Dealt)) >= 2:
        elder, younger = (event.player for event in deal.of(Dealt)[:2])
        seen |= looked_at(deal, player, elder, younger) | blanches(deal, elder, younger)
        seen |= declared(deal, elder) | declared(deal, younger)
        if any("calls a quatorze" in event.text for event in deal.of(Noted, "declaring")):
            seen |= sets(hand_of(deal, elder))[0]
    return seen


def looked_at(deal, player, elder, younger):
    options, draws, seen = deal.state.options, deal.of(Dealt)[2:], set()
    if player == elder and len(draws) == 2:
        left = {32: 5, 36: 8}[options["pack_size"]] - len(draws[0].cards)
        seen |= set(draws[1].cards[:left])
    has_looked = any(event.action.verb == "look" for event in deal.of(Chose))
    if has_looked and (player == younger or deal.chosen("play")):
        pack = {rank + suit for rank in RANKS[: options["pack_size"] // 4] for suit in "SHDC"}
        seen |= pack - deal.dealt_to(elder, younger)
    return seen


def blanches(deal, elder, younger):
    draws, seen = len(deal.of(Dealt)) - 2, set()
    stands = any(it.player == younger and it.action.verb == "keep" for it in deal.of(Chose))
    younger_is_done = draws == 2 or (stands and not deal.chosen("discard", younger))
    early = deal.state.options["blanche_shown"] == "before-own"
    for event, due in zip(deal.of(Dealt), (early or younger_is_done, draws >= 1), strict=False):
        wins_by_it = deal.state.winners == (event.player,) and not draws
        if (due or wins_by_it) and not any(card.rank in "KQJ" for card in event.cards):
            seen |= set(event.cards)
    return seen


def hand_of(deal, player):
    return deal.dealt_to(player) - deal.chosen("discard", player)


def declared(deal, player):
    """The combinations that he has scored so far, which he takes from the best down."""
    hand, options = hand_of(deal, player), deal.state.options

    def scored(rule, combinations):
        return combinations[: sum(player in it.players for it in deal.of(Scored, rule))]

    def trio_is_shown(trio):
        discarded = {card.rank for card in deal.chosen("discard", player)}
        is_asked = options["trio_shown"] == "if-discarded" and min(trio).rank in discarded
        return is_asked or options["trio_shown"] == "always"

    shown = scored("point", points(hand, options)) + scored("sequence", sequences(hand))
    shown += [it for it in scored("sets", sets(hand)) if len(it) == 4 or trio_is_shown(it)]
    return set().union(*shown)


def points(hand, options):
    by_length = options["best_point"] == "length"
    suits = [{card for card in hand if card.suit == suit} for suit in "SHDC"]
    return sorted(suits, key=lambda it: (-len(it) * by_length, -sum(PIPS[c.rank] for c in it)))


def sequences(hand):
    runs = [
        {rank + suit for rank in run}
        for suit in "SHDC"
        for run in "".join(rank if rank + suit in hand else " " for rank in RANKS).split()
        if len(run) >= 3
    ]
    return sorted(runs, key=lambda run: (-len(run), min(RANKS.index(card[0]) for card in run)))


def sets(hand):
    ranks = [{card for card in hand if card.rank == rank} for rank in "AKQJT"]
    return sorted((it for it in ranks if len(it) >= 3), key=len, reverse=True)
