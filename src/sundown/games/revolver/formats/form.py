"""The pack, as the workshop shows it."""

from collections.abc import Sequence

from sundown.core.data import Json, Shown
from sundown.core.fields import Field
from sundown.core.forms import Blank, Cards, Form, blank, choice
from sundown.effects.blanks import face_blanks
from sundown.games.revolver.formats.components import read_alone
from sundown.games.revolver.formats.effects import DIALECT
from sundown.games.revolver.rules.parts import KINDS
from sundown.games.revolver.show.view import printed

_NAME = blank("name", "text")
_MARKS = {
    "moveable": "Moveable",
    "grit": "True Grit",
    "padlock": "Padlock",
    "impervious": "Impervious",
    "random": "Blind cost",
}
_MARKS_BY_KIND = {
    "firepower": list(_MARKS),
    "blocker": ["impervious", "random"],
    "one-shot": ["random"],
}


def _ending(table: str, effects: str) -> list[Blank]:
    return [blank("effects", "effect", effects), *face_blanks(DIALECT.pictures[table])]


def _deck(table: str, kinds: Sequence[str]) -> Cards:
    blanks = [
        _NAME,
        choice("kind", kinds, default="firepower"),
        blank("firepower", "number", when={"kind": ["firepower"]}),
        blank("cost", "number", "Cards discarded to play it.", default=0),
        blank("copies", "number", default=1),
        blank(
            "prison_firepower",
            "number",
            "For an explosive: what it counts as there.",
            default=0,
            when={"kind": ["one-shot"]},
        ),
        *(
            blank("marks", "marks", choices={m: _MARKS[m] for m in marks}, when={"kind": [kind]})
            for kind, marks in _MARKS_BY_KIND.items()
        ),
        *_ending(table, "Done when it is played, unless you begin with “when” or “while”."),
    ]
    return Cards(table, "card", blanks, {"firepower": 1})


def _faces(pack: Json, table: str, entries: Sequence[Json]) -> Sequence[Shown]:
    if table not in DIALECT.pictures:
        return []
    return [printed(entry) for entry in read_alone(Field(pack), table, entries)]


FORM = Form(
    lists=[
        _deck("gang_cards", [kind for kind in KINDS if kind != "blocker"]),
        _deck("law_cards", KINDS),
        Cards(
            "bandits",
            "bandit",
            [
                _NAME,
                blank("rating", "number", "The lowest is hit first."),
                blank(
                    "marks",
                    "marks",
                    "The Law wins when the leader dies. The prisoner starts in the prison.",
                    choices={"leader": "Leader", "prisoner": "Prisoner", "grit": "True Grit"},
                ),
                *_ending("bandits", "Done when the bandit dies. Say who acts: “Law: draw 1”."),
            ],
            {"rating": 1},
        ),
        Cards(
            "ambushes",
            "ambush",
            [
                _NAME,
                blank("marks", "marks", choices={"prison": "Only with the prison"}),
                *_ending("ambushes", "Say who acts: “Law: fire 2”."),
            ],
            help="At least one for each battlefield.",
        ),
        Cards(
            "battlefields",
            "battlefield",
            [
                _NAME,
                blank("spaces", "number"),
                blank("defence", "number", "It counts for the Gang.", default=0),
                blank("hourglasses", "number", "Extra spaces before space 1.", default=0),
            ],
            {"spaces": 4},
            "In order. The last is the train.",
        ),
    ],
    notes={
        "stand_in": "Tell players that these are not the published cards.",
        "draws": "Cards that a side draws each turn.",
        "gang_slots": "Places in the Gang's column at each battlefield.",
        "shift_cost": "Cards discarded to shift a moveable card.",
        "border": "Tokens on the Mexican border at the start.",
        "border_limit": "The most tokens that it can hold.",
        "prison.after": blank(
            "after", "choice", "The battlefield before it.", source=["battlefields", "name"]
        ),
        "prison.wound": "What Jack's Wound takes off the Gang's total on the train.",
    },
    faces=_faces,
)
