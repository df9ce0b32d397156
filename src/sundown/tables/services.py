"""What tables get from outside: storage and thinking. Their time is a `Timer`'s.

A server brings SQL and processes (`storage/`, `workers.py`), and the static site IndexedDB and web
workers (`sundown.site`). Short work that would stall the loop goes through `asyncio.to_thread`,
which a browser's loop runs in place.
"""

from collections.abc import Callable
from typing import Protocol, TypeVar

from sundown.core.info import GameInfo
from sundown.tables.rows import RoundRow, Stored, TableRow, Unsaved

T = TypeVar("T")


class Storage(Protocol):
    """Every method raises `StorageError` if the storage fails."""

    async def save(self, row: TableRow, unsaved: Unsaved, *, new: bool) -> None:
        """Write one table's change, all or nothing. It is durable when this returns."""

    async def load(self, table_id: str, round: int | None = None) -> Stored:
        """A table with one of its rounds, by default the latest. Raises `NotFound`."""

    async def tables(self, ids: list[str] | None) -> list[TableRow]:
        """Those of these tables that exist, or all, latest first."""

    async def busy(self) -> list[str]:
        """The tables to wake at a start."""

    async def due(self) -> dict[str, float]:
        """The tables to wake later, each with its date."""

    async def rounds(self, table_id: str) -> list[RoundRow]:
        """A table's games in order, without their moves."""

    async def count(self) -> int: ...

    async def delete(self, *table_ids: str) -> None: ...


class Labour(Protocol):
    """Where thinking is done. Both methods raise if a job fails or stalls."""

    async def run(self, info: GameInfo, job: Callable[[float], T], seconds: float) -> T:
        """Long work, which is pickled and done apart. It is told its share of `seconds`."""

    async def run_quick(self, job: Callable[[], T]) -> T:
        """Work of a few milliseconds, which is not worth sending away."""
