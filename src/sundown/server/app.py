"""The routes and their guard, as one ASGI application."""

from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

import sundown
from sundown.server import schema
from sundown.server.context import Context
from sundown.server.errors import word_errors
from sundown.server.guard import Guard
from sundown.server.routes import (
    advice,
    companions,
    days,
    games,
    history,
    hosting,
    invitations,
    live,
    moves,
    packs,
    people,
    playing,
    records,
    status,
    workshop,
)
from sundown.server.routes.page import page_router

# A move's answer is smaller than this. A whole game's events, or a replay's frames, are not.
_WORTH_ZIPPING = 32_000


def create_app(context: Context, page: Path | None) -> ASGIApp:
    app = FastAPI(
        title="Sundown",
        version=sundown.__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # Those pages load scripts from other hosts.
        redoc_url=None,
        redirect_slashes=False,
        # Or every request would look for a collector to report to.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses={"4XX": {"model": schema.Error}},
    )
    app.state.context = context
    word_errors(app)
    at_a_table = (moves, playing, live, hosting, days, people, invitations, records, advice)
    for module in (*at_a_table, games, packs, history, companions, status, workshop):
        app.include_router(module.router)
    if page is not None:
        app.include_router(page_router(page))
    app.add_middleware(GZipMiddleware, minimum_size=_WORTH_ZIPPING, compresslevel=1)
    return Guard(app, context.reach, context.limits)
