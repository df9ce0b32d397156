"""The manual's Python examples run, and its links and commands lead somewhere."""

import re
from pathlib import Path

import pytest

from tests.server.harness import Running

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
USUAL_SERVER = "http://127.0.0.1:8765"


def name(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.usefixtures("with_high_noon")
@pytest.mark.parametrize(
    "page", [p for p in PAGES if EXAMPLE.search(p.read_text("utf-8"))], ids=name
)
def test_examples_run(page, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for example in EXAMPLE.findall(page.read_text("utf-8")):
        if USUAL_SERVER in example:
            server = Running(tmp_path / "tables.db")
            request.addfinalizer(server.stop)
            example = example.replace(USUAL_SERVER, server.url)
        exec(compile(example, name(page), "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_to_files(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8"))
    local = [target for target in targets if "://" not in target]
    assert [target for target in local if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_to_headings(page):
    links = re.findall(r"\]\(([^):#]*)#([^)]+)\)", page.read_text("utf-8"))
    assert [(f, at) for f, at in links if at not in anchors(page.parent / (f or page.name))] == []


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_scripts_that_are_named_exist(page):
    text = page.read_text("utf-8")
    scripts = re.findall(r"\b(?:benchmarks|scripts)/\w+\.py", text)
    assert [script for script in scripts if not (ROOT / script).is_file()] == []
