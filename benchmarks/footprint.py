"""How soon a first game is played, and whether memory grows over many games."""

import argparse
import gc
import statistics
import subprocess
import sys

import psutil

import sundown

STARTS = 25
WARM_UP = 1000
FIRST_GAME = """
import time
start = time.perf_counter()
import sundown
sundown.load({game!r}).new(seed=1).playout(1)
print(time.perf_counter() - start)
"""


def first_game(game_id: str) -> str:
    """The median and the least time of the import and one game, in a new process."""
    command = [sys.executable, "-c", FIRST_GAME.format(game=game_id)]
    times = [1000 * float(subprocess.check_output(command)) for _ in range(STARTS)]
    return f"{statistics.median(times):.0f} | {min(times):.0f}"


def growth(game_id: str, games: int) -> str:
    """Resident megabytes before and after the games, each with a clone, a sample and a result."""
    game, sizes = sundown.load(game_id), []
    for seeds in (range(WARM_UP), range(WARM_UP, WARM_UP + games)):
        for seed in seeds:
            state = game.new(seed).clone()
            state.sample(0, seed)
            state.playout(seed)
            state.result()
        gc.collect()
        sizes.append(psutil.Process().memory_info().rss / 1e6)
    return f"{sizes[0]:.1f} | {sizes[1]:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="GAME", help="the default is all of them")
    parser.add_argument("--games", type=int, default=100_000)
    asked = parser.parse_args()
    print("Compiled." if sundown.COMPILED else "Uncompiled, so this will be slow.")
    print(f"| Game | First game, ms | Quickest | MB before | MB after {asked.games:,} games |")
    print("|---|---|---|---|---|")
    for game_id in asked.ids or [entry.id for entry in sundown.catalog()]:
        print(f"| {game_id} | {first_game(game_id)} | {growth(game_id, asked.games)} |", flush=True)


if __name__ == "__main__":
    main()
