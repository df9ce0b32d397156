# Compiled by mypyc.
"""Action numbers and phases. Every action fits a bit of one mask."""

from typing import Final, Literal, get_args

from mypy_extensions import i64

# An action below CONFIRM picks the card of that number.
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
ACTION_LIMIT: Final = 63  # What a mask can hold.

NO_TILE: Final = -1  # Between actions, and in the opening duel.

TURN: Final = 0
AIM: Final = 1
CALL: Final = 2
LAST_CALL: Final = 3
CLAIM: Final = 4
OVER: Final = 5
COMMIT: Final = 6
TIE_BREAK: Final = 7
DISCARD: Final = 8
WORK: Final = 9

Phase = Literal[
    "turn", "aim", "call", "last-call", "claim", "over", "commit", "tie-break", "discard", "work"
]
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)


def picks_cards(phase: i64) -> bool:
    return phase >= COMMIT


def is_robbery(tile: i64) -> bool:
    return tile >= ROB


def size_action(size: i64) -> i64:
    """The action that sets a fight at so many cards."""
    return SIZE + size - 1


def size_of(action: i64) -> i64:
    return action - SIZE + 1


def target_action(seat: i64) -> i64:
    """The action that calls the seat out."""
    return TARGET + seat


def target_of(action: i64) -> i64:
    return action - TARGET
