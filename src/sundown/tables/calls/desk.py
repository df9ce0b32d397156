"""What the calls work with, and the list of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from sundown.tables.adviser import Adviser
from sundown.tables.hall import Hall
from sundown.tables.replays import Replays
from sundown.tables.table import Table
from sundown.tables.tokens import Asker

C = TypeVar("C", bound=Callable[..., Any])

# Each call's method, and its path under `/api`.
CALLS: dict[Callable[..., Any], tuple[str, str]] = {}


def call(method: str, path: str) -> Callable[[C], C]:
    def listed(function: C) -> C:
        CALLS[function] = method, path
        return function

    return listed


@dataclass
class Desk:
    """One for each server, or each tab of the site. `is_key` knows the host's key."""

    hall: Hall
    adviser: Adviser
    replays: Replays
    is_key: Callable[[str | None], bool]

    def identify(self, table: Table, token: str | None) -> Asker:
        return Asker(host=True) if self.is_key(token) else table.identify(token)

    async def visit(
        self,
        table_id: str,
        token: str | None,
        since: int = 0,
        log: int | None = None,
        have: int | None = None,
    ) -> "Visit":
        table = await self.hall.table(table_id)
        asker = self.identify(table, token)
        await table.attend(asker)
        return Visit(self, table, asker, since, log, have)


@dataclass(frozen=True)
class Visit:
    """One request at one table, from a reader who holds `since` events of that `log`.

    One who names the version that they `have` may get a patch to it.
    """

    desk: Desk
    table: Table
    asker: Asker
    since: int
    log: int | None
    have: int | None = None

    def answer(self, asker: Asker | None = None) -> bytes:
        have = None if asker else self.have  # Each reader has versions of their own.
        return self.table.read(asker or self.asker, self.since, self.log, have)
