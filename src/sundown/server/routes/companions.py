"""The companions."""

from fastapi import Request

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import Routes, context_of
from sundown.tables.calls import companions

router = Routes()


@router.serving(companions.list_companions, schema.Companions)
def list_companions() -> Json:
    return companions.list_companions()


@router.serving(companions.use_companion, schema.CompanionAnswer)
def use_companion(game: str, body: schema.CompanionRequest, request: Request) -> Json:
    context_of(request).charge(request)
    return companions.use_companion(game, **dict(body))
