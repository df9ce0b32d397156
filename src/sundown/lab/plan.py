"""What a run plays. Each game follows from the plan and its number alone, wherever it is played."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, ClassVar

import sundown
from sundown.bots.entrants import Entrant, LineUp, entrants
from sundown.core.data import Json
from sundown.core.errors import OptionError, SundownError
from sundown.core.game import Game
from sundown.core.names import counted
from sundown.core.rng import Rng, checked_seed
from sundown.core.state import State
from sundown.lab.decisions import Decisions

# Game seeds count up from a start below this, so that a spreadsheet shows all their digits.
FIRST_SEEDS = 9 * 10**10
ITEM_SEPARATOR = "|"

Tally = dict[str, list[str]]


@dataclass(frozen=True)
class Outcome:
    """One finished game.

    Attributes:
        number: Its place in the run, from 0.
        seed: What `Game.new` was given.
        seating: For each seat, the index of its bot in the line-up.
        ending: As `Result.reason`.
        tallies: For each seat, what it was and used: see `Game.tally`.
        record: Its record as text, if the run keeps them.
        decisions: What a data set keeps of it, if the run writes one.
    """

    number: int
    seed: int
    seating: list[int]
    moves: int
    ending: str
    scores: list[int]
    winners: list[int]
    tallies: list[Tally]
    record: str | None = field(default=None, repr=False)
    decisions: Decisions | None = field(default=None, repr=False, compare=False)

    def share(self, seat: int) -> float:
        """The seat's part of the win."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


# The outcomes of one number: one for each of the plan's games.
Deal = list[Outcome]


@dataclass(frozen=True)
class Plan:
    """A run's games, and its line-up of one bot for each seat.

    Attributes:
        games: One game; or two, with different packs, to be played on the same seeds.
        decisions: Whether to note each decision, for a data set.
        analyse: The iterations of the analysis that gives those their policy; 0 asks the bots.
    """

    schedule: ClassVar[str | None] = None

    games: tuple[Game[Any], ...]
    entrants: tuple[Entrant, ...]
    seed: int
    records: bool = False
    decisions: bool = False
    analyse: int = 0

    @property
    def bots(self) -> tuple[str, ...]:
        return tuple(entrant.name for entrant in self.entrants)

    @property
    def players(self) -> int:
        return self.games[0].players

    @property
    def largest_batch(self) -> int:
        return 4 if self.decisions else 100  # A game's decisions may take megabytes.

    def head(self) -> Json:
        """What was played, and by which Sundown, as every result begins."""
        game = self.games[0]
        return {
            "version": sundown.__version__,
            "game": game.id,
            "revision": game.revision,
            "players": game.players,
            "options": game.options,
            "seed": str(self.seed),
        }

    def seed_of(self, number: int) -> int:
        return hashed("deals", self.seed) % FIRST_SEEDS + number

    def bot_seed(self, number: int, seat: int) -> int:
        return hashed("bot", self.seed_of(number), seat)

    def seating(self, number: int) -> list[int]:
        """Each bot takes each seat once in a rotation. Every rotation draws new neighbours."""
        rotation, turn = divmod(number, self.players)
        order = list(range(self.players))
        Rng(hashed("seats", self.seed, rotation)).shuffle(order)
        return order[turn:] + order[:turn]

    def play(self, number: int) -> Deal:
        try:
            return [self._play(game, number) for game in self.games]
        except SundownError as fault:
            where = f"in game {number}, with seed {self.seed_of(number)}"
            raise SundownError(f"{where}, {fault}") from fault

    def _play(self, game: Game[Any], number: int) -> Outcome:
        seed, seating = self.seed_of(number), self.seating(number)
        seated = [self.entrants[entry] for entry in seating]
        players = [each.make(self.bot_seed(number, seat)) for seat, each in enumerate(seated)]
        state = game.new(seed)
        noted = Decisions(self.analyse) if self.decisions else None
        while actors := state.actors:
            seat = actors[0]
            action = players[seat].choose(state.observe(seat))
            if noted:
                noted.add(state, seat, action, players[seat])
            state.apply(seat, action)
        result, text = state.result(), None
        if self.records:
            record = state.record()
            record.notes["names"] = [each.name for each in seated]
            text = record.dumps()
        return Outcome(
            number,
            seed,
            seating,
            state.move_count,
            result.reason,
            result.scores,
            result.winners,
            tallies(state),
            text,
            noted,
        )


def make_plan(games: Sequence[Game[Any]], bots: LineUp, seed: int) -> Plan:
    """A plan from what a user asked for. The bots repeat until every seat has one."""
    game, last, given = loaded(games[0]), loaded(games[-1]), entrants(bots)
    if (last.id, last.players) != (game.id, game.players):
        raise OptionError("only two set-ups of one game, with the same players, can be compared")
    if len(given) > game.players:
        seats = counted(game.players, "seat")
        raise OptionError(
            f"{len(given)} bots are named, but the game has {seats}: a tournament takes any number"
        )
    line_up = tuple(given[seat % len(given)] for seat in range(game.players))
    return Plan(tuple(games), line_up, checked_seed(seed))


def loaded(game: object) -> Game[Any]:
    if not isinstance(game, Game):
        raise OptionError("the lab plays a loaded game: pass sundown.load(...)")
    return game


def tallies(state: State) -> list[Tally]:
    """A pack may name a card anything, so each name is made fit to be one item in one cell."""
    return [
        {
            kind: [" ".join(name.replace(ITEM_SEPARATOR, "/").split()) for name in names]
            for kind, names in state.game.tally(state, seat).items()
        }
        for seat in range(state.players)
    ]


def hashed(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())
