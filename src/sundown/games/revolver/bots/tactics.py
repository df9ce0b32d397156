# Compiled by mypyc.
"""The bots' knowledge of Revolver."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, has, lowest, members
from sundown.core.state import Observation
from sundown.core.tactics import Tactics, win_share
from sundown.games.revolver.bots import forecast, jailbreak, trials, worth
from sundown.games.revolver.bots.forecast import Net
from sundown.games.revolver.bots.judgement import Planner, loss_of
from sundown.games.revolver.bots.traits import traits
from sundown.games.revolver.bots.worth import Weights
from sundown.games.revolver.rules import choices, effects
from sundown.games.revolver.rules.actions import (
    AMBUSH,
    BYPASS,
    CONFIRM,
    DERAIL,
    END,
    ENTER,
    LAY,
    PICK,
    PLAY,
    SAVE,
    SHIFT,
    SKIP,
)
from sundown.games.revolver.rules.packed import card_of, has_grit, power_of, without, word_of
from sundown.games.revolver.rules.pieces import (
    BORDER,
    BREAKOUT,
    GANG,
    GATE,
    GRIT,
    KILL,
    LAYING_AMBUSHES,
    NONE,
    ONE_SHOT,
    POWER,
    STEP,
    Pieces,
)
from sundown.games.revolver.rules.state import Chase

EASY_SLIPS: Final = 0.3


@final
class Gunhand(Tactics[Chase]):
    """Plays either side. Given a whole world, it still reads only what the actor knows."""

    def __init__(
        self, seed: int, pieces: Pieces, weights: list[Weights], gate: list[float], net: Net
    ) -> None:
        super().__init__(seed)
        self.pieces = pieces
        self.weights = weights
        self.gate = gate
        self.net = net
        self.keep = [
            worth.keeping(pieces, card, self.weights[pieces.owner(card)])
            for card in range(len(pieces.kind))
        ]

    def easy(self, seen: Observation[Chase]) -> int:
        """As `medium`, but it often plays a card that it should have kept, or stops too soon."""
        state = seen.sample(0)
        if state.intent == NONE and not state.pending and self.rng.fraction() < EASY_SLIPS:
            slips = [a for a in seen.legal_actions if a != DERAIL and self._is_sane(state, a)]
            return self.rng.pick(slips)
        return self.quick(state, seen.seat)

    def medium(self, seen: Observation[Chase]) -> int:
        return self.quick(seen.sample(0), seen.seat)

    def hard(self, seen: Observation[Chase]) -> int | None:
        """Search is kept for plays and the gate, where it tells most."""
        state = seen.sample(0)
        if state.intent != NONE or state.pending or state.phase == LAYING_AMBUSHES:
            return self.quick(state, seen.seat)
        return None

    def candidates(self, world: Chase, seat: i64) -> list[int]:
        return [a for a in world.legal(seat) if self._is_sane(world, a)]

    def iterations(self) -> int:
        """Fewer with a pack whose effects must be tried, as each then takes far longer."""
        return 3000 if self.pieces.script is None else 60

    def head_start(self) -> float:
        return 0.02

    def period(self, world: Chase) -> i64:
        return world.round

    def horizon(self) -> i64:
        return 2

    def value(self, world: Chase, seat: i64) -> float:
        if world.actor_mask() and not forecast.at_rest(world):
            world = world.clone()
            while world.actor_mask() and not forecast.at_rest(world):
                world.perform(world.actor, self.quick(world, world.actor))
        if not world.actor_mask():
            return win_share(world, seat)
        gang = self.net.chance(traits(world))
        return gang if seat == GANG else 1.0 - gang

    def quick(self, world: Chase, seat: i64) -> i64:
        legal = choices.legal(world)
        if len(legal) == 1:
            return legal[0]
        if world.pending and word_of(world.pending[-1]) == STEP:
            return trials.answer(world, self.weights[seat], self.keep)
        if world.intent == DERAIL:
            saved = without(self._worth_saving(world), world.saved)
            if saved and self.pieces.verb[legal[-1]] == SAVE:
                return self.pieces.action(SAVE, lowest(saved))
            if legal[0] == CONFIRM:
                return CONFIRM
        if world.intent != NONE or world.pending or world.phase == LAYING_AMBUSHES:
            return self._best(world, legal)
        if world.phase == GATE:
            return ENTER if jailbreak.enters(world, self.gate) else SKIP
        if world.phase == BREAKOUT:
            return jailbreak.bid(world, legal, self.weights[seat], self.keep)
        return self._play(world, legal)

    def _is_sane(self, state: Chase, action: i64) -> bool:
        """False for a one-shot that would do nothing, and for a shift away from the fight."""
        pieces = self.pieces
        verb: i64 = pieces.verb[action]
        index: i64 = pieces.index[action]
        if verb in (SHIFT, BYPASS):
            return choices.route(state, action)[0] < state.field
        if verb != PLAY or pieces.kind[index] != ONE_SHOT or state.phase == BREAKOUT:
            return True
        option = Planner(state, self.weights[state.actor], self.keep, [index]).weigh(0)
        if option.needs_gun and state.firepower(state.actor, state.field) == 0:
            return False
        return option.swing != 0 or option.fills != 0 or option.gain > 0.0

    def cheapest_first(self, cards: list[int]) -> list[int]:
        hand = cards.copy()
        for at in range(1, len(hand)):
            while at > 0 and self.keep[hand[at - 1]] > self.keep[hand[at]]:
                hand[at - 1], hand[at] = hand[at], hand[at - 1]
                at -= 1
        return hand

    def _play(self, state: Chase, legal: list[int]) -> i64:
        weights = self.weights[state.actor]
        hand = self.cheapest_first(state.side(state.actor).hand)
        planner = Planner(state, weights, self.keep, hand)
        errand = planner.best_errand(legal)
        if errand != END and (
            choices.price(state, errand) == 0 or planner.border_after_dash() <= 0
        ):
            return errand
        planner.plan(legal)
        if DERAIL in legal and self._derails(state, planner):
            return DERAIL
        if planner.first != END:
            return planner.first
        if errand != END:
            return errand
        if state.field + 1 == self.pieces.prison and float(len(hand)) >= weights.lay:
            for action in legal:
                if self.pieces.verb[action] == LAY:
                    return action
        return END

    def _worth_saving(self, state: Chase) -> i64:
        """The leader, and as many as the hand can pay for of those whose death would buy time."""
        saved = self.pieces.leader
        for _ in range(state.gang.held - 1):
            best: i64 = 0
            most = 0.0
            for bandit in members(without(state.alive, saved)):
                gain = (2.0 if has(state.grit, bandit) else 1.0) - self._grief(bandit)
                if gain > most:
                    best = bit(bandit)
                    most = gain
            saved |= best
        return saved

    def _grief(self, bandit: i64) -> float:
        return worth.all_to_law(self.pieces.death_effects[bandit], self.weights[GANG])

    def _derails(self, state: Chase, planner: Planner) -> bool:
        """Whether a wreck would leave the gang more lives to spare than the best plan does."""
        spare = float(count_bits(state.grit)) - planner.hits
        for bandit in members(state.alive):
            spare += min(1.0, 1.0 - self._grief(bandit))
        if spare >= planner.weights.danger:
            return False
        saved = self._worth_saving(state)
        defence: i64 = self.pieces.defence[state.field]
        cover = max(0, defence - state.wound(state.field))
        after = float(count_bits(saved) + count_bits(saved & state.grit))
        return after + planner.standing(cover, self.pieces.slots) > spare

    def _best(self, state: Chase, legal: list[int]) -> i64:
        best: i64 = legal[0]
        most = -1000.0
        for action in legal:
            appeal = self._appeal(state, self.pieces.verb[action], self.pieces.index[action])
            if appeal > most:
                best = action
                most = appeal
        return best

    def _appeal(self, state: Chase, verb: i64, index: i64) -> float:
        """Of a card to pick, an ambush to lay or an effect's target."""
        pieces = self.pieces
        if verb == PICK:
            # A dash for the border must not pay with its own cards.
            dashing = (
                choices.card_in_play(state) == index
                and worth.amount_in(pieces, [index], BORDER) < 0
            )
            return -self.keep[index] - (100.0 if dashing else 0.0)
        if verb == AMBUSH:
            # Fire pays where the Gang stays longest. Chance keeps the Gang from reading the plan.
            spaces = sorted(pieces.spaces[state.assigned :])
            stay = pieces.spaces[state.assigned] - spaces[len(spaces) // 2]
            return float(pieces.fire[index]) * (float(stay) + 0.1) + self.rng.fraction()
        if verb == SAVE:
            return -1000.0
        effect: i64 = state.pending[-1]
        word = word_of(effect)
        if word == GRIT:
            # The token is surest to be used on the leader, and before a costly death.
            return self._grief(index) + (0.5 if has(pieces.leader, index) else 0.0)
        if word == KILL:
            if has(state.grit, index):
                return 0.5  # No death, so the border comes nearer.
            return -100.0 if has(pieces.leader, index) else -self._grief(index)
        placed: i64 = state.side(effects.targeted_side(effect)).columns[state.field][index]
        if word == POWER:
            sturdy = 10.0 if has_grit(placed) else 0.0
            return sturdy + float(pieces.firepower[card_of(placed)] - power_of(placed))
        return float(loss_of(pieces, placed))
