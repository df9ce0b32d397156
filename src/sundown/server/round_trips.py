"""Measures a connection's delay with the WebSocket protocol's own pings, which ASGI hides.

Browsers and client libraries answer those by themselves, out of any page script's reach, and a
client that knows nothing of Sundown sees no extra messages.
"""

import asyncio
import secrets
import time
from typing import Any, cast

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

_EXTENSION = "sundown.round_trip"


async def measure_round_trip(scope: Scope) -> float:
    """Milliseconds from a ping to its pong. It never returns if none comes."""
    ms: float = await scope["extensions"][_EXTENSION]["measure"]()
    return ms


class MeasuringProtocol(WebSocketsSansIOProtocol):
    _awaited: tuple[bytes, asyncio.Future[float]] | None = None

    async def run_asgi(self) -> None:
        cast(Any, self.scope)["extensions"][_EXTENSION] = {"measure": self._measure}
        await super().run_asgi()

    def handle_pong(self, event: Frame) -> None:
        if self._awaited and self._awaited[0] == event.data and not self._awaited[1].done():
            self._awaited[1].set_result(time.perf_counter())
        super().handle_pong(event)

    async def _measure(self) -> float:
        payload, pong = self._awaited = secrets.token_bytes(8), self.loop.create_future()
        sent = time.perf_counter()
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_ping(payload)
            self.transport.write(b"".join(self.conn.data_to_send()))
        return float(await pong - sent) * 1000
