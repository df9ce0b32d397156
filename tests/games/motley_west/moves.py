"""Short ways to lay out a table and play on it."""

import sundown
from sundown.games.motley_west.rules.actions import HIT, WAIT, name_action

RED_HAT, BLUE_SCARF, GUN = "red hat 3000", "blue scarf 2000", "gun 5000"
RED_BLUE, BLUE_RED, ARMED = "outlaw red blue", "outlaw blue red", "armed red blue"
YELLOW = "outlaw yellow yellow"


def table(*piles, options=None, **fields):
    """A reveal window with these piles. A word is a pile of one card, and all of them are known."""
    piles = [[pile] if isinstance(pile, str) else pile for pile in piles]
    piles += [[]] * (3 - len(piles))
    game = sundown.load("motley-west", players=len(piles), **options or {})
    seen = [[1] * len(pile) for pile in piles]
    return game.from_position({"piles": piles, "revealer": 0, "serial": 2, "seen": seen, **fields})


def last_card(*tops, **fields):
    """The window of the last card, with these three tops. All the rest lie under the first."""
    rest = table(*tops).position()["stacks"]
    return table([*rest, tops[0]], *tops[1:], **fields)


def window(state, hits=None):
    """Everyone answers: the seats in `hits` hit at their tick, and the others wait."""
    for seat in state.actors:
        state.apply(seat, HIT + hits[seat] if seat in (hits or {}) else WAIT)
    return state


def point(state, caller, first, second):
    """The caller hits and names two seats, so that the verdict shows."""
    window(state, {caller: 3}).apply(caller, name_action(first, second))
    return state


def attempt(state, caller, first, second):
    return window(point(state, caller, first, second))


def column(state, key):
    return [seat[key] for seat in state.view()["seats"]]


def shown(state, seat=None):
    """The faces in the view, by seat."""
    seen = state.view(seat)["glimpse"] or {"faces": []}
    return {face["seat"]: face["text"] for face in seen["faces"]}


def phase(state):
    return state.view()["phase"]
