# Compiled by mypyc.
"""The verbs of the actions. An action is a verb and an index: see `Pieces.action`."""

from typing import Final

# These take no index, so each is also its own action number.
END: Final = 0  # Ends a Play phase, or passes at the prison.
CONFIRM: Final = 1
ENTER: Final = 2
SKIP: Final = 3
DERAIL: Final = 4
# With a card from the hand
PLAY: Final = 5
LAY: Final = 6
PICK: Final = 7
# With the place of a card among the side's moveable ones, counted along the trail
SHIFT: Final = 8
BYPASS: Final = 9
# With a place in a column
TARGET: Final = 10
# With a bandit
BANDIT: Final = 11
SAVE: Final = 12
# With an ambush card
AMBUSH: Final = 13
# With the number of an answer to a card's question. Only a pack that can ask one has any.
OPTION: Final = 14

# As records write them. Frozen.
VERBS: Final = (
    "end", "confirm", "enter", "skip", "derail", "play", "lay", "pick", "shift", "bypass",
    "target", "bandit", "save", "ambush", "option",
)  # fmt: skip
