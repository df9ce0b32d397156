"""The effect words: how packs write them, and how cards say them."""

import re
from dataclasses import dataclass

from sundown.core.fields import Field
from sundown.core.names import advice, counted, quoted
from sundown.games.revolver.rules import pieces

SIDES = ("Gang", "Law")
MOST = 20


@dataclass(frozen=True)
class Word:
    """`amount` is "" for none, "n" for a count and "+n" for a number with a sign."""

    name: str
    amount: str
    rule: str


# In the order of their numbers in `pieces`.
WORDS = (
    Word("DRAW", "n", "RV-54"),
    Word("DISCARD", "n", "RV-55"),
    Word("DESTROY", "n", "RV-56"),
    Word("UNBLOCK", "", "RV-57"),
    Word("KILL", "", "RV-58"),
    Word("POWER", "n", "RV-59"),
    Word("GRIT", "", "RV-60"),
    Word("MARKER", "+n", "RV-61"),
    Word("BORDER", "+n", "RV-62"),
    Word("FIRE", "n", "RV-63"),
)
_NAMES = [word.name for word in WORDS]
_SHAPE = re.compile(r"(?:(\w+) ?: ?)?([a-z]+) ?(any|[+-]? ?[0-9]{1,9})?")
_DASHES = str.maketrans("−–", "--")


@dataclass(frozen=True)
class Effect:
    word: int
    side: int
    amount: int = 1

    @classmethod
    def of(cls, code: int) -> "Effect":
        return cls(pieces.word_of(code), pieces.side_of(code), pieces.amount_of(code))

    def code(self, source: int) -> int:
        return pieces.effect(self.word, self.side, self.amount, source)

    @property
    def rule(self) -> str:
        return WORDS[self.word].rule

    def __str__(self) -> str:
        """As a pack writes it."""
        word = WORDS[self.word]
        count = "any" if self.amount == pieces.ANY else str(self.amount)
        amount = {"": "", "n": f" {count}", "+n": f" {self.amount:+}"}[word.amount]
        return f"{SIDES[self.side]}: {word.name}{amount}"

    def sentence(self, owner: int | None = None) -> str:
        """What it does. On a card of the acting side, it speaks to that side."""
        n, other = self.amount, SIDES[1 - self.side]

        def does(verb: str, rest: str) -> str:
            if owner == self.side:
                return f"{verb.capitalize()} {rest}."
            return f"The {SIDES[self.side]} {verb}s {rest}."

        match self.word:
            case pieces.DRAW:
                return does("draw", counted(n, "card"))
            case pieces.DISCARD:
                return f"The {other} discards {counted(n, 'card')}."
            case pieces.DESTROY if n == pieces.ANY:
                return does("destroy", f"any {other} gun")
            case pieces.DESTROY:
                return does("destroy", f"a {other} gun of {n} or less")
            case pieces.UNBLOCK:
                return "Remove a blocker."
            case pieces.KILL:
                return "A bandit takes a hit."
            case pieces.POWER:
                return does("add", f"+{n} to one {SIDES[self.side]} gun")
            case pieces.GRIT:
                return "A bandit gains True Grit."
            case pieces.MARKER:
                return f"The marker goes {'on' if n > 0 else 'back'} {counted(abs(n), 'space')}."
            case pieces.BORDER:
                return f"The border {'gains' if n > 0 else 'loses'} {counted(abs(n), 'token')}."
            case _:
                return f"The Law has +{n} here."


def sentences(effects: tuple[Effect, ...], owner: int | None = None) -> str:
    """All that a card, a death or an ambush does."""
    if len(effects) == 2 and effects[0] == effects[1]:
        return f"{effects[0].sentence(owner)[:-1]}, twice."
    return " ".join(effect.sentence(owner) for effect in effects)


def read_effect(field: Field, text: str, owner: int | None, *, fire: bool = False) -> Effect | None:
    """An effect such as `Law: DRAW 2`. Without an `owner`, most words must name their side."""
    found = _SHAPE.fullmatch(" ".join(text.translate(_DASHES).lower().split()))
    if not found:
        field.fail(f"cannot read the effect {quoted(text)}: write it like 'DRAW 2' or 'Law: KILL'")
        return None
    who, name, typed = found.groups()
    if name.upper() not in _NAMES:
        field.fail(f"unknown effect word {quoted(name)}: {advice(name, _NAMES)}")
        return None
    word = _NAMES.index(name.upper())
    side = _read_side(field, who, word, owner)
    amount = _read_amount(field, word, typed)
    if word == pieces.FIRE and (not fire or side == pieces.GANG):
        field.fail("FIRE is only for ambush cards, and only for the Law")
    return Effect(word, side, amount)


def _read_side(field: Field, who: str | None, word: int, owner: int | None) -> int:
    if who is not None:
        if who.capitalize() in SIDES:
            return SIDES.index(who.capitalize())
        field.fail(f"unknown side {quoted(who)}: {advice(who, SIDES)}")
    elif owner is not None:
        return owner
    elif word in (pieces.DRAW, pieces.DISCARD, pieces.DESTROY, pieces.POWER):
        name = WORDS[word].name
        field.fail(f"{name} needs its acting side here: write 'Gang: {name}' or 'Law: {name}'")
    return pieces.LAW


def _read_amount(field: Field, word: int, typed: str | None) -> int:
    name, shape = WORDS[word].name, WORDS[word].amount
    if not shape:
        if typed:
            field.fail(f"{name} takes no number: write it again to have it happen again")
        return 1
    if typed == "any" and word == pieces.DESTROY:
        return pieces.ANY
    amount = 0 if typed in (None, "any") else int(str(typed).replace(" ", ""))
    if not 1 <= (abs(amount) if shape == "+n" else amount) <= MOST:
        example = f"'{name} +1' or '{name} -1'" if shape == "+n" else f"'{name} 2'"
        field.fail(f"{name} needs a number from 1 to {MOST}, as in {example}")
        return 1
    return amount
