"""Resources, effects and the Outlaws' orders, in words."""

from sundown.core.names import capital, counted, listed
from sundown.games.whistle_mountain.rules import goods, pieces
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Term, Tile
from sundown.games.whistle_mountain.show.names import GOODS, ORDERS, SHIPS, SIZES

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
# The words that take a number, and its limit.
MOST_NUMBER = {"vp": 99, "draw": 9, "scaffold": 9, "buy machine": 9, "buy upgrade": 9}


def letters(bundle: int) -> str:
    return "".join(letter * goods.count(bundle, kind) for kind, letter in enumerate(goods.LETTERS))


def resources(bundle: int) -> str:
    """A bundle as a sentence names it: "2 coal and 1 whistle"."""
    parts = []
    for kind, name in enumerate([*GOODS, "resource"]):
        if count := goods.count(bundle, kind):
            part = counted(count, name, name if kind < goods.WHISTLE else "")
            parts.append(f"{part} of your choice" if kind == goods.ANY else part)
    return listed(parts) or "nothing"


def script(box: Box, first: int) -> str:
    """An effect as a pack writes it."""
    parts = []
    for term in box.terms_of(first):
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
    return ", then ".join(phrase(box, term) for term in box.terms_of(first))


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
    return [order_name(box, order) for order in pieces.orders_of(card)]
