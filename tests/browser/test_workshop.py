"""The workshop, as an owner uses it on a phone."""

from playwright.sync_api import expect

from tests.browser.static import restore


def start(phone, address, title):
    phone.open(address)
    phone.hold(360, 640)
    phone.button(f"Set up {title}").tap()
    phone.page.get_by_role("link", name="Make a pack in the workshop").tap()
    phone.button(f"start a {title} pack").wait_for()
    phone.shot("workshop")
    phone.button(f"start a {title} pack").tap()


def field(phone, label):
    return phone.page.get_by_role("dialog").get_by_label(label, exact=True)


def press(phone, *names):
    for name in names:
        phone.page.get_by_role("button", name=name, exact=True).tap()


def offer(phone, *words):
    offers = phone.page.locator("[aria-label='What can come next'][aria-busy='false']").first
    for word in words:
        offers.get_by_role("button", name=word, exact=True).tap()


def test_an_owner_adds_a_card_mends_it_plays_it_and_gives_it_to_a_friend(phone, device, tmp_path):
    page = phone.page
    start(phone, "/", "Revolver")
    page.locator(".ws-cards .rv-card").first.wait_for()
    phone.shot("workshop-cards")
    press(phone, "Ambushes")
    page.locator(".rv-ambush").first.wait_for()
    phone.shot("workshop-ambushes")
    press(phone, "Gang cards", "New card")
    field(phone, "Kind").select_option("one-shot")
    field(phone, "Cost").fill("99")
    field(phone, "Effects").fill("drwa 2")
    phone.button("Use “DRAW”").wait_for()
    expect(page.locator(".ws-faulty")).to_have_count(3)
    phone.shot("workshop-wrong")

    page.reload()  # Unfinished work is kept.
    phone.button("3 mistakes to mend").tap()
    phone.shot("workshop-mistakes")
    phone.button("Unnamed card › Cost").tap()
    field(phone, "Cost").fill("1")
    field(phone, "Name").fill("<b>Lucky</b> Coin")
    phone.button("Use “DRAW”").tap()
    offer(phone, "and", "BORDER", "-1")
    expect(page.locator(".ws-preview .rv-card")).to_contain_text("Draw 2 cards")
    phone.shot("workshop-effect")
    field(phone, "Types").fill("charm")
    press(phone, "Choose a picture")
    phone.shot("workshop-pictures")
    press(phone, "dog")
    expect(page.locator(".ws-preview .rv-card")).to_contain_text("<b>Lucky</b> Coin−1charm.")
    expect(page.locator(".ws-faulty")).to_have_count(0)
    phone.check()
    phone.hold(640, 360)
    phone.shot("workshop-sideways")
    phone.hold(360, 640)
    press(phone, "Done", "Let bots try it")
    expect(page.get_by_role("list", name="Who wins")).to_contain_text("The Law", timeout=60_000)
    phone.shot("workshop-trial")
    press(phone, "Close", "Rename, save or delete")
    field(phone, "Its name").fill("Our box")
    with page.expect_download() as saved:
        press(phone, "Save as a workbook")
    saved.value.save_as(tmp_path / "box.xlsx")
    press(phone, "Close")
    phone.check()
    with page.expect_request("**/api/tables") as sent:
        press(phone, "Play it")
    assert sent.value.post_data_json["pack"]["gang_cards"][-1]["picture"] == "dog"
    phone.ready()

    friend = device("phone")
    friend.open()
    friend.page.get_by_role("link", name="Workshop").tap()
    friend.page.get_by_label("Open a pack").set_input_files(tmp_path / "box.xlsx")
    expect(friend.button("<b>Lucky</b> Coin")).to_contain_text("Draw 2 cards")
    friend.open()
    friend.button("Set up Revolver").tap()
    friend.button("Our box").tap()
    expect(friend.button("Our box")).to_have_attribute("aria-pressed", "true")
    friend.shot("workshop-set-up")
    with friend.page.expect_request("**/api/tables") as theirs:
        friend.button("Start the game").tap()
    assert theirs.value.post_data_json["pack"]["gang_cards"][-1]["picture"] == "dog"
    friend.ready()


def test_the_site_has_the_workshop_and_its_backup_holds_the_packs(phone, device, host):
    page = phone.page
    start(phone, host.url, "Whistle Mountain")
    page.locator(".ws-cards .wm-face").first.wait_for()
    phone.shot("workshop-tiles")
    press(phone, "New machine")
    field(phone, "Name").fill("Steam Hammer")
    offer(phone, "gain", "C", "I")
    expect(page.locator(".ws-preview .wm-face")).to_contain_text("1 coal and 1 iron")
    phone.shot("workshop-machine")
    press(phone, "Done", "Let bots try it")
    expect(page.get_by_role("list", name="Who wins")).to_be_visible(timeout=120_000)
    phone.shot("workshop-site-trial")
    phone.open(host.url)
    press(phone, "Settings")
    with page.expect_download() as saved:
        phone.button("Back up").tap()

    other = device("phone")
    other.open(host.url)
    restore(other, saved.value.path().read_text("utf-8"))
    other.button("Set up Whistle Mountain").tap()
    expect(other.button("My Whistle Mountain")).to_be_visible()


def test_other_games_have_the_same_forms_and_set_up_keeps_an_uploaded_file(phone):
    page = phone.page
    start(phone, "/", "Motley West")
    phone.button("hat: red, scarf: blue").first.wait_for()
    phone.shot("workshop-rows")
    press(phone, "The rest")
    page.get_by_label("Each", exact=True).fill("9")
    expect(page.locator(".ws-faulty")).to_contain_text("3 players need 27")
    phone.check()

    phone.open()
    phone.button("Set up Most Wanted").tap()
    text = b'based_on = "default"\nname = "Short race"\nbail = [0, 1, 2]'
    file = {"name": "short.toml", "mimeType": "text/plain", "buffer": text}
    page.get_by_label("Use your own components").set_input_files(file)
    phone.button("Remove short.toml").wait_for()
    with page.expect_response("**/workshop/most-wanted/draft"):
        press(phone, "Start the game")
    phone.ready()
    page.go_back()
    phone.button("Set up Most Wanted").tap()
    expect(phone.button("Short race")).to_be_visible()
