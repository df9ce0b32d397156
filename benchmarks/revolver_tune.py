"""Tunes the weights of Revolver's `medium` by self-play, and prints them for pasting.

    python benchmarks/revolver_tune.py weights    # for games/revolver/worth.py
    python benchmarks/revolver_tune.py gate       # for games/revolver/jailbreak.py; needs NumPy

Tuning uses seeds from 1,000,000 up; `revolver.py` measures on seeds below that.
"""

import argparse
import itertools
import random
from typing import Any

import sundown
from sundown.games.revolver import actions, jailbreak, worth
from sundown.games.revolver.pieces import GANG, GATE, LAW
from sundown.games.revolver.state import Chase
from sundown.games.revolver.tactics import Gunhand

FIRST_SEED = 1_000_000
Table = dict[str, tuple[float, float]]


def play(state: Chase, tactics: Gunhand, stop_at: int | None = None) -> Chase:
    while state.actor_mask() and state.phase != stop_at:
        state.perform(state.actor, tactics.quick(state, state.actor))
    return state


def standing(game: Any, table: Table, seat: int, seeds: range) -> float:
    tactics = Gunhand(seeds.start, game.pieces, table)
    return sum(tactics.value(play(game.new(seed), tactics), seat) for seed in seeds) / len(seeds)


def tune_weights(game: Any, steps: int, games: int) -> None:
    """Each side in turn nudges all its weights at once, both ways, and follows the better."""
    table, dice = dict(worth.WEIGHTS), random.Random(0)
    starts = itertools.count(FIRST_SEED, games)

    def scaled(seat: int, factors: dict[str, float]) -> Table:
        return {
            name: (gang * factors[name], law) if seat == GANG else (gang, law * factors[name])
            for name, (gang, law) in table.items()
        }

    for step in range(steps):
        seat, start = (GANG, LAW)[step % 2], next(starts)
        signs = {name: dice.choice((-1, 1)) for name in table}
        up, down = (
            standing(
                game,
                scaled(seat, {name: 1.25 ** (way * sign) for name, sign in signs.items()}),
                seat,
                range(start, start + games),
            )
            for way in (1, -1)
        )
        pace = 3.0 * (up - down) * (1.0 - 0.7 * step / steps)
        table = scaled(seat, {name: 1.25 ** (pace * sign) for name, sign in signs.items()})
    for name, (gang, law) in table.items():
        print(f'"{name}": ({gang:.3f}, {law:.3f}),')


def fit_gate(game: Any, games: int) -> None:
    """Least squares of what entering gained over skipping, on what the Gang saw at the gate."""
    import numpy as np

    tactics = Gunhand(0, game.pieces)
    signs, gains = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state = play(game.new(seed), tactics, stop_at=GATE)
        if not state.is_over:
            wins = []
            for choice in (actions.ENTER, actions.SKIP):
                twin = state.clone()
                twin.perform(GANG, choice)
                wins.append(play(twin, tactics).winner_mask() & 1)
            signs.append(jailbreak.gate_signs(state))
            gains.append(wins[0] - wins[1])
    weights = np.linalg.lstsq(np.array(signs), np.array(gains), rcond=None)[0]
    print(f"GATE_WEIGHTS: Final = {tuple(round(float(weight), 4) for weight in weights)}")
    enters = np.array(signs) @ weights > 0
    print(f"Always entering gains {np.mean(gains):+.3f} over always skipping.")
    print(f"Entering {enters.mean():.0%} of the time gains {np.mean(enters * gains):+.3f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune Revolver's medium bot.")
    parser.add_argument("what", choices=["weights", "gate"])
    parser.add_argument("--pack")
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--games", type=int, help="for each step, or in all for the gate")
    given = parser.parse_args()
    game = sundown.load("revolver", prison=True, pack=given.pack)
    if given.what == "weights":
        tune_weights(game, given.steps, given.games or 100)
    else:
        fit_gate(game, given.games or 40_000)


if __name__ == "__main__":
    main()
