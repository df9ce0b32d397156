"""The phrases that say which cards are meant: by side, type, kind, name, firepower and place."""

from __future__ import annotations

from collections.abc import Callable

from sundown.effects.grammar import Language, Node
from sundown.effects.wording import Voice, with_article
from sundown.games.revolver.rules.packed import card_of
from sundown.games.revolver.rules.parts import SIDES
from sundown.games.revolver.rules.pieces import BLOCKER, FIREPOWER, NONE, ONE_SHOT, opponent
from sundown.games.revolver.rules.script import Moment, Spot


def add_to(language: Language) -> None:
    add = language.add
    for seat, name in enumerate(SIDES):
        add("side", name, name, _always(seat), code=seat)
    add("whose", "your [own]", "{own}", lambda at: at.side, personal=True)
    add("whose", "opposing", "{other}", lambda at: opponent(at.side), personal=True)
    add("whose", "{side}")
    add("other", "other", "other")
    add("noun", "card", "card|cards", _always(None))
    for noun, kind in (("gun", FIREPOWER), ("blocker", BLOCKER), ("one-shot", ONE_SHOT)):
        add("noun", noun, f"{noun}|{noun}s", _always(kind))
    add("named", "named {card_name}", "named {0}", lambda at, card, name: card.name == name)
    add("named", "of {0..20} or less", "of {0} or less", lambda at, card, n: card.firepower <= n)
    add("named", "of {0..20} or more", "of {0} or more", lambda at, card, n: card.firepower >= n)
    add("design", "{type?} {noun} {named?}", _say_design, _fits_design)

    add("place", "the train", "the train", lambda at: at.state.pieces.train)
    add("place", "{battlefield}", "{0}", _battlefield)
    add("where", "here", "here", lambda at, field: field == at.field)
    add("where", "anywhere", "anywhere", lambda at, field: True)
    add("where", "behind", "at an earlier battlefield", lambda at, field: field < at.field)
    add("where", "at {place}", "at {0}", lambda at, field, place: field == place(at))
    add("cards", "{whose?} {other?} {design} {where?}", _say_cards, _fits)


def _always(value: int | None) -> Callable[[Moment], int | None]:
    return lambda at: value


def _battlefield(at: Moment, name: str) -> int:
    return [field.name for field in at.state.parts.battlefields].index(name)


def _words(voice: Voice, *parts: object) -> str:
    bare = "many" if voice.form == "many" else "each"
    words = " ".join(filter(None, (voice.say(part, bare) for part in parts)))
    return with_article(words) if voice.form == "one" else words


def _say_design(voice: Voice, kind: str | None, noun: Node, named: Node | None) -> str:
    return _words(voice, kind, noun, named)


def _say_cards(
    voice: Voice, whose: Node | None, other: Node | None, design: Node, where: Node | None
) -> str:
    return _words(voice, other, whose, design, where or voice.words.get("where", "here"))


def _fits_design(at: Moment, number: int, kind: str | None, noun: Node, named: Node | None) -> bool:
    card = at.state.parts.cards[number]
    return (
        noun(at) in (None, card.kind)
        and (kind is None or card.face.is_a(kind))
        and (named is None or named(at, card))
    )


def _fits(
    at: Moment, spot: Spot, whose: Node | None, other: Node | None, design: Node, where: Node | None
) -> bool:
    return (
        (where(at, spot.field) if where else spot.field == at.field)
        and (whose is None or whose(at) == at.state.pieces.owner(spot.card))
        and design(at, spot.card)
        and not (other and _is_itself(at, spot))
    )


def _is_itself(at: Moment, spot: Spot) -> bool:
    """A step does not know which copy it came from, and takes it for the latest one here."""
    if at.spot:
        return spot == at.spot
    if (spot.card, spot.field) != (at.card, at.field) or spot.place == NONE:
        return False
    later = at.state.side(spot.column).columns[spot.field][spot.place + 1 :]
    return at.card not in map(card_of, later)


def matching(at: Moment, cards: Node) -> list[Spot]:
    """The cards on the table that a phrase means. None at the prison is ever meant."""
    state = at.state
    spots = (
        Spot(card_of(placed), field, column, place)
        for field in (range(state.pieces.fields) if cards.args[-1] else (at.field,))
        if field != state.pieces.prison
        for column in (0, 1)
        for place, placed in enumerate(state.side(column).columns[field])
    )
    return [spot for spot in spots if cards(at, spot)]
