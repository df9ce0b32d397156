"""Reads a pack: the cards, bandits, battlefields and ambushes."""

import re
from collections.abc import Sequence

from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.core.names import advice, fold, quoted
from sundown.core.naming import likeness
from sundown.effects.faces import peek_texts, read_face, read_list
from sundown.games.revolver.formats import effects
from sundown.games.revolver.rules import pieces
from sundown.games.revolver.rules.parts import (
    KINDS,
    MOST,
    OTHER_SOURCES,
    Bandit,
    Battlefield,
    Card,
    Components,
    Entry,
    Mark,
    Prison,
)
from sundown.games.revolver.rules.pieces import GANG, LAW

MARKS: dict[Mark, int] = {
    "moveable": pieces.MOVEABLE,
    "grit": pieces.GRITTY,
    "padlock": pieces.PADLOCK,
    "impervious": pieces.IMPERVIOUS,
    "random": pieces.RANDOM_COST,
}
_MARKS_BY_KIND = (set(MARKS), {"impervious", "random"}, {"random"})

MOST_BATTLEFIELDS = 8
MOST_BANDITS = 32
MOST_AMBUSHES = 24
MOST_DESIGNS = 62  # The cards of a hand are bits of one number.
MOST_CARDS = 200
LONGEST_NAME = 40


def read(pack: Field, *, ambush: bool, prison: bool) -> Components:
    """Every part of the pack is checked, also those that these options leave in the box."""
    names = _Entries(pack)
    fields = _battlefields(pack["battlefields"])
    cards = _deck(pack, "gang_cards", GANG, names) + _deck(pack, "law_cards", LAW, names)
    bandits = _bandits(pack["bandits"], names)
    ambushes = [
        names.entry(entry, "ambushes", f"A{number}", ["prison"])
        for number, entry in enumerate(pack["ambushes"].items(0, MOST_AMBUSHES, []), 1)
    ]
    jail = _prison(pack["prison"], fields) if prison or pack["prison"].given else None
    if jail and sum("prisoner" in bandit.marks for bandit in bandits) != 1:
        pack["bandits"].fail("the prison needs exactly one bandit with the mark 'prisoner'")
    if jail and prison:
        fields.insert(jail.place, Battlefield(jail.name, 1))  # PR-22, PR-25
    else:
        bandits = [bandit for bandit in bandits if "prisoner" not in bandit.marks]
        ambushes = [card for card in ambushes if "prison" not in card.marks]
    if ambush and len(ambushes) < len(fields):
        pack["ambushes"].fail(
            f"{len(fields)} battlefields need as many ambush cards, but there are {len(ambushes)}"
        )
    border = pack["border"].whole(1, 40)
    components = Components(
        stand_in=pack["stand_in"].flag(default=False),
        opening_hand=pack["opening_hand"].whole(0, MOST),
        draws=pack["draws"].whole(1, MOST),
        slots=pack["gang_slots"].whole(1, 8),
        shift_cost=pack["shift_cost"].whole(0, MOST),
        border=border,
        border_limit=pack["border_limit"].whole(border, 40),
        battlefields=tuple(fields),
        cards=tuple(cards),
        bandits=tuple(bandits),
        ambushes=tuple(ambushes) if ambush else (),
        prison=jail if prison else None,
    )
    pack.finish()
    return components


def read_alone(pack: Field, table: str, entries: Sequence[Json]) -> list[Entry]:
    """Cards, bandits or ambushes for a form to draw. A faulty field gets a harmless value."""
    names = _Entries(pack)
    found: list[Entry] = []
    for entry in map(Field, entries):
        if table == "ambushes":
            found.append(names.entry(entry, table, "A1", ["prison"]))
        elif table == "bandits":
            found.append(_bandit(entry, names, 1))
        else:
            head = names.entry(entry, table, "C1", list(MARKS))
            found.append(_card(entry, head, GANG if table == "gang_cards" else LAW))
    return found


class _Names:
    """Moves are written with ids and described with names, so neither may repeat."""

    def __init__(self) -> None:
        self._taken = {("id", source) for source in OTHER_SOURCES}

    def claim(self, field: Field, group: str, text: str) -> str:
        if text and (group, likeness(text)) in self._taken:
            field.fail(f"{quoted(text)} is taken already: choose another")
        self._taken.add((group, likeness(text)))
        return text


def _marks(field: Field, known: list[Mark]) -> tuple[Mark, ...]:
    found = set()
    for item, text in read_list(field, len(MARKS)):
        if fold(text) not in known:
            item.fail(f"unknown mark {quoted(text)}: {advice(text, known)}")
        found.add(fold(text))
    return tuple(mark for mark in known if mark in found)


class _Entries(_Names):
    """Reads what cards, bandits and ambushes share."""

    def __init__(self, pack: Field) -> None:
        super().__init__()
        self._names = effects.names_in(pack.value)
        self._ids = set(map(fold, peek_texts(pack.value, effects.DIALECT.pictures, "id")))

    def entry(self, entry: Field, table: str, usual_id: str, marks: list[Mark]) -> Entry:
        entry_id = entry["id"].text("") or self._spare_id(usual_id)
        self.claim(entry["id"], "id", entry_id)
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9-]{0,23}", entry_id):
            entry["id"].fail("must be a letter followed by up to 23 letters, digits or hyphens")
        name = self.claim(entry["name"], table, entry["name"].name(LONGEST_NAME))
        clauses = effects.reader(table, entry.value, self._names).read_field(entry["effects"])
        face = read_face(entry, effects.DIALECT.pictures[table])
        return Entry(entry_id, name, _marks(entry["marks"], marks), clauses, face)

    def _spare_id(self, usual: str) -> str:
        """The id of its place in the list, or if an entry has that, the next that none has."""
        letter, number = usual[0], int(usual[1:])
        while fold(f"{letter}{number}") in self._ids:
            number += 1
        self._ids.add(fold(f"{letter}{number}"))
        return f"{letter}{number}"


def _battlefields(field: Field) -> list[Battlefield]:
    names = _Names()
    return [
        Battlefield(
            names.claim(entry["name"], "name", entry["name"].name(LONGEST_NAME)),
            entry["spaces"].whole(1, 9),
            entry["defence"].whole(0, MOST, default=0),
            entry["hourglasses"].whole(0, 4, default=0),
        )
        for entry in field.items(2, MOST_BATTLEFIELDS)
    ]


def _deck(pack: Field, table: str, side: int, names: _Entries) -> list[Card]:
    field = pack[table]
    cards = [
        _card(entry, names.entry(entry, table, f"{'GL'[side]}{number}", list(MARKS)), side)
        for number, entry in enumerate(field.items(1, MOST_DESIGNS), 1)
    ]
    size = sum(card.copies for card in cards)
    if size > MOST_CARDS:
        field.fail(f"the deck has {size} cards: the limit is {MOST_CARDS}")
    return cards


def _card(entry: Field, head: Entry, side: int) -> Card:
    kind = entry["kind"].choice(KINDS, default=pieces.FIREPOWER)
    if kind == pieces.BLOCKER and side == GANG:
        entry["kind"].fail("only the Law has blockers")
    for mark in head.marks:
        if mark not in _MARKS_BY_KIND[kind]:
            entry["marks"].fail(f"a {KINDS[kind]} cannot be marked {mark!r}")
    firepower = 0
    for key, owner in (("firepower", pieces.FIREPOWER), ("prison_firepower", pieces.ONE_SHOT)):
        if kind == owner:
            firepower = entry[key].whole(0, MOST, default=0 if kind == pieces.ONE_SHOT else None)
        elif entry[key].given:
            entry[key].fail(f"is only for cards of the kind {KINDS[owner]!r}")
    copies = entry["copies"].whole(1, MOST_CARDS, default=1)
    cost = entry["cost"].whole(0, MOST, default=0)
    return Card(**vars(head), side=side, kind=kind, copies=copies, cost=cost, firepower=firepower)


def _bandit(entry: Field, names: _Entries, number: int) -> Bandit:
    head = names.entry(entry, "bandits", f"B{number}", ["leader", "prisoner", "grit"])
    if {"leader", "prisoner"} <= set(head.marks):
        entry["marks"].fail("the leader cannot be the prisoner")
    return Bandit(**vars(head), rating=entry["rating"].whole(0, MOST))


def _bandits(field: Field, names: _Entries) -> list[Bandit]:
    entries = enumerate(field.items(1, MOST_BANDITS), 1)
    bandits = [_bandit(entry, names, number) for number, entry in entries]
    if bandits and sum("leader" in bandit.marks for bandit in bandits) != 1:
        field.fail("exactly one bandit must have the mark 'leader'")
    return bandits


def _prison(entry: Field, fields: list[Battlefield]) -> Prison | None:
    if not entry.given:
        entry.fail("is missing, so this pack cannot be played with the prison")
        return None
    name = _Names().claim(entry["name"], "name", entry["name"].name(LONGEST_NAME))
    if name and likeness(name) in (likeness(field.name) for field in fields):
        entry["name"].fail("must be a name that no battlefield has")
    return Prison(
        name=name,
        place=entry["after"].choice([field.name for field in fields[:-1]]) + 1,
        wound=entry["wound"].whole(0, MOST),
        draws=(entry["gang_draws"].whole(0, MOST), entry["law_draws"].whole(0, MOST)),
        kills_if_tied=entry["kills_if_tied"].whole(0, MOST),
        kills_if_foiled=entry["kills_if_foiled"].whole(0, MOST),
    )
