"""A game's fields: those that its `Form` lists, and the rest as its own pack has them."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from sundown.core import registry
from sundown.core.data import Json
from sundown.core.forms import Blank, Cards, Form, Kind, blank, label_of
from sundown.core.lazy import imported
from sundown.core.own_packs import own_pack
from sundown.core.schema import TypedDict

# The keys that are about the pack, and no part of the game.
HEAD = ("game", "name", "based_on")


class Shelf(TypedDict):
    """One of the pack's lists. `fresh` is a new entry, which the page calls `one`."""

    key: str
    title: str
    one: str
    help: str
    blanks: list[Blank]
    fresh: Json


class Group(TypedDict):
    """The plain values of one table, which is at `path` in the pack."""

    path: list[str]
    title: str
    help: str
    blanks: list[Blank]


class Layout(TypedDict):
    shelves: list[Shelf]
    groups: list[Group]


@cache
def form_of(game: str) -> Form:
    """For a game without a form, each list of tables is described by its entries."""
    info = registry.find(game)
    if info.form:
        form: Form = imported(info.form)
        return form
    return Form(
        [
            Cards(key, "entry", _blanks({k: v for entry in value for k, v in entry.items()}))
            for key, value in own_pack(info).items()
            if isinstance(value, list) and value and isinstance(value[0], dict)
        ]
    )


@cache
def layout_of(game: str) -> Layout:
    form = form_of(game)
    shelves = [
        Shelf(
            key=cards.key,
            title=label_of(cards.key),
            one=cards.one,
            help=cards.help,
            blanks=list(cards.blanks),
            fresh={b["key"]: "" for b in cards.blanks if b["key"] == "name"} | cards.fresh,
        )
        for cards in form.lists
    ]
    taken = {*HEAD, *(cards.key for cards in form.lists)}
    rest = {key: value for key, value in own_pack(registry.find(game)).items() if key not in taken}
    return Layout(shelves=shelves, groups=list(_groups(form, rest, [])))


def _groups(form: Form, table: Json, path: list[str]) -> Iterator[Group]:
    blanks = []
    for guess in _blanks(table):
        note = form.notes.get(".".join([*path, guess["key"]]), "")
        blanks.append(Blank({**guess, "help": note}) if isinstance(note, str) else note)
    title = ": ".join(map(label_of, path)) or "General"
    yield Group(path=path, title=title, help=str(form.notes.get(".".join(path), "")), blanks=blanks)
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _groups(form, value, [*path, key])


def _blanks(table: Json) -> list[Blank]:
    return [_guess(key, value) for key, value in table.items() if not isinstance(value, dict)]


def _guess(key: str, value: Any) -> Blank:
    if isinstance(value, list):
        return blank(key, "list", item=_guess("", value[0] if value else ""))
    kinds: dict[type, Kind] = {bool: "flag", int: "number"}
    return blank(key, kinds.get(type(value), "text"))
