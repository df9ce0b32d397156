"""A draft's mistakes, and its cards as they would be drawn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from sundown.core import registry
from sundown.core.data import Json
from sundown.core.errors import PackError
from sundown.core.forms import Cards
from sundown.core.info import Options
from sundown.core.misreads import refuse_ambiguous
from sundown.core.names import match
from sundown.core.schema import TypedDict
from sundown.effects.form import suggest
from sundown.effects.reading import Draft, NextWord
from sundown.workshop.drafts import bounded, entries_in, key_of, pack_of
from sundown.workshop.layout import form_of
from sundown.workshop.mistakes import PackMistake, located

# More than any game takes in one list.
_MOST_DRAWN = 100


class Inspection(TypedDict):
    """`players` and `options` are a set-up for the pack: the full game, if the pack allows it.

    If it does not, `limits` are the faults that only the full game minds.
    """

    mistakes: list[PackMistake]
    limits: list[PackMistake]
    players: int
    options: Options


class Proof(TypedDict):
    """One entry as it is being typed: its face, and by key what its effects say so far."""

    face: Json | None
    lines: dict[str, Draft]


def verdict(game: str, draft: Json) -> Inspection:
    info = registry.find(game)
    pack, unkeyed = pack_of(game, bounded(draft))
    places = {
        cards.key: {
            key_of(entry, cards.keyed_by): at
            for at, entry in reversed(list(enumerate(entries_in(draft, cards.key))))
        }
        for cards in form_of(game).lists
        if cards.keyed_by
    }

    def problems(read: Callable[[], object]) -> list[PackMistake]:
        try:
            read()
        except PackError as error:
            return [located(problem, pack, places) for problem in error.problems]
        return []

    def faults(players: int, options: Options) -> list[PackMistake]:
        built = problems(lambda: registry.build(game, players, options, pack))
        return unkeyed + problems(lambda: refuse_ambiguous(pack)) + built

    players, options = info.play_now
    found = faults(players, options)
    if found and info.first_game and not faults(*info.first_game):
        players, options = info.first_game
        return Inspection(mistakes=[], limits=found, players=players, options=options)
    return Inspection(mistakes=found, limits=[], players=players, options=options)


def faces(game: str, draft: Json, shelf: str) -> list[Any]:
    """Each entry of one list, as the game's legend would have it."""
    cards = _cards(game, shelf)
    return _drawn(game, bounded(draft), cards, entries_in(draft, cards.key)[:_MOST_DRAWN])


def proof(game: str, draft: Json, shelf: str, entry: Json) -> Proof:
    cards = _cards(game, shelf)
    drawn = _drawn(game, bounded(draft), cards, [bounded(entry)])
    lines = {
        blank["key"]: _line(
            partial(suggest, game, blank.get("bearer", cards.key), entry=entry, pack=draft),
            str(entry.get(blank["key"], "")),
        )
        for blank in cards.blanks
        if blank["kind"] == "effect"
    }
    return Proof(face=drawn[0] if drawn else None, lines=lines)


def _cards(game: str, shelf: str) -> Cards:
    lists = {cards.key: cards for cards in form_of(game).lists}
    return lists[match(shelf, lists, "list")]


def _drawn(game: str, draft: Json, cards: Cards, entries: Sequence[Json]) -> list[Any]:
    draw, keys = form_of(game).faces, {blank["key"] for blank in cards.blanks}
    known = [{key: entry[key] for key in keys & {*entry}} for entry in entries]
    return list(draw(draft, cards.key, known)) if draw else []


def _line(read: Callable[[str], Draft], text: str) -> Draft:
    """A word that is spelt letter by letter, as resources are, is offered more letters too."""
    line = read(text)
    head, _, word = text.rstrip().rpartition(" ")
    letters = [o for o in read(f"{head} ")["next"] if len(o["text"]) == 1 and o["sort"] == "number"]
    spelt = {offer["text"] for offer in letters if not offer["text"].isdigit()}
    if word and not line["mistake"] and set(word.upper()) <= spelt:
        longer = [NextWord({**o, "typed": f"{head} {word}{o['text']} "}) for o in letters]
        line["next"] = longer + [o for o in line["next"] if o["text"] not in spelt]
    return line
