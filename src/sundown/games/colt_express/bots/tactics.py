# Compiled by mypyc.
"""The bots' knowledge: foresee the pile as it stands, then plan a few cards on from there.

Everything is weighed in dollars.
"""

from __future__ import annotations

import math
from typing import Final, cast, final

from mypy_extensions import i64

from sundown.core.bits import any_of, lowest, members
from sundown.core.forecast import Forecaster
from sundown.core.state import Observation, State
from sundown.core.tactics import win_share
from sundown.games.colt_express.bots import judgement, traits
from sundown.games.colt_express.rules import flow as rules
from sundown.games.colt_express.rules import schemin, stealin
from sundown.games.colt_express.rules import scoring as standing
from sundown.games.colt_express.rules.actions import (
    CAR,
    DISCARD,
    DRAW,
    HIDE,
    PAIR,
    PASS,
    PICK,
    PLAY,
)
from sundown.games.colt_express.rules.cards import (
    ACTION_CARDS,
    FIRE,
    FLOOR,
    MARSHAL,
    MOVE,
    PARTNER,
    PLAYABLE,
    PUNCH,
    ROB,
    barred_of,
    card_of,
    copies,
    is_face_down,
    kind_of,
    kinds,
    one,
    player_of,
    size,
    some_cards,
    turn_of,
)
from sundown.games.colt_express.rules.pieces import (
    BELLE,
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
from sundown.games.colt_express.rules.state import Heist

DRAW_FOR_EACH_MISSING_CARD: Final = 45
SURPRISE: Final = 0.1  # How often a face-down card is left as chance dealt it.
CARDS_IN_ORDER_OF_USE: Final = (ROB, FIRE, MOVE, PUNCH, FLOOR, MARSHAL)
PAIRS_IN_ORDER_OF_USE: Final = (BELLE, DOC, GHOST)


@final
class Scheming(Forecaster):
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

    def hard(self, seen: Observation) -> int | None:
        """Discards pay off in the next round, which is past the horizon."""
        return self.medium(seen) if DISCARD <= seen.legal_actions[-1] < CAR else None

    def iterations(self) -> int:
        return 600

    def share(self, world: State, seat: i64) -> float:
        """A Punch takes up to three steps, and a team's Fire and its cover two."""
        s = cast(Heist, world)
        if STEALIN <= s.phase < POCKETING:
            return 1 / 3 if kind_of(card_of(s.pile[s.cursor])) == PUNCH else 1.0
        return 0.5 if s.setup.teams and s.phase in (SCHEMIN, COVERING) else 1.0

    def imagine(self, seen: Observation, seed: i64) -> State:
        """A rival's face-down card is most often the one that it had best reason to play."""
        s = cast(Heist, seen.sample(seed))
        for at in range(s.cursor + 1 if s.phase >= STEALIN else 0, len(s.pile)):
            entry: i64 = s.pile[at]
            rival = player_of(entry) != seen.seat and player_of(entry) < s.players
            if rival and is_face_down(entry) and s.rng.fraction() >= SURPRISE:
                _second_guess(s, at)
        return s

    def candidates(self, world: State, seat: i64) -> list[int]:
        """Rollouts cannot tell what hiding a card gains, so Ghost always hides it."""
        s = cast(Heist, world)
        legal = rules.options(s, seat)
        return [_hidden(s, action, legal) for action in members(legal) if not HIDE <= action < DRAW]

    def head_start(self) -> float:
        return 0.5

    def quick(self, world: State, seat: i64) -> i64:
        return self._decide(cast(Heist, world), seat, 2)

    def period(self, world: State) -> i64:
        return cast(Heist, world).round

    def merit(self, world: State, seat: i64) -> float:
        s = cast(Heist, world)
        if s.phase != OVER:
            return self.value(s, seat)
        own = standing.score(s, seat)
        odds = 0.0
        for player in range(s.setup.ring):
            lead = float(standing.score(s, player) - own) / float(s.setup.mean_purse)
            odds += math.exp(min(lead, 50.0))
        return (win_share(s, seat) + 1.0 / odds) / 2.0

    def trait_names(self) -> list[str]:
        return traits.TRAITS

    def traits(self, world: State, side: i64) -> list[float]:
        return traits.traits(cast(Heist, world), side)

    def progress(self, world: State) -> float:
        s = cast(Heist, world)
        return float(s.round + 1) / float(s.setup.rounds)

    def at_rest(self, world: State) -> bool:
        s = cast(Heist, world)
        opening: i64 = 1 if s.player_at(0) == s.players else 0  # Belle does not wait.
        return s.phase == PICKING or (s.phase == SCHEMIN and s.turn == 0 and s.acted == opening)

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


def _second_guess(s: Heist, at: i64) -> None:
    """Swap a face-down card for the best that its player could have laid instead."""
    entry: i64 = s.pile[at]
    seat = player_of(entry)
    player = s.seats[seat]
    # Once planning is over, what was left in the hand is back in the deck.
    in_deck = s.phase >= STEALIN and not s.setup.expert
    spare = some_cards(player.deck, 2, s.rng) if in_deck else player.hand - player.choice
    hand = spare + one(card_of(entry))
    past = s.copy()
    past.pile = s.pile[:at]
    planner = judgement.Planner(foresee(past), seat, False)
    later: i64 = 1 if s.turn_kinds >> 3 * (turn_of(entry) + 1) else 0
    best = card_of(entry)
    best_gain = planner.after(hand, best, later)
    for card in members(kinds(spare) & ~barred_of(entry)):
        gain = planner.after(hand, card, later)
        if gain > best_gain:
            best = card
            best_gain = gain
    if in_deck:
        player.deck += one(card_of(entry)) - one(best)
    else:
        player.hand += one(card_of(entry)) - one(best)
    s.pile[at] = entry - card_of(entry) + best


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
    return _hidden(s, best, legal)


def _hidden(s: Heist, action: i64, legal: i64) -> i64:
    """Ghost hides what he can, but a Fire that is shown earns a team its cover."""
    if action >= HIDE or not (legal >> (action + HIDE)) & 1:
        return action
    shown = s.setup.teams and kind_of(action) == FIRE and schemin.turn_kind(s) == STANDARD
    return action if shown else action + HIDE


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
