import sys

import pytest

import sundown
from tests.server.harness import Running


@pytest.fixture
def server(tmp_path):
    running = Running(tmp_path / "tables.db")
    yield running
    running.http.close()
    running.stop()


def test_the_server_refuses_a_bot_that_names_a_module(server, tmp_path, monkeypatch):
    for module in ("planted", "hard"):
        (tmp_path / f"{module}.py").write_text("from tests.lab.bots import First")
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("planted:First", "planted.py:First", "hard:First"):
        body = {"game": "revolver", "seats": ["human", name]}
        answer = server.http.post("/api/tables", json=body)
        assert answer.is_client_error and name.split(":")[name == "hard:First"] in answer.text
    assert not {"planted", "hard"} & set(sys.modules)
    sundown.bot("planted:First")
    assert sys.modules.pop("planted")
