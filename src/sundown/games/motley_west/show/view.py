"""What is on the table. Every seat and spectator sees the same (MO-58, MO-65)."""

from sundown.core.bits import members
from sundown.games.motley_west.rules import cards
from sundown.games.motley_west.rules.cards import Outlaw, judge
from sundown.games.motley_west.rules.pieces import NOBODY, PHASES, VERDICT
from sundown.games.motley_west.rules.scoring import score
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.show.names import NAMES
from sundown.games.motley_west.show.schema import (
    BountyFace,
    Colour,
    Glimpse,
    OutlawFace,
    Player,
    Top,
    View,
)


def view(state: MotleyState) -> View:
    box, timer = state.setup.box, state.game.clock(state)
    named = members(state.named)
    glimpse: Glimpse | None = None
    if timer and timer.show_ms:
        faces = [_face(state, seat) for seat in members(state.showing())]
        glimpse = {"ms": timer.show_ms, "faces": faces}
    seen: View = {
        "phase": PHASES[state.phase],
        "serial": state.serial,
        "ms": timer.ms if timer else None,
        "cards_left": len(state.stacks),
        "pot": state.pot,
        "revealer": state.revealer,
        "caller": None if state.caller == NOBODY else state.caller,
        "named": named,
        "verdict": None,
        "seats": [_seat(state, seat) for seat in range(state.players)],
        "glimpse": glimpse,
    }
    if glimpse and state.phase == VERDICT:
        first, second = (box.faces[state.top(seat)] for seat in named)
        verdict = judge(first, second)
        points = box.points(first) + box.points(second) if verdict.match else 0
        seen["verdict"] = {"match": verdict.match, "points": points}
        # The reason describes the faces, so it is covered with them.
        glimpse["why"], glimpse["rule"] = verdict.why, verdict.rule
    return seen


def _seat(state: MotleyState, seat: int) -> Player:
    return {
        "name": NAMES[seat],
        "stack": state.stack_size(seat),
        "pile": len(state.piles[seat]),
        "fame": state.fame[seat],
        "lock": state.locks[seat],
        "arrests": len(state.won[seat]) // 2,
        "points": score(state, seat),
    }


def _face(state: MotleyState, seat: int) -> OutlawFace | BountyFace:
    face = state.top(seat)
    card = state.setup.box.faces[face]
    top = Top(seat=seat, text=card.text)
    if isinstance(card, Outlaw):
        hat, scarf = _colour(card.hat), _colour(card.scarf)
        return OutlawFace(kind="outlaw", hat=hat, scarf=scarf, armed=card.armed, look=face, **top)
    colour = _colour(card.colour) if card.colour else None
    return BountyFace(kind="bounty", item=card.item, colour=colour, reward=card.reward, **top)


def _colour(colour: cards.Colour) -> Colour:
    return {"name": colour.name, "paint": colour.paint, "pattern": colour.pattern}
