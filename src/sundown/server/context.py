"""What the routes work with."""

from dataclasses import dataclass

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from sundown.core.data import as_whole
from sundown.core.errors import OptionError
from sundown.server.guard import caller_of
from sundown.server.rates import Limiter
from sundown.server.reach import Reach
from sundown.server.settings import Limits
from sundown.tables.adviser import Adviser
from sundown.tables.errors import Unauthorized
from sundown.tables.hall import Hall
from sundown.tables.replays import Replays
from sundown.tables.table import Table
from sundown.tables.tokens import Asker


class Context:
    """One for each server.

    Attributes:
        connections: How many WebSockets are open.
    """

    def __init__(self, hall: Hall, adviser: Adviser, reach: Reach, limits: Limits) -> None:
        self.hall = hall
        self.adviser = adviser
        self.reach = reach
        self.limits = limits
        self.replays = Replays()
        self.connections = 0
        self._costly = Limiter(limits.costly_requests, "new games, undos, hints and replays")

    def identify(self, table: Table, token: str | None) -> Asker:
        return Asker(host=True) if self.reach.is_key(token) else table.identify(token)

    def require_key(self, request: Request, action: str) -> None:
        if not self.reach.is_key(bearer(request)):
            raise Unauthorized(
                f"{action} needs the host's key: open the link that `sundown serve` printed"
            )

    def charge(self, request: Request) -> None:
        """Count a request that builds, replays or searches a game."""
        self._costly.spend(caller_of(request.scope))

    def admit(self, request: Request, action: str) -> None:
        """`charge`, for what strangers may not do at a public server."""
        if self.reach.public:
            self.require_key(request, action)
        self.charge(request)


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


def bearer(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() == "basic":  # It is meant for a proxy in front.
        return None
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized("send the token as `Authorization: Bearer TOKEN`")
    return token.strip()


@dataclass(frozen=True)
class Visit:
    """One request at one table."""

    table: Table
    asker: Asker
    since: int
    log: int | None

    def answer(self, asker: Asker | None = None) -> Response:
        content = self.table.read(asker or self.asker, self.since, self.log)
        return Response(content, media_type="application/json")


async def visit(request: Request) -> Visit:
    """The table in the path, and who is asking."""
    context = context_of(request)
    since, log = _count(request, "since"), _count(request, "log")
    table = await context.hall.table(request.path_params["table_id"])
    asker = context.identify(table, bearer(request))
    await table.attend(asker)
    return Visit(table, asker, since or 0, log)


def _count(request: Request, name: str) -> int | None:
    # By hand, as declaring it would cost every move more than its rules do.
    typed = request.query_params.get(name)
    if typed is None:
        return None
    number = as_whole(typed)
    if number is None or number < 0:
        raise OptionError(f"{name} must be a whole number from 0")
    return number
