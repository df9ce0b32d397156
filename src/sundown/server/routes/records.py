"""Records and replays."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from sundown.server import schema
from sundown.server.context import context_of

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/record", response_class=Response)
async def download_record(table_id: str, request: Request, round: int | None = None) -> Response:
    record = await context_of(request).hall.record(table_id, round)
    download = {"Content-Disposition": f'attachment; filename="sundown-{record.game}.json"'}
    return Response(record.dumps(), headers=download, media_type="application/json")


@router.post("/tables/{table_id}/replay")
async def replay_table(table_id: str, request: Request, round: int | None = None) -> schema.Replay:
    context = context_of(request)
    context.charge(request)
    record = await context.hall.record(table_id, round)
    return schema.Replay.model_validate(await context.replays.open(record))


@router.post("/replays")
async def replay_record(body: schema.RecordUpload, request: Request) -> schema.Replay:
    context = context_of(request)
    context.admit(request, "opening a record")
    return schema.Replay.model_validate(await context.replays.open(body.record))


@router.get("/replays/{replay_id}/frames", response_model=schema.Frames)
async def read_frames(
    replay_id: str,
    request: Request,
    seat: int | Literal["all"] | None = None,
    start: int = 0,
    count: Annotated[int, Query(ge=1)] = 50,
) -> Response:
    context = context_of(request)
    context.charge(request)
    frames = await context.replays.frames(replay_id, seat, start, count)
    return Response(frames, media_type="application/json")
