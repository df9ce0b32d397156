"""`Table`: a party, kept safe. Change it, save it, and only then show it."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Self

from sundown.core.errors import SundownError
from sundown.core.state import Observation
from sundown.deals import daily
from sundown.tables.answers import SPECTATORS, Answer, Mark
from sundown.tables.composer import Composer
from sundown.tables.encoding import encode
from sundown.tables.errors import Conflict, NotFound, StorageError, Unauthorized, Unreadable
from sundown.tables.pace import Pace
from sundown.tables.party import Party
from sundown.tables.phase import Phase, believed_ms
from sundown.tables.presence import Line, Presence
from sundown.tables.rows import Stored, TableRow
from sundown.tables.services import Storage
from sundown.tables.thinkers import Decision, Thinkers
from sundown.tables.timer import Alarm, Timer
from sundown.tables.tokens import Asker, derived_token, hashed

# After a failure, bots and clocks wait this long before they try again.
RETRY_MS = 2000

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    """What all the tables of a hall share.

    Attributes:
        announce: Told a table's id, a person's key and a prompt's id, when a turn begins that they
            want a notice of. It must return at once.
    """

    store: Storage
    thinkers: Thinkers
    timer: Timer
    announce: Callable[[str, str, str], None] | None = None


class Table:
    """One table in memory. Changes take turns under a lock; reading needs none.

    A change that fails half way, or cannot be saved, is undone by loading the table again.

    Attributes:
        party: Change it only inside `changing`, and show readers only their `answer`.
        used: When it was last asked for or changed.
    """

    def __init__(self, table_id: str, host: str, party: Party, services: Services) -> None:
        self.id = table_id
        self.used = services.timer.now()
        self._host = host
        self._store, self._thinkers, self._timer = services.store, services.thinkers, services.timer
        self._announce = services.announce
        self.presence = Presence()
        self.party = party
        self.pace = Pace(party, self.presence)
        self._lock = asyncio.Lock()
        self._answers: dict[str, Answer] = {}
        self._marks: dict[str, Mark] = {}
        self._saved_party: bytes | None = None
        self._saved_phase: Phase | None = None
        self._saved_clocks: str | None = None
        self._stale = False
        self._closed: SundownError | None = None
        self._resting_until = 0.0
        self._alarm: Alarm | None = None
        self._thinking: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @classmethod
    async def create(cls, table_id: str, host: str, party: Party, services: Services) -> Self:
        table = cls(table_id, host, party, services)
        await table._commit()
        return table

    @classmethod
    async def load(cls, stored: Stored, services: Services) -> Self:
        """The table as it was saved, or `Unreadable`."""
        row = stored.table
        try:
            table = cls(row.id, row.host, await asyncio.to_thread(Party.restore, stored), services)
            table.pace = Pace(table.party, table.presence, row.clocks)
            table._saved_party = encode(table.party.data())
            table._marks = {key: Mark(*mark) for key, mark in json.loads(row.marks).items()}
            await table._commit()
        except Exception as fault:
            log.error("Table %s cannot be read: %r", row.id, type(fault))
            raise Unreadable(
                "this table cannot be read: its stored game is damaged, or needs a newer Sundown"
            ) from fault
        return table

    # Reading

    def identify(self, token: str | None) -> Asker:
        if token is None:
            return Asker()
        key = hashed(token)
        if key == self._host:
            return Asker(host=True)
        if key not in self._answers:
            raise Unauthorized("that token is not one of this table's")
        person = self.party.seating.people.get(key)
        return Asker(key, host=person is not None and person.host)

    def answer(self, asker: Asker) -> Answer:
        """The reader's latest answer."""
        self._require_open()
        answer = self._answers.get(asker.key or SPECTATORS)
        if answer is None:
            raise Unauthorized("that token is no longer one of this table's")
        return answer

    def read(
        self, asker: Asker, since: int = 0, log: int | None = None, have: int | None = None
    ) -> bytes:
        return self.answer(asker).encode(self._timer.now(), since, log, have)

    def listeners(self, asker: Asker) -> int:
        """How many connections this person has open, or all spectators together."""
        return sum(line.key == asker.key for line in self.presence.lines)

    @property
    def is_working(self) -> bool:
        """A change or a bot's decision is under way."""
        return self._lock.locked() or bool(self._tasks)

    @property
    def is_idle(self) -> bool:
        """Nothing would be lost or held up if it left memory."""
        return not (self.is_working or self._alarm or self.presence.lines)

    @property
    def due(self) -> float | None:
        """The date at which a long clock runs out. The table must be woken shortly before."""
        return self.pace.clocks.deadline if self.pace.clocks else None

    def wake(self) -> None:
        self._spawn(self._catch_up())

    # Being there

    async def attend(self, asker: Asker) -> None:
        """Note a person's request, which may be what a paused game is waiting for."""
        if asker.key is not None:
            self.presence.poll(asker.key, self._timer.now())
            if self.pace.unattended:
                await self._catch_up()

    @asynccontextmanager
    async def listening(self, asker: Asker, also: Iterable[str] = ()) -> AsyncIterator[Line]:
        """An open connection. It shows its person as connected, and those whose tokens it has."""
        line = Line(asker.key, self.party.seating.people.keys() & map(hashed, also))
        self.presence.add(line)
        try:
            if line.keys or self.party.info.live:
                await self._catch_up()
            yield line
        finally:
            self.used = self._timer.now()
            self.presence.remove(line, self.used)
            if line.keys:
                self.wake()

    def hear(self, line: Line) -> None:
        """The line has answered a probe."""
        line.heard = self._timer.now()
        if line.silent:
            line.silent = False
            self.wake()
        elif self.pace.phase and self.pace.phase.is_question:
            self._set_alarm()

    def miss(self, line: Line) -> None:
        """The line has left a probe unanswered for too long."""
        line.silent = True
        self.wake()

    # Changing

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Party]:
        """The party, to change. When the block ends, the change is on disk and published."""
        async with self._lock:
            self._require_open()
            try:
                if self._stale:
                    await self._reload()
                yield self.party
                await self._commit()
            except Exception as fault:
                # The party refuses before it changes anything. All else may have left a trace.
                if isinstance(fault, StorageError) or not isinstance(fault, SundownError):
                    await self._recover()
                raise

    async def join(
        self,
        name: str,
        seat: int | None = None,
        shared: bool = False,
        retry_key: str | None = None,
        ready: bool = True,
    ) -> tuple[int | None, str]:
        """A seat and its token. The same `retry_key` gives the same again."""
        again = derived_token(self._host, retry_key) if retry_key else None
        async with self.changing() as party:
            seat, token = party.join(name, seat, shared, ready, again)
            self.presence.poll(hashed(token), self._timer.now())
        return seat, token

    async def move(
        self, asker: Asker, prompt: str, action: int, elapsed_ms: float | None = None
    ) -> bool:
        """Answer a prompt. False for a repeat, and in a race, whose settling this waits for."""
        race = self._enter_race(asker, prompt, action, elapsed_ms)
        if race:
            await race.ended.wait()
        async with self.changing() as party:
            match, seat = party.playing_as(asker)
            if match.is_repeat(seat, prompt, action):
                return False
            if party.seating.places[seat].bot:
                raise Conflict("a bot is playing this seat: take the seat back first")
            phase = self.pace.phase
            if not self.pace.offers(match, seat) or (phase and phase.clock.race):
                raise Conflict("the game is paused: wait for the next prompt")
            match.play(seat, action, asked=action)
        return True

    async def take_back(self, asker: Asker, prompt: str) -> None:
        async with self.changing() as party:
            await asyncio.to_thread(party.take_back, asker, prompt)

    async def observe_for_hint(self, asker: Asker, prompt: str) -> Observation:
        async with self.changing() as party:  # That the seat had a hint is saved.
            return party.observe_for_hint(asker, prompt)

    async def delete(self) -> None:
        async with self._lock:
            await self._store.delete(self.id)
            self._close()

    async def close(self, reason: StorageError | None = None) -> None:
        """Stop bots and clocks, once the change under way is saved. Readers get the `reason`."""
        if self.pace.turns and not reason:
            await self._catch_up()  # It saves what is left on the clocks.
        async with self._lock:
            self._close(reason)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _enter_race(
        self, asker: Asker, prompt: str, action: int, elapsed_ms: float | None
    ) -> Phase | None:
        """Enter a tap at once, without the lock, as its time of arrival counts."""
        phase = self.pace.phase
        if not (phase and phase.clock.race and asker.key):
            return None
        match, seat = self.party.playing_as(asker)
        if match.prompts.get(seat) != prompt or self.party.seating.places[seat].bot:
            return None
        age = phase.span.age(self._timer.now())
        ms = believed_ms(elapsed_ms, age, self.presence.delay(asker.key))
        phase.enter_person(seat, action, ms, age)
        self._set_alarm()
        return phase

    # Saving and publishing

    async def _commit(self) -> None:
        self.pace.advance(self._timer.now(), self._timer.date())
        answers = await self._compose()
        party = self.party
        turns = party.notices.follow(party.seating, party.match, party.round)
        unsaved, data = party.take_unsaved(), encode(party.data())
        essential = bool(unsaved) or data != self._saved_party
        marks = {key: answer.mark for key, answer in answers.items()}
        same_phase = self.pace.phase is not None and self.pace.phase is self._saved_phase
        clocks = self.pace.clocks.saved() if self.pace.clocks else None
        if essential or clocks != self._saved_clocks or (marks != self._marks and not same_phase):
            busy = bool(self.pace.bots_to_ask()) or (party.info.live and not party.seating.seated)
            row = TableRow(
                *(self.id, self._host, party.round, busy and party.stage == "playing"),
                updated=self._timer.date(),
                party=data.decode(),
                marks=encode({key: list(mark) for key, mark in marks.items()}).decode(),
                clocks=clocks,
                due=self.due,
            )
            try:
                await self._store.save(row, unsaved, new=self._saved_party is None)
            except StorageError:
                if essential:  # People may come and go even while nothing can be saved.
                    raise
            self._saved_party, self._saved_phase, self._marks = data, self.pace.phase, marks
            self._saved_clocks = clocks
        self._publish(answers)
        if self._announce:
            for key, prompt in turns.items():
                self._announce(self.id, key, prompt)

    async def _compose(self) -> dict[str, Answer]:
        party, last = self.party, self._answers
        composer = Composer(self.id, party, self.pace, self.presence.connected)
        state = party.match.state if party.match else None
        if state and state.move_count and (not last or last[SPECTATORS].log.state is not state):
            # A whole game's events must be put into words again.
            return await asyncio.to_thread(composer.answers, last, self._marks)
        return composer.answers(last, self._marks)

    def _publish(self, answers: dict[str, Answer]) -> None:
        last, self._answers = self._answers, answers
        self.used = self._timer.now()
        self.pace.begin(self.used)
        for line in self.presence.lines:
            was, now = last.get(line.key or SPECTATORS), answers.get(line.key or SPECTATORS)
            if was is None or now is None or was.mark != now.mark:
                line.changed.set()
        self._ask_bots()
        self._set_alarm()

    async def _recover(self) -> None:
        self._stale = True
        self._resting_until = self._timer.now() + RETRY_MS
        self.pace.stop()
        self._ask_bots()
        self._set_alarm()
        with suppress(StorageError):
            await self._reload()
            await self._commit()

    async def _reload(self) -> None:
        stored = await self._store.load(self.id)
        self.party = await asyncio.to_thread(Party.restore, stored)
        self.pace = Pace(self.party, self.presence, stored.table.clocks)
        self._saved_party, self._stale = encode(self.party.data()), False

    def _require_open(self) -> None:
        if self._closed:
            raise self._closed.with_traceback(None)

    def _close(self, reason: StorageError | None = None) -> None:
        self._closed = reason or NotFound("this table has been deleted")
        self.pace.stop()
        self._ask_bots()
        self._set_alarm()
        for line in self.presence.lines:
            line.changed.set()

    # Bots and clocks

    @property
    def _resting(self) -> bool:
        return self._stale or self._timer.now() < self._resting_until

    def _ask_bots(self) -> None:
        """Have exactly those bots thinking that have a decision to make."""
        match = self.party.match
        bots = {} if self._closed or self._resting else self.pace.bots_to_ask()
        wanted = {(match.prompts[seat], bot): seat for seat, bot in bots.items()} if match else {}
        for question in self._thinking.keys() - wanted.keys():
            self._thinking.pop(question).cancel()
        for question, seat in wanted.items():
            if match and question not in self._thinking:
                forced = len(match.state.legal_actions(seat)) == 1
                seen = None if forced else match.state.observe(seat)
                thinking = self._ask_bot(seat, *question, seen, match.thought[seat])
                self._thinking[question] = self._spawn(thinking)

    async def _ask_bot(
        self, seat: int, prompt: str, bot: str, seen: Observation | None, spent: float
    ) -> None:
        seed = int(self.party.bot_seeds[seat])
        date, match = self.party.setup.daily, self.party.match
        if seen and date and match and not self.party.seating.places[seat].key:
            # It does not search, and gets no time limit: a move played safe would not repeat.
            move = match.state.move_count
            decision = Decision(await asyncio.to_thread(daily(date).choose, seen, move))
        else:
            decision = await self._thinkers.choose(bot, seed, seen, spent) if seen else Decision()
        # In a task of its own, since thinking may be cancelled and saving must not be.
        self._spawn(self._play_bot(seat, prompt, bot, decision))

    async def _play_bot(self, seat: int, prompt: str, bot: str, decision: Decision) -> None:
        async with self.changing() as party:
            self._thinking.pop((prompt, bot), None)
            match = party.match
            if match and match.prompts.get(seat) == prompt and self.pace.bots_to_ask().get(seat):
                if self.pace.phase:
                    self.pace.phase.enter_bot(seat, decision.action)
                else:
                    match.thought[seat] += decision.seconds
                    match.play_safely(seat, decision.action)

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        due = None if self._closed else self._resting_until if self._resting else self.pace.due()
        self._alarm = None if due is None else self._timer.call_at(due, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self.wake()

    async def _catch_up(self) -> None:
        """Let the clocks run, and show who is here."""
        with suppress(StorageError, NotFound):
            async with self.changing():
                pass

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        fault = None if task.cancelled() else task.exception()
        if fault and not isinstance(fault, StorageError | NotFound):
            log.error("A bot or clock failed at table %s", self.id, exc_info=fault)
