"""A user's own bot, named `module:Class`.

Naming a module runs its code, so only Python and the command line come through here. Tables ask
`levels` instead, which knows the built-in bots and nothing else.
"""

import inspect
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sundown.bots import levels, naming
from sundown.bots.levels import BOTS, Bot
from sundown.core.data import as_whole
from sundown.core.errors import IllegalAction, OptionError, SundownError, UnknownName
from sundown.core.names import advice, fold, match, quoted
from sundown.core.state import Observation

HOW_TO_WRITE_ONE = "subclass sundown.Bot and fill in decide(self, seen)"


def bot(
    name: str,
    seed: int | None = None,
    iterations: int | None = None,
    seconds: float | None = None,
    network: str | os.PathLike[str] | None = None,
) -> Bot:
    """A bot: `random`, `easy`, `medium`, `hard`, `master`, `ismcts`, or yours as `module:Class`.

    `hard`, `master` and `ismcts` search. Their budget is `iterations`, which `hard:500` also sets,
    or `seconds`. `ismcts` spends it on each move, and the others on all the steps of one choice
    together. With a seed and no `seconds`, a bot's play repeats exactly. `network` gives `master` a
    file that `sundown train` wrote.

    >>> bot("Hard:500", seed=1).iterations
    500

    Your own class is a `Bot`, or anything with `choose(observation)`. Its module is looked for on
    Python's path and then in the working folder. It gets those of `seed`, `iterations` and
    `seconds` that its constructor names, and any arguments that follow its name, as in
    `mine:Greedy(depth=2)`.

    Raises:
        UnknownName: If there is no such bot.
        OptionError: For a seed or a budget that cannot be used, or a class that is no bot.
        NetworkError: If the file holds no networks, or later, in a game that they do not fit.
    """
    if not isinstance(name, str):
        return levels.bot(name, seed, iterations, seconds)
    head, arguments = naming.parse(name)
    module, _, member = head.rpartition(":")
    budget: dict[str, Any] = {"iterations": iterations, "seconds": seconds, "network": network}
    if module and member.isidentifier() and fold(module) not in BOTS:
        module = module.removesuffix(".py")
        arguments |= {"network": network} if network else {}
        kind, label = _find(module, member), naming.written(f"{module}:{member}", arguments)
        return OwnBot(label, partial(kind, **arguments), seed, iterations, seconds)
    for key, value in arguments.items():
        known = match(key, budget, f"argument of {head}")
        budget[known] = value if budget[known] is None else budget[known]
    return levels.bot(head, seed, **budget)


def bot_names(names: str | Sequence[str]) -> list[str]:
    """A list of bots' names, or names with commas between them, checked and tidied.

    >>> bot_names("Hard: 50, easy")
    ['hard:50', 'easy']
    """
    given = naming.split(names) if isinstance(names, str) else names
    if not isinstance(given, Sequence) or not all(isinstance(name, str) for name in given):
        raise OptionError(f"bots are named, as in 'medium' or 'module:Class', not {quoted(names)}")
    tidy = [naming.written(*naming.parse(name)) for name in given if name.strip()]
    if not tidy:
        raise OptionError("name a bot or a list of them, such as medium,easy")
    return [name if isinstance(bot(name, seed=0), OwnBot) else _lowered(name) for name in tidy]


def _lowered(name: str) -> str:
    """But for the values of its arguments, as one may be a file's name."""
    head, arguments = naming.parse(name)
    return naming.written(head.lower(), {key.lower(): value for key, value in arguments.items()})


class OwnBot(Bot):
    """Stands in front of a user's `player`, so that its faults are reported with its name."""

    def __init__(
        self,
        label: str,
        make: Callable[..., Any],
        seed: int | None,
        iterations: int | None = None,
        seconds: float | None = None,
    ) -> None:
        super().__init__(seed)
        self.label = label
        offered = {"seed": self.seed, "iterations": iterations, "seconds": seconds}
        with _blamed(f"the bot {label} cannot be made"):
            named = inspect.signature(make).parameters
            takes_any = any(each.kind is each.VAR_KEYWORD for each in named.values())
            wanted = {*named, "seed"} if takes_any else set(named)
            wanted -= set(make.keywords if isinstance(make, partial) else ())
            self.player = make(
                **{k: v for k, v in offered.items() if k in wanted and v is not None}
            )
        if not is_bot(type(self.player)):
            raise OptionError(f"{label} is not a bot: {HOW_TO_WRITE_ONE}")

    def choose(self, observation: Observation) -> int:
        with _blamed(f"the bot {self.label} failed"):
            legal = observation.legal_actions.copy()  # The bot may use its own list up.
            answer = self.player.choose(observation)
        action = as_whole(answer)
        if action is None or action not in legal:
            raise IllegalAction(
                f"the bot {self.label} chose {quoted(answer)}, which is not one of its legal"
                f" actions {quoted(legal)}"
            )
        self.last_policy = getattr(self.player, "last_policy", None)
        return action

    def __repr__(self) -> str:
        return f"<{self.label} bot>"


def _find(module: str, member: str) -> Any:
    if not all(part.isidentifier() for part in module.split(".")):
        raise UnknownName(
            f"{quoted(module)} is not a module's name: for the class Mine in bots/mine.py,"
            " write bots.mine:Mine"
        )
    package = module.partition(".")[0]
    if package not in sys.modules:
        invalidate_caches()
        if not find_spec(package) and str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        if not find_spec(package):
            raise UnknownName(
                f"there is no module {quoted(package)} in the working folder or on Python's path"
            )
    with _blamed(f"the module {quoted(module)} cannot be imported"):
        loaded = import_module(module)
    kind = getattr(loaded, member, None)
    if kind is None:
        bots = [name for name, value in vars(loaded).items() if is_bot(value)]
        raise UnknownName(f"{quoted(module)} has no bot {quoted(member)}: {advice(member, bots)}")
    if not is_bot(kind):
        raise OptionError(f"{module}:{member} is not a bot: {HOW_TO_WRITE_ONE}")
    return kind


def is_bot(kind: object) -> bool:
    return isinstance(kind, type) and kind is not Bot and callable(getattr(kind, "choose", None))


@contextmanager
def _blamed(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        frame = traceback.extract_tb(fault.__traceback__)[-1]
        in_their_code = frame.filename != __file__ and not frame.filename.startswith("<")
        place = f" ({Path(frame.filename).name}, line {frame.lineno})" if in_their_code else ""
        cause = " ".join(f"{type(fault).__name__}: {fault}".split())
        raise SundownError(f"{what}: {cause}{place}") from fault
