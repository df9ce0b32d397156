"""Does the quickest reaction win, whatever the connection? (MO-57)

Two scripted players sit at each table of a real server, one behind a proxy that adds 20 ms to the
round trip and one behind a proxy that adds 250 ms. All traffic stays on loopback.

    python benchmarks/motley_west_races.py [--races 200] [--post] [--no-probes]
"""

import argparse
import asyncio
import json
import math
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
from serving import HOST, KEY, server
from websockets.asyncio.client import connect

from sundown.games.motley_west import INFO

FAST_MS, SLOW_MS = 20, 250
# Opposite seats of four, so that dead heats (MO-61) favour neither.
FAST_SEAT, SLOW_SEAT = 0, 2
OPTIONS = {"window_ticks": 7, "show_ticks": 7, "verdict_ticks": 5}
# A caller who gives up is locked only until the next card, so both can race for every card.
PACK = (
    (INFO.folder / "components.toml")
    .read_text("utf-8")
    .replace("each = 3", "each = 0")
    .replace("lock = 6", "lock = 1")
)
RACES_A_TABLE = 50
TABLES_AT_ONCE = 26
SECONDS_A_TABLE = 300


@dataclass
class Case:
    """The slow link's player reacts `later` ms after the other, and may claim another time."""

    label: str
    later: int
    share: float = 0.5
    claims: float | None = None
    shaves: float = 0.0
    slow_won: list[bool] = field(default_factory=list)
    quicker_won: int = 0

    def row(self) -> str:
        races, won = len(self.slow_won), sum(self.slow_won)
        share, z2 = won / races, 1.96**2 / races
        middle = (share + z2 / 2) / (1 + z2)
        half = math.sqrt(z2 * share * (1 - share) + z2 * z2 / 4) / (1 + z2)
        interval = f"{max(0, middle - half):.1%} to {middle + half:.1%}"
        fair = self.quicker_won / races
        return f"| {self.label} | {races} | {share:.1%} | {interval} | {fair:.1%} |"


def cases() -> list[Case]:
    return [
        Case("Equal reactions", 0, share=4),
        Case("The slow link reacts 100 ms sooner", -100),
        Case("The fast link reacts 100 ms sooner", 100),
        Case("The slow link is 100 ms later, and claims 0 ms", 100, claims=0),
        Case("Equal reactions, and the slow link claims 0 ms", 0, claims=0),
        Case("Equal reactions, and the slow link claims 20 ms less", 0, shaves=20),
    ]


async def _carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, wait: float) -> None:
    """Pass bytes on in order, each `wait` seconds after it came."""

    def deliver(chunk: bytes) -> None:
        if not sink.is_closing():
            sink.write(chunk)

    with suppress(ConnectionError):
        while chunk := await source.read(65536):
            asyncio.get_running_loop().call_later(wait, deliver, chunk)
    await asyncio.sleep(wait + 0.01)
    sink.close()


@asynccontextmanager
async def proxy(port: int, round_trip_ms: int) -> AsyncIterator[int]:
    """The port of a link to `port`. Opening a connection costs a round trip, as TCP's does."""

    async def link(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(round_trip_ms / 1000)
        far_reader, far_writer = await asyncio.open_connection(HOST, port)
        one_way = round_trip_ms / 2000
        await asyncio.gather(
            _carry(reader, far_writer, one_way), _carry(far_reader, writer, one_way)
        )

    async with await asyncio.start_server(link, HOST, 0) as listener:
        yield listener.sockets[0].getsockname()[1]
        await asyncio.sleep(2 * round_trip_ms / 1000)


def _client(port: int, token: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=f"http://{HOST}:{port}/api",
        headers={"Authorization": f"Bearer {token}"},
        limits=httpx.Limits(keepalive_expiry=60),
        timeout=60,
        trust_env=False,
        verify=False,  # There is no TLS here, and loading certificates would stall the others.
    )


@dataclass
class Player:
    """Hits at every new card and then gives up. It notes each race by the window's serial."""

    case: Case
    table: str
    seat: int
    token: str
    port: int
    post: bool
    probes: bool
    callers: dict[int, int] = field(default_factory=dict)
    reactions: dict[int, float] = field(default_factory=dict)

    async def play(self, races: int) -> None:
        address = f"ws://{HOST}:{self.port}/api/tables/{self.table}/live"
        async with (
            _client(self.port, self.token) as self._http,
            connect(address, proxy=None) as self._socket,
            asyncio.TaskGroup() as replies,
        ):
            hello = {"token": self.token, "since": 0, "probes": self.probes}
            await self._socket.send(json.dumps(hello))
            await self._http.get(f"/tables/{self.table}")
            answered = None
            async for message in self._socket:
                shown, answer = time.perf_counter(), json.loads(message)
                if "probe" in answer:
                    await self._socket.send(message)
                    continue
                view, prompt = answer["view"], answer["prompt"]
                if view["phase"] == "naming":
                    self.callers[view["serial"]] = view["caller"]
                if len(self.callers) >= races or answer["result"]:
                    break
                if prompt and prompt["id"] != answered and view["phase"] != "retry":
                    answered = prompt["id"]
                    replies.create_task(self._reply(prompt, view["serial"], shown))

    async def _reply(self, prompt: dict[str, Any], serial: int, shown: float) -> None:
        move = {"prompt": prompt["id"], "action": prompt["actions"][0]["id"]}
        if prompt.get("race"):
            case, slow = self.case, self.seat == SLOW_SEAT
            # Both players draw the same number, so their reactions differ by `later` alone.
            reaction = random.Random(f"{self.table} {serial}").uniform(250, 450) + slow * case.later
            await asyncio.sleep(shown + reaction / 1000 - time.perf_counter())
            self.reactions[serial] = (time.perf_counter() - shown) * 1000
            elapsed = self.reactions[serial] - slow * case.shaves
            move["elapsed_ms"] = case.claims if slow and case.claims is not None else elapsed
        if self.post or not prompt.get("race"):
            await self._http.post(f"/tables/{self.table}/moves", json=move)
        else:
            await self._socket.send(json.dumps(move))


async def run_table(
    case: Case, races: int, ports: tuple[int, int, int], post: bool, probes: bool
) -> None:
    direct, fast, slow = ports
    async with _client(direct, KEY) as http, asyncio.timeout(SECONDS_A_TABLE):
        setup = {"game": INFO.id, "options": OPTIONS, "pack": PACK, "seats": ["human"] * 4}
        table = (await http.post("/tables", json=setup)).raise_for_status().json()
        tokens = [
            (await http.post(f"/tables/{table['id']}/seats", json={"name": name})).json()["token"]
            for name in ("Fast", "Idle", "Slow", "Also idle")
        ]
        players = [
            Player(case, table["id"], seat, tokens[seat], port, post, probes)
            for seat, port in ((FAST_SEAT, fast), (SLOW_SEAT, slow))
        ]
        await asyncio.gather(*(player.play(races) for player in players))
    for serial, caller in players[0].callers.items():
        times = {player.seat: player.reactions.get(serial, math.inf) for player in players}
        case.slow_won.append(caller == SLOW_SEAT)
        # The table counts whole milliseconds, so a closer race is a dead heat.
        case.quicker_won += times[caller] < min(times.values()) + 1


async def measure(plan: list[tuple[Case, int]], post: bool = False, probes: bool = True) -> None:
    """Run each case for its number of races, and note who won in its `slow_won`."""
    room = asyncio.Semaphore(TABLES_AT_ONCE)

    async def in_turn(case: Case, races: int) -> None:
        async with room:
            await asyncio.sleep(random.random())
            await run_table(case, races, (served.port, fast, slow), post, probes)

    async with (
        server() as served,
        proxy(served.port, FAST_MS) as fast,
        proxy(served.port, SLOW_MS) as slow,
    ):
        await asyncio.gather(
            *(
                in_turn(case, min(RACES_A_TABLE, races - done))
                for case, races in plan
                for done in range(0, races, RACES_A_TABLE)
            )
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=200, help="scales every case")
    parser.add_argument("--post", action="store_true", help="hit by POST, not on the WebSocket")
    parser.add_argument("--no-probes", action="store_true", help="as a client that answers none")
    arguments = parser.parse_args()
    plan = [(case, math.ceil(case.share * arguments.races)) for case in cases()]
    asyncio.run(measure(plan, arguments.post, not arguments.no_probes))
    print("| Case | Races | The slow link won | 95% interval | The quicker hand won |")
    print("|---|---|---|---|---|")
    print(*(case.row() for case, _ in plan), sep="\n")


if __name__ == "__main__":
    main()
