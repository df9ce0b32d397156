# Compiled by mypyc.
"""The search of `hard`: try each candidate in the same sampled worlds, and drop the worst.

Sharing the worlds and the luck between candidates cancels most of the noise in their differences.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from sundown.core.rng import BOT, Rng
from sundown.core.state import Observation, State, lowest_seat
from sundown.core.tactics import Tactics

# The head start of the move that `medium` would make, in units of one rollout's value. It keeps
# noise from overruling knowledge, and fades as the rollouts add up.
PRIOR: Final = 1.0


def roll_out(world: State, seat: i64, tactics: Tactics) -> float:
    """Play on with the game's quick moves, and say how well the seat then stands."""
    left = tactics.horizon() or -1
    actors = world.actor_mask()
    while actors and left:
        actor = lowest_seat(actors)
        world.perform(actor, tactics.quick(world, actor))
        actors = world.actor_mask()
        left -= 1
    return tactics.value(world, seat)


def search(seen: Observation, tactics: Tactics, rng: Rng, spent: Callable[[int], float]) -> int:
    """The best action by successive halving, within the budget that `spent` measures."""
    seat = seen.seat
    usual = tactics.medium(seen)
    others = tactics.candidates(seen.sample(rng.next()), seat)
    alive = [usual] + [action for action in others if action != usual]
    totals = dict.fromkeys(alive, 0.0)
    totals[usual] = PRIOR
    stages = (len(alive) - 1).bit_length()
    done = 0
    players = seen.game.tactics(tactics.seed)  # Its generator is wound back for each candidate.
    for stage in range(1, stages + 1):
        while spent(done) < stage / stages:
            world = seen.sample(rng.next())
            luck = rng.next()
            values: list[float] = []
            for action in alive:
                if spent(done) >= 1.0:
                    break
                trial = world.clone()
                players.rng.reseed(luck, BOT)
                trial.perform(seat, action)
                values.append(roll_out(trial, seat, players))
                done += 1
            # A world counts only if every candidate had its turn in it.
            if len(values) == len(alive):
                for action, value in zip(alive, values, strict=True):
                    totals[action] += value
        alive.sort(key=totals.__getitem__, reverse=True)
        del alive[(len(alive) + 1) // 2 :]
    return alive[0]
