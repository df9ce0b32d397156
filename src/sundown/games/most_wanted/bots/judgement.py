# Compiled by mypyc.
"""How a bot plays without search: it weighs each chance of points against the bail.

Everything is valued in spaces. Only the seat's own cards and what is public are read.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, has, lowest
from sundown.core.rng import Rng
from sundown.games.most_wanted.bots.odds import Odds
from sundown.games.most_wanted.rules import choices, hands
from sundown.games.most_wanted.rules.actions import (
    AIM,
    BELIEVE,
    CALL,
    CHALLENGE,
    CLAIM,
    CONFIRM,
    DISCARD,
    FIGHT,
    IN,
    LABOR,
    LAST_CALL,
    NO_TILE,
    OUT,
    REST,
    ROB,
    SUGGESTED,
    TURN,
    WORK,
    size_action,
    target_action,
)
from sundown.games.most_wanted.rules.hands import EVERY_SLOT, first, rank_of
from sundown.games.most_wanted.rules.pieces import Outlaw
from sundown.games.most_wanted.rules.state import Town

WORST: Final = -1e9
MISSED_TURN: Final = 1.5
# The chance that a hand of 5 holds so many cards of one colour, near enough for any hand.
HONESTY: Final[list[float]] = [1.0, 1.0, 1.0, 0.39, 0.05, 0.003]


@final
class Style:
    """A bot's weights. `benchmarks/most_wanted.py tune` finds them."""

    def __init__(self, weights: dict[str, float]) -> None:
        self.bag = weights["bag"]  # A bag that is paid or earned.
        self.purse = weights["purse"]  # More bags than this are worth nothing.
        self.win = weights["win"]  # Reaching the goal, beyond the points.
        self.block = weights["block"]  # Stopping a rival from reaching the goal.
        self.bold = weights["bold"]  # The share of weakest hands that nobody brings by choice.
        self.lurk = weights["lurk"]  # How likely a better hand is to join.
        self.spend = weights["spend"]  # Playing good cards, which could win later.
        self.cycle = weights["cycle"]  # Each poor card that is swapped for a new one.
        self.draw = weights["draw"]  # Each card drawn in Church.
        self.whim = weights["whim"]  # The size of the noise that keeps it unpredictable.
        self.bluff = weights["bluff"]  # How often it adds a false card to a claim.
        self.trap = weights["trap"]  # How much more often Aces come than chance would have it.


@final
class Policy:
    def __init__(self, style: Style, odds: Odds, rng: Rng) -> None:
        self.style = style
        self.odds = odds
        self.rng = rng
        # The fight that `_plan_fight` liked best.
        self.targets: i64 = 0
        self.size: i64 = 0

    def move(self, town: Town, seat: i64) -> i64:
        phase = town.phase
        if phase == TURN:
            return self._turn(town, seat)
        if phase == AIM:
            self._plan_fight(town, seat)
            missing = self.targets & ~town.entrants
            return target_action(lowest(missing)) if missing else size_action(self.size)
        if phase in (CALL, LAST_CALL):
            return IN if self._joining(town, seat) + self._whim() > 0.0 else OUT
        if phase == CLAIM:
            return CHALLENGE if self._doubts(town, seat) else BELIEVE
        if phase == DISCARD:
            return _step(town, seat, hands.odd_slots(town.outlaws[seat].hand))
        if phase == WORK:
            return self._work(town, seat)
        return self._commit(town, seat)

    def _turn(self, town: Town, seat: i64) -> i64:
        style, setup = self.style, town.setup
        own = town.outlaws[seat]
        draws = setup.rest_hand - i64(len(own.hand)) + count_bits(hands.odd_slots(own.hand))
        best: i64 = REST
        top = style.draw * float(draws) - self._cost(own, setup.rest_price) + self._whim()

        labor = _workers(own.hand)
        count = count_bits(labor)
        worth = self._income(own, count * setup.wage) + style.cycle * float(count) + self._whim()
        if worth > top:
            best, top = LABOR, worth

        worth = self._plan_fight(town, seat) + self._whim()
        if worth > top:
            best, top = FIGHT, worth

        for index in range(i64(len(setup.robberies))):
            robbery = setup.robberies[index]
            size = robbery.cards
            power = hands.strength(own.hand, EVERY_SLOT, size)
            chance = self._against_sheriff(town, power, size)
            for other in range(town.players):
                if other != seat:
                    chance *= 1.0 - style.lurk * (1.0 - self._against(town, other, power, size))
            points = robbery.value(town.reshuffles)
            worth = self._gamble(town, seat, chance, points, power, size) + self._whim()
            if worth > top:
                best, top = ROB + index, worth
        return best

    def _plan_fight(self, town: Town, seat: i64) -> float:
        """The worth of the best fight that includes any targets chosen so far."""
        setup = town.setup
        chosen = town.entrants & town.rivals()
        top = WORST
        for size in range(i64(1), setup.fight_cards + 1):
            power = hands.strength(town.outlaws[seat].hand, EVERY_SLOT, size)
            for other in range(town.players):
                if other == seat or (chosen != 0 and not has(chosen, other)):
                    continue
                chance = self._against(town, other, power, size)
                points = setup.shootout_points if setup.shootout else town.bail(other)
                theirs = setup.shootout_points if setup.shootout else town.bail(seat)
                worth = self._gamble(town, seat, chance, points, power, size)
                worth -= (1.0 - chance) * self._threat(town, other, theirs)
                if worth > top:
                    top = worth
                    self.targets = bit(other)
                    self.size = size
        return top

    def _joining(self, town: Town, seat: i64) -> float:
        style, size = self.style, town.size
        power = hands.strength(town.outlaws[seat].hand, EVERY_SLOT, size)
        chance = self._against_sheriff(town, power, size)
        lurk = style.lurk if town.phase == CALL else 0.0
        for other in range(town.players):
            if other != seat:
                beats = self._against(town, other, power, size)
                if has(town.entrants, other):
                    chance *= max(beats - style.bold, 0.1 * beats) / (1.0 - style.bold)
                else:
                    chance *= 1.0 - lurk * (1.0 - beats)
        chance = max(chance, self._trap_chance(town, seat, size))
        denied = chance * self._threat(town, town.actor, town.stake)
        return self._gamble(town, seat, chance, town.stake, power, size) + denied

    def _commit(self, town: Town, seat: i64) -> i64:
        own = town.outlaws[seat]
        size = choices.cards_due(town)
        if count_bits(own.picked) == size:
            return CONFIRM
        # A hand that is picked card by card is a trap, or else the cards that it can best spare.
        sixes = first(size)
        if own.picked:
            trap = holds_sixes(own.hand, size) and own.picked & ~sixes == 0
            return own.hand[lowest(sixes & ~own.picked) if trap else spare_slot(own)]
        if town.contenders == bit(seat) or town.tile == NO_TILE:
            return own.hand[spare_slot(own)]
        trap_chance = self._trap_chance(town, seat, size)
        if trap_chance > 0.0:
            power = hands.strength(own.hand, EVERY_SLOT, size)
            chance = 1.0
            for other in range(town.players):
                if other != seat and has(town.contenders, other):
                    chance *= self._against(town, other, power, size)
            if self.rng.fraction() * (trap_chance**2 + chance**2) < trap_chance**2:
                return own.hand[0]
        return SUGGESTED

    def _work(self, town: Town, seat: i64) -> i64:
        own = town.outlaws[seat]
        wanted = _workers(own.hand)
        if town.setup.dishonest:
            if own.picked == 0:
                return own.hand[lowest(wanted)]
            short = count_bits(wanted) < min(i64(4), i64(len(own.hand)))
            if own.picked == wanted and short and self.rng.fraction() < self.style.bluff:
                return own.hand[spare_slot(own)]
        return _step(town, seat, wanted)

    def _doubts(self, town: Town, seat: i64) -> bool:
        extra = i64(len(town.outlaws[town.actor].hand)) - town.setup.hand
        claim = town.size if town.size < 3 else town.size - (extra + 1) // 2
        honest = HONESTY[max(i64(0), min(claim, i64(5)))]
        bluffs = self.style.bluff * (1.0 - honest)
        lying = bluffs / (honest + bluffs)
        share = town.stake // 2
        gain = self._income(town.outlaws[seat], share) + 0.1 * float(share)
        return self.rng.fraction() * (lying * gain + (1.0 - lying) * MISSED_TURN) < lying * gain

    def _trap_chance(self, town: Town, seat: i64, size: i64) -> float:
        """The chance that the seat's 6s, if it has enough, would meet Aces."""
        if not holds_sixes(town.outlaws[seat].hand, size):
            return 0.0
        rivals = town.contenders if town.contenders else town.entrants
        none = 1.0
        for other in range(i64(len(town.outlaws))):
            if other != seat and has(rivals, other):
                held = max(i64(len(town.outlaws[other].hand)), size)
                eager = self.style.trap if other == town.actor else 1.0
                none *= max(1.0 - eager * self.odds.aces(size, held), 0.2)
        return 1.0 - none

    def _against(self, town: Town, other: i64, power: i64, size: i64) -> float:
        return self.odds.beats(power, size, max(i64(len(town.outlaws[other].hand)), size))

    def _against_sheriff(self, town: Town, power: i64, size: i64) -> float:
        setup = town.setup
        return (
            self.odds.beats(power, size, setup.sheriff_draws * size) if setup.has_sheriff else 1.0
        )

    def _gamble(
        self, town: Town, seat: i64, chance: float, points: i64, power: i64, size: i64
    ) -> float:
        style, own = self.style, town.outlaws[seat]
        prize = float(points) + (style.win if own.space + points >= town.setup.goal else 0.0)
        quality = self.odds.beats(power, size, town.setup.hand)
        cards = float(size) * (style.cycle * (1.0 - quality) - style.spend * quality * quality)
        return chance * prize - (1.0 - chance) * self._cost(own, town.bail(seat)) + cards

    def _threat(self, town: Town, other: i64, points: i64) -> float:
        wins = town.outlaws[other].space + points >= town.setup.goal
        return self.style.block if wins else 0.0

    def _cost(self, outlaw: Outlaw, bags: i64) -> float:
        paid = min(bags, outlaw.bags)
        return self.style.bag * float(paid) + float(min(bags - paid, outlaw.space))

    def _income(self, outlaw: Outlaw, bags: i64) -> float:
        room = max(self.style.purse - float(outlaw.bags), 0.0)
        return self.style.bag * min(float(bags), room)

    def _whim(self) -> float:
        return self.style.whim * (self.rng.fraction() - 0.5)


def spare_slot(own: Outlaw) -> i64:
    """The card that is least use, among those not picked."""
    odd = hands.odd_slots(own.hand) & ~own.picked
    return lowest(odd if odd else ~own.picked)


def holds_sixes(hand: list[int], size: i64) -> bool:
    """Whether a sorted hand has that many 6s."""
    return len(hand) >= size and rank_of(hand[size - 1]) == hands.SIX


def _workers(hand: list[int]) -> i64:
    """The cards to labor with: three or more of a colour, or else odd cards, or the lowest."""
    odd = hands.odd_slots(hand)
    best: i64 = 0
    for colour in range(i64(len(hands.COLOURS))):
        slots = hands.colour_slots(hand, colour)
        if count_bits(slots) < 3:
            slots &= odd
        if count_bits(slots) > count_bits(best):
            best = slots
    return best if best else first(1)


def _step(town: Town, seat: i64, wanted: i64) -> i64:
    """The next move towards playing those slots."""
    own = town.outlaws[seat]
    if own.picked == 0 and wanted != 0 and wanted == choices.suggestion(town, seat):
        return SUGGESTED
    missing = wanted & ~own.picked
    if missing != 0 and town.allows(seat, own.hand[lowest(missing)]):
        return own.hand[lowest(missing)]
    return CONFIRM
