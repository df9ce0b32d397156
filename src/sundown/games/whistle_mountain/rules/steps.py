# Compiled by mypyc.
"""What is still to be done in a turn. The state holds a stack of these; none changes once made."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

# Steps with a choice, and what `a`, `b` and `c` hold.
ABILITY: Final = 0
OPENING: Final = 1  # Which scaffold to start with.
TURN: Final = 2  # The actions used so far, as a mask.
PLACE: Final = 3  # The tile; its turn, or NONE; 1 for a starting scaffold.
FORGE: Final = 4  # Builds so far; 1 after the worker step.
BUILD: Final = 5
MOVE: Final = 6
POST: Final = 7  # Where the worker comes from; 1 if it may be declined.
PAY: Final = 8  # How many resources of any kind.
WAIVE: Final = 9  # The price; how many of it may go unpaid.
GAIN: Final = 10  # How many.
OFFER: Final = 11  # The `pay` term.
BUY: Final = 12  # The market, or NONE for any machine; how many go unpaid; the dock, or NONE.
COUNT: Final = 13  # The dock.
TAKE: Final = 14  # How many scaffolds; 1 if they may be declined.
FIRE: Final = 15  # The tile; a number shared by those whose order is free.
PROMOTE: Final = 16
CLIMB: Final = 17
DUNK: Final = 18
TOLL: Final = 19  # The rival.
COPY: Final = 20
ROB: Final = 21  # The dock that must still be paid for, or NONE.

# Steps that run by themselves.
TERM: Final = 22  # The term.
HARVEST: Final = 23  # The airship.
DOCKED: Final = 24  # The dock.
DRAW: Final = 25  # How many.
ACQUIRE: Final = 26  # The tile.
ORDER: Final = 27  # The Outlaws' order.
ROTATE: Final = 28  # The blocker.
COVER: Final = 29  # The slot.
FIRST_AUTOMATIC: Final = TERM

# The mask of a TURN step.
MAIN_USED: Final = 1
CARD_USED: Final = 2
AWARD_USED: Final = 4

# Where a worker comes from, if not from a cell.
FROM_BARRACKS: Final = -1
FROM_WHIRLPOOL: Final = -2

# How a game ends.
END_BARRACKS: Final = 0
END_DECK: Final = 1
END_ROUNDS: Final = 2
ENDINGS: Final = ("barracks", "deck", "rounds")


@final
@mypyc_attr(acyclic=True)
class Step:
    def __init__(self, kind: i64, side: i64, a: i64, b: i64, c: i64) -> None:
        self.kind = kind
        self.side = side
        self.a = a
        self.b = b
        self.c = c
