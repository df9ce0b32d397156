"""Bots that the host has named on the command line."""

import re

import pytest

import sundown
from sundown.bots.guests import GUESTS
from sundown.cli.serve import invite_bot
from sundown.tables.thinkers import Thinkers
from sundown.tables.workers import Workers
from tests.cli.conftest import sundown_command  # noqa: F401
from tests.server.harness import finish, until

PACK = "hand = 2\ncards = 20"


@pytest.fixture(autouse=True)
def no_guest_stays(with_high_noon):
    yield
    GUESTS.clear()


def first_choice(host):
    """What the bot in seat 1 played, and what it might have."""
    end = sundown.Record.loads(host.send("GET", "/record").text).replay()
    played = next(action for seat, action in end.history() if seat == 1)
    return played, end.rewound(0).legal_actions(1)


def test_it_is_offered_and_plays_under_its_name_alone(start):
    server = start(thinkers=Thinkers(Workers(patience=60)))
    invite_bot(" Mine = tests.lab.bots:Last")
    catalog = server.http.get("/api/games")
    assert catalog.json()["bots"][-1]["name"] == "mine" and "tests.lab" not in catalog.text
    host, ann = server.play("high-noon", ["human", "MINE"], pack=PACK)
    finish(ann)
    played, legal = first_choice(host)
    assert played == legal[-1] != legal[0]
    for name in ("tests.lab.bots:Last", "mine:Last", "mine(width=2)", "mine:5"):
        body = {"game": "high-noon", "seats": ["human", name]}
        assert server.http.post("/api/tables", json=body).status_code == 400


@pytest.mark.parametrize(
    ("kind", "why"),
    [
        ("Broken", r"ZeroDivisionError.*\(bots.py, line \d+\)"),
        ("Cheat", "chose 9999"),
        ("Quitter", r"called exit\(\)"),
        ("Sleeper", "took too long"),
    ],
)
def test_one_that_fails_plays_safe_and_the_log_says_why(start, caplog, kind, why):
    invite_bot(f"mine=tests.lab.bots:{kind}")
    server = start(thinkers=Thinkers(Workers(0.3 if kind == "Sleeper" else 60), seconds=0.05))
    host, ann = server.play("high-noon", ["human", "mine"], pack=PACK)
    finish(ann)
    played, legal = first_choice(host)
    assert played == legal[0]
    assert re.search(f"The mine bot failed at high-noon, so it plays safe: .*{why}", caplog.text)


def test_its_table_goes_on_without_it(server, caplog):
    invite_bot("mine=tests.lab.bots:Last")
    host = server.create("high-noon", ["human", "mine"], pack=PACK)
    GUESTS.clear()
    host.join("Ann")
    until(lambda: "started without it" in caplog.text)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("tests.lab.bots:Narrow(width=2)", "takes a name and a class"),
        ("mine=", "takes a name and a class"),
        ("Hard=tests.lab.bots:Last", "is taken"),
        ("human=tests.lab.bots:Last", "is taken"),
        ("<b>=tests.lab.bots:Last", "cannot be a bot's name"),
        ("mine=tests.lab.bots:Needy", "cannot be made"),
        ("mine=nowhere:Bot", "no module 'nowhere'"),
    ],
)
def test_a_mistake_stops_the_command(sundown_command, given, cause):  # noqa: F811
    done = sundown_command("serve", "--no-open", "--port", 0, "--bot", given)
    assert done.status == 2 and re.fullmatch(f"sundown: .*{cause}.*\n", done.err)
