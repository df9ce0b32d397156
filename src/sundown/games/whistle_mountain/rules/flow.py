# Compiled by mypyc.
"""The flow of play: set-up, turns, the end, and what each choice does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core import bits
from sundown.games.whistle_mountain.rules import (
    actions,
    bank,
    choices,
    collect,
    crew,
    effects,
    forge,
    goods,
    outlaws,
    pieces,
    piles,
    steps,
    triggers,
)
from sundown.games.whistle_mountain.rules.cells import spot_of
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import HOME, Side, minus
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

STARTING_SCAFFOLDS: Final = 2


def _shuffled(state: Canyon, items: list[int]) -> list[int]:
    state.rng.shuffle(items)
    return items


def set_up(state: Canyon) -> None:
    box = state.box
    count: i64 = box.players + 1 if box.solo else box.players
    for side in range(count):
        owner = Side([0] * goods.KINDS, [HOME] * pieces.SHIPS, [])
        owner.barracks = bits.mask_of(range(1, box.barracks + 1))
        owner.whirlpool = box.whirlpool
        if side != state.gang:
            goods.add(owner.stock, box.starts[side])
        state.sides.append(owner)
    for market in range(pieces.MARKETS):
        kind = pieces.UPGRADE if market == pieces.UPGRADES else pieces.MACHINE
        pile = _shuffled(state, box.all_of(kind, market))
        state.markets.append(pile[: box.market_size])
        state.piles.append(pile[box.market_size :])
    for shape in range(len(box.shapes)):
        state.stacks.append(_shuffled(state, box.all_of(pieces.SCAFFOLD, shape)))
    state.shuffled = box.all_of(pieces.CARD)
    state.deck = _shuffled(state, state.shuffled.copy())
    awards = _shuffled(state, box.all_of(pieces.AWARD)) + [NONE] * box.floors
    state.awards = [NONE, *awards[: box.floors]]
    state.abilities = sorted(_shuffled(state, box.all_of(pieces.ABILITY))[: count + 1])
    if box.solo:
        state.blockers = box.blockers
        cards = _shuffled(state, list(range(box.gang_cards())))
        state.slots = cards[: pieces.SLOTS]
        state.gang_deck = cards[pieces.SLOTS :]
    # Steps run in the reverse of this order.
    for place in range(count):
        side = count - 1 - place
        state.push(Step(steps.OPENING, side))
        if side != state.gang:
            state.push(Step(steps.TAKE, side, count=STARTING_SCAFFOLDS))
    if box.solo:
        state.push(Step(steps.ABILITY, state.gang))
    for side in range(box.players):
        state.push(Step(steps.ABILITY, side))
    if state.watched:
        events.dealt(state)
    advance(state)


def advance(state: Canyon) -> None:
    """Run all that needs no decision."""
    while state.ending == NONE:
        if not state.steps:
            _begin_turn(state)
        step = state.steps[-1]
        if step.kind >= steps.FIRST_AUTOMATIC:
            state.steps.pop()
            _run(state, step)
            continue
        options = choices.options(state, step)
        if not options:
            state.steps.pop()
        elif step.side == state.gang and state.trusting and step.kind != steps.ABILITY:
            choose(state, outlaws.default_choice(state, step, options))
        elif len(options) == 1 and not _needs_a_nod(state, step, options[0]):
            choose(state, options[0])
        else:
            state.options = choices.offered(state, step, options)
            return
    state.steps = []
    state.options = []


def _needs_a_nod(state: Canyon, step: Step, only: i64) -> bool:
    """Even a forced main action or placement is the player's to make, so they see it coming."""
    if step.kind == steps.PLACE:
        return step.side != state.gang and not actions.is_turn(only)
    return only == actions.FORGE or step.kind == steps.CHOOSE


def _begin_turn(state: Canyon) -> None:
    if state.turn == state.gang:
        outlaws.begin_turn(state)
    else:
        state.push(Step(steps.TURN, state.turn))
        if state.watched:
            events.turn_began(state)


def _end_turn(state: Canyon) -> None:
    box = state.box
    state.activated = []
    housed = False
    for side in range(len(state.sides)):
        housed = housed or state.sides[side].barracks != 0
        if side != state.gang:
            _discard_excess(state, side)
    if state.last_turns != NONE:
        state.last_turns -= 1
    elif not housed:
        state.last_turns = len(state.sides) - 1
        if state.watched:
            events.end_triggered(state)
    wraps = state.turn == len(state.sides) - 1
    if box.solo and not state.gang_deck:
        state.ending = steps.END_DECK
    elif state.last_turns == 0:
        state.ending = steps.END_BARRACKS
    elif wraps and state.round >= box.rounds:
        state.ending = steps.END_ROUNDS
    elif wraps:
        state.turn = 0
        state.round += 1
    else:
        state.turn += 1
    if state.watched and state.ending != NONE:
        events.ended(state)


def _discard_excess(state: Canyon, side: i64) -> None:
    stock = state.sides[side].stock
    lost: i64 = 0
    for kind in range(goods.KINDS):
        held: i64 = stock[kind]
        if held > state.box.storage:
            lost += held - state.box.storage
            stock[kind] = state.box.storage
    if state.watched and lost:
        events.spilled(state, side, lost)


def _run(state: Canyon, step: Step) -> None:
    kind = step.kind
    if kind in (steps.TERM, steps.REPEAT):
        effects.resolve(state, step)
    elif kind == steps.HARVEST:
        collect.harvest(state, step.side, step.ship)
    elif kind == steps.DOCKED:
        collect.use_dock(state, step.side, step.dock)
    elif kind == steps.DRAW:
        piles.draw(state, step.side, step.count)
    elif kind == steps.ACQUIRE:
        script = state.box.script
        if script is not None:
            script.hear(state, step.side, "buy", step.tile)
        piles.acquire(state, step.side, step.tile)
    elif kind == steps.ORDER:
        outlaws.obey(state, step.order)
    elif kind == steps.ROTATE:
        outlaws.rotate(state, step.ship)
    else:
        outlaws.cover(state, step.slot)
        _end_turn(state)


def choose(state: Canyon, action: i64) -> None:
    """Answer the step on top."""
    if action in (actions.TRUST, actions.ASK):
        state.trusting = action == actions.TRUST
        if state.watched:
            events.trusted(state)
        return
    step = state.steps[-1]
    kind = step.kind
    side = step.side
    if kind == steps.FIRE:
        tile = action - actions.TILE
        del state.steps[-1 - triggers.waiting(state).index(tile)]
        effects.fire(state, side, tile)
        return
    state.steps.pop()
    if kind >= steps.CHOOSE:
        effects.answer(state, step, action - actions.first_option(state.box))
        return
    effects.note(state, action != actions.DONE)
    if action == actions.DONE:
        if kind == steps.TURN:
            _end_turn(state)
    elif kind == steps.TURN:
        _take_action(state, step, action)
    elif kind == steps.PLACE:
        _place(state, step, action)
    elif action >= actions.TILE:
        _pick_tile(state, step, action - actions.TILE)
    elif action >= actions.CELL or action in (actions.BARRACKS, actions.WHIRLPOOL):
        _pick_worker(state, step, action)
    elif action >= actions.FLOOR:
        crew.climb(state, side, actions.floor_of(action))
    elif kind == steps.OPENING:
        top = state.stacks[action - actions.STACK][-1]
        state.push(Step(steps.PLACE, side, tile=top, opening=True))
    elif kind == steps.TAKE:
        _repeat(state, step)
        piles.take_scaffold(state, side, action - actions.STACK)
    elif kind == steps.COUNT:
        collect.order(state, side, step.dock, actions.count_of(action))
    elif kind == steps.OFFER:
        term = state.box.terms[step.term]
        state.push(Step(steps.TERM, side, term=term.inner))
        bank.charge(state, side, term.amount)
    else:
        _pick_good(state, step, action - actions.GOOD)


def _repeat(state: Canyon, step: Step) -> None:
    if step.count > 1:
        state.push(Step(step.kind, step.side, count=step.count - 1, optional=step.optional))


def _take_action(state: Canyon, step: Step, action: i64) -> None:
    side = step.side
    tile = action - actions.TILE
    if tile >= pieces.SHIPS:
        card = state.box.tiles[tile].kind == pieces.CARD
        state.push(step.after_using(steps.CARD_USED if card else steps.AWARD_USED))
        effects.use(state, side, tile)
        return
    state.push(step.after_using(steps.MAIN_USED))
    if action == actions.FORGE:
        forge.begin(state, side)
    else:
        state.push(Step(steps.PLACE, side, tile=tile))


def _place(state: Canyon, step: Step, action: i64) -> None:
    side = step.side
    tile = step.tile
    if actions.is_turn(action):
        turn = action - actions.TURN
        state.push(Step(steps.PLACE, side, tile=tile, turn=turn, opening=step.opening))
        return
    if actions.is_dock(action):
        collect.enter(state, side, tile, action - actions.DOCK)
        return
    spot = spot_of(step.chosen_turn(), action - actions.CELL)
    if side == state.gang:
        outlaws.place(state, tile, spot, step.opening)
    elif tile < pieces.SHIPS:
        collect.land(state, side, tile, spot)
    else:
        state.sides[side].supply = minus(state.sides[side].supply, tile)
        if state.box.tiles[tile].kind == pieces.SCAFFOLD:
            forge.build_scaffold(state, side, tile, spot, step.opening)
        else:
            forge.build_machine(state, side, tile, spot)


def _pick_tile(state: Canyon, step: Step, tile: i64) -> None:
    kind = step.kind
    side = step.side
    if kind == steps.ABILITY:
        state.abilities = minus(state.abilities, tile)
        state.sides[side].ability = tile
        if state.watched:
            events.chose_ability(state, side, tile)
    elif kind == steps.COPY:
        state.copier = side
        state.copied = tile
        if state.watched:
            events.copied(state, side, tile)
    elif kind == steps.BUY and side == state.gang:
        outlaws.seize(state, tile)
    elif kind == steps.BUY:
        state.push(Step(steps.ACQUIRE, side, tile=tile))
        _haggle(state, side, bank.price_of(state, side, tile, step.dock), step.unpaid)
    elif kind == steps.FORGE:
        state.push(Step(steps.FORGE, side, builds=step.builds + 1, shifted=step.shifted))
        state.push(Step(steps.PLACE, side, tile=tile))
        bank.charge(state, side, state.box.build_prices[step.builds])
    else:
        state.push(Step(steps.PLACE, side, tile=tile, opening=kind == steps.OPENING))


def _haggle(state: Canyon, side: i64, price: i64, unpaid: i64) -> None:
    """Pay a price, of which the player first strikes out `unpaid` resources."""
    if unpaid >= goods.size(price):
        return
    # A resource of any kind is waived only when the named ones cannot make the price payable.
    while (
        unpaid
        and goods.count(price, goods.ANY)
        and not choices.waivable(state, side, price, unpaid)
    ):
        price -= goods.one(goods.ANY)
        unpaid -= 1
    if unpaid:
        state.push(Step(steps.WAIVE, side, price=price, unpaid=unpaid))
    else:
        bank.charge(state, side, price)


def _pick_worker(state: Canyon, step: Step, action: i64) -> None:
    kind = step.kind
    side = step.side
    cell = action - actions.CELL
    if kind == steps.POST:
        crew.post(state, side, step.worker, cell)
    elif kind == steps.PROMOTE:
        crew.promote(state, side, cell, False)
        triggers.set_off(state, side, pieces.ON_PROMOTED)
    elif kind == steps.DUNK:
        victim = crew.owner_of(state, cell)
        crew.sink(state, victim, cell)
        if state.watched:
            events.dunked(state, side, victim, cell)
    else:
        rescue = action == actions.WHIRLPOOL
        if cell < 0:
            cell = steps.FROM_WHIRLPOOL if rescue else steps.FROM_BARRACKS
        if kind == steps.FORGE:
            state.push(Step(steps.FORGE, side, builds=step.builds, shifted=True))
        state.push(Step(steps.POST, side, worker=cell))
        if kind == steps.FORGE:
            bank.charge(state, side, state.box.rescue_price if rescue else state.box.move_price)


def _pick_good(state: Canyon, step: Step, good: i64) -> None:
    kind = step.kind
    side = step.side
    if kind == steps.GAIN:
        _repeat(state, step)
        bank.gain(state, side, goods.one(good))
    elif kind == steps.PAY:
        _repeat(state, step)
        bank.charge(state, side, goods.one(good))
    elif kind == steps.WAIVE:
        _haggle(state, side, step.price - goods.one(good), step.unpaid - 1)
    elif kind == steps.ROB:
        collect.rob(state, side, good)
    else:
        state.sides[step.rival].stock[good] -= 1
        state.sides[side].stock[good] += 1
        if state.watched:
            events.tolled(state, side, step.rival, good)
