import pytest

import sundown
from sundown.games.revolver.bots.traits import traits
from tests.games.revolver.table import CREEK, EXPRESS, GANG, LAW, Table

SHIPPED = sundown.load("revolver")


def play_turn(state):
    """The notation of the actor's moves, until the other side is to act."""
    seat, bot, moves = state.actors[0], sundown.bot("medium", seed=1), []
    while state.actors == [seat]:
        action = bot.choose(state.observe(seat))
        moves.append(state.game.notation(action))
        state.apply(seat, action)
    return moves


def test_the_law_spends_just_enough():
    table = Table(phase="law", space=4, law="L2 L2 L2 L2", gang_column=["G1"], gang="G1 G1")
    assert play_turn(table.state) == ["play L2", "end"]


def test_a_dash_for_the_border_does_not_pay_with_its_own_cards():
    table = Table(CREEK, gang="G14 G14 G5 G5 G11 G11", border=2)
    play_turn(table.state)
    assert table.state.result().reason == "border"


def test_medium_finishes_a_derailing_that_a_player_began():
    table = Table(EXPRESS, gang="G1 G1").do("derail", "save B15")
    assert play_turn(table.state)[:3] == ["pick G1", "pick G1", "confirm"]


def test_the_winning_chance_follows_the_position():
    def chance(seat=GANG, **position):
        return SHIPPED.tactics(0).value(SHIPPED.from_position(position), seat)

    assert 0.2 < chance() < 0.8
    assert chance() + chance(LAW) == pytest.approx(1)
    assert chance(border=3) > chance() + 0.1


def test_the_shipped_net_fits_the_traits():
    found = traits(SHIPPED.new(seed=0))
    assert {len(row) for row in SHIPPED.tactics(0).net.hidden} == {len(found) + 1}
