"""How cards say their effects."""

from sundown.core.names import counted
from sundown.games.revolver.rules import pieces
from sundown.games.revolver.rules.parts import SIDES, Effect
from sundown.games.revolver.rules.pieces import opponent


def sentences(effects: tuple[Effect, ...], owner: int | None = None) -> str:
    """All that a card, a death or an ambush does."""
    if len(effects) == 2 and effects[0] == effects[1]:
        return f"{_sentence(effects[0], owner)[:-1]}, twice."
    return " ".join(_sentence(effect, owner) for effect in effects)


def _sentence(effect: Effect, owner: int | None) -> str:
    """What it does. On a card of the acting side, it speaks to that side."""
    n, other = effect.amount, SIDES[opponent(effect.side)]

    def does(verb: str, rest: str) -> str:
        if owner == effect.side:
            return f"{verb.capitalize()} {rest}."
        return f"The {SIDES[effect.side]} {verb}s {rest}."

    match effect.word:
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
            return does("add", f"+{n} to one {SIDES[effect.side]} gun")
        case pieces.GRIT:
            return "A bandit gains True Grit."
        case pieces.MARKER:
            return f"The marker goes {'on' if n > 0 else 'back'} {counted(abs(n), 'space')}."
        case pieces.BORDER:
            return f"The border {'gains' if n > 0 else 'loses'} {counted(abs(n), 'token')}."
        case _:
            return f"The Law has +{n} here."
