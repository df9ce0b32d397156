"""The frame round every board: what stays in sight, sheets and Back, Tab, names and sound."""

from playwright.sync_api import expect

from tests.browser.device import SIDEWAYS, UPRIGHT
from tests.browser.serving import wait_until
from tests.browser.test_most_wanted import SHORT, briskly

ALONE = ["human", "easy", "easy"]
SLOW_CARDS = {"show_ticks": 100, "window_ticks": 100}
UNCOVERED = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_the_board_gets_most_of_every_screen_clear_of_the_notch_and_the_opening_cards(phone):
    phone.sit("high-noon", ALONE, opening=True)
    phone.ready()
    expect(phone.page.get_by_role("region", name="How to play")).to_be_visible()
    phone.check_sight("shell")
    for width, height, left, right, bottom in (*UPRIGHT, *SIDEWAYS):
        phone.hold(width, height, left, right, bottom)
        board = phone.page.locator(".board-box").bounding_box()
        assert board["y"] + board["height"] <= phone.page.locator(".dock").bounding_box()["y"]
        assert board["width"] * board["height"] > 0.68 * width * height
        assert left <= phone.button("Menu").bounding_box()["x"]
        assert board["x"] + board["width"] <= width - right


def test_a_tip_leaves_pause_and_the_menu_free(phone):
    table = phone.server.create("colt-express", ALONE, turn_seconds=600)["id"]
    phone.take(table, phone.server.join(table, "Ann"), opening=True)
    phone.button("Skip").tap()
    expect(phone.page.locator(".tip")).to_be_visible()
    for size in (UPRIGHT[0], SIDEWAYS[0]):
        phone.hold(*size)
        assert phone.button("Pause").evaluate(UNCOVERED)
        assert phone.button("Menu").evaluate(UNCOVERED)


def test_back_closes_the_top_sheet_and_only_then_leaves(phone):
    page, sheets = phone.page, phone.page.locator("dialog[open]")
    phone.open()
    phone.button("Play now: High Noon").tap()
    phone.button("Menu").tap()
    phone.button("Delete table").tap()
    table = page.url
    for left in (1, 0):
        page.evaluate("history.back()")
        expect(sheets).to_have_count(left)
    assert page.url == table
    phone.button("Log").tap()
    phone.button("Close").tap()
    page.evaluate("history.back()")
    expect(phone.button("Play now: High Noon")).to_be_visible()


def test_any_sheet_pauses_a_live_game_played_alone_but_ends_no_pause_of_the_players(phone):
    def await_pause(held):
        wait_until(lambda: phone.answer()["held"] == held, "the game to follow the sheet")

    phone.sit("motley-west", ALONE, SLOW_CARDS)
    for sheet in ("Menu", "Search the rules"):
        phone.button(sheet).tap()
        await_pause(True)
        phone.page.keyboard.press("Escape")
        await_pause(False)
    phone.button("Pause").tap()
    expect(phone.button("Resume")).to_be_visible()
    phone.button("Log").tap()
    phone.button("Close").tap()
    expect(phone.button("Resume")).to_be_visible()
    assert phone.answer()["held"]


def test_the_log_is_one_stop_for_tab_and_shows_no_rule_codes(desktop):
    desktop.sit("high-noon", ALONE)
    desktop.play(moves=1)
    links = desktop.page.locator(".log .rule-link")
    assert links.count() > 3
    expect(desktop.page.locator(".log")).not_to_contain_text("HN-")
    assert links.evaluate_all("(links) => links.filter((link) => link.tabIndex >= 0).length") == 1
    links.last.press("ArrowUp")
    expect(links.nth(-2)).to_be_focused()
    desktop.page.keyboard.press("Enter")
    expect(desktop.page.get_by_role("dialog")).to_contain_text("HN-")


def test_a_person_goes_by_one_name_from_the_first_caption_to_the_replay(desktop):
    table = desktop.server.create("most-wanted", ["human", "medium"], pack=SHORT.read_text())["id"]
    desktop.take(table, desktop.server.join(table, "Ann"))
    character = desktop.answer()["seats"][0]["role"]
    desktop.play(choose=briskly)
    assert any(character in event["text"] for event in desktop.answer()["events"])
    expect(desktop.page.locator(".log")).to_contain_text("Ann")
    expect(desktop.page.locator("body")).not_to_contain_text(character)
    desktop.page.get_by_role("link", name="Replay").click()
    desktop.page.get_by_role("slider").press("End")
    expect(desktop.page.locator(".log")).to_contain_text("Ann")
    expect(desktop.page.locator("body")).not_to_contain_text(character)


def test_a_tap_resumes_sound_that_ios_has_interrupted(phone):
    phone.context.add_init_script("""
      localStorage["sundown.muted"] = false;
      window.resumed = 0;
      window.AudioContext = class {
        state = "interrupted";
        async resume() { window.resumed++; }
      };""")
    phone.open()
    phone.page.get_by_role("heading", name="Sundown").tap()
    assert phone.page.evaluate("resumed") > 0
