"""What a placement would gain, score and cost, so that a board can show it before the choice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.names import listed
from sundown.games.whistle_mountain.rules import collect, forge, goods, pieces, scoring
from sundown.games.whistle_mountain.rules.cells import cell_name, corner_of, row_of
from sundown.games.whistle_mountain.rules.pieces import Form
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import effects, schema, view
from sundown.games.whistle_mountain.show.names import side_name

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def _add_landing(state: Canyon, side: int, ship: int, spot: int, found: schema.Spot) -> None:
    grid, form, cell = state.grid, state.box.form(ship, spot), corner_of(spot)
    within = collect.reach(state, side, ship, form)
    if bundle := grid.harvest(within, cell):
        found["icons"] = [cell_name(cell + at) for at in within if grid.harvest([at], cell)]
        found["gain"] = effects.letters(bundle)
    if machines := [tile for tile in grid.machines(within, cell) if tile not in state.activated]:
        found["machines"] = view.labels(state.box, machines)
    in_reach = state.box.solo and collect.touches(collect.gang_cells(state), form, cell)
    if in_reach and any(state.sides[side].stock):
        found["robbed"] = True


def _add_machine(state: Canyon, form: Form, corner: int, found: schema.Spot) -> None:
    floods = forge.floods(state, form, corner)
    row = state.grid.level + 1
    for side, owner in enumerate(state.sides):
        for cell in owner.posts:
            if form.covers(corner, cell):
                promotion = schema.Promotion(side=side, floor=state.box.floor_from(cell))
                found.setdefault("promotes", []).append(promotion)
            elif floods and row_of(cell) == row:
                found.setdefault("sinks", []).append(side)
        if floods and owner.is_housed_on(row):
            found.setdefault("sinks", []).append(side)
    if floods:
        found["floods"] = True


def preview(state: Canyon, step: Step, spot: int) -> schema.Spot:
    """The outcome of putting the piece of a PLACE step on a spot."""
    piece, form, corner = (
        state.box.tiles[step.tile],
        state.box.form(step.tile, spot),
        corner_of(spot),
    )
    found = schema.Spot(at=cell_name(corner))
    points = 0
    if piece.kind == pieces.MACHINE:
        points = scoring.gang_machine_vp(piece) if step.side == state.gang else piece.vp
        _add_machine(state, form, corner, found)
    elif piece.kind == pieces.SCAFFOLD and not step.opening:
        points = forge.scaffold_vp(state, step.side, form, corner)
    elif piece.kind == pieces.SHIP and step.side != state.gang:
        _add_landing(state, step.side, step.tile, spot, found)
    if points:
        found["vp"] = points
    return found


def summary(state: Canyon, outcome: schema.Spot) -> str:
    """A preview in a few words."""
    gain = sum(goods.one(goods.LETTERS.index(letter)) for letter in outcome.get("gain", ""))
    parts = [f"gain {effects.resources(gain)}"] if gain else []
    if "machines" in outcome:
        reached = (tile.name for tile in state.box.tiles if tile.label in outcome["machines"])
        parts.append(f"activate the {listed(reached)}")
    if "vp" in outcome:
        parts.append(f"{outcome['vp']} VP")
    for worker in outcome.get("promotes", ()):
        parts.append(f"{side_name(state, worker['side'])} to floor {worker['floor']}")
    if "floods" in outcome:
        parts.append("the water rises")
    if "robbed" in outcome:
        parts.append("you are robbed")
    return ", ".join(parts)
