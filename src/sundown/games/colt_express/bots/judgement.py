# Compiled by mypyc.
"""What a card or a place is worth to a bandit, in dollars, from what everyone can see."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from sundown.core.bits import lowest
from sundown.games.colt_express.rules import loot, train
from sundown.games.colt_express.rules import scoring as standing
from sundown.games.colt_express.rules.actions import BANDIT, CAR, KEEP, LOOT, PASS
from sundown.games.colt_express.rules.cards import (
    FIRE,
    FLOOR,
    MARSHAL,
    MOVE,
    ROB,
    card_of,
    kind_of,
    kinds,
    one,
    player_of,
)
from sundown.games.colt_express.rules.pieces import (
    ANGRY_MARSHAL,
    CARRIED,
    CHEYENNE,
    HOSTAGE_TAKING,
    JEWEL,
    MARSHALS_REVENGE,
    NOBODY,
    PICKPOCKETING,
    POCKETING,
    PUNCH_LOOT,
    PURSE,
    REBELLION,
    STRONGBOX,
    Bandit,
)

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

BULLET_HARM: Final = 70
SHOT: Final = 90
SHOT_IN_THE_RACE: Final = 170
HOPELESS: Final = -(1 << 40)


def price(s: Heist, kind: i64) -> i64:
    setup = s.setup
    return setup.mean_purse if kind == PURSE else setup.jewel if kind == JEWEL else setup.strongbox


def best_kind(s: Heist, place: i64) -> i64:
    """The most precious kind of loot there, or NOBODY."""
    there = loot.kinds_at(s, place)
    return STRONGBOX if there >> STRONGBOX else JEWEL if there >> JEWEL else there - 1


def best_price(s: Heist, place: i64) -> i64:
    kind = best_kind(s, place)
    return 0 if kind == NOBODY else price(s, kind)


def prospect(s: Heist, spot: i64) -> i64:
    """The best loot at a spot, or half of the best that is one step away."""
    if spot == NOBODY:
        return 0
    near = best_price(s, spot ^ 1) if spot >> 1 != s.marshal else 0
    if spot >= 2 and spot - 2 != s.marshal * 2:
        near = max(near, best_price(s, spot - 2))
    if spot >> 1 < s.setup.caboose and spot + 2 != s.marshal * 2:
        near = max(near, best_price(s, spot + 2))
    return max(best_price(s, spot), near >> 1)


def visible_wealth(s: Heist, bandit: Bandit) -> i64:
    total: i64 = 0
    for kind in range(3):
        total += loot.count(s, CARRIED + bandit.number, kind) * price(s, kind)
    return total


def shot_worth(s: Heist, player: i64) -> i64:
    """More while the Gunslinger prize is neither safe nor out of reach."""
    lead: i64 = 99
    fired = standing.shots(s, player)
    for other in range(s.players):
        if other != player:
            lead = min(lead, fired - standing.shots(s, other))
    return SHOT + SHOT_IN_THE_RACE if -3 <= lead <= 2 else SHOT


def _rivals(s: Heist, bandit: Bandit, targets: i64) -> i64:
    team = (1 << s.setup.team_size) - 1
    return targets & ~(team << (bandit.player * s.setup.team_size))


def _fire_gain(s: Heist, bandit: Bandit, spot: i64, shot: i64) -> i64:
    targets = train.fire_targets(s, bandit, spot)
    return shot if _rivals(s, bandit, targets) else -BULLET_HARM if targets else 0


def _richest_victim(s: Heist, bandit: Bandit, spot: i64) -> i64:
    """The pocket that a Punch here would best empty, or NOBODY."""
    rivals = _rivals(s, bandit, train.punch_targets(s, bandit, spot))
    best: i64 = NOBODY
    while rivals:
        pocket = CARRIED + lowest(rivals)
        if best == NOBODY or best_price(s, pocket) > best_price(s, best):
            best = pocket
        rivals &= rivals - 1
    return best


def _marshal_gain(s: Heist, player: i64, car: i64) -> i64:
    gain: i64 = 0
    for bandit in s.bandits:
        if bandit.spot == car * 2 and not s.is_automa(bandit):
            harm = BULLET_HARM + (best_price(s, car * 2) >> 2)
            gain += -3 * harm if bandit.player == player else harm >> 1
    return gain


@final
class Planner:
    """Finds the best run of a player's own cards, as if nobody else moved.

    It tries loot out in the state itself, and puts it back.
    """

    def __init__(self, s: Heist, player: i64, to_round_end: bool) -> None:
        self.s = s
        self.player = player
        self.to_round_end = to_round_end
        self.shot = shot_worth(s, player)

    def best(self, hand: i64, depth: i64) -> i64:
        """The most that up to `depth` cards of the hand can gain."""
        best = self.rest()
        if depth:
            held = kinds(hand)
            while held:
                best = max(best, self.after(hand, lowest(held), depth - 1))
                held &= held - 1
        return best

    def after(self, hand: i64, card: i64, depth: i64) -> i64:
        """The gain of a card and the best that can follow it. A negative depth follows the pile."""
        s = self.s
        bandit = s.bandit_for(self.player, card)
        spot = bandit.spot
        kind = kind_of(card)
        hand = hand >> 4 if depth < 0 else hand - one(card)
        if kind == FLOOR:
            return self.from_spot(bandit, spot ^ 1, hand, depth)
        if kind == MOVE:
            best: i64 = HOPELESS
            cars = train.destinations(s, spot)
            while cars:
                best = max(best, self.from_spot(bandit, lowest(cars) * 2 + (spot & 1), hand, depth))
                cars &= cars - 1
            return best
        if kind == ROB:
            return self._shifting(spot, CARRIED + bandit.number, 16, hand, depth)
        if kind == FIRE:
            return _fire_gain(s, bandit, spot, self.shot) + self.later(hand, depth)
        if kind == MARSHAL:
            best = HOPELESS
            cars = train.cars_near(s, s.marshal, 1)
            while cars:
                best = max(best, _marshal_gain(s, self.player, lowest(cars)))
                cars &= cars - 1
            return best + self.later(hand, depth)
        pocket = _richest_victim(s, bandit, spot)
        if pocket == NOBODY:
            own = -BULLET_HARM if train.company(s, bandit, spot) else 0
            return own + self.later(hand, depth)
        if bandit.power == CHEYENNE and best_kind(s, pocket) == PURSE:
            return self._shifting(pocket, CARRIED + bandit.number, 20, hand, depth)
        return self._shifting(pocket, spot, 4, hand, depth)

    def from_spot(self, bandit: Bandit, spot: i64, hand: i64, depth: i64) -> i64:
        was = bandit.spot
        caught = spot == self.s.marshal * 2
        bandit.spot = spot + 1 if caught else spot
        gain = self.later(hand, depth) - (BULLET_HARM if caught else 0)
        bandit.spot = was
        return gain

    def _shifting(self, source: i64, target: i64, sixteenths: i64, hand: i64, depth: i64) -> i64:
        """Move the best token, for this share of its price."""
        s = self.s
        kind = best_kind(s, source)
        if kind == NOBODY:
            return self.later(hand, depth)
        loot.add(s, source, kind, -1)
        loot.add(s, target, kind, 1)
        gain = (price(s, kind) * sixteenths >> 4) + self.later(hand, depth)
        loot.add(s, target, kind, -1)
        loot.add(s, source, kind, 1)
        return gain

    def later(self, hand: i64, depth: i64) -> i64:
        """What follows counts a little less, as others may get in the way."""
        if depth >= 0:
            gain = self.best(hand, depth)
        else:
            gain = self.after(hand, (hand & 15) - 1, depth) if hand else self.rest()
        return gain - (gain >> 3)

    def rest(self) -> i64:
        """What the player's bandits gain by where they stand."""
        s = self.s
        total: i64 = 0
        last = self.to_round_end and s.round + 1 == s.setup.rounds
        for slot in range(s.setup.team_size):
            bandit = s.bandits[self.player * s.setup.team_size + slot]
            if not last:
                total += prospect(s, bandit.spot) >> 2
            if self.to_round_end:
                total += _event_gain(s, bandit)
        return total


def _event_gain(s: Heist, bandit: Bandit) -> i64:
    event = s.round_card().event
    spot = bandit.spot
    if event == HOSTAGE_TAKING and spot >> 1 == 0:
        return s.setup.values[s.setup.ransom_grade]
    if event == PICKPOCKETING and loot.count(s, spot, PURSE):
        return 0 if train.company(s, bandit, spot) else s.setup.mean_purse
    if event == REBELLION and not spot & 1:
        return -BULLET_HARM
    if spot == s.marshal * 2 + 1:
        if event == MARSHALS_REVENGE:
            return -s.setup.mean_purse
        if event == ANGRY_MARSHAL:
            return -BULLET_HARM
    return 0


def _own_cards_to_come(s: Heist, player: i64) -> i64:
    """The player's next three cards in the pile, four bits each, the first lowest and each + 1."""
    run: i64 = 0
    shift: i64 = 0
    for at in range(s.cursor + 1, len(s.pile)):
        entry: i64 = s.pile[at]
        if player_of(entry) == player and shift < 12:
            run |= (card_of(entry) + 1) << shift
            shift += 4
    return run


def best_choice(s: Heist) -> i64:
    """The best answer to the choice that a resolving card, or Pickpocketing, asks for."""
    if s.phase == POCKETING:
        return LOOT + PURSE
    bandit = s.resolver()
    best: i64 = PASS
    best_gain: i64 = HOPELESS
    choices = s.choices
    while choices:
        action = lowest(choices)
        gain = _choice_gain(s, bandit, action)
        if gain > best_gain:
            best = action
            best_gain = gain
        choices &= choices - 1
    return best


def _choice_gain(s: Heist, bandit: Bandit, action: i64) -> i64:
    kind = kind_of(card_of(s.pile[s.cursor]))
    if action == KEEP:
        return s.setup.mean_purse * 2
    if action >= LOOT:
        friend = s.phase == PUNCH_LOOT and s.bandits[s.victim].player == bandit.player
        return -price(s, action - LOOT) if friend else price(s, action - LOOT)
    if action >= BANDIT:
        target = s.bandits[action - BANDIT]
        if target.player == bandit.player:
            return -1
        wealth = visible_wealth(s, target)
        return wealth if kind == FIRE else best_price(s, CARRIED + target.number) * 8 + wealth
    car = action - CAR
    if kind == MARSHAL:
        return _marshal_gain(s, bandit.player, car)
    spot = car * 2 + (bandit.spot & 1)
    if kind == MOVE:
        planner = Planner(s, bandit.player, True)
        return planner.from_spot(bandit, spot, _own_cards_to_come(s, bandit.player), -1)
    harm = BULLET_HARM * 4 if spot == s.marshal * 2 else -best_price(s, spot)
    return -harm if s.bandits[s.victim].player == bandit.player else harm
