"""How a server is to run."""

from dataclasses import dataclass, field
from pathlib import Path

from sundown.tables.hall import HallLimits


@dataclass(frozen=True)
class Rate:
    """So many a second in the long run, and `burst` at once."""

    per_second: float
    burst: int


@dataclass(frozen=True)
class Limits:
    """All are far above real use. docs/hosting.md lists them.

    Attributes:
        upload_bytes: For the bodies that may carry a pack or a record.
        requests: From one address.
        costly_requests: Those of them that build or replay a game.
        messages: On one WebSocket, other than moves that are played.
        chat: From one person.
        guest_deals_a_day: The daily deals that all of a public server's guests may start.
    """

    body_bytes: int = 16_000
    upload_bytes: int = 4_000_000
    body_seconds: float = 30
    message_bytes: int = 4_000
    hello_seconds: float = 10
    requests: Rate = Rate(1000, 10_000)
    costly_requests: Rate = Rate(20, 1000)
    messages: Rate = Rate(20, 100)
    chat: Rate = Rate(1, 20)
    guest_deals_a_day: int = 100
    connections: int = 5000
    connections_at_a_table: int = 200
    hall: HallLimits = field(default_factory=HallLimits)


@dataclass(frozen=True)
class Settings:
    """As the options of `sundown serve`.

    Attributes:
        port: 0 takes any that is free.
        page: The folder of the built page; without it only the API is served.
        host_key: Without one, each start makes its own.
        push_services: Where turn notices may go, beside the known browsers' services.
    """

    db: str
    host: str = "127.0.0.1"
    port: int = 0
    lan: bool = False
    public_url: str | None = None
    page: Path | None = None
    host_key: str | None = field(default=None, repr=False)
    limits: Limits = field(default_factory=Limits)
    push_services: tuple[str, ...] = ()
