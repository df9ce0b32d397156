# Compiled by mypyc.
"""Single-observer information set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

It is the textbook algorithm with random playouts, kept plain so that it can serve as a yardstick.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import count_bits, lowest
from sundown.core.rng import Rng
from sundown.core.state import SEAT_BITS, Observation, State

EXPLORATION: Final = 0.7


@final
@mypyc_attr(acyclic=True)
class Node:
    def __init__(self, seat: i64, action: i64) -> None:
        self.seat = seat
        self.action = action
        self.visits = 0.0
        self.offers = 1.0  # How often its action was legal when its parent was visited.
        self.wins = 0.0
        self.children: dict[int, Node] = {}


def _descend(node: Node, world: State, seat: i64, rng: Rng) -> Node:
    """A new child if some legal action is untried, else the child with the best upper bound."""
    untried: list[int] = []
    best = node
    best_bound = -1.0
    for action in world.legal(seat):
        child = node.children.get(action << SEAT_BITS | seat)
        if child is None:
            untried.append(action)
            continue
        child.offers += 1.0
        doubt = math.sqrt(math.log(child.offers) / child.visits)
        bound = child.wins / child.visits + EXPLORATION * doubt
        if bound > best_bound:
            best = child
            best_bound = bound
    if untried:
        best = Node(seat, rng.pick(untried))
        node.children[best.action << SEAT_BITS | seat] = best
    return best


def _iterate(root: Node, world: State, first: i64, rng: Rng) -> None:
    path: list[Node] = []
    node = root
    actors: i64 = 1 << first
    while actors:
        node = _descend(node, world, lowest(actors), rng)
        path.append(node)
        world.perform(node.seat, node.action)
        actors = world.actor_mask()
        if node.visits == 0.0:
            break
    while actors:
        seat = lowest(actors)
        world.perform(seat, world.random_action(seat, rng))
        actors = world.actor_mask()
    winners = world.winner_mask()
    for node in path:
        node.visits += 1.0
        if (winners >> node.seat) & 1:
            node.wins += 1.0 / float(count_bits(winners))


def search(
    seen: Observation,
    rng: Rng,
    spent: Callable[[int], float],
    policy: dict[int, float] | None = None,
) -> int:
    """The most visited action, within the budget that `spent` measures.

    `policy` is filled with each action's visits.
    """
    root = Node(seen.seat, -1)
    done = 0
    while done == 0 or spent(done) < 1.0:
        _iterate(root, seen.sample(rng.next()), seen.seat, rng)
        done += 1
    if policy is not None:
        for child in root.children.values():
            policy[child.action] = child.visits
    return max(root.children.values(), key=_standing).action


def _standing(node: Node) -> tuple[float, float]:
    return node.visits, node.wins
