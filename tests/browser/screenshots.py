"""`python -m tests.browser.screenshots [GAME]...` takes the README's pictures again."""

import base64
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

import sundown
from tests.browser.conftest import launch
from tests.browser.device import Device
from tests.browser.serving import ROOT, Server, build_page

# How many moves it takes for a board to fill.
MOVES = {"colt-express": 11, "most-wanted": 12, "revolver": 30, "whistle-mountain": 110}


def take(desktop, entry):
    players, options = entry.play_now
    desktop.server.luck.write_text(entry.id)
    slow = {"show_ticks": 80, "window_ticks": 80} if entry.live else {}
    desktop.sit(entry.id, ["human"] + ["medium"] * (players - 1), {**options, **slow})
    if entry.live:
        desktop.page.locator(".mo-board:not(.paused, :has(.mo-empty)) .mo-face").first.wait_for()
    else:
        desktop.play(moves=MOVES[entry.id])
    desktop.page.wait_for_timeout(300)
    # Playwright's own screenshots have no WebP, which takes half the bytes.
    shot = desktop.devtools.send("Page.captureScreenshot", {"format": "webp", "quality": 70})
    (ROOT / "docs" / "images" / f"{entry.id}.webp").write_bytes(base64.b64decode(shot["data"]))


if __name__ == "__main__":
    build_page()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder))) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for entry in sundown.catalog():
            if entry.id in sys.argv[1:] or not sys.argv[1:]:
                with closing(Device(browser, server, "desktop")) as device:
                    take(device, entry)
