"""How many players can one server hold? It prints the tables of docs/figures.md.

Scripted players do as the page does: each keeps a WebSocket open, asks whether the line is alive,
and posts random moves on a connection of its own. All traffic stays on loopback.

    python benchmarks/load.py [--players 1000] [--rate 300] [--seconds 30] [--db URL]
    python benchmarks/load.py --stages
"""

import argparse
import asyncio
import gc
import itertools
import random
import resource
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import orjson
import psutil
import uvloop
from serving import HOST, Served, server
from websockets.asyncio.client import connect

import sundown

# A real-time game makes its own moves, so it cannot be driven at a set rate.
GAMES = [info for info in sundown.catalog() if not info.live]
HEARTBEAT_SECONDS = 5
STAGES = 4
MOVES_FOR_STAGES = 3000
# Below the server's limit on requests from one address, which all of these players share.
FASTEST_WARM_UP = 700

Json = dict[str, Any]


class Http:
    """One kept-alive connection. A full client would cost more than the server that it measures."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, data: Json, token: str = "") -> Json:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection(HOST, self._port)
        reader, writer = self._streams
        body = orjson.dumps(data)
        lines = [
            f"POST /api/tables{path} HTTP/1.1",
            f"Host: {HOST}",
            f"Content-Length: {len(body)}",
        ]
        lines += [f"Authorization: Bearer {token}"] if token else []
        writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = int(head.partition(b"content-length:")[2].split()[0])
        answer: Json = orjson.loads(await reader.readexactly(length))
        if head.split()[1] != b"200":
            raise RuntimeError(f"POST {path} was refused: {answer}")
        return answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


@dataclass
class Move:
    """Its delay runs from when it was due, so that a server which falls behind is not spared."""

    due: float
    last_push: float = 0.0


@dataclass
class Player:
    table: "Table"
    http: Http
    token: str
    answer: Json = field(default_factory=lambda: {"version": -1, "prompt": None})
    pushed: int = -1

    async def listen(self, port: int) -> None:
        address = f"ws://{HOST}:{port}/api/tables/{self.table.id}/live"
        async with connect(address, proxy=None, ping_interval=None, open_timeout=None) as socket:
            await socket.send(orjson.dumps({"token": self.token, "since": 0}).decode())
            heartbeat = asyncio.create_task(self._beat(socket))
            try:
                async for message in socket:
                    if "version" in (answer := orjson.loads(message)):
                        self.pushed = answer["version"]
                        self.table.latest.last_push = time.perf_counter()
                        self._accept(answer)
            finally:
                heartbeat.cancel()

    async def send(self, path: str, data: Json) -> None:
        """Returns once the push has come, as well as the answer."""
        held = f"since={self.answer['since'] + len(self.answer['events'])}&log={self.answer['log']}"
        self._accept(await self.http.post(f"/{self.table.id}/{path}?{held}", data, self.token))
        while self.pushed < self.answer["version"]:
            await self.table.next_push()

    def _accept(self, answer: Json) -> None:
        if answer["version"] > self.answer["version"]:
            self.answer = answer
        self.table.changed.set()

    async def _beat(self, socket: Any) -> None:
        await asyncio.sleep(random.random() * HEARTBEAT_SECONDS)
        while True:
            await socket.send('{"ping": 1}')
            await asyncio.sleep(HEARTBEAT_SECONDS)


class Table:
    def __init__(self, table_id: str) -> None:
        self.id = table_id
        self.players: list[Player] = []
        self.latest = Move(0)
        self.changed = asyncio.Event()
        self._turn = asyncio.Lock()
        self._dice = random.Random(table_id)

    @property
    def is_over(self) -> bool:
        return all(player.answer.get("result") for player in self.players)

    async def next_push(self) -> None:
        self.changed.clear()
        await self.changed.wait()

    async def play(self, move: Move) -> None:
        """Make one random move, after a rematch if the game is over."""
        async with self._turn:
            self.latest = move  # Or a rematch's pushes would count as the last move's.
            if self.is_over:
                await self.players[0].send("rematch", {"round": self.players[0].answer["round"]})
            while not (asked := [player for player in self.players if player.answer["prompt"]]):
                await self.next_push()
            player = self._dice.choice(asked)
            prompt = player.answer["prompt"]
            action = self._dice.choice(prompt["actions"])
            await player.send("moves", {"prompt": prompt["id"], "action": action["id"]})
            await self._all_are_told(player.answer)

    async def _all_are_told(self, answer: Json) -> None:
        acting = [seat["acting"] for seat in answer["seats"]]
        while any([s["acting"] for s in p.answer["seats"]] != acting for p in self.players):
            await self.next_push()


@asynccontextmanager
async def seated(port: int, games: list[sundown.GameInfo]) -> AsyncIterator[list[Table]]:
    """A table for each of these games, with all its players connected."""
    tables, lines = [], []
    async with asyncio.TaskGroup() as group:
        host = Http(port)
        for info in games:
            made = await host.post("", {"game": info.id, "seats": ["human"] * info.default_players})
            tables.append(table := Table(made["id"]))
            for seat in range(info.default_players):
                http = Http(port)
                joined = await http.post(f"/{table.id}/seats", {"name": f"Player {seat}"})
                table.players.append(Player(table, http, joined["token"]))
            lines += [group.create_task(player.listen(port)) for player in table.players]
            while any(player.pushed < 0 for player in table.players):
                await table.next_push()
        host.close()
        yield tables
        for line in lines:
            line.cancel()
        for player in (player for table in tables for player in table.players):
            player.http.close()


def processor_seconds(served: Served) -> float:
    return float(sum(psutil.Process(served.pid).cpu_times()[:2]))


async def drive(tables: list[Table], rate: float, seconds: float) -> list[Move]:
    """Moves at random moments, whether or not the server keeps up. The tables take turns."""
    moves, dice = [], random.Random(0)
    due = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for table in itertools.islice(itertools.cycle(tables), round(rate * seconds)):
            due += dice.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            moves.append(Move(due))
            group.create_task(table.play(moves[-1]))
    return moves


async def warm_up(tables: list[Table], rate: float, seconds: float) -> None:
    """Get the games under way, as far as `seconds` allow, so that their logs have a real size."""
    end, turns = time.perf_counter() + seconds, itertools.cycle(tables)

    async def keep_playing(pause: float) -> None:
        while time.perf_counter() < end:
            await asyncio.gather(next(turns).play(Move(0)), asyncio.sleep(pause))

    await asyncio.gather(*(keep_playing(16 / rate) for _ in range(16)))


async def load(players: int, rate: float, seconds: float, db: str | None) -> str:
    games: list[sundown.GameInfo] = []
    while sum(info.default_players for info in games) < players:
        games.append(GAMES[len(games) % len(GAMES)])
    async with server(db) as served, seated(served.port, games) as tables:
        await warm_up(tables, min(3 * rate, FASTEST_WARM_UP), seconds)
        gc.collect()
        gc.disable()  # This side's pauses must not be put down to the server.
        spent, start = processor_seconds(served), time.perf_counter()
        moves = await drive(tables, rate, seconds)
        spent, took = processor_seconds(served) - spent, time.perf_counter() - start
        gc.enable()
        memory = psutil.Process(served.pid).memory_info().rss / 1e6
    delays = sorted((move.last_push - move.due) * 1000 for move in moves)
    cells = [
        f"{sum(len(table.players) for table in tables):,}",
        len(tables),
        f"{len(moves) / took:.0f}",
        *(f"{delays[int(share * (len(delays) - 1))]:.1f} ms" for share in (0.5, 0.99, 1)),
        f"{spent / len(moves) * 1000:.2f} ms",
        f"{memory:.0f} MB",
    ]
    return row(*cells)


async def stages(served: Served, info: sundown.GameInfo) -> str:
    """The server's processor time for a move, in each quarter of whole games."""
    costs: list[list[float]] = [[] for _ in range(STAGES)]
    games = 0
    while sum(map(len, costs)) < MOVES_FOR_STAGES:
        async with seated(served.port, [info]) as (table,):
            spent = [processor_seconds(served)]
            while not table.is_over:
                await table.play(Move(0))
                spent.append(processor_seconds(served))
        for number, (before, after) in enumerate(itertools.pairwise(spent)):
            costs[number * STAGES // (len(spent) - 1)].append(after - before)
        games += 1
    means = [sum(stage) / len(stage) * 1000 for stage in costs]
    length = sum(map(len, costs)) // games
    return row(info.title, length, *(f"{ms:.2f} ms" for ms in means), f"{means[-1] / means[0]:.2f}")


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def heading(*cells: str) -> None:
    print(row(*cells), "|---" * len(cells) + "|", sep="\n")


async def run(arguments: argparse.Namespace) -> None:
    if arguments.stages:
        heading("Game", "Moves", "First quarter", "Second", "Third", "Last", "Last ÷ first")
        async with server(arguments.db) as served:
            for info in GAMES:
                print(await stages(served, info), flush=True)
        return
    heading(
        *("Players", "Tables", "Moves a second", "Median", "99th percentile", "Longest"),
        *("Processor time a move", "Memory"),
    )
    for share in (1, 10):
        players, rate = arguments.players // share, arguments.rate / share
        print(await load(players, rate, arguments.seconds, arguments.db), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=300, help="moves a second")
    parser.add_argument("--seconds", type=float, default=30, help="to warm up, and then to measure")
    parser.add_argument("--db", help="an empty database to use in place of SQLite")
    parser.add_argument("--stages", action="store_true", help="compare early moves with late ones")
    arguments = parser.parse_args()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3 * arguments.players), hard))
    if not sundown.COMPILED:
        print("The rules are not compiled, so these figures are too slow.\n")
    uvloop.run(run(arguments))


if __name__ == "__main__":
    main()
