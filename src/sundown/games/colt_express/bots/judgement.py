# Compiled by mypyc.
"""What a card or a place is worth to a bandit, in dollars, from what everyone can see."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from sundown.core.bits import lowest
from sundown.games.colt_express.rules import cards, loot, packed, pieces, scoring, spots, train
from sundown.games.colt_express.rules.actions import BANDIT, CAR, KEEP, LOOT, PASS
from sundown.games.colt_express.rules.cards import card_of, one, player_of
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

BULLET_HARM: Final = 70
SHOT: Final = 90
SHOT_IN_THE_RACE: Final = 170
HOPELESS: Final = -1_000_000_000_000
# What a token that changes place is worth, in sixteenths of its price.
TAKEN: Final = 16
TAKEN_FROM_A_RIVAL: Final = 20
KNOCKED_LOOSE: Final = 4
# With this for its depth, the planner's `hand` is a queue of cards that are in the pile already.
FOLLOW_PILE: Final = -1
MOST_FOLLOWED: Final = 3
_JEWELS: Final = 1 << pieces.JEWEL
_STRONGBOXES: Final = 1 << pieces.STRONGBOX


def price(s: Heist, kind: i64) -> i64:
    setup = s.setup
    return (
        setup.mean_purse
        if kind == pieces.PURSE
        else setup.jewel
        if kind == pieces.JEWEL
        else setup.strongbox
    )


def best_kind(s: Heist, place: i64) -> i64:
    """The most precious kind of loot there, or NOBODY."""
    there = loot.kinds_at(s, place)
    return _most_precious(there) if there else NOBODY


def _most_precious(kinds: i64) -> i64:
    if kinds & _STRONGBOXES:
        return pieces.STRONGBOX
    return pieces.JEWEL if kinds & _JEWELS else pieces.PURSE


def best_price(s: Heist, place: i64) -> i64:
    there = loot.kinds_at(s, place)
    return price(s, _most_precious(there)) if there else 0


def prospect(s: Heist, spot: i64) -> i64:
    """The best loot at a spot, or half of the best that is one step away."""
    if spot == NOBODY:
        return 0
    near = best_price(s, spots.other_floor(spot)) if spots.car_of(spot) != s.marshal else 0
    guarded = spots.inside(s.marshal)
    ahead = spots.next_car(spot, spots.FORWARD)
    if ahead >= 0 and ahead != guarded:
        near = max(near, best_price(s, ahead))
    behind = spots.next_car(spot, spots.REARWARD)
    if behind < s.setup.spots and behind != guarded:
        near = max(near, best_price(s, behind))
    return max(best_price(s, spot), near // 2)


def visible_wealth(s: Heist, bandit: Bandit) -> i64:
    total: i64 = 0
    for kind in range(pieces.LOOT_KINDS):
        total += loot.count(s, bandit.pocket, kind) * price(s, kind)
    return total


def shot_worth(s: Heist, player: i64) -> i64:
    """More while the Gunslinger prize is neither safe nor out of reach."""
    lead: i64 = 99
    fired = scoring.shots(s, player)
    for other in range(s.players):
        if other != player:
            lead = min(lead, fired - scoring.shots(s, other))
    return SHOT + SHOT_IN_THE_RACE if -3 <= lead <= 2 else SHOT


def _rivals(s: Heist, bandit: Bandit, targets: i64) -> i64:
    return packed.without(targets, s.team(bandit.player))


def _fire_gain(s: Heist, bandit: Bandit, spot: i64, shot: i64) -> i64:
    targets = train.fire_targets(s, bandit, spot)
    return shot if _rivals(s, bandit, targets) else -BULLET_HARM if targets else 0


def _richest_victim(s: Heist, bandit: Bandit, spot: i64) -> i64:
    """The pocket that a Punch here would best empty, or NOBODY."""
    rivals = _rivals(s, bandit, train.punch_targets(s, bandit, spot))
    best: i64 = NOBODY
    while rivals:
        pocket = pieces.CARRIED + lowest(rivals)
        if best == NOBODY or best_price(s, pocket) > best_price(s, best):
            best = pocket
        rivals = packed.without_lowest(rivals)
    return best


def _marshal_gain(s: Heist, player: i64, car: i64) -> i64:
    gain: i64 = 0
    for bandit in s.bandits:
        if bandit.spot == spots.inside(car) and not s.is_automa(bandit):
            harm = BULLET_HARM + best_price(s, spots.inside(car)) // 4
            gain += -3 * harm if bandit.player == player else harm // 2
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
            held = cards.kinds(hand)
            while held:
                best = max(best, self.after(hand, lowest(held), depth - 1))
                held = packed.without_lowest(held)
        return best

    def after(self, hand: i64, card: i64, depth: i64) -> i64:
        """The gain of a card and the best that can follow it."""
        s = self.s
        bandit = s.bandit_for(self.player, card)
        spot = bandit.spot
        kind = cards.kind_of(card)
        hand = cards.rest_of_queue(hand) if depth == FOLLOW_PILE else hand - one(card)
        if kind == cards.FLOOR:
            return self.from_spot(bandit, spots.other_floor(spot), hand, depth)
        if kind == cards.MOVE:
            best: i64 = HOPELESS
            cars = train.destinations(s, spot)
            while cars:
                best = max(
                    best, self.from_spot(bandit, spots.in_car(spot, lowest(cars)), hand, depth)
                )
                cars = packed.without_lowest(cars)
            return best
        if kind == cards.ROB:
            return self._shifting(spot, bandit.pocket, TAKEN, hand, depth)
        if kind == cards.FIRE:
            return _fire_gain(s, bandit, spot, self.shot) + self.later(hand, depth)
        if kind == cards.MARSHAL:
            best = HOPELESS
            cars = train.cars_near(s, s.marshal, 1)
            while cars:
                best = max(best, _marshal_gain(s, self.player, lowest(cars)))
                cars = packed.without_lowest(cars)
            return best + self.later(hand, depth)
        pocket = _richest_victim(s, bandit, spot)
        if pocket == NOBODY:
            own = -BULLET_HARM if train.company(s, bandit, spot) else 0
            return own + self.later(hand, depth)
        if bandit.power == pieces.CHEYENNE and best_kind(s, pocket) == pieces.PURSE:
            return self._shifting(pocket, bandit.pocket, TAKEN_FROM_A_RIVAL, hand, depth)
        return self._shifting(pocket, spot, KNOCKED_LOOSE, hand, depth)

    def from_spot(self, bandit: Bandit, spot: i64, hand: i64, depth: i64) -> i64:
        was = bandit.spot
        caught = spot == spots.inside(self.s.marshal)
        bandit.spot = spots.other_floor(spot) if caught else spot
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
        gain = price(s, kind) * sixteenths // 16 + self.later(hand, depth)
        loot.add(s, target, kind, -1)
        loot.add(s, source, kind, 1)
        return gain

    def later(self, hand: i64, depth: i64) -> i64:
        """What follows counts a little less, as others may get in the way."""
        if depth != FOLLOW_PILE:
            gain = self.best(hand, depth)
        else:
            gain = self.after(hand, cards.first_queued(hand), depth) if hand else self.rest()
        return gain - gain // 8

    def rest(self) -> i64:
        """What the player's bandits gain by where they stand."""
        s = self.s
        total: i64 = 0
        last = self.to_round_end and s.round + 1 == s.setup.rounds
        for slot in range(s.setup.team_size):
            bandit = s.teammate(self.player, slot)
            if not last:
                total += prospect(s, bandit.spot) // 4
            if self.to_round_end:
                total += _event_gain(s, bandit)
        return total


def _event_gain(s: Heist, bandit: Bandit) -> i64:
    event = s.round_card().event
    spot = bandit.spot
    if event == pieces.HOSTAGE_TAKING and spots.car_of(spot) == spots.LOCOMOTIVE:
        return s.setup.values[s.setup.ransom_grade]
    if event == pieces.PICKPOCKETING and loot.count(s, spot, pieces.PURSE):
        return 0 if train.company(s, bandit, spot) else s.setup.mean_purse
    if event == pieces.REBELLION and not spots.on_roof(spot):
        return -BULLET_HARM
    if spot == spots.roof(s.marshal):
        if event == pieces.MARSHALS_REVENGE:
            return -s.setup.mean_purse
        if event == pieces.ANGRY_MARSHAL:
            return -BULLET_HARM
    return 0


def _own_cards_to_come(s: Heist, player: i64) -> i64:
    """The queue of the player's next few cards in the pile."""
    queue: i64 = 0
    count: i64 = 0
    for at in range(s.cursor + 1, len(s.pile)):
        entry: i64 = s.pile[at]
        if player_of(entry) == player and count < MOST_FOLLOWED:
            queue = cards.queued(queue, count, card_of(entry))
            count += 1
    return queue


def best_choice(s: Heist) -> i64:
    """The best answer to the choice that a resolving card, or Pickpocketing, asks for."""
    if s.phase == pieces.POCKETING:
        return LOOT + pieces.PURSE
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
        choices = packed.without_lowest(choices)
    return best


def _choice_gain(s: Heist, bandit: Bandit, action: i64) -> i64:
    kind = s.resolving()
    if action == KEEP:
        return s.setup.mean_purse * 2
    if action >= LOOT:
        friend = s.phase == pieces.PUNCH_LOOT and s.bandits[s.victim].player == bandit.player
        return -price(s, action - LOOT) if friend else price(s, action - LOOT)
    if action >= BANDIT:
        target = s.bandits[action - BANDIT]
        if target.player == bandit.player:
            return -1
        wealth = visible_wealth(s, target)
        return wealth if kind == cards.FIRE else best_price(s, target.pocket) * 8 + wealth
    car = action - CAR
    if kind == cards.MARSHAL:
        return _marshal_gain(s, bandit.player, car)
    spot = spots.in_car(bandit.spot, car)
    if kind == cards.MOVE:
        planner = Planner(s, bandit.player, True)
        return planner.from_spot(bandit, spot, _own_cards_to_come(s, bandit.player), FOLLOW_PILE)
    harm = BULLET_HARM * 4 if spot == spots.inside(s.marshal) else -best_price(s, spot)
    return -harm if s.bandits[s.victim].player == bandit.player else harm
