"""The lab's speed, as ratios within one run.

`step` needs PettingZoo's poker: pip install rlcard pygame-ce. `jobs` needs two idle cores.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from typing import Any

import sundown

ROUNDS = 3
PAIRS = 2
SIM = [sys.executable, "-m", "sundown", "sim", "colt-express", "--json", "--bots", "hard:10,medium"]


def steps_a_second(table: Any, seconds: float) -> float:
    """`last` and `step` with a random legal action, resets included, by processor time."""
    dice, steps, start = random.Random(0), 0, time.process_time()
    table.reset(seed=0)
    while (spent := time.process_time() - start) < seconds:
        table.reset()
        for _ in table.agent_iter():
            seen, _, ended, cut_short, _ = table.last()
            over = ended or cut_short
            table.step(None if over else dice.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
    return steps / spent


def step(seconds: float) -> None:
    from pettingzoo.classic.rlcard_envs import texas_holdem

    tables = {"texas_holdem": texas_holdem.env(), "texas_holdem, unwrapped": texas_holdem.raw_env()}
    tables |= {info.id: sundown.adapters.pettingzoo.env(info.id) for info in sundown.catalog()}
    best = dict.fromkeys(tables, 0.0)
    for _ in range(ROUNDS):
        for name, table in tables.items():
            best[name] = max(best[name], steps_a_second(table, seconds / ROUNDS / len(tables)))
    for name, rate in best.items():
        print(f"{name:<24} {rate:8,.0f} steps a second {rate / best['texas_holdem']:5.1f} times")


def timed(games: int, processes: int) -> tuple[float, bytes]:
    start = time.perf_counter()
    asked = [*SIM, "--games", str(games), "--jobs", str(processes)]
    printed = subprocess.run(asked, capture_output=True, check=True).stdout
    return time.perf_counter() - start, printed


def jobs(seconds: float) -> None:
    """The whole command, start-up included, in turns on one core and on two."""
    done: list[float] = []
    game = sundown.load("colt-express")
    sundown.lab.simulate(game, SIM[-1], games=11, progress=lambda *_: done.append(time.monotonic()))
    a_game = (done[-1] - done[0]) / 10
    games = round(seconds / PAIRS / 1.6 / a_game)
    ratios = []
    for _ in range(PAIRS):
        (one, first), (two, second) = timed(games, 1), timed(games, 2)
        if first != second:
            sys.exit("the results differ")
        ratios.append(one / two)
        print(f"{games} games: {one:.1f} s on one core, {two:.1f} s on two", flush=True)
    print(f"--jobs 2 is {statistics.fmean(ratios):.2f} times as fast, with the same result")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["step", "jobs"])
    parser.add_argument("--seconds", type=float, default=48, help="about how long it runs")
    asked = parser.parse_args()
    print("compiled" if sundown.COMPILED else "uncompiled")
    {"step": step, "jobs": jobs}[asked.what](asked.seconds)
