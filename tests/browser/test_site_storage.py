"""The static site loses nothing to a cut download, a killed tab, a new version or a full disk."""

import gzip
import json
import re
import threading
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.static import PATH, backup_with, install, next_version, restore

# How many moves of the game on screen are stored.
STORED = """new Promise((resolve) => indexedDB.open("sundown").onsuccess = ({ target }) => {
  const id = new URLSearchParams(location.search).get("t");
  target.result.transaction("tables").objectStore("tables").get(id).onsuccess = (found) =>
    resolve(JSON.parse(JSON.parse(found.target.result.parts.table).party).moves);
  target.result.close();
})"""


def prompt(page):
    page.locator("button[data-action]").first.wait_for()
    return page.locator("[data-prompt]").get_attribute("data-prompt")


def at_a_choice(device):
    """Plays a little, up to a prompt that will not play itself. Returns its id."""
    device.play(moves=2)
    while device.page.locator("button[data-action]").count() < 2:
        device.play(moves=1)
    return prompt(device.page)


def test_the_home_page_comes_first_and_a_cut_download_goes_on(phone, host):
    page, cut, seen = phone.page, threading.Event(), []
    phone.context.add_init_script("navigator.standalone = false")  # As in Safari on an iPhone.

    def meddle(handler):
        if handler.path.endswith(".wasm") and cut.wait(120):
            handler.send_response(200)  # As from a hotel's log-in page.
            handler.end_headers()
            handler.wfile.write(b"Please log in")
            return True
        return False

    host.meddle = meddle
    page.on("response", lambda response: seen.append(response.url.partition(PATH)[2]))
    phone.open(host.url)
    expect(page.locator(".cover > svg")).to_have_count(5)
    expect(page.get_by_role("progressbar", name="Download")).to_be_visible()
    expect(page.get_by_role("complementary")).to_contain_text("Add to Home Screen")
    phone.shot("site-home")
    phone.check()

    def size(files):
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())

    assert 50_000 < size(host.folder / (name or "index.html") for name in set(seen)) < 200_000
    assert size(host.folder.rglob("*")) < 9_000_000
    licences = (host.folder / "assets" / "licences.txt").read_text("utf-8")
    assert {"Pyodide", "idb", "charset-normalizer", "typing-extensions"} < set(licences.split("\n"))
    manifest = phone.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)

    cut.set()
    expect(page.get_by_role("alert")).to_contain_text("The download broke off")
    phone.shot("site-broken")
    host.meddle, host.asked = lambda handler: False, []
    phone.button("Try again").tap()
    phone.button("Play now: Revolver").tap()
    phone.ready()
    assert [path for path in host.asked if "/python/" in path] == ["/python/pyodide.asm.wasm"]


def test_a_game_outlives_a_killed_tab_a_second_tab_and_a_new_version(phone, host, tmp_path):
    phone.open(host.url)
    phone.button("Play now: Revolver").tap()
    first, shown = phone.page, at_a_choice(phone)
    address = first.url

    phone.page = second = phone.context.new_page()
    second.goto(address)
    assert prompt(second) == shown
    expect(first.get_by_role("heading")).to_have_text("Open in another tab")
    shown = at_a_choice(phone)
    first.get_by_role("button", name="Play here").tap()
    assert prompt(first) == shown
    second.close()

    phone.page, stored = first, first.evaluate(STORED)
    phone.button(re.compile("^(Undo|Cancel)")).first.tap()  # The choice may be half made.
    expect(first.locator(f"[data-prompt='{shown}']")).to_have_count(0)
    assert first.evaluate(STORED) < stored
    shown = at_a_choice(phone)

    host.folder, host.asked = next_version(tmp_path / "next"), []
    first.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      await new Promise((resume) => installing.addEventListener("statechange", resume));
    }""")
    assert sorted(host.asked) == ["/index.html", "/offline.js"]
    # The tab dies without a word, and takes with it what the browser had not yet written.
    first.evaluate("localStorage.removeItem('sundown.places')")
    first.close(run_before_unload=False)
    phone.page = phone.context.new_page()
    # While the browser still counts the dead tab, the new version rightly waits for the next visit.
    for _ in range(10):
        with suppress(Error):
            phone.page.goto(address)
            phone.page.locator("body[data-next]").wait_for(timeout=5000)
            break
    expect(phone.page.locator("body[data-next]")).to_be_visible()
    assert prompt(phone.page) == shown


def test_a_full_storage_is_named_and_changes_nothing(phone, host):
    install(phone, host)
    phone.button("Play now: Revolver").tap()
    shown, stored = at_a_choice(phone), phone.page.evaluate(STORED)
    (worker,) = phone.page.workers
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    phone.play(moves=1)
    expect(phone.page.get_by_role("complementary")).to_contain_text("storage is full")
    phone.shot("site-full")
    assert (prompt(phone.page), phone.page.evaluate(STORED)) == (shown, stored)
    worker.evaluate("() => void (IDBObjectStore.prototype.put = self.put)")
    assert at_a_choice(phone) != shown
    expect(phone.page.get_by_role("complementary")).to_have_count(0)


def test_one_file_takes_everything_to_another_device(device, host):
    old, new = device("phone"), device("desktop")
    old.open(host.url)
    table, text = backup_with("revolver", ["human", "easy"])
    restore(old, text)
    old.page.get_by_role("link", name="Resume").tap()
    shown = at_a_choice(old)
    old.page.go_back()
    restore(old, text)  # An older copy of the game must not win.
    old.button("Settings").tap()
    old.button("Night").tap()
    old.shot("site-settings")
    old.check()
    with old.page.expect_download() as download:
        old.button("Back up").tap()
    backup = download.value.path().read_text("utf-8")

    new.open(host.url)
    newer = json.dumps(json.loads(backup) | {"database": 1000})
    restore(new, backup[:-20], "damaged or cut short")
    restore(new, newer, "needs a newer Sundown")
    restore(new, "[1]", "not a Sundown backup")
    assert new.page.evaluate("localStorage['sundown.places']") is None
    restore(new, backup)
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    new.page.get_by_role("link", name="Resume").click()
    assert (prompt(new.page), new.page.url) == (shown, f"{host.url}?t={table}")

    # The later copy wins, even over a game that is still in memory.
    shown = at_a_choice(new)
    new.page.go_back()
    new.button("Settings").click()
    with new.page.expect_download() as download:
        new.button("Back up").click()
    old.page.keyboard.press("Escape")
    restore(old, download.value.path().read_text("utf-8"))
    old.page.get_by_role("link", name="Resume").tap()
    assert prompt(old.page) == shown
