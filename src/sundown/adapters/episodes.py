"""What all three adapters agree on: names, whose turn it is, and rewards."""

from sundown.core.bits import members
from sundown.core.state import State


def short_name(game_id: str) -> str:
    return f"sundown_{game_id.replace('-', '_')}"


def to_move(state: State) -> int | None:
    """The lowest actor; None once the game is over or has run to `Game.max_moves`."""
    return state.first_actor if state.move_count < state.game.max_moves else None


def rewards(state: State) -> list[float]:
    """By seat: the winners share 1, and all else is 0."""
    winners = members(state.winner_mask()) if state.is_over else []
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.players)]
