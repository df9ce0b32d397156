"""Engine speed, compiled and uncompiled, beside OpenSpiel's `hearts` stepped from Python.

The unit H is the random decisions a second of `hearts`, measured in the same run on one core.
Rates are per second of processor time, and each is the best of three short runs.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count

import sundown

ISMCTS_ITERATIONS = 50


def rate(work: Callable[[], int], seconds: float) -> float:
    """How many things `work` does a second. Each call returns how many it did."""
    best = 0.0
    for _ in range(3):
        done, start = 0, time.process_time()
        while (spent := time.process_time() - start) < seconds / 3:
            done += work()
        best = max(best, done / spent)
    return best


def hearts_rate(seconds: float) -> float:
    """Only decisions are timed and counted: the deal's chance nodes would flatter us."""
    import pyspiel

    game, dice = pyspiel.load_game("hearts"), random.Random(0)
    deals = []
    for _ in range(20):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(dice.choice(state.legal_actions()))
        deals.append(state)

    def play() -> int:
        moves = 0
        for deal in deals:
            state = deal.clone()
            while not state.is_terminal():
                state.apply_action(dice.choice(state.legal_actions()))
                moves += 1
        return moves

    return rate(play, seconds)


def game_rates(game_id: str, seconds: float) -> dict[str, float]:
    game, seeds, dice = sundown.load(game_id), count(), random.Random(0)
    middles = list(mid_game_states(game))

    def playouts() -> int:
        return sum(game.new(seed).playout(seed) for seed in (next(seeds) for _ in range(10)))

    def steps() -> int:
        state = game.new(next(seeds))
        while actors := state.actors:
            seat = actors[0]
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
        state = middles[next(seeds) % len(middles)]
        bot = sundown.bot("ismcts", seed=1, iterations=ISMCTS_ITERATIONS)
        bot.decide(state.observe(state.actors[0]))
        return ISMCTS_ITERATIONS

    works = {
        "decisions in playout": playouts,
        "decisions stepped": steps,
        "mid-game clones": clones,
        "mid-game samples": samples,
        "ismcts iterations": iterations,
    }
    return {name: rate(work, seconds) for name, work in works.items()}


def mid_game_states(game: sundown.Game) -> Iterator[sundown.State]:
    for seed in range(40):
        state = game.new(seed)
        yield state.rewound(state.playout(seed) // 2)


def uncompiled_rates(games: list[str], seconds: float) -> dict[str, dict[str, float]]:
    command = [sys.executable, __file__, *games, "--seconds", str(seconds), "--raw"]
    return json.loads(subprocess.check_output(command, env={**os.environ, "SUNDOWN_PURE": "1"}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="the default is all of them")
    parser.add_argument("--seconds", type=float, default=0.9, help="for each figure")
    parser.add_argument("--raw", action="store_true", help="print this build's rates as JSON")
    asked = parser.parse_args()
    games = asked.games or [entry.id for entry in sundown.catalog()]
    if asked.raw:
        print(json.dumps({game: game_rates(game, asked.seconds) for game in games}))
        return
    unit = hearts_rate(asked.seconds * 3)
    print(f"H = {unit:,.0f} decisions a second (OpenSpiel's hearts, stepped from Python)")
    if not sundown.COMPILED:
        print("This build is not compiled, so only the uncompiled figures follow.")
    plain = uncompiled_rates(games, asked.seconds)
    for game in games:
        columns = {"compiled": game_rates(game, asked.seconds)} if sundown.COMPILED else {}
        columns["uncompiled"] = plain[game]
        print(f"\n{game + ', a second':<26}" + "".join(f"{name:>24}" for name in columns))
        for row in plain[game]:
            cells = (
                f"{rates[row]:>13,.0f} {rates[row] / unit:>8.3f} H" for rates in columns.values()
            )
            print(f"  {row:<24}" + "".join(cells))


if __name__ == "__main__":
    main()
