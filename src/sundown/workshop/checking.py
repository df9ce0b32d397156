"""A draft's mistakes, and its cards as they would be drawn."""

import json
from collections.abc import Sequence
from typing import Any

from sundown.core import registry
from sundown.core.data import Json, check_depth
from sundown.core.errors import PackError
from sundown.core.forms import Cards
from sundown.core.info import Options
from sundown.core.names import match
from sundown.core.packs import MAX_CHARACTERS
from sundown.core.schema import TypedDict
from sundown.effects.form import suggest
from sundown.effects.reading import Draft
from sundown.workshop.drafts import entries_in, key_of, pack_of
from sundown.workshop.layout import form_of
from sundown.workshop.mistakes import Mistake, located

# More than any game takes in one list.
_MOST_DRAWN = 100


class Verdict(TypedDict):
    """`players` and `options` are a set-up for the pack: the full game, if the pack allows it.

    If it does not, `limits` are the faults that only the full game minds.
    """

    mistakes: list[Mistake]
    limits: list[Mistake]
    players: int
    options: Options


class Proof(TypedDict):
    """One entry as it is being typed: its face, and by key what its effects say so far."""

    face: Json | None
    lines: dict[str, Draft]


def bounded(draft: Json) -> Json:
    check_depth(draft, "the pack", PackError)
    if len(json.dumps(draft, ensure_ascii=False, separators=(",", ":"))) > MAX_CHARACTERS:
        raise PackError(f"the pack is too large: the limit is {MAX_CHARACTERS:,} characters")
    return draft


def verdict(game: str, draft: Json) -> Verdict:
    info = registry.find(game)
    pack, unkeyed = pack_of(game, draft)
    places = {
        cards.key: {
            key_of(entry, cards.keyed_by): at
            for at, entry in reversed(list(enumerate(entries_in(draft, cards.key))))
        }
        for cards in form_of(game).lists
        if cards.keyed_by
    }

    def faults(players: int, options: Options) -> list[Mistake]:
        try:
            registry.build(game, players, options, pack)
        except PackError as error:
            return unkeyed + [located(problem, pack, places) for problem in error.problems]
        return unkeyed

    players, options = info.play_now
    found = faults(players, options)
    if found and info.first_game and not faults(*info.first_game):
        players, options = info.first_game
        return Verdict(mistakes=[], limits=found, players=players, options=options)
    return Verdict(mistakes=found, limits=[], players=players, options=options)


def faces(game: str, draft: Json, shelf: str, entries: Sequence[Json]) -> list[Any]:
    draw, cards = form_of(game).faces, _cards(game, shelf)
    keys = {blank["key"] for blank in cards.blanks}
    known = [{key: entry[key] for key in keys & {*entry}} for entry in entries[:_MOST_DRAWN]]
    return list(draw(draft, cards.key, known)) if draw else []


def _cards(game: str, shelf: str) -> Cards:
    lists = {cards.key: cards for cards in form_of(game).lists}
    return lists[match(shelf, lists, "list")]


def proof(game: str, draft: Json, shelf: str, entry: Json) -> Proof:
    cards = _cards(game, shelf)
    lines = {
        blank["key"]: suggest(
            game, blank.get("bearer", cards.key), str(entry.get(blank["key"], "")), entry, draft
        )
        for blank in cards.blanks
        if blank["kind"] == "effect"
    }
    return Proof(face=next(iter(faces(game, draft, cards.key, [entry])), None), lines=lines)
