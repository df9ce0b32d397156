"""Finds the field that each of a reader's faults is about."""

import re
from collections.abc import Mapping
from typing import Any

from sundown.core.data import Json
from sundown.core.fields import LONGEST_KEY
from sundown.core.names import printable
from sundown.core.schema import TypedDict

_PLACE = re.compile(r"\[(\d+)\]")
_KEY = re.compile(r"\.(\w+)(?=[.\[:]| \()")


class PackMistake(TypedDict):
    """`path` leads from the top of the draft, by keys and by places that count from 0."""

    path: list[str | int]
    message: str


def located(problem: str, pack: Json, places: Mapping[str, Mapping[str, int]]) -> PackMistake:
    """`places` has, for each list that the pack holds as a table, where its keys are in the draft.

    >>> located("cards[1].cost (Gun: big): is odd", {"cards": [{"name": "Gun: big"}]}, {})
    {'path': ['cards', 0, 'cost'], 'message': 'is odd'}
    """
    path: list[str | int] = []
    names = [_named(pack)]
    value: Any = pack
    rest = f".{problem}"
    while step := _step(rest, value):
        key, value, rest = step
        within = places.get(str(path[0]), {}) if len(path) == 1 else {}
        path.append(within.get(str(key), key))
        names.append(_named(value))
    for ending in [*(f" ({name}): " for name in names if name), ": "]:
        if path and rest.startswith(ending):
            return PackMistake(path=path, message=rest.removeprefix(ending))
    return PackMistake(path=[], message=problem)


def _step(rest: str, value: Any) -> tuple[str | int, Any, str] | None:
    if place := _PLACE.match(rest):
        at = int(place[1]) - 1
        inner = value[at] if isinstance(value, list) and 0 <= at < len(value) else None
        return at, inner, rest[place.end() :]
    table = value if isinstance(value, dict) else {}
    for key in sorted(table, key=len, reverse=True):  # A key that people choose may hold any sign.
        written = f".{printable(key[:LONGEST_KEY])}"
        if rest.startswith(tuple(written + after for after in (".", "[", ": ", " ("))):
            return key, table[key], rest.removeprefix(written)
    missing = _KEY.match(rest)
    return (missing[1], None, rest[missing.end() :]) if missing else None


def _named(value: Any) -> str:
    name = value.get("name") if isinstance(value, dict) else None
    return printable(name.strip()[:LONGEST_KEY]) if isinstance(name, str) else ""
