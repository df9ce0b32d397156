"""The whole truth as readable data, and back."""

from collections import Counter
from collections.abc import Sequence

from sundown.core.bits import bit, mask_of, members
from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.effects.running import MOST_TIMES
from sundown.games.revolver.formats.components import MOST_CARDS
from sundown.games.revolver.formats.effects import read_plain
from sundown.games.revolver.rules import actions, choices, flow, packed, pieces, piles
from sundown.games.revolver.rules.packed import (
    card_of,
    has_grit,
    is_face_down,
    power_of,
    source_of,
    turned_down,
    with_grit,
    with_more_power,
    without,
)
from sundown.games.revolver.rules.parts import OTHER_SOURCES, Effect, Entry
from sundown.games.revolver.rules.pieces import GANG, LAW, NONE
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show.names import BREAKOUTS, PHASES, bandit_ids, card_ids

SIDE_KEYS = ("gang", "law")
MOST_PENDING = 1000
_BY_CARD = (pieces.GANG_BY_CARD, pieces.LAW_BY_CARD)
_IN_PRISON = (pieces.PRISON_AMBUSH, pieces.BREAKOUT, pieces.SHOWDOWN)
# The other phases pass without a choice.
_LASTING = (
    pieces.LAYING_AMBUSHES, pieces.GATE, pieces.GANG_PLAY, pieces.LAW_PLAY, pieces.ATTACK,
    pieces.ESCAPED, *_IN_PRISON,
)  # fmt: skip


def write(state: Chase) -> Json:
    parts = state.parts
    places = [field.name for field in parts.battlefields]
    return {
        "round": state.round,
        "phase": PHASES[state.phase],
        "battlefield": places[state.field],
        "space": state.space,
        "border": state.border,
        "alive": bandit_ids(state, state.alive),
        "grit": bandit_ids(state, state.grit),
        "killed": state.killed,
        "derailed": state.derailed,
        "gang": _write_side(state, GANG),
        "law": _write_side(state, LAW),
        "ambushes": [parts.ambushes[card].id for card in state.ambushes[: len(places)]],
        "assigned": state.assigned,
        "sprung": [places[field] for field in members(state.sprung)],
        "wounded": state.wounded,
        "breakout": BREAKOUTS[state.breakout],
        "bidder": SIDE_KEYS[state.bidder],
        "passed": state.passed,
        "resolving": None if state.resolving == NONE else parts.cards[state.resolving].id,
        "pending": [_write_effect(state, code) for code in reversed(state.pending)],
        "steps": [state.game.notation(action) for action in _steps(state)],
        **(_write_script(state) if state.pieces.script else {}),
    }


def _write_script(state: Chase) -> Json:
    """What only a pack with more than the plain words needs."""
    return {
        "this_turn": [_write_effect(state, code) for code in state.this_turn],
        "looking": card_ids(state, state.looking),
        "won_by_card": SIDE_KEYS[_BY_CARD.index(state.ending)]
        if state.ending in _BY_CARD
        else None,
    }


def _write_effect(state: Chase, code: int) -> Json:
    if packed.word_of(code) != pieces.STEP:
        return {"effect": str(Effect.of(code)), "from": _sources(state)[source_of(code)]}
    return {
        "step": packed.step_of(code),
        "side": SIDE_KEYS[packed.side_of(code)],
        "times": packed.amount_of(code),
        "did": packed.follows_a_deed(code),
    }


def _sources(state: Chase) -> list[str]:
    return [*OTHER_SOURCES, *(entry.id for entry in state.parts.entries)]


def _steps(state: Chase) -> list[int]:
    made = state.pieces
    return [
        *([] if state.intent == NONE else [state.intent]),
        *(
            made.action(actions.SAVE, bandit)
            for bandit in members(without(state.saved, made.leader))
        ),
        *(made.action(actions.PICK, card) for card in state.picked),
    ]


def _write_side(state: Chase, seat: int) -> Json:
    side = state.side(seat)
    return {
        "hand": card_ids(state, side.hand),
        "deck": card_ids(state, side.deck[::-1]),
        "discard": card_ids(state, side.discard),
        "reshuffled": side.reshuffled,
        "deduced": card_ids(state, side.deduced),
        "columns": {
            field.name: [_write_placed(state, placed) for placed in column]
            for field, column in zip(state.parts.battlefields, side.columns, strict=True)
            if column
        },
    }


def _write_placed(state: Chase, placed: int) -> Json | str:
    card = state.parts.cards[card_of(placed)].id
    tokens = {
        "grit": has_grit(placed),
        "power": power_of(placed),
        "face_down": is_face_down(placed),
    }
    shown = {key: value for key, value in tokens.items() if value}
    return {"card": card, **shown} if shown else card


def read(state: Chase, position: Field) -> None:
    _read_marker(state, position)
    position.check()
    _read_gang(state, position)
    _read_ambushes(state, position)
    _read_effects(state, position)
    for seat, key in enumerate(SIDE_KEYS):
        _read_columns(state, seat, position[key]["columns"])
    position.check()
    for seat, key in enumerate(SIDE_KEYS):
        _read_piles(state, seat, position[key])
    position.check()
    _read_script(state, position)
    _read_ending(state, position)
    position.check()
    flow.settle(state)
    for step in position["steps"].items(default=[]):
        _read_step(state, step)
        position.check()


def _numbers(field: Field, entries: Sequence[Entry], most: int = MOST_CARDS) -> list[int]:
    ids = [entry.id for entry in entries]
    return [item.choice(ids) for item in field.items(0, most)]


def _read_marker(state: Chase, position: Field) -> None:
    made = state.pieces
    places = [field.name for field in state.parts.battlefields]
    state.round = position["round"].whole(1, 10**6, default=1)
    state.field = field = position["battlefield"].choice(places, default=0)
    state.space = position["space"].whole(
        1 - made.hourglasses[field], made.spaces[field], default=1
    )
    state.border = position["border"].whole(0, made.border_limit, default=made.border)
    state.killed = position["killed"].flag(default=False)
    state.derailed = position["derailed"].flag(default=False)
    if state.derailed and field != made.train:
        position["derailed"].fail("the Gang has not reached the train")

    inside, at_start = field == made.prison, (field, state.space) == (0, 1)
    usual = state.phase if at_start else pieces.BREAKOUT if inside else pieces.GANG_PLAY
    chosen = position["phase"].choice([PHASES[p] for p in _LASTING], _LASTING.index(usual))
    state.phase = phase = _LASTING[chosen]
    last = state.spaces_left() == 0
    fits = {
        pieces.LAYING_AMBUSHES: at_start and bool(state.ambushes),
        pieces.GATE: last and field + 1 == made.prison,
        pieces.ESCAPED: last and field == made.train,
    }
    if not fits.get(phase, inside == (phase in _IN_PRISON)):
        position["phase"].fail(f"cannot be {PHASES[phase]!r} with the marker where it is")

    state.wounded = position["wounded"].flag(default=inside)
    if state.wounded != inside and not 0 <= made.prison < field:
        position["wounded"].fail("must be true in the prison, and false before it")
    decided = state.wounded and phase not in (pieces.PRISON_AMBUSH, pieces.BREAKOUT)
    state.breakout = position["breakout"].choice(BREAKOUTS, pieces.FOILED if decided else 0)
    if decided == (state.breakout == pieces.UNTRIED):
        position["breakout"].fail("has an outcome only after the prison's step 5, and then always")
    state.bidder = position["bidder"].choice(SIDE_KEYS, default=GANG)
    state.passed = position["passed"].flag(default=False)
    if phase != pieces.BREAKOUT and (state.passed or state.bidder != GANG):
        position.fail("bidder and passed belong to the phase 'breakout'")


def _read_gang(state: Chase, position: Field) -> None:
    made, bandits = state.pieces, state.parts.bandits
    joined = made.gang | (made.prisoner if state.breakout == pieces.FREED else 0)
    alive, grit = position["alive"], position["grit"]
    state.alive = mask_of(_numbers(alive, bandits)) if alive.given else joined
    state.grit = mask_of(_numbers(grit, bandits)) if grit.given else made.gritty & state.alive
    if without(state.alive, joined):
        alive.fail("the prisoner has not been freed")
    if without(state.grit, state.alive):
        grit.fail("only living bandits have True Grit")


def _read_ambushes(state: Chase, position: Field) -> None:
    made, parts = state.pieces, state.parts
    fields = made.fields if parts.ambushes else 0
    if position["ambushes"].given:
        laid = _numbers(position["ambushes"], parts.ambushes)
        if not len(laid) == len(set(laid)) == fields:
            position["ambushes"].fail(f"must be {fields} different cards, one for each battlefield")
        state.ambushes = laid + [card for card in range(len(parts.ambushes)) if card not in laid]
    laying = state.phase == pieces.LAYING_AMBUSHES
    least = 0 if laying else fields
    state.assigned = position["assigned"].whole(least, fields, default=least)
    flow.sort_unassigned(state)
    met = [at for at in range(least) if at <= state.field and (at != made.prison or state.wounded)]
    state.sprung = mask_of(met)
    places = [field.name for field in parts.battlefields]
    named = [item.choice(places) for item in position["sprung"].items(default=[])]
    if position["sprung"].given and mask_of(named) != state.sprung:
        position["sprung"].fail("must be the battlefields that the Gang has been to")


def _read_effects(state: Chase, position: Field) -> None:
    cards = state.parts.cards
    state.resolving = position["resolving"].choice([card.id for card in cards], default=NONE)
    if state.resolving != NONE and cards[state.resolving].kind != pieces.ONE_SHOT:
        position["resolving"].fail("must be a one-shot")
    state.pending = []
    for item in reversed(position["pending"].items(0, MOST_PENDING, [])):
        if (code := _read_effect(state, item)) is not None:
            state.pending.append(code)
    quiet = (pieces.LAYING_AMBUSHES, pieces.GATE, pieces.BREAKOUT)
    if state.pending and state.phase in quiet:
        position["pending"].fail(f"no effect can wait in the phase {PHASES[state.phase]!r}")


def _read_effect(state: Chase, item: Field) -> int | None:
    script = state.pieces.script
    if not script or not item["step"].given:
        source = item["from"].choice(_sources(state), default=pieces.FROM_ATTACK)
        return read_plain(item["effect"], source)
    number = item["step"].whole(0, len(script.steps) - 1)
    node, source = script.steps[number]
    if node.phrase.means is None:
        item["step"].fail("is a plain word: give it as 'effect'")
    side, times = item["side"].choice(SIDE_KEYS), item["times"].whole(1, MOST_TIMES, default=1)
    code = packed.packed_step(number, side, times, source)
    return packed.after_a_deed(code) if item["did"].flag(default=False) else code


def _read_script(state: Chase, position: Field) -> None:
    state.this_turn, state.looking = [], []
    script = state.pieces.script
    if not script:
        return

    def topic(code: int | None) -> str:
        is_step = code is not None and packed.word_of(code) == pieces.STEP
        return script.moment(state, code or 0).node.phrase.topic if is_step else ""

    for item in position["this_turn"].items(0, MOST_PENDING, []):
        code = _read_effect(state, item)
        if code is None or topic(code) != "this turn":
            item.fail("must be a step that begins with 'this turn:'")
        else:
            state.this_turn.append(code)
    if position["looking"].given:
        state.looking = sorted(_numbers(position["looking"], state.parts.cards))
    if state.looking:
        code = state.pending[-1] if state.pending else None
        hand = state.side(packed.side_of(code or 0)).hand
        if topic(code) != "keep" or Counter(state.looking) - Counter(hand):
            position["looking"].fail("must be cards in the hand of a side that is to keep some")


def _read_columns(state: Chase, seat: int, columns: Field) -> None:
    made = state.pieces
    for field, printed in enumerate(state.parts.battlefields):
        given = columns[printed.name]
        column = [_read_placed(state, seat, field, item) for item in given.items(0, MOST_CARDS, [])]
        state.side(seat).columns[field] = column
        state.side(seat).roaming |= bit(field)
        if field == made.prison:
            if column and not state.prison_is_open():
                given.fail("the prison is closed")
        elif seat == GANG and len(column) > made.slots:
            given.fail(f"the Gang has only {made.slots} slots")


def _read_placed(state: Chase, seat: int, field: int, item: Field) -> int:
    cards = state.parts.cards
    plain = isinstance(item.value, str)
    placed = bare = (item if plain else item["card"]).choice([card.id for card in cards])
    card, inside = cards[bare], field == state.pieces.prison
    if not plain:
        placed = with_grit(placed) if item["grit"].flag(default=False) else placed
        placed = turned_down(placed) if item["face_down"].flag(default=False) else placed
        placed = with_more_power(placed, item["power"].whole(0, 10**5, default=0))
    if card.kind == pieces.BLOCKER:
        fits = seat == GANG and not inside and placed == bare
    elif card.kind == pieces.ONE_SHOT:
        played = inside and state.phase in (pieces.BREAKOUT, pieces.SHOWDOWN)
        fits = card.side == seat and played and card.firepower > 0
    else:
        fits = card.side == seat
    if not fits:
        item.fail(f"{card.name} cannot lie here")
    hidden = inside and "padlock" in card.marks and state.phase != pieces.SHOWDOWN
    if is_face_down(placed) and not (hidden and placed == turned_down(bare)):
        item.fail("only a padlock card without tokens can lie face down, at the prison")
    return placed


def _read_piles(state: Chase, seat: int, given: Field) -> None:
    """Cards that are named nowhere go to the deck, or if that is given, to the discard pile."""
    side, cards = state.side(seat), state.parts.cards
    named = {
        key: _numbers(given[key], cards) for key in ("hand", "deck", "discard") if given[key].given
    }
    table = [
        card_of(placed) for column in state.gang.columns + state.law.columns for placed in column
    ]
    table += [] if state.resolving == NONE else [state.resolving]
    left = Counter(state.pieces.decks[seat])
    left.subtract(card for card in table if cards[card].side == seat)
    left.subtract(card for pile in named.values() for card in pile)
    for card in -left:
        given.fail(f"has more of {cards[card].name} than its deck holds")

    def from_the_rest(order: list[int]) -> list[int]:
        taken = []
        for card in order:
            if left[card] > 0:
                left[card] -= 1
                taken.append(card)
        return taken

    dealt = side.deck[::-1] + side.hand
    hand = named["hand"] if "hand" in named else from_the_rest(side.hand)
    side.hand = [card for card in hand if cards[card].side == seat]  # Others have failed above.
    side.deck = (named["deck"] if "deck" in named else from_the_rest(dealt))[::-1]
    side.discard = named["discard"] if "discard" in named else from_the_rest(dealt)
    for card in +left:
        given.fail(f"is short of {cards[card].name}")
    side.reshuffled = given["reshuffled"].flag(default=False)
    side.deduced = sorted(_numbers(given["deduced"], cards)) if given["deduced"].given else []
    if Counter(side.deduced) - Counter(side.hand + piles.face_down(state, seat)):
        given["deduced"].fail("must be cards that are in the hand or face down")


def _read_ending(state: Chase, position: Field) -> None:
    endings = {
        pieces.SHOT: not state.alive & state.pieces.leader,
        pieces.BY_BORDER: state.border == 0,
        pieces.BY_TRAIN: state.phase == pieces.ESCAPED,
    }
    reached = [ending for ending, holds in endings.items() if holds]
    if state.pieces.script and position["won_by_card"].given:
        reached.append(_BY_CARD[position["won_by_card"].choice(SIDE_KEYS)])
    if len(reached) > 1:
        position.fail("the game cannot have ended in two ways")
    elif reached and (state.pending or state.resolving != NONE):
        position["pending"].fail("the game is over, so no effect can wait")
    state.ending = reached[0] if reached else pieces.PLAYING


def _read_step(state: Chase, step: Field) -> None:
    action = state.game.action(step.text())
    if action is not None and action in state.legal_actions(state.actor):
        verb = state.pieces.verb[action]
        priced = verb in (actions.PLAY, actions.SHIFT, actions.BYPASS)
        if verb in (actions.PICK, actions.SAVE, actions.DERAIL) or (
            priced and choices.price(state, action) > 0
        ):
            flow.perform(state, action)
            return
    step.fail("must be a legal step of a payment that is not yet confirmed")
