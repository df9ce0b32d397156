"""Revolver's words. A new one is added here, and nowhere else: see docs/effects.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sundown.core.bits import count_bits, has
from sundown.core.names import counted
from sundown.effects import common
from sundown.effects.grammar import Language, Node
from sundown.effects.running import AT_ONCE, Ask, Option, Outcome
from sundown.effects.wording import Voice
from sundown.games.revolver.rules import effects, packed, pieces, piles, which
from sundown.games.revolver.rules.parts import SIDES, voice_of
from sundown.games.revolver.rules.pieces import LAW
from sundown.games.revolver.rules.script import Moment, Spot
from sundown.games.revolver.rules.which import matching
from sundown.games.revolver.show import events

# The kinds of card that an effect can stand on.
GUNS, BLOCKERS, ONE_SHOTS = "firepower cards", "blockers", "one-shots"
BANDITS, AMBUSHES = "bandits", "ambush cards"
_CARDS = (GUNS, BLOCKERS, ONE_SHOTS)
_LASTING = (GUNS, BLOCKERS, BANDITS)

LANGUAGE = Language(named=("type", "card_name", "bandit_name", "battlefield"))
add, word = LANGUAGE.add, LANGUAGE.word
common.add_to(LANGUAGE, _LASTING, ("there is", "there are"))
which.add_to(LANGUAGE)


def _say_for_side(voice: Voice, side: Node, body: Node) -> str:
    return voice_of(side(None), voice.owner).say(body)


add("step", "{side}: {body}", _say_for_side, topic="side")


# The plain words, which the compiled rules carry out (RV-54 to RV-63)


def _say_marker(voice: Voice, steps: int) -> str:
    return f"the marker goes {'on' if steps > 0 else 'back'} {counted(abs(steps), 'space')}"


def _say_border(voice: Voice, change: int) -> str:
    return f"the border {'gains' if change > 0 else 'loses'} {counted(abs(change), 'token')}"


_own = partial(add, "deed", personal=True)
_own("DRAW {1..20} [cards]", "{you:draw} {0:card}", code=pieces.DRAW, scales=True)
_own("DISCARD {1..20} [cards]", "the {other} discards {0:card}", code=pieces.DISCARD, scales=True)
_own("DESTROY {1..20}", "{you:destroy} a {other} gun of {0} or less", code=pieces.DESTROY)
_own("DESTROY any", "{you:destroy} any {other} gun", code=pieces.DESTROY)
add("deed", "UNBLOCK", "remove a blocker", code=pieces.UNBLOCK)
add("deed", "KILL", "a bandit takes a hit", code=pieces.KILL)
_own("POWER {1..20}", "{you:add} +{0} to one {own} gun", code=pieces.POWER, scales=True)
add("deed", "GRIT", "a bandit gains True Grit", code=pieces.GRIT)
add("deed", "MARKER {signed}", _say_marker, code=pieces.MARKER, scales=True)
add("deed", "BORDER {signed}", _say_border, code=pieces.BORDER, scales=True)
add("deed", "FIRE {1..20}", "the Law has +{0} here", code=pieces.FIRE, on=(AMBUSHES,))


# More deeds (RV-73)


def _placed(at: Moment, spot: Spot) -> int:
    return at.state.side(spot.column).columns[spot.field][spot.place]


def _pick(at: Moment, verb: str, spots: list[Spot], do: Callable[[Spot], None]) -> Outcome:
    """Ask which of these cards. Of equal ones, only the first counts."""
    different = {(spot.field, _placed(at, spot)): spot for spot in reversed(spots)}
    if not different:
        at.tell("there is no target", "RV-64")
    options = [
        Option(f"{verb} {events.spot_name(at.state, *key)}", partial(do, spot), spot.card)
        for key, spot in sorted(different.items())
    ]
    return Ask(f"choose a card to {verb.lower()}", options)


def _is_exposed(at: Moment, spot: Spot) -> bool:
    """RV-67, which does not keep a side from giving up a card of its own."""
    made = at.state.pieces
    impervious = made.has(spot.card, pieces.IMPERVIOUS) and made.owner(spot.card) != at.side
    return not impervious and at.script.allows(at.state, "destroy", spot)


@word("deed", "DESTROY {cards}", "{you:destroy} {0:one}", personal=True)
def _destroy(at: Moment, cards: Node) -> Outcome:
    def destroy(spot: Spot) -> None:
        effects.strike(at.state, at.code, spot.column, spot.field, spot.place)

    return _pick(at, "Destroy", [s for s in matching(at, cards) if _is_exposed(at, s)], destroy)


@word("deed", "POWER {1..20} on {cards}", "{you:add} +{0} to {1:one}", personal=True, scales=True)
def _strengthen(at: Moment, power: int, cards: Node) -> Outcome:
    def strengthen(spot: Spot) -> None:
        placed = packed.with_more_power(_placed(at, spot), power * at.times)
        at.state.side(spot.column).columns[spot.field][spot.place] = placed
        at.tell(f"{at.state.parts.cards[spot.card].name} gains {power * at.times} firepower")

    guns = [s for s in matching(at, cards) if at.state.pieces.kind[s.card] == pieces.FIREPOWER]
    return _pick(at, "Strengthen", guns, strengthen)


def _move(way: int, at: Moment, cards: Node) -> Outcome:
    state = at.state

    def goal(spot: Spot) -> int:
        return spot.field + way * (2 if spot.field + way == state.pieces.prison else 1)

    def move(spot: Spot) -> None:
        side = state.side(spot.column)
        piles.place(state.pieces, side, goal(spot), side.columns[spot.field].pop(spot.place))
        if state.watched:
            events.moved(state, at.code, spot.card, spot.field, goal(spot))

    def can_go(spot: Spot) -> bool:
        return 0 <= goal(spot) <= state.pieces.train and state.has_room(spot.column, goal(spot))

    return _pick(at, "Move", list(filter(can_go, matching(at, cards))), move)


for _way, _step in (("back", -1), ("on", 1)):
    _says = f"{{you:move}} {{0:one}} {_way} one battlefield"
    _own(f"MOVE {{cards}} {_way} [one battlefield]", _says, partial(_move, _step))


@word(
    "deed",
    "SEARCH [your deck] for {design}",
    "{you:search} the {own} deck for {0:one}, {then:show} it, {then:keep} it and {then:shuffle}",
    personal=True,
    optional=True,
)
def _search(at: Moment, design: Node) -> Outcome:
    state, side = at.state, at.state.side(at.side)

    def take(card: int | None) -> bool:
        if card is not None:
            side.deck.remove(card)
            side.gain(card)
            side.deduced = sorted([*side.deduced, card])
        side.deck.sort()
        state.rng.shuffle(side.deck)
        if state.watched:
            events.searched(state, at.code, card)
        return card is not None

    found = sorted({card for card in side.deck if design(at, card)})
    options = [Option(f"Take {state.parts.cards[c].name}", partial(take, c), c) for c in found]
    nothing = Option("Take nothing", partial(take, None))
    return Ask("choose a card from your deck", [*options, nothing], secret=True)


@word(
    "deed",
    "DRAW {2..9} [cards] [and] keep {1..8}",
    "{you:draw} {0:card}, {then:keep} {1} and {then:discard} the rest",
    personal=True,
    topic="keep",
    repeats=lambda drawn, kept: kept + 1,
)
def _draw_and_keep(at: Moment, drawn: int, kept: int) -> Outcome:
    state, side = at.state, at.state.side(at.side)
    if not state.looking:
        before = Counter(side.hand)
        piles.draw(state, at.side, drawn, "RV-73")
        new = Counter(side.hand) - before
        if new.total() <= kept:
            return bool(new)
        state.looking = sorted(new.elements())
        return at.push(at.node)

    def keep(card: int) -> bool:
        state.looking.remove(card)
        if at.times < kept and state.looking:
            return at.push(at.node, at.times + 1)
        rest, state.looking = state.looking, []
        piles.discard(side, rest)
        if state.watched:
            events.discarded(state, at.side, rest, at.code)
        return True

    cards = sorted(set(state.looking))
    options = [Option(f"Keep {state.parts.cards[c].name}", partial(keep, c), c) for c in cards]
    return Ask("choose a card to keep", options, secret=True)


@word("deed", "{side} wins", "the {0} wins")
def _win(at: Moment, side: Node) -> Outcome:
    at.tell(f"the {SIDES[side(at)]} wins")
    effects.finish(at.state, pieces.LAW_BY_CARD if side(at) == LAW else pieces.GANG_BY_CARD)
    return True


@word("deed", "this turn: {lasting}", "until the end of this turn, {0}", topic="this turn")
def _this_turn(at: Moment, rule: Node) -> Outcome:
    at.state.this_turn.append(at.code)
    if at.state.watched:
        at.tell(voice_of(at.side, None).say(at.node), "RV-71")
    return True


# Counts and tests, all of things that both sides can see

add("count", "{cards}", "{0}", lambda at, cards: len(matching(at, cards)))


@word("count", "cards in {whose} hand", "card in the {0}'s hand|cards in the {0}'s hand")
def _cards_in_hand(at: Moment, whose: Node) -> int:
    return at.state.side(whose(at)).held


@word("count", "{design} in {whose} discards", "{0} in the {1}'s discards")
def _discards(at: Moment, design: Node, whose: Node) -> int:
    return sum(design(at, card) for card in at.state.side(whose(at)).discard)


def _bandits(at: Moment, among: int, kind: str | None) -> int:
    if kind is None:
        return count_bits(among)
    bandits = enumerate(at.state.parts.bandits)
    return sum(has(among, number) and bandit.face.is_a(kind) for number, bandit in bandits)


def _say_bandits(fate: str, voice: Voice, kind: str | None) -> str:
    return " ".join(filter(None, (fate, kind, "bandits" if voice.form == "many" else "bandit")))


@word("count", "living {type?} bandits", partial(_say_bandits, "living"))
def _living(at: Moment, kind: str | None) -> int:
    return _bandits(at, at.state.alive, kind)


@word("count", "dead {type?} bandits", partial(_say_bandits, "dead"))
def _dead(at: Moment, kind: str | None) -> int:
    return _bandits(at, packed.without(at.state.pieces.gang, at.state.alive), kind)


add("count", "border tokens", "border token|border tokens", lambda at: at.state.border)

add("test", "at {place}", "at {0}", lambda at, place: at.field == place(at))
add("test", "on the train", "on the train", lambda at: at.field == at.state.pieces.train)
add("test", "before {place}", "before {0}", lambda at, place: at.field < place(at))
add("test", "after {place}", "past {0}", lambda at, place: at.field > place(at))


@word("test", "{bandit_name} is alive")
def _is_alive(at: Moment, name: str) -> bool:
    bandits = enumerate(at.state.parts.bandits)
    return any(has(at.state.alive, number) for number, bandit in bandits if bandit.name == name)


# Events (RV-72)


def _say_event(what: str, voice: Voice, cards: Node) -> str:
    return f"whenever {voice.say(cards, 'one')} {what}"


def _say_death(voice: Voice, kind: str | None) -> str:
    return f"whenever {'any ' + kind if kind else 'a'} bandit dies"


def _is_meant(at: Moment, spot: Spot, cards: Node) -> bool:
    return bool(cards(at, spot))


_heard = partial(add, "event", on=_LASTING)
add("event", "[this is] played", "when this is played", topic=AT_ONCE, on=_CARDS)
add("event", "this dies", "when this bandit dies", topic=AT_ONCE, on=(BANDITS,))
add(
    "event",
    "this leaves play",
    "when this leaves play",
    lambda at, subject: True,
    topic="this left",
    on=(GUNS, BLOCKERS),
)
_heard("{cards} is played", partial(_say_event, "is played"), _is_meant, topic="played")
_heard("{cards} leaves play", partial(_say_event, "leaves play"), _is_meant, topic="left")
_heard(
    "a {type?} bandit dies",
    _say_death,
    lambda at, bandit, kind: _bandits(at, 1 << bandit, kind) > 0,
    topic="death",
)
_heard(
    "{whose} turn begins",
    "whenever the {0}'s turn begins",
    lambda at, seat, whose: seat == whose(at),
    topic="turn",
)


# Lasting rules (RV-71). Each gets the figure so far and what it is a figure of, and changes it.


@word(
    "rule",
    "firepower {0..20}",
    "its firepower is {0}",
    topic="own firepower",
    on=(GUNS,),
    scales=True,
)
def _firepower_is(at: Moment, firepower: int, spot: Spot, figure: int) -> int:
    return figure * at.times


@word(
    "rule",
    "this has {signed} firepower",
    "this has {0:+} firepower",
    topic="own firepower",
    on=(GUNS,),
)
def _own_firepower(at: Moment, firepower: int, spot: Spot, more: int) -> int:
    return firepower + more * at.times


@word(
    "rule",
    "[each] [of] {cards} have {signed} firepower",
    "each {0:each} has {1:+} firepower",
    topic="firepower",
)
def _firepower(at: Moment, firepower: int, spot: Spot, cards: Node, more: int) -> int:
    armed = at.state.pieces.kind[spot.card] == pieces.FIREPOWER
    return firepower + more * at.times if armed and cards(at, spot) else firepower


def _say_total(voice: Voice, whose: Node, more: int) -> str:
    return f"the {voice.say(whose)}'s total here is {abs(more)} {'higher' if more > 0 else 'lower'}"


@word("rule", "{whose} total {signed}", _say_total, topic="total")
def _total(at: Moment, bonus: int, seat: int, whose: Node, more: int) -> int:
    return bonus + more * at.times if seat == whose(at) else bonus


def _say_cost(voice: Voice, cost: int) -> str:
    return f"this costs {cost or 'nothing'}"


@word("rule", "[this] costs {0..20}", _say_cost, topic="own cost", on=_CARDS, scales=True)
def _cost_is(at: Moment, cost: int, spot: Spot, figure: int) -> int:
    return figure * at.times


def _own_cost(sign: int, at: Moment, cost: int, spot: Spot, change: int) -> int:
    return cost + sign * change * at.times


def _cost(sign: int, at: Moment, cost: int, spot: Spot, cards: Node, change: int) -> int:
    return _own_cost(sign, at, cost, spot, change) if cards(at, spot) else cost


def _say_costs(way: str, voice: Voice, cards: Node, change: int) -> str:
    played = replace(voice, words={**voice.words, "where": "played here"})
    return f"each {played.say(cards, 'each')} costs {change} {way}"


for _way, _sign in (("less", -1), ("more", 1)):
    _says, _means = f"this costs {{0}} {_way}", partial(_own_cost, _sign)
    add("rule", f"[this] costs {{1..20}} {_way}", _says, _means, topic="own cost", on=_CARDS)
    _pattern = f"{{cards}} cost {{1..20}} {_way}"
    add("rule", _pattern, partial(_say_costs, _way), partial(_cost, _sign), topic="cost")


@word("rule", "{cards} cannot be destroyed", "{0:many} cannot be destroyed", topic="destroy")
def _shelter(at: Moment, allowed: bool, spot: Spot, cards: Node) -> bool:
    return allowed and not cards(at, spot)


add("rule", "the train cannot be derailed", None, lambda at, allowed, _: False, topic="derail")
