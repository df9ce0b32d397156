"""The packs that come with a game, and packs that are `based_on` one of them."""

from functools import cache
from pathlib import Path
from typing import Any

from sundown.core import loose_toml
from sundown.core.data import Json, copied
from sundown.core.errors import PackError
from sundown.core.fields import reading
from sundown.core.info import GameInfo
from sundown.core.names import fold, match

DEFAULT = "default"


def pack_files(info: GameInfo) -> dict[str, Path]:
    """By id, the default first."""
    others = {own.id: info.file_of(own) for own in info.packs}
    return {DEFAULT: info.folder / "components.toml", **others}


def own_pack(info: GameInfo, pack: str = DEFAULT) -> Json:
    """The data of one of them.

    Raises:
        UnknownName: If the game has no such pack.
    """
    files = pack_files(info)
    data: Json = copied(_parsed(files[match(pack, files, "pack")]))
    return completed(data, info)


@cache
def _parsed(file: Path) -> Json:
    data, _ = loose_toml.loads(file.read_text("utf-8-sig"))
    return data


def is_keyed(value: Any) -> bool:
    """Whether this is a table of entries, such as the wagons, and not one of settings."""
    return isinstance(value, dict) and all(isinstance(entry, dict) for entry in value.values())


def completed(pack: Json, info: GameInfo) -> Json:
    """The pack with all that it leaves to `based_on`, so that a record of it stands alone."""
    keys = [key for key in pack if fold(str(key)) == "based-on"] if isinstance(pack, dict) else []
    if not keys:
        return pack
    ids = list(pack_files(info))
    with reading({key: pack[key] for key in keys}, f"the {info.title} pack", PackError) as head:
        base = ids[head["based_on"].choice(ids)]
    own = {key: value for key, value in own_pack(info, base).items() if key != "name"}
    return _over(own, {key: value for key, value in pack.items() if key not in keys})


def _over(base: Json, changes: Json) -> Json:
    """A list of entries is replaced whole. A table of settings keeps those that are left out."""
    spelt = {fold(key): key for key in base}
    merged = dict(base)
    for typed, value in changes.items():
        # A key that is given twice keeps its second spelling, for the game to refuse.
        key = spelt.pop(fold(str(typed)), None)
        if key is None:
            merged[f"{typed} " if typed in merged else typed] = value
        elif isinstance(value, dict) and isinstance(base[key], dict) and not is_keyed(base[key]):
            merged[key] = _over(base[key], value)
        else:
            merged[key] = value
    return merged
