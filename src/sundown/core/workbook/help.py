"""A workbook's sheet of help."""

import re
from collections.abc import Iterator

from sundown.core.info import GameInfo
from sundown.core.names import capital, listed
from sundown.core.workbook.cells import NOTHING, Slot
from sundown.core.workbook.layout import HELP, Layout
from sundown.core.workbook.xlsx import Page, Plain

_HOW = {
    "Start": "Correct the other sheets from your box. Each row is a card, a tile or a setting."
    " Add, remove and reorder rows freely. A new card needs no id.",
    "Play": "Save as .xlsx, and choose the file when you set up a table. In a terminal,"
    " `sundown pack check FILE` lists its mistakes.",
    "Cells": f"An empty cell takes the usual value, if there is one. Write {NOTHING} for a price"
    " that is free, and 1000 without a comma or a dot.",
    "Your own notes": "A title above the header, empty rows, and a column or a sheet named"
    " 'notes' are not read.",
    "Only what differs": "Set based_on to default. You may then delete any sheet or setting,"
    " and it keeps the game's own values.",
}
_HEAD = {
    "game": "Leave this as it is",
    "name": "What to call this pack",
    "based_on": "Empty, or default to keep the game's own values for all that you leave out",
}
_LINE = re.compile(r'\[*"?(?P<key>[\w.]*)(?:[^#"]|"[^"]*")*(?:# ?(?P<comment>.*))?')


def described(slot: Slot, path: str = "") -> str:
    """What may be typed there."""
    if path in _HEAD:
        return _HEAD[path]
    if isinstance(slot.allowed, range):
        what = f"a whole number from {slot.allowed[0]} to {slot.allowed[-1]}"
    elif isinstance(slot.allowed, list | tuple):
        what = listed(slot.allowed, "or")
    else:
        what = {bool: "true or false", list: "numbers in [ ]"}.get(slot.kind, "text")
    if slot.items:
        return f"A list, {'a line for each' if slot.is_phrases else 'with commas'}: {what}"
    return what if isinstance(slot.allowed, list | tuple) else capital(what)


def help_page(info: GameInfo, layout: Layout) -> Page:
    rows: list[list[Plain | None]] = [[f"A pack for {info.title}", "How to fill it in"]]
    rows += [[topic, text] for topic, text in _HOW.items()]
    rows.append([])
    rows += [[key, text] for key, text in _comments(info)]
    for path, listing in layout.listings.items():
        rows.append([])
        rows += [[f"{path}: {key}", described(slot)] for key, slot in listing.columns.items()]
    return Page(HELP, rows)


def _comments(info: GameInfo) -> Iterator[tuple[str, str]]:
    """The game's own pack explains itself in comments. Each goes with the key that it is at."""
    table, above = "", ""
    for line in (info.folder / "components.toml").read_text("utf-8").splitlines():
        found = _LINE.match(line)
        key, comment = (found["key"], found["comment"] or "") if found else ("", "")
        if line.startswith("#"):
            # An indented line is a row of a table. Others are prose, which the cell wraps.
            is_row = comment.startswith(" ") or "   " in above.rpartition("\n")[2]
            above += ("\n" if is_row or not comment else " ") + comment
        elif key:
            table = f"{key}." if line.startswith("[") else table
            if text := f"{above} {comment}".strip():
                yield key if line.startswith("[") else table + key, text
            above = ""
