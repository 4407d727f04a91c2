"""Random play in our games beside its peers, and the solver's times.

    pip install -e ".[bench]"
    python -m tests.benchmarks.bench_engine [--rounds 21] [--solved 100]

Everything runs in one process. A game is timed between its two peers, so that a machine that slows
down slows all three, and a ratio is the median of the rounds' own ratios.
"""

import argparse
import platform
from functools import partial
from importlib.metadata import version
from itertools import count
from random import Random
from statistics import median
from time import perf_counter

from rules_engine import State, all_games
from rules_engine.analysis import AGENTS, card_values, simulate
from rules_engine.core.setup import EXAMPLE_NAMES

SECONDS = 0.2


def oh_hell():
    import pyspiel

    game, rng = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=6)"), Random(1)

    def play():
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def bridge():
    from rlcard.games.bridge.game import BridgeGame

    game, rng = BridgeGame(), Random(1)

    def play():
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(rng.choice(game.judger.get_legal_actions()))
            decisions += 1
        return decisions

    return play


def ours(game, seeds):
    return simulate(game, deals=240, seed=next(seeds)).decisions


def decisions_a_second(play):
    decisions, start = 0, perf_counter()
    while perf_counter() - start < SECONDS:
        decisions += play()
    return decisions / (perf_counter() - start)


def compare_engines(rounds):
    peers = {"OpenSpiel Oh Hell": oh_hell(), "RLCard bridge": bridge()}
    games = {game.id: partial(ours, game.id, count()) for game in all_games()}
    (first, before), (second, after) = peers.items()
    heats = {game: [] for game in games}
    for _ in range(rounds):
        for game, play in games.items():
            heats[game].append([decisions_a_second(each) for each in (before, play, after)])
    print(f"| Engine | Decisions a second | × {first} | × {second} |")
    for peer, place in ((first, 0), (second, 2)):
        rates = [heat[place] for each in heats.values() for heat in each]
        print(f"| {peer} | {median(rates):,.0f} | | |")
    for game, its in heats.items():
        ratios = [median(heat[1] / heat[place] for heat in its) for place in (0, 2)]
        rate = median(heat[1] for heat in its)
        print(f"| {game} | {rate:,.0f} | {ratios[0]:.2f} | {ratios[1]:.2f} |")


def at_the_first_lead(game, seed):
    state, rng = State(game, EXAMPLE_NAMES[:4]), Random(seed)
    while not (state.to_act and state.legal_actions()[0].verb == "play"):
        if state.to_act:
            state.apply(AGENTS["sensible"](state.view(state.to_act), rng))
        else:
            state.deal(rng)
    return state


def time_the_solver(deals):
    print("| Game | Median | Worst |")
    for game in ["all-fours", "pitch", "all-fives", "trinidad-all-fours", "cinch"]:
        times = []
        for seed in count():
            state, start = at_the_first_lead(game, seed), perf_counter()
            if card_values(state):  # A run can leave more than six cards.
                times.append(perf_counter() - start)
            if len(times) == deals:
                break
        print(f"| {game} | {median(times):.2f} s | {max(times):.2f} s |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--solved", type=int, default=100, help="deals of each game to solve")
    args = parser.parse_args()
    print("Python", platform.python_version(), *map(version, ["open_spiel", "rlcard"]))
    if args.rounds:
        compare_engines(args.rounds)
    if args.solved:
        time_the_solver(args.solved)
