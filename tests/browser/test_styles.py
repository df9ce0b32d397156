import re
from itertools import combinations

from tests.browser.serving import WEB


def owners(css):
    """The class that confines each rule: the one that it must contain, or else its first."""
    rules = re.findall(r"^ *\.([\w-]+)(?: > \.[\w-]+:has\(\.([\w-]+)\))?", css, re.MULTILINE)
    return [inner or first for first, inner in rules]


def test_no_two_boards_style_the_same_class():
    """A board's styles stay in the page when another game is opened."""
    styled = {
        board.name: {
            name for sheet in board.rglob("*.css") for name in owners(sheet.read_text("utf-8"))
        }
        for board in (WEB / "src" / "games").iterdir()
    }
    assert "rv-board" in styled["revolver"]
    for one, other in combinations(styled, 2):
        assert not styled[one] & styled[other], (one, other)
