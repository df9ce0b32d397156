"""The static site, from a plain file server, under a sub-path, and then with the network off."""

import json
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from sundown import Companion
from sundown._build import site
from tests.browser.companion import Owner

PATH = "some/where"


class Files(SimpleHTTPRequestHandler):
    """Like many hosts, it does not know these types. The largest file waits for the gate."""

    extensions_map = dict.fromkeys([".mjs", ".wasm"], "application/octet-stream")

    def do_GET(self):
        if self.path.endswith(".wasm"):
            self.server.gate.wait(120)
            if self.server.broken:
                self.send_error(503)
                return
        super().do_GET()

    def log_message(self, *message):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(Files, directory=root))
        self.url = f"http://127.0.0.1:{self.server_port}/{PATH}/"
        self.gate = threading.Event()
        self.broken = False
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.gate.set()
        self.shutdown()
        self.server_close()


@pytest.fixture
def host(browser, tmp_path):
    site.build(tmp_path / PATH)
    with closing(Host(tmp_path)) as running:
        yield running


def saved(page, game):
    saves = json.loads(page.evaluate("localStorage['sundown.companions']"))
    return Companion.loads(saves[game]["save"])


def test_belle_the_outlaws_and_the_finder_work_with_the_network_off(phone, host):
    page, owner = phone.page, Owner(phone)
    host.broken = True
    phone.open(host.url)
    expect(page.get_by_role("progressbar", name="Download")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("MB. After this it works offline")
    owner.look("site-loading")
    host.gate.set()
    expect(page.get_by_role("alert")).to_contain_text("The download broke off")
    host.broken = False
    phone.button("Try again").click()
    expect(page.get_by_text("This now works offline")).to_be_visible()
    manifest = phone.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    owner.choose("Belle")
    owner.press(bandits=["Doc", "Tuco"])
    owner.press_on("planned")
    before = owner.title, owner.pictures

    host.close()
    phone.context.set_offline(True)
    page.reload()
    assert (owner.title, owner.pictures) == before
    phone.shot("companion-belle-planned")
    steps = owner.press_on("loot")
    owner.press(jewels=2, fired=2)
    owner.press_on("result")
    assert steps.count("round") == 4
    assert "Doc wins with $2,000." in owner.text
    assert saved(page, "colt-express").screen.placings[0].total == "$2,000"

    page.get_by_role("link", name="All companions").click()
    owner.choose("The Outlaws")
    owner.press_on("turn")
    # The browser's Python deals what this one does.
    assert owner.pictures == [p["label"] for p in saved(page, "whistle-mountain").screen.pictures]
    assert owner.press_on("count").count("turn") == 33
    owner.press(yours=1)
    assert owner.title == "You win"

    page.get_by_role("link", name="All companions").click()
    phone.button("Search the rules").click()
    page.get_by_role("searchbox").fill("belle punches the marshall")
    expect(page.locator(".finder > .rule").first).to_contain_text("BE-42")
    owner.look("site-finder")
