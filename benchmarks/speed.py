"""Engine speed, compiled and uncompiled, beside OpenSpiel's `hearts` stepped from Python.

The unit H is the random decisions a second of `hearts`, not counting the time of its deal. The
unit G counts that time, as our own figures count their set-up. Rates are per second of processor
time on one core. All the works of a game take short turns with `hearts`, so that a change in the
machine's pace hits them alike, and each figure is a median.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Any

import pyspiel

import sundown

Work = Callable[[], int]  # Does a few things, and says how many.
Figures = dict[str, tuple[float, float]]  # For each work, its rate a second and in H.

TURN_SECONDS = 0.01
ISMCTS_ITERATIONS = 100
UNIT = "hearts"
DEALT = "hearts with its deal"


def hearts_works() -> dict[str, Work]:
    game, dice = pyspiel.load_game("hearts"), random.Random(0)

    def deal() -> Any:
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(dice.choice(state.legal_actions()))
        return state

    def play(state: Any) -> int:
        dealt = state.move_number()
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
        return int(state.move_number() - dealt)

    deals = [deal() for _ in range(20)]
    return {
        UNIT: lambda: sum(play(state.clone()) for state in deals),
        DEALT: lambda: play(deal()),
    }


def game_works(game: sundown.Game[Any]) -> dict[str, Work]:
    seeds, dice = count(), random.Random(0)
    middles = list(mid_game_states(game))
    menus = list(legal_lists(game))
    searcher = sundown.bot("ismcts", seed=1, iterations=ISMCTS_ITERATIONS)

    def playouts() -> int:
        return sum(game.new(seed).playout(seed) for seed in islice(seeds, 10))

    def steps() -> int:
        state = game.new(next(seeds))
        while (seat := state.first_actor) is not None:
            state.apply(seat, dice.choice(state.legal_actions(seat)))
        return state.move_count

    def choices() -> int:
        for legal in menus:
            dice.choice(legal)
        return len(menus)

    def clones() -> int:
        for state in middles:
            state.clone()
        return len(middles)

    def samples() -> int:
        seed = next(seeds)
        for state in middles:
            state.sample(0, seed)
        return len(middles)

    def iterations() -> int:
        state = dice.choice(middles)
        searcher.decide(state.observe(state.actors[0]))
        return ISMCTS_ITERATIONS

    return {
        "decisions in playout": playouts,
        "decisions stepped": steps,
        "random.choice alone": choices,
        "mid-game clones": clones,
        "mid-game samples": samples,
        "ismcts iterations": iterations,
    }


def mid_game_states(game: sundown.Game[Any]) -> Iterator[sundown.State]:
    for seed in range(40):
        state = game.new(seed)
        yield state.rewound(state.playout(seed) // 2)


def legal_lists(game: sundown.Game[Any]) -> Iterator[list[int]]:
    for seed in range(5):
        state, end = game.new(seed), game.new(seed)
        end.playout(seed)
        for seat, action in end.history():
            yield state.legal_actions(seat)
            state.apply(seat, action)


def rate(work: Work) -> float:
    """The wall clock ends the turn, as reading the processor's costs as much as a clone."""
    done, start, end = 0, time.process_time(), time.perf_counter() + TURN_SECONDS
    while time.perf_counter() < end or not done:
        done += work()
    return done / (time.process_time() - start)


def measure(game_id: str, seconds: float) -> Figures:
    works = hearts_works() | game_works(sundown.load(game_id))
    turns: list[dict[str, float]] = []
    end = time.process_time() + seconds
    while time.process_time() < end:
        turns.append({name: rate(work) for name, work in works.items()})
    return {
        name: (
            statistics.median(turn[name] for turn in turns),
            statistics.median(turn[name] / turn[UNIT] for turn in turns),
        )
        for name in works
    }


def measure_uncompiled(game_id: str, seconds: float) -> Figures:
    command = [sys.executable, __file__, game_id, "--seconds", str(seconds), "--raw"]
    output = subprocess.check_output(command, env={**os.environ, "SUNDOWN_PURE": "1"})
    figures: Figures = json.loads(output)
    return figures


def cell(figures: Figures, row: str) -> str:
    a_second, in_h = figures[row]
    return f"{a_second:>13,.0f} {in_h:>7.3f} H {in_h / figures[DEALT][1]:>7.3f} G"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="the default is all of them")
    parser.add_argument("--seconds", type=float, default=4.0, help="for each game and build")
    parser.add_argument("--raw", action="store_true", help="print this build's figures as JSON")
    asked = parser.parse_args()
    games = asked.games or [entry.id for entry in sundown.catalog()]
    if asked.raw:
        print(json.dumps(measure(games[0], asked.seconds)))
        return
    print("H is the decisions a second of OpenSpiel's hearts, stepped from Python.")
    print("G is the same with the time of its deal counted.")
    if not sundown.COMPILED:
        print("This build is not compiled, so only the uncompiled figures follow.")
    for game in games:
        columns = {"compiled": measure(game, asked.seconds)} if sundown.COMPILED else {}
        columns["uncompiled"] = measure_uncompiled(game, asked.seconds)
        print(f"\n{game + ', a second':<28}" + "".join(f"{name:>33}" for name in columns))
        for row in columns["uncompiled"]:
            print(f"  {row:<26}" + "".join(cell(each, row) for each in columns.values()))


if __name__ == "__main__":
    main()
