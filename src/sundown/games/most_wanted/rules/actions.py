# Compiled by mypyc.
"""Action numbers and phases. Every action fits a bit of one mask."""

from typing import Final

PICK: Final = 0  # Plus the card.
CONFIRM: Final = 36
SUGGESTED: Final = 37  # Picks the obvious cards and confirms them, in one move.
IN: Final = 38
OUT: Final = 39
CHALLENGE: Final = 40
BELIEVE: Final = 41
# Choosing a tile is an action, and its number also stands for the tile.
REST: Final = 42  # Church or Saloon.
LABOR: Final = 43  # Honest or Dishonest.
FIGHT: Final = 44  # Duel or Shootout.
SIZE: Final = 45  # Plus the number of cards, less one.
TARGET: Final = 49  # Plus the seat.
ROB: Final = 57  # Plus the robbery.

NO_TILE: Final = -1  # Between actions, and in the opening duel.

TURN: Final = 0
AIM: Final = 1
CALL: Final = 2
LAST_CALL: Final = 3
CLAIM: Final = 4
OVER: Final = 5
# From here on, seats pick cards.
COMMIT: Final = 6
TIE_BREAK: Final = 7
DISCARD: Final = 8
WORK: Final = 9

PHASES: Final = (
    "turn", "aim", "call", "last-call", "claim", "over", "commit", "tie-break", "discard", "work",
)  # fmt: skip
