from tests.browser.serving import WEB


def test_the_lock_file_names_no_registry():
    assert "://" not in (WEB / "deno.lock").read_text("utf-8")


def test_the_first_page_is_under_200_kb_and_loads_no_board(desktop):
    responses = []
    desktop.page.on("response", lambda response: responses.append(response))
    desktop.open()
    games = desktop.server.ask("GET", "/games")["games"]
    desktop.page.wait_for_function(
        "(games) => document.querySelectorAll('.cover > svg').length === games", arg=len(games)
    )
    desktop.page.evaluate("document.fonts.ready.then(() => null)")
    assert all(response.url.startswith(desktop.server.url) for response in responses)
    sent = sum(response.request.sizes()["responseBodySize"] for response in responses)
    assert 50_000 < sent < 200_000
    assert not [response.url for response in responses if "/board-" in response.url]


def test_it_can_be_added_to_a_home_screen_and_ships_its_licences(server):
    manifest = server.http.get(f"{server.url}/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        served = server.http.get(server.url + icon["src"])
        assert served.headers["content-type"].startswith(icon["type"])
    licences = server.http.get(f"{server.url}/assets/licences.txt").text
    assert licences.count("SIL Open Font License") >= 2
