"""Twin games: two games that differ only in what a seat cannot know give it the same bytes."""

import json
import random

from tests.kit.spec import Spec, viewers, walk


def all_it_gets(state, seat):
    """Everything but events that leaves the engine for this seat, as bytes."""
    given = [state.actors, state.view(seat), state.sample(seat, 99).position(), repr(state.clock())]
    if seat is not None:
        given.append(state.features(seat))
    if seat in state.actors:
        game = state.game
        given += [state.prompt(seat), state.default_action(seat)]
        given += [
            (action, game.describe(state, seat, action), game.details(state, seat, action))
            for action in state.legal_actions(seat)
        ]
    return json.dumps(given)


class Secrets(Spec):
    twin_moves = 12

    def test_a_sample_is_a_twin(self, game):
        for number, state in enumerate(self.moments(game)):
            for seat in viewers(game):
                twin = state.sample(seat, number)
                self.check_pieces(twin)
                assert all_it_gets(twin, seat) == all_it_gets(state, seat)
                assert self.known(twin, seat) == self.known(state, seat)
                assert (twin.move_count, twin.events(seat)) == (0, [])
                assert twin.position()["rng"] != state.position()["rng"]
            assert game.from_position(twin.position()).position() == twin.position()

    def test_samples_deal_every_secret_afresh(self):
        secrets, varied = set(), set()
        for game in self.all_games():
            for number, state in enumerate(self.moments(game)):
                for seat in (number % game.players, None):
                    truth = self.hidden(state, seat)
                    dealt = self.hidden(state.sample(seat, number), seat)
                    secrets |= set(truth)
                    varied |= {name for name in truth if truth[name] != dealt.get(name)}
        assert varied == secrets != set()

    def test_twins_part_only_at_an_event_that_reveals(self, game):
        dice = random.Random(0)
        for number, moment in enumerate(self.moments(game)):
            seat = viewers(game)[number % (game.players + 1)]
            state, twin = game.from_position(moment.position()), moment.sample(seat, number)
            for _ in range(self.twin_moves):
                if state.is_over or not self.step_twins(state, twin, seat, dice):
                    break

    def step_twins(self, state, twin, seat, dice):
        """Make the same move in both. False once they can rightly be told apart."""
        actor = dice.choice(state.actors)
        shared = sorted(set(state.legal_actions(actor)) & set(twin.legal_actions(actor)))
        if not shared:
            return False
        action, since = dice.choice(shared), state.event_count(seat)
        state.apply(actor, action)
        twin.apply(actor, action)
        ours, theirs = state.events(seat, since), twin.events(seat, since)
        if ours != theirs:
            padded = zip([*ours, {}], [*theirs, {}], strict=False)
            first = next(pair for pair in padded if pair[0] != pair[1])
            assert {event.get("kind") for event in first} & self.revealing, first
            return False
        if state.is_over:
            return False
        if all_it_gets(state, seat) != all_it_gets(twin, seat):
            assert {event["kind"] for event in ours} & self.showing, (actor, action, ours)
            return False
        return True

    def test_a_move_that_leaves_the_unseen_alone_shows_nothing(self, game):
        before = None
        for state in walk(game, seed=11):
            if before is not None and before.rng.dumps() == state.rng.dumps():
                seat, action = state.history(state.move_count - 1)[0]
                unseen = game.unseen(before, seat)
                if unseen is not None and unseen == game.unseen(state, seat):
                    twin = before.sample(seat, state.move_count)
                    twin.apply(seat, action)
                    assert game.view(twin, seat) == game.view(state, seat)
                    assert twin.actors == state.actors
                    assert twin.legal_actions(seat) == state.legal_actions(seat)
            before = state.clone()

    def test_a_move_is_taken_back_only_if_it_showed_nothing(self, game):
        before = None
        for state in walk(game, seed=7):
            if before is not None and state.move_count % 5 == 0 and state.move_count <= 60:
                seat, action = state.history(state.move_count - 1)[0]
                if state.can_take_back(seat):
                    assert state.taken_back(seat).position() == before.position()
                    assert state.position()["rng"] == before.position()["rng"]
                    twin = before.sample(seat, 1000)
                    twin.apply(seat, action)
                    assert all_it_gets(twin, seat) == all_it_gets(state, seat)
            if state.move_count > 60:
                break
            before = state.clone()
