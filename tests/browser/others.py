"""Firefox and WebKit, each by its own WebDriver, as Playwright drives only its own builds of them.

Both can `open` an address and `run` an async function there.
"""

import itertools
import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.browser.device import PATIENCE_MS
from tests.browser.serving import wait_until
from tests.server.harness import free_port

SCRIPT_SECONDS = 5 * PATIENCE_MS // 1000

# With no names looked up, nothing beyond loopback is reached, even by a feature that is not listed.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def running(command, folder, **variables):
    """A program with a home of its own and no proxy. Gives the file of its output."""
    kept = {name: value for name, value in os.environ.items() if name in ("PATH", "LANG")}
    output = folder / f"{os.path.basename(command[0])}.log"
    with output.open("w") as log:
        environment = {**kept, "HOME": str(folder), **variables}
        process = psutil.Popen(command, env=environment, stdout=log, stderr=subprocess.STDOUT)
    try:
        yield output
    finally:
        family = [process, *process.children(recursive=True)]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        for member in psutil.wait_procs(family, timeout=3)[1]:
            with suppress(psutil.NoSuchProcess):
                member.kill()


def announced(output, pattern):
    return wait_until(lambda: re.search(pattern, output.read_text()), "a browser to start")[1]


class Firefox(ExitStack):
    """By WebDriver BiDi, which it has built in."""

    def start(self, folder):
        lines = [
            f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in FIREFOX_PREFERENCES.items()
        ]
        (folder / "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
        command = [program("firefox-esr", "firefox"), *flags, "about:blank"]
        output = self.enter_context(running(command, folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"))
        address = announced(output, r"listening on (ws://127\.0\.0\.1:\d+)\s")
        self._socket = self.enter_context(
            connect(f"{address}/session", proxy=None, ping_interval=None)
        )
        self._numbers = itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def run(self, function, argument=None):
        call = (
            f"({function})({json.dumps(argument)}).then((value) => JSON.stringify(value ?? null))"
        )
        target = {"context": self._tab}
        done = self._ask("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(SCRIPT_SECONDS))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(ExitStack):
    """WebKitGTK's bare browser, which makes no requests of its own, on an unseen screen."""

    def start(self, folder):
        driver, port = program("WebKitWebDriver"), free_port()
        xvfb = [
            program("Xvfb"),
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "460x720x24",
        ]
        screen = announced(self.enter_context(running(xvfb, folder)), r"(?m)^(\d+)\n")
        variables = {"DISPLAY": f":{screen}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        variables |= {"GIO_USE_PROXY_RESOLVER": "dummy", "NO_AT_BRIDGE": "1"}
        # With no graphics card, motion would take most of the test's time.
        (settings := folder / ".config" / "gtk-3.0").mkdir(parents=True)
        (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
        self.enter_context(running([driver, f"--port={port}"], folder, **variables))
        client = httpx.Client(timeout=SCRIPT_SECONDS, trust_env=False)
        self._http, self._address = self.enter_context(closing(client)), f"http://127.0.0.1:{port}"
        wait_until(self._is_up, "WebKit's driver to start")
        wanted = {"alwaysMatch": {"timeouts": {"script": 1000 * SCRIPT_SECONDS}}}
        self._address += f"/session/{self._ask('/session', capabilities=wanted)['sessionId']}"

    def open(self, address):
        self._ask("/url", url=address)

    def run(self, function, argument=None):
        return self._ask(
            "/execute/sync", script=f"return ({function})(...arguments)", args=[argument]
        )

    def _is_up(self):
        with suppress(httpx.TransportError):
            return self._http.get(f"{self._address}/status").is_success

    def _ask(self, path, **body):
        response = self._http.post(self._address + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]
