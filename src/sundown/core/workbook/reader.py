"""Reads a workbook into a pack's data, as people really keep a spreadsheet."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from sundown.core import misreads, registry
from sundown.core.data import Json
from sundown.core.errors import PackError
from sundown.core.fields import MAX_PROBLEMS
from sundown.core.names import advice, fold, listed, quoted
from sundown.core.workbook import xlsx
from sundown.core.workbook.cells import Slot
from sundown.core.workbook.layout import HELP, SETTINGS, Listing, layout_of
from sundown.core.workbook.xlsx import Plain, Rows, Unreadable

# Columns and sheets that are not read.
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks")
_Row = dict[str, tuple[str, Plain]]  # By column, each filled cell's place and content.


def read(content: bytes, game: str | None = None) -> tuple[Json, list[str]]:
    """The data and the warnings. `game` serves if the workbook names none."""
    book = _Book(xlsx.load(content))
    data = book.pack(game)
    book.check()
    return data, book.warnings


class _Book:
    def __init__(self, sheets: dict[str, Rows]) -> None:
        self.warnings: list[str] = []
        self._problems: list[str] = []
        self._sheets = {title: rows for title, rows in sheets.items() if rows}
        self._titles = _by_fold(self._sheets)
        cells = (cell for rows in sheets.values() for row in rows.values() for cell in row.values())
        self._taken = {fold(cell) for cell in cells if isinstance(cell, str) and len(cell) < 9}
        self._numbers = count(1)

    def check(self) -> None:
        if problems := self._problems[:MAX_PROBLEMS]:
            raise PackError(f"the workbook: {'; '.join(problems)}", problems)

    def pack(self, game: str | None) -> Json:
        rows = list(self._rows(SETTINGS, ("setting", "value")))
        self.check()
        typed = [(str(row["setting"][1]), row) for row in rows if "setting" in row]
        head = {key: row["value"][1] for key, row in typed if "value" in row}
        keys = {name.partition(".")[0]: None for name in (*head, *self._sheets)}
        info = registry.game_of(keys | head, game)
        layout, data = layout_of(info.id), Json()
        paths, seen = _by_fold(layout.settings), set()
        for row in rows:
            place, name = row.get("setting") or (row["value"][0], "")
            path = paths.get(fold(str(name)))
            if path is None and "value" in row:
                self._fail(
                    place, f"unknown setting {quoted(name)}: {advice(name, layout.settings)}"
                )
            elif path and "value" in row:
                if path in seen:
                    self._fail(place, f"{quoted(name)} is given twice")
                seen.add(path)
                _put(data, path, self._value(layout.settings[path], *row["value"]))
        for path, listing in layout.listings.items():
            if fold(path) in self._titles:
                _put(data, path, self._entries(path, listing))
        known = [SETTINGS, *layout.listings, HELP]
        for title in self._sheets:
            if fold(title) not in (*map(fold, known), *_REMARKS):
                self.warnings.append(
                    f"the sheet {quoted(title)} was not read. If it is part of the pack,"
                    f" rename it: {advice(title, known)}"
                )
        return data

    def _fail(self, place: str, problem: str) -> None:
        self._problems.append(f"{place}: {problem}")

    def _value(self, slot: Slot, place: str, cell: Plain) -> Any:
        value = slot.read(cell)
        if isinstance(value, list) and slot.kind is int:
            self.warnings += misreads.split_thousands(str(cell), place)
        return value

    def _entries(self, path: str, listing: Listing) -> list[Any] | Json:
        keyed, entries = Json(), []
        for row in self._rows(path, listing.columns):
            entry = {key: self._value(listing.columns[key], *cell) for key, cell in row.items()}
            if "name" in listing.columns and listing.key not in entry:
                entry.setdefault("name", "")
            if listing.form == "keyed":
                key = entry.pop(listing.key, "")
                if not key and listing.key == "id":
                    key = self._spare_id(listing.columns["id"].examples[0][0])
                place = row.get(listing.key, next(iter(row.values())))[0]
                if not key:
                    self._fail(place, "the name in this row must not be empty")
                elif key in keyed:
                    self._fail(place, f"an earlier row has the {listing.key} {quoted(key)} too")
                keyed[key] = entry
            else:
                entries.append(
                    entry if listing.form == "list" else [*map(entry.get, listing.columns)]
                )
        return keyed if listing.form == "keyed" else entries

    def _spare_id(self, letter: str) -> str:
        ids = (f"{letter}{number}" for number in self._numbers)
        return next(spare for spare in ids if fold(spare) not in self._taken)

    def _rows(self, name: str, columns: Iterable[str]) -> Iterator[_Row]:
        """The rows below the header, which is the row that names the most columns."""
        title = self._titles.get(fold(name))
        if title is None:
            return
        rows, known, sheet = self._sheets[title], _by_fold(columns), f"sheet {title.strip()}"
        named = {
            at: len({fold(str(c)) for c in row.values()} & {*known}) for at, row in rows.items()
        }
        top = max(sorted(rows), key=named.__getitem__)
        if not named[top]:
            self._fail(sheet, f"needs a row that names the columns: {listed(columns)}")
            return
        heads: dict[int, str | None] = {}
        for column, head in rows[top].items():
            place, key = f"{sheet}, cell {xlsx.address(top, column)}", known.get(fold(str(head)))
            if isinstance(head, Unreadable):
                self._fail(place, head.cause)
            elif key and key in heads.values():
                self._fail(place, f"the column {quoted(head)} is given twice")
            elif not key and fold(str(head)) not in _REMARKS:
                tip = advice(head, [*columns, "notes"])
                self._fail(place, f"unknown column {quoted(head)}: {tip}")
            heads[column] = key
        for at in sorted(rows):
            if at < top and len(rows[at]) > 2:
                self.warnings.append(f"{sheet}, row {at}: is above the header, so it was not read")
            row: _Row = {}
            for column, cell in rows[at].items() if at > top else ():
                place = f"{sheet}, cell {xlsx.address(at, column)}"
                if column not in heads:
                    self._fail(place, "its column has no heading: name it, if only as 'notes'")
                elif (key := heads[column]) and isinstance(cell, Unreadable):
                    self._fail(place, cell.cause)
                elif key and not isinstance(cell, Unreadable):
                    row[key] = place, cell
            if row:
                yield row


def _by_fold(names: Iterable[str]) -> dict[str, str]:
    return {fold(name): name for name in names}


def _put(data: Json, path: str, value: Any) -> None:
    *tables, key = path.split(".")
    for table in tables:
        data = data.setdefault(table, {})
    data[key] = value
