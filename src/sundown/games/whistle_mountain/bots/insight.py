# Compiled by mypyc.
"""What `master` knows of Whistle Mountain. It judges the table as any turn begins."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from sundown.core.bits import count_bits
from sundown.core.features import Writer
from sundown.core.insight import Insight
from sundown.games.whistle_mountain.bots import forecast, judgement
from sundown.games.whistle_mountain.bots.tactics import FIELD_SPREAD, Foreman
from sundown.games.whistle_mountain.rules import actions, scoring, steps
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.state import Canyon

CLEAR_LEAD: Final = 30.0  # In VP.
MOST_CANDIDATES: Final = 5
MOST_FOLLOW_UPS: Final = 16


@final
class Engineer(Insight[Canyon]):
    def __init__(self, tactics: Foreman, solo: bool) -> None:
        super().__init__(tactics)
        self.foreman = tactics
        self.greed = 1.0
        self.solo = solo
        self.planning = 0.0 if solo else 0.8
        self.ample = 150

    def outlooks(self) -> int:
        return 3

    def outlook(self, world: Canyon, seat: i64) -> i64:
        """Against the Outlaws, one rival, or more."""
        return min(world.players, 3) - 1

    def horizon(self) -> i64:
        """Its own turn, and with time to spare the next. The Outlaws' must not stop at a tie."""
        return 2 if self.far or self.solo else 1

    def lead(self, world: Canyon, seat: i64) -> float:
        scores = [float(scoring.total(world, side)) for side in range(len(world.sides))]
        return forecast.lead(scores, seat, FIELD_SPREAD) / CLEAR_LEAD

    def candidates(self, world: Canyon, seat: i64) -> list[int]:
        blind = world.steps[-1].kind == steps.ABILITY and not self.judges[self.outlook(world, seat)]
        if blind or world.options[0] == actions.TRUST:
            return self.foreman.candidates(world, seat)
        return self.follow_ups(world, seat)[:MOST_CANDIDATES]

    def follow_ups(self, world: Canyon, seat: i64) -> list[int]:
        if len(world.options) == 1:
            return []
        rated = judgement.rate_all(world, self.foreman.weights)
        ranked = sorted([(-rated[index], world.options[index]) for index in range(len(rated))])
        return [action for loss, action in ranked[:MOST_FOLLOW_UPS] if -loss > judgement.NEVER]

    def write(self, world: Canyon, seat: i64, out: Writer) -> None:
        """The seat's traits, and the rivals' blended, each by how much it matters."""
        sides: i64 = len(world.sides)
        traits = forecast.all_traits(world, self.foreman.weights)
        scores = self.foreman.forecast.weigh(world, traits)
        left = forecast.turns_to_play(world, world.turn)
        ahead = forecast.lead(scores, seat, FIELD_SPREAD)
        out.number(ahead / CLEAR_LEAD)
        out.number(ahead / self.foreman.forecast.spread(world) / 2.0)
        out.number(left / 20.0)
        out.count(int(left) // 2, 18)
        out.count(world.last_turns + 1, 6)
        out.count((seat + sides - world.turn) % sides, 4)
        out.flag(sides == 3)
        out.share(world.round, 30)
        out.share(world.grid.level, 8)
        out.share(world.grid.peak - world.grid.level, 8)
        best = max([scores[side] for side in range(sides) if side != seat])
        parts = [
            0.0 if side == seat else math.exp((scores[side] - best) / FIELD_SPREAD)
            for side in range(sides)
        ]
        whole = sum(parts)
        banked = float(scoring.total(world, seat))
        blend = [0.0] * len(traits[(seat + 1) % sides])
        for side in range(sides):
            if side != seat:
                part = parts[side] / whole
                banked -= part * float(scoring.total(world, side))
                for at, trait in enumerate(traits[side]):
                    blend[at] += part * trait
        out.number(banked / CLEAR_LEAD)
        out.number((scores[seat] - best) / CLEAR_LEAD)
        for trait in traits[seat] + blend:
            out.number(trait / 4.0)
        out.run(len(traits[seat]) - len(blend))  # The Outlaws have fewer.
        _write_tiles(world, seat, out)
        rival = parts.index(max(parts))
        out.count(count_bits(world.sides[rival].barracks), 8)


def _write_tiles(state: Canyon, seat: i64, out: Writer) -> None:
    owner = state.sides[seat]
    start = out.run(len(state.box.tiles))
    for pile in (owner.upgrades, owner.supply, owner.hand, owner.awards):
        last: i64 = NONE
        for tile in pile:
            if tile != last:
                out.set(start + tile, 1.0)
            last = tile
    if owner.ability != NONE:
        out.set(start + owner.ability, 1.0)
    out.count(count_bits(owner.barracks), 8)
    for held in owner.stock:
        out.count(held, 5)
