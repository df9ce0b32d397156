"""Creating, running and deleting tables."""

from fastapi import Request, Response

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import At, Routes, as_json, bearer, context_of
from sundown.tables.calls import hosting
from sundown.tables.party import require_host

router = Routes()


@router.serving(hosting.create_table, schema.Created)
async def create_table(body: schema.Setup, request: Request) -> Json:
    context = context_of(request)
    context.admit(request, "creating a table")
    return await hosting.create_table(context, **dict(body))


@router.serving(hosting.list_tables, schema.TableList)
async def list_tables(request: Request, ids: str | None = None) -> Json:
    context = context_of(request)
    if ids is None:
        context.require_key(request, "listing every table")
    return await hosting.list_tables(context, ids)


@router.serving(hosting.delete_table, None, status_code=204)
async def delete_table(table_id: str, request: Request) -> None:
    await hosting.delete_table(context_of(request), table_id, bearer(request))


@router.serving(hosting.clear_tables, schema.Cleared)
async def clear_tables(body: schema.Clear, request: Request) -> Json:
    context = context_of(request)
    context.require_key(request, "clearing old tables")
    return await hosting.clear_tables(context, body.days, body.games)


@router.serving(hosting.set_up, schema.TableAnswer)
async def set_up(at: At, body: schema.NextSetup, request: Request) -> Response:
    require_host(at.asker)
    context_of(request).charge(request)
    return as_json(await hosting.set_up(at, **dict(body)))


@router.serving(hosting.start, schema.TableAnswer)
async def start(at: At, body: schema.Start) -> Response:
    return as_json(await hosting.start(at, body.bot))


@router.serving(hosting.rematch, schema.TableAnswer)
async def rematch(at: At, body: schema.Rematch) -> Response:
    return as_json(await hosting.rematch(at, body.round, body.swap))


@router.serving(hosting.set_player, schema.TableAnswer)
async def set_player(at: At, seat: int, body: schema.SeatPlayer) -> Response:
    return as_json(await hosting.set_player(at, seat, body.player))


@router.serving(hosting.rename, schema.TableAnswer)
async def rename(at: At, seat: int, body: schema.SeatName) -> Response:
    return as_json(await hosting.rename(at, seat, body.name))


@router.serving(hosting.choose_role, schema.TableAnswer)
async def choose_role(at: At, seat: int, body: schema.SeatRole) -> Response:
    return as_json(await hosting.choose_role(at, seat, body.role))


@router.serving(hosting.swap, schema.TableAnswer)
async def swap(at: At, seat: int, body: schema.SeatSwap) -> Response:
    return as_json(await hosting.swap(at, seat, body.other))


@router.serving(hosting.leave, schema.TableAnswer)
async def leave(at: At, seat: int) -> Response:
    return as_json(await hosting.leave(at, seat))
