"""The words in which a `State` refuses a call. They are apart from it, as it is compiled."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.data import as_number, as_whole
from sundown.core.errors import IllegalAction, OptionError, SundownError
from sundown.core.names import listed, quoted

if TYPE_CHECKING:
    from sundown.core.state import State

MOST_SUGGESTED = 8


def count(value: object, name: str, most: int | None = None) -> int:
    whole = as_whole(value)
    if whole is None or whole < 0:
        raise OptionError(f"{name} must be a whole number from 0, not {quoted(value)}")
    if most is not None and whole > most:
        raise OptionError(f"{name} must be from 0 to {most}, not {quoted(value)}")
    return whole


def number(value: object, name: str) -> float:
    finite = as_number(value)
    if finite is None:
        raise OptionError(f"{name} must be a number, not {quoted(value)}")
    return finite


def recall(value: object) -> float:
    share = as_number(value)
    if share is None or not 0.0 <= share <= 1.0:
        raise OptionError(f"recall must be from 0 to 1, not {quoted(value)}")
    return share


def no_seat(seat: object, players: int) -> OptionError:
    return OptionError(f"there is no seat {quoted(seat)}: seats run from 0 to {players - 1}")


def not_over() -> SundownError:
    return SundownError("the game is not over yet, so it has no result")


def stands(seat: int) -> IllegalAction:
    return IllegalAction(f"seat {seat} has no move that can still be taken back")


def illegal(state: State, who: int, seat: object, action: object) -> IllegalAction:
    """`seat` is as the caller gave it, and `who` is its number."""
    if state.is_over:
        return IllegalAction("the game is over, so no move can be made")
    if who not in state.actors:
        waiting = listed(state.actors, "or")
        return IllegalAction(f"seat {quoted(seat)} may not act now: seat {waiting} may")
    legal = state.legal(who)
    menu = [f"{a} ({state.game.describe(state, who, a)})" for a in legal[:MOST_SUGGESTED]]
    if len(legal) > MOST_SUGGESTED:
        menu.append(f"{len(legal) - MOST_SUGGESTED} more")
    return IllegalAction(
        f"seat {who} may not take action {quoted(action)} now: choose {listed(menu, 'or')}"
    )
