# Compiled by mypyc.
"""`State`: one game in progress, and the checked calls that users make on it."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Final, Self, SupportsFloat, SupportsIndex, cast

from mypy_extensions import i64, mypyc_attr

from sundown.core import refusals
from sundown.core.bits import has, lowest, members, push
from sundown.core.data import Json
from sundown.core.game import POSITION_FORMAT
from sundown.core.hooks import StateHooks
from sundown.core.journal import PROBES, Choice, Journal
from sundown.core.notebook import draw
from sundown.core.observation import Observation as Observation
from sundown.core.record import Record
from sundown.core.rng import GAME, PLAYOUT, SAMPLE, Rng, checked_seed

if TYPE_CHECKING:
    from sundown.core.clock import Clock
    from sundown.core.game import Game
    from sundown.core.result import Result

SPECTATOR: Final = -1
SEAT_BITS: Final = 4  # A move is stored as `action << SEAT_BITS | seat`.
SEAT_MASK: Final = 15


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


@mypyc_attr(allow_interpreted_subclasses=True)
class State(StateHooks):
    """One game in progress. `Game.new` makes one.

    >>> import sundown
    >>> state = sundown.load("colt-express").new(seed=7)
    >>> seat = state.actors[0]
    >>> state.apply(seat, state.legal_actions(seat)[0])
    >>> state.playout(seed=1) > 0 and state.is_over
    True

    A method that takes a seat raises `OptionError` if the game has no such seat.

    A game's author subclasses it and fills in the methods of `StateHooks`.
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
            raise refusals.illegal(self, _index(seat), seat, action)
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
            raise refusals.not_over()
        return self.game.result(self)

    def last_choice(self, seat: SupportsIndex) -> Choice | None:
        """The seat's latest choice, which may take several steps. A forced move is no choice."""
        return self._journal().trail.choices.get(self._seat(seat))

    def can_take_back(
        self, seat: SupportsIndex, probes: SupportsIndex | None = None, steps: SupportsIndex = 1
    ) -> bool:
        """Whether the seat's last move revealed nothing, and nobody has acted on it.

        The move is tried in 16 other worlds. With fewer `probes`, a yes is quicker and less sure.
        More `steps` ask the same of more moves, as far back as the start of its `last_choice`.
        """
        who, count = self._seat(seat), refusals.count(steps, "steps")
        worlds = PROBES if probes is None else refusals.count(probes, "probes")
        return not self.is_over and self._journal().trail.can_take_back(who, worlds, count)

    def taken_back(self, seat: SupportsIndex, steps: SupportsIndex = 1) -> State:
        """A new state whose record lacks the seat's last move, or its last `steps` moves.

        Raises:
            IllegalAction: Unless `can_take_back(seat, steps=steps)`.
        """
        who = self._seat(seat)
        if not self.can_take_back(who, None, steps):
            raise refusals.stands(who)
        own = [at for at, move in enumerate(self.moves) if move & SEAT_MASK == who]
        dropped = own[-operator.index(steps) :]
        moves = [move for at, move in enumerate(self.moves) if at not in dropped]
        return _replayed(self.game, self.seed, self.origin, moves)

    def rewound(self, upto: SupportsIndex) -> State:
        """A new state, as this one was after `upto` moves."""
        count = refusals.count(upto, "upto", len(self.moves))
        return _replayed(self.game, self.seed, self._origin(), self.moves[:count])

    def history(self, since: SupportsIndex = 0) -> list[tuple[int, int]]:
        """The seat and action of each move. Like the record, it holds every seat's secrets."""
        moves = self.moves[refusals.count(since, "since") :]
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
        return self._journal().events(self._viewer(seat), refusals.count(since, "since"))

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
        return dict(self.game.details(self, _index(seat), _index(action)))

    def features(self, seat: SupportsIndex) -> list[float]:
        """What the seat knows as numbers from 0 to 1, laid out by `Game.feature_layout`."""
        return self.game.features(self, self._seat(seat))

    def observe(self, seat: SupportsIndex) -> Observation[Self]:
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
        kept = (
            recall
            if isinstance(recall, float) and 0.0 <= recall <= 1.0
            else refusals.recall(recall)
        )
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
        who, ms = self._actor(seat), refusals.number(elapsed_ms, "elapsed_ms")
        return self.game.timed_action(self, who, refusals.count(action, "action"), int(ms))

    def reaction_ms(self, seat: SupportsIndex, action: SupportsIndex) -> int | None:
        """In a race, when a bot's action happens; None if it lets the time pass."""
        return self.game.reaction_ms(self, self._actor(seat), refusals.count(action, "action"))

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
        if self.watched:
            self.announce({"kind": kind, "text": text, "rule": rule, **(data or {})}, secrets, only)

    def announce(
        self,
        event: Mapping[str, object],
        secrets: Mapping[int, Mapping[str, object]] | None = None,
        only: int | None = None,
    ) -> None:
        """`emit` for a whole event, as a game builds it from the types in its `show/schema.py`."""
        journal = self.journal
        if journal is not None:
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
            raise refusals.no_seat(seat, self.players)
        return who

    def _viewer(self, seat: object) -> i64:
        return SPECTATOR if seat is None else self._seat(seat)

    def _actor(self, seat: object) -> i64:
        who = self._seat(seat)
        if not self._acts(who):
            raise refusals.illegal(self, _index(seat), seat, None)
        return who

    def _require(self, seat: object, action: object) -> None:
        who = _index(seat)
        what = _index(action)
        if what < 0 or not self._acts(who) or not self.allows(who, what):
            raise refusals.illegal(self, _index(seat), seat, action)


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
