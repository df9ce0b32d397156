"""Who can reach this server, by what names, and which of them is its host."""

import secrets
import socket
from collections.abc import Callable
from contextlib import suppress

from sundown.core.errors import OptionError
from sundown.server import network
from sundown.server.network import Listener, Origin, as_address, is_loopback
from sundown.server.settings import Settings
from sundown.tables.errors import Conflict
from sundown.tables.tokens import new_token

SHORTEST_KEY = 16


class Reach:
    """The server's listening sockets, and the Host and Origin that a request may name.

    Attributes:
        key: The host's key.
        lan: It is open to the local network.
        accept: Set by the running server: starts serving one more socket.
    """

    def __init__(self, settings: Settings) -> None:
        self.public = network.public_origin(settings.public_url) if settings.public_url else None
        self.key = settings.host_key or new_token()
        if len(self.key) < SHORTEST_KEY or not (self.key.isascii() and self.key.isprintable()):
            raise OptionError(f"the host's key needs at least {SHORTEST_KEY} ASCII characters")
        self._host = settings.host.strip().strip("[]").lower()
        self.sockets = [network.listen(self._host, settings.port)]
        self._bound, self.port = self.sockets[0].getsockname()[:2]
        self._everywhere = self._bound in ("0.0.0.0", "::")
        self.lan = not is_loopback(self._bound)
        self.accept: Callable[[Listener], None] | None = None
        machine = socket.gethostname().lower()
        self._own_names = {self._host, machine, f"{machine.partition('.')[0]}.local"}

    @property
    def home(self) -> str:
        """Where the host's own browser finds the server."""
        local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self._bound, self._bound)
        return str(Origin("http", local, self.port))

    @property
    def address(self) -> str | None:
        """What invitations start with. It is never one that only this machine could open."""
        if self.public:
            return str(self.public)
        if not self.lan:
            return None
        bound = [listener.getsockname()[0] for listener in self.sockets]
        if self._everywhere:
            names = network.lan_addresses()
        else:
            names = bound[1:] if is_loopback(self._bound) else bound
        return str(Origin("http", names[0], self.port)) if names else None

    def open_to_lan(self) -> None:
        """Listen on the local network's addresses too. Asking again follows a change of network."""
        if is_loopback(self._bound):
            have = {listener.getsockname()[0]: listener for listener in self.sockets[1:]}
            now = []
            for address in network.lan_addresses():
                with suppress(OptionError):  # An adapter that is down must not stop the rest.
                    now.append(have.get(address) or network.listen(address, self.port))
            fresh = [listener for listener in now if listener not in have.values()]
            if not now:
                raise Conflict("this machine is on no local network: connect it to one first")
            self.sockets[1:] = now + [old for old in have.values() if old not in now]
            self.lan = True
            for listener in fresh:
                if self.accept:
                    self.accept(listener)

    def close(self) -> None:
        for listener in self.sockets:
            listener.in_use = False
            listener.close()

    def is_key(self, token: str | None) -> bool:
        typed = (token or "").encode("utf-8", "replace")
        return secrets.compare_digest(typed, self.key.encode())

    def allows_host(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but not a bare address."""
        asked = Origin.parse(f"http://{host}")
        if asked is None:
            return False
        if address := as_address(asked.name):
            return address.is_loopback or self.lan
        if self.public and asked.name == self.public.name:
            return True
        return asked.name == "localhost" or (self.lan and asked.name in self._own_names)

    def allows_origin(self, origin: str, host: str) -> bool:
        """Only the server's own page may call it from a browser."""
        caller = Origin.parse(origin)
        if caller is None:
            return False
        if self.public and caller.name == self.public.name and not is_loopback(caller.name):
            return caller == self.public
        return caller in (self.public, Origin.parse(f"http://{host}"))
