"""The work on a replay, which is done away from the tables: playing it, its frames and its review.

A worker keeps the last few games that it has played, so a job costs about what it gives.
"""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Literal

from sundown.bots.advice import Review
from sundown.core.data import Json, Shown
from sundown.core.journal import Journal
from sundown.core.record import Record
from sundown.core.resignation import outcome_data, resigned_in
from sundown.core.state import SPECTATOR, State
from sundown.tables.encoding import Fragment, encode, joined
from sundown.tables.errors import TooLarge
from sundown.tables.timeouts import clocks_moves_in, timeout_event

MOST_BYTES = 64_000_000
_STOP_EVERY = 200
_MOST_KEPT = 8

Viewer = int | Literal["all"] | None


class Reel:
    """A game that can be wound to any move quickly."""

    def __init__(self, record: Record) -> None:
        self.end = record.replay()
        self._history = self.end.history()
        self._stops = [self.end.rewound(0)]
        self._timeouts = clocks_moves_in(record)

    def at(self, move: int) -> State:
        """As `State.rewound`, from the nearest stop."""
        state = self._stops[min(move // _STOP_EVERY, len(self._stops) - 1)].clone()
        for made in range(state.move_count, move):
            state.step(*self._history[made])
            if made + 1 == len(self._stops) * _STOP_EVERY:
                self._stops.append(state.clone())
        return state

    def watched_at(self, move: int) -> State:
        """`at`, with only as many earlier events as it takes to get the later ones right.

        An event carries the part of the scene that has changed since the last public one.
        """
        run_up = 8
        while move > run_up:
            state = self.at(move - run_up)
            state.watch(Journal(state.players))
            for made in self._history[move - run_up : move]:
                state.step(*made)
            if state.event_count(None):
                return state
            run_up *= 4
        return self.at(move)

    def frames(self, viewer: Viewer, start: int, count: int, patches: bool) -> bytes:
        """As JSON, the game after each of `count` moves from `start` on."""
        seat = viewer if isinstance(viewer, int) else None
        state = self.watched_at(max(start - 1, 0))
        moves = range(start, min(start + count, len(self._history) + 1))
        frames, size, last = [], 0, None
        for move in moves:
            actor, seen, late = None, 0, []
            if move:
                (actor, action), seen = self._history[move - 1], state.event_count(seat)
                if self._begins_timeout(move - 1):
                    late.append(timeout_event(state, actor))
                state.step(actor, action)
            events = Fragment(b"[%b]" % b",".join([*late, *state.encoded_events(seat, seen)]))
            picture = _Picture.of(state, viewer)
            shown = (last and picture.patch(last)) or picture.whole(state.game.encoded_legend)
            frames.append(encode({"move": move, "actor": actor, "events": events, **shown}))
            size, last = size + len(frames[-1]), picture if patches else None
            # Whole frames are much alike in size, so the first ones tell.
            if size + (0 if patches else len(frames[-1]) * (moves[-1] - move)) > MOST_BYTES:
                raise TooLarge(
                    f"those frames are past the limit of {MOST_BYTES:,} bytes:"
                    " ask for fewer, or for patches"
                )
        return b'{"frames":[%b]}' % b",".join(frames)

    def _begins_timeout(self, move: int) -> bool:
        goes_on = (
            move - 1 in self._timeouts and self._history[move - 1][0] == self._history[move][0]
        )
        return move in self._timeouts and not goes_on


@dataclass(frozen=True)
class _Picture:
    """What a frame shows. With all cards, `views` has each seat's after the spectator's."""

    views: list[Shown]
    position: Json | None

    @classmethod
    def of(cls, state: State, viewer: Viewer) -> "_Picture":
        game = state.game
        if viewer != "all":
            return cls([game.view(state, SPECTATOR if viewer is None else viewer)], None)
        public, seats = game.public_view(state), range(SPECTATOR, game.players)
        return cls([{**public, **game.own_view(state, seat)} for seat in seats], state.position())

    def whole(self, legend: bytes) -> Json:
        view, *views = (Fragment(joined(encode(view), legend)) for view in self.views)
        return {"view": view, "views": views or None, "position": self.position}

    def patch(self, last: "_Picture") -> Json | None:
        """The keys that have changed, or None if one has gone."""
        pairs = list(
            zip([self.position or {}, *self.views], [last.position or {}, *last.views], strict=True)
        )
        if any(was.keys() - now.keys() for now, was in pairs):
            return None
        position, view, *views = (
            {key: value for key, value in now.items() if key not in was or was[key] != value}
            for now, was in pairs
        )
        return {
            "patch": True,
            "view": view,
            "views": views or None,
            "position": self.position and position,
        }


_kept: OrderedDict[str, Reel] = OrderedDict()


@dataclass(frozen=True)
class Jobs:
    """An open record. Its methods are jobs for `Labour.run`."""

    id: str
    record: Record

    def summary(self, _: float) -> Json:
        end = self._reel().end
        return {
            "game": end.game.id,
            "options": end.game.options,
            "roles": [end.seat_name(seat) for seat in range(end.game.players)],
            "result": outcome_data(end, resigned_in(self.record)),
        }

    def frames(self, viewer: Viewer, start: int, count: int, patches: bool, _: float) -> bytes:
        return self._reel().frames(viewer, start, count, patches)

    def review(self, review: Review, seconds: float) -> Review:
        reel = self._reel()
        # What a bot played after the seat had resigned is not the player's to answer for.
        left = resigned_in(self.record).get(review.seat, reel.end.move_count)
        end = reel.end.rewound(left) if left < reel.end.move_count else reel.end
        return review.work(end, seconds, reel.at)

    def _reel(self) -> Reel:
        reel = _kept[self.id] = _kept.pop(self.id) if self.id in _kept else Reel(self.record)
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
        return reel
