"""Motley West's review shows the covered cards again: on the board, in puzzles and for practice."""

from playwright.sync_api import expect

import sundown
from sundown.games.motley_west.bots.forecast import matches
from sundown.games.motley_west.rules.actions import WAIT, hit_at, named_seats


def a_wrong_pile():
    """A record in which seat 0 hits for a match among three piles, and the piles that match."""
    state = sundown.load("motley-west", players=3, naming_ticks=600).new(seed=1)
    while not matches(state):
        state.apply(state.actors[0], WAIT)
    assert all(state.piles)
    [right] = matches(state)
    for seat, action in enumerate([hit_at(7), WAIT, WAIT]):
        state.apply(seat, action)
    state.apply(0, next(action for action in state.legal_actions(0)[1:] if action != right))
    return state.record().dumps(), named_seats(right)


def test_a_wrong_pile_is_shown_practised_and_set_as_a_puzzle(phone):
    (record, piles), page = a_wrong_pile(), phone.page
    phone.open()
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": record.encode()}
    page.get_by_label("Open a record").set_input_files(file)
    phone.button("Review").tap()
    page.locator(".mistake", has_text="a wrong pile").get_by_role("button", name="Show").tap()
    expect(page.locator(".mo-face")).to_have_count(3)
    expect(page.locator(".mo-place .move-mark", has_text="Played")).to_have_count(2)
    for seat in piles:
        expect(page.locator(f".mo-place[data-seat='{seat}']")).to_contain_text("Better")
    phone.shot("motley-show")
    phone.check()

    phone.button("Try again from here").tap()
    expect(page.get_by_role("region", name="The top cards").locator("li")).to_have_count(3)
    phone.button("Start practice").tap()
    page.get_by_role("heading", name="Practice: Motley West").wait_for()
    for seat in piles:
        page.locator(f".mo-place[data-seat='{seat}'] .mo-target.lit").tap()
    phone.button("Log").tap()
    expect(page.get_by_role("dialog")).to_contain_text("a match!")

    phone.open("/?puzzles")
    expect(page.locator(".mo-face")).to_have_count(3)
    expect(page.locator(".move-mark")).to_have_count(0)
    phone.shot("motley-puzzle")
    for seat in piles:
        page.locator(f".mo-place[data-seat='{seat}'] .mo-target.lit").tap()
    expect(page.locator(".teaching")).to_contain_text("Right!")
