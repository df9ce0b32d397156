"""Runs in one of the site's helpers, after a line that sets `ASKED`."""

import sys

import sundown

BUDGET = 30
POSITIONS = 8

game, players, searching = globals()["ASKED"]
kept = vars(sys.modules["__main__"])


def job(seconds: float) -> float:
    """First finds positions all through a game. Then searches them, and gives the budget spent."""
    bot = sundown.bot("hard" if searching else "medium", seed=1, iterations=BUDGET)
    if searching:
        for seen, _ in kept["positions"]:
            bot.choose(seen)
        return BUDGET * sum(share for _, share in kept["positions"])
    state, found = sundown.load(game, players).new(seed=1), []
    tactics = bot.tactics(state.game)
    while (seat := state.first_actor) is not None:
        seen = state.observe(seat)
        world = seen.sample(0)
        if len(tactics.candidates(world, seat)) > 1 and tactics.hard(seen) is None:
            found.append((seen, tactics.share(world, seat)))
        state.apply(seat, bot.choose(seen))
    kept["positions"] = found[:: max(1, len(found) // POSITIONS)]
    return 0
