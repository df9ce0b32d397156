"""The pack, as the workshop shows it."""

from sundown.core.forms import Cards, Form, blank, choice
from sundown.games.colt_express.show.names import EVENT_WORDS

_TURNS = "A letter a turn: S standard, T tunnel, D speeding up, W switching."
_ROUND = [
    blank("name", "text"),
    blank("few", "text", _TURNS, "With 2 to 4 players"),
    blank("many", "text", label="With 5 or 6 players"),
    choice("event", EVENT_WORDS, default="none"),
]
_FRESH = {"few": "SSSS", "many": "SSS"}

FORM = Form(
    lists=[
        Cards("round_cards", "round card", _ROUND, _FRESH, keyed_by="name"),
        Cards(
            "station_cards",
            "station card",
            _ROUND,
            _FRESH,
            "One of these is the last round.",
            keyed_by="name",
        ),
        Cards(
            "wagons",
            "wagon",
            [
                blank("name", "text"),
                blank("purses", "number", default=0),
                blank("jewels", "number", default=0),
            ],
            help="The loot inside at the start.",
            keyed_by="name",
        ),
    ],
    notes={
        "hand": "Cards dealt each round.",
        "draw": "Cards drawn instead of playing one.",
        "bullets": "In each bandit's gun.",
        "gunslinger": "The prize, in dollars.",
        "loot.purses": "Each purse's value, in dollars.",
        "loot.starting_purse": "Each bandit starts with one of this value.",
        "loot.strongboxes": "One starts in the locomotive.",
        "deck": "Copies of each action card.",
        "team_deck": "Copies for each bandit of a pair. The Marshal cards are for both together.",
        "belle.jewels": "She starts with these.",
    },
)
