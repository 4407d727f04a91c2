"""What a hand of Put is worth: its share of the deal against every hand that may oppose it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple, TypeAlias

from rules_engine.core.cards import RANKS, Card, cards_in
from rules_engine.games.put.game import Put

Heights: TypeAlias = tuple[int, ...]
"""Cards by rank alone, from the lowest up: 0 is a four, and 12 a three."""

HEIGHT: dict[Card, int] = {
    card: height
    for height, rank in enumerate(reversed(Put.RANKING))
    for card in cards_in(RANKS[rank].cards)
}
WON, DRAWN, LOST = 2, 1, 0  # Whole numbers, so that every Python adds them alike.


class Sight(NamedTuple):
    """All that a player can see, without the suits."""

    hand: Heights
    gone: Heights  # Every card played, any lead on the table among them.
    led: int | None
    to_play: bool  # Whether the next card is his own.
    ahead: int  # His tricks less his opponent's.
    won: int  # The tricks that either has won.
    lone_trick_wins: bool


def sight(table: Put, seat: int) -> Sight:
    def heights(cards: int) -> Heights:
        return tuple(sorted(HEIGHT[card] for card in cards_in(cards)))

    tricks = table.tricks_won
    return Sight(
        heights(table.hands[seat]),
        heights(sum(table.played)),
        HEIGHT[table.trick[0]] if table.trick_so_far else None,
        table.put_seen or table.putter is None,
        tricks[seat] - tricks[table.after(seat)],
        sum(tricks),
        table.options.lone_trick == "wins",
    )


@lru_cache(maxsize=4096)
def shares(seen: Sight) -> tuple[float, ...]:
    """For each card of `hand` played next, the share of the deal to expect, a draw being a half.

    If the next card is the opponent's, there is one share. Play is taken to go on with open hands.
    """
    totals, hands = [0] * (len(seen.hand) if seen.to_play else 1), 0
    for other, ways in _opposing(seen):
        hands += ways
        for place, result in enumerate(_against(seen, other)):
            totals[place] += ways * result
    return tuple(total / (WON * hands) for total in totals)


def _opposing(seen: Sight) -> Iterator[tuple[Heights, int]]:
    """Each hand that the opponent may hold, and in how many ways the suits can make it."""
    left = [4 - (seen.hand + seen.gone).count(height) for height in range(len(Put.RANKING))]
    held = len(seen.hand) + (0 if seen.led is None else -1 if seen.to_play else 1)
    for other in combinations_with_replacement(range(len(left)), held):
        if ways := prod(comb(left[height], other.count(height)) for height in set(other)):
            yield other, ways


def _against(seen: Sight, other: Heights) -> tuple[int, ...]:
    # Only the order of the cards matters, so numbering them afresh leaves few cases to work out.
    led: Heights = () if seen.led is None else (seen.led,)
    place = sorted({*seen.hand, *other, *led}).index
    mine, theirs, led = (tuple(map(place, cards)) for cards in (seen.hand, other, led))
    if seen.to_play:
        return _results(mine, theirs, led, seen.ahead, seen.won, seen.lone_trick_wins)
    return (WON - _best(theirs, mine, led, -seen.ahead, seen.won, seen.lone_trick_wins),)


def _best(mine: Heights, theirs: Heights, led: Heights, ahead: int, won: int, lone: bool) -> int:
    if mine:
        return max(_results(mine, theirs, led, ahead, won, lone))
    return DRAWN if not ahead or (won == 1 and not lone) else WON if ahead > 0 else LOST


@cache
def _results(
    mine: Heights, theirs: Heights, led: Heights, ahead: int, won: int, lone: bool
) -> tuple[int, ...]:
    """How the deal ends for the player to act after each of his cards, if both see all."""
    results = []
    for place, card in enumerate(mine):
        rest = mine[:place] + mine[place + 1 :]
        if not led:
            results.append(WON - _best(theirs, rest, (card,), -ahead, won, lone))
        elif card > led[0]:
            results.append(_best(rest, theirs, (), ahead + 1, won + 1, lone))
        else:
            lost = card < led[0]
            results.append(WON - _best(theirs, rest, (), lost - ahead, won + lost, lone))
    return tuple(results)
