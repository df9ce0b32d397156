"""Users' own bots that the tables of this process offer, each under a plain name.

Only Python and the command line can invite one. A request can do no more than pick a name here.
"""

import re
from collections.abc import Callable

from sundown.bots.levels import BOTS, Bot
from sundown.core.errors import OptionError
from sundown.core.names import fold, quoted

HELP = "A bot of the host's own."
# The page's words for a seat that is no bot's.
RESERVED = ("human", "me")

_NAME = re.compile(r"[^\W\d_][\w-]{0,19}")


# Each makes its bot from `seed` and `seconds`. It must pickle, to think in another process.
GUESTS: dict[str, Callable[..., Bot]] = {}


def invite(name: str, make: Callable[..., Bot]) -> None:
    """Raises `OptionError` for a name that is taken, or that could be mistaken."""
    name = name.strip().lower()
    if not _NAME.fullmatch(name):
        raise OptionError(
            f"{quoted(name)} cannot be a bot's name: use up to 20 letters, digits and dashes,"
            " starting with a letter"
        )
    if fold(name) in map(fold, (*RESERVED, *offered())):
        raise OptionError(f"the name {quoted(name)} is taken: give the bot another")
    GUESTS[name] = make


def offered() -> list[str]:
    """The name of every bot that a table may seat."""
    return [*BOTS, *GUESTS]
