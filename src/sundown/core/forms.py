"""How a game describes its pack to the workshop: which fields there are, and what they mean.

A form only labels. Limits stay with the game's reader, whose faults the workshop shows.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired

from sundown.core.data import Json, Shown
from sundown.core.names import capital
from sundown.core.schema import TypedDict

Kind = Literal["number", "text", "prose", "flag", "choice", "marks", "effect", "picture", "list"]


class Blank(TypedDict):
    """One field to fill in.

    `default` is what the game takes if it is left out. `when` shows it only while other fields of
    its entry have one of some values. `source` is a list of the pack and a key of its entries,
    whose values are the choices. `item` is each member of a list, and `bearer` what `suggest`
    calls an effect's kind, if not the list's own key.
    """

    key: str
    kind: Kind
    label: str
    help: str
    default: NotRequired[Any]
    choices: NotRequired[dict[str, str]]
    when: NotRequired[dict[str, list[str]]]
    source: NotRequired[list[str]]
    item: NotRequired["Blank"]
    bearer: NotRequired[str]


def blank(key: str, kind: Kind, help: str = "", label: str = "", **more: Any) -> Blank:
    """`more` holds the keys that `Blank` does not require.

    >>> blank("gang_slots", "number")["label"]
    'Gang slots'
    """
    made: Any = {"key": key, "kind": kind, "label": label or label_of(key), "help": help, **more}
    found: Blank = made
    return found


def choice(
    key: str, words: Sequence[str] | Mapping[str, str], help: str = "", **more: Any
) -> Blank:
    """`words` may map each word to what is shown for it."""
    shown = dict(words) if isinstance(words, Mapping) else {word: label_of(word) for word in words}
    return blank(key, "choice", help, choices=shown, **more)


def label_of(key: str) -> str:
    return capital(key.replace("_", " "))


@dataclass(frozen=True)
class Cards:
    """One of a pack's lists.

    Attributes:
        one: What an entry is called.
        fresh: What a new entry starts with.
        keyed_by: If the pack holds it as a table, the field that stands for each entry's key.
    """

    key: str
    one: str
    blanks: Sequence[Blank]
    fresh: Json = field(default_factory=dict)
    help: str = ""
    keyed_by: str = ""


@dataclass(frozen=True)
class Form:
    """What a game's `GameInfo.form` names. The pack's other keys are described by their values.

    Attributes:
        notes: Help for those other keys, by their dotted paths. A `Blank` replaces the guess.
        faces: For a pack and one of its lists, each entry as the game's legend would show it, or
            nothing if the list is not drawn. The entries may be unfinished or wrong.
    """

    lists: Sequence[Cards] = ()
    notes: Mapping[str, str | Blank] = field(default_factory=dict)
    faces: Callable[[Json, str, Sequence[Json]], Sequence[Shown]] | None = None
