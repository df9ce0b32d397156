"""Reading a table, and moving."""

from collections.abc import Awaitable, Callable

from sundown.core.data import Json
from sundown.tables.answers import Mark
from sundown.tables.calls.desk import Desk, Visit, call
from sundown.tables.encoding import encode, joined
from sundown.tables.presence import Line


@call("POST", "/tables/{table_id}/moves")
async def move(at: Visit, prompt: str, action: int, elapsed_ms: float | None = None) -> bytes:
    await at.table.move(at.asker, prompt, action, elapsed_ms)
    return at.answer()


@call("GET", "/tables/{table_id}")
def read_table(at: Visit) -> bytes:
    return at.answer()


@call("POST", "/tables/{table_id}/back")
async def take_back(at: Visit, prompt: str) -> bytes:
    await at.table.take_back(at.asker, prompt)
    return at.answer()


@call("POST", "/tables/{table_id}/pause")
async def pause(at: Visit, paused: bool) -> bytes:
    async with at.table.changing() as party:
        party.hold(at.asker, paused)
    return at.answer()


@call("POST", "/tables/{table_id}/seats")
async def take_seat(
    desk: Desk,
    table_id: str,
    name: str,
    seat: int | None = None,
    shared: bool = False,
    retry_key: str | None = None,
    ready: bool = True,
) -> Json:
    table = await desk.hall.table(table_id)
    seat, token = await table.join(name, seat, shared, retry_key, ready)
    return {"seat": seat, "token": token}


async def push(
    at: Visit, line: Line, send: Callable[[str], Awaitable[None]], patches: bool = False
) -> None:
    """Send the reader's answer whenever it changes, until the table refuses.

    Only the latest is ever sent, so a slow reader holds up nobody and queues nothing.
    """
    since, log = at.since, at.log
    sent: Mark | None = None
    while True:
        line.changed.clear()
        answer = at.table.answer(at.asker)
        if answer.mark != sent:
            have = sent.version if sent and patches else None
            text = at.table.read(at.asker, since, log, have)
            if line.moved and patches:
                text, line.moved = joined(encode({"moved": line.moved}), text), None
            await send(text.decode())
            since, log, sent = answer.log.length, answer.log.number, answer.mark
        await line.changed.wait()
