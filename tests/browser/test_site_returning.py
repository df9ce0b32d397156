"""Coming back to the static site, also from release 0.1.0's."""

import json
import os
import threading
import time

from playwright.sync_api import expect

import sundown
from tests.browser.companion import Owner
from tests.browser.device import PATIENCE_MS
from tests.browser.serving import ROOT
from tests.browser.static import backup_with, restore

FIRST_WORKER = ROOT / "tests" / "releases" / "site" / "offline-0.1.0.js"
FIRST_PAGE = "<h1>Companions</h1><script>navigator.serviceWorker.register('offline.js')</script>"

DROP_PYTHON = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.delete((await cache.keys()).find(({ url }) => url.includes(".wasm")));
}"""
NOTE_ANSWERS = """() => {
  const post = MessagePort.prototype.postMessage;
  self.answers = [];
  MessagePort.prototype.postMessage = function (message) {
    if (message?.answer !== undefined) self.answers.push(message.answer ? "done" : "stopped");
    post.call(this, message);
  };
}"""
ASK_AND_LEAVE = """async () => {
  document.querySelector("button[aria-label=Hint]").click();
  await new Promise((resume) => setTimeout(resume, 300));
  document.querySelector("dialog[open]").close();
}"""


def first_release(folder):
    """Its own service worker, with a page that only installs that."""
    folder.mkdir()
    (folder / "index.html").write_text(FIRST_PAGE, "utf-8")
    head = 'const VERSION = "first";\nconst FILES = [["index.html", 1]];\n'
    (folder / "offline.js").write_text(head + FIRST_WORKER.read_text("utf-8"), "utf-8")
    for file in folder.iterdir():
        os.utime(file, (1e9, 1e9))  # The host goes by dates to tell what has changed.
    return folder


def test_it_takes_over_from_the_first_release_with_its_saves_and_links(phone, host, tmp_path):
    games = (ROOT / "tests" / "companions" / "saves" / "colt-express.json").read_text("utf-8")
    save = json.dumps(json.loads(games)[0]["save"])
    kept = {"colt-express": {"save": save, "playing": True, "values": {}, "ticks": []}}
    page, new, host.folder = phone.page, host.folder, first_release(tmp_path / "first")
    phone.open(host.url)
    page.wait_for_function("navigator.serviceWorker.controller")
    page.evaluate("(kept) => localStorage['sundown.companions'] = kept", json.dumps(kept))

    host.folder = new
    page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      await new Promise((resume) => installing.addEventListener("statechange", resume));
    }""")
    # From outside the site, which has no tab left then.
    page.goto(f"{host.url.removesuffix('/')}-else")
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while "first" in page.evaluate("caches.keys()")[0]:
        assert time.monotonic() < deadline, "the first release stays in charge"
        page.wait_for_timeout(50)
    phone.expected_errors.append("status of 404")
    host.meddle = lambda handler: True
    page.goto(host.url)
    expect(page.get_by_role("link", name="Back to your box of Colt Express")).to_be_in_viewport()
    phone.shot("site-upgraded")
    page.goto(f"{host.url}?companion=colt-express")
    assert Owner(phone).title == sundown.Companion.loads(save).screen.title
    assert len(page.evaluate("caches.keys()")) == 1


def test_games_are_listed_before_python_starts_and_a_move_stops_a_hint(phone, host):
    page, held = phone.page, threading.Event()
    phone.open(host.url)
    restore(phone, backup_with("revolver", ["human", "easy"])[1])
    page.get_by_role("link", name="Resume").tap()
    phone.play(moves=2)

    page.evaluate(DROP_PYTHON)
    host.meddle = lambda handler: handler.path.endswith(".wasm") and not held.wait(120)
    page.goto(host.url)
    expect(page.get_by_label("Games to resume")).to_contain_text("Your turn")
    phone.shot("site-resume")
    page.get_by_role("link", name="Resume").tap()
    held.set()

    def at_a_choice():
        phone.ready()
        while not phone.button("Hint").count():
            phone.play(moves=1)

    at_a_choice()
    with page.expect_worker() as started:
        phone.button("Hint").tap()
    page.locator(".advice").wait_for()
    page.keyboard.press("Escape")
    started.value.evaluate(NOTE_ANSWERS)
    phone.play(moves=1)
    # On a busy machine a hint may be done before the move is made.
    for _ in range(10):
        at_a_choice()
        page.evaluate(ASK_AND_LEAVE)
        phone.play(moves=1)
        if "stopped" in started.value.evaluate("self.answers"):
            break
    assert "stopped" in started.value.evaluate("self.answers")
    at_a_choice()
    phone.button("Hint").tap()
    page.locator(".advice").wait_for()
