"""Creating, running and deleting tables."""

from fastapi import APIRouter, Request, Response

from sundown.server import schema
from sundown.server.context import bearer, context_of, visit
from sundown.server.routes.games import read_setup
from sundown.server.routes.playing import At
from sundown.tables.errors import LimitReached
from sundown.tables.party import require_host
from sundown.tables.tokens import Asker

MOST_IDS = 200

router = APIRouter(prefix="/api/tables")


@router.post("")
async def create_table(body: schema.Setup, request: Request) -> schema.Created:
    context = context_of(request)
    context.admit(request, "creating a table")
    table, token = await context.hall.create(*await read_setup(body))
    return schema.Created(id=table.id, host_token=token)


@router.get("")
async def list_tables(request: Request, ids: str | None = None) -> schema.TableList:
    context = context_of(request)
    wanted = None if ids is None else ids.split(",")
    if wanted is None:
        context.require_key(request, "listing every table")
    elif len(wanted) > MOST_IDS:
        raise LimitReached(f"ask for at most {MOST_IDS} tables at once")
    return schema.TableList.model_validate({"tables": await context.hall.summaries(wanted)})


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, request: Request) -> None:
    context, token = context_of(request), bearer(request)
    # Without loading it, so that an unreadable table can be deleted too.
    if not (await context.hall.is_host(table_id, token) or context.reach.is_key(token)):
        require_host((await visit(request)).asker)
    await context.hall.delete(table_id)


@router.put("/{table_id}/setup", response_model=schema.TableAnswer)
async def set_up(at: At, body: schema.NextSetup, request: Request) -> Response:
    require_host(at.asker)
    context_of(request).charge(request)
    setup, bots = await read_setup(body, at.table.party.setup if body.keep_pack else None)
    async with at.table.changing() as party:
        party.set_up(at.asker, setup, bots, body.abandon)
    return at.answer()


@router.post("/{table_id}/start", response_model=schema.TableAnswer)
async def start(at: At, body: schema.Start) -> Response:
    async with at.table.changing() as party:
        party.start(at.asker, body.bot)
    return at.answer()


@router.post("/{table_id}/rematch", response_model=schema.TableAnswer)
async def rematch(at: At, body: schema.Rematch) -> Response:
    async with at.table.changing() as party:
        party.rematch(at.asker, body.round)
    return at.answer()


@router.put("/{table_id}/seats/{seat}", response_model=schema.TableAnswer)
async def set_player(at: At, seat: int, body: schema.SeatPlayer) -> Response:
    async with at.table.changing() as party:
        party.set_player(at.asker, seat, body.player)
    return at.answer()


@router.put("/{table_id}/seats/{seat}/name", response_model=schema.TableAnswer)
async def rename(at: At, seat: int, body: schema.SeatName) -> Response:
    async with at.table.changing() as party:
        party.rename(at.asker, seat, body.name)
    return at.answer()


@router.post("/{table_id}/seats/{seat}/swap", response_model=schema.TableAnswer)
async def swap(at: At, seat: int, body: schema.SeatSwap) -> Response:
    async with at.table.changing() as party:
        party.swap(at.asker, seat, body.other)
    return at.answer()


@router.delete("/{table_id}/seats/{seat}", response_model=schema.TableAnswer)
async def leave(at: At, seat: int) -> Response:
    async with at.table.changing() as party:
        party.leave(at.asker, seat)
    return at.answer(Asker())
