"""Reads a companion's save, and names what is wrong with one."""

import json
from collections.abc import Mapping

from sundown.companions.later import Given, Later, Place
from sundown.core.data import Json, as_whole, check_depth, decode
from sundown.core.errors import CompanionError
from sundown.core.names import quoted

FORMAT = 1
MOST_ANSWERS = 3000
MOST_KEPT = 200


def read_save(text: str | bytes) -> Json:
    text = decode(text, "the saved game", CompanionError)
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        raise CompanionError("the saved game is not valid JSON") from None
    check_depth(save, "the saved game", CompanionError)
    if not isinstance(save, dict) or "companion" not in save:
        raise CompanionError("this is not a companion's saved game")
    if save.get("format") is not None:  # A newer one may well have other keys.
        checked_version(save["format"], FORMAT, "the saved game's format")
    for key in ("format", "revision", "seed", "kept", "answers", "undone"):
        if save.get(key) is None:
            raise CompanionError(f"the saved game has no {key!r}: it is damaged")
    return save


def checked_version(value: object, latest: int, what: str) -> int:
    version = as_whole(value)
    if version is None or version < 1:
        raise CompanionError(f"{what} must be a whole number from 1, not {quoted(value)}")
    if version > latest:
        raise CompanionError(f"{what} is {quoted(version)}, which needs a newer Sundown")
    return version


def checked_kept(kept: object) -> Json:
    if not isinstance(kept, Mapping) or len(kept) > MOST_KEPT:
        raise CompanionError(f"'kept' must be a table of at most {MOST_KEPT} entries")
    check_depth(dict(kept), "'kept'", CompanionError)
    try:
        checked: Json = json.loads(json.dumps(dict(kept), allow_nan=False))
    except (TypeError, ValueError):
        raise CompanionError("'kept' may hold only text, numbers and lists") from None
    return checked


def checked_answers(save: Json) -> tuple[list[Json], int]:
    """The answers, and how many of the last are undone."""
    answers, undone = save["answers"], as_whole(save["undone"])
    if not isinstance(answers, list) or len(answers) > MOST_ANSWERS:
        raise CompanionError(f"'answers' must be a list of at most {MOST_ANSWERS:,}")
    if undone is None or not 0 <= undone <= len(answers):
        raise CompanionError(f"'undone' must be a whole number from 0 to {len(answers)}")
    for count, answer in enumerate(answers, 1):
        if not isinstance(answer, dict) or not isinstance(answer.get("step"), str):
            raise CompanionError(f"answer {count} names no step")
    return answers, undone


def read_later(save: Json, undone: list[Json]) -> Later:
    places, renamed = save["places"], save.get("renamed", {})
    if not isinstance(places, list) or len(places) != len(undone):
        raise CompanionError("'places' must have an entry for each answer that is undone")
    if not all(isinstance(pair, list) and list(map(type, pair)) == [str, str] for pair in places):
        raise CompanionError("each of 'places' must be a pair of texts")
    if not isinstance(renamed, dict) or not all(isinstance(n, str) for n in renamed.values()):
        raise CompanionError("'renamed' must be a table of names")
    waiting = [
        Given(Place(moment, answer["step"], about), answer)
        for (moment, about), answer in zip(places, undone, strict=True)
    ]
    return Later(waiting, renamed)
