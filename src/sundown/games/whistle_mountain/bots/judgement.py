# Compiled by mypyc.
"""Rates each legal action of a step, in VP: the judgement that all the bots share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from sundown.core import bits
from sundown.games.whistle_mountain.bots import trials
from sundown.games.whistle_mountain.bots.sites import Sites
from sundown.games.whistle_mountain.bots.weights import Weights
from sundown.games.whistle_mountain.bots.worth import Worth
from sundown.games.whistle_mountain.rules import (
    actions,
    choices,
    collect,
    forge,
    goods,
    pieces,
    steps,
)
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import HOME

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

# Added to an action that is worth taking, and should come before the others that are.
SOONER: Final = 100.0
NEVER: Final = -1000.0


@final
class Rater:
    def __init__(self, state: Canyon, weights: Weights) -> None:
        self.state = state
        self.box = state.box
        self.step = state.steps[-1]
        self.weights = weights
        self.worth = Worth(state, self.step.side, weights)
        self.sites = Sites(self.worth)
        self.owner = self.worth.owner
        self._post: i64 = NONE
        self._dock = NEVER

    def rate(self, action: i64) -> float:
        step = self.step
        kind = step.kind
        worth = self.worth
        if action == actions.DONE:
            return 0.0
        if action == actions.ASK:
            return NEVER
        if kind == steps.TURN:
            return self._main(action)
        if kind == steps.PLACE:
            return self._place(action)
        if kind >= steps.CHOOSE:
            return self._answer(action - actions.first_option(self.box))
        if action >= actions.TILE:
            return self._tile(action - actions.TILE)
        if action >= actions.CELL or action in (actions.BARRACKS, actions.WHIRLPOOL):
            return self._worker(action)
        if kind == steps.CLIMB:
            return worth.climb(actions.floor_of(action))
        if kind == steps.TAKE:
            return self._stack(action - actions.STACK)
        if kind == steps.COUNT:
            return self._order(step.dock, actions.count_of(action))
        if kind == steps.OFFER:
            return worth.term(self.box.terms[step.term])
        good = action - actions.GOOD
        if kind in (steps.GAIN, steps.TOLL):
            return worth.gain(goods.one(good)) + 0.1
        if kind == steps.WAIVE:
            return worth.cost(goods.one(good))
        return -worth.theft(good) if kind == steps.ROB else -worth.loss(good)

    def _answer(self, option: i64) -> float:
        step = self.step
        script = self.box.script
        if script is not None and step.kind == steps.SETTLE:
            return -self.worth.cost(
                script.affordable_ways(self.state, step.side, step.price)[option]
            )
        return trials.option(self.worth, step, option)

    def _main(self, action: i64) -> float:
        if action == actions.FORGE:
            return self._forge()
        tile = action - actions.TILE
        piece = self.box.tiles[tile]
        if tile >= pieces.SHIPS:
            backlog = len(self.owner.hand if piece.kind == pieces.CARD else self.owner.awards)
            keep = 0.5 + self.weights.hold_card * self.worth.future / float(backlog)
            edge = self.worth.effect(piece.effect) - keep
            return SOONER + edge if edge > 0.0 else NEVER / 2.0
        if self._dock == NEVER:
            self._dock = NEVER / 2.0
            for dock in collect.open_docks(self.state, self.step.side):
                self._dock = max(self._dock, self._docking(dock))
        best = max(self._dock, self.sites.best(tile, NONE, collect.SKY))
        return best - self.weights.keep_long * float(tile) * self.worth.future

    def _builds_left(self, done: i64) -> i64:
        """How many more builds this Forge can pay for."""
        price: i64 = 0
        count: i64 = 0
        for index in range(done, len(self.box.build_prices)):
            price += self.box.build_prices[index]
            if goods.shortfall(self.owner.stock, price):
                break
            count += 1
        return count

    def _forge(self) -> float:
        weights = self.weights
        future = self.worth.future
        owner = self.owner
        total = weights.forge
        for place in owner.ships:
            if place != HOME:
                total += weights.forge_ships
        total *= future
        builds = self._builds_left(0)
        for tile in owner.supply[::-1]:  # Machines come first this way round.
            piece = self.box.tiles[tile]
            if builds and piece.kind == pieces.SCAFFOLD:
                total += weights.forge_scaffold * future + 3.0 * (1.0 - future)
                builds -= 1
            elif builds and self.worth.has_room(tile):
                total += float(piece.vp) * (weights.forge_machine * future + 1.0 - future)
                builds -= 1
        if owner.barracks and not goods.shortfall(owner.stock, self.box.move_price):
            total += weights.forge_worker * future
        if owner.whirlpool and not goods.shortfall(owner.stock, self.box.rescue_price):
            total += 4.0 * (1.0 - future)
        return total

    def _order(self, dock: i64, count: i64) -> float:
        berth = self.box.docks[dock]
        cards = berth.action == pieces.DOCK_CARDS
        got = self.worth.cards(count) if cards else self.worth.scaffolds(count)
        return got - self.worth.cost(berth.prices[count - 1])

    def _docking(self, dock: i64) -> float:
        berth = self.box.docks[dock]
        best = NEVER / 2.0
        if berth.action < pieces.MARKETS:
            best = self.worth.best_purchase(berth.action, 0, dock)
        elif berth.action == pieces.DOCK_RESCUE:
            best = self.weights.rescue - self.worth.cost(berth.prices[0])
        else:
            offered = collect.counts_on_offer(self.state, self.step.side, dock)
            for index in range(len(berth.prices)):
                if bits.has(offered, index):
                    best = max(best, self._order(dock, index + 1))
        return best - self.worth.robbery() if collect.is_ambushed(self.state, dock) else best

    def _place(self, action: i64) -> float:
        step = self.step
        if actions.is_turn(action):
            return self.sites.best(
                step.tile, action - actions.TURN, choices.ground(self.state, step)
            )
        if actions.is_dock(action):
            return self._docking(action - actions.DOCK)
        form = self.box.tiles[step.tile].forms[step.chosen_turn()]
        return self.sites.rate(step.tile, form, action - actions.CELL)

    def _stack(self, shape: i64) -> float:
        top = self.state.stacks[shape][-1]
        rating = 1.0
        for icon in self.box.tiles[top].icons:
            rating += 0.1 if icon else 0.0
        for tile in self.owner.supply:
            piece = self.box.tiles[tile]
            if piece.kind == pieces.SCAFFOLD and piece.pile == shape:
                rating *= 0.7
        return rating

    def _tile(self, tile: i64) -> float:
        step = self.step
        piece = self.box.tiles[tile]
        if piece.kind == pieces.ABILITY and step.kind != steps.FIRE:
            return self.worth.ability(tile)
        if step.kind == steps.FIRE:
            # What only gives comes before what spends.
            word = NONE if piece.effect == NONE else self.box.terms[piece.effect].word
            return 0.0 if word in (pieces.PAY, pieces.BUILD, pieces.BUY_MACHINE) else 1.0
        if step.kind == steps.BUY:
            return self.worth.purchase(tile, step.unpaid, step.dock)
        if step.kind == steps.OPENING:
            return 1.0
        forging = step.kind == steps.FORGE
        rating = self.sites.best(tile, NONE, forge.ground(self.state, tile, False)) - 0.5
        if forging:
            rating -= self.worth.cost(self.box.build_prices[step.builds])
        if piece.kind == pieces.MACHINE:
            return rating + float(piece.vp) + self.worth.effect(piece.bonus)
        rating += self.weights.lay * self.worth.future
        # Scaffolds go first while builds are left for the machines, which they may lift higher.
        spare = forging and self._builds_left(step.builds) > self.worth.held(pieces.MACHINE)
        return rating + 2.0 * SOONER if spare and rating > 0.0 else rating

    def _worker(self, action: i64) -> float:
        kind = self.step.kind
        cell = action - actions.CELL
        sites = self.sites
        if kind == steps.POST:
            return sites.post(cell) + 1.0
        if kind in (steps.PROMOTE, steps.DUNK):
            return self.worth.promotion(cell)
        if self._post == NONE:
            self._post = sites.best_post()
        rating = sites.post(self._post)
        price = self.box.move_price
        if action == actions.WHIRLPOOL:
            rating += self.weights.rescue
            price = self.box.rescue_price
        elif action == actions.BARRACKS:
            lowest = self.owner.is_housed_on(self.state.grid.level + 1)
            rating += (self.weights.leave + self.weights.urgent * float(lowest)) * self.worth.future
        else:
            rating -= sites.post(cell) + 0.1
        if kind != steps.FORGE:
            return rating
        rating -= self.worth.cost(price)
        if rating > 0.0 and sites.is_coverable(self._post):
            return rating + SOONER
        return min(rating, rating * 0.05)  # After the builds, which may add higher cells.


def rate_all(state: Canyon, weights: Weights) -> list[float]:
    """A rating for each of `state.options`."""
    step = state.steps[-1]
    if step.side == state.gang:
        return [0.0 if action == state.options[0] else NEVER for action in state.options]
    rater = Rater(state, weights)
    return [rater.rate(action) for action in state.options]
