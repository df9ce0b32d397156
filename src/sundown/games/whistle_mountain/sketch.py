"""A view as plain text."""

import textwrap

from sundown.core.data import Json

WIDTH = 80
_KEY = "# scaffold, W C I G H its icons, ~ water, [ ] machine, @ worker, < > airship"


def _cells(view: Json) -> dict[str, str]:
    """Three characters for each cell that holds anything. Owners show by their initial."""
    marks = [side["name"].removeprefix("the ")[0] for side in view["sides"]]
    cells = {}
    for piece in view["scaffolds"]:
        for cell, icon in zip(piece["cells"], view["tiles"][piece["tile"]]["icons"], strict=True):
            cells[cell] = "###" if icon == "." else f"#{icon}#"
    for piece in view["machines"]:
        cells |= dict.fromkeys(piece["cells"], "[ ]") | {piece["cells"][0]: piece["tile"][:3]}
    for mark, crew, ships in zip(marks, view["crews"], view["ships"], strict=True):
        for cell in crew["scaffolds"]:
            cells[cell] = f"@{mark}{cells[cell][1].lower()}"
        for ship in ships:
            cells |= dict.fromkeys(ship.get("cells", ()), f"<{mark}>")
    return cells


def _grid(view: Json) -> list[str]:
    board, cells = view["board"], _cells(view)
    columns = [chr(ord("a") + column) for column in range(board["columns"])]
    highest = max([view["level"], board["danger_row"], *(int(cell[1:]) for cell in cells)])
    lines = []
    for row in range(min(board["rows"], highest + 1), view["level"], -1):
        drawn = " ".join(cells.get(f"{column}{row}", " . ").ljust(3) for column in columns)
        danger = " danger" if row == board["danger_row"] + 1 else ""
        lines.append(f"{row:2} {drawn} f{board['floor_of_row'][row - 1]}{danger}")
    surface = ("~W~" if column in board["springs"] else "~~~" for column in range(len(columns)))
    return [*lines, f"{view['level']:2} {'~'.join(surface)}", "    " + "   ".join(columns), _KEY]


def _tile(view: Json, label: str) -> str:
    tile = view["tiles"][label]
    if tile["kind"] == "scaffold":
        return label
    facts = [tile.get("price"), f"{tile['vp']} VP" if "vp" in tile else "", tile.get("trigger")]
    return f"{label} {tile['name']} ({', '.join(filter(None, [*facts, tile['effect']]))})"


def _listing(view: Json, title: str, labels: list[str]) -> list[str]:
    return [f"{title}: {', '.join(_tile(view, label) for label in labels)}"] if labels else []


def _docks(view: Json) -> str:
    guests = dict.fromkeys(view["outlaws"]["blockers"] if view["outlaws"] else (), "blocked")
    for side, ships in zip(view["sides"], view["ships"], strict=True):
        guests |= {ship["dock"]: side["name"] for ship in ships if "dock" in ship}
    docks = []
    for number, dock in enumerate(view["board"]["docks"]):
        prices = "/".join(price or "-" for price in dock["prices"])
        guest = f" <{guests[number]}>" if number in guests else ""
        docks.append(f"{dock['id']} {dock['action']} {prices}{guest}")
    return f"Docks: {', '.join(docks)}"


def _side(view: Json, side: Json, crew: Json, ships: list[Json]) -> list[str]:
    stock = "".join(letter * count for letter, count in side["stock"].items()) or "nothing"
    powers = [label for label in (side["ability"], side["copied"]) if label] + side["upgrades"]
    return [
        f"{side['name']}: {side['vp']} VP, {side['total']} if it ended now; holds {stock};"
        f" {side['cards']} in hand; {ships.count({})} of {len(ships)} airships home",
        f"  barracks {crew['barracks']}, tower {crew['tower']}, whirlpool {crew['whirlpool']}",
        *_listing(view, "  powers", powers),
        *_listing(view, "  supply", side["supply"]),
        *_listing(view, "  awards", side["awards"]),
    ]


def sketch(view: Json) -> list[str]:
    last = "" if view["last_turns"] is None else ", last turns"
    machines = [piece["tile"] for piece in view["machines"]]
    lines = [*_listing(view, "On the grid", machines), _docks(view)]
    for name, market in view["markets"].items():
        lines += _listing(view, f"{name.capitalize()} market", market["tiles"])
    lines += _listing(view, "Stacks", [stack["top"] for stack in view["stacks"] if stack["top"]])
    awards = enumerate(view["awards"], 1)
    prizes = [f"f{floor} {view['tiles'][award]['effect']}" for floor, award in awards if award]
    lines.append(f"Awards: {', '.join(prizes) or 'none'}")
    if gang := view["outlaws"]:
        slots = " | ".join(", ".join(card["orders"]) for card in gang["slots"])
        lines.append(f"Outlaw cards ({gang['deck']} left): {slots}")
    for parts in zip(view["sides"], view["crews"], view["ships"], strict=True):
        lines += _side(view, *parts)
    lines += _listing(view, "Your hand", view["hand"])
    wrapped = (textwrap.wrap(line, WIDTH, subsequent_indent="    ") for line in lines)
    head = f"Round {view['round']}, water level {view['level']}{last}"
    return [head, *_grid(view), *(part for parts in wrapped for part in parts)]
