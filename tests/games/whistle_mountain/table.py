"""Sets up a position in a few words, and plays it by the records' notation."""

import sundown
from sundown.core.registry import build
from sundown.games.whistle_mountain.rules.cells import cell_name

GAME = "whistle-mountain"
BOX = sundown.load(GAME, players=2).box
TILES = {tile.label: number for number, tile in enumerate(BOX.tiles)}
PATTERNS = [label for label in TILES if label.startswith("L:")]


def cell(name):
    return int(name[1:]) * 16 + ord(name[0]) - ord("a")


def spot(label, names):
    """The turn and the corner that put a piece on these cells; a scaffold's in its icons' order."""
    cells = [cell(name) for name in names.split()]
    corner = min(c // 16 for c in cells) * 16 + min(c % 16 for c in cells)
    for turn, form in enumerate(BOX.tiles[TILES[label]].forms):
        own = [corner + offset for offset in form.cells]
        if own == cells or (":" not in label and [own[0], own[-1]] == [cells[0], cells[-1]]):
            return {"at": cell_name(corner), "turn": turn}
    raise AssertionError(f"{label} cannot lie on {names}")


def on(label, names):
    """A built tile. A machine is given by two opposite corners."""
    return {"tile": label, **spot(label, names)}


def slabs(*corners):
    """Scaffolding four wide and two high from each corner, made of two Ls."""
    built = []
    for number, name in enumerate(corners):
        label = PATTERNS[number]
        built.append({"tile": label, "at": name, "turn": 1})
        built.append({"tile": label, "at": cell_name(cell(name) + 1), "turn": 3})
    return built


class Table:
    """A game at the start of seat 0's turn. `me` and `rival` are the first two sides."""

    def __init__(self, players=2, me=None, rival=None, options=None, change=None, **position):
        game = sundown.load(GAME, players=players, **(options or {}))
        if change:
            parts = game.components
            change(parts)
            game = build(GAME, players, options or {}, parts)
        sides = [me or {}, rival or {}, {}, {}][: max(2, players)]
        sides = [{"stock": "", **side} for side in position.pop("sides", sides)]
        self.state = game.from_position({"steps": [], "sides": sides, **position})

    @property
    def actor(self):
        return self.state.actors[0]

    @property
    def legal(self):
        return [self.state.game.notation(a) for a in self.state.legal_actions(self.actor)]

    @property
    def position(self):
        return self.state.position()

    @property
    def me(self):
        return self.position["sides"][0]

    @property
    def rival(self):
        return self.position["sides"][1]

    @property
    def view(self):
        return self.state.view(0)

    @property
    def step(self):
        return self.view["step"]["kind"]

    def events(self, *kinds):
        return [event for event in self.state.events(None) if event["kind"] in kinds]

    def do(self, *moves):
        for move in moves:
            assert move in self.legal, (move, self.legal)
            self.state.apply(self.actor, self.state.game.action(move))
        return self

    def places(self):
        """Every set of cells on which the piece in hand may be put."""
        found = set()
        for action in self.state.legal_actions(self.actor):
            details = self.state.details(self.actor, action)
            for each in details.get("spots", ()):
                cells = [cell(each["at"]) + x + 16 * y for x, y in details["shape"]]
                found.add(" ".join(cell_name(c) for c in sorted(cells)))
        return found

    def put(self, label, names):
        """Pick a piece, unless it is in hand, and place it."""
        if self.step != "place":
            self.do(f"pick {label}")
        where = spot(label, names)
        if f"turn {where['turn']}" in self.legal:
            self.do(f"turn {where['turn']}")
        return self.do(f"at {where['at']}")

    def dock(self, number):
        return self.do("pick Balloon", f"dock {number}")

    def idle(self, turns=1):
        """Let turns go by, with nothing done in them."""
        for _ in range(turns):
            start = self.position["turn"], self.position["round"]
            while not self.state.is_over and (self.state.turn, self.state.round) == start:
                self.state.apply(self.actor, self.state.default_action(self.actor))
        return self


def effect(text, players=2, me=None, **position):
    """A table at which seat 0 has just played a card with this effect."""

    def change(parts):
        parts["cards"]["K1"]["effect"] = text

    return Table(players, {**(me or {}), "hand": ["K1"]}, change=change, **position).do("pick K1")


def order(*actions, me=None, gang=None, ties=False, **position):
    """A solo table at which the Outlaws have just obeyed a card, and Climb if it has one action."""

    def change(parts):
        parts["outlaws"]["cards"] = [[*actions, "climb"][:2]] * 36

    outlaws = {"default_ties": not ties, **position.pop("outlaws", {})}
    table = Table(1, me, gang, change=change, outlaws=outlaws, **position)
    table.do("forge")
    while not table.events("roll"):
        table.do("done")
    return table
