"""What the texts call things."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, cast

from sundown.core.names import listed
from sundown.games.revolver.formats.components import OTHER_SOURCES, Components
from sundown.games.revolver.rules.pieces import CARD, HAS_GRIT, POWER_SHIFT, source_of

if TYPE_CHECKING:
    from sundown.games.revolver.game import Revolver
    from sundown.games.revolver.rules.state import Chase

SEAT_NAMES = ("the Gang", "the Law")
SUBJECTS = ("The Gang", "The Law")
# By their numbers in `pieces`.
PHASES = (
    "ambushes", "advance", "gate", "gang", "law", "attack", "escaped",
    "wound", "gang-draws", "law-draws", "prison-ambush", "breakout", "showdown", "clearing",
)  # fmt: skip
BREAKOUTS = ("untried", "freed", "tied", "foiled")
ENDINGS = ("", "shot", "train", "border")


def parts_of(state: Chase) -> Components:
    return cast("Revolver", state.game).parts


def card_name(state: Chase, card: int) -> str:
    return parts_of(state).cards[card & CARD].name


def card_names(state: Chase, cards: list[int]) -> str:
    names = Counter(card_name(state, card) for card in cards)
    return listed(name + (f" ×{count}" if count > 1 else "") for name, count in names.items())


def card_ids(state: Chase, cards: list[int]) -> list[str]:
    designs = parts_of(state).cards
    return [designs[card & CARD].id for card in cards]


def placed_name(state: Chase, placed: int) -> str:
    """A card on the table, with the tokens that tell it from its like."""
    tokens = [f"+{placed >> POWER_SHIFT}"] if placed >> POWER_SHIFT else []
    tokens += ["True Grit"] if placed & HAS_GRIT else []
    return card_name(state, placed) + (f" ({', '.join(tokens)})" if tokens else "")


def place_name(state: Chase, field: int) -> str:
    """A battlefield, for the middle of a sentence."""
    name = parts_of(state).battlefields[field].name
    return f"the {name[4:]}" if name.startswith("The ") else name


def space_name(state: Chase) -> str:
    if state.space < 1:
        return f"hourglass space {1 - state.space}"
    return f"space {state.space} of {state.pieces.spaces[state.field]}"


def source_name(state: Chase, code: int) -> str:
    """What an effect came from, for the start of a sentence."""
    source = source_of(code)
    if source < len(OTHER_SOURCES):
        return ("The attack", "The failed breakout")[source]
    return parts_of(state).entries[source - len(OTHER_SOURCES)].name
