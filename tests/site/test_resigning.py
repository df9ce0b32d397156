import json

import pytest
from typer.testing import CliRunner

import sundown
from sundown.cli.app import app
from tests.site.tabs import Device, Refused, Tab

pytestmark = pytest.mark.usefixtures("with_high_noon")


async def test_a_resigned_game_is_kept_with_its_chat_replay_and_review():
    device = Device()
    table, ann = await (first := Tab(device)).sit("high-noon", ["human", "easy"])
    await first.move(table, ann)
    await first.ask("POST", f"/tables/{table}/chat", ann, text="I give up")
    before = await first.ask("POST", f"/tables/{table}/resign", ann)
    assert (before["result"]["winners"], before["chat"][0]["text"]) == ([1], "I give up")
    tab = Tab(device)
    after = await tab.ask("GET", f"/tables/{table}", ann)
    assert (after["result"], after["chat"]) == (before["result"], before["chat"])
    (listed,) = (await tab.ask("POST", "/tables/own", tokens={table: [ann]}))["tables"]
    assert (listed["yours"], listed["winners"]) == ([0], [1])
    record = await tab.text("GET", f"/tables/{table}/record")
    replay = await tab.ask("POST", "/replays", record=record)
    assert replay["result"] == before["result"]
    path = f"/replays/{replay['id']}/review"
    while not (report := (await tab.ask("POST", path, seat=0))["report"]):
        pass
    assert report["decisions"] == 1


@pytest.mark.parametrize("game", ["colt-express", "revolver", "whistle-mountain"])
async def test_the_record_of_a_resigned_game_opens_in_python_and_the_terminal(game, tmp_path):
    tab = Tab(Device())
    table, _, bo = await tab.sit(game, ["human", "human"])
    result = (await tab.ask("POST", f"/tables/{table}/resign", bo))["result"]
    record = await tab.text("GET", f"/tables/{table}/record")
    assert not sundown.Record.loads(record).replay().is_over
    (file := tmp_path / "record.json").write_text(record)
    assert result["text"] in CliRunner().invoke(app, ["replay", str(file)]).output
    replay = await tab.ask("POST", "/replays", record=record)
    report = (await tab.ask("POST", f"/replays/{replay['id']}/review", seat=1))["report"]
    assert (replay["result"]["winners"], report["decisions"]) == ([0], 0)


async def test_a_solo_game_that_is_resigned_has_no_winner():
    tab = Tab(Device())
    table, ann = await tab.sit("whistle-mountain", ["human"])
    assert (await tab.ask("POST", f"/tables/{table}/resign", ann))["result"]["winners"] == []


@pytest.mark.parametrize("bots", [1, 2])
async def test_a_lone_player_cannot_undo_a_resignation(bots):
    tab = Tab(Device())
    table, ann = await tab.sit("colt-express", ["human", *["random"] * bots])
    prompt = (await tab.waiting(table, ann))["prompt"]["id"]
    await tab.move(table, ann)
    await tab.ask("POST", f"/tables/{table}/resign", ann)
    with pytest.raises(Refused, match="too late"):
        await tab.ask("POST", f"/tables/{table}/back", ann, prompt=prompt)


@pytest.mark.parametrize("note", [7, [7], [{"seat": 2, "move": 0}], [{"seat": 0, "move": -1}]])
async def test_a_note_of_resigning_that_makes_no_sense_is_ignored(note):
    record = json.loads(sundown.load("revolver").new(seed=1).record().dumps())
    text = json.dumps({**record, "notes": {"resigned": note}})
    assert (await Tab(Device()).ask("POST", "/replays", record=text))["result"] is None
