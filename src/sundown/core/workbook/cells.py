"""A value of a pack as one cell, and back."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from sundown.core.data import as_flag, as_whole
from sundown.core.fields import Allowed
from sundown.core.misreads import GROUPED
from sundown.core.names import STRAIGHT
from sundown.core.workbook.xlsx import Plain

NOTHING = '""'  # Text of no letters, such as a price that is free. An empty cell gives no value.
_MOST_EXACT = 2**53  # A cell holds a float.


@dataclass
class Slot:
    """A column or a setting: what the game allows there, and what its own pack holds."""

    allowed: Allowed = None
    examples: list[Any] = field(default_factory=list)
    is_always_given: bool = False

    @property
    def items(self) -> list[Any]:
        return [item for value in self.examples if isinstance(value, list) for item in value]

    @property
    def is_phrases(self) -> bool:
        """Such a list has an item on each line, since a phrase may hold a comma."""
        return any(isinstance(item, str) and " " in item for item in self.items)

    @property
    def kind(self) -> type:
        """Of the value, or of each item in a list."""
        if samples := self.items or self.examples:
            return type(samples[0])
        return int if isinstance(self.allowed, range) else bool if self.allowed is bool else str

    def read(self, cell: Plain) -> Any:
        """What cannot be understood is passed on as it is, for the game to name the fault."""
        if not self.items:
            return _single(cell, self.kind)
        text = _single(cell, str)
        if text.startswith("[") or self.kind is list:
            for literal in (text, f"[{text}]"):
                with suppress(ValueError, RecursionError):
                    return json.loads(literal.translate(STRAIGHT))
            return text
        parts = text.split("\n") if self.is_phrases else re.split(r"[,;\n]", text)
        if len(parts) == 1 and not all(isinstance(value, list) for value in self.examples):
            return text
        return [_single(part, self.kind) for part in parts if part.strip()]

    def write(self, value: Any) -> Plain | None:
        if value is None or (value == "" and not self.is_always_given):
            return None
        if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
            joined = ("\n" if self.is_phrases else ", ").join(
                str(item) or NOTHING for item in value
            )
            if joined and (not self.items or self.read(joined) == value):
                return joined
            if not value and not self.items:
                return None
        if isinstance(value, list | dict):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, int) and abs(value) > _MOST_EXACT:
            return str(value)
        return NOTHING if value == "" else value


def _single(cell: Plain, kind: type) -> Any:
    if isinstance(cell, str):
        cell = "" if cell.strip().translate(STRAIGHT) == NOTHING else cell.strip()
        if GROUPED.fullmatch(cell):
            return cell
    if kind is str:
        whole = None if isinstance(cell, str) else as_whole(cell)
        return str(cell if whole is None else whole)
    value = as_flag(cell) if kind is bool else as_whole(cell)
    return cell if value is None else value
