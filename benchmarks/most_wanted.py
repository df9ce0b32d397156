"""Most Wanted's figures: `python benchmarks/most_wanted.py {ladder,habits,speed,tune}`."""

import argparse
import math
import random
import time
from collections.abc import Callable
from typing import Any

import sundown
from sundown.games.most_wanted import actions
from sundown.games.most_wanted.tactics import SHARP, Gambler

Maker = Callable[[int], sundown.Bot]
MEASURING_SEEDS = 10**9  # Tuning stays below this.
ROWDY = {"saloon": True, "dishonest_labor": True, "shootout": True}
HABITS = {
    "always joins": actions.IN,
    "never joins": actions.OUT,
    "always challenges": actions.CHALLENGE,
    "never challenges": actions.BELIEVE,
    "always robs the Train": actions.ROB + 2,
}


class Habit(sundown.Bot):
    """`medium`, except that it takes one action whenever it can."""

    def __init__(self, seed: int, action: int) -> None:
        super().__init__(seed)
        self.action = action

    def decide(self, seen: sundown.Observation) -> int:
        if self.action in seen.legal_actions:
            return self.action
        return self.tactics(seen.game).medium(seen)


def named(name: str) -> Maker:
    return lambda seed: sundown.bot(name, seed=seed)


def match(game: sundown.Game[Any], hero: Maker, others: Maker, games: int) -> str:
    """One bot's share of the wins against copies of another, with its seat rotated."""
    share, turns = 0.0, 0
    for number in range(games):
        seed, seat = MEASURING_SEEDS + number, number % game.players
        bots = [(hero if at == seat else others)(seed * 8 + at) for at in range(game.players)]
        state = game.new(seed=seed)
        while not state.is_over:
            actor = state.actors[0]
            state.apply(actor, bots[actor].choose(state.observe(actor)))
        winners = state.result().winners
        share += (seat in winners) / len(winners) / games
        turns += state.view()["turns"]
    margin = 1.96 * math.sqrt(share * (1 - share) / games)
    edge = share * game.players
    return f"{share:.1%} ± {margin:.1%}, edge {edge:.2f}, {turns / games:.0f} turns"


def ladder(args: argparse.Namespace) -> None:
    for pair in args.pairs:
        hero, others = pair.split("/")
        for players in (4, 2):
            game = sundown.load("most-wanted", players=players)
            outcome = match(game, named(hero), named(others), args.games)
            print(f"{hero} against {others}, {players} players: {outcome}", flush=True)


def habits(args: argparse.Namespace) -> None:
    game = sundown.load("most-wanted", players=4, dishonest_labor=True)
    for label, action in HABITS.items():
        outcome = match(game, lambda seed, a=action: Habit(seed, a), named(args.bot), args.games)
        print(f"{label} against three {args.bot}: {outcome}", flush=True)


def speed(args: argparse.Namespace) -> None:
    game = sundown.load("most-wanted", players=4)
    start = time.process_time()
    moves = sum(game.new(seed=seed).playout(seed) for seed in range(args.games * 10))
    rate = moves / (time.process_time() - start)
    print(f"{rate:,.0f} decisions a second in playout (compiled: {sundown.COMPILED})")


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
    commands = {command.__name__: command for command in (ladder, habits, speed, tune)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--generations", type=int, default=12)
    parser.add_argument("--bot", default="medium", help="whom the habits play against")
    parser.add_argument(
        "--pairs", nargs="+", default=["easy/random", "medium/random", "medium/easy"]
    )
    args = parser.parse_args()
    commands[args.command](args)


if __name__ == "__main__":
    main()
