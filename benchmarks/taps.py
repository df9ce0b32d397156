"""How soon does a tap answer? See docs/figures.md.

Chromium, as a 360x640 phone, taps random moves in each game's "Play now" table on loopback, with
motion and playback on. A time runs from the touch to the end of the frame that shows its effect.

    python benchmarks/taps.py [--seconds 7] [--slowdown 4]
"""

import argparse
import asyncio
import os
import random
import shutil
import statistics
import time

from playwright.async_api import Browser, Page, Playwright, async_playwright
from serving import HOST, server

import sundown
from sundown._build import page as built_page

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
SETTINGS = "localStorage['sundown.coaching'] = false; localStorage['sundown.muted'] = true"

# Waits for a move, skipping playback. It gives the middle of its button, and sets `timing`.
AIM = """async (roll) => {
  const frame = () => new Promise(requestAnimationFrame);
  const moves = () => [...document.querySelectorAll("button[data-action]")];
  while (!moves().length) {
    if (document.querySelector("[data-result]")) return null;
    document.querySelector(".dock [aria-label=Skip]")?.click();
    await frame();
  }
  const button = moves()[Math.floor(roll * moves().length)];
  button.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  for (let settling = 0; settling < 3; settling++) await frame();

  // A message posted in an animation frame arrives once that frame has been painted.
  const painted = async (shows, since) => {
    do await frame(); while (!shows() && performance.now() - since < 2000);
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => { port1.onmessage = resume; port2.postMessage(0); });
    return performance.now() - since;
  };
  const prompt = () => document.querySelector(".table-page").dataset.prompt;
  window.timing = new Promise((done) => addEventListener("pointerdown", async (touch) => {
    const pressed = touch.target.closest("button[data-action]");
    if (!pressed) return done([null, null]);
    const [look, asked] = [pressed.outerHTML, prompt()];
    const changed = () => !pressed.isConnected || pressed.outerHTML !== look;
    const answer = painted(changed, touch.timeStamp);
    const outcome = painted(() => prompt() !== asked, touch.timeStamp);
    const first = await answer;
    // A tap that only previews sends no move.
    const previewed = prompt() === asked && pressed.isConnected && pressed.dataset.action;
    done([first, previewed ? null : await outcome]);
  }, { once: true, capture: true }));
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.isConnected ? [x + width / 2, y + height / 2] : [1, 1];
}"""


async def chromium(playwright: Playwright) -> Browser:
    found = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    return await playwright.chromium.launch(
        executable_path=os.environ.get("SUNDOWN_CHROMIUM") or found,
        args=[
            f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
            "--no-proxy-server",
            "--disable-gpu",
        ],
    )


async def tap_for(page: Page, seconds: float) -> tuple[list[float], list[float]]:
    """Milliseconds to each tap's first answer, and to the outcome that the server sent."""
    dice, deadline = random.Random(0), time.monotonic() + seconds
    answers, outcomes = [], []
    while time.monotonic() < deadline and (spot := await page.evaluate(AIM, dice.random())):
        await page.touchscreen.tap(*spot)
        answer, outcome = await page.evaluate("timing")
        answers += [answer] if answer else []
        outcomes += [outcome] if outcome else []
    return answers, outcomes


def spread(times: list[float]) -> str:
    if not times:
        return "- | -"
    slow = sorted(times)[int(0.95 * len(times))]
    return f"{statistics.median(times):.0f} | {slow:.0f}"


async def row(browser: Browser, url: str, title: str, args: argparse.Namespace) -> str:
    phone = await browser.new_context(
        viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True
    )
    await phone.add_init_script(SETTINGS)
    page = await phone.new_page()
    await page.goto(url)
    await page.get_by_role("button", name=f"Play now: {title}").tap()
    await page.locator("button[data-action]").first.wait_for()
    tools = await phone.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": args.slowdown})
    answers, outcomes = await asyncio.wait_for(tap_for(page, args.seconds), args.seconds + 30)
    await phone.close()
    return f"| {title} | {len(answers)} | {spread(answers)} | {spread(outcomes)} |"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=7, help="of tapping in each game")
    parser.add_argument("--slowdown", type=float, default=1, help="of the page's processor")
    args = parser.parse_args()
    built_page.refresh()
    async with server() as served, async_playwright() as playwright:
        browser = await chromium(playwright)
        print("| Game | Taps | First answer, median ms | 95th | Outcome, median ms | 95th |")
        print("|---|---|---|---|---|---|")
        for info in sundown.catalog():
            print(await row(browser, f"http://{HOST}:{served.port}", info.title, args), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
