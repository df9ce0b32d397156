"""The page ends up equal to the server, whatever the line does."""

from playwright.sync_api import expect


def logged(device):
    return device.page.locator(".log .event-text")


def told(device):
    return [f"{event['text']} {event['rule']}" for event in device.answer()["events"]]


def test_a_restart_is_shown_and_mends_itself_without_a_reload(device, public_server):
    desktop = device("desktop", public_server)
    desktop.expected_errors += ["ERR_CONNECTION", "WebSocket connection"]
    desktop.sit("high-noon", ["human", "easy"])
    desktop.play(moves=1)
    desktop.page.evaluate("window.sameVisit = true")
    public_server.kill()
    try:
        expect(desktop.page.get_by_text("Connection lost")).to_be_visible()
        desktop.shot("lost")
    finally:
        public_server.start()
    expect(desktop.page.get_by_text("Connection lost")).to_be_hidden()
    desktop.play()
    assert desktop.page.evaluate("window.sameVisit")
    expect(logged(desktop)).to_have_text(told(desktop))


def test_pushes_and_answers_that_are_dropped_delayed_and_repeated(desktop):
    faults = []
    late = []

    def meddle(page_side):
        server_side = page_side.connect_to_server()

        def push(message):
            fault = ("pass", "drop", "repeat", "delay")[len(faults) % 4]
            faults.append(fault)
            if fault == "delay":
                late.append(message)
            elif fault != "drop":
                for copy in [message] * (1 + (fault == "repeat")) + late:
                    page_side.send(copy)

        server_side.on_message(push)

    moves = []

    def lose_every_other_answer(route):
        moves.append(route.request.post_data_json)
        response = route.fetch()
        if len(moves) % 2:
            route.abort()
        else:
            route.fulfill(response=response)

    desktop.expected_errors.append("ERR_FAILED")
    desktop.page.route_web_socket("**/live", meddle)
    desktop.page.route("**/moves*", lose_every_other_answer)
    desktop.sit("high-noon", ["human", "easy", "easy"])
    desktop.play()
    expect(logged(desktop)).to_have_text(told(desktop))
    assert {"drop", "repeat", "delay"} <= set(faults)
    desktop.page.unroute_all(behavior="ignoreErrors")
