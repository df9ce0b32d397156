"""What a seat is asked, and its actions in words and as data for a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.data import Json
from sundown.core.names import counted
from sundown.games.whistle_mountain.formats import effects as words
from sundown.games.whistle_mountain.rules import (
    actions,
    bank,
    choices,
    collect,
    goods,
    outlaws,
    pieces,
    steps,
)
from sundown.games.whistle_mountain.rules.actions import cell_name
from sundown.games.whistle_mountain.rules.pieces import STRIDE, TURN_SHIFT
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import previews, view
from sundown.games.whistle_mountain.show.names import side_name, span, tile_name

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


_ASKED = {
    steps.ABILITY: "Pick your starting ability.",
    steps.OPENING: "Pick the scaffold that you will start with on the water.",
    steps.BUILD: "You may build one tile from your supply for free.",
    steps.MOVE: "You may move a worker for free: pick one.",
    steps.FIRE: "Pick what happens next.",
    steps.PROMOTE: "You may promote a worker from a scaffold.",
    steps.CLIMB: "You may raise a worker in the tower by one floor.",
    steps.DUNK: "You may send a rival's worker to the whirlpool.",
    steps.COPY: "You may copy a rival's ability.",
    steps.ROB: "You are robbed! Pick what the Outlaws take.",
}
_TIES = {
    steps.ABILITY: "Pick any ability for the Outlaws: it does nothing for them.",
    steps.OPENING: "Pick the Outlaws' first scaffold.",
    steps.BUY: "A tie: pick the one that the Outlaws take.",
    steps.POST: "A tie: pick which of the highest cells the Outlaw takes.",
    steps.MOVE: "A tie: pick which of the lowest Outlaws moves.",
    steps.PROMOTE: "A tie: pick which of the highest Outlaws is promoted.",
}
_WORKER_VERBS = {steps.PROMOTE: "Promote", steps.DUNK: "Dunk"}
_GOOD_VERBS = {
    steps.GAIN: "Take",
    steps.PAY: "Pay",
    steps.WAIVE: "Do not pay",
    steps.ROB: "Give up",
    steps.TOLL: "Take",
}
_FIXED = {
    actions.FORGE: ("forge", "Forge"),
    actions.TRUST: ("trust", "Settle all ties for me"),
    actions.ASK: ("ask", "Ask me about the Outlaws' ties"),
}


def prompt(state: Canyon) -> str:
    step, box = state.steps[-1], state.box
    kind = step.kind
    if kind == steps.PLACE:
        name = box.tiles[step.a].name
        if step.side == state.gang:
            return f"A tie: pick a place for the Outlaws' {name}."
        if any(actions.DOCK <= action < actions.FLOOR for action in state.options):
            return f"Land the {name}, or send it to a dock."
        if state.options[0] < actions.DOCK:
            return f"Turn the {name} as you like, and pick its place."
        return f"Pick a place for the {name}."
    if step.side == state.gang:
        return _TIES[kind]
    if kind == steps.TURN:
        if step.a & steps.MAIN_USED:
            return "Play a card or cash an award, or end your turn."
        flies = any(0 <= action - actions.TILE < pieces.SHIPS for action in state.options)
        return (
            "Pick an airship to collect with, or Forge." if flies else "No airship can fly: Forge."
        )
    if kind == steps.FORGE:
        return _forging(state)
    if kind == steps.POST:
        whose = "rescued worker" if step.a == steps.FROM_WHIRLPOOL else "worker"
        return f"Pick a scaffold cell for the {whose}."
    if kind in (steps.PAY, steps.GAIN):
        verb = "Pay" if kind == steps.PAY else "Take"
        return f"{verb} {counted(step.a, 'resource')} of your choice."
    if kind == steps.WAIVE:
        return f"The price is {words.resources(step.a)}: pick {step.b} to leave unpaid."
    if kind == steps.OFFER:
        term = box.terms[step.a]
        return f"{box.tiles[term.tile].name}: you may {words.phrase(box, term)}."
    if kind == steps.BUY:
        what = "an upgrade" if step.a == pieces.UPGRADES else "a machine"
        less = f", for {counted(step.b, 'resource')} less" if step.b else ""
        return f"Pick {what} to buy{less}."
    if kind == steps.COUNT:
        return f"How many {words.DOCK_ACTIONS[box.docks[step.a].action]}?"
    if kind == steps.TAKE:
        return f"Take {counted(step.a, 'scaffold')} from the tops of the stacks."
    if kind == steps.TOLL:
        return f"You may take a resource from {side_name(state, step.a)}."
    return _ASKED[kind]


def _forging(state: Canyon) -> str:
    offers = ["build"] if state.options[-1] >= actions.TILE else []
    if any(actions.DONE < action < actions.TILE for action in state.options):
        offers.append("move a worker")
    return f"Forge: {', '.join(offers)}, or finish."


def _for(price: int) -> str:
    return f" for {words.resources(price)}" if price else ""


def _price(state: Canyon, step: Step, action: int) -> int:
    """What an action will cost."""
    box = state.box
    if step.side == state.gang or action == actions.DONE:
        return 0
    if step.kind == steps.FORGE:
        if action >= actions.TILE:
            return box.build_prices[step.a]
        return box.rescue_price if action == actions.WHIRLPOOL else box.move_price
    if step.kind == steps.BUY:
        return bank.price_of(box, action - actions.TILE, step.c)
    if step.kind == steps.COUNT:
        return box.docks[step.a].prices[action - actions.COUNT]
    return box.terms[step.a].amount if step.kind == steps.OFFER else 0


def _is_robbed_at(state: Canyon, side: int, dock: int) -> bool:
    return collect.is_ambushed(state, dock) and any(state.sides[side].stock)


def _spot(step: Step, action: int) -> int:
    return max(step.b, 0) << TURN_SHIFT | action - actions.CELL


def _placing(state: Canyon, step: Step, action: int) -> str:
    box = state.box
    if action >= actions.CELL:
        spot = _spot(step, action)
        outcome = previews.summary(state, previews.preview(state, step, spot))
        return f"On {span(box, step.a, spot)}" + (f": {outcome}" if outcome else "")
    if action >= actions.DOCK:
        dock = action - actions.DOCK
        robbed = ": you are robbed" if _is_robbed_at(state, step.side, dock) else ""
        return f"Dock at {box.docks[dock].name} ({box.docks[dock].label}){robbed}"
    turn, tile = action - actions.TURN, box.tiles[step.a]
    form = tile.forms[turn]
    if tile.kind != pieces.SCAFFOLD:
        return "Lay it across" if form.width > form.height else "Stand it upright"
    icons = dict(zip(form.cells, tile.label.partition(":")[2].replace(".", "#"), strict=True))
    rows = (
        "".join(icons.get(y * STRIDE + x, "_") for x in range(form.width))
        for y in reversed(range(form.height))
    )
    turned = f"{'Mirrored and turned' if turn > 3 else 'Turned'} {turn % 4 * 90}°"
    return f"{turned} (rows {' '.join(rows)})"


def _picking(state: Canyon, step: Step, tile: int) -> str:
    piece, name = state.box.tiles[tile], tile_name(state.box, tile)
    if piece.kind == pieces.SHIP:
        return f"Collect with the {name}"
    if step.kind in (steps.FORGE, steps.BUILD, steps.OPENING):
        return f"Build the {name}{_for(_price(state, step, actions.TILE + tile))}"
    does = words.explained(state.box, piece)
    if step.kind == steps.BUY:
        price = _for(_price(state, step, actions.TILE + tile))
        return f"{name}, {piece.vp} VP{price}. {does}"
    if step.kind == steps.TURN:
        return f"{'Play' if piece.kind == pieces.CARD else 'Cash'} {name}. {does}"
    return f"{name}. {does}"


def describe(state: Canyon, action: int) -> str:
    step, box = state.steps[-1], state.box
    price = _for(_price(state, step, action)) if action not in _FIXED else ""
    if action in _FIXED:
        return _FIXED[action][1]
    if action == actions.DONE:
        return {steps.TURN: "End turn", steps.FORGE: "Finish forging"}.get(step.kind, "No, thanks")
    if action == actions.ACCEPT:
        return f"Pay {words.resources(box.terms[step.a].amount)}"
    if action == actions.BARRACKS:
        return f"Move a worker from the barracks{price}"
    if action == actions.WHIRLPOOL:
        return f"Rescue a worker{price}"
    if step.kind == steps.PLACE:
        return _placing(state, step, action)
    if action >= actions.TILE:
        return _picking(state, step, action - actions.TILE)
    if action >= actions.CELL:
        cell = cell_name(action - actions.CELL)
        if step.kind == steps.POST:
            floor = box.floor_of_row[(action - actions.CELL) // STRIDE]
            return f"To {cell}, which leads to floor {floor}"
        return f"{_WORKER_VERBS.get(step.kind, 'Move')} the worker on {cell}{price}"
    if action >= actions.FLOOR:
        floor = action - actions.FLOOR + 1
        return f"Climb from floor {floor} to floor {floor + 1}"
    if action >= actions.STACK:
        return f"Take the {tile_name(box, state.stacks[action - actions.STACK][-1])}"
    if action >= actions.COUNT:
        noun = words.DOCK_ACTIONS[box.docks[step.a].action][:-1]
        return f"{counted(action - actions.COUNT + 1, noun)}{price or ' for free'}"
    return f"{_GOOD_VERBS[step.kind]} 1 {goods.NAMES[action - actions.GOOD]}"


def _place_details(state: Canyon, step: Step, action: int) -> Json:
    if actions.DOCK <= action < actions.CELL:
        dock = action - actions.DOCK
        return {"kind": "dock", "dock": dock, "robbed": _is_robbed_at(state, step.side, dock)}
    turning = action < actions.DOCK
    turn = action - actions.TURN if turning else max(step.b, 0)
    cells = choices.anchors(state, step, turn) if turning else [action - actions.CELL]
    return {
        "kind": "turn" if turning else "spot",
        "turn": turn,
        "shape": view.outline(state.box.tiles[step.a].forms[turn]),
        "spots": [
            {"at": cell_name(cell), **previews.preview(state, step, turn << TURN_SHIFT | cell)}
            for cell in cells
        ],
    }


def details(state: Canyon, action: int) -> Json:
    step = state.steps[-1]
    if action in _FIXED:
        return {"kind": _FIXED[action][0]}
    if step.kind == steps.PLACE:
        return _place_details(state, step, action)
    found: Json = {"price": words.letters(_price(state, step, action))}
    if action >= actions.TILE:
        return found | {"kind": "tile", "tile": state.box.tiles[action - actions.TILE].label}
    if action >= actions.CELL:
        kind = "post" if step.kind == steps.POST else "worker"
        return found | {"kind": kind, "cell": cell_name(action - actions.CELL)}
    if action >= actions.FLOOR:
        return {"kind": "floor", "floor": action - actions.FLOOR + 1}
    if action >= actions.STACK:
        return {"kind": "stack", "stack": action - actions.STACK}
    if action >= actions.COUNT:
        return found | {"kind": "count", "count": action - actions.COUNT + 1}
    if action >= actions.GOOD:
        return {"kind": "good", "good": goods.LETTERS[action - actions.GOOD]}
    return found | {"kind": actions.WORDS[action]}


def default_action(state: Canyon) -> int:
    """Forge and decline; for the Outlaws, their own default (OU-21, OU-49)."""
    step = state.steps[-1]
    if step.side == state.gang:
        return outlaws.default_choice(state, step, state.options)
    return state.options[0]
