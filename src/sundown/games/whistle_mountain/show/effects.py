"""Resources, effects and the Outlaws' orders, in words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from sundown.core.names import capital
from sundown.effects.grammar import Node
from sundown.effects.wording import Voice
from sundown.games.whistle_mountain.rules import pieces
from sundown.games.whistle_mountain.rules.bundles import letters as letters
from sundown.games.whistle_mountain.rules.bundles import resources as resources
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Term, Tile
from sundown.games.whistle_mountain.show.names import ORDERS, SHIPS, SIZES

OCCASIONS = {
    "forge": "When your Forge brings home two or more airships",
    "dock": "After you use a dock",
    "field": "After you collect on the grid",
    "scaffolded": "After you build a scaffold",
    "machined": "After you build a machine",
    "promoted": "For each of your workers promoted",
    "flood": "When the water rises",
    "end": "At the end",
}
POWERS = {
    "aeronaut": "Your Balloon also reaches icons and machines diagonally.",
    "architect": "A scaffold that scores you 2 VP or more scores 2 more.",
    "admiral": "You may activate a machine as you build it.",
}
TRIGGERS = [*OCCASIONS, *POWERS]
_BETWEEN = ("or", "each", "to")  # The glyphs that stand between a phrase's parts.


def _signs(node: Node) -> Iterator[str]:
    code, sign = node.phrase.code, node.phrase.sign
    if code is not None and node.is_step:
        word = node.phrase.pattern.partition(" {")[0]
        if code == pieces.PAY:
            yield f"pay {letters(node.args[0])}: {'; '.join(_signs(node.args[1]))}"
        elif node.args:
            yield f"{word} {letters(node.args[0]) if code == pieces.GAIN else node.args[0]}"
        else:
            yield word
        return
    parts = [child for child in node.children if sign != "if" or child.is_step]
    found = [signs for child in parts if (signs := list(_signs(child)))]
    between = sign in _BETWEEN and len(found) > 1
    if sign and not between:
        yield sign
    for place, signs in enumerate(found):
        yield from [sign, *signs] if place and between else signs
    if node.is_step and not sign and not found:
        yield "*"


def script(clauses: Sequence[Node]) -> str:
    """An effect for a board to draw: its plain words as a pack writes them, among glyphs' names."""
    return "; ".join(sign for clause in clauses for sign in _signs(clause))


def steps_of(box: Box, first: int) -> list[Node]:
    return [term.node for term in box.terms_of(first)]


def phrase(term: Term) -> str:
    return Voice().say(term.node)


def in_order(steps: Sequence[Node]) -> str:
    """A full stop shows where a condition or a choice ends."""
    text = ""
    for last, step in zip([None, *steps], steps, strict=False):
        if last and step.phrase.topic == "did":
            text += "; "
        elif last:
            simple = all(node.phrase.kind == "deed" for node in last.walk() if node.is_step)
            text += ", then " if simple else ". Then "
        text += Voice().say(step)
    return text


def effect_text(box: Box, first: int) -> str:
    return in_order(steps_of(box, first))


def sentences(clauses: Sequence[Node], opening: str = "") -> str:
    """What is done at once, after its `opening`, and then what lasts."""
    at_once = in_order([clause for clause in clauses if clause.is_step])
    said = [f"{opening}, {at_once}" if opening else at_once] if at_once else []
    said += [Voice().say(clause) for clause in clauses if not clause.is_step]
    return " ".join(f"{capital(sentence)}." for sentence in said)


@lru_cache(maxsize=2_000)
def explained(box: Box, tile: Tile) -> str:
    """What a machine, upgrade, card, award or ability does: the pack's own text, if it has one."""
    if tile.face.text:
        return tile.face.text
    if tile.trigger >= pieces.AERONAUT:
        return POWERS[TRIGGERS[tile.trigger]]
    if tile.kind != pieces.MACHINE:
        opening = "" if tile.trigger == NONE else OCCASIONS[TRIGGERS[tile.trigger]]
        return sentences(tile.clauses, opening) or "It is worth only its VP."
    built = sentences(steps_of(box, tile.bonus), "When built")
    used = sentences(tile.clauses, "When activated") or "When activated, it does nothing."
    return f"{built} {used}".strip()


def order_name(box: Box, index: int) -> str:
    """One action of an Outlaw card, as the rules name it."""
    order = box.orders[index]
    if order.action == pieces.DO_AIRSHIP:
        return SHIPS[order.which]
    if order.action == pieces.DO_SCAFFOLD:
        return f"Scaffold ({box.shapes[order.which]})"
    if order.action == pieces.DO_MACHINE:
        return f"Machine ({SIZES[order.which]})"
    return ORDERS[order.action].capitalize()


def card_orders(box: Box, card: int) -> list[str]:
    return [order_name(box, order) for order in pieces.orders_of(card)]
