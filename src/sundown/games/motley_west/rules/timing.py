"""How long each phase lasts at a live table (MO-51), and how its times become ticks (MO-59)."""

from sundown.core.clock import Clock
from sundown.games.motley_west.rules.actions import HIT, TICK_MS, WAIT
from sundown.games.motley_west.rules.pieces import NAMING, OVER, VERDICT
from sundown.games.motley_west.rules.state import MotleyState

# A bot uses this share of the naming time, so that people can see who has hit.
BOT_NAMING = 0.2
LONGEST_BOT_NAMING_MS = 1200


def clock(state: MotleyState) -> Clock | None:
    options = state.game.options
    if state.phase == OVER:
        return None
    if state.phase == NAMING:
        return Clock(options["naming_ticks"] * TICK_MS)
    if state.phase == VERDICT:
        ms = options["verdict_ticks"] * TICK_MS
        return Clock(ms, full=True, show_ms=ms)
    ms, seats = state.ticks() * TICK_MS, state.players
    return Clock(
        ms,
        race=True,
        show_ms=min(ms, options["show_ticks"] * TICK_MS) if state.showing() else None,
        precedence=tuple((state.revealer + step) % seats for step in range(1, seats + 1)),
    )


def timed_action(state: MotleyState, action: int, elapsed_ms: int) -> int:
    if action < HIT:
        return action
    return HIT + max(0, min(elapsed_ms // TICK_MS, state.ticks() - 1))


def reaction_ms(state: MotleyState, action: int) -> int | None:
    if action == WAIT:
        return None
    if action < HIT:
        naming_ms = state.game.options["naming_ticks"] * TICK_MS
        return min(round(naming_ms * BOT_NAMING), LONGEST_BOT_NAMING_MS)
    return (action - HIT) * TICK_MS + TICK_MS // 2
