"""Does a long history slow the page? See docs/figures.md.

Two phones in one Chromium open the same pages by turns. One has no history, and the other has
restored a backup of 2,000 games with their records.

    python benchmarks/history.py [--games 2000] [--turns 15]
"""

import argparse
import asyncio
import json
from statistics import median

from playwright.async_api import Browser, Page, async_playwright
from serving import HOST, server
from taps import chromium

import sundown
from sundown._build import page as built_page

GAME = "colt-express"
# Each page's address, and what shows once it is drawn.
PAGES = {
    "Home": ("/", ".games button"),
    "Your history": ("/?history", ".ledger .saved"),
    "One game's history": (f"/?history={GAME}", ".ledger section"),
}
# `drawn` is the time of the first frame that has it.
WATCH = """window.drawn = new Promise((done) => {
  const look = () =>
    document.querySelector(%s) ? done(performance.now()) : requestAnimationFrame(look);
  look();
})"""


def backup(games: int) -> bytes:
    state = sundown.load(GAME).new(seed=1)
    state.playout(seed=1)
    result, text = state.result(), state.record().dumps()
    stamps = [{"id": f"t{n}/1", "format": 1, "updated": 1} for n in range(games)]
    played = [
        stamp
        | {"game": GAME, "table": f"t{n}", "round": 1, "replay": str(n), "daily": None, "marks": []}
        | {"finished": 1_790_000_000_000 + n * 3_600_000, "rivals": "medium", "seat": n % 4}
        | {"scores": result.scores, "winners": result.winners}
        for n, stamp in enumerate(stamps)
    ]
    stores = {"games": played, "records": [stamp | {"text": text} for stamp in stamps]}
    whole = {"sundown": "backup", "format": 1, "database": 1, "kept": {}, "stores": stores}
    return json.dumps(whole).encode()


async def phone(browser: Browser, url: str, games: int) -> Page:
    page = await browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True)
    page.set_default_timeout(120_000)
    await page.add_init_script(WATCH % json.dumps(", ".join(shows for _, shows in PAGES.values())))
    await page.goto(url)
    await page.get_by_role("button", name="Settings").click()
    await page.get_by_label("Restore").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": backup(games)}
    )
    await page.get_by_text("The backup is restored").wait_for()
    return page


async def load(page: Page, address: str) -> float:
    await page.goto(address)
    ms: float = await page.evaluate("drawn")
    await page.goto("about:blank")  # So that it takes no time from the other phone.
    return ms


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--turns", type=int, default=15)
    args = parser.parse_args()
    built_page.refresh()
    async with server() as served, async_playwright() as playwright:
        browser = await chromium(playwright)
        url = f"http://{HOST}:{served.port}"
        phones = [await phone(browser, url, games) for games in (0, args.games)]
        print(f"| Page | With none, ms | With {args.games:,}, ms | Ratio |\n|---|---|---|---|")
        for name, (path, _) in PAGES.items():
            turns = [[await load(one, url + path) for one in phones] for _ in range(args.turns + 1)]
            empty, full = zip(*turns[1:], strict=True)  # The first turn fills the caches.
            ratio = median(after / before for before, after in turns[1:])
            print(
                f"| {name} | {median(empty):.0f} | {median(full):.0f} | {ratio:.2f} |", flush=True
            )


if __name__ == "__main__":
    asyncio.run(main())
