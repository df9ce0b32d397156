# Compiled by mypyc.
"""The search of `hard`: try each candidate in the same sampled worlds, and drop the worst.

Sharing the worlds and the luck between candidates cancels most of the noise in their differences.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from sundown.core.rng import BOT, Rng
from sundown.core.state import Observation, State
from sundown.core.tactics import Tactics

# Weights in a policy, beside the best action's 1: of one that was hardly tried, and of one as good.
UNTRIED: Final = 0.5
CLOSEST: Final = 0.99


def roll_out(world: State, seat: i64, tactics: Tactics, action: i64 = -1) -> float:
    """The seat's chance of winning once the world has been played on, in place."""
    tactics.play_on(world, seat, action)
    return tactics.value(world, seat)


def search(
    seen: Observation,
    tactics: Tactics,
    spent: Callable[[int], float],
    deal: Callable[[int], State],
    policy: dict[int, float] | None = None,
) -> int:
    """The best action by successive halving.

    Args:
        spent: From the rollouts done to the part of the whole choice's budget that is gone.
        deal: From a seed to a world.
        policy: Is filled with a weight for each candidate, of which the best has 1.
    """
    seat = seen.seat
    dice = Rng(tactics.rng.next(), BOT)
    usual = tactics.favourite(seen)
    first = seen.sample(dice.next())
    share = tactics.share(first, seat)
    alive = [usual] + [action for action in tactics.candidates(first, seat) if action != usual]
    totals = dict.fromkeys(alive, 0.0)
    totals[usual] = tactics.head_start()
    found: dict[int, list[float]] = {action: [] for action in alive}
    stages = (len(alive) - 1).bit_length()
    done = 0
    for stage in range(1, stages + 1):
        while spent(done) < min(share * stage / stages, share):
            world = deal(dice.next())
            luck = dice.next()
            merits: list[float] = []
            for action in alive:
                if spent(done) >= share:
                    break
                trial = world.clone()
                tactics.rng.reseed(luck, BOT)
                tactics.play_on(trial, seat, action)
                merits.append(tactics.merit(trial, seat))
                done += 1
            # A world counts only if every candidate had its turn in it.
            if len(merits) == len(alive):
                for at, action in enumerate(alive):
                    totals[action] += merits[at]
                    found[action].append(merits[at])
        alive.sort(key=totals.__getitem__, reverse=True)
        del alive[(len(alive) + 1) // 2 :]
    tactics.rng.take_state_of(dice)
    if policy is not None:
        for action, own in found.items():
            policy[action] = 1.0 if action == alive[0] else doubt(found[alive[0]], own)
    return alive[0]


def doubt(best: list[float], rival: list[float]) -> float:
    """The odds that a rival is really the better, from the worlds in which both were tried."""
    worlds = float(len(rival))
    if worlds < 2.0:
        return UNTRIED
    total = squares = 0.0
    for at, merit in enumerate(rival):
        total += best[at] - merit
        squares += (best[at] - merit) * (best[at] - merit)
    error = math.sqrt(max(squares - total * total / worlds, 1e-12) / (worlds - 1.0) / worlds)
    chance = float(math.erfc(total / worlds / error / math.sqrt(2.0))) / 2.0
    return CLOSEST if chance >= 0.5 else min(chance / (1.0 - chance), CLOSEST)
