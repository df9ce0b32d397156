"""Addresses and listening sockets. Nothing here contacts any host."""

import errno
import socket
import sys
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Self
from urllib.parse import urlsplit

import ifaddr

from sundown.core.errors import OptionError
from sundown.core.names import quoted

_DEFAULT_PORTS = {"http": 80, "https": 443}
# Parts of the names of adapters that lead to containers, virtual machines and tunnels.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "vir", "vmnet", "vmware", "vbox", "tun", "tap", "wg")


@dataclass(frozen=True)
class Origin:
    """A scheme, a host's name in lower case, and a port."""

    scheme: str
    name: str
    port: int

    @classmethod
    def parse(cls, url: str) -> Self | None:
        """The origin of an HTTP URL that has nothing but one."""
        try:
            parts = urlsplit(url)
            port = parts.port or _DEFAULT_PORTS.get(parts.scheme)
            name = (parts.hostname or "").encode("idna").decode()
        except ValueError:
            return None
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if not (bare and port and parts.scheme in _DEFAULT_PORTS and name.split() == [name]):
            return None
        return cls(parts.scheme, name, port)

    def __str__(self) -> str:
        name = f"[{self.name}]" if ":" in self.name else self.name
        port = "" if self.port == _DEFAULT_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{name}{port}"


def public_origin(url: str) -> Origin:
    """The origin that `--public-url` names.

    >>> str(public_origin(" HTTPS://Games.example.org:443/ "))
    'https://games.example.org'
    """
    origin = Origin.parse(url.strip())
    if origin is None:
        raise OptionError(
            "--public-url must be a scheme and a host with no path, such as"
            f" https://games.example.org, not {quoted(url)}"
        )
    return origin


def as_address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str) -> bool:
    address = as_address(name)
    return address.is_loopback if address else name == "localhost"


def lan_addresses() -> list[str]:
    """This machine's addresses on local networks, read from its adapters, likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(part in adapter.nice_name.lower() for part in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local or address.is_global):
                ranked.append((virtual, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(ranked)]


class Listener(socket.socket):
    """A listening socket that cannot be closed while it is `in_use`, only `dropped`.

    On Windows, asyncio closes one when a single accept fails, as when a phone drops out while
    connecting (CPython issue 93821). The port could not be bound again while anyone is connected.
    """

    in_use = dropped = False

    def close(self) -> None:
        self.dropped = True
        if not self.in_use:
            super().close()


def listen(host: str, port: int) -> Listener:
    """A listening socket.

    Raises:
        OptionError: If the port is in use or forbidden, or the host is not this machine.
    """
    host = "127.0.0.1" if host == "localhost" else host
    listener = Listener(
        socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP
    )
    try:
        # Either way, a restart gets the port at once and a second server does not get it.
        if sys.platform == "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except (OSError, TypeError, ValueError) as fault:
        listener.close()
        code = getattr(fault, "errno", None)
        if code == errno.EADDRINUSE:
            cause = (
                f"port {port} is already in use: stop what uses it, or choose another with --port"
            )
        elif code == errno.EACCES:
            cause = f"port {port} is not open to this user: choose one above 1023 with --port"
        else:
            cause = f"cannot listen on {quoted(host)}: --host takes an address of this machine"
        raise OptionError(cause) from None
    return listener
