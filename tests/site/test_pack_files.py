"""The calls for pack files give the same on a server and in the static site."""

import base64
from contextlib import closing

import pytest

import sundown
from tests.server.harness import Running
from tests.site.tabs import Device, Refused, Tab

GAME = "most-wanted"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Running(tmp_path_factory.mktemp("packs") / "tables.db")
    with closing(running.http):
        yield running
    running.stop()


@pytest.fixture(params=["server", "site"])
def ask(request, server):
    async def ask(method, path, **values):
        if request.param == "site":
            try:
                return await Tab(Device()).ask(method, path, **values)
            except Refused as refusal:
                return refusal.body
        return server.http.request(method, f"/api{path}", json=values or None).json()

    return ask


@pytest.mark.parametrize("kind", ["toml", "xlsx"])
async def test_a_pack_is_written_read_and_played(ask, kind):
    (own,) = (await ask("GET", f"/games/{GAME}/packs"))["packs"]
    assert own["pack"] == sundown.load(GAME).components
    pack = own["pack"] | {"name": "My box/2", "hand": 4}
    file = await ask("POST", "/packs/write", game=GAME, kind=kind, pack=pack)
    assert file["filename"] == f"my-box-2.{kind}"
    url = f"data:{file['media_type']};base64,{file['base64']}"
    read = await ask("POST", "/packs/read", file=url)
    assert (read["game"], read["name"], read["pack"]) == (GAME, "My box/2", pack)
    for form in (url, read["text"], read["pack"]):
        assert "id" in await ask("POST", "/tables", game=GAME, seats=["human"] * 2, pack=form)


async def test_warnings_and_refusals_reach_the_page(ask):
    content = 'based_on = "default"\nname = "Café"'.encode("cp1252")
    url = "data:;base64," + base64.b64encode(content).decode()
    read = await ask("POST", "/packs/read", file=url, game=GAME)
    checked = await ask("POST", "/games/check", game=GAME, seats=["human"] * 2, pack=url)
    assert read["warnings"] == checked["warnings"]
    assert "Windows-1252" in read["warnings"][0]
    assert "not base64" in (await ask("POST", "/packs/read", file="data:;base64,é"))["error"]
    assert len((await ask("POST", "/packs/read", file="a = 1.000\nb = 2.000"))["problems"]) == 2
