"""A view as plain text. The grid comes last, so that it stands next to the choices."""

from sundown.core.sketch import WIDTH, wrapped
from sundown.games.whistle_mountain.show import schema

_KEY = (
    "W water, C coal, I iron, G gold, H whistle (pays for any), * any resource",
    "#C# scaffold and icon, xxx dead machine, @ worker, < > airship, by initial",
)


def _flowed(title: str, items: list[str]) -> list[str]:
    """Items after a title, in lines that break between items where they can."""
    lines = [f"{title}:"]
    for item in items:
        if len(lines[-1]) + len(item) + 2 > WIDTH and not lines[-1].endswith(":"):
            lines.append("   ")
        lines[-1] += f" {item},"
    lines[-1] = lines[-1].removesuffix(",")
    return lines if items else []


def _works(view: schema.View, machine: schema.Built) -> bool:
    return all(int(cell[1:]) > view["level"] for cell in machine["cells"])


def _cells(view: schema.View) -> dict[str, str]:
    """Three characters for each cell that holds anything. Owners show by their initial."""
    marks = [side["name"].removeprefix("the ")[0] for side in view["sides"]]
    cells = {}
    for piece in view["scaffolds"]:
        for cell, icon in zip(piece["cells"], view["tiles"][piece["tile"]]["icons"], strict=True):
            cells[cell] = "###" if icon == "." else f"#{icon}#"
    for piece in view["machines"]:
        cells |= dict.fromkeys(piece["cells"], piece["tile"][:3] if _works(view, piece) else "xxx")
    for mark, crew, ships in zip(marks, view["crews"], view["ships"], strict=True):
        for cell in crew["scaffolds"]:
            cells[cell] = f"@{mark}{cells[cell][1].lower()}"
        for ship in ships:
            cells |= dict.fromkeys(ship.get("cells", ()), f"<{mark}>")
    return cells


def _grid(view: schema.View) -> list[str]:
    board, cells = view["board"], _cells(view)
    columns = [chr(ord("a") + column) for column in range(board["columns"])]
    highest = max([view["level"], board["danger_row"], *(int(cell[1:]) for cell in cells)])
    lines = []
    for row in range(min(board["rows"], highest + 1), view["level"], -1):
        drawn = " ".join(cells.get(f"{column}{row}", " . ").ljust(3) for column in columns)
        danger = " danger" if row == board["danger_row"] + 1 else ""
        lines.append(f"{row:2} {drawn} floor {board['floor_of_row'][row - 1]}{danger}")
    surface = ("~W~" if column in board["springs"] else "~~~" for column in range(len(columns)))
    return [*lines, f"{view['level']:2} {'~'.join(surface)}", "    " + "   ".join(columns)]


def _tile(view: schema.View, label: str) -> str:
    tile = view["tiles"][label]
    if tile["kind"] == "scaffold":
        return label
    effect = f"on {tile['trigger']}: {tile['effect']}" if "trigger" in tile else tile["effect"]
    facts = [
        tile.get("price") and f"costs {tile['price']}",
        f"{tile['vp']} VP" if "vp" in tile else "",
        effect if tile["effect"] else tile["text"],
        tile.get("bonus") and f"when built: {tile['bonus']}",
    ]
    return f"{label} {tile['name']} ({', '.join(filter(None, facts))})"


def _listing(view: schema.View, title: str, labels: list[str]) -> list[str]:
    return _flowed(title, [_tile(view, label) for label in labels])


def _docks(view: schema.View) -> list[str]:
    guests = dict.fromkeys(view["outlaws"]["blockers"] if view["outlaws"] else (), "blocked")
    for side, ships in zip(view["sides"], view["ships"], strict=True):
        guests |= {ship["dock"]: side["name"] for ship in ships if "dock" in ship}
    docks = []
    for number, dock in enumerate(view["board"]["docks"]):
        prices = "/".join(price or "free" for price in dock["prices"])
        guest = f" <{guests[number]}>" if number in guests else ""
        priced = "" if (dock["action"], prices) == ("upgrade", "free") else f" {prices}"
        docks.append(f"{dock['id']} {dock['action']}{priced}{guest}")
    return _flowed("Docks", docks)


def _side(view: schema.View, number: int) -> list[str]:
    side, crew, ships = view["sides"][number], view["crews"][number], view["ships"][number]
    stock = " ".join(f"{count}{letter}" for letter, count in side["stock"].items() if count)
    score = f"{side['vp']} VP ({side['total']} if it ended now), holds {stock or 'nothing'}"
    floors = {"barracks": crew["barracks"], "tower": crew["tower"]}
    workers = [f"{key} floors {' '.join(map(str, at)) or 'none'}" for key, at in floors.items()]
    workers = _flowed("  workers", [*workers, f"{crew['whirlpool']} in the whirlpool"])
    if view["outlaws"] and number == len(view["sides"]) - 1:
        return [f"The Outlaws: {score}", *workers]
    powers = [label for label in (side["ability"], side["copied"]) if label] + side["upgrades"]
    return [
        f"{side['name']}: {score}",
        f"  airships at home: {ships.count({})}, cards: {side['cards']}",
        *workers,
        *_listing(view, "  powers", powers),
        *_listing(view, "  to build", side["supply"]),
        *_listing(view, "  awards", side["awards"]),
    ]


def sketch(view: schema.View) -> list[str]:
    lines = [*_KEY]
    for name, market in view["markets"].items():
        lines += _listing(view, f"{name.capitalize()} market", market["tiles"])
    lines += _listing(view, "Stacks", [stack["top"] for stack in view["stacks"] if stack["top"]])
    floors = enumerate(zip(view["board"]["floor_vp"], view["awards"], strict=True), 1)
    prizes = {label: f" + {tile.get('effect')}" for label, tile in view["tiles"].items()}
    lines += _flowed(
        "Tower floors",
        [f"f{n} {vp} VP{prizes[award] if award else ''}" for n, (vp, award) in floors],
    )
    lines += _docks(view)
    if gang := view["outlaws"]:
        cards = enumerate(gang["slots"])
        slots = [f"{2 * n + 1}-{2 * n + 2} {' + '.join(card['orders'])}" for n, card in cards]
        lines += _flowed(f"Outlaw cards by roll ({gang['deck']} left)", slots)
    for number in range(len(view["sides"])):
        lines += _side(view, number)
    lines += _listing(view, "Your hand", view["hand"])
    working = [piece["tile"] for piece in view["machines"] if _works(view, piece)]
    lines += _listing(view, "On the grid", working)
    last = "" if view["last_turns"] is None else ", last turns"
    head = f"Round {view['round']}, water level {view['level']}{last}"
    return [*wrapped(lines, 4), "", head, *_grid(view)]


def situation(view: schema.View, seat: int) -> str:
    totals = [side["total"] for side in view["sides"]]
    own, best = totals.pop(seat), max(totals)
    when = f"Round {view['round']}, water level {view['level']}"
    return f"{when}: {own} VP if it ended now, the best rival {best}"
