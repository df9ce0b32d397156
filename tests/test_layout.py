"""The five games have one shape, and nothing else knows any of them by name."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from sundown._build import sources
from sundown.games import FOLDERS

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "sundown"
PAGE = ROOT / "web" / "src"

ROOMS = {
    "rules": "actions flow pieces sample state",
    "show": "events names prompts result schema sketch view",
    "formats": "components position",
    "bots": "features tactics",
    "companion": "guide",
}
FRONT = {"__init__.py", "game.py", "RULES.md", "components.toml", "wording.toml"}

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
    game = PACKAGE / "games" / folder
    assert {file.name for file in game.iterdir()} - {"__pycache__", "packs"} == FRONT | set(ROOMS)
    for room, modules in ROOMS.items():
        assert {file.stem for file in (game / room).glob("*.py")} >= set(modules.split())


def test_no_import_circle_exists_at_run_time():
    graph = grimp.build_graph("sundown", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200


def test_no_plain_module_has_a_constant_that_compiling_would_copy():
    plain = set(sources.engine_sources()) - set(sources.hot_modules())
    assert [file for file in plain if re.search(r"\bFinal\b[^\n]*=", file.read_text("utf-8"))] == []


def test_nothing_that_people_see_is_compiled():
    rooms = {file.parent.name for file in sources.hot_modules()}
    assert "rules" in rooms
    assert not rooms & {"show", "formats", "companion"}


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
