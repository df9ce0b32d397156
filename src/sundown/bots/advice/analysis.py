"""What search makes of one seat's observation, as numbers."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from sundown.bots import rollouts
from sundown.bots.levels import MAX_ITERATIONS
from sundown.core.data import as_whole
from sundown.core.errors import OptionError
from sundown.core.names import quoted
from sundown.core.rng import BOT, Rng, checked_seed
from sundown.core.state import Observation


@dataclass(frozen=True)
class Analysis:
    """One seat's prospects.

    Attributes:
        policy: A weight for every legal action, summing to 1. Empty if the seat may not act.
        chances: Each seat's chance of winning, by what this seat knows, if it makes the weightiest
            move. What they lack of 1 is an automa's.
    """

    policy: dict[int, float]
    chances: list[float]


def analyse(seen: Observation, iterations: int = 200, seed: int | None = 0) -> Analysis:
    """Search with `iterations` rollouts for the policy, and as many again for the chances.

    >>> import sundown
    >>> state = sundown.load("colt-express", players=3).new(seed=7)
    >>> found = analyse(state.observe(state.actors[0]), iterations=20)
    >>> list(found.policy) == state.legal_actions(state.actors[0]), round(sum(found.chances), 6)
    (True, 1.0)

    Raises:
        OptionError: For anything but an observation, or a budget or seed that cannot be used.
    """
    if not isinstance(seen, Observation):
        raise OptionError("an analysis comes from an observation: pass state.observe(seat)")
    count, dice = checked_iterations(iterations), Rng(checked_seed(seed), BOT)
    weights = policy(seen, count, dice.next())
    best = max(weights, key=weights.__getitem__, default=-1)
    return Analysis(weights, _chances(seen, best, count, dice))


def checked_iterations(iterations: object) -> int:
    count = as_whole(iterations)
    if count is None or not 1 <= count <= MAX_ITERATIONS:
        raise OptionError(
            f"an analysis takes from 1 to {MAX_ITERATIONS:,} iterations, not {quoted(iterations)}"
        )
    return count


def policy(seen: Observation, iterations: int, seed: int) -> dict[int, float]:
    """The weights of the search of `hard`. Where it does not search, how often it picks each."""
    legal = seen.legal_actions
    if len(legal) < 2:
        return dict.fromkeys(legal, 1.0)
    tactics = seen.game.tactics(seed)
    weights: dict[int, float] = {}
    if tactics.hard(seen) is None:
        share = tactics.share(seen.sample(0), seen.seat)  # This step gets the whole budget.
        deal = partial(tactics.imagine, seen)
        rollouts.search(seen, tactics, lambda done: share * done / iterations, deal, weights)
    else:
        picks = Counter(seen.game.tactics(seed + turn).hard(seen) for turn in range(iterations))
        weights = {action: picks[action] for action in legal}
    total = sum(weights.values())
    return {action: weights.get(action, 0.0) / total for action in legal}


def _chances(seen: Observation, action: int, deals: int, dice: Rng) -> list[float]:
    tactics, seats = seen.game.tactics(dice.next()), range(seen.game.players)
    totals = [0.0 for _ in seats]
    for _ in range(deals):
        world = tactics.imagine(seen, dice.next())
        tactics.play_on(world, seen.seat, action)
        luck = dice.next()
        for seat in seats:
            tactics.rng.reseed(luck, BOT)  # A value may play further on: all must see one future.
            totals[seat] += tactics.value(world, seat)
    return [total / deals for total in totals]
