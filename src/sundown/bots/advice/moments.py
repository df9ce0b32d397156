"""A game as one seat lived it, which is all that a game's own critic gets."""

from collections.abc import Iterator

from sundown.core.critique import Critic, Critique, Moment
from sundown.core.lazy import imported
from sundown.core.state import State


def moments(end: State, seat: int) -> Iterator[Moment]:
    state, last, told = end.rewound(0), None, 0
    for move, (actor, action) in enumerate(end.history()):
        if actor == seat:
            if last:
                yield last._replace(then=state.events(seat, told))
            last, told = Moment(move, state.observe(seat), action, []), state.event_count(seat)
        state.step(actor, action)
    if last:
        yield last._replace(then=state.events(seat, told))


def critique(end: State, seat: int) -> Critique:
    critic: Critic = imported(end.game.info.critic)
    return critic(moments(end, seat))
