"""Finds what a pack's own machines, upgrades and abilities usually bring, by trying them."""

from statistics import fmean

from sundown.core.game import Game
from sundown.games.whistle_mountain.bots import judgement
from sundown.games.whistle_mountain.bots.weights import Weights
from sundown.games.whistle_mountain.bots.worth import RATES, Worth
from sundown.games.whistle_mountain.rules import actions, choices, pieces, steps
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.script import OCCASIONS
from sundown.games.whistle_mountain.rules.side import plus
from sundown.games.whistle_mountain.rules.state import Canyon

USUAL_RATE = 0.15  # Of an event that `RATES` does not have, or that has a filter.
MOST_SAMPLES = 12
MOST_TRIALS = 2400  # For a whole pack: a larger one is tried in fewer positions.


def _samples(game: Game[Canyon]) -> list[Canyon]:
    """The starts of some turns of a random game."""
    whole, state = game.new(seed=0), game.new(seed=0)
    whole.playout(seed=0)
    found = []
    for seat, action in whole.history():
        step = state.steps[-1]
        if step.kind == steps.TURN and not step.used:
            found.append(state.copy())
        state.step(seat, action)
    wanted = max(1, min(MOST_SAMPLES, MOST_TRIALS // max(1, len(state.box.terms))))
    gap = len(found) // wanted + 1
    return found[gap // 2 :: gap]


def _best_flight(state: Canyon, weights: Weights, upgrade: int = NONE) -> float:
    world = state.copy()
    owner = world.sides[world.turn]
    owner.upgrades = [] if upgrade == NONE else plus([], upgrade)
    rater = judgement.Rater(world, weights)
    options = choices.options(world, world.steps[-1])
    ships = [action for action in options if 0 <= action - actions.TILE < pieces.SHIPS]
    return max([0.0, *map(rater.rate, ships)])


def learn(game: Game[Canyon], weights: Weights) -> None:
    """Fill in `weights.tried`, for the tiles that use more than the plain words."""
    box = game.create().box
    script = box.script
    samples = _samples(game) if script else []
    if not script or not samples:
        return
    worths = [Worth(state, state.turn, weights) for state in samples]
    plain = fmean(_best_flight(state, weights) for state in samples)

    def usually(first: int) -> float:
        return fmean(worth.effect(first) for worth in worths)

    for number, tile in enumerate(box.tiles):
        words = [term.word for term in box.terms if term.tile == number]
        if tile.kind == pieces.MACHINE and pieces.PHRASE in words:
            weights.tried[number] = usually(tile.effect) / 1.3
        if tile.kind not in (pieces.UPGRADE, pieces.ABILITY):
            continue
        if all(clause.is_step for clause in tile.clauses) and pieces.PHRASE not in words:
            continue
        each = (
            RATES[tile.trigger] * usually(tile.effect) if 0 <= tile.trigger < pieces.ON_END else 0
        )
        for topic, heard in script.hearing.items():
            for event, body in heard.get(number, ()) if topic != "end" else ():
                known = topic in OCCASIONS and not event.args
                each += (RATES[OCCASIONS.index(topic)] if known else USUAL_RATE) * usually(
                    body.number
                )
        if script.has_rules(number):
            each += fmean(_best_flight(state, weights, number) for state in samples) - plain
        weights.tried[number] = each
