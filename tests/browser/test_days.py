"""Two phones at a table that lasts for days: chat, the home page, resigning and turn notices."""

import json
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.serving import Server, wait_until
from tests.server.push_service import PushService, Subscriber

# The browser's own push service is never asked.
SUBSCRIBE_WITH = """
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  window.subscribedTo = applicationServerKey;
  return { toJSON: () => (%s) };
};
PushManager.prototype.getSubscription = async () => null;
"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ title, body, tag }) => ({ title, body, table: tag }));
}"""


def test_friends_chat_find_their_turn_and_resign(device, server):
    ann, bo = device("phone"), device("phone")
    table = server.create("whistle-mountain", ["human", "human"], turn_seconds=3 * 86_400)["id"]
    tokens = [server.join(table, name) for name in ("Ann", "Bo")]
    for phone, token in zip((ann, bo), tokens, strict=True):
        phone.take(table, token)
    mover, waiter = (ann, bo) if ann.answer()["prompt"] else (bo, ann)

    ann.button("Chat").tap()
    ann.button("Howdy!").dblclick()
    ann.page.get_by_role("textbox", name="Message").fill("<b>Mind</b> the water")
    ann.button("Send").tap()
    expect(bo.button("Chat, 2 unread")).to_be_visible()
    bo.shot("chat-unread")
    bo.button("Chat").tap()
    lines = bo.page.get_by_role("log", name="Messages").locator("p")
    expect(lines).to_have_text(["Ann Howdy!", "Ann <b>Mind</b> the water"])
    bo.shot("chat")
    bo.check()
    bo.page.get_by_role("switch", name="Mute the chat").tap()
    expect(lines).to_have_count(0)
    ann.button("Ouch!").tap()
    expect(ann.page.get_by_role("log")).to_contain_text("Ouch!")
    for phone in (ann, bo):
        phone.button("Close").tap()
    expect(bo.button("Chat, muted")).to_have_text("")

    for phone, words in ((mover, "Your turn"), (waiter, "Waiting for")):
        phone.page.get_by_role("link", name="Home").tap()
        expect(phone.page.get_by_role("link", name="Whistle Mountain")).to_contain_text(words)
        phone.shot(f"home-{words}")
    ann.page.get_by_role("link", name="Whistle Mountain").tap()
    ann.button("Menu").tap()
    ann.button("Resign").tap()
    asking = ann.page.get_by_role("dialog", name="Resign this game?")
    expect(asking).to_contain_text("Bo wins")
    ann.shot("resign")
    assert not ann.answer()["result"]
    asking.get_by_role("button", name="Resign").tap()
    expect(ann.page.get_by_role("heading", name="You resigned")).to_be_visible()
    ann.shot("resigned")
    ann.page.get_by_role("link", name="Review").tap()
    expect(ann.page.get_by_role("dialog")).to_be_visible()
    ann.shot("resigned-review")
    bo.page.reload()
    expect(bo.page.get_by_role("link", name="Whistle Mountain")).to_contain_text("You won")
    bo.shot("home-won")


def test_a_notice_goes_from_the_switch_to_the_screen(device, full_browser, tmp_path):
    with closing(PushService()) as service:
        flags = ["--public-url", "https://sundown.test", "--push-service", service.url]
        with closing(Server(tmp_path, flags=flags)) as server:
            phone, browser = device("phone", server), Subscriber(service, "phone")
            phone.context.grant_permissions(["notifications"])
            phone.context.add_init_script(SUBSCRIBE_WITH % json.dumps(browser.subscription))
            workers = []
            phone.devtools.on(
                "ServiceWorker.workerRegistrationUpdated",
                lambda update: workers.extend(update["registrations"]),
            )
            phone.devtools.send("ServiceWorker.enable")
            table = server.create("high-noon", ["human", "human"])["id"]
            ann, bo = (server.join(table, name) for name in ("Ann", "Bo"))
            phone.take(table, bo)
            phone.button("Menu").tap()
            with phone.page.expect_response("**/notices"):
                phone.page.get_by_role("switch", name="Turn notices").tap()
            assert phone.page.evaluate("subscribedTo") == server.ask("GET", "/server")["push_key"]
            phone.shot("notices")
            phone.open()

            def read(token=ann):
                return server.ask("GET", f"/tables/{table}", token)

            wait_until(lambda: not read()["seats"][1]["connected"], "Bo to leave")
            for token in (bo, ann):  # The second pick begins the next round.
                prompt = read(token)["prompt"]
                move = {"prompt": prompt["id"], "action": prompt["actions"][0]["id"]}
                server.ask("POST", f"/tables/{table}/moves", token, **move)
            (notice,) = wait_until(lambda: browser.notices, "the notice")
            push = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
            phone.devtools.send(
                "ServiceWorker.deliverPushMessage", {**push, "data": json.dumps(notice)}
            )
            assert wait_until(lambda: phone.page.evaluate(SHOWN), "it to show") == [notice]
            phone.page.get_by_role("link", name="High Noon").tap()
            wait_until(lambda: not phone.page.evaluate(SHOWN), "it to be cleared")
            phone.page.goto("about:blank")
