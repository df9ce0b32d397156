"""The game's things as players call them."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, get_args

from sundown.core.bits import has
from sundown.core.names import counted, listed
from sundown.games.colt_express.rules import cards, packed, pieces, spots
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit, Setup
from sundown.games.colt_express.show import schema

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

NAMES: tuple[schema.Name, ...] = get_args(schema.Name)
LOOT_WORDS: tuple[schema.LootKind, ...] = get_args(schema.LootKind)
TURN_WORDS: tuple[schema.TurnKind, ...] = get_args(schema.TurnKind)
EVENT_WORDS: tuple[schema.RoundEvent, ...] = get_args(schema.RoundEvent)
PHASE_WORDS: tuple[schema.Phase, ...] = get_args(schema.Phase)

CARD_TITLES = {
    cards.MOVE: "Move",
    cards.FLOOR: "Floor change",
    cards.FIRE: "Fire",
    cards.ROB: "Robbery",
    cards.PUNCH: "Punch",
    cards.MARSHAL: "Marshal",
    cards.CHARM: "Charm",
    cards.THEFT: "Theft",
    cards.BULLET: "Bullet",
}

CARD_KINDS: dict[int, schema.CardKind] = dict(
    zip(CARD_TITLES, get_args(schema.CardKind), strict=True)
)

# Each of these is its rule and what it means.
POWERS = (
    ("CE-53", "May play his first card of a round face down."),
    ("CE-54", "Is dealt one card more."),
    ("CE-58", "Cannot be shot or punched while there is another target."),
    ("CE-55", "Can also shoot through the roof of his car."),
    ("CE-56", "His shots knock the target one car back."),
    ("CE-57", "May keep a purse that her punch knocks loose."),
)
TURNS = (
    ("CE-23", "Cards are played face up."),
    ("CE-24", "A tunnel: cards are played face down."),
    ("CE-25", "Speeding up: everyone acts twice."),
    ("CE-26", "Switching: play runs the other way round."),
)
EVENTS = (
    ("CE-60", "Nothing happens at the end of this round."),
    ("CE-61", "The Marshal shoots everyone on his roof, then goes one car rearward."),
    ("CE-63", "Everyone on a roof is swept to the caboose roof."),
    ("CE-64", "Everyone on a roof is thrown one car forward."),
    ("CE-65", "The second strongbox appears in the Marshal's car."),
    ("CE-66", "The passengers shoot everyone who is inside a car."),
    ("CE-67", "Each bandit who is alone may take a purse lying there."),
    ("CE-68", "Each bandit on the Marshal's roof drops their cheapest purse."),
    ("CE-69", "Each bandit in or on the locomotive gains a ransom."),
)


def money(amount: int) -> str:
    return f"${amount:,}"


def name(bandit: Bandit) -> schema.Name:
    return NAMES[bandit.name]


def members(s: Heist, group: int) -> list[Bandit]:
    return [bandit for bandit in s.bandits if has(group, bandit.number)]


def group_name(s: Heist, group: int) -> str:
    return listed(name(bandit) for bandit in members(s, group))


def verb(group: int, one: str, many: str) -> str:
    return many if packed.has_several(group) else one


def player_name(s: Heist, player: int) -> str:
    team = [NAMES[b.name] for b in s.bandits if b.player == player and b.name != NOBODY]
    return " & ".join(team) or f"Player {player + 1}"


def team_verb(s: Heist, one: str, many: str) -> str:
    return many if s.setup.teams else one


def pair_name(s: Heist, pair: int) -> str:
    return f"{NAMES[pair]} & {NAMES[s.partners[pair]]}"


def car_name(setup: Setup, car: int) -> str:
    return "the locomotive" if car == 0 else "the caboose" if car == setup.caboose else f"car {car}"


def spot_name(setup: Setup, spot: int) -> str:
    car = car_name(setup, spots.car_of(spot))
    return f"the roof of {car}" if spots.on_roof(spot) else car


@cache
def spot_word(spot: int) -> str:
    """A spot as the rules write it: `i2` is inside car 2, and `r2` its roof."""
    return f"{'r' if spots.on_roof(spot) else 'i'}{spots.car_of(spot)}"


def way(start: int, end: int) -> str:
    return "forward" if end < start else "rearward"


def card_title(s: Heist, player: int, card: int) -> str:
    """A card, and in a team game whose it is."""
    title = CARD_TITLES[cards.kind_of(card)]
    if s.setup.teams and card not in (cards.MARSHAL, cards.BULLET):
        return f"{name(s.bandit_for(player, card))}'s {title}"
    return title


def face(s: Heist, player: int, card: int) -> schema.Face:
    """A card's kind, and the bandit it acts for."""
    return {"card": CARD_KINDS[cards.kind_of(card)], "bandit": s.bandit_for(player, card).number}


def heap_titles(s: Heist, player: int, heap: int) -> str:
    return listed(card_title(s, player, card) for card in cards.cards_in(heap)) or "nothing"


def token(kind: int, value: int = 0) -> str:
    return f"a {money(value)} purse" if value else f"a {pieces.LOOT_WORDS[kind]}"


def tokens(purses: int, jewels: int, strongboxes: int) -> list[str]:
    parts = (
        (purses, "purse", "purses"),
        (jewels, "jewel", "jewels"),
        (strongboxes, "strongbox", "strongboxes"),
    )
    return [counted(*part) for part in parts if part[0]]
