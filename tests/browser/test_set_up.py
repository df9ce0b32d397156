"""Set-up and Play now start the game that the person meant."""

from playwright.sync_api import expect


def table_of(device):
    device.page.wait_for_url("**/t/*")
    return device.server.ask("GET", f"/tables/{device.page.url.rpartition('/')[2]}")


def own_seat(table):
    (seat,) = (seat for seat in table["seats"] if seat["kind"] == "human")
    return seat


def test_six_players_turn_belle_off_fewer_keep_you_and_you_get_your_bandit(phone):
    page = phone.page
    phone.open()
    phone.button("Set up Colt Express").tap()
    belle = page.get_by_role("switch", name="Belle rides along").first
    expect(belle).to_be_checked()
    for _ in range(3):
        phone.button("Players: more").tap()
    expect(belle).not_to_be_checked()
    expect(page.get_by_role("status")).to_have_text("“Belle rides along” is now off.")
    page.get_by_label("Seat 6").select_option("You")
    page.get_by_label("Play as").select_option("Belle")
    expect(page.get_by_role("dialog")).not_to_contain_text("ismcts", ignore_case=True)
    phone.button("Players: less").tap()
    phone.shot("set-up-colt")
    phone.button("Start the game").tap()
    seat = own_seat(table_of(phone))
    assert (seat["seat"], seat["role"]) == (4, "Belle")


def test_a_person_picks_their_side(phone):
    phone.open()
    phone.button("Set up Revolver").tap()
    phone.button("The Law").tap()
    phone.shot("set-up-sides")
    phone.button("Start the game").tap()
    assert own_seat(table_of(phone))["role"] == "the Law"


def test_master_is_offered_where_it_is_the_stronger_and_plays(phone):
    phone.open()
    phone.button("Set up Motley West").tap()
    expect(phone.page.get_by_label("Seat 2")).to_contain_text("Hard bot")
    expect(phone.page.get_by_label("Seat 2")).not_to_contain_text("Master")
    phone.open()
    phone.button("Set up Revolver").tap()
    phone.button("The Law").tap()
    phone.page.get_by_role("combobox", name="The Gang").select_option("Master bot")
    phone.shot("set-up-master")
    phone.button("Start the game").tap()
    assert table_of(phone)["seats"][0]["bot"] == "master"
    phone.page.locator("[data-action]").first.wait_for()  # It has had its turn.


def test_a_friend_picks_a_bandit_in_the_lobby_which_says_the_pace_in_words(phone):
    table = phone.server.create("colt-express", ["human"] * 3, roles=[None, "Doc"])["id"]
    phone.take(table, phone.server.join(table, "Ann"))
    choice = phone.page.get_by_label("Play as")
    choice.select_option("Tuco")
    expect(phone.page.locator(".seats li")).to_contain_text(["Tuco", "Doc"])
    assert phone.page.locator(".dock-line").bounding_box()["width"] > 300
    expect(choice).not_to_contain_text("Doc")
    phone.shot("lobby-bandits")
    phone.sit("motley-west", ["human"] * 3, {"show_ticks": 18})
    expect(phone.page.get_by_role("main")).to_contain_text("Showing time: 18 tenths of a second")


def test_the_first_play_now_is_the_gentlest_game_and_the_next_is_the_full_one(phone):
    started = []
    for words in ("Starts gently", "The full game"):
        phone.open()
        expect(phone.page.locator("[data-game=revolver]")).to_contain_text(words)
        phone.button("Play now: Revolver").tap()
        table = table_of(phone)
        started.append((table["options"]["prison"], table["seats"][1]["bot"]))
    assert started == [(False, "easy"), (True, "medium")]


def test_a_first_game_ends_with_an_offer_of_the_full_one(desktop):
    desktop.open()
    desktop.button("Play now: Colt Express").click()
    desktop.play()
    desktop.button("Play the full game").click()
    expect(desktop.page.locator("[data-result]")).to_have_count(0)
    options = table_of(desktop)["options"]
    assert (options["belle"], options["intro"]) == (True, False)
