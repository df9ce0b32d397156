"""Hints and reviews."""

from fastapi import Request, Response

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import At, Routes, as_json, context_of
from sundown.tables.calls import advice

router = Routes()


@router.serving(advice.give_hint, schema.Hint)
async def give_hint(at: At, body: schema.HintWanted, request: Request) -> Json:
    context_of(request).charge(request)
    return await advice.give_hint(at, body.prompt)


@router.serving(advice.allow_hints, schema.TableAnswer)
async def allow_hints(at: At, body: schema.HintsAllowed) -> Response:
    return as_json(await advice.allow_hints(at, body.allowed))


@router.serving(advice.review, schema.Review)
async def review(replay_id: str, body: schema.ReviewWanted, request: Request) -> Json:
    context = context_of(request)
    context.charge(request)
    return await advice.review(context, replay_id, body.seat)
