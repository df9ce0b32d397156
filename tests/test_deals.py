"""The daily deal follows from the date alone."""

import datetime

import pytest

import sundown

FIRST = datetime.date(2027, 3, 1)
DAYS = [FIRST + datetime.timedelta(days) for days in range(5)]


def day_of(game):
    return next(day for day in DAYS if sundown.daily(day).game.id == game)


def test_these_days_never_change():
    deals = [sundown.daily(day) for day in DAYS]
    assert [(deal.game.id, deal.seat, deal.seed, deal.bots) for deal in deals] == [
        ("most-wanted", 0, 103496407264107, ["medium"] * 4),
        ("revolver", 1, 128833311640354, ["medium"] * 2),
        ("motley-west", 1, 88748643939491, ["easy"] * 3),
        ("whistle-mountain", 0, 13177409783671, ["medium"] * 2),
        ("colt-express", 1, 242658620332599, ["medium"] * 4),
    ]


@pytest.mark.usefixtures("with_high_noon")
def test_a_year_goes_round_the_games_and_their_seats():
    deals = [sundown.daily(FIRST + datetime.timedelta(days)) for days in range(366)]
    assert len({deal.seed for deal in deals}) == 366
    assert all(deal.game is deals[at % 5].game for at, deal in enumerate(deals))
    assert len({(deal.game.id, deal.seat) for deal in deals}) == 4 + 2 + 3 + 2 + 4


@pytest.mark.parametrize("hours", [-12, 0, 14])
def test_a_moment_stands_for_its_own_calendars_date(hours):
    zone = datetime.timezone(datetime.timedelta(hours=hours))
    last = datetime.datetime(2027, 3, 1, 23, 59, 59, tzinfo=zone)
    assert sundown.daily(last) == sundown.daily(FIRST) == sundown.daily(" 2027-03-01\n")
    assert sundown.daily(last + datetime.timedelta(seconds=1)) == sundown.daily(DAYS[1])


@pytest.mark.parametrize("date", ["tomorrow", "1/3/2027", "2027-02-30", 20270301])
def test_anything_else_is_refused(date):
    with pytest.raises(sundown.OptionError, match="written as 2027-03-01"):
        sundown.daily(date)


@pytest.mark.parametrize("day", DAYS, ids=str)
def test_its_bots_repeat_from_any_point(day):
    deal = sundown.daily(day)
    whole = deal.play("hard:2")
    state = deal.new()
    while state.move_count < whole.move_count * 0.7:
        deal.step(state, "hard:2")
    state = sundown.Record.loads(state.record().dumps()).replay()
    while not state.is_over:
        sundown.daily(day).step(state, "hard:2")
    assert state.history() == whole.history()
