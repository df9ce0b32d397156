"""`sundown serve`."""

import os
import re
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from sundown.bots import guests, networks, own
from sundown.core.errors import OptionError, SundownError
from sundown.core.names import quoted

if TYPE_CHECKING:
    from sundown.server.reach import Reach

DEFAULT_PORT = 8765


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(help="The port; 0 takes any that is free.")] = DEFAULT_PORT,
    db: Annotated[
        str | None,
        Option(
            metavar="URL",
            envvar="SUNDOWN_DB",
            show_default="SQLite, in your data folder",
            help="sqlite:///FILE or postgresql://USER@HOST/NAME.",
        ),
    ] = None,
    lan: Annotated[bool, Option("--lan", help="Let friends on the local network join.")] = False,
    public_url: Annotated[
        str | None,
        Option(metavar="URL", help="Where friends elsewhere reach it, by a proxy or a tunnel."),
    ] = None,
    no_open: Annotated[bool, Option("--no-open", help="Do not open the browser.")] = False,
    bots: Annotated[
        list[str] | None,
        Option("--bot", metavar="NAME=module:Class", help="Offer your own bot; repeatable."),
    ] = None,
    push_services: Annotated[
        list[str] | None,
        Option("--push-service", metavar="URL", help="Send turn notices there too; repeatable."),
    ] = None,
    trained: Annotated[
        list[Path] | None,
        Option("--network", metavar="FILE", help="One from `sundown train`; repeatable."),
    ] = None,
) -> None:
    """Run the table, and open it in the browser."""
    # The other commands should not have to wait for these.
    import logging

    import platformdirs

    from sundown._build.page import PageError, refresh
    from sundown.server.server import Server
    from sundown.server.settings import Settings

    if not 0 <= port <= 65535:
        raise OptionError(f"--port must be from 0 to 65535, not {port}")
    for given in bots or []:
        invite_bot(given)
    networks.install(trained or [])
    try:
        page = refresh()
    except PageError as fault:
        raise SundownError(fault) from None
    if db is None:
        db = str(platformdirs.user_data_path("sundown", appauthor=False) / "tables.db")
    key = os.environ.get("SUNDOWN_HOST_KEY", "").strip()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    named = tuple(push_services or ())
    server = Server(Settings(db, host, port, lan, public_url, page, key, push_services=named))
    server.serve(lambda: _announce(server.reach, lan, bool(key), not no_open))


def invite_bot(given: str) -> None:
    """For `--bot NAME=module:Class`. A bot that cannot be made is refused now, not in a game."""
    name, equals, written = given.partition("=")
    if not equals or ":" in name or not written.strip():
        raise OptionError(
            f"--bot takes a name and a class, as in mine=mine:Hasty, not {quoted(given)}"
        )
    own.bot(written, seed=0)
    guests.invite(name, partial(own.bot, written))


def _announce(reach: "Reach", lan: bool, key_is_known: bool, browse: bool) -> None:
    # The page takes any punctuation for the end of the key.
    key = re.sub(r"[^\w-]", lambda sign: f"%{ord(sign[0]):02X}", reach.key)
    link = f"{reach.home}/#key={key}"
    lines = [f"Sundown is at {reach.home}/"]
    if reach.address:
        lines.append(f"Friends can reach it at {reach.address}/")
    elif lan:
        lines.append("This machine is on no local network, so friends cannot reach it yet.")
    # A key that the host has chosen lasts, so it must stay out of logs.
    shown = f"{reach.home}/#key= and then your SUNDOWN_HOST_KEY" if key_is_known else link
    lines.append(f"Keep the host's link to yourself: {shown}")
    print(*lines, "Press Ctrl+C to stop. Games are saved after every move.", sep="\n", flush=True)
    if browse:
        _open_browser(link)


def _open_browser(link: str) -> None:
    import threading
    import webbrowser

    # Without a display, Python would start a text browser over the server's own output.
    has_display = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if has_display or sys.platform != "linux":
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
