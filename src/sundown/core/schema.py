"""What the types in each game's `show/schema.py` build on.

Those modules declare `View`, `Details` and `Event`, from which the page's types are generated.
"""

from typing import NotRequired

# pydantic, which makes their JSON schema, cannot read `typing`'s own before Python 3.12.
from typing_extensions import TypedDict

__all__ = ["Happening", "TypedDict"]


class Happening(TypedDict):
    """The keys of every event. Each kind adds its `kind`, as a literal, and its own data."""

    text: str
    rule: str
    why: NotRequired[str]
