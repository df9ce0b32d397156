"""The hint button, and the review after a game."""

import re

from playwright.sync_api import expect


def test_a_hint_is_shown_and_played_and_the_host_turns_hints_off(phone):
    phone.sit("colt-express", ["human", "easy", "easy"])
    phone.play(until=lambda answer: answer["prompt"] and len(answer["prompt"]["actions"]) > 3)
    before = phone.answer()["prompt"]
    phone.shot("hint-button")
    phone.button("Hint").tap()
    moves = phone.page.locator(".advice > li")
    expect(moves.first).to_contain_text(re.compile(r"\d%"))
    assert set(moves.locator("b").all_inner_texts()) <= {a["text"] for a in before["actions"]}
    phone.shot("hint")
    phone.check()
    phone.button("Play it").first.tap()
    expect(phone.page.locator(f"[data-prompt='{before['id']}']")).to_have_count(0)

    phone.play(until=lambda answer: answer["prompt"] and len(answer["prompt"]["actions"]) > 1)
    phone.button("Menu").tap()
    phone.page.get_by_role("switch", name="Hints").tap()
    phone.page.keyboard.press("Escape")
    expect(phone.button("Hint")).to_have_count(0)
    assert not phone.answer()["hints"]


def test_a_review_shows_its_progress_then_a_chart_and_leads_to_each_mistake(desktop):
    # A real review of a short game, with a known mistake put into its report.
    better = {"steps": [{"id": 1, "text": "<i>Pick</i>"}], "chance": 0.6, "reason": "It wins."}
    mistake = {
        "move": 2,
        "prompt": "Pick.",
        "played": "Pick the 1",
        "chance": 0.2,
        "better": better,
        "situation": "Round 2",
        "action": 0,
        "actions": [{"id": 0, "text": "Pick the 1"}, {"id": 1, "text": "<i>Pick</i>"}],
        "solutions": [],
    }
    held = []

    def finish(route):
        while not (review := route.fetch().json())["report"]:
            pass
        route.fulfill(json={**review, "report": {**review["report"], "mistakes": [mistake]}})

    def answer(route):
        held.append(route)
        if len(held) == 1:
            route.fulfill(json={"progress": 0.25, "report": None})

    desktop.page.route("**/review", answer)
    desktop.sit("high-noon", ["human", "easy"])
    desktop.play()
    desktop.page.get_by_role("link", name="Review").click()
    expect(desktop.page.get_by_text("Going over each decision… 25%")).to_be_visible()
    while len(held) < 2:
        desktop.page.wait_for_timeout(10)
    finish(held[1])
    expect(desktop.page.get_by_role("img", name="chance of winning")).to_be_visible()
    expect(desktop.page.locator(".advice > li")).to_contain_text("<i>Pick</i>")
    desktop.token = None
    desktop.check()
    desktop.button("Show decision 1").click()
    expect(desktop.page.locator(".replay")).to_have_attribute("data-move", "2")
