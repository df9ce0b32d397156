"""Games end, keep their pieces, refuse what is illegal, and speak in plain data."""

import json
import random

import pytest

import sundown
from sundown.core.names import fold
from sundown.core.rng import Rng
from tests.kit.spec import Spec, viewers, walk


def is_plain(data):
    return json.loads(json.dumps(data, allow_nan=False)) == data


def scribble(data):
    """Empty every list and table in the data."""
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            scribble(item)
        data.clear()


class Basics(Spec):
    def test_the_setups_cover_every_count_and_option(self):
        games = self.all_games()
        info = games[0].info
        low, high = info.player_limits
        assert {game.players for game in games} == set(range(low, high + 1))
        for name in info.options:
            assert len({game.options[name] for game in games}) > 1, name
        for players in info.players:
            assert sundown.load(self.game_id, players=players).players == players
        for options in (info.play_now[1], *(preset.options for preset in info.presets)):
            loaded = sundown.load(self.game_id, players=info.play_now[0], **options)
            assert options.items() <= loaded.options.items()

    def test_random_games_end_and_keep_their_pieces(self, game):
        for seed in range(self.games):
            for state in walk(game, seed):
                self.check_pieces(state)
                assert state.move_count <= game.max_moves
                assert state.first_actor == min(state.actors, default=None)
                for seat in range(game.players):
                    legal = state.legal_actions(seat)
                    assert bool(legal) == (seat in state.actors)
                    assert legal == sorted(set(legal))
                    assert all(type(a) is int and 0 <= a < game.num_actions for a in legal)
            assert state.first_actor is None
            result = state.result()
            assert result.reason in self.endings
            assert result.winners == [
                s for s in range(game.players) if state.winner_mask() >> s & 1
            ]
            assert result.scores == [line.total for line in result.lines if line.seat is not None]
            assert len(result.scores) == game.players
            for line in result.lines:
                assert not line.items or line.total == sum(item.points for item in line.items)
            assert result.text
            assert is_plain(result.data())
            assert is_plain(game.tally(state, 0))

    def test_default_actions_alone_end_the_game(self, game):
        state = game.new(seed=1)
        while not state.is_over:
            seat = state.actors[0]
            state.apply(seat, state.default_action(seat))
            assert state.move_count <= game.max_moves

    def test_playout_runs_the_same_rules_as_apply(self, game):
        quick, slow = game.new(seed=3), game.new(seed=3)
        assert quick.playout(seed=4) == quick.move_count > 0
        for seat, action in quick.history():
            slow.apply(seat, action)
        assert slow.position() == quick.position()

    def test_the_fast_paths_agree_with_the_legal_actions(self, game):
        for state in self.moments(game):
            for seat in state.actors:
                legal = state.legal_actions(seat)
                assert [a for a in range(game.num_actions) if state.allows(seat, a)] == legal
                for seed in range(3):
                    assert state.random_action(seat, Rng(seed)) == Rng(seed).pick(legal)

    def test_illegal_actions_are_refused_harmlessly(self, game):
        dice = random.Random(0)
        for state in self.moments(game):
            before = state.position(), state.move_count
            for seat in range(-1, game.players + 1):
                guesses = [dice.randrange(game.num_actions) for _ in range(3)]
                for action in (*guesses, -1, game.num_actions, 2**70, None, "0", 0.5):
                    if action not in state.legal_actions(seat):
                        with pytest.raises(sundown.IllegalAction):
                            state.apply(seat, action)
            assert (state.position(), state.move_count) == before
            if not state.is_over:
                with pytest.raises(sundown.SundownError, match="not over"):
                    state.result()

    def test_clones_are_independent_and_equally_lucky(self, game):
        for state in list(self.moments(game))[::3]:
            before = state.position()
            twin = state.clone()
            twin.playout(seed=1)
            state.sample(0, 1).playout(seed=2)
            assert state.position() == before
            kept = state.clone()
            state.playout(seed=1)
            assert kept.position() == before
            assert state.position() == twin.position()
            assert state.record() == twin.record()

    def test_what_is_handed_out_is_plain_data_and_a_copy(self, game):
        size = sum(length for _, length in game.feature_layout())
        for state in self.moments(game):
            truth = json.dumps(state.position())
            for seat in viewers(game):
                view = state.view(seat)
                text = json.dumps(view)
                assert is_plain(view)
                assert game.scene(state).items() <= view.items()
                viewer = -1 if seat is None else seat
                public, own = game.public_view(state), game.own_view(state, viewer)
                assert public.keys().isdisjoint(own)
                assert not public or game.scene(state).keys() <= public.keys()
                assert {**public, **own} == game.view(state, viewer)
                assert all(len(line) <= 80 for line in game.sketch(view))
                scribble(view)
                assert json.dumps(state.view(seat)) == text
            scribble(state.position())
            assert json.dumps(state.position()) == truth
            features = state.features(0)
            assert len(features) == size
            assert all(0 <= number <= 1 for number in features)

    def test_every_choice_is_put_into_words(self, game):
        notations = {fold(game.notation(action)) for action in range(game.num_actions)}
        assert len(notations) == game.num_actions
        for state in walk(game, seed=5):
            assert len({state.seat_name(seat) for seat in range(game.players)}) == game.players
            for seat in state.actors:
                legal = state.legal_actions(seat)
                texts = {game.describe(state, seat, action) for action in legal}
                assert len(texts) == len(legal)
                assert all(texts)
                assert state.prompt(seat)
                assert state.default_action(seat) in legal
                details = state.details(seat, legal[-1])
                assert is_plain(details)
                assert not {"id", "text"} & set(details)

    def test_events_cite_rules_and_do_not_depend_on_when_they_are_read(self, game):
        rules = sundown.rules(game.id)
        heard = []
        for state in walk(game, seed=6):
            heard += state.events(0, since=len(heard))
        *_, unwatched = walk(game, seed=6)
        assert unwatched.position() == state.position()
        assert unwatched.events(0) == heard
        assert is_plain(heard)
        for seat in viewers(game):
            for event in state.events(seat):
                assert event["kind"]
                assert event["text"]
                assert event["rule"] in rules, event
