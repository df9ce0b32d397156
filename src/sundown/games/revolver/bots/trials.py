"""Values the effects that the bots have no figure for, by trying them on a copy of the table.

A trial is judged by what both sides can see, so the hidden cards of the copy tell it nothing.
"""

from __future__ import annotations

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from sundown.core.game import Game
from sundown.games.revolver.bots import worth
from sundown.games.revolver.bots.worth import Weights
from sundown.games.revolver.rules import choices, effects, packed, plays
from sundown.games.revolver.rules.actions import OPTION
from sundown.games.revolver.rules.parts import OTHER_SOURCES
from sundown.games.revolver.rules.pieces import (
    DISCARD,
    FIREPOWER,
    GANG,
    GANG_PLAY,
    LAW,
    LAW_PLAY,
    NONE,
    ONE_SHOT,
    PLAYING,
    STEP,
)
from sundown.games.revolver.rules.script import coded
from sundown.games.revolver.rules.state import Chase

WIN = 50.0
USUAL_WIN = 3.0  # The most that a card is worth in the hand, as it seldom wins outright.
HEARINGS = 2.0  # How often a card that waits for an event usually hears one.
MOST_TRIED = 8  # Of the answers to one question.
MOST_STEPS = 30  # Of one trial. Whatever is left then counts for nothing.
MOST_PONDERED = 2  # Of its questions. The others are answered offhand.
MOST_TRIALS = 1500  # For a whole pack: a larger one is tried in fewer positions.
_SAMPLE_GAMES = 3
_SAMPLE_GAP = 25


class Tried(NamedTuple):
    """What a play did for its side: to the lead here, to the Gang's slots, and all else."""

    swing: int
    fills: int
    gain: float


def _lead(state: Chase) -> int:
    return state.total(LAW, state.field) - state.total(GANG, state.field)


def _holdings(state: Chase, weights: Weights) -> float:
    """What the table is worth to the Law, the totals aside."""
    if state.ending != PLAYING:
        return WIN if state.winner_mask() >> LAW else -WIN
    return (
        weights.draw * float(state.law.held - state.gang.held)
        - weights.hit * float(worth.lives(state))
        + weights.border * float(state.border)
        + weights.time * float(worth.rounds_left(state))
    )


def _standing(state: Chase, weights: Weights) -> float:
    return _holdings(state, weights) + weights.gun * _lead(state)


def _sign(seat: int) -> int:
    return 1 if seat == LAW else -1


def _settle(world: Chase, weights: Weights, *, ponders: bool) -> None:
    """Resolve all that waits. Only the outermost trial `ponders` its choices."""
    ponderings = MOST_PONDERED if ponders else 0
    for _ in range(MOST_STEPS):
        if not world.pending:
            return
        if effects.resolve_next(world):
            continue
        effect = world.pending[-1]
        world.actor = effects.chooser(effect)
        if packed.word_of(effect) == DISCARD:
            effects.discard(world, world.side(world.actor).hand[: packed.amount_of(effect)])
        else:
            _answer(world, best_answer(world, weights) if ponderings > 0 else _offhand(world))
            ponderings -= 1


def _is_secret(world: Chase) -> bool:
    script = world.pieces.script
    return bool(
        script and packed.word_of(world.pending[-1]) == STEP and script.question(world).secret
    )


def _offhand(world: Chase) -> int:
    """A question puts "no" first, and a choice of secret cards puts it last."""
    return choices.legal(world)[0 if _is_secret(world) else -1]


def _answer(world: Chase, action: int) -> None:
    if world.pieces.script and world.pieces.verb[action] == OPTION:
        world.pieces.script.answer(world, world.pieces.index[action])
    else:
        effects.aim(world, world.pieces.index[action])


def _after(state: Chase, weights: Weights, do: Callable[[Chase], object], ponders: bool) -> Chase:
    world = state.copy()
    world.rng.reseed(0, 0)
    do(world)
    _settle(world, weights, ponders=ponders)
    return world


def best_answer(state: Chase, weights: Weights) -> int:
    """The answer to the waiting step that leaves the chooser best off."""
    if _is_secret(state):
        return _offhand(state)

    def merit(action: int) -> float:
        world = _after(state, weights, lambda world: _answer(world, action), False)
        return _sign(state.actor) * _standing(world, weights)

    return max(choices.legal(state)[:MOST_TRIED], key=merit)


def answer(state: Chase, weights: Weights, keep: list[float]) -> int:
    """As `best_answer`, but the chooser also knows which of its own secret cards is best."""
    script = state.pieces.script
    if not script or not _is_secret(state):
        return best_answer(state, weights)
    cards = [option.shows for option in script.question(state).options]
    merits = [0.0 if card is None else keep[card] for card in cards]
    return state.pieces.action(OPTION, merits.index(max(merits)))


def play(state: Chase, card: int, weights: Weights) -> Tried:
    """Play a card of the actor's hand, without paying for it."""
    seat = state.actor
    world = _after(state, weights, lambda world: plays.play(world, card), True)
    gain = _sign(seat) * (_holdings(world, weights) - _holdings(state, weights)) + weights.draw
    fills = len(world.gang.columns[state.field]) - len(state.gang.columns[state.field])
    swing = _sign(seat) * (_lead(world) - _lead(state))
    if world.this_turn != state.this_turn and seat == GANG:
        world.this_turn = state.this_turn  # It would be over before the Law attacks.
        swing = _lead(state) - _lead(world)
    return Tried(swing, fills, gain + weights.later.get(card, 0.0))


def _samples(game: Game[Chase]) -> list[Chase]:
    """Quiet moments of a few random games."""
    found = [game.new(seed=0)]
    for seed in range(_SAMPLE_GAMES):
        whole, state = game.new(seed), game.new(seed)
        whole.playout(seed)
        due = _SAMPLE_GAP
        for count, (seat, action) in enumerate(whole.history()[:-1]):
            state.step(seat, action)
            quiet = not state.pending and state.intent == NONE
            if count >= due and quiet and state.phase in (GANG_PLAY, LAW_PLAY):
                found.append(state.copy())
                due = count + _SAMPLE_GAP
    found[0].pending, found[0].looking = [], []
    return [state for state in found if state.ending == PLAYING] or found


def learn(game: Game[Chase], weights: Weights) -> None:
    """Fill in what the pack's own steps and lasting clauses are usually worth."""
    made = game.create().pieces
    script = made.script
    if script is None:
        return
    samples = _samples(game)[-max(1, MOST_TRIALS // max(1, len(script.steps))) :]

    def usually(do: Callable[[Chase], object]) -> float:
        """To the Law."""
        changes = (
            _standing(_after(state, weights, do, True), weights) - _standing(state, weights)
            for state in samples
        )
        return fmean(max(-USUAL_WIN, min(USUAL_WIN, change)) for change in changes)

    def of_step(code: int) -> float:
        return usually(lambda world: world.pending.append(code))

    def of_rules(card: int) -> float:
        column = GANG if made.kind[card] != FIREPOWER else made.owner(card)
        change = usually(lambda world: world.side(column).columns[world.field].append(card))
        return _sign(made.owner(card)) * change - weights.gun * made.firepower[card]

    for code in (code for codes in script.at_once for code in codes):
        if packed.word_of(code) == STEP:
            weights.tried[code] = of_step(code)
    for card in range(len(made.kind)):
        source, owner = card + len(OTHER_SOURCES), made.owner(card)
        heard = [of_step(coded(body, owner, source)) for body in script.heard_by(source)]
        own_end = len(script.hearing.get("this left", {}).get(source, ()))
        if heard:
            weights.later[card] = _sign(owner) * sum(heard) * (0.3 if own_end else HEARINGS)
        if script.has_rules(source) and made.kind[card] != ONE_SHOT:
            weights.lasting[card] = of_rules(card)
