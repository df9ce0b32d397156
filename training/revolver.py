"""Fits Revolver's bots by self-play, and rewrites their files in the game's folder.

    python -m training.revolver weights   # what things are worth to `medium`
    python -m training.revolver gate      # when it enters the prison
    python -m training.revolver forecast   # the winning chance, for `hard` and for hints

Each builds on those above it. It needs NumPy. All seeds are below 1,000,000.
"""

import argparse
import json
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from revolver import WAYS

import sundown
from sundown.games.revolver import INFO
from sundown.games.revolver.bots import forecast, jailbreak, worth
from sundown.games.revolver.bots.tactics import Gunhand
from sundown.games.revolver.bots.traits import traits
from sundown.games.revolver.rules import actions
from sundown.games.revolver.rules.pieces import GANG, GATE, LAW, SHOT
from sundown.games.revolver.rules.state import Chase
from training.evolve import evolve

SIDES = {"gang": GANG, "law": LAW}
UNITS = 12
TRACE = 0.75  # The lambda of TD(lambda).
SLIPS = 0.04  # The share of odd moves, which show the net what search will ask about.


def play(state: Chase, tactics: Gunhand, stop_at: int | None = None) -> Chase:
    while state.actor_mask() and state.phase != stop_at:
        state.perform(state.actor, tactics.quick(state, state.actor))
    return state


def standing(state: Chase) -> float:
    """The Gang's: partly the win, and partly its margin, which is far less noisy."""
    if state.ending == SHOT:
        return -0.5 - min(worth.rounds_left(state) + 1, 6) / 6
    return 0.5 + min(worth.lives(state), 6) / 6


def fit_side(games: list[Any], saved: Any, side: str, count: int) -> dict[str, float]:
    """Evolves the weights' logarithms, so that none changes sign."""

    def plain(logs: dict[str, float]) -> dict[str, float]:
        return {name: round(math.exp(log), 3) for name, log in logs.items()}

    def result(seed: int, logs: dict[str, float]) -> float:
        game, table = games[seed % len(games)], saved | {side: plain(logs)}
        weights = [worth.Weights(table[each]) for each in SIDES]
        tactics = Gunhand(seed, game.pieces, weights, saved["gate"], forecast.Net([], [0.0]))
        return standing(play(game.new(seed), tactics)) * (1 if side == "gang" else -1)

    start = {name: math.log(weight) for name, weight in saved[side].items()}
    spread = dict.fromkeys(start, 0.3)
    return plain(
        evolve(start, spread, lambda s, a, b: result(s, a) - result(s, b), 25, count // 50)
    )


def fit_gate(game: Any, count: int) -> list[float]:
    """Least squares of what entering gained over skipping, on what the Gang saw at the gate."""
    tactics = game.tactics(0)
    signs, gains = [], []
    for seed in range(count):
        state = play(game.new(seed), tactics, stop_at=GATE)
        if not state.is_over:
            entered, skipped = state.clone(), state.clone()
            entered.perform(GANG, actions.ENTER)
            skipped.perform(GANG, actions.SKIP)
            signs.append(jailbreak.gate_signs(state))
            gains.append(
                play(skipped, tactics).winner_mask() - play(entered, tactics).winner_mask()
            )
    return np.linalg.lstsq(np.array(signs), np.array(gains), rcond=None)[0].round(4).tolist()


def rounds_of(state: Chase, tactics: Gunhand) -> Iterator[list[float]]:
    """Play to the end, and give the signs at the start of each round."""
    last = 0
    while state.actor_mask():
        if state.round > last and forecast.at_rest(state):
            last = state.round
            yield traits(state)
        slips = tactics.rng.fraction() < (0.3 if state.phase == GATE else SLIPS)
        if slips and state.intent != actions.DERAIL:
            action = tactics.rng.pick(tactics.candidates(state, state.actor))
        else:
            action = tactics.quick(state, state.actor)
        state.perform(state.actor, action)


def fit_forecast(games: list[Any], count: int) -> dict[str, Any]:
    """TD(lambda) with Adam, on signs that are scaled for the fit and then folded back."""
    tactics = [game.tactics(0) for game in games]
    tracks, wins = [], []
    for seed in range(count):
        state = games[seed % len(games)].new(seed)
        if seed % 4 == 0:  # In plain games the border keeps step with the lives and the rounds.
            state.border -= seed // 4 % (state.border // 2)
        tracks.append(np.array(list(rounds_of(state, tactics[seed % len(games)])), np.float32))
        wins.append(state.ending != SHOT)
    lengths = np.array([len(track) for track in tracks])
    ends, x = lengths.cumsum() - 1, np.concatenate(tracks)
    mean, scale = x.mean(0, dtype=float), x.std(0, dtype=float) + 1e-3
    x = np.c_[(x - mean) / scale, np.ones(len(x))].astype(np.float32)
    dice = np.random.default_rng(0)
    layers = [dice.normal(0, 0.05, (x.shape[1], UNITS)), dice.normal(0, 0.5, UNITS + 1)]
    layers = [layer.astype(np.float32) for layer in layers]
    pulls, energies = ([np.zeros_like(layer) for layer in layers] for _ in range(2))

    def forward(rows: Any) -> tuple[Any, Any]:
        units = np.tanh(rows @ layers[0])
        return units, 0.5 + 0.5 * np.tanh((units @ layers[1][:-1] + layers[1][-1]) / 2)

    for epoch, pace in enumerate(np.geomspace(0.005, 0.0003, 16).tolist()):
        guesses, goals, trace = forward(x)[1], np.zeros(len(x), np.float32), TRACE if epoch else 1
        goals[ends] = wins
        for back in range(1, lengths.max()):
            at = ends[lengths > back] - back
            goals[at] = trace * goals[at + 1] + (1 - trace) * guesses[at + 1]
        for batch in np.array_split(dice.permutation(len(x)), len(x) // 512):
            rows = x[batch]
            units, chances = forward(rows)
            error = chances - goals[batch]
            inner = np.outer(error, layers[1][:-1]) * (1 - units * units)
            for n, slope in enumerate([rows.T @ inner, np.append(error @ units, error.sum())]):
                pulls[n] += 0.1 * (slope - pulls[n])
                energies[n] += 0.01 * (slope * slope - energies[n])
                layers[n] -= pace * pulls[n] / (np.sqrt(energies[n]) + 1e-3)
    weights = layers[0][:-1] / scale[:, None]
    hidden = np.r_[weights, [layers[0][-1] - mean @ weights]].T
    return {"hidden": hidden.round(4).tolist(), "output": layers[1].astype(float).round(4).tolist()}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["weights", "gate", "forecast"])
    parser.add_argument("--games", type=int, default=20_000, help="the shipped forecast had 30,000")
    asked = parser.parse_args()
    games = [sundown.load("revolver", **options) for options in WAYS.values()]
    if asked.what == "forecast":
        net = fit_forecast(games, asked.games)
        (INFO.folder / "bots" / "forecast.json").write_text(json.dumps(net) + "\n", "utf-8")
        return
    file = INFO.folder / "bots" / "weights.json"
    saved = json.loads(file.read_text("utf-8"))
    if asked.what == "gate":
        saved["gate"] = fit_gate(games[-1], asked.games)
    else:
        for side in SIDES:
            saved[side] = fit_side(games, saved, side, asked.games)
    file.write_text(json.dumps(saved, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
