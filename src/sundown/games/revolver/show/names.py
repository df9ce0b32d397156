"""What the texts call things."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, get_args

from sundown.core.bits import members
from sundown.core.names import listed
from sundown.games.revolver.rules.packed import card_of, has_grit, power_of, source_of
from sundown.games.revolver.rules.parts import OTHER_SOURCES
from sundown.games.revolver.rules.pieces import BY_BORDER, BY_TRAIN, GANG_BY_CARD, LAW_BY_CARD, SHOT
from sundown.games.revolver.show.schema import Ending, Outcome, Phase

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase

SEAT_NAMES = ("the Gang", "the Law")
SUBJECTS = ("The Gang", "The Law")
PHASES: tuple[Phase, ...] = get_args(Phase)
BREAKOUTS: tuple[Outcome, ...] = get_args(Outcome)
ENDINGS: dict[int, Ending] = {
    SHOT: "shot",
    BY_TRAIN: "train",
    BY_BORDER: "border",
    GANG_BY_CARD: "gang-card",
    LAW_BY_CARD: "law-card",
}


def card_name(state: Chase, card: int) -> str:
    return state.parts.cards[card_of(card)].name


def card_names(state: Chase, cards: list[int]) -> str:
    names = Counter(card_name(state, card) for card in cards)
    return listed(name + (f" ×{count}" if count > 1 else "") for name, count in names.items())


def card_id(state: Chase, card: int) -> str:
    return state.parts.cards[card_of(card)].id


def card_ids(state: Chase, cards: list[int]) -> list[str]:
    designs = state.parts.cards
    return [designs[card_of(card)].id for card in cards]


def bandit_ids(state: Chase, bandits: int) -> list[str]:
    cast = state.parts.bandits
    return [cast[bandit].id for bandit in members(bandits)]


def placed_name(state: Chase, placed: int) -> str:
    """A card on the table, with the tokens that tell it from its like."""
    tokens = [f"+{power_of(placed)}"] if power_of(placed) else []
    tokens += ["True Grit"] if has_grit(placed) else []
    return card_name(state, placed) + (f" ({', '.join(tokens)})" if tokens else "")


def place_name(state: Chase, field: int) -> str:
    """A battlefield, for the middle of a sentence."""
    name = state.parts.battlefields[field].name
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
    return state.parts.entries[source - len(OTHER_SOURCES)].name
