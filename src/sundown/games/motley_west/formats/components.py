"""Reads a pack."""

import re
import unicodedata
from collections import Counter

from sundown.core.fields import Field
from sundown.core.info import Options
from sundown.core.naming import likeness
from sundown.games.motley_west.rules.cards import (
    GUN,
    ITEMS,
    PATTERNS,
    Bounty,
    Card,
    Colour,
    Components,
    Outlaw,
    judge,
)
from sundown.games.motley_west.rules.pieces import Setup

MOST_CARDS = 200


def read(pack: Field, players: int, options: Options) -> Setup:
    return Setup(_box(pack, players), options["window_ticks"], options["last_ticks"])


def _box(pack: Field, players: int) -> Components:
    colours = _colours(pack["colours"])
    copies: Counter[Card] = Counter()
    for key, read in (("outlaws", _outlaw), ("bounties", _bounty)):
        for entry in pack[key].items(1, MOST_CARDS):
            copies[read(entry, colours)] += entry["copies"].whole(1, MOST_CARDS, default=1)
    fame, points = pack["fame"], pack["points"]
    tokens, each = fame["tokens"].whole(0, 99), fame["each"].whole(0, 9)
    lock = fame["lock"].whole(1, MOST_CARDS)
    outlaw_points, fame_points = points["outlaw"].whole(0, 99), points["fame"].whole(0, 99)
    pack.finish()

    faces = list(copies)
    if each * players > tokens:
        fame["tokens"].fail(f"{players} players need {each * players}, but there are {tokens}")
    if not 2 * players <= copies.total() <= MOST_CARDS:
        pack["outlaws"].fail(
            f"with the bounties they make {copies.total()} cards,"
            f" but {players} players need {2 * players} to {MOST_CARDS}"
        )
    elif not any(judge(first, second).match for first in faces for second in faces):
        pack["bounties"].fail("none of them fits any of the outlaws")
    pack.check()
    deck = [face for face, card in enumerate(faces) for _ in range(copies[card])]
    return Components(colours, faces, deck, each, lock, outlaw_points, fame_points)


def _colours(field: Field) -> list[Colour]:
    colours: list[Colour] = []
    for entry in field.items(1, len(PATTERNS)):
        name, paint = entry["name"].name(12).lower(), entry["paint"].text().lower()
        pattern = PATTERNS[entry["pattern"].choice(PATTERNS)]
        is_word = all(unicodedata.category(sign)[0] in "LM" for sign in likeness(name))
        if not is_word or name in ("outlaw", "armed", *ITEMS):
            entry["name"].fail("must be one word for a colour, such as 'green'")
        if not re.fullmatch(r"#([0-9a-f]{3}){1,2}", paint):
            entry["paint"].fail("must be written like '#d92d20'")
        if name and any(likeness(name) == likeness(other.name) for other in colours):
            entry["name"].fail("is also the name of an earlier colour")
        if any(pattern == other.pattern for other in colours):
            entry["pattern"].fail("is also the pattern of an earlier colour")
        colours.append(Colour(name, paint, pattern))
    return colours


def _colour(field: Field, colours: list[Colour]) -> Colour:
    return colours[field.choice([colour.name for colour in colours])]


def _outlaw(entry: Field, colours: list[Colour]) -> Card:
    hat, scarf = _colour(entry["hat"], colours), _colour(entry["scarf"], colours)
    return Outlaw(hat, scarf, entry["armed"].flag(default=False))


def _bounty(entry: Field, colours: list[Colour]) -> Card:
    item, reward = ITEMS[entry["item"].choice(ITEMS)], entry["reward"].whole(1000, 99000)
    if item != GUN:
        return Bounty(item, _colour(entry["colour"], colours), reward)
    if entry["colour"].given:
        entry["colour"].fail("a gun Bounty has no colour (MO-27): leave it out")
    return Bounty(item, None, reward)
