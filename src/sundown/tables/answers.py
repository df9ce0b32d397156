"""The one door out of a table: each reader's answer, built from what that reader may know."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from sundown.core.data import Json
from sundown.core.state import SPECTATOR, State
from sundown.tables.encoding import Fragment, encode
from sundown.tables.pace import Pace
from sundown.tables.party import Party
from sundown.tables.timer import Span

SPECTATORS = ""
# A version may rise without a save, as when a card is covered. After a restart it leaps past those.
RESTART_LEAP = 100


class Mark(NamedTuple):
    """What is saved of an answer, so that its version goes on after a restart."""

    version: int
    log: int
    digest: str


@dataclass(frozen=True)
class Log:
    """A reader's events, as JSON text.

    Attributes:
        number: Rises when they are rewritten.
        kept: How many of them the last rewrite left as they were.
        events: Shared with later logs, which append to it: only `count` of them are this one's.
    """

    number: int
    kept: int
    events: list[bytes]
    count: int
    state: State | None = None
    seat: int | None = None

    def start(self, since: int, number: int | None) -> int:
        """Where to go on for a reader who holds `since` events of the log with that number."""
        if number is None or number == self.number:
            return min(since, self.count)
        return min(since, self.kept) if number == self.number - 1 else 0


@dataclass(frozen=True)
class Answer:
    """A table as one reader may know it. Only the time that is left changes between readings."""

    mark: Mark
    log: Log
    fixed: bytes
    view: bytes | None
    legend: bytes
    prompt: Json | None
    prompt_clock: Span | None
    clock: Span | None

    def encode(self, now: float, since: int = 0, log: int | None = None) -> bytes:
        since = self.log.start(since, log)
        prompt, clock = self.prompt, self.clock
        if prompt and self.prompt_clock:
            prompt = {**prompt, "ms": self.prompt_clock.left(now)}
        rest = {
            "version": self.mark.version,
            "prompt": prompt,
            "clock": clock
            and {"id": clock.id, "ms": clock.left(now), "total_ms": clock.ms, "race": clock.race},
            "view": self.view and Fragment(_joined(self.view, self.legend)),
            "since": since,
            "events": Fragment(b"[%b]" % b",".join(self.log.events[since : self.log.count])),
        }
        return _joined(self.fixed, encode(rest))


def _joined(first: bytes, second: bytes) -> bytes:
    """One JSON object with the keys of two."""
    comma = b"" if b"{}" in (first, second) else b","
    return b"".join((memoryview(first)[:-1], comma, memoryview(second)[1:]))


class Composer:
    """Builds everyone's answers for one moment."""

    def __init__(self, table_id: str, party: Party, pace: Pace, connected: set[str]) -> None:
        self._party = party
        self._pace = pace
        self._state = party.match.state if party.match else None
        self._public = encode({"id": table_id, **self._describe(connected)})

    def answers(self, last: Mapping[str, Answer], saved: Mapping[str, Mark]) -> dict[str, Answer]:
        """By reader: the spectators, and each person's key. `saved` is for a table just loaded."""
        readers = (SPECTATORS, *self._party.seating.people)
        return {key: self._answer(key, last.get(key), saved.get(key)) for key in readers}

    def _answer(self, key: str, last: Answer | None, saved: Mark | None) -> Answer:
        party, state, clock = self._party, self._state, self._pace.clock
        seat = party.seating.seat_of(key)
        mark = last.mark if last else saved or Mark(0, 0, "")
        log = self._log(seat, last.log if last else Log(mark.log, 0, [], 0))
        view, legend = (
            (self._view(state, seat), state.game.encoded_legend) if state else (None, b"")
        )
        own = {"seat": seat, **party.ways_back(seat), "log": log.number}
        fixed = _joined(self._public, encode(own))
        prompt = None if seat is None else self._prompt(seat)
        prompt_clock = (clock or self._pace.turns.get(prompt["id"])) if prompt else None
        rest = [prompt, log.count, clock and clock.id, prompt_clock and prompt_clock.id]
        digest = blake2b(fixed + (view or b"") + encode(rest), digest_size=12).hexdigest()
        if digest != mark.digest:
            rise = RESTART_LEAP if saved and not last else 1
            mark = Mark(mark.version + rise, log.number, digest)
        return Answer(mark, log, fixed, view, legend, prompt, prompt_clock, clock)

    def _view(self, state: State, seat: int | None) -> bytes:
        view = state.game.view(state, SPECTATOR if seat is None else seat)
        return encode(state.game.covered(view) if self._pace.covered else view)

    def _log(self, seat: int | None, last: Log) -> Log:
        state = self._state
        if state is last.state and seat == last.seat:
            del last.events[last.count :]  # Left by a change that could not be saved.
            last.events.extend(self._events(seat, last.count))
            return Log(last.number, last.kept, last.events, len(last.events), state, seat)
        # An undo that this reader could not see must leave no trace, so compare.
        events, old = self._events(seat, 0), last.events[: last.count]
        pairs = enumerate(zip(old, events, strict=False))
        kept = next((at for at, (was, now) in pairs if was != now), min(len(old), len(events)))
        if kept == len(old):
            return Log(last.number, last.kept, events, len(events), state, seat)
        return Log(last.number + 1, kept, events, len(events), state, seat)

    def _events(self, seat: int | None, since: int) -> list[bytes]:
        return self._state.encoded_events(seat, since) if self._state else []

    def _prompt(self, seat: int) -> Json | None:
        match = self._party.match
        offered = self._pace.offers(match, seat) if match else []
        if not match or not offered:
            return None
        state, game, phase = match.state, match.state.game, self._pace.phase
        actions = [
            {**game.details(state, seat, a), "id": a, "text": game.describe(state, seat, a)}
            for a in offered
        ]
        return {
            "id": match.prompts[seat],
            "text": state.prompt(seat),
            "actions": Fragment(encode(actions)),
            **({"race": True} if phase and phase.clock.race else {}),
        }

    def _describe(self, connected: set[str]) -> Json:
        party, state, setup = self._party, self._state, self._party.setup
        seating = party.seating
        actors = state.actors if state else []
        seats = [
            {
                "seat": seat,
                "kind": "human" if place.key else "bot" if place.bot else "open",
                "name": name,
                "role": state.seat_name(seat) if state else "",
                "bot": place.bot,
                "acting": seat in actors,
                "connected": place.key in connected,
                "shared": place.key is not None and seating.people[place.key].shared,
            }
            for seat, (place, name) in enumerate(zip(seating.places, seating.names, strict=True))
        ]
        options = state.game.options if state else party.info.resolve(len(seats), setup.options)[1]
        return {
            "round": party.round,
            "game": setup.game,
            "options": options,
            "custom_pack": setup.pack is not None,
            "turn_seconds": setup.turn_seconds,
            "auto_start": setup.auto_start,
            "hints": setup.hints and not party.info.live,
            "status": self._pace.status,
            "held": party.held,
            "seats": seats,
            "bench": [seating.people[key].name for key in seating.bench],
            "result": state.result().data() if state and state.is_over else None,
        }
