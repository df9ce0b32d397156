# Compiled by mypyc.
"""The numbers that the state, the rules and the bots share."""

from typing import Final

# The phases. Those before NAMING are the windows, which are open to hits.
REVEAL: Final = 0
CHAIN: Final = 1
RETRY: Final = 2
NAMING: Final = 3
VERDICT: Final = 4
OVER: Final = 5
PHASES: Final = ("reveal", "chain", "retry", "naming", "verdict", "over")

NOBODY: Final = -1

# A card in a pile is `stamp << STAMP | face`.
STAMP: Final = 8
FACE: Final = 255

NAMES: Final = ("Ada", "Boone", "Clem", "Dusty", "Etta", "Flint")
