"""Taking a seat, reading a table, undo and pause."""

from fastapi import Request, Response

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import At, Routes, as_json, context_of
from sundown.tables.calls import playing

router = Routes()


@router.serving(playing.read_table, schema.TableAnswer)
async def read_table(at: At) -> Response:
    return as_json(playing.read_table(at))


@router.serving(playing.take_back, schema.TableAnswer)
async def take_back(at: At, body: schema.Back, request: Request) -> Response:
    context_of(request).charge(request)
    return as_json(await playing.take_back(at, body.prompt))


@router.serving(playing.pause, schema.TableAnswer)
async def pause(at: At, body: schema.Pause) -> Response:
    return as_json(await playing.pause(at, body.paused))


@router.serving(playing.take_seat, schema.Seated)
async def take_seat(table_id: str, body: schema.Join, request: Request) -> Json:
    return await playing.take_seat(context_of(request), table_id, **dict(body))
