"""How long does it take to settle a deal as a book prints it?

    python tests/benchmarks/bench_filling.py

Time is the processor's, in the best of three runs. The ratio is to settling the same deal with
every card named. The Whist deals are dealt and played at random.
"""

import time
from dataclasses import replace
from pathlib import Path
from random import Random

import rules_engine
from rules_engine import Action, State, read_record, settle
from rules_engine.records.unknown import UNKNOWN

BELINDA = Path(rules_engine.__file__).parent / "corpus/data/games/ombre/deals/belinda.toml"


def whist(blur):
    state, rng = State("whist", ["Ann", "Ben", "Cy", "Di"]), Random(1)
    state.deal(rng)
    while state.to_act:
        state.apply(rng.choice(state.legal_actions()))
    record, steps = state.record(), []
    for step in record.steps:
        cards = tuple(blur(step, card) for card in step.action.cards)
        verb = step.action.verb
        steps.append(replace(step, action=Action(verb, cards if verb == "deal" else cards[0])))
    return replace(record, steps=tuple(steps))


def small_as_x(step, card):
    return UNKNOWN["x" + card.suit] if card.rank.code <= "9" and step.player else card


def one_hand(step, card):
    return UNKNOWN["??"] if step.action.verb == "deal" and step.player != "Ann" else card


def seconds(record):
    times = []
    for _ in range(3):
        start = time.process_time()
        settle(record)
        times.append(time.process_time() - start)
    return min(times)


def main():
    played = whist(one_hand)
    deals = {
        "Belinda's game of Ombre": read_record(BELINDA),
        "Whist, every small card as x": whist(small_as_x),
        "Whist, one hand and the play": played,
        "Whist, one hand and one trick": replace(played, steps=played.steps[:9]),
    }
    for name, record in deals.items():
        took = seconds(record)
        print(f"{name:32}{took:6.2f} s{took / seconds(settle(record).example):8.0f} times")


if __name__ == "__main__":
    main()
