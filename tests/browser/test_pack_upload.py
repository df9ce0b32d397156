"""An owner's pack, chosen in the set-up sheet of a server that needs the host's key."""

import base64

import pytest
from playwright.sync_api import expect

import sundown
from tests.browser.serving import KEY

NAME = "<img src=x> Café"


@pytest.fixture
def host(device, public_server):
    phone = device("phone", public_server)
    phone.open(f"/#key={KEY}")
    return phone


def upload(host, content):
    file = {"name": "mine.toml", "mimeType": "application/toml", "buffer": content}
    with host.page.expect_response(
        lambda answer: answer.url.endswith("/check") and "pack" in answer.request.post_data_json
    ) as checked:
        host.page.get_by_label("Use your own components").set_input_files(file)
    return checked.value


def test_any_encoding_gives_the_same_pack_and_its_text_stays_text(host):
    info = next(info for info in sundown.catalog() if info.id == "revolver")
    bandit = sundown.load("revolver").new(seed=0).view(0)["box"]["bandits"][-1]["name"]
    text = (info.folder / "components.toml").read_text("utf-8").replace(bandit, NAME)
    text = text.encode("cp1252", "ignore").decode("cp1252").replace("\n", "\r\n")
    host.button("Set up Revolver").tap()
    for at, encoding in enumerate(("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252")):
        if at:
            host.button("Remove mine.toml").tap()
        checked = upload(host, text.encode(encoding))
        assert checked.ok
        sent = checked.request.post_data_json["pack"].partition(",")[2]
        assert base64.b64decode(sent) == text.encode(encoding)
        assert bool(checked.json()["warnings"]) == (encoding == "cp1252")
    expect(host.page.locator(".warnings")).to_contain_text(["Windows-1252"])
    expect(host.page.locator(".warnings")).to_contain_text([NAME])
    host.shot("pack-warning")
    host.button("Start the game").tap()
    host.ready()
    assert "<img src=x> Café" in host.page.locator(".table-page").evaluate(
        "(page) => [...page.querySelectorAll('*')].map((e) => e.ariaLabel) + page.textContent"
    )
    expect(host.page.locator("img")).to_have_count(0)


def test_every_fault_of_a_pack_is_listed(host):
    host.expected_errors.append("status of 400")
    host.button("Set up High Noon").tap()
    upload(host, b'hand = 0\ncards = "many"\n"<b>suits</b>" = 4\n')
    faults = host.page.get_by_role("alert").get_by_role("listitem")
    expect(faults).to_contain_text(["hand", "cards", "<b>suits</b>"])
    expect(host.button("Start the game")).to_be_disabled()
    host.shot("pack-faults")
    host.check()
