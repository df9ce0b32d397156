"""The page ends up equal to the server, whatever the line does."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.lossy import PUSH_FAULTS, REQUEST_FAULTS, LossyProxy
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
    assert set(proxy.faults) == {*REQUEST_FAULTS, *PUSH_FAULTS}
