"""A current page, and a real `sundown serve` to show it."""

import os
import subprocess
import sys
import time
from pathlib import Path

import httpx

from sundown._build import page
from tests.server.harness import free_port

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web"
AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"

# The browser maps this name to loopback. Unlike localhost, it is not a secure context.
OTHER_HOST = "sundown.test"
KEY = "the-hosts-key-in-these-tests"


def build_page():
    page.refresh()
    if not AXE.exists():
        page.deno("install", "--frozen")


class Server:
    """A server on loopback with a database of its own. It keeps its port across a restart."""

    def __init__(self, folder, public=False, example=True, flags=()):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.hands_out_key = not public
        self.public_url = f"http://{OTHER_HOST}:{port}"
        self.http = httpx.Client(base_url=f"{self.url}/api", timeout=60, trust_env=False)
        self.output = folder / "server.log"
        self.luck = folder / "luck.txt"
        self.luck.write_text("")
        program = [Path(__file__).with_name("seeded_sundown.py")] if example else ["-m", "sundown"]
        self.command = [sys.executable, *program, "serve", "--no-open", "--port", str(port), *flags]
        self.command += ["--db", f"sqlite:///{folder / 'tables.db'}"]
        self.command += ["--public-url", self.public_url] if public else []
        self.start()

    def start(self):
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                self.command,
                stdout=output,
                stderr=output,
                env={**os.environ, "SUNDOWN_HOST_KEY": KEY, "SUNDOWN_LUCK_FILE": str(self.luck)},
            )
        wait_until(self._ready, "the server to start")

    def _ready(self):
        assert self.process.poll() is None, self.output.read_text()
        try:
            return self.http.get(f"{self.url}/healthz").is_success
        except httpx.TransportError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.kill()
        self.http.close()

    def ask(self, method, path, secret=None, **body):
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        response = self.http.request(method, path, headers=headers, json=body or None)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def create(self, game, seats, options=None, **setup):
        """A new table's `id` and `host_token`."""
        return self.ask(
            "POST", "/tables", KEY, game=game, seats=seats, options=options or {}, **setup
        )

    def join(self, table, name):
        """The token of the first open seat."""
        return self.ask("POST", f"/tables/{table}/seats", name=name)["token"]


def wait_until(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value
