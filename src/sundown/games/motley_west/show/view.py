"""What is on the table. Every seat and spectator sees the same (MO-58, MO-65)."""

from dataclasses import asdict

from sundown.core.bits import members
from sundown.core.data import Json
from sundown.games.motley_west.formats.components import Components
from sundown.games.motley_west.rules.cards import Outlaw, judge
from sundown.games.motley_west.rules.pieces import NAMES, NOBODY, PHASES, VERDICT
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.rules.timing import clock


def view(state: MotleyState, box: Components) -> Json:
    timer = clock(state)
    named = members(state.named)
    faces = [_face(state, box, seat) for seat in members(state.showing())]
    seen: Json = {
        "phase": PHASES[state.phase],
        "serial": state.serial,
        "ms": timer and timer.ms,
        "cards_left": len(state.stacks),
        "pot": state.pot,
        "revealer": state.revealer,
        "caller": None if state.caller == NOBODY else state.caller,
        "named": named,
        "verdict": None,
        "seats": [_seat(state, seat) for seat in range(state.players)],
        "glimpse": {"ms": timer.show_ms, "faces": faces} if timer and faces else None,
    }
    if state.phase == VERDICT:
        first, second = (box.faces[state.top(seat)] for seat in named)
        verdict = judge(first, second)
        points = box.points(first) + box.points(second) if verdict.match else 0
        seen["verdict"] = {"match": verdict.match, "points": points}
        # The reason describes the faces, so it is covered with them.
        seen["glimpse"] |= {"why": verdict.why, "rule": verdict.rule}
    return seen


def covered(seen: Json) -> Json:
    return {**seen, "glimpse": None}


def _seat(state: MotleyState, seat: int) -> Json:
    return {
        "name": NAMES[seat],
        "stack": state.stack_size(seat),
        "pile": len(state.piles[seat]),
        "fame": state.fame[seat],
        "lock": state.locks[seat],
        "arrests": len(state.won[seat]) // 2,
        "points": state.score(seat),
    }


def _face(state: MotleyState, box: Components, seat: int) -> Json:
    face = state.top(seat)
    card = box.faces[face]
    kind = {"kind": "outlaw", "look": face} if isinstance(card, Outlaw) else {"kind": "bounty"}
    return {"seat": seat, "text": card.text, **kind, **asdict(card)}
