"""A pack as the workshop holds it: spelt as its form spells it, with every list a real list.

A value that makes no sense is kept as it is, so that the game's reader can name the fault.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from sundown.core.data import Json, as_flag, as_whole, check_depth
from sundown.core.errors import PackError
from sundown.core.forms import Blank, label_of
from sundown.core.names import fold, quoted
from sundown.core.packs import MAX_CHARACTERS
from sundown.workshop.layout import HEAD, form_of, layout_of
from sundown.workshop.mistakes import PackMistake


def bounded(draft: Json) -> Json:
    check_depth(draft, "the pack", PackError)
    if len(json.dumps(draft, ensure_ascii=False, separators=(",", ":"))) > MAX_CHARACTERS:
        raise PackError(f"the pack is too large: the limit is {MAX_CHARACTERS:,} characters")
    return draft


def draft_of(game: str, pack: Json) -> Json:
    """The draft of a pack, however it was typed."""
    groups, lists = layout_of(game)["groups"], form_of(game).lists
    draft = _respelt(bounded(pack), [*HEAD, *(cards.key for cards in lists)])
    draft = {key: value for key, value in draft.items() if key not in HEAD}
    draft = _settings(draft, [], {tuple(group["path"]): group["blanks"] for group in groups})
    for cards in lists:
        entries = draft.get(cards.key, [])
        if isinstance(entries, dict):
            keyed = cards.keyed_by or "id"
            entries = [
                {keyed: key, **entry} if isinstance(entry, dict) else entry
                for key, entry in entries.items()
            ]
        # What is no entry at all becomes one with a key too many, which can be seen and removed.
        draft[cards.key] = [
            _tidied(entry, cards.blanks) if isinstance(entry, dict) else {"value": entry}
            for entry in (entries if isinstance(entries, list) else [entries])
        ]
    return draft


def pack_of(game: str, draft: Json) -> tuple[Json, list[PackMistake]]:
    """The pack, and the entries that it leaves out because their keys are missing or repeated."""
    pack, mistakes = {"game": game, **draft}, []
    for cards in form_of(game).lists:
        if not cards.keyed_by:
            continue
        table = pack[cards.key] = {}
        for at, entry in enumerate(entries_in(draft, cards.key)):
            key = key_of(entry, cards.keyed_by)
            if key and fold(key) not in map(fold, table):
                table[key] = {name: entry[name] for name in entry if name != cards.keyed_by}
            else:
                problem = f"{quoted(key)} is taken already" if key else "must not be empty"
                mistakes.append(PackMistake(path=[cards.key, at, cards.keyed_by], message=problem))
    return pack, mistakes


def finished(game: str, draft: Json, name: str = "") -> Json:
    """The pack, for a file or a table. It may have mistakes, but must lose no entry."""
    pack, lost = pack_of(game, bounded(draft))
    if lost:
        shelf, at, key = lost[0]["path"]
        place = f"{label_of(str(shelf))}, number {int(at) + 1}"
        raise PackError(f"{place}: its {key} {lost[0]['message']}")
    return {"name": name.strip(), **pack} if name.strip() else pack


def entries_in(draft: Json, key: str) -> list[Json]:
    found = draft.get(key)
    return [e if isinstance(e, dict) else {} for e in found] if isinstance(found, list) else []


def key_of(entry: Json, keyed_by: str) -> str:
    return " ".join(str(entry.get(keyed_by, "")).split())


def _respelt(table: Json, keys: Iterable[str]) -> Json:
    known = {fold(key): key for key in keys if key not in table}
    return {known.pop(fold(key), key): value for key, value in table.items()}


def _settings(table: Json, path: list[str], groups: dict[tuple[str, ...], list[Blank]]) -> Json:
    inner = [other[-1] for other in groups if other and list(other[:-1]) == path]
    table = _tidied(_respelt(table, inner), groups[tuple(path)])
    for key in inner:
        if isinstance(table.get(key), dict):
            table[key] = _settings(table[key], [*path, key], groups)
    return table


def _tidied(table: Json, blanks: Sequence[Blank]) -> Json:
    table = _respelt(table, [each["key"] for each in blanks])
    for each in blanks:
        if each["key"] in table:
            table[each["key"]] = _value(table[each["key"]], each)
    return table


def _value(value: Any, blank: Blank) -> Any:
    kind = blank["kind"]
    if kind in ("number", "flag"):
        meant = as_whole(value) if kind == "number" else as_flag(value)
        return value if meant is None else meant
    if kind == "marks" and isinstance(value, str):
        value = [part.strip() for part in value.split(",") if part.strip()]
    if not isinstance(value, list):
        return _word(value, blank)
    if kind == "list":
        return [_value(item, blank["item"]) for item in value]
    if kind == "marks":
        return [_word(item, blank) for item in value]
    is_line = kind == "effect" or blank["key"] == "types"
    return ("; " if kind == "effect" else ", ").join(map(str, value)) if is_line else value


def _word(value: Any, blank: Blank) -> Any:
    words = blank.get("choices", ()) if isinstance(value, str) else ()
    return next((word for word in words if fold(word) == fold(value)), value)
