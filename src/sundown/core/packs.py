"""An owner's pack of components: from a file of TOML or a workbook into data, and back."""

import json
import os
import re
import warnings
from dataclasses import dataclass
from typing import Any

from sundown.core import loose_toml, misreads
from sundown.core.data import WINDOWS, Json, check_depth, check_size, decoded, read_bytes
from sundown.core.errors import PackError, PackWarning
from sundown.core.info import GameInfo

MAX_CHARACTERS = 200_000
MOST_WARNINGS = 20

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_CSV = re.compile(
    r"\s*(?:sep=.\n)?(?:[^\n=#\[{]*+\n){0,3}?[^\n=#\[{,;\t]*+[,;\t][^\n=#\[{]*+(?:\n|\Z)"
)


@dataclass(frozen=True)
class Opened:
    """A pack's data, and a line for each thing that may not have been read as it was meant."""

    data: Json
    warnings: list[str]


def open_pack(content: str | bytes | Json, game: str | None = None) -> Opened:
    """Read TOML, a workbook, or what is data already. The game that uses it checks its meaning.

    Args:
        content: The text or the bytes of a file.
        game: The game that it is meant for, which helps with a workbook that names none.

    Raises:
        PackError: If it cannot be read, is ambiguous, or is past the limits on size and nesting.
    """
    encoding, doubts = "", list[str]()
    if isinstance(content, dict):
        data = content
    elif isinstance(content, bytes) and content.startswith(_ZIP):
        from sundown.core.workbook import reader

        check_size(content, "the pack", PackError)
        data, doubts = reader.read(content, game)
    elif isinstance(content, bytes) and content.startswith(_OLD_OFFICE):
        raise PackError(
            "the pack is a formatted document, an old .xls file, or locked with a password:"
            " save it as plain text, or as an .xlsx workbook"
        )
    else:
        text, encoding = decoded(content, "the pack", PackError)
        data, doubts = _from_text(text)
    if not data:
        raise PackError("the pack is empty: start from `sundown pack export GAME`")
    if not encoding:
        _check_data(data)
    check_depth(data, "the pack", PackError)
    misreads.refuse_ambiguous(data)
    first = [misreads.read_as_windows(data)] if encoding == WINDOWS else []
    return Opened(data, [*first, *doubts, *misreads.nameless(data)][:MOST_WARNINGS])


def parse_pack(content: str | bytes, game: str | None = None) -> Json:
    """The data of `open_pack`. Its warnings are given as a `PackWarning` each.

    >>> parse_pack("Name = “Six-Gun”  # As a word processor saves it.")
    {'Name': 'Six-Gun'}
    """
    opened = open_pack(content, game)
    for line in opened.warnings:
        warnings.warn(line, PackWarning, stacklevel=2)
    return opened.data


def read_pack(path: str | os.PathLike[str], game: str | None = None) -> Json:
    """`parse_pack` for a file."""
    return parse_pack(read_bytes(path, "the pack", PackError), game)


def as_toml(data: Json) -> str:
    """Text that reads back as this data, but for its nulls."""
    import tomli_w

    _check_data(data)
    return tomli_w.dumps(_without_nulls(data))


def as_workbook(data: Json, info: GameInfo) -> bytes:
    """An `.xlsx` file that reads back as this data."""
    from sundown.core.workbook import writer

    _check_data(data)
    return writer.write(data, info)


def _from_text(text: str) -> tuple[Json, list[str]]:
    _check_length(text)
    if text.lstrip().startswith("{"):
        raise PackError("the pack is JSON, as a record is: start from `sundown pack export GAME`")
    try:
        return loose_toml.loads(text)
    except PackError:
        if _CSV.match(text[:2000]) and not re.search(r"^\s*\w+\s*= ", text[:2000], re.MULTILINE):
            raise PackError(
                "the pack is a CSV file, which holds only one sheet: save the whole workbook as"
                " .xlsx, or start from `sundown pack export GAME --out FILE.xlsx`"
            ) from None
        raise


def _check_data(data: Json) -> None:
    """Hold data that came from no text to the limits of one that did."""
    check_depth(data, "the pack", PackError)
    try:
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
        text.encode()
    except (TypeError, ValueError):
        raise PackError("the pack may hold only text, numbers, lists and tables") from None
    _check_length(text)


def _check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise PackError(f"the pack is too large: the limit is {MAX_CHARACTERS:,} characters")


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(part) for key, part in value.items() if part is not None}
    if isinstance(value, list):
        return ["" if part is None else _without_nulls(part) for part in value]
    return value
