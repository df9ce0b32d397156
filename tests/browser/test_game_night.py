"""Friends at one table, on plain HTTP at an origin that is not localhost."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.serving import KEY


@pytest.fixture
def guest(device, public_server):
    return lambda kind="phone": device(kind, public_server)


def open_lobby(host):
    host.open(f"{host.server.public_url}/#key={KEY}")
    host.button("Set up High Noon").click()
    host.page.get_by_role("button", name="Friends", exact=True).click()
    host.page.get_by_label("Your name").fill("Ann")
    host.button("Open the lobby").click()
    return host.page.get_by_label("Invitation link").input_value()


def join(friend, link, name):
    friend.open(link)
    friend.page.get_by_label("Name", exact=True).fill(name)
    friend.button("Take a seat").click()
    friend.button("Rename").wait_for()


def actions(device):
    return device.page.locator("button[data-action]")


def play_out(*players):
    for left in range(actions(players[0]).count(), 1, -1):
        for player in players:
            expect(actions(player)).to_have_count(left)
            actions(player).first.click()
    for player in players:
        expect(player.page.locator("[data-result]")).to_be_visible()


def test_friends_join_by_link_play_have_a_rematch_and_move_on(guest):
    ann, bob, television = guest("desktop"), guest(), guest("desktop")
    link = open_lobby(ann)
    assert link.startswith(f"{ann.server.public_url}/t/")
    assert not ann.page.evaluate("isSecureContext")
    ann.button("Copy").click()
    expect(ann.page.get_by_text("Link copied.")).to_be_visible()
    television.open(f"{link}?tv")
    expect(television.page.locator(".qr path")).to_have_attribute("d", re.compile("^M"))
    bob.open(link)
    bob.button("Take a seat").wait_for()
    bob.shot("lobby")
    bob.check()
    join(bob, link, "<i>Bob</i>")
    expect(television.page.get_by_text("<i>Bob</i>")).to_be_visible()
    expect(bob.button("Fill with bots")).to_have_count(0)
    ann.shot("lobby")
    ann.check()

    ann.button("Start with 2").click()
    expect(television.page.locator(".dock-line")).to_contain_text("East (<i>Bob</i>)")
    expect(television.page.locator(".board-box")).not_to_contain_text("hand")
    television.shot("television")
    ann.ready()
    play_out(ann, bob)
    expect(television.page.locator("[data-result]")).to_be_visible()

    bob.button("Rematch").click()
    bob.button("Pick the").first.wait_for()
    expect(ann.page.locator("[data-result]")).to_be_visible()
    ann.button("Join the rematch").click()
    ann.button("Pick the").first.wait_for()
    ann.button("Menu").click()
    ann.button("Another game").click()
    ann.page.get_by_label("Game", exact=True).select_option("Motley West")
    ann.button("Move everyone on").click()
    expect(bob.page).to_have_title("Lobby · Motley West")
    assert bob.page.url == link
    ann.page.get_by_label("Seat 3", exact=True).select_option("Open for a friend")
    expect(bob.page.get_by_text("Open seat")).to_be_visible()
    ann.button("Fill with bots").click()
    expect(bob.page.get_by_role("region", name="Board")).to_be_visible()


def test_the_host_makes_room_for_a_latecomer(guest):
    ann, late = guest(), guest()
    link = open_lobby(ann)
    for name in ("Bob", "Cy"):
        ann.server.join(link.rpartition("/")[2], name)
    late.open(link)
    expect(late.page.get_by_role("status")).to_contain_text("Every seat is taken")
    ann.button("Add a seat").tap()
    late.page.get_by_label("Name", exact=True).fill("Di")
    late.button("Take a seat").tap()
    ann.button("Start the game").tap()
    late.ready()


def test_one_device_is_passed_round_and_keeps_nothing_of_the_last_hand(guest):
    phone = guest()
    open_lobby(phone)
    phone.button("Add a player on this device").tap()
    phone.page.get_by_label("Name", exact=True).fill("Bob")
    phone.page.get_by_role("button", name="Add", exact=True).tap()
    phone.button("Start with 2").tap()
    phone.button("I am Ann").tap()
    phone.ready()
    hers = actions(phone).all_inner_texts()
    actions(phone).first.tap()
    phone.button("pass to Bob").tap()
    phone.button("I am Bob").wait_for()
    phone.shot("handover")
    phone.check()
    assert not re.search(r"Pick the|board-box|\bdeal", phone.page.content())

    phone.page.reload()
    phone.button("I am Bob").tap()
    phone.ready()
    assert not set(hers) & set(actions(phone).all_inner_texts())
    way_on = phone.page.locator("button[data-action], .dock .primary, .notice-page button")
    while not phone.page.locator("[data-result]").count():
        way_on.evaluate_all("(buttons) => buttons[0]?.click()")


def test_a_seat_moves_to_another_device_goes_to_a_bot_and_is_taken_back(guest):
    ann, bob, laptop = guest("desktop"), guest(), guest("desktop")
    join(bob, open_lobby(ann), "Bob")
    ann.button("Start with 2").click()
    bob.ready()
    hand = actions(bob).all_inner_texts()
    bob.button("Menu").tap()
    bob.button("Move my seat").tap()
    link = bob.page.get_by_label("Your seat’s link").input_value()
    bob.shot("move-seat")
    bob.page.close()
    expect(ann.page.get_by_role("list", name="Players")).to_contain_text("away")

    ann.button("Menu").click()
    ann.button("Players").click()
    ann.button("To a bot: Bob").click()
    ann.button("Give back Bob").wait_for()
    ann.shot("players")
    ann.page.keyboard.press("Escape")
    laptop.open(link)
    laptop.button("Take my seat back").click()
    assert "#" not in laptop.page.url
    expect(laptop.button("Take my seat back")).to_be_hidden()
    actions(ann).first.click()
    laptop.ready()
    assert set(actions(laptop).all_inner_texts()) <= set(hand)


def test_a_turn_clock_is_shown_and_plays_a_safe_move(guest):
    phone = guest()

    def sit(seconds):
        table = phone.server.create("high-noon", ["human", "easy"], turn_seconds=seconds)["id"]
        phone.take(table, phone.server.join(table, "Ann"))

    sit(999)
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"9\d\d s"))
    sit(1)
    expect(phone.page.locator("[data-result]")).to_be_visible()


def test_a_wrong_token_leaves_a_spectator(guest):
    phone = guest()
    table = phone.server.create("high-noon", ["easy", "easy"])["id"]
    phone.expected_errors.append("status of 401")
    phone.open(f"/t/{table}#not-a-token")
    expect(phone.page.get_by_role("alert")).to_contain_text("you are watching")
    expect(phone.page.locator("[data-result]")).to_be_visible()


def test_only_the_hosts_link_makes_a_host_who_can_clear_old_tables(phone, monkeypatch):
    monkeypatch.setattr(phone.server, "hands_out_key", False)
    phone.sit("high-noon", ["human", "human"])
    expect(phone.page.get_by_text("open the host’s link")).to_be_visible()
    phone.open("/")
    phone.page.clock.set_fixed_time(datetime.now() + timedelta(days=8))
    phone.open(f"/#key={KEY.replace('-', '%2D')}")
    expect(phone.page).to_have_url(f"{phone.server.url}/")
    phone.button("All tables").tap()
    phone.page.get_by_text("Clear old tables").tap()
    phone.shot("clear-tables")
    phone.page.get_by_role("button", name=re.compile(r"^Delete \d+ table")).tap()
    with phone.page.expect_request("**/tables/clear") as request:
        phone.page.get_by_role("button", name="Delete", exact=True).tap()
    assert request.value.post_data_json == {"days": 7, "games": False}
    expect(phone.page.get_by_text("0 tables deleted.")).to_be_visible()  # By the server's clock.


def test_the_host_opens_the_local_network_from_the_lobby(desktop):
    # The server's answers are faked, as a test must not listen beyond loopback.
    address = "http://192.0.2.7:8765"
    asked = []

    def open_network(route):
        asked.append(route.request.headers["authorization"])
        desktop.page.route(
            "**/invitation", lambda route: route.fulfill(json={"url": f"{address}/t/x", "qr": None})
        )
        desktop.page.route("**/squares", lambda route: route.fulfill(json={"rows": ["1"]}))
        route.fulfill(
            json={**desktop.server.ask("GET", "/server"), "address": address, "lan": True}
        )

    desktop.page.route("**/api/server/lan", open_network)
    desktop.sit("high-noon", ["human", "human"])
    desktop.button("Invite friends").click()
    expect(desktop.page.get_by_label("Invitation link")).to_have_value(f"{address}/t/x")
    assert asked == [f"Bearer {KEY}"]
