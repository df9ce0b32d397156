"""Creating, running and deleting tables."""

from typing import Any

from sundown.core.data import Json
from sundown.tables.calls.desk import Desk, Visit, call
from sundown.tables.calls.games import read_setup
from sundown.tables.errors import LimitReached
from sundown.tables.party import require_host
from sundown.tables.tokens import Asker

MOST_IDS = 200


@call("POST", "/tables")
async def create_table(desk: Desk, **wanted: Any) -> Json:
    table, token = await desk.hall.create(*await read_setup(**wanted))
    return {"id": table.id, "host_token": token}


@call("GET", "/tables")
async def list_tables(desk: Desk, ids: str | None = None) -> Json:
    wanted = None if ids is None else ids.split(",")
    if wanted and len(wanted) > MOST_IDS:
        raise LimitReached(f"ask for at most {MOST_IDS} tables at once")
    return {"tables": await desk.hall.summaries(wanted)}


@call("DELETE", "/tables/{table_id}")
async def delete_table(desk: Desk, table_id: str, token: str | None) -> None:
    # Without loading it, so that an unreadable table can be deleted too.
    if not (await desk.hall.is_host(table_id, token) or desk.is_key(token)):
        require_host((await desk.visit(table_id, token)).asker)
    await desk.hall.delete(table_id)


@call("POST", "/tables/clear")
async def clear_tables(desk: Desk, days: float, games: bool = False) -> Json:
    return {"deleted": await desk.hall.clear(days, games)}


@call("PUT", "/tables/{table_id}/setup")
async def set_up(at: Visit, keep_pack: bool = False, abandon: bool = False, **wanted: Any) -> bytes:
    require_host(at.asker)
    setup, bots = await read_setup(**wanted, last=at.table.party.setup if keep_pack else None)
    async with at.table.changing() as party:
        party.set_up(at.asker, setup, bots, abandon)
    return at.answer()


@call("POST", "/tables/{table_id}/start")
async def start(at: Visit, bot: str | None = None) -> bytes:
    async with at.table.changing() as party:
        party.start(at.asker, bot)
    return at.answer()


@call("POST", "/tables/{table_id}/rematch")
async def rematch(at: Visit, round: int, swap: bool = False) -> bytes:
    async with at.table.changing() as party:
        party.rematch(at.asker, round, swap)
    return at.answer()


@call("PUT", "/tables/{table_id}/seats/{seat}")
async def set_player(at: Visit, seat: int, player: str) -> bytes:
    async with at.table.changing() as party:
        party.set_player(at.asker, seat, player)
    return at.answer()


@call("PUT", "/tables/{table_id}/seats/{seat}/name")
async def rename(at: Visit, seat: int, name: str) -> bytes:
    async with at.table.changing() as party:
        party.rename(at.asker, seat, name)
    return at.answer()


@call("PUT", "/tables/{table_id}/seats/{seat}/role")
async def choose_role(at: Visit, seat: int, role: str | None) -> bytes:
    async with at.table.changing() as party:
        party.choose_role(at.asker, seat, role)
    return at.answer()


@call("POST", "/tables/{table_id}/seats/{seat}/swap")
async def swap(at: Visit, seat: int, other: int) -> bytes:
    async with at.table.changing() as party:
        party.swap(at.asker, seat, other)
    return at.answer()


@call("DELETE", "/tables/{table_id}/seats/{seat}")
async def leave(at: Visit, seat: int) -> bytes:
    async with at.table.changing() as party:
        party.leave(at.asker, seat)
    return at.answer(Asker())
