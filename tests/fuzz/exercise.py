"""All that a table, a bot or a program may do with a state that has loaded."""

import json

import sundown

STOPS = 4


def _look(state, dice):
    game = state.game
    for seat in (dice.randrange(game.players), None):
        view = state.view(seat)
        json.dumps(view, allow_nan=False, ensure_ascii=False).encode()
        assert all(line.isprintable() for line in game.sketch(view))
        assert state.sample(seat, dice.randrange(99)).view(seat) == view
    features = state.features(0)
    assert len(features) == sum(size for _, size in game.feature_layout())
    assert all(0 <= number <= 1 for number in features)
    for seat in state.actors:
        legal = state.legal_actions(seat)
        assert state.prompt(seat).isprintable()
        assert state.default_action(seat) in legal
        assert len({game.describe(state, seat, action) for action in legal}) == len(legal)
        state.details(seat, dice.choice(legal))
        for level in ("easy", "medium"):
            assert sundown.bot(level, seed=1, iterations=1).choose(state.observe(seat)) in legal
    assert game.from_position(state.position()).position() == state.position()


def exercise(state, dice, most_moves):
    """Plays on at random, with a close look now and then."""
    game = state.game
    _look(state, dice)
    while not state.is_over and state.move_count < most_moves:
        seat = dice.choice(state.actors)
        legal = state.legal_actions(seat)
        assert legal, "an actor has no move"
        assert legal[-1] < game.num_actions
        state.apply(seat, dice.choice(legal))
        assert state.move_count <= game.max_moves
        if state.move_count < 300 and dice.random() < STOPS / 300:
            _look(state, dice)
    _look(state, dice)
    if state.is_over:
        assert state.result().text.isprintable()
        game.tally(state, 0)
    rules = sundown.rules(game.id)
    assert all(event["text"].isprintable() and event["rule"] in rules for event in state.events(0))
    assert sundown.Record.loads(state.record().dumps()).replay().position() == state.position()
