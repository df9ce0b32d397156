"""Reads an effect as packs and positions write it."""

import re

from sundown.core.fields import Field
from sundown.core.names import advice, quoted
from sundown.games.revolver.rules import pieces
from sundown.games.revolver.rules.parts import MOST, SIDES, WORDS, Effect

_NAMES: list[str] = [word.name for word in WORDS]
_SHAPE = re.compile(r"(?:(\w+) ?: ?)?([a-z]+) ?(any|[+-]? ?[0-9]{1,9})?")
_DASHES = str.maketrans("−–", "--")


def read_effect(field: Field, text: str, owner: int | None, *, fire: bool = False) -> Effect | None:
    """An effect such as `Law: DRAW 2`. Without an `owner`, most words must name their side."""
    found = _SHAPE.fullmatch(" ".join(text.translate(_DASHES).lower().split()))
    if not found:
        field.fail(f"cannot read the effect {quoted(text)}: write it like 'DRAW 2' or 'Law: KILL'")
        return None
    who, name, typed = found.groups()
    if name.upper() not in _NAMES:
        field.fail(f"unknown effect word {quoted(name)}: {advice(name, _NAMES)}")
        return None
    word = _NAMES.index(name.upper())
    side = _read_side(field, who, word, owner)
    amount = _read_amount(field, word, typed)
    if word == pieces.FIRE and (not fire or side == pieces.GANG):
        field.fail("FIRE is only for ambush cards, and only for the Law")
    return Effect(word, side, amount)


def _read_side(field: Field, who: str | None, word: int, owner: int | None) -> int:
    if who is not None:
        if who.capitalize() in SIDES:
            return SIDES.index(who.capitalize())
        field.fail(f"unknown side {quoted(who)}: {advice(who, SIDES)}")
    elif owner is not None:
        return owner
    elif word in (pieces.DRAW, pieces.DISCARD, pieces.DESTROY, pieces.POWER):
        name = WORDS[word].name
        field.fail(f"{name} needs its acting side here: write 'Gang: {name}' or 'Law: {name}'")
    return pieces.LAW


def _read_amount(field: Field, word: int, typed: str | None) -> int:
    name, shape = WORDS[word].name, WORDS[word].amount
    if not shape:
        if typed:
            field.fail(f"{name} takes no number: write it again to have it happen again")
        return 1
    if typed == "any" and word == pieces.DESTROY:
        return pieces.ANY
    amount = 0 if typed in (None, "any") else int(str(typed).replace(" ", ""))
    if not 1 <= (abs(amount) if shape == "+n" else amount) <= MOST:
        example = f"'{name} +1' or '{name} -1'" if shape == "+n" else f"'{name} 2'"
        field.fail(f"{name} needs a number from 1 to {MOST}, as in {example}")
        return 1
    return amount
