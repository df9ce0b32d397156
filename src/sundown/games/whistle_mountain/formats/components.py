"""Reads a pack into a `Box`, and refuses one that cannot make a game."""

from collections.abc import Sequence
from itertools import count

from sundown.core import bits
from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.core.info import Options
from sundown.core.names import fold, quoted
from sundown.core.naming import likeness
from sundown.effects.faces import peek, read_face
from sundown.effects.grammar import Node
from sundown.games.whistle_mountain.formats import effects
from sundown.games.whistle_mountain.formats.effects import bundle_of, read_bundle, read_trigger
from sundown.games.whistle_mountain.rules import actions, goods, pieces
from sundown.games.whistle_mountain.rules.cells import STRIDE, cell_at
from sundown.games.whistle_mountain.rules.pieces import Box, Dock, Form, Order, Tile
from sundown.games.whistle_mountain.rules.script import Cardplay
from sundown.games.whistle_mountain.show.effects import POWERS
from sundown.games.whistle_mountain.show.names import DOCK_ACTIONS, ORDERS, SHIPS, SIZES

MOST_TILES = 80  # Of each kind.
MOST_SPAN = 4  # Of a piece, either way.
LONGEST_NAME = 24
_LETTERS = dict(zip(effects.TABLES, "MUKRA", strict=True))  # Of the ids that are given out.
_KINDS = {
    "machines": pieces.MACHINE,
    "upgrades": pieces.UPGRADE,
    "cards": pieces.CARD,
    "awards": pieces.AWARD,
    "abilities": pieces.ABILITY,
}
_SWAPPED = {pieces.DO_PROMOTE: pieces.DO_CLIMB, pieces.DO_CLIMB: pieces.DO_PROMOTE}


def read(pack: Field, players: int, options: Options) -> Box:
    box = Box(players, bool(options["outlaws"]), int(options["head_start"]))
    _read_board(box, pack["board"])
    _read_players(box, pack["players"])
    _read_docks(box, pack["docks"])
    _read_scaffolds(box, pack["scaffolds"])
    _read_sizes(box, pack["sizes"])
    tiles = _Tiles(box, pack)
    for table in _KINDS:
        tiles.read(table)
    needed = players + box.solo + 1
    if len(box.all_of(pieces.ABILITY)) < needed:
        pack["abilities"].fail(f"needs at least {needed} entries for this many players")
    _read_outlaws(box, pack["outlaws"], bool(options["literal_icons"]))
    pack.finish()
    box.script = tiles.script if tiles.script.is_needed else None
    return box


def read_alone(pack: Field, table: str, entries: Sequence[Json]) -> Box:
    """A box of just these tiles, for a form to draw. A faulty field gets a harmless value."""
    box = Box(2, False, 0)
    _read_sizes(box, pack["sizes"])
    tiles = _Tiles(box, pack)
    for entry in entries:
        tiles.add(table, "", Field(entry))
    return box


def _read_board(box: Box, board: Field) -> None:
    box.columns = board["columns"].whole(6, STRIDE - 1)
    rows = board["rows"].whole(6, actions.MOST_ROWS)
    bars = board["water_bars"].whole(1, rows - 2)
    overlay = board["overlay"].whole(0, rows - max(bars + 1, MOST_SPAN))
    box.rows = rows - overlay if box.solo else rows
    box.top_level = bars - 1
    columns = [chr(ord("a") + column) for column in range(box.columns)]
    for spring in board["springs"].items(0, box.columns):
        box.springs |= bits.bit(spring.choice(columns))
    box.danger = board["danger_row"].whole(1, rows)
    box.barracks = board["barracks"].whole(1, rows)
    box.whirlpool = board["whirlpool"].whole(0, 9)
    values = board["floor_vp"].items(1, actions.MOST_FLOORS)
    box.floor_vp = [0, *(value.whole(0, 99) for value in values)]
    box.floors = len(values)
    leads = board["floor_of_row"].items(rows, rows)
    box.floor_of_row = [0, *(floor.whole(1, box.floors or actions.MOST_FLOORS) for floor in leads)]
    box.market_size = board["market"].whole(1, 5)
    box.rounds = board["rounds"].whole(1, 200)


def _read_players(box: Box, table: Field) -> None:
    lengths = table["airships"].items(pieces.SHIPS, pieces.SHIPS)
    for name, length in zip(SHIPS, lengths, strict=False):
        box.tiles.append(Tile(pieces.SHIP, name, name))
        box.tiles[-1].forms = _oblongs(length.whole(1, MOST_SPAN), 1)
    box.storage = table["storage"].whole(1, 20)
    box.most_upgrades = table["upgrades"].whole(0, 20)
    starts = table["start"].items(4, 4)
    box.starts = [read_bundle(start) for start in starts]
    for start, bundle in zip(starts, box.starts, strict=True):
        if goods.count(bundle, goods.ANY):
            start.fail("must name each resource, without *")
    box.build_prices = [read_bundle(price) for price in table["builds"].items(1, 6)]
    box.move_price = read_bundle(table["move"])
    box.rescue_price = read_bundle(table["rescue"])


def _name(field: Field, label: str) -> str:
    """Without one, an entry goes by its id. Whoever opens the file is warned of an empty one."""
    is_empty = isinstance(field.value, str) and not likeness(field.value)
    return label if is_empty or not field.given else field.name(LONGEST_NAME)


def _labelled(table: Field, most: int) -> list[tuple[str, Field]]:
    if not table.given:
        table.fail("is missing")
    return _checked(table.entries(most))


def _checked(entries: list[tuple[str, Field]]) -> list[tuple[str, Field]]:
    for label, entry in entries:
        if not (label.isascii() and label.isalnum() and len(label) <= 6):
            entry.fail("needs an id of 1 to 6 letters and digits")
    return entries


def _read_docks(box: Box, table: Field) -> None:
    entries = _labelled(table, actions.MOST_DOCKS)
    labels = [label for label, _ in entries]
    for label, entry in entries:
        action = entry["action"].choice(DOCK_ACTIONS)
        counts = action in (pieces.DOCK_CARDS, pieces.DOCK_SCAFFOLDS)
        prices = entry["price"].items(1, actions.MOST_COUNT) if counts else [entry["price"]]
        bundles = [read_bundle(price, "") for price in prices]
        dock = Dock(label, _name(entry["name"], label), action, bundles or [0])
        dock.beside = [other.choice(labels) for other in entry["beside"].items(0, 2, default=[])]
        box.docks.append(dock)
    if len(entries) <= 2 * pieces.SHIPS:
        table.fail(
            f"needs at least {2 * pieces.SHIPS + 1} docks, so that a blocker can always move"
        )
    for size, name in enumerate(SIZES):
        asked = [dock.prices[0] for dock in box.docks if dock.action == size]
        if not asked:
            table.fail(f"needs a dock whose action is {name!r}")
        box.machine_prices.append(asked[0] if asked else 0)


def _oblongs(width: int, height: int) -> list[Form]:
    spans = dict.fromkeys([(width, height), (height, width)])
    return [Form([cell_at(y, x) for y in range(h) for x in range(w)]) for w, h in spans]


def _turns(cells: list[tuple[int, int]]) -> list[Form]:
    """Four quarter turns clockwise, then those of the mirror image."""
    forms = []
    for points in (cells, [(-x, y) for x, y in cells]):
        for _ in range(4):
            left, low = min(x for x, _ in points), min(y for _, y in points)
            forms.append(Form([(y - low) * STRIDE + x - left for x, y in points]))
            points = [(y, -x) for x, y in points]
    return forms


def _is_one_piece(cells: list[tuple[int, int]]) -> bool:
    joined = cells[:1]
    for x, y in joined:
        joined += [c for c in cells if c not in joined and abs(c[0] - x) + abs(c[1] - y) == 1]
    return bool(cells) and len(set(joined)) == len(cells)


def _read_scaffolds(box: Box, table: Field) -> None:
    for shape, entry in _labelled(table, actions.MOST_SHAPES):
        points = [
            [part.whole(0, MOST_SPAN - 1) for part in cell.items(2, 2)] or [0, 0]
            for cell in entry["cells"].items(1, 6)
        ]
        cells = [(x, y) for x, y in points]
        if not _is_one_piece(cells):
            entry["cells"].fail("must be different cells that join side to side")
        forms = _turns(cells or [(0, 0)])
        copies = entry["copies"].whole(1, 9, default=1)
        kinds: dict[str, Tile] = {}
        for field in entry["patterns"].items(1, MOST_TILES // 2):
            pattern = field.text().replace(" ", "").upper()
            if len(pattern) != len(cells) or not set(pattern) <= set("WCIGH."):
                field.fail(f"must be one of W, C, I, G, H or . for each of {len(cells)} cells")
            elif pattern in kinds:
                kinds[pattern].copies += copies
            else:
                tile = Tile(pieces.SCAFFOLD, f"{shape}:{pattern}", f"{shape} scaffold")
                tile.pile, tile.forms, tile.copies = len(box.shapes), forms, copies
                tile.icons = [bundle_of(icon.strip("."), field) for icon in pattern]
                kinds[pattern] = tile
        box.tiles += kinds.values()
        box.shapes.append(shape)
    if not box.shapes:
        table.fail("needs at least one shape")


class _Tiles:
    """Reads what machines, upgrades, cards, awards and abilities share."""

    def __init__(self, box: Box, pack: Field) -> None:
        self.box = box
        self.script = Cardplay(box)
        self._pack = pack
        self._names = effects.names_in(pack.value)
        self._ids = {fold(given) for table in effects.TABLES for given in _ids(pack[table].value)}

    def clauses(self, kind: str, entry: Field) -> tuple[Node, ...]:
        field = entry["bonus" if kind == "bonus" else "effect"]
        return effects.reader(kind, entry.value, self._names).read_field(field)

    def read(self, table: str) -> None:
        taken = {fold(tile.label) for tile in self.box.tiles}
        for label, entry in self._entries(table):
            if fold(label) in taken:
                entry.fail(f"the id {quoted(label)} belongs to another tile")
            taken.add(fold(label))
            self.add(table, label, entry)

    def add(self, table: str, label: str, entry: Field) -> None:
        box = self.box
        tile = Tile(_KINDS[table], label, _name(entry["name"], label))
        box.tiles.append(tile)
        tile.face = read_face(entry, effects.PICTURES)
        tile.clauses = self.clauses(table, entry)
        tile.effect = self.script.add(len(box.tiles) - 1, tile.clauses)
        terms = box.terms_of(tile.effect)
        gains = [term.amount for term in terms if term.word == pieces.GAIN]
        scores = [term.amount for term in terms if term.word == pieces.VP]
        tile.lure = sum(map(goods.size, gains)) + sum(scores)
        named = not any(goods.count(gain, goods.ANY) for gain in gains)
        tile.plain = named and len(gains) + len(scores) == len(terms)
        if tile.kind == pieces.MACHINE:
            _read_machine(self, tile, entry)
        elif tile.kind == pieces.UPGRADE:
            _read_upgrade(tile, entry)
        elif tile.kind == pieces.ABILITY:
            _read_ability(tile, entry)
        else:
            _read_card(tile, entry)

    def _entries(self, table: str) -> list[tuple[str, Field]]:
        """From a table by id, or from a list, whose entries need none."""
        field = self._pack[table]
        if not isinstance(field.value, list):
            return _labelled(field, MOST_TILES)
        entries = field.items(0, MOST_TILES)
        labels = [entry["id"].text("") or self._spare_id(table) for entry in entries]
        return _checked(list(zip(labels, entries, strict=True)))

    def _spare_id(self, table: str) -> str:
        labels = (f"{_LETTERS[table]}{number}" for number in count(1))
        label = next(label for label in labels if fold(label) not in self._ids)
        self._ids.add(fold(label))
        return label


def _ids(table: object) -> list[str]:
    if isinstance(table, list):
        return [str(peek(entry, "id")) for entry in table]
    return list(map(str, table)) if isinstance(table, dict) else []


def _read_sizes(box: Box, sizes: Field) -> None:
    for name in SIZES:
        spans = [span.whole(1, MOST_SPAN) for span in sizes[name].items(2, 2)] or [1, 1]
        box.footprints.append(_oblongs(*spans))


def _read_machine(tiles: _Tiles, tile: Tile, entry: Field) -> None:
    box = tiles.box
    tile.pile = entry["size"].choice(SIZES)
    tile.forms = box.footprints[tile.pile]
    tile.vp = entry["vp"].whole(0, 99)
    tile.bonus = tiles.script.add(len(box.tiles) - 1, tiles.clauses("bonus", entry))
    if not entry["solo"].flag(default=True) and box.solo:
        tile.copies = 0


def _read_upgrade(tile: Tile, entry: Field) -> None:
    tile.pile = pieces.UPGRADES
    tile.price = read_bundle(entry["price"])
    tile.vp = entry["vp"].whole(0, 99)
    read_trigger(tile, entry)


def _read_card(tile: Tile, entry: Field) -> None:
    """Also for an award."""
    tile.copies = entry["copies"].whole(1, 9, default=1)
    if effects.is_blank(entry["effect"]):
        entry["effect"].fail("is missing: say what it does, such as 'gain CC'")


def _read_ability(tile: Tile, entry: Field) -> None:
    if not entry["power"].given:
        read_trigger(tile, entry)
        return
    tile.trigger = pieces.AERONAUT + entry["power"].choice(list(POWERS))
    if entry["trigger"].given or not effects.is_blank(entry["effect"]):
        entry.fail("has a power, so it can have no trigger or effect")


def _read_outlaws(box: Box, table: Field, literal_icons: bool) -> None:
    labels = [dock.label for dock in box.docks]
    blockers = table["blockers"]
    box.blockers = [dock.choice(labels) for dock in blockers.items(pieces.SHIPS, pieces.SHIPS)]
    if len(set(box.blockers)) < len(box.blockers):
        blockers.fail("must be three different docks")
    known = {ship.lower(): (pieces.DO_AIRSHIP, n) for n, ship in enumerate(SHIPS)}
    known |= {f"scaffold {shape}": (pieces.DO_SCAFFOLD, n) for n, shape in enumerate(box.shapes)}
    known |= {f"machine {size}": (pieces.DO_MACHINE, n) for n, size in enumerate(SIZES)}
    known |= {word: (n, 0) for n, word in enumerate(ORDERS) if n >= pieces.DO_UPGRADE}
    names = list(known)
    for card in table["cards"].items(pieces.SLOTS + 1, 100):
        for field in card.items(2, 2):
            action, which = known[names[field.choice(names)]]
            box.orders.append(
                Order(_SWAPPED.get(action, action) if literal_icons else action, which)
            )
