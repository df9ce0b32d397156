"""What happens, put into words. The rules call these only while a state is watched."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.data import Json
from sundown.core.names import counted, listed
from sundown.games.whistle_mountain.formats import effects as words
from sundown.games.whistle_mountain.rules import crew, forge, goods, pieces, scoring, steps
from sundown.games.whistle_mountain.rules.actions import cell_name
from sundown.games.whistle_mountain.rules.pieces import CELL_MASK, NONE
from sundown.games.whistle_mountain.show.names import SEATS, does, side_name, span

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


def _tell(state: Canyon, side: int, kind: str, rule: str, text: str, **data: object) -> None:
    """`seat` marks a seat's own doing: the log counts "since your last move" from it."""
    befalls = kind == "turn" or (kind in _BEFALLING and side != state.turn)
    who = {"side": side} if side == state.gang or befalls else {"side": side, "seat": side}
    state.emit(kind, rule, text, who | {key: value for key, value in data.items() if value != ""})


def _cells(state: Canyon, tile: int, spot: int) -> list[str]:
    return [cell_name(cell) for cell in state.box.cells(tile, spot)]


def _label(state: Canyon, tile: int) -> str:
    return state.box.tiles[tile].label


def dealt(state: Canyon) -> None:
    state.emit("setup", "WM-20", "The markets, the stacks and the tower's awards are laid out.")


def chose_ability(state: Canyon, side: int, tile: int) -> None:
    rule = "OU-4" if side == state.gang else "WM-25"
    text = f"{does(state, side, 'become')} the {state.box.tiles[tile].name}."
    if side == state.gang:
        text = f"The Outlaws hold the {state.box.tiles[tile].name}, which does nothing for them."
    _tell(state, side, "ability", rule, text, tile=_label(state, tile))


def turn_began(state: Canyon) -> None:
    text = f"Round {state.round}: {side_name(state, state.turn)}'s turn."
    _tell(state, state.turn, "turn", "WM-28", text)


def gained(state: Canyon, side: int, bundle: int, source: int) -> None:
    if not bundle:
        return
    whence, rule = "", "WM-78"
    if source >= pieces.SHIPS:
        whence = f" from the {state.box.tiles[source].name}"
    elif source != NONE:
        rule = "WM-44"
    text = f"{does(state, side, 'gain')} {words.resources(bundle)}{whence}."
    tile = "" if source == NONE else _label(state, source)
    _tell(state, side, "gain", rule, text, goods=words.letters(bundle), tile=tile)


def paid(state: Canyon, side: int, bundle: int) -> None:
    if bundle:
        text = f"{does(state, side, 'pay')} {words.resources(bundle)}."
        _tell(state, side, "pay", "WM-11", text, goods=words.letters(bundle))


def scored(state: Canyon, side: int, points: int, tile: int) -> None:
    text = f"{does(state, side, 'score')} {points} VP with the {state.box.tiles[tile].name}."
    _tell(state, side, "score", "WM-78", text, vp=points, tile=_label(state, tile))


def spilled(state: Canyon, side: int, count: int) -> None:
    text = f"{does(state, side, 'discard')} {counted(count, 'resource')} beyond the limit."
    _tell(state, side, "spill", "WM-13", text)


def refilled(state: Canyon, market: int, tiles: list[int]) -> None:
    names = listed(state.box.tiles[tile].name for tile in tiles)
    text = f"The {words.MARKETS[market]} market turns up {names}."
    state.emit("refill", "OU-13" if state.box.solo else "WM-32", text)


def acquired(state: Canyon, side: int, tile: int) -> None:
    piece = state.box.tiles[tile]
    gang = side == state.gang
    text = f"{does(state, side, 'take' if gang else 'buy')} the {piece.name}."
    why = f"At {piece.vp} VP, no upgrade in the market is worth more." if gang else ""
    _tell(state, side, "buy", "OU-34" if gang else "WM-38", text, tile=piece.label, why=why)


def took_scaffold(state: Canyon, side: int, tile: int) -> None:
    piece = state.box.tiles[tile]
    text = f"{does(state, side, 'take')} the top {piece.name}."
    _tell(state, side, "take", "WM-38", text, tile=piece.label)


def drew(state: Canyon, side: int, cards: list[int]) -> None:
    start = does(state, side, "draw")
    seen: Json = {
        "text": f"{start} {listed(state.box.tiles[card].name for card in cards)}.",
        "tiles": [_label(state, card) for card in cards],
    }
    text = f"{start} {counted(len(cards), 'card')}."
    state.emit("draw", "WM-16", text, {"side": side, "seat": side}, {side: seen})


def reshuffled(state: Canyon) -> None:
    state.emit("shuffle", "WM-31", "The discards are shuffled into a new deck.")


def used(state: Canyon, side: int, tile: int) -> None:
    piece = state.box.tiles[tile]
    verb, kind = ("play", "card") if piece.kind == pieces.CARD else ("cash", "cash")
    text = f"{does(state, side, verb)} {piece.name}: {words.effect_text(state.box, piece.effect)}."
    _tell(state, side, kind, "WM-29", text, tile=piece.label)


def fired(state: Canyon, side: int, tile: int) -> None:
    piece = state.box.tiles[tile]
    verb, rule = ("activate", "WM-46") if piece.kind == pieces.MACHINE else ("use", "WM-79")
    effect = words.effect_text(state.box, piece.effect)
    text = f"{does(state, side, verb)} the {piece.name}: {effect}."
    _tell(state, side, "fire", rule, text, tile=piece.label)


def docked(state: Canyon, side: int, ship: int, dock: int, robbed: bool) -> None:
    berth = state.box.docks[dock]
    text = f"{does(state, side, 'send')} the {words.SHIPS[ship]} to {berth.name} ({berth.label})"
    text += ", right beside a blocker." if robbed else "."
    _tell(state, side, "dock", "OU-43" if robbed else "WM-33", text, ship=ship, dock=dock)


def landed(state: Canyon, side: int, ship: int, spot: int, robbed: bool) -> None:
    text = f"{does(state, side, 'land')} the {words.SHIPS[ship]} on {span(state.box, ship, spot)}"
    text += ", within the Outlaws' reach." if robbed else "."
    rule = "OU-41" if robbed else "WM-33"
    _tell(state, side, "land", rule, text, ship=ship, cells=_cells(state, ship, spot))


def robbed(state: Canyon, side: int, kind: int) -> None:
    bundle = goods.one(kind)
    text = f"The Outlaws rob {side_name(state, side)} of {words.resources(bundle)}."
    new = state.sides[state.gang].stock[kind] == 1
    why = f"A new kind of loot is worth {scoring.LOOT_VP} VP to them." if new else ""
    _tell(state, side, "rob", "OU-46", text, goods=words.letters(bundle), why=why)


def forged(state: Canyon, side: int, returned: int) -> None:
    home = f", and {counted(returned, 'airship comes', 'airships come')} home" if returned else ""
    _tell(state, side, "forge", "WM-48", f"{does(state, side, 'forge')}{home}.")


def scaffolded(state: Canyon, side: int, tile: int, spot: int, points: int, opening: bool) -> None:
    piece = state.box.tiles[tile]
    text = f"{does(state, side, 'build')} a scaffold on {span(state.box, tile, spot)}"
    rule, why = "WM-27" if opening else "WM-52", ""
    if side == state.gang:
        rule = "OU-6" if opening else "OU-28"
        why = "" if opening else f"No place scores more for the {piece.name}."
    text += "." if opening else f" for {points} VP."
    _tell(state, side, "scaffold", rule, text, cells=_cells(state, tile, spot), vp=points, why=why)


def machined(state: Canyon, side: int, tile: int, spot: int, points: int) -> None:
    piece = state.box.tiles[tile]
    where = span(state.box, tile, spot)
    text = f"{does(state, side, 'build')} the {piece.name} on {where} for {points} VP."
    rule, why = "WM-54", ""
    if side == state.gang:
        form, corner = state.box.form(tile, spot), spot & CELL_MASK
        theirs, yours = (crew.count_under(state.sides[s], form, corner) for s in (side, 0))
        bonus = f", with {forge.GANG_BONUS_VP} for its bonus" if piece.bonus != NONE else ""
        rule = "OU-30"
        why = f"It is the most valuable {words.SIZES[piece.pile]} machine{bonus}. "
        why += (
            f"There it promotes {counted(theirs, 'Outlaw')}, the most it can"
            if theirs
            else "No place promotes an Outlaw"
        )
        why += f", and it cannot avoid {yours} of {SEATS[0]}'s crew." if yours else "."
    cells = _cells(state, tile, spot)
    _tell(state, side, "machine", rule, text, tile=piece.label, cells=cells, vp=points, why=why)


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
    state.emit("flood", "WM-63", text, {"sunk": sunk})


def posted(state: Canyon, side: int, origin: int, cell: int) -> None:
    rescue = origin == steps.FROM_WHIRLPOOL
    whence = "the whirlpool" if rescue else "the barracks" if origin < 0 else cell_name(origin)
    start = does(state, side, "rescue" if rescue else "move")
    rule, why = "WM-60" if rescue else "WM-59", ""
    if side == state.gang:
        rule, why = "OU-37" if rescue else "OU-35", "No free scaffold cell is higher."
    text = f"{start} a worker from {whence} to {cell_name(cell)}."
    _tell(state, side, "post", rule, text, cells=[cell_name(cell)], why=why)


def promoted(state: Canyon, side: int, cell: int, floor: int, by_machine: bool) -> None:
    rule, why = "WM-55" if by_machine else "WM-78", ""
    if side == state.gang and not by_machine:
        rule, why = "OU-38", "None of them stands higher on the scaffolds."
    text = f"{does(state, side, 'promote')} the worker on {cell_name(cell)} to floor {floor}."
    _tell(state, side, "promote", rule, text, cells=[cell_name(cell)], floor=floor, why=why)


def climbed(state: Canyon, side: int, floor: int) -> None:
    text = f"{does(state, side, 'raise')} a worker to floor {floor}."
    _tell(state, side, "climb", "OU-39" if side == state.gang else "WM-78", text, floor=floor)


def awarded(state: Canyon, side: int, tile: int, floor: int) -> None:
    piece = state.box.tiles[tile]
    text = f"{does(state, side, 'win')} the award of floor {floor}, {piece.name}."
    _tell(state, side, "award", "WM-56", text, tile=piece.label, floor=floor)


def dunked(state: Canyon, side: int, victim: int, cell: int) -> None:
    whose = f"the worker of {side_name(state, victim)} on {cell_name(cell)}"
    text = f"{does(state, side, 'send')} {whose} to the whirlpool."
    _tell(state, side, "dunk", "WM-78", text, cells=[cell_name(cell)])


def tolled(state: Canyon, side: int, victim: int, kind: int) -> None:
    text = f"{does(state, side, 'take')} 1 {goods.NAMES[kind]} from {side_name(state, victim)}."
    _tell(state, side, "toll", "WM-78", text, goods=goods.LETTERS[kind])


def copied(state: Canyon, side: int, tile: int) -> None:
    text = f"{does(state, side, 'borrow')} the {state.box.tiles[tile].name}'s ability."
    _tell(state, side, "copy", "WM-78", text, tile=_label(state, tile))


def _card(state: Canyon, card: int) -> str:
    return ", then ".join(words.card_orders(state.box, card))


def rolled(state: Canyon, slot: int, card: int) -> None:
    text = f"The Outlaws roll a {state.roll}: {_card(state, card)}."
    why = f"A {2 * slot + 1} or a {2 * slot + 2} picks the card in slot {slot + 1}."
    shown = {"roll": state.roll, "slot": slot, "orders": words.card_orders(state.box, card)}
    _tell(state, state.gang, "roll", "OU-16", text, **shown, why=why)


def skipped(state: Canyon, index: int) -> None:
    rule, reason = _SKIPPED[state.box.orders[index].action]
    text = f"The Outlaws skip {words.order_name(state.box, index)}: {reason}."
    _tell(state, state.gang, "skip", rule, text)


def raided(state: Canyon, ship: int, spot: int, found: int) -> None:
    text = f"The Outlaws land their {words.SHIPS[ship]} on {span(state.box, ship, spot)}."
    why = f"No place is worth more than its {found} in resources and VP; a tie goes higher up."
    cells = _cells(state, ship, spot)
    _tell(state, state.gang, "land", "OU-22", text, ship=ship, cells=cells, why=why)


def scrapped(state: Canyon, tile: int) -> None:
    piece = state.box.tiles[tile]
    why = f"It is the most valuable {words.SIZES[piece.pile]} machine, and it fits nowhere."
    text = f"The Outlaws scrap the {piece.name}."
    _tell(state, state.gang, "scrap", "OU-32", text, tile=piece.label, why=why)


def rotated(state: Canyon, blocker: int, passed: bool) -> None:
    dock = state.blockers[blocker]
    berth = state.box.docks[dock]
    text = f"The blocking {words.SHIPS[blocker]} moves on to {berth.name} ({berth.label})"
    text += f", passing over {SEATS[0]}'s airship." if passed else "."
    _tell(state, state.gang, "rotate", "OU-44" if passed else "OU-40", text, dock=dock)


def covered(state: Canyon, slot: int) -> None:
    left = counted(len(state.gang_deck), "card is", "cards are")
    text = f"Slot {slot + 1} now shows {_card(state, state.slots[slot])}. {left} left."
    _tell(state, state.gang, "cover", "OU-17", text, slot=slot)


def trusted(state: Canyon) -> None:
    text = f"{SEATS[0]} {'leaves' if state.trusting else 'will decide'} the Outlaws' ties"
    text += " to the default." if state.trusting else "."
    _tell(state, 0, "ties", "OU-21" if state.trusting else "OU-20", text)


def end_triggered(state: Canyon) -> None:
    rule = "OU-19" if state.box.solo else "WM-69"
    state.emit("last-turns", rule, "The barracks are empty: each other side has one last turn.")


def ended(state: Canyon) -> None:
    state.emit("end", *_ENDINGS[state.ending])
