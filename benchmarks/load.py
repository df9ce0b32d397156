"""What does a move cost a server, and how many can it take? It prints tables of docs/figures.md.

    python benchmarks/load.py [--against CHECKOUT] [--short]    processor time a move
    python benchmarks/load.py --highest [--against CHECKOUT]    needs a quiet machine
    python benchmarks/load.py --stages                          early moves against late ones

All traffic stays on loopback. Progress goes to standard error.
"""

import argparse
import asyncio
import gc
import itertools
import math
import random
import resource
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
import uvloop
from players import Manner, Move, Table, seated
from serving import Served, server

import sundown

# A real-time game makes its own moves, so it cannot be driven at a set rate.
GAMES = {info.id: info for info in sundown.catalog() if not info.live}
WARM_UP_MOVES_A_TABLE = 12
TURN_SECONDS = 1
SLOWEST_MS, IN_TIME = 100, 0.99
TRIALS, TRIAL_SECONDS = 6, 5
LOWEST_RATE, HIGHEST_RATE = 100, 2400
STAGES, MOVES_FOR_STAGES = 4, 3000
BEGAN = time.perf_counter()


@dataclass(frozen=True)
class Subject:
    """A server's code, and how its players talk to it."""

    label: str
    manner: Manner
    checkout: Path | None = None


@dataclass(frozen=True)
class Room:
    served: Served
    tables: list[Table]

    @property
    def processor_seconds(self) -> float:
        return float(sum(psutil.Process(self.served.pid).cpu_times()[:2]))

    async def drive(self, rate: float, seconds: float, most_late: float = math.inf) -> list[float]:
        """The delays, in order, of moves sent at random moments, however far behind it falls.

        It sends no more once over `most_late` of them have been too slow.
        """
        moves, dice = [], random.Random(0)
        judged = late = 0
        gc.disable()  # This side's pauses must not be put down to the server.
        due = time.perf_counter()
        async with asyncio.TaskGroup() as group:
            while len(moves) < rate * seconds and late <= most_late:
                due += dice.expovariate(rate)
                await asyncio.sleep(due - time.perf_counter())
                moves.append(Move(due))
                group.create_task(self._next_table().play(moves[-1]))
                while (due - moves[judged].due) * 1000 >= SLOWEST_MS:
                    late += not moves[judged].last_push or moves[judged].delay_ms >= SLOWEST_MS
                    judged += 1
        gc.enable()
        return sorted(move.delay_ms for move in moves)

    async def warm_up(self) -> None:
        """Get the games under way."""
        left = iter(range(WARM_UP_MOVES_A_TABLE * len(self.tables)))

        async def keep_playing() -> None:
            for _ in left:
                await self._next_table().play(Move(0))

        await asyncio.gather(*(keep_playing() for _ in range(16)))

    def _next_table(self) -> Table:
        self.tables.append(self.tables.pop(0))
        return self.tables[-1]


@asynccontextmanager
async def room(subject: Subject, options: argparse.Namespace) -> AsyncIterator[Room]:
    games: list[sundown.GameInfo] = []
    while sum(info.default_players for info in games) < options.players:
        games.append(GAMES[options.games[len(games) % len(options.games)]])
    progress(f"{subject.label}: seating players at {len(games)} tables")
    async with (
        server(options.db, subject.checkout) as served,
        seated(served.port, games, subject.manner) as tables,
    ):
        progress(f"{subject.label}: getting the games under way")
        await (full := Room(served, tables)).warm_up()
        gc.collect()
        yield full


async def costs(subjects: list[Subject], options: argparse.Namespace) -> None:
    """The servers take short turns, so that a busy machine slows them alike."""
    spent, made = [0.0] * len(subjects), [0] * len(subjects)
    async with AsyncExitStack() as stack:
        rooms = [await stack.enter_async_context(room(subject, options)) for subject in subjects]
        turns = math.ceil(options.seconds / TURN_SECONDS)
        for turn in range(1, turns + 1):
            for number, each in enumerate(rooms):
                before = each.processor_seconds
                made[number] += len(await each.drive(options.rate, TURN_SECONDS))
                spent[number] += each.processor_seconds - before
            means = [seconds / moves * 1000 for seconds, moves in zip(spent, made, strict=True)]
            progress(f"Turn {turn} of {turns}: {', '.join(f'{ms:.2f}' for ms in means)} ms a move")
        memory = [psutil.Process(each.served.pid).memory_info().rss / 1e6 for each in rooms]
    heading("Server", "Processor time a move", "Over the last row's", "Memory")
    for subject, mean, megabytes in zip(subjects, means, memory, strict=True):
        row(subject.label, f"{mean:.2f} ms", f"{mean / means[-1]:.2f}", f"{megabytes:.0f} MB")


async def highest(subject: Subject, options: argparse.Namespace) -> tuple[object, ...]:
    """A row for the highest rate that held. Each trial halves the range of rates."""
    low, high, held = LOWEST_RATE, HIGHEST_RATE, None
    async with room(subject, options) as full:
        for _ in range(TRIALS):
            rate = round((low * high) ** 0.5)
            delays = await full.drive(rate, TRIAL_SECONDS, (1 - IN_TIME) * rate * TRIAL_SECONDS)
            slowest = share(delays, IN_TIME)
            progress(f"{subject.label}: {rate} a second, {IN_TIME:.0%} within {slowest:.0f} ms")
            if slowest < SLOWEST_MS:
                low, held = rate, delays
            else:
                high = rate
    players = f"{sum(len(table.players) for table in full.tables):,}"
    if not held:
        return subject.label, players, f"under {high}", "", ""
    return subject.label, players, low, *(f"{share(held, s):.0f} ms" for s in (0.5, IN_TIME))


async def stages(served: Served, info: sundown.GameInfo) -> None:
    """The server's processor time for a move, in each quarter of whole games."""
    stage_costs: list[list[float]] = [[] for _ in range(STAGES)]
    games = 0
    while sum(map(len, stage_costs)) < MOVES_FOR_STAGES:
        async with seated(served.port, [info], Manner.PAGE) as tables:
            alone = Room(served, tables)
            spent = [alone.processor_seconds]
            while not tables[0].is_over:
                await tables[0].play(Move(0))
                spent.append(alone.processor_seconds)
        for number, (before, after) in enumerate(itertools.pairwise(spent)):
            stage_costs[number * STAGES // (len(spent) - 1)].append(after - before)
        games += 1
    means = [sum(stage) / len(stage) * 1000 for stage in stage_costs]
    length = sum(map(len, stage_costs)) // games
    row(info.title, length, *(f"{ms:.2f} ms" for ms in means), f"{means[-1] / means[0]:.2f}")


def share(delays: list[float], part: float) -> float:
    return delays[int(part * (len(delays) - 1))]


def progress(text: str) -> None:
    print(f"{time.perf_counter() - BEGAN:4.0f} s  {text}", file=sys.stderr, flush=True)


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def is_compiled(checkout: Path) -> bool:
    ask = [sys.executable, "-c", "import sundown; print(sundown.COMPILED)"]
    return subprocess.check_output(ask, cwd=checkout / "src", text=True).strip() == "True"


async def run(options: argparse.Namespace) -> None:
    subjects = [Subject("This checkout, as its page plays", Manner.PAGE)]
    if not options.db:  # A database takes one server.
        subjects.append(Subject("This checkout, as 0.1.0's page plays", Manner.OLD))
    if other := options.against:
        subjects.append(Subject(f"{other.name}, as 0.1.0's page plays", Manner.OLD, other))
    if options.stages:
        heading("Game", "Moves", "First quarter", "Second", "Third", "Last", "Last ÷ first")
        async with server(options.db) as served:
            for game in options.games:
                await stages(served, GAMES[game])
    elif options.highest:
        rows = [await highest(subject, options) for subject in subjects]
        heading("Server", "Players", "Moves a second", "Median", "99th percentile")
        for cells in rows:
            row(*cells)
    else:
        await costs(subjects, options)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=300, help="moves a second")
    parser.add_argument("--seconds", type=float, default=10, help="of moves, for each server")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="GAME")
    parser.add_argument("--short", action="store_true", help="100 players, for 5 seconds each")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--against", type=Path, metavar="CHECKOUT", help="with its page built")
    where.add_argument("--db", help="an empty database to use in place of SQLite")
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "--highest",
        action="store_true",
        help=f"find the highest rate with a 99th percentile under {SLOWEST_MS} ms",
    )
    what.add_argument("--stages", action="store_true", help="compare early moves with late ones")
    options = parser.parse_args()
    if options.short:
        options.players, options.seconds = 100, 5
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 7 * options.players), hard))
    if not sundown.COMPILED:
        print("This checkout's rules are not compiled, so its figures are too slow.\n")
    if options.against and not is_compiled(options.against):
        print(f"The rules in {options.against} are not compiled, so its figures are too slow.\n")
    uvloop.run(run(options))


if __name__ == "__main__":
    main()
