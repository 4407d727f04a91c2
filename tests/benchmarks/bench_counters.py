"""How often someone runs out of counters in a sitting, for the rules that say how many to take.

python -m tests.benchmarks.bench_counters guinguette
"""

import argparse
from random import Random

from rules_engine import State, find_game
from rules_engine.analysis import AGENTS

SEED = 1674
DEALS = 12
SUPPLIES = (30, 40, 60, 80, 100)


def deepest_loss(game, players, rng):
    """The most that anyone is down, after any step of a sitting."""
    state = State(game, [f"P{seat}" for seat in range(players)])
    state.deal(rng)
    deepest = 0
    for _ in range(DEALS):
        dealer = state.dealer
        while state.dealer == dealer:
            deepest = max(deepest, -min(state.scores.values()))
            if state.to_act:
                state.apply(AGENTS["sensible"](state.view(state.to_act), rng))
            else:
                state.deal(rng)
    return deepest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--sittings", type=int, default=300)
    args = parser.parse_args()
    print(f"Sittings in 100, of {DEALS} deals, in which someone runs out with so many counters")
    print("players", *SUPPLIES, sep="\t")
    for players in find_game(args.game).editions[0].players:
        rng = Random(SEED)
        losses = [deepest_loss(args.game, players, rng) for _ in range(args.sittings)]
        short = (sum(loss > supply for loss in losses) for supply in SUPPLIES)
        print(players, *(round(100 * each / args.sittings) for each in short), sep="\t")


if __name__ == "__main__":
    main()
