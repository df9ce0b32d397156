"""Starts a server, plays one game over HTTP, and stops it. It needs only the standard library.

python scripts/start_and_play.py sundown serve
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from functools import partial
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 300
WINDOWS = sys.platform == "win32"
_open = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def ask(home: str, path: str, body: object = None, token: str | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with _open(urllib.request.Request(f"{home}api{path}", data, headers), timeout=60) as response:
        return json.load(response)


def play(home: str) -> str:
    """The result of a game against a bot. Its one hint is worked out in another process."""
    with _open(home, timeout=60) as page:
        assert b"<html" in page.read()
    api = partial(ask, home)
    table = "/tables/" + api("/tables", {"game": "revolver", "seats": ["human", "easy"]})["id"]
    api = partial(api, token=api(f"{table}/seats", {"name": "Zoë"})["token"])
    give_up, hint = time.monotonic() + PATIENCE_SECONDS, None
    while not (answer := api(table))["result"]:
        assert time.monotonic() < give_up, "the game did not end"
        if prompt := answer["prompt"]:
            hint = hint or api(f"{table}/hint", {"prompt": prompt["id"]})
            api(f"{table}/moves", {"prompt": prompt["id"], "action": prompt["actions"][0]["id"]})
        else:
            time.sleep(0.02)
    return str(answer["result"]["text"])


def main(program: str, *arguments: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder, "tables.db")
        server = subprocess.Popen(
            [shutil.which(program) or program, *arguments, "--no-open", "--port=0", f"--db={db}"],
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONUTF8": "1"},
            encoding="utf-8",
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP if WINDOWS else 0,
        )
        try:
            homes = (re.search(r"Sundown is at (\S+)", line) for line in server.stdout or ())
            home = next(filter(None, homes), None) or sys.exit("the server did not start")
            print(ascii(play(home[1])))
        finally:
            server.send_signal(signal.CTRL_BREAK_EVENT if WINDOWS else signal.SIGTERM)
            server.communicate(timeout=60)
        assert not Path(f"{db}-wal").exists(), "the server did not close its database"


if __name__ == "__main__":
    main(*sys.argv[1:])
