"""What happens, put into words. The rules call these only while a state is watched."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.names import counted, listed
from sundown.games.whistle_mountain.rules import goods, pieces, scoring, steps
from sundown.games.whistle_mountain.rules.cells import cell_name, corner_of
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import dock_of, is_docked
from sundown.games.whistle_mountain.show import effects, schema
from sundown.games.whistle_mountain.show.names import (
    GOODS,
    MARKETS,
    SEATS,
    SHIPS,
    SIZES,
    dock_name,
    does,
    side_name,
    span,
)

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

_SKIPPED = (
    ("OU-27", "there is nowhere new to land"),
    ("OU-28", "there is no such tile, or no place for it"),
    ("OU-15", "that market is empty"),
    ("OU-15", "no upgrade is left"),
    ("OU-15", "no worker can reach a free scaffold cell"),
    ("OU-37", "nobody can be rescued"),
    ("OU-15", "none of them stands on a scaffold"),
    ("OU-15", "none of them can climb"),
)
_BEFALLING = ("promote", "award", "rob", "spill", "gain", "score")
_ENDINGS = (
    ("WM-70", "The last turns are played, and the game is over."),
    ("OU-18", "The Outlaws' last card is drawn, and the game is over."),
    ("WM-71", "The last round is played, and the game is over."),
)


def _tell(state: Canyon, event: schema.SideEvent, why: str = "") -> None:
    """Announce what a side does, or what befalls it."""
    side, kind = event["side"], event["kind"]
    befalls = kind == "turn" or (kind in _BEFALLING and side != state.turn)
    if side != state.gang and not befalls:
        event["seat"] = side
    if why:
        event["why"] = why
    state.announce(event)


def _cells(state: Canyon, tile: int, spot: int) -> list[str]:
    return [cell_name(cell) for cell in state.box.cells(tile, spot)]


def _label(state: Canyon, tile: int) -> str:
    return state.box.tiles[tile].label


def dealt(state: Canyon) -> None:
    text = "The markets, the stacks and the tower's awards are laid out."
    state.announce(schema.Notice(kind="setup", rule="WM-20", text=text))


def chose_ability(state: Canyon, side: int, tile: int) -> None:
    rule = "OU-4" if side == state.gang else "WM-25"
    text = f"{does(state, side, 'become')} the {state.box.tiles[tile].name}."
    if side == state.gang:
        text = f"The Outlaws hold the {state.box.tiles[tile].name}, which does nothing for them."
    event = schema.Handled(
        kind="ability", rule=rule, text=text, side=side, tile=_label(state, tile)
    )
    _tell(state, event)


def turn_began(state: Canyon) -> None:
    whose = side_name(state, state.turn) + ("'" if state.turn == state.gang else "'s")
    text = f"Round {state.round}: {whose} turn."
    _tell(state, schema.Acted(kind="turn", rule="WM-28", text=text, side=state.turn))


def gained(state: Canyon, side: int, bundle: int, source: int) -> None:
    if not bundle:
        return
    whence, rule = "", "WM-78"
    if source >= pieces.SHIPS:
        whence = f" from the {state.box.tiles[source].name}"
    elif source != NONE:
        rule = "WM-44"
    text = f"{does(state, side, 'gain')} {effects.resources(bundle)}{whence}."
    event = schema.Gained(
        kind="gain", rule=rule, text=text, side=side, goods=effects.letters(bundle)
    )
    if source != NONE:
        event["tile"] = _label(state, source)
    _tell(state, event)


def paid(state: Canyon, side: int, bundle: int) -> None:
    if not bundle:
        return
    text = f"{does(state, side, 'pay')} {effects.resources(bundle)}."
    event = schema.Handed(
        kind="pay", rule="WM-11", text=text, side=side, goods=effects.letters(bundle)
    )
    _tell(state, event)


def scored(state: Canyon, side: int, points: int, tile: int) -> None:
    text = f"{does(state, side, 'score')} {points} VP with the {state.box.tiles[tile].name}."
    event = schema.Scored(
        kind="score", rule="WM-78", text=text, side=side, vp=points, tile=_label(state, tile)
    )
    _tell(state, event)


def spilled(state: Canyon, side: int, count: int) -> None:
    text = f"{does(state, side, 'discard')} {counted(count, 'resource')} beyond the limit."
    _tell(state, schema.Acted(kind="spill", rule="WM-13", text=text, side=side))


def refilled(state: Canyon, market: int, tiles: list[int]) -> None:
    names = listed(state.box.tiles[tile].name for tile in tiles)
    text = f"The {MARKETS[market]} market turns up {names}."
    state.announce(
        schema.Notice(kind="refill", rule="OU-13" if state.box.solo else "WM-32", text=text)
    )


def acquired(state: Canyon, side: int, tile: int) -> None:
    piece = state.box.tiles[tile]
    gang = side == state.gang
    text = f"{does(state, side, 'take' if gang else 'buy')} the {piece.name}."
    why = f"At {piece.vp} VP, no upgrade in the market is worth more." if gang else ""
    event = schema.Handled(
        kind="buy", rule="OU-34" if gang else "WM-38", text=text, side=side, tile=piece.label
    )
    _tell(state, event, why)


def took_scaffold(state: Canyon, side: int, tile: int) -> None:
    piece = state.box.tiles[tile]
    text = f"{does(state, side, 'take')} the top {piece.name}."
    _tell(state, schema.Handled(kind="take", rule="WM-38", text=text, side=side, tile=piece.label))


def drew(state: Canyon, side: int, cards: list[int]) -> None:
    start = does(state, side, "draw")
    names = listed(state.box.tiles[card].name for card in cards)
    seen = schema.DrawnCards(
        text=f"{start} {names}.", tiles=[_label(state, card) for card in cards]
    )
    text = f"{start} {counted(len(cards), 'card')}."
    event = schema.Drew(kind="draw", rule="WM-16", text=text, side=side, seat=side)
    state.announce(event, {side: seen})


def reshuffled(state: Canyon) -> None:
    text = "The discards are shuffled into a new deck."
    state.announce(schema.Notice(kind="shuffle", rule="WM-31", text=text))


def used(state: Canyon, side: int, tile: int) -> None:
    piece = state.box.tiles[tile]
    is_card = piece.kind == pieces.CARD
    verb = "play" if is_card else "cash"
    text = (
        f"{does(state, side, verb)} {piece.name}: {effects.effect_text(state.box, piece.effect)}."
    )
    event = schema.Handled(
        kind="card" if is_card else "cash", rule="WM-29", text=text, side=side, tile=piece.label
    )
    _tell(state, event)


def told(state: Canyon, side: int, tile: int, verb: str, rest: str) -> None:
    piece = state.box.tiles[tile]
    text = f"{piece.name}: {does(state, side, verb)} {rest}."
    _tell(
        state, schema.Handled(kind="effect", rule="WM-93", text=text, side=side, tile=piece.label)
    )


def ship_name(state: Canyon, side: int, ship: int) -> str:
    place = state.sides[side].ships[ship]
    where = f" from {dock_name(state.box, dock_of(place))}" if is_docked(place) else ""
    return f"{side_name(state, side)}'s {SHIPS[ship]}{where}"


def discarded(state: Canyon, side: int, cards: list[int]) -> None:
    text = f"{does(state, side, 'discard')} {listed(state.box.tiles[card].name for card in cards)}."
    tiles = [_label(state, card) for card in cards]
    _tell(state, schema.Discarded(kind="discard", rule="WM-93", text=text, side=side, tiles=tiles))


def fired(state: Canyon, side: int, tile: int) -> None:
    piece = state.box.tiles[tile]
    verb, rule = ("activate", "WM-46") if piece.kind == pieces.MACHINE else ("use", "WM-79")
    effect = effects.effect_text(state.box, piece.effect)
    text = f"{does(state, side, verb)} the {piece.name}: {effect}."
    _tell(state, schema.Handled(kind="fire", rule=rule, text=text, side=side, tile=piece.label))


def docked(state: Canyon, side: int, ship: int, dock: int, robbed: bool) -> None:
    text = f"{does(state, side, 'dock')} the {SHIPS[ship]} at {dock_name(state.box, dock)}"
    text += ", right beside a blocker." if robbed else "."
    event = schema.Docked(
        kind="dock", rule="OU-43" if robbed else "WM-33", text=text, side=side, ship=ship, dock=dock
    )
    _tell(state, event)


def landed(state: Canyon, side: int, ship: int, spot: int, robbed: bool) -> None:
    text = f"{does(state, side, 'land')} the {SHIPS[ship]} on {span(state.box, ship, spot)}"
    text += ", within the Outlaws' reach." if robbed else "."
    rule = "OU-41" if robbed else "WM-33"
    event = schema.Landed(
        kind="land", rule=rule, text=text, side=side, ship=ship, cells=_cells(state, ship, spot)
    )
    _tell(state, event)


def robbed(state: Canyon, side: int, kind: int) -> None:
    bundle = goods.one(kind)
    text = f"The Outlaws rob {side_name(state, side)} of {effects.resources(bundle)}."
    new = state.sides[state.gang].stock[kind] == 1
    why = f"A new kind of loot is worth {scoring.LOOT_VP} VP to them." if new else ""
    event = schema.Handed(
        kind="rob", rule="OU-46", text=text, side=side, goods=effects.letters(bundle)
    )
    _tell(state, event, why)


def forged(state: Canyon, side: int, returned: int) -> None:
    home = f", and {counted(returned, 'airship comes', 'airships come')} home" if returned else ""
    event = schema.Acted(
        kind="forge", rule="WM-48", text=f"{does(state, side, 'forge')}{home}.", side=side
    )
    _tell(state, event)


def scaffolded(state: Canyon, side: int, tile: int, spot: int, points: int, opening: bool) -> None:
    piece = state.box.tiles[tile]
    text = f"{does(state, side, 'build')} a scaffold on {span(state.box, tile, spot)}"
    rule, why = "WM-27" if opening else "WM-52", ""
    if side == state.gang:
        rule = "OU-6" if opening else "OU-28"
        why = "" if opening else f"No place scores more for the {piece.name}."
    text += "." if opening else f" for {points} VP."
    event = schema.Scaffolded(
        kind="scaffold", rule=rule, text=text, side=side, cells=_cells(state, tile, spot), vp=points
    )
    _tell(state, event, why)


def machined(state: Canyon, side: int, tile: int, spot: int, points: int) -> None:
    piece = state.box.tiles[tile]
    where = span(state.box, tile, spot)
    text = f"{does(state, side, 'build')} the {piece.name} on {where} for {points} VP."
    rule, why = "WM-54", ""
    if side == state.gang:
        form, corner = state.box.form(tile, spot), corner_of(spot)
        theirs, yours = (form.count_covered(corner, state.sides[s].posts) for s in (side, 0))
        bonus = f", with {scoring.GANG_BONUS_VP} for its bonus" if piece.bonus != NONE else ""
        rule = "OU-30"
        why = f"It is the most valuable {SIZES[piece.pile]} machine{bonus}. "
        why += (
            f"There it promotes {counted(theirs, 'Outlaw')}, the most it can"
            if theirs
            else "No place promotes an Outlaw"
        )
        why += f", and it cannot avoid {yours} of {SEATS[0]}'s crew." if yours else "."
    cells = _cells(state, tile, spot)
    event = schema.Machined(
        kind="machine", rule=rule, text=text, side=side, tile=piece.label, cells=cells, vp=points
    )
    _tell(state, event, why)


def flooded(state: Canyon, sunk: list[int], grounded: int) -> None:
    losses = [
        f"{counted(count, 'worker')} from {side_name(state, side)}"
        for side, count in enumerate(sunk)
        if count
    ]
    text = f"The water rises to row {state.grid.level}."
    if losses:
        text += f" The whirlpool takes {listed(losses)}."
    if grounded:
        text += f" {counted(grounded, 'airship goes', 'airships go')} home."
    state.announce(schema.Flooded(kind="flood", rule="WM-63", text=text, sunk=sunk))


def posted(state: Canyon, side: int, origin: int, cell: int) -> None:
    rescue = origin == steps.FROM_WHIRLPOOL
    whence = "the whirlpool" if rescue else "the barracks" if origin < 0 else cell_name(origin)
    start = does(state, side, "rescue" if rescue else "move")
    rule, why = "WM-60" if rescue else "WM-59", ""
    if side == state.gang:
        rule, why = "OU-37" if rescue else "OU-35", "No free scaffold cell is higher."
    text = f"{start} a worker from {whence} to {cell_name(cell)}."
    event = schema.Shifted(kind="post", rule=rule, text=text, side=side, cells=[cell_name(cell)])
    _tell(state, event, why)


def promoted(state: Canyon, side: int, cell: int, floor: int, by_machine: bool) -> None:
    rule, why = "WM-55" if by_machine else "WM-78", ""
    if side == state.gang and not by_machine:
        rule, why = "OU-38", "None of them stands higher on the scaffolds."
    text = f"{does(state, side, 'promote')} the worker on {cell_name(cell)} to floor {floor}."
    event = schema.Promoted(
        kind="promote", rule=rule, text=text, side=side, cells=[cell_name(cell)], floor=floor
    )
    _tell(state, event, why)


def climbed(state: Canyon, side: int, floor: int) -> None:
    text = f"{does(state, side, 'raise')} a worker to floor {floor}."
    event = schema.Climbed(
        kind="climb",
        rule="OU-39" if side == state.gang else "WM-78",
        text=text,
        side=side,
        floor=floor,
    )
    _tell(state, event)


def awarded(state: Canyon, side: int, tile: int, floor: int) -> None:
    piece = state.box.tiles[tile]
    text = f"{does(state, side, 'win')} the award of floor {floor}, {piece.name}."
    event = schema.Awarded(
        kind="award", rule="WM-56", text=text, side=side, tile=piece.label, floor=floor
    )
    _tell(state, event)


def dunked(state: Canyon, side: int, victim: int, cell: int) -> None:
    whose = f"the worker of {side_name(state, victim)} on {cell_name(cell)}"
    text = f"{does(state, side, 'send')} {whose} to the whirlpool."
    event = schema.Shifted(kind="dunk", rule="WM-78", text=text, side=side, cells=[cell_name(cell)])
    _tell(state, event)


def tolled(state: Canyon, side: int, victim: int, kind: int) -> None:
    text = f"{does(state, side, 'take')} 1 {GOODS[kind]} from {side_name(state, victim)}."
    event = schema.Handed(
        kind="toll", rule="WM-78", text=text, side=side, goods=goods.LETTERS[kind]
    )
    _tell(state, event)


def copied(state: Canyon, side: int, tile: int) -> None:
    text = f"{does(state, side, 'borrow')} the {state.box.tiles[tile].name}'s ability."
    event = schema.Handled(
        kind="copy", rule="WM-78", text=text, side=side, tile=_label(state, tile)
    )
    _tell(state, event)


def _card(state: Canyon, card: int) -> str:
    return ", then ".join(effects.card_orders(state.box, card))


def rolled(state: Canyon, slot: int, card: int) -> None:
    text = f"The Outlaws roll a {state.roll}: {_card(state, card)}."
    why = f"A {2 * slot + 1} or a {2 * slot + 2} picks the card in slot {slot + 1}."
    orders = effects.card_orders(state.box, card)
    event = schema.Rolled(
        kind="roll",
        rule="OU-16",
        text=text,
        side=state.gang,
        roll=state.roll,
        slot=slot,
        orders=orders,
    )
    _tell(state, event, why)


def skipped(state: Canyon, index: int) -> None:
    rule, reason = _SKIPPED[state.box.orders[index].action]
    text = f"The Outlaws skip {effects.order_name(state.box, index)}: {reason}."
    _tell(state, schema.Acted(kind="skip", rule=rule, text=text, side=state.gang))


def raided(state: Canyon, ship: int, spot: int, found: int) -> None:
    text = f"The Outlaws land their {SHIPS[ship]} on {span(state.box, ship, spot)}."
    why = f"No place is worth more than its {found} in resources and VP; a tie goes higher up."
    cells = _cells(state, ship, spot)
    event = schema.Landed(
        kind="land", rule="OU-22", text=text, side=state.gang, ship=ship, cells=cells
    )
    _tell(state, event, why)


def scrapped(state: Canyon, tile: int) -> None:
    piece = state.box.tiles[tile]
    why = f"It is the most valuable {SIZES[piece.pile]} machine, and it fits nowhere."
    text = f"The Outlaws scrap the {piece.name}."
    event = schema.Handled(kind="scrap", rule="OU-32", text=text, side=state.gang, tile=piece.label)
    _tell(state, event, why)


def rotated(state: Canyon, blocker: int, passed: bool) -> None:
    dock = state.blockers[blocker]
    text = f"The blocking {SHIPS[blocker]} moves on to {dock_name(state.box, dock)}"
    text += f", passing over {SEATS[0]}'s airship." if passed else "."
    event = schema.Rotated(
        kind="rotate", rule="OU-44" if passed else "OU-40", text=text, side=state.gang, dock=dock
    )
    _tell(state, event)


def covered(state: Canyon, slot: int) -> None:
    left = counted(len(state.gang_deck), "card is", "cards are")
    text = f"Slot {slot + 1} now shows {_card(state, state.slots[slot])}. {left} left."
    _tell(state, schema.Covered(kind="cover", rule="OU-17", text=text, side=state.gang, slot=slot))


def trusted(state: Canyon) -> None:
    text = f"{SEATS[0]} {'leaves' if state.trusting else 'will decide'} the Outlaws' ties"
    text += " to the default." if state.trusting else "."
    event = schema.Acted(
        kind="ties", rule="OU-21" if state.trusting else "OU-20", text=text, side=0
    )
    _tell(state, event)


def end_triggered(state: Canyon) -> None:
    rule = "OU-19" if state.box.solo else "WM-69"
    text = "The barracks are empty: each other side has one last turn."
    state.announce(schema.Notice(kind="last-turns", rule=rule, text=text))


def ended(state: Canyon) -> None:
    rule, text = _ENDINGS[state.ending]
    state.announce(schema.Notice(kind="end", rule=rule, text=text))
