"""A proxy on loopback that drops, delays and repeats a table's messages, and cuts its line."""

import asyncio
import itertools
import operator
import re
import threading
from collections import Counter
from contextlib import suppress

DELAY_SECONDS = 0.3
TEXT_FRAME = 0x81
REQUEST_FAULTS = ("drop the answer", "repeat", "drop the request", "delay the answer", "pass")
MOVE_FAULTS = ("drop a move", "pass")
PUSH_FAULTS = ("pass", "drop a push", "repeat a push", "delay a push", "pass", "pass", "cut")


class LossyProxy:
    """`faults` counts what it has done. The faults take turns, so that each comes up."""

    def __init__(self, port):
        self._port = port
        all_kinds = REQUEST_FAULTS, MOVE_FAULTS, PUSH_FAULTS
        self._turns = {kinds: itertools.cycle(kinds) for kinds in all_kinds}
        self.faults = Counter()
        ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)))
        self._thread.start()
        ready.wait()

    def close(self):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connection, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        ready.set()
        await self._stop.wait()
        listener.close()

    def _fault(self, kinds):
        self.faults[fault := next(self._turns[kinds])] += 1
        return fault

    async def _connection(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, asyncio.CancelledError, ConnectionError):
            head = await reader.readuntil(b"\r\n\r\n")
            if b"websocket" in head.lower():
                await self._socket(head, reader, writer)
            else:
                await self._request(head, reader, writer)
        writer.close()

    async def _request(self, head, reader, writer):
        length = re.search(rb"(?i)content-length: (\d+)", head)
        body = await reader.readexactly(int(length[1]) if length else 0)
        request = re.sub(rb"(?i)connection: keep-alive", b"Connection: close", head) + body
        fault = self._fault(REQUEST_FAULTS) if head.startswith(b"POST") else "pass"
        if fault == "drop the request":
            return
        answer, *_ = await asyncio.gather(*map(self._ask, [request] * (1 + (fault == "repeat"))))
        if fault == "delay the answer":
            await asyncio.sleep(DELAY_SECONDS)
        if fault != "drop the answer":
            writer.write(answer)

    async def _ask(self, request):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        writer.write(request)
        try:
            return await reader.read()
        finally:
            writer.close()

    async def _socket(self, head, from_page, to_page):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)

        async def upward():
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                while True:
                    frame, text = await _frame(from_page)
                    if b'"action"' not in text or self._fault(MOVE_FAULTS) == "pass":
                        to_server.write(frame)

        def send(frame):
            if not to_page.is_closing():
                to_page.write(frame)

        to_server.write(head)
        carrying = asyncio.create_task(upward())
        try:
            send(await from_server.readuntil(b"\r\n\r\n"))
            while True:
                frame, _ = await _frame(from_server)
                fault = self._fault(PUSH_FAULTS) if frame[0] == TEXT_FRAME else "pass"
                if fault == "cut":
                    return
                if fault in ("pass", "repeat a push"):
                    send(frame)
                if fault in ("delay a push", "repeat a push"):  # Later ones overtake it.
                    self._loop.call_later(DELAY_SECONDS, send, frame)
        finally:
            carrying.cancel()
            to_server.close()


async def _frame(reader):
    """One whole WebSocket frame as it was sent, and what it says."""
    head = await reader.readexactly(2)
    masked, length = divmod(head[1], 128)
    longer = await reader.readexactly({126: 2, 127: 8}.get(length, 0))
    mask = await reader.readexactly(4 * masked)
    body = await reader.readexactly(int.from_bytes(longer) if longer else length)
    text = bytes(map(operator.xor, body, itertools.cycle(mask))) if masked else body
    return head + longer + mask + body, text
