"""A whole training: rounds of self-play and learning, and then a match for the file."""

import json
import math
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sundown.bots import networks
from sundown.bots.advice.trials import Estimate
from sundown.bots.networks import Networks
from sundown.core.data import as_number, read_file
from sundown.core.errors import NetworkError, OptionError
from sundown.core.game import Game
from sundown.core.names import quoted
from sundown.core.rng import checked_seed
from sundown.lab.folder import replace_file, writing
from sundown.lab.plan import hashed, loaded
from sundown.lab.run import MOST_GAMES, Place, Run
from sundown.lab.training.match import Match
from sundown.lab.training.school import School
from sundown.lab.training.selfplay import Lesson, SelfPlay, set_ups

USUAL_MINUTES = 20
MOST_MINUTES = 7 * 24 * 60
FEWEST_ROUNDS = 16
SHARED_ROUND_SECONDS = 15  # At least, as workers start afresh for each round.
ROUND_POSITIONS = 150_000
MATCH_PART = 0.15  # Of the minutes.
GAMES_A_DEAL = 400  # Where games are counted: so many of training for each deal of the match.
FEWEST_DEALS = 2


class Report(NamedTuple):
    """After each round.

    Attributes:
        done: The part of the training that is behind it, from 0 to 1.
        games: All that the new networks have learned from, earlier trainings included.
        loss: How badly they foretold this round's results, before learning from them: the log loss.
    """

    done: float
    games: int
    loss: float | None


class Trained(NamedTuple):
    """How the match went.

    Attributes:
        kept: The new networks won by more than the standard error, and so are in the file.
        margin: Their share of the wins less that of a seat with the old ones.
    """

    kept: bool
    games: int
    deals: int
    margin: float
    error: float


def train(
    game: Game[Any],
    out: Place,
    *,
    minutes: float | None = None,
    games: int | None = None,
    only: bool = False,
    afresh: bool = False,
    seed: int = 0,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[Report], None] | None = None,
) -> Trained:
    """Train the networks of `master` for a game's pack, and keep the best in the file `out`.

    It starts from those in `out`, or else from the game's own. If it is stopped, the same call goes
    on from its last round, which is in a file beside `out`. So it does if the match is not won.

    Args:
        minutes: How long to take in all; 20 if neither this nor `games` is given.
        games: How many to learn from. Unlike minutes, that repeats on any number of cores.
        only: Train at this game's players and options alone, and not at all of them.
        afresh: Learn from nothing. The match is still against the networks that there are.

    Raises:
        OptionError: For a game in real time, or a budget that cannot be used.
        NetworkError: If `out` holds something else, which is then left alone.
    """
    if loaded(game).info.live:
        raise OptionError(f"{game.info.title} is a race of reflexes: its bots have no network")
    run, out = Run(MOST_GAMES if games is None else games, jobs, scheduler), Path(out)
    seconds, seed = _seconds(minutes, games), checked_seed(seed)
    champion = _champion(game, out)
    start = Networks(game.id, champion.pack) if afresh else champion
    tables = (game,) if only else set_ups(game)
    course = _Course(tables, run, seconds, seed, out.with_name(f"{out.name}.resume"), start)
    course.resume()
    for report in course.rounds():
        if progress:
            progress(report)
    match = Match(tables, course.networks, champion, hashed(seed, course.networks.games))
    margins = list(course.margins(match))
    margin, error = Estimate.of(margins)
    if margin > error:
        replace_file(out, match.without_losers(margins).dumps())
        course.file.unlink(missing_ok=True)
    else:
        replace_file(course.file, course.networks.dumps(done=0))
    return Trained(margin > error, course.networks.games, len(margins), margin, error)


def _seconds(minutes: object, games: object) -> float | None:
    if games is not None:
        if minutes is not None:
            raise OptionError("a training lasts so many minutes or so many games: give only one")
        return None
    number = as_number(USUAL_MINUTES if minutes is None else minutes)
    if number is None or not 0 < number <= MOST_MINUTES:
        raise OptionError(
            f"minutes must be above 0 and at most {MOST_MINUTES:,}, not {quoted(minutes)}"
        )
    return number * 60


def _champion(game: Game[Any], out: Path) -> Networks:
    """From here on the file holds the best that there is, however the training ends."""
    with writing(out):
        exists = out.exists() and out.stat().st_size > 0
        out.parent.mkdir(parents=True, exist_ok=True)
    champion = networks.read(out) if exists else networks.own(game)
    champion.check(game)
    replace_file(out, champion.dumps())
    return champion


@dataclass
class _Course:
    tables: tuple[Game[Any], ...]
    run: Run
    seconds: float | None
    seed: int
    file: Path
    networks: Networks
    done: float = 0.0

    def resume(self) -> None:
        if not self.file.exists():
            return
        try:
            saved = json.loads(read_file(self.file, "it", NetworkError))
            self.networks, self.done = networks.from_data(saved), float(saved["done"])
            self.networks.check(self.tables[0])
        except (ValueError, LookupError, TypeError) as fault:
            raise NetworkError(f"cannot resume from {self.file}, so delete it: {fault}") from None

    def rounds(self) -> Iterator[Report]:
        outlooks = networks.shape(self.tables[0]).outlooks
        school = School(self.networks, outlooks, hashed(self.seed, self.networks.games))
        began, before, played = time.monotonic(), self.done, 0

        def done(games: int) -> float:
            if self.seconds is None:
                return (round(before * self.run.games) + games) / self.run.games
            return before + (time.monotonic() - began) / self.seconds / (1 - MATCH_PART)

        part = 1 / FEWEST_ROUNDS
        if self.seconds and (self.run.jobs > 1 or self.run.scheduler):
            part = max(part, SHARED_ROUND_SECONDS / self.seconds)
        while self.done < 1:
            until = min(1.0, self.done + part)
            lessons: list[Lesson] = []
            positions, first = 0, self.networks.games
            work = SelfPlay(self.tables, self.networks, self.seed)
            with closing(self.run.play(work, range(first, first + MOST_GAMES))) as games:
                for lesson in games:
                    lessons.append(lesson)
                    played, positions = played + 1, positions + len(lesson.positions.inputs)
                    if positions >= ROUND_POSITIONS or done(played) >= until:
                        break
            loss = school.teach(lessons, self.done)
            self.networks, self.done = school.networks(first + len(lessons)), min(1.0, done(played))
            replace_file(self.file, self.networks.dumps(done=self.done))
            yield Report(self.done, self.networks.games, loss)

    def margins(self, match: Match) -> Iterator[float]:
        end = time.monotonic() + (self.seconds or math.inf) * MATCH_PART
        deals = range(max(FEWEST_DEALS, self.run.games // GAMES_A_DEAL))
        with closing(self.run.play(match, deals)) as margins:
            for count, margin in enumerate(margins, 1):
                yield margin
                if count >= FEWEST_DEALS and time.monotonic() > end:
                    return
