"""Fits the winning chances of Motley West's review to self-play, and checks them on other games.

    python -m training.motley_west fit     # rewrites forecast.json in the game's folder
    python -m training.motley_west check   # said and won; and what mistakes really cost

It needs NumPy. Fitting uses seeds below 1,000,000.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import Any, cast

import chances
import numpy as np
from figures import percent
from ladder import FIRST_SEED

import sundown
from sundown.bots.advice import Review
from sundown.bots.advice.moments import moments
from sundown.core.tactics import win_share
from sundown.games.motley_west import INFO
from sundown.games.motley_west.bots.forecast import Forecast, Form
from sundown.games.motley_west.bots.tactics import EASY, HARD, MEDIUM, Reflexes, Wits
from sundown.games.motley_west.rules.actions import HIT, WAIT
from sundown.games.motley_west.rules.pieces import is_window
from sundown.games.motley_west.rules.state import MotleyState
from training.fit import Positions, fit, write

LEVELS = (EASY, MEDIUM, HARD)
WINDOWS_A_GAME = 12


def person(dice: random.Random) -> Wits:
    """A model of a person: from `hard` to a little below `easy`, and less even than a bot."""
    quickest = dice.randint(4, 11)
    slowest, recall = quickest + dice.randint(4, 11), dice.uniform(0.55, 0.95)
    return Wits(quickest, slowest, recall, dice.uniform(0.02, 0.25), dice.uniform(0.01, 0.15))


TABLES: dict[str, Callable[[random.Random, int], list[Wits]]] = {
    "Bots of one level": lambda dice, seats: [dice.choice(LEVELS)] * seats,
    "Bots of any levels": lambda dice, seats: dice.choices(LEVELS, k=seats),
    "A person and bots": lambda dice, seats: [person(dice)] + [dice.choice(LEVELS)] * (seats - 1),
    "People": lambda dice, seats: [person(dice) for _ in range(seats)],
}


class Table:
    """A game between players of given wits. Seeds take turns at the kinds of table."""

    def __init__(self, players: int, seed: int) -> None:
        self.dice = random.Random(seed * 8 + players)
        self.kind = list(TABLES)[seed % len(TABLES)]
        self.wits = TABLES[self.kind](self.dice, players)
        self.dice.shuffle(self.wits)
        game = sundown.load(INFO.id, players, **self.dice.choice(INFO.presets).options)
        self.end = self.played_on(game.new(seed))

    def played_on(self, state: sundown.State) -> sundown.State:
        minds = [Reflexes(self.dice.getrandbits(32)) for _ in self.wits]
        while actors := state.actors:
            seat = actors[0]
            state.apply(seat, minds[seat].play(state.observe(seat), self.wits[seat]))
        return state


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


def real_gain(table: Table, seat: int, move: int, better: list[int]) -> float:
    """The same players finish the true game twice: after the better move, and after the other."""
    played = [action for actor, action in table.end.history(move) if actor == seat]
    is_hit = played[0] >= HIT
    wins = []
    for steps in (better, played[: 1 + is_hit]):
        state = table.end.rewound(move)
        for step in steps:
            for actor in state.actors:
                state.apply(actor, step if actor == seat else WAIT)
        wins.append(win_share(table.played_on(state), seat))
    return wins[0] - wins[1]


def check(games: int) -> None:
    rows: dict[str, list[chances.Claim]] = {name: [] for name in ("All", *TABLES)}
    costs: dict[str, list[tuple[float, float]]] = {}
    for players in INFO.players:
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            table = Table(players, seed)
            seat = table.dice.randrange(players)
            report = Review(seat).work(table.end).report
            assert report
            *points, won = (point.chance for point in report.chart)
            claims = [chances.Claim(seed * 8 + players, said, won) for said in points]
            for name in ("All", table.kind, f"{players} players"):
                rows.setdefault(name, []).extend(claims)
            for mistake in report.mistakes[:1]:
                gain = real_gain(table, seat, mistake.move, [s.id for s in mistake.better.steps])
                costs.setdefault(mistake.prompt.split(": ")[1], []).append((mistake.loss, gain))
    print(chances.head("Tables"))
    for name, claims in rows.items():
        print(f"| {name} | {chances.cells(claims)} |")
    print("\n| Costliest mistake | Games | Said to cost | Cost |\n|---|---|---|---|")
    for kind, pairs in sorted(costs.items()):
        said, real = zip(*pairs, strict=True)
        print(f"| {kind} | {len(pairs):,} | {fmean(said):.1%} | {percent(real)} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["fit", "check"])
    parser.add_argument("--games", type=int, default=3000, help="for each number of players")
    asked = parser.parse_args()
    if asked.what == "check":
        check(asked.games)
        return
    write(INFO.folder, {str(players): fitted(players, asked.games) for players in INFO.players})


if __name__ == "__main__":
    main()
