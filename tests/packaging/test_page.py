import pytest

from sundown._build import page


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """A tiny `web/`, and the Deno commands that have been run in it."""
    commands = []

    def deno(*arguments):
        commands.append(arguments)
        page.PAGE.mkdir(exist_ok=True)
        (page.PAGE / "index.html").touch()

    (tmp_path / "web").mkdir()
    (tmp_path / "web" / "deno.json").write_text("{}")
    monkeypatch.setattr(page, "WEB", tmp_path / "web")
    monkeypatch.setattr(page, "PAGE", tmp_path / "page")
    monkeypatch.setattr(page, "PAGE_STAMP", tmp_path / "page" / "page.stamp")
    monkeypatch.setattr(page, "deno", deno)
    return commands


def test_the_page_is_built_again_exactly_when_a_source_has_changed(builds):
    page.refresh()
    page.refresh()
    assert builds.count(("task", "build")) == 1
    (page.WEB / "board.tsx").write_text("export {};")
    page.refresh()
    assert builds.count(("task", "build")) == 2


def test_an_installation_without_a_page_says_so(builds):
    (page.WEB / "deno.json").unlink()
    with pytest.raises(page.PageError, match="no page"):
        page.refresh()
