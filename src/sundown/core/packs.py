"""Components as TOML: a game's own `components.toml`, or an owner's pack."""

import os
import tomllib

from sundown.core.data import Json, check_depth, decode, read_file
from sundown.core.errors import PackError


def parse_pack(content: str | bytes) -> Json:
    """The data of a pack. The game that uses it checks its meaning.

    Raises:
        PackError: If it is not TOML, or is past the limits on size and nesting.
    """
    text = decode(content, "the pack", PackError)
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise PackError("the pack is nested too deeply") from None
    except ValueError as fault:
        raise PackError(f"the pack is not valid TOML: {fault}") from None
    check_depth(data, "the pack", PackError)
    return data


def read_pack(path: str | os.PathLike[str]) -> Json:
    """`parse_pack` for a file."""
    return parse_pack(read_file(path, "the pack", PackError))
