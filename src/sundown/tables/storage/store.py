"""`Store`: the queries, run on one thread so that the event loop never waits for a disk."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Dialect, UpdateBase, bindparam, func, select

from sundown.tables.errors import NotFound, StorageError, Unreadable
from sundown.tables.rows import MoveRow, RoundRow, Stored, TableRow, Unsaved
from sundown.tables.storage.database import Database
from sundown.tables.storage.schema import extras, moves, rounds, tables

T = TypeVar("T")

# A transaction costs more than a move does. So while a crowd of tables is saving, transactions
# begin no closer together than this, and each takes more saves. A few tables never wait.
GATHER_SECONDS = 0.02
CROWD_TABLES, CROWD_SECONDS = 8, 0.25

log = logging.getLogger(__name__)

_INSERT_TABLE = tables.insert()
_UPDATE_TABLE = tables.update().where(tables.c.id == bindparam("of"))
_DELETE_ROUND = rounds.delete().where(
    rounds.c.table_id == bindparam("of"), rounds.c.round == bindparam("in_round")
)
_INSERT_ROUND = rounds.insert()
_INSERT_MOVE = moves.insert()
_UNDO_MOVE = moves.update().where(
    moves.c.table_id == bindparam("of"),
    moves.c.round == bindparam("in_round"),
    moves.c.number == bindparam("at"),
)
_DELETE_EXTRA = extras.delete().where(
    extras.c.table_id == bindparam("of"), extras.c.name == bindparam("named")
)
_INSERT_EXTRA = extras.insert()
_MOVE_COLUMNS = [moves.c[field.name] for field in fields(MoveRow)]


@dataclass(frozen=True)
class _Save:
    row: TableRow
    unsaved: Unsaved
    new: bool
    done: asyncio.Future[None]


class Store:
    """Saves that arrive close together share a transaction, and its one sync.

    Every method raises `StorageError` if the database fails.

    Attributes:
        transactions: How many have written something.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sundown-store")
        self._queue: list[_Save] = []
        self._writer: asyncio.Task[None] | None = None
        self._latest: deque[tuple[float, str]] = deque(maxlen=CROWD_TABLES)
        self._last_began = 0.0
        self._failing = False
        self.transactions = 0

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._thread.shutdown()

    async def save(self, row: TableRow, unsaved: Unsaved, *, new: bool) -> None:
        """Write one table's change. It is durable when this returns."""
        save = _Save(row, unsaved, new, asyncio.get_running_loop().create_future())
        self._queue.append(save)
        self._latest.append((time.monotonic(), row.id))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_queue())
        await asyncio.shield(save.done)

    async def load(self, table_id: str, round: int | None = None) -> Stored:
        """A table with one of its rounds, by default the latest. Raises `NotFound`."""
        return await self._run(lambda connection: _load(connection, table_id, round))

    async def tables(self, ids: list[str] | None) -> list[TableRow]:
        """Those of these tables that exist, or all, latest first."""
        query = select(tables).order_by(tables.c.updated.desc())
        chosen = query if ids is None else query.where(tables.c.id.in_(ids))
        return await self._run(
            lambda connection: [TableRow(*r) for r in connection.execute(chosen)]
        )

    async def busy(self) -> list[str]:
        query = select(tables.c.id).where(tables.c.busy).order_by(tables.c.updated.desc())
        return await self._run(lambda connection: list(connection.scalars(query)))

    async def due(self) -> dict[str, float]:
        query = select(tables.c.id, tables.c.due).where(tables.c.due.is_not(None))
        return await self._run(lambda connection: {r.id: r.due for r in connection.execute(query)})

    async def rounds(self, table_id: str) -> list[RoundRow]:
        query = select(rounds.c.round, rounds.c.setup, rounds.c.record)
        chosen = query.where(rounds.c.table_id == table_id).order_by(rounds.c.round)
        return await self._run(
            lambda connection: [RoundRow(*r) for r in connection.execute(chosen)]
        )

    async def count(self) -> int:
        query = select(func.count()).select_from(tables)
        return await self._run(lambda connection: connection.scalars(query).one())

    async def delete(self, *table_ids: str) -> None:
        statement = tables.delete().where(tables.c.id.in_(table_ids))
        await self._run(lambda connection: connection.execute(statement))

    async def _run(self, work: Callable[[Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._database.run, work)

    async def _write_queue(self) -> None:
        while self._queue:
            if self._is_crowded():
                await asyncio.sleep(self._last_began + GATHER_SECONDS - time.monotonic())
            batch, self._queue, self._last_began = self._queue, [], time.monotonic()
            await self._write(batch)
        self._writer = None

    def _is_crowded(self) -> bool:
        """The latest saves came in quick succession, each from another table."""
        different = len({table_id for _, table_id in self._latest}) == CROWD_TABLES
        return different and time.monotonic() - self._latest[0][0] < CROWD_SECONDS

    async def _write(self, batch: list[_Save]) -> None:
        try:
            await self._run(lambda connection: _write(connection, batch))
        except Exception as fault:
            if len(batch) > 1:  # One table's fault must not fail the others.
                for save in batch:
                    await self._write([save])
                return
            if isinstance(fault, StorageError) and not self._failing:
                log.error("Cannot save: %s", fault)
            self._failing = True
            batch[0].done.set_exception(fault)
        else:
            self._failing = False
            self.transactions += 1
            for save in batch:
                save.done.set_result(None)


def _write(connection: Connection, batch: list[_Save]) -> None:
    def run(statement: UpdateBase, rows: list[dict[str, Any]]) -> None:
        if rows:
            connection.exec_driver_sql(_sql(statement, connection.dialect, tuple(rows[0])), rows)

    changed = [(save.row.id, row) for save in batch for row in save.unsaved.rounds.values()]
    made = [(save.row.id, row) for save in batch for row in save.unsaved.moves]
    undone = [(save.row.id, row) for save in batch for row in save.unsaved.undone]
    added = [(save.row.id, *extra) for save in batch for extra in save.unsaved.extras.items()]
    run(_INSERT_TABLE, [vars(save.row) for save in batch if save.new])
    run(_UPDATE_TABLE, [_as_update(save.row) for save in batch if not save.new])
    run(_DELETE_ROUND, [{"of": of, "in_round": row.round} for of, row in changed])
    run(_INSERT_ROUND, [{"table_id": of, **vars(row)} for of, row in changed])
    run(_DELETE_EXTRA, [{"of": of, "named": name} for of, name, _ in added])
    run(_INSERT_EXTRA, [{"table_id": of, "name": name, "data": data} for of, name, data in added])
    run(_INSERT_MOVE, [{"table_id": of, **vars(row)} for of, row in made])
    run(
        _UNDO_MOVE,
        [{"of": of, "in_round": row.round, "at": row.number, "undone": True} for of, row in undone],
    )


@lru_cache(maxsize=64)
def _sql(statement: UpdateBase, dialect: Dialect, keys: tuple[str, ...]) -> str:
    """The driver takes our values as they are, and `execute` costs twice what the writing does."""
    return str(statement.compile(dialect=dialect, column_keys=list(keys)))


def _as_update(row: TableRow) -> dict[str, Any]:
    values = dict(vars(row))
    values["of"] = values.pop("id")
    return values


def _load(connection: Connection, table_id: str, round: int | None) -> Stored:
    found = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if found is None:
        raise NotFound("there is no such table: check the link, or ask the host for it again")
    table = TableRow(*found)
    if round is None:
        round = table.round
    elif not 1 <= round <= table.round:
        raise NotFound(f"there is no round {round}: this table's run from 1 to {table.round}")
    query = select(rounds.c.round, rounds.c.setup, rounds.c.record)
    head = connection.execute(
        query.where(rounds.c.table_id == table_id, rounds.c.round == round)
    ).first()
    if head is None:
        log.error("Table %s cannot be read: its game %d is missing", table_id, round)
        raise Unreadable("this table cannot be read: its stored game is missing")
    played = select(*_MOVE_COLUMNS).where(moves.c.table_id == table_id, moves.c.round == round)
    made = [MoveRow(*row) for row in connection.execute(played.order_by(moves.c.number))]
    kept = connection.execute(select(extras).where(extras.c.table_id == table_id))
    return Stored(table, RoundRow(*head), made, {row.name: row.data for row in kept})
