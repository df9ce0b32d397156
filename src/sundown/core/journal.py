"""The events of a watched state, kept apart for each seat."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from sundown.core.data import Shown

if TYPE_CHECKING:
    from sundown.core.state import State

# A move is tried in this many other worlds to see whether it shows its seat anything. One that
# turns up a single fair coin passes for silent once in 2**PROBES times.
PROBES = 16

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Journal:
    """Each seat's list of events, the spectator's last, and the trail of moves.

    Events are kept as JSON text, which is small and cannot be changed by whoever reads it.
    """

    def __init__(self, players: int, *, scenes: bool = True) -> None:
        self._lists: list[list[bytes]] = [[] for _ in range(players + 1)]
        self._scene: Shown | None = {} if scenes else None
        self._settled = False
        self.told: set[int] = set()
        self.trail = Trail()

    def events(self, seat: int, since: int) -> list[bytes]:
        return self._lists[seat][since:]

    def count(self, seat: int) -> int:
        return len(self._lists[seat])

    def perform(self, state: State, seat: int, action: int) -> None:
        """Make a move in `state`, and note whether it drew or told another seat a secret."""
        if self._scene and not self._settled:
            self.settle(state.game.scene(state))
        self._settled = False
        before, heard = state.copy(), self.count(seat)
        plain = self.run(state, seat, action)
        goes_on = self.count(seat) == heard and seat in state.actors
        step = _Step(before, seat, action, not plain)
        unseen = state.game.unseen(before, seat) if plain else None
        if unseen is not None and unseen == state.game.unseen(state, seat):
            step.probed = PROBES
        self.trail.add(step, goes_on)

    def settle(self, now: Shown) -> None:
        """Between moves, take note of the scene, or of a public view that has been built anyway.

        What changed unannounced after the last event must go out with the next one.
        """
        if self._scene and now:
            self._scene = {key: was for key, was in self._scene.items() if now.get(key) == was}
            self._settled = True

    def run(self, state: State, seat: int, action: int) -> bool:
        """Make a move. True if it drew nothing at random and told no other seat a secret."""
        luck = state.rng.dumps()
        self.told = {seat}
        state.perform(seat, action)
        return self.told == {seat} and luck == state.rng.dumps()

    def add(
        self, state: State, event: Shown, secrets: Mapping[int, Shown], only: int | None
    ) -> None:
        if only is not None:
            self.told.add(only)
            self._lists[only].append(_encoded(event))
            return
        if self._scene is not None:
            now, was = state.game.scene(state), self._scene
            if changed := {key: now[key] for key in now if key not in was or was[key] != now[key]}:
                event = {**event, "scene": changed}
            # Keeping the old copy of what is equal leaves the garbage collector less that is new.
            self._scene = {key: (changed if key in changed else was)[key] for key in now}
        self.told.update(secrets)
        public = _encoded(event)
        for seat, events in enumerate(self._lists):
            events.append(_encoded({**event, **secrets[seat]}) if seat in secrets else public)


def _encoded(event: Shown) -> bytes:
    return _ENCODER.encode(event).encode()


@dataclass(frozen=True)
class Choice:
    """What a player thinks of as one move: steps up to an event, or until they must wait.

    Attributes:
        steps: How many of the seat's last moves it takes, with any forced ones that followed.
        texts: What each of its own steps was called.
        half_made: The seat is still in the middle of it.
    """

    steps: int
    texts: tuple[str, ...]
    half_made: bool


@dataclass
class _Step:
    before: State
    seat: int
    action: int
    revealed: bool
    probed: int = 0

    def reveals(self, probes: int) -> bool:
        """Whether the move turns out differently in any world that its seat thought possible."""
        if not self.revealed and self.probed < probes:
            truth = _Outcome(self.before.copy(), self.seat, self.action)
            worlds = (self.before.sample(self.seat, probe) for probe in range(self.probed, probes))
            others = (_Outcome(world, self.seat, self.action) for world in worlds)
            self.revealed = not (truth.plain and all(map(truth.looks_like, others)))
            self.probed = probes
        return self.revealed


class _Outcome:
    """What a seat sees once it has made a move in one world."""

    def __init__(self, world: State, seat: int, action: int) -> None:
        journal = Journal(world.players, scenes=False)
        world.watch(journal)
        self.plain = journal.run(world, seat, action)
        self._news = self.plain, world.actors, world.legal_actions(seat), journal.events(seat, 0)
        self._world, self._seat = world, seat

    @cached_property
    def _view(self) -> Shown:
        return self._world.game.view(self._world, self._seat)

    def looks_like(self, other: _Outcome) -> bool:
        """The views come last, as they are slow to build and most differences show sooner."""
        return self._news == other._news and self._view == other._view


class Trail:
    """The latest moves, as far back as one might be taken back.

    No game says which of its moves reveal something. The trail finds out by trying them.
    """

    def __init__(self) -> None:
        self._steps: deque[_Step] = deque()
        self.choices: dict[int, Choice] = {}

    def add(self, step: _Step, goes_on: bool) -> None:
        self._note_choice(step, goes_on)
        steps = self._steps
        steps.append(step)
        # A move stands once a seat acts that had to wait for it, or once anything is drawn.
        while steps and any(s.revealed or step.seat not in s.before.actors for s in steps):
            steps.popleft()
        while steps and sum(s.seat == steps[0].seat for s in steps) > self._reach(steps[0].seat):
            steps.popleft()

    def holds(self, seat: int) -> bool:
        return seat in [step.seat for step in self._steps]

    def can_take_back(self, seat: int, probes: int, count: int) -> bool:
        steps = list(self._steps)
        own = [at for at, step in enumerate(steps) if step.seat == seat]
        if not 0 < count <= len(own):
            return False
        since = steps[own[-count] :]
        if any(step.reveals(probes) for step in reversed(since)):
            return False
        if len(since) == count:
            return True
        # The others' later moves must have been the same choices without these.
        without = since[0].before.copy()
        for step in since:
            if step.seat != seat:
                if without.legal_actions(step.seat) != step.before.legal(step.seat):
                    return False
                without.perform(step.seat, step.action)
        return True

    def _reach(self, seat: int) -> int:
        return self.choices[seat].steps if seat in self.choices else 1

    def _note_choice(self, step: _Step, goes_on: bool) -> None:
        seat, before = step.seat, step.before
        last = self.choices.get(seat)
        if last and last.half_made:
            texts = (*last.texts, before.describe(seat, step.action))
            self.choices[seat] = Choice(last.steps + 1, texts, goes_on)
        elif len(before.legal(seat)) > 1:
            self.choices[seat] = Choice(1, (before.describe(seat, step.action),), goes_on)
        elif last:
            self.choices[seat] = replace(last, steps=last.steps + 1)
