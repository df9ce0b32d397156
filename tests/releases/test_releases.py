"""What a release stored still opens, and what it offered is still there. Never edit its folder."""

import json
import pickle
import shutil
from pathlib import Path

import pytest

import sundown
from sundown.core.lazy import imported
from tests.releases.freeze import kept
from tests.releases.interface import interface
from tests.releases.pickles import summary
from tests.server.harness import Reader, Running, ok

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/interface.txt"))


def each(pattern):
    files = [file for release in RELEASES for file in sorted(release.glob(pattern))]
    return pytest.mark.parametrize("file", files, ids=lambda f: f"{f.parent.name}/{f.name}")


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def server(release, tmp_path):
    running = Running(Path(shutil.copy(release / "tables.db", tmp_path)))
    yield running
    running.stop()


def test_this_version_is_kept():
    assert sundown.__version__ in [release.name for release in RELEASES]


@each("*.record.json")
def test_a_record_replays_to_its_result(file):
    record = sundown.Record.loads(file.read_bytes())
    assert record.replay().result().summary() == record.result


def test_what_was_pickled_opens_and_works(release):
    file = release.parent / "pickled" / f"{release.name}.pickle"
    for thing, was in pickle.loads(file.read_bytes()):
        assert summary(thing) == was


@pytest.mark.parametrize(
    "place",
    [
        *("bits:members", "data:Json", "fields:Field", "result:ScoreLine", "tactics:Tactics"),
        *("game:Game", "clock:Clock", "critique:Critique", "state:Observation"),
        *("companion:Guide", "companion_screen:Screen"),
    ],
)
def test_the_paths_in_the_first_manual_still_import(place):
    assert imported(f"sundown.core.{place}")


@each("*.network.json")
def test_trained_networks_play_with_the_components_of_their_day(file):
    record = file.with_name(file.name.replace("network", "record"))
    state = sundown.Record.loads(record.read_bytes()).replay().rewound(12)
    seen, bot = state.observe(state.actors[0]), sundown.bot("master:8", 1, network=file)
    assert bot.decide(seen) in seen.legal_actions


@each("*.pack.toml")
def test_a_pack_plays(file):
    state = sundown.load(file.name.partition(".")[0], pack=file).new(seed=1)
    assert state.playout(seed=1) > 0


def test_a_database_opens_whole_and_its_games_go_on(release, server):
    for table in json.loads((release / "tables.json").read_text("utf-8")):
        reader = Reader(server, table["id"], table["token"])
        assert kept(reader.get()) == table["answer"]
        if table["answer"]["prompt"]:
            assert kept(reader.move())["prompt"] != table["answer"]["prompt"]


def test_no_public_name_flag_or_route_is_gone(release, server):
    offered = interface(ok(server.http.get("/api/openapi.json")))
    promised = (release / "interface.txt").read_text("utf-8").splitlines()
    assert [line for line in promised if line not in offered] == []


def test_no_two_models_share_a_name(server):
    names = ok(server.http.get("/api/openapi.json"))["components"]["schemas"]
    assert [name for name in names if name.startswith("sundown__")] == []
