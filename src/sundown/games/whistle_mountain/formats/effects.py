"""Reads a pack's resources, effects and triggers."""

import re

from sundown.core.fields import Field
from sundown.core.names import advice, quoted
from sundown.games.whistle_mountain.rules import goods, pieces
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Term, Tile
from sundown.games.whistle_mountain.show.effects import MOST_NUMBER, OCCASIONS, WORDS

_SCORING = (pieces.VP, pieces.PER_TOWER, pieces.PER_UPGRADE)
MOST_TERMS = 6
MOST_RESOURCES = 12

_TERM = re.compile(rf"({'|'.join(WORDS)})\b ?(.*)")


def bundle_of(text: str, field: Field) -> int:
    """The resources that letters such as `CCI` name."""
    typed = text.replace(" ", "").upper()
    if len(typed) > MOST_RESOURCES or not set(typed) <= set(goods.LETTERS):
        field.fail(
            f"{quoted(text)} must be up to {MOST_RESOURCES} of the letters W (water), C (coal),"
            " I (iron), G (gold), H (whistle) and * (any)"
        )
        return 0
    return sum(goods.one(goods.LETTERS.index(letter)) for letter in typed)


def read_bundle(field: Field, default: str | None = None) -> int:
    return bundle_of(field.text(default), field)


def read_effect(box: Box, tile: int, field: Field) -> int:
    """Add an effect's terms to the box. Returns the first, or NONE if there are none."""
    parts = [part.strip() for part in field.text("").lower().split(";") if part.strip()]
    if len(parts) > MOST_TERMS:
        field.fail(f"has {len(parts)} terms: the limit is {MOST_TERMS}")
        return NONE
    first = NONE
    for part in reversed(parts):
        first = _read_term(box, tile, part, first, field)
    return first


def _read_term(box: Box, tile: int, text: str, then: int, field: Field) -> int:
    found = _TERM.fullmatch(text)
    if not found:
        start = re.sub(r" *[\d:].*", "", text)
        near = start if start.startswith(("per", "buy")) else start.partition(" ")[0]
        field.fail(f"unknown effect {quoted(text)}: {advice(near, WORDS)}")
        return then
    word, rest = found.groups()
    amount, inner = 0, NONE
    if word == "pay":
        price, _, bought = rest.partition(":")
        amount = bundle_of(price, field)
        if not amount or not bought.strip():
            field.fail(f"{quoted(text)} needs a price and a term, as in 'pay G: move'")
            return then
        inner = _read_term(box, tile, bought.strip(), NONE, field)
    elif word == "gain":
        amount = bundle_of(rest, field)
        if not rest:
            field.fail("'gain' needs resources, as in 'gain CC'")
    elif word in MOST_NUMBER:
        least = 0 if word.startswith("buy") else 1
        amount = int(rest) if re.fullmatch("[0-9]{1,2}", rest) else -1
        if not least <= amount <= MOST_NUMBER[word]:
            field.fail(f"{quoted(text)} needs a number from {least} to {MOST_NUMBER[word]}")
    elif rest:
        field.fail(f"{quoted(text)} should be just {word!r}: join terms with ';'")
    box.terms.append(Term(tile, WORDS.index(word), amount, inner, then))
    return len(box.terms) - 1


def read_trigger(box: Box, tile: Tile, entry: Field) -> None:
    if tile.effect != NONE:
        tile.trigger = entry["trigger"].choice(list(OCCASIONS))
    elif entry["trigger"].given:
        entry["effect"].fail("is missing, though there is a trigger")
    terms = box.terms_of(tile.effect)
    if tile.trigger == pieces.ON_END and any(term.word not in _SCORING for term in terms):
        entry["effect"].fail("at the end, only 'vp', 'per tower' and 'per upgrade' can be done")
