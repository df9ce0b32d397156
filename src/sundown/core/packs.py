"""Components as TOML: a game's own `components.toml`, or an owner's pack."""

import os

from sundown.core import loose_toml
from sundown.core.data import Json, check_depth, decode, read_file
from sundown.core.errors import PackError

MAX_CHARACTERS = 200_000


def parse_pack(content: str | bytes) -> Json:
    """The data of a pack. The game that uses it checks its meaning.

    >>> parse_pack("Name = “Six-Gun”  # As a word processor saves it.")
    {'Name': 'Six-Gun'}

    Raises:
        PackError: If it is not TOML, or is past the limits on size and nesting.
    """
    text = decode(content, "the pack", PackError)
    if len(text) > MAX_CHARACTERS:
        raise PackError(f"the pack is too large: the limit is {MAX_CHARACTERS:,} characters")
    if text.lstrip().startswith("{"):
        raise PackError("the pack is JSON, as a record is: start from `sundown pack export GAME`")
    data = loose_toml.loads(text)
    if not data:
        raise PackError("the pack is empty: start from `sundown pack export GAME`")
    check_depth(data, "the pack", PackError)
    return data


def read_pack(path: str | os.PathLike[str]) -> Json:
    """`parse_pack` for a file."""
    return parse_pack(read_file(path, "the pack", PackError))
