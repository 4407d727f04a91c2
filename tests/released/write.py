"""Has the installed release play every game, edition, reading and number of players.

    python -m tests.released.write ROUNDS > FILE

Each line is a record and the digest of what that release observed in it. The first round is played
at random from the start. Later ones use `sensible` players, scores near game, or the first lead.
"""

import json
import sys
from random import Random

from rules_engine import SetupError, Start, State, all_games, format_record, parse_suit
from rules_engine.analysis import AGENTS
from tests.released.observe import digest

NAMES = "ABCDEFGHI"


def setups():
    for game in all_games():
        for edition in game.editions:
            for players in edition.players:
                yield game.id, edition.id, players, {}
        for option in game.options.values():
            for reading in option.readings:
                if all(reading != edition.readings[option.name] for edition in game.editions):
                    for edition in game.editions:
                        yield game.id, edition.id, edition.players[-1], {option.name: reading}


def opening(setup, round_, rng):
    game, edition, players, options = setup
    plain = State(game, list(NAMES[:players]), edition=edition, options=options)
    target = plain.options.get("target")
    start = Start()
    if target and round_ % 2:
        start = Start(scores={side[0]: target - rng.choice([1, 2, 4]) for side in plain.sides})
    elif target and round_ % 6 == 4:
        start = Start(phase="play", trump=parse_suit(rng.choice("SHDC")))
    return State(game, plain.players, edition=edition, options=options, start=start)


def play(state, agent, rng, deals):
    for _ in range(deals):
        state.deal(rng)
        while state.to_act:
            state.apply(agent(state.view(state.to_act), rng))
            ahead = state.copy()
            # Cards that are due are dealt, but a new deal is not begun.
            if ahead.deal(rng) and len(ahead.view("A").events) > len(state.view("A").events):
                state = ahead
    return state.record()


def main(rounds):
    for round_ in range(rounds):
        for setup in setups():
            rng = Random(f"{setup} {round_}")
            try:
                state = opening(setup, round_, rng)
            except SetupError:
                continue
            record = play(state, AGENTS["sensible" if round_ % 3 == 1 else "random"], rng, 2)
            print(json.dumps([digest(record), format_record(record)]))


if __name__ == "__main__":
    main(int(sys.argv[1]))
