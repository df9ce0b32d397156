from pathlib import Path

import sundown

MANUAL = Path(__file__).parents[2] / "docs" / "lab.md"


def test_the_manual_gives_each_games_sizes():
    lines = MANUAL.read_text("utf-8").splitlines()
    for info in sundown.catalog():
        game = sundown.load(info.id)
        assert (
            f"| `{info.id}` | {len(game.new(seed=0).features(0))} | {game.num_actions} |" in lines
        )
