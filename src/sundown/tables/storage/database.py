"""Opens a database for one server alone, brings it up to date, and words its failures."""

import logging
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from sundown.core.errors import OptionError
from sundown.tables.errors import DiskFull, StorageError
from sundown.tables.storage.salvage import is_damage, salvage
from sundown.tables.storage.schema import server

T = TypeVar("T")

MIGRATIONS = "sundown.tables.storage:migrations"
# A server that was just killed may hold its lock for a moment more.
_LOCK_WAIT_SECONDS = 1.0
_SALVAGE_PAUSE_SECONDS = 60
# On macOS, only `fullfsync` takes a sync past the drive's own cache.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON")
_ADVISORY_LOCK = int.from_bytes(b"sundown")
_POSTGRES_DISK_FULL = "53100"
_OWNER = str(select(server.c.id))
# One connection, which holds PostgreSQL's lock. Errors must not quote what was being stored.
_ENGINE: dict[str, Any] = {
    "poolclass": QueuePool,
    "pool_size": 1,
    "max_overflow": 0,
    "hide_parameters": True,
}

log = logging.getLogger(__name__)


class _Damaged(StorageError):
    """A page of a SQLite file makes no sense."""


class Database:
    """One connection, for one thread at a time.

    Args:
        location: `sqlite:///FILE`, `postgresql://...`, or a SQLite file's path.

    Raises:
        OptionError: If the location is none of those.
        StorageError: If it cannot be opened, is too new, or another server has it.
    """

    def __init__(self, location: str) -> None:
        url = _parsed(location)
        self.name = url.database or "in memory"
        self._id = secrets.token_hex(16)
        self._file: Path | None = None
        self._file_lock: FileLock | None = None
        self._next_salvage = 0.0
        self._engine = self._sqlite(url) if url.drivername == "sqlite" else self._postgres(url)
        try:
            try:
                self._take_over()
            except _Damaged as damage:
                self._salvage(damage)
        except BaseException:
            self.close()
            raise

    def run(self, work: Callable[[Connection], T]) -> T:
        """`work` in a `transaction`. A damaged file is rebuilt, and the work done again."""
        try:
            with self.transaction() as connection:
                return work(connection)
        except _Damaged as damage:
            self._salvage(damage)
        with self.transaction() as connection:
            return work(connection)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All or nothing, and durable once the block ends. Raises `StorageError`."""
        with self._wording(), self._engine.begin() as connection:
            # A lock can be lost with its connection. What another server wrote must then stand.
            if connection.exec_driver_sql(_OWNER).scalar() != self._id:
                connection.invalidate()  # It must not keep the lock from the next server.
                raise StorageError("another Sundown server has taken this one's database over")
            yield connection

    def close(self) -> None:
        self._engine.dispose()
        if self._file_lock:
            self._file_lock.release()

    def _take_over(self) -> None:
        try:
            with self._engine.begin() as connection:
                config = Config(attributes={"connection": connection})
                config.set_main_option("script_location", MIGRATIONS)
                command.upgrade(config, "head")
                connection.execute(server.delete())
                connection.execute(server.insert().values(id=self._id))
        except CommandError:
            raise StorageError(
                f"the database {self.name} belongs to a newer Sundown or to another program:"
                " upgrade, or choose another with --db"
            ) from None
        except DBAPIError as fault:
            if is_damage(fault.orig):
                raise _damaged(fault) from None
            raise self._cannot_open(_cause(fault)) from None

    def _salvage(self, damage: _Damaged) -> None:
        if self._file is None or time.monotonic() < self._next_salvage:
            raise damage
        self._engine.dispose()
        try:
            kept = salvage(self._file)
        except (OSError, sqlite3.Error) as fault:
            self._next_salvage = time.monotonic() + _SALVAGE_PAUSE_SECONDS
            log.error("The database %s is damaged, and cannot be rebuilt: %s", self._file, fault)
            raise damage from None
        log.error(
            "The database %s was damaged, and has been rebuilt from all that could be read."
            " Tables that lost rows are now unreadable. Check the disk. The damaged file is %s",
            *(self._file, kept),
        )
        self._take_over()

    def _sqlite(self, url: URL) -> Engine:
        if url.database not in (None, "", ":memory:"):
            path = self._file = Path(self.name).expanduser().resolve()
            url = url.set(database=str(path))
            self._lock_file(path)
        engine = create_engine(
            url, connect_args={"check_same_thread": False}, paramstyle="named", **_ENGINE
        )

        @event.listens_for(engine, "connect")
        def prepare(connection: sqlite3.Connection, _: object) -> None:
            connection.isolation_level = None  # The driver's own BEGIN would leave migrations out.
            # One damaged row must not fail a query for many.
            connection.text_factory = lambda text: text.decode("utf-8", "replace")
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")

        event.listen(engine, "begin", lambda connection: connection.connection.execute("BEGIN"))
        return engine

    def _lock_file(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise self._cannot_open("it is a folder")
            if not path.exists():
                path.touch(mode=0o600)  # It holds the seeds of games in progress.
            self._file_lock = FileLock(f"{path}.lock", thread_local=False)
            self._file_lock.acquire(timeout=_LOCK_WAIT_SECONDS)
        except Timeout:
            raise self._in_use() from None
        except OSError as fault:
            raise self._cannot_open(fault.strerror) from None

    def _postgres(self, url: URL) -> Engine:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        try:
            engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                # Left to itself, the driver gives bytes for the text of a SQL_ASCII database.
                connect_args={"connect_timeout": 10, "client_encoding": "utf8"},
                pool_pre_ping=True,  # PostgreSQL may have restarted since the last request.
                **_ENGINE,
            )
        except ImportError:
            raise StorageError(
                "PostgreSQL needs its driver: run `pip install 'psycopg[binary]'`"
            ) from None

        @event.listens_for(engine, "connect")
        def lock(connection: Any, _: object) -> None:
            give_up = time.monotonic() + _LOCK_WAIT_SECONDS
            query = "SELECT pg_try_advisory_lock(%s)"
            while not connection.execute(query, [_ADVISORY_LOCK]).fetchone()[0]:
                if time.monotonic() > give_up:
                    connection.close()
                    raise self._in_use()
                time.sleep(0.1)
            connection.commit()

        return engine

    @contextmanager
    def _wording(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as fault:
            if is_damage(fault.orig):
                raise _damaged(fault) from fault
            if (
                getattr(fault.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
                or getattr(fault.orig, "sqlstate", None) == _POSTGRES_DISK_FULL
            ):
                raise DiskFull(
                    "the server's disk is full, so nothing was changed: free space and try again"
                ) from fault
            raise StorageError(
                f"the server cannot use its database ({_cause(fault)}), so nothing was changed:"
                " check its disk's free space and its connection, and try again"
            ) from fault

    def _in_use(self) -> StorageError:
        return StorageError(
            f"another Sundown server is using the database {self.name}:"
            " stop it, or choose another with --db"
        )

    def _cannot_open(self, cause: str | None) -> StorageError:
        return StorageError(f"cannot open the database {self.name}: {cause}; check --db")


def _parsed(location: str) -> URL:
    refusal = OptionError("--db takes sqlite:///FILE, postgresql://USER@HOST/NAME or a file's path")
    if "://" not in location:
        if not location.strip():
            raise refusal
        return URL.create("sqlite", database=location)
    try:
        url = make_url(location.strip())
    except (ArgumentError, ValueError):
        raise refusal from None
    backend = url.get_backend_name().lower()
    if backend not in ("sqlite", "postgresql", "postgres") or (backend == "sqlite" and url.host):
        raise refusal
    return url.set(drivername="sqlite" if backend == "sqlite" else "postgresql")


def _damaged(fault: DBAPIError) -> _Damaged:
    return _Damaged(
        f"the server's database file is damaged ({_cause(fault)}) and could not be rebuilt,"
        " so nothing was changed: see the server's log, or put a backup in its place"
    )


def _cause(fault: DBAPIError) -> str:
    return str(fault.orig).strip().partition("\n")[0]
