"""`python -m tests.browser.screenshots [GAME]...` takes the README's pictures again."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

import sundown
from tests.browser.conftest import launch
from tests.browser.device import Device
from tests.browser.serving import ROOT, Server, build_page, wait_until

# How many moves it takes for a board to fill.
MOVES = {"colt-express": 11, "most-wanted": 12, "revolver": 29, "whistle-mountain": 110}


def take(desktop, entry):
    players, options = entry.play_now
    desktop.server.luck.write_text(entry.id)
    desktop.sit(entry.id, ["human"] + ["medium"] * (players - 1), options)
    if entry.live:
        wait_until(lambda: len(desktop.answer()["events"]) > players + 1, "a card on each pile")
    else:
        desktop.play(moves=MOVES[entry.id])
    desktop.page.wait_for_timeout(300)
    desktop.page.screenshot(path=ROOT / "docs" / "images" / f"{entry.id}.jpg", quality=80)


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
