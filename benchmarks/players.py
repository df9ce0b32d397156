"""Scripted players, who keep a WebSocket open and make random moves."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import orjson
from serving import HOST
from websockets.asyncio.client import ClientConnection, connect

import sundown

HEARTBEAT_SECONDS = 5
SEATED_AT_ONCE = 16

Json = dict[str, Any]


class Manner(Enum):
    """How a client talks to a server."""

    PAGE = auto()  # It moves by WebSocket, takes patches, and pings when the line is quiet.
    OLD = auto()  # As 0.1.0's page: it posts moves, takes whole answers, and always pings.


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

    @property
    def delay_ms(self) -> float:
        return (self.last_push - self.due) * 1000


@dataclass
class Player:
    table: "Table"
    http: Http
    token: str
    manner: Manner
    answer: Json = field(default_factory=lambda: {"version": -1, "prompt": None})
    pushed: int = -1
    pushed_at: float = 0.0
    socket: ClientConnection = field(init=False)

    async def listen(self, port: int) -> None:
        address = f"ws://{HOST}:{port}/api/tables/{self.table.id}/live"
        async with connect(address, proxy=None, ping_interval=None, open_timeout=None) as socket:
            self.socket, hello = socket, {"token": self.token, "since": 0}
            hello |= {"patches": True} if self.manner is Manner.PAGE else {}
            await socket.send(orjson.dumps(hello).decode())
            heartbeat = asyncio.create_task(self._beat())
            try:
                async for message in socket:
                    if "version" in (answer := orjson.loads(message)):
                        self.pushed = answer["version"]
                        self.table.latest.last_push = self.pushed_at = time.perf_counter()
                        self._accept(answer)
            finally:
                heartbeat.cancel()

    async def move(self, move: Json) -> None:
        if self.manner is Manner.PAGE:
            await self.socket.send(orjson.dumps(move).decode())
            while self.answer.get("moved") != move["prompt"]:
                await self.table.next_push()
        else:
            await self.post("moves", move)

    async def post(self, path: str, data: Json) -> None:
        """Returns once the push has come, as well as the answer."""
        held = f"since={self.answer['since'] + len(self.answer['events'])}&log={self.answer['log']}"
        held += f"&have={self.answer['version']}" if self.manner is Manner.PAGE else ""
        self._accept(await self.http.post(f"/{self.table.id}/{path}?{held}", data, self.token))
        while self.pushed < self.answer["version"]:
            await self.table.next_push()

    def _accept(self, answer: Json) -> None:
        if answer["version"] > self.answer["version"]:
            # These players never look at the view, so they need not patch it.
            self.answer = {**self.answer, **answer} if "patch" in answer else answer
        self.table.changed.set()

    async def _beat(self) -> None:
        await asyncio.sleep(random.random() * HEARTBEAT_SECONDS)
        while True:
            quiet = time.perf_counter() - self.pushed_at >= HEARTBEAT_SECONDS
            if quiet or self.manner is Manner.OLD:
                await self.socket.send('{"ping": 1}')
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
                await self.players[0].post("rematch", {"round": self.players[0].answer["round"]})
            while not (asked := [player for player in self.players if player.answer["prompt"]]):
                await self.next_push()
            player = self._dice.choice(asked)
            prompt = player.answer["prompt"]
            action = self._dice.choice(prompt["actions"])
            await player.move({"prompt": prompt["id"], "action": action["id"]})
            await self._all_are_told(player.answer)

    async def _all_are_told(self, answer: Json) -> None:
        acting = [seat["acting"] for seat in answer["seats"]]
        while any([s["acting"] for s in p.answer["seats"]] != acting for p in self.players):
            await self.next_push()


@asynccontextmanager
async def seated(
    port: int, games: list[sundown.GameInfo], manner: Manner
) -> AsyncIterator[list[Table]]:
    """A table for each of these games, with all its players connected."""
    tables: list[Table] = []
    lines: list[asyncio.Task[None]] = []
    left = iter(games)

    async def keep_seating(group: asyncio.TaskGroup) -> None:
        host = Http(port)
        for info in left:
            made = await host.post("", {"game": info.id, "seats": ["human"] * info.default_players})
            tables.append(table := Table(made["id"]))
            for seat in range(info.default_players):
                http = Http(port)
                joined = await http.post(f"/{table.id}/seats", {"name": f"Player {seat}"})
                table.players.append(Player(table, http, joined["token"], manner))
            lines.extend(group.create_task(player.listen(port)) for player in table.players)
            while any(player.pushed < 0 for player in table.players):
                await table.next_push()
        host.close()

    async with asyncio.TaskGroup() as group:
        await asyncio.gather(*(keep_seating(group) for _ in range(SEATED_AT_ONCE)))
        yield tables
        for line in lines:
            line.cancel()
        for player in (player for table in tables for player in table.players):
            player.http.close()
