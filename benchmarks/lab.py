"""The lab's speed, as ratios within one run.

`step` needs PettingZoo's poker: pip install rlcard pygame-ce. `jobs` needs two idle cores.
`vector --baseline DIR` compares with the Sundown in that folder, such as a compiled 0.1.0's src.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import time
from typing import Any

import sundown

ROUNDS = 15
ENVS = 64
PAIRS = 2
SIM = [sys.executable, "-m", "sundown", "sim", "colt-express", "--json", "--bots", "hard:10,medium"]


def steps_a_second(table: Any, seconds: float) -> float:
    """`last` and `step` with a random legal action, resets included, by processor time."""
    table.reset(seed=0)
    dice, steps, start = random.Random(0), 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        table.reset()
        for _ in table.agent_iter():
            seen, _, ended, cut_short, _ = table.last()
            over = ended or cut_short
            table.step(None if over else dice.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
    return steps / spent


def step(seconds: float, only: str | None) -> None:
    from pettingzoo.classic.rlcard_envs import texas_holdem

    tables = {"texas_holdem": texas_holdem.env(), "texas_holdem, unwrapped": texas_holdem.raw_env()}
    for name in [only] if only else [info.id for info in sundown.catalog()]:
        tables[name] = sundown.adapters.pettingzoo.env(name)
    turn = seconds / ROUNDS / len(tables)
    rounds = [{name: steps_a_second(tables[name], turn) for name in tables} for _ in range(ROUNDS)]
    for name in tables:
        rate = statistics.median(rates[name] for rates in rounds)
        ratio = statistics.median(rates[name] / rates["texas_holdem"] for rates in rounds)
        print(f"{name:<24} {rate:8,.0f} steps a second {ratio:5.1f} times")


def take_turns(kind: str, opponents: str, seconds: float) -> None:
    """For each line of input, print the rate of a vector's `step` for so many seconds."""
    import gymnasium
    import numpy as np

    ours, dice = sundown.adapters.gymnasium, np.random.default_rng(0)
    if kind == "native":
        tables = ours.vector_env("colt-express", ENVS, opponents=opponents)
    else:
        makers = [lambda: ours.env("colt-express", opponents=opponents)] * ENVS
        tables = gymnasium.vector.SyncVectorEnv(makers)
    seen = tables.reset(seed=0)[0]
    for _ in sys.stdin:
        steps = spent = 0.0
        while spent < seconds:
            actions = (seen["action_mask"] * dice.random(seen["action_mask"].shape)).argmax(axis=1)
            start = time.process_time()
            seen = tables.step(actions)[0]
            steps, spent = steps + ENVS, spent + time.process_time() - start
        print(steps / spent, flush=True)


def vector(seconds: float, baseline: str | None) -> None:
    """Each in a process of its own, so that the baseline can be another release."""
    elsewhere = {**os.environ, "PYTHONPATH": baseline} if baseline else None
    for opponents in ("random", "easy", "medium"):
        command = [sys.executable, __file__, "turns", "--seconds", str(seconds / ROUNDS / 6)]
        pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with (
            subprocess.Popen([*command, "--only", f"native:{opponents}"], **pipes) as native,
            subprocess.Popen(
                [*command, "--only", f"sync:{opponents}"], env=elsewhere, **pipes
            ) as sync,
        ):
            rounds = [(turn_of(native), turn_of(sync)) for _ in range(ROUNDS)]
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(one / other for one, other in rounds)
        print(
            f"{opponents:<7} {ours:8,.0f} against {theirs:7,.0f} steps a second {ratio:4.1f} times"
        )


def turn_of(process: Any) -> float:
    print(file=process.stdin, flush=True)
    return float(process.stdout.readline())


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
    parser.add_argument("what", choices=["step", "vector", "jobs", "turns"])
    parser.add_argument("--seconds", type=float, default=48, help="about how long it runs")
    parser.add_argument("--only", metavar="GAME", help="for step")
    parser.add_argument("--baseline", metavar="DIR", help="for vector")
    asked = parser.parse_args()
    if asked.what == "turns":  # One side of `vector`.
        take_turns(*asked.only.split(":"), asked.seconds)
        sys.exit()
    print("compiled" if sundown.COMPILED else "uncompiled")
    if asked.what == "step":
        step(asked.seconds, asked.only)
    elif asked.what == "vector":
        vector(asked.seconds, asked.baseline)
    else:
        jobs(asked.seconds)
