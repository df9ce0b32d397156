"""The whole truth as readable data, and back."""

from collections import Counter

from sundown.core.bits import bit, has, mask_of, members
from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.games.motley_west.formats.components import MOST_CARDS
from sundown.games.motley_west.rules.actions import WAIT
from sundown.games.motley_west.rules.cards import Outlaw
from sundown.games.motley_west.rules.pieces import (
    CHAIN,
    NAMING,
    NOBODY,
    OVER,
    PHASES,
    RETRY,
    REVEAL,
    VERDICT,
    face_of,
    stamp_of,
    stamped,
)
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.show.prompts import notation

LAST_SERIAL = 1_000_000


def write(state: MotleyState) -> Json:
    def names(cards: list[int]) -> list[str]:
        return [state.setup.box.faces[face_of(card)].name for card in cards]

    sealed = state.phase not in (NAMING, OVER)
    return {
        "phase": PHASES[state.phase],
        "serial": state.serial,
        "revealer": state.revealer,
        "caller": None if state.caller == NOBODY else state.caller,
        "named": members(state.named),
        "answers": [
            notation(answer) if sealed and not has(state.waiting, seat) else None
            for seat, answer in enumerate(state.answers)
        ],
        "stacks": names(state.stacks[::-1]),
        "piles": [names(pile) for pile in state.piles],
        "seen": [[stamp_of(card) for card in pile] for pile in state.piles],
        "won": [names(cards) for cards in state.won],
        "fame": state.fame.copy(),
        "pot": state.pot,
        "locks": state.locks.copy(),
    }


def read(state: MotleyState, position: Field) -> None:
    _read_phase(state, position)
    _read_tokens(state, position)
    position.check()
    _read_cards(state, position)
    position.check()
    _check_phase(state, position)
    position.check()
    _read_memory(state, position["seen"])
    _read_answers(state, position["answers"])


def _by_seat(state: MotleyState, field: Field, default: object) -> list[Field]:
    return field.items(state.players, state.players, [default] * state.players)


def _read_phase(state: MotleyState, position: Field) -> None:
    last = state.players - 1
    state.phase = position["phase"].choice(PHASES, default=REVEAL)
    state.serial = position["serial"].whole(1, LAST_SERIAL, default=1)
    state.revealer = position["revealer"].whole(0, last, default=state.revealer)
    state.caller = position["caller"].whole(0, last, default=NOBODY)
    named = {seat.whole(0, last) for seat in position["named"].items(0, 2, default=[])}
    state.named = mask_of(named)


def _read_tokens(state: MotleyState, position: Field) -> None:
    box = state.setup.box
    tokens = state.players * box.fame_each
    state.fame = [f.whole(0, tokens) for f in _by_seat(state, position["fame"], box.fame_each)]
    state.pot = position["pot"].whole(0, tokens, default=max(0, tokens - sum(state.fame)))
    state.locks = [lock.whole(0, box.lock) for lock in _by_seat(state, position["locks"], 0)]
    position.check()
    if sum(state.fame) + state.pot != tokens:
        position["fame"].fail(f"with the pot there must be {tokens} tokens")
    if any(lock and fame for lock, fame in zip(state.locks, state.fame, strict=True)):
        position["locks"].fail("only a seat with no Fame can be locked")


def _read_cards(state: MotleyState, position: Field) -> None:
    box = state.setup.box
    names = [card.name for card in box.faces]

    def cards(field: Field) -> list[int]:
        return [card.choice(names) for card in field.items(0, MOST_CARDS)]

    # Cards that the position does not place stay in the stacks, in the order of the set-up.
    order = state.stacks + [face_of(card) for pile in state.piles for card in pile]
    state.piles = [cards(pile) for pile in _by_seat(state, position["piles"], [])]
    state.won = [cards(won) for won in _by_seat(state, position["won"], [])]
    stacked = cards(position["stacks"]) if position["stacks"].given else []
    position.check()
    spare = Counter(box.deck)
    spare.subtract(face for place in (stacked, *state.piles, *state.won) for face in place)
    for face, count in spare.items():
        if count < 0:
            position.fail(f"it has {-count} more of {names[face]!r} than the deck")
    for face in reversed(order):
        if spare[face] > 0:
            spare[face] -= 1
            stacked.append(face)
    state.stacks = stacked[::-1]
    if not position["piles"].given and state.stacks:
        state.piles[state.revealer].append(state.stacks.pop())
    for won in state.won:
        if 2 * sum(isinstance(box.faces[face], Outlaw) for face in won) != len(won):
            position["won"].fail("each seat must hold as many Outlaws as Bounties")


def _check_phase(state: MotleyState, position: Field) -> None:
    phase, filled, when = state.phase, state.filled(), f"in the {PHASES[state.phase]} phase"
    if (state.caller == NOBODY) != (phase in (REVEAL, OVER)):
        position["caller"].fail(f"must {'' if state.caller == NOBODY else 'not '}be given {when}")
    counts = {VERDICT: (2,), CHAIN: (2,), RETRY: (0, 2)}.get(phase, (0,))
    if len(members(state.named)) not in counts:
        position["named"].fail(f"must list {counts[-1]} different seats {when}")
    if phase != CHAIN and state.named & ~filled:
        position["named"].fail("an empty pile cannot be named")
    if phase == REVEAL and not state.piles[state.revealer]:
        position["revealer"].fail("its pile must hold the card that it has just revealed")
    if phase == NAMING and len(members(filled)) < 2:
        position["piles"].fail(f"two must hold cards {when}")
    if phase in (NAMING, VERDICT) and state.locks[state.caller]:
        position["caller"].fail("a locked seat cannot have hit")
    if phase == OVER and state.stacks:
        position["stacks"].fail("must be empty when the game is over")


def _read_memory(state: MotleyState, seen: Field) -> None:
    for seat, field in enumerate(_by_seat(state, seen, None)):
        pile = state.piles[seat]
        stamps = field.items(len(pile), len(pile), [0] * len(pile))
        for depth, stamp in enumerate(stamps):
            pile[depth] = stamped(pile[depth], stamp.whole(0, state.serial))
        if has(state.showing(), seat):
            state.show_top(seat)


def _read_answers(state: MotleyState, answers: Field) -> None:
    sealed = state.phase not in (NAMING, OVER)
    state.waiting = state.everyone() if sealed else 0
    for seat, field in enumerate(_by_seat(state, answers, None)):
        if field.given:
            action = state.game.action(field.text())
            if not sealed or action is None or not state.allows(seat, action):
                field.fail("is not an answer that this seat can have given in this phase")
            state.answers[seat] = action or WAIT
            state.waiting &= ~bit(seat)
    if sealed and not state.waiting:
        answers.fail("at least one seat must have yet to answer")
    if state.phase == NAMING:
        state.waiting = bit(state.caller)
