"""Rebuilds a SQLite file that has damaged pages.

SQLite can neither write to such a page nor delete what was on it, so the damage would spread to
every table whose next move belongs there.
"""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

_SCHEMA = "SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL"
# Each of these reads other pages.
_IDS = (
    "SELECT id FROM tables ORDER BY id",
    "SELECT id FROM tables NOT INDEXED",
    "SELECT table_id FROM rounds ORDER BY table_id",
)
# A table whose own row is lost stays listed, as unreadable, until it is deleted.
_STAND_IN = """
    INSERT OR IGNORE INTO tables (id, host, round, busy, updated, party, marks)
    SELECT :id, '', coalesce(max(round), 1), 0, :now, '', '' FROM rounds WHERE table_id = :id
"""


def is_damage(fault: BaseException | None) -> bool:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def salvage(path: Path) -> Path:
    """Replace a closed file by all that can be read of it. Returns where the original is kept.

    Raises:
        OSError, sqlite3.Error: If that cannot be done. The file is then as it was.
    """
    kept = path.with_name(f"{path.name}.damaged-{time.time_ns() // 1_000_000}")
    fresh = path.with_name(f"{path.name}.rebuilding")
    try:
        fresh.unlink(missing_ok=True)
        fresh.touch(mode=0o600)
        with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(fresh)) as new, new:
            old.text_factory = lambda text: text.decode("utf-8", "replace")
            # A log that outlived its file would be applied to the new one.
            if old.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise OSError("another program is reading the file")
            new.execute("PRAGMA fullfsync=ON")
            _Copier(old, new).copy_all()
        if path.with_name(f"{path.name}-wal").exists():
            raise OSError("another program has the file open")
        shutil.copy(path, kept)
        os.replace(fresh, path)
    except BaseException:
        fresh.unlink(missing_ok=True)
        kept.unlink(missing_ok=True)
        raise
    return kept


class _Copier:
    """It takes the schema from the file, which may not have been migrated yet."""

    def __init__(self, old: sqlite3.Connection, new: sqlite3.Connection) -> None:
        self._old, self._new = old, new

    def copy_all(self) -> None:
        schema = self._old.execute(_SCHEMA).fetchall()
        for *_, statement in schema:
            self._new.execute(statement)
        names = [name for kind, name, _ in schema if kind == "table"]
        damaged = [name for name in names if not self._copy(name, "NOT INDEXED")]
        if "alembic_version" in damaged and not self._copy("alembic_version", "ORDER BY 1"):
            raise OSError("its version cannot be read")
        ids = self._table_ids()
        for name in set(damaged) - {"alembic_version", "server", "push_key", "moves"}:
            for table_id in ids:
                self._copy(name, f"WHERE {'id' if name == 'tables' else 'table_id'} = ?", table_id)
        now = time.time()
        self._new.executemany(_STAND_IN, [{"id": table_id, "now": now} for table_id in ids])
        if "moves" in damaged:
            self._copy_games()

    def _copy_games(self) -> None:
        """A game that may lack moves is dropped, or it could pass for an earlier one."""
        started = "SELECT table_id, round FROM rounds WHERE record IS NOT NULL"
        one_game = "WHERE table_id = ? AND round = ?"
        for game in self._new.execute(started).fetchall():
            if not self._copy("moves", one_game, *game):
                self._new.execute(f"DELETE FROM rounds {one_game}", game)

    def _table_ids(self) -> set[str]:
        ids: set[str] = set()
        for query in _IDS:
            with suppress(sqlite3.DatabaseError):
                ids.update(table_id for (table_id,) in self._old.execute(query))
        return ids

    def _copy(self, name: str, which: str, *values: object) -> bool:
        """Copy rows up to the first damaged one. False if there was one."""
        try:
            rows = self._old.execute(f'SELECT * FROM "{name}" {which}', values)
            marks = ",".join("?" * len(rows.description))
            self._new.executemany(f'INSERT OR IGNORE INTO "{name}" VALUES ({marks})', rows)
        except sqlite3.DatabaseError as fault:
            if not is_damage(fault):
                raise
            return False
        return True
