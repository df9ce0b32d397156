"""Takes a well-formed move straight to its route.

FastAPI's routing and dependencies cost a fifth of all the work that a move needs.
"""

import re

from fastapi import Request
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from sundown.core.errors import SundownError
from sundown.server import schema
from sundown.server.context import visit
from sundown.server.errors import refusal
from sundown.server.guard import replaying
from sundown.server.routes import playing

_MOVES = re.compile(r"/api/tables/(?P<table_id>[^/]+)/moves")


class Shortcut:
    """ASGI middleware. All else, a malformed move included, takes the usual way."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _MOVES.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if path is None:
            await self._app(scope, receive, send)
            return
        request = Request({**scope, "path_params": path.groupdict()}, receive)
        body = await request.body()
        try:
            move = schema.Move.model_validate_json(body)
        except ValidationError:
            await self._app(scope, replaying(body, receive), send)
            return
        try:
            response = await playing.move(await visit(request), move)
        except SundownError as error:
            response = refusal(error)
        await response(scope, receive, send)
