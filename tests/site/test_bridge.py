"""The site answers as a server does, and loses nothing."""

import asyncio
import inspect
import json
import re
from contextlib import closing

import pytest

from sundown.site.bridge import KEY, fixed_answers
from sundown.tables.calls import CALLS
from tests.server.harness import Running
from tests.site.tabs import Device, Refused, Tab

pytestmark = pytest.mark.usefixtures("with_high_noon")

# These are about other devices, which the site does not have.
SERVER_ONLY = re.compile(r"/api/server|/invitation|/notices|/healthz")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Running(tmp_path_factory.mktemp("site") / "tables.db")
    with closing(running.http):
        yield running
    running.stop()


def test_every_route_is_a_call_that_takes_its_values(server):
    openapi = server.http.get("/api/openapi.json").json()
    calls = {(method.lower(), f"/api{path}"): call for call, (method, path) in CALLS.items()}
    for path, methods in openapi["paths"].items():
        for method, route in () if SERVER_ONLY.search(path) else methods.items():
            taken = inspect.signature(calls.pop((method, path))).parameters
            if any(p.kind is p.VAR_KEYWORD for p in taken.values()) or "requestBody" not in route:
                continue
            name = route["requestBody"]["content"]["application/json"]["schema"]["$ref"]
            body = openapi["components"]["schemas"][name.split("/")[-1]]
            for key, field in body["properties"].items():
                # In the site no model fills the defaults in.
                if key not in body.get("required", ()) and "default" in field:
                    assert json.dumps(taken[key].default) == json.dumps(field["default"]), key
                assert key in taken, (path, key)
                assert key in body.get("required", ()) or taken[key].default is not inspect._empty
    assert not calls


@pytest.mark.parametrize(
    ("method", "path", "values"),
    [
        ("GET", "/games", {}),
        ("GET", "/companions", {}),
        ("GET", "/games/revolver/rules", {"q": "who shoots first"}),
        ("GET", "/games/colt-express/rules", {"q": "train", "players": 2, "options": "belle"}),
        ("GET", "/games/colt-express/rules", {"q": "train", "options": "bele=true"}),
        ("GET", "/games/chess/rules", {}),
        ("POST", "/games/check", {"game": "colt-express", "seats": ["human", "easy"]}),
        ("POST", "/games/check", {"game": "revolver", "seats": ["human"] * 2, "pack": "a=1\nb=2"}),
        ("POST", "/replays", {"record": "{}"}),
    ],
)
async def test_both_homes_give_the_same_answer(server, method, path, values):
    sent = {"params" if method == "GET" else "json": values}
    served = server.http.request(method, f"/api{path}", **sent)
    try:
        answer = 200, await Tab(Device()).ask(method, path, **values)
    except Refused as refusal:
        answer = refusal.status, refusal.body
    assert answer == (served.status_code, served.json())


def test_the_site_describes_itself_with_a_servers_keys(server):
    assert fixed_answers()["/server"].keys() == server.http.get("/api/server").json().keys()


async def test_a_game_goes_on_in_a_new_tab_to_its_record_replay_and_review():
    device = Device()
    table, ann = await (first := Tab(device)).sit("high-noon", ["human", "hard:5"])
    await first.move(table, ann)
    before, tab = await first.waiting(table, ann), Tab(device)
    after = await tab.waiting(table, ann)
    assert [after[key] for key in ("prompt", "view", "events")] == [
        before[key] for key in ("prompt", "view", "events")
    ]
    await tab.ask("POST", f"/tables/{table}/back", ann, prompt=after["back"])
    assert len((await Tab(device).waiting(table, ann))["events"]) < len(before["events"])
    while not (await tab.waiting(table, ann))["result"]:
        await tab.move(table, ann)
    record = await tab.text("GET", f"/tables/{table}/record", round=1)
    replay = await tab.ask("POST", "/replays", record=record)
    assert replay["undos"] == 1
    frames = await tab.ask("GET", f"/replays/{replay['id']}/frames", seat="all", start=0, count=200)
    assert len(frames["frames"]) == replay["moves"] + 1
    while not (await tab.ask("POST", f"/replays/{replay['id']}/review", seat=0))["report"]:
        pass
    await tab.ask("PUT", f"/tables/{table}/seats/0/name", ann, name="Ann")
    assert (await tab.ask("GET", "/tables"))["tables"][0]["names"][0] == "Ann"
    await tab.ask("DELETE", f"/tables/{table}", KEY)
    assert not device.tables


async def test_the_tab_that_opens_a_game_takes_it_over():
    device = Device()
    table, ann = await (first := Tab(device)).sit("high-noon", ["human", "easy"])
    pushes = first.pushes(table, ann)
    await anext(pushes)
    await Tab(device).move(table, ann)
    with pytest.raises(Refused, match="open in another tab") as refusal:
        async for _ in pushes:
            pass
    assert refusal.value.status == 423
    await first.move(table, ann)


async def test_a_tab_that_has_heard_nothing_cannot_write_over_another():
    device = Device()
    table, ann, _ = await (stale := Tab(device)).sit("high-noon", ["human", "human"])
    device.frozen.append(stale)
    prompt = (await stale.waiting(table, ann))["prompt"]
    played = await Tab(device).move(table, ann)
    moves = {k: v for k, v in device.tables[table]["parts"].items() if k.startswith("move")}
    other = {"prompt": prompt["id"], "action": prompt["actions"][1]["id"]}
    with pytest.raises(Refused, match="changed in another tab"):
        await stale.ask("POST", f"/tables/{table}/moves", ann, **other)
    assert moves.items() <= device.tables[table]["parts"].items()
    await asyncio.sleep(0.05)
    assert (await stale.ask("GET", f"/tables/{table}", ann))["view"] == played["view"]


@pytest.mark.parametrize(
    ("fault", "words"), [("QuotaExceededError", "is full"), ("SecurityError", "refuses to store")]
)
async def test_a_storage_that_fails_is_named_and_changes_nothing(fault, words):
    device = Device()
    table, ann, _ = await (tab := Tab(device)).sit("high-noon", ["human", "human"])
    before, stored = await tab.waiting(table, ann), json.dumps(device.tables)
    device.fault = fault
    for change in (tab.move(table, ann), tab.sit("high-noon", ["human", "easy"])):
        with pytest.raises(Refused, match=words):
            await change
    assert (await tab.waiting(table, ann), json.dumps(device.tables)) == (before, stored)
    device.fault = None
    assert (await tab.move(table, ann))["view"] != before["view"]


async def test_a_damaged_table_is_listed_and_can_be_deleted():
    device = Device()
    table, ann, _ = await Tab(device).sit("high-noon", ["human", "human"])
    device.tables[table]["parts"]["table"] = "{"
    tab = Tab(device)
    with pytest.raises(Refused, match="damaged"):
        await tab.waiting(table, ann)
    assert (await tab.ask("GET", "/tables"))["tables"][0]["status"] == "unreadable"
    await tab.ask("DELETE", f"/tables/{table}", KEY)
    assert not device.tables


async def test_text_that_would_overflow_a_browsers_stack_is_refused_unread():
    tab = Tab(Device())
    with pytest.raises(Refused, match="that text is nested too deeply"):
        await tab.ask("POST", "/replays", record='{"a": "]]]", "b": ' * 300)
    await tab.ask("GET", "/games/revolver/rules", q=f'"{"[" * 250}"')


async def asking_for_a_hint(tab, table, token):
    prompt, jobs = (await tab.waiting(table, token))["prompt"]["id"], tab.advice.jobs
    hint = asyncio.create_task(tab.ask("POST", f"/tables/{table}/hint", token, prompt=prompt))
    while tab.advice.jobs == jobs:
        await asyncio.sleep(0)
    return hint


async def test_a_hint_holds_up_neither_a_move_nor_a_bot_and_stops_once_it_is_stale():
    tab = Tab(Device())
    earlier = await tab.sit("high-noon", ["human", "easy"])
    assert (await (await asking_for_a_hint(tab, *earlier)))["moves"]
    table, ann = await tab.sit("high-noon", ["human", "hard:5"])
    tab.advice.free.clear()
    hint, searches = await asking_for_a_hint(tab, table, ann), tab.bots.jobs
    while tab.bots.jobs == searches:
        await tab.move(table, ann)
    with pytest.raises(Refused, match="out of date"):
        await hint
    assert tab.advice.stops == 1
    tab.advice.free.set()
    later = await tab.sit("high-noon", ["human", "easy"])
    assert (await (await asking_for_a_hint(tab, *later)))["moves"]


async def test_each_save_leaves_what_the_home_page_lists():
    device = Device()
    table, *tokens = await (tab := Tab(device)).sit("high-noon", ["human", "easy", "human"])
    await tab.move(table, tokens[0])
    await tab.waiting(table, tokens[1])
    listed = await tab.ask("POST", "/tables/own", tokens={table: tokens})
    assert listed["tables"] == [device.summaries[table]]
    assert listed["tables"][0]["yours"] == [0, 2]
