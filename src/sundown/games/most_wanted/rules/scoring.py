# Compiled by mypyc.
"""Who leads the race, and how bags are shared."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town


def leaders(town: Town) -> i64:
    """The furthest pawns, and among those the richest (MW-18, MW-82)."""
    seats: i64 = 0
    best = town.outlaws[0]
    for seat in range(town.players):
        outlaw = town.outlaws[seat]
        lead = outlaw.bags - best.bags if outlaw.space == best.space else outlaw.space - best.space
        if lead > 0:
            best = outlaw
            seats = 0
        if lead >= 0:
            seats |= bit(seat)
    return seats


def labor_share(stake: i64, honest: bool, challengers: i64) -> i64:
    """The bags that the actor of Dishonest Labor gets; each challenger of a lie gets as many."""
    return stake if honest else stake // (challengers + 1)
