"""The server itself."""

from fastapi import APIRouter, Request

import sundown
from sundown.server import schema
from sundown.server.context import bearer, context_of
from sundown.tables.chat import LONGEST_TEXT
from sundown.tables.seating import NAME_LENGTH

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health() -> dict[str, bool]:
    return {"ready": True}


@router.get("/api/server")
async def read_server(request: Request) -> schema.ServerInfo:
    reach, courier = context_of(request).reach, context_of(request).courier
    return schema.ServerInfo(
        version=sundown.__version__,
        address=reach.address,
        lan=reach.lan,
        needs_key=reach.public is not None,
        # Only to one who has it: no request shows whether it came through a proxy on this machine.
        key=reach.key if reach.is_key(bearer(request)) else None,
        name_length=NAME_LENGTH,
        chat_length=LONGEST_TEXT,
        push_key=courier.public_key if courier else None,
    )


@router.post("/api/server/lan")
async def open_to_lan(request: Request) -> schema.ServerInfo:
    context = context_of(request)
    context.require_key(request, "opening the server to the local network")
    context.reach.open_to_lan()
    return await read_server(request)
