# Compiled by mypyc.
"""The bots' levels, and what search needs to know."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.forecast import Forecaster
from sundown.core.rng import BOT, Rng
from sundown.core.state import Observation
from sundown.games.most_wanted.bots import tells, traits
from sundown.games.most_wanted.bots.judgement import Policy, Style, holds_sixes, spare_slot
from sundown.games.most_wanted.bots.odds import Odds
from sundown.games.most_wanted.rules import choices, hands, sample
from sundown.games.most_wanted.rules.actions import (
    AIM,
    CLAIM,
    CONFIRM,
    DISCARD,
    SUGGESTED,
    TURN,
    WORK,
    picks_cards,
)
from sundown.games.most_wanted.rules.pieces import Setup
from sundown.games.most_wanted.rules.state import Town

SHARP: Final[dict[str, float]] = {
    "bag": 0.55, "purse": 4.0, "win": 5.0, "block": 4.4, "bold": 0.38, "lurk": 0.93, "spend": 0.24,
    "cycle": 0.14, "draw": 0.43, "whim": 0.2, "bluff": 0.3, "trap": 2.0,
}  # fmt: skip
# Hopeful, forgetful of its rivals, and a little erratic.
CARELESS: Final[dict[str, float]] = {
    **SHARP, "bag": 0.3, "block": 0.0, "bold": 0.0, "lurk": 0.5, "draw": 0.12, "whim": 2.5,
}  # fmt: skip
COUNTED_DEALS: Final = 60
USUAL_DEALS: Final = 300


@final
class Gambler(Forecaster[Town]):
    def __init__(
        self, seed: int, setup: Setup, weights: list[float], style: dict[str, float] = SHARP
    ) -> None:
        super().__init__(seed, setup.players, weights)
        self.style = Style(style)
        # The odds from a full deck: all that `easy` knows, and quick enough for search.
        self.odds = Odds(setup.cards.copy(), USUAL_DEALS, Rng(seed + 1, BOT))
        self.careless = Policy(Style(CARELESS), self.odds, self.rng)
        self.usual = Policy(self.style, self.odds, self.rng)

    def easy(self, seen: Observation[Town]) -> int:
        return self.careless.move(seen.sample(0), seen.seat)

    def medium(self, seen: Observation[Town]) -> int:
        world = seen.sample(0)
        counts = sample.unseen(world, seen.seat)
        pool = [card for card in range(hands.KINDS) for _ in range(counts[card])]
        if len(pool) < hands.LARGEST_HAND:
            return self.usual.move(world, seen.seat)
        counted = Odds(pool, COUNTED_DEALS, self.rng)
        return Policy(self.style, counted, self.rng).move(world, seen.seat)

    def hard(self, seen: Observation[Town]) -> int | None:
        """Only the first card of a pick is searched, and a sample cannot read a bluff."""
        world = seen.sample(0)
        if world.phase == CLAIM or world.outlaws[seen.seat].picked:
            return self.medium(seen)
        return None

    def iterations(self) -> int:
        return 1500

    def share(self, world: Town, seat: i64) -> float:
        """A turn's tile is followed by its cards, or by targets and a size."""
        if world.phase == AIM:
            return 0.5 / float(world.players if world.setup.shootout else 2)
        return 0.5 if world.phase in (TURN, DISCARD, WORK) else 1.0

    def imagine(self, seen: Observation[Town], seed: i64) -> Town:
        world = seen.sample(seed)
        tells.read(world, seen.seat, self.usual)
        return world

    def head_start(self) -> float:
        return 0.3

    def candidates(self, world: Town, seat: i64) -> list[int]:
        legal = world.legal(seat)
        if not picks_cards(world.phase):
            return legal
        own = world.outlaws[seat]
        worthwhile = {SUGGESTED, CONFIRM}
        if world.phase != DISCARD and world.phase != WORK:
            worthwhile.add(own.hand[spare_slot(own)])
            if holds_sixes(own.hand, choices.cards_due(world)):
                worthwhile.add(own.hand[0])
        return [action for action in legal if action in worthwhile]

    def quick(self, world: Town, seat: i64) -> i64:
        return self.usual.move(world, seat)

    def period(self, world: Town) -> i64:
        return world.turns

    def trait_names(self) -> list[str]:
        return traits.TRAITS

    def traits(self, world: Town, side: i64) -> list[float]:
        return traits.traits(world, side, self.odds)

    def progress(self, world: Town) -> float:
        furthest: i64 = 0
        for outlaw in world.outlaws:
            furthest = max(furthest, outlaw.space)
        return float(furthest) / float(world.setup.goal)

    def at_rest(self, world: Town) -> bool:
        return world.phase == TURN
