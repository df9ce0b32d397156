"""Hints and reviews."""

from fastapi import APIRouter, Request, Response

from sundown.server import schema
from sundown.server.context import context_of
from sundown.server.routes.playing import At

router = APIRouter(prefix="/api")


@router.post("/tables/{table_id}/hint")
async def give_hint(at: At, body: schema.HintWanted, request: Request) -> schema.Hint:
    context = context_of(request)
    context.charge(request)
    seen = await at.table.observe_for_hint(at.asker, body.prompt)
    return schema.Hint.model_validate(await context.adviser.hint(body.prompt, seen))


@router.put("/tables/{table_id}/hints", response_model=schema.TableAnswer)
async def allow_hints(at: At, body: schema.HintsAllowed) -> Response:
    async with at.table.changing() as party:
        party.allow_hints(at.asker, body.allowed)
    return at.answer()


@router.post("/replays/{replay_id}/review")
async def review(replay_id: str, body: schema.ReviewWanted, request: Request) -> schema.Review:
    context = context_of(request)
    context.charge(request)
    found = await context.adviser.review(replay_id, context.replays.end(replay_id), body.seat)
    return schema.Review.model_validate(found)
