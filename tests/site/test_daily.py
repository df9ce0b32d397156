"""A daily deal at a table is the one that Python plays, whatever happens on the way."""

import pytest

import sundown
from sundown.tables.calls import history
from tests.site.tabs import Device, Refused, Tab
from tests.test_deals import day_of


async def sit(tab, deal):
    opened = await tab.ask("POST", f"/daily/{deal.date}/table", name="Ann")
    return opened["id"], opened["token"]


async def follow(tab, table, token, actions):
    """Plays these actions, each the moment that it is asked for."""
    for action in actions:
        while not (prompt := (await tab.ask("GET", f"/tables/{table}", token))["prompt"]):
            pass
        await tab.ask("POST", f"/tables/{table}/moves", token, prompt=prompt["id"], action=action)
    return await tab.waiting(table, token)


async def finish(tab, table, token):
    while not (await tab.waiting(table, token))["result"]:
        await tab.move(table, token)
    return await tab.ask("GET", f"/tables/{table}/outcome")


@pytest.mark.parametrize("game", ["colt-express", "most-wanted", "revolver"])
async def test_bots_repeat_after_an_undo_and_a_restart(game):
    deal, device = sundown.daily(day_of(game)), Device()
    expected = deal.play("easy")
    own = [action for seat, action in expected.history() if seat == deal.seat]
    tab = Tab(device)
    table, token = await sit(tab, deal)
    answer = await follow(tab, table, token, own[:9])
    assert (answer["daily"], answer["seat"]) == (str(deal.date), deal.seat)
    await tab.ask("POST", f"/tables/{table}/back", token, prompt=answer["back"])
    tab = Tab(device)
    await follow(tab, table, token, own[8:])
    outcome = await tab.ask("GET", f"/tables/{table}/outcome")
    assert sundown.Record.loads(outcome["record"]).moves == expected.record().moves
    assert outcome["scores"] == expected.result().scores
    replay = await tab.ask("POST", "/replays", record=outcome["record"])
    assert replay["id"] == outcome["replay"]


async def test_aids_are_noted_and_a_rematch_is_an_ordinary_game():
    deal, device = sundown.daily(day_of("colt-express")), Device()
    tab = Tab(device)
    table, token = await sit(tab, deal)
    at = f"/tables/{table}"
    await tab.ask(
        "POST", f"{at}/hint", token, prompt=(await tab.waiting(table, token))["prompt"]["id"]
    )
    tab = Tab(device)
    await tab.move(table, token)
    await tab.ask("POST", f"{at}/back", token, prompt=(await tab.waiting(table, token))["back"])
    await tab.ask("PUT", f"{at}/seats/{deal.seat}", token, player="random")
    aids = (await finish(tab, table, token))["aids"]
    assert aids == {"hint": [deal.seat], "undo": [deal.seat], "stand-in": [deal.seat]}

    assert (await tab.ask("POST", f"{at}/rematch", token, round=1))["daily"] is None
    again = await finish(tab, table, token)
    assert again["aids"] == {}
    assert sundown.Record.loads(again["record"]).seed != deal.seed


async def test_an_outcome_is_secret_until_the_game_is_over():
    tab = Tab(Device())
    table, token = await tab.sit("colt-express", ["human", "easy"])
    with pytest.raises(Refused, match="secrets"):
        await tab.ask("GET", f"/tables/{table}/outcome", token)


async def test_a_yardstick_is_the_same_however_its_work_is_cut(monkeypatch):
    monkeypatch.setattr(history, "PIECE_SECONDS", 0.0)
    deal, tab = sundown.daily(day_of("colt-express")), Tab(Device())
    path, answer, pieces = f"/daily/{deal.date}/yardstick", {"moves": [], "end": None}, 0
    while not answer["end"]:
        answer = await tab.ask("POST", path, level="medium", moves=answer["moves"])
        pieces += 1
        monkeypatch.setattr(history, "PIECE_SECONDS", 0.0 if pieces < 5 else 60.0)
    assert sundown.Record.loads(answer["end"]["record"]).moves == deal.play("medium").record().moves


async def test_days_are_listed_without_their_seeds():
    deals = (await Tab(Device()).ask("GET", "/daily/2028-03-01", days=2))["deals"]
    assert [deal["date"] for deal in deals] == ["2028-03-01", "2028-02-29"]
    assert set(deals[0]) == {"date", "game", "seat", "side", "bots"}


@pytest.mark.parametrize(
    ("method", "path", "values", "words"),
    [
        ("GET", "/daily/2027-02-30", {}, "a date is written as"),
        ("GET", "/daily/2027-03-01", {"days": 1000}, "from 1 to 62"),
        ("POST", "/daily/2027-03-01/table", {"name": " "}, "name"),
        ("POST", "/daily/2027-03-01/yardstick", {"level": "hard:9999999"}, "level"),
        ("POST", "/daily/2027-03-01/yardstick", {"level": "hard", "moves": [[9, 0]]}, "seat"),
    ],
)
async def test_a_bad_request_names_its_cause_and_leaves_no_table(method, path, values, words):
    device = Device()
    with pytest.raises(Refused, match=words):
        await Tab(device).ask(method, path, **values)
    assert not device.tables
