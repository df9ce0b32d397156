"""`python -m tests.releases.freeze` keeps what this version stores and offers, for later ones."""

import json
import os
import pickle
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import sundown
from tests.releases.interface import interface
from tests.releases.pickles import summary, things
from tests.server.harness import Running, ok, until

PACK = Path(__file__).parents[1] / "games" / "revolver" / "river_run.toml"
KEPT = ("game", "status", "seat", "result")


def freeze_records(folder):
    for entry in sundown.catalog():
        players, options = entry.play_now
        state = sundown.load(entry.id, players, **options).new(seed=1)
        bot = sundown.bot("medium", seed=1)
        while actors := state.actors:
            state.apply(actors[0], bot.choose(state.observe(actors[0])))
        (folder / f"{entry.id}.record.json").write_text(state.record().dumps(), "utf-8")


def freeze_pickles(folder):
    kept = [(thing, summary(thing)) for thing in things()]
    (folder.parent / "pickled" / f"{folder.name}.pickle").write_bytes(pickle.dumps(kept))


def freeze_networks(folder):
    for entry in sundown.catalog():
        if not entry.live:
            shutil.copy(entry.folder / "bots" / "network.json", folder / f"{entry.id}.network.json")


def fill(server):
    """A lobby, a finished game, and a game under way of each kind that waits for its people."""
    lobby = server.create("colt-express", ["human"] * 3).join("Ann")
    finished = server.create("colt-express", ["easy"] * 3)
    until(lambda: finished.get()["result"])
    readers = [lobby, finished]
    for entry in sundown.catalog():
        if not entry.live:
            players, options = entry.play_now
            _, *people = server.play(entry.id, ["human"] * players, options=options)
            for _ in range(8):
                next(person for person in people if person.get()["prompt"]).move()
            readers.append(next(person for person in people if person.get()["prompt"]))
    return readers


def kept(answer):
    prompt = answer["prompt"] and answer["prompt"]["id"]
    return {"prompt": prompt, "events": len(answer["events"]), **{key: answer[key] for key in KEPT}}


def freeze_server(folder, scratch):
    server = Running(scratch / "tables.db")
    try:
        tables = [
            {"id": reader.table, "token": reader.token, "answer": kept(reader.get())}
            for reader in fill(server)
        ]
        names = interface(ok(server.http.get("/api/openapi.json")))
    finally:
        server.stop()
    with closing(sqlite3.connect(scratch / "tables.db")) as database:
        database.execute("VACUUM INTO ?", [str(folder / "tables.db")])
    (folder / "tables.json").write_text(json.dumps(tables, indent=1) + "\n", "utf-8")
    (folder / "interface.txt").write_text("\n".join(sorted(names)) + "\n", "utf-8")


if __name__ == "__main__":
    if sundown.COMPILED:  # A compiled class lists its inner attributes too, which are no promise.
        again = [sys.executable, "-m", __spec__.name]
        sys.exit(subprocess.call(again, env={**os.environ, "SUNDOWN_PURE": "1"}))
    release = Path(__file__).with_name(sundown.__version__)
    release.mkdir()  # A release that is there is never written again.
    freeze_records(release)
    freeze_pickles(release)
    freeze_networks(release)
    shutil.copy(PACK, release / "revolver.pack.toml")
    with tempfile.TemporaryDirectory() as temporary:
        freeze_server(release, Path(temporary))
