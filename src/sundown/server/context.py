"""What the routes work with."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from starlette.requests import HTTPConnection

from sundown.core.data import as_whole
from sundown.core.errors import OptionError
from sundown.server.guard import caller_of
from sundown.server.rates import Limiter
from sundown.server.reach import Reach
from sundown.server.settings import Limits, Rate
from sundown.tables.adviser import Adviser
from sundown.tables.calls import CALLS, Desk, Visit
from sundown.tables.errors import LimitReached, Unauthorized
from sundown.tables.hall import Hall
from sundown.tables.party import require_member
from sundown.tables.replays import Replays

if TYPE_CHECKING:
    from sundown.server.courier import Courier

C = TypeVar("C", bound=Callable[..., Any])
DAY_SECONDS = 24 * 60 * 60


class Context(Desk):
    """A desk that strangers can reach.

    Attributes:
        connections: How many WebSockets are open.
        courier: None unless the server sends turn notices.
    """

    def __init__(
        self, hall: Hall, adviser: Adviser, replays: Replays, reach: Reach, limits: Limits
    ) -> None:
        super().__init__(hall, adviser, replays, reach.is_key)
        self.reach = reach
        self.limits = limits
        self.connections = 0
        self.courier: Courier | None = None
        self.chatter = Limiter(limits.chat, "chat messages")
        self._costly = Limiter(limits.costly_requests, "new games, undos, hints and replays")
        deals = limits.guest_deals_a_day
        self._guest_deals = Limiter(Rate(deals / DAY_SECONDS, deals), "daily deals")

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

    async def admit_guest(self, request: Request, action: str, table_id: str | None) -> None:
        """`admit`, but the token of a person at that table will do for the key."""
        if table_id is None:
            self.admit(request, action)
        else:
            self.charge(request)
            require_member(self.identify(await self.hall.table(table_id), bearer(request)))

    def count_guest_deal(self) -> None:
        try:
            self._guest_deals.spend()
        except LimitReached:
            most = self.limits.guest_deals_a_day
            raise LimitReached(
                f"this server's guests may start {most} daily deals a day: try again in an hour"
            ) from None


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


async def visit(request: Request) -> Visit:
    """The table in the path, and who is asking."""
    context = context_of(request)
    since, log = _count(request, "since"), _count(request, "log")
    table_id, have = request.path_params["table_id"], _count(request, "have")
    return await context.visit(table_id, bearer(request), since or 0, log, have)


At = Annotated[Visit, Depends(visit)]


def as_json(content: bytes) -> Response:
    return Response(content, media_type="application/json")


class Routes(APIRouter):
    """Routes that check a request, and hand it to one of `sundown.tables.calls`."""

    def serving(
        self, call: Callable[..., Any], answer: type | None, **options: Any
    ) -> Callable[[C], C]:
        """Make a function the route at the call's own method and path."""
        method, path = CALLS[call]
        return self.api_route(f"/api{path}", methods=[method], response_model=answer, **options)


def _count(request: Request, name: str) -> int | None:
    # By hand, as declaring it would cost every move more than its rules do.
    typed = request.query_params.get(name)
    if typed is None:
        return None
    number = as_whole(typed)
    if number is None or number < 0:
        raise OptionError(f"{name} must be a whole number from 0")
    return number
