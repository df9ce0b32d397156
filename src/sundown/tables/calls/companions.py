"""The companions. Nothing is kept: each request brings its save."""

from typing import Any

from sundown.companions.runtime import companions, respond
from sundown.core.data import Json
from sundown.core.errors import UnknownName
from sundown.core.names import match
from sundown.tables.calls.desk import call
from sundown.tables.errors import NotFound


@call("GET", "/companions")
def list_companions() -> Json:
    return {"companions": companions()}


@call("POST", "/companions/{game}")
def use_companion(game: str, **request: Any) -> Json:
    try:
        match(game, [entry["game"] for entry in companions()], "companion")
    except UnknownName as fault:
        raise NotFound(fault) from None
    return respond(game, **request)
