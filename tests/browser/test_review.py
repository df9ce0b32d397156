"""A mistake on the board, practice from it, and its return as a puzzle."""

from dataclasses import asdict

import pytest
from playwright.sync_api import expect

import sundown
from sundown.bots.advice import Report, Verdict
from sundown.bots.advice.hints import Advice, Step
from sundown.bots.advice.review import Mistake, Point
from tests.browser.static import restore

REASON = "It beats your move: expect a good deal more of what wins, which outweighs what it costs."


def open_review(device, game):
    """Of a real position, with a made-up finding: the first move offered loses to the last two."""
    state, bot = sundown.load(game).new(seed=4), sundown.bot("medium", seed=1)
    while state.move_count < 12 or len(state.legal_actions(0)) < 4:
        state.apply(seat := state.actors[0], bot.choose(state.observe(seat)))
    move, (played, *_, good, best) = state.move_count, state.legal_actions(0)
    better = Advice([Step(best, state.describe(0, best))], 0.41, REASON)
    texts = state.prompt(0), state.describe(0, played)
    mistake = Mistake(move, *texts, 0.2, better, solutions=[good, best]).placed(state, 0, played)
    verdict = Verdict(0.6, 0.02, "loose", 0.21)
    report = Report([Point(0, 0.3), Point(move, 0.2)], 9, [mistake], verdict)
    answer = {"progress": 1, "report": asdict(report)}
    device.page.route("**/review", lambda route: route.fulfill(json=answer))
    then = state.clone()
    state.apply(0, played)
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": state.record().dumps().encode()}
    device.open()
    device.page.get_by_label("Open a record").set_input_files(file)
    device.button("Review").tap()
    expect(device.page.locator(".mistake h4")).to_contain_text(mistake.situation)
    return then, mistake


def marked(device, action):
    return device.page.locator(f"[data-action='{action}'] > .move-mark").first


@pytest.mark.parametrize("game", ["most-wanted", "revolver", "whistle-mountain"])
def test_show_marks_both_moves_and_keeps_the_advice_in_view(phone, game):
    _, mistake = open_review(phone, game)
    phone.button("Show decision 1").tap()
    expect(marked(phone, mistake.action)).to_have_text("Played")
    expect(marked(phone, mistake.solutions[-1])).to_have_text("Better")
    expect(marked(phone, mistake.solutions[-1])).to_be_in_viewport()
    expect(phone.page.get_by_text(REASON)).to_be_in_viewport()
    phone.shot(f"show-{game}")


def test_a_review_leads_to_practice_on_a_fresh_deal_or_the_same(phone):
    then, _ = open_review(phone, "colt-express")
    expect(phone.page.get_by_role("region", name="Verdict")).to_contain_text("21 points")
    phone.shot("review")
    phone.check()
    phone.button("Show decision 1").tap()
    phone.shot("show-colt-express")
    phone.check()
    for fresh_for in (0, None):
        phone.button("Try again from here").tap()
        if fresh_for is None:
            phone.page.get_by_text("The same deal").tap()
        phone.shot("try-again")
        with phone.page.expect_request("**/api/tables") as sent:
            phone.button("Start practice").tap()
        start = sent.value.post_data_json["start"]
        assert start["fresh_for"] == fresh_for
        expect(phone.page.get_by_role("heading", name="Practice: Colt Express")).to_be_visible()
        if fresh_for is not None:
            assert start["moves"] == then.move_count
            expect(phone.page.locator(".dock-line")).to_have_text(then.prompt(0))
            phone.page.go_back()
            phone.shot("replay")


def test_a_mistake_comes_back_as_a_puzzle_that_a_backup_carries(device, tmp_path):
    phone, other = device("phone"), device("phone")
    _, mistake = open_review(phone, "colt-express")
    phone.page.get_by_role("link", name="your puzzles").tap()
    expect(phone.page.locator(".teaching")).to_contain_text("Find the best move")
    expect(phone.page.locator(".move-mark")).to_have_count(0)
    phone.shot("puzzle")
    phone.open()
    phone.button("Settings").tap()
    with phone.page.expect_download() as saved:
        phone.button("Back up").tap()
    saved.value.save_as(tmp_path / "backup.json")

    other.open("/?puzzles")
    expect(other.page.get_by_role("heading", name="No puzzles yet")).to_be_visible()
    other.open()
    restore(other, (tmp_path / "backup.json").read_text("utf-8"))
    other.open("/?puzzles")
    other.page.locator(f"[data-action='{mistake.solutions[0]}']").first.tap()
    expect(other.page.locator(".teaching")).to_contain_text("Right! Yours is as good")
    other.shot("puzzle-right")
    other.check()
    other.hold(640, 360)
    other.shot("puzzle-sideways")
    other.hold(360, 640)
    other.button("Done").tap()
    expect(other.page.get_by_text("comes back in 3 days")).to_be_visible()
    other.shot("puzzles-done")
    other.button("Go over it again").tap()
    other.page.locator(f"[data-action='{mistake.action}']").first.tap()
    expect(marked(other, mistake.solutions[-1])).to_have_text("Best")
    other.button("Done").tap()
    expect(other.page.get_by_text("You solved 0 of 1")).to_be_visible()
    expect(other.page.get_by_text("within a day")).to_be_visible()
