"""OpenSpiel's `PyObserver`s: what one seat knows, what all do, and what only that seat does."""

from __future__ import annotations

import json
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from sundown.core import refusals
from sundown.core.features import Writer
from sundown.core.game import Game
from sundown.core.state import State

if TYPE_CHECKING:
    from sundown.adapters.openspiel import SpielState


class TextObserver:
    """One that has no tensor."""

    def __init__(self, recall: bool = False) -> None:
        self._recall = recall
        self.tensor: NDArray[np.float32] | None = None
        self.dict: dict[str, NDArray[np.float32]] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """There is nothing to set."""


class Observer(TextObserver):
    """All that a seat knows. With recall it makes information states, which have no tensor."""

    def __init__(self, game: Game[Any], recall: bool) -> None:
        super().__init__(recall)
        if not recall:
            self.tensor, start = np.zeros(game.num_features, np.float32), 0
            for name, length in game.feature_layout():
                self.dict[name] = self.tensor[start : start + length]
                start += length

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor.fill(0)
            if table := state.game_state:
                if not 0 <= player < table.players:
                    raise refusals.no_seat(player, table.players)
                table.game.write_features(table, player, Writer(self.tensor.data))

    def string_from(self, state: SpielState, player: int) -> str:
        table = state.game_state
        if table is None:
            return f"seat {player}\ndealing"
        sketch = _sketch(table, player, table.features(player), table.legal_actions(player))
        now = f"seat {player}\n{sketch}"
        if not self._recall:
            return now
        moves, events = state.memory(player)
        return f"{events}own moves:{moves}\n{now}"


class PublicObserver(TextObserver):
    """What a spectator knows."""

    def string_from(self, state: SpielState, player: int) -> str:
        table = state.game_state
        if table is None:
            return "dealing"
        events = table.events(None) if self._recall else []
        return "\n".join([*(event["text"] for event in events), _sketch(table, None)])


class PrivateObserver(TextObserver):
    """The keys of a seat's view that differ from a spectator's, as JSON."""

    def string_from(self, state: SpielState, player: int) -> str:
        table = state.game_state
        own, public = (table.view(player), table.view(None)) if table else ({}, {})
        return json.dumps({key: value for key, value in own.items() if value != public.get(key)})


def _sketch(table: State, seat: int | None, *more: object) -> str:
    """The sketch leaves things out, so a digest of all that is known ends it."""
    view = table.view(seat)
    digest = blake2b(repr((view, *more)).encode(), digest_size=8).hexdigest()
    return "\n".join([*table.game.sketch(view), digest])
