"""`Pace`: a table's clocks. It is told the time, and never waits."""

from typing import Literal

from sundown.tables.match import Match
from sundown.tables.party import Party
from sundown.tables.phase import Phase
from sundown.tables.presence import Presence
from sundown.tables.timer import Span

COUNTDOWN_MS = 3000

Status = Literal["lobby", "countdown", "playing", "paused", "over"]


class Pace:
    """None of it is saved: after a restart, a real-time game is paused and turn clocks are full.

    Attributes:
        phase: The timed phase that is running.
        turns: The running turn clocks, by prompt.
        covered: What the rules show only for a time must not be shown now.
        unattended: A clock would be running if a person were present.
    """

    def __init__(self, party: Party, presence: Presence) -> None:
        self._party = party
        self._presence = presence
        self._match: Match | None = None
        self._paused = False
        self._countdown: Span | None = None
        self.phase: Phase | None = None
        self.turns: dict[str, Span] = {}
        self.covered = self.unattended = False

    @property
    def status(self) -> Status:
        if self._party.stage != "playing":
            return self._party.stage
        return "paused" if self._paused else "countdown" if self._countdown else "playing"

    @property
    def clock(self) -> Span | None:
        """The clock that all readers see."""
        return self.phase.span if self.phase else self._countdown

    def advance(self, now: float) -> None:
        """Play whatever is due, and start and stop clocks to suit the party as it now is."""
        party, seated = self._party, self._party.seating.seated
        if party.match is not self._match or party.stage != "playing":
            self.stop()
            self._match = party.match
            self._paused = party.info.live and bool(seated)
        self.covered = self.unattended = False
        if party.match is None or party.stage != "playing":
            return
        absent = bool(seated) and not self._presence.any_of(seated, now)
        self.unattended = absent and (party.info.live or bool(party.setup.turn_seconds))
        if party.info.live:
            self._run_phases(party.match, now, absent)
            clock = party.match.state.clock()
            if clock and clock.show_ms is not None:
                self.covered = self.phase is None or self.phase.span.age(now) >= clock.show_ms
        else:
            self._run_turn_clocks(party.match, now, stopped=absent or party.held)

    def begin(self, now: float) -> None:
        """Start the clocks that readers are about to be shown."""
        for span in (self.clock, *self.turns.values()):
            if span is not None and span.start is None:
                span.start = now

    def stop(self) -> None:
        self._end_phase()
        self._countdown = None
        self.turns = {}

    def due(self) -> float | None:
        """When `advance` next has something to do."""
        ends: list[tuple[Span, float]] = [(span, span.ms) for span in self.turns.values()]
        if self._countdown:
            ends.append((self._countdown, self._countdown.ms))
        if self.phase:
            ends.append((self.phase.span, self.phase.due(self._waits())))
            if self.phase.clock.show_ms is not None and not self.covered:
                ends.append((self.phase.span, self.phase.clock.show_ms))
        return min((span.start + ms for span, ms in ends if span.start is not None), default=None)

    def offers(self, match: Match, seat: int) -> list[int]:
        """What a person in this seat can tap now."""
        if seat not in match.prompts or seat not in self._people() or self.status != "playing":
            return []
        return self.phase.offers(seat) if self.phase else match.state.legal_actions(seat)

    def bots_to_ask(self) -> dict[int, str]:
        """The bots that have a decision to make now, by seat."""
        phase = self.phase
        if self.status != "playing" or (phase and phase.clock.full):
            return {}
        bots = self._party.bots_to_move()
        return {seat: bot for seat, bot in bots.items() if not (phase and phase.has_entered(seat))}

    def _run_phases(self, match: Match, now: float, absent: bool) -> None:
        phase = self.phase
        if phase and phase.span.age(now) >= phase.due(self._waits()):
            phase.play_due(phase.span.age(now))
        if phase and not phase.waiting:
            self._end_phase()
        if self.phase or not match.prompts:
            return
        # A pause falls between phases. To start one again would give a second look at its cards.
        if absent or self._party.held:
            self._paused, self._countdown = True, None
        elif self._paused:
            self._paused, self._countdown = False, Span(COUNTDOWN_MS)
        elif self._countdown and self._countdown.age(now) >= COUNTDOWN_MS:
            self._countdown = None
            match.renew_prompts()
        # With nobody playing or watching, bots need no clock.
        timed = self._party.seating.seated or self._presence.lines
        if timed and self.status == "playing" and (clock := match.state.clock()):
            self.phase = Phase(match, clock)

    def _run_turn_clocks(self, match: Match, now: float, stopped: bool) -> None:
        seconds = self._party.setup.turn_seconds
        if stopped or not seconds:
            self.turns = {}
            return
        people = self._people()
        for seat in sorted(people):
            span = self.turns.get(match.prompts.get(seat, ""))
            if span and span.age(now) >= span.ms:
                match.play_safely(seat, None)
        prompts = [prompt for seat, prompt in match.prompts.items() if seat in people]
        self.turns = {p: self.turns.get(p) or Span(seconds * 1000) for p in prompts}

    def _end_phase(self) -> None:
        if self.phase:
            self.phase.ended.set()
        self.phase = None

    def _waits(self) -> dict[int, float]:
        """For each seat that a person plays, how long their tap may take to arrive."""
        places = enumerate(self._party.seating.places)
        return {seat: self._presence.wait_for(p.key) for seat, p in places if p.key and not p.bot}

    def _people(self) -> set[int]:
        return {seat for seat, place in enumerate(self._party.seating.places) if not place.bot}
