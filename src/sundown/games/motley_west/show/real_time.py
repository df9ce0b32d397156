"""All that a live table asks about time: how long each phase lasts (MO-51), what is covered
afterwards (MO-58), and how its times become ticks (MO-59).
"""

from sundown.core.clock import Clock, RealTime
from sundown.games.motley_west.rules.actions import HIT, TICK_MS, WAIT, hit_at, is_hit, tick_of
from sundown.games.motley_west.rules.pieces import NAMING, OVER, VERDICT
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.show.schema import View

# A bot uses this share of the naming time, so that people can see who has hit.
BOT_NAMING = 0.2
LONGEST_BOT_NAMING_MS = 1200


class Timing(RealTime[MotleyState]):
    def clock(self, state: MotleyState) -> Clock | None:
        if state.phase == OVER:
            return None
        if state.phase == NAMING:
            return Clock(_ms(state, "naming_ticks"))
        if state.phase == VERDICT:
            ms = _ms(state, "verdict_ticks")
            return Clock(ms, full=True, show_ms=ms)
        ms, seats = state.ticks() * TICK_MS, state.players
        return Clock(
            ms,
            race=True,
            show_ms=min(ms, _ms(state, "show_ticks")) if state.showing() else None,
            precedence=tuple((state.revealer + step) % seats for step in range(1, seats + 1)),
        )

    def covered(self, view: View) -> View:
        return {**view, "glimpse": None}

    def race_actions(self, state: MotleyState, seat: int) -> list[int]:
        return [HIT] if state.may_hit(seat) else []

    def timed_action(self, state: MotleyState, seat: int, action: int, elapsed_ms: int) -> int:
        if not is_hit(action):
            return action
        return hit_at(max(0, min(elapsed_ms // TICK_MS, state.ticks() - 1)))

    def reaction_ms(self, state: MotleyState, seat: int, action: int) -> int | None:
        if action == WAIT:
            return None
        if is_hit(action):
            return tick_of(action) * TICK_MS + TICK_MS // 2
        return min(round(_ms(state, "naming_ticks") * BOT_NAMING), LONGEST_BOT_NAMING_MS)


def _ms(state: MotleyState, option: str) -> int:
    return state.game.options[option] * TICK_MS
