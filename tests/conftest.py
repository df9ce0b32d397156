import gc

import pytest
from hypothesis import settings

import high_noon
import sundown
from sundown.core import registry

pytest.register_assert_rewrite("tests.kit")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

# At its usual pace, the cycle collector takes a tenth of the tests' time.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # What is loaded stays.


@pytest.fixture
def with_high_noon(monkeypatch):
    """The example game is in the catalog during this test."""
    monkeypatch.setattr(registry, "_games", dict(registry._games))
    sundown.register(high_noon.INFO)
