"""The phrases that say which tiles and airships are meant, and what can be counted."""

from __future__ import annotations

from functools import partial

from sundown.core.bits import count_bits
from sundown.effects.grammar import Language, Node
from sundown.effects.wording import Voice, with_article
from sundown.games.whistle_mountain.rules import bundles, goods, pieces
from sundown.games.whistle_mountain.rules.script import Moment
from sundown.games.whistle_mountain.rules.side import HOME

SHIPS = ("Balloon", "Blimp", "Dreadnought")
_KINDS = {"machine": pieces.MACHINE, "upgrade": pieces.UPGRADE, "card": pieces.CARD}


def add_to(language: Language) -> None:
    add = language.add
    for number, name in enumerate(("small", "medium", "large")):
        add("size", name, name, code=number)
    for number, name in enumerate(SHIPS):
        add("ship", name, name, code=number)
    add("ship", "airship", "airship")
    add("named", "named {tile_name}", "named {0}")
    for noun, kind in _KINDS.items():
        size = "{size?} " if kind == pieces.MACHINE else ""
        pattern = f"{size}{{type?}} {noun} {{named?}}"
        add(noun, pattern, partial(_say_tiles, noun), partial(_fits, kind), sign=noun)
    add("purchase", "{machine}")
    add("purchase", "{upgrade}")

    count = partial(_add_count, language)
    count("worker", "in the tower", "tower", lambda at: len(at.owner.tower))
    count("worker", "on scaffolds", "move", lambda at: len(at.owner.posts))
    count("worker", "in the whirlpool", "dunk", lambda at: at.owner.whirlpool)
    count("worker", "in the barracks", "move", lambda at: count_bits(at.owner.barracks))
    count("airship", "out", "field", lambda at: sum(ship != HOME for ship in at.owner.ships))
    built = "{0} that you have built"
    add("count", "[your] {machine} [that] you [have] built", built, _machines_built)
    add("count", "[your] {upgrade}", "{0} of yours|{0}", _upgrades)
    add("count", "[your] cards in [your] hand", "card in hand|cards in hand", _hand, sign="card")
    add("count", "{good} in stock", lambda voice, one: f"{bundles.name_of(one)} in stock", _stock)


def _add_count(language: Language, noun: str, where: str, sign: str, means: object) -> None:
    says = f"{noun} of yours {where}|{noun}s {where}"
    language.add("count", f"[your] {noun}s {where}", says, means, sign=sign)


def _say_tiles(noun: str, voice: Voice, *parts: object) -> str:
    *before, named = (voice.say(part) for part in parts)
    words = " ".join(filter(None, (*before, noun + "s" * (voice.form == "many"), named)))
    return with_article(words) if voice.form == "one" else words


def _fits(kind: int, at: Moment, number: int, *parts: Node | str | None) -> bool:
    tile = at.state.box.tiles[number]
    *size, kind_name, named = parts
    return (
        tile.kind == kind
        and all(each.phrase.code == tile.pile for each in size if isinstance(each, Node))
        and (not isinstance(kind_name, str) or tile.face.is_a(kind_name))
        and (not isinstance(named, Node) or named.args[0] == tile.name)
    )


def is_ship(ship: Node, number: int) -> bool:
    return ship.phrase.code in (None, number)


def _machines_built(at: Moment, machine: Node) -> int:
    return sum(piece.side == at.side and machine(at, piece.tile) for piece in at.state.grid.built)


def _upgrades(at: Moment, upgrade: Node) -> int:
    return sum(upgrade(at, tile) for tile in at.owner.upgrades)


def _hand(at: Moment) -> int:
    return len(at.owner.hand)


def _stock(at: Moment, good: int) -> int:
    return at.owner.stock[goods.LETTERS.index(bundles.letters(good))]
