# Compiled by mypyc.
"""Winning chances from weights that self-play has fitted. They are the judgement of `hard`.

A side's score is a weighted sum of its traits, and its chance is its share of the softmax of the
scores. Each weight is a quadratic in the game's progress, so that a lead counts for more late on.
"""

from __future__ import annotations

import json
import math
from functools import cache
from pathlib import Path
from typing import Final

from mypy_extensions import i64, mypyc_attr

from sundown.core.data import Json
from sundown.core.tactics import S, Tactics, win_share

FILE: Final = "forecast.json"


def table_name(sides: int) -> str:
    return "two sides" if sides == 2 else "more sides"


def stored(folder: Path, name: str) -> Json:
    """A file of fitted numbers in a game's folder."""
    numbers: Json = json.loads((folder / name).read_text("utf-8"))
    return numbers


@cache
def fitted(folder: Path, sides: int) -> list[float]:
    """The weights in a game's folder: three terms for each trait, in order."""
    table = stored(folder, FILE)[table_name(sides)]
    return [float(term) for terms in table.values() for term in terms]


@mypyc_attr(allow_interpreted_subclasses=True)
class Forecaster(Tactics[S]):
    """Tactics whose `value` is fitted. The sides are the seats, and then any automa."""

    def __init__(self, seed: int, sides: i64, weights: list[float]) -> None:
        super().__init__(seed)
        self.sides = sides
        self.weights = weights

    def trait_names(self) -> list[str]:
        raise NotImplementedError

    def traits(self, world: S, side: i64) -> list[float]:
        """What tells how a side stands, in a world at rest."""
        raise NotImplementedError

    def progress(self, world: S) -> float:
        """From 0 at the start to about 1 near the end."""
        raise NotImplementedError

    def at_rest(self, world: S) -> bool:
        """Whether a period has just begun. Only such worlds are fitted."""
        raise NotImplementedError

    def horizon(self) -> i64:
        return 1

    def value(self, world: S, seat: i64) -> float:
        if world.actor_mask() and not self.at_rest(world):
            world = world.clone()
            self.play_on(world)
        if not world.actor_mask():
            return win_share(world, seat)
        progress = self.progress(world)
        own = self.score(self.traits(world, seat), progress)
        odds = 1.0
        for side in range(self.sides):
            if side != seat:
                odds += math.exp(min(self.score(self.traits(world, side), progress) - own, 50.0))
        return 1.0 / odds

    def score(self, traits: list[float], progress: float) -> float:
        weights = self.weights
        score = 0.0
        at: i64 = 0
        for trait in traits:
            weight = weights[at] + progress * (weights[at + 1] + progress * weights[at + 2])
            score += trait * weight
            at += 3
        return score
