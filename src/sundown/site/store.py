"""`DeviceStore`: tables in the browser's storage, which several tabs share.

Each row is one part of its table, as JSON. A field that is added to a row needs a default, since
the rows that devices and backups hold are never migrated.
"""

import json
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from sundown.core.data import Json
from sundown.site.browser import Shelf
from sundown.tables.errors import DiskFull, NotFound, StorageError, Unreadable
from sundown.tables.rows import MoveRow, RoundRow, Stored, TableRow, Unsaved
from sundown.tables.summary import summary
from sundown.tables.tokens import new_id

T = TypeVar("T")

FORMAT = 1


class DeviceStore:
    """A save counts only on top of the revision that this tab opened or last wrote.

    Args:
        outrun: Called with a table's id when another tab turns out to have changed it.
    """

    def __init__(self, shelf: Shelf, outrun: Callable[[str, StorageError], None]) -> None:
        self._shelf = shelf
        self._outrun = outrun
        self._revisions: dict[str, str] = {}

    def let_go(self, table_id: str) -> None:
        """The table has left memory, so whatever is loaded next may be built on."""
        self._revisions.pop(table_id, None)

    async def save(self, row: TableRow, unsaved: Unsaved, *, new: bool) -> None:
        rows: dict[str, object] = {"table": row}
        rows |= {f"round {game.round}": game for game in unsaved.rounds.values()}
        rows |= {f"move {m.round} {m.number}": m for m in (*unsaved.moves, *unsaved.undone)}
        parts = {name: json.dumps(vars(part)) for name, part in rows.items()}
        parts |= {f"extra {name}": data for name, data in unsaved.extras.items()}
        revision = new_id()
        change = {
            "format": FORMAT,
            "after": None if new else self._revisions.get(row.id, ""),
            "revision": revision,
            "updated": row.updated * 1000,
            "parts": parts,
            # Every reader is at this device.
            "summary": summary(row, json.loads(row.marks)),
        }
        if not await _worded(self._shelf.write(row.id, json.dumps(change))):
            fault = StorageError("this game has just changed in another tab: try again")
            self._outrun(row.id, fault)
            raise fault
        self._revisions[row.id] = revision

    async def load(self, table_id: str, round: int | None = None) -> Stored:
        to_play = round is None and table_id not in self._revisions
        if to_play:
            self._shelf.announce(table_id)
        kept = json.loads(await _worded(self._shelf.read(table_id)))
        if kept is None:
            raise NotFound("this device has no such table: a game stays where it was started")
        try:
            if kept["format"] > FORMAT:
                raise Unreadable("this table needs a newer Sundown: update it on the home page")
            stored = _stored(kept["parts"], round)
            if to_play:
                self._revisions[table_id] = kept["revision"]
        except NotFound:
            raise
        except (ValueError, TypeError, LookupError) as fault:
            raise Unreadable("this table cannot be read: its stored game is damaged") from fault
        return stored

    async def tables(self, ids: list[str] | None) -> list[TableRow]:
        heads = json.loads(await _worded(self._shelf.heads(json.dumps(ids))))
        return sorted(map(_head, heads.items()), key=lambda row: -row.updated)

    async def busy(self) -> list[str]:
        return []  # Bots play on when their table is looked at.

    async def due(self) -> dict[str, float]:
        return {}  # A long clock likewise catches up then.

    async def rounds(self, table_id: str) -> list[RoundRow]:
        kept = json.loads(await _worded(self._shelf.read(table_id)))
        parts = kept["parts"].items() if kept else ()
        found = [RoundRow(**json.loads(text)) for name, text in parts if name.startswith("round ")]
        return sorted(found, key=lambda row: row.round)

    async def count(self) -> int:
        return await _worded(self._shelf.count())

    async def delete(self, *table_ids: str) -> None:
        for table_id in table_ids:
            await _worded(self._shelf.remove(table_id))
            self._shelf.announce(table_id)


def _stored(parts: Json, round: int | None) -> Stored:
    table = TableRow(**json.loads(parts["table"]))
    if round is None:
        round = table.round
    elif not 1 <= round <= table.round:
        raise NotFound(f"there is no round {round}: this table's run from 1 to {table.round}")
    played = (text for name, text in parts.items() if name.startswith(f"move {round} "))
    moves = [MoveRow(**row) for row in json.loads(f"[{','.join(played)}]")]
    moves.sort(key=lambda move: move.number)
    extras = {name.split()[1]: text for name, text in parts.items() if name.startswith("extra ")}
    return Stored(table, RoundRow(**json.loads(parts[f"round {round}"])), moves, extras)


def _head(entry: tuple[str, Any]) -> TableRow:
    """A damaged table is listed too, so that it can be deleted."""
    table_id, text = entry
    try:
        return TableRow(**json.loads(text))
    except (ValueError, TypeError):
        return TableRow(id=table_id, host="", round=1, busy=False, updated=0, party="", marks="")


async def _worded(work: Awaitable[T]) -> T:
    try:
        return await work
    except Exception as fault:
        name = getattr(fault, "name", "")
        if name == "QuotaExceededError":
            raise DiskFull(
                "this device's storage is full, so nothing was changed: make room, and try again"
            ) from fault
        if name == "VersionError":
            raise StorageError("a newer Sundown is open in another tab: reload this one") from fault
        raise StorageError(
            "this browser refuses to store games, so nothing was changed:"
            " allow this site's data, or leave the private window"
        ) from fault
