"""The effect words: read from a pack, and put into sentences for players."""

import re

from sundown.core.fields import Field
from sundown.core.names import advice, capital, counted, listed, quoted
from sundown.games.whistle_mountain.rules import goods, pieces
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Term, Tile

MOST_TERMS = 6
MOST_RESOURCES = 12
MOST_NUMBER = {"vp": 99, "draw": 9, "scaffold": 9, "buy machine": 9, "buy upgrade": 9}

# In the order of their numbers in `pieces`. {} is the number or the resources.
PHRASES = {
    "gain": "gain {}",
    "vp": "score {} VP",
    "pay": "pay {} to ",
    "per tower": "score 1 VP for each of your workers in the tower",
    "per upgrade": "score 1 VP for each of your upgrades",
    "draw": "draw {}",
    "scaffold": "take {}",
    "move": "move a worker onto a scaffold",
    "rescue": "rescue a worker from the whirlpool",
    "promote": "promote a worker from a scaffold",
    "climb": "raise a tower worker one floor",
    "build": "build once for free",
    "buy machine": "buy a machine",
    "buy upgrade": "buy an upgrade",
    "dunk": "send a rival's worker from a scaffold to the whirlpool",
    "toll": "take a resource from each rival",
    "copy": "copy a rival's ability",
}
WORDS = list(PHRASES)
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
SIZES = ("small", "medium", "large")
MARKETS = (*SIZES, "upgrade")
SHIPS = ("Balloon", "Blimp", "Dreadnought")
ORDERS = (
    "airship", "scaffold", "machine", "upgrade", "move", "rescue", "promote", "climb", "rotate",
)  # fmt: skip
DOCK_ACTIONS = (*MARKETS, "rescue", "cards", "scaffolds")
_TERM = re.compile(rf"({'|'.join(WORDS)})\b ?(.*)")


def bundle_of(text: str, field: Field) -> int:
    """The resources that letters such as `CCI` name."""
    typed = text.replace(" ", "").upper()
    if len(typed) > MOST_RESOURCES or not set(typed) <= set(goods.LETTERS):
        field.fail(
            f"{quoted(text)} must be up to {MOST_RESOURCES} of the letters W (water), C (coal),"
            " I (iron), G (gold), H (whistle) and * (any)"
        )
        return 0
    return sum(goods.one(goods.LETTERS.index(letter)) for letter in typed)


def read_bundle(field: Field, default: str | None = None) -> int:
    return bundle_of(field.text(default), field)


def read_effect(box: Box, tile: int, field: Field) -> int:
    """Add an effect's terms to the box. Returns the first, or NONE if there are none."""
    parts = [part.strip() for part in field.text("").lower().split(";") if part.strip()]
    if len(parts) > MOST_TERMS:
        field.fail(f"has {len(parts)} terms: the limit is {MOST_TERMS}")
        return NONE
    first = NONE
    for part in reversed(parts):
        first = _read_term(box, tile, part, first, field)
    return first


def _read_term(box: Box, tile: int, text: str, then: int, field: Field) -> int:
    found = _TERM.fullmatch(text)
    if not found:
        start = re.sub(r" *[\d:].*", "", text)
        near = start if start.startswith(("per", "buy")) else start.partition(" ")[0]
        field.fail(f"unknown effect {quoted(text)}: {advice(near, WORDS)}")
        return then
    word, rest = found.groups()
    amount, inner = 0, NONE
    if word == "pay":
        price, _, bought = rest.partition(":")
        amount = bundle_of(price, field)
        if not amount or not bought.strip():
            field.fail(f"{quoted(text)} needs a price and a term, as in 'pay G: move'")
            return then
        inner = _read_term(box, tile, bought.strip(), NONE, field)
    elif word == "gain":
        amount = bundle_of(rest, field)
        if not rest:
            field.fail("'gain' needs resources, as in 'gain CC'")
    elif word in MOST_NUMBER:
        least = 0 if word.startswith("buy") else 1
        amount = int(rest) if re.fullmatch("[0-9]{1,2}", rest) else -1
        if not least <= amount <= MOST_NUMBER[word]:
            field.fail(f"{quoted(text)} needs a number from {least} to {MOST_NUMBER[word]}")
    elif rest:
        field.fail(f"{quoted(text)} should be just {word!r}: join terms with ';'")
    box.terms.append(Term(tile, WORDS.index(word), amount, inner, then))
    return len(box.terms) - 1


def terms_of(box: Box, first: int) -> list[Term]:
    terms = []
    while first != NONE:
        terms.append(box.terms[first])
        first = terms[-1].then
    return terms


def letters(bundle: int) -> str:
    return "".join(letter * goods.count(bundle, kind) for kind, letter in enumerate(goods.LETTERS))


def resources(bundle: int) -> str:
    """A bundle as a sentence names it: "2 coal and 1 whistle"."""
    parts = []
    for kind, name in enumerate([*goods.NAMES, "resource"]):
        if count := goods.count(bundle, kind):
            part = counted(count, name, name if kind < goods.WHISTLE else "")
            parts.append(f"{part} of your choice" if kind == goods.ANY else part)
    return listed(parts) or "nothing"


def script(box: Box, first: int) -> str:
    """An effect as a pack writes it."""
    parts = []
    for term in terms_of(box, first):
        word = WORDS[term.word]
        if word == "pay":
            word = f"pay {letters(term.amount)}: {script(box, term.inner)}"
        elif word == "gain":
            word = f"gain {letters(term.amount)}"
        parts.append(f"{word} {term.amount}" if word in MOST_NUMBER else word)
    return "; ".join(parts)


def phrase(box: Box, term: Term) -> str:
    word = WORDS[term.word]
    text = PHRASES[word]
    if word == "pay":
        return text.format(resources(term.amount)) + phrase(box, box.terms[term.inner])
    if word == "gain":
        return text.format(resources(term.amount))
    if word in ("draw", "scaffold"):
        return text.format(counted(term.amount, "card" if word == "draw" else word))
    if word.startswith("buy") and term.amount:
        return f"{text} for {counted(term.amount, 'resource')} less"
    return text.format(term.amount)


def effect_text(box: Box, first: int) -> str:
    return ", then ".join(phrase(box, term) for term in terms_of(box, first))


def explained(box: Box, tile: Tile) -> str:
    """What a machine, upgrade, card, award or ability does."""
    effect = effect_text(box, tile.effect)
    if tile.trigger >= pieces.AERONAUT:
        return POWERS[TRIGGERS[tile.trigger]]
    if tile.trigger != NONE:
        return f"{OCCASIONS[TRIGGERS[tile.trigger]]}, {effect}."
    if tile.kind != pieces.MACHINE:
        return f"{capital(effect)}." if effect else "It is worth only its VP."
    built = f"When built, {effect_text(box, tile.bonus)}. " if tile.bonus != NONE else ""
    return f"{built}When activated, {effect or 'it does nothing'}."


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
    return [order_name(box, 2 * card + half) for half in (0, 1)]
