"""Which sheets, columns and settings a game's workbook has. They follow from how it reads packs."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from sundown.core import registry
from sundown.core.errors import PackError
from sundown.core.fields import Field, reading
from sundown.core.own_packs import is_keyed, own_pack
from sundown.core.workbook.cells import Slot

SETTINGS = "settings"
HELP = "help"
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


@dataclass
class Listing:
    """A list with a sheet of its own.

    Attributes:
        form: In a pack, a list of tables, a table of tables, or a list of short lists.
        key: For a table of tables, the column that holds the keys.
    """

    form: Literal["list", "keyed", "tuples"]
    columns: dict[str, Slot]
    key: str = ""


@dataclass
class Layout:
    """Both are by their path in the pack, such as `loot.jewel`."""

    settings: dict[str, Slot] = field(default_factory=dict)
    listings: dict[str, Listing] = field(default_factory=dict)


@cache
def layout_of(game_id: str) -> Layout:
    shared = registry.build(game_id, None, {})
    own = own_pack(shared.info)
    spare = type(shared)(shared.info, shared.players, shared.options, own, shared.revision)
    with reading(own, "the pack", PackError) as pack:
        pack["game"].choice([game_id], default=0)
        spare.prepare(pack)
    layout = Layout({key: Slot(str) for key in ("game", "name", "based_on")})
    _add(layout, pack)
    return layout


def _add(layout: Layout, table: Field) -> None:
    for part in _in_order(table).values():
        first = part.value[0] if isinstance(part.value, list) and part.value else None
        if is_keyed(part.value):
            columns = _columns([_in_order(entry) for entry in part.parts.values()])
            key = "id" if "name" in columns else "name"
            columns = {key: Slot(str, list(part.value)), **columns}
            layout.listings[part.path] = Listing("keyed", columns, key)
        elif isinstance(first, dict):
            columns = _columns([_in_order(entry) for entry in part.parts.values()])
            layout.listings[part.path] = Listing("list", columns)
        elif isinstance(first, list):
            rows = [zip(PLACES, row.parts.values(), strict=False) for row in part.parts.values()]
            layout.listings[part.path] = Listing("tuples", _columns([*map(dict, rows)]))
        elif isinstance(part.value, dict):
            _add(layout, part)
        else:
            layout.settings[part.path] = _slot([part])


def _in_order(table: Field) -> dict[str, Field]:
    """As the pack has them, and then those that it could have."""
    return {key: table.parts[key] for key in [*table.value, *table.parts] if key in table.parts}


def _columns(entries: list[dict[str, Field]]) -> dict[str, Slot]:
    fields = defaultdict(list)
    for entry in entries:
        for key, part in entry.items():
            fields[key].append(part)
    unused_last = sorted(fields, key=lambda key: not any(part.given for part in fields[key]))
    return {key: _slot(fields[key]) for key in unused_last}


def _slot(fields: list[Field]) -> Slot:
    asked = (each.allowed for part in fields for each in (part, *part.parts.values()))
    examples = [part.value for part in fields if part.given]
    return Slot(next(filter(None, asked), None), examples, len(examples) == len(fields))
