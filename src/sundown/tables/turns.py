"""`TurnClocks`: the time that each person has for a whole turn, of however many steps."""

import json
from collections.abc import Set
from dataclasses import dataclass, field, replace

from sundown.core.state import State
from sundown.tables.match import Match
from sundown.tables.tokens import new_id

# From this length on, a clock follows the calendar, whoever is there and whatever the server does.
LONG_SECONDS = 60 * 60
LONGEST_SECONDS = 14 * 24 * 60 * 60
# A short clock is saved this often, which is all that a crash can add to it.
CHECKPOINT_MS = 2000
# A long one needs no alarm until its end is this near. The hall looks in on it before then.
NEAR_MS = 60_000
# The kinds of public event that part two turns of one seat.
_BETWEEN_TURNS = {"turn", "round", "advance"}


@dataclass(frozen=True)
class Turn:
    """One seat's clock. It never changes, so answers can hold it.

    Attributes:
        kept: The milliseconds that were left when it last started or stopped.
        since: When it started; None while it is stopped.
        ends: The date at which a long clock runs out, unless it is paused.
    """

    total: int
    kept: float
    since: float | None = None
    ends: float | None = None
    id: str = field(default_factory=new_id)

    def left(self, now: float) -> int:
        return max(0, round(self.kept - (0 if self.since is None else max(0, now - self.since))))

    def stopped(self, at: float) -> "Turn":
        running = self.since is not None or self.ends is not None
        return Turn(self.total, self.left(at)) if running else self

    def running(self, now: float, date: float) -> "Turn":
        left = self.left(now)
        if self.ends is not None and (self.ends - date) * 1000 < left - 1000:
            # The server was down, or its computer asleep.
            return Turn(self.total, (self.ends - date) * 1000, now, self.ends)
        if self.since is not None:
            return self
        ends = self.ends or (date + left / 1000 if self.total >= LONG_SECONDS * 1000 else None)
        return replace(self, since=now, ends=ends, id=new_id())


class TurnClocks:
    """The clocks of one game. A turn lasts until its seat has to wait, or the next turn begins.

    Attributes:
        turns: By seat, for each person who is to move.
    """

    def __init__(self, match: Match, seconds: int, saved: str | None) -> None:
        self.is_long = seconds >= LONG_SECONDS
        self.turns = {
            seat: Turn(seconds * 1000, left, ends=ends)
            for seat, left, ends in json.loads(saved or "[]")
        }
        self._match = match
        self._total = seconds * 1000
        self._finished: dict[int, Turn] = {}
        self._state: State = match.state
        self._prompts = dict(match.prompts)
        self._events = match.state.event_count(None)
        self._ran = 0.0

    def run(self, people: Set[int], timed: Set[int], now: float, date: float, seen: float) -> None:
        """Play out the turns whose time is up. Clocks not `timed` stop, as they were at `seen`."""
        self._ran = now
        self._follow(people, now)
        for seat in sorted(self.turns.keys() & timed):
            turn = self.turns.get(seat)
            if turn and not turn.running(now, date).left(now):
                self._match.time_out(seat)
                while seat not in self._follow(people, now):
                    self._match.play_safely(seat, None)
        self.turns = {
            seat: turn.running(now, date) if seat in timed else turn.stopped(seen)
            for seat, turn in self.turns.items()
        }

    def due(self) -> float | None:
        """When `run` is next needed, unless that is far off."""
        ends = [turn.since + turn.kept for turn in self.turns.values() if turn.since is not None]
        if not ends:
            return None
        if self.is_long:
            return min(ends) if min(ends) - self._ran <= NEAR_MS else None
        return min(*ends, self._ran + CHECKPOINT_MS)

    @property
    def deadline(self) -> float | None:
        """The date at which the first long clock runs out."""
        return min((turn.ends for turn in self.turns.values() if turn.ends), default=None)

    def saved(self) -> str:
        return json.dumps([[seat, t.left(self._ran), t.ends] for seat, t in self.turns.items()])

    def _follow(self, people: Set[int], now: float) -> set[int]:
        """Catch up with the last move or undo. Returns the seats whose turn it has ended."""
        state, prompts = self._match.state, self._match.prompts
        undone = state is not self._state
        ended = self.turns.keys() - (prompts.keys() & people)
        moved = {seat for seat, prompt in self._prompts.items() if prompts.get(seat) != prompt}
        if moved and not undone:
            kinds = {event["kind"] for event in state.events(None, self._events)}
            if kinds & _BETWEEN_TURNS or prompts.keys() - self._prompts.keys():
                ended |= moved & self.turns.keys()
        for seat in ended:
            self._finished[seat] = self.turns.pop(seat).stopped(now)
        for seat in (prompts.keys() & people) - self.turns.keys():
            # Taking a move back must not buy a new turn's time.
            again = self._finished.get(seat) if undone else None
            self.turns[seat] = again if again and again.kept else Turn(self._total, self._total)
        self._state, self._prompts, self._events = state, dict(prompts), state.event_count(None)
        return ended
