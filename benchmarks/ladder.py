"""How often one bot wins alone against copies of another.

    python benchmarks/ladder.py                               the whole ladder
    python benchmarks/ladder.py revolver                      one game's part of it
    python benchmarks/ladder.py revolver hard:50/medium ...   any matches

A bot's edge is its share of the wins times the number of seats, so 1 is even. Each deal is played
once from every seat. `seer` is `hard` with every secret in sight, and the rival `ismcts:equal` gets
the iterations that take as much processor time in a game as the lone bot does.
"""

import argparse
import math
import os
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import sundown
from sundown.bots import rollouts
from sundown.bots.levels import HardBot
from sundown.core.rng import SAMPLE

Maker = Callable[[int], sundown.Bot]

FIRST_SEED = 7_000_000  # Tuning and fitting use lower ones.
MARGIN = 0.15  # Deals are added until the edge's 95% interval is within this.
LEAST_DEALS = 40
BATCH = 10
EQUAL = "ismcts:equal"
# The iterations of `hard` against `medium`, and against `ismcts`, where every seat searches. The
# second is more where playouts are long, or `ismcts` would get only a handful of them.
BUDGETS = {
    "colt-express": (50, 25),
    "most-wanted": (200, 300),
    "revolver": (120, 40),
    "whistle-mountain": (24, 48),
}


class Seer(HardBot):
    """A cheat, to show where luck caps an edge. It cannot foresee shuffles still to come."""

    truth: sundown.State

    def decide(self, seen: sundown.Observation) -> int:
        tactics = self.tactics(seen.game)
        own = tactics.hard(seen)
        spent = self.budget(tactics.iterations())
        return rollouts.search(seen, tactics, spent, self.deal) if own is None else own

    def deal(self, seed: int) -> sundown.State:
        world = self.truth.copy()
        world.rng.reseed(seed, SAMPLE)
        return world


def named(name: str) -> Maker:
    level, _, iterations = name.partition(":")
    if level == "seer":
        return partial(Seer, iterations=int(iterations) if iterations else None)
    return partial(sundown.bot, name)


@dataclass(frozen=True)
class Deal:
    """The means of one deal's games. Times are processor seconds for one seat's whole game."""

    share: float
    seconds: float
    rival_seconds: float


def play(game: sundown.Game[Any], lone: Maker, rival: Maker, seed: int) -> Deal:
    seats = range(game.players)
    share = seconds = rival_seconds = 0.0
    for own in seats:
        bots = [(lone if seat == own else rival)(seed * 8 + seat) for seat in seats]
        state, spent = game.new(seed), [0.0 for _ in seats]
        if isinstance(seer := bots[own], Seer):
            seer.truth = state
        while actors := state.actors:
            seat, start = actors[0], time.process_time()
            action = bots[seat].choose(state.observe(seat))
            spent[seat] += time.process_time() - start
            state.apply(seat, action)
        winners = state.result().winners
        share += 1 / len(winners) if own in winners else 0.0
        seconds += spent.pop(own)
        rival_seconds += statistics.fmean(spent or [0.0])
    return Deal(share / len(seats), seconds / len(seats), rival_seconds / len(seats))


def among_equals(game: sundown.Game[Any], level: str, seed: int) -> sundown.State:
    """A finished game with that bot in every seat."""
    bots = [sundown.bot(level, seed=seed * 8 + seat) for seat in range(game.players)]
    state: sundown.State = game.new(seed)
    while (seat := state.first_actor) is not None:
        state.apply(seat, bots[seat].choose(state.observe(seat)))
    return state


def margin(deals: list[Deal]) -> float:
    """Half the 95% interval. A deal lost and a deal won are added, so a clean sweep has one too."""
    spread = statistics.stdev([0.0, 1.0, *(deal.share for deal in deals)])
    return 1.96 * spread / math.sqrt(len(deals))


@dataclass(frozen=True)
class Arena:
    """Where matches are played. With `games` it plays that many, whatever the interval."""

    pool: Executor
    games: int | None = None
    first_seed: int = FIRST_SEED

    def match(self, game: sundown.Game[Any], lone: Maker, rival: Maker) -> str:
        """The last four cells of a row: see `head`."""
        deals: list[Deal] = []
        while more := self._deals_wanted(game.players, deals):
            first = self.first_seed + len(deals)
            deals += self.pool.map(partial(play, game, lone, rival), range(first, first + more))
        share, half = statistics.fmean(deal.share for deal in deals), margin(deals)
        own, other = _mean_times(deals)
        return (
            f"{len(deals) * game.players} | {share:.1%} ± {half * 100:.1f}"
            f" | {share * game.players:.2f} ± {half * game.players:.2f}"
            f" | {own * 1000:.0f} | {other * 1000:.0f}"
        )

    def _deals_wanted(self, players: int, deals: list[Deal]) -> int:
        if self.games is not None:
            return math.ceil(self.games / players) - len(deals)
        if not deals:
            return LEAST_DEALS
        return BATCH if margin(deals) * players > MARGIN else 0

    def equal_rival(self, game: sundown.Game[Any], lone: Maker) -> str:
        """`ismcts` with the lone bot's processor time, found in a few games on other seeds."""
        iterations = 2
        for deals in (1, 2, 6):
            trial = partial(play, game, lone, named(f"ismcts:{iterations}"))
            own, other = _mean_times(list(self.pool.map(trial, range(deals))))
            iterations = math.ceil(iterations * own / other)
        return f"ismcts:{iterations}"

    def row(self, game: sundown.Game[Any], pairing: str) -> str:
        lone, rival = pairing.split("/")
        if rival == EQUAL:
            rival = self.equal_rival(game, named(lone))
        figures = self.match(game, named(lone), named(rival))
        return f"| {game.info.title} | {game.players} | `{lone}` | `{rival}` | {figures} |"


def _mean_times(deals: list[Deal]) -> tuple[float, float]:
    own = statistics.fmean(deal.seconds for deal in deals)
    return own, statistics.fmean(deal.rival_seconds for deal in deals)


def pairings(game_id: str) -> list[str]:
    if game_id not in BUDGETS:  # A game of reflexes has no search.
        return ["easy/random", "medium/easy", "hard/medium"]
    alone, matched = BUDGETS[game_id]
    return [
        "medium/random",
        f"hard:{alone}/medium",
        f"hard:{matched}/{EQUAL}",
        f"seer:{alone}/medium",
    ]


def tables(asked: argparse.Namespace) -> Iterator[sundown.Game[Any]]:
    options = dict(option.split("=") for option in asked.option)
    for entry in sundown.catalog():
        if asked.game in (None, entry.id):
            usual = [players for players in (4, 2) if players in entry.players]
            for players in [asked.players] if asked.players else usual:
                yield sundown.load(entry.id, players, **options)


def add_arena_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, help="for each match; the default is enough")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())


def head(*columns: str) -> str:
    """The head of a Markdown table whose rows end with the cells of `Arena.match`."""
    columns = (*columns, "Games", "Wins", "Edge", "Its ms a game", "A rival's")
    return f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", nargs="?", choices=[entry.id for entry in sundown.catalog()])
    parser.add_argument("pairings", nargs="*", metavar="BOT/RIVAL")
    parser.add_argument("--players", type=int, help="the default is 4, then 2")
    parser.add_argument("-o", "--option", action="append", default=[], metavar="KEY=VALUE")
    add_arena_flags(parser)
    asked = parser.parse_args()
    print("Compiled." if sundown.COMPILED else "Uncompiled, so this will be slow.")
    print(head("Game", "Players", "Bot", "Against"))
    with ProcessPoolExecutor(asked.jobs) as pool:
        arena = Arena(pool, asked.games, asked.first_seed)
        for game in tables(asked):
            for pairing in asked.pairings or pairings(game.id):
                print(arena.row(game, pairing), flush=True)


if __name__ == "__main__":
    main()
