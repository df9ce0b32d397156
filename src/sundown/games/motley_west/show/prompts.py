"""What a seat is asked, and its choices in words. None of it names a face."""

from sundown.core.names import counted
from sundown.games.motley_west.rules.actions import HIT, TICK_MS, WAIT, is_hit, named_seats, tick_of
from sundown.games.motley_west.rules.pieces import CHAIN, NAMING, RETRY, VERDICT
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.show.names import piles_of
from sundown.games.motley_west.show.schema import Details


def notation(action: int) -> str:
    """Frozen: records are written in it."""
    if action == WAIT:
        return "wait"
    if is_hit(action):
        return f"hit {tick_of(action)}"
    first, second = named_seats(action)
    return f"name {first} {second}"


def prompt(state: MotleyState, seat: int) -> str:
    if state.phase == NAMING:
        return "Point at two piles. A miss, or giving up, is a failed arrest."
    if state.phase == VERDICT:
        return "Look at the two cards."
    if lock := state.locks[seat]:
        if lock > len(state.stacks):
            return "You are locked out until the end."
        return f"You are locked out for {counted(lock, 'more card')}."
    if not state.may_hit(seat):
        return "Watch the cards, and remember them."
    if not state.stacks:
        return "Last call! Hit if two top cards match."
    if state.phase == CHAIN:
        return "Another match? Hit the badge!"
    if state.phase == RETRY:
        return "Know better? Hit the badge!"
    return "Hit the badge when two top cards match."


def describe(state: MotleyState, action: int) -> str:
    if action == HIT:
        return "Freeze!"
    if is_hit(action):
        return f"Freeze after {tick_of(action) * TICK_MS / 1000:.1f} s"
    if action != WAIT:
        return f"Point at {piles_of(list(named_seats(action)))}"
    return {NAMING: "Give up", VERDICT: "Go on"}.get(state.phase, "Wait")


def details(action: int) -> Details:
    if is_hit(action):
        return {"kind": "hit"}
    if action == WAIT:
        return {"kind": "wait"}
    return {"kind": "name", "seats": list(named_seats(action))}
