# Compiled by mypyc.
"""The bots' levels, and what search needs to know."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from sundown.core.forecast import Forecaster
from sundown.core.rng import BOT, Rng
from sundown.core.state import Observation, State
from sundown.games.most_wanted.bots import tells, traits
from sundown.games.most_wanted.bots.judgement import Policy, Style, spare_slot
from sundown.games.most_wanted.bots.odds import Odds
from sundown.games.most_wanted.rules import choices, hands, sample
from sundown.games.most_wanted.rules.actions import (
    AIM,
    CLAIM,
    COMMIT,
    CONFIRM,
    DISCARD,
    SUGGESTED,
    TURN,
    WORK,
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
class Gambler(Forecaster):
    def __init__(
        self, seed: int, setup: Setup, weights: list[float], style: dict[str, float] = SHARP
    ) -> None:
        super().__init__(seed, setup.players, weights)
        self.style = Style(style)
        # The odds from a full deck: all that `easy` knows, and quick enough for search.
        self.odds = Odds(setup.cards.copy(), USUAL_DEALS, Rng(seed + 1, BOT))
        self.careless = Policy(Style(CARELESS), self.odds, self.rng)
        self.usual = Policy(self.style, self.odds, self.rng)

    def easy(self, seen: Observation) -> int:
        return self.careless.move(cast(Town, seen.sample(0)), seen.seat)

    def medium(self, seen: Observation) -> int:
        town = cast(Town, seen.sample(0))
        counts = sample.unseen(town, seen.seat)
        pool = [card for card in range(hands.KINDS) for _ in range(counts[card])]
        if len(pool) < hands.LARGEST_HAND:
            return self.usual.move(town, seen.seat)
        counted = Odds(pool, COUNTED_DEALS, self.rng)
        return Policy(self.style, counted, self.rng).move(town, seen.seat)

    def hard(self, seen: Observation) -> int | None:
        """Only the first card of a pick is searched, and a sample cannot read a bluff."""
        town = cast(Town, seen.sample(0))
        if town.phase == CLAIM or town.outlaws[seen.seat].picked:
            return self.medium(seen)
        return None

    def iterations(self) -> int:
        return 1500

    def share(self, world: State, seat: i64) -> float:
        """A turn's tile is followed by its cards, or by targets and a size."""
        town = cast(Town, world)
        if town.phase == AIM:
            return 0.5 / float(town.players if town.setup.shootout else 2)
        return 0.5 if town.phase in (TURN, DISCARD, WORK) else 1.0

    def imagine(self, seen: Observation, seed: i64) -> State:
        town = cast(Town, seen.sample(seed))
        tells.read(town, seen.seat, self.usual)
        return town

    def head_start(self) -> float:
        return 0.3

    def candidates(self, world: State, seat: i64) -> list[int]:
        town = cast(Town, world)
        legal = town.legal(seat)
        if town.phase < COMMIT:
            return legal
        own = town.outlaws[seat]
        worthwhile = {SUGGESTED, CONFIRM}
        if town.phase != DISCARD and town.phase != WORK:
            worthwhile.add(own.hand[spare_slot(own)])
            if own.hand[choices.cards_due(town) - 1] >> 2 == hands.SIX:
                worthwhile.add(own.hand[0])
        return [action for action in legal if action in worthwhile]

    def quick(self, world: State, seat: i64) -> i64:
        return self.usual.move(cast(Town, world), seat)

    def period(self, world: State) -> i64:
        return cast(Town, world).turns

    def trait_names(self) -> list[str]:
        return traits.TRAITS

    def traits(self, world: State, side: i64) -> list[float]:
        return traits.traits(cast(Town, world), side, self.odds)

    def progress(self, world: State) -> float:
        town = cast(Town, world)
        furthest: i64 = 0
        for outlaw in town.outlaws:
            furthest = max(furthest, outlaw.space)
        return float(furthest) / float(town.setup.goal)

    def at_rest(self, world: State) -> bool:
        return cast(Town, world).phase == TURN
