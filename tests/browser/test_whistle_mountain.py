"""Whistle Mountain in its drawn canyon."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.device import SIDEWAYS, UPRIGHT
from tests.browser.serving import wait_until
from tests.browser.test_slips import Thumb, await_choice

GAME = "whistle-mountain"
GULCH = (Path(__file__).parents[1] / "games" / "whistle_mountain" / "gulch.toml").read_text("utf-8")


def offered(answer, kind):
    actions = answer["prompt"]["actions"] if answer["prompt"] else []
    return [action for action in actions if action["kind"] == kind]


def trusting(answer):
    return next((action["id"] for action in offered(answer, "trust")), None)


def at(kind):
    return lambda answer: answer["prompt"] and answer["view"]["step"]["kind"] == kind


def sit_in_the_gulch(device, seats, **settings):
    """A pack with other sizes and counts, and a short game."""
    table = device.server.create(GAME, seats, pack=GULCH)["id"]
    device.take(table, device.server.join(table, "Ann"), **settings)


def confirm(device):
    return device.page.locator(".wm-reel button[tabindex='0']")


def ghost(device):
    """The cells that the confirm button names."""
    return re.findall(r"[a-o]\d+", confirm(device).inner_text())


def middle(device, selector):
    box = device.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(device, *paths):
    """Moves a finger along each path, given as its start and its end."""
    touch = device.context.new_cdp_session(device.page)
    for kind, part in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        points = [
            {"id": finger, "x": x + (to_x - x) * part, "y": y + (to_y - y) * part}
            for finger, ((x, y), (to_x, to_y)) in enumerate(paths)
        ]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_one_tap_starts_a_whole_game_against_the_outlaws(phone):
    # Only a first game is played without them.
    tried = f"localStorage['sundown.tried.1'] = JSON.stringify(['{GAME}'])"
    phone.context.add_init_script(f"if (location.host) {tried}")
    phone.open(opening=True)
    phone.button("Play now: Whistle Mountain").tap()
    phone.button("Skip").tap()
    phone.ready()
    phone.shot("whistle-opening")
    phone.play(moves=60)
    phone.check(strict=True)
    phone.shot("whistle-middle")
    phone.play()
    expect(phone.page.locator("[data-result]")).to_contain_text("The Outlaws")
    phone.shot("whistle-end")


def test_another_pack_for_three_by_keyboard_alone(desktop):
    sit_in_the_gulch(desktop, ["human", "easy", "easy"], theme="dark")
    desktop.ready()
    desktop.check()
    desktop.play_by_keys()
    expect(desktop.page.locator("[data-result]")).to_contain_text("Whirlpool")
    scores = [str(score).replace("-", "−") for score in desktop.answer()["result"]["scores"]]
    expect(desktop.page.locator(".wm-plate > strong")).to_have_text(scores)


def test_a_scaffold_is_turned_mirrored_moved_confirmed_and_taken_back(phone):
    phone.sit(GAME, ["human"])
    phone.play(until=at("place"))
    version, seen = phone.answer()["version"], [ghost(phone)]

    def moved():
        expect(confirm(phone)).not_to_contain_text(" ".join(seen[-1]))
        seen.append(ghost(phone))

    for tool in ("Turn", "Mirror", "Next place"):
        phone.page.get_by_label(tool, exact=True).tap()
        moved()
    phone.button("Show the whole canyon").tap()
    phone.button("Follow the play").wait_for()
    swipe(phone, (middle(phone, ".wm-ghost"), (20, 280)))
    moved()
    assert any(cell.startswith("a") for cell in seen[-1])
    confirm(phone).press("ArrowRight")
    moved()
    assert phone.answer()["version"] == version

    confirm(phone).tap()
    phone.button("Settle all ties").wait_for()
    assert [piece["cells"] for piece in phone.answer()["view"]["scaffolds"]] == [seen[-1]]
    phone.button("Undo").tap()
    wait_until(lambda: phone.answer()["view"]["scaffolds"] == [], "the scaffold to be taken back")
    assert at("opening")(phone.answer())
    phone.ready()
    phone.check()


def test_a_ghost_airship_tells_its_gain_and_a_closed_dock_says_why(phone):
    phone.sit(GAME, ["human"], opening=True)
    phone.button("Skip").tap()
    phone.play(until=at("turn"), choose=trusting)
    # A quick reader gets each tip with its own choice, not after the one before has had its time.
    tip = phone.page.locator(".tip")
    expect(tip).to_contain_text("Start with an airship")
    phone.button("Collect with the Balloon").tap()
    expect(tip).to_contain_text("Tap a lit cell or dock")
    cell = ghost(phone)[0]
    (spot,) = (s for a in offered(phone.answer(), "spot") for s in a["spots"] if s["at"] == cell)
    expect(phone.page.locator(".wm-forecast")).to_contain_text("Gain")
    expect(phone.page.locator(".wm-reached")).to_have_count(len(spot["gain"]))
    expect(phone.button("you are robbed").locator(".wm-risk").first).to_be_visible()
    phone.shot("whistle-ghost")

    phone.button("Large machines").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("You cannot pay")
    phone.page.get_by_label("Close", exact=True).tap()
    version = phone.answer()["version"]
    phone.page.locator(".wm-berth.cards.lit").tap()
    expect(phone.page.locator(".wm-forecast")).to_contain_text("Take 1 card")
    expect(phone.button("Dock here Cards")).to_be_in_viewport()
    assert phone.answer()["version"] == version
    phone.page.locator(".wm-reel").evaluate("reel => reel.scrollLeft = 0")
    expect(phone.page.locator(".wm-forecast")).to_contain_text("Gain")
    confirm(phone).tap()
    phone.play(until=lambda answer: answer["view"]["round"] > 1)
    gain = next(event for event in phone.answer()["events"] if event["kind"] == "gain")
    assert gain["goods"] == spot["gain"]


def test_the_canyon_pans_and_zooms_and_the_markets_slide_in(phone):
    phone.sit(GAME, ["human", "random"])
    phone.play(until=at("turn"))
    pool = phone.page.locator(".wm-flood ellipse").first
    framed = pool.bounding_box()
    swipe(phone, ((160, 300), (120, 300)), ((200, 300), (240, 300)))
    phone.button("Follow the play").wait_for()
    close = pool.bounding_box()
    assert close["width"] > 1.5 * framed["width"]
    swipe(phone, ((180, 200), (240, 200)))
    phone.page.wait_for_function(
        "([pool, x]) => pool.getBoundingClientRect().x > x + 30",
        arg=[pool.element_handle(), close["x"]],
    )
    panned = pool.bounding_box()
    phone.page.get_by_role("img", name="The canyon").press("ArrowRight")
    wait_until(lambda: pool.bounding_box()["x"] < panned["x"] - 30, "the arrow key to pan")
    phone.button("Follow the play").tap()
    phone.button("Show the whole canyon").wait_for()
    phone.button("What is what").press("Enter")
    expect(phone.page.get_by_role("dialog")).to_contain_text("Tower floor 1")
    phone.button("Close").tap()

    view = phone.answer()["view"]
    phone.button("Markets").tap()
    for market in view["markets"].values():
        expect(phone.page.get_by_role("dialog")).to_contain_text(
            view["tiles"][market["tiles"][0]]["text"]
        )
    phone.check()
    phone.button("Close").tap()
    phone.button("Supply").tap()
    ability = view["tiles"][view["sides"][0]["ability"]]
    expect(phone.page.get_by_role("dialog")).to_contain_text(ability["text"])
    phone.button("Close").tap()
    phone.button("Collect with the Balloon").tap()
    confirm(phone).wait_for()
    phone.check()


def test_an_outlaw_turn_shows_its_die_card_and_reasons(phone):
    phone.sit(GAME, ["human"])
    phone.play(until=at("turn"), choose=trusting)
    phone.button("Ask me about").tap()
    wait_until(lambda: not phone.answer()["view"]["outlaws"]["default_ties"], "the setting")
    # A tie holds the Outlaws' turn still, so that it can be looked at.
    phone.play(until=lambda answer: offered(answer, "trust"))
    events = phone.answer()["events"]
    roll = next(event for event in reversed(events) if event["kind"] == "roll")
    signs = phone.page.locator(".wm-signboard")
    expect(signs.get_by_role("img", name=f"The die shows {roll['roll']}")).to_be_visible()
    expect(signs).to_contain_text(re.compile(roll["orders"][1].split()[0], re.IGNORECASE))
    phone.check(strict=True)
    phone.shot("whistle-tie")

    phone.button("Settle all ties").tap()
    phone.play(until=at("turn"))
    assert phone.answer()["view"]["outlaws"]["default_ties"]
    phone.page.locator(".wm-plate", has_text="Outlaws").tap()
    since = phone.answer()["events"][len(events) :]
    reason = next(event["why"] for event in since if event.get("why"))
    expect(phone.page.get_by_role("dialog")).to_contain_text(reason)
    phone.check()


def test_docks_and_cells_fit_a_finger_and_no_landing_is_made_by_accident(phone):
    phone.sit(GAME, ["human", "random", "random", "random"], guarded=True)
    phone.play(until=at("turn"))
    before = await_choice(phone)["actions"]
    phone.check_sight("whistle-four")

    thumb, (x, y) = Thumb(phone), middle(phone, ".wm-option:has-text('Dreadnought')")
    thumb.tap({"x": x, "y": y}, after=1)
    confirm(phone).wait_for()
    version = phone.answer()["version"]
    thumb.tap({"x": x, "y": y}, after=0.15)

    pieces = phone.page.locator(".wm-berth, .wm-ghost > rect")
    for size in (*SIDEWAYS, *UPRIGHT):
        phone.hold(*size)
        expect(pieces).to_have_count(10)
        for piece in pieces.all():
            expect(piece).to_be_in_viewport(ratio=0.98)
            box = piece.bounding_box()
            assert min(box["width"], box["height"]) > 43.9
    assert phone.answer()["version"] == version
    phone.check_sight("whistle-landing")

    phone.page.get_by_label("Next place").click()
    phone.button("Cancel").click()
    phone.button("Collect with the Dreadnought").wait_for()
    assert phone.answer()["prompt"]["actions"] == before


def test_one_undo_takes_back_a_whole_landing_and_the_trays_arrows_play_nothing(phone):
    phone.sit(GAME, ["human"])
    phone.play(until=at("turn"), choose=trusting)
    before = phone.answer()
    phone.button("Collect with the Dreadnought").tap()
    confirm(phone).tap()
    wait_until(lambda: phone.answer()["view"]["ships"][0][2], "the landing")
    phone.button("Undo").tap()
    phone.button("Collect with the Dreadnought").wait_for()
    assert phone.answer()["view"] == before["view"]

    phone.hold(300, 640)
    version = phone.answer()["version"]
    phone.button("more to the right").tap()
    expect(phone.button("Ask me about")).to_be_in_viewport(ratio=0.9)
    assert phone.answer()["version"] == version


def test_a_friend_goes_by_their_own_name_and_only_a_solo_game_tells_of_outlaws(desktop):
    table = desktop.server.create(GAME, ["human", "human"])["id"]
    ann, _ = (desktop.server.join(table, name) for name in ("Ann", "the kid"))
    desktop.take(table, ann, opening=True)
    cards = desktop.page.locator(".opening")
    expect(cards).to_contain_text("barracks")
    expect(cards).not_to_contain_text("Outlaws")
    expect(desktop.page.locator(".wm-plate > b")).to_have_text(["You", "the kid"])
    assert not re.search("Hattie|Boone", desktop.page.locator(".wm").inner_html())
    desktop.sit(GAME, ["human"])
    expect(cards).to_contain_text("The Outlaws")
    cards.get_by_role("heading", name="The Outlaws").scroll_into_view_if_needed()
    desktop.shot("whistle-lessons")
