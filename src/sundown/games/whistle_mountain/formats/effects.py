"""Reads a pack's resources, effects and triggers."""

from collections.abc import Sequence
from typing import get_args

from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.core.names import fold, quoted
from sundown.effects.faces import peek, peek_texts
from sundown.effects.form import Dialect
from sundown.effects.grammar import Names, Node, Setting
from sundown.effects.reading import Misread, Reader
from sundown.games.whistle_mountain.rules import goods, pieces, words
from sundown.games.whistle_mountain.rules.bundles import MOST_RESOURCES, from_letters
from sundown.games.whistle_mountain.rules.pieces import NONE, Tile
from sundown.games.whistle_mountain.show.effects import OCCASIONS, sentences
from sundown.games.whistle_mountain.show.schema import Picture

TABLES = (words.MACHINES, words.UPGRADES, words.CARDS, words.AWARDS, words.ABILITIES)
PICTURES: tuple[str, ...] = get_args(Picture.__value__)
_SCORING = (pieces.VP, pieces.PER_TOWER, pieces.PER_UPGRADE)
_OPENINGS = {words.MACHINES: "When activated", words.BONUSES: "When built"}


def bundle_of(text: str, field: Field) -> int:
    """The resources that letters such as `CCI` name."""
    typed = text.replace(" ", "").upper()
    if len(typed) > MOST_RESOURCES or not set(typed) <= set(goods.LETTERS):
        field.fail(
            f"{quoted(text)} must be up to {MOST_RESOURCES} of the letters W (water), C (coal),"
            " I (iron), G (gold), H (whistle) and * (any)"
        )
        return 0
    return from_letters(typed)


def read_bundle(field: Field, default: str | None = None) -> int:
    return bundle_of(field.text(default), field)


def names_in(pack: object) -> Names:
    return {
        "type": peek_texts(pack, TABLES, "types"),
        "tile_name": peek_texts(pack, TABLES, "name"),
    }


def reader(kind: str, entry: object, names: Names) -> Reader:
    """For an entry of one of the pack's tables, or with "bonus" for a machine's bonus."""
    bearer = words.BONUSES if kind == "bonus" else kind
    trigger = fold(str(peek(entry, "trigger") or "")) if bearer in words.LASTING else ""
    return Reader(words.LANGUAGE, Setting(bearer, names, occasion=trigger), _check)


def _check(clauses: Sequence[Node], setting: Setting) -> None:
    for clause in clauses:
        if clause.is_step and setting.bearer in words.LASTING and not setting.occasion:
            problem = "this needs an occasion: give the tile a trigger, or begin with 'when'"
            raise Misread.at(clause, problem)
        waits = clause.phrase.kind == "when" and clause.args[0].phrase.topic == "end"
        if waits or (clause.is_step and setting.occasion == "end"):
            for step in clause.walk():
                if step.is_step and not _only_scores(step):
                    problem = "at the end, only 'vp', 'per tower' and 'per upgrade' can be done"
                    raise Misread.at(step, problem)


def _only_scores(step: Node) -> bool:
    phrase = step.phrase
    if phrase.kind == "deed":
        return phrase.code in _SCORING
    return not (phrase.personal or phrase.follows or phrase.topic)


def read_trigger(tile: Tile, entry: Field) -> None:
    if entry["trigger"].text(""):
        tile.trigger = entry["trigger"].choice(list(OCCASIONS))
        if is_blank(entry["effect"]):
            entry["effect"].fail("is missing, though there is a trigger")
        elif tile.clauses and tile.effect == NONE:
            entry["trigger"].fail("is not needed, as the effect says when it counts")


def is_blank(effect: Field) -> bool:
    return not str(effect.value or "").strip(";,. ")


def _say(clauses: tuple[Node, ...], setting: Setting) -> str:
    return sentences(clauses, OCCASIONS.get(setting.occasion) or _OPENINGS.get(setting.bearer, ""))


def _form_reader(kind: str, entry: Json, pack: Json) -> Reader:
    return reader(kind, entry, names_in(pack))


DIALECT = Dialect(dict.fromkeys(TABLES, PICTURES), _form_reader, _say, more_kinds=("bonus",))
