"""Why a table refuses. In every case nothing has changed."""

from sundown.core.errors import SundownError


class NotFound(SundownError, LookupError):
    """There is no such table, seat, round or replay."""


class Unauthorized(SundownError):
    """A token or key is missing or wrong."""


class Forbidden(SundownError):
    """The asker may not do that."""


class Conflict(SundownError):
    """That cannot be done now."""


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
