"""Reads an effect as packs, forms and positions write it."""

from collections.abc import Sequence

from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.core.names import fold, listed
from sundown.effects.faces import peek, peek_texts
from sundown.effects.form import Dialect
from sundown.effects.grammar import Names, Node, Setting
from sundown.effects.reading import Misread, Reader
from sundown.games.revolver.rules import pieces, words
from sundown.games.revolver.rules.parts import KINDS, PICTURES, PORTRAITS
from sundown.games.revolver.rules.pieces import GANG, LAW
from sundown.games.revolver.rules.script import coded
from sundown.games.revolver.show.effects import sentences

_DECKS = {"gang_cards": GANG, "law_cards": LAW}
_BEARERS = dict(zip(KINDS, (words.GUNS, words.BLOCKERS, words.ONE_SHOTS), strict=True))
_FLEETING = (words.ONE_SHOTS, words.AMBUSHES)


def names_in(pack: object) -> Names:
    return {
        "type": peek_texts(pack, (*_DECKS, "bandits"), "types"),
        "card_name": peek_texts(pack, _DECKS, "name"),
        "bandit_name": peek_texts(pack, ["bandits"], "name"),
        "battlefield": peek_texts(pack, ["battlefields"], "name"),
    }


def reader(table: str, entry: object, names: Names) -> Reader:
    """For an entry of one of the pack's lists."""
    if table in _DECKS:
        kinds = (
            bearer for kind, bearer in _BEARERS.items() if kind == fold(str(peek(entry, "kind")))
        )
        setting = Setting(next(kinds, words.GUNS), names, _DECKS[table])
    else:
        setting = Setting(words.BANDITS if table == "bandits" else words.AMBUSHES, names)
    return Reader(words.LANGUAGE, setting, _check)


def _check(clauses: Sequence[Node], setting: Setting) -> None:
    for clause in clauses:
        if setting.side is None:
            _check_sides(clause)
        for node in clause.walk():
            if node.phrase.code == pieces.FIRE and node.is_step and not _is_plain_fire(clause):
                raise Misread.at(node, "'fire' is only for the Law, and cannot depend on anything")
            own = [part for part in node.walk() if part.phrase.topic.startswith("own ")]
            if node.phrase.topic == "this turn" and own:
                raise Misread.at(own[0], "a card's own figure cannot change for one turn only")
            if node.phrase.kind == "while" and any(part.phrase.topic == "own cost" for part in own):
                raise Misread.at(node, "a card is paid for before it is in play")
        rules = [node for node in clause.walk() if node.phrase.kind == "rule"]
        lasts = rules and not clause.is_step and rules[0].phrase.topic != "own cost"
        if lasts and setting.bearer in _FLEETING:
            problem = f"{listed(_FLEETING)} do not stay in play: begin with 'this turn:'"
            raise Misread.at(clause, problem)


def _is_plain_fire(clause: Node) -> bool:
    if clause.phrase.topic == "side":
        return clause.args[0].phrase.code == LAW and _is_plain_fire(clause.args[1])
    return clause.phrase.code == pieces.FIRE


def _check_sides(node: Node) -> None:
    """A bandit or an ambush has no owner, so it must say who acts."""
    if node.phrase.personal and node.is_step:
        raise Misread.at(node, "this needs its acting side: put 'Gang:' or 'Law:' before it")
    if node.phrase.personal:
        raise Misread.at(node, "this has no owner: write 'Gang' or 'Law'")
    for child in () if node.phrase.topic == "side" else node.children:
        _check_sides(child)


def read_plain(field: Field, source: int) -> int | None:
    """One plain word with its side, as a position holds it."""
    clauses = Reader(words.LANGUAGE, Setting(words.BANDITS, {}), _check).read_field(field)
    if len(clauses) == 1 and _is_plain(clauses[0]):
        return coded(clauses[0], LAW, source)
    field.fail("must be one plain effect, such as 'Law: DRAW 2'")
    return None


def _is_plain(step: Node) -> bool:
    return _is_plain(step.args[1]) if step.phrase.topic == "side" else step.phrase.code is not None


def _form_reader(table: str, entry: Json, pack: Json) -> Reader:
    return reader(table, entry, names_in(pack))


DIALECT = Dialect(
    pictures={
        "gang_cards": PICTURES,
        "law_cards": PICTURES,
        "bandits": PORTRAITS,
        "ambushes": PICTURES,
    },
    reader=_form_reader,
    say=lambda clauses, setting: sentences(clauses, setting.side),
)
