"""The real `sundown` command, but with luck that repeats, so that a failed test fails again.

It also has the example game, which is short and has no board of its own.
"""

import os
import random
import sys
import threading
import zlib
from functools import lru_cache
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "examples"))

import high_noon
import sundown.cli.app
from sundown.tables import party, thinkers

generator = lru_cache(maxsize=1)(random.Random)
deal, think = sundown.Game.new, thinkers._think
thinker = threading.local()


def next_seed():
    """The seeds start again whenever a test writes its name into the file."""
    return generator(Path(os.environ["SUNDOWN_LUCK_FILE"]).read_text()).getrandbits(128)


def seeded_think(name, seed, seen, *budget):
    # Bots think side by side, so their dice cannot come from one sequence.
    thinker.dice = seed ^ zlib.crc32(repr(seen.view).encode())
    return think(name, seed, seen, *budget)


# Worker processes load this file too.
sundown.Game.new = lambda game, seed=None: deal(game, next_seed() if seed is None else seed)
party.secret_seed = next_seed
thinkers._think = seeded_think
thinkers.secret_seed = lambda: thinker.dice

if __name__ == "__main__":
    sundown.register(high_noon.INFO)
    sundown.cli.app.main()
