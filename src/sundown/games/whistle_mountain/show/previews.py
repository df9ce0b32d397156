"""What a placement would gain, score and cost, so that a board can show it before the choice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.data import Json
from sundown.core.names import listed
from sundown.games.whistle_mountain.formats import effects as words
from sundown.games.whistle_mountain.rules import collect, crew, forge, goods, pieces
from sundown.games.whistle_mountain.rules.actions import cell_name
from sundown.games.whistle_mountain.rules.pieces import CELL_MASK, STRIDE
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import view
from sundown.games.whistle_mountain.show.names import side_name

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def _landing(state: Canyon, side: int, ship: int, spot: int) -> Json:
    form, cell = state.box.form(ship, spot), spot & CELL_MASK
    within = collect.reach(state, side, ship, form)
    machines = [m for m in state.grid.machines(within, cell) if m not in state.activated]
    robbed = state.box.solo and collect.touches(collect.gang_cells(state), form, cell)
    icons = [cell + offset for offset in within if state.grid.harvest([offset], cell)]
    return {
        "icons": [cell_name(icon) for icon in icons],
        "gain": words.letters(state.grid.harvest(within, cell)),
        "machines": view.labels(state.box, machines),
        "robbed": robbed and any(state.sides[side].stock),
    }


def _machine(state: Canyon, side: int, tile: int, spot: int) -> Json:
    box, piece = state.box, state.box.tiles[tile]
    form, corner = box.form(tile, spot), spot & CELL_MASK
    floods = forge.floods(state, form, corner)
    row = state.grid.level + 1
    promotes, sinks = [], []
    for number, owner in enumerate(state.sides):
        for cell in owner.posts:
            if crew.is_under(form, corner, cell):
                promotes.append({"side": number, "floor": box.floor_of_row[cell // STRIDE]})
            elif floods and cell // STRIDE == row:
                sinks.append(number)
        if floods and owner.barracks >> row & 1:
            sinks.append(number)
    points = forge.gang_machine_vp(piece) if side == state.gang else piece.vp
    return {"vp": points, "promotes": promotes, "floods": floods, "sinks": sinks}


def preview(state: Canyon, step: Step, spot: int) -> Json:
    """The outcome of putting the piece of a PLACE step on a spot. Empty values are left out."""
    kind = state.box.tiles[step.a].kind
    found: Json = {}
    if kind == pieces.MACHINE:
        found = _machine(state, step.side, step.a, spot)
    elif kind == pieces.SCAFFOLD and not step.c:
        form = state.box.form(step.a, spot)
        found = {"vp": forge.scaffold_vp(state, step.side, form, spot & CELL_MASK)}
    elif kind == pieces.SHIP and step.side != state.gang:
        found = _landing(state, step.side, step.a, spot)
    return {key: value for key, value in found.items() if value}


def summary(state: Canyon, outcome: Json) -> str:
    """A preview in a few words."""
    gain = sum(goods.one(goods.LETTERS.index(letter)) for letter in outcome.get("gain", ""))
    parts = [f"gain {words.resources(gain)}"] if gain else []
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
