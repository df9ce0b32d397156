"""The pack, as the workshop shows it."""

from sundown.core.forms import Cards, Form, blank

_REST = "It costs bags, and draws up to a hand of this size."

FORM = Form(
    lists=[
        Cards(
            "robberies",
            "robbery",
            [
                blank("name", "text"),
                blank("cards", "number", "How many it is played with."),
                blank("points", "number"),
                blank("flipped", "number", "Its points once it has flipped."),
                blank("flips_at", "number", "After this many reshuffles."),
            ],
            {"cards": 2, "points": 2, "flipped": 3, "flips_at": 1},
        )
    ],
    notes={
        "turn_limit": "Play stops here if nobody has won.",
        "bail": "On each space, from the start. The race is as long as this list.",
        "hand": "Cards dealt, and drawn up to after an action.",
        "deck": "Copies of the 6, 7, 8, 9, 10, J, Q, K and A.",
        "church": _REST,
        "saloon": _REST,
        "sheriff.draws": "With two players, for each card of the robbery.",
    },
)
