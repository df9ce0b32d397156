"""The one request that a busy server gets all the time."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError

from sundown.server import schema
from sundown.server.context import Routes, as_json, visit
from sundown.tables.calls import playing


class _MoveRoute(APIRoute):
    """Reads the body itself. FastAPI's search for arguments costs more than most moves' rules."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            try:
                body = schema.Move.model_validate_json(await request.body())
            except ValidationError as fault:
                raise RequestValidationError(fault.errors()) from None
            return await move(body, request)

        return handle


router = Routes(route_class=_MoveRoute)


@router.serving(playing.move, schema.TableAnswer)
async def move(body: schema.Move, request: Request) -> Response:
    at = await visit(request)
    return as_json(await playing.move(at, body.prompt, body.action, body.elapsed_ms))
