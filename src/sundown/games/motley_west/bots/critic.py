"""The review of one seat's game: its false hits, its wrong piles and the matches that it let go.

Every card was shown, so whether two tops match is no guess, and needs no search. A lost race is
never judged: a window in which a rival called is passed over, as the record keeps only that hit.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from sundown.core.critique import Critique, Fault, Moment
from sundown.core.names import counted
from sundown.games.motley_west.bots.forecast import Form, chance, matches
from sundown.games.motley_west.bots.takings import Match, Takings, match_of
from sundown.games.motley_west.rules.actions import HIT, WAIT, named_seats, tick_of
from sundown.games.motley_west.rules.cards import Card, judge
from sundown.games.motley_west.rules.pieces import NAMING, REVEAL, is_window
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.show.names import NAMES

# A hit before this tick is too soon for the new card, and was meant for the window before.
LATE_TICKS = 4
# With fewer points at stake there is no verdict, as one slip would be all of it.
LEAST_STAKE = 6
# A poorer match may leave the richer for a chain, so it is a fault only if it loses this much.
LEAST_LOSS = 0.02


def critique(moments: Iterable[Moment]) -> Critique:
    critic = None
    for moment in moments:
        world = cast(MotleyState, moment.seen.sample(0))
        critic = critic or _Critic(world, moment.seen.seat)
        critic.follow(moment, world)
    return critic.finish() if critic else Critique()


class _Critic:
    def __init__(self, world: MotleyState, seat: int) -> None:
        self.seat = seat
        self.found = Critique()
        # A move is priced at the form shown before it: a better move would not be better wits.
        self.form = Form(world)
        self.takings = Takings()
        # Faults that wait: a match that the seat may yet hit for, and a hit that it has to name.
        self.missed: dict[Match, Fault] = {}
        self.false_hit: Fault | None = None

    def follow(self, moment: Moment, world: MotleyState) -> None:
        if world.phase == REVEAL:
            self.found.chances[moment.move] = chance(world, self.form, self.seat)
        if is_window(world.phase):
            self._window(moment, world)
        elif world.phase == NAMING:
            self._naming(moment, world)
        self.form.note(moment.then)

    def finish(self) -> Critique:
        for fault in self.missed.values():
            self._keep_if_costly(fault)
        if self.takings.taken + self.takings.lost >= LEAST_STAKE:
            self.found.kept, self.found.lost = self.takings.taken, self.takings.lost
        return self.found

    def _keep_if_costly(self, fault: Fault) -> None:
        """Letting a match go may be right, as an arrest uncovers cards for everyone."""
        if fault.better_chance > fault.chance:
            self.found.faults.append(fault)

    def _keep(self, fault: Fault) -> None:
        """A failed arrest is wrong even where the game no longer hangs on it."""
        better_chance = max(fault.chance, fault.better_chance)
        self.found.faults.append(replace(fault, better_chance=better_chance))

    def _window(self, moment: Moment, world: MotleyState) -> None:
        standing = {match_of(world, action) for action in matches(world)}
        hits = moment.action != WAIT
        late = hits and tick_of(moment.action) < LATE_TICKS and bool(self.missed)
        for match in list(self.missed):
            if late or (hits and match in standing):
                del self.missed[match]  # The seat was only slow.
            elif match not in standing:
                self._keep_if_costly(self.missed.pop(match))
        closed = [e for e in moment.then if e["kind"] in ("freeze", "reveal", "end")][:1]
        rival_called = any(e["kind"] == "freeze" and e["seat"] != self.seat for e in closed)
        self.takings.look(standing)
        if late or rival_called or not closed or not world.may_hit(self.seat):
            return
        if not hits:
            self.takings.pass_over(world)
        self.found.decisions += 1
        if standing and not hits and not self.missed:
            fault = self._let_go(moment, world)
            self.missed[match_of(world, fault.better[-1][0])] = fault
        elif hits and not standing and _all_known(world):
            self.false_hit = self._hit_falsely(moment, world)

    def _naming(self, moment: Moment, world: MotleyState) -> None:
        offers, played = matches(world), moment.action
        if played in offers or _all_known(world):
            self.takings.name(world, played)
        if fault := self.false_hit:
            self.false_hit = None
            why = "" if played == WAIT else f" {_why_not(world, played)}"
            reason = f"{fault.reason}{why} {_penalty(world, self.seat)}"
            self._keep(replace(fault, reason=reason))
        elif offers and _all_known(world):
            self.found.decisions += 1
            if offers.get(played, 0) < max(offers.values()) or played not in offers:
                self._misnamed(moment, world, offers)

    def _let_go(self, moment: Moment, world: MotleyState) -> Fault:
        frozen = _answered(world, self.seat, HIT)
        best, better = self._best_naming(frozen)
        return Fault(
            moment.move,
            _title(world, "a match let go"),
            world.describe(self.seat, WAIT),
            self._after_waiting(world),
            [(HIT, world.describe(self.seat, HIT)), (best, frozen.describe(self.seat, best))],
            better,
            f"{_prize(world, best)} Nobody hit in that window.",
            [HIT],
        )

    def _hit_falsely(self, moment: Moment, world: MotleyState) -> Fault:
        return Fault(
            moment.move,
            _title(world, "a false hit"),
            world.describe(self.seat, moment.action),
            self._after_naming(_answered(world, self.seat, HIT), WAIT),
            [(WAIT, world.describe(self.seat, WAIT))],
            self._after_waiting(world),
            "No two top cards matched.",
            [WAIT],
        )

    def _misnamed(self, moment: Moment, world: MotleyState, offers: dict[int, int]) -> None:
        played, (best, better) = moment.action, self._best_naming(world)
        left = self._after_naming(world, played)
        if played in offers:
            if better - left < LEAST_LOSS:
                return
            kind, cost = "the poorer match", f"This one made {counted(offers[played], 'point')}."
        elif played == WAIT:
            kind, cost = "no piles named", _penalty(world, self.seat)
        else:
            kind, cost = "a wrong pile", f"{_why_not(world, played)} {_penalty(world, self.seat)}"
        self._keep(
            Fault(
                moment.move,
                _title(world, kind),
                world.describe(self.seat, played),
                left,
                [(best, world.describe(self.seat, best))],
                better,
                f"{_prize(world, best)} {cost}",
                [action for action in offers if offers[action] == offers[best]],
            )
        )

    def _best_naming(self, world: MotleyState) -> tuple[int, float]:
        offers = matches(world)
        best = max(offers, key=offers.__getitem__)
        return best, self._after_naming(world, best)

    def _after_naming(self, world: MotleyState, action: int) -> float:
        after = _answered(world, self.seat, action)
        if action != WAIT:
            after = _answered(after, self.seat, WAIT)  # The verdict.
        return chance(after, self.form, self.seat)

    def _after_waiting(self, world: MotleyState) -> float:
        """Before the next card, whose luck is no part of the decision."""
        after = world if world.stacks else _answered(world, self.seat, WAIT)
        return chance(after, self.form, self.seat, spent=True)


def _answered(world: MotleyState, seat: int, action: int) -> MotleyState:
    """A copy in which the phase is over: the seat made that move, and the others waited."""
    after = world.clone()
    after.answers = [WAIT] * world.players
    for actor in after.actors:
        after.perform(actor, action if actor == seat else WAIT)
    return after


def _all_known(world: MotleyState) -> bool:
    return all(world.knows_top(seat) for seat, pile in enumerate(world.piles) if pile)


def _title(world: MotleyState, kind: str) -> str:
    return f"Card {len(world.setup.deck) - len(world.stacks)}: {kind}"


def _top(world: MotleyState, seat: int) -> Card:
    return world.setup.box.faces[world.top(seat)]


def _tops(world: MotleyState, action: int) -> list[str]:
    return [f"{NAMES[seat]}'s “{_top(world, seat).text}”" for seat in named_seats(action)]


def _prize(world: MotleyState, action: int) -> str:
    first, second = _tops(world, action)
    pot = f" and the pot of {counted(world.pot, 'Fame token')}" if world.pot else ""
    return f"{first} matched {second}, for {counted(matches(world)[action], 'point')}{pot}."


def _why_not(world: MotleyState, action: int) -> str:
    verdict = judge(*(_top(world, seat) for seat in named_seats(action)))
    return f"The cards named in the game were {' and '.join(_tops(world, action))}. {verdict.why}"


def _penalty(world: MotleyState, seat: int) -> str:
    if world.fame[seat]:
        return "It cost a Fame token."
    return f"With no Fame to pay, it meant sitting out {counted(world.setup.lock, 'card')}."
