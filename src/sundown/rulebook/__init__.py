"""Each game's `RULES.md` as data, and the finder that answers questions from it."""

from functools import cache
from typing import TYPE_CHECKING

from sundown.core.registry import find

if TYPE_CHECKING:
    from sundown.rulebook.book import Rulebook


def rules(game: str) -> "Rulebook":
    """A game's rules, by id and by search.

    >>> rules("colt-express")["BE-42"].standing
    'printed'

    Raises:
        UnknownName: If there is no such game.
    """
    return _rulebook(find(game).id)


@cache
def _rulebook(game_id: str) -> "Rulebook":
    from sundown.rulebook.book import Rulebook  # Play does not need it.

    info = find(game_id)
    folder = info.folder
    wording = folder / "wording.toml"
    return Rulebook(
        (folder / "RULES.md").read_text("utf-8"),
        wording.read_text("utf-8") if wording.exists() else "",
        info,
    )
