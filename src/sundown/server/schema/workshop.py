"""What the workshop sends and gets. The page's `workshop/schema.ts` is generated from it."""

from typing import Any

from pydantic import Field

from sundown.server.schema.base import Body, Model, Options, Whole
from sundown.workshop.checking import Inspection, Proof
from sundown.workshop.layout import Layout
from sundown.workshop.trial import MOST_MOVES, Stint


class Packed(Body):
    pack: dict[str, Any]


class Drafted(Body):
    draft: dict[str, Any]
    """A pack as the workshop holds it. It may be unfinished."""


class Named(Drafted):
    name: str = ""


class Shelved(Drafted):
    shelf: str
    """The key of one of the pack's lists."""


class Typed(Shelved):
    entry: dict[str, Any]


class Trying(Drafted):
    players: Whole
    options: Options = Field(max_length=32)
    first: Whole
    """The seed of the first game. The others follow it."""
    games: Whole
    moves: list[tuple[Whole, Whole]] = Field(default=[], max_length=MOST_MOVES)
    """Those of the first game, if the last answer left it unfinished."""


class Faces(Model):
    faces: list[dict[str, Any]]
    """Each entry as the game's legend has it; none if the list is not drawn."""


TYPES = (Packed, Drafted, Trying, Faces, Layout, Inspection, Proof, Stint)
