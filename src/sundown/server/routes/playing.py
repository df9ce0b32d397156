"""Reading a table, and moving."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from sundown.server import schema
from sundown.server.context import Visit, context_of, visit

router = APIRouter(prefix="/api/tables/{table_id}")

At = Annotated[Visit, Depends(visit)]


@router.post("/moves", response_model=schema.TableAnswer)
async def move(at: At, body: schema.Move) -> Response:
    await at.table.move(at.asker, body.prompt, body.action, body.elapsed_ms)
    return at.answer()


@router.get("", response_model=schema.TableAnswer)
async def read_table(at: At) -> Response:
    return at.answer()


@router.post("/back", response_model=schema.TableAnswer)
async def take_back(at: At, body: schema.Back, request: Request) -> Response:
    context_of(request).charge(request)
    await at.table.take_back(at.asker, body.prompt)
    return at.answer()


@router.post("/pause", response_model=schema.TableAnswer)
async def pause(at: At, body: schema.Pause) -> Response:
    async with at.table.changing() as party:
        party.hold(at.asker, body.paused)
    return at.answer()


@router.post("/seats")
async def take_seat(table_id: str, body: schema.Join, request: Request) -> schema.Seated:
    table = await context_of(request).hall.table(table_id)
    seat, token = await table.join(body.name, body.seat, body.shared, body.retry_key)
    return schema.Seated(seat=seat, token=token)
