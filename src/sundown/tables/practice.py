"""Practice: a table whose play goes on from a point in a record."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from sundown.core import refusals
from sundown.core.data import Json, as_whole
from sundown.core.errors import OptionError
from sundown.core.info import Options
from sundown.core.names import quoted
from sundown.core.record import Record
from sundown.core.registry import build, find
from sundown.core.rng import secret_seed
from sundown.core.state import State
from sundown.tables.errors import TooLarge

# They are played again, and stored, each time that a game starts.
MOST_MOVES = 6_000


class Start(TypedDict):
    """`record` stops where play begins. What `fresh_for` could not see there is dealt again."""

    record: str
    players: int
    fresh_for: int | None


def read_start(
    game: str, seats: Sequence[str], options: Mapping[str, object], wanted: Mapping[str, Any]
) -> tuple[Start, Options, Json | None]:
    """A checked start, with its record's options, and its pack unless that is the game's own."""
    record, fresh_for = Record.loads(wanted["record"]), wanted.get("fresh_for")
    info, moves = find(record.game), as_whole(wanted["moves"])
    if find(game).id != info.id:
        raise OptionError(f"the record is of {info.title}, not {find(game).title}")
    if len(seats) != record.players:
        raise OptionError(f"the record has {record.players} seats, but {len(seats)} are listed")
    if moves is None or not 0 <= moves <= len(record.moves):
        limit, given = len(record.moves), quoted(wanted["moves"])
        raise OptionError(f"moves must be from 0 to {limit}, not {given}")
    if moves > MOST_MOVES:
        raise TooLarge(f"practice can start at most {MOST_MOVES:,} moves into a game")
    if fresh_for is not None and fresh_for not in range(record.players):
        raise refusals.no_seat(fresh_for, record.players)
    state = record.replay(moves)
    if state.is_over:
        raise OptionError(f"the game is over after {moves} moves: start from an earlier one")
    # Against a clock all decide at once, so nobody's answer to this phase is kept.
    while state.clock() and moves:
        earlier = record.replay(moves := moves - 1)
        if not set(earlier.actors) > set(state.actors):
            break
        state = earlier
    played = state.game.options
    for name, value in options.items():
        if value is not None and value != {**played, "players": record.players}.get(name):
            raise OptionError(f"practice keeps the record's options: leave out {quoted(name)}")
    own = record.components == build(info.id, None, {}).components
    start = Start(record=state.record().dumps(), players=record.players, fresh_for=fresh_for)
    return start, played, None if own else record.components


def resumed(start: Start) -> State:
    """The game at that point. Dealt afresh it has no past, as other cards would not fit one."""
    state = Record.loads(start["record"]).replay()
    if start["fresh_for"] is None:
        return state
    world: State = state.game.from_position(
        state.sample(start["fresh_for"], secret_seed()).position()
    )
    return world
