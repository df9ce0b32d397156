"""How often one bot wins alone against copies of another, with seats rotated.

A bot's edge is its share of the wins times the number of seats, so 1 is even.
"""

import argparse
import math
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import sundown

FIRST_SEED = 7_000_000  # Tuning uses lower ones.


def play(game: sundown.Game, name: str, rival: str, seed: int) -> tuple[float, float, int]:
    """The lone bot's share of the win, its processor time and its moves."""
    own = seed % game.players
    bots = [
        sundown.bot(name if seat == own else rival, seed=seed * 8 + seat)
        for seat in range(game.players)
    ]
    state, spent, moves = game.new(seed), 0.0, 0
    while actors := state.actors:
        seat, start = actors[0], time.process_time()
        action = bots[seat].choose(state.observe(seat))
        if seat == own:
            spent, moves = spent + time.process_time() - start, moves + 1
        state.apply(seat, action)
    winners = state.result().winners
    return (1 / len(winners) if own in winners else 0.0), spent, moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("matches", nargs="+", metavar="BOT/RIVAL", help="such as medium/random")
    parser.add_argument("--players", type=int)
    parser.add_argument("-o", "--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    game = sundown.load(asked.game, asked.players, **dict(o.split("=") for o in asked.option))
    seeds = range(asked.first_seed, asked.first_seed + asked.games)
    print(f"{game}, {asked.games} games, {'compiled' if sundown.COMPILED else 'uncompiled'}")
    with ProcessPoolExecutor(asked.jobs) as pool:
        for match in asked.matches:
            games = pool.map(partial(play, game, *match.split("/")), seeds, chunksize=8)
            shares, seconds, moves = zip(*games, strict=True)
            share = statistics.fmean(shares)
            margin = 1.96 * statistics.stdev(shares) / math.sqrt(len(shares))
            print(
                f"  {match:<28} wins {share:6.1%} ± {margin:.1%}"
                f"   edge {share * game.players:.2f} ± {margin * game.players:.2f}"
                f"   {1000 * sum(seconds) / sum(moves):.3f} ms a move",
                flush=True,
            )


if __name__ == "__main__":
    main()
