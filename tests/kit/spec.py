"""What a game tells the kit about itself, and the kit's ways of walking through games."""

import inspect
import random
from pathlib import Path

import pytest

import sundown


def walk(game, seed):
    """Yield one state after each move of a random game, in which any actor may go first."""
    dice = random.Random(seed)
    state = game.new(seed=seed)
    yield state
    while not state.is_over:
        seat = dice.choice(state.actors)
        state.apply(seat, dice.choice(state.legal_actions(seat)))
        yield state


def play(game, seed, bots):
    """A finished game between the named bots, one for each seat."""
    players = [sundown.bot(name, seed=seed * 16 + seat) for seat, name in enumerate(bots)]
    state = game.new(seed=seed)
    while not state.is_over:
        seat = state.actors[0]
        state.apply(seat, players[seat].choose(state.observe(seat)))
    return state


class Spec:
    game_id: str
    # The arguments of `sundown.load`: every player count and every option at least once.
    setups: list[dict]
    # Each `result().reason`. `golden/REASON*.json` beside the subclass holds a record of it.
    endings: set[str]
    # The kinds of event that may show a seat something that it did not know.
    revealing: set[str]
    # The kinds of event after which a view may show more than the event itself did.
    showing: set[str] = set()
    # Rule ids that no program can enforce, each with the reason.
    unenforced: dict[str, str] = {}
    # The effort: games for each set-up, and states of each game that are looked at closely.
    games = 2
    stops = 8

    def check_pieces(self, state):
        """Assert that no piece has appeared or vanished."""
        raise NotImplementedError

    def hidden(self, state, seat):
        """What `seat` (None: a spectator) may not know, by name. Samples must vary each one."""
        raise NotImplementedError

    def known(self, state, seat):
        """What `seat` has seen beyond its view, such as cards it remembers. Samples keep it."""
        return

    def pytest_generate_tests(self, metafunc):
        if "game" in metafunc.fixturenames:
            ids = [
                ",".join(f"{k}={getattr(v, 'name', v)}" for k, v in s.items()) for s in self.setups
            ]
            metafunc.parametrize("game", self.setups, ids=ids, indirect=True)

    @pytest.fixture
    def game(self, request):
        return sundown.load(self.game_id, **request.param)

    @property
    def folder(self):
        return Path(inspect.getfile(type(self))).parent

    def all_games(self):
        return [sundown.load(self.game_id, **setup) for setup in self.setups]

    def moments(self, game):
        """Copies of states from all over some random games, with their first and last."""
        for seed in range(self.games):
            states = [state.clone() for state in walk(game, seed)]
            middle = random.Random(seed).sample(states, min(self.stops, len(states)))
            yield from [states[0], *middle, states[-1]]


def viewers(game):
    return [*range(game.players), None]
