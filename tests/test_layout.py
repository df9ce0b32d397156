"""The five games have one shape, and nothing else knows any of them by name."""

import ast
import re
from pathlib import Path

import pytest

from sundown.games import FOLDERS

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "sundown"
PAGE = ROOT / "web" / "src"

USUAL_MODULES = (
    "actions companion components events features game position prompts rules sample scoring"
    " sketch state tactics view"
)
USUAL_FILES = {"RULES.md", "components.toml", "wording.toml"}
USUAL_FILES |= {f"{module}.py" for module in USUAL_MODULES.split()}

A_GAME = re.compile("|".join(folder.replace("_", "[-_ ]?") for folder in FOLDERS), re.IGNORECASE)
# The shared art has a gun of that name, which it draws, lists and puts on a card.
THE_GUN = re.compile(r'kind="revolver"|\brevolver: \(\)|card\("revolver"')
COMMENT = re.compile(r"/\*.*?\*/|(?<!:)//[^\n]*", re.DOTALL)


def python_code(file):
    """Without comments and docstrings, whose examples may well name a game."""
    tree = ast.parse(file.read_text("utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def page_code(file):
    return THE_GUN.sub("", COMMENT.sub("", file.read_text("utf-8")))


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_game_has_the_usual_files(folder):
    assert {file.name for file in (PACKAGE / "games" / folder).iterdir()} >= USUAL_FILES


@pytest.mark.parametrize(
    ("root", "suffixes", "code"),
    [(PACKAGE, {".py"}, python_code), (PAGE, {".ts", ".tsx", ".css"}, page_code)],
    ids=["python", "page"],
)
def test_only_the_games_and_their_boards_name_a_game(root, suffixes, code):
    files = [file for file in root.rglob("*") if file.suffix in suffixes]
    naming = [file for file in files if A_GAME.search(code(file))]
    assert naming, "the search must at least find the games themselves"
    assert [file for file in naming if root / "games" not in file.parents] == []
