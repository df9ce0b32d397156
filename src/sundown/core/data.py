"""Plain data: reading it as people really save it, within stated limits."""

import math
import operator
import os
import re
from collections.abc import Mapping
from typing import Any

from sundown.core.errors import DataError

Json = dict[str, Any]
Shown = Mapping[str, Any]  # JSON data that is only read, so that a `TypedDict` will do.

MAX_BYTES = 4_000_000
MAX_DEPTH = 24
UTF_8 = "utf_8"
WINDOWS = "cp1252"

_WHOLE = re.compile(r"([+-]?[0-9]{1,40})(?:\.0+)?")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # As copied from a chat or a forum.
_ENCODINGS = [UTF_8, "utf_16", "utf_16_le", "utf_16_be", WINDOWS]
_DOCUMENTS = ("PK\x03\x04", "{\\rtf", "%PDF", "ÐÏ\x11")
_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


def copied(data: Any) -> Any:
    """A deep copy of JSON data, much quicker than `copy.deepcopy`."""
    if isinstance(data, dict):
        return {key: copied(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [copied(value) for value in data]
    return data


def as_whole(value: object) -> int | None:
    """The whole number that a value spells (`3`, `3.0`, `" 3 "`), if it spells one."""
    if isinstance(value, bool):
        return None
    if isinstance(value, str):
        digits = _WHOLE.fullmatch(value.strip())
        return int(digits[1]) if digits else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    try:
        return operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def as_number(value: object) -> float | None:
    """The finite number that a value spells (`0.5`, `1`, `"0.5"`), if it spells one."""
    try:
        number = math.nan if isinstance(value, bool) else float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def as_flag(value: object) -> bool | None:
    """The truth that a value spells (`True`, `1`, `"Yes"`, `"off"`), if it spells one."""
    if isinstance(value, int):
        return bool(value) if value in (0, 1) else None
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None and type(value).__module__ == "numpy":
        word = str(value).lower()
    return True if word in _YES else False if word in _NO else None


def decode(content: str | bytes, what: str, error: type[DataError]) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, without a byte-order mark or carriage returns."""
    return decoded(content, what, error)[0]


def decoded(content: str | bytes, what: str, error: type[DataError]) -> tuple[str, str]:
    """`decode`, and the encoding that was read. What is text already counts as UTF-8."""
    if not isinstance(content, str | bytes):
        raise error(f"{what} must be text, not {type(content).__name__}")
    check_size(content, what, error)
    start = content[:8].decode("latin-1") if isinstance(content, bytes) else content
    if start.startswith(_DOCUMENTS):
        raise error(f"{what} is a formatted document: save it as plain text")
    text, encoding = _text(content, what, error) if isinstance(content, bytes) else (content, UTF_8)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return _FENCE.sub("", text), encoding


def _text(content: bytes, what: str, error: type[DataError]) -> tuple[str, str]:
    from charset_normalizer import from_bytes  # Play with the games' own packs does not need it.

    # The usual threshold takes emoji and tables of signs for noise. A comment may name no encoding.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=2, preemptive_behaviour=False)
    if not readings:
        raise error(f"{what} is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8")
    best = min(readings, key=lambda reading: reading.encoding != UTF_8)
    return str(best), best.encoding


def check_size(content: str | bytes, what: str, error: type[DataError]) -> None:
    if len(content) > MAX_BYTES:
        raise error(f"{what} is too large: the limit is {MAX_BYTES // 1_000_000} MB")


def read_bytes(path: str | os.PathLike[str], what: str, error: type[DataError]) -> bytes:
    """A user's file, up to just past the limit on size."""
    try:
        with open(os.fspath(path), "rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError, TypeError) as fault:
        cause = getattr(fault, "strerror", None) or "that is not a file's name"
        raise error(f"cannot read {what} {str(path)[:200]!r}: {cause}") from None


def read_file(path: str | os.PathLike[str], what: str, error: type[DataError]) -> str:
    """The decoded text of a user's file."""
    return decode(read_bytes(path, what, error), what, error)


def check_depth(data: object, what: str, error: type[DataError]) -> None:
    """Refuse data that is nested more than `MAX_DEPTH` deep."""
    level = [data]
    for _ in range(MAX_DEPTH):
        nests = {id(item): item for item in level if isinstance(item, dict | list | tuple)}
        level = [
            child
            for nest in nests.values()
            for child in (nest.values() if isinstance(nest, dict) else nest)
        ]
        if not level:
            return
    raise error(f"{what} is nested too deeply: the limit is {MAX_DEPTH} levels")
