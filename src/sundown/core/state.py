# Compiled by mypyc.
"""`State`: one game in progress, and `Observation`: what one seat knows of it."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, Self, SupportsFloat, SupportsIndex, cast, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import has, lowest, members, push
from sundown.core.data import Json, as_number, as_whole
from sundown.core.errors import IllegalAction, OptionError, SundownError
from sundown.core.game import POSITION_FORMAT
from sundown.core.journal import PROBES, Journal
from sundown.core.names import listed, quoted
from sundown.core.notebook import draw
from sundown.core.record import Record
from sundown.core.rng import GAME, PLAYOUT, SAMPLE, Rng, checked_seed

if TYPE_CHECKING:
    from sundown.core.clock import Clock
    from sundown.core.game import Game
    from sundown.core.result import Result

SPECTATOR: Final = -1
SEAT_BITS: Final = 4  # A move is stored as `action << SEAT_BITS | seat`.
SEAT_MASK: Final = 15
MOST_SUGGESTED: Final = 8


def _index(value: object) -> i64:
    """A seat or an action as a number, or -1 if it cannot be one."""
    if isinstance(value, bool):
        return -1  # Or `view(True)` would show the hand of seat 1.
    number = value if isinstance(value, int) else _converted(value)
    return number if 0 <= number < 1 << 30 else -1


def _converted(value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        return -1


def _count(value: object, name: str) -> int:
    number = as_whole(value)
    if number is None or number < 0:
        raise OptionError(f"{name} must be a whole number from 0, not {quoted(value)}")
    return number


def _recall(value: object) -> float:
    share = value if isinstance(value, float) else as_number(value)
    if share is None or not 0.0 <= share <= 1.0:
        raise OptionError(f"recall must be from 0 to 1, not {quoted(value)}")
    return share


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """One game in progress. `Game.new` makes one.

    >>> import sundown
    >>> state = sundown.load("colt-express").new(seed=7)
    >>> seat = state.actors[0]
    >>> state.apply(seat, state.legal_actions(seat)[0])
    >>> state.playout(seed=1) > 0 and state.is_over
    True

    A method that takes a seat raises `OptionError` if the game has no such seat.

    A game's author subclasses it and fills in the methods from `set_up` down. Those run without
    checks, and search calls them directly.
    """

    def __init__(self, game: Game[Any], players: i64) -> None:
        self.game = game
        self.players = players
        self.rng = Rng()
        # The history: where play began (a seed, or else a state), and the moves since.
        self.seed: int | None = None
        self.origin: State | None = None
        self.moves: list[int] = []
        # Nothing is put into words until somebody asks for events.
        self.journal: Journal | None = None
        self.watched = False

    # Playing

    @property
    def actors(self) -> list[int]:
        """The seats that may act now, ascending; empty once the game is over."""
        return members(self.actor_mask())

    @property
    def first_actor(self) -> int | None:
        """`actors[0]` without the list, for a tight loop; None once the game is over."""
        actors = self.actor_mask()
        return lowest(actors) if actors else None

    @property
    def is_over(self) -> bool:
        return self.actor_mask() == 0

    @property
    def move_count(self) -> int:
        """How many moves the record holds."""
        return len(self.moves)

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        """What the seat may do now, ascending; `[]` for a seat that is not an actor."""
        number = _index(seat)
        return self.legal(number) if self._acts(number) else []

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Make one move.

        Raises:
            IllegalAction: If the seat may not do that now. The state is unchanged.
        """
        who = _index(seat)
        what = _index(action)
        if what < 0 or not self._acts(who) or not self.allows(who, what):
            raise self._refusal(seat, action)
        _step(self, who, what)

    def playout(self, seed: SupportsIndex | None = None) -> int:
        """Play random moves to the end, in place and recorded. Returns how many."""
        rng = Rng(checked_seed(seed), PLAYOUT)
        before = len(self.moves)
        actors = self.actor_mask()
        while actors:
            seat = lowest(actors)
            _step(self, seat, self.random_action(seat, rng))
            actors = self.actor_mask()
        return len(self.moves) - before

    def result(self) -> Result:
        """The scores, the winners and the reason.

        Raises:
            SundownError: If the game is not over.
        """
        if self.actor_mask():
            raise SundownError("the game is not over yet, so it has no result")
        return self.game.result(self)

    def can_take_back(self, seat: SupportsIndex, probes: SupportsIndex | None = None) -> bool:
        """Whether the seat's last move revealed nothing, and nobody has acted on it.

        The move is tried in 16 other worlds. With fewer `probes`, a yes is quicker and less sure.
        """
        who = self._seat(seat)
        worlds = PROBES if probes is None else _count(probes, "probes")
        return not self.is_over and self._journal().trail.can_take_back(who, worlds)

    def taken_back(self, seat: SupportsIndex) -> State:
        """A new state whose record lacks the seat's last move.

        Raises:
            IllegalAction: Unless `can_take_back(seat)`.
        """
        who = self._seat(seat)
        if not self.can_take_back(who):
            raise IllegalAction(f"seat {who} has no move that can still be taken back")
        moves = self.moves.copy()
        last = len(moves) - 1
        while moves[last] & SEAT_MASK != who:
            last -= 1
        del moves[last]
        return _replayed(self.game, self.seed, self.origin, moves)

    def rewound(self, upto: SupportsIndex) -> State:
        """A new state, as this one was after `upto` moves."""
        count = _count(upto, "upto")
        if count > len(self.moves):
            raise OptionError(f"upto must be from 0 to {len(self.moves)}, not {quoted(upto)}")
        return _replayed(self.game, self.seed, self._origin(), self.moves[:count])

    def history(self, since: SupportsIndex = 0) -> list[tuple[int, int]]:
        """The seat and action of each move. Like the record, it holds every seat's secrets."""
        moves = self.moves[_count(since, "since") :]
        return [(move & SEAT_MASK, move >> SEAT_BITS) for move in moves]

    # What a seat may know

    def view(self, seat: SupportsIndex | None = None) -> Json:
        """What the seat sees now, as JSON data. None is a spectator."""
        return {**self.game.view(self, self._viewer(seat)), **json.loads(self.game.encoded_legend)}

    def events(self, seat: SupportsIndex | None = None, since: SupportsIndex = 0) -> list[Json]:
        """What the seat has seen happen, each with its `kind`, `text` and `rule`.

        `since` is an index into this seat's own list. None is a spectator.
        """
        events: list[Json] = json.loads(b"[" + b",".join(self.encoded_events(seat, since)) + b"]")
        return events

    def encoded_events(self, seat: SupportsIndex | None, since: SupportsIndex = 0) -> list[bytes]:
        """`events`, each as JSON text."""
        return self._journal().events(self._viewer(seat), _count(since, "since"))

    def event_count(self, seat: SupportsIndex | None = None) -> int:
        """The length of `events(seat)`."""
        return self._journal().count(self._viewer(seat))

    def seat_name(self, seat: SupportsIndex) -> str:
        """What the game's texts call the seat."""
        return self.game.seat_name(self, self._seat(seat))

    def prompt(self, seat: SupportsIndex) -> str:
        """One line that says what the seat must do now; empty if it is not an actor."""
        who = self._seat(seat)
        return self.game.prompt(self, who) if self._acts(who) else ""

    def describe(self, seat: SupportsIndex, action: SupportsIndex) -> str:
        """Short text, unique among the seat's legal actions. Raises `IllegalAction` for others."""
        self._require(seat, action)
        return self.game.describe(self, _index(seat), _index(action))

    def details(self, seat: SupportsIndex, action: SupportsIndex) -> Json:
        """What a board needs to draw a legal action. Raises `IllegalAction` for others."""
        self._require(seat, action)
        return self.game.details(self, _index(seat), _index(action))

    def features(self, seat: SupportsIndex) -> list[float]:
        """What the seat knows as numbers from 0 to 1, laid out by `Game.feature_layout`."""
        return self.game.features(self, self._seat(seat))

    def observe(self, seat: SupportsIndex) -> Observation:
        """What a bot in this seat gets."""
        who = self._seat(seat)
        return Observation(self.sample(who, 0), who)

    def sample(
        self,
        seat: SupportsIndex | None,
        seed: SupportsIndex | None = None,
        recall: SupportsFloat = 1.0,
    ) -> Self:
        """A full state that depends only on what `seat` knows and on `seed`.

        It has a new generator, and no events or moves. With `recall` below 1 the seat first
        forgets about that share of what it must keep in mind; the same seed forgets the same.
        """
        who = self._viewer(seat)
        number = checked_seed(seed)
        kept = _recall(recall)
        world = self.copy()
        world.rng.reseed(number, SAMPLE)
        if kept < 1.0:
            world.forget(who, kept, world.rng.next())
        world.redeal(who)
        return cast(Self, world)

    # Time

    def default_action(self, seat: SupportsIndex) -> int:
        """The safe move that an actor's silence means."""
        return self.game.default_action(self, self._actor(seat))

    def clock(self) -> Clock | None:
        """How the rules time the present phase at a live table, if they do."""
        return self.game.clock(self) if self.actor_mask() else None

    def race_actions(self, seat: SupportsIndex) -> list[int]:
        """In a race, what a person can tap."""
        return self.game.race_actions(self, self._actor(seat))

    def timed_action(
        self, seat: SupportsIndex, action: SupportsIndex, elapsed_ms: SupportsFloat
    ) -> int:
        """In a race, the legal action that a tap after `elapsed_ms` amounts to."""
        who, ms = self._actor(seat), as_number(elapsed_ms)
        if ms is None:
            raise OptionError(f"elapsed_ms must be a number, not {quoted(elapsed_ms)}")
        return self.game.timed_action(self, who, _count(action, "action"), int(ms))

    def reaction_ms(self, seat: SupportsIndex, action: SupportsIndex) -> int | None:
        """In a race, when a bot's action happens; None if it lets the time pass."""
        return self.game.reaction_ms(self, self._actor(seat), _count(action, "action"))

    # The whole truth

    def clone(self) -> Self:
        """An independent copy, with the same history and the same luck to come."""
        twin = self.copy()
        twin.rng.take_state_of(self.rng)
        twin.seed = self.seed
        twin.origin = self.origin
        twin.moves = self.moves.copy()
        return cast(Self, twin)

    def position(self) -> Json:
        """The whole truth as readable JSON data, for `Game.from_position`. It has no history."""
        head = {"format": POSITION_FORMAT, "game": self.game.id, "rng": self.rng.dumps()}
        return {**head, **self.game.write_position(self)}

    def record(self) -> Record:
        """The game so far, which `Record.replay` plays again. It holds every seat's secrets."""
        origin = self._origin()
        return Record.of(self, None if origin is None else origin.position())

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __reduce__(self) -> tuple[Callable[..., State], tuple[object, ...]]:
        origin = self._origin()
        position = None if origin is None else origin.position()
        return _unpickled, (self.game, self.seed, position, self.moves)

    def __repr__(self) -> str:
        stage = f"seats {self.actors} to act" if self.actor_mask() else "over"
        return f"<{self.game.id} state after {len(self.moves)} moves, {stage}>"

    def __str__(self) -> str:
        return "\n".join(self.game.sketch(self.view(None)))

    def _repr_html_(self) -> str:
        return draw(self, None)

    # For the rules and for search

    def begin(self, seed: int) -> None:
        self.seed = seed
        self.rng.reseed(seed, GAME)
        self.set_up()

    def step(self, seat: i64, action: i64) -> None:
        """`apply` without its checks."""
        _step(self, seat, action)

    def emit(
        self,
        kind: str,
        rule: str,
        text: str,
        data: Json | None = None,
        secrets: dict[int, Json] | None = None,
        only: int | None = None,
    ) -> None:
        """Say what has just happened. Call it under `if state.watched`, so that search is spared.

        Args:
            kind: A fixed word, by which a board animates it.
            rule: The id of the rule that made it happen.
            text: A sentence that everyone may read.
            data: More public keys: `seat` for who did it, `why` for an automa's reason, any other.
            secrets: For some seats, keys that add to or replace those, `text` included.
            only: The one seat that learns that anything happened at all.
        """
        journal = self.journal
        if journal is not None:
            event = {"kind": kind, "text": text, "rule": rule, **(data or {})}
            journal.add(self, event, secrets or {}, only)

    def watch(self, journal: Journal) -> None:
        self.journal = journal
        self.watched = True

    def _journal(self) -> Journal:
        """The events so far. The first call finds them by playing the game again, watched."""
        journal = self.journal
        if journal is None:
            journal = Journal(self.players)
            _replayed(self.game, self.seed, self._origin(), self.moves, journal)
            self.watch(journal)
        return journal

    def _origin(self) -> State | None:
        return self if self.seed is None and self.origin is None else self.origin

    def _acts(self, seat: i64) -> bool:
        return 0 <= seat < self.players and has(self.actor_mask(), seat)

    def _seat(self, seat: object) -> i64:
        who = _index(seat)
        if not 0 <= who < self.players:
            last = self.players - 1
            raise OptionError(f"there is no seat {quoted(seat)}: seats run from 0 to {last}")
        return who

    def _viewer(self, seat: object) -> i64:
        return SPECTATOR if seat is None else self._seat(seat)

    def _actor(self, seat: object) -> i64:
        who = self._seat(seat)
        if not self._acts(who):
            raise self._refusal(seat, None)
        return who

    def _require(self, seat: object, action: object) -> None:
        who = _index(seat)
        what = _index(action)
        if what < 0 or not self._acts(who) or not self.allows(who, what):
            raise self._refusal(seat, action)

    def _refusal(self, seat: object, action: object) -> IllegalAction:
        who = _index(seat)
        if not self.actor_mask():
            return IllegalAction("the game is over, so no move can be made")
        if not self._acts(who):
            waiting = listed(self.actors, "or")
            return IllegalAction(f"seat {quoted(seat)} may not act now: seat {waiting} may")
        legal = self.legal(who)
        menu = [f"{a} ({self.game.describe(self, who, a)})" for a in legal[:MOST_SUGGESTED]]
        if len(legal) > MOST_SUGGESTED:
            menu.append(f"{len(legal) - MOST_SUGGESTED} more")
        return IllegalAction(
            f"seat {who} may not take action {quoted(action)} now: choose {listed(menu, 'or')}"
        )

    # What each game fills in

    def set_up(self) -> None:
        """Deal the game with `self.rng`, and run it to its first decision."""
        raise NotImplementedError

    def actor_mask(self) -> i64:
        """A bit for each seat that may act; 0 only when the game is over."""
        raise NotImplementedError

    def legal(self, seat: i64) -> list[int]:
        """A new list of an actor's actions, ascending and never empty."""
        raise NotImplementedError

    def allows(self, seat: i64, action: i64) -> bool:
        """Whether an actor's action is legal. Override it only for speed."""
        return action in self.legal(seat)

    def random_action(self, seat: i64, rng: Rng) -> i64:
        """`rng.pick(self.legal(seat))`. Override it only for speed."""
        return rng.pick(self.legal(seat))

    def perform(self, seat: i64, action: i64) -> None:
        """Carry out a legal action, and all that follows until the next decision."""
        raise NotImplementedError

    def winner_mask(self) -> i64:
        """A bit for each seat that has won a finished game."""
        raise NotImplementedError

    def copy(self) -> State:
        """A new state with the same pieces and knowledge. The generator and history stay behind."""
        raise NotImplementedError

    def redeal(self, seat: i64) -> None:
        """Replace all that the seat (-1: a spectator) does not know, using `self.rng`.

        The outcome must not depend on what is replaced: sort before you shuffle. It includes what
        other seats secretly know or have chosen.
        """
        raise NotImplementedError

    def forget(self, seat: i64, recall: float, key: i64) -> None:
        """Drop some of the seat's memory before `redeal`. The same `key` drops the same."""


def _step(state: State, seat: i64, action: i64) -> None:
    """`State.step`. A function can be inlined, and a method that subclasses inherit cannot."""
    if state.seed is None and state.origin is None:
        state.origin = state.clone()
    push(state.moves, action << SEAT_BITS | seat)
    if state.journal is None:
        state.perform(seat, action)
    else:
        state.journal.perform(state, seat, action)


def _replayed(
    game: Game[Any],
    seed: int | None,
    origin: State | None,
    moves: list[int],
    journal: Journal | None = None,
) -> State:
    state: State = game.create() if origin is None else origin.clone()
    if journal is not None:
        state.watch(journal)
    if seed is not None:
        state.begin(seed)
    for move in moves:
        state.step(move & SEAT_MASK, move >> SEAT_BITS)
    return state


def _unpickled(game: Game[Any], seed: int | None, position: Json | None, moves: list[int]) -> State:
    return _replayed(game, seed, None if position is None else game.from_position(position), moves)


@final
class Observation:
    """What one seat knows, and all that a bot gets. `State.observe` makes one.

    It holds a world that was dealt from the seat's knowledge, never the true state, so no bot can
    peek.

    >>> import sundown
    >>> state = sundown.load("colt-express").new(seed=7)
    >>> state.observe(0).view == state.view(0)
    True
    """

    def __init__(self, world: State, seat: int) -> None:
        self._world = world
        self.game: Game[Any] = world.game
        self.seat = seat
        self.legal_actions = world.legal_actions(seat)

    @property
    def view(self) -> Json:
        """As `State.view`."""
        return self._world.view(self.seat)

    def sample(self, seed: SupportsIndex | None = None, recall: SupportsFloat = 1.0) -> State:
        """As `State.sample`."""
        return self._world.sample(self.seat, seed, recall)

    def _repr_html_(self) -> str:
        return draw(self._world, self.seat)

    def __reduce__(self) -> tuple[type[Observation], tuple[State, int]]:
        return Observation, (self._world, self.seat)
