"""Records opened for stepping through, and for review."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import TypeVar

from sundown.bots.advice import Review
from sundown.core import refusals
from sundown.core.data import Json, as_whole
from sundown.core.errors import OptionError, SundownError
from sundown.core.naming import clean_name
from sundown.core.record import Record
from sundown.core.registry import find
from sundown.tables.errors import Conflict, NotFound, TooLarge, Unavailable
from sundown.tables.reel import Jobs, Viewer
from sundown.tables.seating import NAME_LENGTH
from sundown.tables.services import Labour
from sundown.tables.timeouts import clocks_moves_in
from sundown.tables.tokens import hashed

T = TypeVar("T")

MOST_OPEN = 64
MOST_FRAMES = 200
# Played at random, the longest games have about 5,000 moves in real time, and 2,000 otherwise.
MOST_MOVES, MOST_MOVES_TO_SEARCH = 20_000, 6_000
REVIEW_DEALS, REVIEW_SECONDS = 100, 20.0
# Jobs take turns, so a review is done in pieces of this length.
PIECE_SECONDS = 0.4

log = logging.getLogger(__name__)


@dataclass
class _Replay:
    """`turn` lets one job at a time work on it, however many ask, so others are not crowded out."""

    jobs: Jobs
    summary: Json = field(default_factory=dict)
    reviews: dict[int, Review] = field(default_factory=dict)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Replays:
    """The latest records to be opened. All that plays their moves is done by the `workers`."""

    def __init__(self, workers: Labour) -> None:
        self._workers = workers
        self._open: OrderedDict[str, _Replay] = OrderedDict()

    async def open(self, record: Record | str) -> Json:
        """The summary of a record, with the id by which to ask for frames."""
        jobs = await asyncio.to_thread(_read, record)
        replay = self._open.get(jobs.id)
        if replay is None:
            replay = _Replay(jobs)
            replay.summary = _summary(jobs, await self._run(replay, jobs.summary))
        self._open[jobs.id] = replay
        self._open.move_to_end(jobs.id)
        while len(self._open) > MOST_OPEN:
            self._open.popitem(last=False)
        return replay.summary

    async def frames(
        self, replay_id: str, viewer: Viewer, start: int, count: int, patches: bool = False
    ) -> bytes:
        """As JSON, the game after each of `count` moves from `start` on."""
        replay = self._find(replay_id, viewer)
        if not 0 <= start <= (moves := replay.summary["moves"]):
            raise OptionError(f"start must be from 0 to {moves}, not {start}")
        job = partial(replay.jobs.frames, viewer, start, min(count, MOST_FRAMES), patches)
        async with replay.turn:
            return await self._run(replay, job)

    async def review(self, replay_id: str, seat: int) -> Json:
        """Take a review one piece further. One that nobody asks after costs nothing more."""
        replay = self._find(replay_id, seat)
        info = find(replay.jobs.record.game)
        if not info.has_review:
            raise Conflict(f"{info.title} is played in real time, and has no review")
        if not info.critic:
            _require_at_most(MOST_MOVES_TO_SEARCH, replay.jobs.record, "review")
        async with replay.turn:
            review = replay.reviews.get(seat) or Review(seat, REVIEW_DEALS, REVIEW_SECONDS)
            if review.report is None:
                review = await self._run(replay, partial(replay.jobs.review, review))
                replay.reviews[seat] = review
        report = asdict(review.report) if review.report else None
        timeouts = clocks_moves_in(replay.jobs.record)
        for mistake in report["mistakes"] if report else ():
            if mistake["move"] in timeouts:
                mistake["played"] = "Nothing: time ran out"
        return {"progress": review.progress, "report": report}

    def _find(self, replay_id: str, viewer: Viewer) -> _Replay:
        if replay_id not in self._open:
            raise NotFound("that replay is no longer open: open the record again")
        self._open.move_to_end(replay_id)
        replay = self._open[replay_id]
        if isinstance(viewer, int) and not 0 <= viewer < (players := len(replay.summary["seats"])):
            raise refusals.no_seat(viewer, players)
        return replay

    async def _run(self, replay: _Replay, job: Callable[[float], T]) -> T:
        info = find(replay.jobs.record.game)
        try:
            done = await self._workers.run(info, partial(_or_refusal, job), PIECE_SECONDS)
        except Exception as fault:
            log.warning("A replay of %s failed: %r", info.id, fault)
            raise Unavailable("that could not be worked out in time: try again") from fault
        if isinstance(done, SundownError):
            raise done
        return done


def _or_refusal(job: Callable[[float], T], seconds: float) -> T | SundownError:
    """To `Labour`, whatever a job raises is a failure."""
    try:
        return job(seconds)
    except SundownError as refusal:
        return refusal


def _read(given: Record | str) -> Jobs:
    record = given if isinstance(given, Record) else Record.loads(given)
    _require_at_most(MOST_MOVES, record, "replay")
    return Jobs(replay_id(record), record)


def replay_id(record: Record) -> str:
    return hashed(record.dumps())[:32]


def _require_at_most(moves: int, record: Record, use: str) -> None:
    if len(record.moves) > moves:
        raise TooLarge(
            f"this game has {len(record.moves):,} moves, and the limit for a {use} here is"
            f" {moves:,}: Python's `sundown.Record` can still open it"
        )


def _summary(jobs: Jobs, played: Json) -> Json:
    record, roles = jobs.record, enumerate(played.pop("roles"))
    return {
        "id": jobs.id,
        **played,
        "seats": [
            {"seat": seat, "name": _name(record, seat), "role": role} for seat, role in roles
        ],
        "moves": len(record.moves),
        "practice": record.notes.get("practice") is True,
        "undos": min(max(as_whole(record.notes.get("undos")) or 0, 0), 10**9),
    }


def _name(record: Record, seat: int) -> str:
    """A player's name. Notes are free-form, so one that will not do is left out."""
    names = record.notes.get("names")
    if not (isinstance(names, list) and seat < len(names) and isinstance(names[seat], str)):
        return ""
    try:
        return clean_name(names[seat], NAME_LENGTH)
    except SundownError:
        return ""
