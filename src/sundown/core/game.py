"""`Game`: what stays fixed during play, and everything about a state that is put into words."""

from __future__ import annotations

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from sundown.core.clock import RealTime
from sundown.core.data import Json, Shown, copied
from sundown.core.errors import PackError, PositionError
from sundown.core.features import Writer
from sundown.core.fields import Field, reading
from sundown.core.info import GameInfo, Options
from sundown.core.names import fold
from sundown.core.registry import build
from sundown.core.rng import checked_seed

if TYPE_CHECKING:
    from sundown.core.insight import Insight
    from sundown.core.result import Result
    from sundown.core.stakes import Stake
    from sundown.core.state import State
    from sundown.core.tactics import Tactics

POSITION_FORMAT = 1
LONGEST_PACK_NAME = 60

S = TypeVar("S", bound="State")


class Game(RealTime[S], ABC):
    """A game with its players, options and components. `sundown.load` makes one; it never changes.

    Attributes:
        id: As in the catalog, whose entry is `info`.
        players: How many seats there are.
        revision: The revision of the rules that it plays by.
        pack_name: The `name` at the top of its pack, if that has one.
        num_actions: Every action is a number below this.
        max_moves: No game is longer.
        cut_off: The `Result.reason` of a game that was stopped for its length, if any is.

    A game's author fills in the methods from `prepare` down, and those of `RealTime` if it has
    a clock. Those that take a `seat` may use only what that seat knows; -1 is a spectator.
    """

    num_actions: int
    max_moves: int
    cut_off: str | None = None

    def __init__(
        self, info: GameInfo, players: int, options: Options, components: Json, revision: int
    ) -> None:
        self.info = info
        self.id = info.id
        self.players = players
        self.revision = revision
        self._options = options
        self._components = components
        with reading(components, f"the {info.title} pack", PackError) as pack:
            pack["game"].choice([info.id], default=0)
            pack.check()
            name = pack["name"]
            self.pack_name = name.name(LONGEST_PACK_NAME) if name.value not in (None, "") else ""
            self.prepare(pack)

    @property
    def options(self) -> Options:
        """Every option's value, defaults included."""
        return dict(self._options)

    @property
    def components(self) -> Json:
        """The cards, tiles and boards, as data."""
        components: Json = copied(self._components)
        return components

    def new(self, seed: int | None = None) -> S:
        """A game at its first decision. Without a seed it gets a secret random one.

        >>> import sundown
        >>> game = sundown.load("colt-express")
        >>> game.new(seed=7).position() == game.new(seed=7).position()
        True

        Raises:
            OptionError: If the seed is not a whole number of at most 128 bits.
        """
        state = self.create()
        state.begin(checked_seed(seed))
        return state

    def from_position(self, data: Json) -> S:
        """The state that `State.position` described. Omitted fields take their set-up values.

        >>> import sundown
        >>> game = sundown.load("colt-express")
        >>> game.from_position({"marshal": 2}).position()["marshal"]
        2

        Raises:
            PositionError: If the data is malformed or impossible. It names every fault.
        """
        state = self.new(seed=0)
        state.seed = None
        with reading(data, "the position", PositionError) as position:
            if position["format"].whole(1, 10**6, default=1) > POSITION_FORMAT:
                position["format"].fail("is from a newer Sundown: upgrade to open it")
            position["game"].choice([self.id], default=0)
            digits = position["rng"].text(default=state.rng.dumps())
            if not re.fullmatch(r"[0-9a-fA-F]{32}", digits) or not int(digits, 16):
                position["rng"].fail("must be 32 hexadecimal digits, not all zero")
            position.check()
            state.rng.loads(digits)
            self.read_position(state, position)
        return state

    def action(self, notation: str) -> int | None:
        """The action that a record writes as `notation`, if there is one."""
        return self._actions.get(fold(notation))

    @cached_property
    def _actions(self) -> dict[str, int]:
        return {fold(self.notation(action)): action for action in range(self.num_actions)}

    @cached_property
    def num_features(self) -> int:
        """The length of `State.features`."""
        return sum(length for _, length in self.feature_layout())

    @cached_property
    def encoded_legend(self) -> bytes:
        return json.dumps(self.legend(), separators=(",", ":")).encode()

    def __reduce__(self) -> tuple[Callable[..., Game[Any]], tuple[object, ...]]:
        return build, (self.id, self.players, self._options, self._components, self.revision)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value}" for name, value in self._options.items())
        return f"sundown.load({self.id!r}, players={self.players}{options})"

    @abstractmethod
    def prepare(self, pack: Field) -> None:
        """Read the components, and set `num_actions` and `max_moves`."""

    @abstractmethod
    def create(self) -> S:
        """An empty state, which `State.set_up` will fill."""

    @abstractmethod
    def notation(self, action: int) -> str:
        """The action as records write it: unique, in any letter case, and frozen once released."""

    @abstractmethod
    def seat_name(self, state: S, seat: int) -> str:
        """What the game's texts call this seat. It is public, and no two seats share it."""

    @abstractmethod
    def view(self, state: S, seat: int) -> Shown:
        """What the seat sees now, built afresh from a list of what it may know."""

    def public_view(self, state: S) -> Shown:
        """The keys of the view that are the same for everyone, all of the `scene` among them.

        A table builds them only once.
        """
        return {}

    def own_view(self, state: S, seat: int) -> Shown:
        """The other keys of the view. A game fills in both of these, or neither."""
        return self.view(state, seat)

    def unseen(self, state: S, seat: int) -> object:
        """All that is hidden from the seat, to compare with `==`; None if the game does not say.

        A move that leaves it equal is known to have shown nothing, which spares trying it in other
        worlds. So it must change whenever anything hidden has a say in what happens.
        """
        return None

    def legend(self) -> Shown:
        """More keys for every view, which never change: the text of each card, say."""
        return {}

    def scene(self, state: S) -> Shown:
        """The public keys of the view that the page animates. Events carry those that changed."""
        return {}

    @abstractmethod
    def prompt(self, state: S, seat: int) -> str:
        """One line that tells an actor what to do now."""

    @abstractmethod
    def describe(self, state: S, seat: int, action: int) -> str:
        """Short text for a legal action, unique among the seat's legal actions."""

    def details(self, state: S, seat: int, action: int) -> Shown:
        """What a board needs to draw a legal action. The keys `id` and `text` are taken."""
        return {}

    def default_action(self, state: S, seat: int) -> int:
        """The safe move that an actor's silence means. Repeating it must bring the game on."""
        return state.legal(seat)[0]

    @abstractmethod
    def sketch(self, view: Any) -> list[str]:
        """A view as lines of plain text, at most 80 wide, for the terminal."""

    @abstractmethod
    def result(self, state: S) -> Result:
        """How a finished game ended."""

    @abstractmethod
    def write_position(self, state: S) -> Json:
        """The whole truth, and what each seat knows, as readable data."""

    @abstractmethod
    def read_position(self, state: S, position: Field, /) -> None:
        """Change a freshly set-up state by the fields given, and `fail` what is impossible."""

    @abstractmethod
    def feature_layout(self) -> list[tuple[str, int]]:
        """The name and length of each run of numbers in `features`."""

    def features(self, state: S, seat: int) -> list[float]:
        """What the seat knows, as numbers from 0 to 1. Fill in this or `write_features`."""
        numbers = [0.0] * self.num_features
        self.write_features(state, seat, Writer(numbers))
        return numbers

    def write_features(self, state: S, seat: int, out: Writer) -> None:
        """`features`, straight into a learner's buffer, which is quicker."""
        if type(self).features is Game.features:
            raise NotImplementedError("a game fills in features or write_features")
        out.numbers(self.features(state, seat))

    @abstractmethod
    def tactics(self, seed: int) -> Tactics[S]:
        """The game knowledge of one bot."""

    def insight(self, tactics: Any) -> Insight[S] | None:
        """What `master` knows beyond those tactics. With None, it learns from `features`."""
        return None

    def situation(self, view: Any, seat: int) -> str:
        """For a review: when in the game this is, and how the seat stands, in one short line."""
        return ""

    def stakes(self, view: Any, seat: int) -> list[Stake]:
        """For the reasons that hints give: the same few things that the seat has, in any view."""
        return []

    def tally(self, state: S, seat: int) -> dict[str, list[str]]:
        """For reports on finished games: what a seat was and used, as `{"bandit": ["Doc"]}`.

        A name is listed once for each use. A seat has the same keys in every game.
        """
        return {}
