"""What a seat is asked, and its actions in words and as data for a board."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from sundown.core.names import counted, listed
from sundown.effects.running import Ask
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
from sundown.games.whistle_mountain.rules.cells import cell_name, spot_of
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import effects, previews, schema, view
from sundown.games.whistle_mountain.show.names import (
    DOCK_ACTIONS,
    GOODS,
    dock_name,
    icon_name,
    side_name,
    span,
    tile_name,
)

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
_TURNS = (
    "Leave it unturned",
    "Turn it to the right",
    "Turn it upside down",
    "Turn it to the left",
    "Mirror it",
    "Mirror it and turn it to the right",
    "Mirror it and turn it upside down",
    "Mirror it and turn it to the left",
)
_WORKER_VERBS = {steps.PROMOTE: "Promote", steps.DUNK: "Dunk"}
_GOOD_VERBS = {
    steps.GAIN: "Take",
    steps.PAY: "Pay",
    steps.WAIVE: "Do not pay",
    steps.ROB: "Give up",
    steps.TOLL: "Take",
}
_PRICED: dict[int, Literal["done", "accept", "barracks", "whirlpool"]] = {
    actions.DONE: "done",
    actions.ACCEPT: "accept",
    actions.BARRACKS: "barracks",
    actions.WHIRLPOOL: "whirlpool",
}
_FIXED: dict[int, tuple[Literal["forge", "trust", "ask"], str]] = {
    actions.FORGE: ("forge", "Forge"),
    actions.TRUST: ("trust", "Settle all ties for me"),
    actions.ASK: ("ask", "Ask me about the Outlaws' ties"),
}


def prompt(state: Canyon) -> str:
    step, box = state.steps[-1], state.box
    kind = step.kind
    if kind == steps.PLACE:
        name = box.tiles[step.tile].name
        if step.side == state.gang:
            return f"A tie: pick a place for the Outlaws' {name}."
        if any(actions.is_dock(action) for action in state.options):
            lands = not all(actions.is_dock(action) for action in state.options)
            return f"Land the {name}, or send it to a dock." if lands else f"Dock the {name}."
        if actions.is_turn(state.options[0]):
            return f"Turn the {name} as you like, and pick its place."
        return f"Pick a place for the {name}."
    if step.side == state.gang:
        return _TIES[kind]
    if kind == steps.TURN:
        if step.has_used(steps.MAIN_USED):
            return "Play a card or cash an award, or end your turn."
        flies = any(0 <= action - actions.TILE < pieces.SHIPS for action in state.options)
        return (
            "Pick an airship to collect with, or Forge." if flies else "No airship can fly: Forge."
        )
    if kind == steps.FORGE:
        return _forging(state)
    if kind == steps.POST:
        whose = "rescued worker" if step.worker == steps.FROM_WHIRLPOOL else "worker"
        return f"Pick a scaffold cell for the {whose}."
    if kind in (steps.PAY, steps.GAIN):
        verb = "Pay" if kind == steps.PAY else "Take"
        return f"{verb} {counted(step.count, 'resource')} of your choice."
    if kind == steps.WAIVE:
        return f"The price is {effects.resources(step.price)}: pick {step.unpaid} to leave unpaid."
    if kind == steps.OFFER:
        term = box.terms[step.term]
        return f"{box.tiles[term.tile].name}: you may {effects.phrase(term)}."
    if kind == steps.CHOOSE:
        asked, name = _question(state).prompt, box.tiles[box.terms[step.term].tile].name
        return f"{name}: {asked}{'' if asked.endswith('?') else '.'}"
    if kind == steps.SETTLE:
        return f"The price is {effects.resources(step.price)}: pick how to pay."
    if kind == steps.BUY:
        what = "an upgrade" if step.market == pieces.UPGRADES else "a machine"
        less = f", for {counted(step.unpaid, 'resource')} less" if step.unpaid else ""
        return f"Pick {what} to buy{less}."
    if kind == steps.COUNT:
        return f"How many {DOCK_ACTIONS[box.docks[step.dock].action]}?"
    if kind == steps.TAKE:
        return f"Take {counted(step.count, 'scaffold')} from the tops of the stacks."
    if kind == steps.TOLL:
        return f"You may take a resource from {side_name(state, step.rival)}."
    return _ASKED[kind]


def _question(state: Canyon) -> Ask:
    assert state.box.script
    return state.box.script.question(state, state.steps[-1])


def _answer(state: Canyon, action: int) -> tuple[str, schema.OptionMove]:
    step, box, number = state.steps[-1], state.box, action - actions.first_option(state.box)
    assert box.script
    if step.kind == steps.SETTLE:
        way = box.script.affordable_ways(state, step.side, step.price)[number]
        return f"Pay {effects.resources(way)}", {"kind": "option", "price": effects.letters(way)}
    text, _, tile = _question(state).options[number]
    if tile is None:
        return text, {"kind": "option"}
    piece = box.tiles[tile]
    return f"{text}. {effects.explained(box, piece)}", {"kind": "option", "tile": piece.label}


def _forging(state: Canyon) -> str:
    offers = ["build"] if state.options[-1] >= actions.TILE else []
    if any(actions.DONE < action < actions.TILE for action in state.options):
        offers.append("move a worker")
    return f"Forge: {', '.join(offers)}, or finish." if offers else "Finish forging."


def _for(price: int) -> str:
    return f" for {effects.resources(price)}" if price else ""


def _price(state: Canyon, step: Step, action: int) -> int:
    """What an action will cost."""
    box = state.box
    if step.side == state.gang or action == actions.DONE:
        return 0
    if step.kind == steps.FORGE:
        if action >= actions.TILE:
            return box.build_prices[step.builds]
        return box.rescue_price if action == actions.WHIRLPOOL else box.move_price
    if step.kind == steps.BUY:
        return bank.price_of(state, step.side, action - actions.TILE, step.dock)
    if step.kind == steps.COUNT:
        return box.docks[step.dock].prices[action - actions.COUNT]
    return box.terms[step.term].amount if step.kind == steps.OFFER else 0


def _is_robbed_at(state: Canyon, side: int, dock: int) -> bool:
    return collect.is_ambushed(state, dock) and any(state.sides[side].stock)


def _spot(step: Step, action: int) -> int:
    return spot_of(step.chosen_turn(), action - actions.CELL)


def _placing(state: Canyon, step: Step, action: int) -> str:
    box = state.box
    if action >= actions.CELL:
        spot = _spot(step, action)
        outcome = previews.summary(state, previews.preview(state, step, spot))
        return f"On {span(box, step.tile, spot)}" + (f": {outcome}" if outcome else "")
    if action >= actions.DOCK:
        dock = action - actions.DOCK
        robbed = ": you are robbed" if _is_robbed_at(state, step.side, dock) else ""
        return f"Dock at {dock_name(box, dock)}{robbed}"
    turn, tile = action - actions.TURN, box.tiles[step.tile]
    form = tile.forms[turn]
    if tile.kind != pieces.SCAFFOLD:
        return "Lay it across" if form.width > form.height else "Stand it upright"
    # Its first place shows how it would lie to someone who has no picture.
    cells = box.cells(step.tile, spot_of(turn, choices.anchors(state, step, turn)[0]))
    lying = (
        cell_name(cell) + ("" if icon == "." else f" ({icon_name(icon)})")
        for cell, icon in zip(cells, tile.label.partition(":")[2], strict=True)
    )
    return f"{_TURNS[turn]}, to fit such cells as {listed(lying)}"


def _picking(state: Canyon, step: Step, tile: int) -> str:
    piece, name = state.box.tiles[tile], tile_name(state.box, tile)
    if piece.kind == pieces.SHIP:
        return f"Collect with the {name}"
    if step.kind in (steps.FORGE, steps.BUILD, steps.OPENING):
        return f"Build the {name}{_for(_price(state, step, actions.TILE + tile))}"
    does = effects.explained(state.box, piece)
    if step.kind == steps.BUY:
        price = _for(_price(state, step, actions.TILE + tile))
        return f"{name}, {piece.vp} VP{price}. {does}"
    if step.kind == steps.TURN:
        return f"{'Play' if piece.kind == pieces.CARD else 'Cash'} {name}. {does}"
    return f"{name}. {does}"


def describe(state: Canyon, action: int) -> str:
    step, box = state.steps[-1], state.box
    if action >= actions.first_option(box):
        return _answer(state, action)[0]
    price = _for(_price(state, step, action)) if action not in _FIXED else ""
    if action in _FIXED:
        return _FIXED[action][1]
    if action == actions.DONE:
        return {steps.TURN: "End turn", steps.FORGE: "Finish forging"}.get(step.kind, "No, thanks")
    if action == actions.ACCEPT:
        return f"Pay {effects.resources(box.terms[step.term].amount)}"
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
            floor = box.floor_from(action - actions.CELL)
            return f"To {cell}, which leads to floor {floor}"
        return f"{_WORKER_VERBS.get(step.kind, 'Move')} the worker on {cell}{price}"
    if action >= actions.FLOOR:
        floor = actions.floor_of(action)
        return f"Climb from floor {floor} to floor {floor + 1}"
    if action >= actions.STACK:
        return f"Take the {tile_name(box, state.stacks[action - actions.STACK][-1])}"
    if action >= actions.COUNT:
        noun = DOCK_ACTIONS[box.docks[step.dock].action][:-1]
        return f"{counted(actions.count_of(action), noun)}{price or ' for free'}"
    return f"{_GOOD_VERBS[step.kind]} 1 {GOODS[action - actions.GOOD]}"


def _place_details(state: Canyon, step: Step, action: int) -> schema.Details:
    if actions.is_dock(action):
        dock = action - actions.DOCK
        return {"kind": "dock", "dock": dock, "robbed": _is_robbed_at(state, step.side, dock)}
    turning = actions.is_turn(action)
    turn = action - actions.TURN if turning else step.chosen_turn()
    cells = choices.anchors(state, step, turn) if turning else [action - actions.CELL]
    return {
        "kind": "turn" if turning else "spot",
        "turn": turn,
        "shape": view.outline(state.box.tiles[step.tile].forms[turn]),
        "spots": [previews.preview(state, step, spot_of(turn, cell)) for cell in cells],
    }


def details(state: Canyon, action: int) -> schema.Details:
    step = state.steps[-1]
    if action >= actions.first_option(state.box):
        return _answer(state, action)[1]
    if action in _FIXED:
        return {"kind": _FIXED[action][0]}
    if step.kind == steps.PLACE:
        return _place_details(state, step, action)
    price = effects.letters(_price(state, step, action))
    if action >= actions.TILE:
        return {
            "kind": "tile",
            "tile": state.box.tiles[action - actions.TILE].label,
            "price": price,
        }
    if action >= actions.CELL:
        cell, posting = cell_name(action - actions.CELL), step.kind == steps.POST
        return schema.WorkerMove(kind="post" if posting else "worker", cell=cell, price=price)
    if action >= actions.FLOOR:
        return {"kind": "floor", "floor": actions.floor_of(action)}
    if action >= actions.STACK:
        return {"kind": "stack", "stack": action - actions.STACK}
    if action >= actions.COUNT:
        return {"kind": "count", "count": actions.count_of(action), "price": price}
    if action >= actions.GOOD:
        return {"kind": "good", "good": goods.LETTERS[action - actions.GOOD]}
    return {"kind": _PRICED[action], "price": price}


def default_action(state: Canyon) -> int:
    """Forge and decline; for the Outlaws, their own default (OU-21, OU-49)."""
    step = state.steps[-1]
    if step.side == state.gang:
        return outlaws.default_choice(state, step, state.options)
    return state.options[0]
