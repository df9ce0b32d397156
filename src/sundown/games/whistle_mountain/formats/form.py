"""The pack, as the workshop shows it."""

from collections.abc import Sequence

from sundown.core.data import Json, Shown
from sundown.core.fields import Field
from sundown.core.forms import Blank, Cards, Form, blank, choice
from sundown.effects.blanks import face_blanks
from sundown.games.whistle_mountain.formats.components import read_alone
from sundown.games.whistle_mountain.formats.effects import PICTURES, TABLES
from sundown.games.whistle_mountain.show.effects import OCCASIONS, POWERS
from sundown.games.whistle_mountain.show.names import DOCK_ACTIONS, SIZES
from sundown.games.whistle_mountain.show.view import printed

_LETTERS = "W water, C coal, I iron, G gold, H whistle, * any. CCI is two coal and an iron."
_COUNTED = ["cards", "scaffolds"]
_NAME = blank("name", "text")
_POINTS = blank("vp", "number", label="Victory points")
_COPIES = blank("copies", "number", default=1)
_EFFECT = blank("effect", "effect")
_TRIGGER = choice(
    "trigger",
    {"": "None, or as the effect says", **OCCASIONS},
    "When it has its effect.",
    default="",
)
_WITHOUT_POWER = {"power": [""]}
_DOCK = blank("", "choice", source=["docks", "id"])


def _tiles(table: str, one: str, blanks: Sequence[Blank], fresh: Json, help: str = "") -> Cards:
    return Cards(table, one, [_NAME, *blanks, *face_blanks(PICTURES)], fresh, help)


def _faces(pack: Json, table: str, entries: Sequence[Json]) -> Sequence[Shown]:
    if table not in TABLES:
        return []
    box = read_alone(Field(pack), table, entries)
    return [printed(box, tile) for tile in box.tiles]


FORM = Form(
    lists=[
        _tiles(
            "machines",
            "machine",
            [
                choice("size", SIZES),
                _POINTS,
                blank("effect", "effect", "Done when it is activated."),
                blank("bonus", "effect", "Done once, when it is built.", bearer="bonus"),
                blank("solo", "flag", label="Used against the Outlaws", default=True),
            ],
            {"size": "small", "vp": 6},
        ),
        _tiles(
            "upgrades",
            "upgrade",
            [blank("price", "text", _LETTERS), _POINTS, _TRIGGER, _EFFECT],
            {"price": "CI", "vp": 2},
        ),
        _tiles("cards", "card", [_COPIES, _EFFECT], {}),
        _tiles(
            "awards",
            "award",
            [_COPIES, _EFFECT],
            {},
            "One lies on each tower floor, as far as they go.",
        ),
        _tiles(
            "abilities",
            "ability",
            [
                choice("power", {"": "None: it has an effect", **POWERS}, default=""),
                {**_TRIGGER, "when": _WITHOUT_POWER},
                {**_EFFECT, "when": _WITHOUT_POWER},
            ],
            {},
        ),
        Cards(
            "docks",
            "dock",
            [
                _NAME,
                blank("id", "text", "Up to 6 letters and digits."),
                choice("action", DOCK_ACTIONS, "Small, medium and large sell machines."),
                blank(
                    "price",
                    "text",
                    _LETTERS,
                    default="",
                    when={"action": [word for word in DOCK_ACTIONS if word not in _COUNTED]},
                ),
                blank(
                    "price",
                    "list",
                    f"For one, two and three. {_LETTERS}",
                    item=blank("", "text"),
                    when={"action": _COUNTED},
                ),
                blank("beside", "list", "A blocker on one of these robs you.", item=_DOCK),
            ],
            {"action": "small"},
            "Clockwise.",
            keyed_by="id",
        ),
        Cards(
            "scaffolds",
            "shape",
            [
                blank("id", "text", "Up to 6 letters and digits."),
                blank(
                    "cells",
                    "list",
                    "For each, how far right and how far up.",
                    item=blank("", "list", item=blank("", "number")),
                ),
                blank(
                    "patterns",
                    "list",
                    "The icons on those cells, in order: W, C, I, G, H, or a dot for none.",
                    item=blank("", "text"),
                ),
                blank("copies", "number", "Of each pattern.", default=1),
            ],
            {"cells": [[0, 0], [1, 0]], "patterns": ["C."]},
            keyed_by="id",
        ),
    ],
    notes={
        "board.overlay": "Top rows that the Outlaws' overlay covers.",
        "board.springs": "Columns where the water shows a water icon.",
        "board.danger_row": "The last row below the danger line.",
        "board.barracks": "Floors, each with one worker of every colour.",
        "board.whirlpool": "Workers of every colour that start there.",
        "board.floor_of_row": "The tower floor that each row leads to.",
        "board.floor_vp": blank(
            "floor_vp", "list", "From the first floor.", "Tower points", item=blank("", "number")
        ),
        "board.market": "Face-up tiles in each market.",
        "board.rounds": "Play stops here, whatever else happens.",
        "players.airships": "Lengths of the Balloon, the Blimp and the Dreadnought.",
        "players.storage": "Of each resource.",
        "players.start": f"By seat. {_LETTERS}",
        "players.builds": "The price of each build in one Forge.",
        "sizes.small": "A machine's width and height.",
        "outlaws.blockers": blank(
            "blockers", "list", "Where their Balloon, Blimp and Dreadnought start.", item=_DOCK
        ),
        "outlaws.cards": (
            "Each card's two actions: balloon, blimp, dreadnought, scaffold SHAPE, machine SIZE,"
            " upgrade, move, rescue, promote, climb or rotate."
        ),
    },
    faces=_faces,
)
