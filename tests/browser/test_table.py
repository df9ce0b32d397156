"""One person at a table: playback, the log, undo, the keyboard, the record and its replay."""

from itertools import dropwhile

from playwright.sync_api import expect

import sundown
from tests.browser.serving import wait_until

ALONE = ["human", "easy", "easy"]


def actions(device):
    return device.page.locator("button[data-action]")


def test_events_play_one_at_a_time_and_can_be_sped_up_skipped_and_watched_again(desktop):
    desktop.page.clock.install()
    desktop.sit("high-noon", ALONE, speed=1)
    actions(desktop).first.wait_for()
    desktop.page.clock.pause_at(desktop.page.evaluate("Date.now()") / 1000 + 2)
    desktop.page.clock.run_for(5000)
    actions(desktop).first.click()
    line = desktop.page.locator(".dock-line")
    expect(line).to_contain_text("North picks a card.")
    expect(actions(desktop)).to_have_count(0)
    desktop.shot("playback")

    desktop.button("Playback speed").click()
    expect(desktop.button("Playback speed")).to_have_text("2×")
    desktop.page.clock.run_for(900)
    expect(line).to_contain_text("scores among")
    desktop.button("Skip").click()
    desktop.page.clock.resume()
    actions(desktop).first.wait_for()

    desktop.button("Watch").click()
    expect(line).to_contain_text("North picks a card.")
    expect(line).to_contain_text("Pick a card for the showdown.")


def test_the_log_says_what_happened_since_your_move_and_links_to_the_rule(phone):
    phone.sit("high-noon", ALONE)
    phone.play(moves=1)
    phone.button("Log").tap()
    expect(phone.page.locator(".fresh")).to_contain_text("scores among")
    phone.shot("log")
    phone.check()
    phone.button("Read rule HN-3").last.tap()
    expect(phone.page.locator(".finder > .rule")).to_contain_text("The highest scores a point.")


def test_undo_is_free_against_bots_and_the_last_card_plays_itself(phone):
    phone.sit("high-noon", ALONE)
    phone.ready()
    hand = actions(phone).all_inner_texts()
    phone.play(moves=1)
    phone.button("Undo").tap()
    expect(actions(phone)).to_have_text(hand)
    for left in range(len(hand), 1, -1):
        expect(actions(phone)).to_have_count(left)
        actions(phone).first.tap()
    expect(phone.page.locator("[data-result]")).to_be_visible()


def test_a_game_is_finished_by_keyboard_alone_and_announced(desktop):
    desktop.sit("high-noon", ALONE)
    desktop.ready()
    expect(desktop.page).to_have_title("★ Your turn · High Noon · Sundown")
    focused = desktop.page.locator("button[data-action]:focus")
    while not focused.count():
        desktop.page.keyboard.press("Tab")
    for left in range(actions(desktop).count(), 1, -1):
        expect(actions(desktop)).to_have_count(left)
        expect(focused).to_have_count(1)
        desktop.page.keyboard.press("Enter")
    expect(desktop.button("Rematch")).to_be_focused()
    expect(desktop.page.get_by_role("status")).to_contain_text("scores among")
    expect(desktop.page).to_have_title("High Noon · Sundown")


def test_settings_last(phone):
    phone.sit("high-noon", ALONE)
    phone.button("Menu").tap()
    phone.button("Night").tap()
    phone.page.get_by_role("switch", name="Sound").check()
    phone.shot("menu")
    phone.check()
    phone.page.reload()
    phone.button("Menu").tap()
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(phone.page.get_by_role("switch", name="Sound")).to_be_checked()


def test_a_record_is_saved_opened_and_stepped_both_ways(desktop, tmp_path, with_high_noon):
    page = desktop.page
    desktop.sit("high-noon", ALONE)
    desktop.play()
    desktop.shot("score")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the record").click()
    download.value.save_as(tmp_path / "game.json")
    record = sundown.Record.loads((tmp_path / "game.json").read_text("utf-8"))
    assert record.replay().result().scores == desktop.answer()["result"]["scores"]

    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".replay")).to_have_attribute("data-move", "0")
    desktop.open()
    page.get_by_label("Open a record").set_input_files(tmp_path / "game.json")
    hand = page.locator(".board-box dt:text('hand') + dd li")
    dealt = [list(map(str, record.replay(upto=0).view(seat)["hand"])) for seat in range(3)]
    expect(hand).to_have_text(dealt[0])
    for _ in range(3):
        desktop.button("Step forward").click()
    expect(hand).to_have_count(len(dealt[0]) - 1)
    desktop.button("Step back").click()
    expect(hand).to_have_text(dealt[0])
    page.get_by_label("Whose view").select_option(index=1)
    expect(hand).to_have_text(dealt[1])
    place = page.locator(".replay").get_attribute("data-move")
    page.reload()
    expect(hand).to_have_text(dealt[1])
    assert page.locator(".replay").get_attribute("data-move") == place != "0"
    page.get_by_label("Whose view").select_option("All cards")
    every = page.locator(".all-cards section dt:text('hand') + dd li")
    expect(every).to_have_text([card for cards in dealt for card in cards])
    desktop.shot("replay")
    desktop.check()


def test_a_file_that_is_no_record_is_refused_in_one_line(desktop):
    desktop.expected_errors.append("status of 400")
    desktop.open()
    file = {"name": "list.txt", "mimeType": "text/plain", "buffer": b"beans, coffee"}
    desktop.page.get_by_label("Open a record").set_input_files(file)
    expect(desktop.page.get_by_role("alert")).to_contain_text("it is another kind of file")


def test_a_live_game_waits_for_the_opening_cards_then_pauses_and_counts_down(phone):
    phone.sit("motley-west", ALONE, opening=True)
    phone.button("Next").tap()
    wait_until(lambda: phone.answer()["status"] == "paused", "the game to wait")
    # The countdown is brief, so the page itself watches for it.
    phone.page.evaluate("""new MutationObserver(() => {
      window.counted ||= document.body.textContent.includes("Get ready");
    }).observe(document.body, { childList: true, subtree: true })""")
    phone.button("Skip").tap()
    phone.page.wait_for_function("() => window.counted")
    phone.page.evaluate("localStorage['sundown.coaching'] = false")
    phone.page.reload()
    phone.button("Pause").tap()
    phone.button("Resume").tap()
    with phone.page.expect_request("**/moves*") as move:
        phone.play(moves=1)
    assert move.value.post_data_json["elapsed_ms"] >= 0


def test_the_news_starts_at_the_readers_choice_though_their_cards_play_on(desktop):
    desktop.sit("colt-express", ["human", "random", "random"])
    for _ in range(40):
        desktop.ready()
        before = desktop.answer()
        desktop.play(moves=1)
        events = desktop.answer()["events"][len(before["events"]) :]
        news = list(dropwhile(lambda event: event.get("seat") == 0, events))
        chosen = before["prompt"] and len(before["prompt"]["actions"]) > 1
        if chosen and any(event.get("seat") == 0 for event in news):
            break
    else:
        raise AssertionError("no card of the reader's played on")
    expect(desktop.page.locator(".fresh li").first).to_contain_text(news[0]["text"])
