"""The itemised score of a finished game, and what each seat used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import members
from sundown.core.names import listed
from sundown.core.result import Result, ScoreItem, ScoreLine
from sundown.games.whistle_mountain.rules import pieces, scoring, steps
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.show.names import SEATS

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def _line(state: Canyon, side: int) -> ScoreLine:
    box, owner = state.box, state.sides[side]
    gang = side == state.gang
    items = {"Scaffolds built": owner.scaffold_vp, "Machines built": owner.machine_vp}
    if not gang or owner.effect_vp:
        items["Effects"] = owner.effect_vp
    items["Tower"] = scoring.tower_vp(box, owner)
    items["Upgrades"] = scoring.upgrade_vp(box, owner) + scoring.end_vp(state, side)
    if gang:
        items["Awards"] = scoring.GANG_AWARD_VP * len(owner.awards)
        items["Loot"] = scoring.loot_vp(owner.stock)
    else:
        items["Leftovers"] = scoring.leftover_vp(box, owner)
    items["Whirlpool"] = scoring.WHIRLPOOL_VP * owner.whirlpool
    if box.head_start and side == 0:
        items["Head start"] = box.head_start
    return ScoreLine(
        "The Outlaws" if gang else SEATS[side],
        None if gang else side,
        scoring.total(state, side),
        [ScoreItem(*item) for item in items.items()],
    )


def result(state: Canyon) -> Result:
    lines = [_line(state, side) for side in range(len(state.sides))]
    scores = [line.total for line in lines[: state.players]]
    winners = members(state.winner_mask())
    if state.box.solo:
        yours, theirs = lines[0].total, lines[1].total
        text = f"The Outlaws win, {theirs} to {yours}."
        if winners:
            text = f"{SEATS[0]} beats the Outlaws, {yours} to {theirs}."
    else:
        names, best = listed(SEATS[seat] for seat in winners), max(scores)
        text = f"{names} {'share the win' if winners[1:] else 'wins'} with {best} VP"
        text += ", and more workers in the tower." if scores.count(best) > len(winners) else "."
    return Result(scores, winners, steps.ENDINGS[state.ending], text, lines)


def tally(state: Canyon, seat: int) -> dict[str, list[str]]:
    tiles, owner = state.box.tiles, state.sides[seat]
    built = [tiles[piece.tile] for piece in state.grid.built if piece.side == seat]
    return {
        "ability": [] if owner.ability == NONE else [tiles[owner.ability].name],
        "machine": [tile.name for tile in built if tile.kind == pieces.MACHINE],
        "upgrade": [tiles[upgrade].name for upgrade in owner.upgrades],
    }
