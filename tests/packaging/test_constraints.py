"""constraints.txt pins every development tool, within what pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
LINES = [
    line
    for line in (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
]
NOT_TOOLS = {"sundown", "pandas", "scipy", "setuptools"}


def test_a_line_is_a_name_and_a_version_and_so_names_no_host():
    assert [line for line in LINES if not re.fullmatch(r"[a-z-]+==[\d.]+", line)] == []


def test_every_tool_has_a_pin_that_the_project_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = map(Requirement, project["optional-dependencies"]["dev"])
    tools = {tool.name: tool.specifier for tool in wanted if tool.name not in NOT_TOOLS}
    pins = dict(line.split("==") for line in LINES)
    assert pins.keys() == tools.keys()
    assert [name for name, version in pins.items() if version not in tools[name]] == []
