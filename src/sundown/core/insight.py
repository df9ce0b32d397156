# Compiled by mypyc.
"""What a game lends to `master`, and to the trainer of its networks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from sundown.core.features import Writer
from sundown.core.network import Network
from sundown.core.state import Observation
from sundown.core.tactics import S, Tactics, win_share

MOVES_AHEAD: Final = 8  # In a game without periods.
CLEAR_GAIN: Final = 0.1  # In merit: what an instinct counts as 1.


@mypyc_attr(allow_interpreted_subclasses=True)
class Insight(Tactics[S]):
    """A game's tactics, with networks in place of its forecast. Unchanged, it fits any game.

    A network judges the world as each `period` begins. Where there is none, the forecast does.

    Attributes:
        judges, instincts: The networks of each `outlook`, or None. A judge tells how a seat
            stands, and an instinct picks moves in place of the tactics' `quick`.
        greed: What a `lead` of 1 adds to a merit, in which a sure win is 1.
        planning: The part of a search that goes on better follow-ups, and not on more worlds.
        study: The part of its decisions in training at which it looks ahead. That makes a stronger
            player to learn from, but only in a game where one world tells much.
        ample: With this many rollouts for a step, a search can afford better ones.
        hurried: The search under way has fewer, so its rollouts do without the instinct.
        far: It has more, so a game may lengthen its `horizon`.
    """

    def __init__(self, tactics: Tactics[S]) -> None:
        super().__init__(tactics.seed)
        self.rng = tactics.rng
        self.tactics = tactics
        self.judges: list[Network | None] = [None] * self.outlooks()
        self.instincts: list[Network | None] = [None] * self.outlooks()
        self.greed = 0.0
        self.planning = 0.0
        self.study = 0.0
        self.ample: i64 = 200
        self.hurried = False
        self.far = False
        self._moves: i64 = 0

    # What a game may fill in

    def outlooks(self) -> int:
        """How many networks it has: one for each kind of position that needs its own."""
        return 1

    def outlook(self, world: S, seat: i64) -> i64:
        return 0

    def write(self, world: S, seat: i64, out: Writer) -> None:
        """A judge's inputs: each about 1 in size at most, and always as many of them."""
        out.numbers(world.features(seat))

    def lead(self, world: S, seat: i64) -> float:
        """By how much the seat won or lost a finished game, where 1 is a clear win."""
        return 0.0

    def choices(self, world: S, seat: i64) -> list[int]:
        """The moves that an instinct should choose among here; none leaves it to `quick`."""
        return []

    def write_choice(self, world: S, seat: i64, out: Writer) -> None:
        """An instinct's inputs, from what the seat knows: first those that all the moves share."""

    def write_move(self, world: S, seat: i64, action: i64, out: Writer) -> None:
        """The rest, straight after `write_choice`."""

    def period(self, world: S) -> i64:
        if self.tactics.horizon():
            return self.tactics.period(world)
        self._moves += 1  # Without periods, each move is one. This is asked once after each.
        return self._moves

    def horizon(self) -> i64:
        return self.tactics.horizon() or MOVES_AHEAD

    # What is as in its tactics, unless a game knows better

    def medium(self, seen: Observation[S]) -> int:
        return self.tactics.medium(seen)

    def hard(self, seen: Observation[S]) -> int | None:
        return self.tactics.hard(seen)

    def iterations(self) -> int:
        return self.tactics.iterations()

    def share(self, world: S, seat: i64) -> float:
        return self.tactics.share(world, seat)

    def imagine(self, seen: Observation[S], seed: i64) -> S:
        return self.tactics.imagine(seen, seed)

    def candidates(self, world: S, seat: i64) -> list[int]:
        return self.tactics.candidates(world, seat)

    def follow_ups(self, world: S, seat: i64) -> list[int]:
        """The `candidates` for a later decision in a plan, the likeliest first."""
        return self.candidates(world, seat)

    def favourite(self, seen: Observation[S]) -> int:
        leanings = self.leanings(seen.sample(self.rng.next()), seen.seat)
        return max(leanings, key=leanings.__getitem__) if leanings else self.tactics.favourite(seen)

    def head_start(self) -> float:
        return self.tactics.head_start()

    def quick(self, world: S, seat: i64) -> i64:
        instinct = self.instincts[self.outlook(world, seat)]
        if instinct is None or self.hurried:
            return self.tactics.quick(world, seat)
        choices = self.choices(world, seat)
        if len(choices) < 2:
            return self.tactics.quick(world, seat)
        self.write_choice(world, seat, instinct.fresh())
        instinct.mark()
        best: i64 = choices[0]
        most = -1e9
        for action in choices:
            self.write_move(world, seat, action, instinct.back())
            instinct.finish()
            if instinct.lead > most:
                best, most = action, instinct.lead
        return best

    def leanings(self, world: S, seat: i64) -> dict[int, float]:
        """By how much its instinct thinks each of the `choices` above their mean, in merit."""
        instinct = self.instincts[self.outlook(world, seat)]
        found: dict[int, float] = {}
        choices = self.choices(world, seat)
        if instinct is not None and len(choices) > 1:
            self.write_choice(world, seat, instinct.fresh())
            instinct.mark()
            for action in choices:
                self.write_move(world, seat, action, instinct.back())
                instinct.finish()
                found[action] = instinct.lead * CLEAR_GAIN
        return found

    # Judging

    def value(self, world: S, seat: i64) -> float:
        if not world.actor_mask():
            return win_share(world, seat)
        network = self.ask(world, seat)
        return self.tactics.value(self._ready(world), seat) if network is None else network.chance

    def merit(self, world: S, seat: i64) -> float:
        network = self.judges[self.outlook(world, seat)]
        if network is None:
            return self.tactics.merit(self._ready(world), seat)
        if not world.actor_mask():
            return win_share(world, seat) + self.greed * self.lead(world, seat)
        self.ask(world, seat)
        return network.chance + self.greed * network.lead

    def ask(self, world: S, seat: i64) -> Network | None:
        network = self.judges[self.outlook(world, seat)]
        if network is not None:
            self.write(world, seat, network.fresh())
            network.finish()
        return network

    def _ready(self, world: S) -> S:
        """For the forecast. Tactics without a horizon can judge only a finished game."""
        if not self.tactics.horizon():
            world = world.clone()
            self.tactics.play_on(world)
        return world
