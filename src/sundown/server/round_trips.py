"""Measures a connection's delay, which races make up for."""

import asyncio
import time

from fastapi import WebSocket

from sundown.tables.presence import Line
from sundown.tables.table import Table

PROBE_SECONDS = 0.5


def ms_since(moment: float) -> float:
    return (time.perf_counter() - moment) * 1000


class Prober:
    """Sends `{"probe": n}` to a client that has offered to send it back, one at a time."""

    def __init__(self, socket: WebSocket, line: Line) -> None:
        self._socket = socket
        self._line = line
        self._number = 0
        self._sent = 0.0
        self._answered = asyncio.Event()

    async def run(self, table: Table) -> None:
        """Keep the delay known while it can matter."""
        while True:
            if table.party.info.live and table.party.stage != "over":
                self._answered.clear()
                self._number, self._sent = self._number + 1, time.perf_counter()
                await self._socket.send_json({"probe": self._number})
                await self._answered.wait()
            await asyncio.sleep(PROBE_SECONDS if table.party.info.live else 4 * PROBE_SECONDS)

    def hear(self, number: int) -> None:
        if 0 < number == self._number and not self._answered.is_set():
            self._line.round_trips.append(ms_since(self._sent))
            self._answered.set()
