"""What happens, in words. No event names a face, since memory is the game (MO-58)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import members
from sundown.core.names import counted
from sundown.games.motley_west.rules.actions import TICK_MS, tick_of
from sundown.games.motley_west.show.names import NAMES, piles_of
from sundown.games.motley_west.show.schema import (
    Arrest,
    Chain,
    End,
    Freeze,
    Pot,
    Step,
    StepKind,
    Verdict,
)

if TYPE_CHECKING:
    from sundown.games.motley_west.rules.state import MotleyState


def deal(state: MotleyState, starter: int) -> None:
    _step(state, "deal", starter, "MO-8", f"The cards are dealt. {NAMES[starter]} starts.")


def reveal(state: MotleyState) -> None:
    seat = state.revealer
    rule, card = ("MO-16", "a card") if state.stacks else ("MO-47", "the last card")
    _step(state, "reveal", seat, rule, f"{NAMES[seat]} flips {card}.")


def unlock(state: MotleyState, seat: int) -> None:
    _step(state, "unlock", seat, "MO-45", f"{NAMES[seat]} may hit again.")


def freeze(state: MotleyState, hit: int) -> None:
    seat, ms = state.caller, tick_of(hit) * TICK_MS
    text = f"Freeze! {NAMES[seat]} hits the badge in {ms / 1000:.1f} s."
    state.announce(Freeze(kind="freeze", text=text, rule="MO-31", seat=seat, ms=ms))


def time_out(state: MotleyState) -> None:
    seat = state.caller
    _step(state, "time-out", seat, "MO-55", f"{NAMES[seat]} names nobody in time.")


def verdict(state: MotleyState, first: int, second: int, match: bool) -> None:
    seat, named = state.caller, [first, second]
    text = f"{NAMES[seat]} points at {piles_of(named, seat)}: "
    text += "a match!" if match else "no match."
    event = Verdict(kind="verdict", text=text, rule="MO-33", seat=seat, named=named, match=match)
    state.announce(event)


def arrest(state: MotleyState, points: int, pot: int) -> None:
    seat, name = state.caller, NAMES[state.caller]
    text = f"{name} makes the arrest, for {counted(points, 'point')}."
    state.announce(Arrest(kind="arrest", text=text, rule="MO-36", seat=seat, points=points))
    if pot:
        text = f"{name} takes {counted(pot, 'Fame token')} from the pot."
        state.announce(Pot(kind="pot", text=text, rule="MO-37", seat=seat, tokens=pot))
    if exposed := members(state.showing()):
        text = f"That uncovers the next card in {piles_of(exposed)}."
        state.announce(Chain(kind="chain", text=text, rule="MO-40", exposed=exposed))


def failure(state: MotleyState, pays: bool) -> None:
    seat, name = state.caller, NAMES[state.caller]
    if pays:
        _step(state, "fine", seat, "MO-38", f"{name} puts a Fame token in the pot.")
    else:
        text = f"{name} has no Fame to pay, and sits out {counted(state.locks[seat], 'card')}."
        _step(state, "lock", seat, "MO-44", text)


def end(state: MotleyState) -> None:
    text = "The stacks are played out, and nobody hits. The game is over."
    state.announce(End(kind="end", text=text, rule="MO-46"))


def _step(state: MotleyState, kind: StepKind, seat: int, rule: str, text: str) -> None:
    state.announce(Step(kind=kind, text=text, rule=rule, seat=seat))
