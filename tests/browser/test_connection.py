"""The page ends up equal to the server, whatever the line does."""

import json
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.lossy import MOVE_FAULTS, PUSH_FAULTS, REQUEST_FAULTS, LossyProxy
from tests.browser.serving import wait_until


def logged(device):
    return device.page.locator(".log .event-text")


def told(device):
    return [event["text"] for event in device.answer()["events"]]


def test_a_restart_is_shown_and_mends_itself_without_a_reload(device, public_server):
    desktop = device("desktop", public_server)
    desktop.expected_errors += ["ERR_CONNECTION", "WebSocket connection"]
    desktop.sit("high-noon", ["human", "easy"])
    desktop.play(moves=1)
    desktop.page.evaluate("window.sameVisit = true")
    sockets = []
    desktop.page.on("websocket", lambda socket: sockets.append(socket.url))
    public_server.kill()
    try:
        expect(desktop.page.get_by_text("Connection lost")).to_be_visible()
        # Firefox would delay the next socket for each that failed, so only requests try the way.
        for _ in range(2):
            desktop.page.wait_for_event("requestfailed")
        assert not sockets
        desktop.shot("lost")
    finally:
        public_server.start()
    expect(desktop.page.get_by_text("Connection lost")).to_be_hidden()
    desktop.play()
    assert desktop.page.evaluate("window.sameVisit")
    expect(logged(desktop)).to_have_text(told(desktop))


def test_through_a_lossy_proxy_the_page_ends_up_equal_to_the_server(desktop, server):
    desktop.expected_errors += ["ERR_EMPTY_RESPONSE", "ERR_CONNECTION", "WebSocket connection"]
    desktop.table = server.create("colt-express", ["human", "easy", "easy"])["id"]
    desktop.token = server.join(desktop.table, "Ann")

    def is_equal():
        answer = desktop.answer()
        shown = desktop.page.locator(".table-page").get_attribute("data-version")
        return answer["prompt"] and shown == str(answer["version"])

    with closing(LossyProxy(server.http.base_url.port)) as proxy:
        desktop.open(f"{proxy.url}/t/{desktop.table}#{desktop.token}")
        desktop.play(moves=4)
        log = wait_until(lambda: is_equal() and desktop.answer(), "the page to catch up")["log"]
        desktop.button("Undo").click()
        wait_until(lambda: desktop.answer()["log"] > log and is_equal(), "the undo")
        desktop.play(moves=4)
        wait_until(is_equal, "the page to catch up")
        expect(logged(desktop)).to_have_text(told(desktop))
        desktop.page.close()
    assert set(proxy.faults) == {*REQUEST_FAULTS, *MOVE_FAULTS, *PUSH_FAULTS}


def test_a_move_goes_once_along_the_line_and_by_request_only_if_that_fails(phone):
    carried, posted, broken = [], [], []

    def relay(line):
        server = line.connect_to_server()

        def upward(message):
            if '"action"' in message:
                carried.append(json.loads(message))
            if not broken:
                server.send(message)

        line.on_message(upward)

    def double_tap():
        """Returns the prompt that it answered, once the page shows the next."""
        phone.ready()
        prompt = phone.answer()["prompt"]["id"]
        phone.page.evaluate("""() => {
          const button = document.querySelector("button[data-action]");
          button.click();
          button.click();
        }""")
        phone.page.locator(f"[data-prompt]:not([data-prompt='{prompt}'])").wait_for()
        return prompt

    phone.page.route_web_socket("**/live", relay)
    phone.page.on("request", lambda sent: "/moves" in sent.url and posted.append(sent))
    # A busy machine must not pass for a broken line, so the page's patience is the test's to end.
    phone.page.add_init_script("""{
      const later = setTimeout;
      window.setTimeout = (work, ms, ...rest) =>
        ms === 1000 && rest.length && !window.impatient ? 0 : later(work, ms, ...rest);
    }""")
    # With so many cards, none is forced and plays itself.
    table = phone.server.create("high-noon", ["human", "easy"], pack="hand = 6\ncards = 40")["id"]
    phone.take(table, phone.server.join(table, "Ann"))
    first = double_tap()
    assert ([move["prompt"] for move in carried], posted) == ([first], [])
    broken.append(True)
    phone.page.evaluate("window.impatient = true")
    second = double_tap()
    assert [move["prompt"] for move in carried] == [first, second]
    assert [sent.post_data_json for sent in posted] == carried[1:]
