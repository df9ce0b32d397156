"""What the worker lends to Python. Its other half is `web/src/site/tables.worker.ts`."""

from typing import Protocol


class Shelf(Protocol):
    """IndexedDB. A table is a `revision` and some named texts, its `parts`."""

    async def read(self, table_id: str) -> str:
        """As JSON, the table or null."""

    async def write(self, table_id: str, change: str) -> bool:
        """Apply a change, durably. False, with nothing done, unless the revision is its `after`.

        Its `summary` is kept apart, for the home page to read before Python has started.
        """

    async def heads(self, ids: str) -> str:
        """As JSON, the part named `table` of each of these tables, or with null of all."""

    async def count(self) -> int: ...

    async def remove(self, table_id: str) -> None: ...

    def announce(self, table_id: str) -> None:
        """Tell the other tabs that this one has the table now."""


class Helper(Protocol):
    """Another worker with a Python of its own."""

    async def work(self, job: str) -> str:
        """What `helpers.work` gives there. The first job starts it."""

    def stop(self) -> None:
        """Break off the job under way, where the browser allows that."""


class Browser(Protocol):
    shelf: Shelf
    bots: Helper
    advice: Helper

    def reply(self, number: int, status: int, text: str) -> None:
        """Answer the page's request of that number, or push along its line."""
