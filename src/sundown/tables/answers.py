"""A table's answers, kept as pieces of JSON from which a whole one or a patch is quickly joined.

Most pieces are the members of an object, without its braces.
"""

from typing import NamedTuple

from sundown.core.data import Shown
from sundown.core.state import State
from sundown.tables.encoding import encode
from sundown.tables.timer import Span
from sundown.tables.turns import Turn

SPECTATORS = ""


class Mark(NamedTuple):
    """What is saved of an answer, so that its version goes on after a restart."""

    version: int
    log: int
    digest: str


class Log(NamedTuple):
    """A reader's events, as JSON text.

    Attributes:
        number: Rises when they are rewritten.
        kept: How many of them the last rewrite left as they were.
        events: Shared with later logs, which append to it: only `length` of them are this one's.
    """

    number: int
    kept: int
    events: list[bytes]
    length: int
    state: State | None = None
    seat: int | None = None

    def start(self, since: int, number: int | None) -> int:
        """Where to go on for a reader who holds `since` events of the log with that number."""
        if number is None or number == self.number:
            return min(since, self.length)
        return min(since, self.kept) if number == self.number - 1 else 0


class Part(NamedTuple):
    """Keys that all readers get. `changed` since the moment before is None if other keys came."""

    data: Shown
    whole: bytes
    changed: bytes | None

    @classmethod
    def after(cls, last: "Part | None", data: Shown) -> "Part":
        if last is None or last.data.keys() != data.keys():
            return cls(data, encode(data)[1:-1], None)
        was = last.data
        changed = {key: value for key, value in data.items() if value != was[key]}
        if not changed:
            return cls(was, last.whole, b"")
        # Keeping the old copy of what is equal leaves the garbage collector less that is new.
        return cls({**was, **changed}, encode(data)[1:-1], encode(changed)[1:-1])


class Common(NamedTuple):
    """What all of one moment's answers share: the table's own keys, and the public view."""

    head: Part
    view: Part
    legend: bytes
    digest: bytes

    def patch(self, last: "Common") -> tuple[bytes, bytes] | None:
        """The changes to the head and the view, if they are all that has changed."""
        head, view = self.head.changed, self.view.changed
        return None if head is None or view is None or self.legend != last.legend else (head, view)


class Answer(NamedTuple):
    """A table as one reader may know it. Only the time that is left changes between readings.

    Attributes:
        patch: `Common.patch` since this reader's version before.
        own: The reader's own keys of the answer.
        view: Its own keys of the view, which are `view_keys`. None in the lobby.
        prompt: A whole object, or empty.
    """

    mark: Mark
    log: Log
    common: Common
    patch: tuple[bytes, bytes] | None
    own: bytes
    view: bytes | None
    view_keys: tuple[str, ...] | None
    prompt: bytes
    prompt_clock: Span | Turn | None
    clock: Span | None
    turns: tuple[tuple[int, Turn], ...]

    def encode(
        self, now: float, since: int = 0, log: int | None = None, have: int | None = None
    ) -> bytes:
        """A patch for a reader who has the version before or this one, if there is such a patch."""
        version, common = self.mark.version, self.common
        patch = (b"", b"") if have == version else self.patch if have == version - 1 else None
        if patch:
            head, view = (b'"patch":%d' % (have or 0), patch[0]), (patch[1], b"")
        else:
            head, view = (b"", common.head.whole), (common.view.whole, common.legend[1:-1])
        since = self.log.start(since, log)
        return b'{%b,"version":%d,"prompt":%b,"clock":%b,"view":%b,"since":%d,"events":[%b]}' % (
            _members(*head, self.own, self._turn_clocks(now)),
            version,
            self._prompt(now),
            self._clock(now),
            b"null" if self.view is None else b"{%b}" % _members(self.view, *view),
            since,
            b",".join(self.log.events[since : self.log.length]),
        )

    def _prompt(self, now: float) -> bytes:
        if self.prompt_clock:
            return b'%b,"ms":%b}' % (self.prompt[:-1], encode(self.prompt_clock.left(now)))
        return self.prompt or b"null"

    def _turn_clocks(self, now: float) -> bytes:
        clocks = [
            {"seat": seat, "ms": t.left(now), "total_ms": t.total, "running": t.since is not None}
            for seat, t in self.turns
        ]
        return b'"turn_clocks":%b' % (encode(clocks) if clocks else b"[]")

    def _clock(self, now: float) -> bytes:
        if not (clock := self.clock):
            return b"null"
        return encode(
            {"id": clock.id, "ms": clock.left(now), "total_ms": clock.ms, "race": clock.race}
        )


def _members(*pieces: bytes) -> bytes:
    return b",".join(filter(None, pieces))
