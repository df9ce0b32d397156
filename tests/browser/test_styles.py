import re
from itertools import combinations

from tests.browser.serving import WEB


def test_no_two_boards_style_the_same_class():
    """A board's styles stay in the page when another game is opened."""
    styled = {
        board.name: {
            name
            for sheet in board.rglob("*.css")
            for name in re.findall(r"^ *\.([\w-]+)", sheet.read_text("utf-8"), re.MULTILINE)
        }
        for board in (WEB / "src" / "games").iterdir()
    }
    assert "rv-board" in styled["revolver"]
    for one, other in combinations(styled, 2):
        assert not styled[one] & styled[other], (one, other)
