"""Hints: the best few moves, from what one seat knows."""

from dataclasses import dataclass

from sundown.bots.advice.reasons import choice, reasons
from sundown.bots.advice.trials import Budget, Trials
from sundown.core.errors import IllegalAction, OptionError
from sundown.core.rng import checked_seed
from sundown.core.state import Observation

MOST_MOVES = 3
# A move gets credit for beating the usual one only beyond this many standard errors.
DOUBT = 1.0


@dataclass(frozen=True)
class Step:
    id: int
    text: str


@dataclass(frozen=True)
class Advice:
    """One move.

    Attributes:
        steps: Its action, then any that would complete the same choice.
        chance: Of winning, from 0 to 1, if all play on sensibly.
    """

    steps: list[Step]
    chance: float
    reason: str

    @classmethod
    def of(cls, trials: Trials, action: int, chance: float, reason: str) -> "Advice":
        return cls([Step(*step) for step in choice(trials, action)], round(chance, 3), reason)


@dataclass(frozen=True)
class Hint:
    """Best first. `deals` is in how many ways the hidden cards were dealt to find them."""

    moves: list[Advice]
    deals: int


def hint(seen: Observation, deals: int = 200, seconds: float | None = None, seed: int = 0) -> Hint:
    """Advice for the observing seat. It stops at `deals`, or sooner after about `seconds`.

    >>> import sundown
    >>> state = sundown.load("colt-express").new(seed=7)
    >>> best = hint(state.observe(state.actors[0]), deals=10).moves[0]
    >>> state.apply(state.actors[0], best.steps[0].id)

    Raises:
        OptionError: For anything but an observation, or a budget or seed that cannot be used.
        IllegalAction: If the seat may not act now.
    """
    if not isinstance(seen, Observation):
        raise OptionError("a hint comes from an observation: pass state.observe(seat)")
    if not seen.legal_actions:
        raise IllegalAction(f"seat {seen.seat} may not act now, so there is nothing to advise")
    budget, trials = Budget.checked(deals, seconds), Trials(seen, checked_seed(seed))
    usual = trials.usual
    trials.run(budget.part(0.4))
    trials.keep([usual, *[action for action in trials.ranked() if action != usual][:MOST_MOVES]])
    trials.run(budget.part(0.6))
    chances = {}
    for action in trials.values:
        lead = trials.lead(action, usual)
        # Where search misleads, as against a bluff, a move that only seems better is left out.
        if lead.mean <= 0 or not trials.settled:
            credit = min(lead.mean, max(0.0, lead.mean - DOUBT * lead.error))
            chances[action] = trials.chance(usual).mean + credit
    # The same steps in another order are the same move.
    distinct: dict[tuple[tuple[int, str], ...], int] = {}
    for action in sorted(chances, key=lambda action: -chances[action]):
        distinct.setdefault(tuple(sorted(choice(trials, action))), action)
    best = list(distinct.values())[:MOST_MOVES]
    why = reasons(trials, best, budget.part(0.5))
    return Hint([Advice.of(trials, a, chances[a], why[a]) for a in best], trials.deals)
