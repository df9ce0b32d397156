"""Fits the winning chances of Motley West's review to self-play, and rewrites its forecast.json.

    python -m training.motley_west fit

It needs NumPy, and uses seeds below 1,000,000. `benchmarks/motley_west_review.py` checks the fit.
"""

import argparse
from collections.abc import Iterator
from typing import Any, cast

import numpy as np
from motley_west_review import Table

from sundown.bots.advice.moments import moments
from sundown.core.tactics import win_share
from sundown.games.motley_west import INFO
from sundown.games.motley_west.bots.forecast import Forecast, Form
from sundown.games.motley_west.rules.pieces import is_window
from sundown.games.motley_west.rules.state import MotleyState
from training.fit import Positions, fit, write

WINDOWS_A_GAME = 12


def forecasts(table: Table) -> Iterator[Forecast]:
    """At a few windows. All seats see the same, so the first will do."""
    form = Form(cast(MotleyState, table.end))
    share = WINDOWS_A_GAME * table.end.players / table.end.move_count
    for moment in moments(table.end, 0):
        if table.dice.random() < share:
            world = cast(MotleyState, moment.seen.sample(0))
            if is_window(world.phase):
                yield Forecast.of(world, form)
        form.note(moment.then)


def fitted(players: int, games: int) -> dict[str, Any]:
    found, wins = [], []
    for seed in range(games):
        table = Table(players, seed)
        for forecast in forecasts(table):
            found.append(forecast)
            wins.append([win_share(table.end, seat) for seat in range(players)])
    traits = np.array([[list(own.values()) for own in forecast.traits] for forecast in found])
    powers = np.array([forecast.progress for forecast in found])[:, None] ** np.arange(3)
    terms = np.einsum("pst,pk->pstk", traits, powers).reshape(len(found), players, -1)
    weights = fit([Positions(terms, np.array(wins))]).round(3).reshape(-1, 3)
    return dict(zip(found[0].traits[0], weights.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["fit"])
    parser.add_argument("--games", type=int, default=3000, help="for each number of players")
    asked = parser.parse_args()
    write(INFO.folder, {str(players): fitted(players, asked.games) for players in INFO.players})


if __name__ == "__main__":
    main()
