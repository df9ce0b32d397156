"""`Hall`: all the tables of one database, of which the busy ones are in memory."""

import asyncio
import json
import logging
from collections.abc import Collection
from dataclasses import dataclass

from sundown.core.data import Json
from sundown.core.errors import RecordError, SundownError
from sundown.core.record import Record
from sundown.core.resignation import ending_of
from sundown.tables.errors import Forbidden, LimitReached, NotFound, StorageError, Unreadable
from sundown.tables.match import whole_record
from sundown.tables.party import Party
from sundown.tables.rows import RoundRow
from sundown.tables.setup import Setup
from sundown.tables.summary import summary
from sundown.tables.table import Services, Table
from sundown.tables.timer import Alarm
from sundown.tables.tokens import hashed, is_table_id, new_table_id, new_token

SWEEP_MS = 30_000
DAY_SECONDS = 24 * 60 * 60
# Moves are saved between one batch of deletions and the next.
_CLEARED_AT_ONCE = 50

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class HallLimits:
    """`tables` may be stored. One that is idle leaves memory after `idle_seconds`."""

    tables: int = 20_000
    idle_seconds: int = 300


class Hall:
    def __init__(self, services: Services, limits: HallLimits) -> None:
        self._services = services
        self._store = services.store
        self._limits = limits
        self._count = 0
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._waking: set[asyncio.Task[None]] = set()
        self._due: dict[str, float] = {}
        self._alarm: Alarm | None = None
        self.in_memory: dict[str, Table] = {}

    async def open(self) -> None:
        """Wake the tables whose bots were about to move, or whose long clocks have run out."""
        self._count = await self._store.count()
        self._due = await self._store.due()
        self._start_waking(await self._store.busy())
        self._sweep()

    async def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        for waking in self._waking:
            waking.cancel()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(table.close() for table in self.in_memory.values()))

    async def create(self, setup: Setup, bots: list[str | None]) -> tuple[Table, str]:
        """A new table, and its host's token."""
        if self._count >= self._limits.tables:
            raise LimitReached(
                f"this server holds its limit of {self._limits.tables:,} tables:"
                " its host can clear old ones, under All tables"
            )
        token, party = new_token(), Party.gather(setup, bots)
        self._count += 1
        try:
            table = await Table.create(new_table_id(), hashed(token), party, self._services)
        except BaseException:
            self._count -= 1
            raise
        self.in_memory[table.id] = table
        return table, token

    async def table(self, table_id: str) -> Table:
        """A table, loaded if need be. Raises `NotFound` or `Unreadable`."""
        table_id = _checked_id(table_id)
        table = self.in_memory.get(table_id)
        if table is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.used = self._services.timer.now()
        return table

    async def is_host(self, table_id: str, token: str | None) -> bool:
        """Whether that is the host's token. It works for an unreadable table too."""
        rows = await self._store.tables([_checked_id(table_id)])
        if not rows:
            raise _no_table()
        return token is not None and rows[0].host == hashed(token)

    async def delete(self, table_id: str) -> None:
        try:
            await (await self.table(table_id)).delete()
        except Unreadable:
            await self._store.delete(_checked_id(table_id))
        self.in_memory.pop(_checked_id(table_id), None)
        self._count = await self._store.count()

    async def clear(self, days: float, games: bool) -> int:
        """Delete the tables that have not changed for so long, unless somebody is at them.

        Without `games`, only lobbies where no game was ever started go. Returns how many went.
        """
        timer, deleted = self._services.timer, 0
        began, before = timer.now(), timer.date() - days * DAY_SECONDS
        old = [
            table["id"]
            for table in await self.summaries()
            if table["updated"] < before
            and (games or (table["status"], table["round"]) == ("lobby", 1))
        ]
        for first in range(0, len(old), _CLEARED_AT_ONCE):
            batch = [i for i in old[first : first + _CLEARED_AT_ONCE] if self._drop(i, began)]
            await self._store.delete(*batch)
            deleted += len(batch)
        self._count = await self._store.count()
        return deleted

    async def let_go(self, table_id: str, reason: StorageError) -> None:
        """Drop a table from memory, since something else now writes to what is stored of it."""
        if table_id in self._loading:
            await asyncio.wait([self._loading[table_id]])
        if table := self.in_memory.get(table_id):
            await table.close(reason)
            if self.in_memory.get(table_id) is table:
                del self.in_memory[table_id]

    async def summaries(
        self, ids: list[str] | None = None, keys: Collection[str] = ()
    ) -> list[Json]:
        """What a spectator may know of these tables, or of all, latest first."""
        wanted = None if ids is None else [i for i in map(str.lower, ids) if is_table_id(i)]
        rows = await self._store.tables(wanted)
        return await asyncio.to_thread(lambda: [summary(row, keys) for row in rows])

    async def record(self, table_id: str, round: int | None = None) -> Record:
        """The record of a game that is over or was abandoned; by default the latest game's."""
        stored = await self._store.load(_checked_id(table_id), round)
        try:
            record = None if (h := stored.round.record) is None else whole_record(h, stored.moves)
        except RecordError as fault:
            raise Unreadable("this game's stored record is damaged") from fault
        if record is None or (not ending_of(record) and stored.round.round == stored.table.round):
            raise Forbidden("the record holds every seat's secrets: it opens when the game is over")
        return record

    async def games(self, table_id: str) -> list[Json]:
        """The games at a table that are over or were abandoned, in order."""
        rows = await self._store.rounds(_checked_id(table_id))
        if not rows:
            raise _no_table()
        games = await asyncio.to_thread(lambda: [_game(row) for row in rows if row.record])
        return [g for g in games if g and (g["scores"] or g["round"] < rows[-1].round)]

    def _drop(self, table_id: str, since: float) -> bool:
        """Have a table leave memory. False if it is in use, or has been `since`."""
        table = self.in_memory.get(table_id)
        if table_id in self._loading or (table and (table.used > since or not table.is_idle)):
            return False
        if table:
            self._evict(table)
        return True

    def _evict(self, table: Table) -> None:
        del self.in_memory[table.id]
        if table.due is not None:
            self._due[table.id] = table.due

    async def _load(self, table_id: str) -> Table:
        try:
            table = await Table.load(await self._store.load(table_id), self._services)
            self.in_memory[table_id] = table
            self._due.pop(table_id, None)
            return table
        finally:
            del self._loading[table_id]

    def _start_waking(self, ids: list[str]) -> None:
        waking = asyncio.create_task(self._wake(ids))
        self._waking.add(waking)
        waking.add_done_callback(self._waking.discard)

    async def _wake(self, ids: list[str]) -> None:
        for table_id in ids:
            try:
                await self.table(table_id)
            except (NotFound, Unreadable):  # The others must still wake.
                self._due.pop(table_id, None)
            except SundownError:
                continue  # If its clock is due, the next sweep tries again.

    def _sweep(self) -> None:
        timer = self._services.timer
        before = timer.now() - self._limits.idle_seconds * 1000
        for table in [t for t in self.in_memory.values() if t.used < before and t.is_idle]:
            self._evict(table)
        soon = timer.date() + SWEEP_MS / 1000
        for table in self.in_memory.values():
            if table.due is not None and table.due <= soon:
                table.wake()
        if asleep := [table_id for table_id, due in self._due.items() if due <= soon]:
            self._start_waking(asleep)
        self._alarm = timer.call_at(timer.now() + SWEEP_MS, self._sweep)


def _checked_id(typed: str) -> str:
    if not is_table_id(table_id := typed.lower()):
        raise _no_table()
    return table_id


def _no_table() -> NotFound:
    return NotFound("there is no such table: check the link, or ask the host for it again")


def _game(row: RoundRow) -> Json | None:
    """None if it is damaged, which must not hide the others."""
    try:
        record, setup = Record.loads(row.record or ""), json.loads(row.setup)
    except (RecordError, ValueError):
        return None
    result = ending_of(record) or {}
    return {
        "round": row.round,
        "game": record.game,
        "asked_options": setup["options"],
        "names": record.notes.get("names", []),
        "scores": result.get("scores", []),
        "winners": result.get("winners", []),
    }
