# Compiled by mypyc.
"""The final score (WM-72 to WM-76, OU-50)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core import bits
from sundown.games.whistle_mountain.rules import goods, pieces, triggers
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Tile
from sundown.games.whistle_mountain.rules.side import Side

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

WHIRLPOOL_VP: Final = -5
LOOT_VP: Final = 3
GANG_AWARD_VP: Final = 5
GANG_BONUS_VP: Final = 5  # OU-29.


def ranked(first: i64, tie_break: i64) -> i64:
    """One number that compares by `first`, and then by a small `tie_break`."""
    return first * 64 + tie_break


def term_vp(owner: Side, term: pieces.Term) -> i64:
    """What a term scores at once; 0 if it is not one that scores."""
    if term.word == pieces.PER_TOWER:
        return len(owner.tower)
    if term.word == pieces.PER_UPGRADE:
        return len(owner.upgrades)
    return term.amount if term.word == pieces.VP else 0


def gang_machine_vp(machine: Tile) -> i64:
    return machine.vp if machine.bonus == NONE else machine.vp + GANG_BONUS_VP


def vp_in_play(state: Canyon, side: i64) -> i64:
    owner = state.sides[side]
    start = state.box.head_start if side == 0 else 0
    return start + owner.scaffold_vp + owner.machine_vp + owner.effect_vp


def tower_vp(box: Box, owner: Side) -> i64:
    points: i64 = 0
    for floor in owner.tower:
        points += box.floor_vp[floor]
    return points


def upgrade_vp(box: Box, owner: Side) -> i64:
    points: i64 = 0
    for upgrade in owner.upgrades:
        points += box.tiles[upgrade].vp
    return points


def end_vp(state: Canyon, side: i64) -> i64:
    """What the upgrades and abilities that wait for the end score."""
    points: i64 = 0
    script = state.box.script
    if script is not None:
        for tile in triggers.powers(state, side):
            points += script.end_vp(state, side, tile)
        return points
    for tile in triggers.listening(state, side, pieces.ON_END):
        index = state.box.tiles[tile].effect
        while index != NONE:
            points += term_vp(state.sides[side], state.box.terms[index])
            index = state.box.terms[index].then
    return points


def leftover_vp(box: Box, owner: Side) -> i64:
    """WM-75."""
    machines: i64 = 0
    for tile in owner.supply:
        if box.tiles[tile].kind == pieces.MACHINE:
            machines += 1
    whistles: i64 = owner.stock[goods.WHISTLE]
    halves = len(owner.supply) - machines + len(owner.hand) + whistles
    quarters = sum(owner.stock) - whistles
    return machines + len(owner.awards) + halves // 2 + quarters // 4


def loot_vp(loot: list[int]) -> i64:
    return LOOT_VP * (goods.KINDS - loot.count(0))


def total(state: Canyon, side: i64) -> i64:
    """A side's score if the game ended now."""
    box = state.box
    owner = state.sides[side]
    points = vp_in_play(state, side) + tower_vp(box, owner) + upgrade_vp(box, owner)
    points += WHIRLPOOL_VP * owner.whirlpool
    if side == state.gang:
        return points + loot_vp(owner.stock) + GANG_AWARD_VP * len(owner.awards)
    return points + end_vp(state, side) + leftover_vp(box, owner)


def winner_mask(state: Canyon) -> i64:
    if state.box.solo:
        return 1 if total(state, 0) > total(state, state.gang) else 0
    winners: i64 = 0
    best: i64 = 0
    for seat in range(state.players):
        standing = ranked(total(state, seat), len(state.sides[seat].tower))
        if not winners or standing > best:
            winners = 0
            best = standing
        if standing == best:
            winners |= bits.bit(seat)
    return winners
