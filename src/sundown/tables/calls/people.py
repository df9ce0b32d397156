"""People: being ready, sharing a device, moving to another, and sitting out."""

from sundown.core.data import Json
from sundown.tables import devices
from sundown.tables.calls.desk import Desk, Visit, call
from sundown.tables.tokens import Asker


@call("POST", "/tables/{table_id}/ready")
async def say_ready(at: Visit, round: int, ready: bool = True) -> bytes:
    async with at.table.changing() as party:
        devices.say_ready(party, at.asker, round, ready)
    return at.answer()


@call("POST", "/tables/{table_id}/go-on")
async def go_on(at: Visit) -> bytes:
    async with at.table.changing() as party:
        devices.go_on_without(party, at.asker, list(at.table.pace.awaited))
    return at.answer()


@call("PUT", "/tables/{table_id}/device")
async def gather(desk: Desk, table_id: str, tokens: list[str]) -> Json:
    async with (await desk.hall.table(table_id)).changing() as party:
        return {"people": devices.gather(party, tokens)}


@call("POST", "/tables/{table_id}/device")
async def move_here(desk: Desk, table_id: str, token: str | None, retry_key: str) -> Json:
    async with (await desk.hall.table(table_id)).changing() as party:
        return {"token": devices.move(party, token or "", retry_key)}


@call("POST", "/tables/{table_id}/people/{person}/host")
async def make_host(at: Visit, person: int) -> bytes:
    async with at.table.changing() as party:
        devices.make_host(party, at.asker, person)
    return at.answer()


@call("PUT", "/tables/{table_id}/people/{person}/seat")
async def seat_person(at: Visit, person: int, seat: int) -> bytes:
    async with at.table.changing() as party:
        party.seat_person(at.asker, person, seat)
    return at.answer()


@call("DELETE", "/tables/{table_id}/people/{person}")
async def remove_person(at: Visit, person: int) -> bytes:
    async with at.table.changing() as party:
        party.remove(at.asker, person)
    return at.answer(Asker())
