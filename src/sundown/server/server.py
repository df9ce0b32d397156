"""`Server`: a port, a database and the tables between them."""

import asyncio
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

import uvicorn

from sundown.server.app import create_app
from sundown.server.context import Context
from sundown.server.garbage import collect_in_steps
from sundown.server.network import Listener, Origin
from sundown.server.push_services import named_service
from sundown.server.reach import Reach
from sundown.server.settings import Settings
from sundown.tables.adviser import Adviser
from sundown.tables.errors import Conflict
from sundown.tables.hall import Hall
from sundown.tables.replays import Replays
from sundown.tables.storage import Database, Store
from sundown.tables.storage.push_key import kept_key
from sundown.tables.table import Services
from sundown.tables.thinkers import Thinkers
from sundown.tables.timer import Timer
from sundown.tables.workers import Workers

if TYPE_CHECKING:
    from sundown.server.courier import Courier

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_WATCH_SECONDS = 0.05
_REPLAY_PATIENCE_SECONDS = 120


class Server:
    """Making one takes the port and the database, or raises a `SundownError` that says why not."""

    def __init__(
        self, settings: Settings, timer: Timer | None = None, thinkers: Thinkers | None = None
    ) -> None:
        timer, named = timer or Timer(), [*map(named_service, settings.push_services)]
        with ExitStack() as held:
            self.reach = Reach(settings)
            held.callback(self.reach.close)
            database = Database(settings.db)
            held.callback(database.close)
            courier = _courier(database, self.reach.public, named, timer)
            self._held = held.pop_all()
        self._settings = settings
        thinkers = thinkers or Thinkers(Workers())
        self.store = Store(database)
        self.services = Services(self.store, thinkers, timer, courier.announce if courier else None)
        self.hall = Hall(self.services, settings.limits.hall)
        adviser = Adviser(self.services.thinkers.workers)
        # With turns of their own, replays hold up no bot, and one holds up no other.
        replays = Replays(Workers(_REPLAY_PATIENCE_SECONDS, count=2))
        self.context = Context(self.hall, adviser, replays, self.reach, settings.limits)
        if courier:
            courier.hall, self.context.courier = self.hall, courier
        self._stopping = False
        self._config = uvicorn.Config(
            create_app(self.context, settings.page),
            ws="websockets-sansio",
            ws_max_size=settings.limits.message_bytes,
            ws_ping_interval=10,
            ws_ping_timeout=15,
            # Compression would cost each connection more memory than its table does.
            ws_per_message_deflate=False,
            # A tap in a race must not have to wait for a new connection.
            timeout_keep_alive=120,
            timeout_graceful_shutdown=3,
            limit_concurrency=3 * settings.limits.connections,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
        )

    async def run(self, ready: Callable[[], None] = lambda: None) -> None:
        """Serve until `stop`, or on the main thread until Ctrl+C."""
        with self._held:
            _allow_open_files(4 * self._settings.limits.connections)
            try:
                if self._settings.lan:
                    with suppress(Conflict):  # The page can ask again, once there is a network.
                        self.reach.open_to_lan()
                await self.hall.open()
                await self._serve_sockets(ready)
            finally:
                if self.context.courier:
                    await self.context.courier.close()
                await self.hall.close()
                await self.store.close()

    def serve(self, ready: Callable[[], None]) -> None:
        """`run`, in a process that does nothing else, until a signal asks it to stop."""
        for stop in signal.Signals:
            under_nohup = stop.name == "SIGHUP" and signal.getsignal(stop) == signal.SIG_IGN
            if stop.name in _STOP_SIGNALS and not under_nohup:
                signal.signal(stop, lambda *_: self.stop())
        # On the main thread, uvicorn would take the signals for itself.
        with ThreadPoolExecutor(1, "server") as thread:
            serving = thread.submit(self._run_loop, ready)
            while not serving.done():
                wait([serving], timeout=0.2)  # Windows handles no signal during a wait.
        serving.result()

    def stop(self) -> None:
        """Ask `run` to end. Any thread may call it."""
        self._stopping = True

    def _run_loop(self, ready: Callable[[], None]) -> None:
        with asyncio.Runner(loop_factory=self._config.get_loop_factory()) as runner:
            collector = runner.get_loop().create_task(collect_in_steps())
            runner.run(self.run(ready))
            collector.cancel()

    async def _serve_sockets(self, ready: Callable[[], None]) -> None:
        """A running uvicorn takes no more sockets, so each socket has one of its own."""
        running: dict[uvicorn.Server, asyncio.Task[None]] = {}

        def accept(listener: Listener) -> None:
            listener.in_use, listener.dropped = True, False
            server = uvicorn.Server(self._config)
            running[server] = asyncio.create_task(server.serve([listener]))

        self.reach.accept = accept
        try:
            for listener in self.reach.sockets:
                accept(listener)
            ready()
            while not (self._stopping or any(task.done() for task in running.values())):
                await asyncio.sleep(_WATCH_SECONDS)
                for listener in self.reach.sockets:
                    if listener.dropped:
                        accept(listener)  # The last uvicorn goes on with its open connections.
        finally:
            self.reach.accept = None
            for server in running:
                server.should_exit = True
            await asyncio.gather(*running.values())


def _courier(
    database: Database, address: Origin | None, named: list[Origin], timer: Timer
) -> "Courier | None":
    """Browsers subscribe to turn notices only at an HTTPS address."""
    if address is None or address.scheme != "https":
        return None
    # Its libraries are slow to import, and most servers never need them.
    from sundown.server.courier import Courier, new_key

    return Courier(kept_key(database, new_key), address, named, timer)


def _allow_open_files(count: int) -> None:
    """Each connection is an open file, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (count, 10_240):  # macOS refuses more than the second.
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(ValueError, OSError):
                if soft != resource.RLIM_INFINITY and allowed > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                return
