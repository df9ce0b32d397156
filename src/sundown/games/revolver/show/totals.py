"""What a side's total is made of (RV-33)."""

from sundown.games.revolver.rules.pieces import GANG
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show.schema import Part


def parts(state: Chase, seat: int, field: int) -> list[Part]:
    """The face-up guns, then whatever else counts. Whatever changes `Chase.total` belongs here."""
    if seat == GANG:
        others = [("defence", state.pieces.defence[field]), ("Wound", -state.wound(field))]
    else:
        others = [("ambush", state.fire(field))]
    if script := state.pieces.script:
        others.append(("cards", script.bonus(state, seat, field)))
    found: list[Part] = [{"name": "guns", "amount": state.firepower(seat, field)}]
    for name, amount in others:
        if amount:
            found.append({"name": name, "amount": amount})
    return found


def owed(state: Chase, seat: int, field: int) -> int:
    """The firepower that the side must add before its total rises above 0 (PR-50)."""
    return max(0, -sum(part["amount"] for part in parts(state, seat, field)))
