"""The one door out of a table: each reader's answer, built from what that reader may know."""

from collections.abc import Mapping
from hashlib import blake2b

from sundown.core.data import Json, Shown
from sundown.core.resignation import outcome_data
from sundown.core.state import SPECTATOR, State
from sundown.tables.answers import SPECTATORS, Answer, Common, Log, Mark, Part
from sundown.tables.encoding import encode
from sundown.tables.pace import Pace
from sundown.tables.party import Party

# A version may rise without a save, as when a card is covered. After a restart it leaps past those.
RESTART_LEAP = 100


class Composer:
    """Builds everyone's answers for one moment. What they have in common is built once."""

    def __init__(self, table_id: str, party: Party, pace: Pace, connected: set[str]) -> None:
        self._party = party
        self._pace = pace
        self._state = party.match.state if party.match else None
        self._turns = tuple(sorted(pace.turns.items()))
        self._head = self._describe(table_id, connected)

    def answers(self, last: Mapping[str, Answer], saved: Mapping[str, Mark]) -> dict[str, Answer]:
        """By reader: the spectators, and each person's key. `saved` is for a table just loaded."""
        common = self._common(last[SPECTATORS].common if last else None)
        readers = (SPECTATORS, *self._party.seating.people)
        return {key: self._answer(key, common, last.get(key), saved.get(key)) for key in readers}

    def _common(self, last: Common | None) -> Common:
        state = self._state
        public: Shown = {}
        if state and not self._pace.covered:
            public = state.game.public_view(state)
            if state.journal:
                state.journal.settle(public)
        head = Part.after(last and last.head, self._head)
        view = Part.after(last and last.view, public)
        legend = state.game.encoded_legend if state else b"{}"
        turns = "".join(turn.id for _, turn in self._turns).encode()
        digest = blake2b(head.whole + view.whole + turns, digest_size=16).digest()
        return Common(head, view, legend, digest)

    def _answer(self, key: str, common: Common, last: Answer | None, saved: Mark | None) -> Answer:
        party, clock = self._party, self._pace.clock
        seat = party.seating.seat_of(key)
        mark = last.mark if last else saved or Mark(0, 0, "")
        log = self._log(seat, last.log if last else Log(mark.log, 0, [], 0))
        person = party.seating.people[key].id if key else None
        own = encode({"seat": seat, "person": person, **party.ways_back(seat), "log": log.number})[
            1:-1
        ]
        shown = self._own_view(self._state, seat) if self._state else None
        view, keys = (None, None) if shown is None else (encode(shown)[1:-1], tuple(shown))
        prompt = self._prompt(seat)
        running = (turn for its, turn in self._turns if its == seat and turn.since is not None)
        prompt_clock = (clock or next(running, None)) if prompt else None
        rest = f"{log.length} {clock and clock.id} {prompt_clock and prompt_clock.id}".encode()
        content = b"\n".join((common.digest, own, view or b"", prompt, rest))
        digest = blake2b(content, digest_size=12).hexdigest()
        if digest == mark.digest:
            patch = last.patch if last else None
        else:
            patch = common.patch(last.common) if last and last.view_keys == keys else None
            rise = RESTART_LEAP if saved and not last else 1
            mark = Mark(mark.version + rise, log.number, digest)
        return Answer(
            mark, log, common, patch, own, view, keys, prompt, prompt_clock, clock, self._turns
        )

    def _own_view(self, state: State, seat: int | None) -> Shown:
        game, viewer = state.game, SPECTATOR if seat is None else seat
        if self._pace.covered:
            covered: Shown = game.covered(game.view(state, viewer))
            return covered
        return game.own_view(state, viewer)

    def _log(self, seat: int | None, last: Log) -> Log:
        state = self._state
        if state is last.state and seat == last.seat:
            del last.events[last.length :]  # Left by a change that could not be saved.
            if not (news := self._events(seat, last.length)):
                return last
            last.events.extend(news)
            return Log(last.number, last.kept, last.events, len(last.events), state, seat)
        # An undo that this reader could not see must leave no trace, so compare.
        events, old = self._events(seat, 0), last.events[: last.length]
        pairs = enumerate(zip(old, events, strict=False))
        kept = next((at for at, (was, now) in pairs if was != now), min(len(old), len(events)))
        if kept == len(old):
            return Log(last.number, last.kept, events, len(events), state, seat)
        return Log(last.number + 1, kept, events, len(events), state, seat)

    def _events(self, seat: int | None, since: int) -> list[bytes]:
        match = self._party.match
        return match.events(seat, since) if match else []

    def _prompt(self, seat: int | None) -> bytes:
        """As JSON; empty if there is none."""
        match = self._party.match
        if not match or seat is None or not (offered := self._pace.offers(match, seat)):
            return b""
        state, game, phase = match.state, match.state.game, self._pace.phase
        actions = [
            {**game.details(state, seat, a), "id": a, "text": game.describe(state, seat, a)}
            for a in offered
        ]
        prompt: Json = {"id": match.prompts[seat], "text": state.prompt(seat), "actions": actions}
        if phase and phase.clock.race:
            prompt["race"] = True
        return encode(prompt)

    def _describe(self, table_id: str, connected: set[str]) -> Json:
        party, state, setup = self._party, self._state, self._party.setup
        seating = party.seating
        actors, resigned = (party.match.prompts, party.match.resigned) if party.match else ({}, {})
        seats = [
            {
                "seat": seat,
                "kind": "human" if place.key else "bot" if place.bot else "open",
                "name": name,
                "role": state.seat_name(seat) if state else setup.role_of(seat),
                "bot": place.bot,
                "acting": seat in actors,
                "resigned": seat in resigned,
                "connected": place.key in connected,
                "shared": place.key is not None and seating.people[place.key].shared,
            }
            for seat, (place, name) in enumerate(zip(seating.places, seating.names, strict=True))
        ]
        options = state.game.options if state else party.info.resolve(len(seats), setup.options)[1]
        return {
            "id": table_id,
            "round": party.round,
            "game": setup.game,
            "options": options,
            "asked_options": setup.options,
            "custom_pack": setup.pack is not None,
            "daily": setup.daily,
            "practice": setup.start is not None,
            "turn_seconds": setup.turn_seconds,
            "auto_start": setup.auto_start,
            "hints": setup.hints and not party.info.live,
            "status": self._pace.status,
            "held": party.held,
            "held_by": party.held_by or None,
            "awaited": [{"seat": seat, "why": why} for seat, why in self._pace.awaited.items()],
            "seats": seats,
            "people": [
                {
                    "id": person.id,
                    "name": person.name,
                    "seat": seating.seat_of(key),
                    "shared": person.shared,
                    "ready": party.is_ready(key),
                    "host": person.host,
                }
                for key, person in seating.people.items()
            ],
            "bench": [seating.people[key].name for key in seating.bench],
            "result": outcome_data(state, resigned) if state else None,
            "chat": party.chat.lines,
            "chat_count": party.chat.count,
        }
