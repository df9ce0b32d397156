"""Libraries that only some features need."""

from collections.abc import Iterator
from contextlib import contextmanager

from sundown.core.errors import SundownError


class MissingExtra(SundownError, ImportError):
    """A feature's library is not installed."""


@contextmanager
def extra(name: str, feature: str) -> Iterator[None]:
    """Around imports: says which extra would bring a library that is missing."""
    try:
        yield
    except ModuleNotFoundError as fault:
        library = (fault.name or name).partition(".")[0]
        raise MissingExtra(
            f'{feature} needs {library}: run pip install ".[{name}]" in your clone of Sundown'
        ) from None
