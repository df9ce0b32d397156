"""Friends in the room and friends elsewhere. Nothing here listens or connects beyond loopback."""

import asyncio
import re
import shutil
import socket
import subprocess
from pathlib import Path
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno
from websockets.sync.client import connect

import sundown
from sundown import SundownError
from sundown.server import network
from tests.server.harness import (
    Api,
    Pushes,
    Reader,
    bearing,
    finish,
    free_port,
    ok,
    refused,
    until,
)

# It is loopback, and stands in for the machine's address on a local network.
ROOM = "127.0.0.2"
PUBLIC = "games.test"
NGINX = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    {temporary}
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


def test_addresses_are_read_from_the_adapters_likeliest_first(monkeypatch):
    adapters = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "eth0": ["10.0.0.5", "169.254.3.3"],
        "wlan0": ["192.168.1.20"],
    }
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(socket, "socket", None)
    assert network.lan_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


@pytest.fixture
def room(monkeypatch):
    try:
        network.listen(ROOM, 0).close()
    except SundownError:
        pytest.skip("this system has a single loopback address")
    monkeypatch.setattr(network, "lan_addresses", lambda: [ROOM])


def test_invite_friends_opens_the_local_network(server, room):
    host, friend = server.create(), Api(f"http://{ROOM}:{server.server.reach.port}")
    assert host.get("/invitation") == {"url": None, "qr": None}
    refused(host.send("GET", "/invitation.svg"), 409)
    refused(server.http.post("/api/server/lan"), 401)
    with pytest.raises(httpx.ConnectError):
        friend.http.get("/healthz")
    for _ in range(2):
        assert ok(server.http.post("/api/server/lan", headers=server.as_host))["lan"]
    invitation = host.get("/invitation")
    assert invitation["url"] == f"{friend.url}/t/{host.table}"
    assert "<svg" in server.http.get(invitation["qr"]).text
    bob = Reader(friend, host.table).join("Bob")
    with bob.live() as pushes:
        finish(host.join("Ann"), bob)
        assert pushes.until(lambda push: push["result"])


def test_the_key_is_told_only_to_one_who_has_it(server):
    # Behind a bare proxy or tunnel, a stranger's request is this very one.
    assert ok(server.http.get("/api/server"))["key"] is None
    assert ok(server.http.get("/api/server", headers=bearing("a guess")))["key"] is None
    assert ok(server.http.get("/api/server", headers=server.as_host))["key"] == server.key


def test_health_can_be_asked_with_head(server):
    assert server.http.head("/healthz").status_code == 200


def test_it_listens_again_after_asyncio_drops_the_socket(server):
    (listener,) = server.server.reach.sockets
    _, ann, bob = server.play()

    async def fail_as_on_windows():
        asyncio.get_running_loop().remove_reader(listener)
        listener.close()

    with bob.live() as pushes:
        for _ in range(2):
            server.call(fail_as_on_windows())
            with Api(server.url).http as newcomer:
                assert ok(newcomer.get("/healthz"))
        finish(ann, bob)
        assert pushes.until(lambda push: push["result"])
    server.stop()
    assert listener.fileno() == -1


def test_a_qr_code_opens_a_seat_only_for_that_seats_token(start, room):
    def rows(link):
        code = segno.make_qr(link, error="m")
        return ["".join(map(str, row)) for row in code.matrix_iter(border=3)]

    host, ann, _ = start(lan=True).play()
    link = host.get("/invitation")["url"]
    assert ann.get("/invitation/squares")["rows"] == rows(f"{link}#{ann.token}")
    for other in (host, ann.spectator):
        assert other.get("/invitation/squares")["rows"] == rows(link)


def test_lan_from_the_start(start, room):
    assert start(lan=True).create().get("/invitation")["url"].startswith(f"http://{ROOM}:")


def test_with_no_network_there_is_no_invitation(start, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", list)
    server = start(lan=True)
    assert server.create().get("/invitation")["url"] is None
    response = server.http.post("/api/server/lan", headers=server.as_host)
    assert "no local network" in refused(response, 409)


@pytest.fixture
def behind_nginx(start, tmp_path):
    """A server behind the manual's own configuration, and the port of nginx."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if program is None:
        pytest.skip("nginx is not installed")
    port = free_port()
    server = start(public_url=f"http://{PUBLIC}:{port}")
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (tmp_path / "nginx.conf").write_text(
        NGINX.format(
            port=port,
            location=location.replace("http://127.0.0.1:8765", server.url),
            temporary="".join(f"{kind}_temp_path {kind};" for kind in kinds),
        )
    )
    with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            until(lambda: (tmp_path / "nginx.pid").exists() or nginx.poll() is not None)
            yield server, port
        finally:
            nginx.terminate()


def test_friends_elsewhere_share_a_table_with_those_in_the_room(behind_nginx, tmp_path):
    server, port = behind_nginx
    origin = f"http://{PUBLIC}:{port}"
    far = Api(f"http://127.0.0.1:{port}", headers={"Host": f"{PUBLIC}:{port}", "Origin": origin})
    setup = {"game": "high-noon", "seats": ["human"] * 2}
    for api in (far, server):
        assert ok(api.http.get("/api/server"))["key"] is None
        assert "host's key" in refused(api.http.post("/api/tables", json=setup), 401)
    for foreign in ({"Origin": "http://elsewhere.test"}, {"Host": "elsewhere.test"}):
        refused(far.http.get("/api/games", headers=foreign), 403)

    record = {"record": sundown.load("revolver").new(0).record().dumps() + " " * 2_000_000}
    assert ok(far.http.post("/api/replays", json=record, headers=server.as_host))
    host = far.create(key=server.key)
    assert host.get("/invitation")["url"] == f"{origin}/t/{host.table}"
    ann, bob = Reader(server, host.table).join("Ann"), host.spectator.join("Bob")
    with (
        socket.create_connection(("127.0.0.1", port)) as line,
        connect(f"ws://{PUBLIC}:{port}{bob.socket_path}", sock=line, origin=origin) as live,
    ):
        live.send(f'{{"token": "{bob.token}"}}')
        result = finish(ann, bob)["result"]
        assert Pushes(live).until(lambda push: push["result"])["result"] == result
    logged = (tmp_path / "access.log").read_text()
    assert host.table in logged
    assert bob.token not in logged and server.key not in logged
