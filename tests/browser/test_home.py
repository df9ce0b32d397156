from playwright.sync_api import expect

import high_noon


def test_one_tap_starts_a_game_that_a_script_can_finish_behind_the_opening_cards(phone):
    phone.open(opening=True)
    expect(phone.page.get_by_text("unofficial fan project")).to_be_visible()
    phone.shot("home")
    phone.check()
    phone.button("Play now: High Noon").tap()
    opening = phone.page.get_by_role("region", name="How to play")
    expect(opening).to_be_visible()
    phone.shot("opening")
    phone.check()
    phone.page.locator("button[data-action]").first.tap()
    expect(opening).to_be_hidden()
    phone.play()
    expect(phone.page.locator("[data-result]")).to_contain_text("Showdowns")
    phone.shot("score")
    phone.check()


def test_every_game_starts_from_its_card(desktop):
    for game in desktop.server.ask("GET", "/games")["games"]:
        desktop.open(theme="dark")
        desktop.button(f"Play now: {game['title']}").click()
        expect(desktop.page.get_by_role("region", name="Board")).to_be_visible()
        table = desktop.server.ask("GET", f"/tables/{desktop.page.url.rpartition('/')[2]}")
        assert table["game"] == game["id"]
        assert table["options"].items() >= game["first_game"]["options"].items()
    desktop.open(theme="dark")
    expect(desktop.page.get_by_role("region", name="Games to resume")).to_be_visible()
    desktop.shot("home-night")
    desktop.check()


def test_a_game_is_resumed_from_the_home_page_and_then_deleted(phone):
    phone.open()
    phone.button("Play now: High Noon").tap()
    phone.play(moves=1)
    offered = phone.page.locator("button[data-action]").all_inner_texts()
    address = phone.page.url
    phone.open()
    phone.page.get_by_role("link", name="High Noon").tap()
    expect(phone.page.locator("button[data-action]")).to_have_text(offered)

    phone.page.get_by_role("link", name="Home").tap()
    phone.button("Delete this table").tap()
    phone.page.get_by_role("button", name="Delete", exact=True).tap()
    expect(phone.page.get_by_role("link", name="High Noon")).to_be_hidden()
    phone.expected_errors.append("status of 404")
    phone.open(address)
    expect(phone.page.get_by_role("heading", name="No such table")).to_be_visible()


def test_the_host_sees_every_table_on_the_server(desktop):
    table = desktop.server.create("high-noon", ["human", "human"])["id"]
    desktop.server.join(table, "<b>Zed</b>")
    desktop.open()
    desktop.button("All tables").click()
    listed = desktop.page.get_by_role("link", name="<b>Zed</b>")
    expect(listed).to_have_attribute("href", f"/t/{table}")


def test_set_up_takes_options_in_plain_words(phone):
    phone.open()
    phone.button("Set up Motley West").tap()
    games = {game["id"]: game for game in phone.server.ask("GET", "/games")["games"]}
    pace = games["motley-west"]["presets"][-1]
    phone.button(pace["label"]).tap()
    phone.button("Players: more").tap()
    phone.page.get_by_label("Seat 3").select_option("You")
    phone.shot("set-up")
    phone.check()
    phone.button("Start the game").tap()
    phone.page.wait_for_url("**/t/*")
    table = phone.server.ask("GET", f"/tables/{phone.page.url.rpartition('/')[2]}")
    assert table["options"].items() >= pace["options"].items()
    assert len(table["seats"]) == games["motley-west"]["play_now"]["players"] + 1
    assert [seat["seat"] for seat in table["seats"] if seat["kind"] == "human"] == [2]


def test_a_pack_is_checked_before_the_game_and_read_as_people_save_it(desktop):
    def upload(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        desktop.page.get_by_label("Use your own components").set_input_files(file)

    pack = (high_noon.INFO.folder / "components.toml").read_text()
    kept = "".join(line for line in pack.splitlines(True) if not line.startswith("hand"))
    desktop.expected_errors.append("status of 400")
    desktop.open()
    desktop.button("Set up High Noon").click()
    upload(f"hand = 70\n{kept}")
    expect(desktop.page.get_by_role("alert")).to_contain_text("hand", ignore_case=True)
    expect(desktop.button("Start the game")).to_be_disabled()
    desktop.button("Remove mine.toml").click()
    upload(f"hand = 2\n{kept}")
    desktop.button("Remove mine.toml").wait_for()
    desktop.button("Start the game").click()
    expect(desktop.page.locator("button[data-action]")).to_have_count(2)


def test_the_rules_are_searched_from_the_home_page(phone):
    phone.open()
    phone.button("Search the rules").tap()
    phone.page.get_by_label("Game", exact=True).select_option("High Noon")
    phone.page.get_by_role("searchbox").fill("face down")
    best = phone.page.locator(".rule").first
    expect(best).to_contain_text("HN-2")
    expect(best).to_contain_text("Our ruling")
    phone.shot("rules")
    phone.check()
