"""The static site in Chromium: its size, how soon a game opens, and what thinking costs a player.

    python benchmarks/static_site.py                       all but the edges, at both speeds
    python benchmarks/static_site.py choices --slowdown 4  one part, here in about 80 seconds
    python benchmarks/static_site.py hints --game revolver
    python benchmarks/static_site.py rollouts --edges      `hard` against `medium` at those rollouts

Chromium's own throttle does not slow workers, so its processes are stopped for part of the time.
"""

import argparse
import gzip
import json
import pickle
import shutil
import statistics
import sys
import tempfile
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import ladder
import psutil
from playwright.sync_api import sync_playwright

import sundown
from sundown.site import build
from sundown.site.punctual import SEARCH_SECONDS

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.conftest import launch
from tests.browser.device import Device
from tests.browser.static import PATH, Host, backup_with, built_site, restore

SLICE_SECONDS = 0.004
PROBES = Path(__file__).with_name("site_probes")
FIRST_PROMPT = "[data-prompt], [data-result], [role=timer]"
BESIDE = ("nothing", "a hint", "a busy core")


def games(asked: Namespace, *, live: bool = False) -> list[sundown.GameInfo]:
    chosen = [info for info in sundown.catalog() if asked.game in (None, info.id)]
    return [info for info in chosen if live or not info.live]


def chromium() -> list[psutil.Process]:
    family = psutil.Process().children(recursive=True)
    return [process for process in family if "chrom" in process.name()]


def processor_seconds() -> dict[int, float]:
    spent = {}
    with suppress(psutil.NoSuchProcess):
        for process in chromium():
            spent[process.pid] = sum(process.cpu_times()[:2])
    return spent


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and those of the browser's processors."""
    before, start = processor_seconds(), time.perf_counter()
    work()
    waited = time.perf_counter() - start
    return waited, sum(now - before.get(pid, 0) for pid, now in processor_seconds().items())


@contextmanager
def slowed(times: float) -> Iterator[None]:
    done = threading.Event()

    def stutter() -> None:
        listed, processes = 0.0, []
        while times > 1 and not done.wait(SLICE_SECONDS):
            for act, pause in (("suspend", SLICE_SECONDS * (times - 1)), ("resume", 0)):
                until = time.perf_counter() + pause
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        getattr(process, act)()
                if pause and time.perf_counter() - listed > 0.5:
                    with suppress(psutil.NoSuchProcess):
                        listed, fresh = time.perf_counter(), chromium()
                        processes += [new for new in fresh if new not in processes]
                time.sleep(max(0, until - time.perf_counter()))

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def with_probes(folder: Path) -> Path:
    """The site, and beside it Pyodide as it is published, both kept by the service worker."""
    shutil.copytree(built_site(), folder)
    shutil.copytree(PROBES, folder / "bare")
    for file in (folder / "python").iterdir():
        if (build.PYODIDE / file.name).exists():
            shutil.copy(build.PYODIDE / file.name, folder / "bare")
    build.add_service_worker(folder)
    return folder


def first_visit(phone: Device, host: Host) -> None:
    def size(files: list[Path]) -> int:
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())

    seen: set[str] = set()
    held = threading.Event()
    host.meddle = lambda handler: handler.path.endswith(".wasm") and not held.wait()
    phone.page.on("response", lambda response: seen.add(response.url.partition(PATH)[2]))
    phone.open(host.url)
    phone.page.locator(".cover > svg").nth(4).wait_for()
    phone.page.evaluate("document.fonts.ready.then(() => null)")
    home = size([host.folder / (name or "index.html") for name in seen])
    held.set()
    phone.page.get_by_text("now works offline").wait_for()
    whole = size(list(built_site().rglob("*")))
    print(f"Compressed, the home page is {home / 1e3:.0f} KB and the site {whole / 1e6:.1f} MB.")


def lay(phone: Device, host: Host, game: str, seats: list[str], **setup: Any) -> str:
    table, backup = backup_with(game, seats, **setup)
    phone.page.goto(host.url)
    restore(phone, backup)
    return f"{host.url}?t={table}"


def start(phone: Device, host: Host, slowdown: float, asked: Namespace) -> None:
    """From a blank tab to a prompt of a game under way, in turns with two bare starts."""
    page = phone.page

    def visit(address: str, shown: str) -> tuple[float, float]:
        def go() -> None:
            page.goto(address, wait_until="commit")
            page.evaluate(f"""new Promise((resolve) => setInterval(
                () => document.querySelector("{shown}") && resolve(), 10))""")

        page.goto("about:blank")
        time.sleep(0.3)
        with slowed(slowdown):
            return timed(go)

    print("| Game | Seconds | Bare | Ratio | In processor time | To the site's own Pyodide |")
    for info in games(asked, live=True):
        players, options = info.play_now
        address = lay(phone, host, info.id, ["human", *["medium"] * (players - 1)], options=options)
        if not info.live:
            page.goto(address)
            phone.play(moves=10)
        runs = [
            (
                visit(address, FIRST_PROMPT),
                visit(f"{host.url}bare/start.html?./", "[data-started]"),
                visit(f"{host.url}bare/start.html?../python/", "[data-started]"),
            )
            for _ in range(asked.rounds)
        ]
        rows = [(g[0], b[0], g[0] / b[0], g[1] / b[1], g[0] / own[0]) for g, b, own in runs]
        cells = " | ".join(f"{statistics.median(column):.2f}" for column in zip(*rows, strict=True))
        print(f"| {info.title} | {cells} |", flush=True)


def choices(phone: Device, host: Host, slowdown: float, asked: Namespace) -> None:
    """The bot plays `medium` for a spectator. Each save is timed, and each of the page's frames.

    The slowdown begins with the game, so it covers the start of the bot's helper.
    """
    page, ms = phone.page, 1000 * asked.seconds / max(1, len(games(asked)))
    print("| Game | Choices | Median, s | Longest, s | Longest frame, ms |")
    for info in games(asked):
        address = lay(phone, host, info.id, [asked.bot, "medium"])
        with page.expect_worker() as started:
            page.goto(address)
        started.value.evaluate((PROBES / "saves.js").read_text("utf-8"))
        page.locator(".table-page").wait_for()
        with slowed(slowdown):
            frame = page.evaluate((PROBES / "frames.js").read_text("utf-8"), ms)
            saves, parts = started.value.evaluate("[self.saves, self.parts]")
        record = sundown.Record.loads(json.loads(parts["round 1"])["record"])
        made = sum(name.startswith("move") for name in parts)
        record.moves.extend(json.loads(parts[f"move 1 {at}"])["move"] for at in range(made))
        times = _choice_times(record.replay(), dict(reversed(saves)))
        cells = f"{len(times)} | {statistics.median(times):.2f} | {max(times):.2f} | {frame:.0f}"
        print(f"| {info.title} | {cells} |", flush=True)


def _choice_times(end: sundown.State, saved_at: dict[int, float]) -> list[float]:
    """Seat 0's, from the save before each to the save that ends it, as `Match` counts a choice."""
    state, times, began = end.rewound(0), [], None
    for at, (seat, action) in enumerate(end.history()):
        if began is None and 0 in state.actors:
            began = saved_at.get(at)
        shown = state.event_count(None)
        state.apply(seat, action)
        if seat == 0 and (state.event_count(None) > shown or 0 not in state.actors):
            times += [] if began is None else [(saved_at[at + 1] - began) / 1000]
            began = None
    return times


def hints(phone: Device, host: Host, slowdown: float, asked: Namespace) -> None:
    """A move's wait for its answer: alone, beside a hint, and beside work that is no part of it."""
    page, move = phone.page, (PROBES / "move.js").read_text("utf-8")
    waits: dict[str, list[float]] = {beside: [] for beside in BESIDE}
    left = asked.seconds

    def at_a_choice() -> bool:
        phone.ready()
        while not phone.button("Hint").count() and not page.locator("[data-result]").count():
            phone.play(moves=1)
        return not page.locator("[data-result]").count()

    while left > 0:
        page.goto(lay(phone, host, asked.game or "revolver", ["human", "medium"]))
        at_a_choice()
        phone.button("Hint").tap()  # The first starts its helper.
        page.locator(".advice").wait_for()
        page.keyboard.press("Escape")
        phone.play(moves=1)
        end = time.perf_counter() + left
        with slowed(slowdown):
            while time.perf_counter() < end and at_a_choice():
                beside = min(waits, key=lambda beside: len(waits[beside]))
                waits[beside].append(page.evaluate(move, [beside, 60 * slowdown]))
        left = end - time.perf_counter()
    print("| Beside | Moves | Lower quartile, ms | Median | Upper quartile |")
    for beside, times in waits.items():
        cells = " | ".join(f"{ms:.0f}" for ms in statistics.quantiles(times))
        print(f"| {beside} | {len(times)} | {cells} |")


class _Source:
    """Unpickles, in a helper, as the function that this code gives."""

    def __init__(self, code: str) -> None:
        self._code = code

    def __reduce__(self) -> tuple[Any, ...]:
        return eval, (f"(lambda names: exec({self._code!r}, names) or names['job'])({{}})",)


def rollouts(phone: Device, host: Host, slowdowns: list[float], asked: Namespace) -> None:
    """The budget that equals `hard`'s seconds, from searches in the site's own helper."""
    page, ask = phone.page, (PROBES / "helper.js").read_text("utf-8")
    page.goto(f"{host.url}bare/start.html")
    helper = f"../assets/{next(host.folder.glob('assets/helper.worker-*')).name}"

    def job(game: str, players: int, searching: bool) -> tuple[int, float]:
        code = f"ASKED = {game!r}, {players}, {searching}\n{(PROBES / 'search.py').read_text()}"
        sent, answers = pickle.dumps((_Source(code), 1)).hex(), []
        _, seconds = timed(lambda: answers.append(page.evaluate(ask, [helper, sent])))
        return pickle.loads(bytes.fromhex(answers[0])), seconds

    print(ladder.head("Game", "Players", "Slowdown", "Budget"))
    with ProcessPoolExecutor() as pool:
        for info in games(asked):
            for players in (count for count in (2, 4) if count in info.players):
                job(info.id, players, False)
                budget, seconds = job(info.id, players, True)
                game, match = sundown.load(info.id, players), ladder.Arena(pool).match
                for slowdown in slowdowns:
                    count = int(budget / seconds * SEARCH_SECONDS / slowdown)
                    bots = ladder.named(f"hard:{count}"), ladder.named("medium")
                    played = match(game, *bots) if asked.edges else ""
                    print(f"| {info.title} | {players} | {slowdown:g} | {count} | {played} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    timings = {part.__name__: part for part in (start, choices, hints)}
    parser.add_argument("part", nargs="?", choices=[*timings, "rollouts"])
    parser.add_argument("--slowdown", type=float, help="the default is 1, then 4")
    parser.add_argument("--game", choices=[info.id for info in sundown.catalog()])
    parser.add_argument("--bot", default="hard", help="whose choices are timed")
    parser.add_argument("--rounds", type=int, default=3, help="of each start")
    parser.add_argument("--seconds", type=float, default=60, help="of choices, and of hints")
    parser.add_argument("--edges", action="store_true")
    asked = parser.parse_args()
    slowdowns = [asked.slowdown] if asked.slowdown else [1, 4]
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Host(with_probes(Path(folder, "site")))) as host,
        sync_playwright() as playwright,
    ):
        phone = Device(launch(playwright), host, "phone")
        first_visit(phone, host)
        for slowdown in slowdowns:
            for name in timings.keys() & {asked.part} if asked.part else timings:
                print(f"\n{name}, slowed {slowdown:g} times")
                timings[name](phone, host, slowdown, asked)
        if asked.part in (None, "rollouts"):
            rollouts(phone, host, slowdowns, asked)


if __name__ == "__main__":
    main()
