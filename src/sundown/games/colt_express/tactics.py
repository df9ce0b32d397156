# Compiled by mypyc.
"""The bots' knowledge: foresee the pile as it stands, then plan a few cards on from there.

Everything is weighed in dollars.
"""

from __future__ import annotations

import math
from typing import Final, cast, final

from mypy_extensions import i64

from sundown.core.bits import any_of, lowest
from sundown.core.state import Observation, State
from sundown.core.tactics import Tactics, win_share
from sundown.games.colt_express import judgement, loot, rules, schemin, standing, stealin
from sundown.games.colt_express.actions import (
    DISCARD,
    DRAW,
    HIDE,
    PAIR,
    PASS,
    PICK,
    PLAY,
)
from sundown.games.colt_express.cards import (
    ACTION_CARDS,
    FIRE,
    FLOOR,
    MARSHAL,
    MOVE,
    PARTNER,
    PLAYABLE,
    PUNCH,
    ROB,
    copies,
    kind_of,
    player_of,
    size,
)
from sundown.games.colt_express.pieces import (
    BELLE,
    CARRIED,
    COVERING,
    DISCARDING,
    DOC,
    GHOST,
    OVER,
    PAIRING,
    PICKING,
    POCKETING,
    SCHEMIN,
    SPEEDING_UP,
    STANDARD,
    STEALIN,
)
from sundown.games.colt_express.state import Heist

DRAW_FOR_EACH_MISSING_CARD: Final = 45
CARDS_IN_ORDER_OF_USE: Final = (ROB, FIRE, MOVE, PUNCH, FLOOR, MARSHAL)
PAIRS_IN_ORDER_OF_USE: Final = (BELLE, DOC, GHOST)


@final
class Scheming(Tactics):
    def easy(self, seen: Observation) -> int:
        """Plans one card at a time, ignores what others have played, and sometimes just guesses."""
        if self.rng.below(5) == 0:
            return self.rng.pick(seen.legal_actions)
        world = cast(Heist, seen.sample(self.rng.next()))
        if world.phase == SCHEMIN:
            world.pile = [entry for entry in world.pile if player_of(entry) == seen.seat]
        return self._decide(world, seen.seat, 1)

    def medium(self, seen: Observation) -> int:
        return self._decide(cast(Heist, seen.sample(self.rng.next())), seen.seat, 3)

    def quick(self, world: State, seat: i64) -> i64:
        return self._decide(cast(Heist, world), seat, 2)

    def period(self, world: State) -> i64:
        return cast(Heist, world).round

    def horizon(self) -> i64:
        return 1

    def value(self, world: State, seat: i64) -> float:
        s = cast(Heist, world)
        if s.phase == OVER:
            return 0.8 * win_share(s, seat) + 0.2 * chance(s, seat)
        return chance(foresee(s), seat)

    def _decide(self, s: Heist, seat: i64, depth: i64) -> i64:
        if s.phase >= STEALIN:
            return judgement.best_choice(s)
        if s.phase in (SCHEMIN, COVERING):
            return _plan(s, seat, depth)
        legal = rules.options(s, seat)
        if s.phase == DISCARDING:
            return _discard(s, seat)
        if s.phase == PICKING:
            return _pick(s, seat, legal)
        if s.phase == PAIRING:
            for pair in PAIRS_IN_ORDER_OF_USE:
                if (legal >> (PAIR + pair)) & 1:
                    return PAIR + pair
        return any_of(legal, self.rng)


def foresee(s: Heist) -> Heist:
    """A copy in which the pile has resolved, with everyone choosing sensibly."""
    ahead = s.copy()
    if ahead.phase < STEALIN:
        ahead.phase = STEALIN
        ahead.waiting = 0
    while ahead.phase != POCKETING and ahead.cursor < len(ahead.pile):
        if ahead.waiting:
            ahead.waiting = 0
            stealin.choose(ahead, judgement.best_choice(ahead))
        else:
            stealin.go_on(ahead)
    return ahead


def chance(s: Heist, seat: i64) -> float:
    """A rough chance of winning: leads count for more as the rounds run out."""
    setup = s.setup
    left = float(setup.rounds - s.round - (1 if s.phase >= STEALIN else 0))
    spread = float(setup.jewel) * (0.4 + 0.3 * left)
    sharpness = 2.5 / (1.0 + left)
    guns = 0.0
    for player in range(s.players):
        guns += math.exp(sharpness * float(standing.shots(s, player)))
    wealth: list[float] = []
    for player in range(setup.ring):
        total = 0.0
        if player < s.players and s.players > 1:
            prize = float(setup.gunslinger)
            total = prize * math.exp(sharpness * float(standing.shots(s, player))) / guns
        for bandit in s.bandits:
            if bandit.player == player:
                total += float(loot.worth(s, CARRIED + bandit.number))
                total += left * (
                    0.1 * float(judgement.prospect(s, bandit.spot)) - 15.0 * float(bandit.hits)
                )
        wealth.append(total / spread)
    odds = 0.0
    for rival in wealth:
        odds += math.exp(min(rival - wealth[seat], 30.0))
    return 1.0 / odds


def _actions_left(s: Heist, seat: i64) -> i64:
    """How many more times the seat acts this round, after this time."""
    turns = s.round_card().turns
    left: i64 = 1 if turns[s.turn] == SPEEDING_UP and s.acted & 1 == 0 else 0
    for turn in range(s.turn + 1, len(turns)):
        left += 2 if turns[turn] == SPEEDING_UP else 1
    return left


def _plan(s: Heist, seat: i64, depth: i64) -> i64:
    legal = rules.options(s, seat)
    player = s.seats[seat]
    left = _actions_left(s, seat)
    planner = judgement.Planner(foresee(s), seat, min(left + 1, depth) > left)
    later = min(left, depth - 1)
    best: i64 = DRAW if s.phase == SCHEMIN else PASS
    best_gain = planner.best(player.hand, later)
    if s.phase == SCHEMIN and left and player.deck & ACTION_CARDS:
        # Fresh cards are worth more the emptier the hand is of the ones that pay.
        missing = min(left + 1 - size(player.hand & ACTION_CARDS), left)
        if not copies(player.hand, ROB) + copies(player.hand, PARTNER + ROB):
            missing = max(missing, 0) + 2
        best_gain += max(missing, 0) * DRAW_FOR_EACH_MISSING_CARD
    for card in range(PLAYABLE):
        if (legal >> (PLAY + card)) & 1:
            gain = planner.after(player.hand, card, later)
            if gain > best_gain:
                best = PLAY + card
                best_gain = gain
    # Ghost hides what he can, but a Fire that is shown earns a team its cover.
    shown = s.setup.teams and kind_of(best) == FIRE and schemin.turn_kind(s) == STANDARD
    return best + HIDE if best < HIDE and (legal >> (best + HIDE)) & 1 and not shown else best


def _discard(s: Heist, seat: i64) -> i64:
    """Keep what pays, and make room for fresh cards."""
    player = s.seats[seat]
    kept = player.hand - player.choice
    if copies(kept, FIRE) and s.bandits[seat].bullets == 0:
        return DISCARD + FIRE
    if copies(kept, MARSHAL):
        return DISCARD + MARSHAL
    return DISCARD + FLOOR if copies(kept, FLOOR) > 1 else PASS


def _pick(s: Heist, seat: i64, legal: i64) -> i64:
    first = judgement.prospect(s, s.bandits[seat * 2].spot)
    second = judgement.prospect(s, s.bandits[seat * 2 + 1].spot)
    for kind in CARDS_IN_ORDER_OF_USE:
        card = kind + PARTNER if second > first and kind != MARSHAL else kind
        if (legal >> (PICK + card)) & 1:
            return PICK + card
    return lowest(legal)
