"""Records and replays."""

from typing import Annotated, Literal

from fastapi import Query, Request, Response

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import Routes, as_json, context_of
from sundown.tables.calls import records

router = Routes()


@router.serving(records.list_games, schema.PastGames)
async def list_past_games(table_id: str, request: Request) -> Json:
    context = context_of(request)
    context.charge(request)
    return await records.list_games(context, table_id)


@router.serving(records.download_record, None, response_class=Response)
async def download_record(table_id: str, request: Request, round: int | None = None) -> Response:
    record = await records.download_record(context_of(request), table_id, round)
    download = {"Content-Disposition": f'attachment; filename="sundown-{record.game}.json"'}
    return Response(record.dumps(), headers=download, media_type="application/json")


@router.serving(records.replay_table, schema.Replay, response_model_exclude_unset=True)
async def replay_table(table_id: str, request: Request, round: int | None = None) -> Json:
    context = context_of(request)
    context.charge(request)
    return await records.replay_table(context, table_id, round)


@router.serving(records.replay_record, schema.Replay, response_model_exclude_unset=True)
async def replay_record(body: schema.RecordUpload, request: Request) -> Json:
    context = context_of(request)
    context.admit(request, "opening a record")
    return await records.replay_record(context, body.record)


@router.serving(records.read_frames, schema.Frames)
async def read_frames(
    replay_id: str,
    request: Request,
    seat: int | Literal["all"] | None = None,
    start: int = 0,
    count: Annotated[int, Query(ge=1)] = 50,
    patches: bool = False,
) -> Response:
    context = context_of(request)
    context.charge(request)
    return as_json(await records.read_frames(context, replay_id, seat, start, count, patches))
