"""The language as a form needs it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sundown.core import registry
from sundown.core.data import Json
from sundown.core.errors import OptionError
from sundown.core.lazy import imported
from sundown.core.names import match, quoted
from sundown.effects.grammar import Node, Setting
from sundown.effects.reading import Draft, Reader


@dataclass(frozen=True)
class Dialect:
    """What a game's `GameInfo.effects` names.

    Attributes:
        pictures: For each of the pack's lists whose entries have effects, the pictures on offer.
        reader: For a kind, an entry of that kind and its pack, all of which may be unfinished.
        say: The sentence of a card with these clauses.
        more_kinds: Other keys that hold an effect, such as a machine's "bonus".
    """

    pictures: Mapping[str, tuple[str, ...]]
    reader: Callable[[str, Json, Json], Reader]
    say: Callable[[tuple[Node, ...], Setting], str]
    more_kinds: tuple[str, ...] = ()


def dialect(game: str) -> Dialect:
    """Raises `OptionError` for a game whose cards have no effects."""
    info = registry.find(game)
    if not info.effects:
        raise OptionError(f"{info.title} has no effects to write")
    found: Dialect = imported(info.effects)
    return found


def suggest(
    game: str, kind: str, typed: str, entry: Json | None = None, pack: Json | None = None
) -> Draft:
    """What may come next in an effect, its sentence once it is whole, or its mistake.

    Args:
        game: Its id.
        kind: The pack's list that the card is in.
        typed: The effect so far.
        entry: The card's other keys, as far as it has any yet.
        pack: Where names and types are looked up; the game's own if left out. It may have mistakes.

    >>> suggest("revolver", "gang_cards", "draw 2")["sentence"]
    'Draw 2 cards.'
    >>> [offer["typed"] for offer in suggest("revolver", "gang_cards", "eit")["next"]]
    ['either ']
    >>> suggest("revolver", "gang_cards", "drwa 2")["mistake"]["message"]
    "unknown effect word 'drwa': did you mean 'DRAW'?"

    Raises:
        UnknownName: For an unknown game or kind.
        OptionError: For a game without effects, or if `typed` is not text.
    """
    words = dialect(game)
    kind = match(kind, [*words.pictures, *words.more_kinds], "kind of card")
    if not isinstance(typed, str):
        raise OptionError(f"an effect is text, not {quoted(typed)}")
    if pack is None:
        pack = registry.build(game, None, {}).components
    reader = words.reader(kind, entry or {}, pack)
    return reader.draft(typed, lambda clauses: words.say(clauses, reader.setting))
