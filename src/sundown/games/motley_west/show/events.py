"""What happens, in words. No event names a face, since memory is the game (MO-58)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import members
from sundown.core.names import counted, listed
from sundown.games.motley_west.rules.actions import HIT, TICK_MS
from sundown.games.motley_west.rules.pieces import NAMES

if TYPE_CHECKING:
    from sundown.games.motley_west.rules.state import MotleyState


def piles_of(seats: list[int], speaker: int | None = None) -> str:
    if speaker in seats:
        (other,) = set(seats) - {speaker}
        return f"{NAMES[other]}'s pile and their own"
    return listed(f"{NAMES[seat]}'s" for seat in seats) + (" piles" if seats[1:] else " pile")


def deal(state: MotleyState, starter: int) -> None:
    state.emit("deal", "MO-8", f"The cards are dealt. {NAMES[starter]} starts.", {"seat": starter})


def reveal(state: MotleyState) -> None:
    seat = state.revealer
    rule, card = ("MO-16", "a card") if state.stacks else ("MO-47", "the last card")
    state.emit("reveal", rule, f"{NAMES[seat]} flips {card}.", {"seat": seat})


def unlock(state: MotleyState, seat: int) -> None:
    state.emit("unlock", "MO-45", f"{NAMES[seat]} may hit again.", {"seat": seat})


def freeze(state: MotleyState, hit: int) -> None:
    seat, ms = state.caller, (hit - HIT) * TICK_MS
    text = f"Freeze! {NAMES[seat]} hits the badge in {ms / 1000:.1f} s."
    state.emit("freeze", "MO-31", text, {"seat": seat, "ms": ms})


def time_out(state: MotleyState) -> None:
    seat = state.caller
    state.emit("time-out", "MO-55", f"{NAMES[seat]} names nobody in time.", {"seat": seat})


def verdict(state: MotleyState, first: int, second: int, match: bool) -> None:
    seat, named = state.caller, [first, second]
    text = f"{NAMES[seat]} points at {piles_of(named, seat)}: "
    text += "a match!" if match else "no match."
    state.emit("verdict", "MO-33", text, {"seat": seat, "named": named, "match": match})


def arrest(state: MotleyState, points: int, pot: int) -> None:
    seat, name = state.caller, NAMES[state.caller]
    text = f"{name} makes the arrest, for {counted(points, 'point')}."
    state.emit("arrest", "MO-36", text, {"seat": seat, "points": points})
    if pot:
        text = f"{name} takes {counted(pot, 'Fame token')} from the pot."
        state.emit("pot", "MO-37", text, {"seat": seat, "tokens": pot})
    if exposed := members(state.showing()):
        text = f"That uncovers the next card in {piles_of(exposed)}."
        state.emit("chain", "MO-40", text, {"exposed": exposed})


def failure(state: MotleyState, pays: bool) -> None:
    seat, name = state.caller, NAMES[state.caller]
    if pays:
        state.emit("fine", "MO-38", f"{name} puts a Fame token in the pot.", {"seat": seat})
    else:
        text = f"{name} has no Fame to pay, and sits out {counted(state.locks[seat], 'card')}."
        state.emit("lock", "MO-44", text, {"seat": seat})


def end(state: MotleyState) -> None:
    state.emit("end", "MO-46", "The stacks are played out, and nobody hits. The game is over.")
