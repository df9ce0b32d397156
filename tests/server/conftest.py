import logging

import pytest

import sundown
from tests.server.harness import FakeTimer, Running


def pytest_generate_tests(metafunc):
    """`info` is each game of the catalog, and `live_info` each that is played in real time."""
    for name, wanted in (("info", lambda info: True), ("live_info", lambda info: info.live)):
        if name in metafunc.fixturenames:
            games = list(filter(wanted, sundown.catalog()))
            metafunc.parametrize(name, games, ids=[info.id for info in games])


@pytest.fixture
def start(tmp_path, with_high_noon):
    """Starts servers, and stops them after the test."""
    servers = []

    def start(db=None, **settings):
        servers.append(Running(db or tmp_path / f"tables{len(servers)}.db", **settings))
        return servers[-1]

    yield start
    for server in servers:
        server.http.close()
        server.stop()


@pytest.fixture
def server(start, caplog):
    """A server on a fake clock, which must log no crash."""
    yield start(timer=FakeTimer())
    logged = caplog.get_records("call")
    assert not [entry for entry in logged if entry.levelno >= logging.ERROR and entry.exc_info]
