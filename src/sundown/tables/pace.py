"""`Pace`: a table's clocks. It is told the time, and never waits."""

from typing import Literal

from sundown.tables.match import Match
from sundown.tables.party import Party
from sundown.tables.phase import Phase
from sundown.tables.presence import SILENT_MS, Presence
from sundown.tables.timer import Span
from sundown.tables.turns import Turn, TurnClocks

COUNTDOWN_MS = 3000
# How long a lost person is waited for where no client is known to offer going on without them.
PATIENCE_MS = 60_000

Status = Literal["lobby", "countdown", "playing", "paused", "over"]
Why = Literal["unready", "lost"]


class Pace:
    """Only the turn clocks are saved: after a restart, a real-time game is paused.

    Attributes:
        phase: The timed phase that is running.
        clocks: None unless the game in play has turn clocks.
        awaited: The seats whose people hold up a real-time game or their own clock, and why.
        covered: What the rules show only for a time must not be shown now.
        unattended: A clock would be running if a person were present.
    """

    def __init__(self, party: Party, presence: Presence, saved_clocks: str | None = None) -> None:
        self._party = party
        self._presence = presence
        self._match: Match | None = None
        self._paused = False
        self._countdown: Span | None = None
        self.phase: Phase | None = None
        self._saved_clocks = saved_clocks
        self._patience: Span | None = None
        self._excused: set[str] = set()
        self.clocks: TurnClocks | None = None
        self.awaited: dict[int, Why] = {}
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

    @property
    def turns(self) -> dict[int, Turn]:
        return self.clocks.turns if self.clocks else {}

    def advance(self, now: float, date: float) -> None:
        """Play whatever is due, and start and stop clocks to suit the party as it now is."""
        party, seated = self._party, self._party.seating.seated
        if party.match is not self._match or party.stage != "playing":
            self.stop()
            self._match = party.match
            self._paused = party.info.live and bool(seated)
        saved, self._saved_clocks = self._saved_clocks, None
        self.covered = self.unattended = False
        if party.match is None or party.stage != "playing":
            return
        if not (party.info.live or party.setup.turn_seconds):
            return
        present = self._presence.present(now).intersection(seated)
        absent = self.unattended = bool(seated) and not present
        if party.info.live:
            self._find_awaited(present, now)
            self.unattended |= "lost" in self.awaited.values()
            self._run_phases(party.match, now, absent)
            clock = party.match.state.clock()
            if clock and clock.show_ms is not None:
                self.covered = self.phase is None or self.phase.span.age(now) >= clock.show_ms
        elif seconds := party.setup.turn_seconds:
            self.clocks = self.clocks or TurnClocks(party.match, seconds, saved)
            self._run_turn_clocks(self.clocks, present, now, date)
        if party.stage != "playing":
            self.stop()

    def begin(self, now: float) -> None:
        """Start the clocks that readers are about to be shown."""
        for span in (self.clock, self._patience):
            if span is not None and span.start is None:
                span.start = now

    def stop(self) -> None:
        self._end_phase()
        self._countdown = self._patience = self.clocks = None
        self.awaited = {}

    def due(self) -> float | None:
        """When `advance` next has something to do."""
        if self.clocks:
            return self.clocks.due()
        ends: list[tuple[Span, float]] = [(s, s.ms) for s in (self._countdown, self._patience) if s]
        if self.phase:
            ends.append((self.phase.span, self.phase.due(self._waits())))
            if self.phase.clock.show_ms is not None and not self.covered:
                ends.append((self.phase.span, self.phase.clock.show_ms))
        return min((span.start + ms for span, ms in ends if span.start is not None), default=None)

    def offers(self, match: Match, seat: int) -> list[int]:
        """What a person in this seat can tap now."""
        if seat not in match.prompts or seat not in self._people() or self.status != "playing":
            return []
        if self._party.daily_bot is not None:
            return []
        return self.phase.offers(seat) if self.phase else match.state.legal_actions(seat)

    def bots_to_ask(self) -> dict[int, str]:
        """The bots that have a decision to make now, by seat."""
        phase = self.phase
        if self.status != "playing" or (phase and phase.clock.full):
            return {}
        bots = self._party.bots_to_move()
        return {seat: bot for seat, bot in bots.items() if not (phase and phase.has_entered(seat))}

    def _find_awaited(self, present: set[str], now: float) -> None:
        seating, presence = self._party.seating, self._presence
        playing = {seat: p.key for seat, p in enumerate(seating.places) if p.key and not p.bot}
        speaking = {key for key in seating.seated if seating.people[key].ready is not None}
        # When all have gone, a client that never says "ready" is no longer expected back.
        presence.lined = presence.lined | presence.connected if present else set()
        self._excused -= present
        lost = ((speaking | presence.lined) & set(playing.values())) - present - self._excused
        if not (lost and present and speaking.isdisjoint(present)):
            self._patience = None
        elif self._patience is None:
            self._patience = Span(PATIENCE_MS)
        elif self._patience.age(now) >= PATIENCE_MS:
            self._patience, self._excused, lost = None, self._excused | lost, set()
        self.awaited = {
            seat: "lost" if key in lost else "unready"
            for seat, key in playing.items()
            if key in lost or not (self._party.is_ready(key) or key in self._excused)
        }

    def _run_phases(self, match: Match, now: float, absent: bool) -> None:
        phase = self.phase
        if phase and phase.is_question and not self.awaited.keys().isdisjoint(phase.waiting):
            phase = None  # Nobody is fined for a lost line: they are asked again.
            self._end_phase()
        if phase and phase.span.age(now) >= phase.due(self._waits()):
            phase.play_due(phase.span.age(now), self._people())
        if phase and not phase.waiting:
            self._end_phase()
        if self.phase or not match.prompts:
            return
        # A pause falls between phases. To start one again would give a second look at its cards.
        if absent or self.awaited or self._party.held:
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

    def _run_turn_clocks(
        self, clocks: TurnClocks, present: set[str], now: float, date: float
    ) -> None:
        party, people = self._party, self._people()
        if clocks.is_long:
            self.unattended = False
        # Somebody who is still looking at the last game's score is not on the clock yet.
        unready = {
            seat
            for seat, place in enumerate(party.seating.places)
            if place.key in present
            and place.key
            and not (party.is_ready(place.key) or clocks.is_long)
        }
        timed = set() if party.held or self.unattended else people - unready
        clocks.run(people, timed, now, date, self._presence.last_seen() if self.unattended else now)
        self.awaited = dict.fromkeys(sorted(unready & clocks.turns.keys()), "unready")

    def _end_phase(self) -> None:
        if self.phase:
            self.phase.ended.set()
        self.phase = None

    def _waits(self) -> dict[int, float]:
        """For each seat that a person plays, how long their tap may take to arrive."""
        places = enumerate(self._party.seating.places)
        return {seat: self._wait_for(p.key) for seat, p in places if p.key and not p.bot}

    def _wait_for(self, key: str) -> float:
        phase = self.phase
        if phase and phase.is_question and phase.span.start is not None:
            # The time is up only once the line has shown that it lived to the end.
            end = phase.span.start + phase.clock.ms
            if self._presence.is_unheard(key, since=end):
                return 2 * SILENT_MS
        return self._presence.wait_for(key)

    def _people(self) -> set[int]:
        return {seat for seat, place in enumerate(self._party.seating.places) if not place.bot}
