"""What a pack may say that could be taken for something else."""

import re
from collections.abc import Iterator
from typing import Any

from sundown.core.data import Json
from sundown.core.errors import PackError
from sundown.core.fields import LONGEST_KEY, MAX_PROBLEMS
from sundown.core.names import fold, printable, quoted
from sundown.core.naming import likeness

FREE_TEXT = ("name", "text", "types")  # The keys whose values may be any text at all.
GROUPED = re.compile(r"(?<![\w.])[1-9][0-9]{0,2}(?:\.[0-9]{3})++(?![\w.])")
# No figure in a pack has six digits, so `250,250` can only be two.
SPLIT = re.compile(r"(?<![\w.])[1-9][0-9]?,[0-9]{3}(?![\w.])")


def ambiguous(number: str) -> str:
    return (
        f"{number[:20]} is ambiguous, as its dot may mark thousands or decimals:"
        f" write {number.replace('.', '')[:20]} or {number.partition('.')[0]}"
    )


def split_thousands(numbers: str, place: str) -> list[str]:
    """A warning for each `1,250` in a list of numbers."""
    return [
        f"{place}: {typed} was read as two numbers, {typed.replace(',', ' and ')}."
        f" Write {typed.replace(',', '')} if it is one, or put a space after the comma"
        for typed in dict.fromkeys(SPLIT.findall(numbers))
    ]


def refuse_ambiguous(pack: Json) -> None:
    problems = [
        f"{path}: {ambiguous(text.strip())}"
        for path, key, text in _texts(pack)
        if key not in (*FREE_TEXT, "after") and GROUPED.fullmatch(text.strip())
    ][:MAX_PROBLEMS]
    if problems:
        raise PackError(f"the pack: {'; '.join(problems)}", problems)


def nameless(pack: Json) -> list[str]:
    """A warning for each empty name. Most games refuse them too, but one falls back on the id."""
    return [
        f"{path}: the name is empty"
        for path, key, text in _texts(pack)
        if key == "name" and path.count(".") and not likeness(text)
    ]


def read_as_windows(pack: Json) -> str:
    """Any bytes pass for Windows-1252, so only the author can tell if the names are right."""
    texts = [text for _, _, text in _texts(pack)]
    texts += [key for table in pack.values() if isinstance(table, dict) for key in table]
    odd = max(texts, key=lambda text: sum(not sign.isascii() for sign in text), default="")
    shown = "" if odd.isascii() else f", in which a name reads {quoted(odd)}"
    return (
        f"the file is not UTF-8, so it was read as Windows-1252{shown}."
        " Save it as UTF-8 to be sure of every letter"
    )


def _texts(value: Any, path: str = "", key: str = "") -> Iterator[tuple[str, str, str]]:
    """Each text in the data, after its path and its key."""
    if isinstance(value, str):
        yield printable(path), key, value
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _texts(part, f"{path}.{name[:LONGEST_KEY]}".removeprefix("."), fold(name))
    elif isinstance(value, list):
        for at, part in enumerate(value, 1):
            yield from _texts(part, f"{path}[{at}]", key)
