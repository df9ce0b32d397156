"""Every bot plays legally, repeats itself, and cannot tell twins apart."""

import sundown
from tests.kit.spec import Spec, play


class Bots(Spec):
    def test_easy_and_medium_finish_a_game(self, game):
        names = [("medium", "easy")[seat % 2] for seat in range(game.players)]
        state = play(game, 1, names)
        self.check_pieces(state)
        assert state.result().reason in self.endings

    def test_bots_make_the_same_legal_move_in_twin_games(self, game):
        for number, state in enumerate(self.moments(game)):
            names = ["random", "easy", "medium"] + (
                ["hard:4", "ismcts:2"] if number % 6 == 1 else []
            )
            for seat in state.actors[:1]:
                twin = state.sample(seat, 5)
                for name in names:
                    action = sundown.bot(name, seed=1).choose(state.observe(seat))
                    assert action in state.legal_actions(seat)
                    assert action == sundown.bot(name, seed=1).choose(twin.observe(seat))
