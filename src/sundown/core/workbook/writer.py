"""Writes a pack's data as a workbook: the settings, a sheet for each list, and help."""

from collections.abc import Iterator
from typing import Any

from sundown.core.data import Json
from sundown.core.errors import PackError
from sundown.core.info import GameInfo
from sundown.core.names import fold
from sundown.core.workbook import xlsx
from sundown.core.workbook.cells import Slot
from sundown.core.workbook.help import described, help_page
from sundown.core.workbook.layout import PLACES, SETTINGS, Listing, layout_of
from sundown.core.workbook.xlsx import Page


def write(data: Json, info: GameInfo) -> bytes:
    """The pack may be unfinished. What the game does not know is written too."""
    layout = layout_of(info.id)
    spelt = {fold(path): path for path in (*layout.settings, *layout.listings)}
    values = {"game": info.id, "name": None, "based_on": None, **dict(_flat(data, "", spelt))}
    settings = Page(SETTINGS, [["setting", "value", "notes"]])
    pages = [settings]
    for path, value in values.items():
        if path in layout.listings:
            pages.append(_page(path, layout.listings[path], value))
        else:
            slot = layout.settings.get(path, Slot())
            settings.rows.append([path, slot.write(value), described(slot, path)])
    return xlsx.dump([*pages, help_page(info, layout)])


def _flat(table: Json, prefix: str, spelt: dict[str, str]) -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        path = spelt.get(fold(prefix + key))
        if path is None and isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.", spelt)
        else:
            yield path or prefix + key, value


def _page(path: str, listing: Listing, value: Any) -> Page:
    spelt = {fold(key): key for key in listing.columns}
    entries = [
        {spelt.get(fold(key), key): part for key, part in entry.items()}
        for entry in _entries(path, listing, value)
    ]
    columns = {**listing.columns}
    columns |= {key: Slot() for entry in entries for key in entry if key not in columns}
    if len(columns) * (len(entries) + 1) > xlsx.MOST_CELLS:
        raise PackError(f"{path} is too large for a sheet: the limit is {xlsx.MOST_CELLS:,} cells")
    page = Page(path, [[*columns]])
    page.rows += [[slot.write(row.get(key)) for key, slot in columns.items()] for row in entries]
    for at, slot in enumerate(columns.values(), 1):
        if slot.items or slot.kind is str:
            page.text_columns.add(at)
        if isinstance(slot.allowed, list | tuple) and not slot.items:
            page.menus[at] = slot.allowed
    return page


def _entries(path: str, listing: Listing, value: Any) -> list[Json]:
    rows = list(value.values()) if isinstance(value, dict) else value
    shape = list if listing.form == "tuples" else dict
    if not isinstance(rows, list) or not all(isinstance(row, shape) for row in rows):
        raise PackError(f"{path} must be a list of entries to be written as a sheet")
    if shape is list:
        return [dict(zip(PLACES, row, strict=False)) for row in rows]
    if isinstance(value, dict):
        return [{listing.key or "id": key, **entry} for key, entry in value.items()]
    return rows
