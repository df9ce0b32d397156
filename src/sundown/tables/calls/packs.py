"""Packs as files and as data."""

import asyncio
import base64
import re

from sundown.core import packs
from sundown.core.data import Json
from sundown.core.errors import PackError, UnknownName
from sundown.core.names import fold, match
from sundown.core.naming import tidied
from sundown.core.own_packs import DEFAULT, completed, own_pack
from sundown.core.registry import find, game_of
from sundown.tables.calls.desk import call
from sundown.tables.errors import NotFound, listing_faults

MEDIA_TYPES = {
    "toml": "application/toml",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_DATA_URL = re.compile(r"data:[^,]{0,200};base64,")


def opened(pack: str | Json, game: str | None) -> packs.Opened:
    """A pack as a request holds it: TOML text, data, or any file's bytes as a `data:` URL."""
    if isinstance(pack, str) and (head := _DATA_URL.match(pack)):
        try:
            content = base64.b64decode("".join(pack[head.end() :].split()), validate=True)
        except ValueError:
            raise PackError("the pack is a data: URL, but what follows is not base64") from None
        return packs.open_pack(content, game)
    return packs.open_pack(pack, game)


@call("POST", "/packs/read")
async def read_pack(file: str, game: str | None = None) -> Json:
    def read() -> Json:
        found = opened(file, game)
        info = game_of(found.data, game)
        data = completed(found.data, info)
        forms = {"pack": data, "text": packs.as_toml(data)}
        return {"game": info.id, "name": _name(data), **forms, "warnings": found.warnings}

    with listing_faults():
        return await asyncio.to_thread(read)


@call("POST", "/packs/write")
async def write_pack(game: str, kind: str, pack: Json | None = None) -> Json:
    info, kind = find(game), match(kind, MEDIA_TYPES, "kind of file")
    data = own_pack(info) if pack is None else pack
    if kind == "xlsx":
        content = await asyncio.to_thread(packs.as_workbook, data, info)
    else:
        named = "game" in map(fold, data)
        content = packs.as_toml(data if named else {"game": info.id, **data}).encode()
    stem = "-".join(re.findall(r"\w+", _name(data).lower()))[:60] or info.id
    return {
        "filename": f"{stem}.{kind}",
        "media_type": MEDIA_TYPES[kind],
        "base64": base64.b64encode(content).decode(),
    }


@call("GET", "/games/{game}/packs")
def list_packs(game: str) -> Json:
    try:
        info = find(game)
    except UnknownName as fault:
        raise NotFound(fault) from None
    names = {DEFAULT: "Standard", **{own.id: own.name for own in info.packs}}
    return {
        "packs": [{"id": key, "name": names[key], "pack": own_pack(info, key)} for key in names]
    }


def _name(pack: Json) -> str:
    names = (value for key, value in pack.items() if fold(key) == "name")
    return next((tidied(name) for name in names if isinstance(name, str)), "")
