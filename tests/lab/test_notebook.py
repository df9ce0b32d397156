import html

import pytest

import sundown


@pytest.mark.parametrize("info", sundown.catalog(), ids=lambda info: info.id)
def test_a_state_draws_what_a_spectator_sees_and_an_observation_what_its_seat_does(info):
    state = sundown.load(info.id).new(seed=1)
    state.playout(seed=1)
    assert html.escape(state.result().text) in state._repr_html_()
    assert state.journal is None
    middle = state.rewound(40)
    seat = middle.actors[0]
    drawn = middle._repr_html_()
    assert html.escape(str(middle)) in drawn
    assert html.escape(middle.events(None)[-1]["text"]) in drawn
    assert middle.sample(None, 1)._repr_html_() == middle.sample(None, 2)._repr_html_()
    own = middle.observe(seat)._repr_html_()
    assert html.escape(middle.prompt(seat)) in own
    assert own == middle.sample(seat, 3).observe(seat)._repr_html_()


def test_a_packs_names_stay_text(pack):
    game = sundown.load("most-wanted", pack=pack("most-wanted", '"Train"', '"<i>"'))
    state = game.new(seed=1)
    for drawn in (state._repr_html_(), state.observe(state.actors[0])._repr_html_()):
        assert "&lt;i&gt;" in drawn and "<i>" not in drawn
