"""A phase that the rules time: a race, a timed prompt, or something that is only shown."""

import asyncio
from collections.abc import Set
from dataclasses import dataclass

from sundown.core.clock import Clock
from sundown.core.errors import IllegalAction
from sundown.core.names import listed
from sundown.tables.errors import Conflict
from sundown.tables.match import Match
from sundown.tables.presence import MOST_DELAY_MS
from sundown.tables.timer import Span

# How far an honest claim may fall below the estimate, for a frame's drawing and for jitter.
SLACK_MS = 40


def believed_ms(claimed: float | None, arrived: float, delay: float) -> int:
    """A person's reaction time, from their claim, the phase's age at its arrival, and their delay.

    A claim that cannot be true is replaced by the estimate itself, so it does not gain the slack.

    >>> believed_ms(500, arrived=770, delay=250), believed_ms(0, arrived=770, delay=250)
    (500, 520)
    """
    estimate = max(0.0, arrived - delay)
    possible = claimed is not None and claimed >= max(0.0, estimate - SLACK_MS)
    return round(claimed if claimed is not None and possible else estimate)


@dataclass(frozen=True)
class _Entry:
    """A seat's answer, which waits for its moment.

    Attributes:
        action: None lets the time pass.
        ms: When in the phase it happened.
        arrives: When in the phase the table knows of it.
        asked: What a person sent.
    """

    action: int | None
    ms: int
    arrives: float
    asked: int | None = None


class Phase:
    """It lasts while any prompt that it began with is open. Times count from its start.

    Attributes:
        ended: Set once it is settled or broken off.
    """

    def __init__(self, match: Match, clock: Clock) -> None:
        self.match = match
        self.clock = clock
        self.span = Span(clock.ms, clock.race)
        self.ended = asyncio.Event()
        self._prompts = dict(match.prompts)
        self._entries: dict[int, _Entry] = {}

    @property
    def waiting(self) -> list[int]:
        """The seats whose prompts are still open."""
        return [s for s, prompt in self._prompts.items() if self.match.prompts.get(s) == prompt]

    @property
    def is_question(self) -> bool:
        """A seat is asked to choose. Silence costs it something, as it does not in a race."""
        return not (self.clock.race or self.clock.full)

    def offers(self, seat: int) -> list[int]:
        """What a person in an acting seat can tap."""
        state = self.match.state
        if self.clock.full:
            return []
        return state.race_actions(seat) if self.clock.race else state.legal_actions(seat)

    def has_entered(self, seat: int) -> bool:
        return seat in self._entries

    def enter_person(self, seat: int, asked: int, ms: int, arrives: float) -> None:
        """Take a person's tap in a race. The same tap again changes nothing."""
        state = self.match.state
        if entry := self._entries.get(seat):
            if entry.asked != asked:
                raise Conflict("that prompt was already answered with another action")
            return
        offered, default = self.offers(seat), state.default_action(seat)
        if asked != default and asked not in offered:
            menu = listed(offered or [default], "or")
            raise IllegalAction(f"seat {seat} may not take action {asked} now: choose {menu}")
        in_time = asked != default and ms < self.clock.ms
        action = state.timed_action(seat, asked, ms) if in_time else default
        self._entries[seat] = _Entry(None if action == default else action, ms, arrives, asked)

    def enter_bot(self, seat: int, action: int | None) -> None:
        """Take a bot's decision, to be played after its reaction time."""
        ms = None if action is None else self.match.state.reaction_ms(seat, action)
        self._entries.setdefault(seat, _Entry(None, 0, 0) if ms is None else _Entry(action, ms, ms))

    def due(self, waits: dict[int, float]) -> float:
        """When something must next be played. `waits` is how long each person's tap may travel."""
        waiting = self.waiting
        taps = [e for seat, e in self._entries.items() if seat in waiting and e.action is not None]
        first = min([self.clock.ms, *(tap.arrives for tap in taps)])
        undecided = [s for s in waiting if s in waits and s not in self._entries and self.offers(s)]
        if undecided and any(tap.asked is not None for tap in taps):
            return first + MOST_DELAY_MS  # Between people, be as patient as the rules allow.
        return first + max((waits[seat] for seat in undecided), default=0)

    def play_due(self, age: float, people: Set[int]) -> None:
        """Play what `due` has announced. `people` are the seats that no bot plays."""
        taps = {seat: entry for seat, entry in self._entries.items() if entry.action is not None}
        if self.clock.race and taps:
            order = [*self.clock.precedence, *self._prompts]
            winner = min(taps, key=lambda seat: (taps[seat].ms, order.index(seat)))
            taps = {winner: taps[winner]}
        everyone = self.clock.race or age >= self.clock.ms
        for seat in self._prompts:
            tap, entry = taps.get(seat), self._entries.get(seat)
            if seat not in self.waiting or not (everyone or (tap and tap.arrives <= age)):
                continue
            if self.is_question and seat in people:
                self.match.time_out(seat)
            else:
                asked = entry.asked if entry else None
                self.match.play_safely(seat, tap.action if tap else None, asked)
