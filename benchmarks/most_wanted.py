"""Most Wanted: how fixed habits fare against `hard`, and the tuning of `medium`'s style."""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import ladder

import sundown
from sundown.games.most_wanted.bots.tactics import SHARP, Gambler
from sundown.games.most_wanted.rules import actions

ROWDY = {"saloon": True, "dishonest_labor": True, "shootout": True}
LIE = 4  # How many cards a liar claims.


class Habit(sundown.Bot):
    """`medium`, except that it takes one action whenever it can."""

    def __init__(self, action: int, seed: int) -> None:
        super().__init__(seed)
        self.action = action

    def decide(self, seen: sundown.Observation) -> int:
        if self.action in seen.legal_actions:
            return self.action
        return self.tactics(seen.game).medium(seen)


class Liar(sundown.Bot):
    """`medium`, except that it always labors with its lowest cards, whatever their colours."""

    def decide(self, seen: sundown.Observation) -> int:
        town: Any = seen.sample(0)
        if town.phase != actions.WORK:
            return self.tactics(seen.game).medium(seen)
        picked = town.outlaws[seen.seat].picked.bit_count()
        return seen.legal_actions[0] if picked < LIE else actions.CONFIRM


HABITS: dict[str, ladder.Maker] = {
    "always joins": partial(Habit, actions.IN),
    "never joins": partial(Habit, actions.OUT),
    "always challenges": partial(Habit, actions.CHALLENGE),
    "never challenges": partial(Habit, actions.BELIEVE),
    "always lies": Liar,
    "always robs the Train": partial(Habit, actions.ROB + 2),
    "always plays the suggested cards": partial(Habit, actions.SUGGESTED),
}


def habits(args: argparse.Namespace) -> None:
    print(ladder.head("Habit", "Players", "Against"))
    game = sundown.load("most-wanted", players=args.players, dishonest_labor=True)
    with ProcessPoolExecutor(args.jobs) as pool:
        arena = ladder.Arena(pool, args.games, args.first_seed)
        for label, habit in HABITS.items():
            figures = arena.match(game, habit, ladder.named(args.bot))
            print(f"| {label} | {args.players} | `{args.bot}` | {figures} |", flush=True)


def _trial(
    games: list[Any], weights: dict[str, float], rivals: list[Gambler], seeds: range
) -> float:
    """The mean edge of those weights, all playing by the odds of a full deck."""
    edge = 0.0
    for game, rival in zip(games, rivals, strict=True):
        hero = Gambler(seeds[0], game.setup, [], weights)
        for seed in seeds:
            state, seat = game.new(seed=seed), seed % game.players
            while actors := state.actors:
                bot = hero if actors[0] == seat else rival
                state.perform(actors[0], bot.quick(state, actors[0]))
            edge += (state.winner_mask() >> seat & 1) * game.players
    return edge / len(seeds) / len(games)


def tune(args: argparse.Namespace) -> None:
    """The cross-entropy method, each generation playing against the mean of the last."""
    dice = random.Random(0)
    games = [
        sundown.load("most-wanted", players=2),
        sundown.load("most-wanted", players=4),
        sundown.load("most-wanted", players=4, **ROWDY),
    ]
    mean = dict(SHARP)
    # Whims, bluffs and traps make it good company, so they are not for self-play to remove.
    spread = {k: 0.3 * abs(v) + 0.03 for k, v in mean.items() if k not in ("whim", "bluff", "trap")}
    ceilings = {"bold": 0.9, "lurk": 1.0}
    for generation in range(args.generations):
        rivals = [Gambler(generation, game.setup, [], mean) for game in games]
        seeds = range(generation * args.games, (generation + 1) * args.games)
        tried = [
            mean | {k: min(dice.gauss(mean[k], s), ceilings.get(k, 99)) for k, s in spread.items()}
            for _ in range(24)
        ]
        best = sorted(tried, key=lambda weights: -_trial(games, weights, rivals, seeds))[:6]
        mean = {key: round(sum(weights[key] for weights in best) / len(best), 2) for key in mean}
        print(mean, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    against = commands.add_parser("habits")
    against.add_argument("--bot", default="hard:100", help="whom the habits play against")
    against.add_argument("--players", type=int, default=4)
    ladder.add_arena_flags(against)
    against.set_defaults(run=habits)
    tuning = commands.add_parser("tune")
    tuning.add_argument("--games", type=int, default=1000)
    tuning.add_argument("--generations", type=int, default=12)
    tuning.set_defaults(run=tune)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
