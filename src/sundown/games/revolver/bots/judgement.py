# Compiled by mypyc.
"""Finds the set of plays that a side's turn is best spent on."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import bit, has
from sundown.games.revolver.bots import trials, worth
from sundown.games.revolver.bots.worth import Weights
from sundown.games.revolver.rules import choices, effects
from sundown.games.revolver.rules.actions import BYPASS, END, PLAY, SHIFT
from sundown.games.revolver.rules.packed import (
    amount_of,
    card_of,
    has_grit,
    power_of,
    side_of,
    without_grit,
    word_of,
)
from sundown.games.revolver.rules.pieces import (
    BLOCKER,
    BORDER,
    DESTROY,
    DISCARD,
    FIREPOWER,
    GANG,
    GRIT,
    KILL,
    LAW,
    MARKER,
    MOVEABLE,
    NONE,
    ONE_SHOT,
    POWER,
    STEP,
    UNBLOCK,
    Pieces,
    opponent,
)
from sundown.games.revolver.rules.state import Chase

MOST_PLAYS: Final = 4
MOST_OPTIONS: Final = 10
MOST_CARDS: Final = 60  # Of a bigger hand, the rest is left for later.
UNAFFORDABLE: Final = 1000.0


@final
@mypyc_attr(acyclic=True)
class Option:
    """One play that changes the totals or the Gang's slots."""

    def __init__(self, action: i64, place: i64, cost: i64) -> None:
        self.action = action
        self.places: i64 = 0 if place == NONE else bit(place)  # Of the planner's hand, as a set.
        self.cost = cost
        self.gain = 0.0  # All but the swing and the slots.
        self.swing: i64 = 0
        self.fills: i64 = 0  # Slots of the Gang's that it takes, or below 0 frees.
        self.arms = False  # It puts a gun in the column.
        self.needs_gun = False


@final
class Planner:
    """One look at one turn. It reads only what the acting side knows.

    Attributes:
        first: The best plan's first action; END if it is best to keep every card.
        hits: How many hits the Gang can expect at this battlefield after that plan.
    """

    def __init__(self, state: Chase, weights: Weights, keep: list[float], hand: list[int]) -> None:
        self.state = state
        self.weights = weights
        self.keep = keep
        self.hand = hand[:MOST_CARDS]  # The cheapest first.
        self.seat = seat = state.actor
        self.lead = state.total(seat, state.field) - state.total(opponent(seat), state.field)
        self.free = state.pieces.slots - len(state.gang.columns[state.field])
        self.later = weights.stay * float(state.spaces_left())
        self.threat = weights.edge + weights.threat * float(
            min(state.side(opponent(seat)).held, 10)
        )
        left = float(worth.rounds_left(state))
        self.thrift = left / (left + weights.thrift) / (1.0 + weights.glut * float(len(hand)))
        self.options: list[Option] = []
        self.first: i64 = END
        self.best = self.standing(self.lead, self.free)
        self.hits = -self.best

    def standing(self, lead: i64, free: i64) -> float:
        """The hits to come at this battlefield, counted for the Law and against the Gang."""
        weights = self.weights
        room = weights.slot * float(free)
        if self.seat == LAW:
            holds = worth.chance((float(lead) - self.threat - room + 2.0) / weights.blur)
            return (1.0 if lead > 0 else 0.0) + self.later * holds
        now = 1.0 if lead < 0 else worth.chance((self.threat - float(lead)) / weights.blur)
        return -now - self.later * worth.chance(
            (self.threat + 1.0 - float(lead) - room) / weights.blur
        )

    def plan(self, legal: list[int]) -> None:
        pieces = self.state.pieces
        place: i64 = len(self.hand)
        while place > 0 and len(self.options) < MOST_OPTIONS:
            place -= 1
            if pieces.action(PLAY, self.hand[place]) in legal:
                option = self.weigh(place)
                if option.swing or option.fills:
                    self.options.append(option)
        for action in legal:
            if pieces.verb[action] == SHIFT or pieces.verb[action] == BYPASS:
                self._add_shift(action)
        armed = self.state.firepower(self.seat, self.state.field) > 0
        self._search(0, 0, 0, 0, self.lead, self.free, 0.0, armed, False, None)

    def weigh(self, place: i64) -> Option:
        """What playing this card of the hand would do."""
        state = self.state
        pieces = state.pieces
        card: i64 = self.hand[place]
        option = Option(pieces.action(PLAY, card), place, choices.cost(state, card))
        kind: i64 = pieces.kind[card]
        if kind == FIREPOWER:
            option.swing = pieces.firepower[card]
            option.arms = True
            if pieces.has(card, MOVEABLE) and state.field < pieces.train:
                option.gain = self.weights.roam * float(option.swing)
        if kind == BLOCKER or (kind == FIREPOWER and self.seat == GANG):
            option.fills = 1
        if needs_trial(pieces, card, self.weights):
            option.swing, option.fills, gain = trials.play(state, card, self.weights)
            option.gain += gain
            return option
        struck: i64 = 0
        for item in pieces.effects[card]:
            effect: i64 = item
            word = word_of(effect)
            if word == UNBLOCK:
                option.fills -= 1 if effects.has_target(state, effect) else 0
            elif word == DESTROY and side_of(effect) == self.seat:
                struck = self._strike(option, effect, struck)
            elif word == POWER and side_of(effect) == self.seat:
                option.swing += amount_of(effect)
                option.needs_gun = not option.arms
            else:
                option.gain += self._use_now(effect) * (1.0 if self.seat == LAW else -1.0)
        return option

    def _strike(self, option: Option, effect: i64, struck: i64) -> i64:
        """Add the best target that `struck` does not hold yet, and return it with that one."""
        pieces = self.state.pieces
        column = self.state.side(opponent(self.seat)).columns[self.state.field]
        most: i64 = 0
        target: i64 = 0
        for at, item in enumerate(column[:MOST_CARDS]):
            placed: i64 = item
            if not has(struck, at) and effects.can_target(pieces, effect, placed):
                loss = loss_of(pieces, placed)
                if loss > most:
                    most = loss
                    target = bit(at)
        option.swing += most
        if target and self.seat == LAW:
            option.fills -= 1
        return struck | target

    def _use_now(self, effect: i64) -> float:
        """What an effect is worth to the Law at this moment."""
        state = self.state
        word = word_of(effect)
        amount = amount_of(effect)
        usual = worth.to_law(effect, self.weights)
        if word == MARKER:
            steps = float(effects.marker_reach(state, amount))
            law_leads = self.lead > 0 if self.seat == LAW else self.lead < 0
            return -steps * self.weights.time * (1.3 if law_leads else 0.3)
        if word == BORDER:
            return float(amount) * self._border_token()
        if word == DISCARD and not state.side(opponent(side_of(effect))).held:
            return 0.0
        if word == GRIT and state.alive == state.grit:
            return 0.0
        if word == (KILL if self.seat == LAW else GRIT):
            # A turn without a death costs the Law a border token, so then a kill counts for more.
            hurry = worth.lives(state) <= 3 or state.field == state.pieces.train
            timely = hurry or (self.seat == LAW and self.lead <= 0 and not state.killed)
            return usual * (self.weights.timely_hit if timely else self.weights.idle_hit)
        return usual

    def border_after_dash(self) -> i64:
        """The tokens that would be left if the Gang spent its hand on the border."""
        pieces = self.state.pieces
        left = self.state.border
        spare: i64 = len(self.hand) if self.seat == GANG else 0
        for card in self.hand:
            tokens = worth.amount_in(pieces, [card], BORDER)
            cost: i64 = pieces.cost[card]
            if tokens < 0 and cost < spare:
                left += tokens
                spare -= cost + 1
        return left

    def _border_token(self) -> float:
        """It counts for more, the likelier the border is to run out before the train leaves."""
        left = self.border_after_dash()
        if left <= 0:
            return 100.0
        drift = self.weights.drift * float(worth.rounds_left(self.state) + 1)
        return self.weights.sprint * worth.chance((drift + 1.0 - float(left)) / 1.5)

    def _add_shift(self, action: i64) -> None:
        state = self.state
        pieces = state.pieces
        field, place, goal = choices.route(state, action)
        # The Law's columns always have room, so it can bring a card up from further back.
        if goal == state.field or (
            self.seat == LAW and goal < state.field and goal != pieces.prison
        ):
            steps = state.field - goal + (0 if goal < pieces.prison < state.field else 1)
            placed: i64 = state.side(self.seat).columns[field][place]
            option = Option(action, NONE, steps * pieces.shift_cost)
            option.swing = loss_of(pieces, without_grit(placed))
            option.fills = 1 if self.seat == GANG else 0
            option.arms = True
            self.options.append(option)

    def price(self, played: i64, cost: i64) -> float:
        """The worth of these cards of the hand, and of the cheapest others as their payment."""
        total = 0.0
        for card in self.hand:
            if played & 1:
                total += self.keep[card]
            elif cost > 0:
                total += self.keep[card]
                cost -= 1
            elif not played:
                break
            played >>= 1
        return UNAFFORDABLE if played or cost > 0 else total * self.thrift + 0.001

    def best_errand(self, legal: list[int]) -> i64:
        """The best play that leaves the totals alone, or END if none is worth its price."""
        pieces = self.state.pieces
        best: i64 = END
        most = 0.0
        for place, card in enumerate(self.hand):
            if pieces.kind[card] == ONE_SHOT and pieces.action(PLAY, card) in legal:
                option = self.weigh(place)
                kept = self.keep[card] * self.thrift * (1.0 - self.weights.patience)
                gain = option.gain + kept - self.price(option.places, option.cost)
                if option.swing == 0 and option.gain > 0.0 and gain > most:
                    best = option.action
                    most = gain
        return best

    def _search(
        self,
        start: i64,
        depth: i64,
        played: i64,
        cost: i64,
        lead: i64,
        free: i64,
        gain: float,
        armed: bool,
        wants_gun: bool,
        opener: Option | None,
    ) -> None:
        """Try each way of adding later options to the plan so far."""
        last: i64 = NONE
        at = start
        while at < len(self.options):
            option = self.options[at]
            at += 1
            if option.action == last or option.fills > free:
                continue
            last = option.action
            price = self.price(played | option.places, cost + option.cost)
            if price > self.later + 2.0 + gain + option.gain:
                continue
            first = option if opener is None or _goes_before(option, opener) else opener
            has_gun = armed or option.arms
            needs_gun = wants_gun or option.needs_gun
            standing = self.standing(lead + option.swing, free - option.fills)
            value = standing + gain + option.gain - price
            if value > self.best and (has_gun or not needs_gun):
                self.best = value
                self.hits = -standing
                self.first = first.action
            if depth + 1 < MOST_PLAYS:
                self._search(
                    at, depth + 1, played | option.places, cost + option.cost, lead + option.swing,
                    free - option.fills, gain + option.gain, has_gun, needs_gun, first,
                )  # fmt: skip


def needs_trial(pieces: Pieces, card: i64, weights: Weights) -> bool:
    """Whether the card does more than the plain words say."""
    if pieces.script is None:
        return False
    for effect in pieces.effects[card]:
        if word_of(effect) == STEP:
            return True
    return card in weights.later or card in weights.lasting


def _goes_before(option: Option, other: Option) -> bool:
    """Power needs its gun first, and free cards go before they could be spent as payment."""
    if option.needs_gun != other.needs_gun:
        return other.needs_gun
    return option.cost < other.cost


def loss_of(pieces: Pieces, placed: i64) -> i64:
    """The firepower that destroying this card once takes off the table."""
    listed: i64 = pieces.firepower[card_of(placed)]
    return 0 if has_grit(placed) else listed + power_of(placed)
