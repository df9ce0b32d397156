"""The bots that a user enters in a run, however they were given."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

from sundown.bots import naming
from sundown.bots.levels import BOTS, Bot
from sundown.bots.own import HOW_TO_WRITE_ONE, OwnBot, bot, bot_names, is_bot
from sundown.core.errors import OptionError
from sundown.core.names import quoted
from sundown.core.rng import BOT

# Names with commas between them; or names, classes, `partial`s and instances, listed or by label.
LineUp = str | Sequence[Any] | Mapping[str, Any]


@dataclass(frozen=True)
class Entrant:
    """`make` gives a fresh bot from a seed, so that no game depends on those played before it."""

    name: str
    make: Callable[[int], Bot]


def entrants(bots: LineUp) -> list[Entrant]:
    """Raises `SundownError` unless each is a bot that can be made.

    >>> [each.name for each in entrants(["Easy", bot("hard", iterations=50)])]
    ['easy', 'hard(iterations=50)']
    """
    if isinstance(bots, Mapping):
        found = [entrant(each, " ".join(str(label).split())) for label, each in bots.items()]
    elif isinstance(bots, Sequence):
        given = naming.split(bots) if isinstance(bots, str) else bots
        found = [entrant(each) for each in given if not isinstance(each, str) or each.strip()]
    else:
        found = [entrant(bots)]
    if not found:
        raise OptionError("name a bot or a list of them, such as medium,easy")
    return found


def entrant(given: Any, label: str = "") -> Entrant:
    if isinstance(given, str):
        [name] = bot_names([given])
        return Entrant(label or name, BOTS.get(name) or partial(bot, name))
    if isinstance(given, OwnBot):
        given, label = given.player, label or given.label
    if is_bot(type(given)):
        name, make = _written(type(given), _settings(given)), partial(_copy, given)
    elif is_bot(kind := given.func if isinstance(given, partial) else given):
        name, make = _written(kind, getattr(given, "keywords", {})), given
    else:
        raise OptionError(f"{quoted(given)} is not a bot: give a name, or {HOW_TO_WRITE_ONE}")
    made = Entrant(label or name, partial(OwnBot, label or name, make))
    made.make(0)
    return made


def numbered(names: Sequence[str]) -> list[str]:
    """Tells equal names apart.

    >>> numbered(["easy", "hard", "easy"])
    ['easy (1)', 'hard', 'easy (2)']
    """
    return [
        name if names.count(name) == 1 else f"{name} ({names[: at + 1].count(name)})"
        for at, name in enumerate(names)
    ]


def _copy(player: Any, seed: int) -> Any:
    twin = deepcopy(player)
    if isinstance(twin, Bot) and hasattr(twin, "rng"):
        twin.seed = seed
        twin.rng.reseed(seed, BOT)
    return twin


def _settings(player: object) -> naming.Arguments:
    """Its constructor's arguments, as far as it keeps them under their own names."""
    return {key: getattr(player, key, None) for key in inspect.signature(type(player)).parameters}


def _written(kind: Any, arguments: naming.Arguments) -> str:
    plain = {
        key: value
        for key, value in arguments.items()
        if isinstance(value, int | float | str) and key != "seed"
    }
    ours = [name for name, level in BOTS.items() if level is kind]
    return naming.written(ours[0] if ours else kind.__name__, dict(plain))
