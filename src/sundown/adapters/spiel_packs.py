"""A pack as a parameter of an OpenSpiel game.

OpenSpiel saves a game as `name(key=value,...)` and escapes nothing. A file's name may break that
text, and the file may go, so the parameter is replaced by the pack itself, in harmless letters.
"""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode

from sundown.core.data import Json
from sundown.core.errors import PackError
from sundown.core.packs import MAX_CHARACTERS, read_pack

PREFIX = "sundown-pack-1:"
LONGEST = 16 * MAX_CHARACTERS


def written(pack: Json) -> str:
    text = json.dumps(pack, separators=(",", ":"), ensure_ascii=False)
    return PREFIX + urlsafe_b64encode(text.encode()).decode().rstrip("=")


def read(parameter: str) -> Json:
    """From a file's path, or from what `written` gave."""
    if not parameter.startswith(PREFIX):
        return read_pack(parameter)
    if len(parameter) > LONGEST:
        raise PackError(f"the pack is too large: the limit is {LONGEST:,} characters")
    try:
        return dict(json.loads(urlsafe_b64decode(f"{parameter.removeprefix(PREFIX)}==")))
    except (ValueError, TypeError, RecursionError):
        raise PackError("the pack in the game's parameters is damaged") from None
