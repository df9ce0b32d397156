"""Whistle Mountain's words. A new one is added here, and nowhere else: see docs/effects.md."""

from __future__ import annotations

from collections import Counter
from functools import partial

from sundown.core.names import counted
from sundown.effects import common
from sundown.effects.grammar import Language, Node
from sundown.effects.running import Ask, Option, Outcome
from sundown.effects.wording import Voice, with_article
from sundown.games.whistle_mountain.rules import effects, forge, goods, pieces, piles, which
from sundown.games.whistle_mountain.rules.bundles import Bundle, amount_of, name_of, resources
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.script import MOST_WAYS, Moment
from sundown.games.whistle_mountain.rules.side import is_docked, is_on_grid, minus, plus
from sundown.games.whistle_mountain.rules.which import is_ship
from sundown.games.whistle_mountain.show import events

# The kinds of tile that an effect can stand on.
MACHINES, BONUSES, UPGRADES = "machines", "bonuses", "upgrades"
CARDS, AWARDS, ABILITIES = "cards", "awards", "abilities"
LASTING = (UPGRADES, ABILITIES)

LANGUAGE = Language(
    named=("type", "tile_name"),
    resources=Bundle(),
    named_resources=Bundle(wild=False),
    good=Bundle(1, wild=False),
)
add, word = LANGUAGE.add, LANGUAGE.word
common.add_to(LANGUAGE, LASTING, ("you have", "you have"))
which.add_to(LANGUAGE)
_DECLINE = Option("No, thanks", lambda: False)


# The plain words, which the compiled rules carry out (WM-78)


def _say_gain(voice: Voice, bundle: int) -> str:
    return f"gain {resources(bundle)}"


def _say_pay(voice: Voice, price: int, body: Node) -> str:
    flows = body.phrase.kind != "step"
    return f"pay {resources(price)}{' to' if flows else ', and then'} {voice.say(body)}"


def _say_buy(what: str, voice: Voice, unpaid: int) -> str:
    return f"buy {what}" + (f" for {counted(unpaid, 'resource')} less" if unpaid else "")


_offer = partial(add, "deed", optional=True)
add("deed", "gain {resources}", _say_gain, code=pieces.GAIN, scales=True)
add("deed", "vp {1..99}", "score {0} VP", code=pieces.VP, scales=True)
_offer(
    "pay {resources}: {body}",
    _say_pay,
    code=pieces.PAY,
    needs="a price and a term, as in 'pay G: move'",
)
add("deed", "per tower", "score 1 VP for each of your workers in the tower", code=pieces.PER_TOWER)
add("deed", "per upgrade", "score 1 VP for each of your upgrades", code=pieces.PER_UPGRADE)
add("deed", "draw {1..9} [cards]", "draw {0:card}", code=pieces.DRAW, scales=True)
_offer("scaffold {1..9}", "take {0:scaffold}", code=pieces.TAKE_SCAFFOLD)
_offer("move", "move a worker onto a scaffold", code=pieces.MOVE)
_offer("rescue", "rescue a worker from the whirlpool", code=pieces.RESCUE)
_offer("promote", "promote a worker from a scaffold", code=pieces.PROMOTE)
_offer("climb", "raise a tower worker one floor", code=pieces.CLIMB)
_offer("build", "build once for free", code=pieces.BUILD)
_offer("buy machine {0..9}", partial(_say_buy, "a machine"), code=pieces.BUY_MACHINE)
_offer("buy upgrade {0..9}", partial(_say_buy, "an upgrade"), code=pieces.BUY_UPGRADE)
_offer("dunk", "send a rival's worker from a scaffold to the whirlpool", code=pieces.DUNK)
_offer("toll", "take a resource from each rival", code=pieces.TOLL)
_offer("copy", "copy a rival's ability", code=pieces.COPY)


# More deeds (WM-93)


@word(
    "step",
    "each rival: {body}",
    "each rival in turn does this: {0}",
    repeats=lambda body: 3,
    topic="rivals",
)
def _each_rival(at: Moment, body: Node) -> Outcome:
    players = at.state.players
    for place in range(players - 1, 0, -1):
        at.push(body, side=(at.side + place) % players)
    return False


@word(
    "deed", "lose {named_resources}", lambda voice, lost: f"lose {resources(lost)}", sign="robbed"
)
def _lose(at: Moment, bundle: int) -> Outcome:
    stock = at.owner.stock
    counts = [min(held, goods.count(bundle, kind)) for kind, held in enumerate(stock)]
    lost = sum(count * goods.one(kind) for kind, count in enumerate(counts))
    goods.spend(stock, lost)
    if lost:
        at.tell("lose", resources(lost))
    return bool(lost)


@word(
    "deed",
    "draw {2..9} [cards] [and] keep {1..8}",
    "draw {0:card}, keep {1} and discard the rest",
    topic="keep",
    sign="card",
    repeats=lambda drawn, kept: kept + 1,
)
def _draw_and_keep(at: Moment, drawn: int, kept: int) -> Outcome:
    state, owner = at.state, at.owner
    if not state.looking:
        before = Counter(owner.hand)
        piles.draw(state, at.side, drawn)
        new = Counter(owner.hand) - before
        if new.total() <= kept:
            return bool(new)
        state.looking = sorted(new.elements())
        return at.push(at.node)

    def keep(card: int) -> bool:
        state.looking = minus(state.looking, card)
        if at.times < kept and state.looking:
            return at.push(at.node, at.times + 1)
        rest, state.looking = state.looking, []
        for other in rest:
            owner.hand = minus(owner.hand, other)
            state.discards = plus(state.discards, other)
        if state.watched and rest:
            events.discarded(state, at.side, rest)
        return True

    cards = sorted(set(state.looking))
    options = [Option(f"Keep {state.box.tiles[c].name}", partial(keep, c), c) for c in cards]
    return Ask("pick a card to keep", options, secret=True)


add("whose", "your", "your", lambda at, side: side == at.side)
add("whose", "a rival's", "a rival's", lambda at, side: side != at.side)
add("berth", "on a dock", "on a dock", lambda at, place: is_docked(place))
add("berth", "on the grid", "on the grid", lambda at, place: is_on_grid(place))


def _say_send(voice: Voice, whose: Node | None, ship: Node, berth: Node | None) -> str:
    name = f"{voice.say(whose)} {voice.say(ship)}" if whose else with_article(voice.say(ship))
    return " ".join(filter(None, ("send", name, voice.say(berth), "home")))


@word("deed", "send {whose?} {ship} {berth?} home", _say_send, optional=True, sign="dock")
def _send_home(at: Moment, whose: Node | None, ship: Node, berth: Node | None) -> Outcome:
    state = at.state

    def send(side: int, number: int) -> None:
        name = events.ship_name(state, side, number)
        forge.send_home(state, side, number)
        at.tell("send", f"{name} home")

    options = [
        Option(f"Send {events.ship_name(state, side, number)} home", partial(send, side, number))
        for side in range(state.players)
        for number, place in enumerate(state.sides[side].ships)
        if (berth(at, place) if berth else is_docked(place) or is_on_grid(place))
        and is_ship(ship, number)
        and (whose is None or whose(at, side))
    ]
    return Ask("you may send an airship home", options and [_DECLINE, *options])


@word("deed", "activate [any] [one] {machine}", "activate {0:one}", optional=True, sign="rotate")
def _activate(at: Moment, machine: Node) -> Outcome:
    state, tiles = at.state, at.state.box.tiles
    options = [
        Option(
            f"Activate the {tiles[tile].name}", partial(effects.fire, state, at.side, tile), tile
        )
        for tile in sorted(piece.tile for piece in state.grid.built)
        if machine(at, tile) and tiles[tile].effect != NONE
        if tile not in state.activated and state.grid.is_working(tile)
    ]
    return Ask("you may activate a machine", options and [_DECLINE, *options])


@word("test", "the water is at {1..20} or more", "the water is at level {0} or more")
def _water(at: Moment, level: int) -> bool:
    return at.state.grid.level >= level


# Events (WM-92). The first eight are those that a `trigger` can name as well.


def _always(at: Moment, subject: object) -> bool:
    return True


def _is_meant(at: Moment, tile: int, tiles: Node) -> bool:
    return bool(tiles(at, tile))


def _event(pattern: str, says: object, topic: str, sign: str, means: object = _always) -> None:
    add("event", pattern, says, means, topic=topic, sign=sign, on=LASTING)


def _say_gains(voice: Voice, ship: Node, good: int) -> str:
    return f"whenever your {voice.say(ship)} gains {name_of(good)}"


def _gains(at: Moment, harvest: tuple[int, int], ship: Node, good: int) -> bool:
    number, bundle = harvest
    return is_ship(ship, number) and amount_of(good, bundle) > 0


_event("you forge", "when your Forge brings home two or more airships", "forge", "forge")
_event("you use a dock", "after you use a dock", "dock", "dock")
_event("you collect on the grid", "after you collect on the grid", "field", "field")
_event("you build a scaffold", "after you build a scaffold", "scaffolded", "scaffold")
_event("you build {machine}", "after you build {0:one}", "machined", "", _is_meant)
_event("your worker is promoted", "for each of your workers promoted", "promoted", "promote")
_event("the water rises", "when the water rises", "flood", "flood")
_event("the game ends", "at the end", "end", "end")
_event("you buy {purchase}", "after you buy {0:one}", "buy", "", _is_meant)
_event("you play {card}", "after you play {0:one}", "play", "", _is_meant)
_event("your {ship} gains {good}", _say_gains, "harvest", "field", _gains)

_own = partial(add, "event", on=(MACHINES,))
_floods = "when this floods, for its builder"
_own("this [machine] floods", _floods, _always, topic="this floods", sign="flood")
_own(
    "a rival activates this",
    "when a rival activates this, for its builder",
    lambda at, user: user != at.side,
    topic="activated",
    sign="field",
)


# Lasting rules (WM-91). Each gets the figure so far and what it is a figure of, and changes it.

_rule = partial(word, "rule", on=LASTING)


def _say_discount(voice: Voice, tiles: Node, bundle: int) -> str:
    return f"{voice.say(tiles, 'many')} cost you {resources(bundle)} less"


@_rule("[your] {purchase} cost {named_resources} less", _say_discount, topic="price", sign="toll")
def _discount(at: Moment, price: int, tile: int, tiles: Node, less: int) -> int:
    for kind in range(goods.KINDS) if tiles(at, tile) else ():
        cut = min(goods.count(price, kind), goods.count(less, kind) * at.times)
        price -= cut * goods.one(kind)
    return price


def _say_swap(voice: Voice, given: int, asked: int) -> str:
    return f"you may pay {name_of(given)} in place of {name_of(asked)}"


@_rule("[you] [may] pay {good} in place of {good}", _say_swap, topic="ways", sign="rotate")
def _swap(at: Moment, ways: list[int], subject: None, given: int, asked: int) -> list[int]:
    swapped = (
        way + count * (given - asked) for way in ways for count in range(amount_of(asked, way) + 1)
    )
    return list(dict.fromkeys(swapped))[: 4 * MOST_WAYS]


@_rule(
    "your {ship} [also] collects diagonally",
    "your {0} also reaches icons and machines diagonally",
    topic="diagonal",
    sign="field",
)
def _diagonally(at: Moment, reaches: bool, number: int, ship: Node) -> bool:
    return reaches or is_ship(ship, number)
