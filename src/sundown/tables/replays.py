"""Records opened for stepping through. The page holds no rules, so the frames are made here."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass
from typing import Literal

from sundown.core.data import Json, as_whole
from sundown.core.errors import OptionError, SundownError
from sundown.core.naming import clean_name
from sundown.core.record import Record
from sundown.core.state import State
from sundown.tables.encoding import encode
from sundown.tables.errors import NotFound
from sundown.tables.seating import NAME_LENGTH
from sundown.tables.tokens import hashed

MOST_OPEN = 64
MOST_FRAMES = 200

Viewer = int | Literal["all"] | None


@dataclass(frozen=True)
class _Replay:
    end: State
    summary: Json


class Replays:
    """The latest records to be opened. One thread at a time works on them, so play goes first."""

    def __init__(self) -> None:
        self._open: OrderedDict[str, _Replay] = OrderedDict()
        self._turn = asyncio.Lock()

    async def open(self, record: Record | str) -> Json:
        """The summary of a record, with the id by which to ask for frames."""
        async with self._turn:
            replay = await asyncio.to_thread(_opened, record)
        self._open[replay.summary["id"]] = replay
        self._open.move_to_end(replay.summary["id"])
        while len(self._open) > MOST_OPEN:
            self._open.popitem(last=False)
        return replay.summary

    def end(self, replay_id: str) -> State:
        """The state after an open replay's last move."""
        if replay_id not in self._open:
            raise NotFound("that replay is no longer open: open the record again")
        self._open.move_to_end(replay_id)
        return self._open[replay_id].end

    async def frames(self, replay_id: str, viewer: Viewer, start: int, count: int) -> bytes:
        """As JSON, the game after each of `count` moves from `start` on."""
        end = self.end(replay_id)
        if not 0 <= start <= end.move_count:
            raise OptionError(f"start must be from 0 to {end.move_count}, not {start}")
        async with self._turn:
            frames = await asyncio.to_thread(_frames, end, viewer, start, min(count, MOST_FRAMES))
        return b'{"frames":[%b]}' % b",".join(frames)


def _opened(given: Record | str) -> _Replay:
    record = given if isinstance(given, Record) else Record.loads(given)
    end = record.replay()
    seats = [
        {"seat": seat, "name": _name(record, seat), "role": end.seat_name(seat)}
        for seat in range(end.game.players)
    ]
    summary = {
        "id": hashed(record.dumps())[:32],
        "game": end.game.id,
        "options": end.game.options,
        "seats": seats,
        "moves": end.move_count,
        "undos": min(max(as_whole(record.notes.get("undos")) or 0, 0), 10**9),
        "result": end.result().data() if end.is_over else None,
    }
    return _Replay(end, summary)


def _name(record: Record, seat: int) -> str:
    """A player's name. Notes are free-form, so one that will not do is left out."""
    names = record.notes.get("names")
    if not (isinstance(names, list) and seat < len(names) and isinstance(names[seat], str)):
        return ""
    try:
        return clean_name(names[seat], NAME_LENGTH)
    except SundownError:
        return ""


def _frames(end: State, viewer: Viewer, start: int, count: int) -> list[bytes]:
    everything = viewer == "all"
    seat = viewer if isinstance(viewer, int) else None
    state, history = end.rewound(max(start - 1, 0)), end.history()
    frames = []
    for move in range(start, min(start + count, len(history) + 1)):
        actor, seen = None, 0
        if move:
            (actor, action), seen = history[move - 1], state.event_count(seat)
            state.apply(actor, action)
        frame = {
            "move": move,
            "actor": actor,
            "view": state.view(seat),
            "events": state.events(seat, seen),
            "views": [state.view(s) for s in range(state.game.players)] if everything else None,
            "position": state.position() if everything else None,
        }
        frames.append(encode(frame))
    return frames
