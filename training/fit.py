"""Fit a game's `forecast.json` to self-play, and say how well it foretells other games.

The same command gives the same file. See `sundown.core.forecast` for the model.
"""

import argparse
import inspect
import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import sundown
from sundown.core import forecast
from sundown.core.tactics import win_share

Floats = NDArray[np.float64]

SETUPS: dict[str, list[dict[str, Any]]] = {
    "colt-express": [
        {"players": 2},
        {"players": 1, "belle": True},
        {"players": 4},
        {"players": 4, "belle": True},
        {"players": 3},
    ],
    "most-wanted": [
        {"players": 2},
        {"players": 4},
        {"players": 5, "saloon": True, "dishonest_labor": True, "shootout": True},
    ],
}
GAMES = {"most-wanted": 25_000}  # Where luck is great, the usual number is too few.
POSITIONS_A_GAME = 3
RIDGE = 1.0
NEWTON_STEPS = 10


@dataclass(frozen=True)
class Positions:
    terms: Floats  # By position, side and weight.
    wins: Floats  # By position and side.

    def chances(self, weights: Floats) -> Floats:
        scores = self.terms @ weights
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def self_play(game: sundown.Game[Any], tactics: forecast.Forecaster, seeds: range) -> Positions:
    sides, dice = range(tactics.sides), random.Random(0)
    traits, stages, wins = [], [], []
    for seed in seeds:
        state, rests = game.new(seed), []
        while not state.is_over:
            if tactics.at_rest(state):
                rests.append(state.copy())
            tactics.play_on(state)
        shares = [win_share(state, seat) for seat in range(game.players)]
        for rest in dice.sample(rests, min(POSITIONS_A_GAME, len(rests))):
            traits.append(np.array([tactics.traits(rest, side) for side in sides]))
            stages.append(tactics.progress(rest))
            wins.append([*shares, 1 - sum(shares)][: len(sides)])  # An automa has what is left.
    powers = np.array(stages)[:, None] ** np.arange(3)
    terms = np.einsum("pst,pk->pstk", np.array(traits), powers)
    return Positions(terms.reshape(len(wins), len(sides), -1), np.array(wins))


def fit(batches: list[Positions]) -> Floats:
    """The most likely weights, by Newton's method."""
    size = batches[0].terms.shape[2]
    weights = np.zeros(size)
    for _ in range(NEWTON_STEPS):
        slope, curve = RIDGE * weights, RIDGE * np.eye(size)
        for batch in batches:
            chances = batch.chances(weights)
            flat = batch.terms.reshape(-1, size)
            means = np.einsum("ps,psw->pw", chances, batch.terms)
            slope = slope + (chances - batch.wins).ravel() @ flat
            curve += (flat.T * chances.ravel()) @ flat - means.T @ means
        weights = weights - np.linalg.solve(curve, slope)
    return weights


def judge(batch: Positions, weights: Floats) -> str:
    chances = batch.chances(weights)
    loss = -(batch.wins * np.log(chances)).sum(axis=1).mean()
    bands = [band for fifth in range(5) if (band := chances // 0.2 == fifth).any()]
    said = ", ".join(f"{chances[band].mean():.0%}: {batch.wins[band].mean():.0%}" for band in bands)
    return f"log loss {loss:.3f} (blind: {np.log(chances.shape[1]):.3f}); said and won {said}"


def write(folder: Path, tables: dict[str, dict[str, list[float]]]) -> None:
    """A game's forecast, with a line for each trait."""
    blocks = []
    for name, rows in tables.items():
        lines = ",\n".join(f"    {json.dumps(trait)}: {terms}" for trait, terms in rows.items())
        blocks.append(f"  {json.dumps(name)}: {{\n{lines}\n  }}")
    file = folder / "bots" / forecast.FILE
    file.write_text("{\n" + ",\n".join(blocks) + "\n}\n", "utf-8")
    print(f"Wrote {file}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SETUPS)
    parser.add_argument("--games", type=int, help="for each set-up")
    asked = parser.parse_args()
    games = asked.games or GAMES.get(asked.game, 8000)
    tables: dict[str, list[tuple[sundown.Game[Any], forecast.Forecaster]]] = {}
    for setup in SETUPS[asked.game]:
        game = sundown.load(asked.game, **setup)
        tactics = game.tactics(0)
        assert isinstance(tactics, forecast.Forecaster)
        tables.setdefault(forecast.table_name(tactics.sides), []).append((game, tactics))
    found = {}
    for name, players in tables.items():
        weights = fit([self_play(*each, range(games)) for each in players]).round(3)
        for each in players:
            unseen = self_play(*each, range(games, games + games // 4))
            print(f"{each[0]}\n  {judge(unseen, weights)}", flush=True)
        rows = zip(players[0][1].trait_names(), weights.reshape(-1, 3).tolist(), strict=True)
        found[name] = dict(rows)
    write(Path(inspect.getfile(type(game))).parent, found)


if __name__ == "__main__":
    main()
