"""What a seat sees."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from sundown.core.bits import has, members
from sundown.games.most_wanted.rules.actions import (
    CALL,
    CLAIM,
    COMMIT,
    FIGHT,
    LABOR,
    LAST_CALL,
    NO_TILE,
    PHASES,
    REST,
    TIE_BREAK,
)
from sundown.games.most_wanted.rules.hands import LARGEST_HAND, RANKS, cards_in, rank_of
from sundown.games.most_wanted.show.names import OUTLAWS, card_names, hand_name, tile_name
from sundown.games.most_wanted.show.schema import (
    Deed,
    Outlaw,
    Private,
    Public,
    Scene,
    Sheriff,
    Tile,
    View,
)

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.pieces import Setup
    from sundown.games.most_wanted.rules.state import Town


def scene(town: Town) -> Scene:
    """All that is public and can change."""
    return {
        "phase": PHASES[town.phase],
        "actor": town.actor,
        "action": None if town.tile == NO_TILE and not town.size else _deed(town),
        "outlaws": [_outlaw(town, seat) for seat in range(town.players)],
        "sheriff": _sheriff(town) if town.setup.has_sheriff else None,
        "tiles": [_tile(town, tile) for tile in town.setup.tiles()],
        "deck": len(town.deck),
        "discards": card_names(town.discards),
        "reshuffles": town.reshuffles,
    }


def view(town: Town, seat: int) -> View:
    return {**public(town), **private(town, seat)}


def public(town: Town) -> Public:
    setup = town.setup
    return {
        **scene(town),
        "turns": town.turns,
        "waiting": town.actors,
        "bail": setup.bail[:-1],
        "goal": setup.goal,
        "copies": _copies(setup).copy(),
    }


@lru_cache(maxsize=2_000)
def _copies(setup: Setup) -> dict[str, int]:
    ranks = [rank_of(card) for card in setup.cards]
    return {rank: ranks.count(number) for number, rank in enumerate(RANKS)}


def private(town: Town, seat: int) -> Private:
    if seat < 0:
        return {"hand": [], "picked": [], "picked_name": None, "aye": False}
    outlaw = town.outlaws[seat]
    picks = cards_in(outlaw.hand, outlaw.picked)
    return {
        "hand": card_names(outlaw.hand),
        "picked": members(outlaw.picked),
        "picked_name": hand_name(picks) if 0 < len(picks) <= LARGEST_HAND else None,
        "aye": has(town.ayes, seat),
    }


def _deed(town: Town) -> Deed:
    return {
        "tile": None if town.tile == NO_TILE else tile_name(town, town.tile),
        "size": town.size,
        "stake": town.stake,
        "entrants": members(town.entrants),
        "contenders": members(town.contenders),
    }


def _outlaw(town: Town, seat: int) -> Outlaw:
    outlaw = town.outlaws[seat]
    return {
        "name": OUTLAWS[seat],
        "space": outlaw.space,
        "bags": outlaw.bags,
        "bail": town.bail(seat),
        "missed": outlaw.missed,
        "cards": len(outlaw.hand),
        "played": card_names(outlaw.played),
    }


def _sheriff(town: Town) -> Sheriff:
    his = town.outlaws[town.sheriff]
    return Sheriff(cards=len(his.hand), played=card_names(his.played), spare=card_names(town.spare))


def _tile(town: Town, tile: int) -> Tile:
    setup, name = town.setup, tile_name(town, tile)
    if tile == REST:
        return {
            "kind": "saloon" if setup.saloon else "church",
            "name": name,
            "price": setup.rest_price,
            "cards": setup.rest_hand,
        }
    if tile == LABOR:
        return {
            "kind": "dishonest-labor" if setup.dishonest else "honest-labor",
            "name": name,
            "bags": setup.wage,
        }
    if tile == FIGHT:
        return {
            "kind": "shootout" if setup.shootout else "duel",
            "name": name,
            "cards": setup.fight_cards,
            "points": setup.shootout_points if setup.shootout else None,
        }
    robbery = setup.robbery(tile)
    return {
        "kind": "robbery",
        "name": name,
        "cards": robbery.cards,
        "points": robbery.value(town.reshuffles),
        "flipped": town.reshuffles >= robbery.flips_at,
    }


def unseen(town: Town, seat: int) -> object:
    """The deck, others' hands, and the answers that others have sealed."""
    hands = [outlaw.hand for other, outlaw in enumerate(town.outlaws) if other != seat]
    answered = [n for n in range(town.players) if n != seat and not has(town.waiting, n)]
    if town.phase == COMMIT:
        answered = [n for n in answered if has(town.entrants, n)]
    sealed = answered and town.phase in (CALL, LAST_CALL, CLAIM, COMMIT, TIE_BREAK)
    return town.deck, hands, (town.turns, town.phase, answered) if sealed else None
