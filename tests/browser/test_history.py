"""The history and the daily deal, on a server and in the static site."""

import datetime
import json
import re

from playwright.sync_api import expect

import sundown
from tests.browser.static import restore
from tests.test_deals import day_of

DAY = day_of("most-wanted")
DEAL = sundown.daily(DAY)

# Which stores the page opens.
WATCH_STORES = """{
  const open = IDBDatabase.prototype.transaction;
  window.opened = [];
  IDBDatabase.prototype.transaction = function (names, ...rest) {
    opened.push(...[names].flat());
    return open.call(this, names, ...rest);
  };
}"""


def link(device, name):
    return device.page.get_by_role("link", name=name)


def part(device, name):
    return device.page.get_by_role("region", name=name)


def set_clock(device, day, time):
    """Sets the date and leaves it running. The device is in Auckland, 13 hours ahead of UTC."""
    device.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    device.page.clock.set_system_time(datetime.datetime.fromisoformat(f"{day}T{time}+13:00"))


def backed_up(device):
    device.button("Settings").tap()
    with device.page.expect_download() as download:
        device.button("Back up").tap()
    device.page.keyboard.press("Escape")
    return download.value.path().read_text("utf-8")


def followed(record):
    """The deal, with Python's bots answering the moves that the player made in a record."""
    own = (action for seat, action in record.replay().history() if seat == DEAL.seat)
    state = DEAL.new()
    while not state.is_over:
        if DEAL.bot_to_move(state) is None:
            state.apply(DEAL.seat, next(own))
        else:
            DEAL.step(state)
    return state


def test_a_daily_deal_in_the_site_runs_past_midnight_and_its_bots_are_pythons(phone, host):
    set_clock(phone, DAY, "23:00")
    phone.open(host.url)
    link(phone, "Daily deal").wait_for()
    phone.shot("home")
    link(phone, "Daily deal").tap()
    expect(part(phone, "The deal")).to_contain_text("1 March 2027")
    phone.check()
    phone.shot("daily-before")
    phone.button("Play the deal").tap()
    phone.play(moves=3)
    link(phone, "Home").tap()
    link(phone, "Daily").first.tap()
    phone.button("Resume").tap()
    phone.page.clock.set_system_time(datetime.datetime.fromisoformat("2027-03-02T00:10+13:00"))
    phone.play()
    phone.shot("daily-end")
    link(phone, "See how the bots did").tap()
    expect(part(phone, "The deal")).to_contain_text("Your streak: 1 day")
    link(phone, "Watch the hard bot’s game").wait_for(timeout=240_000)
    line = phone.page.get_by_label("The line to share").input_value()
    assert re.fullmatch(rf"Sundown daily, 1 March 2027: Most Wanted\. .*\?daily={DAY}", line)
    phone.check()
    phone.shot("daily-after")
    link(phone, "Today").tap()
    expect(part(phone, "The deal")).to_contain_text("2 March 2027")
    expect(part(phone, "The deal")).to_contain_text("Your streak: 1 day")

    link(phone, "Home").tap()
    stores = json.loads(backed_up(phone))["stores"]
    (record,) = [sundown.Record.loads(kept["text"]) for kept in stores["records"]]
    assert record.moves == followed(record).record().moves
    played = {kept["id"]: sundown.Record.loads(kept["record"]) for kept in stores["yardsticks"]}
    for level in ("medium", "hard"):
        assert played[f"{DAY} {level}"].moves == DEAL.play(level).record().moves


def test_a_game_that_ends_while_the_device_is_away_is_kept_and_outlives_its_table(phone, server):
    phone.sit("colt-express", ["human", "easy", "easy"], {"intro": True})
    phone.ready()
    link(phone, "Home").tap()
    server.ask("PUT", f"/tables/{phone.table}/seats/0", phone.token, player="easy")
    while not phone.answer()["result"]:
        phone.page.wait_for_timeout(100)
    link(phone, "Your history").tap()
    expect(part(phone, "Latest games")).to_contain_text("A bot stood in")
    expect(link(phone, "Colt Express")).to_contain_text("1 counted apart")
    server.ask("DELETE", f"/tables/{phone.table}", phone.host_token)
    phone.token = None
    phone.page.reload()
    link(phone, "Review").tap()
    phone.page.locator(".verdict").wait_for(timeout=240_000)
    phone.open()
    (game,) = json.loads(backed_up(phone))["stores"]["games"]
    assert game["givenAway"] >= 0


def test_a_second_try_is_marked_and_leaves_the_first_standing(phone):
    phone.open(f"/?daily={DAY - datetime.timedelta(days=1000)}")
    lines = []
    for button in ("Play the deal", "Play it again"):
        phone.button(button).tap()
        phone.play()
        link(phone, "See how the bots did").tap()
        lines.append(phone.page.get_by_label("The line to share").input_value())
    assert lines[0] == lines[1]
    assert "played later" in lines[0]
    link(phone, "Your history").tap()
    expect(part(phone, "Latest games").get_by_text("Daily deal")).to_have_count(2)
    expect(part(phone, "Latest games").get_by_text("Not the first try")).to_have_count(1)
    expect(part(phone, "How it has gone")).to_contain_text("1 game so far. A trend needs 10.")


def test_2000_games_fill_the_history_and_the_home_page_reads_none(phone):
    games = [
        {
            "id": f"t/{n}",
            "table": "t",
            "round": n,
            "replay": "",
            "daily": None,
            "format": 1,
            "updated": 1,
            "finished": 1_790_000_000_000 + n * 3_600_000,
            "game": "colt-express",
            "rivals": "medium" if n < 4 else "easy",
            "seat": 0,
            "scores": [n * 7 % 11 * 250, 1300, 500],
            "winners": [0 if n >= 4 and n * 7 % 11 > 5 else 1],
            "marks": ["undo"] if n % 10 == 9 else [],
        }
        for n in range(2000)
    ]
    backup = {"sundown": "backup", "format": 1, "database": 1, "kept": {}}
    phone.context.add_init_script(WATCH_STORES)
    phone.open()
    restore(phone, json.dumps({**backup, "stores": {"games": games}}))
    phone.page.reload()
    link(phone, "Your history").wait_for()
    assert not {"games", "records", "tries"} & set(phone.page.evaluate("opened"))
    link(phone, "Your history").tap()
    expect(link(phone, "Colt Express")).to_contain_text("in 1,800 games · 200 counted apart")
    assert "games" in phone.page.evaluate("opened")
    phone.check()
    phone.shot("history-all")
    link(phone, "Colt Express").tap()
    expect(part(phone, "Next step")).to_contain_text("times: try medium")
    expect(part(phone, "Wins").get_by_role("row", name="Medium")).to_contain_text("0 of 4")
    expect(part(phone, "How it has gone").locator("polyline")).to_have_count(1)
    phone.check()
    part(phone, "How it has gone").scroll_into_view_if_needed()
    phone.shot("history-game")
    phone.page.get_by_label("Against").select_option("Medium, 3 players")
    expect(part(phone, "How it has gone").locator("polyline")).to_have_count(0)
    phone.button("Play against medium").tap()
    phone.ready()
