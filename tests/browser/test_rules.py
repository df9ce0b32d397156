"""The rules finder on the page."""

from playwright.sync_api import expect


def ask(device, question):
    device.button("Search the rules").click()
    device.page.get_by_role("searchbox").fill(question)
    return device.page.locator(".finder > .rule").first


def test_a_question_leads_to_a_rule_its_links_and_back(phone):
    phone.open()
    best = ask(phone, "can belle be shot")
    expect(best).to_contain_text("Shooting or punching Belle")
    expect(best).to_contain_text("Our ruling")
    phone.shot("rules-answers")
    best.get_by_role("button", name="Read rule BE-23").tap()
    expect(best).to_contain_text("Printed rule")
    phone.shot("rules-link")
    phone.button("Back to the answers").tap()
    expect(best).to_contain_text("BE-45")
    phone.page.get_by_label("Game", exact=True).select_option("Whistle Mountain")
    phone.page.get_by_role("searchbox").fill("machine tiles")
    expect(best.get_by_role("cell", name="Megaphone")).to_be_attached()
    phone.shot("rules-table")
    phone.check()


def test_the_lobby_and_the_table_search_their_own_game(desktop):
    for seats in (["human", "human"], ["human", "random"]):
        desktop.sit("most-wanted", seats)
        expect(ask(desktop, "does a flush count")).to_contain_text("MW-29")
    desktop.shot("rules-answers")
    desktop.page.get_by_role("searchbox").fill("")
    desktop.page.get_by_text("Comparing hands", exact=True).first.click()
    expect(desktop.page.get_by_role("heading", name="Kickers")).to_be_visible()
    desktop.shot("rules-contents")


def test_a_replay_has_the_search_too(desktop):
    desktop.sit("high-noon", ["human", "random"])
    desktop.play()
    desktop.open(f"/t/{desktop.table}?replay=1")
    expect(ask(desktop, "who wins")).to_contain_text("HN-4")
