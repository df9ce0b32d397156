"""What any card or tile of a pack may have beside its effects: a text, types and a picture."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sundown.core.fields import Field
from sundown.core.names import fold

LONGEST_TEXT = 300
LONGEST_TYPE = 24
MOST_TYPES = 6
MOST_NAMES = 400  # Of one sort, that effects can name: as many as a pack has entries.


@dataclass(frozen=True)
class Face:
    """`text` is shown in place of the sentence that its effects make."""

    text: str = ""
    types: tuple[str, ...] = ()
    picture: str = ""

    def is_a(self, kind: str) -> bool:
        return fold(kind) in map(fold, self.types)


def read_face(entry: Field, pictures: Sequence[str]) -> Face:
    picture = pictures[entry["picture"].choice(pictures)] if entry["picture"].text("") else ""
    types = read_list(entry["types"], MOST_TYPES)
    for item, name in types:
        if len(name) > LONGEST_TYPE:
            item.fail(f"a type has at most {LONGEST_TYPE} characters")
    unique = {fold(name): name for _, name in types if name}
    return Face(entry["text"].text("", LONGEST_TEXT), tuple(unique.values()), picture)


def read_list(field: Field, most: int) -> list[tuple[Field, str]]:
    """A list of texts, which may also be written as one text with commas."""
    if isinstance(field.value, str):
        parts = [part.strip() for part in field.text().split(",") if part.strip()]
        if len(parts) > most:
            field.fail(f"has {len(parts)} entries: the limit is {most}")
        return [(field, part) for part in parts[:most]]
    return [(item, item.text()) for item in field.items(0, most, [])]


def peek(table: object, key: str) -> Any:
    """A value of a pack that may be unfinished or wrong. Its reader names the faults."""
    pairs = table.items() if isinstance(table, Mapping) else ()
    return next((value for name, value in pairs if fold(str(name)) == key.replace("_", "-")), None)


def peek_texts(pack: object, tables: Iterable[str], key: str) -> list[str]:
    """The different names, or types, in some lists of such a pack."""
    found: dict[str, str] = {}
    for table in tables:
        entries = peek(pack, table)
        entries = list(entries.values()) if isinstance(entries, Mapping) else entries
        for entry in entries[:200] if isinstance(entries, list | tuple) else ():
            value = peek(entry, key)
            if isinstance(value, str):
                value = value.split(",") if key == "types" else [value]
            for text in value[:MOST_TYPES] if isinstance(value, list | tuple) else ():
                if isinstance(text, str) and 0 < len(text.strip()) <= 80:
                    found.setdefault(fold(text), " ".join(text.split()))
    return list(found.values())[:MOST_NAMES]
