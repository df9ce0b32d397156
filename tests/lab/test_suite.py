import json
from copy import deepcopy
from pathlib import Path

import pytest

import sundown
from sundown.lab import benchmark, suite


@pytest.fixture
def short(monkeypatch):
    """The suite with few games to a match."""
    frozen = deepcopy(suite.frozen()) | {"games_a_match": 8}
    monkeypatch.setattr(suite, "frozen", lambda: frozen)
    return frozen


@pytest.mark.parametrize("setup", suite.setups(), ids=lambda setup: setup["game"])
def test_the_opponents_play_as_they_did_when_it_was_frozen(setup):
    assert suite.fingerprint(suite.load(setup)) == setup["fingerprint"], "see benchmarks/suite.py"


def test_a_result_names_what_it_measured(short, sundown_command):
    found = json.loads(sundown_command("benchmark", "Medium", "--only", "Revolver", "--json").out)
    [setup] = found["setups"]
    assert (found["suite"], found["version"]) == (short["name"], sundown.__version__)
    assert (found["games"], found["whole"], found["intact"]) == (24, False, True)
    assert setup["revision"] == suite.setups("revolver")[0]["revision"]
    scores = {match["against"]: match["score"] for match in setup["matches"]}
    assert scores["random"] > 0.7 and found["score"] == pytest.approx(sum(scores.values()) / 3)
    assert found["interval"][0] < found["score"] < found["interval"][1]
    assert benchmark("random", only=["revolver"])["score"] < found["score"]


def test_changed_opponents_are_reported(short, sundown_command):
    suite.setups("revolver")[0]["fingerprint"] = "0"
    printed = " ".join(sundown_command("benchmark", "random", "--only", "revolver").out.split())
    assert f"on part of {short['name']}. Do not compare" in printed


def test_the_citation_names_this_version():
    citation = (Path(__file__).parents[2] / "CITATION.cff").read_text("utf-8")
    assert f"version: {sundown.__version__}" in citation.splitlines()
