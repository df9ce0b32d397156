"""One undo takes back one whole choice, and an undo that is offered is never refused."""

import random

import pytest

import sundown
from sundown.tables.match import Match
from sundown.tables.party import Party
from sundown.tables.rows import Unsaved
from sundown.tables.setup import checked_setup

GAMES = {
    "colt-express": {"players": 3, "expert": True},
    "most-wanted": {"players": 3, "shootout": True},
    "revolver": {"prison": True},
    "whistle-mountain": {"players": 2},
}


@pytest.mark.parametrize("free", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_an_offered_undo_goes_back_to_the_start_of_a_real_choice(game, free):
    match = Match(sundown.load(game, **GAMES[game]).new(seed=3), 1, Unsaved())
    dice, asked, longest = random.Random(1), {}, 0
    for _ in range(70):
        if match.state.is_over:
            break
        seat = dice.choice(match.state.actors)
        legal = match.state.legal_actions(seat)
        action = dice.choice(legal)
        asked[match.prompts[seat]] = legal, match.state.describe(seat, action)
        match.play(seat, action, asked=action)
        undo = match.choice_to_take_back(seat, free=free)
        if undo and dice.random() < 0.25:
            longest = max(longest, match.state.last_choice(seat).steps)
            assert match.take_back(seat, undo["prompt"], free=free)
            legal, text = asked[undo["prompt"]]
            assert match.state.legal_actions(seat) == legal
            assert len(legal) > 1
            assert undo["text"].startswith(text)
            before = match.state.last_choice(seat)
            assert not (before and before.half_made)
    assert longest > 1


def test_no_undo_is_offered_while_a_bot_is_about_to_settle_it():
    party = Party.gather(*checked_setup("most-wanted", {}, ["human", "human", "easy"]))
    party.join("Ann")
    party.join("Bob")
    match = party.match = Match(party.setup.build(3).new(seed=3), 1, Unsaved())
    dice = random.Random(1)
    while match.state.actors != [0, 1, 2]:
        seat = match.state.actors[0]
        match.play(seat, dice.choice(match.state.legal_actions(seat)))
    for seat, offered in ((0, False), (2, True)):
        while seat in match.state.actors:
            action = match.state.default_action(seat)
            match.play(seat, action, asked=action)
        assert bool(party.ways_back(0)["undo"]) == offered
