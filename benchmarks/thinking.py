"""The processor time that bots take over the very same decisions, from games between `medium` bots.

python benchmarks/thinking.py revolver master:450 hard:100
SUNDOWN_PURE=1 python benchmarks/thinking.py colt-express master hard --players 2
"""

import argparse
import random
import time
from statistics import fmean

from ladder import FIRST_SEED, among_equals

import sundown

DECISIONS_A_GAME = 20


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--players", type=int)
    parser.add_argument("--games", type=int, default=3)
    asked = parser.parse_args()
    game, dice = sundown.load(asked.game, asked.players), random.Random(0)
    bots = {name: sundown.bot(name, seed=1) for name in asked.bots}
    times: dict[str, list[float]] = {name: [] for name in bots}
    for bot in bots.values():
        bot.tactics(game)  # Reading its files is no part of a decision.
    for seed in range(FIRST_SEED, FIRST_SEED + asked.games):
        end = among_equals(game, "medium", seed)
        for move in dice.sample(range(end.move_count), min(DECISIONS_A_GAME, end.move_count)):
            seen = end.rewound(move).observe(end.history()[move][0])
            for name, bot in bots.items():
                start = time.process_time()
                bot.choose(seen)
                times[name].append(time.process_time() - start)
    print(f"{game}, {'compiled' if sundown.COMPILED else 'uncompiled'}")
    for name, own in times.items():
        mean, ratio = fmean(own) * 1000, fmean(own) / fmean(times[asked.bots[-1]])
        print(f"  {name}: {mean:.0f} ms a step, {ratio:.2f} of the last; slowest {max(own):.2f} s")


if __name__ == "__main__":
    main()
