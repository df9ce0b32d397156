"""The bots by name."""

import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, cast

from sundown.bots import ismcts, networks, plans, rollouts
from sundown.bots.networks import Networks
from sundown.core.data import as_number, as_whole
from sundown.core.errors import IllegalAction, OptionError
from sundown.core.game import Game
from sundown.core.insight import Insight
from sundown.core.names import match, quoted
from sundown.core.rng import BOT, Rng, checked_seed
from sundown.core.state import Observation
from sundown.core.tactics import Tactics

MAX_ITERATIONS = 10_000_000
MAX_SECONDS = 3600
ISMCTS_ITERATIONS = 400


class Bot:
    """A player. To write your own, subclass this and fill in `decide`.

    >>> class First(Bot):
    ...     def decide(self, seen):
    ...         return seen.legal_actions[0]

    Attributes:
        rng: For its random choices, so that the same seed plays the same game.
        last_policy: The weight that its last choice gave to each action, if `decide` sets it.
            Data sets keep it.
    """

    name: ClassVar[str] = "custom"
    help: ClassVar[str] = ""
    last_policy: dict[int, float] | None = None

    def __init__(self, seed: int | None = None) -> None:
        self.seed = checked_seed(seed)
        self.rng = Rng(self.seed, BOT)
        self._tactics: tuple[Game[Any], Tactics] | None = None

    def choose(self, observation: Observation) -> int:
        """One of the observation's legal actions.

        Raises:
            OptionError: If it is given anything but an observation, such as the state.
            IllegalAction: If the observing seat may not act now.
        """
        if not isinstance(observation, Observation):
            raise OptionError("a bot chooses from an observation: pass state.observe(seat)")
        legal = observation.legal_actions
        if not legal:
            raise IllegalAction(f"seat {observation.seat} may not act now: see state.actors")
        self.last_policy = None
        return legal[0] if len(legal) == 1 else self.decide(observation)

    def decide(self, seen: Observation) -> int:
        """The choice among two or more legal actions."""
        raise NotImplementedError

    def tactics(self, game: Game[Any]) -> Tactics:
        """The game's knowledge, drawing on this bot's own generator."""
        if self._tactics is None or self._tactics[0] is not game:
            tactics = self._knowledge(game)
            # Its parts may hold its generator, so that one takes over from the bot's.
            tactics.rng.take_state_of(self.rng)
            self.rng = tactics.rng
            self._tactics = game, tactics
        return self._tactics[1]

    def _knowledge(self, game: Game[Any]) -> Tactics:
        return game.tactics(self.seed)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_tactics": None}  # It is compiled, and holds nothing that lasts.

    def __repr__(self) -> str:
        return f"<{self.name} bot>"


class RandomBot(Bot):
    name = "random"
    help = "Plays any legal move."

    def decide(self, seen: Observation) -> int:
        return self.rng.pick(seen.legal_actions)


class EasyBot(Bot):
    name = "easy"
    help = "Plays with sense, and makes mistakes."

    def decide(self, seen: Observation) -> int:
        return self.tactics(seen.game).easy(seen)


class MediumBot(Bot):
    name = "medium"
    help = "Knows the game well."

    def decide(self, seen: Observation) -> int:
        return self.tactics(seen.game).medium(seen)


class SearchBot(Bot):
    """A bot with a budget. Given both iterations and seconds, it stops at whichever comes first."""

    def __init__(
        self, seed: int | None = None, iterations: int | None = None, seconds: float | None = None
    ) -> None:
        super().__init__(seed)
        self.iterations = iterations
        self.seconds = seconds

    def budget(self, usual: int) -> Callable[[int], float]:
        """A function from the iterations done to the part of the budget that is spent."""
        seconds, start = self.seconds, time.monotonic()
        iterations = self.iterations or (MAX_ITERATIONS if seconds else usual)
        if seconds is None:
            return lambda done: done / iterations
        return lambda done: max(done / iterations, (time.monotonic() - start) / seconds)


class HardBot(SearchBot):
    name = "hard"
    help = "Thinks ahead, through many ways the hidden cards might lie."

    def decide(self, seen: Observation) -> int:
        tactics = self.tactics(seen.game)
        spent = self.budget(tactics.iterations())
        own = tactics.hard(seen)
        if own is not None:
            return own
        self.last_policy = {}
        deal = partial(tactics.imagine, seen)
        return rollouts.search(seen, tactics, spent, deal, self.last_policy)


class MasterBot(SearchBot):
    """`network` is a file that `sundown train` wrote. The default is the game's own."""

    name = "master"
    help = "Has learned from playing itself, and plans several moves of its own."

    def __init__(
        self,
        seed: int | None = None,
        iterations: int | None = None,
        seconds: float | None = None,
        network: str | os.PathLike[str] | Networks | None = None,
    ) -> None:
        super().__init__(seed, iterations, seconds)
        self.network = network
        self._networks = network if isinstance(network, Networks | None) else networks.read(network)

    def decide(self, seen: Observation) -> int:
        insight = cast(Insight, self.tactics(seen.game))
        spent = self.budget(insight.iterations())
        own = insight.hard(seen)
        if own is not None:
            return own
        self.last_policy = {}
        return plans.Search(seen, insight, spent).best(self.last_policy)

    def _knowledge(self, game: Game[Any]) -> Insight:
        return networks.insight(game, self.seed, self._networks)


class IsmctsBot(SearchBot):
    name = "ismcts"
    help = "Textbook tree search with no knowledge of the game: a yardstick."

    def decide(self, seen: Observation) -> int:
        self.last_policy = {}
        return ismcts.search(seen, self.rng, self.budget(ISMCTS_ITERATIONS), self.last_policy)


BOTS: dict[str, type[Bot]] = {
    kind.name: kind for kind in (RandomBot, EasyBot, MediumBot, HardBot, MasterBot, IsmctsBot)
}


def bot(
    name: str,
    seed: int | None = None,
    iterations: int | None = None,
    seconds: float | None = None,
    network: str | os.PathLike[str] | None = None,
) -> Bot:
    """As `sundown.bot`, but only the built-in bots, so that no name can run a user's code."""
    level, colon, typed = name.partition(":") if isinstance(name, str) else (name, "", "")
    kind = BOTS[match(level, BOTS, "bot")]
    asked = typed if colon and iterations is None else iterations
    count = None if asked is None else as_whole(asked) or 0
    if count is not None and not 1 <= count <= MAX_ITERATIONS:
        raise OptionError(
            f"iterations must be a whole number from 1 to {MAX_ITERATIONS:,}, as in hard:500,"
            f" not {quoted(asked)}"
        )
    limit = None if seconds is None else as_number(seconds) or 0.0
    if limit is not None and not 0 < limit <= MAX_SECONDS:
        raise OptionError(
            f"seconds must be above 0 and at most {MAX_SECONDS}, not {quoted(seconds)}"
        )
    if network is not None:
        if kind is not MasterBot:
            raise OptionError(f"only master takes a network, not {kind.name}")
        return MasterBot(seed, count, limit, network)
    return kind(seed, count, limit) if issubclass(kind, SearchBot) else kind(seed)
