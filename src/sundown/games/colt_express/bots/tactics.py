# Compiled by mypyc.
"""The bots' knowledge: foresee the pile as it stands, then plan a few cards on from there.

Everything is weighed in dollars.
"""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from sundown.core.bits import any_of, has, lowest, members
from sundown.core.forecast import Forecaster
from sundown.core.state import Observation
from sundown.core.tactics import win_share
from sundown.games.colt_express.bots import judgement, traits
from sundown.games.colt_express.rules import (
    actions,
    cards,
    choices,
    packed,
    pieces,
    scoring,
    stealin,
)
from sundown.games.colt_express.rules.cards import card_of, one, player_of, size
from sundown.games.colt_express.rules.state import Heist

DRAW_FOR_EACH_MISSING_CARD: Final = 45
SURPRISE: Final = 0.1  # How often a face-down card is left as chance dealt it.
CARDS_IN_ORDER_OF_USE: Final = (
    cards.ROB,
    cards.FIRE,
    cards.MOVE,
    cards.PUNCH,
    cards.FLOOR,
    cards.MARSHAL,
)
PAIRS_IN_ORDER_OF_USE: Final = (pieces.BELLE, pieces.DOC, pieces.GHOST)


@final
class Scheming(Forecaster[Heist]):
    def easy(self, seen: Observation[Heist]) -> int:
        """Plans one card at a time, ignores what others have played, and sometimes just guesses."""
        if self.rng.below(5) == 0:
            return self.rng.pick(seen.legal_actions)
        world = seen.sample(self.rng.next())
        if world.phase == pieces.SCHEMIN:
            world.pile = [entry for entry in world.pile if player_of(entry) == seen.seat]
        return self._decide(world, seen.seat, 1)

    def medium(self, seen: Observation[Heist]) -> int:
        return self._decide(seen.sample(self.rng.next()), seen.seat, 3)

    def hard(self, seen: Observation[Heist]) -> int | None:
        """Discards pay off in the next round, which is past the horizon."""
        discarding = actions.DISCARD <= seen.legal_actions[-1] < actions.CAR
        return self.medium(seen) if discarding else None

    def iterations(self) -> int:
        return 600

    def share(self, world: Heist, seat: i64) -> float:
        """A Punch takes up to three steps, and a team's Fire and its cover two."""
        if pieces.STEALIN <= world.phase < pieces.POCKETING:
            return 1 / 3 if world.resolving() == cards.PUNCH else 1.0
        planning = world.phase in (pieces.SCHEMIN, pieces.COVERING)
        return 0.5 if world.setup.teams and planning else 1.0

    def imagine(self, seen: Observation[Heist], seed: i64) -> Heist:
        """A rival's face-down card is most often the one that it had best reason to play."""
        world = seen.sample(seed)
        for at in range(world.cursor + 1 if world.phase >= pieces.STEALIN else 0, len(world.pile)):
            entry: i64 = world.pile[at]
            rival = player_of(entry) != seen.seat and player_of(entry) < world.players
            if rival and cards.is_face_down(entry) and world.rng.fraction() >= SURPRISE:
                _second_guess(world, at)
        return world

    def candidates(self, world: Heist, seat: i64) -> list[int]:
        """Rollouts cannot tell what hiding a card gains, so Ghost always hides it."""
        legal = choices.legal(world, seat)
        return [
            _hidden(world, action, legal)
            for action in members(legal)
            if not actions.HIDE <= action < actions.DRAW
        ]

    def head_start(self) -> float:
        return 0.5

    def quick(self, world: Heist, seat: i64) -> i64:
        return self._decide(world, seat, 2)

    def period(self, world: Heist) -> i64:
        return world.round

    def merit(self, world: Heist, seat: i64) -> float:
        if world.phase != pieces.OVER:
            return self.value(world, seat)
        own = scoring.score(world, seat)
        odds = 0.0
        for player in range(world.setup.ring):
            lead = float(scoring.score(world, player) - own) / float(world.setup.mean_purse)
            odds += math.exp(min(lead, 50.0))
        return (win_share(world, seat) + 1.0 / odds) / 2.0

    def trait_names(self) -> list[str]:
        return traits.TRAITS

    def traits(self, world: Heist, side: i64) -> list[float]:
        return traits.traits(world, side)

    def progress(self, world: Heist) -> float:
        return float(world.round + 1) / float(world.setup.rounds)

    def at_rest(self, world: Heist) -> bool:
        opening: i64 = 1 if world.player_at(0) == world.players else 0  # Belle does not wait.
        return world.phase == pieces.PICKING or (
            world.phase == pieces.SCHEMIN and world.turn == 0 and world.acted == opening
        )

    def _decide(self, world: Heist, seat: i64, depth: i64) -> i64:
        if world.phase >= pieces.STEALIN:
            return judgement.best_choice(world)
        if world.phase in (pieces.SCHEMIN, pieces.COVERING):
            return _plan(world, seat, depth)
        legal = choices.legal(world, seat)
        if world.phase == pieces.DISCARDING:
            return _discard(world, seat)
        if world.phase == pieces.PICKING:
            return _pick(world, seat, legal)
        if world.phase == pieces.PAIRING:
            for pair in PAIRS_IN_ORDER_OF_USE:
                if has(legal, actions.PAIR + pair):
                    return actions.PAIR + pair
        return any_of(legal, self.rng)


def foresee(s: Heist) -> Heist:
    """A copy in which the pile has resolved, with everyone choosing sensibly."""
    ahead = s.copy()
    if ahead.phase < pieces.STEALIN:
        ahead.phase = pieces.STEALIN
        ahead.waiting = 0
    while ahead.phase != pieces.POCKETING and ahead.cursor < len(ahead.pile):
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
    in_deck = s.phase >= pieces.STEALIN and not s.setup.expert
    spare = cards.some_cards(player.deck, 2, s.rng) if in_deck else player.hand - player.choice
    hand = spare + one(card_of(entry))
    past = s.copy()
    past.pile = s.pile[:at]
    planner = judgement.Planner(foresee(past), seat, False)
    later: i64 = 0 if s.is_last_turn(cards.turn_of(entry)) else 1
    best = card_of(entry)
    best_gain = planner.after(hand, best, later)
    for card in members(packed.without(cards.kinds(spare), cards.barred_of(entry))):
        gain = planner.after(hand, card, later)
        if gain > best_gain:
            best = card
            best_gain = gain
    if in_deck:
        player.deck += one(card_of(entry)) - one(best)
    else:
        player.hand += one(card_of(entry)) - one(best)
    s.pile[at] = cards.with_card(entry, best)


def actions_left(s: Heist, seat: i64) -> i64:
    """How many more times the seat acts this round, after this time."""
    turns = s.round_card().turns
    left: i64 = 1 if turns[s.turn] == pieces.SPEEDING_UP and s.acted % 2 == 0 else 0
    for turn in range(s.turn + 1, len(turns)):
        left += 2 if turns[turn] == pieces.SPEEDING_UP else 1
    return left


def _plan(s: Heist, seat: i64, depth: i64) -> i64:
    legal = choices.legal(s, seat)
    player = s.seats[seat]
    left = actions_left(s, seat)
    planner = judgement.Planner(foresee(s), seat, min(left + 1, depth) > left)
    later = min(left, depth - 1)
    best: i64 = actions.DRAW if s.phase == pieces.SCHEMIN else actions.PASS
    best_gain = planner.best(player.hand, later)
    if s.phase == pieces.SCHEMIN and left and cards.action_cards(player.deck):
        # Fresh cards are worth more the emptier the hand is of the ones that pay.
        missing = min(left + 1 - size(cards.action_cards(player.hand)), left)
        if not cards.copies(player.hand, cards.ROB) + cards.copies(
            player.hand, cards.PARTNER + cards.ROB
        ):
            missing = max(missing, 0) + 2
        best_gain += max(missing, 0) * DRAW_FOR_EACH_MISSING_CARD
    for card in range(cards.PLAYABLE):
        if has(legal, actions.PLAY + card):
            gain = planner.after(player.hand, card, later)
            if gain > best_gain:
                best = actions.PLAY + card
                best_gain = gain
    return _hidden(s, best, legal)


def _hidden(s: Heist, action: i64, legal: i64) -> i64:
    """Ghost hides what he can, but a Fire that is shown earns a team its cover."""
    if action >= actions.HIDE or not has(legal, action + actions.HIDE):
        return action
    shown = (
        s.setup.teams and cards.kind_of(action) == cards.FIRE and s.turn_kind() == pieces.STANDARD
    )
    return action if shown else action + actions.HIDE


def _discard(s: Heist, seat: i64) -> i64:
    """Keep what pays, and make room for fresh cards."""
    player = s.seats[seat]
    kept = player.hand - player.choice
    if cards.copies(kept, cards.FIRE) and s.bandits[seat].bullets == 0:
        return actions.DISCARD + cards.FIRE
    if cards.copies(kept, cards.MARSHAL):
        return actions.DISCARD + cards.MARSHAL
    return actions.DISCARD + cards.FLOOR if cards.copies(kept, cards.FLOOR) > 1 else actions.PASS


def _pick(s: Heist, seat: i64, legal: i64) -> i64:
    first = judgement.prospect(s, s.teammate(seat, 0).spot)
    second = judgement.prospect(s, s.teammate(seat, 1).spot)
    for kind in CARDS_IN_ORDER_OF_USE:
        card = kind + cards.PARTNER if second > first and kind != cards.MARSHAL else kind
        if has(legal, actions.PICK + card):
            return actions.PICK + card
    return lowest(legal)
