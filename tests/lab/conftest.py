import pytest

import sundown
from tests.cli.conftest import sundown_command  # noqa: F401


@pytest.fixture
def noon(with_high_noon):
    """The quickest game to play."""
    return sundown.load("high-noon", players=3)


@pytest.fixture
def pack(tmp_path):
    """Writes a game's own pack with one text replaced."""

    def write(game, old, new):
        text = (sundown.load(game).info.folder / "components.toml").read_text("utf-8")
        assert old in text
        file = tmp_path / "changed.toml"
        file.write_text(text.replace(old, new), "utf-8")
        return file

    return write
