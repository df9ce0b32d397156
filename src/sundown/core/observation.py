# Compiled by mypyc.
"""`Observation`: what one seat knows of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, SupportsFloat, SupportsIndex, final

from typing_extensions import TypeVar

from sundown.core.data import Json
from sundown.core.notebook import draw

if TYPE_CHECKING:
    from sundown.core.game import Game
    from sundown.core.state import State

S_co = TypeVar("S_co", bound="State", default="State", covariant=True)


@final
class Observation(Generic[S_co]):
    """What one seat knows, and all that a bot gets. `State.observe` makes one.

    It holds a world that was dealt from the seat's knowledge, never the true state, so no bot can
    peek.

    >>> import sundown
    >>> state = sundown.load("colt-express").new(seed=7)
    >>> state.observe(0).view == state.view(0)
    True
    """

    def __init__(self, world: S_co, seat: int) -> None:
        self._world = world
        self.game: Game[Any] = world.game
        self.seat = seat
        self.legal_actions = world.legal_actions(seat)

    @property
    def view(self) -> Json:
        """As `State.view`."""
        return self._world.view(self.seat)

    @property
    def features(self) -> list[float]:
        """As `State.features`."""
        return self._world.features(self.seat)

    def sample(self, seed: SupportsIndex | None = None, recall: SupportsFloat = 1.0) -> S_co:
        """As `State.sample`."""
        return self._world.sample(self.seat, seed, recall)

    def _repr_html_(self) -> str:
        return draw(self._world, self.seat)

    def __reduce__(self) -> tuple[type[Observation[S_co]], tuple[State, int]]:
        return Observation, (self._world, self.seat)
