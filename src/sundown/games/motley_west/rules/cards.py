"""The faces of the cards, and whether two of them make an arrest."""

from dataclasses import dataclass
from typing import Literal, get_args

Item = Literal["hat", "scarf", "gun"]
Pattern = Literal["plain", "dots", "stripes", "checks", "zigzag", "stars"]
ITEMS: tuple[Item, ...] = get_args(Item)
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
HAT, SCARF, GUN = ITEMS
DOLLARS_A_POINT = 1000


@dataclass(frozen=True)
class Colour:
    name: str
    paint: str
    pattern: Pattern


@dataclass(frozen=True)
class Outlaw:
    hat: Colour
    scarf: Colour
    armed: bool

    @property
    def name(self) -> str:
        """As positions write it: the hat's colour comes first."""
        return f"{'armed' if self.armed else 'outlaw'} {self.hat.name} {self.scarf.name}"

    @property
    def text(self) -> str:
        who = "Armed Outlaw" if self.armed else "Outlaw"
        return f"{who}: {self.hat.name} hat, {self.scarf.name} scarf"


@dataclass(frozen=True)
class Bounty:
    item: Item
    colour: Colour | None
    reward: int

    @property
    def points(self) -> int:
        return self.reward // DOLLARS_A_POINT

    @property
    def wanted(self) -> str:
        return f"{self.colour.name} {self.item}" if self.colour else self.item

    @property
    def name(self) -> str:
        """As positions write it."""
        return f"{self.wanted} {self.reward}"

    @property
    def text(self) -> str:
        return f"Bounty: {self.wanted}, ${self.reward:,}"


Card = Outlaw | Bounty


@dataclass(frozen=True, eq=False)
class Components:
    """What is in the box. Play knows a card by its place in `faces`, and `deck` lists those."""

    colours: list[Colour]
    faces: list[Card]
    deck: list[int]
    fame_each: int
    lock: int
    outlaw_points: int
    fame_points: int

    def points(self, card: Card) -> int:
        """What a won card scores (MO-48)."""
        return card.points if isinstance(card, Bounty) else self.outlaw_points


@dataclass(frozen=True)
class Verdict:
    """What comes of naming two cards.

    Attributes:
        close: They do not match, but a hasty player might think so.
    """

    match: bool
    rule: str
    why: str
    close: bool = False


def judge(first: Card, second: Card) -> Verdict:
    """Whether two cards, in either order, make an arrest.

    >>> red, blue = Colour("red", "#d00", "dots"), Colour("blue", "#00d", "stripes")
    >>> judge(Outlaw(red, blue, armed=False), Bounty(SCARF, red, 2000)).why
    'The hat is red, but the Bounty wants a red scarf.'
    """
    if isinstance(first, Bounty) and isinstance(second, Outlaw):
        return _judge(first, second)
    if isinstance(first, Outlaw) and isinstance(second, Bounty):
        return _judge(second, first)
    both = "Outlaws and no Bounty" if isinstance(first, Outlaw) else "Bounties and no Outlaw"
    return Verdict(False, "MO-22", f"Two {both}.")


def _judge(bounty: Bounty, outlaw: Outlaw) -> Verdict:
    if bounty.colour is None:
        if outlaw.armed:
            return Verdict(True, "MO-26", "The gun Bounty catches an armed Outlaw.")
        return Verdict(False, "MO-28", "The Bounty wants a gun, and this Outlaw has none.")
    hat = bounty.item == HAT
    worn, other = (outlaw.hat, outlaw.scarf) if hat else (outlaw.scarf, outlaw.hat)
    if outlaw.armed:
        why = "Only a gun Bounty catches an armed Outlaw."
        return Verdict(False, "MO-25", why, close=worn == bounty.colour)
    if worn == bounty.colour:
        return Verdict(True, "MO-23", f"The {bounty.wanted} matches.")
    if other == bounty.colour:
        why = (
            f"The {SCARF if hat else HAT} is {other.name}, but the Bounty wants a {bounty.wanted}."
        )
        return Verdict(False, "MO-24", why, close=True)
    return Verdict(False, "MO-23", f"The {bounty.item} is {worn.name}, not {bounty.colour.name}.")
