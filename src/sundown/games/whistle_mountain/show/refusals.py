"""Why the moves that a player might expect are not on offer. Every reason is public."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core import bits
from sundown.core.names import counted
from sundown.games.whistle_mountain.rules import actions, bank, collect, pieces, steps
from sundown.games.whistle_mountain.rules.side import HOME
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import effects
from sundown.games.whistle_mountain.show.names import SHIPS

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

_NO_CELL = "No scaffold cell is free: build a scaffold first."


def _too_dear(price: int) -> str:
    return f"You cannot pay {effects.resources(price)}."


def _dock(state: Canyon, side: int, dock: int) -> str:
    berth, owner = state.box.docks[dock], state.sides[side]
    if bits.has(collect.taken_docks(state), dock):
        return "A blocker is in it." if dock in state.blockers else "An airship is in it."
    if collect.can_use(state, side, dock):
        return "You would be robbed on the way in, and could not pay afterwards."
    if not bank.affords(state, side, berth.prices[0]):
        return _too_dear(berth.prices[0])
    if berth.action == pieces.DOCK_RESCUE:
        return _NO_CELL if owner.whirlpool else "None of your workers is in the whirlpool."
    if berth.action != pieces.UPGRADES or not state.markets[pieces.UPGRADES]:
        return "Nothing is left there."
    if len(owner.upgrades) >= state.box.most_upgrades:
        return f"You may own only {counted(state.box.most_upgrades, 'upgrade')}."
    return "You cannot pay for any upgrade in the market."


def _turn(state: Canyon, step: Step) -> dict[str, str]:
    found = {}
    if not step.has_used(steps.MAIN_USED):
        for name, place in zip(SHIPS, state.sides[step.side].ships, strict=True):
            out = place != HOME
            found[f"pick {name}"] = "It is out until you Forge." if out else "It has nowhere to go."
    if step.has_used(steps.CARD_USED):
        found["cards"] = "You may play only one card a turn."
    if step.has_used(steps.AWARD_USED):
        found["awards"] = "You may cash only one award a turn."
    return found


def _unbuilt(state: Canyon, step: Step, tile: int) -> str:
    prices = state.box.build_prices
    if step.kind == steps.FORGE and step.builds == len(prices):
        return f"One Forge allows only {counted(len(prices), 'build')}."
    if step.kind == steps.FORGE and not bank.affords(state, step.side, prices[step.builds]):
        return _too_dear(prices[step.builds])
    if state.box.tiles[tile].kind == pieces.MACHINE:
        return "It fits nowhere yet: every cell of it needs bare, dry scaffold."
    return "There is no room for it."


def _unmoved(state: Canyon, step: Step, price: int) -> str:
    if step.shifted:
        return "One Forge allows only one worker to be moved or rescued."
    return _NO_CELL if bank.affords(state, step.side, price) else _too_dear(price)


def refusals(state: Canyon) -> dict[str, str]:
    """A reason by each move's notation, and for all "cards" or "awards"."""
    step, box = state.steps[-1], state.box
    found: dict[str, str] = {}
    if step.side == state.gang:
        return found
    if step.kind == steps.TURN:
        found = _turn(state, step)
    elif step.kind == steps.PLACE and step.tile < pieces.SHIPS and step.turn == pieces.NONE:
        found = {f"dock {n + 1}": _dock(state, step.side, n) for n in range(len(box.docks))}
    elif step.kind in (steps.FORGE, steps.BUILD, steps.OPENING):
        for tile in state.sides[step.side].supply:
            found[actions.notation(box, actions.TILE + tile)] = _unbuilt(state, step, tile)
    if step.kind == steps.FORGE:
        found["barracks"] = _unmoved(state, step, box.move_price)
        found["whirlpool"] = _unmoved(state, step, box.rescue_price)
    legal = {actions.notation(box, action) for action in state.options}
    return {move: reason for move, reason in found.items() if move not in legal}
