"""What a device's history needs, and the daily deal."""

from fastapi import Request

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import Routes, context_of
from sundown.tables.calls import history

router = Routes()


@router.serving(history.read_outcome, schema.Outcome)
async def read_outcome(table_id: str, request: Request, round: int | None = None) -> Json:
    context = context_of(request)
    context.charge(request)
    return await history.read_outcome(context, table_id, round)


@router.serving(history.list_deals, schema.Deals)
async def list_deals(date: str, days: int = 1) -> Json:
    return await history.list_deals(date, days)


@router.serving(history.open_deal, schema.DealTable)
async def open_deal(
    date: str, body: schema.DealPlayer, request: Request, guest_at: str | None = None
) -> Json:
    context = context_of(request)
    await context.admit_guest(request, "creating a table", guest_at)
    if guest_at is None:
        return await history.open_deal(context, date, body.name)
    context.count_guest_deal()
    # A table's host could turn it into any other game, with any pack.
    return await history.open_deal(context, date, body.name) | {"host_token": None}


@router.serving(history.play_yardstick, schema.Yardstick)
async def play_yardstick(
    date: str, body: schema.YardstickRequest, request: Request, guest_at: str | None = None
) -> Json:
    context = context_of(request)
    await context.admit_guest(request, "having a bot play the daily deal", guest_at)
    return await history.play_yardstick(context, date, body.level, body.moves)
