"""Motley West in real time. A tap may come too late on a busy machine, so the tests try again."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import SIDEWAYS, UPRIGHT
from tests.browser.serving import wait_until

PACK = Path(__file__).parents[1] / "games" / "motley_west" / "five_colours.toml"
# Time enough to look at the naming, which a hit starts.
UNHURRIED = {"window_ticks": 12, "naming_ticks": 600, "verdict_ticks": 20}

# After every change to the page, notes what it tells of any face. It hits at every fifth card.
WATCH_AND_PLAY = """(words) => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const fleeting = ".mo-face, .mo-board > [aria-live], .mo-placard";
  window.sightings = [];
  new MutationObserver(() => {
    const rest = document.body.cloneNode(true);
    all(fleeting, rest).forEach((part) => part.remove());
    sightings.push({
      version: Number(document.querySelector("[data-version]")?.dataset.version),
      drawn: all(".mo-face").map((face) => Number(face.closest("[data-seat]").dataset.seat)),
      spoken: document.querySelector(".mo-board > [aria-live]")?.textContent ?? "",
      placard: new RegExp(words, "i").test(document.querySelector(".mo-placard")?.textContent),
      elsewhere: rest.innerHTML.match(new RegExp(words, "i"))?.[0] ?? null,
    });
  }).observe(document.body, { subtree: 1, childList: 1, attributes: 1, characterData: 1 });
  setInterval(() => {
    const left = parseInt(all(".mo-counter")[1]?.textContent);
    if (left % 5 === 0) document.querySelector(".mo-reveal .mo-badge[data-action]")?.click();
    document.querySelector(".mo-target.lit:not(.picked)")?.click();
  }, 40);
}"""

MISPLACED = """() => {
  const board = document.querySelector(".board-box").getBoundingClientRect();
  const parts = [...document.querySelectorAll(".mo-badge, .mo-pile, .mo-plate, .mo-counter")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlap = (a, b) =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  return parts.filter((_, at) => {
    const box = boxes[at], area = box.width * box.height;
    return box.width < 60 || overlap(box, board) < 0.99 * area ||
      boxes.some((other) => other !== box && overlap(box, other) > 0.05 * area);
  }).map((part) => part.className);
}"""


def freeze(device, hit):
    """Hits until it is this seat's turn to name two piles."""
    while not device.page.locator(".mo-give-up").count():
        device.page.locator(".mo-badge[data-action], .mo-give-up").first.wait_for()
        hit()
        device.page.wait_for_timeout(100)


def sit_with_idlers(device, **settings):
    table = device.server.create("motley-west", ["human"] * 6, UNHURRIED)["id"]
    tokens = [device.server.join(table, name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
    device.take(table, tokens[0], **settings)


def filled_piles(device):
    return [seat for seat, held in enumerate(device.answer()["view"]["seats"]) if held["pile"]]


def named(device):
    device.page.locator(".mo-give-up").wait_for(state="detached")
    events = device.answer()["events"]
    return [event["named"] for event in events if event["kind"] == "verdict"]


def test_a_whole_game_in_which_no_face_outlasts_its_showing(phone):
    answers = {}

    def note(message):
        if "version" in (answer := json.loads(message)):
            answers[answer["version"]] = answer

    phone.page.on("websocket", lambda socket: socket.on("framereceived", note))
    pace = {"show_ticks": 2, "window_ticks": 4, "naming_ticks": 8, "verdict_ticks": 3}
    seats, options = ["human", "easy", "medium"], {**pace, "last_ticks": 4}
    table = phone.server.create("motley-west", seats, options, pack=PACK.read_text())["id"]
    phone.take(table, phone.server.join(table, "Ann"))
    faces = r"#2a7d3b|#73a\b|#f28a1e|\b(green|purple|white|orange|black) (hat|scarf)|Bounty: gun"
    phone.page.evaluate(WATCH_AND_PLAY, faces)
    phone.page.locator("[data-result]").wait_for(timeout=180_000)
    phone.shot("motley-end")
    phone.check()

    sightings = phone.page.evaluate("sightings")
    assert [sighting for sighting in sightings if sighting["elsewhere"]] == []
    compared = 0
    for sighting in sightings:
        if answer := answers.get(sighting["version"]):
            glimpse = answer["view"]["glimpse"] or {"faces": []}
            shown = {face["seat"]: face["text"] for face in glimpse["faces"]}
            assert set(sighting["drawn"]) <= set(shown)
            assert bool(sighting["spoken"]) == bool(sighting["drawn"])
            assert all(shown[seat] in sighting["spoken"] for seat in sighting["drawn"])
            assert "why" in glimpse or not sighting["placard"]
            compared += len(sighting["drawn"])
    assert compared > 5

    phone.page.get_by_role("link", name="Review").tap()
    expect(phone.page.get_by_role("img", name="chance of winning")).to_be_visible()
    expect(phone.page.locator(".advice > li").first).to_contain_text(re.compile(r"Card \d+: "))
    phone.shot("motley-review")
    phone.token = None
    phone.check()
    phone.button("Show decision 1").tap()
    expect(phone.page.locator(".replay")).not_to_have_attribute("data-move", "0")
    phone.shot("motley-review-shown")


def test_the_next_card_waits_for_the_opening_cards_and_a_reload_shows_no_card_again(phone):
    pace = {"show_ticks": 30, "window_ticks": 60}
    phone.sit("motley-west", ["human", "easy", "easy"], pace, opening=True)
    phone.button("Next").tap()
    wait_until(lambda: phone.answer()["status"] == "paused", "the game to wait")
    serial = phone.answer()["view"]["serial"]
    phone.button("Skip").tap()
    face = phone.page.locator(".mo-face")
    face.wait_for()
    assert phone.answer()["view"]["serial"] == serial
    face.wait_for(state="detached")
    phone.page.reload()
    phone.page.locator(".mo-badge").wait_for()
    assert face.count() == 0 or phone.answer()["view"]["serial"] > serial
    expect(phone.page.get_by_role("button", name=re.compile("Undo|Hint"))).to_have_count(0)


def test_six_on_a_phone_hit_and_point_by_touch(phone, monkeypatch):
    sit_with_idlers(phone)
    badge = phone.page.locator(".mo-badge").bounding_box()
    assert badge["width"] >= 100
    middle = badge["x"] + badge["width"] / 2, badge["y"] + badge["height"] / 2
    phone.page.locator(".mo-badge[data-action]").wait_for()
    phone.shot("motley-opening")
    freeze(phone, lambda: phone.page.touchscreen.tap(*middle))
    assert phone.page.locator(".mo-badge").bounding_box() == badge

    first, second, *_ = filled_piles(phone)
    piles = [phone.page.locator(f"[data-seat='{seat}'] .mo-target") for seat in (first, second)]
    for picked in ("true", "false", "true"):
        piles[0].tap()
        expect(piles[0]).to_have_attribute("aria-pressed", picked)
    phone.shot("motley-naming")
    with monkeypatch.context() as patch:
        patch.setattr(phone, "token", None)  # A pair takes two taps, so not all have a button yet.
        phone.check()
    piles[1].tap()
    assert named(phone) == [[first, second]]


@pytest.mark.parametrize("players", [3, 6])
def test_the_badge_and_every_pile_are_in_sight_and_apart_at_every_size(phone, players):
    phone.sit("motley-west", ["human"] + ["easy"] * (players - 1), {"window_ticks": 60})
    phone.page.locator(".mo-badge").wait_for()
    for size in (*SIDEWAYS, *UPRIGHT, (320, 568), (768, 1024), (1024, 600), (1280, 800)):
        phone.hold(*size)
        phone.shot(f"motley-{players}-{size[0]}")
        assert phone.page.evaluate(MISPLACED) == [], size


def test_a_whole_game_by_keyboard_alone(desktop):
    pace = {"show_ticks": 2, "window_ticks": 8, "verdict_ticks": 2, "last_ticks": 8}
    seats = ["human", "easy", "easy"]
    table = desktop.server.create("motley-west", seats, pace, pack=PACK.read_text())["id"]
    desktop.take(table, desktop.server.join(table, "Ann"))
    while not desktop.page.locator("[data-result]").count():
        desktop.page.keyboard.type(" 123", delay=60)
    verdicts = [event for event in desktop.answer()["events"] if event["kind"] == "verdict"]
    assert any(event["seat"] == 0 for event in verdicts)


def test_the_keyboard_alone_hits_and_points(desktop):
    sit_with_idlers(desktop, theme="dark")
    desktop.page.locator(".mo-badge[data-action]").wait_for()
    desktop.check()
    freeze(desktop, lambda: desktop.page.keyboard.press("Space"))
    first, *_, last = filled_piles(desktop)
    desktop.page.keyboard.type(f"{last + 1}{first + 1}")
    assert named(desktop) == [[first, last]]
