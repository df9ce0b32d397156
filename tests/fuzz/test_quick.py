import pytest

from tests.fuzz.fuzzers import CASES, run


@pytest.mark.parametrize(("name", "game"), CASES)
def test_a_damaged_input_is_refused_or_plays(name, game):
    loaded = [run(name, game, seed, most_moves=400) for seed in range(2)]
    assert any(loaded)
