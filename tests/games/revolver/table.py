"""Sets up positions for the rule tests, and moves in them by the records' notation.

The tests play with the figures that the worked examples were written for, so retuning a stand-in
does not touch them.
"""

from pathlib import Path

from sundown.core.packs import parse_pack
from sundown.core.registry import build

GANG, LAW = 0, 1
BANK, CANYON, BUZZARD = "The Bank", "Whiskey Canyon", "Buzzard Point"
PRISON, CREEK, EXPRESS = "San Manzanillo Prison", "Rattlesnake Creek", "The 3:15 Express"
EXAMPLES = (Path(__file__).parent / "worked_examples.toml").read_text("utf-8")
# The fire lies at the prison and nothing else gets in the way.
PLAN = ["A4", "A5", "A6", "A2", "A7", "A3"]


def load(change=None, **options):
    """`change` gives new fields to entries, by their id or name."""
    pack = parse_pack(EXAMPLES)
    for key in ("battlefields", "bandits", "gang_cards", "law_cards", "ambushes"):
        for entry in pack[key]:
            entry.update((change or {}).get(entry.get("id", entry["name"]), {}))
    return build("revolver", 2, options, pack)


def side(hand="", deck=None, **more):
    """A side's piles, with cards as ids between spaces."""
    return {"hand": hand.split(), **({} if deck is None else {"deck": deck.split()}), **more}


class Table:
    """A position. `gang` and `law` are hands or sides; the columns are those at the marker."""

    def __init__(
        self,
        at=BANK,
        space=2,
        phase="gang",
        gang="",
        law="",
        gang_column=(),
        law_column=(),
        game=None,
        **more,
    ):
        sides = [side(given) if isinstance(given, str) else dict(given) for given in (gang, law)]
        for given, column in zip(sides, (gang_column, law_column), strict=True):
            if column:
                given["columns"] = {**given.get("columns", {}), at: list(column)}
        if isinstance(more.get("alive"), str):
            more["alive"] = more["alive"].split()
        self.game = game or load()
        position = {"battlefield": at, "space": space, "phase": phase, **more}
        self.state = self.game.from_position({**position, "gang": sides[0], "law": sides[1]})

    def do(self, *moves):
        for move in moves:
            assert move in self.moves, (move, self.moves)
            self.state.apply(self.actor, self.game.action(move))
        return self

    def pay(self, move, *cards):
        return self.do(move, *(f"pick {card}" for card in cards), "confirm")

    @property
    def actor(self):
        (seat,) = self.state.actors
        return seat

    @property
    def moves(self):
        return [self.game.notation(action) for action in self.state.legal_actions(self.actor)]

    @property
    def now(self):
        return self.state.position()

    @property
    def marker(self):
        return self.now["battlefield"], self.now["space"]

    @property
    def hand_sizes(self):
        return [pile["hand"] for pile in self.state.view()["piles"]]

    @property
    def kinds(self):
        return [event["kind"] for event in self.state.events()]

    def pile(self, seat, name):
        return self.now[("gang", "law")[seat]][name]

    def column(self, seat, at=None):
        return self.pile(seat, "columns").get(at or self.now["battlefield"], [])

    def totals(self):
        view = self.state.view()
        return view["fields"][view["marker"]["field"]]["totals"]

    def last(self, kind):
        return [event for event in self.state.events() if event["kind"] == kind][-1]


def prison_table(at=PRISON, space=1, phase="breakout", change=None, ambushes=PLAN, **more):
    return Table(at, space, phase, game=load(change, prison=True), ambushes=ambushes, **more)


def gate(**more):
    return prison_table(BUZZARD, 4, "gate", **more)


def face_down(*cards):
    return {"columns": {PRISON: [{"card": card, "face_down": True} for card in cards]}}
