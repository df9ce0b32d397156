"""Engine speed, compiled and uncompiled. It prints the table of docs/figures.md.

Each figure is a multiple of the random decisions a second of OpenSpiel's `hearts`, stepped from
Python with its deal counted. Rates are per second of processor time on one core. All the works of
a game take short turns with `hearts`, so that a change in the machine's pace hits them alike, and
each figure is a median.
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
Figures = dict[str, float]  # For `hearts` its rate a second; for each work, a multiple of that.

TURN_SECONDS = 0.01
ISMCTS_ITERATIONS = 100
UNIT = "hearts"


def hearts_work() -> Work:
    game, dice = pyspiel.load_game("hearts"), random.Random(0)

    def play() -> int:
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(dice.choice(state.legal_actions()))
        dealt = state.move_number()
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
        return int(state.move_number() - dealt)

    return play


def game_works(game: sundown.Game[Any]) -> dict[str, Work]:
    seeds, dice = count(), random.Random(0)
    middles = list(mid_game_states(game))
    searcher = sundown.bot("ismcts", seed=1, iterations=ISMCTS_ITERATIONS)

    def playouts() -> int:
        return sum(game.new(seed).playout(seed) for seed in islice(seeds, 10))

    def steps() -> int:
        state = game.new(next(seeds))
        while (seat := state.first_actor) is not None:
            state.apply(seat, dice.choice(state.legal_actions(seat)))
        return state.move_count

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
        "`playout`": playouts,
        "Stepped": steps,
        "`clone`": clones,
        "`sample`": samples,
        "`ismcts`": iterations,
    }


def mid_game_states(game: sundown.Game[Any]) -> Iterator[sundown.State]:
    for seed in range(40):
        state = game.new(seed)
        yield state.rewound(state.playout(seed) // 2)


def rate(work: Work) -> float:
    """The wall clock ends the turn, as reading the processor's costs as much as a clone."""
    done, start, end = 0, time.process_time(), time.perf_counter() + TURN_SECONDS
    while time.perf_counter() < end or not done:
        done += work()
    return done / (time.process_time() - start)


def measure(game_id: str, seconds: float) -> Figures:
    works = {UNIT: hearts_work()} | game_works(sundown.load(game_id))
    turns: list[dict[str, float]] = []
    end = time.process_time() + seconds
    while time.process_time() < end:
        turns.append({name: rate(work) for name, work in works.items()})
    ratios = {name: statistics.median(turn[name] / turn[UNIT] for turn in turns) for name in works}
    return ratios | {UNIT: statistics.median(turn[UNIT] for turn in turns)}


def measure_uncompiled(game_id: str, seconds: float) -> Figures:
    command = [sys.executable, __file__, game_id, "--seconds", str(seconds), "--raw"]
    output = subprocess.check_output(command, env={**os.environ, "SUNDOWN_PURE": "1"})
    figures: Figures = json.loads(output)
    return figures


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def print_table(games: list[str], seconds: float) -> None:
    builds = {"compiled": measure} if sundown.COMPILED else {}
    builds["uncompiled"] = measure_uncompiled
    units: list[float] = []
    for build, measuring in builds.items():
        for game in games:
            figures = measuring(game, seconds)
            if not units:
                works = [name for name in figures if name != UNIT]
                print(row("Game", "Build", *works), "|---" * (2 + len(works)) + "|", sep="\n")
            units.append(figures.pop(UNIT))
            cells = (f"{figure:.{2 if figure < 1 else 3}g}" for figure in figures.values())
            print(row(sundown.load(game).info.title, build, *cells), flush=True)
    unit = round(statistics.median(units), -3)
    print(f"\nIn this run, `hearts` made {unit:,.0f} decisions a second.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="the default is all of them")
    parser.add_argument("--seconds", type=float, default=4.0, help="for each game and build")
    parser.add_argument("--raw", action="store_true", help="print this build's figures as JSON")
    asked = parser.parse_args()
    games = asked.games or [entry.id for entry in sundown.catalog()]
    if asked.raw:
        print(json.dumps(measure(games[0], asked.seconds)))
    else:
        print_table(games, asked.seconds)


if __name__ == "__main__":
    main()
