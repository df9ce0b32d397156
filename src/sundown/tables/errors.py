"""Why a table refuses. In every case nothing has changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from sundown.core.data import Json
from sundown.core.errors import PackError, SundownError


class NotFound(SundownError, LookupError):
    """There is no such table, seat, round or replay."""


class Unauthorized(SundownError):
    """A token or key is missing or wrong."""


class Forbidden(SundownError):
    """The asker may not do that."""


class Conflict(SundownError):
    """That cannot be done now."""


class PackFaults(PackError):
    """A pack whose several `problems` are all to be shown."""


class TooLarge(SundownError):
    """A request is past its limit."""


class LimitReached(SundownError):
    """There are too many of something."""


class Unreadable(SundownError):
    """What is stored of one table makes no sense."""


class Unavailable(SundownError):
    """Work that may succeed another time has failed."""


class StorageError(SundownError):
    """The database cannot be used."""


class DiskFull(StorageError):
    """The database has no room."""


class Elsewhere(StorageError):
    """Another tab of the static site has taken the table over."""


_STATUSES: dict[type[SundownError], int] = {
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    Elsewhere: 423,
    LimitReached: 429,
    Unreadable: 500,
    DiskFull: 507,
    StorageError: 503,
    Unavailable: 503,
}


def status_of(error: SundownError) -> int:
    """The number by which the page tells refusals apart, which is HTTP's in the site too."""
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


@contextmanager
def listing_faults() -> Iterator[None]:
    """A pack's several faults are to be shown one by one."""
    try:
        yield
    except PackError as fault:
        if len(fault.problems) < 2:
            raise
        raise PackFaults(str(fault), fault.problems) from None


def one_line(text: object) -> str:
    return " ".join(str(text).encode("utf-8", "replace").decode().split())


def worded(error: object) -> Json:
    """The body of a refusal."""
    if isinstance(error, PackFaults):
        return {"error": one_line(error), "problems": [one_line(p) for p in error.problems]}
    return {"error": one_line(error)}
