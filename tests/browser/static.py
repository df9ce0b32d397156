"""The static site, built once, and a plain file host that serves it under a sub-path."""

import asyncio
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from filelock import FileLock

from sundown._build import page
from sundown._build.sources import fingerprint, stamped
from sundown.site import build
from tests.browser.serving import ROOT
from tests.site import tabs

BUILT = ROOT / "build" / "site"
PATH = "/some/where/"


def built_site():
    """Its folder, built again if the sources have changed. Test processes take turns."""
    BUILT.parent.mkdir(exist_ok=True)
    stamp = BUILT.with_suffix(".stamp")
    ours = [file for file in build.python_files().values() if file.is_relative_to(ROOT)]
    wanted = fingerprint([*page.sources(), *ours], ROOT)
    with FileLock(BUILT.with_suffix(".lock")):
        if stamped(stamp) != wanted or not BUILT.is_dir():
            stamp.unlink(missing_ok=True)
            build.build(BUILT)
            stamp.write_text(wanted)
    return BUILT


def next_version(folder):
    """A copy of the site in which the page differs, as after a release."""
    shutil.copytree(built_site(), folder)
    index = folder / "index.html"
    index.write_text(index.read_text("utf-8").replace("<body", "<body data-next"), "utf-8")
    build.add_service_worker(folder)
    return folder


def backup_with(game, seats, **setup):
    """The id of a new table whose people have all come, and the text of a backup that holds it."""
    device = tabs.Device()

    async def sit():
        return await tabs.Tab(device).sit(game, seats, **setup)

    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop.
        table, *tokens = thread.submit(asyncio.run, sit()).result()
    backup = {
        "sundown": "backup",
        "format": 1,
        "database": 1,
        "stores": {"tables": list(device.tables.values())},
        "kept": {"places": {table: {"tokens": tokens}}},
    }
    return table, json.dumps(backup)


def restore(device, text, saying="The backup is restored"):
    """Restores a backup from the home page, and waits for the page to say so."""
    device.button("Settings").click()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    device.page.locator(".toast", has_text=saying).wait_for(state="hidden")  # An earlier one.
    device.page.get_by_label("Restore").set_input_files(file)
    device.page.locator(".toast", has_text=saying).wait_for()
    device.page.keyboard.press("Escape")


def install(device, host):
    """A first visit, after which there is no network and no host."""
    device.open(host.url)
    device.page.get_by_text("now works offline").wait_for()
    host.meddle = lambda handler: True
    device.context.set_offline(True)


class Files(SimpleHTTPRequestHandler):
    # Like many hosts, it does not know these types.
    extensions_map = dict.fromkeys([".mjs", ".wasm"], "application/octet-stream")

    def do_GET(self):
        self.directory = str(self.server.folder)
        self.path = self.path.replace(PATH, "/", 1) if self.path.startswith(PATH) else "/nothing"
        self.server.asked.append(self.path)
        if not self.server.meddle(self):
            super().do_GET()

    def log_message(self, *message):
        pass


class Host(ThreadingHTTPServer):
    """`asked` lists the paths. `meddle(handler)` may answer in its place, and then returns true."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Files)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.asked = []
        self.meddle = lambda handler: False
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, request, address):
        """A browser that hangs up is no fault."""

    def close(self):
        self.shutdown()
        self.server_close()
