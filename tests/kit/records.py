"""Records and positions come back whole, and released records replay for ever."""

import contextlib
import copy
import json
import pickle
import random

import pytest

import sundown
from tests.kit.spec import Spec, viewers

ODD_VALUES = (None, -1, 0, 1, 2, 3, 7, 99, 10**30, 0.5, True, "", "x", [], [0], [[]], {}, {"x": 1})


def mutated(data, dice):
    """A copy of JSON data with one thing changed, dropped, doubled or swapped."""
    data = copy.deepcopy(data)
    node = data
    while True:
        keys = list(node) if isinstance(node, dict) else range(len(node))
        key = dice.choice(keys)
        if node[key] and isinstance(node[key], dict | list) and dice.random() < 0.8:
            node = node[key]
            continue
        way = dice.randrange(5)
        if way == 0:
            del node[key]
        elif way == 1 and isinstance(node, list):
            node.append(copy.deepcopy(node[key]))
        elif way == 2:
            node[key] = copy.deepcopy(node[dice.choice(keys)])
        elif way == 3 and type(node[key]) is int:
            node[key] += dice.choice((-1, 1))
        else:
            node[key] = copy.deepcopy(dice.choice(ODD_VALUES))
        return data


def use(state):
    """Do with a state all that a program might."""
    game = state.game
    for seat in (0, None):
        game.sketch(state.view(seat))
        state.sample(seat, 1)
    state.features(0)
    for seat in state.actors:
        state.prompt(seat)
        state.describe(seat, state.default_action(seat))
    state.playout(seed=1)
    state.result()


class Records(Spec):
    fuzz_rounds = 150

    def test_records_round_trip(self, game):
        for state in list(self.moments(game))[::3]:
            record = sundown.Record.loads(state.record().dumps())
            assert record == state.record()
            assert len(record.moves) == state.move_count
            assert record.replay().position() == state.position()
            half = state.move_count // 2
            assert record.replay(upto=half).position() == state.rewound(half).position()

    def test_positions_round_trip(self, game):
        assert game.from_position({}).position() == game.new(seed=0).position()
        for number, state in enumerate(self.moments(game)):
            twin = game.from_position(json.loads(json.dumps(state.position())))
            assert twin.position() == state.position()
            assert (twin.move_count, twin.events(0)) == (0, [])
            for seat in viewers(game):
                assert twin.view(seat) == state.view(seat)
                assert twin.sample(seat, 1).position() == state.sample(seat, 1).position()
            if number % 3 == 0:
                twin.playout(seed=2)
                state.playout(seed=2)
                assert twin.position() == state.position()
                assert twin.result() == state.result()
                assert (
                    sundown.Record.loads(twin.record().dumps()).replay().result() == twin.result()
                )

    def test_states_pickle_and_deep_copy(self, game):
        state = list(self.moments(game))[2]
        for original in (state, state.sample(0, 1)):
            for twin in (pickle.loads(pickle.dumps(original)), copy.deepcopy(original)):
                assert twin is not original
                assert twin.position() == original.position()
                assert twin.record() == original.record()

    def test_a_golden_record_of_each_ending_replays(self):
        endings = set()
        for file in (self.folder / "golden").glob("*.json"):
            record = sundown.Record.loads(file.read_bytes())
            assert record.replay().result().summary() == record.result
            endings.add(record.result["reason"])
        assert endings == self.endings

    def test_a_misspelt_position_is_refused(self, game):
        with pytest.raises(sundown.PositionError, match="no_such_field"):
            game.from_position({"no_such_field": 1})

    def test_a_damaged_position_is_refused_or_playable(self):
        dice = random.Random(1)
        states = [state for game in self.all_games()[::2] for state in self.moments(game)]
        refused = 0
        for _ in range(self.fuzz_rounds):
            state = dice.choice(states)
            try:
                damaged = state.game.from_position(mutated(state.position(), dice))
            except sundown.PositionError:
                refused += 1
            else:
                use(damaged)
        assert refused > self.fuzz_rounds // 4

    def test_a_damaged_record_or_pack_is_refused_or_playable(self):
        dice = random.Random(2)
        state = self.all_games()[-1].new(seed=1)
        state.playout(seed=1)
        whole = json.loads(state.record().dumps())
        fresh = {**whole, "moves": [], "result": None}
        for turn in range(self.fuzz_rounds // 2):
            pack = {**fresh, "components": mutated(whole["components"], dice)}
            damaged = pack if turn % 3 else mutated(whole, dice)
            replayed = None
            with contextlib.suppress(sundown.RecordError):
                replayed = sundown.Record.loads(json.dumps(damaged)).replay()
            if replayed:
                use(replayed)
