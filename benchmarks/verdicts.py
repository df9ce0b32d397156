"""Whether the review's verdict ranks the bots' levels rightly.

Each level plays the same deals in the same seats against one rival, and its games are reviewed.
A cell is the mean of what it gave away, as a percentage, with its 95% interval. If only some
of the games got a verdict, their number follows in brackets.

    python benchmarks/verdicts.py colt-express --games 40
"""

import argparse
import math
from itertools import pairwise
from statistics import fmean, stdev
from typing import Any

import sundown
from sundown.bots.advice import Review

FIRST_SEED = 7_000_000
FEWEST = 5
LEVELS = ["random", "easy", "medium", "hard"]


def given_away(
    game: sundown.Game[Any], level: str, rival: str, seed: int, deals: int
) -> float | None:
    own, seats = seed % game.players, range(game.players)
    bots = [sundown.bot(level if s == own else rival, seed=seed * 8 + s) for s in seats]
    state = game.new(seed)
    while (seat := state.first_actor) is not None:
        state.apply(seat, bots[seat].choose(state.observe(seat)))
    review, at = Review(own, deals, seed=seed), state.rewound(0)

    def wound_on(move: int) -> sundown.State:
        """Far cheaper than playing the game again for each piece of the work."""
        if move < at.move_count:
            return state.rewound(move)
        for made in state.history()[at.move_count : move]:
            at.step(*made)
        return at.clone()

    while not (review.verdict or review.report):
        review.work(state, 0, wound_on)
    return 100 * review.verdict.given_away if review.verdict else None


def spread(values: list[float], games: int) -> str:
    if len(values) < FEWEST:
        return "Too few"
    cell = f"{fmean(values):.0f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.0f}"
    return cell if len(values) == games else f"{cell} ({len(values)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--levels", nargs="+", default=LEVELS, help="the weakest first")
    parser.add_argument("--against", default="medium")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--deals", type=int, default=24, help="for each decision")
    args = parser.parse_args()
    game = sundown.load(args.game, players=args.players)
    seeds = range(args.first_seed, args.first_seed + args.games)
    found = []
    for level in args.levels:
        shares = (given_away(game, level, args.against, seed, args.deals) for seed in seeds)
        found.append([share for share in shares if share is not None])
    means = [fmean(shares) for shares in found if len(shares) >= FEWEST]
    ranked = all(weaker > stronger for weaker, stronger in pairwise(means))
    cells = [spread(shares, args.games) for shares in found]
    head = ["Game", "Players", "Games", "Deals", *args.levels, "In order"]
    row = [game.info.title, game.players, args.games, args.deals, *cells]
    print(f"| {' | '.join(head)} |\n{'|---' * len(head)}|")
    print(f"| {' | '.join(map(str, row))} | {'Yes' if ranked else 'No'} |")


if __name__ == "__main__":
    main()
