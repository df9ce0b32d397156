"""The companions. The server keeps nothing: each request brings its save."""

from fastapi import APIRouter, Request

from sundown.companions.runtime import companions, respond
from sundown.core.errors import UnknownName
from sundown.core.names import match
from sundown.server import schema
from sundown.server.context import context_of
from sundown.tables.errors import NotFound

router = APIRouter(prefix="/api/companions")


@router.get("")
def list_companions() -> schema.Companions:
    return schema.Companions.model_validate({"companions": companions()})


@router.post("/{game}")
def use_companion(
    game: str, body: schema.CompanionRequest, request: Request
) -> schema.CompanionAnswer:
    context_of(request).charge(request)
    try:
        match(game, [entry["game"] for entry in companions()], "companion")
    except UnknownName as fault:
        raise NotFound(fault) from None
    return schema.CompanionAnswer.model_validate(respond(game, **dict(body)))
