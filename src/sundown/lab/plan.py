"""What a run plays. Each game follows from the plan and its number alone, wherever it is played."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from sundown.bots.own import bot, bot_names
from sundown.core.errors import OptionError, SundownError
from sundown.core.game import Game
from sundown.core.names import counted
from sundown.core.rng import Rng, checked_seed
from sundown.core.state import State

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
    """

    games: tuple[Game[Any], ...]
    bots: tuple[str, ...]
    seed: int
    records: bool = False

    def seed_of(self, number: int) -> int:
        return _hashed("deals", self.seed) % FIRST_SEEDS + number

    def seating(self, number: int) -> list[int]:
        """Each bot takes each seat once in a rotation. Every rotation draws new neighbours."""
        rotation, turn = divmod(number, len(self.bots))
        order = list(range(len(self.bots)))
        Rng(_hashed("seats", self.seed, rotation)).shuffle(order)
        return order[turn:] + order[:turn]

    def play(self, number: int) -> Deal:
        try:
            return [self._play(game, number) for game in self.games]
        except SundownError as fault:
            where = f"in game {number}, with seed {self.seed_of(number)}"
            raise SundownError(f"{where}, {fault}") from fault

    def _play(self, game: Game[Any], number: int) -> Outcome:
        seed, seating = self.seed_of(number), self.seating(number)
        names = [self.bots[entry] for entry in seating]
        players = [bot(name, _hashed("bot", seed, seat)) for seat, name in enumerate(names)]
        state = game.new(seed)
        while actors := state.actors:
            seat = actors[0]
            state.apply(seat, players[seat].choose(state.observe(seat)))
        result, text = state.result(), None
        if self.records:
            record = state.record()
            record.notes["names"] = names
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
        )


def make_plan(
    games: Sequence[Game[Any]], bots: str | Sequence[str], seed: int, records: bool = False
) -> Plan:
    """A plan from what a user asked for. The names repeat until every seat has a bot."""
    if not all(isinstance(game, Game) for game in games):
        raise OptionError("a simulation plays a loaded game: pass sundown.load(...)")
    game, names = games[0], bot_names(bots)
    if (games[-1].id, games[-1].players) != (game.id, game.players):
        raise OptionError("only two set-ups of one game, with the same players, can be compared")
    if len(names) > game.players:
        seats = counted(game.players, "seat")
        raise OptionError(f"{len(names)} bots are named, but the game has {seats}")
    line_up = tuple(names[seat % len(names)] for seat in range(game.players))
    return Plan(tuple(games), line_up, checked_seed(seed), records)


def tallies(state: State) -> list[Tally]:
    """A pack may name a card anything, so each name is made fit to be one item in one cell."""
    return [
        {
            kind: [" ".join(name.replace(ITEM_SEPARATOR, "/").split()) for name in names]
            for kind, names in state.game.tally(state, seat).items()
        }
        for seat in range(state.players)
    ]


def _hashed(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())
