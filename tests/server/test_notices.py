"""Turn notices. Nothing here is sent anywhere but to a stand-in on loopback."""

import asyncio
import json
from contextlib import closing

import pytest
from py_vapid import Vapid
from py_vapid.utils import b64urldecode

from sundown.core.errors import OptionError
from sundown.server.courier import GRACE_MS, RETRY_MS
from sundown.server.push_services import named_service, service_of
from tests.server.harness import FakeTimer, Running, ok, refused, until
from tests.server.push_service import PushService, Subscriber

ADDRESS = "https://sundown.test"


@pytest.fixture(scope="module")
def service():
    with closing(PushService()) as running:
        yield running


@pytest.fixture(scope="module")
def shared_server(service, tmp_path_factory):
    db = tmp_path_factory.mktemp("notices") / "tables.db"
    running = Running(db, FakeTimer(), public_url=ADDRESS, push_services=(service.url,))
    with closing(running.http):
        yield running
    running.stop()


@pytest.fixture
def server(shared_server, service, caplog):
    service.requests.clear()
    service.status = 201
    yield shared_server
    service.answering.set()
    rest(shared_server)
    for table_id in list(shared_server.server.hall.in_memory):
        shared_server.call(shared_server.server.hall.delete(table_id))
    shared_server.advance(RETRY_MS[-1])
    rest(shared_server)
    assert not [entry for entry in caplog.get_records("call") if entry.exc_info]


def subscribe(person, service, name="phone"):
    browser = Subscriber(service, name)
    assert person.send("PUT", "/notices", browser.subscription).status_code == 204
    return browser


def duel(server, **setup):
    """A game of Revolver: who is to move, and who waits."""
    _, *people = server.play("revolver", key=server.key, **setup)
    while all(person.get()["prompt"] for person in people):
        people[0].move()
    return sorted(people, key=lambda person: not person.get()["prompt"])


def play_turn(person, choice=0):
    """Returns how many steps it took. The first action passes, and the last plays a card."""
    steps, prompt = 0, person.prompt()
    while prompt:
        move = {"prompt": prompt["id"], "action": prompt["actions"][choice]["id"]}
        steps, prompt = steps + 1, person.post("/moves", **move)["prompt"]
    return steps


def rest(server):
    """Wait until every notice has been sent or dropped, or waits for the clock."""

    async def resting():
        errands = server.server.context.courier._errands.values()
        await asyncio.sleep(0)
        waiting = [errand.get_coro().cr_await for errand in errands]
        return all(getattr(work, "__name__", "") == "_sleep" for work in waiting)

    server.settle()
    until(lambda: server.call(resting()))


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dX-1:APA91b_c",
        "https://jmt17.google.com/fcm/send/abc",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA=",
        "https://web.push.apple.com/QGx",
        "https://wns2-par02p.notify.windows.com/w/?token=BQY%2bA%3d",
    ],
)
def test_the_browsers_push_services_are_known(endpoint):
    assert endpoint.startswith(f"{service_of(endpoint)}/")


@pytest.mark.parametrize(
    "endpoint",
    [
        *("", "fcm.googleapis.com/x", "https://push.example/x", "https://127.0.0.1/x"),
        *("http://fcm.googleapis.com/x", "https://fcm.googleapis.com:8443/x"),
        *("https://fcm.googleapis.com.example/x", "https://storage.googleapis.com/x"),
        *("https://fcm.googleapis.com@push.example/x", "https://push.example\\.push.apple.com/x"),
        *("https://push.example/.push.apple.com", "https://push.example#.push.apple.com"),
        *("https://notpush.apple.com/x", "https://fcm.googleapis.com/x\r\nHost: push.example"),
        *("https://fcm.googleapis.com:99999/x", "https://fcm.googleapis.com/x\n"),
    ],
)
def test_no_other_address_is_a_push_service(endpoint):
    assert service_of(endpoint) is None


def test_the_host_names_a_service_by_its_whole_origin():
    named = [named_service(" HTTPS://Push.example:8443/ ")]
    assert service_of("https://push.example:8443/x", named) == named[0]
    for other in (
        "https://push.example",
        "http://push.example:8443",
        "https://a.push.example:8443",
    ):
        assert service_of(f"{other}/x", named) is None
    for typed in ("push.example", "https://push.example/path"):
        with pytest.raises(OptionError, match="--push-service"):
            named_service(typed)


def test_a_notice_is_signed_and_holds_no_secret(server, service):
    mover, waiter = duel(server)
    browser = subscribe(waiter, service)
    play_turn(mover)
    rest(server)
    other = mover.get()["seats"][mover.get()["seat"]]["name"]
    assert browser.notices == [
        {"table": waiter.table, "title": "Your turn in Revolver", "body": f"With {other}"}
    ]
    ((_, headers, body),) = service.requests
    assert waiter.table not in str(headers) and waiter.table.encode() not in body
    token, key = headers["authorization"].removeprefix("vapid t=").split(",k=")
    assert key == ok(server.http.get("/api/server"))["push_key"]
    assert Vapid.verify(headers["authorization"])
    claims = json.loads(b64urldecode(token.split(".")[1].encode()))
    assert (claims["aud"], claims["sub"]) == (service.url, ADDRESS)
    assert service.url not in waiter.send("GET").text


def test_each_turn_has_one_notice_however_many_steps_it_takes(server, service):
    people = duel(server)
    browsers = [subscribe(person, service, n) for n, person in enumerate(people)]
    steps = 0
    for turn in range(8):
        steps += play_turn(people[turn % 2], choice=-1)
        people[0].post("/chat", text="Hurry up")
        subscribe_again = people[0].send("PUT", "/notices", browsers[0].subscription)
        assert subscribe_again.status_code == 204
        rest(server)
    assert steps > 8
    assert [len(browser.notices) for browser in browsers] == [4, 4]


def test_a_move_that_is_taken_back_and_made_again_sends_no_second_notice(server, service):
    _, ann, bo = server.play("colt-express", key=server.key)
    browsers = {person.token: subscribe(person, service, n) for n, person in enumerate((ann, bo))}
    while True:
        mover, waiter = (ann, bo) if ann.get()["prompt"] else (bo, ann)
        waited = not waiter.get()["prompt"]
        answer = mover.move()
        if waited and answer["back"] and not answer["prompt"]:
            break
    rest(server)
    sent = len(service.requests)
    assert browsers[waiter.token].notices
    mover.post("/back", prompt=answer["back"])
    rest(server)
    mover.move()
    rest(server)
    assert len(service.requests) == sent


def test_one_who_is_watching_is_told_only_of_a_turn_that_they_leave(server, service):
    mover, waiter = duel(server)
    browser = subscribe(waiter, service)
    with waiter.live() as line:
        line.next()
        play_turn(mover)
        rest(server)
        play_turn(waiter)
        server.advance(GRACE_MS)
        play_turn(mover)
        rest(server)
        assert not browser.notices
        server.advance(GRACE_MS)
        until(lambda: browser.notices)
        rest(server)
    assert len(browser.notices) == 1


def test_a_turn_that_the_clock_hands_over_is_announced(server, service):
    _, waiter = duel(server, turn_seconds=3600)
    browser = subscribe(waiter, service)
    server.advance(3600_000 + 30_000)
    until(lambda: browser.notices)
    assert waiter.get()["prompt"]


def test_a_service_that_hangs_delays_no_move(server, service):
    mover, waiter = duel(server)
    subscribe(waiter, service)
    service.answering.clear()
    play_turn(mover)
    until(lambda: service.requests)
    (errand,) = server.server.context.courier._errands.values()
    play_turn(waiter)
    assert not errand.done()


@pytest.mark.parametrize("status", [302, 307, 400])
def test_a_redirect_is_not_followed_and_a_refusal_not_repeated(server, service, status):
    mover, waiter = duel(server)
    subscribe(waiter, service)
    service.status = status
    play_turn(mover)
    rest(server)
    server.advance(RETRY_MS[0])
    rest(server)
    assert [path for path, *_ in service.requests] == ["/push/phone"]


def test_a_service_that_is_down_is_tried_again(server, service):
    mover, waiter = duel(server)
    subscribe(waiter, service)
    service.status = 503
    play_turn(mover)
    rest(server)
    service.status = 201
    for wait in RETRY_MS:
        server.advance(wait)
        until(lambda: len(service.requests) > 1)
        rest(server)
    assert len(service.requests) == 2


@pytest.mark.parametrize("end", ["asked", "expired", "moved"])
def test_notices_end(server, service, end):
    mover, waiter = duel(server)
    subscribe(waiter, service)
    service.status = 410 if end == "expired" else 201
    play_turn(mover)
    rest(server)
    if end == "asked":
        assert waiter.send("DELETE", "/notices").status_code == 204
    if end == "moved":
        waiter.token = waiter.post("/device", retry_key="to another phone")["token"]
    play_turn(waiter)
    play_turn(mover)
    rest(server)
    assert len(service.requests) == 1


def test_a_bad_subscription_is_refused_with_its_cause(server, service):
    ann, _ = duel(server)
    good = Subscriber(service, "phone").subscription
    assert "token" in refused(ann.spectator.send("PUT", "/notices", good), 401)
    for p256dh in ("", "x", "é", "B" * 87):
        bad = {**good, "keys": {**good["keys"], "p256dh": p256dh}}
        assert "keys" in refused(ann.send("PUT", "/notices", bad), 400)
    with closing(PushService()) as unnamed:
        elsewhere = Subscriber(unnamed, "phone").subscription
        assert "--push-service" in refused(ann.send("PUT", "/notices", elsewhere), 400)


def test_notices_need_an_https_address(start, service):
    server = start(public_url="http://sundown.test", push_services=(service.url,))
    assert ok(server.http.get("/api/server"))["push_key"] is None
    ann, _ = duel(server)
    wanted = Subscriber(service, "phone").subscription
    assert "HTTPS" in refused(ann.send("PUT", "/notices", wanted), 409)
