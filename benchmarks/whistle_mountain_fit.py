"""Fits the weights of Whistle Mountain's bots by self-play, with an evolution strategy.

    python benchmarks/whistle_mountain_fit.py solo|table [--steps 40] [--pairs 300]

Each step nudges all weights at random, plays the same deal with the nudge and with its opposite,
and moves the weights towards whichever won by more. It rewrites `weights.json` as it goes.
"""

import argparse
import json
import random
from typing import Any

import sundown
from sundown.games.whistle_mountain import scoring
from sundown.games.whistle_mountain.tactics import best_action
from sundown.games.whistle_mountain.weights import Weights

LEAST = {"fade": 0.5, "pace": 0.5}  # One divides, and the other counts turns.


def totals(game: Any, seed: int, seats: list[dict[str, float]]) -> list[float]:
    """Each side's final score, with one set of weights in each seat."""
    weights = [Weights(seat) for seat in seats]
    state = game.new(seed=seed)
    while not state.is_over:
        seat = state.actors[0]
        state.perform(seat, best_action(state, weights[seat]))
    return [scoring.total(state, side) for side in range(len(state.sides))]


def advantage(game: Any, seed: int, more: dict[str, float], less: dict[str, float]) -> float:
    """By how many VP one set of weights does better than another."""
    if game.players == 1:
        (one, gang), (other, other_gang) = (totals(game, seed, [w]) for w in (more, less))
        return one - gang - other + other_gang
    signs = [(-1) ** (seed + seat) for seat in range(game.players)]
    scores = totals(game, seed, [more if sign > 0 else less for sign in signs])
    return sum(sign * score for sign, score in zip(signs, scores, strict=True)) * 2 / game.players


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["solo", "table"])
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--rate", type=float, default=0.06)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pack")
    args = parser.parse_args()
    counts = [1] if args.mode == "solo" else [2, 4]
    games = [sundown.load("whistle-mountain", players=n, pack=args.pack) for n in counts]
    file = games[0].info.folder / "weights.json"
    weights = json.loads(file.read_text("utf-8"))[args.mode]
    dice = random.Random(args.seed)

    def nudged(by: dict[str, float], times: float) -> dict[str, float]:
        return {k: max(LEAST.get(k, -99), w + by[k] * times) for k, w in weights.items()}

    for step in range(args.steps):
        spread = {name: 0.06 + 0.25 * abs(weight) for name, weight in weights.items()}
        pull = dict.fromkeys(weights, 0.0)
        for pair in range(args.pairs):
            nudge = {name: dice.gauss(0, spread[name]) for name in weights}
            game, seed = games[pair % len(games)], dice.randrange(1_000_000)
            gain = advantage(game, seed, nudged(nudge, 1), nudged(nudge, -1))
            for name in pull:
                pull[name] += nudge[name] * gain / args.pairs
        weights = {k: round(w, 3) for k, w in nudged(pull, args.rate).items()}
        saved = json.loads(file.read_text("utf-8")) | {args.mode: weights}
        file.write_text(json.dumps(saved, indent=2) + "\n", "utf-8")
        print(f"step {step + 1} of {args.steps}", flush=True)


if __name__ == "__main__":
    main()
