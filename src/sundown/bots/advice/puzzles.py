"""Which mistakes are clear enough to be set again as puzzles, and which moves solve them."""

from sundown.bots.advice.reasons import CLOSE
from sundown.bots.advice.trials import Budget, Estimate, Trials
from sundown.core.state import Observation

# A puzzle's answer beats the move played by this much of a win, and this many standard errors.
LEAST_LEAD = 0.04
SURE = 4.0
# Any other move is wrong only if it trails the answer by this many.
WORSE = 2.0
# Every legal move is tried, so there must be time for them all.
MOST_MOVES = 40
FEWEST_DEALS = 15


def is_clear(lead: Estimate) -> bool:
    return lead.mean >= max(LEAST_LEAD, SURE * lead.error)


def solutions(seen: Observation, played: int, better: int, budget: Budget, seed: int) -> list[int]:
    """The moves that are as good as `better`, in fresh deals. Empty if it makes no fair puzzle."""
    legal = seen.legal_actions
    if len(legal) > MOST_MOVES:
        return []
    trials = Trials(seen, seed, legal)
    trials.run(budget.part(0.3))
    if trials.deals >= FEWEST_DEALS:
        trials.keep([a for a in legal if a == played or not is_clear(trials.lead(better, a))])
    trials.run(budget.part(0.7))
    if trials.deals < FEWEST_DEALS or is_clear(trials.lead(trials.ranked()[0], better)):
        return []
    leads = {action: trials.lead(better, action) for action in trials.values}
    good = [action for action, lead in leads.items() if lead.mean <= max(CLOSE, WORSE * lead.error)]
    # Where nearly any move would do, there is nothing to find.
    return [] if played in good or 3 * len(good) > 2 * len(legal) else sorted(good)
