"""The log's lines for moves that a clock played. The rules know nothing of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from sundown.core.record import Record
from sundown.core.state import State
from sundown.tables.encoding import encode
from sundown.tables.rows import MoveRow


@dataclass(frozen=True)
class Timeout:
    """`after` is how many of the game's events each seat, and None, had seen by then."""

    event: bytes
    after: dict[int | None, int]

    @classmethod
    def of(cls, state: State, seat: int) -> Self:
        """For a seat whose time is up, before its move is played."""
        counts = {who: state.event_count(who) for who in (None, *range(state.players))}
        return cls(timeout_event(state, seat), counts)


def timeout_event(state: State, seat: int) -> bytes:
    name = state.seat_name(seat)
    text = f"{name[:1].upper()}{name[1:]}: time ran out, so the clock played a safe move."
    return encode({"kind": "timeout", "seat": seat, "text": text, "rule": ""})


def clocks_moves_in(record: Record) -> set[int]:
    """Which moves a clock played. Notes are free-form, so what will not do is left out."""
    noted = record.notes.get("timeouts")
    return {move for move in noted if isinstance(move, int)} if isinstance(noted, list) else set()


def timeouts_in(state: State, rows: Sequence[MoveRow]) -> list[Timeout]:
    """Those among the state's last moves, which are `rows`. It may play the game again."""
    first = next((at for at, row in enumerate(rows) if row.timed_out), None)
    if first is None:
        return []
    start = state.move_count - len(rows) + first
    again, found = state.rewound(start), []
    for row, move in zip(rows[first:], state.history(start), strict=True):
        if row.timed_out:
            found.append(Timeout.of(again, row.seat))
        again.step(*move)
    return found


def events_with(
    timeouts: Sequence[Timeout], state: State, seat: int | None, since: int
) -> list[bytes]:
    """A reader's log from `since` on: the game's events, with the timeouts in their places."""
    places = [timeout.after[seat] + earlier for earlier, timeout in enumerate(timeouts)]
    known = sum(place < since for place in places)
    events = list(state.encoded_events(seat, since - known))
    for place, timeout in zip(places[known:], timeouts[known:], strict=True):
        events.insert(place - since, timeout.event)
    return events
