"""Packs as files and as data."""

from fastapi import Request

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import Routes, context_of
from sundown.tables.calls import packs

router = Routes()


@router.serving(packs.read_pack, schema.OpenedPack)
async def read_pack(body: schema.PackUpload, request: Request) -> Json:
    context_of(request).admit(request, "opening a pack")
    return await packs.read_pack(**dict(body))


@router.serving(packs.write_pack, schema.PackFile)
async def write_pack(body: schema.PackDownload, request: Request) -> Json:
    context_of(request).admit(request, "saving a pack")
    return await packs.write_pack(**dict(body))


@router.serving(packs.list_packs, schema.OwnPacks)
def list_packs(game: str) -> Json:
    return packs.list_packs(game)
