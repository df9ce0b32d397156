"""Every error that a user can cause. Each message is one line that names the cause."""

from collections.abc import Sequence


class SundownError(Exception):
    """The base of them all."""


class UnknownName(SundownError, LookupError):
    """No game, option, bot or rule has that name."""


class OptionError(SundownError, ValueError):
    """A player count, option, seat, seed or budget that cannot be used."""


class IllegalAction(SundownError, ValueError):
    """That seat may not take that action now. The state is unchanged."""


class DataError(SundownError, ValueError):
    """Data that cannot be read. `problems` lists each fault that was found."""

    def __init__(self, message: str, problems: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.problems = list(problems) or [message]


class RecordError(DataError):
    """A record that is damaged, foreign or too new."""


class PositionError(DataError):
    """A position that is malformed or impossible."""


class PackError(DataError):
    """Components that are malformed or cannot make a game."""


class NetworkError(DataError):
    """A file of networks is damaged, or was trained for something else."""


class PackWarning(UserWarning):
    """A pack was read, but perhaps not as its author meant it."""


class CompanionError(DataError):
    """An answer that a companion cannot take, or a save that is damaged, foreign or too new."""
