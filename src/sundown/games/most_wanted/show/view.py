"""What a seat sees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import members
from sundown.core.data import Json
from sundown.core.names import listed
from sundown.games.most_wanted.rules.actions import FIGHT, LABOR, NO_TILE, PHASES, REST, ROB
from sundown.games.most_wanted.rules.hands import LARGEST_HAND, RANKS, cards_in
from sundown.games.most_wanted.show.names import OUTLAWS, SHERIFF, card_names, hand_name

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town


def name_of(town: Town, seat: int) -> str:
    return OUTLAWS[seat] if seat < town.players else SHERIFF


def names_of(town: Town, seats: int) -> str:
    return listed(name_of(town, seat) for seat in members(seats))


def tiles_of(town: Town) -> list[int]:
    return [*range(ROB, ROB + len(town.setup.robberies)), REST, LABOR, FIGHT]


def tile_name(town: Town, tile: int) -> str:
    setup = town.setup
    if tile == REST:
        return "Saloon" if setup.saloon else "Church"
    if tile == LABOR:
        return "Dishonest Labor" if setup.dishonest else "Honest Labor"
    if tile == FIGHT:
        return "Shootout" if setup.shootout else "Duel"
    return setup.robberies[tile - ROB].name


def scene(town: Town) -> Json:
    """All that is public and can change."""
    sheriff = None
    if town.setup.has_sheriff:
        his = town.outlaws[town.players]
        sheriff = {
            "cards": len(his.hand),
            "played": card_names(his.played),
            "spare": card_names(town.spare),
        }
    return {
        "phase": PHASES[town.phase],
        "actor": town.actor,
        "action": None if town.tile == NO_TILE and not town.size else _action(town),
        "outlaws": [_outlaw(town, seat) for seat in range(town.players)],
        "sheriff": sheriff,
        "tiles": [_tile(town, tile) for tile in tiles_of(town)],
        "deck": len(town.deck),
        "discards": card_names(town.discards),
        "reshuffles": town.reshuffles,
    }


def view(town: Town, seat: int) -> Json:
    setup = town.setup
    ranks = [card >> 2 for card in setup.cards]
    seen = {
        **scene(town),
        "turns": town.turns,
        "waiting": town.actors,
        "bail": setup.bail[:-1],
        "goal": setup.goal,
        "copies": {rank: ranks.count(number) for number, rank in enumerate(RANKS)},
        "hand": [],
        "picked": [],
        "picked_name": None,
        "aye": False,
    }
    if seat >= 0:
        outlaw = town.outlaws[seat]
        picks = cards_in(outlaw.hand, outlaw.picked)
        seen["hand"] = card_names(outlaw.hand)
        seen["picked"] = members(outlaw.picked)
        seen["picked_name"] = hand_name(picks) if 0 < len(picks) <= LARGEST_HAND else None
        seen["aye"] = bool(town.ayes >> seat & 1)
    return seen


def _action(town: Town) -> Json:
    return {
        "tile": None if town.tile == NO_TILE else tile_name(town, town.tile),
        "size": town.size,
        "stake": town.stake,
        "entrants": members(town.entrants),
        "contenders": members(town.contenders),
    }


def _outlaw(town: Town, seat: int) -> Json:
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


def _tile(town: Town, tile: int) -> Json:
    setup = town.setup
    name = tile_name(town, tile)
    facts: Json = {"name": name, "kind": name.lower().replace(" ", "-")}
    if tile == REST:
        return facts | {"price": setup.rest_price, "cards": setup.rest_hand}
    if tile == LABOR:
        return facts | {"bags": setup.wage}
    if tile == FIGHT:
        points = setup.shootout_points if setup.shootout else None
        return facts | {"cards": setup.fight_cards, "points": points}
    robbery = setup.robberies[tile - ROB]
    return facts | {
        "kind": "robbery",
        "cards": robbery.cards,
        "points": robbery.value(town.reshuffles),
        "flipped": town.reshuffles >= robbery.flips_at,
    }
