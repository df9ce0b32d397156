"""The server itself."""

from fastapi import APIRouter, Request

import sundown
from sundown.server import schema
from sundown.server.context import context_of
from sundown.server.guard import caller_of
from sundown.server.network import Origin, is_loopback
from sundown.tables.seating import NAME_LENGTH

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")

router = APIRouter()


@router.get("/healthz")
async def health() -> dict[str, bool]:
    return {"ready": True}


@router.get("/api/server")
async def read_server(request: Request) -> schema.ServerInfo:
    reach = context_of(request).reach
    return schema.ServerInfo(
        version=sundown.__version__,
        address=reach.address,
        lan=reach.lan,
        needs_key=reach.public is not None,
        # Behind a proxy, every visitor seems to come from this machine.
        key=reach.key if reach.public is None and _is_from_this_machine(request) else None,
        name_length=NAME_LENGTH,
    )


@router.post("/api/server/lan")
async def open_to_lan(request: Request) -> schema.ServerInfo:
    context = context_of(request)
    context.require_key(request, "opening the server to the local network")
    context.reach.open_to_lan()
    return await read_server(request)


def _is_from_this_machine(request: Request) -> bool:
    asked = Origin.parse(f"http://{request.headers['host']}")
    proxied = any(name in request.headers for name in _PROXY_HEADERS)
    local = asked is not None and is_loopback(asked.name) and is_loopback(caller_of(request.scope))
    return local and not proxied
