"""Fits Whistle Mountain's bots by self-play, and rewrites their files in the game's folder.

    python -m training.whistle_mountain weights 1   # what things are worth to `medium`, alone
    python -m training.whistle_mountain weights 2   # the same, at a table of any size
    python -m training.whistle_mountain forecast 1 2 3 4   # the forecast of scores, for `hard`
    python -m training.whistle_mountain chances 1 2 3 4   # from it, the chances, for hints

Each builds on those above it. It needs NumPy and SciPy. All seeds are below 1,000,000.
"""

import argparse
import json
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

import sundown
from sundown.core.tactics import win_share
from sundown.games.whistle_mountain import INFO
from sundown.games.whistle_mountain.bots import forecast
from sundown.games.whistle_mountain.bots.tactics import best_action
from sundown.games.whistle_mountain.bots.weights import Weights
from sundown.games.whistle_mountain.rules import scoring
from training.evolve import evolve

LEAST = {"fade": 0.5, "pace": 0.5}  # One divides, and the other counts turns.
TRACE = 0.8  # The lambda of TD(lambda), for each round.
RIDGE = 0.002
SLIPS = 0.05  # The share of second-best moves, which show the fit what search will ask about.


def totals(state: Any) -> Any:
    return np.array([scoring.total(state, side) for side in range(len(state.sides))], float)


def bounded(weights: dict[str, float]) -> dict[str, float]:
    return weights | {name: max(least, weights[name]) for name, least in LEAST.items()}


def final(game: Any, seed: int, seats: list[dict[str, float]]) -> Any:
    """Each side's final score, with one set of weights in each seat."""
    weights = [Weights(bounded(seat)) for seat in seats]
    state = game.new(seed=seed)
    while not state.is_over:
        seat = state.actors[0]
        state.perform(seat, best_action(state, weights[seat]))
    return totals(state)


def fit_weights(solo: bool, start: dict[str, float], count: int) -> dict[str, float]:
    games = [sundown.load(INFO.id, players=players) for players in ([1] if solo else [2, 2, 4])]

    def advantage(seed: int, more: dict[str, float], less: dict[str, float]) -> float:
        game = games[seed % len(games)]
        if solo:
            return (final(game, seed, [more]) - final(game, seed, [less])) @ [1, -1]
        ways = [(-1) ** (seed + seat) for seat in range(game.players)]
        return final(game, seed, [more if way > 0 else less for way in ways]) @ ways / len(ways)

    spread = {name: 0.08 + 0.3 * abs(weight) for name, weight in start.items()}
    return bounded(evolve(start, spread, advantage, count // 100, 250))


def turns_of(state: Any, tactics: Any) -> Iterator[Any]:
    """Play to the end, and give the state at the start of each turn."""
    last = tactics.period(state)
    while actors := state.actors:
        if tactics.period(state) != last:
            last = tactics.period(state)
            yield state
        others = tactics.candidates(state, actors[0])[1:] if tactics.rng.fraction() < SLIPS else []
        action = tactics.rng.pick(others) if others else tactics.quick(state, actors[0])
        state.perform(actors[0], action)


def track(state: Any, tactics: Any) -> tuple[Any, Any]:
    """By turn and side: the traits in every span, and the scores."""
    sides = range(len(state.sides))
    traits, scores, lefts = [], [], []
    for turn in turns_of(state, tactics):
        own = forecast.all_traits(turn, tactics.weights)
        if state.box.solo:  # The Outlaws have weights of their own.
            own = [own[0] + [0.0] * len(own[1]), [0.0] * len(own[0]) + own[1]]
        traits.append(own)
        scores.append(totals(turn))
        lefts.append([forecast.turns_to_play(turn, side) for side in sides])
    spans = np.minimum(1, np.array(lefts)[..., None] / forecast.SPANS)
    spanned = (spans[..., None] * np.array(traits)[:, :, None]).reshape(len(traits), len(sides), -1)
    return spanned, np.array([*scores, totals(state)])


def fit_forecast(players: int, count: int) -> dict[str, Any]:
    """Least-squares TD(lambda) of what each side will still score, beyond the sides' mean."""
    game = sundown.load(INFO.id, players=players)
    tactics = game.tactics(0)
    matrix, vector = 0, 0
    for seed in range(count // max(2, players) * 2):
        x, scores = track(game.new(seed), tactics)
        x, scores = x - x.mean(1, keepdims=True), scores - scores.mean(1, keepdims=True)
        turns, sides, width = x.shape
        ago = np.subtract.outer(np.arange(turns), np.arange(turns))
        traces = (np.tril(TRACE ** (abs(ago) / sides)) @ x.reshape(turns, -1)).reshape(-1, width)
        matrix += traces.T @ -np.diff(x, axis=0, append=0).reshape(-1, width)
        vector += traces.T @ np.diff(scores, axis=0).ravel()
    weights = np.linalg.solve(matrix + RIDGE * count * 50 * np.eye(width), vector)
    rows = weights.round(3).reshape(len(forecast.SPANS), -1)
    own = len(forecast.all_traits(game.new(0), tactics.weights)[0])
    return {"player": rows[:, :own].tolist(), "gang": rows[:, own:].tolist()}


def fit_chances(players: int, count: int) -> dict[str, Any]:
    """The doubt and the edge under which the winners among `medium` players were likeliest."""
    starts = (0, 0, 60) if players == 1 else (0,)
    games = [sundown.load(INFO.id, players=players, head_start=start) for start in starts]
    tactics = games[0].tactics(0)
    forecasts, turns, wins = [], [], []
    for seed in range(count):
        state, last = games[seed % len(games)].new(seed), -1
        while actors := state.actors:
            period = tactics.period(state)
            if period != last and (period + seed) % 5 == 0:
                forecasts.append(tactics.forecast.scores(state, tactics.weights))
                turns.append([forecast.turns_to_play(state, state.turn)])
            last = period
            state.perform(actors[0], tactics.medium(state.observe(actors[0])))
        shares = [win_share(state, seat) for seat in range(players)]
        wins += [[*shares, 1 - sum(shares)][: len(state.sides)]] * (len(turns) - len(wins))
    scores, lefts, won = map(np.array, (forecasts, turns, wins))
    favoured = np.array([1, 0]) if players == 1 else 0

    def surprise(guess: Any) -> float:
        odds = (scores + guess[2] * lefts * favoured) / (guess[0] + guess[1] * np.sqrt(lefts))
        return -(won * log_softmax(odds, axis=1)).sum(1).mean()

    *doubt, edge = minimize(surprise, [2, 3, 0], bounds=[(0.5, 20), (0, 20), (-5, 5)]).x.round(2)
    return {"doubt": doubt, "edge": edge}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["weights", "forecast", "chances"])
    parser.add_argument("players", type=int, nargs="+", choices=INFO.players)
    parser.add_argument("--effort", type=int, default=4000, help="about how many games to play")
    asked = parser.parse_args()
    file = INFO.folder / "bots" / ("weights.json" if asked.what == "weights" else "forecast.json")
    saved = json.loads(file.read_text("utf-8"))
    for players in asked.players:
        if asked.what == "forecast":
            saved[str(players)] |= fit_forecast(players, asked.effort)
        elif asked.what == "chances":
            saved[str(players)] |= fit_chances(players, asked.effort)
        else:
            mode = "solo" if players == 1 else "table"
            saved[mode] = fit_weights(players == 1, saved[mode], asked.effort)
    indent = 2 if asked.what == "weights" else None
    file.write_text(json.dumps(saved, indent=indent) + "\n", "utf-8")


if __name__ == "__main__":
    main()
