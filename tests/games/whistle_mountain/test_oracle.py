"""The bit masks and the Outlaws' choices, against a slow search over the cells of a view."""

import random

import pytest

import sundown
from sundown.games.whistle_mountain.rules import outlaws
from tests.games.whistle_mountain.table import GAME, Table
from tests.games.whistle_mountain.test_kit import GULCH

SHIPS = ("Balloon", "Blimp", "Dreadnought")


def point(name):
    return ord(name[0]) - ord("a"), int(name[1:])


def written(cells):
    return " ".join(f"{chr(97 + x)}{y}" for y, x in sorted((y, x) for x, y in cells))


def beside(x, y):
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


class Picture:
    """The grid as plain sets of points."""

    def __init__(self, view):
        self.view, self.level = view, view["level"]
        self.icons = {
            point(name): icon
            for piece in view["scaffolds"]
            for name, icon in zip(
                piece["cells"], view["tiles"][piece["tile"]]["icons"], strict=True
            )
            if point(name)[1] > self.level
        }
        machines = {piece["tile"]: set(map(point, piece["cells"])) for piece in view["machines"]}
        self.bare = set(self.icons).difference(*machines.values())
        self.working = {tile: cells for tile, cells in machines.items() if cells <= set(self.icons)}
        self.ships = {
            (side, SHIPS[ship]): set(map(point, place.get("cells", ())))
            for side, fleet in enumerate(view["ships"])
            for ship, place in enumerate(fleet)
        }
        self.crews = [set(map(point, crew["scaffolds"])) for crew in view["crews"]]

    def everywhere(self, label):
        """Each way to lay a piece on dry cells, as a list in the order of its icons."""
        tile, board = self.view["tiles"][label], self.view["board"]
        width, height = tile.get("span", (0, 0))
        shape = tile.get("shape") or [(x, y) for x in range(width) for y in range(height)]
        for flip in (1, -1):
            turned = [(x * flip, y) for x, y in shape]
            for _ in range(4):
                turned = [(-y, x) for x, y in turned]
                left, low = min(x for x, _ in turned), min(y for _, y in turned)
                for dx in range(board["columns"] - max(x for x, _ in turned) + left):
                    for dy in range(self.level + 1, board["rows"] + 1):
                        cells = [(x - left + dx, y - low + dy) for x, y in turned]
                        if max(y for _, y in cells) <= board["rows"]:
                            yield cells

    def legal(self, label, side, opening=False):
        kind, gang = self.view["tiles"][label]["kind"], self.view["outlaws"] and side == 1
        taken = set().union(*(c for key, c in self.ships.items() if key != (side, label)))
        for cells in self.everywhere(label):
            own = set(cells)
            on_water = any(y == self.level + 1 for _, y in own)
            touching = not opening and any(n in self.icons for c in own for n in beside(*c))
            is_open = not own & taken and not own & set(self.icons)
            if kind == "machine":
                fits = own <= self.bare
            elif kind == "scaffold":
                fits = is_open and (on_water or touching)
            else:
                theirs = [c for (s, name), c in self.ships.items() if s == 1 and name != label]
                hosts = [m for m in self.working.values() if own <= m and not own & taken]
                if gang:
                    hosts = [host for host in hosts if not any(host & ship for ship in theirs)]
                fits = hosts or (is_open and (touching or (on_water and not gang)))
                fits = fits and own != self.ships[side, label]
            if fits:
                yield cells

    def merit(self, label, cells):
        kind, own = self.view["tiles"][label]["kind"], set(cells)
        edges = [n for cell in cells for n in beside(*cell) if n not in own]
        if kind == "scaffold":
            return sum(n in self.icons or n[1] == self.level for n in edges)
        if kind == "machine":
            return len(own & self.crews[1]), -len(own & self.crews[0])
        springs = {(column, self.level) for column in self.view["board"]["springs"]}
        found = sum(n in springs or (n in self.bare and self.icons[n] != ".") for n in set(edges))
        for machine, covered in self.working.items():
            if covered & {*own, *edges}:
                for term in self.view["tiles"][machine]["effect"].split("; "):
                    word, _, rest = term.partition(" ")
                    found += len(rest) if word == "gain" else int(rest) if word == "vp" else 0
        return found, max(y for _, y in cells)


def placings(game, seed):
    """States at which a piece has just been picked, from a game that builds a good deal."""
    dice, bot, state = random.Random(seed), sundown.bot("easy", seed=seed), game.new(seed=seed)
    placing = False
    while not state.is_over:
        seat = state.actors[0]
        was, placing = placing, state.view(None)["step"]["kind"] == "place"
        if placing and not was:
            yield state
        tie = state.steps[-1].side == state.gang
        legal = state.legal_actions(seat)
        state.apply(seat, dice.choice(legal[1:]) if tie else bot.choose(state.observe(seat)))


SETUPS = [{"players": 1}, {"players": 1, "pack": GULCH}, {"players": 3}]


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_players_may_place_exactly_where_a_slow_search_says(setup):
    table, kinds = Table(), set()
    for number, table.state in enumerate(placings(sundown.load(GAME, **setup), 1)):
        view, step = table.view, table.state.steps[-1]
        if step.side != table.state.gang and (
            number % 5 == 0 or step.tile > 2 or "ship" not in kinds
        ):
            label = view["step"]["tile"]
            expected = Picture(view).legal(label, step.side, opening=step.opening)
            assert table.places() == set(map(written, expected))
            kinds.add(view["tiles"][label]["kind"])
    assert kinds == {"ship", "scaffold", "machine"}


def reading(cells):
    places = [(-y, x) for x, y in cells]
    return sorted(places), places[0]


@pytest.mark.parametrize(
    ("setup", "seed"), [(SETUPS[0], 1), (SETUPS[0], 2), (SETUPS[1], 3)], ids=str
)
def test_the_outlaws_choose_exactly_what_a_slow_search_says(setup, seed):
    game = sundown.load(GAME, **setup)
    box, compared = game.box, 0
    for state in list(map(type(game.new(1)).clone, placings(game, seed)))[2::9]:
        picture = Picture(state.view(0))
        tops = [stack[-1] for stack in state.stacks if stack]
        for tile in [0, 1, 2, *tops, *(market[0] for market in state.markets[:3] if market)]:
            label = box.tiles[tile].label
            rated = [(picture.merit(label, cells), cells) for cells in picture.legal(label, 1)]
            most = max((merit for merit, _ in rated), default=None)
            best = [cells for merit, cells in rated if merit == most]
            spots = outlaws.best_spots(state, tile, False)
            points = {s: [(c % 16, c // 16) for c in box.cells(tile, s)] for s in spots}
            assert set(map(written, points.values())) == set(map(written, best))
            if best:
                first, expected = (
                    points[outlaws.first_spot(box, tile, spots)],
                    min(best, key=reading),
                )
                assert written(first) == written(expected)
                assert ":" not in label or first[0] == expected[0]
                compared += 1
    assert compared > 10
