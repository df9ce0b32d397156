"""Measures a connection's delay, which races make up for, and notices when it dies silently."""

import asyncio
import time

from fastapi import WebSocket

from sundown.tables.presence import SILENT_MS, Line
from sundown.tables.table import Table

PROBE_SECONDS = 0.5


def ms_since(moment: float) -> float:
    return (time.perf_counter() - moment) * 1000


class Prober:
    """Sends `{"probe": n}` to a client that has offered to send it back, one at a time."""

    def __init__(self, socket: WebSocket, table: Table, line: Line) -> None:
        self._table = table
        self._socket = socket
        self._line = line
        self._number = 0
        self._sent = 0.0
        self._answered = asyncio.Event()

    async def run(self) -> None:
        """Keep the delay known while it can matter."""
        table = self._table
        while True:
            if table.party.info.live and table.party.stage != "over":
                self._answered.clear()
                self._number, self._sent = self._number + 1, time.perf_counter()
                await self._socket.send_json({"probe": self._number})
                try:
                    await asyncio.wait_for(self._answered.wait(), SILENT_MS / 1000)
                except TimeoutError:
                    if not self._answered.is_set():
                        table.miss(self._line)
                    await self._answered.wait()
            await asyncio.sleep(PROBE_SECONDS if table.party.info.live else 4 * PROBE_SECONDS)

    def hear(self, number: int) -> None:
        if 0 < number == self._number and not self._answered.is_set():
            self._line.round_trips.append(ms_since(self._sent))
            self._answered.set()
            self._table.hear(self._line)
