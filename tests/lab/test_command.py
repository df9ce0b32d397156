import json
import re
import socket
import sys
from html.parser import HTMLParser

import pytest

import sundown
from sundown.lab import cluster, simulate


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


def test_json_depends_only_on_the_arguments(sundown_command):
    bots = "Medium, tests.lab.bots:Chatty"
    done = sundown_command("sim", "colt-express", "--bots", bots, "--games", 8, "--json")
    found = json.loads(done.out)
    assert found == simulate(sundown.load("colt-express"), bots, games=8)
    assert found["games"] == 8 and "Played 8 games" in done.err
    assert [entry["name"] for entry in found["bots"]] == ["medium", "tests.lab.bots:Chatty"] * 2
    assert all(e["interval"][0] <= e["win_share"] <= e["interval"][1] for e in found["bots"])


def test_the_tables_fit_a_terminal(sundown_command):
    done = sundown_command("sim", "colt-express", "-o", "belle", "--bots", "random", "--games", 4)
    for start in ("Colt Express: 4 games", "A game took", "Bot ", "The automa", "Bandit ", "Fire"):
        assert re.search(f"^{start}", done.out, re.MULTILINE)
    assert "…" not in done.out


@pytest.mark.parametrize(
    ("new", "verdict"),
    [("turn_limit = 1000", "do not differ"), ("turn_limit = 10", "really differ")],
)
def test_versus_says_whether_packs_differ(sundown_command, pack, new, verdict):
    other = pack("most-wanted", "turn_limit = 1000", new)
    done = sundown_command(
        "sim", "most-wanted", "--bots", "random", "--games", 20, "--versus", other
    )
    assert f"The packs {verdict}" in done.out


def test_the_report_stands_alone_and_keeps_names_as_text(sundown_command, pack, tmp_path):
    name = "<script>$x_$ [b]列"
    other = pack("most-wanted", '"Train"', f'"{name}"')
    asked = ["--bots", "random", "--games", 3, "--pack", other, "--report", "new/run.html"]
    assert name in sundown_command("sim", "most-wanted", *asked).out
    page = Page((tmp_path / "new/run.html").read_text("utf-8"))
    assert page.tags.count("svg") == 5 and page.text.count(name) == 2
    assert not {"script", "link", "img"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("--games 0", "games must be a whole number from 1"),
        ("--jobs 9999", "jobs must be"),
        ("--bots easy,easy,easy", "3 bots are named, but the game has 2 seats"),
        ("--bots ,", "name a bot"),
        ("--bots hrad:50", "did you mean 'hard'"),
        ("--bots random:Random", "iterations must be"),
        ("--bots nowhere:Bot", "no module 'nowhere'"),
        ("--bots a/b.py:Bot", "not a module's name"),
        ("--bots tests.lab.bots:Frist", "did you mean 'First'"),
        ("--bots tests.lab.bots:Path", "is not a bot"),
        ("--bots tests.lab.bots:Needy", "cannot be made: TypeError: .*'model'"),
        ("--bots tests.lab.bots:Cheat", "in game 0, .* chose 9999"),
        ("--bots tests.lab.bots:Broken", r"ZeroDivisionError.*\(bots.py, line \d+\)"),
        ("--records", "--out"),
        ("--versus none.toml", "--versus: cannot read"),
        ("--out file/run", "cannot write to file"),
        ("--report file/run.html", "cannot write to file"),
        ("--report file", "ends in .html"),
        ("--scheduler nonsense://127.0.0.1", "not a scheduler's address"),
        ("--scheduler 127.0.0.1:1 --jobs 2", "not both"),
    ],
)
def test_a_mistake_is_one_line(sundown_command, tmp_path, asked, cause):
    (tmp_path / "file").touch()
    done = sundown_command("sim", "revolver", *asked.split())
    assert (done.status, done.out) == (2, "")
    assert re.fullmatch(f"sundown: .*{cause}.*\n", done.err)


def test_a_scheduler_that_does_not_answer(sundown_command, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        done = sundown_command("sim", "revolver", "--scheduler", address)
    assert (done.status, done.err) == (2, f"sundown: no Dask scheduler answers at '{address}'\n")


@pytest.mark.parametrize("command", ["sim --games 1", "play"])
def test_a_bot_in_the_working_folder_plays(sundown_command, tmp_path, monkeypatch, command):
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    module = f"my_{command[:3]}_bot"
    (tmp_path / f"{module}.py").write_text("from tests.lab.bots import First")
    done = sundown_command(*command.split(), "revolver", "--bots", f"{module}.py:First,random")
    assert done.status == 0 and module in sys.modules
